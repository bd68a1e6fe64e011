// The model says where its input and output are bound.
func.func @main(%x: tensor<4xf32> {grapharm.interface_var_abi = #spirv.interface_var_abi<(1, 9)>})
    -> (tensor<4xf32> {grapharm.interface_var_abi = #spirv.interface_var_abi<(2, 4)>}) {
  %y = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
  return %y : tensor<4xf32>
}
