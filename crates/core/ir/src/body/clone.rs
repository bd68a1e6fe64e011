//! Copying operations from one body into another.

use hashbrown::HashMap;

use super::Body;
use crate::{Block, Op, OpState, Position, Region, Value, parallel};

/// Which value and block of the destination stands for each of the source.
#[derive(Default)]
pub struct Mapping {
    values: HashMap<Value, Value>,
    blocks: HashMap<Block, Block>,
}

impl Mapping {
    /// Makes `to` stand for `from`.
    pub fn insert(&mut self, from: Value, to: Value) {
        self.values.insert(from, to);
    }

    /// What stands for `value`.
    pub fn value(&self, value: Value) -> Option<Value> {
        self.values.get(&value).copied()
    }

    /// What stands for `block`.
    pub fn block(&self, block: Block) -> Option<Block> {
        self.blocks.get(&block).copied()
    }
}

impl Body {
    /// What it would take to make `op` again, apart from its regions.
    pub fn state_of(&self, op: Op) -> OpState {
        let mut state = OpState::new(self.def(op), self.loc(op));
        state.operands.extend(self.own_operands(op));
        state
            .segments
            .extend(self.extra(op).into_iter().flat_map(|extra| extra.segments.iter().copied()));
        state.result_types.extend(self.results(op).types(self));
        state.attrs.extend_from_slice(self.inherent_attrs(op));
        state.discardable = self.discardable(op);
        for edge in self.edges(op) {
            state.add_successor(self.target(edge), self.edge_arguments(edge));
        }
        state
    }

    /// A copy of this whole body, with no room taken by what was erased.
    pub fn duplicate(&self) -> Body {
        let (mut copy, mut mapping) = (Body::new(&self.ctx), Mapping::default());
        for &root in &self.roots {
            let into = copy.add_root();
            copy.clone_region(self, root, into, &mut mapping);
        }
        copy
    }

    /// Appends copies of the blocks of `region`, a region of `source`, to `into`. Values from
    /// outside the region must be in `mapping`. A block argument that is in it is not copied.
    pub fn clone_region(
        &mut self,
        source: &Body,
        region: Region,
        into: Region,
        mapping: &mut Mapping,
    ) {
        for block in source.blocks(region) {
            let copy = self.add_block(into);
            mapping.blocks.insert(block, copy);
            for &argument in source.arguments(block) {
                let known = mapping.value(argument);
                if known.is_none_or(|known| self.value_def(known) == crate::ValueDef::Nothing) {
                    let new =
                        self.add_argument(copy, source.ty(argument), source.value_loc(argument));
                    self.bind(argument, new, mapping);
                }
            }
        }
        for block in source.blocks(region) {
            let position = Position::End(mapping.blocks[&block]);
            for op in source.ops(block) {
                let copy = self.clone_op(source, op, mapping);
                self.place(copy, position);
            }
        }
    }

    /// A detached copy of `op`, an operation of `source`, and of everything in it. An operand that
    /// is not in `mapping` gets a placeholder until its definition is copied.
    pub fn clone_op(&mut self, source: &Body, op: Op, mapping: &mut Mapping) -> Op {
        let mut state = source.state_of(op);
        for value in state.operands.iter_mut().chain(&mut state.edge_arguments) {
            *value = *mapping
                .values
                .entry(*value)
                .or_insert_with(|| self.placeholder(source.ty(*value)));
        }
        for (block, _) in &mut state.successors {
            *block = mapping.block(*block).expect("a successor was not copied");
        }
        for &region in source.regions(op) {
            let into = self.create_region();
            state.regions.push(into);
            parallel::nest(|| self.clone_region(source, region, into, mapping));
        }
        state.inner = source.inner(op).map(|inner| Box::new(parallel::nest(|| inner.duplicate())));
        let copy = self.create(&mut state);
        source
            .results(op)
            .zip(self.results(copy))
            .for_each(|(old, new)| self.bind(old, new, mapping));
        copy
    }

    fn bind(&mut self, old: Value, new: Value, mapping: &mut Mapping) {
        if let Some(earlier) = mapping.values.insert(old, new)
            && self.value_def(earlier) == crate::ValueDef::Nothing
        {
            self.replace_uses(earlier, new);
        }
    }
}
