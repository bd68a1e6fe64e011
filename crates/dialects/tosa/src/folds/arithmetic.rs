//! Folds of operators on each element.

use std::cmp::Ordering;

use spirelle_ir::{Body, DYNAMIC, Folded, Op, OpHandle, Type};

use super::{Constants, result_type, splat};
use crate::number::Number::{self, Float, Int};
use crate::number::{dense, int_range};
use crate::{Abs, Cast, Equal, Greater, Negate, Pointwise};

fn numbers<const N: usize>(body: &Body, constants: Constants<'_>) -> [Option<Number>; N] {
    std::array::from_fn(|index| Number::of(body.ctx(), constants[index]))
}

/// The result is one operand, provided that no other could make it larger by broadcasting.
fn operand(body: &Body, op: Op, index: usize) -> Option<Folded> {
    let (ctx, kept) = (body.ctx(), body.operand(op, index));
    let shape = body.ty(kept).shape(ctx)?;
    let is_inside = |other: Type| {
        other.shape(ctx).is_some_and(|other| {
            shape.iter().zip(other).all(|(&own, &other)| own != DYNAMIC || other == 1)
        })
    };
    let inputs = body.operands(op).take(body.def(op).interface::<Pointwise>()?.inputs);
    let mut others = inputs.filter(|&other| other != kept);
    (!shape.contains(&DYNAMIC) || others.all(|other| is_inside(body.ty(other))))
        .then(|| kept.into())
}

/// A float's sign matters: -0.0 + 0.0 and -0.0 - -0.0 are both 0.0.
fn is_zero(number: Number, is_negative: bool) -> bool {
    number.is(0) && !matches!(number, Float(zero) if zero.is_sign_negative() != is_negative)
}

pub fn add(op: Op, body: &Body, constants: Constants<'_>) -> Option<Folded> {
    match numbers(body, constants) {
        [Some(Int(a)), Some(Int(b))] => splat(body, op, Int(a + b)),
        [Some(Float(a)), Some(Float(b))] => splat(body, op, Float(a + b)),
        [_, Some(zero)] if is_zero(zero, true) => operand(body, op, 0),
        [Some(zero), _] if is_zero(zero, true) => operand(body, op, 1),
        _ => None,
    }
}

pub fn sub(op: Op, body: &Body, constants: Constants<'_>) -> Option<Folded> {
    match numbers(body, constants) {
        [Some(Int(a)), Some(Int(b))] => splat(body, op, Int(a - b)),
        [Some(Float(a)), Some(Float(b))] => splat(body, op, Float(a - b)),
        [_, Some(zero)] if is_zero(zero, false) => operand(body, op, 0),
        _ => None,
    }
}

pub fn mul(op: Op, body: &Body, constants: Constants<'_>) -> Option<Folded> {
    let [left, right, shift] = numbers(body, constants);
    let is_shifted = result_type(body, op).element(body.ctx()) == Type::I32;
    let shift = match shift {
        _ if !is_shifted => 0,
        Some(Int(shift @ 0..=63)) => shift,
        _ => return None,
    };
    let is_one =
        |number: Option<Number>| [Some(Int(1 << shift)), Some(Float(1.0))].contains(&number);
    match (left, right) {
        (Some(Int(a)), Some(Int(b))) => {
            let product = (a.checked_mul(b)? + (1 << shift >> 1)) >> shift;
            (shift == 0 || i32::try_from(product).is_ok()).then(|| splat(body, op, Int(product)))?
        }
        (Some(Float(a)), Some(Float(b))) => splat(body, op, Float(a * b)),
        // Not for floats: an infinity or a NaN times zero is NaN.
        (Some(Int(0)), _) | (_, Some(Int(0))) => splat(body, op, Int(0)),
        _ if is_one(right) => operand(body, op, 0),
        _ if is_one(left) => operand(body, op, 1),
        _ => None,
    }
}

