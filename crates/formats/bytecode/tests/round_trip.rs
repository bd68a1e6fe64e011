//! What is written reads back the same, and damage to it never causes a panic.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use spirelle_ir::print::PrintOptions;
use spirelle_ir::{Context, Module, Source};
use spirelle_testing::Harness;

const SAMPLE: &str = r#"
func.func @main(%x: tensor<2x?xf8E5M2> {a.name = "x"} loc("x")) -> i32 attributes {
    ids = [distinct[0]<unit>, distinct[0]<unit>, distinct[1]<unit>],
    weights = dense_resource<w> : tensor<2xi16>, missing = dense_resource<gone> : tensor<1xi8>} {
  %0 = "a.graph"() <{mode = @outer::@inner}> ({
    %early = "a.use"(%late, %x) : (i1, tensor<2x?xf8E5M2>) -> index
    %late = "a.define"() : () -> i1 loc(fused<"why">["f":1:2 to 3:4, callsite("g" at "h":5:6)])
  }, {}) : () -> i32
  "a.branch"(%0)[^next] : (i32) -> ()
^next:
  %1 = call @main(%x) {no_inline} : (tensor<2x?xf8E5M2>) -> i32
  return %1 : i32
}
{-# dialect_resources: {builtin: {w: "0x4000000001000200"}} #-}
"#;

fn context() -> Context {
    Harness::new(&[&spirelle_func::DIALECT]).context()
}

fn written(module: &Module) -> Vec<u8> {
    let mut bytes = Vec::new();
    spirelle_bytecode::write(module, &mut bytes).unwrap();
    bytes
}

fn read(bytes: &[u8]) -> Result<String, String> {
    let ctx = context();
    let module = spirelle_bytecode::read(&ctx, Source::new("in.mlirbc", bytes));
    let module = module.and_then(|module| module.verify().map(|()| module));
    module.map(|module| text(&module)).map_err(|error| ctx.report(error).to_string())
}

fn text(module: &Module) -> String {
    module.to_text(&PrintOptions { locations: true, ..PrintOptions::default() })
}

fn assert_round_trip(source: &str) {
    let module = Module::parse_str(&context(), source).unwrap();
    assert_eq!(read(&written(&module)), Ok(text(&module)));
    assert_eq!(text(&Module::parse_str(&context(), &text(&module)).unwrap()), text(&module));
}

fn sample() -> Vec<u8> {
    written(&Module::parse_str(&context(), SAMPLE).unwrap())
}

#[test]
fn the_sample_reads_back() {
    assert_round_trip(SAMPLE);
}

#[test]
fn a_name_without_a_dot_reads_back() {
    assert_round_trip(r#""bare"() : () -> ()"#);
}

#[test]
fn deep_nesting_reads_back() {
    let depth = 1000;
    let attr = format!("{}unit{}", "[".repeat(depth), "]".repeat(depth));
    let (open, close) = ("\"a.b\"() ({".repeat(depth), "}) : () -> ()".repeat(depth));
    assert_round_trip(&format!("{open} \"a.c\"() {{a = {attr}}} : () -> () {close}"));
}

#[test]
fn a_cut_file_is_refused() {
    let bytes = sample();
    assert!((0..bytes.len()).all(|len| read(&bytes[..len]).is_err()));
}

#[test]
fn a_newer_version_is_named() {
    insta::assert_snapshot!(read(b"ML\xEFR\x0FMLIR30\0").unwrap_err(), @"in.mlirbc: error: this is bytecode of version 7, from 'MLIR30'; versions up to 6 are read");
}

#[test]
fn a_damaged_file_is_refused_or_is_valid() {
    let bytes = sample();
    for (at, change) in (0..bytes.len()).flat_map(|at| [1, 2, 4, 0x18, 0xFF].map(|bits| (at, bits)))
    {
        let mut damaged = bytes.clone();
        damaged[at] ^= change;
        if let Err(message) = read(&damaged) {
            assert!(message.contains("error: "), "byte {at}: {message}");
        }
    }
}

fn listed(item: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    prop::collection::vec(item, 0..4).prop_map(|items| items.join(", "))
}

fn types() -> impl Strategy<Value = String> {
    let scalar = "(i|si|ui)[1-9][0-9]{0,2}|index|bf16|f32|f80|f8E4M3FN";
    let shape = "([0-9]x|\\?x){0,3}|\\*x";
    let shaped =
        ("tensor|memref", shape, scalar).prop_map(|(of, shape, ty)| format!("{of}<{shape}{ty}>"));
    prop_oneof![scalar, shaped, "none|!a[.]b<c>|vector<\\[4\\]x2xf16>"].prop_recursive(
        3,
        12,
        3,
        |ty| {
            prop_oneof![
                listed(ty.clone()).prop_map(|types| format!("tuple<{types}>")),
                (listed(ty.clone()), listed(ty))
                    .prop_map(|(from, to)| format!("({from}) -> ({to})")),
            ]
        },
    )
}

fn attrs() -> impl Strategy<Value = String> {
    let dense = |ty: &'static str, item| {
        prop::collection::vec(item, 1..20).prop_flat_map(move |items: Vec<String>| {
            let (count, items) = (items.len(), items.join(", "));
            prop_oneof![
                Just(format!("dense<[{items}]> : tensor<{count}x{ty}>")),
                Just(format!("array<{ty}: {items}>")),
            ]
        })
    };
    let leaf = prop_oneof![
        "unit|true|@a|@a::@b|\"[a-z]{0,3}(\\\\FF|\\\\00)?\"|#a[.]b<c>|affine_map<\\(d0\\) -> \\(d0 mod 3\\)>",
        (any::<i128>(), 1..=128_u32)
            .prop_map(|(value, width)| format!("{} : si{width}", value >> (128 - width))),
        any::<u64>().prop_map(|value| format!("{value} : ui64")),
        any::<u64>().prop_map(|bits| format!("{bits:#X} : f64")),
        any::<u128>().prop_map(|bits| format!("{bits:#X} : f128")),
        dense("i1", "true|false"),
        dense("i16", "-?[1-9][0-9]{0,3}"),
        dense("f32", "-?[0-9]\\.[0-9]{2}"),
        types(),
    ];
    leaf.prop_recursive(3, 12, 3, |attr| {
        prop_oneof![
            listed(attr.clone()).prop_map(|items| format!("[{items}]")),
            (attr.clone(), attr).prop_map(|(a, b)| format!("{{a = {a}, b = {b}}}")),
        ]
    })
}

/// Operations that each define a value, use some of those before, and may hold the rest.
fn programs() -> impl Strategy<Value = String> {
    let op = (attrs(), types(), prop::collection::vec(any::<usize>(), 0..3), any::<bool>());
    prop::collection::vec(op, 1..8).prop_map(|ops| {
        let (mut text, mut ends, mut visible) = (String::new(), Vec::new(), Vec::new());
        for (number, (attr, ty, picks, has_region)) in ops.iter().enumerate() {
            let picked = picks.iter().filter_map(|pick| visible.get(pick % visible.len().max(1)));
            let (names, types): (Vec<String>, Vec<&str>) = picked.cloned().unzip();
            text += &format!("%v{number} = \"a.op\"({})", names.join(", "));
            let end = format!("{{a = {attr}}} : ({}) -> ({ty})\n", types.join(", "));
            if *has_region {
                text += &format!("({{ ^entry(%a{number}: {ty}):\n");
                ends.push(format!("}}) {end}"));
            } else {
                text += &end;
            }
            visible.push((format!("%{}{number}", if *has_region { 'a' } else { 'v' }), &**ty));
        }
        text + &String::from_iter(ends.into_iter().rev())
    })
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_program_reads_back(program in programs()) {
        assert_round_trip(&program);
    }
}
