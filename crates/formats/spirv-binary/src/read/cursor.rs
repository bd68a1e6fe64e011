//! Reading the words of one instruction.

use smallvec::SmallVec;
use spirelle_ir::defs::EnumDef;
use spirelle_ir::{Attr, Context, Diagnostic, Loc, Result, SourceId, Type};
use spirv::Op as Opcode;

use super::memo::Memo;
use super::opcodes;

pub struct Input<'a> {
    pub ctx: &'a Context,
    pub source: SourceId,
    pub words: &'a [u32],
    pub memo: Memo,
}

impl Input<'_> {
    pub fn error(&self, at: usize, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.source.loc(self.ctx, at), message)
    }

    /// The instruction at `at`, whose length has been checked.
    #[inline]
    pub fn at(&self, at: u32) -> Cursor<'_> {
        let first = self.words[at as usize];
        let end = at + (first >> 16);
        let rest = &self.words[at as usize + 1..end as usize];
        Cursor { input: self, at, end, number: first & 0xFFFF, rest }
    }

    /// The instructions from `at` on.
    #[inline]
    pub fn from(&self, at: u32) -> impl Iterator<Item = Cursor<'_>> {
        let step = |at: u32| ((at as usize) < self.words.len()).then(|| self.at(at));
        std::iter::successors(step(at), move |last| step(last.end))
    }
}

pub fn opcode_name(number: u32) -> String {
    Opcode::from_u32(number).map_or_else(|| format!("opcode {number}"), |it| format!("Op{it:?}"))
}

#[derive(Clone)]
pub struct Cursor<'a> {
    input: &'a Input<'a>,
    /// The offset of the instruction, and of the next.
    pub at: u32,
    pub end: u32,
    /// Its opcode.
    pub number: u32,
    /// The words that have not been read.
    pub rest: &'a [u32],
}

impl<'a> Cursor<'a> {
    #[inline]
    pub fn opcode(&self) -> Option<Opcode> {
        opcodes::opcode(self.number)
    }

    pub fn name(&self) -> String {
        opcode_name(self.number)
    }

    #[inline]
    pub fn loc(&self) -> Loc {
        self.input.source.loc(self.input.ctx, self.at as usize)
    }

    #[cold]
    pub fn error(&self, message: impl std::fmt::Display) -> Diagnostic {
        Diagnostic::error(self.loc(), format!("{}: {message}", self.name()))
    }

    /// Passes over words that the index has seen to be there.
    #[inline]
    pub fn skip(&mut self, count: usize) -> &mut Self {
        self.rest = &self.rest[count..];
        self
    }

    #[inline]
    pub fn word(&mut self) -> Result<u32> {
        self.rest.split_off_first().copied().ok_or_else(|| self.error("has too few operands"))
    }

    #[inline]
    pub fn take_rest(&mut self) -> &'a [u32] {
        std::mem::take(&mut self.rest)
    }

    /// The remaining words, and those of the instructions that continue this one.
    pub fn take_continued(&mut self, continuation: Opcode) -> SmallVec<[u32; 16]> {
        let more = self.input.from(self.end).take_while(|it| it.opcode() == Some(continuation));
        self.take_rest().iter().chain(more.flat_map(|it| it.rest)).copied().collect()
    }

    #[inline]
    pub fn finish(&self) -> Result {
        if self.rest.is_empty() { Ok(()) } else { Err(self.error("has too many operands")) }
    }

    /// Reads a word as an `i32` attribute.
    pub fn integer(&mut self) -> Result<Attr> {
        static INTEGER: u8 = 0;
        let (input, word) = (self.input, self.word()?);
        input.memo.get(&INTEGER, &[word], || Ok(input.ctx.int(Type::I32, word.into())))
    }

    /// Reads the remaining words as an array of those.
    pub fn integers(&mut self) -> Result<Attr> {
        static INTEGERS: u8 = 0;
        let (Input { ctx, memo, .. }, words) = (self.input, self.take_rest());
        memo.get(&INTEGERS, words, || {
            Ok(ctx.array(words.iter().map(|&it| ctx.int(Type::I32, it.into()))))
        })
    }

    /// Reads a number of `width` bits, from one word or two.
    pub fn bits(&mut self, width: u32) -> Result<u64> {
        let low = u64::from(self.word()?);
        Ok(if width > 32 { u64::from(self.word()?) << 32 | low } else { low & ((1 << width) - 1) })
    }

    pub fn case(&mut self, def: &'static EnumDef) -> Result<Attr> {
        let value = self.word()?;
        self.input.memo.get(def, &[value], || match def.is_valid(value) {
            true => Ok(def.attr(self.input.ctx, value)),
            false => Err(self.error(format!("{value} is not a known {}", def.name))),
        })
    }

    pub fn string(&mut self) -> Result<Attr> {
        let last = self.rest.iter().position(|word| word.to_le_bytes().contains(&0));
        let last = last.ok_or_else(|| self.error("has a string that does not end"))?;
        let (words, rest) = self.rest.split_at(last + 1);
        let words = SmallVec::<[_; 16]>::from_iter(words.iter().map(|word| word.to_le_bytes()));
        let length = 4 * last + words[last].iter().take_while(|&&byte| byte != 0).count();
        self.rest = rest;
        Ok(self.input.ctx.string_from_bytes(&words.as_flattened()[..length]))
    }

    /// Reads a string that ends the instruction.
    pub fn last_string(&mut self) -> Result<Attr> {
        let text = self.string()?;
        self.finish().map(|()| text)
    }
}
