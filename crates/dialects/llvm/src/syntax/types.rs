//! Arrays, structs and function types. Inside them, `!llvm.` may be left out.

use spirelle_ir::parallel::nest;
use spirelle_ir::parse::Parser;
use spirelle_ir::print::Printer;
use spirelle_ir::{Attr, Result, Type};

use crate::{ArrayType, DIALECT, FuncType, StructType};

fn parse_part(p: &mut Parser<'_>) -> Result<Type> {
    match DIALECT.types.iter().find(|def| p.eat(def.mnemonic())) {
        Some(def) => p.nested(|p| p.type_params(def)),
        None => p.ty(),
    }
}

fn print_part(p: &mut Printer<'_>, ty: Type) {
    match ty.def(p.ctx()).filter(|def| DIALECT.types.contains(def)) {
        Some(def) => {
            p.text(def.mnemonic());
            nest(|| p.type_params(ty));
        }
        None => p.ty(ty),
    }
}

impl ArrayType {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.between("<", ">", |p| {
            let count = p.dimension()?;
            p.cross()?;
            Ok(Self::get(p.ctx(), count, parse_part(p)?))
        })
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        p.text("<");
        p.integer(self.count(p.ctx()));
        p.text(" x ");
        print_part(p, self.element(p.ctx()));
        p.text(">");
    }
}

impl StructType {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        let ctx = p.ctx();
        p.between("<", ">", |p| {
            let mut name = None;
            if p.at("\"") {
                name = Some(
                    p.string()?
                        .as_str(ctx)
                        .ok_or_else(|| p.error("a struct's name must be UTF-8"))?,
                );
                p.expect(",")?;
            }
            if p.eat("opaque") {
                return Ok(Self::get(ctx, name, None, false));
            }
            let is_packed = p.eat("packed");
            let members: Vec<Attr> =
                p.collect("(", ")", |p| parse_part(p).map(|ty| ctx.type_attr(ty)))?;
            Ok(Self::get(ctx, name, Some(&members), is_packed))
        })
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let ctx = p.ctx();
        p.text("<");
        if let Some(name) = self.name(ctx) {
            p.quoted(name.as_bytes());
            p.text(", ");
        }
        match self.fields(ctx) {
            Some(_) => p.bracketed(
                if self.is_packed(ctx) { "packed (" } else { "(" },
                ")>",
                self.members(ctx),
                print_part,
            ),
            None => p.text("opaque>"),
        }
    }
}

impl FuncType {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.between("<", ">", |p| {
            let (result, mut inputs, mut is_variadic) = (parse_part(p)?, Vec::new(), false);
            p.list("(", ")", |p| {
                is_variadic = p.eat("...");
                match is_variadic {
                    true if p.at(")") => Ok(()),
                    true => Err(p.error("'...' must end the arguments")),
                    false => parse_part(p).map(|ty| inputs.push(ty)),
                }
            })?;
            Ok(Self::new(p.ctx(), inputs, Some(result), is_variadic))
        })
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let ctx = p.ctx();
        p.text("<");
        print_part(p, self.result(ctx));
        let inputs = self.inputs(ctx).map(Some).chain(self.is_variadic(ctx).then_some(None));
        p.bracketed(" (", ")>", inputs, |p, input| match input {
            Some(ty) => print_part(p, ty),
            None => p.text("..."),
        });
    }
}
