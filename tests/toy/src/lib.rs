//! A dialect for fixed-point arithmetic. `docs/tutorial.md` walks through it.

mod generated {
    include!(concat!(env!("OUT_DIR"), "/toy.rs"));
}
mod hooks;
mod lower;

pub use generated::*;
pub use lower::TO_ARITH;
use spirelle_ir::Body;

/// The interface of an operation that takes a known time.
pub struct Cost {
    pub cycles: u32,
}

/// The time that all the operations in `body` take, whatever their dialect.
pub fn cycles(body: &Body) -> u32 {
    let costs = body.walk_deep().filter_map(|(body, op)| body.def(op).interface::<Cost>());
    costs.map(|cost| cost.cycles).sum()
}
