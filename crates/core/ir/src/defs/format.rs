//! An `assemblyFormat`, compiled to a small program. Indexes count within their kind of slot.

use super::Slot;
use crate::parse::{ParsedOp, Parser};
use crate::print::Printer;
use crate::{Op, Result};

/// One step of a format.
pub enum Directive {
    /// A keyword or punctuation.
    Literal(&'static str),
    /// A space, when printing.
    Space,
    /// A new line, when printing.
    Newline,
    /// The values of an operand slot.
    Operand(u8),
    /// All the operands.
    Operands,
    /// An inherent attribute, or a parameter.
    Attr(u8, AttrStyle),
    /// These attributes as `name = value`, in any order and without those left out.
    Struct(&'static [u8]),
    /// The regions of a slot.
    Region(u8),
    /// The blocks of a successor slot, each with the values passed to it.
    Successor(u8),
    /// Some types.
    Type(Types),
    /// `(inputs) -> results`
    FunctionalType(Types, Types),
    /// The attributes that the rest of the format does not show.
    AttrDict(DictStyle),
    /// The first list if the anchor is present, else the second.
    Optional(Anchor, &'static [Directive], &'static [Directive]),
    /// Groups in any order. Each is an `Optional` that starts with a literal.
    AnyOrder(&'static [Directive]),
    /// Hand-written functions. They print their own leading space.
    Custom(fn(&mut Parser<'_>, &mut ParsedOp) -> Result, fn(Op, &mut Printer<'_>)),
}

/// How an attribute is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AttrStyle {
    /// Without whatever its constraint implies: `$name`.
    Stripped,
    /// In full: `qualified($name)`.
    Qualified,
    /// An enumeration as a keyword, or an array as its items alone: `bare($name)`.
    Bare,
    /// An enumeration as a string: `quoted($name)`.
    Quoted,
}

/// How an attribute dictionary is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DictStyle {
    /// `attr-dict`
    Plain,
    /// `attr-dict-with-keyword`: after the word `attributes`.
    Keyword,
    /// `attr-dict-with-bare-enums`: inherent enumerations are keywords.
    BareEnums,
}

/// Whose types a directive is about.
#[derive(Clone, Copy)]
pub enum Types {
    /// Those of one operand or result slot.
    Of(Slot),
    /// Those of all operands.
    Operands,
    /// Those of all results.
    Results,
}

/// What decides whether an optional group is printed.
#[derive(Clone, Copy)]
pub enum Anchor {
    /// There are such values.
    Values(Types),
    /// This attribute is set, and not to its default.
    Attr(u8),
    /// This region has a block.
    Region(u8),
}
