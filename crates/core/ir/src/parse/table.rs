//! A map from pieces of the input, such as names, to what they mean.

use std::hash::{BuildHasher, Hasher};

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;

use crate::Neighbourly;

/// Marks a key as the hash of a long spelling. No short spelling has it, as those are ASCII.
const IS_HASH: u64 = 1 << 63;

/// A piece of the input, and a number that stands for it.
#[derive(Clone, Copy)]
pub(super) struct Spelling<'s> {
    pub text: &'s [u8],
    /// A short text itself, so that most names hash and compare as one word; else its hash.
    key: u64,
}

impl<'s> Spelling<'s> {
    /// The first `len` bytes of `rest`, of which there is at least one, and no NUL.
    #[inline(always)]
    pub fn new(rest: &'s [u8], len: usize, hasher: &Neighbourly) -> Self {
        let text = &rest[..len];
        let key = match rest.first_chunk() {
            _ if len > 8 => long_key(text, hasher),
            Some(&word) => u64::from_be_bytes(word) >> (64 - 8 * len.max(1)),
            None => last_key(text),
        };
        Self { text, key }
    }

    #[inline]
    pub fn hash(&self, hasher: &Neighbourly) -> u64 {
        hasher.hash_one(self.key)
    }

    #[inline]
    fn equals(&self, other: &Self) -> bool {
        self.key == other.key && (self.key & IS_HASH == 0 || self.text == other.text)
    }
}

#[inline(never)]
fn long_key(text: &[u8], hasher: &Neighbourly) -> u64 {
    let (mut state, last) = (hasher.build_hasher(), text.len() - 1);
    state.write(&text[..last]);
    state.finish() << 8 | u64::from(text[last]) | IS_HASH
}

/// The key of a short text that is too near the end of the input to load a whole word.
#[cold]
fn last_key(text: &[u8]) -> u64 {
    text.iter().fold(0, |key, &byte| key << 8 | u64::from(byte))
}

/// Entries stay in the order of their insertion, so the latest can be taken away.
pub(super) struct Table<'s, T> {
    entries: Vec<(Spelling<'s>, T)>,
    positions: HashTable<u32>,
    hasher: Neighbourly,
}

impl<T> Default for Table<'_, T> {
    fn default() -> Self {
        Self { entries: Vec::new(), positions: HashTable::new(), hasher: Default::default() }
    }
}

impl<'s, T> Table<'s, T> {
    pub fn entries(&self) -> &[(Spelling<'s>, T)] {
        &self.entries
    }

    #[inline(always)]
    fn position(&self, spelling: Spelling<'s>) -> Option<usize> {
        let is_it = |&at: &u32| self.entries[at as usize].0.equals(&spelling);
        self.positions.find(spelling.hash(&self.hasher), is_it).map(|&at| at as usize)
    }

    #[inline(always)]
    pub fn get(&mut self, spelling: Spelling<'s>) -> Option<&mut T> {
        self.position(spelling).map(|at| &mut self.entries[at].1)
    }

    #[inline]
    pub fn get_or_insert(&mut self, spelling: Spelling<'s>, make: impl FnOnce() -> T) -> &mut T {
        let at = self.position(spelling).unwrap_or(self.entries.len());
        if at == self.entries.len() {
            self.insert(spelling, make());
        }
        &mut self.entries[at].1
    }

    /// Adds a spelling, unless it is there. Says whether it was new.
    #[inline]
    pub fn insert(&mut self, spelling: Spelling<'s>, meaning: T) -> bool {
        let Self { entries, positions, hasher } = self;
        let is_it = |&at: &u32| entries[at as usize].0.equals(&spelling);
        let hash = |&at: &u32| entries[at as usize].0.hash(hasher);
        let Entry::Vacant(place) = positions.entry(spelling.hash(hasher), is_it, hash) else {
            return false;
        };
        place.insert(entries.len() as u32);
        entries.push((spelling, meaning));
        true
    }

    pub fn reserve(&mut self, more: usize) {
        let hash = |&at: &u32| self.entries[at as usize].0.hash(&self.hasher);
        self.positions.reserve(more, hash);
    }

    /// Keeps only the first `len` entries.
    pub fn truncate(&mut self, len: usize) {
        // Clearing costs as much as the capacity, which one huge body must not pass on to all.
        if len == 0 && self.positions.capacity() < 64 * self.entries.len() {
            self.positions.clear();
            self.entries.clear();
        }
        for ((spelling, _), at) in self.entries.drain(len..).zip(len as u32..) {
            let found = self.positions.find_entry(spelling.hash(&self.hasher), |&it| it == at);
            found.expect("each entry has a position").remove();
        }
    }
}
