// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def GlRound : Extended<"GL.Round", "Round", "GLSL.std.450", 1, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlRoundEven : Extended<"GL.RoundEven", "RoundEven", "GLSL.std.450", 2, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlTrunc : Extended<"GL.Trunc", "Trunc", "GLSL.std.450", 3, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlFAbs : Extended<"GL.FAbs", "FAbs", "GLSL.std.450", 4, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlSAbs : Extended<"GL.SAbs", "SAbs", "GLSL.std.450", 5, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlFSign : Extended<"GL.FSign", "FSign", "GLSL.std.450", 6, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlSSign : Extended<"GL.SSign", "SSign", "GLSL.std.450", 7, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlFloor : Extended<"GL.Floor", "Floor", "GLSL.std.450", 8, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlCeil : Extended<"GL.Ceil", "Ceil", "GLSL.std.450", 9, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlFract : Extended<"GL.Fract", "Fract", "GLSL.std.450", 10, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlRadians : Extended<"GL.Radians", "Radians", "GLSL.std.450", 11, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$degrees);
}

def GlDegrees : Extended<"GL.Degrees", "Degrees", "GLSL.std.450", 12, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$radians);
}

def GlSin : Extended<"GL.Sin", "Sin", "GLSL.std.450", 13, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlCos : Extended<"GL.Cos", "Cos", "GLSL.std.450", 14, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlTan : Extended<"GL.Tan", "Tan", "GLSL.std.450", 15, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlAsin : Extended<"GL.Asin", "Asin", "GLSL.std.450", 16, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlAcos : Extended<"GL.Acos", "Acos", "GLSL.std.450", 17, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlAtan : Extended<"GL.Atan", "Atan", "GLSL.std.450", 18, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$y_over_x);
}

def GlSinh : Extended<"GL.Sinh", "Sinh", "GLSL.std.450", 19, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlCosh : Extended<"GL.Cosh", "Cosh", "GLSL.std.450", 20, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlTanh : Extended<"GL.Tanh", "Tanh", "GLSL.std.450", 21, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlAsinh : Extended<"GL.Asinh", "Asinh", "GLSL.std.450", 22, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlAcosh : Extended<"GL.Acosh", "Acosh", "GLSL.std.450", 23, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlAtanh : Extended<"GL.Atanh", "Atanh", "GLSL.std.450", 24, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlAtan2 : Extended<"GL.Atan2", "Atan2", "GLSL.std.450", 25, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$y, AnyType:$x);
}

def GlPow : Extended<"GL.Pow", "Pow", "GLSL.std.450", 26, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def GlExp : Extended<"GL.Exp", "Exp", "GLSL.std.450", 27, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlLog : Extended<"GL.Log", "Log", "GLSL.std.450", 28, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlExp2 : Extended<"GL.Exp2", "Exp2", "GLSL.std.450", 29, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlLog2 : Extended<"GL.Log2", "Log2", "GLSL.std.450", 30, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlSqrt : Extended<"GL.Sqrt", "Sqrt", "GLSL.std.450", 31, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlInverseSqrt : Extended<"GL.InverseSqrt", "InverseSqrt", "GLSL.std.450", 32, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlDeterminant : Extended<"GL.Determinant", "Determinant", "GLSL.std.450", 33, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlMatrixInverse : Extended<"GL.MatrixInverse", "MatrixInverse", "GLSL.std.450", 34, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlModf : Extended<"GL.Modf", "Modf", "GLSL.std.450", 35, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$x, AnyType:$i);
}

def GlModfStruct : Extended<"GL.ModfStruct", "ModfStruct", "GLSL.std.450", 36, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlFMin : Extended<"GL.FMin", "FMin", "GLSL.std.450", 37, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def GlUMin : Extended<"GL.UMin", "UMin", "GLSL.std.450", 38, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def GlSMin : Extended<"GL.SMin", "SMin", "GLSL.std.450", 39, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def GlFMax : Extended<"GL.FMax", "FMax", "GLSL.std.450", 40, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def GlUMax : Extended<"GL.UMax", "UMax", "GLSL.std.450", 41, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def GlSMax : Extended<"GL.SMax", "SMax", "GLSL.std.450", 42, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def GlFClamp : Extended<"GL.FClamp", "FClamp", "GLSL.std.450", 43, [AsValue, AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$min_val, AnyType:$max_val);
}

def GlUClamp : Extended<"GL.UClamp", "UClamp", "GLSL.std.450", 44, [AsValue, AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$min_val, AnyType:$max_val);
}

def GlSClamp : Extended<"GL.SClamp", "SClamp", "GLSL.std.450", 45, [AsValue, AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$min_val, AnyType:$max_val);
}

def GlFMix : Extended<"GL.FMix", "FMix", "GLSL.std.450", 46, [AsValue, AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$a);
}

def GlIMix : Extended<"GL.IMix", "IMix", "GLSL.std.450", 47, [AsValue, AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$a);
}

def GlStep : Extended<"GL.Step", "Step", "GLSL.std.450", 48, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$edge, AnyType:$x);
}

def GlSmoothStep : Extended<"GL.SmoothStep", "SmoothStep", "GLSL.std.450", 49, [AsValue, AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$edge0, AnyType:$edge1, AnyType:$x);
}

def GlFma : Extended<"GL.Fma", "Fma", "GLSL.std.450", 50, [AsValue, AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$a, AnyType:$b, AnyType:$c);
}

