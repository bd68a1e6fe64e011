def Linkage : Enum<LlvmDialect, "linkage", [
  Case<"external", 0>, Case<"available_externally", 1>, Case<"linkonce", 2>,
  Case<"linkonce_odr", 3>, Case<"weak", 4>, Case<"weak_odr", 5>, Case<"appending", 6>,
  Case<"internal", 7>, Case<"private", 8>, Case<"extern_weak", 9>, Case<"common", 10>]>;

def CallingConvention : Enum<LlvmDialect, "cconv", [
  Case<"ccc", 0>, Case<"fastcc", 8>, Case<"coldcc", 9>, Case<"cc_10", 10>, Case<"cc_11", 11>,
  Case<"anyregcc", 13>, Case<"preserve_mostcc", 14>, Case<"preserve_allcc", 15>,
  Case<"swiftcc", 16>, Case<"cxx_fast_tlscc", 17>, Case<"tailcc", 18>, Case<"cfguard_checkcc", 19>,
  Case<"swifttailcc", 20>, Case<"x86_stdcallcc", 64>, Case<"x86_fastcallcc", 65>,
  Case<"arm_apcscc", 66>, Case<"arm_aapcscc", 67>, Case<"arm_aapcs_vfpcc", 68>,
  Case<"msp430_intrcc", 69>, Case<"x86_thiscallcc", 70>, Case<"ptx_kernelcc", 71>,
  Case<"ptx_devicecc", 72>, Case<"spir_funccc", 75>, Case<"spir_kernelcc", 76>,
  Case<"intel_ocl_bicc", 77>, Case<"x86_64_sysvcc", 78>, Case<"win64cc", 79>,
  Case<"x86_vectorcallcc", 80>, Case<"hhvmcc", 81>, Case<"hhvm_ccc", 82>, Case<"x86_intrcc", 83>,
  Case<"avr_intrcc", 84>, Case<"avr_signalcc", 85>, Case<"avr_builtincc", 86>,
  Case<"amdgpu_vscc", 87>, Case<"amdgpu_gscc", 88>, Case<"amdgpu_pscc", 89>,
  Case<"amdgpu_cscc", 90>, Case<"amdgpu_kernelcc", 91>, Case<"x86_regcallcc", 92>,
  Case<"amdgpu_hscc", 93>, Case<"msp430_builtincc", 94>, Case<"amdgpu_lscc", 95>,
  Case<"amdgpu_escc", 96>, Case<"aarch64_vectorcallcc", 97>, Case<"aarch64_sve_vectorcallcc", 98>,
  Case<"wasm_emscripten_invokecc", 99>, Case<"amdgpu_gfxcc", 100>, Case<"m68k_intrcc", 101>]>;

def TailCall : Enum<LlvmDialect, "tailcallkind", [
  Case<"none", 0>, Case<"tail", 1>, Case<"musttail", 2>, Case<"notail", 3>]>;

def Visibility : Enum<LlvmDialect, "visibility", [
  Case<"default", 0>, Case<"hidden", 1>, Case<"protected", 2>]> { let storage = "i64"; }

def UnnamedAddress : Enum<LlvmDialect, "unnamed_addr", [
  Case<"none", 0>, Case<"local_unnamed_addr", 1>, Case<"unnamed_addr", 2>]> { let storage = "i64"; }

def ComdatKind : Enum<LlvmDialect, "comdat", [
  Case<"any", 0>, Case<"exactmatch", 1>, Case<"largest", 2>, Case<"nodeduplicate", 3>,
  Case<"samesize", 4>]> { let storage = "i64"; }

def FramePointer : Enum<LlvmDialect, "framePointerKind", [
  Case<"none", 0>, Case<"non-leaf", 1, "non_leaf">, Case<"all", 2>, Case<"reserved", 3>]>;

def UnwindTable : Enum<LlvmDialect, "uwtableKind", [
  Case<"none", 0>, Case<"sync", 1>, Case<"async", 2>]>;

def Access : Enum<LlvmDialect, "access", [
  Case<"none", 0>, Case<"read", 1>, Case<"write", 2>, Case<"readwrite", 3>]> { let storage = "i64"; }

def IntPredicate : Enum<LlvmDialect, "icmp", [
  Case<"eq", 0>, Case<"ne", 1>, Case<"slt", 2>, Case<"sle", 3>, Case<"sgt", 4>, Case<"sge", 5>,
  Case<"ult", 6>, Case<"ule", 7>, Case<"ugt", 8>, Case<"uge", 9>]> { let storage = "i64"; }

