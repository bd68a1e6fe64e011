//! Constants, which LLVM IR writes in place wherever they are used.

use spirelle_ir::parallel::nest;
use spirelle_ir::{Attr, AttrKind, BigInt, Context, FloatKind, Type, limits};
use spirelle_llvm::{
    ArrayType, PointerType, PoisonValue, StructType, UndefValue, ZeroValue, integer_value, lanes,
    part_count, part_type,
};

use crate::text::{Symbol, Text, Word, put};

/// An attribute as a value of a type, or a part of one.
#[derive(Clone, Copy)]
pub struct Literal {
    pub ty: Type,
    value: Attr,
    /// For a dense attribute or a string, the number of this part among all those of its type.
    number: u64,
}

/// The number of parts directly in an aggregate or a vector.
pub fn count_of(ctx: &Context, ty: Type) -> Option<u64> {
    part_count(ctx, ty).or_else(|| Some(lanes(ctx, ty)?.0))
}

impl Literal {
    pub fn new(value: Attr, ty: Type) -> Self {
        Self { ty, value, number: 0 }
    }

    /// The part at `index`, which is less than `count`, the number of parts.
    pub fn part(self, ctx: &Context, index: u64, count: u64) -> Self {
        let ty = part_type(ctx, self.ty, &[index as i64]).unwrap_or_else(|| self.ty.element(ctx));
        match self.value.as_array(ctx) {
            Some(items) if items.len() as u64 == count => Self::new(items[index as usize], ty),
            _ => Self {
                ty,
                value: self.value,
                number: self.number.saturating_mul(count).saturating_add(index),
            },
        }
    }

    fn scalar(self, ctx: &Context) -> Option<Attr> {
        if let Some(text) = self.value.as_bytes(ctx) {
            return Some(ctx.int(Type::I8, (*text.get(self.number as usize)?).into()));
        }
        match self.value.as_elements(ctx) {
            Some(elements) => (self.number < elements.count).then(|| elements.get(self.number)),
            None => Some(self.value),
        }
    }

    fn put_scalar(self, text: &mut Text<'_>) -> Option<()> {
        let (ctx, value) = (text.ctx, self.scalar(text.ctx)?);
        match (&ctx[value], self.ty.as_int(ctx), self.ty.as_float(ctx)) {
            (&AttrKind::Int(_, number), Some((1, _)), _) => {
                put!(text, if number & 1 == 1 { "true" } else { "false" })
            }
            (&AttrKind::Int(own, number), Some(_), _) if own == self.ty => put!(text, number),
            (AttrKind::Int(..) | AttrKind::BigInt(..), Some(_), _) => {
                let wrapped = ctx.big_int(self.ty, &integer_value(ctx, value)?);
                put!(text, &*wrapped.as_big_int(ctx)?.to_string());
            }
            (AttrKind::Float(..), Some((width, _)), _) => {
                let (_, bits) =
                    value.as_float_bits(ctx).filter(|(kind, _)| kind.width() == width)?;
                return Self::new(ctx.big_int(self.ty, &BigInt::from(bits)), self.ty)
                    .put_scalar(text);
            }
            (AttrKind::Float(..), _, Some(kind)) => {
                let (own, bits) = value.as_float_bits(ctx)?;
                put_float(
                    text,
                    kind,
                    if own == kind { bits } else { kind.from_f64(own.to_f64(bits)) },
                );
            }
            (AttrKind::SymbolRef(..), ..) => {
                put!(text, Symbol("@", PointerType::cast(ctx, self.ty).and(Some(value))?))
            }
            _ => return None,
        }
        Some(())
    }

    fn put_parts(self, text: &mut Text<'_>, count: u64) -> Option<()> {
        let ctx = text.ctx;
        let splat = self.value.as_scalar(ctx);
        if splat
            .is_some_and(|it| matches!(ctx[it], AttrKind::Int(_, 0) | AttrKind::Float(_, [0, 0])))
        {
            put!(text, "zeroinitializer");
        } else if splat.and(lanes(ctx, self.ty)).is_some() {
            put!(text, "splat (", self.ty.element(ctx), " ", self.part(ctx, 0, count), ")");
        } else if let Some(bytes) = self.value.as_bytes(ctx) {
            (self.ty == ArrayType::get(ctx, bytes.len() as i64, Type::I8).0).then_some(())?;
            put!(text, "c");
            text.quoted(bytes);
        } else if self.value.as_array(ctx).is_some_and(|items| items.len() as u64 != count) {
            return None;
        } else {
            text.aggregate(self.ty, count, |text, index| {
                let part = self.part(ctx, index, count);
                put!(text, part.ty, " ", part);
            });
        }
        Some(())
    }
}

/// Floats are written as bits, which is exact. LLVM writes a `float` as the `double` of its value.
fn put_float(text: &mut Text<'_>, kind: FloatKind, bits: u128) {
    let digits = match kind {
        FloatKind::F16 => format!("H{bits:04X}"),
        FloatKind::BF16 => format!("R{bits:04X}"),
        FloatKind::F80 => format!("K{bits:020X}"),
        FloatKind::F128 => format!("L{:032X}", bits.rotate_left(64)),
        FloatKind::F32 if kind.to_f64(bits).is_nan() => {
            format!("{:016X}", bits >> 31 << 63 | 0x7ff << 52 | (bits & 0x7f_ffff) << 29)
        }
        FloatKind::F32 => format!("{:016X}", kind.to_f64(bits).to_bits()),
        _ => format!("{bits:016X}"),
    };
    put!(text, "0x", &*digits);
}

impl Word for Literal {
    fn put(self, text: &mut Text<'_>) {
        let ctx = text.ctx;
        let written = match (self.value.as_dialect(ctx).map(|it| it.def), count_of(ctx, self.ty)) {
            (Some(def), _) if def == UndefValue::DEF || def == PoisonValue::DEF => {
                return put!(text, def.mnemonic());
            }
            (Some(def), _) if def == ZeroValue::DEF => {
                return put!(
                    text,
                    if PointerType::cast(ctx, self.ty).is_some() {
                        "null"
                    } else {
                        "zeroinitializer"
                    }
                );
            }
            (_, Some(count)) => nest(|| self.put_parts(text, count)),
            (_, None) => self.put_scalar(text),
        };
        if written.is_none() {
            text.fail(format!(
                "{} cannot be written as a constant of type {}",
                ctx.show(self.value),
                ctx.show(self.ty)
            ));
        }
    }
}

impl Text<'_> {
    /// Writes the brackets of a constant of type `ty` around its `count` parts.
    pub fn aggregate(&mut self, ty: Type, count: u64, mut part: impl FnMut(&mut Self, u64)) {
        let mut parts = |text: &mut Self| {
            for index in 0..count {
                // Each part takes a few bytes, so a hopeless count is refused at once.
                if (text.bytes.len() as u64).saturating_add((count - index).saturating_mul(4))
                    > limits::LISTED_BYTES as u64
                {
                    text.fail("this constant is too large to be written as text");
                }
                if text.has_failed() {
                    return;
                }
                put!(text, if index == 0 { "" } else { ", " });
                part(text, index);
            }
        };
        if let Some(record) = StructType::cast(self.ctx, ty) {
            return self.braces(record, parts);
        }
        let is_vector = ty.is_vector(self.ctx);
        put!(self, if is_vector { "<" } else { "[" });
        parts(self);
        put!(self, if is_vector { ">" } else { "]" });
    }
}
