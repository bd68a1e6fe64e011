//! Operations on integers. The bits above a narrow integer's own may be anything, so sums, products
//! and left shifts cost nothing extra, and the operations that would see those bits clear them.

use spirelle_arith::{self as arith, IntPredicate, Overflow};
use spirelle_ir::{Attr, OpView, Type};
use spirelle_spirv::{self as spirv, Decoration};
use spirelle_to_spirv::{Number, Word};

use crate::operation::{Held, Operation, Results};
use crate::wide::{Int, extended};

impl<'a> Held<'a> {
    /// The bits of the source's type.
    pub fn width(self) -> u32 {
        width_of(self.number)
    }

    /// Its value in all the bits that hold it. A boolean becomes 32 bits.
    pub fn extended(self, is_signed: bool) -> Int<'a> {
        match self.number {
            Number::Bool => bool_to_int(self.words.low, Type::I32, is_signed).into(),
            _ => self.words.extend(self.width(), is_signed),
        }
    }

    /// Holds the low bits of `value`, which was computed from [`Held::extended`], as this is held.
    fn like(self, value: Int<'a>) -> Int<'a> {
        if self.number == Number::Bool { low_bit(value.low).into() } else { value }
    }
}

pub fn width_of(number: Number) -> u32 {
    match number {
        Number::Bool => 1,
        Number::Int(width) | Number::Pair(width) => width,
        Number::Float(kind) => kind.width(),
    }
}

pub fn bool_to_int(holds: Word<'_>, element: Type, is_signed: bool) -> Word<'_> {
    let zero = holds.code.int(holds.shape_of(element), 0);
    holds.select(zero.constant(if is_signed { -1 } else { 1 }), zero)
}

pub fn low_bit(word: Word<'_>) -> Word<'_> {
    let one = word.constant(1);
    (word & one).equals(one)
}

/// Converts an operation whose operands and results are integers of one type.
pub fn rule<'a>(op: &Operation<'a>) -> Option<Results<'a>> {
    let (left, right) = (op.left.words, op.right.words);
    let both = |is_signed| (op.left.extended(is_signed), op.right.extended(is_signed));
    let amount = || op.right.extended(false).low;
    let computed = match op.name {
        "addi" => return Some(promised(op, left + right)),
        "subi" => return Some(promised(op, left - right)),
        "muli" => return Some(promised(op, left * right)),
        "andi" => return Some((left & right).into()),
        "ori" => return Some((left | right).into()),
        "xori" => return Some((left ^ right).into()),
        "cmpi" => return Some(compare(op, op.read(arith::CmpI::predicate)?).into()),
        "addui_extended" => return Some(add_with_carry(op)),
        "mului_extended" => return Some(full_product(op, false)),
        "mulsi_extended" => return Some(full_product(op, true)),
        // An `i1` can only be shifted by zero.
        "shli" if op.left.number == Number::Bool => return Some(left.into()),
        "shli" => return Some(promised(op, left.shift_left(amount()))),
        "shrui" => op.left.extended(false).shift_right(amount(), false),
        "shrsi" => op.left.extended(true).shift_right(amount(), true),
        "divui" => quotient(both(false), false, Rounding::TowardZero),
        "divsi" => quotient(both(true), true, Rounding::TowardZero),
        "ceildivui" => quotient(both(false), false, Rounding::Up),
        "ceildivsi" => quotient(both(true), true, Rounding::Up),
        "floordivsi" => quotient(both(true), true, Rounding::Down),
        "remui" => remainder(both(false), false),
        "remsi" => remainder(both(true), true),
        "maxui" => extreme::<spirv::GlUMax, spirv::ClUMax>(both(false), IntPredicate::Ugt),
        "maxsi" => extreme::<spirv::GlSMax, spirv::ClSMax>(both(true), IntPredicate::Sgt),
        "minui" => extreme::<spirv::GlUMin, spirv::ClUMin>(both(false), IntPredicate::Ult),
        "minsi" => extreme::<spirv::GlSMin, spirv::ClSMin>(both(true), IntPredicate::Slt),
        _ => return None,
    };
    Some(op.left.like(computed).into())
}

/// Whether the operands fill one word of the target.
fn is_native(op: &Operation<'_>) -> bool {
    op.left.number == Number::Int(op.left.words.width())
}

