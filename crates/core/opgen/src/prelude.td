// What every spec can use without an include. A hook is the path of a Rust item, relative to the
// module that holds the generated one, unless it starts with `::` or `crate::`.
//
// Beyond TableGen, `extend A, B : Parent { let field = ...; }` changes earlier defs, such as
// imported ones.

//===----------------------------------------------------------------------===//
// Rust values, for the tables
//===----------------------------------------------------------------------===//

// `path` or `path(args)`. Strings, integers and bits become literals, lists slices, `?` `None`,
// and operations, types, attributes and enumerations references to their table rows.
class Rust<string path, list<any> args = []> { string rustPath = path; list<any> rustArgs = args; }
class Some<any value> : Rust<"Some", [value]>;
class Hook<string path> { string rustHook = path; }
// A literal of the struct at a hook's path, with each other field of the record in snake case.
class RustStruct<string path> { string rustStruct = path; }
// A type or attribute constraint as such, even if it is also a definition.
class ConstraintOf<any constraint> { any rustConstraint = constraint; }

//===----------------------------------------------------------------------===//
// Dialects
//===----------------------------------------------------------------------===//

class Dialect<string namespace> {
  string name = namespace;
  string summary = "";
  string description = "";
  // fn(&mut Builder, Attr, Type) -> Option<Value>
  string materializer = ?;
  // fn(Op, &Scope, AttrSite, NamedAttr) -> Result
  string attrVerifier = ?;
  list<Trait> interfaces = [];
}

//===----------------------------------------------------------------------===//
// Type constraints
//===----------------------------------------------------------------------===//

class TypeConstraint<string words, any test> {
  string summary = words;
  any check = test;
  // Whether just one type passes, so that formats and builders can leave it out.
  bit isBuildable = false;
  string arity = "One";
}
class TypeCheck<string variant, list<any> args = []> : Rust<"defs::TypeCheck::" # variant, args>;
class Constraints<list<any> all> { list<any> each = !foreach(one, all, ConstraintOf<one>); }
class Summaries<list<any> all> { string text = !interleave(!foreach(one, all, one.summary), " or "); }

def AnyType : TypeConstraint<"any type", TypeCheck<"Any">>;
// fn(Type, &Context) -> bool
class TypeHook<string hook, string words> : TypeConstraint<words, TypeCheck<"Hook", [Hook<hook>]>>;
class AnyTypeOf<list<TypeConstraint> all, string words = Summaries<all>.text>
    : TypeConstraint<words, TypeCheck<"AnyOf", [Constraints<all>.each]>>;
class AllOfType<list<TypeConstraint> all, string words>
    : TypeConstraint<words, TypeCheck<"AllOf", [Constraints<all>.each]>>;
class NotType<TypeConstraint other> : TypeConstraint<"not " # other.summary, TypeCheck<"Not", [ConstraintOf<other>]>>;

