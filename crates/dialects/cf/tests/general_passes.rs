//! The general passes, on functions with branches.

use insta::assert_snapshot;
use spirelle_rewrite::passes::Graphviz;
use spirelle_testing::Harness;

fn harness() -> Harness {
    Harness::new(&[&spirelle_cf::DIALECT, &spirelle_arith::DIALECT, &spirelle_func::DIALECT])
}

#[test]
fn cse_follows_dominance() {
    assert_snapshot!(harness().run(
        "cse",
        r#"func.func @f(%c: i1, %a: i32, %b: i32) -> i32 {
             %sum = arith.addi %a, %b : i32
             cf.cond_br %c, ^left, ^right(%sum : i32)
           ^left:
             %swapped = arith.addi %b, %a : i32
             %here = arith.subi %swapped, %a : i32
             cf.br ^right(%here : i32)
           ^right(%x: i32):
             %again = arith.subi %sum, %a : i32
             %r = arith.muli %again, %x : i32
             return %r : i32
           }"#
    ));
}

#[test]
fn values_that_only_feed_each_other_go() {
    assert_snapshot!(harness().run(
        "canonicalize",
        r#"func.func @f(%a: i32) {
             cf.br ^loop(%a : i32)
           ^loop(%x: i32):
             %y = arith.muli %x, %x : i32
             %more = "test.more"() : () -> i1
             cf.cond_br %more, ^loop(%y : i32), ^done
           ^done:
             return
           ^unreachable:
             %z = arith.addi %z, %a : i32
             cf.br ^loop(%z : i32)
           }"#
    ));
}

#[test]
fn like_blocks_merge_on_request() {
    assert_snapshot!(harness().run(
        "canonicalize{region-simplify=aggressive}",
        r#"func.func @f(%c: i1, %a: i32, %b: i32) {
             cf.cond_br %c, ^left, ^right
           ^left:
             "test.use"(%a, %a) : (i32, i32) -> ()
             return
           ^right:
             "test.use"(%a, %b) : (i32, i32) -> ()
             return
           }"#
    ));
}

#[test]
fn inlining_splices_blocks_and_spares_recursion() {
    assert_snapshot!(harness().run(
        "inline",
        r#"func.func private @pick(%c: i1, %a: i32) -> i32 {
             cf.cond_br %c, ^early, ^late
           ^early:
             return %a : i32
           ^late:
             %r = call @again(%a) : (i32) -> i32
             return %r : i32
           }
           func.func private @again(%a: i32) -> i32 {
             %r = call @again(%a) : (i32) -> i32
             return %r : i32
           }
           func.func private @kept() attributes {no_inline} { return }
           func.func @main(%c: i1, %a: i32) -> i32 {
             %f = constant @pick : (i1, i32) -> i32
             %r = call_indirect %f(%c, %a) : (i1, i32) -> i32
             call @kept() : () -> ()
             return %r : i32
           }"#
    ));
}

/// `count` private functions that each call the next `calls` times, from one public function.
fn call_chain(count: usize, calls: usize) -> String {
    let function = |at: usize| {
        let call = format!("call @f{}(%c) : (i1) -> ()\n", at + 1);
        let body = if at == count { r#"cf.assert %c, "end""#.into() } else { call.repeat(calls) };
        let visibility = if at == 0 { "" } else { "private" };
        format!("func.func {visibility} @f{at}(%c: i1) {{ {body} return }}\n")
    };
    (0..=count).map(function).collect()
}

#[test]
fn a_long_chain_of_calls_is_inlined_whole() {
    assert_eq!(harness().run("inline", &call_chain(3000, 1)).lines().count(), 6);
}

#[test]
fn inlining_does_not_grow_without_bound() {
    let mut module = harness().parse(&call_chain(19, 2));
    let inline =
        spirelle_rewrite::Pipeline::parse("inline{default-pipeline=}", spirelle_rewrite::PASSES);
    inline.unwrap().run(&mut module).unwrap();
    assert!(module.body().walk_deep().count() < 1 << 18);
}

#[test]
fn unused_private_symbols_go() {
    assert_snapshot!(harness().run(
        "symbol-dce",
        r#"func.func private @ping() { call @pong() : () -> () return }
           func.func private @pong() { call @ping() : () -> () return }
           module @inner {
             func.func nested @wanted()
             func.func nested @unwanted()
           }
           "test.user"() {uses = [{of = @inner::@wanted}]} : () -> ()"#
    ));
}

#[test]
fn casts_that_lead_back_go() {
    let text = "func.func @f(%a: i32) -> i32 {
                  %b = builtin.unrealized_conversion_cast %a : i32 to f32
                  %c = builtin.unrealized_conversion_cast %b : f32 to i64
                  %d = builtin.unrealized_conversion_cast %c : i64 to i32
                  return %d : i32
                }";
    assert!(!harness().run("reconcile-unrealized-casts", text).contains("cast"));
}

#[test]
fn stripping_leaves_no_location() {
    let mut module =
        harness().parse(r#"func.func @f(%a: i32 loc("a")) { return loc("b") } loc("c")"#);
    let strip = spirelle_rewrite::Pipeline::parse("strip-debuginfo", spirelle_rewrite::PASSES);
    strip.unwrap().run(&mut module).unwrap();
    let options = spirelle_ir::print::PrintOptions { locations: true, ..Default::default() };
    assert!(!module.to_text(&options).contains("loc(\""));
}

#[test]
fn a_graph_shows_text_as_text() {
    let module = harness().parse(r#"func.func @f(%c: i1) { cf.assert %c, "\"]; <b>&" return }"#);
    assert_snapshot!(Graphviz { control_flow: true, ..Graphviz::default() }.draw(module.body()));
}
