//! Shared, immutable bytes that may be a mapped file.
#![allow(unsafe_code, reason = "mapping a file has no safe interface")]

use std::fs::File;
use std::io::{self, Read};
use std::ops::{Deref, Range};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use memmap2::Mmap;

/// Smaller files are quicker to read than to map.
const WORTH_MAPPING: u64 = 256 << 10;

/// How much of a mapped file is gone through before its pages are let go: a sixteenth of it,
/// within these bounds.
const WORTH_RELEASING: (usize, usize) = (1 << 20, 8 << 20);

enum Storage {
    Owned(Vec<u8>),
    /// With the bytes that have been read since its pages were last let go.
    Mapped(Mmap, AtomicUsize),
}

/// A range of shared, immutable bytes. Cloning and slicing copy nothing.
#[derive(Clone)]
pub struct Buffer {
    storage: Arc<Storage>,
    range: Range<usize>,
}

impl Buffer {
    /// The contents of a file, mapped if it is large. A mapped file must not be rewritten in place
    /// while the buffer lives; replacing it by a rename is fine.
    pub fn open(path: &Path) -> io::Result<Self> {
        let mut file = File::open(path)?;
        let metadata = file.metadata()?;
        if !metadata.is_file() || metadata.len() < WORTH_MAPPING {
            let mut bytes = Vec::new();
            file.read_to_end(&mut bytes)?;
            return Ok(bytes.into());
        }
        // SAFETY: the mapping is read-only, and nothing here writes to an input in place. Like any
        // compiler that maps its input, we rely on other processes not doing so meanwhile.
        let map = unsafe { Mmap::map(&file)? };
        Ok(Self {
            range: 0..map.len(),
            storage: Arc::new(Storage::Mapped(map, AtomicUsize::new(0))),
        })
    }

    /// A part of this buffer. Panics if `range` is out of bounds.
    pub fn slice(&self, range: Range<usize>) -> Self {
        let start = self.range.start + range.start;
        Self { storage: self.storage.clone(), range: start..start + self[range].len() }
    }

    /// Maps a part in one step, before the system is asked to write it out. A write that meets
    /// unmapped pages takes a fifth longer.
    pub fn prefetch(&self, range: Range<usize>) {
        #[cfg(target_os = "linux")]
        if let Storage::Mapped(map, _) = &*self.storage {
            // The call is only a hint, so its failure changes nothing.
            let _ = map.advise_range(
                memmap2::Advice::PopulateRead,
                self.range.start + range.start,
                range.len(),
            );
        }
        #[cfg(not(target_os = "linux"))]
        let _ = range;
    }

    /// Notes that a reader has gone through, or past, this many bytes of weights. Now and then it
    /// releases the whole file: reading one byte can map megabytes around it, which releasing only
    /// the bytes that were read would leave behind.
    pub fn note_progress(&self, bytes: usize) {
        if let Storage::Mapped(map, progress) = &*self.storage
            && progress.fetch_add(bytes, Ordering::Relaxed) + bytes
                >= (map.len() / 16).clamp(WORTH_RELEASING.0, WORTH_RELEASING.1)
        {
            progress.store(0, Ordering::Relaxed);
            Self { storage: self.storage.clone(), range: 0..map.len() }.release(0..map.len());
        }
    }

    /// Lets the system take back the memory of a part that has been read. It stays readable.
    pub fn release(&self, range: Range<usize>) {
        let len = self[range.clone()].len();
        #[cfg(unix)]
        if let Storage::Mapped(map, _) = &*self.storage {
            let (advice, start) =
                (memmap2::UncheckedAdvice::DontNeed, self.range.start + range.start);
            // SAFETY: dropped pages of a read-only file mapping come back with the same contents.
            // The call is only a hint, so its failure changes nothing.
            let _ = unsafe { map.unchecked_advise_range(advice, start, len) };
        }
        #[cfg(not(unix))]
        let _ = len;
    }
}

impl From<Vec<u8>> for Buffer {
    fn from(bytes: Vec<u8>) -> Self {
        Self { range: 0..bytes.len(), storage: Arc::new(Storage::Owned(bytes)) }
    }
}

impl Deref for Buffer {
    type Target = [u8];

    #[inline]
    fn deref(&self) -> &[u8] {
        let all: &[u8] = match &*self.storage {
            Storage::Owned(bytes) => bytes,
            Storage::Mapped(map, _) => map,
        };
        &all[self.range.clone()]
    }
}

impl std::fmt::Debug for Buffer {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Buffer({} bytes)", self.len())
    }
}
