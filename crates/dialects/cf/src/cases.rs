//! The syntax of a switch's list of cases.

use spirelle_ir::parse::{ParsedOp, Parser};
use spirelle_ir::print::Printer;
use spirelle_ir::{Attr, BigInt, Context, Op, OpHandle, Result, Signedness, Type};

use crate::Switch;

/// The `case_values` attribute for these integers of type `ty`.
pub(crate) fn values_attr(ctx: &Context, ty: Type, values: Vec<Attr>) -> Option<Attr> {
    let count = Some(values.len() as i64).filter(|&count| count > 0)?;
    ctx.dense_from(ctx.vector_type(&[count], ty), values)
}

pub(crate) fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
    let flag = op.ty("flag").filter(|ty| ty.as_int(p.ctx()).is_some());
    let flag = flag.ok_or_else(|| p.error("the flag of a switch must be an integer"))?;
    ["[", "default", ":"].into_iter().try_for_each(|token| p.expect(token))?;
    p.successor(op)?;
    let mut values = Vec::new();
    while p.eat(",") {
        if !p.at_number() {
            return Err(p.error("expected the integer of a case"));
        }
        values.push(p.attr_of_type(Some(flag))?);
        p.expect(":")?;
        p.successor(op)?;
    }
    op.state.set_attr(p.ctx(), "case_values", values_attr(p.ctx(), flag, values));
    p.expect("]")
}

pub(crate) fn print(op: Op, p: &mut Printer<'_>) {
    let (switch, body, ctx) = (Switch::wrap(op), p.body(), p.ctx());
    p.text(" [");
    p.indented(|p| {
        p.newline();
        p.text("default: ");
        p.successor(switch.default_dest(body));
        for (value, edge) in switch.cases(body) {
            p.text(",");
            p.newline();
            let mut number = value.as_big_int(ctx).unwrap_or_default();
            if let Some((width, Signedness::Signless)) = body.ty(switch.flag(body)).as_int(ctx)
                && number < BigInt::ZERO
            {
                number += BigInt::from(1) << width;
            }
            p.text(&format!("{number}: "));
            p.successor(edge);
        }
    });
    if switch.case_values(body).is_some() {
        p.newline();
    }
    p.text("]");
}
