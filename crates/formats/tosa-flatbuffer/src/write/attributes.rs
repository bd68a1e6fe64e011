//! An operator's attribute table.

use flatbuffers::{UnionWIPOffset, WIPOffset};
use smallvec::SmallVec;
use spirelle_flatbuffer::slot;
use spirelle_ir::defs::AttrSlot;
use spirelle_ir::{Attr, AttrKind, Body, Op, Result, Type};
use spirelle_tosa::DType;

use super::block::Name;
use super::tensors::type_code;
use super::{Table, Writer};

enum Field {
    Flag(bool),
    Word(u32),
    Offset(WIPOffset<UnionWIPOffset>),
}

impl Writer<'_> {
    /// The table of these attributes of `op`, or of the names of its graphs.
    pub(super) fn attributes(
        &mut self,
        body: &Body,
        op: Op,
        names: &[&str],
        graphs: &[Name],
    ) -> Result<Table> {
        let mut fields = SmallVec::<[_; 6]>::from_iter(
            graphs.iter().map(|name| Field::Offset(name.as_union_value())),
        );
        for name in names {
            let def = body.def(op);
            let slot = &def.attrs
                [def.attr_index(name).expect("the schema names attributes of the dialect")];
            let field = body.attr(op, name).and_then(|value| self.field(slot, value));
            fields.push(field.ok_or_else(|| {
                body.error(op, format!("has a value of '{name}' that a .tosa file cannot hold"))
            })?);
        }
        let (table, b) = (self.builder.start_table(), &mut self.builder);
        for (position, field) in (0..).map(slot).zip(fields) {
            match field {
                Field::Flag(flag) => b.push_slot(position, flag, false),
                Field::Word(word) => b.push_slot(position, word, 0),
                Field::Offset(offset) => b.push_slot_always(position, offset),
            }
        }
        Ok(b.end_table(table))
    }

    fn field(&mut self, slot: &AttrSlot, value: Attr) -> Option<Field> {
        let (ctx, b) = (self.ctx, &mut self.builder);
        Some(match ctx[value] {
            AttrKind::Enum(_, case) => Field::Word(case),
            AttrKind::Type(ty) => Field::Word(type_code(DType::of(ctx, ty))?),
            AttrKind::DenseArray(_, ref items) => {
                let items: Vec<i32> =
                    items.iter().map(|&item| item.try_into().ok()).collect::<Option<_>>()?;
                Field::Offset(b.create_vector(&items).as_union_value())
            }
            // The bounds of a clamp are bytes, in the type of its elements.
            _ if slot.name.ends_with("_val") => {
                Field::Offset(self.aligned_bytes(&[value.as_bits(ctx)? as i64]))
            }
            AttrKind::Int(Type::I1, flag) => Field::Flag(flag != 0),
            AttrKind::Int(_, number) => Field::Word(number as u32),
            _ => Field::Offset(b.create_byte_string(value.as_bytes(ctx)?).as_union_value()),
        })
    }
}
