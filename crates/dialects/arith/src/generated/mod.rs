// Generated from the dialect's spec. Do not edit.

#[allow(unused_imports)]
use spirelle_ir::{self as ir, OpHandle as _, defs, defs::Directive as D};

/// The `arith` dialect, to give to a context.
pub static DIALECT: ir::DialectDef = ir::DialectDef {
    name: "arith",
    ops: &[
        &ADD_F_OP,
        &ADD_I_OP,
        &ADD_UI_EXTENDED_OP,
        &AND_I_OP,
        &BITCAST_OP,
        &CEIL_DIV_SI_OP,
        &CEIL_DIV_UI_OP,
        &CMP_F_OP,
        &CMP_I_OP,
        &CONSTANT_OP,
        &DIV_F_OP,
        &DIV_SI_OP,
        &DIV_UI_OP,
        &EXT_F_OP,
        &EXT_SI_OP,
        &EXT_UI_OP,
        &FLOOR_DIV_SI_OP,
        &FP_TO_SI_OP,
        &FP_TO_UI_OP,
        &INDEX_CAST_OP,
        &INDEX_CAST_UI_OP,
        &MAXIMUM_F_OP,
        &MAX_NUM_F_OP,
        &MAX_SI_OP,
        &MAX_UI_OP,
        &MINIMUM_F_OP,
        &MIN_NUM_F_OP,
        &MIN_SI_OP,
        &MIN_UI_OP,
        &MUL_F_OP,
        &MUL_I_OP,
        &MUL_SI_EXTENDED_OP,
        &MUL_UI_EXTENDED_OP,
        &NEG_F_OP,
        &OR_I_OP,
        &REM_F_OP,
        &REM_SI_OP,
        &REM_UI_OP,
        &SCALING_EXT_F_OP,
        &SCALING_TRUNC_F_OP,
        &SELECT_OP,
        &SH_LI_OP,
        &SH_RSI_OP,
        &SH_RUI_OP,
        &SI_TO_FP_OP,
        &SUB_F_OP,
        &SUB_I_OP,
        &TRUNC_F_OP,
        &TRUNC_I_OP,
        &UI_TO_FP_OP,
        &X_OR_I_OP,
    ],
    types: &[],
    attrs: &[],
    enums: &[
        &INT_PREDICATE_ENUM,
        &FLOAT_PREDICATE_ENUM,
        &ROUNDING_MODE_ENUM,
        &OVERFLOW_ENUM,
        &FAST_MATH_ENUM,
    ],
    materialize: Some(super::materialize),
    verify_attr: None,
    interfaces: &[&super::LOGIC],
};

/// The cases of `arith.cmpi_predicate`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum IntPredicate {
    /// `eq`
    Eq = 0,
    /// `ne`
    Ne = 1,
    /// `slt`
    Slt = 2,
    /// `sle`
    Sle = 3,
    /// `sgt`
    Sgt = 4,
    /// `sge`
    Sge = 5,
    /// `ult`
    Ult = 6,
    /// `ule`
    Ule = 7,
    /// `ugt`
    Ugt = 8,
    /// `uge`
    Uge = 9,
}

impl IntPredicate {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::Eq),
            1 => Some(Self::Ne),
            2 => Some(Self::Slt),
            3 => Some(Self::Sle),
            4 => Some(Self::Sgt),
            5 => Some(Self::Sge),
            6 => Some(Self::Ult),
            7 => Some(Self::Ule),
            8 => Some(Self::Ugt),
            9 => Some(Self::Uge),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`IntPredicate`] and its attribute.
    IntPredicateAttr(IntPredicate) = INT_PREDICATE_ENUM, IntPredicate::from_u32, |it: IntPredicate| it as u32
}

static INT_PREDICATE_ENUM: defs::EnumDef = defs::EnumDef {
    name: "IntPredicate",
    cases: &[
        ("eq", 0),
        ("ne", 1),
        ("slt", 2),
        ("sle", 3),
        ("sgt", 4),
        ("sge", 5),
        ("ult", 6),
        ("ule", 7),
        ("ugt", 8),
        ("uge", 9),
    ],
    separator: None,
    storage: defs::EnumStorage::Int(ir::Type::I64),
};

