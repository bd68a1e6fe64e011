// Generated from the dialect's spec. Do not edit.

#[allow(unused_imports)]
use spirelle_ir::{self as ir, OpHandle as _, defs, defs::Directive as D};

/// The `tosa` dialect, to give to a context.
pub static DIALECT: ir::DialectDef = ir::DialectDef {
    name: "tosa",
    ops: &[
        &ABS_OP,
        &ADD_OP,
        &ADD_SHAPE_OP,
        &APPLY_SCALE_OP,
        &ARG_MAX_OP,
        &ARITHMETIC_RIGHT_SHIFT_OP,
        &AVG_POOL2D_OP,
        &BITWISE_AND_OP,
        &BITWISE_NOT_OP,
        &BITWISE_OR_OP,
        &BITWISE_XOR_OP,
        &CAST_OP,
        &CAST_FROM_BLOCK_SCALED_OP,
        &CAST_TO_BLOCK_SCALED_OP,
        &CEIL_OP,
        &CLAMP_OP,
        &CLZ_OP,
        &CONCAT_OP,
        &CONCAT_SHAPE_OP,
        &COND_IF_OP,
        &CONST_OP,
        &CONST_SHAPE_OP,
        &CONV2D_OP,
        &CONV3D_OP,
        &COS_OP,
        &CUSTOM_OP,
        &DEPTHWISE_CONV2D_OP,
        &DIM_OP,
        &DIV_CEIL_SHAPE_OP,
        &DIV_FLOOR_SHAPE_OP,
        &EQUAL_OP,
        &ERF_OP,
        &EXP_OP,
        &EXP2_SHAPE_OP,
        &FFT2D_OP,
        &FLOOR_OP,
        &GATHER_OP,
        &GREATER_OP,
        &GREATER_EQUAL_OP,
        &IDENTITY_OP,
        &INT_DIV_OP,
        &LOG_OP,
        &LOG2_CEIL_SHAPE_OP,
        &LOG2_FLOOR_SHAPE_OP,
        &LOGICAL_AND_OP,
        &LOGICAL_LEFT_SHIFT_OP,
        &LOGICAL_NOT_OP,
        &LOGICAL_OR_OP,
        &LOGICAL_RIGHT_SHIFT_OP,
        &LOGICAL_XOR_OP,
        &MAT_MUL_OP,
        &MAT_MUL_T_BLOCK_SCALED_OP,
        &MAX_POOL2D_OP,
        &MAX_SHAPE_OP,
        &MAXIMUM_OP,
        &MIN_SHAPE_OP,
        &MINIMUM_OP,
        &MOD_SHAPE_OP,
        &MUL_OP,
        &MUL_SHAPE_OP,
        &NEGATE_OP,
        &PAD_OP,
        &POW_OP,
        &RECIPROCAL_OP,
        &REDUCE_ALL_OP,
        &REDUCE_ANY_OP,
        &REDUCE_MAX_OP,
        &REDUCE_MIN_OP,
        &REDUCE_PRODUCT_OP,
        &REDUCE_SUM_OP,
        &RESCALE_OP,
        &RESHAPE_OP,
        &RESIZE_OP,
        &REVERSE_OP,
        &RFFT2D_OP,
        &RSQRT_OP,
        &SCATTER_OP,
        &SELECT_OP,
        &SIGMOID_OP,
        &SIN_OP,
        &SLICE_OP,
        &SLICE_SHAPE_OP,
        &SUB_OP,
        &SUB_SHAPE_OP,
        &TABLE_OP,
        &TANH_OP,
        &TILE_OP,
        &TRANSPOSE_OP,
        &TRANSPOSE_CONV2D_OP,
        &VARIABLE_OP,
        &VARIABLE_READ_OP,
        &VARIABLE_WRITE_OP,
        &WHILE_LOOP_OP,
        &YIELD_OP,
    ],
    types: &[
        &SHAPE_TYPE_DEF,
        &MX_INT8_TYPE_DEF,
    ],
    attrs: &[
        &TARGET_ENV_DEF,
        &UNARY_QUANT_DEF,
        &CONV_QUANT_DEF,
        &MAT_MUL_QUANT_DEF,
        &PAD_QUANT_DEF,
    ],
    enums: &[
        &NAN_MODE_ENUM,
        &RESIZE_MODE_ENUM,
        &ROUNDING_MODE_ENUM,
        &BLOCK_SIZE_ENUM,
        &PROFILE_ENUM,
        &EXTENSION_ENUM,
        &LEVEL_ENUM,
        &VERSION_ENUM,
    ],
    materialize: Some(super::materialize),
    verify_attr: None,
    interfaces: &[],
};

/// The cases of `tosa.nan_mode`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum NanMode {
    /// `PROPAGATE`
    Propagate = 1,
    /// `IGNORE`
    Ignore = 2,
}

impl NanMode {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            1 => Some(Self::Propagate),
            2 => Some(Self::Ignore),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`NanMode`] and its attribute.
    NanModeAttr(NanMode) = NAN_MODE_ENUM, NanMode::from_u32, |it: NanMode| it as u32
}

static NAN_MODE_ENUM: defs::EnumDef = defs::EnumDef {
    name: "NanMode",
    cases: &[
        ("PROPAGATE", 1),
        ("IGNORE", 2),
    ],
    separator: None,
    storage: defs::EnumStorage::Bracketed("tosa.nan_mode"),
};

/// The cases of `tosa.resize_mode`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum ResizeMode {
    /// `NEAREST_NEIGHBOR`
    NearestNeighbor = 1,
    /// `BILINEAR`
    Bilinear = 2,
}

