//! Integers and floating-point numbers.

use super::Printer;
use super::decimal::decimal;
use crate::{AttrKind, FloatKind, Type};

impl Printer<'_> {
    /// Writes a number without its type. Returns false if it took the form of bits in hex.
    pub(super) fn number(&mut self, number: &AttrKind) -> bool {
        match *number {
            AttrKind::Int(Type::I1, value) => self.text(if value == 0 { "false" } else { "true" }),
            AttrKind::Int(_, value) => self.integer(value),
            AttrKind::BigInt(_, ref value) => self.text(&value.to_string()),
            AttrKind::Float(ty, [low, high]) => {
                return self.float_bits(
                    ty.as_float(self.ctx).unwrap_or(FloatKind::F128),
                    u128::from(high) << 64 | u128::from(low),
                );
            }
            AttrKind::Array(ref parts) => {
                self.text("(");
                for (&part, after) in parts.iter().zip([",", ")"]) {
                    self.number(&self.ctx[part]);
                    self.text(after);
                }
            }
            _ => unreachable!("this is not a number"),
        }
        true
    }

    /// Writes an `f64` so that it reads back exactly.
    pub fn float(&mut self, value: f64) {
        self.float_bits(FloatKind::F64, value.to_bits().into());
    }

    fn float_bits(&mut self, kind: FloatKind, bits: u128) -> bool {
        let is_decimal = decimal(kind, bits, &mut self.out);
        if !is_decimal {
            self.text(&format!("0x{bits:X}"));
        }
        is_decimal
    }

    pub(super) fn dense_array_item(&mut self, element: Type, value: i64) {
        match element.as_float(self.ctx) {
            Some(kind) => drop(self.float_bits(kind, (value as u64).into())),
            None if element.is_unsigned(self.ctx) => self.integer(value as u64),
            None => drop(self.number(&AttrKind::Int(element, value))),
        }
    }
}
