//! `compile` to LLVM IR, and its header.

use super::{Folder, bytes};

const SHADER: &str = r#"spirv.module Logical GLSL450 {
  spirv.func @main() "None" { spirv.Return }
  spirv.EntryPoint "GLCompute" @main
}"#;

#[test]
fn the_header_goes_beside_the_output_or_where_it_is_told() {
    let folder = Folder::new().with("in.mlir", SHADER);
    for (flag, header) in
        [("--emit-header", "out.h"), ("--emit-header=a.h", "a.h"), ("--emit-header b.h", "b.h")]
    {
        bytes(folder.run(&format!("compile {flag} in.mlir -o out.ll --symbol-prefix my_")));
        assert!(String::from_utf8(folder.read(header)).unwrap().contains("int my_main("));
        assert!(String::from_utf8(folder.read("out.ll")).unwrap().contains("define i32 @my_main("));
    }
}

#[test]
fn a_failure_leaves_every_file_as_it_was() {
    let folder = Folder::new().with("in.mlir", SHADER).with("out.ll", "old").with("out.h", "old");
    for flags in [
        "--emit-header --spec-constant 1=2",
        "--emit-header --symbol-prefix 1st",
        "--emit-header --emit spv",
        "--emit-header=missing/out.h",
        "--emit-header=in.mlir",
        "--emit-header=out.ll",
        "--emit-header=./out.ll",
    ] {
        assert_eq!(
            folder.run(&format!("compile in.mlir -o out.ll {flags}")).status.code(),
            Some(1),
            "{flags}"
        );
        assert_eq!([folder.read("out.ll"), folder.read("out.h")], [b"old"; 2], "{flags}");
        assert_eq!(folder.read("in.mlir"), SHADER.as_bytes());
    }
}

#[test]
fn func_cf_and_arith_compile_in_the_types_of_a_cpu() {
    let kernel = include_str!("../../../../tests/kernels/collatz.mlir");
    let library = "func.func @f(%x: i64, %y: f64, %z: i8) -> i64 { return %x : i64 }";
    let marked = r#"spirv.module Logical GLSL450 { spirv.func @main() "None" attributes {
        spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1]>} { spirv.Return } }"#;
    for (text, expected) in [
        (kernel, "define i32 @spirelle_main("),
        (marked, "define i32 @spirelle_main("),
        (library, "define i64 @f(i64 %v0, double %v1, i8 %v2)"),
        (&format!("module {{ module {{ {library} }} }}"), "define i64 @f("),
    ] {
        let folder = Folder::new().with("in.mlir", text);
        bytes(folder.run("compile in.mlir -o out.ll"));
        let written = String::from_utf8(folder.read("out.ll")).unwrap();
        assert!(written.contains(expected), "{written}");
    }
}

fn header_of(input: &str) -> Result<String, String> {
    let folder = Folder::new().with("in.mlir", input);
    let output = folder.run("compile in.mlir -o out.ll --emit-header");
    if !output.status.success() {
        return Err(super::error(output));
    }
    Ok(String::from_utf8(folder.read("out.h")).unwrap())
}

#[test]
fn the_header_of_a_library_declares_what_c_can_call() {
    let header = header_of(
        "func.func @scale(%n: i16, %x: f64) -> f64 { return %x : f64 }
         func.func @rest() { return }
         func.func private @hidden() { return }
         func.func @lanes(%x: vector<2xf32>) { return }",
    );
    let wanted = "double scale(uint16_t arg0, double arg1);\nvoid rest(void);\n\
                  /* lanes has a name or a type that C lacks. */\n";
    assert!(header.as_ref().unwrap().contains(wanted), "{header:?}");
}

#[test]
fn variables_along_a_chain_of_calls_must_fit_a_stack() {
    let shader = |count: u32| {
        let variable =
            format!("%0 = spirv.Variable : !spirv.ptr<!spirv.array<{count} x i32>, Function>");
        let call = "spirv.FunctionCall @inner() : () -> ()";
        format!(
            r#"spirv.module Logical GLSL450 {{
                 spirv.func @inner() "None" {{ {variable} spirv.Return }}
                 spirv.func @main() "None" {{ {variable} {call} {call} spirv.Return }}
                 spirv.EntryPoint "GLCompute" @main
                 spirv.ExecutionMode @main "LocalSize", 1, 1, 1
               }}"#
        )
    };
    assert!(header_of(&shader(1 << 18)).unwrap().contains("2048 KiB of the caller's stack"));
    assert!(header_of(&shader((1 << 20) + 1)).unwrap_err().contains("the limit is 8 MiB"));
}
