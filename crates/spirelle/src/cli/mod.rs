//! The commands that are spirelle's own. `opt` and `translate` come from `spirelle-driver`.

mod compile;

pub use compile::compile;
