//! An operation that is about to be made.

use smallvec::SmallVec;

use crate::defs::{Arity, Slot, UNREGISTERED};
use crate::{
    Attr, Block, Body, Context, Loc, NamedAttr, OpDef, Region, Traits, Type, Value, ValueList,
};

/// The property in which the generic form gives the size of each operand slot.
const SEGMENT_SIZES: &str = "operandSegmentSizes";

/// The parts of an operation, for [`Body::create`] or [`Builder::insert`](crate::Builder::insert).
/// Generated `build` functions fill one in; table-driven code does so itself.
pub struct OpState {
    /// Which operation it is.
    pub def: &'static OpDef,
    /// Where it came from.
    pub loc: Loc,
    /// Its own operands.
    pub operands: ValueList,
    /// The size of each operand slot. It matters only where several vary.
    pub segments: SmallVec<[u32; 4]>,
    /// The types of its results.
    pub result_types: SmallVec<[Type; 4]>,
    /// Its inherent attributes by position. Those past the end are not set.
    pub attrs: SmallVec<[Option<Attr>; 4]>,
    /// The dictionary of its other attributes.
    pub discardable: Attr,
    /// Each successor, and how many values are passed to it.
    pub successors: SmallVec<[(Block, u32); 2]>,
    /// The values passed to all the successors.
    pub edge_arguments: ValueList,
    /// Its regions, from [`Body::create_region`], unless it is isolated.
    pub regions: SmallVec<[Region; 2]>,
    /// Its body, if it is isolated.
    pub inner: Option<Box<Body>>,
}

impl OpState {
    /// An operation with nothing in it yet.
    #[inline]
    pub fn new(def: &'static OpDef, loc: Loc) -> Self {
        Self {
            def,
            loc,
            operands: SmallVec::new(),
            segments: SmallVec::new(),
            result_types: SmallVec::new(),
            attrs: SmallVec::new(),
            discardable: Attr::EMPTY_DICT,
            successors: SmallVec::new(),
            edge_arguments: SmallVec::new(),
            regions: SmallVec::new(),
            inner: None,
        }
    }

    /// Empties everything that [`Body::create`] leaves behind.
    #[inline]
    pub(crate) fn clear(&mut self) {
        self.operands.clear();
        self.segments.clear();
        self.result_types.clear();
        self.attrs.clear();
        self.discardable = Attr::EMPTY_DICT;
        self.successors.clear();
        self.edge_arguments.clear();
        self.regions.clear();
    }

    /// An operation of a dialect that the context does not know.
    pub fn unregistered(ctx: &Context, name: &str, loc: Loc) -> Self {
        let mut state = Self::new(&UNREGISTERED, loc);
        state.set_inherent(0, Some(ctx.string(name)));
        state
    }

    /// Fills the next operand slot.
    #[inline]
    pub fn add_operands(&mut self, values: impl IntoIterator<Item = Value>) {
        let before = self.operands.len();
        values.into_iter().for_each(|value| self.operands.push(value));
        self.segments.push((self.operands.len() - before) as u32);
    }

    /// Adds a successor and the values passed to it.
    pub fn add_successor(&mut self, block: Block, values: impl IntoIterator<Item = Value>) {
        let before = self.edge_arguments.len();
        values.into_iter().for_each(|value| self.edge_arguments.push(value));
        self.successors.push((block, (self.edge_arguments.len() - before) as u32));
    }

