//! The rest of OpenCL.std.

use std::f64::consts::PI;

use spirelle_ir::{Result, Type};
use spirelle_llvm::{self as llvm, FloatPredicate, Floor, Pow, RoundEven, Sin};

use super::casts::{narrow, rounding, saturate};
use super::math::{self, high_product, length, library};
use super::{Rules, Site};
use crate::emit::{Hints, Operand, Term, Terms};

pub static RULES: Rules = rules! { |s|
    ClCbrt | ClErf | ClErfc | ClExpm1 | ClLog1p | ClLogb | ClLgamma | ClTgamma (x) => {
        library(s, own_name(s), &[x])?
    },
    ClFdim | ClHypot | ClRemainder (x, y) => library(s, own_name(s), &[x, y])?,
    ClIlogb (x) => math::library_giving(s, "ilogb", &[x], Some(Type::I32))?,
    ClTan | ClHalfTan | ClNativeTan (x) => x.unary::<llvm::Tan>(),
    ClTanh (x) => x.unary::<llvm::Tanh>(),
    ClExp10 | ClHalfExp10 | ClNativeExp10 (x) => x.unary::<llvm::Exp10>(),
    ClLog10 | ClHalfLog10 | ClNativeLog10 (x) => x.unary::<llvm::Log10>(),
    ClRound (x) => x.unary::<llvm::Round>(),
    ClCopysign (x, y) => x.with_sign_of(y),
    ClFmod (x, y) => x % y,
    ClHalfDivide | ClNativeDivide (x, y) => x / y,
    ClHalfRecip | ClNativeRecip (x) => 1.0 / x,
    ClMad | ClSMad24 | ClUMad24 (a, b, c) => a * b + c,
    ClMix (x, y, share) => x + (y - x) * share,
    ClAcospi (x) => x.unary::<llvm::Acos>() / PI,
    ClAsinpi (x) => x.unary::<llvm::Asin>() / PI,
    ClAtanpi (x) => x.unary::<llvm::Atan>() / PI,
    ClAtan2pi (y, x) => y.binary::<llvm::Atan2>(x) / PI,
    ClSinpi (x) => sinpi(x),
    ClCospi (x) => cospi(x),
    ClTanpi (x) => sinpi(x) / cospi(x),
    ClSincos (x, _) => s.give_both([x.unary::<Sin>(), x.unary::<llvm::Cos>()])?,
    ClPown (x, power) => {
        let power = power.cast::<llvm::SiToFp>(Type::F64);
        x.resize(Type::F64, true).binary::<Pow>(power).resize(x.ty, true)
    },
    ClPowr | ClHalfPowr | ClNativePowr (x, y) => {
        let is_extreme = x.equals(0.0) | x.is_infinite();
        let is_indefinite = (is_extreme & y.equals(0.0)) | (x.equals(1.0) & y.is_infinite());
        let is_invalid = x.less(0.0) | x.fcmp(FloatPredicate::Uno, y) | is_indefinite;
        is_invalid.select(f64::NAN, x.abs().binary::<Pow>(y))
    },
    ClRootn (x, degree) => {
        let power = 1.0 / degree.cast::<llvm::SiToFp>(Type::F64);
        let root = x.abs().resize(Type::F64, true).binary::<Pow>(power).resize(x.ty, true);
        let even = (x.less(0.0) | degree.equals(0)).select(f64::NAN, root);
        (degree & 1).equals(1).select(root.with_sign_of(x), even)
    },
    ClMaxmag (x, y) => by_magnitude(x, y, [x, y], x.binary::<llvm::MaxNum>(y)),
    ClMinmag (x, y) => by_magnitude(x, y, [y, x], x.binary::<llvm::MinNum>(y)),
    ClNan (code) => {
        let quiet = f64::NAN.like(code.bitcast(s.ty)).to_bits();
        (quiet | (code & !(1 << (code.width() - 1)))).bitcast(s.ty)
    },
    ClNextafter (x, toward) => {
        let (bits, least) = (x.to_bits(), s.bits(x.ty, 1).with_sign_of(toward));
        let next = (x.less(toward) ^ x.less(0.0)).select(bits + 1, bits - 1).bitcast(x.ty);
        let next = x.equals(toward).select(toward, x.equals(0.0).select(least, next));
        x.fcmp(FloatPredicate::Uno, toward).select(x + toward, next)
    },
    ClFract (x, _) => {
        let (floor, below_one) = (x.unary::<Floor>(), (1.0.like(x).to_bits() - 1).bitcast(x.ty));
        let fraction = (x - floor).binary::<llvm::Minimum>(below_one);
        let is_extreme = x.equals(0.0) | x.is_infinite();
        s.give_both([is_extreme.select(0.0.like(x).with_sign_of(x), fraction), floor])?
    },
    ClLgammaR (x, _) => {
        let (floor, one) = (x.unary::<Floor>(), s.bits(x.shaped(Type::I32), 1));
        let sign = (x.less(0.0) & (floor % 2.0).differs(0.0)).select(-1, one);
        let is_pole = x.equals(floor) & !x.greater(0.0);
        s.give_both([library(s, "lgamma", &[x])?, is_pole.select(0, sign)])?
    },
    ClRemquo (x, y, _) => {
        // The C library gives only three bits of the quotient, and OpenCL asks for seven.
        let (divisor, reduced) = (y.abs(), x.abs() % (y.abs() * 128.0));
        let quotient = reduced / divisor - library(s, "remainder", &[reduced, divisor])? / divisor;
        let whole = quotient.is_nan().select(0.0, quotient).unary::<RoundEven>();
        let low = whole.cast::<llvm::FpToSi>(Type::I32) & 127;
        let is_negative = (x.to_bits() ^ y.to_bits()).less(0);
        s.give_both([library(s, "remainder", &[x, y])?, is_negative.select(-low, low)])?
    },
    ClLength (x) => careful_length(x),
    ClDistance (a, b) => careful_length(a - b),
    ClNormalize | ClFastNormalize (x) => {
        let has_infinity = x.is_infinite().reduce(|any, lane| any | lane);
        let direction = x.is_infinite().select(1.0.like(x).with_sign_of(x), x * 0.0);
        let (scaled, _) = rescale(has_infinity.select(direction, x));
        let size = length(scaled);
        size.equals(0.0).select(x, scaled / size)
    },

    ClUAbs (x) => x,
    ClSAbsDiff (a, b) => a.binary::<llvm::SMax>(b) - a.binary::<llvm::SMin>(b),
    ClUAbsDiff (a, b) => a.binary::<llvm::UMax>(b) - a.binary::<llvm::UMin>(b),
    ClSAddSat (a, b) => a.binary::<llvm::SAddSat>(b),
    ClUAddSat (a, b) => a.binary::<llvm::UAddSat>(b),
    ClSSubSat (a, b) => a.binary::<llvm::SSubSat>(b),
    ClUSubSat (a, b) => a.binary::<llvm::USubSat>(b),
    ClSHadd (a, b) => (a & b) + (a ^ b).binary::<llvm::AShr>(1),
    ClUHadd (a, b) => (a & b) + ((a ^ b) >> 1),
    ClSRhadd (a, b) => (a | b) - (a ^ b).binary::<llvm::AShr>(1),
    ClURhadd (a, b) => (a | b) - ((a ^ b) >> 1),
    ClSMul24 | ClUMul24 (a, b) => a * b,
    ClSMulHi (a, b) => high_product(a, b, true),
    ClUMulHi (a, b) => high_product(a, b, false),
    ClSMadHi (a, b, c) => high_product(a, b, true) + c,
    ClUMadHi (a, b, c) => high_product(a, b, false) + c,
    ClSMadSat (a, b, c) => {
        saturate(a.doubled(true) * b.doubled(true) + c.doubled(true), true, a.ty, true)
    },
    ClUMadSat (a, b, c) => {
        saturate(a.doubled(false) * b.doubled(false) + c.doubled(false), false, a.ty, false)
    },
    ClClz (x) => x.total::<llvm::Ctlz>(),
    ClCtz (x) => x.total::<llvm::Cttz>(),
    ClPopcount (x) => x.unary::<llvm::CtPop>(),
    ClRotate (x, amount) => s.make::<llvm::FShl>(&[x, x, amount], x.ty),
    ClSUpsample | ClUUpsample (high, low) => {
        (high.doubled(false) << i64::from(high.width())) | low.doubled(false)
    },
    ClBitselect (a, b, mask) => {
        let [no, yes, mask] = [a, b, mask].map(Term::to_bits);
        (no & !mask | yes & mask).bitcast(a.ty)
    },
    ClSelect (a, b, which) => match which.lane_count() {
        Some(_) => which.less(0).select(b, a),
        None => which.differs(0).select(b, a),
    },
    ClShuffle (x, mask) => pick(s, x, mask),
    ClShuffle2 (x, y, mask) => {
        let both = Vec::from_iter(0..2 * x.lane_count().unwrap_or(1) as i64);
        pick(s, x.shuffle(y, &both), mask)
    },

    ClVloadn (index, base) => load(s, base, index, s.ty, false)?,
    ClVloadHalf | ClVloadHalfn (index, base) => {
        load(s, base, index, halves(s, s.ty), false)?.resize(s.ty, true)
    },
    ClVloadaHalfn (index, base) => load(s, base, index, halves(s, s.ty), true)?.resize(s.ty, true),
    ClVstoren (x, index, base) => store(s, base, index, x, false)?,
    ClVstoreHalf | ClVstoreHalfR | ClVstoreHalfn | ClVstoreHalfnR (x, index, base) => {
        store(s, base, index, narrow(x, Type::F16, rounding(s)), false)?
    },
    ClVstoreaHalfn | ClVstoreaHalfnR (x, index, base) => {
        store(s, base, index, narrow(x, Type::F16, rounding(s)), true)?
    },
};

