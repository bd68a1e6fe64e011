// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def GroupAsyncCopy : Typed<"GroupAsyncCopy", "OpGroupAsyncCopy", 259, [AsId, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$destination, AnyType:$source, AnyType:$num_elements, AnyType:$stride, AnyType:$event);
}

def GroupWaitEvents : Statement<"GroupWaitEvents", "OpGroupWaitEvents", 260, [AsId, AsValue, AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$num_events, AnyType:$events_list);
}

def GroupAll : Typed<"GroupAll", "OpGroupAll", 261, [AsId, AsValue], Needs<"V1_0", "", ["Groups"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$predicate);
}

def GroupAny : Typed<"GroupAny", "OpGroupAny", 262, [AsId, AsValue], Needs<"V1_0", "", ["Groups"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$predicate);
}

def GroupBroadcast : Typed<"GroupBroadcast", "OpGroupBroadcast", 263, [AsId, AsValue, AsValue], Needs<"V1_0", "", ["Groups"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value, AnyType:$local_id);
}

def GroupIAdd : Typed<"GroupIAdd", "OpGroupIAdd", 264, [AsId, AsLiteral, AsValue], Needs<"V1_0", "", ["Groups"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def GroupFAdd : Typed<"GroupFAdd", "OpGroupFAdd", 265, [AsId, AsLiteral, AsValue], Needs<"V1_0", "", ["Groups"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def GroupFMin : Typed<"GroupFMin", "OpGroupFMin", 266, [AsId, AsLiteral, AsValue], Needs<"V1_0", "", ["Groups"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def GroupUMin : Typed<"GroupUMin", "OpGroupUMin", 267, [AsId, AsLiteral, AsValue], Needs<"V1_0", "", ["Groups"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def GroupSMin : Typed<"GroupSMin", "OpGroupSMin", 268, [AsId, AsLiteral, AsValue], Needs<"V1_0", "", ["Groups"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def GroupFMax : Typed<"GroupFMax", "OpGroupFMax", 269, [AsId, AsLiteral, AsValue], Needs<"V1_0", "", ["Groups"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def GroupUMax : Typed<"GroupUMax", "OpGroupUMax", 270, [AsId, AsLiteral, AsValue], Needs<"V1_0", "", ["Groups"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def GroupSMax : Typed<"GroupSMax", "OpGroupSMax", 271, [AsId, AsLiteral, AsValue], Needs<"V1_0", "", ["Groups"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def KhrSubgroupBallot : Typed<"KHR.SubgroupBallot", "OpSubgroupBallotKHR", 4421, [AsValue], Needs<"", "", ["SubgroupBallotKHR"], ["SPV_KHR_shader_ballot"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$predicate);
}

def KhrSubgroupFirstInvocation : Typed<"KHR.SubgroupFirstInvocation", "OpSubgroupFirstInvocationKHR", 4422, [AsValue], Needs<"", "", ["SubgroupBallotKHR"], ["SPV_KHR_shader_ballot"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$value);
}

def KhrSubgroupAll : Typed<"KHR.SubgroupAll", "OpSubgroupAllKHR", 4428, [AsValue], Needs<"", "", ["SubgroupVoteKHR"], ["SPV_KHR_subgroup_vote"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$predicate);
}

def KhrSubgroupAny : Typed<"KHR.SubgroupAny", "OpSubgroupAnyKHR", 4429, [AsValue], Needs<"", "", ["SubgroupVoteKHR"], ["SPV_KHR_subgroup_vote"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$predicate);
}

def KhrSubgroupAllEqual : Typed<"KHR.SubgroupAllEqual", "OpSubgroupAllEqualKHR", 4430, [AsValue], Needs<"", "", ["SubgroupVoteKHR"], ["SPV_KHR_subgroup_vote"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$predicate);
}

def KhrGroupNonUniformRotate : Typed<"KHR.GroupNonUniformRotate", "OpGroupNonUniformRotateKHR", 4431, [AsId, AsValue, AsValue, AsValue], Needs<"", "", ["GroupNonUniformRotateKHR"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value, AnyType:$delta, Optional<AnyType>:$cluster_size);
}

def KhrSubgroupReadInvocation : Typed<"KHR.SubgroupReadInvocation", "OpSubgroupReadInvocationKHR", 4432, [AsValue, AsValue], Needs<"", "", ["SubgroupBallotKHR"], ["SPV_KHR_shader_ballot"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$value, AnyType:$index);
}

def KhrUntypedGroupAsyncCopy : Typed<"KHR.UntypedGroupAsyncCopy", "OpUntypedGroupAsyncCopyKHR", 4434, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsMemoryAccess, AsMemoryAccess], Needs<"", "", ["UntypedPointersKHR"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$execution, AnyType:$destination, AnyType:$source, AnyType:$element_num_bytes, AnyType:$num_elements, AnyType:$stride, AnyType:$event, OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids, OptionalAttr<MemoryAccess>:$source_memory_access, OptionalAttr<U32Attr>:$source_alignment, OptionalAttr<IdArrayAttr>:$source_memory_ids);
}

