//! Operations, blocks and regions.
//!
//! A value is named by a number. Each region takes the next run of numbers for all that it defines,
//! and gives them back at its end. The count starts again inside an operation that the file marks
//! as isolated, which it may do for any whose regions happen to use nothing from outside.

use spirelle_ir::defs::UNREGISTERED;
use spirelle_ir::{
    Attr, AttrKind, Block, Body, Loc, Module, OpDef, OpState, Region, SourceId, Traits, Type,
    Value, limits, parallel,
};

use super::{Cursor, Entries, File, Result, early};
use crate::codes::{has, section, version};
use crate::layout::{self, Field};

pub fn top_level<'f>(file: &'f File<'f>, name: &str) -> Result<Module> {
    let mut c = file.section(section::IR)?;
    let mut reader = Reader {
        entries: Entries::new(file)?,
        kinds: file.op_names.iter().map(|_| None).collect(),
        source: file.ctx.add_binary_source(name, "operation", c.rest().len()),
        ops_read: 0,
        depth: 0,
        values: Vec::new(),
        origin: 0,
        floor: 0,
    };
    let mut body = Body::with_entry(file.ctx, &[], Loc::UNKNOWN);
    let blocks = Vec::from_iter(body.entry());
    reader.block(&mut c, &mut body, blocks[0], &mut Frame { blocks, undefined: 0..0 })?;
    c.expect_end()?;
    let [op] = Vec::from_iter(body.top_ops())[..] else {
        return Err(c.damaged("there is not exactly one top-level operation"));
    };
    body.detach(op);
    Ok(Module { holder: body, op })
}

/// What is known about an entry in the file's list of operation names.
struct Kind {
    def: &'static OpDef,
    name: Attr,
    /// Empty if the writer did not know the operation: its properties are then one attribute.
    layouts: Vec<Vec<Field>>,
}

/// The region that is being read.
struct Frame {
    blocks: Vec<Block>,
    /// The numbers that it has yet to define.
    undefined: std::ops::Range<usize>,
}

struct Reader<'f> {
    entries: Entries<'f>,
    kinds: Vec<Option<Kind>>,
    source: SourceId,
    ops_read: usize,
    depth: usize,
    /// The values of all the open regions. One that is used before its definition is a placeholder.
    values: Vec<Option<Value>>,
    /// The position in `values` of number zero.
    origin: usize,
    /// The position of the first that belongs to the body being filled.
    floor: usize,
}

impl Kind {
    fn new(file: &File<'_>, (dialect, name, was_known): (&str, &str, bool)) -> Result<Self> {
        let dot = if name.is_empty() { "" } else { "." };
        let (ctx, name) = (file.ctx, format!("{dialect}{dot}{name}"));
        let def = match ctx.op_def(&name) {
            Some(def) => def,
            None if ctx.dialect(dialect).is_some() => {
                return Err(format!("there is no operation '{name}'"));
            }
            None if ctx.allows_unregistered() => &UNREGISTERED,
            None => return Err(format!("the dialect of '{name}' is not registered")),
        };
        let layouts = if was_known { layout::layouts(def, file.version) } else { Vec::new() };
        Ok(Self { def, name: ctx.string(&name), layouts })
    }
}

impl<'f> Reader<'f> {
    fn location(&mut self, c: &mut Cursor<'f>) -> Result<Loc> {
        let position = self.source.loc(self.entries.file.ctx, self.ops_read);
        Ok(position.with_stated(self.entries.location(c)?))
    }

    fn claim(&self, c: &Cursor<'f>, frame: &mut Frame) -> Result<usize> {
        frame.undefined.next().ok_or_else(|| c.damaged("a region has more values than it says"))
    }

    fn define(&mut self, body: &mut Body, position: usize, value: Value) {
        if let Some(placeholder) = self.values[position].replace(value) {
            body.replace_uses(placeholder, value);
        }
    }

