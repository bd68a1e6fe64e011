//! A memref becomes a pointer to its storage.

use spirelle_ir::{Attr, AttrKind, Shaped, Type, TypeKind};
use spirelle_spirv::layout::needs_layout;
use spirelle_spirv::types::Member;
use spirelle_spirv::{ArrayType, PointerType, RuntimeArrayType, StorageClassAttr, StructType};

use crate::Types;

impl Types<'_> {
    /// Elements that the target cannot address are packed into words.
    pub(crate) fn memref(
        &self,
        shaped: &Shaped,
        layout: Option<Attr>,
        space: Attr,
    ) -> Option<Type> {
        let (ctx, class) = (self.ctx, StorageClassAttr::read(self.ctx, space)?);
        let stored = match shaped.element {
            Type::I1 => Type::I8,
            Type::INDEX => Type::I32,
            other => other,
        };
        let unit = match ctx[stored] {
            TypeKind::Complex(part) => self.complex(part, Some(class))?,
            _ => self.form_in(stored, Some(class))?.ty,
        };
        let (stored_bits, unit_bits) = (self.bits(stored)?, self.bits(unit)?);
        let has_layout = needs_layout(class);
        let stride = if has_layout { unit_bits as u32 / 8 } else { 0 };
        let array = match (shaped.rank()?, shaped.static_shape()) {
            (_, Some(_)) => {
                let bits = self.extent(shaped, layout)?.checked_mul(stored_bits)?;
                let count = u32::try_from(bits.div_ceil(unit_bits)).ok().filter(|&it| it > 0)?;
                ArrayType::new(ctx, unit, count, stride).0
            }
            _ if self.is_kernel => unit,
            _ => RuntimeArrayType::new(ctx, unit, stride).0,
        };
        let pointee = match Member::new(array) {
            _ if self.is_kernel => array,
            member if has_layout => StructType::new(ctx, &[member.at(ctx, 0)], Attr::EMPTY_DICT).0,
            _ => StructType::of(ctx, &[array]).0,
        };
        Some(PointerType::new(ctx, pointee, class).0)
    }

    /// The distance between two elements of this type. A vector of three is padded to four.
    fn bits(&self, ty: Type) -> Option<u64> {
        match &self.ctx[ty] {
            TypeKind::Index => Some(32),
            TypeKind::Complex(part) => Some(2 * self.bits(*part)?),
            TypeKind::Shaped(vector) => {
                Some(vector.element_count()?.next_power_of_two() * self.bits(vector.element)?)
            }
            _ => ty.bit_width(self.ctx).filter(|&it| it > 1 && it.is_power_of_two()).map(u64::from),
        }
    }

    /// How many elements the storage of a memref of static shape spans.
    fn extent(&self, shaped: &Shaped, layout: Option<Attr>) -> Option<u64> {
        let Some(layout) = layout else { return shaped.element_count() };
        let AttrKind::Strided(offset, strides) = &self.ctx[layout] else { return None };
        let (mut last, mut longest) = (0_u64, 0);
        for (&size, &stride) in shaped.static_shape()?.iter().zip(strides) {
            let stride = u64::try_from(stride).ok()?;
            let span = stride.checked_mul(size as u64)?;
            (last, longest) = (last.checked_add(span.checked_sub(stride)?)?, longest.max(span));
        }
        longest.max(last.checked_add(1)?).checked_add(u64::try_from(*offset).ok()?)
    }
}
