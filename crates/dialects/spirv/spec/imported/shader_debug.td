// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def ShaderDebugInfoNone : Extended<"ShaderDebug.InfoNone", "DebugInfoNone", "NonSemantic.Shader.DebugInfo.100", 0, [], NonSemanticNeeds> {
  let arguments = (ins);
}

def ShaderDebugCompilationUnit : Extended<"ShaderDebug.CompilationUnit", "DebugCompilationUnit", "NonSemantic.Shader.DebugInfo.100", 1, [AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$version, AnyType:$dwarf_version, AnyType:$source, AnyType:$language);
}

def ShaderDebugTypeBasic : Extended<"ShaderDebug.TypeBasic", "DebugTypeBasic", "NonSemantic.Shader.DebugInfo.100", 2, [AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$size, AnyType:$encoding, AnyType:$flags);
}

def ShaderDebugTypePointer : Extended<"ShaderDebug.TypePointer", "DebugTypePointer", "NonSemantic.Shader.DebugInfo.100", 3, [AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$base_type, AnyType:$storage_class, AnyType:$flags);
}

def ShaderDebugTypeQualifier : Extended<"ShaderDebug.TypeQualifier", "DebugTypeQualifier", "NonSemantic.Shader.DebugInfo.100", 4, [AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$base_type, AnyType:$type_qualifier);
}

def ShaderDebugTypeArray : Extended<"ShaderDebug.TypeArray", "DebugTypeArray", "NonSemantic.Shader.DebugInfo.100", 5, [AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$base_type, Variadic<AnyType>:$component_counts);
}

def ShaderDebugTypeVector : Extended<"ShaderDebug.TypeVector", "DebugTypeVector", "NonSemantic.Shader.DebugInfo.100", 6, [AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$base_type, AnyType:$component_count);
}

def ShaderDebugTypedef : Extended<"ShaderDebug.Typedef", "DebugTypedef", "NonSemantic.Shader.DebugInfo.100", 7, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$base_type, AnyType:$source, AnyType:$line_id, AnyType:$column, AnyType:$parent);
}

def ShaderDebugTypeFunction : Extended<"ShaderDebug.TypeFunction", "DebugTypeFunction", "NonSemantic.Shader.DebugInfo.100", 8, [AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$flags, AnyType:$return_type, Variadic<AnyType>:$parameter_types);
}

def ShaderDebugTypeEnum : Extended<"ShaderDebug.TypeEnum", "DebugTypeEnum", "NonSemantic.Shader.DebugInfo.100", 9, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$underlying_type, AnyType:$source, AnyType:$line_id, AnyType:$column, AnyType:$parent, AnyType:$size, AnyType:$flags, Variadic<AnyType>:$value);
}

def ShaderDebugTypeComposite : Extended<"ShaderDebug.TypeComposite", "DebugTypeComposite", "NonSemantic.Shader.DebugInfo.100", 10, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$tag, AnyType:$source, AnyType:$line_id, AnyType:$column, AnyType:$parent, AnyType:$linkage_name, AnyType:$size, AnyType:$flags, Variadic<AnyType>:$members);
}

def ShaderDebugTypeMember : Extended<"ShaderDebug.TypeMember", "DebugTypeMember", "NonSemantic.Shader.DebugInfo.100", 11, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, AnyType:$line_id, AnyType:$column, AnyType:$offset, AnyType:$size, AnyType:$flags, Optional<AnyType>:$value);
}

def ShaderDebugTypeInheritance : Extended<"ShaderDebug.TypeInheritance", "DebugTypeInheritance", "NonSemantic.Shader.DebugInfo.100", 12, [AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$parent, AnyType:$offset, AnyType:$size, AnyType:$flags);
}

def ShaderDebugTypePtrToMember : Extended<"ShaderDebug.TypePtrToMember", "DebugTypePtrToMember", "NonSemantic.Shader.DebugInfo.100", 13, [AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$member_type, AnyType:$parent);
}

def ShaderDebugTypeTemplate : Extended<"ShaderDebug.TypeTemplate", "DebugTypeTemplate", "NonSemantic.Shader.DebugInfo.100", 14, [AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$target, Variadic<AnyType>:$parameters);
}

