// Outputs that no operator of their own gives: repeats, an input, and constants.
func.func @main(%x: tensor<4xf32>, %unused: tensor<3xi8>)
    -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<2xi32>, tensor<2xi32>) {
  %size = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
  %same = tosa.identity %x : (tensor<4xf32>) -> tensor<4xf32>
  %a = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  %b = "tosa.const"() <{values = dense<[1, 2]> : tensor<2xi32>}> : () -> tensor<2xi32>
  return %size, %size, %x, %same, %a, %b
      : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<4xf32>, tensor<2xi32>, tensor<2xi32>
}
