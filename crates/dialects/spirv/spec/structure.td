// The module, and what stands directly in it.

def Module : SpirvOp<"module", [SymbolTable, Symbol, SingleBlock, NoTerminator, NoRegionArguments]> {
  let summary = "A SPIR-V module";
  let arguments = (ins
    AddressingModel:$addressing_model,
    MemoryModel:$memory_model,
    OptionalAttr<VceAttr>:$vce_triple,
    OptionalAttr<SymbolNameAttr>:$sym_name);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = [{
    ($sym_name^)? bare($addressing_model) bare($memory_model) (`requires` qualified($vce_triple)^)?
    attr-dict-with-keyword $body
  }];
  let hasRegionVerifier = 1;
}

def Func : SpirvOp<"func", [FunctionLike]> {
  let summary = "A function; without a body, a declaration of one";
  let arguments = (ins
    SymbolNameAttr:$sym_name,
    TypeAttrOf<FunctionType>:$function_type,
    FunctionControl:$function_control,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs,
    OptionalAttr<LinkageAttr>:$linkage_attributes);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "custom<syntax::func>";
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
}

extend EntryPoint {
  let description = "Its name is that of its function, unless `entry_name` gives another.";
  let arguments = (ins
    ExecutionModel:$execution_model, FlatSymbolRefAttr:$fn, OptionalAttr<StrAttr>:$entry_name, SymbolArrayAttr:$interface);
  let assemblyFormat = "quoted($execution_model) $fn `` custom<syntax::interface>($interface) attr-dict";
}
extend ExecutionModeOp {
  let arguments = (ins FlatSymbolRefAttr:$fn, ExecutionMode:$execution_mode, I32ArrayAttr:$values);
  let assemblyFormat = "$fn quoted($execution_mode) custom<syntax::mode_values>($values) attr-dict";
}
extend ExecutionModeId {
  let arguments = (ins FlatSymbolRefAttr:$fn, ExecutionMode:$execution_mode, IdArrayAttr:$values);
  let assemblyFormat = "$fn quoted($execution_mode) bare($values) attr-dict";
}

def GlobalVariable : SpirvOp<"GlobalVariable", [Symbol]> {
  let summary = "An `OpVariable` of the module. Its initializer is a symbol or a constant";
  let arguments = (ins
    TypeAttrOf<PointerType>:$type,
    SymbolNameAttr:$sym_name,
    OptionalAttr<AnyAttr>:$initializer,
    OptionalAttr<U32Attr>:$location,
    OptionalAttr<U32Attr>:$binding,
    OptionalAttr<U32Attr>:$descriptor_set,
    OptionalAttr<StrAttr>:$built_in,
    OptionalAttr<LinkageAttr>:$linkage_attributes);
  let assemblyFormat = [{
    $sym_name (`initializer` `(` $initializer^ `)`)? custom<syntax::binding>(attr-dict) `:` $type
  }];
}

def AddressOf : SpirvOp<"mlir.addressof", [Pure, InFunction]> {
  let summary = "The pointer to a global variable";
  let arguments = (ins FlatSymbolRefAttr:$variable);
  let results = (outs PointerType:$pointer);
  let assemblyFormat = "$variable attr-dict `:` type($pointer)";
  let hasResultName = 1;
}

def Constant : SpirvOp<"Constant", [Pure, ConstantLike]> {
  let summary = "A constant";
  let description = [{
    Its value is a number, a dense attribute, `#spirv.null`, or for any composite an array with a
    value for each part. A part may also be `#spirv.undef`, `#spirv.replicated` or `#spirv.constant`.
  }];
  let arguments = (ins AnyAttr:$value);
  let results = (outs SpirvType:$constant);
  let assemblyFormat = "custom<syntax::constant>($value, type($constant)) attr-dict";
  let hasResultName = 1;
}

def ExtConstantCompositeReplicate : SpirvOp<"EXT.ConstantCompositeReplicate", [Pure, OpConstantCompositeReplicateEXT]> {
  let summary = "A composite constant with one value in each place, at any depth";
  let arguments = (ins AnyAttr:$value);
  let results = (outs Composite:$replicated_constant);
  let assemblyFormat = "` ` `[` $value `]` `:` type($replicated_constant) attr-dict";
}

def Undef : SpirvOp<"Undef", [Pure]> {
  let summary = "An undefined value";
  let results = (outs SpirvType:$result);
  let assemblyFormat = "attr-dict `:` type($result)";
}

def SpecConstant : SpirvOp<"SpecConstant", [Symbol]> {
  let summary = "A scalar specialization constant";
  let arguments = (ins
    SymbolNameAttr:$sym_name, NumberAttr<AnyTypeOf<[AnyInteger, AnyReal]>>:$default_value, OptionalAttr<NumberAttr<AnyInteger>>:$spec_id);
  let assemblyFormat = "$sym_name custom<syntax::spec_id>($spec_id) `=` $default_value attr-dict";
}

