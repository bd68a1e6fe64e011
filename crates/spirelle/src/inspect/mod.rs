//! `inspect`: what is in a model, before or after it is compiled.

mod compiled;
mod source;

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde_json::json;
use spirelle_ir::{Report, Source};

/// What an application needs to know about a model.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Summary {
    /// Its inputs, in order.
    pub inputs: Vec<TensorSummary>,
    /// Its outputs, in order.
    pub outputs: Vec<TensorSummary>,
    /// The number of graphs that it runs.
    pub graphs: usize,
    /// The number of compute shaders that it runs.
    pub shaders: usize,
    /// How often each operator occurs, by its name in MLIR. Constants are left out.
    pub operators: BTreeMap<String, usize>,
    /// The bytes in the constants that have more than 16 elements.
    pub weight_bytes: u64,
    /// What a device must support, by kind: TOSA's profiles and extensions for a source model,
    /// SPIR-V's capabilities and extensions for a compiled one.
    pub requirements: BTreeMap<&'static str, BTreeSet<String>>,
}

/// An input or an output of a model.
#[derive(Clone, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct TensorSummary {
    /// Its name.
    pub name: String,
    /// Its sizes, of which any may be open; none if its rank is.
    pub shape: Option<Vec<Option<u64>>>,
    /// Its element type in MLIR, or its Vulkan format.
    pub element: String,
    /// Its descriptor set.
    pub set: u32,
    /// Its binding in that set.
    pub binding: u32,
}

/// Describes a model in MLIR text or bytecode, a TOSA flatbuffer, or a VGF file.
pub fn inspect(file: Source) -> Result<Summary, Report> {
    let ctx = crate::context();
    let summarize =
        if spirelle_vgf::is_vgf(&file.buffer) { compiled::summarize } else { source::summarize };
    summarize(&ctx, file).map_err(|error| ctx.report(error))
}

fn sizes(shape: &[i64]) -> Vec<Option<u64>> {
    shape.iter().map(|&size| size.try_into().ok()).collect()
}

impl Summary {
    fn count(&mut self, operator: &str) {
        *self.operators.entry(operator.into()).or_default() += 1;
    }

    fn require(&mut self, kind: &'static str, name: impl Into<String>) {
        self.requirements.entry(kind).or_default().insert(name.into());
    }

    /// The same fields as a JSON object. An open size is `null`.
    pub fn to_json(&self) -> String {
        let tensor = |it: &TensorSummary| json!({"name": it.name, "shape": it.shape, "element": it.element, "set": it.set, "binding": it.binding});
        let object = json!({
            "inputs": Vec::from_iter(self.inputs.iter().map(tensor)),
            "outputs": Vec::from_iter(self.outputs.iter().map(tensor)),
            "graphs": self.graphs,
            "shaders": self.shaders,
            "operators": self.operators,
            "weight_bytes": self.weight_bytes,
            "requirements": self.requirements,
        });
        format!("{object:#}\n")
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (heading, tensors) in [("Inputs", &self.inputs), ("Outputs", &self.outputs)] {
            writeln!(f, "{heading}")?;
            tensors.iter().try_for_each(|tensor| writeln!(f, "  {tensor}"))?;
        }
        writeln!(f, "Operators")?;
        self.operators
            .iter()
            .try_for_each(|(name, count)| writeln!(f, "  {count:>5}  {}", name.escape_debug()))?;
        writeln!(
            f,
            "Graphs: {}\nShaders: {}\nWeights: {} bytes",
            self.graphs, self.shaders, self.weight_bytes
        )?;
        writeln!(f, "The device needs")?;
        self.requirements.iter().try_for_each(|(kind, names)| {
            let names = Vec::from_iter(names.iter().map(|name| name.escape_debug().to_string()));
            writeln!(f, "  {}: {}", kind.replace('_', " "), names.join(", "))
        })
    }
}

impl fmt::Display for TensorSummary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = |size: &Option<u64>| size.map_or("?".into(), |size| size.to_string());
        let shape = self
            .shape
            .as_ref()
            .map_or("*".into(), |shape| Vec::from_iter(shape.iter().map(size)).join(", "));
        let (name, Self { element, set, binding, .. }) = (self.name.escape_debug(), self);
        write!(f, "{name}: [{shape}] of {element}, at set {set}, binding {binding}")
    }
}
