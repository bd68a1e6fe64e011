//! Whole modules, to words and back.

mod common;

use common::*;
use spirelle_ir::{Module, Source};
use spirelle_spirv_binary::{Binary, ByteOrder, from_rspirv, read, to_rspirv};
use spirv::{Decoration, Op};

#[test]
fn tours_come_back_whole() {
    for (name, tour) in ["shader", "control_flow", "kernel", "graph"].into_iter().zip(TOURS) {
        insta::assert_snapshot!(name, to_text(&to_words(tour).unwrap()).unwrap());
    }
}

#[test]
fn either_byte_order_is_read() {
    let module = Module::parse_str(&context(), TOURS[3]).unwrap();
    let binary = Binary::of(&module).unwrap();
    for (order, first) in [(ByteOrder::Little, 0x03), (ByteOrder::Big, 0x07)] {
        let mut bytes = Vec::new();
        binary.write_to(order, &mut bytes).unwrap();
        assert_eq!((bytes[0], bytes.len()), (first, 4 * binary.word_count()));
        let back = read(&context(), Source::new("in.spv", bytes)).unwrap();
        assert_eq!(back.to_string(), to_text(&binary.to_words()).unwrap());
    }
}

#[test]
fn rspirv_holds_all_but_graphs() {
    for tour in &TOURS[..3] {
        let theirs = to_rspirv(&Module::parse_str(&context(), tour).unwrap()).unwrap();
        let back = from_rspirv(&context(), &theirs).unwrap();
        assert_eq!(back.to_string(), to_text(&to_words(tour).unwrap()).unwrap());
    }
    let error = to_rspirv(&Module::parse_str(&context(), TOURS[3]).unwrap()).unwrap_err();
    assert!(error.message().contains("no place for this OpGraphEntryPointARM"), "{error:?}");
}

#[test]
fn groups_are_expanded_and_sparse_ids_are_fine() {
    let big = u32::MAX - 1;
    let words = binary(&[
        instruction(Op::Decorate, &[1, Decoration::Restrict as u32]),
        instruction(Op::DecorationGroup, &[1]),
        instruction(Op::GroupDecorate, &[1, big]),
        instruction(Op::GroupMemberDecorate, &[1, 3, 1]),
        instruction(Op::MemberDecorate, &[3, 0, Decoration::Offset as u32, 4]),
        instruction(Op::TypeInt, &[2, 32, 0]),
        instruction(Op::Constant, &[2, 5, 8]),
        instruction(Op::MemberDecorateIdEXT, &[3, 1, Decoration::OffsetIdEXT as u32, 5]),
        instruction(Op::TypeStruct, &[3, 2, 2]),
        instruction(Op::TypePointer, &[4, 5, 3]),
        instruction(Op::Variable, &[4, big, 5]),
    ]);
    let text = to_text(&words).unwrap();
    let wanted = "{restrict} : !spirv.ptr<!spirv.struct<(i32 [Offset=4], i32 [Restrict, OffsetIdEXT=8])>, CrossWorkgroup>";
    assert!(text.contains(wanted), "{text}");
    assert!(to_text(&to_words(&text).unwrap()).unwrap().contains(wanted));
}

fn module(capabilities: &str, inside: &str) -> String {
    format!(
        "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [{capabilities}], []> {{ {inside} }}"
    )
}

#[test]
fn long_composites_are_continued() {
    let count = 70_000;
    let each = |item: fn(usize) -> String| Vec::from_iter((0..count).map(item)).join(", ");
    let (numbers, types) = (each(|index| format!("{} : i32", index % 7)), each(|_| "i32".into()));
    let (array, dense) = (format!("!spirv.array<{count} x i32>"), each(|it| (it % 7).to_string()));
    let inside = format!(
        "spirv.GlobalVariable @a initializer(dense<[{dense}]> : tensor<{count}xi32>) : !spirv.ptr<{array}, Private>
         spirv.SpecConstantComposite @b ({numbers}) : !spirv.struct<({types})>"
    );
    let words = to_words(&module("LongCompositesINTEL", &inside)).unwrap();
    let opcodes = Vec::from_iter(instructions(&words).into_iter().map(|it| it.0));
    let wanted = [
        Op::ConstantCompositeContinuedINTEL,
        Op::TypeStructContinuedINTEL,
        Op::SpecConstantCompositeContinuedINTEL,
    ];
    assert!(wanted.iter().all(|it| opcodes.contains(it)));
    assert_eq!(to_text(&words).unwrap().matches(&numbers).count(), 2);
    let error = to_words(&module("Shader", &inside)).unwrap_err().to_string();
    assert!(error.contains("needs an instruction of 70003 words"), "{error}");
}

