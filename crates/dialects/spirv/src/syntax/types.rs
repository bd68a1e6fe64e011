//! The text of arrays, matrices and structures.

use spirelle_ir::NamedAttr;
use spirv::Decoration;

use super::*;
use crate::types::{Member, check_part};
use crate::{
    ArrayType, CooperativeMatrixUseAttr, DecorationAttr, KhrCooperativeMatrixType, MatrixType,
    RuntimeArrayType, ScopeAttr, StructType, decoration,
};

/// Reads `4 x`, or `@name x` for a specialization constant.
fn size(p: &mut Parser<'_>) -> Result<Attr> {
    let size = if p.at("@") {
        p.symbol_ref()?
    } else {
        let count = p.dimension()?;
        p.ctx().int(if u32::try_from(count).is_ok() { Type::I32 } else { Type::I64 }, count)
    };
    p.cross().map(|()| size)
}

fn print_size(p: &mut Printer<'_>, size: Attr, cross: &str) {
    match size.as_bits(p.ctx()) {
        Some(count) => p.bracketed("", cross, [count], Printer::integer),
        None => p.bracketed("", " x ", [size], Printer::attr),
    }
}

/// Reads `, stride=4, {decorations}>`, where each part may be left out.
fn array_end(p: &mut Parser<'_>) -> Result<(u32, Option<Attr>)> {
    let mut stride = 0;
    if p.lookahead(|p| p.eat(",") && !p.at("{")) {
        [",", "stride", "="].into_iter().try_for_each(|token| p.expect(token))?;
        let loc = p.loc();
        stride = p.integer()?;
        if stride == 0 {
            return Err(Diagnostic::error(loc, "a stride is at least 1"));
        }
    }
    let decorations = p.eat(",").then(|| p.dict()).transpose()?;
    p.expect(">").map(|()| (stride, decorations))
}

fn print_array_end(p: &mut Printer<'_>, element: Type, stride: u32, decorations: Option<Attr>) {
    p.ty(element);
    if stride != 0 {
        p.text(", stride=");
        p.integer(stride);
    }
    decorations.into_iter().for_each(|dict| p.bracketed(", ", "", [dict], Printer::attr));
    p.text(">");
}

impl ArrayType {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.expect("<")?;
        let (length, element, (stride, decorations)) = (size(p)?, p.ty()?, array_end(p)?);
        Ok(Self::get(p.ctx(), element, length, stride, decorations))
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let ctx = p.ctx();
        p.text("<");
        print_size(p, self.length(ctx), " x ");
        print_array_end(p, self.element(ctx), self.stride(ctx), self.decorations(ctx));
    }
}

impl RuntimeArrayType {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.expect("<")?;
        let (element, (stride, decorations)) = (p.ty()?, array_end(p)?);
        Ok(Self::get(p.ctx(), element, stride, decorations))
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let ctx = p.ctx();
        p.text("<");
        print_array_end(p, self.element(ctx), self.stride(ctx), self.decorations(ctx));
    }
}

impl MatrixType {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.between("<", ">", |p| {
            let columns = p.dimension()?.try_into().unwrap_or(u32::MAX);
            p.cross()?;
            Ok(Self::get(p.ctx(), p.ty()?, columns))
        })
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        p.bracketed("<", " x ", [self.columns(p.ctx())], Printer::integer);
        p.bracketed("", ">", [self.column(p.ctx())], Printer::ty);
    }
}

/// Reads `, Case` as the number of the case, or `, @name`.
fn numbered_case(p: &mut Parser<'_>, def: &'static EnumDef) -> Result<Attr> {
    p.expect(",")?;
    if p.at("@") { p.symbol_ref() } else { Ok(p.ctx().int(Type::I32, p.enum_value(def)?.into())) }
}

impl KhrCooperativeMatrixType {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.between("<", ">", |p| {
            let (rows, columns, element) = (size(p)?, size(p)?, p.ty()?);
            let scope = numbered_case(p, ScopeAttr::DEF)?;
            let usage = numbered_case(p, CooperativeMatrixUseAttr::DEF)?;
            Ok(Self::get(p.ctx(), element, scope, rows, columns, usage))
        })
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let ctx = p.ctx();
        p.text("<");
        print_size(p, self.rows(ctx), "x");
        print_size(p, self.columns(ctx), "x");
        p.ty(self.element(ctx));
        for (def, case) in
            [(ScopeAttr::DEF, self.scope(ctx)), (CooperativeMatrixUseAttr::DEF, self.usage(ctx))]
        {
            p.text(", ");
            match case.as_bits(ctx) {
                Some(number) => p.enum_value(def, number as u32),
                None => p.attr(case),
            }
        }
        p.text(">");
    }
}

/// Reads `NonWritable`, `MatrixStride=16` or `name="x"`.
fn decoration_entry(p: &mut Parser<'_>) -> Result<NamedAttr> {
    let key = match p.eat(decoration::NAME) {
        true => decoration::NAME,
        false => {
            Decoration::from_u32(p.enum_value(DecorationAttr::DEF)?).map_or("", decoration::key)
        }
    };
    let value = match p.eat("=") {
        true if p.at_number() => word(p)?,
        true => p.attr()?,
        false => Attr::UNIT,
    };
    Ok(p.ctx().named(key, value))
}

