//! Dividing the operands of a regular instruction among the slots of its table row.

use smallvec::SmallVec;
use spirelle_ir::defs::{Arity, AttrCheck, AttrConstraint, AttrSlot, Presence, ValueSlot};
use spirelle_ir::{Attr, Context, Result, Type};
use spirelle_spirv::grammar::{Operand, memory_id_count};
use spirelle_spirv::{ConstantAttr, MemoryAccessAttr};
use spirv::MemoryAccess;

use super::Reader;
use super::cursor::Cursor;

#[derive(Default)]
pub struct Operands {
    /// The ids that are values.
    pub values: SmallVec<[u32; 8]>,
    /// How many of them are in each slot.
    pub segments: SmallVec<[u32; 4]>,
    pub attrs: SmallVec<[Option<Attr>; 4]>,
    /// For each id, whether a value or an attribute, how many words follow it.
    pub ids_from_end: SmallVec<[u16; 8]>,
    /// Whether the operation cannot hold them, as when a scope is not a constant.
    pub is_misfit: bool,
}

impl Operands {
    #[inline]
    fn id(&mut self, cursor: &mut Cursor<'_>) -> Result<u32> {
        let id = cursor.word()?;
        self.ids_from_end.push(cursor.rest.len() as u16);
        Ok(id)
    }
}

impl Reader<'_> {
    /// Reads as many operands as `layout` has, and leaves any others.
    #[inline]
    pub(super) fn operands(
        &self,
        cursor: &mut Cursor<'_>,
        layout: &[Operand],
        (value_slots, attr_slots): (&[ValueSlot], &[AttrSlot]),
        found: &mut Operands,
    ) -> Result {
        for &operand in layout {
            if operand == Operand::Value {
                let slot = &value_slots[found.segments.len()];
                // The layout of a cooperative matrix may imply its stride, which MLIR always has.
                let lacks_stride =
                    cursor.rest.is_empty() && slot.name == "stride" && !found.attrs.is_empty();
                found.is_misfit |= lacks_stride;
                let count = match slot.arity {
                    Arity::One if lacks_stride => 0,
                    Arity::One => 1,
                    Arity::Optional => cursor.rest.len().min(1),
                    Arity::Variadic => cursor.rest.len(),
                };
                for _ in 0..count {
                    let id = found.id(cursor)?;
                    found.values.push(id);
                }
                found.segments.push(count as u32);
                continue;
            }
            let slot = &attr_slots[found.attrs.len()];
            if cursor.rest.is_empty() && !matches!(slot.presence, Presence::Required) {
                found.attrs.extend(std::iter::repeat_n(None, operand.attr_count()));
            } else if operand == Operand::MemoryAccess {
                self.memory_access(cursor, &attr_slots[found.attrs.len() + 2], found)?;
            } else {
                let attr = self.attribute(cursor, operand, slot.constraint, found)?;
                found.attrs.push(Some(attr));
            }
        }
        Ok(())
    }

    /// Reads all the operands of an instruction that has no values among them.
    pub(super) fn attributes(
        &self,
        cursor: &mut Cursor<'_>,
        layout: &[Operand],
        slots: &[AttrSlot],
    ) -> Result<SmallVec<[Option<Attr>; 4]>> {
        let mut found = Operands::default();
        self.operands(cursor, layout, (&[], slots), &mut found)?;
        cursor.finish()?;
        if found.is_misfit {
            Err(cursor.error("has an operand of the wrong kind"))
        } else {
            Ok(found.attrs)
        }
    }

    fn memory_access(
        &self,
        cursor: &mut Cursor<'_>,
        ids: &AttrSlot,
        found: &mut Operands,
    ) -> Result {
        let (stated, flags) = (cursor.rest, cursor.case(MemoryAccessAttr::DEF)?);
        let is_aligned = stated[0] & MemoryAccess::ALIGNED.bits() != 0;
        let (alignment, mut scopes) =
            (is_aligned.then(|| cursor.integer()).transpose()?, Vec::new());
        if let (AttrCheck::Array(each), count @ 1..) =
            (ids.constraint.base(), memory_id_count(stated[0]))
        {
            for _ in 0..count {
                scopes.push(self.attribute(cursor, Operand::Id, each, found)?);
            }
        }
        found.attrs.push(Some(flags));
        found.attrs.push(alignment);
        found.attrs.push((!scopes.is_empty()).then(|| self.ctx.array(scopes)));
        Ok(())
    }

    fn attribute(
        &self,
        cursor: &mut Cursor<'_>,
        operand: Operand,
        constraint: &AttrConstraint,
        found: &mut Operands,
    ) -> Result<Attr> {
        match constraint.base() {
            AttrCheck::Array(each)
                if matches!((operand, each.base()), (Operand::Literal, AttrCheck::Number(_))) =>
            {
                cursor.integers()
            }
            AttrCheck::Array(each) => {
                let mut items = SmallVec::<[Attr; 4]>::new();
                while !cursor.rest.is_empty() {
                    items.push(self.attribute(cursor, operand, each, found)?);
                }
                Ok(self.ctx.array(items))
            }
            _ if operand == Operand::Id => {
                let id = found.id(cursor)?;
                let is_local = self.definition(cursor, id)?.is_local;
                let attr = (!is_local).then(|| self.attr_of(cursor, id)).transpose()?;
                let attr = attr.and_then(|attr| fit(self.ctx, constraint, attr));
                found.is_misfit |= attr.is_none();
                Ok(attr.unwrap_or(Attr::UNIT))
            }
            AttrCheck::Enum(def) => cursor.case(def),
            AttrCheck::String => cursor.string(),
            _ => cursor.integer(),
        }
    }
}

/// The value of a constant, without its name.
pub fn unnamed(ctx: &Context, attr: Attr) -> Attr {
    ConstantAttr::cast(ctx, attr).map_or(attr, |constant| constant.value(ctx))
}

/// `attr` in the form that `constraint` wants, if it has one.
fn fit(ctx: &Context, constraint: &AttrConstraint, attr: Attr) -> Option<Attr> {
    let plain = unnamed(ctx, attr);
    let word = || {
        plain
            .as_bits(ctx)
            .filter(|_| matches!(plain.ty(ctx).and_then(|it| it.as_int(ctx)), Some((32, _))))
    };
    match constraint.check {
        _ if constraint.accepts(ctx, attr) && !matches!(constraint.check, AttrCheck::AnyOf(_)) => {
            Some(attr)
        }
        AttrCheck::Enum(def) => {
            word().filter(|&it| def.is_valid(it as u32)).map(|it| def.attr(ctx, it as u32))
        }
        // Where the sign of a number can be kept, it is.
        AttrCheck::AnyOf(all) => {
            let is_signless = plain.ty(ctx) == Some(Type::I32);
            let mut forms =
                all.iter().filter(|it| is_signless || !matches!(it.check, AttrCheck::Enum(_)));
            forms.find_map(|form| fit(ctx, form, attr))
        }
        _ => {
            let signless = word().map(|bits| ctx.int(Type::I32, bits as i64));
            [plain].into_iter().chain(signless).find(|&it| constraint.accepts(ctx, it))
        }
    }
}
