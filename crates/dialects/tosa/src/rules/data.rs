//! Operators that make or move elements.

use hashbrown::HashSet;
use spirelle_ir::{DYNAMIC, OpHandle, Result};

use super::{RANK, Rule, Verified, count};
use crate::types::{Shown, is_stored_as, join};
use crate::{Const, Dims};

pub fn constant(r: &mut Rule<'_>) -> Result {
    let (ctx, ty) = (r.ctx, r.result_type(0));
    let stored = Const::wrap(r.op).values(r.body).ty(ctx).unwrap_or(ty);
    let fits = || {
        stored.is_tensor(ctx)
            && stored.shape(ctx) == ty.shape(ctx)
            && is_stored_as(ctx, ty.element(ctx), stored.element(ctx))
    };
    require!(
        r,
        stored == ty || fits(),
        "has the type {}, but values of {}",
        ctx.show(ty),
        ctx.show(stored)
    );
    Ok(())
}

pub fn identity(r: &mut Rule<'_>) -> Result {
    r.yields_like(0, Verified::Nothing)
}

pub fn concat(r: &mut Rule<'_>) -> Result {
    let inputs = r.body.operands(r.op).len();
    require!(r, inputs > 0, "needs at least one input");
    r.limit("the number of inputs", &[inputs as i64], |limits| limits.list)?;
    let Some(mut all) = (0..inputs).find_map(|index| r.shape(index)).map(Dims::from_slice) else {
        return Ok(());
    };
    let (axis, mut sum) = (r.axis(Some(all.len()))?, Some(0));
    for shape in (0..inputs).map(|index| r.shape(index)) {
        sum = sum
            .zip(shape.and_then(|shape| count(shape.get(axis..=axis)?)))
            .map(|(sum, size)| sum + size);
        let Some(shape) = shape else { continue };
        let size = |index: usize| {
            if index == axis { Some(all[axis]) } else { join(all[index], shape[index]) }
        };
        let joined =
            (shape.len() == all.len()).then(|| (0..all.len()).map(size).collect()).flatten();
        all = joined.ok_or_else(|| {
            r.body.error(
                r.op,
                format!(
                    "needs inputs that differ only on axis {axis}, but has {} and {}",
                    Shown(&all),
                    Shown(shape)
                ),
            )
        })?;
    }
    all[axis] = sum.map_or(Ok(DYNAMIC), |sum| r.size(sum))?;
    r.yields(&all, Verified::All)
}

/// The input's shape, and the values of the operand at `index`, which has `each` for an axis.
fn per_axis(r: &Rule<'_>, index: usize, each: usize) -> Result<(Dims, Option<Dims>)> {
    let (length, values) = r.list(index)?;
    let shape =
        r.shape(0).map_or_else(|| Dims::from_elem(DYNAMIC, length / each), Dims::from_slice);
    let wanted = shape.len() * each;
    require!(
        r,
        length == wanted,
        "needs {wanted} values in '{}' for rank {}, not {length}",
        r.name(index),
        shape.len()
    );
    Ok((shape, values))
}

pub fn pad(r: &mut Rule<'_>) -> Result {
    r.keeps_elements(&[0, 2])?;
    let (mut shape, padding) = per_axis(r, 1, 2)?;
    if let Some(padding) = &padding {
        r.at_least("padding", padding, if r.is_strict { 0 } else { -1 })?;
    }
    for (axis, size) in shape.iter_mut().enumerate() {
        *size =
            match padding.as_ref().map(|padding| [padding[2 * axis], *size, padding[2 * axis + 1]])
            {
                Some(parts) if parts.iter().all(|&part| part >= 0) => {
                    r.size(parts.into_iter().map(i128::from).sum())?
                }
                _ => DYNAMIC,
            };
    }
    r.yields(&shape, Verified::All)
}

pub fn reshape(r: &mut Rule<'_>) -> Result {
    r.keeps_elements(&[0])?;
    let (length, sizes) = r.list(1)?;
    let Some(mut shape) = sizes else { return r.yields(&Dims::from_elem(DYNAMIC, length), RANK) };
    let is_open = |size: i64| size == -1 || size == DYNAMIC;
    let is_valid = shape.iter().filter(|&&size| size == -1).count() <= 1
        && shape.iter().all(|&size| size >= 0 || is_open(size));
    require!(r, is_valid, "needs sizes that are positive, but for one -1, not {shape:?}");
    shape.iter_mut().filter(|size| is_open(**size)).for_each(|size| *size = DYNAMIC);
    if let Some(input) = r.shape(0)
        && let Some(elements) = count(input)
    {
        let known = count(&Dims::from_iter(shape.iter().copied().filter(|&size| size != DYNAMIC)))
            .unwrap_or(1);
        let mut open = (0..shape.len()).filter(|&axis| shape[axis] == DYNAMIC);
        let (first, second) = (open.next(), open.next());
        let divides = known > 0 && elements % known == 0;
        let fits = if first.is_some() {
            divides || !r.is_strict && known < elements
        } else {
            known == elements
        };
        let declared = r.result_shape().and_then(count).unwrap_or(elements);
        let target = if fits { r.result_shape().unwrap_or_default() } else { &shape };
        require!(
            r,
            fits && declared == elements,
            "cannot make the {elements} elements of {} into the shape {}",
            Shown(input),
            Shown(target)
        );
        if let (Some(axis), None, true) = (first, second, divides) {
            shape[axis] = r.size(elements / known)?;
        }
    }
    r.yields(&shape, Verified::All)
}

