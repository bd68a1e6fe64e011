//! Affine expressions, maps and integer sets.

use std::sync::Arc;

use AffineExpr::Constant;
use AffineOp::{Add, CeilDiv, FloorDiv, Mod, Mul};

/// An operator of an [`AffineExpr`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum AffineOp {
    /// `+`
    Add,
    /// `*`
    Mul,
    /// `mod`
    Mod,
    /// `floordiv`
    FloorDiv,
    /// `ceildiv`
    CeilDiv,
}

/// An integer expression over dimensions and symbols.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum AffineExpr {
    /// `d0`
    Dim(u32),
    /// `s0`
    Symbol(u32),
    /// An integer.
    Constant(i64),
    /// An operator and its two operands.
    Binary(AffineOp, Arc<(AffineExpr, AffineExpr)>),
}

/// `(d0)[s0] -> (d0 + s0)`
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct AffineMap {
    /// The number of dimensions.
    pub dims: u32,
    /// The number of symbols.
    pub symbols: u32,
    /// The expression for each result.
    pub results: Vec<AffineExpr>,
}

impl AffineMap {
    /// Whether each result is the dimension at its own position.
    pub fn is_identity(&self) -> bool {
        self.results.iter().cloned().eq((0..self.dims).map(AffineExpr::Dim))
    }
}

/// `(d0)[s0] : (d0 - s0 >= 0)`
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct IntegerSet {
    /// Each result is compared with zero.
    pub constraints: AffineMap,
    /// For each constraint, whether it is `== 0` rather than `>= 0`.
    pub is_equality: Vec<bool>,
}

impl AffineOp {
    /// How it is written.
    pub fn spelling(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Mul => "*",
            Self::Mod => "mod",
            Self::FloorDiv => "floordiv",
            Self::CeilDiv => "ceildiv",
        }
    }

    /// The result for two constants, unless it is undefined or overflows.
    fn apply(self, left: i64, right: i64) -> Option<i64> {
        let floor = || {
            Some(
                left.checked_div(right)?
                    - i64::from(left % right != 0 && (left < 0) != (right < 0)),
            )
        };
        match self {
            Self::Add => left.checked_add(right),
            Self::Mul => left.checked_mul(right),
            Self::Mod => (right > 0).then(|| left.rem_euclid(right)),
            Self::FloorDiv => floor(),
            Self::CeilDiv => Some(floor()? + i64::from(left % right != 0)),
        }
    }
}

/// Building an expression simplifies it to the form in which MLIR prints it.
impl AffineExpr {
    /// `left op right`
    pub fn binary(op: AffineOp, left: Self, right: Self) -> Self {
        let simpler = match (&left, &right, op) {
            (&Constant(a), &Constant(b), _) => op.apply(a, b).map(Constant),
            (_, _, Add | Mul) if left.goes_after(&right) => {
                Some(Self::binary(op, right.clone(), left.clone()))
            }
            (_, _, Add) => left.simplify_sum(&right),
            (_, _, Mul) => left.simplify_product(&right),
            (_, &Constant(divisor), _) => left.simplify_division(op, divisor),
            _ => None,
        };
        simpler.unwrap_or_else(|| Self::Binary(op, Arc::new((left, right))))
    }

    /// `-self`
    pub fn negated(self) -> Self {
        self.with(Mul, Constant(-1))
    }

    /// `self - other`
    pub fn minus(self, other: Self) -> Self {
        Self::binary(Add, self, other.negated())
    }

    /// Whether a dimension occurs in it.
    pub fn has_dims(&self) -> bool {
        match self {
            Self::Binary(_, sides) => sides.0.has_dims() || sides.1.has_dims(),
            _ => matches!(self, Self::Dim(_)),
        }
    }

    /// The two operands, if this is an `op`.
    pub fn sides(&self, op: AffineOp) -> Option<(&Self, &Self)> {
        if let Self::Binary(own, sides) = self
            && *own == op
        {
            Some((&sides.0, &sides.1))
        } else {
            None
        }
    }

    /// The left operand and the constant on the right, if this is such an `op`.
    pub fn by_constant(&self, op: AffineOp) -> Option<(&Self, i64)> {
        if let (left, &Constant(right)) = self.sides(op)? { Some((left, right)) } else { None }
    }

