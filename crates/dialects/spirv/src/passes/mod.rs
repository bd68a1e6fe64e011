//! The passes over a `spirv.module`.

mod aliased;
mod decorate_layout;
mod gl;
mod inserts;
mod lower_abi;
mod update_vce;
mod webgpu;

use spirelle_ir::Result;
use spirelle_rewrite::{PassCx, PassDef};

pub use decorate_layout::decorate as decorate_layout;
pub use lower_abi::lower_abi_attrs;
pub use update_vce::{update_vce, update_vce_from};

use crate::{TARGET_ENV, TargetEnv, TargetEnvAttr};

/// The passes of this dialect.
pub static PASSES: &[&PassDef] = &[
    &aliased::DEF,
    &decorate_layout::DEF,
    &gl::DEF,
    &inserts::DEF,
    &lower_abi::DEF,
    &update_vce::DEF,
    &webgpu::DEF,
];

/// The target of the module that a pass runs on.
fn target(cx: &PassCx<'_>) -> Result<TargetEnv> {
    let (scope, module) = cx.owner;
    let missing = || scope.error(module, format!("needs '{TARGET_ENV}', on itself or around it"));
    Ok(TargetEnv::new(cx.ctx, TargetEnvAttr::lookup(scope, module).ok_or_else(missing)?))
}
