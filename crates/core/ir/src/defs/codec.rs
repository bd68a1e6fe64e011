//! Conversions between attributes and the Rust values that generated accessors and builders use.

use super::AttrSlot;
use crate::{Attr, Context, Type};

/// Converts between an attribute and a Rust value.
pub trait Codec {
    /// The Rust value.
    type Value<'c>;

    /// The value in `attr`, if it is of the right sort.
    fn decode(ctx: &Context, attr: Attr) -> Option<Self::Value<'_>>;

    /// The attribute for `value`.
    fn encode(ctx: &Context, value: Self::Value<'_>) -> Attr;
}

/// Reads a slot that is required or has a default. Panics if the IR would not verify.
#[inline]
pub fn required<'c, C: Codec>(
    ctx: &'c Context,
    slot: &AttrSlot,
    attr: Option<Attr>,
) -> C::Value<'c> {
    let value = optional::<C>(ctx, attr.or_else(|| slot.default(ctx)));
    value.unwrap_or_else(|| {
        panic!("'{}' is missing or is not {}", slot.name, slot.constraint.summary)
    })
}

/// Reads a slot that may be empty.
#[inline]
pub fn optional<C: Codec>(ctx: &Context, attr: Option<Attr>) -> Option<C::Value<'_>> {
    C::decode(ctx, attr?)
}

macro_rules! codecs {
    ($($(#[$doc:meta])* $name:ident: $value:ty = |$ctx:pat_param, $attr:ident| $decode:expr, |$from:ident| $encode:expr;)*) => {$(
        $(#[$doc])*
        pub enum $name {}

        impl Codec for $name {
            type Value<'c> = $value;

            #[inline]
            fn decode($ctx: &Context, $attr: Attr) -> Option<Self::Value<'_>> {
                $decode
            }

            #[inline]
            fn encode($ctx: &Context, $from: Self::Value<'_>) -> Attr {
                $encode
            }
        }
    )*};
}

codecs! {
    /// The attribute itself.
    Raw: Attr = |_, attr| Some(attr), |attr| attr;
    /// `true` or `false`.
    Bool: bool = |_, attr| attr.as_bool(), |value| value.into();
    /// An `i32`, read as signed.
    I32: i32 = |ctx, attr| Some(attr.as_i64(ctx)? as i32), |value| ctx.int(Type::I32, value.into());
    /// An `i32`, read as unsigned.
    U32: u32 = |ctx, attr| Some(attr.as_i64(ctx)? as u32), |value| ctx.int(Type::I32, value.into());
    /// An `i64`.
    I64: i64 = |ctx, attr| attr.as_i64(ctx), |value| ctx.int(Type::I64, value);
    /// An `f32`.
    F32: f32 = |ctx, attr| Some(attr.as_f64(ctx)? as f32), |value| ctx.float(Type::F32, value.into());
    /// An `f64`.
    F64: f64 = |ctx, attr| attr.as_f64(ctx), |value| ctx.float(Type::F64, value);
    /// A string. One that is not UTF-8 reads as empty.
    Str: &'c str = |ctx, attr| attr.as_bytes(ctx).map(|_| attr.as_str(ctx).unwrap_or_default()), |text| ctx.string(text);
    /// The name in `@name`.
    Symbol: &'c str = |ctx, attr| attr.as_symbol(ctx), |name| ctx.symbol_ref(name);
    /// A type.
    TypeValue: Type = |ctx, attr| attr.as_type(ctx), |ty| ctx.type_attr(ty);
    /// The items of an array.
    Array: &'c [Attr] = |ctx, attr| attr.as_array(ctx), |items| ctx.array(items.iter().copied());
    /// The values of an `array<i32>`.
    I32Array: &'c [i64] = |ctx, attr| attr.as_dense_array(ctx), |values| ctx.dense_array(Type::I32, values);
    /// The values of an `array<i64>`.
    I64Array: &'c [i64] = |ctx, attr| attr.as_dense_array(ctx), |values| ctx.dense_array(Type::I64, values);
}
