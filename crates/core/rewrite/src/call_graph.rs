//! Which functions of a symbol table refer to which.

use hashbrown::HashMap;
use spirelle_ir::{Body, Op, Traits};

use crate::symbols::for_each_reference;

/// The functions with a body in one symbol table. A node is a position in `functions`.
pub struct CallGraph {
    /// The functions, in order.
    pub functions: Vec<Op>,
    /// The nodes that each calls or takes the address of, once for each mention.
    pub callees: Vec<Vec<usize>>,
    /// How often each is mentioned anywhere in the table.
    pub mentions: Vec<usize>,
}

/// Whether `op` is a function and not just the declaration of one.
pub(crate) fn is_defined_function(body: &Body, op: Op) -> bool {
    body.has(op, Traits::FUNCTION_LIKE) && body.inner(op).is_some_and(|it| it.entry().is_some())
}

impl CallGraph {
    /// The graph of the symbol table whose body is `table`.
    pub fn new(table: &Body) -> Self {
        let functions: Vec<_> =
            table.top_ops().filter(|&op| is_defined_function(table, op)).collect();
        let nodes: HashMap<Op, usize> = functions.iter().copied().zip(0..).collect();
        let (mut callees, mut mentions) = (vec![Vec::new(); nodes.len()], vec![0; nodes.len()]);
        for op in table.top_ops() {
            for_each_reference(table, op, |reference| {
                if let Some(&to) = table.resolve(reference).and_then(|it| nodes.get(&it.op)) {
                    mentions[to] += 1;
                    nodes.get(&op).into_iter().for_each(|&from| callees[from].push(to));
                }
            });
        }
        Self { functions, callees, mentions }
    }

    /// The groups of nodes that can reach each other, each after those that it calls.
    pub fn components(&self) -> Vec<Vec<usize>> {
        strongly_connected(self.functions.len(), |node| self.callees[node].iter().copied())
    }

    /// Whether the functions of a component can call themselves.
    pub fn is_recursive(&self, component: &[usize]) -> bool {
        component.len() > 1 || component.iter().any(|node| self.callees[*node].contains(node))
    }
}

/// The strongly connected components of a graph, each after those that it reaches. This is
/// Tarjan's algorithm, without recursion.
pub fn strongly_connected<I: Iterator<Item = usize>>(
    count: usize,
    successors: impl Fn(usize) -> I,
) -> Vec<Vec<usize>> {
    const UNSEEN: usize = 0;
    const DONE: usize = usize::MAX;
    // For an open node: the least height on `open` that it is known to reach.
    let mut low = vec![UNSEEN; count];
    let (mut components, mut open, mut path) = (Vec::new(), Vec::new(), Vec::new());
    for root in 0..count {
        let mut next = Some(root).filter(|&root| low[root] == UNSEEN);
        loop {
            if let Some(node) = next.take() {
                open.push(node);
                low[node] = open.len();
                path.push((node, open.len(), successors(node)));
            }
            let Some((node, height, rest)) = path.last_mut() else { break };
            let (node, height) = (*node, *height);
            match rest.next() {
                Some(to) if low[to] == UNSEEN => next = Some(to),
                Some(to) => low[node] = low[node].min(low[to]),
                None => {
                    path.pop();
                    if low[node] == height {
                        let component = open.split_off(height - 1);
                        component.iter().for_each(|&member| low[member] = DONE);
                        components.push(component);
                    } else if let Some(&(parent, ..)) = path.last() {
                        low[parent] = low[parent].min(low[node]);
                    }
                }
            }
        }
    }
    components
}
