//! Operators that slide a window over an image.

use spirelle_ir::{DYNAMIC, FloatKind, Result, Type, TypeKind};

use super::{Rule, Verified};
use crate::{Dims, ResizeMode, ResizeModeAttr};

/// The axes between the batch and the channels of an image with this many of them.
const fn spatial(axes: usize) -> Verified {
    Verified::Axes(((1 << axes) - 1) << 1)
}

impl Rule<'_> {
    /// How many places a window of `extent` takes in `input` on one spatial axis.
    fn positions(
        &self,
        axis: usize,
        input: i64,
        extent: Option<i128>,
        pad: &[i64],
        stride: &[i64],
    ) -> Result<i64> {
        let Some(extent) = extent.filter(|_| input != DYNAMIC) else { return Ok(DYNAMIC) };
        let (before, after, stride) = (pad[2 * axis], pad[2 * axis + 1], i128::from(stride[axis]));
        let travel = i128::from(input) + i128::from(before) + i128::from(after) - extent;
        require!(
            self,
            travel % stride == 0 || !self.is_strict && self.result_shape().is_none(),
            "needs the stride to divide input + padding - window, but on axis {} the stride is {stride} and {input} + {before} + {after} - {extent} is {travel}",
            axis + 1
        );
        self.size(travel / stride + 1)
    }

    fn pad_and_stride(&self) -> Result<(&[i64], &[i64])> {
        let (pad, stride) = (self.array("pad"), self.array("stride"));
        self.at_least("pad", pad, 0)?;
        self.at_least("stride", stride, 1)?;
        self.limit("pad", pad, |limits| limits.kernel)?;
        self.limit("stride", stride, |limits| limits.stride)?;
        Ok((pad, stride))
    }

    /// Checks `acc_type`. An `i16` input has the accumulator of `bits_for_i16`.
    fn accumulator(&self, bits_for_i16: u32) -> Result {
        let (ctx, input) = (self.ctx, self.element(0).storage(self.ctx));
        let stated = self.attr("acc_type").and_then(|attr| attr.as_type(ctx)).unwrap_or(input);
        let fits = match ctx[input] {
            TypeKind::Int(8, _) => stated == Type::I32,
            TypeKind::Int(16, _) => self.width(stated) == Some(bits_for_i16),
            TypeKind::Float(FloatKind::F16) => stated.as_float(ctx).is_some(),
            TypeKind::Float(FloatKind::BF16 | FloatKind::F32) => stated == Type::F32,
            TypeKind::Float(kind) if kind.width() == 8 => {
                stated.as_float(ctx) == Some(FloatKind::F16)
            }
            _ => true,
        };
        require!(self, fits, "cannot accumulate {} in {}", ctx.show(input), ctx.show(stated));
        Ok(())
    }
}

fn pool(r: &mut Rule<'_>) -> Result {
    let (kernel, (pad, stride)) = (r.array("kernel"), r.pad_and_stride()?);
    r.at_least("kernel", kernel, 1)?;
    r.limit("kernel", kernel, |limits| limits.kernel)?;
    let is_inside = pad.iter().enumerate().all(|(side, &pad)| pad < kernel[side / 2]);
    require!(r, is_inside, "needs pad < kernel, but pad is {pad:?} and kernel is {kernel:?}");
    let mut shape = r.dims::<4>(0);
    for axis in 0..2 {
        shape[axis + 1] =
            r.positions(axis, shape[axis + 1], Some(kernel[axis].into()), pad, stride)?;
    }
    r.yields(&shape, spatial(2))
}

pub fn avg_pool(r: &mut Rule<'_>) -> Result {
    r.accumulator(32)?;
    r.zero_point(1, r.element(0))?;
    r.zero_point(2, r.result_element())?;
    pool(r)
}

pub fn max_pool(r: &mut Rule<'_>) -> Result {
    r.keeps_elements(&[0])?;
    pool(r)
}