/// Writes decorations in the order of their numbers. `first` goes before the first of them.
fn print_decorations(p: &mut Printer<'_>, dict: Attr, first: &str) {
    let ctx = p.ctx();
    let entries = dict.as_dict(ctx).unwrap_or_default().iter().map(|entry| {
        let found = entry.name.as_str(ctx).and_then(decoration::from_key);
        (found.map_or(u32::MAX, |it| it as u32), entry.value)
    });
    let mut entries = Vec::from_iter(entries);
    entries.sort_by_key(|entry| entry.0);
    for (index, (number, value)) in entries.into_iter().enumerate() {
        p.text(if index == 0 { first } else { ", " });
        p.text(DecorationAttr::DEF.keyword(number).unwrap_or(decoration::NAME));
        match value.ty(ctx) {
            _ if value == Attr::UNIT => {}
            Some(Type::I32) => p.bracketed("=", "", [value], print_unsigned),
            _ => p.bracketed("=", "", [value], Printer::attr),
        }
    }
}

/// A member, and whether it starts with an offset that is just a number.
fn member(p: &mut Parser<'_>) -> Result<(Member, bool)> {
    let (ctx, loc, ty) = (p.ctx(), p.loc(), p.ty()?);
    check_part(ty, ctx).map_err(|why| Diagnostic::error(loc, format!("a structure {why}")))?;
    let mut entries = Vec::new();
    let has_offset = p.lookahead(|p| p.eat("[") && p.at_number());
    if p.at("[") {
        p.list("[", "]", |p| {
            let is_offset = entries.is_empty() && has_offset;
            entries.push(if is_offset {
                ctx.named("offset", word(p)?)
            } else {
                decoration_entry(p)?
            });
            Ok(())
        })?;
    }
    Ok((Member { ty, decorations: ctx.dict(entries) }, has_offset))
}

/// Unless every member has an offset, one is written as any other decoration is.
fn print_member(p: &mut Printer<'_>, member: Member, all_have_offsets: bool) {
    p.ty(member.ty);
    match member.offset(p.ctx()).filter(|_| all_have_offsets) {
        _ if member.decorations == Attr::EMPTY_DICT => return,
        Some(offset) => {
            p.bracketed(" [", "", [offset], Printer::integer);
            print_decorations(p, member.decorations.with_entry(p.ctx(), "offset", None), ", ");
        }
        None => print_decorations(p, member.decorations, " ["),
    }
    p.text("]");
}

fn struct_body(p: &mut Parser<'_>) -> Result<(Vec<Member>, Attr)> {
    let (ctx, loc, members) = (p.ctx(), p.loc(), p.collect("(", ")", member)?);
    if members.iter().any(|member| member.1 != members[0].1) {
        let why = "either every member has an offset, or none has; for only some, write 'Offset=4'";
        return Err(Diagnostic::error(loc, why));
    }
    let mut decorations = Vec::new();
    while p.eat(",") {
        decorations.push(decoration_entry(p)?);
    }
    Ok((members.into_iter().map(|member| member.0).collect(), ctx.dict(decorations)))
}

impl StructType {
    pub(crate) fn parse(p: &mut Parser<'_>) -> Result<Self> {
        p.between("<", ">", |p| {
            let (ctx, loc) = (p.ctx(), p.loc());
            let name = (!p.at("(") && !p.at("#")).then(|| p.keyword_or_string()).transpose()?;
            let copy = p.eat("#").then(|| word(p)).transpose()?;
            let identity = Self(ctx.dialect_type(Self::DEF, &[name, copy, None]));
            if name.is_some() && p.mention_open(identity.0) {
                return Ok(identity);
            }
            if name.is_some() && p.at(">") {
                return Err(Diagnostic::error(
                    loc,
                    "a structure can leave out its members only inside itself",
                ));
            }
            if name.is_some() || copy.is_some() {
                p.expect(",")?;
            }
            let ((members, decorations), is_recursive) =
                p.type_contents(identity.0, struct_body)?;
            if !is_recursive || name.is_none() {
                Ok(identity.with_members(ctx, &members, decorations))
            } else if !identity.is_defined(ctx) && identity.is_held_by(ctx, &members) {
                Err(Diagnostic::error(loc, "a structure can hold itself only through a pointer"))
            } else if identity.define(ctx, &members, decorations) {
                Ok(identity)
            } else {
                Err(Diagnostic::error(
                    loc,
                    "this recursive structure was given other members before",
                ))
            }
        })
    }

    pub(crate) fn print(self, p: &mut Printer<'_>) {
        let (ctx, name, copy) = (p.ctx(), self.name(p.ctx()), self.copy(p.ctx()));
        p.text("<");
        name.into_iter().for_each(|name| p.keyword_or_string(name.as_bytes()));
        if copy != 0 {
            p.bracketed("#", "", [copy], Printer::integer);
        }
        let body = |p: &mut Printer<'_>| {
            let open = if name.is_some() || copy != 0 { ", (" } else { "(" };
            let all_have_offsets = self.members(ctx).all(|member| member.offset(ctx).is_some());
            p.bracketed(open, ")", self.members(ctx), |p, it| {
                print_member(p, it, all_have_offsets)
            });
            print_decorations(p, self.decorations(ctx), ", ");
        };
        if self.is_recursive(ctx) {
            p.type_contents(self.0, body)
        } else {
            body(p)
        }
        p.text(">");
    }
}
