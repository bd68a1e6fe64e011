//! The module, and what stands directly in it.

use std::sync::atomic::Ordering;

use hashbrown::{HashMap, HashSet};
use spirelle_ir::{
    Attr, AttrKind, Body, Module, Neighbourly, Op, OpState, OpView, Position, Result, Traits, Type,
    parallel,
};
use spirelle_spirv::decoration::NAME;
use spirelle_spirv::grammar::Section;
use spirelle_spirv::types::{part_type, pointee_of};
use spirelle_spirv::{
    self as dialect, AddressingModelAttr, AnnotateType, ArmGraph, ArmGraphEntryPoint,
    CapabilityAttr, EntryPoint, ExtSpecConstantCompositeReplicate, Global, GlobalVariable,
    MemoryModelAttr, SpecConstant, SpecConstantComposite, VceAttr, VersionAttr, Yield,
};
use spirv::{Decoration, Op as Opcode};

use super::cursor::Cursor;
use super::emit::Emitter;
use super::index::Item;
use super::{Meaning, Reader, Symbol, notes, opcodes};
use crate::UNNAMED;

/// The most operations that each use of an `OpSpecConstantOp` repeats.
const INLINE_SIZE: u32 = 8;

/// The most bytes of a dense constant that is a built-in.
const BUILT_IN_BYTES: usize = 64;

