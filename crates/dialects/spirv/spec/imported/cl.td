// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def ClAcos : Extended<"CL.acos", "acos", "OpenCL.std", 0, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClAcosh : Extended<"CL.acosh", "acosh", "OpenCL.std", 1, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClAcospi : Extended<"CL.acospi", "acospi", "OpenCL.std", 2, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClAsin : Extended<"CL.asin", "asin", "OpenCL.std", 3, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClAsinh : Extended<"CL.asinh", "asinh", "OpenCL.std", 4, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClAsinpi : Extended<"CL.asinpi", "asinpi", "OpenCL.std", 5, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClAtan : Extended<"CL.atan", "atan", "OpenCL.std", 6, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClAtan2 : Extended<"CL.atan2", "atan2", "OpenCL.std", 7, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$y, AnyType:$x);
}

def ClAtanh : Extended<"CL.atanh", "atanh", "OpenCL.std", 8, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClAtanpi : Extended<"CL.atanpi", "atanpi", "OpenCL.std", 9, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClAtan2pi : Extended<"CL.atan2pi", "atan2pi", "OpenCL.std", 10, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$y, AnyType:$x);
}

def ClCbrt : Extended<"CL.cbrt", "cbrt", "OpenCL.std", 11, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClCeil : Extended<"CL.ceil", "ceil", "OpenCL.std", 12, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClCopysign : Extended<"CL.copysign", "copysign", "OpenCL.std", 13, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClCos : Extended<"CL.cos", "cos", "OpenCL.std", 14, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClCosh : Extended<"CL.cosh", "cosh", "OpenCL.std", 15, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClCospi : Extended<"CL.cospi", "cospi", "OpenCL.std", 16, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClErfc : Extended<"CL.erfc", "erfc", "OpenCL.std", 17, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClErf : Extended<"CL.erf", "erf", "OpenCL.std", 18, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClExp : Extended<"CL.exp", "exp", "OpenCL.std", 19, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClExp2 : Extended<"CL.exp2", "exp2", "OpenCL.std", 20, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClExp10 : Extended<"CL.exp10", "exp10", "OpenCL.std", 21, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClExpm1 : Extended<"CL.expm1", "expm1", "OpenCL.std", 22, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClFabs : Extended<"CL.fabs", "fabs", "OpenCL.std", 23, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClFdim : Extended<"CL.fdim", "fdim", "OpenCL.std", 24, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClFloor : Extended<"CL.floor", "floor", "OpenCL.std", 25, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClFma : Extended<"CL.fma", "fma", "OpenCL.std", 26, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$a, AnyType:$b, AnyType:$c);
}

def ClFmax : Extended<"CL.fmax", "fmax", "OpenCL.std", 27, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClFmin : Extended<"CL.fmin", "fmin", "OpenCL.std", 28, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClFmod : Extended<"CL.fmod", "fmod", "OpenCL.std", 29, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClFract : Extended<"CL.fract", "fract", "OpenCL.std", 30, [AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$x, AnyType:$ptr);
}

def ClFrexp : Extended<"CL.frexp", "frexp", "OpenCL.std", 31, [AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$x, AnyType:$exp);
}

def ClHypot : Extended<"CL.hypot", "hypot", "OpenCL.std", 32, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClIlogb : Extended<"CL.ilogb", "ilogb", "OpenCL.std", 33, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClLdexp : Extended<"CL.ldexp", "ldexp", "OpenCL.std", 34, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$k);
}

def ClLgamma : Extended<"CL.lgamma", "lgamma", "OpenCL.std", 35, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClLgammaR : Extended<"CL.lgamma_r", "lgamma_r", "OpenCL.std", 36, [AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$x, AnyType:$signp);
}

def ClLog : Extended<"CL.log", "log", "OpenCL.std", 37, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClLog2 : Extended<"CL.log2", "log2", "OpenCL.std", 38, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClLog10 : Extended<"CL.log10", "log10", "OpenCL.std", 39, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClLog1p : Extended<"CL.log1p", "log1p", "OpenCL.std", 40, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClLogb : Extended<"CL.logb", "logb", "OpenCL.std", 41, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClMad : Extended<"CL.mad", "mad", "OpenCL.std", 42, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$a, AnyType:$b, AnyType:$c);
}

def ClMaxmag : Extended<"CL.maxmag", "maxmag", "OpenCL.std", 43, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClMinmag : Extended<"CL.minmag", "minmag", "OpenCL.std", 44, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClModf : Extended<"CL.modf", "modf", "OpenCL.std", 45, [AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$x, AnyType:$iptr);
}

def ClNan : Extended<"CL.nan", "nan", "OpenCL.std", 46, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$nancode);
}

