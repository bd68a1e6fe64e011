//! Models through `compile` and `inspect`, from bytes to bytes.

use std::cell::RefCell;
use std::fmt::Write;

use insta::assert_snapshot;
use spirelle::{HalfPrecision, ModelOptions, Options, Source, Target, compile, inspect};
use spirelle_vgf::Vgf;

const TINY: &str = include_str!("../../../tests/models/tiny.mlir");
const WEIGHTS: &str = include_str!("../../../tests/models/weights.mlir");
const SHADERS: &str = include_str!("../../../tests/models/shaders/products.mlir");

const DYNAMIC: &str = r#"func.func @main(%x: tensor<?x2x3xf32>) -> tensor<?x6xf32> attributes {tf.entry_function = {inputs = "image"}} {
  %shape = tosa.const_shape {values = dense<[-1, 6]> : tensor<2xindex>} : () -> !tosa.shape<2>
  %y = tosa.reshape %x, %shape : (tensor<?x2x3xf32>, !tosa.shape<2>) -> tensor<?x6xf32>
  return %y : tensor<?x6xf32>
}"#;

fn with(change: impl FnOnce(&mut ModelOptions)) -> Options {
    let mut options = Options::default();
    change(&mut options.model);
    options
}

fn to(target: Target) -> Options {
    let mut options = Options::default();
    options.target = target;
    options
}

fn vgf(model: impl Into<Vec<u8>>, options: &Options) -> Vgf {
    Vgf::read(&compile(model, options).unwrap().into()).unwrap()
}

fn summary(file: impl Into<Vec<u8>>) -> String {
    inspect(Source::new("model", file)).unwrap().to_string()
}

fn ends(model: &str, options: &Options) -> String {
    let summary = summary(compile(model, options).unwrap());
    summary.split("Operators").next().unwrap().into()
}

fn errors(model: &str, options: &Options) -> String {
    let report = compile(model, options).unwrap_err();
    let lines = report
        .messages
        .iter()
        .map(|it| format!("{}: {}\n", it.line_column.unwrap_or_default().0, it.text));
    lines.collect()
}

/// The IR after the last step with this name.
fn after(step: &str, model: &str, mut options: Options) -> String {
    thread_local!(static STEPS: RefCell<Vec<(String, String)>> = RefCell::default());
    options.observer = Some(|step, module| {
        STEPS.with_borrow_mut(|steps| steps.push((step.into(), module.to_string())))
    });
    compile(model, &options).unwrap();
    STEPS.take().into_iter().rfind(|it| it.0 == step).unwrap().1
}

/// A function of `%x`, whose lines give `%y`.
fn function(input: &str, output: &str, lines: &str) -> String {
    format!(
        "func.func @main(%x: tensor<{input}>) -> tensor<{output}> {{\n{lines}\nreturn %y : tensor<{output}> }}"
    )
}

fn constant(name: &str, values: &str, ty: &str) -> String {
    format!(
        "%{name} = \"tosa.const\"() {{values = dense<{values}> : tensor<{ty}>}} : () -> tensor<{ty}>\n"
    )
}

#[test]
fn the_tiny_model_becomes_a_graph_and_its_weights() {
    assert_snapshot!(after("spirv-update-vce", TINY, Options::default()));
    let filters = [-1, 0, 1, -2, 0, 2, -1, 0, 1, -1, -2, -1, 0, 0, 0, 1, 2, 1_i8];
    let [weights] = &vgf(TINY, &Options::default()).constants[..] else { panic!("one is large") };
    assert_eq!(weights.data.bytes(), filters.map(|it| f32::from(it).to_le_bytes()).as_flattened());
}

#[test]
fn inspect_shows_a_model_before_and_after() {
    let compiled = compile(TINY, &Options::default()).unwrap();
    let json = inspect(Source::new("model", DYNAMIC)).unwrap().to_json();
    assert_snapshot!([summary(TINY), summary(compiled), json].join("\n"));
}

#[test]
fn every_form_of_a_model_gives_the_same_graph() {
    let direct = vgf(WEIGHTS, &Options::default());
    let windows = format!("\u{FEFF}{}", WEIGHTS.replace('\n', "\r\n"));
    assert_eq!(vgf(windows, &Options::default()), direct);
    assert_eq!(vgf(compile(WEIGHTS, &to(Target::Tosa)).unwrap(), &Options::default()), direct);
}

#[test]
fn a_tosa_file_keeps_the_names_of_the_inputs() {
    let model = r#"func.func @main(%x: tensor<?xf32>) -> tensor<?xf32>
        attributes {tf.entry_function = {inputs = "image", outputs = "scores"}} { return %x : tensor<?xf32> }"#;
    let file = compile(model, &to(Target::Tosa)).unwrap();
    let options = with(|model| model.input_shapes.push("image=3".parse().unwrap()));
    assert_eq!(vgf(file, &options).resources[0].shape, [3]);
}

