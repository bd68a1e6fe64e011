//! Reads and writes MLIR bytecode, for any dialect.
//!
//! The reader takes versions 0 to 6, and leaves weights where they are in the input. The writer
//! makes version 6. It stores an operation's attributes by name rather than by position, so its
//! files are also read by releases of MLIR in which the operation has gained or lost one.
//!
//! ```
//! use spirelle_ir::{Context, Module, Source};
//!
//! let ctx = Context::new(&[&spirelle_func::DIALECT]);
//! let module = Module::parse_str(&ctx, "func.func @id(%x: i32) -> i32 { return %x : i32 }")?;
//! let mut bytes = Vec::new();
//! spirelle_bytecode::write(&module, &mut bytes)?;
//!
//! let read = spirelle_bytecode::read(&ctx, Source::new("id.mlirbc", bytes));
//! assert_eq!(read.map_err(|error| ctx.report(error))?.to_string(), module.to_string());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod codes;
mod layout;
mod matrices;
mod read;
mod write;

pub use read::read;
pub use write::write;

/// Whether `bytes` start as MLIR bytecode does.
pub fn is_bytecode(bytes: &[u8]) -> bool {
    bytes.starts_with(codes::MAGIC)
}