def ClNextafter : Extended<"CL.nextafter", "nextafter", "OpenCL.std", 47, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClPow : Extended<"CL.pow", "pow", "OpenCL.std", 48, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClPown : Extended<"CL.pown", "pown", "OpenCL.std", 49, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClPowr : Extended<"CL.powr", "powr", "OpenCL.std", 50, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClRemainder : Extended<"CL.remainder", "remainder", "OpenCL.std", 51, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClRemquo : Extended<"CL.remquo", "remquo", "OpenCL.std", 52, [AsValue, AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$quo);
}

def ClRint : Extended<"CL.rint", "rint", "OpenCL.std", 53, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClRootn : Extended<"CL.rootn", "rootn", "OpenCL.std", 54, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClRound : Extended<"CL.round", "round", "OpenCL.std", 55, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClRsqrt : Extended<"CL.rsqrt", "rsqrt", "OpenCL.std", 56, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClSin : Extended<"CL.sin", "sin", "OpenCL.std", 57, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClSincos : Extended<"CL.sincos", "sincos", "OpenCL.std", 58, [AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$x, AnyType:$cosval);
}

def ClSinh : Extended<"CL.sinh", "sinh", "OpenCL.std", 59, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClSinpi : Extended<"CL.sinpi", "sinpi", "OpenCL.std", 60, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClSqrt : Extended<"CL.sqrt", "sqrt", "OpenCL.std", 61, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClTan : Extended<"CL.tan", "tan", "OpenCL.std", 62, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClTanh : Extended<"CL.tanh", "tanh", "OpenCL.std", 63, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClTanpi : Extended<"CL.tanpi", "tanpi", "OpenCL.std", 64, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClTgamma : Extended<"CL.tgamma", "tgamma", "OpenCL.std", 65, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClTrunc : Extended<"CL.trunc", "trunc", "OpenCL.std", 66, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClHalfCos : Extended<"CL.half_cos", "half_cos", "OpenCL.std", 67, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClHalfDivide : Extended<"CL.half_divide", "half_divide", "OpenCL.std", 68, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClHalfExp : Extended<"CL.half_exp", "half_exp", "OpenCL.std", 69, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClHalfExp2 : Extended<"CL.half_exp2", "half_exp2", "OpenCL.std", 70, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClHalfExp10 : Extended<"CL.half_exp10", "half_exp10", "OpenCL.std", 71, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClHalfLog : Extended<"CL.half_log", "half_log", "OpenCL.std", 72, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClHalfLog2 : Extended<"CL.half_log2", "half_log2", "OpenCL.std", 73, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClHalfLog10 : Extended<"CL.half_log10", "half_log10", "OpenCL.std", 74, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClHalfPowr : Extended<"CL.half_powr", "half_powr", "OpenCL.std", 75, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClHalfRecip : Extended<"CL.half_recip", "half_recip", "OpenCL.std", 76, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClHalfRsqrt : Extended<"CL.half_rsqrt", "half_rsqrt", "OpenCL.std", 77, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClHalfSin : Extended<"CL.half_sin", "half_sin", "OpenCL.std", 78, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClHalfSqrt : Extended<"CL.half_sqrt", "half_sqrt", "OpenCL.std", 79, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClHalfTan : Extended<"CL.half_tan", "half_tan", "OpenCL.std", 80, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClNativeCos : Extended<"CL.native_cos", "native_cos", "OpenCL.std", 81, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClNativeDivide : Extended<"CL.native_divide", "native_divide", "OpenCL.std", 82, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClNativeExp : Extended<"CL.native_exp", "native_exp", "OpenCL.std", 83, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClNativeExp2 : Extended<"CL.native_exp2", "native_exp2", "OpenCL.std", 84, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClNativeExp10 : Extended<"CL.native_exp10", "native_exp10", "OpenCL.std", 85, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClNativeLog : Extended<"CL.native_log", "native_log", "OpenCL.std", 86, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClNativeLog2 : Extended<"CL.native_log2", "native_log2", "OpenCL.std", 87, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClNativeLog10 : Extended<"CL.native_log10", "native_log10", "OpenCL.std", 88, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClNativePowr : Extended<"CL.native_powr", "native_powr", "OpenCL.std", 89, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClNativeRecip : Extended<"CL.native_recip", "native_recip", "OpenCL.std", 90, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClNativeRsqrt : Extended<"CL.native_rsqrt", "native_rsqrt", "OpenCL.std", 91, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClNativeSin : Extended<"CL.native_sin", "native_sin", "OpenCL.std", 92, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClNativeSqrt : Extended<"CL.native_sqrt", "native_sqrt", "OpenCL.std", 93, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClNativeTan : Extended<"CL.native_tan", "native_tan", "OpenCL.std", 94, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClFclamp : Extended<"CL.fclamp", "fclamp", "OpenCL.std", 95, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$minval, AnyType:$maxval);
}

