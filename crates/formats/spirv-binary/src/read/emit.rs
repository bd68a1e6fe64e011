//! Making the operations for ids and for regular instructions.

use spirelle_ir::{
    Attr, Block, Body, Loc, Op, OpDef, OpState, OpView, Result, Traits, Type, Value,
};
use spirelle_spirv::decoration::FORWARD_REFS;
use spirelle_spirv::{
    self as dialect, AddressOf, ArmGraphConstant, ExtConstantCompositeReplicate, ExtInst,
    FunctionCall, GenericCastToPtrExplicit, IdOf, PointerType, RawInstruction, ReferenceOf,
    ReplicatedAttr, SpecConstantOperation, Undef, UndefAttr, Yield,
};
use spirv::Op as Opcode;

use super::constants::Constant;
use super::cursor::{Cursor, opcode_name};
use super::index::{Definition, Item};
use super::opcodes::{self, Row};
use super::operands::Operands;
use super::types::is_rare;
use super::{Meaning, Reader, notes};

/// What an id of the function stands for so far.
#[derive(Clone, Copy)]
pub enum Local {
    Unread,
    /// A placeholder, and the offset of the first instruction that uses it.
    Awaited(Value, u32),
    Value(Value),
    Block(Block),
}

pub struct Emitter<'r> {
    pub r: &'r Reader<'r>,
    pub body: Body,
    /// Where operations go, unless the last block has ended.
    pub block: Option<Block>,
    pub loc: Loc,
    /// The offsets of the function's instructions.
    span: std::ops::Range<u32>,
    pub locals: Vec<Local>,
    /// The dictionary with the source line that is in force.
    pub line: Attr,
}

impl<'r> Emitter<'r> {
    pub fn new(r: &'r Reader<'r>, body: Body, function: Option<&Item>) -> Self {
        let (span, ids) = function.map_or((0..0, 0), |item| (item.at..item.end, item.ids));
        let locals = vec![Local::Unread; ids as usize];
        Self { r, body, block: None, loc: Loc::UNKNOWN, span, locals, line: Attr::EMPTY_DICT }
    }

    /// Makes an operation at the end of the block, which callers have seen to be open.
    #[inline]
    pub fn add(&mut self, state: &mut OpState) -> Op {
        self.body.append(self.block.expect("a block is open"), state)
    }

    #[inline]
    pub fn add_value(&mut self, state: &mut OpState) -> Value {
        let op = self.add(state);
        self.body.result(op, 0)
    }

    /// The entry for `id`, if the function defines it.
    #[inline]
    pub fn local(&self, id: u32) -> Option<(Definition, Local)> {
        let definition =
            self.r.index.definition(id).filter(|it| it.is_local && self.span.contains(&it.at))?;
        Some((definition, self.locals[definition.slot as usize]))
    }

    #[inline]
    pub fn define(&mut self, id: u32, value: Value) {
        let Some((definition, before)) = self.local(id) else { return };
        self.locals[definition.slot as usize] = Local::Value(value);
        if let Local::Awaited(placeholder, _) = before {
            self.body.replace_uses(placeholder, value);
        }
    }

    /// The finished body, if all that was used has been defined.
    pub fn finish(self) -> Result<Body> {
        match self
            .locals
            .iter()
            .find_map(|it| if let &Local::Awaited(_, at) = it { Some(at) } else { None })
        {
            Some(at) => Err(self.r.at(at).error("uses an id that is not a value")),
            None => Ok(self.body),
        }
    }

    #[inline(always)]
    pub fn value(&mut self, user: &Cursor<'_>, id: u32) -> Result<Value> {
        match self.local(id) {
            Some((_, Local::Value(value) | Local::Awaited(value, _))) => Ok(value),
            Some((definition, _)) => self.later_value(user, id, definition),
            None => self.module_value(user, id),
        }
    }

