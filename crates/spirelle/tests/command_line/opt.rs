//! The flags of `opt`.

use insta::assert_snapshot;

use super::*;

const SUM: &str = "func.func @f() -> i8 {
  %a = arith.constant 2 : i8
  %b = arith.addi %a, %a : i8
  return %b : i8
}";

#[test]
fn passes_are_named_by_flags_or_by_a_pipeline() {
    let folded = text(piped("opt --canonicalize", SUM));
    assert!(folded.contains("return %c4_i8"));
    assert_eq!(text(piped("opt -canonicalize=top-down=false", SUM)), folded);
    let pipeline = "opt -pass-pipeline builtin.module(func.func(canonicalize{max-iterations=2}))";
    assert_eq!(text(piped(pipeline, SUM)), folded);
}

#[test]
fn mistakes_get_the_nearest_name() {
    let lines = [
        "opt --canonicalise",
        "opt --pass-pipeline=builtin.module(csee)",
        "opt --canonicalize=topdown",
        "opt --mlir-print-ir-after=inlin",
        "opt --mlir-elide-elementsattrs-if-larger=few",
        "opt missing.mlir other.mlir",
    ];
    let typo = error(piped("opt", SUM.replace("addi", "adi")));
    assert_snapshot!(lines.map(|line| error(piped(line, SUM))).concat() + &typo);
}

#[test]
fn parts_are_checked_against_their_comments() {
    let line = "opt --split-input-file --verify-diagnostics";
    let wrong = SUM.replace("return %b", "// expected-error @+1 {{not defined}}\n  return %c");
    assert_snapshot!(text(piped(line, format!("{wrong}\n// -----\n{SUM}"))));
    let unmet = error(piped(line, format!("{SUM}\n// -----\n{}", wrong.replace("%c", "%b"))));
    assert_eq!(unmet, "<stdin>:10:1: error: no error says \"not defined\"\n");
    assert!(
        error(piped(line, SUM.replace("return %b", "return %c"))).contains("no comment expects")
    );
}

#[test]
fn the_ir_and_the_times_go_to_standard_error() {
    let line = "opt --cse --canonicalize --mlir-print-ir-before=cse --mlir-print-ir-after-all";
    assert_snapshot!(String::from_utf8(piped(line, SUM).stderr).unwrap());
    let times = String::from_utf8(piped("opt --cse --mlir-timing", SUM).stderr).unwrap();
    let stages = Vec::from_iter(times.lines().filter_map(|line| line.rsplit(' ').next()));
    assert_eq!(stages, ["Stage", "read", "cse", "write", "total"]);
}

#[test]
fn large_constants_can_be_left_out() {
    let input = "module attributes {a.a = dense<[1, 2]> : tensor<2xi8>, a.b = dense<[1, 2, 3]> : tensor<3xi8>} {}";
    let printed = text(piped("opt --mlir-elide-elementsattrs-if-larger=2", input));
    assert!(
        printed.contains("dense<[1, 2]>") && printed.contains("b = dense_resource<__elided__>")
    );
}

#[test]
fn the_dialects_are_listed() {
    let listed = text(piped("opt --show-dialects", ""));
    assert_eq!(listed, "Available Dialects: arith,builtin,cf,func,llvm,quant,spirv,tosa\n");
}

#[test]
fn properties_that_are_numbers_survive_bytecode() {
    let input = "llvm.func @f(%p: !llvm.ptr, %i: i32) {
      %0 = llvm.add %i, %i overflow<nsw> : i32
      %1 = llvm.getelementptr inbounds %p[%0] {a.b} : (!llvm.ptr, i32) -> !llvm.ptr, f32
      llvm.return
    }";
    let printed = text(piped("opt", bytes(piped("opt --emit-bytecode", input))));
    assert_eq!(printed, text(piped("opt", input)));
    assert!(printed.contains("overflow<nsw>") && printed.contains("inbounds"));
}

#[test]
fn every_command_reads_bytecode() {
    let model = fs::read(MODEL).unwrap();
    let bytecode = bytes(piped("opt --emit-bytecode", &model));
    for line in ["opt", "compile - -o -"] {
        assert_eq!(bytes(piped(line, &bytecode)), bytes(piped(line, &model)));
    }
}

#[test]
fn a_chain_of_much_used_values_folds_in_either_direction() {
    let mut program = String::from("func.func @f(%x0: i32) {\n%one = arith.constant 1 : i32\n");
    for link in 1..200 {
        program += &format!("%x{link} = arith.muli %x{}, %one : i32\n", link - 1);
        program += &format!("\"other.use\"(%x{link}) : (i32) -> ()\n");
    }
    program += "return\n}";
    for direction in ["true", "false"] {
        let flags = format!("opt --allow-unregistered-dialect --canonicalize=top-down={direction}");
        let folded = text(piped(&flags, &program));
        assert_eq!(folded.matches("\"other.use\"(%arg0)").count(), 199);
        assert!(!folded.contains("arith."));
    }
}

#[test]
fn the_first_mistake_in_a_body_that_is_checked_in_runs_is_reported() {
    let line = |at| match at {
        9_000 | 15_000 => "arith.addi %y, %y : f32\n",
        _ => "arith.addi %x, %x : i32\n",
    };
    let body = String::from_iter((2..20_000).map(line));
    let output = piped("opt", format!("func.func @f(%x: i32, %y: f32) {{\n{body}return\n}}"));
    assert!(output.stderr.starts_with(b"<stdin>:9000:1: error: 'arith.addi'"));
}

#[test]
fn slashes_in_a_foreign_attribute_start_no_comment_in_a_large_file() {
    let body = "{\n \"a.b\"() {u = #a.url<x://y>} : () -> () // }\n // {\n return\n}\n";
    let input = String::from_iter((0..6000).map(|it| format!("func.func @f{it}() {body}")));
    let printed = text(piped("opt --allow-unregistered-dialect", format!("module {{{input}}}")));
    assert_eq!(printed.matches("#a.url<x://y>").count(), 6000);
}

#[test]
fn each_command_gives_its_version() {
    for command in ["opt", "translate", "compile"] {
        assert!(text(piped(&format!("{command} --version"), "")).starts_with("spirelle 0."));
    }
}

#[test]
fn a_switch_is_turned_off_by_any_spelling_of_false() {
    for off in ["0", "false", "False", "FALSE"] {
        let line = format!("opt --mlir-print-op-generic={off}");
        assert_eq!(text(piped(&line, SUM)), text(piped("opt", SUM)));
    }
}
