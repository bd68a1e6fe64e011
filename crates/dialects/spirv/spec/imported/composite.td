// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def VectorExtractDynamic : Typed<"VectorExtractDynamic", "OpVectorExtractDynamic", 77, [AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector, AnyType:$index);
}

def VectorInsertDynamic : Typed<"VectorInsertDynamic", "OpVectorInsertDynamic", 78, [AsValue, AsValue, AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector, AnyType:$component, AnyType:$index);
}

def VectorShuffle : Typed<"VectorShuffle", "OpVectorShuffle", 79, [AsValue, AsValue, AsLiteral], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$vector1, AnyType:$vector2, ArrayOf<U32Attr>:$components);
}

def CompositeConstruct : Typed<"CompositeConstruct", "OpCompositeConstruct", 80, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins Variadic<AnyType>:$constituents);
}

def CompositeExtract : Typed<"CompositeExtract", "OpCompositeExtract", 81, [AsValue, AsLiteral], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$composite, ArrayOf<U32Attr>:$indexes);
}

def CompositeInsert : Typed<"CompositeInsert", "OpCompositeInsert", 82, [AsValue, AsValue, AsLiteral], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$object, AnyType:$composite, ArrayOf<U32Attr>:$indexes);
}

def CopyObject : Typed<"CopyObject", "OpCopyObject", 83, [AsValue], NoNeeds>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand);
}

def Transpose : Typed<"Transpose", "OpTranspose", 84, [AsValue], Needs<"V1_0", "", ["Matrix"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$matrix);
}

def CopyLogical : Typed<"CopyLogical", "OpCopyLogical", 400, [AsValue], Needs<"V1_4", "", [], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$operand);
}

def ExtCompositeConstructReplicate : Typed<"EXT.CompositeConstructReplicate", "OpCompositeConstructReplicateEXT", 4463, [AsValue], Needs<"", "", ["ReplicatedCompositesEXT"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$value);
}

def QcomCompositeConstructCoopMat : Typed<"QCOM.CompositeConstructCoopMat", "OpCompositeConstructCoopMatQCOM", 4540, [AsValue], Needs<"", "", ["CooperativeMatrixConversionQCOM"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$source_array);
}

def QcomCompositeExtractCoopMat : Typed<"QCOM.CompositeExtractCoopMat", "OpCompositeExtractCoopMatQCOM", 4541, [AsValue], Needs<"", "", ["CooperativeMatrixConversionQCOM"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$source_cooperative_matrix);
}

def QcomExtractSubArray : Typed<"QCOM.ExtractSubArray", "OpExtractSubArrayQCOM", 4542, [AsValue, AsValue], Needs<"", "", ["CooperativeMatrixConversionQCOM"], []>>,
    With<[Pure]> {
  let arguments = (ins AnyType:$source_array, AnyType:$index);
}

def IntelCompositeConstructContinued : Typed<"INTEL.CompositeConstructContinued", "OpCompositeConstructContinuedINTEL", 6096, [AsValue], Needs<"", "", ["LongCompositesINTEL"], []>>,
    With<[Pure]> {
  let arguments = (ins Variadic<AnyType>:$constituents);
}

def IntelConditionalCopyObject : Typed<"INTEL.ConditionalCopyObject", "OpConditionalCopyObjectINTEL", 6254, [AsValue], Needs<"", "", ["SpecConditionalINTEL"], []>>,
    With<[Pure]> {
  let arguments = (ins Variadic<AnyType>:$condition0);
}
