//! OpenCL's `printf` and Vulkan's `DebugPrintf`, through that of the C library.

use spirelle_ir::{Result, Type};
use spirelle_llvm as llvm;
use spirelle_spirv as spirv;

use super::{Rules, Site};
use crate::emit::{Term, Terms};
use crate::flatten::FORMAT;
use crate::known::Known;

pub static RULES: Rules = rules! { |s|
    ClPrintf (..) => {
        let written = match s.operands.iter().any(|it| it.lane_count().is_some()) {
            true => print(s, constant_format(s).as_deref(), ",")?,
            false => call(s, s.operands[0], s.operands[1..].iter().map(|&it| promote(it, false))),
        };
        written.binary::<llvm::SMin>(0).resize(s.ty, true)
    },
    NonSemanticDebugPrintf (..) => {
        print(s, s.attr(FORMAT).and_then(|format| format.as_bytes(s.ctx)), ", ")?;
    },
};

/// The text of the variable that the first operand points to the start of.
fn constant_format(s: &Site<'_>) -> Option<Vec<u8>> {
    let variable = s.with(|b| {
        let is_zero = |index| b.constant(index).and_then(|it| it.as_bits(s.ctx)) == Some(0);
        let mut op = b.defining_op(b.operand(s.op, 0))?;
        for _ in 0..crate::forms::DEEPEST {
            if b.operands(op).is_empty() {
                break;
            }
            let keeps_address =
                b.def(op).name.ends_with("AccessChain") || b.is::<spirv::Bitcast>(op);
            (keeps_address && b.operands(op).skip(1).all(is_zero)).then_some(())?;
            op = b.defining_op(b.operand(op, 0))?;
        }
        b.inherent(op, 0)
    })?;
    let Known::Address(variable, chains) =
        s.f.symbols.constants.symbol(s.ctx, variable, None).ok()?
    else {
        return None;
    };
    chains.iter().all(|chain| chain.indices.iter().all(|&index| index == 0)).then_some(())?;
    let (text, ty) = s.f.symbols.targets.get(&variable)?.constant?;
    let Known::Parts(bytes) = s.read_constant(text, ty).ok()? else { return None };
    Some(
        bytes.iter().map_while(|byte| Some(byte.bits()? as u8).filter(|&byte| byte != 0)).collect(),
    )
}

/// Prints with `format` respelled for C: a vector's conversion is repeated for each lane, and
/// the length comes from the argument's type.
fn print<'e>(s: &Site<'e>, format: Option<&[u8]>, separator: &str) -> Result<Term<'e>> {
    let mut rest = format.ok_or_else(|| s.error("needs a constant format"))?;
    let (mut text, mut passed, mut arguments) = (Vec::new(), Terms::new(), s.operands[1..].iter());
    while let Some((&byte, after)) = rest.split_first() {
        rest = after;
        if byte != b'%' || eat(&mut rest, b'%') {
            text.extend(std::iter::repeat_n(byte, 1 + usize::from(byte == b'%')));
            continue;
        }
        let mut take = |allowed: &[u8]| {
            let count = rest.iter().take_while(|byte| allowed.contains(byte)).count();
            rest.split_off(..count).unwrap_or_default()
        };
        let (flags, length) = (take(b"-+ #.0123456789"), take(b"vhl0123456789"));
        let conversion = rest.split_off_first().filter(|it| b"diouxXcspfFeEgGaA".contains(it));
        let (&conversion, &argument) = conversion
            .zip(arguments.next())
            .ok_or_else(|| s.error("has a format that does not fit its arguments"))?;
        let is_long =
            !argument.is_float() && argument.width() == 64 && b"diouxX".contains(&conversion);
        if is_long && conversion == b'u' && length.is_empty() {
            // Vulkan also writes `%lu` as `%ul`.
            eat(&mut rest, b'l');
        }
        for (index, lane) in argument.lanes().into_iter().enumerate() {
            let (before, length) =
                (if index > 0 { separator } else { "" }, if is_long { "ll" } else { "" });
            text.extend(
                [before.as_bytes(), b"%", flags, length.as_bytes(), &[conversion]].concat(),
            );
            passed.push(promote(lane, b"di".contains(&conversion)));
        }
    }
    text.push(0);
    let ty = llvm::ArrayType::get(s.ctx, text.len() as i64, Type::I8).0;
    let format = s.hoisted(|| s.alloca(ty, 0));
    format.store(s.constant(s.ctx.string_from_bytes(&text), ty));
    Ok(call(s, format, passed))
}

/// `x` as C passes it among a variable number of arguments.
fn promote(x: Term<'_>, is_signed: bool) -> Term<'_> {
    match x.is_float() {
        true => x.resize(Type::F64, true),
        false if x.width() < 32 => x.resize(Type::I32, is_signed && x.width() > 1),
        false => x,
    }
}

fn call<'e>(s: &Site<'e>, format: Term<'e>, rest: impl IntoIterator<Item = Term<'e>>) -> Term<'e> {
    let plain = s.pointer_type();
    let format =
        if format.ty == plain { format } else { s.make::<llvm::AddrSpaceCast>(&[format], plain) };
    let (ty, arguments) = (
        llvm::FuncType::new(s.ctx, [plain], Some(Type::I32), true),
        Terms::from_iter([format].into_iter().chain(rest)),
    );
    let call = s.e.call(s.import("printf", ty, false), &arguments, Some(Type::I32));
    s.with(|b| call.set_var_callee_type(b, Some(ty.0)));
    s.result_of(call).unwrap_or(format)
}

/// Takes `byte` off the front of `text`, if it is there.
fn eat(text: &mut &[u8], byte: u8) -> bool {
    text.first() == Some(&byte) && text.split_off_first().is_some()
}
