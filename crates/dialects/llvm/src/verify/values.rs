//! Constants, casts, vectors and aggregates.

use spirelle_ir::parallel::nest;
use spirelle_ir::{Attr, AttrKind, Context, Op, OpHandle, Result, Scope, Type, Value, ensure};

use crate::{
    ArrayType, Constant, ExtractValue, InsertValue, Layout, PointerType, PoisonValue, Select,
    ShuffleVector, StructType, UndefValue, ZeroValue, lanes, part_count, part_type,
};

/// The scalar at the bottom of nested arrays and vectors, how many there are, and whether that scales.
fn flattened(ctx: &Context, mut ty: Type) -> (Type, u64, bool) {
    let mut count = 1_u64;
    while let Some(array) = ArrayType::cast(ctx, ty) {
        (ty, count) = (array.element(ctx), count.saturating_mul(array.count(ctx) as u64));
    }
    let (last, is_scalable) = lanes(ctx, ty).unwrap_or((1, false));
    (ty.element(ctx), count.saturating_mul(last), is_scalable)
}

fn scalar_fits(ctx: &Context, from: Type, to: Type) -> bool {
    match from.as_float(ctx) {
        // Formats that LLVM lacks are held as integers.
        Some(kind) => {
            Layout::bits(ctx, to) == Some(kind.width().into()) && to.bit_width(ctx).is_some()
        }
        None => from.is_int_or_index(ctx) && to.as_int(ctx).is_some(),
    }
}

fn part_fits(ctx: &Context, value: Attr, ty: Type) -> bool {
    let is_filler = value
        .as_dialect(ctx)
        .is_some_and(|it| [ZeroValue::DEF, UndefValue::DEF, PoisonValue::DEF].contains(&it.def));
    match ctx[value] {
        AttrKind::Int(own, _) | AttrKind::BigInt(own, _) | AttrKind::Float(own, _) => own == ty,
        AttrKind::SymbolRef(..) => PointerType::cast(ctx, ty).is_some(),
        _ => is_filler || nest(|| constant_fits(ctx, value, ty)),
    }
}

/// Whether `llvm.mlir.constant` can give `value` the type `ty`.
pub(crate) fn constant_fits(ctx: &Context, value: Attr, ty: Type) -> bool {
    if let Some(text) = value.as_bytes(ctx) {
        return ty == ArrayType::get(ctx, text.len() as i64, Type::I8).0;
    }
    match &ctx[value] {
        &(AttrKind::Int(own, _) | AttrKind::BigInt(own, _) | AttrKind::Float(own, _)) => {
            own == ty || scalar_fits(ctx, own, ty)
        }
        &(AttrKind::Dense(own, _)
        | AttrKind::DenseResource(own, _)
        | AttrKind::Sparse(own, ..)) => {
            let (element, count, is_scalable) = flattened(ctx, ty);
            let is_complete = match is_scalable {
                true => value.as_scalar(ctx).is_some(),
                false => own.as_shaped(ctx).and_then(|it| it.element_count()) == Some(count),
            };
            element != ty && is_complete && scalar_fits(ctx, own.element(ctx), element)
        }
        AttrKind::Array(items) => {
            let fits = |(&item, index)| {
                part_type(ctx, ty, &[index]).is_some_and(|part| {
                    // As in MLIR, a struct lists only scalars and an array only aggregates.
                    let is_listed = match StructType::cast(ctx, ty) {
                        Some(_) => part_count(ctx, part).is_none(),
                        None => part.def(ctx).is_some(),
                    };
                    is_listed && part_fits(ctx, item, part)
                })
            };
            part_count(ctx, ty) == Some(items.len() as u64) && items.iter().zip(0..).all(fits)
        }
        _ => false,
    }
}

impl Constant {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let (ctx, value, ty) = (scope.ctx(), self.value(scope), scope.ty(self.res(scope)));
        ensure!(
            scope,
            self,
            constant_fits(ctx, value, ty),
            "cannot make {} of {}",
            ctx.show(ty),
            ctx.show(value)
        );
        Ok(())
    }
}

fn cast_types(scope: &Scope<'_>, op: Op) -> (Type, Type) {
    (scope.ty(scope.operand(op, 0)), scope.ty(scope.result(op, 0)))
}

pub(crate) fn same_lanes(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, (from, to)) = (scope.ctx(), cast_types(scope, op));
    ensure!(scope, op, lanes(ctx, from) == lanes(ctx, to), "must keep the number of elements");
    Ok(())
}

fn element_bits(scope: &Scope<'_>, op: Op) -> [Option<u64>; 2] {
    <[Type; 2]>::from(cast_types(scope, op))
        .map(|ty| Layout::bits(scope.ctx(), ty.element(scope.ctx())))
}

pub(crate) fn widens(op: Op, scope: &Scope<'_>) -> Result {
    let [from, to] = element_bits(scope, op);
    ensure!(scope, op, from < to, "must give a wider type than it takes");
    same_lanes(op, scope)
}

pub(crate) fn narrows(op: Op, scope: &Scope<'_>) -> Result {
    let [from, to] = element_bits(scope, op);
    ensure!(scope, op, from > to, "must give a narrower type than it takes");
    same_lanes(op, scope)
}

pub(crate) fn bitcast(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, (from, to)) = (scope.ctx(), cast_types(scope, op));
    if [from, to].iter().any(|ty| PointerType::cast(ctx, ty.element(ctx)).is_some()) {
        ensure!(scope, op, from == to, "cannot change the type of a pointer");
    }
    Ok(())
}

impl Select {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let is_scalar = scope.ty(self.condition(scope)) == Type::I1;
        if is_scalar { Ok(()) } else { same_lanes(self.op(), scope) }
    }
}

impl ShuffleVector {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let (ctx, mask, (from, to)) = (scope.ctx(), self.mask(scope), cast_types(scope, self.op()));
        let (count, is_scalable) = lanes(ctx, from).unwrap_or_default();
        let is_splat = mask.iter().all(|&lane| lane == 0);
        ensure!(
            scope,
            self,
            is_splat || !is_scalable,
            "can only repeat element 0 of a scalable vector"
        );
        ensure!(
            scope,
            self,
            mask.iter().all(|&lane| lane == -1 || (lane as u64) / 2 < count),
            "picks an element that its vectors lack"
        );
        ensure!(
            scope,
            self,
            to == from.with_shape(ctx, Some(&[mask.len() as i64])),
            "must give one element for each in its mask"
        );
        Ok(())
    }
}

fn check_part(scope: &Scope<'_>, op: Op, position: &[i64], part: Value) -> Result {
    let (ctx, whole, part) = (scope.ctx(), scope.ty(scope.operand(op, 0)), scope.ty(part));
    let is_there = !position.is_empty() && part_type(ctx, whole, position) == Some(part);
    ensure!(
        scope,
        op,
        is_there,
        "needs {} to have {} at {position:?}",
        ctx.show(whole),
        ctx.show(part)
    );
    Ok(())
}

impl ExtractValue {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        check_part(scope, self.op(), self.position(scope), self.res(scope))
    }
}

impl InsertValue {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        check_part(scope, self.op(), self.position(scope), self.value(scope))
    }
}
