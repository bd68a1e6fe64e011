// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.

def SourceContinued : Statement<"SourceContinued", "OpSourceContinued", 2, [AsLiteral], NoNeeds>,
    Declaration<"Sources">,
    Syntax<"attr-dict"> {
  let arguments = (ins StrAttr:$continued_source);
}

def Source : Statement<"Source", "OpSource", 3, [AsLiteral, AsLiteral, AsId, AsLiteral], NoNeeds>,
    Declaration<"Sources">,
    Syntax<"attr-dict"> {
  let arguments = (ins SourceLanguage:$source_language, U32Attr:$version, OptionalAttr<IdAttr>:$file, OptionalAttr<StrAttr>:$source);
}

def SourceExtension : Statement<"SourceExtension", "OpSourceExtension", 4, [AsLiteral], NoNeeds>,
    Declaration<"Sources">,
    Syntax<"attr-dict"> {
  let arguments = (ins StrAttr:$extension);
}

def ModuleProcessed : Statement<"ModuleProcessed", "OpModuleProcessed", 330, [AsLiteral], Needs<"V1_1", "", [], []>>,
    Declaration<"Processes">,
    Syntax<"attr-dict"> {
  let arguments = (ins StrAttr:$process);
}
