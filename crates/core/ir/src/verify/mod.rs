//! The verifier.
//!
//! A body is checked in phases, so that each can rely on those before: the table rows of all its
//! operations, then their hooks, then nested bodies, then the hooks that look inside regions, and
//! last the visibility of values.

mod row;
mod signatures;
mod structure;
mod traits;
mod visibility;

use signatures::Signatures;

use crate::defs::AttrSite;
use crate::{Attr, Op, Result, Scope, Traits, ensure, function, parallel};

/// Checks `op` and everything in it.
pub fn verify_op(scope: &Scope<'_>, op: Op) -> Result {
    verify_ops(scope, &scope.walk_from(op).collect::<Vec<_>>())
}

/// Checks everything in the scope's body, but not the operation that owns it.
pub fn verify_body(scope: &Scope<'_>) -> Result {
    let mut ops = Vec::with_capacity(scope.op_capacity());
    scope.walk().for_each(|op| ops.push(op));
    verify_ops(scope, &ops)
}

/// `ops` are in the order of a walk.
fn verify_ops(scope: &Scope<'_>, ops: &[Op]) -> Result {
    let (mut holders, mut hooked, mut signatures) =
        (Vec::new(), Vec::new(), Signatures::new(ops.len()));
    for &op in ops {
        let def = scope.def(op);
        if signatures.is_new(scope, op) {
            row::check(scope, op)?;
            traits::check(scope, op)?;
        }
        structure::check_placement(scope, op)?;
        if !def.verifiers.is_empty()
            || def.has(Traits::FUNCTION_LIKE)
            || scope.discardable(op) != Attr::EMPTY_DICT
        {
            hooked.push(op);
        }
        if !def.regions.is_empty() {
            holders.push(op);
            if scope.has(op, Traits::FUNCTION_LIKE) {
                function::verify(scope, op)?;
            }
        }
    }
    for op in hooked {
        scope.def(op).verifiers.iter().try_for_each(|verify| verify(op, scope))?;
        verify_dialect_attrs(scope, op, AttrSite::Op, scope.discardable(op))?;
        if scope.has(op, Traits::FUNCTION_LIKE) {
            for (site, dict) in function::attr_dicts(scope, op) {
                verify_dialect_attrs(scope, op, site, dict)?;
            }
        }
    }
    let (isolated, local): (Vec<Op>, Vec<Op>) =
        holders.iter().partition(|&&op| scope.inner(op).is_some());
    let finish = |op: Op| scope.def(op).region_verifiers.iter().try_for_each(|it| it(op, scope));
    local.iter().try_for_each(|&op| structure::check_regions(scope, op))?;
    let verify_isolated = |op: Op| {
        structure::check_regions(scope, op)?;
        let inner = scope.inner(op).map(|inner| scope.enter(op, inner));
        inner.iter().try_for_each(|inner| parallel::nest(|| verify_body(inner)))?;
        finish(op)
    };
    parallel::map(scope.ctx(), scope.cost(), isolated, verify_isolated)
        .into_iter()
        .collect::<Result>()?;
    local.iter().rev().try_for_each(|&op| finish(op))?;
    visibility::check(scope, ops, &local)
}

/// Lets each dialect check the entries of `dict` whose names start with its own.
#[inline]
fn verify_dialect_attrs(scope: &Scope<'_>, op: Op, site: AttrSite, dict: Attr) -> Result {
    if dict == Attr::EMPTY_DICT {
        return Ok(());
    }
    let ctx = scope.ctx();
    for &entry in dict.as_dict(ctx).unwrap_or_default() {
        let name = entry.name.as_str(ctx).unwrap_or_default();
        let Some((prefix, _)) = name.split_once('.') else {
            ensure!(
                scope,
                op,
                site == AttrSite::Op,
                "has '{name}' on an argument or result, where a name needs a dialect's prefix"
            );
            continue;
        };
        if let Some(verify) = ctx.dialect(prefix).and_then(|dialect| dialect.verify_attr) {
            verify(op, scope, site, entry)?;
        }
    }
    Ok(())
}
