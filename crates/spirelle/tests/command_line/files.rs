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
    let wrong: [(&[u8], &str); 4] = [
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
fn the_thread_count_changes_nothing() {
    let folder = Folder::new().with("a", many_functions());
    for flags in ["--mlir-print-debuginfo", "--mlir-print-op-generic", "--emit-bytecode"] {
        let line = format!("opt a --canonicalize --cse {flags}");
        let one = bytes(folder.run(&format!("{line} --mlir-disable-threading")));
        for threads in ["2", "7"] {
            let many = folder.command(&line).env("RAYON_NUM_THREADS", threads).output().unwrap();
            assert!(bytes(many) == one, "{flags} on {threads} threads");
        }
    }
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
