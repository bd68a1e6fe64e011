//! A model as a sequence of graphs and shaders, and the tensors that pass between them.

use std::collections::HashMap;

use spirelle_func::Return;
use spirelle_ir::{
    Body, Builder, Context, Diagnostic, Loc, Mapping, Op, Position, Result, Traits, Type, Value,
};
use spirelle_tosa_to_spirv::graph_type;
use spirelle_vgf::Category;

use super::entries::{Entry, Port};
use super::shader::Shader;

/// A place among a pipeline's descriptors.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Binding {
    pub set: u32,
    pub index: u32,
}

/// A tensor that the application or another part can see.
pub struct Tensor {
    pub category: Category,
    /// Empty for an intermediate one.
    pub name: String,
    pub ty: Type,
    pub is_unsigned: bool,
    pub binding: Binding,
    pub loc: Loc,
}

pub enum Work {
    /// The body of a function, until it is lowered.
    Graph(Option<Box<Body>>),
    Shader(Box<Shader>),
}

/// What one pipeline does. Its inputs and outputs are positions among the model's tensors.
pub struct Part {
    /// The name of the function that it comes from.
    pub function: String,
    pub loc: Loc,
    pub work: Work,
    pub inputs: Vec<usize>,
    pub outputs: Vec<usize>,
}

#[derive(Default)]
pub struct Model {
    pub tensors: Vec<Tensor>,
    /// In the order in which they run.
    pub parts: Vec<Part>,
}

impl Model {
    /// Takes the bodies of the entry points out of `table`.
    pub fn split(table: &mut Body, entries: &[Entry]) -> Result<Self> {
        let (mut model, mut stated) = (Self::default(), Vec::new());
        for entry in entries {
            let body = table.take_inner(entry.op).expect("an entry point has a body");
            let first = model.tensors.len();
            model.add_function(entry, table.loc(entry.op), body)?;
            stated.extend(
                (first..).zip(entry.inputs.iter().chain(&entry.outputs).map(|port| port.binding)),
            );
            model.number(first);
        }
        model.bind(&stated).map(|()| model)
    }

    pub fn graphs_mut(&mut self) -> impl Iterator<Item = (usize, &mut Body)> {
        self.parts.iter_mut().enumerate().filter_map(|(index, part)| match &mut part.work {
            Work::Graph(body) => Some((index, &mut **body.as_mut()?)),
            Work::Shader(_) => None,
        })
    }

    /// A tensor that only passes through, or that only shaders touch, has met no operator's rules.
    pub fn check_tensors(&self, ctx: &Context) -> Result {
        let Some(tensor) = self.tensors.iter().find(|it| graph_type(ctx, it.ty).is_none()) else {
            return Ok(());
        };
        let message = format!(
            "a model cannot hold a {}: it needs elements of TOSA 1.0, and sizes from 1 to {}",
            ctx.show(tensor.ty),
            i32::MAX
        );
        Err(Diagnostic::error(tensor.loc, message))
    }

    pub fn refuse_shaders(&self) -> Result {
        let shaders = self.parts.iter().filter(|part| matches!(part.work, Work::Shader(_)));
        let message =
            "a shader runs between two graphs, which one .spv file cannot say; compile to .vgf";
        Diagnostic::join(shaders.map(|part| Diagnostic::error(part.loc, message)))
    }

    fn add_tensor(
        &mut self,
        category: Category,
        port: Option<&Port>,
        body: &Body,
        value: Value,
    ) -> usize {
        self.tensors.push(Tensor {
            category,
            name: port.map(|port| port.name.clone()).unwrap_or_default(),
            ty: body.ty(value),
            is_unsigned: port.is_some_and(|port| port.is_unsigned),
            binding: Binding { set: 0, index: 0 },
            loc: port.map_or(body.value_loc(value), |port| port.loc),
        });
        self.tensors.len() - 1
    }