#[test]
fn rare_types_keep_their_instructions() {
    let inside = r#"spirv.func @f(%x: vector<5xf32>) "None" {
      %0 = spirv.mlir.instruction "spirv.FAdd"(%x, %x) [unit, unit] : (vector<5xf32>, vector<5xf32>) -> vector<5xf32>
      spirv.Return
    }"#;
    let words = to_words(&module("LongVectorEXT", inside)).unwrap();
    assert!(instructions(&words).iter().any(|it| it.0 == Op::FAdd));
    assert_eq!(to_words(&to_text(&words).unwrap()).unwrap(), words);
}

#[test]
fn what_cannot_be_written_is_an_error() {
    let function = |inside: &str| {
        module(
            "Shader",
            &format!(
                "spirv.func @f(%p: !spirv.ptr<f32, Private>) \"None\" {{ {inside} spirv.Return }}"
            ),
        )
    };
    let errors = [
        "spirv.module Logical GLSL450 {}".into(),
        module("Shader", "spirv.GlobalVariable @a {locaton = 1} : !spirv.ptr<f32, Input>"),
        module("Shader", "spirv.GlobalVariable @a {index = \"one\"} : !spirv.ptr<f32, Input>"),
        module("Shader", "spirv.GlobalVariable @a initializer(@a) : !spirv.ptr<f32, Private>"),
        module("Shader", "spirv.GlobalVariable @\"a\\00\" : !spirv.ptr<f32, Private>"),
        module("Shader", "spirv.GlobalVariable @a : !spirv.ptr<!spirv.array<@n x f32>, Private>"),
        function("%0 = spirv.Load \"Private\" %p [\"MakePointerVisible\"] : f32"),
        function("spirv.Nop {relaxed_precision}"),
    ];
    let message =
        |text: String| to_words(&text).unwrap_err().to_string().lines().next().unwrap().to_owned();
    insta::assert_snapshot!(errors.map(message).join("\n"));
}

#[test]
fn damage_is_named_with_its_place() {
    let int = || instruction(Op::TypeInt, &[1, 32, 0]);
    let function = |body: &[Vec<u32>]| {
        let start = [
            instruction(Op::TypeVoid, &[2]),
            instruction(Op::TypeFunction, &[3, 2]),
            instruction(Op::Function, &[2, 4, 0, 3]),
            instruction(Op::Label, &[5]),
        ];
        binary(&[int(), start.concat(), body.concat(), instruction(Op::FunctionEnd, &[])])
    };
    let damaged = [
        binary(&[])[..3].to_vec(),
        binary(&[vec![0]]),
        binary(&[int()[..2].to_vec()]),
        binary(&[vec![1 << 16 | 9999]]),
        binary(&[int(), int()]),
        binary(&[instruction(Op::TypeVector, &[2, 1, 4]), int()]),
        binary(&[int(), instruction(Op::TypeVector, &[2, 1, u32::MAX])]),
        binary(&[instruction(Op::Name, &[1, 0x6161_6161]), int()]),
        binary(&[instruction(Op::Name, &[&[7][..], &text("lost")].concat())]),
        function(&[]),
        function(&[instruction(Op::Branch, &[1])]),
        function(&[instruction(Op::IAdd, &[1, 6, 7, 7]), instruction(Op::Return, &[])]),
        function(&[instruction(Op::Return, &[0])]),
    ];
    insta::assert_snapshot!(
        damaged.map(|words| to_text(&words).unwrap_err().to_string().trim().to_owned()).join("\n")
    );
}

/// Whatever is still read must also print as text that reads, and nothing may panic.
#[test]
fn any_word_may_be_changed_or_the_last() {
    for words in TOURS.map(|tour| to_words(tour).unwrap()) {
        for at in 0..words.len() {
            let _ = to_text(&words[..at]);
            for word in [0, words[at] ^ 1, words[at].wrapping_add(3), words[at] ^ 1 << 16, u32::MAX]
            {
                let Ok(text) = to_text(&[&words[..at], &[word], &words[at + 1..]].concat()) else {
                    continue;
                };
                let ctx = context();
                let module =
                    Module::parse_str(&ctx, &text).unwrap_or_else(|error| panic!("{error}"));
                let _ = Binary::of(&module);
            }
        }
    }
}
