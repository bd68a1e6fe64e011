//! TOSA's own file format, `.tosa`, from version 1.0.0 to the draft of 1.1.

mod read;
mod schema;

pub use read::{is_tosa, read};
