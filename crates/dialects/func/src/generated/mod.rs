// Generated from the dialect's spec. Do not edit.

#[allow(unused_imports)]
use spirelle_ir::{self as ir, OpHandle as _, defs, defs::Directive as D};

/// The `func` dialect, to give to a context.
pub static DIALECT: ir::DialectDef = ir::DialectDef {
    name: "func",
    ops: &[
        &CALL_OP,
        &CALL_INDIRECT_OP,
        &CONSTANT_OP,
        &FUNC_OP,
        &RETURN_OP,
    ],
    types: &[],
    attrs: &[],
    enums: &[],
    materialize: Some(super::materialize),
    verify_attr: None,
    interfaces: &[&super::INLINER],
};

static IS_SYMBOL_NAME_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a name", check: defs::AttrCheck::SymbolName };
static IS_FUNCTION_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "a function type", check: defs::TypeCheck::Function };
static IS_FUNCTION_TYPE_2: defs::AttrConstraint = defs::AttrConstraint { summary: "a function type", check: defs::AttrCheck::Type(&IS_FUNCTION_TYPE) };
static IS_STR_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a string", check: defs::AttrCheck::String };
static IS_DICTIONARY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a dictionary", check: defs::AttrCheck::Dict };
static IS_DICT_ARRAY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "an array, each item a dictionary", check: defs::AttrCheck::Array(&IS_DICTIONARY_ATTR) };
static IS_UNIT: defs::AttrConstraint = defs::AttrConstraint { summary: "unit", check: defs::AttrCheck::Unit };
static IS_ANY_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "any type", check: defs::TypeCheck::Any };
static IS_FLAT_SYMBOL_REF_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a symbol reference", check: defs::AttrCheck::FlatSymbolRef };

mod func_ops;
pub use func_ops::*;
