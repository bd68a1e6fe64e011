//! A concurrent table that gives equal values the same index.

use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, PoisonError};

use hashbrown::{DefaultHashBuilder, HashTable};

const SHARDS: usize = 16;

/// How far a type or attribute reaches when written out in full.
#[derive(Clone, Copy)]
pub(crate) struct Extent {
    pub depth: u32,
    pub nodes: u32,
}

impl Extent {
    pub const LEAF: Self = Self { depth: 1, nodes: 1 };

    pub fn include(&mut self, child: Self) {
        self.depth = self.depth.max(child.depth + 1);
        self.nodes = self.nodes.saturating_add(child.nodes);
    }
}

/// On its own cache line, so that threads in different shards do not slow each other.
#[derive(Default)]
#[repr(align(64))]
struct Shard(Mutex<HashTable<(u32, u32)>>);

pub(crate) struct Interner<T> {
    entries: boxcar::Vec<(T, Extent)>,
    /// Each slot holds 32 bits of the hash beside the index, so growing never rehashes a value.
    shards: [Shard; SHARDS],
    hasher: DefaultHashBuilder,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        Self { entries: boxcar::Vec::new(), shards: Default::default(), hasher: Default::default() }
    }
}

impl<T> Interner<T> {
    #[inline]
    pub fn get(&self, index: usize) -> &(T, Extent) {
        self.entries.get(index).expect("this type or attribute belongs to another context")
    }

    /// Finds the entry that matches `key`, or adds the one that `make` builds from it.
    pub fn intern<K: Hash>(
        &self,
        key: K,
        matches: impl Fn(&T, &K) -> bool,
        make: impl FnOnce(K) -> (T, Extent),
    ) -> u32 {
        let full_hash = self.hasher.hash_one(&key);
        let hash = full_hash as u32;
        let widen = |hash: u32| u64::from(hash) << 32 | u64::from(hash);
        let shard = &self.shards[(full_hash >> 32) as usize % SHARDS];
        let mut table = shard.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_key = |&(other, index): &(u32, u32)| {
            other == hash && matches(&self.get(index as usize).0, &key)
        };
        if let Some(&(_, index)) = table.find(widen(hash), is_key) {
            return index;
        }
        let index = u32::try_from(self.entries.push(make(key))).expect("the context is full");
        table.insert_unique(widen(hash), (hash, index), |&(hash, _)| widen(hash));
        index
    }
}
