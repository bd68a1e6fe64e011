def Builtin : Dialect<"builtin"> {
  let summary = "What every context has";
}

def Module : Op<Builtin, "module", [
    IsolatedFromAbove, SymbolTable, Symbol, SingleBlock, NoTerminator, NoRegionArguments, GraphRegions]> {
  let summary = "A container for symbols and other operations, optionally with a name";
  let arguments = (ins OptionalAttr<SymbolNameAttr>:$sym_name, OptionalAttr<StrAttr>:$sym_visibility);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "($sym_name^)? attr-dict-with-keyword $body";
  let defaultDialect = "builtin";
  let hasVerifier = 1;
}

def UnrealizedConversionCast : Op<Builtin, "unrealized_conversion_cast", [Pure]> {
  let summary = "Stands for a change of types that a conversion has yet to carry out";
  let arguments = (ins Variadic<AnyType>:$inputs);
  let results = (outs Variadic<AnyType>:$outputs);
  let assemblyFormat = "($inputs^ `:` type($inputs))? `to` type($outputs) attr-dict";
  let hasVerifier = 1;
  let hasFolder = 1;
}