    fn operand(&mut self, c: &mut Cursor<'f>, body: &mut Body) -> Result<Value> {
        let position = self.origin.saturating_add(c.small()? as usize);
        let slot = self.values.get_mut(position).filter(|_| position >= self.floor);
        let slot = slot.ok_or_else(|| c.damaged("an operand is not a value that is in reach"))?;
        Ok(*slot.get_or_insert_with(|| body.placeholder(Type::NONE)))
    }

    /// Nothing here depends on the order of a value's uses.
    fn skip_use_list_orders(c: &mut Cursor<'f>, values: usize) -> Result {
        for _ in 0..if values > 1 { c.count()? } else { 1 } {
            if values > 1 {
                c.number()?;
            }
            (0..c.flagged()?.0).try_for_each(|_| c.number().map(drop))?;
        }
        Ok(())
    }

    fn block(
        &mut self,
        c: &mut Cursor<'f>,
        body: &mut Body,
        block: Block,
        frame: &mut Frame,
    ) -> Result {
        let file_version = self.entries.file.version;
        let (ops, has_arguments) = c.flagged()?;
        if has_arguments {
            let count = c.count()?;
            for _ in 0..count {
                let has_flag = file_version >= version::OPTIONAL_ARGUMENT_LOCATIONS;
                let (ty, has_location) = c.flagged_if(has_flag, true)?;
                let ty = self.entries.type_at(c, ty)?;
                let loc = if has_location {
                    self.location(c)?
                } else {
                    self.source.loc(self.entries.file.ctx, self.ops_read)
                };
                let (position, argument) =
                    (self.claim(c, frame)?, body.add_argument(block, ty, loc));
                self.define(body, position, argument);
            }
            if file_version >= version::USE_LIST_ORDERS && c.byte()? != 0 {
                Self::skip_use_list_orders(c, count)?;
            }
        }
        (0..ops).try_for_each(|_| self.op(c, body, block, frame))
    }

    fn region(&mut self, c: &mut Cursor<'f>, body: &mut Body, region: Region) -> Result {
        let blocks = c.count()?;
        if blocks == 0 {
            return Ok(());
        }
        let (start, count) = (self.values.len(), c.count()?);
        if start + count > self.entries.file.buffer.len() {
            return Err(c.damaged("a region says that it has more values than the file could hold"));
        }
        self.values.resize(start + count, None);
        let mut frame = Frame { blocks: Vec::new(), undefined: start..start + count };
        frame.blocks.extend((0..blocks).map(|_| body.add_block(region)));
        (0..blocks).try_for_each(|index| self.block(c, body, frame.blocks[index], &mut frame))?;
        self.values.truncate(start);
        if frame.undefined.is_empty() { Ok(()) } else { Err(c.damaged("a region lacks values")) }
    }

    fn regions(&mut self, c: &mut Cursor<'f>, body: &mut Body, state: &mut OpState) -> Result {
        let (count, counts_afresh) = c.flagged()?;
        if self.depth >= limits::NESTING {
            return Err(format!("regions nest more than {} deep", limits::NESTING));
        }
        let has_section = counts_afresh && self.entries.file.version >= version::REGION_SECTIONS;
        let mut section = has_section.then(|| c.section()).transpose()?;
        let c = section.as_mut().map_or(c, |(_, contents)| contents);
        let saved = (self.origin, self.floor, self.depth);
        self.depth += 1;
        if counts_afresh {
            self.origin = self.values.len();
        }
        if state.def.has(Traits::ISOLATED_FROM_ABOVE) {
            self.floor = self.values.len();
            state.inner.insert(Box::new(Body::new(body.ctx()))).reserve(0);
        }
        let OpState { inner, regions, .. } = state;
        parallel::nest(|| {
            (0..count).try_for_each(|_| match inner {
                Some(inner) => {
                    let root = inner.add_root();
                    self.region(c, inner, root)
                }
                None => {
                    let region = body.create_region();
                    regions.push(region);
                    self.region(c, body, region)
                }
            })
        })?;
        state.inner.iter_mut().for_each(|inner| inner.shrink_to_fit());
        (self.origin, self.floor, self.depth) = saved;
        Ok(())
    }

