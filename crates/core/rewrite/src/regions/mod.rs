//! Simplifying the blocks of a body, whatever dialect its branches are from.

mod liveness;
mod merge;

use std::str::FromStr;

use spirelle_ir::{Block, Body, Op, Region, Traits};

/// How far the greedy driver goes in simplifying blocks.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum RegionSimplification {
    /// It leaves them alone.
    Disabled,
    /// It erases unreachable blocks, and values that only feed each other.
    Normal,
    /// It also merges blocks that do the same, and drops arguments that say nothing new.
    Aggressive,
}

impl FromStr for RegionSimplification {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match text {
            "disabled" => Ok(Self::Disabled),
            "normal" => Ok(Self::Normal),
            "aggressive" => Ok(Self::Aggressive),
            _ => Err(()),
        }
    }
}

/// Says whether anything changed.
pub(crate) fn simplify(body: &mut Body, level: RegionSimplification) -> bool {
    if level == RegionSimplification::Disabled {
        return false;
    }
    let mut changed = erase_unreachable_blocks(body) | liveness::erase_dead_values(body);
    if level == RegionSimplification::Aggressive {
        for region in branching_regions(body) {
            changed |= merge::merge_identical_blocks(body, region);
            changed |= merge::drop_redundant_arguments(body, region);
        }
    }
    changed
}

/// The regions that have several blocks and let them be rearranged, each before those around it.
fn branching_regions(body: &Body) -> Vec<Region> {
    let mut regions = body.roots().to_vec();
    if body.region_capacity() > regions.len() {
        let owners = body.walk().filter(|&op| !body.has(op, Traits::KEEPS_BLOCKS));
        regions.extend(owners.flat_map(|op| body.regions(op)));
    }
    regions.retain(|&region| body.first_block(region) != body.last_block(region));
    regions.reverse();
    regions
}

/// Erases the blocks that control cannot reach and that nothing reachable refers to, as a shader's
/// merge instruction does. Says whether there were any.
pub fn erase_unreachable_blocks(body: &mut Body) -> bool {
    let mut kept = vec![false; body.block_capacity()];
    let mut changed = false;
    for region in branching_regions(body) {
        keep_reachable(body, region, &mut kept, |block, found| {
            found.extend(body.block_successors(block));
        });
        if body.blocks(region).all(|block| kept[block.index()]) {
            continue;
        }
        // A block that is only referred to may use the values of any other.
        body.blocks(region).for_each(|block| kept[block.index()] = false);
        keep_reachable(body, region, &mut kept, |block, found| {
            if body.prev_block(block).is_none() {
                let stays = |op| body.has(op, Traits::STAYS_IN_BLOCK);
                found.extend(body.blocks(region).filter(|&it| body.last_op(it).is_some_and(stays)));
            }
            found.extend(body.ops(block).flat_map(|op| body.successors(op)));
            let used = body.ops(block).flat_map(|op| body.walk_from(op));
            let homes =
                used.flat_map(|op| body.operands(op)).flat_map(|it| body.defining_block(it));
            found.extend(homes.filter(|&home| body.region_of(home) == Some(region)));
        });
        let doomed: Vec<_> = body.blocks(region).filter(|block| !kept[block.index()]).collect();
        body.erase_blocks(&doomed);
        changed |= !doomed.is_empty();
    }
    changed
}

fn keep_reachable(
    body: &Body,
    region: Region,
    kept: &mut [bool],
    neighbours: impl Fn(Block, &mut Vec<Block>),
) {
    let mut pending = Vec::from_iter(body.first_block(region));
    while let Some(block) = pending.pop() {
        if !std::mem::replace(&mut kept[block.index()], true) {
            neighbours(block, &mut pending);
        }
    }
}

/// Whether the arguments of `block` can be changed, since every way in passes values to them.
fn has_open_arguments(body: &Body, block: Block) -> bool {
    let is_entry = body.region_of(block).and_then(|region| body.first_block(region)) == Some(block);
    let known = Traits::BRANCH | Traits::REFERENCES_BLOCKS;
    !is_entry && body.incoming(block).all(|edge| body.has(edge.op, known))
}

/// The branches to any of `blocks`, each once.
fn branches_to(body: &Body, blocks: &[Block]) -> Vec<Op> {
    let edges = blocks.iter().flat_map(|&block| body.incoming(block));
    let mut ops: Vec<_> =
        edges.map(|edge| edge.op).filter(|&op| body.has(op, Traits::BRANCH)).collect();
    ops.sort_unstable();
    ops.dedup();
    ops
}