#[test]
fn weights_are_transposed_on_the_way_out() {
    let file = vgf(WEIGHTS, &Options::default());
    let floats = (0..24_u8).flat_map(|at| f32::from(at % 4 * 6 + at / 4).to_le_bytes());
    assert_eq!(file.constants[0].data.bytes(), Vec::from_iter(floats));
    assert_eq!(
        file.constants[1].data.bytes(),
        Vec::from_iter((0..24).map(|at| at % 2 * 12 + at / 2))
    );
    assert!(!summary(compile(WEIGHTS, &Options::default()).unwrap()).contains("Transpose"));
}

#[test]
fn a_spirv_file_holds_its_weights() {
    let text = after(
        "spirv-update-vce",
        &format!("{TINY}{}", WEIGHTS.replace("@main", "@second")),
        to(Target::Spirv),
    );
    assert_eq!(text.matches("spirv.module").count(), 1);
    assert_eq!(text.matches("GraphEntryPoint").count(), 2);
    assert!(!text.contains("GraphConstant"));
}

#[test]
fn sparse_kernels_are_marked() {
    let model = |row: &str| {
        let kernel =
            constant("w", &format!("[[[{row}, {row}, [0, 1, 0, 1, 0, 0, 0, 0]]]]"), "1x1x3x8xi8");
        let rest = "%y = tosa.conv2d %x, %w, %b, %z, %z {acc_type = i32, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
            : (tensor<1x1x3x8xi8>, tensor<1x1x3x8xi8>, tensor<1xi32>, tensor<1xi8>, tensor<1xi8>) -> tensor<1x1x1x1xi32>";
        function(
            "1x1x3x8xi8",
            "1x1x1x1xi32",
            &[kernel, constant("b", "0", "1xi32"), constant("z", "0", "1xi8"), rest.into()]
                .concat(),
        )
    };
    let marked = |row| vgf(model(row), &Options::default()).constants[0].sparse_dimension;
    assert_eq!(marked("[1, 0, 0, 2, 0, 0, 3, 4]"), Some(3));
    assert_eq!(marked("[0, 0, 0, 0, 0, 2, 3, 4]"), None);
}

#[test]
fn open_sizes_are_fixed_or_asked_for() {
    let shape = |text: &str| with(|model| model.input_shapes.push(text.parse().unwrap()));
    let batch = with(|model| model.batch = Some(4));
    let open =
        function("?x2xf32", "?x2xf32", "%y = tosa.abs %x : (tensor<?x2xf32>) -> tensor<?x2xf32>");
    assert_eq!(ends(DYNAMIC, &shape("image=4x2x3")), ends(DYNAMIC, &batch));
    assert_snapshot!(
        [
            ends(DYNAMIC, &batch),
            ends(&open, &Options::default()),
            errors(DYNAMIC, &Options::default()),
            errors(DYNAMIC, &shape("image=4x2x5")),
            errors(DYNAMIC, &shape("imag=4x2x3")),
            errors(TINY, &batch),
            errors(&open, &with(|model| model.require_static_shapes = true)),
        ]
        .concat()
    );
}

#[test]
fn wide_types_narrow_only_where_that_is_exact_or_allowed() {
    let allowed = with(|model| (model.narrow_i64, model.narrow_f64) = (true, true));
    let argmax = function(
        "2x3xf32",
        "2xi64",
        "%y = tosa.argmax %x {axis = 1 : i32} : (tensor<2x3xf32>) -> tensor<2xi64>",
    );
    let add = |value, ty: &str| {
        function(
            ty,
            ty,
            &format!(
                "{}%y = tosa.add %x, %c : (tensor<{ty}>, tensor<{ty}>) -> tensor<{ty}>",
                constant("c", value, ty)
            ),
        )
    };
    assert_snapshot!(
        [
            ends(&argmax, &Options::default()),
            errors(&add("1", "1xi64"), &Options::default()),
            ends(&add("1", "1xi64"), &allowed),
            errors(&add("5000000000", "1xi64"), &allowed),
            errors(&add("1.0", "1xf64"), &Options::default()),
            errors(&add("1.0e300", "1xf64"), &allowed),
        ]
        .concat()
    );
}

