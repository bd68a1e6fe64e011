// Arithmetic, bits, comparisons and conversions.

// SPIR-V lets integer operands differ in signedness. Such an operation is printed in generic form.
class SameButForSign<list<string> names> : TraitList<[TypesUsuallyMatch<names>, Check<"verify::usual_types">]>;

class Unary<TypeConstraint type, Trait rule> : Shape<(ins type:$operand), (outs type:$result), [rule]>,
    Syntax<"$operand attr-dict `:` type($result)">;
class Binary<TypeConstraint type, Trait rule> : Shape<(ins type:$operand1, type:$operand2), (outs type:$result), [rule]>,
    Syntax<"$operand1 `,` $operand2 attr-dict `:` type($result)">;
class TypeBeforeDict : Syntax<"$operand `:` type($operand) attr-dict">;
class EveryType : Syntax<"operands attr-dict `:` type(operands) `->` type($result)">;

def RealsOrMatrices : AnyTypeOf<[Reals, RealMatrices]>;
def IntegersOrMatrices : AnyTypeOf<[Integers, IntegerMatrices]>;
defvar One = ["result", "operand"];
defvar Two = ["result", "operand1", "operand2"];

extend FAdd, FSub, FMul, FDiv : Binary<RealsOrMatrices, AllTypesMatch<Two>>;
extend FMod, FRem : Binary<Reals, AllTypesMatch<Two>>;
extend FNegate : Unary<RealsOrMatrices, AllTypesMatch<One>>;
extend IAdd, ISub, IMul, SDiv, UDiv : Binary<IntegersOrMatrices, SameButForSign<Two>>;
extend SMod, SRem, UMod, BitwiseAnd, BitwiseOr, BitwiseXor : Binary<Integers, SameButForSign<Two>>;
extend SNegate : Unary<IntegersOrMatrices, SameButForSign<One>>;
extend Not, BitReverse : Unary<Integers, SameButForSign<One>>, TypeBeforeDict;
// The count may have another width.
extend BitCount : Unary<Integers, TypesUsuallyMatch<One>>, TypeBeforeDict, With<[SameOperandsAndResultShape]>;
extend DPdx, DPdy, Fwidth, DPdxFine, DPdyFine, FwidthFine, DPdxCoarse, DPdyCoarse, FwidthCoarse
    : Unary<Reals, AllTypesMatch<One>>;

extend IAddCarry, ISubBorrow, SMulExtended, UMulExtended : Shape<
    (ins Integers:$operand1, Integers:$operand2), (outs StructType:$result),
    [TypesMatchWith<"result", "operand1", "types::member_of_pair">, TypesMatchWith<"result", "operand2", "types::member_of_pair">]>,
  Syntax<"operands attr-dict `:` type($result)">;

extend ShiftLeftLogical, ShiftRightLogical, ShiftRightArithmetic : Shape<
    (ins Integers:$operand1, Integers:$operand2), (outs Integers:$result),
    [SameOperandsAndResultShape, SameButForSign<["operand1", "result"]>]>,
  Syntax<"operands attr-dict `:` type($operand1) `,` type($operand2)">;

class BitField<dag insert, list<string> alike> : Shape<
    (ins Integers:$base) # insert # (ins Integer:$offset, Integer:$count), (outs Integers:$result), [AllTypesMatch<alike>]>,
  Syntax<"operands attr-dict `:` type($base) `,` type($offset) `,` type($count)">;
extend BitFieldInsert : BitField<(ins Integers:$insert), ["base", "insert", "result"]>;
extend BitFieldSExtract, BitFieldUExtract : BitField<(ins), ["base", "result"]>;

class Comparison<TypeConstraint type, Trait rule> : Shape<
    (ins type:$operand1, type:$operand2), (outs Bools:$result),
    [rule, TypesMatchWith<"operand1", "result", "::spirelle_ir::defs::i1_like">]>,
  Syntax<"$operand1 `,` $operand2 `:` type($operand1) attr-dict">;
class Predicate<TypeConstraint type> : Shape<
    (ins type:$operand), (outs Bools:$result), [TypesMatchWith<"operand", "result", "::spirelle_ir::defs::i1_like">]>,
  TypeBeforeDict;
extend FOrdEqual, FOrdNotEqual, FOrdLessThan, FOrdLessThanEqual, FOrdGreaterThan, FOrdGreaterThanEqual,
       FUnordEqual, FUnordNotEqual, FUnordLessThan, FUnordLessThanEqual, FUnordGreaterThan, FUnordGreaterThanEqual,
       Ordered, Unordered, LessOrGreater : Comparison<Reals, SameTypeOperands>;
extend IEqual, INotEqual, SLessThan, SLessThanEqual, SGreaterThan, SGreaterThanEqual,
       ULessThan, ULessThanEqual, UGreaterThan, UGreaterThanEqual
    : Comparison<Integers, SameButForSign<["operand1", "operand2"]>>;
extend LogicalAnd, LogicalOr, LogicalEqual, LogicalNotEqual : Comparison<Bools, SameTypeOperands>;
extend IsNan, IsInf, IsFinite, IsNormal, SignBitSet : Predicate<Reals>;
extend LogicalNot : Predicate<Bools>;
extend All, Any : Shape<(ins SpirvVectorOf<Bool>:$vector), (outs Bool:$result)>, Syntax<"$vector attr-dict `:` type($vector)">;

extend Select : Shape<
    (ins Bools:$condition, SpirvType:$true_value, SpirvType:$false_value), (outs SpirvType:$result),
    [AllTypesMatch<["result", "true_value", "false_value"]>]>,
  Syntax<"operands attr-dict `:` type($condition) `,` type($result)">;

