def TosaDialect : Dialect<"tosa"> {
  let summary = "The Tensor Operator Set Architecture: the operators of a neural network";
  let materializer = "materialize";
}

include "types.td"
include "operator.td"
include "tensor.td"
include "elementwise.td"
include "data.td"
include "control.td"
include "shape.td"
