// What the specification says of each operator: see `Operator` in src/operator.rs.

class DType<string name> : Rust<"crate::DType::" # name>;
defvar i1 = DType<"Bool">;
defvar i4 = DType<"I4">;
defvar i8 = DType<"I8">;
defvar i16 = DType<"I16">;
defvar i32 = DType<"I32">;
defvar i48 = DType<"I48">;
defvar i64 = DType<"I64">;
defvar f16 = DType<"F16">;
defvar bf16 = DType<"BF16">;
defvar f32 = DType<"F32">;
defvar e4m3 = DType<"F8E4M3">;
defvar e5m2 = DType<"F8E5M2">;
defvar e8m0 = DType<"F8E8M0">;
defvar ints = [i8, i16, i32];
defvar floats = [f16, f32, bf16];
defvar fp8 = [e4m3, e5m2];
defvar microscaled = [DType<"F6E2M3">, DType<"F6E3M2">, DType<"F4E2M1">, DType<"MxInt8">];

// A mode gives a type to each of an operator's type variables. Its types imply the profile or the
// extensions that offer it, but for these exceptions.
class ModeIn<string offer, list<DType> types> : Rust<"crate::Mode", [types, Rust<"crate::Offer::" # offer>]>;
class Mode<list<DType> types> : ModeIn<"ByTypes", types>;
class Int16Mode<list<DType> types> : ModeIn<"Int16", types>;
class DraftMode<list<DType> types> : ModeIn<"Draft", types>;
// One mode for each of `types` as the first variable, with `rest` as the others.
class Each<list<DType> types, list<DType> rest = [], string offer = "ByTypes"> {
  list<ModeIn> modes = !foreach(first, types, ModeIn<offer, [first] # rest>);
}
class InBothProfiles<list<DType> types> : Each<types, [], "BothProfiles">;

// The type variables. An operator's `acc_type` or `type` attribute is the one after the last.
defvar A = Some<0>;
defvar B = Some<1>;
defvar C = Some<2>;
defvar Free = Rust<"None">;

class Operator<string ruleName, list<any> operandVariables = [], list<any> resultVariables = [],
               list<ModeIn> supported = [], list<int> constantOperands = [], string needs = "None">
    : Interface<"Operator"> {
  any rule = Hook<"rules::" # ruleName>;
  list<any> operands = operandVariables;
  list<any> results = resultVariables;
  list<ModeIn> modes = supported;
  list<int> constants = constantOperands;
  any extension = Rust<"Extension::" # needs>;
}

// Each element of the result depends only on the same one of the first `count` operands.
class Pointwise<int count> : Interface<"Pointwise"> { int inputs = count; }
// Each element of the result is one of the operands' elements.
def Rearranges : Implements<"Rearranges">;

class AnyTosaOp<string name, string words, Operator operator, list<Trait> more = []>
    : Op<TosaDialect, name, [operator, Check<"rules::verify">] # more> {
  let summary = words;
  let assemblyFormat = [{
    operands custom<syntax::clauses>() attr-dict-with-bare-enums `:` functional-type(operands, results)
  }];
}
class TosaOp<string name, string words, Operator operator, list<Trait> more = []>
    : AnyTosaOp<name, words, operator, [Pure] # more>;