    #[inline(never)]
    fn later_value(&mut self, user: &Cursor<'_>, id: u32, definition: Definition) -> Result<Value> {
        let mut source = self.r.at(definition.at);
        match source.opcode() {
            Some(Opcode::Label) => Err(self.r.mismatch(user, id, "a value")),
            Some(Opcode::Undef) => Ok(self.constant(self.r.read_constant(&mut source, &mut 0)?)),
            _ => {
                let placeholder = self.body.placeholder(self.r.result_type(definition.at)?);
                self.locals[definition.slot as usize] = Local::Awaited(placeholder, user.at);
                Ok(placeholder)
            }
        }
    }

    /// As in MLIR, each use of something that the module declares gets its own operation.
    #[inline(never)]
    fn module_value(&mut self, user: &Cursor<'_>, id: u32) -> Result<Value> {
        let (r, definition) = (self.r, self.r.definition(user, id)?);
        let mut source = r.at(definition.at);
        Ok(match r.meaning(id) {
            &Meaning::Constant(constant) => self.constant(constant),
            Meaning::Symbol(symbol) if symbol.inline_size.is_some() => {
                let mut inner = self.spec_operation(&mut source)?;
                self.wrap(&mut inner)
            }
            Meaning::Symbol(symbol) => {
                let def = if source.opcode() == Some(Opcode::Variable) {
                    AddressOf::DEF
                } else {
                    ReferenceOf::DEF
                };
                self.mention(
                    def,
                    Some(symbol.reference),
                    r.result_type(definition.at)?,
                    Attr::EMPTY_DICT,
                )
            }
            Meaning::Type(_) | Meaning::String(_) => {
                self.mention(IdOf::DEF, Some(r.attr_of(user, id)?), Type::NONE, Attr::EMPTY_DICT)
            }
            _ if source.opcode() == Some(Opcode::GraphConstantARM) => {
                let (ty, number) = (r.ty(&mut source)?, source.skip(1).integer()?);
                source.finish()?;
                self.mention(
                    ArmGraphConstant::DEF,
                    Some(number),
                    ty,
                    notes::dict(r.ctx, &r.entries(id)?),
                )
            }
            _ => return Err(r.mismatch(user, id, "a value of the module or of this function")),
        })
    }

    #[inline]
    fn mention(&mut self, def: &'static OpDef, attr: Option<Attr>, ty: Type, dict: Attr) -> Value {
        let mut state = OpState::new(def, self.loc);
        state.attrs.push(attr);
        state.result_types.push(ty);
        state.discardable = dict;
        self.add_value(&mut state)
    }

    pub fn constant(&mut self, constant: Constant) -> Value {
        let ctx = self.r.ctx;
        let Constant { ty, value, dict } = constant.with_zeros(ctx);
        let inside = |value: &Attr| ReplicatedAttr::cast(ctx, *value).map(|it| it.value(ctx));
        if UndefAttr::cast(ctx, value).is_some() {
            self.mention(Undef::DEF, None, ty, dict)
        } else if let Some(part) = inside(&value) {
            // A part with a type of its own says how deep it lies.
            let innermost =
                std::iter::successors(Some(part), inside).last().filter(|it| it.ty(ctx).is_some());
            self.mention(ExtConstantCompositeReplicate::DEF, innermost.or(Some(part)), ty, dict)
        } else {
            self.mention(dialect::Constant::DEF, Some(value), ty, dict)
        }
    }

    /// The operation inside an `OpSpecConstantOp`.
    pub fn spec_operation(&mut self, cursor: &mut Cursor<'_>) -> Result<OpState> {
        let (ty, number) = (self.r.ty(cursor)?, cursor.skip(1).word()?);
        let row = opcodes::operation(number)
            .filter(|(def, row)| row.has_result_type && def.has(Traits::NO_EFFECT));
        let row = row.ok_or_else(|| cursor.error(format!("cannot do {}", opcode_name(number))))?;
        let mut state = OpState::new(row.0, self.loc);
        self.regular(cursor, row, Some(ty), &mut state).map(|()| state)
    }

