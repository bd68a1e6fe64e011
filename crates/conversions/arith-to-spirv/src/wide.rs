//! Integers of one word or two, with the same operations on both. None of them branches.

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Sub};

use spirelle_arith::IntPredicate;
use spirelle_ir::{OpDef, OpView};
use spirelle_spirv as spirv;
use spirelle_to_spirv::Word;

/// One word of any width, or two of 32 bits.
#[derive(Clone, Copy)]
pub struct Int<'a> {
    pub low: Word<'a>,
    pub high: Option<Word<'a>>,
}

impl<'a> From<Word<'a>> for Int<'a> {
    #[inline]
    fn from(low: Word<'a>) -> Self {
        Self { low, high: None }
    }
}

impl<'a> Int<'a> {
    pub fn pair(low: Word<'a>, high: Word<'a>) -> Self {
        Self { low, high: Some(high) }
    }

    /// The word that holds the sign.
    pub fn top(self) -> Word<'a> {
        self.high.unwrap_or(self.low)
    }

    pub fn width(self) -> u32 {
        if self.high.is_some() { 64 } else { self.low.width() }
    }

    pub fn constant(self, value: i64) -> Self {
        Self {
            low: self.low.constant(value),
            high: self.high.map(|high| high.constant(value >> 32)),
        }
    }

    /// A boolean as 1 or 0, of this type.
    pub fn bit(self, holds: Word<'a>) -> Self {
        Self { low: holds.bit(self.low), high: self.high.map(|high| high.constant(0)) }
    }

    #[inline]
    fn each(self, other: Self, apply: impl Fn(Word<'a>, Word<'a>) -> Word<'a>) -> Self {
        let low = apply(self.low, other.low);
        Self { low, high: self.high.zip(other.high).map(|(left, right)| apply(left, right)) }
    }

    /// This where `condition` holds, and elsewhere `other`.
    pub fn or_unless(self, condition: Word<'a>, other: Self) -> Self {
        self.each(other, |yes, no| condition.select(yes, no))
    }

    /// The low `width` bits, with zeros or copies of the highest of them above.
    pub fn extend(self, width: u32, is_signed: bool) -> Self {
        match self.high {
            Some(high) => Self::pair(self.low, high.extend(width - 32, is_signed)),
            None => self.low.extend(width, is_signed).into(),
        }
    }

    pub fn is_negative(self) -> Word<'a> {
        self.top().test(spirv::SLessThan::DEF, 0)
    }

    pub fn negated_if(self, condition: Word<'a>) -> Self {
        (self.constant(0) - self).or_unless(condition, self)
    }

    pub fn compare(self, predicate: IntPredicate, other: Self) -> Word<'a> {
        use IntPredicate::*;
        let (whole, low) = match predicate {
            Eq => (spirv::IEqual::DEF, spirv::IEqual::DEF),
            Ne => (spirv::INotEqual::DEF, spirv::INotEqual::DEF),
            Slt => (spirv::SLessThan::DEF, spirv::ULessThan::DEF),
            Sle => (spirv::SLessThanEqual::DEF, spirv::ULessThanEqual::DEF),
            Sgt => (spirv::SGreaterThan::DEF, spirv::UGreaterThan::DEF),
            Sge => (spirv::SGreaterThanEqual::DEF, spirv::UGreaterThanEqual::DEF),
            Ult => (spirv::ULessThan::DEF, spirv::ULessThan::DEF),
            Ule => (spirv::ULessThanEqual::DEF, spirv::ULessThanEqual::DEF),
            Ugt => (spirv::UGreaterThan::DEF, spirv::UGreaterThan::DEF),
            Uge => (spirv::UGreaterThanEqual::DEF, spirv::UGreaterThanEqual::DEF),
        };
        let by_top = self.top().test(whole, other.top());
        match self.high {
            Some(high) => high.equals(other.top()).select(self.low.test(low, other.low), by_top),
            None => by_top,
        }
    }

    /// `amount` is less than the width.
    pub fn shift_left(self, amount: Word<'a>) -> Self {
        let Some(high) = self.high else { return (self.low << amount).into() };
        let (within, is_far) = (amount & 31, amount.above(31));
        // Two shifts, since one by 32 is undefined.
        let (low, carried) = (self.low << within, (self.low >> 1) >> (within ^ 31));
        Self::pair(low.constant(0), low)
            .or_unless(is_far, Self::pair(low, high << within | carried))
    }

    /// `amount` is less than the width.
    pub fn shift_right(self, amount: Word<'a>, is_signed: bool) -> Self {
        let shift = |word: Word<'a>, by| if is_signed { word.shift_signed(by) } else { word >> by };
        let Some(high) = self.high else { return shift(self.low, amount).into() };
        let (within, is_far) = (amount & 31, amount.above(31));
        let fill = if is_signed { high.shift_signed(31) } else { high.constant(0) };
        let (top, carried) = (shift(high, within), (high << 1) << (within ^ 31));
        Self::pair(top, fill).or_unless(is_far, Self::pair(self.low >> within | carried, top))
    }

    /// The low and the high half of the whole product.
    pub fn full_product(self, other: Self, is_signed: bool) -> [Self; 2] {
        let Some(high) = self.high else {
            let def = if is_signed { spirv::SMulExtended::DEF } else { spirv::UMulExtended::DEF };
            return self.low.both(def, other.low).map(Into::into);
        };
        let zero = self.constant(0);
        let widen = |word| Self::pair(word, zero.low);
        let lowest = product(self.low, other.low);
        let first = product(high, other.low) + widen(lowest.top());
        let second = product(self.low, other.top()) + widen(first.low);
        let mut upper = product(high, other.top()) + widen(first.top()) + widen(second.top());
        if is_signed {
            upper = upper
                - other.or_unless(self.is_negative(), zero)
                - self.or_unless(other.is_negative(), zero);
        }
        [Self::pair(lowest.low, second.low), upper]
    }

    /// The quotient, rounded toward zero.
    pub fn divide(self, divisor: Self, is_signed: bool) -> Self {
        match self.high {
            None => self
                .low
                .binary(if is_signed { spirv::SDiv::DEF } else { spirv::UDiv::DEF }, divisor.low)
                .into(),
            Some(_) if is_signed => {
                let (is_negative, flips) = (self.is_negative(), divisor.is_negative());
                let size = self.negated_if(is_negative).divide(divisor.negated_if(flips), false);
                size.negated_if(is_negative ^ flips)
            }
            Some(_) => self.divide_pairs(divisor),
        }
    }

    /// A divisor of one word takes two steps of long division. For a longer one, its leading 32
    /// bits give an estimate that is right or one too large. Both share the one costly step.
    fn divide_pairs(self, divisor: Self) -> Self {
        let is_short = divisor.top().equals(0);
        let short = is_short.select(divisor.low, 1);
        let upper = self.top() / short;
        let zeros = leading_zeros(is_short.select(divisor.low, divisor.top()));
        let leading = Self::pair(divisor.low, divisor.top()).shift_left(zeros);
        let rest = Self::pair(self.low, self.top() - upper * short).shift_left(zeros);
        let half = Self::pair(self.low >> 1 | self.top() << 31, self.top() >> 1);
        let lower = divide_step(
            rest.or_unless(is_short, half),
            is_short.select(leading.low, leading.top()),
        );

        let (zero, estimate) = (upper.constant(0), lower >> (zeros ^ 31));
        let at_most = estimate - estimate.differs(zero).bit(zero);
        let left = self - Self::pair(at_most, zero) * divisor;
        let exact = at_most + left.compare(IntPredicate::Uge, divisor).bit(zero);
        Self::pair(lower, upper).or_unless(is_short, Self::pair(exact, zero))
    }
}

