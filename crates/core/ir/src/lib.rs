//! An MLIR-compatible intermediate representation.
//!
//! A [`Context`] interns [`Type`]s and [`Attr`]s and knows the dialects. A [`Module`] is one
//! top-level operation. Each operation that is isolated from above owns a [`Body`], the arena of
//! everything inside it. [`Op`], [`Value`], [`Block`] and [`Region`] are plain handles into a body.
//!
//! ```
//! use spirelle_ir::{Context, Module};
//!
//! let ctx = Context::builder().allow_unregistered(true).build();
//! let module = Module::parse_str(&ctx, r#"%sum = "demo.add"() : () -> i32"#)?;
//! let body = module.body();
//! let op = body.walk().next().unwrap();
//! assert_eq!(body.op_name(op), "demo.add");
//! assert_eq!(module.to_string(), "module {\n  %0 = \"demo.add\"() : () -> i32\n}\n");
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

// Generated code names this crate the same way inside it as outside.
extern crate self as spirelle_ir;

pub mod affine;
mod attribute;
mod body;
mod builder;
pub mod builtin;
mod context;
pub mod defs;
mod diagnostic;
pub mod dominance;
mod float;
pub mod function;
mod hash;
mod input;
mod intern;
pub mod limits;
mod location;
mod module;
pub mod parallel;
pub mod parse;
pub mod print;
mod report;
mod scope;
mod state;
mod types;
mod verify;

pub use attribute::{Attr, AttrKind, Elements, NamedAttr, Parametric, Resource, ResourceId};
pub use body::{
    Block, Body, Edge, Mapping, Op, Operands, Region, Results, Use, Value, ValueDef, ValueList,
};
pub use builder::{Builder, Position};
pub use context::{Context, ContextBuilder};
pub use defs::{DialectDef, FoldResult, Folded, OpDef, OpHandle, OpView, Traits};
pub use diagnostic::{Diagnostic, Result, Severity, WriteError, suggest};
pub use float::FloatKind;
pub use hash::{HandleMap, Neighbourly, NeighbourlyHasher};
pub use input::{Blob, Buffer, Source, SourceId};
pub use location::{Loc, LocKind};
pub use module::Module;
pub use num_bigint::BigInt;
pub use report::{Message, Report};
pub use scope::{OpRef, Scope};
pub use state::OpState;
pub use types::{Container, DYNAMIC, Shaped, Signedness, StorageType, Type, TypeKind};
pub use verify::{verify_body, verify_op};
