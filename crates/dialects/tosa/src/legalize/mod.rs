//! From a model as its producer wrote it to a straight line of valid TOSA 1.0 operators.

mod element_types;
mod operators;

use spirelle_ir::{Body, Diagnostic, Result, Type};
use spirelle_rewrite::{Pass, PassCx};

use crate::Custom;
use crate::passes::retype::{retype, update_signature};
use crate::passes::validate::types_of;
use crate::passes::{Narrow, Narrowing, erase_dead};
use operators::Walk;

/// The most errors in one report.
const ERRORS: usize = 50;

/// How much of a model's `f32` becomes `f16`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum HalfPrecision {
    /// Every tensor, but not the accumulators of convolutions and pools.
    Partial,
    /// Every tensor and accumulator.
    Full,
    /// The same, with casts from and to inputs and outputs that keep their types.
    FullPreserveIo,
}

/// The options of [`legalize`].
#[derive(Clone, Default, Debug)]
pub struct Legalize {
    /// Sizes to give the function's arguments, in order. `DYNAMIC` leaves a size as it is.
    pub inputs: Vec<Option<Vec<i64>>>,
    /// What an error about a size that is not known goes on to say.
    pub advice_on_sizes: String,
    /// Refuse any tensor with a size that is not known.
    pub require_static_shapes: bool,
    /// Compute `i64` values in `i32` even if they cannot be shown to fit.
    pub narrow_i64: bool,
    /// Compute `f64` values in `f32` even if that rounds.
    pub narrow_f64: bool,
    /// Compute `f32` values in `f16`.
    pub half_precision: Option<HalfPrecision>,
    /// The domains of `tosa.custom` that the device has.
    pub custom_domains: Vec<String>,
    /// Keep what TOSA has but a graph lacks: control flow, variables, any custom operator, sizes
    /// that are only known at run time, and the operators and types of the 1.1 draft.
    pub keep_all_of_tosa: bool,
}

/// Prepares a function for a device, or says everything that stands in the way.
///
/// Shapes are inferred, up to the function's results, and each operator is held to every ERROR_IF
/// of the specification. A `cond_if` on a constant is resolved, and shapes become constants.
/// Afterwards each operator has signless types, in a combination that TOSA 1.0 offers.
pub fn legalize(cx: &mut PassCx<'_>, options: &Legalize) -> Result {
    let Some(entry) = cx.body.entry() else { return Ok(()) };
    let found = Walk::run(cx.ctx, cx.body, entry, options)?;
    // A `.tosa` file can hold integers of 64 bits, so there an unsigned one may stay as it is.
    let has_u64 = found.computed_u64 && (options.narrow_i64 || !options.keep_all_of_tosa);
    let wide = [
        (found.i64, Narrowing::I64ToI32, options.narrow_i64, "--narrow-i64"),
        (has_u64, Narrowing::U64ToI32, options.narrow_i64, "--narrow-i64"),
        (found.f64, Narrowing::F64ToF32, options.narrow_f64, "--narrow-f64"),
    ];
    let wide = wide.into_iter().filter(|row| row.0).map(|(_, kind, allow_loss, remedy)| Narrow {
        kind,
        allow_loss,
        keep_signature: false,
        remedy,
    });
    let half = options.half_precision.map(|mode| Narrow {
        kind: Narrowing::F32ToF16 { accumulators: mode != HalfPrecision::Partial },
        allow_loss: true,
        keep_signature: mode == HalfPrecision::FullPreserveIo,
        remedy: "--type-narrowing",
    });
    let run = |narrow: Narrow| {
        erase_dead(cx.body);
        refuse_wide_custom(cx.body, &narrow, options).and_then(|()| narrow.run(cx)).err()
    };
    Diagnostic::join(wide.chain(half).filter_map(run))?;
    if found.annotated_integers {
        retype(cx, |ctx, element| element.storage(ctx))?;
    }
    let ops = Vec::from_iter(cx.body.ops(entry)).into_iter();
    let check = |op| element_types::legalize(cx.ctx, cx.body, op, options.keep_all_of_tosa).err();
    Diagnostic::join(ops.filter_map(check).take(ERRORS))?;
    erase_dead(cx.body);

    update_signature(cx);
    Ok(())
}

/// What a custom operator does is not known, so it keeps its types, and needs casts around it.
fn refuse_wide_custom(body: &Body, narrow: &Narrow, options: &Legalize) -> Result {
    let ctx = body.ctx();
    let (wide, narrow) = narrow.types(ctx);
    let has_casts = wide == Type::F32 || options.keep_all_of_tosa && wide != Type::F64;
    let is_wide =
        |&op: &_| body.is::<Custom>(op) && types_of(body, op).any(|ty| ty.element(ctx) == wide);
    let Some(op) = body.walk().find(|op| !has_casts && is_wide(op)) else { return Ok(()) };
    let (wide, narrow) = (ctx.show(wide), ctx.show(narrow));
    Err(body.error(op, format!("has tensors of {wide}, which a graph lacks, and cannot be narrowed; make it work on {narrow}")))
}
