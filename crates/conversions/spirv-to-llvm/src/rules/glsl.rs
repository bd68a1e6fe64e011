//! GLSL.std.450, and what OpenCL.std computes in the same way.

use std::f64::consts::PI;

use spirelle_ir::{Result, Type};
use spirelle_llvm::{self as llvm, Ceil, Cos, Exp, Floor, Sin, Sqrt};

use super::math::{self, clamp, dot, length, library};
use super::{Rules, Site};
use crate::emit::{Hints, Operand, Term};

pub static RULES: Rules = rules! { |s|
    GlFAbs | ClFabs | GlSAbs | ClSAbs (x) => x.abs(),
    GlCeil | ClCeil (x) => x.unary::<Ceil>(),
    GlFloor | ClFloor (x) => x.unary::<Floor>(),
    GlTrunc | ClTrunc (x) => x.unary::<llvm::FTrunc>(),
    GlRound | GlRoundEven | ClRint (x) => x.unary::<llvm::RoundEven>(),
    GlFract (x) => x - x.unary::<Floor>(),
    GlFSign | ClSign (x) => {
        x.is_nan().select(0.0, x.equals(0.0).select(x, 1.0.like(x).with_sign_of(x)))
    },
    GlSSign (x) => x.binary::<llvm::SMax>(-1).binary::<llvm::SMin>(1),
    GlRadians | ClRadians (x) => x * (PI / 180.0),
    GlDegrees | ClDegrees (x) => x * (180.0 / PI),

    GlSin | ClSin | ClHalfSin | ClNativeSin (x) => x.unary::<Sin>(),
    GlCos | ClCos | ClHalfCos | ClNativeCos (x) => x.unary::<Cos>(),
    GlTan (x) => x.unary::<Sin>() / x.unary::<Cos>(),
    GlAsin | ClAsin (x) => x.unary::<llvm::Asin>(),
    GlAcos | ClAcos (x) => x.unary::<llvm::Acos>(),
    GlAtan | ClAtan (x) => x.unary::<llvm::Atan>(),
    GlAtan2 | ClAtan2 (y, x) => y.binary::<llvm::Atan2>(x),
    GlSinh | ClSinh (x) => x.unary::<llvm::Sinh>(),
    GlCosh | ClCosh (x) => x.unary::<llvm::Cosh>(),
    GlTanh (x) => {
        let (power, one) = ((2.0 * x).unary::<Exp>(), 1.0.like(x));
        let quotient = (power - one) / (power + one);
        power.is_infinite().select(one, quotient)
    },
    GlAsinh | ClAsinh (x) => library(s, "asinh", &[x])?,
    GlAcosh | ClAcosh (x) => library(s, "acosh", &[x])?,
    GlAtanh | ClAtanh (x) => library(s, "atanh", &[x])?,
    GlPow | ClPow (x, y) => x.binary::<llvm::Pow>(y),
    GlExp | ClExp | ClHalfExp | ClNativeExp (x) => x.unary::<Exp>(),
    GlExp2 | ClExp2 | ClHalfExp2 | ClNativeExp2 (x) => x.unary::<llvm::Exp2>(),
    GlLog | ClLog | ClHalfLog | ClNativeLog (x) => x.unary::<llvm::Log>(),
    GlLog2 | ClLog2 | ClHalfLog2 | ClNativeLog2 (x) => x.unary::<llvm::Log2>(),
    GlSqrt | ClSqrt | ClHalfSqrt | ClNativeSqrt (x) => x.unary::<Sqrt>(),
    GlInverseSqrt | ClRsqrt | ClHalfRsqrt | ClNativeRsqrt (x) => 1.0.like(x) / x.unary::<Sqrt>(),
    GlFma | ClFma (a, b, c) => math::fma(a, b, c),
    GlLdexp | ClLdexp (x, power) => math::ldexp(x, power),
    GlModfStruct (x) => s.compose(s.ty, math::modf(x)),
    GlModf | ClModf (x, _) => s.give_both(math::modf(x))?,
    GlFrexpStruct (x) => {
        let ([significand, exponent], ty) = (math::frexp(x), llvm::part_type(s.ctx, s.ty, &[1]));
        s.compose(s.ty, [significand, exponent.resize(ty.unwrap_or(Type::I32), true)])
    },
    GlFrexp | ClFrexp (x, _) => s.give_both(math::frexp(x))?,

    GlFMin | GlNMin | ClFmin | ClFminCommon (a, b) => a.binary::<llvm::MinNum>(b),
    GlFMax | GlNMax | ClFmax | ClFmaxCommon (a, b) => a.binary::<llvm::MaxNum>(b),
    GlSMin | ClSMin (a, b) => a.binary::<llvm::SMin>(b),
    GlSMax | ClSMax (a, b) => a.binary::<llvm::SMax>(b),
    GlUMin | ClUMin (a, b) => a.binary::<llvm::UMin>(b),
    GlUMax | ClUMax (a, b) => a.binary::<llvm::UMax>(b),
    GlFClamp | GlNClamp | ClFclamp (x, low, high) => clamp(x, low, high),
    GlSClamp | ClSClamp (x, low, high) => x.binary::<llvm::SMax>(low).binary::<llvm::SMin>(high),
    GlUClamp | ClUClamp (x, low, high) => x.binary::<llvm::UMax>(low).binary::<llvm::UMin>(high),
    GlFMix (x, y, share) => x * (1.0 - share) + y * share,
    GlStep | ClStep (edge, x) => x.less(edge).select(0.0, 1.0.like(x)),
    GlSmoothStep | ClSmoothstep (low, high, x) => {
        let t = clamp((x - low) / (high - low), 0.0, 1.0);
        t * t * (3.0 - 2.0 * t)
    },

    GlLength | ClFastLength (x) => magnitude(x),
    GlDistance | ClFastDistance (a, b) => magnitude(a - b),
    GlNormalize (x) => x / magnitude(x),
    GlCross | ClCross (a, b) => math::cross(s, a, b)?,
    GlFaceForward (normal, incident, reference) => {
        dot(reference, incident).less(0.0).select(normal, -normal)
    },
    GlReflect (incident, normal) => incident - normal * (2.0 * dot(normal, incident)),
    GlRefract (incident, normal, ratio) => {
        let (cosine, ratio) = (dot(normal, incident), ratio.resize(normal.ty, true));
        let k = 1.0 - ratio * ratio * (1.0 - cosine * cosine);
        let bent = incident * ratio - normal * (ratio * cosine + k.unary::<Sqrt>());
        k.less(0.0).select(0.0, bent)
    },

    GlFindILsb (x) => x.equals(0).select(-1, x.total::<llvm::Cttz>()),
    GlFindUMsb (x) => highest_bit(x),
    GlFindSMsb (x) => highest_bit(x.less(0).select(!x, x)),

    GlPackSnorm4x8 (x) => pack(x, -1.0, 127.0, Type::I8),
    GlPackUnorm4x8 (x) => pack(x, 0.0, 255.0, Type::I8),
    GlPackSnorm2x16 (x) => pack(x, -1.0, 32767.0, Type::I16),
    GlPackUnorm2x16 (x) => pack(x, 0.0, 65535.0, Type::I16),
    GlPackHalf2x16 (x) => x.resize(Type::F16, true).bitcast(s.ty),
    GlPackDouble2x32 | GlUnpackDouble2x32 (x) => x.bitcast(s.ty),
    GlUnpackSnorm4x8 (x) => unpack(s, x, true, 127.0),
    GlUnpackUnorm4x8 (x) => unpack(s, x, false, 255.0),
    GlUnpackSnorm2x16 (x) => unpack(s, x, true, 32767.0),
    GlUnpackUnorm2x16 (x) => unpack(s, x, false, 65535.0),
    GlUnpackHalf2x16 (x) => x.bitcast(s.vector_type(2, Type::F16)).resize(s.ty, true),
};