def ClDegrees : Extended<"CL.degrees", "degrees", "OpenCL.std", 96, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$radians);
}

def ClFmaxCommon : Extended<"CL.fmax_common", "fmax_common", "OpenCL.std", 97, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClFminCommon : Extended<"CL.fmin_common", "fmin_common", "OpenCL.std", 98, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClMix : Extended<"CL.mix", "mix", "OpenCL.std", 99, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$a);
}

def ClRadians : Extended<"CL.radians", "radians", "OpenCL.std", 100, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$degrees);
}

def ClStep : Extended<"CL.step", "step", "OpenCL.std", 101, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$edge, AnyType:$x);
}

def ClSmoothstep : Extended<"CL.smoothstep", "smoothstep", "OpenCL.std", 102, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$edge0, AnyType:$edge1, AnyType:$x);
}

def ClSign : Extended<"CL.sign", "sign", "OpenCL.std", 103, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClCross : Extended<"CL.cross", "cross", "OpenCL.std", 104, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$p0, AnyType:$p1);
}

def ClDistance : Extended<"CL.distance", "distance", "OpenCL.std", 105, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$p0, AnyType:$p1);
}

def ClLength : Extended<"CL.length", "length", "OpenCL.std", 106, [AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$p);
}

def ClNormalize : Extended<"CL.normalize", "normalize", "OpenCL.std", 107, [AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$p);
}

def ClFastDistance : Extended<"CL.fast_distance", "fast_distance", "OpenCL.std", 108, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$p0, AnyType:$p1);
}

def ClFastLength : Extended<"CL.fast_length", "fast_length", "OpenCL.std", 109, [AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$p);
}

def ClFastNormalize : Extended<"CL.fast_normalize", "fast_normalize", "OpenCL.std", 110, [AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$p);
}

def ClSAbs : Extended<"CL.s_abs", "s_abs", "OpenCL.std", 141, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClSAbsDiff : Extended<"CL.s_abs_diff", "s_abs_diff", "OpenCL.std", 142, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClSAddSat : Extended<"CL.s_add_sat", "s_add_sat", "OpenCL.std", 143, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClUAddSat : Extended<"CL.u_add_sat", "u_add_sat", "OpenCL.std", 144, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClSHadd : Extended<"CL.s_hadd", "s_hadd", "OpenCL.std", 145, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClUHadd : Extended<"CL.u_hadd", "u_hadd", "OpenCL.std", 146, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClSRhadd : Extended<"CL.s_rhadd", "s_rhadd", "OpenCL.std", 147, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClURhadd : Extended<"CL.u_rhadd", "u_rhadd", "OpenCL.std", 148, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClSClamp : Extended<"CL.s_clamp", "s_clamp", "OpenCL.std", 149, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$minval, AnyType:$maxval);
}

def ClUClamp : Extended<"CL.u_clamp", "u_clamp", "OpenCL.std", 150, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$minval, AnyType:$maxval);
}

def ClClz : Extended<"CL.clz", "clz", "OpenCL.std", 151, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClCtz : Extended<"CL.ctz", "ctz", "OpenCL.std", 152, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClSMadHi : Extended<"CL.s_mad_hi", "s_mad_hi", "OpenCL.std", 153, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$a, AnyType:$b, AnyType:$c);
}

def ClUMadSat : Extended<"CL.u_mad_sat", "u_mad_sat", "OpenCL.std", 154, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}

def ClSMadSat : Extended<"CL.s_mad_sat", "s_mad_sat", "OpenCL.std", 155, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}

def ClSMax : Extended<"CL.s_max", "s_max", "OpenCL.std", 156, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClUMax : Extended<"CL.u_max", "u_max", "OpenCL.std", 157, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClSMin : Extended<"CL.s_min", "s_min", "OpenCL.std", 158, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClUMin : Extended<"CL.u_min", "u_min", "OpenCL.std", 159, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClSMulHi : Extended<"CL.s_mul_hi", "s_mul_hi", "OpenCL.std", 160, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClRotate : Extended<"CL.rotate", "rotate", "OpenCL.std", 161, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$v, AnyType:$i);
}

def ClSSubSat : Extended<"CL.s_sub_sat", "s_sub_sat", "OpenCL.std", 162, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClUSubSat : Extended<"CL.u_sub_sat", "u_sub_sat", "OpenCL.std", 163, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClUUpsample : Extended<"CL.u_upsample", "u_upsample", "OpenCL.std", 164, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$hi, AnyType:$lo);
}

def ClSUpsample : Extended<"CL.s_upsample", "s_upsample", "OpenCL.std", 165, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$hi, AnyType:$lo);
}

