//! Checks of conversions, composites and matrices.

use spirelle_ir::{Attr, Context, Op, OpHandle, Result, Scope, Type, ensure};
use spirv::{AddressingModel, CooperativeMatrixUse, StorageClass};

use super::{is_lenient, module_of};
use crate::types::{component_count, part_at, part_count, part_type, pointee_of, storage_class_of};
use crate::{
    BranchConditional, CompositeConstruct, GlFrexpStruct, KhrCooperativeMatrixMulAdd,
    KhrCooperativeMatrixType, MatrixTimesScalar, MatrixType, OuterProduct, PtrCastToGeneric,
    Select, VectorShuffle, VectorTimesMatrix,
};

/// The types of the first operand and of the result.
fn ends(op: Op, scope: &Scope<'_>) -> (Type, Type) {
    (scope.ty(scope.operand(op, 0)), scope.ty(scope.result(op, 0)))
}

/// The bits in a scalar or a vector.
fn total_bits(ctx: &Context, ty: Type) -> Option<u64> {
    Some(u64::from(ty.element(ctx).bit_width(ctx)?) * component_count(ty, ctx))
}

/// Whether pointers of this class have addresses, if the addressing model is known.
fn is_physical(scope: &Scope<'_>, class: StorageClass) -> Option<bool> {
    let (body, module) = module_of(scope)?;
    Some(match module.addressing_model(body) {
        AddressingModel::Logical => false,
        AddressingModel::PhysicalStorageBuffer64 => class == StorageClass::PhysicalStorageBuffer,
        AddressingModel::Physical32 | AddressingModel::Physical64 => true,
    })
}

pub fn bitcast(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, (from, to)) = (scope.ctx(), ends(op, scope));
    ensure!(scope, op, from != to || is_lenient(scope), "must change the type");
    if let [Some(class), None] | [None, Some(class)] =
        [from, to].map(|it| storage_class_of(it, ctx))
    {
        let fits =
            class == StorageClass::PhysicalStorageBuffer || is_physical(scope, class) == Some(true);
        ensure!(scope, op, fits || is_lenient(scope), "cannot take a logical pointer as bits");
    }
    let widths = total_bits(ctx, from).zip(total_bits(ctx, to));
    ensure!(scope, op, widths.is_none_or(|(from, to)| from == to), "must keep the number of bits");
    Ok(())
}

pub fn resize(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, (from, to)) = (scope.ctx(), ends(op, scope));
    let width = |ty| {
        let element =
            KhrCooperativeMatrixType::cast(ctx, ty).map_or(ty.element(ctx), |it| it.element(ctx));
        (element.bit_width(ctx), element.as_float(ctx))
    };
    ensure!(scope, op, width(from) != width(to) || is_lenient(scope), "must change the width");
    Ok(())
}

pub fn address_cast(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, (from, to)) = (scope.ctx(), ends(op, scope));
    let class = storage_class_of(from, ctx).or(storage_class_of(to, ctx));
    let fits = class.and_then(|class| is_physical(scope, class)) != Some(false);
    ensure!(scope, op, fits, "needs a pointer that is physical in its module's addressing model");
    Ok(())
}

pub fn generic_cast(op: Op, scope: &Scope<'_>) -> Result {
    use StorageClass::*;
    let (ctx, (from, to)) = (scope.ctx(), ends(op, scope));
    let (generic, specific) =
        if scope.is::<PtrCastToGeneric>(op) { (to, from) } else { (from, to) };
    let fits = storage_class_of(generic, ctx) == Some(Generic)
        && matches!(
            storage_class_of(specific, ctx),
            Some(
                Workgroup
                    | CrossWorkgroup
                    | Function
                    | CodeSectionINTEL
                    | DeviceOnlyALTERA
                    | HostOnlyALTERA
            )
        );
    ensure!(
        scope,
        op,
        fits,
        "casts between 'Generic' and 'Workgroup', 'CrossWorkgroup' or 'Function'"
    );
    let pointees = pointee_of(from, ctx).zip(pointee_of(to, ctx));
    ensure!(scope, op, pointees.is_none_or(|(from, to)| from == to), "must keep the pointee");
    Ok(())
}

