//! `--convert-spirv-to-llvm`. The checks in `tests/conformance` run what it makes.

use insta::assert_snapshot;
use spirelle_testing::Harness;

const PASS: &str = "convert-spirv-to-llvm";

fn harness() -> Harness {
    Harness::new(&[&spirelle_spirv::DIALECT, &spirelle_llvm::DIALECT])
        .passes(spirelle_spirv_to_llvm::PASSES)
}

#[test]
fn memory_follows_offsets_and_strides() {
    assert_snapshot!(harness().run(PASS, r#"
        !matrix = !spirv.matrix<2 x vector<2xf32>>
        !block = !spirv.struct<(vector<3xf32> [0], f32 [12], !matrix [16, RowMajor, MatrixStride=16],
                                !spirv.rtarray<f32, stride=8> [48]), Block>
        spirv.module Logical GLSL450 {
          spirv.GlobalVariable @data bind(0, 1) : !spirv.ptr<!block, StorageBuffer>
          spirv.func @column(%i: i32) -> vector<2xf32> "None" {
            %data = spirv.mlir.addressof @data : !spirv.ptr<!block, StorageBuffer>
            %two = spirv.Constant 2 : i32
            %at = spirv.AccessChain %data[%two, %i] : !spirv.ptr<!block, StorageBuffer>, i32, i32 -> !spirv.ptr<vector<2xf32>, StorageBuffer>
            %column = spirv.Load "StorageBuffer" %at : vector<2xf32>
            spirv.ReturnValue %column : vector<2xf32>
          }
          spirv.func @length() -> i32 "None" {
            %data = spirv.mlir.addressof @data : !spirv.ptr<!block, StorageBuffer>
            %length = "spirv.ArrayLength"(%data) <{array_member = 3 : i32}> : (!spirv.ptr<!block, StorageBuffer>) -> i32
            spirv.ReturnValue %length : i32
          }
        }"#));
}

#[test]
fn constants_are_evaluated_in_any_order() {
    assert_snapshot!(harness().run(PASS, r#"
        spirv.module Logical GLSL450 {
          spirv.GlobalVariable @table initializer(#spirv.replicated<@size>) : !spirv.ptr<!spirv.array<@size x i32>, Private>
          spirv.GlobalVariable @flags initializer(dense<[true, false, true]> : vector<3xi1>) : !spirv.ptr<vector<3xi1>, Private>
          spirv.mlir.global @size : i32 {
            %seed = spirv.mlir.referenceof @seed : i32
            %five = spirv.Constant 5 : i32
            %size = spirv.SMod %seed, %five : i32
            spirv.mlir.yield %size : i32
          }
          spirv.SpecConstant @seed = -7 : i32
        }"#));
}

#[test]
fn calls_and_repeated_modes_keep_their_form() {
    assert_snapshot!(harness().run(PASS, r#"
        !pair = !spirv.struct<(i32, vector<2xf32>)>
        spirv.module @unit Logical GLSL450 {
          spirv.func @pick(!pair, !spirv.ptr<i32, Function>) -> !pair "None" attributes {
            linkage_attributes = #spirv.linkage_attributes<linkage_name = "pick", linkage_type = <Import>>
          }
          spirv.func @main() "None" {
            %pair = spirv.Undef : !pair
            %slot = spirv.Variable : !spirv.ptr<i32, Function>
            %0 = spirv.FunctionCall @pick(%pair, %slot) : (!pair, !spirv.ptr<i32, Function>) -> !pair
            spirv.FunctionCall @main() : () -> ()
            spirv.Return
          }
          spirv.EntryPoint "GLCompute" @main
          spirv.ExecutionMode @main "DenormPreserve", 32
          spirv.ExecutionMode @main "DenormPreserve", 64
        }"#));
}

#[test]
fn refusals_name_their_cause() {
    let in_function = |arguments: &str, line: &str| {
        let text = format!("spirv.func @f({arguments}) \"None\" {{\n{line}\nspirv.Return\n}}");
        harness().run_error(PASS, &format!("spirv.module Logical GLSL450 {{ {text} }}"))
    };
    let spread = "!spirv.array<2000000 x f32, stride=8>";
    let errors = [
        in_function("%x: f32", "%0 = spirv.DPdx %x : f32"),
        in_function(
            "%x: vector<2xi32>",
            "%0 = spirv.GroupIAdd <Workgroup> <Reduce> %x : vector<2xi32>",
        ),
        in_function(
            &format!("%p: !spirv.ptr<{spread}, Private>"),
            &format!("%0 = spirv.Load \"Private\" %p : {spread}"),
        ),
        in_function(
            "",
            "%0 = spirv.Undef : !spirv.array<2000000000 x !spirv.array<2000000000 x f64>>",
        ),
    ];
    assert_snapshot!(errors.join("\n"));
}

#[test]
fn copying_a_vector_of_three_spares_its_neighbour() {
    let text = harness().run(
        PASS,
        r#"!pointer = !spirv.ptr<vector<3xf32>, StorageBuffer>
           spirv.func @copy(%to: !pointer, %from: !pointer) "None" {
             spirv.CopyMemory "StorageBuffer" %to, "StorageBuffer" %from : vector<3xf32>
             spirv.Return
           }"#,
    );
    assert!(text.contains("llvm.store") && !text.contains("memmove"), "{text}");
}
