// Weights in another layout, as torch-mlir leaves them. The compiler moves them, not the device.
func.func @main(%x: tensor<1x2x6xf32>) -> (tensor<1x2x4xf32>, tensor<3x4x2xi8>) {
  %stored = "tosa.const"() <{values = dense<[
    [0.0, 1.0, 2.0, 3.0, 4.0, 5.0],
    [6.0, 7.0, 8.0, 9.0, 10.0, 11.0],
    [12.0, 13.0, 14.0, 15.0, 16.0, 17.0],
    [18.0, 19.0, 20.0, 21.0, 22.0, 23.0]
  ]> : tensor<4x6xf32>}> : () -> tensor<4x6xf32>
  %turned = tosa.transpose %stored {perms = array<i32: 1, 0>} : (tensor<4x6xf32>) -> tensor<6x4xf32>
  %shape = tosa.const_shape {values = dense<[1, 6, 4]> : tensor<3xindex>} : () -> !tosa.shape<3>
  %weights = tosa.reshape %turned, %shape : (tensor<6x4xf32>, !tosa.shape<3>) -> tensor<1x6x4xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %y = tosa.matmul %x, %weights, %zero, %zero
      : (tensor<1x2x6xf32>, tensor<1x6x4xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x2x4xf32>

  %bytes = "tosa.const"() <{values = dense<"0x000102030405060708090A0B0C0D0E0F1011121314151617"> : tensor<2x3x4xi8>}> : () -> tensor<2x3x4xi8>
  %once = tosa.transpose %bytes {perms = array<i32: 1, 0, 2>} : (tensor<2x3x4xi8>) -> tensor<3x2x4xi8>
  %twice = tosa.transpose %once {perms = array<i32: 0, 2, 1>} : (tensor<3x2x4xi8>) -> tensor<3x4x2xi8>
  return %y, %twice : tensor<1x2x4xf32>, tensor<3x4x2xi8>
}