impl ResizeMode {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            1 => Some(Self::NearestNeighbor),
            2 => Some(Self::Bilinear),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`ResizeMode`] and its attribute.
    ResizeModeAttr(ResizeMode) = RESIZE_MODE_ENUM, ResizeMode::from_u32, |it: ResizeMode| it as u32
}

static RESIZE_MODE_ENUM: defs::EnumDef = defs::EnumDef {
    name: "ResizeMode",
    cases: &[
        ("NEAREST_NEIGHBOR", 1),
        ("BILINEAR", 2),
    ],
    separator: None,
    storage: defs::EnumStorage::Bracketed("tosa.resize_mode"),
};

/// The cases of `tosa.rounding_mode`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum RoundingMode {
    /// `SINGLE_ROUND`
    Single = 1,
    /// `INEXACT_ROUND`
    Inexact = 2,
    /// `DOUBLE_ROUND`
    Double = 3,
}

impl RoundingMode {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            1 => Some(Self::Single),
            2 => Some(Self::Inexact),
            3 => Some(Self::Double),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`RoundingMode`] and its attribute.
    RoundingModeAttr(RoundingMode) = ROUNDING_MODE_ENUM, RoundingMode::from_u32, |it: RoundingMode| it as u32
}

static ROUNDING_MODE_ENUM: defs::EnumDef = defs::EnumDef {
    name: "RoundingMode",
    cases: &[
        ("SINGLE_ROUND", 1),
        ("INEXACT_ROUND", 2),
        ("DOUBLE_ROUND", 3),
    ],
    separator: None,
    storage: defs::EnumStorage::Bracketed("tosa.rounding_mode"),
};

/// The cases of `tosa.block_size`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum BlockSize {
    /// `BLOCK_SIZE_32`
    Of32 = 32,
}

impl BlockSize {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            32 => Some(Self::Of32),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`BlockSize`] and its attribute.
    BlockSizeAttr(BlockSize) = BLOCK_SIZE_ENUM, BlockSize::from_u32, |it: BlockSize| it as u32
}

static BLOCK_SIZE_ENUM: defs::EnumDef = defs::EnumDef {
    name: "BlockSize",
    cases: &[("BLOCK_SIZE_32", 32)],
    separator: None,
    storage: defs::EnumStorage::Bracketed("tosa.block_size"),
};

/// The cases of `tosa.prof`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum Profile {
    /// `none`
    None = 0,
    /// `pro_int`
    Int = 1,
    /// `pro_fp`
    Float = 2,
}

impl Profile {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::None),
            1 => Some(Self::Int),
            2 => Some(Self::Float),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`Profile`] and its attribute.
    ProfileAttr(Profile) = PROFILE_ENUM, Profile::from_u32, |it: Profile| it as u32
}

static PROFILE_ENUM: defs::EnumDef = defs::EnumDef {
    name: "Profile",
    cases: &[
        ("none", 0),
        ("pro_int", 1),
        ("pro_fp", 2),
    ],
    separator: None,
    storage: defs::EnumStorage::Bracketed("tosa.prof"),
};

/// The cases of `tosa.ext`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum Extension {
    /// `none`
    None = 0,
    /// `int16`
    Int16 = 1,
    /// `int4`
    Int4 = 2,
    /// `bf16`
    Bf16 = 3,
    /// `fp8e4m3`
    Fp8e4m3 = 4,
    /// `fp8e5m2`
    Fp8e5m2 = 5,
    /// `fft`
    Fft = 6,
    /// `variable`
    Variable = 7,
    /// `controlflow`
    ControlFlow = 8,
    /// `doubleround`
    DoubleRound = 9,
    /// `inexactround`
    InexactRound = 10,
    /// `dynamic`
    Dynamic = 11,
    /// `mxfp`
    Mxfp = 12,
    /// `int64`
    Int64 = 13,
    /// `shape`
    Shape = 14,
}

impl Extension {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::None),
            1 => Some(Self::Int16),
            2 => Some(Self::Int4),
            3 => Some(Self::Bf16),
            4 => Some(Self::Fp8e4m3),
            5 => Some(Self::Fp8e5m2),
            6 => Some(Self::Fft),
            7 => Some(Self::Variable),
            8 => Some(Self::ControlFlow),
            9 => Some(Self::DoubleRound),
            10 => Some(Self::InexactRound),
            11 => Some(Self::Dynamic),
            12 => Some(Self::Mxfp),
            13 => Some(Self::Int64),
            14 => Some(Self::Shape),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`Extension`] and its attribute.
    ExtensionAttr(Extension) = EXTENSION_ENUM, Extension::from_u32, |it: Extension| it as u32
}

static EXTENSION_ENUM: defs::EnumDef = defs::EnumDef {
    name: "Extension",
    cases: &[
        ("none", 0),
        ("int16", 1),
        ("int4", 2),
        ("bf16", 3),
        ("fp8e4m3", 4),
        ("fp8e5m2", 5),
        ("fft", 6),
        ("variable", 7),
        ("controlflow", 8),
        ("doubleround", 9),
        ("inexactround", 10),
        ("dynamic", 11),
        ("mxfp", 12),
        ("int64", 13),
        ("shape", 14),
    ],
    separator: None,
    storage: defs::EnumStorage::Bracketed("tosa.ext"),
};

/// The cases of `tosa.level`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum Level {
    /// `none`
    None = 0,
    /// `8k`
    EightK = 1,
}

impl Level {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::None),
            1 => Some(Self::EightK),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`Level`] and its attribute.
    LevelAttr(Level) = LEVEL_ENUM, Level::from_u32, |it: Level| it as u32
}

