// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def NonSemanticDebugPrintf : Extended<"NonSemantic.DebugPrintf", "DebugPrintf", "NonSemantic.DebugPrintf", 1, [AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$format, Variadic<AnyType>:$ref);
}

def NonSemanticDebugBreak : Extended<"NonSemantic.DebugBreak", "DebugBreak", "NonSemantic.DebugBreak", 1, [], NonSemanticNeeds> {
  let arguments = (ins);
}
