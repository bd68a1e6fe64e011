//! Operators on tensors in which each block along the last axis shares a scale.

use spirelle_ir::{DYNAMIC, Result};

use super::{Rule, Verified};
use crate::types::{Shown, agree};
use crate::{BlockSize, Dims};

/// The shape of the scales that go with the operand at `data`.
fn scale_shape(r: &Rule<'_>, data: usize) -> Result<Option<Dims>> {
    const BLOCK: i64 = BlockSize::Of32 as i64;
    let mut shape = r.shape(data).map(Dims::from_slice);
    if let Some(size) = shape.iter_mut().flatten().last().filter(|size| **size != DYNAMIC) {
        require!(
            r,
            *size % BLOCK == 0,
            "needs the last size of '{}' to be a multiple of {BLOCK}, not {size}",
            r.name(data)
        );
        *size /= BLOCK;
    }
    Ok(shape)
}

/// Checks the operand at `data` and its scales, which come next.
fn scaled(r: &Rule<'_>, data: usize) -> Result {
    if let (Some(wanted), Some(found)) = (scale_shape(r, data)?, r.shape(data + 1)) {
        require!(
            r,
            agree(&wanted, found),
            "needs '{}' to have the shape {}, not {}",
            r.name(data + 1),
            Shown(&wanted),
            Shown(found)
        );
    }
    Ok(())
}

pub fn matmul(r: &mut Rule<'_>) -> Result {
    let (a, b) = (r.element(0), r.element(2));
    require!(r, a == b, "cannot multiply {} by {}", r.ctx.show(a), r.ctx.show(b));
    scaled(r, 0).and_then(|()| scaled(r, 2))?;
    let ([batch, rows, inner_a], [batch_b, columns, inner_b]) = (r.dims(0), r.dims(2));
    r.same_size(true, "inner size", ("a_data", inner_a), ("b_data", inner_b))?;
    let batch = r.same_size(
        true,
        "batch size",
        ("a_data", batch),
        ("b_data", if batch_b == 1 { batch } else { batch_b }),
    )?;
    r.yields(&[batch, rows, columns], Verified::All)
}

pub fn cast_from(r: &mut Rule<'_>) -> Result {
    scaled(r, 0)?;
    r.yields_like(0, Verified::All)
}

pub fn cast_to(r: &mut Rule<'_>) -> Result {
    r.yields_like(0, Verified::All)?;
    scale_shape(r, 0)?.map_or(Ok(()), |shape| r.yields(&shape, Verified::All))
}
