//! What `llvm.call`, `llvm.invoke` and `llvm.call_intrinsic` look like.

use smallvec::SmallVec;
use spirelle_ir::defs::{Arity, AttrSite, DictStyle};
use spirelle_ir::function::{self, attrs_at};
use spirelle_ir::parse::{ParsedOp, Parser};
use spirelle_ir::print::Printer;
use spirelle_ir::{Attr, Diagnostic, Op, OpView, Result, Type};

use super::{parse_keyword, print_keyword};
use crate::{Call, CallIntrinsic, CallingConventionAttr, Invoke, TailCallAttr};

pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
    let (ctx, def) = (p.ctx(), op.state.def);
    let mut is_indirect = false;
    if def == CallIntrinsic::DEF {
        op.set_attr("intrin", p.string()?);
    } else {
        parse_keyword(p, op, "CConv", CallingConventionAttr::DEF)?;
        if def == Call::DEF {
            parse_keyword(p, op, "TailCallKind", TailCallAttr::DEF)?;
        }
        is_indirect = p.at("%");
        match is_indirect {
            true => op.add_operand("callee_operands", p.value_name()?),
            false => op.set_attr("callee", p.symbol_ref()?),
        }
    }
    p.between("(", ")", |p| {
        p.value_names(Arity::Variadic, |name| op.add_operand("callee_operands", name))
    })?;
    if def == Invoke::DEF {
        for keyword in ["to", "unwind"] {
            p.expect(keyword)?;
            p.successor(op)?;
        }
    }
    if def != CallIntrinsic::DEF && p.eat("vararg") {
        op.set_attr("var_callee_type", ctx.type_attr(p.between("(", ")", Parser::ty)?));
    }
    parse_bundles(p, op)?;
    p.attr_dict(op, DictStyle::Plain)?;
    p.expect(":")?;
    if is_indirect {
        op.add_type("callee_operands", p.ty()?);
        p.expect(",")?;
    }
    let (loc, parsed) = (p.loc(), function::parse_signature(p, op, false)?);
    if !parsed.arguments.is_empty() {
        return Err(Diagnostic::error(loc, "the arguments in a call's type have no names"));
    }
    parsed.signature.inputs.iter().for_each(|&ty| op.add_type("callee_operands", ty));
    parsed.signature.results.iter().for_each(|&ty| op.add_type("result", ty));
    Ok(())
}

/// Reads `["tag"(%a : i32), "other"()]`, if it is there.
fn parse_bundles(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
    let (ctx, mut sizes) = (p.ctx(), SmallVec::<[i64; 2]>::new());
    if p.at("[") {
        let tags = p.collect("[", "]", |p| {
            let tag = p.string()?;
            let values = p.between("(", ")", |p| {
                if p.at(")") { Ok(Default::default()) } else { p.typed_values() }
            })?;
            sizes.push(values.len() as i64);
            op.add_values("op_bundle_operands", values);
            Ok(tag)
        })?;
        op.state.set_attr(ctx, "op_bundle_tags", (!tags.is_empty()).then(|| ctx.array(tags)));
    }
    op.set_attr("op_bundle_sizes", ctx.dense_array(Type::I32, &sizes));
    Ok(())
}

pub fn print(op: Op, p: &mut Printer<'_>) {
    let body = p.body();
    print_keyword(op, p, "CConv", CallingConventionAttr::DEF);
    print_keyword(op, p, "TailCallKind", TailCallAttr::DEF);
    p.text(" ");
    let (mut arguments, name) = (body.operand_group(op, 0), body.inherent(op, 0));
    let pointer = if name.is_none() { arguments.next() } else { None };
    name.into_iter().for_each(|name| p.attr(name));
    pointer.into_iter().for_each(|pointer| p.value(pointer));
    p.bracketed("(", ")", arguments.clone(), Printer::value);
    for (keyword, edge) in [" to ", " unwind "].into_iter().zip(body.edges(op)) {
        p.text(keyword);
        p.successor(edge);
    }
    if let Some(ty) = body.attr(op, "var_callee_type") {
        p.bracketed(" vararg(", ")", [ty], Printer::attr);
    }
    let bundles: Vec<_> = crate::bundles(body, op).collect();
    if !bundles.is_empty() {
        p.bracketed(" [", "]", bundles, |p, (tag, values)| {
            p.attr(tag);
            p.bracketed(
                "(",
                if values.is_empty() { "" } else { " : " },
                values.clone(),
                Printer::value,
            );
            p.bracketed("", ")", values.types(), Printer::ty);
        });
    }
    let shown = [
        "callee",
        "intrin",
        "CConv",
        "TailCallKind",
        "var_callee_type",
        "op_bundle_sizes",
        "op_bundle_tags",
        "arg_attrs",
        "res_attrs",
    ];
    p.attr_dict(op, DictStyle::Plain, &shown);
    p.text(" : ");
    if let Some(pointer) = pointer {
        p.ty(body.ty(pointer));
        p.text(", ");
    }
    let typed = |p: &mut Printer<'_>, ty, site| {
        p.ty(ty);
        p.optional_dict(attrs_at(body, op, site));
    };
    p.bracketed("(", ") -> ", arguments.types().enumerate(), |p, (index, ty)| {
        typed(p, ty, AttrSite::Argument(index))
    });
    let is_bare =
        body.results(op).len() == 1 && attrs_at(body, op, AttrSite::Result(0)) == Attr::EMPTY_DICT;
    let (open, close) = if is_bare { ("", "") } else { ("(", ")") };
    p.bracketed(open, close, body.results(op).types(body), |p, ty| {
        typed(p, ty, AttrSite::Result(0))
    });
}