static LEVEL_ENUM: defs::EnumDef = defs::EnumDef {
    name: "Level",
    cases: &[
        ("none", 0),
        ("8k", 1),
    ],
    separator: None,
    storage: defs::EnumStorage::Bracketed("tosa.level"),
};

/// The cases of `tosa.specification_version`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum Version {
    /// `1.0`
    Release = 0,
    /// `1.1.draft`
    Draft = 1,
}

impl Version {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::Release),
            1 => Some(Self::Draft),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`Version`] and its attribute.
    VersionAttr(Version) = VERSION_ENUM, Version::from_u32, |it: Version| it as u32
}

static VERSION_ENUM: defs::EnumDef = defs::EnumDef {
    name: "Version",
    cases: &[
        ("1.0", 0),
        ("1.1.draft", 1),
    ],
    separator: None,
    storage: defs::EnumStorage::Bracketed("tosa.specification_version"),
};

ir::parametric_view! {
    /// `#tosa.target_env`
    attr TargetEnv = TARGET_ENV_DEF
}

impl TargetEnv {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, specification_version: Version, level: Level, profiles: &[ir::Attr], extensions: &[ir::Attr]) -> Self {
        Self(ctx.dialect_attr(&TARGET_ENV_DEF, &[Some(<VersionAttr as defs::codec::Codec>::encode(ctx, specification_version)), Some(<LevelAttr as defs::codec::Codec>::encode(ctx, level)), Some(<defs::codec::Array as defs::codec::Codec>::encode(ctx, profiles)), Some(<defs::codec::Array as defs::codec::Codec>::encode(ctx, extensions))]))
    }

    /// The parameter `specification_version`.
    #[inline]
    pub fn specification_version(self, ctx: &ir::Context) -> Version {
        defs::codec::required::<VersionAttr>(ctx, &TARGET_ENV_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `level`.
    #[inline]
    pub fn level(self, ctx: &ir::Context) -> Level {
        defs::codec::required::<LevelAttr>(ctx, &TARGET_ENV_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }

    /// The parameter `profiles`.
    #[inline]
    pub fn profiles(self, ctx: &ir::Context) -> &[ir::Attr] {
        defs::codec::required::<defs::codec::Array>(ctx, &TARGET_ENV_DEF.params[2], self.0.as_dialect(ctx).and_then(|it| it.params[2]))
    }

    /// The parameter `extensions`.
    #[inline]
    pub fn extensions(self, ctx: &ir::Context) -> &[ir::Attr] {
        defs::codec::required::<defs::codec::Array>(ctx, &TARGET_ENV_DEF.params[3], self.0.as_dialect(ctx).and_then(|it| it.params[3]))
    }
}

static TARGET_ENV_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "tosa.target_env",
    params: &[
        defs::AttrSlot { name: "specification_version", constraint: &IS_VERSION, presence: defs::Presence::Required },
        defs::AttrSlot { name: "level", constraint: &IS_LEVEL, presence: defs::Presence::Required },
        defs::AttrSlot { name: "profiles", constraint: &IS_ARRAY_EACH_ITEM_PROFILE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "extensions", constraint: &IS_ARRAY_EACH_ITEM_EXTENSION, presence: defs::Presence::Required },
    ],
    syntax: defs::ParametricSyntax::Format(&[D::Literal("<"), D::Literal("specification_version"), D::Space, D::Literal("="), D::Space, D::Attr(0, defs::AttrStyle::Bare), D::Literal(","), D::Space, D::Literal("level"), D::Space, D::Literal("="), D::Space, D::Attr(1, defs::AttrStyle::Bare), D::Literal(","), D::Space, D::Literal("profiles"), D::Space, D::Literal("="), D::Space, D::Literal("["), D::Attr(2, defs::AttrStyle::Bare), D::Literal("]"), D::Literal(","), D::Space, D::Literal("extensions"), D::Space, D::Literal("="), D::Space, D::Literal("["), D::Attr(3, defs::AttrStyle::Bare), D::Literal("]"), D::Literal(">")]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `#tosa.unary_quant`
    attr UnaryQuant = UNARY_QUANT_DEF
}

impl UnaryQuant {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, input_zp: i64, output_zp: i64) -> Self {
        Self(ctx.dialect_attr(&UNARY_QUANT_DEF, &[Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, input_zp)), Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, output_zp))]))
    }

    /// The parameter `input_zp`.
    #[inline]
    pub fn input_zp(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &UNARY_QUANT_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `output_zp`.
    #[inline]
    pub fn output_zp(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &UNARY_QUANT_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }
}

static UNARY_QUANT_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "tosa.unary_quant",
    params: &[
        defs::AttrSlot { name: "input_zp", constraint: &IS_I64_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "output_zp", constraint: &IS_I64_ATTR, presence: defs::Presence::Required },
    ],
    syntax: defs::ParametricSyntax::Format(&[D::Literal("<"), D::Struct(&[0, 1]), D::Literal(">")]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `#tosa.conv_quant`
    attr ConvQuant = CONV_QUANT_DEF
}

impl ConvQuant {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, input_zp: i64, weight_zp: i64) -> Self {
        Self(ctx.dialect_attr(&CONV_QUANT_DEF, &[Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, input_zp)), Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, weight_zp))]))
    }

    /// The parameter `input_zp`.
    #[inline]
    pub fn input_zp(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &CONV_QUANT_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `weight_zp`.
    #[inline]
    pub fn weight_zp(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &CONV_QUANT_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }
}

static CONV_QUANT_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "tosa.conv_quant",
    params: &[
        defs::AttrSlot { name: "input_zp", constraint: &IS_I64_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "weight_zp", constraint: &IS_I64_ATTR, presence: defs::Presence::Required },
    ],
    syntax: defs::ParametricSyntax::Format(&[D::Literal("<"), D::Struct(&[0, 1]), D::Literal(">")]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `#tosa.matmul_quant`
    attr MatMulQuant = MAT_MUL_QUANT_DEF
}

