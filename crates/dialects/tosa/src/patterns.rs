//! The patterns of `--canonicalize`.

use spirelle_ir::{Body, Builder, DYNAMIC, Op, OpHandle, Use, Value, ValueList};
use spirelle_rewrite::{Match, Outcome};

use crate::number::{Number, int_range};
use crate::*;

/// Replaces `op` by its first operand, if `condition` holds and the types are the same.
fn bypass_if(condition: bool, op: impl OpHandle, m: Match<'_>) -> Outcome {
    let input = m.operand(op.op(), 0);
    let fits = condition && m.ty(input) == m.ty(m.result(op.op(), 0));
    m.rewrite_if(fits.then_some(input), |b, input| b.replace(op.op(), [input]))
}

fn set_operand(b: &mut Builder<'_>, op: impl OpHandle, index: usize, value: Value) {
    b.set_operand(Use { op: op.op(), index }, value);
}

fn set_shape_operand(b: &mut Builder<'_>, op: impl OpHandle, index: usize, sizes: &[i64]) {
    let shape = ConstShape::of(b, sizes);
    set_operand(b, op, index, shape);
}

fn static_shape(body: &Body, value: Value) -> Option<&[i64]> {
    body.ty(value).as_shaped(body.ctx())?.static_shape()
}

pub fn max_pool_of_one_pixel(op: MaxPool2d, m: Match<'_>) -> Outcome {
    bypass_if(matches!(static_shape(&m, op.input(&m)), Some([_, 1, 1, _])), op, m)
}

/// A pad with what a convolution or a max pool pads with anyway becomes its own padding.
pub fn absorb_pad(op: Op, m: Match<'_>) -> Outcome {
    let plan = (|| {
        let (ctx, pad) = (m.ctx(), m.defined_by::<Pad>(m.operand(op, 0))?);
        let [0, 0, added @ .., 0, 0] = &constant_ints(&m, pad.padding(&m))?[..] else {
            return None;
        };
        let own = m.attr(op, "pad")?.as_dense_array(ctx)?;
        let sum = |(&added, &own): (&i64, &i64)| {
            added.checked_add(own).filter(|&sum| added >= 0 && sum <= Limits::EIGHT_K.kernel)
        };
        let total = added.iter().zip(own).map(sum).collect::<Option<Dims>>()?;
        let neutral = if m.is::<MaxPool2d>(op) {
            let pool = MaxPool2d::wrap(op);
            total
                .iter()
                .enumerate()
                .all(|(side, &pad)| pad < pool.kernel(&m)[side / 2])
                .then_some(())?;
            let lowest =
                int_range(ctx, m.ty(pool.input(&m)).element(ctx)).map(|range| Number::Int(range.0));
            lowest.or((pool.nan_mode(&m) == NanMode::Propagate)
                .then_some(Number::Float(f64::NEG_INFINITY)))?
        } else if m.ty(m.operand(op, 3)).element(ctx).as_float(ctx).is_some() {
            Number::Float(0.0)
        } else {
            Number::of(ctx, m.constant(m.operand(op, 3)))?
        };
        (Number::of(ctx, m.constant(pad.pad_const(&m)))? == neutral)
            .then(|| (pad.input1(&m), total))
    })();
    m.rewrite_if(plan, |b, (input, total)| {
        let pad = b.ctx().dense_array(spirelle_ir::Type::I64, &total);
        b.set_attr(op, "pad", Some(pad));
        set_operand(b, op, 0, input);
    })
}

fn bounds(body: &Body, op: Clamp) -> Option<(Number, Number)> {
    Number::of(body.ctx(), Some(op.min_val(body)))
        .zip(Number::of(body.ctx(), Some(op.max_val(body))))
}

pub fn clamp_to_everything(op: Clamp, m: Match<'_>) -> Outcome {
    let all = match int_range(m.ctx(), m.ty(op.input(&m)).element(m.ctx())) {
        Some((least, most)) => Some((Number::Int(least), Number::Int(most))),
        // Ignoring a NaN turns it into the lower bound.
        None => (op.nan_mode(&m) == NanMode::Propagate)
            .then_some((Number::Float(f64::NEG_INFINITY), Number::Float(f64::INFINITY))),
    };
    bypass_if(all.is_some() && bounds(&m, op) == all, op, m)
}

