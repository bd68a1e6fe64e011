//! Which symbols refer to which.

use hashbrown::HashSet;
use spirelle_ir::{Attr, AttrKind, Body, Op, Traits};

/// Calls `visit` with each symbol reference in the attributes of `op` and of what is in it. It does
/// not enter a nested symbol table, whose references mean its own symbols.
pub fn for_each_reference(body: &Body, op: Op, mut visit: impl FnMut(Attr)) {
    let ctx = body.ctx();
    let (mut pending, mut bodies, mut seen) = (Vec::new(), Vec::new(), HashSet::new());
    let mut scan = |body, op, bodies: &mut Vec<_>| {
        bodies.extend(Body::inner(body, op).filter(|_| !body.has(op, Traits::SYMBOL_TABLE)));
        pending.extend(body.inherent_attrs(op).iter().flatten());
        pending.extend(Some(body.discardable(op)).filter(|&dict| dict != Attr::EMPTY_DICT));
        while let Some(attr) = pending.pop() {
            match &ctx[attr] {
                AttrKind::SymbolRef(..) => visit(attr),
                AttrKind::Array(items) if seen.insert(attr) => pending.extend(items),
                AttrKind::Dict(entries) if seen.insert(attr) => {
                    pending.extend(entries.iter().map(|entry| entry.value));
                }
                AttrKind::Dialect(own) if seen.insert(attr) => {
                    pending.extend(own.params.iter().flatten());
                }
                AttrKind::Distinct(_, inner) => pending.push(*inner),
                _ => {}
            }
        }
    };
    body.walk_from(op).for_each(|op| scan(body, op, &mut bodies));
    while let Some(inner) = bodies.pop() {
        inner.walk().for_each(|op| scan(inner, op, &mut bodies));
    }
}

/// The `sym_visibility` of a symbol: `public`, `private` or `nested`.
pub fn visibility(body: &Body, op: Op) -> &str {
    body.attr(op, "sym_visibility").and_then(|it| it.as_str(body.ctx())).unwrap_or("public")
}

/// Whether every use of the symbol `op` can be seen from here. If its table `is_hidden`, nothing
/// further out can name what is in it.
pub(crate) fn is_discardable(body: &Body, op: Op, is_hidden: bool) -> bool {
    body.has(op, Traits::SYMBOL)
        && body.symbol_name(op).is_some()
        && match visibility(body, op) {
            "private" => true,
            "nested" => is_hidden,
            _ => false,
        }
}

/// Erases the symbols of a table, and of the tables in it, that `may_go` accepts and that nothing
/// which stays refers to.
pub(crate) fn erase_unused(body: &mut Body, is_hidden: bool, may_go: fn(&Body, Op) -> bool) {
    let live = live_symbols(body, is_hidden, may_go);
    erase_all_but(body, &live);
}

fn live_symbols(top: &Body, is_hidden: bool, may_go: fn(&Body, Op) -> bool) -> HashSet<Op> {
    let mut live = HashSet::new();
    let (mut tables, mut pending) = (vec![(top, is_hidden)], Vec::new());
    loop {
        for (table, is_hidden) in tables.drain(..) {
            let stays = |&op: &Op| !(is_discardable(table, op, is_hidden) && may_go(table, op));
            pending.extend(table.top_ops().filter(stays).map(|op| (table, op, is_hidden)));
        }
        let Some((table, op, is_hidden)) = pending.pop() else { return live };
        if !live.insert(op) {
            continue;
        }
        let hides = |body: &Body, op| is_hidden || visibility(body, op) == "private";
        if table.has(op, Traits::SYMBOL_TABLE) {
            tables.extend(table.inner(op).map(|inner| (inner, hides(table, op))));
        }
        for_each_reference(table, op, |reference| {
            let AttrKind::SymbolRef(root, nested) = &table.ctx()[reference] else { return };
            let mut within = Some(table);
            for &name in std::iter::once(root).chain(nested) {
                let Some((body, found)) = within.and_then(|it| Some((it, it.symbol(name)?))) else {
                    break;
                };
                pending.push((body, found, is_hidden));
                within = body.inner(found);
            }
        });
    }
}

fn erase_all_but(top: &mut Body, live: &HashSet<Op>) {
    let (kept, doomed): (Vec<_>, Vec<_>) = top.top_ops().partition(|op| live.contains(op));
    top.erase_all(&doomed);
    for op in kept {
        if top.has(op, Traits::SYMBOL_TABLE)
            && let Some(inner) = top.inner_mut(op)
        {
            spirelle_ir::parallel::nest(|| erase_all_but(inner, live));
        }
    }
}
