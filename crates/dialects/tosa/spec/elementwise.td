// Operators on each element by itself. Operands have one rank, and a size of 1 is broadcast.

defvar onFloats = Each<floats>.modes;
defvar onBits = Each<ints # [i64]>.modes;
defvar onBools = InBothProfiles<[i1]>.modes;
defvar onNumbers = Each<[i32, i64] # floats>.modes;
defvar onCounters = InBothProfiles<[i32]>.modes # Each<[i64]>.modes;
defvar onShifted = InBothProfiles<ints>.modes # Each<[i64]>.modes;

class Unary<string name, string words, list<ModeIn> modes, TypeConstraint tensor = Tensor, string rule = "unary">
    : TosaOp<name, words, Operator<"elementwise::" # rule, [A], [A], modes>, [Pointwise<1>, SameOperandsAndResultElementType]> {
  let arguments = (ins tensor:$input1);
  let results = (outs tensor:$output);
}
class Activation<string name, string words> : Unary<name, words, onFloats> {
  let arguments = (ins Tensor:$input);
}

def Clamp : Unary<"clamp", "Limits each element to a range", Each<[i8] # floats>.modes # [Int16Mode<[i16]>], Tensor, "clamp"> {
  let arguments = (ins Tensor:$input, NumberAttr<AnyType>:$min_val, NumberAttr<AnyType>:$max_val, NanHandling:$nan_mode);
  let patterns = ["patterns::clamp_to_everything", "patterns::clamp_twice"];
}
def Erf : Activation<"erf", "The error function">;
def Sigmoid : Activation<"sigmoid", "The logistic function">;
def Tanh : Activation<"tanh", "The hyperbolic tangent">;

def Abs : Unary<"abs", "The absolute value", onNumbers> {
  let folder = "folds::arithmetic::abs";
}
def BitwiseNot : Unary<"bitwise_not", "Flips every bit", onBits>;
def Ceil : Unary<"ceil", "Rounds up", onFloats>;
def Clz : Unary<"clz", "Counts leading zero bits", Each<[i32, i64]>.modes>;
def Cos : Unary<"cos", "The cosine", onFloats, FloatTensor>;
def Exp : Unary<"exp", "The exponential", onFloats>;
def Floor : Unary<"floor", "Rounds down", onFloats>;
def Log : Unary<"log", "The natural logarithm", onFloats>;
def LogicalNot : Unary<"logical_not", "Flips each truth value", onBools, BoolTensor>;
def Reciprocal : Unary<"reciprocal", "One over each element", onFloats> {
  let folder = "folds::arithmetic::reciprocal";
}
def Rsqrt : Unary<"rsqrt", "One over the square root", onFloats>;
def Sin : Unary<"sin", "The sine", onFloats, FloatTensor>;

def Negate : TosaOp<"negate", "Flips the sign, between two zero points",
    Operator<"elementwise::negate", [A], [A], onBits # onFloats, [1, 2]>, [Pointwise<1>]> {
  let arguments = (ins Tensor:$input1, ZeroPoint:$input1_zp, ZeroPoint:$output_zp);
  let results = (outs Tensor:$output);
  let folder = "folds::arithmetic::negate";
}

class Binary<string name, string words, list<ModeIn> modes, list<Trait> more = [], TypeConstraint tensor = Tensor, dag attrs = (ins)>
    : TosaOp<name, words, Operator<"elementwise::broadcast", [A], [A], modes>, [Pointwise<2>, SameOperandsAndResultElementType] # more> {
  let arguments = (ins tensor:$input1, tensor:$input2) # attrs;
  let results = (outs tensor:$output);
}
def Add : Binary<"add", "The sum", onCounters # onFloats, [Commutative]> {
  let folder = "folds::arithmetic::add";
}
def ArithmeticRightShift : Binary<"arithmetic_right_shift", "Shifts right, keeping the sign", onBits, [], Tensor, (ins BoolAttr:$round)>;
def BitwiseAnd : Binary<"bitwise_and", "The bits set in both", onBits, [Commutative]>;
def BitwiseOr : Binary<"bitwise_or", "The bits set in either", onBits, [Commutative]>;
def BitwiseXor : Binary<"bitwise_xor", "The bits set in just one", onBits, [Commutative]>;
def IntDiv : Binary<"intdiv", "The quotient, rounded towards zero", onCounters, [], WideIntTensor> {
  let folder = "folds::arithmetic::divide";
}
def LogicalAnd : Binary<"logical_and", "Whether both are true", onBools, [Commutative], BoolTensor>;
def LogicalLeftShift : Binary<"logical_left_shift", "Shifts left", onShifted>;
def LogicalRightShift : Binary<"logical_right_shift", "Shifts right, filling with zeros", onShifted>;
def LogicalOr : Binary<"logical_or", "Whether either is true", onBools, [Commutative], BoolTensor>;
def LogicalXor : Binary<"logical_xor", "Whether just one is true", onBools, [Commutative], BoolTensor>;
def Maximum : Binary<"maximum", "The larger", onNumbers, [Commutative], Tensor, (ins NanHandling:$nan_mode)>;
def Minimum : Binary<"minimum", "The smaller", onNumbers, [Commutative], Tensor, (ins NanHandling:$nan_mode)>;
def Pow : Binary<"pow", "The first to the power of the second", onFloats>;
def Sub : Binary<"sub", "The difference", onCounters # onFloats> {
  let folder = "folds::arithmetic::sub";
}

