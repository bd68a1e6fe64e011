//! What `compile` makes of whole files, and what it refuses.

use insta::assert_snapshot;
use spirelle::{Options, Target, Vulkan};

const ENTRY: &str =
    "attributes {spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8]>}";

/// The binary as MLIR text, or the first line of the error.
fn compiled(text: &str, change: impl FnOnce(&mut Options)) -> String {
    let mut options = Options::default();
    options.target = Target::Spirv;
    change(&mut options);
    match spirelle::compile(text, &options) {
        Ok(binary) => {
            let (ctx, source) = (spirelle::context(), spirelle::Source::new("out.spv", binary));
            spirelle::tool("").load(&ctx, source, Default::default()).unwrap().to_string()
        }
        Err(report) => report.to_string().lines().next().unwrap().into(),
    }
}

#[test]
fn the_kernel_of_the_manual_compiles() {
    assert_snapshot!(compiled(include_str!("../../../../tests/kernels/collatz.mlir"), |_| ()));
}

#[test]
fn a_library_exports_its_public_functions_and_imports_what_it_calls() {
    assert_snapshot!(compiled(
        "func.func private @outside(i32) -> i32
         func.func private @unused(i32)
         func.func private @inside(%x: i32) -> i32 { %y = call @outside(%x) : (i32) -> i32  return %y : i32 }
         func.func @twice(%x: i32) -> i32 { %y = call @inside(%x) : (i32) -> i32  return %y : i32 }",
        |_| ()
    ));
}

#[test]
fn narrow_numbers_in_buffers_need_only_storage() {
    let pointer = "!spirv.ptr<!spirv.struct<(i8 [0])>, StorageBuffer>";
    assert_snapshot!(compiled(
        &format!(
            "module attributes {{spirv.target_env = #spirv.target_env<
                 #spirv.vce<v1.5, [Shader, StorageBuffer8BitAccess, DenormPreserve], []>, #spirv.resource_limits<>>}} {{
               func.func private @square(%at: !spirv.ptr<i8, StorageBuffer>) {{
                 %x = spirv.Load \"StorageBuffer\" %at : i8
                 %y = arith.muli %x, %x : i8
                 spirv.Store \"StorageBuffer\" %at, %y : i8
                 return
               }}
               func.func @main(%b: {pointer} {{spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}}) {ENTRY} {{
                 %zero = arith.constant 0 : i32
                 %at = spirv.AccessChain %b[%zero] : {pointer}, i32 -> !spirv.ptr<i8, StorageBuffer>
                 call @square(%at) : (!spirv.ptr<i8, StorageBuffer>) -> ()
                 return
               }}
             }}"
        ),
        |_| ()
    ));
}

#[test]
fn the_interface_gets_what_vulkan_requires_of_it() {
    let buffer = "!spirv.ptr<!spirv.struct<(!spirv.rtarray<i32>)>, StorageBuffer>";
    let text = compiled(
        &format!(
            "spirv.GlobalVariable @plain bind(0, 0) : {buffer}
             func.func private @helper(%b: !spirv.ptr<i32, Function>) attributes {{no_inline}} {{ return }}
             func.func @main(%n: i32 {{spirv.interface_var_abi = #spirv.interface_var_abi<(0, 1), PushConstant>}}) {ENTRY} {{
               %b = spirv.Variable : !spirv.ptr<i32, Function>
               call @helper(%b) : (!spirv.ptr<i32, Function>) -> ()
               return
             }}"
        ),
        |_| (),
    );
    assert!(text.contains("!spirv.rtarray<i32, stride=4> [0]), Block>"), "{text}");
    assert!(text.contains("@main_arg_0 : ") && !text.contains("helper"), "{text}");
    assert!(compiled("module {}", |_| ()).contains("Linkage"));
}

#[test]
fn tensors_are_selected_by_a_branch_before_version_1_4() {
    let text = "func.func @f(%c: i1, %a: tensor<2xi64>, %b: tensor<2xi64>) -> tensor<2xi64> {
                  %chosen = arith.select %c, %a, %b : tensor<2xi64>
                  return %chosen : tensor<2xi64>
                }";
    assert_snapshot!(compiled(text, |_| ()));
}

#[test]
fn f64_is_narrowed_only_on_request() {
    let text = "func.func @f(%x: f64) -> f64 { %y = arith.addf %x, %x : f64  return %y : f64 }";
    assert!(compiled(text, |_| ()).contains("error: the type f64 has no form in the target"));
    assert!(
        compiled(text, |options| options.shader.narrow_f64 = true).contains("(%arg0: f32) -> f32")
    );
}

#[test]
fn what_cannot_be_compiled_is_named() {
    let refusals = [
        "func.func @f() { return }".into(),
        format!("func.func @main(%x: i32) {ENTRY} {{ return }}"),
        format!("func.func @main() -> i1 {ENTRY} {{ %t = arith.constant true return %t : i1 }}"),
        format!(
            "func.func @main() {ENTRY} {{ return }} func.func @g() {{ call @main() : () -> () return }}"
        ),
        format!(
            "func.func private @g() func.func @main() {ENTRY} {{ call @g() : () -> () return }}"
        ),
        format!(
            "func.func @main() {ENTRY} {{ %t = arith.constant true cf.assert %t, \"no\" return }}"
        ),
        format!(
            "func.func @main() {ENTRY} {{ %x = spirv.Constant 1 : i64 %y = arith.addi %x, %x : i64 return }}"
        ),
        format!(
            "func.func @main(%flag: i1 {{spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), Uniform>}}) {ENTRY} {{ return }}"
        ),
        format!(
            "!buffer = !spirv.ptr<!spirv.struct<(i32 [0])>, StorageBuffer>
             func.func @main(%b: !buffer {{spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0)>}}) {ENTRY} {{
               %t = arith.constant true  %p = arith.select %t, %b, %b : !buffer  return }}"
        ),
    ];
    let vulkan = |options: &mut Options| options.shader.vulkan = Some(Vulkan::V1_2);
    assert_snapshot!(refusals.map(|text: String| compiled(&text, vulkan)).join("\n"));
}
