//! Builtin syntax: what is printed, what is refused, and the limits.

use spirelle_ir::parse::ParseOptions;
use spirelle_ir::print::PrintOptions;
use spirelle_ir::{Context, Module, Source, parse};

fn context() -> Context {
    Context::builder().allow_unregistered(true).build()
}

fn reprint(bytes: impl Into<Vec<u8>>, options: &PrintOptions) -> Result<String, String> {
    let ctx = context();
    let module = Module::parse(&ctx, Source::new("in.mlir", bytes), ParseOptions::default());
    module.map(|module| module.to_text(options)).map_err(|error| ctx.report(error).to_string())
}

fn error(text: impl Into<Vec<u8>>) -> String {
    reprint(text, &PrintOptions::default()).unwrap_err()
}

#[test]
fn attributes_print_in_their_normal_form() {
    let ctx = context();
    for (written, printed) in [
        ("255 : i8", "-1 : i8"),
        ("0xFF : ui8", "255 : ui8"),
        ("-170141183460469231731687303715884105728 : i128", ""),
        ("1.0 : f16", "1.000000e+00 : f16"),
        ("0.1 : f32", "1.000000e-01 : f32"),
        ("3.14159274 : f32", ""),
        ("1.0e-320", "9.999880e-321 : f64"),
        ("0x7FC00000 : f32", ""),
        ("-0.0 : bf16", "-0.000000e+00 : bf16"),
        ("\"tab\\t\\\"\\FF\"", "\"tab\\09\\22\\FF\""),
        ("{z, a = [1, 2.0, 3 : i32]}", "{a = [1, 2.000000e+00, 3 : i32], z}"),
        ("@a::@\"b c\"", ""),
        ("array<i16: 1, -2>", ""),
        ("array<ui1: true, false>", "array<ui1: 1, 0>"),
        ("dense<[7, 7]> : vector<2xi8>", "dense<7> : vector<2xi8>"),
        ("dense<\"0x01000200\"> : tensor<2xi16>", "dense<[1, 2]> : tensor<2xi16>"),
        ("dense<\"0x05\"> : tensor<3xi1>", "dense<[true, false, true]> : tensor<3xi1>"),
        ("dense<(1,2)> : tensor<complex<i8>>", ""),
        ("dense<1> : tensor<1000000000000000xi8>", ""),
        ("sparse<[[0, 1], [1, 0]], [5, 6]> : tensor<2x2xi32>", ""),
        ("affine_map<(i)[n] -> (2 + i + 1, n - i)>", "affine_map<(d0)[s0] -> (d0 + 3, -d0 + s0)>"),
        ("memref<?x4xf32, strided<[4, 1], offset: ?>, 1>", ""),
        ("memref<4xf32, affine_map<(d0) -> (d0)>, 0>", "memref<4xf32>"),
        ("vector<2x[4]xf8E5M2>", ""),
        ("#other<\"a>\" [b]>", ""),
    ] {
        let attr = parse::attr(&ctx, written).unwrap();
        let expected = if printed.is_empty() { written } else { printed };
        assert_eq!(ctx.to_text(attr, &PrintOptions::default()), expected);
    }
}

