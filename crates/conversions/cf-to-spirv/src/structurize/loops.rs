//! The cycles of a graph, as a forest of loops.

use spirelle_ir::{Builder, Position, Type};
use spirelle_rewrite::call_graph::strongly_connected;
use spirelle_spirv::Constant;

use super::graph::{Graph, Node};
use super::prepare::{separate_cases, split_edge};
use super::replace_arguments;
use super::variables::Variables;
use crate::branches::switch;

/// How deep loops nest. All the cycles inside a loop at this depth become part of it, which bounds
/// both the work here and the nesting of the result.
const MAX_DEPTH: usize = 16;
/// The same for loops with several entries, each of which costs a switch on every round.
const MAX_TANGLES: usize = 3;

/// A position in [`Loops::parents`]. 0 is the function itself.
pub type Loop = usize;

/// A loop is a strongly connected component, and its heads are where control enters it. The loops
/// inside it are the components that are left without the edges to its heads.
pub struct Loops {
    /// The loop directly around each loop.
    pub parents: Vec<Loop>,
    /// The innermost loop of each node.
    pub innermost: Vec<Loop>,
    /// Whether each node is a head of its innermost loop.
    pub is_head: Vec<bool>,
}

impl Loops {
    pub fn find(graph: &Graph) -> Self {
        let count = graph.len();
        let mut loops =
            Self { parents: vec![0], innermost: vec![0; count], is_head: vec![false; count] };
        let (mut members, mut positions) = (Vec::from_iter(0..count), Vec::from_iter(0..count));
        // For each loop, how many of those around it, itself included, have several entries.
        let mut tangles = vec![0];
        for depth in 1..=MAX_DEPTH {
            let ways = || {
                members
                    .iter()
                    .flat_map(|&from| graph.ways(from).iter().map(move |way| (from, way.target)))
            };
            // In reverse postorder, every cycle has an edge that does not go forward.
            if !ways().any(|(from, to)| to <= from && loops.is_inside(from, to)) {
                break;
            }
            let successors = |at: usize| {
                let (from, loops, positions) = (members[at], &loops, &positions);
                let targets = graph.ways(from).iter().map(|way| way.target);
                targets.filter(move |&to| loops.is_inside(from, to)).map(|to| positions[to])
            };
            let mut cycles = strongly_connected(members.len(), successors);
            cycles.retain(|cycle| cycle.len() > 1 || successors(cycle[0]).any(|at| at == cycle[0]));
            let first_new = loops.parents.len();
            for cycle in &cycles {
                loops.parents.push(loops.innermost[members[cycle[0]]]);
                cycle.iter().for_each(|&at| loops.innermost[members[at]] = loops.parents.len() - 1);
            }
            let into_new = || ways().filter(|&(_, to)| loops.innermost[to] >= first_new);
            for (from, to) in into_new() {
                loops.is_head[to] |= loops.innermost[from] != loops.innermost[to];
            }
            for (cycle, &parent) in cycles.iter().zip(&loops.parents[first_new..]) {
                let heads = cycle.iter().filter(|&&at| loops.is_head[members[at]]).count();
                tangles.push(tangles[parent] + usize::from(heads > 1));
            }
            for (_, to) in into_new().filter(|&(from, to)| to <= from) {
                loops.is_head[to] |=
                    depth == MAX_DEPTH || tangles[loops.innermost[to]] == MAX_TANGLES;
            }
            members.retain(|&node| loops.innermost[node] >= first_new);
            members.iter().enumerate().for_each(|(at, &node)| positions[node] = at);
        }
        loops
    }

    /// Whether an edge could be part of a cycle that is still to be found.
    fn is_inside(&self, from: Node, to: Node) -> bool {
        self.innermost[from] == self.innermost[to] && !self.is_head[to]
    }

    /// The loop in whose body `node` is reached. For a head, that is the loop around its own.
    pub fn level(&self, node: Node) -> Loop {
        if self.is_head[node] { self.parents[self.innermost[node]] } else { self.innermost[node] }
    }

    /// Gives each loop with several heads one new head, which switches to the old one that was
    /// meant. Says whether there was any, in which case `graph` and this are out of date.
    pub fn join_heads(
        &self,
        b: &mut Builder<'_>,
        graph: &Graph,
        variables: &mut Variables,
    ) -> bool {
        let mut heads = vec![Vec::new(); self.parents.len()];
        for node in (0..graph.len()).filter(|&node| self.is_head[node]) {
            heads[self.innermost[node]].push(node);
        }
        let region = b.roots()[0];
        let joins = Vec::from_iter(
            heads.iter().map(|heads| (heads.len() > 1).then(|| b.add_block(region))),
        );
        for (_, way) in graph.all_ways().filter(|(_, way)| self.is_head[way.target]) {
            let Some(join) = joins[self.innermost[way.target]] else { continue };
            let edge = split_edge(b, way.edge);
            variables.store_arguments(b, edge, graph.blocks[way.target]);
            let meant =
                Constant::int(&mut b.at(Position::Before(edge.op)), Type::I32, way.target as i64);
            b.set_edge_arguments(edge, &[meant]);
            b.set_target(edge, join);
        }
        for (heads, &join) in heads.iter().zip(&joins) {
            let Some(join) = join else { continue };
            let targets = Vec::from_iter(heads.iter().map(|&head| (graph.blocks[head], &[][..])));
            for &(block, _) in &targets {
                b.position = Position::start(b, block);
                let loaded = variables.load_arguments(b, block);
                replace_arguments(b, block, &loaded);
            }
            let literals = Vec::from_iter(heads[1..].iter().map(|&head| head as i64));
            let loc = b.location;
            b.position = Position::End(join);
            let meant = b.add_argument(join, Type::I32, loc);
            let dispatch = switch(b, meant, targets[0], &literals, &targets[1..]);
            separate_cases(b, dispatch);
        }
        joins.iter().any(Option::is_some)
    }
}
