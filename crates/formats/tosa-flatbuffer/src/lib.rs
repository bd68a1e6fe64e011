//! TOSA's own file format, `.tosa`, from version 1.0.0 to the draft of 1.1.
//!
//! ```
//! use spirelle_ir::{Context, Module, Source};
//!
//! let ctx = Context::new(&[&spirelle_func::DIALECT, &spirelle_tosa::DIALECT]);
//! let module = Module::parse_str(&ctx, "func.func @main(%x: tensor<4xf32>) -> tensor<4xf32> {
//!   %y = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
//!   return %y : tensor<4xf32>
//! }")?;
//! let mut file = Vec::new();
//! spirelle_tosa_flatbuffer::write(&module, &mut file).unwrap();
//! let read = spirelle_tosa_flatbuffer::read(&ctx, Source::new("abs.tosa", file)).unwrap();
//! assert!(read.to_string().contains("tosa.abs %arg0"));
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

mod read;
mod schema;
mod write;

pub use read::{is_tosa, read};
pub use schema::NAME_ATTR;
pub use write::write;
