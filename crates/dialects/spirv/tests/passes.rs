//! Folds, inlining and the dialect's own passes.

use spirelle_testing::Harness;

fn run(pipeline: &str, inside: &str) -> String {
    let harness = Harness::new(&[&spirelle_spirv::DIALECT]).passes(spirelle_spirv::PASSES);
    harness.run(pipeline, &format!("spirv.module Logical GLSL450 {{ {inside} }}"))
}

/// The constant that an operation on two constants becomes, if it does.
fn folded(
    pipeline: &str,
    ty: &str,
    (left, right): (i64, i64),
    ops: &str,
    result: &str,
) -> Option<i64> {
    let function = format!(
        "spirv.func @f() -> {result} \"None\" {{
           %a = spirv.Constant {left} : {ty}
           %b = spirv.Constant {right} : {ty}
           {ops}
           spirv.ReturnValue %r : {result}
         }}"
    );
    let text = run(pipeline, &function);
    let only = text.lines().nth(3).filter(|_| text.lines().count() == 8)?;
    Some(only.split_whitespace().nth(3).unwrap().parse().unwrap())
}

#[test]
fn integer_folds_agree_with_rust_and_leave_what_is_undefined() {
    type Model = fn(i8, i8) -> Option<i8>;
    let models: [(&str, Model); 9] = [
        ("ISub", |a, b| Some(a.wrapping_sub(b))),
        ("IMul", |a, b| Some(a.wrapping_mul(b))),
        ("SDiv", i8::checked_div),
        ("SRem", i8::checked_rem),
        ("SMod", |a, b| {
            a.checked_div(b).map(|_| {
                (f32::from(a) - f32::from(b) * (f32::from(a) / f32::from(b)).floor()) as i8
            })
        }),
        ("UDiv", |a, b| (a as u8).checked_div(b as u8).map(|it| it as i8)),
        ("UMod", |a, b| (a as u8).checked_rem(b as u8).map(|it| it as i8)),
        ("ShiftRightArithmetic", |a, b| a.checked_shr((b as u8).into())),
        ("ShiftRightLogical", |a, b| (a as u8).checked_shr((b as u8).into()).map(|it| it as i8)),
    ];
    let values = [i8::MIN, -7, -1, 0, 1, 3, 8, i8::MAX];
    for (name, model) in models {
        let op = format!(
            "%r = spirv.{name} %a, %b : i8{}",
            if name.starts_with("Shift") { ", i8" } else { "" }
        );
        for (a, b) in values.into_iter().flat_map(|a| values.map(|b| (a, b))) {
            let found = folded("canonicalize", "i8", (a.into(), b.into()), &op, "i8");
            assert_eq!(found, model(a, b).map(i64::from), "{name} {a} {b}");
        }
    }
}

#[test]
fn a_null_or_partly_undefined_operand_is_not_taken_for_the_other() {
    for constant in ["#spirv.null", "[1 : i32, #spirv.undef]"] {
        for name in ["BitwiseAnd", "BitwiseOr", "BitwiseXor", "ISub"] {
            let function = format!(
                "spirv.func @f(%x: vector<2xi32>) -> vector<2xi32> \"None\" {{
                   %c = spirv.Constant {constant} : vector<2xi32>
                   %r = spirv.{name} %x, %c : vector<2xi32>
                   spirv.ReturnValue %r : vector<2xi32>
                 }}"
            );
            assert!(run("canonicalize", &function).contains(name), "{name} {constant}");
        }
    }
}

#[test]
fn extended_arithmetic_is_exact_whether_folded_or_expanded() {
    let values = [i32::MIN, -65_537, -1, 0, 1, 0xFFFF, 123_456_789, i32::MAX];
    for (a, b) in values.into_iter().flat_map(|a| values.map(|b| (a, b))) {
        let (x, y) = (u64::from(a as u32), u64::from(b as u32));
        let signed = (i64::from(a) * i64::from(b)) as u64;
        for (name, whole) in
            [("IAddCarry", x + y), ("UMulExtended", x * y), ("SMulExtended", signed)]
        {
            for (half, pipeline) in [0, 1]
                .into_iter()
                .flat_map(|half| ["canonicalize", "spirv-webgpu-prepare"].map(|it| (half, it)))
            {
                let ops = format!(
                    "%p = spirv.{name} %a, %b : !spirv.struct<(i32, i32)>
                     %r = spirv.CompositeExtract %p[{half} : i32] : !spirv.struct<(i32, i32)>"
                );
                let found = folded(pipeline, "i32", (a.into(), b.into()), &ops, "i32");
                assert_eq!(
                    found,
                    Some(((whole >> (32 * half)) as i32).into()),
                    "{name} {a} {b} {pipeline}"
                );
            }
        }
    }
}

