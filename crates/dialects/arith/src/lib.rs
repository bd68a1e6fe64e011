//! MLIR's `arith` dialect: integer and floating-point arithmetic.
//!
//! Folds are exact at every width. An operation whose result is undefined, such as a division by
//! zero, is left as it is.
//!
//! ```
//! use spirelle_ir::{Context, Module};
//! use spirelle_rewrite::{Greedy, Pipeline};
//!
//! let ctx = Context::new(&[&spirelle_arith::DIALECT, &spirelle_func::DIALECT]);
//! let text = "func.func @f() -> i8 {
//!   %x = arith.constant 100 : i8
//!   %y = arith.addi %x, %x : i8
//!   return %y : i8
//! }";
//! let mut module = Module::parse_str(&ctx, text)?;
//! let pipeline = Pipeline::new().with("canonicalize", Greedy::CANONICALIZE);
//! pipeline.run(&mut module).map_err(|error| ctx.report(error))?;
//! assert!(module.to_string().contains("arith.constant -56 : i8"));
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

mod fold;
#[rustfmt::skip]
mod generated;
mod patterns;
mod predicate;
mod syntax;
mod verify;

pub use generated::*;

use spirelle_ir::{Attr, Builder, Type, Value};
use spirelle_rewrite::Logic;
use syntax::{name_after_slot, select_types};

static LOGIC: Logic = Logic {
    constant: |b, holds| Constant::build(b, if holds { Attr::TRUE } else { Attr::FALSE }).result(b),
    select: |b, condition, yes, no| Select::build(b, condition, yes, no).result(b),
};

fn materialize(builder: &mut Builder<'_>, value: Attr, ty: Type) -> Option<Value> {
    let ctx = builder.ctx();
    (value.ty(ctx) == Some(ty) && verify::constant_fault(ctx, value).is_none())
        .then(|| Constant::build(builder, value).result(builder))
}
