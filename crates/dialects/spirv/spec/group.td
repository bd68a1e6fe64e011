// Operations across the invocations of a group.

class Scoped<dag takes, TypeConstraint result, string format, list<Trait> more = []>
    : Shape<(ins Scope:$execution_scope) # takes, (outs result:$result), more>, Syntax<"$execution_scope " # format>;
def KeepsType : AllTypesMatch<["value", "result"]>;
def Ballot : VectorOfLengthAndType<[4], [Int32]>;

class Reduction<TypeConstraint type> : Scoped<
  (ins GroupOperation:$group_operation, type:$x), type, "$group_operation $x attr-dict `:` type($x)",
  [ReadsOnly, AllTypesMatch<["x", "result"]>]>;
extend GroupFAdd, GroupFMin, GroupFMax, KhrGroupFMul : Reduction<Reals>;
extend GroupIAdd, GroupSMin, GroupSMax, GroupUMin, GroupUMax, KhrGroupIMul : Reduction<Integers>;

class ClusterReduction<TypeConstraint type> : Scoped<
  (ins GroupOperation:$group_operation, type:$value, Optional<Integers>:$cluster_size), type,
  "$group_operation $value (`cluster_size` `(` $cluster_size^ `)`)? attr-dict `:` type(operands) `->` type($result)",
  [KeepsType]>;
extend GroupNonUniformFAdd, GroupNonUniformFMul, GroupNonUniformFMin, GroupNonUniformFMax : ClusterReduction<Reals>;
extend GroupNonUniformIAdd, GroupNonUniformIMul, GroupNonUniformSMin, GroupNonUniformSMax, GroupNonUniformUMin,
       GroupNonUniformUMax, GroupNonUniformBitwiseAnd, GroupNonUniformBitwiseOr, GroupNonUniformBitwiseXor
    : ClusterReduction<Integers>;
extend GroupNonUniformLogicalAnd, GroupNonUniformLogicalOr, GroupNonUniformLogicalXor : ClusterReduction<Bools>;

class Exchange<dag which> : Scoped<(ins Scalars:$value) # which, Scalars, "operands attr-dict `:` type(operands)", [KeepsType]>;
extend GroupBroadcast : Exchange<(ins Integers:$localid)>, With<[ReadsOnly]>;
extend GroupNonUniformBroadcast, GroupNonUniformShuffle, GroupNonUniformQuadBroadcast : Exchange<(ins Integer:$id)>;
extend GroupNonUniformShuffleUp, GroupNonUniformShuffleDown : Exchange<(ins Integer:$delta)>;
extend GroupNonUniformShuffleXor : Exchange<(ins Integer:$mask)>;
extend GroupNonUniformBroadcastFirst : Exchange<(ins)>;
extend GroupNonUniformQuadSwap : Exchange<(ins Integer:$direction)>,
  Syntax<"$execution_scope $value $direction attr-dict `:` type(operands)">;
extend KhrGroupNonUniformRotate : Scoped<
    (ins Scalars:$value, Integer:$delta, Optional<Integer>:$cluster_size), Scalars,
    "$value `,` $delta (`,` `cluster_size` `(` $cluster_size^ `)`)? attr-dict `:` type(operands) `->` type($result)",
    [ReadsOnly, KeepsType]> {
  let mnemonic = "GroupNonUniformRotateKHR";
}

extend GroupNonUniformElect : Scoped<(ins), Bool, "attr-dict `:` type($result)">;
extend GroupNonUniformAll, GroupNonUniformAny, GroupAll, GroupAny
    : Scoped<(ins Bool:$predicate), Bool, "$predicate attr-dict `:` type($result)">;
extend GroupNonUniformAllEqual : Scoped<(ins Scalars:$value), Bool, "$value attr-dict `:` type($value) `,` type($result)">;
extend GroupNonUniformBallot : Scoped<(ins Bool:$predicate), Ballot, "$predicate attr-dict `:` type($result)">;
extend GroupNonUniformBallotFindLSB, GroupNonUniformBallotFindMSB
    : Scoped<(ins Ballot:$value), Integer, "$value attr-dict `:` type($value) `,` type($result)">;
extend GroupNonUniformBallotBitCount : Scoped<
  (ins GroupOperation:$group_operation, Ballot:$value), Integer,
  "$group_operation $value attr-dict `:` type($value) `->` type($result)">;
extend KhrSubgroupBallot : Shape<(ins Bool:$predicate), (outs Ballot:$result)>, Syntax<"$predicate attr-dict `:` type($result)">;
