//! Operators on each element by itself.

use spirelle_ir::{Attr, DYNAMIC, OpHandle, Result, Type};

use super::{RANK, Rule, Verified};
use crate::types::{Shown, is_stored_as, join};
use crate::{Cast, Clamp, Dims, Rescale, RoundingMode};

pub fn unary(r: &mut Rule<'_>) -> Result {
    r.yields_like(0, Verified::All)
}

/// The result has the shape that the first `count` operands broadcast to.
fn broadcast_of(r: &mut Rule<'_>, count: usize, verified: Verified) -> Result {
    let mut shapes = (0..count).filter_map(|index| r.shape(index));
    let Some(mut all) = shapes.next().map(Dims::from_slice) else { return Ok(()) };
    for shape in shapes {
        let size = |(&a, &b): (&i64, &i64)| {
            if a == 1 {
                Some(b)
            } else if b == 1 {
                Some(a)
            } else {
                join(a, b)
            }
        };
        require!(
            r,
            all.len() == shape.len(),
            "needs operands of one rank, but has {} and {}",
            Shown(&all),
            Shown(shape)
        );
        all = all.iter().zip(shape).map(size).collect::<Option<_>>().ok_or_else(|| {
            r.body.error(r.op, format!("cannot broadcast {} with {}", Shown(&all), Shown(shape)))
        })?;
    }
    if (0..count).any(|index| r.shape(index).is_none()) {
        all.iter_mut().filter(|size| **size == 1).for_each(|size| *size = DYNAMIC);
    }
    r.yields(&all, verified)
}

pub fn broadcast(r: &mut Rule<'_>) -> Result {
    broadcast_of(r, 2, Verified::All)
}

pub fn select(r: &mut Rule<'_>) -> Result {
    r.keeps_elements(&[1, 2])?;
    broadcast_of(r, 3, Verified::All)
}

pub fn mul(r: &mut Rule<'_>) -> Result {
    let (ctx, input, output) = (r.ctx, r.element(0), r.result_element());
    let shift = r.scalar(2).and_then(|shift| shift.as_i64(ctx)).unwrap_or(0);
    if let Some((width, _)) = output.as_int(ctx) {
        let fits =
            input == r.element(1) && input.as_int(ctx).is_some_and(|(bits, _)| bits <= width);
        require!(
            r,
            fits,
            "cannot multiply {} by {} into {}",
            ctx.show(input),
            ctx.show(r.element(1)),
            ctx.show(output)
        );
        let most = if r.width(input) == Some(32) { 63 } else { 0 };
        require_strictly!(
            r,
            (0..=most).contains(&shift),
            "needs 0 <= shift <= {most} for {}, but shift is {shift}",
            ctx.show(input)
        );
    } else {
        r.keeps_elements(&[0, 1])?;
        require!(r, shift == 0, "needs shift = 0 for {}, but shift is {shift}", ctx.show(input));
    }
    broadcast_of(r, 2, RANK)
}

pub fn clamp(r: &mut Rule<'_>) -> Result {
    let (ctx, clamp, element) = (r.ctx, Clamp::wrap(r.op), r.element(0));
    let (low, high) = (clamp.min_val(r.body), clamp.max_val(r.body));
    let fits = |bound: Attr| bound.ty(ctx).is_some_and(|ty| is_stored_as(ctx, element, ty));
    let shown = || format!("min_val is {} and max_val is {}", ctx.show(low), ctx.show(high));
    require!(
        r,
        fits(low) && fits(high),
        "needs bounds of its element type {}, but {}",
        ctx.show(element),
        shown()
    );
    let is_ordered =
        match (low.as_i64(ctx).zip(high.as_i64(ctx)), low.as_f64(ctx).zip(high.as_f64(ctx))) {
            _ if element == Type::I1 => low.as_bool() <= high.as_bool(),
            (Some((low, high)), _) => low <= high,
            (_, Some((low, high))) => low <= high,
            _ => low.as_big_int(ctx) <= high.as_big_int(ctx),
        };
    require!(r, is_ordered, "needs min_val <= max_val, but {}", shown());
    unary(r)
}

