def ArithDialect : Dialect<"arith"> {
  let summary = "Integer and floating-point arithmetic on scalars, vectors and tensors";
  let materializer = "materialize";
  let interfaces = [Implements<"LOGIC">];
}

//===----------------------------------------------------------------------===//
// Attributes
//===----------------------------------------------------------------------===//

def IntPredicate : Enum<ArithDialect, "cmpi_predicate", [
    Case<"eq", 0>, Case<"ne", 1>, Case<"slt", 2>, Case<"sle", 3>, Case<"sgt", 4>, Case<"sge", 5>,
    Case<"ult", 6>, Case<"ule", 7>, Case<"ugt", 8>, Case<"uge", 9>]> {
  let description = "A comparison of integers, read as signed or unsigned.";
  let storage = "i64";
}

def FloatPredicate : Enum<ArithDialect, "cmpf_predicate", [
    Case<"false", 0, "Never">, Case<"oeq", 1>, Case<"ogt", 2>, Case<"oge", 3>, Case<"olt", 4>, Case<"ole", 5>,
    Case<"one", 6>, Case<"ord", 7>, Case<"ueq", 8>, Case<"ugt", 9>, Case<"uge", 10>, Case<"ult", 11>,
    Case<"ule", 12>, Case<"une", 13>, Case<"uno", 14>, Case<"true", 15, "Always">]> {
  let description = "A comparison of floats. With a NaN, an ordered one is false and an unordered one true.";
  let storage = "i64";
}

def RoundingMode : Enum<ArithDialect, "rounding_mode", [
    Case<"to_nearest_even", 0>, Case<"downward", 1>, Case<"upward", 2>, Case<"toward_zero", 3>,
    Case<"to_nearest_away", 4>]> {
  let description = "Which neighbour an inexact result becomes.";
  let storage = "i32";
}

def Overflow : BitEnum<ArithDialect, "overflow", [Case<"none", 0>, Case<"nsw", 1>, Case<"nuw", 2>]> {
  let description = "Promises that the result does not wrap as a signed, or as an unsigned, number.";
  let separator = ", ";
}

def FastMath : BitEnum<ArithDialect, "fastmath", [
    Case<"none", 0>, Case<"fast", 127>, Case<"reassoc", 1>, Case<"nnan", 2>, Case<"ninf", 4>, Case<"nsz", 8>,
    Case<"arcp", 16>, Case<"contract", 32>, Case<"afn", 64>]> {
  let description = "Liberties that may be taken with floating-point arithmetic.";
  let separator = ",";
}

//===----------------------------------------------------------------------===//
// Shapes of operation
//===----------------------------------------------------------------------===//

class Like<list<TypeConstraint> scalars, string words>
    : AnyTypeOf<scalars # [VectorOf<scalars>, TensorOf<scalars>], words # ", or a vector or tensor of them">;
def IntLike : Like<[AnySignlessInteger, Index], "a signless integer or index">;
def FixedIntLike : Like<[AnySignlessInteger], "a signless integer">;
def FloatLike : Like<[AnyFloat], "a float">;
def BoolLike : Like<[I1], "an i1">;
def IndexCastable : AnyTypeOf<[IntLike, MemRefOf<[AnySignlessInteger, Index]>]>;
def Bitcastable : AnyTypeOf<[FixedIntLike, FloatLike, MemRefOf<[AnySignlessInteger, AnyFloat]>]>;

def OverflowFlags : DefaultValuedAttr<Overflow, "none">;
def FastMathFlags : DefaultValuedAttr<FastMath, "none">;

class ArithOp<string name, string words, list<Trait> more> : Op<ArithDialect, name, [NoMemoryEffect, Elementwise] # more> {
  let summary = words;
}

