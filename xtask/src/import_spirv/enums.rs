//! The enumerations: their spec, and the tables of what each case needs and takes.

use std::collections::BTreeSet;

use serde_json::Value;
use spirelle_opgen::names::snake;

use super::grammar::{Grammar, list, needs_nothing, number, text, texts, versions};

/// The attributes that MLIR does not name after their enumeration.
const MNEMONICS: &[(&str, &str)] = &[
    ("FPFastMathMode", "fastmath_mode"),
    ("FPEncoding", "f_p_encoding"),
    ("CooperativeMatrixLayout", "coop_matrix_layout_khr"),
    ("CooperativeMatrixUse", "coop_matrix_use_khr"),
    ("CooperativeMatrixOperands", "cooperative_matrix_operands_khr"),
];

/// Khronos' name for a case, and MLIR's.
const SPELLINGS: &[(&str, &str)] = &[
    ("1D", "Dim1D"),
    ("2D", "Dim2D"),
    ("3D", "Dim3D"),
    ("Relaxed", "None"),
    ("NoneKHR", "None"),
    ("MatrixAKHR", "MatrixA"),
    ("MatrixBKHR", "MatrixB"),
    ("MatrixAccumulatorKHR", "MatrixAcc"),
    ("RowMajorKHR", "RowMajor"),
    ("ColumnMajorKHR", "ColumnMajor"),
    ("MatrixASignedComponentsKHR", "ASigned"),
    ("MatrixBSignedComponentsKHR", "BSigned"),
    ("MatrixCSignedComponentsKHR", "CSigned"),
    ("MatrixResultSignedComponentsKHR", "ResultSigned"),
    ("SaturatingAccumulationKHR", "AccSat"),
    ("UncachedINTEL", "Uncached"),
    ("CachedINTEL", "Cached"),
    ("StreamingINTEL", "Streaming"),
    ("InvalidateAfterReadINTEL", "InvalidateAfterR"),
    ("ConstCachedINTEL", "ConstCached"),
    ("WriteThroughINTEL", "WriteThrough"),
    ("WriteBackINTEL", "WriteBack"),
    ("DerivativeGroupQuadsKHR", "DerivativeGroupQuadsNV"),
    ("DerivativeGroupLinearKHR", "DerivativeGroupLinearNV"),
    ("ComputeDerivativeGroupQuadsKHR", "ComputeDerivativeGroupQuadsNV"),
    ("ComputeDerivativeGroupLinearKHR", "ComputeDerivativeGroupLinearNV"),
    ("PartitionedReduceEXT", "PartitionedReduceNV"),
    ("PartitionedInclusiveScanEXT", "PartitionedInclusiveScanNV"),
    ("PartitionedExclusiveScanEXT", "PartitionedExclusiveScanNV"),
    ("GroupNonUniformPartitionedEXT", "GroupNonUniformPartitionedNV"),
    ("OptNoneEXT", "OptNoneINTEL"),
    ("AllowContract", "AllowContractFastINTEL"),
    ("AllowReassoc", "AllowReassocINTEL"),
    ("UniformAndStorageBuffer16BitAccess", "StorageUniform16"),
    ("LongCompositesINTEL", "LongConstantCompositeINTEL"),
    ("BFloat16ConversionINTEL", "Bfloat16ConversionINTEL"),
    ("StorageTensorArrayDynamicIndexingARM", "StorageTensorArrayDynamicIndexingEXT"),
    ("StorageTensorArrayNonUniformIndexingARM", "StorageTensorArrayNonUniformIndexingEXT"),
];

/// Extensions that enable nothing in the grammar.
const OTHER_EXTENSIONS: [&str; 5] = [
    "SPV_AMD_gpu_shader_half_float",
    "SPV_AMD_gpu_shader_int16",
    "SPV_INTEL_long_constant_composite",
    "SPV_KHR_non_semantic_info",
    "SPV_VALIDATOR_ignore_type_decl_unique",
];

