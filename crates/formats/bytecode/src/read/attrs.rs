//! The builtin attributes.

use num_bigint::{BigInt, Sign};
use spirelle_ir::{Attr, AttrKind, Blob, LocKind, NamedAttr, Type};

use super::{Cursor, Entries, Result, affine};
use crate::codes::attr::*;
use crate::matrices;

impl<'f> Entries<'f> {
    pub(super) fn builtin_attr(&mut self, c: &mut Cursor<'f>) -> Result<Attr> {
        let (file, ctx) = (self.file, self.file.ctx);
        let kind = match c.number()? {
            ARRAY => AttrKind::Array(c.list(|c| self.attr(c))?.into()),
            DICT => {
                let entry = |c: &mut _| Ok(NamedAttr { name: self.name(c)?, value: self.attr(c)? });
                return Ok(ctx.dict(c.list(entry)?));
            }
            STRING => return Ok(ctx.string_from_bytes(c.pick(&file.strings)?)),
            TYPED_STRING => AttrKind::Bytes((*c.pick(&file.strings)?).into(), Some(self.ty(c)?)),
            FLAT_SYMBOL_REF => AttrKind::SymbolRef(self.name(c)?, Box::default()),
            SYMBOL_REF => {
                let root = self.name(c)?;
                let nested = c.list(|c| match ctx[self.attr(c)?] {
                    AttrKind::SymbolRef(name, _) => Ok(name),
                    _ => Err(c.damaged("a symbol reference has a part that is not one")),
                })?;
                AttrKind::SymbolRef(root, nested.into())
            }
            TYPE => AttrKind::Type(self.ty(c)?),
            UNIT => AttrKind::Unit,
            code @ (INT | FLOAT) => return self.number(c, code == INT),
            DENSE_RESOURCE => {
                AttrKind::DenseResource(self.static_type(c)?, *c.pick(&file.resources)?)
            }
            DENSE_ARRAY => self.dense_array(c)?,
            DENSE => {
                let (ty, data) = (self.ty(c)?, self.blob(c)?);
                let dense = match matrices::element(ctx, ty) {
                    Some(element) => matrices::filling(ctx, element, data),
                    None => ctx.dense_maybe_packed(ty, data),
                };
                return dense.ok_or_else(|| c.damaged("a constant's data does not fit its type"));
            }
            DENSE_STRINGS => {
                let ty = self.static_type(c)?;
                let count = ty.as_shaped(ctx).and_then(|shaped| shaped.element_count());
                let count = if c.number()? == 0 { count.unwrap_or_default() } else { 1 };
                let strings = (0..count).map(|_| Ok(ctx.string_from_bytes(c.pick(&file.strings)?)));
                AttrKind::DenseStrings(ty, strings.collect::<Result<_>>()?)
            }
            SPARSE => {
                let (ty, indices, values) = (self.static_type(c)?, self.attr(c)?, self.attr(c)?);
                return ctx.sparse(ty, indices, values);
            }
            DISTINCT => return Ok(ctx.distinct(self.attr(c)?)),
            AFFINE_MAP => AttrKind::AffineMap(affine::map(c)?.into()),
            INTEGER_SET => AttrKind::IntegerSet(affine::set(c)?.into()),
            STRIDED => AttrKind::Strided(c.signed()?, c.list(Cursor::signed)?.into()),
            code => AttrKind::Loc(self.location_kind(c, code)?),
        };
        Ok(ctx.intern_attr(kind))
    }

    fn location_kind(&mut self, c: &mut Cursor<'f>, code: u64) -> Result<LocKind> {
        Ok(match code {
            UNKNOWN_LOC => LocKind::Unknown,
            NAME => LocKind::Name(self.name(c)?, self.location(c)?),
            CALL_SITE => LocKind::CallSite(self.location(c)?, self.location(c)?),
            FUSED | FUSED_WITH_METADATA => {
                let parts = c.list(|c| self.location(c))?;
                let metadata = (code == FUSED_WITH_METADATA).then(|| self.attr(c)).transpose()?;
                LocKind::Fused(metadata, parts.into())
            }
            FILE_POINT => {
                let (file, start) = (self.name(c)?, (c.small()?, c.small()?));
                LocKind::File { file, start, end: start }
            }
            FILE_RANGE => {
                let file = self.name(c)?;
                let (start, end) = match c.list(Cursor::small)?[..] {
                    [] => ((0, 0), (0, 0)),
                    [line] => ((line, 0), (line, 0)),
                    [line, column] => ((line, column), (line, column)),
                    [line, column, last] => ((line, column), (line, last)),
                    [line, column, last_line, last] => ((line, column), (last_line, last)),
                    _ => return Err(c.damaged("a range has too many parts")),
                };
                LocKind::File { file, start, end }
            }
            _ => return Err(format!("the builtin attribute with code {code} is not known")),
        })
    }

    fn name(&mut self, c: &mut Cursor<'f>) -> Result<Attr> {
        self.attr_where(c, |kind| matches!(kind, AttrKind::String(_) | AttrKind::Bytes(_, None)))
    }

    fn static_type(&mut self, c: &mut Cursor<'f>) -> Result<Type> {
        let ty = self.ty(c)?;
        let count = ty.as_shaped(self.file.ctx).and_then(|shaped| shaped.element_count());
        count.map(|_| ty).ok_or_else(|| c.damaged("a constant has no static shape"))
    }

    fn blob(&self, c: &mut Cursor<'f>) -> Result<Blob> {
        Ok(self.file.buffer.slice(c.sized_part()?.range()).into())
    }

    fn number(&mut self, c: &mut Cursor<'f>, is_int: bool) -> Result<Attr> {
        let (ctx, ty) = (self.file.ctx, self.ty(c)?);
        let width = ty.bit_width(ctx).filter(|_| ty.is_int_or_index(ctx) == is_int);
        let word = match width.ok_or_else(|| c.damaged("a number has the wrong type"))? {
            0..=8 => c.byte()?.into(),
            9..=64 => c.signed()?,
            _ => {
                let bytes = c.list(|c| c.signed().map(i64::to_le_bytes))?;
                let value = BigInt::from_bytes_le(Sign::Plus, bytes.as_flattened());
                return Ok(match is_int {
                    true => ctx.big_int(ty, &value),
                    false => ctx.float_from_bits(ty, value.try_into().unwrap_or_default()),
                });
            }
        };
        Ok(if is_int { ctx.int(ty, word) } else { ctx.float_from_bits(ty, (word as u64).into()) })
    }

    fn dense_array(&mut self, c: &mut Cursor<'f>) -> Result<AttrKind> {
        let (ctx, element, count) = (self.file.ctx, self.ty(c)?, c.count()?);
        let bytes = c.sized_part()?.rest();
        let width = element.bit_width(ctx).filter(|&width| {
            (1..=64).contains(&width) && count * width.div_ceil(8) as usize == bytes.len()
        });
        let width = width.ok_or_else(|| c.damaged("an array's data does not fit its type"))?;
        let is_signed = element.is_int_or_index(ctx) && !element.is_unsigned(ctx);
        let spare = if is_signed { 64 - width } else { 0 };
        let value = |item: &[u8]| {
            item.iter().rev().fold(0, |all, &byte| all << 8 | i64::from(byte)) << spare >> spare
        };
        Ok(AttrKind::DenseArray(
            element,
            bytes.chunks(width.div_ceil(8) as usize).map(value).collect(),
        ))
    }
}
