//! SPIR-V has no call stack, so no function may reach itself.

use hashbrown::HashMap;
use spirelle_ir::{Attr, Body, Diagnostic, Loc, Op, Result};
use spirelle_rewrite::call_graph::strongly_connected;

/// How many calls of a cycle an error shows.
const SHOWN: usize = 16;

/// The callee and the place of each call, by the function that makes it.
#[derive(Default)]
pub struct Calls(HashMap<Op, Vec<(Attr, Loc)>>);

impl Calls {
    pub fn add(&mut self, caller: Op, callees: Vec<(Attr, Loc)>) {
        if !callees.is_empty() {
            self.0.insert(caller, callees);
        }
    }

    /// Fails with a cycle among the functions of `table`, if there is one.
    pub fn refuse_recursion(&self, table: &Body) -> Result {
        let callers = Vec::from_iter(table.top_ops().filter(|op| self.0.contains_key(op)));
        let nodes: HashMap<Op, usize> = callers.iter().copied().zip(0..).collect();
        let calls = |node: usize| {
            let callee = |&(name, loc)| Some((*nodes.get(&table.resolve(name)?.op)?, loc));
            self.0[&callers[node]].iter().filter_map(callee)
        };
        for mut component in strongly_connected(callers.len(), |node| calls(node).map(|it| it.0)) {
            component.sort_unstable();
            // Following calls that stay in the component has to lead back to a function on the way.
            let (mut path, mut seen, mut node) = (Vec::new(), HashMap::new(), component[0]);
            while let Some((next, loc)) =
                calls(node).find(|it| component.binary_search(&it.0).is_ok())
            {
                seen.insert(node, path.len());
                path.push((callers[node], loc));
                if let Some(&start) = seen.get(&next) {
                    return Err(describe(table, &path[start..]));
                }
                node = next;
            }
        }
        Ok(())
    }
}

/// `cycle` has each function, and where it calls the next.
fn describe(table: &Body, cycle: &[(Op, Loc)]) -> Diagnostic {
    let name = |at: usize| {
        let name =
            table.symbol_name(cycle[at % cycle.len()].0).and_then(|it| it.as_str(table.ctx()));
        format!("@{}", name.unwrap_or_default())
    };
    let mut names = Vec::from_iter((0..cycle.len().min(SHOWN)).map(name));
    names.extend((cycle.len() > SHOWN).then(|| "...".into()));
    let message =
        format!("is recursive, which SPIR-V forbids: {} -> {}", names.join(" -> "), name(0));
    cycle.iter().take(SHOWN).enumerate().fold(
        table.error(cycle[0].0, message),
        |error, (at, call)| {
            error.with_note(call.1, format!("{} calls {} here", name(at), name(at + 1)))
        },
    )
}
