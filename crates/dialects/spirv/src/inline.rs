//! Which calls `--inline` may replace.

use spirelle_ir::function::attr_dicts;
use spirelle_ir::{Block, Body, Op, OpRef, Traits};
use spirelle_rewrite::{Inliner, Jump};
use spirv::{FunctionControl, FunctionParameterAttribute};

use crate::fold::is_pinned;
use crate::grammar::Instruction;
use crate::{
    Branch, ExtInst, Func, FunctionParameterAttributeAttr, IntelVariableLengthArray, Loop,
    LoopMerge, Merge, Selection, Yield,
};

pub(crate) static INLINER: Inliner = Inliner {
    allows: |call, callee| allows(call, callee).unwrap_or(false),
    jump: Some(Jump(|builder, block, values| {
        Branch::build(builder, (block, values));
    })),
};

/// Whether `op` is a `spirv.mlir.selection` or a `spirv.mlir.loop`.
pub fn is_construct(body: &Body, op: Op) -> bool {
    body.is::<Selection>(op) || body.is::<Loop>(op)
}

fn allows(site: OpRef<'_>, callee: OpRef<'_>) -> Option<bool> {
    let (table, function) = (callee.body, callee.cast::<Func>()?);
    let (ctx, body) = (table.ctx(), table.inner(callee.op)?);
    let by_value = FunctionParameterAttributeAttr::get(ctx, FunctionParameterAttribute::ByVal);
    let copies_argument = attr_dicts(table, callee.op).any(|(_, dict)| {
        let stated = dict.entry(ctx, "spirv.func_param_attr");
        stated.is_some_and(|it| {
            it == by_value || it.as_array(ctx).is_some_and(|all| all.contains(&by_value))
        })
    });
    // Such as the rounding mode of all the arithmetic in it.
    let mut own =
        table.discardable(callee.op).as_dict(ctx)?.iter().filter_map(|it| it.name.as_str(ctx));
    let has_modes = own.any(|key| key.starts_with("function_"));
    if function.function_control(table).contains(FunctionControl::DONT_INLINE)
        || copies_argument
        || has_modes
        || is_pinned(site.body, site.op)
    {
        return Some(false);
    }
    let is_straight = body.next_block(body.entry()?).is_none();
    let has_control_flow = !is_straight || body.top_ops().any(|op| is_construct(body, op));
    let splits_header = has_control_flow && is_loop_header(site.body, site.body.block_of(site.op)?);
    Some(!splits_header && can_move(body))
}

fn is_loop_header(body: &Body, block: Block) -> bool {
    let owner = body.region_of(block).and_then(|region| body.owner_of(region));
    let is_second = body.prev_block(block).is_some_and(|it| body.prev_block(it).is_none());
    is_second && owner.is_some_and(|it| body.is::<Loop>(it))
        || body.incoming(block).next().is_some()
            && body.ops(block).any(|op| body.is::<LoopMerge>(op))
}

/// Whether a function's body would be valid in another. A return from inside a construct has no
/// form as a branch, and an end of the invocation may not stand where a loop continues.
fn can_move(body: &Body) -> bool {
    let (mut has_plain_constructs, mut returns) = (false, Vec::new());
    for op in body.walk() {
        let is_outermost = || body.parent_op(op).is_none();
        let set = body.def(op).interface::<Instruction>().and_then(|it| it.set);
        // Debug information says which function it is in.
        let is_tied = set.is_some_and(|name| name.contains("DebugInfo"))
            || body.is::<ExtInst>(op)
            || body.is::<IntelVariableLengthArray>(op);
        let leaves = body.has(op, Traits::TERMINATOR)
            && !(body.has(op, Traits::BRANCH) || body.is::<Merge>(op) || body.is::<Yield>(op));
        if is_tied || leaves && !(body.has(op, Traits::RETURN_LIKE) && is_outermost()) {
            return false;
        }
        has_plain_constructs |= body.has(op, Traits::REFERENCES_BLOCKS) && is_outermost();
        returns.extend(leaves.then_some(op));
    }
    !has_plain_constructs || matches!(returns[..], [only] if is_after_constructs(body, only))
}

/// Whether control gets to `end` from the entry by passing over each construct as a whole.
fn is_after_constructs(body: &Body, end: Op) -> bool {
    let next = |&block: &Block| {
        let merge = body.ops(block).find(|&op| body.has(op, Traits::REFERENCES_BLOCKS));
        body.successors(merge.or(body.last_op(block).filter(|&op| body.is::<Branch>(op)))?).next()
    };
    std::iter::successors(body.entry(), next)
        .take(body.block_capacity())
        .any(|block| body.block_of(end) == Some(block))
}
