// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def IntelConditionalExtension : Statement<"INTEL.ConditionalExtension", "OpConditionalExtensionINTEL", 6248, [AsId, AsLiteral], Needs<"", "", ["SpecConditionalINTEL"], []>>,
    Declaration<"Extensions">,
    Syntax<"attr-dict"> {
  let arguments = (ins IdAttr:$condition, StrAttr:$name_id);
}
