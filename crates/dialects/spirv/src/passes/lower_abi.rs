//! `--spirv-lower-abi-attrs`

use std::collections::HashSet;

use spirelle_ir::defs::AttrSite;
use spirelle_ir::function::{self, Signature};
use spirelle_ir::{
    Attr, Body, Builder, Op, OpHandle, OpRef, OpView, Position, Result, Type, ensure,
};
use spirelle_rewrite::{PassCx, PassDef};

use crate::grammar::enumerants;
use crate::layout::{needs_layout, retype_pointer, with_layout};
use crate::*;

pub static DEF: PassDef = PassDef {
    name: "spirv-lower-abi-attrs",
    summary: "Turns ABI attributes into variables, entry points and execution modes",
    anchor: Some("spirv.module"),
    options: &[],
    create: |_| Ok(Box::new(lower_abi_attrs)),
};

/// `--spirv-lower-abi-attrs`, for a pass on a `spirv.module`. A buffer that gains a layout is cast
/// to its old type, until [`update_vce`](super::update_vce()) finishes the module.
pub fn lower_abi_attrs(cx: &mut PassCx<'_>) -> Result {
    let target = super::target(cx)?;
    let mut entry_points = Vec::new();
    for op in Vec::from_iter(cx.body.top_ops()) {
        let b = &mut Builder::before(cx.ctx, cx.body, op);
        if let Some(graph) = ArmGraph::cast(b, op) {
            lower_graph(b, graph)?;
        } else if let Some(func) = Func::cast(b, op) {
            let abi =
                b.attr(op, ENTRY_POINT_ABI).and_then(|it| EntryPointAbiAttr::cast(cx.ctx, it));
            if function::attr_dicts(b, op).any(|(site, _)| slot(b, op, site).is_some()) {
                ensure!(
                    b,
                    op,
                    abi.is_some(),
                    "binds its arguments, so it needs '{ENTRY_POINT_ABI}'"
                );
                lower_arguments(b, func)?;
            }
            entry_points.extend(abi.map(|abi| (func, abi)));
        }
    }
    for (func, abi) in entry_points {
        let (end, loc) = (cx.body.entry().map(Position::End), cx.body.loc(func.op()));
        let b = &mut Builder::new(cx.ctx, cx.body, end.expect("it holds the function"), loc);
        declare_entry_point(b, func, abi, &target)?;
    }
    Ok(())
}

fn slot(b: &Builder<'_>, op: Op, site: AttrSite) -> Option<InterfaceVarAbiAttr> {
    let stated = function::attrs_at(b, op, site).entry(b.ctx(), INTERFACE_VAR_ABI)?;
    InterfaceVarAbiAttr::cast(b.ctx(), stated)
}

fn required_slot(b: &Builder<'_>, op: Op, site: AttrSite) -> Result<InterfaceVarAbiAttr> {
    let missing =
        || b.error(op, format!("needs '{INTERFACE_VAR_ABI}' on all of its interface or on none"));
    slot(b, op, site).ok_or_else(missing)
}

/// Makes the variable for an argument or a result of `op`, and returns a reference to it.
fn variable(b: &mut Builder<'_>, op: Op, site: AttrSite, pointer: PointerType) -> Result<Attr> {
    let (ctx, abi) = (b.ctx(), required_slot(b, op, site)?);
    let owner = b.symbol_name(op).and_then(|name| name.as_str(ctx)).unwrap_or_default();
    let name = match site {
        AttrSite::Argument(index) => format!("{owner}_arg_{index}"),
        AttrSite::Result(index) => format!("{owner}_res_{index}"),
        AttrSite::Op => owner.into(),
    };
    let variable = GlobalVariable::build(b, pointer.0, &name);
    variable.set_descriptor_set(b, Some(abi.descriptor_set(ctx)));
    variable.set_binding(b, Some(abi.binding(ctx)));
    Ok(ctx.symbol_ref(&name))
}

