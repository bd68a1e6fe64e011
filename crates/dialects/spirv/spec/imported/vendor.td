// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def IntelConstantFunctionPointer : Typed<"INTEL.ConstantFunctionPointer", "OpConstantFunctionPointerINTEL", 5600, [AsValue], Needs<"", "", ["FunctionPointersINTEL"], ["SPV_INTEL_function_pointers"]>> {
  let arguments = (ins AnyType:$function);
}

def IntelFunctionPointerCall : Typed<"INTEL.FunctionPointerCall", "OpFunctionPointerCallINTEL", 5601, [AsValue], Needs<"", "", ["FunctionPointersINTEL"], ["SPV_INTEL_function_pointers"]>> {
  let arguments = (ins Variadic<AnyType>:$operand1);
}

def IntelAsmTarget : Untyped<"INTEL.AsmTarget", "OpAsmTargetINTEL", 5609, [AsLiteral], Needs<"", "", ["AsmINTEL"], []>> {
  let arguments = (ins StrAttr:$asm_target);
}

def IntelAsm : Typed<"INTEL.Asm", "OpAsmINTEL", 5610, [AsValue, AsValue, AsLiteral, AsLiteral], Needs<"", "", ["AsmINTEL"], []>> {
  let arguments = (ins AnyType:$asm_type, AnyType:$target, StrAttr:$asm_instructions, StrAttr:$constraints);
}

def IntelAsmCall : Typed<"INTEL.AsmCall", "OpAsmCallINTEL", 5611, [AsValue, AsValue], Needs<"", "", ["AsmINTEL"], []>> {
  let arguments = (ins AnyType:$asm, Variadic<AnyType>:$argument);
}

def IntelVmeImage : Typed<"INTEL.VmeImage", "OpVmeImageINTEL", 5699, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$image_type, AnyType:$sampler);
}

def IntelSubgroupAvcMceGetDefaultInterBaseMultiReferencePenalty : Typed<"INTEL.SubgroupAvcMceGetDefaultInterBaseMultiReferencePenalty", "OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL", 5713, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$slice_type, AnyType:$qp);
}

def IntelSubgroupAvcMceSetInterBaseMultiReferencePenalty : Typed<"INTEL.SubgroupAvcMceSetInterBaseMultiReferencePenalty", "OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL", 5714, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$reference_base_penalty, AnyType:$payload);
}

def IntelSubgroupAvcMceGetDefaultInterShapePenalty : Typed<"INTEL.SubgroupAvcMceGetDefaultInterShapePenalty", "OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL", 5715, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$slice_type, AnyType:$qp);
}

def IntelSubgroupAvcMceSetInterShapePenalty : Typed<"INTEL.SubgroupAvcMceSetInterShapePenalty", "OpSubgroupAvcMceSetInterShapePenaltyINTEL", 5716, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$packed_shape_penalty, AnyType:$payload);
}

def IntelSubgroupAvcMceGetDefaultInterDirectionPenalty : Typed<"INTEL.SubgroupAvcMceGetDefaultInterDirectionPenalty", "OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL", 5717, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$slice_type, AnyType:$qp);
}

def IntelSubgroupAvcMceSetInterDirectionPenalty : Typed<"INTEL.SubgroupAvcMceSetInterDirectionPenalty", "OpSubgroupAvcMceSetInterDirectionPenaltyINTEL", 5718, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$direction_cost, AnyType:$payload);
}

def IntelSubgroupAvcMceGetDefaultIntraLumaShapePenalty : Typed<"INTEL.SubgroupAvcMceGetDefaultIntraLumaShapePenalty", "OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL", 5719, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"], []>> {
  let arguments = (ins AnyType:$slice_type, AnyType:$qp);
}

def IntelSubgroupAvcMceGetDefaultInterMotionVectorCostTable : Typed<"INTEL.SubgroupAvcMceGetDefaultInterMotionVectorCostTable", "OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL", 5720, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$slice_type, AnyType:$qp);
}

def IntelSubgroupAvcMceGetDefaultHighPenaltyCostTable : Typed<"INTEL.SubgroupAvcMceGetDefaultHighPenaltyCostTable", "OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL", 5721, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins);
}

def IntelSubgroupAvcMceGetDefaultMediumPenaltyCostTable : Typed<"INTEL.SubgroupAvcMceGetDefaultMediumPenaltyCostTable", "OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL", 5722, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins);
}

def IntelSubgroupAvcMceGetDefaultLowPenaltyCostTable : Typed<"INTEL.SubgroupAvcMceGetDefaultLowPenaltyCostTable", "OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL", 5723, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins);
}

def IntelSubgroupAvcMceSetMotionVectorCostFunction : Typed<"INTEL.SubgroupAvcMceSetMotionVectorCostFunction", "OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL", 5724, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$packed_cost_center_delta, AnyType:$packed_cost_table, AnyType:$cost_precision, AnyType:$payload);
}

def IntelSubgroupAvcMceGetDefaultIntraLumaModePenalty : Typed<"INTEL.SubgroupAvcMceGetDefaultIntraLumaModePenalty", "OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL", 5725, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"], []>> {
  let arguments = (ins AnyType:$slice_type, AnyType:$qp);
}

