//! Entry points as functions for C. The checks in `tests/conformance` run them.

use insta::assert_snapshot;
use spirelle_ir::{Context, Module};
use spirelle_spirv_to_llvm::cpu::{CpuOptions, lower};

/// The header and the module, or the first error.
fn compile(contents: &str, spec_constants: &[&str]) -> Result<(String, String), String> {
    let ctx = Context::new(&[&spirelle_spirv::DIALECT, &spirelle_llvm::DIALECT]);
    let mut module =
        Module::parse_str(&ctx, &format!("spirv.module Logical GLSL450 {{ {contents} }}")).unwrap();
    let mut options = CpuOptions::default();
    options.spec_constants = spec_constants.iter().map(|text| text.parse().unwrap()).collect();
    let header = lower(&mut module, &options).map_err(|error| error.message().to_owned())?;
    Ok((header, module.to_string()))
}

fn shader(lines: &str) -> String {
    format!(
        r#"spirv.SpecConstant @width spec_id(4) = 1 : si32
           spirv.SpecConstant @gain spec_id(5) = 1.0 : f32
           spirv.func @main() "None" {{ {lines}
             spirv.Return
           }}
           spirv.EntryPoint "GLCompute" @main
           spirv.ExecutionModeId @main "LocalSizeId" @width, @width, @width"#
    )
}

#[test]
fn only_what_outlives_a_barrier_is_kept() {
    let (_, module) = compile(
        r#"spirv.func @main(%out: !spirv.ptr<i32, CrossWorkgroup>) "None" {
             %early = spirv.Load "CrossWorkgroup" %out : i32
             %kept = spirv.IMul %early, %early : i32
             spirv.ControlBarrier <Workgroup>, <Workgroup>, <WorkgroupMemory>
             spirv.Store "CrossWorkgroup" %out, %kept : i32
             spirv.Return
           }
           spirv.EntryPoint "Kernel" @main"#,
        &[],
    )
    .unwrap();
    assert_snapshot!(module[..module.find("llvm.func @spirelle_main").unwrap()].trim_end());
}

#[test]
fn names_in_the_header_stay_names() {
    let (header, _) = compile(
        r#"spirv.func @f(%n: si16 {spirv.name = "*/ int"}, %v: vector<2xf32>, %p: !spirv.ptr<i8, Workgroup>) "None" { spirv.Return }
           spirv.EntryPoint "Kernel" @f {entry_name = "a.b"}
           spirv.EntryPoint "Kernel" @f {entry_name = "a_b"}
           spirv.EntryPoint "Kernel" @f {entry_name = "grid"}"#,
        &[],
    )
    .unwrap();
    assert_snapshot!(&header[header.find("extern").unwrap()..]);
}

#[test]
fn a_specialization_constant_sizes_the_workgroup() {
    assert!(compile(&shader(""), &["4=9", "4=0x10"]).unwrap().0.contains("16 x 16 x 16"));
}

#[test]
fn refusals_name_their_cause() {
    let barrier = "spirv.ControlBarrier <Workgroup>, <Workgroup>, <None>";
    let errors = [
        compile(&shader(""), &["6=1"]),
        compile(&shader(""), &["4=1.5"]),
        compile(&shader(""), &["4=2147483648"]),
        compile(&shader(""), &["5=1e39"]),
        compile(&shader(""), &["4=0"]),
        compile(&shader("%0 = spirv.GroupNonUniformElect <Subgroup> : i1"), &[]),
        compile(&shader("spirv.ControlBarrier <Subgroup>, <Subgroup>, <None>"), &[]),
        compile(&shader(&format!("{barrier}\nspirv.FunctionCall @main() : () -> ()")), &[]),
        compile(&(shader("") + "\nspirv.ExecutionMode @main \"RoundingModeRTZ\", 32"), &[]),
        compile(&shader("").replace("GLCompute", "Vertex"), &[]),
    ];
    assert_snapshot!(errors.map(Result::unwrap_err).join("\n"));
}
