//! The checks that the spec cannot state.

mod structure;

use spirelle_ir::defs::AttrSite;
use spirelle_ir::{Context, NamedAttr, Op, Result, Scope, Traits, Type, ensure};

use crate::decoration::{self, ON_ARGUMENT};
use crate::{
    DecorationAttr, ENTRY_POINT_ABI, EntryPointAbiAttr, Global, INTERFACE_VAR_ABI,
    InterfaceVarAbiAttr, KhrUntypedPointerType, TARGET_ENV, TargetEnvAttr,
};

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
    match [left, right].map(|ty| crate::KhrCooperativeMatrixType::cast(ctx, ty)) {
        [Some(left), Some(right)] => {
            differ_only_in_sign(ctx, left.element(ctx), right.element(ctx))
        }
        _ => {
            width(left).is_some()
                && width(left) == width(right)
                && left.shape(ctx) == right.shape(ctx)
        }
    }
}

/// The usual types of an operation may differ only in signedness, or follow an untyped pointer.
pub fn usual_types(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, def) = (scope.ctx(), scope.def(op));
    for rule in def.usual_types {
        let Some((source, found)) = scope.breach(op, rule) else { continue };
        ensure!(
            scope,
            op,
            KhrUntypedPointerType::cast(ctx, source).is_some()
                || differ_only_in_sign(ctx, source, found),
            "has '{}' of type {}, which does not go with '{}' of type {}",
            def.slot_name(rule.to),
            ctx.show(found),
            def.slot_name(rule.from),
            ctx.show(source)
        );
    }
    Ok(())
}

pub fn dialect_attr(op: Op, scope: &Scope<'_>, site: AttrSite, attr: NamedAttr) -> Result {
    let (ctx, value) = (scope.ctx(), attr.value);
    let (name, is_on_op) = (attr.name.as_str(ctx).unwrap_or_default(), site == AttrSite::Op);
    let fits = match name {
        TARGET_ENV if is_on_op => TargetEnvAttr::cast(ctx, value).is_some(),
        ENTRY_POINT_ABI if is_on_op => EntryPointAbiAttr::cast(ctx, value).is_some(),
        INTERFACE_VAR_ABI if !is_on_op => InterfaceVarAbiAttr::cast(ctx, value).is_some(),
        ON_ARGUMENT if !is_on_op => DecorationAttr::read(ctx, value).is_some(),
        "spirv.name" => value.as_bytes(ctx).is_some(),
        _ if decoration::from_key(name).is_some() => true,
        _ => return Err(scope.error(op, format!("cannot have the attribute '{name}' here"))),
    };
    ensure!(scope, op, fits, "cannot have {} as its '{name}'", ctx.show(value));
    Ok(())
}
