//! The floating-point formats, and conversion between them and `f64`.

/// A floating-point format. Values are handled as their bits, in a `u128`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[allow(missing_docs, reason = "each is named as its type is")]
pub enum FloatKind {
    F4E2M1FN,
    F6E2M3FN,
    F6E3M2FN,
    F8E3M4,
    F8E4M3,
    F8E4M3B11FNUZ,
    F8E4M3FN,
    F8E4M3FNUZ,
    F8E5M2,
    F8E5M2FNUZ,
    F8E8M0FNU,
    BF16,
    F16,
    TF32,
    F32,
    F64,
    F80,
    F128,
}

/// Which bit patterns are not ordinary numbers.
#[derive(Clone, Copy, PartialEq)]
enum Specials {
    /// The top exponent holds the infinities and NaNs.
    Ieee,
    /// No infinity; all ones is NaN.
    AllOnesNan,
    /// No infinity; the pattern of negative zero is NaN.
    NegativeZeroNan,
    /// Every pattern is a number.
    None,
}

struct Format {
    kind: FloatKind,
    name: &'static str,
    exponent_bits: u32,
    fraction_bits: u32,
    bias: i32,
    specials: Specials,
}

#[rustfmt::skip]
const FORMATS: [Format; 18] = {
    use {FloatKind::*, Specials::*};
    const fn row(kind: FloatKind, name: &'static str, exponent_bits: u32, fraction_bits: u32, bias: i32, specials: Specials) -> Format {
        Format { kind, name, exponent_bits, fraction_bits, bias, specials }
    }
    [
        row(F4E2M1FN,      "f4E2M1FN",       2,   1,     1, None),
        row(F6E2M3FN,      "f6E2M3FN",       2,   3,     1, None),
        row(F6E3M2FN,      "f6E3M2FN",       3,   2,     3, None),
        row(F8E3M4,        "f8E3M4",         3,   4,     3, Ieee),
        row(F8E4M3,        "f8E4M3",         4,   3,     7, Ieee),
        row(F8E4M3B11FNUZ, "f8E4M3B11FNUZ",  4,   3,    11, NegativeZeroNan),
        row(F8E4M3FN,      "f8E4M3FN",       4,   3,     7, AllOnesNan),
        row(F8E4M3FNUZ,    "f8E4M3FNUZ",     4,   3,     8, NegativeZeroNan),
        row(F8E5M2,        "f8E5M2",         5,   2,    15, Ieee),
        row(F8E5M2FNUZ,    "f8E5M2FNUZ",     5,   2,    16, NegativeZeroNan),
        row(F8E8M0FNU,     "f8E8M0FNU",      8,   0,   127, AllOnesNan),
        row(BF16,          "bf16",           8,   7,   127, Ieee),
        row(F16,           "f16",            5,  10,    15, Ieee),
        row(TF32,          "tf32",           8,  10,   127, Ieee),
        row(F32,           "f32",            8,  23,   127, Ieee),
        row(F64,           "f64",           11,  52,  1023, Ieee),
        row(F80,           "f80",           15,  63, 16383, Ieee),
        row(F128,          "f128",          15, 112, 16383, Ieee),
    ]
};

const fn ones(bits: u32) -> u128 {
    (1 << bits) - 1
}

