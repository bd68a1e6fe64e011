spirv.module Physical64 OpenCL requires #spirv.vce<v1.2, [Kernel, Addresses, Linkage, LiteralSampler], []> {
  spirv.mlir.global @nearest : !spirv.sampler {
    %0 = spirv.ConstantSampler {name = "nearest", param = 0 : i32, sampler_addressing_mode = #spirv.sampler_addressing_mode<Clamp>, sampler_filter_mode = #spirv.sampler_filter_mode<Nearest>} : () -> !spirv.sampler
    spirv.mlir.yield %0 : !spirv.sampler
  }
  spirv.func @count(%p: !spirv.ptr<i32, CrossWorkgroup> {spirv.decoration = #spirv.decoration<Constant>,
      spirv.func_param_attr = [#spirv.function_parameter_attribute<NoAlias>, #spirv.function_parameter_attribute<NoCapture>]}) "None" {
    %scope = spirv.FunctionCall @scope() : () -> i32
    %none = spirv.Constant 0 : i32
    %0 = spirv.mlir.instruction "spirv.AtomicIIncrement"(%p, %scope, %none) [unit, unit, unit] : (!spirv.ptr<i32, CrossWorkgroup>, i32, i32) -> i32
    %1 = spirv.AtomicIAdd <Device> <None> %p, %0 : !spirv.ptr<i32, CrossWorkgroup>
    spirv.Store "CrossWorkgroup" %p, %1 ["Volatile|Aligned", 4] : i32
    spirv.Return
  }
  spirv.func @scope() -> i32 "None" attributes {linkage_attributes = #spirv.linkage_attributes<linkage_name = "scope", linkage_type = <Import>>}
  spirv.EntryPoint "Kernel" @count
  spirv.ExecutionMode @count "LocalSizeHint", 8, 1, 1
}
