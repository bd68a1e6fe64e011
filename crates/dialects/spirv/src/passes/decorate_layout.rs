//! `--decorate-spirv-composite-type-layout`

use std::collections::HashMap;

use spirelle_ir::{Body, OpHandle, OpView, Result, Traits};
use spirelle_rewrite::{PassCx, PassDef};

use crate::layout::{needs_layout, retype_pointer, with_layout};
use crate::{AddressOf, Func, GlobalVariable, PointerType, StructType};

pub static DEF: PassDef = PassDef {
    name: "decorate-spirv-composite-type-layout",
    summary: "Gives offsets and strides to the structures of buffers that have none",
    anchor: None,
    options: &[],
    create: |_| Ok(Box::new(decorate)),
};

/// `--decorate-spirv-composite-type-layout`
pub fn decorate(cx: &mut PassCx<'_>) -> Result {
    cx.for_each_nested(|body, op| body.has(op, Traits::SYMBOL_TABLE), &decorate)?;
    let (ctx, mut changed) = (cx.ctx, HashMap::new());
    for variable in
        Vec::from_iter(cx.body.top_ops().filter_map(|op| GlobalVariable::cast(cx.body, op)))
    {
        let pointer = PointerType(variable.r#type(cx.body));
        let (class, pointee) = (pointer.storage_class(ctx), pointer.pointee(ctx));
        let lacks_offsets =
            |it: StructType| it.members(ctx).any(|member| member.offset(ctx).is_none());
        if !needs_layout(class) || !StructType::cast(ctx, pointee).is_some_and(lacks_offsets) {
            continue;
        }
        let laid_out = with_layout(ctx, pointee).ok_or_else(|| {
            cx.body.error(
                variable,
                "holds a matrix, an opaque type or over 4 GiB, so it must state its layout",
            )
        })?;
        let ty = PointerType::get(ctx, class, laid_out, pointer.decorations(ctx)).0;
        cx.body.set_attr(variable.op(), "type", Some(ctx.type_attr(ty)));
        changed.insert(ctx.symbol_ref(variable.sym_name(cx.body)), ty);
    }
    cx.for_each_nested(Body::is::<Func>, &|cx: &mut PassCx<'_>| {
        for address in Vec::from_iter(cx.body.walk().filter_map(|op| AddressOf::cast(cx.body, op)))
        {
            if let Some(&ty) = changed.get(&address.variable(cx.body)) {
                retype_pointer(cx.body, address.pointer(cx.body), ty)?;
            }
        }
        Ok(())
    })
}
