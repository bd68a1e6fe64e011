//! `spirelle compile`.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use spirelle_driver::args::{Args, Flag, usage_error};
use spirelle_driver::files;
use spirelle_ir::print::PrintOptions;
use spirelle_ir::{Module, Report};

use super::{cpu, model};
use crate::{Options, ShaderOptions, Target};

const USAGE: &str = "\
Usage: spirelle compile [FLAGS] [-i] INPUT -o OUTPUT

INPUT is MLIR text or bytecode, a TOSA flatbuffer, or a SPIR-V binary.
The extension of OUTPUT says what to make: .vgf, .spv, .ll or .tosa.
Either can be '-', for a standard stream.";

pub(super) const FLAGS: &[Flag] = &[
    Flag::with_value("i", "FILE", "Read this"),
    Flag::with_value("o", "FILE", "Write here"),
    Flag::with_value("emit", "KIND", "Make vgf, spv, ll or tosa, whatever the output is called"),
    Flag::switch("dump-mlir", "Print the IR after each step, to standard error"),
];

const SHADER_FLAGS: &[Flag] = &[
    Flag::with_value(
        "target-env",
        "NAME",
        "vulkan1.0 to vulkan1.4, for a shader that states no target",
    ),
    Flag::switch(
        "narrow-f64",
        "Compute f64 in f32 if a shader's target lacks it, which changes values",
    ),
];

/// Runs `spirelle compile` with these arguments, which follow the command's name.
pub fn compile(arguments: impl IntoIterator<Item = OsString>) -> Result<(), Report> {
    let Some(mut args) =
        Args::parse(USAGE, &[FLAGS, SHADER_FLAGS, cpu::FLAGS, model::FLAGS].concat(), arguments)?
    else {
        return Ok(());
    };
    cpu::claim_header(&mut args);
    let input = match Vec::from_iter(args.values("i").chain(&args.positional))[..] {
        [input] => Path::new(input),
        _ => return Err(usage_error("name one input: spirelle compile INPUT -o OUTPUT")),
    };
    let output = args.values("o").last().map(Path::new);
    let output = output.ok_or_else(|| usage_error("name the output, as in '-o model.vgf'"))?;
    let by_extension = || output.extension()?.to_str()?.parse().ok();
    run(&args, input, output, args.get("emit")?.or_else(by_extension).unwrap_or_default())
}

/// Compiles one file to another, as the other flags say.
pub(super) fn run(args: &Args, input: &Path, output: &Path, target: Target) -> Result<(), Report> {
    let options = Options {
        target: if args.has("tosa-flatbuffer") { Target::Tosa } else { target },
        model: model::options(args)?,
        shader: ShaderOptions {
            vulkan: args.get("target-env")?,
            narrow_f64: args.has("narrow-f64"),
        },
        cpu: cpu::options(args, target)?,
        observer: args.has("dump-mlir").then_some(dump),
    };
    let (from, header) = (input.canonicalize().ok(), cpu::header_path(args, output)?);
    let mut written = header.as_deref().into_iter().chain([output]);
    if input.is_file() && written.any(|to| to.canonicalize().ok() == from) {
        return Err(usage_error("the output would replace the input; give it another name"));
    }
    match &header {
        Some(header) => cpu::compile(files::read(input)?, &options, output, header),
        None => model::compile(args, files::read(input)?, &options, output),
    }
}

fn dump(step: &str, module: &Module) {
    let text = module.to_text(&PrintOptions::default());
    // If standard error is closed, the compilation is still worth finishing.
    let _ = writeln!(std::io::stderr(), "// -----// IR Dump After {step} //----- //\n{text}");
}
