// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def TosaArgMax : Extended<"Tosa.ArgMax", "ARGMAX", "TOSA.001000.1", 0, [AsId, AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins I32Attr:$axis, TosaNanMode:$nan_mode, AnyType:$input);
}

def TosaAvgPool2D : Extended<"Tosa.AvgPool2D", "AVG_POOL2D", "TOSA.001000.1", 1, [AsId, AsId, AsId, AsId, AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins TosaIntsAttr:$kernel, TosaIntsAttr:$stride, TosaIntsAttr:$pad, TosaAccType:$acc_type, AnyType:$input, AnyType:$input_zp, AnyType:$output_zp);
}

def TosaConv2D : Extended<"Tosa.Conv2D", "CONV2D", "TOSA.001000.1", 2, [AsId, AsId, AsId, AsId, AsId, AsValue, AsValue, AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins TosaIntsAttr:$pad, TosaIntsAttr:$stride, TosaIntsAttr:$dilation, TosaAccType:$acc_type, BoolAttr:$local_bound, AnyType:$input, AnyType:$weight, AnyType:$bias, AnyType:$input_zp, AnyType:$weight_zp);
}

def TosaConv3D : Extended<"Tosa.Conv3D", "CONV3D", "TOSA.001000.1", 3, [AsId, AsId, AsId, AsId, AsId, AsValue, AsValue, AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins TosaIntsAttr:$pad, TosaIntsAttr:$stride, TosaIntsAttr:$dilation, TosaAccType:$acc_type, BoolAttr:$local_bound, AnyType:$input, AnyType:$weight, AnyType:$bias, AnyType:$input_zp, AnyType:$weight_zp);
}

def TosaDepthwiseConv2D : Extended<"Tosa.DepthwiseConv2D", "DEPTHWISE_CONV2D", "TOSA.001000.1", 4, [AsId, AsId, AsId, AsId, AsId, AsValue, AsValue, AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins TosaIntsAttr:$pad, TosaIntsAttr:$stride, TosaIntsAttr:$dilation, TosaAccType:$acc_type, BoolAttr:$local_bound, AnyType:$input, AnyType:$weight, AnyType:$bias, AnyType:$input_zp, AnyType:$weight_zp);
}

def TosaFFT2D : Extended<"Tosa.FFT2D", "FFT2D", "TOSA.001000.1", 5, [AsId, AsId, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins BoolAttr:$inverse, BoolAttr:$local_bound, AnyType:$input_real, AnyType:$input_imag);
}

def TosaMatMul : Extended<"Tosa.MatMul", "MATMUL", "TOSA.001000.1", 6, [AsValue, AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$a, AnyType:$b, AnyType:$a_zp, AnyType:$b_zp);
}

def TosaMaxPool2D : Extended<"Tosa.MaxPool2D", "MAX_POOL2D", "TOSA.001000.1", 7, [AsId, AsId, AsId, AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins TosaIntsAttr:$kernel, TosaIntsAttr:$stride, TosaIntsAttr:$pad, TosaNanMode:$nan_mode, AnyType:$input);
}

def TosaRFFT2D : Extended<"Tosa.RFFT2D", "RFFT2D", "TOSA.001000.1", 8, [AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins BoolAttr:$local_bound, AnyType:$input_real);
}

def TosaTransposeConv2D : Extended<"Tosa.TransposeConv2D", "TRANSPOSE_CONV2D", "TOSA.001000.1", 9, [AsId, AsId, AsId, AsId, AsValue, AsValue, AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins TosaIntsAttr:$out_pad, TosaIntsAttr:$stride, TosaAccType:$acc_type, BoolAttr:$local_bound, AnyType:$input, AnyType:$weight, AnyType:$bias, AnyType:$input_zp, AnyType:$weight_zp);
}

def TosaClamp : Extended<"Tosa.Clamp", "CLAMP", "TOSA.001000.1", 10, [AsId, AsId, AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins TosaScalarAttr:$min_val, TosaScalarAttr:$max_val, TosaNanMode:$nan_mode, AnyType:$input);
}

def TosaErf : Extended<"Tosa.Erf", "ERF", "TOSA.001000.1", 11, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input);
}

def TosaSigmoid : Extended<"Tosa.Sigmoid", "SIGMOID", "TOSA.001000.1", 12, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input);
}

