// What `--canonicalize` does.

class Folds<string hook> { let folder = "fold::" # hook; }
class Rewrites<string hook> { let patterns = ["patterns::" # hook]; }

extend IAdd, ISub, IMul, SDiv, UDiv, SMod, SRem, UMod, BitwiseAnd, BitwiseOr, BitwiseXor,
       ShiftLeftLogical, ShiftRightLogical, ShiftRightArithmetic, LogicalAnd, LogicalOr, LogicalEqual, LogicalNotEqual,
       IEqual, INotEqual, SLessThan, SLessThanEqual, SGreaterThan, SGreaterThanEqual,
       ULessThan, ULessThanEqual, UGreaterThan, UGreaterThanEqual : Folds<"binary">;
extend SNegate, Not, LogicalNot : Folds<"negation">;
extend Select : Folds<"select">;
extend Bitcast : Folds<"bitcast">, Rewrites<"chained_bitcast">;
extend CompositeExtract : Folds<"extract">;

extend AccessChain : Rewrites<"chained_access">;
extend IAddCarry, SMulExtended, UMulExtended : Rewrites<"known_pair">;
extend UMod : Rewrites<"chained_modulo">;
extend LogicalNot : Rewrites<"negated_equality">;
extend Selection : Rewrites<"selection_of_stores">;
extend Branch : Rewrites<"branch_to_construct">;