/// The cases of `arith.cmpf_predicate`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum FloatPredicate {
    /// `false`
    Never = 0,
    /// `oeq`
    Oeq = 1,
    /// `ogt`
    Ogt = 2,
    /// `oge`
    Oge = 3,
    /// `olt`
    Olt = 4,
    /// `ole`
    Ole = 5,
    /// `one`
    One = 6,
    /// `ord`
    Ord = 7,
    /// `ueq`
    Ueq = 8,
    /// `ugt`
    Ugt = 9,
    /// `uge`
    Uge = 10,
    /// `ult`
    Ult = 11,
    /// `ule`
    Ule = 12,
    /// `une`
    Une = 13,
    /// `uno`
    Uno = 14,
    /// `true`
    Always = 15,
}

impl FloatPredicate {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::Never),
            1 => Some(Self::Oeq),
            2 => Some(Self::Ogt),
            3 => Some(Self::Oge),
            4 => Some(Self::Olt),
            5 => Some(Self::Ole),
            6 => Some(Self::One),
            7 => Some(Self::Ord),
            8 => Some(Self::Ueq),
            9 => Some(Self::Ugt),
            10 => Some(Self::Uge),
            11 => Some(Self::Ult),
            12 => Some(Self::Ule),
            13 => Some(Self::Une),
            14 => Some(Self::Uno),
            15 => Some(Self::Always),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`FloatPredicate`] and its attribute.
    FloatPredicateAttr(FloatPredicate) = FLOAT_PREDICATE_ENUM, FloatPredicate::from_u32, |it: FloatPredicate| it as u32
}

static FLOAT_PREDICATE_ENUM: defs::EnumDef = defs::EnumDef {
    name: "FloatPredicate",
    cases: &[
        ("false", 0),
        ("oeq", 1),
        ("ogt", 2),
        ("oge", 3),
        ("olt", 4),
        ("ole", 5),
        ("one", 6),
        ("ord", 7),
        ("ueq", 8),
        ("ugt", 9),
        ("uge", 10),
        ("ult", 11),
        ("ule", 12),
        ("une", 13),
        ("uno", 14),
        ("true", 15),
    ],
    separator: None,
    storage: defs::EnumStorage::Int(ir::Type::I64),
};

/// The cases of `arith.rounding_mode`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum RoundingMode {
    /// `to_nearest_even`
    ToNearestEven = 0,
    /// `downward`
    Downward = 1,
    /// `upward`
    Upward = 2,
    /// `toward_zero`
    TowardZero = 3,
    /// `to_nearest_away`
    ToNearestAway = 4,
}

impl RoundingMode {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::ToNearestEven),
            1 => Some(Self::Downward),
            2 => Some(Self::Upward),
            3 => Some(Self::TowardZero),
            4 => Some(Self::ToNearestAway),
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
        ("to_nearest_even", 0),
        ("downward", 1),
        ("upward", 2),
        ("toward_zero", 3),
        ("to_nearest_away", 4),
    ],
    separator: None,
    storage: defs::EnumStorage::Int(ir::Type::I32),
};

defs::bitflags! {
    /// The flags of `arith.overflow`.
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
    pub struct Overflow: u32 {
        /// `none`
        const NONE = 0x0;
        /// `nsw`
        const NSW = 0x1;
        /// `nuw`
        const NUW = 0x2;
    }
}

ir::enum_codec! {
    /// Converts between [`Overflow`] and its attribute.
    OverflowAttr(Overflow) = OVERFLOW_ENUM, Overflow::from_bits, |it: Overflow| it.bits()
}

static OVERFLOW_ENUM: defs::EnumDef = defs::EnumDef {
    name: "Overflow",
    cases: &[
        ("none", 0),
        ("nsw", 1),
        ("nuw", 2),
    ],
    separator: Some(", "),
    storage: defs::EnumStorage::Bracketed("arith.overflow"),
};

