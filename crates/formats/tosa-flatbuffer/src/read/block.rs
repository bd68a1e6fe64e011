//! One graph of a file: operators that are joined by the names of tensors, in any order.

use hashbrown::HashMap;
use smallvec::SmallVec;
use spirelle_flatbuffer::Table;
use spirelle_ir::{
    Block, Body, Builder, Loc, OpState, OpView, Position, Value, ValueList, parallel,
};
use spirelle_tosa::{Const, ConstShape, Identity, Variable, VariableRead, VariableWrite, Yield};

use super::tensors::Named;
use super::{Fault, Reader, Result};
use crate::schema::{LATER_OPERATORS, OPERATORS, Row, block, operator};

/// How deep graphs may nest, which is what TOSA's widest level allows.
const NESTING: usize = 256;

type Ids = SmallVec<[u32; 6]>;

/// What a graph takes and gives.
pub struct Ends<'a> {
    pub input_names: Vec<&'a str>,
    pub output_names: Vec<&'a str>,
    pub results: Vec<Value>,
}

#[derive(Clone, Copy, PartialEq)]
enum Progress {
    Unread,
    /// It waits for the operators that give its inputs.
    Waiting,
    Done,
}

struct Graph<'a> {
    named: Vec<Named<'a>>,
    ids: HashMap<&'a str, u32>,
    operators: Vec<(Table<'a>, Ids)>,
    /// The number of its first operator within the file.
    first: usize,
    block: Block,
}

