//! Vulkan lets few pointers pass through a call, so a function that takes or gives one is inlined.

use spirelle_ir::function::Signature;
use spirelle_ir::{Body, Container, Context, Op, Result, Traits, Type};
use spirelle_rewrite::passes::Inline;
use spirelle_rewrite::{Pass, PassCx, Pipeline};
use spirelle_spirv::{ENTRY_POINT_ABI, PointerType};

fn is_pointer(ctx: &Context, ty: Type) -> bool {
    let is_memref =
        ty.as_shaped(ctx).is_some_and(|it| matches!(it.container, Container::MemRef { .. }));
    is_memref || PointerType::cast(ctx, ty).is_some()
}

/// Whether `op` is a function or a call with a pointer in its signature, and is no entry point.
fn passes_pointers(body: &Body, op: Op) -> bool {
    let is_pointer = |ty| is_pointer(body.ctx(), ty);
    if body.has(op, Traits::CALL_LIKE) {
        return body.operands(op).types().chain(body.results(op).types(body)).any(is_pointer);
    }
    let signature = body.has(op, Traits::FUNCTION_LIKE).then(|| Signature::of(body, op)).flatten();
    let Signature { inputs, results } = signature.unwrap_or_default();
    inputs.into_iter().chain(results).any(is_pointer) && body.attr(op, ENTRY_POINT_ABI).is_none()
}

pub fn are_passed(module: &Body) -> bool {
    module.top_ops().any(|op| passes_pointers(module, op))
}

/// Validity goes before `no_inline`.
pub fn inline(cx: &mut PassCx<'_>) -> Result {
    cx.for_each_body(&|cx: &mut PassCx<'_>| {
        for op in Vec::from_iter(cx.body.walk().filter(|&op| passes_pointers(cx.body, op))) {
            cx.body.set_attr(op, "no_inline", None);
        }
        Ok(())
    })?;
    Inline { optimizer: Pipeline::new(), selects: passes_pointers, ..Inline::default() }.run(cx)
}
