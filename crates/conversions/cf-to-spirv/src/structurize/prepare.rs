//! Brings edges and block arguments into the form that the later steps rely on.

use hashbrown::HashMap;
use spirelle_ir::{
    Block, Body, Builder, Edge, Op, OpHandle, OpView, Position, Result, ValueDef, ValueList,
};
use spirelle_spirv::{Branch, BranchConditional, Switch};

use super::end_of;
use super::graph::Graph;
use super::variables::is_storable;
use crate::branches::switch;

/// The most cases that SPIR-V lets a switch have.
const MAX_CASES: usize = 16_383;

/// Afterwards each successor of a switch is a block that only it reaches and that only branches on,
/// and the two edges of a conditional branch end at different blocks.
pub fn separate_edges(b: &mut Builder<'_>) {
    for block in Vec::from_iter(b.blocks(b.roots()[0])) {
        let end = end_of(b, block);
        if let Some(op) = Switch::cast(b, end) {
            separate_cases(b, op);
        } else if let Some(op) = BranchConditional::cast(b, end)
            && b.target(op.true_target(b)) == b.target(op.false_target(b))
        {
            split_edge(b, op.true_target(b));
        }
    }
}

/// A new block after `previous` that only goes to `target`, and its branch.
fn forwarder(
    b: &mut Builder<'_>,
    previous: Block,
    target: Block,
    values: &ValueList,
) -> (Block, Edge) {
    let block = b.create_block();
    b.place_block_after(block, previous);
    (block, Branch::build(&mut b.at(Position::End(block)), (target, values)).target(b))
}

/// An edge that stands for `edge` and is the only one of its branch, so that code can go before it.
pub fn split_edge(b: &mut Builder<'_>, edge: Edge) -> Edge {
    b.location = b.loc(edge.op);
    if b.is::<Branch>(edge.op) {
        return edge;
    }
    let (source, values) = (home(b, edge.op), b.edge_arguments(edge).to_list());
    let (block, onward) = forwarder(b, source, b.target(edge), &values);
    b.set_edge_arguments(edge, &[]);
    b.set_target(edge, block);
    onward
}

pub fn home(body: &Body, op: Op) -> Block {
    body.block_of(op).expect("the operation is in a block")
}

/// Rebuilds a switch with a block for each way that it can go. One with too many cases becomes a
/// chain, in which each default leads to the next.
pub fn separate_cases(b: &mut Builder<'_>, op: Switch) {
    let (ctx, old, selector) = (b.ctx(), op.op(), op.selector(b));
    let literals = op.literals(b).and_then(|all| all.as_elements(ctx));
    let cases = Vec::from_iter(literals.into_iter().flat_map(|all| all.ints()).zip(op.targets(b)));
    let way = |b: &Body, edge| (b.target(edge), b.edge_arguments(edge).to_list());
    let (first, mut default) = (home(b, old), way(b, op.default_target(b)));
    b.location = b.loc(old);
    for start in (0..cases.len().max(1)).step_by(MAX_CASES).rev() {
        let block = if start == 0 { first } else { b.create_block() };
        if block != first {
            b.place_block_after(block, first);
        }
        let (mut forwarders, mut previous) = (HashMap::new(), block);
        let mut forward = |b: &mut Builder<'_>, way: (Block, ValueList)| {
            *forwarders.entry(way).or_insert_with_key(|(target, values)| {
                previous = forwarder(b, previous, *target, values).0;
                previous
            })
        };
        let otherwise = forward(b, std::mem::replace(&mut default, (block, ValueList::new())));
        let (mut literals, mut targets) = (Vec::new(), Vec::new());
        for &(literal, edge) in cases[start..].iter().take(MAX_CASES) {
            literals.push(literal);
            targets.push((forward(b, way(b, edge)), &[][..]));
        }
        switch(&mut b.at(Position::End(block)), selector, (otherwise, &[]), &literals, &targets);
    }
    b.erase(old);
}

/// A pointer or an image cannot be chosen at run time, so each such argument of a block has to be
/// one value that is only handed on. That value replaces it.
pub fn remove_opaque_arguments(b: &mut Builder<'_>, graph: &Graph) -> Result {
    let ctx = b.ctx();
    let is_opaque = |b: &Body, value| !is_storable(ctx, b.ty(value));
    let mut opaque = Vec::new();
    for &block in &graph.blocks[1..] {
        let arguments = b.arguments(block).iter().enumerate();
        opaque.extend(
            arguments.filter(|it| is_opaque(b, *it.1)).map(|(at, &value)| (block, at, value)),
        );
    }
    if opaque.is_empty() {
        return Ok(());
    }
    let passed =
        |b: &Body, edge, at| b.edge_arguments(edge).get(at).expect("the branch is verified");
    // In reverse postorder, some edge into each block comes from one whose origins are known.
    let mut origins = HashMap::new();
    for &(block, at, argument) in &opaque {
        let origin = |value| match b.value_def(value) {
            ValueDef::Argument(owner, _) if owner != graph.blocks[0] => {
                origins.get(&value).copied()
            }
            _ => Some(value),
        };
        let found = b.incoming(block).find_map(|edge| origin(passed(b, edge, at)));
        origins.extend(found.map(|found| (argument, found)));
    }
    origins.iter().for_each(|(&argument, &origin)| b.replace_uses(argument, origin));
    for &(block, at, argument) in &opaque {
        if let Some(edge) =
            b.incoming(block).find(|&edge| Some(&passed(b, edge, at)) != origins.get(&argument))
        {
            let ty = ctx.show(b.ty(argument));
            return Err(
                b.error(edge.op, format!("chooses a {ty} at run time, which SPIR-V cannot"))
            );
        }
    }
    opaque.dedup_by_key(|it| it.0);
    for (block, ..) in opaque {
        for edge in Vec::from_iter(b.incoming(block)) {
            let kept: ValueList =
                b.edge_arguments(edge).filter(|&value| !is_opaque(b, value)).collect();
            b.set_edge_arguments(edge, &kept);
        }
        let kept: ValueList =
            b.arguments(block).iter().copied().filter(|&it| !is_opaque(b, it)).collect();
        b.arrange_arguments(block, &kept);
    }
    Ok(())
}
