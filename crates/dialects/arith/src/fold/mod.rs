//! The folds, each named after its operation.

mod cast;
mod choice;
mod float;
mod integer;
pub(crate) mod number;

pub(crate) use cast::*;
pub(crate) use choice::*;
pub(crate) use float::*;
pub(crate) use integer::*;
use spirelle_ir::{Attr, Body, Op, OpHandle, OpView, Value};

/// The value of each operand that is a constant.
type Known<'a> = &'a [Option<Attr>];

/// The first two operands.
pub(crate) fn sides(body: &Body, op: impl OpHandle) -> (Value, Value) {
    (body.operand(op.op(), 0), body.operand(op.op(), 1))
}

/// The first two operands of the `V` that defines `value`.
pub(crate) fn sides_of<V: OpView>(body: &Body, value: Value) -> Option<(Value, Value)> {
    body.defined_by::<V>(value).map(|op| sides(body, op))
}

/// The operand of the `V` that defines `value`.
pub(crate) fn source_of<V: OpView>(body: &Body, value: Value) -> Option<Value> {
    body.defined_by::<V>(value).map(|op| body.operand(op.op(), 0))
}

/// A pair in both orders.
pub(crate) fn either_way((left, right): (Value, Value)) -> [(Value, Value); 2] {
    [(left, right), (right, left)]
}

/// The member of `pair` that is not `member`, if that is one.
fn partner(pair: (Value, Value), member: Value) -> Option<Value> {
    either_way(pair).into_iter().find_map(|(other, own)| (own == member).then_some(other))
}

/// The bits in each element of `value`.
pub(crate) fn width(body: &Body, value: Value) -> u32 {
    body.ty(value).element(body.ctx()).bit_width(body.ctx()).unwrap_or_default()
}

/// `number` in every element of the first result of `op`, if its shape is static.
pub(crate) fn filled(body: &Body, op: Op, number: i64) -> Option<Attr> {
    number::filled(body.ctx(), body.ty(body.result(op, 0)), number)
}
