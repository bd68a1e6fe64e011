//! Values, and the operations that are one instruction each.

use spirelle_ir::{Attr, Body, Op, OpDef, OpView, Result, Type, Value, ValueDef, ensure};
use spirelle_spirv::decoration::FORWARD_REFS;
use spirelle_spirv::grammar::{Instruction, Operand, memory_id_count};
use spirelle_spirv::{
    ArmGraphConstant, Constant, ExtConstantCompositeReplicate, ExtInst, FunctionCall,
    GenericCastToPtrExplicit, MemoryAccessAttr, PointerType, RawInstruction, ReplicatedAttr,
    SpecConstantOperation, Undef, UndefAttr, is_construct, is_module_value,
};
use spirv::Op as Opcode;

use super::Writer;
use super::constants::ID_AT;
use super::decorations::Target;
use super::words::{Open, Part};

impl<'a> Writer<'a> {
    #[inline]
    pub(super) fn value_slot(&mut self, body: &Body, value: Value) -> &mut u32 {
        &mut self.values[usize::from(std::ptr::eq(body, self.table))][value.index()]
    }

    /// The id of `value`, whether or not its instruction has been written.
    #[inline(always)]
    pub(super) fn value(&mut self, body: &'a Body, value: Value) -> Result<u32> {
        match *self.value_slot(body, value) {
            0 => self.new_value(body, value).inspect(|&id| *self.value_slot(body, value) = id),
            id => Ok(id),
        }
    }

    fn new_value(&mut self, body: &'a Body, value: Value) -> Result<u32> {
        match body.value_def(value) {
            ValueDef::Result(op, _) if is_module_value(body.def(op)) => {
                let outer = std::mem::replace(&mut self.loc, body.loc(op));
                let id = self.module_value(body, op, body.ty(value))?;
                self.loc = outer;
                Ok(id)
            }
            // A binary has no regions, so a value leaves one as it is.
            ValueDef::Result(op, index) if is_construct(body, op) => {
                let merge =
                    body.last_block(body.regions(op)[0]).and_then(|last| body.last_op(last));
                let merge = merge.ok_or_else(|| body.error(op, "has no merge block"))?;
                self.nested(|w| w.value(body, body.operand(merge, index)))
            }
            _ => Ok(self.fresh_id()),
        }
    }

    fn module_value(&mut self, body: &'a Body, op: Op, ty: Type) -> Result<u32> {
        let (ctx, dict) = (self.ctx, body.discardable(op));
        let first = body.inherent(op, 0).unwrap_or(Attr::UNIT);
        if body.is::<Constant>(op) {
            self.decorated_constant(ty, first, dict)
        } else if body.is::<Undef>(op) {
            self.decorated_constant(ty, UndefAttr::get(ctx).0, dict)
        } else if body.is::<ExtConstantCompositeReplicate>(op) {
            self.decorated_constant(ty, ReplicatedAttr::get(ctx, first).0, dict)
        } else if body.is::<ArmGraphConstant>(op) {
            let open = self.begin_constant(Opcode::GraphConstantARM, ty)?;
            self.push_literal(first)?;
            let known = self.bound;
            let id = self.end_unique(open, ID_AT)?;
            let is_only = *self.graph_constants.entry(first).or_insert(id) == id;
            ensure!(body, op, is_only, "has the id of a graph constant of another type");
            self.decorate(Target::Id(id), if id >= known { dict } else { Attr::EMPTY_DICT })
                .map(|_| id)
        } else if let Some(operation) = SpecConstantOperation::cast(body, op) {
            let inner = body.first_block(operation.body(body)).and_then(|it| body.first_op(it));
            let inner = inner.ok_or_else(|| body.error(op, "wraps no operation"))?;
            let dict = if dict == Attr::EMPTY_DICT { body.discardable(inner) } else { dict };
            self.nested(|w| w.spec_operation(body, inner, dict))
        } else {
            self.id_of(first)
        }
    }

    /// Declares `op` as an `OpSpecConstantOp`.
    pub(super) fn spec_operation(&mut self, body: &'a Body, op: Op, dict: Attr) -> Result<u32> {
        let instruction = body.def(op).interface::<Instruction>().filter(|it| it.set.is_none());
        let (instruction, ty) = instruction
            .zip(body.results(op).types(body).next())
            .ok_or_else(|| body.error(op, "cannot make a specialization constant"))?;
        let open = self.begin_constant(Opcode::SpecConstantOp, ty)?;
        self.pending.push(instruction.opcode);
        self.push_operands(body, op, instruction)?;
        if dict == Attr::EMPTY_DICT {
            return self.end_unique(open, ID_AT);
        }
        let id = self.end_fresh(open, ID_AT)?;
        self.decorate(Target::Id(id), dict).map(|_| id)
    }

    /// Writes an operation that has nothing to do with blocks.
    pub(super) fn instruction(&mut self, body: &'a Body, op: Op, part: Part) -> Result {
        let (def, result) = (body.def(op), body.results(op).next());
        let mut id = result.map_or(Ok(0), |result| self.value(body, result))?;
        let ty = result.map_or(Type::NONE, |result| body.ty(result));
        let open = if let Some(instruction) = def.interface::<Instruction>() {
            let open = self.begin_regular(instruction, ty, id, body.discardable(op))?;
            self.push_operands(body, op, instruction).map(|()| open)?
        } else if is_module_value(def) {
            return Ok(());
        } else if let Some(call) = FunctionCall::cast(body, op) {
            id = if id == 0 { self.fresh_id() } else { id };
            let first = [self.ty(ty)?, id, self.symbol(call.callee(body))?];
            let open = self.begin(Opcode::FunctionCall as u32, &first);
            self.push_values(body, body.operands(op)).map(|()| open)?
        } else if let Some(extended) = ExtInst::cast(body, op) {
            let (set, number) = (extended.set(body), extended.instruction(body));
            let open = self.begin_extended(set, number, ty, id, body.discardable(op))?;
            self.push_values(body, body.operands(op)).map(|()| open)?
        } else if let Some(raw) = RawInstruction::cast(body, op) {
            self.begin_raw(body, raw, ty, id)?
        } else {
            return Err(body.error(op, "has no form in SPIR-V"));
        };
        let line = self.decorate(Target::Id(id), body.discardable(op))?;
        self.set_line(part, line)?;
        self.end(open, part)
    }

