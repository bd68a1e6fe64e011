// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def EntryPoint : Statement<"EntryPoint", "OpEntryPoint", 15, [AsLiteral, AsId, AsLiteral, AsId], NoNeeds>,
    Declaration<"EntryPoints">,
    Syntax<"attr-dict"> {
  let arguments = (ins ExecutionModel:$execution_model, IdAttr:$entry_point, StrAttr:$name_id, ArrayOf<IdAttr>:$interface);
}

def ExecutionModeOp : Statement<"ExecutionMode", "OpExecutionMode", 16, [AsId, AsLiteral, AsLiteral], NoNeeds>,
    Declaration<"ExecutionModes">,
    Syntax<"attr-dict"> {
  let arguments = (ins IdAttr:$entry_point, ExecutionMode:$execution_mode, ArrayOf<U32Attr>:$values);
}

def ExecutionModeId : Statement<"ExecutionModeId", "OpExecutionModeId", 331, [AsId, AsLiteral, AsId], Needs<"V1_2", "", [], []>>,
    Declaration<"ExecutionModes">,
    Syntax<"attr-dict"> {
  let arguments = (ins IdAttr:$entry_point, ExecutionMode:$execution_mode, ArrayOf<IdAttr>:$values);
}

def IntelConditionalEntryPoint : Statement<"INTEL.ConditionalEntryPoint", "OpConditionalEntryPointINTEL", 6249, [AsId, AsLiteral, AsId, AsLiteral, AsId], Needs<"", "", ["SpecConditionalINTEL"], []>>,
    Declaration<"EntryPoints">,
    Syntax<"attr-dict"> {
  let arguments = (ins IdAttr:$condition, ExecutionModel:$execution_model, IdAttr:$entry_point, StrAttr:$name_id, ArrayOf<IdAttr>:$interface);
}

def IntelConditionalCapability : Statement<"INTEL.ConditionalCapability", "OpConditionalCapabilityINTEL", 6250, [AsId, AsLiteral], Needs<"", "", ["SpecConditionalINTEL"], []>>,
    Declaration<"Capabilities">,
    Syntax<"attr-dict"> {
  let arguments = (ins IdAttr:$condition, Capability:$capability);
}
