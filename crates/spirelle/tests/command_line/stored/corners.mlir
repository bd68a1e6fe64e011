// `mlir-opt-22 --emit-bytecode` wrote by_mlir.mlirbc from this file. by_spirelle.mlirbc holds the
// same module, under the producer name `spirelle0.1.0`.
"a.b"() <{mode = 1 : i32}> {bits = dense<[1, 0, 0]> : tensor<3xui1>} : () -> ()
llvm.func @callee(i8)
llvm.func @personality(...) -> i32
llvm.func @f(%a: i8, %b: i16, %c: i32, %d: i64) attributes {personality = @personality} {
  "llvm.invoke"(%a, %b, %b, %c, %d)[^done, ^caught] <{
    callee = @callee, op_bundle_sizes = array<i32: 1>, op_bundle_tags = ["tag"],
    operandSegmentSizes = array<i32: 1, 2, 1, 1>}> : (i8, i16, i16, i32, i64) -> ()
^done(%x: i16, %y: i16):
  llvm.return
^caught(%z: i32):
  %0 = llvm.landingpad cleanup : i32
  llvm.return
}
spirv.module Logical GLSL450 {
  spirv.func @g() "None" {
    %0 = spirv.Constant dense<1.5> : !spirv.coopmatrix<2x2xf32, Subgroup, MatrixA>
    spirv.Return
  }
}