impl MatMulQuant {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, a_zp: i64, b_zp: i64) -> Self {
        Self(ctx.dialect_attr(&MAT_MUL_QUANT_DEF, &[Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, a_zp)), Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, b_zp))]))
    }

    /// The parameter `a_zp`.
    #[inline]
    pub fn a_zp(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &MAT_MUL_QUANT_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `b_zp`.
    #[inline]
    pub fn b_zp(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &MAT_MUL_QUANT_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }
}

static MAT_MUL_QUANT_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "tosa.matmul_quant",
    params: &[
        defs::AttrSlot { name: "a_zp", constraint: &IS_I64_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "b_zp", constraint: &IS_I64_ATTR, presence: defs::Presence::Required },
    ],
    syntax: defs::ParametricSyntax::Format(&[D::Literal("<"), D::Struct(&[0, 1]), D::Literal(">")]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `#tosa.pad_quant`
    attr PadQuant = PAD_QUANT_DEF
}

impl PadQuant {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, input_zp: i64) -> Self {
        Self(ctx.dialect_attr(&PAD_QUANT_DEF, &[Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, input_zp))]))
    }

    /// The parameter `input_zp`.
    #[inline]
    pub fn input_zp(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &PAD_QUANT_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }
}

static PAD_QUANT_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "tosa.pad_quant",
    params: &[defs::AttrSlot { name: "input_zp", constraint: &IS_I64_ATTR, presence: defs::Presence::Required }],
    syntax: defs::ParametricSyntax::Format(&[D::Literal("<"), D::Struct(&[0]), D::Literal(">")]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `!tosa.shape`
    ///
    /// A list of sizes or offsets that is known before the graph runs.
    type ShapeType = SHAPE_TYPE_DEF
}

impl ShapeType {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, rank: i32) -> Self {
        Self(ctx.dialect_type(&SHAPE_TYPE_DEF, &[Some(<defs::codec::I32 as defs::codec::Codec>::encode(ctx, rank))]))
    }

    /// The parameter `rank`.
    #[inline]
    pub fn rank(self, ctx: &ir::Context) -> i32 {
        defs::codec::required::<defs::codec::I32>(ctx, &SHAPE_TYPE_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }
}

static SHAPE_TYPE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "tosa.shape",
    params: &[defs::AttrSlot { name: "rank", constraint: &IS_I32_ATTR, presence: defs::Presence::Required }],
    syntax: defs::ParametricSyntax::Format(&[D::Literal("<"), D::Attr(0, defs::AttrStyle::Stripped), D::Literal(">")]),
    alias: None,
    verify_type: Some(|it, ctx| ShapeType(it).verify(ctx)),
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `!tosa.mxint8`
    ///
    /// An 8-bit fixed-point element of a block-scaled tensor.
    type MxInt8Type = MX_INT8_TYPE_DEF
}

impl MxInt8Type {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context) -> Self {
        Self(ctx.dialect_type(&MX_INT8_TYPE_DEF, &[]))
    }
}

