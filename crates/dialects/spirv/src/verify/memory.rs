//! Checks of variables, pointers and the operations on memory.

use spirelle_ir::defs::AttrSite;
use spirelle_ir::function::{Signature, attrs_at};
use spirelle_ir::{Attr, Context, Op, OpHandle, Result, Scope, Type, ensure};
use spirv::{Decoration, MemoryAccess, MemorySemantics, StorageClass};

use super::{check_usual_types, is_constant, is_lenient};
use crate::decoration::{self, ON_ARGUMENT};
use crate::layout::chain_target;
use crate::types::{is_scalar, pointee_of, storage_class_of};
use crate::{
    ArrayType, CopyMemory, DecorationAttr, ExtEmitMeshTasks, KhrUntypedPointerType,
    MemoryAccessAttr, MemorySemanticsAttr, PointerType, Variable,
};

/// Values have the type of the pointee, unless the pointer is untyped.
pub fn pointee(op: Op, scope: &Scope<'_>) -> Result {
    check_usual_types(op, scope, |ctx, pointer, _| {
        KhrUntypedPointerType::cast(ctx, pointer).is_some()
    })
}

/// Whether `ty` is an address in a buffer, or an array of those.
fn is_buffer_address(ctx: &Context, ty: Type) -> bool {
    let element = ArrayType::cast(ctx, ty).map_or(ty, |array| array.element(ctx));
    storage_class_of(element, ctx) == Some(StorageClass::PhysicalStorageBuffer)
}

/// The decorations of which something of type `ty` needs one, to say whether its buffer is aliased.
fn aliasing_choices(ctx: &Context, ty: Type) -> Option<[Decoration; 2]> {
    if pointee_of(ty, ctx).is_some_and(|pointee| is_buffer_address(ctx, pointee)) {
        return Some([Decoration::AliasedPointer, Decoration::RestrictPointer]);
    }
    is_buffer_address(ctx, ty).then_some([Decoration::Aliased, Decoration::Restrict])
}

pub fn argument_aliasing(function: Op, scope: &Scope<'_>) -> Result {
    let ctx = scope.ctx();
    for (index, &ty) in Signature::of(scope, function).unwrap_or_default().inputs.iter().enumerate()
    {
        let Some(choices @ [first, second]) = aliasing_choices(ctx, ty) else { continue };
        let stated = attrs_at(scope, function, AttrSite::Argument(index)).entry(ctx, ON_ARGUMENT);
        let fits = stated
            .and_then(|it| DecorationAttr::read(ctx, it))
            .is_some_and(|it| choices.contains(&it));
        ensure!(
            scope,
            function,
            fits || is_lenient(scope),
            "needs '{first:?}' or '{second:?}' on argument {index}"
        );
    }
    Ok(())
}

pub fn variable(op: Variable, scope: &Scope<'_>) -> Result {
    let (ctx, ty) = (scope.ctx(), scope.ty(op.pointer(scope)));
    let classes = [Some(op.storage_class(scope)), storage_class_of(ty, ctx)];
    let fits = classes == [Some(StorageClass::Function); 2];
    ensure!(
        scope,
        op,
        fits,
        "has the storage class 'Function'; for others there is 'spirv.GlobalVariable'"
    );
    let fits = op.initializer(scope).is_none_or(|value| is_constant(scope, value));
    ensure!(scope, op, fits, "needs a constant or a global variable as its initializer");
    let has = |which| scope.discardable(op.op()).entry(ctx, decoration::key(which)).is_some();
    if scope.discardable(op.op()) != Attr::EMPTY_DICT {
        let is_bound = [Decoration::DescriptorSet, Decoration::Binding, Decoration::BuiltIn]
            .into_iter()
            .any(has);
        ensure!(scope, op, !is_bound, "cannot be bound or built in; a 'spirv.GlobalVariable' can");
    }
    let fits = aliasing_choices(ctx, ty).is_none_or(|[first, second]| has(first) != has(second));
    ensure!(
        scope,
        op,
        fits || is_lenient(scope),
        "needs either 'aliased_pointer' or 'restrict_pointer'"
    );
    Ok(())
}

