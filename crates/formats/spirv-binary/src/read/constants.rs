//! Reading constants, and ids as attributes.

use std::sync::atomic::Ordering;

use spirelle_ir::{Attr, Context, Result, Type};
use spirelle_spirv::types::{is_composite, is_scalar, is_spirv_type, part_count, part_type};
use spirelle_spirv::{ConstantAttr, KhrCooperativeMatrixType, NullAttr, ReplicatedAttr, UndefAttr};
use spirv::Op as Opcode;

use super::cursor::Cursor;
use super::{Meaning, Reader, notes};

#[derive(Clone, Copy)]
pub struct Constant {
    pub ty: Type,
    pub value: Attr,
    /// The dictionary of its name and decorations.
    pub dict: Attr,
}

/// How many bytes of dense constants a binary may make. Parts that are shared are repeated in
/// those, so past this the constants stay arrays.
pub fn dense_budget(words: usize) -> usize {
    words.saturating_mul(64).max(1 << 24)
}

impl Constant {
    /// The same, with a null number, vector or tensor spelled as MLIR does: as zero.
    pub fn with_zeros(self, ctx: &Context) -> Self {
        let element = self.ty.element(ctx);
        let is_null = NullAttr::cast(ctx, self.value).is_some() && is_scalar(element, ctx);
        let zero = is_null.then(|| ctx.splat(self.ty, number(ctx, element, 0))).flatten();
        Self { value: zero.unwrap_or(self.value), ..self }
    }

    /// As an attribute whose type follows from where it stands.
    fn as_part(self, ctx: &Context) -> Attr {
        if self.dict == Attr::EMPTY_DICT { self.value } else { self.as_attr(ctx) }
    }

    fn as_attr(self, ctx: &Context) -> Attr {
        let dict = Some(self.dict).filter(|&it| it != Attr::EMPTY_DICT);
        match dict.is_none() && self.value.ty(ctx) == Some(self.ty) {
            true => self.value,
            false => ConstantAttr::get(ctx, self.ty, self.value, dict).0,
        }
    }
}

fn number(ctx: &Context, ty: Type, bits: u64) -> Attr {
    match ty.as_float(ctx) {
        Some(_) => ctx.float_from_bits(ty, bits.into()),
        None => ctx.int(ty, bits as i64),
    }
}

impl Reader<'_> {
    /// Reads a constant, or the default value of a scalar specialization constant.
    pub(super) fn read_constant(
        &self,
        cursor: &mut Cursor<'_>,
        dense_budget: &mut usize,
    ) -> Result<Constant> {
        let (ctx, ty, id) = (self.ctx, self.ty(cursor)?, cursor.word()?);
        let width = ty.bit_width(ctx);
        let value = match (cursor.opcode(), width) {
            (Some(Opcode::ConstantTrue | Opcode::SpecConstantTrue), Some(1)) => Attr::TRUE,
            (Some(Opcode::ConstantFalse | Opcode::SpecConstantFalse), Some(1)) => Attr::FALSE,
            (Some(Opcode::Constant | Opcode::SpecConstant), Some(width @ 2..)) => {
                number(ctx, ty, cursor.bits(width)?)
            }
            (Some(Opcode::ConstantNull), _) if is_spirv_type(ty, ctx) => NullAttr::get(ctx).0,
            (Some(Opcode::Undef), _) => UndefAttr::get(ctx).0,
            (Some(Opcode::ConstantComposite), _) if is_composite(ty, ctx) => {
                let ids = cursor.take_continued(Opcode::ConstantCompositeContinuedINTEL);
                let parts = self.parts(cursor, ty, &ids)?;
                match parts[..] {
                    [one]
                        if one.ty(ctx).is_some()
                            && KhrCooperativeMatrixType::cast(ctx, ty).is_some() =>
                    {
                        one
                    }
                    _ => dense(ctx, ty, &parts, dense_budget).unwrap_or_else(|| ctx.array(parts)),
                }
            }
            (Some(Opcode::ConstantCompositeReplicateEXT), _) if is_composite(ty, ctx) => {
                let id = cursor.word()?;
                ReplicatedAttr::get(ctx, self.part(cursor, part_type(ty, 0, ctx), id)?).0
            }
            _ => return Err(cursor.error(format!("cannot be of type {}", ctx.show(ty)))),
        };
        cursor.finish()?;
        ctx.check_expansion(value).map_err(|why| cursor.error(why))?;
        Ok(Constant { ty, value, dict: notes::dict(ctx, &self.entries(id)?) })
    }

    /// The parts of a composite of type `ty`.
    pub(super) fn parts(&self, user: &Cursor<'_>, ty: Type, ids: &[u32]) -> Result<Vec<Attr>> {
        let ctx = self.ctx;
        if let Some(count) = part_count(ty, ctx).filter(|&count| count != ids.len() as u64) {
            return Err(user.error(format!("has {} parts, but its type has {count}", ids.len())));
        }
        let uniform = ty.as_shaped(ctx).and_then(|_| part_type(ty, 0, ctx));
        let part = |(index, &id): (usize, &u32)| match self.meaning(id) {
            Meaning::Constant(part) if Some(part.ty) == uniform => {
                Ok(part.with_zeros(ctx).as_part(ctx))
            }
            _ => self.part(user, part_type(ty, index as u64, ctx), id),
        };
        ids.iter().enumerate().map(part).collect()
    }

    /// A constant or a symbol, where the type is known to be `ty`.
    pub(super) fn part(&self, user: &Cursor<'_>, ty: Option<Type>, id: u32) -> Result<Attr> {
        match self.meaning(id) {
            Meaning::Constant(part) if Some(part.ty) == ty => Ok(part.as_part(self.ctx)),
            Meaning::Symbol(_) => self.attr_of(user, id),
            _ => Err(self.mismatch(user, id, "a constant of the type that goes there")),
        }
    }

    /// The attribute that stands for `id` by itself.
    pub(super) fn attr_of(&self, user: &Cursor<'_>, id: u32) -> Result<Attr> {
        match self.meaning(id) {
            &Meaning::Type(ty) => Ok(self.ctx.type_attr(ty)),
            &Meaning::String(text) => Ok(text),
            Meaning::Constant(constant) => Ok(constant.with_zeros(self.ctx).as_attr(self.ctx)),
            Meaning::Symbol(symbol) => {
                symbol.is_mentioned.store(true, Ordering::Relaxed);
                Ok(symbol.reference)
            }
            _ => Err(self.mismatch(user, id, "a declaration of the module")),
        }
    }
}

/// A vector or tensor whose parts are all plain numbers, or dense themselves.
fn dense(ctx: &Context, ty: Type, parts: &[Attr], budget: &mut usize) -> Option<Attr> {
    let shaped = ty.as_shaped(ctx)?;
    let stride = shaped.element.element_bytes(ctx)?;
    let first = parts.first()?.as_scalar(ctx);
    if let Some(scalar) = first.filter(|_| parts.iter().all(|&part| part == parts[0])) {
        return ctx.splat(ty, scalar);
    }
    parts.iter().all(|part| part.ty(ctx).is_some()).then_some(())?;
    let size = usize::try_from(shaped.element_count()?).ok()?.checked_mul(stride)?;
    *budget = budget.checked_sub(size)?;
    let mut bytes = Vec::with_capacity(size);
    for part in parts {
        match part.as_bits(ctx) {
            Some(bits) => bytes.extend(&bits.to_le_bytes()[..stride]),
            None => part.as_elements(ctx)?.write_to(&mut bytes).ok()?,
        }
    }
    ctx.dense(ty, bytes)
}
