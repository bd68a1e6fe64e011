//! The custom forms that a format cannot state.

pub mod call;
mod symbols;
mod types;

use spirelle_ir::defs::EnumDef;
use spirelle_ir::parse::{ParsedOp, Parser};
use spirelle_ir::print::Printer;
use spirelle_ir::{Diagnostic, Op, Result};

/// Reads the keyword of an enumeration into the attribute `name`, if one is next.
fn parse_keyword(
    p: &mut Parser<'_>,
    op: &mut ParsedOp,
    name: &str,
    def: &'static EnumDef,
) -> Result {
    if p.peek_keyword().is_some() && p.at_enum(def) {
        op.set_attr(name, p.enum_attr(def)?);
    }
    Ok(())
}

/// Writes a space and the keyword of the attribute `name`, unless it is 0, as by default.
fn print_keyword(op: Op, p: &mut Printer<'_>, name: &str, def: &EnumDef) {
    let stored = p.body().def(op).attr_index(name).and_then(|index| p.body().inherent(op, index));
    let value = stored.and_then(|attr| def.read(p.ctx(), attr));
    if let Some(value @ 1..) = value {
        p.text(" ");
        p.enum_value(def, value);
    }
}

/// `[ 1: ^a, 2: ^b(%x : i32) ]`, a case to a line.
pub mod cases {
    use super::*;
    use crate::Switch;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let (ctx, loc) = (p.ctx(), p.loc());
        let ty = op.ty("value").filter(|ty| ty.as_int(ctx).is_some());
        let ty = ty.ok_or_else(|| Diagnostic::error(loc, "a switch needs an integer"))?;
        let values = p.collect("[", "]", |p| {
            if !p.at_number() {
                return Err(p.error("expected the value of a case"));
            }
            let value = ctx.big_int(ty, &p.integer::<i128>()?.into());
            p.expect(":")?;
            p.successor(op).map(|()| value)
        })?;
        if !values.is_empty() {
            let values = ctx.dense_from(ctx.vector_type(&[values.len() as i64], ty), values);
            op.state.set_attr(ctx, "case_values", values);
        }
        Ok(())
    }

    pub fn print(op: Switch, p: &mut Printer<'_>) {
        let (body, ctx) = (p.body(), p.ctx());
        let values = op.case_values(body).and_then(|values| values.as_elements(ctx));
        p.text(" [");
        p.indented(|p| {
            for (index, (value, edge)) in
                values.iter().flat_map(|it| it.attrs()).zip(op.cases(body)).enumerate()
            {
                p.text(if index == 0 { "" } else { "," });
                p.newline();
                p.text(&value.as_big_int(ctx).unwrap_or_default().to_string());
                p.text(": ");
                p.successor(edge);
            }
        });
        p.newline();
        p.text("]");
    }
}

/// `(catch %a : !llvm.ptr) (filter %b : !llvm.array<1 x ptr>)`
pub mod clauses {
    use super::*;
    use crate::ArrayType;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        while p.eat("(") {
            if !p.eat("filter") {
                p.expect("catch")?;
            }
            op.add_values("clauses", p.typed_values()?);
            p.expect(")")?;
        }
        Ok(())
    }

    pub fn print(op: Op, p: &mut Printer<'_>) {
        let body = p.body();
        for clause in body.operands(op) {
            let is_filter = ArrayType::cast(p.ctx(), body.ty(clause)).is_some();
            p.text(if is_filter { " (filter " } else { " (catch " });
            p.value(clause);
            p.text(" : ");
            p.ty(body.ty(clause));
            p.text(")");
        }
    }
}

/// `[%i, 1]`
pub mod indices {
    use super::*;
    use crate::build::DYNAMIC_INDEX;
    use crate::{GetElementPtr, Index};

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let raw = p.collect("[", "]", |p| match p.at("%") {
            true => p
                .value_name()
                .map(|name| op.add_operand("dynamic_indices", name))
                .map(|()| DYNAMIC_INDEX),
            false => p.integer::<i32>().map(i64::from),
        })?;
        op.set_attr("rawConstantIndices", p.ctx().dense_array(spirelle_ir::Type::I32, &raw));
        Ok(())
    }

    pub fn print(op: GetElementPtr, p: &mut Printer<'_>) {
        p.bracketed("[", "]", op.indices(p.body()), |p, index| match index {
            Index::Constant(number) => p.integer(number),
            Index::Dynamic(value) => p.value(value),
        });
    }
}

/// The mask gives the result's length, so nothing more is written.
pub mod shuffled_type {
    use super::*;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let ctx = p.ctx();
        let count = op
            .state
            .attr(ctx, "mask")
            .and_then(|mask| mask.as_dense_array(ctx))
            .map_or(0, <[i64]>::len);
        let ty = op.ty("v1").filter(|&ty| count > 0 && crate::lanes(ctx, ty).is_some());
        let ty = ty
            .ok_or_else(|| Diagnostic::error(op.state.loc, "a shuffle needs vectors and a mask"))?;
        op.add_type("res", ty.with_shape(ctx, Some(&[count as i64])));
        Ok(())
    }

    pub fn print(_: Op, _: &mut Printer<'_>) {}
}

/// The position gives the type of the part, so nothing more is written.
pub mod part_type {
    use super::*;
    use spirelle_ir::OpView;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let ctx = p.ctx();
        let position = op
            .state
            .attr(ctx, "position")
            .and_then(|it| it.as_dense_array(ctx))
            .unwrap_or_default();
        let part = op.ty("container").and_then(|ty| crate::part_type(ctx, ty, position));
        let part = part
            .ok_or_else(|| p.error(format!("the type before this has no part at {position:?}")))?;
        op.add_type(if op.state.def == crate::InsertValue::DEF { "value" } else { "res" }, part);
        Ok(())
    }

    pub fn print(_: Op, _: &mut Printer<'_>) {}
}
