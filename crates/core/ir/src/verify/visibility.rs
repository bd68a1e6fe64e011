//! Checks that each value is defined wherever it is used.

use crate::dominance::Dominance;
use crate::{Block, Op, Region, Result, Scope, Traits, Value, ValueDef};

/// `ops` are in the order of a walk, and `holders` are those of them with regions.
pub(super) fn check(scope: &Scope<'_>, ops: &[Op], holders: &[Op]) -> Result {
    let nested = holders.iter().flat_map(|&op| scope.regions(op));
    let mut checker = Checker {
        scope,
        dominance: Dominance::of_regions(scope, scope.roots().iter().chain(nested).copied()),
        passed_in: vec![None; scope.value_capacity()],
        open: vec![None; scope.region_capacity()],
        path: Vec::new(),
    };
    let (mut current, mut is_reachable) = (None, false);
    for &op in ops {
        let Some(block) = scope.block_of(op) else { continue };
        if current != Some(block) {
            (current, is_reachable) = (Some(block), checker.arrive(block));
        }
        if is_reachable {
            for (index, value) in scope.operands(op).enumerate() {
                if checker.passed_in[value.index()] != current && !checker.is_visible(value) {
                    let error = scope.error(
                        op,
                        format!("uses operand {index} where its definition does not dominate"),
                    );
                    return Err(error.with_note(scope.value_loc(value), "it is defined here"));
                }
            }
        }
        scope.results(op).for_each(|result| checker.passed_in[result.index()] = current);
    }
    Ok(())
}

struct Checker<'a> {
    scope: &'a Scope<'a>,
    dominance: Dominance,
    /// For each result that the walk has passed, its block.
    passed_in: Vec<Option<Block>>,
    /// For each region around the walk's place, the block that the walk is in, and the operation
    /// of that block that holds the place, if it is further in.
    open: Vec<Option<(Block, Option<Op>)>>,
    path: Vec<Region>,
}

impl Checker<'_> {
    /// Moves the walk's place to `block`, and says whether control can get there.
    fn arrive(&mut self, block: Block) -> bool {
        let scope = self.scope;
        let Some(region) = scope.region_of(block) else { return false };
        if self.path.last() != Some(&region) {
            let owner = scope.owner_of(region);
            let outer = owner.and_then(|owner| scope.region_of(scope.block_of(owner)?));
            if let Some((_, holder)) = outer.and_then(|outer| self.open[outer.index()].as_mut()) {
                *holder = owner;
            }
            while let Some(left) = self.path.pop_if(|last| Some(*last) != outer) {
                self.open[left.index()] = None;
            }
            self.path.push(region);
        }
        self.open[region.index()] = Some((block, None));
        self.dominance.is_reachable(region, block)
    }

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
        let Some((block, holder)) = self.open[region.index()] else { return false };
        if home != block {
            return self.dominance.dominates(region, home, block);
        }
        let is_passed = self.passed_in[value.index()].is_some();
        definer.is_none_or(|op| Some(op) != holder && is_passed) || self.is_graph(region)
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
