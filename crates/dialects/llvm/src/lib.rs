//! MLIR's `llvm` dialect: LLVM IR as operations, with block arguments in place of phis.
//!
//! ```
//! use spirelle_ir::{Context, Module, OpView};
//! use spirelle_llvm::{Global, Layout};
//!
//! let ctx = Context::new(&[&spirelle_llvm::DIALECT]);
//! let module = Module::parse_str(&ctx, "llvm.mlir.global @pair() : !llvm.struct<(i8, f64)>")?;
//! let body = module.body();
//! let global = body.top_ops().find_map(|op| Global::cast(body, op)).unwrap();
//! assert_eq!(Layout::of(&ctx, global.global_type(body)), Some(Layout { size: 16, align: 8 }));
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

mod build;
mod fold;
#[rustfmt::skip]
mod generated;
mod inline;
mod layout;
pub mod parameters;
mod syntax;
mod types;
mod verify;

pub use build::{Index, bundles};
pub use fold::integer_value;
pub use generated::*;
pub use layout::Layout;
pub use types::{is_value_type, lanes, part_count, part_type};

/// The interface of an operation `llvm.intr.NAME`, which calls LLVM's `llvm.NAME`.
pub struct Intrinsic {
    /// The positions of the operands whose types end the intrinsic's name.
    pub overloads: &'static [usize],
    /// The attribute that is passed as a last argument, or an empty string.
    pub immediate: &'static str,
}
