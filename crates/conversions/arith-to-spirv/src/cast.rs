//! Casts between integers and floats of any widths.

use spirelle_arith::{self as arith, FastMath, RoundingMode};
use spirelle_ir::{FloatKind, OpView, Result, Type};
use spirelle_spirv::{self as spirv, Capability, Decoration, FPRoundingMode, FPRoundingModeAttr};
use spirelle_to_spirv::{Form, Number, Word};

use crate::integer::{bool_to_int, low_bit, width_of};
use crate::operation::{Held, Operation};
use crate::wide::{Int, leading_zeros};
use crate::{float, rounding};

const TWO_TO_32: f64 = (1_u64 << 32) as f64;

pub fn rule<'a>(op: &Operation<'a>) -> Result<Int<'a>> {
    let (from, to) = (op.left, op.result);
    Ok(match op.name {
        "extui" | "index_castui" => resize(from, to, false),
        "extsi" | "index_cast" => resize(from, to, true),
        "trunci" => truncate(from, to),
        "uitofp" => int_to_float(op, false).into(),
        "sitofp" => int_to_float(op, true).into(),
        "fptoui" => float_to_int(from.real(), to, false),
        "fptosi" => float_to_int(from.real(), to, true),
        "extf" => float::hold(from.real(), to).into(),
        "truncf" => narrow_float(op)?.into(),
        "bitcast" if width_of(to.number) == from.width() => bitcast(from, to),
        "bitcast" => return Err(op.error("needs the bits of an f64, which is narrowed to f32")),
        _ => return Err(op.error("has no form in SPIR-V")),
    })
}