fn look_up(table: &[(&str, &'static str)], key: &str) -> Option<&'static str> {
    table.iter().find(|row| row.0 == key).map(|row| row.1)
}

/// Every name of a case. The first, which is printed, is one that MLIR reads.
fn keywords(enumerant: &Value) -> Vec<&str> {
    let (name, aliases) = (text(enumerant, "enumerant"), texts(enumerant, "aliases"));
    let former = aliases.first().copied().filter(|_| name.ends_with("ALTERA"));
    let mut seen = BTreeSet::new();
    let all = look_up(SPELLINGS, name).or(former).into_iter().chain([name]).chain(aliases);
    all.filter(|keyword| seen.insert(*keyword)).collect()
}

pub fn spec(core: &Grammar) -> String {
    let mut out = String::new();
    for kind in core.enums() {
        let name = text(kind, "kind");
        let mnemonic = look_up(MNEMONICS, name).map_or_else(|| snake(name), Into::into);
        let class = if text(kind, "category") == "BitEnum" { "Flags" } else { "Enum" };
        out += &format!("def {name} : Khronos{class}<\"{mnemonic}\", [\n");
        for enumerant in list(kind, "enumerants") {
            for keyword in keywords(enumerant) {
                out += &format!("  Case<\"{keyword}\", {}>,\n", number(enumerant));
            }
        }
        out += "]>;\n\n";
    }
    out
}

fn availability(item: &Value) -> String {
    if needs_nothing(item) {
        return "Availability::ALWAYS".into();
    }
    let [first, last] =
        versions(item).map(|it| it.map_or("None".into(), |it| format!("Some({it})")));
    let capabilities = texts(item, "capabilities").into_iter().map(|name| format!("C::{name}"));
    let (capabilities, extensions) = (Vec::from_iter(capabilities), texts(item, "extensions"));
    format!("needs({first}, {last}, &[{}], &{extensions:?})", capabilities.join(", "))
}

fn parameter(parameter: &Value) -> String {
    match (text(parameter, "kind"), text(parameter, "quantifier")) {
        ("LiteralInteger", "*") => "P::Integers".into(),
        ("IdRef" | "IdScope", _) => "P::Id".into(),
        (kind, _) => match kind.strip_prefix("Literal") {
            Some(literal) => format!("P::{literal}"),
            None => format!("P::Enum(crate::{kind}Attr::DEF)"),
        },
    }
}

pub fn tables(core: &Grammar, mut extensions: BTreeSet<String>) -> String {
    let mut out = String::from(
        "use spirelle_ir::defs::EnumDef;\nuse spirv::{Capability as C, Decoration};\n\n\
         use super::{Availability, Enumerant, Parameter as P, needs};\nuse crate::Version::*;\n\n\
         /// The cases that need or take something, by value.\n\
         pub static ENUMERANTS: &[(&EnumDef, &[Enumerant])] = &[\n",
    );
    for kind in core.enums() {
        let mut cases = Vec::from_iter(list(kind, "enumerants"));
        cases.retain(|case| !needs_nothing(case) || !list(case, "parameters").is_empty());
        cases.sort_by_key(|case| number(case));
        out += &format!("    (crate::{}Attr::DEF, &[\n", text(kind, "kind"));
        for case in cases {
            let parameters = Vec::from_iter(list(case, "parameters").iter().map(parameter));
            out += &format!(
                "        Enumerant {{ value: {}, availability: {}, parameters: &[{}] }},\n",
                number(case),
                availability(case),
                parameters.join(", ")
            );
        }
        out += "    ]),\n";
    }
    out += "];\n\n/// The attribute name of each decoration, sorted.\n";
    out += "pub static DECORATION_KEYS: &[(&str, Decoration)] = &[\n";
    let decorations = core.find_enum("Decoration").map_or(&[][..], |kind| list(kind, "enumerants"));
    let keys = decorations.iter().map(|case| (snake(keywords(case)[0]), text(case, "enumerant")));
    for (key, name) in BTreeSet::from_iter(keys) {
        out += &format!("    ({key:?}, Decoration::{name}),\n");
    }
    extensions.extend(OTHER_EXTENSIONS.map(Into::into));
    out += "];\n\n/// The known extensions, sorted.\npub static EXTENSIONS: &[&str] = &[\n";
    out.extend(extensions.iter().map(|name| format!("    {name:?},\n")));
    out + "];\n"
}
