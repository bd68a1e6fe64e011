//! An MLIR-compatible compiler stack for SPIR-V.

pub mod cli;
mod compile;
mod registry;

pub use compile::{Options, Target, compile, compile_to, context};
pub use registry::tool;
