//! Doubly linked lists over dense indexes. One structure serves for the operations of blocks, the
//! blocks of regions, the uses of values and the predecessors of blocks.

use super::Body;
use super::compact::Renumbering;

pub(super) const NONE: u32 = u32::MAX;

#[inline]
pub(super) fn some(index: u32) -> Option<u32> {
    (index != NONE).then_some(index)
}

/// A node's place in a list, which it holds itself. A node is in at most one list.
#[derive(Clone, Copy)]
pub(super) struct Link {
    pub list: u32,
    /// The first node's `prev` is the last node, which saves a word per list.
    prev: u32,
    next: u32,
}

impl Link {
    pub const DETACHED: Self = Self { list: NONE, prev: NONE, next: NONE };

    pub fn renumber(&mut self, nodes: &Renumbering) {
        (self.prev, self.next) = (nodes.of(self.prev), nodes.of(self.next));
    }
}

/// One of the kinds of list in a body.
pub(super) trait Chain {
    fn node(body: &Body, node: u32) -> &Link;
    fn node_mut(body: &mut Body, node: u32) -> &mut Link;
    fn head(body: &Body, list: u32) -> u32;
    fn set_head(body: &mut Body, list: u32, node: u32);

    #[inline]
    fn list_of(body: &Body, node: u32) -> u32 {
        Self::node(body, node).list
    }

    #[inline]
    fn first(body: &Body, list: u32) -> Option<u32> {
        some(Self::head(body, list))
    }

    #[inline]
    fn last(body: &Body, list: u32) -> Option<u32> {
        Some(Self::node(body, Self::first(body, list)?).prev)
    }

    #[inline]
    fn next(body: &Body, node: u32) -> Option<u32> {
        some(Self::node(body, node).next)
    }

    #[inline]
    fn prev(body: &Body, node: u32) -> Option<u32> {
        some(Self::node(body, node).prev).filter(|&prev| Self::node(body, prev).next == node)
    }

    #[inline]
    fn iter(body: &Body, list: u32) -> impl Iterator<Item = u32> + Clone {
        std::iter::successors(Self::first(body, list), |&node| Self::next(body, node))
    }

    /// Puts a detached `node` before `before`, or at the end of `list`.
    #[inline(always)]
    fn link(body: &mut Body, node: u32, list: u32, before: Option<u32>) {
        let Some(first) = Self::first(body, list) else {
            Self::set_head(body, list, node);
            *Self::node_mut(body, node) = Link { list, prev: node, next: NONE };
            return;
        };
        let prev = std::mem::replace(&mut Self::node_mut(body, before.unwrap_or(first)).prev, node);
        *Self::node_mut(body, node) = Link { list, prev, next: before.unwrap_or(NONE) };
        if before == Some(first) {
            Self::set_head(body, list, node);
        } else {
            Self::node_mut(body, prev).next = node;
        }
    }

    /// Takes `node` out of its list, if it is in one.
    #[inline]
    fn unlink(body: &mut Body, node: u32) {
        let Link { list, prev, next } =
            std::mem::replace(Self::node_mut(body, node), Link::DETACHED);
        let Some(list) = some(list) else { return };
        let first = Self::head(body, list);
        if first == node {
            Self::set_head(body, list, next);
        } else {
            Self::node_mut(body, prev).next = next;
        }
        if let Some(follower) = some(next).or((first != node).then_some(first)) {
            Self::node_mut(body, follower).prev = prev;
        }
    }
}

macro_rules! chains {
    ($($(#[$doc:meta])* $name:ident: $nodes:ident from $lists:ident.$head:ident;)*) => {$(
        $(#[$doc])*
        pub(super) struct $name;

        impl Chain for $name {
            #[inline(always)]
            fn node(body: &Body, node: u32) -> &Link {
                &body.arena.$nodes[node as usize].link
            }

            #[inline(always)]
            fn node_mut(body: &mut Body, node: u32) -> &mut Link {
                &mut body.arena.$nodes[node as usize].link
            }

            #[inline(always)]
            fn head(body: &Body, list: u32) -> u32 {
                body.arena.$lists[list as usize].$head
            }

            #[inline(always)]
            fn set_head(body: &mut Body, list: u32, node: u32) {
                body.arena.$lists[list as usize].$head = node;
            }
        }
    )*};
}

chains! {
    /// A list of operands for each value.
    Uses: operands from values.first_use;
    /// A list of edges for each block.
    Predecessors: edges from blocks.first_edge;
    /// A list of operations for each block.
    OpOrder: ops from blocks.first_op;
    /// A list of blocks for each region.
    BlockOrder: blocks from regions.first_block;
}
