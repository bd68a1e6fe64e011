// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def KhrTraceRay : Statement<"KHR.TraceRay", "OpTraceRayKHR", 4445, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["RayTracingKHR"], ["SPV_KHR_ray_tracing"]>> {
  let arguments = (ins AnyType:$accel, AnyType:$ray_flags, AnyType:$cull_mask, AnyType:$sbt_offset, AnyType:$sbt_stride, AnyType:$miss_index, AnyType:$ray_origin, AnyType:$ray_tmin, AnyType:$ray_direction, AnyType:$ray_tmax, AnyType:$payload);
}

def KhrExecuteCallable : Statement<"KHR.ExecuteCallable", "OpExecuteCallableKHR", 4446, [AsValue, AsValue], Needs<"", "", ["RayTracingKHR"], ["SPV_KHR_ray_tracing"]>> {
  let arguments = (ins AnyType:$sbt_index, AnyType:$callable_data);
}

def KhrConvertUToAccelerationStructure : Typed<"KHR.ConvertUToAccelerationStructure", "OpConvertUToAccelerationStructureKHR", 4447, [AsValue], Needs<"", "", ["RayTracingKHR", "RayQueryKHR"], ["SPV_KHR_ray_tracing", "SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$accel);
}

def KhrIgnoreIntersection : Statement<"KHR.IgnoreIntersection", "OpIgnoreIntersectionKHR", 4448, [], Needs<"", "", ["RayTracingKHR"], ["SPV_KHR_ray_tracing"]>>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def KhrTerminateRay : Statement<"KHR.TerminateRay", "OpTerminateRayKHR", 4449, [], Needs<"", "", ["RayTracingKHR"], ["SPV_KHR_ray_tracing"]>>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def KhrRayQueryInitialize : Statement<"KHR.RayQueryInitialize", "OpRayQueryInitializeKHR", 4473, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$accel, AnyType:$ray_flags, AnyType:$cull_mask, AnyType:$ray_origin, AnyType:$ray_t_min, AnyType:$ray_direction, AnyType:$ray_t_max);
}

def KhrRayQueryTerminate : Statement<"KHR.RayQueryTerminate", "OpRayQueryTerminateKHR", 4474, [AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query);
}

def KhrRayQueryGenerateIntersection : Statement<"KHR.RayQueryGenerateIntersection", "OpRayQueryGenerateIntersectionKHR", 4475, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$hit_t);
}

def KhrRayQueryConfirmIntersection : Statement<"KHR.RayQueryConfirmIntersection", "OpRayQueryConfirmIntersectionKHR", 4476, [AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query);
}

def KhrRayQueryProceed : Typed<"KHR.RayQueryProceed", "OpRayQueryProceedKHR", 4477, [AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query);
}

def KhrRayQueryGetIntersectionType : Typed<"KHR.RayQueryGetIntersectionType", "OpRayQueryGetIntersectionTypeKHR", 4479, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def AmdFragmentMaskFetch : Typed<"AMD.FragmentMaskFetch", "OpFragmentMaskFetchAMD", 5011, [AsValue, AsValue], Needs<"", "", ["FragmentMaskAMD"], ["SPV_AMD_shader_fragment_mask"]>> {
  let arguments = (ins AnyType:$image, AnyType:$coordinate);
}

def AmdFragmentFetch : Typed<"AMD.FragmentFetch", "OpFragmentFetchAMD", 5012, [AsValue, AsValue, AsValue], Needs<"", "", ["FragmentMaskAMD"], ["SPV_AMD_shader_fragment_mask"]>> {
  let arguments = (ins AnyType:$image, AnyType:$coordinate, AnyType:$fragment_index);
}

def KhrReadClock : Typed<"KHR.ReadClock", "OpReadClockKHR", 5056, [AsValue], Needs<"", "", ["ShaderClockKHR"], []>> {
  let arguments = (ins AnyType:$scope);
}

def AmdxAllocateNodePayloads : Typed<"AMDX.AllocateNodePayloads", "OpAllocateNodePayloadsAMDX", 5074, [AsValue, AsValue, AsValue], Needs<"", "", ["ShaderEnqueueAMDX"], []>> {
  let arguments = (ins AnyType:$visibility, AnyType:$payload_count, AnyType:$node_index);
}

def AmdxEnqueueNodePayloads : Statement<"AMDX.EnqueueNodePayloads", "OpEnqueueNodePayloadsAMDX", 5075, [AsValue], Needs<"", "", ["ShaderEnqueueAMDX"], []>> {
  let arguments = (ins AnyType:$payload_array);
}

def AmdxFinishWritingNodePayload : Typed<"AMDX.FinishWritingNodePayload", "OpFinishWritingNodePayloadAMDX", 5078, [AsValue], Needs<"", "", ["ShaderEnqueueAMDX"], []>> {
  let arguments = (ins AnyType:$payload);
}

def AmdxNodePayloadArrayLength : Typed<"AMDX.NodePayloadArrayLength", "OpNodePayloadArrayLengthAMDX", 5090, [AsValue], Needs<"", "", ["ShaderEnqueueAMDX"], []>> {
  let arguments = (ins AnyType:$payload_array);
}

def AmdxIsNodePayloadValid : Typed<"AMDX.IsNodePayloadValid", "OpIsNodePayloadValidAMDX", 5101, [AsValue, AsValue], Needs<"", "", ["ShaderEnqueueAMDX"], []>> {
  let arguments = (ins AnyType:$payload_type, AnyType:$node_index);
}

def AmdxConstantString : Untyped<"AMDX.ConstantString", "OpConstantStringAMDX", 5103, [AsLiteral], Needs<"", "", ["ShaderEnqueueAMDX"], []>> {
  let arguments = (ins StrAttr:$literal_string);
}

