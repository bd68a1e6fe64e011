//! Tokens: punctuation, keywords, names and strings.

use std::borrow::Cow;

use super::Parser;
use crate::{Attr, Diagnostic, Loc, Result, limits, parallel};

pub(crate) const fn byte_class(has_alphanumerics: bool, extra: &[u8]) -> [bool; 256] {
    let (mut class, mut byte) = ([false; 256], 0);
    while byte < 128 {
        class[byte] = has_alphanumerics && (byte as u8).is_ascii_alphanumeric();
        byte += 1;
    }
    let mut index = 0;
    while index < extra.len() {
        class[extra[index] as usize] = true;
        index += 1;
    }
    class
}

/// Punctuation that is a token whatever follows it.
const STANDS_ALONE: [bool; 256] = byte_class(false, b",:=()[]<>}%^@#\"*?+|");

/// Whether `byte` may continue a keyword. It has no branches, to suit [`Parser::find`].
#[inline(always)]
pub(crate) fn continues_word(byte: u8) -> bool {
    let (is_letter, is_digit) =
        ((byte | 0x20).wrapping_sub(b'a') < 26, byte.wrapping_sub(b'0') < 10);
    is_letter | is_digit | (byte == b'_') | (byte == b'$') | (byte == b'.')
}

/// Whether `byte` may be in a name that follows `%`, `^`, `#` or `!`.
#[inline(always)]
pub(crate) fn continues_suffix(byte: u8) -> bool {
    continues_word(byte) | (byte == b'-')
}

pub(crate) fn starts_word(byte: u8) -> bool {
    byte.is_ascii_alphabetic() || byte == b'_'
}

/// Views bytes that are known to be ASCII.
pub(super) fn ascii(bytes: &[u8]) -> &str {
    std::str::from_utf8(bytes).unwrap_or_default()
}

impl<'s> Parser<'s> {
    #[inline]
    pub(super) fn byte_at(&self, offset: usize) -> u8 {
        self.text.get(offset).copied().unwrap_or(0)
    }

    /// The first byte of the next token, or 0 at the end.
    #[inline]
    pub fn peek(&self) -> u8 {
        self.byte_at(self.at)
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.at >= self.text.len()
    }

    /// Ends a token at `end`, and skips the space and comments after it.
    #[inline]
    pub(super) fn advance_to(&mut self, end: usize) {
        self.previous_end = end;
        self.at = end + usize::from(self.byte_at(end) == b' ');
        if matches!(self.peek(), 0..=b' ' | b'/') {
            self.at = self.trivia_end(self.at);
        }
    }

    /// Where the space and comments from `at` on end.
    #[inline(never)]
    pub(super) fn trivia_end(&self, mut at: usize) -> usize {
        while let Some(&byte) = self.text.get(at) {
            match byte {
                b' ' | b'\n' | b'\t' | b'\r' | 0 => at += 1,
                b'/' if self.byte_at(at + 1) == b'/' => at = self.line_end(at),
                _ => break,
            }
        }
        at
    }

    pub(super) fn line_end(&self, from: usize) -> usize {
        memchr::memchr2(b'\n', b'\r', &self.text[from..]).map_or(self.text.len(), |len| from + len)
    }

    /// Where the run of bytes in `class` that starts at `from` ends.
    #[inline]
    pub(super) fn run_end(&self, from: usize, class: impl Fn(u8) -> bool) -> usize {
        let rest = self.text.get(from..).unwrap_or_default();
        from + rest.iter().position(|&byte| !class(byte)).unwrap_or(rest.len())
    }

    /// Where the rest of a keyword, from `from` on, ends.
    #[inline(always)]
    pub(super) fn word_end(&self, from: usize) -> usize {
        self.find(from, |byte| !continues_word(byte))
    }

    /// Where the rest of a name, from `from` on, ends.
    #[inline(always)]
    pub(super) fn suffix_end(&self, from: usize) -> usize {
        self.find(from, |byte| !continues_suffix(byte))
    }

    /// The offset of the first byte from `from` on that `ends` accepts, or else the text's end.
    /// It looks at 16 bytes at a time, so an `ends` with no branches becomes vector instructions.
    #[inline(always)]
    pub(super) fn find(&self, from: usize, ends: impl Fn(u8) -> bool) -> usize {
        let mut at = from;
        while let Some(chunk) = self.text.get(at..).and_then(<[u8]>::first_chunk::<16>) {
            let mut marks = *chunk;
            for mark in &mut marks {
                *mark = u8::from(ends(*mark)).wrapping_neg();
            }
            let marks = u128::from_le_bytes(marks);
            if marks != 0 {
                return at + marks.trailing_zeros() as usize / 8;
            }
            at += 16;
        }
        self.run_end(at, |byte| !ends(byte))
    }