def IntelSubgroupAvcMceGetDefaultNonDcLumaIntraPenalty : Typed<"INTEL.SubgroupAvcMceGetDefaultNonDcLumaIntraPenalty", "OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL", 5726, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"], []>> {
  let arguments = (ins);
}

def IntelSubgroupAvcMceGetDefaultIntraChromaModeBasePenalty : Typed<"INTEL.SubgroupAvcMceGetDefaultIntraChromaModeBasePenalty", "OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL", 5727, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationChromaINTEL"], []>> {
  let arguments = (ins);
}

def IntelSubgroupAvcMceSetAcOnlyHaar : Typed<"INTEL.SubgroupAvcMceSetAcOnlyHaar", "OpSubgroupAvcMceSetAcOnlyHaarINTEL", 5728, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceSetSourceInterlacedFieldPolarity : Typed<"INTEL.SubgroupAvcMceSetSourceInterlacedFieldPolarity", "OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL", 5729, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$source_field_polarity, AnyType:$payload);
}

def IntelSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarity : Typed<"INTEL.SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarity", "OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL", 5730, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$reference_field_polarity, AnyType:$payload);
}

def IntelSubgroupAvcMceSetDualReferenceInterlacedFieldPolarities : Typed<"INTEL.SubgroupAvcMceSetDualReferenceInterlacedFieldPolarities", "OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL", 5731, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$forward_reference_field_polarity, AnyType:$backward_reference_field_polarity, AnyType:$payload);
}

def IntelSubgroupAvcMceConvertToImePayload : Typed<"INTEL.SubgroupAvcMceConvertToImePayload", "OpSubgroupAvcMceConvertToImePayloadINTEL", 5732, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceConvertToImeResult : Typed<"INTEL.SubgroupAvcMceConvertToImeResult", "OpSubgroupAvcMceConvertToImeResultINTEL", 5733, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceConvertToRefPayload : Typed<"INTEL.SubgroupAvcMceConvertToRefPayload", "OpSubgroupAvcMceConvertToRefPayloadINTEL", 5734, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceConvertToRefResult : Typed<"INTEL.SubgroupAvcMceConvertToRefResult", "OpSubgroupAvcMceConvertToRefResultINTEL", 5735, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceConvertToSicPayload : Typed<"INTEL.SubgroupAvcMceConvertToSicPayload", "OpSubgroupAvcMceConvertToSicPayloadINTEL", 5736, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceConvertToSicResult : Typed<"INTEL.SubgroupAvcMceConvertToSicResult", "OpSubgroupAvcMceConvertToSicResultINTEL", 5737, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceGetMotionVectors : Typed<"INTEL.SubgroupAvcMceGetMotionVectors", "OpSubgroupAvcMceGetMotionVectorsINTEL", 5738, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceGetInterDistortions : Typed<"INTEL.SubgroupAvcMceGetInterDistortions", "OpSubgroupAvcMceGetInterDistortionsINTEL", 5739, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceGetBestInterDistortions : Typed<"INTEL.SubgroupAvcMceGetBestInterDistortions", "OpSubgroupAvcMceGetBestInterDistortionsINTEL", 5740, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceGetInterMajorShape : Typed<"INTEL.SubgroupAvcMceGetInterMajorShape", "OpSubgroupAvcMceGetInterMajorShapeINTEL", 5741, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceGetInterMinorShape : Typed<"INTEL.SubgroupAvcMceGetInterMinorShape", "OpSubgroupAvcMceGetInterMinorShapeINTEL", 5742, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceGetInterDirections : Typed<"INTEL.SubgroupAvcMceGetInterDirections", "OpSubgroupAvcMceGetInterDirectionsINTEL", 5743, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceGetInterMotionVectorCount : Typed<"INTEL.SubgroupAvcMceGetInterMotionVectorCount", "OpSubgroupAvcMceGetInterMotionVectorCountINTEL", 5744, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceGetInterReferenceIds : Typed<"INTEL.SubgroupAvcMceGetInterReferenceIds", "OpSubgroupAvcMceGetInterReferenceIdsINTEL", 5745, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcMceGetInterReferenceInterlacedFieldPolarities : Typed<"INTEL.SubgroupAvcMceGetInterReferenceInterlacedFieldPolarities", "OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL", 5746, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$packed_reference_ids, AnyType:$packed_reference_parameter_field_polarities, AnyType:$payload);
}

def IntelSubgroupAvcImeInitialize : Typed<"INTEL.SubgroupAvcImeInitialize", "OpSubgroupAvcImeInitializeINTEL", 5747, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_coord, AnyType:$partition_mask, AnyType:$sad_adjustment);
}

def IntelSubgroupAvcImeSetSingleReference : Typed<"INTEL.SubgroupAvcImeSetSingleReference", "OpSubgroupAvcImeSetSingleReferenceINTEL", 5748, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$ref_offset, AnyType:$search_window_config, AnyType:$payload);
}

def IntelSubgroupAvcImeSetDualReference : Typed<"INTEL.SubgroupAvcImeSetDualReference", "OpSubgroupAvcImeSetDualReferenceINTEL", 5749, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$fwd_ref_offset, AnyType:$bwd_ref_offset, AnyType:$search_window_config, AnyType:$payload);
}

def IntelSubgroupAvcImeRefWindowSize : Typed<"INTEL.SubgroupAvcImeRefWindowSize", "OpSubgroupAvcImeRefWindowSizeINTEL", 5750, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$search_window_config, AnyType:$dual_ref);
}

