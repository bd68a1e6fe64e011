//! Declaring constants, and whatever else an attribute can stand for.

use spirelle_ir::{Attr, AttrKind, Context, Diagnostic, Result, Type};
use spirelle_spirv::types::{is_composite, part_count, part_type};
use spirelle_spirv::{ConstantAttr, NullAttr, ReplicatedAttr, TensorType, UndefAttr};
use spirv::Op as Opcode;

use super::Writer;
use super::decorations::Target;
use super::words::Open;

/// The word of a constant's declaration that is its id.
pub const ID_AT: usize = 2;

impl Writer<'_> {
    /// Adds the id of a symbol, constant, type or string, or of each in an array.
    pub(super) fn push_ids(&mut self, attr: Attr) -> Result {
        match attr.as_array(self.ctx) {
            Some(items) => items.iter().try_for_each(|&item| self.push_ids(item)),
            None => self.id_of(attr).map(|id| self.pending.push(id)),
        }
    }

    pub(super) fn id_of(&mut self, attr: Attr) -> Result<u32> {
        let ctx = self.ctx;
        match ctx[attr] {
            AttrKind::SymbolRef(..) => self.symbol(attr),
            AttrKind::Type(ty) => self.ty(ty),
            AttrKind::String(_) | AttrKind::Bytes(..) => self.string(attr),
            AttrKind::Enum(_, value) => self.scalar(Type::I32, value.into()),
            _ if let Some(constant) = ConstantAttr::cast(ctx, attr) => {
                self.constant(constant.r#type(ctx), attr)
            }
            _ => match attr.ty(ctx) {
                Some(ty) if ty.is_tensor(ctx) => {
                    self.constant(TensorType::get(ctx, ty.shape(ctx), ty.element(ctx)).0, attr)
                }
                Some(ty) => self.constant(ty, attr),
                None => Err(self.error(format!("{} cannot stand for an id", ctx.show(attr)))),
            },
        }
    }

    pub(super) fn constant(&mut self, ty: Type, value: Attr) -> Result<u32> {
        self.decorated_constant(ty, value, Attr::EMPTY_DICT)
    }

    pub(super) fn decorated_constant(&mut self, ty: Type, value: Attr, dict: Attr) -> Result<u32> {
        if let Some(&id) = self.constants.get(&(ty, value, dict)) {
            return Ok(id);
        }
        let id = self.nested(|w| w.declare_constant(ty, value, dict))?;
        self.constants.insert((ty, value, dict), id);
        Ok(id)
    }

    fn declare_constant(&mut self, ty: Type, value: Attr, dict: Attr) -> Result<u32> {
        let ctx = self.ctx;
        if let Some(inner) = ConstantAttr::cast(ctx, value) {
            return self.decorated_constant(
                ty,
                inner.value(ctx),
                inner.decorations(ctx).unwrap_or(dict),
            );
        }
        let open = match &ctx[value] {
            AttrKind::SymbolRef(..) => return self.symbol(value),
            AttrKind::Array(parts) => {
                let open = self.begin_constant(Opcode::ConstantComposite, ty)?;
                self.push_parts(ty, parts).map(|()| open)?
            }
            AttrKind::Dense(..) | AttrKind::DenseResource(..) => {
                let id = self.dense(ty, value)?;
                return self.decorate(Target::Id(id), dict).map(|_| id);
            }
            _ if NullAttr::cast(ctx, value).is_some() => {
                self.begin_constant(Opcode::ConstantNull, ty)?
            }
            _ if UndefAttr::cast(ctx, value).is_some() => self.begin_constant(Opcode::Undef, ty)?,
            _ if let Some(replicated) = ReplicatedAttr::cast(ctx, value) => {
                let part = part_type(ty, 0, ctx).ok_or_else(|| self.misfit(ty, value))?;
                let inner = replicated.value(ctx);
                let inner = if lies_deeper(ctx, part, inner) { value } else { inner };
                let open = self.begin_constant(Opcode::ConstantCompositeReplicateEXT, ty)?;
                self.constant(part, inner).map(|id| self.pending.push(id)).map(|()| open)?
            }
            // A cooperative matrix has one number for all its elements.
            _ if is_composite(ty, ctx) => {
                let open = self.begin_constant(Opcode::ConstantComposite, ty)?;
                self.push_parts(ty, &[value]).map(|()| open)?
            }
            _ => {
                let fits = value.ty(ctx).is_some_and(|own| own.bit_width(ctx) == ty.bit_width(ctx));
                let bits = value.as_bits(ctx).filter(|_| fits);
                let bits = bits.ok_or_else(|| self.misfit(ty, value))?;
                if dict == Attr::EMPTY_DICT {
                    return self.scalar(ty, bits);
                }
                self.begin_scalar(ty, bits, false)?
            }
        };
        let id = self.end_fresh(open, ID_AT)?;
        self.decorate(Target::Id(id), dict).map(|_| id)
    }

    pub(super) fn misfit(&self, ty: Type, value: Attr) -> Diagnostic {
        self.error(format!("{} is not a value of {}", self.ctx.show(value), self.ctx.show(ty)))
    }

    pub(super) fn begin_constant(&mut self, opcode: Opcode, ty: Type) -> Result<Open> {
        let ty = self.ty(ty)?;
        Ok(self.begin(opcode as u32, &[ty, 0]))
    }

    /// Adds the id of each part of a composite of type `ty`.
    pub(super) fn push_parts(&mut self, ty: Type, parts: &[Attr]) -> Result {
        let ctx = self.ctx;
        let is_complete = part_count(ty, ctx).is_none_or(|count| count == parts.len() as u64);
        for (index, &part) in parts.iter().enumerate() {
            let part_type = part_type(ty, index as u64, ctx).filter(|_| is_complete);
            let part_type =
                part_type.ok_or_else(|| self.misfit(ty, ctx.array(parts.iter().copied())))?;
            let id = self.constant(part_type, part)?;
            self.pending.push(id);
        }
        Ok(())
    }

    /// The id of the number or truth value with these bits.
    pub(super) fn scalar(&mut self, ty: Type, bits: u64) -> Result<u32> {
        let type_id = self.ty(ty)?;
        if let id @ 1.. = self.scalars.of_type(type_id).get(bits) {
            return Ok(id);
        }
        let open = self.begin_scalar(ty, bits, false)?;
        let id = self.end_fresh(open, ID_AT)?;
        *self.scalars.of_type(type_id).entry(bits) = id;
        Ok(id)
    }

    pub(super) fn begin_scalar(&mut self, ty: Type, bits: u64, is_spec: bool) -> Result<Open> {
        let width = ty.bit_width(self.ctx).unwrap_or_default();
        let opcodes = match (width, bits) {
            (1, 0) => [Opcode::ConstantFalse, Opcode::SpecConstantFalse],
            (1, _) => [Opcode::ConstantTrue, Opcode::SpecConstantTrue],
            _ => [Opcode::Constant, Opcode::SpecConstant],
        };
        let open = self.begin_constant(opcodes[usize::from(is_spec)], ty)?;
        if width > 1 {
            self.push_number(ty, bits);
        }
        Ok(open)
    }

    /// Adds a number in the one or two words that its type takes.
    pub(super) fn push_number(&mut self, ty: Type, mut bits: u64) {
        let width = ty.bit_width(self.ctx).unwrap_or_default();
        if let Some((1..64, spirelle_ir::Signedness::Signed)) = ty.as_int(self.ctx) {
            bits = ((bits << (64 - width)) as i64 >> (64 - width)) as u64;
        }
        self.pending.push(bits as u32);
        self.pending.extend((width > 32).then_some((bits >> 32) as u32));
    }
}

/// Whether a replicated `value` is that of something inside `part`, rather than of `part` itself.
fn lies_deeper(ctx: &Context, mut part: Type, mut value: Attr) -> bool {
    while let Some((&first, inner)) =
        value.as_array(ctx).and_then(<[Attr]>::first).zip(part_type(part, 0, ctx))
    {
        (value, part) = (first, inner);
    }
    value.ty(ctx).is_some_and(|own| own != part && !own.is_tensor(ctx)) && is_composite(part, ctx)
}
