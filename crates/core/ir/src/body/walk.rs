//! Visiting operations, without recursion.

use super::Body;
use super::chains::{Chain, NONE, OpOrder, some};
use crate::{Block, Op, Region};

impl Body {
    /// Every operation of this body, each before those inside it. It does not enter other bodies.
    pub fn walk(&self) -> impl Iterator<Item = Op> + '_ {
        Walk::of_regions(self, &self.roots)
    }

    /// Like [`Body::walk`], for what is in `region`.
    pub fn walk_region(&self, region: Region) -> impl Iterator<Item = Op> + '_ {
        Walk::of_regions(self, &[region])
    }

    /// Like [`Body::walk`], for `root` and what is in it.
    pub fn walk_from(&self, root: Op) -> impl Iterator<Item = Op> + '_ {
        std::iter::once(root).chain(Walk::of_regions(self, self.regions(root)))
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
}

struct Walk<'b> {
    body: &'b Body,
    next: u32,
    /// Where to go on once the region of `next` ends, last first.
    pending: Vec<u32>,
}

impl<'b> Walk<'b> {
    fn of_regions(body: &'b Body, regions: &[Region]) -> Self {
        let mut walk = Self { body, next: NONE, pending: Vec::new() };
        walk.enter(regions);
        walk
    }

    /// Goes through `regions` before whatever is next.
    fn enter(&mut self, regions: &[Region]) {
        for &region in regions.iter().rev() {
            if let Some(first) = self.first_op_from(self.body.first_block(region)) {
                self.pending.extend(some(std::mem::replace(&mut self.next, first)));
            }
        }
    }

    fn after_block(&mut self, last: u32) -> u32 {
        let block = self.body.block_at(OpOrder::list_of(self.body, last));
        self.first_op_from(self.body.next_block(block))
            .or_else(|| self.pending.pop())
            .unwrap_or(NONE)
    }

    fn first_op_from(&self, block: Option<Block>) -> Option<u32> {
        std::iter::successors(block, |&block| self.body.next_block(block))
            .find_map(|block| OpOrder::first(self.body, block.index))
    }
}

impl Iterator for Walk<'_> {
    type Item = Op;

    #[inline]
    fn next(&mut self) -> Option<Op> {
        let (body, index) = (self.body, some(self.next)?);
        self.next = OpOrder::next(body, index).unwrap_or_else(|| self.after_block(index));
        if let Some(extra) = body.arena.extras.get(body.arena.ops[index as usize].extra()) {
            self.enter(&extra.regions);
        }
        Some(body.op_at(index))
    }
}