def AmdxSpecConstantString : Untyped<"AMDX.SpecConstantString", "OpSpecConstantStringAMDX", 5104, [AsLiteral], Needs<"", "", ["ShaderEnqueueAMDX"], []>> {
  let arguments = (ins StrAttr:$literal_string);
}

def NvHitObjectRecordHitMotion : Statement<"NV.HitObjectRecordHitMotion", "OpHitObjectRecordHitMotionNV", 5249, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderNV", "RayTracingMotionBlurNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$acceleration_structure, AnyType:$instance_id, AnyType:$primitive_id, AnyType:$geometry_index, AnyType:$hit_kind, AnyType:$sbt_record_offset, AnyType:$sbt_record_stride, AnyType:$origin, AnyType:$t_min, AnyType:$direction, AnyType:$t_max, AnyType:$current_time, AnyType:$hit_object_attributes);
}

def NvHitObjectRecordHitWithIndexMotion : Statement<"NV.HitObjectRecordHitWithIndexMotion", "OpHitObjectRecordHitWithIndexMotionNV", 5250, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderNV", "RayTracingMotionBlurNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$acceleration_structure, AnyType:$instance_id, AnyType:$primitive_id, AnyType:$geometry_index, AnyType:$hit_kind, AnyType:$sbt_record_index, AnyType:$origin, AnyType:$t_min, AnyType:$direction, AnyType:$t_max, AnyType:$current_time, AnyType:$hit_object_attributes);
}

def NvHitObjectRecordMissMotion : Statement<"NV.HitObjectRecordMissMotion", "OpHitObjectRecordMissMotionNV", 5251, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderNV", "RayTracingMotionBlurNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$sbt_index, AnyType:$origin, AnyType:$t_min, AnyType:$direction, AnyType:$t_max, AnyType:$current_time);
}

def NvHitObjectGetWorldToObject : Typed<"NV.HitObjectGetWorldToObject", "OpHitObjectGetWorldToObjectNV", 5252, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetObjectToWorld : Typed<"NV.HitObjectGetObjectToWorld", "OpHitObjectGetObjectToWorldNV", 5253, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetObjectRayDirection : Typed<"NV.HitObjectGetObjectRayDirection", "OpHitObjectGetObjectRayDirectionNV", 5254, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetObjectRayOrigin : Typed<"NV.HitObjectGetObjectRayOrigin", "OpHitObjectGetObjectRayOriginNV", 5255, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectTraceRayMotion : Statement<"NV.HitObjectTraceRayMotion", "OpHitObjectTraceRayMotionNV", 5256, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderNV", "RayTracingMotionBlurNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$acceleration_structure, AnyType:$ray_flags, AnyType:$cullmask, AnyType:$sbt_record_offset, AnyType:$sbt_record_stride, AnyType:$miss_index, AnyType:$origin, AnyType:$t_min, AnyType:$direction, AnyType:$t_max, AnyType:$time, AnyType:$payload);
}

def NvHitObjectGetShaderRecordBufferHandle : Typed<"NV.HitObjectGetShaderRecordBufferHandle", "OpHitObjectGetShaderRecordBufferHandleNV", 5257, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetShaderBindingTableRecordIndex : Typed<"NV.HitObjectGetShaderBindingTableRecordIndex", "OpHitObjectGetShaderBindingTableRecordIndexNV", 5258, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectRecordEmpty : Statement<"NV.HitObjectRecordEmpty", "OpHitObjectRecordEmptyNV", 5259, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectTraceRay : Statement<"NV.HitObjectTraceRay", "OpHitObjectTraceRayNV", 5260, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$acceleration_structure, AnyType:$ray_flags, AnyType:$cullmask, AnyType:$sbt_record_offset, AnyType:$sbt_record_stride, AnyType:$miss_index, AnyType:$origin, AnyType:$t_min, AnyType:$direction, AnyType:$t_max, AnyType:$payload);
}

def NvHitObjectRecordHit : Statement<"NV.HitObjectRecordHit", "OpHitObjectRecordHitNV", 5261, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$acceleration_structure, AnyType:$instance_id, AnyType:$primitive_id, AnyType:$geometry_index, AnyType:$hit_kind, AnyType:$sbt_record_offset, AnyType:$sbt_record_stride, AnyType:$origin, AnyType:$t_min, AnyType:$direction, AnyType:$t_max, AnyType:$hit_object_attributes);
}

def NvHitObjectRecordHitWithIndex : Statement<"NV.HitObjectRecordHitWithIndex", "OpHitObjectRecordHitWithIndexNV", 5262, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$acceleration_structure, AnyType:$instance_id, AnyType:$primitive_id, AnyType:$geometry_index, AnyType:$hit_kind, AnyType:$sbt_record_index, AnyType:$origin, AnyType:$t_min, AnyType:$direction, AnyType:$t_max, AnyType:$hit_object_attributes);
}

def NvHitObjectRecordMiss : Statement<"NV.HitObjectRecordMiss", "OpHitObjectRecordMissNV", 5263, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$sbt_index, AnyType:$origin, AnyType:$t_min, AnyType:$direction, AnyType:$t_max);
}

def NvHitObjectExecuteShader : Statement<"NV.HitObjectExecuteShader", "OpHitObjectExecuteShaderNV", 5264, [AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$payload);
}

def NvHitObjectGetCurrentTime : Typed<"NV.HitObjectGetCurrentTime", "OpHitObjectGetCurrentTimeNV", 5265, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetAttributes : Statement<"NV.HitObjectGetAttributes", "OpHitObjectGetAttributesNV", 5266, [AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$hit_object_attribute);
}

