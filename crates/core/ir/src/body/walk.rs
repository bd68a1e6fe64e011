//! Visiting operations, without recursion.

use super::Body;
use crate::{Block, Op, Region};

impl Body {
    /// Every operation of this body, each before those inside it. It does not enter other bodies.
    pub fn walk(&self) -> impl Iterator<Item = Op> + '_ {
        self.roots.iter().flat_map(|&root| self.walk_region(root))
    }

    /// Like [`Body::walk`], for what is in `region`.
    pub fn walk_region(&self, region: Region) -> impl Iterator<Item = Op> + '_ {
        let mut outer = Vec::new();
        let first = self.first_op_from(self.first_block(region));
        std::iter::successors(first, move |&op| self.step(op, self.following(op), &mut outer))
    }

    /// Like [`Body::walk`], for `root` and what is in it.
    pub fn walk_from(&self, root: Op) -> impl Iterator<Item = Op> + '_ {
        let mut outer = Vec::new();
        std::iter::successors(Some(root), move |&op| {
            self.step(op, if op == root { None } else { self.following(op) }, &mut outer)
        })
    }

    /// Every operation of this body and of the bodies nested in it, each with its body.
    pub fn walk_deep(&self) -> impl Iterator<Item = (&Body, Op)> {
        let mut walks = vec![(self, self.walk())];
        std::iter::from_fn(move || {
            loop {
                let (body, walk) = walks.last_mut()?;
                let (body, Some(op)) = (*body, walk.next()) else {
                    walks.pop();
                    continue;
                };
                walks.extend(body.inner(op).map(|inner| (inner, inner.walk())));
                return Some((body, op));
            }
        })
    }

    /// The operation to visit after `op`. `pending` holds where to go on in outer regions.
    #[inline]
    fn step(&self, op: Op, following: Option<Op>, pending: &mut Vec<Op>) -> Option<Op> {
        let regions = self.regions(op);
        if regions.is_empty() {
            return following.or_else(|| pending.pop());
        }
        pending.extend(following);
        pending.extend(
            regions.iter().rev().filter_map(|&region| self.first_op_from(self.first_block(region))),
        );
        pending.pop()
    }

    /// The next operation in the same region.
    #[inline]
    fn following(&self, op: Op) -> Option<Op> {
        self.next_op(op).or_else(|| self.first_op_from(self.next_block(self.block_of(op)?)))
    }

    fn first_op_from(&self, block: Option<Block>) -> Option<Op> {
        std::iter::successors(block, |&block| self.next_block(block))
            .find_map(|block| self.first_op(block))
    }
}
