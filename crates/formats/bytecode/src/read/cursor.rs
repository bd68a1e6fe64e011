//! The format's numbers, lists and sections.

use std::ops::Range;

use crate::codes::section;

/// Why a file cannot be read, as a sentence about it.
pub type Fault = String;
pub type Result<T = ()> = std::result::Result<T, Fault>;

/// A place in a part of a file.
#[derive(Clone, Copy)]
pub struct Cursor<'f> {
    /// The file up to the end of the part.
    data: &'f [u8],
    at: usize,
}

impl<'f> Cursor<'f> {
    pub fn new(data: &'f [u8]) -> Self {
        Self { data, at: 0 }
    }

    /// A cursor over a part of `file` that has been seen to be there.
    pub fn over(file: &'f [u8], part: Range<usize>) -> Self {
        Self { data: &file[..part.end], at: part.start }
    }

    #[cold]
    pub fn damaged(&self, what: &str) -> Fault {
        format!("the bytecode is damaged near byte {}: {what}", self.at)
    }

    #[cold]
    fn cut_short(&self) -> Fault {
        format!("the bytecode is cut short or damaged near byte {}", self.at)
    }

    /// Where the rest of the part lies in the file.
    pub fn range(&self) -> Range<usize> {
        self.at..self.data.len()
    }

    pub fn rest(&self) -> &'f [u8] {
        &self.data[self.at..]
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.data.len()
    }

    pub fn expect_end(&self) -> Result {
        if self.is_at_end() { Ok(()) } else { Err(self.damaged("there are bytes left over")) }
    }

    #[inline]
    pub fn byte(&mut self) -> Result<u8> {
        let byte = *self.data.get(self.at).ok_or_else(|| self.cut_short())?;
        self.at += 1;
        Ok(byte)
    }

    /// Skips `len` bytes, and returns a cursor over them.
    pub fn part(&mut self, len: u64) -> Result<Self> {
        if len > self.rest().len() as u64 {
            return Err(self.cut_short());
        }
        let start = self.at;
        self.at += len as usize;
        Ok(Self { data: &self.data[..self.at], at: start })
    }

    /// A part that starts with its size.
    pub fn sized_part(&mut self) -> Result<Self> {
        let len = self.number()?;
        self.part(len)
    }

    /// A number whose first byte has as many trailing zeros as there are further bytes.
    #[inline(always)]
    pub fn number(&mut self) -> Result<u64> {
        let first = self.byte()?;
        if first & 1 == 1 {
            return Ok(u64::from(first >> 1));
        }
        self.long_number(first)
    }

    fn long_number(&mut self, first: u8) -> Result<u64> {
        let more = first.trailing_zeros();
        let rest = self.part(more.into())?.rest();
        let rest = rest.iter().rev().fold(0, |all, &byte| all << 8 | u64::from(byte));
        Ok(if more == 8 { rest } else { (rest << 8 | u64::from(first)) >> (more + 1) })
    }

    pub fn signed(&mut self) -> Result<i64> {
        self.number().map(|zigzag| (zigzag >> 1) as i64 ^ -((zigzag & 1) as i64))
    }

    pub fn small(&mut self) -> Result<u32> {
        self.number()?.try_into().map_err(|_| self.damaged("a number is too large"))
    }

    #[inline]
    pub fn flagged(&mut self) -> Result<(u64, bool)> {
        self.number().map(|both| (both >> 1, both & 1 == 1))
    }

    /// A number that has a flag in some versions of the format, and otherwise has `absent` for it.
    pub fn flagged_if(&mut self, has_flag: bool, absent: bool) -> Result<(u64, bool)> {
        if has_flag { self.flagged() } else { Ok((self.number()?, absent)) }
    }

    /// The number of items that follow, each of at least a byte.
    #[inline]
    pub fn count(&mut self) -> Result<usize> {
        let count = self.number()?;
        if count <= self.rest().len() as u64 { Ok(count as usize) } else { Err(self.cut_short()) }
    }

    pub fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        (0..self.count()?).map(|_| item(self)).collect()
    }

    /// The item of `table` at `index`, which was just read.
    #[inline]
    pub fn look_up<'t, T>(&self, table: &'t [T], index: u64) -> Result<&'t T> {
        let item = usize::try_from(index).ok().and_then(|index| table.get(index));
        item.ok_or_else(|| self.damaged("an index is out of range"))
    }

    /// Reads an index into `table`.
    #[inline]
    pub fn pick<'t, T>(&mut self, table: &'t [T]) -> Result<&'t T> {
        let index = self.number()?;
        self.look_up(table, index)
    }

    fn alignment(&mut self) -> Result<u32> {
        let alignment = Some(self.small()?).filter(|alignment| alignment.is_power_of_two());
        alignment.ok_or_else(|| self.damaged("an alignment is not a power of two"))
    }

    pub fn skip_padding(&mut self, alignment: u32) -> Result {
        let at = self.at as u64;
        self.part(at.next_multiple_of(alignment.into()) - at).map(drop)
    }

    pub fn section(&mut self) -> Result<(u8, Self)> {
        let (id, len) = (self.byte()?, self.number()?);
        if id & section::ALIGNED != 0 {
            let alignment = self.alignment()?;
            self.skip_padding(alignment)?;
        }
        Ok((id & !section::ALIGNED, self.part(len)?))
    }

    /// The bytes up to a zero, which is skipped too.
    pub fn terminated(&mut self) -> Result<&'f [u8]> {
        let len = self.rest().iter().position(|&byte| byte == 0).ok_or_else(|| self.cut_short())?;
        Ok(&self.part(len as u64 + 1)?.rest()[..len])
    }

    pub fn text(&self, bytes: &'f [u8]) -> Result<&'f str> {
        str::from_utf8(bytes).map_err(|_| self.damaged("a name is not UTF-8"))
    }
}
