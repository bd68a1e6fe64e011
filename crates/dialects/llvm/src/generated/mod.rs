// Generated from the dialect's spec. Do not edit.

#[allow(unused_imports)]
use spirelle_ir::{self as ir, OpHandle as _, defs, defs::Directive as D};

/// The `llvm` dialect, to give to a context.
pub static DIALECT: ir::DialectDef = ir::DialectDef {
    name: "llvm",
    ops: &[
        &ADD_OP,
        &ADDR_SPACE_CAST_OP,
        &ALLOCA_OP,
        &AND_OP,
        &A_SHR_OP,
        &ATOMIC_RMW_OP,
        &BITCAST_OP,
        &BR_OP,
        &CALL_OP,
        &CALL_INTRINSIC_OP,
        &CMP_XCHG_OP,
        &COMDAT_OP,
        &COMDAT_SELECTOR_OP,
        &COND_BR_OP,
        &EXTRACT_ELEMENT_OP,
        &EXTRACT_VALUE_OP,
        &F_ADD_OP,
        &F_CMP_OP,
        &F_DIV_OP,
        &FENCE_OP,
        &F_MUL_OP,
        &F_NEG_OP,
        &FP_EXT_OP,
        &FP_TO_SI_OP,
        &FP_TO_UI_OP,
        &FP_TRUNC_OP,
        &FREEZE_OP,
        &F_REM_OP,
        &F_SUB_OP,
        &FUNC_OP,
        &GET_ELEMENT_PTR_OP,
        &I_CMP_OP,
        &INSERT_ELEMENT_OP,
        &INSERT_VALUE_OP,
        &ABS_OP,
        &ACOS_OP,
        &ASIN_OP,
        &ATAN_OP,
        &ATAN2_OP,
        &BIT_REVERSE_OP,
        &BYTE_SWAP_OP,
        &CEIL_OP,
        &COPY_SIGN_OP,
        &COS_OP,
        &COSH_OP,
        &CTLZ_OP,
        &CT_POP_OP,
        &CTTZ_OP,
        &EXP_OP,
        &EXP10_OP,
        &EXP2_OP,
        &F_ABS_OP,
        &FLOOR_OP,
        &FMA_OP,
        &F_MUL_ADD_OP,
        &F_SHL_OP,
        &F_SHR_OP,
        &LDEXP_OP,
        &LOG_OP,
        &LOG10_OP,
        &LOG2_OP,
        &MAXIMUM_OP,
        &MAX_NUM_OP,
        &MEMCPY_OP,
        &MEMMOVE_OP,
        &MEMSET_OP,
        &MINIMUM_OP,
        &MIN_NUM_OP,
        &NEARBY_INT_OP,
        &POW_OP,
        &RINT_OP,
        &ROUND_OP,
        &ROUND_EVEN_OP,
        &S_ADD_SAT_OP,
        &SIN_OP,
        &SINH_OP,
        &S_MAX_OP,
        &S_MIN_OP,
        &SQRT_OP,
        &S_SUB_SAT_OP,
        &TAN_OP,
        &TANH_OP,
        &TRAP_OP,
        &F_TRUNC_OP,
        &U_ADD_SAT_OP,
        &U_MAX_OP,
        &U_MIN_OP,
        &U_SUB_SAT_OP,
        &INT_TO_PTR_OP,
        &INVOKE_OP,
        &LANDING_PAD_OP,
        &LOAD_OP,
        &L_SHR_OP,
        &ADDRESS_OF_OP,
        &CONSTANT_OP,
        &GLOBAL_OP,
        &POISON_OP,
        &UNDEF_OP,
        &ZERO_OP,
        &MUL_OP,
        &OR_OP,
        &PTR_TO_INT_OP,
        &RESUME_OP,
        &RETURN_OP,
        &S_DIV_OP,
        &SELECT_OP,
        &S_EXT_OP,
        &SHL_OP,
        &SHUFFLE_VECTOR_OP,
        &SI_TO_FP_OP,
        &S_REM_OP,
        &STORE_OP,
        &SUB_OP,
        &SWITCH_OP,
        &TRUNC_OP,
        &U_DIV_OP,
        &UI_TO_FP_OP,
        &UNREACHABLE_OP,
        &U_REM_OP,
        &VA_ARG_OP,
        &XOR_OP,
        &Z_EXT_OP,
    ],
    types: &[
        &POINTER_TYPE_DEF,
        &ARRAY_TYPE_DEF,
        &STRUCT_TYPE_DEF,
        &FUNC_TYPE_DEF,
        &VOID_TYPE_DEF,
        &TOKEN_TYPE_DEF,
        &LABEL_TYPE_DEF,
        &METADATA_TYPE_DEF,
        &PPC_FP128_TYPE_DEF,
    ],
    attrs: &[
        &MEMORY_EFFECTS_DEF,
        &VSCALE_RANGE_DEF,
        &TARGET_FEATURES_DEF,
        &VECTOR_TYPE_HINT_DEF,
        &DEREFERENCEABLE_DEF,
        &ZERO_VALUE_DEF,
        &UNDEF_VALUE_DEF,
        &POISON_VALUE_DEF,
    ],
    enums: &[
        &LINKAGE_ENUM,
        &CALLING_CONVENTION_ENUM,
        &TAIL_CALL_ENUM,
        &VISIBILITY_ENUM,
        &UNNAMED_ADDRESS_ENUM,
        &COMDAT_KIND_ENUM,
        &FRAME_POINTER_ENUM,
        &UNWIND_TABLE_ENUM,
        &ACCESS_ENUM,
        &INT_PREDICATE_ENUM,
        &FLOAT_PREDICATE_ENUM,
        &ORDERING_ENUM,
        &UPDATE_ENUM,
        &FAST_MATH_ENUM,
        &OVERFLOW_ENUM,
        &NO_WRAP_ENUM,
    ],
    materialize: Some(super::fold::materialize),
    verify_attr: Some(super::parameters::verify),
    interfaces: &[&super::inline::INLINER],
};

/// The cases of `llvm.linkage`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum Linkage {
    /// `external`
    External = 0,
    /// `available_externally`
    AvailableExternally = 1,
    /// `linkonce`
    Linkonce = 2,
    /// `linkonce_odr`
    LinkonceOdr = 3,
    /// `weak`
    Weak = 4,
    /// `weak_odr`
    WeakOdr = 5,
    /// `appending`
    Appending = 6,
    /// `internal`
    Internal = 7,
    /// `private`
    Private = 8,
    /// `extern_weak`
    ExternWeak = 9,
    /// `common`
    Common = 10,
}

impl Linkage {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::External),
            1 => Some(Self::AvailableExternally),
            2 => Some(Self::Linkonce),
            3 => Some(Self::LinkonceOdr),
            4 => Some(Self::Weak),
            5 => Some(Self::WeakOdr),
            6 => Some(Self::Appending),
            7 => Some(Self::Internal),
            8 => Some(Self::Private),
            9 => Some(Self::ExternWeak),
            10 => Some(Self::Common),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`Linkage`] and its attribute.
    LinkageAttr(Linkage) = LINKAGE_ENUM, Linkage::from_u32, |it: Linkage| it as u32
}

static LINKAGE_ENUM: defs::EnumDef = defs::EnumDef {
    name: "Linkage",
    cases: &[
        ("external", 0),
        ("available_externally", 1),
        ("linkonce", 2),
        ("linkonce_odr", 3),
        ("weak", 4),
        ("weak_odr", 5),
        ("appending", 6),
        ("internal", 7),
        ("private", 8),
        ("extern_weak", 9),
        ("common", 10),
    ],
    separator: None,
    storage: defs::EnumStorage::Bracketed("llvm.linkage"),
};

