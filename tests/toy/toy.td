def Toy : Dialect<"toy"> {
  let summary = "Fixed-point arithmetic in 32 bits";
}

def Fixed : TypeDef<Toy, "fixed"> {
  let description = "An i32 that counts steps of 2^-fraction.";
  let parameters = (ins ConfinedAttr<I32Attr, [IntRange<1, 31>]>:$fraction);
  let assemblyFormat = "`<` $fraction `>`";
}

def Bounds : AttrDef<Toy, "bounds"> {
  let parameters = (ins I32Attr:$low, I32Attr:$high);
  let assemblyFormat = "`<` $low `to` $high `>`";
  let hasVerifier = 1;
}

def Rounding : Enum<Toy, "rounding", [Case<"down", 0>, Case<"nearest", 1>]>;

class Cost<int count> : Interface<"crate::Cost"> { int cycles = count; }

def Neg : Op<Toy, "neg", [Pure, SameOperandsAndResultType, Involution, Cost<1>]> {
  let summary = "Flips the sign";
  let arguments = (ins Fixed:$input);
  let results = (outs Fixed:$output);
  let assemblyFormat = "$input attr-dict `:` type($input)";
}

def Mul : Op<Toy, "mul", [Pure, SameOperandsAndResultType, Commutative, Cost<4>]> {
  let summary = "The product, rounded to a step";
  let arguments = (ins Fixed:$lhs, Fixed:$rhs, Rounding:$rounding);
  let results = (outs Fixed:$output);
  let assemblyFormat = "bare($rounding) $lhs `,` $rhs attr-dict `:` type($output)";
}

def Clamp : Op<Toy, "clamp", [Pure, SameOperandsAndResultType, Cost<2>]> {
  let summary = "Keeps a number between two counts of steps";
  let arguments = (ins Fixed:$input, Bounds:$bounds);
  let results = (outs Fixed:$output);
  let assemblyFormat = "$input `in` $bounds attr-dict `:` type($input)";
  let hasFolder = 1;
}

def Stage : Op<Toy, "stage", [RecursiveMemoryEffects, NoRegionArguments,
                              SingleBlockImplicitTerminator<"Yield">]> {
  let summary = "Gives a name to a part of a computation";
  let arguments = (ins StrAttr:$label);
  let results = (outs Variadic<Fixed>:$outputs);
  let regions = (region SizedRegion<1>:$steps);
  let assemblyFormat = "$label (`->` type($outputs)^)? $steps attr-dict";
  let hasRegionVerifier = 1;
  let hasCanonicalizer = 1;
}

def Yield : Op<Toy, "yield", [Pure, ReturnLike, HasParent<"toy.stage">]> {
  let summary = "Gives a stage its results";
  let arguments = (ins Variadic<Fixed>:$values);
  let assemblyFormat = "attr-dict ($values^ `:` type($values))?";
}