    fn wrap(&mut self, inner: &mut OpState) -> Value {
        let mut outer = OpState::new(SpecConstantOperation::DEF, self.loc);
        outer.result_types.extend(inner.result_types.iter().copied());
        outer.regions.push(self.body.create_region());
        let block = self.block.replace(self.body.add_block(outer.regions[0]));
        let mut end = OpState::new(Yield::DEF, self.loc);
        end.add_operands([self.add_value(inner)]);
        self.add(&mut end);
        self.block = block;
        self.add_value(&mut outer)
    }

    /// Like [`Emitter::instruction`], for one that has a result.
    pub fn declaration(&mut self, cursor: Cursor<'_>) -> Result<Value> {
        let op = self.instruction(cursor)?;
        Ok(self.body.result(op, 0))
    }

    /// Makes the operation for an instruction that has nothing to do with blocks.
    #[inline]
    pub fn instruction(&mut self, mut cursor: Cursor<'_>) -> Result<Op> {
        let mut state = OpState::new(RawInstruction::DEF, self.loc);
        let id = self.fill(&mut cursor, &mut state)?;
        self.describe(&mut state, id)?;
        let op = self.add(&mut state);
        if !state.result_types.is_empty() {
            self.define(id, self.body.result(op, 0));
        }
        Ok(op)
    }

    /// Adds the source line, and the names and decorations of `id`.
    #[inline]
    pub fn describe(&mut self, state: &mut OpState, id: u32) -> Result {
        let (ctx, own) = (self.r.ctx, std::mem::replace(&mut state.discardable, self.line));
        if own != Attr::EMPTY_DICT {
            state.add_attrs(ctx, own.as_dict(ctx).unwrap_or_default().iter().copied());
        }
        if let Some(definition) = self.r.index.definition(id).filter(|it| it.has_notes()) {
            let (def, is_bare) = (state.def, state.discardable == Attr::EMPTY_DICT);
            let mut attach = || {
                self.r.entries(id).map(|all| self.r.attach(state, &all)).map(|()| state.discardable)
            };
            state.discardable =
                if is_bare { self.r.remembered(definition, def, attach) } else { attach() }?;
        }
        Ok(())
    }

    /// Reads an instruction into an empty `state`, and returns the id of its result, or zero.
    #[inline]
    fn fill(&mut self, cursor: &mut Cursor<'_>, state: &mut OpState) -> Result<u32> {
        let r = self.r;
        if let Some(row @ (def, instruction)) = opcodes::operation(cursor.number) {
            let ty = if instruction.has_result_type { r.ty(cursor)? } else { Type::NONE };
            let id = if def.results.is_empty() { 0 } else { cursor.word()? };
            return self.regular(cursor, row, (id != 0).then_some(ty), state).map(|()| id);
        }
        match cursor.opcode() {
            Some(Opcode::FunctionCall) => {
                let (ty, id, callee) = (r.ty(cursor)?, cursor.word()?, cursor.word()?);
                state.def = FunctionCall::DEF;
                state.attrs.push(Some(r.attr_of(cursor, callee)?));
                state.result_types.extend(Some(ty).filter(|&ty| ty != Type::NONE));
                self.add_operands(state, cursor.rest, cursor).map(|()| id)
            }
            Some(Opcode::ExtInst | Opcode::ExtInstWithForwardRefsKHR) => {
                let (ty, id) = (r.ty(cursor)?, cursor.word()?);
                self.extended(cursor, ty, state)?;
                if cursor.opcode() != Some(Opcode::ExtInst) {
                    state.set_attr(r.ctx, FORWARD_REFS, Some(Attr::UNIT));
                }
                Ok(id)
            }
            _ => Err(cursor.error("cannot stand here")),
        }
    }

