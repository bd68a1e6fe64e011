//! Syntax, errors and canonicalization.

use insta::assert_snapshot;
use spirelle_testing::Harness;

fn harness() -> Harness {
    Harness::new(&[&spirelle_cf::DIALECT, &spirelle_arith::DIALECT, &spirelle_func::DIALECT])
}

#[test]
fn branches_round_trip() {
    assert_snapshot!(harness().round_trip(
        r#"func.func @f(%c: i1, %k: i8) {
             cf.assert %c, "say \"why\""
             cf.cond_br %c weights([3, 1]), ^a(%k : i8), ^b
           ^a(%x: i8):
             cf.switch %x : i8, [default: ^b, -1: ^a(%k : i8), 7: ^b]
           ^b:
             cf.br ^b
           }"#
    ));
}

#[test]
fn faults_are_named() {
    let errors = [
        "cf.cond_br %c weights([1]), ^a, ^a",
        "cf.switch %k : i8, [default: ^a, 300: ^a]",
        "cf.br ^a(%k : i8)",
        r#""cf.switch"(%k)[^a, ^a] <{case_operand_segments = array<i32: 0>,
             operandSegmentSizes = array<i32: 1, 0, 0>}> : (i8) -> ()"#,
    ]
    .map(|op| harness().error(&format!("func.func @f(%c: i1, %k: i8) {{ {op} ^a: return }}")));
    assert_snapshot!(errors.join("\n"));
}

#[test]
fn a_diamond_becomes_a_select_and_a_retest_is_known() {
    assert_snapshot!(harness().run(
        "canonicalize",
        r#"func.func @diamond(%c: i1, %a: i32, %b: i32) -> i32 {
             cf.cond_br %c, ^yes, ^no
           ^yes:
             cf.br ^join(%a : i32)
           ^no:
             cf.br ^join(%b : i32)
           ^join(%r: i32):
             return %r : i32
           }
           func.func @retest(%c: i1) {
             cf.cond_br %c, ^yes, ^done
           ^yes:
             "test.use"(%c) : (i1) -> ()
             cf.cond_br %c, ^done, ^never
           ^never:
             "test.never"() : () -> ()
             return
           ^done:
             return
           }"#
    ));
}

#[test]
fn the_first_of_equal_cases_wins() {
    let text = r#"func.func @f(%k: i8) {
                    cf.switch %k : i8, [default: ^a, 1: ^a, 1: ^b]
                  ^a:
                    return
                  ^b:
                    "test.never"() : () -> ()
                    return
                  }"#;
    assert!(!harness().run("canonicalize", text).contains("test.never"));
}

#[test]
fn a_cycle_of_empty_blocks_settles() {
    let text = "func.func @f(%c: i1) { cf.cond_br %c, ^a, ^b ^a: cf.br ^b ^b: cf.br ^a }";
    assert!(harness().run("canonicalize{test-convergence}", text).contains("cf.br"));
}

#[test]
fn without_arith_nothing_is_selected() {
    let text = "func.func @f(%c: i1, %a: i8, %b: i8) -> i8 {
                  cf.cond_br %c, ^join(%a : i8), ^join(%b : i8)
                ^join(%r: i8):
                  return %r : i8
                }";
    let harness = Harness::new(&[&spirelle_cf::DIALECT, &spirelle_func::DIALECT]);
    assert!(harness.run("canonicalize", text).contains("cf.cond_br"));
}
