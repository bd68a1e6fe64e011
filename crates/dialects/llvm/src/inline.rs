//! Which calls `--inline` may replace.

use spirelle_ir::function::attr_dicts;
use spirelle_ir::{OpRef, OpView};
use spirelle_rewrite::{Inliner, Jump};

use crate::{Alloca, Br, Call, Func, FuncType, Linkage};

pub(crate) static INLINER: Inliner = Inliner {
    allows: |call, callee| allows(call, callee).unwrap_or(false),
    jump: Some(Jump(|builder, block, values| {
        Br::build(builder, (block, values));
    })),
};

fn allows(site: OpRef<'_>, callee: OpRef<'_>) -> Option<bool> {
    let (ctx, outer) = (site.body.ctx(), callee.body);
    let (call, function, inner) =
        (site.cast::<Call>()?, callee.cast::<Func>()?, outer.inner(callee.op)?);
    let is_unwanted = call.no_inline(site.body) || function.no_inline(outer);
    // The linker may put another body in its place.
    let is_replaceable = matches!(function.linkage(outer), Linkage::Weak | Linkage::Linkonce);
    let pinning = ["noduplicate", "noinline", "presplitcoroutine", "returns_twice", "strictfp"];
    let mut passthrough =
        function.passthrough(outer).unwrap_or_default().iter().filter_map(|it| it.as_str(ctx));
    let needs_a_call = FuncType(function.function_type(outer)).is_variadic(ctx)
        || function.personality(outer).is_some()
        || function.garbage_collector(outer).is_some()
        || call.op_bundle_tags(site.body).is_some()
        || passthrough.any(|word| pinning.contains(&word))
        || attr_dicts(outer, callee.op).any(|(_, attrs)| {
            ["llvm.byval", "llvm.inalloca"].iter().any(|name| attrs.entry(ctx, name).is_some())
        });
    // In a loop, the callee's stack memory would be taken anew on each trip and never given back.
    let grows_the_stack = site.body.block_of(site.op) != site.body.entry()
        && inner.walk().any(|op| Alloca::cast(inner, op).is_some());
    Some(!(is_unwanted || is_replaceable || needs_a_call || grows_the_stack))
}
