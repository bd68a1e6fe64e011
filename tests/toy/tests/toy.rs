use insta::assert_snapshot;
use spirelle_testing::Harness;

const GAIN: &str = include_str!("gain.mlir");

fn harness() -> Harness {
    Harness::new(&[&toy::DIALECT, &spirelle_arith::DIALECT, &spirelle_func::DIALECT])
        .passes(&[&toy::TO_ARITH])
}

#[test]
fn it_reads_back() {
    assert_snapshot!(harness().round_trip(GAIN));
}

#[test]
fn it_lowers() {
    assert_snapshot!(harness().run("convert-toy-to-arith", GAIN));
}

#[test]
fn it_has_a_cost() {
    assert_eq!(toy::cycles(harness().parse(GAIN).body()), 7);
}

#[test]
fn it_simplifies() {
    let text = "func.func @f(%x: !toy.fixed<4>) -> !toy.fixed<4> {
      %0 = toy.clamp %x in <0 to 9> : !toy.fixed<4>
      %1 = toy.neg %0 : !toy.fixed<4>
      %2 = toy.stage \"idle\" -> !toy.fixed<4> { toy.yield %1 : !toy.fixed<4> }
      %3 = toy.neg %2 : !toy.fixed<4>
      %4 = toy.clamp %3 in <-1 to 9> : !toy.fixed<4>
      return %4 : !toy.fixed<4>
    }";
    assert_snapshot!(harness().run("canonicalize", text));
}

#[test]
fn products_round_as_asked() {
    // 1.5 times 1.25, in quarters.
    for (rounding, quarters) in [("down", 7), ("nearest", 8)] {
        let text = format!(
            "func.func @f() -> i32 {{
              %a = arith.constant 6 : i32
              %b = arith.constant 5 : i32
              %x = builtin.unrealized_conversion_cast %a : i32 to !toy.fixed<2>
              %y = builtin.unrealized_conversion_cast %b : i32 to !toy.fixed<2>
              %z = toy.mul {rounding} %x, %y : !toy.fixed<2>
              %c = builtin.unrealized_conversion_cast %z : !toy.fixed<2> to i32
              return %c : i32
            }}"
        );
        let folded = harness().run("convert-toy-to-arith, canonicalize", &text);
        assert!(folded.contains(&format!("return %c{quarters}_i32")), "{folded}");
    }
}

#[test]
fn mistakes_are_named() {
    let mistakes = [
        ("fixed<8>,", "fixed<40>,"),
        ("-256 to 256", "256 to -256"),
        ("nearest", "neerest"),
        ("toy.yield %1 : !toy.fixed<8>", ""),
    ];
    let errors = mistakes.map(|(right, wrong)| harness().error(&GAIN.replace(right, wrong)));
    assert_snapshot!(errors.join("\n"));
}

#[test]
fn the_tool_runs_the_pass() {
    let mut tool = std::process::Command::new(env!("CARGO_BIN_EXE_toy-opt"));
    let output = tool.args(["--convert-toy-to-arith", "tests/gain.mlir"]).output().unwrap();
    let printed = String::from_utf8(output.stdout).unwrap();
    assert_eq!(printed, harness().run("convert-toy-to-arith", GAIN) + "\n");
}

/// The tutorial names a file before each excerpt, as in `src/lib.rs`: followed by a code block.
#[test]
fn the_tutorial_quotes_this_crate() {
    let read = |path: &str| std::fs::read_to_string(path).unwrap().replace('\r', "");
    let tutorial = read("../../docs/tutorial.md");
    let pieces = Vec::from_iter(tutorial.split("`:\n\n```"));
    assert!(pieces.len() > 8);
    for pair in pieces.windows(2) {
        let file = pair[0].rsplit('`').next().unwrap();
        let code = pair[1].split_once('\n').unwrap().1.split("```").next().unwrap();
        assert!(read(file).contains(code), "{file} lacks:\n{code}");
    }
}
