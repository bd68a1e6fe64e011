//! Checks of constants and global variables, and of what refers to a symbol.

use spirelle_ir::function::{Signature, check_call, check_types};
use spirelle_ir::{
    Attr, AttrKind, Op, OpHandle, OpRef, Result, Scope, Traits, Type, ensure, parallel,
};
use spirv::{Op as Opcode, StorageClass};

use super::{is_constant, is_lenient};
use crate::grammar::Instruction;
use crate::types::{is_composite, part_count, part_type, pointee_of, storage_class_of};
use crate::{
    AddressOf, Constant, ConstantAttr, ExtConstantCompositeReplicate,
    ExtSpecConstantCompositeReplicate, Func, FunctionCall, GlobalVariable,
    KhrCooperativeMatrixType, NullAttr, ReplicatedAttr, RuntimeArrayType, SpecConstant,
    SpecConstantComposite, SpecConstantOperation, StructType, UndefAttr,
};

/// The type of the value that a symbol stands for.
fn symbol_type(symbol: OpRef<'_>) -> Option<Type> {
    let (ctx, def) = (symbol.body.ctx(), symbol.body.def(symbol.op));
    match symbol.cast::<SpecConstant>() {
        Some(constant) => constant.default_value(symbol.body).ty(ctx),
        None if *def.dialect != crate::DIALECT => None,
        None if def.has(Traits::FUNCTION_LIKE) => Some(Type::NONE),
        None => symbol.attr("type")?.as_type(ctx),
    }
}

/// Whether `value`, a constant or a symbol, is one of type `ty`.
fn is_value_of(scope: &Scope<'_>, ty: Type, value: Attr) -> bool {
    let ctx = scope.ctx();
    match &ctx[value] {
        AttrKind::SymbolRef(..) => scope.lookup(value).and_then(symbol_type) == Some(ty),
        AttrKind::Array(parts) => are_parts_of(scope, ty, parts),
        kind if kind.ty() == Some(ty) => {
            !matches!(kind, AttrKind::Sparse(..) | AttrKind::Bytes(..))
        }
        &AttrKind::Dense(own, _) | &AttrKind::DenseResource(own, _) => {
            let levels = std::iter::successors(Some(ty), |&it| part_type(it, 0, ctx));
            let (count, element) = levels.fold((Some(1_u64), ty), |(count, _), level| {
                let length =
                    part_count(level, ctx).filter(|_| StructType::cast(ctx, level).is_none());
                let length = if is_composite(level, ctx) { length } else { Some(1) };
                (count.zip(length).and_then(|(count, length)| count.checked_mul(length)), level)
            });
            let own = own.as_shaped(ctx).filter(|_| ty.as_shaped(ctx).is_none() && ty != element);
            own.is_some_and(|own| own.element == element && own.element_count() == count)
        }
        _ if let Some(typed) = ConstantAttr::cast(ctx, value) => {
            typed.r#type(ctx) == ty && parallel::nest(|| is_value_of(scope, ty, typed.value(ctx)))
        }
        _ if let Some(it) = ReplicatedAttr::cast(ctx, value) => fills(scope, ty, it.value(ctx)),
        _ if let Some(matrix) = KhrCooperativeMatrixType::cast(ctx, ty)
            && value.ty(ctx) == Some(matrix.element(ctx)) =>
        {
            true
        }
        _ => NullAttr::cast(ctx, value).is_some() || UndefAttr::cast(ctx, value).is_some(),
    }
}

fn are_parts_of(scope: &Scope<'_>, ty: Type, parts: &[Attr]) -> bool {
    let ctx = scope.ctx();
    let is_part =
        |(index, &part)| part_type(ty, index, ctx).is_some_and(|it| is_value_of(scope, it, part));
    is_composite(ty, ctx)
        && RuntimeArrayType::cast(ctx, ty).is_none()
        && part_count(ty, ctx).is_none_or(|count| count == parts.len() as u64)
        && parallel::nest(|| (0..).zip(parts).all(is_part))
}

