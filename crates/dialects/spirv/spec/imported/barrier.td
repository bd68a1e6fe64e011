// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def ControlBarrier : Statement<"ControlBarrier", "OpControlBarrier", 224, [AsId, AsId, AsId], NoNeeds>,
    With<[StaysInBlock]>,
    Syntax<"attr-dict"> {
  let arguments = (ins Scope:$execution_scope, Scope:$memory_scope, MemorySemantics:$semantics);
}

def MemoryBarrier : Statement<"MemoryBarrier", "OpMemoryBarrier", 225, [AsId, AsId], NoNeeds>,
    With<[StaysInBlock]>,
    Syntax<"attr-dict"> {
  let arguments = (ins Scope:$memory_scope, MemorySemantics:$semantics);
}

def NamedBarrierInitialize : Typed<"NamedBarrierInitialize", "OpNamedBarrierInitialize", 328, [AsValue], Needs<"V1_1", "", ["NamedBarrier"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$subgroup_count);
}

def MemoryNamedBarrier : Statement<"MemoryNamedBarrier", "OpMemoryNamedBarrier", 329, [AsValue, AsId, AsId], Needs<"V1_1", "", ["NamedBarrier"], []>>,
    With<[StaysInBlock]> {
  let arguments = (ins AnyType:$named_barrier, Scope:$memory_scope, MemorySemantics:$semantics);
}

def IntelControlBarrierArrive : Statement<"INTEL.ControlBarrierArrive", "OpControlBarrierArriveINTEL", 6142, [AsId, AsId, AsId], Needs<"", "", ["SplitBarrierINTEL"], []>>,
    With<[StaysInBlock]>,
    Syntax<"attr-dict"> {
  let arguments = (ins Scope:$execution_scope, Scope:$memory_scope, MemorySemantics:$semantics);
}

def IntelControlBarrierWait : Statement<"INTEL.ControlBarrierWait", "OpControlBarrierWaitINTEL", 6143, [AsId, AsId, AsId], Needs<"", "", ["SplitBarrierINTEL"], []>>,
    With<[StaysInBlock]>,
    Syntax<"attr-dict"> {
  let arguments = (ins Scope:$execution_scope, Scope:$memory_scope, MemorySemantics:$semantics);
}