/// The cases of `llvm.cconv`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum CallingConvention {
    /// `ccc`
    Ccc = 0,
    /// `fastcc`
    Fastcc = 8,
    /// `coldcc`
    Coldcc = 9,
    /// `cc_10`
    Cc10 = 10,
    /// `cc_11`
    Cc11 = 11,
    /// `anyregcc`
    Anyregcc = 13,
    /// `preserve_mostcc`
    PreserveMostcc = 14,
    /// `preserve_allcc`
    PreserveAllcc = 15,
    /// `swiftcc`
    Swiftcc = 16,
    /// `cxx_fast_tlscc`
    CxxFastTlscc = 17,
    /// `tailcc`
    Tailcc = 18,
    /// `cfguard_checkcc`
    CfguardCheckcc = 19,
    /// `swifttailcc`
    Swifttailcc = 20,
    /// `x86_stdcallcc`
    X86Stdcallcc = 64,
    /// `x86_fastcallcc`
    X86Fastcallcc = 65,
    /// `arm_apcscc`
    ArmApcscc = 66,
    /// `arm_aapcscc`
    ArmAapcscc = 67,
    /// `arm_aapcs_vfpcc`
    ArmAapcsVfpcc = 68,
    /// `msp430_intrcc`
    Msp430Intrcc = 69,
    /// `x86_thiscallcc`
    X86Thiscallcc = 70,
    /// `ptx_kernelcc`
    PtxKernelcc = 71,
    /// `ptx_devicecc`
    PtxDevicecc = 72,
    /// `spir_funccc`
    SpirFunccc = 75,
    /// `spir_kernelcc`
    SpirKernelcc = 76,
    /// `intel_ocl_bicc`
    IntelOclBicc = 77,
    /// `x86_64_sysvcc`
    X8664Sysvcc = 78,
    /// `win64cc`
    Win64cc = 79,
    /// `x86_vectorcallcc`
    X86Vectorcallcc = 80,
    /// `hhvmcc`
    Hhvmcc = 81,
    /// `hhvm_ccc`
    HhvmCcc = 82,
    /// `x86_intrcc`
    X86Intrcc = 83,
    /// `avr_intrcc`
    AvrIntrcc = 84,
    /// `avr_signalcc`
    AvrSignalcc = 85,
    /// `avr_builtincc`
    AvrBuiltincc = 86,
    /// `amdgpu_vscc`
    AmdgpuVscc = 87,
    /// `amdgpu_gscc`
    AmdgpuGscc = 88,
    /// `amdgpu_pscc`
    AmdgpuPscc = 89,
    /// `amdgpu_cscc`
    AmdgpuCscc = 90,
    /// `amdgpu_kernelcc`
    AmdgpuKernelcc = 91,
    /// `x86_regcallcc`
    X86Regcallcc = 92,
    /// `amdgpu_hscc`
    AmdgpuHscc = 93,
    /// `msp430_builtincc`
    Msp430Builtincc = 94,
    /// `amdgpu_lscc`
    AmdgpuLscc = 95,
    /// `amdgpu_escc`
    AmdgpuEscc = 96,
    /// `aarch64_vectorcallcc`
    Aarch64Vectorcallcc = 97,
    /// `aarch64_sve_vectorcallcc`
    Aarch64SveVectorcallcc = 98,
    /// `wasm_emscripten_invokecc`
    WasmEmscriptenInvokecc = 99,
    /// `amdgpu_gfxcc`
    AmdgpuGfxcc = 100,
    /// `m68k_intrcc`
    M68kIntrcc = 101,
}

impl CallingConvention {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::Ccc),
            8 => Some(Self::Fastcc),
            9 => Some(Self::Coldcc),
            10 => Some(Self::Cc10),
            11 => Some(Self::Cc11),
            13 => Some(Self::Anyregcc),
            14 => Some(Self::PreserveMostcc),
            15 => Some(Self::PreserveAllcc),
            16 => Some(Self::Swiftcc),
            17 => Some(Self::CxxFastTlscc),
            18 => Some(Self::Tailcc),
            19 => Some(Self::CfguardCheckcc),
            20 => Some(Self::Swifttailcc),
            64 => Some(Self::X86Stdcallcc),
            65 => Some(Self::X86Fastcallcc),
            66 => Some(Self::ArmApcscc),
            67 => Some(Self::ArmAapcscc),
            68 => Some(Self::ArmAapcsVfpcc),
            69 => Some(Self::Msp430Intrcc),
            70 => Some(Self::X86Thiscallcc),
            71 => Some(Self::PtxKernelcc),
            72 => Some(Self::PtxDevicecc),
            75 => Some(Self::SpirFunccc),
            76 => Some(Self::SpirKernelcc),
            77 => Some(Self::IntelOclBicc),
            78 => Some(Self::X8664Sysvcc),
            79 => Some(Self::Win64cc),
            80 => Some(Self::X86Vectorcallcc),
            81 => Some(Self::Hhvmcc),
            82 => Some(Self::HhvmCcc),
            83 => Some(Self::X86Intrcc),
            84 => Some(Self::AvrIntrcc),
            85 => Some(Self::AvrSignalcc),
            86 => Some(Self::AvrBuiltincc),
            87 => Some(Self::AmdgpuVscc),
            88 => Some(Self::AmdgpuGscc),
            89 => Some(Self::AmdgpuPscc),
            90 => Some(Self::AmdgpuCscc),
            91 => Some(Self::AmdgpuKernelcc),
            92 => Some(Self::X86Regcallcc),
            93 => Some(Self::AmdgpuHscc),
            94 => Some(Self::Msp430Builtincc),
            95 => Some(Self::AmdgpuLscc),
            96 => Some(Self::AmdgpuEscc),
            97 => Some(Self::Aarch64Vectorcallcc),
            98 => Some(Self::Aarch64SveVectorcallcc),
            99 => Some(Self::WasmEmscriptenInvokecc),
            100 => Some(Self::AmdgpuGfxcc),
            101 => Some(Self::M68kIntrcc),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`CallingConvention`] and its attribute.
    CallingConventionAttr(CallingConvention) = CALLING_CONVENTION_ENUM, CallingConvention::from_u32, |it: CallingConvention| it as u32
}

static CALLING_CONVENTION_ENUM: defs::EnumDef = defs::EnumDef {
    name: "CallingConvention",
    cases: &[
        ("ccc", 0),
        ("fastcc", 8),
        ("coldcc", 9),
        ("cc_10", 10),
        ("cc_11", 11),
        ("anyregcc", 13),
        ("preserve_mostcc", 14),
        ("preserve_allcc", 15),
        ("swiftcc", 16),
        ("cxx_fast_tlscc", 17),
        ("tailcc", 18),
        ("cfguard_checkcc", 19),
        ("swifttailcc", 20),
        ("x86_stdcallcc", 64),
        ("x86_fastcallcc", 65),
        ("arm_apcscc", 66),
        ("arm_aapcscc", 67),
        ("arm_aapcs_vfpcc", 68),
        ("msp430_intrcc", 69),
        ("x86_thiscallcc", 70),
        ("ptx_kernelcc", 71),
        ("ptx_devicecc", 72),
        ("spir_funccc", 75),
        ("spir_kernelcc", 76),
        ("intel_ocl_bicc", 77),
        ("x86_64_sysvcc", 78),
        ("win64cc", 79),
        ("x86_vectorcallcc", 80),
        ("hhvmcc", 81),
        ("hhvm_ccc", 82),
        ("x86_intrcc", 83),
        ("avr_intrcc", 84),
        ("avr_signalcc", 85),
        ("avr_builtincc", 86),
        ("amdgpu_vscc", 87),
        ("amdgpu_gscc", 88),
        ("amdgpu_pscc", 89),
        ("amdgpu_cscc", 90),
        ("amdgpu_kernelcc", 91),
        ("x86_regcallcc", 92),
        ("amdgpu_hscc", 93),
        ("msp430_builtincc", 94),
        ("amdgpu_lscc", 95),
        ("amdgpu_escc", 96),
        ("aarch64_vectorcallcc", 97),
        ("aarch64_sve_vectorcallcc", 98),
        ("wasm_emscripten_invokecc", 99),
        ("amdgpu_gfxcc", 100),
        ("m68k_intrcc", 101),
    ],
    separator: None,
    storage: defs::EnumStorage::Bracketed("llvm.cconv"),
};

