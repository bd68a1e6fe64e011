//! The checks that the spec cannot state.

pub mod group;
pub mod image;
pub mod memory;
mod structure;
pub mod symbols;
pub mod values;

use spirelle_ir::defs::AttrSite;
use spirelle_ir::function::Signature;
use spirelle_ir::{
    Body, Context, NamedAttr, Op, Result, Scope, Signedness, Traits, Type, Value, ensure,
};

use crate::decoration::{self, ON_ARGUMENT};
use crate::is_module_value;
use crate::{
    DecorationAttr, ENTRY_POINT_ABI, EntryPointAbiAttr, Global, INTERFACE_VAR_ABI,
    InterfaceVarAbiAttr, KhrCooperativeMatrixType, Module, TARGET_ENV, TargetEnvAttr, VceAttr,
};

/// The `spirv.module` around the scope's body, with the body that it stands in.
pub fn module_of<'a>(scope: &Scope<'a>) -> Option<(&'a Body, Module)> {
    scope.owners().find_map(|owner| Some((owner.body, owner.cast()?)))
}

pub fn vce_of(scope: &Scope<'_>) -> Option<VceAttr> {
    module_of(scope).and_then(|(body, module)| module.vce_triple(body))
}

/// Some rules of the specification are broken by binaries that Khronos' validator accepts and
/// drivers run. Those bind a module only while it is being built: until it states its version.
fn is_lenient(scope: &Scope<'_>) -> bool {
    vce_of(scope).is_some()
}

/// Whether an operand is known when the module is specialized.
fn is_constant(body: &Body, value: Value) -> bool {
    body.defining_op(value).is_some_and(|op| is_module_value(body.def(op)))
}

fn has_sign(ctx: &Context, ty: Type) -> bool {
    matches!(ty.element(ctx).as_int(ctx), Some((_, Signedness::Signed)))
}

/// Operands and results that are integers have no sign.
pub fn unsigned(op: Op, scope: &Scope<'_>) -> Result {
    let mut types = scope.operands(op).types().chain(scope.results(op).types(scope));
    let fits = !types.any(|ty| has_sign(scope.ctx(), ty));
    ensure!(scope, op, fits || is_lenient(scope), "takes and gives only unsigned integers");
    Ok(())
}

pub fn in_module(op: Op, scope: &Scope<'_>) -> Result {
    let fits = scope.parent(op).is_some_and(|it| it.body.has(it.op, Traits::SYMBOL_TABLE));
    ensure!(scope, op, fits, "must stand directly in a module");
    Ok(())
}

pub fn in_function(op: Op, scope: &Scope<'_>) -> Result {
    let fits = scope.owner.is_some_and(|(outer, owner)| outer.has(owner, Traits::FUNCTION_LIKE))
        || scope.parent(op).is_some_and(|parent| parent.cast::<Global>().is_some());
    ensure!(scope, op, fits, "must stand in a function");
    Ok(())
}

/// Whether two types are the same but for the signedness of their integers.
fn differ_only_in_sign(ctx: &Context, left: Type, right: Type) -> bool {
    let width = |ty: Type| ty.element(ctx).as_int(ctx).map(|(width, _)| width);
    match [left, right].map(|ty| KhrCooperativeMatrixType::cast(ctx, ty)) {
        [Some(left), Some(right)] => {
            let layout = |it: KhrCooperativeMatrixType| {
                [it.scope(ctx), it.rows(ctx), it.columns(ctx), it.usage(ctx)]
            };
            layout(left) == layout(right)
                && differ_only_in_sign(ctx, left.element(ctx), right.element(ctx))
        }
        _ => {
            width(left).is_some()
                && width(left) == width(right)
                && left.shape(ctx) == right.shape(ctx)
        }
    }
}

/// The usual types of an operation may differ only in signedness.
pub fn usual_types(op: Op, scope: &Scope<'_>) -> Result {
    check_usual_types(op, scope, differ_only_in_sign)
}

fn check_usual_types(
    op: Op,
    scope: &Scope<'_>,
    excuse: fn(&Context, Type, Type) -> bool,
) -> Result {
    let (ctx, def) = (scope.ctx(), scope.def(op));
    for rule in def.usual_types {
        let Some((source, found)) = scope.breach(op, rule) else { continue };
        ensure!(
            scope,
            op,
            excuse(ctx, source, found),
            "has '{}' of type {}, which does not go with '{}' of type {}",
            def.slot_name(rule.to),
            ctx.show(found),
            def.slot_name(rule.from),
            ctx.show(source)
        );
    }
    Ok(())
}

fn type_at(scope: &Scope<'_>, function: Op, site: AttrSite) -> Option<Type> {
    let signature = Signature::of(scope, function)?;
    match site {
        AttrSite::Argument(index) => signature.inputs.get(index).copied(),
        AttrSite::Result(index) => signature.results.get(index).copied(),
        AttrSite::Op => None,
    }
}

pub fn dialect_attr(op: Op, scope: &Scope<'_>, site: AttrSite, attr: NamedAttr) -> Result {
    let (ctx, value) = (scope.ctx(), attr.value);
    let (name, is_on_op) = (attr.name.as_str(ctx).unwrap_or_default(), site == AttrSite::Op);
    let fits = match name {
        TARGET_ENV if is_on_op => TargetEnvAttr::cast(ctx, value).is_some(),
        ENTRY_POINT_ABI if is_on_op => EntryPointAbiAttr::cast(ctx, value).is_some(),
        INTERFACE_VAR_ABI if !is_on_op => {
            InterfaceVarAbiAttr::cast(ctx, value).is_some_and(|abi| {
                // Only a scalar is put in a buffer of a class that it chooses.
                abi.storage_class(ctx).is_none()
                    || type_at(scope, op, site).is_some_and(|ty| ty.bit_width(ctx).is_some())
            })
        }
        ON_ARGUMENT if !is_on_op => DecorationAttr::read(ctx, value).is_some(),
        "spirv.name" => value.as_bytes(ctx).is_some(),
        _ if decoration::from_key(name).is_some() => true,
        _ => return Err(scope.error(op, format!("cannot have the attribute '{name}' here"))),
    };
    ensure!(scope, op, fits, "cannot have {} as its '{name}'", ctx.show(value));
    Ok(())
}