def GlFrexp : Extended<"GL.Frexp", "Frexp", "GLSL.std.450", 51, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$x, AnyType:$exp);
}

def GlFrexpStruct : Extended<"GL.FrexpStruct", "FrexpStruct", "GLSL.std.450", 52, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlLdexp : Extended<"GL.Ldexp", "Ldexp", "GLSL.std.450", 53, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$exp);
}

def GlPackSnorm4x8 : Extended<"GL.PackSnorm4x8", "PackSnorm4x8", "GLSL.std.450", 54, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$v);
}

def GlPackUnorm4x8 : Extended<"GL.PackUnorm4x8", "PackUnorm4x8", "GLSL.std.450", 55, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$v);
}

def GlPackSnorm2x16 : Extended<"GL.PackSnorm2x16", "PackSnorm2x16", "GLSL.std.450", 56, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$v);
}

def GlPackUnorm2x16 : Extended<"GL.PackUnorm2x16", "PackUnorm2x16", "GLSL.std.450", 57, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$v);
}

def GlPackHalf2x16 : Extended<"GL.PackHalf2x16", "PackHalf2x16", "GLSL.std.450", 58, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$v);
}

def GlPackDouble2x32 : Extended<"GL.PackDouble2x32", "PackDouble2x32", "GLSL.std.450", 59, [AsValue], Needs<"V1_0", "", ["Float64"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$v);
}

def GlUnpackSnorm2x16 : Extended<"GL.UnpackSnorm2x16", "UnpackSnorm2x16", "GLSL.std.450", 60, [AsValue], NoNeeds> {
  let arguments = (ins AnyType:$p);
}

def GlUnpackUnorm2x16 : Extended<"GL.UnpackUnorm2x16", "UnpackUnorm2x16", "GLSL.std.450", 61, [AsValue], NoNeeds> {
  let arguments = (ins AnyType:$p);
}

def GlUnpackHalf2x16 : Extended<"GL.UnpackHalf2x16", "UnpackHalf2x16", "GLSL.std.450", 62, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$v);
}

def GlUnpackSnorm4x8 : Extended<"GL.UnpackSnorm4x8", "UnpackSnorm4x8", "GLSL.std.450", 63, [AsValue], NoNeeds> {
  let arguments = (ins AnyType:$p);
}

def GlUnpackUnorm4x8 : Extended<"GL.UnpackUnorm4x8", "UnpackUnorm4x8", "GLSL.std.450", 64, [AsValue], NoNeeds> {
  let arguments = (ins AnyType:$p);
}

def GlUnpackDouble2x32 : Extended<"GL.UnpackDouble2x32", "UnpackDouble2x32", "GLSL.std.450", 65, [AsValue], Needs<"V1_0", "", ["Float64"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$v);
}

def GlLength : Extended<"GL.Length", "Length", "GLSL.std.450", 66, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlDistance : Extended<"GL.Distance", "Distance", "GLSL.std.450", 67, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$p0, AnyType:$p1);
}

def GlCross : Extended<"GL.Cross", "Cross", "GLSL.std.450", 68, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def GlNormalize : Extended<"GL.Normalize", "Normalize", "GLSL.std.450", 69, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def GlFaceForward : Extended<"GL.FaceForward", "FaceForward", "GLSL.std.450", 70, [AsValue, AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$n, AnyType:$i, AnyType:$nref);
}

def GlReflect : Extended<"GL.Reflect", "Reflect", "GLSL.std.450", 71, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$i, AnyType:$n);
}

def GlRefract : Extended<"GL.Refract", "Refract", "GLSL.std.450", 72, [AsValue, AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$i, AnyType:$n, AnyType:$eta);
}

def GlFindILsb : Extended<"GL.FindILsb", "FindILsb", "GLSL.std.450", 73, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$value);
}

def GlFindSMsb : Extended<"GL.FindSMsb", "FindSMsb", "GLSL.std.450", 74, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$value);
}

def GlFindUMsb : Extended<"GL.FindUMsb", "FindUMsb", "GLSL.std.450", 75, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$value);
}

def GlInterpolateAtCentroid : Extended<"GL.InterpolateAtCentroid", "InterpolateAtCentroid", "GLSL.std.450", 76, [AsValue], Needs<"V1_0", "", ["InterpolationFunction"], []>> {
  let arguments = (ins AnyType:$interpolant);
}

def GlInterpolateAtSample : Extended<"GL.InterpolateAtSample", "InterpolateAtSample", "GLSL.std.450", 77, [AsValue, AsValue], Needs<"V1_0", "", ["InterpolationFunction"], []>> {
  let arguments = (ins AnyType:$interpolant, AnyType:$sample);
}

def GlInterpolateAtOffset : Extended<"GL.InterpolateAtOffset", "InterpolateAtOffset", "GLSL.std.450", 78, [AsValue, AsValue], Needs<"V1_0", "", ["InterpolationFunction"], []>> {
  let arguments = (ins AnyType:$interpolant, AnyType:$offset);
}

def GlNMin : Extended<"GL.NMin", "NMin", "GLSL.std.450", 79, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def GlNMax : Extended<"GL.NMax", "NMax", "GLSL.std.450", 80, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def GlNClamp : Extended<"GL.NClamp", "NClamp", "GLSL.std.450", 81, [AsValue, AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$min_val, AnyType:$max_val);
}
