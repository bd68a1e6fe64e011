//! `spirelle compile`.

use std::ffi::OsString;
use std::io::Write;
use std::path::Path;

use spirelle_driver::args::{Args, Flag, usage_error};
use spirelle_driver::files;
use spirelle_ir::print::PrintOptions;
use spirelle_ir::{Module, Report};

use super::{choice, cpu, model};
use crate::{Options, ShaderOptions, Target};

const USAGE: &str = "\
Usage: spirelle compile [FLAGS] [-i] INPUT -o OUTPUT

INPUT is MLIR text or bytecode, a TOSA flatbuffer, or a SPIR-V binary.
The extension of OUTPUT says what to make: .vgf, .spv, .ll or .tosa.
With any other, a model becomes VGF and a shader SPIR-V.
Either can be '-', for a standard stream.";

pub(super) const FLAGS: &[Flag] = &[
    Flag::with_value("i", "FILE", "Read this"),
    Flag::with_value("o", "FILE", "Write here"),
    Flag::with_value("emit", "KIND", "Make vgf, spv, ll or tosa, whatever the output is called"),
    Flag::switch("dump-mlir", "Print the IR after each step, to standard error"),
];

const SHADER_FLAGS: &[Flag] = &[Flag::with_value(
    "target-env",
    "NAME",
    "Shaders: vulkan1.0 to vulkan1.4, for one that states no target",
)];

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
    let kind = choice(&args, "emit", "vgf, spv, ll or tosa", |text| text.parse().ok())?;
    run(&args, input, output, kind.or_else(|| target_of(output)))
}

fn target_of(path: &Path) -> Option<Target> {
    path.extension()?.to_str()?.parse().ok()
}

/// Compiles one file to another, as the other flags say. With no target, the input decides.
pub(super) fn run(
    args: &Args,
    input: &Path,
    output: &Path,
    target: Option<Target>,
) -> Result<(), Report> {
    let asked = if args.has("tosa-flatbuffer") { Some(Target::Tosa) } else { target };
    let target = asked.unwrap_or_default();
    let options = Options {
        target,
        follows_input: asked.is_none(),
        model: model::options(args)?,
        shader: ShaderOptions {
            vulkan: choice(args, "target-env", "vulkan1.0 to vulkan1.4", |text| text.parse().ok())?,
            narrow_f64: args.has("narrow-f64"),
        },
        cpu: cpu::options(args, target)?,
        observer: args.has("dump-mlir").then_some(dump),
    };
    let (from, header) = (input.canonicalize().ok(), cpu::header_path(args, output)?);
    let is_input = |to: &Path| input.is_file() && to.canonicalize().ok() == from;
    if header.as_deref().is_some_and(is_input)
        || is_input(output) && target_of(output) != Some(target)
    {
        return Err(usage_error(
            "the output would replace an input of another kind; give it another name",
        ));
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
