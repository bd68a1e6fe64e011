//! What all function-like operations share: their signature, its syntax and its checks.

use smallvec::SmallVec;

use crate::defs::AttrSite;
use crate::parse::{ParsedOp, Parser, RegionArgument};
use crate::print::{Printer, RegionStyle};
use crate::{Attr, Body, Context, Op, Result, Type, ensure};

/// The types that a function takes and gives.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Signature {
    /// The types of its arguments.
    pub inputs: SmallVec<[Type; 4]>,
    /// The types of its results.
    pub results: SmallVec<[Type; 4]>,
}

/// The interface of a dialect's own function type.
pub struct FunctionType(pub fn(Type, &Context) -> Signature);

impl Signature {
    /// The signature in a builtin function type, or in one that implements [`FunctionType`].
    pub fn of_type(ctx: &Context, ty: Type) -> Option<Self> {
        match ty.as_function(ctx) {
            Some((inputs, results)) => Some(Self {
                inputs: SmallVec::from_slice(inputs),
                results: SmallVec::from_slice(results),
            }),
            None => Some(ty.def(ctx)?.interface::<FunctionType>()?.0(ty, ctx)),
        }
    }

    /// The signature of a function-like operation.
    pub fn of(body: &Body, op: Op) -> Option<Self> {
        Self::of_type(body.ctx(), body.attr(op, "function_type")?.as_type(body.ctx())?)
    }
}

/// The dictionary of attributes on one argument or result of a function.
pub fn attrs_at(body: &Body, op: Op, site: AttrSite) -> Attr {
    let (name, index) = match site {
        AttrSite::Op => return body.discardable(op),
        AttrSite::Argument(index) => ("arg_attrs", index),
        AttrSite::Result(index) => ("res_attrs", index),
    };
    let dict = body.attr(op, name).and_then(|all| all.as_array(body.ctx())?.get(index));
    dict.copied().unwrap_or(Attr::EMPTY_DICT)
}

/// The value of `arg_attrs` or `res_attrs` for these dictionaries: none if all are empty.
pub fn attr_array(ctx: &Context, dicts: impl Iterator<Item = Attr> + Clone) -> Option<Attr> {
    dicts.clone().any(|dict| dict != Attr::EMPTY_DICT).then(|| ctx.array(dicts))
}

/// The dictionaries on the arguments, then those on the results.
pub fn attr_dicts(body: &Body, op: Op) -> impl Iterator<Item = (AttrSite, Attr)> + '_ {
    let each = move |name, site: fn(usize) -> AttrSite| {
        let dicts =
            body.attr(op, name).and_then(|all| all.as_array(body.ctx())).unwrap_or_default();
        dicts.iter().enumerate().map(move |(index, &dict)| (site(index), dict))
    };
    each("arg_attrs", AttrSite::Argument).chain(each("res_attrs", AttrSite::Result))
}

/// Checks that `values` have the types `wanted`, which are the `what`s of `whose`.
pub fn check_types(
    body: &Body,
    op: Op,
    (what, whose): (&str, &str),
    found: impl ExactSizeIterator<Item = Type>,
    wanted: &[Type],
) -> Result {
    ensure!(
        body,
        op,
        found.len() == wanted.len(),
        "has {} {what}(s), but {whose} has {}",
        found.len(),
        wanted.len()
    );
    for (index, (found, &wanted)) in found.zip(wanted).enumerate() {
        let ctx = body.ctx();
        ensure!(
            body,
            op,
            found == wanted,
            "has {} as {what} {index}, but {whose} has {}",
            ctx.show(found),
            ctx.show(wanted)
        );
    }
    Ok(())
}

/// Checks a call's operands and results against the signature of the function that it calls.
pub fn check_call(body: &Body, call: Op, callee: &Signature) -> Result {
    check_types(
        body,
        call,
        ("argument", "its callee"),
        body.operands(call).types(),
        &callee.inputs,
    )?;
    check_types(
        body,
        call,
        ("result", "its callee"),
        body.results(call).types(body),
        &callee.results,
    )
}

pub(crate) fn verify(body: &Body, op: Op) -> Result {
    let signature =
        Signature::of(body, op).ok_or_else(|| body.error(op, "needs a function type"))?;
    for (name, count) in
        [("arg_attrs", signature.inputs.len()), ("res_attrs", signature.results.len())]
    {
        let len = body
            .attr(op, name)
            .and_then(|all| all.as_array(body.ctx()))
            .map_or(count, <[Attr]>::len);
        ensure!(
            body,
            op,
            len == count,
            "has {len} entries in '{name}', but its signature calls for {count}"
        );
    }
    let (inner, regions) = body.all_regions(op);
    let Some(entry) = regions.first().and_then(|&region| inner.first_block(region)) else {
        return Ok(());
    };
    let found = inner.arguments(entry).iter().map(|&argument| inner.ty(argument));
    check_types(body, op, ("entry block argument", "its signature"), found, &signature.inputs)
}

/// A signature as it was written.
pub struct ParsedSignature {
    /// The types.
    pub signature: Signature,
    /// The arguments, if they have names.
    pub arguments: Vec<RegionArgument>,
    /// Whether `...` ends the arguments.
    pub is_variadic: bool,
}

