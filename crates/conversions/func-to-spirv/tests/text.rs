//! Signatures, calls and recursion.

use insta::assert_snapshot;
use spirelle_testing::Harness;

fn harness() -> Harness {
    Harness::new(&[&spirelle_func::DIALECT, &spirelle_spirv::DIALECT])
        .passes(spirelle_func_to_spirv::PASSES)
}

#[test]
fn pairs_and_several_results_pass_through_calls() {
    assert_snapshot!(harness().run(
        "convert-func-to-spirv{emulate-i64}",
        "func.func private @swap(%a: i64 {some.mark}, %b: index) -> (index, i64) attributes {no_inline} {
           return %b, %a : index, i64
         }
         func.func @stays(%x: f64, %a: i64, %b: index) -> i64 {
           %0:2 = call @swap(%a, %b) : (i64, index) -> (index, i64)
           return %0#1 : i64
         }"
    ));
}

#[test]
fn recursion_shows_its_cycle() {
    assert_snapshot!(harness().run_error(
        "convert-func-to-spirv",
        "func.func @start() { call @even() : () -> () return }
         func.func @even() { call @leaf() : () -> () call @odd() : () -> () return }
         func.func @odd() { call @even() : () -> () return }
         func.func @leaf() { return }"
    ));
}

#[test]
fn a_function_is_not_a_value() {
    let text = "func.func @f() { %f = constant @f : () -> () return }";
    assert!(
        harness().run_error("convert-func-to-spirv", text).contains("uses a function as a value")
    );
}

#[test]
fn a_signature_with_no_form_stays_and_keeps_what_it_returns() {
    assert_snapshot!(harness().run(
        "convert-func-to-spirv",
        "func.func @nothing(%odd: i13) { return }
         func.func @same(%odd: i13, %x: f32) -> f32 { return %x : f32 }
         func.func @other(%odd: i13, %x: index) -> index { return %x : index }"
    ));
}
