//! The text of what stands directly in a module, and of constants.

use super::*;

/// `@name(%a: i32) -> i32 "None" attributes {...} {...}`
pub mod func {
    use spirelle_ir::function::{self, IMPLIED, Signature};

    use super::*;
    use crate::{Func, FunctionControlAttr};

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let ctx = p.ctx();
        op.set_attr("sym_name", p.symbol_name()?);
        let parsed = function::parse_signature(p, op, false)?;
        let ty = ctx.function_type(&parsed.signature.inputs, &parsed.signature.results);
        op.set_attr("function_type", ctx.type_attr(ty));
        let control = quoted(p, FunctionControlAttr::DEF)?;
        op.set_attr("function_control", FunctionControlAttr::DEF.attr(ctx, control));
        p.attr_dict(op, DictStyle::Keyword)?;
        function::parse_body(p, op, parsed)
    }

    pub fn print(op: Func, p: &mut Printer<'_>) {
        let (body, [name, _, ty, arguments, results]) = (p.body(), IMPLIED);
        p.bracketed(" ", "", body.symbol_name(op.op()), Printer::symbol_name);
        function::print_signature(
            op.op(),
            p,
            &Signature::of(body, op.op()).unwrap_or_default(),
            false,
        );
        p.text(" ");
        print_quoted(p, FunctionControlAttr::DEF, op.function_control(body).bits());
        p.attr_dict(
            op.op(),
            DictStyle::Keyword,
            &[name, ty, arguments, results, "function_control"],
        );
        function::print_body(op.op(), p);
    }
}

/// `, @input, @output`
pub mod interface {
    use super::*;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        after_commas(p, Parser::symbol_ref).map(|all| op.set_attr("interface", all))
    }

    pub fn print(op: Op, p: &mut Printer<'_>) {
        print_after_commas(op, p, "interface", Printer::attr);
    }
}

/// `, 8, 8, 1`
pub mod mode_values {
    use super::*;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        after_commas(p, word).map(|all| op.set_attr("values", all))
    }

    pub fn print(op: Op, p: &mut Printer<'_>) {
        print_after_commas(op, p, "values", Printer::attr_without_type);
    }
}

/// `bind(0, 1)` or `built_in("Position")`, and the other attributes.
pub mod binding {
    use super::*;
    use crate::GlobalVariable;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        if p.eat("bind") {
            p.expect("(")?;
            op.set_attr("descriptor_set", word(p)?);
            op.set_attr("binding", p.between(",", ")", word)?);
        }
        if p.eat("built_in") {
            op.set_attr("built_in", p.between("(", ")", Parser::string)?);
        }
        p.attr_dict(op, DictStyle::Plain)
    }

    pub fn print(op: GlobalVariable, p: &mut Printer<'_>) {
        let body = p.body();
        let place = op.descriptor_set(body).zip(op.binding(body));
        if let Some((set, binding)) = place {
            p.bracketed(" bind(", ")", [set, binding], Printer::integer);
        }
        if let Some(name) = body.attr(op.op(), "built_in") {
            p.bracketed(" built_in(", ")", [name], Printer::attr);
        }
        let shown = ["built_in", "descriptor_set", "binding"];
        p.attr_dict(op.op(), DictStyle::Plain, if place.is_some() { &shown } else { &shown[..1] });
    }
}

/// `spec_id(5)`
pub mod spec_id {
    use super::*;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        if p.eat("spec_id") {
            op.set_attr("spec_id", p.between("(", ")", Parser::attr)?);
        }
        Ok(())
    }

    pub fn print(op: crate::SpecConstant, p: &mut Printer<'_>) {
        if let Some(id) = op.spec_id(p.body()) {
            p.bracketed(" spec_id(", ")", [id], print_unsigned);
        }
    }
}

/// A value, and its type unless the value has that already. A cooperative matrix holds one
/// number, which is written as if it were a dense attribute.
pub mod constant {
    use super::*;
    use crate::{Constant, KhrCooperativeMatrixType};

    fn filled_matrix(p: &mut Parser<'_>) -> Option<KhrCooperativeMatrixType> {
        (p.eat("dense") && p.eat("<") && p.at_number()).then_some(())?;
        p.attr().ok()?;
        (p.eat(">") && p.eat(":") && p.at("!")).then_some(())?;
        KhrCooperativeMatrixType::cast(p.ctx(), p.ty().ok()?)
    }

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let ctx = p.ctx();
        let value = match p.lookahead(filled_matrix) {
            Some(matrix) => {
                p.expect("dense")?;
                p.between("<", ">", |p| p.attr_of_type(Some(matrix.element(ctx))))?
            }
            None => p.attr()?,
        };
        let ty = match value.ty(ctx) {
            Some(own) if !own.is_tensor(ctx) && !p.at(":") => own,
            _ => p.expect(":").and_then(|()| p.ty())?,
        };
        op.state.set_inherent(0, Some(value));
        op.add_type("constant", ty);
        Ok(())
    }

    pub fn print(op: Constant, p: &mut Printer<'_>) {
        let (ctx, body) = (p.ctx(), p.body());
        let (value, ty) = (op.value(body), body.ty(op.constant(body)));
        match KhrCooperativeMatrixType::cast(ctx, ty) {
            Some(matrix) if value.ty(ctx) == Some(matrix.element(ctx)) => {
                p.bracketed(" dense<", ">", [value], Printer::attr_without_type)
            }
            _ => p.bracketed(" ", "", [value], Printer::attr),
        }
        if value.ty(ctx) != Some(ty) {
            p.bracketed(" : ", "", [ty], Printer::ty);
        }
    }
}

/// The one operation of a `spirv.SpecConstantOperation`, in generic form.
pub mod wraps {
    use spirelle_ir::{OpState, Position};

    use super::*;
    use crate::Yield;

    fn wrapped(op: Op, body: &Body) -> Option<Op> {
        let first = body.first_op(body.first_block(*body.regions(op).first()?)?)?;
        let end = Yield::cast(body, body.next_op(first)?)?;
        let is_plain = body.results(first).eq([end.operand(body)])
            && body.ty(end.operand(body)) == body.ty(body.result(op, 0))
            && body.discardable(op) == Attr::EMPTY_DICT;
        is_plain.then_some(first)
    }

    pub fn fits(op: Op, body: &Body) -> bool {
        wrapped(op, body).is_some()
    }

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let mut state = p.wrapped_op()?;
        let [ty] = state.result_types[..] else {
            return Err(Diagnostic::error(state.loc, "the wrapped operation needs one result"));
        };
        let body = p.body_mut();
        let (inner, region) = (body.create(&mut state), body.create_region());
        let mut end = OpState::new(Yield::DEF, body.loc(inner));
        end.add_operands(body.results(inner));
        let block = body.add_block(region);
        for each in [inner, body.create(&mut end)] {
            body.place(each, Position::End(block));
        }
        op.state.regions.push(region);
        op.add_type("result", ty);
        Ok(())
    }

    pub fn print(op: Op, p: &mut Printer<'_>) {
        p.bracketed(" ", "", wrapped(op, p.body()), Printer::generic_op);
    }
}

/// Newer versions of MLIR write `id = 3`. That is read too.
pub mod graph_constant_id {
    use super::*;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        if p.eat("id") {
            p.expect("=")?;
            op.set_attr("graph_constant_id", word(p)?);
        }
        Ok(())
    }

    pub fn print(_: Op, _: &mut Printer<'_>) {}
}
