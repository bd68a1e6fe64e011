//! What the rules for elementwise operations are given, and which rule each operation has.

use smallvec::SmallVec;
use spirelle_arith as arith;
use spirelle_ir::{Attr, Body, Diagnostic, Op, OpView, Result, Value};
use spirelle_rewrite::Converter;
use spirelle_spirv::{Decoration, decoration};
use spirelle_to_spirv::{Code, Form, Number, Types, Word};

use crate::wide::Int;
use crate::{cast, float, integer};

pub const NO_TENSORS: &str = "cannot work on tensors in SPIR-V; use scalars or vectors";

/// An operand, as the target holds it.
#[derive(Clone, Copy)]
pub struct Held<'a> {
    pub number: Number,
    pub words: Int<'a>,
}

/// An operation on scalars or vectors.
pub struct Operation<'a> {
    op: Op,
    pub code: &'a Code<'a>,
    /// Its name, without the dialect's.
    pub name: &'static str,
    /// Its first operand.
    pub left: Held<'a>,
    /// Its last operand.
    pub right: Held<'a>,
    /// How its first result is to be held.
    pub result: Form,
}

/// The words of an operation's first result, and of its second if it has one.
pub struct Results<'a>(pub Int<'a>, pub Option<Int<'a>>);

impl<'a, One: Into<Int<'a>>> From<One> for Results<'a> {
    #[inline]
    fn from(only: One) -> Self {
        Self(only.into(), None)
    }
}

impl<'a> Operation<'a> {
    /// Reads the source operation, if it is a `V`.
    pub fn read<V: OpView, T>(&self, read: impl FnOnce(V, &Body) -> T) -> Option<T> {
        self.code.build(|b| Some(read(V::cast(b, self.op)?, b)))
    }

    /// The attribute of the source operation that has this name.
    pub fn attr(&self, name: &str) -> Option<Attr> {
        self.code.build(|b| b.attr(self.op, name))
    }

    /// The liberties that may be taken with floats.
    pub fn fast_math(&self) -> arith::FastMath {
        let flags = |attr| arith::FastMathAttr::read(self.code.types.ctx, attr);
        self.attr("fastmath").and_then(flags).unwrap_or(arith::FastMath::NONE)
    }

    pub fn error(&self, message: &str) -> Diagnostic {
        self.code.build(|b| b.error(self.op, message))
    }

    /// Decorates the instruction that has just made `word`.
    pub fn decorate(&self, word: Word<'a>, with: Decoration, value: Attr) {
        self.code.build(|b| {
            let made = b.defining_op(word.value).expect("an instruction made it");
            b.set_attr(made, decoration::key(with), Some(value));
        });
    }
}

pub fn convert(op: Op, c: &mut Converter<'_>, types: &Types<'_>) -> Result {
    let mut parts = SmallVec::<[(Number, Value, Option<Value>); 2]>::new();
    for index in 0..c.operands(op).len() {
        let operand = c.operand(op, index);
        let (number, words) = (form(op, operand, c, types)?.number, c.parts(operand)?);
        parts.push((number, words[0], words.get(1).copied()));
    }
    let (name, result) = (&c.def(op).name["arith.".len()..], form(op, c.result(op, 0), c, types)?);
    let code = Code::new(c, types);
    let [left, right] = [parts[0], parts[parts.len() - 1]].map(|(number, low, high)| Held {
        number,
        words: Int { low: code.word(low), high: high.map(|high| code.word(high)) },
    });
    let Results(first, second) = rule(&Operation { op, code: &code, name, left, right, result })?;
    let values = |int: Int<'_>| (int.low.value, int.high.map(|high| high.value));
    let results = [Some(values(first)), second.map(values)];
    for (result, (low, high)) in c.results(op).zip(results.into_iter().flatten()) {
        c.map(result, std::iter::once(low).chain(high));
    }
    c.erase(op);
    Ok(())
}

/// How an operand or a result of `op` is held.
#[inline]
fn form(op: Op, value: Value, c: &Converter<'_>, types: &Types<'_>) -> Result<Form> {
    let (ctx, ty) = (types.ctx, c.ty(value));
    let lacks = || if ty.is_tensor(ctx) { c.error(op, NO_TENSORS) } else { c.no_form(ty) };
    let form = types.form(ty).ok_or_else(lacks)?;
    let is_only_bits = form.number == Number::Int(8) && ty.element(ctx).as_float(ctx).is_some();
    if is_only_bits && !c.is::<arith::Bitcast>(op) {
        return Err(
            c.error(op, format!("cannot compute in {}, which is only stored", ctx.show(ty)))
        );
    }
    Ok(form)
}

fn rule<'a>(op: &Operation<'a>) -> Result<Results<'a>> {
    let found = match op.left.number {
        Number::Float(_) => float::rule(op),
        _ => integer::rule(op),
    };
    found.map_or_else(|| cast::rule(op).map(Into::into), Ok)
}
