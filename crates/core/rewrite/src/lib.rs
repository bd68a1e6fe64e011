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

pub mod call_graph;
mod conversion;
mod effects;
mod equivalence;
mod fold;
mod greedy;
mod options;
mod pass;
pub mod passes;
mod pattern;
mod pipeline;
mod providers;
mod regions;
pub mod symbols;

pub use conversion::{Converter, TypeConverter, TypeList};
pub use effects::{Effect, Volatile, is_dead, is_removable};
pub use fold::fold;
pub use greedy::Greedy;
pub use options::PassOptions;
pub use pass::{Pass, PassCx, PassDef};
pub use passes::{Inliner, PASSES};
pub use pattern::{Canonicalizer, Match, Outcome, Pattern};
pub use pipeline::{Event, Pipeline};
pub use providers::{Jump, Logic};
pub use regions::{RegionSimplification, erase_unreachable_blocks};
