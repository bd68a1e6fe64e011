//! The specification's element types, and what is known of shapes.

use std::fmt;

use smallvec::SmallVec;
use spirelle_ir::{
    Attr, AttrKind, Body, Context, DYNAMIC, Diagnostic, FloatKind, Op, Signedness, Type, TypeKind,
    Value,
};

use crate::{Extension, MxInt8Type, ShapeType};

/// The most sizes in one `!tosa.shape`.
pub const MAX_SHAPE_LENGTH: usize = 4096;

/// A shape or a short list of integers, held inline.
pub type Dims = SmallVec<[i64; 8]>;

/// An element type of the specification.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
#[allow(missing_docs, reason = "the names are the specification's")]
pub enum DType {
    Bool,
    I4,
    I8,
    I16,
    I32,
    I48,
    I64,
    F16,
    BF16,
    F32,
    F8E4M3,
    F8E5M2,
    F8E8M0,
    F6E2M3,
    F6E3M2,
    F4E2M1,
    MxInt8,
}

const INTEGERS: [(DType, u32); 7] = [
    (DType::I8, 8),
    (DType::I32, 32),
    (DType::I16, 16),
    (DType::Bool, 1),
    (DType::I4, 4),
    (DType::I48, 48),
    (DType::I64, 64),
];

const FLOATS: [(DType, FloatKind); 9] = [
    (DType::F32, FloatKind::F32),
    (DType::F16, FloatKind::F16),
    (DType::BF16, FloatKind::BF16),
    (DType::F8E4M3, FloatKind::F8E4M3FN),
    (DType::F8E5M2, FloatKind::F8E5M2),
    (DType::F8E8M0, FloatKind::F8E8M0FNU),
    (DType::F6E2M3, FloatKind::F6E2M3FN),
    (DType::F6E3M2, FloatKind::F6E3M2FN),
    (DType::F4E2M1, FloatKind::F4E2M1FN),
];

impl DType {
    /// The type that the elements of `ty` are stored as. An integer counts by its width alone.
    pub fn of(ctx: &Context, ty: Type) -> Option<Self> {
        let element = ty.element(ctx).storage(ctx);
        match ctx[element] {
            TypeKind::Int(width, _) => INTEGERS.iter().find(|row| row.1 == width).map(|row| row.0),
            TypeKind::Float(kind) => FLOATS.iter().find(|row| row.1 == kind).map(|row| row.0),
            _ => MxInt8Type::cast(ctx, element).map(|_| Self::MxInt8),
        }
    }

    /// The same type in the IR.
    pub fn ty(self, ctx: &Context) -> Type {
        let integer = INTEGERS.iter().find(|row| row.0 == self).map(|row| ctx.int_type(row.1));
        let float = || FLOATS.iter().find(|row| row.0 == self).map(|row| ctx.float_type(row.1));
        integer.or_else(float).unwrap_or_else(|| MxInt8Type::get(ctx).0)
    }

    /// The extension that every operator on this type needs, if there is one.
    pub fn extension(self) -> Extension {
        match self {
            Self::Bool | Self::I8 | Self::I16 | Self::I32 | Self::F16 | Self::F32 => {
                Extension::None
            }
            Self::I4 => Extension::Int4,
            Self::I48 => Extension::Int16,
            Self::I64 => Extension::Int64,
            Self::BF16 => Extension::Bf16,
            Self::F8E4M3 => Extension::Fp8e4m3,
            Self::F8E5M2 => Extension::Fp8e5m2,
            Self::F8E8M0 | Self::F6E2M3 | Self::F6E3M2 | Self::F4E2M1 | Self::MxInt8 => {
                Extension::Mxfp
            }
        }
    }
}

impl ShapeType {
    pub(crate) fn verify(self, ctx: &Context) -> Result<(), String> {
        match usize::try_from(self.rank(ctx)) {
            Ok(0..=MAX_SHAPE_LENGTH) => Ok(()),
            _ => {
                Err(format!("a shape holds 0 to {MAX_SHAPE_LENGTH} sizes, not {}", self.rank(ctx)))
            }
        }
    }
}

pub(crate) fn is_tensor(ty: Type, ctx: &Context) -> bool {
    let Some(tensor) = ty.as_shaped(ctx).filter(|_| ty.is_tensor(ctx)) else { return false };
    let is_number = match ctx[tensor.element] {
        TypeKind::Int(_, sign) => sign != Signedness::Signed,
        TypeKind::Float(_) => true,
        _ => is_quantized(ctx, tensor.element) || MxInt8Type::cast(ctx, tensor.element).is_some(),
    };
    is_number && tensor.shape.as_ref().is_none_or(|shape| !shape.contains(&0))
}

pub(crate) fn is_quantized(ctx: &Context, element: Type) -> bool {
    element.storage(ctx) != element
}

/// Whether a number of type `plain` can stand for an `element`, which may be quantized.
pub(crate) fn is_stored_as(ctx: &Context, element: Type, plain: Type) -> bool {
    let width = |ty: Type| Some(ty.storage(ctx).as_int(ctx)?.0);
    element == plain || is_quantized(ctx, element) && width(element) == width(plain)
}

/// The integers in `value`, if it is a constant shape or a constant tensor that is no longer.
pub fn constant_ints(body: &Body, value: Value) -> Option<Dims> {
    let ctx = body.ctx();
    let elements = body.constant(value)?.as_elements(ctx)?;
    let length =
        ShapeType::cast(ctx, body.ty(value)).map_or(usize::MAX, |ty| ty.rank(ctx) as usize);
    let is_short = elements.count <= MAX_SHAPE_LENGTH as u64;
    (is_short && elements.element.is_int_or_index(ctx))
        .then(|| elements.ints().take(length).collect())
}

/// The error for `values`, which belong to `op`, if they are not there to be read.
pub fn missing_data(body: &Body, op: Op, values: Attr) -> Diagnostic {
    let ctx = body.ctx();
    let AttrKind::DenseResource(_, id) = ctx[values] else {
        return body.error(op, "needs its values as a dense attribute");
    };
    let name = &ctx.resource(id).name;
    body.error(
        op,
        format!(
            "needs the data of the resource '{name}', which the file lacks or has at the wrong size"
        ),
    )
}

/// The attribute that holds the sizes of a constant shape, or of a variable.
pub fn index_tensor(ctx: &Context, sizes: &[i64]) -> Attr {
    let ty = ctx.tensor_type(&[sizes.len() as i64], Type::INDEX);
    ctx.dense_ints(ty, sizes.iter().copied()).expect("there is a value for each element")
}

/// What two sizes say together, unless they contradict each other.
pub(crate) fn join(left: i64, right: i64) -> Option<i64> {
    match (left, right) {
        (DYNAMIC, size) | (size, DYNAMIC) => Some(size),
        _ => (left == right).then_some(left),
    }
}

/// Whether two shapes could be equal once every size is known.
pub(crate) fn agree(left: &[i64], right: &[i64]) -> bool {
    left.len() == right.len() && left.iter().zip(right).all(|(&a, &b)| join(a, b).is_some())
}

/// Shows a shape as `[1, ?, 3]`.
pub(crate) struct Shown<'a>(pub &'a [i64]);

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = |&size: &i64| if size == DYNAMIC { "?".into() } else { size.to_string() };
        write!(f, "[{}]", Vec::from_iter(self.0.iter().map(size)).join(", "))
    }
}