pub fn clamp_twice(op: Clamp, m: Match<'_>) -> Outcome {
    let plan = m.defined_by::<Clamp>(op.input(&m)).and_then(|inner| {
        let ((low, high), (inner_low, inner_high)) = bounds(&m, op).zip(bounds(&m, inner))?;
        let keeps_nan =
            op.nan_mode(&m) == NanMode::Propagate || inner.nan_mode(&m) == NanMode::Ignore;
        let (tighter_low, tighter_high) =
            (if low < inner_low { inner } else { op }, if inner_high < high { inner } else { op });
        (keeps_nan && low < inner_high && inner_low < high)
            .then(|| (inner, tighter_low.min_val(&m), tighter_high.max_val(&m)))
    });
    m.rewrite_if(plan, |b, (inner, low, high)| {
        let (input, nan_mode) = (inner.input(b), inner.nan_mode(b));
        op.set_min_val(b, low);
        op.set_max_val(b, high);
        op.set_nan_mode(b, nan_mode);
        set_operand(b, op, 0, input);
    })
}

pub fn select_of_not(op: Select, m: Match<'_>) -> Outcome {
    let plan = m
        .defined_by::<LogicalNot>(op.input1(&m))
        .map(|not| [not.input1(&m), op.input3(&m), op.input2(&m)]);
    m.rewrite_if(plan, |b, operands| {
        (0..3).for_each(|index| set_operand(b, op, index, operands[index]))
    })
}

pub fn concat_of_one(op: Concat, m: Match<'_>) -> Outcome {
    bypass_if(op.input1(&m).len() == 1, op, m)
}

pub fn concat_of_concats(op: Concat, m: Match<'_>) -> Outcome {
    let inner = |input| m.defined_by::<Concat>(input).filter(|inner| inner.axis(&m) == op.axis(&m));
    let count: usize =
        op.input1(&m).map(|input| inner(input).map_or(1, |inner| inner.input1(&m).len())).sum();
    if op.input1(&m).all(|input| inner(input).is_none()) || count as i64 > Limits::EIGHT_K.list {
        return m.decline("no input is a concat on this axis, or there would be too many");
    }
    let parts = |input| {
        inner(input).map_or(ValueList::from_slice(&[input]), |inner| inner.input1(&m).to_list())
    };
    let inputs = Vec::from_iter(op.input1(&m).flat_map(parts));
    m.rewrite(|b| b.set_operand_group(op.op(), 0, &inputs))
}

pub fn reshape_twice(op: Reshape, m: Match<'_>) -> Outcome {
    let source = m.defined_by::<Reshape>(op.input1(&m)).map(|inner| inner.input1(&m));
    m.rewrite_if(source, |b, source| set_operand(b, op, 0, source))
}

/// The items of `values` in the order that `perms` names them.
pub fn permuted(values: &[i64], perms: &[i64]) -> Dims {
    perms.iter().map(|&axis| values[axis as usize]).collect()
}

pub fn transpose_twice(op: Transpose, m: Match<'_>) -> Outcome {
    let inner = m
        .defined_by::<Transpose>(op.input1(&m))
        .filter(|inner| inner.perms(&m).len() == op.perms(&m).len());
    let plan = inner.map(|inner| (inner.input1(&m), permuted(inner.perms(&m), op.perms(&m))));
    m.rewrite_if(plan, |b, (source, perms)| {
        op.set_perms(b, &perms);
        set_operand(b, op, 0, source);
    })
}

/// A transpose that moves only axes of size 1 moves no element.
pub fn transpose_as_reshape(op: Transpose, m: Match<'_>) -> Outcome {
    let (input, output, perms) = (op.input1(&m), op.output(&m), op.perms(&m));
    let will_merge = m.defined_by::<Transpose>(input).is_some()
        || m.users(output).any(|user| m.is::<Transpose>(user));
    let shape = m.ty(input).shape(m.ctx()).filter(|shape| {
        !will_merge
            && shape.iter().filter(|&&size| size == DYNAMIC).count() <= 1
            && perms.iter().filter(|&&axis| shape[axis as usize] != 1).is_sorted()
    });
    let sizes =
        shape.map(|shape| Dims::from_iter(permuted(shape, perms).iter().map(|&size| size.max(-1))));
    m.rewrite_if(sizes, |b, sizes| {
        let (shape, ty) = (ConstShape::of(b, &sizes), b.ty(output));
        let reshaped = Reshape::build(b, input, shape, ty).output(b);
        b.replace(op.op(), [reshaped]);
    })
}

