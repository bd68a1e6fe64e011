//! Checks of modules, functions, graphs and the shape of control flow.

use std::collections::HashSet;

use spirelle_ir::function::{Signature, check_types};
use spirelle_ir::{Attr, Block, Body, Op, OpHandle, OpView, Result, Scope, ensure};

use crate::{
    ArmGraph, ArmGraphEntryPoint, ArmGraphOutputs, Branch, DIALECT, EntryPoint, Func, Global,
    GlobalVariable, LinkageType, Loop, Merge, Module, RawInstruction, Selection, Switch, Yield,
};

/// Checks that an entry point names a `Target`, and variables as its interface.
fn check_entry_point<Target: OpView>(
    body: &Body,
    op: Op,
    target: Attr,
    interface: &[Attr],
) -> Result {
    let (ctx, kind) = (body.ctx(), Target::DEF.name);
    let is_target = body.resolve(target).is_some_and(|it| it.cast::<Target>().is_some());
    ensure!(
        body,
        op,
        is_target,
        "refers to {}, which is not a '{kind}' of its module",
        ctx.show(target)
    );
    for &name in interface {
        let found = body.resolve(name);
        let is_variable =
            found.is_some_and(|it| body.is::<GlobalVariable>(it.op) || body.is::<Global>(it.op));
        ensure!(
            body,
            op,
            is_variable,
            "lists {}, which is not a variable of its module",
            ctx.show(name)
        );
    }
    Ok(())
}

impl Module {
    pub(crate) fn verify_regions(self, scope: &Scope<'_>) -> Result {
        let Some(body) = scope.inner(self.op()) else { return Ok(()) };
        let mut entry_points = HashSet::new();
        for op in body.top_ops() {
            ensure!(body, op, *body.def(op).dialect == DIALECT, "cannot stand in a 'spirv.module'");
            if let Some(entry) = EntryPoint::cast(body, op) {
                check_entry_point::<Func>(body, op, entry.r#fn(body), entry.interface(body))?;
                let name = entry.entry_name(body).or(entry.r#fn(body).as_symbol(body.ctx()));
                let is_new = entry_points.insert((name, entry.execution_model(body)));
                ensure!(body, op, is_new, "has the name and the model of an earlier one");
            } else if let Some(entry) = ArmGraphEntryPoint::cast(body, op) {
                check_entry_point::<ArmGraph>(body, op, entry.r#fn(body), entry.interface(body))?;
            }
        }
        Ok(())
    }
}

impl Func {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let results = Signature::of(scope, self.op()).unwrap_or_default().results;
        ensure!(scope, self, results.len() <= 1, "has at most one result");
        super::memory::argument_aliasing(self.op(), scope)
    }

    pub(crate) fn verify_regions(self, table: &Scope<'_>) -> Result {
        let in_module = table.parent(self.op()).is_some_and(|it| it.cast::<Module>().is_some());
        let Some(body) = table.inner(self.op()).filter(|_| in_module) else { return Ok(()) };
        let linkage = self.linkage_attributes(table).map(|it| it.linkage_type(table.ctx()));
        let is_complete = body.entry().is_some() || linkage == Some(LinkageType::Import);
        ensure!(table, self, is_complete, "has no body, so it needs the linkage 'Import'");
        match body.walk().find(|&op| *body.def(op).dialect != DIALECT) {
            Some(foreign) => Err(body.error(foreign, "cannot stand in a 'spirv.module'")),
            None => Ok(()),
        }
    }
}

impl ArmGraph {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let Signature { inputs, results } = Signature::of(scope, self.op()).unwrap_or_default();
        ensure!(scope, self, !results.is_empty(), "needs at least one result");
        let ctx = scope.ctx();
        for &ty in inputs.iter().chain(&results) {
            let element = crate::ArrayType::cast(ctx, ty).map_or(ty, |array| array.element(ctx));
            let is_tensor =
                element.def(ctx).is_some_and(|def| def.name.starts_with("spirv.arm.tensor"));
            ensure!(
                scope,
                self,
                is_tensor,
                "takes and gives only '!spirv.arm.tensor', not {}",
                ctx.show(ty)
            );
        }
        Ok(())
    }
}

impl ArmGraphOutputs {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let graph = scope.parent(self.op()).and_then(|it| Signature::of(it.body, it.op));
        let wanted = graph.unwrap_or_default().results;
        check_types(scope, self.op(), ("result", "its graph"), self.value(scope).types(), &wanted)
    }
}

