//! The form of the output, and refusals. The `spirelle` crate runs random graphs.

use insta::assert_snapshot;
use spirelle_testing::Harness;

const BOTH: &str = "convert-cf-to-spirv, spirv-structurize";

fn harness() -> Harness {
    Harness::new(&[&spirelle_cf::DIALECT, &spirelle_func::DIALECT, &spirelle_spirv::DIALECT])
        .passes(spirelle_cf_to_spirv::PASSES)
}

#[test]
fn arguments_and_cases_are_converted() {
    assert_snapshot!(harness().run(
        "convert-cf-to-spirv",
        r#"func.func @f(%k: i8, %v: vector<1xindex>, %c: i1) {
             cf.switch %k : i8, [default: ^end, -1: ^use(%v : vector<1xindex>), 255: ^end]
           ^use(%w: vector<1xindex>):
             "some.user"(%w) : (vector<1xindex>) -> ()
             cf.cond_br %c weights([3, 1]), ^use(%w : vector<1xindex>), ^end
           ^end:
             return
           }"#
    ));
}

#[test]
fn a_type_with_no_form_is_an_error_at_the_branch() {
    let text = "func.func @f(%x: f64) {\n cf.br ^next(%x : f64)\n ^next(%y: f64): return }";
    assert_snapshot!(harness().run_error("convert-cf-to-spirv", text));
}

#[test]
fn a_loop_with_a_diamond_needs_no_variable() {
    assert_snapshot!(harness().run(
        BOTH,
        "func.func @f(%c: i1, %x: i32, %y: i32) -> i32 {
           cf.br ^head(%x : i32)
         ^head(%a: i32): cf.cond_br %c, ^body, ^end
         ^body: cf.cond_br %c, ^join(%a : i32), ^join(%y : i32)
         ^join(%b: i32): cf.br ^head(%b : i32)
         ^unreachable: cf.br ^end
         ^end: return %a : i32
         }"
    ));
}

#[test]
fn a_pointer_is_made_again_behind_a_guard() {
    assert_snapshot!(harness().run(
        BOTH,
        r#"func.func @f(%c: i1, %i: i32, %all: !spirv.ptr<!spirv.array<4 x i32>, Private>) {
             cf.br ^head
           ^head: cf.cond_br %c, ^end, ^body
           ^body:
             %j = spirv.IAdd %i, %i : i32
             %at = spirv.AccessChain %all[%j] : !spirv.ptr<!spirv.array<4 x i32>, Private>, i32 -> !spirv.ptr<i32, Private>
             cf.cond_br %c, ^found(%at : !spirv.ptr<i32, Private>), ^head
           ^found(%p: !spirv.ptr<i32, Private>):
             spirv.Store "Private" %p, %i : i32
             cf.br ^end
           ^end: return
           }"#
    ));
}

#[test]
fn a_pointer_cannot_be_chosen() {
    let text = "!p = !spirv.ptr<i32, Private>
        func.func @f(%c: i1, %p: !p, %q: !p) { cf.cond_br %c, ^end(%p : !p), ^end(%q : !p) ^end(%r: !p): return }";
    assert!(harness().run_error(BOTH, text).contains("at run time"));
}
