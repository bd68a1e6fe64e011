//! The checks that the spec cannot state.

use spirelle_ir::function::{Signature, check_call, check_types};
use spirelle_ir::{Attr, Body, Op, OpHandle, Result, Scope, Type, ensure};

use crate::{Call, CallIndirect, Constant, Func, Return};

/// The type of the function that `op` refers to.
fn type_of_function(scope: &Scope<'_>, op: Op, name: Attr) -> Result<Type> {
    let found =
        scope.lookup(name).and_then(|found| Some(found.cast::<Func>()?.function_type(found.body)));
    found.ok_or_else(|| {
        scope.error(op, format!("refers to {}, which is not a function", scope.ctx().show(name)))
    })
}

fn signature(body: &Body, ty: Type) -> Signature {
    Signature::of_type(body.ctx(), ty).unwrap_or_default()
}

impl Func {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let is_declaration = scope.inner(self.op()).is_some_and(|inner| inner.entry().is_none());
        let is_public = self.sym_visibility(scope).is_none_or(|visibility| visibility == "public");
        ensure!(scope, self, !(is_declaration && is_public), "has no body, so it cannot be public");
        Ok(())
    }
}

impl Return {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let function = scope
            .parent(self.op())
            .and_then(|parent| Signature::of(parent.body, parent.op))
            .unwrap_or_default();
        check_types(
            scope,
            self.op(),
            ("result", "its function"),
            self.operands(scope).types(),
            &function.results,
        )
    }
}

impl Call {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        check_call(
            scope,
            self.op(),
            &signature(scope, type_of_function(scope, self.op(), self.callee(scope))?),
        )
    }
}

impl CallIndirect {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let mut callee = signature(scope, scope.ty(self.callee(scope)));
        callee.inputs.insert(0, scope.ty(self.callee(scope)));
        check_call(scope, self.op(), &callee)
    }
}

impl Constant {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let ty = type_of_function(scope, self.op(), self.value(scope))?;
        ensure!(
            scope,
            self,
            ty == scope.ty(self.result(scope)),
            "must have the type of its function, {}",
            scope.ctx().show(ty)
        );
        Ok(())
    }
}