/// The cases of `llvm.tailcallkind`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum TailCall {
    /// `none`
    None = 0,
    /// `tail`
    Tail = 1,
    /// `musttail`
    Musttail = 2,
    /// `notail`
    Notail = 3,
}

impl TailCall {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::None),
            1 => Some(Self::Tail),
            2 => Some(Self::Musttail),
            3 => Some(Self::Notail),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`TailCall`] and its attribute.
    TailCallAttr(TailCall) = TAIL_CALL_ENUM, TailCall::from_u32, |it: TailCall| it as u32
}

static TAIL_CALL_ENUM: defs::EnumDef = defs::EnumDef {
    name: "TailCall",
    cases: &[
        ("none", 0),
        ("tail", 1),
        ("musttail", 2),
        ("notail", 3),
    ],
    separator: None,
    storage: defs::EnumStorage::Bracketed("llvm.tailcallkind"),
};

/// The cases of `llvm.visibility`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum Visibility {
    /// `default`
    Default = 0,
    /// `hidden`
    Hidden = 1,
    /// `protected`
    Protected = 2,
}

impl Visibility {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::Default),
            1 => Some(Self::Hidden),
            2 => Some(Self::Protected),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`Visibility`] and its attribute.
    VisibilityAttr(Visibility) = VISIBILITY_ENUM, Visibility::from_u32, |it: Visibility| it as u32
}

static VISIBILITY_ENUM: defs::EnumDef = defs::EnumDef {
    name: "Visibility",
    cases: &[
        ("default", 0),
        ("hidden", 1),
        ("protected", 2),
    ],
    separator: None,
    storage: defs::EnumStorage::Int(ir::Type::I64),
};

/// The cases of `llvm.unnamed_addr`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum UnnamedAddress {
    /// `none`
    None = 0,
    /// `local_unnamed_addr`
    LocalUnnamedAddr = 1,
    /// `unnamed_addr`
    UnnamedAddr = 2,
}

impl UnnamedAddress {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::None),
            1 => Some(Self::LocalUnnamedAddr),
            2 => Some(Self::UnnamedAddr),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`UnnamedAddress`] and its attribute.
    UnnamedAddressAttr(UnnamedAddress) = UNNAMED_ADDRESS_ENUM, UnnamedAddress::from_u32, |it: UnnamedAddress| it as u32
}

static UNNAMED_ADDRESS_ENUM: defs::EnumDef = defs::EnumDef {
    name: "UnnamedAddress",
    cases: &[
        ("none", 0),
        ("local_unnamed_addr", 1),
        ("unnamed_addr", 2),
    ],
    separator: None,
    storage: defs::EnumStorage::Int(ir::Type::I64),
};

/// The cases of `llvm.comdat`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum ComdatKind {
    /// `any`
    Any = 0,
    /// `exactmatch`
    Exactmatch = 1,
    /// `largest`
    Largest = 2,
    /// `nodeduplicate`
    Nodeduplicate = 3,
    /// `samesize`
    Samesize = 4,
}

impl ComdatKind {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::Any),
            1 => Some(Self::Exactmatch),
            2 => Some(Self::Largest),
            3 => Some(Self::Nodeduplicate),
            4 => Some(Self::Samesize),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`ComdatKind`] and its attribute.
    ComdatKindAttr(ComdatKind) = COMDAT_KIND_ENUM, ComdatKind::from_u32, |it: ComdatKind| it as u32
}

static COMDAT_KIND_ENUM: defs::EnumDef = defs::EnumDef {
    name: "ComdatKind",
    cases: &[
        ("any", 0),
        ("exactmatch", 1),
        ("largest", 2),
        ("nodeduplicate", 3),
        ("samesize", 4),
    ],
    separator: None,
    storage: defs::EnumStorage::Int(ir::Type::I64),
};

/// The cases of `llvm.framePointerKind`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum FramePointer {
    /// `none`
    None = 0,
    /// `non-leaf`
    NonLeaf = 1,
    /// `all`
    All = 2,
    /// `reserved`
    Reserved = 3,
}

impl FramePointer {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::None),
            1 => Some(Self::NonLeaf),
            2 => Some(Self::All),
            3 => Some(Self::Reserved),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`FramePointer`] and its attribute.
    FramePointerAttr(FramePointer) = FRAME_POINTER_ENUM, FramePointer::from_u32, |it: FramePointer| it as u32
}

static FRAME_POINTER_ENUM: defs::EnumDef = defs::EnumDef {
    name: "FramePointer",
    cases: &[
        ("none", 0),
        ("non-leaf", 1),
        ("all", 2),
        ("reserved", 3),
    ],
    separator: None,
    storage: defs::EnumStorage::Bracketed("llvm.framePointerKind"),
};

/// The cases of `llvm.uwtableKind`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum UnwindTable {
    /// `none`
    None = 0,
    /// `sync`
    Sync = 1,
    /// `async`
    Async = 2,
}

impl UnwindTable {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::None),
            1 => Some(Self::Sync),
            2 => Some(Self::Async),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`UnwindTable`] and its attribute.
    UnwindTableAttr(UnwindTable) = UNWIND_TABLE_ENUM, UnwindTable::from_u32, |it: UnwindTable| it as u32
}

static UNWIND_TABLE_ENUM: defs::EnumDef = defs::EnumDef {
    name: "UnwindTable",
    cases: &[
        ("none", 0),
        ("sync", 1),
        ("async", 2),
    ],
    separator: None,
    storage: defs::EnumStorage::Bracketed("llvm.uwtableKind"),
};

/// The cases of `llvm.access`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum Access {
    /// `none`
    None = 0,
    /// `read`
    Read = 1,
    /// `write`
    Write = 2,
    /// `readwrite`
    Readwrite = 3,
}

impl Access {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::None),
            1 => Some(Self::Read),
            2 => Some(Self::Write),
            3 => Some(Self::Readwrite),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`Access`] and its attribute.
    AccessAttr(Access) = ACCESS_ENUM, Access::from_u32, |it: Access| it as u32
}

static ACCESS_ENUM: defs::EnumDef = defs::EnumDef {
    name: "Access",
    cases: &[
        ("none", 0),
        ("read", 1),
        ("write", 2),
        ("readwrite", 3),
    ],
    separator: None,
    storage: defs::EnumStorage::Int(ir::Type::I64),
};

/// The cases of `llvm.icmp`.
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

/// The cases of `llvm.fcmp`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum FloatPredicate {
    /// `_false`
    False = 0,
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
    /// `_true`
    True = 15,
}

