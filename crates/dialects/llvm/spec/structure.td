// Functions, globals, constants and control flow.

class Instruction<string name, string words, list<Trait> traitList = []> : Op<LlvmDialect, name, traitList> {
  let summary = words;
}

def Func : Instruction<"func", "A function; without a body, a declaration of one", [FunctionLike]> {
  let arguments = (ins
    SymbolNameAttr:$sym_name,
    TypeAttrOf<FuncType>:$function_type,
    DefaultValuedAttr<Linkage, "external">:$linkage,
    DefaultValuedAttr<CallingConvention, "ccc">:$CConv,
    DefaultValuedAttr<Visibility, "default">:$visibility_,
    DefaultValuedAttr<UnnamedAddress, "none">:$unnamed_addr,
    OptionalAttr<StrAttr>:$sym_visibility,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs,
    UnitAttr:$no_inline, UnitAttr:$always_inline, UnitAttr:$inline_hint, UnitAttr:$optimize_none,
    UnitAttr:$convergent, UnitAttr:$no_unwind, UnitAttr:$will_return, UnitAttr:$dso_local,
    OptionalAttr<ArrayAttr>:$passthrough,
    OptionalAttr<MemoryEffects>:$memory_effects,
    OptionalAttr<SymbolRefAttr>:$comdat,
    OptionalAttr<FlatSymbolRefAttr>:$personality,
    OptionalAttr<StrAttr>:$garbageCollector,
    OptionalAttr<StrAttr>:$section,
    OptionalAttr<I64Attr>:$alignment,
    OptionalAttr<I64Attr>:$function_entry_count,
    OptionalAttr<VscaleRange>:$vscale_range,
    OptionalAttr<FramePointer>:$frame_pointer,
    OptionalAttr<UnwindTable>:$uwtable_kind,
    OptionalAttr<StrAttr>:$target_cpu,
    OptionalAttr<StrAttr>:$tune_cpu,
    OptionalAttr<TargetFeatures>:$target_features,
    OptionalAttr<VectorTypeHint>:$vec_type_hint,
    OptionalAttr<DenseI32ArrayAttr>:$work_group_size_hint,
    OptionalAttr<DenseI32ArrayAttr>:$reqd_work_group_size,
    OptionalAttr<I32Attr>:$intel_reqd_sub_group_size);
  let regions = (region AnyRegion:$body);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
}

def Global : Instruction<"mlir.global", "A global variable or constant", [IsolatedFromAbove, Symbol]> {
  let description = "Its initial value is the attribute `value`, or what its region returns.";
  let arguments = (ins
    SymbolNameAttr:$sym_name,
    TypeAttr:$global_type,
    Linkage:$linkage,
    UnitAttr:$constant,
    OptionalAttr<AnyAttr>:$value,
    DefaultValuedAttr<ConfinedAttr<I32Attr, [IntMinValue<0>]>, 0>:$addr_space,
    OptionalAttr<I64Attr>:$alignment,
    DefaultValuedAttr<Visibility, "default">:$visibility_,
    DefaultValuedAttr<UnnamedAddress, "none">:$unnamed_addr,
    UnitAttr:$dso_local, UnitAttr:$thread_local_, UnitAttr:$externally_initialized,
    OptionalAttr<StrAttr>:$section,
    OptionalAttr<SymbolRefAttr>:$comdat);
  let regions = (region MaxSizedRegion<1>:$initializer);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let hasRegionVerifier = 1;
}

def Comdat : Instruction<"comdat", "A table of comdat selectors", [SymbolTable, Symbol, NoTerminator]> {
  let arguments = (ins SymbolNameAttr:$sym_name);
  let regions = (region SizedRegion<1>:$body);
  let assemblyFormat = "$sym_name $body attr-dict";
  let hasRegionVerifier = 1;
}

def ComdatSelector : Instruction<"comdat_selector", "Says how the linker picks among equal names",
                                 [Symbol, HasParent<"llvm.comdat">]> {
  let arguments = (ins SymbolNameAttr:$sym_name, ComdatKind:$comdat);
  let assemblyFormat = "$sym_name bare($comdat) attr-dict";
}

def AddressOf : Instruction<"mlir.addressof", "The address of a global or function", [Pure, ConstantLike]> {
  let arguments = (ins FlatSymbolRefAttr:$global_name);
  let results = (outs PointerType:$res);
  let assemblyFormat = "$global_name attr-dict `:` type($res)";
  let hasVerifier = 1;
}

def Constant : Instruction<"mlir.constant", "A constant", [Pure, ConstantLike]> {
  let arguments = (ins AnyAttr:$value);
  let results = (outs LlvmType:$res);
  let assemblyFormat = "`(` $value `)` attr-dict `:` type($res)";
  let hasVerifier = 1;
}

class Filler<string name, string words> : Instruction<name, words, [Pure, ConstantLike]> {
  let results = (outs LlvmType:$res);
  let assemblyFormat = "attr-dict `:` type($res)";
  let hasFolder = 1;
}
def Undef : Filler<"mlir.undef", "Unspecified bits">;
def Poison : Filler<"mlir.poison", "A value that spoils whatever is computed from it">;
def Zero : Filler<"mlir.zero", "Zero, or the null pointer, in every part of a type">;