pub fn select(op: Select, scope: &Scope<'_>) -> Result {
    let (ctx, (condition, result)) = (scope.ctx(), ends(op.op(), scope));
    let fits = !condition.is_vector(ctx)
        || result.is_vector(ctx) && result.shape(ctx) == condition.shape(ctx);
    ensure!(scope, op, fits, "needs values with as many components as its condition");
    Ok(())
}

pub fn construct(op: CompositeConstruct, scope: &Scope<'_>) -> Result {
    let (ctx, whole, parts) =
        (scope.ctx(), scope.ty(op.result(scope)), op.constituents(scope).types());
    let is_vector = whole.is_vector(ctx);
    let wanted = KhrCooperativeMatrixType::cast(ctx, whole).map(|_| 1).or(part_count(whole, ctx));
    let given: u64 =
        parts.clone().map(|it| if is_vector { component_count(it, ctx) } else { 1 }).sum();
    // With no known length, it may be a vector that is made of other vectors.
    let Some(wanted) = wanted else { return Ok(()) };
    ensure!(
        scope,
        op,
        given == wanted,
        "has {given} part(s), but {} has {wanted}",
        ctx.show(whole)
    );
    for (index, part) in parts.enumerate() {
        let own = if is_vector && part.is_vector(ctx) { part.element(ctx) } else { part };
        let fits = part_type(whole, index as u64, ctx) == Some(own);
        ensure!(
            scope,
            op,
            fits,
            "cannot have {} as part {index} of {}",
            ctx.show(part),
            ctx.show(whole)
        );
    }
    Ok(())
}

/// For `spirv.CompositeExtract` and `spirv.CompositeInsert`.
pub fn part(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, (first, result)) = (scope.ctx(), ends(op, scope));
    let (whole, part) =
        if scope.operands(op).len() == 1 { (first, result) } else { (result, first) };
    let indices = scope.inherent(op, 0).and_then(|it| it.as_array(ctx)).unwrap_or_default();
    let fits = !indices.is_empty() && part_at(whole, indices, ctx) == Some(part);
    ensure!(
        scope,
        op,
        fits,
        "needs indices that lead to {} in {}",
        ctx.show(part),
        ctx.show(whole)
    );
    Ok(())
}

pub fn shuffle(op: VectorShuffle, scope: &Scope<'_>) -> Result {
    let (ctx, components) = (scope.ctx(), op.components(scope));
    let fits = components.len() as u64 == component_count(scope.ty(op.result(scope)), ctx);
    ensure!(scope, op, fits, "needs an index for each component of its result");
    let count: u64 = scope.operands(op.op()).types().map(|ty| component_count(ty, ctx)).sum();
    let mut indices = components.iter().filter_map(|it| it.as_bits(ctx));
    let fits = indices.all(|index| index < count || index == u32::MAX.into());
    ensure!(scope, op, fits, "needs indices below {count}, or 0xFFFFFFFF for none");
    Ok(())
}

pub fn frexp(op: GlFrexpStruct, scope: &Scope<'_>) -> Result {
    let (ctx, (operand, pair)) = (scope.ctx(), ends(op.op(), scope));
    let is_exponent = |ty: Type| {
        matches!(ty.element(ctx).as_int(ctx), Some((width, _)) if width == 32 || is_lenient(scope))
            && ty.shape(ctx) == operand.shape(ctx)
    };
    let fits = part_count(pair, ctx) == Some(2)
        && part_type(pair, 0, ctx) == Some(operand)
        && part_type(pair, 1, ctx).is_some_and(is_exponent);
    ensure!(scope, op, fits, "gives a structure of its operand's type and as many 32-bit integers");
    Ok(())
}

pub fn scaling(op: MatrixTimesScalar, scope: &Scope<'_>) -> Result {
    let ctx = scope.ctx();
    let element = part_type(scope.ty(op.matrix(scope)), 0, ctx).map(|column| column.element(ctx));
    let fits = element == Some(scope.ty(op.scalar(scope)));
    ensure!(scope, op, fits, "needs a scalar of the matrix's element type");
    Ok(())
}

