//! Converts the SPIR-V dialect to the `llvm` dialect, and makes compute shaders and kernels into
//! functions that C can call: see [`cpu`].
//!
//! ```
//! use spirelle_ir::{Context, Module};
//! use spirelle_rewrite::Pipeline;
//! use spirelle_spirv_to_llvm::SpirvToLlvm;
//!
//! let ctx = Context::new(&[&spirelle_spirv::DIALECT, &spirelle_llvm::DIALECT]);
//! let mut module = Module::parse_str(&ctx, r#"
//!     spirv.func @twice(%x: si32) -> si32 "None" {
//!       %sum = spirv.IAdd %x, %x : si32
//!       spirv.ReturnValue %sum : si32
//!     }"#)?;
//! let pipeline = Pipeline::new().with("convert", SpirvToLlvm::default());
//! pipeline.run(&mut module).map_err(|error| ctx.report(error))?;
//! assert!(module.to_string().contains("llvm.add %arg0, %arg0 : i32"));
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

mod code;
mod constants;
pub mod cpu;
mod emit;
mod evaluate;
mod flatten;
mod forms;
mod function;
mod known;
mod memory;
mod module;
mod rules;
mod symbols;

use spirelle_ir::{Result, ensure};
use spirelle_rewrite::{Pass, PassCx, PassDef};
use spirelle_spirv::{ClientApi, ClientApiAttr};

/// The pass `--convert-spirv-to-llvm`. Each `spirv.module` becomes a builtin one.
#[derive(Clone, Copy, Default, Debug)]
#[non_exhaustive]
pub struct SpirvToLlvm {
    /// Whether storage classes become the address spaces of OpenCL, rather than all the default.
    pub uses_opencl_address_spaces: bool,
}

impl Pass for SpirvToLlvm {
    fn run(&self, cx: &mut PassCx<'_>) -> Result {
        let owner = cx.op();
        let is_replaceable = owner.body.def(owner.op).dialect != &spirelle_spirv::DIALECT;
        ensure!(
            owner.body,
            owner.op,
            is_replaceable,
            "is converted by running the pass on the module around it"
        );
        module::convert_table(cx, self.uses_opencl_address_spaces)
    }
}

/// The passes of this crate, for a command line.
pub static PASSES: &[&PassDef] = &[&PassDef {
    name: "convert-spirv-to-llvm",
    summary: "Converts the SPIR-V dialect to the llvm dialect",
    anchor: None,
    options: &[("client-api", "With OpenCL, storage classes become its address spaces (Unknown)")],
    create: |options| {
        let name = options.text("client-api").unwrap_or("Unknown");
        let api = ClientApiAttr::DEF
            .value(name)
            .ok_or_else(|| format!("there is no client API '{name}'"))?;
        Ok(Box::new(SpirvToLlvm { uses_opencl_address_spaces: api == ClientApi::OpenCl as u32 }))
    },
}];
