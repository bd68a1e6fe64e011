//! Checked reading of FlatBuffers tables, without generated code.
//!
//! A field is named by its position in the schema, where a union takes two: its tag, then its
//! value. Each offset is checked when it is followed, so large byte vectors are never touched.
//!
//! ```
//! use spirelle_flatbuffer::{Table, slot};
//!
//! let mut builder = flatbuffers::FlatBufferBuilder::new();
//! let shape = builder.create_vector(&[2_i32, 3]);
//! let table = builder.start_table();
//! builder.push_slot_always(slot(0), shape);
//! builder.push_slot_always(slot(1), 7_u8);
//! let table = builder.end_table(table);
//! builder.finish_minimal(table);
//!
//! let table = Table::root(builder.finished_data())?;
//! assert_eq!(table.vector::<i32>(0)?.to_vec()?, [2, 3]);
//! assert_eq!(table.get::<u8>(1)?, Some(7));
//! assert_eq!(table.get::<&str>(2)?, None);
//! # Ok::<(), spirelle_flatbuffer::Damaged>(())
//! ```

mod json;

use std::marker::PhantomData;
use std::ops::Range;

pub use json::{JsonError, write_json};

/// The data is not a sound flatbuffer.
#[derive(Clone, Copy, PartialEq, Eq, Debug, thiserror::Error)]
#[error("it is damaged or cut short near byte {at}")]
pub struct Damaged {
    /// Where reading failed.
    pub at: usize,
}

/// The result of reading.
pub type Result<T> = std::result::Result<T, Damaged>;

/// What `flatbuffers::FlatBufferBuilder` calls the field at `position`.
pub const fn slot(position: u16) -> u16 {
    4 + 2 * position
}

/// Makes a table in a `flatbuffers::FlatBufferBuilder` from `position => value` pairs. Those after
/// a `;` are optional. The values must already be in the builder.
#[macro_export]
macro_rules! table {
    ($builder:expr, $($position:expr => $value:expr),* $(; $optional:expr => $maybe:expr)* $(,)?) => {{
        let table = $builder.start_table();
        $($builder.push_slot_always($crate::slot($position), $value);)*
        $(if let Some(value) = $maybe {
            $builder.push_slot_always($crate::slot($optional), value);
        })*
        $builder.end_table(table)
    }};
}

/// What a field or an item of a vector can be.
pub trait Field<'a>: Sized {
    /// The bytes that it takes in a table or a vector.
    const SIZE: usize = 4;

    /// Reads the one that is at, or is pointed to from, byte `at`.
    fn read(data: &'a [u8], at: usize) -> Result<Self>;
}

macro_rules! scalar_fields {
    ($($scalar:ty)*) => {$(
        impl Field<'_> for $scalar {
            const SIZE: usize = size_of::<Self>();

            #[inline]
            fn read(data: &[u8], at: usize) -> Result<Self> {
                let bytes = data.get(at..).and_then(<[u8]>::first_chunk);
                bytes.map(|&bytes| Self::from_le_bytes(bytes)).ok_or(Damaged { at })
            }
        }
    )*};
}
scalar_fields!(u8 i8 u16 i16 u32 i32 u64 i64);

impl Field<'_> for bool {
    const SIZE: usize = 1;

    fn read(data: &[u8], at: usize) -> Result<Self> {
        Ok(u8::read(data, at)? != 0)
    }
}

impl<'a> Field<'a> for &'a str {
    #[inline]
    fn read(data: &'a [u8], at: usize) -> Result<Self> {
        str::from_utf8(Vector::<u8>::read(data, at)?.bytes()).map_err(|_| Damaged { at })
    }
}

#[inline]
fn follow(data: &[u8], at: usize) -> Result<usize> {
    at.checked_add(u32::read(data, at)? as usize).ok_or(Damaged { at })
}

/// A table.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    data: &'a [u8],
    start: usize,
    field_offsets: &'a [[u8; 2]],
}

impl<'a> Field<'a> for Table<'a> {
    #[inline]
    fn read(data: &'a [u8], at: usize) -> Result<Self> {
        let start = follow(data, at)?;
        let damaged = Damaged { at: start };
        let vtable = start.checked_sub_signed(i32::read(data, start)? as isize).ok_or(damaged)?;
        let size = usize::from(u16::read(data, vtable)?);
        let offsets = data.get(vtable + 4..vtable + size).ok_or(damaged)?;
        Ok(Self { data, start, field_offsets: offsets.as_chunks().0 })
    }
}

impl<'a> Table<'a> {
    /// The root table of the flatbuffer that `data` starts with.
    pub fn root(data: &'a [u8]) -> Result<Self> {
        Self::read(data, 0)
    }

    /// The field at `position`, unless it is left out.
    #[inline]
    pub fn get<T: Field<'a>>(&self, position: u16) -> Result<Option<T>> {
        self.place(position).map(|at| T::read(self.data, at)).transpose()
    }

    /// Where the field at `position` is, unless it is left out.
    #[inline]
    fn place(&self, position: u16) -> Option<usize> {
        let offset = u16::from_le_bytes(*self.field_offsets.get(usize::from(position))?);
        (offset != 0).then(|| self.start + usize::from(offset))
    }

    /// The field at `position`; zero or empty if it is left out.
    #[inline]
    pub fn value<T: Field<'a> + Default>(&self, position: u16) -> Result<T> {
        self.get(position).map(Option::unwrap_or_default)
    }

    /// The vector at `position`; empty if it is left out.
    #[inline]
    pub fn vector<T: Field<'a>>(&self, position: u16) -> Result<Vector<'a, T>> {
        let empty = Vector { data: self.data, range: 0..0, item: PhantomData };
        Ok(self.get(position)?.unwrap_or(empty))
    }
}

/// A vector, and an iterator over its items. It lies wholly inside the data.
#[derive(Clone)]
pub struct Vector<'a, T> {
    data: &'a [u8],
    range: Range<usize>,
    item: PhantomData<T>,
}

impl<'a, T: Field<'a>> Field<'a> for Vector<'a, T> {
    #[inline]
    fn read(data: &'a [u8], at: usize) -> Result<Self> {
        let at = follow(data, at)?;
        let size = (u32::read(data, at)? as usize).checked_mul(T::SIZE);
        let size = size.filter(|&size| size <= data.len() - (at + 4)).ok_or(Damaged { at })?;
        Ok(Self { data, range: at + 4..at + 4 + size, item: PhantomData })
    }
}

impl<'a, T: Field<'a>> Vector<'a, T> {
    /// Where its items lie in the data.
    pub fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    /// The bytes of its items.
    pub fn bytes(&self) -> &'a [u8] {
        &self.data[self.range()]
    }

    /// All its items.
    pub fn to_vec(self) -> Result<Vec<T>> {
        self.collect()
    }
}

impl<'a, T: Field<'a>> Iterator for Vector<'a, T> {
    type Item = Result<T>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let at = self.range.start;
        (at < self.range.end).then(|| {
            self.range.start += T::SIZE;
            T::read(self.data, at)
        })
    }

    fn nth(&mut self, index: usize) -> Option<Self::Item> {
        self.range.start += index.min(self.len()) * T::SIZE;
        self.next()
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        (self.range.len() / T::SIZE, Some(self.range.len() / T::SIZE))
    }
}

impl<'a, T: Field<'a>> ExactSizeIterator for Vector<'a, T> {}