    /// Numbers one function's tensors as Arm's tools do: inputs, then intermediates, then outputs.
    fn number(&mut self, first: usize) {
        let mut tensors = Vec::from_iter(&mut self.tensors[first..]);
        tensors.sort_by_key(|tensor| {
            (tensor.category == Category::Output, tensor.category != Category::Input)
        });
        tensors
            .into_iter()
            .zip(first as u32..)
            .for_each(|(tensor, index)| tensor.binding.index = index);
    }

    /// Puts the bindings that the model states in place of those numbers.
    fn bind(&mut self, stated: &[(usize, Option<Binding>)]) -> Result {
        let mut taken = HashMap::new();
        for &(position, binding) in stated {
            let binding = binding.unwrap_or(self.tensors[position].binding);
            self.tensors[position].binding = binding;
            if let Some(other) = taken.insert(binding, position) {
                let (Binding { set, index }, [first, second]) =
                    (binding, [other, position].map(|at| &self.tensors[at]));
                let message = format!(
                    "'{}' and '{}' are both at set {set}, binding {index}",
                    first.name, second.name
                );
                return Err(Diagnostic::error(second.loc, message));
            }
        }
        let count = self.tensors.len() as u32;
        let mut spare =
            (count..).map(|index| Binding { set: 0, index }).filter(|it| !taken.contains_key(it));
        for tensor in
            self.tensors.iter_mut().filter(|tensor| tensor.category == Category::Intermediate)
        {
            if taken.contains_key(&tensor.binding) {
                tensor.binding = spare.next().expect("there are more numbers than tensors");
            }
        }
        Ok(())
    }

    fn add_function(&mut self, entry: &Entry, loc: Loc, body: Box<Body>) -> Result {
        let block = body.entry().expect("an entry point has a block");
        let (arguments, exit) = (body.arguments(block), body.last_op(block).expect("it returns"));
        let mut add = |category, (port, value)| self.add_tensor(category, Some(port), &body, value);
        let inputs = Vec::from_iter(
            entry.inputs.iter().zip(arguments.iter().copied()).map(|end| add(Category::Input, end)),
        );
        let outputs = Vec::from_iter(
            entry.outputs.iter().zip(body.operands(exit)).map(|end| add(Category::Output, end)),
        );
        let function = entry.name.clone();
        if !body.ops(block).any(|op| Shader::is(&body, op)) {
            self.parts.push(Part { function, loc, work: Work::Graph(Some(body)), inputs, outputs });
            return Ok(());
        }
        let homes = arguments.iter().copied().zip(inputs).collect();
        let mut cutter = Cutter {
            model: self,
            body: &body,
            homes,
            stage_of: HashMap::new(),
            stages: Vec::new(),
        };
        cutter.sort(body.ops(block).filter(|&op| op != exit));
        body.operands(exit).zip(outputs).for_each(|(value, tensor)| cutter.deliver(value, tensor));
        cutter.cut(&function, loc)
    }
}

/// One graph, and the shaders that can run once it has.
#[derive(Default)]
struct Stage {
    ops: Vec<Op>,
    /// What the graph writes, and where.
    exports: Vec<(Value, usize)>,
    shaders: Vec<Op>,
}

/// Cuts a function at its shaders. Each operator runs as early as it can.
struct Cutter<'a> {
    model: &'a mut Model,
    body: &'a Body,
    /// The tensor in which a value can be read by other parts.
    homes: HashMap<Value, usize>,
    /// The first stage in which a value is there, unless that is the very first.
    stage_of: HashMap<Value, usize>,
    stages: Vec<Stage>,
}

