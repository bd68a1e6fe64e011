def FuncDialect : Dialect<"func"> {
  let summary = "Functions, calls and returns";
  let materializer = "materialize";
  let interfaces = [Implements<"INLINER">];
}

def Func : Op<FuncDialect, "func", [FunctionLike]> {
  let summary = "A named function; without a body, a declaration of one";
  let arguments = (ins
    SymbolNameAttr:$sym_name,
    TypeAttrOf<FunctionType>:$function_type,
    OptionalAttr<StrAttr>:$sym_visibility,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs,
    UnitAttr:$no_inline);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "custom<::spirelle_ir::function>";
  let defaultDialect = "func";
  let hasVerifier = 1;
}

def Return : Op<FuncDialect, "return", [Pure, ReturnLike, HasParent<"func.func">]> {
  let summary = "Ends a function with these results";
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
  let hasVerifier = 1;
}

def Call : Op<FuncDialect, "call", [CallLike]> {
  let summary = "Calls a function by its name";
  let arguments = (ins
    FlatSymbolRefAttr:$callee,
    Variadic<AnyType>:$operands,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs,
    UnitAttr:$no_inline);
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = "$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)";
  let hasVerifier = 1;
}

def CallIndirect : Op<FuncDialect, "call_indirect"> {
  let summary = "Calls a function that is a value";
  let arguments = (ins
    FunctionType:$callee,
    Variadic<AnyType>:$callee_operands,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Variadic<AnyType>:$results);
  let assemblyFormat = [{
    $callee `(` $callee_operands `)` attr-dict `:` type($callee)
    custom<types_from_callee>(type($callee_operands), type($results))
  }];
  let hasVerifier = 1;
  let hasCanonicalizer = 1;
}

def Constant : Op<FuncDialect, "constant", [Pure, ConstantLike]> {
  let summary = "A function as a value";
  let arguments = (ins FlatSymbolRefAttr:$value);
  let results = (outs AnyType:$result);
  let assemblyFormat = "attr-dict $value `:` type($result)";
  let hasVerifier = 1;
  let hasResultName = 1;
}