pub fn divide(op: Op, body: &Body, constants: Constants<'_>) -> Option<Folded> {
    match numbers(body, constants) {
        [_, Some(Int(0))] => None,
        [Some(Int(a)), Some(Int(b))] => splat(body, op, Int(a / b)),
        [Some(Int(0)), _] => splat(body, op, Int(0)),
        [_, Some(Int(1))] => operand(body, op, 0),
        _ => None,
    }
}

pub fn compare(op: Op, body: &Body, constants: Constants<'_>) -> Option<Folded> {
    let (ctx, left) = (body.ctx(), body.operand(op, 0));
    let order = match numbers(body, constants) {
        [Some(a), Some(b)] => a.partial_cmp(&b),
        _ if body.is::<Equal>(op) && left == body.operand(op, 1) => {
            body.ty(left).element(ctx).as_int(ctx).map(|_| Some(Ordering::Equal))?
        }
        _ => return None,
    };
    let holds = match order {
        Some(Ordering::Equal) => !body.is::<Greater>(op),
        Some(Ordering::Greater) => !body.is::<Equal>(op),
        Some(Ordering::Less) | None => false,
    };
    splat(body, op, Int(holds.into()))
}

impl Cast {
    /// What this cast makes of `constant`.
    pub(crate) fn apply(
        self,
        body: &Body,
        constant: spirelle_ir::Attr,
    ) -> Option<spirelle_ir::Attr> {
        let (ctx, from) = (body.ctx(), body.ty(self.input(body)).element(body.ctx()));
        let elements = constant.as_elements(ctx).filter(|elements| elements.element == from)?;
        let mask = int_range(ctx, from)
            .filter(|_| self.input_unsigned(body))
            .map_or(-1, |(least, most)| most - least);
        let numbers = Number::stored(ctx, elements)?
            .map(|number| if let Int(value) = number { Int(value & mask) } else { number });
        dense(ctx, result_type(body, self.op()), numbers)
    }
}

pub fn cast(op: Cast, body: &Body, constants: Constants<'_>) -> Option<Folded> {
    if body.ty(op.input(body)) == result_type(body, op.op()) {
        return Some(op.input(body).into());
    }
    op.apply(body, constants[0].filter(|constant| constant.as_scalar(body.ctx()).is_some())?)
        .map(Into::into)
}

pub fn reciprocal(op: Op, body: &Body, constants: Constants<'_>) -> Option<Folded> {
    let [Some(Float(value))] = numbers(body, constants) else { return None };
    splat(body, op, Float(1.0 / value))
}

pub fn negate(op: Negate, body: &Body, _: Constants<'_>) -> Option<Folded> {
    let (ctx, inner) = (body.ctx(), body.defined_by::<Negate>(op.input1(body))?);
    let mut zero_points =
        [op, inner].into_iter().flat_map(|each| [each.input1_zp(body), each.output_zp(body)]);
    // A narrow integer saturates: -128 comes back as -127.
    let saturates = result_type(body, op.op())
        .element(ctx)
        .storage(ctx)
        .as_int(ctx)
        .is_some_and(|(width, _)| width < 32);
    let is_zero = |value| Number::of(ctx, body.constant(value)).is_some_and(|number| number.is(0));
    (!saturates && zero_points.all(is_zero)).then(|| inner.input1(body).into())
}

pub fn abs(op: Abs, body: &Body, _: Constants<'_>) -> Option<Folded> {
    body.defined_by::<Abs>(op.input1(body)).map(|inner| inner.output(body).into())
}

pub fn select(op: Op, body: &Body, constants: Constants<'_>) -> Option<Folded> {
    match numbers(body, constants) {
        _ if body.operand(op, 1) == body.operand(op, 2) => operand(body, op, 1),
        [Some(condition)] => operand(body, op, if condition.is(0) { 2 } else { 1 }),
        _ => None,
    }
}
