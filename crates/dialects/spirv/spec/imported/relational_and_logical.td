// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def Any : Typed<"Any", "OpAny", 154, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector);
}

def All : Typed<"All", "OpAll", 155, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector);
}

def IsNan : Typed<"IsNan", "OpIsNan", 156, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def IsInf : Typed<"IsInf", "OpIsInf", 157, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def IsFinite : Typed<"IsFinite", "OpIsFinite", 158, [AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def IsNormal : Typed<"IsNormal", "OpIsNormal", 159, [AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def SignBitSet : Typed<"SignBitSet", "OpSignBitSet", 160, [AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x);
}

def LessOrGreater : Typed<"LessOrGreater", "OpLessOrGreater", 161, [AsValue, AsValue], Needs<"V1_0", "V1_5", ["Kernel"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def Ordered : Typed<"Ordered", "OpOrdered", 162, [AsValue, AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def Unordered : Typed<"Unordered", "OpUnordered", 163, [AsValue, AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$x, AnyType:$y);
}

def LogicalEqual : Typed<"LogicalEqual", "OpLogicalEqual", 164, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def LogicalNotEqual : Typed<"LogicalNotEqual", "OpLogicalNotEqual", 165, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def LogicalOr : Typed<"LogicalOr", "OpLogicalOr", 166, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def LogicalAnd : Typed<"LogicalAnd", "OpLogicalAnd", 167, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def LogicalNot : Typed<"LogicalNot", "OpLogicalNot", 168, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand);
}

def Select : Typed<"Select", "OpSelect", 169, [AsValue, AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$condition, AnyType:$object1, AnyType:$object2);
}

def IEqual : Typed<"IEqual", "OpIEqual", 170, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def INotEqual : Typed<"INotEqual", "OpINotEqual", 171, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def UGreaterThan : Typed<"UGreaterThan", "OpUGreaterThan", 172, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def SGreaterThan : Typed<"SGreaterThan", "OpSGreaterThan", 173, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def UGreaterThanEqual : Typed<"UGreaterThanEqual", "OpUGreaterThanEqual", 174, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def SGreaterThanEqual : Typed<"SGreaterThanEqual", "OpSGreaterThanEqual", 175, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def ULessThan : Typed<"ULessThan", "OpULessThan", 176, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def SLessThan : Typed<"SLessThan", "OpSLessThan", 177, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def ULessThanEqual : Typed<"ULessThanEqual", "OpULessThanEqual", 178, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def SLessThanEqual : Typed<"SLessThanEqual", "OpSLessThanEqual", 179, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FOrdEqual : Typed<"FOrdEqual", "OpFOrdEqual", 180, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FUnordEqual : Typed<"FUnordEqual", "OpFUnordEqual", 181, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FOrdNotEqual : Typed<"FOrdNotEqual", "OpFOrdNotEqual", 182, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FUnordNotEqual : Typed<"FUnordNotEqual", "OpFUnordNotEqual", 183, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FOrdLessThan : Typed<"FOrdLessThan", "OpFOrdLessThan", 184, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FUnordLessThan : Typed<"FUnordLessThan", "OpFUnordLessThan", 185, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FOrdGreaterThan : Typed<"FOrdGreaterThan", "OpFOrdGreaterThan", 186, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FUnordGreaterThan : Typed<"FUnordGreaterThan", "OpFUnordGreaterThan", 187, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FOrdLessThanEqual : Typed<"FOrdLessThanEqual", "OpFOrdLessThanEqual", 188, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FUnordLessThanEqual : Typed<"FUnordLessThanEqual", "OpFUnordLessThanEqual", 189, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FOrdGreaterThanEqual : Typed<"FOrdGreaterThanEqual", "OpFOrdGreaterThanEqual", 190, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def FUnordGreaterThanEqual : Typed<"FUnordGreaterThanEqual", "OpFUnordGreaterThanEqual", 191, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}
