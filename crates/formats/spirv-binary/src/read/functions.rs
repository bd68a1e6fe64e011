//! Reading a function as plain blocks, with its phis as their arguments.

use smallvec::SmallVec;
use spirelle_ir::function::attr_array;
use spirelle_ir::{Attr, Block, Body, NamedAttr, OpState, OpView, Result, Traits, Type};
use spirelle_spirv::decoration::{self, ON_ARGUMENT};
use spirelle_spirv::{
    Annotate, Branch, BranchConditional, DecorationAttr, Func, FunctionControlAttr,
    LoopControlAttr, LoopMerge, SelectionControlAttr, SelectionMerge, Switch,
};
use spirv::Op as Opcode;

use super::cursor::Cursor;
use super::emit::{Emitter, Local};
use super::index::Item;
use super::{Reader, regions};

/// A value that a phi takes from a predecessor. They sort by their fields.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Incoming {
    from: usize,
    to: usize,
    /// The offset of the phi.
    at: u32,
    id: u32,
}

impl Reader<'_> {
    pub(super) fn function(&self, item: &Item) -> Result<OpState> {
        let (ctx, mut cursor) = (self.ctx, self.at(item.at));
        let is_graph = cursor.opcode() == Some(Opcode::GraphARM);
        if is_graph != (self.at(item.end).opcode() == Some(Opcode::GraphEndARM)) {
            return Err(self.at(item.end).error(format!("cannot end an {}", cursor.name())));
        }
        self.at(item.end).finish()?;
        if is_graph {
            return self.graph(item);
        }
        let (result, id, control) =
            (self.ty(&mut cursor)?, cursor.word()?, cursor.case(FunctionControlAttr::DEF)?);
        let ty = self.ty(&mut cursor)?;
        let signature =
            ty.as_function(ctx).filter(|it| it.1.first().copied().unwrap_or(Type::NONE) == result);
        let (inputs, _) =
            signature.ok_or_else(|| cursor.error("needs a function type with its result type"))?;
        cursor.finish()?;

        let mut body = Body::new(ctx);
        body.add_root();
        body.reserve(item.instructions as usize * 5 / 4);
        let mut reader = FunctionReader {
            e: Emitter::new(self, body, Some(item)),
            incoming: Vec::new(),
            merge: None,
            passed: 0,
        };
        let parameters = reader.declare_blocks(item, inputs)?;
        let has_merges = reader.read_blocks(item)?;
        let mut body = reader.e.finish()?;
        if has_merges {
            regions::form(&mut body);
        }
        body.shrink_to_fit();
        let mut state = OpState::new(Func::DEF, cursor.loc());
        state.attrs.extend([
            None,
            Some(ctx.type_attr(ty)),
            Some(control),
            self.argument_attrs(&parameters)?,
        ]);
        state.inner = Some(Box::new(body));
        self.describe_symbol(&mut state, item, id).map(|()| state)
    }

    /// The names and decorations of the arguments with these ids, where zero is none.
    pub(super) fn argument_attrs(&self, ids: &[u32]) -> Result<Option<Attr>> {
        let ctx = self.ctx;
        let dict = |id: u32| {
            let mut named = SmallVec::<[NamedAttr; 4]>::new();
            let entries = self.entries(id)?;
            let flag = entries.iter().position(|entry| entry.value == Attr::UNIT);
            for (index, entry) in entries.iter().enumerate() {
                named.push(match decoration::from_key(entry.key).filter(|_| Some(index) == flag) {
                    Some(flag) => ctx.named(ON_ARGUMENT, DecorationAttr::get(ctx, flag)),
                    None => ctx.named(&["spirv.", entry.key].concat(), entry.value),
                });
            }
            Ok(ctx.dict(named))
        };
        let dict = |&id: &u32| match self.index.definition(id) {
            Some(definition) => self.remembered(definition, Func::DEF, || dict(id)),
            None => Ok(Attr::EMPTY_DICT),
        };
        Ok(attr_array(
            ctx,
            ids.iter().map(dict).collect::<Result<SmallVec<[_; 8]>>>()?.iter().copied(),
        ))
    }
}

struct FunctionReader<'r> {
    e: Emitter<'r>,
    incoming: Vec<Incoming>,
    /// The block's merge instruction, which goes after the constants that its branch uses.
    merge: Option<OpState>,
    /// How many values the branches pass so far.
    passed: usize,
}

