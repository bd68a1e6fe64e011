//! The route for neural networks: from TOSA to SPIR-V graphs, in a `.vgf` or a `.spv`.
//!
//! The functions that are entry points are legalized, and cut into parts at their shaders. Each
//! graph part is lowered to a SPIR-V module. Its large constants never enter that module: they
//! stream from the input to the output.

mod debug_info;
mod entries;
mod lower;
mod options;
mod package;
mod parts;
mod prepare;
mod shader;
mod weights;

use std::io::Write;

use spirelle_func::Func;
use spirelle_ir::function::Signature;
use spirelle_ir::{Body, Module, Op, WriteError};
use spirelle_tosa::Layouts;

pub(crate) use entries::find_entries;
pub use options::{InputShape, ModelOptions};
pub(crate) use parts::Model;

use super::{Options, Target};
use weights::Weights;

/// Whether `module` is a network rather than a shader: it has TOSA in it, or takes tensors.
pub(super) fn is_model(module: &Module) -> bool {
    let ctx = module.ctx();
    let has_tensors = |Signature { inputs, results }| {
        !results.is_empty() && inputs.iter().chain(&results).all(|ty| ty.is_tensor(ctx))
    };
    let is_sign = |body: &Body, op: Op| {
        *body.def(op).dialect == spirelle_tosa::DIALECT
            || body.is::<Func>(op) && Signature::of(body, op).is_some_and(has_tensors)
    };
    module.body().walk_deep().any(|(body, op)| is_sign(body, op))
}

pub(super) fn compile(
    mut module: Module,
    options: &Options,
    out: &mut dyn Write,
) -> Result<(), WriteError> {
    let entries = find_entries(&mut module, options)?;
    prepare::legalize(&mut module, &entries, options)?;
    if options.target == Target::Tosa {
        entries.iter().for_each(|entry| entry.name_tensors(module.body_mut()));
        return spirelle_tosa_flatbuffer::write(&module, out);
    }
    let mut model = Model::split(module.body_mut(), &entries)?;
    model.check_tensors(module.ctx())?;
    if options.target == Target::Vgf {
        let weights = Weights::extract(module.ctx(), &mut model)?;
        lower::to_spirv(&mut module, &mut model, options)?;
        let binaries = lower::binaries(&module, &model, options)?;
        // The memory of the IR serves for the file's tables.
        let ctx = module.ctx().clone();
        drop(module);
        return Ok(package::write(&ctx, model, binaries, weights, out)?);
    }
    model.refuse_shaders()?;
    model.graphs_mut().for_each(|(_, body)| Layouts::default().fold(module.ctx(), body));
    lower::to_spirv(&mut module, &mut model, options)?;
    if !options.model.debug_info {
        return spirelle_spirv_binary::write(&module, out);
    }
    let binaries = lower::binaries(&module, &model, options)?;
    Ok(binaries.iter().flatten().try_for_each(|word| out.write_all(&word.to_le_bytes()))?)
}
