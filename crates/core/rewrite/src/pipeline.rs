//! Sequences of passes.

use spirelle_ir::{Module, Result, suggest};

use crate::options::split;
use crate::pass::run_on;
use crate::{Pass, PassCx, PassDef, PassOptions};

/// How deep the text of a pipeline may nest.
const NESTING: usize = 64;

struct Step {
    name: &'static str,
    /// The names of the operations to go down through before running; `any` matches all.
    path: Vec<String>,
    anchor: Option<&'static str>,
    pass: Box<dyn Pass>,
}

/// Passes to run in order. The module is verified after each.
#[derive(Default)]
pub struct Pipeline {
    steps: Vec<Step>,
}

/// What [`Pipeline::run_observed`] reports.
#[derive(Clone, Copy)]
pub enum Event {
    /// The pass with this name is about to run.
    Before(&'static str),
    /// It has run, and the module is verified.
    After(&'static str),
}

impl Pipeline {
    /// No passes.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a pass that runs once, on the top-level operation.
    pub fn with(mut self, name: &'static str, pass: impl Pass + 'static) -> Self {
        self.steps.push(Step { name, path: Vec::new(), anchor: None, pass: Box::new(pass) });
        self
    }

    /// Adds a named pass with the text of its options.
    pub fn add(
        &mut self,
        def: &'static PassDef,
        options: &str,
        registry: &[&'static PassDef],
    ) -> Result<(), String> {
        let pass =
            PassOptions::parse(def, options, registry).and_then(|options| (def.create)(&options));
        let pass = pass.map_err(|why| format!("in the options of '{}': {why}", def.name))?;
        self.steps.push(Step { name: def.name, path: Vec::new(), anchor: def.anchor, pass });
        Ok(())
    }

    /// Reads a list such as `inline, func.func(canonicalize{top-down=false}, cse)`.
    pub fn parse(text: &str, registry: &[&'static PassDef]) -> Result<Self, String> {
        let mut pipeline = Self::new();
        pipeline.append(text, registry, &mut Vec::new())?;
        Ok(pipeline)
    }

    fn append(
        &mut self,
        text: &str,
        registry: &[&'static PassDef],
        path: &mut Vec<String>,
    ) -> Result<(), String> {
        for element in split(text, |letter| letter == ',') {
            let (name, rest) = element.split_at(element.find(['(', '{']).unwrap_or(element.len()));
            let (name, inside) =
                (name.trim(), |open, close| rest.strip_prefix(open)?.strip_suffix(close));
            if let Some(nested) = inside('(', ')').filter(|_| path.len() < NESTING) {
                path.push(name.into());
                self.append(nested, registry, path)?;
                path.pop();
                continue;
            }
            let options = inside('{', '}')
                .or(rest.is_empty().then_some(""))
                .ok_or_else(|| format!("the brackets in '{element}' do not match"))?;
            let Some(def) = registry.iter().find(|def| def.name == name) else {
                return Err(format!(
                    "there is no pass '{name}'{}",
                    suggest(name, registry.iter().map(|def| def.name))
                ));
            };
            self.add(def, options, registry)?;
            self.steps.last_mut().into_iter().for_each(|step| step.path.clone_from(path));
        }
        Ok(())
    }

    /// Whether there are no passes.
    pub fn is_empty(&self) -> bool {
        self.steps.is_empty()
    }

    /// Runs the passes on the top-level operation of `module`.
    pub fn run(&self, module: &mut Module) -> Result {
        self.run_observed(module, &mut |_, _| {})
    }

    /// Like [`Pipeline::run`], calling `observe` around each pass.
    pub fn run_observed(
        &self,
        module: &mut Module,
        observe: &mut dyn FnMut(Event, &Module),
    ) -> Result {
        let ctx = module.ctx().clone();
        for step in &self.steps {
            if module.holder.inner(module.op).is_none() {
                return Err(module
                    .holder
                    .error(module.op, "is not isolated from above, so no pass can run on it"));
            }
            observe(Event::Before(step.name), module);
            run_on(&ctx, &mut module.holder, None, vec![module.op], &|cx: &mut PassCx<'_>| {
                step.run(&step.path, cx)
            })?;
            module.verify()?;
            observe(Event::After(step.name), module);
        }
        Ok(())
    }
}

/// A pipeline can be part of a larger pass. Then nothing is verified between its steps.
impl Pass for Pipeline {
    fn run(&self, cx: &mut PassCx<'_>) -> Result {
        self.steps.iter().try_for_each(|step| step.run(&step.path, cx))
    }
}

impl Step {
    fn run(&self, path: &[String], cx: &mut PassCx<'_>) -> Result {
        let own = cx.op();
        match (path.split_first(), self.anchor) {
            (Some((name, rest)), _) => cx.for_each_nested(
                |body, op| name == "any" || body.op_name(op) == name,
                &|cx: &mut PassCx<'_>| self.run(rest, cx),
            ),
            (None, Some(anchor)) if own.body.op_name(own.op) != anchor => {
                cx.for_each_nested(|_, _| true, &|cx: &mut PassCx<'_>| self.run(path, cx))
            }
            _ => self.pass.run(cx),
        }
    }
}
