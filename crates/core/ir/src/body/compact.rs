//! Taking back the room of erased operations.

use super::arena::{ARGUMENT, EXTRA, NO_ATTRS, Span};
use super::chains::NONE;
use super::{Body, fresh_id};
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
        let arena = &mut self.arena;
        let erased = arena.ops.iter().filter(|op| *op.def == ERASED).count();
        if erased < 16 || erased < arena.ops.len() / 4 {
            return;
        }
        let ops = Renumbering::keeping(arena.ops.iter().map(|op| *op.def != ERASED));
        let is_result = |owner: u32| owner & ARGUMENT == 0;
        let values = arena.values.iter().map(|it| !is_result(it.owner) || ops.of(it.owner) != NONE);
        let values = Renumbering::keeping(values);
        let operands = Renumbering::keeping(arena.operands.iter().map(|it| it.link.list != NONE));
        let edges = Renumbering::keeping(arena.edges.iter().map(|it| it.link.list != NONE));

        let (id, mut attrs, mut extras) = (fresh_id(), Vec::with_capacity(arena.attrs.len()), 0);
        ops.apply(&mut arena.ops, |op| {
            (op.operands, op.results) = (operands.of_span(op.operands), values.of_span(op.results));
            op.link.renumber(&ops);
            let start = if op.is_plain() {
                &mut op.more
            } else {
                // Extras are in the order of their operations.
                arena.extras.swap(extras, op.extra());
                let extra = &mut arena.extras[extras];
                (op.more, extras) = (EXTRA + extras as u32, extras + 1);
                extra.edges = edges.of_span(extra.edges);
                extra.regions.iter_mut().for_each(|region| region.body = id);
                &mut extra.attrs
            };
            if *start != NO_ATTRS {
                let own = &arena.attrs[*start as usize..][..1 + op.def.attrs.len()];
                *start = attrs.len() as u32;
                attrs.extend_from_slice(own);
            }
        });
        arena.extras.truncate(extras);
        arena.attrs.clear();
        arena.attrs.append(&mut attrs);
        values.apply(&mut arena.values, |value| {
            value.owner = if is_result(value.owner) { ops.of(value.owner) } else { value.owner };
            value.first_use = operands.of(value.first_use);
        });
        operands.apply(&mut arena.operands, |operand| {
            (operand.owner, operand.link.list) =
                (ops.of(operand.owner), values.of(operand.link.list));
            operand.link.renumber(&operands);
        });
        edges.apply(&mut arena.edges, |edge| {
            edge.owner = ops.of(edge.owner);
            edge.link.renumber(&edges);
        });
        arena.regions.iter_mut().for_each(|region| region.owner = ops.of(region.owner));
        for block in &mut arena.blocks {
            (block.first_op, block.first_edge) =
                (ops.of(block.first_op), edges.of(block.first_edge));
            for argument in &mut block.arguments {
                (argument.index, argument.body) = (values.of(argument.index), id);
            }
        }
        self.roots.iter_mut().for_each(|root| root.body = id);
        self.journal.iter_mut().for_each(Vec::clear);
        for symbol in self.symbols.get_mut().into_iter().flat_map(|table| table.values_mut()) {
            (symbol.index, symbol.body) = (ops.of(symbol.index), id);
        }
        self.id = id;
        self.shrink_to_fit();
    }
}