def Mul : TosaOp<"mul", "The product; for `i32`, rounded and shifted right",
    Operator<"elementwise::mul", [A, A, Free], [B],
             [ModeIn<"BothProfiles", [i32, i32]>] # Each<[i8, i16], [i32]>.modes # !foreach(one, floats # [i64], Mode<[one, one]>), [2]>,
    [Pointwise<2>]> {
  let arguments = (ins Tensor:$input1, Tensor:$input2, OneElement<TensorWith<[I8]>>:$shift);
  let results = (outs Tensor:$output);
  let folder = "folds::arithmetic::mul";
}

def Table : TosaOp<"table", "Looks each element up; for `i16`, between two entries",
    Operator<"elementwise::table", [A], [B], [Mode<[i8, i8]>, Int16Mode<[i16, i32]>], [1]>> {
  let arguments = (ins Tensor:$input1, Tensor1D:$table);
  let results = (outs Tensor:$output);
}

def Select : TosaOp<"select", "The second operand where the first is true, else the third",
    Operator<"elementwise::select", [Free, A], [A], onBools # onBits # onFloats>, [Pointwise<3>, Rearranges]> {
  let arguments = (ins BoolTensor:$input1, Tensor:$input2, Tensor:$input3);
  let results = (outs Tensor:$output);
  let folder = "folds::arithmetic::select";
  let patterns = ["patterns::select_of_not"];
}

class Comparison<string name, string words, list<Trait> more = []>
    : TosaOp<name, words, Operator<"elementwise::broadcast", [A], [Free], onNumbers>, [Pointwise<2>, SameOperandsElementType] # more> {
  let arguments = (ins Tensor:$input1, Tensor:$input2);
  let results = (outs BoolTensor:$output);
  let folder = "folds::arithmetic::compare";
}
def Equal : Comparison<"equal", "Whether they are equal", [Commutative]>;
def Greater : Comparison<"greater", "Whether the first is greater">;
def GreaterEqual : Comparison<"greater_equal", "Whether the first is greater or equal">;

def Cast : TosaOp<"cast", "Converts each element to another type",
    Operator<"elementwise::cast", [A], [B],
             Each<ints, [i1]>.modes # Each<[i1, i16, i32] # floats, [i8]>.modes # Each<[i1, i8, i32] # floats, [i16]>.modes
             # Each<[i1, i8, i16, i64] # floats, [i32]>.modes # [Mode<[i32, i64]>]
             # Each<ints # [f32] # fp8, [f16]>.modes # Each<ints # [f32] # fp8, [bf16]>.modes
             # Each<ints # [f16, bf16] # fp8, [f32]>.modes # Each<floats, [e4m3]>.modes # Each<floats, [e5m2]>.modes>> {
  let arguments = (ins Tensor:$input, OffByDefault:$input_unsigned);
  let results = (outs Tensor:$output);
  let folder = "folds::arithmetic::cast";
}

def CastFromBlockScaled : TosaOp<"cast_from_block_scaled", "Multiplies each block of elements by its scale",
    Operator<"block_scaled::cast_from", [A, B], [C],
             Each<fp8 # microscaled, [e8m0, f32]>.modes # Each<fp8 # microscaled, [e8m0, bf16]>.modes>> {
  let arguments = (ins AtLeast1D<BlockData>:$input_data, AtLeast1D<BlockScale>:$input_scale, BlockSize:$block_size);
  let results = (outs TensorND:$output_data);
}

def CastToBlockScaled : TosaOp<"cast_to_block_scaled", "Splits a tensor into narrow elements and a scale for each block",
    Operator<"block_scaled::cast_to", [C], [A, B],
             Each<fp8 # microscaled, [e8m0, f32]>.modes # Each<fp8 # microscaled, [e8m0, bf16]>.modes>> {
  let arguments = (ins TensorND:$input_data, BlockSize:$block_size);
  let results = (outs AtLeast1D<BlockData>:$output_data, AtLeast1D<BlockScale>:$output_scale);
  let resultName = "syntax::result_name";
}

def Rescale : TosaOp<"rescale", "Scales integers by a fixed-point factor, between two zero points",
    Operator<"elementwise::rescale", [A, Free, Free, A, B], [B],
             Each<[i32, i8, i16, i48], [i8]>.modes # Each<ints # [i48], [i16]>.modes # Each<ints # [i48], [i32]>.modes, [1, 2, 3, 4]>> {
  let arguments = (ins
    Tensor:$input, OfRank<1, TensorWith<[I16, I32]>>:$multiplier, OfRank<1, TensorWith<[I8]>>:$shift,
    ZeroPoint:$input_zp, ZeroPoint:$output_zp,
    BoolAttr:$scale32, RoundingMode:$rounding_mode, BoolAttr:$per_channel, BoolAttr:$input_unsigned, BoolAttr:$output_unsigned);
  let results = (outs Tensor:$output);
}

class Like<TypeConstraint element> : AnyTypeOf<[element, VectorOf<[element]>, TensorWith<[element]>]>;
def ApplyScale : TosaOp<"apply_scale", "The fixed-point product inside `tosa.rescale`, for lowerings", Operator<"none">, [Elementwise]> {
  let arguments = (ins Like<AnyInteger>:$value, Like<AnyInteger>:$multiplier, Like<I8>:$shift, RoundingMode:$rounding_mode);
  let results = (outs Like<AnyInteger>:$output);
}