def IntelSubgroupAvcImeAdjustRefOffset : Typed<"INTEL.SubgroupAvcImeAdjustRefOffset", "OpSubgroupAvcImeAdjustRefOffsetINTEL", 5751, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$ref_offset, AnyType:$src_coord, AnyType:$ref_window_size, AnyType:$image_size);
}

def IntelSubgroupAvcImeConvertToMcePayload : Typed<"INTEL.SubgroupAvcImeConvertToMcePayload", "OpSubgroupAvcImeConvertToMcePayloadINTEL", 5752, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcImeSetMaxMotionVectorCount : Typed<"INTEL.SubgroupAvcImeSetMaxMotionVectorCount", "OpSubgroupAvcImeSetMaxMotionVectorCountINTEL", 5753, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$max_motion_vector_count, AnyType:$payload);
}

def IntelSubgroupAvcImeSetUnidirectionalMixDisable : Typed<"INTEL.SubgroupAvcImeSetUnidirectionalMixDisable", "OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL", 5754, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcImeSetEarlySearchTerminationThreshold : Typed<"INTEL.SubgroupAvcImeSetEarlySearchTerminationThreshold", "OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL", 5755, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$threshold, AnyType:$payload);
}

def IntelSubgroupAvcImeSetWeightedSad : Typed<"INTEL.SubgroupAvcImeSetWeightedSad", "OpSubgroupAvcImeSetWeightedSadINTEL", 5756, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$packed_sad_weights, AnyType:$payload);
}

def IntelSubgroupAvcImeEvaluateWithSingleReference : Typed<"INTEL.SubgroupAvcImeEvaluateWithSingleReference", "OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL", 5757, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$ref_image, AnyType:$payload);
}

def IntelSubgroupAvcImeEvaluateWithDualReference : Typed<"INTEL.SubgroupAvcImeEvaluateWithDualReference", "OpSubgroupAvcImeEvaluateWithDualReferenceINTEL", 5758, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$fwd_ref_image, AnyType:$bwd_ref_image, AnyType:$payload);
}

def IntelSubgroupAvcImeEvaluateWithSingleReferenceStreamin : Typed<"INTEL.SubgroupAvcImeEvaluateWithSingleReferenceStreamin", "OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL", 5759, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$ref_image, AnyType:$payload, AnyType:$streamin_components);
}

def IntelSubgroupAvcImeEvaluateWithDualReferenceStreamin : Typed<"INTEL.SubgroupAvcImeEvaluateWithDualReferenceStreamin", "OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL", 5760, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$fwd_ref_image, AnyType:$bwd_ref_image, AnyType:$payload, AnyType:$streamin_components);
}

def IntelSubgroupAvcImeEvaluateWithSingleReferenceStreamout : Typed<"INTEL.SubgroupAvcImeEvaluateWithSingleReferenceStreamout", "OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL", 5761, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$ref_image, AnyType:$payload);
}

def IntelSubgroupAvcImeEvaluateWithDualReferenceStreamout : Typed<"INTEL.SubgroupAvcImeEvaluateWithDualReferenceStreamout", "OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL", 5762, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$fwd_ref_image, AnyType:$bwd_ref_image, AnyType:$payload);
}

def IntelSubgroupAvcImeEvaluateWithSingleReferenceStreaminout : Typed<"INTEL.SubgroupAvcImeEvaluateWithSingleReferenceStreaminout", "OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL", 5763, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$ref_image, AnyType:$payload, AnyType:$streamin_components);
}

def IntelSubgroupAvcImeEvaluateWithDualReferenceStreaminout : Typed<"INTEL.SubgroupAvcImeEvaluateWithDualReferenceStreaminout", "OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL", 5764, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$fwd_ref_image, AnyType:$bwd_ref_image, AnyType:$payload, AnyType:$streamin_components);
}

def IntelSubgroupAvcImeConvertToMceResult : Typed<"INTEL.SubgroupAvcImeConvertToMceResult", "OpSubgroupAvcImeConvertToMceResultINTEL", 5765, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcImeGetSingleReferenceStreamin : Typed<"INTEL.SubgroupAvcImeGetSingleReferenceStreamin", "OpSubgroupAvcImeGetSingleReferenceStreaminINTEL", 5766, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcImeGetDualReferenceStreamin : Typed<"INTEL.SubgroupAvcImeGetDualReferenceStreamin", "OpSubgroupAvcImeGetDualReferenceStreaminINTEL", 5767, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcImeStripSingleReferenceStreamout : Typed<"INTEL.SubgroupAvcImeStripSingleReferenceStreamout", "OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL", 5768, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcImeStripDualReferenceStreamout : Typed<"INTEL.SubgroupAvcImeStripDualReferenceStreamout", "OpSubgroupAvcImeStripDualReferenceStreamoutINTEL", 5769, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectors : Typed<"INTEL.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectors", "OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL", 5770, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload, AnyType:$major_shape);
}

def IntelSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortions : Typed<"INTEL.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortions", "OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL", 5771, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload, AnyType:$major_shape);
}

def IntelSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIds : Typed<"INTEL.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIds", "OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL", 5772, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload, AnyType:$major_shape);
}

def IntelSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectors : Typed<"INTEL.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectors", "OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL", 5773, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload, AnyType:$major_shape, AnyType:$direction);
}

def IntelSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortions : Typed<"INTEL.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortions", "OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL", 5774, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload, AnyType:$major_shape, AnyType:$direction);
}

def IntelSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIds : Typed<"INTEL.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIds", "OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL", 5775, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload, AnyType:$major_shape, AnyType:$direction);
}

def IntelSubgroupAvcImeGetBorderReached : Typed<"INTEL.SubgroupAvcImeGetBorderReached", "OpSubgroupAvcImeGetBorderReachedINTEL", 5776, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$image_select, AnyType:$payload);
}

def IntelSubgroupAvcImeGetTruncatedSearchIndication : Typed<"INTEL.SubgroupAvcImeGetTruncatedSearchIndication", "OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL", 5777, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcImeGetUnidirectionalEarlySearchTermination : Typed<"INTEL.SubgroupAvcImeGetUnidirectionalEarlySearchTermination", "OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL", 5778, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcImeGetWeightingPatternMinimumMotionVector : Typed<"INTEL.SubgroupAvcImeGetWeightingPatternMinimumMotionVector", "OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL", 5779, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcImeGetWeightingPatternMinimumDistortion : Typed<"INTEL.SubgroupAvcImeGetWeightingPatternMinimumDistortion", "OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL", 5780, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcFmeInitialize : Typed<"INTEL.SubgroupAvcFmeInitialize", "OpSubgroupAvcFmeInitializeINTEL", 5781, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_coord, AnyType:$motion_vectors, AnyType:$major_shapes, AnyType:$minor_shapes, AnyType:$direction, AnyType:$pixel_resolution, AnyType:$sad_adjustment);
}

def IntelSubgroupAvcBmeInitialize : Typed<"INTEL.SubgroupAvcBmeInitialize", "OpSubgroupAvcBmeInitializeINTEL", 5782, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_coord, AnyType:$motion_vectors, AnyType:$major_shapes, AnyType:$minor_shapes, AnyType:$direction, AnyType:$pixel_resolution, AnyType:$bidirectional_weight, AnyType:$sad_adjustment);
}

def IntelSubgroupAvcRefConvertToMcePayload : Typed<"INTEL.SubgroupAvcRefConvertToMcePayload", "OpSubgroupAvcRefConvertToMcePayloadINTEL", 5783, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcRefSetBidirectionalMixDisable : Typed<"INTEL.SubgroupAvcRefSetBidirectionalMixDisable", "OpSubgroupAvcRefSetBidirectionalMixDisableINTEL", 5784, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcRefSetBilinearFilterEnable : Typed<"INTEL.SubgroupAvcRefSetBilinearFilterEnable", "OpSubgroupAvcRefSetBilinearFilterEnableINTEL", 5785, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcRefEvaluateWithSingleReference : Typed<"INTEL.SubgroupAvcRefEvaluateWithSingleReference", "OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL", 5786, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$ref_image, AnyType:$payload);
}

def IntelSubgroupAvcRefEvaluateWithDualReference : Typed<"INTEL.SubgroupAvcRefEvaluateWithDualReference", "OpSubgroupAvcRefEvaluateWithDualReferenceINTEL", 5787, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$fwd_ref_image, AnyType:$bwd_ref_image, AnyType:$payload);
}

def IntelSubgroupAvcRefEvaluateWithMultiReference : Typed<"INTEL.SubgroupAvcRefEvaluateWithMultiReference", "OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL", 5788, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$packed_reference_ids, AnyType:$payload);
}

def IntelSubgroupAvcRefEvaluateWithMultiReferenceInterlaced : Typed<"INTEL.SubgroupAvcRefEvaluateWithMultiReferenceInterlaced", "OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL", 5789, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$packed_reference_ids, AnyType:$packed_reference_field_polarities, AnyType:$payload);
}

def IntelSubgroupAvcRefConvertToMceResult : Typed<"INTEL.SubgroupAvcRefConvertToMceResult", "OpSubgroupAvcRefConvertToMceResultINTEL", 5790, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcSicInitialize : Typed<"INTEL.SubgroupAvcSicInitialize", "OpSubgroupAvcSicInitializeINTEL", 5791, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_coord);
}

def IntelSubgroupAvcSicConfigureSkc : Typed<"INTEL.SubgroupAvcSicConfigureSkc", "OpSubgroupAvcSicConfigureSkcINTEL", 5792, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$skip_block_partition_type, AnyType:$skip_motion_vector_mask, AnyType:$motion_vectors, AnyType:$bidirectional_weight, AnyType:$sad_adjustment, AnyType:$payload);
}

def IntelSubgroupAvcSicConfigureIpeLuma : Typed<"INTEL.SubgroupAvcSicConfigureIpeLuma", "OpSubgroupAvcSicConfigureIpeLumaINTEL", 5793, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"], []>> {
  let arguments = (ins AnyType:$luma_intra_partition_mask, AnyType:$intra_neighbour_availabilty, AnyType:$left_edge_luma_pixels, AnyType:$upper_left_corner_luma_pixel, AnyType:$upper_edge_luma_pixels, AnyType:$upper_right_edge_luma_pixels, AnyType:$sad_adjustment, AnyType:$payload);
}