fn lower_graph(b: &mut Builder<'_>, graph: ArmGraph) -> Result {
    let (ctx, op) = (b.ctx(), graph.op());
    let is_bound = function::attr_dicts(b, op).any(|(site, _)| slot(b, op, site).is_some());
    let Some(Signature { inputs, results }) = Signature::of(b, op) else { return Ok(()) };
    if !is_bound || graph.entry_point(b) != Some(true) {
        return Ok(());
    }
    let sites =
        (0..inputs.len()).map(AttrSite::Argument).chain((0..results.len()).map(AttrSite::Result));
    let pointer = |ty: &Type| PointerType::new(ctx, *ty, StorageClass::UniformConstant);
    let pointers = inputs.iter().chain(&results).map(pointer);
    let interface: Vec<Attr> = sites
        .zip(pointers)
        .map(|(site, pointer)| variable(b, op, site, pointer))
        .collect::<Result<_>>()?;
    let name = ctx.symbol_ref(graph.sym_name(b));
    ArmGraphEntryPoint::build(b, name, &interface);
    for name in ["arg_attrs", "res_attrs"] {
        let dicts = b.attr(op, name).and_then(|dicts| dicts.as_array(ctx)).unwrap_or_default();
        let rest = dicts.iter().map(|dict| dict.with_entry(ctx, INTERFACE_VAR_ABI, None));
        b.set_attr(op, name, function::attr_array(ctx, rest));
    }
    Ok(())
}

/// Replaces each argument by a variable. One that is not a pointer is loaded from a block.
fn lower_arguments(b: &mut Builder<'_>, func: Func) -> Result {
    let (ctx, op, loc) = (b.ctx(), func.op(), b.location);
    let Some(signature) = Signature::of(b, op) else { return Ok(()) };
    let mut variables = Vec::new();
    for (index, &ty) in signature.inputs.iter().enumerate() {
        let site = AttrSite::Argument(index);
        let by_value = required_slot(b, op, site)?
            .storage_class(ctx)
            .map(|class| PointerType::new(ctx, StructType::of(ctx, &[ty]).0, class));
        let stated = PointerType::cast(ctx, ty).or(by_value).ok_or_else(|| {
            b.error(op, format!("needs a storage class for argument {index}, which is no pointer"))
        })?;
        let (class, pointee) = (stated.storage_class(ctx), stated.pointee(ctx));
        let pointee = if needs_layout(class) { with_layout(ctx, pointee) } else { Some(pointee) };
        let pointee = pointee.ok_or_else(|| {
            b.error(op, format!("cannot lay out argument {index}, of the type {}", ctx.show(ty)))
        })?;
        let pointer = PointerType::get(ctx, class, pointee, stated.decorations(ctx));
        variables.push((variable(b, op, site, pointer)?, pointer));
    }
    func.set_function_type(b, ctx.function_type(&[], &signature.results));
    func.set_arg_attrs(b, None);

    let Some(body) = b.inner_mut(op) else { return Ok(()) };
    let Some(entry) = body.entry() else { return Ok(()) };
    let start = Position::start(body, entry);
    let b = &mut Builder::new(ctx, body, start, loc);
    for (argument, (name, pointer)) in b.arguments(entry).to_vec().into_iter().zip(variables) {
        let mut value = AddressOf::build(b, name, pointer.0).pointer(b);
        let ty = b.ty(argument);
        if PointerType::cast(ctx, ty).is_some() {
            value = if ty == pointer.0 { value } else { b.emit(Bitcast::DEF, &[value], ty) };
        } else {
            let member = PointerType::new(ctx, b.ty(argument), pointer.storage_class(ctx));
            let first = Constant::int(b, Type::I32, 0);
            let member = AccessChain::build(b, value, &[first], member.0).component_ptr(b);
            value = Load::build(b, member).value(b);
        }
        b.replace_uses(argument, value);
    }
    b.remove_arguments(entry, |_| true);
    Ok(())
}

