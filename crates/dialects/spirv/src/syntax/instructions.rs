//! The text of a few instructions inside functions and graphs.

use super::*;

/// `[default: ^a, 1: ^b(%x : i32)]`, with a line for each case.
pub mod cases {
    use super::*;
    use crate::Switch;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let (ctx, selector, mut literals) =
            (p.ctx(), op.ty("selector").unwrap_or(Type::I32), Vec::new());
        ["[", "default", ":"].into_iter().try_for_each(|token| p.expect(token))?;
        p.successor(op)?;
        while p.eat(",") {
            // MLIR writes the bits of a literal as unsigned, whatever its type.
            literals.push(p.integer::<i128>()? as i64);
            p.expect(":")?;
            p.successor(op)?;
        }
        if !literals.is_empty() && selector.as_int(ctx).is_some_and(|(width, _)| width <= 64) {
            let ty = ctx.vector_type(&[literals.len() as i64], selector);
            op.state.set_attr(ctx, "literals", ctx.dense_ints(ty, literals));
        }
        p.expect("]")
    }

    pub fn print(op: Switch, p: &mut Printer<'_>) {
        let body = p.body();
        p.text(" [");
        p.indented(|p| {
            p.newline();
            p.text("default: ");
            p.successor(op.default_target(body));
            for (literal, edge) in op.cases(body) {
                p.text(",");
                p.newline();
                p.bracketed("", ": ", [literal], Printer::integer);
                p.successor(edge);
            }
        });
        p.newline();
        p.text("]");
    }

    impl Switch {
        /// The bits of each literal, and where it leads.
        pub fn cases(self, body: &Body) -> impl Iterator<Item = (u64, spirelle_ir::Edge)> {
            let literals = self.literals(body).and_then(|all| all.as_elements(body.ctx()));
            literals.into_iter().flat_map(|all| all.bits()).zip(self.targets(body))
        }
    }
}

/// The result of `spirv.CompositeExtract` is the part that its indices name.
pub mod extracted {
    use super::*;
    use crate::CompositeExtract;
    use crate::types::part_at;

    pub fn fits(op: CompositeExtract, body: &Body) -> bool {
        let part = part_at(body.ty(op.composite(body)), op.indices(body), body.ctx());
        part == Some(body.ty(op.component(body)))
    }

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let ctx = p.ctx();
        let indices = op.state.inherent(0).and_then(|all| all.as_array(ctx)).unwrap_or_default();
        let part = op.ty("composite").and_then(|ty| part_at(ty, indices, ctx));
        let part = part.filter(|_| !indices.is_empty()).ok_or_else(|| {
            Diagnostic::error(op.state.loc, "these indices do not lead to a part of the composite")
        })?;
        op.add_type("component", part);
        Ok(())
    }

    pub fn print(_: Op, _: &mut Printer<'_>) {}
}

/// The result is an `i32`.
pub mod signless_result {
    use super::*;

    pub fn fits(op: Op, body: &Body) -> bool {
        body.ty(body.result(op, 0)) == Type::I32
    }

    pub fn parse(_: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        op.add_type("result", Type::I32);
        Ok(())
    }

    pub fn print(_: Op, _: &mut Printer<'_>) {}
}

/// `stride = [1, 1], acc_type = <INT32>, %a, %b : type, type -> type`
pub mod tosa {
    use smallvec::SmallVec;
    use spirelle_ir::defs::{Arity, AttrCheck, AttrSlot, AttrStyle};

    use super::*;

    fn is_list(slot: &AttrSlot) -> bool {
        matches!(slot.constraint.base(), AttrCheck::Elements(_))
    }

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let def = op.state.def;
        for (index, slot) in def.attrs.iter().enumerate() {
            // One that is not here may be in the dictionary.
            if p.eat(slot.name) {
                p.expect("=")?;
                let value = match is_list(slot) {
                    true => crate::tosa_ints(
                        p.ctx(),
                        &p.collect("[", "]", |p| p.integer::<i32>().map(i64::from))?,
                    ),
                    false => p.styled_attr(slot.constraint, AttrStyle::Stripped)?,
                };
                op.state.set_inherent(index, Some(value));
                p.expect(",")?;
            }
        }
        let mut names = SmallVec::<[_; 8]>::new();
        p.value_names(Arity::Variadic, |name| names.push(name))?;
        p.attr_dict(op, DictStyle::Plain)?;
        p.expect(":")?;
        for (index, name) in names.into_iter().enumerate() {
            if index > 0 {
                p.expect(",")?;
            }
            let (slot, ty) = (&def.operands[index.min(def.operands.len() - 1)], p.ty()?);
            op.add_values(slot.name, [p.resolve(name, ty)?]);
        }
        p.expect("->")?;
        p.ty().map(|ty| op.add_type("output", ty))
    }

    pub fn print(op: Op, p: &mut Printer<'_>) {
        let (body, slots) = (p.body(), p.body().def(op).attrs);
        for (slot, value) in slots.iter().zip(body.inherent_attrs(op)) {
            let Some(value) = *value else { continue };
            p.bracketed(" ", " = ", [slot.name], Printer::text);
            match value.as_elements(p.ctx()) {
                Some(list) => p.bracketed("[", "]", list.ints(), Printer::integer),
                None => p.styled_attr(value, slot.constraint, AttrStyle::Stripped),
            }
            p.text(",");
        }
        p.bracketed(" ", "", body.operands(op), Printer::value);
        p.optional_dict(body.discardable(op));
        p.bracketed(" : ", "", body.operands(op).types(), Printer::ty);
        p.bracketed(" -> ", "", body.results(op).types(body), Printer::ty);
    }
}
