//! Making, changing and erasing operations and values.

use std::ops::Range;

use super::arena::{
    ARGUMENT, ArgumentData, EXTRA, EdgeData, Extra, NO_ATTRS, OpData, OperandData, Span, ValueData,
};
use super::chains::{BlockOrder, Chain, Link, NONE, OpOrder, Predecessors, Uses, some};
use super::{Body, misuse};
use crate::defs::{Arity, ERASED};
use crate::{Attr, Block, Edge, Loc, Op, OpState, Position, Traits, Type, Use, Value, ValueList};

impl Body {
    /// Makes a detached operation. Regions that its definition calls for and `state` lacks are
    /// added, empty.
    pub fn create(&mut self, state: &mut OpState) -> Op {
        let (def, op) = (state.def, self.op_at(self.arena.ops.len() as u32));
        let results =
            Span { start: self.arena.values.len() as u32, len: state.result_types.len() as u32 };
        for &ty in &state.result_types {
            self.add_value(ty, op.index);
        }
        let has_attrs = state.discardable != Attr::EMPTY_DICT || !state.attrs.is_empty();
        let mut more = if has_attrs { self.add_attrs(state) } else { NO_ATTRS };
        let mut operands = self.add_operands(op, &state.operands);
        if !state.successors.is_empty()
            || !def.regions.is_empty()
            || !state.regions.is_empty()
            || def.stores_segments()
        {
            operands.len += self.add_operands(op, &state.edge_arguments).len;
            more = EXTRA + self.add_extra(op, state, more);
        }
        self.arena.ops.push(OpData {
            def,
            operands,
            results,
            loc: state.loc,
            link: Link::DETACHED,
            more,
        });
        op
    }

    /// Makes an operation at the end of `block`.
    #[inline]
    pub fn append(&mut self, block: Block, state: &mut OpState) -> Op {
        let op = self.create(state);
        OpOrder::link(self, op.index, self.block_index(block), None);
        self.track_symbol(op, true);
        op
    }

    /// Stores the attributes of `state`, unless none is set, and returns where.
    fn add_attrs(&mut self, state: &OpState) -> u32 {
        let (start, given) = (self.arena.attrs.len(), &state.attrs[..]);
        self.arena.attrs.push(Some(state.discardable).filter(|&dict| dict != Attr::EMPTY_DICT));
        for (index, slot) in state.def.attrs.iter().enumerate() {
            self.arena.attrs.push(slot.normalize(&self.ctx, given.get(index).copied().flatten()));
        }
        if self.arena.attrs[start..].iter().any(Option::is_some) {
            return start as u32;
        }
        self.arena.attrs.truncate(start);
        NO_ATTRS
    }

    #[inline(never)]
    fn add_extra(&mut self, op: Op, state: &mut OpState, attrs: u32) -> u32 {
        let edges =
            Span { start: self.arena.edges.len() as u32, len: state.successors.len() as u32 };
        let mut first_argument = state.operands.len() as u32;
        for &(block, passed) in &state.successors {
            let (edge, target) = (self.arena.edges.len() as u32, self.block_index(block));
            self.arena.edges.push(EdgeData {
                owner: op.index,
                first_argument,
                link: Link::DETACHED,
            });
            Predecessors::link(self, edge, target, None);
            first_argument += passed;
        }
        let def = state.def;
        let mut segments = Box::default();
        if def.stores_segments() {
            assert_eq!(
                state.segments.len(),
                def.operands.len(),
                "'{}' needs each operand slot's size",
                def.name
            );
            segments = state.segments[..].into();
        }
        let wanted = def.regions.iter().filter(|slot| slot.arity == Arity::One).count();
        let mut inner = state.inner.take();
        if def.has(Traits::ISOLATED_FROM_ABOVE) {
            let inner = inner.get_or_insert_with(|| Box::new(Body::new(&self.ctx)));
            while inner.roots.len() < wanted {
                inner.add_root();
            }
            self.nested_ops += inner.cost();
        } else {
            state.regions.extend((state.regions.len()..wanted).map(|_| self.create_region()));
        }
        for &region in &state.regions {
            let index = self.region_index(region);
            self.arena.regions[index as usize].owner = op.index;
        }
        self.arena.extras.push(Extra {
            edges,
            attrs,
            regions: state.regions[..].into(),
            segments,
            inner,
        });
        self.arena.extras.len() as u32 - 1
    }

