//! Named inputs, and the way from a position back to its line.

use std::io;
use std::ops::Range;
use std::path::Path;
use std::sync::{Arc, OnceLock, PoisonError};

use encoding_rs::{Encoding, UTF_8};

use super::Buffer;
use crate::{Attr, Context, Loc, LocKind};

/// The contents of an input, with the name that messages give it.
#[derive(Clone, Debug)]
pub struct Source {
    /// The file's name.
    pub name: Arc<str>,
    /// Its bytes.
    pub buffer: Buffer,
    /// The number of its first line, which is above 1 for a piece cut from a larger file.
    pub first_line: usize,
}

impl Source {
    /// An input that is already in memory.
    pub fn new(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), buffer: bytes.into().into(), first_line: 1 }
    }

    /// The contents of a file; see [`Buffer::open`].
    pub fn open(path: &Path) -> io::Result<Self> {
        Ok(Self { name: path.to_string_lossy().into(), buffer: Buffer::open(path)?, first_line: 1 })
    }

    /// The same input as UTF-8 with no byte order mark.
    pub fn into_text(self) -> Self {
        let buffer = match Encoding::for_bom(&self.buffer) {
            None => return self,
            Some((encoding, mark)) if encoding == UTF_8 => {
                self.buffer.slice(mark..self.buffer.len())
            }
            Some((encoding, _)) => encoding.decode(&self.buffer).0.into_owned().into_bytes().into(),
        };
        Self { buffer, ..self }
    }
}

/// An input that a context knows, and that locations can point into.
#[derive(Clone, Copy, Debug)]
pub struct SourceId {
    base: u64,
}

impl SourceId {
    /// The location of a byte of a text, or of a numbered item of a binary.
    #[inline]
    pub fn loc(self, ctx: &Context, offset: usize) -> Loc {
        let position = self.base + offset as u64;
        match u32::try_from(position) {
            Ok(position) => Loc { position, stated: None },
            Err(_) => ctx.loc(LocKind::Position(position)),
        }
    }
}

type ItemLocs = Box<dyn Fn(&Context, usize) -> Option<Attr> + Send + Sync>;

/// The sources of a context share one space of positions, in which 0 is no position.
pub(crate) struct Entry {
    base: u64,
    len: u64,
    source: Source,
    /// What a position counts, if the source is not text.
    unit: Option<&'static str>,
    item_locs: OnceLock<ItemLocs>,
    line_starts: OnceLock<Vec<usize>>,
    name: OnceLock<Attr>,
}

impl Entry {
    /// The number of the line that holds `offset`, and its extent.
    fn line(&self, offset: usize) -> (usize, Range<usize>) {
        let buffer = &self.source.buffer;
        let starts = self.line_starts.get_or_init(|| {
            std::iter::once(0).chain(memchr::memchr_iter(b'\n', buffer).map(|at| at + 1)).collect()
        });
        let index = starts.partition_point(|&start| start <= offset) - 1;
        let end = starts.get(index + 1).map_or(buffer.len(), |next| next - 1);
        (index + self.source.first_line, starts[index]..end)
    }
}

/// Where a position is.
pub(crate) enum Place {
    Text { file: Arc<str>, line: usize, column: usize, text: Buffer },
    Item { file: Arc<str>, unit: &'static str, index: usize },
}

impl Context {
    /// Registers a text, so that locations can be offsets into it.
    pub fn add_text_source(&self, source: Source) -> SourceId {
        self.add_source(source.buffer.len(), source, None)
    }

    /// Registers a binary of `count` items. Messages name a place in it as, say, "word 12".
    pub fn add_binary_source(&self, name: &str, unit: &'static str, count: usize) -> SourceId {
        self.add_source(count, Source::new(name, []), Some(unit))
    }

    /// Gives the items of a binary their stated locations, which `find` looks up only when one is
    /// asked for.
    pub fn state_item_locs(
        &self,
        source: SourceId,
        find: impl Fn(&Context, usize) -> Option<Attr> + Send + Sync + 'static,
    ) {
        self.in_source(source.base, |entry, _| _ = entry.item_locs.set(Box::new(find)));
    }

    pub(crate) fn item_loc(&self, position: u64) -> Option<Attr> {
        self.in_source(position, |entry, index| entry.item_locs.get()?(self, index))?
    }

    /// A location that messages show as just the name of a file.
    pub fn whole_file(&self, name: &str) -> Loc {
        self.add_binary_source(name, "", 0).loc(self, 0)
    }

    fn add_source(&self, len: usize, source: Source, unit: Option<&'static str>) -> SourceId {
        let mut sources = self.0.sources.write().unwrap_or_else(PoisonError::into_inner);
        let base = sources.last().map_or(0, |last| last.base + last.len) + 1;
        let (item_locs, line_starts, name) = Default::default();
        sources.push(Entry { base, len: len as u64, source, unit, item_locs, line_starts, name });
        SourceId { base }
    }

    /// Shows `look` the input that `position` is in, and the offset there.
    fn in_source<T>(&self, position: u64, look: impl FnOnce(&Entry, usize) -> T) -> Option<T> {
        let sources = self.0.sources.read().unwrap_or_else(PoisonError::into_inner);
        let entry = sources[..sources.partition_point(|entry| entry.base <= position)].last()?;
        Some(look(entry, (position - entry.base).min(entry.len) as usize))
    }

    pub(crate) fn place(&self, position: u64) -> Option<Place> {
        self.in_source(position, |entry, offset| {
            let file = entry.source.name.clone();
            if let Some(unit) = entry.unit {
                return Place::Item { file, unit, index: offset };
            }
            let (line, extent) = entry.line(offset);
            let column = offset - extent.start + 1;
            Place::Text { file, line, column, text: entry.source.buffer.slice(extent) }
        })
    }

    pub(crate) fn file_line_column(&self, position: u64) -> Option<(Attr, (u32, u32))> {
        self.in_source(position, |entry, offset| {
            let (line, extent) = entry.unit.is_none().then(|| entry.line(offset))?;
            let file = *entry.name.get_or_init(|| self.string(&entry.source.name));
            Some((file, (line as u32, (offset - extent.start + 1) as u32)))
        })?
    }
}
