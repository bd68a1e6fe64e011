//! The types that a graph has.

use spirelle_ir::{Context, DYNAMIC, FloatKind, Type, TypeKind};
use spirelle_spirv::TensorType;
use spirelle_tosa::ShapeType;

/// The `!spirv.arm.tensor` that stands for a tensor or a `!tosa.shape`, if a graph can hold it.
///
/// `i4` widens to `i8` and `i48` to `i64`, sizes are `i32`, a tensor of rank 0 gets the shape `[1]`,
/// and one with any unknown dimension keeps only its rank.
pub fn graph_type(ctx: &Context, ty: Type) -> Option<Type> {
    if let Some(shape) = ShapeType::cast(ctx, ty) {
        return Some(TensorType::get(ctx, Some(&[shape.rank(ctx).max(1).into()]), Type::I32).0);
    }
    let element = element_type(ctx, ty.is_tensor(ctx).then(|| ty.element(ctx))?)?;
    let tensor = |shape: Option<&[i64]>| Some(TensorType::get(ctx, shape, element).0);
    match ty.shape(ctx) {
        Some([]) => tensor(Some(&[1])),
        Some(sizes) if sizes.iter().any(|&size| size == 0 || size > i32::MAX.into()) => None,
        Some(sizes) if sizes.contains(&DYNAMIC) => tensor(Some(&vec![DYNAMIC; sizes.len()])),
        shape => tensor(shape),
    }
}

fn element_type(ctx: &Context, ty: Type) -> Option<Type> {
    use FloatKind::*;
    match ctx[ty] {
        TypeKind::Index => Some(Type::I32),
        TypeKind::Int(4, sign) => Some(ctx.intern_type(TypeKind::Int(8, sign))),
        TypeKind::Int(48, sign) => Some(ctx.intern_type(TypeKind::Int(64, sign))),
        TypeKind::Int(1 | 8 | 16 | 32 | 64, _) => Some(ty),
        TypeKind::Float(F8E4M3FN | F8E5M2 | BF16 | F16 | F32) => Some(ty),
        _ => None,
    }
}
