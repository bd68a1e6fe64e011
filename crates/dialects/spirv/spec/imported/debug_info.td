// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def DebugInfoInfoNone : Extended<"DebugInfo.InfoNone", "DebugInfoNone", "DebugInfo", 0, [], NoNeeds> {
  let arguments = (ins);
}

def DebugInfoCompilationUnit : Extended<"DebugInfo.CompilationUnit", "DebugCompilationUnit", "DebugInfo", 1, [AsValue, AsLiteral, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$source, U32Attr:$version, U32Attr:$dwarf_version);
}

def DebugInfoTypeBasic : Extended<"DebugInfo.TypeBasic", "DebugTypeBasic", "DebugInfo", 2, [AsValue, AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$size, U32Attr:$encoding);
}

def DebugInfoTypePointer : Extended<"DebugInfo.TypePointer", "DebugTypePointer", "DebugInfo", 3, [AsValue, AsLiteral, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$base_type, StorageClass:$storage_class, U32Attr:$literal_flags);
}

def DebugInfoTypeQualifier : Extended<"DebugInfo.TypeQualifier", "DebugTypeQualifier", "DebugInfo", 4, [AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$base_type, U32Attr:$type_qualifier);
}

def DebugInfoTypeArray : Extended<"DebugInfo.TypeArray", "DebugTypeArray", "DebugInfo", 5, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$base_type, Variadic<AnyType>:$component_counts);
}

def DebugInfoTypeVector : Extended<"DebugInfo.TypeVector", "DebugTypeVector", "DebugInfo", 6, [AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$base_type, U32Attr:$component_count);
}

def DebugInfoTypedef : Extended<"DebugInfo.Typedef", "DebugTypedef", "DebugInfo", 7, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$base_type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent);
}

def DebugInfoTypeFunction : Extended<"DebugInfo.TypeFunction", "DebugTypeFunction", "DebugInfo", 8, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$return_type, Variadic<AnyType>:$paramter_types);
}

def DebugInfoTypeEnum : Extended<"DebugInfo.TypeEnum", "DebugTypeEnum", "DebugInfo", 9, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsValue, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$underlying_type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, AnyType:$size, U32Attr:$flags, Variadic<AnyType>:$value);
}

def DebugInfoTypeComposite : Extended<"DebugInfo.TypeComposite", "DebugTypeComposite", "DebugInfo", 10, [AsValue, AsLiteral, AsValue, AsLiteral, AsLiteral, AsValue, AsValue, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, U32Attr:$tag, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, AnyType:$size, U32Attr:$flags, Variadic<AnyType>:$members);
}

def DebugInfoTypeMember : Extended<"DebugInfo.TypeMember", "DebugTypeMember", "DebugInfo", 11, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsValue, AsValue, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, AnyType:$offset, AnyType:$size, U32Attr:$flags, Optional<AnyType>:$value);
}

def DebugInfoTypeInheritance : Extended<"DebugInfo.TypeInheritance", "DebugTypeInheritance", "DebugInfo", 12, [AsValue, AsValue, AsValue, AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$child, AnyType:$parent, AnyType:$offset, AnyType:$size, U32Attr:$flags);
}

def DebugInfoTypePtrToMember : Extended<"DebugInfo.TypePtrToMember", "DebugTypePtrToMember", "DebugInfo", 13, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$member_type, AnyType:$parent);
}

def DebugInfoTypeTemplate : Extended<"DebugInfo.TypeTemplate", "DebugTypeTemplate", "DebugInfo", 14, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$target, Variadic<AnyType>:$parameters);
}

def DebugInfoTypeTemplateParameter : Extended<"DebugInfo.TypeTemplateParameter", "DebugTypeTemplateParameter", "DebugInfo", 15, [AsValue, AsValue, AsValue, AsValue, AsLiteral, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$actual_type, AnyType:$value, AnyType:$source, U32Attr:$line_id, U32Attr:$column);
}

def DebugInfoTypeTemplateTemplateParameter : Extended<"DebugInfo.TypeTemplateTemplateParameter", "DebugTypeTemplateTemplateParameter", "DebugInfo", 16, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$template_name, AnyType:$source, U32Attr:$line_id, U32Attr:$column);
}

