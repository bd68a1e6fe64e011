// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def SNegate : Typed<"SNegate", "OpSNegate", 126, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand);
}

def FNegate : Typed<"FNegate", "OpFNegate", 127, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand);
}

def IAdd : Typed<"IAdd", "OpIAdd", 128, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FAdd : Typed<"FAdd", "OpFAdd", 129, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def ISub : Typed<"ISub", "OpISub", 130, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FSub : Typed<"FSub", "OpFSub", 131, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IMul : Typed<"IMul", "OpIMul", 132, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FMul : Typed<"FMul", "OpFMul", 133, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def UDiv : Typed<"UDiv", "OpUDiv", 134, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def SDiv : Typed<"SDiv", "OpSDiv", 135, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FDiv : Typed<"FDiv", "OpFDiv", 136, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def UMod : Typed<"UMod", "OpUMod", 137, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def SRem : Typed<"SRem", "OpSRem", 138, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def SMod : Typed<"SMod", "OpSMod", 139, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FRem : Typed<"FRem", "OpFRem", 140, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FMod : Typed<"FMod", "OpFMod", 141, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def VectorTimesScalar : Typed<"VectorTimesScalar", "OpVectorTimesScalar", 142, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector, AnyType:$scalar);
}

def MatrixTimesScalar : Typed<"MatrixTimesScalar", "OpMatrixTimesScalar", 143, [AsValue, AsValue], Needs<"V1_0", "", ["Matrix"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$matrix, AnyType:$scalar);
}

def VectorTimesMatrix : Typed<"VectorTimesMatrix", "OpVectorTimesMatrix", 144, [AsValue, AsValue], Needs<"V1_0", "", ["Matrix"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector, AnyType:$matrix);
}

def MatrixTimesVector : Typed<"MatrixTimesVector", "OpMatrixTimesVector", 145, [AsValue, AsValue], Needs<"V1_0", "", ["Matrix"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$matrix, AnyType:$vector);
}

def MatrixTimesMatrix : Typed<"MatrixTimesMatrix", "OpMatrixTimesMatrix", 146, [AsValue, AsValue], Needs<"V1_0", "", ["Matrix"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$left_matrix, AnyType:$right_matrix);
}

def OuterProduct : Typed<"OuterProduct", "OpOuterProduct", 147, [AsValue, AsValue], Needs<"V1_0", "", ["Matrix"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector1, AnyType:$vector2);
}

def Dot : Typed<"Dot", "OpDot", 148, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector1, AnyType:$vector2);
}

def IAddCarry : Typed<"IAddCarry", "OpIAddCarry", 149, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def ISubBorrow : Typed<"ISubBorrow", "OpISubBorrow", 150, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def UMulExtended : Typed<"UMulExtended", "OpUMulExtended", 151, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def SMulExtended : Typed<"SMulExtended", "OpSMulExtended", 152, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def KhrFma : Typed<"KHR.Fma", "OpFmaKHR", 4427, [AsValue, AsValue, AsValue], Needs<"", "", ["FMAKHR"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2, AnyType:$operand3);
}

def SDot : Typed<"SDot", "OpSDot", 4450, [AsValue, AsValue, AsLiteral], Needs<"V1_6", "", ["DotProduct"], ["SPV_KHR_integer_dot_product"]>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector1, AnyType:$vector2, OptionalAttr<PackedVectorFormat>:$packed_vector_format);
}

def UDot : Typed<"UDot", "OpUDot", 4451, [AsValue, AsValue, AsLiteral], Needs<"V1_6", "", ["DotProduct"], ["SPV_KHR_integer_dot_product"]>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector1, AnyType:$vector2, OptionalAttr<PackedVectorFormat>:$packed_vector_format);
}

def SUDot : Typed<"SUDot", "OpSUDot", 4452, [AsValue, AsValue, AsLiteral], Needs<"V1_6", "", ["DotProduct"], ["SPV_KHR_integer_dot_product"]>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector1, AnyType:$vector2, OptionalAttr<PackedVectorFormat>:$packed_vector_format);
}

def SDotAccSat : Typed<"SDotAccSat", "OpSDotAccSat", 4453, [AsValue, AsValue, AsValue, AsLiteral], Needs<"V1_6", "", ["DotProduct"], ["SPV_KHR_integer_dot_product"]>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector1, AnyType:$vector2, AnyType:$accumulator, OptionalAttr<PackedVectorFormat>:$packed_vector_format);
}

def UDotAccSat : Typed<"UDotAccSat", "OpUDotAccSat", 4454, [AsValue, AsValue, AsValue, AsLiteral], Needs<"V1_6", "", ["DotProduct"], ["SPV_KHR_integer_dot_product"]>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector1, AnyType:$vector2, AnyType:$accumulator, OptionalAttr<PackedVectorFormat>:$packed_vector_format);
}

def SUDotAccSat : Typed<"SUDotAccSat", "OpSUDotAccSat", 4455, [AsValue, AsValue, AsValue, AsLiteral], Needs<"V1_6", "", ["DotProduct"], ["SPV_KHR_integer_dot_product"]>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector1, AnyType:$vector2, AnyType:$accumulator, OptionalAttr<PackedVectorFormat>:$packed_vector_format);
}

def KhrCooperativeMatrixMulAdd : Typed<"KHR.CooperativeMatrixMulAdd", "OpCooperativeMatrixMulAddKHR", 4459, [AsValue, AsValue, AsValue, AsLiteral], Needs<"", "", ["CooperativeMatrixKHR"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$a, AnyType:$b, AnyType:$c, OptionalAttr<CooperativeMatrixOperands>:$cooperative_matrix_operands);
}

def NvCooperativeMatrixReduce : Typed<"NV.CooperativeMatrixReduce", "OpCooperativeMatrixReduceNV", 5366, [AsValue, AsLiteral, AsValue], Needs<"", "", ["CooperativeMatrixReductionsNV"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$matrix, CooperativeMatrixReduce:$cooperative_matrix_reduce, AnyType:$combine_func);
}
