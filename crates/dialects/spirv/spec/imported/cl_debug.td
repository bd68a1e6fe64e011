// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def ClDebugInfoNone : Extended<"CLDebug.InfoNone", "DebugInfoNone", "OpenCL.DebugInfo.100", 0, [], NoNeeds> {
  let arguments = (ins);
}

def ClDebugCompilationUnit : Extended<"CLDebug.CompilationUnit", "DebugCompilationUnit", "OpenCL.DebugInfo.100", 1, [AsLiteral, AsLiteral, AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins U32Attr:$version, U32Attr:$dwarf_version, AnyType:$source, SourceLanguage:$source_language);
}

def ClDebugTypeBasic : Extended<"CLDebug.TypeBasic", "DebugTypeBasic", "OpenCL.DebugInfo.100", 2, [AsValue, AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$size, U32Attr:$encoding);
}

def ClDebugTypePointer : Extended<"CLDebug.TypePointer", "DebugTypePointer", "OpenCL.DebugInfo.100", 3, [AsValue, AsLiteral, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$base_type, StorageClass:$storage_class, U32Attr:$flags);
}

def ClDebugTypeQualifier : Extended<"CLDebug.TypeQualifier", "DebugTypeQualifier", "OpenCL.DebugInfo.100", 4, [AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$base_type, U32Attr:$type_qualifier);
}

def ClDebugTypeArray : Extended<"CLDebug.TypeArray", "DebugTypeArray", "OpenCL.DebugInfo.100", 5, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$base_type, Variadic<AnyType>:$component_counts);
}

def ClDebugTypeVector : Extended<"CLDebug.TypeVector", "DebugTypeVector", "OpenCL.DebugInfo.100", 6, [AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$base_type, U32Attr:$component_count);
}

def ClDebugTypedef : Extended<"CLDebug.Typedef", "DebugTypedef", "OpenCL.DebugInfo.100", 7, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$base_type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent);
}

def ClDebugTypeFunction : Extended<"CLDebug.TypeFunction", "DebugTypeFunction", "OpenCL.DebugInfo.100", 8, [AsLiteral, AsValue, AsValue], NoNeeds> {
  let arguments = (ins U32Attr:$flags, AnyType:$return_type, Variadic<AnyType>:$parameter_types);
}

def ClDebugTypeEnum : Extended<"CLDebug.TypeEnum", "DebugTypeEnum", "OpenCL.DebugInfo.100", 9, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsValue, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$underlying_type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, AnyType:$size, U32Attr:$flags, Variadic<AnyType>:$value);
}

def ClDebugTypeComposite : Extended<"CLDebug.TypeComposite", "DebugTypeComposite", "OpenCL.DebugInfo.100", 10, [AsValue, AsLiteral, AsValue, AsLiteral, AsLiteral, AsValue, AsValue, AsValue, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, U32Attr:$tag, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, AnyType:$linkage_name, AnyType:$size, U32Attr:$flags, Variadic<AnyType>:$members);
}

def ClDebugTypeMember : Extended<"CLDebug.TypeMember", "DebugTypeMember", "OpenCL.DebugInfo.100", 11, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsValue, AsValue, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, AnyType:$offset, AnyType:$size, U32Attr:$flags, Optional<AnyType>:$value);
}

def ClDebugTypeInheritance : Extended<"CLDebug.TypeInheritance", "DebugTypeInheritance", "OpenCL.DebugInfo.100", 12, [AsValue, AsValue, AsValue, AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$child, AnyType:$parent, AnyType:$offset, AnyType:$size, U32Attr:$flags);
}

def ClDebugTypePtrToMember : Extended<"CLDebug.TypePtrToMember", "DebugTypePtrToMember", "OpenCL.DebugInfo.100", 13, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$member_type, AnyType:$parent);
}

def ClDebugTypeTemplate : Extended<"CLDebug.TypeTemplate", "DebugTypeTemplate", "OpenCL.DebugInfo.100", 14, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$target, Variadic<AnyType>:$parameters);
}

def ClDebugTypeTemplateParameter : Extended<"CLDebug.TypeTemplateParameter", "DebugTypeTemplateParameter", "OpenCL.DebugInfo.100", 15, [AsValue, AsValue, AsValue, AsValue, AsLiteral, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$actual_type, AnyType:$value, AnyType:$source, U32Attr:$line_id, U32Attr:$column);
}

def ClDebugTypeTemplateTemplateParameter : Extended<"CLDebug.TypeTemplateTemplateParameter", "DebugTypeTemplateTemplateParameter", "OpenCL.DebugInfo.100", 16, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$template_name, AnyType:$source, U32Attr:$line_id, U32Attr:$column);
}

def ClDebugTypeTemplateParameterPack : Extended<"CLDebug.TypeTemplateParameterPack", "DebugTypeTemplateParameterPack", "OpenCL.DebugInfo.100", 17, [AsValue, AsValue, AsLiteral, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$source, U32Attr:$line_id, U32Attr:$column, Variadic<AnyType>:$template_parameters);
}

def ClDebugGlobalVariable : Extended<"CLDebug.GlobalVariable", "DebugGlobalVariable", "OpenCL.DebugInfo.100", 18, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsValue, AsValue, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, AnyType:$linkage_name, AnyType:$variable, U32Attr:$flags, Optional<AnyType>:$static_member_declaration);
}

