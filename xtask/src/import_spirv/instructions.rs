//! The instructions: an operation or a type for each regular one.

use std::collections::BTreeMap;

use serde_json::Value;
use spirelle_opgen::names::{camel, snake};

use super::Set;
use super::grammar::{Grammar, list, needs_nothing, text, texts, versions};
use crate::Result;

/// Instructions that are part of the IR's structure, or that builtin types stand for. So is the
/// whole class "Annotation".
const STRUCTURAL: &str = "Name MemberName Line NoLine String Extension ExtInstImport ExtInst \
    ExtInstWithForwardRefsKHR MemoryModel Capability Function FunctionParameter FunctionEnd Phi \
    Label Undef ConstantTrue ConstantFalse Constant ConstantComposite ConstantNull \
    SpecConstantTrue SpecConstantFalse SpecConstant SpecConstantComposite SpecConstantOp \
    ConstantCompositeContinuedINTEL SpecConstantCompositeContinuedINTEL GraphInputARM \
    GraphSetOutputARM GraphEndARM TypeVoid TypeBool TypeInt TypeFloat TypeVector TypeStruct \
    TypeFunction TypeForwardPointer TypeGraphARM TypeStructContinuedINTEL Branch \
    BranchConditional Switch LoopMerge SelectionMerge FunctionCall";

/// Instructions whose operations are written by hand. Only what they need is imported.
const BY_HAND: &str =
    "GraphARM GraphConstantARM ConstantCompositeReplicateEXT SpecConstantCompositeReplicateEXT";

const ID_ATTRIBUTES: &str = "CooperativeMatrixLoadKHR.memory_layout \
    CooperativeMatrixStoreKHR.memory_layout CooperativeMatrixLengthKHR.type";

const VENDORS: [&str; 9] = ["KHR", "EXT", "INTEL", "ALTERA", "ARM", "NV", "AMDX", "AMD", "QCOM"];

/// The operands of TOSA instructions that are attributes, and their constraints.
const TOSA_ATTRIBUTES: &[(&str, &str)] = &[
    ("axis", "I32Attr"),
    ("nan_mode", "TosaNanMode"),
    ("acc_type", "TosaAccType"),
    ("mode", "TosaResizeMode"),
    ("rounding_mode", "TosaRoundingMode"),
    ("min_val max_val", "TosaScalarAttr"),
    ("kernel stride pad dilation out_pad perms", "TosaIntsAttr"),
    ("local_bound inverse round scale32 per_channel input_unsigned output_unsigned", "BoolAttr"),
];

/// The TOSA operators whose names in MLIR do not follow from their words.
const TOSA_NAMES: [&str; 11] = [
    "ArgMax",
    "AvgPool2D",
    "Conv2D",
    "Conv3D",
    "DepthwiseConv2D",
    "FFT2D",
    "MatMul",
    "MaxPool2D",
    "RFFT2D",
    "TransposeConv2D",
    "IntDiv",
];

/// The names of the operands through which OpenCL.std and GLSL.std.450 reach memory.
const POINTERS: &str = "p ptr iptr signp quo cosval format interpolant";

fn is_among(words: &str, word: &str) -> bool {
    words.split_whitespace().any(|each| each == word)
}

/// The arguments of one operation or type, as they are gathered.
#[derive(Default)]
struct Signature {
    /// The constraint and name of each.
    arguments: Vec<(String, String)>,
    /// How each operand of the instruction is held; see `grammar::Operand` in the dialect.
    layout: Vec<&'static str>,
}

struct Importer<'a> {
    core: &'a Grammar,
    set: Option<&'a Set>,
    instruction: &'a Value,
    /// Khronos' name, without "Op".
    name: &'a str,
}

/// Adds the spec of each instruction of `grammar` to the part for its class or set.
pub fn import(
    core: &Grammar,
    grammar: &Grammar,
    set: Option<&Set>,
    parts: &mut BTreeMap<String, String>,
) -> Result {
    for instruction in grammar.instructions() {
        let name = &text(instruction, "opname")[if set.is_some() { 0 } else { "Op".len() }..];
        let class = text(instruction, "class");
        if set.is_none() && (class == "Annotation" || is_among(STRUCTURAL, name)) {
            continue;
        }
        let importer = Importer { core, set, instruction, name };
        let (part, spec) = match set {
            Some(set) => (set.prefix, importer.operation()?),
            None if is_among(BY_HAND, name) => {
                ("by_hand", format!("def Op{name} : {};\n", importer.needs()))
            }
            None if importer.is_type() => ("types", importer.ty()?),
            None => (if class == "@exclude" { "vendor" } else { class }, importer.operation()?),
        };
        parts.entry(snake(part).replace("__", "_")).or_default().push_str(&(spec + "\n"));
    }
    Ok(())
}

