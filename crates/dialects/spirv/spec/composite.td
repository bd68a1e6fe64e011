extend CompositeConstruct : Shape<(ins Variadic<SpirvType>:$constituents), (outs Composite:$result)>;

extend CompositeExtract : Shape<
    (ins Composite:$composite, I32ArrayAttr:$indices), (outs SpirvType:$component), [FormatOnlyIf<"syntax::extracted::fits">]>,
  Syntax<"$composite `` $indices attr-dict `:` type($composite) custom<syntax::extracted>(type($component))">;

extend CompositeInsert : Shape<
    (ins SpirvType:$object, Composite:$composite, I32ArrayAttr:$indices), (outs Composite:$result),
    [AllTypesMatch<["composite", "result"]>]>,
  Syntax<"$object `,` $composite `` $indices attr-dict `:` type($object) `into` type($composite)">;

extend VectorExtractDynamic : Shape<
    (ins Vector:$vector, Integer:$index), (outs Scalar:$result), [TypesMatchWith<"vector", "result", "types::component_of">]>,
  Syntax<"$vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)">;

extend VectorInsertDynamic : Shape<
    (ins Vector:$vector, Scalar:$component, Integer:$index), (outs Vector:$result),
    [TypesMatchWith<"vector", "component", "types::component_of">, AllTypesMatch<["vector", "result"]>]>,
  Syntax<"$component `,` $vector `[` $index `]` attr-dict `:` type($vector) `,` type($index)">;

extend VectorShuffle : Shape<
    (ins Vector:$vector1, Vector:$vector2, I32ArrayAttr:$components), (outs Vector:$result), [SameOperandsAndResultElementType]>,
  Syntax<"attr-dict $components $vector1 `,` $vector2 `:` type($vector1) `,` type($vector2) `->` type($result)">;

extend CopyObject : Unary<AnyType, AllTypesMatch<One>>;
extend CopyLogical : Cast<Composite, Composite, []>;
