// Operators that combine many elements: convolutions, pools, products, transforms and reductions.

def ArgMax : TosaOp<"argmax", "The position of the largest element along an axis",
    Operator<"tensor::argmax", [A], [B],
             Each<[i8] # floats # fp8, [i32]>.modes # [Int16Mode<[i16, i32]>] # Each<ints # [i64] # floats # fp8, [i64]>.modes>> {
  let arguments = (ins TensorND:$input, I32Attr:$axis, NanHandling:$nan_mode);
  let results = (outs Tensor:$output);
  let folder = "folds::data::argmax";
}

defvar window = (ins Sizes<2>:$kernel, Sizes<2>:$stride, Sizes<4>:$pad);

def AvgPool2d : TosaOp<"avg_pool2d", "The mean of each window of an NHWC image",
    Operator<"window::avg_pool", [A, A, A], [A],
             [Mode<[i8, i32]>, Int16Mode<[i16, i32]>] # Each<floats, [f32]>.modes # Each<[f16] # fp8, [f16]>.modes, [1, 2]>> {
  let arguments = (ins Tensor4D:$input, ZeroPoint:$input_zp, ZeroPoint:$output_zp) # window # (ins Accumulator:$acc_type);
  let results = (outs Tensor4D:$output);
}

def MaxPool2d : TosaOp<"max_pool2d", "The largest element in each window of an NHWC image",
    Operator<"window::max_pool", [A], [A], Each<[i8] # floats # fp8>.modes # [Int16Mode<[i16]>]>> {
  let arguments = (ins Tensor4D:$input) # window # (ins NanHandling:$nan_mode);
  let results = (outs Tensor4D:$output);
  let patterns = ["patterns::max_pool_of_one_pixel", "patterns::absorb_pad"];
}

// The input, the weight, the bias and output, and the accumulator.
defvar convolutionModes = [
  Mode<[i8, i8, i32, i32]>, Mode<[f32, f32, f32, f32]>, Mode<[f16, f16, f16, f16]>, Mode<[f16, f16, f16, f32]>,
  Mode<[i8, i4, i32, i32]>, Mode<[i16, i8, i48, i48]>, Mode<[bf16, bf16, bf16, f32]>,
  Mode<[e4m3, e4m3, f16, f16]>, Mode<[e5m2, e5m2, f16, f16]>];

class Convolution<string name, string words, TypeConstraint image, dag geometry>
    : TosaOp<name, words, Operator<"window::" # name, [A, B, C, A, B], [C], convolutionModes, [3, 4]>> {
  let arguments = (ins image:$input, image:$weight, Tensor1D:$bias, ZeroPoint:$input_zp, ZeroPoint:$weight_zp)
      # geometry # (ins Accumulator:$acc_type, OffByDefault:$local_bound);
  let results = (outs image:$output);
}
defvar geometry2d = (ins Sizes<4>:$pad, Sizes<2>:$stride, Sizes<2>:$dilation);

def Conv2d : Convolution<"conv2d", "Convolves an NHWC image with OHWI weights", Tensor4D, geometry2d> {
  let patterns = ["patterns::absorb_pad"];
}
def Conv3d : Convolution<"conv3d", "Convolves an NDHWC volume with ODHWI weights", Tensor5D,
                         (ins Sizes<6>:$pad, Sizes<3>:$stride, Sizes<3>:$dilation)>;
def DepthwiseConv2d : Convolution<"depthwise_conv2d", "Convolves each channel by itself, with HWCM weights", Tensor4D, geometry2d> {
  let patterns = ["patterns::absorb_pad"];
}
def TransposeConv2d : Convolution<"transpose_conv2d", "Spreads each pixel over a window, with OHWI weights", Tensor4D,
                                  (ins Sizes<4>:$out_pad, Sizes<2>:$stride)>;

def MatMul : TosaOp<"matmul", "Multiplies a batch of matrices by another",
    Operator<"tensor::matmul", [A, B, A, B], [C], [
      Mode<[i8, i8, i32]>, Mode<[f32, f32, f32]>, Mode<[f16, f16, f16]>, Mode<[f16, f16, f32]>, Mode<[i16, i16, i48]>,
      Mode<[bf16, bf16, f32]>, Mode<[e4m3, e4m3, f16]>, Mode<[e5m2, e5m2, f16]>,
      DraftMode<[e4m3, e5m2, f16]>, DraftMode<[e5m2, e4m3, f16]>]
      # Each<fp8, [e4m3, f32], "Draft">.modes # Each<fp8, [e5m2, f32], "Draft">.modes, [2, 3]>> {
  let arguments = (ins Tensor3D:$a, Tensor3D:$b, ZeroPoint:$a_zp, ZeroPoint:$b_zp);
  let results = (outs Tensor3D:$output);
}

def MatMulTBlockScaled : TosaOp<"matmul_t_block_scaled", "Multiplies block-scaled matrices by the transposes of others",
    Operator<"block_scaled::matmul", [A, B, A, B], [C], Each<fp8 # microscaled, [e8m0, f32]>.modes>> {
  let arguments = (ins OfRank<3, BlockData>:$a_data, OfRank<3, BlockScale>:$a_scale,
                       OfRank<3, BlockData>:$b_data, OfRank<3, BlockScale>:$b_scale, BlockSize:$block_size);
  let results = (outs Tensor3D:$output_data);
}

class Fourier<string name, string words, dag inputs>
    : TosaOp<name, words, Operator<"tensor::" # name, [A], [A], [Mode<[f32]>], [], "Fft">, [SameOperandsAndResultElementType]> {
  let arguments = inputs # (ins OffByDefault:$local_bound);
  let results = (outs OfRank<3, FloatTensor>:$output_real, OfRank<3, FloatTensor>:$output_imag);
  let resultName = "syntax::result_name";
}
def Fft2d : Fourier<"fft2d", "The Fourier transform of a batch of complex images",
                    (ins Tensor3D:$input_real, Tensor3D:$input_imag, BoolAttr:$inverse)>;
def Rfft2d : Fourier<"rfft2d", "The Fourier transform of a batch of real images", (ins Tensor3D:$input_real)>;

class Reduction<string name, string words, list<ModeIn> modes, dag more = (ins)>
    : TosaOp<"reduce_" # name, words # " along an axis, which is left with size 1",
             Operator<"tensor::reduce", [A], [A], modes>, [SameOperandsAndResultElementType]> {
  let arguments = (ins TensorND:$input, I32Attr:$axis) # more;
  let results = (outs TensorND:$output);
  let folder = "folds::data::reduce";
}
def ReduceAll : Reduction<"all", "Whether all elements are true", InBothProfiles<[i1]>.modes>;
def ReduceAny : Reduction<"any", "Whether any element is true", InBothProfiles<[i1]>.modes>;
def ReduceMax : Reduction<"max", "The largest element", Each<floats # ints # [i64]>.modes, (ins NanHandling:$nan_mode)>;
def ReduceMin : Reduction<"min", "The smallest element", Each<floats # ints # [i64]>.modes, (ins NanHandling:$nan_mode)>;
def ReduceProduct : Reduction<"product", "The product", Each<floats>.modes>;
def ReduceSum : Reduction<"sum", "The sum", Each<floats # [i32, i64]>.modes>;
