//! Inputs as people save them, and outputs that are whole or absent.

use super::*;

fn model() -> String {
    fs::read_to_string(MODEL).unwrap().replace('\r', "")
}

/// Enough functions for every stage to use threads.
fn many_functions() -> String {
    let function = |k| {
        format!(
            "func.func @f{k}(%a: i32) -> i32 {{
               %k = arith.constant {k} : i32 loc(\"k{k}\")
               %b = arith.muli %a, %k : i32
               %c = arith.addi %b, %k : i32
               %d = func.call @f{}(%c) : (i32) -> i32
               return %d : i32
             }}\n",
            k / 2
        )
    };
    (0..3000).map(function).collect()
}

#[test]
fn a_model_as_people_save_it_compiles_the_same() {
    let utf16 = |order: fn(u16) -> [u8; 2]| {
        format!("\u{feff}{}", model().replace('\n', "\r\n"))
            .encode_utf16()
            .flat_map(order)
            .collect()
    };
    let clean = bytes(piped("compile - -o -", model()));
    assert!(clean.starts_with(b"VGF1"));
    let saved: [Vec<u8>; 8] = [
        model().replace('\n', "\r\n").into(),
        format!("\u{feff}{}", model()).into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        model().replace("  ", "\t").into(),
        model().trim_end().into(),
        format!("// Größe: 大 {{\"\n{}", model()).into(),
        [b"// Latin-1: \xE9\n", model().as_bytes()].concat(),
    ];
    for contents in saved {
        let folder = Folder::new().with("modèle.MLIR", contents);
        bytes(folder.run("compile modèle.MLIR -o 模型.VGF"));
        assert_eq!(folder.read("模型.VGF"), clean);
    }
}

#[test]
fn the_wrong_kind_of_file_is_explained() {
    let widened = |bytes: &[u8], width| {
        Vec::from_iter(bytes.iter().flat_map(|&byte| [byte, 0, 0, 0].into_iter().take(width)))
    };
    let wrong: [(&[u8], &str); 8] = [
        (b"#version 450\nvoid main() {}\n", "glslang"),
        (&widened(b"module {}", 2), "save it as UTF-8"),
        (&[&b"\xFF\xFE\0\0"[..], &widened(b"module {}", 4)].concat(), "save it as UTF-8"),
        (&[&b"\xFF\xFE"[..], &widened(b"<\0\0\0TOSA\0\0", 2)].concat(), "PowerShell"),
        (b"version https://git-lfs.github.com/spec/v1\noid sha256:00\n", "git lfs pull"),
        (b"; SPIR-V\n; Version: 1.0\nOpCapability Shader\n", "spirv-as"),
        (b"\x1C\0\0\0TFL3\x14\0", "tosa-converter-for-tflite"),
        (b"\x08\x07\x12\x07pytorch\x1A\x03", "ONNX"),
    ];
    for (contents, advice) in wrong {
        for line in ["compile - -o x.vgf", "inspect -", "opt", "translate --serialize-spirv"] {
            assert!(error(piped(line, contents)).contains(advice), "{line}: {advice}");
        }
    }
}

#[test]
fn a_wrong_choice_gets_the_right_ones() {
    for (flag, choices) in [
        ("emit", "vgf, spv, ll or tosa"),
        ("target-env", "vulkan1.0 to vulkan1.4"),
        ("type-narrowing", "none, partial, full or full_preserve_io"),
    ] {
        let message = error(piped(&format!("compile - -o - --{flag} foo"), model()));
        assert_eq!(message, format!("error: --{flag} is {choices}, not 'foo'\n"));
    }
}

#[test]
fn a_shader_is_told_from_a_model() {
    let folder = Folder::new().with("in", fs::read(KERNEL).unwrap());
    bytes(folder.run("compile in -o in.spv"));
    assert_eq!(bytes(folder.run("compile in -o -")), folder.read("in.spv"));
    for line in ["compile in -o x.vgf", "compile in.spv -o x.tosa", "inspect in", "inspect in.spv"]
    {
        assert!(error(folder.run(line)).contains("not a TOSA model"), "{line}");
    }
}

#[test]
fn an_error_leaves_the_earlier_output() {
    let folder =
        Folder::new().with("in", model().replace("tosa.abs", "tosa.abz")).with("out", "old");
    for line in ["compile in -o out", "opt in -o out", "opt --split-input-file in -o out"] {
        assert!(error(folder.run(line)).starts_with("in:13:15: error: "));
        assert_eq!((folder.read("out"), folder.file_count()), (b"old".into(), 2));
    }
}

#[test]
fn the_output_can_be_the_input() {
    let folder = Folder::new().with("a", many_functions());
    let printed = bytes(folder.run("opt a"));
    bytes(folder.run("opt a -o a"));
    assert_eq!(folder.read("a"), printed);
}

#[test]
fn a_compiled_file_replaces_only_an_input_of_its_kind() {
    let folder = Folder::new().with("a.mlir", model());
    assert!(error(folder.run("compile a.mlir -o ./a.mlir")).contains("another name"));
    bytes(folder.run("compile a.mlir -o a.tosa"));
    let again = bytes(folder.run("compile a.tosa --emit tosa -o -"));
    bytes(folder.run("compile a.tosa -o a.tosa"));
    assert_eq!(folder.read("a.tosa"), again);
}

