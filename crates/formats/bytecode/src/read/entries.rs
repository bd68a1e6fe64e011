//! The tables of attributes and types, whose entries refer to each other in any order.

use std::num::NonZeroU32;

use spirelle_ir::{Attr, AttrKind, Diagnostic, Type, limits, parallel, parse};

use super::{Cursor, File, Result};
use crate::codes::section;

/// A file has one for each location, so it is kept small.
#[derive(Clone, Copy)]
struct Entry<T> {
    /// Where it lies in the file.
    start: usize,
    len: usize,
    /// One more than the position of the dialect whose binary encoding it has, unless it is text.
    encoder: Option<NonZeroU32>,
    value: Option<T>,
}

/// Decodes attributes and types on demand.
pub struct Entries<'f> {
    pub file: &'f File<'f>,
    attrs: Vec<Entry<Attr>>,
    types: Vec<Entry<Type>>,
    /// How many entries are being decoded. The limit on it also ends a cycle.
    depth: usize,
}

fn table<'f, T>(
    file: &File<'f>,
    count: usize,
    sizes: &mut Cursor<'f>,
    data: &mut Cursor<'f>,
) -> Result<Vec<Entry<T>>> {
    let mut entries = Vec::with_capacity(count);
    while entries.len() < count {
        let dialect = sizes.small()?;
        sizes.look_up(&file.dialects, dialect.into())?;
        for _ in 0..sizes.count()? {
            let (size, is_binary) = sizes.flagged()?;
            let encoder = is_binary.then_some(NonZeroU32::MIN.saturating_add(dialect));
            let part = data.part(size)?.range();
            entries.push(Entry { start: part.start, len: part.len(), encoder, value: None });
        }
    }
    Ok(entries)
}

impl<'f> Entries<'f> {
    pub fn new(file: &'f File<'f>) -> Result<Self> {
        let mut sizes = file.section(section::ENTRY_SIZES)?;
        let mut data = file.section(section::ENTRIES)?;
        let (attr_count, type_count) = (sizes.count()?, sizes.count()?);
        let attrs = table(file, attr_count, &mut sizes, &mut data)?;
        let types = table(file, type_count, &mut sizes, &mut data)?;
        Ok(Self { file, attrs, types, depth: 0 })
    }

    #[inline]
    pub fn attr(&mut self, c: &mut Cursor<'f>) -> Result<Attr> {
        let index = c.number()?;
        self.attr_at(c, index)
    }

    #[inline]
    pub fn attr_at(&mut self, c: &Cursor<'f>, index: u64) -> Result<Attr> {
        let entry = c.look_up(&self.attrs, index)?;
        if let Some(known) = entry.value {
            return Ok(known);
        }
        let attr = self.decode(*entry, |entries, c, encoder| match encoder {
            None => entries.parsed(c, parse::attr),
            Some("builtin") => entries.builtin_attr(c),
            Some(other) => Err(unknown_encoding("an attribute", other)),
        })?;
        self.file.ctx.check_expansion(attr)?;
        Ok(*self.attrs[index as usize].value.insert(attr))
    }

    #[inline]
    pub fn ty(&mut self, c: &mut Cursor<'f>) -> Result<Type> {
        let index = c.number()?;
        self.type_at(c, index)
    }

    #[inline]
    pub fn type_at(&mut self, c: &Cursor<'f>, index: u64) -> Result<Type> {
        let entry = c.look_up(&self.types, index)?;
        if let Some(known) = entry.value {
            return Ok(known);
        }
        let ty = self.decode(*entry, |entries, c, encoder| match encoder {
            None => entries.parsed(c, parse::ty),
            Some("builtin") => entries.builtin_type(c),
            Some("quant") => entries.quant_type(c),
            Some(other) => Err(unknown_encoding("a type", other)),
        })?;
        self.file.ctx.check_expansion(self.file.ctx.type_attr(ty))?;
        Ok(*self.types[index as usize].value.insert(ty))
    }

    /// An attribute that must be of the sort that `accepts` looks for.
    #[inline]
    pub fn attr_where(
        &mut self,
        c: &mut Cursor<'f>,
        accepts: fn(&AttrKind) -> bool,
    ) -> Result<Attr> {
        let attr = Some(self.attr(c)?).filter(|&attr| accepts(&self.file.ctx[attr]));
        attr.ok_or_else(|| c.damaged("an attribute is of the wrong sort"))
    }

    #[inline]
    pub fn location(&mut self, c: &mut Cursor<'f>) -> Result<Attr> {
        self.attr_where(c, |kind| matches!(kind, AttrKind::Loc(_)))
    }

    fn decode<T: Send>(
        &mut self,
        Entry { start, len, encoder, .. }: Entry<T>,
        read: impl FnOnce(&mut Self, &mut Cursor<'f>, Option<&str>) -> Result<T> + Send,
    ) -> Result<T> {
        let mut data = Cursor::over(self.file.buffer, start..start + len);
        let encoder = encoder.map(|number| self.file.dialects[number.get() as usize - 1]);
        if self.depth >= limits::NESTING {
            return Err(data.damaged("an attribute or a type holds itself, or nests too deep"));
        }
        self.depth += 1;
        let value = parallel::nest(|| read(self, &mut data, encoder))?;
        self.depth -= 1;
        data.expect_end().map(|()| value)
    }

    fn parsed<T>(
        &self,
        c: &mut Cursor<'f>,
        parse: fn(&spirelle_ir::Context, &str) -> spirelle_ir::Result<T>,
    ) -> Result<T> {
        let bytes = c.terminated()?;
        let text = c.text(bytes)?;
        parse(self.file.ctx, text).map_err(|error| in_text(text, &error))
    }
}

pub fn in_text(text: &str, error: &Diagnostic) -> String {
    format!("{}, in '{text}'", error.message())
}

fn unknown_encoding(what: &str, dialect: &str) -> String {
    format!(
        "{what} has the '{dialect}' dialect's own encoding, which is not known; save the file as text"
    )
}
