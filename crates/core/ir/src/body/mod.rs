//! The arena that holds everything inside one isolated operation.

mod arena;
mod attrs;
mod chains;
mod clone;
mod compact;
mod edit;
mod handles;
mod read;
mod restructure;
mod slots;
mod walk;

use std::num::NonZeroU32;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use smallvec::SmallVec;

use arena::{Arena, Extra, OpData};
use chains::some;
pub use clone::Mapping;
pub use handles::{Block, Edge, Op, Operands, Region, Results, Use, Value, ValueDef, ValueList};

use crate::defs::ERASED;
use crate::{Attr, Context, HandleMap, Loc, Type};

/// The regions of one operation that is isolated from above, and all that is in them. An isolated
/// operation nested here has a body of its own, which [`Body::inner`] gives.
///
/// Handles are never reused. Using one that was erased, or that is another body's, panics.
///
/// # Invariants
///
/// - Every operand is on the use list of its value, and every successor on that of its block.
/// - An operation's operands are its own, then the values passed to each successor in turn.
/// - An operation's results are consecutive values.
pub struct Body {
    ctx: Context,
    id: NonZeroU32,
    arena: Arena,
    roots: SmallVec<[Region; 1]>,
    /// The symbols directly in the roots. Built on first use, then kept up to date.
    symbols: OnceLock<Box<HandleMap<Attr, Op>>>,
    /// While set, collects the operations that edits may have made simpler.
    journal: Option<Vec<Op>>,
    /// The operations in the bodies nested in this one, when each was attached.
    nested_ops: usize,
}

impl Body {
    /// An empty body, with no region yet.
    pub fn new(ctx: &Context) -> Self {
        Self {
            ctx: ctx.clone(),
            id: fresh_id(),
            arena: Arena::default(),
            roots: SmallVec::new(),
            symbols: OnceLock::new(),
            journal: None,
            nested_ops: 0,
        }
    }

    /// A body with one root region of one block, which has arguments of these types.
    pub fn with_entry(ctx: &Context, arguments: &[Type], loc: Loc) -> Self {
        let mut body = Self::new(ctx);
        let root = body.add_root();
        let entry = body.add_block(root);
        for &ty in arguments {
            body.add_argument(entry, ty, loc);
        }
        body
    }

    /// The context.
    #[inline]
    pub fn ctx(&self) -> &Context {
        &self.ctx
    }

    /// One more than the largest [`Op::index`] so far. A later operation has a larger index.
    pub fn op_capacity(&self) -> usize {
        self.arena.ops.len()
    }

    /// One more than the largest [`Value::index`] so far.
    pub fn value_capacity(&self) -> usize {
        self.arena.values.len()
    }

    /// One more than the largest [`Block::index`] so far.
    pub fn block_capacity(&self) -> usize {
        self.arena.blocks.len()
    }

    /// One more than the largest [`Region::index`] so far.
    pub fn region_capacity(&self) -> usize {
        self.arena.regions.len()
    }

    /// About how many operations are in this body and those nested in it, for planning work.
    pub fn cost(&self) -> usize {
        self.arena.ops.len() + self.nested_ops
    }

    #[inline]
    fn check(&self, body: NonZeroU32, index: u32) -> usize {
        if body != self.id {
            misuse("this handle belongs to another body");
        }
        index as usize
    }

    #[inline]
    fn op_data(&self, op: Op) -> &OpData {
        let data = &self.arena.ops[self.check(op.body, op.index)];
        if *data.def == ERASED {
            misuse("this operation was erased");
        }
        data
    }

    #[inline]
    fn op_data_mut(&mut self, op: Op) -> &mut OpData {
        self.op_data(op);
        &mut self.arena.ops[op.index as usize]
    }

    #[inline]
    fn extra(&self, op: Op) -> Option<&Extra> {
        self.arena.extras.get(self.op_data(op).extra())
    }

    #[inline]
    fn extra_mut(&mut self, op: Op) -> Option<&mut Extra> {
        let index = self.op_data(op).extra();
        self.arena.extras.get_mut(index)
    }

    #[inline]
    fn value_index(&self, value: Value) -> u32 {
        self.check(value.body, value.index) as u32
    }

    #[inline]
    fn block_index(&self, block: Block) -> u32 {
        if self.arena.blocks[self.check(block.body, block.index)].is_erased {
            misuse("this block was erased");
        }
        block.index
    }

    #[inline]
    fn region_index(&self, region: Region) -> u32 {
        self.check(region.body, region.index) as u32
    }

    #[inline]
    fn op_at(&self, index: u32) -> Op {
        Op { index, body: self.id }
    }

    #[inline]
    fn value_at(&self, index: u32) -> Value {
        Value { index, body: self.id }
    }

    #[inline]
    fn block_at(&self, index: u32) -> Block {
        Block { index, body: self.id }
    }

    #[inline]
    fn region_at(&self, index: u32) -> Option<Region> {
        Some(Region { index: some(index)?, body: self.id })
    }
}

fn fresh_id() -> NonZeroU32 {
    static NEXT_ID: AtomicU32 = AtomicU32::new(0);
    NonZeroU32::MIN.saturating_add(NEXT_ID.fetch_add(1, Ordering::Relaxed))
}

#[cold]
#[track_caller]
fn misuse(what: &str) -> ! {
    panic!("{what}")
}
