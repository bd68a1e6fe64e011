//! Dominator trees, for any graph and for the blocks of a body.

use crate::{Block, Body, Region};

const NONE: u32 = u32::MAX;

/// The dominator tree of a graph whose nodes are numbered from 0, where node 0 is the entry.
pub struct DomTree {
    parents: Vec<u32>,
    /// Each subtree is the range `start..start + size` of a preorder numbering.
    spans: Vec<(u32, u32)>,
    postorder: Vec<u32>,
}

impl DomTree {
    /// Builds the tree with the Semi-NCA algorithm, without recursion. `count` is at least 1.
    pub fn new<I: Iterator<Item = usize>>(count: usize, successors: impl Fn(usize) -> I) -> Self {
        let mut tree = Self {
            parents: vec![NONE; count],
            spans: vec![(NONE, 0); count],
            postorder: Vec::with_capacity(count),
        };
        // Depth-first search. Until the last step, `parents` holds each node's preorder number.
        let (mut visits, mut edges) = (Vec::with_capacity(count), Vec::with_capacity(2 * count));
        let mut stack = Vec::with_capacity(count.min(32));
        visits.push(Visit::new(0, 0, 0));
        stack.push((0_u32, successors(0)));
        tree.parents[0] = 0;
        while let Some((from, rest)) = stack.last_mut() {
            let (from, Some(to)) = (*from, rest.next()) else {
                tree.postorder.extend(stack.pop().map(|(done, _)| visits[done as usize].node));
                continue;
            };
            if tree.parents[to] == NONE {
                tree.parents[to] = visits.len() as u32;
                visits.push(Visit::new(to as u32, tree.parents[to], from));
                stack.push((tree.parents[to], successors(to)));
            }
            let last_edge = &mut visits[tree.parents[to] as usize].last_edge;
            edges.push((from, std::mem::replace(last_edge, edges.len() as u32)));
        }

        find_semidominators(&mut visits, &edges);
        for at in 1..visits.len() {
            while visits[at].dominator > visits[at].semi {
                visits[at].dominator = visits[visits[at].dominator as usize].dominator;
            }
        }
        for at in (1..visits.len()).rev() {
            let Visit { dominator, size, .. } = visits[at];
            visits[dominator as usize].size += size;
        }

        (tree.parents[0], tree.spans[0]) = (NONE, (0, visits[0].size));
        for at in 1..visits.len() {
            let Visit { node, dominator, size, .. } = visits[at];
            let parent = &mut visits[dominator as usize];
            let start = parent.next_free;
            parent.next_free += size;
            (tree.parents[node as usize], tree.spans[node as usize]) = (parent.node, (start, size));
            visits[at].next_free = start + 1;
        }
        tree
    }

    /// Whether there is a path from the entry to `node`.
    pub fn is_reachable(&self, node: usize) -> bool {
        self.spans[node].0 != NONE
    }

    /// The closest other node that dominates `node`.
    pub fn parent(&self, node: usize) -> Option<usize> {
        Some(self.parents[node]).filter(|&parent| parent != NONE).map(|parent| parent as usize)
    }

    /// Whether every path from the entry to `node` passes `dominator`. True if there is no path.
    #[inline]
    pub fn dominates(&self, dominator: usize, node: usize) -> bool {
        let (start, size) = self.spans[dominator];
        !self.is_reachable(node) || self.spans[node].0.wrapping_sub(start) < size
    }

    /// The reachable nodes, each after its dominators and, but for loops, its predecessors.
    pub fn reverse_postorder(&self) -> impl DoubleEndedIterator<Item = usize> + '_ {
        self.postorder.iter().rev().map(|&node| node as usize)
    }

    /// The reachable nodes, each followed by all that it dominates.
    pub fn preorder(&self) -> Vec<usize> {
        let mut order = vec![0; self.postorder.len()];
        self.reverse_postorder().for_each(|node| order[self.spans[node].0 as usize] = node);
        order
    }
}

/// What is known of a reachable node while its tree is built. Other nodes go by preorder number.
#[derive(Clone, Copy)]
struct Visit {
    node: u32,
    /// The last edge that leads here. Each edge has its source and the edge before it.
    last_edge: u32,
    semi: u32,
    /// The least semidominator on the compressed path up to `ancestor`.
    least: u32,
    ancestor: u32,
    /// At first, its parent in the search.
    dominator: u32,
    /// How many nodes it dominates, and where the span of its next child starts.
    size: u32,
    next_free: u32,
}

impl Visit {
    fn new(node: u32, number: u32, parent: u32) -> Self {
        let (semi, least, ancestor, dominator) = (number, number, parent, parent);
        Self { node, last_edge: NONE, semi, least, ancestor, dominator, size: 1, next_free: 1 }
    }
}

