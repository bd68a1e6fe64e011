// The importer gives every instruction with image operands MLIR's syntax for them.

def Numbers : ScalarOrVectorOf<Numerical>;
def Texel : VectorOfLengthAndType<[4], [Numerical]>;
defvar Options = (ins OptionalAttr<ImageOperands>:$image_operands, Variadic<SpirvType>:$operand_arguments);
defvar NeededOptions = (ins ImageOperands:$image_operands, Variadic<SpirvType>:$operand_arguments);
class Sampling<TypeConstraint coordinate, dag more, TypeConstraint result>
    : Shape<(ins SampledImageType:$sampled_image, coordinate:$coordinate) # more, (outs result:$result)>;

extend ImageSampleImplicitLod, ImageSampleProjImplicitLod : Sampling<Reals, Options, Texel>;
extend ImageSampleExplicitLod, ImageSampleProjExplicitLod : Sampling<Numbers, NeededOptions, Texel>;
extend ImageSampleDrefImplicitLod, ImageSampleProjDrefImplicitLod : Sampling<Numbers, (ins F32:$dref) # Options, Numerical>;
extend ImageSampleDrefExplicitLod, ImageSampleProjDrefExplicitLod : Sampling<Numbers, (ins F32:$dref) # NeededOptions, Numerical>;
extend ImageDrefGather : Sampling<Reals, (ins F32:$dref) # Options, Texel>;
extend ImageGather : Sampling<Reals, (ins Int32:$component) # Options, Texel>;
extend ImageFetch : Shape<(ins ImageType:$image, Integers:$coordinate) # Options, (outs Texel:$result)>;
extend ImageRead : Shape<(ins ImageType:$image, Numbers:$coordinate) # Options, (outs Numbers:$result)>;
extend ImageWrite : Shape<(ins ImageType:$image, Numbers:$coordinate, Numbers:$texel) # Options, (outs)>;

extend Image : Shape<
    (ins SampledImageType:$sampled_image), (outs ImageType:$result), [TypesMatchWith<"sampled_image", "result", "types::image_of">]>,
  Syntax<"$sampled_image attr-dict `:` type($sampled_image)">;
extend SampledImage : Shape<(ins ImageType:$image, SamplerType:$sampler), (outs SampledImageType:$result)>, EveryType;
extend ImageQuerySize : Shape<(ins ImageType:$image), (outs Integers:$result)>, EveryType;