    #[inline]
    fn add_value(&mut self, ty: Type, owner: u32) -> Value {
        self.arena.values.push(ValueData { ty, owner, first_use: NONE });
        self.value_at(self.arena.values.len() as u32 - 1)
    }

    #[inline(always)]
    fn add_operands(&mut self, op: Op, values: &[Value]) -> Span {
        let start = self.arena.operands.len() as u32;
        for &value in values {
            let (operand, value) = (self.arena.operands.len() as u32, self.value_index(value));
            self.arena.operands.push(OperandData { owner: op.index, link: Link::DETACHED });
            Uses::link(self, operand, value, None);
        }
        Span { start, len: self.arena.operands.len() as u32 - start }
    }

    /// A value with no definition, to stand in until [`Body::replace_uses`] gives the real one.
    pub fn placeholder(&mut self, ty: Type) -> Value {
        self.add_value(ty, NONE)
    }

    /// Puts `op`, detached or not, at `position`.
    #[inline]
    pub fn place(&mut self, op: Op, position: Position) {
        if position == Position::Before(op) {
            return;
        }
        self.detach(op);
        let (block, before) = match position {
            Position::End(block) => (block, None),
            Position::Before(next) => {
                (self.block_of(next).expect("that operation is detached"), Some(next.index))
            }
        };
        OpOrder::link(self, op.index, self.block_index(block), before);
        self.track_symbol(op, true);
    }

    /// Takes `op` out of its block, and leaves its operands and results as they are.
    #[inline]
    pub fn detach(&mut self, op: Op) {
        self.op_data(op);
        self.track_symbol(op, false);
        OpOrder::unlink(self, op.index);
    }

    /// Erases `op` and everything in it. Panics if a result is still used.
    pub fn erase(&mut self, op: Op) {
        if self.regions(op).is_empty() && !self.results(op).any(|result| self.is_used(result)) {
            self.drop_references(op);
            return self.bury(op);
        }
        self.erase_all(&[op]);
    }

    /// Erases operations that may use each other, and everything in them. Panics if anything else
    /// still uses one of their results.
    pub fn erase_all(&mut self, ops: &[Op]) {
        let mut doomed = Vec::with_capacity(ops.len());
        for &op in ops {
            doomed.extend(self.walk_from(op));
        }
        doomed.iter().for_each(|&op| self.drop_references(op));
        // Innermost first: detaching an operation looks at the blocks around it.
        for op in doomed.into_iter().rev() {
            if self.is_live(op) {
                self.bury(op);
            }
        }
    }

    /// Takes the operands and edges of `op` off their lists.
    pub(super) fn drop_references(&mut self, op: Op) {
        for operand in std::mem::take(&mut self.op_data_mut(op).operands).range() {
            self.unlink_operand(operand);
        }
        if let Some(extra) = self.extra_mut(op) {
            std::mem::take(&mut extra.edges)
                .range()
                .for_each(|edge| Predecessors::unlink(self, edge));
        }
    }

    fn bury(&mut self, op: Op) {
        if self.results(op).any(|result| self.is_used(result)) {
            misuse(&format!("'{}' was erased while its result is in use", self.op_name(op)));
        }
        self.detach(op);
        if let Some(extra) = self.extra_mut(op) {
            for region in std::mem::take(extra).regions {
                let mut next = BlockOrder::first(self, region.index);
                while let Some(block) = next {
                    self.arena.blocks[block as usize].is_erased = true;
                    next = BlockOrder::next(self, block);
                }
            }
        }
        self.op_data_mut(op).def = &ERASED;
    }