def NvHitObjectGetHitKind : Typed<"NV.HitObjectGetHitKind", "OpHitObjectGetHitKindNV", 5267, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetPrimitiveIndex : Typed<"NV.HitObjectGetPrimitiveIndex", "OpHitObjectGetPrimitiveIndexNV", 5268, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetGeometryIndex : Typed<"NV.HitObjectGetGeometryIndex", "OpHitObjectGetGeometryIndexNV", 5269, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetInstanceId : Typed<"NV.HitObjectGetInstanceId", "OpHitObjectGetInstanceIdNV", 5270, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetInstanceCustomIndex : Typed<"NV.HitObjectGetInstanceCustomIndex", "OpHitObjectGetInstanceCustomIndexNV", 5271, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetWorldRayDirection : Typed<"NV.HitObjectGetWorldRayDirection", "OpHitObjectGetWorldRayDirectionNV", 5272, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetWorldRayOrigin : Typed<"NV.HitObjectGetWorldRayOrigin", "OpHitObjectGetWorldRayOriginNV", 5273, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetRayTMax : Typed<"NV.HitObjectGetRayTMax", "OpHitObjectGetRayTMaxNV", 5274, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetRayTMin : Typed<"NV.HitObjectGetRayTMin", "OpHitObjectGetRayTMinNV", 5275, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectIsEmpty : Typed<"NV.HitObjectIsEmpty", "OpHitObjectIsEmptyNV", 5276, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectIsHit : Typed<"NV.HitObjectIsHit", "OpHitObjectIsHitNV", 5277, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectIsMiss : Typed<"NV.HitObjectIsMiss", "OpHitObjectIsMissNV", 5278, [AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvReorderThreadWithHitObject : Statement<"NV.ReorderThreadWithHitObject", "OpReorderThreadWithHitObjectNV", 5279, [AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hit_object, Variadic<AnyType>:$rest);
}

def NvReorderThreadWithHint : Statement<"NV.ReorderThreadWithHint", "OpReorderThreadWithHintNV", 5280, [AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderNV"], []>> {
  let arguments = (ins AnyType:$hint, AnyType:$bits);
}

def NvCooperativeVectorMatrixMul : Typed<"NV.CooperativeVectorMatrixMul", "OpCooperativeVectorMatrixMulNV", 5289, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsLiteral], Needs<"", "", ["CooperativeVectorNV"], []>> {
  let arguments = (ins AnyType:$input, AnyType:$input_interpretation, AnyType:$matrix, AnyType:$matrix_offset, AnyType:$matrix_interpretation, AnyType:$m, AnyType:$k, AnyType:$memory_layout, AnyType:$transpose, Optional<AnyType>:$matrix_stride, OptionalAttr<CooperativeMatrixOperands>:$cooperative_matrix_operands);
}

def NvCooperativeVectorOuterProductAccumulate : Statement<"NV.CooperativeVectorOuterProductAccumulate", "OpCooperativeVectorOuterProductAccumulateNV", 5290, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["CooperativeVectorTrainingNV"], []>> {
  let arguments = (ins AnyType:$pointer, AnyType:$offset, AnyType:$a, AnyType:$b, AnyType:$memory_layout, AnyType:$matrix_interpretation, Optional<AnyType>:$matrix_stride);
}

def NvCooperativeVectorReduceSumAccumulate : Statement<"NV.CooperativeVectorReduceSumAccumulate", "OpCooperativeVectorReduceSumAccumulateNV", 5291, [AsValue, AsValue, AsValue], Needs<"", "", ["CooperativeVectorTrainingNV"], []>> {
  let arguments = (ins AnyType:$pointer, AnyType:$offset, AnyType:$v);
}

def NvCooperativeVectorMatrixMulAdd : Typed<"NV.CooperativeVectorMatrixMulAdd", "OpCooperativeVectorMatrixMulAddNV", 5292, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsLiteral], Needs<"", "", ["CooperativeVectorNV"], []>> {
  let arguments = (ins AnyType:$input, AnyType:$input_interpretation, AnyType:$matrix, AnyType:$matrix_offset, AnyType:$matrix_interpretation, AnyType:$bias, AnyType:$bias_offset, AnyType:$bias_interpretation, AnyType:$m, AnyType:$k, AnyType:$memory_layout, AnyType:$transpose, Optional<AnyType>:$matrix_stride, OptionalAttr<CooperativeMatrixOperands>:$cooperative_matrix_operands);
}

def ExtEmitMeshTasks : Statement<"EXT.EmitMeshTasks", "OpEmitMeshTasksEXT", 5294, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["MeshShadingEXT"], []>> {
  let arguments = (ins AnyType:$group_count_x, AnyType:$group_count_y, AnyType:$group_count_z, Optional<AnyType>:$payload);
}

def ExtSetMeshOutputs : Statement<"EXT.SetMeshOutputs", "OpSetMeshOutputsEXT", 5295, [AsValue, AsValue], Needs<"", "", ["MeshShadingEXT"], []>> {
  let arguments = (ins AnyType:$vertex_count, AnyType:$primitive_count);
}

def NvWritePackedPrimitiveIndices4x8 : Statement<"NV.WritePackedPrimitiveIndices4x8", "OpWritePackedPrimitiveIndices4x8NV", 5299, [AsValue, AsValue], Needs<"", "", ["MeshShadingNV"], ["SPV_NV_mesh_shader"]>> {
  let arguments = (ins AnyType:$index_offset, AnyType:$packed_indices);
}

def NvFetchMicroTriangleVertexPosition : Typed<"NV.FetchMicroTriangleVertexPosition", "OpFetchMicroTriangleVertexPositionNV", 5300, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["DisplacementMicromapNV"], []>> {
  let arguments = (ins AnyType:$accel, AnyType:$instance_id, AnyType:$geometry_index, AnyType:$primitive_index, AnyType:$barycentric);
}

