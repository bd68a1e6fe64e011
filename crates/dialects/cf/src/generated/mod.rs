// Generated from the dialect's spec. Do not edit.

#[allow(unused_imports)]
use spirelle_ir::{self as ir, OpHandle as _, defs, defs::Directive as D};

/// The `cf` dialect, to give to a context.
pub static DIALECT: ir::DialectDef = ir::DialectDef {
    name: "cf",
    ops: &[
        &ASSERT_OP,
        &BR_OP,
        &COND_BR_OP,
        &SWITCH_OP,
    ],
    types: &[],
    attrs: &[],
    enums: &[],
    materialize: None,
    verify_attr: None,
    interfaces: &[&super::JUMP],
};

static IS_I1: defs::TypeConstraint = defs::TypeConstraint { summary: "i1", check: defs::TypeCheck::Int(&[1], Some(ir::Signedness::Signless)) };
static IS_STR_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a string", check: defs::AttrCheck::String };
static IS_DENSE_I32_ARRAY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "an array<i32>", check: defs::AttrCheck::DenseArray(ir::Type::I32) };
static IS_ANY_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "an integer", check: defs::TypeCheck::Int(&[], None) };
static IS_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "an integer", check: defs::TypeCheck::AnyOf(&[&IS_ANY_INTEGER]) };
static IS_SHAPED_TYPE_OF_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "a shaped type of an integer", check: defs::TypeCheck::Shaped(&IS_INTEGER) };
static IS_CONSTANT_OF_SHAPED_TYPE_OF_INTEGER: defs::AttrConstraint = defs::AttrConstraint { summary: "a constant of a shaped type of an integer", check: defs::AttrCheck::Elements(&IS_SHAPED_TYPE_OF_INTEGER) };

mod cf_ops;
pub use cf_ops::*;