    fn with(&self, op: AffineOp, right: Self) -> Self {
        Self::binary(op, self.clone(), right)
    }

    /// The order of commutative operands: dimensions, then symbols, then constants.
    fn goes_after(&self, other: &Self) -> bool {
        match (self, other) {
            (Constant(_), _) => true,
            (Self::Dim(a), Self::Dim(b)) | (Self::Symbol(a), Self::Symbol(b)) => a > b,
            _ => !self.has_dims() && other.has_dims(),
        }
    }

    /// The largest number that is known to divide it.
    fn known_divisor(&self) -> i64 {
        fn gcd(a: i64, b: i64) -> i64 {
            if b == 0 { a } else { gcd(b, a % b) }
        }
        match self {
            Constant(value) => value.checked_abs().unwrap_or(1),
            Self::Binary(Mul, sides) => {
                sides.0.known_divisor().checked_mul(sides.1.known_divisor()).unwrap_or(1)
            }
            Self::Binary(Add | Mod, sides) => gcd(sides.0.known_divisor(), sides.1.known_divisor()),
            Self::Binary(_, sides) => match (sides.0.known_divisor(), &sides.1) {
                (known, &Constant(by)) if known.checked_rem(by) == Some(0) => (known / by).abs(),
                _ => 1,
            },
            _ => 1,
        }
    }

    fn simplify_sum(&self, right: &Self) -> Option<Self> {
        let offset = self.by_constant(Add);
        match (right, offset) {
            (Constant(0), _) => return Some(self.clone()),
            (&Constant(b), Some((inner, a))) => {
                return Some(inner.with(Add, Constant(a.checked_add(b)?)));
            }
            _ => {}
        }
        let (first, a) = self.by_constant(Mul).unwrap_or((self, 1));
        let (second, b) = right.by_constant(Mul).unwrap_or((right, 1));
        if first == second {
            return Some(first.with(Mul, Constant(a.checked_add(b)?)));
        }
        if let Some((inner, offset)) = offset {
            return Some(inner.with(Add, right.clone()).with(Add, Constant(offset)));
        }
        // x - (x floordiv q) * q is x mod q.
        let (quotient, factor) = match right.by_constant(Mul)? {
            (product, -1) if let Some((quotient, factor)) = product.sides(Mul) => {
                (quotient, factor.clone())
            }
            (quotient, factor) => {
                (quotient, Constant(factor.checked_neg().filter(|&factor| factor > 0)?))
            }
        };
        (quotient.sides(FloorDiv)? == (self, &factor)).then(|| self.with(Mod, factor))
    }

    fn simplify_product(&self, right: &Self) -> Option<Self> {
        match (right, self.by_constant(Mul)) {
            (Constant(1), _) => Some(self.clone()),
            (Constant(0), _) => Some(Constant(0)),
            (&Constant(b), Some((inner, a))) => Some(inner.with(Mul, Constant(a.checked_mul(b)?))),
            (_, Some((inner, factor))) => {
                Some(inner.with(Mul, right.clone()).with(Mul, Constant(factor)))
            }
            _ => None,
        }
    }

    fn simplify_division(&self, op: AffineOp, by: i64) -> Option<Self> {
        if by == 0 || op == Mod && by < 0 {
            return None;
        }
        let divides = |expr: &Self| expr.known_divisor().checked_rem(by) == Some(0);
        let divided = |expr: &Self| expr.with(op, Constant(by));
        match (op, self.sides(Add)) {
            (Mod, _) if divides(self) => Some(Constant(0)),
            (Mod, Some((a, b))) if divides(a) => Some(divided(b)),
            (Mod, Some((a, b))) if divides(b) => Some(divided(a)),
            (Mod, _) => self
                .by_constant(Mod)
                .filter(|&(_, outer)| outer > 0 && outer % by == 0)
                .map(|(inner, _)| divided(inner)),
            _ if by == 1 => Some(self.clone()),
            (FloorDiv, Some((a, b))) if divides(a) || divides(b) => {
                Some(divided(a).with(Add, divided(b)))
            }
            (FloorDiv | CeilDiv, _) => {
                let (inner, factor) = self
                    .by_constant(Mul)
                    .filter(|&(_, factor)| factor.checked_rem(by) == Some(0))?;
                Some(inner.with(Mul, Constant(factor / by)))
            }
            (Add | Mul, _) => None,
        }
    }
}
