//! Folds of integer arithmetic.

use num_bigint::BigInt;
use num_traits::{Signed, ToPrimitive, Zero};
use spirelle_ir::{Attr, Body, FoldResult, Folded, Op, Type, Value};

use super::number::{self, Number, fits, map};
use super::{Known, either_way, filled, partner, sides, sides_of, width};
use crate::{AddI, AndI, MulI, Overflow, SubI, XOrI};

/// The value of a constant that is one small integer throughout, read as signed.
pub(crate) fn uniform(body: &Body, constant: Option<Attr>) -> Option<i64> {
    constant?.as_scalar(body.ctx())?.as_i64(body.ctx())
}

/// Whether the right operand is 1, read as unsigned.
fn is_by_one(op: Op, body: &Body, known: Known<'_>) -> bool {
    uniform(body, known[1])
        .is_some_and(|it| it == 1 || it == -1 && width(body, body.operand(op, 1)) == 1)
}

fn left(op: Op, body: &Body) -> Option<Folded> {
    Some(body.operand(op, 0).into())
}

fn zero(op: Op, body: &Body) -> Option<Folded> {
    filled(body, op, 0).map(Folded::from)
}

/// The first result, if both operands are constants.
pub(super) fn evaluate(
    op: Op,
    body: &Body,
    known: Known<'_>,
    each: impl Fn(Number, Number) -> Option<BigInt>,
) -> Option<Folded> {
    map(body.ctx(), known, body.ty(body.result(op, 0)), |[a, b]| each(a, b)).map(Folded::from)
}

pub(crate) fn addi(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    if uniform(body, known[1]) == Some(0) {
        return left(op, body);
    }
    // (a - b) + b
    let undone = either_way(sides(body, op)).into_iter().find_map(|(difference, added)| {
        sides_of::<SubI>(body, difference).filter(|&(_, subtracted)| subtracted == added)
    });
    undone
        .map(|(a, _)| a.into())
        .or_else(|| evaluate(op, body, known, |a, b| Some(a.bits + b.bits)))
}

pub(crate) fn subi(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    let (lhs, rhs) = sides(body, op);
    if lhs == rhs {
        return zero(op, body);
    } else if uniform(body, known[1]) == Some(0) {
        return left(op, body);
    }
    // (a + b) - b
    let undone = sides_of::<AddI>(body, lhs).and_then(|terms| partner(terms, rhs));
    undone.map(Folded::from).or_else(|| evaluate(op, body, known, |a, b| Some(a.bits - b.bits)))
}

pub(crate) fn muli(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    match uniform(body, known[1]) {
        Some(0) => Some(body.operand(op, 1).into()),
        _ if is_by_one(op, body, known) => left(op, body),
        _ => evaluate(op, body, known, |a, b| Some(a.bits * b.bits)),
    }
}