    /// Adds successors, each with the values passed to it.
    pub fn add_branches<'v>(&mut self, branches: impl IntoIterator<Item = (Block, &'v [Value])>) {
        branches
            .into_iter()
            .for_each(|(block, values)| self.add_successor(block, values.iter().copied()));
    }

    /// Adds successors to which no values are passed.
    pub fn add_blocks(&mut self, blocks: impl IntoIterator<Item = Block>) {
        self.successors.extend(blocks.into_iter().map(|block| (block, 0)));
    }

    /// The inherent attribute at `index`.
    #[inline]
    pub fn inherent(&self, index: usize) -> Option<Attr> {
        *self.attrs.get(index)?
    }

    /// Sets or clears the inherent attribute at `index`.
    #[inline]
    pub fn set_inherent(&mut self, index: usize, value: Option<Attr>) {
        while self.attrs.len() <= index {
            self.attrs.push(None);
        }
        self.attrs[index] = value;
    }

    /// The inherent or discardable attribute with this name, if it is set.
    pub fn attr(&self, ctx: &Context, name: &str) -> Option<Attr> {
        self.def
            .attr_index(name)
            .map_or_else(|| self.discardable.entry(ctx, name), |index| self.inherent(index))
    }

    /// Sets or clears the inherent or discardable attribute with this name.
    #[inline]
    pub fn set_attr(&mut self, ctx: &Context, name: &str, value: Option<Attr>) {
        match self.def.attr_index(name) {
            Some(index) => self.set_inherent(index, value),
            None => self.discardable = self.discardable.with_entry(ctx, name, value),
        }
    }

    /// Sets many attributes, each inherent or discardable according to its name.
    pub fn add_attrs(&mut self, ctx: &Context, entries: impl IntoIterator<Item = NamedAttr>) {
        let mut others = self.discardable.as_dict(ctx).unwrap_or_default().to_vec();
        for entry in entries {
            match entry.name.as_str(ctx).and_then(|name| self.def.attr_index(name)) {
                Some(index) => self.set_inherent(index, Some(entry.value)),
                None => others.push(entry),
            }
        }
        self.discardable = ctx.dict(others);
    }

    /// Gives each result the type that follows from the operands and attributes. Panics if the
    /// definition does not say.
    pub fn infer_result_types(&mut self, body: &Body) {
        let known = |slot| match slot {
            Slot::Operand(slot) => {
                let (before, rest) = self.segments.split_at(slot.into());
                (rest[0] > 0).then(|| body.ty(self.operands[before.iter().sum::<u32>() as usize]))
            }
            Slot::Attr(slot) => self.inherent(slot.into())?.ty(body.ctx()),
            Slot::Result(_) => None,
        };
        let infer = |slot| self.def.infer_type(body.ctx(), Slot::Result(slot), &known);
        let types: Option<_> = (0..self.def.results.len() as u8).map(infer).collect();
        self.result_types = types
            .unwrap_or_else(|| panic!("the result type of '{}' does not follow", self.def.name));
    }

    /// The names of the properties that, in the generic form, say how the operands are divided.
    pub fn division_names(def: &OpDef) -> impl Iterator<Item = &'static str> {
        let segments = def.has(Traits::OPERAND_SEGMENTS).then_some(SEGMENT_SIZES);
        def.successors.iter().filter_map(|slot| slot.counts_name).chain(segments)
    }

    /// Readies an operation that was read in generic form or from bytecode, with `regions` regions
    /// and its operands in one flat list. The attributes in [`OpState::division_names`] divide that
    /// list, and are removed. Says what is wrong if the parts do not fit the definition.
    pub fn settle_generic(&mut self, ctx: &Context, regions: usize) -> Result<(), String> {
        let (def, dict) = (self.def, self.discardable);
        let fixed = def.regions.iter().filter(|slot| slot.arity == Arity::One).count();
        if regions < fixed || regions > fixed && fixed == def.regions.len() {
            return Err(format!("takes {fixed} region(s), but has {regions}"));
        }
        if dict != Attr::EMPTY_DICT {
            let is_kept = |entry: &NamedAttr| {
                !Self::division_names(def).any(|name| entry.name.as_str(ctx) == Some(name))
            };
            let entries = dict.as_dict(ctx).unwrap_or_default().iter().copied();
            self.discardable = ctx.dict(entries.filter(is_kept));
        }
        self.divide_operands(|name| dict.entry(ctx, name)?.as_dense_array(ctx))
    }

    /// Divides a flat list in `operands` among the operand slots and the successors. `property`
    /// gives each of [`OpState::division_names`].
    pub fn divide_operands<'a>(
        &mut self,
        property: impl Fn(&str) -> Option<&'a [i64]>,
    ) -> Result<(), String> {
        let (def, total) = (self.def, self.operands.len());
        let counts = |name: &str, len: usize, sum: usize| {
            let adds_up = |sizes: &[i64]| {
                sizes.iter().try_fold(0_usize, |all, &size| all.checked_add(size.try_into().ok()?))
            };
            let sizes =
                property(name).filter(|sizes| sizes.len() == len && adds_up(sizes) == Some(sum));
            let sizes = sizes.ok_or_else(|| {
                format!("needs '{name}', an array<i32> of {len} sizes that add up to {sum}")
            });
            sizes.map(|sizes| sizes.iter().map(|&size| size as u32).collect::<SmallVec<[u32; 4]>>())
        };
        let passing = if def.has(Traits::BRANCH) { def.successors } else { &[] };
        let mut sizes = if def.has(Traits::OPERAND_SEGMENTS) {
            counts(SEGMENT_SIZES, def.operands.len() + passing.len(), total)?
        } else if passing.is_empty() {
            return Ok(());
        } else {
            let own = total.min(def.operands.len());
            (0..def.operands.len())
                .map(|slot| u32::from(slot < own))
                .chain([(total - own) as u32])
                .collect()
        };
        if def.has(Traits::LAST_OPERANDS_AFTER_EDGES) {
            let (before, rest) = sizes.split_at_mut(def.operands.len() - 1);
            rest.rotate_right(1);
            self.operands[before.iter().sum::<u32>() as usize..].rotate_right(rest[0] as usize);
        }
        let (own, passed) = sizes.split_at(def.operands.len());
        for (index, (slot, &passed)) in passing.iter().zip(passed).enumerate() {
            let edges =
                Arity::span(passing.iter().map(|slot| slot.arity), index, self.successors.len());
            let each = match slot.counts_name {
                Some(name) => counts(name, edges.len(), passed as usize)?,
                None if edges.len() == 1 => smallvec::smallvec![passed],
                None => return Err(format!("needs a successor for '{}'", slot.name)),
            };
            self.successors[edges].iter_mut().zip(each).for_each(|(edge, count)| edge.1 = count);
        }
        self.edge_arguments = self.operands.drain(own.iter().sum::<u32>() as usize..).collect();
        self.segments = own.into();
        Ok(())
    }
}