extend FAdd, FMul, IAdd, IMul, BitwiseAnd, BitwiseOr, BitwiseXor, IAddCarry, SMulExtended, UMulExtended,
       FOrdEqual, FOrdNotEqual, FUnordEqual, FUnordNotEqual, Ordered, Unordered, IEqual, INotEqual,
       LogicalAnd, LogicalOr, LogicalEqual, LogicalNotEqual : With<[Commutative]>;

class Cast<TypeConstraint from, TypeConstraint to, list<Trait> more = [SameOperandsAndResultShape]>
    : Shape<(ins from:$operand), (outs to:$result), more>, Syntax<"$operand attr-dict `:` type($operand) `to` type($result)">;
class PointerCast<TypeConstraint to>
    : Shape<(ins AnyPointer:$pointer), (outs to:$result)>, Syntax<"$pointer attr-dict `:` type($pointer) `to` type($result)">;
def Convertible : AnyTypeOf<[AnyReals, RealMatrices]>;
def Bits : AnyTypeOf<[Scalars, AnyPointer, KhrCooperativeMatrixType]>;
extend ConvertFToS, ConvertFToU : Cast<Convertible, IntegersOrMatrices>;
extend ConvertSToF, ConvertUToF : Cast<IntegersOrMatrices, Convertible>;
extend FConvert : Cast<Convertible, Convertible>;
extend SConvert, UConvert : Cast<IntegersOrMatrices, IntegersOrMatrices>;
extend SatConvertSToU, SatConvertUToS : Cast<Integers, Integers>;
extend Bitcast : Cast<Bits, Bits, []>;
extend ConvertUToPtr : Cast<Integer, AnyPointer, []>;
extend ConvertPtrToU : PointerCast<Integer>;
extend PtrCastToGeneric, GenericCastToPtr : PointerCast<AnyPointer>;
extend GenericCastToPtrExplicit : PointerCast<AnyPointer> {
  let description = "Without `storage_class`, the class is that of the result.";
  let arguments = (ins AnyPointer:$pointer, OptionalAttr<StorageClass>:$storage_class);
}
extend IntelConvertBF16ToF : Cast<ScalarOrVectorOf<AnyIntOfWidths<[16]>>, ScalarOrVectorOf<F32>, [Pure, SameOperandsAndResultShape]>;
extend IntelConvertFToBF16 : Cast<ScalarOrVectorOf<F32>, ScalarOrVectorOf<AnyIntOfWidths<[16]>>, [Pure, SameOperandsAndResultShape]>;
extend IntelRoundFToTF32 : Cast<ScalarOrVectorOf<F32>, ScalarOrVectorOf<F32>, [Pure, SameOperandsAndResultShape]>;

def RealVector : SpirvVectorOf<Real>;
extend Dot : Shape<
    (ins SpirvVectorOf<AnyReal>:$vector1, SpirvVectorOf<AnyReal>:$vector2), (outs AnyReal:$result),
    [SameTypeOperands, SameOperandsAndResultElementType]>,
  Syntax<"operands attr-dict `:` type($vector1) `->` type($result)">;
extend VectorTimesScalar : Shape<
    (ins RealVector:$vector, Real:$scalar), (outs RealVector:$result),
    [AllTypesMatch<["vector", "result"]>, SameOperandsElementType]>;
extend MatrixTimesScalar : Shape<
    (ins AnyTypeOf<[MatrixType, KhrCooperativeMatrixType]>:$matrix, Numerical:$scalar), (outs AnyType:$result),
    [AllTypesMatch<["matrix", "result"]>]>,
  Syntax<"operands attr-dict `:` type($matrix) `,` type($scalar)">;
extend MatrixTimesVector : Shape<(ins MatrixType:$matrix, RealVector:$vector), (outs RealVector:$result)>, EveryType;
extend VectorTimesMatrix : Shape<(ins RealVector:$vector, MatrixType:$matrix), (outs RealVector:$result)>, EveryType;
extend MatrixTimesMatrix : Shape<(ins MatrixType:$leftmatrix, MatrixType:$rightmatrix), (outs MatrixType:$result)>, EveryType;
extend OuterProduct : Shape<(ins RealVector:$vector1, RealVector:$vector2), (outs MatrixType:$result)>, EveryType;
extend Transpose : Shape<(ins MatrixType:$matrix), (outs MatrixType:$result)>, EveryType;

class IntegerDot<dag accumulator, string shown, list<Trait> more> : Shape<
    (ins Integers:$vector1, Integers:$vector2) # accumulator # (ins OptionalAttr<PackedVectorFormat>:$format),
    (outs Integer:$result), [SameButForSign<["vector1", "vector2"]>] # more>,
  Syntax<"$vector1 `,` $vector2 " # shown # " (`,` $format^)? attr-dict `:` type($vector1) `->` type($result)">;
extend SDot, UDot, SUDot : IntegerDot<(ins), "", []>;
extend SDotAccSat, UDotAccSat, SUDotAccSat
    : IntegerDot<(ins Integer:$accumulator), "`,` $accumulator", [AllTypesMatch<["result", "accumulator"]>]>;

extend KhrCooperativeMatrixMulAdd : Shape<
    (ins KhrCooperativeMatrixType:$a, KhrCooperativeMatrixType:$b, KhrCooperativeMatrixType:$c,
         OptionalAttr<CooperativeMatrixOperands>:$matrix_operands),
    (outs KhrCooperativeMatrixType:$result), [TypesUsuallyMatch<["c", "result"]>]>,
  Syntax<"$a `,` $b `,` $c (`,` $matrix_operands^)? attr-dict `:` type($a) `,` type($b) `->` type($c)">;