#[test]
fn no_flag_narrows_what_is_sure_not_to_fit() {
    let options = with(|model| (model.narrow_i64, model.narrow_f64) = (true, true));
    let clamp = |ty: &str, least: &str, most: &str| {
        let tensor = format!("1x{ty}");
        let op = format!(
            "%y = tosa.clamp %x {{min_val = {least} : {ty}, max_val = {most} : {ty}}} : (tensor<{tensor}>) -> tensor<{tensor}>"
        );
        function(&tensor, &tensor, &op)
    };
    let sum = constant("c", "2000000000", "1xi64")
        + "\n%y = tosa.add %c, %c : (tensor<1xi64>, tensor<1xi64>) -> tensor<1xi64>";
    for (model, why) in [
        (function("1xi8", "1xi64", &sum), "from 4000000000 to 4000000000, none of which fits"),
        (clamp("i64", "5000000000", "6000000000"), "from 5000000000 to 5000000000"),
        (clamp("f64", "1.0e300", "1.0e301"), "min_val = 1e300, which does not fit in f32"),
        (clamp("f64", "-1.0e301", "-1.0e300"), "max_val = -1e300, which does not fit in f32"),
    ] {
        assert!(errors(&model, &options).contains(why), "{model}");
    }
    vgf(clamp("i64", "-5000000000", "5000000000"), &options);
    vgf(clamp("f64", "-1.0e300", "1.0e300"), &options);
}

#[test]
fn a_shader_takes_only_tensors_that_have_a_format() {
    let attrs = r#"{\"entry_point\": \"main\", \"workgroup_sizes\": [1, 1, 1], \"input_0_binding\": 0, \"output_0_binding\": 1}"#;
    for ty in ["4xi7", "4xf4E2M1FN"] {
        let op = format!(
            r#"%y = tosa.custom %x {{domain_name = "com.arm.VulkanCustomShader", operator_name = "f", implementation_attrs = "{attrs}"}} : (tensor<{ty}>) -> tensor<{ty}>"#
        );
        let error = errors(&function(ty, ty, &op), &Options::default());
        assert!(error.contains(&format!("a model cannot hold a tensor<{ty}>")), "{error}");
    }
}

#[test]
fn half_precision_leaves_a_shader_its_types() {
    let text = after(
        "tosa-legalize",
        SHADERS,
        with(|model| model.half_precision = Some(HalfPrecision::Full)),
    );
    let mut shaders = text.lines().filter(|line| line.contains("tosa.custom")).peekable();
    assert!(shaders.peek().is_some() && shaders.all(|line| !line.contains("xf16>")));
    assert!(text.contains("@main(%arg0: tensor<4xf16>)"));
}

