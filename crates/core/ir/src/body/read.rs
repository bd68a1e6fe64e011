//! Queries on a body.

use std::ops::Range;

use super::Body;
use super::arena::{ARGUMENT, Span};
use super::chains::{BlockOrder, Chain, NONE, OpOrder, Predecessors, Uses, some};
use crate::defs::{Arity, ERASED};
use crate::{
    Attr, Block, Diagnostic, Edge, Loc, Op, OpDef, OpHandle, OpView, Operands, Region, Results,
    Traits, Type, Use, Value, ValueDef,
};

/// Operations.
impl Body {
    /// The table row of `op`.
    #[inline]
    pub fn def(&self, op: Op) -> &'static OpDef {
        self.op_data(op).def
    }

    /// Whether `op` has any of `traits`.
    #[inline]
    pub fn has(&self, op: Op, traits: Traits) -> bool {
        self.def(op).has(traits)
    }

    /// Whether `op` is a `V`.
    #[inline]
    pub fn is<V: OpView>(&self, op: Op) -> bool {
        self.def(op) == V::DEF
    }

    /// Whether `op` has not been erased.
    #[inline]
    pub fn is_live(&self, op: Op) -> bool {
        *self.arena.ops[self.check(op.body, op.index)].def != ERASED
    }

    /// The full name of `op`, registered or not.
    pub fn op_name(&self, op: Op) -> &str {
        match self.def(op) {
            def if def.is_registered() => def.name,
            _ => self.inherent(op, 0).and_then(|name| name.as_str(&self.ctx)).unwrap_or_default(),
        }
    }

    /// Where `op` came from.
    #[inline]
    pub fn loc(&self, op: Op) -> Loc {
        self.op_data(op).loc
    }

    /// An error at `op`. The message follows its name: `'arith.addi' {message}`.
    #[cold]
    pub fn error(&self, op: impl OpHandle, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(self.loc(op.op()), format!("'{}' {message}", self.op_name(op.op())))
    }

    /// All the operands of `op`, including the values that it passes to successors.
    #[inline]
    pub fn operands(&self, op: Op) -> Operands<'_> {
        Operands { body: self, items: self.op_data(op).operands.of(&self.arena.operands).iter() }
    }

    /// The operands of `op` that are not passed to successors.
    #[inline(always)]
    pub fn own_operands(&self, op: Op) -> Operands<'_> {
        match self.edge_span(op).range().next() {
            Some(first) => {
                self.operands(op).slice(0..self.arena.edges[first as usize].first_argument as usize)
            }
            None => self.operands(op),
        }
    }

    /// One operand. Panics if there are too few.
    #[inline]
    pub fn operand(&self, op: Op, index: usize) -> Value {
        self.operands(op).get(index).expect("the operation has too few operands")
    }

    /// The results of `op`.
    #[inline]
    pub fn results(&self, op: Op) -> Results {
        Results { body: self.id, items: self.op_data(op).results.range() }
    }

    /// One result. Panics if there are too few.
    #[inline]
    pub fn result(&self, op: Op, index: usize) -> Value {
        self.results(op).get(index).expect("the operation has too few results")
    }

    /// The regions of `op` that are in this body. An isolated operation has none here.
    #[inline]
    pub fn regions(&self, op: Op) -> &[Region] {
        self.extra(op).map_or(&[], |extra| &extra.regions)
    }

    /// The body of an isolated operation. It is absent while a pass has borrowed it.
    #[inline]
    pub fn inner(&self, op: Op) -> Option<&Body> {
        self.extra(op)?.inner.as_deref()
    }

    /// The regions of any operation, with the body that they are in.
    #[inline]
    pub fn all_regions(&self, op: Op) -> (&Body, &[Region]) {
        self.inner(op).map_or((self, self.regions(op)), |inner| (inner, inner.roots()))
    }

    /// The block that holds `op`, unless it is detached.
    #[inline]
    pub fn block_of(&self, op: Op) -> Option<Block> {
        some(self.op_data(op).link.list).map(|index| self.block_at(index))
    }

    /// The operation around `op`, if that is in this body. [`Scope`](crate::Scope) sees further.
    #[inline]
    pub fn parent_op(&self, op: Op) -> Option<Op> {
        self.owner_of(self.region_of(self.block_of(op)?)?)
    }

    /// The operation after `op` in its block.
    #[inline]
    pub fn next_op(&self, op: Op) -> Option<Op> {
        self.op_data(op);
        OpOrder::next(self, op.index).map(|index| self.op_at(index))
    }

    /// The operation before `op` in its block.
    #[inline]
    pub fn prev_op(&self, op: Op) -> Option<Op> {
        self.op_data(op);
        OpOrder::prev(self, op.index).map(|index| self.op_at(index))
    }
}

/// Values.
impl Body {
    /// The type of `value`.
    #[inline]
    pub fn ty(&self, value: Value) -> Type {
        self.arena.values[self.value_index(value) as usize].ty
    }

