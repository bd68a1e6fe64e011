//! Handles into a body, and the small types that queries return.

use std::num::NonZeroU32;
use std::ops::Range;

use smallvec::SmallVec;

use super::Body;
use super::arena::OperandData;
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
    pub(super) items: std::slice::Iter<'b, OperandData>,
}

/// Some of the results of an operation. It does not borrow the body.
#[derive(Clone)]
pub struct Results {
    pub(super) body: NonZeroU32,
    pub(super) items: Range<u32>,
}

impl<'b> Operands<'b> {
    #[inline]
    fn at(&self, operand: &OperandData) -> Value {
        self.body.value_at(operand.link.list)
    }

    /// A part of them. `part` must be in bounds.
    #[inline]
    pub fn slice(self, part: Range<usize>) -> Self {
        Self { items: self.items.as_slice()[part].iter(), ..self }
    }

    /// Their types.
    #[inline]
    pub fn types(self) -> impl ExactSizeIterator<Item = Type> + Clone + 'b {
        let values = &self.body.arena.values[..];
        self.items.map(|operand| values[operand.link.list as usize].ty)
    }
}

impl Results {
    #[inline]
    fn at(&self, index: u32) -> Value {
        Value { index, body: self.body }
    }

    /// A part of them. `part` must be in bounds.
    #[inline]
    pub fn slice(self, part: Range<usize>) -> Self {
        assert!(part.end <= self.items.len(), "there are not that many values");
        let start = self.items.start;
        Self { items: start + part.start as u32..start + part.end as u32, ..self }
    }

    /// Their types.
    #[inline]
    pub fn types(self, body: &Body) -> impl ExactSizeIterator<Item = Type> + Clone + '_ {
        let start = body.check(self.body, self.items.start);
        body.arena.values[start..][..self.items.len()].iter().map(|value| value.ty)
    }
}

macro_rules! value_range {
    ($range:ty) => {
        impl $range {
            /// The value at `index`, if there are that many.
            #[inline]
            pub fn get(&self, index: usize) -> Option<Value> {
                self.items.clone().nth(index).map(|at| self.at(at))
            }

            /// Whether there are none.
            #[inline]
            pub fn is_empty(&self) -> bool {
                self.items.len() == 0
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
                self.items.next().map(|at| self.at(at))
            }

            #[inline]
            fn size_hint(&self) -> (usize, Option<usize>) {
                self.items.size_hint()
            }
        }

        impl DoubleEndedIterator for $range {
            #[inline]
            fn next_back(&mut self) -> Option<Value> {
                self.items.next_back().map(|at| self.at(at))
            }
        }

        impl ExactSizeIterator for $range {}
    };
}

value_range!(Operands<'_>);
value_range!(Results);