impl Signature {
    fn push(&mut self, constraint: String, name: &str) {
        let taken = self.arguments.iter().filter(|(_, other)| other.starts_with(name)).count();
        let is_taken = self.arguments.iter().any(|(_, other)| other == name);
        let name = if is_taken { format!("{name}{}", taken + 1) } else { name.into() };
        self.arguments.push((constraint, name));
    }

    fn value(&mut self, quantifier: &str, name: &str) {
        match (quantifier, self.arguments.last_mut()) {
            // Which of several optional operands are there follows from their number.
            ("?" | "*", Some(last)) if last.0.ends_with("<AnyType>") => {
                *last = ("Variadic<AnyType>".into(), "rest".into());
                return;
            }
            ("?", _) => self.push("Optional<AnyType>".into(), name),
            ("*", _) => self.push("Variadic<AnyType>".into(), name),
            _ => self.push("AnyType".into(), name),
        }
        self.layout.push("AsValue");
    }

    fn attribute(&mut self, layout: &'static str, constraint: &str, quantifier: &str, name: &str) {
        let constraint = match quantifier {
            "?" => format!("OptionalAttr<{constraint}>"),
            "*" => format!("ArrayOf<{constraint}>"),
            _ => constraint.into(),
        };
        self.push(constraint, name);
        self.layout.push(layout);
    }

    fn memory_access(&mut self, quantifier: &str) {
        let prefix = if self.layout.contains(&"AsMemoryAccess") { "source_" } else { "" };
        self.attribute(
            "AsMemoryAccess",
            "MemoryAccess",
            quantifier,
            &format!("{prefix}memory_access"),
        );
        self.push("OptionalAttr<U32Attr>".into(), &format!("{prefix}alignment"));
        self.push("OptionalAttr<IdArrayAttr>".into(), &format!("{prefix}memory_ids"));
    }

    fn dag(&self) -> String {
        let each = self.arguments.iter().map(|(constraint, name)| format!(" {constraint}:${name}"));
        format!("(ins{})", Vec::from_iter(each).join(","))
    }

    /// The constraint and name of each operand that is a value.
    fn values(&self) -> impl Iterator<Item = &(String, String)> {
        self.arguments.iter().filter(|(constraint, _)| constraint.contains("AnyType"))
    }
}

/// `'Operand 1'` and `'D~ref~'` become `operand1` and `dref`.
fn operand_name(operand: &Value) -> String {
    let stated = text(operand, "name");
    let stated =
        if stated.is_empty() { text(operand, "kind").trim_start_matches("Id") } else { stated };
    let first = stated.split([',', '\n']).next().unwrap_or_default().replace('~', "");
    let words = snake(&first.replace("<<", "").replace(">>", ""));
    let words = words.split('_').filter(|word| !word.is_empty()).take(5);
    let name = words.fold(String::new(), |name, word| {
        let is_glued = name.is_empty() || word.starts_with(|first: char| first.is_ascii_digit());
        name + if is_glued { "" } else { "_" } + word
    });
    match &*name {
        // Views and their builders have these names already.
        "result" | "op" | "cast" | "self" | "body" | "name" | "line" => format!("{name}_id"),
        _ if name.starts_with(char::is_alphabetic) => name,
        _ => format!("operand{name}"),
    }
}