/// Removes the casts that [`lower_abi_attrs`] leaves from variables with a layout to the types that
/// their users expect, by giving those users the layout. A binary cannot hold such a cast.
pub(super) fn carry_layouts(cx: &mut PassCx<'_>) -> Result {
    let (ctx, body) = (cx.ctx, &mut *cx.body);
    let pointee = |body: &Body, value| Some(PointerType::cast(ctx, body.ty(value))?.pointee(ctx));
    for cast in Vec::from_iter(body.walk().filter(|&op| body.is::<Bitcast>(op))) {
        let (from, to) = (body.operand(cast, 0), body.result(cast, 0));
        if body.defined_by::<AddressOf>(from).is_some()
            && pointee(body, to).and_then(|ty| with_layout(ctx, ty)) == pointee(body, from)
        {
            retype_pointer(body, to, body.ty(from))?;
            body.replace(cast, [from]);
        }
    }
    Ok(())
}

/// The variables that `func` and the functions that it calls use, and that its entry point lists.
fn interface(b: &Builder<'_>, func: Func, version: Version) -> Vec<Attr> {
    let (mut pending, mut seen, mut listed) = (vec![func.op()], HashSet::new(), Vec::new());
    while let Some(op) = pending.pop() {
        for (body, op) in b.inner(op).into_iter().flat_map(|body| body.walk_deep()) {
            let name = AddressOf::cast(body, op).map(|address| address.variable(body));
            let name = name.or_else(|| Some(FunctionCall::cast(body, op)?.callee(body)));
            let Some(name) = name.filter(|&name| seen.insert(name)) else { continue };
            let Some(OpRef { op: symbol, .. }) = b.resolve(name) else { continue };
            let pointer = GlobalVariable::cast(b, symbol).map(|variable| variable.r#type(b));
            match pointer
                .and_then(|ty| PointerType::cast(b.ctx(), ty))
                .map(|it| it.storage_class(b.ctx()))
            {
                None => pending.push(symbol),
                Some(StorageClass::Input | StorageClass::Output) => listed.push(name),
                Some(_) => listed.extend((version >= Version::V1_4).then_some(name)),
            }
        }
    }
    listed
}

/// A mode that the target lacks stays in the attribute, for the runtime to set.
fn declare_entry_point(
    b: &mut Builder<'_>,
    func: Func,
    abi: EntryPointAbiAttr,
    target: &TargetEnv,
) -> Result {
    let (ctx, op) = (b.ctx(), func.op());
    let mut stated = target.attr.vce(ctx).capabilities(ctx);
    let model = match stated.find(|it| matches!(it, Capability::Kernel | Capability::Shader)) {
        Some(Capability::Kernel) => ExecutionModel::Kernel,
        _ if target.has_capability(Capability::Shader) => ExecutionModel::GLCompute,
        _ if target.has_capability(Capability::Kernel) => ExecutionModel::Kernel,
        _ => return Err(b.error(op, "is an entry point, so the target needs Shader or Kernel")),
    };
    let (name, interface) = (ctx.symbol_ref(func.sym_name(b)), interface(b, func, target.version));
    EntryPoint::build(b, model, name, &interface);

    let mut declare = |mode: ExecutionMode, values: &[i64]| {
        let is_offered = enumerants(ExecutionModeAttr::DEF, mode as u32).all(|case| {
            let any_of = case.availability.capabilities;
            any_of.is_empty() || any_of.iter().any(|&one| target.has_capability(one))
        });
        if is_offered {
            let values = Vec::from_iter(values.iter().map(|&value| ctx.int(Type::I32, value)));
            ExecutionModeOp::build(b, name, mode, &values);
        }
        is_offered
    };
    let workgroup = abi.workgroup_size(ctx).filter(|size| !declare(ExecutionMode::LocalSize, size));
    let subgroup = abi
        .subgroup_size(ctx)
        .filter(|&size| !declare(ExecutionMode::SubgroupSize, &[size.into()]));
    let width = (abi.target_width(ctx))
        .filter(|&width| !declare(ExecutionMode::SignedZeroInfNanPreserve, &[width.into()]));
    let is_any_left = workgroup.is_some() || subgroup.or(width).is_some();
    let left = is_any_left.then(|| EntryPointAbiAttr::get(ctx, workgroup, subgroup, width).0);
    b.set_attr(op, ENTRY_POINT_ABI, left);
    Ok(())
}
