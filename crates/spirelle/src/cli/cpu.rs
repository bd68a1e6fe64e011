//! The flags for compiling to LLVM IR.

use std::path::{Path, PathBuf};

use spirelle_driver::args::{Args, Flag, usage_error};
use spirelle_driver::files;
use spirelle_ir::{Report, Source};

use crate::{CpuOptions, CpuProgram, Options, Target};

pub(super) const FLAGS: &[Flag] = &[
    Flag::switch("emit-header", "LLVM IR: also write a C header, as OUTPUT's .h or with =FILE"),
    Flag::with_value(
        "spec-constant",
        "ID=VALUE",
        "LLVM IR: set a specialization constant; may be repeated",
    ),
    Flag::with_value(
        "symbol-prefix",
        "TEXT",
        "LLVM IR: start each entry point's name with this (spirelle_)",
    ),
];

pub(super) fn options(args: &Args, target: Target) -> Result<CpuOptions, Report> {
    let is_given = |flag: &&Flag| args.flags.iter().any(|(name, _)| *name == flag.name);
    if let Some(flag) = FLAGS.iter().find(is_given).filter(|_| target != Target::Llvm) {
        return Err(usage_error(format!("--{} applies only when making LLVM IR (.ll)", flag.name)));
    }
    let mut options = CpuOptions::default();
    options.spec_constants = super::each(args, "spec-constant")?;
    options.symbol_prefix = args.get("symbol-prefix")?;
    Ok(options)
}

/// Reads `--emit-header shader.h` as `--emit-header=shader.h`.
pub(super) fn claim_header(args: &mut Args) {
    let named =
        args.positional.iter().position(|it| Path::new(it).extension().is_some_and(|it| it == "h"));
    if let (Some(index), Some((_, value @ None))) =
        (named, args.flags.iter_mut().rfind(|(name, _)| *name == "emit-header"))
    {
        *value = Some(args.positional.remove(index));
    }
}

/// Where the header goes, if one is asked for.
pub(super) fn header_path(args: &Args, output: &Path) -> Result<Option<PathBuf>, Report> {
    let path = match args.values("emit-header").last() {
        _ if !args.has("emit-header") => return Ok(None),
        Some(path) => path.into(),
        None if output == Path::new("-") => {
            return Err(usage_error("name the header, as in --emit-header=shader.h"));
        }
        None => output.with_extension("h"),
    };
    match std::path::absolute(&path).ok() == std::path::absolute(output).ok() {
        true => Err(usage_error("the header would replace the output; give it another name")),
        false => Ok(Some(path)),
    }
}

/// Compiles `source` to `output`, and writes its header too.
pub(super) fn compile(
    source: Source,
    options: &Options,
    output: &Path,
    header: &Path,
) -> Result<(), Report> {
    let ctx = crate::context();
    let program = CpuProgram::compile(&ctx, source, options).map_err(|error| ctx.report(error))?;
    // The header is written before the output takes its place, so a failure of either keeps that.
    let mut outcome = Ok(());
    let written = files::write(&ctx, output, |out| {
        program.write(out)?;
        outcome = files::write(&ctx, header, |out| Ok(out.write_all(program.header().as_bytes())?));
        outcome.as_ref().map(drop).map_err(|_| std::io::Error::other("the header failed").into())
    });
    outcome.and(written)
}
