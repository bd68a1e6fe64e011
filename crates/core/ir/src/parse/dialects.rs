//! Types and attributes that start with `!` or `#`: aliases, and those of dialects.

use std::borrow::Cow;

use super::cursor::ascii;
use super::{ParsedOp, Parser};
use crate::context::Node;
use crate::defs::{EnumDef, EnumStorage, ParametricDef, ParametricSyntax};
use crate::{
    Attr, AttrKind, Container, Diagnostic, DialectDef, Loc, Result, Shaped, Type, TypeKind, suggest,
};

/// What follows `!` or `#`.
enum Named<'s> {
    Alias(Node),
    /// The cursor is after the mnemonic. If it was written `dialect<mnemonic`, a `>` is to come.
    Registered {
        dialect: &'static DialectDef,
        mnemonic: Cow<'s, str>,
        is_wrapped: bool,
    },
    Opaque(Box<str>, Box<str>),
}

impl<'s> Parser<'s> {
    fn named(&mut self, prefix: u8) -> Result<Named<'s>> {
        let (start, ctx) = (self.at, self.ctx());
        let name = ascii(self.prefixed_name(prefix, "a name")?);
        let (name_end, has_angle) = (self.previous_end, self.byte_at(self.previous_end) == b'<');
        let (namespace, mnemonic) =
            name.split_once('.').map_or((name, None), |(head, tail)| (head, Some(tail)));
        if mnemonic.is_none() && !has_angle {
            return self.alias(start, name_end).map(Named::Alias);
        }
        if let Some(dialect) = ctx.dialect(namespace) {
            let is_wrapped = mnemonic.is_none() && self.eat("<");
            let mnemonic = match mnemonic {
                Some(_) => name.into(),
                None => format!("{namespace}.{}", self.keyword()?).into(),
            };
            return Ok(Named::Registered { dialect, mnemonic, is_wrapped });
        }
        if !ctx.allows_foreign_attrs() {
            return Err(self.unknown_dialect(start, namespace));
        }
        if namespace.is_empty()
            || namespace.starts_with(|first: char| !first.is_ascii_alphabetic() && first != '_')
            || namespace.contains('-')
        {
            return Err(
                self.error_at(start, format!("'{namespace}' cannot be the name of a dialect"))
            );
        }
        let end = if has_angle { self.angles_end()? } else { name_end };
        self.advance_to(end);
        let text = match mnemonic {
            Some(mnemonic) => &self.text[name_end - mnemonic.len()..end],
            None => self.text[name_end + 1..end - 1].trim_ascii_start(),
        };
        let text = std::str::from_utf8(text)
            .map_err(|_| self.error_at(start, "this is not UTF-8 text"))?;
        Ok(Named::Opaque(namespace.into(), text.replace("\r\n", "\n").into()))
    }

    pub(super) fn unknown_dialect(&self, offset: usize, namespace: &str) -> Diagnostic {
        let hint = suggest(namespace, self.ctx().dialects().iter().map(|dialect| dialect.name));
        self.error_at(offset, format!("the dialect '{namespace}' is not registered{hint}"))
            .with_note(Loc::UNKNOWN, "--allow-unregistered-dialect carries along unknown dialects that are in generic form")
    }

    pub(super) fn dialect_type(&mut self) -> Result<Type> {
        let start = self.at;
        match self.named(b'!')? {
            Named::Alias(Node::Type(ty)) => Ok(ty),
            Named::Alias(Node::Attr(_)) => unreachable!("an alias's name includes its prefix"),
            Named::Opaque(dialect, text) => {
                Ok(self.ctx().intern_type(TypeKind::Opaque(dialect, text)))
            }
            Named::Registered { dialect, mnemonic, is_wrapped } => {
                let Some(def) = dialect.types.iter().find(|def| def.name == mnemonic) else {
                    let hint = suggest(&mnemonic, dialect.types.iter().map(|def| def.name));
                    return Err(
                        self.error_at(start, format!("there is no type '{mnemonic}'{hint}"))
                    );
                };
                let ty = self.type_params(def)?;
                if is_wrapped { self.expect(">").map(|()| ty) } else { Ok(ty) }
            }
        }
    }

    /// Reads and checks what follows the name of a dialect's type.
    pub fn type_params(&mut self, def: &'static ParametricDef) -> Result<Type> {
        let (loc, ctx) = (self.loc_at(self.previous_end), self.ctx());
        let ty = match def.syntax {
            ParametricSyntax::CustomType(parse, _) => parse(self)?,
            ParametricSyntax::Shaped => {
                let (shape, element) = self.between("<", ">", |p| Ok((p.shape()?, p.ty()?)))?;
                ctx.intern_type(TypeKind::Shaped(Shaped {
                    container: Container::Dialect(def),
                    shape,
                    element,
                }))
            }
            _ => ctx.dialect_type(def, &self.params(def)?),
        };
        ty.verify(ctx).map(|()| ty).map_err(|why| Diagnostic::error(loc, why))
    }

    /// Reads and checks what follows the name of a dialect's attribute.
    pub fn attr_params(&mut self, def: &'static ParametricDef) -> Result<Attr> {
        let (loc, ctx) = (self.loc_at(self.previous_end), self.ctx());
        let attr = match def.syntax {
            ParametricSyntax::CustomAttr(parse, _) => parse(self)?,
            _ => ctx.dialect_attr(def, &self.params(def)?),
        };
        attr.verify(ctx).map(|()| attr).map_err(|why| Diagnostic::error(loc, why))
    }

    fn params(
        &mut self,
        def: &'static ParametricDef,
    ) -> Result<smallvec::SmallVec<[Option<Attr>; 4]>> {
        let mut parsed = ParsedOp::default();
        parsed.slots = def.params;
        if let ParametricSyntax::Format(format) = def.syntax {
            self.format(format, &mut parsed)?;
        }
        parsed.state.attrs.resize(def.params.len(), None);
        Ok(parsed.state.attrs)
    }

    /// Reads the contents of `ty`, which may be recursive. Also says whether it is: whether they
    /// [mention](Parser::mention_open) it, or a type that it stands inside.
    pub fn type_contents<T>(
        &mut self,
        ty: Type,
        contents: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<(T, bool)> {
        self.open_types.push((ty, false));
        let result = contents(self);
        let is_recursive = self.open_types.pop().is_some_and(|(_, is_recursive)| is_recursive);
        Ok((result?, is_recursive))
    }

    /// Notes a mention of `ty` inside its own contents. Returns false if the cursor is not there.
    pub fn mention_open(&mut self, ty: Type) -> bool {
        let Some(first) = self.open_types.iter().position(|open| open.0 == ty) else {
            return false;
        };
        self.open_types[first..].iter_mut().for_each(|open| open.1 = true);
        true
    }

    pub(super) fn dialect_attr(&mut self, ty: Option<Type>) -> Result<Attr> {
        let start = self.at;
        let (dialect, mnemonic, is_wrapped) = match self.named(b'#')? {
            Named::Alias(Node::Attr(attr)) => return Ok(attr),
            Named::Alias(Node::Type(_)) => unreachable!("an alias's name includes its prefix"),
            Named::Registered { dialect, mnemonic, is_wrapped } => (dialect, mnemonic, is_wrapped),
            Named::Opaque(dialect, text) => {
                let ty = self.trailing_type(ty)?.filter(|&ty| ty != Type::NONE);
                return Ok(self.ctx().intern_attr(AttrKind::Opaque(Box::new((dialect, text)), ty)));
            }
        };
        let attr = if let Some(def) =
            dialect.enums.iter().find(|def| def.attr_name() == Some(&mnemonic))
        {
            self.enum_attr(def)?
        } else if let Some(def) = dialect.attrs.iter().find(|def| def.name == mnemonic) {
            self.attr_params(def)?
        } else {
            let names = dialect
                .attrs
                .iter()
                .map(|def| def.name)
                .chain(dialect.enums.iter().filter_map(|def| def.attr_name()));
            return Err(self.error_at(
                start,
                format!("there is no attribute '{mnemonic}'{}", suggest(&mnemonic, names)),
            ));
        };
        if is_wrapped { self.expect(">").map(|()| attr) } else { Ok(attr) }
    }

    /// Whether a case of `def` is next, in any of the spellings of [`Parser::enum_value`].
    pub fn at_enum(&mut self, def: &'static EnumDef) -> bool {
        match self.peek() {
            b'<' => matches!(def.storage, EnumStorage::Bracketed(_)),
            b'"' => self.lookahead(|p| p.enum_value(def).is_ok()),
            _ => self.peek_keyword().is_some_and(|word| def.value(word).is_some()),
        }
    }

    /// Reads a case or some flags: `a`, `a|b`, `"a|b"` or `<a, b>`.
    pub fn enum_value(&mut self, def: &'static EnumDef) -> Result<u32> {
        let is_bracketed = self.eat("<");
        let mut value = 0;
        loop {
            let (start, end) = (self.at, self.word_end(self.at));
            let text = match self.peek() {
                b'"' => String::from_utf8_lossy(&self.string_bytes()?).into_owned().into(),
                _ if end == start => {
                    return Err(self.expected(format_args!("a case of {}", def.name)));
                }
                _ => {
                    self.advance_to(end);
                    Cow::Borrowed(ascii(&self.text[start..end]))
                }
            };
            value |= def.value(&text).ok_or_else(|| {
                self.error_at(
                    start,
                    format!(
                        "'{text}' is not a {}{}",
                        def.name,
                        suggest(&text, def.cases.iter().map(|case| case.0))
                    ),
                )
            })?;
            let continues = |p: &mut Self, separator: &str| {
                p.eat(separator.trim())
                    && (is_bracketed || separator.trim() != "," || p.at_enum(def))
            };
            match def.separator {
                Some(separator) if self.lookahead(|p| continues(p, separator)) => {
                    self.expect(separator.trim())?
                }
                _ => break,
            }
        }
        if is_bracketed { self.expect(">").map(|()| value) } else { Ok(value) }
    }

    /// Like [`Parser::enum_value`], as an attribute.
    pub fn enum_attr(&mut self, def: &'static EnumDef) -> Result<Attr> {
        self.enum_value(def).map(|value| def.attr(self.ctx(), value))
    }
}