/// The quotient of two words by one whose top bit is set and that exceeds the higher of them. This
/// is Knuth's algorithm D on digits of 16 bits.
fn divide_step<'a>(dividend: Int<'a>, divisor: Word<'a>) -> Word<'a> {
    let (divisor_high, divisor_low) = (divisor >> 16, divisor & 0xFFFF);
    let digit = |rest: Word<'a>, next: Word<'a>| {
        let mut digit = rest / divisor_high;
        // The estimate is at most two too large.
        for _ in 0..2 {
            let left = rest - digit * divisor_high;
            let is_over = left.below(0x10000) & (digit * divisor_low).above(left << 16 | next);
            digit = digit - is_over.bit(digit);
        }
        digit
    };
    let (rest, next) = (dividend.top(), dividend.low >> 16);
    let first = digit(rest, next);
    first << 16 | digit((rest << 16 | next) - first * divisor, dividend.low & 0xFFFF)
}

/// The unsigned product of two words, as a pair.
fn product<'a>(left: Word<'a>, right: Word<'a>) -> Int<'a> {
    let [low, high] = left.both(spirv::UMulExtended::DEF, right);
    Int::pair(low, high)
}

/// The zeros above the highest set bit of a word of 32 bits; 32 if there is none.
pub fn leading_zeros(word: Word<'_>) -> Word<'_> {
    if word.code.types.is_kernel {
        word.unary(spirv::ClClz::DEF)
    } else {
        word.constant(31) - word.unary(spirv::GlFindUMsb::DEF)
    }
}

/// The instruction of GLSL's extended set or of OpenCL's, whichever the target has.
pub fn extended<Gl: OpView, Cl: OpView>(word: Word<'_>) -> &'static OpDef {
    if word.code.types.is_kernel { Cl::DEF } else { Gl::DEF }
}

impl Add for Int<'_> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let sum = self.each(other, Word::add);
        Self { high: sum.high.map(|high| high + sum.low.below(self.low).bit(high)), ..sum }
    }
}

impl Sub for Int<'_> {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        let rest = self.each(other, Word::sub);
        Self { high: rest.high.map(|high| high - self.low.below(other.low).bit(high)), ..rest }
    }
}

impl Mul for Int<'_> {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        let Some(high) = self.high else { return (self.low * other.low).into() };
        let lowest = product(self.low, other.low);
        Self::pair(lowest.low, lowest.top() + high * other.low + self.low * other.top())
    }
}

macro_rules! bitwise {
    ($($name:ident $method:ident)*) => {$(
        impl $name for Int<'_> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                self.each(other, Word::$method)
            }
        }
    )*};
}

bitwise!(BitAnd bitand BitOr bitor BitXor bitxor);