    #[inline]
    fn unlink_operand(&mut self, operand: u32) {
        let owner = self.arena.values[Uses::list_of(self, operand) as usize].owner;
        if owner & ARGUMENT == 0 {
            self.note_change(owner);
        }
        Uses::unlink(self, operand);
    }

    #[inline]
    fn relink_operand(&mut self, operand: u32, value: u32) {
        self.unlink_operand(operand);
        Uses::link(self, operand, value, None);
        self.note_change(self.arena.operands[operand as usize].owner);
    }

    /// Makes one operand `value`.
    pub fn set_operand(&mut self, at: Use, value: Value) {
        let operand = self.op_data(at.op).operands.range().nth(at.index);
        self.relink_operand(
            operand.expect("the operation has too few operands"),
            self.value_index(value),
        );
    }

    /// Makes every use of `old` a use of `new`.
    pub fn replace_uses(&mut self, old: Value, new: Value) {
        let (old, new) = (self.value_index(old), self.value_index(new));
        while let Some(operand) = Uses::first(self, old).filter(|_| old != new) {
            self.relink_operand(operand, new);
        }
    }

    /// Replaces each result of `op` with one of `values`, and erases it.
    pub fn replace(&mut self, op: Op, values: impl IntoIterator<Item = Value>) {
        let mut values = values.into_iter();
        for result in self.results(op) {
            self.replace_uses(
                result,
                values.next().expect("too few values to replace the results"),
            );
        }
        self.erase(op);
    }

    /// Replaces the values in operand slot `slot`, with any number of others.
    pub fn set_operand_group(&mut self, op: Op, slot: usize, values: &[Value]) {
        self.splice_operands(op, self.operand_span(op, slot), values, 0);
        if let Some(size) = self.extra_mut(op).and_then(|extra| extra.segments.get_mut(slot)) {
            *size = values.len() as u32;
        }
    }

    /// Replaces the values passed along `edge`. If their number changes, this takes time in
    /// proportion to all the operation's operands; [`Body::set_edges`] changes many edges at once.
    pub fn set_edge_arguments(&mut self, edge: Edge, values: &[Value]) {
        self.splice_operands(edge.op, self.edge_argument_span(edge), values, edge.index + 1);
    }

    fn splice_operands(
        &mut self,
        op: Op,
        span: Range<usize>,
        values: &[Value],
        first_moved_edge: usize,
    ) {
        if span.len() == values.len() {
            return span
                .zip(values)
                .for_each(|(index, &value)| self.set_operand(Use { op, index }, value));
        }
        let mut all = self.operands(op).to_list();
        all.drain(span.clone());
        all.insert_from_slice(span.start, values);
        self.reset_operands(op, &all);
        for edge in self.edge_span(op).range().skip(first_moved_edge) {
            let first = &mut self.arena.edges[edge as usize].first_argument;
            *first = *first + values.len() as u32 - span.len() as u32;
        }
    }

    fn reset_operands(&mut self, op: Op, values: &[Value]) {
        let old = self.op_data(op).operands;
        old.range().for_each(|operand| self.unlink_operand(operand));
        self.op_data_mut(op).operands = if values.len() <= old.len as usize {
            for (operand, &value) in old.range().zip(values) {
                Uses::link(self, operand, self.value_index(value), None);
            }
            Span { len: values.len() as u32, ..old }
        } else {
            self.add_operands(op, values)
        };
        self.note_change(op.index);
    }

    /// Lets `change` alter the target and the passed values of every edge of `op`, in one go.
    pub fn set_edges(
        &mut self,
        op: Op,
        mut change: impl FnMut(&Body, Edge, &mut Block, &mut ValueList),
    ) {
        let mut all = self.own_operands(op).to_list();
        let mut changed = Vec::new();
        for edge in self.edges(op) {
            let (mut target, mut values) = (self.target(edge), self.edge_arguments(edge).to_list());
            change(self, edge, &mut target, &mut values);
            changed.push((edge, target, all.len() as u32));
            all.extend(values);
        }
        self.reset_operands(op, &all);
        for (edge, target, first_argument) in changed {
            self.set_target(edge, target);
            let index = self.edge_index(edge);
            self.arena.edges[index as usize].first_argument = first_argument;
        }
    }

