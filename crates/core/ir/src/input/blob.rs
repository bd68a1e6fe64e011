//! Constant data that is not copied out of its input.

use std::borrow::Cow;
use std::hash::{Hash, Hasher};
use std::io;
use std::ops::Range;

use super::Buffer;

/// Large enough to spread the cost of a system call, small enough to stay in cache.
const CHUNK: usize = 384 << 10;
/// Data up to this size is hashed whole.
const SMALL: usize = 4096;
/// Data up to this size is never left as hex.
const TINY: usize = 256;
const WORTH_PREFETCHING: usize = 64 << 10;
/// What any read counts as, since even a short one maps the pages around it.
const GLANCE: usize = 512;
const SAMPLE: usize = 128;

/// The bytes of a constant, held as they are or as hex text. Equality is by the bytes.
#[derive(Clone, Debug)]
pub struct Blob {
    buffer: Buffer,
    is_hex: bool,
}

impl Blob {
    /// `digits` must be an even number of hex digits.
    pub(crate) fn from_hex(digits: Buffer) -> Self {
        let blob = Self { buffer: digits, is_hex: true };
        if blob.len() <= TINY { blob.bytes().into_owned().into() } else { blob }
    }

    /// The number of bytes.
    pub fn len(&self) -> usize {
        self.buffer.len() >> usize::from(self.is_hex)
    }

    /// Whether there are no bytes.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    fn stored(&self, range: Range<usize>) -> Range<usize> {
        range.start << usize::from(self.is_hex)..range.end << usize::from(self.is_hex)
    }

    /// A part of the bytes, without copying. Panics if `range` is out of bounds.
    pub fn slice(&self, range: Range<usize>) -> Self {
        Self { buffer: self.buffer.slice(self.stored(range)), is_hex: self.is_hex }
    }

    /// Some of the bytes, decoded into `scratch` if need be.
    pub fn read<'a>(&'a self, range: Range<usize>, scratch: &'a mut Vec<u8>) -> &'a [u8] {
        self.buffer.note_progress(GLANCE);
        let stored = &self.buffer[self.stored(range.clone())];
        if !self.is_hex {
            return stored;
        }
        scratch.resize(range.len(), 0);
        const_hex::decode_to_slice(stored, scratch).expect("the parser checked the digits");
        scratch
    }

    /// All the bytes at once. For large data, prefer [`Blob::try_for_each_chunk`].
    pub fn bytes(&self) -> Cow<'_, [u8]> {
        if !self.is_hex {
            self.buffer.note_progress(GLANCE);
            return Cow::Borrowed(&self.buffer);
        }
        let mut bytes = Vec::new();
        self.read(0..self.len(), &mut bytes);
        Cow::Owned(bytes)
    }

    /// Passes the bytes to `visit` in pieces that are multiples of `unit` bytes, and lets go of
    /// the mapped pages behind them.
    pub fn try_for_each_chunk<E>(
        &self,
        unit: usize,
        mut visit: impl FnMut(&[u8]) -> Result<(), E>,
    ) -> Result<(), E> {
        let step = CHUNK.next_multiple_of(unit.max(1));
        let mut scratch = Vec::new();
        for start in (0..self.len()).step_by(step) {
            let range = start..self.len().min(start + step);
            if !self.is_hex && range.len() > WORTH_PREFETCHING {
                self.buffer.prefetch(range.clone());
            }
            visit(self.read(range.clone(), &mut scratch))?;
            self.note_progress(range.len());
        }
        Ok(())
    }

    /// Streams the bytes to `out`.
    pub fn write_to(&self, out: &mut dyn io::Write) -> io::Result<()> {
        self.try_for_each_chunk(1, |chunk| out.write_all(chunk))
    }

    /// Streams the bytes to `out` this many times over.
    pub fn write_repeated(&self, copies: u64, out: &mut dyn io::Write) -> io::Result<()> {
        if copies <= 1 || self.is_empty() {
            return (0..copies.min(1)).try_for_each(|_| self.write_to(out));
        }
        let batch = copies.min(CHUNK.div_ceil(self.len()) as u64);
        let repeated = self.bytes().repeat(batch as usize);
        (0..copies / batch).try_for_each(|_| out.write_all(&repeated))?;
        out.write_all(&repeated[..(copies % batch) as usize * self.len()])
    }

    /// Notes that this many of the bytes have been gone through; see [`Buffer::note_progress`].
    pub fn note_progress(&self, bytes: usize) {
        self.buffer.note_progress(self.stored(0..bytes).end);
    }

    /// Whether its hash leaves some of the bytes out.
    pub(crate) fn is_sampled(&self) -> bool {
        self.len() > SMALL
    }

    fn samples(&self) -> [Range<usize>; 3] {
        [0, self.len() / 2, self.len() - SAMPLE].map(|start| start..start + SAMPLE)
    }

    /// Whether `other` agrees with this sampled blob in all that is hashed.
    pub(crate) fn has_samples_of(&self, other: &Self) -> bool {
        self.len() == other.len()
            && self.samples().into_iter().all(|part| self.slice(part.clone()) == other.slice(part))
    }

    /// Whether the bytes are the first `unit` of them over and over.
    pub(crate) fn repeats(&self, unit: usize) -> bool {
        unit == 0 || self.slice(unit..self.len()) == self.slice(0..self.len() - unit)
    }
}

impl From<Buffer> for Blob {
    fn from(buffer: Buffer) -> Self {
        Self { buffer, is_hex: false }
    }
}

impl From<Vec<u8>> for Blob {
    fn from(bytes: Vec<u8>) -> Self {
        Buffer::from(bytes).into()
    }
}

impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        if self.len() != other.len() {
            return false;
        }
        // Different data nearly always differs early, so the pieces start small.
        let (mut ours, mut theirs) = (Vec::new(), Vec::new());
        let (mut start, mut step) = (0, SAMPLE);
        while start < self.len() {
            let range = start..self.len().min(start + step);
            if self.read(range.clone(), &mut ours) != other.read(range.clone(), &mut theirs) {
                return false;
            }
            [self, other].into_iter().for_each(|blob| blob.note_progress(range.len()));
            (start, step) = (range.end, CHUNK.min(step * 4));
        }
        true
    }
}

impl Eq for Blob {}

impl Hash for Blob {
    fn hash<H: Hasher>(&self, state: &mut H) {
        let (len, mut scratch) = (self.len(), Vec::new());
        state.write_usize(len);
        if self.is_sampled() {
            self.samples().into_iter().for_each(|part| state.write(self.read(part, &mut scratch)));
        } else {
            state.write(self.read(0..len, &mut scratch));
        }
        self.note_progress(len);
    }
}
