//! What a module shows the outside: entry points or, if it has none, exported functions.

use std::collections::HashSet;

use spirelle_ir::defs::AttrSite;
use spirelle_ir::function::{Signature, attrs_at};
use spirelle_ir::{Attr, Body, Module, Op, OpView, Result, Traits, Type, ensure};
use spirelle_rewrite::symbols::{for_each_reference, visibility};
use spirelle_spirv::{
    Capability, ENTRY_POINT_ABI, EntryPoint, EntryPointAbiAttr, GlobalVariable, INTERFACE_VAR_ABI,
    InterfaceVarAbiAttr, LinkageAttr, LinkageType, PointerType, StorageClass, TargetEnv,
};

const LINKAGE: &str = "linkage_attributes";

pub fn is_library(body: &Body) -> bool {
    !body.top_ops().any(|op| body.is::<EntryPoint>(op) || body.attr(op, ENTRY_POINT_ABI).is_some())
}

/// Checks the entry points, and marks what is exported and imported.
pub fn declare(module: &mut Module, target: &TargetEnv) -> Result {
    let (ctx, is_library) = (&module.ctx().clone(), is_library(module.body()));
    let has_linkage = target.has_capability(Capability::Linkage);
    ensure!(
        module.holder,
        module.op,
        has_linkage || !is_library,
        "has no function with '{ENTRY_POINT_ABI}', so it is a library, which needs the capability \
         Linkage; the target lacks it, as Vulkan always does"
    );
    let body = module.body_mut();
    let functions =
        Vec::from_iter(body.top_ops().filter(|&op| body.has(op, Traits::FUNCTION_LIKE)));
    let is_defined = |body: &Body, op| body.inner(op).is_some_and(|inner| inner.entry().is_some());
    let mut called = HashSet::new();
    if functions.len() > 1 && (!is_library || !functions.iter().all(|&op| is_defined(body, op))) {
        for &op in &functions {
            for_each_reference(body, op, |name| called.extend(body.resolve(name).map(|it| it.op)));
        }
    }
    for op in functions {
        if let Some(abi) =
            body.attr(op, ENTRY_POINT_ABI).and_then(|it| EntryPointAbiAttr::cast(ctx, it))
        {
            ensure!(body, op, is_defined(body, op), "is an entry point, so it needs a body");
            ensure!(body, op, !called.contains(&op), "is an entry point, so it cannot be called");
            prepare_entry_point(body, op, abi)?;
            continue;
        }
        let linkage = match is_defined(body, op) {
            _ if body.attr(op, LINKAGE).is_some() => continue,
            true if is_library && visibility(body, op) == "public" => LinkageType::Export,
            true => continue,
            false if called.contains(&op) => LinkageType::Import,
            false => {
                body.erase(op);
                continue;
            }
        };
        ensure!(body, op, has_linkage, "has no body, and the target lacks Linkage to import it");
        let name = body.symbol_name(op).and_then(|name| name.as_str(ctx)).unwrap_or_default();
        body.set_attr(op, LINKAGE, Some(LinkageAttr::get(ctx, name, linkage).0));
    }
    Ok(())
}

fn prepare_entry_point(body: &mut Body, op: Op, abi: EntryPointAbiAttr) -> Result {
    let (ctx, signature) = (&body.ctx().clone(), Signature::of(body, op).unwrap_or_default());
    ensure!(
        body,
        op,
        signature.results.is_empty(),
        "is an entry point, so it has no results; store them in a buffer"
    );
    let slot = |index| -> Option<Attr> {
        attrs_at(body, op, AttrSite::Argument(index)).entry(ctx, INTERFACE_VAR_ABI)
    };
    if let Some(index) = (0..signature.inputs.len()).find(|&index| slot(index).is_none()) {
        return Err(body.error(
            op,
            format!("is an entry point, so argument {index} needs '{INTERFACE_VAR_ABI}'"),
        ));
    }
    let is_pushed = |&(index, &ty): &(usize, &Type)| {
        let by_value =
            slot(index).and_then(|it| InterfaceVarAbiAttr::cast(ctx, it)?.storage_class(ctx));
        PointerType::cast(ctx, ty).map(|it| it.storage_class(ctx)).or(by_value)
            == Some(StorageClass::PushConstant)
    };
    let pushed = signature.inputs.iter().enumerate().filter(is_pushed).count();
    ensure!(
        body,
        op,
        pushed <= 1,
        "may have one argument of push constants; put them in a structure"
    );
    let stated = abi.workgroup_size(ctx).unwrap_or_default();
    let is_size = stated.len() <= 3 && stated.iter().all(|&size| size > 0);
    ensure!(body, op, is_size, "needs a workgroup size of up to three positive numbers");
    let size = [0, 1, 2].map(|axis| stated.get(axis).copied().unwrap_or(1));
    let abi =
        EntryPointAbiAttr::get(ctx, Some(&size), abi.subgroup_size(ctx), abi.target_width(ctx));
    body.set_attr(op, ENTRY_POINT_ABI, Some(abi.0));
    // Nothing refers to it, but it must not be dropped as unused.
    body.set_attr(op, "sym_visibility", None);
    Ok(())
}

/// `spirv.interface_var_abi` always states a set and a binding, but push constants have neither.
pub fn unbind_push_constants(body: &mut Body) {
    for variable in Vec::from_iter(body.top_ops().filter_map(|op| GlobalVariable::cast(body, op))) {
        if PointerType(variable.r#type(body)).storage_class(body.ctx())
            == StorageClass::PushConstant
        {
            variable.set_descriptor_set(body, None);
            variable.set_binding(body, None);
        }
    }
}