def NvFetchMicroTriangleVertexBarycentric : Typed<"NV.FetchMicroTriangleVertexBarycentric", "OpFetchMicroTriangleVertexBarycentricNV", 5301, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["DisplacementMicromapNV"], []>> {
  let arguments = (ins AnyType:$accel, AnyType:$instance_id, AnyType:$geometry_index, AnyType:$primitive_index, AnyType:$barycentric);
}

def ExtHitObjectRecordFromQuery : Statement<"EXT.HitObjectRecordFromQuery", "OpHitObjectRecordFromQueryEXT", 5304, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$ray_query, AnyType:$sbt_record_index, AnyType:$hit_object_attributes);
}

def ExtHitObjectRecordMiss : Statement<"EXT.HitObjectRecordMiss", "OpHitObjectRecordMissEXT", 5305, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$ray_flags, AnyType:$miss_index, AnyType:$ray_origin, AnyType:$ray_tmin, AnyType:$ray_direction, AnyType:$ray_tmax);
}

def ExtHitObjectRecordMissMotion : Statement<"EXT.HitObjectRecordMissMotion", "OpHitObjectRecordMissMotionEXT", 5306, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT", "RayTracingMotionBlurNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$ray_flags, AnyType:$miss_index, AnyType:$ray_origin, AnyType:$ray_tmin, AnyType:$ray_direction, AnyType:$ray_tmax, AnyType:$current_time);
}

def ExtHitObjectGetIntersectionTriangleVertexPositions : Typed<"EXT.HitObjectGetIntersectionTriangleVertexPositions", "OpHitObjectGetIntersectionTriangleVertexPositionsEXT", 5307, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetRayFlags : Typed<"EXT.HitObjectGetRayFlags", "OpHitObjectGetRayFlagsEXT", 5308, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectSetShaderBindingTableRecordIndex : Statement<"EXT.HitObjectSetShaderBindingTableRecordIndex", "OpHitObjectSetShaderBindingTableRecordIndexEXT", 5309, [AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$sbt_record_index);
}

def ExtHitObjectReorderExecuteShader : Statement<"EXT.HitObjectReorderExecuteShader", "OpHitObjectReorderExecuteShaderEXT", 5310, [AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$payload, Variadic<AnyType>:$rest);
}

def ExtHitObjectTraceReorderExecute : Statement<"EXT.HitObjectTraceReorderExecute", "OpHitObjectTraceReorderExecuteEXT", 5311, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$acceleration_structure, AnyType:$ray_flags, AnyType:$cull_mask, AnyType:$sbt_offset, AnyType:$sbt_stride, AnyType:$miss_index, AnyType:$ray_origin, AnyType:$ray_tmin, AnyType:$ray_direction, AnyType:$ray_tmax, AnyType:$payload, Variadic<AnyType>:$rest);
}

def ExtHitObjectTraceMotionReorderExecute : Statement<"EXT.HitObjectTraceMotionReorderExecute", "OpHitObjectTraceMotionReorderExecuteEXT", 5312, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT", "RayTracingMotionBlurNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$acceleration_structure, AnyType:$ray_flags, AnyType:$cull_mask, AnyType:$sbt_offset, AnyType:$sbt_stride, AnyType:$miss_index, AnyType:$ray_origin, AnyType:$ray_tmin, AnyType:$ray_direction, AnyType:$ray_tmax, AnyType:$current_time, AnyType:$payload, Variadic<AnyType>:$rest);
}

def ExtReorderThreadWithHint : Statement<"EXT.ReorderThreadWithHint", "OpReorderThreadWithHintEXT", 5314, [AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hint, AnyType:$bits);
}

def ExtReorderThreadWithHitObject : Statement<"EXT.ReorderThreadWithHitObject", "OpReorderThreadWithHitObjectEXT", 5315, [AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object, Variadic<AnyType>:$rest);
}

def ExtHitObjectTraceRay : Statement<"EXT.HitObjectTraceRay", "OpHitObjectTraceRayEXT", 5316, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$acceleration_structure, AnyType:$ray_flags, AnyType:$cull_mask, AnyType:$sbt_offset, AnyType:$sbt_stride, AnyType:$miss_index, AnyType:$ray_origin, AnyType:$ray_tmin, AnyType:$ray_direction, AnyType:$ray_tmax, AnyType:$payload);
}

def ExtHitObjectTraceRayMotion : Statement<"EXT.HitObjectTraceRayMotion", "OpHitObjectTraceRayMotionEXT", 5317, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT", "RayTracingMotionBlurNV"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$acceleration_structure, AnyType:$ray_flags, AnyType:$cull_mask, AnyType:$sbt_offset, AnyType:$sbt_stride, AnyType:$miss_index, AnyType:$ray_origin, AnyType:$ray_tmin, AnyType:$ray_direction, AnyType:$ray_tmax, AnyType:$current_time, AnyType:$payload);
}

def ExtHitObjectRecordEmpty : Statement<"EXT.HitObjectRecordEmpty", "OpHitObjectRecordEmptyEXT", 5318, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectExecuteShader : Statement<"EXT.HitObjectExecuteShader", "OpHitObjectExecuteShaderEXT", 5319, [AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$payload);
}

def ExtHitObjectGetCurrentTime : Typed<"EXT.HitObjectGetCurrentTime", "OpHitObjectGetCurrentTimeEXT", 5320, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT", "RayTracingMotionBlurNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetAttributes : Statement<"EXT.HitObjectGetAttributes", "OpHitObjectGetAttributesEXT", 5321, [AsValue, AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object, AnyType:$hit_object_attribute);
}

