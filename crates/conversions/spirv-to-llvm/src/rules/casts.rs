//! Conversions between types, with their rounding and saturation.

use spirelle_ir::{Result, Type};
use spirelle_llvm as llvm;
use spirelle_spirv::{FPRoundingMode, FPRoundingModeAttr};

use super::{Rules, Site};
use crate::emit::{Operand, Term};

pub static RULES: Rules = rules! { |s|
    ConvertFToS (x) => float_to_integer(s, x, true),
    ConvertFToU (x) => float_to_integer(s, x, false),
    ConvertSToF (x) => integer_to_float(s, x, true),
    ConvertUToF (x) => integer_to_float(s, x, false),
    FConvert (x) => narrow(x, s.ty, rounding(s)),
    SConvert (x) => {
        if is_saturated(s) { saturate(x, true, s.ty, true) } else { x.resize(s.ty, true) }
    },
    UConvert (x) => {
        if is_saturated(s) { saturate(x, false, s.ty, false) } else { x.resize(s.ty, false) }
    },
    SatConvertSToU (x) => saturate(x, true, s.ty, false),
    SatConvertUToS (x) => saturate(x, false, s.ty, true),
    QuantizeToF16 (x) => {
        let kept = x.resize(Type::F16, true).resize(x.ty, true);
        x.abs().less(0.5_f64.powi(14)).select(0.0.like(x).with_sign_of(x), kept)
    },
    IntelConvertFToBF16 (x) => x.resize(Type::BF16, true).to_bits(),
    IntelConvertBF16ToF (x) => (x.doubled(false) << 16).bitcast(s.ty),
    Bitcast | PtrCastToGeneric | ConvertPtrToU | ConvertUToPtr | GenericCastToPtr (x) => {
        reinterpret(s, x)?
    },
    CopyObject | ExtArithmeticFence (x) => {
        s.keep_place(s.place(0))?;
        x
    },
    KhrExpect (x, _) => x,
};

pub fn rounding(s: &Site<'_>) -> Option<FPRoundingMode> {
    FPRoundingModeAttr::read(s.ctx, s.attr("fp_rounding_mode")?)
}

fn is_saturated(s: &Site<'_>) -> bool {
    s.attr("saturated_conversion").is_some()
}

fn float_to_integer<'e>(s: &Site<'e>, x: Term<'e>, is_signed: bool) -> Term<'e> {
    let x = match rounding(s) {
        Some(FPRoundingMode::RTE) => x.unary::<llvm::RoundEven>(),
        Some(FPRoundingMode::RTP) => x.unary::<llvm::Ceil>(),
        Some(FPRoundingMode::RTN) => x.unary::<llvm::Floor>(),
        Some(FPRoundingMode::RTZ) | None => x,
    };
    // A number out of range gives some value in SPIR-V, and poison in LLVM.
    match (is_saturated(s), is_signed) {
        (true, _) => saturating(x, s.ty, is_signed),
        (false, true) => x.cast::<llvm::FpToSi>(s.ty).unary::<llvm::Freeze>(),
        (false, false) => x.cast::<llvm::FpToUi>(s.ty).unary::<llvm::Freeze>(),
    }
}

fn saturating(x: Term<'_>, element: Type, is_signed: bool) -> Term<'_> {
    x.e.intrinsic(
        if is_signed { "llvm.fptosi.sat" } else { "llvm.fptoui.sat" },
        &[x],
        x.shaped(element),
    )
}

fn integer_to_float<'e>(s: &Site<'e>, x: Term<'e>, is_signed: bool) -> Term<'e> {
    let nearest =
        if is_signed { x.cast::<llvm::SiToFp>(s.ty) } else { x.cast::<llvm::UiToFp>(s.ty) };
    redirect(nearest, rounding(s), || {
        let exact = x.doubled(is_signed);
        let got = saturating(nearest, exact.ty, true);
        [got.less(exact), got.greater(exact)]
    })
}

/// `x` as floats of another width.
pub fn narrow(x: Term<'_>, element: Type, mode: Option<FPRoundingMode>) -> Term<'_> {
    let is_sideways =
        element.element(x.e.ctx).bit_width(x.e.ctx) == Some(x.width()) && x.width() < 32;
    let x = if is_sideways { x.resize(Type::F32, true) } else { x };
    let nearest = x.resize(element, true);
    redirect(nearest, mode, || {
        let got = nearest.resize(x.ty, true);
        [got.less(x), got.greater(x)]
    })
}

/// Steps `nearest` to its neighbour where `mode` rounds the other way. `sides` gives where it is
/// less than the exact value, and where it is greater.
fn redirect<'e>(
    nearest: Term<'e>,
    mode: Option<FPRoundingMode>,
    sides: impl FnOnce() -> [Term<'e>; 2],
) -> Term<'e> {
    let Some(mode) = mode.filter(|&mode| mode != FPRoundingMode::RTE) else { return nearest };
    let ([is_under, is_over], bits) = (sides(), nearest.to_bits());
    let is_negative = bits.less(0);
    let (rises, falls) = match mode {
        FPRoundingMode::RTP => (is_under, 0.like(is_under)),
        FPRoundingMode::RTN => (0.like(is_over), is_over),
        _ => (is_under & is_negative, is_over & !is_negative),
    };
    let step = rises.resize(bits.ty, false) - falls.resize(bits.ty, false);
    (bits + is_negative.select(-step, step)).bitcast(nearest.ty)
}

/// The integers of type `element` that are nearest to `x`.
pub fn saturate(x: Term<'_>, is_signed: bool, element: Type, to_signed: bool) -> Term<'_> {
    let width = element.element(x.e.ctx).bit_width(x.e.ctx).unwrap_or(64);
    let wide = x.resize(x.e.ctx.int_type(x.width().max(width) * 2), is_signed);
    let past = 1.like(wide) << i64::from(width - u32::from(to_signed));
    let least = if to_signed { -past } else { 0.like(wide) };
    wide.binary::<llvm::SMax>(least).binary::<llvm::SMin>(past - 1).resize(element, false)
}

fn reinterpret<'e>(s: &Site<'e>, x: Term<'e>) -> Result<Term<'e>> {
    let is_pointer = |ty| llvm::PointerType::cast(s.ctx, ty).is_some();
    let integer_like = |ty| s.ctx.int_type(llvm::Layout::bits(s.ctx, ty).unwrap_or(64) as u32);
    Ok(match (is_pointer(x.ty), is_pointer(s.ty)) {
        (true, true) if x.ty == s.ty => x,
        (true, true) => s.make::<llvm::AddrSpaceCast>(&[x], s.ty),
        (true, false) => s.make::<llvm::PtrToInt>(&[x], integer_like(s.ty)).bitcast(s.ty),
        (false, true) => {
            let is_cut = s.is_hosted() && s.f.symbols.has_narrow_pointers;
            s.require(!is_cut, "makes a pointer of a 32-bit address, and the host's have 64 bits")?;
            s.make::<llvm::IntToPtr>(&[x.bitcast(integer_like(x.ty))], s.ty)
        }
        (false, false) => s.make::<llvm::Bitcast>(&[x], s.ty),
    })
}
