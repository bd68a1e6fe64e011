//! The parts of the text that formats cannot describe. Each hook is a module with a `parse`, a
//! `print`, and `fits` if it cannot show every operation.

mod attributes;
mod instructions;
mod memory;
mod structure;
mod types;

pub use instructions::*;
pub use memory::*;
pub use structure::*;

use spirelle_ir::defs::{DictStyle, EnumDef};
use spirelle_ir::parse::{ParsedOp, Parser};
use spirelle_ir::print::Printer;
use spirelle_ir::{Attr, Body, Context, Diagnostic, Op, OpHandle, OpView, Result, Type};

/// Reads an integer as the bits of an `i32`, signed or not.
fn word(p: &mut Parser<'_>) -> Result<Attr> {
    p.attr_of_type(Some(Type::I32))
}

fn print_unsigned(p: &mut Printer<'_>, number: Attr) {
    p.integer(number.as_bits(p.ctx()).unwrap_or_default());
}

fn print_quoted(p: &mut Printer<'_>, def: &EnumDef, value: u32) {
    p.bracketed("\"", "\"", [value], |p, value| p.enum_value(def, value));
}

/// Reads a case that must be in quotes.
fn quoted(p: &mut Parser<'_>, def: &'static EnumDef) -> Result<u32> {
    if p.at("\"") {
        p.enum_value(def)
    } else {
        Err(p.expected(format_args!("a {} in quotes", def.name)))
    }
}

/// Reads any number of items that each follow a comma.
fn after_commas<'s>(
    p: &mut Parser<'s>,
    item: impl Fn(&mut Parser<'s>) -> Result<Attr>,
) -> Result<Attr> {
    let mut items = Vec::new();
    while p.eat(",") {
        items.push(item(p)?);
    }
    Ok(p.ctx().array(items))
}

fn print_after_commas<'a>(
    op: Op,
    p: &mut Printer<'a>,
    name: &str,
    item: fn(&mut Printer<'a>, Attr),
) {
    for &each in p.body().attr(op, name).and_then(|all| all.as_array(p.ctx())).unwrap_or_default() {
        p.text(", ");
        item(p, each);
    }
}
