//! Gives specialization constants the values that the user asks for.

use std::str::FromStr;

use spirelle_ir::{Attr, Body, Context, Diagnostic, Loc, OpView, Result, Type};
use spirelle_spirv::SpecConstant;

/// The value for one specialization constant. It parses from `ID=VALUE`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct SpecValue {
    /// The constant's `SpecId`, which GLSL calls `constant_id`.
    pub id: u32,
    /// `true`, `false`, an integer in decimal or after `0x`, or a float, as the constant needs.
    pub value: String,
}

impl FromStr for SpecValue {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let parts =
            text.split_once('=').and_then(|(id, value)| Some((id.trim().parse().ok()?, value)));
        let (id, value) =
            parts.ok_or_else(|| format!("'{text}' is not ID=VALUE with a number for ID"))?;
        Ok(Self { id, value: value.trim().into() })
    }
}

/// Sets the defaults of the constants in `module`, which is at `loc`.
pub fn apply(module: &mut Body, loc: Loc, values: &[SpecValue]) -> Result {
    let ctx = &module.ctx().clone();
    let with_id = |op| {
        let constant = SpecConstant::cast(module, op)?;
        Some((module.attr(op, "spec_id")?.as_bits(ctx)?, constant))
    };
    let constants = Vec::from_iter(module.top_ops().filter_map(with_id));
    for SpecValue { id, value } in values {
        let mut matching = constants.iter().filter(|(own, _)| *own == u64::from(*id)).peekable();
        if matching.peek().is_none() {
            let known = Vec::from_iter(constants.iter().map(|(id, _)| id.to_string())).join(", ");
            let known = if known.is_empty() { "none" } else { &known };
            return Err(Diagnostic::error(
                loc,
                format!("no specialization constant has the id {id}; this module has {known}"),
            ));
        }
        for &(_, constant) in matching {
            let ty = constant.default_value(module).ty(ctx).unwrap_or(Type::NONE);
            let refusal = || {
                module.error(
                    constant,
                    format!("with the id {id} is {}, which cannot be '{value}'", ctx.show(ty)),
                )
            };
            let parsed = parse(ctx, value, ty).ok_or_else(refusal)?;
            constant.set_default_value(module, parsed);
        }
    }
    Ok(())
}

fn parse(ctx: &Context, text: &str, ty: Type) -> Option<Attr> {
    let Some((width, signedness)) = ty.as_int(ctx) else {
        // Going through `f64` would round an `f32` twice.
        let real =
            if ty == Type::F32 { text.parse::<f32>().ok()?.into() } else { text.parse().ok()? };
        let attr = ty.as_float(ctx).map(|_| ctx.float(ty, real))?;
        let is_numeral = text.bytes().any(|byte| byte.is_ascii_digit());
        return (!is_numeral || attr.as_f64(ctx)?.is_finite()).then_some(attr);
    };
    let number = match (text, text.strip_prefix("0x")) {
        ("true" | "false", _) if width == 1 => i128::from(text == "true"),
        (_, Some(digits)) => u64::from_str_radix(digits, 16).ok()?.into(),
        _ => text.parse().ok()?,
    };
    let past = 1_i128 << width.min(64);
    let is_signed = signedness == spirelle_ir::Signedness::Signed && !text.starts_with("0x");
    let range = if width == 1 { 0..2 } else { -past / 2..if is_signed { past / 2 } else { past } };
    range.contains(&number).then(|| ctx.int(ty, number as i64))
}
