//! The limits, versions, alignments and empty cases of each format that is read or written.

use super::*;

const OPT: &str = "opt --allow-unregistered-dialect";
const TO_BYTECODE: &str = "opt --allow-unregistered-dialect --emit-bytecode";
const CORNERS: &str = include_str!("stored/corners.mlir");

#[track_caller]
fn assert_refused(line: &str, input: impl AsRef<[u8]>, why: &str) {
    let message = error(piped(line, input));
    assert!(message.lines().next().unwrap().contains(why), "{message}");
}

fn position(bytes: &[u8], part: &[u8]) -> usize {
    bytes.windows(part.len()).position(|it| it == part).unwrap()
}

/// A model of `%x`, whose lines give `%y`.
fn model(input: &str, output: &str, lines: &str) -> String {
    format!(
        "func.func @main(%x: tensor<{input}>) -> tensor<{output}> {{ {lines} return %y : tensor<{output}> }}"
    )
}

fn passed_through(ty: &str) -> String {
    model(ty, ty, "").replace("%y", "%x")
}

#[test]
fn bytecode_from_each_writer_reads_as_its_text() {
    let files = [
        include_bytes!("stored/by_mlir.mlirbc").to_vec(),
        include_bytes!("stored/by_spirelle.mlirbc").to_vec(),
        bytes(piped(TO_BYTECODE, CORNERS)),
    ];
    for file in files {
        assert_eq!(text(piped(OPT, file)), text(piped(OPT, CORNERS)));
    }
}

#[test]
fn an_invoke_lists_its_bundles_last_in_generic_form() {
    let generic = text(piped(&format!("{OPT} --mlir-print-op-generic"), CORNERS));
    let line = generic.lines().find(|line| line.contains("llvm.invoke")).unwrap();
    assert!(line.contains("operandSegmentSizes = array<i32: 1, 2, 1, 1>"), "{line}");
    assert!(line.ends_with("(i8, i16, i16, i32, i64) -> ()"), "{line}");
    assert_eq!(text(piped(OPT, &generic)), text(piped(OPT, CORNERS)));
}

#[test]
fn every_type_of_one_bit_is_packed_in_hex() {
    let printed = text(piped(OPT, r#""a.b"() {x = dense<"0x05"> : tensor<3xui1>} : () -> ()"#));
    assert!(printed.contains("dense<[1, 0, 1]>"), "{printed}");
}

#[test]
fn a_resource_is_aligned_in_bytecode() {
    let with = |count, hex| {
        format!(
            r#""a.b"() {{x = dense_resource<r> : tensor<{count}xi8>}} : () -> ()
               {{-# dialect_resources: {{builtin: {{r: "0x{hex}"}}}} #-}}"#
        )
    };
    let file = bytes(piped(TO_BYTECODE, with(3, "00010000A1A2A3")));
    assert_eq!(position(&file, &[0xA1, 0xA2, 0xA3]) % 256, 0);
    let empty = bytes(piped(TO_BYTECODE, with(0, "00000000")));
    assert!(text(piped(OPT, empty)).contains(r#""0x01000000""#));
    for hex in ["03000000A1", "00000040A1"] {
        assert_refused(TO_BYTECODE, with(1, hex), "a power of two up to 65536");
    }
}

#[test]
fn spirv_has_nothing_that_its_version_removed() {
    let module = |lines| {
        format!(
            r#"spirv.module Logical GLSL450 attributes {{spirv.target_env =
                 #spirv.target_env<#spirv.vce<v1.5, [Shader, Linkage], []>, #spirv.resource_limits<>>}} {{
                 spirv.GlobalVariable @g bind(0, 0) : !spirv.ptr<!spirv.struct<(i32 [0]), BufferBlock>, Uniform>
                 spirv.func @f(%c: i1, %a: !spirv.array<2 x i32>) "None" {{ {lines} spirv.Return }}
               }}"#
        )
    };
    let from_1_4 = "%0 = spirv.Select %c, %a, %a : i1, !spirv.array<2 x i32>";
    assert!(text(piped("opt --spirv-update-vce", module(""))).contains("requires #spirv.vce<v1.0"));
    assert_refused("opt --spirv-update-vce", module(from_1_4), "only up to 1.3");
    assert_refused("compile - --emit spv -o -", module(""), "only up to 1.3");
}

#[test]
fn a_shader_keeps_to_the_limit_on_parameters() {
    let function = |count| {
        let arguments = Vec::from_iter((0..count).map(|index| format!("%a{index}: i32")));
        format!("func.func @f({}) {{ return }}", arguments.join(", "))
    };
    bytes(piped("compile - --emit spv -o -", function(255)));
    assert_refused("compile - --emit spv -o -", function(256), "limit is 255");
}

#[test]
fn an_instruction_has_at_most_65535_words() {
    let named = |length| {
        format!(
            "spirv.module Logical GLSL450 requires #spirv.vce<v1.0, [Shader], []> {{
               spirv.GlobalVariable @{} : !spirv.ptr<i32, Private> }}",
            "a".repeat(length)
        )
    };
    // `OpName` has two words before its text, which ends in a zero.
    let longest = 4 * 65_533 - 1;
    let binary = bytes(piped("translate --serialize-spirv", named(longest)));
    assert!(text(piped("opt", binary)).contains(&"a".repeat(longest)));
    assert_refused("translate --serialize-spirv", named(longest + 1), "65536 words");
}

#[test]
fn a_graph_is_held_to_its_extension() {
    let graph = |lines: &str| {
        format!(
            "spirv.module Logical Vulkan requires #spirv.vce<v1.5, [GraphARM], [SPV_ARM_graph]> {{
               spirv.ARM.Graph @g(%a: $1) -> ($1, $2) {{
                 %two = spirv.ARM.GraphConstant {{graph_constant_id = 1 : i32}} : $2
                 {lines}
                 spirv.ARM.GraphOutputs %one, %two : $1, $2
               }}
             }}"
        )
        .replace("$1", "!spirv.arm.tensor<1xi32>")
        .replace("$2", "!spirv.arm.tensor<2xi32>")
    };
    let same_id = "%one = spirv.ARM.GraphConstant {graph_constant_id = 1 : i32} : $1";
    let array = "%all = spirv.CompositeConstruct %a, %a : ($1, $1) -> !spirv.array<2 x $1>
                 %one = spirv.CompositeExtract %all[0 : i32] : !spirv.array<2 x $1>";
    bytes(piped("translate --serialize-spirv", graph(&same_id.replace("= 1", "= 2"))));
    assert_refused("translate --serialize-spirv", graph(same_id), "of another type");
    assert_refused("translate --serialize-spirv", graph(array), "only make an output");
}

