//! From `func`, `cf` and `arith`, with `spirv` operations mixed in, to a valid `spirv.module`.

mod interface;
mod leftovers;
mod pointers;
mod requirements;
mod target;

use spirelle_ir::{Module, OpState, OpView, Result, Traits};
use spirelle_rewrite::{PassCx, Pipeline, erase_unreachable_blocks};
use spirelle_spirv::passes::{decorate_layout, lower_abi_attrs, update_vce_from};
use spirelle_spirv::{
    self as spirv, AddressingModel, AddressingModelAttr, Capability, ENTRY_POINT_ABI, MemoryModel,
    MemoryModelAttr, TARGET_ENV, TargetEnv, TargetEnvAttr, Version,
};
use spirelle_to_spirv::Types;

use super::Options;
use super::nesting::unnest;
pub use target::Vulkan;

/// How to compile `func`, `cf` and `arith`. Start from the default and set fields.
#[derive(Clone, Default, Debug)]
#[non_exhaustive]
pub struct ShaderOptions {
    /// The target of an input that states no `spirv.target_env`.
    pub vulkan: Option<Vulkan>,
    /// Whether to compute `f64` in `f32` on a target that lacks it, which changes values.
    pub narrow_f64: bool,
}

/// Gives a `spirv.module` that is ready to be written. One that already is stays as it is.
pub fn lower(module: Module, options: &Options) -> Result<Module> {
    let module = innermost(module);
    if is_finished(&module) {
        return Ok(module);
    }
    let target = target::stated(&module)
        .unwrap_or_else(|| target::of_vulkan(&module, options.shader.vulkan));
    let module = lower_to(module, target, options)?;
    requirements::check_parameters(module.body()).map(|()| module)
}

/// The same for a CPU, which runs a `spirv.module` whether or not Vulkan would.
pub fn lower_for_cpu(module: Module, options: &Options) -> Result<Module> {
    let module = innermost(module);
    let (body, is_spirv) = (module.body(), module.holder.is::<spirv::Module>(module.op));
    let is_source = |op| match is_spirv {
        true => body.attr(op, ENTRY_POINT_ABI).is_some(),
        false => body.has(op, Traits::FUNCTION_LIKE),
    };
    if !body.top_ops().any(is_source) {
        return Ok(module);
    }
    let target = target::stated(&module).unwrap_or_else(|| match options.shader.vulkan {
        None => target::of_cpu(module.ctx()),
        vulkan => target::of_vulkan(&module, vulkan),
    });
    lower_to(module, target, options)
}

fn lower_to(mut module: Module, target: TargetEnvAttr, options: &Options) -> Result<Module> {
    let target = TargetEnv::new(module.ctx(), target);
    module.holder.set_attr(module.op, TARGET_ENV, Some(target.attr.0));
    interface::declare(&mut module, &target)?;

    let emulation = spirelle_to_spirv::Options {
        emulate_i64: true,
        emulate_odd_widths: true,
        narrow_f64: options.shader.narrow_f64,
        strict_floats: true,
        ..Default::default()
    };
    let mut pipeline = Pipeline::new();
    if pointers::are_passed(module.body()) {
        pipeline = pipeline.with("inline", pointers::inline);
    }
    let pipeline = pipeline.with("convert-to-spirv", move |cx: &mut PassCx<'_>| {
        convert(cx, &Types::around(cx, emulation))
    });
    options.run(&pipeline, &mut module)?;

    let mut module = into_spirv_module(module, &target);
    let version = target.version;
    let finish = move |cx: &mut PassCx<'_>| finish(cx, version);
    options.run(&Pipeline::new().with("finish-shader", finish), &mut module)?;
    requirements::settle(&mut module, &target);
    Ok(module)
}

/// The module that holds the code, with the target that is stated for it.
fn innermost(module: Module) -> Module {
    let mut module = module.wrapped();
    unnest(&mut module, |name| name == TARGET_ENV);
    module
}

fn is_finished(module: &Module) -> bool {
    let (holder, top) = (&module.holder, module.body());
    spirv::Module::cast(holder, module.op).is_some_and(|it| it.vce_triple(holder).is_some())
        && top.top_ops().all(|op| top.attr(op, ENTRY_POINT_ABI).is_none())
}

/// All three conversions in one walk, so that no cast comes between them.
fn convert(cx: &mut PassCx<'_>, types: &Types<'_>) -> Result {
    leftovers::check_signatures(cx.body, types)?;
    cx.for_each_nested(|_, _| true, &|cx: &mut PassCx<'_>| {
        erase_unreachable_blocks(cx.body);
        Ok(())
    })?;
    spirelle_func_to_spirv::convert(cx, types, |op, c, types| {
        spirelle_arith_to_spirv::convert(op, c, types)?;
        spirelle_cf_to_spirv::convert(op, c, types)
    })?;
    cx.for_each_body(&|cx: &mut PassCx<'_>| leftovers::resolve(cx, types))
}

fn finish(cx: &mut PassCx<'_>, version: Version) -> Result {
    spirelle_cf_to_spirv::structurize(cx)?;
    decorate_layout(cx)?;
    lower_abi_attrs(cx)?;
    interface::unbind_push_constants(cx.body);
    update_vce_from(cx, version)
}

fn into_spirv_module(mut module: Module, target: &TargetEnv) -> Module {
    if module.holder.is::<spirv::Module>(module.op) {
        return module;
    }
    let (ctx, has) = (&module.ctx().clone(), |capability| target.has_capability(capability));
    let (addressing, memory) = match has(Capability::Kernel) && !has(Capability::Shader) {
        true if has(Capability::Addresses) => (AddressingModel::Physical64, MemoryModel::OpenCL),
        true => (AddressingModel::Logical, MemoryModel::OpenCL),
        false if has(Capability::PhysicalStorageBufferAddresses) => {
            (AddressingModel::PhysicalStorageBuffer64, MemoryModel::GLSL450)
        }
        false => (AddressingModel::Logical, MemoryModel::GLSL450),
    };
    let mut state = OpState::new(spirv::Module::DEF, module.holder.loc(module.op));
    state.set_attr(ctx, "addressing_model", Some(AddressingModelAttr::get(ctx, addressing)));
    state.set_attr(ctx, "memory_model", Some(MemoryModelAttr::get(ctx, memory)));
    state.set_attr(ctx, TARGET_ENV, Some(target.attr.0));
    state.inner = module.holder.take_inner(module.op);
    Module::from_state(ctx, state)
}
