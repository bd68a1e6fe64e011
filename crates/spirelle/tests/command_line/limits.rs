//! Small inputs that stand for huge ones. Each runs in 4 GiB of address space.
#![cfg(target_os = "linux")]

use super::*;

fn confined(line: &str, input: impl AsRef<[u8]>) -> Output {
    let folder = Folder::new().with("in", input);
    folder.shell(&format!(r#"ulimit -v 4194304; RAYON_NUM_THREADS=4 exec "$0" {line} in"#))
}

#[test]
fn each_limit_is_named() {
    let nested = |open: &str, inside: &str, close: &str| {
        format!("{}{inside}{}", open.repeat(100_000), close.repeat(100_000))
    };
    let attr = |text: String| format!("module attributes {{a.b = {text}}} {{}}");
    let doubling: String = (0..60).map(|k| format!("#a{} = [#a{k}, #a{k}]\n", k + 1)).collect();
    let inputs = [
        (nested("module {", "", "}"), "2048"),
        (attr(nested("[", "", "]")), "2048"),
        (attr(nested("tuple<", "", ">")), "2048"),
        (attr(nested("{a = ", "1", "}")), "2048"),
        (format!("module {{}} loc({})", nested("\"n\"(", "unknown", ")")), "2048"),
        (attr(format!("dense<{}> : tensor<1xi8>", nested("[", "1", "]"))), "2048"),
        (attr(format!("affine_map<(d) -> ({})>", nested("(", "d", ")"))), "512"),
        (format!("#a0 = 1\n{doubling}"), "67108864"),
        (attr("i16777216".into()), "16777215"),
        (attr(format!("{} : i16777215", "9".repeat(100_000))), "65536"),
        (attr(format!("dense<[{}1]> : tensor<9999xi16777215>", "0, ".repeat(9998))), "268435456"),
        (attr("dense<1> : tensor<9999999999x9999999999xi8>".into()), "2^63"),
    ];
    for (input, limit) in inputs {
        let message = error(confined("opt", &input));
        assert!(message.lines().next().unwrap().contains(limit), "{message}");
    }
}

#[test]
fn a_huge_splat_is_never_expanded() {
    let ty = "tensor<100000x100000x100000xi32>";
    let input = format!(
        "func.func @f() -> {ty} {{
           %0 = arith.constant dense<3> : {ty}
           %1 = arith.muli %0, %0 : {ty}
           %2 = tosa.add %1, %0 : ({ty}, {ty}) -> {ty}
           return %2 : {ty}
         }}"
    );
    assert!(text(confined("opt --canonicalize --cse", &input)).contains("dense<12>"));
    assert!(bytes(confined("opt --emit-bytecode", &input)).len() < 1000);
    for output in ["out.vgf", "out.spv", "out.tosa"] {
        assert!(error(confined(&format!("compile -o {output}"), &input)).starts_with("in:"));
    }
}

#[test]
fn a_huge_id_bound_costs_no_memory() {
    let mut binary = bytes(piped("compile - -o -", fs::read(KERNEL).unwrap()));
    let printed = text(piped("opt", &binary));
    binary[12..16].copy_from_slice(&u32::MAX.to_le_bytes());
    assert_eq!(text(confined("opt", &binary)), printed);
}

#[test]
fn inlining_stops_growing() {
    let doubling = (1..40).map(|k| {
        let call = format!("call @f{}() : () -> ()", k - 1);
        format!("func.func @f{k}() {{ {call} {call} return }}\n")
    });
    let input = format!(
        "func.func private @e()\nfunc.func @f0() {{ call @e() : () -> () return }}\n{}",
        String::from_iter(doubling)
    );
    assert!(text(confined("opt --inline", &input)).lines().count() < 3_000_000);
}