    /// What defines `value`.
    #[inline]
    pub fn value_def(&self, value: Value) -> ValueDef {
        match self.arena.values[self.value_index(value) as usize].owner {
            NONE => ValueDef::Nothing,
            owner if owner & ARGUMENT != 0 => {
                let argument = &self.arena.arguments[(owner - ARGUMENT) as usize];
                ValueDef::Argument(self.block_at(argument.block), argument.position as usize)
            }
            owner => {
                let position = value.index - self.arena.ops[owner as usize].results.start;
                ValueDef::Result(self.op_at(owner), position as usize)
            }
        }
    }

    /// The operation whose result `value` is.
    #[inline]
    pub fn defining_op(&self, value: Value) -> Option<Op> {
        let owner = self.arena.values[self.value_index(value) as usize].owner;
        (owner & ARGUMENT == 0).then(|| self.op_at(owner))
    }

    /// The operation whose result `value` is, if it is a `V`.
    #[inline]
    pub fn defined_by<V: OpView>(&self, value: Value) -> Option<V> {
        V::cast(self, self.defining_op(value)?)
    }

    /// The block in which `value` is defined.
    #[inline]
    pub fn defining_block(&self, value: Value) -> Option<Block> {
        match self.value_def(value) {
            ValueDef::Result(op, _) => self.block_of(op),
            ValueDef::Argument(block, _) => Some(block),
            ValueDef::Nothing => None,
        }
    }

    /// The attribute that `value` is, if a constant operation defines it.
    #[inline]
    pub fn constant(&self, value: Value) -> Option<Attr> {
        let op = self.defining_op(value).filter(|&op| self.has(op, Traits::CONSTANT_LIKE))?;
        self.inherent(op, 0).or_else(|| match self.def(op).fold?(op, self, &[])?.0[..] {
            [crate::FoldResult::Attr(value)] => Some(value),
            _ => None,
        })
    }

    /// Where `value` came from.
    pub fn value_loc(&self, value: Value) -> Loc {
        match self.arena.values[self.value_index(value) as usize].owner {
            NONE => Loc::UNKNOWN,
            owner if owner & ARGUMENT != 0 => self.arena.arguments[(owner - ARGUMENT) as usize].loc,
            owner => self.arena.ops[owner as usize].loc,
        }
    }

    /// The operands that are `value`.
    #[inline]
    pub fn uses(&self, value: Value) -> impl Iterator<Item = Use> + Clone + '_ {
        Uses::iter(self, self.value_index(value)).map(|operand| {
            let owner = self.arena.operands[operand as usize].owner;
            Use {
                op: self.op_at(owner),
                index: (operand - self.arena.ops[owner as usize].operands.start) as usize,
            }
        })
    }

    /// The operation of each use of `value`.
    #[inline]
    pub fn users(&self, value: Value) -> impl Iterator<Item = Op> + Clone + '_ {
        self.uses(value).map(|each| each.op)
    }

    /// Whether anything uses `value`.
    #[inline]
    pub fn is_used(&self, value: Value) -> bool {
        Uses::first(self, self.value_index(value)).is_some()
    }

    /// Whether exactly one operand is `value`.
    #[inline]
    pub fn has_one_use(&self, value: Value) -> bool {
        self.uses(value).take(2).count() == 1
    }
}

/// Blocks, regions and control flow.
impl Body {
    /// The regions of the operation that owns this body.
    #[inline]
    pub fn roots(&self) -> &[Region] {
        &self.roots
    }

    /// The first block of the first root. A function that is only declared has none.
    pub fn entry(&self) -> Option<Block> {
        self.first_block(*self.roots.first()?)
    }

    /// The operation that holds `region`; none for a root.
    #[inline]
    pub fn owner_of(&self, region: Region) -> Option<Op> {
        some(self.arena.regions[self.region_index(region) as usize].owner)
            .map(|index| self.op_at(index))
    }