impl FloatKind {
    fn format(self) -> &'static Format {
        &FORMATS[self as usize]
    }

    /// The format whose type is written `name`.
    pub fn from_name(name: &str) -> Option<Self> {
        FORMATS.iter().rev().find(|format| format.name == name).map(|format| format.kind)
    }

    /// How its type is written.
    pub fn name(self) -> &'static str {
        self.format().name
    }

    /// The bits in a value.
    pub fn width(self) -> u32 {
        let Format { exponent_bits, fraction_bits, .. } = *self.format();
        // f80 stores the leading one, and f8E8M0FNU has no sign.
        exponent_bits + fraction_bits + u32::from(self == Self::F80) + u32::from(self.is_signed())
    }

    /// The bits of precision, counting the leading one.
    pub fn precision(self) -> u32 {
        self.format().fraction_bits + 1
    }

    fn is_signed(self) -> bool {
        self != Self::F8E8M0FNU
    }

    /// The number that `bits` stand for. Exact but for `f80` and `f128`, which are rounded.
    pub fn to_f64(self, bits: u128) -> f64 {
        let Format { exponent_bits, fraction_bits, bias, specials, .. } = *self.format();
        let negative = self.is_signed() && bits >> (self.width() - 1) & 1 == 1;
        let fraction = bits & ones(fraction_bits);
        let exponent = bits >> (fraction_bits + u32::from(self == Self::F80)) & ones(exponent_bits);
        let is_top = exponent == ones(exponent_bits);
        let magnitude = match specials {
            Specials::Ieee if is_top && fraction == 0 => f64::INFINITY,
            Specials::Ieee if is_top => f64::NAN,
            Specials::AllOnesNan if is_top && fraction == ones(fraction_bits) => f64::NAN,
            Specials::NegativeZeroNan if negative && exponent == 0 && fraction == 0 => f64::NAN,
            _ => {
                let is_subnormal = exponent == 0 && self.is_signed();
                let significand = fraction | u128::from(!is_subnormal) << fraction_bits;
                let power = exponent as i32 + i32::from(is_subnormal) - bias - fraction_bits as i32;
                // Two factors, since 2^power alone may be out of range when the product is not.
                let factor =
                    |power: i32| f64::from_bits(((power.clamp(-1022, 1023) + 1023) as u64) << 52);
                significand as f64 * factor(power / 2) * factor(power - power / 2)
            }
        };
        if negative { -magnitude } else { magnitude }
    }

    /// The bits of the nearest value, ties to even. Too large a number becomes infinite, else NaN,
    /// else the largest value, whichever the format has.
    pub fn from_f64(self, value: f64) -> u128 {
        let Format { exponent_bits, fraction_bits, specials, .. } = *self.format();
        let top = ones(exponent_bits) << fraction_bits;
        let all_ones = ones(exponent_bits + fraction_bits);
        let (largest, overflow, nan) = match specials {
            Specials::Ieee => (top - 1, top, top | 1 << (fraction_bits - 1)),
            Specials::AllOnesNan => (all_ones - 1, all_ones, all_ones),
            Specials::NegativeZeroNan => (all_ones, all_ones + 1, all_ones + 1),
            Specials::None => (all_ones, all_ones, all_ones),
        };
        let mut bits = match value.abs() {
            _ if value.is_nan() || (value < 0.0 && !self.is_signed()) => nan,
            f64::INFINITY => overflow,
            0.0 => 0,
            finite => Some(self.round(finite)).filter(|&bits| bits <= largest).unwrap_or(overflow),
        };
        if self == Self::F80 {
            let exponent = bits >> fraction_bits;
            bits = exponent << 64 | u128::from(exponent != 0) << 63 | bits & ones(fraction_bits);
        }
        let has_sign = self.is_signed() && !(specials == Specials::NegativeZeroNan && bits == 0);
        bits | u128::from(has_sign && value.is_sign_negative()) << (self.width() - 1)
    }

    /// The exponent and fraction of a positive finite number, with no upper bound on the exponent.
    fn round(self, value: f64) -> u128 {
        let Format { fraction_bits, bias, .. } = *self.format();
        let field = (value.to_bits() >> 52) as i32;
        let significand = u128::from(value.to_bits()) & ones(52) | u128::from(field != 0) << 52;
        let power = field.max(1) - 1075;
        let smallest = i32::from(self.is_signed()) - bias;
        let exponent = (power + significand.ilog2() as i32).max(smallest);
        let dropped = exponent - fraction_bits as i32 - power;
        let rounded = if dropped <= 0 {
            significand << -dropped
        } else {
            let dropped = dropped.min(64) as u32;
            (significand + ones(dropped - 1) + (significand >> dropped & 1)) >> dropped
        };
        // The leading one carries into the exponent field.
        ((((exponent + bias) as u128) << fraction_bits) + rounded)
            .saturating_sub(1 << fraction_bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_small_pattern_round_trips() {
        for kind in FORMATS.iter().map(|format| format.kind).filter(|kind| kind.width() <= 16) {
            for bits in 0..1 << kind.width() {
                let value = kind.to_f64(bits);
                let back = kind.from_f64(value);
                assert!(
                    back == bits || value.is_nan() && kind.to_f64(back).is_nan(),
                    "{kind:?} {bits}"
                );
            }
        }
    }

    proptest::proptest! {
        #[test]
        fn agrees_with_the_hardware(value: f64, single: f32, nudge in -4i64..4) {
            let near_tie = f64::from_bits(f64::from(single).to_bits().wrapping_add_signed((1 << 28) + nudge));
            for value in [value, near_tie] {
                assert_eq!(FloatKind::F32.from_f64(value), u128::from((value as f32).to_bits()));
                for kind in [FloatKind::F64, FloatKind::F80, FloatKind::F128] {
                    assert_eq!(kind.to_f64(kind.from_f64(value)).to_bits(), value.to_bits());
                }
            }
        }
    }
}
