defvar Access = (ins OptionalAttr<MemoryAccess>:$memory_access, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids);
defvar SourceAccess = (ins
  OptionalAttr<MemoryAccess>:$source_memory_access, OptionalAttr<U32Attr>:$source_alignment,
  OptionalAttr<IdArrayAttr>:$source_memory_ids);

// An untyped pointer has no pointee to compare with.
class Pointee<string pointer, list<string> names> : TraitList<
  !foreach(one, names, TypeUsuallyFollows<pointer, one, "types::pointee_of">) # [Check<"verify::memory::pointee">]>;
// These name a storage class and a pointee, which is not enough for a pointer that has decorations.
def PlainPointers : FormatOnlyIf<"syntax::access::fits">;

extend Load : Shape<(ins AnyPointer:$ptr) # Access, (outs SpirvType:$value), [Pointee<"ptr", ["value"]>, PlainPointers]>,
  Syntax<"custom<syntax::access>">;
extend Store : Shape<(ins AnyPointer:$ptr, SpirvType:$value) # Access, (outs), [Pointee<"ptr", ["value"]>, PlainPointers]>,
  Syntax<"custom<syntax::access>">;
extend IntelSubgroupBlockWrite : Shape<(ins AnyPointer:$ptr, SpirvType:$value), (outs), [PlainPointers]>,
  Syntax<"custom<syntax::access>">;
extend CopyMemory : Shape<(ins AnyPointer:$target, AnyPointer:$source) # Access # SourceAccess, (outs), [PlainPointers]>,
  Syntax<"custom<syntax::access>">;
extend IntelSubgroupBlockRead : Shape<(ins AnyPointer:$ptr), (outs SpirvType:$value)>,
  Syntax<"$ptr attr-dict `:` type($ptr) `->` type($value)">;

extend Variable : Shape<
    (ins StorageClass:$storage_class, Optional<AnyType>:$initializer), (outs PointerType:$pointer),
    [TypesMatchWith<"pointer", "initializer", "types::pointee_of">, FormatOnlyIf<"syntax::storage_class::fits">]>,
  Syntax<"(`init` `(` $initializer^ `)`)? attr-dict `:` type($pointer) custom<syntax::storage_class>($storage_class)">;

extend AccessChain, InBoundsAccessChain : Shape<
    (ins PointerType:$base_ptr, Variadic<Integer>:$indices), (outs PointerType:$component_ptr), [Pure]>,
  Syntax<"$base_ptr `[` $indices `]` attr-dict `:` type($base_ptr) (`,` type($indices)^)? `->` type($component_ptr)">;
extend PtrAccessChain, InBoundsPtrAccessChain : Shape<
    (ins PointerType:$base_ptr, Integer:$element, Variadic<Integer>:$indices), (outs PointerType:$result), [Pure]>,
  Syntax<"$base_ptr `[` $element ($indices^)? `]` attr-dict `:` type(operands) `->` type($result)">;
extend KhrUntypedAccessChain, KhrUntypedInBoundsAccessChain, KhrUntypedPtrAccessChain, KhrUntypedInBoundsPtrAccessChain,
       ArrayLength, KhrUntypedArrayLength, PtrEqual, PtrNotEqual, PtrDiff, ImageTexelPointer, KhrExpect : With<[Pure]>;

class Atomic<TypeConstraint type, dag orders, string shown, dag values, list<string> names> : Shape<
    (ins AnyPointer:$pointer, Scope:$memory_scope) # orders # values, (outs type:$result), [Pointee<"pointer", names>]>,
  Syntax<"$memory_scope " # shown # " operands attr-dict `:` type($pointer)">;
class AtomicRead<TypeConstraint type> : Atomic<type, (ins MemorySemantics:$semantics), "$semantics", (ins), ["result"]>;
class AtomicUpdate<TypeConstraint type>
    : Atomic<type, (ins MemorySemantics:$semantics), "$semantics", (ins type:$value), ["value", "result"]>;
def AtomicValue : AnyTypeOf<[Numerical, SpirvVectorOf<F16>]>;
extend AtomicAnd, AtomicOr, AtomicXor, AtomicIAdd, AtomicISub, AtomicSMin, AtomicSMax, AtomicUMin, AtomicUMax
    : AtomicUpdate<Integer>;
extend ExtAtomicFAdd, ExtAtomicFMin, ExtAtomicFMax : AtomicUpdate<AnyTypeOf<[Real, SpirvVectorOf<F16>]>>;
extend AtomicExchange : AtomicUpdate<AtomicValue>;
extend AtomicIIncrement, AtomicIDecrement : AtomicRead<Integer>;
extend AtomicLoad : AtomicRead<Numerical>;
extend AtomicStore : Atomic<Numerical, (ins MemorySemantics:$semantics), "$semantics", (ins Numerical:$value), ["value"]> {
  let results = (outs);
}
extend AtomicCompareExchange, AtomicCompareExchangeWeak : Atomic<
  Integer, (ins MemorySemantics:$equal_semantics, MemorySemantics:$unequal_semantics), "$equal_semantics $unequal_semantics",
  (ins Integer:$value, Integer:$comparator), ["value", "comparator", "result"]>;

defvar Barrier = (ins Scope:$memory_scope, MemorySemantics:$memory_semantics);
extend MemoryBarrier : Shape<Barrier, (outs)>, Syntax<"$memory_scope `,` $memory_semantics attr-dict">;
extend ControlBarrier : Shape<(ins Scope:$execution_scope) # Barrier, (outs)>,
  Syntax<"$execution_scope `,` $memory_scope `,` $memory_semantics attr-dict">;
extend IntelControlBarrierArrive, IntelControlBarrierWait : Shape<(ins Scope:$execution_scope) # Barrier, (outs)>,
  Syntax<"$execution_scope $memory_scope $memory_semantics attr-dict">;

// A layout is a case, unless it is a specialization constant or has a signed type.
defvar MatrixAccess = (ins
  AnyAttrOf<[CooperativeMatrixLayout, NumberAttr<Int32>, FlatSymbolRefAttr]>:$matrix_layout, Integer:$stride,
  OptionalAttr<MemoryAccess>:$memory_operand, OptionalAttr<U32Attr>:$alignment, OptionalAttr<IdArrayAttr>:$memory_ids);
defvar MatrixAccessSyntax = [{
  `,` $stride `,` custom<syntax::matrix_layout>($matrix_layout, $memory_operand, $alignment) attr-dict `:` type(operands)
}];
extend KhrCooperativeMatrixLoad : Shape<(ins AnyPointer:$pointer) # MatrixAccess, (outs KhrCooperativeMatrixType:$result)>,
  Syntax<"$pointer" # MatrixAccessSyntax # "`->` type($result)">;
extend KhrCooperativeMatrixStore : Shape<(ins AnyPointer:$pointer, KhrCooperativeMatrixType:$object) # MatrixAccess, (outs)>,
  Syntax<"$pointer `,` $object" # MatrixAccessSyntax>;
extend KhrCooperativeMatrixLength : Shape<
    (ins TypeAttrOf<KhrCooperativeMatrixType>:$cooperative_matrix_type), (outs Int32:$result),
    [Pure, FormatOnlyIf<"syntax::signless_result::fits">]>,
  Syntax<"attr-dict `:` $cooperative_matrix_type custom<syntax::signless_result>(type($result))">;