impl FunctionReader<'_> {
    /// Makes the blocks and their arguments, and returns the ids of the parameters.
    fn declare_blocks(&mut self, item: &Item, inputs: &[Type]) -> Result<SmallVec<[u32; 8]>> {
        let (r, root) = (self.e.r, self.e.body.roots()[0]);
        let (mut parameters, mut phis, mut last) = (SmallVec::<[u32; 8]>::new(), Vec::new(), None);
        for &at in &r.index.outline[item.outline.0 as usize..item.outline.1 as usize] {
            let mut cursor = r.at(at);
            match cursor.opcode() {
                Some(Opcode::FunctionParameter) => {
                    if last.is_some() || inputs.get(parameters.len()) != Some(&r.ty(&mut cursor)?) {
                        return Err(cursor.error("is not one that the function's type has"));
                    }
                    parameters.push(cursor.word()?);
                    cursor.finish()?;
                }
                Some(Opcode::Label) => {
                    let block = self.e.body.add_block(root);
                    if let Some((definition, _)) = self.e.local(cursor.word()?) {
                        self.e.locals[definition.slot as usize] = Local::Block(block);
                    }
                    for (&id, &ty) in parameters.iter().zip(inputs).filter(|_| last.is_none()) {
                        let argument = self.e.body.add_argument(block, ty, r.at(item.at).loc());
                        self.e.define(id, argument);
                    }
                    last = Some(block);
                    cursor.finish()?;
                }
                Some(Opcode::Phi) => {
                    let block = last.filter(|&block| Some(block) != self.e.body.entry());
                    let block = block
                        .ok_or_else(|| cursor.error("must stand in a block after the first"))?;
                    let argument =
                        self.e.body.add_argument(block, r.ty(&mut cursor)?, cursor.loc());
                    self.e.define(cursor.word()?, argument);
                    phis.push((block, cursor));
                }
                _ => {}
            }
        }
        if parameters.len() != inputs.len() {
            return Err(r.at(item.at).error("has fewer parameters than its type"));
        }
        for (block, mut cursor) in phis {
            while !cursor.rest.is_empty() {
                let (id, from) = (cursor.word()?, self.label(&mut cursor)?.index());
                self.incoming.push(Incoming { from, to: block.index(), at: cursor.at, id });
            }
        }
        self.incoming.sort_unstable();
        self.incoming.dedup();
        Ok(parameters)
    }

    fn label(&self, cursor: &mut Cursor<'_>) -> Result<Block> {
        let id = cursor.word()?;
        match self.e.local(id) {
            Some((_, Local::Block(block))) => Ok(block),
            _ => Err(self.e.r.mismatch(cursor, id, "a label of its function")),
        }
    }

    /// Says whether there are merge instructions.
    fn read_blocks(&mut self, item: &Item) -> Result<bool> {
        let (r, mut has_merges) = (self.e.r, false);
        let line = |at| Ok(r.ctx.dict([r.line(at)?]));
        self.e.line = item.line.map_or(Ok(Attr::EMPTY_DICT), line)?;
        let mut at = r.at(item.at).end;
        while at < item.end {
            let mut cursor = r.at(at);
            (at, self.e.loc) = (cursor.end, cursor.loc());
            match cursor.opcode() {
                Some(Opcode::Line) => self.e.line = line(cursor.at)?,
                Some(Opcode::NoLine) => self.e.line = Attr::EMPTY_DICT,
                Some(Opcode::FunctionParameter) => {}
                Some(Opcode::Label) if self.e.block.is_none() => {
                    self.e.block = Some(self.label(&mut cursor.clone())?);
                    self.annotate(cursor.word()?)?;
                }
                Some(Opcode::Label) => {
                    return Err(cursor.error("follows a block that does not end"));
                }
                _ if self.e.block.is_none() => return Err(cursor.error("stands outside any block")),
                Some(Opcode::Branch | Opcode::BranchConditional | Opcode::Switch) => {
                    self.branch(&mut cursor, item)?
                }
                _ if self.merge.is_some() => {
                    return Err(cursor.error("follows a merge instruction"));
                }
                Some(Opcode::Phi) => self.annotate(cursor.rest[1])?,
                Some(Opcode::Undef) => {}
                Some(Opcode::SelectionMerge | Opcode::LoopMerge) => {
                    (self.merge, has_merges) = (Some(self.merge_instruction(&mut cursor)?), true)
                }
                _ => {
                    let op = self.e.instruction(cursor)?;
                    if self.e.body.has(op, Traits::TERMINATOR) {
                        (self.e.block, self.e.line) = (None, Attr::EMPTY_DICT);
                    }
                }
            }
        }
        match self.e.block {
            Some(_) => Err(r.at(item.end).error("follows a block that does not end")),
            None => Ok(has_merges),
        }
    }

    /// Keeps the names and decorations of a label or a phi.
    fn annotate(&mut self, id: u32) -> Result {
        let Some((_, local)) = self.e.local(id).filter(|it| it.0.has_notes()) else {
            return Ok(());
        };
        let mut state = OpState::new(Annotate::DEF, self.e.loc);
        state.add_operands(if let Local::Value(value) = local { Some(value) } else { None });
        self.e.r.attach(&mut state, &self.e.r.entries(id)?);
        self.e.add(&mut state);
        Ok(())
    }

    fn merge_instruction(&mut self, cursor: &mut Cursor<'_>) -> Result<OpState> {
        let is_loop = cursor.opcode() == Some(Opcode::LoopMerge);
        let mut state =
            OpState::new(if is_loop { LoopMerge::DEF } else { SelectionMerge::DEF }, self.e.loc);
        for _ in state.def.successors {
            state.add_blocks([self.label(cursor)?]);
        }
        state.attrs.push(Some(cursor.case(if is_loop {
            LoopControlAttr::DEF
        } else {
            SelectionControlAttr::DEF
        })?));
        if is_loop && !cursor.rest.is_empty() {
            state.attrs.push(Some(cursor.integers()?));
        }
        cursor.finish().map(|()| state)
    }

    fn branch(&mut self, cursor: &mut Cursor<'_>, item: &Item) -> Result {
        let ctx = self.e.r.ctx;
        let mut state = OpState::new(Branch::DEF, self.e.loc);
        if cursor.opcode() != Some(Opcode::Branch) {
            let id = cursor.word()?;
            state.add_operands([self.e.value(cursor, id)?]);
        }
        self.edge(&mut state, cursor, item)?;
        if cursor.opcode() == Some(Opcode::BranchConditional) {
            state.def = BranchConditional::DEF;
            self.edge(&mut state, cursor, item)?;
            state.attrs.push((!cursor.rest.is_empty()).then(|| cursor.integers()).transpose()?);
        } else if cursor.opcode() == Some(Opcode::Switch) {
            let (ty, mut literals) = (self.e.body.ty(state.operands[0]), Vec::new());
            let (width, _) =
                ty.as_int(ctx).ok_or_else(|| cursor.error("needs an integer to select by"))?;
            while !cursor.rest.is_empty() {
                literals.push(cursor.bits(width)? as i64);
                self.edge(&mut state, cursor, item)?;
            }
            let ty = (!literals.is_empty()).then(|| ctx.vector_type(&[literals.len() as i64], ty));
            state.def = Switch::DEF;
            state.attrs.push(ty.and_then(|ty| ctx.dense_ints(ty, literals)));
        }
        cursor.finish()?;
        state.discardable = std::mem::replace(&mut self.e.line, Attr::EMPTY_DICT);
        let Some(block) = self.e.block.take() else { return Ok(()) };
        for state in self.merge.take().iter_mut().chain([&mut state]) {
            self.e.body.append(block, state);
        }
        Ok(())
    }

    /// Reads a label, and passes to its block what its phis take from this one.
    fn edge(&mut self, state: &mut OpState, cursor: &mut Cursor<'_>, item: &Item) -> Result {
        let target = self.label(cursor)?;
        let (count, key) = (
            self.e.body.arguments(target).len(),
            (self.e.block.map_or(0, Block::index), target.index()),
        );
        self.passed += count;
        if self.passed > (1 << 20) + 16 * (item.end - item.at) as usize {
            return Err(cursor.error("its cases pass over 16 values for each word of the function"));
        }
        let first =
            if count == 0 { 0 } else { self.incoming.partition_point(|it| (it.from, it.to) < key) };
        let mut previous = 0;
        for index in first..first + count {
            let found =
                self.incoming.get(index).filter(|it| (it.from, it.to) == key && it.at > previous);
            let &Incoming { at, id, .. } = found
                .ok_or_else(|| cursor.error("leads to an OpPhi that has not one value for it"))?;
            state.edge_arguments.push(self.e.value(&self.e.r.at(at), id)?);
            previous = at;
        }
        state.successors.push((target, count as u32));
        Ok(())
    }
}
