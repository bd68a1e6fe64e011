//! Arithmetic on constant shapes.

use spirelle_ir::{Body, DYNAMIC, Folded, Op, OpHandle};

use super::Constants;
use crate::{ConcatShape, Dim, Dims, SliceShape, constant_ints, index_tensor};

/// One size of the result, unless the specification leaves it undefined.
fn compute(mnemonic: &str, a: i64, b: i64) -> Option<i64> {
    let is_divisible = a >= 0 && b >= 1;
    match mnemonic {
        "add_shape" => a.checked_add(b),
        "sub_shape" => a.checked_sub(b),
        "mul_shape" => a.checked_mul(b),
        "max_shape" => Some(a.max(b)),
        "min_shape" => Some(a.min(b)),
        "mod_shape" => is_divisible.then(|| a % b),
        "div_floor_shape" => is_divisible.then(|| a / b),
        "div_ceil_shape" => is_divisible.then(|| a / b + i64::from(a % b != 0)),
        "exp2_shape" => (0..63).contains(&a).then(|| 1 << a),
        "log2_floor_shape" => a.checked_ilog2().map(i64::from),
        "log2_ceil_shape" => (a >= 1).then(|| (a as u64).next_power_of_two().ilog2().into()),
        _ => None,
    }
}

pub fn evaluate(op: Op, body: &Body, _: Constants<'_>) -> Option<Folded> {
    let ctx = body.ctx();
    let operands = || {
        body.operands(op).map(|operand| constant_ints(body, operand)).collect::<Option<Vec<_>>>()
    };
    let sizes: Dims = if body.is::<Dim>(op) {
        let size =
            *body.ty(body.operand(op, 0)).shape(ctx)?.get(Dim::wrap(op).axis(body) as usize)?;
        (size != DYNAMIC).then(|| Dims::from_slice(&[size]))?
    } else if body.is::<ConcatShape>(op) {
        operands()?.into_iter().flatten().collect()
    } else if body.is::<SliceShape>(op) {
        let [input, start, size] = &operands()?[..] else { return None };
        input.get(*start.first()? as usize..)?.get(..*size.first()? as usize)?.into()
    } else {
        let (operands, mnemonic) = (operands()?, body.def(op).mnemonic());
        operands
            .first()?
            .iter()
            .zip(operands.last()?)
            .map(|(&a, &b)| compute(mnemonic, a, b))
            .collect::<Option<_>>()?
    };
    Some(index_tensor(ctx, &sizes).into())
}