/// Whether `value` is that of the parts of `ty`, at some depth.
fn fills(scope: &Scope<'_>, ty: Type, value: Attr) -> bool {
    let levels = std::iter::successors(Some(ty), |&it| part_type(it, 0, scope.ctx())).skip(1);
    // A replicated value inside says its own depth.
    let deepest = if ReplicatedAttr::cast(scope.ctx(), value).is_some() { 1 } else { usize::MAX };
    parallel::nest(|| levels.take(deepest).any(|part| is_value_of(scope, part, value)))
}

fn check_value(op: impl OpHandle, scope: &Scope<'_>, fits: bool, value: Attr, ty: Type) -> Result {
    let ctx = scope.ctx();
    ensure!(scope, op, fits, "cannot make {} of {}", ctx.show(ty), ctx.show(value));
    Ok(())
}

pub fn constant(op: Constant, scope: &Scope<'_>) -> Result {
    let (value, ty) = (op.value(scope), scope.ty(op.constant(scope)));
    let fits = value.as_symbol(scope.ctx()).is_none() && is_value_of(scope, ty, value);
    check_value(op, scope, fits, value, ty)
}

pub fn replicate(op: ExtConstantCompositeReplicate, scope: &Scope<'_>) -> Result {
    let (value, ty) = (op.value(scope), scope.ty(op.replicated_constant(scope)));
    check_value(op, scope, fills(scope, ty, value), value, ty)
}

pub fn spec_constant(op: SpecConstant, scope: &Scope<'_>) -> Result {
    let ctx = scope.ctx();
    let is_word = |id: Attr| {
        id.ty(ctx) == Some(Type::I32) || id.as_i64(ctx).is_some_and(|it| u32::try_from(it).is_ok())
    };
    ensure!(scope, op, op.spec_id(scope).is_none_or(is_word), "needs an id from 0 to 2^32 - 1");
    let width = op.default_value(scope).ty(ctx).and_then(|ty| ty.bit_width(ctx));
    let fits = matches!(width, Some(1 | 8 | 16 | 32 | 64)) || width < Some(64) && is_lenient(scope);
    ensure!(scope, op, fits, "needs a value of 1, 8, 16, 32 or 64 bits");
    Ok(())
}

pub fn spec_composite(op: SpecConstantComposite, scope: &Scope<'_>) -> Result {
    let ty = op.r#type(scope);
    let fits = are_parts_of(scope, ty, op.constituents(scope));
    ensure!(
        scope,
        op,
        fits,
        "needs a constant of the right type for each part of {}",
        scope.ctx().show(ty)
    );
    Ok(())
}

