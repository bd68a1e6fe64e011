//! `compile`: from any input to a file that can be run.
//!
//! This module reads the input and picks a route. Each route is a module of its own, with one
//! function that takes the verified input and writes the output.

mod cpu;
mod input;
mod model;
mod nesting;
mod options;
mod shader;

use std::io::Write;

use spirelle_ir::{Body, Context, Diagnostic, Module, Op, Report, Source, WriteError};
use spirelle_spirv::ENTRY_POINT_ABI;

pub use cpu::CpuProgram;
pub(crate) use input::load;
pub use model::{InputShape, ModelOptions};
pub(crate) use model::{Model, find_entries};
pub use options::{Options, Target};
pub use shader::{ShaderOptions, Vulkan};

/// Compiles the contents of a file: MLIR text or bytecode, a TOSA flatbuffer, or a SPIR-V binary.
pub fn compile(input: impl Into<Vec<u8>>, options: &Options) -> Result<Vec<u8>, Report> {
    let (ctx, mut output) = (context(), Vec::new());
    match compile_to(&ctx, Source::new("<input>", input), options, &mut output) {
        Ok(()) => Ok(output),
        Err(WriteError::Invalid(diagnostic)) => Err(ctx.report(diagnostic)),
        Err(WriteError::Io(error)) => Err(Report::general(None, error.to_string())),
    }
}

/// A context for [`compile_to`]: every dialect, and room for the attributes of others.
pub fn context() -> Context {
    Context::builder().dialects(&crate::tool("").dialects).allow_foreign_attrs(true).build()
}

/// Like [`compile`], for large files: weights stream from a mapped `source` to `out`.
/// Nothing is written unless the input compiles.
pub fn compile_to(
    ctx: &Context,
    source: Source,
    options: &Options,
    out: &mut (dyn Write + Send),
) -> Result<(), WriteError> {
    route(input::load(ctx, source)?, options, out)
}

fn route(
    module: Module,
    options: &Options,
    out: &mut (dyn Write + Send),
) -> Result<(), WriteError> {
    if options.target == Target::Llvm {
        CpuProgram::new(module, options)?.write(out)
    } else if (options.target == Target::Spirv || options.follows_input)
        && !model::is_model(&module)
    {
        spirelle_spirv_binary::write(&shader::lower(module, options)?, out)
    } else {
        refuse_shader(&module)?;
        model::compile(module, options, out)
    }
}

/// Explains a shader, or anything else in SPIR-V, that is given in the place of a model.
pub(crate) fn refuse_shader(module: &Module) -> Result<(), Diagnostic> {
    let is_sign = |(body, op): (&Body, Op)| {
        *body.def(op).dialect == spirelle_spirv::DIALECT || body.attr(op, ENTRY_POINT_ABI).is_some()
    };
    if model::is_model(module) || !module.body().walk_deep().any(is_sign) {
        return Ok(());
    }
    let message = "this is a shader or SPIR-V, not a TOSA model; it compiles to .spv or .ll, and \
                   'spirelle opt' prints it";
    Err(Diagnostic::error(module.holder.loc(module.op), message))
}
