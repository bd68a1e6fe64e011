//! An operation whose custom form is being read.

use smallvec::SmallVec;

use super::region::Deferred;
use super::{Parser, ValueName};
use crate::defs::{Arity, AttrSlot, Slot, Types};
use crate::{Attr, Diagnostic, OpState, Result, Type, Value};

/// What has been read of an operation's custom form. Operands and types may come in any order;
/// they are matched up at the end, when types that were left out are inferred.
pub struct ParsedOp {
    /// The attributes, successors and regions go straight in here.
    pub state: OpState,
    pub(super) slots: &'static [AttrSlot],
    operands: SmallVec<[(u8, Operand); 6]>,
    types: SmallVec<[(Slot, Type); 8]>,
    pub(super) is_custom: bool,
    pub(super) region_count: usize,
    pub(super) deferred: Option<Box<Deferred>>,
}

#[derive(Clone, Copy)]
enum Operand {
    Named(ValueName),
    Resolved(Value),
}

impl ParsedOp {
    #[inline]
    pub(super) fn new(state: OpState, slots: &'static [AttrSlot]) -> Self {
        let (operands, types) = (SmallVec::new(), SmallVec::new());
        Self { state, slots, operands, types, is_custom: true, region_count: 0, deferred: None }
    }

    fn operand_slot(&self, name: &str) -> u8 {
        let Slot::Operand(slot) = self.state.def.slot(name) else {
            panic!("'{name}' is not an operand")
        };
        slot
    }

    /// Adds an operand to the slot named `slot`.
    pub fn add_operand(&mut self, slot: &str, name: ValueName) {
        self.push_operand(self.operand_slot(slot), name);
    }

    /// Adds operands whose types are already known to the slot named `slot`.
    pub fn add_values(&mut self, slot: &str, values: impl IntoIterator<Item = Value>) {
        let slot = self.operand_slot(slot);
        self.operands.extend(values.into_iter().map(|value| (slot, Operand::Resolved(value))));
    }

    /// Adds the type of the next operand or result in the slot named `slot`.
    pub fn add_type(&mut self, slot: &str, ty: Type) {
        self.types.push((self.state.def.slot(slot), ty));
    }

    /// Sets the inherent attribute with this name.
    pub fn set_attr(&mut self, name: &str, value: Attr) {
        let index = self
            .state
            .def
            .attr_index(name)
            .unwrap_or_else(|| panic!("'{name}' is not an inherent attribute"));
        self.state.set_inherent(index, Some(value));
    }

    /// The first type read so far for the slot named `slot`.
    pub fn ty(&self, slot: &str) -> Option<Type> {
        self.types_in(self.state.def.slot(slot)).next()
    }

    /// How many operands have been read for the slot named `slot`.
    pub fn operand_count(&self, slot: &str) -> usize {
        self.operands_in(self.operand_slot(slot)).count()
    }

    #[inline]
    pub(super) fn push_operand(&mut self, slot: u8, name: ValueName) {
        self.operands.push((slot, Operand::Named(name)));
    }

    /// Spreads the names of `operands` in a format over the slots.
    pub(super) fn push_all_operands(&mut self, names: &[ValueName]) {
        let slots = self.state.def.operands;
        for slot in 0..slots.len() {
            let span = Arity::span(slots.iter().map(|slot| slot.arity), slot, names.len());
            let end = if slot + 1 == slots.len() { names.len() } else { span.end };
            names[span.start..end].iter().for_each(|&name| self.push_operand(slot as u8, name));
        }
    }

    /// Records `types` for what a directive is about. Returns false if nothing can take them.
    #[inline]
    pub(super) fn push_types(&mut self, which: Types, types: &[Type]) -> bool {
        let (def, mut rest) = (self.state.def, types);
        let count = match which {
            Types::Of(slot) => {
                self.types.extend(types.iter().map(|&ty| (slot, ty)));
                return true;
            }
            Types::Operands => def.operands.len(),
            Types::Results => def.results.len(),
        };
        for index in 0..count as u8 {
            let (slot, len) = match which {
                Types::Operands => (Slot::Operand(index), self.operands_in(index).count()),
                _ => (
                    Slot::Result(index),
                    Arity::span(def.results.iter().map(|it| it.arity), index.into(), types.len())
                        .len(),
                ),
            };
            let (ours, later) = rest.split_at(len.min(rest.len()));
            self.types.extend(ours.iter().map(|&ty| (slot, ty)));
            rest = later;
        }
        rest.is_empty()
    }

    #[inline]
    fn operands_in(&self, slot: u8) -> impl Iterator<Item = Operand> + Clone {
        self.operands.iter().filter(move |entry| entry.0 == slot).map(|entry| entry.1)
    }

    #[inline]
    fn types_in(&self, slot: Slot) -> impl Iterator<Item = Type> + Clone {
        self.types.iter().filter(move |entry| entry.0 == slot).map(|entry| entry.1)
    }
}

impl Parser<'_> {
    /// Gives the operands and results their types, and puts them in the state.
    pub(super) fn finish_custom(&mut self, op: &mut ParsedOp) -> Result {
        let (def, ctx) = (op.state.def, self.ctx());
        let infer = |op: &ParsedOp, slot: Slot| {
            let written = |slot| match slot {
                Slot::Attr(index) => op.state.inherent(index.into())?.ty(ctx),
                _ => op.types_in(slot).next(),
            };
            // One type may follow from another that was itself left out.
            let known = |slot| written(slot).or_else(|| def.infer_type(ctx, slot, &written));
            let ty =
                def.infer_type(ctx, slot, &written).or_else(|| def.infer_type(ctx, slot, &known));
            ty.ok_or_else(|| {
                Diagnostic::error(
                    op.state.loc,
                    format!(
                        "'{}' has no type for '{}' that fits the rest",
                        def.name,
                        def.slot_name(slot)
                    ),
                )
            })
        };
        let mut values = std::mem::take(&mut op.state.operands);
        for slot in 0..def.operands.len() as u8 {
            let (before, mut types) = (values.len(), op.types_in(Slot::Operand(slot)).peekable());
            let is_written = types.peek().is_some();
            let mismatch = || {
                Diagnostic::error(
                    op.state.loc,
                    format!("'{}' needs one type for each operand", def.name),
                )
            };
            for operand in op.operands_in(slot) {
                values.push(match operand {
                    Operand::Resolved(value) => value,
                    Operand::Named(name) if is_written => {
                        self.resolve(name, types.next().ok_or_else(mismatch)?)?
                    }
                    Operand::Named(name) => self.resolve(name, infer(op, Slot::Operand(slot))?)?,
                });
            }
            if types.next().is_some() {
                return Err(mismatch());
            }
            drop(types);
            op.state.segments.push((values.len() - before) as u32);
        }
        op.state.operands = values;
        let mut result_types = std::mem::take(&mut op.state.result_types);
        for (slot, index) in def.results.iter().zip(0..) {
            let before = result_types.len();
            result_types.extend(op.types_in(Slot::Result(index)));
            if result_types.len() == before && slot.arity == Arity::One {
                result_types.push(infer(op, Slot::Result(index))?);
            }
        }
        op.state.result_types = result_types;
        Ok(())
    }
}
