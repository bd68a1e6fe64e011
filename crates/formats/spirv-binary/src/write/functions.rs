//! Functions and graphs.

use spirelle_ir::defs::AttrSite;
use spirelle_ir::function::{Signature, attrs_at};
use spirelle_ir::{Attr, Body, Op, OpHandle, OpView, Result, Type, Value, ensure};
use spirelle_spirv::{
    ArmGraph, ArmGraphOutputs, CompositeConstruct, CompositeExtract, ExtInst, Func,
};
use spirv::Op as Opcode;

use super::Writer;
use super::blocks::Blocks;
use super::decorations::Target;
use super::words::Part;

impl<'a> Writer<'a> {
    /// Forgets the values of the last function, and returns the body of this one if it has any.
    fn enter(&mut self, op: Op) -> Option<&'a Body> {
        let body = self.table.inner(op).filter(|body| body.entry().is_some())?;
        body.prefetch();
        self.values[0].clear();
        self.values[0].resize(body.value_capacity(), 0);
        Some(body)
    }

    /// The id of an argument, which is decorated now.
    fn argument(&mut self, op: Op, body: Option<&'a Body>, index: usize) -> Result<u32> {
        let id = match body.zip(body.and_then(Body::entry)) {
            Some((body, entry)) => self.value(body, body.arguments(entry)[index])?,
            None => self.fresh_id(),
        };
        self.decorate(Target::Argument(id), attrs_at(self.table, op, AttrSite::Argument(index)))?;
        Ok(id)
    }

    pub(super) fn function(&mut self, function: Func) -> Result {
        let (table, op) = (self.table, function.op());
        let Signature { inputs, results } = Signature::of(table, op).unwrap_or_default();
        let (body, id) = (self.enter(op), self.symbol_id(op));
        let part = if body.is_some() { Part::Functions } else { Part::Declarations };
        let operands = [
            self.ty(results.first().copied().unwrap_or(Type::NONE))?,
            id,
            function.function_control(table).bits(),
            self.ty(function.function_type(table))?,
        ];
        let line = self.describe_symbol(op, Target::Function(id))?;
        self.decorate(Target::Function(id), attrs_at(table, op, AttrSite::Result(0)))?;
        self.set_line(part, line)?;
        self.emit(part, Opcode::Function, &operands)?;
        for (index, &ty) in inputs.iter().enumerate() {
            let operands = [self.ty(ty)?, self.argument(op, body, index)?];
            self.emit(part, Opcode::FunctionParameter, &operands)?;
        }
        // The first instruction states its own line, even if that is the function's.
        self.lines[part as usize] = self.lines[part as usize].and(Some(Attr::UNIT));
        body.into_iter().try_for_each(|body| Blocks::new(self, body).write())?;
        self.emit(part, Opcode::FunctionEnd, &[])?;
        self.set_line(part, None)
    }

    pub(super) fn graph(&mut self, graph: ArmGraph) -> Result {
        let (table, op) = (self.table, graph.op());
        let Signature { inputs, results } = Signature::of(table, op).unwrap_or_default();
        let body = self.enter(op).ok_or_else(|| table.error(op, "needs a body to be written"))?;
        let open = self.begin(Opcode::TypeGraphARM as u32, &[0, inputs.len() as u32]);
        self.push_types(inputs.iter().chain(&results).copied())?;
        let (ty, id) = (self.end_unique(open, 1)?, self.symbol_id(op));
        self.describe_symbol(op, Target::Function(id))?;
        self.emit(Part::Graphs, Opcode::GraphARM, &[ty, id])?;
        let arguments = body.entry().map_or(&[][..], |entry| body.arguments(entry));
        for (index, &argument) in arguments.iter().enumerate() {
            self.argument(op, Some(body), index)?;
            self.graph_input(body, argument, index)?;
        }
        for inner in body.top_ops() {
            self.loc = body.loc(inner);
            if body.is::<ArmGraphOutputs>(inner) {
                let mut outputs = body.operands(inner).enumerate();
                outputs.try_for_each(|(index, value)| self.graph_output(body, value, index))?;
            } else if ExtInst::cast(body, inner)
                .is_some_and(|it| crate::describes_graphs(it.set(body)))
            {
                self.instruction(body, inner, Part::GraphNotes)?;
            } else if body.is::<CompositeConstruct>(inner) {
                let is_output =
                    body.users(body.result(inner, 0)).all(|it| body.is::<ArmGraphOutputs>(it));
                ensure!(body, inner, is_output, "can only make an output of a graph");
            } else if !is_input_element(body, inner) {
                self.instruction(body, inner, Part::Graphs)?;
            }
        }
        self.emit(Part::Graphs, Opcode::GraphEndARM, &[])
    }

    /// An array of tensors is read one element at a time, wherever the graph extracts one.
    fn graph_input(&mut self, body: &'a Body, argument: Value, index: usize) -> Result {
        let elements =
            Vec::from_iter(body.users(argument).filter(|&it| is_input_element(body, it)));
        let is_whole = elements.is_empty() || elements.len() < body.users(argument).count();
        let whole = is_whole.then_some((argument, None));
        let parts = elements.iter().map(|&op| (body.result(op, 0), body.inherent(op, 0)));
        for (value, indices) in whole.into_iter().chain(parts) {
            let first = [
                self.ty(body.ty(value))?,
                self.value(body, value)?,
                self.scalar(Type::I32, index as u64)?,
            ];
            let open = self.begin(Opcode::GraphInputARM as u32, &first);
            indices.into_iter().try_for_each(|indices| self.push_ids(indices))?;
            self.end(open, Part::Graphs)?;
        }
        Ok(())
    }

    /// An array that the graph constructs is set one element at a time.
    fn graph_output(&mut self, body: &'a Body, value: Value, index: usize) -> Result {
        let index = self.scalar(Type::I32, index as u64)?;
        let Some(array) = body.defined_by::<CompositeConstruct>(value) else {
            let operands = [self.value(body, value)?, index];
            return self.emit(Part::Graphs, Opcode::GraphSetOutputARM, &operands);
        };
        array.constituents(body).enumerate().try_for_each(|(element, value)| {
            let operands =
                [self.value(body, value)?, index, self.scalar(Type::I32, element as u64)?];
            self.emit(Part::Graphs, Opcode::GraphSetOutputARM, &operands)
        })
    }
}

fn is_input_element(body: &Body, op: Op) -> bool {
    CompositeExtract::cast(body, op)
        .is_some_and(|it| body.defining_op(it.composite(body)).is_none())
}
