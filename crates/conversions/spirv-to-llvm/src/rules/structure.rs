//! Constants, calls and returns.

use spirelle_ir::{Result, Type};
use spirelle_llvm as llvm;

use super::{Rules, Site};
use crate::emit::Term;
use crate::known::Known;
use crate::symbols::Role;

pub static RULES: Rules = rules! { |s|
    Constant | ReferenceOf () => match s.subject().as_bits(s.ctx) {
        Some(bits) if s.ty.bit_width(s.ctx).is_some() => s.bits(s.ty, bits),
        _ => materialize(s, &s.read_constant(s.subject(), s.source_result())?)?,
    },
    ExtConstantCompositeReplicate () => {
        let known = s.f.symbols.constants.repeated(s.ctx, s.subject(), s.source_result(), 0);
        materialize(s, &s.known(known)?)?
    },
    Undef () => s.undefined(s.ty),
    FunctionCall (..) => call(s),
    Return () => s.ret(None),
    ReturnValue (value) => s.ret(Some(value)),
    Unreachable () => s.with(|b| _ = llvm::Unreachable::build(b)),
};

fn materialize<'e>(s: &Site<'e>, known: &Known) -> Result<Term<'e>> {
    s.materialize(known, &*s.form(s.source_result(), Default::default())?)
}

fn call<'e>(s: &Site<'e>) -> Option<Term<'e>> {
    let (target, mut arguments) = (s.f.symbols.targets.get(&s.subject()), s.operands.clone());
    if let (Some(Role::Hosted { can_wait }), Some(table)) = (target.map(|it| it.role), s.f.table) {
        // The table holds the place of the callee's frame until the frames are laid out.
        arguments.extend(std::iter::repeat_n(s.term(table), 1 + usize::from(can_wait)));
    }
    let callee = target.map_or(s.subject(), |it| it.name);
    s.result_of(s.e.call(callee, &arguments, Some(s.ty).filter(|&ty| ty != Type::NONE)))
}
