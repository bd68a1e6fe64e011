//! The flat vectors of a body, and the room in them.

use std::cell::RefCell;
use std::ops::Range;

use smallvec::SmallVec;

use super::Body;
use super::chains::{Link, NONE};
use crate::{Attr, Loc, OpDef, Region, Type, Value};

/// A vector of more bytes than this is never kept as a spare.
const LARGEST_SPARE: usize = 256 << 10;

/// Fewer unused bytes than this are not worth giving back.
const LEAST_WASTE: usize = 32;

const PREFETCHED_OPS: Range<usize> = 16..4096;

thread_local! {
    /// Empty vectors with room. A body is built in these and then copied out at its exact size, so
    /// that it neither grows step by step nor leaves holes in the heap.
    static SPARE: RefCell<Arena> = RefCell::default();
}

#[derive(Clone, Copy, Default)]
pub(super) struct Span {
    pub start: u32,
    pub len: u32,
}

impl Span {
    #[inline]
    pub fn range(self) -> Range<u32> {
        self.start..self.start + self.len
    }

    #[inline]
    pub fn of<T>(self, items: &[T]) -> &[T] {
        &items[self.start as usize..self.start as usize + self.len as usize]
    }
}

pub(super) struct OpData {
    pub def: &'static OpDef,
    pub operands: Span,
    pub results: Span,
    pub loc: Loc,
    pub link: Link,
    /// `EXTRA` plus its entry in `extras` if it has one, else where its attributes start.
    pub more: u32,
}

pub(super) const EXTRA: u32 = 1 << 31;
/// Where the attributes of an operation start while it has none.
pub(super) const NO_ATTRS: u32 = EXTRA - 1;

impl OpData {
    /// Its entry in `extras`; past the end if it has none.
    #[inline]
    pub fn extra(&self) -> usize {
        (self.more ^ EXTRA) as usize
    }

    #[inline]
    pub fn is_plain(&self) -> bool {
        self.more & EXTRA == 0
    }
}

/// What most operations lack.
#[derive(Default)]
pub(super) struct Extra {
    pub edges: Span,
    pub attrs: u32,
    pub regions: Box<[Region]>,
    pub segments: Box<[u32]>,
    pub inner: Option<Box<Body>>,
}

pub(super) struct OperandData {
    pub owner: u32,
    /// Its list is its value.
    pub link: Link,
}

pub(super) struct ValueData {
    pub ty: Type,
    /// An operation, or `ARGUMENT` plus an entry in `arguments`, or `NONE` for a placeholder or an
    /// erased argument.
    pub owner: u32,
    pub first_use: u32,
}

pub(super) const ARGUMENT: u32 = 1 << 31;

pub(super) struct ArgumentData {
    pub block: u32,
    pub position: u32,
    pub loc: Loc,
}

pub(super) struct BlockData {
    pub arguments: SmallVec<[Value; 2]>,
    pub is_erased: bool,
    pub link: Link,
    pub first_op: u32,
    pub first_edge: u32,
}

impl Default for BlockData {
    fn default() -> Self {
        let (arguments, link) = (SmallVec::new(), Link::DETACHED);
        Self { arguments, is_erased: false, link, first_op: NONE, first_edge: NONE }
    }
}

pub(super) struct RegionData {
    /// The operation that holds it; `NONE` for a root or a detached one.
    pub owner: u32,
    pub first_block: u32,
}

pub(super) struct EdgeData {
    pub owner: u32,
    /// The position among the owner's operands of the first value that it passes.
    pub first_argument: u32,
    /// Its list is its target.
    pub link: Link,
}

macro_rules! arena {
    ($($(#[$doc:meta])* $name:ident: $item:ty,)*) => {
        #[derive(Default)]
        pub(super) struct Arena {
            $($(#[$doc])* pub $name: Vec<$item>,)*
        }

        impl Arena {
            fn borrow_room(&mut self, spare: &mut Self) {
                $(borrow_room(&mut self.$name, &mut spare.$name);)*
            }

            fn return_room(&mut self, spare: &mut Self) {
                $(return_room(&mut self.$name, &mut spare.$name);)*
            }
        }
    };
}

arena! {
    ops: OpData,
    operands: OperandData,
    values: ValueData,
    arguments: ArgumentData,
    blocks: BlockData,
    regions: RegionData,
    edges: EdgeData,
    extras: Extra,
    /// For each operation that has any, its discardable dictionary and then its inherent attributes.
    attrs: Option<Attr>,
}

#[inline]
fn borrow_room<T>(own: &mut Vec<T>, spare: &mut Vec<T>) {
    if spare.capacity() > own.capacity() {
        spare.append(own);
        *own = std::mem::take(spare);
    }
}

#[inline]
fn return_room<T>(own: &mut Vec<T>, spare: &mut Vec<T>) {
    if (own.capacity() - own.len()) * size_of::<T>() < LEAST_WASTE {
        return;
    }
    if own.capacity() <= spare.capacity() || own.capacity() * size_of::<T>() > LARGEST_SPARE {
        return own.shrink_to_fit();
    }
    let mut exact = Vec::with_capacity(own.len());
    exact.append(own);
    *spare = std::mem::replace(own, exact);
}

/// Reads a word from each cache line of `items`.
#[inline]
fn touch<T>(items: &[T], word: impl Fn(&T) -> u32) {
    let per_line = (64 / size_of::<T>()).max(1);
    std::hint::black_box(items.iter().step_by(per_line).map(word).fold(0, u32::wrapping_add));
}

impl Body {
    /// Makes room for about `ops` more operations, and perhaps for many more. Call
    /// [`Body::shrink_to_fit`] once they are made.
    pub fn reserve(&mut self, ops: usize) {
        SPARE.with_borrow_mut(|spare| self.arena.borrow_room(spare));
        self.arena.ops.reserve(ops);
        self.arena.values.reserve(ops);
        self.arena.operands.reserve(2 * ops);
    }

    /// Starts loading a body that fits in the cache, before a walk that would wait for each line of
    /// it in turn.
    pub fn prefetch(&self) {
        let Arena { ops, operands, values, blocks, extras, .. } = &self.arena;
        if PREFETCHED_OPS.contains(&ops.len()) {
            touch(ops, |op| op.more);
            touch(operands, |operand| operand.owner);
            touch(values, |value| value.owner);
            touch(blocks, |block| block.first_op);
            touch(extras, |extra| extra.attrs);
        }
    }

    /// Gives back spare capacity.
    pub fn shrink_to_fit(&mut self) {
        SPARE.with_borrow_mut(|spare| self.arena.return_room(spare));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_binary_operation_with_its_uses_takes_92_bytes() {
        assert!(size_of::<OpData>() + 2 * size_of::<OperandData>() + size_of::<ValueData>() <= 92);
        assert_eq!(size_of::<Option<Value>>(), 8);
        assert_eq!(size_of::<Option<Attr>>(), 4);
    }

    #[test]
    fn a_body_hands_its_room_to_the_next() {
        let ctx = crate::Context::new(&[]);
        let mut first = Body::with_entry(&ctx, &[Type::I32], Loc::UNKNOWN);
        first.reserve(100);
        first.shrink_to_fit();
        assert_eq!((first.arena.ops.capacity(), first.arena.values.capacity()), (0, 1));
        assert_eq!(first.ty(first.arguments(first.entry().unwrap())[0]), Type::I32);

        let mut second = Body::new(&ctx);
        second.reserve(0);
        assert!(second.arena.ops.capacity() >= 100 && second.value_capacity() == 0);
    }
}
