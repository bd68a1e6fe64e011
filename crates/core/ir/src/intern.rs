//! A concurrent table that gives equal values the same index.

use std::convert::Infallible;
use std::hash::{BuildHasher, Hasher};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use crate::hash::NEIGHBOURS;
use crate::{Attr, AttrKind, Blob, LocKind, Neighbourly, TypeKind};

const SHARDS: usize = 16;
/// How many values that were asked for more than once can be found without a lock.
const FAMILIAR: usize = 512;

/// What a value is looked up by.
pub(crate) trait Key {
    fn hash_with(&self, hasher: &Neighbourly) -> u64;
}

impl Key for &str {
    fn hash_with(&self, hasher: &Neighbourly) -> u64 {
        let (&last, rest) = self.as_bytes().split_last().unwrap_or((&0, &[]));
        hasher.hash_one((u32::from(last), rest))
    }
}

/// Each puts first the part that counts up from one attribute of a large input to the next.
impl Key for AttrKind {
    fn hash_with(&self, hasher: &Neighbourly) -> u64 {
        match self {
            Self::Int(ty, value) => hasher.hash_one((*value as u64, ty)),
            Self::Loc(LocKind::Name(name, inner)) if *inner != Attr::UNKNOWN_LOC => {
                hasher.hash_one((name, name.index().wrapping_sub(inner.index())))
            }
            Self::Loc(LocKind::File { file, start, end }) => {
                hasher.hash_one((start, file, end.0.wrapping_sub(start.0), end.1))
            }
            _ => hasher.hash_one(self),
        }
    }
}

/// Hashes all the bytes, however many.
impl Key for &Blob {
    fn hash_with(&self, hasher: &Neighbourly) -> u64 {
        let mut state = hasher.build_hasher();
        let Ok(()) = self.try_for_each_chunk(1, |chunk| {
            state.write(chunk);
            Ok::<_, Infallible>(())
        });
        state.finish()
    }
}

impl Key for TypeKind {
    fn hash_with(&self, hasher: &Neighbourly) -> u64 {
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

/// 32 bits of a value's hash, and one more than its index; or zero.
#[derive(Clone, Copy, Default)]
struct Slot(u64);

impl Slot {
    fn new(hash: u32, index: u32) -> Self {
        Self(u64::from(hash) << 32 | u64::from(index + 1))
    }

    fn hash(self) -> u32 {
        (self.0 >> 32) as u32
    }

    fn index(self) -> Option<u32> {
        (self.0 as u32).checked_sub(1)
    }
}

/// A hash table in one array, so that adding to a large one misses the cache once. `hashbrown`'s
/// has two, and its second miss took a sixth of the time on inputs with many types.
#[derive(Default)]
struct Slots {
    all: Vec<Slot>,
    used: usize,
}

impl Slots {
    /// The first place for `hash` that is empty or that `is_wanted`. Keys that are neighbours take
    /// up a run of places, so each step goes past a whole run.
    #[inline]
    fn probe(&mut self, hash: u32, is_wanted: impl Fn(Slot) -> bool) -> &mut Slot {
        let mask = self.all.len() - 1;
        let mut at = hash as usize & mask;
        while self.all[at].index().is_some() && !is_wanted(self.all[at]) {
            at = (at + NEIGHBOURS + 1) & mask;
        }
        &mut self.all[at]
    }

    #[inline]
    fn make_room(&mut self) {
        if 3 * self.used >= 2 * self.all.len() {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![Slot::default(); (2 * self.all.len()).max(16)];
        for slot in std::mem::replace(&mut self.all, larger) {
            if slot.index().is_some() {
                *self.probe(slot.hash(), |_| false) = slot;
            }
        }
    }
}

/// On its own cache line, so that threads in different shards do not slow each other.
#[derive(Default)]
#[repr(align(64))]
struct Shard(Mutex<Slots>);

pub(crate) struct Interner<T> {
    entries: boxcar::Vec<(T, Extent)>,
    shards: [Shard; SHARDS],
    /// Copies of slots, each in the place that its hash chooses.
    familiar: [AtomicU64; FAMILIAR],
    hasher: Neighbourly,
}

impl<T> Default for Interner<T> {
    fn default() -> Self {
        let (shards, hasher) = Default::default();
        let familiar = [const { AtomicU64::new(0) }; FAMILIAR];
        Self { entries: boxcar::Vec::new(), shards, familiar, hasher }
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
        let hash = full_hash as u32;
        let is_key = |slot: Slot| {
            let entry = || self.entries.get(slot.index()? as usize);
            slot.hash() == hash && entry().is_some_and(|entry| matches(&entry.0, &key))
        };
        let familiar = &self.familiar[hash as usize % FAMILIAR];
        let copy = Slot(familiar.load(Ordering::Relaxed));
        if let Some(index) = copy.index().filter(|_| is_key(copy)) {
            return index;
        }
        let shard = &self.shards[(full_hash >> 32) as usize % SHARDS];
        let mut slots = shard.0.lock().unwrap_or_else(PoisonError::into_inner);
        slots.make_room();
        let slot = slots.probe(hash, is_key);
        if let Some(index) = slot.index() {
            familiar.store(slot.0, Ordering::Relaxed);
            return index;
        }
        let index = u32::try_from(self.entries.push(make(key))).expect("the context is full");
        *slot = Slot::new(hash, index);
        slots.used += 1;
        index
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use crate::{Context, Type};

    #[test]
    fn equal_values_get_one_handle_while_threads_fill_the_table() {
        let ctx = Context::new(&[]);
        let both = |number| [ctx.int(Type::I32, number), ctx.string(&format!("v{number}"))];
        let all = || Vec::from_iter((0..20_000).flat_map(both));
        let (first, second) = std::thread::scope(|scope| {
            let other = scope.spawn(all);
            (all(), other.join().unwrap())
        });
        assert!(first == second && first == all());
        assert_eq!(HashSet::<_>::from_iter(&first).len(), 40_000);
    }

    #[test]
    fn large_constants_that_differ_in_one_byte_get_one_handle_and_one_hash_each() {
        let ctx = Context::new(&[]);
        let ty = ctx.tensor_type(&[5000], Type::I8);
        let one_hot = |at| ctx.dense_ints(ty, (0..5000).map(|it| i64::from(it == at))).unwrap();
        let all = || Vec::from_iter((1000..1100).map(one_hot));
        let first = all();
        assert!(first == all());
        assert_eq!(HashSet::<_>::from_iter(&first).len(), 100);

        let shards = &ctx.0.attrs.shards;
        let slots = shards.iter().flat_map(|shard| shard.0.lock().unwrap().all.clone());
        let hashes = slots.filter(|slot| slot.index().is_some()).map(|slot| slot.hash());
        assert!(HashSet::<_>::from_iter(hashes).len() >= 100);
    }
}
