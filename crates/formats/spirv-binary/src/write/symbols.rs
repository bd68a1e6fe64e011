//! What stands directly in the module.

use spirelle_ir::{Attr, Op, OpHandle, OpView, Result, Traits, Type};
use spirelle_spirv::decoration;
use spirelle_spirv::grammar::{Instruction, Section};
use spirelle_spirv::types::part_type;
use spirelle_spirv::{
    AnnotateType, ArmGraph, ExtInst, ExtSpecConstantCompositeReplicate, Func, Global,
    GlobalVariable, PointerType, SpecConstant, SpecConstantComposite, Yield, is_module_value,
};
use spirv::Op as Opcode;

use super::Writer;
use super::constants::ID_AT;
use super::decorations::Target;
use super::words::{Open, Part};

#[derive(Clone, Copy, Default)]
pub struct Symbol {
    id: u32,
    progress: Progress,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Progress {
    #[default]
    Waiting,
    Started,
    Done,
}

impl Writer<'_> {
    pub(super) fn top_level(&mut self, op: Op) -> Result {
        let table = self.table;
        self.loc = table.loc(op);
        if let Some(function) = Func::cast(table, op) {
            self.function(function)
        } else if let Some(graph) = ArmGraph::cast(table, op) {
            self.graph(graph)
        } else if table.has(op, Traits::SYMBOL) {
            self.declare(op)
        } else if let Some(&section) = table.def(op).interface::<Section>() {
            self.instruction(table, op, section.into())
        } else if let Some(annotation) = AnnotateType::cast(table, op) {
            let id = self.ty(annotation.r#type(table))?;
            self.decorate(Target::Id(id), table.discardable(op)).map(drop)
        } else if is_module_value(table.def(op)) {
            self.value(table, table.result(op, 0)).map(drop)
        } else {
            Err(table.error(op, "cannot be written outside a function"))
        }
    }

    /// The id of the symbol that `reference` names, which is declared by now if it has to be.
    pub(super) fn symbol(&mut self, reference: Attr) -> Result<u32> {
        let table = self.table;
        let op = table.resolve(reference).filter(|it| std::ptr::eq(it.body, table)).map(|it| it.op);
        let missing = || self.error(format!("the module has no {}", self.ctx.show(reference)));
        let op = op.ok_or_else(missing)?;
        if !table.has(op, Traits::FUNCTION_LIKE) && !self.keeps_its_place(op) {
            self.declare(op)?;
        }
        Ok(self.symbol_id(op))
    }

    pub(super) fn symbol_id(&mut self, op: Op) -> u32 {
        if self.symbols[op.index()].id == 0 {
            self.symbols[op.index()].id = self.fresh_id();
        }
        self.symbols[op.index()].id
    }

    /// Whether `op` names an extended instruction. Those may refer to later ones, but only in
    /// certain operands, so their order is the module's to say.
    fn keeps_its_place(&self, op: Op) -> bool {
        let table = self.table;
        let source = Global::cast(table, op).and_then(|global| self.yielded_op(global));
        source.is_some_and(|it| {
            let instruction = table.def(it).interface::<Instruction>();
            table.is::<ExtInst>(it) || instruction.is_some_and(|it| it.set.is_some())
        })
    }

    fn yielded_op(&self, global: Global) -> Option<Op> {
        let table = self.table;
        let end = table.last_op(table.first_block(global.body(table))?)?;
        table.defining_op(Yield::cast(table, end)?.operand(table))
    }

    fn declare(&mut self, op: Op) -> Result {
        match self.symbols[op.index()].progress {
            Progress::Done => return Ok(()),
            Progress::Started => return Err(self.table.error(op, "depends on itself")),
            Progress::Waiting => self.symbols[op.index()].progress = Progress::Started,
        }
        let outer = std::mem::replace(&mut self.loc, self.table.loc(op));
        self.nested(|w| match Global::cast(w.table, op) {
            Some(global) => w.global(global),
            None => w.variable_or_constant(op),
        })?;
        (self.loc, self.symbols[op.index()].progress) = (outer, Progress::Done);
        Ok(())
    }

    /// Names and decorates a symbol, and returns its source line.
    pub(super) fn describe_symbol(&mut self, op: Op, target: Target) -> Result<Option<Attr>> {
        let (table, id) = (self.table, self.symbol_id(op));
        self.name_after(id, table.symbol_name(op), table.discardable(op))?;
        for (slot, value) in table.def(op).attrs.iter().zip(table.inherent_attrs(op)) {
            // Every symbol has some of these, and none is a decoration.
            let is_own = matches!(slot.name, "sym_name" | "type" | "function_type");
            if let Some(value) = value.filter(|_| !is_own)
                && let Some(found) = decoration::from_key(slot.name)
            {
                self.decoration(target, found, value)?;
            }
        }
        self.decorate(target, table.discardable(op))
    }

    fn variable_or_constant(&mut self, op: Op) -> Result {
        let open = self.begin_symbol(op)?;
        let id = self.symbol_id(op);
        self.set_word(&open, ID_AT, id);
        let line = self.describe_symbol(op, Target::Id(id))?;
        self.set_line(Part::Globals, line)?;
        self.end(open, Part::Globals)?;
        self.set_line(Part::Globals, None)
    }

    fn begin_symbol(&mut self, op: Op) -> Result<Open> {
        let (ctx, table) = (self.ctx, self.table);
        let (open, ty, value) = if let Some(variable) = GlobalVariable::cast(table, op) {
            let pointer = PointerType(variable.r#type(table));
            self.mark_block(pointer)?;
            let open = self.begin_constant(Opcode::Variable, pointer.0)?;
            self.pending.push(pointer.storage_class(ctx) as u32);
            (open, pointer.pointee(ctx), variable.initializer(table))
        } else if let Some(constant) = SpecConstant::cast(table, op) {
            let value = constant.default_value(table);
            let ty = value.ty(ctx).unwrap_or(Type::NONE);
            return self.begin_scalar(ty, value.as_bits(ctx).unwrap_or_default(), true);
        } else if let Some(composite) = SpecConstantComposite::cast(table, op) {
            let ty = composite.r#type(table);
            let open = self.begin_constant(Opcode::SpecConstantComposite, ty)?;
            return self.push_parts(ty, composite.constituents(table)).map(|()| open);
        } else if let Some(composite) = ExtSpecConstantCompositeReplicate::cast(table, op) {
            let ty = composite.r#type(table);
            let open = self.begin_constant(Opcode::SpecConstantCompositeReplicateEXT, ty)?;
            (open, part_type(ty, 0, ctx).unwrap_or(ty), Some(composite.constituent(table)))
        } else {
            return Err(table.error(op, "cannot be written inside a module"));
        };
        let id = value.map(|value| self.constant(ty, value)).transpose()?;
        self.pending.extend(id);
        Ok(open)
    }

    fn global(&mut self, global: Global) -> Result {
        let (table, op) = (self.table, global.op());
        let source = self.yielded_op(global).ok_or_else(|| table.error(op, "yields no result"))?;
        let (value, mut part) = (table.result(source, 0), Part::Globals);
        if self.keeps_its_place(op) {
            // Nothing needs it, and it may describe the functions before it.
            if self.symbols[op.index()].id == 0 && !self.parts[Part::Functions as usize].is_empty()
            {
                part = Part::Functions;
            }
            let about_graphs = ExtInst::cast(table, source)
                .is_some_and(|it| crate::describes_graphs(it.set(table)));
            if about_graphs && !self.parts[Part::Graphs as usize].is_empty() {
                part = Part::AfterGraphs;
            }
            *self.value_slot(table, value) = self.symbol_id(op);
        }
        for inner in table.blocks(global.body(table)).flat_map(|block| table.ops(block)) {
            let def = table.def(inner);
            let is_core = def.interface::<Instruction>().is_some_and(|it| it.set.is_none());
            self.loc = table.loc(inner);
            if is_core && def.has(Traits::NO_EFFECT) && !def.results.is_empty() {
                let id = self.spec_operation(table, inner, table.discardable(inner))?;
                *self.value_slot(table, table.result(inner, 0)) = id;
            } else if !table.is::<Yield>(inner) {
                self.instruction(table, inner, part)?;
                self.set_line(part, None)?;
            }
        }
        let id = self.value(table, value)?;
        self.symbols[op.index()].id = id;
        self.decorate(Target::Id(id), table.discardable(op)).map(drop)
    }
}
