//! An operator's attribute table. Each field is read as the dialect's slot for it says.

use spirelle_flatbuffer::Table;
use spirelle_ir::defs::{AttrCheck, AttrSlot};
use spirelle_ir::{Attr, OpState, Type};
use spirelle_tosa::Dims;

use super::tensors::element_type;
use super::{Reader, Result};

impl Reader<'_> {
    pub(super) fn attributes(
        &mut self,
        table: Table<'_>,
        fields: &[&str],
        state: &mut OpState,
    ) -> Result {
        // The bounds of a clamp have the type of its elements.
        let element = state.result_types.first().map_or(Type::NONE, |ty| ty.element(self.ctx));
        for (position, name) in (0..).zip(fields) {
            let index =
                state.def.attr_index(name).expect("the schema names attributes of the dialect");
            let slot = &state.def.attrs[index];
            let value = self.field(table, position, slot, element)?;
            state.set_inherent(index, value.filter(|&value| !slot.is_default(self.ctx, value)));
        }
        Ok(())
    }

    fn field(
        &mut self,
        table: Table<'_>,
        position: u16,
        slot: &AttrSlot,
        element: Type,
    ) -> Result<Option<Attr>> {
        let ctx = self.ctx;
        Ok(Some(match *slot.constraint.base() {
            AttrCheck::Enum(def) => match table.value(position)? {
                0 => return Ok(None),
                case if def.is_valid(case) => def.attr(ctx, case),
                case => {
                    return Err(format!("there is no {} with the code {case}", slot.name).into());
                }
            },
            AttrCheck::Type(_) => ctx.type_attr(element_type(table.value(position)?)?.ty(ctx)),
            AttrCheck::DenseArray(ty) => {
                let items = table.vector::<i32>(position)?;
                self.spend(items.len())?;
                ctx.dense_array(
                    ty,
                    &items.map(|item| item.map(i64::from)).collect::<Result<Dims, _>>()?,
                )
            }
            AttrCheck::String => {
                let bytes = table.vector::<u8>(position)?.bytes();
                self.spend(bytes.len())?;
                ctx.string_from_bytes(bytes)
            }
            AttrCheck::Number(wanted) if let Some(ty) = wanted.only_type(ctx) => {
                let value = if ty == Type::I1 {
                    table.value::<bool>(position)?.into()
                } else {
                    table.value::<i32>(position)?
                };
                ctx.int(ty, value.into())
            }
            _ => {
                let (stored, mut bytes) = (table.vector::<u8>(position)?.bytes(), [0; 8]);
                let (bits, size) =
                    (element.bit_width(ctx).unwrap_or(0), element.element_bytes(ctx).unwrap_or(0));
                let stored = stored.get(..size).filter(|_| size > 0);
                bytes[..size].copy_from_slice(stored.ok_or_else(|| {
                    format!("'{}' does not hold a value of {}", slot.name, ctx.show(element))
                })?);
                let value = u64::from_le_bytes(bytes) & (u64::MAX >> (64 - bits));
                if element.as_float(ctx).is_some() {
                    ctx.float_from_bits(element, value.into())
                } else {
                    ctx.int(element, value as i64)
                }
            }
        }))
    }
}
