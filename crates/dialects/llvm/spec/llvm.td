def LlvmDialect : Dialect<"llvm"> {
  let summary = "LLVM IR as operations: the last step before `--mlir-to-llvmir`";
  let materializer = "fold::materialize";
  let attrVerifier = "parameters::verify";
  let interfaces = [Implements<"inline::INLINER">];
}

include "attributes.td"
include "types.td"
include "structure.td"
include "instructions.td"
include "memory.td"
include "intrinsics.td"
