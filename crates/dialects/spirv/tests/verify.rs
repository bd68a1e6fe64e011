//! What the verifiers refuse, and what they leave to a module that states its version.

use spirelle_testing::Harness;

const ARGUMENTS: &str = "%i: i32, %s: si32, %f: f32, %v: vector<4xf32>, %m: !spirv.matrix<3 x vector<4xf32>>,
    %p: !spirv.ptr<!spirv.struct<(f32, i32)>, Function>, %n: !spirv.ptr<i32, Workgroup>, %image: !image";

fn module(requires: &str, op: &str) -> String {
    format!(
        "!image = !spirv.image<f32, Dim2D, NoDepth, NonArrayed, SingleSampled, NeedSampler, Unknown>
         spirv.module Logical GLSL450 {requires} {{
           spirv.SpecConstant @count = 4 : i32
           spirv.func @f({ARGUMENTS}) \"None\" {{\n{op}\nspirv.Return }}
         }}"
    )
}

const STATED: &str = "requires #spirv.vce<v1.3, [Shader], []>";

#[test]
fn every_module_obeys_these() {
    let harness = Harness::new(&[&spirelle_spirv::DIALECT]);
    let ops = [
        "%0 = spirv.Bitcast %v : vector<4xf32> to i64",
        "%0 = spirv.ConvertPtrToU %n : !spirv.ptr<i32, Workgroup> to i32",
        "%0 = spirv.CompositeConstruct %f, %v : (f32, vector<4xf32>) -> vector<4xf32>",
        "%0 = spirv.CompositeInsert %i, %v[0 : i32] : i32 into vector<4xf32>",
        "%0 = spirv.VectorShuffle [0 : i32, 8 : i32] %v, %v : vector<4xf32>, vector<4xf32> -> vector<2xf32>",
        "%0 = spirv.MatrixTimesVector %m, %v : !spirv.matrix<3 x vector<4xf32>>, vector<4xf32> -> vector<4xf32>",
        "%0 = spirv.AccessChain %p[%i] : !spirv.ptr<!spirv.struct<(f32, i32)>, Function>, i32 -> !spirv.ptr<f32, Function>",
        "%0 = \"spirv.Load\"(%n) : (!spirv.ptr<i32, Workgroup>) -> si32",
        "%0 = spirv.Variable init(%f) : !spirv.ptr<f32, Function>",
        "%0 = spirv.AtomicIAdd <Device> <Acquire|Release> %n, %i : !spirv.ptr<i32, Workgroup>",
        "%0 = spirv.GroupNonUniformBroadcast <Subgroup> %f, %i : f32, i32",
        "%0 = spirv.Constant [1 : i32, 2.0 : f32] : !spirv.array<2 x i32>",
        "%0 = spirv.mlir.referenceof @count : f32",
        "%0 = spirv.SpecConstantOperation wraps \"spirv.IAdd\"(%i, %i) : (i32, i32) -> i32",
        "spirv.FunctionCall @f() : () -> ()",
        "\"other.op\"() : () -> ()",
    ];
    insta::assert_snapshot!(ops.map(|op| harness.error(&module(STATED, op))).join("\n"));
}

#[test]
fn only_a_module_without_a_version_obeys_these() {
    let harness = Harness::new(&[&spirelle_spirv::DIALECT]);
    let ops = [
        "%0 = spirv.Bitcast %f : f32 to f32",
        "%0 = spirv.GroupNonUniformShuffle <Subgroup> %f, %s : f32, si32",
        "%0 = spirv.GroupNonUniformElect <Device> : i1",
        "%0 = spirv.ImageFetch %image, %i : !image, i32 -> vector<4xf16>",
        "spirv.Store \"Workgroup\" %n, %i [\"Aligned\", 3] : i32",
    ];
    ops.iter().for_each(|op| drop(harness.round_trip(&module(STATED, op))));
    insta::assert_snapshot!(ops.map(|op| harness.error(&module("", op))).join("\n"));
}

#[test]
fn a_structure_holds_itself_only_through_a_pointer() {
    let harness = Harness::new(&[&spirelle_spirv::DIALECT]);
    let holding =
        |member| module(STATED, &format!("%0 = spirv.Undef : !spirv.struct<a, ({member})>"));
    for member in [
        "!spirv.struct<a>",
        "!spirv.array<2 x !spirv.struct<a>>",
        "!spirv.struct<(i32, !spirv.struct<b, (!spirv.struct<a>)>)>",
    ] {
        assert!(harness.error(&holding(member)).contains("only through a pointer"), "{member}");
    }
    harness.run("cse", &holding("!spirv.ptr<!spirv.struct<a>, PhysicalStorageBuffer>"));
}
