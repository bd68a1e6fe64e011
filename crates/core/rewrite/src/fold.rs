//! Folding: simplifying an operation to constants or to values that already exist.

use smallvec::SmallVec;
use spirelle_ir::{
    Attr, Body, Builder, Context, FoldResult, Folded, Loc, Op, Position, Region, Traits, Use,
    ValueList, parallel,
};

use crate::equivalence::KnownOps;

const FOLDING_TRAITS: Traits =
    Traits::COMMUTATIVE.union(Traits::IDEMPOTENT).union(Traits::INVOLUTION);

/// Folds `op` by its hook and its traits, and says whether anything changed. It is erased unless
/// only its operands were reordered. New constants go just before it.
pub fn fold(ctx: &Context, body: &mut Body, op: Op) -> bool {
    let def = body.def(op);
    if def.fold.is_none() && !def.has(FOLDING_TRAITS) || def.has(Traits::CONSTANT_LIKE) {
        return false;
    }
    let mut constants: SmallVec<[Option<Attr>; 4]> =
        body.own_operands(op).map(|value| body.constant(value)).collect();
    // Hooks of commutative operations need only look for a constant on the right.
    let swaps = def.has(Traits::COMMUTATIVE) && matches!(constants[..], [Some(_), None]);
    if swaps {
        let (left, right) = (body.operand(op, 0), body.operand(op, 1));
        body.set_operand(Use { op, index: 0 }, right);
        body.set_operand(Use { op, index: 1 }, left);
        constants.swap(0, 1);
    }
    let folded = def.fold.and_then(|hook| hook(op, body, &constants));
    let folded = folded.or_else(|| fold_by_traits(body, op));
    folded.is_some_and(|folded| apply(ctx, body, op, &folded)) || swaps
}

fn fold_by_traits(body: &Body, op: Op) -> Option<Folded> {
    if !body.has(op, Traits::IDEMPOTENT | Traits::INVOLUTION) {
        return None;
    }
    let operands = body.operands(op);
    let first = operands.get(0)?;
    if let Some(second) = operands.get(1) {
        return (body.has(op, Traits::IDEMPOTENT) && first == second).then(|| first.into());
    }
    let inner = body.defining_op(first).filter(|&inner| body.def(inner) == body.def(op))?;
    Some(if body.has(op, Traits::IDEMPOTENT) { first } else { body.operand(inner, 0) }.into())
}

fn apply(ctx: &Context, body: &mut Body, op: Op, folded: &Folded) -> bool {
    let results = body.results(op);
    // In a graph region, or in unreachable code, an operation can fold to itself.
    let fits = |(new, old): (&FoldResult, _)| match *new {
        FoldResult::Value(new) => body.ty(new) == body.ty(old) && body.defining_op(new) != Some(op),
        FoldResult::Attr(_) => true,
    };
    if folded.0.len() != results.len() || !folded.0.iter().zip(results.clone()).all(fits) {
        return false;
    }
    let (dialect, capacity) = (body.def(op).dialect, body.op_capacity());
    let mut builder = Builder::before(ctx, body, op);
    let values = folded.0.iter().zip(results).map(|(new, old)| match *new {
        FoldResult::Value(value) => Some(value),
        FoldResult::Attr(attr) => {
            let ty = builder.ty(old);
            builder.materialize(dialect, attr, ty)
        }
    });
    let Some(values) = values.collect::<Option<ValueList>>() else {
        body.erase_all(&Vec::from_iter(body.ops_since(capacity)));
        return false;
    };
    body.replace(op, values);
    true
}

/// Whether the operations in `op` must stay there. An unregistered one may be isolated, for all
/// that we know.
pub(crate) fn is_sealed(body: &Body, op: Op) -> bool {
    !body.def(op).is_registered() || body.has(op, Traits::STAYS_IN_BLOCK)
}

/// Moves the constants of `body` to its start, and keeps one of each.
pub(crate) fn pool_constants(body: &mut Body) {
    let mut known = KnownOps::default();
    for root in SmallVec::<[Region; 1]>::from_slice(body.roots()) {
        pool_in(body, &mut known, root, root);
    }
}

/// Pools the constants of `region` in `home`, which is that region or one around it.
fn pool_in(body: &mut Body, known: &mut KnownOps, region: Region, home: Region) {
    let Some(entry) = body.first_block(home) else { return };
    let mut is_in_place = region == home;
    let mut next_block = body.first_block(region);
    while let Some(block) = next_block {
        let mut next = body.first_op(block);
        while let Some(op) = next {
            next = body.next_op(op);
            let traits = body.def(op).traits;
            if traits & (Traits::CONSTANT_LIKE | Traits::STAYS_IN_BLOCK) != Traits::CONSTANT_LIKE {
                is_in_place = false;
                for index in 0..body.regions(op).len() {
                    let inner = body.regions(op)[index];
                    let home = if is_sealed(body, op) { inner } else { home };
                    parallel::nest(|| pool_in(body, known, inner, home));
                }
            } else if let Some(earlier) = known.find_or_add(body, op, home.index() as u32) {
                body.replace(op, body.results(earlier));
                forget_stated_loc(body, earlier);
            } else if !is_in_place {
                body.place(op, Position::start(body, entry));
                forget_stated_loc(body, op);
            }
        }
        (next_block, is_in_place) = (body.next_block(block), false);
    }
}

/// A constant that was moved or shared belongs to no one line, but an error in it must still point
/// into the input.
fn forget_stated_loc(body: &mut Body, op: Op) {
    let loc: Loc = body.loc(op);
    body.set_loc(op, loc.with_stated(Attr::UNKNOWN_LOC));
}
