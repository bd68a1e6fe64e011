//! Merging blocks that do the same, and dropping arguments that say nothing new.

use hashbrown::{HashMap, HashSet};
use spirelle_ir::{Block, Body, Region, Traits, Use, Value, ValueList};

use super::liveness::{remove_arguments, stop_passing};
use super::{branches_to, has_open_arguments};
use crate::equivalence::{segments, set_attrs};

/// A block, and its uses of values from elsewhere.
struct Candidate {
    block: Block,
    inputs: Vec<(Use, Value)>,
}

/// Numbers that are equal for two blocks if they differ only in which outside values they use.
fn describe(body: &Body, block: Block) -> Option<(Vec<usize>, Candidate)> {
    const END: usize = usize::MAX;
    let (mut key, mut inputs, mut locals) = (Vec::new(), Vec::new(), HashMap::new());
    let results = body.ops(block).flat_map(|op| body.results(op));
    for value in body.arguments(block).iter().copied().chain(results) {
        if body.users(value).any(|user| body.block_of(user) != Some(block)) {
            return None;
        }
        key.push(body.ty(value).index());
        locals.insert(value, locals.len());
    }
    for op in body.ops(block) {
        if !body.all_regions(op).1.is_empty() || body.has(op, Traits::STAYS_IN_BLOCK) {
            return None;
        }
        let def = std::ptr::from_ref(body.def(op)).addr();
        key.extend([END, def, body.discardable(op).index(), body.results(op).len()]);
        key.extend(set_attrs(body, op).flat_map(|(index, attr)| [index, attr.index()]));
        key.push(END);
        key.extend(segments(body, op).chain(body.successors(op).map(Block::index)).chain([END]));
        for (index, value) in body.operands(op).enumerate() {
            key.extend([body.ty(value).index(), locals.get(&value).map_or(0, |local| local + 1)]);
            if !locals.contains_key(&value) {
                inputs.push((Use { op, index }, value));
            }
        }
    }
    Some((key, Candidate { block, inputs }))
}

pub(super) fn merge_identical_blocks(body: &mut Body, region: Region) -> bool {
    if body.walk_region(region).any(|op| body.has(op, Traits::REFERENCES_BLOCKS)) {
        return false;
    }
    let (mut groups, mut group_of) = (Vec::<Vec<Block>>::new(), HashMap::new());
    for (key, candidate) in body.blocks(region).skip(1).filter_map(|it| describe(body, it)) {
        let group = *group_of.entry(key).or_insert(groups.len());
        groups.resize_with(groups.len().max(group + 1), Vec::new);
        groups[group].push(candidate.block);
    }
    let mut changed = false;
    for group in groups.iter().filter(|group| group.len() > 1) {
        // Merging an earlier group may have changed these blocks' branches.
        let mut described = group.iter().filter_map(|&block| describe(body, block));
        let Some((key, leader)) = described.next() else { continue };
        let others = described.filter(|(own, _)| *own == key).map(|(_, candidate)| candidate);
        let members: Vec<_> = std::iter::once(leader).chain(others).collect();
        changed |= members.len() > 1 && merge(body, &members);
    }
    changed
}

/// Makes the first of `members` stand for all, with an argument for each value that varies.
fn merge(body: &mut Body, members: &[Candidate]) -> bool {
    let leader = &members[0];
    let varying: Vec<usize> = (0..leader.inputs.len())
        .filter(|&input| members.iter().any(|it| it.inputs[input].1 != leader.inputs[input].1))
        .collect();
    let passed: HashMap<Block, ValueList> = members
        .iter()
        .map(|it| (it.block, varying.iter().map(|&input| it.inputs[input].1).collect()))
        .collect();
    let blocks: Vec<_> = members.iter().map(|member| member.block).collect();
    // A branch cannot pass on its own result, and a member's branch is itself being compared.
    let can_pass = |&block: &Block| {
        has_open_arguments(body, block)
            && body.block_predecessors(block).all(|from| !passed.contains_key(&from))
            && !(passed[&block].iter().filter_map(|&value| body.defining_op(value)))
                .any(|op| body.has(op, Traits::TERMINATOR))
    };
    if !varying.is_empty() && !blocks.iter().all(can_pass) {
        return false;
    }
    for branch in branches_to(body, &blocks) {
        body.set_edges(branch, |_, _, target, values| {
            values.extend(passed.get(target).into_iter().flatten().copied());
        });
    }
    for &input in &varying {
        let (at, old) = leader.inputs[input];
        let argument = body.add_argument(leader.block, body.ty(old), body.value_loc(old));
        body.set_operand(at, argument);
    }
    for edge in Vec::from_iter(blocks[1..].iter().flat_map(|&block| body.incoming(block))) {
        body.set_target(edge, leader.block);
    }
    body.erase_blocks(&blocks[1..]);
    true
}

/// Drops each argument that always gets one value, or always the same as an earlier argument.
pub(super) fn drop_redundant_arguments(body: &mut Body, region: Region) -> bool {
    let (mut doomed, mut blocks) = (HashSet::new(), Vec::new());
    for block in Vec::from_iter(body.blocks(region).filter(|&it| has_open_arguments(body, it))) {
        let (mut seen, before) = (HashMap::new(), doomed.len());
        for (index, argument) in body.arguments(block).to_vec().into_iter().enumerate() {
            let incoming: Vec<Value> =
                body.incoming(block).filter_map(|it| body.edge_arguments(it).get(index)).collect();
            let only = incoming.first().copied().filter(|only| {
                incoming.iter().all(|value| value == only)
                    && body.defining_block(*only) != Some(block)
            });
            let same = only.unwrap_or_else(|| *seen.entry(incoming).or_insert(argument));
            if same != argument {
                body.replace_uses(argument, same);
                doomed.insert(argument);
            }
        }
        blocks.extend((doomed.len() > before).then_some(block));
    }
    stop_passing(body, &blocks, |_, argument| doomed.contains(&argument));
    remove_arguments(body, &blocks, |argument| doomed.contains(&argument));
    !blocks.is_empty()
}
