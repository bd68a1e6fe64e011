// GLSL.std.450 and OpenCL.std.

class Function1<TypeConstraint type, Trait rule = AllTypesMatch<One>> : Unary<type, rule>, TypeBeforeDict;
class Function2<TypeConstraint type, Trait rule = AllTypesMatch<["result", "lhs", "rhs"]>>
    : Shape<(ins type:$lhs, type:$rhs), (outs type:$result), [rule]>, Syntax<"operands attr-dict `:` type($result)">;
class Function3<TypeConstraint type, Trait rule = AllTypesMatch<["result", "x", "y", "z"]>>
    : Shape<(ins type:$x, type:$y, type:$z), (outs type:$result), [rule]>, Syntax<"operands attr-dict `:` type($result)">;
class Change<TypeConstraint from, TypeConstraint to, list<Trait> more = []>
    : Shape<(ins from:$operand), (outs to:$result), more>, Syntax<"$operand attr-dict `:` type($operand) `->` type($result)">;
def NarrowReals : ScalarOrVectorOf<AnyTypeOf<[F16, F32]>>;

extend GlSin, GlCos, GlTan, GlAsin, GlAcos, GlAtan, GlSinh, GlCosh, GlTanh, GlAsinh, GlAcosh, GlAtanh,
       GlExp, GlExp2, GlLog, GlLog2, GlRadians, GlDegrees : Function1<NarrowReals>;
extend GlCeil, GlFloor, GlTrunc, GlRound, GlRoundEven, GlFract, GlFAbs, GlFSign, GlSqrt, GlInverseSqrt, GlNormalize,
       ClSin, ClCos, ClTan, ClAsin, ClAcos, ClAtan, ClSinh, ClCosh, ClTanh, ClAsinh, ClAcosh, ClAtanh,
       ClExp, ClExp2, ClExp10, ClExpm1, ClLog, ClLog2, ClLog10, ClLog1p, ClErf, ClErfc, ClCbrt, ClSqrt, ClRsqrt,
       ClCeil, ClFloor, ClTrunc, ClRound, ClRint, ClFabs : Function1<Reals>;
extend GlSAbs, GlSSign, GlFindILsb, ClSAbs, ClClz, ClCtz, ClPopcount : Function1<Integers, SameButForSign<One>>;
extend GlFindSMsb, GlFindUMsb : Function1<ScalarOrVectorOf<Int32>, SameButForSign<One>>;

extend GlPow, GlAtan2 : Function2<NarrowReals>;
extend GlFMin, GlFMax, GlNMin, GlNMax, GlStep, GlCross, GlReflect,
       ClAtan2, ClFmin, ClFmax, ClPow, ClFdim, ClFmod, ClHypot, ClCopysign : Function2<Reals>;
extend GlSMin, GlSMax, GlUMin, GlUMax, ClSMin, ClSMax, ClUMin, ClUMax
    : Function2<Integers, SameButForSign<["result", "lhs", "rhs"]>>;

extend GlFClamp, GlNClamp, GlFma, GlSmoothStep, GlFaceForward, ClFma, ClMix, ClMad : Function3<Reals>;
extend GlSClamp, GlUClamp : Function3<Integers, SameButForSign<["result", "x", "y", "z"]>>;

extend GlFMix : Shape<(ins Reals:$x, Reals:$y, Reals:$a), (outs Reals:$result), [AllTypesMatch<["x", "y", "a", "result"]>]>,
  Syntax<"attr-dict $x `:` type($x) `,` $y `:` type($y) `,` $a `:` type($a) `->` type($result)">;
extend GlLdexp : Shape<(ins Reals:$x, Integers:$exp), (outs Reals:$y), [AllTypesMatch<["x", "y"]>, SameOperandsAndResultShape]>,
  Syntax<"attr-dict $x `:` type($x) `,` $exp `:` type($exp) `->` type($y)">;
extend GlDistance : Shape<
    (ins Reals:$p0, Reals:$p1), (outs Real:$result), [SameTypeOperands, TypesMatchWith<"p0", "result", "types::component_of">]>,
  EveryType;
extend GlLength : Change<Reals, Real, [TypesMatchWith<"operand", "result", "types::component_of">]>;
extend GlFrexpStruct, GlModfStruct : Change<Reals, StructType>;

def Pair : VectorOfLengthAndType<[2], [F32]>;
def Quad : VectorOfLengthAndType<[4], [F32]>;
extend GlPackHalf2x16, GlPackSnorm2x16, GlPackUnorm2x16 : Change<Pair, Int32>;
extend GlUnpackHalf2x16, GlUnpackSnorm2x16, GlUnpackUnorm2x16 : Change<Int32, Pair>;
extend GlPackSnorm4x8, GlPackUnorm4x8 : Change<Quad, Int32>;
extend GlUnpackSnorm4x8, GlUnpackUnorm4x8 : Change<Int32, Quad>;

extend ClPrintf : Shape<(ins AnyPointer:$format, Variadic<SpirvType>:$arguments), (outs Integer:$result)>,
  Syntax<"$format ($arguments^)? attr-dict `:` type(operands) `->` type($result)">;
