// SPV_ARM_graph. The operators inside a graph are imported, as `spirv.Tosa.*`.

def ArmGraph : SpirvOp<"ARM.Graph", [FunctionLike, OpGraphARM]> {
  let summary = "A graph of operations on tensors";
  let arguments = (ins
    SymbolNameAttr:$sym_name,
    TypeAttrOf<FunctionType>:$function_type,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs,
    OptionalAttr<BoolAttr>:$entry_point);
  let regions = (region MaxSizedRegion<1>:$body);
  let assemblyFormat = "custom<::spirelle_ir::function>";
  let hasVerifier = 1;
}

def ArmGraphOutputs : SpirvOp<"ARM.GraphOutputs", [Pure, ReturnLike, HasParent<"spirv.ARM.Graph">, OpGraphARM]> {
  let summary = "Ends a graph with its results";
  let arguments = (ins Variadic<SpirvType>:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
  let hasVerifier = 1;
}

def ArmGraphConstant : SpirvOp<"ARM.GraphConstant", [Pure, OpGraphConstantARM]> {
  let summary = "A tensor whose contents are given when the graph is built";
  let arguments = (ins U32Attr:$graph_constant_id);
  let results = (outs AnyTypeOf<[TensorType, ArmTensorType]>:$output);
  let assemblyFormat = "custom<syntax::graph_constant_id> attr-dict `:` type($output)";
}

extend ArmGraphEntryPoint {
  let description = "Its name is that of its graph, unless `entry_name` gives another.";
  let arguments = (ins FlatSymbolRefAttr:$fn, OptionalAttr<StrAttr>:$entry_name, SymbolArrayAttr:$interface);
  let assemblyFormat = "$fn custom<syntax::interface>($interface) attr-dict";
}

// Khronos' grammar does not have this set yet.

def ExperimentalMlCall
    : Extended<"ExperimentalML.Call", "CALL", "Arm.ExperimentalMLOperations.1", 0, [AsLiteral, AsValue], GraphNeeds>,
      With<[HasParent<"spirv.ARM.Graph">]> {
  let arguments = (ins U32Attr:$opcode, Variadic<AnyType>:$parameters);
  let assemblyFormat = "`opcode` `=` $opcode (`,` $parameters^)? attr-dict `:` functional-type(operands, results)";
}
