//! Branches, calls and exceptions.

use spirelle_ir::function::{Signature, check_types};
use spirelle_ir::{Op, OpHandle, Result, Scope, ensure};

use crate::build::bundle_sizes;
use crate::{
    AddressOf, ArrayType, Bitcast, CallIntrinsic, Func, FuncType, Invoke, LandingPad, PointerType,
    Return, Switch, Zero,
};

impl Switch {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let (values, cases) = (
            self.case_values(scope).map(|it| it.as_elements(scope.ctx())),
            self.cases(scope).len(),
        );
        let count = values.map_or(Some(0), |values| Some(values?.count));
        ensure!(
            scope,
            self,
            count == Some(cases as u64),
            "needs one value for each of its {cases} case(s)"
        );
        let ty = scope.ty(self.value(scope));
        ensure!(
            scope,
            self,
            values.flatten().is_none_or(|it| it.element == ty),
            "needs case values of its operand's type"
        );
        let weights = self.branch_weights(scope);
        ensure!(
            scope,
            self,
            weights.is_none_or(|it| it.len() == cases + 1),
            "needs one weight for each successor"
        );
        Ok(())
    }
}

impl Return {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let Some(function) = scope.owners().next().filter(|owner| owner.cast::<Func>().is_some())
        else {
            return Ok(());
        };
        let results = Signature::of(function.body, function.op).unwrap_or_default().results;
        check_types(
            scope,
            self.op(),
            ("result", "its function"),
            scope.operands(self.op()).types(),
            &results,
        )
    }
}

fn check_bundles(scope: &Scope<'_>, op: Op) -> Result {
    let sizes = bundle_sizes(scope, op);
    let is_exact = sizes.iter().all(|&size| size >= 0)
        && sizes.iter().sum::<i64>() == scope.operand_group(op, 1).len() as i64;
    ensure!(
        scope,
        op,
        is_exact,
        "needs 'op_bundle_sizes' to add up to the operands of its bundles"
    );
    let tags = scope
        .attr(op, "op_bundle_tags")
        .and_then(|tags| tags.as_array(scope.ctx()))
        .unwrap_or_default();
    ensure!(
        scope,
        op,
        tags.len() == sizes.len(),
        "has {} operand bundle(s), but {} tag(s)",
        sizes.len(),
        tags.len()
    );
    Ok(())
}

/// Checks a call or an invoke.
pub(crate) fn call(op: Op, scope: &Scope<'_>) -> Result {
    check_bundles(scope, op)?;
    let (ctx, mut arguments) = (scope.ctx(), scope.operand_group(op, 0));
    let stated = scope.attr(op, "var_callee_type").and_then(|ty| ty.as_type(ctx)).map(FuncType);
    ensure!(
        scope,
        op,
        stated.is_none_or(|ty| ty.is_variadic(ctx)),
        "must have a variadic type in 'vararg'"
    );
    let declared = match scope.inherent(op, 0) {
        // As in MLIR, an invoke may name a function that is yet to be linked in.
        Some(name) if scope.is::<Invoke>(op) && scope.lookup(name).is_none() => None,
        Some(name) => {
            let found = scope
                .lookup(name)
                .and_then(|found| Some(FuncType(found.cast::<Func>()?.function_type(found.body))));
            let ty = found.ok_or_else(|| {
                scope.error(op, format!("calls {}, which is not an 'llvm.func'", ctx.show(name)))
            })?;
            ensure!(
                scope,
                op,
                stated.is_some() || !ty.is_variadic(ctx),
                "calls a variadic function, so it needs 'vararg'"
            );
            Some(ty)
        }
        None => {
            let pointer =
                arguments.next().and_then(|callee| PointerType::cast(ctx, scope.ty(callee)));
            ensure!(
                scope,
                op,
                pointer.is_some(),
                "needs a callee, or a pointer as its first operand"
            );
            None
        }
    };
    for ty in stated.into_iter().chain(declared) {
        let Signature { inputs, results } = Signature::of_type(ctx, ty.0).unwrap_or_default();
        let fixed = if ty.is_variadic(ctx) { inputs.len() } else { usize::MAX };
        check_types(
            scope,
            op,
            ("argument", "its callee"),
            arguments.clone().types().take(fixed),
            &inputs,
        )?;
        check_types(scope, op, ("result", "its callee"), scope.results(op).types(scope), &results)?;
    }
    Ok(())
}

impl Invoke {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let first = scope.first_op(scope.target(self.unwind_dest(scope)));
        ensure!(
            scope,
            self,
            first.is_some_and(|op| scope.is::<LandingPad>(op)),
            "must unwind to a block that starts with a landing pad"
        );
        Ok(())
    }
}

impl CallIntrinsic {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        ensure!(
            scope,
            self,
            self.intrin(scope).starts_with("llvm."),
            "needs a name that starts with 'llvm.'"
        );
        check_bundles(scope, self.op())
    }
}

impl LandingPad {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let lacks_personality = scope.owners().next().is_some_and(|owner| {
            owner.cast::<Func>().is_some_and(|it| it.personality(owner.body).is_none())
        });
        ensure!(scope, self, !lacks_personality, "must be in a function with a personality");
        ensure!(
            scope,
            self,
            self.cleanup(scope) || !self.clauses(scope).is_empty(),
            "needs 'cleanup' or a clause"
        );
        for clause in self
            .clauses(scope)
            .filter(|&clause| ArrayType::cast(scope.ctx(), scope.ty(clause)).is_none())
        {
            let address =
                scope.defined_by::<Bitcast>(clause).map_or(clause, |cast| cast.arg(scope));
            let is_known = scope.defined_by::<AddressOf>(address).is_some()
                || scope.defined_by::<Zero>(clause).is_some();
            ensure!(scope, self, is_known, "can only catch the address of a global, or null");
        }
        Ok(())
    }
}
