// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def Variable : Typed<"Variable", "OpVariable", 59, [AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins StorageClass:$storage_class, Optional<AnyType>:$initializer);
}

def ImageTexelPointer : Typed<"ImageTexelPointer", "OpImageTexelPointer", 60, [AsValue, AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$image, AnyType:$coordinate, AnyType:$sample);
}

def Load : Typed<"Load", "OpLoad", 61, [AsValue, AsMemoryAccess], NoNeeds> {
  let arguments = (ins AnyType:$pointer, OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids);
}

def Store : Statement<"Store", "OpStore", 62, [AsValue, AsValue, AsMemoryAccess], NoNeeds> {
  let arguments = (ins AnyType:$pointer, AnyType:$object, OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids);
}

def CopyMemory : Statement<"CopyMemory", "OpCopyMemory", 63, [AsValue, AsValue, AsMemoryAccess, AsMemoryAccess], NoNeeds> {
  let arguments = (ins AnyType:$target, AnyType:$source, OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids, OptionalAttr<MemoryAccess>:$source_memory_access, OptionalAttr<U32Attr>:$source_alignment, OptionalAttr<IdArrayAttr>:$source_memory_ids);
}

def CopyMemorySized : Statement<"CopyMemorySized", "OpCopyMemorySized", 64, [AsValue, AsValue, AsValue, AsMemoryAccess, AsMemoryAccess], Needs<"V1_0", "", ["Addresses", "UntypedPointersKHR"], []>> {
  let arguments = (ins AnyType:$target, AnyType:$source, AnyType:$size, OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids, OptionalAttr<MemoryAccess>:$source_memory_access, OptionalAttr<U32Attr>:$source_alignment, OptionalAttr<IdArrayAttr>:$source_memory_ids);
}

def AccessChain : Typed<"AccessChain", "OpAccessChain", 65, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$base, Variadic<AnyType>:$indexes);
}

def InBoundsAccessChain : Typed<"InBoundsAccessChain", "OpInBoundsAccessChain", 66, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$base, Variadic<AnyType>:$indexes);
}

def PtrAccessChain : Typed<"PtrAccessChain", "OpPtrAccessChain", 67, [AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Addresses", "VariablePointers", "VariablePointersStorageBuffer", "PhysicalStorageBufferAddresses"], []>> {
  let arguments = (ins AnyType:$base, AnyType:$element, Variadic<AnyType>:$indexes);
}

def ArrayLength : Typed<"ArrayLength", "OpArrayLength", 68, [AsValue, AsLiteral], Needs<"V1_0", "", ["Shader"], []>> {
  let arguments = (ins AnyType:$structure, U32Attr:$array_member);
}

def GenericPtrMemSemantics : Typed<"GenericPtrMemSemantics", "OpGenericPtrMemSemantics", 69, [AsValue], Needs<"V1_0", "", ["Kernel"], []>> {
  let arguments = (ins AnyType:$pointer);
}

def InBoundsPtrAccessChain : Typed<"InBoundsPtrAccessChain", "OpInBoundsPtrAccessChain", 70, [AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Addresses"], []>> {
  let arguments = (ins AnyType:$base, AnyType:$element, Variadic<AnyType>:$indexes);
}

