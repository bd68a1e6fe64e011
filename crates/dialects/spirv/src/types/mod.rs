//! Making types, and asking about them.

mod structure;

use spirelle_ir::{Attr, Context, DYNAMIC, FloatKind, Type, TypeKind};
use spirv::StorageClass;

use crate::{
    AmdxNodePayloadArrayType, ArrayType, ExtVectorIdType, KhrCooperativeMatrixType,
    KhrUntypedPointerType, MatrixType, NvCooperativeMatrixType, PointerType, RuntimeArrayType,
    SampledImageType, StructType, TensorType,
};
pub use structure::Member;

type Verdict = Result<(), String>;

/// Whether `ty` is a boolean, or a number that SPIR-V has.
pub fn is_scalar(ty: Type, ctx: &Context) -> bool {
    use FloatKind::*;
    matches!(
        ctx[ty],
        TypeKind::Int(1..=64, _) | TypeKind::Float(F16 | F32 | F64 | BF16 | F8E4M3FN | F8E5M2)
    )
}

/// Whether a value of SPIR-V can have the type `ty`.
pub fn is_spirv_type(ty: Type, ctx: &Context) -> bool {
    match ty.def(ctx) {
        Some(def) => def.name.starts_with("spirv."),
        None if ty.is_vector(ctx) => {
            let is_fixed =
                ty == ctx.vector_type(ty.shape(ctx).unwrap_or_default(), ty.element(ctx));
            is_fixed && matches!(ty.shape(ctx), Some([(2..)])) && is_scalar(ty.element(ctx), ctx)
        }
        None => is_scalar(ty, ctx),
    }
}

/// Whether `ty` is a SPIR-V type that has parts.
pub fn is_composite(ty: Type, ctx: &Context) -> bool {
    is_spirv_type(ty, ctx)
        && (StructType::cast(ctx, ty).is_some() || uniform_part(ty, ctx).is_some())
}

/// The type of every part of a composite that is not a structure.
fn uniform_part(ty: Type, ctx: &Context) -> Option<Type> {
    match &ctx[ty] {
        TypeKind::Shaped(shaped) => Some(match shaped.shape.as_deref() {
            Some([_, rest @ ..]) if !rest.is_empty() => ty.with_shape(ctx, Some(rest)),
            _ => shaped.element,
        }),
        TypeKind::Dialect(parametric) => {
            let composites = [
                ArrayType::DEF,
                RuntimeArrayType::DEF,
                MatrixType::DEF,
                KhrCooperativeMatrixType::DEF,
                NvCooperativeMatrixType::DEF,
                ExtVectorIdType::DEF,
                AmdxNodePayloadArrayType::DEF,
            ];
            composites.contains(&parametric.def).then(|| parametric.params[0]?.as_type(ctx))?
        }
        _ => None,
    }
}

/// How many parts the composite `ty` has, if that is known.
pub fn part_count(ty: Type, ctx: &Context) -> Option<u64> {
    match ty.shape(ctx) {
        Some(shape) => u64::try_from(*shape.first()?).ok(),
        None if let Some(array) = ArrayType::cast(ctx, ty) => array.count(ctx),
        None if let Some(matrix) = MatrixType::cast(ctx, ty) => Some(matrix.columns(ctx).into()),
        None => Some(StructType::cast(ctx, ty)?.member_types(ctx).len() as u64),
    }
}

/// The type of the part of `ty` at `index`, unless `ty` has no parts or the index is out of range.
/// The parts of a tensor are its slices along the first axis.
pub fn part_type(ty: Type, index: u64, ctx: &Context) -> Option<Type> {
    match StructType::cast(ctx, ty) {
        Some(structure) => structure.member_type(ctx, index.try_into().ok()?),
        None if part_count(ty, ctx).is_some_and(|count| index >= count) => None,
        None => uniform_part(ty, ctx),
    }
}

/// The type that literal `indices` lead to, as in `spirv.CompositeExtract`.
pub fn part_at(ty: Type, indices: &[Attr], ctx: &Context) -> Option<Type> {
    indices.iter().try_fold(ty, |ty, index| part_type(ty, index.as_i64(ctx)?.try_into().ok()?, ctx))
}

/// What `ty` points to, if it is a typed pointer.
pub fn pointee_of(ty: Type, ctx: &Context) -> Option<Type> {
    Some(PointerType::cast(ctx, ty)?.pointee(ctx))
}

/// The storage class of a pointer, typed or not.
pub fn storage_class_of(ty: Type, ctx: &Context) -> Option<StorageClass> {
    let untyped = || Some(KhrUntypedPointerType::cast(ctx, ty)?.storage_class(ctx));
    PointerType::cast(ctx, ty).map(|it| it.storage_class(ctx)).or_else(untyped)
}

