//! Attributes and locations.

use super::Printer;
use crate::context::Node;
use crate::defs::{EnumDef, EnumStorage, ParametricSyntax};
use crate::{Attr, AttrKind, LocKind, Type, parallel};

/// Whether `: type` follows a value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TypeShown {
    Always,
    /// Not for `i64` and `f64`.
    UnlessDefault,
    Never,
}

impl Printer<'_> {
    /// Writes an attribute.
    pub fn attr(&mut self, attr: Attr) {
        self.attr_with(attr, TypeShown::Always);
    }

    /// Writes an attribute without the `: type` after it.
    pub fn attr_without_type(&mut self, attr: Attr) {
        self.attr_with(attr, TypeShown::Never);
    }

    pub(super) fn attr_with(&mut self, attr: Attr, shown: TypeShown) {
        if !self.stands_in_for(Node::Attr(attr)) {
            parallel::nest(|| self.attr_itself(attr, shown));
        }
    }

    pub(super) fn attr_itself(&mut self, attr: Attr, shown: TypeShown) {
        let (ctx, kind) = (self.ctx, &self.ctx[attr]);
        let mut is_default_type = false;
        match kind {
            AttrKind::Unit => self.text("unit"),
            AttrKind::Int(Type::I1, value) => {
                return self.text(if *value == 0 { "false" } else { "true" });
            }
            AttrKind::Int(ty, _) | AttrKind::BigInt(ty, _) | AttrKind::Float(ty, _) => {
                is_default_type = self.number(kind) && matches!(*ty, Type::I64 | Type::F64);
            }
            AttrKind::String(text) => self.quoted(text.as_bytes()),
            AttrKind::Bytes(bytes, _) => self.quoted(bytes),
            AttrKind::Type(ty) => self.ty(*ty),
            AttrKind::Array(items) => self
                .bracketed("[", "]", items, |p, &item| p.attr_with(item, TypeShown::UnlessDefault)),
            AttrKind::Dict(entries) => {
                self.bracketed("{", "}", entries, |p, entry| {
                    p.entry(entry.name.as_bytes(ctx).unwrap_or_default(), entry.value)
                });
            }
            AttrKind::SymbolRef(root, nested) => {
                self.symbol_name(*root);
                nested.iter().for_each(|&name| self.bracketed("::", "", [name], Self::symbol_name));
            }
            AttrKind::DenseArray(element, values) => {
                self.bracketed(
                    "array<",
                    if values.is_empty() { "" } else { ": " },
                    [*element],
                    Self::ty,
                );
                self.bracketed("", ">", values, |p, &value| p.dense_array_item(*element, value));
            }
            AttrKind::Dense(..)
            | AttrKind::DenseStrings(..)
            | AttrKind::DenseResource(..)
            | AttrKind::Sparse(..) => self.elements(attr),
            AttrKind::AffineMap(map) => self.affine_map(map),
            AttrKind::IntegerSet(set) => self.integer_set(set),
            AttrKind::Strided(offset, strides) => {
                self.bracketed("strided<[", "]", strides.iter().copied(), Self::dimension);
                self.bracketed(
                    if *offset == 0 { "" } else { ", offset: " },
                    ">",
                    Some(*offset).filter(|&it| it != 0),
                    Self::dimension,
                );
            }
            AttrKind::Loc(loc) => self.bracketed("loc(", ")", [loc], Self::location_itself),
            AttrKind::Distinct(id, inner) => {
                self.bracketed(
                    "distinct[",
                    "]",
                    [self.tables.distinct.get(&attr).copied().unwrap_or(*id as usize)],
                    Self::integer,
                );
                self.bracketed(
                    "<",
                    ">",
                    Some(*inner).filter(|&inner| inner != Attr::UNIT),
                    Self::attr,
                );
            }
            AttrKind::Enum(def, value) => {
                self.named_symbol("#", def.attr_name().unwrap_or(def.name), |p| {
                    let (open, close) = if matches!(def.storage, EnumStorage::Spaced(_)) {
                        (" ", "")
                    } else {
                        ("<", ">")
                    };
                    p.bracketed(open, close, [*value], |p, value| p.enum_value(def, value));
                })
            }
            AttrKind::Dialect(parametric) => {
                self.named_symbol("#", parametric.def.name, |p| p.attr_params(attr))
            }
            AttrKind::Opaque(parts, _) => self.dialect_symbol("#", &parts.0, |p| p.text(&parts.1)),
        }
        let is_shown =
            shown == TypeShown::Always || shown == TypeShown::UnlessDefault && !is_default_type;
        if let Some(ty) = kind.ty().filter(|&ty| is_shown && ty != Type::NONE) {
            self.text(" : ");
            self.ty(ty);
        }
    }

    /// Writes what follows the name of a dialect's attribute.
    pub fn attr_params(&mut self, attr: Attr) {
        let Some(parametric) = attr.as_dialect(self.ctx) else { return };
        match parametric.def.syntax {
            ParametricSyntax::CustomAttr(_, print) => print(attr, self),
            ParametricSyntax::Format(format) => self.params_format(parametric, format),
            ParametricSyntax::Shaped | ParametricSyntax::CustomType(..) => {}
        }
    }

    /// Writes the keyword of a case, or those of some flags.
    pub fn enum_value(&mut self, def: &EnumDef, value: u32) {
        for (index, keyword) in def.keywords(value).enumerate() {
            self.text(if index > 0 { def.separator.unwrap_or_default() } else { "" });
            self.text(keyword);
        }
    }

    pub(super) fn entry(&mut self, name: &[u8], value: Attr) {
        self.keyword_or_string(name);
        if value != Attr::UNIT {
            self.text(" = ");
            self.attr(value);
        }
    }

    /// Writes a dictionary after a space, unless it is empty.
    #[inline]
    pub fn optional_dict(&mut self, dict: Attr) {
        if dict != Attr::EMPTY_DICT {
            self.text(" ");
            self.attr(dict);
        }
    }

    /// Writes the inside of `loc(...)`.
    pub(super) fn location(&mut self, loc: Attr) {
        if let (false, AttrKind::Loc(kind)) = (self.stands_in_for(Node::Attr(loc)), &self.ctx[loc])
        {
            parallel::nest(|| self.location_itself(kind));
        }
    }

    fn location_itself(&mut self, kind: &LocKind) {
        match kind {
            LocKind::Unknown | LocKind::Position(_) => self.text("unknown"),
            LocKind::File { file, start, end } => {
                self.quoted(file.as_bytes(self.ctx).unwrap_or_default());
                self.bracketed(":", ":", [start.0], Self::integer);
                self.integer(start.1);
                if end != start {
                    let line = Some(end.0).filter(|&line| line != start.0);
                    self.bracketed(" to ", ":", line, Self::integer);
                    self.integer(end.1);
                }
            }
            LocKind::Name(name, child) => {
                self.quoted(name.as_bytes(self.ctx).unwrap_or_default());
                if *child != Attr::UNKNOWN_LOC {
                    self.bracketed("(", ")", [*child], Self::location);
                }
            }
            LocKind::CallSite(callee, caller) => {
                self.bracketed("callsite(", " at ", [*callee], Self::location);
                self.bracketed("", ")", [*caller], Self::location);
            }
            LocKind::Fused(metadata, locs) => {
                self.text("fused");
                metadata
                    .iter()
                    .for_each(|&metadata| self.bracketed("<", ">", [metadata], Self::attr));
                self.bracketed("[", "]", locs.iter().copied(), Self::location);
            }
        }
    }
}