def PtrEqual : Typed<"PtrEqual", "OpPtrEqual", 401, [AsValue, AsValue], Needs<"V1_4", "", [], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def PtrNotEqual : Typed<"PtrNotEqual", "OpPtrNotEqual", 402, [AsValue, AsValue], Needs<"V1_4", "", [], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def PtrDiff : Typed<"PtrDiff", "OpPtrDiff", 403, [AsValue, AsValue], Needs<"V1_4", "", ["Addresses", "VariablePointers", "VariablePointersStorageBuffer"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def KhrUntypedVariable : Typed<"KHR.UntypedVariable", "OpUntypedVariableKHR", 4418, [AsLiteral, AsValue], Needs<"", "", ["UntypedPointersKHR"], []>> {
  let arguments = (ins StorageClass:$storage_class, Variadic<AnyType>:$rest);
}

def KhrUntypedAccessChain : Typed<"KHR.UntypedAccessChain", "OpUntypedAccessChainKHR", 4419, [AsValue, AsValue, AsValue], Needs<"", "", ["UntypedPointersKHR"], []>> {
  let arguments = (ins AnyType:$base_type, AnyType:$base, Variadic<AnyType>:$indexes);
}

def KhrUntypedInBoundsAccessChain : Typed<"KHR.UntypedInBoundsAccessChain", "OpUntypedInBoundsAccessChainKHR", 4420, [AsValue, AsValue, AsValue], Needs<"", "", ["UntypedPointersKHR"], []>> {
  let arguments = (ins AnyType:$base_type, AnyType:$base, Variadic<AnyType>:$indexes);
}

def KhrUntypedPtrAccessChain : Typed<"KHR.UntypedPtrAccessChain", "OpUntypedPtrAccessChainKHR", 4423, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["UntypedPointersKHR"], []>> {
  let arguments = (ins AnyType:$base_type, AnyType:$base, AnyType:$element, Variadic<AnyType>:$indexes);
}

def KhrUntypedInBoundsPtrAccessChain : Typed<"KHR.UntypedInBoundsPtrAccessChain", "OpUntypedInBoundsPtrAccessChainKHR", 4424, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["UntypedPointersKHR"], []>> {
  let arguments = (ins AnyType:$base_type, AnyType:$base, AnyType:$element, Variadic<AnyType>:$indexes);
}

def KhrUntypedArrayLength : Typed<"KHR.UntypedArrayLength", "OpUntypedArrayLengthKHR", 4425, [AsValue, AsValue, AsLiteral], Needs<"", "", ["UntypedPointersKHR"], []>> {
  let arguments = (ins AnyType:$structure, AnyType:$pointer, U32Attr:$array_member);
}

def KhrUntypedPrefetch : Statement<"KHR.UntypedPrefetch", "OpUntypedPrefetchKHR", 4426, [AsValue, AsValue, AsValue], Needs<"", "", ["UntypedPointersKHR"], []>> {
  let arguments = (ins AnyType:$pointer_type, AnyType:$num_bytes, Variadic<AnyType>:$rest);
}

def KhrCooperativeMatrixLoad : Typed<"KHR.CooperativeMatrixLoad", "OpCooperativeMatrixLoadKHR", 4457, [AsValue, AsId, AsValue, AsMemoryAccess], Needs<"", "", ["CooperativeMatrixKHR"], []>> {
  let arguments = (ins AnyType:$pointer, IdAttr:$memory_layout, Optional<AnyType>:$stride, OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids);
}

def KhrCooperativeMatrixStore : Statement<"KHR.CooperativeMatrixStore", "OpCooperativeMatrixStoreKHR", 4458, [AsValue, AsValue, AsId, AsValue, AsMemoryAccess], Needs<"", "", ["CooperativeMatrixKHR"], []>> {
  let arguments = (ins AnyType:$pointer, AnyType:$object, IdAttr:$memory_layout, Optional<AnyType>:$stride, OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids);
}

def ExtBufferPointer : Typed<"EXT.BufferPointer", "OpBufferPointerEXT", 5119, [AsValue], Needs<"", "", ["DescriptorHeapEXT"], []>> {
  let arguments = (ins AnyType:$buffer);
}

def ExtUntypedImageTexelPointer : Typed<"EXT.UntypedImageTexelPointer", "OpUntypedImageTexelPointerEXT", 5126, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["DescriptorHeapEXT"], []>> {
  let arguments = (ins AnyType:$image_type, AnyType:$image, AnyType:$coordinate, AnyType:$sample);
}

def NvCooperativeVectorLoad : Typed<"NV.CooperativeVectorLoad", "OpCooperativeVectorLoadNV", 5302, [AsValue, AsValue, AsMemoryAccess], Needs<"", "", ["CooperativeVectorNV"], []>> {
  let arguments = (ins AnyType:$pointer, AnyType:$offset, OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids);
}

def NvCooperativeVectorStore : Statement<"NV.CooperativeVectorStore", "OpCooperativeVectorStoreNV", 5303, [AsValue, AsValue, AsValue, AsMemoryAccess], Needs<"", "", ["CooperativeVectorNV"], []>> {
  let arguments = (ins AnyType:$pointer, AnyType:$offset, AnyType:$object, OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids);
}

def NvCooperativeMatrixLoadTensor : Typed<"NV.CooperativeMatrixLoadTensor", "OpCooperativeMatrixLoadTensorNV", 5367, [AsValue, AsValue, AsValue, AsMemoryAccess, AsLiteral, AsValue], Needs<"", "", ["CooperativeMatrixTensorAddressingNV"], []>> {
  let arguments = (ins AnyType:$pointer, AnyType:$object, AnyType:$tensor_layout, MemoryAccess:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids, TensorAddressingOperands:$tensor_addressing_operands, Variadic<AnyType>:$operand_arguments);
}

def NvCooperativeMatrixStoreTensor : Statement<"NV.CooperativeMatrixStoreTensor", "OpCooperativeMatrixStoreTensorNV", 5368, [AsValue, AsValue, AsValue, AsMemoryAccess, AsLiteral, AsValue], Needs<"", "", ["CooperativeMatrixTensorAddressingNV"], []>> {
  let arguments = (ins AnyType:$pointer, AnyType:$object, AnyType:$tensor_layout, MemoryAccess:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids, TensorAddressingOperands:$tensor_addressing_operands, Variadic<AnyType>:$operand_arguments);
}

def NvRawAccessChain : Typed<"NV.RawAccessChain", "OpRawAccessChainNV", 5398, [AsValue, AsValue, AsValue, AsValue, AsLiteral], Needs<"", "", ["RawAccessChainsNV"], []>> {
  let arguments = (ins AnyType:$base, AnyType:$byte_stride, AnyType:$element_index, AnyType:$byte_offset, OptionalAttr<RawAccessChainOperands>:$raw_access_chain_operands);
}

def IntelVariableLengthArray : Typed<"INTEL.VariableLengthArray", "OpVariableLengthArrayINTEL", 5818, [AsValue], Needs<"", "", ["VariableLengthArrayINTEL"], []>> {
  let arguments = (ins AnyType:$length);
}

def IntelSaveMemory : Typed<"INTEL.SaveMemory", "OpSaveMemoryINTEL", 5819, [], Needs<"", "", ["VariableLengthArrayINTEL"], []>> {
  let arguments = (ins);
}

def IntelRestoreMemory : Statement<"INTEL.RestoreMemory", "OpRestoreMemoryINTEL", 5820, [AsValue], Needs<"", "", ["VariableLengthArrayINTEL"], []>> {
  let arguments = (ins AnyType:$ptr);
}

def IntelUntypedVariableLengthArray : Typed<"INTEL.UntypedVariableLengthArray", "OpUntypedVariableLengthArrayINTEL", 6244, [AsValue, AsValue], Needs<"", "", ["UntypedVariableLengthArrayINTEL"], []>> {
  let arguments = (ins AnyType:$element_type, AnyType:$length);
}

def IntelMaskedGather : Typed<"INTEL.MaskedGather", "OpMaskedGatherINTEL", 6428, [AsValue, AsLiteral, AsValue, AsValue], Needs<"", "", ["MaskedGatherScatterINTEL"], []>> {
  let arguments = (ins AnyType:$ptr_vector, U32Attr:$alignment, AnyType:$mask, AnyType:$fill_empty);
}

def IntelMaskedScatter : Statement<"INTEL.MaskedScatter", "OpMaskedScatterINTEL", 6429, [AsValue, AsValue, AsLiteral, AsValue], Needs<"", "", ["MaskedGatherScatterINTEL"], []>> {
  let arguments = (ins AnyType:$input_vector, AnyType:$ptr_vector, U32Attr:$alignment, AnyType:$mask);
}