class IntCheck<list<int> widths, string sign>
    : TypeCheck<"Int", [widths, !if(!empty(sign), ?, Some<Rust<"ir::Signedness::" # sign>>)]>;
class OneInt<string prefix, int width, string sign> : TypeConstraint<prefix # width, IntCheck<[width], sign>> {
  let isBuildable = true;
}
class I<int width> : OneInt<"i", width, "Signless">;
class SI<int width> : OneInt<"si", width, "Signed">;
class UI<int width> : OneInt<"ui", width, "Unsigned">;
def I1 : I<1>;
def I8 : I<8>;
def I16 : I<16>;
def I32 : I<32>;
def I64 : I<64>;
def AnyInteger : TypeConstraint<"an integer", IntCheck<[], "">>;
def AnySignlessInteger : TypeConstraint<"a signless integer", IntCheck<[], "Signless">>;
class AnyIntOfWidths<list<int> widths>
    : TypeConstraint<"an integer of " # !interleave(widths, ", ") # " bits", IntCheck<widths, "">>;
class SignlessIntOfWidths<list<int> widths>
    : TypeConstraint<"a signless integer of " # !interleave(widths, ", ") # " bits", IntCheck<widths, "Signless">>;
def Index : TypeConstraint<"index", TypeCheck<"Index">> { let isBuildable = true; }
def NoneType : TypeConstraint<"none", TypeCheck<"None">> { let isBuildable = true; }

class Float<string kind, string words> : TypeConstraint<words, TypeCheck<"Float", [[Rust<"ir::FloatKind::" # kind>]]>> {
  let isBuildable = true;
}
def F8E4M3FN : Float<"F8E4M3FN", "f8E4M3FN">;
def F8E5M2 : Float<"F8E5M2", "f8E5M2">;
def BF16 : Float<"BF16", "bf16">;
def F16 : Float<"F16", "f16">;
def F32 : Float<"F32", "f32">;
def F64 : Float<"F64", "f64">;
def AnyFloat : TypeConstraint<"a float", TypeCheck<"Float", [[]]>>;
def FunctionType : TypeConstraint<"a function type", TypeCheck<"Function">>;

class ContainerOf<string variant, string words, list<TypeConstraint> elements>
    : TypeConstraint<words # " of " # Summaries<elements>.text, TypeCheck<variant, [ConstraintOf<AnyTypeOf<elements>>]>>;
class VectorOf<list<TypeConstraint> elements> : ContainerOf<"Vector", "a vector", elements>;
class TensorOf<list<TypeConstraint> elements> : ContainerOf<"Tensor", "a tensor", elements>;
class MemRefOf<list<TypeConstraint> elements> : ContainerOf<"MemRef", "a memref", elements>;
class ShapedOf<list<TypeConstraint> elements> : ContainerOf<"Shaped", "a shaped type", elements>;
def AnyVector : VectorOf<[AnyType]>;
def AnyTensor : TensorOf<[AnyType]>;
def AnyShaped : ShapedOf<[AnyType]>;
def Ranked : TypeConstraint<"a ranked type", TypeCheck<"Rank", [[]]>>;
def StaticShape : TypeConstraint<"a static shape", TypeCheck<"Count", [[]]>>;
class HasRank<list<int> ranks> : TypeConstraint<"of rank " # !interleave(ranks, " or "), TypeCheck<"Rank", [ranks]>>;
class HasCount<list<int> counts>
    : TypeConstraint<"with " # !interleave(counts, " or ") # " elements", TypeCheck<"Count", [counts]>>;
class TensorRankOf<list<TypeConstraint> elements, list<int> ranks>
    : AllOfType<[TensorOf<elements>, HasRank<ranks>], TensorOf<elements>.summary # ", " # HasRank<ranks>.summary>;
class VectorOfLengthAndType<list<int> lengths, list<TypeConstraint> elements>
    : AllOfType<[VectorOf<elements>, HasRank<[1]>, HasCount<lengths>],
                VectorOf<elements>.summary # ", " # HasCount<lengths>.summary>;

class Several<TypeConstraint each, string howMany> : TypeConstraint<each.summary, ?> {
  let isBuildable = each.isBuildable;
  let arity = howMany;
  TypeConstraint base = each;
}
class Variadic<TypeConstraint each> : Several<each, "Variadic">;
class Optional<TypeConstraint each> : Several<each, "Optional">;

//===----------------------------------------------------------------------===//
// Attribute constraints
//===----------------------------------------------------------------------===//

// `codecPath` implements `Codec`, and `rustValue` is the type that accessors and builders use.
class AttrConstraint<string words, any test, string codecPath = "Raw", string rustValue = "ir::Attr"> {
  string summary = words;
  any check = test;
  string codec = "defs::codec::" # codecPath;
  string valueType = rustValue;
}
class AttrCheck<string variant, list<any> args = []> : Rust<"defs::AttrCheck::" # variant, args>;

def AnyAttr : AttrConstraint<"any attribute", AttrCheck<"Any">>;
// fn(Attr, &Context) -> bool
class AttrHook<string hook, string words> : AttrConstraint<words, AttrCheck<"Hook", [Hook<hook>]>>;
class AnyAttrOf<list<AttrConstraint> all, string words = Summaries<all>.text>
    : AttrConstraint<words, AttrCheck<"AnyOf", [Constraints<all>.each]>>;
class NumberAttr<TypeConstraint type, string codecPath = "Raw", string rustValue = "ir::Attr">
    : AttrConstraint<"a number of type " # type.summary, AttrCheck<"Number", [ConstraintOf<type>]>, codecPath, rustValue>;
def BoolAttr : NumberAttr<I1, "Bool", "bool"> { let summary = "true or false"; }
def I32Attr : NumberAttr<I32, "I32", "i32">;
def U32Attr : NumberAttr<I32, "U32", "u32">;
def I64Attr : NumberAttr<I64, "I64", "i64">;
def F32Attr : NumberAttr<F32, "F32", "f32">;
def F64Attr : NumberAttr<F64, "F64", "f64">;
class TypedAttrOf<TypeConstraint type> : AttrConstraint<"a value of " # type.summary, AttrCheck<"Typed", [ConstraintOf<type>]>>;
def TypedAttr : TypedAttrOf<AnyType>;
def StrAttr : AttrConstraint<"a string", AttrCheck<"String">, "Str", "&str">;
def SymbolNameAttr : AttrConstraint<"a name", AttrCheck<"SymbolName">, "Str", "&str">;
def FlatSymbolRefAttr : AttrConstraint<"a symbol reference", AttrCheck<"FlatSymbolRef">>;
def SymbolRefAttr : AttrConstraint<"a symbol reference", AttrCheck<"SymbolRef">>;
class TypeAttrOf<TypeConstraint type>
    : AttrConstraint<type.summary, AttrCheck<"Type", [ConstraintOf<type>]>, "TypeValue", "ir::Type">;
def TypeAttr : TypeAttrOf<AnyType>;
class ArrayOf<AttrConstraint each>
    : AttrConstraint<"an array, each item " # each.summary, AttrCheck<"Array", [ConstraintOf<each>]>, "Array", "&[ir::Attr]">;
def ArrayAttr : ArrayOf<AnyAttr> { let summary = "an array"; }
def DictionaryAttr : AttrConstraint<"a dictionary", AttrCheck<"Dict">>;
def DictArrayAttr : ArrayOf<DictionaryAttr>;
def DenseI32ArrayAttr : AttrConstraint<"an array<i32>", AttrCheck<"DenseArray", [Rust<"ir::Type::I32">]>, "I32Array", "&[i64]">;
def DenseI64ArrayAttr : AttrConstraint<"an array<i64>", AttrCheck<"DenseArray", [Rust<"ir::Type::I64">]>, "I64Array", "&[i64]">;
class ElementsOf<TypeConstraint shaped>
    : AttrConstraint<"a constant of " # shaped.summary, AttrCheck<"Elements", [ConstraintOf<shaped>]>>;
def ElementsAttr : ElementsOf<AnyShaped> { let summary = "a constant tensor or vector"; }

class ArrayCount<int count> : AttrConstraint<"with " # count # " items", AttrCheck<"Length", [[count]]>>;
class IntRange<int low, int high> : AttrConstraint<"from " # low # " to " # high, AttrCheck<"Range", [low, high]>>;
class IntMinValue<int low> : AttrConstraint<"at least " # low, AttrCheck<"Range", [low, Rust<"i64::MAX">]>>;
class ConfinedAttr<AttrConstraint attr, list<AttrConstraint> confinements>
    : AttrConstraint<!interleave(!foreach(one, [attr] # confinements, one.summary), ", "),
                     AttrCheck<"AllOf", [Constraints<[attr] # confinements>.each]>> {
  AttrConstraint codecOf = attr;
}

class Omissible<AttrConstraint attr, string how, any value> : AttrConstraint<attr.summary, ?> {
  AttrConstraint base = attr;
  string presence = how;
  any defaultValue = value;
}
class OptionalAttr<AttrConstraint attr> : Omissible<attr, "Optional", ?>;
// The default is an integer, a bit, a string, or the keyword of a case.
class DefaultValuedAttr<AttrConstraint attr, any value> : Omissible<attr, "Default", value>;
class DefaultValuedOptionalAttr<AttrConstraint attr, any value> : Omissible<attr, "OptionalDefault", value>;
def UnitAttr : OptionalAttr<AttrConstraint<"unit", AttrCheck<"Unit">>>;

//===----------------------------------------------------------------------===//
// A dialect's enumerations, types and attributes
//===----------------------------------------------------------------------===//

class Case<string text, int bits, string rustName = ?> { string keyword = text; int value = bits; string name = rustName; }

// `def Mode : Enum<...>` makes the Rust enum `Mode` and its codec `ModeAttr`.
class Enum<Dialect owner, string attrName, list<Case> all> : AttrConstraint<"a " # NAME, ?> {
  Dialect dialect = owner;
  string mnemonic = attrName;
  list<Case> cases = all;
  string description = "";
  // "bracketed": #dialect.mnemonic<case>. "spaced": #dialect<mnemonic case>. Or "i32" or "i64".
  string storage = "bracketed";
  // Set for flags: what goes between two.
  string separator = ?;
  // An existing Rust type to use: an enum with `from_u32`, or `bitflags`.
  string rustType = ?;
}
class BitEnum<Dialect owner, string attrName, list<Case> all> : Enum<owner, attrName, all> { let separator = "|"; }

class Parametric<Dialect owner, string name> {
  Dialect dialect = owner;
  string mnemonic = name;
  string description = "";
  // Each is an attribute: `(ins I64Attr:$size, TypeAttr:$element)`.
  dag parameters = (ins);
  string assemblyFormat = "";
  // The view has `fn parse(&mut Parser) -> Result<Self>` and `fn print(self, &mut Printer)`.
  bit hasCustomAssemblyFormat = false;
  // The view has `fn verify(self, &Context) -> Result<(), String>`.
  bit hasVerifier = false;
  string alias = ?;
  list<Trait> interfaces = [];
}
class TypeDef<Dialect owner, string name> : TypeConstraint<"a !" # owner.name # "." # name, ?>, Parametric<owner, name>;
// A type written `<2x?xf32>`, which is a `Shaped` like the builtin tensor.
class ShapedTypeDef<Dialect owner, string name> : TypeDef<owner, name>;
class AttrDef<Dialect owner, string name> : AttrConstraint<"a #" # owner.name # "." # name, ?>, Parametric<owner, name>;

//===----------------------------------------------------------------------===//
// Traits. `spirelle_ir::Traits` says what each flag means.
//===----------------------------------------------------------------------===//

class Trait;
class Flag<string name> : Trait { string flag = name; }
class TraitList<list<Trait> all> : Trait { list<Trait> traits = all; }

def Terminator : Flag<"TERMINATOR">;
def Branch : TraitList<[Terminator, Flag<"BRANCH">]>;
def ReturnLike : TraitList<[Terminator, Flag<"RETURN_LIKE">]>;
def ReferencesBlocks : Flag<"REFERENCES_BLOCKS">;
def IsolatedFromAbove : Flag<"ISOLATED_FROM_ABOVE">;
def SymbolTable : TraitList<[IsolatedFromAbove, Flag<"SYMBOL_TABLE">]>;
def Symbol : Flag<"SYMBOL">;
def FunctionLike : TraitList<[IsolatedFromAbove, Symbol, Flag<"FUNCTION_LIKE">]>;
def CallLike : Flag<"CALL_LIKE">;
def NoTerminator : Flag<"NO_TERMINATOR">;
def SingleBlock : Flag<"SINGLE_BLOCK">;
def NoRegionArguments : Flag<"NO_REGION_ARGUMENTS">;
def GraphRegions : Flag<"GRAPH_REGIONS">;
def KeepsBlocks : Flag<"KEEPS_BLOCKS">;
def NoMemoryEffect : Flag<"NO_EFFECT">;
def ReadsOnly : Flag<"READS_ONLY">;
def AllocatesOnly : Flag<"ALLOCATES_ONLY">;
def RecursiveMemoryEffects : Flag<"RECURSIVE_EFFECTS">;
def AlwaysSpeculatable : Flag<"SPECULATABLE">;
def Pure : TraitList<[NoMemoryEffect, AlwaysSpeculatable]>;
def StaysInBlock : Flag<"STAYS_IN_BLOCK">;
def PrintsGeneric : Flag<"PRINTS_GENERIC">;
def LastOperandsAfterEdges : Flag<"LAST_OPERANDS_AFTER_EDGES">;
def ConstantLike : Flag<"CONSTANT_LIKE">;
def Commutative : Flag<"COMMUTATIVE">;
def Idempotent : Flag<"IDEMPOTENT">;
def Involution : Flag<"INVOLUTION">;
def SameOperandsAndResultType : Flag<"SAME_OPERANDS_AND_RESULT_TYPE">;
def SameOperandsAndResultShape : Flag<"SAME_OPERANDS_AND_RESULT_SHAPE">;
def SameOperandsAndResultElementType : Flag<"SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE">;
def SameOperandsElementType : Flag<"SAME_OPERANDS_ELEMENT_TYPE">;
def SameTypeOperands : Flag<"SAME_TYPE_OPERANDS">;
def SameOperandsAndResultRank : Flag<"SAME_OPERANDS_AND_RESULT_RANK">;
def Elementwise : Flag<"ELEMENTWISE">;

class AllTypesMatch<list<string> names> : Trait { list<string> slots = names; }
// fn(Type, &Context) -> Option<Type> gives the type of `target` from that of `source`.
class TypesMatchWith<string source, string target, string hook> : Trait {
  list<string> slots = [source, target];
  string derive = hook;
}
// The same two as habits, not rules: formats and builders assume them, and an operation that
// breaks one is printed in generic form.
class TypesUsuallyMatch<list<string> names> : AllTypesMatch<names> { bit isUsual = true; }
class TypeUsuallyFollows<string source, string target, string hook> : TypesMatchWith<source, target, hook> {
  bit isUsual = true;
}
// fn(Op or the view, &Body) -> bool says whether the format can show it. If not, it is generic.
class FormatOnlyIf<string hook> : Trait { string formatCheck = hook; }
// Full names, such as "func.func".
class ParentOneOf<list<string> names> : Trait { list<string> parents = names; }
class HasParent<string name> : ParentOneOf<[name]>;
// The name of the terminator's `def`.
class SingleBlockImplicitTerminator<string name> : TraitList<[SingleBlock]> { string terminator = name; }
// fn(Op or the view, &Scope) -> Result, before or after what is inside is verified.
class Check<string hook> : Trait { string verifier = hook; }
class RegionCheck<string hook> : Trait { string regionVerifier = hook; }
// An interface is a static Rust value, found by its type: a hand-written one,
class Implements<string hook> : Trait, Hook<hook>;
// or a struct that is filled in from the fields of this record.
class Interface<string path> : Trait, RustStruct<path>;

//===----------------------------------------------------------------------===//
// Operations
//===----------------------------------------------------------------------===//

class Region<int least, int most> { int minBlocks = least; int maxBlocks = most; string arity = "One"; }
def AnyRegion : Region<0, 0xFFFFFFFF>;
class SizedRegion<int blocks> : Region<blocks, blocks>;
class MaxSizedRegion<int blocks> : Region<0, blocks>;
class MinSizedRegion<int blocks> : Region<blocks, 0xFFFFFFFF>;
class VariadicRegion<Region each> : Region<each.minBlocks, each.maxBlocks> { let arity = "Variadic"; }

// With the trait `Branch` each successor carries its own values: they are not listed as operands.
class Successor { string arity = "One"; string countsName = ?; }
def AnySuccessor : Successor;
// `counts` is the property in which the generic form says how many values go to each.
class VariadicSuccessor<string counts = ?> : Successor { let arity = "Variadic"; let countsName = counts; }

class Op<Dialect owner, string name, list<Trait> traitList = []> {
  Dialect dialect = owner;
  string mnemonic = name;
  list<Trait> traits = traitList;
  string summary = "";
  string description = "";
  dag arguments = (ins);
  dag results = (outs);
  dag regions = (region);
  dag successors = (successor);
  string assemblyFormat = ?;
  string defaultDialect = ?;

  // Each `has...` bit names a method of the view. The string beside it names any other hook
  // instead, which may take a plain `Op` and so serve many operations.

  // fn parse(&mut Parser, &mut ParsedOp) -> Result and fn print(self, &mut Printer).
  // For others, or for a part, write `custom<path>($slots, ...)` in the format.
  bit hasCustomAssemblyFormat = false;
  // fn verify(self, &Scope) -> Result. See also `Check`.
  bit hasVerifier = false;
  // fn verify_regions(self, &Scope) -> Result. See also `RegionCheck`.
  bit hasRegionVerifier = false;
  // fn fold(self, &Body, &[Option<Attr>]) -> Option<Folded>
  bit hasFolder = false;
  string folder = ?;
  // fn canonicalize(self, Match) -> Outcome
  bit hasCanonicalizer = false;
  list<string> patterns = [];
  // fn result_name(self, &Body, usize, &mut String)
  bit hasResultName = false;
  string resultName = ?;
}
