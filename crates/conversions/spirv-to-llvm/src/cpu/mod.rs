//! CPU.
pub(crate) mod abi;
