//! Sizes and alignments on the common 64-bit targets.

use spirelle_ir::parallel::nest;
use spirelle_ir::{Context, Type};

use crate::{ArrayType, PointerType, PpcFp128Type, StructType, lanes};

/// The room that a value takes in memory on x86-64 and AArch64.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Layout {
    /// The bytes from one element of an array to the next.
    pub size: u64,
    /// What its address is a multiple of.
    pub align: u64,
}

impl Layout {
    /// No bytes, to which [`Layout::append`] adds.
    pub const EMPTY: Self = Self { size: 0, align: 1 };

    /// The layout of `ty`, if it has one that fits in 64 bits.
    pub fn of(ctx: &Context, ty: Type) -> Option<Self> {
        if let Some(array) = ArrayType::cast(ctx, ty) {
            let element = nest(|| Self::of(ctx, array.element(ctx)))?;
            return Some(Self {
                size: element.size.checked_mul(array.count(ctx) as u64)?,
                ..element
            });
        }
        if let Some(record) = StructType::cast(ctx, ty) {
            let mut whole = record.fields(ctx).and(Some(Self::EMPTY))?;
            for member in record.members(ctx) {
                let member = nest(|| Self::of(ctx, member))?;
                whole.append(if record.is_packed(ctx) {
                    Self { align: 1, ..member }
                } else {
                    member
                })?;
            }
            return whole.padded();
        }
        let size = Self::bits(ctx, ty)?.div_ceil(8);
        let most = if ty.is_vector(ctx) { u64::MAX } else { 16 };
        Self { size, align: size.checked_next_power_of_two()?.min(most) }.padded()
    }

    /// The bits in a scalar, or in a vector of fixed size.
    pub fn bits(ctx: &Context, ty: Type) -> Option<u64> {
        let element = ty.element(ctx);
        let each = match element.def(ctx) {
            Some(def) if def == PointerType::DEF => 64,
            Some(def) if def == PpcFp128Type::DEF => 128,
            _ => element.bit_width(ctx)?,
        };
        match lanes(ctx, ty) {
            Some((count, is_scalable)) => count.checked_mul(each.into()).filter(|_| !is_scalable),
            None => (element == ty).then_some(each.into()),
        }
    }

    /// Adds `member` at the end, and returns its offset.
    pub fn append(&mut self, member: Self) -> Option<u64> {
        let offset = self.size.checked_next_multiple_of(member.align)?;
        *self =
            Self { size: offset.checked_add(member.size)?, align: self.align.max(member.align) };
        Some(offset)
    }

    /// The same, with the size rounded up to the alignment.
    pub fn padded(self) -> Option<Self> {
        Some(Self { size: self.size.checked_next_multiple_of(self.align)?, ..self })
    }
}
