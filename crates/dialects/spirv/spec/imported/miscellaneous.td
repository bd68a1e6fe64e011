// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def Nop : Statement<"Nop", "OpNop", 0, [], NoNeeds>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def SizeOf : Typed<"SizeOf", "OpSizeOf", 321, [AsValue], Needs<"V1_1", "", ["Addresses"], []>> {
  let arguments = (ins AnyType:$pointer);
}

def KhrCooperativeMatrixLength : Typed<"KHR.CooperativeMatrixLength", "OpCooperativeMatrixLengthKHR", 4460, [AsId], Needs<"", "", ["CooperativeMatrixKHR"], []>> {
  let arguments = (ins IdAttr:$type);
}

def KhrAssumeTrue : Statement<"KHR.AssumeTrue", "OpAssumeTrueKHR", 5630, [AsValue], Needs<"", "", ["ExpectAssumeKHR"], ["SPV_KHR_expect_assume"]>> {
  let arguments = (ins AnyType:$condition);
}

def KhrExpect : Typed<"KHR.Expect", "OpExpectKHR", 5631, [AsValue, AsValue], Needs<"", "", ["ExpectAssumeKHR"], ["SPV_KHR_expect_assume"]>> {
  let arguments = (ins AnyType:$value, AnyType:$expected_value);
}

def ExtArithmeticFence : Typed<"EXT.ArithmeticFence", "OpArithmeticFenceEXT", 6145, [AsValue], Needs<"", "", ["ArithmeticFenceEXT"], []>> {
  let arguments = (ins AnyType:$target);
}
