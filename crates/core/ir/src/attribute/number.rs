//! Integer and floating-point attributes.

use num_bigint::BigInt;
use num_traits::{One, ToPrimitive};

use crate::{Attr, AttrKind, Context, FloatKind, Type};

/// The low `width` bits of `value`, extended back to 64. `width` is at most 64.
#[inline]
pub(crate) fn wrap(value: i64, width: u32, unsigned: bool) -> i64 {
    match 64 - width {
        64 => 0,
        spare if unsigned => ((value as u64) << spare >> spare) as i64,
        spare => value << spare >> spare,
    }
}

impl Context {
    /// An integer of the integer or index type `ty`, wrapped to its width.
    pub fn int(&self, ty: Type, value: i64) -> Attr {
        self.intern_attr(self.int_kind(ty, value))
    }

    #[inline]
    pub(crate) fn int_kind(&self, ty: Type, value: i64) -> AttrKind {
        let width = ty.bit_width(self).expect("an integer attribute needs an integer type");
        let unsigned = ty.is_unsigned(self);
        if width >= 64 && unsigned && value < 0 {
            return self[self.big_int(ty, &value.into())].clone();
        }
        AttrKind::Int(ty, wrap(value, width.min(64), unsigned))
    }

    /// An integer of any size, wrapped to the width of `ty`.
    pub fn big_int(&self, ty: Type, value: &BigInt) -> Attr {
        let width = ty.bit_width(self).expect("an integer attribute needs an integer type");
        let modulus = BigInt::one() << width;
        let mut wrapped = value & (&modulus - 1_u8);
        if width > 0 && !ty.is_unsigned(self) && wrapped.bit(u64::from(width) - 1) {
            wrapped -= modulus;
        }
        self.intern_attr(match wrapped.to_i64() {
            Some(small) => AttrKind::Int(ty, small),
            None => AttrKind::BigInt(ty, Box::new(wrapped)),
        })
    }

    /// The value of the floating-point type `ty` that is nearest to `value`.
    pub fn float(&self, ty: Type, value: f64) -> Attr {
        let kind = ty.as_float(self).expect("a float attribute needs a float type");
        self.float_from_bits(ty, kind.from_f64(value))
    }

    /// The value of the floating-point type `ty` with these bits.
    pub fn float_from_bits(&self, ty: Type, bits: u128) -> Attr {
        self.intern_attr(AttrKind::Float(ty, [bits as u64, (bits >> 64) as u64]))
    }
}

impl Attr {
    /// The value of an integer that fits in an `i64`. Signless ones are read as signed.
    #[inline]
    pub fn as_i64(self, ctx: &Context) -> Option<i64> {
        if let AttrKind::Int(_, value) = ctx[self] { Some(value) } else { None }
    }

    /// The value of any integer. Signless ones are read as signed.
    pub fn as_big_int(self, ctx: &Context) -> Option<BigInt> {
        match &ctx[self] {
            AttrKind::Int(_, value) => Some((*value).into()),
            AttrKind::BigInt(_, value) => Some((**value).clone()),
            _ => None,
        }
    }

    /// The format and bits of a floating-point number.
    pub fn as_float_bits(self, ctx: &Context) -> Option<(FloatKind, u128)> {
        let AttrKind::Float(ty, [low, high]) = ctx[self] else { return None };
        Some((ty.as_float(ctx)?, u128::from(high) << 64 | u128::from(low)))
    }

    /// The value of a floating-point number; see [`FloatKind::to_f64`].
    pub fn as_f64(self, ctx: &Context) -> Option<f64> {
        self.as_float_bits(ctx).map(|(kind, bits)| kind.to_f64(bits))
    }

    /// The bits of an integer or float of at most 64 bits, zero-extended.
    pub fn as_bits(self, ctx: &Context) -> Option<u64> {
        let width = self.ty(ctx)?.bit_width(ctx).filter(|&width| width <= 64)?;
        match &ctx[self] {
            AttrKind::Int(_, value) => Some(wrap(*value, width, true) as u64),
            AttrKind::BigInt(_, value) => value.to_u64(),
            AttrKind::Float(_, [low, _]) => Some(*low),
            _ => None,
        }
    }
}
