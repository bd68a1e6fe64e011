//! Doubly linked lists over dense indexes. One structure serves for the operations of blocks, the
//! blocks of regions, the uses of values and the predecessors of blocks.

use super::compact::Renumbering;

pub(super) const NONE: u32 = u32::MAX;

pub(super) fn some(index: u32) -> Option<u32> {
    (index != NONE).then_some(index)
}

#[derive(Clone, Copy)]
struct Node {
    list: u32,
    /// The first node's `prev` is the last node, which saves a word per list.
    prev: u32,
    next: u32,
}

const DETACHED: Node = Node { list: NONE, prev: NONE, next: NONE };

/// Each node is in at most one list.
#[derive(Clone, Default)]
pub(super) struct Chains {
    nodes: Vec<Node>,
    firsts: Vec<u32>,
}

impl Chains {
    #[inline]
    pub fn add_list(&mut self) {
        self.firsts.push(NONE);
    }

    #[inline]
    pub fn add_node(&mut self) -> u32 {
        self.nodes.push(DETACHED);
        self.nodes.len() as u32 - 1
    }

    pub fn reserve(&mut self, nodes: usize, lists: usize) {
        self.nodes.reserve(nodes);
        self.firsts.reserve(lists);
    }

    pub fn shrink_to_fit(&mut self) {
        self.nodes.shrink_to_fit();
        self.firsts.shrink_to_fit();
    }

    /// For each node, whether it is in a list.
    pub fn are_linked(&self) -> impl Iterator<Item = bool> {
        self.nodes.iter().map(|node| node.list != NONE)
    }

    /// Drops detached nodes and, with `lists`, empty lists.
    pub fn renumber(&mut self, nodes: &Renumbering, lists: Option<&Renumbering>) {
        nodes.apply(&mut self.nodes, |node| {
            let list = lists.map_or(node.list, |lists| lists.of(node.list));
            *node = Node { list, prev: nodes.of(node.prev), next: nodes.of(node.next) };
        });
        lists.inspect(|lists| lists.apply(&mut self.firsts, |_| {}));
        self.firsts.iter_mut().for_each(|first| *first = nodes.of(*first));
    }

    #[inline]
    pub fn list_of(&self, node: u32) -> u32 {
        self.nodes[node as usize].list
    }

    #[inline]
    pub fn first(&self, list: u32) -> Option<u32> {
        some(self.firsts[list as usize])
    }

    #[inline]
    pub fn last(&self, list: u32) -> Option<u32> {
        Some(self.nodes[self.first(list)? as usize].prev)
    }

    #[inline]
    pub fn next(&self, node: u32) -> Option<u32> {
        some(self.nodes[node as usize].next)
    }

    #[inline]
    pub fn prev(&self, node: u32) -> Option<u32> {
        some(self.nodes[node as usize].prev).filter(|&prev| self.nodes[prev as usize].next == node)
    }

    #[inline]
    pub fn iter(&self, list: u32) -> impl Iterator<Item = u32> + Clone + '_ {
        std::iter::successors(self.first(list), |&node| self.next(node))
    }

    /// Puts a detached `node` before `before`, or at the end of `list`.
    #[inline(always)]
    pub fn link(&mut self, node: u32, list: u32, before: Option<u32>) {
        let Some(first) = self.first(list) else {
            self.firsts[list as usize] = node;
            self.nodes[node as usize] = Node { list, prev: node, next: NONE };
            return;
        };
        let prev = std::mem::replace(&mut self.nodes[before.unwrap_or(first) as usize].prev, node);
        self.nodes[node as usize] = Node { list, prev, next: before.unwrap_or(NONE) };
        if before == Some(first) {
            self.firsts[list as usize] = node;
        } else {
            self.nodes[prev as usize].next = node;
        }
    }

    /// Takes `node` out of its list, if it is in one.
    #[inline]
    pub fn unlink(&mut self, node: u32) {
        let Node { list, prev, next } = std::mem::replace(&mut self.nodes[node as usize], DETACHED);
        let Some(list) = some(list) else { return };
        let first = self.firsts[list as usize];
        if first == node {
            self.firsts[list as usize] = next;
        } else {
            self.nodes[prev as usize].next = next;
        }
        if let Some(follower) = some(next).or((first != node).then_some(first)) {
            self.nodes[follower as usize].prev = prev;
        }
    }
}