/// Passes on a promise not to wrap, which only holds at the source's own width.
#[inline]
fn promised<'a>(op: &Operation<'a>, result: Int<'a>) -> Results<'a> {
    let types = op.code.types;
    if types.target.has_extension("SPV_KHR_no_integer_wrap_decoration") && is_native(op) {
        let read = |attr| arith::OverflowAttr::read(types.ctx, attr);
        let flags = op.attr("overflowFlags").and_then(read).unwrap_or(Overflow::NONE);
        for (flag, decoration) in
            [(Overflow::NSW, Decoration::NoSignedWrap), (Overflow::NUW, Decoration::NoUnsignedWrap)]
        {
            if flags.contains(flag) {
                op.decorate(result.low, decoration, Attr::UNIT);
            }
        }
    }
    result.into()
}

fn compare<'a>(op: &Operation<'a>, predicate: IntPredicate) -> Word<'a> {
    let (left, right) = (op.left.words.low, op.right.words.low);
    match (op.left.number, predicate) {
        (Number::Bool, IntPredicate::Eq) => left.binary(spirv::LogicalEqual::DEF, right),
        (Number::Bool, IntPredicate::Ne) => left ^ right,
        _ => {
            let is_signed = predicate.is_signed();
            op.left.extended(is_signed).compare(predicate, op.right.extended(is_signed))
        }
    }
}

#[derive(PartialEq)]
enum Rounding {
    TowardZero,
    Up,
    Down,
}

fn quotient<'a>((left, right): (Int<'a>, Int<'a>), is_signed: bool, rounding: Rounding) -> Int<'a> {
    let truncated = left.divide(right, is_signed);
    if rounding == Rounding::TowardZero {
        return truncated;
    }
    let is_inexact = (truncated * right).compare(IntPredicate::Ne, left);
    match is_signed.then(|| Int::from(left.top() ^ right.top()).is_negative()) {
        Some(is_negative) if rounding == Rounding::Down => {
            truncated - left.bit(is_inexact & is_negative)
        }
        Some(is_negative) => truncated + left.bit(is_inexact & !is_negative),
        None => truncated + left.bit(is_inexact),
    }
}

fn remainder<'a>((left, right): (Int<'a>, Int<'a>), is_signed: bool) -> Int<'a> {
    if left.high.is_some() {
        return left - left.divide(right, is_signed) * right;
    }
    let (left, right) = (left.low, right.low);
    if !is_signed {
        return left.binary(spirv::UMod::DEF, right).into();
    }
    // Vulkan leaves `SRem` and `SMod` undefined for negative operands.
    let abs = extended::<spirv::GlSAbs, spirv::ClSAbs>(left);
    let left_size = left.unary(abs);
    let size = left_size.binary(spirv::UMod::DEF, right.unary(abs));
    let (is_own_size, negative) = (left.equals(left_size), -size);
    let usual = is_own_size.select(size, negative);
    // The least number is its own absolute value too.
    left.equals(-1 << (left.width() - 1)).select(negative, usual).into()
}

fn extreme<'a, Gl: OpView, Cl: OpView>(
    (left, right): (Int<'a>, Int<'a>),
    wins: IntPredicate,
) -> Int<'a> {
    match left.high {
        Some(_) => left.or_unless(left.compare(wins, right), right),
        None => left.low.binary(extended::<Gl, Cl>(left.low), right.low).into(),
    }
}

fn add_with_carry<'a>(op: &Operation<'a>) -> Results<'a> {
    let (left, right) = (op.left.words, op.right.words);
    if is_native(op) {
        let [sum, carry] = left.low.both(spirv::IAddCarry::DEF, right.low);
        return Results(sum.into(), Some(carry.equals(1).into()));
    }
    let sum = Held { words: left + right, ..op.left };
    let has_wrapped = sum.extended(false).compare(IntPredicate::Ult, op.left.extended(false));
    Results(sum.words, Some(has_wrapped.into()))
}

fn full_product<'a>(op: &Operation<'a>, is_signed: bool) -> Results<'a> {
    let [low, mut high] =
        op.left.extended(is_signed).full_product(op.right.extended(is_signed), is_signed);
    let (width, held) = (i64::from(op.left.width()), i64::from(low.width()));
    if width < held {
        let by = |amount: i64| low.low.constant(amount);
        high = low.shift_right(by(width), false) | high.shift_left(by(held - width));
    }
    Results(op.left.like(low), Some(op.left.like(high)))
}
