//! The arena that holds everything inside one isolated operation.

mod attrs;
mod chains;
mod clone;
mod compact;
mod edit;
mod handles;
mod read;
mod restructure;
mod walk;

use std::num::NonZeroU32;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use hashbrown::HashMap;
use smallvec::SmallVec;

use chains::{Chains, NONE, some};
pub use clone::Mapping;
pub use handles::{Block, Edge, Op, Operands, Region, Results, Use, Value, ValueDef, ValueList};

use crate::defs::ERASED;
use crate::{Attr, Context, Loc, OpDef, Type};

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
    ops: Vec<OpData>,
    values: Vec<ValueData>,
    arguments: Vec<ArgumentData>,
    blocks: Vec<BlockData>,
    /// The operation that holds each region; `NONE` for a root or a detached one.
    region_owners: Vec<u32>,
    extras: Vec<Extra>,
    /// For each operation, its discardable dictionary and then its inherent attributes.
    attrs: Vec<Option<Attr>>,
    /// The operation that holds each operand.
    operand_owners: Vec<u32>,
    edges: Vec<EdgeData>,
    /// A list of operands for each value.
    uses: Chains,
    /// A list of edges for each block.
    predecessors: Chains,
    /// A list of operations for each block.
    op_order: Chains,
    /// A list of blocks for each region.
    block_order: Chains,
    roots: SmallVec<[Region; 1]>,
    /// The symbols directly in the roots. Built on first use, then kept up to date.
    symbols: OnceLock<HashMap<Attr, Op>>,
    /// While set, collects the operations that edits may have made simpler.
    journal: Option<Vec<Op>>,
    /// The operations in the bodies nested in this one, when each was attached.
    nested_ops: usize,
}

#[derive(Clone, Copy, Default)]
struct Span {
    start: u32,
    len: u32,
}

impl Span {
    #[inline]
    fn range(self) -> std::ops::Range<u32> {
        self.start..self.start + self.len
    }
}

struct OpData {
    def: &'static OpDef,
    operands: Span,
    results: Span,
    loc: Loc,
    /// Where its attributes start, or `NONE` while it has none.
    attrs: u32,
    /// Its entry in `extras`, or `NONE`.
    extra: u32,
}

/// What most operations lack.
#[derive(Default)]
struct Extra {
    edges: Span,
    regions: Box<[Region]>,
    segments: Box<[u32]>,
    inner: Option<Box<Body>>,
}

struct ValueData {
    ty: Type,
    /// An operation, or `ARGUMENT` plus an entry in `arguments`, or `NONE` for a placeholder or an
    /// erased argument.
    owner: u32,
}

const ARGUMENT: u32 = 1 << 31;

struct ArgumentData {
    block: u32,
    position: u32,
    loc: Loc,
}

#[derive(Default)]
struct BlockData {
    arguments: SmallVec<[Value; 2]>,
    is_erased: bool,
}

struct EdgeData {
    owner: u32,
    /// The position among the owner's operands of the first value that it passes.
    first_argument: u32,
}

impl Body {
    /// An empty body, with no region yet.
    pub fn new(ctx: &Context) -> Self {
        Self {
            ctx: ctx.clone(),
            id: fresh_id(),
            ops: Vec::new(),
            values: Vec::new(),
            arguments: Vec::new(),
            blocks: Vec::new(),
            region_owners: Vec::new(),
            extras: Vec::new(),
            attrs: Vec::new(),
            operand_owners: Vec::new(),
            edges: Vec::new(),
            uses: Chains::default(),
            predecessors: Chains::default(),
            op_order: Chains::default(),
            block_order: Chains::default(),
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

    /// Makes room for about `ops` more operations.
    pub fn reserve(&mut self, ops: usize) {
        self.ops.reserve(ops);
        self.values.reserve(ops);
        self.operand_owners.reserve(2 * ops);
        self.uses.reserve(2 * ops, ops);
        self.op_order.reserve(ops, 0);
    }

    /// Gives back spare capacity, unless the body is too small for that to pay.
    pub fn shrink_to_fit(&mut self) {
        if self.ops.len() < 8 {
            return;
        }
        self.ops.shrink_to_fit();
        self.arguments.shrink_to_fit();
        self.blocks.shrink_to_fit();
        self.edges.shrink_to_fit();
        self.predecessors.shrink_to_fit();
        self.block_order.shrink_to_fit();
        self.values.shrink_to_fit();
        self.operand_owners.shrink_to_fit();
        self.extras.shrink_to_fit();
        self.attrs.shrink_to_fit();
        self.uses.shrink_to_fit();
        self.op_order.shrink_to_fit();
    }

    /// One more than the largest [`Op::index`] so far. A later operation has a larger index.
    pub fn op_capacity(&self) -> usize {
        self.ops.len()
    }

    /// One more than the largest [`Value::index`] so far.
    pub fn value_capacity(&self) -> usize {
        self.values.len()
    }

    /// One more than the largest [`Block::index`] so far.
    pub fn block_capacity(&self) -> usize {
        self.blocks.len()
    }

    /// One more than the largest [`Region::index`] so far.
    pub fn region_capacity(&self) -> usize {
        self.region_owners.len()
    }

    /// About how many operations are in this body and those nested in it, for planning work.
    pub fn cost(&self) -> usize {
        self.ops.len() + self.nested_ops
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
        let data = &self.ops[self.check(op.body, op.index)];
        if *data.def == ERASED {
            misuse("this operation was erased");
        }
        data
    }

    #[inline]
    fn op_data_mut(&mut self, op: Op) -> &mut OpData {
        self.op_data(op);
        &mut self.ops[op.index as usize]
    }

    #[inline]
    fn extra(&self, op: Op) -> Option<&Extra> {
        self.extras.get(self.op_data(op).extra as usize)
    }

    fn extra_mut(&mut self, op: Op) -> &mut Extra {
        if self.op_data(op).extra == NONE {
            self.op_data_mut(op).extra = self.extras.len() as u32;
            self.extras.push(Extra::default());
        }
        let index = self.op_data(op).extra;
        &mut self.extras[index as usize]
    }

    #[inline]
    fn value_index(&self, value: Value) -> u32 {
        self.check(value.body, value.index) as u32
    }

    #[inline]
    fn block_index(&self, block: Block) -> u32 {
        if self.blocks[self.check(block.body, block.index)].is_erased {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_operation_with_its_uses_takes_100_bytes() {
        let (list_node, list_head) = (12, 4);
        let op = size_of::<OpData>() + list_node;
        let operand = size_of::<u32>() + list_node;
        let result = size_of::<ValueData>() + list_head;
        assert!(op + 2 * operand + result <= 100);
        assert_eq!(size_of::<Option<Value>>(), 8);
        assert_eq!(size_of::<Option<Attr>>(), 4);
    }
}
