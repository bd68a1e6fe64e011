//! Integer and floating-point literals.

use num_bigint::BigInt;
use num_traits::ToPrimitive;

use super::Parser;
use super::cursor::ascii;
use crate::attribute::number::wrap;
use crate::{AttrKind, Result, Signedness, Type, TypeKind, limits};

/// A literal whose type is not known yet.
#[derive(Clone, Copy)]
pub(super) struct Number<'s> {
    at: usize,
    is_negative: bool,
    radix: u32,
    pub is_float: bool,
    digits: &'s [u8],
}

impl Number<'_> {
    /// The magnitude of an integer, if it fits.
    #[inline]
    fn magnitude(&self) -> Option<u64> {
        let in_radix = |radix: u32| {
            self.digits.iter().try_fold(0_u64, |sum, &digit| {
                sum.checked_mul(radix.into())?
                    .checked_add(char::from(digit).to_digit(radix)?.into())
            })
        };
        // A constant radix makes the loop twice as fast.
        if self.radix == 10 { in_radix(10) } else { in_radix(16) }
    }

    fn big_magnitude(&self) -> Option<BigInt> {
        BigInt::parse_bytes(self.digits, self.radix)
    }
}

impl<'s> Parser<'s> {
    /// Whether a number is next.
    #[inline]
    pub fn at_number(&self) -> bool {
        self.peek().is_ascii_digit() || self.at("-")
    }

    #[inline]
    pub(super) fn number(&mut self) -> Result<Number<'s>> {
        let is_negative = self.eat("-");
        let at = self.at;
        let digits_end = |from| self.run_end(from, |byte| byte.is_ascii_digit());
        let (mut start, mut end, mut radix, mut is_float) = (at, digits_end(at), 10, false);
        if end == at {
            return Err(self.expected("a number"));
        }
        match self.byte_at(end) {
            b'x' if &self.text[at..end] == b"0" && self.byte_at(end + 1).is_ascii_hexdigit() => {
                (start, end, radix) =
                    (end + 1, self.run_end(end + 1, |byte| byte.is_ascii_hexdigit()), 16);
            }
            b'.' => {
                (end, is_float) = (digits_end(end + 1), true);
                let exponent = end + 1 + usize::from(matches!(self.byte_at(end + 1), b'+' | b'-'));
                if matches!(self.byte_at(end), b'e' | b'E')
                    && self.byte_at(exponent).is_ascii_digit()
                {
                    end = digits_end(exponent);
                }
            }
            _ => {}
        }
        if end - start > limits::INTEGER_DIGITS {
            let most = limits::INTEGER_DIGITS;
            return Err(self.error(format!("this number has more than the limit of {most} digits")));
        }
        self.advance_to(end);
        Ok(Number { at, is_negative, radix, is_float, digits: &self.text[start..end] })
    }

    /// Reads an integer that fits in `T`.
    pub fn integer<T: TryFrom<i128>>(&mut self) -> Result<T> {
        let number = self.number()?;
        let value = number
            .magnitude()
            .map(|value| if number.is_negative { -i128::from(value) } else { value.into() });
        let why =
            if number.is_float { "expected an integer" } else { "this integer is out of range" };
        value.and_then(|value| value.try_into().ok()).ok_or_else(|| self.error_at(number.at, why))
    }

    /// Reads a floating-point number, or the bits of an `f64` in hex.
    pub fn float(&mut self) -> Result<f64> {
        let number = self.number()?;
        let AttrKind::Float(_, [bits, _]) = self.typed_number(number, Type::F64)? else {
            unreachable!()
        };
        Ok(f64::from_bits(bits))
    }

    /// The value of `number` in the type `ty`.
    #[inline]
    pub(super) fn typed_number(&self, number: Number<'_>, ty: Type) -> Result<AttrKind> {
        let fail = |why: &str| self.error_at(number.at, format!("{why} {}", self.ctx().show(ty)));
        match self.ctx()[ty] {
            TypeKind::Float(kind) => {
                let bits = match number {
                    Number { is_float: true, digits, is_negative, .. } => {
                        let value: f64 = ascii(digits)
                            .parse()
                            .map_err(|_| fail("this is not a number of type"))?;
                        kind.from_f64(if is_negative { -value } else { value })
                    }
                    Number { radix: 10, .. } => {
                        return Err(fail("a decimal point is needed for a number of type"));
                    }
                    Number { is_negative: true, .. } => {
                        return Err(fail("a sign may not precede the bits of an"));
                    }
                    _ => (number.big_magnitude().filter(|bits| bits.bits() <= kind.width().into()))
                        .and_then(|bits| bits.to_u128())
                        .ok_or_else(|| fail("these are too many bits for"))?,
                };
                Ok(AttrKind::Float(ty, [bits as u64, (bits >> 64) as u64]))
            }
            TypeKind::Int(..) | TypeKind::Index if number.is_float => {
                Err(fail("a fraction cannot have the type"))
            }
            TypeKind::Int(width, sign) => self
                .typed_integer(number, ty, width, sign)
                .ok_or_else(|| fail("this integer does not fit in")),
            TypeKind::Index => self
                .typed_integer(number, ty, 64, Signedness::Signed)
                .ok_or_else(|| fail("this integer does not fit in")),
            _ => Err(fail("a number cannot have the type")),
        }
    }

    #[inline]
    fn typed_integer(
        &self,
        number: Number<'_>,
        ty: Type,
        width: u32,
        sign: Signedness,
    ) -> Option<AttrKind> {
        // `bits` is the length of the magnitude, less one if negative.
        let fits = |bits: u64| match sign {
            Signedness::Unsigned if number.is_negative => false,
            _ => {
                bits + u64::from(number.is_negative || sign == Signedness::Signed && bits > 0)
                    <= width.into()
            }
        };
        if let Some(small) = number.magnitude().and_then(|magnitude| i64::try_from(magnitude).ok())
        {
            let value = if number.is_negative { -small } else { small };
            let bits = 64 - (if value < 0 { !value } else { value }).leading_zeros();
            return fits(bits.into()).then(|| {
                AttrKind::Int(ty, wrap(value, width.min(64), sign == Signedness::Unsigned))
            });
        }
        let magnitude = number.big_magnitude()?;
        let bits = (&magnitude - u8::from(number.is_negative)).bits();
        let value = if number.is_negative { -magnitude } else { magnitude };
        fits(bits).then(|| self.ctx()[self.ctx().big_int(ty, &value)].clone())
    }
}
