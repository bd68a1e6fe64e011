def SpirvDialect : Dialect<"spirv"> {
  let summary = "SPIR-V: every instruction, type and decoration of Khronos' grammar";
  let description = [{
    An operation that is named after an instruction means what the SPIR-V specification says.
    Decorations are attributes in snake case, such as `{relaxed_precision, location = 0 : i32}`.
  }];
  let materializer = "constant::materialize";
  let attrVerifier = "verify::dialect_attr";
  let interfaces = [Implements<"inline::INLINER">];
}

// The importer defines every regular instruction, with operands of any type and a default syntax.
// The files after it extend those definitions, and add the operations that are not instructions.
include "base.td"
include "imported/enums.td"
include "attributes.td"
include "imported/instructions.td"
include "types.td"

include "structure.td"
include "control_flow.td"
include "graph.td"
include "arithmetic.td"
include "composite.td"
include "memory.td"
include "image.td"
include "group.td"
include "extended.td"
include "checks.td"
include "rewrites.td"