class Binary<string name, string words, TypeConstraint type, dag flags, string flagsFormat, list<Trait> more>
    : ArithOp<name, words, [SameOperandsAndResultType] # more> {
  let arguments = !con((ins type:$lhs, type:$rhs), flags);
  let results = (outs type:$result);
  let assemblyFormat = "$lhs `,` $rhs " # flagsFormat # " attr-dict `:` type($result)";
  let folder = "fold::" # name;
}
class IntOp<string name, string words, list<Trait> more> : Binary<name, words, IntLike, (ins), "", more>;
class WrappingOp<string name, string words, list<Trait> more = []>
    : Binary<name, words, IntLike, (ins OverflowFlags:$overflowFlags), "(`overflow` `` $overflowFlags^)?",
             [AlwaysSpeculatable] # more>;
class ExactOp<string name, string words, list<Trait> more = []>
    : Binary<name, words, IntLike, (ins UnitAttr:$isExact), "(`exact` $isExact^)?", more>;
class FloatOp<string name, string words, list<Trait> more = []>
    : Binary<name, words, FloatLike, (ins FastMathFlags:$fastmath), "(`fastmath` `` $fastmath^)?",
             [AlwaysSpeculatable] # more>;
def Lattice : TraitList<[AlwaysSpeculatable, Commutative, Idempotent]>;

class Cast<string name, string words, TypeConstraint from, TypeConstraint to, string rule,
           dag flags = (ins), string flagsFormat = "">
    : ArithOp<name, words, [AlwaysSpeculatable, SameOperandsAndResultShape, Check<"verify::" # rule>]> {
  let arguments = !con((ins from:$in), flags);
  let results = (outs to:$out);
  let assemblyFormat = "$in " # flagsFormat # " attr-dict `:` type($in) `to` type($out)";
  let folder = "fold::" # name;
}

//===----------------------------------------------------------------------===//
// Constants and choice
//===----------------------------------------------------------------------===//

