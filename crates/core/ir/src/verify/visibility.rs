//! Checks that each value is defined wherever it is used.

use crate::dominance::Dominance;
use crate::{Block, Body, Op, Region, Result, Scope, Traits, Value};

const NOT_PASSED: u32 = u32::MAX;

/// A walk through a body. One serves for many bodies in turn.
#[derive(Default)]
pub(super) struct Visibility {
    /// Only the regions whose dominator tree has been needed.
    dominance: Dominance,
    /// For each result that the walk has passed, its block.
    passed_in: Vec<u32>,
    /// For each region around the walk's place, the block that the walk is in, and the operation
    /// of that block that holds the place, if it is further in.
    open: Vec<Option<(Block, Option<Op>)>>,
    path: Vec<Region>,
}

impl Visibility {
    /// `ops` are in the order of a walk.
    pub fn check(&mut self, scope: &Scope<'_>, ops: &[Op]) -> Result {
        let (body, mut current) = (scope.body, None);
        self.dominance.clear();
        self.path.clear();
        self.open.clear();
        self.open.resize(body.region_capacity(), None);
        self.passed_in.clear();
        self.passed_in.resize(body.value_capacity(), NOT_PASSED);
        for &op in ops {
            let (block, operands, results) =
                (body.block_of(op), body.operands(op), body.results(op));
            let Some(block) = block else { continue };
            if current.replace(block) != Some(block) {
                self.arrive(body, block);
            }
            for (index, value) in operands.enumerate() {
                if self.passed_in[value.index()] != block.index() as u32
                    && !self.is_visible(scope, value)
                    && self.is_reachable(body, block)
                {
                    let why =
                        format!("uses operand {index} where its definition does not dominate");
                    return Err(body
                        .error(op, why)
                        .with_note(body.value_loc(value), "it is defined here"));
                }
            }
            results.for_each(|result| self.passed_in[result.index()] = block.index() as u32);
        }
        Ok(())
    }

    /// Moves the walk's place to `block`.
    fn arrive(&mut self, body: &Body, block: Block) {
        let Some(region) = body.region_of(block) else { return };
        if self.path.last() != Some(&region) {
            let owner = body.owner_of(region);
            let outer = owner.and_then(|owner| body.region_of(body.block_of(owner)?));
            if let Some((_, holder)) = outer.and_then(|outer| self.open[outer.index()].as_mut()) {
                *holder = owner;
            }
            while let Some(left) = self.path.pop_if(|last| Some(*last) != outer) {
                self.open[left.index()] = None;
            }
            self.path.push(region);
        }
        self.open[region.index()] = Some((block, None));
    }

    #[cold]
    fn is_reachable(&mut self, body: &Body, block: Block) -> bool {
        body.region_of(block).is_some_and(|region| {
            self.dominance.cover(body, region);
            self.dominance.is_reachable(region, block)
        })
    }

    #[inline]
    fn is_visible(&mut self, scope: &Scope<'_>, value: Value) -> bool {
        let body = scope.body;
        let Some(home) = body.defining_block(value) else { return false };
        let Some(region) = body.region_of(home) else { return false };
        let Some((block, holder)) = self.open[region.index()] else { return false };
        if home != block {
            return body.first_block(region) == Some(home) || {
                self.dominance.cover(body, region);
                self.dominance.dominates(region, home, block)
            };
        }
        let is_passed = self.passed_in[value.index()] != NOT_PASSED;
        body.defining_op(value).is_none_or(|op| Some(op) != holder && is_passed)
            || is_graph(scope, region)
    }
}

fn is_graph(scope: &Scope<'_>, region: Region) -> bool {
    let local = scope.owner_of(region).map(|op| scope.def(op));
    let owner = local.or(scope.owner.map(|(outer, op)| outer.def(op)));
    owner.is_some_and(|def| {
        def.has(Traits::GRAPH_REGIONS)
            || !def.is_registered() && scope.blocks(region).nth(1).is_none()
    })
}