def Br : Instruction<"br", "Goes to a block", [Pure, Branch]> {
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest attr-dict";
}

def CondBr : Instruction<"cond_br", "Goes to one of two blocks", [Pure, Branch]> {
  let arguments = (ins
    I1:$condition, OptionalAttr<ConfinedAttr<DenseI32ArrayAttr, [ArrayCount<2>]>>:$branch_weights);
  let successors = (successor AnySuccessor:$true_dest, AnySuccessor:$false_dest);
  let assemblyFormat = "$condition (`weights` `(` $branch_weights^ `)`)? `,` $true_dest `,` $false_dest attr-dict";
}

def Switch : Instruction<"switch", "Goes to the block for an integer's value", [Pure, Branch]> {
  let arguments = (ins
    AnySignlessInteger:$value,
    OptionalAttr<ElementsOf<VectorOf<[AnySignlessInteger]>>>:$case_values,
    OptionalAttr<DenseI32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$default_dest, VariadicSuccessor<"case_operand_segments">:$cases);
  let assemblyFormat = [{
    $value `:` type($value) `,` $default_dest custom<syntax::cases>($case_values, $cases) attr-dict
  }];
  let hasVerifier = 1;
}

def Return : Instruction<"return", "Ends a function or an initializer", [Pure, ReturnLike]> {
  let arguments = (ins Optional<LlvmType>:$arg);
  let assemblyFormat = "attr-dict ($arg^ `:` type($arg))?";
  let hasVerifier = 1;
}

def Unreachable : Instruction<"unreachable", "Marks a place that control never gets to", [Terminator]> {
  let assemblyFormat = "attr-dict";
}

def Call : Instruction<"call", "Calls `callee`, or without one its first operand", [CallLike, Check<"verify::call">]> {
  let arguments = (ins
    OptionalAttr<FlatSymbolRefAttr>:$callee,
    Variadic<LlvmType>:$callee_operands,
    Variadic<LlvmType>:$op_bundle_operands,
    DenseI32ArrayAttr:$op_bundle_sizes,
    DefaultValuedAttr<CallingConvention, "ccc">:$CConv,
    DefaultValuedAttr<TailCall, "none">:$TailCallKind,
    FastMathFlags:$fastmathFlags,
    UnitAttr:$convergent, UnitAttr:$no_unwind, UnitAttr:$will_return,
    UnitAttr:$no_inline, UnitAttr:$always_inline, UnitAttr:$inline_hint,
    OptionalAttr<MemoryEffects>:$memory_effects,
    OptionalAttr<TypeAttrOf<FuncType>>:$var_callee_type,
    OptionalAttr<ArrayOf<StrAttr>>:$op_bundle_tags,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Optional<LlvmType>:$result);
  let assemblyFormat = "custom<syntax::call>";
}

def Invoke : Instruction<"invoke", "Calls a function, and goes elsewhere if it throws",
    [Branch, LastOperandsAfterEdges, Check<"verify::call">]> {
  let arguments = (ins
    OptionalAttr<FlatSymbolRefAttr>:$callee,
    Variadic<LlvmType>:$callee_operands,
    Variadic<LlvmType>:$op_bundle_operands,
    DenseI32ArrayAttr:$op_bundle_sizes,
    DefaultValuedAttr<CallingConvention, "ccc">:$CConv,
    OptionalAttr<ConfinedAttr<DenseI32ArrayAttr, [ArrayCount<2>]>>:$branch_weights,
    OptionalAttr<TypeAttrOf<FuncType>>:$var_callee_type,
    OptionalAttr<ArrayOf<StrAttr>>:$op_bundle_tags,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Optional<LlvmType>:$result);
  let successors = (successor AnySuccessor:$normal_dest, AnySuccessor:$unwind_dest);
  let assemblyFormat = "custom<syntax::call>";
  let hasVerifier = 1;
}

def CallIntrinsic : Instruction<"call_intrinsic", "Calls any intrinsic by its name"> {
  let arguments = (ins
    StrAttr:$intrin,
    Variadic<LlvmType>:$callee_operands,
    Variadic<LlvmType>:$op_bundle_operands,
    DenseI32ArrayAttr:$op_bundle_sizes,
    FastMathFlags:$fastmathFlags,
    OptionalAttr<ArrayOf<StrAttr>>:$op_bundle_tags,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Optional<LlvmType>:$result);
  let assemblyFormat = "custom<syntax::call>";
  let hasVerifier = 1;
}

def LandingPad : Instruction<"landingpad", "Receives an exception; each operand is a clause"> {
  let arguments = (ins UnitAttr:$cleanup, Variadic<LlvmType>:$clauses);
  let results = (outs LlvmType:$res);
  let assemblyFormat = "(`cleanup` $cleanup^)? custom<syntax::clauses>($clauses, type($clauses)) attr-dict `:` type($res)";
  let hasVerifier = 1;
}

def Resume : Instruction<"resume", "Throws a received exception on", [Terminator]> {
  let arguments = (ins LlvmType:$value);
  let assemblyFormat = "$value attr-dict `:` type($value)";
}
