//! Canonicalization of integer sums and products.

use num_bigint::BigInt;
use spirelle_ir::{Body, Builder, Op, OpDef, OpHandle, OpView, Type, Value};
use spirelle_rewrite::{Match, Outcome};

use super::{constant, replace_with};
use crate::fold::number::{Number, fits};
use crate::fold::{either_way, filled, sides, sides_of, uniform};
use crate::{
    AddI, AddUIExtended, CmpI, ExtSI, IntPredicate, MulI, MulSIExtended, Overflow, OverflowAttr,
    SubI,
};

/// The promises of a sum, difference or product.
fn promises(body: &Body, op: Op) -> Overflow {
    let flags = body.inherent(op, 0).and_then(|it| OverflowAttr::read(body.ctx(), it));
    flags.unwrap_or(Overflow::NONE)
}

/// An operation on a value and a scalar constant.
struct WithConstant {
    op: Op,
    value: Value,
    constant: spirelle_ir::Attr,
    /// What the value and the constant are multiplied by, if this is a sum or a difference.
    signs: (i32, i32),
}

impl WithConstant {
    fn of(body: &Body, op: Op) -> Option<Self> {
        let (lhs, rhs) = sides(body, op);
        let sign = if body.is::<SubI>(op) { -1 } else { 1 };
        let (value, constant, signs) = match body.constant(rhs) {
            Some(constant) => (lhs, constant, (1, sign)),
            None => (rhs, body.constant(lhs)?, (sign, 1)),
        };
        Some(Self { op, value, constant, signs })
    }

    /// `op` and the operation that feeds it, if that is one of `kinds`, with their constants.
    fn pair(body: &Body, op: Op, kinds: &[&OpDef]) -> Option<[(Self, Number); 2]> {
        let outer = Self::of(body, op)?;
        let inner = body.defining_op(outer.value).filter(|&it| kinds.contains(&body.def(it)))?;
        let with_number = |it: Self| Number::of(body.ctx(), it.constant).map(|number| (it, number));
        let inner = with_number(Self::of(body, inner)?)?;
        Some([with_number(outer)?, inner])
    }
}

fn replace_wrapping(
    b: &mut Builder<'_>,
    op: Op,
    def: &'static OpDef,
    operands: [Value; 2],
    flags: Overflow,
) {
    let (new, flags) = (replace_with(b, op, def, &operands), OverflowAttr::get(b.ctx(), flags));
    b.set_inherent(new, 0, Some(flags));
}

fn integer(b: &mut Builder<'_>, like: Value, value: &BigInt) -> Value {
    let ty: Type = b.ty(like);
    constant(b, b.ctx().big_int(ty, value))
}

/// Two sums or differences with a constant each are one. A promise not to wrap is kept only where
/// the new constant does not itself wrap, or the result was poison anyway.
pub(crate) fn combine_offsets(op: Op, m: Match<'_>) -> Outcome {
    let pair = WithConstant::pair(&m, op, &[AddI::DEF, SubI::DEF]);
    m.rewrite_if(pair, |b, [(outer, second), (inner, first)]| {
        let is_negated = outer.signs.0 * inner.signs.0 < 0;
        let subtracts = !is_negated && inner.signs.1 < 0 && outer.signs.1 < 0;
        let offset = |is_signed| {
            let sum = first.integer(is_signed) * outer.signs.0 * inner.signs.1
                + second.integer(is_signed) * outer.signs.1;
            if subtracts { -sum } else { sum }
        };
        let (signed, unsigned) = (offset(true), offset(false));
        let mut flags = promises(b, op) & promises(b, inner.op);
        if !fits(&signed, first.width, true) {
            flags.remove(Overflow::NSW);
        }
        if !fits(&unsigned, first.width, false) && (unsigned > BigInt::ZERO) == is_negated {
            flags.remove(Overflow::NUW);
        }
        let offset = integer(b, inner.value, &signed);
        let def = if is_negated || subtracts { SubI::DEF } else { AddI::DEF };
        let operands = if is_negated { [offset, inner.value] } else { [inner.value, offset] };
        replace_wrapping(b, op, def, operands, flags);
    })
}

/// `(x * a) * b` is `x * (a * b)`.
pub(crate) fn combine_factors(op: Op, m: Match<'_>) -> Outcome {
    let pair = WithConstant::pair(&m, op, &[MulI::DEF]);
    m.rewrite_if(pair, |b, [(_, second), (inner, first)]| {
        let product = first.signed() * second.signed();
        let mut flags = promises(b, op) & promises(b, inner.op);
        if !fits(&product, first.width, true) {
            flags.remove(Overflow::NSW);
        }
        let factor = integer(b, inner.value, &product);
        replace_wrapping(b, op, MulI::DEF, [inner.value, factor], flags);
    })
}

/// `x + y * -1` is `x - y`.
pub(crate) fn add_negated(op: Op, m: Match<'_>) -> Outcome {
    let operands = either_way(sides(&m, op)).into_iter().find_map(|(x, product)| {
        let (y, factor) = sides_of::<MulI>(&m, product)?;
        (uniform(&m, m.constant(factor)) == Some(-1)).then_some([x, y])
    });
    m.rewrite_if(operands, |b, operands| _ = replace_with(b, op, SubI::DEF, &operands))
}

/// `(x - y) - x` is `0 - y`.
pub(crate) fn subtract_minuend(op: Op, m: Match<'_>) -> Outcome {
    let (lhs, rhs) = sides(&m, op);
    let inner = m.defined_by::<SubI>(lhs).filter(|inner| inner.lhs(&m) == rhs);
    let plan = inner.and_then(|inner| Some((inner, filled(&m, op, 0)?)));
    m.rewrite_if(plan, |b, (inner, zero)| {
        let flags = promises(b, op) & promises(b, inner.op());
        let operands = [constant(b, zero), inner.rhs(b)];
        replace_wrapping(b, op, SubI::DEF, operands, flags);
    })
}

/// An extended sum or product whose high part is unused is a plain one.
pub(crate) fn unused_high_part(op: Op, m: Match<'_>) -> Outcome {
    if m.is_used(m.result(op, 1)) {
        return m.decline("the high part is used");
    }
    let (def, (lhs, rhs)) =
        (if m.is::<AddUIExtended>(op) { AddI::DEF } else { MulI::DEF }, sides(&m, op));
    m.rewrite(|b| {
        let ty = b.ty(lhs);
        let low = b.emit(def, &[lhs, rhs], ty);
        b.replace(op, [low, low]);
    })
}

/// The high part of `x * 1` is the sign of `x`.
pub(crate) fn signed_product_with_one(op: MulSIExtended, m: Match<'_>) -> Outcome {
    let (x, factor) = sides(&m, op);
    let zero =
        uniform(&m, m.constant(factor)).filter(|&it| it == 1).and_then(|_| filled(&m, op.op(), 0));
    m.rewrite_if(zero, |b, zero| {
        let (zero, ty) = (constant(b, zero), b.ty(x));
        let is_negative = CmpI::build(b, IntPredicate::Slt, x, zero).result(b);
        let high = ExtSI::build(b, is_negative, ty).out(b);
        b.replace(op.op(), [x, high]);
    })
}
