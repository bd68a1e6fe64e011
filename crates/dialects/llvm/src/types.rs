//! Which types LLVM has, and what is in them.

use spirelle_ir::function::{FunctionType, Signature};
use spirelle_ir::{Attr, Container, Context, FloatKind, Signedness, Type, TypeKind};

use crate::{
    ArrayType, FuncType, LabelType, MetadataType, PointerType, PpcFp128Type, StructType, TokenType,
    VoidType,
};

pub(crate) static SIGNATURE: FunctionType = FunctionType(|ty, ctx| {
    let ty = FuncType(ty);
    Signature { inputs: ty.inputs(ctx).collect(), results: ty.output(ctx).into_iter().collect() }
});

pub(crate) fn is_float(ty: Type, ctx: &Context) -> bool {
    use FloatKind::{BF16, F16, F32, F64, F80, F128};
    matches!(ty.as_float(ctx), Some(BF16 | F16 | F32 | F64 | F80 | F128))
        || ty.def(ctx) == Some(PpcFp128Type::DEF)
}

fn is_scalar(ty: Type, ctx: &Context) -> bool {
    matches!(ctx[ty], TypeKind::Int(_, Signedness::Signless))
        || is_float(ty, ctx)
        || ty.def(ctx) == Some(PointerType::DEF)
}

pub(crate) fn is_vector(ty: Type, ctx: &Context) -> bool {
    lanes(ctx, ty).is_some() && is_scalar(ty.element(ctx), ctx)
}

/// Whether a value in LLVM can have this type.
pub fn is_value_type(ty: Type, ctx: &Context) -> bool {
    match ty.def(ctx) {
        Some(def) => def.name.starts_with("llvm.") && def != VoidType::DEF && def != FuncType::DEF,
        None => is_scalar(ty, ctx) || is_vector(ty, ctx),
    }
}

/// The number of elements of a vector of one dimension, and whether it is scalable.
pub fn lanes(ctx: &Context, ty: Type) -> Option<(u64, bool)> {
    let shaped = ty.as_shaped(ctx)?;
    match (&shaped.container, shaped.shape.as_deref()?) {
        (&Container::Vector { scalable }, &[count]) => Some((count as u64, scalable != 0)),
        _ => None,
    }
}

pub(crate) fn lane_type(ty: Type, ctx: &Context) -> Option<Type> {
    lanes(ctx, ty).map(|_| ty.element(ctx))
}

pub(crate) fn with_flag(ty: Type, ctx: &Context) -> Option<Type> {
    Some(StructType::literal(ctx, [ty, Type::I1], false).0)
}

/// The number of parts directly in an array or struct.
pub fn part_count(ctx: &Context, ty: Type) -> Option<u64> {
    match ArrayType::cast(ctx, ty) {
        Some(array) => Some(array.count(ctx) as u64),
        None => Some(StructType::cast(ctx, ty)?.fields(ctx)?.len() as u64),
    }
}

/// The type at `position` in nested arrays and structs, if there is such a part.
pub fn part_type(ctx: &Context, ty: Type, position: &[i64]) -> Option<Type> {
    position.iter().try_fold(ty, |ty, &index| match ArrayType::cast(ctx, ty) {
        Some(array) => (0..array.count(ctx)).contains(&index).then(|| array.element(ctx)),
        None => {
            StructType::cast(ctx, ty)?.fields(ctx)?.get(usize::try_from(index).ok()?)?.as_type(ctx)
        }
    })
}

fn as_attrs(ctx: &Context, types: impl IntoIterator<Item = Type>) -> Vec<Attr> {
    types.into_iter().map(|ty| ctx.type_attr(ty)).collect()
}

fn as_types<'c>(ctx: &'c Context, attrs: &'c [Attr]) -> impl Iterator<Item = Type> + Clone + 'c {
    attrs.iter().filter_map(|attr| attr.as_type(ctx))
}

/// Whether memory can hold a value of this type. Types of other dialects get the benefit of the doubt.
pub(crate) fn is_storable(ctx: &Context, ty: Type) -> bool {
    let without_size =
        [VoidType::DEF, FuncType::DEF, LabelType::DEF, MetadataType::DEF, TokenType::DEF];
    ty.def(ctx).is_none_or(|def| !without_size.contains(&def))
}

fn check_part(ctx: &Context, ty: Type) -> Result<(), String> {
    if is_storable(ctx, ty) { Ok(()) } else { Err(format!("cannot hold {}", ctx.show(ty))) }
}

impl ArrayType {
    pub(crate) fn verify(self, ctx: &Context) -> Result<(), String> {
        check_part(ctx, self.element(ctx))
    }
}

impl StructType {
    /// The struct without a name that has these members.
    pub fn literal(
        ctx: &Context,
        members: impl IntoIterator<Item = Type>,
        is_packed: bool,
    ) -> Self {
        Self::get(ctx, None, Some(&as_attrs(ctx, members)), is_packed)
    }

    /// The types of its members. An opaque struct has none.
    pub fn members(self, ctx: &Context) -> impl Iterator<Item = Type> + Clone {
        as_types(ctx, self.fields(ctx).unwrap_or_default())
    }

    pub(crate) fn verify(self, ctx: &Context) -> Result<(), String> {
        self.members(ctx).try_for_each(|member| check_part(ctx, member))?;
        let Some(name) = self.name(ctx) else {
            return self.fields(ctx).map(drop).ok_or_else(|| "needs a name to be opaque".into());
        };
        // The opaque struct of this name remembers the first definition.
        let key = Self::get(ctx, Some(name), None, false).0.as_dialect(ctx);
        match key.is_some_and(|key| key.define(ctx.type_attr(self.0))) {
            true => Ok(()),
            false => Err(format!("named '{name}' was given other members before")),
        }
    }
}

impl FuncType {
    /// The type of a function that takes `inputs` and gives `output`, if any.
    pub fn new(
        ctx: &Context,
        inputs: impl IntoIterator<Item = Type>,
        output: Option<Type>,
        is_variadic: bool,
    ) -> Self {
        Self::get(
            ctx,
            output.unwrap_or_else(|| VoidType::get(ctx).0),
            &as_attrs(ctx, inputs),
            is_variadic,
        )
    }

    /// The types of the fixed arguments.
    pub fn inputs(self, ctx: &Context) -> impl Iterator<Item = Type> + Clone {
        as_types(ctx, self.parameters(ctx))
    }

    /// The type of the result, unless that is void.
    pub fn output(self, ctx: &Context) -> Option<Type> {
        Some(self.result(ctx)).filter(|&ty| VoidType::cast(ctx, ty).is_none())
    }

    pub(crate) fn verify(self, ctx: &Context) -> Result<(), String> {
        let is_one_of = |ty: Type, defs: &[_]| ty.def(ctx).is_some_and(|def| defs.contains(&def));
        if is_one_of(self.result(ctx), &[Self::DEF, MetadataType::DEF, LabelType::DEF]) {
            return Err(format!("cannot return {}", ctx.show(self.result(ctx))));
        }
        match self.inputs(ctx).find(|&ty| is_one_of(ty, &[Self::DEF, VoidType::DEF])) {
            Some(ty) => Err(format!("cannot take {}", ctx.show(ty))),
            None => Ok(()),
        }
    }
}