/// The rows, columns and element of a matrix, or of a vector as one row or one column.
fn dimensions(ctx: &Context, ty: Type, is_row: bool) -> (u64, u64, Type) {
    match MatrixType::cast(ctx, ty).map(|it| (it.column(ctx), it.columns(ctx))) {
        Some((column, count)) => (component_count(column, ctx), count.into(), column.element(ctx)),
        None if is_row => (1, component_count(ty, ctx), ty.element(ctx)),
        None => (component_count(ty, ctx), 1, ty.element(ctx)),
    }
}

/// For the products of matrices and vectors, and for `spirv.Transpose`.
pub fn product(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, (left, result), is_row) =
        (scope.ctx(), ends(op, scope), scope.is::<VectorTimesMatrix>(op));
    let (rows, inner, element) = dimensions(ctx, left, is_row);
    let wanted = match scope.operands(op).types().nth(1) {
        Some(right) => {
            let (other, columns, other_element) =
                dimensions(ctx, right, scope.is::<OuterProduct>(op));
            let fits = (inner, element) == (other, other_element);
            ensure!(scope, op, fits, "cannot multiply {} by {}", ctx.show(left), ctx.show(right));
            (rows, columns, element)
        }
        None => (inner, rows, element),
    };
    let fits = dimensions(ctx, result, is_row) == wanted;
    ensure!(
        scope,
        op,
        fits,
        "gives {} row(s) and {} column(s) of {}",
        wanted.0,
        wanted.1,
        ctx.show(element)
    );
    Ok(())
}

pub fn integer_dot(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, (factor, result)) = (scope.ctx(), ends(op, scope));
    let is_packed = scope.inherent(op, 0).is_some();
    let fits = if is_packed { factor.bit_width(ctx) == Some(32) } else { factor.is_vector(ctx) };
    ensure!(
        scope,
        op,
        fits,
        "takes vectors, or 32-bit integers and the format that they are packed in"
    );
    let component = if is_packed { Some(8) } else { factor.element(ctx).bit_width(ctx) };
    ensure!(
        scope,
        op,
        result.bit_width(ctx) >= component,
        "needs a result as wide as each component"
    );
    Ok(())
}

pub fn multiply_add(op: KhrCooperativeMatrixMulAdd, scope: &Scope<'_>) -> Result {
    use CooperativeMatrixUse::*;
    let ctx = scope.ctx();
    let [a, b, c] =
        [op.a(scope), op.b(scope), op.c(scope)].map(|it| KhrCooperativeMatrixType(scope.ty(it)));
    // A specialization constant may turn out to be anything.
    let agree = |(left, right): (Attr, Attr)| {
        left.as_bits(ctx).zip(right.as_bits(ctx)).is_none_or(|(left, right)| left == right)
    };
    let has_use = |(it, wanted): (KhrCooperativeMatrixType, CooperativeMatrixUse)| {
        it.usage(ctx).as_bits(ctx).is_none_or(|usage| usage == wanted as u64)
    };
    let fits =
        [(a, MatrixAKHR), (b, MatrixBKHR), (c, MatrixAccumulatorKHR)].into_iter().all(has_use);
    ensure!(scope, op, fits, "takes a 'MatrixA', a 'MatrixB' and a 'MatrixAcc'");
    let fits = [(a.scope(ctx), b.scope(ctx)), (a.scope(ctx), c.scope(ctx))].into_iter().all(agree);
    ensure!(scope, op, fits, "needs matrices of one scope");
    let sizes = [
        (a.rows(ctx), c.rows(ctx)),
        (a.columns(ctx), b.rows(ctx)),
        (b.columns(ctx), c.columns(ctx)),
    ];
    ensure!(scope, op, sizes.into_iter().all(agree), "needs matrices of MxK, KxN and MxN");
    let are_integers = [a, b, c].iter().all(|it| it.element(ctx).as_int(ctx).is_some());
    let fits = are_integers || op.matrix_operands(scope).is_none() || is_lenient(scope);
    ensure!(scope, op, fits, "has operands that are only for matrices of integers");
    Ok(())
}

pub fn weights(op: BranchConditional, scope: &Scope<'_>) -> Result {
    let are_zero = |all: &[Attr]| all.iter().all(|it| it.as_bits(scope.ctx()) == Some(0));
    let fits = !op.branch_weights(scope).is_some_and(are_zero) || is_lenient(scope);
    ensure!(scope, op, fits, "needs a weight that is not zero");
    Ok(())
}
