//! The form of the output, and refusals. The `spirelle` crate tests the values.

use insta::assert_snapshot;
use spirelle_testing::Harness;

fn harness() -> Harness {
    Harness::new(&[&spirelle_arith::DIALECT, &spirelle_func::DIALECT, &spirelle_spirv::DIALECT])
        .passes(spirelle_arith_to_spirv::PASSES)
}

#[test]
fn only_what_would_see_the_spare_bits_clears_them() {
    assert_snapshot!(harness().run(
        "convert-arith-to-spirv",
        "func.func @f(%a: i8, %b: i8, %p: i1) -> (i1, i1) {
           %sum = arith.addi %a, %b : i8
           %less = arith.cmpi ult, %sum, %b : i8
           %odd = arith.addi %p, %less : i1
           return %less, %odd : i1, i1
         }"
    ));
}

#[test]
fn constants_are_split_and_widened() {
    assert_snapshot!(harness().run(
        "convert-arith-to-spirv{emulate-i64}",
        "func.func @f() {
           %pair = arith.constant dense<[4294967298, -1]> : vector<2xi64>
           %nan = arith.constant 0xFE01 : f16
           %table = arith.constant dense<[[1, -2]]> : tensor<1x2xi8>
           %bits = arith.constant 1.0 : f8E5M2
           return
         }"
    ));
}

#[test]
fn what_cannot_be_exact_is_refused() {
    let refuse = |(ty, op)| {
        harness().run_error(
            "convert-arith-to-spirv",
            &format!("func.func @f(%x: {ty}) {{ %y = arith.{op} return }}"),
        )
    };
    let cases = [
        ("i64", "addi %x, %x : i64"),
        ("i13", "addi %x, %x : i13"),
        ("f64", "negf %x : f64"),
        ("i32", "constant 4294967296 : index"),
        ("f8E5M2", "negf %x : f8E5M2"),
        ("tensor<2xf32>", "negf %x : tensor<2xf32>"),
        ("vector<5xf32>", "negf %x : vector<5xf32>"),
    ];
    assert_snapshot!(cases.map(refuse).join("\n"));
}