def SpecConstantComposite : SpirvOp<"SpecConstantComposite", [Symbol]> {
  let summary = "A composite specialization constant. Each part is a symbol or a constant";
  let arguments = (ins TypeAttrOf<Composite>:$type, SymbolNameAttr:$sym_name, ArrayAttr:$constituents);
  let assemblyFormat = "$sym_name ` ` `(` bare($constituents) `)` attr-dict `:` $type";
}

def ExtSpecConstantCompositeReplicate
    : SpirvOp<"EXT.SpecConstantCompositeReplicate", [Symbol, OpSpecConstantCompositeReplicateEXT]> {
  let summary = "A composite specialization constant with one symbol or constant in each place";
  let arguments = (ins TypeAttrOf<Composite>:$type, SymbolNameAttr:$sym_name, AnyAttr:$constituent);
  let assemblyFormat = "$sym_name ` ` `(` $constituent `)` attr-dict `:` $type";
}

def SpecConstantOperation : SpirvOp<"SpecConstantOperation", [Pure, StaysInBlock, InFunction, FormatOnlyIf<"syntax::wraps::fits">]> {
  let summary = "An `OpSpecConstantOp`: one operation on constants, and a yield of its result";
  let results = (outs AnyType:$result);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "`wraps` custom<syntax::wraps>($body, type($result), attr-dict)";
}

def Global : SpirvOp<"mlir.global", [Symbol, StaysInBlock, NoRegionArguments]> {
  let summary = "Names any other value of the module: the one that its region yields";
  let description = [{
    It holds debug information, samplers, untyped variables, constants that are built-ins, and
    operations on specialization constants, which become `OpSpecConstantOp`.
  }];
  let arguments = (ins SymbolNameAttr:$sym_name, TypeAttr:$type);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$sym_name `:` $type attr-dict-with-keyword $body";
  let hasRegionVerifier = 1;
}

def Yield : SpirvOp<"mlir.yield", [Pure, Terminator, ParentOneOf<["spirv.SpecConstantOperation", "spirv.mlir.global"]>]> {
  let summary = "Gives the value of the operation around it";
  let arguments = (ins AnyType:$operand);
  let assemblyFormat = "attr-dict $operand `:` type($operand)";
}

def ReferenceOf : SpirvOp<"mlir.referenceof", [Pure]> {
  let summary = "The value of a specialization constant or a `spirv.mlir.global`, or as `none` the id of a function";
  let arguments = (ins FlatSymbolRefAttr:$spec_const);
  let results = (outs AnyType:$reference);
  let assemblyFormat = "$spec_const attr-dict `:` type($reference)";
}

def IdOf : SpirvOp<"mlir.id", [Pure]> {
  let summary = "The id of a type or of a string, for an instruction that takes one as an operand";
  let arguments = (ins AnyAttrOf<[TypeAttr, StrAttr]>:$value);
  let results = (outs NoneType:$id);
  let assemblyFormat = "$value attr-dict";
}

def Annotate : SpirvOp<"mlir.annotate", [InFunction]> {
  let summary = "Its attributes name and decorate a block's argument, or without an operand its block";
  let arguments = (ins Optional<AnyType>:$target);
  let assemblyFormat = "$target attr-dict (`:` type($target)^)?";
}

def AnnotateType : SpirvOp<"mlir.annotate_type", [InModule]> {
  let summary = "Its attributes name and decorate a type that a module declares at most once, such as an image";
  let arguments = (ins TypeAttr:$type);
  let assemblyFormat = "$type attr-dict";
}

def ExtInst : SpirvOp<"ExtInst"> {
  let summary = "An instruction of any extended set, by its number";
  let arguments = (ins StrAttr:$set, U32Attr:$instruction, Variadic<AnyType>:$operands);
  let results = (outs AnyType:$result);
  let assemblyFormat = "$set $instruction `(` $operands `)` attr-dict `:` functional-type($operands, results)";
}

def RawInstruction : SpirvOp<"mlir.instruction", [StaysInBlock]> {
  let summary = "An instruction in a form that its own operation cannot hold, such as with a computed scope";
  let description = "Each item of `words` is a literal word, or `unit` for the next operand.";
  let arguments = (ins StrAttr:$operation, Variadic<AnyType>:$operands, ArrayOf<AnyAttrOf<[U32Attr, UnitAttr]>>:$words);
  let results = (outs Optional<AnyType>:$result);
  let assemblyFormat = "$operation `(` $operands `)` $words attr-dict `:` functional-type($operands, results)";
  let hasVerifier = 1;
}
