//! Folds of operators that move or reduce elements.

use spirelle_ir::{Attr, Body, DYNAMIC, Folded, Op, OpHandle};

use super::{Constants, result_type, splat};
use crate::number::Number;
use crate::{Transpose, constant_ints};

fn unchanged_if(condition: bool, body: &Body, op: Op) -> Option<Folded> {
    condition.then(|| body.operand(op, 0).into())
}

fn is_all(body: &Body, op: Op, operand: usize, wanted: i64) -> bool {
    constant_ints(body, body.operand(op, operand))
        .is_some_and(|values| values.iter().all(|&value| value == wanted))
}

fn has_unit_axis(body: &Body, op: Op) -> bool {
    let size = || {
        body.ty(body.operand(op, 0))
            .shape(body.ctx())?
            .get(body.attr(op, "axis")?.as_i64(body.ctx())? as usize)
    };
    size() == Some(&1)
}

/// The bytes of `constant` in the shape of the result of `op`.
pub fn reshaped(body: &Body, op: Op, constant: Option<Attr>) -> Option<Attr> {
    let (ctx, elements) = (body.ctx(), constant?.as_elements(body.ctx())?);
    ctx.dense(result_type(body, op).with_element(ctx, elements.element), elements.blob.clone())
}

/// A splat stays one, however its elements are moved.
fn moved_splat(body: &Body, op: Op, constants: Constants<'_>) -> Option<Folded> {
    let is_plain = |constant: &Attr| {
        constant.as_scalar(body.ctx()).and_then(|scalar| scalar.ty(body.ctx()))
            == Some(result_type(body, op).element(body.ctx()))
    };
    reshaped(body, op, constants[0].filter(is_plain)).map(Into::into)
}

pub fn argmax(op: Op, body: &Body, _: Constants<'_>) -> Option<Folded> {
    has_unit_axis(body, op).then(|| splat(body, op, Number::Int(0)))?
}

pub fn reduce(op: Op, body: &Body, _: Constants<'_>) -> Option<Folded> {
    unchanged_if(has_unit_axis(body, op), body, op)
}

pub fn pad(op: Op, body: &Body, _: Constants<'_>) -> Option<Folded> {
    unchanged_if(is_all(body, op, 1, 0), body, op)
}

pub fn reshape(op: Op, body: &Body, constants: Constants<'_>) -> Option<Folded> {
    let (ctx, input, ty) = (body.ctx(), body.operand(op, 0), result_type(body, op));
    let unknown = ty.shape(ctx)?.iter().filter(|&&size| size == DYNAMIC).count();
    // A constant that something else uses would be stored twice.
    let is_movable =
        |constant: &Attr| body.has_one_use(input) && constant.ty(ctx) == Some(body.ty(input));
    unchanged_if(body.ty(input) == ty && unknown < 2, body, op)
        .or_else(|| moved_splat(body, op, constants))
        .or_else(|| reshaped(body, op, constants[0].filter(is_movable)).map(Into::into))
}

pub fn resize(op: Op, body: &Body, _: Constants<'_>) -> Option<Folded> {
    let scale = constant_ints(body, body.operand(op, 1))?;
    unchanged_if(
        scale[0] == scale[1]
            && scale[2] == scale[3]
            && is_all(body, op, 2, 0)
            && is_all(body, op, 3, 0),
        body,
        op,
    )
}

pub fn reverse(op: Op, body: &Body, constants: Constants<'_>) -> Option<Folded> {
    moved_splat(body, op, constants).or_else(|| unchanged_if(has_unit_axis(body, op), body, op))
}

pub fn slice(op: Op, body: &Body, constants: Constants<'_>) -> Option<Folded> {
    let (ctx, ty) = (body.ctx(), result_type(body, op));
    let count = ty.as_shaped(ctx)?.element_count()?;
    let one_element = || {
        let elements = constants[0]?
            .as_elements(ctx)
            .filter(|elements| count == 1 && elements.element == ty.element(ctx))?;
        let start = constant_ints(body, body.operand(op, 1))?;
        let mut axes = start.iter().zip(elements.ty.shape(ctx)?);
        let index = axes
            .try_fold(0, |index, (at, &size)| (0..size).contains(at).then(|| index * size + at))?;
        ctx.splat(ty, elements.get(index as u64)).map(Into::into)
    };
    unchanged_if(body.ty(body.operand(op, 0)) == ty, body, op)
        .or_else(|| moved_splat(body, op, constants))
        .or_else(one_element)
}

pub fn tile(op: Op, body: &Body, _: Constants<'_>) -> Option<Folded> {
    unchanged_if(is_all(body, op, 1, 1), body, op)
}

pub fn transpose(op: Transpose, body: &Body, constants: Constants<'_>) -> Option<Folded> {
    moved_splat(body, op.op(), constants)
        .or_else(|| unchanged_if(op.perms(body).is_sorted(), body, op.op()))
}
