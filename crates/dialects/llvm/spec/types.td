def PointerType : TypeDef<LlvmDialect, "ptr"> {
  let description = "An address, in an address space.";
  let parameters = (ins DefaultValuedAttr<U32Attr, 0>:$space);
  let assemblyFormat = "(`<` $space^ `>`)?";
}

def ArrayType : TypeDef<LlvmDialect, "array"> {
  let description = "A fixed number of elements: `!llvm.array<4 x f32>`.";
  let parameters = (ins I64Attr:$count, TypeAttr:$element);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def StructType : TypeDef<LlvmDialect, "struct"> {
  let description = [{
    Members in order: `!llvm.struct<(i8, f32)>`, `!llvm.struct<packed (i8, f32)>`,
    `!llvm.struct<"name", (i8)>` or `!llvm.struct<"name", opaque>`.
  }];
  let parameters = (ins
    OptionalAttr<StrAttr>:$name, OptionalAttr<ArrayOf<TypeAttr>>:$fields, BoolAttr:$is_packed);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
}

def FuncType : TypeDef<LlvmDialect, "func"> {
  let description = "A function's type: `!llvm.func<void (i32, ...)>`.";
  let parameters = (ins TypeAttr:$result, ArrayOf<TypeAttr>:$parameters, BoolAttr:$is_variadic);
  let hasCustomAssemblyFormat = 1;
  let hasVerifier = 1;
  let interfaces = [Implements<"types::SIGNATURE">];
}

def VoidType : TypeDef<LlvmDialect, "void"> { let description = "No value."; }
def TokenType : TypeDef<LlvmDialect, "token"> { let description = "A value whose origin must be visible."; }
def LabelType : TypeDef<LlvmDialect, "label"> { let description = "The address of a block."; }
def MetadataType : TypeDef<LlvmDialect, "metadata"> { let description = "Metadata as an argument."; }
def PpcFp128Type : TypeDef<LlvmDialect, "ppc_fp128"> { let description = "A pair of doubles."; }

def LlvmType : TypeHook<"is_value_type", "a type of LLVM">;
def LlvmFloat : TypeHook<"types::is_float", "a float">;
def LlvmVector : TypeHook<"types::is_vector", "a vector of one dimension">;
def Aggregate : AnyTypeOf<[ArrayType, StructType]>;
def NonAggregate : AllOfType<[LlvmType, NotType<Aggregate>], "a scalar or a vector">;
class OrVector<TypeConstraint each>
    : AnyTypeOf<[each, AllOfType<[VectorOf<[each]>, HasRank<[1]>], "a vector">],
                each.summary # " or a vector of them">;
def Ints : OrVector<AnySignlessInteger>;
def Floats : OrVector<LlvmFloat>;
def Pointers : OrVector<PointerType>;
def Bools : OrVector<I1>;
