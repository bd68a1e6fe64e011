//! What to say about an input that is the wrong kind of file.

use std::path::Path;

use spirelle_ir::Source;

/// How much of a file is looked at to tell what it is.
const PREFIX: usize = 512;

/// What to do with a file that is neither MLIR text nor a binary that can be read.
pub fn advice(source: &Source) -> Option<&'static str> {
    let extension = Path::new(&*source.name).extension().unwrap_or_default();
    let is_named = |names: &[&str]| names.iter().any(|name| extension.eq_ignore_ascii_case(name));
    let start = source.buffer.slice(0..source.buffer.len().min(PREFIX));
    let text = Source { buffer: start.clone(), ..source.clone() }.into_text().buffer;
    let (text, is_binary) = (text.trim_ascii_start(), text.iter().any(|&byte| byte < b'\t'));
    Some(if start.is_empty() {
        "the file is empty"
    } else if is_wide_text(&start) && is_binary {
        "this is text in UTF-32, or in UTF-16 with no byte order mark; save it as UTF-8"
    } else if start.starts_with(b"\xFF\xFE") && is_binary {
        "this is a binary that was saved as text, as PowerShell's '>' does; write it again with -o"
    } else if text.strip_prefix(b"#version ").is_some_and(|it| matches!(it, [b'0'..=b'9', ..])) {
        "this is GLSL; 'glslang -V FILE -o shader.spv' turns it into SPIR-V"
    } else if text.starts_with(b"version https://git-lfs") {
        "this is a Git LFS pointer, not the file that it stands for; run 'git lfs pull'"
    } else if text.starts_with(b";") || text.starts_with(b"OpCapability") {
        "this is SPIR-V or LLVM assembly, which is not read; 'spirv-as' turns SPIR-V assembly \
         into a binary, which is"
    } else if text.starts_with(b"<") {
        "this is a web page or other markup, not a model; download the file itself"
    } else if text.starts_with(b"{") && !text.starts_with(b"{-#") {
        "this is JSON; 'flatc --binary tosa.fbs FILE' turns a TOSA model in JSON into a .tosa file"
    } else if start.get(4..8) == Some(b"TFL3") {
        "this is a TFLite model; turn it into TOSA first, with \
         'tosa-converter-for-tflite FILE --bytecode -o model.mlirbc'"
    } else if start.get(4..6) == Some(b"ET") && is_binary {
        "this is an ExecuTorch program, which is already compiled; give the .tosa file that its \
         Arm backend writes"
    } else if spirelle_vgf::is_vgf(&start) {
        "this is a VGF file, which is already compiled; 'spirelle inspect' shows what is in it"
    } else if !is_binary {
        return None;
    } else if is_named(&["onnx"]) || start.starts_with(b"\x08") {
        "this looks like an ONNX model; turn it into TOSA first, with torch-mlir's ONNX importer \
         and its TOSA backend"
    } else if start.starts_with(b"PK") || start.starts_with(b"\x1F\x8B") {
        "this is an archive or a PyTorch checkpoint; unpack it, or export the model to TOSA with \
         ExecuTorch or torch-mlir"
    } else {
        "this is not MLIR text or bytecode, a TOSA flatbuffer or a SPIR-V binary"
    })
}

/// Whether `bytes` start with plain characters that each take two or four bytes.
fn is_wide_text(bytes: &[u8]) -> bool {
    let is_plain = |unit: &[u8]| {
        matches!(
            unit,
            [b'\t'..=b'~', 0]
                | [0, b'\t'..=b'~']
                | [b'\t'..=b'~', 0, 0, 0]
                | [0, 0, 0, b'\t'..=b'~']
        )
    };
    // The first may be a byte order mark.
    bytes.len() >= 16
        && [2, 4].into_iter().any(|width| bytes.chunks_exact(width).skip(1).take(7).all(is_plain))
}
