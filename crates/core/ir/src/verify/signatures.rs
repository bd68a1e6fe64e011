//! Remembers which operations have been checked against their table row. That check depends only
//! on the kind, types and inherent attributes, and most operations of a body repeat those.

use crate::defs::ERASED;
use crate::{Body, Op, OpDef};

const PARTS: usize = 6;

/// A kind of operation, its numbers of operands and results, then their types and its attributes.
type Signature = (&'static OpDef, [u32; PARTS]);

pub(super) struct Signatures(Vec<Signature>);

impl Signatures {
    /// Room that suits a body of this many operations; none if they are too few to repeat.
    pub fn new(ops: usize) -> Self {
        Self(vec![(&ERASED, [0; PARTS]); if ops < 16 { 0 } else { (ops / 2).min(1024) }])
    }

    /// Notes the signature of `op`. False if it is known to be that of an earlier operation.
    #[inline]
    pub fn is_new(&mut self, body: &Body, op: Op) -> bool {
        let (def, operands, results) = (body.def(op), body.operands(op), body.results(op));
        let attrs = body.inherent_attrs(op);
        if operands.len() + results.len() + attrs.len() >= PARTS
            || !body.is_plain(op)
            || self.0.is_empty()
        {
            return true;
        }
        let (mut parts, mut len) = ([0; PARTS], 0);
        let mut hash = std::ptr::from_ref(def) as u64;
        let mut push = |part: usize| {
            parts[len] = part as u32;
            len += 1;
            hash = (hash ^ part as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        };
        push(operands.len() * PARTS + results.len());
        operands.for_each(|value| push(body.ty(value).index()));
        results.for_each(|value| push(body.ty(value).index()));
        attrs.iter().for_each(|attr| push(attr.map_or(0, |attr| attr.index() + 1)));
        let index = ((hash >> 32) * self.0.len() as u64) >> 32;
        let entry = &mut self.0[index as usize];
        std::mem::replace(entry, (def, parts)) != (def, parts)
    }
}
