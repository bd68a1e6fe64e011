//! The route from SPIR-V to LLVM IR that runs on a CPU.

use std::io::Write;

use spirelle_ir::{Context, Diagnostic, Module, Result, Source, WriteError};

use super::{Options, shader};

/// A shader or kernel that has been compiled for a CPU.
#[derive(Debug)]
pub struct CpuProgram {
    module: Module,
    header: String,
}

impl CpuProgram {
    /// Compiles a SPIR-V binary, or the MLIR of one shader. `ctx` is from [`context`](crate::context).
    pub fn compile(ctx: &Context, source: Source, options: &Options) -> Result<Self> {
        Self::new(super::load(ctx, source)?, options)
    }

    pub(super) fn new(module: Module, options: &Options) -> Result<Self> {
        if super::model::is_model(&module) {
            let message =
                "this is a model, and only shaders and kernels can be compiled to LLVM IR";
            return Err(Diagnostic::error(module.holder.loc(module.op), message));
        }
        let mut module = shader::lower_for_cpu(module, options)?.wrapped();
        let header = spirelle_spirv_to_llvm::cpu::lower(&mut module, &options.cpu)?;
        options.observe("lower-for-cpu", &module);
        Ok(Self { module, header })
    }

    /// The C declarations of its entry points.
    pub fn header(&self) -> &str {
        &self.header
    }

    /// Writes it as LLVM IR text.
    pub fn write(&self, out: &mut dyn Write) -> Result<(), WriteError> {
        spirelle_llvm_ir::write(&self.module, out)
    }
}
