//! Finding where something ends, without reading it.

use std::sync::PoisonError;

use memchr::{memchr2, memchr3};

use super::Parser;

/// Longer strings are weights. Each is scanned once, and its pages are then let go.
const LONG_STRING: usize = 16 << 10;
/// Longer strings are not counted as code.
const WEIGHTY_STRING: usize = 1 << 10;
const WINDOW: usize = 256 << 10;

/// What a scan found out about a string.
#[derive(Clone, Copy)]
pub(super) struct LongString {
    end: usize,
    is_hex: bool,
}

impl Parser<'_> {
    /// The offset after the string that opens at `quote`.
    #[inline]
    pub(super) fn string_end(&self, quote: usize) -> Option<usize> {
        let near = &self.text[..self.text.len().min(quote + LONG_STRING)];
        let end = closing_quote(near, quote + 1).or_else(|| Some(self.long_string(quote)?.end))?;
        if end - quote > WEIGHTY_STRING {
            self.weight_bytes.set(self.weight_bytes.get() + end - quote);
            self.file.buffer.note_progress(end - quote);
        }
        Some(end)
    }

    /// Whether the string from `quote` to `end` is `"0x` and then only hex digits.
    pub(super) fn is_hex_string(&self, quote: usize, end: usize) -> bool {
        if end - quote > LONG_STRING {
            return self.long_string(quote).is_some_and(|string| string.is_hex);
        }
        self.text[quote + 1..end - 1].strip_prefix(b"0x").is_some_and(const_hex::check_raw)
    }

    #[cold]
    fn long_string(&self, quote: usize) -> Option<LongString> {
        let known = || self.file.long_strings.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&string) = known().get(&quote) {
            return Some(string);
        }
        let mut at = quote + 1;
        let mut is_hex = self.text[at..].starts_with(b"0x");
        at += if is_hex { 2 } else { 0 };
        while let Some(window) =
            self.text.get(at..at + WINDOW).filter(|&window| is_hex && const_hex::check_raw(window))
        {
            self.file.buffer.note_progress(WINDOW);
            at += window.len();
        }
        let end = closing_quote(self.text, at)?;
        is_hex &= const_hex::check_raw(&self.text[at..end - 1]);

        Some(*known().entry(quote).or_insert(LongString { end, is_hex }))
    }

    /// Calls `visit` with the offset of each of the two `bytes` from `from` on that is not in a
    /// string or a comment, until it returns something.
    pub(super) fn skim<T>(
        &self,
        from: usize,
        bytes: [u8; 2],
        visit: impl FnMut(usize) -> Option<T>,
    ) -> Option<T> {
        self.skim_with(from, bytes, |at| Some(self.line_end(at)), visit)
    }

    /// Like [`Parser::skim`], and gives up at a `//` for which `comment_end` has no answer.
    fn skim_with<T>(
        &self,
        from: usize,
        [first, second]: [u8; 2],
        comment_end: impl Fn(usize) -> Option<usize>,
        mut visit: impl FnMut(usize) -> Option<T>,
    ) -> Option<T> {
        let mut at = from;
        loop {
            let found = self.find(at, |byte| {
                (byte == first) | (byte == second) | (byte == b'"') | (byte == b'/')
            });
            at = match *self.text.get(found)? {
                b'/' if self.byte_at(found + 1) == b'/' => comment_end(found)?,
                b'/' => found + 1,
                b'"' => self.string_end(found)?,
                _ => match visit(found) {
                    Some(result) => return Some(result),
                    None => found + 1,
                },
            };
        }
    }

    /// The end of the line, unless it matters whether the `//` at `at` starts a comment: in an
    /// unknown dialect's `<...>` it does not. One that starts its line is taken to.
    fn harmless_comment_end(&self, at: usize) -> Option<usize> {
        let end = self.line_end(at);
        let before = || self.text[..at].iter().rfind(|byte| !matches!(byte, b' ' | b'\t'));
        let is_harmless = memchr3(b'{', b'}', b'"', &self.text[at..end]).is_none()
            || matches!(before(), Some(b'\n' | b'\r'));
        is_harmless.then_some(end)
    }

    /// The offset after the brace that closes the one at the cursor, if skimming can tell.
    pub(super) fn braces_end(&self) -> Option<usize> {
        let mut depth = 0_usize;
        let comment_end = |at| self.harmless_comment_end(at);
        self.skim_with(self.at, *b"{}", comment_end, |at| {
            depth = if self.text[at] == b'{' { depth + 1 } else { depth - 1 };
            (depth == 0).then_some(at + 1)
        })
    }

    /// The offset after the `>` that closes the `<` at the cursor, in a dialect's own syntax.
    pub(super) fn angles_end(&self) -> crate::Result<usize> {
        let (mut closers, mut at) = (Vec::new(), self.at);
        loop {
            let byte = *self.text.get(at).ok_or_else(|| self.error("this '<' is not closed"))?;
            at += 1;
            match byte {
                b'<' | b'[' | b'{' => closers.push(byte + 2),
                b'(' => closers.push(b')'),
                b'-' if self.byte_at(at) == b'>' => at += 1,
                b'"' => {
                    at = self
                        .string_end(at - 1)
                        .ok_or_else(|| self.error_at(at - 1, "this string does not end"))?
                }
                b'>' | b']' | b'}' | b')' if closers.pop() != Some(byte) => {
                    return Err(self.error(format!(
                        "the brackets here are not balanced at '{}'",
                        char::from(byte)
                    )));
                }
                _ if closers.is_empty() => return Ok(at),
                _ => {}
            }
        }
    }
}

fn closing_quote(text: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr2(b'"', b'\\', text.get(at..)?)?;
        if text[at] == b'"' {
            return Some(at + 1);
        }
        at += 2;
    }
}
