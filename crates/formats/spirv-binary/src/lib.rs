//! Reads and writes SPIR-V binaries, to and from the `spirv` dialect.
//!
//! ```
//! use spirelle_ir::{Context, Module, Source};
//!
//! let ctx = Context::new(&[&spirelle_spirv::DIALECT]);
//! let text = "spirv.module Logical GLSL450 requires #spirv.vce<v1.3, [Shader], []> {}";
//! let mut bytes = Vec::new();
//! spirelle_spirv_binary::write(&Module::parse_str(&ctx, text)?, &mut bytes).unwrap();
//! assert_eq!(bytes[..8], [3, 2, 0x23, 7, 0, 3, 1, 0]);
//!
//! let module = spirelle_spirv_binary::read(&ctx, Source::new("empty.spv", bytes)).unwrap();
//! assert!(module.to_string().starts_with("spirv.module Logical GLSL450"));
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

#[cfg(feature = "rspirv")]
mod interop;
mod number_map;
mod read;
mod write;

#[cfg(feature = "rspirv")]
pub use interop::{from_rspirv, to_rspirv};
pub use read::{is_spirv, read, read_words};
pub use write::{Binary, ByteOrder, write};

/// The words before the first instruction.
const HEADER_WORDS: usize = 5;

/// Starts the name that is made up for a symbol or structure that has none. Its id follows.
const UNNAMED: &str = "spirv_id_";

/// Whether `name` is of the form that stands for no name.
fn is_made_up(name: &[u8]) -> bool {
    name.strip_prefix(UNNAMED.as_bytes()).is_some_and(|id| id.iter().all(u8::is_ascii_digit))
}

/// Whether the instructions of an extended set follow the graphs, yet may name the values inside
/// them. In IR, one that does stands inside the graph.
fn describes_graphs(set: &str) -> bool {
    set.starts_with("NonSemantic.Graph.DebugInfo.")
}
