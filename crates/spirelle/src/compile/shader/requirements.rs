//! What the module asks of a device, beyond what its operations need.

use std::collections::HashSet;

use spirelle_ir::function::Signature;
use spirelle_ir::{Body, Builder, Module, OpView, Position, Result, Type, ensure};
use spirelle_spirv::{
    Availability, Capability, EntryPoint, ExecutionMode, ExecutionModeOp, TargetEnv, VceAttr,
};

use super::interface::is_library;

/// Each mode keeps a driver from a liberty with floats that `arith` does not grant.
const FLOAT_CONTROLS: [(Capability, ExecutionMode); 3] = [
    (Capability::SignedZeroInfNanPreserve, ExecutionMode::SignedZeroInfNanPreserve),
    (Capability::DenormPreserve, ExecutionMode::DenormPreserve),
    (Capability::RoundingModeRTE, ExecutionMode::RoundingModeRTE),
];
const EXTENSION: &str = "SPV_KHR_float_controls";

/// The most parameters of a function that every device takes.
const PARAMETERS: usize = 255;

pub fn check_parameters(module: &Body) -> Result {
    module.top_ops().try_for_each(|op| {
        let count = Signature::of(module, op).map_or(0, |it| it.inputs.len());
        ensure!(
            module,
            op,
            count <= PARAMETERS,
            "needs {count} parameters in SPIR-V, whose limit is {PARAMETERS}"
        );
        Ok(())
    })
}

/// Turns on the float controls that the target offers, and states the target's version, whose
/// rules the module follows. The extensions that this version has taken in are not named.
pub fn settle(module: &mut Module, target: &TargetEnv) {
    let ctx = &module.ctx().clone();
    let deduced = module.holder.attr(module.op, "vce_triple").and_then(|it| VceAttr::cast(ctx, it));
    let mut capabilities = Vec::from_iter(deduced.into_iter().flat_map(|it| it.capabilities(ctx)));
    let mut extensions = Vec::from_iter(deduced.into_iter().flat_map(|it| it.extensions(ctx)));
    let has = |capability| capabilities.contains(&capability);
    let widths = [(16, has(Capability::Float16)), (32, true), (64, has(Capability::Float64))];

    let body = module.body_mut();
    if is_library(body) && !capabilities.contains(&Capability::Linkage) {
        capabilities.push(Capability::Linkage);
    }
    let modes = body.top_ops().filter_map(|op| ExecutionModeOp::cast(body, op));
    let controls = modes.filter(|it| is_float_control(it.execution_mode(body)));
    let with_own_controls: HashSet<_> = controls.map(|it| it.r#fn(body)).collect();
    for op in Vec::from_iter(body.top_ops().filter(|&op| body.is::<EntryPoint>(op))) {
        let Some(function) = EntryPoint::cast(body, op).map(|it| it.r#fn(body)) else { continue };
        let b = &mut Builder::before(ctx, body, op);
        b.position = Position::after(b, op);
        for (capability, mode) in FLOAT_CONTROLS {
            if with_own_controls.contains(&function)
                || !target.has_capability(capability)
                || !target.allows(Availability::of_capability(capability))
            {
                continue;
            }
            for (width, _) in widths.into_iter().filter(|&(_, is_used)| is_used) {
                ExecutionModeOp::build(b, function, mode, &[ctx.int(Type::I32, width)]);
            }
            capabilities.extend(Some(capability).filter(|it| !capabilities.contains(it)));
            extensions.extend(Some(EXTENSION).filter(|it| !extensions.contains(it)));
        }
    }
    extensions.retain(|name| target.has_extension(name));
    let vce = VceAttr::new(ctx, target.version, &capabilities, &extensions);
    module.holder.set_attr(module.op, "vce_triple", Some(vce.0));
}

fn is_float_control(mode: ExecutionMode) -> bool {
    matches!(mode, ExecutionMode::DenormFlushToZero | ExecutionMode::RoundingModeRTZ)
        || FLOAT_CONTROLS.iter().any(|control| control.1 == mode)
}