#[test]
fn a_tensor_is_neither_empty_nor_beyond_counting() {
    for format in ["spv", "vgf", "tosa"] {
        let line = format!("compile - --emit {format} -o -");
        assert_refused(&line, passed_through("2x0xf32"), "cannot hold");
        bytes(piped(&line, passed_through("2147483647x2147483647xf16")));
        assert_refused(&line, passed_through("2147483647x2147483647xf32"), "2^63 - 1 bytes");
    }
}

#[test]
fn data_in_a_tosa_file_is_aligned_to_eight_bytes() {
    // Names of each length move what follows them.
    for name in ["a", "aaaaa"] {
        let lines = r#"%s = tosa.const_shape {values = dense<[77, 1]> : tensor<2xindex>} : () -> !tosa.shape<2>
            %r = tosa.reshape %x, %s : (tensor<77xi16>, !tosa.shape<2>) -> tensor<77x1xi16>
            %y = tosa.clamp %r {min_val = 0x1234 : i16, max_val = 0x2345 : i16} : (tensor<77x1xi16>) -> tensor<77x1xi16>"#;
        let named = format!(r#"tensor<77xi16> {{tosa.tensor_name = "{name}"}})"#);
        let input = model("77xi16", "77x1xi16", lines).replacen("tensor<77xi16>)", &named, 1);
        let file = bytes(piped("translate --serialize-tosa", input));
        for words in [&[77_u64, 1][..], &[0x1234], &[0x2345]] {
            let data = Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
            assert_eq!(position(&file, &data) % 8, 0, "{words:?}");
        }
    }
}

#[test]
fn unsigned_integers_of_64_bits_are_narrowed_like_signed_ones() {
    let widened = |from: &str| {
        let lines = format!(
            "%w = tosa.cast %x : (tensor<2x{from}>) -> tensor<2xui64>
             %s = tosa.add %w, %w : (tensor<2xui64>, tensor<2xui64>) -> tensor<2xui64>
             %y = tosa.cast %s : (tensor<2xui64>) -> tensor<2xf32>"
        );
        model(&format!("2x{from}"), "2xf32", &lines)
    };
    let (line, allowed) = ("compile - --emit spv -o -", "compile - --emit spv -o - --narrow-i64");
    let graph = text(piped("opt", bytes(piped(line, widened("ui8")))));
    assert!(graph.contains("BitwiseAnd") && !graph.contains("i64>"), "{graph}");
    // -1 would become 2^64 - 1.
    assert_refused(line, widened("i8"), "ui64 values that may not fit");
    bytes(piped(allowed, widened("i8")));
    let most = r#"%y = "tosa.const"() {values = dense<18446744073709551615> : tensor<1xui64>} : () -> tensor<1xui64>"#;
    assert_refused(allowed, model("1xi8", "1xui64", most), "holds 18446744073709551615");
}

#[test]
fn a_wide_custom_operator_is_named() {
    for ty in ["i64", "f64"] {
        let lines = format!(
            r#"%y = tosa.custom %x {{domain_name = "com.arm.bespoke", operator_name = "f", implementation_attrs = ""}}
                 : (tensor<{ty}>) -> tensor<{ty}>"#
        );
        let why = format!("'tosa.custom' has tensors of {ty}");
        assert_refused("compile - --emit vgf -o - --enable-bespoke", model(ty, ty, &lines), &why);
    }
}

#[test]
fn a_vgf_file_has_aligned_parts_and_a_known_version() {
    let lines = r#"%a = "tosa.const"() {values = dense<81> : tensor<17xi8>} : () -> tensor<17xi8>
        %b = "tosa.const"() {values = dense<82> : tensor<17xi8>} : () -> tensor<17xi8>
        %y = tosa.concat %a, %b {axis = 0 : i32} : (tensor<17xi8>, tensor<17xi8>) -> tensor<34xi8>"#;
    let file = bytes(piped("compile - --emit vgf -o -", model("i8", "34xi8", lines)));
    let section_offsets = [16, 32, 48, 64];
    assert_eq!(section_offsets.map(|at| file[at] % 8), [0; 4]);
    assert_eq!([81, 82].map(|byte| position(&file, &[byte; 17]) % 8), [0, 0]);

    let changed = |at: usize, byte| [&file[..at], &[byte], &file[at + 1..]].concat();
    bytes(piped("inspect -", changed(9, 4)));
    assert_refused("inspect -", changed(9, 6), "version 0.6.0");
    let sparse_dimension = position(&file, b"CONST00") + 20;
    assert_refused("inspect -", changed(sparse_dimension, 0xFE), "in its constants");
}

#[test]
fn what_llvm_would_refuse_is_not_written() {
    let doing = |line: &str| {
        format!(
            "llvm.func @f(%p: !llvm.ptr, %n: i8, %a: !llvm.array<5000000000 x i8>) {{ %0 = {line} llvm.return }}"
        )
    };
    let opaque = r#"!llvm.struct<(i8, struct<"s", opaque>)>"#;
    let range = |least, most| {
        format!(
            "llvm.func @f() attributes {{vscale_range = #llvm.vscale_range<minRange = {least} : i32, maxRange = {most} : i32>}}"
        )
    };
    let cases = [
        ("llvm.mlir.global @g(1 : i8) {alignment = 8589934592} : i8".into(), "up to 2^32"),
        ("llvm.func @f() attributes {alignment = 8589934592}".into(), "up to 2^32"),
        ("llvm.func @f(!llvm.ptr {llvm.align = 3})".into(), "up to 2^32"),
        ("llvm.func @f(!llvm.ptr {llvm.alignstack = 512})".into(), "up to 2^8"),
        ("llvm.func @f(!llvm.ptr {llvm.dereferenceable = -1})".into(), "between 0 and"),
        ("llvm.func @f(!llvm.ptr<16777216>)".into(), "2^24 - 1"),
        ("llvm.func @f(vector<4294967296xi8>)".into(), "2^32 - 1"),
        ("llvm.func @f(i8388609)".into(), "no form"),
        ("llvm.func extern_weak @f() { llvm.return }".into(), "with a body"),
        ("llvm.mlir.global extern_weak @g(1 : i8) : i8".into(), "cannot have a value"),
        ("llvm.mlir.global common constant @g(0 : i8) : i8".into(), "cannot be constant"),
        ("llvm.mlir.global internal @g() : vector<[4]xi8>".into(), "no fixed size"),
        (range(0, 2), "least scale"),
        (range(4, 2), "greatest scale"),
        (doing("llvm.load %p atomic monotonic {alignment = 0} : !llvm.ptr -> i32"), "alignment 0"),
        (doing(&format!("llvm.load %p : !llvm.ptr -> {opaque}")), "no size"),
        (doing(&format!("llvm.alloca %n x {opaque} : (i8) -> !llvm.ptr")), "no size"),
        (doing("llvm.extractvalue %a[4294967296] : !llvm.array<5000000000 x i8>"), "2^32 - 1"),
        (doing("llvm.bitcast %n : i8 to i16"), "differ in size"),
        (doing("llvm.intr.bswap(%n) : (i8) -> i8"), "even number"),
    ];
    for (input, why) in cases {
        assert_refused("translate --mlir-to-llvmir", input, why);
    }
}

#[test]
fn the_extremes_of_llvm_ir_are_written() {
    let input = "llvm.mlir.global @none(dense<> : tensor<0xi32>) {alignment = 4294967296} : !llvm.array<0 x i32>
                 llvm.func @f(i8388608, !llvm.ptr<16777215> {llvm.dereferenceable = 0})";
    assert_eq!(
        text(piped("translate --mlir-to-llvmir", input)),
        "@none = global [0 x i32] [], align 4294967296\n\ndeclare void @f(i8388608, ptr addrspace(16777215))\n"
    );
}
