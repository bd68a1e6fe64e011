//! Canonicalization of branches.

use hashbrown::HashSet;
use spirelle_ir::{
    Attr, Block, Body, Builder, Edge, Op, OpHandle, OpView, Position, Use, Value, ValueDef,
    ValueList,
};
use spirelle_rewrite::{Logic, Match, Outcome};

use crate::{Assert, Br, CondBr, Switch, cases};

/// How many empty blocks an edge is followed through at once. They may form a cycle.
const LONGEST_DETOUR: usize = 64;

/// The edge into `block`, if there is just one.
fn only_way_in(body: &Body, block: Block) -> Option<Edge> {
    let mut edges = body.incoming(block);
    edges.next().filter(|edge| edges.next().is_none() && body.block_of(edge.op) != Some(block))
}

/// Replaces the operation of `edge` by a plain branch along it.
fn take(b: &mut Builder<'_>, edge: Edge) {
    let (target, values) = (b.target(edge), b.edge_arguments(edge).to_list());
    Br::build(b, (target, &values));
    b.erase(edge.op);
}

fn lead_to_the_same(body: &Body, one: Edge, other: Edge) -> bool {
    body.target(one) == body.target(other)
        && body.edge_arguments(one).eq(body.edge_arguments(other))
}

pub(crate) fn true_assertion(op: Assert, m: Match<'_>) -> Outcome {
    if m.constant(op.arg(&m)) != Some(Attr::TRUE) {
        return m.decline("the operand is not known to be true");
    }
    m.rewrite(|b| b.erase(op.op()))
}

/// The plain branch that is the only way into `block`.
fn only_jump_to(body: &Body, block: Block) -> Option<Op> {
    only_way_in(body, block).map(|edge| edge.op).filter(|&op| body.is::<Br>(op))
}

/// Joins a block to the next if there is no other way from the one or to the other.
pub(crate) fn absorb_successor(op: Br, m: Match<'_>) -> Outcome {
    let next = |body: &Body, block| {
        let target = body.target(Br::cast(body, body.last_op(block)?)?.dest(body));
        Some((only_jump_to(body, target)?, target))
    };
    // Only the head of a chain absorbs, so that each operation moves once.
    let head = m.block_of(op.op()).filter(|&block| only_jump_to(&m, block).is_none());
    let head = head.filter(|&block| next(&m, block).is_some());
    m.rewrite_if(head, |b, head| {
        while let Some((jump, target)) = next(b, head) {
            for (index, argument) in b.arguments(target).to_vec().into_iter().enumerate() {
                let value = b.operand(jump, index);
                b.replace_uses(argument, value);
            }
            b.erase(jump);
            if let Some(first) = b.first_op(target) {
                b.move_ops(first, Position::End(head));
            }
            b.erase_blocks(&[target]);
        }
    })
}

/// The branch that is all there is in `block`, if it leads elsewhere and can be bypassed.
fn lone_jump(body: &Body, block: Block) -> Option<Edge> {
    let jump = Br::cast(body, body.first_op(block)?)?;
    let mut users = body.arguments(block).iter().flat_map(|&argument| body.users(argument));
    Some(jump.dest(body))
        .filter(|&edge| body.target(edge) != block && users.all(|user| user == jump.op()))
}

/// Where `edge` leads, and with what values, past blocks that only branch.
fn beyond_empty_blocks(body: &Body, edge: Edge) -> Option<(Block, ValueList)> {
    let mut next = lone_jump(body, body.target(edge))?;
    let (mut block, mut values) = (body.target(edge), body.edge_arguments(edge).to_list());
    for _ in 0..LONGEST_DETOUR {
        let passed_on = |value: Value| match body.value_def(value) {
            ValueDef::Argument(owner, index) if owner == block => values[index],
            _ => value,
        };
        (block, values) = (body.target(next), body.edge_arguments(next).map(passed_on).collect());
        match lone_jump(body, block) {
            Some(further) => next = further,
            None => return Some((block, values)),
        }
    }
    None
}

pub(crate) fn skip_empty_blocks(op: Op, m: Match<'_>) -> Outcome {
    if !m.edges(op).any(|edge| beyond_empty_blocks(&m, edge).is_some()) {
        return m.decline("no successor is empty");
    }
    m.rewrite(|b| {
        b.set_edges(op, |body, edge, target, values| {
            if let Some(beyond) = beyond_empty_blocks(body, edge) {
                (*target, *values) = beyond;
            }
        });
    })
}

