// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def AmdCubeFaceIndex : Extended<"AMD.CubeFaceIndex", "CubeFaceIndexAMD", "SPV_AMD_gcn_shader", 1, [AsValue], Needs<"", "", [], ["SPV_AMD_gcn_shader"]>> {
  let arguments = (ins AnyType:$p);
}

def AmdCubeFaceCoord : Extended<"AMD.CubeFaceCoord", "CubeFaceCoordAMD", "SPV_AMD_gcn_shader", 2, [AsValue], Needs<"", "", [], ["SPV_AMD_gcn_shader"]>> {
  let arguments = (ins AnyType:$p);
}

def AmdTime : Extended<"AMD.Time", "TimeAMD", "SPV_AMD_gcn_shader", 3, [], Needs<"", "", [], ["SPV_AMD_gcn_shader"]>> {
  let arguments = (ins);
}

def AmdSwizzleInvocations : Extended<"AMD.SwizzleInvocations", "SwizzleInvocationsAMD", "SPV_AMD_shader_ballot", 1, [AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_ballot"]>> {
  let arguments = (ins AnyType:$data, AnyType:$offset);
}

def AmdSwizzleInvocationsMasked : Extended<"AMD.SwizzleInvocationsMasked", "SwizzleInvocationsMaskedAMD", "SPV_AMD_shader_ballot", 2, [AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_ballot"]>> {
  let arguments = (ins AnyType:$data, AnyType:$mask);
}

def AmdWriteInvocation : Extended<"AMD.WriteInvocation", "WriteInvocationAMD", "SPV_AMD_shader_ballot", 3, [AsValue, AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_ballot"]>> {
  let arguments = (ins AnyType:$input_value, AnyType:$write_value, AnyType:$invocation_index);
}

def AmdMbcnt : Extended<"AMD.Mbcnt", "MbcntAMD", "SPV_AMD_shader_ballot", 4, [AsValue], Needs<"", "", [], ["SPV_AMD_shader_ballot"]>> {
  let arguments = (ins AnyType:$mask);
}

def AmdInterpolateAtVertex : Extended<"AMD.InterpolateAtVertex", "InterpolateAtVertexAMD", "SPV_AMD_shader_explicit_vertex_parameter", 1, [AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_explicit_vertex_parameter"]>> {
  let arguments = (ins AnyType:$interpolant, AnyType:$vertex_idx);
}

def AmdFMin3 : Extended<"AMD.FMin3", "FMin3AMD", "SPV_AMD_shader_trinary_minmax", 1, [AsValue, AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_trinary_minmax"]>> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}

def AmdUMin3 : Extended<"AMD.UMin3", "UMin3AMD", "SPV_AMD_shader_trinary_minmax", 2, [AsValue, AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_trinary_minmax"]>> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}

def AmdSMin3 : Extended<"AMD.SMin3", "SMin3AMD", "SPV_AMD_shader_trinary_minmax", 3, [AsValue, AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_trinary_minmax"]>> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}

def AmdFMax3 : Extended<"AMD.FMax3", "FMax3AMD", "SPV_AMD_shader_trinary_minmax", 4, [AsValue, AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_trinary_minmax"]>> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}

def AmdUMax3 : Extended<"AMD.UMax3", "UMax3AMD", "SPV_AMD_shader_trinary_minmax", 5, [AsValue, AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_trinary_minmax"]>> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}

def AmdSMax3 : Extended<"AMD.SMax3", "SMax3AMD", "SPV_AMD_shader_trinary_minmax", 6, [AsValue, AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_trinary_minmax"]>> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}

def AmdFMid3 : Extended<"AMD.FMid3", "FMid3AMD", "SPV_AMD_shader_trinary_minmax", 7, [AsValue, AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_trinary_minmax"]>> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}

def AmdUMid3 : Extended<"AMD.UMid3", "UMid3AMD", "SPV_AMD_shader_trinary_minmax", 8, [AsValue, AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_trinary_minmax"]>> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}

def AmdSMid3 : Extended<"AMD.SMid3", "SMid3AMD", "SPV_AMD_shader_trinary_minmax", 9, [AsValue, AsValue, AsValue], Needs<"", "", [], ["SPV_AMD_shader_trinary_minmax"]>> {
  let arguments = (ins AnyType:$x, AnyType:$y, AnyType:$z);
}
