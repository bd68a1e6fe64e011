// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def EnqueueMarker : Typed<"EnqueueMarker", "OpEnqueueMarker", 291, [AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins AnyType:$queue, AnyType:$num_events, AnyType:$wait_events, AnyType:$ret_event);
}

def EnqueueKernel : Typed<"EnqueueKernel", "OpEnqueueKernel", 292, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins AnyType:$queue, AnyType:$flags, AnyType:$nd_range, AnyType:$num_events, AnyType:$wait_events, AnyType:$ret_event, AnyType:$invoke, AnyType:$param, AnyType:$param_size, AnyType:$param_align, Variadic<AnyType>:$local_size);
}

def GetKernelNDrangeSubGroupCount : Typed<"GetKernelNDrangeSubGroupCount", "OpGetKernelNDrangeSubGroupCount", 293, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins AnyType:$nd_range, AnyType:$invoke, AnyType:$param, AnyType:$param_size, AnyType:$param_align);
}

def GetKernelNDrangeMaxSubGroupSize : Typed<"GetKernelNDrangeMaxSubGroupSize", "OpGetKernelNDrangeMaxSubGroupSize", 294, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins AnyType:$nd_range, AnyType:$invoke, AnyType:$param, AnyType:$param_size, AnyType:$param_align);
}

def GetKernelWorkGroupSize : Typed<"GetKernelWorkGroupSize", "OpGetKernelWorkGroupSize", 295, [AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins AnyType:$invoke, AnyType:$param, AnyType:$param_size, AnyType:$param_align);
}

def GetKernelPreferredWorkGroupSizeMultiple : Typed<"GetKernelPreferredWorkGroupSizeMultiple", "OpGetKernelPreferredWorkGroupSizeMultiple", 296, [AsValue, AsValue, AsValue, AsValue], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins AnyType:$invoke, AnyType:$param, AnyType:$param_size, AnyType:$param_align);
}

def RetainEvent : Statement<"RetainEvent", "OpRetainEvent", 297, [AsValue], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins AnyType:$event);
}

def ReleaseEvent : Statement<"ReleaseEvent", "OpReleaseEvent", 298, [AsValue], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins AnyType:$event);
}

def CreateUserEvent : Typed<"CreateUserEvent", "OpCreateUserEvent", 299, [], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins);
}

def IsValidEvent : Typed<"IsValidEvent", "OpIsValidEvent", 300, [AsValue], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins AnyType:$event);
}

def SetUserEventStatus : Statement<"SetUserEventStatus", "OpSetUserEventStatus", 301, [AsValue, AsValue], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins AnyType:$event, AnyType:$status);
}

def CaptureEventProfilingInfo : Statement<"CaptureEventProfilingInfo", "OpCaptureEventProfilingInfo", 302, [AsValue, AsValue, AsValue], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins AnyType:$event, AnyType:$profiling_info, AnyType:$value);
}

def GetDefaultQueue : Typed<"GetDefaultQueue", "OpGetDefaultQueue", 303, [], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins);
}

def BuildNDRange : Typed<"BuildNDRange", "OpBuildNDRange", 304, [AsValue, AsValue, AsValue], Needs<"V1_0", "", ["DeviceEnqueue"], []>> {
  let arguments = (ins AnyType:$global_work_size, AnyType:$local_work_size, AnyType:$global_work_offset);
}

def GetKernelLocalSizeForSubgroupCount : Typed<"GetKernelLocalSizeForSubgroupCount", "OpGetKernelLocalSizeForSubgroupCount", 325, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"V1_1", "", ["SubgroupDispatch"], []>> {
  let arguments = (ins AnyType:$subgroup_count, AnyType:$invoke, AnyType:$param, AnyType:$param_size, AnyType:$param_align);
}

def GetKernelMaxNumSubgroups : Typed<"GetKernelMaxNumSubgroups", "OpGetKernelMaxNumSubgroups", 326, [AsValue, AsValue, AsValue, AsValue], Needs<"V1_1", "", ["SubgroupDispatch"], []>> {
  let arguments = (ins AnyType:$invoke, AnyType:$param, AnyType:$param_size, AnyType:$param_align);
}