def Constant : Op<ArithDialect, "constant", [Pure, ConstantLike, AllTypesMatch<["value", "result"]>]> {
  let summary = "An integer, a float, or a vector or tensor of them";
  let arguments = (ins TypedAttr:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value";
  let hasVerifier = 1;
  let hasResultName = 1;
}

def Select : ArithOp<"select", "One of two values, as a whole or element by element",
    [AlwaysSpeculatable, AllTypesMatch<["true_value", "false_value", "result"]>]> {
  let arguments = (ins BoolLike:$condition, AnyType:$true_value, AnyType:$false_value);
  let results = (outs AnyType:$result);
  let assemblyFormat = [{
    $condition `,` $true_value `,` $false_value attr-dict `:` custom<select_types>(type($condition), type($result))
  }];
  let hasVerifier = 1;
  let folder = "fold::select";
  let patterns = ["patterns::nested_select", "patterns::negated_condition", "patterns::select_of_bits"];
}

class Compare<string name, string words> : ArithOp<name, words, [
    AlwaysSpeculatable, AllTypesMatch<["lhs", "rhs"]>,
    TypesMatchWith<"lhs", "result", "::spirelle_ir::defs::i1_like">]> {
  let results = (outs BoolLike:$result);
  let folder = "fold::" # name;
}

def CmpI : Compare<"cmpi", "Compares integers"> {
  let arguments = (ins IntPredicate:$predicate, IntLike:$lhs, IntLike:$rhs);
  let assemblyFormat = "$predicate `,` $lhs `,` $rhs attr-dict `:` type($lhs)";
  let patterns = ["patterns::constant_to_the_right", "patterns::equality_of_extensions"];
}

def CmpF : Compare<"cmpf", "Compares floats"> {
  let arguments = (ins FloatPredicate:$predicate, FloatLike:$lhs, FloatLike:$rhs, FastMathFlags:$fastmath);
  let assemblyFormat = "$predicate `,` $lhs `,` $rhs (`fastmath` `` $fastmath^)? attr-dict `:` type($lhs)";
  let patterns = ["patterns::comparison_of_converted_integer"];
}

//===----------------------------------------------------------------------===//
// Integers. Dividing by zero, or the least signed number by -1, is undefined, and shifting by the
// width or more gives poison.
//===----------------------------------------------------------------------===//

def AddI : WrappingOp<"addi", "The sum", [Commutative]> {
  let patterns = ["patterns::combine_offsets", "patterns::add_negated"];
}
def SubI : WrappingOp<"subi", "The difference"> {
  let patterns = ["patterns::combine_offsets", "patterns::subtract_minuend"];
}
def MulI : WrappingOp<"muli", "The product", [Commutative]> { let patterns = ["patterns::combine_factors"]; }
def ShLI : WrappingOp<"shli", "Shifts left">;
def ShRUI : ExactOp<"shrui", "Shifts right, filling with zeros", [AlwaysSpeculatable]>;
def ShRSI : ExactOp<"shrsi", "Shifts right, filling with the sign", [AlwaysSpeculatable]>;
def DivUI : ExactOp<"divui", "The unsigned quotient, rounded down">;
def DivSI : ExactOp<"divsi", "The signed quotient, rounded toward zero">;
def CeilDivUI : IntOp<"ceildivui", "The unsigned quotient, rounded up", []>;
def CeilDivSI : IntOp<"ceildivsi", "The signed quotient, rounded up", []>;
def FloorDivSI : IntOp<"floordivsi", "The signed quotient, rounded down", []>;
def RemUI : IntOp<"remui", "The unsigned remainder", []>;
def RemSI : IntOp<"remsi", "The signed remainder, with the sign of the dividend", []>;
def AndI : IntOp<"andi", "The bits set in both", [Lattice]> { let patterns = ["patterns::bitwise_of_extensions"]; }
def OrI : IntOp<"ori", "The bits set in either", [Lattice]> { let patterns = ["patterns::bitwise_of_extensions"]; }
def XOrI : IntOp<"xori", "The bits that differ", [AlwaysSpeculatable, Commutative]> {
  let patterns = ["patterns::negated_comparison", "patterns::bitwise_of_extensions"];
}
def MaxSI : IntOp<"maxsi", "The greater, as signed numbers", [Lattice]>;
def MaxUI : IntOp<"maxui", "The greater, as unsigned numbers", [Lattice]>;
def MinSI : IntOp<"minsi", "The lesser, as signed numbers", [Lattice]>;
def MinUI : IntOp<"minui", "The lesser, as unsigned numbers", [Lattice]>;

class Extended<string name, string words, list<Trait> more> : ArithOp<name, words, [AlwaysSpeculatable, Commutative] # more> {
  let arguments = (ins IntLike:$lhs, IntLike:$rhs);
  let folder = "fold::" # name;
  let resultName = "name_after_slot";
  let patterns = ["patterns::unused_high_part"];
}
def AddUIExtended : Extended<"addui_extended", "The sum and its carry", [
    AllTypesMatch<["lhs", "rhs", "sum"]>, TypesMatchWith<"sum", "overflow", "::spirelle_ir::defs::i1_like">]> {
  let results = (outs IntLike:$sum, BoolLike:$overflow);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($sum) `,` type($overflow)";
}
class MulExtended<string name, string words> : Extended<name, words, [AllTypesMatch<["lhs", "rhs", "low", "high"]>]> {
  let results = (outs IntLike:$low, IntLike:$high);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($lhs)";
}
def MulSIExtended : MulExtended<"mulsi_extended", "Both halves of the signed product"> {
  let patterns = ["patterns::unused_high_part", "patterns::signed_product_with_one"];
}
def MulUIExtended : MulExtended<"mului_extended", "Both halves of the unsigned product">;

//===----------------------------------------------------------------------===//
// Floats. Results are rounded to the nearest, ties to even.
//===----------------------------------------------------------------------===//

def NegF : ArithOp<"negf", "Flips the sign", [AlwaysSpeculatable, SameOperandsAndResultType, Involution]> {
  let arguments = (ins FloatLike:$operand, FastMathFlags:$fastmath);
  let results = (outs FloatLike:$result);
  let assemblyFormat = "$operand (`fastmath` `` $fastmath^)? attr-dict `:` type($result)";
  let folder = "fold::negf";
}
def AddF : FloatOp<"addf", "The sum", [Commutative]>;
def SubF : FloatOp<"subf", "The difference">;
def MulF : FloatOp<"mulf", "The product", [Commutative]> { let patterns = ["patterns::both_negated"]; }
def DivF : FloatOp<"divf", "The quotient"> { let patterns = ["patterns::both_negated"]; }
def RemF : FloatOp<"remf", "The remainder, with the sign of the dividend">;
def MaximumF : FloatOp<"maximumf", "The greater, where -0 is below +0; NaN if either is", [Lattice]>;
def MinimumF : FloatOp<"minimumf", "The lesser, where -0 is below +0; NaN if either is", [Lattice]>;
def MaxNumF : FloatOp<"maxnumf", "The greater; NaN only if both are", [Lattice]>;
def MinNumF : FloatOp<"minnumf", "The lesser; NaN only if both are", [Lattice]>;

