//! Input bytes: shared buffers, constant data that stays in them, and named sources.

mod blob;
mod buffer;
mod source;

pub use blob::Blob;
pub use buffer::Buffer;
pub(crate) use source::{Entry, Place};
pub use source::{Source, SourceId};