def ShaderDebugTypeTemplateParameter : Extended<"ShaderDebug.TypeTemplateParameter", "DebugTypeTemplateParameter", "NonSemantic.Shader.DebugInfo.100", 15, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$actual_type, AnyType:$value, AnyType:$source, AnyType:$line_id, AnyType:$column);
}

def ShaderDebugTypeTemplateTemplateParameter : Extended<"ShaderDebug.TypeTemplateTemplateParameter", "DebugTypeTemplateTemplateParameter", "NonSemantic.Shader.DebugInfo.100", 16, [AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$template_name, AnyType:$source, AnyType:$line_id, AnyType:$column);
}

def ShaderDebugTypeTemplateParameterPack : Extended<"ShaderDebug.TypeTemplateParameterPack", "DebugTypeTemplateParameterPack", "NonSemantic.Shader.DebugInfo.100", 17, [AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$source, AnyType:$line_id, AnyType:$column, Variadic<AnyType>:$template_parameters);
}

def ShaderDebugGlobalVariable : Extended<"ShaderDebug.GlobalVariable", "DebugGlobalVariable", "NonSemantic.Shader.DebugInfo.100", 18, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, AnyType:$line_id, AnyType:$column, AnyType:$parent, AnyType:$linkage_name, AnyType:$variable, AnyType:$flags, Optional<AnyType>:$static_member_declaration);
}

def ShaderDebugFunctionDeclaration : Extended<"ShaderDebug.FunctionDeclaration", "DebugFunctionDeclaration", "NonSemantic.Shader.DebugInfo.100", 19, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, AnyType:$line_id, AnyType:$column, AnyType:$parent, AnyType:$linkage_name, AnyType:$flags);
}

def ShaderDebugFunction : Extended<"ShaderDebug.Function", "DebugFunction", "NonSemantic.Shader.DebugInfo.100", 20, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, AnyType:$line_id, AnyType:$column, AnyType:$parent, AnyType:$linkage_name, AnyType:$flags, AnyType:$scope_line, Optional<AnyType>:$declaration);
}

def ShaderDebugLexicalBlock : Extended<"ShaderDebug.LexicalBlock", "DebugLexicalBlock", "NonSemantic.Shader.DebugInfo.100", 21, [AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$source, AnyType:$line_id, AnyType:$column, AnyType:$parent, Optional<AnyType>:$name_id);
}

def ShaderDebugLexicalBlockDiscriminator : Extended<"ShaderDebug.LexicalBlockDiscriminator", "DebugLexicalBlockDiscriminator", "NonSemantic.Shader.DebugInfo.100", 22, [AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$source, AnyType:$discriminator, AnyType:$parent);
}

def ShaderDebugScope : Extended<"ShaderDebug.Scope", "DebugScope", "NonSemantic.Shader.DebugInfo.100", 23, [AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$scope, Optional<AnyType>:$inlined_at);
}

def ShaderDebugNoScope : Extended<"ShaderDebug.NoScope", "DebugNoScope", "NonSemantic.Shader.DebugInfo.100", 24, [], NonSemanticNeeds> {
  let arguments = (ins);
}

def ShaderDebugInlinedAt : Extended<"ShaderDebug.InlinedAt", "DebugInlinedAt", "NonSemantic.Shader.DebugInfo.100", 25, [AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$line_id, AnyType:$scope, Optional<AnyType>:$inlined);
}

def ShaderDebugLocalVariable : Extended<"ShaderDebug.LocalVariable", "DebugLocalVariable", "NonSemantic.Shader.DebugInfo.100", 26, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$type, AnyType:$source, AnyType:$line_id, AnyType:$column, AnyType:$parent, AnyType:$flags, Optional<AnyType>:$arg_number);
}

def ShaderDebugInlinedVariable : Extended<"ShaderDebug.InlinedVariable", "DebugInlinedVariable", "NonSemantic.Shader.DebugInfo.100", 27, [AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$variable, AnyType:$inlined);
}

