//! The parts of the text form that a format cannot state.

use spirelle_ir::defs::{AttrCheck, AttrStyle, DictStyle};
use spirelle_ir::parse::{ParsedOp, Parser, RegionArgument, ValueName};
use spirelle_ir::print::{Printer, RegionStyle};
use spirelle_ir::{Attr, Body, DYNAMIC, Diagnostic, Op, OpHandle, Operands, Result, Type, suggest};

use crate::types::index_tensor;
use crate::{CondIf, Variable, WhileLoop};

/// Attributes as MLIR writes them from version 23 on: `stride([1, 1]) nan_mode<IGNORE>`.
pub mod clauses {
    use super::*;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let def = op.state.def;
        while let Some(name) = p.peek_keyword() {
            let Some(index) = def.attr_index(name) else {
                let hint = suggest(name, def.attrs.iter().map(|slot| slot.name));
                return Err(p.error(format!("'{}' has no attribute '{name}'{hint}", def.name)));
            };
            if op.state.inherent(index).is_some() {
                return Err(p.error(format!("the attribute '{name}' is given twice")));
            }
            p.keyword()?;
            let constraint = def.attrs[index].constraint;
            let value = match constraint.base() {
                AttrCheck::Enum(cases) if p.at("<") => p.enum_attr(cases)?,
                _ => p.between("(", ")", |p| p.styled_attr(constraint, AttrStyle::Stripped))?,
            };
            op.state.set_inherent(index, Some(value));
        }
        Ok(())
    }

    /// They are written in the dictionary.
    pub fn print(_: Op, _: &mut Printer<'_>) {}
}

pub fn result_name(op: Op, body: &Body, index: usize, name: &mut String) {
    name.push_str(body.def(op).results[index].name);
}

/// `= dense<0> : tensor<2xi8>` or `: tensor<2xi8>`
pub mod variable {
    use super::*;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let (ctx, loc) = (p.ctx(), p.loc());
        let stated = if p.eat(":") { Some(p.ty()?) } else { None };
        let value = if p.eat("=") { Some(p.attr()?) } else { None };
        let ty = stated.or_else(|| value?.ty(ctx));
        let Some((shape, element)) = ty.and_then(|ty| Some((ty.shape(ctx)?, ty.element(ctx))))
        else {
            let error = p.error("expected a ranked type, or a value of one, before this");
            return Err(error.with_note(loc, "a variable needs a rank"));
        };
        let sizes =
            Vec::from_iter(shape.iter().map(|&size| if size == DYNAMIC { -1 } else { size }));
        op.set_attr("var_shape", index_tensor(ctx, &sizes));
        op.set_attr("type", ctx.type_attr(element));
        value.into_iter().for_each(|value| op.set_attr("initial_value", value));
        Ok(())
    }

    pub fn print(variable: Variable, p: &mut Printer<'_>) {
        let (value, ty) = (variable.initial_value(p.body()), variable.tensor_type(p.body()));
        if let Some(ty) = ty.filter(|&ty| value.and_then(|value| value.ty(p.ctx())) != Some(ty)) {
            p.text(" : ");
            p.ty(ty);
        }
        if let Some(value) = value {
            p.text(" = ");
            p.attr(value);
        }
    }
}

/// Reads `(%inner = %outer, ...)` if it is next, and returns the inner names.
fn parse_inputs(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result<Vec<ValueName>> {
    if !p.at("(") {
        return Ok(Vec::new());
    }
    p.collect("(", ")", |p| {
        let inner = p.new_value_name()?;
        p.expect("=")?;
        op.add_operand("input_list", p.value_name()?);
        Ok(inner)
    })
}

/// Reads `(inputs) -> results`, and returns the types of the inputs.
fn parse_types(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result<Vec<Type>> {
    let (loc, (inputs, results)) = (p.loc(), p.function_type()?);
    if inputs.len() != op.operand_count("input_list") {
        return Err(Diagnostic::error(loc, "there must be one type for each input"));
    }
    inputs.iter().for_each(|&ty| op.add_type("input_list", ty));
    results.iter().for_each(|&ty| op.add_type("output_list", ty));
    Ok(inputs.to_vec())
}

fn print_inputs(op: Op, p: &mut Printer<'_>, inputs: Operands<'_>) {
    let body = p.body();
    if let Some(entry) = body.first_block(body.regions(op)[0]).filter(|_| !inputs.is_empty()) {
        p.bracketed(" (", ")", body.arguments(entry).iter().zip(inputs), |p, (&inner, outer)| {
            p.value(inner);
            p.text(" = ");
            p.value(outer);
        });
    }
}

impl CondIf {
    pub(crate) fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        op.add_operand("condition", p.value_name()?);
        parse_inputs(p, op)?;
        // Before MLIR 22 the condition's type was implied.
        op.add_type(
            "condition",
            if p.eat(":") { p.ty()? } else { p.ctx().tensor_type(&[], Type::I1) },
        );
        if p.at("(") {
            parse_types(p, op)?;
        } else if p.eat("->") {
            let results = if p.at("(") { p.collect("(", ")", Parser::ty)? } else { vec![p.ty()?] };
            results.into_iter().for_each(|ty| op.add_type("output_list", ty));
        }
        p.region(op, Vec::new())?;
        if p.eat("else") {
            p.region(op, Vec::new())?
        } else {
            p.empty_region(op)
        }
        p.attr_dict(op, DictStyle::Plain)
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let (body, op) = (p.body(), self.op());
        let (inputs, results) = (self.input_list(body), self.output_list(body).types(body));
        p.text(" ");
        p.value(self.condition(body));
        print_inputs(op, p, inputs.clone());
        p.text(" : ");
        p.ty(body.ty(self.condition(body)));
        if inputs.is_empty() {
            let (open, close) = if results.len() == 1 { (" -> ", "") } else { (" -> (", ")") };
            p.bracketed(open, close, results, Printer::ty);
        } else {
            p.text(" ");
            p.function_type(inputs.types(), results);
        }
        for (index, before) in [" ", " else "].into_iter().enumerate() {
            p.text(before);
            p.region(op, index, RegionStyle::Generic);
        }
        p.attr_dict(op, DictStyle::Plain, &[]);
    }
}

impl WhileLoop {
    pub(crate) fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let (names, loc) = (parse_inputs(p, op)?, op.state.loc);
        p.expect(":")?;
        let arguments = names.into_iter().zip(parse_types(p, op)?);
        let argument = |(name, ty)| RegionArgument { name, ty, loc, attrs: Attr::EMPTY_DICT };
        p.region(op, arguments.map(argument).collect())?;
        p.expect("do")?;
        p.region(op, Vec::new())?;
        p.attr_dict(op, DictStyle::Keyword)
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let (body, op) = (p.body(), self.op());
        print_inputs(op, p, self.input_list(body));
        p.text(" : ");
        p.function_type(self.input_list(body).types(), self.output_list(body).types(body));
        p.text(" ");
        p.region(op, 0, RegionStyle::WithoutArguments);
        p.text(" do ");
        p.region(op, 1, RegionStyle::Generic);
        p.attr_dict(op, DictStyle::Keyword, &[]);
    }
}
