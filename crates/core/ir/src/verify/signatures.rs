//! Remembers which operations have been checked against their table row. That check depends only
//! on the kind, types and inherent attributes, and most operations repeat those.

use crate::defs::ERASED;
use crate::{Body, Op, OpDef, Result, Traits};

const PARTS: usize = 14;
const MOST_KNOWN: usize = 1024;

/// A kind of operation, how many it has of each part, and then its types and attributes.
type Signature = (&'static OpDef, [u32; PARTS]);

pub(super) struct Signatures(Vec<Signature>);

impl Signatures {
    /// Room that suits this many operations.
    pub fn new(ops: usize) -> Self {
        Self(vec![(&ERASED, [0; PARTS]); (ops / 16).min(MOST_KNOWN)])
    }

    /// Runs `check`, unless it has passed for an operation like `op`.
    #[inline]
    pub fn check_once(&mut self, body: &Body, op: Op, check: impl FnOnce() -> Result) -> Result {
        let (def, operands, results) = (body.def(op), body.operands(op), body.results(op));
        let (attrs, edges) = (body.inherent_attrs(op), body.edges(op).len());
        if operands.len() + results.len() + attrs.len() >= PARTS
            || edges >= PARTS
            || !def.regions.is_empty()
            || !body.regions(op).is_empty()
            || def.has(Traits::OPERAND_SEGMENTS) && def.stores_segments()
            || self.0.is_empty()
        {
            return check();
        }
        let (mut parts, mut len) = ([0; PARTS], 0);
        let mut hash = std::ptr::from_ref(def) as u64;
        let mut push = |part: usize| {
            parts[len] = part as u32;
            len += 1;
            hash = (hash ^ part as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        };
        push(operands.len() | body.own_operands(op).len() << 8 | results.len() << 16 | edges << 24);
        operands.types().for_each(|ty| push(ty.index()));
        results.types(body).for_each(|ty| push(ty.index()));
        attrs.iter().for_each(|attr| push(attr.map_or(0, |attr| attr.index() + 1)));
        let index = ((hash >> 32) * self.0.len() as u64) >> 32;
        let known = &mut self.0[index as usize];
        let difference = known.1.iter().zip(&parts).fold(0, |all, (old, new)| all | old ^ new);
        if known.0 != def || difference != 0 {
            check()?;
            *known = (def, parts);
        }
        Ok(())
    }
}