impl Reader<'_> {
    /// Gives each id that becomes a symbol a name of its own: the one in the binary, if it can.
    pub(super) fn name_symbols(&mut self) -> Result {
        let (ctx, mut taken, mut wanted) =
            (self.ctx, HashSet::<Attr, Neighbourly>::default(), Vec::new());
        for (slot, &(at, id)) in self.index.globals.iter().enumerate() {
            if self.becomes_symbol(&self.at(at), id) {
                let name = self.first_name(id)?;
                wanted.push((slot, id, name, name.is_some_and(|name| taken.insert(name))));
            }
        }
        let entry_names = self.entry_names()?;
        for (slot, id, stated, is_free) in wanted {
            let base = stated.or_else(|| entry_names.get(&id).copied());
            let mut name = base.unwrap_or_else(|| ctx.string(&format!("{UNNAMED}{id}")));
            while !is_free && !taken.insert(name) {
                name = ctx.string(&format!("{}_{id}", name.as_str(ctx).unwrap_or_default()));
            }
            let reference = ctx.intern_attr(AttrKind::SymbolRef(name, Box::default()));
            let symbol = Symbol { name, reference, inline_size: None, is_mentioned: false.into() };
            self.meanings[slot] = Meaning::Symbol(symbol);
        }
        Ok(())
    }

    fn becomes_symbol(&self, cursor: &Cursor<'_>, id: u32) -> bool {
        use Opcode::*;
        match cursor.opcode() {
            Some(String | ExtInstImport | DecorationGroup | GraphConstantARM | Undef) => false,
            // A built-in has its effect even if nothing uses it.
            Some(
                Constant
                | ConstantTrue
                | ConstantFalse
                | ConstantNull
                | ConstantComposite
                | ConstantCompositeReplicateEXT,
            ) => self.notes_of(id).any(|note| {
                note.opcode() == Some(Decorate)
                    && note.rest.get(1) == Some(&(Decoration::BuiltIn as u32))
            }),
            _ => !opcodes::is_type(cursor.number),
        }
    }

    fn notes_of(&self, id: u32) -> impl Iterator<Item = Cursor<'_>> {
        let notes = self.index.definition(id).into_iter().flat_map(|it| self.index.notes(it));
        notes.map(|note| self.at(note.at))
    }

    pub(super) fn first_name(&self, id: u32) -> Result<Option<Attr>> {
        let first = self.notes_of(id).filter(|note| note.opcode() == Some(Opcode::Name)).last();
        let name = first.map(|mut note| note.skip(1).string()).transpose()?;
        Ok(name.filter(|&name| self.is_usable_name(name)))
    }

    fn entry_names(&self) -> Result<HashMap<u32, Attr>> {
        let mut names = HashMap::new();
        for mut cursor in self.index.items.iter().map(|item| self.at(item.at)) {
            match cursor.opcode() {
                Some(Opcode::EntryPoint) => _ = cursor.word()?,
                Some(Opcode::GraphEntryPointARM) => {}
                _ => continue,
            }
            let (id, name) = (cursor.word()?, cursor.string()?);
            if self.is_usable_name(name) {
                names.entry(id).or_insert(name);
            }
        }
        Ok(names)
    }

    pub(super) fn consider_inlining(&mut self, slot: usize) {
        let (at, id) = self.index.globals[slot];
        let mut size = Some(1_u32).filter(|_| self.notes_of(id).next().is_none());
        // A literal that looks like an id can only make this too careful.
        for &word in self.at(at).rest.iter().skip(3) {
            let operand = self.index.definition(word).map(|it| self.at(it.at));
            if let (Some(operand), Meaning::Symbol(symbol)) = (operand, self.meaning(word))
                && operand.opcode() == Some(Opcode::SpecConstantOp)
            {
                size = size.zip(symbol.inline_size).map(|(own, more)| own + more);
            }
        }
        if let Meaning::Symbol(symbol) = &mut self.meanings[slot] {
            symbol.inline_size = size.filter(|&size| size <= INLINE_SIZE);
        }
    }

    pub(super) fn module(&self) -> Result<Module> {
        let (ctx, loc) = (self.ctx, self.input.source.loc(self.ctx, 0));
        let is_function = |item: &&Item| item.instructions > 0;
        let functions = Vec::from_iter(self.index.items.iter().filter(is_function));
        let cost = functions.iter().map(|item| item.instructions as usize).sum();
        let mut functions =
            parallel::map(ctx, cost, functions, |item| self.function(item)).into_iter();

        let mut e = Emitter::new(self, Body::with_entry(ctx, &[], loc), None);
        let mut state = OpState::new(dialect::Module::DEF, loc);
        let (mut capabilities, mut extensions) = (Vec::new(), Vec::new());
        // Each operation, after whether it goes at the end and its offset.
        let mut ops: Vec<(bool, u32, Op)> = Vec::new();
        let mut inline = Vec::new();
        for item in &self.index.items {
            let mut cursor = self.at(item.at);
            match cursor.opcode() {
                _ if item.instructions > 0 => {
                    let mut function = functions.next().expect("each was read")?;
                    ops.push((false, item.at, e.body.create(&mut function)));
                    continue;
                }
                _ if self.described_graph(&cursor).is_some() => continue,
                Some(Opcode::Capability) => capabilities.push(cursor.case(CapabilityAttr::DEF)?),
                Some(Opcode::Extension) => extensions.push(cursor.string()?),
                Some(Opcode::MemoryModel) => {
                    state.set_inherent(0, Some(cursor.case(AddressingModelAttr::DEF)?));
                    state.set_inherent(1, Some(cursor.case(MemoryModelAttr::DEF)?));
                }
                _ => {
                    match self.symbol_at(&cursor) {
                        Some((id, symbol)) if symbol.inline_size.is_some() => {
                            inline.push((item, id, symbol))
                        }
                        Some((id, symbol)) => {
                            ops.push((false, item.at, self.symbol(&mut e, item, id, symbol)?))
                        }
                        None => ops.extend(self.statement(&mut e.body, cursor)?),
                    }
                    continue;
                }
            }
            cursor.finish()?;
        }
        for (item, id, symbol) in inline {
            if symbol.is_mentioned.load(Ordering::Relaxed) {
                ops.push((false, item.at, self.symbol(&mut e, item, id, symbol)?));
            }
        }
        for &(at, ty, dict) in &self.annotated_types {
            let mut state =
                OpState { discardable: dict, ..OpState::new(AnnotateType::DEF, self.at(at).loc()) };
            state.set_inherent(0, Some(ctx.type_attr(ty)));
            ops.push((false, at, e.body.create(&mut state)));
        }
        if state.inherent(0).is_none() {
            return Err(self.input.error(self.input.words.len(), "there is no OpMemoryModel"));
        }
        let vce = [
            VersionAttr::get(ctx, self.index.version),
            ctx.array(capabilities),
            ctx.array(extensions),
        ];
        state.set_inherent(2, Some(ctx.dialect_attr(VceAttr::DEF, &vce.map(Some))));
        state.inner = Some(Box::new(assemble(e.body, ops)));
        Ok(Module::from_state(ctx, state))
    }

    fn symbol_at(&self, cursor: &Cursor<'_>) -> Option<(u32, &Symbol)> {
        let id = cursor.rest[opcodes::result_words(cursor.number)?.checked_sub(1)?];
        if let Meaning::Symbol(symbol) = self.meaning(id) { Some((id, symbol)) } else { None }
    }

    /// An instruction such as `OpEntryPoint`. A constant or a string is no operation at all.
    fn statement(
        &self,
        body: &mut Body,
        mut cursor: Cursor<'_>,
    ) -> Result<Option<(bool, u32, Op)>> {
        if opcodes::result_words(cursor.number) > Some(0) {
            return Ok(None);
        }
        let row = opcodes::operation(cursor.number);
        let (row, section) = row
            .zip(row.and_then(|row| row.0.interface::<Section>()))
            .ok_or_else(|| cursor.error("cannot stand outside a function"))?;
        let mut state = OpState::new(row.0, cursor.loc());
        state.attrs = self.attributes(&mut cursor, row.1.operands, row.0.attrs)?;
        if state.def == EntryPoint::DEF || state.def == ArmGraphEntryPoint::DEF {
            let own = state.attr(self.ctx, "fn").and_then(|it| it.as_symbol(self.ctx));
            if own == state.attr(self.ctx, "entry_name").and_then(|it| it.as_str(self.ctx)) {
                state.set_attr(self.ctx, "entry_name", None);
            }
        }
        let is_last =
            matches!(section, Section::EntryPoints | Section::ExecutionModes | Section::Graphs);
        Ok(Some((is_last, cursor.at, body.create(&mut state))))
    }

    /// Gives a symbol its name, decorations and source line.
    pub(super) fn describe_symbol(&self, state: &mut OpState, item: &Item, id: u32) -> Result {
        let mut entries = self.entries(id)?;
        if let Meaning::Symbol(symbol) = self.meaning(id) {
            state.set_attr(self.ctx, "sym_name", Some(symbol.name));
            let is_implied =
                |name| (name == symbol.name && self.is_usable_name(name)).then_some(());
            notes::take(&mut entries, NAME, is_implied);
        }
        if let Some(line) = item.line {
            state.discardable = self.ctx.dict([self.line(line)?]);
        }
        self.attach(state, &entries);
        Ok(())
    }

    fn symbol(&self, e: &mut Emitter<'_>, item: &Item, id: u32, symbol: &Symbol) -> Result<Op> {
        let (ctx, mut cursor, ty) = (self.ctx, self.at(item.at), self.result_type(item.at)?);
        let (def, key, value) = match cursor.opcode() {
            Some(Opcode::Variable) => {
                let class = cursor.skip(2).word()?;
                if dialect::PointerType::cast(ctx, ty)
                    .is_none_or(|it| it.storage_class(ctx) as u32 != class)
                {
                    return Err(cursor.error("needs a pointer type of its own storage class"));
                }
                let initializer = cursor.rest.split_off_first();
                let initializer =
                    initializer.map(|&id| self.part(&cursor, pointee_of(ty, ctx), id));
                (GlobalVariable::DEF, "initializer", initializer.transpose()?)
            }
            Some(Opcode::SpecConstant | Opcode::SpecConstantTrue | Opcode::SpecConstantFalse) => (
                SpecConstant::DEF,
                "default_value",
                Some(self.read_constant(&mut cursor, &mut 0)?.value),
            ),
            Some(Opcode::SpecConstantComposite) => {
                let ids =
                    cursor.skip(2).take_continued(Opcode::SpecConstantCompositeContinuedINTEL);
                (
                    SpecConstantComposite::DEF,
                    "constituents",
                    Some(ctx.array(self.parts(&cursor, ty, &ids)?)),
                )
            }
            Some(Opcode::SpecConstantCompositeReplicateEXT) => {
                let part = cursor.skip(2).word()?;
                let part = self.part(&cursor, part_type(ty, 0, ctx), part)?;
                (ExtSpecConstantCompositeReplicate::DEF, "constituent", Some(part))
            }
            _ => return self.global(e, item, ty, symbol),
        };
        cursor.finish()?;
        let mut state = OpState::new(def, cursor.loc());
        state.set_attr(ctx, key, value);
        if def != SpecConstant::DEF {
            state.set_attr(ctx, "type", Some(ctx.type_attr(ty)));
        }
        self.describe_symbol(&mut state, item, id)?;
        Ok(e.body.create(&mut state))
    }

    /// Any other value of the module: a region that makes it.
    fn global(&self, e: &mut Emitter<'_>, item: &Item, ty: Type, symbol: &Symbol) -> Result<Op> {
        let (ctx, mut cursor, region) = (self.ctx, self.at(item.at), e.body.create_region());
        (e.block, e.loc) = (Some(e.body.add_block(region)), cursor.loc());
        let row = opcodes::operation(cursor.number);
        let value = match cursor.opcode() {
            Some(Opcode::SpecConstantOp) => {
                let (id, mut state) = (cursor.rest[1], e.spec_operation(&mut cursor)?);
                self.attach(&mut state, &self.entries(id)?);
                e.add_value(&mut state)
            }
            Some(Opcode::ExtInst | Opcode::ExtInstWithForwardRefsKHR) => {
                e.declaration(cursor.clone())?
            }
            _ if row.is_some_and(|(def, _)| !def.has(Traits::NO_EFFECT)) => {
                e.declaration(cursor.clone())?
            }
            _ => e.constant(self.read_constant(&mut cursor, &mut { BUILT_IN_BYTES })?),
        };
        let mut end = OpState::new(Yield::DEF, cursor.loc());
        end.add_operands([value]);
        e.add(&mut end);
        let mut state = OpState::new(Global::DEF, cursor.loc());
        state.attrs.extend([Some(symbol.name), Some(ctx.type_attr(ty))]);
        state.regions.push(region);
        Ok(e.body.create(&mut state))
    }
}

/// Puts the operations of the module in order, and marks the graphs that are entry points.
fn assemble(mut body: Body, mut ops: Vec<(bool, u32, Op)>) -> Body {
    let block = body.entry().expect("the body was made with one");
    ops.sort_unstable();
    ops.iter().for_each(|&(.., op)| body.place(op, Position::End(block)));
    for (.., op) in ops {
        let target =
            ArmGraphEntryPoint::cast(&body, op).and_then(|it| body.resolve(it.r#fn(&body)));
        if let Some(graph) = target.and_then(|it| it.cast::<ArmGraph>()) {
            graph.set_entry_point(&mut body, Some(true));
        }
    }
    body
}