impl FloatPredicate {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::False),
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
            15 => Some(Self::True),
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
        ("_false", 0),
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
        ("_true", 15),
    ],
    separator: None,
    storage: defs::EnumStorage::Int(ir::Type::I64),
};

/// The cases of `llvm.ordering`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum Ordering {
    /// `not_atomic`
    NotAtomic = 0,
    /// `unordered`
    Unordered = 1,
    /// `monotonic`
    Monotonic = 2,
    /// `acquire`
    Acquire = 4,
    /// `release`
    Release = 5,
    /// `acq_rel`
    AcqRel = 6,
    /// `seq_cst`
    SeqCst = 7,
}

impl Ordering {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::NotAtomic),
            1 => Some(Self::Unordered),
            2 => Some(Self::Monotonic),
            4 => Some(Self::Acquire),
            5 => Some(Self::Release),
            6 => Some(Self::AcqRel),
            7 => Some(Self::SeqCst),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`Ordering`] and its attribute.
    OrderingAttr(Ordering) = ORDERING_ENUM, Ordering::from_u32, |it: Ordering| it as u32
}

static ORDERING_ENUM: defs::EnumDef = defs::EnumDef {
    name: "Ordering",
    cases: &[
        ("not_atomic", 0),
        ("unordered", 1),
        ("monotonic", 2),
        ("acquire", 4),
        ("release", 5),
        ("acq_rel", 6),
        ("seq_cst", 7),
    ],
    separator: None,
    storage: defs::EnumStorage::Int(ir::Type::I64),
};

/// The cases of `llvm.update`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[repr(u32)]
pub enum Update {
    /// `xchg`
    Xchg = 0,
    /// `add`
    Add = 1,
    /// `sub`
    Sub = 2,
    /// `_and`
    And = 3,
    /// `nand`
    Nand = 4,
    /// `_or`
    Or = 5,
    /// `_xor`
    Xor = 6,
    /// `max`
    Max = 7,
    /// `min`
    Min = 8,
    /// `umax`
    Umax = 9,
    /// `umin`
    Umin = 10,
    /// `fadd`
    Fadd = 11,
    /// `fsub`
    Fsub = 12,
    /// `fmax`
    Fmax = 13,
    /// `fmin`
    Fmin = 14,
    /// `uinc_wrap`
    UincWrap = 15,
    /// `udec_wrap`
    UdecWrap = 16,
    /// `usub_cond`
    UsubCond = 17,
    /// `usub_sat`
    UsubSat = 18,
    /// `fmaximum`
    Fmaximum = 19,
    /// `fminimum`
    Fminimum = 20,
}

impl Update {
    /// The case with this value.
    pub fn from_u32(value: u32) -> Option<Self> {
        match value {
            0 => Some(Self::Xchg),
            1 => Some(Self::Add),
            2 => Some(Self::Sub),
            3 => Some(Self::And),
            4 => Some(Self::Nand),
            5 => Some(Self::Or),
            6 => Some(Self::Xor),
            7 => Some(Self::Max),
            8 => Some(Self::Min),
            9 => Some(Self::Umax),
            10 => Some(Self::Umin),
            11 => Some(Self::Fadd),
            12 => Some(Self::Fsub),
            13 => Some(Self::Fmax),
            14 => Some(Self::Fmin),
            15 => Some(Self::UincWrap),
            16 => Some(Self::UdecWrap),
            17 => Some(Self::UsubCond),
            18 => Some(Self::UsubSat),
            19 => Some(Self::Fmaximum),
            20 => Some(Self::Fminimum),
            _ => None,
        }
    }
}

ir::enum_codec! {
    /// Converts between [`Update`] and its attribute.
    UpdateAttr(Update) = UPDATE_ENUM, Update::from_u32, |it: Update| it as u32
}

static UPDATE_ENUM: defs::EnumDef = defs::EnumDef {
    name: "Update",
    cases: &[
        ("xchg", 0),
        ("add", 1),
        ("sub", 2),
        ("_and", 3),
        ("nand", 4),
        ("_or", 5),
        ("_xor", 6),
        ("max", 7),
        ("min", 8),
        ("umax", 9),
        ("umin", 10),
        ("fadd", 11),
        ("fsub", 12),
        ("fmax", 13),
        ("fmin", 14),
        ("uinc_wrap", 15),
        ("udec_wrap", 16),
        ("usub_cond", 17),
        ("usub_sat", 18),
        ("fmaximum", 19),
        ("fminimum", 20),
    ],
    separator: None,
    storage: defs::EnumStorage::Int(ir::Type::I64),
};

defs::bitflags! {
    /// The flags of `llvm.fastmath`.
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
    pub struct FastMath: u32 {
        /// `none`
        const NONE = 0x0;
        /// `fast`
        const FAST = 0x7f;
        /// `nnan`
        const NNAN = 0x1;
        /// `ninf`
        const NINF = 0x2;
        /// `nsz`
        const NSZ = 0x4;
        /// `arcp`
        const ARCP = 0x8;
        /// `contract`
        const CONTRACT = 0x10;
        /// `afn`
        const AFN = 0x20;
        /// `reassoc`
        const REASSOC = 0x40;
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
        ("nnan", 1),
        ("ninf", 2),
        ("nsz", 4),
        ("arcp", 8),
        ("contract", 16),
        ("afn", 32),
        ("reassoc", 64),
    ],
    separator: Some(", "),
    storage: defs::EnumStorage::Bracketed("llvm.fastmath"),
};

defs::bitflags! {
    /// The flags of `llvm.overflow`.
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
    storage: defs::EnumStorage::Int(ir::Type::I32),
};

defs::bitflags! {
    /// The flags of `llvm.no_wrap`.
    #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
    pub struct NoWrap: u32 {
        /// `none`
        const NONE = 0x0;
        /// `inbounds`
        const INBOUNDS = 0x3;
        /// `nusw`
        const NUSW = 0x2;
        /// `nuw`
        const NUW = 0x4;
    }
}

ir::enum_codec! {
    /// Converts between [`NoWrap`] and its attribute.
    NoWrapAttr(NoWrap) = NO_WRAP_ENUM, NoWrap::from_bits, |it: NoWrap| it.bits()
}

static NO_WRAP_ENUM: defs::EnumDef = defs::EnumDef {
    name: "NoWrap",
    cases: &[
        ("none", 0),
        ("inbounds", 3),
        ("nusw", 2),
        ("nuw", 4),
    ],
    separator: Some("|"),
    storage: defs::EnumStorage::Int(ir::Type::I32),
};

ir::parametric_view! {
    /// `#llvm.memory_effects`
    attr MemoryEffects = MEMORY_EFFECTS_DEF
}

