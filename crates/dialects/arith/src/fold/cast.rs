//! Folds of casts.

use num_bigint::BigInt;
use num_traits::ToPrimitive;
use rustc_apfloat::ieee::Quad;
use rustc_apfloat::{Float, Status};
use spirelle_ir::{Body, Folded, Op, OpHandle, OpView, Type, Value};

use super::float::result_kind;
use super::number::{Number, exactly, fits, map, rounded};
use super::{Known, source_of, width};
use crate::{Bitcast, ExtF, ExtSI, ExtUI, FastMath, IndexCast, IndexCastUI, TruncF};

fn evaluate(
    op: Op,
    body: &Body,
    known: Known<'_>,
    each: impl Fn(Number) -> Option<BigInt>,
) -> Option<Folded> {
    map(body.ctx(), known, body.ty(body.result(op, 0)), |[a]| each(a)).map(Folded::from)
}

/// The operand of the `V` that the cast `op` leads back from, to the same type.
fn round_trip<V: OpView>(op: Op, body: &Body) -> Option<Value> {
    let source = source_of::<V>(body, body.operand(op, 0));
    source.filter(|&source| body.ty(source) == body.ty(body.result(op, 0)))
}

pub(crate) fn extui(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    evaluate(op, body, known, |a| Some(a.bits))
}

pub(crate) fn extsi(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    evaluate(op, body, known, |a| Some(a.signed()))
}

pub(crate) fn trunci(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    let original = round_trip::<ExtUI>(op, body).or_else(|| round_trip::<ExtSI>(op, body));
    original.map(Folded::from).or_else(|| extui(op, body, known))
}

/// A round trip, unless it drops bits on the way.
fn lossless_round_trip<V: OpView>(op: Op, body: &Body) -> Option<Folded> {
    let original = round_trip::<V>(op, body)?;
    (width(body, original) <= width(body, body.operand(op, 0))).then(|| original.into())
}

pub(crate) fn index_cast(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    lossless_round_trip::<IndexCast>(op, body).or_else(|| extsi(op, body, known))
}

pub(crate) fn index_castui(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    lossless_round_trip::<IndexCastUI>(op, body).or_else(|| extui(op, body, known))
}

pub(crate) fn bitcast(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    let same = Some(body.operand(op, 0)).filter(|&it| body.ty(it) == body.ty(body.result(op, 0)));
    let original = same.or_else(|| round_trip::<Bitcast>(op, body));
    original.map(Folded::from).or_else(|| extui(op, body, known))
}

/// A constant that the other format holds exactly, so that no rounding mode matters.
fn same_float(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    evaluate(op, body, known, |a| exactly(result_kind(op, body)?, a.real()))
}

pub(crate) fn extf(op: ExtF, body: &Body, known: Known<'_>) -> Option<Folded> {
    let contracts =
        |flags: Option<FastMath>| flags.is_some_and(|it| it.contains(FastMath::CONTRACT));
    let may_skip_rounding = contracts(op.fastmath(body))
        && body.defined_by::<TruncF>(op.r#in(body)).is_some_and(|it| contracts(it.fastmath(body)));
    let original = round_trip::<TruncF>(op.op(), body).filter(|_| may_skip_rounding);
    original.map(Folded::from).or_else(|| same_float(op.op(), body, known))
}

/// The operand of the `extf` that defines `value`, if that keeps every value. A small format may
/// have more range than a wider one.
pub(crate) fn exactly_extended(body: &Body, value: Value) -> Option<Value> {
    let source = source_of::<ExtF>(body, value)?;
    let (ctx, wide) = (body.ctx(), body.ty(value).element(body.ctx()));
    let is_scale = body.ty(source).element(ctx).as_float(ctx)?.precision() == 1;
    (width(body, value) >= 16 && !(is_scale && wide == Type::F16)).then_some(source)
}

pub(crate) fn truncf(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    let original = round_trip::<ExtF>(op, body).and(exactly_extended(body, body.operand(op, 0)));
    original.map(Folded::from).or_else(|| same_float(op, body, known))
}

pub(crate) fn uitofp(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    evaluate(op, body, known, |a| {
        let value = a.bits.to_u128()?;
        rounded(result_kind(op, body)?, |round| Quad::from_u128_r(value, round))
    })
}

pub(crate) fn sitofp(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    evaluate(op, body, known, |a| {
        let value = a.signed().to_i128()?;
        rounded(result_kind(op, body)?, |round| Quad::from_i128_r(value, round))
    })
}

fn to_integer(op: Op, body: &Body, known: Known<'_>, is_signed: bool) -> Option<Folded> {
    evaluate(op, body, known, |a| {
        let magnitude = a.real().abs().to_u128(128);
        let sign = if a.real().is_negative() { -1 } else { 1 };
        let value = BigInt::from(magnitude.value) * sign;
        let is_defined = !magnitude.status.contains(Status::INVALID_OP)
            && fits(&value, width(body, body.result(op, 0)), is_signed);
        is_defined.then_some(value)
    })
}

pub(crate) fn fptoui(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    to_integer(op, body, known, false)
}

pub(crate) fn fptosi(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    to_integer(op, body, known, true)
}
