//! Names and decorations as attributes.

use smallvec::SmallVec;
use spirelle_ir::{Attr, Context, NamedAttr, OpState, Result, Traits, Type};
use spirelle_spirv::decoration::{self, NAME, SOURCE_LINE};
use spirelle_spirv::grammar::{Parameter, parameters};
use spirelle_spirv::{
    BuiltInAttr, CacheControlLoadAttr, CacheControlStoreAttr, DecorationAttr, LineAttr, LinkageAttr,
};
use spirv::{Decoration, Op as Opcode};

use super::cursor::Cursor;
use super::index::Definition;
use super::{Meaning, Reader};

/// A name or a decoration of an id, or of one of its members.
#[derive(Clone, Copy, PartialEq)]
pub struct Entry {
    pub member: Option<u32>,
    pub key: &'static str,
    pub value: Attr,
}

/// Sorted by member and key, with each key once.
pub type Entries = SmallVec<[Entry; 4]>;

pub fn dict(ctx: &Context, entries: &[Entry]) -> Attr {
    match entries {
        [] => Attr::EMPTY_DICT,
        _ => ctx.dict(entries.iter().map(|entry| ctx.named(entry.key, entry.value))),
    }
}

/// Removes the whole id's entry with this key, if `accept` makes something of its value.
pub fn take<T>(entries: &mut Entries, key: &str, accept: impl Fn(Attr) -> Option<T>) -> Option<T> {
    let position = entries.iter().position(|entry| entry.member.is_none() && entry.key == key)?;
    accept(entries[position].value).inspect(|_| drop(entries.drain(position..=position)))
}

impl Reader<'_> {
    /// The names and decorations of `id`, and of its members.
    pub(super) fn entries_with_members(&self, id: u32) -> Result<Entries> {
        let mut all = Entries::new();
        for note in self.index.definition(id).into_iter().flat_map(|it| self.index.notes(it)) {
            let entry = self.entry(self.at(note.at).skip(1))?;
            all.push(Entry { member: entry.member.or(note.member), ..entry });
        }
        all.reverse();
        all.sort_by_key(|entry| (entry.member, entry.key));
        all.dedup();
        let join = |alike: &[Entry]| match alike {
            [one] if !one.key.starts_with("cache_control") => *one,
            _ => Entry { value: self.ctx.array(alike.iter().map(|it| it.value)), ..alike[0] },
        };
        Ok(all.chunk_by(|a, b| (a.member, a.key) == (b.member, b.key)).map(join).collect())
    }

    pub(super) fn entries(&self, id: u32) -> Result<Entries> {
        let entries = self.entries_with_members(id)?;
        match self.index.definition(id).filter(|_| entries.iter().any(|it| it.member.is_some())) {
            Some(found) => Err(self.at(found.at).error("has no members to name or decorate")),
            None => Ok(entries),
        }
    }

    /// The dictionary that `make` makes of the notes of an id, in the way that `meaning` stands for.
    #[inline]
    pub(super) fn remembered<T>(
        &self,
        id: Definition,
        meaning: &'static T,
        make: impl FnOnce() -> Result<Attr>,
    ) -> Result<Attr> {
        let mut notes = self.index.notes(id);
        match (notes.next().map(|note| (self.at(note.at), note.member)), notes.next()) {
            (None, _) => Ok(Attr::EMPTY_DICT),
            (Some((only, None)), None) if only.number == Opcode::Decorate as u32 => {
                self.input.memo.get(meaning, &only.rest[1..], make)
            }
            _ => make(),
        }
    }

    fn entry(&self, cursor: &mut Cursor<'_>) -> Result<Entry> {
        use Opcode::*;
        let opcode = cursor.opcode();
        let is_whole = matches!(opcode, Some(Name | Decorate | DecorateId | DecorateString));
        let member = (!is_whole).then(|| cursor.word()).transpose()?;
        if matches!(opcode, Some(Name | MemberName)) {
            return Ok(Entry { member, key: NAME, value: cursor.last_string()? });
        }
        let number = cursor.word()?;
        let which = Decoration::from_u32(number)
            .ok_or_else(|| cursor.error(format!("{number} is not a known decoration")))?;
        let kinds = parameters(DecorationAttr::DEF, number);
        let values =
            kinds.map(|kind| self.parameter(cursor, kind)).collect::<Result<SmallVec<[_; 3]>>>()?;
        let record = |def| self.ctx.dialect_attr(def, &[Some(values[0]), Some(values[1])]);
        let value = match (which, &values[..]) {
            (_, []) => Attr::UNIT,
            (_, &[one]) => one,
            (Decoration::LinkageAttributes, _) => record(LinkageAttr::DEF),
            (Decoration::CacheControlLoadINTEL, _) => record(CacheControlLoadAttr::DEF),
            (Decoration::CacheControlStoreINTEL, _) => record(CacheControlStoreAttr::DEF),
            _ => self.ctx.array(values.iter().copied()),
        };
        cursor.finish().map(|()| Entry { member, key: decoration::key(which), value })
    }

    fn parameter(&self, cursor: &mut Cursor<'_>, kind: Parameter) -> Result<Attr> {
        match kind {
            Parameter::Id => cursor.word().and_then(|id| self.attr_of(cursor, id)),
            Parameter::Integer => cursor.integer(),
            Parameter::Integers => cursor.integers(),
            Parameter::Float => Ok(self.ctx.float_from_bits(Type::F32, cursor.word()?.into())),
            Parameter::String => cursor.string(),
            Parameter::Enum(def) => cursor.case(def),
        }
    }

    /// The attribute for the `OpLine` at `at`.
    pub(super) fn line(&self, at: u32) -> Result<NamedAttr> {
        let mut cursor = self.at(at);
        let file = cursor.word()?;
        let &Meaning::String(file) = self.meaning(file) else {
            return Err(self.mismatch(&cursor, file, "a string"));
        };
        let params = [file, cursor.integer()?, cursor.integer()?].map(Some);
        cursor.finish()?;
        Ok(self.ctx.named(SOURCE_LINE, self.ctx.dialect_attr(LineAttr::DEF, &params)))
    }

    /// Adds `entries` to the attributes of an operation.
    pub(super) fn attach(&self, state: &mut OpState, entries: &[Entry]) {
        let (ctx, def) = (self.ctx, state.def);
        let mut others =
            SmallVec::<[_; 4]>::from_slice(state.discardable.as_dict(ctx).unwrap_or_default());
        for &Entry { key, value, .. } in entries {
            let Some(index) = def.attr_index(key) else {
                others.push(ctx.named(key, value));
                continue;
            };
            let built_in =
                BuiltInAttr::DEF.read(ctx, value).and_then(|it| BuiltInAttr::DEF.keyword(it));
            let own = built_in.map_or(value, |name| ctx.string(name));
            if def.has(Traits::SYMBOL) && def.attrs[index].constraint.accepts(ctx, own) {
                state.set_inherent(index, Some(own));
            } else {
                others.push(ctx.named(&format!("spirv.{key}"), value));
            }
        }
        state.discardable = ctx.dict(others);
    }
}