    /// Whether the next token is this punctuation or keyword.
    #[inline(always)]
    pub fn at(&self, token: &str) -> bool {
        let token = token.as_bytes();
        self.peek() == token[0]
            && (token.len() == 1 && STANDS_ALONE[usize::from(token[0])] || self.at_whole(token))
    }

    fn at_whole(&self, token: &[u8]) -> bool {
        let after = self.byte_at(self.at + token.len());
        match token {
            b"-" => after != b'>',
            b"{" => after != b'-',
            _ => {
                self.text[self.at..].starts_with(token)
                    && !(starts_word(token[0]) && continues_word(after))
            }
        }
    }

    /// Skips this punctuation or keyword, if it is next.
    #[inline(always)]
    pub fn eat(&mut self, token: &str) -> bool {
        let is_next = self.at(token);
        if is_next {
            self.advance_to(self.at + token.len());
        }
        is_next
    }

    /// Skips this punctuation or keyword, which must be next.
    #[inline(always)]
    pub fn expect(&mut self, token: &str) -> Result {
        if self.eat(token) { Ok(()) } else { Err(self.expected_token(token)) }
    }

    #[cold]
    fn expected_token(&self, token: &str) -> Diagnostic {
        self.expected(format_args!("'{token}'"))
    }

    /// Runs `look`, then returns to where it started.
    #[inline]
    pub fn lookahead<T>(&mut self, look: impl FnOnce(&mut Self) -> T) -> T {
        let place = (self.at, self.previous_end);
        let seen = look(self);
        (self.at, self.previous_end) = place;
        seen
    }

    /// The location of the next token.
    #[inline]
    pub fn loc(&self) -> Loc {
        self.loc_at(self.at)
    }

    #[inline]
    pub(super) fn loc_at(&self, offset: usize) -> Loc {
        self.file.source.loc(self.ctx(), offset)
    }

    /// An error at the next token.
    #[cold]
    pub fn error(&self, message: impl Into<String>) -> Diagnostic {
        self.error_at(if self.is_at_end() { self.previous_end } else { self.at }, message)
    }

