//! A concurrent table that gives equal values the same index.

use std::hash::{BuildHasher, Hash};
use std::sync::{Mutex, PoisonError};

use hashbrown::{DefaultHashBuilder, HashTable};

use crate::{Attr, AttrKind, LocKind, TypeKind};

const SHARDS: usize = 16;

/// Hashes a key that is `rest` and `serial`, so that keys in which only `serial` counts up get
/// neighbouring places. That spares a large table most of its cache misses.
#[inline]
pub(crate) fn neighbourly_hash(hasher: &DefaultHashBuilder, rest: impl Hash, serial: u64) -> u64 {
    // A table goes by the lowest bits for the place, and by the highest to tell neighbours apart.
    hasher.hash_one((rest, serial / 8)) ^ (serial % 8) ^ (serial % 8) << 61
}

/// What a value is looked up by.
pub(crate) trait Key {
    fn hash_with(&self, hasher: &DefaultHashBuilder) -> u64;
}

impl Key for &str {
    fn hash_with(&self, hasher: &DefaultHashBuilder) -> u64 {
        let (last, rest) = self.as_bytes().split_last().unwrap_or((&0, &[]));
        neighbourly_hash(hasher, rest, (*last).into())
    }
}

/// Most of the many attributes of a large input wrap one that was made just before.
impl Key for AttrKind {
    fn hash_with(&self, hasher: &DefaultHashBuilder) -> u64 {
        let kind = std::mem::discriminant(self);
        match self {
            Self::Int(ty, value) => neighbourly_hash(hasher, (kind, ty), *value as u64),
            Self::Type(ty) => neighbourly_hash(hasher, kind, ty.index() as u64),
            Self::SymbolRef(root, nested) => neighbourly_hash(hasher, (kind, nested), root.index() as u64),
            Self::Loc(LocKind::Name(name, inner)) => {
                let distance = name.index().wrapping_sub(inner.index());
                let rest = if *inner == Attr::UNKNOWN_LOC { None } else { Some(distance) };
                neighbourly_hash(hasher, (kind, rest), name.index() as u64)
            }
            Self::Loc(LocKind::File { file, start, end }) => {
                let rest = (file, start.1, end.0.wrapping_sub(start.0), end.1);
                neighbourly_hash(hasher, rest, start.0.into())
            }
            _ => hasher.hash_one(self),
        }
    }
}

impl Key for TypeKind {
    fn hash_with(&self, hasher: &DefaultHashBuilder) -> u64 {
        hasher.hash_one(self)
    }
}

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
    pub fn intern<K: Key>(
        &self,
        key: K,
        matches: impl Fn(&T, &K) -> bool,
        make: impl FnOnce(K) -> (T, Extent),
    ) -> u32 {
        let full_hash = key.hash_with(&self.hasher);
        let hash = (full_hash ^ full_hash >> 32) as u32;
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
