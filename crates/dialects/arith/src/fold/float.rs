//! Folds of floating-point arithmetic.

use rustc_apfloat::ieee::Quad;
use rustc_apfloat::{Float, Round, Status, StatusAnd};
use spirelle_ir::{Attr, Body, FloatKind, Folded, Op, OpHandle};

use super::Known;
use super::integer::evaluate;
use super::number::{map, rounded};
use crate::{FastMath, MulF};

/// The format of the elements of the first result.
pub(super) fn result_kind(op: Op, body: &Body) -> Option<FloatKind> {
    body.ty(body.result(op, 0)).element(body.ctx()).as_float(body.ctx())
}

/// The value of a constant that is one float throughout, if an `f64` holds it.
pub(crate) fn uniform_float(body: &Body, constant: Option<Attr>) -> Option<f64> {
    let (kind, bits) = constant?.as_scalar(body.ctx())?.as_float_bits(body.ctx())?;
    let value = kind.to_f64(bits);
    (kind.width() <= 64 || value.is_nan() || kind.from_f64(value) == bits).then_some(value)
}

/// Folds an operation that leaves its left operand as it is when the right one is `neutral`.
fn arithmetic(
    (op, body, known): (Op, &Body, Known<'_>),
    neutral: Option<f64>,
    compute: fn(Quad, Quad, Round) -> StatusAnd<Quad>,
) -> Option<Folded> {
    if let (Some(right), Some(neutral)) = (uniform_float(body, known[1]), neutral)
        && (right.to_bits() == neutral.to_bits() || right.is_nan() && neutral.is_nan())
    {
        return Some(body.operand(op, 0).into());
    }
    evaluate(op, body, known, |a, b| {
        rounded(result_kind(op, body)?, |round| compute(a.real(), b.real(), round))
    })
}

pub(crate) fn negf(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    let negated = map(body.ctx(), known, body.ty(body.result(op, 0)), |[a]| {
        // Where the top bit is a sign, flipping it keeps the rest of a NaN.
        if a.width >= 16 {
            return Some(a.bits ^ (num_bigint::BigInt::from(1) << (a.width - 1)));
        }
        rounded(result_kind(op, body)?, |_| Status::OK.and(-a.real()))
    });
    negated.map(Folded::from)
}

pub(crate) fn addf(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    arithmetic((op, body, known), Some(-0.0), Quad::add_r)
}

pub(crate) fn subf(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    arithmetic((op, body, known), Some(0.0), Quad::sub_r)
}

pub(crate) fn mulf(op: MulF, body: &Body, known: Known<'_>) -> Option<Folded> {
    if uniform_float(body, known[1]) == Some(0.0)
        && op.fastmath(body).contains(FastMath::NNAN | FastMath::NSZ)
    {
        return Some(op.rhs(body).into());
    }
    arithmetic((op.op(), body, known), Some(1.0), Quad::mul_r)
}

pub(crate) fn divf(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    arithmetic((op, body, known), Some(1.0), Quad::div_r)
}

pub(crate) fn remf(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    arithmetic((op, body, known), None, |a, b, _| a.c_fmod(b))
}

pub(crate) fn maximumf(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    arithmetic((op, body, known), Some(f64::NEG_INFINITY), |a, b, _| Status::OK.and(a.maximum(b)))
}

pub(crate) fn minimumf(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    arithmetic((op, body, known), Some(f64::INFINITY), |a, b, _| Status::OK.and(a.minimum(b)))
}

/// What `pick` makes of two numbers, or the one that is not NaN.
fn ignoring_nan(a: Quad, b: Quad, pick: fn(Quad, Quad) -> Quad) -> StatusAnd<Quad> {
    Status::OK.and(pick(if a.is_nan() { b } else { a }, if b.is_nan() { a } else { b }))
}

pub(crate) fn maxnumf(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    arithmetic((op, body, known), Some(f64::NAN), |a, b, _| ignoring_nan(a, b, Quad::maximum))
}

pub(crate) fn minnumf(op: Op, body: &Body, known: Known<'_>) -> Option<Folded> {
    arithmetic((op, body, known), Some(f64::NAN), |a, b, _| ignoring_nan(a, b, Quad::minimum))
}
