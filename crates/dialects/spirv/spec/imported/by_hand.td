// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def OpGraphConstantARM : Needs<"", "", ["GraphARM"], []>;

def OpGraphARM : Needs<"", "", ["GraphARM"], []>;

def OpConstantCompositeReplicateEXT : Needs<"", "", ["ReplicatedCompositesEXT"], []>;

def OpSpecConstantCompositeReplicateEXT : Needs<"", "", ["ReplicatedCompositesEXT"], []>;
