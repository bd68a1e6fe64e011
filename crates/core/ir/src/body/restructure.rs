//! Making, moving and erasing blocks, regions and nested bodies.

use super::Body;
use super::arena::{BlockData, RegionData};
use super::chains::{BlockOrder, Chain, NONE};
use crate::{Block, Op, Position, Region};

impl Body {
    /// Makes an empty region, to give to an operation that is about to be made.
    pub fn create_region(&mut self) -> Region {
        self.arena.regions.push(RegionData { owner: NONE, first_block: NONE });
        Region { index: self.arena.regions.len() as u32 - 1, body: self.id }
    }

    /// Adds a region to the operation that owns this body.
    pub fn add_root(&mut self) -> Region {
        let root = self.create_region();
        self.roots.push(root);
        root
    }

    /// Makes a detached block.
    pub fn create_block(&mut self) -> Block {
        self.arena.blocks.push(BlockData::default());
        self.block_at(self.arena.blocks.len() as u32 - 1)
    }

    /// Makes a block at the end of `region`.
    pub fn add_block(&mut self, region: Region) -> Block {
        let block = self.create_block();
        self.place_block(block, region, None);
        block
    }

    /// Puts `block`, detached or not, in `region`: before `before`, or else at the end.
    pub fn place_block(&mut self, block: Block, region: Region, before: Option<Block>) {
        assert!(
            before.is_none_or(|next| self.region_of(next) == Some(region)),
            "that block is in another region"
        );
        if before == Some(block) {
            return;
        }
        if self.first_op(block).is_some() {
            self.symbols.take();
        }
        BlockOrder::unlink(self, self.block_index(block));
        BlockOrder::link(
            self,
            block.index,
            self.region_index(region),
            before.map(|next| next.index),
        );
    }

    /// Puts `block`, detached or not, right after `previous`.
    pub fn place_block_after(&mut self, block: Block, previous: Block) {
        let region = self.region_of(previous).expect("that block is detached");
        self.place_block(block, region, self.next_block(previous));
    }

    /// Moves `first` and all that follow it in its block to `position`.
    pub fn move_ops(&mut self, first: Op, position: Position) {
        let mut next = Some(first);
        while let Some(op) = next {
            next = self.next_op(op);
            self.place(op, position);
        }
    }

    /// Replaces the operation that holds `region` by the operations in it. The region has one block
    /// and no arguments. Its terminator's operands take the place of the results.
    pub fn inline_region(&mut self, region: Region) {
        let op = self.owner_of(region).expect("no operation of this body holds the region");
        let end = self.terminator(region).expect("the region has no terminator");
        let (results, block) = (self.operands(end).to_list(), self.block_of(end));
        assert!(block == self.first_block(region), "the region has several blocks");
        self.erase(end);
        if let Some(first) = block.and_then(|block| self.first_op(block)) {
            self.move_ops(first, Position::Before(op));
        }
        self.replace(op, results);
    }

    /// Moves `op` and all that follow it into a new block after its own, and returns that.
    pub fn split_block(&mut self, op: Op) -> Block {
        let (old, new) =
            (self.block_of(op).expect("the operation is detached"), self.create_block());
        self.place_block_after(new, old);
        self.move_ops(op, Position::End(new));
        new
    }

    /// Erases blocks that may refer to each other, and everything in them. Panics if anything else
    /// still refers to them or to their values.
    pub fn erase_blocks(&mut self, blocks: &[Block]) {
        let ops: Vec<Op> = blocks.iter().flat_map(|&block| self.ops(block)).collect();
        self.erase_all(&ops);
        for &block in blocks {
            assert!(
                self.incoming(block).next().is_none(),
                "a block was erased while it is a successor"
            );
            self.remove_arguments(block, |_| true);
            BlockOrder::unlink(self, block.index);
            self.arena.blocks[block.index()].is_erased = true;
        }
    }

    /// The body of an isolated operation, to change.
    pub fn inner_mut(&mut self, op: Op) -> Option<&mut Body> {
        self.extra_mut(op)?.inner.as_deref_mut()
    }

    /// Takes the body out of an isolated operation, to move it or to change it while reading this
    /// one. Give it back with [`Body::set_inner`], or erase the operation.
    pub fn take_inner(&mut self, op: Op) -> Option<Box<Body>> {
        let inner = self.extra_mut(op)?.inner.take()?;
        self.nested_ops = self.nested_ops.saturating_sub(inner.cost());
        Some(inner)
    }

    /// Gives an isolated operation its body.
    pub fn set_inner(&mut self, op: Op, inner: Box<Body>) {
        self.nested_ops += inner.cost();
        self.extra_mut(op).expect("the operation has no regions").inner = Some(inner);
    }
}
