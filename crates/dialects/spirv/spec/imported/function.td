// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def NvCooperativeMatrixPerElementOp : Typed<"NV.CooperativeMatrixPerElementOp", "OpCooperativeMatrixPerElementOpNV", 5369, [AsValue, AsValue, AsValue], Needs<"", "", ["CooperativeMatrixPerElementOperationsNV"], []>> {
  let arguments = (ins AnyType:$matrix, AnyType:$func, Variadic<AnyType>:$operands);
}
