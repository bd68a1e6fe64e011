// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def MatrixType : ImportedType<"matrix", "OpTypeMatrix", 24, [AsId, AsLiteral], Needs<"V1_0", "", ["Matrix"], []>> {
  let parameters = (ins IdAttr:$column_type, U32Attr:$column_count);
  let assemblyFormat = "`<` bare($column_type) `,` bare($column_count) `>`";
}

def ImageType : ImportedType<"image", "OpTypeImage", 25, [AsId, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral, AsLiteral], NoNeeds> {
  let parameters = (ins IdAttr:$sampled_type, Dim:$dim, U32Attr:$depth, U32Attr:$arrayed, U32Attr:$ms, U32Attr:$sampled, ImageFormat:$image_format, OptionalAttr<AccessQualifier>:$access_qualifier);
  let assemblyFormat = "`<` bare($sampled_type) `,` bare($dim) `,` bare($depth) `,` bare($arrayed) `,` bare($ms) `,` bare($sampled) `,` bare($image_format) (`,` bare($access_qualifier)^)? `>`";
}

def SamplerType : ImportedType<"sampler", "OpTypeSampler", 26, [], NoNeeds>;

def SampledImageType : ImportedType<"sampled_image", "OpTypeSampledImage", 27, [AsId], NoNeeds> {
  let parameters = (ins IdAttr:$image_type);
  let assemblyFormat = "`<` bare($image_type) `>`";
}

def ArrayType : ImportedType<"array", "OpTypeArray", 28, [AsId, AsId], NoNeeds> {
  let parameters = (ins IdAttr:$element_type, IdAttr:$length);
  let assemblyFormat = "`<` bare($element_type) `,` bare($length) `>`";
}

def RuntimeArrayType : ImportedType<"runtime_array", "OpTypeRuntimeArray", 29, [AsId], Needs<"V1_0", "", ["Shader"], []>> {
  let parameters = (ins IdAttr:$element_type);
  let assemblyFormat = "`<` bare($element_type) `>`";
}

def OpaqueType : ImportedType<"opaque", "OpTypeOpaque", 31, [AsLiteral], Needs<"V1_0", "", ["Kernel"], []>> {
  let parameters = (ins StrAttr:$the_name_of_the_opaque);
  let assemblyFormat = "`<` bare($the_name_of_the_opaque) `>`";
}

def PointerType : ImportedType<"pointer", "OpTypePointer", 32, [AsLiteral, AsId], NoNeeds> {
  let parameters = (ins StorageClass:$storage_class, IdAttr:$type);
  let assemblyFormat = "`<` bare($storage_class) `,` bare($type) `>`";
}

def EventType : ImportedType<"event", "OpTypeEvent", 34, [], Needs<"V1_0", "", ["Kernel"], []>>;

def DeviceEventType : ImportedType<"device_event", "OpTypeDeviceEvent", 35, [], Needs<"V1_0", "", ["DeviceEnqueue"], []>>;

def ReserveIdType : ImportedType<"reserve_id", "OpTypeReserveId", 36, [], Needs<"V1_0", "", ["Pipes"], []>>;

def QueueType : ImportedType<"queue", "OpTypeQueue", 37, [], Needs<"V1_0", "", ["DeviceEnqueue"], []>>;

def PipeType : ImportedType<"pipe", "OpTypePipe", 38, [AsLiteral], Needs<"V1_0", "", ["Pipes"], []>> {
  let parameters = (ins AccessQualifier:$access_qualifier);
  let assemblyFormat = "`<` bare($access_qualifier) `>`";
}

def PipeStorageType : ImportedType<"pipe_storage", "OpTypePipeStorage", 322, [], Needs<"V1_1", "", ["PipeStorage"], []>>;

def NamedBarrierType : ImportedType<"named_barrier", "OpTypeNamedBarrier", 327, [], Needs<"V1_1", "", ["NamedBarrier"], []>>;

