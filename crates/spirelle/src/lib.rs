//! An MLIR-compatible compiler stack for SPIR-V. This crate is the `spirelle` command as a library:
//! [`compile()`] takes a model, a kernel or a shader from bytes to bytes.
//!
//! ```
//! let model = "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
//!   %y = tosa.tanh %x : (tensor<4xf32>) -> tensor<4xf32>
//!   return %y : tensor<4xf32>
//! }";
//! let vgf = spirelle::compile(model, &spirelle::Options::default())?;
//! assert!(vgf.starts_with(b"VGF1"));
//! # Ok::<(), spirelle::Report>(())
//! ```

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
pub use spirelle_ir::{Context, Diagnostic, Module, Report, Source, WriteError};
pub use spirelle_spirv_to_llvm::cpu::{CpuOptions, SpecValue};
pub use spirelle_tosa::HalfPrecision;
pub use spirelle_tosa_to_spirv::CustomOpcode;
