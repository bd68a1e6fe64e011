//! The flags for models, and the command line of Arm's `model-converter`, which has most of them.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::Write;
use std::num::NonZeroU32;
use std::path::Path;

use spirelle_driver::args::{Args, Flag, usage_error};
use spirelle_driver::files;
use spirelle_flatbuffer::JsonError;
use spirelle_ir::{Context, Diagnostic, Report, Source, WriteError};

use super::{choice, each};
use crate::{CustomOpcode, HalfPrecision, ModelOptions, Options, Target};

pub(super) const FLAGS: &[Flag] = &[
    Flag::with_value("batch", "N", "Models: the first size of each input that leaves it open"),
    Flag::with_value(
        "input-shape",
        "NAME=1x224x224x3",
        "Models: the shape of one input; may be repeated",
    ),
    Flag::switch("require-static-shape", "Models: refuse any size that is not known"),
    Flag::switch("narrow-i64", "Models: compute i64 in i32, even where values may not fit"),
    Flag::switch(
        "narrow-f64",
        "Models, and shaders whose target lacks f64: compute it in f32, which rounds",
    ),
    Flag::with_value(
        "type-narrowing",
        "MODE",
        "Models: compute f32 in f16: none, partial, full or full_preserve_io",
    ),
    Flag::with_value(
        "custom-op-domain-to-opcode",
        "DOMAIN:N",
        "Models: call the tosa.custom operators of a domain; may be repeated",
    ),
    Flag::switch("enable-bespoke", "Models: call those of com.arm.bespoke, with opcode 0"),
    Flag::switch("emit-debug-info", "Models: name graphs, operators and tensors in the SPIR-V"),
    Flag::switch(
        "disable-replicated-composites",
        "Models: use no replicated composites, which is also the default",
    ),
    Flag::switch(
        "experimental-analysis",
        "Models: list which operators are lowered, on standard error",
    ),
    Flag::switch("tosa-flatbuffer", "Models: the same as --emit tosa"),
    Flag::with_value(
        "tosa-flatbuffer-schema",
        "FILE",
        "Models: write that flatbuffer as JSON, by this tosa.fbs",
    ),
];

const BESPOKE_DOMAIN: &str = "com.arm.bespoke";

const CONVERTER_USAGE: &str = "\
Usage: model-converter [FLAGS] [-i INPUT] [-o OUTPUT]

Compiles TOSA to VGF. This is spirelle, with the command line of Arm's tool.
INPUT and OUTPUT are the standard streams unless they are given.";

const CONVERTER_FLAGS: &[Flag] = &[
    Flag::with_value("input", "FILE", "The same as -i"),
    Flag::with_value("output", "FILE", "The same as -o"),
    Flag::switch("version", "Print which interface this provides"),
    Flag::switch("v", "The same as --version"),
];

/// Clients take the first version number in it as that of the interface.
const CONVERTER_VERSION: &str = concat!(
    "{\n  \"version\": \"0.11.0\",\n  \"interface\": \"model-converter\",\n  \"implementation\": \"spirelle ",
    env!("CARGO_PKG_VERSION"),
    "\"\n}\n"
);

/// Runs as Arm's `model-converter` 0.11.0 does with these arguments.
pub fn model_converter(arguments: impl IntoIterator<Item = OsString>) -> Result<(), Report> {
    let shared =
        super::compile::FLAGS.iter().filter(|flag| matches!(flag.name, "i" | "o" | "dump-mlir"));
    let flags = Vec::from_iter(shared.chain(CONVERTER_FLAGS).chain(FLAGS).copied());
    let Some(args) = Args::parse(CONVERTER_USAGE, &flags, arguments)? else { return Ok(()) };
    if args.has("version") || args.has("v") {
        return files::print(CONVERTER_VERSION);
    }
    if let Some(stray) = args.positional.first() {
        return Err(usage_error(format!("'{}' needs -i or -o before it", stray.display())));
    }
    let path = |short, long| {
        args.values(short).chain(args.values(long)).last().map_or(Path::new("-"), Path::new)
    };
    super::compile::run(&args, path("i", "input"), path("o", "output"), Some(Target::Vgf))
}

pub(super) fn options(args: &Args) -> Result<ModelOptions, Report> {
    let modes = "none, partial, full or full_preserve_io";
    let half_precision = choice(args, "type-narrowing", modes, |mode| match mode {
        "none" => Some(None),
        "partial" => Some(Some(HalfPrecision::Partial)),
        "full" => Some(Some(HalfPrecision::Full)),
        "full_preserve_io" => Some(Some(HalfPrecision::FullPreserveIo)),
        _ => None,
    })?;
    let mut custom_opcodes: Vec<CustomOpcode> = each(args, "custom-op-domain-to-opcode")?;
    if custom_opcodes.iter().any(|mapped| mapped.domain == BESPOKE_DOMAIN) {
        return Err(usage_error(format!(
            "the opcode of {BESPOKE_DOMAIN} is fixed; use --enable-bespoke"
        )));
    }
    if args.has("enable-bespoke") {
        custom_opcodes.push(CustomOpcode { domain: BESPOKE_DOMAIN.into(), opcode: 0 });
    }
    Ok(ModelOptions {
        batch: args.get("batch")?.map(NonZeroU32::get),
        input_shapes: each(args, "input-shape")?,
        require_static_shapes: args.has("require-static-shape"),
        narrow_i64: args.has("narrow-i64"),
        narrow_f64: args.has("narrow-f64"),
        half_precision: half_precision.flatten(),
        custom_opcodes,
        debug_info: args.has("emit-debug-info"),
    })
}

/// Compiles `source` to `output`, with the flags that change what is printed or written.
pub(super) fn compile(
    args: &Args,
    source: Source,
    options: &Options,
    output: &Path,
) -> Result<(), Report> {
    let ctx = crate::context();
    let schema = args
        .values("tosa-flatbuffer-schema")
        .last()
        .filter(|path| !path.is_empty() && options.target == Target::Tosa);
    let schema = schema.map(|path| files::read(Path::new(path))).transpose()?;
    let outcome = files::write(&ctx, output, |out| match schema {
        Some(schema) => compile_to_json(&ctx, source.clone(), options, schema.into_text(), out),
        None => crate::compile_to(&ctx, source.clone(), options, out),
    });
    if args.has("experimental-analysis")
        && let Ok(summary) = crate::inspect(source)
    {
        // If standard error is closed, the outcome still stands.
        let _ = std::io::stderr()
            .write_all(analysis(&summary.operators, outcome.as_ref().err()).as_bytes());
    }
    outcome
}

fn compile_to_json(
    ctx: &Context,
    source: Source,
    options: &Options,
    schema: Source,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    let mut binary = Vec::new();
    crate::compile_to(ctx, source, options, &mut binary)?;
    spirelle_flatbuffer::write_json(&String::from_utf8_lossy(&schema.buffer), &binary, out).map_err(
        |error| match error {
            JsonError::Io(error) => error.into(),
            _ => Diagnostic::error(ctx.whole_file(&schema.name), error.to_string()).into(),
        },
    )
}

/// A line for each kind of operator.
fn analysis(operators: &BTreeMap<String, usize>, errors: Option<&Report>) -> String {
    let line = |(name, count): (&String, &usize)| {
        let subject = format!("'{name}'");
        match errors
            .map(|report| report.messages.iter().filter(|it| it.text.starts_with(&subject)).count())
        {
            None => format!("{name}: {count} lowered\n"),
            Some(refused) => format!("{name}: {refused} of {count} refused\n"),
        }
    };
    operators.iter().map(line).collect()
}
