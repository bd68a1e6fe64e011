// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def MotionEngineMinSad : Extended<"MotionEngine.MinSad", "MIN_SAD", "Arm.MotionEngine.100", 0, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], GraphNeeds> {
  let arguments = (ins AnyType:$kernel_sizes, AnyType:$search_window_sizes, AnyType:$input_strides, AnyType:$window_strides, AnyType:$window_offsets, AnyType:$padding, AnyType:$search_pattern, AnyType:$input0, AnyType:$input1);
}

def MotionEngineMinSadCost : Extended<"MotionEngine.MinSadCost", "MIN_SAD_COST", "Arm.MotionEngine.100", 1, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], GraphNeeds> {
  let arguments = (ins AnyType:$kernel_sizes, AnyType:$search_window_sizes, AnyType:$input_strides, AnyType:$window_strides, AnyType:$window_offsets, AnyType:$padding, AnyType:$search_pattern, AnyType:$input0, AnyType:$input1);
}

def MotionEngineRawSad : Extended<"MotionEngine.RawSad", "RAW_SAD", "Arm.MotionEngine.100", 2, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], GraphNeeds> {
  let arguments = (ins AnyType:$kernel_sizes, AnyType:$search_window_sizes, AnyType:$input_strides, AnyType:$window_strides, AnyType:$window_offsets, AnyType:$padding, AnyType:$input0, AnyType:$input1);
}
