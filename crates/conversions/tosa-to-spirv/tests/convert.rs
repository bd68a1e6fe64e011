//! `--tosa-to-spirv-tosa`, and the marking of graph constants.

use insta::assert_snapshot;
use spirelle_testing::Harness;

const CONVERT: &str = "tosa-to-spirv-tosa{custom-op-domain-to-opcode=a:b:1,a:b:7}";

fn harness() -> Harness {
    let dialects = [&spirelle_func::DIALECT, &spirelle_spirv::DIALECT, &spirelle_tosa::DIALECT];
    Harness::new(&dialects).passes(spirelle_tosa_to_spirv::PASSES)
}

/// The result without the line that holds the default target.
fn converted(text: &str) -> String {
    let text = harness().run(&format!("tosa-to-spirv-tosa-mark-graph-constants, {CONVERT}"), text);
    Vec::from_iter(
        text.lines().map(|line| line.split(" attributes {spirv.target_env").next().unwrap()),
    )
    .join("\n")
}

#[test]
fn every_graph_operator_has_a_source_with_the_same_operands_and_attributes() {
    let pairs = spirelle_tosa::DIALECT.ops.iter();
    let pairs = Vec::from_iter(
        pairs.filter_map(|op| Some((op, spirelle_tosa_to_spirv::graph_operator(op)?))),
    );
    let targets =
        spirelle_spirv::DIALECT.ops.iter().filter(|op| op.name.starts_with("spirv.Tosa."));
    assert_eq!(pairs.len(), targets.count());
    for (source, target) in pairs {
        assert_eq!(source.operands.len(), target.operands.len(), "{}", source.name);
        assert!(
            target.attrs.iter().all(|it| source.attr_index(it.name).is_some()),
            "{}",
            source.name
        );
    }
}

#[test]
fn types_constants_and_attributes() {
    assert_snapshot!(converted(
        r#"func.func @f(%x: tensor<1x2x2x9xi16> {a.note}, %n: tensor<?x2xf32>) -> (tensor<1x2x2x2xi48>, tensor<i4>, tensor<?x1xf32>) attributes {a.kept} {
          %w = "tosa.const"() {values = dense<3> : tensor<2x1x1x9xi8>} : () -> tensor<2x1x1x9xi8>
          %b = "tosa.const"() {values = dense<[-1, 2]> : tensor<2xi48>} : () -> tensor<2xi48>
          %xz = "tosa.const"() {values = dense<0> : tensor<1xi16>} : () -> tensor<1xi16>
          %wz = "tosa.const"() {values = dense<0> : tensor<1xi8>} : () -> tensor<1xi8>
          %y = tosa.conv2d %x, %w, %b, %xz, %wz {acc_type = i48, dilation = array<i64: 1, 1>, pad = array<i64: 0, 0, 0, 0>, stride = array<i64: 1, 1>}
            : (tensor<1x2x2x9xi16>, tensor<2x1x1x9xi8>, tensor<2xi48>, tensor<1xi16>, tensor<1xi8>) -> tensor<1x2x2x2xi48>
          %one = "tosa.const"() {values = dense<-7> : tensor<1xi4>} : () -> tensor<1xi4>
          %none = tosa.const_shape {values = dense<> : tensor<0xindex>} : () -> !tosa.shape<0>
          %s = tosa.reshape %one, %none : (tensor<1xi4>, !tosa.shape<0>) -> tensor<i4>
          %same = tosa.identity %n : (tensor<?x2xf32>) -> tensor<?x2xf32>
          %m = tosa.reduce_max %same {axis = 1 : i32, nan_mode = IGNORE} : (tensor<?x2xf32>) -> tensor<?x1xf32>
          return %y, %s, %m : tensor<1x2x2x2xi48>, tensor<i4>, tensor<?x1xf32>
        }"#
    ));
}

#[test]
fn bindings_calls_and_several_results() {
    assert_snapshot!(converted(
        r#"module @outer { module { func.func @f(
            %x: tensor<1x2x2xf32> {grapharm.interface_var_abi = #spirv.interface_var_abi<(3, 9)>, spirv.interface_var_abi = #spirv.interface_var_abi<(1, 1)>},
            %y: tensor<2xi8> {spirv.interface_var_abi = #spirv.interface_var_abi<(2, 5)>}) -> tensor<2xi8> {
          %re, %im = tosa.rfft2d %x : (tensor<1x2x2xf32>) -> (tensor<1x2x2xf32>, tensor<1x2x2xf32>)
          %z = tosa.custom %im, %y {domain_name = "a:b", operator_name = "Op", implementation_attrs = ""} : (tensor<1x2x2xf32>, tensor<2xi8>) -> tensor<2xi8>
          return %z : tensor<2xi8>
        } } }"#
    ));
}

#[test]
fn what_a_graph_cannot_hold_is_refused_where_it_stands() {
    let function = |ty: &str, body: &str| {
        format!("func.func @f(%x: {ty}) -> {ty} {{\n{body}\nreturn %x : {ty} }}")
    };
    let bytes = |body| function("tensor<1xi8>", body);
    let errors = [
        function("tensor<0xi8>", ""),
        function("tensor<1xf64>", ""),
        "func.func @f() { return }".into(),
        bytes("%y = call @f(%x) : (tensor<1xi8>) -> tensor<1xi8>"),
        bytes("builtin.module { func.func @g() { return } }"),
        bytes("%y = tosa.cast %x {input_unsigned = true} : (tensor<1xi8>) -> tensor<1xf32>"),
        bytes("%y = tosa.dim %x {axis = 0 : i32} : (tensor<1xi8>) -> !tosa.shape<1>"),
        bytes(
            "%y = tosa.const_shape {values = dense<5000000000> : tensor<1xindex>} : () -> !tosa.shape<1>",
        ),
        bytes(
            r#"%y = "tosa.const"() {values = dense_resource<gone> : tensor<2xi8>} : () -> tensor<2xi8>"#,
        ),
        bytes(
            r#"%y = "tosa.const"() {values = dense<1> : tensor<2xi8>, grapharm.graph_constant_id = 1} : () -> tensor<2xi8>"#,
        ),
        bytes(
            r#"tosa.custom %x {domain_name = "c", operator_name = "Op", implementation_attrs = ""} : (tensor<1xi8>) -> ()"#,
        ),
        format!(
            "module attributes {{spirv.target_env = #spirv.target_env<#spirv.vce<v1.0, [Shader], []>, #spirv.resource_limits<>>}} {{\n{} }}",
            bytes("")
        ),
    ];
    assert_snapshot!(
        errors.map(|text| harness().run_error(CONVERT, &text).trim().to_owned()).join("\n")
    );
}