def TosaTanh : Extended<"Tosa.Tanh", "TANH", "TOSA.001000.1", 13, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input);
}

def TosaAdd : Extended<"Tosa.Add", "ADD", "TOSA.001000.1", 14, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaArithmeticRightShift : Extended<"Tosa.ArithmeticRightShift", "ARITHMETIC_RIGHT_SHIFT", "TOSA.001000.1", 15, [AsId, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins BoolAttr:$round, AnyType:$input1, AnyType:$input2);
}

def TosaBitwiseAnd : Extended<"Tosa.BitwiseAnd", "BITWISE_AND", "TOSA.001000.1", 16, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaBitwiseOr : Extended<"Tosa.BitwiseOr", "BITWISE_OR", "TOSA.001000.1", 17, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaBitwiseXor : Extended<"Tosa.BitwiseXor", "BITWISE_XOR", "TOSA.001000.1", 18, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaIntDiv : Extended<"Tosa.IntDiv", "INTDIV", "TOSA.001000.1", 19, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaLogicalAnd : Extended<"Tosa.LogicalAnd", "LOGICAL_AND", "TOSA.001000.1", 20, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaLogicalLeftShift : Extended<"Tosa.LogicalLeftShift", "LOGICAL_LEFT_SHIFT", "TOSA.001000.1", 21, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaLogicalRightShift : Extended<"Tosa.LogicalRightShift", "LOGICAL_RIGHT_SHIFT", "TOSA.001000.1", 22, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaLogicalOr : Extended<"Tosa.LogicalOr", "LOGICAL_OR", "TOSA.001000.1", 23, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaLogicalXor : Extended<"Tosa.LogicalXor", "LOGICAL_XOR", "TOSA.001000.1", 24, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaMaximum : Extended<"Tosa.Maximum", "MAXIMUM", "TOSA.001000.1", 25, [AsId, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins TosaNanMode:$nan_mode, AnyType:$input1, AnyType:$input2);
}

def TosaMinimum : Extended<"Tosa.Minimum", "MINIMUM", "TOSA.001000.1", 26, [AsId, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins TosaNanMode:$nan_mode, AnyType:$input1, AnyType:$input2);
}

def TosaMul : Extended<"Tosa.Mul", "MUL", "TOSA.001000.1", 27, [AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2, AnyType:$shift);
}

def TosaPow : Extended<"Tosa.Pow", "POW", "TOSA.001000.1", 28, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaSub : Extended<"Tosa.Sub", "SUB", "TOSA.001000.1", 29, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaTable : Extended<"Tosa.Table", "TABLE", "TOSA.001000.1", 30, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$table);
}

def TosaAbs : Extended<"Tosa.Abs", "ABS", "TOSA.001000.1", 31, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1);
}

def TosaBitwiseNot : Extended<"Tosa.BitwiseNot", "BITWISE_NOT", "TOSA.001000.1", 32, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1);
}

def TosaCeil : Extended<"Tosa.Ceil", "CEIL", "TOSA.001000.1", 33, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1);
}

def TosaClz : Extended<"Tosa.Clz", "CLZ", "TOSA.001000.1", 34, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1);
}

def TosaCos : Extended<"Tosa.Cos", "COS", "TOSA.001000.1", 35, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1);
}

def TosaExp : Extended<"Tosa.Exp", "EXP", "TOSA.001000.1", 36, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1);
}

def TosaFloor : Extended<"Tosa.Floor", "FLOOR", "TOSA.001000.1", 37, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1);
}

def TosaLog : Extended<"Tosa.Log", "LOG", "TOSA.001000.1", 38, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1);
}

def TosaLogicalNot : Extended<"Tosa.LogicalNot", "LOGICAL_NOT", "TOSA.001000.1", 39, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1);
}

def TosaNegate : Extended<"Tosa.Negate", "NEGATE", "TOSA.001000.1", 40, [AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input1_zp, AnyType:$output_zp);
}

def TosaReciprocal : Extended<"Tosa.Reciprocal", "RECIPROCAL", "TOSA.001000.1", 41, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1);
}

def TosaRsqrt : Extended<"Tosa.Rsqrt", "RSQRT", "TOSA.001000.1", 42, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1);
}

def TosaSin : Extended<"Tosa.Sin", "SIN", "TOSA.001000.1", 43, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1);
}

