//! Canonicalization of casts.

use spirelle_ir::{Body, Op, OpDef, OpHandle, OpView, Value};
use spirelle_rewrite::{Match, Outcome};

use super::{replace_with, set_operands};
use crate::fold::{exactly_extended, sides, source_of, uniform, width};
use crate::{Bitcast, ExtSI, ExtUI, IndexCast, SIToFP, ShRSI, ShRUI, TruncF, TruncI, UIToFP};

/// The kind and the operand of the integer extension that defines `value`.
fn extension(body: &Body, value: Value) -> Option<(&'static OpDef, Value)> {
    let op = body.defining_op(value).filter(|&op| body.is::<ExtSI>(op) || body.is::<ExtUI>(op))?;
    Some((body.def(op), body.operand(op, 0)))
}

/// The kind and the operands of the like extensions from one type that are the operands of `op`.
pub(super) fn like_extensions(body: &Body, op: Op) -> Option<(&'static OpDef, [Value; 2])> {
    let (lhs, rhs) = sides(body, op);
    let ((kind, lhs), (other, rhs)) = (extension(body, lhs)?, extension(body, rhs)?);
    (kind == other && body.ty(lhs) == body.ty(rhs)).then_some((kind, [lhs, rhs]))
}

/// A cast that extends in the same way makes an extension before it needless.
pub(crate) fn cast_of_extension(op: Op, m: Match<'_>) -> Outcome {
    let Some((kind, source)) = extension(&m, m.operand(op, 0)) else {
        return m.decline("the operand is not an extension");
    };
    if (kind == ExtSI::DEF) == (m.is::<ExtSI>(op) || m.is::<IndexCast>(op)) {
        m.rewrite(|b| set_operands(b, op, &[source]))
    } else if m.is::<ExtSI>(op) {
        m.rewrite(|b| _ = replace_with(b, op, ExtUI::DEF, &[source]))
    } else {
        m.decline("the extension is of the other kind")
    }
}

/// A bitwise operation can be done before its operands are extended.
pub(crate) fn bitwise_of_extensions(op: Op, m: Match<'_>) -> Outcome {
    let plan = like_extensions(&m, op);
    m.rewrite_if(plan, |b, (kind, operands)| {
        let (def, ty) = (b.def(op), b.ty(operands[0]));
        let narrow = b.emit(def, &operands, ty);
        replace_with(b, op, kind, &[narrow]);
    })
}

/// A truncation after an extension or another truncation is one cast.
pub(crate) fn truncation_of_cast(op: TruncI, m: Match<'_>) -> Outcome {
    if let Some(inner) = m.defined_by::<TruncI>(op.r#in(&m)) {
        let (source, flags) = (inner.r#in(&m), op.overflow_flags(&m) & inner.overflow_flags(&m));
        return m.rewrite(|b| {
            set_operands(b, op, &[source]);
            op.set_overflow_flags(b, flags);
        });
    }
    let wanted = width(&m, op.out(&m));
    match extension(&m, op.r#in(&m)) {
        Some((_, source)) if width(&m, source) > wanted => {
            m.rewrite(|b| set_operands(b, op, &[source]))
        }
        Some((kind, source)) if width(&m, source) < wanted => {
            m.rewrite(|b| _ = replace_with(b, op.op(), kind, &[source]))
        }
        _ => m.decline("the operand is not a cast"),
    }
}

/// If a truncation drops just the bits that a shift filled in, they may as well be zeros.
pub(crate) fn truncation_of_shift(op: TruncI, m: Match<'_>) -> Outcome {
    let dropped = i64::from(width(&m, op.r#in(&m)) - width(&m, op.out(&m)));
    let shift = m.defined_by::<ShRSI>(op.r#in(&m));
    let shift = shift.filter(|shift| uniform(&m, m.constant(shift.rhs(&m))) == Some(dropped));
    m.rewrite_if(shift, |b, shift| {
        let ((value, count), is_exact) = (sides(b, shift), b.inherent(shift.op(), 0));
        let unsigned = ShRUI::build(b, value, count);
        b.set_inherent(unsigned.op(), 0, is_exact);
        let shifted = unsigned.result(b);
        replace_with(b, op.op(), TruncI::DEF, &[shifted]);
    })
}

/// The integer that `value` is converted from, and whether that is signed.
pub(super) fn converted_integer(body: &Body, value: Value) -> Option<(Value, bool)> {
    let signed = source_of::<SIToFP>(body, value).map(|source| (source, true));
    signed.or_else(|| Some((source_of::<UIToFP>(body, value)?, false)))
}

/// The bits of precision of `value`, if its format is one that has infinities.
pub(super) fn precision(body: &Body, value: Value) -> Option<u32> {
    let kind = body.ty(value).element(body.ctx()).as_float(body.ctx())?;
    (kind.width() >= 16).then(|| kind.precision())
}

/// Rounding after a cast that loses nothing can start from that cast's operand. After any other,
/// it would round twice.
pub(crate) fn rounding_of_exact_cast(op: TruncF, m: Match<'_>) -> Outcome {
    let wide = op.r#in(&m);
    if let Some(source) = exactly_extended(&m, wide)
        && width(&m, source) > width(&m, op.out(&m))
    {
        return m.rewrite(|b| set_operands(b, op, &[source]));
    }
    let plan = converted_integer(&m, wide).filter(|&(source, is_signed)| {
        let digits = width(&m, source).saturating_sub(is_signed.into());
        op.roundingmode(&m).is_none() && Some(digits) <= precision(&m, wide)
    });
    m.rewrite_if(plan, |b, (source, is_signed)| {
        replace_with(b, op.op(), if is_signed { SIToFP::DEF } else { UIToFP::DEF }, &[source]);
    })
}

pub(crate) fn bitcast_of_bitcast(op: Bitcast, m: Match<'_>) -> Outcome {
    let source = source_of::<Bitcast>(&m, op.r#in(&m));
    m.rewrite_if(source, |b, source| set_operands(b, op, &[source]))
}