#[test]
fn calls_constant_branches_and_annotated_types_are_resolved() {
    assert_snapshot!(after(
        "tosa-legalize",
        r#"
        !byte = tensor<2x!quant.uniform<i8:f32, 0.5:-1>>
        func.func @flip(%x: !byte) -> !byte attributes {no_inline} {
          %y = tosa.reverse %x {axis = 0 : i32, other.note = #other.thing<1>} : (!byte) -> !byte
          return %y : !byte
        }
        func.func @main(%x: !byte, %u: tensor<2xui8>) -> (!byte, tensor<2xf32>) {
          %yes = arith.constant dense<true> : tensor<i1>
          %y = tosa.cond_if %yes : tensor<i1> -> (!byte) {
            %flipped = func.call @flip(%x) : (!byte) -> !byte
            tosa.yield %flipped : !byte
          } else {
            tosa.yield %x : !byte
          }
          %f = tosa.cast %u : (tensor<2xui8>) -> tensor<2xf32>
          return %y, %f : !byte, tensor<2xf32>
        }"#,
        Options::default()
    ));
}

#[test]
fn several_functions_get_distinct_endpoints_and_share_weights() {
    let both = format!("{TINY}{}", TINY.replace("@main", "@again"));
    assert_eq!(vgf(&*both, &Options::default()).constants.len(), 1);
    assert_snapshot!(
        ends(&both, &Options::default())
            + &ends(include_str!("../../../tests/models/bindings.mlir"), &Options::default())
    );
}

#[test]
fn shaders_run_between_graphs() {
    let (file, mut text) = (vgf(SHADERS, &Options::default()), String::new());
    for segment in &file.segments {
        let bindings =
            |slots: &[spirelle_vgf::Slot]| Vec::from_iter(slots.iter().map(|slot| slot.binding));
        writeln!(
            text,
            "{}: {:?} -> {:?}",
            segment.name,
            bindings(&segment.inputs),
            bindings(&segment.outputs)
        )
        .unwrap();
    }
    let wrong = |from, to| errors(&SHADERS.replace(from, to), &Options::default());
    assert_snapshot!(
        [
            text,
            errors(SHADERS, &to(Target::Spirv)),
            wrong("GLSL", "SPIR-V"),
            wrong("input_1_binding\\\": 1", "input_1_binding\\\": 0"),
            wrong("R32_SFLOAT", "R33"),
        ]
        .concat()
    );
}

#[test]
fn a_shader_gets_a_range_for_its_push_constants() {
    let model = |list: &str| {
        SHADERS.replace(r#"{\"entry"#, &format!(r#"{{\"push_constants\": \"{list}\", \"entry"#))
    };
    let ranges = |list| {
        let segments = vgf(model(list), &Options::default()).segments.into_iter();
        Vec::from_iter(segments.flat_map(|it| it.push_constants).map(|it| (it.offset, it.size)))
    };
    assert_eq!(ranges("scale: 4, bias:16, half: 2"), [(0, 24); 2]);
    assert_eq!(ranges(""), []);
    assert!(
        errors(&model("scale: float"), &Options::default()).contains("'push_constants' is not")
    );
}

#[test]
fn debug_information_survives_a_round_trip() {
    let mut options = to(Target::Spirv);
    options.model.debug_info = true;
    let model = function("1xf32", "1xf32", "%y = tosa.abs %x : (tensor<1xf32>) -> tensor<1xf32>");
    let (ctx, mut again) = (spirelle::context(), Vec::new());
    let binary = compile(&*model, &options).unwrap();
    let module = spirelle_spirv_binary::read(&ctx, Source::new("a.spv", binary)).unwrap();
    module.verify().unwrap();
    spirelle_spirv_binary::write(&module, &mut again).unwrap();
    let words = Vec::from_iter(again.as_chunks().0.iter().copied().map(u32::from_le_bytes));
    let graph_end = 1 << 16 | spirv::Op::GraphEndARM as u32;
    let mut rest = words.rsplit(|&word| word == graph_end).next().unwrap();
    let kinds = std::iter::from_fn(|| Some(rest.split_off(..(rest.first()? >> 16) as usize)?[4]));
    // The graph, then its operator, its input and its output.
    assert_eq!(Vec::from_iter(kinds), [1, 2, 3, 3]);
}

#[test]
fn what_a_graph_cannot_hold_is_refused_in_one_report() {
    let stateful = r#"tosa.variable @state : tensor<1xf32>
        func.func @main(%x: tensor<1xf32>, %c: tensor<i1>) -> tensor<1xf32> {
          %a = tosa.variable_read @state : tensor<1xf32>
          %b = tosa.cond_if %c : tensor<i1> -> (tensor<1xf32>) { tosa.yield %a : tensor<1xf32> } else { tosa.yield %x : tensor<1xf32> }
          %d = tosa.custom %b {domain_name = "x.y", operator_name = "Op", implementation_attrs = ""} : (tensor<1xf32>) -> tensor<1xf32>
          %e = arith.addf %d, %d : tensor<1xf32>
          %f = call @main(%e, %c) : (tensor<1xf32>, tensor<i1>) -> tensor<1xf32>
          return %f : tensor<1xf32>
        }"#;
    let bound = "func.func @main(%x: tensor<1xf32> {grapharm.interface_var_abi = #spirv.interface_var_abi<(0, 1)>}) -> tensor<1xf32> { return %x : tensor<1xf32> }";
    let same =
        |ty: &str| function(ty, ty, &format!("%y = tosa.abs %x : (tensor<{ty}>) -> tensor<{ty}>"));
    let vast = function("1xi8", "1000000x1000000xi8", &constant("y", "1", "1000000x1000000xi8"));
    let models = [
        stateful,
        bound,
        "module {}",
        "func.func @main() { return }",
        &same("1x1x1x1x1x1x1xf32"),
        &same("2xf8E5M2"),
        &vast,
        "func.func @main(%x: tensor<1xindex>) -> tensor<1xindex> { return %x : tensor<1xindex> }",
    ];
    assert_snapshot!(models.map(|model| errors(model, &Options::default())).concat());
}

#[test]
fn debug_information_names_the_operators() {
    let named = function(
        "1xf32",
        "1xf32",
        "%y = tosa.abs %x : (tensor<1xf32>) -> tensor<1xf32> loc(\"magnitude\")",
    );
    let has_name = |options: &Options| {
        compile(&*named, options).unwrap().windows(10).any(|it| it == b"magnitude\0")
    };
    assert!(has_name(&with(|model| model.debug_info = true)));
    assert!(!has_name(&Options::default()));
}

#[test]
fn a_damaged_flatbuffer_is_refused_or_compiled() {
    let file = compile(TINY, &to(Target::Tosa)).unwrap();
    let refused = (0..file.len()).zip([1, 0xFF, 2].into_iter().cycle()).filter(|&(at, byte)| {
        let mut damaged = file.clone();
        damaged[at] = byte;
        compile(damaged, &Options::default()).is_err()
    });
    assert!(refused.count() > file.len() / 4);
}