pub fn reverse(r: &mut Rule<'_>) -> Result {
    r.keeps_elements(&[0])?;
    r.axis(r.shape(0).or(r.result_shape()).map(<[i64]>::len))?;
    r.yields_like(0, RANK)
}

pub fn slice(r: &mut Rule<'_>) -> Result {
    r.keeps_elements(&[0])?;
    let ((input, start), (mut shape, sizes)) = (per_axis(r, 1, 1)?, per_axis(r, 2, 1)?);
    require!(r, input.len() == shape.len(), "needs 'start' and 'size' of one length");
    shape.fill(DYNAMIC);
    let known = start.iter().flatten().zip(sizes.iter().flatten());
    for (axis, (&start, &size)) in known.enumerate() {
        let room =
            if input[axis] == DYNAMIC { i64::MAX } else { input[axis].saturating_sub(start) };
        let fits = start >= 0 && room > 0 && (size == -1 || (1..=room).contains(&size));
        require_strictly!(
            r,
            fits,
            "needs start >= 0, size > 0 and start + size inside {}, but on axis {axis} start is {start} and size is {size}",
            Shown(&input)
        );
        if fits && (size != -1 || input[axis] != DYNAMIC) {
            shape[axis] = if size == -1 { room } else { size };
        }
    }
    r.yields(&shape, if r.shape(0).is_some() { RANK } else { Verified::Nothing })
}

pub fn tile(r: &mut Rule<'_>) -> Result {
    r.keeps_elements(&[0])?;
    let (mut shape, multiples) = per_axis(r, 1, 1)?;
    for (axis, size) in shape.iter_mut().enumerate() {
        let times = multiples.as_ref().map(|multiples| multiples[axis]);
        if let Some(times) = times {
            require!(
                r,
                times > 0 || times == -1 && !r.is_strict,
                "needs positive multiples, not {times}"
            );
        }
        let product = times.filter(|&times| times > 0).and_then(|times| count(&[*size, times]));
        *size = product.map_or(Ok(DYNAMIC), |product| r.size(product))?;
    }
    r.yields(&shape, RANK)
}

pub fn transpose(r: &mut Rule<'_>) -> Result {
    r.keeps_elements(&[0])?;
    let (perms, input) = (r.array("perms"), r.shape(0));
    let (mut sorted, rank) = (Dims::from_slice(perms), input.map_or(perms.len(), <[i64]>::len));
    sorted.sort_unstable();
    require!(
        r,
        sorted.into_iter().eq(0..rank as i64),
        "needs perms to name each of the {rank} axes once, not {perms:?}"
    );
    let shape = Dims::from_iter(
        perms.iter().map(|&axis| input.map_or(DYNAMIC, |input| input[axis as usize])),
    );
    r.yields(&shape, Verified::All)
}

pub fn gather(r: &mut Rule<'_>) -> Result {
    r.keeps_elements(&[0])?;
    let ([batch, _, channels], [index_batch, rows]) = (r.dims(0), r.dims(1));
    let batch = r.same_size(true, "batch size", ("values", batch), ("indices", index_batch))?;
    r.yields(&[batch, rows, channels], Verified::All)
}

pub fn scatter(r: &mut Rule<'_>) -> Result {
    r.keeps_elements(&[0, 2])?;
    let ([batch, rows, channels], [index_batch, indices], input) =
        (r.dims(0), r.dims(1), r.dims::<3>(2));
    let batch = r.same_size(true, "batch size", ("values_in", batch), ("indices", index_batch))?;
    let batch = r.same_size(true, "batch size", ("values_in", batch), ("input", input[0]))?;
    let written = r.same_size(true, "number of rows", ("indices", indices), ("input", input[1]))?;
    let channels =
        r.same_size(true, "number of channels", ("values_in", channels), ("input", input[2]))?;
    let room =
        if rows == DYNAMIC { r.result_shape().map_or(DYNAMIC, |shape| shape[1]) } else { rows };
    require!(r, room == DYNAMIC || written <= room, "cannot replace {written} of {room} rows");
    if r.is_strict
        && let Some(constant) =
            r.body.constant(r.operand(1)).and_then(|attr| attr.as_elements(r.ctx))
        && indices > 1
    {
        let mut seen = HashSet::new();
        for (position, row) in (0..).zip(constant.ints()) {
            require!(r, seen.insert((position / indices, row)), "writes the row {row} twice");
        }
    }
    r.yields(&[batch, rows, channels], Verified::All)
}