pub fn spec_replicate(op: ExtSpecConstantCompositeReplicate, scope: &Scope<'_>) -> Result {
    let (value, ty) = (op.constituent(scope), op.r#type(scope));
    check_value(op, scope, fills(scope, ty, value), value, ty)
}

/// Whether `OpSpecConstantOp` can do the instruction with this opcode.
fn is_spec_opcode(opcode: u32) -> bool {
    use Opcode::*;
    let is_from = |first: Opcode, last: Opcode| (first as u32..=last as u32).contains(&opcode);
    is_from(ConvertFToU, GenericCastToPtr)
        || is_from(Bitcast, FMod)
        || is_from(LogicalEqual, SLessThanEqual)
        || is_from(ShiftRightLogical, Not)
        || is_from(AccessChain, PtrAccessChain)
        || is_from(UntypedAccessChainKHR, UntypedInBoundsAccessChainKHR)
        || is_from(UntypedPtrAccessChainKHR, UntypedInBoundsPtrAccessChainKHR)
        || [
            VectorShuffle,
            CompositeExtract,
            CompositeInsert,
            InBoundsPtrAccessChain,
            CooperativeMatrixLengthKHR,
            CooperativeMatrixLengthNV,
        ]
        .iter()
        .any(|&it| it as u32 == opcode)
}

pub fn spec_operation(op: SpecConstantOperation, scope: &Scope<'_>) -> Result {
    let ops = scope.blocks(op.body(scope)).flat_map(|block| scope.ops(block));
    let [inner, end] = smallvec::SmallVec::<[Op; 2]>::from_iter(ops)[..] else {
        return Err(scope.error(op, "holds one operation and a yield"));
    };
    let fits = scope.operands(end).eq(scope.results(inner))
        && scope.results(inner).types(scope).eq([scope.ty(op.result(scope))]);
    ensure!(scope, op, fits, "must yield the result of its operation");
    let instruction = scope.def(inner).interface::<Instruction>();
    let fits = instruction.is_some_and(|it| it.set.is_none() && is_spec_opcode(it.opcode));
    ensure!(scope, op, fits, "cannot do '{}'", scope.op_name(inner));
    let fits = scope.operands(inner).all(|value| is_constant(scope, value));
    ensure!(scope, op, fits, "takes only constants");
    Ok(())
}

pub fn global_variable(op: GlobalVariable, scope: &Scope<'_>) -> Result {
    let (ctx, ty) = (scope.ctx(), op.r#type(scope));
    let class = storage_class_of(ty, ctx);
    let fits = class != Some(StorageClass::Generic)
        && (class != Some(StorageClass::Function) || is_lenient(scope));
    ensure!(scope, op, fits, "cannot have the storage class 'Generic' or 'Function'");
    let Some((value, pointee)) = op.initializer(scope).zip(pointee_of(ty, ctx)) else {
        return Ok(());
    };
    // MLIR does not compare the type of a symbol here, and its files rely on that.
    let fits = match value.as_symbol(ctx) {
        Some(_) => scope.lookup(value).and_then(symbol_type).is_some_and(|it| it != Type::NONE),
        None => is_value_of(scope, pointee, value),
    };
    ensure!(
        scope,
        op,
        fits,
        "needs a constant or a global variable as its initializer, not {}",
        ctx.show(value)
    );
    Ok(())
}

/// For `spirv.mlir.addressof` and `spirv.mlir.referenceof`.
pub fn mention(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, name, wants_variable) =
        (scope.ctx(), scope.inherent(op, 0).unwrap_or(Attr::UNIT), scope.is::<AddressOf>(op));
    let symbol =
        scope.lookup(name).filter(|it| it.cast::<GlobalVariable>().is_some() == wants_variable);
    let wanted = if wants_variable { "global variable" } else { "specialization constant" };
    let ty = symbol.and_then(symbol_type);
    let ty = ty.ok_or_else(|| {
        scope.error(op, format!("refers to {}, which is no {wanted}", ctx.show(name)))
    })?;
    let fits = ty == scope.ty(scope.result(op, 0));
    ensure!(scope, op, fits, "must have the type of {}, which is {}", ctx.show(name), ctx.show(ty));
    Ok(())
}

pub fn call(op: FunctionCall, scope: &Scope<'_>) -> Result {
    let callee = scope.lookup(op.callee(scope)).filter(|it| it.cast::<Func>().is_some());
    let missing = || {
        scope.error(
            op,
            format!("calls {}, which is no 'spirv.func'", scope.ctx().show(op.callee(scope))),
        )
    };
    check_call(
        scope,
        op.op(),
        &callee.and_then(|it| Signature::of(it.body, it.op)).ok_or_else(missing)?,
    )
}

pub fn returns(op: Op, scope: &Scope<'_>) -> Result {
    let Some(function) = scope.owners().next().filter(|it| it.cast::<Func>().is_some()) else {
        return Ok(());
    };
    let wanted = Signature::of(function.body, function.op).unwrap_or_default().results;
    check_types(scope, op, ("result", "its function"), scope.operands(op).types(), &wanted)
}