def ExtHitObjectGetHitKind : Typed<"EXT.HitObjectGetHitKind", "OpHitObjectGetHitKindEXT", 5322, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetPrimitiveIndex : Typed<"EXT.HitObjectGetPrimitiveIndex", "OpHitObjectGetPrimitiveIndexEXT", 5323, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetGeometryIndex : Typed<"EXT.HitObjectGetGeometryIndex", "OpHitObjectGetGeometryIndexEXT", 5324, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetInstanceId : Typed<"EXT.HitObjectGetInstanceId", "OpHitObjectGetInstanceIdEXT", 5325, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetInstanceCustomIndex : Typed<"EXT.HitObjectGetInstanceCustomIndex", "OpHitObjectGetInstanceCustomIndexEXT", 5326, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetObjectRayOrigin : Typed<"EXT.HitObjectGetObjectRayOrigin", "OpHitObjectGetObjectRayOriginEXT", 5327, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetObjectRayDirection : Typed<"EXT.HitObjectGetObjectRayDirection", "OpHitObjectGetObjectRayDirectionEXT", 5328, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetWorldRayDirection : Typed<"EXT.HitObjectGetWorldRayDirection", "OpHitObjectGetWorldRayDirectionEXT", 5329, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetWorldRayOrigin : Typed<"EXT.HitObjectGetWorldRayOrigin", "OpHitObjectGetWorldRayOriginEXT", 5330, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetObjectToWorld : Typed<"EXT.HitObjectGetObjectToWorld", "OpHitObjectGetObjectToWorldEXT", 5331, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetWorldToObject : Typed<"EXT.HitObjectGetWorldToObject", "OpHitObjectGetWorldToObjectEXT", 5332, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetRayTMax : Typed<"EXT.HitObjectGetRayTMax", "OpHitObjectGetRayTMaxEXT", 5333, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def KhrReportIntersection : Typed<"KHR.ReportIntersection", "OpReportIntersectionKHR", 5334, [AsValue, AsValue], Needs<"", "", ["RayTracingNV", "RayTracingKHR"], ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"]>> {
  let arguments = (ins AnyType:$hit, AnyType:$hit_kind);
}

def NvIgnoreIntersection : Statement<"NV.IgnoreIntersection", "OpIgnoreIntersectionNV", 5335, [], Needs<"", "", ["RayTracingNV"], ["SPV_NV_ray_tracing"]>>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def NvTerminateRay : Statement<"NV.TerminateRay", "OpTerminateRayNV", 5336, [], Needs<"", "", ["RayTracingNV"], ["SPV_NV_ray_tracing"]>>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def NvTrace : Statement<"NV.Trace", "OpTraceNV", 5337, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["RayTracingNV"], ["SPV_NV_ray_tracing"]>> {
  let arguments = (ins AnyType:$accel, AnyType:$ray_flags, AnyType:$cull_mask, AnyType:$sbt_offset, AnyType:$sbt_stride, AnyType:$miss_index, AnyType:$ray_origin, AnyType:$ray_tmin, AnyType:$ray_direction, AnyType:$ray_tmax, AnyType:$payload_id);
}

def NvTraceMotion : Statement<"NV.TraceMotion", "OpTraceMotionNV", 5338, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["RayTracingMotionBlurNV"], ["SPV_NV_ray_tracing_motion_blur"]>> {
  let arguments = (ins AnyType:$accel, AnyType:$ray_flags, AnyType:$cull_mask, AnyType:$sbt_offset, AnyType:$sbt_stride, AnyType:$miss_index, AnyType:$ray_origin, AnyType:$ray_tmin, AnyType:$ray_direction, AnyType:$ray_tmax, AnyType:$time, AnyType:$payload_id);
}

def NvTraceRayMotion : Statement<"NV.TraceRayMotion", "OpTraceRayMotionNV", 5339, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["RayTracingMotionBlurNV"], ["SPV_NV_ray_tracing_motion_blur"]>> {
  let arguments = (ins AnyType:$accel, AnyType:$ray_flags, AnyType:$cull_mask, AnyType:$sbt_offset, AnyType:$sbt_stride, AnyType:$miss_index, AnyType:$ray_origin, AnyType:$ray_tmin, AnyType:$ray_direction, AnyType:$ray_tmax, AnyType:$time, AnyType:$payload);
}

def KhrRayQueryGetIntersectionTriangleVertexPositions : Typed<"KHR.RayQueryGetIntersectionTriangleVertexPositions", "OpRayQueryGetIntersectionTriangleVertexPositionsKHR", 5340, [AsValue, AsValue], Needs<"", "", ["RayQueryPositionFetchKHR"], []>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def NvExecuteCallable : Statement<"NV.ExecuteCallable", "OpExecuteCallableNV", 5344, [AsValue, AsValue], Needs<"", "", ["RayTracingNV"], ["SPV_NV_ray_tracing"]>> {
  let arguments = (ins AnyType:$sbt_index, AnyType:$callable_data_id);
}

def NvRayQueryGetIntersectionClusterId : Typed<"NV.RayQueryGetIntersectionClusterId", "OpRayQueryGetIntersectionClusterIdNV", 5345, [AsValue, AsValue], Needs<"", "", ["RayTracingClusterAccelerationStructureNV"], []>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def NvHitObjectGetClusterId : Typed<"NV.HitObjectGetClusterId", "OpHitObjectGetClusterIdNV", 5346, [AsValue], Needs<"", "", ["RayTracingClusterAccelerationStructureNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetRayTMin : Typed<"EXT.HitObjectGetRayTMin", "OpHitObjectGetRayTMinEXT", 5347, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetShaderBindingTableRecordIndex : Typed<"EXT.HitObjectGetShaderBindingTableRecordIndex", "OpHitObjectGetShaderBindingTableRecordIndexEXT", 5348, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectGetShaderRecordBufferHandle : Typed<"EXT.HitObjectGetShaderRecordBufferHandle", "OpHitObjectGetShaderRecordBufferHandleEXT", 5349, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectIsEmpty : Typed<"EXT.HitObjectIsEmpty", "OpHitObjectIsEmptyEXT", 5350, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectIsHit : Typed<"EXT.HitObjectIsHit", "OpHitObjectIsHitEXT", 5351, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def ExtHitObjectIsMiss : Typed<"EXT.HitObjectIsMiss", "OpHitObjectIsMissEXT", 5352, [AsValue], Needs<"", "", ["ShaderInvocationReorderEXT"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvCooperativeMatrixLoad : Typed<"NV.CooperativeMatrixLoad", "OpCooperativeMatrixLoadNV", 5359, [AsValue, AsValue, AsValue, AsMemoryAccess], Needs<"", "", ["CooperativeMatrixNV"], ["SPV_NV_cooperative_matrix"]>> {
  let arguments = (ins AnyType:$pointer, AnyType:$stride, AnyType:$column_major, OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids);
}

