//! The syntax, checks and folds of the dialect.

use insta::assert_snapshot;
use spirelle_testing::Harness;

fn harness() -> Harness {
    Harness::new(&[&spirelle_llvm::DIALECT])
}

#[test]
fn every_form_reads_back() {
    assert_snapshot!(harness().round_trip(include_str!("tour.mlir")));
}

#[test]
fn faults_are_named() {
    let inside = [
        "llvm.zext %n : i32 to i8",
        "llvm.bitcast %p : !llvm.ptr to i64",
        "llvm.mlir.constant(dense<1> : vector<3xi32>) : vector<4xi32>",
        "llvm.load %p atomic acquire : !llvm.ptr -> i32",
        "llvm.getelementptr %p[0, %n] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i8)>",
        "llvm.atomicrmw fadd %p, %n monotonic : !llvm.ptr, i32",
        "llvm.call @f(%n) : (i32) -> ()",
        "llvm.mlir.addressof @missing : !llvm.ptr",
        "llvm.mlir.undef : !llvm.array<2 x void>",
        "llvm.mlir.undef : !llvm.struct<\"a\", (struct<\"a\", ()>)>",
    ];
    let errors = inside.map(|op| {
        harness().error(&format!("llvm.func @f(%n: i32, %p: !llvm.ptr) {{\n{op}\nllvm.return }}"))
    });
    assert_snapshot!(errors.join("\n"));
}

#[test]
fn inlining_and_folding_reach_the_value() {
    let text = "
        llvm.func @second(%pair: !llvm.array<2 x i8>) -> i8 attributes {sym_visibility = \"private\"} {
          %0 = llvm.extractvalue %pair[1] : !llvm.array<2 x i8>
          llvm.return %0 : i8
        }
        llvm.func @main(%x: i8, %p: !llvm.ptr) -> i32 {
          %0 = llvm.mlir.constant(dense<[3, -1]> : tensor<2xi8>) : !llvm.array<2 x i8>
          %1 = llvm.insertvalue %x, %0[0] : !llvm.array<2 x i8>
          %2 = llvm.call @second(%1) : (!llvm.array<2 x i8>) -> i8
          %3 = llvm.zext %2 : i8 to i32
          %unused = llvm.load %p : !llvm.ptr -> i8
          %kept = llvm.load volatile %p : !llvm.ptr -> i8
          llvm.return %3 : i32
        }";
    assert_snapshot!(harness().run("inline", text));
}
