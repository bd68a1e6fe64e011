!t = !spirv.arm.tensor<2x3xi8>
!pair = !spirv.array<2 x !t>
spirv.module Logical Vulkan requires #spirv.vce<v1.5, [VulkanMemoryModel, Shader, Int8, TensorsARM, GraphARM], [SPV_ARM_tensors, SPV_ARM_graph]> {
  spirv.GlobalVariable @input bind(0, 0) : !spirv.ptr<!pair, UniformConstant>
  spirv.GlobalVariable @output bind(0, 1) : !spirv.ptr<!pair, UniformConstant>
  spirv.GlobalVariable @unshaped bind(0, 2) : !spirv.ptr<!spirv.arm.tensor<?x?xi8>, UniformConstant>
  spirv.ARM.Graph @net(%both: !pair) -> (!pair, !spirv.arm.tensor<?x?xi8>) attributes {entry_point = true} {
    %x = spirv.CompositeExtract %both[1 : i32] : !pair
    %floor = spirv.Constant dense<[[1, 2, 3], [-4, 5, 1]]> : !t
    %weights = spirv.ARM.GraphConstant {graph_constant_id = 5 : i32} : !t
    %0 = spirv.Tosa.Maximum nan_mode = <Propagate>, %x, %floor : !t, !t -> !t
    %1 = spirv.Tosa.Transpose perms = [1, 0], %weights : !t -> !spirv.arm.tensor<?x?xi8>
    %2 = spirv.CompositeConstruct %0, %x : (!t, !t) -> !pair
    spirv.ARM.GraphOutputs %2, %1 : !pair, !spirv.arm.tensor<?x?xi8>
  }
  spirv.ARM.GraphEntryPoint @net, @input, @output, @unshaped
}
