//! Operations that one dialect builds for another, or for a general pass. A dialect lists these
//! among its interfaces, and whoever needs one asks [`Context::provider`].
//!
//! [`Context::provider`]: spirelle_ir::Context::provider

use spirelle_ir::{Block, Builder, Value};

/// Builds an unconditional branch that passes values to a block.
pub struct Jump(pub fn(&mut Builder<'_>, Block, &[Value]));

/// Builds scalar logic that works on values of any type.
pub struct Logic {
    /// Builds `true` or `false`.
    pub constant: fn(&mut Builder<'_>, bool) -> Value,
    /// Builds the choice by an `i1` between a value for true and a value for false.
    pub select: fn(&mut Builder<'_>, Value, Value, Value) -> Value,
}
