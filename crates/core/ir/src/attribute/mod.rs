//! Attributes: the constant data of operations.

mod elements;
pub(crate) mod number;
mod parametric;

pub use elements::{Elements, Resource, ResourceId};
pub use parametric::Parametric;

use num_bigint::BigInt;

use crate::affine::{AffineMap, IntegerSet};
use crate::context::{Node, interned_handle};
use crate::defs::{EnumDef, ParametricDef};
use crate::{Blob, Context, LocKind, Type};

interned_handle! {
    /// An interned attribute. Equal attributes have equal handles.
    Attr, intern_attr, {
        /// `unit`
        UNIT = AttrKind::Unit,
        /// `false`
        FALSE = AttrKind::Int(Type::I1, 0),
        /// `true`
        TRUE = AttrKind::Int(Type::I1, -1),
        /// `{}`
        EMPTY_DICT = AttrKind::Dict(Box::default()),
        /// `loc(unknown)`
        UNKNOWN_LOC = AttrKind::Loc(LocKind::Unknown),
    }
}

/// An entry of a dictionary.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct NamedAttr {
    /// The key, a string attribute.
    pub name: Attr,
    /// The value.
    pub value: Attr,
}

/// What an [`Attr`] is.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum AttrKind {
    /// Means something by being there.
    Unit,
    /// An integer: zero-extended if its type is unsigned, else sign-extended (so `true` is -1).
    Int(Type, i64),
    /// The same, for a value that does not fit in an `i64`.
    BigInt(Type, Box<BigInt>),
    /// The low and high halves of the bits of a floating-point number.
    Float(Type, [u64; 2]),
    /// `"text"`
    String(Box<str>),
    /// A string that is not UTF-8 or that has a type.
    Bytes(Box<[u8]>, Option<Type>),
    /// A type used as a value.
    Type(Type),
    /// `[a, b]`
    Array(Box<[Attr]>),
    /// `{a = b}`, sorted by name.
    Dict(Box<[NamedAttr]>),
    /// `@root::@nested`, as strings.
    SymbolRef(Attr, Box<[Attr]>),
    /// `array<i32: 1, 2>`: the element type, and each integer as in `Int` or each float's bits.
    DenseArray(Type, Box<[i64]>),
    /// `dense<[1, 2]>`. See [`Elements`] for the layout.
    Dense(Type, Blob),
    /// `dense<["a", "b"]>`. One string stands for all.
    DenseStrings(Type, Box<[Attr]>),
    /// `dense_resource<name>`
    DenseResource(Type, ResourceId),
    /// `sparse<indices, values>`: its type, and two dense attributes.
    Sparse(Type, Attr, Attr),
    /// `affine_map<...>`
    AffineMap(Box<AffineMap>),
    /// `affine_set<...>`
    IntegerSet(Box<IntegerSet>),
    /// `strided<[strides], offset: offset>`: the offset, then the strides.
    Strided(i64, Box<[i64]>),
    /// `loc(...)`
    Loc(LocKind),
    /// `distinct[0]<attr>`: equal only to itself.
    Distinct(u32, Attr),
    /// A case, or a set of flags, of a dialect's enumeration.
    Enum(&'static EnumDef, u32),
    /// Any other attribute of a registered dialect.
    Dialect(Parametric),
    /// An attribute of an unregistered dialect: its namespace and text, and its type.
    Opaque(Box<(Box<str>, Box<str>)>, Option<Type>),
}

impl AttrKind {
    /// The type of an attribute that has one.
    pub fn ty(&self) -> Option<Type> {
        match *self {
            Self::Int(ty, _)
            | Self::BigInt(ty, _)
            | Self::Float(ty, _)
            | Self::Dense(ty, _)
            | Self::DenseStrings(ty, _)
            | Self::DenseResource(ty, _)
            | Self::Sparse(ty, ..) => Some(ty),
            Self::String(_) => Some(Type::NONE),
            Self::Bytes(_, ty) | Self::Opaque(_, ty) => Some(ty.unwrap_or(Type::NONE)),
            _ => None,
        }
    }

    pub(crate) fn visit_children(&self, visit: &mut dyn FnMut(Node)) {
        match self {
            Self::Type(ty) => visit(Node::Type(*ty)),
            Self::Array(items) => items.iter().for_each(|&item| visit(Node::Attr(item))),
            Self::Dict(entries) => entries.iter().for_each(|entry| visit(Node::Attr(entry.value))),
            Self::Distinct(_, inner) => visit(Node::Attr(*inner)),
            Self::Loc(loc) => loc.visit_children(visit),
            Self::Dialect(parametric) => parametric.visit_children(visit),
            _ => self.ty().into_iter().for_each(|ty| visit(Node::Type(ty))),
        }
    }

    /// The prefix of the alias that the printer gives this attribute.
    pub(crate) fn alias(&self) -> Option<&'static str> {
        match self {
            Self::AffineMap(_) => Some("map"),
            Self::IntegerSet(_) => Some("set"),
            Self::Loc(_) => Some("loc"),
            Self::Distinct(_, inner) if *inner != Attr::UNIT => Some("distinct"),
            Self::Dialect(parametric) => parametric.def.alias,
            _ => None,
        }
    }

    /// Locations are left out: most are never printed, and the parser notes those that are values.
    pub(crate) fn needs_survey(&self) -> bool {
        matches!(self, Self::DenseResource(..) | Self::Distinct(..))
            || self.alias().is_some() && !matches!(self, Self::Loc(_))
    }
}

