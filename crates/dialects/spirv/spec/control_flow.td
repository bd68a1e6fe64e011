defvar Jump = [Pure, Branch, InFunction];

def Branch : SpirvOp<"Branch", Jump> {
  let summary = "Goes to a block";
  let successors = (successor AnySuccessor:$target);
  let assemblyFormat = "$target attr-dict";
}

def BranchConditional : SpirvOp<"BranchConditional", Jump> {
  let summary = "Goes to one of two blocks";
  let arguments = (ins Bool:$condition, OptionalAttr<ConfinedAttr<I32ArrayAttr, [ArrayCount<2>]>>:$branch_weights);
  let successors = (successor AnySuccessor:$true_target, AnySuccessor:$false_target);
  let assemblyFormat = "$condition (` ` `[` bare($branch_weights)^ `]`)? `,` $true_target `,` $false_target attr-dict";
}

def Switch : SpirvOp<"Switch", Jump> {
  let summary = "Goes to the block whose literal is the selector, or else to the default";
  let arguments = (ins Integer:$selector, OptionalAttr<ElementsOf<VectorOf<[Integer]>>>:$literals);
  let successors = (successor AnySuccessor:$default_target, VariadicSuccessor<"case_operand_segments">:$targets);
  let assemblyFormat = [{
    $selector `:` type($selector) `,` custom<syntax::cases>($literals, $default_target, $targets) attr-dict
  }];
  let hasVerifier = 1;
}

def FunctionCall : SpirvOp<"FunctionCall", [CallLike, InFunction]> {
  let summary = "Calls a function";
  let arguments = (ins
    FlatSymbolRefAttr:$callee,
    Variadic<SpirvType>:$arguments,
    OptionalAttr<DictArrayAttr>:$arg_attrs,
    OptionalAttr<DictArrayAttr>:$res_attrs);
  let results = (outs Optional<SpirvType>:$return_value);
  let assemblyFormat = "$callee `(` $arguments `)` attr-dict `:` functional-type($arguments, results)";
}

extend Return, ReturnValue : With<[ReturnLike, InFunction]>;
extend ReturnValue : Shape<(ins SpirvType:$value), (outs)>, Syntax<"$value attr-dict `:` type($value)">;
extend Unreachable : With<[Terminator, InFunction]>;
extend Kill, TerminateInvocation, KhrIgnoreIntersection, KhrTerminateRay, ExtEmitMeshTasks : With<[Terminator]>;
extend ExtEmitMeshTasks : Shape<
  (ins Int32:$group_count_x, Int32:$group_count_y, Int32:$group_count_z, Optional<AnyPointer>:$payload), (outs)>;
extend ExtSetMeshOutputs : Shape<(ins Int32:$vertex_count, Int32:$primitive_count), (outs)>;
extend KhrAssumeTrue : Shape<(ins Bool:$condition), (outs)>, Syntax<"$condition attr-dict">;

class Construct<string name, string field, dag control> : SpirvOp<name, [InFunction, NoRegionArguments, RecursiveMemoryEffects]> {
  let arguments = control;
  let results = (outs Variadic<AnyType>:$results);
  let regions = (region AnyRegion:$body);
  let assemblyFormat = "(`control` `(` bare($" # field # ")^ `)`)? (`->` type($results)^)? attr-dict-with-keyword $body";
  let hasRegionVerifier = 1;
}

def Selection : Construct<"mlir.selection", "selection_control",
                          (ins DefaultValuedAttr<SelectionControl, "None">:$selection_control)> {
  let summary = "A structured selection. Its first block is the header, and its last the merge block";
}

def Loop : Construct<"mlir.loop", "loop_control",
                     (ins DefaultValuedAttr<LoopControl, "None">:$loop_control, OptionalAttr<I32ArrayAttr>:$control_parameters)> {
  let summary = "A structured loop. Its blocks are the entry, the header, the body, the continue block and the merge block";
  // It may never end, so it stays even if nothing in it has an effect.
  let traits = [InFunction, NoRegionArguments, KeepsBlocks];
}

def Merge : SpirvOp<"mlir.merge", [Pure, ReturnLike, StaysInBlock, ParentOneOf<["spirv.mlir.selection", "spirv.mlir.loop"]>]> {
  let summary = "Leaves a selection or a loop, with its results";
  let arguments = (ins Variadic<AnyType>:$operands);
  let assemblyFormat = "attr-dict ($operands^ `:` type($operands))?";
}

def SelectionMerge : SpirvOp<"SelectionMerge", [ReferencesBlocks, StaysInBlock, InFunction]> {
  let summary = "Makes its block the header of a selection that is not a region";
  let arguments = (ins DefaultValuedAttr<SelectionControl, "None">:$selection_control);
  let successors = (successor AnySuccessor:$merge_block);
  let assemblyFormat = "$merge_block (`control` `(` bare($selection_control)^ `)`)? attr-dict";
}

def LoopMerge : SpirvOp<"LoopMerge", [ReferencesBlocks, StaysInBlock, InFunction]> {
  let summary = "Makes its block the header of a loop that is not a region";
  let arguments = (ins DefaultValuedAttr<LoopControl, "None">:$loop_control, OptionalAttr<I32ArrayAttr>:$control_parameters);
  let successors = (successor AnySuccessor:$merge_block, AnySuccessor:$continue_target);
  let assemblyFormat = "$merge_block `,` $continue_target (`control` `(` bare($loop_control)^ `)`)? attr-dict";
}
