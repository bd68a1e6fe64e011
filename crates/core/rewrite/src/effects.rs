//! What an operation does besides computing its results.

use spirelle_ir::{Body, Op, Traits};

/// The interface of an operation that only reads, except that some instances must stay as they
/// are, such as a volatile load. The function picks those out.
pub struct Volatile(pub fn(Op, &Body) -> bool);

/// How much an operation does, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
pub enum Effect {
    /// Nothing.
    None,
    /// It reads memory.
    Reads,
    /// It allocates, and may read.
    Allocates,
    /// Anything.
    Writes,
}

impl Effect {
    /// The effect of `op`, together with what is in it.
    #[inline]
    pub fn of(body: &Body, op: Op) -> Self {
        if !body.has(op, Traits::RECURSIVE_EFFECTS) {
            return Self::own(body, op);
        }
        let mut most = Self::None;
        for inside in body.walk_from(op) {
            most = most.max(Self::own(body, inside));
            if most == Self::Writes {
                break;
            }
        }
        most
    }

    #[inline]
    fn own(body: &Body, op: Op) -> Self {
        let def = body.def(op);
        if def.has(Traits::NO_EFFECT) {
            Self::None
        } else if def.has(Traits::READS_ONLY) {
            let is_volatile = def.interface::<Volatile>().is_some_and(|test| test.0(op, body));
            if is_volatile { Self::Writes } else { Self::Reads }
        } else if def.has(Traits::ALLOCATES_ONLY) {
            Self::Allocates
        } else if def.has(Traits::RECURSIVE_EFFECTS) && !def.has(Traits::ISOLATED_FROM_ABOVE) {
            Self::None
        } else {
            Self::Writes
        }
    }
}

/// Operations that matter for where they stand, whatever their effects.
pub(crate) const STRUCTURAL: Traits =
    Traits::TERMINATOR.union(Traits::SYMBOL).union(Traits::REFERENCES_BLOCKS);

/// Whether `op` could be erased if nothing used its results.
#[inline]
pub fn is_removable(body: &Body, op: Op) -> bool {
    !body.has(op, STRUCTURAL) && Effect::of(body, op) != Effect::Writes
}

/// Whether `op` can be erased now.
#[inline]
pub fn is_dead(body: &Body, op: Op) -> bool {
    !body.results(op).any(|result| body.is_used(result)) && is_removable(body, op)
}
