//! Typed views of operations, and the macros that keep generated code short.

use crate::{Body, Op, OpDef};

/// An operation, typed or not. A hook can take whichever suits it.
pub trait OpHandle: Copy {
    /// Wraps `op` without checking what it is.
    fn wrap(op: Op) -> Self;

    /// The untyped operation.
    fn op(self) -> Op;
}

impl OpHandle for Op {
    #[inline]
    fn wrap(op: Op) -> Self {
        op
    }

    #[inline]
    fn op(self) -> Op {
        self
    }
}

/// An operation of one known kind, with named accessors.
pub trait OpView: OpHandle {
    /// The table row of this kind.
    const DEF: &'static OpDef;

    /// `op`, if it is of this kind.
    #[inline]
    fn cast(body: &Body, op: Op) -> Option<Self> {
        (body.def(op) == Self::DEF).then(|| Self::wrap(op))
    }
}

/// Declares the typed view of an operation.
#[doc(hidden)]
#[macro_export]
macro_rules! op_view {
    ($(#[$doc:meta])* $name:ident = $def:ident) => {
        $(#[$doc])*
        #[derive(Clone, Copy)]
        pub struct $name($crate::Op);

        impl $crate::OpHandle for $name {
            #[inline]
            fn wrap(op: $crate::Op) -> Self {
                Self(op)
            }

            #[inline]
            fn op(self) -> $crate::Op {
                self.0
            }
        }

        impl $crate::OpView for $name {
            const DEF: &'static $crate::OpDef = &$def;
        }
    };
}

/// Declares the typed view of a dialect's type or attribute, which is also its codec.
#[doc(hidden)]
#[macro_export]
macro_rules! parametric_view {
    ($(#[$doc:meta])* $name:ident($handle:ident) = $def:ident, |$ctx:ident, $item:ident| $def_of:expr, $unwrap:expr, $wrap:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
        pub struct $name(pub $crate::$handle);

        impl $name {
            /// Its table row.
            pub const DEF: &'static $crate::defs::ParametricDef = &$def;

            /// The typed view, if the argument is one of these.
            #[inline]
            pub fn cast($ctx: &$crate::Context, $item: $crate::$handle) -> Option<Self> {
                ($def_of == Some(Self::DEF)).then_some(Self($item))
            }
        }

        impl From<$name> for $crate::$handle {
            fn from(view: $name) -> Self {
                view.0
            }
        }

        impl $crate::defs::codec::Codec for $name {
            type Value<'c> = Self;

            fn decode($ctx: &$crate::Context, $item: $crate::Attr) -> Option<Self> {
                Self::cast($ctx, $unwrap)
            }

            #[allow(unused_variables)]
            fn encode($ctx: &$crate::Context, Self($item): Self) -> $crate::Attr {
                $wrap
            }
        }
    };
    ($(#[$doc:meta])* type $name:ident = $def:ident) => {
        $crate::parametric_view!($(#[$doc])* $name(Type) = $def, |ctx, item| item.def(ctx), item.as_type(ctx)?, ctx.type_attr(item));
    };
    ($(#[$doc:meta])* attr $name:ident = $def:ident) => {
        $crate::parametric_view!($(#[$doc])* $name(Attr) = $def, |ctx, item| item.as_dialect(ctx).map(|it| it.def), item, item);
    };
}

/// Declares the codec of an enumeration, given conversions from and to its bits.
#[doc(hidden)]
#[macro_export]
macro_rules! enum_codec {
    ($(#[$doc:meta])* $name:ident($value:ty) = $def:ident, $from_bits:expr, $to_bits:expr) => {
        $(#[$doc])*
        pub enum $name {}

        impl $name {
            /// Its table row.
            pub const DEF: &'static $crate::defs::EnumDef = &$def;

            /// The attribute for `value`.
            #[inline]
            pub fn get(ctx: &$crate::Context, value: $value) -> $crate::Attr {
                $def.attr(ctx, $to_bits(value))
            }

            /// The value in `attr`, if it is one of this enumeration.
            #[inline]
            pub fn read(ctx: &$crate::Context, attr: $crate::Attr) -> Option<$value> {
                $def.read(ctx, attr).and_then($from_bits)
            }
        }

        impl $crate::defs::codec::Codec for $name {
            type Value<'c> = $value;

            #[inline]
            fn decode(ctx: &$crate::Context, attr: $crate::Attr) -> Option<$value> {
                Self::read(ctx, attr)
            }

            #[inline]
            fn encode(ctx: &$crate::Context, value: $value) -> $crate::Attr {
                Self::get(ctx, value)
            }
        }
    };
}

#[doc(hidden)]
pub use bitflags::bitflags;
