//! The layout of the format: the position of each field, and the code of each operator and type.

use spirelle_ir::{OpDef, OpView};
use spirelle_tosa::*;

pub const IDENTIFIER: &str = "TOSA";
/// The module's attribute for the file's version.
pub const VERSION_ATTR: &str = "tosa.fbs_version";
/// The attribute of an argument or a result that holds the name of its tensor.
pub const NAME_ATTR: &str = "tosa.tensor_name";

macro_rules! tables {
    ($($table:ident { $($field:ident = $position:literal),* })*) => {$(
        pub mod $table { $(pub const $field: u16 = $position;)* }
    )*};
}

tables! {
    graph { VERSION = 0, REGIONS = 1, COMPATIBILITY = 3 }
    version { MAJOR = 0, MINOR = 1, PATCH = 2, DRAFT = 3 }
    compatibility { FEATURES = 1 }
    region { NAME = 0, BLOCKS = 1 }
    block { NAME = 0, OPERATORS = 1, TENSORS = 2, INPUTS = 3, OUTPUTS = 4, SHAPES = 5 }
    operator { CODE = 0, ATTRIBUTE_TAG = 1, ATTRIBUTE = 2, INPUTS = 3, OUTPUTS = 4, LOCATION = 5 }
    location { TEXT = 0 }
    tensor {
        NAME = 0, SHAPE = 1, TYPE = 2, DATA = 3, VARIABLE = 4, UNRANKED = 5, VARIABLE_NAME = 6,
        OFFSET = 7, SIZE = 8, BLOCK_SHAPE = 11
    }
    shape { NAME = 0, RANK = 1, DATA = 2 }
}

/// The bits of `compatibility::FEATURES`.
pub const FEATURE_MXFP: u64 = 1 << 1;
pub const FEATURE_UNSIGNED_CAST: u64 = 1 << 2;

/// The code of each type, and the bits that one element takes in a file.
pub const TYPES: [(u32, DType, u64); 17] = [
    (1, DType::Bool, 8),
    (2, DType::I4, 4),
    (3, DType::I8, 8),
    (4, DType::I16, 16),
    (5, DType::I32, 32),
    (6, DType::I48, 48),
    (7, DType::F32, 32),
    (8, DType::F16, 16),
    (9, DType::BF16, 16),
    (11, DType::F8E4M3, 8),
    (12, DType::F8E5M2, 8),
    (13, DType::F6E2M3, 8),
    (14, DType::F6E3M2, 8),
    (15, DType::F4E2M1, 4),
    (16, DType::F8E8M0, 8),
    (17, DType::I64, 64),
    (18, DType::MxInt8, 8),
];