fn window(body: &Body, op: Slice) -> Option<(Dims, Dims)> {
    constant_ints(body, op.start(body)).zip(constant_ints(body, op.size(body)))
}

/// A slice that lies in one input of a concat is a slice of that.
pub fn slice_of_concat(op: Slice, m: Match<'_>) -> Outcome {
    let plan = m.defined_by::<Concat>(op.input1(&m)).and_then(|concat| {
        let ((mut start, size), axis) = (window(&m, op)?, concat.axis(&m) as usize);
        for input in concat.input1(&m) {
            let length = static_shape(&m, input).filter(|shape| shape.len() == start.len())?[axis];
            if start[axis] >= 0 && size[axis] > 0 && size[axis] <= length - start[axis] {
                return Some((input, start, size));
            }
            start[axis] = start[axis].checked_sub(length)?;
        }
        None
    });
    m.rewrite_if(plan, |b, (input, start, size)| {
        set_operand(b, op, 0, input);
        set_shape_operand(b, op, 1, &start);
        set_shape_operand(b, op, 2, &size);
    })
}

/// Padding that a slice cuts off again need not be added.
pub fn slice_of_pad(op: Slice, m: Match<'_>) -> Outcome {
    let plan = m
        .defined_by::<Pad>(op.input1(&m))
        .filter(|pad| m.has_one_use(pad.output(&m)))
        .and_then(|pad| {
            let ((mut start, size), old) = (window(&m, op)?, constant_ints(&m, pad.padding(&m))?);
            let mut shape = Dims::from_slice(
                m.ty(pad.input1(&m)).shape(m.ctx()).filter(|shape| shape.len() == start.len())?,
            );
            let mut padding = old.clone();
            for (axis, [before, after]) in padding.as_chunks_mut().0.iter_mut().enumerate() {
                if shape[axis] == DYNAMIC {
                    ((start[axis], size[axis]) == (0, -1)).then_some(())?;
                    continue;
                }
                let data_end = before.checked_add(shape[axis])?;
                let end = if size[axis] == -1 {
                    data_end.checked_add(*after)?
                } else {
                    start[axis].checked_add(size[axis])?
                };
                (start[axis] >= 0
                    && end > start[axis]
                    && *before >= 0
                    && end - data_end <= *after
                    && *after >= 0)
                    .then_some(())?;
                (*before, *after, start[axis]) = (
                    (*before - start[axis]).max(0),
                    (end - data_end).max(0),
                    (start[axis] - *before).max(0),
                );
                shape[axis] += *before + *after;
            }
            (padding != old).then_some((pad, padding, shape, start))
        });
    m.rewrite_if(plan, |b, (pad, padding, shape, start)| {
        let (input, value, padding) =
            (pad.input1(b), pad.pad_const(b), ConstShape::of(b, &padding));
        let ty = b.ty(input).with_shape(b.ctx(), Some(&shape));
        let padded = Pad::build(b, input, padding, value, ty).output(b);
        set_operand(b, op, 0, padded);
        set_shape_operand(b, op, 1, &start);
    })
}

/// The sizes in the operand at `index`, with each open one taken from the result, if that helps.
pub fn closed_sizes(body: &Body, op: Op, index: usize) -> Option<Dims> {
    let (sizes, shape) = (
        constant_ints(body, body.operand(op, index))?,
        body.ty(body.result(op, 0)).shape(body.ctx())?,
    );
    let closed = Dims::from_iter(
        sizes
            .iter()
            .zip(shape)
            .map(|(&size, &known)| if size < 0 && known != DYNAMIC { known } else { size }),
    );
    (closed.len() == sizes.len() && closed != sizes).then_some(closed)
}

pub fn slice_to_the_end(op: Op, m: Match<'_>) -> Outcome {
    let sizes = closed_sizes(&m, op, 2);
    m.rewrite_if(sizes, |b, sizes| set_shape_operand(b, op, 2, &sizes))
}