def ArmTensorType : ImportedType<"arm.tensor", "OpTypeTensorARM", 4163, [AsId, AsId, AsId], Needs<"", "", ["TensorsARM"], []>> {
  let parameters = (ins IdAttr:$element_type, OptionalAttr<IdAttr>:$rank, OptionalAttr<IdAttr>:$shape);
  let assemblyFormat = "`<` bare($element_type) (`,` bare($rank)^)? (`,` bare($shape)^)? `>`";
}

def KhrUntypedPointerType : ImportedType<"khr.untyped_pointer", "OpTypeUntypedPointerKHR", 4417, [AsLiteral], Needs<"", "", ["UntypedPointersKHR"], []>> {
  let parameters = (ins StorageClass:$storage_class);
  let assemblyFormat = "`<` bare($storage_class) `>`";
}

def KhrCooperativeMatrixType : ImportedType<"khr.cooperative_matrix", "OpTypeCooperativeMatrixKHR", 4456, [AsId, AsId, AsId, AsId, AsId], Needs<"", "", ["CooperativeMatrixKHR"], []>> {
  let parameters = (ins IdAttr:$component_type, IdAttr:$scope, IdAttr:$rows, IdAttr:$columns, IdAttr:$use);
  let assemblyFormat = "`<` bare($component_type) `,` bare($scope) `,` bare($rows) `,` bare($columns) `,` bare($use) `>`";
}

def KhrRayQueryType : ImportedType<"khr.ray_query", "OpTypeRayQueryKHR", 4472, [], Needs<"", "", ["RayQueryKHR"], ["SPV_KHR_ray_query"]>>;

def AmdxNodePayloadArrayType : ImportedType<"amdx.node_payload_array", "OpTypeNodePayloadArrayAMDX", 5076, [AsId], Needs<"", "", ["ShaderEnqueueAMDX"], []>> {
  let parameters = (ins IdAttr:$payload_type);
  let assemblyFormat = "`<` bare($payload_type) `>`";
}

def ExtBufferType : ImportedType<"ext.buffer", "OpTypeBufferEXT", 5115, [AsLiteral], Needs<"", "", ["DescriptorHeapEXT"], []>> {
  let parameters = (ins StorageClass:$storage_class);
  let assemblyFormat = "`<` bare($storage_class) `>`";
}

def NvHitObjectType : ImportedType<"nv.hit_object", "OpTypeHitObjectNV", 5281, [], Needs<"", "", ["ShaderInvocationReorderNV"], []>>;

def ExtVectorIdType : ImportedType<"ext.vector_id", "OpTypeVectorIdEXT", 5288, [AsId, AsId], Needs<"", "", ["CooperativeVectorNV", "LongVectorEXT"], []>> {
  let parameters = (ins IdAttr:$component_type, IdAttr:$component_count);
  let assemblyFormat = "`<` bare($component_type) `,` bare($component_count) `>`";
}

def ExtHitObjectType : ImportedType<"ext.hit_object", "OpTypeHitObjectEXT", 5313, [], Needs<"", "", ["ShaderInvocationReorderEXT"], []>>;

def KhrAccelerationStructureType : ImportedType<"khr.acceleration_structure", "OpTypeAccelerationStructureKHR", 5341, [], Needs<"", "", ["RayTracingNV", "RayTracingKHR", "RayQueryKHR", "DisplacementMicromapNV"], ["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing", "SPV_KHR_ray_query", "SPV_NV_displacement_micromap"]>>;

def NvCooperativeMatrixType : ImportedType<"nv.cooperative_matrix", "OpTypeCooperativeMatrixNV", 5358, [AsId, AsId, AsId, AsId], Needs<"", "", ["CooperativeMatrixNV"], ["SPV_NV_cooperative_matrix"]>> {
  let parameters = (ins IdAttr:$component_type, IdAttr:$execution, IdAttr:$rows, IdAttr:$columns);
  let assemblyFormat = "`<` bare($component_type) `,` bare($execution) `,` bare($rows) `,` bare($columns) `>`";
}

