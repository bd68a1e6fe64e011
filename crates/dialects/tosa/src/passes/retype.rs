//! Changing the element types of a function's values where they stand.

use spirelle_ir::{
    Body, Context, Diagnostic, Op, OpDef, OpHandle, OpView, Result, Traits, Type, Value,
};
use spirelle_rewrite::PassCx;

use super::validate::types_of;
use crate::*;

/// Every argument and result in `body`, each before those that depend on it.
pub fn values(body: &Body) -> Vec<Value> {
    let arguments = |region| body.blocks(region).flat_map(|block| body.arguments(block)).copied();
    let of_op = |op| body.regions(op).iter().copied().flat_map(arguments).chain(body.results(op));
    body.roots().iter().copied().flat_map(arguments).chain(body.walk().flat_map(of_op)).collect()
}

/// The operations that return from the function whose body this is.
pub fn returns(body: &Body) -> impl Iterator<Item = Op> {
    let blocks = body.roots().iter().flat_map(|&root| body.blocks(root));
    blocks
        .filter_map(|block| body.last_op(block))
        .filter(|&last| body.has(last, Traits::RETURN_LIKE))
}

/// Makes the function's type that of its arguments and of what it returns.
pub fn update_signature(cx: &mut PassCx<'_>) {
    let (ctx, body) = (cx.ctx, &*cx.body);
    let (Some(entry), Some(exit)) = (body.entry(), returns(body).next()) else { return };
    let inputs = Vec::from_iter(body.arguments(entry).iter().map(|&argument| body.ty(argument)));
    let ty = ctx.function_type(&inputs, &Vec::from_iter(body.operands(exit).types()));
    cx.set_owner_attr("function_type", Some(ctx.type_attr(ty)));
}

/// Fails if `op` has unsigned tensors but, by the specification, would read them as signed.
fn check_signs(body: &Body, op: Op) -> Result {
    const INDIFFERENT: [&OpDef; 14] = [
        Const::DEF,
        Add::DEF,
        Sub::DEF,
        Equal::DEF,
        BitwiseAnd::DEF,
        BitwiseOr::DEF,
        BitwiseXor::DEF,
        BitwiseNot::DEF,
        LogicalLeftShift::DEF,
        LogicalRightShift::DEF,
        Custom::DEF,
        CondIf::DEF,
        WhileLoop::DEF,
        Dim::DEF,
    ];
    let (ctx, def) = (body.ctx(), body.def(op));
    let is_unsigned = |ty: Type| ty.element(ctx).storage(ctx).is_unsigned(ctx);
    let Some(unsigned) = types_of(body, op).find(|&ty| is_unsigned(ty)) else { return Ok(()) };
    let (input, output) = (|| body.ty(body.operand(op, 0)), || body.ty(body.result(op, 0)));
    let is_right = if let Some(rescale) = Rescale::cast(body, op) {
        (rescale.input_unsigned(body) || !is_unsigned(input()))
            && (rescale.output_unsigned(body) || !is_unsigned(output()))
    } else if body.is::<Cast>(op) {
        input().element(ctx).as_float(ctx).is_none()
    } else {
        let only_stores =
            Operator::of(body, op).is_none_or(|operator| operator.extension == Extension::Variable);
        only_stores || INDIFFERENT.contains(&def) || def.interface::<Rearranges>().is_some()
    };
    let message = || {
        format!(
            "would read {} as signed; use tosa.rescale with input_unsigned or output_unsigned to convert it",
            ctx.show(unsigned)
        )
    };
    if is_right { Ok(()) } else { Err(body.error(op, message())) }
}

impl Cast {
    /// Whether its input is unsigned, by its attribute or by its type.
    fn reads_unsigned(self, body: &Body) -> bool {
        let ctx = body.ctx();
        self.input_unsigned(body)
            || body.ty(self.input(body)).element(ctx).storage(ctx).is_unsigned(ctx)
    }
}

/// `--tosa-convert-integer-type-to-signless`. It fails where that would change a value.
pub fn make_signless(cx: &mut PassCx<'_>) -> Result {
    retype(cx, |_, element| element)
}

/// Replaces each element type by the signless form of what `stored_as` gives, if that is an integer.
pub fn retype(cx: &mut PassCx<'_>, stored_as: fn(&Context, Type) -> Type) -> Result {
    let (ctx, body) = (cx.ctx, &mut *cx.body);
    let signless = |ty: Type| {
        let int = stored_as(ctx, ty.element(ctx)).as_int(ctx).filter(|_| ty.is_tensor(ctx));
        int.map_or(ty, |(width, _)| ty.with_element(ctx, ctx.int_type(width)))
    };
    Diagnostic::join(body.walk().filter_map(|op| check_signs(body, op).err()))?;
    for op in Vec::from_iter(body.walk()) {
        if let Some(cast) = Cast::cast(body, op).filter(|cast| cast.reads_unsigned(body)) {
            cast.set_input_unsigned(body, true);
        } else if let Some(elements) =
            Const::cast(body, op).and_then(|constant| constant.values(body).as_elements(ctx))
            && signless(elements.ty) != elements.ty
            && let Some(values) = ctx.dense(signless(elements.ty), elements.blob.clone())
        {
            Const::wrap(op).set_values(body, values);
        }
    }
    values(body).into_iter().for_each(|value| body.set_type(value, signless(body.ty(value))));
    update_signature(cx);
    Ok(())
}