fn find_semidominators(visits: &mut [Visit], edges: &[(u32, u32)]) {
    let mut path = Vec::new();
    for to in (1..visits.len()).rev() {
        let Visit { mut semi, mut last_edge, .. } = visits[to];
        while let Some(&(from, earlier)) = edges.get(last_edge as usize) {
            let mut top = from as usize;
            while top > to && visits[top].ancestor as usize > to {
                path.push(top);
                top = visits[top].ancestor as usize;
            }
            while let Some(below) = path.pop() {
                visits[below].least = visits[below].least.min(visits[top].least);
                visits[below].ancestor = visits[top].ancestor;
                top = below;
            }
            semi = semi.min(if from as usize > to { visits[from as usize].least } else { from });
            last_edge = earlier;
        }
        (visits[to].semi, visits[to].least) = (semi, semi);
    }
}

/// Dominance among the blocks of each region of a body. It goes stale if edges change.
#[derive(Default)]
pub struct Dominance {
    /// Each block's position in its region.
    positions: Vec<u32>,
    /// By region; none where there is just one block.
    trees: Vec<Option<(Vec<Block>, DomTree)>>,
}

impl Dominance {
    /// Analyses every region of `body`. Successors must be in their operation's region.
    pub fn new(body: &Body) -> Self {
        let nested = body.walk().flat_map(|op| body.regions(op));
        Self::of_regions(body, body.roots().iter().chain(nested).copied())
    }

    /// Analyses just `regions`.
    pub fn of_regions(body: &Body, regions: impl IntoIterator<Item = Region>) -> Self {
        let mut dominance = Self::default();
        regions.into_iter().for_each(|region| dominance.cover(body, region));
        dominance
    }

    /// Forgets every region.
    pub(crate) fn clear(&mut self) {
        self.trees.clear();
    }

    /// Analyses `region` too, unless that has been done.
    #[inline]
    pub(crate) fn cover(&mut self, body: &Body, region: Region) {
        if self.tree(region).is_none() && body.blocks(region).nth(1).is_some() {
            self.analyse(body, region);
        }
    }

    #[inline(never)]
    fn analyse(&mut self, body: &Body, region: Region) {
        let Self { positions, trees } = self;
        positions.resize(body.block_capacity(), 0);
        trees.resize_with(body.region_capacity(), || None);
        let mut blocks = Vec::with_capacity(body.blocks(region).count());
        for block in body.blocks(region) {
            positions[block.index()] = blocks.len() as u32;
            blocks.push(block);
        }
        let tree = DomTree::new(blocks.len(), |node| {
            body.block_successors(blocks[node]).map(|to| positions[to.index()] as usize)
        });
        trees[region.index()] = Some((blocks, tree));
    }

    #[inline]
    fn tree(&self, region: Region) -> Option<&(Vec<Block>, DomTree)> {
        self.trees.get(region.index())?.as_ref()
    }

    #[inline]
    fn node(&self, block: Block) -> usize {
        self.positions[block.index()] as usize
    }

    /// Whether `dominator` dominates `block`, both of `region`. True if `block` is unreachable.
    #[inline]
    pub fn dominates(&self, region: Region, dominator: Block, block: Block) -> bool {
        self.tree(region)
            .is_none_or(|(_, tree)| tree.dominates(self.node(dominator), self.node(block)))
    }

    /// Whether control can get to `block` from the entry of `region`.
    #[inline]
    pub fn is_reachable(&self, region: Region, block: Block) -> bool {
        self.tree(region).is_none_or(|(_, tree)| tree.is_reachable(self.node(block)))
    }

    /// The closest other block of `region` that dominates `block`.
    pub fn parent(&self, region: Region, block: Block) -> Option<Block> {
        let (blocks, tree) = self.tree(region)?;
        Some(blocks[tree.parent(self.node(block))?])
    }

    /// The reachable blocks of `region`; see [`DomTree::reverse_postorder`].
    pub fn reverse_postorder(&self, body: &Body, region: Region) -> Vec<Block> {
        let Some((blocks, tree)) = self.tree(region) else { return body.blocks(region).collect() };
        tree.reverse_postorder().map(|node| blocks[node]).collect()
    }

    /// The reachable blocks of `region`; see [`DomTree::preorder`].
    pub fn preorder(&self, body: &Body, region: Region) -> Vec<Block> {
        let Some((blocks, tree)) = self.tree(region) else { return body.blocks(region).collect() };
        tree.preorder().into_iter().map(|node| blocks[node]).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    proptest::proptest! {
        #[test]
        fn a_node_dominates_what_its_removal_cuts_off(edges in proptest::collection::vec((0..12usize, 0..12usize), 0..30)) {
            let successors = |node| edges.iter().filter(move |edge| edge.0 == node).map(|edge| edge.1);
            let tree = DomTree::new(12, successors);
            for removed in 0..12 {
                let (mut reached, mut pending) = ([false; 12], vec![0]);
                while let Some(node) = pending.pop() {
                    if node != removed && !std::mem::replace(&mut reached[node], true) {
                        pending.extend(successors(node));
                    }
                }
                for (node, reached) in reached.into_iter().enumerate() {
                    assert_eq!(tree.dominates(removed, node), !reached);
                }
            }
        }
    }
}