/// What all convolutions share. Returns the output's channels, which the bias may give away.
fn weights_and_bias(r: &Rule<'_>, channels: (i64, i64), outputs: i64) -> Result<i64> {
    let ctx = r.ctx;
    let (input, weight, bias, output) =
        (r.element(0), r.element(1), r.element(2), r.result_element());
    let bits = |ty: Type| ty.as_float(ctx).map(FloatKind::width);
    let is_mixed = bits(input).is_some() != bits(weight).is_some()
        || (bits(input) == Some(8) || bits(weight) == Some(8)) && input != weight;
    require!(
        r,
        !is_mixed,
        "cannot convolve {} with weights of {}",
        ctx.show(input),
        ctx.show(weight)
    );
    if bits(bias).and(bits(output)).is_some() {
        r.keeps_elements(&[2])?;
    }
    r.zero_point(3, input)?;
    r.zero_point(4, weight)?;
    r.accumulator(48)?;
    r.same_size(false, "number of input channels", ("input", channels.0), ("weight", channels.1))?;
    let [biases] = r.dims(2);
    let declared = r.result_shape().and_then(|shape| shape.last().copied()).unwrap_or(DYNAMIC);
    let wanted = if declared == DYNAMIC && r.is_strict { outputs } else { declared };
    let fits = [1, DYNAMIC, wanted].contains(&biases) || wanted == DYNAMIC;
    require!(
        r,
        fits,
        "needs one bias, or one for each of the {wanted} output channels, but has {biases}"
    );
    Ok(if outputs == DYNAMIC && biases != 1 { biases } else { outputs })
}

fn convolution(
    r: &mut Rule<'_>,
    input: &[i64],
    kernel: &[i64],
    channels: i64,
    outputs: i64,
) -> Result {
    let outputs = weights_and_bias(r, (input[input.len() - 1], channels), outputs)?;
    let (dilation, (pad, stride)) = (r.array("dilation"), r.pad_and_stride()?);
    r.at_least("dilation", dilation, 1)?;
    let mut shape = Dims::from_slice(input);
    for (axis, (&size, &dilation)) in kernel.iter().zip(dilation).enumerate() {
        r.limit("dilation * kernel", &[dilation.saturating_mul(size.max(1))], |limits| {
            limits.kernel
        })?;
        let extent = (size != DYNAMIC).then(|| i128::from(size - 1) * i128::from(dilation) + 1);
        shape[axis + 1] = r.positions(axis, input[axis + 1], extent, pad, stride)?;
    }
    shape[input.len() - 1] = outputs;
    r.yields(&shape, spatial(kernel.len()))
}

pub fn conv2d(r: &mut Rule<'_>) -> Result {
    let [outputs, height, width, channels] = r.dims(1);
    convolution(r, &r.dims::<4>(0), &[height, width], channels, outputs)
}

pub fn conv3d(r: &mut Rule<'_>) -> Result {
    let [outputs, depth, height, width, channels] = r.dims(1);
    convolution(r, &r.dims::<5>(0), &[depth, height, width], channels, outputs)
}

pub fn depthwise_conv2d(r: &mut Rule<'_>) -> Result {
    let (input, [height, width, channels, multiplier]) = (r.dims::<4>(0), r.dims(1));
    let known = if input[3] == DYNAMIC { channels } else { input[3] };
    let outputs =
        super::count(&[known, multiplier]).map_or(Ok(DYNAMIC), |outputs| r.size(outputs))?;
    convolution(r, &input, &[height, width], channels, outputs)
}

