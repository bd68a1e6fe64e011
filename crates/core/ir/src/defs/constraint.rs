//! What types and attributes an operation accepts.

use super::{EnumDef, ParametricDef};
use crate::{Attr, AttrKind, Container, Context, FloatKind, Signedness, Type, TypeKind};

/// A test on a type, with words for it.
pub struct TypeConstraint {
    /// What passes, to follow "must be".
    pub summary: &'static str,
    /// The test.
    pub check: TypeCheck,
}

/// A test on a type.
pub enum TypeCheck {
    /// Every type.
    Any,
    /// An integer of one of these widths (any, if empty) and this signedness (any, if `None`).
    Int(&'static [u32], Option<Signedness>),
    /// `index`
    Index,
    /// `none`
    None,
    /// A float of one of these kinds (any, if empty).
    Float(&'static [FloatKind]),
    /// A function type.
    Function,
    /// A vector whose elements pass.
    Vector(&'static TypeConstraint),
    /// A tensor whose elements pass.
    Tensor(&'static TypeConstraint),
    /// A memref whose elements pass.
    MemRef(&'static TypeConstraint),
    /// Any shaped type whose elements pass.
    Shaped(&'static TypeConstraint),
    /// A shaped type of one of these ranks (any known rank, if empty).
    Rank(&'static [usize]),
    /// A shaped type with every dimension known and one of these element counts (any, if empty).
    Count(&'static [u64]),
    /// This type of a dialect.
    Dialect(&'static ParametricDef),
    /// A type that passes one of these.
    AnyOf(&'static [&'static TypeConstraint]),
    /// A type that passes all of these.
    AllOf(&'static [&'static TypeConstraint]),
    /// A type that does not pass.
    Not(&'static TypeConstraint),
    /// A type that this function accepts.
    Hook(fn(Type, &Context) -> bool),
}

impl TypeConstraint {
    /// Whether `ty` passes.
    #[inline]
    pub fn accepts(&self, ctx: &Context, ty: Type) -> bool {
        self.accepts_kind(ctx, ty, &ctx[ty])
    }

    fn accepts_kind(&self, ctx: &Context, ty: Type, kind: &TypeKind) -> bool {
        fn among<T: PartialEq>(allowed: &[T], value: T) -> bool {
            allowed.is_empty() || allowed.contains(&value)
        }
        match (&self.check, kind) {
            (TypeCheck::Any, _)
            | (TypeCheck::Index, TypeKind::Index)
            | (TypeCheck::None, TypeKind::None)
            | (TypeCheck::Function, TypeKind::Function(..)) => true,
            (TypeCheck::Int(widths, wanted), TypeKind::Int(width, sign)) => {
                among(widths, *width) && wanted.is_none_or(|wanted| wanted == *sign)
            }
            (TypeCheck::Float(kinds), TypeKind::Float(kind)) => among(kinds, *kind),
            (TypeCheck::AnyOf(all), _) => all.iter().any(|each| each.accepts_kind(ctx, ty, kind)),
            (TypeCheck::AllOf(all), _) => all.iter().all(|each| each.accepts_kind(ctx, ty, kind)),
            (TypeCheck::Not(inner), _) => !inner.accepts_kind(ctx, ty, kind),
            (TypeCheck::Hook(accepts), _) => accepts(ty, ctx),
            (TypeCheck::Dialect(def), _) => ty.def(ctx) == Some(def),
            (check, TypeKind::Shaped(shaped)) => match (check, &shaped.container) {
                (TypeCheck::Vector(element), Container::Vector { .. })
                | (TypeCheck::Tensor(element), Container::Tensor { .. })
                | (TypeCheck::MemRef(element), Container::MemRef { .. })
                | (TypeCheck::Shaped(element), _) => element.accepts(ctx, shaped.element),
                (TypeCheck::Rank(ranks), _) => shaped.rank().is_some_and(|rank| among(ranks, rank)),
                (TypeCheck::Count(counts), _) => {
                    shaped.element_count().is_some_and(|count| among(counts, count))
                }
                _ => false,
            },
            _ => false,
        }
    }

    /// The type, if only one passes. Such a type need not be written in a format.
    pub fn only_type(&self, ctx: &Context) -> Option<Type> {
        match self.check {
            TypeCheck::Int(&[width], Some(Signedness::Signless)) => Some(ctx.int_type(width)),
            TypeCheck::Int(&[width], Some(sign)) => {
                Some(ctx.intern_type(TypeKind::Int(width, sign)))
            }
            TypeCheck::Float(&[kind]) => Some(ctx.float_type(kind)),
            TypeCheck::Index => Some(Type::INDEX),
            TypeCheck::None => Some(Type::NONE),
            TypeCheck::Dialect(def) if def.params.is_empty() => Some(ctx.dialect_type(def, &[])),
            _ => None,
        }
    }
}

/// `i1` in the shape of `ty`: what a comparison yields. For use in `TypesMatchWith`.
pub fn i1_like(ty: Type, ctx: &Context) -> Option<Type> {
    Some(ty.with_element(ctx, Type::I1))
}

/// A test on an attribute, with words for it.
pub struct AttrConstraint {
    /// What passes, to follow "must be".
    pub summary: &'static str,
    /// The test. It also decides how a format writes the attribute.
    pub check: AttrCheck,
}

/// A test on an attribute.
pub enum AttrCheck {
    /// Every attribute.
    Any,
    /// `unit`
    Unit,
    /// An integer or float whose type passes. If only one does, a format leaves the type out.
    Number(&'static TypeConstraint),
    /// Any attribute with a type that passes.
    Typed(&'static TypeConstraint),
    /// A string.
    String,
    /// A string that a format writes as `@name`.
    SymbolName,
    /// `@name`
    FlatSymbolRef,
    /// `@name` or `@outer::@inner`
    SymbolRef,
    /// A type that passes.
    Type(&'static TypeConstraint),
    /// An array whose items pass.
    Array(&'static AttrConstraint),
    /// A dense array of this type. A format writes it as `[1, 2]`.
    DenseArray(Type),
    /// A dense, sparse or resource constant whose shaped type passes.
    Elements(&'static TypeConstraint),
    /// A dictionary.
    Dict,
    /// A value of this enumeration.
    Enum(&'static EnumDef),
    /// This attribute of a dialect. A format leaves out its name.
    Dialect(&'static ParametricDef),
    /// An array or dense array with one of these lengths.
    Length(&'static [usize]),
    /// An integer, or a dense array of integers, between these bounds inclusive.
    Range(i64, i64),
    /// An attribute that passes one of these.
    AnyOf(&'static [&'static AttrConstraint]),
    /// An attribute that passes all of these. It is written as the first is.
    AllOf(&'static [&'static AttrConstraint]),
    /// An attribute that this function accepts.
    Hook(fn(Attr, &Context) -> bool),
}

impl AttrConstraint {
    /// Whether `attr` passes.
    pub fn accepts(&self, ctx: &Context, attr: Attr) -> bool {
        use {AttrCheck as Check, AttrKind as Kind};
        match (&self.check, &ctx[attr]) {
            (Check::Any, _)
            | (Check::Unit, Kind::Unit)
            | (Check::SymbolRef, Kind::SymbolRef(..))
            | (Check::Dict, Kind::Dict(_))
            | (Check::String, Kind::String(_) | Kind::Bytes(..))
            | (Check::SymbolName, Kind::String(_)) => true,
            (
                Check::Number(wanted),
                Kind::Int(ty, _) | Kind::BigInt(ty, _) | Kind::Float(ty, _),
            )
            | (Check::Type(wanted), Kind::Type(ty))
            | (
                Check::Elements(wanted),
                Kind::Dense(ty, _)
                | Kind::DenseStrings(ty, _)
                | Kind::DenseResource(ty, _)
                | Kind::Sparse(ty, ..),
            ) => wanted.accepts(ctx, *ty),
            (Check::Typed(wanted), kind) => kind.ty().is_some_and(|ty| wanted.accepts(ctx, ty)),
            (Check::FlatSymbolRef, _) => attr.as_symbol(ctx).is_some(),
            (Check::Array(each), Kind::Array(items)) => {
                items.iter().all(|&item| each.accepts(ctx, item))
            }
            (Check::DenseArray(wanted), Kind::DenseArray(ty, _)) => wanted == ty,
            (Check::Enum(def), _) => def.read(ctx, attr).is_some(),
            (Check::Dialect(def), Kind::Dialect(parametric)) => parametric.def == *def,
            (Check::Length(lengths), Kind::Array(items)) => lengths.contains(&items.len()),
            (Check::Length(lengths), Kind::DenseArray(_, values)) => {
                lengths.contains(&values.len())
            }
            (Check::Range(low, high), Kind::Int(_, value)) => (low..=high).contains(&value),
            (Check::Range(low, high), Kind::DenseArray(_, values)) => {
                values.iter().all(|value| (low..=high).contains(&value))
            }
            (Check::AnyOf(all), _) => all.iter().any(|each| each.accepts(ctx, attr)),
            (Check::AllOf(all), _) => all.iter().all(|each| each.accepts(ctx, attr)),
            (Check::Hook(accepts), _) => accepts(attr, ctx),
            _ => false,
        }
    }

    /// The test that says what sort of attribute this is, without further confinements.
    #[inline]
    pub fn base(&self) -> &AttrCheck {
        match &self.check {
            AttrCheck::AllOf([first, ..]) => first.base(),
            check => check,
        }
    }
}

/// The value of an attribute that is left out.
#[derive(Clone, Copy)]
pub enum DefaultValue {
    /// A number, a truth value or a case of an enumeration.
    Int(i64),
    /// A string.
    Text(&'static str),
}

/// Whether an attribute may be left out.
#[derive(Clone, Copy)]
pub enum Presence {
    /// It may not.
    Required,
    /// It may, and then has no value.
    Optional,
    /// It may. The generic form shows the default, as if it had been written.
    Default(DefaultValue),
    /// It may, and then reads as the default but stays out of the generic form.
    OptionalDefault(DefaultValue),
}

/// An inherent attribute of an operation, or a parameter of a type or attribute.
pub struct AttrSlot {
    /// Its name.
    pub name: &'static str,
    /// What it accepts.
    pub constraint: &'static AttrConstraint,
    /// Whether it may be left out.
    pub presence: Presence,
}

impl AttrSlot {
    fn default_value(&self) -> Option<DefaultValue> {
        match self.presence {
            Presence::Default(value) | Presence::OptionalDefault(value) => Some(value),
            Presence::Required | Presence::Optional => None,
        }
    }

    /// The attribute that the slot reads as when it is empty.
    #[inline]
    pub fn default(&self, ctx: &Context) -> Option<Attr> {
        self.value_of(ctx, self.default_value()?)
    }

    fn value_of(&self, ctx: &Context, value: DefaultValue) -> Option<Attr> {
        match (value, self.constraint.base()) {
            (DefaultValue::Text(text), _) => Some(ctx.string(text)),
            (DefaultValue::Int(value), AttrCheck::Enum(def)) => Some(def.attr(ctx, value as u32)),
            (DefaultValue::Int(value), AttrCheck::Number(ty)) => {
                Some(ctx.int(ty.only_type(ctx)?, value))
            }
            (DefaultValue::Int(_), _) => None,
        }
    }

    /// Whether `attr` is the default.
    pub fn is_default(&self, ctx: &Context, attr: Attr) -> bool {
        match (self.default_value(), self.constraint.base()) {
            (None, _) => false,
            (Some(DefaultValue::Int(value)), AttrCheck::Enum(def)) => {
                def.read(ctx, attr) == Some(value as u32)
            }
            (Some(DefaultValue::Int(value)), AttrCheck::Number(wanted)) => {
                wanted.only_type(ctx).is_some_and(|ty| ctx[attr] == ctx.int_kind(ty, value))
            }
            _ => self.default(ctx) == Some(attr),
        }
    }

    /// What is stored for `attr`. A default is stored as nothing, so it has one representation.
    #[inline]
    pub(crate) fn normalize(&self, ctx: &Context, attr: Option<Attr>) -> Option<Attr> {
        attr.filter(|&attr| {
            !(matches!(self.presence, Presence::Default(_)) && self.is_default(ctx, attr))
        })
    }

    /// Says what is wrong, if `attr` does not fit the slot.
    #[inline]
    pub fn check(&self, ctx: &Context, attr: Option<Attr>) -> Result<(), String> {
        let (name, summary) = (self.name, self.constraint.summary);
        match attr {
            None if matches!(self.presence, Presence::Required) => {
                Err(format!("needs '{name}', {summary}"))
            }
            Some(attr) if !self.constraint.accepts(ctx, attr) => {
                Err(format!("needs '{name}' to be {summary}, but it is {}", ctx.show(attr)))
            }
            _ => Ok(()),
        }
    }
}
