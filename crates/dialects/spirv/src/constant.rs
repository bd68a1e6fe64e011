//! Making and naming constants.

use std::fmt::Write;

use spirelle_ir::{Attr, Body, Builder, Context, OpDef, OpView, Type, Value};

use crate::types::{is_composite, is_spirv_type};
use crate::{
    AddressOf, ArmGraphConstant, Constant, ExtConstantCompositeReplicate, IdOf, NullAttr,
    ReferenceOf, SpecConstantOperation, TensorType, Undef,
};

pub(crate) fn materialize(builder: &mut Builder<'_>, value: Attr, ty: Type) -> Option<Value> {
    let ctx = builder.ctx();
    let fits =
        value.ty(ctx) == Some(ty) || is_composite(ty, ctx) || NullAttr::cast(ctx, value).is_some();
    (fits && is_spirv_type(ty, ctx)).then(|| Constant::build(builder, value, ty).constant(builder))
}

/// Whether an operation only mentions something that the module declares.
pub fn is_module_value(def: &OpDef) -> bool {
    [
        Constant::DEF,
        AddressOf::DEF,
        ReferenceOf::DEF,
        IdOf::DEF,
        Undef::DEF,
        SpecConstantOperation::DEF,
        ExtConstantCompositeReplicate::DEF,
        ArmGraphConstant::DEF,
    ]
    .contains(&def)
}

/// A list of integers as the attribute of a TOSA operator, such as its `stride`.
pub fn tosa_ints(ctx: &Context, values: &[i64]) -> Attr {
    let ty = TensorType::get(ctx, Some(&[values.len() as i64]), Type::I32);
    ctx.dense_ints(ty.0, values.iter().copied()).expect("the shape is that of the values")
}

impl Constant {
    /// Makes the constant that is `scalar` in each place of `ty`, a scalar, vector or tensor type.
    pub fn splat(builder: &mut Builder<'_>, ty: Type, scalar: Attr) -> Value {
        let value = builder.ctx().splat(ty, scalar).expect("the type has a static shape");
        Self::build(builder, value, ty).constant(builder)
    }

    /// Makes a constant of an integer or boolean type, or of a vector of one.
    pub fn int(builder: &mut Builder<'_>, ty: Type, value: i64) -> Value {
        let ctx = builder.ctx();
        Self::splat(builder, ty, ctx.int(ty.element(ctx), value))
    }

    /// Makes a constant of a floating-point type, or of a vector of one.
    pub fn float(builder: &mut Builder<'_>, ty: Type, value: f64) -> Value {
        let ctx = builder.ctx();
        Self::splat(builder, ty, ctx.float(ty.element(ctx), value))
    }

    pub(crate) fn result_name(self, body: &Body, _: usize, name: &mut String) {
        let (ctx, value, ty) = (body.ctx(), self.value(body), body.ty(self.constant(body)));
        if let Some(truth) = value.as_bool() {
            return name.push_str(if truth { "true" } else { "false" });
        }
        name.push_str("cst");
        let _ = match value.as_i64(ctx) {
            Some(number) if ty.as_int(ctx).is_some() => write!(name, "{number}"),
            _ => Ok(()),
        };
        if let Some(&[count]) = ty.shape(ctx).filter(|_| ty.is_vector(ctx)) {
            let _ = write!(name, "_vec_{count}x{}", ctx.show(ty.element(ctx)));
        } else if ty.bit_width(ctx).is_some() {
            name.push('_');
            match ty {
                Type::I32 => name.push_str("i32"),
                Type::F32 => name.push_str("f32"),
                _ => name.push_str(&ctx.show(ty)),
            }
        }
    }
}

impl AddressOf {
    pub(crate) fn result_name(self, body: &Body, _: usize, name: &mut String) {
        name.extend([self.variable(body).as_symbol(body.ctx()).unwrap_or_default(), "_addr"]);
    }
}
