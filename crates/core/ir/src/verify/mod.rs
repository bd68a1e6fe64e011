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
use visibility::Visibility;

use crate::defs::AttrSite;
use crate::{Attr, Body, Op, Result, Scope, Traits, ensure, function, parallel};

/// How many operations of a large body one thread checks at a time.
const RUN: usize = 2048;

/// Checks `op` and everything in it.
pub fn verify_op(scope: &Scope<'_>, op: Op) -> Result {
    Verifier::new(0).verify(scope, scope.walk_from(op))
}

/// Checks everything in the scope's body, but not the operation that owns it.
pub fn verify_body(scope: &Scope<'_>) -> Result {
    Verifier::new(scope.op_capacity()).verify(scope, scope.walk())
}

/// Checks bodies one after another, and keeps what it has learned and its memory.
struct Verifier {
    signatures: Signatures,
    visibility: Visibility,
    /// The operations of the body, in the order of a walk, and those of them that have hooks to run.
    ops: Vec<Op>,
    hooked: Vec<Op>,
    /// Those with regions in the same body.
    holders: Vec<Op>,
}

impl Verifier {
    /// Has room that suits about `cost` operations.
    fn new(cost: usize) -> Self {
        let (visibility, ops, hooked, holders) = Default::default();
        Self { signatures: Signatures::new(cost), visibility, ops, hooked, holders }
    }

    fn verify(&mut self, scope: &Scope<'_>, walk: impl Iterator<Item = Op>) -> Result {
        let isolated = self.sort(scope, walk);
        let Self { signatures, visibility, ops, hooked, holders } = self;
        in_runs(scope, ops, signatures, |signatures, run| check_rows(scope, signatures, run))?;
        in_runs(scope, hooked, signatures, |_, run| {
            run.iter().try_for_each(|&op| run_hooks(scope, op))
        })?;
        holders.iter().try_for_each(|&op| structure::check_regions(scope, op))?;
        let finish =
            |op: Op| scope.def(op).region_verifiers.iter().try_for_each(|it| it(op, scope));
        let verify_isolated = |verifier: &mut Self, op: Op| {
            let inner = scope.inner(op).inspect(|inner| inner.prefetch());
            structure::check_regions(scope, op)?;
            if let Some(inner) = inner.map(|inner| scope.enter(op, inner)) {
                parallel::nest(|| verifier.verify(&inner, inner.walk()))?;
            }
            finish(op)
        };
        if !isolated.is_empty() {
            let (ctx, cost) = (scope.ctx(), scope.cost());
            let outcomes =
                parallel::map_with(ctx, cost, isolated, || Self::new(cost), verify_isolated);
            outcomes.into_iter().collect::<Result>()?;
        }
        holders.iter().rev().try_for_each(|&op| finish(op))?;
        visibility.check(scope, ops)
    }

    /// Fills the lists of operations, and returns those that are isolated.
    fn sort(&mut self, body: &Body, walk: impl Iterator<Item = Op>) -> Vec<Op> {
        let mut isolated = Vec::new();
        [&mut self.ops, &mut self.hooked, &mut self.holders].into_iter().for_each(Vec::clear);
        for op in walk {
            let (def, is_bare) = (body.def(op), body.discardable(op) == Attr::EMPTY_DICT);
            self.ops.push(op);
            if !def.verifiers.is_empty() || def.has(Traits::FUNCTION_LIKE) || !is_bare {
                self.hooked.push(op);
            }
            if !def.regions.is_empty() {
                if body.inner(op).is_some() { &mut isolated } else { &mut self.holders }.push(op);
            }
        }
        isolated
    }
}

/// Gives `check` all of `ops`, in runs side by side if they are many.
fn in_runs(
    body: &Body,
    ops: &[Op],
    signatures: &mut Signatures,
    check: impl Fn(&mut Signatures, &[Op]) -> Result + Sync + Send,
) -> Result {
    if !parallel::is_worthwhile(body.ctx(), ops.len()) {
        return check(signatures, ops);
    }
    let (runs, start) = (ops.chunks(RUN).collect(), || Signatures::new(RUN));
    parallel::map_with(body.ctx(), ops.len(), runs, start, check).into_iter().collect()
}

fn check_rows(scope: &Scope<'_>, signatures: &mut Signatures, ops: &[Op]) -> Result {
    let body = scope.body;
    for &op in ops {
        let def = body.def(op);
        signatures.check_once(body, op, || check_row(body, op))?;
        structure::check_placement(scope, op)?;
        if def.has(Traits::FUNCTION_LIKE) && !def.regions.is_empty() {
            function::verify(body, op)?;
        }
    }
    Ok(())
}

#[inline(never)]
fn check_row(body: &Body, op: Op) -> Result {
    row::check(body, op)?;
    traits::check(body, op)
}

#[inline]
fn run_hooks(scope: &Scope<'_>, op: Op) -> Result {
    let (def, dict) = (scope.def(op), scope.discardable(op));
    def.verifiers.iter().try_for_each(|verify| verify(op, scope))?;
    verify_dialect_attrs(scope, op, AttrSite::Op, dict)?;
    if def.has(Traits::FUNCTION_LIKE) {
        for (site, dict) in function::attr_dicts(scope, op) {
            verify_dialect_attrs(scope, op, site, dict)?;
        }
    }
    Ok(())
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