/// The number of components of a vector; 1 for any other type.
pub fn component_count(ty: Type, ctx: &Context) -> u64 {
    ty.shape(ctx).and_then(|shape| shape.first()).map_or(1, |&count| count as u64)
}

pub(crate) fn component_of(ty: Type, ctx: &Context) -> Option<Type> {
    Some(ty.element(ctx))
}

pub(crate) fn image_of(ty: Type, ctx: &Context) -> Option<Type> {
    Some(SampledImageType::cast(ctx, ty)?.image(ctx))
}

/// The type of both members of a structure that has two alike.
pub(crate) fn member_of_pair(ty: Type, ctx: &Context) -> Option<Type> {
    let first = part_type(ty, 0, ctx);
    first.filter(|_| part_count(ty, ctx) == Some(2) && part_type(ty, 1, ctx) == first)
}

pub(crate) fn is_cooperative_matrix_of_floats(ty: Type, ctx: &Context) -> bool {
    KhrCooperativeMatrixType::cast(ctx, ty)
        .is_some_and(|it| it.element(ctx).as_float(ctx).is_some())
}

pub(crate) fn is_cooperative_matrix_of_integers(ty: Type, ctx: &Context) -> bool {
    KhrCooperativeMatrixType::cast(ctx, ty).is_some_and(|it| it.element(ctx).as_int(ctx).is_some())
}

pub(crate) fn check_part(ty: Type, ctx: &Context) -> Verdict {
    require(is_spirv_type(ty, ctx), || format!("cannot hold {}, which SPIR-V lacks", ctx.show(ty)))
}

fn require(holds: bool, why: impl FnOnce() -> String) -> Verdict {
    if holds { Ok(()) } else { Err(why()) }
}

impl PointerType {
    /// The pointer to `pointee` in this storage class, with no decorations.
    pub fn new(ctx: &Context, pointee: Type, storage_class: StorageClass) -> Self {
        Self::get(ctx, storage_class, pointee, None)
    }

    pub(crate) fn verify(self, ctx: &Context) -> Verdict {
        let pointee = self.pointee(ctx);
        if pointee == Type::NONE || pointee.as_function(ctx).is_some() {
            Ok(())
        } else {
            check_part(pointee, ctx)
        }
    }
}

impl ArrayType {
    /// The array of `count` elements. A `stride` of 0 means that it has none.
    pub fn new(ctx: &Context, element: Type, count: u32, stride: u32) -> Self {
        Self::get(ctx, element, ctx.int(Type::I32, count.into()), stride, None)
    }

    /// The number of elements, unless a specialization constant gives it.
    pub fn count(self, ctx: &Context) -> Option<u64> {
        self.length(ctx).as_bits(ctx)
    }

    pub(crate) fn verify(self, ctx: &Context) -> Verdict {
        require(self.count(ctx) != Some(0), || "needs at least one element".into())?;
        check_part(self.element(ctx), ctx)
    }
}

impl RuntimeArrayType {
    /// The array of these elements. A `stride` of 0 means that it has none.
    pub fn new(ctx: &Context, element: Type, stride: u32) -> Self {
        Self::get(ctx, element, stride, None)
    }

    pub(crate) fn verify(self, ctx: &Context) -> Verdict {
        check_part(self.element(ctx), ctx)
    }
}

impl MatrixType {
    pub(crate) fn verify(self, ctx: &Context) -> Verdict {
        let column = self.column(ctx);
        let is_column = column.is_vector(ctx)
            && matches!(column.shape(ctx), Some([2..=4]))
            && column.element(ctx).as_float(ctx).is_some();
        require(is_column, || "needs columns that are vectors of 2, 3 or 4 floats".into())?;
        require((2..=4).contains(&self.columns(ctx)), || "needs 2, 3 or 4 columns".into())
    }
}

impl KhrCooperativeMatrixType {
    pub(crate) fn verify(self, ctx: &Context) -> Verdict {
        require(is_scalar(self.element(ctx), ctx), || "needs elements that are numbers".into())
    }
}

impl TensorType {
    pub(crate) fn verify(self, ctx: &Context) -> Verdict {
        require(is_scalar(self.0.element(ctx), ctx), || "needs elements that are scalars".into())?;
        let Some(shape) = self.0.shape(ctx) else { return Ok(()) };
        require(!shape.is_empty(), || "needs a rank of at least 1".into())?;
        let is_known = shape.iter().all(|size| (1..=u32::MAX.into()).contains(size));
        require(is_known || shape.iter().all(|&size| size == DYNAMIC), || {
            "needs every size to be from 1 to 2^32 - 1, or every size to be '?'".into()
        })
    }
}
