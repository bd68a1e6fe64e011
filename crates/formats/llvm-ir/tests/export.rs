//! What the dialect becomes in LLVM IR, and what is refused.

use insta::assert_snapshot;
use spirelle_ir::WriteError;
use spirelle_testing::Harness;

fn export(text: &str) -> String {
    let (module, mut out) = (Harness::new(&[&spirelle_llvm::DIALECT]).parse(text), Vec::new());
    match spirelle_llvm_ir::write(&module, &mut out) {
        Ok(()) => String::from_utf8(out).unwrap(),
        Err(WriteError::Invalid(error)) if out.is_empty() => error.message().into(),
        Err(other) => panic!("{other:?}"),
    }
}

#[test]
fn every_form_is_written() {
    assert_snapshot!(export(include_str!("../../../dialects/llvm/tests/tour.mlir")));
}

#[test]
fn nested_modules_are_exported_or_refused() {
    let text = "module @a { module { llvm.func @f() } } module @b { llvm.func @NAME() }";
    assert_eq!(export(&text.replace("NAME", "g")), "\ndeclare void @f()\n\ndeclare void @g()\n");
    assert!(export(&text.replace("NAME", "f")).contains("one namespace"));
}

#[test]
fn nothing_is_dropped() {
    assert!(export("\"other.thing\"() : () -> ()").contains("no form in LLVM IR"));
    assert!(
        export("llvm.func @f() { \"other.thing\"() : () -> () llvm.return }")
            .contains("no form in LLVM IR")
    );
}

#[test]
fn a_huge_constant_is_short_or_refused() {
    let text = "llvm.mlir.global @g(dense<VALUE> : tensor<99999999999xi8>) : !llvm.array<99999999999 x i8>";
    assert_eq!(
        export(&text.replace("VALUE", "0")),
        "@g = global [99999999999 x i8] zeroinitializer\n"
    );
    assert!(export(&text.replace("VALUE", "1")).contains("too large"));
}

#[test]
fn true_widens_to_one_and_other_integers_keep_their_sign() {
    let text = "llvm.mlir.global @a(true) : i32  llvm.mlir.global @b(-1 : i8) : i32";
    assert_eq!(export(text), "@a = global i32 1\n@b = global i32 -1\n");
}

#[test]
fn a_name_is_quoted_or_refused() {
    let named = |name| export(&format!("llvm.func @\"{name}\"() {{ llvm.return }}"));
    assert!(named(r"a\22\0A\\").contains(r#"@"a\22\0A\5C"()"#));
    assert!(named(r"a\00").contains("zero byte"));
    assert!(named("llvm.mine").contains("for its own functions"));
}