impl Body {
    /// The operands of `op`, in the order of the generic form and of bytecode.
    pub fn generic_operands(
        &self,
        op: crate::Op,
    ) -> impl ExactSizeIterator<Item = Value> + Clone + '_ {
        let (def, count) = (self.def(op), self.operands(op).len());
        let moved = match def.has(Traits::LAST_OPERANDS_AFTER_EDGES) {
            true => self.operand_span(op, def.operands.len() - 1),
            false => count..count,
        };
        (0..count).map(move |place| match place.checked_sub(moved.start) {
            None => self.operand(op, place),
            Some(past) => {
                self.operand(op, moved.start + (past + moved.len()) % (count - moved.start))
            }
        })
    }

    /// The value of each of [`OpState::division_names`] for `op`.
    pub fn operand_division(
        &self,
        op: crate::Op,
    ) -> impl Iterator<Item = (&'static str, Vec<i64>)> + '_ {
        let def = self.def(op);
        let passed = move |slot| {
            self.edge_group(op, slot).map(|edge| self.edge_arguments(edge).len() as i64)
        };
        OpState::division_names(def).map(move |name| {
            let sizes = match def.successors.iter().position(|slot| slot.counts_name == Some(name))
            {
                Some(slot) => passed(slot).collect(),
                None => {
                    let passing = if def.has(Traits::BRANCH) { def.successors.len() } else { 0 };
                    let own = (0..def.operands.len())
                        .map(|slot| self.operand_span(op, slot).len() as i64);
                    let mut sizes =
                        Vec::from_iter(own.chain((0..passing).map(|slot| passed(slot).sum())));
                    if def.has(Traits::LAST_OPERANDS_AFTER_EDGES) {
                        sizes[def.operands.len() - 1..].rotate_left(1);
                    }
                    sizes
                }
            };
            (name, sizes)
        })
    }
}
