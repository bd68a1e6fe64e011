//! The types of MLIR's `quant` dialect, which models carry as the elements of their tensors.
//!
//! ```
//! use spirelle_ir::{Context, Type, parse};
//!
//! let ctx = Context::new(&[&spirelle_quant::DIALECT]);
//! let ty = parse::ty(&ctx, "!quant.uniform<i8:f32, 0.5:-3>").unwrap();
//! assert_eq!(ty.storage(&ctx), Type::I8);
//! ```

#[rustfmt::skip]
mod generated;
mod syntax;

pub use generated::*;

use spirelle_ir::{Context, StorageType, Type};

static STORED_IN_FIRST_PARAMETER: StorageType =
    StorageType(|ty, ctx| ty.as_dialect(ctx)?.params[0]?.as_type(ctx));

/// The smallest and the largest value of an integer type of 1 to 32 bits.
fn range_of(ctx: &Context, storage: Type) -> Option<(i64, i64)> {
    let (width, _) = storage.as_int(ctx).filter(|(width, _)| (1..=32).contains(width))?;
    Some(if storage.is_unsigned(ctx) {
        (0, (1 << width) - 1)
    } else {
        (-1 << (width - 1), (1 << (width - 1)) - 1)
    })
}

fn check_storage(ctx: &Context, storage: Type, min: i64, max: i64) -> Result<(), String> {
    match range_of(ctx, storage) {
        Some((least, most)) if least <= min && min < max && max <= most => Ok(()),
        Some(_) => Err(format!("{min} to {max} is not a range of {}", ctx.show(storage))),
        None => Err("a quantized type is stored in an integer of 1 to 32 bits".into()),
    }
}

fn check_expressed(ctx: &Context, expressed: Type) -> Result<(), String> {
    let kind = expressed.as_float(ctx);
    kind.map(drop)
        .ok_or_else(|| format!("a quantized type stands for floats, not {}", ctx.show(expressed)))
}

impl Uniform {
    fn verify(self, ctx: &Context) -> Result<(), String> {
        check_storage(ctx, self.storage(ctx), self.min(ctx), self.max(ctx))?;
        check_expressed(ctx, self.expressed(ctx))?;
        let tables = self.scales(ctx).as_elements(ctx).zip(self.zero_points(ctx).as_elements(ctx));
        let (axes, blocks) = (self.axes(ctx), self.block_sizes(ctx));
        let (scales, _) = tables
            .filter(|(scales, zeros)| scales.element == Type::F64 && zeros.element == Type::I64)
            .filter(|(scales, zeros)| {
                scales.count > 0 && scales.ty.shape(ctx) == zeros.ty.shape(ctx)
            })
            .ok_or("each scale of a quantized type needs one zero point")?;
        let rank = scales.ty.shape(ctx).map_or(0, <[i64]>::len);
        let is_laid_out = if blocks.is_empty() {
            axes.len() == rank && rank <= 1
        } else {
            axes.len() == blocks.len() && rank > 0
        };
        if !is_laid_out || axes.iter().any(|&axis| axis < 0) || blocks.iter().any(|&size| size < 1)
        {
            return Err("the scales of a quantized type do not fit its axes and block sizes".into());
        }
        let stored = if scales.is_splat() { 1 } else { usize::MAX };
        match scales
            .bits()
            .take(stored)
            .map(f64::from_bits)
            .find(|scale| !(scale.is_finite() && *scale > 0.0))
        {
            Some(scale) => Err(format!("a scale must be positive and finite, not {scale}")),
            None => Ok(()),
        }
    }
}

impl AnyQuantized {
    fn verify(self, ctx: &Context) -> Result<(), String> {
        check_storage(ctx, self.storage(ctx), self.min(ctx), self.max(ctx))?;
        self.expressed(ctx).map_or(Ok(()), |expressed| check_expressed(ctx, expressed))
    }
}

impl Calibrated {
    fn verify(self, ctx: &Context) -> Result<(), String> {
        let (min, max) = (self.min(ctx), self.max(ctx));
        check_expressed(ctx, self.expressed(ctx))?;
        if min < max { Ok(()) } else { Err(format!("{min} to {max} is not a range")) }
    }
}
