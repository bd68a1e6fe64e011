// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def DPdx : Typed<"DPdx", "OpDPdx", 207, [AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$p);
}

def DPdy : Typed<"DPdy", "OpDPdy", 208, [AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$p);
}

def Fwidth : Typed<"Fwidth", "OpFwidth", 209, [AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$p);
}

def DPdxFine : Typed<"DPdxFine", "OpDPdxFine", 210, [AsValue], Needs<"V1_0", "", ["DerivativeControl"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$p);
}

def DPdyFine : Typed<"DPdyFine", "OpDPdyFine", 211, [AsValue], Needs<"V1_0", "", ["DerivativeControl"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$p);
}

def FwidthFine : Typed<"FwidthFine", "OpFwidthFine", 212, [AsValue], Needs<"V1_0", "", ["DerivativeControl"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$p);
}

def DPdxCoarse : Typed<"DPdxCoarse", "OpDPdxCoarse", 213, [AsValue], Needs<"V1_0", "", ["DerivativeControl"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$p);
}

def DPdyCoarse : Typed<"DPdyCoarse", "OpDPdyCoarse", 214, [AsValue], Needs<"V1_0", "", ["DerivativeControl"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$p);
}

def FwidthCoarse : Typed<"FwidthCoarse", "OpFwidthCoarse", 215, [AsValue], Needs<"V1_0", "", ["DerivativeControl"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$p);
}