    #[cold]
    pub(super) fn error_at(&self, offset: usize, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.loc_at(offset), message)
    }

    /// An error for something that is missing. If the line has ended, it points at the line's end.
    #[cold]
    pub fn expected(&self, what: impl std::fmt::Display) -> Diagnostic {
        let end =
            self.run_end(self.at + 1, |byte| continues_word(byte) || byte > 127).min(self.at + 40);
        let found = match self.text.get(self.at..end) {
            Some(token) => format!("'{}'", String::from_utf8_lossy(token).escape_debug()),
            None => "the end of the input".to_owned(),
        };
        let is_later = self.previous_end > 0
            && (self.is_at_end() || self.line_end(self.previous_end) < self.at);
        self.error_at(
            if is_later { self.previous_end } else { self.at },
            format!("expected {what}, found {found}"),
        )
    }

    #[inline]
    pub(super) fn peek_word(&self) -> &'s [u8] {
        let end = if starts_word(self.peek()) { self.word_end(self.at) } else { self.at };
        &self.text[self.at..end]
    }

    /// The next token if it is a keyword, without skipping it.
    pub fn peek_keyword(&self) -> Option<&'s str> {
        Some(ascii(self.peek_word())).filter(|word| !word.is_empty())
    }

    /// Reads a keyword.
    pub fn keyword(&mut self) -> Result<&'s str> {
        let word = self.peek_keyword().ok_or_else(|| self.expected("a keyword"))?;
        self.advance_to(self.at + word.len());
        Ok(word)
    }

    /// Reads `%name`, `^name`, `#name` or `!name`, and returns the name.
    #[inline(always)]
    pub(super) fn prefixed_name(&mut self, prefix: u8, what: &str) -> Result<&'s [u8]> {
        if self.peek() != prefix {
            return Err(self.expected(what));
        }
        let start = self.at + 1;
        let end = match self.byte_at(start) {
            b'0'..=b'9' => self.run_end(start, |byte| byte.is_ascii_digit()),
            _ => self.suffix_end(start),
        };
        if end == start {
            return Err(self.missing_name());
        }
        self.advance_to(end);
        Ok(&self.text[start..end])
    }

    #[cold]
    fn missing_name(&self) -> Diagnostic {
        self.error(format!("expected a name after '{}'", char::from(self.peek())))
    }

    /// Reads a string, and undoes its escapes.
    pub fn string_bytes(&mut self) -> Result<Cow<'s, [u8]>> {
        if self.peek() != b'"' {
            return Err(self.expected("a string"));
        }
        let start = self.at + 1;
        let rest = &self.text[start..];
        if let Some(len) =
            memchr::memchr3(b'"', b'\\', b'\n', rest).filter(|&len| rest[len] == b'"')
        {
            self.advance_to(start + len + 1);
            return Ok(Cow::Borrowed(&rest[..len]));
        }
        let end = self.string_end(self.at).ok_or_else(|| self.error("this string does not end"))?;
        let raw = &self.text[start..end - 1];
        if let Some(at) = memchr::memchr(b'\n', raw) {
            return Err(self.error_at(start + at, "a string may not run past the end of its line"));
        }
        self.advance_to(end);
        let (mut bytes, mut rest) = (Vec::with_capacity(raw.len()), raw);
        while !rest.is_empty() {
            let (byte, len) = match *rest {
                [b'\\', b'n', ..] => (b'\n', 2),
                [b'\\', b't', ..] => (b'\t', 2),
                [b'\\', byte @ (b'\\' | b'"'), ..] => (byte, 2),
                [b'\\', ..] => match rest.get(1..3).map(const_hex::decode_to_array) {
                    Some(Ok([byte])) => (byte, 3),
                    _ => {
                        return Err(
                            self.error_at(end - 1 - rest.len(), "unknown escape in a string")
                        );
                    }
                },
                _ => (rest[0], 1),
            };
            bytes.push(byte);
            rest = &rest[len..];
        }
        Ok(Cow::Owned(bytes))
    }

    /// Reads a string as an attribute.
    pub fn string(&mut self) -> Result<Attr> {
        let bytes = self.string_bytes()?;
        Ok(self.ctx().string_from_bytes(&bytes))
    }

    /// Reads a keyword or a string, as a string attribute.
    pub fn keyword_or_string(&mut self) -> Result<Attr> {
        if self.peek() == b'"' {
            self.string()
        } else {
            self.keyword().map(|word| self.ctx().string(word))
        }
    }

    /// Reads `@name`, as a string attribute.
    pub fn symbol_name(&mut self) -> Result<Attr> {
        if self.peek() != b'@' {
            return Err(self.expected("a symbol, such as @name"));
        }
        if !starts_word(self.byte_at(self.at + 1)) && self.byte_at(self.at + 1) != b'"' {
            return Err(self.error("a letter, '_' or a string must follow '@'"));
        }
        self.at += 1;
        self.keyword_or_string()
    }

    /// Reads one or more items with commas between them.
    #[inline]
    pub fn separated(&mut self, mut item: impl FnMut(&mut Self) -> Result) -> Result {
        item(self)?;
        while self.eat(",") {
            item(self)?;
        }
        Ok(())
    }

    /// Reads any number of items with commas between them, inside brackets.
    #[inline]
    pub fn list(
        &mut self,
        open: &str,
        close: &str,
        item: impl FnMut(&mut Self) -> Result,
    ) -> Result {
        self.expect(open)?;
        if !self.eat(close) {
            self.separated(item)?;
            if !self.eat(close) {
                return Err(self.expected(format_args!("',' or '{close}'")));
            }
        }
        Ok(())
    }

    /// Like [`Parser::list`], and collects the items.
    pub fn collect<T>(
        &mut self,
        open: &str,
        close: &str,
        mut item: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut items = Vec::new();
        self.list(open, close, |p| item(p).map(|it| items.push(it)))?;
        Ok(items)
    }

    /// Reads something between brackets.
    pub fn between<T>(
        &mut self,
        open: &str,
        close: &str,
        inside: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.expect(open)?;
        let value = inside(self)?;
        self.expect(close).map(|()| value)
    }

    /// Runs one level of a recursion, within the limit on nesting.
    pub fn nested<T: Send>(
        &mut self,
        level: impl FnOnce(&mut Self) -> Result<T> + Send,
    ) -> Result<T> {
        if self.depth >= limits::NESTING {
            return Err(
                self.error(format!("this is nested deeper than the limit of {}", limits::NESTING))
            );
        }
        self.depth += 1;
        let result = parallel::nest(|| level(self));
        self.depth -= 1;
        result
    }
}
