// The rules that the constraints of operands and results cannot state.

class Checked<string hook> : With<[Check<"verify::" # hook>]>;

extend Bitcast : Checked<"values::bitcast">;
extend FConvert, SConvert, UConvert : Checked<"values::resize">;
extend ConvertPtrToU, ConvertUToPtr : Checked<"values::address_cast">, Checked<"unsigned">;
extend PtrCastToGeneric, GenericCastToPtr, GenericCastToPtrExplicit : Checked<"values::generic_cast">;
extend Select : Checked<"values::select">;
extend CompositeConstruct : Checked<"values::construct">;
extend CompositeExtract, CompositeInsert : Checked<"values::part">;
extend VectorShuffle : Checked<"values::shuffle">;
extend GlFrexpStruct : Checked<"values::frexp">;
extend MatrixTimesScalar : Checked<"values::scaling">;
extend MatrixTimesVector, VectorTimesMatrix, MatrixTimesMatrix, OuterProduct, Transpose : Checked<"values::product">;
extend SDot, UDot, SUDot, SDotAccSat, UDotAccSat, SUDotAccSat : Checked<"values::integer_dot">;
extend KhrCooperativeMatrixMulAdd : Checked<"values::multiply_add">;

extend Variable : Checked<"memory::variable">;
extend AccessChain, InBoundsAccessChain, PtrAccessChain, InBoundsPtrAccessChain : Checked<"memory::chain">;
extend Load, Store, CopyMemory, KhrCooperativeMatrixLoad, KhrCooperativeMatrixStore : Checked<"memory::alignment">;
extend CopyMemory : Checked<"memory::copy">;
extend KhrCooperativeMatrixLoad, KhrCooperativeMatrixStore : Checked<"memory::matrix_access">;
extend IntelSubgroupBlockRead, IntelSubgroupBlockWrite : Checked<"memory::block_access">;
extend AtomicAnd, AtomicOr, AtomicXor, AtomicIAdd, AtomicISub, AtomicSMin, AtomicSMax, AtomicUMin, AtomicUMax,
       AtomicIIncrement, AtomicIDecrement, AtomicLoad, AtomicStore, AtomicExchange, AtomicCompareExchange,
       AtomicCompareExchangeWeak, ExtAtomicFAdd, ExtAtomicFMin, ExtAtomicFMax, MemoryBarrier, ControlBarrier
    : Checked<"memory::ordering">;
extend ExtEmitMeshTasks : Checked<"memory::payload">;
extend ExtEmitMeshTasks, ExtSetMeshOutputs : Checked<"unsigned">;

extend ImageSampleImplicitLod, ImageSampleProjImplicitLod, ImageSampleDrefImplicitLod, ImageSampleProjDrefImplicitLod,
       ImageSampleExplicitLod, ImageSampleProjExplicitLod, ImageSampleDrefExplicitLod, ImageSampleProjDrefExplicitLod,
       ImageGather, ImageDrefGather, ImageFetch, ImageRead, ImageWrite : Checked<"image::access">;
extend ImageQuerySize : Checked<"image::query_size">;

extend GroupFAdd, GroupFMin, GroupFMax, KhrGroupFMul, GroupIAdd, GroupSMin, GroupSMax, GroupUMin, GroupUMax, KhrGroupIMul,
       GroupBroadcast, GroupNonUniformElect, GroupNonUniformBallot, GroupNonUniformBallotFindLSB,
       GroupNonUniformBallotFindMSB, GroupNonUniformBroadcast, GroupNonUniformBroadcastFirst, GroupNonUniformShuffle,
       GroupNonUniformShuffleXor, GroupNonUniformShuffleUp, GroupNonUniformShuffleDown, KhrGroupNonUniformRotate
    : Checked<"group::scope">;
extend GroupNonUniformAll, GroupNonUniformAny, GroupNonUniformAllEqual, GroupNonUniformBallotBitCount
    : Checked<"group::subgroup">;
extend GroupNonUniformFAdd, GroupNonUniformFMul, GroupNonUniformFMin, GroupNonUniformFMax, GroupNonUniformIAdd,
       GroupNonUniformIMul, GroupNonUniformSMin, GroupNonUniformSMax, GroupNonUniformUMin, GroupNonUniformUMax,
       GroupNonUniformBitwiseAnd, GroupNonUniformBitwiseOr, GroupNonUniformBitwiseXor, GroupNonUniformLogicalAnd,
       GroupNonUniformLogicalOr, GroupNonUniformLogicalXor : Checked<"group::scope">, Checked<"group::cluster">;
extend KhrGroupNonUniformRotate : Checked<"group::cluster">;
extend GroupNonUniformShuffle, GroupNonUniformShuffleXor, GroupNonUniformShuffleUp, GroupNonUniformShuffleDown,
       KhrGroupNonUniformRotate : Checked<"group::unsigned_choice">;
extend GroupNonUniformBallot, GroupNonUniformBallotFindLSB, GroupNonUniformBallotFindMSB, GroupNonUniformBallotBitCount
    : Checked<"unsigned">;
extend GroupBroadcast : Checked<"group::local_id">;
extend GroupNonUniformBroadcast : Checked<"group::constant_id">;

extend Constant : Checked<"symbols::constant">;
extend ExtConstantCompositeReplicate : Checked<"symbols::replicate">;
extend SpecConstant : Checked<"symbols::spec_constant">;
extend SpecConstantComposite : Checked<"symbols::spec_composite">;
extend ExtSpecConstantCompositeReplicate : Checked<"symbols::spec_replicate">;
extend SpecConstantOperation : With<[RegionCheck<"verify::symbols::spec_operation">]>;
extend GlobalVariable : Checked<"symbols::global_variable">;
extend AddressOf, ReferenceOf : Checked<"symbols::mention">;
extend FunctionCall : Checked<"symbols::call">;
extend Return, ReturnValue : Checked<"symbols::returns">;
extend BranchConditional : Checked<"values::weights">;
