//! An operation whose custom form is being read.

use super::region::Deferred;
use super::{Parser, ValueName};
use crate::defs::{Arity, AttrSlot, Slot, Types, UNREGISTERED};
use crate::{Attr, Diagnostic, Loc, OpState, Result, Traits, Type, Value};

/// What has been read of an operation's custom form. Operands and types may come in any order;
/// they are matched up at the end, when types that were left out are inferred.
pub struct ParsedOp {
    /// The attributes, successors and regions go straight in here.
    pub state: OpState,
    pub(super) slots: &'static [AttrSlot],
    /// Each name, and how many results it stands for.
    pub(super) result_names: Vec<(ValueName, u32)>,
    operands: Vec<(u8, Operand)>,
    types: Vec<(Slot, Type)>,
    pub(super) is_custom: bool,
    pub(super) region_count: usize,
    pub(super) deferred: Option<Deferred>,
}

#[derive(Clone, Copy)]
enum Operand {
    Named(ValueName),
    Resolved(Value),
}

impl Default for ParsedOp {
    fn default() -> Self {
        Self {
            state: OpState::new(&UNREGISTERED, Loc::UNKNOWN),
            slots: &[],
            result_names: Vec::new(),
            operands: Vec::new(),
            types: Vec::new(),
            is_custom: true,
            region_count: 0,
            deferred: None,
        }
    }
}

impl ParsedOp {
    /// Empties it for the next operation, and keeps its memory.
    #[inline]
    pub(super) fn reset(&mut self) {
        self.state.clear();
        self.result_names.clear();
        self.operands.clear();
        self.types.clear();
        (self.is_custom, self.region_count) = (true, 0);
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
        self.push_type(self.state.def.slot(slot), ty);
    }

    #[inline]
    pub(super) fn push_type(&mut self, slot: Slot, ty: Type) {
        self.types.push((slot, ty));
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

    #[cold]
    fn uneven_types(&self) -> Diagnostic {
        let message = format!("'{}' needs one type for each operand", self.state.def.name);
        Diagnostic::error(self.state.loc, message)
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
    #[inline]
    pub(super) fn finish_custom(&mut self, op: &mut ParsedOp) -> Result {
        let def = op.state.def;
        // Under this trait, what is inferred for one slot holds for all.
        let mut common = None;
        let mut infer = |p: &Self, op: &ParsedOp, slot: Slot| {
            let ty = common.map_or_else(|| p.infer(op, slot), Ok)?;
            common = def.has(Traits::SAME_OPERANDS_AND_RESULT_TYPE).then_some(ty);
            Ok(ty)
        };
        for slot in 0..def.operands.len() as u8 {
            let (mut types, mut count) =
                (op.types.iter().filter(|it| it.0 == Slot::Operand(slot)), 0);
            let mut next_type = types.next();
            let is_written = next_type.is_some();
            for &(_, operand) in op.operands.iter().filter(|it| it.0 == slot) {
                let value = match (operand, next_type) {
                    (Operand::Resolved(value), _) => value,
                    (Operand::Named(name), Some(&(_, ty))) => {
                        next_type = types.next();
                        self.resolve(name, ty)?
                    }
                    (Operand::Named(_), None) if is_written => return Err(op.uneven_types()),
                    (Operand::Named(name), None) => {
                        self.resolve(name, infer(self, op, Slot::Operand(slot))?)?
                    }
                };
                op.state.operands.push(value);
                count += 1;
            }
            if next_type.is_some() {
                return Err(op.uneven_types());
            }
            op.state.segments.push(count);
        }
        for (slot, index) in def.results.iter().zip(0..) {
            let mut is_missing = slot.arity == Arity::One;
            for &(_, ty) in op.types.iter().filter(|it| it.0 == Slot::Result(index)) {
                op.state.result_types.push(ty);
                is_missing = false;
            }
            if is_missing {
                op.state.result_types.push(infer(self, op, Slot::Result(index))?);
            }
        }
        Ok(())
    }

    /// The type of a slot for which none is written.
    fn infer(&self, op: &ParsedOp, slot: Slot) -> Result<Type> {
        let (def, ctx) = (op.state.def, self.ctx());
        let written = |slot| match slot {
            Slot::Attr(index) => op.state.inherent(index.into())?.ty(ctx),
            _ => op.types_in(slot).next(),
        };
        // One type may follow from another that was itself left out.
        let known = |slot| written(slot).or_else(|| def.infer_type(ctx, slot, &written));
        let ty = def.infer_type(ctx, slot, &written).or_else(|| def.infer_type(ctx, slot, &known));
        ty.ok_or_else(|| {
            let (name, slot) = (def.name, def.slot_name(slot));
            let message = format!("'{name}' has no type for '{slot}' that fits the rest");
            Diagnostic::error(op.state.loc, message)
        })
    }

    /// Reads the function type that ends a generic form, and applies it to the operands.
    pub(super) fn generic_signature(&mut self, op: &mut ParsedOp) -> Result {
        let (start, inputs, results) = (self.at, &mut op.types, &mut op.state.result_types);
        self.function_type_with(|ty| inputs.push((Slot::Operand(0), ty)), |ty| results.push(ty))?;
        let (names, types) = (op.operands.len(), op.types.len());
        if names != types {
            let message = format!("there are {names} operand(s), but {types} type(s) for them");
            return Err(self.error_at(start, message));
        }
        for (&(_, operand), &(_, ty)) in op.operands.iter().zip(&op.types) {
            if let Operand::Named(name) = operand {
                op.state.operands.push(self.resolve(name, ty)?);
            }
        }
        Ok(())
    }
}