    /// Reads the name, location and attributes of an operation, and says which other parts it has.
    fn header(&mut self, c: &mut Cursor<'f>, state: &mut OpState) -> Result<u8> {
        let (file, index) = (self.entries.file, c.number()?);
        let names = *c.look_up(&file.op_names, index)?;
        let (parts, loc) = (c.byte()?, self.location(c)?);
        let kind = match &mut self.kinds[index as usize] {
            Some(kind) => kind,
            unseen => unseen.insert(Kind::new(file, names)?),
        };
        let (ctx, is_registered) = (file.ctx, kind.def.is_registered());
        (state.def, state.loc) = (kind.def, loc);
        if !is_registered {
            state.set_inherent(0, Some(kind.name));
        }
        let add = |state: &mut OpState, dict: Attr| {
            state.add_attrs(ctx, dict.as_dict(ctx).unwrap_or_default().iter().copied());
        };
        if parts & has::ATTRS != 0 {
            let dict = self.entries.attr_where(c, |kind| matches!(kind, AttrKind::Dict(_)))?;
            if is_registered { add(state, dict) } else { state.discardable = dict }
        }
        if parts & has::PROPERTIES != 0 {
            match (kind.layouts.is_empty(), is_registered) {
                (true, _) => {
                    let whole = match file.is_early {
                        true => self.entries.attr(c)?,
                        false => self.entries.attr(&mut { *c.pick(&file.properties)? })?,
                    };
                    if is_registered {
                        add(state, whole)
                    } else {
                        state.set_inherent(1, Some(whole))
                    }
                }
                (false, true) => {
                    self.entries.properties(*c.pick(&file.properties)?, &kind.layouts, state)?
                }
                (false, false) => {
                    return Err(format!(
                        "the properties of '{}.{}' cannot be read without its dialect; save the \
                         file as text in generic form",
                        names.0, names.1
                    ));
                }
            }
        }
        Ok(parts)
    }

    fn op(
        &mut self,
        c: &mut Cursor<'f>,
        body: &mut Body,
        block: Block,
        frame: &mut Frame,
    ) -> Result {
        let mut state = OpState::new(&UNREGISTERED, Loc::UNKNOWN);
        let parts = self.header(c, &mut state)?;
        self.ops_read += 1;
        let count = |c: &mut Cursor<'_>, part| if parts & part != 0 { c.count() } else { Ok(0) };
        let first_result = frame.undefined.start;
        for _ in 0..count(c, has::RESULTS)? {
            self.claim(c, frame)?;
            state.result_types.push(self.entries.ty(c)?);
        }
        for _ in 0..count(c, has::OPERANDS)? {
            state.operands.push(self.operand(c, body)?);
        }
        for _ in 0..count(c, has::SUCCESSORS)? {
            state.successors.push((*c.pick(&frame.blocks)?, 0));
        }
        if parts & has::USE_LIST_ORDERS != 0 {
            Self::skip_use_list_orders(c, state.result_types.len())?;
        }
        if parts & has::REGIONS != 0 {
            self.regions(c, body, &mut state)?;
        }
        let regions = state.inner.as_ref().map_or(state.regions.len(), |inner| inner.roots().len());
        let name = state.def.name;
        if self.entries.file.is_early {
            early::reorder_operands(body.ctx(), &mut state);
        }
        state.settle_generic(body.ctx(), regions).map_err(|why| format!("'{name}' {why}"))?;
        let op = body.append(block, &mut state);
        for (position, result) in (first_result..).zip(body.results(op)) {
            self.define(body, position, result);
        }
        Ok(())
    }
}
