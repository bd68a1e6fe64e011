//! Syntax, errors, and folds at the edges.

use insta::assert_snapshot;
use spirelle_testing::Harness;

fn harness() -> Harness {
    Harness::new(&[&spirelle_arith::DIALECT, &spirelle_func::DIALECT])
}

#[test]
fn flags_and_names_round_trip() {
    assert_snapshot!(harness().round_trip(
        "func.func @f(%a: i32, %x: f32, %m: vector<2xi1>, %v: vector<2xf16>) {
           %0 = arith.constant -3 : index
           %1 = arith.addi %a, %a overflow<nuw, nsw> : i32
           %2 = arith.divsi %a, %a exact : i32
           %3 = arith.cmpf une, %x, %x fastmath<nnan, ninf> : f32
           %4 = arith.truncf %x downward : f32 to bf16
           %5 = arith.select %m, %v, %v : vector<2xi1>, vector<2xf16>
           %6:2 = arith.addui_extended %a, %a : i32, i1
           return
         }"
    ));
}

#[test]
fn faults_are_named() {
    let errors = [
        "arith.constant 1 : si8",
        "arith.constant \"text\" : i8",
        "arith.extsi %a : i32 to i16",
        "arith.index_cast %a : i32 to i64",
        "arith.bitcast %a : i32 to f16",
        "arith.extf %t : tensor<2xf16> to tensor<?xf32>",
        "arith.addf %a, %a : i32",
    ]
    .map(|op| {
        harness().error(&format!("func.func @f(%a: i32, %t: tensor<2xf16>) {{ {op} return }}"))
    });
    assert_snapshot!(errors.join("\n"));
}

/// What `op` of two constants folds to, or `op` if it stays.
fn folded(op: &str, left: &str, right: &str, ty: &str) -> String {
    let text = harness().run(
        "canonicalize",
        &format!(
            "func.func @f() -> {ty} {{
               %a = arith.constant {left} : {ty}
               %b = arith.constant {right} : {ty}
               %c = arith.{op} %a, %b : {ty}
               return %c : {ty}
             }}"
        ),
    );
    let last = text.rsplit("arith.").next().unwrap().trim_start_matches("constant ");
    last.split([':', '%']).next().unwrap().trim().to_owned()
}

#[test]
fn folds_are_exact_at_any_width() {
    let big = "1267650600228229401496703205376";
    assert_eq!(folded("muli", big, big, "i200"), "0");
    assert_eq!(folded("floordivsi", "-1", big, "i200"), "-1");
    assert_eq!(folded("ceildivsi", "-128", "3", "i8"), "-42");
    assert_eq!(folded("shrui", "dense<[-1, 8]>", "dense<2>", "vector<2xi5>"), "dense<[7, 2]>");
    assert_eq!(folded("addf", "2048.0", "3.0", "f16"), "2.052000e+03");
    assert_eq!(folded("mulf", "3.0", "1.5", "f4E2M1FN"), "4.000000e+00");
    // 1 + 2^-64 + 2^-127 is just above a tie.
    let (one, nudge) = ("0x3FFF8000000000000000", "0x3FBF8000000000000001");
    assert_eq!(
        folded("addf", one, nudge, "f80"),
        folded("addf", "0x3FFF8000000000000001", "-0.0", "f80")
    );
}

#[test]
fn undefined_cases_stay() {
    assert_eq!(folded("divsi", "-128", "-1", "i8"), "divsi");
    assert_eq!(folded("remui", "dense<[1, 2]>", "dense<[1, 0]>", "tensor<2xi8>"), "remui");
    assert_eq!(folded("shli", "1", "8", "i8"), "shli");
    assert_eq!(folded("divf", "0.0", "0.0", "f4E2M1FN"), "divf");
}

#[test]
fn rewrites_that_would_change_a_value_are_not_made() {
    assert_snapshot!(harness().run(
        "canonicalize",
        "func.func @f(%i: index, %n: i64, %b: i8) -> (index, f32, i8) {
           %narrow = arith.index_cast %i : index to i8
           %back = arith.index_cast %narrow : i8 to index
           %double = arith.sitofp %n : i64 to f64
           %single = arith.truncf %double : f64 to f32
           %c = arith.constant 100 : i8
           %once = arith.addi %b, %c overflow<nsw> : i8
           %twice = arith.addi %once, %c overflow<nsw> : i8
           return %back, %single, %twice : index, f32, i8
         }"
    ));
}