#[test]
fn aliases_locations_and_resources() {
    let text = r#"
        #square = affine_map<(i, j) -> (j, i)>
        !pair = tuple<i1, index>
        %0:2 = "a.make"() {order = #square} : () -> (!pair, f32) loc(#late)
        "a.loop"(%0#1) <{w = dense_resource<blob> : tensor<2xi8>}> ({
        ^entry(%x: f32 loc("x")):
          "a.jump"()[^next] : () -> () loc(fused["p", "q":1:2 to :5])
        ^next:
          "a.end"(%x) : (f32) -> () loc(callsite("f" at #late))
        }) : (f32) -> () loc(unknown)
        #late = loc("model.py":3:4)
        {-# dialect_resources: { builtin: { blob: "0x010000000A0B" } } #-}"#;
    let options = PrintOptions { locations: true, ..PrintOptions::default() };
    insta::assert_snapshot!(reprint(text, &options).unwrap());
}

#[test]
fn an_alias_that_follows_the_operations_may_use_those_before_it() {
    let aliases = r#"
        !int = i8
        #map = affine_map<(d0) -> (d0)>
        #both = [#map, !int]
        #late // A comment.
          = loc(fused<#both>["a"])"#;
    let op = r#""a.b"() : () -> () loc(#late)"#;
    let options = PrintOptions { locations: true, ..PrintOptions::default() };
    let printed = reprint(format!("{op}{aliases}"), &options).unwrap();
    assert!(printed.contains("loc(fused<[#map, i8]>"), "{printed}");
    assert_eq!(reprint(printed.clone(), &options).unwrap(), printed);

    for (early, text) in [
        ("#map", format!(r#"{op} "a.c"() {{m = #map}} : () -> (){aliases}"#)),
        ("!int", format!(r#"{op} "a.c"() : () -> !int{aliases}"#)),
        ("#a", format!("{op} #late = loc(fused<#a>[]) #a = 1")),
        ("#a", format!("{op} #a = [#a] #late = loc(fused<#a>[])")),
    ] {
        assert!(error(text).contains(&format!("the alias '{early}' is not defined")));
    }
}

#[test]
fn only_resources_above_the_limit_are_left_out() {
    let text = r#"
        "a.b"() {l = dense_resource<l> : tensor<3xi8>, s = dense_resource<s> : tensor<2xi8>} : () -> ()
        {-# dialect_resources: { builtin: { l: "0x010000000A0B0C", s: "0x010000000D0E" } } #-}"#;
    let options = PrintOptions { elide_elements_above: Some(2), ..PrintOptions::default() };
    let printed = reprint(text, &options).unwrap();
    assert!(printed.contains("0D0E") && !printed.contains("0A0B0C"), "{printed}");
}

#[test]
fn errors_point_at_their_cause() {
    let texts = [
        "\"a.use\"(%x) : (i32) -> ()",
        "%x = \"a.def\"() : () -> i32\nmodule { \"a.use\"(%x) : (i32) -> () }",
        "%x = \"a.def\"() : () -> i32\n\"a.use\"(%x) : (f32) -> ()",
        "\"a.b\"() {n = 256 : i8} : () -> ()",
        "\"a.b\"() {w = dense<\"0x0G\"> : tensor<1xi8>} : () -> ()",
        "\"a.b\"() {w = dense<[1, 2]> : tensor<3xi8>} : () -> ()",
        "module @a {}\nmodule @a {}",
        "modul {}",
    ];
    insta::assert_snapshot!(texts.map(error).join("\n\n"));
}

#[test]
fn text_as_people_save_it_reads_the_same() {
    let clean = "// größe\n\"a.b\"() {t = !x.y<1,\n 2>} : () -> ()\n";
    let windows = format!("\u{FEFF}{}", clean.replace('\n', "\r\n"));
    let utf16 = |order: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(order).collect();
    let variants: [Vec<u8>; 5] = [
        windows.clone().into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        clean.replace(") ", ")\t").into(),
        clean.trim_end().into(),
    ];
    let expected = reprint(clean, &PrintOptions::default()).unwrap();
    for variant in variants {
        assert_eq!(reprint(variant, &PrintOptions::default()).unwrap(), expected);
    }
}

#[test]
fn nesting_up_to_the_limit_needs_no_large_stack() {
    let shapes = [
        ("", "module {", "", "}", ""),
        ("", "\"a.b\"() ({", "", "}) : () -> ()", ""),
        ("\"a.b\"() {x = ", "[", "", "]", "} : () -> ()"),
        ("\"a.b\"() : () -> ", "tuple<", "", ">", ""),
        ("\"a.b\"() : () -> () loc(", "\"n\"(", "unknown", ")", ")"),
    ];
    for (before, open, middle, close, after) in shapes {
        let text =
            |depth| format!("{before}{}{middle}{}{after}", open.repeat(depth), close.repeat(depth));
        let options = PrintOptions { locations: true, ..PrintOptions::default() };
        assert!(reprint(text(2000), &options).unwrap().len() > 2000);
        assert!(error(text(100_000)).contains("deeper than the limit of 2048"));
    }
}

#[test]
fn other_limits_are_named() {
    let doubling = (1..40).map(|k| format!("#a{k} = [#a{0}, #a{0}]\n", k - 1));
    assert!(error(format!("#a0 = 1\n{}", String::from_iter(doubling))).contains("expands past"));
    assert!(error("!t = i16777216").contains("at most 16777215 bits"));
    let terms = "d0 floordiv 2 + ".repeat(5000);
    assert!(error(format!("#m = affine_map<(d0) -> ({terms} d0)>")).contains("512"));
}

#[test]
fn an_error_on_a_long_line_shows_a_short_excerpt() {
    let items = "1, ".repeat(100_000);
    let message = error(format!("#a = [{items}?, {items}1]"));
    assert!(message.starts_with("in.mlir:1:300007: error:") && message.len() < 500, "{message}");
}