//===----------------------------------------------------------------------===//
// Casts
//===----------------------------------------------------------------------===//

def ExtUI : Cast<"extui", "Widens with zeros", FixedIntLike, FixedIntLike, "widens"> {
  let patterns = ["patterns::cast_of_extension"];
}
def ExtSI : Cast<"extsi", "Widens with the sign", FixedIntLike, FixedIntLike, "widens"> {
  let patterns = ["patterns::cast_of_extension"];
}
def TruncI : Cast<"trunci", "Keeps the low bits", FixedIntLike, FixedIntLike, "narrows",
                  (ins OverflowFlags:$overflowFlags), "(`overflow` `` $overflowFlags^)?"> {
  let patterns = ["patterns::truncation_of_cast", "patterns::truncation_of_shift"];
}
def ExtF : Cast<"extf", "Converts to a wider float", FloatLike, FloatLike, "widens",
                (ins OptionalAttr<FastMath>:$fastmath), "(`fastmath` `` $fastmath^)?">;
def TruncF : Cast<"truncf", "Rounds to a narrower float", FloatLike, FloatLike, "narrows",
                  (ins OptionalAttr<RoundingMode>:$roundingmode, OptionalAttr<FastMath>:$fastmath),
                  "($roundingmode^)? (`fastmath` `` $fastmath^)?"> {
  let patterns = ["patterns::rounding_of_exact_cast"];
}
def UIToFP : Cast<"uitofp", "The float nearest to an unsigned integer", FixedIntLike, FloatLike, "keeps_shape">;
def SIToFP : Cast<"sitofp", "The float nearest to a signed integer", FixedIntLike, FloatLike, "keeps_shape">;
def FPToUI : Cast<"fptoui", "Rounds toward zero, to an unsigned integer", FloatLike, FixedIntLike, "keeps_shape">;
def FPToSI : Cast<"fptosi", "Rounds toward zero, to a signed integer", FloatLike, FixedIntLike, "keeps_shape">;
def IndexCast : Cast<"index_cast", "Converts to or from index, as signed", IndexCastable, IndexCastable, "casts_index"> {
  let patterns = ["patterns::cast_of_extension"];
}
def IndexCastUI : Cast<"index_castui", "Converts to or from index, as unsigned", IndexCastable, IndexCastable, "casts_index"> {
  let patterns = ["patterns::cast_of_extension"];
}
def Bitcast : Cast<"bitcast", "The same bits as another type", Bitcastable, Bitcastable, "keeps_width"> {
  let patterns = ["patterns::bitcast_of_bitcast"];
}

class ScalingCast<string name, string words, string rule, dag flags, string flagsFormat>
    : ArithOp<name, words, [AlwaysSpeculatable, SameOperandsAndResultShape, Check<"verify::" # rule>]> {
  let arguments = !con((ins FloatLike:$in, FloatLike:$scale), flags, (ins OptionalAttr<FastMath>:$fastmath));
  let results = (outs FloatLike:$out);
  let assemblyFormat = "$in `,` $scale " # flagsFormat # [{
    (`fastmath` `` $fastmath^)? attr-dict `:` type($in) `,` type($scale) `to` type($out)
  }];
}
def ScalingExtF : ScalingCast<"scaling_extf", "Widens, and multiplies by the power of two in a scale", "widens", (ins), "">;
def ScalingTruncF : ScalingCast<"scaling_truncf", "Divides by the power of two in a scale, and narrows", "narrows",
                                (ins OptionalAttr<RoundingMode>:$roundingmode), "($roundingmode^)?">;
