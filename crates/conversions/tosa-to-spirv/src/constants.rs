//! Constants: small ones stand in the code, and large ones are given when the graph is built.

use hashbrown::HashMap;
use spirelle_ir::{Attr, Blob, Body, Builder, Op, Result, Type, Value, ensure};
use spirelle_spirv::{ArmGraphConstant, Constant};
use spirelle_tosa::{Const, ConstShape, missing_data};

/// The attribute that makes a constant a `spirv.ARM.GraphConstant` with this id.
pub const GRAPH_CONSTANT_ID: &str = "grapharm.graph_constant_id";

/// The most elements that stand in the code.
pub const SMALL_TENSOR: u64 = 16;
const SMALL_SHAPE: u64 = 32;

pub fn is_constant(body: &Body, op: Op) -> bool {
    body.is::<Const>(op) || body.is::<ConstShape>(op)
}

fn values(body: &Body, op: Op) -> Attr {
    body.inherent(op, 0).expect("a constant has values")
}

/// Whether `op` is a constant that is too large to stand in the code.
fn is_large_constant(body: &Body, op: Op) -> bool {
    let count = || values(body, op).ty(body.ctx())?.as_shaped(body.ctx())?.element_count();
    let small = if body.is::<Const>(op) { SMALL_TENSOR } else { SMALL_SHAPE };
    is_constant(body, op) && count().is_some_and(|count| count > small)
}

/// Gives each large constant of a function the id that `choose` picks. Constants that get the
/// same id must be equal, and are merged.
pub fn mark_graph_constants(
    body: &mut Body,
    mut choose: impl FnMut(&Body, Op) -> Result<u32>,
) -> Result {
    let (ctx, mut marked) = (&body.ctx().clone(), HashMap::new());
    for op in Vec::from_iter(body.walk().filter(|&op| is_constant(body, op))) {
        let is_new = body.discardable(op).entry(ctx, GRAPH_CONSTANT_ID).is_none();
        ensure!(body, op, is_new, "already has '{GRAPH_CONSTANT_ID}', which this pass assigns");
        if !is_large_constant(body, op) {
            continue;
        }
        let id = choose(body, op)?;
        match *marked.entry(id).or_insert(op) {
            first if first != op => body.replace(op, [body.result(first, 0)]),
            _ => body.set_attr(op, GRAPH_CONSTANT_ID, Some(ctx.int(Type::I32, id.into()))),
        }
    }
    Ok(())
}

/// The bytes of `values`, which belong to `op`, when its elements have the type `element` that
/// [`graph_type`](crate::graph_type) chose. For a splat they are those of one element. Unless the
/// type changes, they are not copied.
pub fn constant_data(body: &Body, op: Op, values: Attr, element: Type) -> Result<Blob> {
    let ctx = body.ctx();
    let stored = values.as_elements(ctx).ok_or_else(|| missing_data(body, op, values))?;
    let size = element.element_bytes(ctx).unwrap_or_default();
    if stored.element.bit_width(ctx) == element.bit_width(ctx) {
        return Ok(stored.blob.clone());
    }
    // The shape of a tensor of rank 0 is empty, and that tensor gets the shape [1].
    let numbers = stored.ints().chain([1]).take((stored.blob.len() / stored.stride).max(1));
    let mut bytes = Vec::new();
    for number in numbers {
        let fits = size >= stored.stride || i32::try_from(number).is_ok();
        ensure!(body, op, fits, "holds {number}, but sizes in a graph have 32 bits");
        bytes.extend_from_slice(&number.to_le_bytes()[..size]);
    }
    Ok(bytes.into())
}

/// Makes what stands for the constant `op`, with the type `ty`.
pub fn convert(b: &mut Builder<'_>, op: Op, ty: Type) -> Result<Value> {
    let ctx = b.ctx();
    if let Some(id) = b.discardable(op).entry(ctx, GRAPH_CONSTANT_ID) {
        let id = id.as_bits(ctx).filter(|_| id.ty(ctx) == Some(Type::I32));
        let id =
            id.ok_or_else(|| b.error(op, format!("needs an i32 for '{GRAPH_CONSTANT_ID}'")))?;
        return Ok(ArmGraphConstant::build(b, id as u32, ty).output(b));
    }
    let value = ctx.dense(ty, constant_data(b, op, values(b, op), ty.element(ctx))?);
    let value = value.ok_or_else(|| b.error(op, "needs a static shape that fits its values"))?;
    Ok(Constant::build(b, value, ty).constant(b))
}
