//! Builtin attributes.

use std::sync::PoisonError;

use hashbrown::HashSet;

use super::Parser;
use crate::defs::{AttrCheck, AttrSlot};
use crate::{Attr, AttrKind, DYNAMIC, NamedAttr, Result, Type};

const KEYWORDS: [&[u8]; 12] = [
    b"true",
    b"false",
    b"unit",
    b"dense",
    b"dense_resource",
    b"sparse",
    b"array",
    b"affine_map",
    b"affine_set",
    b"strided",
    b"loc",
    b"distinct",
];

impl Parser<'_> {
    /// Whether an attribute is next.
    pub fn at_attr(&self) -> bool {
        matches!(self.peek(), b'"' | b'[' | b'@' | b'#')
            || self.at("{")
            || self.at_number()
            || self.at_type()
            || KEYWORDS.contains(&self.peek_word())
    }

    /// Reads an attribute.
    pub fn attr(&mut self) -> Result<Attr> {
        self.attr_of_type(None)
    }

    /// Reads an attribute. Given `ty`, it is written without one.
    pub fn attr_of_type(&mut self, ty: Option<Type>) -> Result<Attr> {
        let ctx = self.ctx();
        match self.peek() {
            _ if self.at_number() => {
                let number = self.number()?;
                let ty = self.trailing_type(ty)?.unwrap_or(if number.is_float {
                    Type::F64
                } else {
                    Type::I64
                });
                if number.is_float && ty.as_float(ctx).is_none() {
                    // MLIR reports this at the next token, and tests expect errors by line.
                    let ty = ctx.show(ty);
                    return Err(
                        self.error(format!("the fraction before this cannot have the type {ty}"))
                    );
                }
                self.typed_number(number, ty).map(|kind| ctx.intern_attr(kind))
            }
            b'"' => {
                let bytes = self.string_bytes()?;
                Ok(match self.trailing_type(ty)?.filter(|&ty| ty != Type::NONE) {
                    Some(ty) => ctx.intern_attr(AttrKind::Bytes(bytes.into(), Some(ty))),
                    None => ctx.string_from_bytes(&bytes),
                })
            }
            b'@' => self.symbol_ref(),
            b'[' => self.nested(|p| p.collect("[", "]", Self::attr)).map(|items| ctx.array(items)),
            b'{' => self.dict(),
            b'#' => self.remembered(
                |p| &mut p.known_attrs,
                |p| p.nested(|p| p.dialect_attr(ty)),
                |attr| !matches!(ctx[attr], AttrKind::Opaque(..)),
            ),
            _ if self.at("array") => {
                self.remembered(|p| &mut p.known_attrs, |p| p.keyword_attr(ty), |_| true)
            }
            _ if KEYWORDS.contains(&self.peek_word()) => self.keyword_attr(ty),
            _ if self.at_type() => self.ty().map(|ty| ctx.type_attr(ty)),
            _ => Err(self.expected("an attribute")),
        }
    }

    /// `known`, or else the type after a colon if there is one.
    pub(super) fn trailing_type(&mut self, known: Option<Type>) -> Result<Option<Type>> {
        if known.is_none() && self.eat(":") { self.ty().map(Some) } else { Ok(known) }
    }

    fn keyword_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let start = self.at;
        match self.keyword()? {
            "true" => Ok(Attr::TRUE),
            "false" => Ok(Attr::FALSE),
            "unit" => Ok(Attr::UNIT),
            "dense" => self.dense(start, ty),
            "dense_resource" => self.dense_resource(start, ty),
            "sparse" => self.sparse(start, ty),
            "array" => self.dense_array(),
            "affine_map" => self.affine_map(),
            "affine_set" => self.integer_set(),
            "strided" => self.strided(),
            "distinct" => self.nested(Self::distinct),
            _ => {
                self.ctx().note_survey(true);
                self.between("(", ")", Self::location)
            }
        }
    }

    /// Reads `@name` or `@outer::@inner`.
    pub fn symbol_ref(&mut self) -> Result<Attr> {
        let (root, mut nested) = (self.symbol_name()?, Vec::new());
        while self.eat("::") {
            nested.push(self.symbol_name()?);
        }
        Ok(self.ctx().intern_attr(AttrKind::SymbolRef(root, nested.into())))
    }

    /// Reads a dictionary.
    pub fn dict(&mut self) -> Result<Attr> {
        let entries = self.nested(|p| p.dict_entries(&[], &mut |_, _| {}))?;
        Ok(self.ctx().dict(entries))
    }

    /// Reads a dictionary if one is next; else it is empty.
    pub fn optional_dict(&mut self) -> Result<Attr> {
        if self.at("{") { self.dict() } else { Ok(Attr::EMPTY_DICT) }
    }

    /// Reads a dictionary. Entries for `slots` go to `fill` with their index, and the rest are
    /// returned. An enumeration in a slot may also be a keyword or a string.
    pub(super) fn dict_entries(
        &mut self,
        slots: &[AttrSlot],
        fill: &mut (dyn FnMut(usize, Attr) + Send),
    ) -> Result<Vec<NamedAttr>> {
        let (mut others, mut seen, mut filled) = (Vec::<NamedAttr>::new(), HashSet::new(), 0_u64);
        self.list("{", "}", |p| {
            let start = p.at;
            let key = match p.peek_word() {
                [] if p.peek() == b'"' => p.string_bytes()?,
                [] => return Err(p.expected("the name of an attribute")),
                word => {
                    p.advance_to(start + word.len());
                    word.into()
                }
            };
            let index = slots.iter().position(|slot| slot.name.as_bytes() == &*key);
            let name = index.is_none().then(|| p.ctx().string_from_bytes(&key));
            let bit = index.map_or(0, |index| 1 << index);
            if key.is_empty() {
                return Err(p.error_at(start, "the name of an attribute cannot be empty"));
            }
            // Most dictionaries are too small to be worth a set.
            let (few, is_small) = (&others[..others.len().min(8)], others.len() < 8);
            let mut is_repeated =
                |name| few.iter().any(|it| it.name == name) || !is_small && !seen.insert(name);
            if filled & bit != 0 || name.is_some_and(&mut is_repeated) {
                return Err(p.error_at(
                    start,
                    format!("the attribute '{}' is given twice", String::from_utf8_lossy(&key)),
                ));
            }
            filled |= bit;
            let value = match index.map(|index| slots[index].constraint.base()) {
                _ if !p.eat("=") => Attr::UNIT,
                Some(AttrCheck::Enum(def)) if p.at_enum(def) => p.enum_attr(def)?,
                _ => p.attr()?,
            };
            index.into_iter().for_each(|index| fill(index, value));
            others.extend(name.map(|name| NamedAttr { name, value }));
            Ok(())
        })?;
        Ok(others)
    }

    fn strided(&mut self) -> Result<Attr> {
        let size = |p: &mut Self| if p.eat("?") { Ok(DYNAMIC) } else { p.integer() };
        self.expect("<")?;
        let (strides, mut offset) = (self.collect("[", "]", size)?, 0);
        if self.eat(",") {
            self.expect("offset")?;
            self.expect(":")?;
            offset = size(self)?;
        }
        self.expect(">")?;
        Ok(self.ctx().intern_attr(AttrKind::Strided(offset, strides.into())))
    }

    fn distinct(&mut self) -> Result<Attr> {
        let (start, ctx) = (self.at, self.ctx());
        let id: u64 = self.between("[", "]", Self::integer)?;
        let inner =
            self.between("<", ">", |p| if p.at(">") { Ok(Attr::UNIT) } else { p.attr() })?;
        let mut known = self.file.distinct.lock().unwrap_or_else(PoisonError::into_inner);
        let attr = *known.entry(id).or_insert_with(|| ctx.distinct(inner));
        match ctx[attr] {
            AttrKind::Distinct(_, earlier) if earlier == inner => Ok(attr),
            _ => {
                Err(self
                    .error_at(start, format!("distinct[{id}] holds another attribute elsewhere")))
            }
        }
    }
}
