//! Folds. None changes a value.

pub mod arithmetic;
pub mod data;
pub mod shape;

use spirelle_ir::{Attr, Body, FoldResult, Folded, Op, Type, Value};

use crate::number::Number;
use crate::{Identity, Reshape};

type Constants<'a> = &'a [Option<Attr>];

fn result_type(body: &Body, op: Op) -> Type {
    body.ty(body.result(op, 0))
}

/// The result is `number` everywhere.
fn splat(body: &Body, op: Op, number: Number) -> Option<Folded> {
    number.to_attr(body.ctx(), result_type(body, op)).map(Into::into)
}

/// The constant that `value` is, or that a few folds would make of it.
pub fn evaluate(body: &Body, value: Value) -> Option<Attr> {
    fn within(depth: usize, body: &Body, value: Value) -> Option<Attr> {
        let (op, depth) = (body.defining_op(value)?, depth.checked_sub(1)?);
        let inner = |value| within(depth, body, value);
        if body.is::<Identity>(op) || body.is::<Reshape>(op) {
            return data::reshaped(body, op, inner(body.operand(op, 0)));
        }
        body.constant(value).or_else(|| {
            match *body.def(op).fold?(
                op,
                body,
                &Vec::from_iter(body.operands(op).take(4).map(inner)),
            )?
            .0
            .first()?
            {
                FoldResult::Attr(attr) => Some(attr),
                FoldResult::Value(same) => inner(same).filter(|_| body.ty(same) == body.ty(value)),
            }
        })
    }
    within(6, body, value)
}
