//! The canonicalizations that make new operations.

mod cast;
mod choice;
mod sums;

pub(crate) use cast::*;
pub(crate) use choice::*;
use spirelle_ir::{Attr, Builder, Op, OpDef, OpHandle, Use, Value};
use spirelle_rewrite::{Match, Outcome};
pub(crate) use sums::*;

use crate::fold::{sides, source_of};
use crate::{Constant, NegF};

fn constant(b: &mut Builder<'_>, value: Attr) -> Value {
    Constant::build(b, value).result(b)
}

/// Replaces `op` by a `def` of `operands` with the same result type, and gives the new operation.
fn replace_with(b: &mut Builder<'_>, op: Op, def: &'static OpDef, operands: &[Value]) -> Op {
    let mut state = b.state(def);
    state.operands.extend_from_slice(operands);
    state.result_types.push(b.ty(b.result(op, 0)));
    let new = b.insert(state);
    let results = b.results(new);
    b.replace(op, results);
    new
}

/// Gives `op` these as its first operands.
fn set_operands(b: &mut Builder<'_>, op: impl OpHandle, operands: &[Value]) {
    for (index, &value) in operands.iter().enumerate() {
        b.set_operand(Use { op: op.op(), index }, value);
    }
}

/// `-a * -b` and `-a / -b` need no negation.
pub(crate) fn both_negated(op: Op, m: Match<'_>) -> Outcome {
    let (lhs, rhs) = sides(&m, op);
    let plain = source_of::<NegF>(&m, lhs).and_then(|lhs| Some([lhs, source_of::<NegF>(&m, rhs)?]));
    m.rewrite_if(plain, |b, plain| set_operands(b, op, &plain))
}
