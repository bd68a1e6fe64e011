//! Operations, blocks and regions. The reader's module of this name says how values are numbered.

use smallvec::SmallVec;
use spirelle_ir::defs::AttrCheck;
use spirelle_ir::{Attr, Block, Body, Module, Op, Region, Type, parallel};

use super::{Bytes, Tables};
use crate::codes::{has, section, version};
use crate::layout::{Field, Storage, layouts};
use crate::matrices;

pub fn top_level<'m>(tables: &mut Tables<'m>, module: &'m Module) -> Bytes {
    let mut out = Bytes::default();
    out.flagged(1, false);
    BodyWriter::new(tables, &module.holder).op(&mut out, module.op);
    out
}

struct BodyWriter<'t, 'm> {
    tables: &'t mut Tables<'m>,
    body: &'m Body,
    /// The number of each value, and of each block within its region.
    values: Vec<usize>,
    blocks: Vec<usize>,
    /// How many numbers the open regions have taken.
    taken: usize,
}

impl<'t, 'm> BodyWriter<'t, 'm> {
    fn new(tables: &'t mut Tables<'m>, body: &'m Body) -> Self {
        body.prefetch();
        let (values, blocks) = (vec![0; body.value_capacity()], vec![0; body.block_capacity()]);
        Self { tables, body, values, blocks, taken: 0 }
    }

    fn regions(&mut self, out: &mut Bytes, regions: &[Region]) {
        parallel::nest(|| regions.iter().for_each(|&region| self.region(out, region)));
    }

    fn region(&mut self, out: &mut Bytes, region: Region) {
        let (body, start) = (self.body, self.taken);
        for (position, block) in body.blocks(region).enumerate() {
            self.blocks[block.index()] = position;
            let results = body.ops(block).flat_map(|op| body.results(op));
            for value in body.arguments(block).iter().copied().chain(results) {
                self.values[value.index()] = self.taken;
                self.taken += 1;
            }
        }
        out.count(body.blocks(region).count());
        if body.first_block(region).is_some() {
            out.count(self.taken - start);
        }
        body.blocks(region).for_each(|block| self.block(out, block));
        self.taken = start;
    }

    fn block(&mut self, out: &mut Bytes, block: Block) {
        let (body, arguments) = (self.body, self.body.arguments(block));
        out.flagged(body.ops(block).count(), !arguments.is_empty());
        if !arguments.is_empty() {
            out.list(arguments, |out, &argument| {
                out.flagged(self.tables.type_number(body.ty(argument)), true);
                self.tables.loc(out, body.value_loc(argument));
            });
            let has_use_list_orders = false;
            out.raw(&[has_use_list_orders.into()]);
        }
        body.ops(block).for_each(|op| self.op(out, op));
    }

    /// All the attributes of `op` by name. A reader sorts them into inherent and discardable.
    fn dict(&mut self, op: Op) -> Attr {
        let (body, ctx) = (self.body, self.body.ctx());
        if let Some(value) = matrices::stored_value(body, op) {
            return ctx.dict(body.all_attrs(op)).with_entry(ctx, "value", Some(value));
        }
        let sizes = body.operand_division(op);
        let divisions = SmallVec::<[_; 2]>::from_iter(
            sizes.map(|(name, sizes)| (name, ctx.dense_array(Type::I32, &sizes))),
        );
        if body.def(op).attrs.is_empty() && divisions.is_empty() {
            return body.discardable(op);
        }
        let mut parts = SmallVec::from_slice(body.inherent_attrs(op));
        parts.push(Some(body.discardable(op)));
        divisions.iter().for_each(|&(_, sizes)| parts.push(Some(sizes)));
        let key = (std::ptr::from_ref(body.def(op)).addr(), parts);
        *self.tables.dicts.entry(key).or_insert_with(|| {
            let divisions = divisions.iter().map(|&(name, sizes)| ctx.named(name, sizes));
            ctx.dict(body.all_attrs(op).into_iter().chain(divisions))
        })
    }

    /// MLIR takes a property that is a number only by position, so an operation that has one is
    /// stored that way. Returns its place among the file's properties.
    fn by_position(&mut self, op: Op, name: usize) -> Option<usize> {
        let (body, def, tables) = (self.body, self.body.def(op), &mut *self.tables);
        if name == tables.layouts.len() {
            let has_number = |it: &Vec<Field>| it.iter().any(|it| it.storage == Storage::Number);
            let fields = layouts(def, version::LATEST).pop().filter(has_number);
            tables.layouts.push(fields.unwrap_or_default());
        }
        let mut out = Bytes::default();
        for field in Some(&tables.layouts[name]).filter(|fields| !fields.is_empty())? {
            let attr = body.attr(op, field.name);
            match (field.storage, def.attrs[field.index?].constraint.base()) {
                (Storage::Number, AttrCheck::Enum(flags)) => {
                    out.number(attr.and_then(|it| flags.read(body.ctx(), it)).unwrap_or(0).into());
                }
                _ => out.count(tables.attrs.of_attr(attr?)),
            }
        }
        Some(tables.add_properties(out))
    }

    /// The properties of an unregistered operation are one attribute. Returns their place.
    fn as_attribute(&mut self, op: Op) -> Option<usize> {
        let whole = self.body.inherent(op, 1).filter(|_| !self.body.def(op).is_registered())?;
        let mut out = Bytes::default();
        self.tables.attr(&mut out, whole);
        Some(self.tables.add_properties(out))
    }

    fn op(&mut self, out: &mut Bytes, op: Op) {
        let (body, name) = (self.body, self.tables.op_names.of(self.body.op_name(op)));
        let (dict, properties) = match self.by_position(op, name) {
            Some(place) => (body.discardable(op), Some(place)),
            None => (self.dict(op), self.as_attribute(op)),
        };
        let (inner, regions) = (body.inner(op), body.all_regions(op).1);
        let parts = [
            (has::ATTRS, dict != Attr::EMPTY_DICT),
            (has::PROPERTIES, properties.is_some()),
            (has::RESULTS, !body.results(op).is_empty()),
            (has::OPERANDS, !body.operands(op).is_empty()),
            (has::SUCCESSORS, body.successors(op).len() > 0),
            (has::REGIONS, !regions.is_empty()),
        ];
        let parts: u8 = parts.iter().filter(|part| part.1).map(|part| part.0).sum();
        out.count(name);
        out.raw(&[parts]);
        self.tables.loc(out, body.loc(op));
        if parts & has::ATTRS != 0 {
            self.tables.attr(out, dict);
        }
        if let Some(properties) = properties {
            out.count(properties);
        }
        if parts & has::RESULTS != 0 {
            out.list(body.results(op).types(body), |out, ty| self.tables.ty(out, ty));
        }
        if parts & has::OPERANDS != 0 {
            out.list(body.generic_operands(op), |out, value| out.count(self.values[value.index()]));
        }
        if parts & has::SUCCESSORS != 0 {
            out.list(body.successors(op), |out, block| out.count(self.blocks[block.index()]));
        }
        if parts & has::REGIONS != 0 {
            out.flagged(regions.len(), inner.is_some());
            let Some(inner) = inner else { return self.regions(out, regions) };
            let mut contents = Bytes::default();
            BodyWriter::new(self.tables, inner).regions(&mut contents, regions);
            out.section(section::IR, contents);
        }
    }
}
