// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def ArmTensorRead : Typed<"ARM.TensorRead", "OpTensorReadARM", 4164, [AsValue, AsValue, AsLiteral, AsValue], Needs<"", "", ["TensorsARM"], []>> {
  let arguments = (ins AnyType:$tensor, AnyType:$coordinates, OptionalAttr<TensorOperands>:$tensor_operands, Variadic<AnyType>:$operand_arguments);
}

def ArmTensorWrite : Statement<"ARM.TensorWrite", "OpTensorWriteARM", 4165, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"", "", ["TensorsARM"], []>> {
  let arguments = (ins AnyType:$tensor, AnyType:$coordinates, AnyType:$object, OptionalAttr<TensorOperands>:$tensor_operands, Variadic<AnyType>:$operand_arguments);
}

def ArmTensorQuerySize : Typed<"ARM.TensorQuerySize", "OpTensorQuerySizeARM", 4166, [AsValue, AsValue], Needs<"", "", ["TensorsARM"], []>> {
  let arguments = (ins AnyType:$tensor, AnyType:$dimension);
}
