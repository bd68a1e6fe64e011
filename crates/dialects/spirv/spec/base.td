// The classes that the imported definitions are made of.

class With<list<Trait> more> { let traits = traits # more; }
class Syntax<string format> { let assemblyFormat = format; }
class GenericForm { let assemblyFormat = ?; }
class Shape<dag takes, dag gives, list<Trait> more = []> : With<more> {
  let arguments = takes;
  let results = gives;
}

class KhronosEnum<string attrName, list<Case> all> : Enum<SpirvDialect, attrName, all> {
  let rustType = "::spirv::" # NAME;
}
class KhronosFlags<string attrName, list<Case> all> : KhronosEnum<attrName, all> { let separator = "|"; }

class MaybeVersion<string name> { any value = !if(!empty(name), ?, Some<Hook<"Version::" # name>>); }
class Needs<string first, string last, list<string> anyCapability, list<string> anyExtension>
    : Interface<"Availability"> {
  any minVersion = MaybeVersion<first>.value;
  any maxVersion = MaybeVersion<last>.value;
  list<any> capabilities = !foreach(one, anyCapability, Rust<"::spirv::Capability::" # one>);
  list<string> extensions = anyExtension;
}
def NoNeeds : Hook<"Availability::ALWAYS">;
def KernelNeeds : Needs<"V1_0", "", ["Kernel"], []>;
def GraphNeeds : Needs<"", "", ["GraphARM"], ["SPV_ARM_graph"]>;
def NonSemanticNeeds : Needs<"V1_6", "", [], ["SPV_KHR_non_semantic_info"]>;

// `grammar::Operand` and `grammar::Instruction` say what these mean.
def AsValue : Hook<"grammar::Operand::Value">;
def AsLiteral : Hook<"grammar::Operand::Literal">;
def AsId : Hook<"grammar::Operand::Id">;
def AsMemoryAccess : Hook<"grammar::Operand::MemoryAccess">;
class Instruction<any setName, int code, bit isTyped, list<any> layout, any needs>
    : Interface<"grammar::Instruction"> {
  any set = setName;
  int opcode = code;
  bit hasResultType = isTyped;
  list<any> operands = layout;
  any availability = needs;
}

class SpirvOp<string name, list<Trait> traitList = []> : Op<SpirvDialect, name, traitList>;
class Imported<string name, string words, Instruction encoding> : SpirvOp<name, [encoding]> {
  let summary = "The instruction " # words;
  let results = (outs AnyType:$result);
  let assemblyFormat = "operands attr-dict `:` functional-type(operands, results)";
}
class Typed<string name, string khronos, int code, list<any> layout, any needs>
    : Imported<name, "`" # khronos # "`", Instruction<?, code, true, layout, needs>>;
class Untyped<string name, string khronos, int code, list<any> layout, any needs>
    : Imported<name, "`" # khronos # "`", Instruction<?, code, false, layout, needs>> {
  let results = (outs NoneType:$result);
}
class Statement<string name, string khronos, int code, list<any> layout, any needs>
    : Untyped<name, khronos, code, layout, needs> {
  let results = (outs);
  let assemblyFormat = "operands attr-dict `:` type(operands)";
}
class Extended<string name, string khronos, string setName, int code, list<any> layout, any needs>
    : Imported<name, "`" # khronos # "` of " # setName, Instruction<Some<setName>, code, true, layout, needs>>;
class ImportedType<string name, string khronos, int code, list<any> layout, any needs>
    : TypeDef<SpirvDialect, name> {
  let description = "The type `" # khronos # "`.";
  let interfaces = [Instruction<?, code, false, layout, needs>];
}

def InModule : Check<"verify::in_module">;
def InFunction : Check<"verify::in_function">;
// Says something about the module, in this section of the binary.
class Declaration<string section> : With<[InModule, Implements<"grammar::Section::" # section>]>;

// `%image, %coordinate ["Lod"], %lod : types -> type`
class ImageSyntax<list<string> names, bit hasResult> {
  let assemblyFormat = !interleave(!foreach(one, names, "$" # one), " `,` ")
      # " (` ` `[` quoted($image_operands)^ `]`)? (`,` $operand_arguments^)? attr-dict `:` type(operands)"
      # !if(hasResult, " `->` type(results)", "");
}

// `axis = 1, %input : type -> type`
class TosaOperator : With<[Pure, HasParent<"spirv.ARM.Graph">]> {
  let results = (outs AnyType:$output);
  let assemblyFormat = "custom<syntax::tosa>";
}
