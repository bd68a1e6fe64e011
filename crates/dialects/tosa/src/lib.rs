//! MLIR's `tosa` dialect: the operators of a neural network, and the rules of their specification.
//!
//! ```
//! use spirelle_ir::{Context, Module};
//!
//! let ctx = Context::new(&[&spirelle_func::DIALECT, &spirelle_tosa::DIALECT]);
//! let text = "func.func @f(%x: tensor<2x3xf32>) {
//!   %sum = tosa.reduce_sum %x axis(2) : (tensor<2x3xf32>) -> tensor<2x1xf32>
//!   return
//! }";
//! let report = Module::parse_str(&ctx, text).err().unwrap();
//! assert_eq!(report.messages[0].text, "'tosa.reduce_sum' needs 0 <= axis < 2, but axis is 2");
//! ```

mod folds;
#[rustfmt::skip]
mod generated;
mod layouts;
mod legalize;
mod number;
mod operator;
mod passes;
mod patterns;
mod rules;
mod syntax;
mod target;
mod types;

pub use generated::*;
pub use layouts::{Layouts, Transposition};
pub use legalize::{HalfPrecision, Legalize, legalize};
pub use operator::{Mode, Offer, Operator, Pointwise, Rearranges};
pub use passes::PASSES;
pub use target::{Limits, Target};
pub use types::{DType, Dims, MAX_SHAPE_LENGTH, constant_ints, index_tensor, missing_data};

use spirelle_ir::{Attr, Builder, Type, Value};

fn materialize(builder: &mut Builder<'_>, value: Attr, ty: Type) -> Option<Value> {
    let ctx = builder.ctx();
    let stored = value.ty(ctx).filter(|stored| stored.is_tensor(ctx))?;
    if ShapeType::cast(ctx, ty).is_some() {
        return Some(ConstShape::build(builder, value, ty).output(builder));
    }
    let fits = types::is_tensor(ty, ctx) && ty.shape(ctx) == stored.shape(ctx);
    fits.then(|| Const::build(builder, value, ty).output(builder))
}

impl ConstShape {
    /// Makes the constant shape that holds `sizes`.
    pub fn of(builder: &mut Builder<'_>, sizes: &[i64]) -> Value {
        let ctx = builder.ctx();
        let ty = ShapeType::get(ctx, sizes.len() as i32);
        Self::build(builder, types::index_tensor(ctx, sizes), ty.0).output(builder)
    }
}
