//! Handles into a body, and the small types that queries return.

use std::num::NonZeroU32;
use std::ops::Range;

use smallvec::SmallVec;

use super::Body;
use crate::Type;

macro_rules! handles {
    ($($(#[$doc:meta])* $name:ident;)*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name {
            pub(super) index: u32,
            pub(super) body: NonZeroU32,
        }

        impl $name {
            /// Its number within its body, for indexing side tables.
            #[inline]
            pub fn index(self) -> usize {
                self.index as usize
            }
        }

        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                write!(f, "{}#{}", stringify!($name), self.index)
            }
        }
    )*};
}

handles! {
    /// An operation of a [`Body`].
    Op;
    /// The result of an operation, or the argument of a block.
    Value;
    /// A list of operations, with arguments.
    Block;
    /// A list of blocks.
    Region;
}

/// A few values, held inline.
pub type ValueList = SmallVec<[Value; 4]>;

/// What defines a value.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ValueDef {
    /// The result of this operation at this position.
    Result(Op, usize),
    /// The argument of this block at this position.
    Argument(Block, usize),
    /// Nothing: it is a placeholder, or its definition was erased.
    Nothing,
}

/// One operand of an operation.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Use {
    /// The operation.
    pub op: Op,
    /// The operand's position among all of its operands.
    pub index: usize,
}

/// One successor of an operation.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Edge {
    /// The operation.
    pub op: Op,
    /// The successor's position.
    pub index: usize,
}

/// Some of the operands of an operation.
#[derive(Clone)]
pub struct Operands<'b> {
    pub(super) body: &'b Body,
    pub(super) range: Range<u32>,
}

/// Some of the results of an operation. It does not borrow the body.
#[derive(Clone)]
pub struct Results {
    pub(super) body: NonZeroU32,
    pub(super) range: Range<u32>,
}

impl<'b> Operands<'b> {
    #[inline]
    fn at(&self, index: u32) -> Value {
        self.body.value_at(self.body.uses.list_of(index))
    }

    /// Their types.
    pub fn types(self) -> impl ExactSizeIterator<Item = Type> + Clone + 'b {
        let body = self.body;
        self.map(|value| body.ty(value))
    }
}

impl Results {
    #[inline]
    fn at(&self, index: u32) -> Value {
        Value { index, body: self.body }
    }

    /// Their types.
    pub fn types(self, body: &Body) -> impl ExactSizeIterator<Item = Type> + Clone + '_ {
        self.map(|value| body.ty(value))
    }
}

macro_rules! value_range {
    ($range:ty) => {
        impl $range {
            /// The value at `index`, if there are that many.
            #[inline]
            pub fn get(&self, index: usize) -> Option<Value> {
                self.range.clone().nth(index).map(|at| self.at(at))
            }

            /// Whether there are none.
            #[inline]
            pub fn is_empty(&self) -> bool {
                self.range.is_empty()
            }

            /// A part of them. `part` must be in bounds.
            #[inline]
            pub fn slice(mut self, part: Range<usize>) -> Self {
                assert!(part.end <= self.range.len(), "there are not that many values");
                self.range =
                    self.range.start + part.start as u32..self.range.start + part.end as u32;
                self
            }

            /// A copy that borrows nothing.
            pub fn to_list(self) -> ValueList {
                self.collect()
            }
        }

        impl Iterator for $range {
            type Item = Value;

            #[inline]
            fn next(&mut self) -> Option<Value> {
                self.range.next().map(|at| self.at(at))
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.range.size_hint()
            }
        }

        impl DoubleEndedIterator for $range {
            #[inline]
            fn next_back(&mut self) -> Option<Value> {
                self.range.next_back().map(|at| self.at(at))
            }
        }

        impl ExactSizeIterator for $range {}
    };
}

value_range!(Operands<'_>);
value_range!(Results);
