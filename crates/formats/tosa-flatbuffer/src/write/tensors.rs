//! The tables of tensors and shapes, and their data.

use flatbuffers::{UnionWIPOffset, WIPOffset};
use spirelle_flatbuffer::{slot, table};
use spirelle_ir::{Attr, Blob, Body, Diagnostic, Loc, Op, Result, Type};
use spirelle_tosa::{DType, ShapeType, missing_data};

use super::block::Name;
use super::{ALIGNMENT, Placement, Table, Writer};
use crate::schema::{TYPES, shape, tensor};

pub fn type_code(dtype: Option<DType>) -> Option<u32> {
    TYPES.iter().find(|row| Some(row.1) == dtype).map(|row| row.0)
}

impl Writer<'_> {
    /// The bytes of `values` as a file holds them, and how many times they repeat.
    pub(super) fn packed(&self, body: &Body, op: Op, values: Attr) -> Result<(Blob, u64)> {
        let elements =
            values.as_elements(self.ctx).ok_or_else(|| missing_data(body, op, values))?;
        let copies = if elements.is_splat() { elements.count } else { 1 };
        if elements.element.bit_width(self.ctx) != Some(4) {
            return Ok((elements.blob.clone(), copies));
        }
        let nibbles = elements.blob.bytes().repeat(copies.min(2) as usize);
        let bytes = nibbles
            .chunks(2)
            .map(|pair| pair.iter().rev().fold(0, |byte, nibble| byte << 4 | nibble & 15));
        Ok((Vec::from_iter(bytes).into(), copies.div_ceil(2)))
    }

    /// A vector of the bytes of `words`, aligned as they are, which the schema asks for.
    pub(super) fn aligned_bytes(&mut self, words: &[i64]) -> WIPOffset<UnionWIPOffset> {
        self.builder.start_vector::<i64>(words.len());
        words.iter().rev().for_each(|&word| _ = self.builder.push(word));
        self.builder.end_vector::<u8>(size_of_val(words)).as_union_value()
    }

    pub(super) fn shape(&mut self, name: Name, ty: ShapeType, values: Option<Attr>) -> Table {
        let rank = ty.rank(self.ctx) as u32;
        let sizes = values
            .and_then(|values| values.as_elements(self.ctx))
            .into_iter()
            .flat_map(|sizes| sizes.ints());
        let data = self.aligned_bytes(&Vec::from_iter(sizes.take(rank as usize)));
        table!(self.builder, shape::NAME => name, shape::RANK => rank, shape::DATA => data)
    }

    pub(super) fn tensor(
        &mut self,
        name: Name,
        ty: Type,
        loc: Loc,
        data: Option<(Blob, u64)>,
        variable: Option<Name>,
    ) -> Result<Table> {
        let (ctx, b) = (self.ctx, &mut self.builder);
        let no_form = || {
            Diagnostic::error(loc, format!("a .tosa file cannot hold the type {}", ctx.show(ty)))
        };
        let plain = DType::of(ctx, ty)
            .filter(|dtype| ty.is_tensor(ctx) && dtype.ty(ctx) == ty.element(ctx))
            .filter(|_| !ty.shape(ctx).unwrap_or_default().contains(&0));
        let code = type_code(plain).ok_or_else(no_form)?;
        let sizes =
            ty.shape(ctx).unwrap_or_default().iter().map(|&size| i32::try_from(size.max(-1)));
        let sizes = b.create_vector(&sizes.collect::<Result<Vec<_>, _>>().map_err(|_| no_form())?);
        let empty = b.create_vector::<u8>(&[]);

        let table = b.start_table();
        // Each constant's data comes after padding and its length as a vector.
        let start = self.data_size + ALIGNMENT;
        let size =
            data.as_ref().map_or(0, |(blob, copies)| copies.saturating_mul(blob.len() as u64));
        match self.placement {
            _ if data.is_none() => b.push_slot_always(slot(tensor::DATA), empty),
            Placement::Inside => {
                // A builder works from the end of the tables, which is where the data starts.
                let to_the_end = b.unfinished_data().len().next_multiple_of(4) as u64 + 4;
                b.push_slot_always(slot(tensor::DATA), (to_the_end + start - 4) as u32);
            }
            Placement::Behind(tables) => {
                b.push_slot_always(slot(tensor::OFFSET), tables + start);
                b.push_slot_always(slot(tensor::SIZE), size);
            }
        }
        if let Some(data) = data {
            let end =
                size.checked_next_multiple_of(ALIGNMENT).and_then(|size| start.checked_add(size));
            self.data_size = end.filter(|&end| end < 1 << 40).ok_or_else(no_form)?;
            self.data.push(data);
        }
        b.push_slot_always(slot(tensor::NAME), name);
        b.push_slot_always(slot(tensor::SHAPE), sizes);
        b.push_slot_always(slot(tensor::TYPE), code);
        variable.into_iter().for_each(|name| b.push_slot_always(slot(tensor::VARIABLE_NAME), name));
        b.push_slot(slot(tensor::VARIABLE), variable.is_some(), false);
        b.push_slot(slot(tensor::UNRANKED), ty.shape(ctx).is_none(), false);
        Ok(b.end_table(table))
    }
}
