//! Changing IR: patterns, dialect conversion, and passes.
//!
//! ```
//! use spirelle_ir::{Attr, Context, Module};
//! use spirelle_rewrite::{PassCx, Pipeline};
//!
//! let ctx = Context::new(&[]);
//! let mut module = Module::parse_str(&ctx, "module {}")?;
//! let mark = |cx: &mut PassCx<'_>| {
//!     cx.set_owner_attr("demo.seen", Some(Attr::UNIT));
//!     Ok(())
//! };
//! Pipeline::new().with("mark", mark).run(&mut module).map_err(|error| ctx.report(error))?;
//! assert_eq!(module.to_string(), "module attributes {demo.seen} {\n}\n");
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

mod conversion;
mod options;
mod pass;
mod pattern;
mod pipeline;

pub use conversion::{Converter, TypeConverter, TypeList};
pub use options::PassOptions;
pub use pass::{Pass, PassCx, PassDef};
pub use pattern::{Canonicalizer, Match, Outcome, Pattern};
pub use pipeline::{Event, Pipeline};

/// The passes that serve any dialect.
pub static PASSES: &[&PassDef] = &[];