/// An operation, and which of its attributes each field of its attribute table holds.
pub type Row = (&'static OpDef, &'static [&'static str]);

const AXIS: &[&str] = &["axis"];
const AXIS_AND_NAN: &[&str] = &["axis", "nan_mode"];
const BLOCK_SIZE: &[&str] = &["block_size"];
const CONVOLUTION: &[&str] = &["pad", "stride", "dilation", "local_bound", "acc_type"];

/// The operators, from code 1 on. The tag of an attribute table is its operator's code.
pub static OPERATORS: &[Row] = &[
    (ArgMax::DEF, AXIS_AND_NAN),
    (AvgPool2d::DEF, &["kernel", "stride", "pad", "acc_type"]),
    (Conv2d::DEF, CONVOLUTION),
    (Conv3d::DEF, CONVOLUTION),
    (DepthwiseConv2d::DEF, CONVOLUTION),
    (Fft2d::DEF, &["inverse", "local_bound"]),
    (MatMul::DEF, &[]),
    (MaxPool2d::DEF, &["kernel", "stride", "pad", "nan_mode"]),
    (Rfft2d::DEF, &["local_bound"]),
    (TransposeConv2d::DEF, &["out_pad", "stride", "local_bound", "acc_type"]),
    (Clamp::DEF, &["min_val", "max_val", "nan_mode"]),
    (Erf::DEF, &[]),
    (Sigmoid::DEF, &[]),
    (Tanh::DEF, &[]),
    (Add::DEF, &[]),
    (ArithmeticRightShift::DEF, &["round"]),
    (BitwiseAnd::DEF, &[]),
    (BitwiseOr::DEF, &[]),
    (BitwiseXor::DEF, &[]),
    (IntDiv::DEF, &[]),
    (LogicalAnd::DEF, &[]),
    (LogicalLeftShift::DEF, &[]),
    (LogicalRightShift::DEF, &[]),
    (LogicalOr::DEF, &[]),
    (LogicalXor::DEF, &[]),
    (Maximum::DEF, &["nan_mode"]),
    (Minimum::DEF, &["nan_mode"]),
    (Mul::DEF, &[]),
    (Pow::DEF, &[]),
    (Sub::DEF, &[]),
    (Table::DEF, &[]),
    (Abs::DEF, &[]),
    (BitwiseNot::DEF, &[]),
    (Ceil::DEF, &[]),
    (Clz::DEF, &[]),
    (Cos::DEF, &[]),
    (Exp::DEF, &[]),
    (Floor::DEF, &[]),
    (Log::DEF, &[]),
    (LogicalNot::DEF, &[]),
    (Negate::DEF, &[]),
    (Reciprocal::DEF, &[]),
    (Rsqrt::DEF, &[]),
    (Sin::DEF, &[]),
    (Select::DEF, &[]),
    (Equal::DEF, &[]),
    (Greater::DEF, &[]),
    (GreaterEqual::DEF, &[]),
    (ReduceAll::DEF, AXIS),
    (ReduceAny::DEF, AXIS),
    (ReduceMax::DEF, AXIS_AND_NAN),
    (ReduceMin::DEF, AXIS_AND_NAN),
    (ReduceProduct::DEF, AXIS),
    (ReduceSum::DEF, AXIS),
    (Concat::DEF, AXIS),
    (Pad::DEF, &[]),
    (Reshape::DEF, &[]),
    (Reverse::DEF, AXIS),
    (Slice::DEF, &[]),
    (Tile::DEF, &[]),
    (Transpose::DEF, &["perms"]),
    (Gather::DEF, &[]),
    (Scatter::DEF, &[]),
    (Resize::DEF, &["mode"]),
    (Cast::DEF, &["input_unsigned"]),
    (
        Rescale::DEF,
        &["scale32", "rounding_mode", "per_channel", "input_unsigned", "output_unsigned"],
    ),
    (Const::DEF, &[]),
    (Identity::DEF, &[]),
    (Custom::DEF, &["operator_name", "domain_name", "implementation_attrs"]),
    (CondIf::DEF, &[]),
    (WhileLoop::DEF, &[]),
    (Variable::DEF, &[]),
    (VariableWrite::DEF, &[]),
    (VariableRead::DEF, &[]),
    (ConstShape::DEF, &[]),
    (MatMulTBlockScaled::DEF, BLOCK_SIZE),
    (CastFromBlockScaled::DEF, BLOCK_SIZE),
    (CastToBlockScaled::DEF, BLOCK_SIZE),
    (Dim::DEF, AXIS),
    (ConcatShape::DEF, &[]),
    (AddShape::DEF, &[]),
    (SubShape::DEF, &[]),
    (MulShape::DEF, &[]),
    (SliceShape::DEF, &[]),
    (Exp2Shape::DEF, &[]),
    (Log2CeilShape::DEF, &[]),
    (Log2FloorShape::DEF, &[]),
    (MaxShape::DEF, &[]),
    (MinShape::DEF, &[]),
    (ModShape::DEF, &[]),
    (DivCeilShape::DEF, &[]),
    (DivFloorShape::DEF, &[]),
];

/// The operators with the codes after those, which the dialect does not have.
pub const LATER_OPERATORS: [&str; 9] = [
    "ASSERT_EQUAL_SHAPE",
    "CONV2D_BLOCK_SCALED",
    "MAX_POOL2D_ADAPTIVE",
    "AVG_POOL2D_ADAPTIVE",
    "RESHAPE_BLOCK_SCALED",
    "ROW_GATHER_BLOCK_SCALED",
    "ROW_GATHER",
    "MATMUL_T",
    "ARGMIN",
];
