//! What the conversions to SPIR-V share: one type converter that follows `spirv.target_env`, their
//! options, and arithmetic on SPIR-V values that is written with Rust's operators.
//!
//! ```
//! use spirelle_ir::{Context, Type};
//! use spirelle_rewrite::TypeConverter;
//! use spirelle_spirv::TargetEnvAttr;
//! use spirelle_to_spirv::{Options, Types};
//!
//! let ctx = Context::new(&[&spirelle_spirv::DIALECT]);
//! let options = Options { emulate_i64: true, ..Options::default() };
//! let types = Types::new(&ctx, TargetEnvAttr::fallback(&ctx), options);
//! assert_eq!(types.convert(Type::I8).unwrap()[..], [Type::I32]);
//! assert_eq!(types.convert(Type::I64).unwrap()[..], [Type::I32, Type::I32]);
//! assert_eq!(types.convert(Type::F64), None);
//! ```

mod memory;
mod options;
mod types;
mod word;

use spirelle_ir::{Op, OpRef, Result};
use spirelle_rewrite::{Converter, PassCx};
use spirelle_spirv::{TARGET_ENV, TargetEnvAttr};

pub use options::Options;
pub use types::{Form, Number, Types};
pub use word::{Code, Operand, Word};

/// Converts one operation if it is of the rule's dialect, and otherwise leaves it.
pub type Rule = fn(Op, &mut Converter<'_>, &Types<'_>) -> Result;

/// Applies `rule` to every operation in `cx` and in the bodies nested in it.
pub fn apply(cx: &mut PassCx<'_>, options: Options, rule: Rule) -> Result {
    apply_with(cx, &Types::around(cx, options), rule)
}

fn apply_with(cx: &mut PassCx<'_>, types: &Types<'_>, rule: Rule) -> Result {
    let own = types.within(cx.op());
    let types = own.as_ref().unwrap_or(types);
    cx.for_each_nested(|_, _| true, &|cx: &mut PassCx<'_>| apply_with(cx, types, rule))?;
    Converter::new(cx, types).run(|op, c| rule(op, c, types))?;
    cx.body.compact();
    Ok(())
}

impl<'c> Types<'c> {
    /// The converter for the target that is stated on or around the operation of `cx`.
    pub fn around(cx: &PassCx<'c>, options: Options) -> Self {
        let stated = TargetEnvAttr::lookup(cx.owner.0, cx.owner.1);
        Self::new(cx.ctx, stated.unwrap_or_else(|| TargetEnvAttr::fallback(cx.ctx)), options)
    }

    /// The converter for the inside of `op`, if that states another target than this one's.
    pub fn within(&self, op: OpRef<'_>) -> Option<Self> {
        let stated = TargetEnvAttr::cast(self.ctx, op.attr(TARGET_ENV)?)?;
        (stated.0 != self.target.attr.0).then(|| Self::new(self.ctx, stated, self.options))
    }
}
