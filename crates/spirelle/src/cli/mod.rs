//! The commands that are spirelle's own. `opt` and `translate` come from `spirelle-driver`.

mod compile;
mod completions;
mod cpu;
mod inspect;
mod model;

use std::ffi::OsString;
use std::str::FromStr;

use spirelle_driver::args::{Args, usage_error};
use spirelle_ir::Report;

pub use compile::compile;
pub use completions::completions;
pub use inspect::inspect;
pub use model::model_converter;

/// Every value of a flag that may be repeated.
fn each<T: FromStr<Err = String>>(args: &Args, name: &str) -> Result<Vec<T>, Report> {
    let parse = |value: &OsString| {
        value.to_string_lossy().parse().map_err(|why| usage_error(format!("in --{name}: {why}")))
    };
    args.values(name).map(parse).collect()
}

/// The last value of a flag that takes one of a few, which `choices` lists for the error.
fn choice<T>(
    args: &Args,
    name: &str,
    choices: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>, Report> {
    let parse = |value: &OsString| {
        let wrong = || usage_error(format!("--{name} is {choices}, not '{}'", value.display()));
        value.to_str().and_then(&read).ok_or_else(wrong)
    };
    args.values(name).last().map(parse).transpose()
}
