//! One element of a tensor, and TOSA's conversions between types.

use spirelle_ir::{Attr, Context, Elements, FloatKind, Type};

/// The value of an integer or float of at most 64 bits. A truth value is 0 or 1.
#[derive(Clone, Copy, PartialEq, PartialOrd, Debug)]
pub enum Number {
    Int(i128),
    Float(f64),
}

/// The smallest and the largest value of an integer type of at most 64 bits.
pub fn int_range(ctx: &Context, ty: Type) -> Option<(i128, i128)> {
    let (width, _) = ty.as_int(ctx).filter(|(width, _)| (1..=64).contains(width))?;
    let is_unsigned = width == 1 || ty.is_unsigned(ctx);
    Some(if is_unsigned {
        (0, (1 << width) - 1)
    } else {
        (-1 << (width - 1), (1 << (width - 1)) - 1)
    })
}

impl Number {
    /// The number of type `ty` with these bits.
    pub fn from_bits(ctx: &Context, ty: Type, bits: u64) -> Option<Self> {
        if let Some(kind) = ty.as_float(ctx) {
            return (kind.width() <= 64).then(|| Self::Float(kind.to_f64(bits.into())));
        }
        let (least, most) = int_range(ctx, ty)?;
        Some(Self::Int(((i128::from(bits) - least) & (most - least)) + least))
    }

    /// The number in a scalar attribute, or in a splat.
    pub fn of(ctx: &Context, attr: Option<Attr>) -> Option<Self> {
        let scalar = attr?.as_scalar(ctx)?;
        Self::from_bits(ctx, scalar.ty(ctx)?, scalar.as_bits(ctx)?)
    }

    /// The stored numbers of a constant: one for a splat.
    pub fn stored<'c>(
        ctx: &'c Context,
        elements: Elements<'c>,
    ) -> Option<impl Iterator<Item = Self> + 'c> {
        Self::from_bits(ctx, elements.element, 0)?;
        let count = if elements.is_splat() { 1 } else { usize::MAX };
        Some(
            elements
                .bits()
                .take(count)
                .filter_map(move |bits| Self::from_bits(ctx, elements.element, bits)),
        )
    }

    pub fn is(self, value: i32) -> bool {
        self == Self::Int(value.into()) || self == Self::Float(value.into())
    }

    /// Its bits once cast to `ty`: integers wrap, and floats round to even and saturate.
    pub fn to_bits(self, ctx: &Context, ty: Type) -> Option<u64> {
        if let Some(kind) = ty.as_float(ctx) {
            let value = match self {
                Self::Float(value) => value,
                Self::Int(value) if kind == FloatKind::F64 || value.unsigned_abs() < 1 << 53 => {
                    value as f64
                }
                // Keeping a trace of the low bits avoids rounding twice.
                Self::Int(value) => ((value >> 12 | i128::from(value & 0xFFF != 0)) << 12) as f64,
            };
            return u64::try_from(kind.from_f64(value)).ok().filter(|_| kind.width() <= 64);
        }
        let (least, most) = int_range(ctx, ty)?;
        let value = match self {
            _ if ty == Type::I1 => i128::from(!self.is(0)),
            Self::Int(value) => value,
            Self::Float(value) if value.is_nan() => return None,
            Self::Float(value) => (value.round_ties_even() as i128).clamp(least, most),
        };
        Some((value & (most - least)) as u64)
    }

    /// The value that it has once cast to `ty`.
    pub fn cast(self, ctx: &Context, ty: Type) -> Option<Self> {
        Self::from_bits(ctx, ty, self.to_bits(ctx, ty)?)
    }

    /// This number as an attribute of `ty`; a splat if that is a tensor.
    pub fn to_attr(self, ctx: &Context, ty: Type) -> Option<Attr> {
        if ty.is_tensor(ctx) {
            dense(ctx, ty, [self])
        } else {
            dense(ctx, ctx.tensor_type(&[], ty), [self])?.as_scalar(ctx)
        }
    }
}

/// The constant of type `ty` that holds all of `numbers`, or just one, cast to its elements.
pub fn dense(ctx: &Context, ty: Type, numbers: impl IntoIterator<Item = Number>) -> Option<Attr> {
    let element = ty.element(ctx);
    let (stride, mut bytes) = (element.element_bytes(ctx)?, Vec::new());
    for number in numbers {
        bytes.extend_from_slice(number.to_bits(ctx, element)?.to_le_bytes().get(..stride)?);
    }
    ctx.dense(ty, bytes)
}
