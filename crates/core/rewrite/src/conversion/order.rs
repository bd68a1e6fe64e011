//! The order in which a conversion visits operations.

use spirelle_ir::dominance::Dominance;
use spirelle_ir::{Body, Op, Region};

/// Every operation of `body`, after those around it and those that dominate it.
pub(super) fn definitions_first(body: &Body) -> Vec<Op> {
    let dominance = Dominance::new(body);
    let push_regions = |pending: &mut Vec<Op>, regions: &[Region]| {
        let start = pending.len();
        for &region in regions {
            let unreachable = body.blocks(region).filter(|&b| !dominance.is_reachable(region, b));
            for block in dominance.reverse_postorder(body, region).into_iter().chain(unreachable) {
                pending.extend(body.ops(block));
            }
        }
        pending[start..].reverse();
    };
    let (mut order, mut pending) = (Vec::with_capacity(body.op_capacity()), Vec::new());
    push_regions(&mut pending, body.roots());
    while let Some(op) = pending.pop() {
        order.push(op);
        push_regions(&mut pending, body.regions(op));
    }
    order
}