pub fn negate(r: &mut Rule<'_>) -> Result {
    r.keeps_elements(&[0])?;
    r.zero_point(1, r.element(0))?;
    r.zero_point(2, r.element(0))?;
    unary(r)
}

pub fn table(r: &mut Rule<'_>) -> Result {
    let ([entries], input) = (r.dims(1), r.element(0));
    let wanted = if r.width(input) == Some(8) { 256 } else { 513 };
    require_strictly!(
        r,
        join(entries, wanted).is_some(),
        "needs a table of {wanted} entries for {}, not {entries}",
        r.ctx.show(input)
    );
    unary(r)
}

pub fn cast(r: &mut Rule<'_>) -> Result {
    let fits = r.width(r.element(0)).is_some() || !Cast::wrap(r.op).input_unsigned(r.body);
    require!(r, fits, "cannot read {} as unsigned", r.ctx.show(r.element(0)));
    unary(r)
}

/// Checks one side of a rescale, and returns the width of its integers.
fn rescaled(r: &Rule<'_>, element: Type, zero_point: usize, is_unsigned: bool) -> Result<u32> {
    let (ctx, name) = (r.ctx, r.name(zero_point));
    let Some(width) = r.width(element) else {
        return Err(r.body.error(r.op, format!("works on integers, not {}", ctx.show(element))));
    };
    let own = r.element(zero_point);
    require!(
        r,
        r.width(own) == Some(width),
        "needs '{name}' to be an integer of {width} bits, not {}",
        ctx.show(own)
    );
    if width != 8
        && let Some(value) = r.scalar(zero_point)
    {
        let fits = value
            .as_bits(ctx)
            .is_some_and(|bits| bits == 0 || width == 16 && is_unsigned && bits == 32768);
        require!(
            r,
            fits,
            "needs {name} = 0 unless the type is i8, or 32768 for unsigned i16, but it is {}",
            ctx.show(value)
        );
    }
    Ok(width)
}

pub fn rescale(r: &mut Rule<'_>) -> Result {
    let (body, op) = (r.body, Rescale::wrap(r.op));
    let (from_unsigned, to_unsigned, scale32) =
        (op.input_unsigned(body), op.output_unsigned(body), op.scale32(body));
    let from = rescaled(r, r.element(0), 3, from_unsigned)?;
    let to = rescaled(r, r.result_element(), 4, to_unsigned)?;
    let bits = if scale32 { 32 } else { 16 };
    require!(
        r,
        r.width(r.element(1)) == Some(bits),
        "needs a multiplier of i{bits} when scale32 is {scale32}"
    );
    require_strictly!(r, !(scale32 && from == 48), "cannot have scale32 with an input of i48");
    require_strictly!(
        r,
        scale32 || op.rounding_mode(body) != RoundingMode::Double,
        "needs scale32 for DOUBLE_ROUND"
    );
    require_strictly!(
        r,
        !(from_unsigned && to_unsigned),
        "cannot have both input_unsigned and output_unsigned"
    );
    require_strictly!(
        r,
        !(from_unsigned || to_unsigned) || from.max(to) <= 16,
        "can have an unsigned side only between i8 and i16, not from i{from} to i{to}"
    );
    if let Some(shape) = r.shape(0) {
        let channels = if op.per_channel(body) { shape.last().copied() } else { Some(1) };
        let channels = channels
            .ok_or_else(|| body.error(op, "needs an input of rank 1 or more for per_channel"))?;
        for index in [1, 2] {
            let [found] = r.dims(index);
            require!(
                r,
                join(found, channels).is_some(),
                "needs '{}' to have the shape [{channels}], not [{found}]",
                r.name(index)
            );
        }
    }
    r.yields_like(0, Verified::Nothing)
}
