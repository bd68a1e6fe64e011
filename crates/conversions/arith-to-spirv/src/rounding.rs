//! Rounding floats to narrower ones, and the bits of an `f16` or `bf16` that is held in `f32`.
//!
//! It is all done on integers. `FConvert`, `QuantizeToF16` and `PackHalf2x16` may flush subnormal
//! numbers and round whichever way the device likes, and a driver may drop the first altogether.

use spirelle_arith::RoundingMode;
use spirelle_ir::{FloatKind, OpView, Type};
use spirelle_spirv as spirv;
use spirelle_to_spirv::Word;

// Bit patterns of `f32`.
const SIGN: i64 = 1 << 31;
const INFINITY: i64 = 0x7F80_0000;
const QUIET: i64 = 1 << 22;
const GREATEST_F16: i64 = 0x477F_E000;
const LEAST_NORMAL_F16: i64 = 113 << 23;
const LEAST_F16: i64 = 103 << 23;
/// The difference between the exponent biases of `f32` and `f16`.
const REBIAS: i64 = 112 << 23;
/// How many of the least `f16` make 1.
const F16_STEPS: f64 = (1 << 24) as f64;

fn bits(word: Word<'_>) -> Word<'_> {
    word.cast(spirv::Bitcast::DEF, Type::I32)
}

fn real(word: Word<'_>) -> Word<'_> {
    word.cast(spirv::Bitcast::DEF, Type::F32)
}

/// For a directed mode, whether it rounds a float with these bits away from zero.
fn is_outward(bits: Word<'_>, mode: RoundingMode) -> Option<Word<'_>> {
    match mode {
        RoundingMode::Upward => Some(bits.below(SIGN)),
        RoundingMode::Downward => Some(!bits.below(SIGN)),
        RoundingMode::TowardZero => Some(bits.code.int(bits.shape_of(Type::I1), 0)),
        RoundingMode::ToNearestEven | RoundingMode::ToNearestAway => None,
    }
}

/// Rounds an `f32` to a value that `kind`, which is `f16` or `bf16`, has.
pub fn to_narrow(word: Word<'_>, kind: FloatKind, mode: RoundingMode) -> Word<'_> {
    let all = bits(word);
    let (size, is_f16) = (all & !SIGN, kind == FloatKind::F16);
    let usual = 24 - i64::from(kind.precision());
    // A subnormal `f16` has one bit less for each step that its exponent is too small.
    let dropped = match is_f16 {
        true => {
            size.below(LEAST_NORMAL_F16).select((size.constant(126) - (size >> 23)) & 31, usual)
        }
        false => size.constant(usual),
    };
    let (mask, outward) = ((size.constant(1) << dropped) - 1, is_outward(all, mode));
    let push = match outward {
        Some(is_outward) => is_outward.select(mask, 0),
        None if mode == RoundingMode::ToNearestAway => (mask >> 1) + 1,
        None => (mask >> 1) + ((size >> dropped) & 1),
    };
    let mut rounded = (size + push) & !mask;
    if is_f16 {
        let half_least = LEAST_F16 - (1 << 23);
        let (reaches_least, overflows) = match outward {
            Some(is_outward) => {
                (is_outward & size.differs(0), Some(is_outward | size.equals(INFINITY)))
            }
            None => (size.above(half_least - i64::from(mode == RoundingMode::ToNearestAway)), None),
        };
        let infinity = size.constant(INFINITY);
        let too_large = overflows.map_or(infinity, |it| it.select(infinity, GREATEST_F16));
        rounded = rounded.above(GREATEST_F16).select(too_large, rounded);
        rounded = size
            .below(LEAST_F16)
            .select(reaches_least.select(size.constant(LEAST_F16), 0), rounded);
    }
    real(size.above(INFINITY).select(size & (-1 << usual) | QUIET, rounded) | all & SIGN)
}

/// Rounds the `f64` that has these words to an `f32`. Without a mode an inexact result is odd, so
/// that rounding it further is rounding once.
pub fn from_f64<'a>(low: Word<'a>, high: Word<'a>, mode: Option<RoundingMode>) -> Word<'a> {
    // The exponents, as `f64` has them, of the least normal and the greatest `f32`.
    let (least, greatest) = (897, 1150);
    let (size, exponent) = (high & !SIGN, (high >> 20) & 0x7FF);
    let (is_subnormal, is_huge) = (exponent.below(least), exponent.above(greatest));
    // 24 bits of precision, and one that is worth half of the last.
    let leading = (exponent.differs(0).bit(low) << 20 | high & 0xF_FFFF) << 4 | low >> 28;
    let lost = is_subnormal.select(low.constant(least) - exponent, 0);
    let lost = lost.below(31).select(lost, 31);
    let kept = leading >> lost;
    let has_half = (kept & 1).differs(0) | is_huge;
    let has_more = (kept << lost).differs(leading) | (low << 4).differs(0) | is_huge;
    let inward = (kept >> 1) + is_subnormal.select(low.constant(0), (exponent - least) << 23);
    let inward = is_huge.select(low.constant(INFINITY - 1), inward);
    let goes_out = match mode.map(|mode| (mode, is_outward(high, mode))) {
        Some((_, Some(is_outward))) => is_outward & (has_half | has_more),
        Some((RoundingMode::ToNearestAway, _)) => has_half,
        Some(_) => has_half & (has_more | (inward & 1).differs(0)),
        None => (has_half | has_more) & (inward & 1).equals(0),
    };
    let is_nan = (size | low.differs(0).bit(low)).above(0x7FF0_0000);
    let special = is_nan.select(low.constant(INFINITY | QUIET), INFINITY);
    real(exponent.equals(0x7FF).select(special, inward + goes_out.bit(low)) | high & SIGN)
}

/// The 16 bits of an `f32` that has a value of `kind`.
pub fn encode(word: Word<'_>, kind: FloatKind) -> Word<'_> {
    let all = bits(word);
    if kind == FloatKind::BF16 {
        return all >> 16;
    }
    let size = all & !SIGN;
    let is_subnormal = size.below(LEAST_NORMAL_F16);
    let steps =
        (real(is_subnormal.select(size, 0)) * F16_STEPS).cast(spirv::ConvertFToU::DEF, Type::I32);
    let normal = size.below(INFINITY).select(size - REBIAS, size - 2 * REBIAS) >> 13;
    is_subnormal.select(steps, normal) | (all >> 16) & 0x8000
}

/// The `f32` for the value of `kind` in the low 16 bits of a word.
pub fn decode(word: Word<'_>, kind: FloatKind) -> Word<'_> {
    if kind == FloatKind::BF16 {
        return real(word << 16);
    }
    let size = word & 0x7FFF;
    let subnormal = bits(size.cast(spirv::ConvertUToF::DEF, Type::F32) * (1.0 / F16_STEPS));
    let normal = (size << 13) + size.below(0x7C00).select(size.constant(REBIAS), 2 * REBIAS);
    real(size.below(0x400).select(subnormal, normal) | (word & 0x8000) << 16)
}
