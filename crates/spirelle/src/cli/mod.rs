//! The commands that are spirelle's own. `opt` and `translate` come from `spirelle-driver`.

mod compile;
mod inspect;
mod model;

pub use compile::compile;
pub use inspect::inspect;
pub use model::model_converter;
