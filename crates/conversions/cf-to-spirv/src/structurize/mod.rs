//! Structured control flow from any graph, with no block copied.
//!
//! 1. [`prepare`] gives each case of a switch a block of its own.
//! 2. [`loops`] finds the cycles, and gives each one a single head.
//! 3. [`layout`] walks the dominator tree and adds the merge instructions. A jump that no construct
//!    allows notes its target in a variable and falls out of the constructs in between.
//! 4. [`repair`] passes through variables the values whose definitions no longer dominate their uses.
//!
//! Each step is linear in the size of the function, and nesting is bounded whatever the input.

mod graph;
mod layout;
mod loops;
mod prepare;
mod repair;
mod variables;

use spirelle_ir::{Block, Body, Builder, Op, Position, Result, Traits, Value};
use spirelle_rewrite::{PassCx, erase_unreachable_blocks};
use spirelle_spirv::{Branch, BranchConditional, Switch};

use graph::Graph;
use loops::Loops;
use variables::Variables;

/// `--spirv-structurize`. A function that already has merge instructions is left as it is, and so
/// is what is inside `spirv.mlir.selection` and `spirv.mlir.loop`.
pub fn structurize(cx: &mut PassCx<'_>) -> Result {
    let owner = cx.op();
    if !owner.body.has(owner.op, Traits::FUNCTION_LIKE) {
        return cx.for_each_nested(|_, _| true, &structurize);
    }
    let Some(entry) = cx.body.entry() else { return Ok(()) };
    if cx.body.next_block(entry).is_none() || has_merges(cx.body)? {
        return Ok(());
    }
    erase_unreachable_blocks(cx.body);
    let b = &mut Builder::new(cx.ctx, cx.body, Position::End(entry), owner.body.loc(owner.op));
    let mut variables = Variables::new(b);
    prepare::separate_edges(b);
    let mut graph = Graph::new(b);
    prepare::remove_opaque_arguments(b, &graph)?;
    let mut loops = Loops::find(&graph);
    if loops.join_heads(b, &graph, &mut variables) {
        graph = Graph::new(b);
        loops = Loops::find(&graph);
    }
    layout::lay_out(b, &graph, &loops, &mut variables);
    if variables.is_used() { repair::restore_dominance(b, &mut variables) } else { Ok(()) }
}

/// It is an error if a branch is not SPIR-V's.
fn has_merges(body: &Body) -> Result<bool> {
    let is_spirv =
        |op: Op| body.is::<Branch>(op) || body.is::<BranchConditional>(op) || body.is::<Switch>(op);
    for end in body.blocks(body.roots()[0]).filter_map(|block| body.last_op(block)) {
        if body.prev_op(end).is_some_and(|op| body.has(op, Traits::REFERENCES_BLOCKS)) {
            return Ok(true);
        }
        if body.edges(end).len() > 0 && !is_spirv(end) {
            return Err(body.error(end, "must be converted to SPIR-V before it is structured"));
        }
    }
    Ok(false)
}

/// The terminator of a block.
fn end_of(body: &Body, block: Block) -> Op {
    body.last_op(block).expect("a block of a function ends in a terminator")
}

/// Removes the arguments of `block`, and makes their users use `values`.
fn replace_arguments(body: &mut Body, block: Block, values: &[Value]) {
    for (at, &value) in values.iter().enumerate() {
        body.replace_uses(body.arguments(block)[at], value);
    }
    body.arrange_arguments(block, &[]);
}