pub fn chain(op: Op, scope: &Scope<'_>) -> Result {
    let ctx = scope.ctx();
    let [base, result] =
        [scope.operand(op, 0), scope.result(op, 0)].map(|it| PointerType(scope.ty(it)));
    let part = chain_target(scope, op, base.pointee(ctx)).ok_or_else(|| {
        scope.error(op, "has an index that leads to no part; that of a member must be a constant")
    })?;
    let fits = (result.pointee(ctx), result.storage_class(ctx)) == (part, base.storage_class(ctx));
    let wanted = || ctx.show(PointerType::new(ctx, part, base.storage_class(ctx)).0);
    ensure!(scope, op, fits, "leads to {}, not {}", wanted(), ctx.show(result.0));
    Ok(())
}

/// Each set of flags is followed by its alignment among the attributes.
pub fn alignment(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, values) = (scope.ctx(), scope.inherent_attrs(op));
    for (index, slot) in scope.def(op).attrs.iter().enumerate().take(values.len()) {
        if slot.name.ends_with("alignment") {
            let flags = values[index - 1].and_then(|it| MemoryAccessAttr::read(ctx, it));
            let fits = flags.is_some_and(|it| it.contains(MemoryAccess::ALIGNED))
                == values[index].is_some();
            ensure!(scope, op, fits, "has '{}' if and only if the access is 'Aligned'", slot.name);
            let fits =
                values[index].and_then(|it| it.as_bits(ctx)).is_none_or(u64::is_power_of_two);
            ensure!(
                scope,
                op,
                fits || is_lenient(scope),
                "needs '{}' to be a power of two",
                slot.name
            );
        }
    }
    Ok(())
}

pub fn copy(op: CopyMemory, scope: &Scope<'_>) -> Result {
    let [target, source] =
        [op.target(scope), op.source(scope)].map(|it| pointee_of(scope.ty(it), scope.ctx()));
    ensure!(
        scope,
        op,
        target.zip(source).is_none_or(|(a, b)| a == b),
        "needs two pointers to one type"
    );
    Ok(())
}

pub fn matrix_access(op: Op, scope: &Scope<'_>) -> Result {
    let ctx = scope.ctx();
    let pointee = pointee_of(scope.ty(scope.operand(op, 0)), ctx);
    let fits = pointee.is_none_or(|ty| is_scalar(ty.element(ctx), ctx)) || is_lenient(scope);
    ensure!(scope, op, fits, "needs a pointer to a scalar or a vector");
    let (unfit, name) = match scope.results(op).is_empty() {
        true => (MemoryAccess::MAKE_POINTER_VISIBLE, "MakePointerVisible"),
        false => (MemoryAccess::MAKE_POINTER_AVAILABLE, "MakePointerAvailable"),
    };
    let flags = scope.attr(op, "memory_operand").and_then(|it| MemoryAccessAttr::read(ctx, it));
    ensure!(scope, op, flags.is_none_or(|it| !it.contains(unfit)), "cannot have '{name}'");
    Ok(())
}

pub fn block_access(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, mut types) =
        (scope.ctx(), scope.operands(op).types().chain(scope.results(op).types(scope)));
    let (pointee, value) = (types.next().and_then(|it| pointee_of(it, ctx)), types.next());
    let fits = pointee.zip(value).is_none_or(|(pointee, value)| pointee == value.element(ctx));
    ensure!(scope, op, fits || is_lenient(scope), "needs a pointer to its value's element type");
    Ok(())
}

pub fn ordering(op: Op, scope: &Scope<'_>) -> Result {
    use MemorySemantics as M;
    let orders = M::ACQUIRE | M::RELEASE | M::ACQUIRE_RELEASE | M::SEQUENTIALLY_CONSISTENT;
    let all = scope.inherent_attrs(op).iter().flatten();
    let mut semantics = all.filter_map(|&it| MemorySemanticsAttr::read(scope.ctx(), it));
    let fits = semantics.all(|it| (it & orders).bits().count_ones() <= 1);
    ensure!(
        scope,
        op,
        fits,
        "has at most one of Acquire, Release, AcquireRelease and SequentiallyConsistent"
    );
    Ok(())
}

pub fn payload(op: ExtEmitMeshTasks, scope: &Scope<'_>) -> Result {
    let class = op.payload(scope).and_then(|it| storage_class_of(scope.ty(it), scope.ctx()));
    let fits = class.is_none_or(|class| class == StorageClass::TaskPayloadWorkgroupEXT);
    ensure!(scope, op, fits, "needs a payload in 'TaskPayloadWorkgroupEXT'");
    Ok(())
}
