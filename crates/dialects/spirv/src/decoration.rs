//! Decorations as attributes.
//!
//! The key is the decoration's name in snake case. It may have `spirv.` before it, and must where
//! the operation has an inherent attribute of that name, or on a function's argument. The value is
//! `unit`, the one parameter, or an array of the parameters. An array of such values repeats it.

use spirelle_ir::{Attr, Context};
use spirv::Decoration;

use crate::BuiltInAttr;
use crate::grammar::DECORATION_KEYS;

/// The key of an `OpName` or `OpMemberName`. On a symbol it overrides the symbol's own name.
pub const NAME: &str = "name";
/// The key of the [`LineAttr`](crate::LineAttr) that an instruction falls under.
pub const SOURCE_LINE: &str = "source_line";
/// The key of a number that only tells apart array types that are otherwise alike.
pub const COPY: &str = "copy";
/// The key that makes an extended instruction an `OpExtInstWithForwardRefsKHR`.
pub const FORWARD_REFS: &str = "forward_refs";
/// MLIR's key for a decoration without parameters on a function's argument.
pub const ON_ARGUMENT: &str = "spirv.decoration";

/// The key for `decoration`.
pub fn key(decoration: Decoration) -> &'static str {
    DECORATION_KEYS.iter().find(|row| row.1 == decoration).map_or("", |row| row.0)
}

/// The decoration that `key` stands for.
pub fn from_key(key: &str) -> Option<Decoration> {
    let key = key.strip_prefix("spirv.").unwrap_or(key);
    DECORATION_KEYS.binary_search_by_key(&key, |row| row.0).ok().map(|at| DECORATION_KEYS[at].1)
}

/// `value`, with the string that MLIR uses for a built-in turned into its case.
pub fn built_in_case(ctx: &Context, decoration: Decoration, value: Attr) -> Attr {
    let name = value.as_str(ctx).filter(|_| decoration == Decoration::BuiltIn);
    let case = name.and_then(|name| BuiltInAttr::DEF.value(name));
    case.map_or(value, |case| BuiltInAttr::DEF.attr(ctx, case))
}
