// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def ShiftRightLogical : Typed<"ShiftRightLogical", "OpShiftRightLogical", 194, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$base, AnyType:$shift);
}

def ShiftRightArithmetic : Typed<"ShiftRightArithmetic", "OpShiftRightArithmetic", 195, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$base, AnyType:$shift);
}

def ShiftLeftLogical : Typed<"ShiftLeftLogical", "OpShiftLeftLogical", 196, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$base, AnyType:$shift);
}

def BitwiseOr : Typed<"BitwiseOr", "OpBitwiseOr", 197, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def BitwiseXor : Typed<"BitwiseXor", "OpBitwiseXor", 198, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def BitwiseAnd : Typed<"BitwiseAnd", "OpBitwiseAnd", 199, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def Not : Typed<"Not", "OpNot", 200, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand);
}

def BitFieldInsert : Typed<"BitFieldInsert", "OpBitFieldInsert", 201, [AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Shader", "BitInstructions"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$base, AnyType:$insert, AnyType:$offset, AnyType:$count);
}

def BitFieldSExtract : Typed<"BitFieldSExtract", "OpBitFieldSExtract", 202, [AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Shader", "BitInstructions"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$base, AnyType:$offset, AnyType:$count);
}

def BitFieldUExtract : Typed<"BitFieldUExtract", "OpBitFieldUExtract", 203, [AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Shader", "BitInstructions"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$base, AnyType:$offset, AnyType:$count);
}

def BitReverse : Typed<"BitReverse", "OpBitReverse", 204, [AsValue], Needs<"V1_0", "", ["Shader", "BitInstructions"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$base);
}

def BitCount : Typed<"BitCount", "OpBitCount", 205, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$base);
}

def IntelBitwiseFunction : Typed<"INTEL.BitwiseFunction", "OpBitwiseFunctionINTEL", 6242, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["TernaryBitwiseFunctionINTEL"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$a, AnyType:$b, AnyType:$c, AnyType:$lut_index);
}