def ShaderDebugDeclare : Extended<"ShaderDebug.Declare", "DebugDeclare", "NonSemantic.Shader.DebugInfo.100", 28, [AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$local_variable, AnyType:$variable, AnyType:$expression, Variadic<AnyType>:$indexes);
}

def ShaderDebugValue : Extended<"ShaderDebug.Value", "DebugValue", "NonSemantic.Shader.DebugInfo.100", 29, [AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$local_variable, AnyType:$value, AnyType:$expression, Variadic<AnyType>:$indexes);
}

def ShaderDebugOperation : Extended<"ShaderDebug.Operation", "DebugOperation", "NonSemantic.Shader.DebugInfo.100", 30, [AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$op_code, Variadic<AnyType>:$operands);
}

def ShaderDebugExpression : Extended<"ShaderDebug.Expression", "DebugExpression", "NonSemantic.Shader.DebugInfo.100", 31, [AsValue], NonSemanticNeeds> {
  let arguments = (ins Variadic<AnyType>:$operands);
}

def ShaderDebugMacroDef : Extended<"ShaderDebug.MacroDef", "DebugMacroDef", "NonSemantic.Shader.DebugInfo.100", 32, [AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$source, AnyType:$line_id, AnyType:$name_id, Optional<AnyType>:$value);
}

def ShaderDebugMacroUndef : Extended<"ShaderDebug.MacroUndef", "DebugMacroUndef", "NonSemantic.Shader.DebugInfo.100", 33, [AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$source, AnyType:$line_id, AnyType:$macro);
}

def ShaderDebugImportedEntity : Extended<"ShaderDebug.ImportedEntity", "DebugImportedEntity", "NonSemantic.Shader.DebugInfo.100", 34, [AsValue, AsValue, AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$name_id, AnyType:$tag, AnyType:$source, AnyType:$entity, AnyType:$line_id, AnyType:$column, AnyType:$parent);
}

def ShaderDebugSource : Extended<"ShaderDebug.Source", "DebugSource", "NonSemantic.Shader.DebugInfo.100", 35, [AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$file, Optional<AnyType>:$text);
}

def ShaderDebugFunctionDefinition : Extended<"ShaderDebug.FunctionDefinition", "DebugFunctionDefinition", "NonSemantic.Shader.DebugInfo.100", 101, [AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$function, AnyType:$definition);
}

def ShaderDebugSourceContinued : Extended<"ShaderDebug.SourceContinued", "DebugSourceContinued", "NonSemantic.Shader.DebugInfo.100", 102, [AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$text);
}

def ShaderDebugLine : Extended<"ShaderDebug.Line", "DebugLine", "NonSemantic.Shader.DebugInfo.100", 103, [AsValue, AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$source, AnyType:$line_start, AnyType:$line_end, AnyType:$column_start, AnyType:$column_end);
}

def ShaderDebugNoLine : Extended<"ShaderDebug.NoLine", "DebugNoLine", "NonSemantic.Shader.DebugInfo.100", 104, [], NonSemanticNeeds> {
  let arguments = (ins);
}

def ShaderDebugBuildIdentifier : Extended<"ShaderDebug.BuildIdentifier", "DebugBuildIdentifier", "NonSemantic.Shader.DebugInfo.100", 105, [AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$identifier, AnyType:$flags);
}

def ShaderDebugStoragePath : Extended<"ShaderDebug.StoragePath", "DebugStoragePath", "NonSemantic.Shader.DebugInfo.100", 106, [AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$path);
}

def ShaderDebugEntryPoint : Extended<"ShaderDebug.EntryPoint", "DebugEntryPoint", "NonSemantic.Shader.DebugInfo.100", 107, [AsValue, AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$entry_point, AnyType:$compilation_unit, AnyType:$compiler_signature, AnyType:$command_line_arguments);
}

def ShaderDebugTypeMatrix : Extended<"ShaderDebug.TypeMatrix", "DebugTypeMatrix", "NonSemantic.Shader.DebugInfo.100", 108, [AsValue, AsValue, AsValue], NonSemanticNeeds> {
  let arguments = (ins AnyType:$vector_type, AnyType:$vector_count, AnyType:$column_major);
}