def IntelSubgroupAvcSicConfigureIpeLumaChroma : Typed<"INTEL.SubgroupAvcSicConfigureIpeLumaChroma", "OpSubgroupAvcSicConfigureIpeLumaChromaINTEL", 5794, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationChromaINTEL"], []>> {
  let arguments = (ins AnyType:$luma_intra_partition_mask, AnyType:$intra_neighbour_availabilty, AnyType:$left_edge_luma_pixels, AnyType:$upper_left_corner_luma_pixel, AnyType:$upper_edge_luma_pixels, AnyType:$upper_right_edge_luma_pixels, AnyType:$left_edge_chroma_pixels, AnyType:$upper_left_corner_chroma_pixel, AnyType:$upper_edge_chroma_pixels, AnyType:$sad_adjustment, AnyType:$payload);
}

def IntelSubgroupAvcSicGetMotionVectorMask : Typed<"INTEL.SubgroupAvcSicGetMotionVectorMask", "OpSubgroupAvcSicGetMotionVectorMaskINTEL", 5795, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$skip_block_partition_type, AnyType:$direction);
}

def IntelSubgroupAvcSicConvertToMcePayload : Typed<"INTEL.SubgroupAvcSicConvertToMcePayload", "OpSubgroupAvcSicConvertToMcePayloadINTEL", 5796, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcSicSetIntraLumaShapePenalty : Typed<"INTEL.SubgroupAvcSicSetIntraLumaShapePenalty", "OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL", 5797, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$packed_shape_penalty, AnyType:$payload);
}

def IntelSubgroupAvcSicSetIntraLumaModeCostFunction : Typed<"INTEL.SubgroupAvcSicSetIntraLumaModeCostFunction", "OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL", 5798, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"], []>> {
  let arguments = (ins AnyType:$luma_mode_penalty, AnyType:$luma_packed_neighbor_modes, AnyType:$luma_packed_non_dc_penalty, AnyType:$payload);
}

def IntelSubgroupAvcSicSetIntraChromaModeCostFunction : Typed<"INTEL.SubgroupAvcSicSetIntraChromaModeCostFunction", "OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL", 5799, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationChromaINTEL"], []>> {
  let arguments = (ins AnyType:$chroma_mode_base_penalty, AnyType:$payload);
}

def IntelSubgroupAvcSicSetBilinearFilterEnable : Typed<"INTEL.SubgroupAvcSicSetBilinearFilterEnable", "OpSubgroupAvcSicSetBilinearFilterEnableINTEL", 5800, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcSicSetSkcForwardTransformEnable : Typed<"INTEL.SubgroupAvcSicSetSkcForwardTransformEnable", "OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL", 5801, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$packed_sad_coefficients, AnyType:$payload);
}

def IntelSubgroupAvcSicSetBlockBasedRawSkipSad : Typed<"INTEL.SubgroupAvcSicSetBlockBasedRawSkipSad", "OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL", 5802, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$block_based_skip_type, AnyType:$payload);
}

def IntelSubgroupAvcSicEvaluateIpe : Typed<"INTEL.SubgroupAvcSicEvaluateIpe", "OpSubgroupAvcSicEvaluateIpeINTEL", 5803, [AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$payload);
}

def IntelSubgroupAvcSicEvaluateWithSingleReference : Typed<"INTEL.SubgroupAvcSicEvaluateWithSingleReference", "OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL", 5804, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$ref_image, AnyType:$payload);
}

def IntelSubgroupAvcSicEvaluateWithDualReference : Typed<"INTEL.SubgroupAvcSicEvaluateWithDualReference", "OpSubgroupAvcSicEvaluateWithDualReferenceINTEL", 5805, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$fwd_ref_image, AnyType:$bwd_ref_image, AnyType:$payload);
}

def IntelSubgroupAvcSicEvaluateWithMultiReference : Typed<"INTEL.SubgroupAvcSicEvaluateWithMultiReference", "OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL", 5806, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$packed_reference_ids, AnyType:$payload);
}

def IntelSubgroupAvcSicEvaluateWithMultiReferenceInterlaced : Typed<"INTEL.SubgroupAvcSicEvaluateWithMultiReferenceInterlaced", "OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL", 5807, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$src_image, AnyType:$packed_reference_ids, AnyType:$packed_reference_field_polarities, AnyType:$payload);
}

def IntelSubgroupAvcSicConvertToMceResult : Typed<"INTEL.SubgroupAvcSicConvertToMceResult", "OpSubgroupAvcSicConvertToMceResultINTEL", 5808, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcSicGetIpeLumaShape : Typed<"INTEL.SubgroupAvcSicGetIpeLumaShape", "OpSubgroupAvcSicGetIpeLumaShapeINTEL", 5809, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcSicGetBestIpeLumaDistortion : Typed<"INTEL.SubgroupAvcSicGetBestIpeLumaDistortion", "OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL", 5810, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcSicGetBestIpeChromaDistortion : Typed<"INTEL.SubgroupAvcSicGetBestIpeChromaDistortion", "OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL", 5811, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcSicGetPackedIpeLumaModes : Typed<"INTEL.SubgroupAvcSicGetPackedIpeLumaModes", "OpSubgroupAvcSicGetPackedIpeLumaModesINTEL", 5812, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcSicGetIpeChromaMode : Typed<"INTEL.SubgroupAvcSicGetIpeChromaMode", "OpSubgroupAvcSicGetIpeChromaModeINTEL", 5813, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationChromaINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcSicGetPackedSkcLumaCountThreshold : Typed<"INTEL.SubgroupAvcSicGetPackedSkcLumaCountThreshold", "OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL", 5814, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcSicGetPackedSkcLumaSumThreshold : Typed<"INTEL.SubgroupAvcSicGetPackedSkcLumaSumThreshold", "OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL", 5815, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL", "SubgroupAvcMotionEstimationIntraINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def IntelSubgroupAvcSicGetInterRawSads : Typed<"INTEL.SubgroupAvcSicGetInterRawSads", "OpSubgroupAvcSicGetInterRawSadsINTEL", 5816, [AsValue], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let arguments = (ins AnyType:$payload);
}

