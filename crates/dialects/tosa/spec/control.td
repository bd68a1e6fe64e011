// Control flow, variables, and operators that the specification does not define.

def Custom : AnyTosaOp<"custom", "An operator that a backend defines", Operator<"control::lists">> {
  let arguments = (ins StrAttr:$operator_name, StrAttr:$domain_name, StrAttr:$implementation_attrs, Variadic<Tensor>:$input_list);
  let results = (outs Variadic<Tensor>:$output_list);
}

def Yield : Op<TosaDialect, "yield", [Pure, ReturnLike]> {
  let summary = "Ends a region with these values";
  let arguments = (ins Variadic<Tensor>:$inputs);
  let assemblyFormat = "$inputs attr-dict `:` type($inputs)";
}

class ControlFlow<string name, string words>
    : AnyTosaOp<name, words, Operator<"control::" # name, [], [], [], [], "ControlFlow">, [RecursiveMemoryEffects]> {
  let results = (outs Variadic<Tensor>:$output_list);
  let hasCustomAssemblyFormat = 1;
}
def CondIf : ControlFlow<"cond_if", "Runs one of two graphs"> {
  let arguments = (ins BoolTensor:$condition, Variadic<Tensor>:$input_list);
  let regions = (region SizedRegion<1>:$then_graph, SizedRegion<1>:$else_graph);
}
def WhileLoop : ControlFlow<"while_loop", "Runs a graph for as long as another gives true"> {
  let arguments = (ins Variadic<Tensor>:$input_list);
  let regions = (region SizedRegion<1>:$cond_graph, SizedRegion<1>:$body_graph);
}

defvar stateful = Operator<"none", [A], [A], Each<[i8, f16, f32]>.modes, [], "Variable">;

def Variable : AnyTosaOp<"variable", "A tensor that keeps its value from one run to the next", stateful, [Symbol]> {
  let arguments = (ins SymbolNameAttr:$sym_name, IndexElements:$var_shape, TypeAttr:$type, OptionalAttr<AnyAttr>:$initial_value);
  let assemblyFormat = "$sym_name attr-dict custom<syntax::variable>($var_shape, $type, $initial_value)";
  let hasVerifier = 1;
}
def VariableWrite : AnyTosaOp<"variable_write", "Sets a variable", stateful, [Check<"rules::control::variable_use">]> {
  let arguments = (ins SymbolNameAttr:$name, Tensor:$input1);
  let assemblyFormat = "$name attr-dict `,` $input1 `:` type($input1)";
}
def VariableRead : AnyTosaOp<"variable_read", "The value of a variable", stateful, [Check<"rules::control::variable_use">]> {
  let arguments = (ins SymbolNameAttr:$name);
  let results = (outs Tensor:$output1);
  let assemblyFormat = "$name attr-dict `:` type($output1)";
}