#[test]
fn general_passes_keep_what_a_shader_needs() {
    let text = r#"
      spirv.SpecConstant @n = 4 : i32
      spirv.func @specialized() -> i32 "None" {
        %n = spirv.mlir.referenceof @n : i32
        %zero = spirv.Constant 0 : i32
        %0 = spirv.IMul %n, %n : i32
        %1 = spirv.SpecConstantOperation wraps "spirv.IMul"(%n, %n) : (i32, i32) -> i32
        %2 = spirv.SpecConstantOperation wraps "spirv.IAdd"(%1, %zero) : (i32, i32) -> i32
        %3 = spirv.ISub %0, %2 : i32
        spirv.ReturnValue %3 : i32
      }
      spirv.func @returns_or_kills(%c: i1) "None" {
        spirv.mlir.selection {
          spirv.BranchConditional %c, ^yes, ^no
        ^yes:
          spirv.Return
        ^no:
          spirv.Return
        ^merge:
          spirv.mlir.merge
        }
        spirv.Kill
      }
      spirv.func @carry(%x: i32) -> i32 "None" {
        %zero = spirv.Constant 0 : i32
        %0 = spirv.IAddCarry %x, %zero : !spirv.struct<(i32, i32)>
        %1 = spirv.CompositeExtract %0[0 : i32] : !spirv.struct<(i32, i32)>
        spirv.ReturnValue %1 : i32
      }
      spirv.func @overwritten(%a: !spirv.array<2 x vector<2xf32>>, %x: f32, %v: vector<2xf32>) -> f32 "None" {
        %0 = spirv.CompositeInsert %x, %a[0 : i32, 1 : i32] : f32 into !spirv.array<2 x vector<2xf32>>
        %1 = spirv.CompositeInsert %v, %0[0 : i32] : vector<2xf32> into !spirv.array<2 x vector<2xf32>>
        %2 = spirv.CompositeExtract %1[0 : i32, 1 : i32] : !spirv.array<2 x vector<2xf32>>
        spirv.ReturnValue %2 : f32
      }"#;
    insta::assert_snapshot!(run("inline, canonicalize, cse", text));
}

#[test]
fn constructs_are_inlined_anywhere_but_in_a_loop_header() {
    let text = r#"
      spirv.func @pick(%c: i1, %p: !spirv.ptr<i1, Function>) "None" {
        spirv.Branch ^own
      ^own:
        spirv.mlir.selection {
          spirv.BranchConditional %c, ^yes, ^merge
        ^yes:
          spirv.Store "Function" %p, %c : i1
          spirv.Branch ^merge
        ^merge:
          spirv.mlir.merge
        }
        spirv.Return
      }
      spirv.func @main(%c: i1, %p: !spirv.ptr<i1, Function>) "None" {
        spirv.mlir.loop {
          spirv.Branch ^header
        ^header:
          spirv.FunctionCall @pick(%c, %p) : (i1, !spirv.ptr<i1, Function>) -> ()
          spirv.BranchConditional %c, ^continue, ^merge
        ^continue:
          spirv.FunctionCall @pick(%c, %p) : (i1, !spirv.ptr<i1, Function>) -> ()
          spirv.Branch ^header
        ^merge:
          spirv.mlir.merge
        }
        spirv.Return
      }"#;
    insta::assert_snapshot!(run("inline", text));
}

#[test]
fn a_wide_element_is_read_from_its_own_components() {
    let [wide, vectors] = [("i64", 8), ("vector<4xf32>", 16)].map(|(element, stride)| {
        format!("!spirv.ptr<!spirv.struct<(!spirv.rtarray<{element}, stride={stride}> [0])>, StorageBuffer>")
    });
    let text = format!(
        r#"spirv.GlobalVariable @wide bind(0, 0) {{aliased}} : {wide}
           spirv.GlobalVariable @vectors bind(0, 0) {{aliased, non_readable}} : {vectors}
           spirv.func @f() -> i64 "None" {{
             %zero = spirv.Constant 0 : i32
             %seven = spirv.Constant 7 : i32
             %0 = spirv.mlir.addressof @wide : {wide}
             %1 = spirv.AccessChain %0[%zero, %seven] : {wide}, i32, i32 -> !spirv.ptr<i64, StorageBuffer>
             %2 = spirv.Load "StorageBuffer" %1 : i64
             spirv.ReturnValue %2 : i64
           }}
           spirv.EntryPoint "GLCompute" @f, @wide, @vectors"#
    );
    insta::assert_snapshot!(run("spirv-unify-aliased-resource, canonicalize", &text));
}

#[test]
fn layouts_insertions_and_clamps() {
    let text = r#"
      spirv.GlobalVariable @data : !spirv.ptr<!spirv.struct<(f32, !spirv.array<2 x vector<3xf32>>)>, StorageBuffer>
      spirv.func @f(%x: f32, %low: f32, %high: f32) -> vector<2xf32> "None" {
        %0 = spirv.FOrdLessThan %low, %x : f32
        %1 = spirv.Select %0, %x, %low : i1, f32
        %2 = spirv.FOrdLessThan %1, %high : f32
        %3 = spirv.Select %2, %1, %high : i1, f32
        %4 = spirv.Undef : vector<2xf32>
        %5 = spirv.CompositeInsert %3, %4[0 : i32] : f32 into vector<2xf32>
        %6 = spirv.CompositeInsert %x, %5[1 : i32] : f32 into vector<2xf32>
        spirv.ReturnValue %6 : vector<2xf32>
      }"#;
    let pipeline =
        "decorate-spirv-composite-type-layout, spirv-rewrite-inserts, spirv-canonicalize-gl";
    insta::assert_snapshot!(run(pipeline, text));
}
