//! From a model's graph parts to SPIR-V binaries.

use std::collections::HashSet;

use spirelle_func::Func;
use spirelle_ir::function::attr_array;
use spirelle_ir::{Body, Builder, Module, OpHandle, Position, Result, Use};
use spirelle_rewrite::{PassCx, Pipeline};
use spirelle_spirv::passes::{lower_abi_attrs, update_vce};
use spirelle_spirv::{
    ArmGraphOutputs, INTERFACE_VAR_ABI, InterfaceVarAbiAttr, TosaTranspose, tosa_ints,
};
use spirelle_spirv_binary::Binary;
use spirelle_tosa_to_spirv::TosaToSpirv;

use super::debug_info;
use super::parts::{Model, Work};
use crate::{Options, Target};

/// What a VGF file calls the part at this position, and its graph. Arm's tools use the same.
pub fn part_name(position: usize) -> String {
    format!("graph_partition_{position}")
}

/// Fills `module` with a `spirv.module` for each graph; for a `.spv`, with one for all.
pub fn to_spirv(module: &mut Module, model: &mut Model, options: &Options) -> Result {
    let is_vgf = options.target == Target::Vgf;
    *module.body_mut() = functions(module, model, is_vgf);
    let convert = TosaToSpirv { custom_opcodes: options.model.custom_opcodes.clone() };
    let mut pipeline = Pipeline::new()
        .with("tosa-to-spirv-tosa", convert)
        .with("copy-repeated-outputs", |cx: &mut PassCx<'_>| {
            cx.for_each_body(&copy_repeated_outputs)
        });
    if !is_vgf {
        pipeline = pipeline.with("merge-graph-modules", merge);
    }
    let on_each = |pass: fn(&mut PassCx<'_>) -> Result| {
        move |cx: &mut PassCx<'_>| cx.for_each_nested(|_, _| true, &pass)
    };
    pipeline = pipeline
        .with("spirv-lower-abi-attrs", on_each(lower_abi_attrs))
        .with("spirv-update-vce", on_each(update_vce));
    if options.observer.is_none() {
        pipeline = Pipeline::new().with("lower", pipeline);
    }
    options.run(&pipeline, module)
}

/// The binary of each of those modules.
pub fn binaries(module: &Module, model: &Model, options: &Options) -> Result<Vec<Vec<u32>>> {
    let (body, mut parts) =
        (module.body(), model.parts.iter().filter(|part| matches!(part.work, Work::Graph(_))));
    let binary = |op| {
        let words = Binary::new(body, op)?.to_words();
        Ok(match body.inner(op).filter(|_| options.model.debug_info) {
            Some(contents) => debug_info::add(&words, contents, &mut parts, &model.tensors),
            None => words,
        })
    };
    body.top_ops().map(binary).collect()
}

/// A module's body with a function for each graph.
fn functions(module: &Module, model: &mut Model, is_vgf: bool) -> Body {
    let (ctx, Model { tensors, parts }) = (module.ctx(), model);
    let mut table = Body::with_entry(ctx, &[], module.holder.loc(module.op));
    let end = Position::End(table.entry().expect("it was just made"));
    for (position, part) in parts.iter_mut().enumerate() {
        let Work::Graph(body) = &mut part.work else { continue };
        let types = |ends: &[usize]| Vec::from_iter(ends.iter().map(|&end| tensors[end].ty));
        let bindings = |ends: &[usize]| {
            let dicts = ends.iter().map(|&end| {
                let binding = tensors[end].binding;
                let abi = InterfaceVarAbiAttr::get(ctx, binding.set, binding.index, None);
                ctx.dict([ctx.named(INTERFACE_VAR_ABI, abi.0)])
            });
            attr_array(ctx, dicts)
        };
        let name = if is_vgf { part_name(position) } else { part.function.clone() };
        let b = &mut Builder::new(ctx, &mut table, end, part.loc);
        let function =
            Func::build(b, &name, ctx.function_type(&types(&part.inputs), &types(&part.outputs)))
                .op();
        b.set_attr(function, "arg_attrs", bindings(&part.inputs));
        b.set_attr(function, "res_attrs", bindings(&part.outputs));
        b.set_inner(function, body.take().expect("a graph is lowered once"));
    }
    table
}

/// Arm's runtime fills only one of the outputs that are the same value, so each further one is
/// copied, by a transpose that moves nothing.
fn copy_repeated_outputs(cx: &mut PassCx<'_>) -> Result {
    let (ctx, body) = (cx.ctx, &mut *cx.body);
    let exit = body.entry().and_then(|entry| body.last_op(entry));
    let Some(exit) = exit.filter(|&exit| body.is::<ArmGraphOutputs>(exit)) else { return Ok(()) };
    let mut seen = HashSet::new();
    for (index, value) in body.operands(exit).to_list().into_iter().enumerate() {
        // Equal constants share an id in the binary.
        if !seen.insert(body.constant(value).ok_or(value)) {
            let ty = body.ty(value);
            let perms =
                tosa_ints(ctx, &Vec::from_iter(0..ty.shape(ctx).map_or(1, <[i64]>::len) as i64));
            let copy =
                TosaTranspose::build(&mut Builder::before(ctx, body, exit), perms, value, ty)
                    .output(body);
            body.set_operand(Use { op: exit, index }, copy);
        }
    }
    Ok(())
}

/// Moves every graph into the first `spirv.module`.
fn merge(cx: &mut PassCx<'_>) -> Result {
    let modules = Vec::from_iter(cx.body.top_ops());
    for &other in &modules[1..] {
        let mut source = cx.body.take_inner(other).expect("a module has a body");
        let into = cx.body.inner_mut(modules[0]).expect("a module has a body");
        for graph in Vec::from_iter(source.top_ops()) {
            let mut state = source.state_of(graph);
            state.inner = source.take_inner(graph);
            let graph = into.create(&mut state);
            into.place(graph, Position::End(into.entry().expect("a module has a block")));
        }
        cx.body.erase(other);
    }
    Ok(())
}