impl MemoryEffects {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, other: Access, arg_mem: Access, inaccessible_mem: Access, errno_mem: Access, target_mem0: Access, target_mem1: Access) -> Self {
        Self(ctx.dialect_attr(&MEMORY_EFFECTS_DEF, &[Some(<AccessAttr as defs::codec::Codec>::encode(ctx, other)), Some(<AccessAttr as defs::codec::Codec>::encode(ctx, arg_mem)), Some(<AccessAttr as defs::codec::Codec>::encode(ctx, inaccessible_mem)), Some(<AccessAttr as defs::codec::Codec>::encode(ctx, errno_mem)), Some(<AccessAttr as defs::codec::Codec>::encode(ctx, target_mem0)), Some(<AccessAttr as defs::codec::Codec>::encode(ctx, target_mem1))]))
    }

    /// The parameter `other`.
    #[inline]
    pub fn other(self, ctx: &ir::Context) -> Access {
        defs::codec::required::<AccessAttr>(ctx, &MEMORY_EFFECTS_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `argMem`.
    #[inline]
    pub fn arg_mem(self, ctx: &ir::Context) -> Access {
        defs::codec::required::<AccessAttr>(ctx, &MEMORY_EFFECTS_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }

    /// The parameter `inaccessibleMem`.
    #[inline]
    pub fn inaccessible_mem(self, ctx: &ir::Context) -> Access {
        defs::codec::required::<AccessAttr>(ctx, &MEMORY_EFFECTS_DEF.params[2], self.0.as_dialect(ctx).and_then(|it| it.params[2]))
    }

    /// The parameter `errnoMem`.
    #[inline]
    pub fn errno_mem(self, ctx: &ir::Context) -> Access {
        defs::codec::required::<AccessAttr>(ctx, &MEMORY_EFFECTS_DEF.params[3], self.0.as_dialect(ctx).and_then(|it| it.params[3]))
    }

    /// The parameter `targetMem0`.
    #[inline]
    pub fn target_mem0(self, ctx: &ir::Context) -> Access {
        defs::codec::required::<AccessAttr>(ctx, &MEMORY_EFFECTS_DEF.params[4], self.0.as_dialect(ctx).and_then(|it| it.params[4]))
    }

    /// The parameter `targetMem1`.
    #[inline]
    pub fn target_mem1(self, ctx: &ir::Context) -> Access {
        defs::codec::required::<AccessAttr>(ctx, &MEMORY_EFFECTS_DEF.params[5], self.0.as_dialect(ctx).and_then(|it| it.params[5]))
    }
}

static MEMORY_EFFECTS_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.memory_effects",
    params: &[
        defs::AttrSlot { name: "other", constraint: &IS_ACCESS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "argMem", constraint: &IS_ACCESS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "inaccessibleMem", constraint: &IS_ACCESS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "errnoMem", constraint: &IS_ACCESS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "targetMem0", constraint: &IS_ACCESS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "targetMem1", constraint: &IS_ACCESS, presence: defs::Presence::Required },
    ],
    syntax: defs::ParametricSyntax::Format(&[D::Literal("<"), D::Struct(&[0, 1, 2, 3, 4, 5]), D::Literal(">")]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `#llvm.vscale_range`
    attr VscaleRange = VSCALE_RANGE_DEF
}

impl VscaleRange {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, min_range: ir::Attr, max_range: ir::Attr) -> Self {
        Self(ctx.dialect_attr(&VSCALE_RANGE_DEF, &[Some(<defs::codec::Raw as defs::codec::Codec>::encode(ctx, min_range)), Some(<defs::codec::Raw as defs::codec::Codec>::encode(ctx, max_range))]))
    }

    /// The parameter `minRange`.
    #[inline]
    pub fn min_range(self, ctx: &ir::Context) -> ir::Attr {
        defs::codec::required::<defs::codec::Raw>(ctx, &VSCALE_RANGE_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `maxRange`.
    #[inline]
    pub fn max_range(self, ctx: &ir::Context) -> ir::Attr {
        defs::codec::required::<defs::codec::Raw>(ctx, &VSCALE_RANGE_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }
}

static VSCALE_RANGE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.vscale_range",
    params: &[
        defs::AttrSlot { name: "minRange", constraint: &IS_VALUE_OF_I32, presence: defs::Presence::Required },
        defs::AttrSlot { name: "maxRange", constraint: &IS_VALUE_OF_I32, presence: defs::Presence::Required },
    ],
    syntax: defs::ParametricSyntax::Format(&[D::Literal("<"), D::Struct(&[0, 1]), D::Literal(">")]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `#llvm.target_features`
    attr TargetFeatures = TARGET_FEATURES_DEF
}

impl TargetFeatures {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, features: &[ir::Attr]) -> Self {
        Self(ctx.dialect_attr(&TARGET_FEATURES_DEF, &[Some(<defs::codec::Array as defs::codec::Codec>::encode(ctx, features))]))
    }

    /// The parameter `features`.
    #[inline]
    pub fn features(self, ctx: &ir::Context) -> &[ir::Attr] {
        defs::codec::required::<defs::codec::Array>(ctx, &TARGET_FEATURES_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }
}

static TARGET_FEATURES_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.target_features",
    params: &[defs::AttrSlot { name: "features", constraint: &IS_ARRAY_EACH_ITEM_STRING, presence: defs::Presence::Required }],
    syntax: defs::ParametricSyntax::Format(&[D::Literal("<"), D::Attr(0, defs::AttrStyle::Stripped), D::Literal(">")]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `#llvm.vec_type_hint`
    attr VectorTypeHint = VECTOR_TYPE_HINT_DEF
}

impl VectorTypeHint {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, hint: ir::Type, is_signed: bool) -> Self {
        Self(ctx.dialect_attr(&VECTOR_TYPE_HINT_DEF, &[Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(ctx, hint)), Some(<defs::codec::Bool as defs::codec::Codec>::encode(ctx, is_signed))]))
    }

    /// The parameter `hint`.
    #[inline]
    pub fn hint(self, ctx: &ir::Context) -> ir::Type {
        defs::codec::required::<defs::codec::TypeValue>(ctx, &VECTOR_TYPE_HINT_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `is_signed`.
    #[inline]
    pub fn is_signed(self, ctx: &ir::Context) -> bool {
        defs::codec::required::<defs::codec::Bool>(ctx, &VECTOR_TYPE_HINT_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }
}

static VECTOR_TYPE_HINT_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.vec_type_hint",
    params: &[
        defs::AttrSlot { name: "hint", constraint: &IS_TYPE_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "is_signed", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
    ],
    syntax: defs::ParametricSyntax::Format(&[D::Literal("<"), D::Struct(&[0, 1]), D::Literal(">")]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `#llvm.dereferenceable`
    attr Dereferenceable = DEREFERENCEABLE_DEF
}

impl Dereferenceable {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, bytes: i64, may_be_null: bool) -> Self {
        Self(ctx.dialect_attr(&DEREFERENCEABLE_DEF, &[Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, bytes)), Some(<defs::codec::Bool as defs::codec::Codec>::encode(ctx, may_be_null))]))
    }

    /// The parameter `bytes`.
    #[inline]
    pub fn bytes(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &DEREFERENCEABLE_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `mayBeNull`.
    #[inline]
    pub fn may_be_null(self, ctx: &ir::Context) -> bool {
        defs::codec::required::<defs::codec::Bool>(ctx, &DEREFERENCEABLE_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }
}

static DEREFERENCEABLE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.dereferenceable",
    params: &[
        defs::AttrSlot { name: "bytes", constraint: &IS_I64_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mayBeNull", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
    ],
    syntax: defs::ParametricSyntax::Format(&[D::Literal("<"), D::Struct(&[0, 1]), D::Literal(">")]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `#llvm.zero`
    attr ZeroValue = ZERO_VALUE_DEF
}

impl ZeroValue {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context) -> Self {
        Self(ctx.dialect_attr(&ZERO_VALUE_DEF, &[]))
    }
}

static ZERO_VALUE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.zero",
    params: &[],
    syntax: defs::ParametricSyntax::Format(&[]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `#llvm.undef`
    attr UndefValue = UNDEF_VALUE_DEF
}

impl UndefValue {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context) -> Self {
        Self(ctx.dialect_attr(&UNDEF_VALUE_DEF, &[]))
    }
}

static UNDEF_VALUE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.undef",
    params: &[],
    syntax: defs::ParametricSyntax::Format(&[]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `#llvm.poison`
    attr PoisonValue = POISON_VALUE_DEF
}

impl PoisonValue {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context) -> Self {
        Self(ctx.dialect_attr(&POISON_VALUE_DEF, &[]))
    }
}

static POISON_VALUE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.poison",
    params: &[],
    syntax: defs::ParametricSyntax::Format(&[]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `!llvm.ptr`
    ///
    /// An address, in an address space.
    type PointerType = POINTER_TYPE_DEF
}

impl PointerType {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, space: u32) -> Self {
        Self(ctx.dialect_type(&POINTER_TYPE_DEF, &[Some(<defs::codec::U32 as defs::codec::Codec>::encode(ctx, space))]))
    }

    /// The parameter `space`.
    #[inline]
    pub fn space(self, ctx: &ir::Context) -> u32 {
        defs::codec::required::<defs::codec::U32>(ctx, &POINTER_TYPE_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }
}

static POINTER_TYPE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.ptr",
    params: &[defs::AttrSlot { name: "space", constraint: &IS_U32_ATTR, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    syntax: defs::ParametricSyntax::Format(&[D::Optional(defs::Anchor::Attr(0), &[D::Literal("<"), D::Attr(0, defs::AttrStyle::Stripped), D::Literal(">")], &[])]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `!llvm.array`
    ///
    /// A fixed number of elements: `!llvm.array<4 x f32>`.
    type ArrayType = ARRAY_TYPE_DEF
}

impl ArrayType {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, count: i64, element: ir::Type) -> Self {
        Self(ctx.dialect_type(&ARRAY_TYPE_DEF, &[Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, count)), Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(ctx, element))]))
    }

    /// The parameter `count`.
    #[inline]
    pub fn count(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &ARRAY_TYPE_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `element`.
    #[inline]
    pub fn element(self, ctx: &ir::Context) -> ir::Type {
        defs::codec::required::<defs::codec::TypeValue>(ctx, &ARRAY_TYPE_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }
}

static ARRAY_TYPE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.array",
    params: &[
        defs::AttrSlot { name: "count", constraint: &IS_I64_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "element", constraint: &IS_TYPE_ATTR, presence: defs::Presence::Required },
    ],
    syntax: defs::ParametricSyntax::CustomType(|p| ArrayType::parse(p).map(Into::into), |it, p| ArrayType(it).print(p)),
    alias: None,
    verify_type: Some(|it, ctx| ArrayType(it).verify(ctx)),
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `!llvm.struct`
    ///
    /// Members in order: `!llvm.struct<(i8, f32)>`, `!llvm.struct<packed (i8, f32)>`,
    /// `!llvm.struct<"name", (i8)>` or `!llvm.struct<"name", opaque>`.
    type StructType = STRUCT_TYPE_DEF
}

impl StructType {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, name: Option<&str>, fields: Option<&[ir::Attr]>, is_packed: bool) -> Self {
        Self(ctx.dialect_type(&STRUCT_TYPE_DEF, &[name.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(ctx, it)), fields.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(ctx, it)), Some(<defs::codec::Bool as defs::codec::Codec>::encode(ctx, is_packed))]))
    }

    /// The parameter `name`.
    #[inline]
    pub fn name(self, ctx: &ir::Context) -> Option<&str> {
        defs::codec::optional::<defs::codec::Str>(ctx, self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `fields`.
    #[inline]
    pub fn fields(self, ctx: &ir::Context) -> Option<&[ir::Attr]> {
        defs::codec::optional::<defs::codec::Array>(ctx, self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }

    /// The parameter `is_packed`.
    #[inline]
    pub fn is_packed(self, ctx: &ir::Context) -> bool {
        defs::codec::required::<defs::codec::Bool>(ctx, &STRUCT_TYPE_DEF.params[2], self.0.as_dialect(ctx).and_then(|it| it.params[2]))
    }
}

static STRUCT_TYPE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.struct",
    params: &[
        defs::AttrSlot { name: "name", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "fields", constraint: &IS_ARRAY_EACH_ITEM_ANY_TYPE, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "is_packed", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
    ],
    syntax: defs::ParametricSyntax::CustomType(|p| StructType::parse(p).map(Into::into), |it, p| StructType(it).print(p)),
    alias: None,
    verify_type: Some(|it, ctx| StructType(it).verify(ctx)),
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `!llvm.func`
    ///
    /// A function's type: `!llvm.func<void (i32, ...)>`.
    type FuncType = FUNC_TYPE_DEF
}

impl FuncType {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, result: ir::Type, parameters: &[ir::Attr], is_variadic: bool) -> Self {
        Self(ctx.dialect_type(&FUNC_TYPE_DEF, &[Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(ctx, result)), Some(<defs::codec::Array as defs::codec::Codec>::encode(ctx, parameters)), Some(<defs::codec::Bool as defs::codec::Codec>::encode(ctx, is_variadic))]))
    }

    /// The parameter `result`.
    #[inline]
    pub fn result(self, ctx: &ir::Context) -> ir::Type {
        defs::codec::required::<defs::codec::TypeValue>(ctx, &FUNC_TYPE_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `parameters`.
    #[inline]
    pub fn parameters(self, ctx: &ir::Context) -> &[ir::Attr] {
        defs::codec::required::<defs::codec::Array>(ctx, &FUNC_TYPE_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }

    /// The parameter `is_variadic`.
    #[inline]
    pub fn is_variadic(self, ctx: &ir::Context) -> bool {
        defs::codec::required::<defs::codec::Bool>(ctx, &FUNC_TYPE_DEF.params[2], self.0.as_dialect(ctx).and_then(|it| it.params[2]))
    }
}

static FUNC_TYPE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.func",
    params: &[
        defs::AttrSlot { name: "result", constraint: &IS_TYPE_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "parameters", constraint: &IS_ARRAY_EACH_ITEM_ANY_TYPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "is_variadic", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
    ],
    syntax: defs::ParametricSyntax::CustomType(|p| FuncType::parse(p).map(Into::into), |it, p| FuncType(it).print(p)),
    alias: None,
    verify_type: Some(|it, ctx| FuncType(it).verify(ctx)),
    verify_attr: None,
    interfaces: &[&super::types::SIGNATURE],
};

ir::parametric_view! {
    /// `!llvm.void`
    ///
    /// No value.
    type VoidType = VOID_TYPE_DEF
}

impl VoidType {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context) -> Self {
        Self(ctx.dialect_type(&VOID_TYPE_DEF, &[]))
    }
}

static VOID_TYPE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.void",
    params: &[],
    syntax: defs::ParametricSyntax::Format(&[]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `!llvm.token`
    ///
    /// A value whose origin must be visible.
    type TokenType = TOKEN_TYPE_DEF
}

impl TokenType {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context) -> Self {
        Self(ctx.dialect_type(&TOKEN_TYPE_DEF, &[]))
    }
}

static TOKEN_TYPE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.token",
    params: &[],
    syntax: defs::ParametricSyntax::Format(&[]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `!llvm.label`
    ///
    /// The address of a block.
    type LabelType = LABEL_TYPE_DEF
}

impl LabelType {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context) -> Self {
        Self(ctx.dialect_type(&LABEL_TYPE_DEF, &[]))
    }
}