#[test]
fn a_name_with_quotes_and_control_characters_is_kept_or_refused() {
    for (spelled, name) in [(r"a\22\0A\\b", "a\"\n\\b"), (r"a\00b", "a\0b")] {
        let model = format!(
            r#"func.func @"{spelled}"(%x: tensor<4xf32>) -> tensor<4xf32>
                   attributes {{tf.entry_function = {{inputs = "{spelled}", outputs = "y"}}}} {{
                 %y = tosa.abs %x : (tensor<4xf32>) -> tensor<4xf32>
                 return %y : tensor<4xf32>
               }}"#
        );
        let folder = Folder::new().with("in", model);
        for line in
            ["opt in", "opt in --emit-bytecode", "compile in --emit tosa", "compile in --emit spv"]
        {
            let outcome = folder.run(&format!("{line} -o out"));
            if line.ends_with("spv") && name.contains('\0') {
                assert!(error(outcome).contains("zero byte"));
            } else {
                bytes(outcome);
                assert!(text(folder.run("opt out")).contains(spelled), "{line}");
            }
        }
        bytes(folder.run("compile in -o out.vgf"));
        let summary: serde_json::Value =
            serde_json::from_slice(&bytes(folder.run("inspect out.vgf --json"))).unwrap();
        assert_eq!(summary["inputs"][0]["name"], name);
    }
}

#[test]
fn the_thread_count_changes_nothing() {
    let graph = |k| {
        format!(
            "func.func @g{k}(%x: tensor<32xi32>) -> tensor<32xi32> {{
               %k = arith.constant dense<{k}> : tensor<32xi32>
               %y = tosa.bitwise_xor %x, %k : (tensor<32xi32>, tensor<32xi32>) -> tensor<32xi32>
               return %y : tensor<32xi32>
             }}\n"
        )
    };
    let folder = Folder::new()
        .with("a", many_functions())
        // SPIR-V has no recursion.
        .with(
            "library",
            many_functions().replace("func.call @f0(%c) : (i32) ->", "arith.addi %c, %c :"),
        )
        .with("model", String::from_iter((0..600).map(graph)));
    for line in [
        "opt a --canonicalize --cse --mlir-print-debuginfo",
        "opt a --canonicalize --cse --mlir-print-op-generic",
        "opt a --canonicalize --cse --emit-bytecode",
        "compile library --emit spv -o -",
        "compile library --emit ll -o -",
        "compile model --emit vgf -o -",
        "compile model --emit spv -o -",
    ] {
        let [one, two, seven] = ["1", "2", "7"].map(|threads| {
            bytes(folder.command(line).env("RAYON_NUM_THREADS", threads).output().unwrap())
        });
        assert!(one == two && one == seven, "{line}");
    }
    let line = "opt a --canonicalize";
    assert!(
        bytes(folder.run(line)) == bytes(folder.run(&format!("{line} --mlir-disable-threading")))
    );
}

#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_leaves_the_earlier_output() {
    let folder = Folder::new().with("in", many_functions()).with("out", "old");
    let full = folder.shell(r#"trap '' XFSZ; ulimit -f 8; "$0" opt in -o out"#);
    assert!(error(full).starts_with("out: error: cannot write it"));
    assert_eq!((folder.read("out"), folder.file_count()), (b"old".into(), 2));
    // Without the trap, the limit kills it in the middle of writing.
    let killed = folder.shell(r#"ulimit -c 0 -f 8; exec "$0" opt in -o out"#);
    assert_eq!((killed.status.code(), folder.read("out")), (None, b"old".into()));
}

#[test]
fn a_large_output_takes_no_more_room_than_it_needs() {
    let text = format!("module attributes {{a.b = \"{}\"}} {{\n}}\n\n", "x".repeat(9 << 20));
    let folder = Folder::new().with("in", &text);
    bytes(folder.run("opt in -o out"));
    assert!(folder.read("out") == text.as_bytes());
    #[cfg(unix)]
    {
        use std::os::unix::fs::MetadataExt;
        assert!(fs::metadata(folder.0.path().join("out")).unwrap().blocks() * 512 < 10 << 20);
    }
}

#[cfg(unix)]
#[test]
fn devices_pipes_and_links_work() {
    let folder = Folder::new().with("in", many_functions()).with("real", "old");
    let output = folder.shell(
        r#"set -eo pipefail
           "$0" opt in -o /dev/null; test -c /dev/null
           ln -s real link; "$0" opt <(cat in) -o link; test -L link
           "$0" opt in | head -n 1"#,
    );
    assert_eq!(output.stderr, b"");
    assert_eq!(text(output), "module {\n");
    assert_eq!(folder.read("real"), bytes(folder.run("opt in")));
}

#[cfg(unix)]
#[test]
fn an_open_file_is_added_to_and_a_link_to_nothing_is_followed() {
    let folder = Folder::new().with("in", "module {}").with("log", "earlier\n");
    let output = folder.shell(
        r#"set -e
           "$0" opt in -o /dev/stdout >> log
           mkdir sub; ln -s ../new sub/link; "$0" opt in -o sub/link; test -L sub/link
           ln -s circle circle; if "$0" opt in -o circle; then exit 1; fi; test -L circle"#,
    );
    assert!(output.status.success());
    assert_eq!(folder.read("log"), b"earlier\nmodule {\n}\n\n");
    assert_eq!(folder.read("new"), b"module {\n}\n\n");
}
