//! Erasing operations and block arguments that nothing with an effect depends on, even where they
//! use each other around a loop.

use spirelle_ir::{Block, Body, Traits, Value, ValueDef};

use super::{branches_to, has_open_arguments};
use crate::effects::is_removable;

pub(super) fn erase_dead_values(body: &mut Body) -> bool {
    let mut live = vec![false; body.value_capacity()];
    let (mut pending, mut candidates, mut open_blocks) = (Vec::new(), Vec::new(), Vec::new());
    let mut is_open = vec![false; body.block_capacity()];
    for op in body.walk() {
        if is_removable(body, op) {
            candidates.push(op);
        } else {
            pending.extend(body.own_operands(op));
        }
        if let Some(block) = body.prev_op(op).is_none().then(|| body.block_of(op)).flatten() {
            if !body.arguments(block).is_empty() && has_open_arguments(body, block) {
                open_blocks.push(block);
                is_open[block.index()] = true;
            } else {
                pending.extend(body.arguments(block));
            }
        }
    }
    while let Some(value) = pending.pop() {
        if std::mem::replace(&mut live[value.index()], true) {
            continue;
        }
        match body.value_def(value) {
            ValueDef::Result(op, _) => {
                body.results(op).for_each(|result| live[result.index()] = true);
                pending.extend(body.own_operands(op).filter(|operand| !live[operand.index()]));
            }
            ValueDef::Argument(block, index) => {
                let branches = body.incoming(block).filter(|it| body.has(it.op, Traits::BRANCH));
                pending.extend(branches.filter_map(|edge| body.edge_arguments(edge).get(index)));
            }
            ValueDef::Nothing => {}
        }
    }
    let is_dead = |value: Value| !live[value.index()];
    candidates.retain(|&op| body.results(op).all(is_dead));
    open_blocks.retain(|&block| body.arguments(block).iter().copied().any(is_dead));
    stop_passing(body, &open_blocks, |block, it| is_open[block.index()] && is_dead(it));
    body.erase_all(&candidates);
    remove_arguments(body, &open_blocks, is_dead);
    !candidates.is_empty() || !open_blocks.is_empty()
}

/// Takes the values for the `doomed` arguments off the branches to `blocks`.
pub(super) fn stop_passing(
    body: &mut Body,
    blocks: &[Block],
    doomed: impl Fn(Block, Value) -> bool,
) {
    for branch in branches_to(body, blocks) {
        body.set_edges(branch, |body, _, target, values| {
            let mut arguments = body.arguments(*target).iter();
            values.retain(|_| arguments.next().is_none_or(|&it| !doomed(*target, it)));
        });
    }
}

pub(super) fn remove_arguments(body: &mut Body, blocks: &[Block], doomed: impl Fn(Value) -> bool) {
    for &block in blocks {
        if body.is_block_live(block) {
            let arguments = body.arguments(block).to_vec();
            body.remove_arguments(block, |index| doomed(arguments[index]));
        }
    }
}
