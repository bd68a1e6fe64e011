//! From `func`, `cf` and `arith` to SPIR-V, checked by running the result.

mod compile;
mod control;
mod machine;
mod values;
