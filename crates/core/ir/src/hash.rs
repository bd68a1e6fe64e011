//! Hashing that keeps neighbours together.

use std::collections::HashMap;
use std::hash::{BuildHasher, Hasher};

use hashbrown::DefaultHashBuilder;

/// How many keys share a run of places.
pub(crate) const NEIGHBOURS: usize = 8;

/// A map whose keys are handles, or start with one. See [`Neighbourly`].
pub type HandleMap<K, V> = HashMap<K, V, Neighbourly>;

/// Gives neighbouring places to keys that differ only in the low bits of their first `u32` or
/// `u64`. Handles and names are mostly met in the order in which they count up, so that spares a
/// large table most of its cache misses.
#[derive(Clone, Default)]
pub struct Neighbourly(DefaultHashBuilder);

impl BuildHasher for Neighbourly {
    type Hasher = NeighbourlyHasher;

    #[inline]
    fn build_hasher(&self) -> NeighbourlyHasher {
        NeighbourlyHasher { rest: self.0.build_hasher(), low_bits: None }
    }
}

/// The hasher of [`Neighbourly`].
pub struct NeighbourlyHasher {
    rest: <DefaultHashBuilder as BuildHasher>::Hasher,
    low_bits: Option<u64>,
}

impl Hasher for NeighbourlyHasher {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        self.rest.write(bytes);
    }

    #[inline]
    fn write_u32(&mut self, number: u32) {
        self.write_u64(number.into());
    }

    #[inline]
    fn write_u64(&mut self, number: u64) {
        let run = NEIGHBOURS as u64;
        self.rest.write_u64(if self.low_bits.is_none() { number / run } else { number });
        self.low_bits.get_or_insert(number % run);
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.rest.write_usize(number);
    }

    #[inline]
    fn finish(&self) -> u64 {
        // A table goes by the lowest bits for the place, and by the highest to tell keys apart.
        let low_bits = self.low_bits.unwrap_or(0);
        self.rest.finish() ^ low_bits ^ low_bits << 61
    }
}
