//! Paths that were apart now meet before a guard parts them again, so a definition may no longer
//! dominate its uses.

use hashbrown::HashMap;
use spirelle_ir::dominance::Dominance;
use spirelle_ir::{
    Block, Body, Builder, Op, Position, Result, Traits, Use, Value, ValueDef, parallel,
};
use spirelle_spirv::{Load, PointerType, Store};

use super::prepare::home;
use super::variables::{Variables, is_storable};

struct Repair<'a, 'b> {
    b: &'a mut Builder<'b>,
    variables: &'a mut Variables,
    dominance: Dominance,
    stored: HashMap<Value, Value>,
}

pub fn restore_dominance(b: &mut Builder<'_>, variables: &mut Variables) -> Result {
    let (dominance, ops) = (Dominance::of_regions(b, [b.roots()[0]]), Vec::from_iter(b.top_ops()));
    let mut repair = Repair { b, variables, dominance, stored: HashMap::new() };
    for outermost in ops {
        let (block, place) = (home(repair.b, outermost), before(repair.b, outermost));
        if repair.b.regions(outermost).is_empty() {
            repair.operands(outermost, block, place)?;
        } else {
            let inside = Vec::from_iter(repair.b.walk_from(outermost));
            inside.into_iter().try_for_each(|op| repair.operands(op, block, place))?;
        }
    }
    Ok(())
}

/// The place before `op`, or before the merge instruction that belongs to it.
fn before(body: &Body, op: Op) -> Position {
    Position::Before(
        body.prev_op(op).filter(|&it| body.has(it, Traits::REFERENCES_BLOCKS)).unwrap_or(op),
    )
}

impl Repair<'_, '_> {
    /// Makes the operands of `op` available at `place`, in `block`.
    fn operands(&mut self, op: Op, block: Block, place: Position) -> Result {
        let root = self.b.roots()[0];
        for index in 0..self.b.operands(op).len() {
            let value = self.b.operand(op, index);
            let defined =
                self.b.defining_block(value).filter(|&it| self.b.region_of(it) == Some(root));
            if defined.is_some_and(|defined| !self.dominance.dominates(root, defined, block)) {
                self.b.location = self.b.loc(op);
                let again = self.fetch(value, block, place)?;
                self.b.set_operand(Use { op, index }, again);
            }
        }
        Ok(())
    }

    /// Constants are made again, and so are pointers and images, which no variable can hold.
    fn fetch(&mut self, value: Value, block: Block, place: Position) -> Result<Value> {
        let (ty, source) = (self.b.ty(value), self.b.defining_op(value));
        let is_storable = is_storable(self.b.ctx(), ty);
        match source.filter(|&op| !is_storable || self.b.has(op, Traits::CONSTANT_LIKE)) {
            Some(op) if self.b.has(op, Traits::NO_EFFECT) || is_image_load(self.b, op) => {
                let state = self.b.state_of(op);
                let copy = self.b.at(place).insert(state);
                parallel::nest(|| self.operands(copy, block, Position::Before(copy)))?;
                Ok(self.b.result(copy, 0))
            }
            Some(op) => {
                Err(self.b.error(op, "gives a pointer or an image that would have to be stored"))
            }
            None => {
                let variable = self.variable(value);
                Ok(Load::build(&mut self.b.at(place), variable).value(self.b))
            }
        }
    }

    /// The variable in which `value` is stored where it is defined.
    fn variable(&mut self, value: Value) -> Value {
        *self.stored.entry(value).or_insert_with(|| {
            let variable = self.variables.add(self.b, self.b.ty(value));
            self.b.position = match self.b.value_def(value) {
                ValueDef::Result(op, _) => Position::after(self.b, op),
                ValueDef::Argument(block, _) => Position::start(self.b, block),
                ValueDef::Nothing => unreachable!("it is defined in a block"),
            };
            Store::build(self.b, variable, value);
            variable
        })
    }
}

/// Images and samplers are loaded from memory that nothing writes.
fn is_image_load(body: &Body, op: Op) -> bool {
    body.is::<Load>(op) && PointerType::cast(body.ctx(), body.ty(body.result(op, 0))).is_none()
}
