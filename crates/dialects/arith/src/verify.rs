//! The checks that the spec cannot state.

use spirelle_ir::{
    Attr, AttrKind, Container, Context, Op, Result, Scope, Signedness, Type, ensure,
};

use crate::{Constant, Select};

/// Why `value` cannot be that of an `arith.constant`.
pub(crate) fn constant_fault(ctx: &Context, value: Attr) -> Option<&'static str> {
    let is_scalable = |ty: &Type| {
        let container = ty.as_shaped(ctx).map(|shaped| &shaped.container);
        matches!(container, Some(Container::Vector { scalable }) if *scalable != 0)
    };
    match &ctx[value] {
        AttrKind::Int(ty, _) | AttrKind::BigInt(ty, _) => {
            let has_sign = ty.as_int(ctx).is_some_and(|(_, sign)| sign != Signedness::Signless);
            has_sign.then_some("must be of a signless type if it is an integer")
        }
        AttrKind::Float(..) => None,
        AttrKind::Dense(ty, _)
        | AttrKind::DenseStrings(ty, _)
        | AttrKind::DenseResource(ty, _)
        | AttrKind::Sparse(ty, ..) => (is_scalable(ty) && value.as_scalar(ctx).is_none())
            .then_some("must have one value throughout a scalable vector"),
        _ => Some("must be an integer, a float, or the elements of a vector or tensor"),
    }
}

impl Constant {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        constant_fault(scope.ctx(), self.value(scope))
            .map_or(Ok(()), |fault| Err(scope.error(self, fault)))
    }
}

impl Select {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let (ctx, condition) = (scope.ctx(), scope.ty(self.condition(scope)));
        let mask = scope.ty(self.result(scope)).with_element(ctx, Type::I1);
        ensure!(
            scope,
            self,
            condition == Type::I1 || condition == mask,
            "needs a condition that is i1, or has its result's shape, not {}",
            ctx.show(condition)
        );
        Ok(())
    }
}

/// Checks that a cast changes only the element type, and in a way that `allows` accepts.
fn cast(op: Op, scope: &Scope<'_>, what: &str, allows: impl Fn(Type, Type) -> bool) -> Result {
    let (ctx, from, to) =
        (scope.ctx(), scope.ty(scope.operand(op, 0)), scope.ty(scope.result(op, 0)));
    // A memref may change its layout along with its elements.
    let frame = |ty: Type| {
        let shaped = ty.as_shaped(ctx)?;
        let is_memref = matches!(shaped.container, Container::MemRef { .. });
        Some((shaped.shape.as_deref(), (!is_memref).then_some(&shaped.container)))
    };
    let fail = |what| {
        let (from, to) = (ctx.show(from), ctx.show(to));
        Err(scope.error(op, format!("must {what}, so it cannot cast {from} to {to}")))
    };
    if frame(from) != frame(to) {
        fail("keep the shape")
    } else if !allows(from.element(ctx), to.element(ctx)) {
        fail(what)
    } else {
        Ok(())
    }
}

pub(crate) fn keeps_shape(op: Op, scope: &Scope<'_>) -> Result {
    cast(op, scope, "", |_, _| true)
}

pub(crate) fn widens(op: Op, scope: &Scope<'_>) -> Result {
    let ctx = scope.ctx();
    cast(op, scope, "add bits", |from, to| from.bit_width(ctx) < to.bit_width(ctx))
}

pub(crate) fn narrows(op: Op, scope: &Scope<'_>) -> Result {
    let ctx = scope.ctx();
    cast(op, scope, "drop bits", |from, to| from.bit_width(ctx) > to.bit_width(ctx))
}

pub(crate) fn keeps_width(op: Op, scope: &Scope<'_>) -> Result {
    let ctx = scope.ctx();
    cast(op, scope, "keep the width", |from, to| from.bit_width(ctx) == to.bit_width(ctx))
}

pub(crate) fn casts_index(op: Op, scope: &Scope<'_>) -> Result {
    let allows = |from, to| (from == Type::INDEX) != (to == Type::INDEX);
    cast(op, scope, "go between an integer and index", allows)
}
