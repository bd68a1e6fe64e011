//! Checks that each value is defined wherever it is used.

use crate::dominance::Dominance;
use crate::{Block, Op, Region, Result, Scope, Traits, Value, ValueDef};

/// `ops` are in the order of a walk, and `holders` are those of them with regions.
pub(super) fn check(scope: &Scope<'_>, ops: &[Op], holders: &[Op]) -> Result {
    let nested = holders.iter().flat_map(|&op| scope.regions(op));
    let mut checker = Checker {
        scope,
        dominance: Dominance::of_regions(scope, scope.roots().iter().chain(nested).copied()),
        is_passed: vec![false; scope.op_capacity()],
        open: vec![None; scope.region_capacity()],
        path: Vec::new(),
    };
    for &op in ops {
        let Some((block, region)) =
            scope.block_of(op).and_then(|block| Some((block, scope.region_of(block)?)))
        else {
            continue;
        };
        checker.arrive(op, block, region);
        if checker.dominance.is_reachable(region, block) {
            for (index, value) in scope.operands(op).enumerate() {
                if !checker.is_visible(value) {
                    let error = scope.error(
                        op,
                        format!("uses operand {index} where its definition does not dominate"),
                    );
                    return Err(error.with_note(scope.value_loc(value), "it is defined here"));
                }
            }
        }
        checker.is_passed[op.index()] = true;
    }
    Ok(())
}

struct Checker<'a> {
    scope: &'a Scope<'a>,
    dominance: Dominance,
    is_passed: Vec<bool>,
    /// For each region around the walk's place, the block and operation that the walk is in.
    open: Vec<Option<(Block, Op)>>,
    path: Vec<Region>,
}

impl Checker<'_> {
    #[inline]
    fn arrive(&mut self, op: Op, block: Block, region: Region) {
        if self.path.last() != Some(&region) {
            let scope = self.scope;
            let outer =
                scope.owner_of(region).and_then(|owner| scope.region_of(scope.block_of(owner)?));
            while let Some(left) = self.path.pop_if(|last| Some(*last) != outer) {
                self.open[left.index()] = None;
            }
            self.path.push(region);
        }
        self.open[region.index()] = Some((block, op));
    }

    #[inline]
    fn is_visible(&self, value: Value) -> bool {
        let scope = self.scope;
        let (definer, home) = match scope.value_def(value) {
            ValueDef::Result(op, _) => (Some(op), scope.block_of(op)),
            ValueDef::Argument(block, _) => (None, Some(block)),
            ValueDef::Nothing => return false,
        };
        let Some((home, region)) = home.and_then(|home| Some((home, scope.region_of(home)?)))
        else {
            return false;
        };
        let Some((block, user)) = self.open[region.index()] else { return false };
        if home != block {
            return self.dominance.dominates(region, home, block);
        }
        definer.is_none_or(|op| op != user && self.is_passed[op.index()]) || self.is_graph(region)
    }

    fn is_graph(&self, region: Region) -> bool {
        let local = self.scope.owner_of(region).map(|op| self.scope.def(op));
        let owner = local.or(self.scope.owner.map(|(outer, op)| outer.def(op)));
        owner.is_some_and(|def| {
            def.has(Traits::GRAPH_REGIONS)
                || !def.is_registered() && self.scope.blocks(region).nth(1).is_none()
        })
    }
}