impl Context {
    /// A string attribute from bytes that need not be UTF-8.
    pub fn string_from_bytes(&self, bytes: &[u8]) -> Attr {
        match std::str::from_utf8(bytes) {
            Ok(text) => self.string(text),
            Err(_) => self.intern_attr(AttrKind::Bytes(bytes.into(), None)),
        }
    }

    /// A type as an attribute.
    pub fn type_attr(&self, ty: Type) -> Attr {
        self.intern_attr(AttrKind::Type(ty))
    }

    /// An array of attributes.
    pub fn array(&self, items: impl IntoIterator<Item = Attr>) -> Attr {
        self.intern_attr(AttrKind::Array(items.into_iter().collect()))
    }

    /// A dense array of integers, which must fit `element`.
    pub fn dense_array(&self, element: Type, values: &[i64]) -> Attr {
        self.intern_attr(AttrKind::DenseArray(element, values.into()))
    }

    /// A dictionary. Of entries with the same name, the last counts.
    pub fn dict(&self, entries: impl IntoIterator<Item = NamedAttr>) -> Attr {
        let mut entries: Vec<NamedAttr> = entries.into_iter().collect();
        if entries.is_empty() {
            return Attr::EMPTY_DICT;
        }
        entries.reverse();
        entries.sort_by_key(|entry| entry.name.as_bytes(self));
        entries.dedup_by_key(|entry| entry.name);
        self.intern_attr(AttrKind::Dict(entries.into()))
    }

    /// An entry for [`Context::dict`].
    pub fn named(&self, name: &str, value: Attr) -> NamedAttr {
        NamedAttr { name: self.string(name), value }
    }

    /// `@name`
    pub fn symbol_ref(&self, name: &str) -> Attr {
        self.intern_attr(AttrKind::SymbolRef(self.string(name), Box::default()))
    }

    /// An attribute that wraps `inner` and equals no other.
    pub fn distinct(&self, inner: Attr) -> Attr {
        let id = self.0.distinct_count.fetch_add(1, std::sync::atomic::Ordering::Relaxed);
        self.intern_attr(AttrKind::Distinct(id, inner))
    }

    /// An attribute of a dialect, with one entry in `params` for each of its parameters.
    pub fn dialect_attr(&self, def: &'static ParametricDef, params: &[Option<Attr>]) -> Attr {
        self.intern_attr(AttrKind::Dialect(Parametric::new(self, def, params)))
    }
}

impl From<bool> for Attr {
    fn from(value: bool) -> Self {
        if value { Self::TRUE } else { Self::FALSE }
    }
}

impl Attr {
    /// The type of an attribute that has one.
    pub fn ty(self, ctx: &Context) -> Option<Type> {
        ctx[self].ty()
    }

    /// The value of `true` or `false`.
    pub fn as_bool(self) -> Option<bool> {
        (self == Self::TRUE || self == Self::FALSE).then_some(self == Self::TRUE)
    }

    /// The text of a UTF-8 string.
    #[inline]
    pub fn as_str(self, ctx: &Context) -> Option<&str> {
        match &ctx[self] {
            AttrKind::String(text) => Some(text),
            AttrKind::Bytes(bytes, _) => std::str::from_utf8(bytes).ok(),
            _ => None,
        }
    }

    /// The bytes of any string.
    #[inline]
    pub fn as_bytes(self, ctx: &Context) -> Option<&[u8]> {
        match &ctx[self] {
            AttrKind::String(text) => Some(text.as_bytes()),
            AttrKind::Bytes(bytes, _) => Some(bytes),
            _ => None,
        }
    }

    /// The type that a type attribute holds.
    #[inline]
    pub fn as_type(self, ctx: &Context) -> Option<Type> {
        if let AttrKind::Type(ty) = ctx[self] { Some(ty) } else { None }
    }

    /// The items of an array.
    pub fn as_array(self, ctx: &Context) -> Option<&[Attr]> {
        if let AttrKind::Array(items) = &ctx[self] { Some(items) } else { None }
    }

    /// The values of a dense array.
    pub fn as_dense_array(self, ctx: &Context) -> Option<&[i64]> {
        if let AttrKind::DenseArray(_, values) = &ctx[self] { Some(values) } else { None }
    }

    /// The entries of a dictionary.
    pub fn as_dict(self, ctx: &Context) -> Option<&[NamedAttr]> {
        if let AttrKind::Dict(entries) = &ctx[self] { Some(entries) } else { None }
    }

    /// The name in a symbol reference with no nested part.
    pub fn as_symbol(self, ctx: &Context) -> Option<&str> {
        match &ctx[self] {
            AttrKind::SymbolRef(root, nested) if nested.is_empty() => root.as_str(ctx),
            _ => None,
        }
    }

    /// The definition and parameters of a dialect's attribute.
    pub fn as_dialect(self, ctx: &Context) -> Option<&Parametric> {
        if let AttrKind::Dialect(parametric) = &ctx[self] { Some(parametric) } else { None }
    }

    /// The entry of a dictionary with this name.
    pub fn entry(self, ctx: &Context, name: &str) -> Option<Attr> {
        let entries = self.as_dict(ctx)?;
        let found =
            entries.binary_search_by_key(&Some(name.as_bytes()), |entry| entry.name.as_bytes(ctx));
        Some(entries[found.ok()?].value)
    }

    /// This dictionary with an entry set or, for `None`, removed.
    pub fn with_entry(self, ctx: &Context, name: &str, value: Option<Attr>) -> Attr {
        let name = ctx.string(name);
        let others =
            self.as_dict(ctx).unwrap_or_default().iter().filter(|entry| entry.name != name);
        ctx.dict(others.copied().chain(value.map(|value| NamedAttr { name, value })))
    }
}
