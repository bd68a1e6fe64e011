//! The `opt` and `translate` commands as a library, for shipping a tool with your own dialects.
//!
//! ```
//! use spirelle_driver::Tool;
//!
//! let tool = Tool::new("my-opt").passes(spirelle_rewrite::PASSES);
//! let folder = tempfile::tempdir()?;
//! let file = folder.path().join("empty.mlir");
//! std::fs::write(&file, "module {}")?;
//! tool.opt([file.clone().into(), "--mlir-print-op-generic".into(), "-o".into(), file.clone().into()])?;
//! assert!(std::fs::read_to_string(&file)?.starts_with("\"builtin.module\"()"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod args;
mod common;
mod expectations;
pub mod files;
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod heap;
mod observe;
mod opt;
mod reserve;
mod tool;
mod translate;

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub use heap::Allocator;
#[cfg(not(all(target_os = "linux", target_env = "gnu")))]
pub use std::alloc::System as Allocator;
pub use tool::{Advisor, BinaryReader, Direction, Tool, Translation, Writer, exit_code};
