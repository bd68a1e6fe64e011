def NanMode : Enum<TosaDialect, "nan_mode", [Case<"PROPAGATE", 1, "Propagate">, Case<"IGNORE", 2, "Ignore">]> {
  let description = "Whether a NaN wins a comparison or is passed over.";
}
def ResizeMode : Enum<TosaDialect, "resize_mode",
    [Case<"NEAREST_NEIGHBOR", 1, "NearestNeighbor">, Case<"BILINEAR", 2, "Bilinear">]> {
  let description = "How `tosa.resize` samples its input.";
}
def RoundingMode : Enum<TosaDialect, "rounding_mode",
    [Case<"SINGLE_ROUND", 1, "Single">, Case<"INEXACT_ROUND", 2, "Inexact">, Case<"DOUBLE_ROUND", 3, "Double">]> {
  let description = "How a fixed-point product is rounded.";
}
def BlockSize : Enum<TosaDialect, "block_size", [Case<"BLOCK_SIZE_32", 32, "Of32">]> {
  let description = "How many elements share one scale.";
}
def Profile : Enum<TosaDialect, "prof", [Case<"none", 0>, Case<"pro_int", 1, "Int">, Case<"pro_fp", 2, "Float">]> {
  let description = "A base set of operators and types that a device implements.";
}
def Extension : Enum<TosaDialect, "ext", [
    Case<"none", 0>, Case<"int16", 1>, Case<"int4", 2>, Case<"bf16", 3>, Case<"fp8e4m3", 4>, Case<"fp8e5m2", 5>,
    Case<"fft", 6>, Case<"variable", 7>, Case<"controlflow", 8, "ControlFlow">, Case<"doubleround", 9, "DoubleRound">,
    Case<"inexactround", 10, "InexactRound">, Case<"dynamic", 11>, Case<"mxfp", 12>, Case<"int64", 13>, Case<"shape", 14>]> {
  let description = "An optional addition to a profile.";
}
def Level : Enum<TosaDialect, "level", [Case<"none", 0>, Case<"8k", 1, "EightK">]> {
  let description = "A set of limits on ranks, sizes and kernels.";
}
def Version : Enum<TosaDialect, "specification_version", [Case<"1.0", 0, "Release">, Case<"1.1.draft", 1, "Draft">]> {
  let description = "A version of the TOSA specification.";
}

def TargetEnv : AttrDef<TosaDialect, "target_env"> {
  let summary = "What a device implements";
  let parameters = (ins Version:$specification_version, Level:$level, ArrayOf<Profile>:$profiles, ArrayOf<Extension>:$extensions);
  let assemblyFormat = [{
    `<` `specification_version` `=` bare($specification_version) `,` `level` `=` bare($level) `,`
    `profiles` `=` `[` bare($profiles) `]` `,` `extensions` `=` `[` bare($extensions) `]` `>`
  }];
}

class ZeroPoints<string name, dag all> : AttrDef<TosaDialect, name> {
  let summary = "Zero points, as operators carried them before TOSA 1.0";
  let parameters = all;
  let assemblyFormat = "`<` struct(params) `>`";
}
def UnaryQuant : ZeroPoints<"unary_quant", (ins I64Attr:$input_zp, I64Attr:$output_zp)>;
def ConvQuant : ZeroPoints<"conv_quant", (ins I64Attr:$input_zp, I64Attr:$weight_zp)>;
def MatMulQuant : ZeroPoints<"matmul_quant", (ins I64Attr:$a_zp, I64Attr:$b_zp)>;
def PadQuant : ZeroPoints<"pad_quant", (ins I64Attr:$input_zp)>;

def ShapeType : TypeDef<TosaDialect, "shape"> {
  let description = "A list of sizes or offsets that is known before the graph runs.";
  let parameters = (ins I32Attr:$rank);
  let assemblyFormat = "`<` $rank `>`";
  let hasVerifier = 1;
}
def MxInt8Type : TypeDef<TosaDialect, "mxint8"> {
  let description = "An 8-bit fixed-point element of a block-scaled tensor.";
}

def Tensor : TypeHook<"types::is_tensor", "a tensor of numbers with no dimension of size 0">;
def Unranked : NotType<Ranked>;
class TensorWith<list<TypeConstraint> elements> : AllOfType<[Tensor, TensorOf<elements>], TensorOf<elements>.summary>;
class OfRank<int rank, TypeConstraint tensor = Tensor>
    : AllOfType<[tensor, AnyTypeOf<[HasRank<[rank]>, Unranked]>], tensor.summary # ", of rank " # rank>;
class AtLeast1D<TypeConstraint tensor>
    : AllOfType<[tensor, NotType<HasRank<[0]>>], tensor.summary # ", of rank 1 or more">;
class OneElement<TypeConstraint tensor>
    : AllOfType<[OfRank<1, tensor>, AnyTypeOf<[HasCount<[1]>, Unranked]>], tensor.summary # ", of shape [1]">;
def Tensor1D : OfRank<1>;
def Tensor3D : OfRank<3>;
def Tensor4D : OfRank<4>;
def Tensor5D : OfRank<5>;
def TensorND : AtLeast1D<Tensor>;
def BoolTensor : TensorWith<[I1]>;
def FloatTensor : TensorWith<[AnyFloat]>;
def WideIntTensor : TensorWith<[I32, I64]>;
def Indices : OfRank<2, WideIntTensor>;
def ZeroPoint : OneElement<TensorWith<[AnyInteger, AnyFloat]>>;
def BlockData : TensorWith<[F8E4M3FN, F8E5M2, Float<"F4E2M1FN", "f4E2M1FN">, Float<"F6E2M3FN", "f6E2M3FN">,
                            Float<"F6E3M2FN", "f6E3M2FN">, MxInt8Type]>;
def BlockScale : TensorWith<[Float<"F8E8M0FNU", "f8E8M0FNU">]>;

class Sizes<int count> : ConfinedAttr<DenseI64ArrayAttr, [ArrayCount<count>]>;
def Accumulator : TypeAttrOf<AnyTypeOf<[I32, I<48>, F16, F32]>>;
def IndexElements : ElementsOf<TensorOf<[Index]>>;
defvar NanHandling = DefaultValuedAttr<NanMode, "PROPAGATE">;
defvar OffByDefault = DefaultValuedOptionalAttr<BoolAttr, false>;
