// Arithmetic on shapes, which is done before the graph runs.

def ConstShape : TosaOp<"const_shape", "A constant shape", Operator<"shape::constant">, [ConstantLike]> {
  let arguments = (ins IndexElements:$values);
  let results = (outs ShapeType:$output);
}

class ShapeOp<string name, string words, string rule, dag inputs, list<ModeIn> modes = []>
    : TosaOp<name, words, Operator<"shape::" # rule, [A], [Free], modes, [], "Shape">> {
  let arguments = inputs;
  let results = (outs ShapeType:$output);
  let folder = "folds::shape::evaluate";
}
def Dim : ShapeOp<"dim", "The size of one dimension of a tensor", "dim", (ins TensorND:$input1, I32Attr:$axis),
                  Each<[i1] # ints # movable # microscaled # [e8m0]>.modes>;
def ConcatShape : ShapeOp<"concat_shape", "Joins shapes", "concat", (ins Variadic<ShapeType>:$input)>;
def SliceShape : ShapeOp<"slice_shape", "A part of a shape", "slice",
                         (ins ShapeType:$input, OneElement<TensorWith<[I32]>>:$start, OneElement<TensorWith<[I32]>>:$size)>;

class UnaryShape<string name, string words> : ShapeOp<name # "_shape", words, "elementwise", (ins ShapeType:$input)>;
def Exp2Shape : UnaryShape<"exp2", "Two to the power of each size">;
def Log2CeilShape : UnaryShape<"log2_ceil", "The base-2 logarithm of each size, rounded up">;
def Log2FloorShape : UnaryShape<"log2_floor", "The base-2 logarithm of each size, rounded down">;

class BinaryShape<string name, string words>
    : ShapeOp<name # "_shape", words, "elementwise", (ins ShapeType:$input1, ShapeType:$input2)>;
def AddShape : BinaryShape<"add", "The sums of sizes">;
def SubShape : BinaryShape<"sub", "The differences of sizes">;
def MulShape : BinaryShape<"mul", "The products of sizes">;
def DivCeilShape : BinaryShape<"div_ceil", "The quotients of sizes, rounded up">;
def DivFloorShape : BinaryShape<"div_floor", "The quotients of sizes, rounded down">;
def ModShape : BinaryShape<"mod", "The remainders of sizes">;
def MaxShape : BinaryShape<"max", "The larger of each two sizes">;
def MinShape : BinaryShape<"min", "The smaller of each two sizes">;
