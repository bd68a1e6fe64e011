//! Offsets and strides for types in memory that is shared with the host.

use spirelle_ir::{Body, Context, Op, OpView, Result, Type, Value, ensure, parallel};

use crate::types::{is_composite, part_type, pointee_of};
use crate::{
    AccessChain, ArrayType, InBoundsAccessChain, InBoundsPtrAccessChain, PointerType,
    PtrAccessChain, RuntimeArrayType, StorageClass, StructType,
};

struct Layout {
    ty: Type,
    /// None for a type that ends in an array of no fixed length.
    size: Option<u32>,
    alignment: u32,
}

/// Whether what is stored in `class` needs offsets and strides.
pub fn needs_layout(class: StorageClass) -> bool {
    use StorageClass::*;
    matches!(class, Uniform | StorageBuffer | PushConstant | PhysicalStorageBuffer)
}

/// `ty` with the offsets and strides of Vulkan's standard layout for storage buffers, wherever it
/// states none. Returns `None` if it holds a matrix, an opaque type, or more than 4 GiB.
pub fn with_layout(ctx: &Context, ty: Type) -> Option<Type> {
    Some(layout(ctx, ty)?.ty)
}

fn layout(ctx: &Context, ty: Type) -> Option<Layout> {
    let sized = |size, alignment| Some(Layout { ty, size: Some(size), alignment });
    let element = |element, stated: u32| {
        let Layout { ty, size, alignment } = parallel::nest(|| layout(ctx, element))?;
        Some((
            ty,
            if stated > 0 { stated } else { size?.checked_next_multiple_of(alignment)? },
            alignment,
        ))
    };
    if let Some(structure) = StructType::cast(ctx, ty) {
        parallel::nest(|| struct_layout(ctx, structure))
    } else if let Some(array) = ArrayType::cast(ctx, ty) {
        let (element, stride, alignment) = element(array.element(ctx), array.stride(ctx))?;
        let size = stride.checked_mul(array.count(ctx)?.try_into().ok()?)?;
        let ty = ArrayType::get(ctx, element, array.length(ctx), stride, array.decorations(ctx)).0;
        Some(Layout { ty, size: Some(size), alignment })
    } else if let Some(array) = RuntimeArrayType::cast(ctx, ty) {
        let (element, stride, alignment) = element(array.element(ctx), array.stride(ctx))?;
        let ty = RuntimeArrayType::get(ctx, element, stride, array.decorations(ctx)).0;
        Some(Layout { ty, size: None, alignment })
    } else if let Some(pointer) = PointerType::cast(ctx, ty) {
        sized(8, 8).filter(|_| pointer.storage_class(ctx) == StorageClass::PhysicalStorageBuffer)
    } else if let Some(&[count]) = ty.shape(ctx).filter(|_| ty.is_vector(ctx)) {
        let (each, count) = (ty.element(ctx).element_bytes(ctx)? as u32, count as u32);
        sized(each * count, each * count.next_power_of_two())
    } else {
        let size = ty.element_bytes(ctx)? as u32;
        sized(size, size)
    }
}

fn struct_layout(ctx: &Context, structure: StructType) -> Option<Layout> {
    let mut members = Vec::from_iter(structure.members(ctx));
    let (mut end, mut alignment) = (Some(0_u32), 1);
    for member in &mut members {
        let inner = layout(ctx, member.ty)?;
        let offset = member.offset(ctx).or(end?.checked_next_multiple_of(inner.alignment))?;
        end = match inner.size {
            Some(size) => Some(offset.checked_add(size)?.max(end?)),
            None => None,
        };
        alignment = alignment.max(inner.alignment);
        member.ty = inner.ty;
        *member = member.at(ctx, offset);
    }
    let is_same = |(new, old): (&crate::types::Member, crate::types::Member)| {
        (new.ty, new.decorations) == (old.ty, old.decorations)
    };
    let ty = match members.iter().zip(structure.members(ctx)).all(is_same) {
        true => structure.0,
        false => structure.with_members(ctx, &members, structure.decorations(ctx)).0,
    };
    let size = end.and_then(|end| end.checked_next_multiple_of(alignment));
    Some(Layout { ty, size, alignment })
}

/// Gives `pointer` the type `ty`, which differs from its own only in layout, and carries that
/// through the access chains that start from it. A logical pointer cannot be cast, so it is an
/// error if anything else depends on the old type.
pub fn retype_pointer(body: &mut Body, pointer: Value, ty: Type) -> Result {
    let (ctx, mut pending) = (&body.ctx().clone(), vec![(pointer, ty)]);
    while let Some((pointer, ty)) = pending.pop() {
        let (Some(new), true) = (PointerType::cast(ctx, ty), body.ty(pointer) != ty) else {
            continue;
        };
        body.set_type(pointer, ty);
        for user in body.users(pointer) {
            if let Some(part) = chain_target(body, user, new.pointee(ctx)) {
                let ty = PointerType::get(ctx, new.storage_class(ctx), part, new.decorations(ctx));
                pending.push((body.result(user, 0), ty.0));
                continue;
            }
            let is_whole = |ty| is_composite(pointee_of(ty, ctx).unwrap_or(ty), ctx);
            let mut types = body.operands(user).types().chain(body.results(user).types(body));
            ensure!(
                body,
                user,
                body.def(user).name == "spirv.ArrayLength" || !types.any(is_whole),
                "uses a whole {}, so its offsets and strides must be written in its type",
                ctx.show(new.pointee(ctx))
            );
        }
    }
    Ok(())
}

/// The part of `whole` that `op` points to, if it is an access chain whose indices lead to one.
pub(crate) fn chain_target(body: &Body, op: Op, whole: Type) -> Option<Type> {
    let (ctx, def) = (body.ctx(), body.def(op));
    let chains = [
        AccessChain::DEF,
        InBoundsAccessChain::DEF,
        PtrAccessChain::DEF,
        InBoundsPtrAccessChain::DEF,
    ];
    chains.contains(&def).then_some(())?;
    body.operand_group(op, def.operands.len() - 1).try_fold(whole, |ty, index| {
        match StructType::cast(ctx, ty) {
            Some(_) => part_type(ty, body.constant(index)?.as_bits(ctx)?, ctx),
            None => part_type(ty, 0, ctx),
        }
    })
}
