//! `--convert-cf-to-spirv` turns branches into SPIR-V's, and `--spirv-structurize` then gives any
//! graph of them the structure that Vulkan requires.
//!
//! ```
//! use spirelle_ir::{Context, Module};
//! use spirelle_rewrite::Pipeline;
//!
//! let ctx = Context::new(&[&spirelle_cf::DIALECT, &spirelle_func::DIALECT, &spirelle_spirv::DIALECT]);
//! let mut module = Module::parse_str(&ctx, "func.func @f(%again: i1) {
//!   cf.br ^head
//! ^head:
//!   cf.cond_br %again, ^head, ^done
//! ^done:
//!   return
//! }")?;
//! let passes = "convert-cf-to-spirv, spirv-structurize";
//! let pipeline = Pipeline::parse(passes, spirelle_cf_to_spirv::PASSES).unwrap();
//! pipeline.run(&mut module).map_err(|error| ctx.report(error))?;
//! assert!(module.to_string().contains("spirv.LoopMerge"));
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

mod branches;
mod structurize;

use spirelle_rewrite::{PassCx, PassDef};
use spirelle_to_spirv::Options;

pub use branches::convert;
pub use structurize::structurize;

/// `--convert-cf-to-spirv` and `--spirv-structurize`
pub static PASSES: &[&PassDef] = &[&CONVERT, &STRUCTURIZE];

static CONVERT: PassDef = PassDef {
    name: "convert-cf-to-spirv",
    summary: "Converts branches to SPIR-V, with the arguments of their targets",
    anchor: None,
    options: Options::NAMES,
    create: |given| {
        let options = Options::parse(given)?;
        Ok(Box::new(move |cx: &mut PassCx<'_>| spirelle_to_spirv::apply(cx, options, convert)))
    },
};

static STRUCTURIZE: PassDef = PassDef {
    name: "spirv-structurize",
    summary: "Gives the branches of each function the structure that Vulkan requires",
    anchor: None,
    options: &[],
    create: |_| Ok(Box::new(structurize)),
};
