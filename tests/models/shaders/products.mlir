// Two runs of a shader that multiplies. They take an input, a constant, and what a graph and
// another shader give. products.plain.mlir computes the same in TOSA.
#multiply = "{\"entry_point\": \"main\", \"workgroup_sizes\": [4, 1, 1], \"shader_language\": \"GLSL\", \"shader_code\": \"#version 460\\n#extension GL_ARM_tensors : require\\nlayout(binding = 0) readonly uniform tensorARM<float, 1> a;\\nlayout(binding = 1) readonly uniform tensorARM<float, 1> b;\\nlayout(binding = 2) writeonly uniform tensorARM<float, 1> c;\\nvoid main() { uint at[1] = {gl_GlobalInvocationID.x}; float x, y; tensorReadARM(a, at, x); tensorReadARM(b, at, y); tensorWriteARM(c, at, x * y); }\", \"input_0_binding\": 0, \"input_0_descriptorset\": 0, \"input_0_vkformat\": \"VK_FORMAT_R32_SFLOAT\", \"input_0_vkdescriptortype\": \"VK_DESCRIPTOR_TYPE_TENSOR_ARM\", \"input_1_binding\": 1, \"input_1_descriptorset\": 0, \"input_1_vkformat\": \"VK_FORMAT_R32_SFLOAT\", \"input_1_vkdescriptortype\": \"VK_DESCRIPTOR_TYPE_TENSOR_ARM\", \"output_0_binding\": 2, \"output_0_descriptorset\": 0, \"output_0_vkformat\": \"VK_FORMAT_R32_SFLOAT\", \"output_0_vkdescriptortype\": \"VK_DESCRIPTOR_TYPE_TENSOR_ARM\"}"
func.func @main(%x: tensor<4xf32>) -> (tensor<4xf32>, tensor<4xf32>, tensor<4xf32>) {
  %gains = "tosa.const"() <{values = dense<[1.0, 2.0, 3.0, 4.0]> : tensor<4xf32>}> : () -> tensor<4xf32>
  %size = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
  %scaled = tosa.custom %x, %gains
      {domain_name = "com.arm.VulkanCustomShader", operator_name = "multiply", implementation_attrs = #multiply}
      : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %product = tosa.custom %scaled, %size
      {domain_name = "com.arm.VulkanCustomShader", operator_name = "multiply", implementation_attrs = #multiply}
      : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  %sum = tosa.add %product, %size : (tensor<4xf32>, tensor<4xf32>) -> tensor<4xf32>
  return %sum, %scaled, %scaled : tensor<4xf32>, tensor<4xf32>, tensor<4xf32>
}
