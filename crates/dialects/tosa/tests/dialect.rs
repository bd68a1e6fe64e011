//! The dialect's syntax, rules, folds and passes.

use insta::assert_snapshot;
use spirelle_testing::Harness;
use spirelle_tosa::Transposition;

fn harness() -> Harness {
    let dialects = [&spirelle_func::DIALECT, &spirelle_quant::DIALECT, &spirelle_tosa::DIALECT];
    Harness::new(&dialects).passes(spirelle_tosa::PASSES)
}

/// A function of `%x`, whose lines give `%y`. In them `!in` and `!out` are those two types.
fn function(input: &str, output: &str, lines: &str) -> String {
    format!(
        "!in = tensor<{input}>\n!out = tensor<{output}>\nfunc.func @f(%x: !in) -> !out {{\n{lines}\nreturn %y : !out }}"
    )
}

fn constant(name: &str, values: &str, ty: &str) -> String {
    format!(
        "%{name} = \"tosa.const\"() {{values = dense<{values}> : tensor<{ty}>}} : () -> tensor<{ty}>\n"
    )
}

#[test]
fn every_producers_spelling_means_the_same() {
    let spellings = [
        "{axis = 0 : i32, nan_mode = IGNORE}",
        "{axis = 0 : i32, nan_mode = \"IGNORE\"}",
        "{axis = 0 : i32, nan_mode = #tosa.nan_mode<IGNORE>}",
        "axis(0) nan_mode<IGNORE>",
    ];
    let [first, rest @ ..] = spellings.map(|attrs| {
        harness().round_trip(&function(
            "2xf32",
            "1xf32",
            &format!("%y = tosa.reduce_max %x {attrs} : (!in) -> !out"),
        ))
    });
    assert!(first.contains("nan_mode = IGNORE"));
    assert!(rest.iter().all(|text| *text == first));
}

#[test]
fn validation_names_what_the_target_lacks() {
    let validate = |target: &str, input, output, lines| {
        let pipeline =
            format!("tosa-attach-target{{{target}}}, tosa-validate{{strict-op-spec-alignment}}");
        harness().run_error(&pipeline, &function(input, output, lines))
    };
    let abs = "%y = tosa.abs %x : (!in) -> !out";
    let slice = "%s = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
        %y = tosa.slice %x, %s, %s : (!in, !tosa.shape<1>, !tosa.shape<1>) -> !out";
    assert_snapshot!(
        [
            validate("profiles=pro_int", "2xf32", "2xf32", abs),
            validate("profiles=pro_fp", "2xbf16", "2xbf16", abs),
            validate("profiles=pro_int", "2xi8", "2xi8", abs),
            validate("profiles=pro_fp", "1x1x1x1x1x1x1xf32", "1x1x1x1x1x1x1xf32", abs),
            validate("profiles=pro_fp", "3xf32", "2xf32", slice),
        ]
        .join("\n")
    );
}

#[test]
fn a_pad_of_rank_four_is_within_the_level() {
    let lines = constant("c", "0", "1xi8")
        + "%p = tosa.const_shape {values = dense<1> : tensor<8xindex>} : () -> !tosa.shape<8>
           %y = tosa.pad %x, %p, %c : (!in, !tosa.shape<8>, tensor<1xi8>) -> !out";
    assert!(
        harness()
            .run("tosa-validate", &function("1x1x1x1xi8", "3x3x3x3xi8", &lines))
            .contains("tosa.pad")
    );
}

#[test]
fn no_fold_changes_a_value() {
    let times_zero = |ty: &str, zero| {
        let lines = constant("z", zero, ty)
            + &constant("s", "0", "1xi8")
            + "%y = tosa.mul %x, %z, %s : (!in, !in, tensor<1xi8>) -> !out";
        harness().run("canonicalize", &function(ty, ty, &lines)).contains("tosa.mul")
    };
    assert!(times_zero("2xf32", "0.0") && !times_zero("2xi32", "0"));
    let stays = |op: &str, zero| {
        let lines =
            constant("z", zero, "2xf32") + &format!("%y = {op} %x, %z : (!in, !in) -> !out");
        harness().run("canonicalize", &function("2xf32", "2xf32", &lines)).contains(op)
    };
    assert!(stays("tosa.add", "0.0") && !stays("tosa.add", "-0.0"));
    assert!(stays("tosa.sub", "-0.0") && !stays("tosa.sub", "0.0"));
    let negated_twice = |ty: &str| {
        let lines = constant("z", "0", ty)
            + "%n = tosa.negate %x, %z, %z : (!in, !in, !in) -> !in\n%y = tosa.negate %n, %z, %z : (!in, !in, !in) -> !out";
        harness().run("canonicalize", &function(ty, ty, &lines)).contains("tosa.negate")
    };
    assert!(negated_twice("1xi8") && !negated_twice("1xi32"));
}

#[test]
fn shapes_are_inferred_and_transposes_cancelled() {
    let lines = "%a = tosa.transpose %x {perms = array<i32: 1, 0>} : (!in) -> tensor<*xf32>
        %b = tosa.exp %a : (tensor<*xf32>) -> tensor<?x?xf32>
        %y = tosa.transpose %b {perms = array<i32: 1, 0>} : (tensor<?x?xf32>) -> !out";
    assert_snapshot!(
        harness().run(
            "tosa-infer-shapes, tosa-reduce-transposes",
            &function("2x3xf32", "2x3xf32", lines)
        )
    );
}

#[test]
fn narrowing_keeps_a_signature_with_casts() {
    let text = function("2xi64", "2xi64", "%y = tosa.reverse %x {axis = 0 : i32} : (!in) -> !out");
    assert_snapshot!(harness().run("tosa-narrow-i64-to-i32", &text));
}

#[test]
fn a_transposition_puts_each_element_where_its_index_says() {
    let shape = [3, 1, 18, 17];
    let orders = (0..256).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    for perms in orders.filter(|perms| (0..4).all(|axis| perms.contains(&axis))) {
        for width in [1, 2, 4, 6] {
            let source = Vec::from_iter((0..3 * 18 * 17 * width).map(|at| (at % 251) as u8));
            let mut wanted = Vec::new();
            for mut at in 0..source.len() / width {
                let mut index = [0; 4];
                for axis in perms.into_iter().rev() {
                    (index[axis], at) = (at % shape[axis], at / shape[axis]);
                }
                let from = (0..4).fold(0, |from, axis| from * shape[axis] + index[axis]);
                wanted.extend(&source[from * width..][..width]);
            }
            let [shape, perms] =
                [shape, perms].map(|all| all.iter().map(|&it| it as i64).collect());
            let mut result = Vec::new();
            Transposition { source: spirelle_ir::Attr::UNIT, shape, perms }
                .apply(&source, &mut result);
            assert_eq!(result, wanted);
        }
    }
}