impl Cutter<'_> {
    fn stage_of(&self, value: Value) -> usize {
        self.stage_of.get(&value).copied().unwrap_or(0)
    }

    fn stage(&mut self, index: usize) -> &mut Stage {
        self.stages.resize_with(self.stages.len().max(index + 1), Stage::default);
        &mut self.stages[index]
    }

    /// Constants belong to no stage: each graph gets a copy of those that it uses.
    fn sort(&mut self, ops: impl Iterator<Item = Op>) {
        let body = self.body;
        for op in ops.filter(|&op| !body.has(op, Traits::CONSTANT_LIKE)) {
            let index = body.operands(op).map(|operand| self.stage_of(operand)).max().unwrap_or(0);
            let (is_shader, stage) = (Shader::is(body, op), self.stage(index));
            if is_shader { &mut stage.shaders } else { &mut stage.ops }.push(op);
            self.stage_of
                .extend(body.results(op).map(|result| (result, index + usize::from(is_shader))));
        }
    }

    fn is_from_shader(&self, value: Value) -> bool {
        self.body.defining_op(value).is_some_and(|op| Shader::is(self.body, op))
    }

    /// Has `value` written to `tensor`: by the shader that gives it if it can, else by a graph.
    fn deliver(&mut self, value: Value, tensor: usize) {
        if *self.homes.entry(value).or_insert(tensor) != tensor || !self.is_from_shader(value) {
            self.stage(self.stage_of(value)).exports.push((value, tensor));
        }
    }

    fn home(&mut self, value: Value) -> usize {
        if !self.homes.contains_key(&value) {
            let tensor = self.model.add_tensor(Category::Intermediate, None, self.body, value);
            self.deliver(value, tensor);
        }
        self.homes[&value]
    }

    fn cut(mut self, function: &str, loc: Loc) -> Result {
        let body = self.body;
        for index in 0..self.stages.len() {
            let Stage { ops, shaders, .. } = &self.stages[index];
            let taken = ops.iter().flat_map(|&op| body.operands(op));
            let from_earlier = taken
                .filter(|&value| self.stage_of(value) < index && body.constant(value).is_none());
            let of_shaders =
                shaders.iter().flat_map(|&op| body.operands(op).chain(body.results(op)));
            Vec::from_iter(from_earlier.chain(of_shaders))
                .into_iter()
                .for_each(|value| _ = self.home(value));
        }
        for stage in std::mem::take(&mut self.stages) {
            if !stage.exports.is_empty() {
                let (graph, inputs) = self.graph(&stage, loc);
                let (work, outputs) = (
                    Work::Graph(Some(Box::new(graph))),
                    stage.exports.iter().map(|export| export.1).collect(),
                );
                self.model.parts.push(Part {
                    function: function.into(),
                    loc,
                    work,
                    inputs,
                    outputs,
                });
            }
            for op in stage.shaders {
                self.model.parts.push(Part {
                    function: function.into(),
                    loc: body.loc(op),
                    work: Work::Shader(Box::new(Shader::read(body, op)?)),
                    inputs: body.operands(op).map(|value| self.homes[&value]).collect(),
                    outputs: body.results(op).map(|value| self.homes[&value]).collect(),
                });
            }
        }
        Ok(())
    }

    /// The body for a stage's graph, and the tensors that it takes.
    fn graph(&self, stage: &Stage, loc: Loc) -> (Body, Vec<usize>) {
        let (source, ctx) = (self.body, self.body.ctx());
        let (mut body, mut inputs, mut mapping) =
            (Body::with_entry(ctx, &[], loc), Vec::new(), Mapping::default());
        let block = body.entry().expect("it was just made");
        let copy = |op, body: &mut Body, mapping: &mut Mapping| {
            let copy = body.clone_op(source, op, mapping);
            body.place(copy, Position::End(block));
        };
        let mut bring = |value, body: &mut Body, mapping: &mut Mapping| {
            match source.constant(value).and(source.defining_op(value)) {
                _ if mapping.value(value).is_some() => {}
                Some(constant) => copy(constant, body, mapping),
                None => {
                    mapping.insert(
                        value,
                        body.add_argument(block, source.ty(value), source.value_loc(value)),
                    );
                    inputs.push(self.homes[&value]);
                }
            }
            mapping.value(value).expect("it was just mapped")
        };
        for &op in &stage.ops {
            source.operands(op).for_each(|operand| _ = bring(operand, &mut body, &mut mapping));
            copy(op, &mut body, &mut mapping);
        }
        let results = Vec::from_iter(
            stage.exports.iter().map(|export| bring(export.0, &mut body, &mut mapping)),
        );
        Return::build(&mut Builder::new(ctx, &mut body, Position::End(block), loc), &results);
        (body, inputs)
    }
}