impl Importer<'_> {
    fn is_type(&self) -> bool {
        self.set.is_none() && self.name.starts_with("Type")
    }

    fn has_operand(&self, kind: &str) -> bool {
        list(self.instruction, "operands").iter().any(|operand| text(operand, "kind") == kind)
    }

    fn is_in(&self, prefix: &str) -> bool {
        self.set.is_some_and(|set| set.prefix == prefix)
    }

    /// The section of an instruction that says something about the module, and has no result.
    fn section(&self) -> Option<&'static str> {
        Some(match self.name {
            _ if self.set.is_some() => return None,
            "ConditionalCapabilityINTEL" => "Capabilities",
            "ConditionalExtensionINTEL" => "Extensions",
            "SamplerImageAddressingModeNV" => "MemoryModel",
            "EntryPoint" | "ConditionalEntryPointINTEL" => "EntryPoints",
            "ExecutionMode" | "ExecutionModeId" => "ExecutionModes",
            "Source" | "SourceContinued" | "SourceExtension" => "Sources",
            "ModuleProcessed" => "Processes",
            "GraphEntryPointARM" => "Graphs",
            _ => return None,
        })
    }

    fn needs(&self) -> String {
        let item = self.instruction;
        if needs_nothing(item) {
            return self.set.and_then(|set| set.needs).unwrap_or("NoNeeds").into();
        }
        let [first, last] = versions(item).map(Option::unwrap_or_default);
        let (capabilities, extensions) = (texts(item, "capabilities"), texts(item, "extensions"));
        format!("Needs<{first:?}, {last:?}, {capabilities:?}, {extensions:?}>")
    }

    fn signature(&self) -> Result<Signature> {
        let has_no_values = self.is_type() || self.section().is_some();
        // MLIR holds scopes and semantics as attributes in these.
        let has_scope_attrs = self.name.starts_with("Atomic")
            || self.name.starts_with("Group")
            || self.name.contains("Barrier");
        let mut signature = Signature::default();
        for operand in list(self.instruction, "operands") {
            let (kind, quantifier) = (text(operand, "kind"), text(operand, "quantifier"));
            let name = operand_name(operand);
            let tosa =
                TOSA_ATTRIBUTES.iter().find(|row| self.is_in("Tosa") && is_among(row.0, &name));
            match kind {
                "IdResult" | "IdResultType" => {}
                _ if let Some(row) = tosa => signature.attribute("AsId", row.1, "", &name),
                // MLIR holds these as attributes too.
                "IdRef" if is_among(ID_ATTRIBUTES, &format!("{}.{name}", self.name)) => {
                    signature.attribute("AsId", "IdAttr", quantifier, &name)
                }
                "IdRef" | "IdScope" if has_no_values => {
                    signature.attribute("AsId", "IdAttr", quantifier, &name)
                }
                "IdScope" if has_scope_attrs => signature.attribute(
                    "AsId",
                    "Scope",
                    "",
                    &format!("{}_scope", name.trim_end_matches("_scope")),
                ),
                "IdMemorySemantics" if has_scope_attrs => {
                    signature.attribute("AsId", "MemorySemantics", "", &name)
                }
                "IdRef" | "IdScope" | "IdMemorySemantics" | "PairIdRefIdRef" => {
                    signature.value(quantifier, &name)
                }
                "MemoryAccess" => signature.memory_access(quantifier),
                "LiteralString" => signature.attribute("AsLiteral", "StrAttr", quantifier, &name),
                _ if let Some(known) = self.core.find_enum(kind) => {
                    signature.attribute("AsLiteral", kind, quantifier, &snake(kind));
                    if kind.ends_with("Operands") && takes_ids(known) {
                        signature.value("*", "operand_arguments");
                    } else if self.name == "ExecutionMode" {
                        signature.attribute("AsLiteral", "U32Attr", "*", "values");
                    } else if self.name == "ExecutionModeId" {
                        signature.attribute("AsId", "IdAttr", "*", "values");
                    }
                }
                _ if kind == "LiteralInteger" || kind.starts_with("Debug") => {
                    signature.attribute("AsLiteral", "U32Attr", quantifier, &name)
                }
                _ => {
                    return Err(
                        format!("{} has an operand of the new kind {kind}", self.name).into()
                    );
                }
            }
        }
        Ok(signature)
    }

    /// The opcode, the layout and the needs, as arguments of a class.
    fn encoding(&self, signature: &Signature) -> String {
        format!(
            "{}, [{}], {}",
            self.instruction["opcode"],
            signature.layout.join(", "),
            self.needs()
        )
    }

    /// The name without a vendor's suffix, and that.
    fn split_vendor(&self) -> (&str, &str) {
        let split = |vendor: &'static str| Some((self.name.strip_suffix(vendor)?, vendor));
        VENDORS.into_iter().find_map(split).unwrap_or((self.name, ""))
    }

    fn ty(&self) -> Result<String> {
        let (signature, (stem, vendor)) = (self.signature()?, self.split_vendor());
        let stem = &stem["Type".len()..];
        let prefix = if vendor.is_empty() { String::new() } else { snake(vendor) + "." };
        let mut format = String::new();
        for (constraint, name) in &signature.arguments {
            let (comma, shown) =
                (if format.is_empty() { "`<`" } else { "`,`" }, format!("bare(${name})"));
            format += &match constraint.split('<').next() {
                Some("OptionalAttr") => format!("({comma} {shown}^)? "),
                Some("ArrayOf") => format!("{comma} ${name} "),
                _ => format!("{comma} {shown} "),
            };
        }
        let mut spec = format!(
            "def {}{stem}Type : ImportedType<\"{prefix}{}\", \"Op{}\", {}>",
            camel(vendor),
            snake(stem),
            self.name,
            self.encoding(&signature)
        );
        if format.is_empty() {
            return Ok(spec + ";\n");
        }
        spec += &format!(" {{\n  let parameters = {};\n", signature.dag());
        Ok(spec + &format!("  let assemblyFormat = \"{format}`>`\";\n}}\n"))
    }

    /// What stands before the dot in the operation's name, if anything, and what after it.
    fn mnemonic(&self) -> (&str, String) {
        let (stem, vendor) = self.split_vendor();
        match self.set {
            Some(set) if matches!(set.prefix, "Tosa" | "MotionEngine") => {
                let name = camel(self.name);
                let special = TOSA_NAMES.into_iter().find(|it| it.eq_ignore_ascii_case(&name));
                (set.prefix, special.map_or(name, Into::into))
            }
            Some(set) if set.prefix.contains("Debug") => {
                (set.prefix, self.name.trim_start_matches("Debug").into())
            }
            Some(set) => (set.prefix, stem.into()),
            None => (vendor, stem.into()),
        }
    }

    /// The classes of the dialect's spec that give it its traits and its syntax.
    fn mixins(&self, signature: &Signature, has_result: bool) -> Vec<String> {
        let reaches_memory = signature.values().any(|(_, name)| is_among(POINTERS, name))
            || is_among("Modf Frexp frexp", self.name);
        let is_pure_set = (self.is_in("GL") || self.is_in("CL")) && !reaches_memory;
        let effects = match text(self.instruction, "class") {
            _ if let Some(section) = self.section() => Some(format!("Declaration<\"{section}\">")),
            _ if self.is_in("Tosa") => Some("TosaOperator".into()),
            _ if is_pure_set => Some("With<[Pure]>".into()),
            "Arithmetic" | "Bit" | "Relational_and_Logical" | "Conversion" | "Composite"
                if has_result =>
            {
                Some("With<[Pure]>".into())
            }
            // The image may be volatile, which only its variable says.
            "Image" if self.name.ends_with("Read") => Some("With<[StaysInBlock]>".into()),
            "Image" | "Derivative" | "Non-Uniform" if has_result => {
                Some("With<[ReadsOnly, StaysInBlock]>".into())
            }
            "Group" | "Barrier" => Some("With<[StaysInBlock]>".into()),
            _ => None,
        };
        let varying = signature.values().filter(|(constraint, _)| constraint != "AnyType").count();
        let fixed = signature.values().filter(|(constraint, _)| constraint == "AnyType");
        let syntax = match () {
            _ if varying > 1 => Some("GenericForm".into()),
            _ if self.has_operand("ImageOperands") => {
                let names = Vec::from_iter(fixed.map(|(_, name)| name));
                Some(format!("ImageSyntax<{names:?}, {has_result}>"))
            }
            _ if signature.values().count() == 0 && !has_result => {
                Some("Syntax<\"attr-dict\">".into())
            }
            _ => None,
        };
        effects.into_iter().chain(syntax).collect()
    }

    fn operation(&self) -> Result<String> {
        let (signature, (prefix, stem)) = (self.signature()?, self.mnemonic());
        let has_result = self.set.is_some() || self.has_operand("IdResult");
        let mnemonic = if prefix.is_empty() { stem.clone() } else { format!("{prefix}.{stem}") };
        let stem = if stem.starts_with(char::is_lowercase) { camel(&stem) } else { stem };
        let rust_name = match &*stem {
            "ExecutionMode" => "ExecutionModeOp".into(),
            _ => camel(prefix) + &stem,
        };
        let (name, encoding) = (self.name, self.encoding(&signature));
        let class = match self.set {
            Some(set) => format!("Extended<{mnemonic:?}, {name:?}, {:?}, {encoding}>", set.name),
            None if self.has_operand("IdResultType") => {
                format!("Typed<{mnemonic:?}, \"Op{name}\", {encoding}>")
            }
            None if has_result => format!("Untyped<{mnemonic:?}, \"Op{name}\", {encoding}>"),
            None => format!("Statement<{mnemonic:?}, \"Op{name}\", {encoding}>"),
        };
        let parents = [vec![class], self.mixins(&signature, has_result)].concat().join(",\n    ");
        Ok(format!("def {rust_name} : {parents} {{\n  let arguments = {};\n}}\n", signature.dag()))
    }
}

/// Whether a flag of this mask is followed by ids.
fn takes_ids(mask: &Value) -> bool {
    list(mask, "enumerants").iter().any(|flag| !list(flag, "parameters").is_empty())
}
