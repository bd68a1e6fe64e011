// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def ArmGraphEntryPoint : Statement<"ARM.GraphEntryPoint", "OpGraphEntryPointARM", 4182, [AsId, AsLiteral, AsId], Needs<"", "", ["GraphARM"], []>>,
    Declaration<"Graphs">,
    Syntax<"attr-dict"> {
  let arguments = (ins IdAttr:$graph, StrAttr:$name_id, ArrayOf<IdAttr>:$interface);
}
