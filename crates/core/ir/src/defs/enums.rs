//! Enumerations and sets of flags.

use crate::{Attr, AttrKind, Context, Type};

/// Which attribute holds a value of an enumeration.
pub enum EnumStorage {
    /// A plain integer of this type.
    Int(Type),
    /// `#dialect.mnemonic<case>`, with this full name. In a format it is `<case>`.
    Bracketed(&'static str),
    /// `#dialect<mnemonic case>`, with this full name. In a format it is `case`.
    Spaced(&'static str),
}

/// An enumeration, or a set of flags.
pub struct EnumDef {
    /// Its name in the spec.
    pub name: &'static str,
    /// The keyword and value of each case. Where two have one value, the first is printed.
    pub cases: &'static [(&'static str, u32)],
    /// For a set of flags, the text between two of them.
    pub separator: Option<&'static str>,
    /// Which attribute holds it.
    pub storage: EnumStorage,
}

impl EnumDef {
    /// The full name of its attribute, unless that is a plain integer.
    pub fn attr_name(&self) -> Option<&'static str> {
        match self.storage {
            EnumStorage::Int(_) => None,
            EnumStorage::Bracketed(name) | EnumStorage::Spaced(name) => Some(name),
        }
    }

    /// The value of a case, or of several flags with separators between them.
    pub fn value(&self, text: &str) -> Option<u32> {
        let case =
            |keyword: &str| self.cases.iter().find(|case| case.0 == keyword).map(|case| case.1);
        let Some(separator) = self.separator else { return case(text) };
        text.split(separator.trim()).try_fold(0, |all, flag| Some(all | case(flag.trim())?))
    }

    /// The keyword of the case with exactly this value.
    pub fn keyword(&self, value: u32) -> Option<&'static str> {
        self.cases.iter().find(|case| case.1 == value).map(|case| case.0)
    }

    /// The keywords that spell `value`: one, or one for each flag.
    pub fn keywords(&self, value: u32) -> impl Iterator<Item = &'static str> {
        let whole = self.keyword(value);
        let mut left = if whole.is_some() { 0 } else { value };
        let flags = self.cases.iter().filter(move |&&(_, bits)| {
            let is_set = bits != 0 && left & bits == bits;
            left &= if is_set { !bits } else { u32::MAX };
            is_set
        });
        whole.into_iter().chain(flags.take(if whole.is_some() { 0 } else { 32 }).map(|case| case.0))
    }

    /// Whether `value` is a case, or is made of known flags.
    pub fn is_valid(&self, value: u32) -> bool {
        match self.separator {
            Some(_) => value & !self.cases.iter().fold(0, |all, case| all | case.1) == 0,
            None => self.keyword(value).is_some(),
        }
    }

    /// The attribute for `value`.
    pub fn attr(&'static self, ctx: &Context, value: u32) -> Attr {
        match self.storage {
            EnumStorage::Int(ty) => ctx.int(ty, value.into()),
            _ => ctx.intern_attr(AttrKind::Enum(self, value)),
        }
    }

    /// The value in `attr`, if it is one of this enumeration.
    #[inline]
    pub fn read(&self, ctx: &Context, attr: Attr) -> Option<u32> {
        match (&ctx[attr], &self.storage) {
            (&AttrKind::Enum(def, value), _) if def == self => Some(value),
            (&AttrKind::Int(ty, _), &EnumStorage::Int(stored)) if ty == stored => {
                u32::try_from(attr.as_bits(ctx)?).ok().filter(|&value| self.is_valid(value))
            }
            _ => None,
        }
    }
}
