//! One graph of a file: its operators, and a name for each value.

use flatbuffers::WIPOffset;
use hashbrown::{HashMap, HashSet};
use spirelle_flatbuffer::table;
use spirelle_ir::defs::AttrSite;
use spirelle_ir::{Attr, Body, Op, OpDef, OpView, Region, Result, Value, ensure, parallel};
use spirelle_tosa::{
    Cast, Extension, Identity, Operator, ShapeType, Variable, VariableRead, VariableWrite, Version,
};

use super::{Table, Writer};
use crate::schema::{FEATURE_MXFP, FEATURE_UNSIGNED_CAST, OPERATORS, block, operator, region};

pub type Name = WIPOffset<&'static str>;

#[derive(Default)]
struct Graph {
    taken: HashSet<String>,
    names: HashMap<Value, Name>,
    variables: HashMap<Attr, Name>,
    tensors: Vec<Table>,
    shapes: Vec<Table>,
    operators: Vec<Table>,
}

fn code_of(def: &OpDef) -> Option<u32> {
    OPERATORS.iter().zip(1..).find(|(row, _)| row.0 == def).map(|(_, code)| code)
}

impl Writer<'_> {
    /// Adds the region called `name`. `stated` gives the names of its inputs and outputs.
    pub(super) fn graph<'n>(
        &mut self,
        name: &str,
        body: &Body,
        region: Region,
        stated: &dyn Fn(AttrSite) -> Option<&'n str>,
    ) -> Result {
        let entry = body.first_block(region).expect("a graph has a block");
        let (exit, mut graph) =
            (body.last_op(entry).expect("it has a terminator"), Graph::default());
        ensure!(
            body,
            exit,
            body.next_block(entry).is_none(),
            "ends one of several blocks, but a TOSA graph has one"
        );

        let mut inputs = Vec::new();
        for (index, &argument) in body.arguments(entry).iter().enumerate() {
            let wanted = stated(AttrSite::Argument(index))
                .map_or_else(|| format!("input_{index}"), String::from);
            inputs.push(self.name(&mut graph, wanted));
            self.declare(&mut graph, body, argument, inputs[index])?;
            graph.names.insert(argument, inputs[index]);
        }
        let mut outputs = Vec::new();
        for (index, value) in body.operands(exit).enumerate() {
            let wanted = stated(AttrSite::Result(index))
                .map_or_else(|| format!("output_{index}"), String::from);
            outputs.push(self.name(&mut graph, wanted));
            if body.defining_block(value) == Some(entry) {
                graph.names.entry(value).or_insert(outputs[index]);
            }
        }
        for op in body.ops(entry).filter(|&op| op != exit && !body.is::<Variable>(op)) {
            self.operator(&mut graph, body, op)?;
        }
        // A tensor is not two outputs, or an input and an output, so those get a copy.
        for (value, &output) in body.operands(exit).zip(&outputs) {
            let source = name_of(&graph, body, exit, value)?;
            if source != output {
                self.describe(&mut graph, body, value, output, None)?;
                let (code, empty) =
                    (code_of(Identity::DEF).unwrap_or_default(), table!(self.builder,));
                graph.operators.push(self.operator_table([code; 2], empty, &[source], &[output]));
            }
        }

        let b = &mut self.builder;
        let (name, inputs, outputs) =
            (b.create_string(name), b.create_vector(&inputs), b.create_vector(&outputs));
        let [operators, tensors, shapes] =
            [graph.operators, graph.tensors, graph.shapes].map(|all| b.create_vector(&all));
        let block = table!(b,
            block::NAME => name,
            block::OPERATORS => operators,
            block::TENSORS => tensors,
            block::INPUTS => inputs,
            block::OUTPUTS => outputs,
            block::SHAPES => shapes,
        );
        let blocks = b.create_vector(&[block]);
        self.regions.push(table!(b, region::NAME => name, region::BLOCKS => blocks));
        Ok(())
    }

    /// `wanted`, or something like it that is still free.
    fn name(&mut self, graph: &mut Graph, mut wanted: String) -> Name {
        while graph.taken.contains(&wanted) {
            wanted += &format!("_{}", graph.taken.len());
        }
        let name = self.builder.create_string(&wanted);
        graph.taken.insert(wanted);
        name
    }

    /// Adds the tensor or shape for `value`, with its data if it is a constant.
    fn declare(&mut self, graph: &mut Graph, body: &Body, value: Value, name: Name) -> Result {
        self.describe(graph, body, value, name, body.constant(value).zip(body.defining_op(value)))
    }

    fn describe(
        &mut self,
        graph: &mut Graph,
        body: &Body,
        value: Value,
        name: Name,
        data: Option<(Attr, Op)>,
    ) -> Result {
        match ShapeType::cast(self.ctx, body.ty(value)) {
            Some(ty) => graph.shapes.push(self.shape(name, ty, data.map(|data| data.0))),
            None => {
                let data = data.map(|(values, op)| self.packed(body, op, values)).transpose()?;
                graph.tensors.push(self.tensor(
                    name,
                    body.ty(value),
                    body.value_loc(value),
                    data,
                    None,
                )?);
            }
        }
        Ok(())
    }

    /// The tensor for the variable that `op` reads or writes.
    fn variable(&mut self, graph: &mut Graph, body: &Body, op: Op) -> Result<Name> {
        let (globals, symbol) = (self.globals, body.inherent(op, 0).expect("the name is required"));
        if let Some(&known) = graph.variables.get(&symbol) {
            return Ok(known);
        }
        let declared = globals
            .symbol(symbol)
            .and_then(|it| Some((it, Variable::cast(globals, it)?.tensor_type(globals)?)));
        let (declaration, ty) = declared
            .ok_or_else(|| body.error(op, "needs its variable to stand beside the function"))?;
        let symbol_text = symbol.as_str(self.ctx).unwrap_or_default();
        let (name, variable) =
            (self.name(graph, symbol_text.into()), self.builder.create_string(symbol_text));
        let data = globals
            .attr(declaration, "initial_value")
            .map(|values| self.packed(globals, declaration, values))
            .transpose()?;
        graph.tensors.push(self.tensor(
            name,
            ty,
            globals.loc(declaration),
            data,
            Some(variable),
        )?);
        graph.variables.insert(symbol, name);
        Ok(name)
    }

    fn operator(&mut self, graph: &mut Graph, body: &Body, op: Op) -> Result {
        let tag =
            code_of(body.def(op)).ok_or_else(|| body.error(op, "has no form in a .tosa file"))?;
        self.note_needs(body, op);
        let mut inputs: Vec<_> = body
            .operands(op)
            .map(|value| name_of(graph, body, op, value))
            .collect::<Result<_>>()?;
        let mut outputs = Vec::new();
        for result in body.results(op) {
            let name = graph.names.get(&result).copied().unwrap_or_else(|| {
                let wanted = body
                    .loc(op)
                    .name(self.ctx)
                    .map_or_else(|| format!("layer_{}", graph.taken.len()), String::from);
                self.name(graph, wanted)
            });
            self.declare(graph, body, result, name)?;
            graph.names.insert(result, name);
            outputs.push(name);
        }
        // Reading or writing a variable is a copy from or to its tensor.
        let mut code = tag;
        if body.is::<VariableRead>(op) || body.is::<VariableWrite>(op) {
            let variable = self.variable(graph, body, op)?;
            if inputs.is_empty() { &mut inputs } else { &mut outputs }.push(variable);
            code = code_of(Identity::DEF).unwrap_or_default();
        }
        let mut graphs = Vec::new();
        for (&region, slot) in body.regions(op).iter().zip(body.def(op).regions) {
            self.graph_count += 1;
            let name = format!("{}_{}", slot.name, self.graph_count);
            parallel::nest(|| self.graph(&name, body, region, &|_| None))?;
            graphs.push(self.builder.create_string(&name));
        }
        let attributes = self.attributes(body, op, OPERATORS[tag as usize - 1].1, &graphs)?;
        graph.operators.push(self.operator_table([code, tag], attributes, &inputs, &outputs));
        Ok(())
    }

    fn operator_table(
        &mut self,
        [code, tag]: [u32; 2],
        attributes: Table,
        inputs: &[Name],
        outputs: &[Name],
    ) -> Table {
        let b = &mut self.builder;
        let (inputs, outputs) = (b.create_vector(inputs), b.create_vector(outputs));
        table!(b,
            operator::CODE => code,
            operator::ATTRIBUTE => attributes,
            operator::INPUTS => inputs,
            operator::OUTPUTS => outputs,
            operator::ATTRIBUTE_TAG => tag as u8,
        )
    }

    /// Notes the version and the features that a reader needs for `op`.
    fn note_needs(&mut self, body: &Body, op: Op) {
        let Some(operator) = Operator::of(body, op) else { return };
        let mode = operator.mode(body, op);
        self.is_draft |= operator.version(mode) == Version::Draft;
        if operator.extensions(mode).any(|extension| extension == Extension::Mxfp) {
            self.features |= FEATURE_MXFP;
        }
        if Cast::cast(body, op).is_some_and(|cast| cast.input_unsigned(body)) {
            self.features |= FEATURE_UNSIGNED_CAST;
        }
    }
}

fn name_of(graph: &Graph, body: &Body, user: Op, value: Value) -> Result<Name> {
    let outside = || {
        body.error(user, "uses a value from outside its graph; in a .tosa file that has to be passed as an input")
    };
    graph.names.get(&value).copied().ok_or_else(outside)
}