/// The name of the instruction, for one that the C library has by that name.
fn own_name(s: &Site<'_>) -> &'static str {
    s.def().mnemonic().trim_start_matches("CL.")
}

/// The distance from `x` to the nearest even number, with its sign. It is exact.
fn within_a_turn(x: Term<'_>) -> Term<'_> {
    x - 2.0 * (x * 0.5).unary::<RoundEven>()
}

fn sinpi(x: Term<'_>) -> Term<'_> {
    let angle = within_a_turn(x);
    let sine = (angle.abs().binary::<llvm::Minimum>(1.0 - angle.abs()) * PI).unary::<Sin>();
    sine.with_sign_of(sine.equals(0.0).select(x, angle))
}

fn cospi(x: Term<'_>) -> Term<'_> {
    ((0.5 - within_a_turn(x).abs()) * PI).unary::<Sin>()
}

/// `winners[0]` where `x` has the greater magnitude, `winners[1]` where `y` has, and else `tie`.
fn by_magnitude<'e>(x: Term<'e>, y: Term<'e>, winners: [Term<'e>; 2], tie: Term<'e>) -> Term<'e> {
    x.abs().greater(y.abs()).select(winners[0], x.abs().less(y.abs()).select(winners[1], tie))
}

/// `x` divided by a scale that keeps its squares in range, and that scale.
fn rescale(x: Term<'_>) -> (Term<'_>, Term<'_>) {
    let greatest = x.abs().reduce(Term::binary::<llvm::MaxNum>);
    let scale = (greatest.equals(0.0) | greatest.is_infinite()).select(1.0, greatest);
    (x / scale, scale)
}

fn careful_length(x: Term<'_>) -> Term<'_> {
    let (scaled, scale) = rescale(x);
    length(scaled) * scale
}

fn pick<'e>(s: &Site<'e>, from: Term<'e>, mask: Term<'e>) -> Term<'e> {
    let indices = mask & (from.lane_count().unwrap_or(1) as i64 - 1);
    s.vector(&Terms::from_iter(indices.lanes().into_iter().map(|index| from.lane(index))))
}

fn halves(s: &Site<'_>, like: Type) -> Type {
    like.with_element(s.ctx, Type::F16)
}

/// The address of vector number `index` among the scalars at `base`. If `is_padded`, a vector
/// of three takes the room of four.
fn address<'e>(
    s: &Site<'e>,
    base: Term<'e>,
    index: Term<'e>,
    ty: Type,
    is_padded: bool,
) -> Result<(Term<'e>, Hints)> {
    let size =
        ty.element(s.ctx).element_bytes(s.ctx).ok_or_else(|| s.error("needs numbers"))? as u64;
    let count = llvm::lanes(s.ctx, ty).map_or(1, |(count, _)| count);
    let count = if is_padded { count.next_power_of_two() } else { count };
    Ok((base.step(index.resize(Type::I64, false), count * size), Hints::aligned(size)))
}

fn load<'e>(
    s: &Site<'e>,
    base: Term<'e>,
    index: Term<'e>,
    ty: Type,
    is_padded: bool,
) -> Result<Term<'e>> {
    address(s, base, index, ty, is_padded).map(|(address, hints)| address.load_with(ty, hints))
}

fn store<'e>(
    s: &Site<'e>,
    base: Term<'e>,
    index: Term<'e>,
    x: Term<'e>,
    is_padded: bool,
) -> Result {
    address(s, base, index, x.ty, is_padded).map(|(address, hints)| address.store_with(x, hints))
}
