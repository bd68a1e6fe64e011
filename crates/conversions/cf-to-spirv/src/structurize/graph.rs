//! A snapshot of a function's blocks and edges.

use spirelle_ir::dominance::DomTree;
use spirelle_ir::{Block, Body, Edge};
use spirelle_spirv::Switch;

use super::end_of;

/// A position in [`Graph::blocks`].
pub type Node = usize;

/// One way for control to leave a node.
#[derive(Clone, Copy)]
pub struct Way {
    /// The edge that ends at the target. For a switch, it is that of the case's own block.
    pub edge: Edge,
    pub target: Node,
}

/// The blocks in reverse postorder. Those that [`super::prepare`] gave to the cases of a switch
/// count as part of it.
pub struct Graph {
    pub blocks: Vec<Block>,
    /// The immediate dominator of each node. The entry has itself.
    pub dominators: Vec<Node>,
    ways: Vec<Way>,
    /// Where the ways of each node start, and then where those of the last one end.
    starts: Vec<usize>,
}

impl Graph {
    pub fn new(body: &Body) -> Self {
        let placed = Vec::from_iter(body.blocks(body.roots()[0]));
        let mut positions = vec![0; body.block_capacity()];
        placed.iter().enumerate().for_each(|(at, block)| positions[block.index()] = at);
        let (mut edges, mut spans) = (Vec::new(), Vec::with_capacity(placed.len()));
        let mut is_case = vec![false; body.block_capacity()];
        for &block in &placed {
            let (end, start) = (end_of(body, block), edges.len());
            if body.is::<Switch>(end) {
                let cases = body
                    .successors(end)
                    .filter(|case| !std::mem::replace(&mut is_case[case.index()], true));
                edges.extend(cases.flat_map(|case| body.edges(end_of(body, case))));
            } else {
                edges.extend(body.edges(end));
            }
            spans.push(start..edges.len());
        }
        let position = |&edge: &Edge| positions[body.target(edge).index()];
        // Searching the last successor first puts the first one first in the order.
        let tree =
            DomTree::new(placed.len(), |at| edges[spans[at].clone()].iter().rev().map(position));
        let order = Vec::from_iter(tree.reverse_postorder());
        let mut nodes = vec![0; placed.len()];
        order.iter().enumerate().for_each(|(node, &at)| nodes[at] = node);
        let (mut ways, mut starts) = (Vec::with_capacity(edges.len()), vec![0]);
        for &at in &order {
            ways.extend(
                edges[spans[at].clone()]
                    .iter()
                    .map(|edge| Way { edge: *edge, target: nodes[position(edge)] }),
            );
            starts.push(ways.len());
        }
        Self {
            blocks: order.iter().map(|&at| placed[at]).collect(),
            dominators: order
                .iter()
                .map(|&at| tree.parent(at).map_or(0, |parent| nodes[parent]))
                .collect(),
            ways,
            starts,
        }
    }

    pub fn len(&self) -> usize {
        self.blocks.len()
    }

    pub fn ways(&self, node: Node) -> &[Way] {
        &self.ways[self.starts[node]..self.starts[node + 1]]
    }

    /// Every way, with the node that it leaves.
    pub fn all_ways(&self) -> impl Iterator<Item = (Node, Way)> {
        (0..self.len()).flat_map(|node| self.ways(node).iter().map(move |&way| (node, way)))
    }
}
