//! Functions and globals.

use spirelle_ir::defs::DictStyle;
use spirelle_ir::function::{self, Signature};
use spirelle_ir::parse::{ParsedOp, Parser};
use spirelle_ir::print::Printer;
use spirelle_ir::{Attr, Diagnostic, Op, OpHandle, Result, Type};

use super::{parse_keyword, print_keyword};
use crate::{
    ArrayType, CallingConventionAttr, Func, FuncType, Global, Linkage, LinkageAttr,
    UnnamedAddressAttr, VisibilityAttr, VscaleRange,
};

fn parse_comdat(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
    if p.eat("comdat") {
        op.set_attr("comdat", p.between("(", ")", Parser::symbol_ref)?);
    }
    Ok(())
}

fn print_comdat(p: &mut Printer<'_>, comdat: Option<Attr>) {
    if comdat.is_some() {
        p.bracketed(" comdat(", ")", comdat, Printer::attr);
    }
}

fn print_name(op: Op, p: &mut Printer<'_>) {
    p.text(" ");
    p.body().symbol_name(op).into_iter().for_each(|name| p.symbol_name(name));
}

impl Func {
    pub(crate) fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let ctx = p.ctx();
        parse_keyword(p, op, "linkage", LinkageAttr::DEF)?;
        parse_keyword(p, op, "visibility_", VisibilityAttr::DEF)?;
        parse_keyword(p, op, "unnamed_addr", UnnamedAddressAttr::DEF)?;
        parse_keyword(p, op, "CConv", CallingConventionAttr::DEF)?;
        op.set_attr("sym_name", p.symbol_name()?);
        let (loc, parsed) = (p.loc(), function::parse_signature(p, op, true)?);
        let Signature { inputs, results } = &parsed.signature;
        if results.len() > 1 {
            return Err(Diagnostic::error(loc, "a function of LLVM has at most one result"));
        }
        let ty = FuncType::new(
            ctx,
            inputs.iter().copied(),
            results.first().copied(),
            parsed.is_variadic,
        );
        ty.0.verify(ctx).map_err(|why| Diagnostic::error(loc, why))?;
        op.set_attr("function_type", ctx.type_attr(ty.0));
        if p.eat("vscale_range") {
            let bounds = p.collect("(", ")", |p| p.attr_of_type(Some(Type::I32)))?;
            let [least, most] = bounds[..] else {
                return Err(p.error("'vscale_range' takes two bounds"));
            };
            op.set_attr("vscale_range", VscaleRange::get(ctx, least, most).0);
        }
        parse_comdat(p, op)?;
        p.attr_dict(op, DictStyle::Keyword)?;
        function::parse_body(p, op, parsed)
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let (op, body, ctx) = (self.op(), p.body(), p.ctx());
        print_keyword(op, p, "linkage", LinkageAttr::DEF);
        print_keyword(op, p, "visibility_", VisibilityAttr::DEF);
        print_keyword(op, p, "unnamed_addr", UnnamedAddressAttr::DEF);
        print_keyword(op, p, "CConv", CallingConventionAttr::DEF);
        print_name(op, p);
        let is_variadic = FuncType(self.function_type(body)).is_variadic(ctx);
        function::print_signature(op, p, &Signature::of(body, op).unwrap_or_default(), is_variadic);
        if let Some(range) = self.vscale_range(body) {
            p.bracketed(
                " vscale_range(",
                ")",
                [range.min_range(ctx), range.max_range(ctx)],
                Printer::attr_without_type,
            );
        }
        print_comdat(p, self.comdat(body));
        let shown = [
            "sym_name",
            "function_type",
            "arg_attrs",
            "res_attrs",
            "linkage",
            "visibility_",
            "unnamed_addr",
            "CConv",
            "vscale_range",
            "comdat",
        ];
        p.attr_dict(op, DictStyle::Keyword, &shown);
        function::print_body(op, p);
    }
}

impl Global {
    pub(crate) fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let ctx = p.ctx();
        let flag = |p: &mut Parser<'_>, op: &mut ParsedOp, keyword, name| {
            if p.eat(keyword) {
                op.set_attr(name, Attr::UNIT);
            }
        };
        op.set_attr("linkage", LinkageAttr::get(ctx, Linkage::External));
        parse_keyword(p, op, "linkage", LinkageAttr::DEF)?;
        parse_keyword(p, op, "visibility_", VisibilityAttr::DEF)?;
        flag(p, op, "thread_local", "thread_local_");
        parse_keyword(p, op, "unnamed_addr", UnnamedAddressAttr::DEF)?;
        flag(p, op, "thread_local", "thread_local_");
        flag(p, op, "constant", "constant");
        op.set_attr("sym_name", p.symbol_name()?);
        let value = p.between("(", ")", |p| (!p.at(")")).then(|| p.attr()).transpose())?;
        op.state.set_attr(ctx, "value", value);
        parse_comdat(p, op)?;
        p.attr_dict(op, DictStyle::Plain)?;
        let ty = match value.and_then(|value| value.as_bytes(ctx)) {
            Some(text) if !p.at(":") => ArrayType::get(ctx, text.len() as i64, Type::I8).0,
            _ if p.eat(":") => p.ty()?,
            _ => {
                return Err(Diagnostic::error(
                    op.state.loc,
                    "only a string may leave out the type of its global",
                ));
            }
        };
        op.set_attr("global_type", ctx.type_attr(ty));
        if p.at("{") { p.region(op, Vec::new()) } else { Ok(()) }
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let (op, body, ctx) = (self.op(), p.body(), p.ctx());
        p.text(" ");
        p.enum_value(LinkageAttr::DEF, self.linkage(body) as u32);
        print_keyword(op, p, "visibility_", VisibilityAttr::DEF);
        p.text(if self.thread_local_(body) { " thread_local" } else { "" });
        print_keyword(op, p, "unnamed_addr", UnnamedAddressAttr::DEF);
        p.text(if self.constant(body) { " constant" } else { "" });
        print_name(op, p);
        p.bracketed("(", ")", self.value(body), Printer::attr);
        print_comdat(p, self.comdat(body));
        // MLIR shows the address space even when it is the default.
        let shown = [
            "sym_name",
            "global_type",
            "linkage",
            "constant",
            "value",
            "visibility_",
            "unnamed_addr",
            "thread_local_",
            "comdat",
        ];
        p.attr_dict_showing(op, DictStyle::Plain, &shown, "addr_space");
        if self.value(body).and_then(|value| value.as_bytes(ctx)).is_none() {
            p.text(" : ");
            p.ty(self.global_type(body));
        }
        function::print_body(op, p);
    }
}
