//! The names of results, and the syntax that the spec cannot state.

use std::fmt::Write;

use spirelle_ir::{AttrKind, Body, Op, Type};

use crate::Constant;

impl Constant {
    pub(crate) fn result_name(self, body: &Body, _: usize, name: &mut String) {
        let ctx = body.ctx();
        let (ty, number): (_, &dyn std::fmt::Display) = match &ctx[self.value(body)] {
            AttrKind::Int(Type::I1, bits) => (None, if *bits == 0 { &"false" } else { &"true" }),
            AttrKind::Int(ty, value) => (Some(ty), value),
            AttrKind::BigInt(ty, value) => (Some(ty), value),
            _ => (None, &"cst"),
        };
        _ = match ty.map(|ty| ty.as_int(ctx)) {
            None => write!(name, "{number}"),
            Some(None) => write!(name, "c{number}"),
            Some(Some((width, _))) => write!(name, "c{number}_i{width}"),
        };
    }
}

pub(crate) fn name_after_slot(op: Op, body: &Body, index: usize, name: &mut String) {
    name.push_str(body.def(op).results[index].name);
}

/// The result's type, after that of the condition unless that is `i1`.
pub(crate) mod select_types {
    use spirelle_ir::parse::{ParsedOp, Parser};
    use spirelle_ir::print::Printer;
    use spirelle_ir::{Op, Result, Type};

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let first = p.ty()?;
        let (condition, result) = if p.eat(",") { (first, p.ty()?) } else { (Type::I1, first) };
        op.add_type("condition", condition);
        op.add_type("result", result);
        Ok(())
    }

    pub fn print(op: Op, p: &mut Printer<'_>) {
        let body = p.body();
        let condition = Some(body.ty(body.operand(op, 0))).filter(|&ty| ty != Type::I1);
        p.text(" ");
        p.list(condition.into_iter().chain(body.results(op).types(body)), Printer::ty);
    }
}
