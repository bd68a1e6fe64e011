//! Derives the regular part of the SPIR-V dialect from Khronos' grammar files.

mod enums;
mod grammar;
mod instructions;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::Result;
use grammar::Grammar;

const DIALECT: &str = "crates/dialects/spirv";
const NOTICE: &str =
    "// Derived from Khronos' grammar by `cargo xtask import-spirv`. Do not edit.\n";

/// An extended instruction set whose instructions are operations.
struct Set {
    /// The middle of its grammar's file name.
    file: &'static str,
    /// The name in `OpExtInstImport`.
    name: &'static str,
    /// What its operations' names start with.
    prefix: &'static str,
    /// What all its instructions need, if the grammar does not say.
    needs: Option<&'static str>,
}

const fn set(
    file: &'static str,
    name: &'static str,
    prefix: &'static str,
    needs: Option<&'static str>,
) -> Set {
    Set { file, name, prefix, needs }
}

const NON_SEMANTIC: Option<&str> = Some("NonSemanticNeeds");

/// The reflection sets are not here. Their names carry a version, which `spirv.ExtInst` keeps.
const SETS: &[Set] = &[
    set("glsl.std.450", "GLSL.std.450", "GL", None),
    set("opencl.std.100", "OpenCL.std", "CL", Some("KernelNeeds")),
    set("tosa.001000.1", "TOSA.001000.1", "Tosa", Some("GraphNeeds")),
    set("arm.motion-engine.100", "Arm.MotionEngine.100", "MotionEngine", Some("GraphNeeds")),
    set("debuginfo", "DebugInfo", "DebugInfo", None),
    set("opencl.debuginfo.100", "OpenCL.DebugInfo.100", "CLDebug", None),
    set(
        "nonsemantic.shader.debuginfo.100",
        "NonSemantic.Shader.DebugInfo.100",
        "ShaderDebug",
        NON_SEMANTIC,
    ),
    set("nonsemantic.debugprintf", "NonSemantic.DebugPrintf", "NonSemantic", NON_SEMANTIC),
    set("nonsemantic.debugbreak", "NonSemantic.DebugBreak", "NonSemantic", NON_SEMANTIC),
    set("spv-amd-gcn-shader", "SPV_AMD_gcn_shader", "AMD", None),
    set("spv-amd-shader-ballot", "SPV_AMD_shader_ballot", "AMD", None),
    set(
        "spv-amd-shader-explicit-vertex-parameter",
        "SPV_AMD_shader_explicit_vertex_parameter",
        "AMD",
        None,
    ),
    set("spv-amd-shader-trinary-minmax", "SPV_AMD_shader_trinary_minmax", "AMD", None),
];

pub fn run(arguments: &[String]) -> Result {
    let [folder] = arguments else {
        return Err("give the folder include/spirv/unified1 of SPIRV-Headers".into());
    };
    let read = |name: &str| Grammar::read(&Path::new(folder).join(format!("{name}.grammar.json")));
    let core = read("spirv.core")?;
    let mut parts = BTreeMap::new();
    instructions::import(&core, &core, None, &mut parts)?;
    let mut extensions = core.extensions();
    for set in SETS {
        let grammar = read(&format!("extinst.{}", set.file))?;
        instructions::import(&core, &grammar, Some(set), &mut parts)?;
        extensions.extend(grammar.extensions());
    }
    let includes = parts.keys().map(|part| format!("include \"{part}.td\"\n")).collect();
    parts.extend([("instructions".into(), includes), ("enums".into(), enums::spec(&core))]);

    let imported = Path::new(DIALECT).join("spec/imported");
    if imported.exists() {
        fs::remove_dir_all(&imported)?;
    }
    fs::create_dir_all(&imported)?;
    for (part, text) in parts {
        fs::write(imported.join(format!("{part}.td")), format!("{NOTICE}\n{}\n", text.trim()))?;
    }
    let tables = format!("{NOTICE}\n{}", enums::tables(&core, extensions));
    fs::write(Path::new(DIALECT).join("src/grammar/imported.rs"), tables)?;
    crate::codegen::run(&["spirv".into()])
}
