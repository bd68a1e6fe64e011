// Instructions that only compute.

class IntBinary<string name, string words, list<Trait> more = [Pure]>
    : Instruction<name, words, [SameOperandsAndResultType] # more> {
  let arguments = (ins Ints:$lhs, Ints:$rhs);
  let results = (outs Ints:$res);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($res)";
}
class Wrapping<string name, string words, list<Trait> more = [Pure]> : IntBinary<name, words, more> {
  let arguments = (ins Ints:$lhs, Ints:$rhs, OverflowFlags:$overflowFlags);
  let assemblyFormat = "$lhs `,` $rhs (`overflow` `<` bare($overflowFlags)^ `>`)? attr-dict `:` type($res)";
}
class Rounding<string name, string words, list<Trait> more = [Pure]> : IntBinary<name, words, more> {
  let arguments = (ins Ints:$lhs, Ints:$rhs, UnitAttr:$isExact);
  let assemblyFormat = "(`exact` $isExact^)? $lhs `,` $rhs attr-dict `:` type($res)";
}
def Add : Wrapping<"add", "Adds integers", [Pure, Commutative]>;
def Sub : Wrapping<"sub", "Subtracts integers">;
def Mul : Wrapping<"mul", "Multiplies integers", [Pure, Commutative]>;
def Shl : Wrapping<"shl", "Shifts left"> { let hasFolder = 1; }
def UDiv : Rounding<"udiv", "Divides unsigned integers", [NoMemoryEffect]>;
def SDiv : Rounding<"sdiv", "Divides signed integers", [NoMemoryEffect]>;
def LShr : Rounding<"lshr", "Shifts right, filling with zeros">;
def AShr : Rounding<"ashr", "Shifts right, filling with the sign">;
def URem : IntBinary<"urem", "The remainder of unsigned integers", [NoMemoryEffect]>;
def SRem : IntBinary<"srem", "The remainder with the sign of the dividend", [NoMemoryEffect]>;
def And : IntBinary<"and", "Bitwise and">;
def Xor : IntBinary<"xor", "Bitwise exclusive or">;
def Or : IntBinary<"or", "Bitwise or"> {
  let arguments = (ins Ints:$lhs, Ints:$rhs, UnitAttr:$isDisjoint);
  let assemblyFormat = "(`disjoint` $isDisjoint^)? $lhs `,` $rhs attr-dict `:` type($res)";
  let hasFolder = 1;
}

class FloatBinary<string name, string words> : Instruction<name, words, [Pure, SameOperandsAndResultType]> {
  let arguments = (ins Floats:$lhs, Floats:$rhs, FastMathFlags:$fastmathFlags);
  let results = (outs Floats:$res);
  let assemblyFormat = "$lhs `,` $rhs attr-dict `:` type($res)";
}
def FAdd : FloatBinary<"fadd", "Adds floats">;
def FSub : FloatBinary<"fsub", "Subtracts floats">;
def FMul : FloatBinary<"fmul", "Multiplies floats">;
def FDiv : FloatBinary<"fdiv", "Divides floats">;
def FRem : FloatBinary<"frem", "The remainder of floats, with the sign of the dividend">;
def FNeg : FloatBinary<"fneg", "Flips the sign of a float"> {
  let arguments = (ins Floats:$operand, FastMathFlags:$fastmathFlags);
  let assemblyFormat = "$operand attr-dict `:` type($res)";
}

class Compare<string name, string words> : Instruction<name, words, [
    Pure, AllTypesMatch<["lhs", "rhs"]>, TypesMatchWith<"lhs", "res", "::spirelle_ir::defs::i1_like">]> {
  let results = (outs Bools:$res);
  let assemblyFormat = "quoted($predicate) $lhs `,` $rhs attr-dict `:` type($lhs)";
}
def Comparable : AnyTypeOf<[Ints, Pointers]>;
def ICmp : Compare<"icmp", "Compares integers or pointers"> {
  let arguments = (ins IntPredicate:$predicate, Comparable:$lhs, Comparable:$rhs);
  let hasFolder = 1;
}
def FCmp : Compare<"fcmp", "Compares floats"> {
  let arguments = (ins FloatPredicate:$predicate, Floats:$lhs, Floats:$rhs, FastMathFlags:$fastmathFlags);
}

def Select : Instruction<"select", "Picks one of two values", [Pure, AllTypesMatch<["true_value", "false_value", "res"]>]> {
  let arguments = (ins Bools:$condition, LlvmType:$true_value, LlvmType:$false_value, FastMathFlags:$fastmathFlags);
  let results = (outs LlvmType:$res);
  let assemblyFormat = "$condition `,` $true_value `,` $false_value attr-dict `:` type($condition) `,` type($res)";
  let hasVerifier = 1;
}

def Freeze : Instruction<"freeze", "Turns poison into some fixed value", [Pure, SameOperandsAndResultType]> {
  let arguments = (ins LlvmType:$value);
  let results = (outs LlvmType:$res);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}

