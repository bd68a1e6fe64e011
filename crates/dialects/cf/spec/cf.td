def CfDialect : Dialect<"cf"> {
  let summary = "Branches between the blocks of a region";
  let interfaces = [Implements<"JUMP">];
}

def Assert : Op<CfDialect, "assert"> {
  let summary = "Stops the program with a message unless its operand is true";
  let arguments = (ins I1:$arg, StrAttr:$msg);
  let assemblyFormat = "$arg `,` $msg attr-dict";
  let patterns = ["patterns::true_assertion"];
}

def Br : Op<CfDialect, "br", [Pure, Branch]> {
  let summary = "Goes to a block";
  let successors = (successor AnySuccessor:$dest);
  let assemblyFormat = "$dest attr-dict";
  let patterns = ["patterns::absorb_successor", "patterns::skip_empty_blocks"];
}

def CondBr : Op<CfDialect, "cond_br", [Pure, Branch]> {
  let summary = "Goes to one of two blocks";
  let description = "The weights say how likely each way is.";
  let arguments = (ins I1:$condition, OptionalAttr<DenseI32ArrayAttr>:$branch_weights);
  let successors = (successor AnySuccessor:$true_dest, AnySuccessor:$false_dest);
  let assemblyFormat = [{
    $condition (`weights` `(` $branch_weights^ `)`)? `,` $true_dest `,` $false_dest attr-dict
  }];
  let hasVerifier = 1;
  let patterns = [
    "patterns::known_condition", "patterns::skip_empty_blocks", "patterns::one_destination",
    "patterns::propagate_condition"];
}

def Switch : Op<CfDialect, "switch", [Pure, Branch]> {
  let summary = "Goes to the block of the first case that equals an integer, or else to the default";
  let arguments = (ins AnyInteger:$flag, OptionalAttr<ElementsOf<ShapedOf<[AnyInteger]>>>:$case_values);
  let successors = (successor AnySuccessor:$default_dest, VariadicSuccessor<"case_operand_segments">:$case_dests);
  let assemblyFormat = [{
    $flag `:` type($flag) `,` custom<cases>($case_values, $default_dest, $case_dests) attr-dict
  }];
  let hasVerifier = 1;
  let patterns = ["patterns::prune_cases", "patterns::skip_empty_blocks"];
}
