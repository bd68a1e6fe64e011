//! An MLIR-compatible compiler stack for SPIR-V.

mod advice;
pub mod cli;
mod compile;
mod inspect;
mod registry;
mod words;

pub use compile::{CpuProgram, ShaderOptions, Vulkan};
pub use compile::{InputShape, ModelOptions, Options, Target, compile, compile_to, context};
pub use inspect::{Summary, TensorSummary, inspect};
pub use registry::tool;
pub use spirelle_ir::{Report, Source};
pub use spirelle_spirv_to_llvm::cpu::{CpuOptions, SpecValue};
pub use spirelle_tosa::HalfPrecision;
pub use spirelle_tosa_to_spirv::CustomOpcode;