class Cast<string name, string words, TypeConstraint from, TypeConstraint to, string check = "verify::same_lanes">
    : Instruction<name, words, [Pure, Check<check>]> {
  let arguments = (ins from:$arg);
  let results = (outs to:$res);
  let assemblyFormat = "$arg attr-dict `:` type($arg) `to` type($res)";
}
class UnsignedCast<string name, string words, TypeConstraint to, string check> : Cast<name, words, Ints, to, check> {
  let arguments = (ins Ints:$arg, UnitAttr:$nonNeg);
  let assemblyFormat = "(`nneg` $nonNeg^)? $arg attr-dict `:` type($arg) `to` type($res)";
}
def Bitcast : Cast<"bitcast", "Reads the same bits as another type", NonAggregate, NonAggregate, "verify::bitcast"> {
  let folder = "fold::reversible_cast";
}
def AddrSpaceCast : Cast<"addrspacecast", "Moves a pointer to another address space", Pointers, Pointers> {
  let folder = "fold::reversible_cast";
}
def IntToPtr : Cast<"inttoptr", "Makes a pointer of an address", Ints, Pointers> {
  let arguments = (ins Ints:$arg, OptionalAttr<Dereferenceable>:$dereferenceable);
  let assemblyFormat = "$arg (`dereferenceable` `` $dereferenceable^)? attr-dict `:` type($arg) `to` type($res)";
}
def PtrToInt : Cast<"ptrtoint", "The address of a pointer", Pointers, Ints>;
def SExt : Cast<"sext", "Widens an integer with its sign", Ints, Ints, "verify::widens">;
def ZExt : UnsignedCast<"zext", "Widens an integer with zeros", Ints, "verify::widens"> { let hasFolder = 1; }
def Trunc : Cast<"trunc", "Keeps the low bits of an integer", Ints, Ints, "verify::narrows"> {
  let arguments = (ins Ints:$arg, OverflowFlags:$overflowFlags);
  let assemblyFormat = "$arg (`overflow` `<` bare($overflowFlags)^ `>`)? attr-dict `:` type($arg) `to` type($res)";
}
def SiToFp : Cast<"sitofp", "The float nearest to a signed integer", Ints, Floats>;
def UiToFp : UnsignedCast<"uitofp", "The float nearest to an unsigned integer", Floats, "verify::same_lanes">;
def FpToSi : Cast<"fptosi", "Rounds a float towards zero, to a signed integer", Floats, Ints>;
def FpToUi : Cast<"fptoui", "Rounds a float towards zero, to an unsigned integer", Floats, Ints>;
def FpExt : Cast<"fpext", "Widens a float", Floats, Floats, "verify::widens">;
def FpTrunc : Cast<"fptrunc", "Rounds a float to a narrower one", Floats, Floats, "verify::narrows">;

def ExtractElement : Instruction<"extractelement", "One element of a vector",
                                 [Pure, TypesMatchWith<"vector", "res", "types::lane_type">]> {
  let arguments = (ins LlvmVector:$vector, AnySignlessInteger:$position);
  let results = (outs LlvmType:$res);
  let assemblyFormat = "$vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)";
}

def InsertElement : Instruction<"insertelement", "A vector with one element replaced", [
    Pure, TypesMatchWith<"vector", "value", "types::lane_type">, AllTypesMatch<["vector", "res"]>]> {
  let arguments = (ins LlvmVector:$vector, LlvmType:$value, AnySignlessInteger:$position);
  let results = (outs LlvmVector:$res);
  let assemblyFormat = "$value `,` $vector `[` $position `:` type($position) `]` attr-dict `:` type($vector)";
}

def ShuffleVector : Instruction<"shufflevector", "Picks elements from two vectors; -1 gives poison",
                                [Pure, AllTypesMatch<["v1", "v2"]>]> {
  let arguments = (ins LlvmVector:$v1, LlvmVector:$v2, DenseI32ArrayAttr:$mask);
  let results = (outs LlvmVector:$res);
  let assemblyFormat = "$v1 `,` $v2 $mask attr-dict `:` type($v1) custom<syntax::shuffled_type>(type($res))";
  let hasVerifier = 1;
}

def ExtractValue : Instruction<"extractvalue", "One part of an array or struct", [Pure]> {
  let arguments = (ins Aggregate:$container, DenseI64ArrayAttr:$position);
  let results = (outs LlvmType:$res);
  let assemblyFormat = "$container `` $position attr-dict `:` type($container) custom<syntax::part_type>(type($res))";
  let hasVerifier = 1;
  let hasFolder = 1;
  let hasCanonicalizer = 1;
}

def InsertValue : Instruction<"insertvalue", "An array or struct with one part replaced",
                              [Pure, AllTypesMatch<["container", "res"]>]> {
  let arguments = (ins Aggregate:$container, LlvmType:$value, DenseI64ArrayAttr:$position);
  let results = (outs Aggregate:$res);
  let assemblyFormat = [{
    $value `,` $container `` $position attr-dict `:` type($container) custom<syntax::part_type>(type($value))
  }];
  let hasVerifier = 1;
}
