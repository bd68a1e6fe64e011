//! What a compilation can be asked for.

use std::str::FromStr;

use spirelle_ir::{Module, Result};
use spirelle_rewrite::{Event, Pipeline};

use super::{ModelOptions, ShaderOptions};

/// The kind of file to make.
#[derive(Clone, Copy, Default, PartialEq, Eq, Debug)]
pub enum Target {
    /// A model's graphs and weights, for Vulkan's ML extensions.
    #[default]
    Vgf,
    /// A SPIR-V binary: a graph with its weights inside, or a shader.
    Spirv,
    /// LLVM IR text, to run on a CPU.
    Llvm,
    /// A TOSA flatbuffer.
    Tosa,
}

impl Target {
    /// The extension of such a file, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Vgf => "vgf",
            Self::Spirv => "spv",
            Self::Llvm => "ll",
            Self::Tosa => "tosa",
        }
    }
}

impl FromStr for Target {
    type Err = ();

    /// Reads an extension, in either case.
    fn from_str(text: &str) -> Result<Self, ()> {
        let mut all = [Self::Vgf, Self::Spirv, Self::Llvm, Self::Tosa].into_iter();
        all.find(|target| target.extension().eq_ignore_ascii_case(text)).ok_or(())
    }
}

/// How to compile. Start from [`Options::default`] and set fields.
#[derive(Clone, Default, Debug)]
#[non_exhaustive]
pub struct Options {
    /// The kind of file to make.
    pub target: Target,
    /// Whether `target` is only a default, which gives way to SPIR-V for what is not a model.
    pub(crate) follows_input: bool,
    /// What applies to models only.
    pub model: ModelOptions,
    /// What applies to shaders only.
    pub shader: ShaderOptions,
    /// What applies only when making LLVM IR.
    pub cpu: spirelle_spirv_to_llvm::cpu::CpuOptions,
    /// Is shown the IR after each step, with the step's name.
    pub observer: Option<fn(&str, &Module)>,
}

impl Options {
    /// Shows the observer what a step has made.
    pub(crate) fn observe(&self, step: &str, module: &Module) {
        self.observer.inspect(|observer| observer(step, module));
    }

    /// Runs passes, and shows the observer what each has made.
    pub(crate) fn run(&self, pipeline: &Pipeline, module: &mut Module) -> Result {
        pipeline.run_observed(module, &mut |event, module| {
            if let Event::After(pass) = event {
                self.observe(pass, module);
            }
        })
    }
}
