//! A function itself: its signature, its bindings, and the module around it.

use spirelle_func::Func;
use spirelle_ir::defs::AttrSite;
use spirelle_ir::function::{self, Signature};
use spirelle_ir::{
    Attr, Body, Builder, Context, Op, OpHandle, OpState, OpView, Position, Result, Type, ensure,
};
use spirelle_rewrite::PassCx;
use spirelle_spirv::{
    self as spirv, AddressingModel, ArmGraph, Capability, ClientApi, InterfaceVarAbiAttr,
    MemoryModel, TARGET_ENV, TargetEnv, TargetEnvAttr, VceAttr, Version,
};

use crate::graph_type;

/// The attribute with which a model binds an argument or a result. It goes before SPIR-V's own.
pub const INTERFACE_VAR_ABI: &str = "grapharm.interface_var_abi";

/// What is assumed where a module states no target: a device with every type that graphs have.
pub fn default_target(ctx: &Context) -> TargetEnvAttr {
    use Capability::*;
    let capabilities = [
        VulkanMemoryModel,
        Shader,
        Int8,
        Int16,
        Int64,
        Float16,
        BFloat16TypeKHR,
        Float8EXT,
        TensorsARM,
        GraphARM,
        ReplicatedCompositesEXT,
    ];
    let extensions = [
        "SPV_ARM_tensors",
        "SPV_ARM_graph",
        "SPV_KHR_vulkan_memory_model",
        "SPV_EXT_replicated_composites",
        "SPV_KHR_bfloat16",
        "SPV_EXT_float8",
        "SPV_KHR_non_semantic_info",
    ];
    TargetEnvAttr::new(
        ctx,
        VceAttr::new(ctx, Version::V1_5, &capabilities, &extensions),
        ClientApi::Unknown,
    )
}

/// The descriptor set and binding that the function `op` states for an argument or a result.
pub fn stated_slot(body: &Body, op: Op, site: AttrSite) -> Result<Option<InterfaceVarAbiAttr>> {
    let (ctx, dict) = (body.ctx(), function::attrs_at(body, op, site));
    let stated =
        dict.entry(ctx, INTERFACE_VAR_ABI).or_else(|| dict.entry(ctx, spirv::INTERFACE_VAR_ABI));
    let wrong =
        |attr| body.error(op, format!("needs a #spirv.interface_var_abi, not {}", ctx.show(attr)));
    stated.map(|attr| InterfaceVarAbiAttr::cast(ctx, attr).ok_or_else(|| wrong(attr))).transpose()
}

/// Replaces each function in `cx.body`, whose own body is already converted.
pub fn make_graphs(cx: &mut PassCx<'_>) -> Result {
    for func in Vec::from_iter(cx.body.walk().filter_map(|op| Func::cast(cx.body, op))) {
        let stated = target(cx, func.op())?;
        let b = &mut Builder::before(cx.ctx, cx.body, func.op());
        let mut graph = graph(b, func)?;
        let module = spirv::Module::build(b, AddressingModel::Logical, MemoryModel::Vulkan);
        let name = format!("_spirv_tosa_{}", func.sym_name(b));
        module.set_sym_name(b, Some(&name));
        b.set_attr(
            module.op(),
            TARGET_ENV,
            Some(stated.unwrap_or_else(|| default_target(cx.ctx)).0),
        );

        let mut contents = Body::with_entry(cx.ctx, &[], b.location);
        graph.inner = b.take_inner(func.op());
        let (graph, block) =
            (contents.create(&mut graph), contents.entry().expect("it was just made"));
        contents.place(graph, Position::End(block));
        b.set_inner(module.op(), Box::new(contents));
        b.erase(func.op());
    }
    Ok(())
}

/// The target that is stated for `op`. It is an error, where it is stated, if it has no graphs.
fn target(cx: &PassCx<'_>, op: Op) -> Result<Option<TargetEnvAttr>> {
    let scope = cx.scope();
    let Some(attr) = TargetEnvAttr::lookup(&scope, op) else { return Ok(None) };
    let target = TargetEnv::new(cx.ctx, attr);
    let has_graphs = target.has_capability(Capability::GraphARM)
        && ["SPV_ARM_graph", "SPV_ARM_tensors"].iter().all(|name| target.has_extension(name));
    let holder = scope.ancestors(op).find(|outer| outer.attr(TARGET_ENV) == Some(attr.0));
    let (body, op) = holder.map_or((scope.body, op), |holder| (holder.body, holder.op));
    ensure!(
        body,
        op,
        has_graphs,
        "needs GraphARM, SPV_ARM_graph and SPV_ARM_tensors in its '{TARGET_ENV}'"
    );
    Ok(Some(attr))
}

/// The graph for `func`, without its body.
fn graph(b: &Builder<'_>, func: Func) -> Result<OpState> {
    let (ctx, op) = (b.ctx(), func.op());
    let Signature { inputs, results } = Signature::of(b, op).expect("it is a function");
    ensure!(b, op, !results.is_empty(), "has no result, but a graph needs one");
    let convert = |types: &[Type]| -> Result<Vec<Type>> {
        let no_form =
            |ty| b.error(op, format!("has the type {}, which a graph cannot hold", ctx.show(ty)));
        types.iter().map(|&ty| graph_type(ctx, ty).ok_or_else(|| no_form(ty))).collect()
    };
    let mut bindings = 0..;
    let mut bound = |count, site: fn(usize) -> AttrSite| -> Result<Option<Attr>> {
        let dict = |(index, binding)| {
            let slot = stated_slot(b, op, site(index))?;
            let slot = slot.unwrap_or_else(|| InterfaceVarAbiAttr::get(ctx, 0, binding, None));
            let rest =
                function::attrs_at(b, op, site(index)).with_entry(ctx, INTERFACE_VAR_ABI, None);
            Ok(rest.with_entry(ctx, spirv::INTERFACE_VAR_ABI, Some(slot.0)))
        };
        let dicts: Vec<Attr> = (0..count).zip(&mut bindings).map(dict).collect::<Result<_>>()?;
        Ok(function::attr_array(ctx, dicts.into_iter()))
    };
    let mut state = b.state(ArmGraph::DEF);
    state.add_attrs(ctx, b.all_attrs(op));
    let ty = ctx.function_type(&convert(&inputs)?, &convert(&results)?);
    state.set_attr(ctx, "function_type", Some(ctx.type_attr(ty)));
    state.set_attr(ctx, "arg_attrs", bound(inputs.len(), AttrSite::Argument)?);
    state.set_attr(ctx, "res_attrs", bound(results.len(), AttrSite::Result)?);
    state.set_attr(ctx, "entry_point", Some(Attr::TRUE));
    Ok(state)
}
