// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def GroupNonUniformElect : Typed<"GroupNonUniformElect", "OpGroupNonUniformElect", 333, [AsId], Needs<"V1_3", "", ["GroupNonUniform"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope);
}

def GroupNonUniformAll : Typed<"GroupNonUniformAll", "OpGroupNonUniformAll", 334, [AsId, AsValue], Needs<"V1_3", "", ["GroupNonUniformVote"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$predicate);
}

def GroupNonUniformAny : Typed<"GroupNonUniformAny", "OpGroupNonUniformAny", 335, [AsId, AsValue], Needs<"V1_3", "", ["GroupNonUniformVote"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$predicate);
}

def GroupNonUniformAllEqual : Typed<"GroupNonUniformAllEqual", "OpGroupNonUniformAllEqual", 336, [AsId, AsValue], Needs<"V1_3", "", ["GroupNonUniformVote"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value);
}

def GroupNonUniformBroadcast : Typed<"GroupNonUniformBroadcast", "OpGroupNonUniformBroadcast", 337, [AsId, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformBallot"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value, AnyType:$invocation_id);
}

def GroupNonUniformBroadcastFirst : Typed<"GroupNonUniformBroadcastFirst", "OpGroupNonUniformBroadcastFirst", 338, [AsId, AsValue], Needs<"V1_3", "", ["GroupNonUniformBallot"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value);
}

def GroupNonUniformBallot : Typed<"GroupNonUniformBallot", "OpGroupNonUniformBallot", 339, [AsId, AsValue], Needs<"V1_3", "", ["GroupNonUniformBallot"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$predicate);
}

def GroupNonUniformInverseBallot : Typed<"GroupNonUniformInverseBallot", "OpGroupNonUniformInverseBallot", 340, [AsId, AsValue], Needs<"V1_3", "", ["GroupNonUniformBallot"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value);
}

def GroupNonUniformBallotBitExtract : Typed<"GroupNonUniformBallotBitExtract", "OpGroupNonUniformBallotBitExtract", 341, [AsId, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformBallot"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value, AnyType:$index);
}

def GroupNonUniformBallotBitCount : Typed<"GroupNonUniformBallotBitCount", "OpGroupNonUniformBallotBitCount", 342, [AsId, AsLiteral, AsValue], Needs<"V1_3", "", ["GroupNonUniformBallot"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value);
}

def GroupNonUniformBallotFindLSB : Typed<"GroupNonUniformBallotFindLSB", "OpGroupNonUniformBallotFindLSB", 343, [AsId, AsValue], Needs<"V1_3", "", ["GroupNonUniformBallot"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value);
}

def GroupNonUniformBallotFindMSB : Typed<"GroupNonUniformBallotFindMSB", "OpGroupNonUniformBallotFindMSB", 344, [AsId, AsValue], Needs<"V1_3", "", ["GroupNonUniformBallot"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value);
}

def GroupNonUniformShuffle : Typed<"GroupNonUniformShuffle", "OpGroupNonUniformShuffle", 345, [AsId, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformShuffle"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value, AnyType:$invocation_id);
}

def GroupNonUniformShuffleXor : Typed<"GroupNonUniformShuffleXor", "OpGroupNonUniformShuffleXor", 346, [AsId, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformShuffle"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value, AnyType:$mask);
}

def GroupNonUniformShuffleUp : Typed<"GroupNonUniformShuffleUp", "OpGroupNonUniformShuffleUp", 347, [AsId, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformShuffleRelative"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value, AnyType:$delta);
}

def GroupNonUniformShuffleDown : Typed<"GroupNonUniformShuffleDown", "OpGroupNonUniformShuffleDown", 348, [AsId, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformShuffleRelative"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value, AnyType:$delta);
}

def GroupNonUniformIAdd : Typed<"GroupNonUniformIAdd", "OpGroupNonUniformIAdd", 349, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformFAdd : Typed<"GroupNonUniformFAdd", "OpGroupNonUniformFAdd", 350, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformIMul : Typed<"GroupNonUniformIMul", "OpGroupNonUniformIMul", 351, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformFMul : Typed<"GroupNonUniformFMul", "OpGroupNonUniformFMul", 352, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformSMin : Typed<"GroupNonUniformSMin", "OpGroupNonUniformSMin", 353, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformUMin : Typed<"GroupNonUniformUMin", "OpGroupNonUniformUMin", 354, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformFMin : Typed<"GroupNonUniformFMin", "OpGroupNonUniformFMin", 355, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformSMax : Typed<"GroupNonUniformSMax", "OpGroupNonUniformSMax", 356, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformUMax : Typed<"GroupNonUniformUMax", "OpGroupNonUniformUMax", 357, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformFMax : Typed<"GroupNonUniformFMax", "OpGroupNonUniformFMax", 358, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformBitwiseAnd : Typed<"GroupNonUniformBitwiseAnd", "OpGroupNonUniformBitwiseAnd", 359, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformBitwiseOr : Typed<"GroupNonUniformBitwiseOr", "OpGroupNonUniformBitwiseOr", 360, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformBitwiseXor : Typed<"GroupNonUniformBitwiseXor", "OpGroupNonUniformBitwiseXor", 361, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformLogicalAnd : Typed<"GroupNonUniformLogicalAnd", "OpGroupNonUniformLogicalAnd", 362, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformLogicalOr : Typed<"GroupNonUniformLogicalOr", "OpGroupNonUniformLogicalOr", 363, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformLogicalXor : Typed<"GroupNonUniformLogicalXor", "OpGroupNonUniformLogicalXor", 364, [AsId, AsLiteral, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformArithmetic", "GroupNonUniformClustered", "GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, GroupOperation:$group_operation, AnyType:$value, Optional<AnyType>:$cluster_size);
}

def GroupNonUniformQuadBroadcast : Typed<"GroupNonUniformQuadBroadcast", "OpGroupNonUniformQuadBroadcast", 365, [AsId, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformQuad"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value, AnyType:$index);
}

def GroupNonUniformQuadSwap : Typed<"GroupNonUniformQuadSwap", "OpGroupNonUniformQuadSwap", 366, [AsId, AsValue, AsValue], Needs<"V1_3", "", ["GroupNonUniformQuad"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Scope:$execution_scope, AnyType:$value, AnyType:$direction);
}

def KhrGroupNonUniformQuadAll : Typed<"KHR.GroupNonUniformQuadAll", "OpGroupNonUniformQuadAllKHR", 5110, [AsValue], Needs<"", "", ["QuadControlKHR"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$predicate);
}

def KhrGroupNonUniformQuadAny : Typed<"KHR.GroupNonUniformQuadAny", "OpGroupNonUniformQuadAnyKHR", 5111, [AsValue], Needs<"", "", ["QuadControlKHR"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$predicate);
}

def ExtGroupNonUniformPartition : Typed<"EXT.GroupNonUniformPartition", "OpGroupNonUniformPartitionEXT", 5296, [AsValue], Needs<"", "", ["GroupNonUniformPartitionedEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$value);
}