/// A quotient. `adjust` gives what to add to one that was rounded toward zero, from the sign of
/// the fraction that was cut off.
fn divide(
    (op, body, known): (Op, &Body, Known<'_>),
    is_signed: bool,
    adjust: fn(BigInt) -> BigInt,
) -> Option<Folded> {
    if is_by_one(op, body, known) {
        return left(op, body);
    }
    evaluate(op, body, known, |a, b| {
        let (dividend, divisor) = (a.integer(is_signed), b.integer(is_signed));
        let quotient = dividend.checked_div(&divisor)?;
        let fraction = (dividend - &quotient * &divisor).signum() * divisor.signum();
        Some(quotient + adjust(fraction)).filter(|it| fits(it, a.width, is_signed))
    })
}

/// `(a * b) / b`, if the product does not wrap.
fn cancelled_factor(op: Op, body: &Body, no_wrap: Overflow) -> Option<Folded> {
    let (lhs, rhs) = sides(body, op);
    let product =
        body.defined_by::<MulI>(lhs).filter(|it| it.overflow_flags(body).contains(no_wrap));
    partner(sides(body, product?), rhs).map(Folded::from)
}

pub(crate) fn divui(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    divide((op, body, known), false, |_| BigInt::ZERO)
        .or_else(|| cancelled_factor(op, body, Overflow::NUW))
}

pub(crate) fn divsi(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    divide((op, body, known), true, |_| BigInt::ZERO)
        .or_else(|| cancelled_factor(op, body, Overflow::NSW))
}

pub(crate) fn ceildivui(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    divide((op, body, known), false, |fraction| fraction)
}

pub(crate) fn ceildivsi(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    divide((op, body, known), true, |fraction| fraction.max(BigInt::ZERO))
}

pub(crate) fn floordivsi(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    divide((op, body, known), true, |fraction| fraction.min(BigInt::ZERO))
}

fn remainder(op: Op, body: &Body, known: Known<'_>, is_signed: bool) -> Option<Folded> {
    if is_by_one(op, body, known) {
        return zero(op, body);
    }
    evaluate(op, body, known, |a, b| {
        (!b.bits.is_zero()).then(|| a.integer(is_signed) % b.integer(is_signed))
    })
}

pub(crate) fn remui(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    remainder(op, body, known, false)
}

pub(crate) fn remsi(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    remainder(op, body, known, true)
}

/// The value whose bits `value` flips.
pub(crate) fn complement_of(body: &Body, value: Value) -> Option<Value> {
    let (flipped, mask) = sides_of::<XOrI>(body, value)?;
    (uniform(body, body.constant(mask)) == Some(-1)).then_some(flipped)
}

fn are_complements(op: Op, body: &Body) -> bool {
    either_way(sides(body, op)).into_iter().any(|(a, b)| complement_of(body, a) == Some(b))
}

pub(crate) fn andi(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    match uniform(body, known[1]) {
        Some(0) => return Some(body.operand(op, 1).into()),
        Some(-1) => return left(op, body),
        _ if are_complements(op, body) => return zero(op, body),
        _ => {}
    }
    // (a & b) & a
    let absorbing = either_way(sides(body, op)).into_iter().find(|&(inner, other)| {
        sides_of::<AndI>(body, inner).and_then(|pair| partner(pair, other)).is_some()
    });
    let absorbing = absorbing.map(|(inner, _)| inner.into());
    absorbing.or_else(|| evaluate(op, body, known, |a, b| Some(a.bits & b.bits)))
}

pub(crate) fn ori(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    match uniform(body, known[1]) {
        Some(0) => left(op, body),
        Some(-1) => Some(body.operand(op, 1).into()),
        _ if are_complements(op, body) => filled(body, op, -1).map(Folded::from),
        _ => evaluate(op, body, known, |a, b| Some(a.bits | b.bits)),
    }
}

pub(crate) fn xori(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    let (lhs, rhs) = sides(body, op);
    if uniform(body, known[1]) == Some(0) {
        return left(op, body);
    } else if lhs == rhs {
        return zero(op, body);
    }
    // (a ^ b) ^ b
    let undone = either_way((lhs, rhs))
        .into_iter()
        .find_map(|(inner, other)| partner(sides_of::<XOrI>(body, inner)?, other));
    undone.map(Folded::from).or_else(|| evaluate(op, body, known, |a, b| Some(a.bits ^ b.bits)))
}

fn shift(op: Op, body: &Body, known: Known<'_>, by: fn(Number, u32) -> BigInt) -> Option<Folded> {
    if uniform(body, known[1]) == Some(0) {
        return left(op, body);
    }
    evaluate(op, body, known, |a, b| Some(by(a, b.bits.to_u32().filter(|&it| it < b.width)?)))
}

pub(crate) fn shli(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    shift(op, body, known, |a, count| a.bits << count)
}

pub(crate) fn shrui(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    shift(op, body, known, |a, count| a.bits >> count)
}

pub(crate) fn shrsi(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    shift(op, body, known, |a, count| a.signed() >> count)
}

/// The greater of two numbers if `direction` is 1, the lesser if it is -1.
fn extreme(
    op: Op,
    body: &Body,
    known: Known<'_>,
    is_signed: bool,
    direction: i32,
) -> Option<Folded> {
    let bound = Number::of(body.ctx(), known[1]?.as_scalar(body.ctx()).or(known[1])?);
    let is_last = |step: i32| {
        bound.as_ref().is_some_and(|it| !fits(&(it.integer(is_signed) + step), it.width, is_signed))
    };
    if is_last(direction) {
        return Some(body.operand(op, 1).into());
    } else if is_last(-direction) {
        return left(op, body);
    }
    evaluate(op, body, known, |a, b| {
        [a, b].map(|it| it.integer(is_signed)).into_iter().max_by_key(|it| it * direction)
    })
}

pub(crate) fn maxsi(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    extreme(op, body, known, true, 1)
}

pub(crate) fn maxui(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    extreme(op, body, known, false, 1)
}

pub(crate) fn minsi(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    extreme(op, body, known, true, -1)
}

pub(crate) fn minui(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    extreme(op, body, known, false, -1)
}

/// The low and the high part of what `exact` computes.
fn extended(
    op: Op,
    body: &Body,
    known: Known<'_>,
    exact: fn(&Number, &Number) -> BigInt,
) -> Option<Folded> {
    let part = |index: u32| {
        let ty: Type = body.ty(body.result(op, index as usize));
        map(body.ctx(), known, ty, |[a, b]| Some(exact(&a, &b) >> (index * a.width)))
    };
    Some(Folded([part(0)?, part(1)?].map(FoldResult::Attr).into()))
}

/// The operand at `index` as the low part, and zero as the high.
fn with_no_high_part(op: Op, body: &Body, index: usize) -> Option<Folded> {
    let high = number::filled(body.ctx(), body.ty(body.result(op, 1)), 0)?;
    Some(Folded([FoldResult::Value(body.operand(op, index)), FoldResult::Attr(high)].into()))
}

pub(crate) fn addui_extended(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    match uniform(body, known[1]) {
        Some(0) => with_no_high_part(op, body, 0),
        _ => extended(op, body, known, |a, b| &a.bits + &b.bits),
    }
}

pub(crate) fn mulsi_extended(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    match uniform(body, known[1]) {
        Some(0) => with_no_high_part(op, body, 1),
        _ => extended(op, body, known, |a, b| a.signed() * b.signed()),
    }
}

pub(crate) fn mului_extended(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    match uniform(body, known[1]) {
        Some(0) => with_no_high_part(op, body, 1),
        _ if is_by_one(op, body, known) => with_no_high_part(op, body, 0),
        _ => extended(op, body, known, |a, b| &a.bits * &b.bits),
    }
}
