// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def EmitVertex : Statement<"EmitVertex", "OpEmitVertex", 218, [], Needs<"V1_0", "", ["Geometry"], []>>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def EndPrimitive : Statement<"EndPrimitive", "OpEndPrimitive", 219, [], Needs<"V1_0", "", ["Geometry"], []>>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def EmitStreamVertex : Statement<"EmitStreamVertex", "OpEmitStreamVertex", 220, [AsValue], Needs<"V1_0", "", ["GeometryStreams"], []>> {
  let arguments = (ins AnyType:$stream);
}

def EndStreamPrimitive : Statement<"EndStreamPrimitive", "OpEndStreamPrimitive", 221, [AsValue], Needs<"V1_0", "", ["GeometryStreams"], []>> {
  let arguments = (ins AnyType:$stream);
}
