spirv.module Logical GLSL450 requires #spirv.vce<v1.6, [Shader, Linkage, Int64], []> {
  // The selection breaks out of the loop, so only the loop can be a region.
  spirv.func @search(%n: i32, %stop: i32) -> i32 "None" {
    %zero = spirv.Constant 0 : i32
    spirv.Branch ^header(%zero : i32)
  ^header(%i: i32):
    spirv.mlir.annotate %i {name = "i"} : i32
    %more = spirv.ULessThan %i, %n : i32
    spirv.LoopMerge ^done, ^next control(DependencyLength) {control_parameters = [4 : i32]}
    spirv.BranchConditional %more [9, 1], ^body, ^done(%n : i32)
  ^body:
    %found = spirv.IEqual %i, %stop : i32
    spirv.SelectionMerge ^rest
    spirv.BranchConditional %found, ^done(%zero : i32), ^rest
  ^rest:
    spirv.Branch ^next
  ^next:
    %one = spirv.Constant 1 : i32
    %j = spirv.IAdd %i, %one : i32
    spirv.Branch ^header(%j : i32)
  ^done(%result: i32):
    %sum = spirv.IAdd %result, %i : i32
    spirv.ReturnValue %sum : i32
  }
  // Cases share a block but not its argument, and one returns early.
  spirv.func @choose(%k: i64, %a: f32, %b: f32) -> f32 "None" {
    %r = spirv.mlir.selection control(Flatten) -> f32 {
      spirv.Switch %k : i64, [default: ^merge(%a : f32), 4294967296: ^merge(%b : f32), 2: ^merge(%a : f32), 3: ^early]
    ^early:
      spirv.ReturnValue %b : f32
    ^merge(%x: f32):
      spirv.mlir.merge %x : f32
    }
    spirv.ReturnValue %r : f32
  }
  // The variable starts again each time round, and the merge block cannot be reached.
  spirv.func @forever() "None" {
    spirv.mlir.loop {
      spirv.Branch ^header
    ^header:
      spirv.Branch ^first
    ^second:
      %seven = spirv.Constant 7 : i32
      %v = spirv.Variable init(%seven) : !spirv.ptr<i32, Function>
      spirv.Branch ^continue
    ^first:
      spirv.Branch ^second
    ^continue:
      spirv.Branch ^header
    ^merge:
      spirv.mlir.merge
    }
    spirv.Unreachable
  }
}