static MX_INT8_TYPE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "tosa.mxint8",
    params: &[],
    syntax: defs::ParametricSyntax::Format(&[]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

static IS_VERSION: defs::AttrConstraint = defs::AttrConstraint { summary: "a Version", check: defs::AttrCheck::Enum(&VERSION_ENUM) };
static IS_LEVEL: defs::AttrConstraint = defs::AttrConstraint { summary: "a Level", check: defs::AttrCheck::Enum(&LEVEL_ENUM) };
static IS_PROFILE: defs::AttrConstraint = defs::AttrConstraint { summary: "a Profile", check: defs::AttrCheck::Enum(&PROFILE_ENUM) };
static IS_ARRAY_EACH_ITEM_PROFILE: defs::AttrConstraint = defs::AttrConstraint { summary: "an array, each item a Profile", check: defs::AttrCheck::Array(&IS_PROFILE) };
static IS_EXTENSION: defs::AttrConstraint = defs::AttrConstraint { summary: "a Extension", check: defs::AttrCheck::Enum(&EXTENSION_ENUM) };
static IS_ARRAY_EACH_ITEM_EXTENSION: defs::AttrConstraint = defs::AttrConstraint { summary: "an array, each item a Extension", check: defs::AttrCheck::Array(&IS_EXTENSION) };
static IS_I64: defs::TypeConstraint = defs::TypeConstraint { summary: "i64", check: defs::TypeCheck::Int(&[64], Some(ir::Signedness::Signless)) };
static IS_I64_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a number of type i64", check: defs::AttrCheck::Number(&IS_I64) };
static IS_I32: defs::TypeConstraint = defs::TypeConstraint { summary: "i32", check: defs::TypeCheck::Int(&[32], Some(ir::Signedness::Signless)) };
static IS_I32_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a number of type i32", check: defs::AttrCheck::Number(&IS_I32) };
static IS_TENSOR: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of numbers with no dimension of size 0", check: defs::TypeCheck::Hook(super::types::is_tensor) };
static IS_OF_RANK_0: defs::TypeConstraint = defs::TypeConstraint { summary: "of rank 0", check: defs::TypeCheck::Rank(&[0]) };
static IS_NOT_OF_RANK_0: defs::TypeConstraint = defs::TypeConstraint { summary: "not of rank 0", check: defs::TypeCheck::Not(&IS_OF_RANK_0) };
static IS_TENSOR_ND: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of numbers with no dimension of size 0, of rank 1 or more", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_NOT_OF_RANK_0]) };
static IS_NAN_MODE: defs::AttrConstraint = defs::AttrConstraint { summary: "a NanMode", check: defs::AttrCheck::Enum(&NAN_MODE_ENUM) };
static IS_OF_RANK_4: defs::TypeConstraint = defs::TypeConstraint { summary: "of rank 4", check: defs::TypeCheck::Rank(&[4]) };
static IS_RANKED: defs::TypeConstraint = defs::TypeConstraint { summary: "a ranked type", check: defs::TypeCheck::Rank(&[]) };
static IS_UNRANKED: defs::TypeConstraint = defs::TypeConstraint { summary: "not a ranked type", check: defs::TypeCheck::Not(&IS_RANKED) };
static IS_OF_RANK_4_OR_NOT_RANKED_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "of rank 4 or not a ranked type", check: defs::TypeCheck::AnyOf(&[&IS_OF_RANK_4, &IS_UNRANKED]) };
static IS_TENSOR4D: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of numbers with no dimension of size 0, of rank 4", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_OF_RANK_4_OR_NOT_RANKED_TYPE]) };
static IS_ANY_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "an integer", check: defs::TypeCheck::Int(&[], None) };
static IS_ANY_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a float", check: defs::TypeCheck::Float(&[]) };
static IS_INTEGER_OR_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "an integer or a float", check: defs::TypeCheck::AnyOf(&[&IS_ANY_INTEGER, &IS_ANY_FLOAT]) };
static IS_TENSOR_OF_INTEGER_OR_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of an integer or a float", check: defs::TypeCheck::Tensor(&IS_INTEGER_OR_FLOAT) };
static IS_TENSOR_OF_INTEGER_OR_FLOAT_2: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of an integer or a float", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_TENSOR_OF_INTEGER_OR_FLOAT]) };
static IS_OF_RANK_1: defs::TypeConstraint = defs::TypeConstraint { summary: "of rank 1", check: defs::TypeCheck::Rank(&[1]) };
static IS_OF_RANK_1_OR_NOT_RANKED_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "of rank 1 or not a ranked type", check: defs::TypeCheck::AnyOf(&[&IS_OF_RANK_1, &IS_UNRANKED]) };
static IS_TENSOR_OF_INTEGER_OR_FLOAT_OF_RANK_1: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of an integer or a float, of rank 1", check: defs::TypeCheck::AllOf(&[&IS_TENSOR_OF_INTEGER_OR_FLOAT_2, &IS_OF_RANK_1_OR_NOT_RANKED_TYPE]) };
static IS_WITH_1_ELEMENTS: defs::TypeConstraint = defs::TypeConstraint { summary: "with 1 elements", check: defs::TypeCheck::Count(&[1]) };
static IS_WITH_1_ELEMENTS_OR_NOT_RANKED_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "with 1 elements or not a ranked type", check: defs::TypeCheck::AnyOf(&[&IS_WITH_1_ELEMENTS, &IS_UNRANKED]) };
static IS_ZERO_POINT: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of an integer or a float, of shape [1]", check: defs::TypeCheck::AllOf(&[&IS_TENSOR_OF_INTEGER_OR_FLOAT_OF_RANK_1, &IS_WITH_1_ELEMENTS_OR_NOT_RANKED_TYPE]) };
static IS_DENSE_I64_ARRAY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "an array<i64>", check: defs::AttrCheck::DenseArray(ir::Type::I64) };
static IS_WITH_2_ITEMS: defs::AttrConstraint = defs::AttrConstraint { summary: "with 2 items", check: defs::AttrCheck::Length(&[2]) };
static IS_ARRAY_I64_WITH_2_ITEMS: defs::AttrConstraint = defs::AttrConstraint { summary: "an array<i64>, with 2 items", check: defs::AttrCheck::AllOf(&[&IS_DENSE_I64_ARRAY_ATTR, &IS_WITH_2_ITEMS]) };
static IS_WITH_4_ITEMS: defs::AttrConstraint = defs::AttrConstraint { summary: "with 4 items", check: defs::AttrCheck::Length(&[4]) };
static IS_ARRAY_I64_WITH_4_ITEMS: defs::AttrConstraint = defs::AttrConstraint { summary: "an array<i64>, with 4 items", check: defs::AttrCheck::AllOf(&[&IS_DENSE_I64_ARRAY_ATTR, &IS_WITH_4_ITEMS]) };
static IS_I48: defs::TypeConstraint = defs::TypeConstraint { summary: "i48", check: defs::TypeCheck::Int(&[48], Some(ir::Signedness::Signless)) };
static IS_F16: defs::TypeConstraint = defs::TypeConstraint { summary: "f16", check: defs::TypeCheck::Float(&[ir::FloatKind::F16]) };
static IS_F32: defs::TypeConstraint = defs::TypeConstraint { summary: "f32", check: defs::TypeCheck::Float(&[ir::FloatKind::F32]) };
static IS_I32_OR_I48_OR_F16_OR_F32: defs::TypeConstraint = defs::TypeConstraint { summary: "i32 or i48 or f16 or f32", check: defs::TypeCheck::AnyOf(&[&IS_I32, &IS_I48, &IS_F16, &IS_F32]) };
static IS_ACCUMULATOR: defs::AttrConstraint = defs::AttrConstraint { summary: "i32 or i48 or f16 or f32", check: defs::AttrCheck::Type(&IS_I32_OR_I48_OR_F16_OR_F32) };
static IS_TENSOR1D: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of numbers with no dimension of size 0, of rank 1", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_OF_RANK_1_OR_NOT_RANKED_TYPE]) };
static IS_I1: defs::TypeConstraint = defs::TypeConstraint { summary: "i1", check: defs::TypeCheck::Int(&[1], Some(ir::Signedness::Signless)) };
static IS_BOOL_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "true or false", check: defs::AttrCheck::Number(&IS_I1) };
static IS_OF_RANK_5: defs::TypeConstraint = defs::TypeConstraint { summary: "of rank 5", check: defs::TypeCheck::Rank(&[5]) };
static IS_OF_RANK_5_OR_NOT_RANKED_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "of rank 5 or not a ranked type", check: defs::TypeCheck::AnyOf(&[&IS_OF_RANK_5, &IS_UNRANKED]) };
static IS_TENSOR5D: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of numbers with no dimension of size 0, of rank 5", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_OF_RANK_5_OR_NOT_RANKED_TYPE]) };
static IS_WITH_6_ITEMS: defs::AttrConstraint = defs::AttrConstraint { summary: "with 6 items", check: defs::AttrCheck::Length(&[6]) };
static IS_ARRAY_I64_WITH_6_ITEMS: defs::AttrConstraint = defs::AttrConstraint { summary: "an array<i64>, with 6 items", check: defs::AttrCheck::AllOf(&[&IS_DENSE_I64_ARRAY_ATTR, &IS_WITH_6_ITEMS]) };
static IS_WITH_3_ITEMS: defs::AttrConstraint = defs::AttrConstraint { summary: "with 3 items", check: defs::AttrCheck::Length(&[3]) };
static IS_ARRAY_I64_WITH_3_ITEMS: defs::AttrConstraint = defs::AttrConstraint { summary: "an array<i64>, with 3 items", check: defs::AttrCheck::AllOf(&[&IS_DENSE_I64_ARRAY_ATTR, &IS_WITH_3_ITEMS]) };
static IS_OF_RANK_3: defs::TypeConstraint = defs::TypeConstraint { summary: "of rank 3", check: defs::TypeCheck::Rank(&[3]) };
static IS_OF_RANK_3_OR_NOT_RANKED_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "of rank 3 or not a ranked type", check: defs::TypeCheck::AnyOf(&[&IS_OF_RANK_3, &IS_UNRANKED]) };
static IS_TENSOR3D: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of numbers with no dimension of size 0, of rank 3", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_OF_RANK_3_OR_NOT_RANKED_TYPE]) };
static IS_F8E4M3FN: defs::TypeConstraint = defs::TypeConstraint { summary: "f8E4M3FN", check: defs::TypeCheck::Float(&[ir::FloatKind::F8E4M3FN]) };
static IS_F8E5M2: defs::TypeConstraint = defs::TypeConstraint { summary: "f8E5M2", check: defs::TypeCheck::Float(&[ir::FloatKind::F8E5M2]) };
static IS_F4E2M1FN: defs::TypeConstraint = defs::TypeConstraint { summary: "f4E2M1FN", check: defs::TypeCheck::Float(&[ir::FloatKind::F4E2M1FN]) };
static IS_F6E2M3FN: defs::TypeConstraint = defs::TypeConstraint { summary: "f6E2M3FN", check: defs::TypeCheck::Float(&[ir::FloatKind::F6E2M3FN]) };
static IS_F6E3M2FN: defs::TypeConstraint = defs::TypeConstraint { summary: "f6E3M2FN", check: defs::TypeCheck::Float(&[ir::FloatKind::F6E3M2FN]) };
static IS_MX_INT8_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "a !tosa.mxint8", check: defs::TypeCheck::Dialect(&MX_INT8_TYPE_DEF) };
static IS_F8E4M3FN_OR_F8E5M2_OR_F4E2M1FN_OR_F6E2M3FN_OR: defs::TypeConstraint = defs::TypeConstraint { summary: "f8E4M3FN or f8E5M2 or f4E2M1FN or f6E2M3FN or f6E3M2FN or a !tosa.mxint8", check: defs::TypeCheck::AnyOf(&[&IS_F8E4M3FN, &IS_F8E5M2, &IS_F4E2M1FN, &IS_F6E2M3FN, &IS_F6E3M2FN, &IS_MX_INT8_TYPE]) };
static IS_TENSOR_OF_F8E4M3FN_OR_F8E5M2_OR_F4E2M1FN_OR: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of f8E4M3FN or f8E5M2 or f4E2M1FN or f6E2M3FN or f6E3M2FN or a !tosa.mxint8", check: defs::TypeCheck::Tensor(&IS_F8E4M3FN_OR_F8E5M2_OR_F4E2M1FN_OR_F6E2M3FN_OR) };
static IS_BLOCK_DATA: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of f8E4M3FN or f8E5M2 or f4E2M1FN or f6E2M3FN or f6E3M2FN or a !tosa.mxint8", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_TENSOR_OF_F8E4M3FN_OR_F8E5M2_OR_F4E2M1FN_OR]) };
static IS_TENSOR_OF_F8E4M3FN_OR_F8E5M2_OR_F4E2M1FN_OR_2: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of f8E4M3FN or f8E5M2 or f4E2M1FN or f6E2M3FN or f6E3M2FN or a !tosa.mxint8, of rank 3", check: defs::TypeCheck::AllOf(&[&IS_BLOCK_DATA, &IS_OF_RANK_3_OR_NOT_RANKED_TYPE]) };
static IS_F8E8M0FNU: defs::TypeConstraint = defs::TypeConstraint { summary: "f8E8M0FNU", check: defs::TypeCheck::Float(&[ir::FloatKind::F8E8M0FNU]) };
static IS_F8E8M0FNU_2: defs::TypeConstraint = defs::TypeConstraint { summary: "f8E8M0FNU", check: defs::TypeCheck::AnyOf(&[&IS_F8E8M0FNU]) };
static IS_TENSOR_OF_F8E8M0FNU: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of f8E8M0FNU", check: defs::TypeCheck::Tensor(&IS_F8E8M0FNU_2) };
static IS_BLOCK_SCALE: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of f8E8M0FNU", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_TENSOR_OF_F8E8M0FNU]) };
static IS_TENSOR_OF_F8E8M0FNU_OF_RANK_3: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of f8E8M0FNU, of rank 3", check: defs::TypeCheck::AllOf(&[&IS_BLOCK_SCALE, &IS_OF_RANK_3_OR_NOT_RANKED_TYPE]) };
static IS_BLOCK_SIZE: defs::AttrConstraint = defs::AttrConstraint { summary: "a BlockSize", check: defs::AttrCheck::Enum(&BLOCK_SIZE_ENUM) };
static IS_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a float", check: defs::TypeCheck::AnyOf(&[&IS_ANY_FLOAT]) };
static IS_TENSOR_OF_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of a float", check: defs::TypeCheck::Tensor(&IS_FLOAT) };
static IS_FLOAT_TENSOR: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of a float", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_TENSOR_OF_FLOAT]) };
static IS_TENSOR_OF_FLOAT_OF_RANK_3: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of a float, of rank 3", check: defs::TypeCheck::AllOf(&[&IS_FLOAT_TENSOR, &IS_OF_RANK_3_OR_NOT_RANKED_TYPE]) };
static IS_ANY_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "any type", check: defs::TypeCheck::Any };
static IS_NUMBER_OF_TYPE_ANY_TYPE: defs::AttrConstraint = defs::AttrConstraint { summary: "a number of type any type", check: defs::AttrCheck::Number(&IS_ANY_TYPE) };
static IS_I1_2: defs::TypeConstraint = defs::TypeConstraint { summary: "i1", check: defs::TypeCheck::AnyOf(&[&IS_I1]) };
static IS_TENSOR_OF_I1: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i1", check: defs::TypeCheck::Tensor(&IS_I1_2) };
static IS_BOOL_TENSOR: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i1", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_TENSOR_OF_I1]) };
static IS_I32_OR_I64: defs::TypeConstraint = defs::TypeConstraint { summary: "i32 or i64", check: defs::TypeCheck::AnyOf(&[&IS_I32, &IS_I64]) };
static IS_TENSOR_OF_I32_OR_I64: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i32 or i64", check: defs::TypeCheck::Tensor(&IS_I32_OR_I64) };
static IS_WIDE_INT_TENSOR: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i32 or i64", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_TENSOR_OF_I32_OR_I64]) };
static IS_I8: defs::TypeConstraint = defs::TypeConstraint { summary: "i8", check: defs::TypeCheck::Int(&[8], Some(ir::Signedness::Signless)) };
static IS_I8_2: defs::TypeConstraint = defs::TypeConstraint { summary: "i8", check: defs::TypeCheck::AnyOf(&[&IS_I8]) };
static IS_TENSOR_OF_I8: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i8", check: defs::TypeCheck::Tensor(&IS_I8_2) };
static IS_TENSOR_OF_I8_2: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i8", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_TENSOR_OF_I8]) };
static IS_TENSOR_OF_I8_OF_RANK_1: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i8, of rank 1", check: defs::TypeCheck::AllOf(&[&IS_TENSOR_OF_I8_2, &IS_OF_RANK_1_OR_NOT_RANKED_TYPE]) };
static IS_TENSOR_OF_I8_OF_SHAPE_1: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i8, of shape [1]", check: defs::TypeCheck::AllOf(&[&IS_TENSOR_OF_I8_OF_RANK_1, &IS_WITH_1_ELEMENTS_OR_NOT_RANKED_TYPE]) };
static IS_TENSOR_OF_F8E4M3FN_OR_F8E5M2_OR_F4E2M1FN_OR_3: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of f8E4M3FN or f8E5M2 or f4E2M1FN or f6E2M3FN or f6E3M2FN or a !tosa.mxint8, of rank 1 or more", check: defs::TypeCheck::AllOf(&[&IS_BLOCK_DATA, &IS_NOT_OF_RANK_0]) };
static IS_TENSOR_OF_F8E8M0FNU_OF_RANK_1_OR_MORE: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of f8E8M0FNU, of rank 1 or more", check: defs::TypeCheck::AllOf(&[&IS_BLOCK_SCALE, &IS_NOT_OF_RANK_0]) };
static IS_I16: defs::TypeConstraint = defs::TypeConstraint { summary: "i16", check: defs::TypeCheck::Int(&[16], Some(ir::Signedness::Signless)) };
static IS_I16_OR_I32: defs::TypeConstraint = defs::TypeConstraint { summary: "i16 or i32", check: defs::TypeCheck::AnyOf(&[&IS_I16, &IS_I32]) };
static IS_TENSOR_OF_I16_OR_I32: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i16 or i32", check: defs::TypeCheck::Tensor(&IS_I16_OR_I32) };
static IS_TENSOR_OF_I16_OR_I32_2: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i16 or i32", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_TENSOR_OF_I16_OR_I32]) };
static IS_TENSOR_OF_I16_OR_I32_OF_RANK_1: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i16 or i32, of rank 1", check: defs::TypeCheck::AllOf(&[&IS_TENSOR_OF_I16_OR_I32_2, &IS_OF_RANK_1_OR_NOT_RANKED_TYPE]) };
static IS_ROUNDING_MODE: defs::AttrConstraint = defs::AttrConstraint { summary: "a RoundingMode", check: defs::AttrCheck::Enum(&ROUNDING_MODE_ENUM) };
static IS_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "an integer", check: defs::TypeCheck::AnyOf(&[&IS_ANY_INTEGER]) };
static IS_VECTOR_OF_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector of an integer", check: defs::TypeCheck::Vector(&IS_INTEGER) };
static IS_TENSOR_OF_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of an integer", check: defs::TypeCheck::Tensor(&IS_INTEGER) };
static IS_TENSOR_OF_INTEGER_2: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of an integer", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_TENSOR_OF_INTEGER]) };
static IS_INTEGER_OR_VECTOR_OF_INTEGER_OR_TENSOR_OF: defs::TypeConstraint = defs::TypeConstraint { summary: "an integer or a vector of an integer or a tensor of an integer", check: defs::TypeCheck::AnyOf(&[&IS_ANY_INTEGER, &IS_VECTOR_OF_INTEGER, &IS_TENSOR_OF_INTEGER_2]) };
static IS_VECTOR_OF_I8: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector of i8", check: defs::TypeCheck::Vector(&IS_I8_2) };
static IS_I8_OR_VECTOR_OF_I8_OR_TENSOR_OF: defs::TypeConstraint = defs::TypeConstraint { summary: "i8 or a vector of i8 or a tensor of i8", check: defs::TypeCheck::AnyOf(&[&IS_I8, &IS_VECTOR_OF_I8, &IS_TENSOR_OF_I8_2]) };
static IS_ANY_TYPE_2: defs::TypeConstraint = defs::TypeConstraint { summary: "any type", check: defs::TypeCheck::AnyOf(&[&IS_ANY_TYPE]) };
static IS_ANY_SHAPED: defs::TypeConstraint = defs::TypeConstraint { summary: "a shaped type of any type", check: defs::TypeCheck::Shaped(&IS_ANY_TYPE_2) };
static IS_ELEMENTS_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a constant tensor or vector", check: defs::AttrCheck::Elements(&IS_ANY_SHAPED) };
static IS_SHAPE_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "a !tosa.shape", check: defs::TypeCheck::Dialect(&SHAPE_TYPE_DEF) };
static IS_TENSOR_OF_NUMBERS_WITH_NO_DIMENSION_OF_SIZE: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of numbers with no dimension of size 0, of shape [1]", check: defs::TypeCheck::AllOf(&[&IS_TENSOR1D, &IS_WITH_1_ELEMENTS_OR_NOT_RANKED_TYPE]) };
static IS_DENSE_I32_ARRAY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "an array<i32>", check: defs::AttrCheck::DenseArray(ir::Type::I32) };
static IS_OF_RANK_2: defs::TypeConstraint = defs::TypeConstraint { summary: "of rank 2", check: defs::TypeCheck::Rank(&[2]) };
static IS_OF_RANK_2_OR_NOT_RANKED_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "of rank 2 or not a ranked type", check: defs::TypeCheck::AnyOf(&[&IS_OF_RANK_2, &IS_UNRANKED]) };
static IS_INDICES: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i32 or i64, of rank 2", check: defs::TypeCheck::AllOf(&[&IS_WIDE_INT_TENSOR, &IS_OF_RANK_2_OR_NOT_RANKED_TYPE]) };
static IS_RESIZE_MODE: defs::AttrConstraint = defs::AttrConstraint { summary: "a ResizeMode", check: defs::AttrCheck::Enum(&RESIZE_MODE_ENUM) };
static IS_STR_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a string", check: defs::AttrCheck::String };
static IS_SYMBOL_NAME_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a name", check: defs::AttrCheck::SymbolName };
static IS_INDEX: defs::TypeConstraint = defs::TypeConstraint { summary: "index", check: defs::TypeCheck::Index };
static IS_INDEX_2: defs::TypeConstraint = defs::TypeConstraint { summary: "index", check: defs::TypeCheck::AnyOf(&[&IS_INDEX]) };
static IS_TENSOR_OF_INDEX: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of index", check: defs::TypeCheck::Tensor(&IS_INDEX_2) };
static IS_INDEX_ELEMENTS: defs::AttrConstraint = defs::AttrConstraint { summary: "a constant of a tensor of index", check: defs::AttrCheck::Elements(&IS_TENSOR_OF_INDEX) };
static IS_TYPE_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "any type", check: defs::AttrCheck::Type(&IS_ANY_TYPE) };
static IS_ANY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "any attribute", check: defs::AttrCheck::Any };
static IS_I32_2: defs::TypeConstraint = defs::TypeConstraint { summary: "i32", check: defs::TypeCheck::AnyOf(&[&IS_I32]) };
static IS_TENSOR_OF_I32: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i32", check: defs::TypeCheck::Tensor(&IS_I32_2) };
static IS_TENSOR_OF_I32_2: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i32", check: defs::TypeCheck::AllOf(&[&IS_TENSOR, &IS_TENSOR_OF_I32]) };
static IS_TENSOR_OF_I32_OF_RANK_1: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i32, of rank 1", check: defs::TypeCheck::AllOf(&[&IS_TENSOR_OF_I32_2, &IS_OF_RANK_1_OR_NOT_RANKED_TYPE]) };
static IS_TENSOR_OF_I32_OF_SHAPE_1: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i32, of shape [1]", check: defs::TypeCheck::AllOf(&[&IS_TENSOR_OF_I32_OF_RANK_1, &IS_WITH_1_ELEMENTS_OR_NOT_RANKED_TYPE]) };

mod tensor_ops;
pub use tensor_ops::*;

mod elementwise_ops;
pub use elementwise_ops::*;

mod data_ops;
pub use data_ops::*;

mod control_ops;
pub use control_ops::*;

mod shape_ops;
pub use shape_ops::*;
