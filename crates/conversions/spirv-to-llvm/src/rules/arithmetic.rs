//! Arithmetic, bits, logic and comparisons.

use spirelle_ir::{OpView, Result, Type};
use spirelle_llvm::{self as llvm, FloatPredicate as F, IntPredicate as I};

use super::{Rules, Site, math};
use crate::emit::{Operand, Term};

pub static RULES: Rules = rules! { |s|
    IAdd | FAdd (a, b) => a + b,
    ISub | FSub (a, b) => a - b,
    IMul | FMul | VectorTimesScalar (a, b) => a * b,
    SNegate | FNegate (a) => -a,
    FDiv (a, b) => a / b,
    FRem (a, b) => a % b,
    FMod (a, b) => {
        let remainder = a % b;
        let is_opposed = (remainder * 1.0.like(b).with_sign_of(b)).less(0.0);
        is_opposed.select(remainder + b, remainder).with_sign_of(b)
    },
    UDiv (a, b) => a / divisor(s, None, b),
    UMod (a, b) => a % divisor(s, None, b),
    SDiv (a, b) => a.binary::<llvm::SDiv>(divisor(s, Some(a), b)),
    SRem (a, b) => a.binary::<llvm::SRem>(divisor(s, Some(a), b)),
    SMod (a, b) => {
        let remainder = a.binary::<llvm::SRem>(divisor(s, Some(a), b));
        (remainder.differs(0) & (remainder ^ b).less(0)).select(remainder + b, remainder)
    },
    KhrFma (a, b, c) => math::fma(a, b, c),
    Dot (a, b) => math::dot(a, b),
    IAddCarry (a, b) => {
        let sum = a + b;
        s.compose(s.ty, [sum, sum.below(a).resize(a.ty, false)])
    },
    ISubBorrow (a, b) => s.compose(s.ty, [a - b, a.below(b).resize(a.ty, false)]),
    UMulExtended (a, b) => s.compose(s.ty, [a * b, math::high_product(a, b, false)]),
    SMulExtended (a, b) => s.compose(s.ty, [a * b, math::high_product(a, b, true)]),
    UDot (a, b) => integer_dot(s, [(a, false), (b, false)]),
    SDot (a, b) => integer_dot(s, [(a, true), (b, true)]),
    SUDot (a, b) => integer_dot(s, [(a, true), (b, false)]),
    UDotAccSat (a, b, sum) => integer_dot(s, [(a, false), (b, false)]).binary::<llvm::UAddSat>(sum),
    SDotAccSat (a, b, sum) => integer_dot(s, [(a, true), (b, true)]).binary::<llvm::SAddSat>(sum),
    SUDotAccSat (a, b, sum) => integer_dot(s, [(a, true), (b, false)]).binary::<llvm::SAddSat>(sum),

    BitwiseAnd | LogicalAnd (a, b) => a & b,
    BitwiseOr | LogicalOr (a, b) => a | b,
    BitwiseXor (a, b) => a ^ b,
    Not | LogicalNot (a) => !a,
    BitCount (a) => a.unary::<llvm::CtPop>().resize(s.ty, false),
    BitReverse (a) => a.unary::<llvm::BitReverse>(),
    ShiftLeftLogical (a, amount) => shift::<llvm::Shl>(s, a, amount),
    ShiftRightLogical (a, amount) => shift::<llvm::LShr>(s, a, amount),
    ShiftRightArithmetic (a, amount) => shift::<llvm::AShr>(s, a, amount),
    BitFieldInsert (base, insert, offset, count) => {
        let ([offset, count], ones) = field(base, offset, count);
        let inside = ((ones << count) ^ ones) << offset;
        let kept = base & (inside ^ ones);
        // The bits of `insert` past `count` must not get through.
        let merged = ((kept | (insert << offset)) & inside) | kept;
        with_extremes(merged, count, base, insert)
    },
    BitFieldUExtract (base, offset, count) => {
        let ([offset, count], ones) = field(base, offset, count);
        let low = (ones << count) ^ ones;
        with_extremes((base >> offset) & low, count, 0.like(base), base)
    },
    BitFieldSExtract (base, offset, count) => {
        let [offset, count] = [offset, count].map(|it| it.spread(base.ty).resize(base.ty, false));
        let width = i64::from(base.width()).like(base);
        let above = width - (count + offset);
        let extended = (base << above).binary::<llvm::AShr>(offset + above);
        with_extremes(extended, count, 0.like(base), base)
    },

    IEqual | LogicalEqual | PtrEqual (a, b) => a.icmp(I::Eq, b),
    INotEqual | LogicalNotEqual | PtrNotEqual (a, b) => a.icmp(I::Ne, b),
    SLessThan (a, b) => a.icmp(I::Slt, b),
    SLessThanEqual (a, b) => a.icmp(I::Sle, b),
    SGreaterThan (a, b) => a.icmp(I::Sgt, b),
    SGreaterThanEqual (a, b) => a.icmp(I::Sge, b),
    ULessThan (a, b) => a.icmp(I::Ult, b),
    ULessThanEqual (a, b) => a.icmp(I::Ule, b),
    UGreaterThan (a, b) => a.icmp(I::Ugt, b),
    UGreaterThanEqual (a, b) => a.icmp(I::Uge, b),
    FOrdEqual (a, b) => a.fcmp(F::Oeq, b),
    FOrdNotEqual | LessOrGreater (a, b) => a.fcmp(F::One, b),
    FOrdLessThan (a, b) => a.fcmp(F::Olt, b),
    FOrdLessThanEqual (a, b) => a.fcmp(F::Ole, b),
    FOrdGreaterThan (a, b) => a.fcmp(F::Ogt, b),
    FOrdGreaterThanEqual (a, b) => a.fcmp(F::Oge, b),
    FUnordEqual (a, b) => a.fcmp(F::Ueq, b),
    FUnordNotEqual (a, b) => a.fcmp(F::Une, b),
    FUnordLessThan (a, b) => a.fcmp(F::Ult, b),
    FUnordLessThanEqual (a, b) => a.fcmp(F::Ule, b),
    FUnordGreaterThan (a, b) => a.fcmp(F::Ugt, b),
    FUnordGreaterThanEqual (a, b) => a.fcmp(F::Uge, b),
    Ordered (a, b) => a.fcmp(F::Ord, b),
    Unordered (a, b) => a.fcmp(F::Uno, b),
    IsNan (a) => a.is_nan(),
    IsInf (a) => a.is_infinite(),
    IsFinite (a) => a.abs().less(f64::INFINITY),
    IsNormal (a) => is_normal(s, a)?,
    SignBitSet (a) => a.to_bits().less(0),
    All (a) => a.reduce(|all, lane| all & lane),
    Any (a) => a.reduce(|any, lane| any | lane),
    Select (condition, yes, no) => condition.select(yes, no),
};

