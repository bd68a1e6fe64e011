//! Functions, globals and references to them.

use spirelle_ir::{
    Attr, AttrKind, Context, Op, OpHandle, OpView, Result, Scope, Traits, Type, ensure,
};

use crate::types::is_storable;
use crate::{
    AddressOf, ArrayType, Comdat, ComdatSelector, Func, FuncType, Global, LandingPad, Linkage,
    PointerType, Resume, Return, is_value_type,
};

fn check_placement(
    scope: &Scope<'_>,
    op: Op,
    comdat: Option<Attr>,
    alignment: Option<i64>,
) -> Result {
    let is_selector =
        |name| scope.lookup(name).is_some_and(|found| found.cast::<ComdatSelector>().is_some());
    ensure!(
        scope,
        op,
        comdat.is_none_or(is_selector),
        "must name an 'llvm.comdat_selector' as its comdat"
    );
    ensure!(
        scope,
        op,
        alignment.is_none_or(|it| it.count_ones() == 1),
        "must have a power of two as its alignment"
    );
    Ok(())
}

impl Func {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let (ctx, ty, linkage) =
            (scope.ctx(), FuncType(self.function_type(scope)), self.linkage(scope));
        if let Some(foreign) =
            ty.inputs(ctx).chain(ty.output(ctx)).find(|&ty| !is_value_type(ty, ctx))
        {
            return Err(scope.error(
                self,
                format!("has {} in its signature, which is not a type of LLVM", ctx.show(foreign)),
            ));
        }
        ensure!(scope, self, linkage != Linkage::Common, "cannot have 'common' linkage");
        let is_declaration = scope.inner(self.op()).is_some_and(|inner| inner.entry().is_none());
        let is_external = matches!(linkage, Linkage::External | Linkage::ExternWeak);
        ensure!(
            scope,
            self,
            is_external || !is_declaration,
            "has no body, so it must be 'external' or 'extern_weak'"
        );
        ensure!(
            scope,
            self,
            !(self.no_inline(scope) && self.always_inline(scope)),
            "cannot be both 'no_inline' and 'always_inline'"
        );
        ensure!(
            scope,
            self,
            !self.optimize_none(scope) || self.no_inline(scope),
            "needs 'no_inline' with 'optimize_none'"
        );
        check_placement(
            scope,
            self.op(),
            self.comdat(scope),
            self.alignment(scope).filter(|&it| it != 0),
        )
    }

    pub(crate) fn verify_regions(self, scope: &Scope<'_>) -> Result {
        let (Some(inner), Some(_)) = (scope.inner(self.op()), self.personality(scope)) else {
            return Ok(());
        };
        let mut types = inner.walk().filter_map(|op| match LandingPad::cast(inner, op) {
            Some(pad) => Some(inner.ty(pad.res(inner))),
            None => Some(inner.ty(Resume::cast(inner, op)?.value(inner))),
        });
        let first = types.next();
        ensure!(
            scope,
            self,
            types.all(|ty| Some(ty) == first),
            "must use one type for all its landing pads and resumes"
        );
        Ok(())
    }
}

fn is_zero(ctx: &Context, value: Attr) -> bool {
    match (value.as_array(ctx), value.as_scalar(ctx)) {
        (Some(items), _) => {
            items.iter().all(|&item| spirelle_ir::parallel::nest(|| is_zero(ctx, item)))
        }
        (_, Some(scalar)) => {
            matches!(ctx[scalar], AttrKind::Int(_, 0) | AttrKind::Float(_, [0, 0]))
        }
        _ => crate::ZeroValue::cast(ctx, value).is_some(),
    }
}

impl Global {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let (ctx, ty, value) = (scope.ctx(), self.global_type(scope), self.value(scope));
        ensure!(
            scope,
            self,
            is_storable(ctx, ty) && is_value_type(ty, ctx),
            "cannot hold {}",
            ctx.show(ty)
        );
        let is_in_module = scope
            .parent(self.op())
            .is_none_or(|parent| parent.body.has(parent.op, Traits::SYMBOL_TABLE));
        ensure!(scope, self, is_in_module, "must stand directly in a module");
        if let Some(text) = value.and_then(|value| value.as_bytes(ctx)) {
            let wanted = ArrayType::get(ctx, text.len() as i64, Type::I8).0;
            ensure!(
                scope,
                self,
                ty == wanted,
                "must have the type of its string, {}",
                ctx.show(wanted)
            );
        }
        match self.linkage(scope) {
            Linkage::Common => {
                ensure!(
                    scope,
                    self,
                    value.is_none_or(|it| is_zero(ctx, it)),
                    "must be zero to have 'common' linkage"
                );
            }
            Linkage::Appending => {
                ensure!(
                    scope,
                    self,
                    ArrayType::cast(ctx, ty).is_some(),
                    "must be an array to have 'appending' linkage"
                );
            }
            _ => {}
        }
        check_placement(scope, self.op(), self.comdat(scope), self.alignment(scope))
    }

    pub(crate) fn verify_regions(self, scope: &Scope<'_>) -> Result {
        let Some((inner, entry)) =
            scope.inner(self.op()).and_then(|inner| Some((inner, inner.entry()?)))
        else {
            return Ok(());
        };
        let returned = inner.last_op(entry).and_then(|last| Return::cast(inner, last)?.arg(inner));
        let ty = self.global_type(scope);
        ensure!(
            scope,
            self,
            returned.map(|it| inner.ty(it)) == Some(ty),
            "needs its initializer to return {}",
            scope.ctx().show(ty)
        );
        ensure!(
            scope,
            self,
            inner.arguments(entry).is_empty(),
            "cannot have arguments in its initializer"
        );
        if let Some(op) = inner.ops(entry).find(|&op| !inner.has(op, Traits::NO_EFFECT)) {
            return Err(inner.error(op, "has an effect, so it cannot be in an initializer"));
        }
        ensure!(
            scope,
            self,
            self.value(scope).is_none(),
            "cannot have both a value and an initializer"
        );
        Ok(())
    }
}

impl Comdat {
    pub(crate) fn verify_regions(self, scope: &Scope<'_>) -> Result {
        let stray = scope.inner(self.op()).and_then(|inner| {
            Some((inner, inner.top_ops().find(|&op| !inner.is::<ComdatSelector>(op))?))
        });
        stray.map_or(Ok(()), |(inner, op)| Err(inner.error(op, "cannot be in an 'llvm.comdat'")))
    }
}

impl AddressOf {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let (ctx, name) = (scope.ctx(), self.global_name(scope));
        let space = scope.lookup(name).and_then(|found| match found.cast::<Global>() {
            Some(global) => Some(Some(global.addr_space(found.body) as u32)),
            None => found.cast::<Func>().and(Some(None)),
        });
        let Some(space) = space else {
            return Err(scope.error(
                self,
                format!(
                    "refers to {}, which is not a global or a function of LLVM",
                    ctx.show(name)
                ),
            ));
        };
        let own = PointerType(scope.ty(self.res(scope))).space(ctx);
        ensure!(
            scope,
            self,
            space.is_none_or(|space| space == own),
            "must point into the address space of its global"
        );
        Ok(())
    }
}
