//! Stored files that name [`PRODUCER`] depart from MLIR's format in two places. An unregistered
//! operation holds its properties itself, and every branch lists the values that it passes last.

use spirelle_ir::{Context, OpState, Traits, Type};

use crate::layout::SEGMENT_SIZES;

pub const PRODUCER: &[u8] = b"spirelle0.1.0";

/// Puts the operands in MLIR's order. Sizes that do not fit them are left to be refused.
pub fn reorder_operands(ctx: &Context, state: &mut OpState) -> Option<()> {
    state.def.has(Traits::LAST_OPERANDS_AFTER_EDGES).then_some(())?;
    let mut sizes = state.attr(ctx, SEGMENT_SIZES)?.as_dense_array(ctx)?.to_vec();
    let (before, rest) = sizes.split_at_mut_checked(state.def.operands.len() - 1)?;
    let start = before.iter().try_fold(0_usize, |sum, &size| sum.checked_add(size as usize))?;
    let (operands, moved) = (state.operands.get_mut(start..)?, *rest.first()? as usize);
    operands.rotate_left(moved.min(operands.len()));
    rest.rotate_left(1);
    state.set_attr(ctx, SEGMENT_SIZES, Some(ctx.dense_array(Type::I32, &sizes)));
    Some(())
}
