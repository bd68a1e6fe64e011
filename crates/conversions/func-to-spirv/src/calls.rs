//! Calls and returns.

use spirelle_func as func;
use spirelle_ir::{Op, OpView, Result, ValueList};
use spirelle_rewrite::{Converter, TypeConverter, TypeList};
use spirelle_spirv as spirv;
use spirelle_to_spirv::{Code, Types};

use crate::signature::{Converted, returned};

/// Whether converting `op` keeps what it returns, so that its function need not be converted too.
pub fn returns_as_it_is(op: func::Return, c: &Converter<'_>, types: &Types<'_>) -> bool {
    let is_kept = |ty| types.convert(ty).is_some_and(|parts| parts[..] == [ty]);
    op.operands(c).len() <= 1 && op.operands(c).types().all(is_kept)
}

pub fn convert_return(op: func::Return, c: &mut Converter<'_>) -> Result {
    let parts = c.values(op.operands(c).to_list())?;
    let types: TypeList = parts.iter().map(|&part| c.ty(part)).collect();
    match (&parts[..], returned(c.ctx(), &types)) {
        (&[only], _) => _ = spirv::ReturnValue::build(c, only),
        (_, Some(structure)) => {
            let all = c.emit(spirv::CompositeConstruct::DEF, &parts, structure);
            spirv::ReturnValue::build(c, all);
        }
        (_, None) => _ = spirv::Return::build(c),
    }
    c.erase(op);
    Ok(())
}

/// Converts any other operation of the `func` dialect.
pub fn convert(op: Op, c: &mut Converter<'_>, types: &Types<'_>) -> Result {
    if c.is::<func::Constant>(op) {
        return Err(c.error(op, "uses a function as a value, which SPIR-V cannot"));
    }
    let Some(call) = func::Call::cast(c, op) else { return Ok(()) };
    let Some(signature) = Converted::new(c.operands(op).types(), c.results(op).types(c), types)
    else {
        return Ok(());
    };
    let (callee, arguments) = (call.callee(c), c.values(c.operands(op).to_list())?);
    let part_types = signature.results.concat();
    let result = returned(types.ctx, &part_types);
    let parts: ValueList =
        match spirv::FunctionCall::build(c, callee, &arguments, result).return_value(c) {
            Some(structure) if part_types.len() > 1 => {
                let code = Code::new(c, types);
                part_types
                    .iter()
                    .enumerate()
                    .map(|(at, &ty)| code.word(structure).part(at, ty).value)
                    .collect()
            }
            only => only.into_iter().collect(),
        };
    let mut parts = parts.into_iter();
    for (result, types) in c.results(op).zip(signature.results) {
        c.map(result, parts.by_ref().take(types.len()));
    }
    c.erase(op);
    Ok(())
}
