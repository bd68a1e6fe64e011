//! The format's numbers and sections, with weights held by reference until they are written.

use std::io::{self, Write};

use spirelle_ir::Blob;

use crate::codes::{PADDING, section};

/// Output that is being put together.
#[derive(Default)]
pub struct Bytes {
    small: Vec<u8>,
    /// Each blob, with the length that `small` had when it was added.
    blobs: Vec<(usize, Blob)>,
    blob_bytes: usize,
}

impl Bytes {
    pub fn len(&self) -> usize {
        self.small.len() + self.blob_bytes
    }

    pub fn raw(&mut self, bytes: &[u8]) {
        self.small.extend_from_slice(bytes);
    }

    #[inline]
    pub fn number(&mut self, value: u64) {
        let len = (u64::BITS - value.leading_zeros()).div_ceil(7).max(1) as usize;
        if len > 8 {
            self.raw(&[0]);
            self.raw(&value.to_le_bytes());
        } else {
            self.raw(&((value << 1 | 1) << (len - 1)).to_le_bytes());
            self.small.truncate(self.small.len() - (8 - len));
        }
    }

    pub fn count(&mut self, count: usize) {
        self.number(count as u64);
    }

    pub fn signed(&mut self, value: i64) {
        self.number((value << 1 ^ value >> 63) as u64);
    }

    pub fn flagged(&mut self, value: usize, flag: bool) {
        self.count(value << 1 | usize::from(flag));
    }

    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T, IntoIter: ExactSizeIterator>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        let items = items.into_iter();
        self.count(items.len());
        items.for_each(|item| write(self, item));
    }

    pub fn blob(&mut self, blob: &Blob) {
        self.blob_bytes += blob.len();
        self.blobs.push((self.small.len(), blob.clone()));
    }

    pub fn pad(&mut self, alignment: u32) {
        let padding = self.len().next_multiple_of(alignment as usize) - self.len();
        self.small.resize(self.small.len() + padding, PADDING);
    }

    pub fn append(&mut self, other: Self) {
        let start = self.small.len();
        self.blobs.extend(other.blobs.into_iter().map(|(at, blob)| (start + at, blob)));
        self.blob_bytes += other.blob_bytes;
        self.raw(&other.small);
    }

    pub fn section(&mut self, id: u8, contents: Self) {
        self.aligned_section(id, 1, contents);
    }

    /// The alignment counts from the start of `self`.
    pub fn aligned_section(&mut self, id: u8, alignment: u32, contents: Self) {
        self.raw(&[if alignment > 1 { id | section::ALIGNED } else { id }]);
        self.count(contents.len());
        if alignment > 1 {
            self.number(alignment.into());
            self.pad(alignment);
        }
        self.append(contents);
    }

    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut written = 0;
        for (at, blob) in &self.blobs {
            out.write_all(&self.small[written..*at])?;
            blob.write_to(out)?;
            written = *at;
        }
        out.write_all(&self.small[written..])
    }
}
