//! The builtin types.

use spirelle_ir::{Container, Shaped, Type, TypeKind, limits};

use super::{Cursor, Entries, Result};
use crate::codes::{self, ty::*};

impl<'f> Entries<'f> {
    pub(super) fn builtin_type(&mut self, c: &mut Cursor<'f>) -> Result<Type> {
        let (ctx, code) = (self.file.ctx, c.number()?);
        let mut floats = codes::FLOATS.iter().chain(&codes::LATER_FLOATS);
        let kind = match code {
            INT => {
                let both = c.small()?;
                if both >> 2 > limits::INTEGER_WIDTH {
                    return Err(c.damaged("an integer type is too wide"));
                }
                TypeKind::Int(both >> 2, *c.look_up(&codes::SIGNEDNESS, (both & 3).into())?)
            }
            INDEX => TypeKind::Index,
            NONE => TypeKind::None,
            COMPLEX => TypeKind::Complex(self.ty(c)?),
            TUPLE => TypeKind::Tuple(self.types(c)?),
            FUNCTION => TypeKind::Function(self.types(c)?, self.types(c)?),
            MEMREF..=SCALABLE_VECTOR => TypeKind::Shaped(self.shaped(c, code)?),
            _ if let Some(&(_, kind)) = floats.find(|float| float.0 == code) => {
                TypeKind::Float(kind)
            }
            _ => return Err(format!("the builtin type with code {code} is not known")),
        };
        kind.check(ctx).map(|()| ctx.intern_type(kind))
    }

    fn types(&mut self, c: &mut Cursor<'f>) -> Result<Box<[Type]>> {
        c.list(|c| self.ty(c)).map(Into::into)
    }

    fn shaped(&mut self, c: &mut Cursor<'f>, code: u64) -> Result<Shaped> {
        let has_attr =
            matches!(code, MEMREF_WITH_SPACE | TENSOR_WITH_ENCODING | UNRANKED_MEMREF_WITH_SPACE);
        let attr = has_attr.then(|| self.attr(c)).transpose()?;
        let scalable = if code == SCALABLE_VECTOR { c.sized_part()?.rest() } else { &[] };
        let is_ranked = !matches!(code, UNRANKED_MEMREF..=UNRANKED_TENSOR);
        let shape = is_ranked.then(|| c.list(Cursor::signed)).transpose()?;
        let element = self.ty(c)?;
        let container = match code {
            TENSOR | TENSOR_WITH_ENCODING | UNRANKED_TENSOR => Container::Tensor { encoding: attr },
            VECTOR | SCALABLE_VECTOR if scalable.len() <= u64::BITS as usize => {
                let bits =
                    scalable.iter().rev().fold(0, |bits, &flag| bits << 1 | u64::from(flag != 0));
                Container::Vector { scalable: bits }
            }
            SCALABLE_VECTOR => return Err(c.damaged("a scalable vector has too many dimensions")),
            _ => {
                let layout = is_ranked.then(|| self.attr(c)).transpose()?;
                Container::memref(self.file.ctx, shape.as_deref(), layout, attr)
            }
        };
        Ok(Shaped { container, shape: shape.map(Into::into), element })
    }
}