def AlteraArbitraryFloatSinCosPi : Typed<"ALTERA.ArbitraryFloatSinCosPi", "OpArbitraryFloatSinCosPiALTERA", 5840, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$m_result, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$rounding_accuracy);
}

def AlteraArbitraryFloatCast : Typed<"ALTERA.ArbitraryFloatCast", "OpArbitraryFloatCastALTERA", 5841, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def AlteraArbitraryFloatCastFromInt : Typed<"ALTERA.ArbitraryFloatCastFromInt", "OpArbitraryFloatCastFromIntALTERA", 5842, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$mresult, U32Attr:$from_sign, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def AlteraArbitraryFloatCastToInt : Typed<"ALTERA.ArbitraryFloatCastToInt", "OpArbitraryFloatCastToIntALTERA", 5843, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$to_sign, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def AlteraArbitraryFloatAdd : Typed<"ALTERA.ArbitraryFloatAdd", "OpArbitraryFloatAddALTERA", 5846, [AsValue, AsLiteral, AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb, U32Attr:$m_result, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def AlteraArbitraryFloatSub : Typed<"ALTERA.ArbitraryFloatSub", "OpArbitraryFloatSubALTERA", 5847, [AsValue, AsLiteral, AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def AlteraArbitraryFloatMul : Typed<"ALTERA.ArbitraryFloatMul", "OpArbitraryFloatMulALTERA", 5848, [AsValue, AsLiteral, AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def AlteraArbitraryFloatDiv : Typed<"ALTERA.ArbitraryFloatDiv", "OpArbitraryFloatDivALTERA", 5849, [AsValue, AsLiteral, AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def AlteraArbitraryFloatGT : Typed<"ALTERA.ArbitraryFloatGT", "OpArbitraryFloatGTALTERA", 5850, [AsValue, AsLiteral, AsValue, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb);
}

def AlteraArbitraryFloatGE : Typed<"ALTERA.ArbitraryFloatGE", "OpArbitraryFloatGEALTERA", 5851, [AsValue, AsLiteral, AsValue, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb);
}

def AlteraArbitraryFloatLT : Typed<"ALTERA.ArbitraryFloatLT", "OpArbitraryFloatLTALTERA", 5852, [AsValue, AsLiteral, AsValue, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb);
}

def AlteraArbitraryFloatLE : Typed<"ALTERA.ArbitraryFloatLE", "OpArbitraryFloatLEALTERA", 5853, [AsValue, AsLiteral, AsValue, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb);
}

def AlteraArbitraryFloatEQ : Typed<"ALTERA.ArbitraryFloatEQ", "OpArbitraryFloatEQALTERA", 5854, [AsValue, AsLiteral, AsValue, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb);
}

def AlteraArbitraryFloatRecip : Typed<"ALTERA.ArbitraryFloatRecip", "OpArbitraryFloatRecipALTERA", 5855, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def AlteraArbitraryFloatRSqrt : Typed<"ALTERA.ArbitraryFloatRSqrt", "OpArbitraryFloatRSqrtALTERA", 5856, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def AlteraArbitraryFloatCbrt : Typed<"ALTERA.ArbitraryFloatCbrt", "OpArbitraryFloatCbrtALTERA", 5857, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def AlteraArbitraryFloatHypot : Typed<"ALTERA.ArbitraryFloatHypot", "OpArbitraryFloatHypotALTERA", 5858, [AsValue, AsLiteral, AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def AlteraArbitraryFloatSqrt : Typed<"ALTERA.ArbitraryFloatSqrt", "OpArbitraryFloatSqrtALTERA", 5859, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatLog : Typed<"INTEL.ArbitraryFloatLog", "OpArbitraryFloatLogINTEL", 5860, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatLog2 : Typed<"INTEL.ArbitraryFloatLog2", "OpArbitraryFloatLog2INTEL", 5861, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatLog10 : Typed<"INTEL.ArbitraryFloatLog10", "OpArbitraryFloatLog10INTEL", 5862, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatLog1p : Typed<"INTEL.ArbitraryFloatLog1p", "OpArbitraryFloatLog1pINTEL", 5863, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatExp : Typed<"INTEL.ArbitraryFloatExp", "OpArbitraryFloatExpINTEL", 5864, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatExp2 : Typed<"INTEL.ArbitraryFloatExp2", "OpArbitraryFloatExp2INTEL", 5865, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatExp10 : Typed<"INTEL.ArbitraryFloatExp10", "OpArbitraryFloatExp10INTEL", 5866, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatExpm1 : Typed<"INTEL.ArbitraryFloatExpm1", "OpArbitraryFloatExpm1INTEL", 5867, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatSin : Typed<"INTEL.ArbitraryFloatSin", "OpArbitraryFloatSinINTEL", 5868, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatCos : Typed<"INTEL.ArbitraryFloatCos", "OpArbitraryFloatCosINTEL", 5869, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatSinCos : Typed<"INTEL.ArbitraryFloatSinCos", "OpArbitraryFloatSinCosINTEL", 5870, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatSinPi : Typed<"INTEL.ArbitraryFloatSinPi", "OpArbitraryFloatSinPiINTEL", 5871, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatCosPi : Typed<"INTEL.ArbitraryFloatCosPi", "OpArbitraryFloatCosPiINTEL", 5872, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatASin : Typed<"INTEL.ArbitraryFloatASin", "OpArbitraryFloatASinINTEL", 5873, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatASinPi : Typed<"INTEL.ArbitraryFloatASinPi", "OpArbitraryFloatASinPiINTEL", 5874, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatACos : Typed<"INTEL.ArbitraryFloatACos", "OpArbitraryFloatACosINTEL", 5875, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$m1, U32Attr:$mout, U32Attr:$enable_subnormals, U32Attr:$rounding_mode, U32Attr:$rounding_accuracy);
}

