//! Leaves a body with plain blocks, and with only the operations that mean something.

use spirelle_ir::defs::AttrSlot;
use spirelle_ir::{Block, Body, Builder, Context, Op, OpHandle, OpState, OpView, Position, Type};
use spirelle_spirv as spirv;
use spirelle_spirv::grammar::{Instruction, Operand};

use crate::known::Constants;

/// The attribute that holds the format of a `DebugPrintf` in place of its first operand.
pub const FORMAT: &str = "format";

pub fn flatten(ctx: &Context, body: &mut Body, constants: &Constants) {
    let mut pending = Vec::from_iter(body.roots().iter().flat_map(|&root| body.blocks(root)));
    let mut references = Vec::new();
    while let Some(block) = pending.pop() {
        // From the end, so that splitting a block moves each operation once.
        let mut next = body.last_op(block);
        while let Some(op) = next {
            next = body.prev_op(op);
            if body.is::<spirv::Selection>(op)
                || body.is::<spirv::Loop>(op)
                || body.is::<spirv::SpecConstantOperation>(op)
            {
                next = dissolve(ctx, body, op, block, &mut pending).or(next);
            } else if body.is::<spirv::IdOf>(op) || body.is::<spirv::ReferenceOf>(op) {
                references.push(op);
            } else if body.is::<spirv::NonSemanticDebugPrintf>(op) {
                let format = body.defined_by::<spirv::IdOf>(body.operand(op, 0));
                body.set_attr(op, FORMAT, format.map(|format| format.value(body)));
                let nothing = Builder::before(ctx, body, op).emit(spirv::Undef::DEF, &[], Type::I1);
                body.set_operand_group(op, 0, &[nothing]);
            } else if let Some(raw) = spirv::RawInstruction::cast(body, op) {
                settle_scopes(ctx, body, raw, constants);
            } else if is_remark(body, op) {
                erase_remark(ctx, body, op);
            } else {
                pending.extend(body.regions(op).iter().flat_map(|&region| body.blocks(region)));
            }
        }
    }
    references.retain(|&op| !body.is_used(body.result(op, 0)));
    body.erase_all(&references);
}

/// Moves the blocks of `op` out around it. Returns the last operation that it adds to `block`.
fn dissolve(
    ctx: &Context,
    body: &mut Body,
    op: Op,
    block: Block,
    pending: &mut Vec<Block>,
) -> Option<Op> {
    let blocks = Vec::from_iter(body.blocks(body.regions(op)[0]));
    let is_exit = |&op: &Op| body.is::<spirv::Merge>(op) || body.is::<spirv::Yield>(op);
    let exits = Vec::from_iter(blocks.iter().filter_map(|&it| body.last_op(it)).filter(is_exit));
    let first = blocks.first().and_then(|&header| body.first_op(header));
    if let (Some(first), [_], &[exit]) = (first, &blocks[..], &exits[..]) {
        body.move_ops(first, Position::Before(op));
        let (values, last) = (body.operands(exit).to_list(), body.prev_op(exit));
        if values.len() == body.results(op).len() {
            body.erase(exit);
            body.replace(op, values);
        }
        return last;
    }
    let Some(first) = first else {
        erase_remark(ctx, body, op);
        return None;
    };
    let (after, loc) = (body.split_block(op), body.loc(op));
    for result in body.results(op) {
        let argument = body.add_argument(after, body.ty(result), loc);
        body.replace_uses(result, argument);
    }
    for exit in exits {
        let values = body.operands(exit).to_list();
        spirv::Branch::build(&mut Builder::before(ctx, body, exit), (after, &values));
        body.erase(exit);
    }
    body.move_ops(first, Position::End(block));
    blocks[1..].iter().rev().for_each(|&inner| body.place_block_after(inner, block));
    pending.extend(&blocks[1..]);
    body.erase(op);
    body.last_op(block)
}

/// Makes an atomic or a barrier whose memory scope or semantics are computed into the strongest
/// of its kind, which does whatever they ask.
fn settle_scopes(
    ctx: &Context,
    body: &mut Body,
    raw: spirv::RawInstruction,
    constants: &Constants,
) -> Option<()> {
    let (op, def) = (raw.op(), ctx.op_def(raw.operation(body))?);
    let layout = def.interface::<Instruction>()?.operands;
    let is_ordering = |slot: &AttrSlot| slot.name == "memory_scope";
    (def.attrs.iter().any(is_ordering) && layout.len() == body.operands(op).len()).then_some(())?;
    let (mut state, mut slots) = (OpState::new(def, body.loc(op)), def.attrs.iter());
    for (operand, value) in layout.iter().zip(body.operands(op)) {
        if let Operand::Value = operand {
            state.add_operands([value]);
            continue;
        }
        state.attrs.push(Some(match slots.next()?.name {
            "memory_scope" => spirv::ScopeAttr::get(ctx, spirv::Scope::CrossDevice),
            "execution_scope" => {
                let symbol =
                    || body.inherent(body.defined_by::<spirv::ReferenceOf>(value)?.op(), 0);
                let scope = constants.number(ctx, body.constant(value).or_else(symbol)?).ok()?;
                spirv::ScopeAttr::DEF.keyword(scope as u32)?;
                spirv::ScopeAttr::DEF.attr(ctx, scope as u32)
            }
            _ => spirv::MemorySemanticsAttr::get(
                ctx,
                spirv::MemorySemantics::SEQUENTIALLY_CONSISTENT,
            ),
        }));
    }
    state.result_types.extend(body.results(op).types(body));
    (state.result_types.len() == def.results.len()).then_some(())?;
    let new = Builder::before(ctx, body, op).insert(state);
    body.replace(op, body.results(new));
    Some(())
}

/// Whether `op` only describes the program, so that it can be left out.
pub fn is_remark(body: &Body, op: Op) -> bool {
    let def = body.def(op);
    let set = match spirv::ExtInst::cast(body, op) {
        Some(instruction) => Some(instruction.set(body)),
        None => def.interface::<Instruction>().and_then(|it| it.set),
    };
    let hints = [
        spirv::SelectionMerge::DEF,
        spirv::LoopMerge::DEF,
        spirv::Annotate::DEF,
        spirv::Nop::DEF,
        spirv::LifetimeStart::DEF,
        spirv::LifetimeStop::DEF,
        spirv::KhrAssumeTrue::DEF,
        spirv::ClPrefetch::DEF,
    ];
    hints.contains(&def)
        || set.is_some_and(|set| set.starts_with("NonSemantic.") || set.contains("DebugInfo"))
}

fn erase_remark(ctx: &Context, body: &mut Body, op: Op) {
    for result in body.results(op) {
        if body.is_used(result) {
            // Only other remarks use a result of no type.
            let ty = Some(body.ty(result)).filter(|&ty| ty != Type::NONE).unwrap_or(Type::I1);
            let nothing = Builder::before(ctx, body, op).emit(spirv::Undef::DEF, &[], ty);
            body.replace_uses(result, nothing);
        }
    }
    body.erase(op);
}
