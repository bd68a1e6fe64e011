//! Products, transforms and reductions.

use spirelle_ir::{DYNAMIC, Result};

use super::{Rule, Verified};
use crate::Dims;
use crate::types::is_quantized;

pub fn argmax(r: &mut Rule<'_>) -> Result {
    let output = r.result_element();
    require!(r, output.as_int(r.ctx).is_some(), "gives integers, not {}", r.ctx.show(output));
    let Some(mut shape) = r.shape(0).map(Dims::from_slice) else { return Ok(()) };
    shape.remove(r.axis(Some(shape.len()))?);
    r.yields(&shape, Verified::All)
}

pub fn reduce(r: &mut Rule<'_>) -> Result {
    let unknown = || Some(Dims::from_elem(DYNAMIC, r.result_shape()?.len()));
    let shape = r.shape(0).map(Dims::from_slice).or_else(unknown);
    let axis = r.axis(shape.as_ref().map(Dims::len))?;
    let Some(mut shape) = shape else { return Ok(()) };
    shape[axis] = 1;
    r.yields(&shape, Verified::All)
}

pub fn matmul(r: &mut Rule<'_>) -> Result {
    let (ctx, a, b) = (r.ctx, r.element(0), r.element(1));
    let is_alike = is_quantized(ctx, a) == is_quantized(ctx, b)
        && (!is_quantized(ctx, a) || r.width(a) == r.width(b));
    require!(r, is_alike, "cannot multiply {} by {}", ctx.show(a), ctx.show(b));
    r.zero_point(2, a)?;
    r.zero_point(3, b)?;
    let ([batch_a, rows, inner_a], [batch_b, inner_b, columns]) = (r.dims(0), r.dims(1));
    let batch = r.same_size(false, "batch size", ("a", batch_a), ("b", batch_b))?;
    r.same_size(false, "inner size", ("a", inner_a), ("b", inner_b))?;
    r.yields(&[batch, rows, columns], Verified::Nothing)
}

fn transform(r: &mut Rule<'_>, input: [i64; 3], width: i64) -> Result {
    for size in [input[1], input[2]].into_iter().filter(|&size| size != DYNAMIC) {
        require!(
            r,
            size.count_ones() == 1,
            "needs a height and width that are powers of two, not {size}"
        );
        r.limit("the image's size", &[size], |limits| limits.kernel)?;
    }
    let [real, imaginary] = [0, 1].map(|index| r.result_type(index));
    let are_alike = real
        .shape(r.ctx)
        .zip(imaginary.shape(r.ctx))
        .is_none_or(|(a, b)| crate::types::agree(a, b));
    require!(
        r,
        are_alike,
        "gives two results of one shape, not {} and {}",
        r.ctx.show(real),
        r.ctx.show(imaginary)
    );
    (0..2).try_for_each(|_| r.yields(&[input[0], input[1], width], Verified::All))
}

pub fn fft2d(r: &mut Rule<'_>) -> Result {
    let mut shape = r.dims::<3>(0);
    for (size, imaginary) in shape.iter_mut().zip(r.dims::<3>(1)) {
        *size = r.same_size(true, "size", ("input_real", *size), ("input_imag", imaginary))?;
    }
    transform(r, shape, shape[2])
}

pub fn rfft2d(r: &mut Rule<'_>) -> Result {
    let shape @ [.., width] = r.dims::<3>(0);
    transform(r, shape, if width == DYNAMIC { DYNAMIC } else { width / 2 + 1 })
}
