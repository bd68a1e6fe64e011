//! A constant cooperative matrix. Its value here is the one number that fills it; in MLIR, and so
//! in a file, it is a dense attribute of the matrix's type.

use spirelle_ir::{Attr, AttrKind, Blob, Body, Context, Op, Type};

/// The type of the elements, if `ty` is a cooperative matrix.
pub fn element(ctx: &Context, ty: Type) -> Option<Type> {
    ty.as_dialect(ctx).filter(|it| it.def.name == "spirv.coopmatrix")?.params[0]?.as_type(ctx)
}

/// The one number in `data`.
pub fn filling(ctx: &Context, element: Type, data: Blob) -> Option<Attr> {
    ctx.dense(ctx.tensor_type(&[1], element), data)?.as_scalar(ctx)
}

/// The `value` to store for `op`, if that is such a constant. It is fit only to be encoded.
pub fn stored_value(body: &Body, op: Op) -> Option<Attr> {
    let (ctx, ty) = (body.ctx(), body.ty(body.results(op).next()?));
    let element = element(ctx, ty).filter(|_| body.def(op).name == "spirv.Constant")?;
    let number = body.attr(op, "value").filter(|value| value.ty(ctx) == Some(element))?;
    let one = ctx.splat(ctx.tensor_type(&[1], element), number)?.as_elements(ctx)?;
    Some(ctx.intern_attr(AttrKind::Dense(ty, one.blob.clone())))
}
