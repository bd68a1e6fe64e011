// Instructions that allocate, address, read and write memory.

def Alloca : Instruction<"alloca", "Reserves stack memory until the function returns", [AllocatesOnly]> {
  let arguments = (ins
    AnySignlessInteger:$array_size, TypeAttrOf<LlvmType>:$elem_type,
    DefaultValuedOptionalAttr<I64Attr, 0>:$alignment, UnitAttr:$inalloca);
  let results = (outs PointerType:$res);
  let assemblyFormat = [{
    (`inalloca` $inalloca^)? $array_size `x` $elem_type attr-dict `:` functional-type(operands, results)
  }];
}

def GetElementPtr : Instruction<"getelementptr", "The address of a part of what a pointer points to", [Pure]> {
  let description = "In `rawConstantIndices`, the least `i32` stands for the next dynamic index.";
  let arguments = (ins
    Pointers:$base, Variadic<Ints>:$dynamic_indices, DenseI32ArrayAttr:$rawConstantIndices,
    TypeAttrOf<LlvmType>:$elem_type, DefaultValuedAttr<NoWrap, "none">:$noWrapFlags);
  let results = (outs Pointers:$res);
  let assemblyFormat = [{
    (bare($noWrapFlags)^)? $base custom<syntax::indices>($dynamic_indices, $rawConstantIndices)
    attr-dict `:` functional-type(operands, results) `,` $elem_type
  }];
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

class MemoryAccess<string name, string words, list<Trait> more = []>
    : Instruction<name, words, [Check<"verify::no_metadata">] # more> {
  let hasVerifier = 1;
}

def Load : MemoryAccess<"load", "Reads memory", [ReadsOnly, Implements<"fold::NOTICEABLE_LOAD">]> {
  let arguments = (ins
    PointerType:$addr, OptionalAttr<I64Attr>:$alignment, UnitAttr:$volatile_, UnitAttr:$nontemporal,
    DefaultValuedAttr<Ordering, "not_atomic">:$ordering, OptionalAttr<StrAttr>:$syncscope,
    UnitAttr:$invariant, UnitAttr:$invariantGroup, OptionalAttr<Dereferenceable>:$dereferenceable);
  let results = (outs LlvmType:$res);
  let assemblyFormat = [{
    (`volatile` $volatile_^)? $addr (`atomic` (`syncscope` `(` $syncscope^ `)`)? bare($ordering)^)?
    (`invariant` $invariant^)? (`invariant_group` $invariantGroup^)?
    (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($addr) `->` type($res)
  }];
}

def Store : MemoryAccess<"store", "Writes memory"> {
  let arguments = (ins
    LlvmType:$value, PointerType:$addr, OptionalAttr<I64Attr>:$alignment, UnitAttr:$volatile_,
    UnitAttr:$nontemporal, DefaultValuedAttr<Ordering, "not_atomic">:$ordering,
    OptionalAttr<StrAttr>:$syncscope, UnitAttr:$invariantGroup);
  let assemblyFormat = [{
    (`volatile` $volatile_^)? $value `,` $addr (`atomic` (`syncscope` `(` $syncscope^ `)`)? bare($ordering)^)?
    (`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` type($addr)
  }];
}

def AtomicRmw : MemoryAccess<"atomicrmw", "Updates memory in one step, and gives the old value",
                             [AllTypesMatch<["value", "res"]>]> {
  let arguments = (ins
    Update:$bin_op, PointerType:$ptr, NonAggregate:$value, Ordering:$ordering,
    OptionalAttr<StrAttr>:$syncscope, OptionalAttr<I64Attr>:$alignment, UnitAttr:$volatile_);
  let results = (outs NonAggregate:$res);
  let assemblyFormat = [{
    (`volatile` $volatile_^)? bare($bin_op) $ptr `,` $value (`syncscope` `(` $syncscope^ `)`)?
    bare($ordering) attr-dict `:` type($ptr) `,` type($value)
  }];
}

def CmpXchg : MemoryAccess<"cmpxchg", "Writes memory if it holds `expected`; gives the old value and whether it did", [
    AllTypesMatch<["expected", "value"]>, TypesMatchWith<"value", "res", "types::with_flag">]> {
  let arguments = (ins
    PointerType:$ptr, NonAggregate:$expected, NonAggregate:$value,
    Ordering:$success_ordering, Ordering:$failure_ordering, OptionalAttr<StrAttr>:$syncscope,
    OptionalAttr<I64Attr>:$alignment, UnitAttr:$weak, UnitAttr:$volatile_);
  let results = (outs StructType:$res);
  let assemblyFormat = [{
    (`weak` $weak^)? (`volatile` $volatile_^)? $ptr `,` $expected `,` $value (`syncscope` `(` $syncscope^ `)`)?
    bare($success_ordering) bare($failure_ordering) attr-dict `:` type($ptr) `,` type($value)
  }];
}

def Fence : Instruction<"fence", "Orders the memory accesses around it"> {
  let arguments = (ins Ordering:$ordering, OptionalAttr<StrAttr>:$syncscope);
  let assemblyFormat = "(`syncscope` `(` $syncscope^ `)`)? bare($ordering) attr-dict";
  let hasVerifier = 1;
}

def VaArg : Instruction<"va_arg", "The next of a variable number of arguments"> {
  let arguments = (ins PointerType:$arg);
  let results = (outs LlvmType:$res);
  let assemblyFormat = "$arg attr-dict `:` functional-type(operands, results)";
}