def AmdGroupIAddNonUniform : Typed<"AMD.GroupIAddNonUniform", "OpGroupIAddNonUniformAMD", 5000, [AsId, AsLiteral, AsValue], Needs<"", "", ["Groups"], ["SPV_AMD_shader_ballot"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def AmdGroupFAddNonUniform : Typed<"AMD.GroupFAddNonUniform", "OpGroupFAddNonUniformAMD", 5001, [AsId, AsLiteral, AsValue], Needs<"", "", ["Groups"], ["SPV_AMD_shader_ballot"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def AmdGroupFMinNonUniform : Typed<"AMD.GroupFMinNonUniform", "OpGroupFMinNonUniformAMD", 5002, [AsId, AsLiteral, AsValue], Needs<"", "", ["Groups"], ["SPV_AMD_shader_ballot"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def AmdGroupUMinNonUniform : Typed<"AMD.GroupUMinNonUniform", "OpGroupUMinNonUniformAMD", 5003, [AsId, AsLiteral, AsValue], Needs<"", "", ["Groups"], ["SPV_AMD_shader_ballot"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def AmdGroupSMinNonUniform : Typed<"AMD.GroupSMinNonUniform", "OpGroupSMinNonUniformAMD", 5004, [AsId, AsLiteral, AsValue], Needs<"", "", ["Groups"], ["SPV_AMD_shader_ballot"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def AmdGroupFMaxNonUniform : Typed<"AMD.GroupFMaxNonUniform", "OpGroupFMaxNonUniformAMD", 5005, [AsId, AsLiteral, AsValue], Needs<"", "", ["Groups"], ["SPV_AMD_shader_ballot"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def AmdGroupUMaxNonUniform : Typed<"AMD.GroupUMaxNonUniform", "OpGroupUMaxNonUniformAMD", 5006, [AsId, AsLiteral, AsValue], Needs<"", "", ["Groups"], ["SPV_AMD_shader_ballot"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def AmdGroupSMaxNonUniform : Typed<"AMD.GroupSMaxNonUniform", "OpGroupSMaxNonUniformAMD", 5007, [AsId, AsLiteral, AsValue], Needs<"", "", ["Groups"], ["SPV_AMD_shader_ballot"]>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def IntelSubgroupShuffle : Typed<"INTEL.SubgroupShuffle", "OpSubgroupShuffleINTEL", 5571, [AsValue, AsValue], Needs<"", "", ["SubgroupShuffleINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$data, AnyType:$invocation_id);
}

def IntelSubgroupShuffleDown : Typed<"INTEL.SubgroupShuffleDown", "OpSubgroupShuffleDownINTEL", 5572, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupShuffleINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$current, AnyType:$next, AnyType:$delta);
}

def IntelSubgroupShuffleUp : Typed<"INTEL.SubgroupShuffleUp", "OpSubgroupShuffleUpINTEL", 5573, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupShuffleINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$previous, AnyType:$current, AnyType:$delta);
}

def IntelSubgroupShuffleXor : Typed<"INTEL.SubgroupShuffleXor", "OpSubgroupShuffleXorINTEL", 5574, [AsValue, AsValue], Needs<"", "", ["SubgroupShuffleINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$data, AnyType:$value);
}

def IntelSubgroupBlockRead : Typed<"INTEL.SubgroupBlockRead", "OpSubgroupBlockReadINTEL", 5575, [AsValue], Needs<"", "", ["SubgroupBufferBlockIOINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$ptr);
}

def IntelSubgroupBlockWrite : Statement<"INTEL.SubgroupBlockWrite", "OpSubgroupBlockWriteINTEL", 5576, [AsValue, AsValue], Needs<"", "", ["SubgroupBufferBlockIOINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$ptr, AnyType:$data);
}

def IntelSubgroupImageBlockRead : Typed<"INTEL.SubgroupImageBlockRead", "OpSubgroupImageBlockReadINTEL", 5577, [AsValue, AsValue], Needs<"", "", ["SubgroupImageBlockIOINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$image, AnyType:$coordinate);
}

def IntelSubgroupImageBlockWrite : Statement<"INTEL.SubgroupImageBlockWrite", "OpSubgroupImageBlockWriteINTEL", 5578, [AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupImageBlockIOINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$image, AnyType:$coordinate, AnyType:$data);
}

def IntelSubgroupImageMediaBlockRead : Typed<"INTEL.SubgroupImageMediaBlockRead", "OpSubgroupImageMediaBlockReadINTEL", 5580, [AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupImageMediaBlockIOINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$image, AnyType:$coordinate, AnyType:$width, AnyType:$height);
}

def IntelSubgroupImageMediaBlockWrite : Statement<"INTEL.SubgroupImageMediaBlockWrite", "OpSubgroupImageMediaBlockWriteINTEL", 5581, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["SubgroupImageMediaBlockIOINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$image, AnyType:$coordinate, AnyType:$width, AnyType:$height, AnyType:$data);
}

def IntelSubgroupBlockPrefetch : Statement<"INTEL.SubgroupBlockPrefetch", "OpSubgroupBlockPrefetchINTEL", 6221, [AsValue, AsValue, AsMemoryAccess], Needs<"", "", ["SubgroupBufferPrefetchINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$ptr, AnyType:$num_bytes, OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids);
}

def IntelSubgroup2DBlockLoad : Statement<"INTEL.Subgroup2DBlockLoad", "OpSubgroup2DBlockLoadINTEL", 6231, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["Subgroup2DBlockIOINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$element_size, AnyType:$block_width, AnyType:$block_height, AnyType:$block_count, AnyType:$src_base_pointer, AnyType:$memory_width, AnyType:$memory_height, AnyType:$memory_pitch, AnyType:$coordinate, AnyType:$dst_pointer);
}

def IntelSubgroup2DBlockLoadTransform : Statement<"INTEL.Subgroup2DBlockLoadTransform", "OpSubgroup2DBlockLoadTransformINTEL", 6232, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["Subgroup2DBlockTransformINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$element_size, AnyType:$block_width, AnyType:$block_height, AnyType:$block_count, AnyType:$src_base_pointer, AnyType:$memory_width, AnyType:$memory_height, AnyType:$memory_pitch, AnyType:$coordinate, AnyType:$dst_pointer);
}

def IntelSubgroup2DBlockLoadTranspose : Statement<"INTEL.Subgroup2DBlockLoadTranspose", "OpSubgroup2DBlockLoadTransposeINTEL", 6233, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["Subgroup2DBlockTransposeINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$element_size, AnyType:$block_width, AnyType:$block_height, AnyType:$block_count, AnyType:$src_base_pointer, AnyType:$memory_width, AnyType:$memory_height, AnyType:$memory_pitch, AnyType:$coordinate, AnyType:$dst_pointer);
}

def IntelSubgroup2DBlockPrefetch : Statement<"INTEL.Subgroup2DBlockPrefetch", "OpSubgroup2DBlockPrefetchINTEL", 6234, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["Subgroup2DBlockIOINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$element_size, AnyType:$block_width, AnyType:$block_height, AnyType:$block_count, AnyType:$src_base_pointer, AnyType:$memory_width, AnyType:$memory_height, AnyType:$memory_pitch, AnyType:$coordinate);
}

def IntelSubgroup2DBlockStore : Statement<"INTEL.Subgroup2DBlockStore", "OpSubgroup2DBlockStoreINTEL", 6235, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["Subgroup2DBlockIOINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$element_size, AnyType:$block_width, AnyType:$block_height, AnyType:$block_count, AnyType:$src_pointer, AnyType:$dst_base_pointer, AnyType:$memory_width, AnyType:$memory_height, AnyType:$memory_pitch, AnyType:$coordinate);
}

def IntelSubgroupMatrixMultiplyAccumulate : Typed<"INTEL.SubgroupMatrixMultiplyAccumulate", "OpSubgroupMatrixMultiplyAccumulateINTEL", 6237, [AsValue, AsValue, AsValue, AsValue, AsLiteral], Needs<"", "", ["SubgroupMatrixMultiplyAccumulateINTEL"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$k_dim, AnyType:$matrix_a, AnyType:$matrix_b, AnyType:$matrix_c, OptionalAttr<MatrixMultiplyAccumulateOperands>:$matrix_multiply_accumulate_operands);
}