impl<'a> Reader<'a> {
    /// Fills `block` with the graph called `name`, but for its terminator.
    pub(super) fn graph(
        &mut self,
        name: &str,
        body: &mut Body,
        block: Block,
        loc: Loc,
    ) -> Result<Ends<'a>> {
        let &(table, first) =
            self.graphs.get(name).ok_or_else(|| format!("there is no graph '{name}'"))?;
        let mut graph =
            Graph { named: Vec::new(), ids: HashMap::new(), operators: Vec::new(), first, block };
        self.list_tensors(table, &mut graph, loc)?;
        let (inputs, outputs) =
            (self.ids(&graph, table, block::INPUTS)?, self.ids(&graph, table, block::OUTPUTS)?);
        for &id in &inputs {
            let named = &mut graph.named[id as usize];
            let argument =
                body.add_argument(block, named.ty, loc.with_stated(self.ctx.name_loc(named.name)));
            if named.value.replace(argument).is_some() {
                return Err(format!("'{}' is an input twice", named.name).into());
            }
        }
        self.list_operators(table, &mut graph)?;
        body.reserve(graph.operators.len());
        self.operators_in_order(&mut graph, body)?;
        let mut builder = Builder::new(self.ctx, body, Position::End(block), loc);
        let results = outputs
            .iter()
            .map(|&id| value_of(&graph.named[id as usize], &mut builder))
            .collect::<Result<_>>()?;
        let names = |ids: Ids| ids.iter().map(|&id| graph.named[id as usize].name).collect();
        Ok(Ends { input_names: names(inputs), output_names: names(outputs), results })
    }

    fn list_tensors(&mut self, table: Table<'a>, graph: &mut Graph<'a>, loc: Loc) -> Result {
        let (tensors, shapes) = (table.vector(block::TENSORS)?, table.vector(block::SHAPES)?);
        graph.named.reserve(tensors.len() + shapes.len());
        for tensor in tensors {
            graph.named.push(self.tensor(tensor?, loc)?);
        }
        for shape in shapes {
            graph.named.push(self.shape(shape?)?);
        }
        graph.ids.reserve(graph.named.len());
        for (named, id) in graph.named.iter().zip(0..) {
            self.file.note_progress(named.nearby as usize);
            if graph.ids.insert(named.name, id).is_some() {
                return Err(format!("two tensors are called '{}'", named.name).into());
            }
        }
        Ok(())
    }

    fn list_operators(&mut self, table: Table<'a>, graph: &mut Graph<'a>) -> Result {
        for (table, index) in table.vector::<Table<'a>>(block::OPERATORS)?.zip(0..) {
            let (table, loc) = (table?, self.source.loc(self.ctx, graph.first + index as usize));
            let outputs = self
                .ids(graph, table, operator::OUTPUTS)
                .map_err(|fault| Fault::Placed(fault.at(loc)))?;
            for &id in &outputs {
                let named = &mut graph.named[id as usize];
                if named.variable.is_none()
                    && (named.value.is_some() || named.producer.replace(index).is_some())
                {
                    let fault = Fault::from(format!("'{}' already has a value", named.name));
                    return Err(Fault::Placed(fault.at(loc)));
                }
            }
            graph.operators.push((table, outputs));
        }
        Ok(())
    }

    /// The tensors that a list of names refers to.
    fn ids(&mut self, graph: &Graph<'a>, table: Table<'a>, field: u16) -> Result<Ids> {
        self.spend(0)?;
        let names = table.vector::<&str>(field)?;
        names
            .map(|name| {
                let name = name?;
                self.spend(name.len())?;
                let id =
                    *graph.ids.get(name).ok_or_else(|| format!("there is no tensor '{name}'"))?;
                self.file.note_progress(graph.named[id as usize].nearby as usize);
                Ok(id)
            })
            .collect()
    }

    /// Makes the operators in the file's order, except that each follows those that it uses.
    fn operators_in_order(&mut self, graph: &mut Graph<'a>, body: &mut Body) -> Result {
        let mut progress = vec![Progress::Unread; graph.operators.len()];
        let mut stack = Vec::from_iter((0..graph.operators.len()).rev());
        while let Some(&index) = stack.last() {
            if progress[index] == Progress::Done {
                stack.pop();
                continue;
            }
            let loc = self.source.loc(self.ctx, graph.first + index);
            let placed = |fault: Fault| Fault::Placed(fault.at(loc));
            let inputs =
                self.ids(graph, graph.operators[index].0, operator::INPUTS).map_err(placed)?;
            progress[index] = Progress::Waiting;
            let height = stack.len();
            for named in inputs.iter().rev().map(|&id| &graph.named[id as usize]) {
                match named
                    .producer
                    .map(|producer| (producer as usize, progress[producer as usize]))
                {
                    Some((producer, Progress::Unread)) => stack.push(producer),
                    Some((_, Progress::Waiting)) => {
                        return Err(placed(format!("'{}' depends on itself", named.name).into()));
                    }
                    _ => {}
                }
            }
            if stack.len() == height {
                let mut builder = Builder::new(self.ctx, body, Position::End(graph.block), loc);
                self.operator(graph, index, &inputs, &mut builder).map_err(placed)?;
                progress[index] = Progress::Done;
            }
        }
        Ok(())
    }

    fn operator(
        &mut self,
        graph: &mut Graph<'a>,
        index: usize,
        inputs: &[u32],
        builder: &mut Builder<'_>,
    ) -> Result {
        let (table, outputs) = &graph.operators[index];
        let code = table.value(operator::CODE)?;
        let &(def, fields) = row(code)?;
        if def == Variable::DEF {
            return Ok(());
        }
        let named = |&id: &u32| &graph.named[id as usize];
        let mut state = builder.state(def);
        state.operands =
            inputs.iter().map(|id| value_of(named(id), builder)).collect::<Result<_>>()?;
        state.result_types = outputs.iter().map(|id| named(id).ty).collect();
        // Reading and writing a variable is spelled as a copy from or to its tensor.
        let is_access = [Identity::DEF, VariableRead::DEF, VariableWrite::DEF].contains(&def)
            && matches!((inputs, &outputs[..]), ([from], [to]) if named(from).variable.or(named(to).variable).is_some());
        let results = if is_access {
            state.operands
        } else {
            if let [output] = &outputs[..]
                && (def == Const::DEF || def == ConstShape::DEF)
            {
                state.set_inherent(0, Some(self.data(named(output))?));
            }
            if !fields.is_empty() || !def.regions.is_empty() {
                let is_own = u32::from(table.value::<u8>(operator::ATTRIBUTE_TAG)?) == code;
                match table.get(operator::ATTRIBUTE)?.filter(|_| is_own) {
                    Some(attributes) => {
                        self.attributes(attributes, fields, &mut state)?;
                        self.regions(attributes, &mut state, builder)?;
                    }
                    None if def.regions.is_empty() => {}
                    None => return Err(format!("'{}' does not name its graphs", def.name).into()),
                }
            }
            let op = builder.insert(state);
            ValueList::from_iter(builder.results(op))
        };
        for (&id, value) in outputs.iter().zip(results) {
            let named = &mut graph.named[id as usize];
            match named.variable {
                Some(variable) => _ = VariableWrite::build(builder, variable, value),
                None => named.value = Some(value),
            }
        }
        Ok(())
    }

    /// Reads the graphs that the fields of `attributes` name.
    fn regions(&mut self, attributes: Table<'a>, state: &mut OpState, body: &mut Body) -> Result {
        for position in 0..state.def.regions.len() as u16 {
            if self.depth == NESTING {
                return Err(
                    format!("graphs nest more than {NESTING} deep, or hold themselves").into()
                );
            }
            let (name, region): (&str, _) = (attributes.value(position)?, body.create_region());
            let (block, loc) = (body.add_block(region), state.loc);
            self.spend(name.len())?;
            self.depth += 1;
            let ends = parallel::nest(|| self.graph(name, body, block, loc))?;
            self.depth -= 1;
            Yield::build(
                &mut Builder::new(self.ctx, body, Position::End(block), loc),
                &ends.results,
            );
            state.regions.push(region);
        }
        Ok(())
    }
}

fn row(code: u32) -> Result<&'static Row> {
    let index = (code as usize).wrapping_sub(1);
    OPERATORS.get(index).ok_or_else(|| match LATER_OPERATORS.get(index - OPERATORS.len()) {
        Some(name) => format!("{name}, an operator of the TOSA 1.1 draft, is not supported").into(),
        None => format!("there is no operator with the code {code}").into(),
    })
}

fn value_of(named: &Named<'_>, builder: &mut Builder<'_>) -> Result<Value> {
    let read = named
        .variable
        .map(|variable| VariableRead::build(builder, variable, named.ty).output1(builder));
    Ok(read
        .or(named.value)
        .ok_or_else(|| format!("no operator gives '{}', and it is not an input", named.name))?)
}
