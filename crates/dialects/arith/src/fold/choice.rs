//! Folds of comparisons and `select`.

use std::cmp::Ordering;

use spirelle_ir::{Body, Folded, OpHandle, Type};

use super::integer::evaluate;
use super::number::map;
use super::{Known, either_way, filled, sides, source_of, uniform, uniform_float};
use crate::{CmpF, CmpI, ExtSI, ExtUI, IntPredicate, Select};

pub(crate) fn cmpi(op: CmpI, body: &Body, known: Known<'_>) -> Option<Folded> {
    let ((lhs, rhs), predicate) = (sides(body, op), op.predicate(body));
    if lhs == rhs {
        return filled(body, op.op(), predicate.holds(Ordering::Equal).into()).map(Folded::from);
    }
    let truth = match (predicate, uniform(body, known[1])) {
        (IntPredicate::Ne, Some(0)) => {
            source_of::<ExtSI>(body, lhs).or(source_of::<ExtUI>(body, lhs)).or(Some(lhs))
        }
        (IntPredicate::Eq, Some(-1)) => Some(lhs),
        _ => None,
    };
    let truth = truth.filter(|&it| body.ty(it).element(body.ctx()) == Type::I1);
    truth.map(Folded::from).or_else(|| {
        evaluate(op.op(), body, known, |a, b| {
            let [a, b] = [a, b].map(|it| it.integer(predicate.is_signed()));
            Some(predicate.holds(a.cmp(&b)).into())
        })
    })
}

pub(crate) fn cmpf(op: CmpF, body: &Body, known: Known<'_>) -> Option<Folded> {
    let holds = |order| op.predicate(body).holds(order);
    if known.iter().any(|&side| uniform_float(body, side).is_some_and(f64::is_nan)) {
        return filled(body, op.op(), holds(None).into()).map(Folded::from);
    }
    evaluate(op.op(), body, known, |a, b| Some(holds(a.real().partial_cmp(&b.real())).into()))
}

pub(crate) fn select(op: Select, body: &Body, known: Known<'_>) -> Option<Folded> {
    let (condition, yes, no) = (op.condition(body), op.true_value(body), op.false_value(body));
    let comparison = body.defined_by::<CmpI>(condition);
    let comparison = comparison.filter(|&it| either_way(sides(body, it)).contains(&(yes, no)));
    let chosen = match (uniform(body, known[0]), comparison.map(|it| it.predicate(body))) {
        (Some(0), _) | (None, Some(IntPredicate::Eq)) => no,
        (Some(_), _) | (None, Some(IntPredicate::Ne)) => yes,
        _ if yes == no => yes,
        _ if body.ty(yes) == body.ty(condition)
            && body.ty(yes).element(body.ctx()) == Type::I1
            && (uniform(body, known[1]), uniform(body, known[2])) == (Some(-1), Some(0)) =>
        {
            condition
        }
        _ => {
            let pick = |[condition, yes, no]: [super::number::Number; 3]| {
                Some(if condition.bits.bit(0) { yes.bits } else { no.bits })
            };
            return map(body.ctx(), known, body.ty(yes), pick).map(Folded::from);
        }
    };
    Some(chosen.into())
}