/// Reads `(%a: i32 {attrs}, ...) -> (i32 {attrs})`, and sets `arg_attrs` and `res_attrs`.
pub fn parse_signature(
    p: &mut Parser<'_>,
    op: &mut ParsedOp,
    allow_variadic: bool,
) -> Result<ParsedSignature> {
    let ctx = p.ctx();
    let mut parsed = ParsedSignature {
        signature: Signature::default(),
        arguments: Vec::new(),
        is_variadic: false,
    };
    let mut dicts = SmallVec::<[Attr; 8]>::new();
    p.list("(", ")", |p| {
        if parsed.is_variadic {
            return Err(p.error("'...' must end the arguments"));
        }
        if allow_variadic && p.eat("...") {
            parsed.is_variadic = true;
            return Ok(());
        }
        let is_named = p.at("%");
        if !dicts.is_empty() && is_named == parsed.arguments.is_empty() {
            return Err(p.error("either all arguments have names, or none"));
        }
        if is_named {
            let argument = p.region_argument(true)?;
            parsed.signature.inputs.push(argument.ty);
            dicts.push(argument.attrs);
            parsed.arguments.push(argument);
        } else {
            parsed.signature.inputs.push(p.ty()?);
            dicts.push(p.optional_dict()?);
            p.optional_loc()?;
        }
        Ok(())
    })?;
    op.state.set_attr(ctx, "arg_attrs", attr_array(ctx, dicts.iter().copied()));
    dicts.clear();
    if p.eat("->") {
        if p.at("(") {
            p.list("(", ")", |p| {
                parsed.signature.results.push(p.ty()?);
                dicts.push(p.optional_dict()?);
                Ok(())
            })?;
        } else {
            parsed.signature.results.push(p.ty()?);
        }
    }
    op.state.set_attr(ctx, "res_attrs", attr_array(ctx, dicts.iter().copied()));
    Ok(parsed)
}

/// Reads the body of a function, if there is one.
pub fn parse_body(p: &mut Parser<'_>, op: &mut ParsedOp, parsed: ParsedSignature) -> Result {
    if parsed.arguments.is_empty() && p.lookahead(|p| p.eat("{") && p.at("}")) {
        return Err(p.error("a function's body may not be empty"));
    }
    if p.at("{") { p.region(op, parsed.arguments) } else { Ok(()) }
}

/// Reads all of `private @name(%a: i32) -> i32 attributes {...} {...}`.
pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
    let ctx = p.ctx();
    if let Some(visibility) = ["public", "private", "nested"].into_iter().find(|word| p.eat(word)) {
        op.state.set_attr(ctx, "sym_visibility", Some(ctx.string(visibility)));
    }
    op.state.set_attr(ctx, "sym_name", Some(p.symbol_name()?));
    let parsed = parse_signature(p, op, false)?;
    let ty = ctx.function_type(&parsed.signature.inputs, &parsed.signature.results);
    op.state.set_attr(ctx, "function_type", Some(ctx.type_attr(ty)));
    if p.eat("attributes") {
        let loc = p.loc();
        let dict = p.dict()?;
        if let Some(name) = IMPLIED[..3].iter().find(|name| dict.entry(ctx, name).is_some()) {
            return Err(crate::Diagnostic::error(
                loc,
                format!("'{name}' is given by the signature, not as an attribute"),
            ));
        }
        op.state.add_attrs(ctx, dict.as_dict(ctx).unwrap_or_default().iter().copied());
    }
    parse_body(p, op, parsed)
}

/// The attributes that the custom form of a function shows outside its dictionary.
pub const IMPLIED: [&str; 5] =
    ["sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"];

/// Writes what [`parse_signature`] reads.
pub fn print_signature(op: Op, p: &mut Printer<'_>, signature: &Signature, is_variadic: bool) {
    let body = p.body();
    let (inner, regions) = body.all_regions(op);
    let entry = regions.first().and_then(|&region| inner.first_block(region));
    p.text("(");
    p.list(signature.inputs.iter().enumerate(), |p, (index, &ty)| {
        let attrs = attrs_at(body, op, AttrSite::Argument(index));
        match entry.and_then(|entry| inner.arguments(entry).get(index)) {
            Some(&argument) => p.region_argument(op, argument, attrs),
            None => {
                p.ty(ty);
                p.optional_dict(attrs);
            }
        }
    });
    if is_variadic {
        p.text(if signature.inputs.is_empty() { "..." } else { ", ..." });
    }
    p.text(")");
    let attrs = |index| attrs_at(body, op, AttrSite::Result(index));
    let is_bare = match signature.results[..] {
        [] => return,
        [only] => only.as_function(p.ctx()).is_none() && attrs(0) == Attr::EMPTY_DICT,
        _ => false,
    };
    p.text(if is_bare { " -> " } else { " -> (" });
    p.list(signature.results.iter().enumerate(), |p, (index, &ty)| {
        p.ty(ty);
        p.optional_dict(attrs(index));
    });
    p.text(if is_bare { "" } else { ")" });
}

/// Writes what [`parse_body`] reads.
pub fn print_body(op: Op, p: &mut Printer<'_>) {
    let (inner, regions) = p.body().all_regions(op);
    if regions.first().is_some_and(|&region| inner.first_block(region).is_some()) {
        p.text(" ");
        p.region(op, 0, RegionStyle::WithoutArguments);
    }
}

/// Writes what [`parse`] reads.
pub fn print(op: Op, p: &mut Printer<'_>) {
    let body = p.body();
    p.text(" ");
    if let Some(visibility) = body.attr(op, "sym_visibility").and_then(|attr| attr.as_str(p.ctx()))
    {
        p.text(visibility);
        p.text(" ");
    }
    body.symbol_name(op).into_iter().for_each(|name| p.symbol_name(name));
    print_signature(op, p, &Signature::of(body, op).unwrap_or_default(), false);
    p.attr_dict(op, crate::defs::DictStyle::Keyword, &IMPLIED);
    print_body(op, p);
}
