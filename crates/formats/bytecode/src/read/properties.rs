//! An operation's properties, which a file stores by position.

use smallvec::SmallVec;
use spirelle_ir::defs::AttrCheck;
use spirelle_ir::{OpState, Type};

use super::{Cursor, Entries, Result};
use crate::layout::{Field, Storage, UNKNOWN};

/// What a file holds for a [`Field`].
enum Stored {
    Absent,
    Attr(u64),
    Number(u32),
    Segments(SmallVec<[i64; 4]>),
}

impl<'f> Entries<'f> {
    /// Sets the attributes of `state` from `data`, by the one of `layouts` that fits it.
    pub(super) fn properties(
        &mut self,
        data: Cursor<'f>,
        layouts: &[Vec<Field>],
        state: &mut OpState,
    ) -> Result {
        let (ctx, name) = (self.file.ctx, state.def.name);
        let unknown = || {
            format!(
                "'{name}' has properties that are not known, from another release of MLIR; \
                 save the file as text"
            )
        };
        let fit = layouts.iter().find_map(|fields| Some((fields, split(data, fields)?)));
        let (fields, values) = fit.ok_or_else(unknown)?;
        for (field, value) in fields.iter().zip(values) {
            let attr = match value {
                Stored::Absent => continue,
                _ if field.name == UNKNOWN => return Err(unknown()),
                Stored::Attr(index) => self.attr_at(&data, index)?,
                Stored::Number(value) => {
                    match field.index.map(|index| state.def.attrs[index].constraint.base()) {
                        Some(AttrCheck::Enum(def)) if def.is_valid(value) => def.attr(ctx, value),
                        _ => return Err(unknown()),
                    }
                }
                Stored::Segments(sizes) => ctx.dense_array(Type::I32, &sizes),
            };
            match field.index {
                Some(index) => state.set_inherent(index, Some(attr)),
                None => state.set_attr(ctx, field.name, Some(attr)),
            }
        }
        Ok(())
    }
}

/// The value of each of `fields`, if they take up exactly `c`.
fn split(mut c: Cursor<'_>, fields: &[Field]) -> Option<SmallVec<[Stored; 8]>> {
    let stored = |field: &Field| {
        Some(match field.storage {
            Storage::Required => Stored::Attr(c.number().ok()?),
            Storage::Optional => match c.flagged().ok()? {
                (index, true) => Stored::Attr(index),
                (_, false) => Stored::Absent,
            },
            Storage::Number => Stored::Number(c.small().ok()?),
            Storage::Segments(count) => Stored::Segments(segments(&mut c, count)?),
        })
    };
    fields.iter().map(stored).collect::<Option<_>>().filter(|_| c.is_at_end())
}

/// Sizes, either listed from the first or as pairs of a position and a size for those above zero.
fn segments(c: &mut Cursor<'_>, count: usize) -> Option<SmallVec<[i64; 4]>> {
    let mut sizes: SmallVec<_> = smallvec::smallvec![0; count];
    let (stored, is_sparse) = c.flagged().ok()?;
    let position_bits = if is_sparse && stored > 0 { c.small().ok()? } else { 0 };
    for next in 0..stored {
        let both = c.number().ok()?;
        let size = both.checked_shr(position_bits)?;
        let position = if is_sparse { both ^ size << position_bits } else { next };
        *sizes.get_mut(usize::try_from(position).ok()?)? = i32::try_from(size).ok()?.into();
    }
    Some(sizes)
}