/// Holds as `to` an integer that fills its words, extended or cut to fit.
fn hold(value: Int<'_>, to: Form, is_signed: bool) -> Int<'_> {
    if to.number == Number::Bool {
        return low_bit(value.low).into();
    }
    let convert = if is_signed { spirv::SConvert::DEF } else { spirv::UConvert::DEF };
    let low = value.low.cast(convert, to.ty.element(value.low.ctx()));
    let fill = || if is_signed { low.shift_signed(31) } else { low.constant(0) };
    Int { low, high: matches!(to.number, Number::Pair(_)).then(|| value.high.unwrap_or_else(fill)) }
}

fn resize(from: Held<'_>, to: Form, is_signed: bool) -> Int<'_> {
    let value = match from.number {
        Number::Bool => {
            bool_to_int(from.words.low, to.ty.element(from.words.low.ctx()), is_signed).into()
        }
        _ if width_of(to.number) > from.width() => from.extended(is_signed),
        _ => from.words,
    };
    hold(value, to, is_signed)
}

/// The mask and the selection change no value. They make the output MLIR's.
fn truncate(from: Held<'_>, to: Form) -> Int<'_> {
    let low = resize(from, to, true);
    match to.number {
        Number::Bool => low.low.bit(low.low).into(),
        Number::Int(width) if from.words.low.ty == to.ty => low.extend(width, false),
        _ => low,
    }
}

fn int_to_float<'a>(op: &Operation<'a>, is_signed: bool) -> Word<'a> {
    let (from, to) = (op.left, op.result);
    if to.number == Number::Float(FloatKind::F16) && float::is_strict(op, FastMath::AFN) {
        // A driver may skip its own rounding to `f16` if the result is widened again.
        let emulated = Form { ty: from.words.low.shape_of(Type::F32), ..to };
        return float::hold(nearest_float(from, emulated, is_signed), to);
    }
    nearest_float(from, to, is_signed)
}

fn nearest_float(from: Held<'_>, to: Form, is_signed: bool) -> Word<'_> {
    let word = from.words.low;
    if from.number == Number::Bool {
        let zero = word.code.float(to.ty, 0.0);
        return word.select(zero.constant(if is_signed { -1.0 } else { 1.0 }), zero);
    }
    let (value, emulated) = (from.extended(is_signed), float::emulated(to, word));
    let element = if emulated.is_some() { Type::F32 } else { to.ty.element(word.ctx()) };
    let convert = if is_signed { spirv::ConvertSToF::DEF } else { spirv::ConvertUToF::DEF };
    // What `f32` would round is out of range for `f16`, but not for `bf16`.
    let rounds_twice = emulated == Some(FloatKind::BF16) && from.width() > 24;
    if value.high.is_none() && !rounds_twice {
        return float::round(value.low.cast(convert, element), to);
    }
    if element == Type::F64 {
        let low = value.low.cast(spirv::ConvertUToF::DEF, element);
        return value.top().cast(convert, element) * TWO_TO_32 + low;
    }
    let pair = as_pair(value, is_signed);
    let is_negative = is_signed.then(|| pair.is_negative());
    let size = pair_to_f32(
        is_negative.map_or(pair, |it| pair.negated_if(it)),
        if rounds_twice { 24 } else { 32 },
    );
    let result = is_negative.map_or(size, |it| it.select(-size, size));
    float::round(result.cast(spirv::FConvert::DEF, element), to)
}

/// An integer of 32 or 64 bits as two words.
fn as_pair(value: Int<'_>, is_signed: bool) -> Int<'_> {
    if value.low.width() < 64 {
        return hold(value, Form { number: Number::Pair(64), ty: value.low.ty }, is_signed);
    }
    let [low, high] =
        [value.low, value.low >> 32].map(|it| it.cast(spirv::UConvert::DEF, Type::I32));
    Int::pair(low, high)
}

/// Converts the leading `kept` bits of an unsigned pair. The last of them is set if any below is,
/// so that what rounds them rounds the whole.
fn pair_to_f32(pair: Int<'_>, kept: i64) -> Word<'_> {
    let is_short = pair.top().equals(0);
    let zeros = leading_zeros(is_short.select(pair.low, pair.top()));
    let length = is_short.select(zeros.constant(32), 64) - zeros;
    let dropped = length.above(kept).select(length - kept, 0);
    let leading = pair.shift_right(dropped, false);
    let is_inexact = leading.shift_left(dropped).compare(arith::IntPredicate::Ne, pair);
    let scale = ((dropped + 127) << 23).cast(spirv::Bitcast::DEF, Type::F32);
    (leading.low | is_inexact.bit(zeros)).cast(spirv::ConvertUToF::DEF, Type::F32) * scale
}

fn float_to_int(word: Word<'_>, to: Form, is_signed: bool) -> Int<'_> {
    let convert = if is_signed { spirv::ConvertFToS::DEF } else { spirv::ConvertFToU::DEF };
    match to.number {
        Number::Bool => low_bit(word.cast(convert, Type::I32)).into(),
        Number::Pair(_) => {
            let word =
                if word.width() == 16 { word.cast(spirv::FConvert::DEF, Type::F32) } else { word };
            let is_negative = word.test(spirv::FOrdLessThan::DEF, 0.0);
            let size = is_negative.select(-word, word);
            let high = (size * (1.0 / TWO_TO_32)).cast(spirv::ConvertFToU::DEF, Type::I32);
            let rest = size - high.cast(spirv::ConvertUToF::DEF, word.element()) * TWO_TO_32;
            let pair = Int::pair(rest.cast(spirv::ConvertFToU::DEF, Type::I32), high);
            if is_signed { pair.negated_if(is_negative) } else { pair }
        }
        _ => word.cast(convert, to.ty.element(word.ctx())).into(),
    }
}

fn narrow_float<'a>(op: &Operation<'a>) -> Result<Word<'a>> {
    let (word, to, types) = (op.left.real(), op.result, op.code.types);
    let stated = op.read(arith::TruncF::roundingmode).flatten();
    // A shader may state a rounding mode only for what it stores, and else gets the device's.
    let is_by_hand = float::emulated(to, word).is_some()
        || float::is_strict(op, FastMath::AFN)
        || (stated.is_some() && types.target.has_capability(Capability::Shader));
    if is_by_hand && let Number::Float(kind) = to.number {
        let (mode, is_single) =
            (stated.unwrap_or(RoundingMode::ToNearestEven), kind == FloatKind::F32);
        let single = match (word.width() == 64).then(|| as_pair(bits_of(word), false)) {
            Some(bits) => rounding::from_f64(bits.low, bits.top(), is_single.then_some(mode)),
            None => word,
        };
        return Ok(if is_single {
            single
        } else {
            float::hold(rounding::to_narrow(single, kind, mode), to)
        });
    }
    let result = float::hold(word, to);
    let mode = match stated.filter(|_| word.ty != to.ty) {
        None => return Ok(result),
        Some(RoundingMode::ToNearestEven) => FPRoundingMode::RTE,
        Some(RoundingMode::Downward) => FPRoundingMode::RTN,
        Some(RoundingMode::Upward) => FPRoundingMode::RTP,
        Some(RoundingMode::TowardZero) => FPRoundingMode::RTZ,
        Some(RoundingMode::ToNearestAway) => {
            return Err(op.error("can round ties away from zero only in a shader"));
        }
    };
    op.decorate(result, Decoration::FPRoundingMode, FPRoundingModeAttr::get(types.ctx, mode));
    Ok(result)
}

fn bitcast(from: Held<'_>, to: Form) -> Int<'_> {
    let (word, element) = (from.words.low, to.ty.element(from.words.low.ctx()));
    let bits = match from.number {
        number if number == to.number => return from.words,
        Number::Float(kind) if kind.width() < word.width() => rounding::encode(word, kind).into(),
        Number::Float(_) => bits_of(word),
        _ => from.words,
    };
    match to.number {
        Number::Float(kind) if kind.width() == 16 && element == Type::F32 => {
            rounding::decode(bits.low.cast(spirv::UConvert::DEF, Type::I32), kind).into()
        }
        Number::Float(_) => from_bits(bits, element).into(),
        _ => hold(bits, to, false),
    }
}

/// The integer type as wide as the float type `element`, if the target has it.
fn same_width(word: Word<'_>, element: Type) -> Option<Type> {
    let ty = word.ctx().int_type(element.bit_width(word.ctx())?);
    word.code.types.has(ty, None).then_some(ty)
}

/// The bits of a float, held as the target holds an integer of its width.
pub fn bits_of(word: Word<'_>) -> Int<'_> {
    if let Some(element) = same_width(word, word.element()) {
        return word.cast(spirv::Bitcast::DEF, element).into();
    }
    let (code, two) = (word.code, |element| word.ctx().vector_type(&[2], element));
    let word_at = |index| {
        by_lane(word.into(), Type::I32, |lane| match lane.low {
            half if half.width() == 16 => code.emit(
                spirv::Bitcast::DEF,
                &[code.construct(two(half.ty), [half; 2]).value],
                Type::I32,
            ),
            double => code
                .emit(spirv::Bitcast::DEF, &[double.value], two(Type::I32))
                .part(index, Type::I32),
        })
    };
    Int { low: word_at(0), high: (word.width() == 64).then(|| word_at(1)) }
}

/// The float of type `element` that has these bits.
pub fn from_bits(bits: Int<'_>, element: Type) -> Word<'_> {
    if let Some(int) = same_width(bits.low, element) {
        return bits.low.cast(spirv::UConvert::DEF, int).cast(spirv::Bitcast::DEF, element);
    }
    let (code, two) = (bits.low.code, |element| bits.low.ctx().vector_type(&[2], element));
    by_lane(bits, element, |lane| match lane.high {
        Some(high) => code.emit(
            spirv::Bitcast::DEF,
            &[code.construct(two(Type::I32), [lane.low, high]).value],
            element,
        ),
        None => code.emit(spirv::Bitcast::DEF, &[lane.low.value], two(element)).part(0, element),
    })
}

/// Applies to each element a computation that only works on scalars, and gives an `element`.
fn by_lane<'a>(value: Int<'a>, element: Type, apply: impl Fn(Int<'a>) -> Word<'a>) -> Word<'a> {
    let Some(&[lanes]) = value.low.ty.shape(value.low.ctx()) else { return apply(value) };
    let lane = |index| {
        let part = |word: Word<'a>| word.part(index, word.element());
        apply(Int { low: part(value.low), high: value.high.map(part) })
    };
    value.low.code.construct(value.low.shape_of(element), (0..lanes as usize).map(lane))
}
