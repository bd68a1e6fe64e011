//! The operands, results and types that the slots of an operation's table row stand for.

use std::ops::Range;

use super::Body;
use super::arena::{OpData, OperandData, ValueData};
use crate::defs::{Arity, Slot, TypeRule, Types};
use crate::{Op, Operands, Results, Traits, Type};

impl Body {
    /// The positions among the operands of `op` of those in operand slot `slot`.
    #[inline(always)]
    pub fn operand_span(&self, op: Op, slot: usize) -> Range<usize> {
        let data = self.op_data(op);
        if data.is_plain() && data.operands.len as usize == data.def.operands.len() {
            return slot..slot + 1;
        }
        self.uneven_operand_span(op, slot)
    }

    fn uneven_operand_span(&self, op: Op, slot: usize) -> Range<usize> {
        match self.extra(op).map(|extra| &*extra.segments) {
            Some(sizes @ [_, ..]) => {
                let start = sizes[..slot].iter().sum::<u32>() as usize;
                start..start + sizes[slot] as usize
            }
            _ => Arity::span(
                self.def(op).operands.iter().map(|it| it.arity),
                slot,
                self.own_operands(op).len(),
            ),
        }
    }

    /// The operands in operand slot `slot`.
    #[inline(always)]
    pub fn operand_group(&self, op: Op, slot: usize) -> Operands<'_> {
        self.operands(op).slice(self.operand_span(op, slot))
    }

    /// The operands in the slot with this name, for code that serves several kinds of operation.
    pub fn named_operands(&self, op: Op, name: &str) -> Operands<'_> {
        let slot = self.def(op).operands.iter().position(|slot| slot.name == name);
        slot.map_or(Operands { body: self, items: [].iter() }, |slot| self.operand_group(op, slot))
    }

    /// The results in result slot `slot`.
    #[inline(always)]
    pub fn result_group(&self, op: Op, slot: usize) -> Results {
        self.results(op).slice(result_span(self.op_data(op), slot))
    }

    /// The types that a slot or a format directive stands for.
    #[inline(always)]
    pub(crate) fn types_of(&self, op: Op, which: Types) -> impl Iterator<Item = Type> + Clone + '_ {
        let results = || self.op_data(op).results.of(&self.arena.values);
        match which {
            Types::Operands => SlotTypes::Operands(self, self.own_operands(op).items.as_slice()),
            Types::Results => SlotTypes::Results(results()),
            Types::Of(Slot::Operand(slot)) => {
                SlotTypes::Operands(self, self.operand_group(op, slot.into()).items.as_slice())
            }
            Types::Of(Slot::Result(slot)) => {
                SlotTypes::Results(&results()[result_span(self.op_data(op), slot.into())])
            }
            Types::Of(Slot::Attr(slot)) => {
                SlotTypes::Attr(self.inherent(op, slot.into()).and_then(|attr| attr.ty(&self.ctx)))
            }
        }
    }

    /// Whether `op` has one result, and all its operands have that type.
    #[inline]
    fn is_uniform(&self, op: Op) -> bool {
        let [result] = self.op_data(op).results.of(&self.arena.values) else { return false };
        self.operands(op).types().all(|ty| ty == result.ty)
    }

    /// A type in the slot that `rule` decides by, and one in the other that does not follow from it.
    #[inline]
    pub fn breach(&self, op: Op, rule: &TypeRule) -> Option<(Type, Type)> {
        let is_attr = |slot| matches!(slot, Slot::Attr(_));
        let equates_values = rule.derive.is_none() && !is_attr(rule.from) && !is_attr(rule.to);
        if equates_values && self.is_uniform(op) { None } else { self.find_breach(op, rule) }
    }

    #[inline(never)]
    fn find_breach(&self, op: Op, rule: &TypeRule) -> Option<(Type, Type)> {
        self.types_of(op, Types::Of(rule.from)).find_map(|source| {
            let wanted = rule.derive.map_or(Some(source), |derive| derive(source, &self.ctx));
            let mut found = self.types_of(op, Types::Of(rule.to));
            Some((source, found.find(|&found| Some(found) != wanted)?))
        })
    }

    /// Whether the custom form of `op` would read back as it is.
    #[inline]
    pub(crate) fn fits_format(&self, op: Op) -> bool {
        let def = self.def(op);
        !def.has(Traits::PRINTS_GENERIC)
            && def.usual_types.iter().all(|rule| self.breach(op, rule).is_none())
            && def.format_checks.iter().all(|fits| fits(op, self))
    }
}

#[inline(always)]
fn result_span(op: &OpData, slot: usize) -> Range<usize> {
    Arity::span(op.def.results.iter().map(|it| it.arity), slot, op.results.len as usize)
}

#[derive(Clone)]
enum SlotTypes<'b> {
    Operands(&'b Body, &'b [OperandData]),
    Results(&'b [ValueData]),
    Attr(Option<Type>),
}

impl Iterator for SlotTypes<'_> {
    type Item = Type;

    #[inline(always)]
    fn next(&mut self) -> Option<Type> {
        match self {
            Self::Operands(body, rest) => {
                Some(body.arena.values[rest.split_off_first()?.link.list as usize].ty)
            }
            Self::Results(rest) => Some(rest.split_off_first()?.ty),
            Self::Attr(ty) => ty.take(),
        }
    }
}
