//! Common subexpression elimination.

use spirelle_ir::dominance::Dominance;
use spirelle_ir::{Block, Body, Loc, Region, Result, Traits, parallel};

use crate::PassCx;
use crate::effects::{Effect, STRUCTURAL, is_dead};
use crate::equivalence::KnownOps;
use crate::fold::is_sealed;

/// `--cse`: replaces each operation by an equal one that dominates it, and erases unused ones.
pub fn cse(cx: &mut PassCx<'_>) -> Result {
    cx.for_each_body(&|cx: &mut PassCx<'_>| {
        let dominance = Dominance::new(cx.body);
        let mut walk = Walk { body: cx.body, dominance, known: KnownOps::default(), zones: 0 };
        walk.body.roots().to_vec().into_iter().for_each(|root| walk.region(root, 0));
        Ok(())
    })
}

/// Two operations are merged only within one zone. That of a pure operation is all that it could
/// use values from; that of a read ends at a write or at the end of its block.
struct Walk<'a> {
    body: &'a mut Body,
    dominance: Dominance,
    /// The operations that dominate the current one.
    known: KnownOps,
    zones: u32,
}

impl Walk<'_> {
    fn new_zone(&mut self) -> u32 {
        self.zones += 1;
        self.zones
    }

    fn region(&mut self, region: Region, zone: u32) {
        let outside = self.known.len();
        let mut dominators: Vec<(Block, usize)> = Vec::new();
        for block in self.dominance.preorder(self.body, region) {
            let parent = self.dominance.parent(region, block);
            while dominators.pop_if(|(open, _)| Some(*open) != parent).is_some() {}
            self.known.truncate(dominators.last().map_or(outside, |&(_, known)| known));
            self.block(block, zone);
            dominators.push((block, self.known.len()));
        }
        self.known.truncate(outside);
    }

    fn block(&mut self, block: Block, zone: u32) {
        let (block_zone, mut read_zone) = (self.new_zone(), self.new_zone());
        let mut next = self.body.first_op(block);
        while let Some(op) = next {
            next = self.body.next_op(op);
            if is_dead(self.body, op) {
                self.body.erase(op);
                continue;
            }
            let regions = self.body.regions(op).len();
            for index in 0..regions {
                let zone = if is_sealed(self.body, op) { self.new_zone() } else { zone };
                parallel::nest(|| self.region(self.body.regions(op)[index], zone));
            }
            let zone = match Effect::of(self.body, op) {
                Effect::None if self.body.has(op, Traits::STAYS_IN_BLOCK) => block_zone,
                Effect::None => zone,
                Effect::Reads => read_zone,
                Effect::Allocates => continue,
                Effect::Writes => {
                    read_zone = self.new_zone();
                    continue;
                }
            };
            if regions == 0
                && !self.body.has(op, STRUCTURAL | Traits::ISOLATED_FROM_ABOVE)
                && let Some(earlier) = self.known.find_or_add(self.body, op, zone)
            {
                if self.body.loc(earlier) == Loc::UNKNOWN {
                    self.body.set_loc(earlier, self.body.loc(op));
                }
                self.body.replace(op, self.body.results(earlier));
            }
        }
    }
}
