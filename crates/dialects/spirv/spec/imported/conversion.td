// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def ConvertFToU : Typed<"ConvertFToU", "OpConvertFToU", 109, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$float_value);
}

def ConvertFToS : Typed<"ConvertFToS", "OpConvertFToS", 110, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$float_value);
}

def ConvertSToF : Typed<"ConvertSToF", "OpConvertSToF", 111, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$signed_value);
}

def ConvertUToF : Typed<"ConvertUToF", "OpConvertUToF", 112, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$unsigned_value);
}

def UConvert : Typed<"UConvert", "OpUConvert", 113, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$unsigned_value);
}

def SConvert : Typed<"SConvert", "OpSConvert", 114, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$signed_value);
}

def FConvert : Typed<"FConvert", "OpFConvert", 115, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$float_value);
}

def QuantizeToF16 : Typed<"QuantizeToF16", "OpQuantizeToF16", 116, [AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$value);
}

def ConvertPtrToU : Typed<"ConvertPtrToU", "OpConvertPtrToU", 117, [AsValue], Needs<"V1_0", "", ["Addresses", "PhysicalStorageBufferAddresses"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$pointer);
}

def SatConvertSToU : Typed<"SatConvertSToU", "OpSatConvertSToU", 118, [AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$signed_value);
}

def SatConvertUToS : Typed<"SatConvertUToS", "OpSatConvertUToS", 119, [AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$unsigned_value);
}

def ConvertUToPtr : Typed<"ConvertUToPtr", "OpConvertUToPtr", 120, [AsValue], Needs<"V1_0", "", ["Addresses", "PhysicalStorageBufferAddresses"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$integer_value);
}

def PtrCastToGeneric : Typed<"PtrCastToGeneric", "OpPtrCastToGeneric", 121, [AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$pointer);
}

def GenericCastToPtr : Typed<"GenericCastToPtr", "OpGenericCastToPtr", 122, [AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$pointer);
}

def GenericCastToPtrExplicit : Typed<"GenericCastToPtrExplicit", "OpGenericCastToPtrExplicit", 123, [AsValue, AsLiteral], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$pointer, StorageClass:$storage_class);
}

def Bitcast : Typed<"Bitcast", "OpBitcast", 124, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand);
}

def QcomBitCastArray : Typed<"QCOM.BitCastArray", "OpBitCastArrayQCOM", 4497, [AsValue], Needs<"", "", ["CooperativeMatrixConversionQCOM"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$source_array);
}

def NvCooperativeMatrixConvert : Typed<"NV.CooperativeMatrixConvert", "OpCooperativeMatrixConvertNV", 5293, [AsValue], Needs<"", "", ["CooperativeMatrixConversionsNV"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$matrix);
}

def NvCooperativeMatrixTranspose : Typed<"NV.CooperativeMatrixTranspose", "OpCooperativeMatrixTransposeNV", 5390, [AsValue], Needs<"", "", ["CooperativeMatrixConversionsNV"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$matrix);
}

def IntelConvertFToBF16 : Typed<"INTEL.ConvertFToBF16", "OpConvertFToBF16INTEL", 6116, [AsValue], Needs<"", "", ["BFloat16ConversionINTEL"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$float_value);
}

def IntelConvertBF16ToF : Typed<"INTEL.ConvertBF16ToF", "OpConvertBF16ToFINTEL", 6117, [AsValue], Needs<"", "", ["BFloat16ConversionINTEL"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$b_float16_value);
}

def IntelRoundFToTF32 : Typed<"INTEL.RoundFToTF32", "OpRoundFToTF32INTEL", 6426, [AsValue], Needs<"", "", ["TensorFloat32RoundingINTEL"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$float_value);
}
