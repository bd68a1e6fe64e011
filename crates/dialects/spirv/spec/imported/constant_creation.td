// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def ConstantSampler : Typed<"ConstantSampler", "OpConstantSampler", 45, [AsLiteral, AsLiteral, AsLiteral], Needs<"V1_0", "", ["LiteralSampler"], []>> {
  let arguments = (ins SamplerAddressingMode:$sampler_addressing_mode, U32Attr:$param, SamplerFilterMode:$sampler_filter_mode);
}

def ExtConstantSizeOf : Typed<"EXT.ConstantSizeOf", "OpConstantSizeOfEXT", 5129, [AsValue], Needs<"", "", ["DescriptorHeapEXT"], []>> {
  let arguments = (ins AnyType:$type);
}

def IntelSpecConstantTarget : Typed<"INTEL.SpecConstantTarget", "OpSpecConstantTargetINTEL", 6251, [AsLiteral, AsLiteral], Needs<"", "", ["FunctionVariantsINTEL"], []>> {
  let arguments = (ins U32Attr:$target, ArrayOf<U32Attr>:$features);
}

def IntelSpecConstantArchitecture : Typed<"INTEL.SpecConstantArchitecture", "OpSpecConstantArchitectureINTEL", 6252, [AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["FunctionVariantsINTEL"], []>> {
  let arguments = (ins U32Attr:$category, U32Attr:$family, U32Attr:$opcode, U32Attr:$architecture);
}

def IntelSpecConstantCapabilities : Typed<"INTEL.SpecConstantCapabilities", "OpSpecConstantCapabilitiesINTEL", 6253, [AsLiteral], Needs<"", "", ["FunctionVariantsINTEL"], []>> {
  let arguments = (ins ArrayOf<Capability>:$capability);
}
