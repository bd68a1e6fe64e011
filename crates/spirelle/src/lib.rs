//! An MLIR-compatible compiler stack for SPIR-V.

mod advice;
pub mod cli;
mod compile;
mod inspect;
mod registry;
mod words;

pub use compile::{InputShape, ModelOptions, Options, Target, compile, compile_to, context};
pub use compile::{ShaderOptions, Vulkan};
pub use inspect::{Summary, TensorSummary, inspect};
pub use registry::tool;
pub use spirelle_ir::{Report, Source};
pub use spirelle_tosa::HalfPrecision;
pub use spirelle_tosa_to_spirv::CustomOpcode;