def FloatPredicate : Enum<LlvmDialect, "fcmp", [
  Case<"_false", 0, "false">, Case<"oeq", 1>, Case<"ogt", 2>, Case<"oge", 3>, Case<"olt", 4>,
  Case<"ole", 5>, Case<"one", 6>, Case<"ord", 7>, Case<"ueq", 8>, Case<"ugt", 9>, Case<"uge", 10>,
  Case<"ult", 11>, Case<"ule", 12>, Case<"une", 13>, Case<"uno", 14>, Case<"_true", 15, "true">]> { let storage = "i64"; }

def Ordering : Enum<LlvmDialect, "ordering", [
  Case<"not_atomic", 0>, Case<"unordered", 1>, Case<"monotonic", 2>, Case<"acquire", 4>,
  Case<"release", 5>, Case<"acq_rel", 6>, Case<"seq_cst", 7>]> { let storage = "i64"; }

def Update : Enum<LlvmDialect, "update", [
  Case<"xchg", 0>, Case<"add", 1>, Case<"sub", 2>, Case<"_and", 3, "and">, Case<"nand", 4>,
  Case<"_or", 5, "or">, Case<"_xor", 6, "xor">, Case<"max", 7>, Case<"min", 8>, Case<"umax", 9>,
  Case<"umin", 10>, Case<"fadd", 11>, Case<"fsub", 12>, Case<"fmax", 13>, Case<"fmin", 14>,
  Case<"uinc_wrap", 15>, Case<"udec_wrap", 16>, Case<"usub_cond", 17>, Case<"usub_sat", 18>,
  Case<"fmaximum", 19>, Case<"fminimum", 20>]> { let storage = "i64"; }

def FastMath : BitEnum<LlvmDialect, "fastmath", [
  Case<"none", 0>, Case<"fast", 127>, Case<"nnan", 1>, Case<"ninf", 2>, Case<"nsz", 4>,
  Case<"arcp", 8>, Case<"contract", 16>, Case<"afn", 32>, Case<"reassoc", 64>]> { let separator = ", "; }

def Overflow : BitEnum<LlvmDialect, "overflow", [
  Case<"none", 0>, Case<"nsw", 1>, Case<"nuw", 2>]> { let separator = ", "; let storage = "i32"; }

def NoWrap : BitEnum<LlvmDialect, "no_wrap", [
  Case<"none", 0>, Case<"inbounds", 3>, Case<"nusw", 2>, Case<"nuw", 4>]> { let storage = "i32"; }

def MemoryEffects : AttrDef<LlvmDialect, "memory_effects"> {
  let summary = "What a function may do to each kind of memory";
  let parameters = (ins
    Access:$other, Access:$argMem, Access:$inaccessibleMem,
    Access:$errnoMem, Access:$targetMem0, Access:$targetMem1);
  let assemblyFormat = "`<` struct(params) `>`";
}

def VscaleRange : AttrDef<LlvmDialect, "vscale_range"> {
  let summary = "The bounds of the factor in scalable vectors";
  let parameters = (ins TypedAttrOf<I32>:$minRange, TypedAttrOf<I32>:$maxRange);
  let assemblyFormat = "`<` struct(params) `>`";
}

def TargetFeatures : AttrDef<LlvmDialect, "target_features"> {
  let summary = "The processor features to turn on and off";
  let parameters = (ins ArrayOf<StrAttr>:$features);
  let assemblyFormat = "`<` $features `>`";
}

def VectorTypeHint : AttrDef<LlvmDialect, "vec_type_hint"> {
  let summary = "The type that an OpenCL kernel mostly computes with";
  let parameters = (ins TypeAttr:$hint, DefaultValuedAttr<BoolAttr, false>:$is_signed);
  let assemblyFormat = "`<` struct(params) `>`";
}

def Dereferenceable : AttrDef<LlvmDialect, "dereferenceable"> {
  let summary = "How many bytes behind a pointer can be read";
  let parameters = (ins I64Attr:$bytes, DefaultValuedAttr<BoolAttr, false>:$mayBeNull);
  let assemblyFormat = "`<` struct(params) `>`";
}

def ZeroValue : AttrDef<LlvmDialect, "zero"> { let summary = "The value of `llvm.mlir.zero`"; }
def UndefValue : AttrDef<LlvmDialect, "undef"> { let summary = "The value of `llvm.mlir.undef`"; }
def PoisonValue : AttrDef<LlvmDialect, "poison"> { let summary = "The value of `llvm.mlir.poison`"; }

def FastMathFlags : DefaultValuedAttr<FastMath, "none">;
def OverflowFlags : DefaultValuedAttr<Overflow, "none">;
