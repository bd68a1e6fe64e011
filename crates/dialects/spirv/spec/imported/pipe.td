// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def ReadPipe : Typed<"ReadPipe", "OpReadPipe", 274, [AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins AnyType:$pipe, AnyType:$pointer, AnyType:$packet_size, AnyType:$packet_alignment);
}

def WritePipe : Typed<"WritePipe", "OpWritePipe", 275, [AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins AnyType:$pipe, AnyType:$pointer, AnyType:$packet_size, AnyType:$packet_alignment);
}

def ReservedReadPipe : Typed<"ReservedReadPipe", "OpReservedReadPipe", 276, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins AnyType:$pipe, AnyType:$reserve_id, AnyType:$index, AnyType:$pointer, AnyType:$packet_size, AnyType:$packet_alignment);
}

def ReservedWritePipe : Typed<"ReservedWritePipe", "OpReservedWritePipe", 277, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins AnyType:$pipe, AnyType:$reserve_id, AnyType:$index, AnyType:$pointer, AnyType:$packet_size, AnyType:$packet_alignment);
}

def ReserveReadPipePackets : Typed<"ReserveReadPipePackets", "OpReserveReadPipePackets", 278, [AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins AnyType:$pipe, AnyType:$num_packets, AnyType:$packet_size, AnyType:$packet_alignment);
}

def ReserveWritePipePackets : Typed<"ReserveWritePipePackets", "OpReserveWritePipePackets", 279, [AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins AnyType:$pipe, AnyType:$num_packets, AnyType:$packet_size, AnyType:$packet_alignment);
}

def CommitReadPipe : Statement<"CommitReadPipe", "OpCommitReadPipe", 280, [AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins AnyType:$pipe, AnyType:$reserve_id, AnyType:$packet_size, AnyType:$packet_alignment);
}

def CommitWritePipe : Statement<"CommitWritePipe", "OpCommitWritePipe", 281, [AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins AnyType:$pipe, AnyType:$reserve_id, AnyType:$packet_size, AnyType:$packet_alignment);
}

def IsValidReserveId : Typed<"IsValidReserveId", "OpIsValidReserveId", 282, [AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins AnyType:$reserve_id);
}

def GetNumPipePackets : Typed<"GetNumPipePackets", "OpGetNumPipePackets", 283, [AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins AnyType:$pipe, AnyType:$packet_size, AnyType:$packet_alignment);
}

def GetMaxPipePackets : Typed<"GetMaxPipePackets", "OpGetMaxPipePackets", 284, [AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins AnyType:$pipe, AnyType:$packet_size, AnyType:$packet_alignment);
}

def GroupReserveReadPipePackets : Typed<"GroupReserveReadPipePackets", "OpGroupReserveReadPipePackets", 285, [AsId, AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins Scope:$execution_scope, AnyType:$pipe, AnyType:$num_packets, AnyType:$packet_size, AnyType:$packet_alignment);
}

def GroupReserveWritePipePackets : Typed<"GroupReserveWritePipePackets", "OpGroupReserveWritePipePackets", 286, [AsId, AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins Scope:$execution_scope, AnyType:$pipe, AnyType:$num_packets, AnyType:$packet_size, AnyType:$packet_alignment);
}

def GroupCommitReadPipe : Statement<"GroupCommitReadPipe", "OpGroupCommitReadPipe", 287, [AsId, AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins Scope:$execution_scope, AnyType:$pipe, AnyType:$reserve_id, AnyType:$packet_size, AnyType:$packet_alignment);
}

def GroupCommitWritePipe : Statement<"GroupCommitWritePipe", "OpGroupCommitWritePipe", 288, [AsId, AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["Pipes"], []>> {
  let arguments = (ins Scope:$execution_scope, AnyType:$pipe, AnyType:$reserve_id, AnyType:$packet_size, AnyType:$packet_alignment);
}

def ConstantPipeStorage : Typed<"ConstantPipeStorage", "OpConstantPipeStorage", 323, [AsLiteral, AsLiteral, AsLiteral], Needs<"V1_1", "", ["PipeStorage"], []>> {
  let arguments = (ins U32Attr:$packet_size, U32Attr:$packet_alignment, U32Attr:$capacity);
}

def CreatePipeFromPipeStorage : Typed<"CreatePipeFromPipeStorage", "OpCreatePipeFromPipeStorage", 324, [AsValue], Needs<"V1_1", "", ["PipeStorage"], []>> {
  let arguments = (ins AnyType:$pipe_storage);
}