impl Global {
    pub(crate) fn verify_regions(self, scope: &Scope<'_>) -> Result {
        let end = scope.first_block(self.body(scope)).and_then(|block| scope.last_op(block));
        let yielded =
            end.and_then(|end| Yield::cast(scope, end)).map(|end| scope.ty(end.operand(scope)));
        ensure!(scope, self, yielded == Some(self.r#type(scope)), "must yield a value of its type");
        Ok(())
    }
}

impl RawInstruction {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let places = self.words(scope).iter().filter(|&&word| word == Attr::UNIT).count();
        ensure!(
            scope,
            self,
            places == self.operands(scope).len(),
            "needs a 'unit' for each operand"
        );
        Ok(())
    }
}

impl Switch {
    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let literals = self.literals(scope).and_then(|all| all.as_elements(scope.ctx()));
        let count = literals.map_or(0, |all| all.count);
        ensure!(
            scope,
            self,
            count == self.targets(scope).len() as u64,
            "needs one literal for each case"
        );
        let selector = scope.ty(self.selector(scope));
        let fits = literals.is_none_or(|all| all.element == selector);
        ensure!(scope, self, fits, "needs literals of its selector's type");
        Ok(())
    }
}

/// The blocks of a selection or a loop, once it is checked that only the last one leaves it.
fn construct_blocks(body: &Body, op: Op) -> Result<Vec<Block>> {
    let blocks = Vec::from_iter(body.blocks(body.regions(op)[0]));
    let merge_of = |block| body.last_op(block).and_then(|end| Merge::cast(body, end));
    let Some((&last, others)) = blocks.split_last() else {
        ensure!(body, op, body.results(op).is_empty(), "has no blocks, so it has no results");
        return Ok(blocks);
    };
    let merge = merge_of(last).filter(|merge| body.first_op(last) == Some(merge.op()));
    let merge =
        merge.ok_or_else(|| body.error(op, "needs a last block with only 'spirv.mlir.merge'"))?;
    let has_one_exit = others.iter().all(|&block| merge_of(block).is_none());
    ensure!(body, op, has_one_exit, "may have 'spirv.mlir.merge' only in its last block");
    ensure!(body, op, !others.is_empty(), "needs a block before its merge block");
    let results = Vec::from_iter(body.results(op).types(body));
    ensure!(
        body,
        op,
        merge.operands(body).types().eq(results),
        "must have the results that it merges"
    );
    Ok(blocks)
}

impl Selection {
    pub(crate) fn verify_regions(self, scope: &Scope<'_>) -> Result {
        construct_blocks(scope, self.op()).map(drop)
    }
}

impl Loop {
    pub(crate) fn verify_regions(self, scope: &Scope<'_>) -> Result {
        let blocks = construct_blocks(scope, self.op())?;
        let [entry, header, ref body @ .., continuing, _] = blocks[..] else {
            ensure!(
                scope,
                self,
                blocks.is_empty(),
                "needs an entry, a header, a continue block and a merge block"
            );
            return Ok(());
        };
        let repeats = |block| scope.block_successors(block).any(|next| next == header);
        let only_branches = scope.first_op(entry).is_some_and(|first| scope.is::<Branch>(first));
        ensure!(
            scope,
            self,
            only_branches && repeats(entry),
            "needs an entry block that only branches to the header"
        );
        ensure!(
            scope,
            self,
            repeats(continuing),
            "needs its continue block, the last but one, to branch to the header"
        );
        let is_only = !repeats(header) && !body.iter().copied().any(repeats);
        ensure!(
            scope,
            self,
            is_only,
            "may branch to its header only from its entry and its continue block"
        );
        Ok(())
    }
}
