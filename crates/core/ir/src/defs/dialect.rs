//! Dialects, and their own types and attributes.

use std::any::Any;

use super::{AttrSlot, Directive, EnumDef, Interface, OpDef, find_interface};
use crate::parse::Parser;
use crate::print::Printer;
use crate::{Attr, Builder, Context, NamedAttr, Op, Result, Scope, Type, Value};

/// Where a dialect's attribute stands on another dialect's operation.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum AttrSite {
    /// On the operation itself.
    Op,
    /// On this argument of a function.
    Argument(usize),
    /// On this result of a function.
    Result(usize),
}

/// A namespace of operations, types and attributes.
#[allow(clippy::type_complexity, reason = "a hook reads best as its signature")]
pub struct DialectDef {
    /// The namespace.
    pub name: &'static str,
    /// The operations, sorted by name.
    pub ops: &'static [&'static OpDef],
    /// The types.
    pub types: &'static [&'static ParametricDef],
    /// The attributes, apart from enumerations.
    pub attrs: &'static [&'static ParametricDef],
    /// The enumerations.
    pub enums: &'static [&'static EnumDef],
    /// Builds an operation for a constant that a fold returned.
    pub materialize: Option<fn(&mut Builder<'_>, Attr, Type) -> Option<Value>>,
    /// Checks an attribute whose name starts with this dialect's, wherever it stands.
    pub verify_attr: Option<fn(Op, &Scope<'_>, AttrSite, NamedAttr) -> Result>,
    /// What the dialect implements or provides as a whole.
    pub interfaces: &'static [Interface],
}

impl DialectDef {
    /// The operation with this full name.
    pub fn op(&self, name: &str) -> Option<&'static OpDef> {
        Some(self.ops[self.ops.binary_search_by_key(&name, |def| def.name).ok()?])
    }

    /// This dialect's implementation of the interface `T`.
    pub fn interface<T: Any>(&self) -> Option<&'static T> {
        find_interface(self.interfaces)
    }
}

/// How a dialect's type or attribute is written after its name.
pub enum ParametricSyntax {
    /// By a format over its parameters.
    Format(&'static [Directive]),
    /// As `<2x?xf32>`. The type is a [`Shaped`](crate::Shaped) and has no parameters.
    Shaped,
    /// By hand-written functions, for a type.
    CustomType(fn(&mut Parser<'_>) -> Result<Type>, fn(Type, &mut Printer<'_>)),
    /// By hand-written functions, for an attribute.
    CustomAttr(fn(&mut Parser<'_>) -> Result<Attr>, fn(Attr, &mut Printer<'_>)),
}

/// A type or an attribute of a dialect.
#[allow(clippy::type_complexity, reason = "a hook reads best as its signature")]
pub struct ParametricDef {
    /// The full name, such as `spirv.ptr`.
    pub name: &'static str,
    /// The parameters.
    pub params: &'static [AttrSlot],
    /// How it is written.
    pub syntax: ParametricSyntax,
    /// If set, it is printed once at the top of the file under an alias with this prefix.
    pub alias: Option<&'static str>,
    /// Checks a type that was read, and says what is wrong with it.
    pub verify_type: Option<fn(Type, &Context) -> Result<(), String>>,
    /// Checks an attribute that was read, and says what is wrong with it.
    pub verify_attr: Option<fn(Attr, &Context) -> Result<(), String>>,
    /// The interfaces that it implements.
    pub interfaces: &'static [Interface],
}

impl ParametricDef {
    /// The name without the dialect's.
    pub fn mnemonic(&self) -> &'static str {
        self.name.split_once('.').map_or(self.name, |(_, mnemonic)| mnemonic)
    }

    /// Its implementation of the interface `T`.
    pub fn interface<T: Any>(&self) -> Option<&'static T> {
        find_interface(self.interfaces)
    }
}