    fn extended(&mut self, cursor: &mut Cursor<'_>, ty: Type, state: &mut OpState) -> Result {
        let (r, import, number) = (self.r, cursor.word()?, cursor.word()?);
        let &Meaning::Import(name, set) = r.meaning(import) else {
            return Err(r.mismatch(cursor, import, "an extended instruction set"));
        };
        // These have only ids as operands, and later versions of them may have more.
        let is_open = name.as_str(r.ctx).is_some_and(|name| name.starts_with("NonSemantic."));
        let fits = |&(def, row): &Row<OpDef>| {
            let mut rest = cursor.clone();
            let found = &mut Operands::default();
            r.operands(&mut rest, row.operands, (def.operands, def.attrs), found).is_ok()
                && rest.rest.is_empty()
        };
        match set.and_then(|set| set.get(number.into())).filter(|row| !is_open || fits(row)) {
            Some(row) => self.regular(cursor, row, Some(ty), state),
            None if set.is_some() && !is_open => {
                Err(cursor.error(format!("{} has no instruction {number}", r.ctx.show(name))))
            }
            None => {
                state.def = ExtInst::DEF;
                state.attrs.extend([Some(name), Some(r.ctx.int(Type::I32, number.into()))]);
                state.result_types.push(ty);
                self.add_operands(state, cursor.rest, cursor)
            }
        }
    }

    #[inline]
    fn add_operands(&mut self, state: &mut OpState, ids: &[u32], user: &Cursor<'_>) -> Result {
        for &id in ids {
            state.operands.push(self.value(user, id)?);
        }
        Ok(())
    }

    /// Whether an operand or the result has a rare type that its slot does not accept.
    #[cold]
    fn has_rare_misfit(&self, def: &OpDef, found: &Operands, result: Option<Type>) -> bool {
        let (r, sizes) = (self.r, found.segments.iter().map(|&size| size as usize));
        let slots =
            def.operands.iter().zip(sizes).flat_map(|(slot, size)| std::iter::repeat_n(slot, size));
        let types = found.values.iter().map(|&id| r.result_type(r.index.definition(id)?.at).ok());
        let mut all = slots.zip(types).chain(def.results.iter().zip([result]));
        all.any(|(slot, ty)| {
            ty.is_some_and(|ty| is_rare(r.ctx, ty) && !slot.constraint.accepts(r.ctx, ty))
        })
    }

    /// Reads the operands of a regular instruction, whose result has the type `ty`.
    #[inline]
    fn regular(
        &mut self,
        cursor: &mut Cursor<'_>,
        (def, row): Row<OpDef>,
        ty: Option<Type>,
        state: &mut OpState,
    ) -> Result {
        let (ctx, words, mut found) = (self.r.ctx, cursor.rest, Operands::default());
        self.r.operands(cursor, row.operands, (def.operands, def.attrs), &mut found)?;
        cursor.finish()?;
        state.def = def;
        ty.into_iter().for_each(|ty| state.result_types.push(ty));
        if found.is_misfit || self.r.has_rare_types && self.has_rare_misfit(def, &found, ty) {
            let mut literals =
                Vec::from_iter(words.iter().map(|&it| ctx.int(Type::I32, it.into())));
            let places =
                found.ids_from_end.iter().map(|&after| words.len() - 1 - usize::from(after));
            found.values = places.clone().map(|place| words[place]).collect();
            places.for_each(|place| literals[place] = Attr::UNIT);
            found.attrs = [ctx.string(def.name), ctx.array(literals)].map(Some)[..].into();
            state.def = RawInstruction::DEF;
        } else if def == GenericCastToPtrExplicit::DEF {
            let own = ty.and_then(|ty| PointerType::cast(ctx, ty)?.0.as_dialect(ctx)?.params[0]);
            found.attrs[0].take_if(|class| Some(*class) == own);
        }
        std::mem::swap(&mut state.segments, &mut found.segments);
        std::mem::swap(&mut state.attrs, &mut found.attrs);
        self.add_operands(state, &found.values, cursor)
    }
}
