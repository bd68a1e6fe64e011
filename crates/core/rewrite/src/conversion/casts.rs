//! Joining converted and unconverted operations with casts, and clearing the source away.

use spirelle_ir::builtin::UnrealizedConversionCast as Cast;
use spirelle_ir::{Loc, Op, OpView, Position, Result, Type, Value, ValueDef, ValueList};

use super::{Converter, Fate};

impl Converter<'_> {
    /// Values of `types` that stand for `old`, whose definition has not been converted.
    pub(super) fn bring_across(&mut self, old: Value, types: &[Type]) -> ValueList {
        // A definition still to come may be replaced, so its value must not stand for any other.
        let is_settled = |value| {
            self.defining_op(value).is_none_or(|op| self.fate(op).is_none_or(|it| it == Fate::Kept))
        };
        if is_settled(old) && types == [self.ty(old)] {
            return [old].into_iter().collect();
        }
        let position = match self.value_def(old) {
            ValueDef::Result(op, _) => Position::after(self, op),
            ValueDef::Argument(block, _) => Position::start(self, block),
            ValueDef::Nothing => self.position,
        };
        self.cast(position, self.value_loc(old), &[old], types)
    }

    fn cast(&mut self, at: Position, loc: Loc, inputs: &[Value], types: &[Type]) -> ValueList {
        let mut builder = self.builder_at(at, loc);
        let mut state = builder.state(Cast::DEF);
        state.operands.extend_from_slice(inputs);
        state.result_types.extend_from_slice(types);
        let cast = builder.insert(state);
        self.casts.push(cast);
        self.results(cast).to_list()
    }

    /// Gives whatever still uses `old` a value of its type, made from those that stand for it.
    fn take_back(&mut self, old: Value, position: Position, loc: Loc) {
        let Some(range) = self.stand_in_range(old).filter(|_| self.is_used(old)) else { return };
        let (parts, ty) = (ValueList::from_slice(&self.stand_ins[range]), self.ty(old));
        let new = match *parts {
            [only] if self.ty(only) == ty => only,
            _ => self.cast(position, loc, &parts, &[ty])[0],
        };
        self.replace_uses(old, new);
    }

    pub(super) fn finish(mut self) -> Result {
        self.update_kept_branches()?;
        // Users go before definitions, so a use that is left is one that stays.
        for op in std::mem::take(&mut self.replaced).into_iter().rev() {
            if self.is_live(op) {
                for result in self.results(op) {
                    self.take_back(result, Position::Before(op), self.loc(op));
                }
                self.builder.erase(op);
            }
        }
        for (block, retired) in std::mem::take(&mut self.retyped_blocks) {
            for old in retired {
                let first = self.stand_in_range(old).and_then(|mut range| range.next());
                let loc = first.map_or(Loc::UNKNOWN, |at| self.value_loc(self.stand_ins[at]));
                if self.is_block_live(block) {
                    self.take_back(old, Position::start(&self, block), loc);
                }
            }
        }
        for cast in std::mem::take(&mut self.casts) {
            self.shorten(cast);
        }
        Ok(())
    }

    /// Makes unconverted branches pass converted values to the blocks that now take them.
    fn update_kept_branches(&mut self) -> Result {
        let mut edges = Vec::new();
        for &(block, _) in self.retyped_blocks.iter().filter(|it| self.is_block_live(it.0)) {
            edges
                .extend(self.incoming(block).filter(|edge| self.fate(edge.op) == Some(Fate::Kept)));
        }
        for edge in edges {
            self.location = self.loc(edge.op);
            let values = self.values(self.edge_arguments(edge).to_list())?;
            self.set_edge_arguments(edge, &values);
        }
        Ok(())
    }

    /// Removes `cast` if it is unused, changes nothing, or undoes the cast before it.
    fn shorten(&mut self, cast: Op) {
        if !self.is_live(cast) {
            return;
        }
        let inputs = self.operands(cast).to_list();
        let earlier = inputs.first().and_then(|&input| self.defining_op(input)).filter(|&op| {
            op != cast && self.is::<Cast>(op) && self.results(op).eq(inputs.iter().copied())
        });
        let source = [Some(cast), earlier].into_iter().flatten().find(|&op| {
            self.operands(op).types().eq(self.results(cast).types(self))
                && self.operands(op).all(|value| self.defining_op(value) != Some(cast))
        });
        if let Some(source) = source {
            let values = self.operands(source).to_list();
            self.builder.replace(cast, values);
        }
        for op in [Some(cast), earlier].into_iter().flatten() {
            if self.is_live(op) && !self.results(op).any(|result| self.is_used(result)) {
                self.builder.erase(op);
            }
        }
    }
}
