//! The specification's table for each operator: its rule and the types that it works on.

use spirelle_ir::defs::AttrCheck;
use spirelle_ir::{Body, Op, Result};

use crate::rules::Rule;
use crate::{DType, Extension};

/// The interface of every operation of this dialect but `tosa.yield`. The spec fills it in.
pub struct Operator {
    pub(crate) rule: fn(&mut Rule<'_>) -> Result,
    /// The type variable of each operand. The last stands for any further operands.
    pub(crate) operands: &'static [Option<usize>],
    /// The same for the results.
    pub(crate) results: &'static [Option<usize>],
    /// The combinations of types that it supports. If there are none, any types will do.
    pub modes: &'static [Mode],
    /// The operands that have to be constants, without the extension `dynamic`.
    pub constants: &'static [usize],
    /// The extension that it needs in every mode.
    pub extension: Extension,
}

/// The interface of an operator whose every result element depends only on the same element of
/// its first operands.
pub struct Pointwise {
    /// How many operands those are.
    pub inputs: usize,
}

/// The interface of an operator that only picks elements from its operands.
pub struct Rearranges;

/// A type for each of an operator's type variables, and where that combination is offered.
pub struct Mode(pub &'static [DType], pub Offer);

/// Where a [`Mode`] is offered.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Offer {
    /// In the extensions of its types; without any, in the profile of its types.
    ByTypes,
    /// In both profiles.
    BothProfiles,
    /// In the extension `int16`.
    Int16,
    /// As its types say, from TOSA 1.1 on.
    Draft,
}

impl Operator {
    /// The table for `op`, if it is an operator.
    pub fn of(body: &Body, op: Op) -> Option<&'static Self> {
        body.def(op).interface()
    }

    /// The mode that the types of `op` select.
    pub fn mode(&self, body: &Body, op: Op) -> Option<&'static Mode> {
        let (ctx, count) = (body.ctx(), self.modes.first()?.0.len());
        let variables = |list: &'static [Option<usize>]| {
            list.iter().copied().chain(std::iter::repeat(list.last().copied().flatten()))
        };
        let attrs = body.def(op).attrs.iter().zip(body.inherent_attrs(op));
        let stated = attrs.filter(|(slot, _)| matches!(slot.constraint.check, AttrCheck::Type(_)));
        let typed = (body.operands(op).types().zip(variables(self.operands)))
            .chain(body.results(op).types(body).zip(variables(self.results)))
            .chain(stated.filter_map(|(_, &attr)| Some((attr?.as_type(ctx)?, Some(count - 1)))));
        let mut bound = [None; 4];
        for (ty, variable) in typed {
            if let Some(variable) = variable {
                let found = DType::of(ctx, ty)?;
                (*bound[variable].get_or_insert(found) == found).then_some(())?;
            }
        }
        self.modes
            .iter()
            .find(|mode| mode.0.iter().zip(bound).all(|(&ty, found)| found == Some(ty)))
    }
}
