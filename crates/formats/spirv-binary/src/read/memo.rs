//! Remembering the attributes for short runs of words. A binary repeats a few of them endlessly,
//! and interning one takes a lock and a hash of its contents.

use std::sync::OnceLock;

use spirelle_ir::{Attr, Result};

const LONGEST: usize = 4;

#[derive(PartialEq)]
struct Key {
    /// The address of a static that says how the words are read.
    meaning: usize,
    count: usize,
    words: [u32; LONGEST],
}

/// The first run to land in a place keeps it. Threads share the places without locking.
pub struct Memo(Box<[OnceLock<(Key, Attr)>]>);

impl Memo {
    /// Has room in proportion to a binary of `words` words.
    pub fn new(words: usize) -> Self {
        Self((0..(words / 32).min(2048).next_power_of_two()).map(|_| OnceLock::new()).collect())
    }

    #[inline]
    pub fn get<T>(
        &self,
        meaning: &'static T,
        words: &[u32],
        make: impl FnOnce() -> Result<Attr>,
    ) -> Result<Attr> {
        if words.len() > LONGEST {
            return make();
        }
        let padded = std::array::from_fn(|index| words.get(index).copied().unwrap_or(0));
        let key =
            Key { meaning: std::ptr::from_ref(meaning).addr(), count: words.len(), words: padded };
        let mix =
            |hash: u64, word: u32| (hash ^ u64::from(word)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let hash = padded.into_iter().fold((key.meaning + key.count) as u64, mix);
        let place = &self.0[(hash >> 40) as usize & (self.0.len() - 1)];
        match place.get() {
            Some((own, attr)) if *own == key => Ok(*attr),
            _ => make().inspect(|&attr| _ = place.set((key, attr))),
        }
    }
}
