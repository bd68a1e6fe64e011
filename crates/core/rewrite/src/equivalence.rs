//! Finding an operation that computes what an earlier one does.

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use spirelle_ir::{Attr, Body, Op, Traits};

/// Operations by what they compute. Regions and successors are not looked at.
#[derive(Default)]
pub(crate) struct KnownOps {
    table: HashTable<Known>,
    /// The entries in the order that they came, so that the latest can be forgotten.
    history: Vec<Known>,
}

#[derive(Clone, Copy, PartialEq)]
struct Known {
    op: Op,
    zone: u32,
    hash: u32,
}

impl KnownOps {
    /// The known equivalent of `op` in the same `zone`. If there is none, `op` becomes known.
    pub fn find_or_add(&mut self, body: &Body, op: Op, zone: u32) -> Option<Op> {
        let new = Known { op, zone, hash: hash(body, op, zone) };
        let matches = |old: &Known| {
            old.hash == new.hash && old.zone == zone && are_equivalent(body, old.op, op)
        };
        match self.table.entry(new.wide_hash(), matches, Known::wide_hash) {
            Entry::Occupied(entry) => Some(entry.get().op),
            Entry::Vacant(entry) => {
                entry.insert(new);
                self.history.push(new);
                None
            }
        }
    }

    pub fn len(&self) -> usize {
        self.history.len()
    }

    /// Forgets all but the first `len` operations.
    pub fn truncate(&mut self, len: usize) {
        if len == 0 && self.history.len() * 8 > self.table.capacity() {
            self.history.clear();
            return self.table.clear();
        }
        for known in self.history.drain(len..) {
            if let Ok(entry) = self.table.find_entry(known.wide_hash(), |it| *it == known) {
                entry.remove();
            }
        }
    }
}

impl Known {
    /// The table takes its tag from the top bits and its bucket from the bottom ones.
    fn wide_hash(&self) -> u64 {
        u64::from(self.hash) * 0x1_0000_0001
    }
}

#[inline]
fn mix(state: u64, word: usize) -> u64 {
    (state.rotate_left(26) ^ word as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15)
}

fn hash(body: &Body, op: Op, zone: u32) -> u32 {
    let start = mix(zone.into(), std::ptr::from_ref(body.def(op)).addr());
    let attrs = set_attrs(body, op).map(|(_, attr)| attr.index());
    let types = body.results(op).types(body).map(|ty| ty.index());
    let state = attrs.chain(types).fold(mix(start, body.discardable(op).index()), mix);
    let operands = body.operands(op).map(|value| value.index());
    let state = match commuting_operands(body, op) {
        Some(pair) => pair.into_iter().fold(state, mix),
        None => operands.fold(state, mix),
    };
    (mix(state, 0) >> 32) as u32
}

/// The indexes of two operands whose order does not matter, the lower first.
#[inline]
fn commuting_operands(body: &Body, op: Op) -> Option<[usize; 2]> {
    (body.has(op, Traits::COMMUTATIVE) && body.operands(op).len() == 2).then(|| {
        let (left, right) = (body.operand(op, 0).index(), body.operand(op, 1).index());
        [left.min(right), left.max(right)]
    })
}

/// The inherent attributes that are set, with their positions.
pub(crate) fn set_attrs(body: &Body, op: Op) -> impl Iterator<Item = (usize, Attr)> {
    body.inherent_attrs(op).iter().enumerate().filter_map(|(index, attr)| Some((index, (*attr)?)))
}

/// The size of each operand slot, where the operands alone do not tell.
pub(crate) fn segments(body: &Body, op: Op) -> impl Iterator<Item = usize> {
    let def = body.def(op);
    let count = if def.stores_segments() { def.operands.len() } else { 0 };
    (0..count).map(move |slot| body.operand_span(op, slot).len())
}

fn are_equivalent(body: &Body, one: Op, other: Op) -> bool {
    body.def(one) == body.def(other)
        && body.discardable(one) == body.discardable(other)
        && set_attrs(body, one).eq(set_attrs(body, other))
        && body.results(one).types(body).eq(body.results(other).types(body))
        && segments(body, one).eq(segments(body, other))
        && match commuting_operands(body, one) {
            Some(pair) => commuting_operands(body, other) == Some(pair),
            None => body.operands(one).eq(body.operands(other)),
        }
}
