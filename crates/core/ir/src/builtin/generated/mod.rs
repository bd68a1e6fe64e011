// Generated from the dialect's spec. Do not edit.

#[allow(unused_imports)]
use spirelle_ir::{self as ir, OpHandle as _, defs, defs::Directive as D};

/// The `builtin` dialect, to give to a context.
pub static DIALECT: ir::DialectDef = ir::DialectDef {
    name: "builtin",
    ops: &[
        &MODULE_OP,
        &UNREALIZED_CONVERSION_CAST_OP,
    ],
    types: &[],
    attrs: &[],
    enums: &[],
    materialize: None,
    verify_attr: None,
    interfaces: &[],
};

static IS_SYMBOL_NAME_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a name", check: defs::AttrCheck::SymbolName };
static IS_STR_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a string", check: defs::AttrCheck::String };
static IS_ANY_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "any type", check: defs::TypeCheck::Any };

mod builtin_ops;
pub use builtin_ops::*;
