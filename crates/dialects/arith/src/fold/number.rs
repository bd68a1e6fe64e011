//! Exact arithmetic on the elements of constants.

use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;
use rustc_apfloat::ieee::{Double, Quad, X87DoubleExtended};
use rustc_apfloat::{Float, FloatConvert, Round, Status, StatusAnd};
use spirelle_ir::{Attr, AttrKind, Context, FloatKind, Type};

/// The widest integer that is folded. Dividing wider ones would take seconds each.
const WIDEST: u32 = 1 << 16;

/// One element of a constant.
#[derive(Clone)]
pub(crate) struct Number {
    /// Its bits, read as an unsigned integer.
    pub bits: BigInt,
    pub width: u32,
    kind: Option<FloatKind>,
}

/// The low `width` bits of `value`.
fn wrapped(value: BigInt, width: u32) -> BigInt {
    value & ((BigInt::from(1) << width) - 1)
}

impl Number {
    fn new(ctx: &Context, ty: Type, value: BigInt) -> Option<Self> {
        let width = ty.bit_width(ctx).filter(|&width| width <= WIDEST)?;
        Some(Self { bits: wrapped(value, width), width, kind: ty.as_float(ctx) })
    }

    /// The number in a scalar attribute.
    pub fn of(ctx: &Context, scalar: Attr) -> Option<Self> {
        let bits = scalar.as_float_bits(ctx).map(|(_, bits)| bits.into());
        Self::new(ctx, scalar.ty(ctx)?, bits.or_else(|| scalar.as_big_int(ctx))?)
    }

    /// Its bits, read as two's complement.
    pub fn signed(&self) -> BigInt {
        let is_negative = self.width > 0 && self.bits.bit(u64::from(self.width) - 1);
        &self.bits - (BigInt::from(is_negative) << self.width)
    }

    pub fn integer(&self, is_signed: bool) -> BigInt {
        if is_signed { self.signed() } else { self.bits.clone() }
    }

    /// The value of a float. Every format fits in a `Quad`.
    pub fn real(&self) -> Quad {
        let bits = self.bits.to_u128().unwrap_or_default();
        self.kind.map_or(Quad::NAN, |kind| widened(kind, bits))
    }
}

/// Whether `value` is among the signed, or the unsigned, integers of `width` bits.
pub(crate) fn fits(value: &BigInt, width: u32, is_signed: bool) -> bool {
    let high = value >> width.saturating_sub(is_signed.into());
    high == BigInt::ZERO || is_signed && width > 0 && high == BigInt::from(-1)
}

fn widened(kind: FloatKind, bits: u128) -> Quad {
    match kind {
        FloatKind::F128 => Quad::from_bits(bits),
        FloatKind::F80 => X87DoubleExtended::from_bits(bits).convert(&mut false).value,
        _ => Double::from_bits(kind.to_f64(bits).to_bits().into()).convert(&mut false).value,
    }
}

/// A result that was rounded toward zero, made odd if it is inexact. Rounding that again, to at
/// least two bits fewer, gives what rounding the exact result would.
fn to_odd<F: Float>(truncated: StatusAnd<F>) -> F {
    let is_inexact = truncated.status.contains(Status::INEXACT);
    F::from_bits(truncated.value.to_bits() | u128::from(is_inexact))
}

/// The bits of the `kind` that is nearest to the exact result of `compute`, if it has one.
pub(crate) fn rounded(
    kind: FloatKind,
    compute: impl Fn(Round) -> StatusAnd<Quad>,
) -> Option<BigInt> {
    if kind == FloatKind::F128 {
        return Some(compute(Round::NearestTiesToEven).value.to_bits().into());
    }
    let value = to_odd(compute(Round::TowardZero));
    let bits = match kind {
        FloatKind::F80 => X87DoubleExtended::to_bits(value.convert(&mut false).value),
        FloatKind::F64 => Double::to_bits(value.convert(&mut false).value),
        _ => {
            let double = to_odd::<Double>(value.convert_r(Round::TowardZero, &mut false));
            kind.from_f64(f64::from_bits(double.to_bits() as u64))
        }
    };
    // Some small formats lack NaN, infinity, zero or a sign.
    let back = widened(kind, bits);
    let is_faithful = match kind {
        FloatKind::F8E8M0FNU => back == value,
        _ => back.is_nan() == value.is_nan() && (back.is_infinite() || !value.is_infinite()),
    };
    is_faithful.then(|| bits.into())
}

/// The bits of `value` as a `kind`, if that loses nothing.
pub(crate) fn exactly(kind: FloatKind, value: Quad) -> Option<BigInt> {
    let bits = rounded(kind, |_| Status::OK.and(value))?;
    let back = widened(kind, bits.to_u128()?);
    (back.bitwise_eq(value) || value.is_nan()).then_some(bits)
}

/// `number` in every element of the integer type `ty`, if its shape is static.
pub(crate) fn filled(ctx: &Context, ty: Type, number: i64) -> Option<Attr> {
    ctx.splat(ty, ctx.int(ty.element(ctx), number))
}

/// The constant of type `ty` whose elements have the bits that `each` computes from those of
/// `operands`. There is none unless all are known, and `each` has a result everywhere.
pub(crate) fn map<const N: usize>(
    ctx: &Context,
    operands: &[Option<Attr>],
    ty: Type,
    each: impl Fn([Number; N]) -> Option<BigInt>,
) -> Option<Attr> {
    if operands.contains(&None) {
        return None;
    }
    let operands = operands.iter().flatten();
    let element = ty.element(ctx);
    let compute = |numbers: Vec<Number>| Number::new(ctx, element, each(numbers.try_into().ok()?)?);
    if element == ty {
        let bits = compute(operands.map(|&it| Number::of(ctx, it)).collect::<Option<_>>()?)?.bits;
        return Some(match ty.as_float(ctx) {
            Some(_) => ctx.float_from_bits(ty, bits.to_u128()?),
            None => ctx.big_int(ty, &bits),
        });
    }
    // Resources are weights, which are never copied.
    let dense = |&it: &Attr| it.as_elements(ctx).filter(|_| matches!(ctx[it], AttrKind::Dense(..)));
    let inputs: Vec<_> =
        operands.map(|it| dense(it).map(|it| (it.blob.bytes(), it))).collect::<Option<_>>()?;
    let count = inputs.iter().find(|(_, it)| !it.is_splat()).map_or(1, |(_, it)| it.count);
    let (stride, mut bytes) = (element.element_bytes(ctx)?, Vec::new());
    for index in 0..count as usize {
        let numbers = inputs.iter().map(|(data, input)| {
            let start = if input.is_splat() { 0 } else { index * input.stride };
            let own = data.get(start..start + input.stride)?;
            Number::new(ctx, input.element, BigInt::from_bytes_le(Sign::Plus, own))
        });
        bytes.extend(compute(numbers.collect::<Option<_>>()?)?.bits.to_bytes_le().1);
        bytes.resize((index + 1) * stride, 0);
    }
    ctx.dense(ty, bytes)
}
