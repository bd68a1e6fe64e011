// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def AtomicLoad : Typed<"AtomicLoad", "OpAtomicLoad", 227, [AsValue, AsId, AsId], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics);
}

def AtomicStore : Statement<"AtomicStore", "OpAtomicStore", 228, [AsValue, AsId, AsId, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def AtomicExchange : Typed<"AtomicExchange", "OpAtomicExchange", 229, [AsValue, AsId, AsId, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def AtomicCompareExchange : Typed<"AtomicCompareExchange", "OpAtomicCompareExchange", 230, [AsValue, AsId, AsId, AsId, AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$equal, MemorySemantics:$unequal, AnyType:$value, AnyType:$comparator);
}

def AtomicCompareExchangeWeak : Typed<"AtomicCompareExchangeWeak", "OpAtomicCompareExchangeWeak", 231, [AsValue, AsId, AsId, AsId, AsValue, AsValue], Needs<"V1_0", "V1_3", ["Kernel"], []>> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$equal, MemorySemantics:$unequal, AnyType:$value, AnyType:$comparator);
}

def AtomicIIncrement : Typed<"AtomicIIncrement", "OpAtomicIIncrement", 232, [AsValue, AsId, AsId], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics);
}

def AtomicIDecrement : Typed<"AtomicIDecrement", "OpAtomicIDecrement", 233, [AsValue, AsId, AsId], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics);
}

def AtomicIAdd : Typed<"AtomicIAdd", "OpAtomicIAdd", 234, [AsValue, AsId, AsId, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def AtomicISub : Typed<"AtomicISub", "OpAtomicISub", 235, [AsValue, AsId, AsId, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def AtomicSMin : Typed<"AtomicSMin", "OpAtomicSMin", 236, [AsValue, AsId, AsId, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def AtomicUMin : Typed<"AtomicUMin", "OpAtomicUMin", 237, [AsValue, AsId, AsId, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def AtomicSMax : Typed<"AtomicSMax", "OpAtomicSMax", 238, [AsValue, AsId, AsId, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def AtomicUMax : Typed<"AtomicUMax", "OpAtomicUMax", 239, [AsValue, AsId, AsId, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def AtomicAnd : Typed<"AtomicAnd", "OpAtomicAnd", 240, [AsValue, AsId, AsId, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def AtomicOr : Typed<"AtomicOr", "OpAtomicOr", 241, [AsValue, AsId, AsId, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def AtomicXor : Typed<"AtomicXor", "OpAtomicXor", 242, [AsValue, AsId, AsId, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def AtomicFlagTestAndSet : Typed<"AtomicFlagTestAndSet", "OpAtomicFlagTestAndSet", 318, [AsValue, AsId, AsId], Needs<"V1_0", "", ["Kernel"], []>> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics);
}

def AtomicFlagClear : Statement<"AtomicFlagClear", "OpAtomicFlagClear", 319, [AsValue, AsId, AsId], Needs<"V1_0", "", ["Kernel"], []>> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics);
}

def ExtAtomicFMin : Typed<"EXT.AtomicFMin", "OpAtomicFMinEXT", 5614, [AsValue, AsId, AsId, AsValue], Needs<"", "", ["AtomicFloat16MinMaxEXT", "AtomicFloat32MinMaxEXT", "AtomicFloat64MinMaxEXT", "AtomicFloat16VectorNV"], []>> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def ExtAtomicFMax : Typed<"EXT.AtomicFMax", "OpAtomicFMaxEXT", 5615, [AsValue, AsId, AsId, AsValue], Needs<"", "", ["AtomicFloat16MinMaxEXT", "AtomicFloat32MinMaxEXT", "AtomicFloat64MinMaxEXT", "AtomicFloat16VectorNV"], []>> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}

def ExtAtomicFAdd : Typed<"EXT.AtomicFAdd", "OpAtomicFAddEXT", 6035, [AsValue, AsId, AsId, AsValue], Needs<"", "", ["AtomicFloat16AddEXT", "AtomicFloat32AddEXT", "AtomicFloat64AddEXT", "AtomicFloat16VectorNV"], ["SPV_EXT_shader_atomic_float_add"]>> {
  let arguments = (ins AnyType:$pointer, Scope:$memory_scope, MemorySemantics:$semantics, AnyType:$value);
}
