// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def Kill : Statement<"Kill", "OpKill", 252, [], Needs<"V1_0", "", ["Shader"], []>>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def Return : Statement<"Return", "OpReturn", 253, [], NoNeeds>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def ReturnValue : Statement<"ReturnValue", "OpReturnValue", 254, [AsValue], NoNeeds> {
  let arguments = (ins AnyType:$value);
}

def Unreachable : Statement<"Unreachable", "OpUnreachable", 255, [], NoNeeds>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def LifetimeStart : Statement<"LifetimeStart", "OpLifetimeStart", 256, [AsValue, AsLiteral], Needs<"V1_0", "", ["Kernel"], []>> {
  let arguments = (ins AnyType:$pointer, U32Attr:$size);
}

def LifetimeStop : Statement<"LifetimeStop", "OpLifetimeStop", 257, [AsValue, AsLiteral], Needs<"V1_0", "", ["Kernel"], []>> {
  let arguments = (ins AnyType:$pointer, U32Attr:$size);
}

def TerminateInvocation : Statement<"TerminateInvocation", "OpTerminateInvocation", 4416, [], Needs<"V1_6", "", ["Shader"], ["SPV_KHR_terminate_invocation"]>>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}

def DemoteToHelperInvocation : Statement<"DemoteToHelperInvocation", "OpDemoteToHelperInvocation", 5380, [], Needs<"V1_6", "", ["DemoteToHelperInvocation"], []>>,
    Syntax<"attr-dict"> {
  let arguments = (ins);
}
