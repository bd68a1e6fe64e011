// What products.mlir computes.
func.func @main(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %gains = "tosa.const"() <{values = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>}> : () -> tensor<4xf32>
  %shift = "tosa.const"() <{values = dense<0> : tensor<1xi8>}> : () -> tensor<1xi8>
  %size = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
  %scaled = tosa.mul %x, %gains, %shift : (tensor<4xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<4xf32>
  %product = tosa.mul %scaled, %size, %shift : (tensor<4xf32>, tensor<4xf32>, tensor<1xi8>) -> tensor<4xf32>
  %sum = tosa.add %product, %size : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %sum, %scaled, %scaled : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}
