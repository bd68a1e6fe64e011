//! Whether a wide result is sure to fit a narrower type, given that the operands do.

use spirelle_ir::{Body, DYNAMIC, Op, OpView, Type, Value};

use crate::number::{Number, int_range};
use crate::*;

/// The least and the most that an integer can be.
pub type Range = (i128, i128);

pub const I32_RANGE: Range = (i32::MIN as i128, i32::MAX as i128);

fn hull(values: impl IntoIterator<Item = i128>) -> Option<Range> {
    values.into_iter().map(|value| (value, value)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)))
}

/// The range of the result of `op`, of the type `wide`. `known` gives those of earlier such values.
pub fn int_result(
    body: &Body,
    op: Op,
    wide: Type,
    known: impl Fn(Value) -> Option<Range>,
) -> Option<Range> {
    let ctx = body.ctx();
    let element = |value: Value| body.ty(value).element(ctx);
    let of = |index| {
        let value = body.operand(op, index);
        if element(value) == wide { known(value) } else { int_range(ctx, element(value)) }
    };
    let int =
        |attr| if let Number::Int(value) = Number::of(ctx, attr)? { Some(value) } else { None };
    let axis_size = || {
        let size =
            *body.ty(body.operand(op, 0)).shape(ctx)?.get(int(body.attr(op, "axis"))? as usize)?;
        (size != DYNAMIC).then_some(i128::from(size))
    };
    let corners = |combine: fn(i128, i128) -> i128| {
        let (a, b) = (of(0)?, of(1)?);
        hull([combine(a.0, b.0), combine(a.0, b.1), combine(a.1, b.0), combine(a.1, b.1)])
    };
    let shift = || of(1).filter(|count| count.0 >= 0 && count.1 < 32);
    if body.def(op).interface::<Rearranges>().is_some() {
        let picked = body.operands(op).enumerate().filter(|&(_, value)| element(value) == wide);
        let picked = picked
            .filter(|&(index, _)| index != 1 || !(body.is::<Gather>(op) || body.is::<Scatter>(op)));
        return hull(
            picked
                .map(|(index, _)| of(index).map(<[i128; 2]>::from))
                .collect::<Option<Vec<_>>>()?
                .concat(),
        );
    }
    match body.def(op).mnemonic() {
        _ if *body.def(op).dialect != DIALECT => None,
        "const" => {
            let numbers =
                Number::stored(ctx, body.constant(body.result(op, 0))?.as_elements(ctx)?)?;
            hull(numbers.filter_map(|number| {
                if let Number::Int(value) = number { Some(value) } else { None }
            }))
        }
        "cast" if Cast::cast(body, op)?.input_unsigned(body) && of(0)?.0 < 0 => {
            int_range(ctx, element(body.operand(op, 0))).map(|(least, most)| (0, most - least))
        }
        "cast" | "reduce_max" | "reduce_min" => of(0),
        "argmax" => Some((0, axis_size()? - 1)),
        "reduce_sum" => {
            axis_size().zip(of(0)).map(|(size, (least, most))| (least * size, most * size))
        }
        "add" => corners(|a, b| a + b),
        "sub" => corners(|a, b| a - b),
        "mul" => corners(|a, b| a * b),
        "maximum" => corners(i128::max),
        "minimum" => corners(i128::min),
        "abs" => of(0).map(|(least, most)| (0, most.max(-least))),
        "negate" => of(0).map(|(least, most)| (-most, -least)),
        "intdiv" if of(1)?.0 > 0 => corners(|a, b| a / b),
        "intdiv" => of(0).map(|(least, most)| (least.min(-most), most.max(-least))),
        "clamp" => {
            let (low, high, input) =
                (int(body.attr(op, "min_val"))?, int(body.attr(op, "max_val"))?, of(0)?);
            Some((input.0.clamp(low, high), input.1.clamp(low, high)))
        }
        "bitwise_not" => of(0).map(|(least, most)| (!most, !least)),
        "bitwise_and" | "bitwise_or" | "bitwise_xor" => of(0).and(of(1)).map(|_| I32_RANGE),
        "logical_left_shift" => shift().and_then(|_| corners(|a, b| a << b)),
        "logical_right_shift" if of(0)?.0 < 0 => None,
        "logical_right_shift" | "arithmetic_right_shift" => {
            shift().and(of(0)).map(|(least, most)| (least.min(0), most.max(0)))
        }
        _ => None,
    }
}

/// Whether every float that `op` gives is a value of `narrow`, if those of its operands are.
pub fn float_result_fits(body: &Body, op: Op, narrow: Type) -> bool {
    let ctx = body.ctx();
    let is_exact = |number: Number| {
        number
            .cast(ctx, narrow)
            .is_some_and(|cast| cast == number || number.partial_cmp(&number).is_none())
    };
    let precision = narrow.as_float(ctx).map_or(0, |kind| kind.precision());
    match body.def(op).mnemonic() {
        _ if *body.def(op).dialect != DIALECT => false,
        "const" => {
            let elements =
                body.constant(body.result(op, 0)).and_then(|constant| constant.as_elements(ctx));
            elements
                .and_then(|elements| Number::stored(ctx, elements))
                .is_some_and(|mut numbers| numbers.all(is_exact))
        }
        "cast" => {
            let from = body.ty(body.operand(op, 0)).element(ctx);
            from == narrow
                || from == body.ty(body.result(op, 0)).element(ctx)
                || from.bit_width(ctx).is_some_and(|width| width <= precision)
        }
        "clamp" => ["min_val", "max_val"]
            .into_iter()
            .all(|name| Number::of(ctx, body.attr(op, name)).is_some_and(is_exact)),
        "abs" | "negate" | "ceil" | "floor" | "maximum" | "minimum" | "reduce_max"
        | "reduce_min" | "max_pool2d" => true,
        _ => body.def(op).interface::<Rearranges>().is_some(),
    }
}