/// The condition is a constant, or the branch that led here has tested it.
pub(crate) fn known_condition(op: CondBr, m: Match<'_>) -> Outcome {
    let condition = op.condition(&m);
    let known = m.constant(condition).and_then(Attr::as_bool).or_else(|| {
        let edge = only_way_in(&m, m.block_of(op.op())?)?;
        (CondBr::cast(&m, edge.op)?.condition(&m) == condition).then_some(edge.index == 0)
    });
    let edge = known.map(|holds| if holds { op.true_dest(&m) } else { op.false_dest(&m) });
    m.rewrite_if(edge, take)
}

/// Both ways lead to one block, so at most the values need choosing.
pub(crate) fn one_destination(op: CondBr, m: Match<'_>) -> Outcome {
    let (yes, no) = (op.true_dest(&m), op.false_dest(&m));
    if lead_to_the_same(&m, yes, no) {
        return m.rewrite(|b| take(b, yes));
    }
    let target = m.target(yes);
    if target != m.target(no) || m.incoming(target).nth(2).is_some() {
        return m.decline("the branch is not the only way to one block");
    }
    let (condition, logic) = (op.condition(&m), m.ctx().provider::<Logic>());
    m.rewrite_if(logic, |b, logic| {
        let pairs = b.edge_arguments(yes).to_list().into_iter().zip(b.edge_arguments(no).to_list());
        let choose =
            |(yes, no)| if yes == no { yes } else { (logic.select)(b, condition, yes, no) };
        let values: ValueList = pairs.map(choose).collect();
        Br::build(b, (target, &values));
        b.erase(op.op());
    })
}

/// In a block that only one way of the branch leads to, its condition is a constant.
pub(crate) fn propagate_condition(op: CondBr, m: Match<'_>) -> Outcome {
    let (body, condition) = (&*m, op.condition(&m));
    if body.has_one_use(condition) {
        return m.decline("nothing else uses the condition");
    }
    let uses_behind = |edge| {
        let block = Some(body.target(edge)).filter(|&block| only_way_in(body, block).is_some());
        let uses = |op| {
            let operands = body.operands(op).enumerate().filter(|(_, value)| *value == condition);
            operands.map(move |(index, _)| Use { op, index })
        };
        block.into_iter().flat_map(|block| body.ops(block)).flat_map(uses).collect::<Vec<_>>()
    };
    let known =
        [(true, uses_behind(op.true_dest(body))), (false, uses_behind(op.false_dest(body)))];
    let logic = m.ctx().provider::<Logic>().filter(|_| known.iter().any(|it| !it.1.is_empty()));
    m.rewrite_if(logic, |b, logic| {
        for (holds, uses) in known.into_iter().filter(|(_, uses)| !uses.is_empty()) {
            let constant = (logic.constant)(b, holds);
            uses.into_iter().for_each(|at| b.set_operand(at, constant));
        }
    })
}

/// Drops the cases that cannot be taken or that do what the default does.
pub(crate) fn prune_cases(op: Switch, m: Match<'_>) -> Outcome {
    let (flag, default) = (op.flag(&m), op.default_dest(&m));
    let earlier = m.block_of(op.op()).and_then(|block| only_way_in(&m, block));
    let earlier = earlier.and_then(|edge| Some((Switch::cast(&m, edge.op)?, edge.index)));
    let (mut known, mut excluded) = (m.constant(flag), HashSet::new());
    match earlier.filter(|(switch, _)| switch.flag(&m) == flag) {
        Some((switch, 0)) => excluded.extend(switch.cases(&m).map(|(value, _)| value)),
        Some((switch, index)) => {
            let values = switch.case_values(&m).and_then(|values| values.as_elements(m.ctx()));
            known = values.map(|values| values.get(index as u64 - 1));
        }
        None => {}
    }
    if let Some(known) = known.filter(|known| known.ty(m.ctx()) == Some(m.ty(flag))) {
        let edge = op.cases(&m).find(|(value, _)| *value == known).map_or(default, |case| case.1);
        return m.rewrite(|b| take(b, edge));
    }
    let (values, edges): (Vec<_>, Vec<_>) = op
        .cases(&m)
        .filter(|&(value, edge)| excluded.insert(value) && !lead_to_the_same(&m, edge, default))
        .unzip();
    if edges.is_empty() {
        return m.rewrite(|b| take(b, default));
    } else if edges.len() == op.case_dests(&m).len() {
        return m.decline("every case matters");
    }
    m.rewrite(|b| {
        let mut state = b.state_of(op.op());
        state.successors.clear();
        state.edge_arguments.clear();
        for edge in std::iter::once(default).chain(edges) {
            state.add_successor(b.target(edge), b.edge_arguments(edge));
        }
        let (values, pruned) = (cases::values_attr(b.ctx(), b.ty(flag), values), b.insert(state));
        Switch::wrap(pruned).set_case_values(b, values);
        b.erase(op.op());
    })
}