def TosaSelect : Extended<"Tosa.Select", "SELECT", "TOSA.001000.1", 44, [AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2, AnyType:$input3);
}

def TosaEqual : Extended<"Tosa.Equal", "EQUAL", "TOSA.001000.1", 45, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaGreater : Extended<"Tosa.Greater", "GREATER", "TOSA.001000.1", 46, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaGreaterEqual : Extended<"Tosa.GreaterEqual", "GREATER_EQUAL", "TOSA.001000.1", 47, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$input2);
}

def TosaReduceAll : Extended<"Tosa.ReduceAll", "REDUCE_ALL", "TOSA.001000.1", 48, [AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins I32Attr:$axis, AnyType:$input);
}

def TosaReduceAny : Extended<"Tosa.ReduceAny", "REDUCE_ANY", "TOSA.001000.1", 49, [AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins I32Attr:$axis, AnyType:$input);
}

def TosaReduceMax : Extended<"Tosa.ReduceMax", "REDUCE_MAX", "TOSA.001000.1", 50, [AsId, AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins I32Attr:$axis, TosaNanMode:$nan_mode, AnyType:$input);
}

def TosaReduceMin : Extended<"Tosa.ReduceMin", "REDUCE_MIN", "TOSA.001000.1", 51, [AsId, AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins I32Attr:$axis, TosaNanMode:$nan_mode, AnyType:$input);
}

def TosaReduceProduct : Extended<"Tosa.ReduceProduct", "REDUCE_PRODUCT", "TOSA.001000.1", 52, [AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins I32Attr:$axis, AnyType:$input);
}

def TosaReduceSum : Extended<"Tosa.ReduceSum", "REDUCE_SUM", "TOSA.001000.1", 53, [AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins I32Attr:$axis, AnyType:$input);
}

def TosaConcat : Extended<"Tosa.Concat", "CONCAT", "TOSA.001000.1", 54, [AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins I32Attr:$axis, Variadic<AnyType>:$input1);
}

def TosaPad : Extended<"Tosa.Pad", "PAD", "TOSA.001000.1", 55, [AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$padding, AnyType:$pad_const);
}

def TosaReshape : Extended<"Tosa.Reshape", "RESHAPE", "TOSA.001000.1", 56, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$shape);
}

def TosaReverse : Extended<"Tosa.Reverse", "REVERSE", "TOSA.001000.1", 57, [AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins I32Attr:$axis, AnyType:$input1);
}

def TosaSlice : Extended<"Tosa.Slice", "SLICE", "TOSA.001000.1", 58, [AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$start, AnyType:$size);
}

def TosaTile : Extended<"Tosa.Tile", "TILE", "TOSA.001000.1", 59, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input1, AnyType:$multiples);
}

def TosaTranspose : Extended<"Tosa.Transpose", "TRANSPOSE", "TOSA.001000.1", 60, [AsId, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins TosaIntsAttr:$perms, AnyType:$input1);
}

def TosaGather : Extended<"Tosa.Gather", "GATHER", "TOSA.001000.1", 61, [AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$values, AnyType:$indices);
}

def TosaScatter : Extended<"Tosa.Scatter", "SCATTER", "TOSA.001000.1", 62, [AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$values_in, AnyType:$indices, AnyType:$input);
}

def TosaResize : Extended<"Tosa.Resize", "RESIZE", "TOSA.001000.1", 63, [AsId, AsValue, AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins TosaResizeMode:$mode, AnyType:$input, AnyType:$scale, AnyType:$offset, AnyType:$border);
}

def TosaCast : Extended<"Tosa.Cast", "CAST", "TOSA.001000.1", 64, [AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins AnyType:$input);
}

def TosaRescale : Extended<"Tosa.Rescale", "RESCALE", "TOSA.001000.1", 65, [AsId, AsId, AsId, AsId, AsId, AsValue, AsValue, AsValue, AsValue, AsValue], GraphNeeds>,
    TosaOperator {
  let arguments = (ins BoolAttr:$scale32, TosaRoundingMode:$rounding_mode, BoolAttr:$per_channel, BoolAttr:$input_unsigned, BoolAttr:$output_unsigned, AnyType:$input, AnyType:$multiplier, AnyType:$shift, AnyType:$input_zp, AnyType:$output_zp);
}