    /// Points `edge` at another block.
    pub fn set_target(&mut self, edge: Edge, block: Block) {
        if self.target(edge) != block {
            let index = self.edge_index(edge);
            Predecessors::unlink(self, index);
            Predecessors::link(self, index, self.block_index(block), None);
            self.note_change(edge.op.index);
        }
    }

    /// Changes the type of `value`.
    pub fn set_type(&mut self, value: Value, ty: Type) {
        let index = self.value_index(value);
        self.arena.values[index as usize].ty = ty;
    }

    /// Changes the location of `op`.
    pub fn set_loc(&mut self, op: Op, loc: Loc) {
        self.op_data_mut(op).loc = loc;
    }

    /// Changes the location of a block's argument.
    pub fn set_argument_loc(&mut self, argument: Value, loc: Loc) {
        let owner = some(self.arena.values[self.value_index(argument) as usize].owner);
        let entry = owner.and_then(|owner| owner.checked_sub(ARGUMENT)).expect("not an argument");
        self.arena.arguments[entry as usize].loc = loc;
    }

    /// Adds an argument to the end of `block`'s.
    pub fn add_argument(&mut self, block: Block, ty: Type, loc: Loc) -> Value {
        let position = self.arguments(block).len() as u32;
        let value = self.add_value(ty, ARGUMENT + self.arena.arguments.len() as u32);
        self.arena.arguments.push(ArgumentData { block: block.index, position, loc });
        self.arena.blocks[block.index()].arguments.push(value);
        value
    }

    /// Removes the arguments of `block` whose position `remove` accepts. They must be unused.
    /// Edges into the block are left for the caller to change.
    pub fn remove_arguments(&mut self, block: Block, mut remove: impl FnMut(usize) -> bool) {
        let all = self.arguments(block).iter().enumerate();
        let kept: ValueList = all.filter(|&(at, _)| !remove(at)).map(|(_, &value)| value).collect();
        self.arrange_arguments(block, &kept);
    }

    /// Puts the arguments of `block` in this order. Those left out are removed, as by
    /// [`Body::remove_arguments`].
    pub fn arrange_arguments(&mut self, block: Block, order: &[Value]) {
        let index = self.block_index(block) as usize;
        let before = std::mem::replace(&mut self.arena.blocks[index].arguments, order.into());
        for (position, &value) in order.iter().enumerate() {
            assert!(self.defining_block(value) == Some(block), "not an argument of that block");
            let entry = self.arena.values[value.index()].owner - ARGUMENT;
            self.arena.arguments[entry as usize].position = position as u32;
        }
        for value in before {
            let entry = self.arena.values[value.index()].owner - ARGUMENT;
            if order.get(self.arena.arguments[entry as usize].position as usize) != Some(&value) {
                assert!(!self.is_used(value), "an argument was removed while it is in use");
                self.arena.values[value.index()].owner = NONE;
            }
        }
    }

    /// Starts or stops noting the operations that edits touch: those whose operands, edges or
    /// attributes change, and those whose results lose a use.
    pub fn keep_journal(&mut self, keep: bool) {
        self.journal = keep.then(Vec::new);
    }

    /// Takes the operations noted so far. Some may repeat, or have been erased since.
    pub fn drain_journal(&mut self) -> impl Iterator<Item = Op> + '_ {
        self.journal.iter_mut().flat_map(|journal| journal.drain(..))
    }

    /// The operations made since [`Body::op_capacity`] was `capacity`, and not erased.
    pub fn ops_since(&self, capacity: usize) -> impl DoubleEndedIterator<Item = Op> + '_ {
        (capacity as u32..self.arena.ops.len() as u32)
            .map(|index| self.op_at(index))
            .filter(|&op| self.is_live(op))
    }

    #[inline]
    pub(super) fn note_change(&mut self, op: u32) {
        if let Some(journal) = &mut self.journal {
            journal.push(Op { index: op, body: self.id });
        }
    }
}