def DebugInfoTypeTemplateParameterPack : Extended<"DebugInfo.TypeTemplateParameterPack", "DebugTypeTemplateParameterPack", "DebugInfo", 17, [AsValue, AsValue, AsLiteral, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$source, U32Attr:$line_id, U32Attr:$column, Variadic<AnyType>:$template_parameters);
}

def DebugInfoGlobalVariable : Extended<"DebugInfo.GlobalVariable", "DebugGlobalVariable", "DebugInfo", 18, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsValue, AsValue, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, AnyType:$linkage_name, AnyType:$variable, U32Attr:$flags, Optional<AnyType>:$static_member_declaration);
}

def DebugInfoFunctionDeclaration : Extended<"DebugInfo.FunctionDeclaration", "DebugFunctionDeclaration", "DebugInfo", 19, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, AnyType:$linkage_name, U32Attr:$flags);
}

def DebugInfoFunction : Extended<"DebugInfo.Function", "DebugFunction", "DebugInfo", 20, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, AnyType:$linkage_name, U32Attr:$flags, U32Attr:$scope_line, AnyType:$function, Optional<AnyType>:$declaration);
}

def DebugInfoLexicalBlock : Extended<"DebugInfo.LexicalBlock", "DebugLexicalBlock", "DebugInfo", 21, [AsValue, AsLiteral, AsLiteral, AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, Optional<AnyType>:$name_id);
}

def DebugInfoLexicalBlockDiscriminator : Extended<"DebugInfo.LexicalBlockDiscriminator", "DebugLexicalBlockDiscriminator", "DebugInfo", 22, [AsValue, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$scope, U32Attr:$discriminator, AnyType:$parent);
}

def DebugInfoScope : Extended<"DebugInfo.Scope", "DebugScope", "DebugInfo", 23, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$scope, Optional<AnyType>:$inlined_at);
}

def DebugInfoNoScope : Extended<"DebugInfo.NoScope", "DebugNoScope", "DebugInfo", 24, [], NoNeeds> {
  let arguments = (ins);
}

def DebugInfoInlinedAt : Extended<"DebugInfo.InlinedAt", "DebugInlinedAt", "DebugInfo", 25, [AsLiteral, AsValue, AsValue], NoNeeds> {
  let arguments = (ins U32Attr:$line_id, AnyType:$scope, Optional<AnyType>:$inlined);
}

def DebugInfoLocalVariable : Extended<"DebugInfo.LocalVariable", "DebugLocalVariable", "DebugInfo", 26, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, OptionalAttr<U32Attr>:$arg_number);
}

def DebugInfoInlinedVariable : Extended<"DebugInfo.InlinedVariable", "DebugInlinedVariable", "DebugInfo", 27, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$variable, AnyType:$inlined);
}

def DebugInfoDeclare : Extended<"DebugInfo.Declare", "DebugDeclare", "DebugInfo", 28, [AsValue, AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$local_variable, AnyType:$variable, AnyType:$expression);
}

def DebugInfoValue : Extended<"DebugInfo.Value", "DebugValue", "DebugInfo", 29, [AsValue, AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$value, AnyType:$expression, Variadic<AnyType>:$indexes);
}

def DebugInfoOperation : Extended<"DebugInfo.Operation", "DebugOperation", "DebugInfo", 30, [AsLiteral, AsLiteral], NoNeeds> {
  let arguments = (ins U32Attr:$op_code, ArrayOf<U32Attr>:$operands);
}

def DebugInfoExpression : Extended<"DebugInfo.Expression", "DebugExpression", "DebugInfo", 31, [AsValue], NoNeeds> {
  let arguments = (ins Variadic<AnyType>:$operands);
}

def DebugInfoMacroDef : Extended<"DebugInfo.MacroDef", "DebugMacroDef", "DebugInfo", 32, [AsValue, AsLiteral, AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$source, U32Attr:$line_id, AnyType:$name_id, Optional<AnyType>:$value);
}

def DebugInfoMacroUndef : Extended<"DebugInfo.MacroUndef", "DebugMacroUndef", "DebugInfo", 33, [AsValue, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$source, U32Attr:$line_id, AnyType:$macro);
}
