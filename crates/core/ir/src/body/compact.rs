//! Taking back the room of erased operations.

use super::{ARGUMENT, Body, NONE, Span, fresh_id, some};
use crate::defs::ERASED;

/// The new index of each item, or `NONE` for one that goes.
pub(super) struct Renumbering(Vec<u32>);

impl Renumbering {
    fn keeping(stays: impl Iterator<Item = bool>) -> Self {
        let mut count = 0;
        let number = |stays: bool| {
            count += u32::from(stays);
            if stays { count - 1 } else { NONE }
        };
        Self(stays.map(number).collect())
    }

    /// `NONE` stays `NONE`.
    #[inline]
    pub fn of(&self, index: u32) -> u32 {
        self.0.get(index as usize).copied().unwrap_or(NONE)
    }

    fn of_span(&self, span: Span) -> Span {
        Span { start: if span.len == 0 { 0 } else { self.of(span.start) }, ..span }
    }

    /// Drops the items that go, and lets `update` change the others.
    #[inline]
    pub fn apply<T>(&self, items: &mut Vec<T>, mut update: impl FnMut(&mut T)) {
        let mut numbers = self.0.iter();
        items.retain_mut(|item| {
            numbers.next().filter(|&&it| it != NONE).map(|_| update(item)).is_some()
        });
    }
}

impl Body {
    /// Takes back the room of erased operations, if they are a quarter of all. That makes this
    /// another body: no earlier handle into it may be used again.
    pub fn compact(&mut self) {
        let erased = self.ops.iter().filter(|op| *op.def == ERASED).count();
        if erased < 16 || erased < self.ops.len() / 4 {
            return;
        }
        let ops = Renumbering::keeping(self.ops.iter().map(|op| *op.def != ERASED));
        let is_result = |owner: u32| owner & ARGUMENT == 0;
        let values = self.values.iter().map(|it| !is_result(it.owner) || ops.of(it.owner) != NONE);
        let values = Renumbering::keeping(values);
        let operands = Renumbering::keeping(self.uses.are_linked());
        let edges = Renumbering::keeping(self.predecessors.are_linked());

        let (id, mut attrs, mut extras) = (fresh_id(), Vec::new(), Vec::new());
        ops.apply(&mut self.ops, |op| {
            (op.operands, op.results) = (operands.of_span(op.operands), values.of_span(op.results));
            if let Some(start) = some(op.attrs) {
                op.attrs = attrs.len() as u32;
                attrs.extend_from_slice(&self.attrs[start as usize..][..1 + op.def.attrs.len()]);
            }
            if let Some(extra) = self.extras.get_mut(op.extra as usize) {
                extra.edges = edges.of_span(extra.edges);
                extra.regions.iter_mut().for_each(|region| region.body = id);
                op.extra = extras.len() as u32;
                extras.push(std::mem::take(extra));
            }
        });
        values.apply(&mut self.values, |value| {
            value.owner = if is_result(value.owner) { ops.of(value.owner) } else { value.owner };
        });
        operands.apply(&mut self.operand_owners, |owner| *owner = ops.of(*owner));
        edges.apply(&mut self.edges, |edge| edge.owner = ops.of(edge.owner));
        self.uses.renumber(&operands, Some(&values));
        self.predecessors.renumber(&edges, None);
        self.op_order.renumber(&ops, None);
        self.region_owners.iter_mut().for_each(|owner| *owner = ops.of(*owner));
        for argument in self.blocks.iter_mut().flat_map(|block| &mut block.arguments) {
            (argument.index, argument.body) = (values.of(argument.index), id);
        }
        self.roots.iter_mut().for_each(|root| root.body = id);
        self.journal.iter_mut().for_each(Vec::clear);
        self.symbols.take();
        (self.id, self.attrs, self.extras) = (id, attrs, extras);
        self.shrink_to_fit();
    }
}
