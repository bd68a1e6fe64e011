// Operators that make or move elements without changing them.

defvar movable = floats # fp8 # [i64];
defvar onMovable = InBothProfiles<[i1]>.modes # Each<ints # movable>.modes;
defvar onStored = InBothProfiles<[i1] # ints>.modes # Each<movable # [i4, i48]>.modes;

def Const : TosaOp<"const", "A constant tensor",
    Operator<"data::constant", [], [A], onStored # Each<microscaled # [e8m0]>.modes>, [ConstantLike, PrintsGeneric]> {
  let arguments = (ins ElementsAttr:$values);
  let results = (outs Tensor:$output);
}

def Identity : TosaOp<"identity", "Its operand", Operator<"data::identity", [A], [A], onStored>, [Rearranges]> {
  let arguments = (ins Tensor:$input1);
  let results = (outs Tensor:$output);
}

def Concat : TosaOp<"concat", "Joins tensors along an axis",
    Operator<"data::concat", [A], [A], InBothProfiles<[i1]>.modes # Each<[i8, i32] # movable>.modes # [Int16Mode<[i16]>]>,
    [Rearranges, SameOperandsAndResultElementType]> {
  let arguments = (ins Variadic<TensorND>:$input1, I32Attr:$axis);
  let results = (outs TensorND:$output);
  let patterns = ["patterns::concat_of_one", "patterns::concat_of_concats"];
}

def Pad : TosaOp<"pad", "Adds copies of a value before and after each dimension",
    Operator<"data::pad", [A, Free, A], [A], onMovable, [2]>, [Rearranges]> {
  let arguments = (ins TensorND:$input1, ShapeType:$padding, OneElement<Tensor>:$pad_const);
  let results = (outs TensorND:$output);
  let folder = "folds::data::pad";
}

class Layout<string name, string words, dag more, TypeConstraint tensor = TensorND>
    : TosaOp<name, words, Operator<"data::" # name, [A, Free], [A], onMovable>, [Rearranges]> {
  let arguments = (ins tensor:$input1) # more;
  let results = (outs tensor:$output);
}
def Reshape : Layout<"reshape", "The same elements in another shape, one size of which may be -1", (ins ShapeType:$shape), Tensor> {
  let folder = "folds::data::reshape";
  let patterns = ["patterns::reshape_twice"];
}
def Reverse : Layout<"reverse", "Reverses an axis", (ins I32Attr:$axis)> {
  let folder = "folds::data::reverse";
}
def Slice : Layout<"slice", "A box cut out of a tensor; a size of -1 reaches the end", (ins ShapeType:$start, ShapeType:$size)> {
  let folder = "folds::data::slice";
  let patterns = ["patterns::slice_of_concat", "patterns::slice_of_pad", "patterns::slice_to_the_end"];
}
def Tile : Layout<"tile", "Repeats a tensor along each dimension", (ins ShapeType:$multiples)> {
  let folder = "folds::data::tile";
}
def Transpose : Layout<"transpose", "Permutes the dimensions", (ins DenseI32ArrayAttr:$perms)> {
  let folder = "folds::data::transpose";
  let patterns = ["patterns::transpose_twice", "patterns::transpose_as_reshape"];
}

defvar onIndexed = Each<ints # floats # fp8, [i32]>.modes # Each<ints # movable, [i64]>.modes;

def Gather : TosaOp<"gather", "Picks rows out of each matrix of a batch", Operator<"data::gather", [A, B], [A], onIndexed>, [Rearranges]> {
  let arguments = (ins Tensor3D:$values, Indices:$indices);
  let results = (outs Tensor3D:$output);
}

def Scatter : TosaOp<"scatter", "Replaces rows of each matrix of a batch", Operator<"data::scatter", [A, B, A], [A], onIndexed>, [Rearranges]> {
  let arguments = (ins Tensor3D:$values_in, Indices:$indices, Tensor3D:$input);
  let results = (outs Tensor3D:$values_out);
}

def Resize : TosaOp<"resize", "Resamples an NHWC image",
    Operator<"window::resize", [A, Free], [B],
             [Mode<[i8, i32]>, Mode<[i16, i48]>, Int16Mode<[i16, i16]>] # !foreach(one, [i8] # floats, Mode<[one, one]>)>> {
  let arguments = (ins Tensor4D:$input, ShapeType:$scale, ShapeType:$offset, ShapeType:$border, ResizeMode:$mode);
  let results = (outs Tensor4D:$output);
  let folder = "folds::data::resize";
}
