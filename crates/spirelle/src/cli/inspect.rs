//! `spirelle inspect`.

use std::ffi::OsString;
use std::path::Path;

use spirelle_driver::args::{Args, Flag, usage_error};
use spirelle_driver::files;
use spirelle_ir::Report;

const USAGE: &str = "\
Usage: spirelle inspect [--json] FILE

Shows a model's inputs, outputs, operators and weights, and what a device needs for it.
FILE is MLIR text or bytecode, a TOSA flatbuffer, or a VGF file; '-' is standard input.";

const FLAGS: &[Flag] = &[Flag::switch("json", "Print one JSON object")];

/// Runs `spirelle inspect` with these arguments, which follow the command's name.
pub fn inspect(arguments: impl IntoIterator<Item = OsString>) -> Result<(), Report> {
    let Some(args) = Args::parse(USAGE, FLAGS, arguments)? else { return Ok(()) };
    let [file] = &args.positional[..] else {
        return Err(usage_error("name one file: spirelle inspect FILE"));
    };
    let summary = crate::inspect(files::read(Path::new(file))?)?;
    files::print(&if args.has("json") { summary.to_json() } else { summary.to_string() })
}
