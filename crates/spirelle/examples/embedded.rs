//! What a program gets that links the library and does nothing else for speed: the system's
//! allocator as it is, and every module freed. It takes the command lines of the benchmarks.

use std::error::Error;
use std::fs::File;
use std::io::{BufWriter, Write};
use std::path::Path;

use spirelle::{Options, Source, WriteError};

fn compile(input: &Path, output: &Path) -> Result<(), Box<dyn Error>> {
    let (ctx, mut options) = (spirelle::context(), Options::default());
    let extension = output.extension().unwrap_or_default().to_string_lossy();
    options.target = extension.parse().map_err(|()| "the output's extension is not known")?;
    let mut file = BufWriter::new(File::create(output)?);
    match spirelle::compile_to(&ctx, Source::open(input)?, &options, &mut file) {
        Ok(()) => Ok(file.flush()?),
        Err(WriteError::Invalid(diagnostic)) => Err(ctx.report(diagnostic).into()),
        Err(WriteError::Io(error)) => Err(error.into()),
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let (tool, arguments) =
        (spirelle::tool("embedded"), Vec::from_iter(std::env::args_os().skip(1)));
    match &arguments[..] {
        [command, rest @ ..] if command == "opt" => Ok(tool.opt(rest.to_vec())?),
        [command, rest @ ..] if command == "translate" => Ok(tool.translate(rest.to_vec())?),
        [command, _, input, _, output] if command == "compile" => {
            compile(input.as_ref(), output.as_ref())
        }
        _ => Err("usage: embedded opt ..., translate ..., or compile -i INPUT -o OUTPUT".into()),
    }
}
