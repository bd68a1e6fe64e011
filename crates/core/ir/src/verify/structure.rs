//! Checks where an operation stands, where it branches, and the shape of its regions.

use crate::{Body, Diagnostic, Edge, Op, Result, Scope, Traits, ensure};

#[inline]
pub(super) fn check_placement(scope: &Scope<'_>, op: Op) -> Result {
    let def = scope.def(op);
    let is_free = !def.has(Traits::TERMINATOR | Traits::SYMBOL) && def.parents.is_empty();
    if is_free && def.successors.is_empty() { Ok(()) } else { check_bound_op(scope, op) }
}

/// For an operation that may not stand just anywhere.
#[inline(never)]
fn check_bound_op(scope: &Scope<'_>, op: Op) -> Result {
    let (def, ctx) = (scope.def(op), scope.ctx());
    let edges = scope.edges(op);
    if def.has(Traits::TERMINATOR) || edges.len() > 0 && !def.has(Traits::REFERENCES_BLOCKS) {
        ensure!(scope, op, scope.next_op(op).is_none(), "must be the last operation of its block");
    }
    edges.into_iter().try_for_each(|edge| check_edge(scope, edge))?;
    if !def.parents.is_empty() {
        let fits = scope
            .parent(op)
            .is_some_and(|parent| def.parents.contains(&parent.body.def(parent.op).name));
        ensure!(scope, op, fits, "must stand directly in '{}'", def.parents.join("' or '"));
    }
    if def.has(Traits::SYMBOL) && scope.symbol_name(op).is_some() {
        if let Some(visibility) = scope.attr(op, "sym_visibility") {
            let is_known = matches!(visibility.as_str(ctx), Some("public" | "private" | "nested"));
            ensure!(
                scope,
                op,
                is_known,
                "has the visibility {}; it must be public, private or nested",
                ctx.show(visibility)
            );
        }
        let parent = scope.parent(op).map(|parent| parent.body.def(parent.op));
        let fits =
            parent.is_none_or(|parent| parent.has(Traits::SYMBOL_TABLE) || !parent.is_registered());
        ensure!(
            scope,
            op,
            fits,
            "defines a symbol, so it must stand directly in a symbol table such as a module"
        );
    }
    Ok(())
}

fn check_edge(body: &Body, edge: Edge) -> Result {
    let Edge { op, index } = edge;
    let (target, ctx) = (body.target(edge), body.ctx());
    let region = body.block_of(op).and_then(|block| body.region_of(block));
    ensure!(
        body,
        op,
        region.is_some() && body.region_of(target) == region,
        "has a successor outside its region"
    );
    if body.has(op, Traits::BRANCH) {
        let (passed, wanted) = (body.edge_arguments(edge), body.arguments(target));
        ensure!(
            body,
            op,
            passed.len() == wanted.len(),
            "passes {} value(s) to successor {index}, which takes {}",
            passed.len(),
            wanted.len()
        );
        for (position, (passed, &wanted)) in passed.types().zip(wanted).enumerate() {
            ensure!(
                body,
                op,
                passed == body.ty(wanted),
                "passes {} as argument {position} of successor {index}, which takes {}",
                ctx.show(passed),
                ctx.show(body.ty(wanted))
            );
        }
    }
    Ok(())
}

pub(super) fn check_regions(outer: &Body, op: Op) -> Result {
    let def = outer.def(op);
    let (body, regions) = outer.all_regions(op);
    for &region in regions {
        let Some(entry) = body.first_block(region) else { continue };
        let is_single = body.next_block(entry).is_none();
        ensure!(
            outer,
            op,
            is_single || !def.has(Traits::SINGLE_BLOCK | Traits::GRAPH_REGIONS),
            "may have only one block in each region"
        );
        ensure!(
            outer,
            op,
            body.arguments(entry).is_empty() || !def.has(Traits::NO_REGION_ARGUMENTS),
            "may not have region arguments"
        );
        ensure!(
            outer,
            op,
            body.block_predecessors(entry).next().is_none(),
            "has a branch to the entry block of its region"
        );
        if is_single && (def.has(Traits::NO_TERMINATOR) || !def.is_registered()) {
            continue;
        }
        for block in body.blocks(region) {
            let last = body
                .last_op(block)
                .ok_or_else(|| outer.error(op, "has an empty block; each needs a terminator"))?;
            let found = body.def(last);
            ensure!(
                body,
                last,
                found.has(Traits::TERMINATOR) || !found.is_registered(),
                "ends a block, but is not a terminator"
            );
            if let Some(wanted) = def.implicit_terminator {
                ensure!(
                    outer,
                    op,
                    found == wanted,
                    "needs its regions to end with '{}'",
                    wanted.name
                );
            }
        }
    }
    if def.has(Traits::SYMBOL_TABLE) && body.ops_by_name().len() != body.named_ops().count() {
        for (name, symbol) in body.named_ops() {
            if let Some(first) = body.symbol(name).filter(|&first| first != symbol) {
                let message = format!("the symbol {} is defined twice", body.ctx().show(name));
                return Err(Diagnostic::error(body.loc(symbol), message)
                    .with_note(body.loc(first), "it is first defined here"));
            }
        }
    }
    Ok(())
}
