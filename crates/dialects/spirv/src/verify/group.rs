//! Checks of the operations across the invocations of a group.

use spirelle_ir::{Op, OpHandle, Result, Scope, ensure};
use spirv::GroupOperation;

use super::{has_sign, is_constant, is_lenient, vce_of};
use crate::types::component_count;
use crate::{
    GroupBroadcast, GroupNonUniformBroadcast, GroupOperationAttr, ScopeAttr, TargetEnvAttr, Version,
};

fn check_scope(op: Op, scope: &Scope<'_>, allowed: &[spirv::Scope]) -> Result {
    let stated = scope.inherent(op, 0).and_then(|it| ScopeAttr::read(scope.ctx(), it));
    let fits = stated.is_some_and(|it| allowed.contains(&it)) || is_lenient(scope);
    ensure!(scope, op, fits, "needs a scope among {allowed:?}");
    Ok(())
}

pub fn scope(op: Op, scope: &Scope<'_>) -> Result {
    check_scope(op, scope, &[spirv::Scope::Workgroup, spirv::Scope::Subgroup])
}

pub fn subgroup(op: Op, scope: &Scope<'_>) -> Result {
    check_scope(op, scope, &[spirv::Scope::Subgroup])
}

pub fn cluster(op: Op, scope: &Scope<'_>) -> Result {
    let ctx = scope.ctx();
    let operation = scope.inherent(op, 1).and_then(|it| GroupOperationAttr::read(ctx, it));
    let Some(size) = scope.named_operands(op, "cluster_size").next() else {
        ensure!(
            scope,
            op,
            operation != Some(GroupOperation::ClusteredReduce),
            "needs a cluster size"
        );
        return Ok(());
    };
    // A partitioned operation has its ballot there.
    if !scope.ty(size).is_vector(ctx) {
        let known = scope.constant(size).and_then(|it| it.as_bits(ctx));
        let fits =
            known.map_or(is_constant(scope, size), u64::is_power_of_two) || is_lenient(scope);
        ensure!(scope, op, fits, "needs a cluster size that is a constant power of two");
    }
    Ok(())
}

/// The operands after the value say which invocation to take it from.
pub fn unsigned_choice(op: Op, scope: &Scope<'_>) -> Result {
    let fits = !scope.operands(op).types().skip(1).any(|ty| has_sign(scope.ctx(), ty));
    ensure!(scope, op, fits || is_lenient(scope), "chooses an invocation by unsigned integers");
    Ok(())
}

pub fn local_id(op: GroupBroadcast, scope: &Scope<'_>) -> Result {
    let fits = component_count(scope.ty(op.localid(scope)), scope.ctx()) <= 3;
    ensure!(scope, op, fits, "needs an id of at most 3 components");
    Ok(())
}

pub fn constant_id(op: GroupNonUniformBroadcast, scope: &Scope<'_>) -> Result {
    let ctx = scope.ctx();
    let target = || TargetEnvAttr::lookup(scope, op.op()).map(|it| it.vce(ctx));
    let version = || vce_of(scope).or_else(target).map(|it| it.version(ctx));
    let fits = is_constant(scope, op.id(scope)) || version() >= Some(Version::V1_5);
    ensure!(scope, op, fits, "needs a constant id before SPIR-V 1.5");
    Ok(())
}