def NvCooperativeMatrixStore : Statement<"NV.CooperativeMatrixStore", "OpCooperativeMatrixStoreNV", 5360, [AsValue, AsValue, AsValue, AsValue, AsMemoryAccess], Needs<"", "", ["CooperativeMatrixNV"], ["SPV_NV_cooperative_matrix"]>> {
  let arguments = (ins AnyType:$pointer, AnyType:$object, AnyType:$stride, AnyType:$column_major, OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids);
}

def NvCooperativeMatrixMulAdd : Typed<"NV.CooperativeMatrixMulAdd", "OpCooperativeMatrixMulAddNV", 5361, [AsValue, AsValue, AsValue], Needs<"", "", ["CooperativeMatrixNV"], ["SPV_NV_cooperative_matrix"]>> {
  let arguments = (ins AnyType:$a, AnyType:$b, AnyType:$c);
}

def NvCooperativeMatrixLength : Typed<"NV.CooperativeMatrixLength", "OpCooperativeMatrixLengthNV", 5362, [AsValue], Needs<"", "", ["CooperativeMatrixNV"], ["SPV_NV_cooperative_matrix"]>> {
  let arguments = (ins AnyType:$type);
}

def ExtBeginInvocationInterlock : Statement<"EXT.BeginInvocationInterlock", "OpBeginInvocationInterlockEXT", 5364, [], Needs<"", "", ["FragmentShaderSampleInterlockEXT", "FragmentShaderPixelInterlockEXT", "FragmentShaderShadingRateInterlockEXT"], ["SPV_EXT_fragment_shader_interlock"]>>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def ExtEndInvocationInterlock : Statement<"EXT.EndInvocationInterlock", "OpEndInvocationInterlockEXT", 5365, [], Needs<"", "", ["FragmentShaderSampleInterlockEXT", "FragmentShaderPixelInterlockEXT", "FragmentShaderShadingRateInterlockEXT"], ["SPV_EXT_fragment_shader_interlock"]>>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def NvCreateTensorLayout : Typed<"NV.CreateTensorLayout", "OpCreateTensorLayoutNV", 5372, [], Needs<"", "", ["TensorAddressingNV"], []>> {
  let arguments = (ins);
}

def NvTensorLayoutSetDimension : Typed<"NV.TensorLayoutSetDimension", "OpTensorLayoutSetDimensionNV", 5373, [AsValue, AsValue], Needs<"", "", ["TensorAddressingNV"], []>> {
  let arguments = (ins AnyType:$tensor_layout, Variadic<AnyType>:$dim);
}

def NvTensorLayoutSetStride : Typed<"NV.TensorLayoutSetStride", "OpTensorLayoutSetStrideNV", 5374, [AsValue, AsValue], Needs<"", "", ["TensorAddressingNV"], []>> {
  let arguments = (ins AnyType:$tensor_layout, Variadic<AnyType>:$stride);
}

def NvTensorLayoutSlice : Typed<"NV.TensorLayoutSlice", "OpTensorLayoutSliceNV", 5375, [AsValue, AsValue], Needs<"", "", ["TensorAddressingNV"], []>> {
  let arguments = (ins AnyType:$tensor_layout, Variadic<AnyType>:$operands);
}

def NvTensorLayoutSetClampValue : Typed<"NV.TensorLayoutSetClampValue", "OpTensorLayoutSetClampValueNV", 5376, [AsValue, AsValue], Needs<"", "", ["TensorAddressingNV"], []>> {
  let arguments = (ins AnyType:$tensor_layout, AnyType:$value);
}

def NvCreateTensorView : Typed<"NV.CreateTensorView", "OpCreateTensorViewNV", 5377, [], Needs<"", "", ["TensorAddressingNV"], []>> {
  let arguments = (ins);
}

def NvTensorViewSetDimension : Typed<"NV.TensorViewSetDimension", "OpTensorViewSetDimensionNV", 5378, [AsValue, AsValue], Needs<"", "", ["TensorAddressingNV"], []>> {
  let arguments = (ins AnyType:$tensor_view, Variadic<AnyType>:$dim);
}

def NvTensorViewSetStride : Typed<"NV.TensorViewSetStride", "OpTensorViewSetStrideNV", 5379, [AsValue, AsValue], Needs<"", "", ["TensorAddressingNV"], []>> {
  let arguments = (ins AnyType:$tensor_view, Variadic<AnyType>:$stride);
}

def ExtIsHelperInvocation : Typed<"EXT.IsHelperInvocation", "OpIsHelperInvocationEXT", 5381, [], Needs<"", "", ["DemoteToHelperInvocation"], ["SPV_EXT_demote_to_helper_invocation"]>> {
  let arguments = (ins);
}

def NvTensorViewSetClip : Typed<"NV.TensorViewSetClip", "OpTensorViewSetClipNV", 5382, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["TensorAddressingNV"], []>> {
  let arguments = (ins AnyType:$tensor_view, AnyType:$clip_row_offset, AnyType:$clip_row_span, AnyType:$clip_col_offset, AnyType:$clip_col_span);
}

