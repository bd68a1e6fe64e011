//! The separate conversions leave what they cannot convert. A whole compilation cannot.

use spirelle_ir::builtin::UnrealizedConversionCast as Cast;
use spirelle_ir::function::Signature;
use spirelle_ir::{Body, Builder, Diagnostic, Op, OpView, Result, Traits};
use spirelle_rewrite::{PassCx, TypeConverter};
use spirelle_spirv::types::is_spirv_type;
use spirelle_spirv::{self as spirv, FConvert, UConvert};
use spirelle_to_spirv::{Number, Types};

pub fn check_signatures(body: &Body, types: &Types<'_>) -> Result {
    for op in body.top_ops().filter(|&op| body.has(op, Traits::FUNCTION_LIKE)) {
        let Signature { inputs, results } = Signature::of(body, op).unwrap_or_default();
        if let Some(ty) = inputs.into_iter().chain(results).find(|&ty| types.convert(ty).is_none())
        {
            return Err(types.refuse(types.ctx, ty, body.loc(op)));
        }
    }
    Ok(())
}

/// Makes conversions of the casts that can be, and refuses whatever else is not SPIR-V.
pub fn resolve(cx: &mut PassCx<'_>, types: &Types<'_>) -> Result {
    let mut left =
        Vec::from_iter(cx.body.walk().filter(|&op| *cx.body.def(op).dialect != spirv::DIALECT));
    // An operation that stays is the cause of the casts around it.
    left.sort_by_key(|&op| cx.body.is::<Cast>(op));
    for op in left {
        let b = &mut Builder::before(cx.ctx, cx.body, op);
        if b.is::<spirelle_cf::Assert>(op) {
            return Err(
                b.error(op, "has no form in SPIR-V, since a shader cannot stop with a message")
            );
        } else if !b.is::<Cast>(op) {
            return Err(
                b.error(op, "has no form in SPIR-V; only func, cf, arith and spirv are compiled")
            );
        }
        bridge(b, op, types)?;
    }
    Ok(())
}

/// A `spirv` operation may load or store a narrow number that the target cannot compute in.
fn bridge(b: &mut Builder<'_>, cast: Op, types: &Types<'_>) -> Result {
    let ctx = types.ctx;
    let (inputs, results) = (b.operands(cast).to_list(), b.results(cast).to_list());
    let all = Vec::from_iter(inputs.iter().chain(&results).map(|&value| b.ty(value)));
    if let (&[input], &[from, to]) = (&inputs[..], &all[..]) {
        let holds = |narrow, wide| {
            types.form(narrow).filter(|it| it.ty == wide && is_spirv_type(narrow, ctx))
        };
        let is_float = from.element(ctx).as_float(ctx).is_some();
        let def = match holds(from, to).or(holds(to, from)).map(|form| form.number) {
            _ if from == to => Some(spirv::CopyObject::DEF),
            Some(Number::Float(kind)) if kind.width() == 16 => Some(FConvert::DEF),
            Some(Number::Int(8 | 16)) if !is_float && to.element(ctx).as_int(ctx).is_some() => {
                Some(UConvert::DEF)
            }
            _ => None,
        };
        if let Some(def) = def {
            let converted = b.emit(def, &[input], to);
            b.replace(cast, [converted]);
            return Ok(());
        }
    }
    Err(match all.into_iter().find(|&ty| types.convert(ty).is_none_or(|parts| parts[..] != [ty])) {
        Some(ty) => {
            let message =
                format!("a 'spirv' operation uses {} here, which the target lacks", ctx.show(ty));
            Diagnostic::error(b.location, message)
        }
        None => b.error(cast, "has no form in SPIR-V; 'spirv.Bitcast' changes a type"),
    })
}
