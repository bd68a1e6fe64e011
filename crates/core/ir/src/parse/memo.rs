//! The same few types and attributes make up most of a file, so each spelling is read once.

use super::Parser;
use super::table::Table;
use crate::Result;

/// The longest spelling that is remembered, and how many are.
const LONGEST: usize = 256;
const MOST: usize = 4096;

impl<'s> Parser<'s> {
    /// What `read` gives. If that spans just a name and the `<...>` attached to it, and nothing
    /// after them could belong to it, it goes in `known`, and the same text is not read again.
    #[inline(always)]
    pub(super) fn remembered<T: Copy>(
        &mut self,
        known: impl Fn(&mut Self) -> &mut Table<'s, T>,
        read: impl FnOnce(&mut Self) -> Result<T>,
        is_complete: impl FnOnce(T) -> bool,
    ) -> Result<T> {
        let start = self.at;
        let Some(end) = self.spelling_end() else { return read(self) };
        let spelling = self.spelling(start, end - start);
        if let Some(&mut meaning) = known(self).get(spelling) {
            self.advance_to(end);
            return Ok(meaning);
        }
        let meaning = read(self)?;
        if self.previous_end == end && known(self).entries().len() < MOST && is_complete(meaning) {
            known(self).insert(spelling, meaning);
        }
        Ok(meaning)
    }

    #[inline(always)]
    fn spelling_end(&self) -> Option<usize> {
        let name_end = self.suffix_end(self.at + 1);
        match self.peek() {
            // Inside a recursive type, a text can mean something else.
            _ if !self.open_types.is_empty() => None,
            b'a'..=b'z' | b'!' | b'#' if self.byte_at(name_end) == b'<' => {
                self.angles_near(name_end)
            }
            b'a'..=b'z' => Some(name_end),
            // A dialect's parameters may also follow a space, so only an alias ends with its name.
            b'!' | b'#' if !self.text[self.at..name_end].contains(&b'.') => Some(name_end),
            _ => None,
        }
    }

    /// The offset after the `>` that matches the `<` at `open`, if it is near.
    fn angles_near(&self, open: usize) -> Option<usize> {
        let (near, mut depth) = (&self.text[open..self.text.len().min(open + LONGEST)], 0);
        let close = memchr::memchr2_iter(b'<', b'>', near).find(|&at| {
            depth += if near[at] == b'<' { 1 } else { -1 };
            depth == 0
        })?;
        Some(open + close + 1)
    }
}
