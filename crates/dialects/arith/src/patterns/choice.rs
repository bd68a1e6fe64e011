//! Canonicalization of comparisons and `select`.

use std::cmp::Ordering;

use num_bigint::BigInt;
use num_traits::FromPrimitive;
use spirelle_ir::{Attr, OpHandle, OpView, Type};
use spirelle_rewrite::{Match, Outcome};

use super::cast::{converted_integer, like_extensions, precision};
use super::{constant, replace_with, set_operands};
use crate::fold::number::fits;
use crate::fold::{complement_of, sides, uniform, uniform_float, width};
use crate::{CmpF, CmpI, ExtUI, IntPredicate, Select, XOrI};

pub(crate) fn constant_to_the_right(op: CmpI, m: Match<'_>) -> Outcome {
    let (lhs, rhs) = sides(&m, op);
    if m.constant(lhs).is_none() || m.constant(rhs).is_some() {
        return m.decline("no constant is out of place");
    }
    let predicate = op.predicate(&m).swapped();
    m.rewrite(|b| {
        set_operands(b, op, &[rhs, lhs]);
        op.set_predicate(b, predicate);
    })
}

pub(crate) fn equality_of_extensions(op: CmpI, m: Match<'_>) -> Outcome {
    let is_equality = matches!(op.predicate(&m), IntPredicate::Eq | IntPredicate::Ne);
    let plan = like_extensions(&m, op.op()).filter(|_| is_equality);
    m.rewrite_if(plan, |b, (_, operands)| set_operands(b, op, &operands))
}

pub(crate) fn negated_comparison(op: XOrI, m: Match<'_>) -> Outcome {
    let comparison = complement_of(&m, op.result(&m)).and_then(|it| m.defined_by::<CmpI>(it));
    m.rewrite_if(comparison, |b, comparison| {
        let (predicate, (lhs, rhs)) = (comparison.predicate(b).negated(), sides(b, comparison));
        let negated = CmpI::build(b, predicate, lhs, rhs).result(b);
        b.replace(op.op(), [negated]);
    })
}

/// Comparing a converted integer with a constant needs no conversion, if rounding cannot carry
/// the integer across the constant.
pub(crate) fn comparison_of_converted_integer(op: CmpF, m: Match<'_>) -> Outcome {
    let (lhs, rhs) = sides(&m, op);
    let (Some((integer, is_signed)), Some(bound), Some(precision), Type::I1) = (
        converted_integer(&m, lhs),
        uniform_float(&m, m.constant(rhs)).filter(|bound| !bound.is_nan()),
        precision(&m, lhs),
        m.ty(op.result(&m)),
    ) else {
        return m.decline("it does not compare a converted scalar with a constant");
    };
    let width = width(&m, integer);
    if width.saturating_sub(is_signed.into()) > precision
        && bound.abs() >= 2f64.powi(precision as i32)
    {
        return m.decline("the conversion may round across the constant");
    }
    let whole = BigInt::from_f64(bound.trunc()).filter(|it| fits(it, width, is_signed));
    // How the integer compares with the bound, from how it compares with the whole part of that.
    let against_bound = |order: Ordering| match whole {
        Some(_) => order.then(bound.trunc().partial_cmp(&bound).unwrap_or(Ordering::Equal)),
        None if bound > 0.0 => Ordering::Less,
        None => Ordering::Greater,
    };
    let float_predicate = op.predicate(&m);
    let holds = |order| float_predicate.holds(Some(against_bound(order)));
    let (predicate, always) = (IntPredicate::matching(is_signed, holds), holds(Ordering::Equal));
    m.rewrite(|b| {
        let result = match predicate.zip(whole) {
            Some((predicate, whole)) => {
                let whole = b.ctx().big_int(b.ty(integer), &whole);
                let whole = constant(b, whole);
                CmpI::build(b, predicate, integer, whole).result(b)
            }
            None => constant(b, if always { Attr::TRUE } else { Attr::FALSE }),
        };
        b.replace(op.op(), [result]);
    })
}

/// A choice within a choice on the same condition is already made.
pub(crate) fn nested_select(op: Select, m: Match<'_>) -> Outcome {
    let (condition, yes, no) = (op.condition(&m), op.true_value(&m), op.false_value(&m));
    let inner = |value| m.defined_by::<Select>(value).filter(|it| it.condition(&m) == condition);
    let direct = [
        condition,
        inner(yes).map_or(yes, |inner| inner.true_value(&m)),
        inner(no).map_or(no, |inner| inner.false_value(&m)),
    ];
    let plan = (direct != [condition, yes, no]).then_some(direct);
    m.rewrite_if(plan, |b, operands| set_operands(b, op, &operands))
}

pub(crate) fn negated_condition(op: Select, m: Match<'_>) -> Outcome {
    let plain = complement_of(&m, op.condition(&m));
    let operands = plain.map(|plain| [plain, op.false_value(&m), op.true_value(&m)]);
    m.rewrite_if(operands, |b, operands| set_operands(b, op, &operands))
}

/// A scalar choice between 0 and 1 is the condition, or its negation, extended.
pub(crate) fn select_of_bits(op: Select, m: Match<'_>) -> Outcome {
    let (condition, ty) = (op.condition(&m), m.ty(op.result(&m)));
    let bit =
        |value| uniform(&m, m.constant(value)).map(|it| if ty == Type::I1 { -it } else { it });
    let is_negated = match (bit(op.true_value(&m)), bit(op.false_value(&m))) {
        (Some(1), Some(0)) => Some(false),
        (Some(0), Some(1)) => Some(true),
        _ => None,
    };
    let is_signless = ty.as_int(m.ctx()).is_some_and(|(width, _)| m.ctx().int_type(width) == ty);
    m.rewrite_if(is_negated.filter(|_| is_signless), |b, is_negated| {
        let mut bit = condition;
        if is_negated {
            let all_ones = constant(b, Attr::TRUE);
            bit = XOrI::build(b, condition, all_ones).result(b);
        }
        if ty == Type::I1 {
            b.replace(op.op(), [bit]);
        } else {
            replace_with(b, op.op(), ExtUI::DEF, &[bit]);
        }
    })
}