    /// Starts an instruction with all that comes before its operands. An `id` of zero is left out.
    #[inline]
    pub(super) fn begin_regular(
        &mut self,
        instruction: &Instruction,
        ty: Type,
        id: u32,
        dict: Attr,
    ) -> Result<Open> {
        if let Some(set) = instruction.set {
            return self.begin_extended(set, instruction.opcode, ty, id, dict);
        }
        let open = self.begin(instruction.opcode, &[]);
        if instruction.has_result_type {
            let ty = self.ty(ty)?;
            self.pending.push(ty);
        }
        if id != 0 {
            self.pending.push(id);
        }
        Ok(open)
    }

    fn begin_extended(
        &mut self,
        set: &'a str,
        number: u32,
        ty: Type,
        id: u32,
        dict: Attr,
    ) -> Result<Open> {
        let import = match self.imports.get(set) {
            Some(&import) => import,
            None => {
                let import = self.fresh_id();
                self.imports.insert(set, import);
                self.emit_with_text(
                    Part::Imports,
                    Opcode::ExtInstImport,
                    &[import],
                    set.as_bytes(),
                )?;
                import
            }
        };
        let opcode = match dict.entry(self.ctx, FORWARD_REFS) {
            Some(_) => Opcode::ExtInstWithForwardRefsKHR,
            None => Opcode::ExtInst,
        };
        let first = [self.ty(ty)?, id, import, number];
        Ok(self.begin(opcode as u32, &first))
    }

    fn begin_raw(
        &mut self,
        body: &'a Body,
        raw: RawInstruction,
        ty: Type,
        id: u32,
    ) -> Result<Open> {
        let instruction = self.ctx.op_def(raw.operation(body)).and_then(OpDef::interface);
        let instruction = instruction.ok_or_else(|| body.error(raw, "names no instruction"))?;
        let open = self.begin_regular(instruction, ty, id, Attr::EMPTY_DICT)?;
        let mut operands = raw.operands(body);
        for &word in raw.words(body) {
            match word {
                Attr::UNIT => self.push_values(body, operands.next())?,
                _ => self.push_literal(word)?,
            }
        }
        Ok(open)
    }

    #[inline]
    pub(super) fn push_values(
        &mut self,
        body: &'a Body,
        values: impl IntoIterator<Item = Value>,
    ) -> Result {
        for value in values {
            let id = self.value(body, value)?;
            self.pending.push(id);
        }
        Ok(())
    }

    pub(super) fn push_operands(
        &mut self,
        body: &'a Body,
        op: Op,
        instruction: &Instruction,
    ) -> Result {
        if body.def(op).attrs.is_empty() {
            return self.push_values(body, body.operands(op));
        }
        let (mut slot, mut index) = (0, 0);
        for operand in instruction.operands {
            let attr = |offset: usize| body.inherent(op, index + offset);
            match operand {
                Operand::Value => self.push_values(body, body.operand_group(op, slot))?,
                Operand::Id => attr(0).into_iter().try_for_each(|it| self.push_ids(it))?,
                Operand::Literal => {
                    let value = attr(0).or_else(|| implied_literal(body, op, index));
                    value.into_iter().try_for_each(|it| self.push_literal(it))?
                }
                Operand::MemoryAccess => {
                    check_memory_ids(body, op, index)?;
                    // A second access can only follow a first.
                    if attr(0).is_none()
                        && body.inherent_attrs(op).iter().skip(index + 3).any(Option::is_some)
                    {
                        self.pending.push(0);
                    }
                    attr(0).into_iter().chain(attr(1)).try_for_each(|it| self.push_literal(it))?;
                    attr(2).into_iter().try_for_each(|it| self.push_ids(it))?
                }
            }
            slot += usize::from(*operand == Operand::Value);
            index += operand.attr_count();
        }
        Ok(())
    }
}

/// Checks that the memory access whose flags are attribute `index` has an id for each that takes one.
fn check_memory_ids(body: &Body, op: Op, index: usize) -> Result {
    let (ctx, def) = (body.ctx(), MemoryAccessAttr::DEF);
    let Some(flags) = body.inherent(op, index).and_then(|it| def.read(ctx, it)) else {
        return Ok(());
    };
    let wanted = memory_id_count(flags);
    let given =
        body.inherent(op, index + 2).and_then(|it| it.as_array(ctx)).map_or(0, <[Attr]>::len);
    let name = body.def(op).attrs[index + 2].name;
    ensure!(body, op, given == wanted, "needs {wanted} id(s), such as a scope, in '{name}'");
    Ok(())
}

/// What the binary needs in place of an attribute that the operation may leave out.
fn implied_literal(body: &Body, op: Op, index: usize) -> Option<Attr> {
    let ctx = body.ctx();
    if body.def(op).attrs[index].name == "entry_name" {
        return body.attr(op, "fn")?.as_symbol(ctx).map(|name| ctx.string(name));
    }
    let result = GenericCastToPtrExplicit::cast(body, op)?.result(body);
    PointerType::cast(ctx, body.ty(result))?.0.as_dialect(ctx)?.params[0]
}