pub fn transpose_conv2d(r: &mut Rule<'_>) -> Result {
    let (mut shape, [outputs, height, width, channels]) = (r.dims::<4>(0), r.dims(1));
    shape[3] = weights_and_bias(r, (shape[3], channels), outputs)?;
    let (pad, stride) = (r.array("out_pad"), r.array("stride"));
    r.at_least("stride", stride, 1)?;
    r.limit("kernel", &[height, width], |limits| limits.kernel)?;
    r.limit("out_pad", pad, |limits| limits.kernel)?;
    r.limit("stride", stride, |limits| limits.stride)?;
    for (axis, kernel) in [height, width].into_iter().enumerate() {
        let (input, before, after) = (shape[axis + 1], pad[2 * axis], pad[2 * axis + 1]);
        let leaves_some = kernel == DYNAMIC || before.min(after) > -kernel;
        require!(
            r,
            leaves_some,
            "needs out_pad > -kernel, but out_pad is {pad:?} and the kernel is {kernel} on axis {}",
            axis + 1
        );
        shape[axis + 1] = if input == DYNAMIC || kernel == DYNAMIC {
            DYNAMIC
        } else {
            let border: i128 = [before, after, kernel].into_iter().map(i128::from).sum();
            r.size(i128::from(input - 1) * i128::from(stride[axis]) + border)?
        };
    }
    r.yields(&shape, spatial(2))
}

pub fn resize(r: &mut Rule<'_>) -> Result {
    const MOST_PIXELS: i64 = 16383;
    let [scale, offset, border] = [(1, 4), (2, 2), (3, 2)].map(|(index, wanted)| {
        let (length, values) = r.list(index)?;
        require!(r, length == wanted, "needs {wanted} values in '{}', not {length}", r.name(index));
        Ok(values)
    });
    let (mut shape, mut verified) = (r.dims::<4>(0), 0);
    let (Some(scale), Some(offset), Some(border)) = (scale?, offset?, border?) else {
        return r.yields(&[shape[0], DYNAMIC, DYNAMIC, shape[3]], Verified::Nothing);
    };
    r.at_least("scale", &scale, 1)?;
    if r.width(r.element(0)).is_some() {
        let widens = r.width(r.result_element()) > r.width(r.element(0));
        let mode = r.attr("mode").and_then(|mode| ResizeModeAttr::read(r.ctx, mode));
        require_strictly!(
            r,
            widens == (mode == Some(ResizeMode::Bilinear)),
            "gives wider integers if and only if its mode is BILINEAR"
        );
    }
    for axis in 0..2 {
        r.limit("scale", &[scale[2 * axis] / scale[2 * axis + 1]], |limits| limits.scale)?;
        let input = shape[axis + 1];
        let [up, down, offset, border] =
            [scale[2 * axis], scale[2 * axis + 1], offset[axis], border[axis]].map(i128::from);
        require_strictly!(
            r,
            up <= 2048 && down < 16 * up,
            "needs scale_n <= 2048 and scale_d < 16 * scale_n, but the scale is {up}/{down}"
        );
        require_strictly!(
            r,
            (-up..16 * up).contains(&offset),
            "needs -scale_n <= offset < 16 * scale_n, but offset is {offset} and scale_n is {up}"
        );
        require_strictly!(
            r,
            (-16 * up..up).contains(&border),
            "needs -16 * scale_n <= border < scale_n, but border is {border} and scale_n is {up}"
        );
        if input == DYNAMIC {
            continue;
        }
        // MLIR lets a single row or column be broadcast to any size.
        let is_verified = input != 1 && r.result_shape().is_some();
        let travel = i128::from(input - 1) * up - offset + border;
        require!(
            r,
            travel % down == 0 || !(is_verified || r.is_strict),
            "needs scale_d to divide (input - 1) * scale_n - offset + border, but on axis {} they are {down} and {travel}",
            axis + 1
        );
        let output = r.size(travel / down + 1)?;
        require!(r, output > 0 || !is_verified, "gives the size {output} on axis {}", axis + 1);
        require_strictly!(
            r,
            input.max(output) <= MOST_PIXELS,
            "needs sizes up to {MOST_PIXELS}, but resizes {input} to {output}"
        );
        shape[axis + 1] = output;
        verified |= u64::from(is_verified) << (axis + 1);
    }
    r.yields(&shape, Verified::Axes(verified))
}