static LABEL_TYPE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.label",
    params: &[],
    syntax: defs::ParametricSyntax::Format(&[]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `!llvm.metadata`
    ///
    /// Metadata as an argument.
    type MetadataType = METADATA_TYPE_DEF
}

impl MetadataType {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context) -> Self {
        Self(ctx.dialect_type(&METADATA_TYPE_DEF, &[]))
    }
}

static METADATA_TYPE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.metadata",
    params: &[],
    syntax: defs::ParametricSyntax::Format(&[]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `!llvm.ppc_fp128`
    ///
    /// A pair of doubles.
    type PpcFp128Type = PPC_FP128_TYPE_DEF
}

impl PpcFp128Type {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context) -> Self {
        Self(ctx.dialect_type(&PPC_FP128_TYPE_DEF, &[]))
    }
}

static PPC_FP128_TYPE_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "llvm.ppc_fp128",
    params: &[],
    syntax: defs::ParametricSyntax::Format(&[]),
    alias: None,
    verify_type: None,
    verify_attr: None,
    interfaces: &[],
};

static IS_ACCESS: defs::AttrConstraint = defs::AttrConstraint { summary: "a Access", check: defs::AttrCheck::Enum(&ACCESS_ENUM) };
static IS_I32: defs::TypeConstraint = defs::TypeConstraint { summary: "i32", check: defs::TypeCheck::Int(&[32], Some(ir::Signedness::Signless)) };
static IS_VALUE_OF_I32: defs::AttrConstraint = defs::AttrConstraint { summary: "a value of i32", check: defs::AttrCheck::Typed(&IS_I32) };
static IS_STR_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a string", check: defs::AttrCheck::String };
static IS_ARRAY_EACH_ITEM_STRING: defs::AttrConstraint = defs::AttrConstraint { summary: "an array, each item a string", check: defs::AttrCheck::Array(&IS_STR_ATTR) };
static IS_ANY_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "any type", check: defs::TypeCheck::Any };
static IS_TYPE_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "any type", check: defs::AttrCheck::Type(&IS_ANY_TYPE) };
static IS_I1: defs::TypeConstraint = defs::TypeConstraint { summary: "i1", check: defs::TypeCheck::Int(&[1], Some(ir::Signedness::Signless)) };
static IS_BOOL_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "true or false", check: defs::AttrCheck::Number(&IS_I1) };
static IS_I64: defs::TypeConstraint = defs::TypeConstraint { summary: "i64", check: defs::TypeCheck::Int(&[64], Some(ir::Signedness::Signless)) };
static IS_I64_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a number of type i64", check: defs::AttrCheck::Number(&IS_I64) };
static IS_U32_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a number of type i32", check: defs::AttrCheck::Number(&IS_I32) };
static IS_ARRAY_EACH_ITEM_ANY_TYPE: defs::AttrConstraint = defs::AttrConstraint { summary: "an array, each item any type", check: defs::AttrCheck::Array(&IS_TYPE_ATTR) };
static IS_SYMBOL_NAME_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a name", check: defs::AttrCheck::SymbolName };
static IS_FUNC_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "a !llvm.func", check: defs::TypeCheck::Dialect(&FUNC_TYPE_DEF) };
static IS_LLVM_FUNC: defs::AttrConstraint = defs::AttrConstraint { summary: "a !llvm.func", check: defs::AttrCheck::Type(&IS_FUNC_TYPE) };
static IS_LINKAGE: defs::AttrConstraint = defs::AttrConstraint { summary: "a Linkage", check: defs::AttrCheck::Enum(&LINKAGE_ENUM) };
static IS_CALLING_CONVENTION: defs::AttrConstraint = defs::AttrConstraint { summary: "a CallingConvention", check: defs::AttrCheck::Enum(&CALLING_CONVENTION_ENUM) };
static IS_VISIBILITY: defs::AttrConstraint = defs::AttrConstraint { summary: "a Visibility", check: defs::AttrCheck::Enum(&VISIBILITY_ENUM) };
static IS_UNNAMED_ADDRESS: defs::AttrConstraint = defs::AttrConstraint { summary: "a UnnamedAddress", check: defs::AttrCheck::Enum(&UNNAMED_ADDRESS_ENUM) };
static IS_DICTIONARY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a dictionary", check: defs::AttrCheck::Dict };
static IS_DICT_ARRAY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "an array, each item a dictionary", check: defs::AttrCheck::Array(&IS_DICTIONARY_ATTR) };
static IS_UNIT: defs::AttrConstraint = defs::AttrConstraint { summary: "unit", check: defs::AttrCheck::Unit };
static IS_ANY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "any attribute", check: defs::AttrCheck::Any };
static IS_ARRAY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "an array", check: defs::AttrCheck::Array(&IS_ANY_ATTR) };
static IS_MEMORY_EFFECTS: defs::AttrConstraint = defs::AttrConstraint { summary: "a #llvm.memory_effects", check: defs::AttrCheck::Dialect(&MEMORY_EFFECTS_DEF) };
static IS_SYMBOL_REF_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a symbol reference", check: defs::AttrCheck::SymbolRef };
static IS_FLAT_SYMBOL_REF_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a symbol reference", check: defs::AttrCheck::FlatSymbolRef };
static IS_VSCALE_RANGE: defs::AttrConstraint = defs::AttrConstraint { summary: "a #llvm.vscale_range", check: defs::AttrCheck::Dialect(&VSCALE_RANGE_DEF) };
static IS_FRAME_POINTER: defs::AttrConstraint = defs::AttrConstraint { summary: "a FramePointer", check: defs::AttrCheck::Enum(&FRAME_POINTER_ENUM) };
static IS_UNWIND_TABLE: defs::AttrConstraint = defs::AttrConstraint { summary: "a UnwindTable", check: defs::AttrCheck::Enum(&UNWIND_TABLE_ENUM) };
static IS_TARGET_FEATURES: defs::AttrConstraint = defs::AttrConstraint { summary: "a #llvm.target_features", check: defs::AttrCheck::Dialect(&TARGET_FEATURES_DEF) };
static IS_VECTOR_TYPE_HINT: defs::AttrConstraint = defs::AttrConstraint { summary: "a #llvm.vec_type_hint", check: defs::AttrCheck::Dialect(&VECTOR_TYPE_HINT_DEF) };
static IS_DENSE_I32_ARRAY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "an array<i32>", check: defs::AttrCheck::DenseArray(ir::Type::I32) };
static IS_AT_LEAST_0: defs::AttrConstraint = defs::AttrConstraint { summary: "at least 0", check: defs::AttrCheck::Range(0, i64::MAX) };
static IS_NUMBER_OF_TYPE_I32_AT_LEAST_0: defs::AttrConstraint = defs::AttrConstraint { summary: "a number of type i32, at least 0", check: defs::AttrCheck::AllOf(&[&IS_U32_ATTR, &IS_AT_LEAST_0]) };
static IS_COMDAT_KIND: defs::AttrConstraint = defs::AttrConstraint { summary: "a ComdatKind", check: defs::AttrCheck::Enum(&COMDAT_KIND_ENUM) };
static IS_POINTER_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "a !llvm.ptr", check: defs::TypeCheck::Dialect(&POINTER_TYPE_DEF) };
static IS_LLVM_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "a type of LLVM", check: defs::TypeCheck::Hook(super::is_value_type) };
static IS_WITH_2_ITEMS: defs::AttrConstraint = defs::AttrConstraint { summary: "with 2 items", check: defs::AttrCheck::Length(&[2]) };
static IS_ARRAY_I32_WITH_2_ITEMS: defs::AttrConstraint = defs::AttrConstraint { summary: "an array<i32>, with 2 items", check: defs::AttrCheck::AllOf(&[&IS_DENSE_I32_ARRAY_ATTR, &IS_WITH_2_ITEMS]) };
static IS_ANY_SIGNLESS_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "a signless integer", check: defs::TypeCheck::Int(&[], Some(ir::Signedness::Signless)) };
static IS_SIGNLESS_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "a signless integer", check: defs::TypeCheck::AnyOf(&[&IS_ANY_SIGNLESS_INTEGER]) };
static IS_VECTOR_OF_SIGNLESS_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector of a signless integer", check: defs::TypeCheck::Vector(&IS_SIGNLESS_INTEGER) };
static IS_CONSTANT_OF_VECTOR_OF_SIGNLESS_INTEGER: defs::AttrConstraint = defs::AttrConstraint { summary: "a constant of a vector of a signless integer", check: defs::AttrCheck::Elements(&IS_VECTOR_OF_SIGNLESS_INTEGER) };
static IS_TAIL_CALL: defs::AttrConstraint = defs::AttrConstraint { summary: "a TailCall", check: defs::AttrCheck::Enum(&TAIL_CALL_ENUM) };
static IS_FAST_MATH: defs::AttrConstraint = defs::AttrConstraint { summary: "a FastMath", check: defs::AttrCheck::Enum(&FAST_MATH_ENUM) };
static IS_OF_RANK_1: defs::TypeConstraint = defs::TypeConstraint { summary: "of rank 1", check: defs::TypeCheck::Rank(&[1]) };
static IS_VECTOR: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector", check: defs::TypeCheck::AllOf(&[&IS_VECTOR_OF_SIGNLESS_INTEGER, &IS_OF_RANK_1]) };
static IS_INTS: defs::TypeConstraint = defs::TypeConstraint { summary: "a signless integer or a vector of them", check: defs::TypeCheck::AnyOf(&[&IS_ANY_SIGNLESS_INTEGER, &IS_VECTOR]) };
static IS_OVERFLOW: defs::AttrConstraint = defs::AttrConstraint { summary: "a Overflow", check: defs::AttrCheck::Enum(&OVERFLOW_ENUM) };
static IS_LLVM_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a float", check: defs::TypeCheck::Hook(super::types::is_float) };
static IS_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a float", check: defs::TypeCheck::AnyOf(&[&IS_LLVM_FLOAT]) };
static IS_VECTOR_OF_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector of a float", check: defs::TypeCheck::Vector(&IS_FLOAT) };
static IS_VECTOR_2: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector", check: defs::TypeCheck::AllOf(&[&IS_VECTOR_OF_FLOAT, &IS_OF_RANK_1]) };
static IS_FLOATS: defs::TypeConstraint = defs::TypeConstraint { summary: "a float or a vector of them", check: defs::TypeCheck::AnyOf(&[&IS_LLVM_FLOAT, &IS_VECTOR_2]) };
static IS_LLVM_PTR: defs::TypeConstraint = defs::TypeConstraint { summary: "a !llvm.ptr", check: defs::TypeCheck::AnyOf(&[&IS_POINTER_TYPE]) };
static IS_VECTOR_OF_LLVM_PTR: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector of a !llvm.ptr", check: defs::TypeCheck::Vector(&IS_LLVM_PTR) };
static IS_VECTOR_3: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector", check: defs::TypeCheck::AllOf(&[&IS_VECTOR_OF_LLVM_PTR, &IS_OF_RANK_1]) };
static IS_POINTERS: defs::TypeConstraint = defs::TypeConstraint { summary: "a !llvm.ptr or a vector of them", check: defs::TypeCheck::AnyOf(&[&IS_POINTER_TYPE, &IS_VECTOR_3]) };
static IS_COMPARABLE: defs::TypeConstraint = defs::TypeConstraint { summary: "a signless integer or a vector of them or a !llvm.ptr or a vector of them", check: defs::TypeCheck::AnyOf(&[&IS_INTS, &IS_POINTERS]) };
static IS_I1_2: defs::TypeConstraint = defs::TypeConstraint { summary: "i1", check: defs::TypeCheck::AnyOf(&[&IS_I1]) };
static IS_VECTOR_OF_I1: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector of i1", check: defs::TypeCheck::Vector(&IS_I1_2) };
static IS_VECTOR_4: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector", check: defs::TypeCheck::AllOf(&[&IS_VECTOR_OF_I1, &IS_OF_RANK_1]) };
static IS_BOOLS: defs::TypeConstraint = defs::TypeConstraint { summary: "i1 or a vector of them", check: defs::TypeCheck::AnyOf(&[&IS_I1, &IS_VECTOR_4]) };
static IS_INT_PREDICATE: defs::AttrConstraint = defs::AttrConstraint { summary: "a IntPredicate", check: defs::AttrCheck::Enum(&INT_PREDICATE_ENUM) };
static IS_FLOAT_PREDICATE: defs::AttrConstraint = defs::AttrConstraint { summary: "a FloatPredicate", check: defs::AttrCheck::Enum(&FLOAT_PREDICATE_ENUM) };
static IS_ARRAY_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "a !llvm.array", check: defs::TypeCheck::Dialect(&ARRAY_TYPE_DEF) };
static IS_STRUCT_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "a !llvm.struct", check: defs::TypeCheck::Dialect(&STRUCT_TYPE_DEF) };
static IS_AGGREGATE: defs::TypeConstraint = defs::TypeConstraint { summary: "a !llvm.array or a !llvm.struct", check: defs::TypeCheck::AnyOf(&[&IS_ARRAY_TYPE, &IS_STRUCT_TYPE]) };
static IS_NOT_LLVM_ARRAY_OR_LLVM_STRUCT: defs::TypeConstraint = defs::TypeConstraint { summary: "not a !llvm.array or a !llvm.struct", check: defs::TypeCheck::Not(&IS_AGGREGATE) };
static IS_NON_AGGREGATE: defs::TypeConstraint = defs::TypeConstraint { summary: "a scalar or a vector", check: defs::TypeCheck::AllOf(&[&IS_LLVM_TYPE, &IS_NOT_LLVM_ARRAY_OR_LLVM_STRUCT]) };
static IS_DEREFERENCEABLE: defs::AttrConstraint = defs::AttrConstraint { summary: "a #llvm.dereferenceable", check: defs::AttrCheck::Dialect(&DEREFERENCEABLE_DEF) };
static IS_LLVM_VECTOR: defs::TypeConstraint = defs::TypeConstraint { summary: "a vector of one dimension", check: defs::TypeCheck::Hook(super::types::is_vector) };
static IS_DENSE_I64_ARRAY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "an array<i64>", check: defs::AttrCheck::DenseArray(ir::Type::I64) };
static IS_TYPE_OF_LLVM: defs::AttrConstraint = defs::AttrConstraint { summary: "a type of LLVM", check: defs::AttrCheck::Type(&IS_LLVM_TYPE) };
static IS_NO_WRAP: defs::AttrConstraint = defs::AttrConstraint { summary: "a NoWrap", check: defs::AttrCheck::Enum(&NO_WRAP_ENUM) };
static IS_ORDERING: defs::AttrConstraint = defs::AttrConstraint { summary: "a Ordering", check: defs::AttrCheck::Enum(&ORDERING_ENUM) };
static IS_UPDATE: defs::AttrConstraint = defs::AttrConstraint { summary: "a Update", check: defs::AttrCheck::Enum(&UPDATE_ENUM) };
static IS_I8: defs::TypeConstraint = defs::TypeConstraint { summary: "i8", check: defs::TypeCheck::Int(&[8], Some(ir::Signedness::Signless)) };

mod structure_ops;
pub use structure_ops::*;

mod instructions_ops;
pub use instructions_ops::*;

mod memory_ops;
pub use memory_ops::*;

mod intrinsics_ops;
pub use intrinsics_ops::*;
