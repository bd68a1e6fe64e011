//! `--spirv-lower-abi-attrs` and `--spirv-update-vce`.

use insta::assert_snapshot;
use spirelle_testing::Harness;

fn harness() -> Harness {
    Harness::new(&[&spirelle_spirv::DIALECT]).passes(spirelle_spirv::PASSES)
}

fn module(vce: &str, contents: &str) -> String {
    let target = format!("#spirv.target_env<#spirv.vce<{vce}>, #spirv.resource_limits<>>");
    format!(
        "module attributes {{spirv.target_env = {target}}} {{ spirv.module Logical GLSL450 {{\n{contents} }} }}"
    )
}

const BUFFER: &str =
    "!spirv.ptr<!spirv.struct<(i8, !spirv.array<2 x vector<3xf32>>)>, StorageBuffer>";

fn kernel(body: &str) -> String {
    format!(
        r#"spirv.GlobalVariable @id built_in("GlobalInvocationId") : !spirv.ptr<vector<3xi32>, Input>
        spirv.func @helper() "None" {{
          %id = spirv.mlir.addressof @id : !spirv.ptr<vector<3xi32>, Input>
          spirv.Return
        }}
        spirv.func @main(
            %at: i32 {{spirv.interface_var_abi = #spirv.interface_var_abi<(0, 0), StorageBuffer>}},
            %buffer: {BUFFER} {{spirv.interface_var_abi = #spirv.interface_var_abi<(1, 4)>}}) "None"
            attributes {{spirv.entry_point_abi = #spirv.entry_point_abi<workgroup_size = [8, 1, 1], subgroup_size = 4>}} {{
          spirv.FunctionCall @helper() : () -> ()
          {body}
          spirv.Return
        }}"#
    )
}

#[test]
fn a_layout_is_carried_through_access_chains_and_callees_add_to_the_interface() {
    let array = "!spirv.ptr<!spirv.array<2 x vector<3xf32>>, StorageBuffer>";
    let body = format!(
        "%one = spirv.Constant 1 : i32
         %array = spirv.AccessChain %buffer[%one] : {BUFFER}, i32 -> {array}
         %item = spirv.AccessChain %array[%at] : {array}, i32 -> !spirv.ptr<vector<3xf32>, StorageBuffer>
         %value = spirv.Load \"StorageBuffer\" %item : vector<3xf32>"
    );
    let text = module("v1.5, [Shader, StorageBuffer8BitAccess, Int64], []", &kernel(&body));
    assert_snapshot!(harness().run("spirv-lower-abi-attrs, spirv-update-vce", &text));
}

#[test]
fn a_whole_aggregate_cannot_change_its_layout() {
    let body = r#"%all = spirv.Load "StorageBuffer" %buffer : !spirv.struct<(i8, !spirv.array<2 x vector<3xf32>>)>"#;
    let text = module("v1.5, [Shader], []", &kernel(body));
    assert_snapshot!(harness().run_error("spirv-lower-abi-attrs, spirv-update-vce", &text));
}

#[test]
fn what_the_target_lacks_is_named() {
    let select = r#"spirv.func @f(%c: i1, %v: vector<2xf16>) "None" {
        %0 = spirv.Select %c, %v, %v : i1, vector<2xf16>
        spirv.Return }"#;
    let error = |vce| harness().run_error("spirv-update-vce", &module(vce, select));
    assert_snapshot!(["v1.4, [Shader], []", "v1.3, [Shader, Float16], []"].map(error).join("\n"));
}
