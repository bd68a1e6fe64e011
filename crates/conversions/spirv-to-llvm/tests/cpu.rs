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
fn computed_scopes_get_the_strongest_ordering() {
    let lines = r#"
        %scope = spirv.mlir.referenceof @width : si32
        %count = spirv.mlir.addressof @count : !spirv.ptr<i32, CrossWorkgroup>
        %order = spirv.Load "CrossWorkgroup" %count : i32
        %old = spirv.mlir.instruction "spirv.AtomicIAdd"(%count, %scope, %order, %order) [unit, unit, unit, unit]
            : (!spirv.ptr<i32, CrossWorkgroup>, si32, i32, i32) -> i32
        spirv.mlir.instruction "spirv.ControlBarrier"(%scope, %scope, %old) [unit, unit, unit] : (si32, si32, i32) -> ()"#;
    let text = shader(lines) + "\nspirv.GlobalVariable @count : !spirv.ptr<i32, CrossWorkgroup>";
    let (_, module) = compile(&text, &["4=2"]).unwrap();
    let has = |name| module.lines().any(|line| line.contains(name) && line.contains("seq_cst"));
    assert!(has("llvm.atomicrmw add") && has("llvm.fence") && module.contains("llvm.switch"));
    assert!(compile(&text, &["4=3"]).unwrap_err().contains("unless its scope is a workgroup"));
    assert!(compile(&text, &["4=99"]).unwrap_err().contains("with computed operands"));
}

#[test]
fn a_variable_has_some_value_from_the_start_of_the_call() {
    let (_, module) = compile(
        r#"spirv.func @main() -> i32 "None" {
             spirv.ControlBarrier <Workgroup>, <Workgroup>, <None>
             %table = spirv.Variable : !spirv.ptr<!spirv.array<99 x i32>, Function>
             %number = spirv.Variable : !spirv.ptr<i32, Function>
             %any = spirv.Load "Function" %number : i32
             spirv.ReturnValue %any : i32
           }
           spirv.EntryPoint "Kernel" @main"#,
        &[],
    )
    .unwrap();
    assert_snapshot!(module[..module.find("llvm.func @spirelle_main").unwrap()].trim_end());
}

#[test]
fn an_array_of_arrays_of_buffers_is_not_taken_for_one_buffer() {
    let ty = "!spirv.ptr<!spirv.array<2 x !spirv.array<2 x !spirv.struct<(i32 [0])>>>, Uniform>";
    let text = shader(&format!("%all = spirv.mlir.addressof @all : {ty}"))
        + &format!("\nspirv.GlobalVariable @all bind(0, 0) : {ty}");
    assert_eq!(compile(&text, &[]).unwrap_err(), "a CPU has nothing to give the variable @all");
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

#[test]
fn a_large_constant_is_copied_from_one_global() {
    let table = "!spirv.array<20 x i32>";
    let lines = format!(
        r#"%values = spirv.Constant dense<7> : tensor<20xi32> : {table}
           %first = spirv.Variable init(%values) : !spirv.ptr<{table}, Function>
           %second = spirv.Variable : !spirv.ptr<{table}, Function>
           spirv.Store "Function" %second, %values : {table}"#
    );
    let (_, module) = compile(&shader(&lines), &[]).unwrap();
    let counts = ["llvm.mlir.global", "memmove", "memset"].map(|it| module.matches(it).count());
    assert_eq!(counts, [1, 2, 0], "{module}");
}
