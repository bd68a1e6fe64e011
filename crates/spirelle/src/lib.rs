//! An MLIR-compatible compiler stack for SPIR-V.

mod registry;

pub use registry::tool;
