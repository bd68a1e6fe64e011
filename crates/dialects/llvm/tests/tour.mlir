llvm.comdat @shared {
  llvm.comdat_selector @first any
}
llvm.mlir.global internal hidden thread_local unnamed_addr constant @one(1 : i32) comdat(@shared::@first) {alignment = 4, section = ".data"} : i32
llvm.mlir.global private constant @"greeting \22text"("hi\0A\00")
llvm.mlir.global @imported() {addr_space = 3 : i32} : !llvm.struct<"handle", opaque>
llvm.mlir.global constant @grid(dense<[[1.5, -0.0], [0x7FC00001, 0x7F800000]]> : tensor<2x2xf32>) : !llvm.array<2 x vector<2xf32>>
llvm.mlir.global @record() : !llvm.struct<"record", packed (i8, array<2 x ptr>)> {
  %0 = llvm.mlir.zero : !llvm.struct<"record", packed (i8, array<2 x ptr>)>
  %1 = llvm.mlir.addressof @grid : !llvm.ptr
  %2 = llvm.getelementptr %1[1] : (!llvm.ptr) -> !llvm.ptr, f32
  %3 = llvm.insertvalue %2, %0[1, 1] : !llvm.struct<"record", packed (i8, array<2 x ptr>)>
  llvm.return %3 : !llvm.struct<"record", packed (i8, array<2 x ptr>)>
}
llvm.func @print(!llvm.ptr, ...) -> i32
llvm.func internal fastcc @never() vscale_range(1, 2) attributes {no_unwind, frame_pointer = #llvm.framePointerKind<all>, passthrough = ["cold", ["key", "value"]], memory_effects = #llvm.memory_effects<other = none, argMem = read, inaccessibleMem = none, errnoMem = none, targetMem0 = none, targetMem1 = none>} {
  llvm.intr.trap
  llvm.unreachable
}
llvm.func @compute(%n: i32 {llvm.noundef}, %x: f32, %v: vector<4xf32>) -> (i8 {llvm.signext}) {
  %big = llvm.mlir.constant(300 : i64) : i32
  %halves = llvm.mlir.constant(dense<0.5> : vector<4xf32>) : vector<4xf32>
  %0 = llvm.add %n, %big overflow<nsw, nuw> : i32
  %1 = llvm.udiv exact %0, %n : i32
  %2 = llvm.or disjoint %1, %n : i32
  %3 = llvm.fadd %v, %halves {fastmathFlags = #llvm.fastmath<nnan, ninf>} : vector<4xf32>
  %4 = llvm.fcmp "_true" %x, %x {fastmathFlags = #llvm.fastmath<fast>} : f32
  %5 = llvm.icmp "ult" %n, %2 : i32
  %6 = llvm.select %4, %n, %2 : i1, i32
  %7 = llvm.shufflevector %3, %v [5, -1] : vector<4xf32>
  %8 = llvm.insertelement %x, %7[%n : i32] : vector<2xf32>
  %9 = llvm.intr.fma(%8, %8, %8) : (vector<2xf32>, vector<2xf32>, vector<2xf32>) -> vector<2xf32>
  %10 = llvm.extractelement %9[%n : i32] : vector<2xf32>
  %11 = llvm.intr.ldexp(%10, %n) : (f32, i32) -> f32
  %12 = llvm.call_intrinsic "llvm.fptosi.sat"(%11) : (f32) -> i32
  %13 = "llvm.intr.ctlz"(%12) <{is_zero_poison = false}> : (i32) -> i32
  %14 = llvm.zext nneg %13 : i32 to i64
  %15 = llvm.trunc %14 overflow<nuw> : i64 to i8
  llvm.return %15 : i8
}
llvm.func @memory(%p: !llvm.ptr {llvm.align = 8, llvm.byval = i64}, %n: i32) {
  %0 = llvm.alloca %n x !llvm.struct<(i32, f64)> {alignment = 16} : (i32) -> !llvm.ptr
  %1 = llvm.getelementptr inbounds|nuw %0[%n, 1] : (!llvm.ptr, i32) -> !llvm.ptr, !llvm.struct<(i32, f64)>
  %2 = llvm.load volatile %1 atomic syncscope("agent") acquire {alignment = 4, nontemporal} : !llvm.ptr -> i32
  llvm.store %2, %p : i32, !llvm.ptr
  %3 = llvm.atomicrmw _and %p, %n monotonic : !llvm.ptr, i32
  %4 = llvm.cmpxchg weak %p, %3, %n acq_rel monotonic : !llvm.ptr, i32
  %5 = llvm.extractvalue %4[1] : !llvm.struct<(i32, i1)>
  "llvm.intr.memcpy"(%p, %0, %n) <{isVolatile = false}> : (!llvm.ptr, !llvm.ptr, i32) -> ()
  llvm.fence release
  llvm.return
}
llvm.func @control(%c: i1, %n: i32, %p: !llvm.ptr) -> i32 attributes {personality = @print} {
  %0 = llvm.call tail @print(%p, %n) vararg(!llvm.func<i32 (ptr, ...)>) ["tag"(%n : i32), "bare"()] : (!llvm.ptr {llvm.nonnull}, i32) -> i32
  llvm.call fastcc %p() {no_unwind} : !llvm.ptr, () -> ()
  llvm.cond_br %c weights([1, 2]), ^pick(%n : i32), ^pick(%0 : i32)
^pick(%key: i32):
  llvm.switch %key : i32, ^try [1: ^done(%n : i32), -2: ^done(%key : i32)]
^try:
  llvm.invoke %p() to ^done(%key : i32) unwind ^catch : !llvm.ptr, () -> ()
^catch:
  %null = llvm.landingpad cleanup : i32
  llvm.resume %null : i32
^unreached(%any: i32):
  llvm.br ^done(%any : i32)
^done(%result: i32):
  llvm.return %result : i32
}
