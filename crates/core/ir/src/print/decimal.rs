//! Floating-point numbers in the decimal digits that MLIR gives them. Those are not always the
//! nearest ones, so no library's formatting serves.

use std::iter::repeat_n;

use num_bigint::BigUint;
use num_traits::{Pow, ToPrimitive};

use crate::FloatKind;

/// The digits of the first attempt, and the most zeros that are written to avoid an exponent.
const SHORT: usize = 6;
const PADDING: i32 = 3;

/// Adds the text of a finite number to `out`, if it has one that reads back exactly.
pub(super) fn decimal(kind: FloatKind, bits: u128, out: &mut Vec<u8>) -> bool {
    let (value, start) = (kind.to_f64(bits), out.len());
    if !value.is_finite() || kind.width() > 64 && kind.from_f64(value) != bits {
        return false;
    }
    let full = 2 + kind.precision() as usize * 59 / 196;
    for (count, write) in [(SHORT, short_form as Form), (full, full_form)] {
        out.extend(value.is_sign_negative().then_some(b'-'));
        let (mut buffer, (number, power)) = (itoa::Buffer::new(), digits(value.abs(), count));
        write(buffer.format(number).as_bytes(), power, count, out);
        let read = str::from_utf8(&out[start..]).ok().filter(|text| text.contains('.'));
        if read.and_then(|text| text.parse().ok()).is_some_and(|read| kind.from_f64(read) == bits) {
            return true;
        }
        out.truncate(start);
    }
    false
}

/// `value` as a number of at most `count` digits, with no zero at its end, times a power of ten.
///
/// The exact decimal expansion is first cut off, to the bits that `count` digits take, and only
/// then rounded.
fn digits(value: f64, count: usize) -> (u128, i32) {
    if value == 0.0 {
        return (0, 0);
    }
    let field = (value.to_bits() >> 52) as i32;
    let fraction = value.to_bits() & ((1 << 52) - 1) | u64::from(field != 0) << 52;
    let (odd, twos) = (
        fraction >> fraction.trailing_zeros(),
        field.max(1) - 1075 + fraction.trailing_zeros() as i32,
    );
    // The expansion is an integer of this many bits, times ten to the power of `twos.min(0)`.
    let length = match twos {
        0.. => odd.ilog2() + twos as u32,
        _ => ((odd as f64).log2() - f64::from(twos) * 5_f64.log2()) as u32,
    } + 1;
    let cut = length.saturating_sub((count as u32 * 196).div_ceil(59)) * 59 / 196;
    let mut power = twos.min(0) + cut as i32;
    let mut number = scale(odd, twos - power, -power);
    if let Some(excess) = number.checked_ilog10().and_then(|log| log.checked_sub(count as u32)) {
        number = (number / 10_u128.pow(excess) + 5) / 10;
        power += excess as i32 + 1;
    }
    while number.is_multiple_of(10) && number > 0 {
        (number, power) = (number / 10, power + 1);
    }
    (number, power)
}

/// `number * 2^twos * 5^fives`, rounded down. It is known to fit.
fn scale(number: u64, twos: i32, fives: i32) -> u128 {
    let (up, down) = (|n: i32| n.max(0).unsigned_abs(), |n: i32| n.min(0).unsigned_abs());
    if twos <= 0 && (0..27).contains(&fives) {
        return (u128::from(number) * u128::from(5_u64.pow(up(fives)))).unbounded_shr(down(twos));
    }
    let five = BigUint::from(5_u8);
    let exact =
        ((five.clone().pow(up(fives)) * number) << up(twos) >> down(twos)) / five.pow(down(fives));
    exact.to_u128().unwrap_or_default()
}

/// Writes `digits` times ten to a power, where as many as a count of digits were allowed.
type Form = fn(&[u8], i32, usize, &mut Vec<u8>);

/// `1.500000e+03`
fn short_form(digits: &[u8], power: i32, count: usize, out: &mut Vec<u8>) {
    scientific(digits, power, count, b'e', 2, out);
}

/// `1500.25`, `0.00125` or `1.25E-7`
fn full_form(digits: &[u8], power: i32, count: usize, out: &mut Vec<u8>) {
    let whole = digits.len() as i32 + power;
    if power > PADDING || whole > count as i32 || whole <= -PADDING {
        return scientific(digits, power, 1, b'E', 1, out);
    }
    let (before, after) = digits.split_at(digits.len().min(whole.max(0) as usize));
    out.extend_from_slice(if before.is_empty() { b"0" } else { before });
    out.extend(repeat_n(b'0', power.max(0) as usize).chain((power < 0).then_some(b'.')));
    out.extend(repeat_n(b'0', (-whole).max(0) as usize));
    out.extend_from_slice(after);
}

/// Pads to `places` digits after the point, and to `width` digits in the exponent.
fn scientific(digits: &[u8], power: i32, places: usize, mark: u8, width: usize, out: &mut Vec<u8>) {
    let (exponent, mut buffer) = (power + digits.len() as i32 - 1, itoa::Buffer::new());
    out.extend_from_slice(&[digits[0], b'.']);
    out.extend_from_slice(&digits[1..]);
    out.extend(repeat_n(b'0', places.saturating_sub(digits.len() - 1)));
    out.extend_from_slice(&[mark, if exponent < 0 { b'-' } else { b'+' }]);
    let magnitude = buffer.format(exponent.unsigned_abs());
    out.extend(repeat_n(b'0', width.saturating_sub(magnitude.len())).chain(magnitude.bytes()));
}

#[cfg(test)]
mod tests {
    use rustc_apfloat::Float;
    use rustc_apfloat::ieee::Double;

    use super::*;

    fn check(kind: FloatKind, value: f64) {
        let (bits, mut out) = (kind.from_f64(value), Vec::new());
        let soft = Double::from_bits(kind.to_f64(bits).to_bits().into());
        let full = 2 + kind.precision() as usize * 59 / 196;
        let wanted =
            [format!("{soft:#00.6}"), format!("{soft:3.full$}")].into_iter().find(|text| {
                text.contains('.') && text.parse().is_ok_and(|read| kind.from_f64(read) == bits)
            });
        let found = decimal(kind, bits, &mut out).then(|| String::from_utf8(out).unwrap());
        assert_eq!(found, wanted, "{kind:?} {value:e}");
    }

    #[test]
    fn every_half_has_the_digits_of_llvms_software_floats() {
        (0..1 << 16).for_each(|bits| check(FloatKind::F16, FloatKind::F16.to_f64(bits)));
    }

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config::with_cases(2000))]
        #[test]
        fn so_have_wider_numbers(double: f64, single: f32, digits in 0..1_000_000_000u32, power in -12..12) {
            for value in [double, single.into(), f64::from(digits) * 10f64.powi(power)] {
                for kind in [FloatKind::BF16, FloatKind::F32, FloatKind::F64, FloatKind::F128] {
                    check(kind, value);
                }
            }
        }
    }
}