def NvTensorLayoutSetBlockSize : Typed<"NV.TensorLayoutSetBlockSize", "OpTensorLayoutSetBlockSizeNV", 5384, [AsValue, AsValue], Needs<"", "", ["TensorAddressingNV"], []>> {
  let arguments = (ins AnyType:$tensor_layout, Variadic<AnyType>:$block_size);
}

def NvConvertUToImage : Typed<"NV.ConvertUToImage", "OpConvertUToImageNV", 5391, [AsValue], Needs<"", "", ["BindlessTextureNV"], []>> {
  let arguments = (ins AnyType:$operand);
}

def NvConvertUToSampler : Typed<"NV.ConvertUToSampler", "OpConvertUToSamplerNV", 5392, [AsValue], Needs<"", "", ["BindlessTextureNV"], []>> {
  let arguments = (ins AnyType:$operand);
}

def NvConvertImageToU : Typed<"NV.ConvertImageToU", "OpConvertImageToUNV", 5393, [AsValue], Needs<"", "", ["BindlessTextureNV"], []>> {
  let arguments = (ins AnyType:$operand);
}

def NvConvertSamplerToU : Typed<"NV.ConvertSamplerToU", "OpConvertSamplerToUNV", 5394, [AsValue], Needs<"", "", ["BindlessTextureNV"], []>> {
  let arguments = (ins AnyType:$operand);
}

def NvConvertUToSampledImage : Typed<"NV.ConvertUToSampledImage", "OpConvertUToSampledImageNV", 5395, [AsValue], Needs<"", "", ["BindlessTextureNV"], []>> {
  let arguments = (ins AnyType:$operand);
}

def NvConvertSampledImageToU : Typed<"NV.ConvertSampledImageToU", "OpConvertSampledImageToUNV", 5396, [AsValue], Needs<"", "", ["BindlessTextureNV"], []>> {
  let arguments = (ins AnyType:$operand);
}

def NvSamplerImageAddressingMode : Statement<"NV.SamplerImageAddressingMode", "OpSamplerImageAddressingModeNV", 5397, [AsLiteral], Needs<"", "", ["BindlessTextureNV"], []>>,
    Declaration<"MemoryModel">,
    Syntax<"attr-dict"> {
  let arguments = (ins U32Attr:$bit_width);
}