def NvTensorLayoutType : ImportedType<"nv.tensor_layout", "OpTypeTensorLayoutNV", 5370, [AsId, AsId], Needs<"", "", ["TensorAddressingNV"], []>> {
  let parameters = (ins IdAttr:$dim, IdAttr:$clamp_mode);
  let assemblyFormat = "`<` bare($dim) `,` bare($clamp_mode) `>`";
}

def NvTensorViewType : ImportedType<"nv.tensor_view", "OpTypeTensorViewNV", 5371, [AsId, AsId, AsId], Needs<"", "", ["TensorAddressingNV"], []>> {
  let parameters = (ins IdAttr:$dim, IdAttr:$has_dimensions, ArrayOf<IdAttr>:$p);
  let assemblyFormat = "`<` bare($dim) `,` bare($has_dimensions) `,` $p `>`";
}

def IntelVmeImageType : ImportedType<"intel.vme_image", "OpTypeVmeImageINTEL", 5700, [AsId], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>> {
  let parameters = (ins IdAttr:$image_type);
  let assemblyFormat = "`<` bare($image_type) `>`";
}

def IntelAvcImePayloadType : ImportedType<"intel.avc_ime_payload", "OpTypeAvcImePayloadINTEL", 5701, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>>;

def IntelAvcRefPayloadType : ImportedType<"intel.avc_ref_payload", "OpTypeAvcRefPayloadINTEL", 5702, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>>;

def IntelAvcSicPayloadType : ImportedType<"intel.avc_sic_payload", "OpTypeAvcSicPayloadINTEL", 5703, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>>;

def IntelAvcMcePayloadType : ImportedType<"intel.avc_mce_payload", "OpTypeAvcMcePayloadINTEL", 5704, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>>;

def IntelAvcMceResultType : ImportedType<"intel.avc_mce_result", "OpTypeAvcMceResultINTEL", 5705, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>>;

def IntelAvcImeResultType : ImportedType<"intel.avc_ime_result", "OpTypeAvcImeResultINTEL", 5706, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>>;

def IntelAvcImeResultSingleReferenceStreamoutType : ImportedType<"intel.avc_ime_result_single_reference_streamout", "OpTypeAvcImeResultSingleReferenceStreamoutINTEL", 5707, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>>;

def IntelAvcImeResultDualReferenceStreamoutType : ImportedType<"intel.avc_ime_result_dual_reference_streamout", "OpTypeAvcImeResultDualReferenceStreamoutINTEL", 5708, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>>;

def IntelAvcImeSingleReferenceStreaminType : ImportedType<"intel.avc_ime_single_reference_streamin", "OpTypeAvcImeSingleReferenceStreaminINTEL", 5709, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>>;

def IntelAvcImeDualReferenceStreaminType : ImportedType<"intel.avc_ime_dual_reference_streamin", "OpTypeAvcImeDualReferenceStreaminINTEL", 5710, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>>;

def IntelAvcRefResultType : ImportedType<"intel.avc_ref_result", "OpTypeAvcRefResultINTEL", 5711, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>>;

def IntelAvcSicResultType : ImportedType<"intel.avc_sic_result", "OpTypeAvcSicResultINTEL", 5712, [], Needs<"", "", ["SubgroupAvcMotionEstimationINTEL"], []>>;

def IntelBufferSurfaceType : ImportedType<"intel.buffer_surface", "OpTypeBufferSurfaceINTEL", 6086, [AsLiteral], Needs<"", "", ["VectorComputeINTEL"], []>> {
  let parameters = (ins AccessQualifier:$access_qualifier);
  let assemblyFormat = "`<` bare($access_qualifier) `>`";
}

def AlteraTaskSequenceType : ImportedType<"altera.task_sequence", "OpTypeTaskSequenceALTERA", 6199, [], Needs<"", "", ["TaskSequenceALTERA"], []>>;
