//! Operators on shapes.

use spirelle_ir::{OpHandle, Result};

use super::Rule;
use crate::{ConstShape, ShapeType};

fn has_length(r: &Rule<'_>, length: i64) -> Result {
    let declared = ShapeType(r.result_type(0)).rank(r.ctx);
    require!(
        r,
        i64::from(declared) == length,
        "gives {length} sizes, but its result holds {declared}"
    );
    Ok(())
}

pub fn constant(r: &mut Rule<'_>) -> Result {
    match ConstShape::wrap(r.op).values(r.body).ty(r.ctx).and_then(|ty| ty.shape(r.ctx)) {
        // Older producers write the empty shape with one value.
        Some([1]) if ShapeType(r.result_type(0)).rank(r.ctx) == 0 => Ok(()),
        Some(&[length]) => has_length(r, length),
        _ => Err(r.body.error(r.op, "needs values of rank 1")),
    }
}

pub fn elementwise(r: &mut Rule<'_>) -> Result {
    (0..r.body.operands(r.op).len()).try_for_each(|index| has_length(r, r.list(index)?.0 as i64))
}

pub fn dim(r: &mut Rule<'_>) -> Result {
    r.axis(r.shape(0).map(<[i64]>::len))?;
    has_length(r, 1)
}

pub fn concat(r: &mut Rule<'_>) -> Result {
    let inputs = r.body.operands(r.op).len();
    require_strictly!(r, inputs > 0, "needs at least one input");
    r.limit("the number of inputs", &[inputs as i64], |limits| limits.list)?;
    has_length(r, (0..inputs).map(|index| Ok(r.list(index)?.0 as i64)).sum::<Result<_>>()?)
}

pub fn slice(r: &mut Rule<'_>) -> Result {
    let length = r.list(0)?.0 as i64;
    let [start, size] = [1, 2].map(|index| r.scalar(index)?.as_i64(r.ctx));
    let (from, count) = (start.unwrap_or(0), size.unwrap_or(1));
    require!(
        r,
        from >= 0 && count > 0 && from + count <= length,
        "cannot take {count} of {length} sizes, starting at {from}"
    );
    size.map_or(Ok(()), |size| has_length(r, size))
}