def KhrGroupIMul : Typed<"KHR.GroupIMul", "OpGroupIMulKHR", 6401, [AsId, AsLiteral, AsValue], Needs<"", "", ["GroupUniformArithmeticKHR"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def KhrGroupFMul : Typed<"KHR.GroupFMul", "OpGroupFMulKHR", 6402, [AsId, AsLiteral, AsValue], Needs<"", "", ["GroupUniformArithmeticKHR"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def KhrGroupBitwiseAnd : Typed<"KHR.GroupBitwiseAnd", "OpGroupBitwiseAndKHR", 6403, [AsId, AsLiteral, AsValue], Needs<"", "", ["GroupUniformArithmeticKHR"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def KhrGroupBitwiseOr : Typed<"KHR.GroupBitwiseOr", "OpGroupBitwiseOrKHR", 6404, [AsId, AsLiteral, AsValue], Needs<"", "", ["GroupUniformArithmeticKHR"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def KhrGroupBitwiseXor : Typed<"KHR.GroupBitwiseXor", "OpGroupBitwiseXorKHR", 6405, [AsId, AsLiteral, AsValue], Needs<"", "", ["GroupUniformArithmeticKHR"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def KhrGroupLogicalAnd : Typed<"KHR.GroupLogicalAnd", "OpGroupLogicalAndKHR", 6406, [AsId, AsLiteral, AsValue], Needs<"", "", ["GroupUniformArithmeticKHR"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def KhrGroupLogicalOr : Typed<"KHR.GroupLogicalOr", "OpGroupLogicalOrKHR", 6407, [AsId, AsLiteral, AsValue], Needs<"", "", ["GroupUniformArithmeticKHR"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}

def KhrGroupLogicalXor : Typed<"KHR.GroupLogicalXor", "OpGroupLogicalXorKHR", 6408, [AsId, AsLiteral, AsValue], Needs<"", "", ["GroupUniformArithmeticKHR"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$x);
}