def NvRayQueryGetIntersectionSpherePosition : Typed<"NV.RayQueryGetIntersectionSpherePosition", "OpRayQueryGetIntersectionSpherePositionNV", 5427, [AsValue, AsValue], Needs<"", "", ["RayTracingSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def NvRayQueryGetIntersectionSphereRadius : Typed<"NV.RayQueryGetIntersectionSphereRadius", "OpRayQueryGetIntersectionSphereRadiusNV", 5428, [AsValue, AsValue], Needs<"", "", ["RayTracingSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def NvRayQueryGetIntersectionLSSPositions : Typed<"NV.RayQueryGetIntersectionLSSPositions", "OpRayQueryGetIntersectionLSSPositionsNV", 5429, [AsValue, AsValue], Needs<"", "", ["RayTracingLinearSweptSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def NvRayQueryGetIntersectionLSSRadii : Typed<"NV.RayQueryGetIntersectionLSSRadii", "OpRayQueryGetIntersectionLSSRadiiNV", 5430, [AsValue, AsValue], Needs<"", "", ["RayTracingLinearSweptSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def NvRayQueryGetIntersectionLSSHitValue : Typed<"NV.RayQueryGetIntersectionLSSHitValue", "OpRayQueryGetIntersectionLSSHitValueNV", 5431, [AsValue, AsValue], Needs<"", "", ["RayTracingLinearSweptSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def NvHitObjectGetSpherePosition : Typed<"NV.HitObjectGetSpherePosition", "OpHitObjectGetSpherePositionNV", 5432, [AsValue], Needs<"", "", ["RayTracingSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetSphereRadius : Typed<"NV.HitObjectGetSphereRadius", "OpHitObjectGetSphereRadiusNV", 5433, [AsValue], Needs<"", "", ["RayTracingSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetLSSPositions : Typed<"NV.HitObjectGetLSSPositions", "OpHitObjectGetLSSPositionsNV", 5434, [AsValue], Needs<"", "", ["RayTracingLinearSweptSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectGetLSSRadii : Typed<"NV.HitObjectGetLSSRadii", "OpHitObjectGetLSSRadiiNV", 5435, [AsValue], Needs<"", "", ["RayTracingLinearSweptSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectIsSphereHit : Typed<"NV.HitObjectIsSphereHit", "OpHitObjectIsSphereHitNV", 5436, [AsValue], Needs<"", "", ["RayTracingSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvHitObjectIsLSSHit : Typed<"NV.HitObjectIsLSSHit", "OpHitObjectIsLSSHitNV", 5437, [AsValue], Needs<"", "", ["RayTracingLinearSweptSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$hit_object);
}

def NvRayQueryIsSphereHit : Typed<"NV.RayQueryIsSphereHit", "OpRayQueryIsSphereHitNV", 5438, [AsValue, AsValue], Needs<"", "", ["RayTracingSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def NvRayQueryIsLSSHit : Typed<"NV.RayQueryIsLSSHit", "OpRayQueryIsLSSHitNV", 5439, [AsValue, AsValue], Needs<"", "", ["RayTracingLinearSweptSpheresGeometryNV"], []>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def IntelUCountLeadingZeros : Typed<"INTEL.UCountLeadingZeros", "OpUCountLeadingZerosINTEL", 5585, [AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand);
}

def IntelUCountTrailingZeros : Typed<"INTEL.UCountTrailingZeros", "OpUCountTrailingZerosINTEL", 5586, [AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand);
}

def IntelAbsISub : Typed<"INTEL.AbsISub", "OpAbsISubINTEL", 5587, [AsValue, AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IntelAbsUSub : Typed<"INTEL.AbsUSub", "OpAbsUSubINTEL", 5588, [AsValue, AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IntelIAddSat : Typed<"INTEL.IAddSat", "OpIAddSatINTEL", 5589, [AsValue, AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IntelUAddSat : Typed<"INTEL.UAddSat", "OpUAddSatINTEL", 5590, [AsValue, AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IntelIAverage : Typed<"INTEL.IAverage", "OpIAverageINTEL", 5591, [AsValue, AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IntelUAverage : Typed<"INTEL.UAverage", "OpUAverageINTEL", 5592, [AsValue, AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IntelIAverageRounded : Typed<"INTEL.IAverageRounded", "OpIAverageRoundedINTEL", 5593, [AsValue, AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IntelUAverageRounded : Typed<"INTEL.UAverageRounded", "OpUAverageRoundedINTEL", 5594, [AsValue, AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IntelISubSat : Typed<"INTEL.ISubSat", "OpISubSatINTEL", 5595, [AsValue, AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IntelUSubSat : Typed<"INTEL.USubSat", "OpUSubSatINTEL", 5596, [AsValue, AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IntelIMul32x16 : Typed<"INTEL.IMul32x16", "OpIMul32x16INTEL", 5597, [AsValue, AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IntelUMul32x16 : Typed<"INTEL.UMul32x16", "OpUMul32x16INTEL", 5598, [AsValue, AsValue], Needs<"", "", ["IntegerFunctions2INTEL"], []>> {
  let arguments = (ins AnyType:$operand1, AnyType:$operand2);
}

def IntelLoopControl : Statement<"INTEL.LoopControl", "OpLoopControlINTEL", 5887, [AsLiteral], Needs<"", "", ["UnstructuredLoopControlsINTEL"], ["SPV_INTEL_unstructured_loop_controls"]>>,
    Syntax<"attr-dict"> {
  let arguments = (ins ArrayOf<U32Attr>:$loop_control_parameters);
}

def KhrRayQueryGetRayTMin : Typed<"KHR.RayQueryGetRayTMin", "OpRayQueryGetRayTMinKHR", 6016, [AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query);
}

def KhrRayQueryGetRayFlags : Typed<"KHR.RayQueryGetRayFlags", "OpRayQueryGetRayFlagsKHR", 6017, [AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query);
}

def KhrRayQueryGetIntersectionT : Typed<"KHR.RayQueryGetIntersectionT", "OpRayQueryGetIntersectionTKHR", 6018, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def KhrRayQueryGetIntersectionInstanceCustomIndex : Typed<"KHR.RayQueryGetIntersectionInstanceCustomIndex", "OpRayQueryGetIntersectionInstanceCustomIndexKHR", 6019, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def KhrRayQueryGetIntersectionInstanceId : Typed<"KHR.RayQueryGetIntersectionInstanceId", "OpRayQueryGetIntersectionInstanceIdKHR", 6020, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def KhrRayQueryGetIntersectionInstanceShaderBindingTableRecordOffset : Typed<"KHR.RayQueryGetIntersectionInstanceShaderBindingTableRecordOffset", "OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR", 6021, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def KhrRayQueryGetIntersectionGeometryIndex : Typed<"KHR.RayQueryGetIntersectionGeometryIndex", "OpRayQueryGetIntersectionGeometryIndexKHR", 6022, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def KhrRayQueryGetIntersectionPrimitiveIndex : Typed<"KHR.RayQueryGetIntersectionPrimitiveIndex", "OpRayQueryGetIntersectionPrimitiveIndexKHR", 6023, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def KhrRayQueryGetIntersectionBarycentrics : Typed<"KHR.RayQueryGetIntersectionBarycentrics", "OpRayQueryGetIntersectionBarycentricsKHR", 6024, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def KhrRayQueryGetIntersectionFrontFace : Typed<"KHR.RayQueryGetIntersectionFrontFace", "OpRayQueryGetIntersectionFrontFaceKHR", 6025, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def KhrRayQueryGetIntersectionCandidateAABBOpaque : Typed<"KHR.RayQueryGetIntersectionCandidateAABBOpaque", "OpRayQueryGetIntersectionCandidateAABBOpaqueKHR", 6026, [AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query);
}

def KhrRayQueryGetIntersectionObjectRayDirection : Typed<"KHR.RayQueryGetIntersectionObjectRayDirection", "OpRayQueryGetIntersectionObjectRayDirectionKHR", 6027, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def KhrRayQueryGetIntersectionObjectRayOrigin : Typed<"KHR.RayQueryGetIntersectionObjectRayOrigin", "OpRayQueryGetIntersectionObjectRayOriginKHR", 6028, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def KhrRayQueryGetWorldRayDirection : Typed<"KHR.RayQueryGetWorldRayDirection", "OpRayQueryGetWorldRayDirectionKHR", 6029, [AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query);
}

def KhrRayQueryGetWorldRayOrigin : Typed<"KHR.RayQueryGetWorldRayOrigin", "OpRayQueryGetWorldRayOriginKHR", 6030, [AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query);
}

def KhrRayQueryGetIntersectionObjectToWorld : Typed<"KHR.RayQueryGetIntersectionObjectToWorld", "OpRayQueryGetIntersectionObjectToWorldKHR", 6031, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}

def KhrRayQueryGetIntersectionWorldToObject : Typed<"KHR.RayQueryGetIntersectionWorldToObject", "OpRayQueryGetIntersectionWorldToObjectKHR", 6032, [AsValue, AsValue], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>> {
  let arguments = (ins AnyType:$ray_query, AnyType:$intersection);
}