def IntelArbitraryFloatACosPi : Typed<"INTEL.ArbitraryFloatACosPi", "OpArbitraryFloatACosPiINTEL", 5876, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatATan : Typed<"INTEL.ArbitraryFloatATan", "OpArbitraryFloatATanINTEL", 5877, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatATanPi : Typed<"INTEL.ArbitraryFloatATanPi", "OpArbitraryFloatATanPiINTEL", 5878, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatATan2 : Typed<"INTEL.ArbitraryFloatATan2", "OpArbitraryFloatATan2INTEL", 5879, [AsValue, AsLiteral, AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatPow : Typed<"INTEL.ArbitraryFloatPow", "OpArbitraryFloatPowINTEL", 5880, [AsValue, AsLiteral, AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatPowR : Typed<"INTEL.ArbitraryFloatPowR", "OpArbitraryFloatPowRINTEL", 5881, [AsValue, AsLiteral, AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$mb, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelArbitraryFloatPowN : Typed<"INTEL.ArbitraryFloatPowN", "OpArbitraryFloatPowNINTEL", 5882, [AsValue, AsLiteral, AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFloatingPointALTERA"], []>> {
  let arguments = (ins AnyType:$a, U32Attr:$ma, AnyType:$b, U32Attr:$sign_of_b, U32Attr:$mresult, U32Attr:$subnormal, U32Attr:$rounding, U32Attr:$accuracy);
}

def IntelAliasDomainDecl : Untyped<"INTEL.AliasDomainDecl", "OpAliasDomainDeclINTEL", 5911, [AsValue], Needs<"", "", ["MemoryAccessAliasingINTEL"], ["SPV_INTEL_memory_access_aliasing"]>> {
  let arguments = (ins Optional<AnyType>:$name_id);
}

def IntelAliasScopeDecl : Untyped<"INTEL.AliasScopeDecl", "OpAliasScopeDeclINTEL", 5912, [AsValue, AsValue], Needs<"", "", ["MemoryAccessAliasingINTEL"], ["SPV_INTEL_memory_access_aliasing"]>> {
  let arguments = (ins AnyType:$alias_domain, Optional<AnyType>:$name_id);
}

def IntelAliasScopeListDecl : Untyped<"INTEL.AliasScopeListDecl", "OpAliasScopeListDeclINTEL", 5913, [AsValue], Needs<"", "", ["MemoryAccessAliasingINTEL"], ["SPV_INTEL_memory_access_aliasing"]>> {
  let arguments = (ins Variadic<AnyType>:$alias_scope1);
}

def AlteraFixedSqrt : Typed<"ALTERA.FixedSqrt", "OpFixedSqrtALTERA", 5923, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFixedPointALTERA"], []>> {
  let arguments = (ins AnyType:$input, U32Attr:$s, U32Attr:$i, U32Attr:$r_i, U32Attr:$q, U32Attr:$o);
}

def AlteraFixedRecip : Typed<"ALTERA.FixedRecip", "OpFixedRecipALTERA", 5924, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFixedPointALTERA"], []>> {
  let arguments = (ins AnyType:$input, U32Attr:$s, U32Attr:$i, U32Attr:$r_i, U32Attr:$q, U32Attr:$o);
}

def AlteraFixedRsqrt : Typed<"ALTERA.FixedRsqrt", "OpFixedRsqrtALTERA", 5925, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFixedPointALTERA"], []>> {
  let arguments = (ins AnyType:$input, U32Attr:$s, U32Attr:$i, U32Attr:$r_i, U32Attr:$q, U32Attr:$o);
}

def AlteraFixedSin : Typed<"ALTERA.FixedSin", "OpFixedSinALTERA", 5926, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFixedPointALTERA"], []>> {
  let arguments = (ins AnyType:$input, U32Attr:$s, U32Attr:$i, U32Attr:$r_i, U32Attr:$q, U32Attr:$o);
}

