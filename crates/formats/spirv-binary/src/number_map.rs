//! A map from numbers that are usually small.

use hashbrown::HashMap;

/// Keys below a limit index a vector and the rest are hashed, so a huge key allocates nothing.
/// A key that was never set has the default value.
pub struct NumberMap<T> {
    limit: u64,
    small: Vec<T>,
    large: HashMap<u64, T>,
}

impl<T: Copy + Default> NumberMap<T> {
    pub fn new(limit: usize) -> Self {
        Self { limit: limit as u64, small: Vec::new(), large: HashMap::new() }
    }

    /// For keys that are expected to reach the limit.
    pub fn filled(limit: usize) -> Self {
        Self { small: vec![T::default(); limit], ..Self::new(limit) }
    }

    #[inline]
    pub fn get(&self, key: u64) -> T {
        let small = usize::try_from(key).ok().and_then(|index| self.small.get(index));
        small.copied().unwrap_or_else(|| self.get_large(key))
    }

    #[cold]
    fn get_large(&self, key: u64) -> T {
        self.large.get(&key).copied().unwrap_or_default()
    }

    #[inline]
    pub fn entry(&mut self, key: u64) -> &mut T {
        if key < self.small.len() as u64 {
            &mut self.small[key as usize]
        } else {
            self.new_entry(key)
        }
    }

    #[inline(never)]
    fn new_entry(&mut self, key: u64) -> &mut T {
        if key >= self.limit {
            return self.large.entry(key).or_default();
        }
        let index = key as usize;
        self.small.resize((index + 1).next_power_of_two().min(self.limit as usize), T::default());
        &mut self.small[index]
    }
}
