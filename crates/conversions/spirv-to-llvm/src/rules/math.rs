//! Formulas that several instruction sets share.

use spirelle_ir::{Result, Type};
use spirelle_llvm as llvm;

use super::Site;
use crate::emit::{Operand, Term, Terms};

pub fn fma<'e>(a: Term<'e>, b: Term<'e>, c: Term<'e>) -> Term<'e> {
    a.e.make::<llvm::Fma>(&[a, b, c], a.ty)
}

pub fn dot<'e>(a: Term<'e>, b: Term<'e>) -> Term<'e> {
    (a * b).reduce(|sum, lane| sum + lane)
}

pub fn length(a: Term<'_>) -> Term<'_> {
    dot(a, a).unary::<llvm::Sqrt>()
}

/// The cross product of the first three lanes. A fourth lane of the result is zero.
pub fn cross<'e>(s: &Site<'e>, a: Term<'e>, b: Term<'e>) -> Result<Term<'e>> {
    let (a, b) = (a.lanes(), b.lanes());
    s.require(matches!((a.len(), b.len()), (3, 3) | (4, 4)), "needs vectors of 3 or 4 floats")?;
    let lane = |at| match ((at + 1) % 3, (at + 2) % 3) {
        (next, last) if at < 3 => a[next] * b[last] - a[last] * b[next],
        _ => 0.0.like(a[0]),
    };
    Ok(s.vector(&Terms::from_iter((0..a.len()).map(lane))))
}

pub fn clamp<'e>(x: Term<'e>, low: impl Operand<'e>, high: impl Operand<'e>) -> Term<'e> {
    x.binary::<llvm::MaxNum>(low).binary::<llvm::MinNum>(high)
}

/// The high half of the product of two integers.
pub fn high_product<'e>(a: Term<'e>, b: Term<'e>, is_signed: bool) -> Term<'e> {
    ((a.doubled(is_signed) * b.doubled(is_signed)) >> i64::from(a.width())).resize(a.ty, false)
}

/// The fraction and the whole part, each with the sign of `x`.
pub fn modf(x: Term<'_>) -> [Term<'_>; 2] {
    let whole = x.unary::<llvm::FTrunc>();
    [x.is_infinite().select(0.0, x - whole).with_sign_of(x), whole]
}

/// The significand, from a half up to 1, and the exponent in lanes of `i32`.
pub fn frexp(x: Term<'_>) -> [Term<'_>; 2] {
    let ty = llvm::StructType::literal(x.e.ctx, [x.ty, x.shaped(Type::I32)], false).0;
    let pair = x.e.intrinsic("llvm.frexp", &[x], ty);
    [
        pair.part(&[0]),
        x.abs().less(f64::INFINITY).select(pair.part(&[1]), x.e.bits(x.shaped(Type::I32), 0)),
    ]
}

pub fn ldexp<'e>(x: Term<'e>, power: Term<'e>) -> Term<'e> {
    let power = power.spread(x.ty);
    // The C library takes an `int`, and no float has an exponent that is out of its range.
    let narrowed = match power.width() > 32 {
        true => power
            .binary::<llvm::SMax>(i64::from(i32::MIN))
            .binary::<llvm::SMin>(i64::from(i32::MAX)),
        false => power,
    };
    x.e.make::<llvm::Ldexp>(&[x, narrowed.resize(Type::I32, true)], x.ty)
}

/// Applies a function of the C library to each lane. `name` is that of the one for `double`.
pub fn library<'e>(s: &Site<'e>, name: &str, arguments: &[Term<'e>]) -> Result<Term<'e>> {
    library_giving(s, name, arguments, None)
}

/// The same, for a function that may have an integer `result`.
pub fn library_giving<'e>(
    s: &Site<'e>,
    name: &str,
    arguments: &[Term<'e>],
    result: Option<Type>,
) -> Result<Term<'e>> {
    let x = arguments[0];
    s.require(
        x.is_float() && arguments.iter().all(|it| it.ty == x.ty),
        "needs floats of one type",
    )?;
    let (ty, suffix) = if x.width() == 64 { (Type::F64, "") } else { (Type::F32, "f") };
    let (name, lanes) = (
        format!("{name}{suffix}"),
        Vec::from_iter(arguments.iter().map(|it| it.resize(ty, true).lanes())),
    );
    let call = |at| {
        s.ask_c(&name, &Terms::from_iter(lanes.iter().map(|all| all[at])), result.unwrap_or(ty))
    };
    let results = Terms::from_iter((0..lanes[0].len()).map(call));
    let all = if x.lane_count().is_some() { s.vector(&results) } else { results[0] };
    Ok(all.resize(result.unwrap_or(x.ty), true))
}
