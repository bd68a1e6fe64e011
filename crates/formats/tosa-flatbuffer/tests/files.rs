//! Files that are written and read back.

use insta::assert_snapshot;
use spirelle_ir::{Source, WriteError};
use spirelle_testing::Harness;
use spirelle_tosa_flatbuffer::{read, write};

fn harness() -> Harness {
    Harness::new(&[&spirelle_func::DIALECT, &spirelle_tosa::DIALECT])
}

fn written(text: &str) -> Result<Vec<u8>, String> {
    let mut file = Vec::new();
    match write(&harness().parse(text), &mut file) {
        Ok(()) => Ok(file),
        Err(WriteError::Invalid(error)) => Err(error.message().into()),
        Err(WriteError::Io(error)) => panic!("{error}"),
    }
}

fn read_back(text: &str) -> String {
    let module = read(&harness().context(), Source::new("file", written(text).unwrap())).unwrap();
    module.verify().unwrap();
    module.to_string()
}

const TOUR: &str = r#"
    tosa.variable @state = dense<[1.5, -2.0]> : tensor<2xf16>
    func.func @f(%x: tensor<?x2xi8> {tosa.tensor_name = "x"}, %c: tensor<i1>) -> (tensor<2x?xi8>, tensor<2x?xi8>, tensor<3xi4>, tensor<5xi4>, tensor<2xi48>, tensor<2xf16>) {
      %a = tosa.clamp %x {min_val = -3 : i8, max_val = 9 : i8} : (tensor<?x2xi8>) -> tensor<?x2xi8>
      %b = tosa.transpose %a {perms = array<i32: 1, 0>} : (tensor<?x2xi8>) -> tensor<2x?xi8>
      %s = tosa.const_shape {values = dense<[2, -1]> : tensor<2xindex>} : () -> !tosa.shape<2>
      %r = tosa.reshape %b, %s : (tensor<2x?xi8>, !tosa.shape<2>) -> tensor<2x?xi8>
      %n = "tosa.const"() {values = dense<[-7, 0, 7]> : tensor<3xi4>} : () -> tensor<3xi4>
      %m = "tosa.const"() {values = dense<-2> : tensor<5xi4>} : () -> tensor<5xi4>
      %w = "tosa.const"() {values = dense<[-1, 140737488355327]> : tensor<2xi48>} : () -> tensor<2xi48>
      %old = tosa.variable_read @state : tensor<2xf16>
      %new = tosa.cond_if %c (%v = %old) : tensor<i1> (tensor<2xf16>) -> tensor<2xf16> {
      ^bb0(%v: tensor<2xf16>):
        %d = tosa.maximum %v, %v {nan_mode = IGNORE} : (tensor<2xf16>, tensor<2xf16>) -> tensor<2xf16>
        tosa.yield %d : tensor<2xf16>
      } else {
      ^bb0(%v: tensor<2xf16>):
        %d = tosa.custom %v {domain_name = "a", operator_name = "b", implementation_attrs = "\00\FF"} : (tensor<2xf16>) -> tensor<2xf16>
        tosa.yield %d : tensor<2xf16>
      }
      tosa.variable_write @state, %new : tensor<2xf16>
      return %r, %r, %n, %m, %w, %new : tensor<2x?xi8>, tensor<2x?xi8>, tensor<3xi4>, tensor<5xi4>, tensor<2xi48>, tensor<2xf16>
    }"#;

#[test]
fn every_kind_of_thing_reads_back() {
    assert_snapshot!(read_back(TOUR));
}

#[test]
fn the_draft_is_named_only_when_it_is_needed() {
    let text = read_back(
        "func.func @f(%x: tensor<2xi8>) -> tensor<2xf32> {
      %y = tosa.cast %x {input_unsigned = true} : (tensor<2xi8>) -> tensor<2xf32>
      return %y : tensor<2xf32> }",
    );
    assert!(text.contains("1.1.0d") && text.contains("input_unsigned = true"), "{text}");
}

#[test]
fn what_the_format_lacks_is_refused() {
    let same = |ty| format!("func.func @f(%x: {ty}) -> {ty} {{ return %x : {ty} }}");
    let captures = "func.func @f(%c: tensor<i1>) -> tensor<i1> {
      %y = tosa.cond_if %c : tensor<i1> -> (tensor<i1>) { tosa.yield %c : tensor<i1> } else { tosa.yield %c : tensor<i1> }
      return %y : tensor<i1> }";
    let texts = [
        same("tensor<1xui8>"),
        same("tensor<1xf64>"),
        same("i32") + &same("i8").replace("@f", "@g"),
        captures.into(),
    ];
    assert_snapshot!(texts.map(|text| written(&text).unwrap_err()).join("\n"));
}

#[test]
fn a_cut_file_is_refused() {
    let (file, ctx) = (written(TOUR).unwrap(), harness().context());
    let whole = read(&ctx, Source::new("file", file.clone())).unwrap().to_string();
    for length in 0..file.len() {
        // Only padding may go.
        let cut = read(&ctx, Source::new("file", &file[..length]));
        assert!(
            cut.is_err() || length + 8 > file.len() && cut.unwrap().to_string() == whole,
            "{length}"
        );
    }
}
