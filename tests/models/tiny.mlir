// Tells whether an 8x8 grey image has more vertical or more horizontal edges.
// Two Sobel filters find the edges, and the output is the mean strength of each kind.
func.func @main(%image: tensor<1x8x8x1xf32>) -> tensor<1x2xf32>
    attributes {tf.entry_function = {inputs = "image", outputs = "strengths"}} {
  %filters = "tosa.const"() <{values = dense<[
    [[[-1.0], [ 0.0], [ 1.0]], [[-2.0], [0.0], [2.0]], [[-1.0], [0.0], [1.0]]],
    [[[-1.0], [-2.0], [-1.0]], [[ 0.0], [0.0], [0.0]], [[ 1.0], [2.0], [1.0]]]
  ]> : tensor<2x3x3x1xf32>}> : () -> tensor<2x3x3x1xf32>
  %zero = "tosa.const"() <{values = dense<0.0> : tensor<1xf32>}> : () -> tensor<1xf32>
  %edges = tosa.conv2d %image, %filters, %zero, %zero, %zero
      {acc_type = f32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
      : (tensor<1x8x8x1xf32>, tensor<2x3x3x1xf32>, tensor<1xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x6x6x2xf32>
  %strength = tosa.abs %edges : (tensor<1x6x6x2xf32>) -> tensor<1x6x6x2xf32>
  %mean = tosa.avg_pool2d %strength, %zero, %zero
      {acc_type = f32, kernel = array<i64: 6, 6>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
      : (tensor<1x6x6x2xf32>, tensor<1xf32>, tensor<1xf32>) -> tensor<1x1x1x2xf32>
  %shape = tosa.const_shape {values = dense<[1, 2]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %strengths = tosa.reshape %mean, %shape : (tensor<1x1x1x2xf32>, !tosa.shape<2>) -> tensor<1x2xf32>
  return %strengths : tensor<1x2xf32>
}
