//! Addresses, loads, stores and atomics.

use spirelle_ir::{Attr, Context, Op, OpHandle, Result, Scope, Type, ensure};

use crate::build::DYNAMIC_INDEX;
use crate::types::is_float;
use crate::{
    ArrayType, AtomicRmw, CmpXchg, Fence, GetElementPtr, Index, Layout, Load, Ordering,
    PointerType, Store, StructType, Update, lanes, part_type,
};

impl GetElementPtr {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let (ctx, mut ty) = (scope.ctx(), self.elem_type(scope));
        let dynamic =
            self.raw_constant_indices(scope).iter().filter(|&&raw| raw == DYNAMIC_INDEX).count();
        ensure!(
            scope,
            self,
            dynamic == self.dynamic_indices(scope).len(),
            "marks {dynamic} indices as dynamic, and needs an operand for each"
        );
        for (depth, index) in self.indices(scope).enumerate().skip(1) {
            let part = match (ArrayType::cast(ctx, ty), StructType::cast(ctx, ty), index) {
                (Some(array), ..) => Some(array.element(ctx)),
                (_, Some(_), Index::Constant(member)) => part_type(ctx, ty, &[member]),
                _ => lanes(ctx, ty).map(|_| ty.element(ctx)),
            };
            ty = part.ok_or_else(|| {
                scope.error(
                    self,
                    format!("cannot select a part of {} with its index {depth}", ctx.show(ty)),
                )
            })?;
        }
        Ok(())
    }
}

/// Refuses the alias metadata that MLIR has for memory accesses and this dialect lacks.
pub(crate) fn no_metadata(op: Op, scope: &Scope<'_>) -> Result {
    let attrs = scope.discardable(op);
    for name in ["access_groups", "alias_scopes", "noalias_scopes", "tbaa"] {
        ensure!(
            scope,
            op,
            attrs == Attr::EMPTY_DICT || attrs.entry(scope.ctx(), name).is_none(),
            "has '{name}', which is not supported"
        );
    }
    Ok(())
}

fn is_atomic(ctx: &Context, ty: Type) -> bool {
    !ty.is_vector(ctx)
        && Layout::bits(ctx, ty).is_some_and(|bits| bits >= 8 && bits.is_power_of_two())
}

fn check_access(
    scope: &Scope<'_>,
    op: Op,
    ty: Type,
    ordering: Ordering,
    forbidden: Ordering,
) -> Result {
    if ordering == Ordering::NotAtomic {
        ensure!(
            scope,
            op,
            scope.attr(op, "syncscope").is_none(),
            "has a 'syncscope', but is not atomic"
        );
        return Ok(());
    }
    ensure!(scope, op, is_atomic(scope.ctx(), ty), "cannot be atomic on {}", scope.ctx().show(ty));
    ensure!(
        scope,
        op,
        ordering != forbidden && ordering != Ordering::AcqRel,
        "cannot have this ordering"
    );
    ensure!(
        scope,
        op,
        scope.attr(op, "alignment").is_some(),
        "is atomic, so it needs an alignment"
    );
    Ok(())
}

impl Load {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let ty = scope.ty(self.res(scope));
        let is_pointer = PointerType::cast(scope.ctx(), ty).is_some();
        ensure!(
            scope,
            self,
            is_pointer || self.dereferenceable(scope).is_none(),
            "must give a pointer to be 'dereferenceable'"
        );
        check_access(scope, self.op(), ty, self.ordering(scope), Ordering::Release)
    }
}

impl Store {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        check_access(
            scope,
            self.op(),
            scope.ty(self.value(scope)),
            self.ordering(scope),
            Ordering::Acquire,
        )
    }
}

fn is_ordered(ordering: Ordering) -> bool {
    ordering as u32 >= Ordering::Monotonic as u32
}

impl AtomicRmw {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let (ctx, ty) = (scope.ctx(), scope.ty(self.value(scope)));
        let is_suitable = match self.bin_op(scope) {
            Update::Fadd
            | Update::Fsub
            | Update::Fmax
            | Update::Fmin
            | Update::Fmaximum
            | Update::Fminimum => is_float(ty.element(ctx), ctx) && Layout::bits(ctx, ty).is_some(),
            Update::Xchg => is_atomic(ctx, ty),
            _ => matches!(ty.as_int(ctx), Some((8 | 16 | 32 | 64, _))),
        };
        ensure!(scope, self, is_suitable, "cannot do this update on {}", ctx.show(ty));
        ensure!(scope, self, is_ordered(self.ordering(scope)), "must be at least 'monotonic'");
        Ok(())
    }
}

impl CmpXchg {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let (ctx, ty, failure) =
            (scope.ctx(), scope.ty(self.value(scope)), self.failure_ordering(scope));
        ensure!(
            scope,
            self,
            is_atomic(ctx, ty) && !is_float(ty, ctx),
            "cannot exchange {}",
            ctx.show(ty)
        );
        ensure!(
            scope,
            self,
            is_ordered(self.success_ordering(scope)) && is_ordered(failure),
            "must be at least 'monotonic'"
        );
        ensure!(
            scope,
            self,
            !matches!(failure, Ordering::Release | Ordering::AcqRel),
            "cannot release when it fails"
        );
        Ok(())
    }
}

impl Fence {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        ensure!(
            scope,
            self,
            self.ordering(scope) as u32 >= Ordering::Acquire as u32,
            "must acquire or release"
        );
        Ok(())
    }
}
