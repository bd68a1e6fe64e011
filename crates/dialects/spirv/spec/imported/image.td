// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def SampledImage : Typed<"SampledImage", "OpSampledImage", 86, [AsValue, AsValue], NoNeeds>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$image, AnyType:$sampler);
}

def ImageSampleImplicitLod : Typed<"ImageSampleImplicitLod", "OpImageSampleImplicitLod", 87, [AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSampleExplicitLod : Typed<"ImageSampleExplicitLod", "OpImageSampleExplicitLod", 88, [AsValue, AsValue, AsLiteral, AsValue], NoNeeds>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, ImageOperands:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSampleDrefImplicitLod : Typed<"ImageSampleDrefImplicitLod", "OpImageSampleDrefImplicitLod", 89, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "dref"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$dref, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSampleDrefExplicitLod : Typed<"ImageSampleDrefExplicitLod", "OpImageSampleDrefExplicitLod", 90, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "dref"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$dref, ImageOperands:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSampleProjImplicitLod : Typed<"ImageSampleProjImplicitLod", "OpImageSampleProjImplicitLod", 91, [AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSampleProjExplicitLod : Typed<"ImageSampleProjExplicitLod", "OpImageSampleProjExplicitLod", 92, [AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, ImageOperands:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSampleProjDrefImplicitLod : Typed<"ImageSampleProjDrefImplicitLod", "OpImageSampleProjDrefImplicitLod", 93, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "dref"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$dref, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSampleProjDrefExplicitLod : Typed<"ImageSampleProjDrefExplicitLod", "OpImageSampleProjDrefExplicitLod", 94, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "dref"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$dref, ImageOperands:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageFetch : Typed<"ImageFetch", "OpImageFetch", 95, [AsValue, AsValue, AsLiteral, AsValue], NoNeeds>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["image", "coordinate"], true> {
  let arguments = (ins AnyType:$image, AnyType:$coordinate, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageGather : Typed<"ImageGather", "OpImageGather", 96, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "component"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$component, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageDrefGather : Typed<"ImageDrefGather", "OpImageDrefGather", 97, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["Shader"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "dref"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$dref, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageRead : Typed<"ImageRead", "OpImageRead", 98, [AsValue, AsValue, AsLiteral, AsValue], NoNeeds>,
    With<[StaysInBlock]>,
    ImageSyntax<["image", "coordinate"], true> {
  let arguments = (ins AnyType:$image, AnyType:$coordinate, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageWrite : Statement<"ImageWrite", "OpImageWrite", 99, [AsValue, AsValue, AsValue, AsLiteral, AsValue], NoNeeds>,
    ImageSyntax<["image", "coordinate", "texel"], false> {
  let arguments = (ins AnyType:$image, AnyType:$coordinate, AnyType:$texel, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def Image : Typed<"Image", "OpImage", 100, [AsValue], NoNeeds>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$sampled_image);
}

def ImageQueryFormat : Typed<"ImageQueryFormat", "OpImageQueryFormat", 101, [AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$image);
}

def ImageQueryOrder : Typed<"ImageQueryOrder", "OpImageQueryOrder", 102, [AsValue], Needs<"V1_0", "", ["Kernel"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$image);
}

def ImageQuerySizeLod : Typed<"ImageQuerySizeLod", "OpImageQuerySizeLod", 103, [AsValue, AsValue], Needs<"V1_0", "", ["Kernel", "ImageQuery"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$image, AnyType:$level_of_detail);
}

def ImageQuerySize : Typed<"ImageQuerySize", "OpImageQuerySize", 104, [AsValue], Needs<"V1_0", "", ["Kernel", "ImageQuery"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$image);
}

def ImageQueryLod : Typed<"ImageQueryLod", "OpImageQueryLod", 105, [AsValue, AsValue], Needs<"V1_0", "", ["ImageQuery"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate);
}

def ImageQueryLevels : Typed<"ImageQueryLevels", "OpImageQueryLevels", 106, [AsValue], Needs<"V1_0", "", ["Kernel", "ImageQuery"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$image);
}

def ImageQuerySamples : Typed<"ImageQuerySamples", "OpImageQuerySamples", 107, [AsValue], Needs<"V1_0", "", ["Kernel", "ImageQuery"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$image);
}

def ImageSparseSampleImplicitLod : Typed<"ImageSparseSampleImplicitLod", "OpImageSparseSampleImplicitLod", 305, [AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["SparseResidency"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSparseSampleExplicitLod : Typed<"ImageSparseSampleExplicitLod", "OpImageSparseSampleExplicitLod", 306, [AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["SparseResidency"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, ImageOperands:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSparseSampleDrefImplicitLod : Typed<"ImageSparseSampleDrefImplicitLod", "OpImageSparseSampleDrefImplicitLod", 307, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["SparseResidency"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "dref"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$dref, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSparseSampleDrefExplicitLod : Typed<"ImageSparseSampleDrefExplicitLod", "OpImageSparseSampleDrefExplicitLod", 308, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["SparseResidency"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "dref"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$dref, ImageOperands:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSparseSampleProjImplicitLod : Typed<"ImageSparseSampleProjImplicitLod", "OpImageSparseSampleProjImplicitLod", 309, [AsValue, AsValue, AsLiteral, AsValue], Needs<"", "", ["SparseResidency"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSparseSampleProjExplicitLod : Typed<"ImageSparseSampleProjExplicitLod", "OpImageSparseSampleProjExplicitLod", 310, [AsValue, AsValue, AsLiteral, AsValue], Needs<"", "", ["SparseResidency"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, ImageOperands:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSparseSampleProjDrefImplicitLod : Typed<"ImageSparseSampleProjDrefImplicitLod", "OpImageSparseSampleProjDrefImplicitLod", 311, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"", "", ["SparseResidency"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "dref"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$dref, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSparseSampleProjDrefExplicitLod : Typed<"ImageSparseSampleProjDrefExplicitLod", "OpImageSparseSampleProjDrefExplicitLod", 312, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"", "", ["SparseResidency"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "dref"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$dref, ImageOperands:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSparseFetch : Typed<"ImageSparseFetch", "OpImageSparseFetch", 313, [AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["SparseResidency"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["image", "coordinate"], true> {
  let arguments = (ins AnyType:$image, AnyType:$coordinate, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSparseGather : Typed<"ImageSparseGather", "OpImageSparseGather", 314, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["SparseResidency"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "component"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$component, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSparseDrefGather : Typed<"ImageSparseDrefGather", "OpImageSparseDrefGather", 315, [AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["SparseResidency"], []>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "dref"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$dref, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ImageSparseTexelsResident : Typed<"ImageSparseTexelsResident", "OpImageSparseTexelsResident", 316, [AsValue], Needs<"V1_0", "", ["SparseResidency"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$resident_code);
}

def ImageSparseRead : Typed<"ImageSparseRead", "OpImageSparseRead", 320, [AsValue, AsValue, AsLiteral, AsValue], Needs<"V1_0", "", ["SparseResidency"], []>>,
    With<[StaysInBlock]>,
    ImageSyntax<["image", "coordinate"], true> {
  let arguments = (ins AnyType:$image, AnyType:$coordinate, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def ExtColorAttachmentRead : Typed<"EXT.ColorAttachmentRead", "OpColorAttachmentReadEXT", 4160, [AsValue, AsValue], Needs<"", "", ["TileImageColorReadAccessEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$attachment, Optional<AnyType>:$sample);
}

def ExtDepthAttachmentRead : Typed<"EXT.DepthAttachmentRead", "OpDepthAttachmentReadEXT", 4161, [AsValue], Needs<"", "", ["TileImageDepthReadAccessEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Optional<AnyType>:$sample);
}

def ExtStencilAttachmentRead : Typed<"EXT.StencilAttachmentRead", "OpStencilAttachmentReadEXT", 4162, [AsValue], Needs<"", "", ["TileImageStencilReadAccessEXT"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins Optional<AnyType>:$sample);
}

def QcomImageSampleWeighted : Typed<"QCOM.ImageSampleWeighted", "OpImageSampleWeightedQCOM", 4480, [AsValue, AsValue, AsValue], Needs<"", "", ["TextureSampleWeightedQCOM"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$texture, AnyType:$coordinates, AnyType:$weights);
}

def QcomImageBoxFilter : Typed<"QCOM.ImageBoxFilter", "OpImageBoxFilterQCOM", 4481, [AsValue, AsValue, AsValue], Needs<"", "", ["TextureBoxFilterQCOM"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$texture, AnyType:$coordinates, AnyType:$box_size);
}

def QcomImageBlockMatchSSD : Typed<"QCOM.ImageBlockMatchSSD", "OpImageBlockMatchSSDQCOM", 4482, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["TextureBlockMatchQCOM"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$target, AnyType:$target_coordinates, AnyType:$reference, AnyType:$reference_coordinates, AnyType:$block_size);
}

def QcomImageBlockMatchSAD : Typed<"QCOM.ImageBlockMatchSAD", "OpImageBlockMatchSADQCOM", 4483, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["TextureBlockMatchQCOM"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$target, AnyType:$target_coordinates, AnyType:$reference, AnyType:$reference_coordinates, AnyType:$block_size);
}

def QcomImageBlockMatchWindowSSD : Typed<"QCOM.ImageBlockMatchWindowSSD", "OpImageBlockMatchWindowSSDQCOM", 4500, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["TextureBlockMatch2QCOM"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$target_sampled_image, AnyType:$target_coordinates, AnyType:$reference_sampled_image, AnyType:$reference_coordinates, AnyType:$block_size);
}

def QcomImageBlockMatchWindowSAD : Typed<"QCOM.ImageBlockMatchWindowSAD", "OpImageBlockMatchWindowSADQCOM", 4501, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["TextureBlockMatch2QCOM"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$target_sampled_image, AnyType:$target_coordinates, AnyType:$reference_sampled_image, AnyType:$reference_coordinates, AnyType:$block_size);
}

def QcomImageBlockMatchGatherSSD : Typed<"QCOM.ImageBlockMatchGatherSSD", "OpImageBlockMatchGatherSSDQCOM", 4502, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["TextureBlockMatch2QCOM"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$target_sampled_image, AnyType:$target_coordinates, AnyType:$reference_sampled_image, AnyType:$reference_coordinates, AnyType:$block_size);
}

def QcomImageBlockMatchGatherSAD : Typed<"QCOM.ImageBlockMatchGatherSAD", "OpImageBlockMatchGatherSADQCOM", 4503, [AsValue, AsValue, AsValue, AsValue, AsValue], Needs<"", "", ["TextureBlockMatch2QCOM"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$target_sampled_image, AnyType:$target_coordinates, AnyType:$reference_sampled_image, AnyType:$reference_coordinates, AnyType:$block_size);
}

def NvImageSampleFootprint : Typed<"NV.ImageSampleFootprint", "OpImageSampleFootprintNV", 5283, [AsValue, AsValue, AsValue, AsValue, AsLiteral, AsValue], Needs<"", "", ["ImageFootprintNV"], ["SPV_NV_shader_image_footprint"]>>,
    With<[ReadsOnly, StaysInBlock]>,
    ImageSyntax<["sampled_image", "coordinate", "granularity", "coarse"], true> {
  let arguments = (ins AnyType:$sampled_image, AnyType:$coordinate, AnyType:$granularity, AnyType:$coarse, OptionalAttr<ImageOperands>:$image_operands, Variadic<AnyType>:$operand_arguments);
}

def IntelConvertHandleToImage : Typed<"INTEL.ConvertHandleToImage", "OpConvertHandleToImageINTEL", 6529, [AsValue], Needs<"", "", ["BindlessImagesINTEL"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$operand);
}

def IntelConvertHandleToSampler : Typed<"INTEL.ConvertHandleToSampler", "OpConvertHandleToSamplerINTEL", 6530, [AsValue], Needs<"", "", ["BindlessImagesINTEL"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$operand);
}

def IntelConvertHandleToSampledImage : Typed<"INTEL.ConvertHandleToSampledImage", "OpConvertHandleToSampledImageINTEL", 6531, [AsValue], Needs<"", "", ["BindlessImagesINTEL"], []>>,
    With<[ReadsOnly, StaysInBlock]> {
  let arguments = (ins AnyType:$operand);
}
