//! Folds that go through every element of a constant.

use spirelle_ir::{Attr, Body, Elements, Op, OpDef, OpHandle, OpView};
use spirelle_rewrite::{Greedy, Match, Outcome, Pattern};

use crate::layouts::transposed;
use crate::number::{Number, dense};
use crate::*;

/// The most elements that a splat may stand for and still be reduced one by one.
const SPLAT_ELEMENTS: u64 = 1 << 24;

const fn patterns<const SHARED: bool>() -> [(&'static OpDef, Pattern); 8] {
    [
        (Transpose::DEF, transpose),
        (Reciprocal::DEF, reciprocal),
        (ReduceAll::DEF, |op, m| reduce(op, m, SHARED, i128::min)),
        (ReduceAny::DEF, |op, m| reduce(op, m, SHARED, i128::max)),
        (ReduceMax::DEF, |op, m| reduce(op, m, SHARED, i128::max)),
        (ReduceMin::DEF, |op, m| reduce(op, m, SHARED, i128::min)),
        (ReduceProduct::DEF, |op, m| reduce(op, m, SHARED, i128::wrapping_mul)),
        (ReduceSum::DEF, |op, m| reduce(op, m, SHARED, i128::wrapping_add)),
    ]
}

/// With `reduce_shared`, a constant that has other uses is reduced too.
pub fn pass(reduce_shared: bool) -> Greedy {
    let patterns =
        if reduce_shared { const { &patterns::<true>() } } else { const { &patterns::<false>() } };
    Greedy { canonicalize: true, ..Greedy::new(patterns) }
}

/// The first operand, if it is a constant of plain numbers that only `op` uses or that may be `shared`.
fn input(body: &Body, op: Op, shared: bool) -> Option<Elements<'_>> {
    let value = body.operand(op, 0);
    let elements = body
        .constant(value)
        .filter(|_| shared || body.has_one_use(value))?
        .as_elements(body.ctx())?;
    (elements.ty == body.ty(value)).then_some(elements)
}

fn replace(op: Op, m: Match<'_>, values: Option<Attr>) -> Outcome {
    let ty = m.ty(m.result(op, 0));
    let fits = values.filter(|values| values.ty(m.ctx()) == Some(ty));
    m.rewrite_if(fits, |b, values| {
        let constant = Const::build(b, values, ty).output(b);
        b.replace(op, [constant]);
    })
}

fn transpose(op: Op, m: Match<'_>) -> Outcome {
    let values = input(&m, op, false).and_then(|_| {
        transposed(m.ctx(), m.constant(m.operand(op, 0))?, Transpose::wrap(op).perms(&m))
    });
    replace(op, m, values)
}

fn reciprocal(op: Op, m: Match<'_>) -> Outcome {
    let ctx = m.ctx();
    let values = input(&m, op, false)
        .filter(|elements| elements.element.as_float(ctx).is_some())
        .and_then(|elements| {
            let invert = |number| {
                if let Number::Float(value) = number { Number::Float(1.0 / value) } else { number }
            };
            dense(ctx, elements.ty, Number::stored(ctx, elements)?.map(invert))
        });
    replace(op, m, values)
}

/// Only integers are reduced: the order of a float sum is the device's to choose.
fn reduce(op: Op, m: Match<'_>, shared: bool, combine: fn(i128, i128) -> i128) -> Outcome {
    let (ctx, ty) = (m.ctx(), m.ty(m.result(op, 0)));
    let is_small =
        |elements: &Elements<'_>| !elements.is_splat() || elements.count <= SPLAT_ELEMENTS;
    let values = input(&m, op, shared).filter(is_small).and_then(|elements| {
        let (shape, axis) = (elements.ty.shape(ctx)?, m.attr(op, "axis")?.as_i64(ctx)? as usize);
        let (length, inner) =
            (shape[axis] as usize, shape[axis + 1..].iter().product::<i64>() as usize);
        let mut reduced = Vec::new();
        for (index, bits) in elements.bits().enumerate() {
            let Number::Int(value) = Number::from_bits(ctx, elements.element, bits)? else {
                return None;
            };
            match reduced.get_mut(index / (length * inner) * inner + index % inner) {
                Some(so_far) => *so_far = combine(*so_far, value),
                None => reduced.push(value),
            }
        }
        dense(ctx, ty, reduced.into_iter().map(Number::Int))
    });
    replace(op, m, values)
}