defs::bitflags! {
    /// The flags of `arith.fastmath`.
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
    pub struct FastMath: u32 {
        /// `none`
        const NONE = 0x0;
        /// `fast`
        const FAST = 0x7f;
        /// `reassoc`
        const REASSOC = 0x1;
        /// `nnan`
        const NNAN = 0x2;
        /// `ninf`
        const NINF = 0x4;
        /// `nsz`
        const NSZ = 0x8;
        /// `arcp`
        const ARCP = 0x10;
        /// `contract`
        const CONTRACT = 0x20;
        /// `afn`
        const AFN = 0x40;
    }
}

ir::enum_codec! {
    /// Converts between [`FastMath`] and its attribute.
    FastMathAttr(FastMath) = FAST_MATH_ENUM, FastMath::from_bits, |it: FastMath| it.bits()
}

static FAST_MATH_ENUM: defs::EnumDef = defs::EnumDef {
    name: "FastMath",
    cases: &[
        ("none", 0),
        ("fast", 127),
        ("reassoc", 1),
        ("nnan", 2),
        ("ninf", 4),
        ("nsz", 8),
        ("arcp", 16),
        ("contract", 32),
        ("afn", 64),
    ],
    separator: Some(","),
    storage: defs::EnumStorage::Bracketed("arith.fastmath"),
};

