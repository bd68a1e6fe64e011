//! What comparisons mean.

use std::cmp::Ordering;

use crate::{FloatPredicate, IntPredicate};

impl IntPredicate {
    /// Whether it reads its operands as signed.
    pub fn is_signed(self) -> bool {
        matches!(self, Self::Slt | Self::Sle | Self::Sgt | Self::Sge)
    }

    /// Whether it holds for operands in this order.
    pub fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Eq => order.is_eq(),
            Self::Ne => order.is_ne(),
            Self::Slt | Self::Ult => order.is_lt(),
            Self::Sle | Self::Ule => order.is_le(),
            Self::Sgt | Self::Ugt => order.is_gt(),
            Self::Sge | Self::Uge => order.is_ge(),
        }
    }

    /// The predicate that holds for just the orders that `holds` accepts, unless that is all or
    /// none of them.
    pub fn matching(is_signed: bool, holds: impl Fn(Ordering) -> bool) -> Option<Self> {
        let (signed, unsigned) =
            match [Ordering::Less, Ordering::Equal, Ordering::Greater].map(holds) {
                [false, true, false] => (Self::Eq, Self::Eq),
                [true, false, true] => (Self::Ne, Self::Ne),
                [true, false, false] => (Self::Slt, Self::Ult),
                [true, true, false] => (Self::Sle, Self::Ule),
                [false, false, true] => (Self::Sgt, Self::Ugt),
                [false, true, true] => (Self::Sge, Self::Uge),
                _ => return None,
            };
        Some(if is_signed { signed } else { unsigned })
    }

    /// The predicate that holds where this one does not.
    pub fn negated(self) -> Self {
        Self::matching(self.is_signed(), |order| !self.holds(order)).unwrap_or(self)
    }

    /// The predicate that says the same with its operands exchanged.
    pub fn swapped(self) -> Self {
        Self::matching(self.is_signed(), |order| self.holds(order.reverse())).unwrap_or(self)
    }
}

impl FloatPredicate {
    /// Whether it holds for operands in this order; they have none if one is NaN.
    pub fn holds(self, order: Option<Ordering>) -> bool {
        let Some(order) = order else { return self as u32 >= Self::Ueq as u32 };
        match self {
            Self::Never | Self::Uno => false,
            Self::Always | Self::Ord => true,
            Self::Oeq | Self::Ueq => order.is_eq(),
            Self::One | Self::Une => order.is_ne(),
            Self::Olt | Self::Ult => order.is_lt(),
            Self::Ole | Self::Ule => order.is_le(),
            Self::Ogt | Self::Ugt => order.is_gt(),
            Self::Oge | Self::Uge => order.is_ge(),
        }
    }
}
