// A type that a module may declare several times holds its name and decorations itself.
class Decorated<string opening> {
  let parameters = parameters # (ins OptionalAttr<DictionaryAttr>:$decorations);
  let assemblyFormat = opening # " (`,` $decorations^)? `>`";
}
class Strided<dag first> {
  let parameters = first # (ins DefaultValuedAttr<U32Attr, 0>:$stride, OptionalAttr<DictionaryAttr>:$decorations);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Bool : I<1>;
def Int32 : AnyIntOfWidths<[32]>;
def Integer : AnyIntOfWidths<[8, 16, 32, 64]>;
def Real : AnyTypeOf<[F16, F32, F64]>;
def AnyReal : AnyTypeOf<[F16, F32, F64, BF16, F8E4M3FN, F8E5M2]>;
def Numerical : AnyTypeOf<[Integer, AnyReal]>;
def Scalar : AnyTypeOf<[Integer, AnyReal, Bool]>;
class SpirvVectorOf<TypeConstraint each> : VectorOfLengthAndType<[2, 3, 4, 8, 16], [each]>;
def Vector : SpirvVectorOf<Scalar>;
class ScalarOrVectorOf<TypeConstraint each>
    : AnyTypeOf<[each, SpirvVectorOf<each>], each.summary # ", or a vector of 2, 3, 4, 8 or 16 of them">;
def Bools : ScalarOrVectorOf<Bool>;
def Integers : ScalarOrVectorOf<Integer>;
def Reals : ScalarOrVectorOf<Real>;
def AnyReals : ScalarOrVectorOf<AnyReal>;
def Scalars : ScalarOrVectorOf<Scalar>;
def SpirvType : TypeHook<"types::is_spirv_type", "a SPIR-V type">;
def Composite : TypeHook<"types::is_composite", "a composite type">;

extend ArrayType : Strided<(ins TypeAttr:$element, IdAttr:$length)>;
extend RuntimeArrayType : Strided<(ins TypeAttr:$element)> { let mnemonic = "rtarray"; }
extend PointerType {
  let mnemonic = "ptr";
  let parameters = (ins StorageClass:$storage_class, TypeAttr:$pointee);
  let hasVerifier = 1;
}
extend PointerType : Decorated<"`<` $pointee `,` bare($storage_class)">;
extend KhrUntypedPointerType : Decorated<"`<` bare($storage_class)">;
extend AmdxNodePayloadArrayType : Decorated<"`<` $payload_type">;
def AnyPointer : AnyTypeOf<[PointerType, KhrUntypedPointerType], "a pointer">;

extend MatrixType {
  let parameters = (ins TypeAttr:$column, U32Attr:$columns);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

extend ImageType {
  let parameters = (ins
    TypeAttr:$element, Dim:$dim, ImageDepth:$depth, ImageArrayed:$arrayed, ImageSampling:$sampling,
    ImageSamplerUse:$sampler_use, ImageFormat:$format, OptionalAttr<AccessQualifier>:$access);
  let assemblyFormat = [{
    `<` $element `,` bare($dim) `,` bare($depth) `,` bare($arrayed) `,` bare($sampling) `,`
    bare($sampler_use) `,` bare($format) (`,` bare($access)^)? `>`
  }];
}
extend SampledImageType {
  let parameters = (ins TypeAttrOf<ImageType>:$image);
  let assemblyFormat = "`<` $image `>`";
}

extend KhrCooperativeMatrixType {
  let mnemonic = "coopmatrix";
  let description = "`<16x8xf16, Subgroup, MatrixA>`. A specialization constant may stand for any but the element.";
  let parameters = (ins TypeAttr:$element, IdAttr:$scope, IdAttr:$rows, IdAttr:$columns, IdAttr:$usage);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}
def RealMatrices : TypeHook<"types::is_cooperative_matrix_of_floats", "a cooperative matrix of floats">;
def IntegerMatrices : TypeHook<"types::is_cooperative_matrix_of_integers", "a cooperative matrix of integers">;

extend ArmTensorType {
  let mnemonic = "arm.tensor_id";
  let description = "An `OpTypeTensorARM` whose rank or shape depends on specialization constants.";
}
def TensorType : ShapedTypeDef<SpirvDialect, "arm.tensor"> {
  let description = "`OpTypeTensorARM`: `<2x3xf32>`, with only a rank `<?x?xf32>`, or without one `<*xf32>`.";
  let hasVerifier = 1;
}

def StructType : TypeDef<SpirvDialect, "struct"> {
  let description = [{
    `<Name, (f32 [0, NonWritable, name="x"], i32 [4]), Block>`: an optional name, each member with its
    offset and decorations, and the structure's own. `Name#1` tells apart structures that are
    otherwise alike or have one name. Inside itself, a structure is just `<Name>`.
  }];
  let parameters = (ins OptionalAttr<StrAttr>:$name, DefaultValuedAttr<U32Attr, 0>:$copy, OptionalAttr<AnyAttr>:$literal);
  let hasCustomAssemblyFormat = 1;
}
