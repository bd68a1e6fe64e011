//! Operations on floats. One that the target lacks is computed in `f32` and rounded at once, which
//! for a sum, product or quotient of `f16` or `bf16` is the same as rounding the exact result.

use std::ops::{BitAnd, BitOr};

use spirelle_arith::{self as arith, FastMath, FloatPredicate, RoundingMode};
use spirelle_ir::{Attr, FloatKind, OpDef, OpView, Type};
use spirelle_spirv::{self as spirv, Decoration};
use spirelle_to_spirv::{Form, Number, Word};

use crate::operation::{Held, Operation, Results};
use crate::wide::{Int, extended};
use crate::{cast, remainder, rounding};

impl<'a> Held<'a> {
    /// A float in a type that has arithmetic, which SPIR-V's `bf16` has not.
    pub fn real(self) -> Word<'a> {
        let word = self.words.low;
        if word.element() == Type::BF16 { word.cast(spirv::FConvert::DEF, Type::F32) } else { word }
    }
}

/// The narrow kind that `form` computes in `f32`, if it does.
pub fn emulated(form: Form, word: Word<'_>) -> Option<FloatKind> {
    match form.number {
        Number::Float(FloatKind::F16) if form.ty.element(word.ctx()) == Type::F16 => None,
        Number::Float(kind) => Some(kind).filter(|kind| kind.width() == 16),
        _ => None,
    }
}

/// Holds as `form` a float that has one of its values.
pub fn hold(word: Word<'_>, form: Form) -> Word<'_> {
    word.cast(spirv::FConvert::DEF, form.ty.element(word.ctx()))
}

/// Holds as `form` a float that was computed for it.
pub fn round(word: Word<'_>, form: Form) -> Word<'_> {
    let rounded = |kind| hold(rounding::to_narrow(word, kind, RoundingMode::ToNearestEven), form);
    emulated(form, word).map_or(word, rounded)
}

/// Converts an operation whose operands are floats of one type, and that is not a cast.
pub fn rule<'a>(op: &Operation<'a>) -> Option<Results<'a>> {
    let exact = |word| hold(word, op.result);
    let result = match op.name {
        "addf" => arithmetic(op, spirv::FAdd::DEF),
        "subf" => arithmetic(op, spirv::FSub::DEF),
        "mulf" => arithmetic(op, spirv::FMul::DEF),
        "divf" => arithmetic(op, spirv::FDiv::DEF),
        "remf" if is_strict(op, FastMath::AFN) => {
            exact(remainder::exact(op.left.real(), op.right.real()))
        }
        "remf" => arithmetic(op, spirv::FRem::DEF),
        "negf" => exact(-op.left.real()),
        "cmpf" => compare(op, op.read(arith::CmpF::predicate)?),
        "maximumf" => exact(extreme(op, true, true)),
        "minimumf" => exact(extreme(op, false, true)),
        "maxnumf" => exact(extreme(op, true, false)),
        "minnumf" => exact(extreme(op, false, false)),
        _ => return None,
    };
    Some(result.into())
}

/// Whether a shader's driver has to be kept from taking this liberty.
#[inline]
pub fn is_strict(op: &Operation<'_>, liberty: FastMath) -> bool {
    let types = op.code.types;
    types.options.strict_floats && !types.is_kernel && !op.fast_math().contains(liberty)
}

fn arithmetic<'a>(op: &Operation<'a>, def: &'static OpDef) -> Word<'a> {
    let result = op.left.real().binary(def, op.right.real());
    if is_strict(op, FastMath::CONTRACT) {
        op.decorate(result, Decoration::NoContraction, Attr::UNIT);
    }
    round(result, op.result)
}

fn is_nan(word: Word<'_>) -> Word<'_> {
    word.cast(spirv::IsNan::DEF, Type::I1)
}

fn compare<'a>(op: &Operation<'a>, predicate: FloatPredicate) -> Word<'a> {
    use FloatPredicate::*;
    let (left, right) = (op.left.real(), op.right.real());
    let known = |holds: bool| op.code.int(op.result.ty, holds.into());
    let def = match predicate {
        Never | Always => return known(predicate == Always),
        Ord if op.code.types.is_kernel => spirv::Ordered::DEF,
        Uno if op.code.types.is_kernel => spirv::Unordered::DEF,
        Ord | Uno if op.fast_math().contains(FastMath::NNAN) => return known(predicate == Ord),
        Ord => return !(is_nan(left) | is_nan(right)),
        Uno => return is_nan(left) | is_nan(right),
        Oeq => spirv::FOrdEqual::DEF,
        Ogt => spirv::FOrdGreaterThan::DEF,
        Oge => spirv::FOrdGreaterThanEqual::DEF,
        Olt => spirv::FOrdLessThan::DEF,
        Ole => spirv::FOrdLessThanEqual::DEF,
        One => spirv::FOrdNotEqual::DEF,
        Ueq => spirv::FUnordEqual::DEF,
        Ugt => spirv::FUnordGreaterThan::DEF,
        Uge => spirv::FUnordGreaterThanEqual::DEF,
        Ult => spirv::FUnordLessThan::DEF,
        Ule => spirv::FUnordLessThanEqual::DEF,
        Une => spirv::FUnordNotEqual::DEF,
    };
    left.test(def, right)
}

/// The greater or the lesser. A total one ranks -0 below +0 and is NaN if either operand is; the
/// other kind is NaN only if both are.
fn extreme<'a>(op: &Operation<'a>, is_greater: bool, is_total: bool) -> Word<'a> {
    let (left, right, liberties) = (op.left.real(), op.right.real(), op.fast_math());
    let def = match is_greater {
        true => extended::<spirv::GlFMax, spirv::ClFmax>(left),
        false => extended::<spirv::GlFMin, spirv::ClFmin>(left),
    };
    let mut result = left.binary(def, right);
    if is_total && !liberties.contains(FastMath::NSZ) {
        // Equal floats differ at most in the sign of zero.
        let merge = if is_greater { Int::bitand } else { Int::bitor };
        let merged =
            cast::from_bits(merge(cast::bits_of(left), cast::bits_of(right)), left.element());
        result = left.test(spirv::FOrdEqual::DEF, right).select(merged, result);
    }
    if liberties.contains(FastMath::NNAN) || (!is_total && op.code.types.is_kernel) {
        return result;
    }
    let (left_is_nan, right_is_nan) = (is_nan(left), is_nan(right));
    let (for_left, for_right) = if is_total { (left, right) } else { (right, left) };
    right_is_nan.select(for_right, left_is_nan.select(for_left, result))
}
