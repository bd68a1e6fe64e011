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
        // Depth-first search. From here until the last step, nodes go by their preorder number.
        let mut numbers = vec![NONE; count];
        let (mut nodes, mut parents) = (Vec::with_capacity(count), Vec::with_capacity(count));
        nodes.push(0_u32);
        parents.push(0_u32);
        let (mut postorder, mut edges) = (Vec::with_capacity(count), Vec::with_capacity(2 * count));
        let mut stack = Vec::with_capacity(count.min(32));
        stack.push((0_u32, successors(0)));
        numbers[0] = 0;
        while let Some((from, rest)) = stack.last_mut() {
            let (from, Some(to)) = (*from, rest.next()) else {
                postorder.extend(stack.pop().map(|(done, _)| nodes[done as usize]));
                continue;
            };
            if numbers[to] == NONE {
                numbers[to] = nodes.len() as u32;
                nodes.push(to as u32);
                parents.push(from);
                stack.push((numbers[to], successors(to)));
            }
            edges.push((numbers[to], from));
        }

        let semis = semidominators(&parents, edges);
        let mut dominators = parents;
        for node in 1..nodes.len() {
            while dominators[node] > semis[node] {
                dominators[node] = dominators[dominators[node] as usize];
            }
        }

        let mut sizes = vec![1_u32; nodes.len()];
        (1..nodes.len()).rev().for_each(|node| sizes[dominators[node] as usize] += sizes[node]);
        let mut tree =
            Self { parents: vec![NONE; count], spans: vec![(NONE, 0); count], postorder };
        let mut next_free = vec![1_u32; nodes.len()];
        tree.spans[0] = (0, sizes[0]);
        for node in 1..nodes.len() {
            let parent = dominators[node] as usize;
            let start = next_free[parent];
            (next_free[parent], next_free[node]) = (start + sizes[node], start + 1);
            tree.parents[nodes[node] as usize] = nodes[parent];
            tree.spans[nodes[node] as usize] = (start, sizes[node]);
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

/// `edges` are (to, from), and all nodes go by preorder number.
fn semidominators(parents: &[u32], mut edges: Vec<(u32, u32)>) -> Vec<u32> {
    let mut semis: Vec<u32> = (0..parents.len() as u32).collect();
    // For each node, the least semidominator on the compressed path up to its `ancestors` entry.
    let (mut least, mut ancestors) = (semis.clone(), parents.to_vec());
    let mut path = Vec::new();
    edges.sort_unstable_by_key(|&(to, from)| u64::from(to) << 32 | u64::from(from));
    for &(to, from) in edges.iter().rev() {
        let mut top = from as usize;
        while top as u32 > to && ancestors[top] > to {
            path.push(top);
            top = ancestors[top] as usize;
        }
        while let Some(node) = path.pop() {
            (least[node], ancestors[node]) = (least[node].min(least[top]), ancestors[top]);
            top = node;
        }
        let to = to as usize;
        semis[to] = semis[to].min(if from as usize > to { least[from as usize] } else { from });
        least[to] = semis[to];
    }
    semis
}

/// Dominance among the blocks of each region of a body. It goes stale if edges change.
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
        let (mut positions, mut trees) = (Vec::new(), Vec::new());
        for region in regions.into_iter().filter(|&region| body.blocks(region).nth(1).is_some()) {
            positions.resize(body.block_capacity(), 0);
            trees.resize_with(body.region_capacity(), || None);
            let blocks: Vec<Block> = body.blocks(region).collect();
            blocks
                .iter()
                .zip(0..)
                .for_each(|(block, position)| positions[block.index()] = position);
            let successors = |node: usize| {
                body.block_successors(blocks[node]).map(|to| positions[to.index()] as usize)
            };
            let tree = DomTree::new(blocks.len(), successors);
            trees[region.index()] = Some((blocks, tree));
        }
        Self { positions, trees }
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
