//! The order in which a conversion visits operations.

use spirelle_ir::{Block, Body, Op, Region};

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Ahead,
    /// A predecessor has been visited.
    Ready,
    /// It was passed over, for lack of such a predecessor.
    Waiting,
    Visited,
}

/// Every operation of `body`, after those around it and those that dominate it.
pub(super) fn definitions_first(body: &Body) -> Vec<Op> {
    let mut progress = vec![Progress::Ahead; body.block_capacity()];
    let mut order = Vec::with_capacity(body.op_capacity());
    let mut push_regions = |ops: &mut Vec<Op>, regions: &[Region]| {
        for &region in regions {
            for_each_block(body, region, &mut progress, |block| ops.extend(body.ops(block)));
        }
    };
    push_regions(&mut order, body.roots());
    if body.region_capacity() == body.roots().len() {
        return order;
    }
    let mut pending = Vec::from_iter(order.drain(..).rev());
    while let Some(op) = pending.pop() {
        order.push(op);
        let start = pending.len();
        push_regions(&mut pending, body.regions(op));
        pending[start..].reverse();
    }
    order
}

/// Visits blocks as they are listed, but none before one of its predecessors, which puts each after
/// its dominators. Those that cannot be reached come last.
fn for_each_block(
    body: &Body,
    region: Region,
    progress: &mut [Progress],
    mut visit: impl FnMut(Block),
) {
    let mut ready = Vec::new();
    for (position, block) in body.blocks(region).enumerate() {
        match position == 0 || progress[block.index()] == Progress::Ready {
            true => ready.push(block),
            false => progress[block.index()] = Progress::Waiting,
        }
        while let Some(block) = ready.pop() {
            progress[block.index()] = Progress::Visited;
            visit(block);
            for next in body.block_successors(block) {
                let state = &mut progress[next.index()];
                ready.extend((*state == Progress::Waiting).then_some(next));
                if *state != Progress::Visited {
                    *state = Progress::Ready;
                }
            }
        }
    }
    body.blocks(region)
        .filter(|block| progress[block.index()] == Progress::Waiting)
        .for_each(visit);
}