static IS_ANY_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "any type", check: defs::TypeCheck::Any };
static IS_TYPED_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a value of any type", check: defs::AttrCheck::Typed(&IS_ANY_TYPE) };
static IS_I1: defs::TypeConstraint = defs::TypeConstraint { summary: "i1", check: defs::TypeCheck::Int(&[1], Some(ir::Signedness::Signless)) };
static IS_I1_2: defs::TypeConstraint = defs::TypeConstraint { summary: "i1", check: defs::TypeCheck::AnyOf(&[&IS_I1]) };
static IS_VECTOR_OF_I1: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector of i1", check: defs::TypeCheck::Vector(&IS_I1_2) };
static IS_TENSOR_OF_I1: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of i1", check: defs::TypeCheck::Tensor(&IS_I1_2) };
static IS_BOOL_LIKE: defs::TypeConstraint = defs::TypeConstraint { summary: "an i1, or a vector or tensor of them", check: defs::TypeCheck::AnyOf(&[&IS_I1, &IS_VECTOR_OF_I1, &IS_TENSOR_OF_I1]) };
static IS_ANY_SIGNLESS_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "a signless integer", check: defs::TypeCheck::Int(&[], Some(ir::Signedness::Signless)) };
static IS_INDEX: defs::TypeConstraint = defs::TypeConstraint { summary: "index", check: defs::TypeCheck::Index };
static IS_SIGNLESS_INTEGER_OR_INDEX: defs::TypeConstraint = defs::TypeConstraint { summary: "a signless integer or index", check: defs::TypeCheck::AnyOf(&[&IS_ANY_SIGNLESS_INTEGER, &IS_INDEX]) };
static IS_VECTOR_OF_SIGNLESS_INTEGER_OR_INDEX: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector of a signless integer or index", check: defs::TypeCheck::Vector(&IS_SIGNLESS_INTEGER_OR_INDEX) };
static IS_TENSOR_OF_SIGNLESS_INTEGER_OR_INDEX: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of a signless integer or index", check: defs::TypeCheck::Tensor(&IS_SIGNLESS_INTEGER_OR_INDEX) };
static IS_INT_LIKE: defs::TypeConstraint = defs::TypeConstraint { summary: "a signless integer or index, or a vector or tensor of them", check: defs::TypeCheck::AnyOf(&[&IS_ANY_SIGNLESS_INTEGER, &IS_INDEX, &IS_VECTOR_OF_SIGNLESS_INTEGER_OR_INDEX, &IS_TENSOR_OF_SIGNLESS_INTEGER_OR_INDEX]) };
static IS_INT_PREDICATE: defs::AttrConstraint = defs::AttrConstraint { summary: "a IntPredicate", check: defs::AttrCheck::Enum(&INT_PREDICATE_ENUM) };
static IS_ANY_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a float", check: defs::TypeCheck::Float(&[]) };
static IS_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a float", check: defs::TypeCheck::AnyOf(&[&IS_ANY_FLOAT]) };
static IS_VECTOR_OF_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector of a float", check: defs::TypeCheck::Vector(&IS_FLOAT) };
static IS_TENSOR_OF_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of a float", check: defs::TypeCheck::Tensor(&IS_FLOAT) };
static IS_FLOAT_LIKE: defs::TypeConstraint = defs::TypeConstraint { summary: "a float, or a vector or tensor of them", check: defs::TypeCheck::AnyOf(&[&IS_ANY_FLOAT, &IS_VECTOR_OF_FLOAT, &IS_TENSOR_OF_FLOAT]) };
static IS_FLOAT_PREDICATE: defs::AttrConstraint = defs::AttrConstraint { summary: "a FloatPredicate", check: defs::AttrCheck::Enum(&FLOAT_PREDICATE_ENUM) };
static IS_FAST_MATH: defs::AttrConstraint = defs::AttrConstraint { summary: "a FastMath", check: defs::AttrCheck::Enum(&FAST_MATH_ENUM) };
static IS_OVERFLOW: defs::AttrConstraint = defs::AttrConstraint { summary: "a Overflow", check: defs::AttrCheck::Enum(&OVERFLOW_ENUM) };
static IS_UNIT: defs::AttrConstraint = defs::AttrConstraint { summary: "unit", check: defs::AttrCheck::Unit };
static IS_SIGNLESS_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "a signless integer", check: defs::TypeCheck::AnyOf(&[&IS_ANY_SIGNLESS_INTEGER]) };
static IS_VECTOR_OF_SIGNLESS_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector of a signless integer", check: defs::TypeCheck::Vector(&IS_SIGNLESS_INTEGER) };
static IS_TENSOR_OF_SIGNLESS_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "a tensor of a signless integer", check: defs::TypeCheck::Tensor(&IS_SIGNLESS_INTEGER) };
static IS_FIXED_INT_LIKE: defs::TypeConstraint = defs::TypeConstraint { summary: "a signless integer, or a vector or tensor of them", check: defs::TypeCheck::AnyOf(&[&IS_ANY_SIGNLESS_INTEGER, &IS_VECTOR_OF_SIGNLESS_INTEGER, &IS_TENSOR_OF_SIGNLESS_INTEGER]) };
static IS_ROUNDING_MODE: defs::AttrConstraint = defs::AttrConstraint { summary: "a RoundingMode", check: defs::AttrCheck::Enum(&ROUNDING_MODE_ENUM) };
static IS_MEMREF_OF_SIGNLESS_INTEGER_OR_INDEX: defs::TypeConstraint = defs::TypeConstraint { summary: "a memref of a signless integer or index", check: defs::TypeCheck::MemRef(&IS_SIGNLESS_INTEGER_OR_INDEX) };
static IS_INDEX_CASTABLE: defs::TypeConstraint = defs::TypeConstraint { summary: "a signless integer or index, or a vector or tensor of them or a memref of a signless integer or index", check: defs::TypeCheck::AnyOf(&[&IS_INT_LIKE, &IS_MEMREF_OF_SIGNLESS_INTEGER_OR_INDEX]) };
static IS_SIGNLESS_INTEGER_OR_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a signless integer or a float", check: defs::TypeCheck::AnyOf(&[&IS_ANY_SIGNLESS_INTEGER, &IS_ANY_FLOAT]) };
static IS_MEMREF_OF_SIGNLESS_INTEGER_OR_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a memref of a signless integer or a float", check: defs::TypeCheck::MemRef(&IS_SIGNLESS_INTEGER_OR_FLOAT) };
static IS_BITCASTABLE: defs::TypeConstraint = defs::TypeConstraint { summary: "a signless integer, or a vector or tensor of them or a float, or a vector or tensor of them or a memref of a signless integer or a float", check: defs::TypeCheck::AnyOf(&[&IS_FIXED_INT_LIKE, &IS_FLOAT_LIKE, &IS_MEMREF_OF_SIGNLESS_INTEGER_OR_FLOAT]) };

mod arith_ops;
pub use arith_ops::*;
