def QuantDialect : Dialect<"quant"> {
  let summary = "Element types for real numbers that are stored as integers";
}

defvar storage = (ins TypeAttrOf<AnyInteger>:$storage, I64Attr:$min, I64Attr:$max);

class QuantType<string name> : TypeDef<QuantDialect, name> {
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def Uniform : QuantType<"uniform"> {
  let description = [{
    A stored integer `q` stands for `scale * (q - zero_point)`. `scales` and `zero_points` are
    tensors of `f64` and `i64`. With no `axes` they have rank 0. With one axis and no `block_sizes`
    they have an entry for each position on it. Otherwise they have an entry for each block.
  }];
  let parameters = storage # (ins TypeAttrOf<AnyFloat>:$expressed, ElementsAttr:$scales, ElementsAttr:$zero_points,
                                  DenseI64ArrayAttr:$axes, DenseI64ArrayAttr:$block_sizes);
  let interfaces = [Implements<"STORED_IN_FIRST_PARAMETER">];
}

def AnyQuantized : QuantType<"any"> {
  let description = "Stored integers whose meaning is not decided yet.";
  let parameters = storage # (ins OptionalAttr<TypeAttrOf<AnyFloat>>:$expressed);
  let interfaces = [Implements<"STORED_IN_FIRST_PARAMETER">];
}

def Calibrated : QuantType<"calibrated"> {
  let description = "Real numbers that were seen to lie in a range.";
  let parameters = (ins TypeAttrOf<AnyFloat>:$expressed, F64Attr:$min, F64Attr:$max);
}