impl<'e> Site<'e> {
    /// Stores `second` through the last operand, and gives `first`.
    pub(super) fn give_both(&self, [first, second]: [Term<'e>; 2]) -> Result<Term<'e>> {
        let pointer = self.pointer_at(self.operands.len() - 1)?;
        self.write(&pointer, second.resize(pointer.form.value, true), Hints::default())?;
        Ok(first)
    }
}

fn magnitude(x: Term<'_>) -> Term<'_> {
    if x.lane_count().is_some() { length(x) } else { x.abs() }
}

fn highest_bit(x: Term<'_>) -> Term<'_> {
    (i64::from(x.width()) - 1) - x.total::<llvm::Ctlz>()
}

fn pack(x: Term<'_>, least: f64, scale: f64, lane: Type) -> Term<'_> {
    let rounded = (clamp(x, least, 1.0) * scale).unary::<llvm::RoundEven>();
    rounded.cast::<llvm::FpToSi>(Type::I32).resize(lane, true).bitcast(Type::I32)
}

fn unpack<'e>(s: &Site<'e>, x: Term<'e>, is_signed: bool, scale: f64) -> Term<'e> {
    let count = s.lane_count();
    let lanes = x
        .bitcast(s.vector_type(count, s.ctx.int_type(32 / count as u32)))
        .resize(Type::I32, is_signed);
    (lanes.cast::<llvm::SiToFp>(s.ty) / scale).binary::<llvm::MaxNum>(-1.0)
}
