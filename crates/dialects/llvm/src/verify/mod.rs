//! The checks that the spec cannot state.

mod control;
mod memory;
mod symbols;
mod values;

pub(crate) use control::call;
pub(crate) use memory::no_metadata;
pub(crate) use values::{bitcast, constant_fits, narrows, same_lanes, widens};