    /// The blocks of `region`, in order.
    #[inline]
    pub fn blocks(&self, region: Region) -> impl Iterator<Item = Block> + Clone + '_ {
        BlockOrder::iter(self, self.region_index(region)).map(|index| self.block_at(index))
    }

    /// The entry block of `region`.
    #[inline]
    pub fn first_block(&self, region: Region) -> Option<Block> {
        self.blocks(region).next()
    }

    /// The last block of `region`.
    pub fn last_block(&self, region: Region) -> Option<Block> {
        BlockOrder::last(self, self.region_index(region)).map(|index| self.block_at(index))
    }

    /// The block after `block` in its region.
    #[inline]
    pub fn next_block(&self, block: Block) -> Option<Block> {
        BlockOrder::next(self, self.block_index(block)).map(|index| self.block_at(index))
    }

    /// The block before `block` in its region.
    pub fn prev_block(&self, block: Block) -> Option<Block> {
        BlockOrder::prev(self, self.block_index(block)).map(|index| self.block_at(index))
    }

    /// Whether `block` has not been erased.
    pub fn is_block_live(&self, block: Block) -> bool {
        !self.arena.blocks[self.check(block.body, block.index)].is_erased
    }

    /// The region that holds `block`, unless it is detached.
    #[inline]
    pub fn region_of(&self, block: Block) -> Option<Region> {
        self.region_at(BlockOrder::list_of(self, self.block_index(block)))
    }

    /// The arguments of `block`.
    #[inline]
    pub fn arguments(&self, block: Block) -> &[Value] {
        &self.arena.blocks[self.block_index(block) as usize].arguments
    }

    /// The operations of `block`, in order.
    #[inline]
    pub fn ops(&self, block: Block) -> impl Iterator<Item = Op> + Clone + '_ {
        OpOrder::iter(self, self.block_index(block)).map(|index| self.op_at(index))
    }

    /// The operations directly in the roots, such as the functions of a module.
    pub fn top_ops(&self) -> impl Iterator<Item = Op> + Clone + '_ {
        self.roots.iter().flat_map(|&root| self.blocks(root)).flat_map(|block| self.ops(block))
    }

    /// The first operation of `block`.
    #[inline]
    pub fn first_op(&self, block: Block) -> Option<Op> {
        self.ops(block).next()
    }

    /// The last operation of `block`, which is usually its terminator.
    #[inline]
    pub fn last_op(&self, block: Block) -> Option<Op> {
        OpOrder::last(self, self.block_index(block)).map(|index| self.op_at(index))
    }

    /// The operation that ends the last block of `region`, if it is a terminator.
    pub fn terminator(&self, region: Region) -> Option<Op> {
        self.last_op(self.last_block(region)?).filter(|&op| self.has(op, Traits::TERMINATOR))
    }

    #[inline]
    pub(super) fn edge_span(&self, op: Op) -> Span {
        self.extra(op).map_or(Span::default(), |extra| extra.edges)
    }

    /// The blocks that `op` names.
    #[inline]
    pub fn successors(
        &self,
        op: Op,
    ) -> impl ExactSizeIterator<Item = Block> + DoubleEndedIterator + Clone + '_ {
        self.edge_span(op).range().map(|edge| self.block_at(Predecessors::list_of(self, edge)))
    }

    /// The block at the end of `edge`.
    #[inline]
    pub fn target(&self, edge: Edge) -> Block {
        self.block_at(Predecessors::list_of(self, self.edge_index(edge)))
    }

    #[inline]
    pub(super) fn edge_index(&self, edge: Edge) -> u32 {
        self.edge_span(edge.op)
            .range()
            .nth(edge.index)
            .expect("the operation has too few successors")
    }

    /// The edges of `op`, in order.
    #[inline]
    pub fn edges(&self, op: Op) -> impl ExactSizeIterator<Item = Edge> + Clone + use<> {
        (0..self.edge_span(op).len as usize).map(move |index| Edge { op, index })
    }

    /// The edges in successor slot `slot`.
    pub fn edge_group(
        &self,
        op: Op,
        slot: usize,
    ) -> impl ExactSizeIterator<Item = Edge> + Clone + use<> {
        let arities = self.def(op).successors.iter().map(|it| it.arity);
        Arity::span(arities, slot, self.edge_span(op).len as usize)
            .map(move |index| Edge { op, index })
    }

    /// The positions among its operation's operands of the values passed along `edge`.
    #[inline]
    pub fn edge_argument_span(&self, edge: Edge) -> Range<usize> {
        let index = self.edge_index(edge) as usize;
        let is_last = edge.index + 1 == self.edge_span(edge.op).len as usize;
        let end = if is_last {
            self.op_data(edge.op).operands.len
        } else {
            self.arena.edges[index + 1].first_argument
        };
        self.arena.edges[index].first_argument as usize..end as usize
    }

    /// The values passed along `edge`.
    #[inline]
    pub fn edge_arguments(&self, edge: Edge) -> Operands<'_> {
        self.operands(edge.op).slice(self.edge_argument_span(edge))
    }

    /// Every edge that ends at `block`, including those that are only references.
    #[inline]
    pub fn incoming(&self, block: Block) -> impl Iterator<Item = Edge> + Clone + '_ {
        Predecessors::iter(self, self.block_index(block)).map(|edge| {
            let op = self.op_at(self.arena.edges[edge as usize].owner);
            Edge { op, index: (edge - self.edge_span(op).start) as usize }
        })
    }

    /// The blocks that control can pass to from `block`, once for each edge.
    #[inline]
    pub fn block_successors(&self, block: Block) -> impl Iterator<Item = Block> + Clone + '_ {
        let branch = self.last_op(block).filter(|&op| !self.has(op, Traits::REFERENCES_BLOCKS));
        branch.into_iter().flat_map(|op| self.successors(op))
    }

    /// The blocks that control can come to `block` from, once for each edge.
    pub fn block_predecessors(&self, block: Block) -> impl Iterator<Item = Block> + Clone + '_ {
        let branches =
            self.incoming(block).filter(|edge| !self.has(edge.op, Traits::REFERENCES_BLOCKS));
        branches.filter_map(|edge| self.block_of(edge.op))
    }
}