/// `b`, or on a CPU 1 where dividing by it would trap: a GPU goes on with some value.
/// `dividend` is given if the division is signed.
fn divisor<'e>(s: &Site<'e>, dividend: Option<Term<'e>>, b: Term<'e>) -> Term<'e> {
    if !s.is_hosted() || b.as_bits().is_some_and(|bits| (1..1 << (b.width() - 1)).contains(&bits)) {
        return b;
    }
    let overflows = dividend.map(|a| a.equals(1 << (a.width() - 1)) & b.equals(-1));
    overflows.into_iter().fold(b.equals(0), |traps, also| traps | also).select(1, b)
}

/// Shifting by the width or more gives some value in SPIR-V, and poison in LLVM.
fn shift<'e, V: OpView>(s: &Site<'e>, base: Term<'e>, amount: Term<'e>) -> Term<'e> {
    let is_in_range = amount.as_bits().is_some_and(|bits| bits < base.width().into());
    let amount = amount.resize(base.ty, !s.source(1).1.element(s.ctx).is_unsigned(s.ctx));
    match (is_in_range, s.is_hosted()) {
        (true, _) => base.binary::<V>(amount),
        // GPUs use the low bits of the amount, and shaders have come to rely on it.
        (false, true) => base.binary::<V>(amount & (i64::from(base.width()) - 1)),
        (false, false) => base.binary::<V>(amount).unary::<llvm::Freeze>(),
    }
}

/// The offset and count of a bit field in the type of `base`, and all ones in that type.
fn field<'e>(base: Term<'e>, offset: Term<'e>, count: Term<'e>) -> ([Term<'e>; 2], Term<'e>) {
    ([offset, count].map(|it| it.spread(base.ty).resize(base.ty, false)), (-1).like(base))
}

/// `usual`, but for a field of no bits or of all, which shifts by the whole width.
fn with_extremes<'e>(
    usual: Term<'e>,
    count: Term<'e>,
    if_none: Term<'e>,
    if_all: Term<'e>,
) -> Term<'e> {
    let some = count.equals(i64::from(usual.width())).select(if_all, usual.unary::<llvm::Freeze>());
    count.equals(0).select(if_none, some)
}

fn integer_dot<'e>(s: &Site<'e>, factors: [(Term<'e>, bool); 2]) -> Term<'e> {
    let [a, b] = factors.map(|(factor, is_signed)| {
        let is_packed = factor.lane_count().is_none();
        let lanes = if is_packed { factor.bitcast(s.vector_type(4, Type::I8)) } else { factor };
        lanes.resize(s.ty, is_signed)
    });
    math::dot(a, b)
}

fn is_normal<'e>(s: &Site<'e>, a: Term<'e>) -> Result<Term<'e>> {
    let kind = a.element().as_float(s.ctx).ok_or_else(|| s.error("needs floats"))?;
    let (magnitude, least) = (a.abs(), s.bits(a.ty, 1 << (kind.precision() - 1)));
    Ok(magnitude.fcmp(F::Oge, least) & magnitude.less(f64::INFINITY))
}