def AlteraFixedCos : Typed<"ALTERA.FixedCos", "OpFixedCosALTERA", 5927, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFixedPointALTERA"], []>> {
  let arguments = (ins AnyType:$input, U32Attr:$s, U32Attr:$i, U32Attr:$r_i, U32Attr:$q, U32Attr:$o);
}

def AlteraFixedSinCos : Typed<"ALTERA.FixedSinCos", "OpFixedSinCosALTERA", 5928, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFixedPointALTERA"], []>> {
  let arguments = (ins AnyType:$input, U32Attr:$s, U32Attr:$i, U32Attr:$r_i, U32Attr:$q, U32Attr:$o);
}

def AlteraFixedSinPi : Typed<"ALTERA.FixedSinPi", "OpFixedSinPiALTERA", 5929, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFixedPointALTERA"], []>> {
  let arguments = (ins AnyType:$input, U32Attr:$s, U32Attr:$i, U32Attr:$r_i, U32Attr:$q, U32Attr:$o);
}

def AlteraFixedCosPi : Typed<"ALTERA.FixedCosPi", "OpFixedCosPiALTERA", 5930, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFixedPointALTERA"], []>> {
  let arguments = (ins AnyType:$input, U32Attr:$s, U32Attr:$i, U32Attr:$r_i, U32Attr:$q, U32Attr:$o);
}

def AlteraFixedSinCosPi : Typed<"ALTERA.FixedSinCosPi", "OpFixedSinCosPiALTERA", 5931, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFixedPointALTERA"], []>> {
  let arguments = (ins AnyType:$input, U32Attr:$s, U32Attr:$i, U32Attr:$r_i, U32Attr:$q, U32Attr:$o);
}

def AlteraFixedLog : Typed<"ALTERA.FixedLog", "OpFixedLogALTERA", 5932, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFixedPointALTERA"], []>> {
  let arguments = (ins AnyType:$input, U32Attr:$s, U32Attr:$i, U32Attr:$r_i, U32Attr:$q, U32Attr:$o);
}

def AlteraFixedExp : Typed<"ALTERA.FixedExp", "OpFixedExpALTERA", 5933, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["ArbitraryPrecisionFixedPointALTERA"], []>> {
  let arguments = (ins AnyType:$input, U32Attr:$s, U32Attr:$i, U32Attr:$r_i, U32Attr:$q, U32Attr:$o);
}

def AlteraPtrCastToCrossWorkgroup : Typed<"ALTERA.PtrCastToCrossWorkgroup", "OpPtrCastToCrossWorkgroupALTERA", 5934, [AsValue], Needs<"", "", ["USMStorageClassesALTERA"], []>> {
  let arguments = (ins AnyType:$pointer);
}

def AlteraCrossWorkgroupCastToPtr : Typed<"ALTERA.CrossWorkgroupCastToPtr", "OpCrossWorkgroupCastToPtrALTERA", 5938, [AsValue], Needs<"", "", ["USMStorageClassesALTERA"], []>> {
  let arguments = (ins AnyType:$pointer);
}

def AlteraReadPipeBlocking : Typed<"ALTERA.ReadPipeBlocking", "OpReadPipeBlockingALTERA", 5946, [AsValue, AsValue], Needs<"", "", ["BlockingPipesALTERA"], []>> {
  let arguments = (ins AnyType:$packet_size, AnyType:$packet_alignment);
}

def AlteraWritePipeBlocking : Typed<"ALTERA.WritePipeBlocking", "OpWritePipeBlockingALTERA", 5947, [AsValue, AsValue], Needs<"", "", ["BlockingPipesALTERA"], []>> {
  let arguments = (ins AnyType:$packet_size, AnyType:$packet_alignment);
}

def AlteraFPGAReg : Typed<"ALTERA.FPGAReg", "OpFPGARegALTERA", 5949, [AsValue], Needs<"", "", ["FPGARegALTERA"], []>> {
  let arguments = (ins AnyType:$input);
}

def AlteraTaskSequenceCreate : Typed<"ALTERA.TaskSequenceCreate", "OpTaskSequenceCreateALTERA", 6163, [AsValue, AsLiteral, AsLiteral, AsLiteral, AsLiteral], Needs<"", "", ["TaskSequenceALTERA"], []>> {
  let arguments = (ins AnyType:$function, U32Attr:$pipelined, U32Attr:$use_stall_enable_clusters, U32Attr:$get_capacity, U32Attr:$async_capacity);
}

def AlteraTaskSequenceAsync : Statement<"ALTERA.TaskSequenceAsync", "OpTaskSequenceAsyncALTERA", 6164, [AsValue, AsValue], Needs<"", "", ["TaskSequenceALTERA"], []>> {
  let arguments = (ins AnyType:$sequence, Variadic<AnyType>:$arguments);
}

def AlteraTaskSequenceGet : Typed<"ALTERA.TaskSequenceGet", "OpTaskSequenceGetALTERA", 6165, [AsValue], Needs<"", "", ["TaskSequenceALTERA"], []>> {
  let arguments = (ins AnyType:$sequence);
}

def AlteraTaskSequenceRelease : Statement<"ALTERA.TaskSequenceRelease", "OpTaskSequenceReleaseALTERA", 6166, [AsValue], Needs<"", "", ["TaskSequenceALTERA"], []>> {
  let arguments = (ins AnyType:$sequence);
}
