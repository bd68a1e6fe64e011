// Each `llvm.intr.NAME` calls LLVM's `llvm.NAME`.

// `overloads` are the positions of the operands whose types end the intrinsic's name. The
// attribute `immediate`, if there is one, is passed as a last argument.
class IntrinsicName<list<int> operands, string last = ""> : Interface<"Intrinsic"> {
  list<int> overloads = operands;
  string immediate = last;
}

class Math<string name, string words, TypeConstraint type>
    : Instruction<"intr." # name, words, [Pure, SameOperandsAndResultType, IntrinsicName<[0]>]> {
  let results = (outs type:$res);
  let assemblyFormat = "`(` operands `)` attr-dict `:` functional-type(operands, results)";
}

class OfFloat<string name, string words> : Math<name, words, Floats> {
  let arguments = (ins Floats:$a, FastMathFlags:$fastmathFlags);
}
def FAbs : OfFloat<"fabs", "The magnitude">;
def Ceil : OfFloat<"ceil", "Rounds up">;
def Floor : OfFloat<"floor", "Rounds down">;
def FTrunc : OfFloat<"trunc", "Rounds towards zero">;
def Round : OfFloat<"round", "Rounds to the nearest integer, ties away from zero">;
def RoundEven : OfFloat<"roundeven", "Rounds to the nearest integer, ties to even">;
def Rint : OfFloat<"rint", "Rounds in the current mode">;
def NearbyInt : OfFloat<"nearbyint", "Rounds in the current mode, raising no exception">;
def Sqrt : OfFloat<"sqrt", "The square root">;
def Exp : OfFloat<"exp", "e to a power">;
def Exp2 : OfFloat<"exp2", "2 to a power">;
def Exp10 : OfFloat<"exp10", "10 to a power">;
def Log : OfFloat<"log", "The natural logarithm">;
def Log2 : OfFloat<"log2", "The logarithm to base 2">;
def Log10 : OfFloat<"log10", "The logarithm to base 10">;
def Sin : OfFloat<"sin", "The sine">;
def Cos : OfFloat<"cos", "The cosine">;
def Tan : OfFloat<"tan", "The tangent">;
def Asin : OfFloat<"asin", "The inverse sine">;
def Acos : OfFloat<"acos", "The inverse cosine">;
def Atan : OfFloat<"atan", "The inverse tangent">;
def Sinh : OfFloat<"sinh", "The hyperbolic sine">;
def Cosh : OfFloat<"cosh", "The hyperbolic cosine">;
def Tanh : OfFloat<"tanh", "The hyperbolic tangent">;

class OfTwoFloats<string name, string words> : Math<name, words, Floats> {
  let arguments = (ins Floats:$a, Floats:$b, FastMathFlags:$fastmathFlags);
}
def Pow : OfTwoFloats<"pow", "A power">;
def Atan2 : OfTwoFloats<"atan2", "The angle of the point (b, a)">;
def CopySign : OfTwoFloats<"copysign", "The magnitude of a with the sign of b">;
def MaxNum : OfTwoFloats<"maxnum", "The greater, ignoring a NaN">;
def MinNum : OfTwoFloats<"minnum", "The lesser, ignoring a NaN">;
def Maximum : OfTwoFloats<"maximum", "The greater, or NaN if either is">;
def Minimum : OfTwoFloats<"minimum", "The lesser, or NaN if either is">;

class OfThreeFloats<string name, string words> : Math<name, words, Floats> {
  let arguments = (ins Floats:$a, Floats:$b, Floats:$c, FastMathFlags:$fastmathFlags);
}
def Fma : OfThreeFloats<"fma", "a * b + c, rounded once">;
def FMulAdd : OfThreeFloats<"fmuladd", "a * b + c, rounded once or twice">;

class OfInt<string name, string words> : Math<name, words, Ints> {
  let arguments = (ins Ints:$a);
}
def CtPop : OfInt<"ctpop", "The number of set bits">;
def BitReverse : OfInt<"bitreverse", "The bits in reverse order">;
def ByteSwap : OfInt<"bswap", "The bytes in reverse order">;

class OfTwoInts<string name, string words> : Math<name, words, Ints> {
  let arguments = (ins Ints:$a, Ints:$b);
}
def SMax : OfTwoInts<"smax", "The greater signed integer">;
def SMin : OfTwoInts<"smin", "The lesser signed integer">;
def UMax : OfTwoInts<"umax", "The greater unsigned integer">;
def UMin : OfTwoInts<"umin", "The lesser unsigned integer">;
def SAddSat : OfTwoInts<"sadd.sat", "Adds signed integers, saturating">;
def UAddSat : OfTwoInts<"uadd.sat", "Adds unsigned integers, saturating">;
def SSubSat : OfTwoInts<"ssub.sat", "Subtracts signed integers, saturating">;
def USubSat : OfTwoInts<"usub.sat", "Subtracts unsigned integers, saturating">;

class OfThreeInts<string name, string words> : Math<name, words, Ints> {
  let arguments = (ins Ints:$a, Ints:$b, Ints:$c);
}
def FShl : OfThreeInts<"fshl", "The high half of a and b, shifted left by c">;
def FShr : OfThreeInts<"fshr", "The low half of a and b, shifted right by c">;

def Ldexp : Instruction<"intr.ldexp", "A float times 2 to an integer power",
                        [Pure, AllTypesMatch<["value", "res"]>, IntrinsicName<[0, 1]>]> {
  let arguments = (ins Floats:$value, Ints:$power, FastMathFlags:$fastmathFlags);
  let results = (outs Floats:$res);
  let assemblyFormat = "`(` operands `)` attr-dict `:` functional-type(operands, results)";
}

class CountZeros<string name, string words>
    : Instruction<"intr." # name, words, [Pure, SameOperandsAndResultType, IntrinsicName<[0], "is_zero_poison">]> {
  let arguments = (ins Ints:$a, BoolAttr:$is_zero_poison);
  let results = (outs Ints:$res);
}
def Ctlz : CountZeros<"ctlz", "The number of leading zeros">;
def Cttz : CountZeros<"cttz", "The number of trailing zeros">;

def Abs : Instruction<"intr.abs", "The magnitude of a signed integer",
                      [Pure, SameOperandsAndResultType, IntrinsicName<[0], "is_int_min_poison">]> {
  let arguments = (ins Ints:$a, BoolAttr:$is_int_min_poison);
  let results = (outs Ints:$res);
}

class Copy<string name, string words> : Instruction<"intr." # name, words, [IntrinsicName<[0, 1, 2], "isVolatile">]> {
  let arguments = (ins PointerType:$dst, PointerType:$src, AnySignlessInteger:$len, BoolAttr:$isVolatile);
}
def Memcpy : Copy<"memcpy", "Copies bytes that do not overlap">;
def Memmove : Copy<"memmove", "Copies bytes that may overlap">;

def Memset : Instruction<"intr.memset", "Fills memory with a byte", [IntrinsicName<[0, 2], "isVolatile">]> {
  let arguments = (ins PointerType:$dst, I8:$value, AnySignlessInteger:$len, BoolAttr:$isVolatile);
}

def Trap : Instruction<"intr.trap", "Aborts the program", [IntrinsicName<[]>]> {
  let assemblyFormat = "attr-dict";
}