def ClDebugFunctionDeclaration : Extended<"CLDebug.FunctionDeclaration", "DebugFunctionDeclaration", "OpenCL.DebugInfo.100", 19, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, AnyType:$linkage_name, U32Attr:$flags);
}

def ClDebugFunction : Extended<"CLDebug.Function", "DebugFunction", "OpenCL.DebugInfo.100", 20, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, AnyType:$linkage_name, U32Attr:$flags, U32Attr:$scope_line, AnyType:$function, Optional<AnyType>:$declaration);
}

def ClDebugLexicalBlock : Extended<"CLDebug.LexicalBlock", "DebugLexicalBlock", "OpenCL.DebugInfo.100", 21, [AsValue, AsLiteral, AsLiteral, AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, Optional<AnyType>:$name_id);
}

def ClDebugLexicalBlockDiscriminator : Extended<"CLDebug.LexicalBlockDiscriminator", "DebugLexicalBlockDiscriminator", "OpenCL.DebugInfo.100", 22, [AsValue, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$source, U32Attr:$discriminator, AnyType:$parent);
}

def ClDebugScope : Extended<"CLDebug.Scope", "DebugScope", "OpenCL.DebugInfo.100", 23, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$scope, Optional<AnyType>:$inlined_at);
}

def ClDebugNoScope : Extended<"CLDebug.NoScope", "DebugNoScope", "OpenCL.DebugInfo.100", 24, [], NoNeeds> {
  let arguments = (ins);
}

def ClDebugInlinedAt : Extended<"CLDebug.InlinedAt", "DebugInlinedAt", "OpenCL.DebugInfo.100", 25, [AsLiteral, AsValue, AsValue], NoNeeds> {
  let arguments = (ins U32Attr:$line_id, AnyType:$scope, Optional<AnyType>:$inlined);
}

def ClDebugLocalVariable : Extended<"CLDebug.LocalVariable", "DebugLocalVariable", "OpenCL.DebugInfo.100", 26, [AsValue, AsValue, AsValue, AsLiteral, AsLiteral, AsValue, AsLiteral, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, U32Attr:$line_id, U32Attr:$column, AnyType:$parent, U32Attr:$flags, OptionalAttr<U32Attr>:$arg_number);
}

def ClDebugInlinedVariable : Extended<"CLDebug.InlinedVariable", "DebugInlinedVariable", "OpenCL.DebugInfo.100", 27, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$variable, AnyType:$inlined);
}

def ClDebugDeclare : Extended<"CLDebug.Declare", "DebugDeclare", "OpenCL.DebugInfo.100", 28, [AsValue, AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$local_variable, AnyType:$variable, AnyType:$expression);
}

def ClDebugValue : Extended<"CLDebug.Value", "DebugValue", "OpenCL.DebugInfo.100", 29, [AsValue, AsValue, AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$local_variable, AnyType:$value, AnyType:$expression, Variadic<AnyType>:$indexes);
}

def ClDebugOperation : Extended<"CLDebug.Operation", "DebugOperation", "OpenCL.DebugInfo.100", 30, [AsLiteral, AsLiteral], NoNeeds> {
  let arguments = (ins U32Attr:$op_code, ArrayOf<U32Attr>:$operands);
}

def ClDebugExpression : Extended<"CLDebug.Expression", "DebugExpression", "OpenCL.DebugInfo.100", 31, [AsValue], NoNeeds> {
  let arguments = (ins Variadic<AnyType>:$operands);
}

def ClDebugMacroDef : Extended<"CLDebug.MacroDef", "DebugMacroDef", "OpenCL.DebugInfo.100", 32, [AsValue, AsLiteral, AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$source, U32Attr:$line_id, AnyType:$name_id, Optional<AnyType>:$value);
}

def ClDebugMacroUndef : Extended<"CLDebug.MacroUndef", "DebugMacroUndef", "OpenCL.DebugInfo.100", 33, [AsValue, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$source, U32Attr:$line_id, AnyType:$macro);
}

def ClDebugImportedEntity : Extended<"CLDebug.ImportedEntity", "DebugImportedEntity", "OpenCL.DebugInfo.100", 34, [AsValue, AsLiteral, AsValue, AsValue, AsLiteral, AsLiteral, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$name_id, U32Attr:$tag, AnyType:$source, AnyType:$entity, U32Attr:$line_id, U32Attr:$column, AnyType:$parent);
}

def ClDebugSource : Extended<"CLDebug.Source", "DebugSource", "OpenCL.DebugInfo.100", 35, [AsValue, AsValue], NoNeeds> {
  let arguments = (ins AnyType:$file, Optional<AnyType>:$text);
}

def ClDebugModuleINTEL : Extended<"CLDebug.ModuleINTEL", "DebugModuleINTEL", "OpenCL.DebugInfo.100", 36, [AsValue, AsValue, AsValue, AsLiteral, AsValue, AsValue, AsValue, AsLiteral], NoNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$source, AnyType:$parent, U32Attr:$line_id, AnyType:$configuration_macros, AnyType:$include_path, AnyType:$api_notes_file, U32Attr:$is_declaration);
}
