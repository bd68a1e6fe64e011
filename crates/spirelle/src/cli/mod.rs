//! The commands that are spirelle's own. `opt` and `translate` come from `spirelle-driver`.

mod compile;
mod completions;
mod cpu;
mod inspect;
mod model;

pub use compile::compile;
pub use completions::completions;
pub use inspect::inspect;
pub use model::model_converter;