def ClPopcount : Extended<"CL.popcount", "popcount", "OpenCL.std", 166, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClSMad24 : Extended<"CL.s_mad24", "s_mad24", "OpenCL.std", 167, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}

def ClUMad24 : Extended<"CL.u_mad24", "u_mad24", "OpenCL.std", 168, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}

def ClSMul24 : Extended<"CL.s_mul24", "s_mul24", "OpenCL.std", 169, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClUMul24 : Extended<"CL.u_mul24", "u_mul24", "OpenCL.std", 170, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClVloadn : Extended<"CL.vloadn", "vloadn", "OpenCL.std", 171, [AsValue, AsValue, AsLiteral], KernelNeeds> {
  let arguments = (ins AnyType:$offset, AnyType:$p, U32Attr:$n);
}

def ClVstoren : Extended<"CL.vstoren", "vstoren", "OpenCL.std", 172, [AsValue, AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$data, AnyType:$offset, AnyType:$p);
}

def ClVloadHalf : Extended<"CL.vload_half", "vload_half", "OpenCL.std", 173, [AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$offset, AnyType:$p);
}

def ClVloadHalfn : Extended<"CL.vload_halfn", "vload_halfn", "OpenCL.std", 174, [AsValue, AsValue, AsLiteral], KernelNeeds> {
  let arguments = (ins AnyType:$offset, AnyType:$p, U32Attr:$n);
}

def ClVstoreHalf : Extended<"CL.vstore_half", "vstore_half", "OpenCL.std", 175, [AsValue, AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$data, AnyType:$offset, AnyType:$p);
}

def ClVstoreHalfR : Extended<"CL.vstore_half_r", "vstore_half_r", "OpenCL.std", 176, [AsValue, AsValue, AsValue, AsLiteral], KernelNeeds> {
  let arguments = (ins AnyType:$data, AnyType:$offset, AnyType:$p, FPRoundingMode:$fp_rounding_mode);
}

def ClVstoreHalfn : Extended<"CL.vstore_halfn", "vstore_halfn", "OpenCL.std", 177, [AsValue, AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$data, AnyType:$offset, AnyType:$p);
}

def ClVstoreHalfnR : Extended<"CL.vstore_halfn_r", "vstore_halfn_r", "OpenCL.std", 178, [AsValue, AsValue, AsValue, AsLiteral], KernelNeeds> {
  let arguments = (ins AnyType:$data, AnyType:$offset, AnyType:$p, FPRoundingMode:$fp_rounding_mode);
}

def ClVloadaHalfn : Extended<"CL.vloada_halfn", "vloada_halfn", "OpenCL.std", 179, [AsValue, AsValue, AsLiteral], KernelNeeds> {
  let arguments = (ins AnyType:$offset, AnyType:$p, U32Attr:$n);
}

def ClVstoreaHalfn : Extended<"CL.vstorea_halfn", "vstorea_halfn", "OpenCL.std", 180, [AsValue, AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$data, AnyType:$offset, AnyType:$p);
}

def ClVstoreaHalfnR : Extended<"CL.vstorea_halfn_r", "vstorea_halfn_r", "OpenCL.std", 181, [AsValue, AsValue, AsValue, AsLiteral], KernelNeeds> {
  let arguments = (ins AnyType:$data, AnyType:$offset, AnyType:$p, FPRoundingMode:$fp_rounding_mode);
}

def ClShuffle : Extended<"CL.shuffle", "shuffle", "OpenCL.std", 182, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$shuffle_mask);
}

def ClShuffle2 : Extended<"CL.shuffle2", "shuffle2", "OpenCL.std", 183, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$shuffle_mask);
}

def ClPrintf : Extended<"CL.printf", "printf", "OpenCL.std", 184, [AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$format, Variadic<AnyType>:$additional_arguments);
}

def ClPrefetch : Extended<"CL.prefetch", "prefetch", "OpenCL.std", 185, [AsValue, AsValue], KernelNeeds> {
  let arguments = (ins AnyType:$ptr, AnyType:$num_elements);
}

def ClBitselect : Extended<"CL.bitselect", "bitselect", "OpenCL.std", 186, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$a, AnyType:$b, AnyType:$c);
}

def ClSelect : Extended<"CL.select", "select", "OpenCL.std", 187, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$a, AnyType:$b, AnyType:$c);
}

def ClUAbs : Extended<"CL.u_abs", "u_abs", "OpenCL.std", 201, [AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def ClUAbsDiff : Extended<"CL.u_abs_diff", "u_abs_diff", "OpenCL.std", 202, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClUMulHi : Extended<"CL.u_mul_hi", "u_mul_hi", "OpenCL.std", 203, [AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def ClUMadHi : Extended<"CL.u_mad_hi", "u_mad_hi", "OpenCL.std", 204, [AsValue, AsValue, AsValue], KernelNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$a, AnyType:$b, AnyType:$c);
}
