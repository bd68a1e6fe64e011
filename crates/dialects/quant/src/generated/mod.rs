// Generated from the dialect's spec. Do not edit.

#[allow(unused_imports)]
use spirelle_ir::{self as ir, OpHandle as _, defs, defs::Directive as D};

/// The `quant` dialect, to give to a context.
pub static DIALECT: ir::DialectDef = ir::DialectDef {
    name: "quant",
    ops: &[],
    types: &[
        &UNIFORM_DEF,
        &ANY_QUANTIZED_DEF,
        &CALIBRATED_DEF,
    ],
    attrs: &[],
    enums: &[],
    materialize: None,
    verify_attr: None,
    interfaces: &[],
};

ir::parametric_view! {
    /// `!quant.uniform`
    ///
    /// A stored integer `q` stands for `scale * (q - zero_point)`. `scales` and `zero_points` are
    /// tensors of `f64` and `i64`. With no `axes` they have rank 0. With one axis and no `block_sizes`
    /// they have an entry for each position on it. Otherwise they have an entry for each block.
    type Uniform = UNIFORM_DEF
}

impl Uniform {
    /// The one with these parameters. They are not checked.
    #[allow(clippy::too_many_arguments)]
    pub fn get(ctx: &ir::Context, storage: ir::Type, min: i64, max: i64, expressed: ir::Type, scales: ir::Attr, zero_points: ir::Attr, axes: &[i64], block_sizes: &[i64]) -> Self {
        Self(ctx.dialect_type(&UNIFORM_DEF, &[Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(ctx, storage)), Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, min)), Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, max)), Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(ctx, expressed)), Some(<defs::codec::Raw as defs::codec::Codec>::encode(ctx, scales)), Some(<defs::codec::Raw as defs::codec::Codec>::encode(ctx, zero_points)), Some(<defs::codec::I64Array as defs::codec::Codec>::encode(ctx, axes)), Some(<defs::codec::I64Array as defs::codec::Codec>::encode(ctx, block_sizes))]))
    }

    /// The parameter `storage`.
    #[inline]
    pub fn storage(self, ctx: &ir::Context) -> ir::Type {
        defs::codec::required::<defs::codec::TypeValue>(ctx, &UNIFORM_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `min`.
    #[inline]
    pub fn min(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &UNIFORM_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }

    /// The parameter `max`.
    #[inline]
    pub fn max(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &UNIFORM_DEF.params[2], self.0.as_dialect(ctx).and_then(|it| it.params[2]))
    }

    /// The parameter `expressed`.
    #[inline]
    pub fn expressed(self, ctx: &ir::Context) -> ir::Type {
        defs::codec::required::<defs::codec::TypeValue>(ctx, &UNIFORM_DEF.params[3], self.0.as_dialect(ctx).and_then(|it| it.params[3]))
    }

    /// The parameter `scales`.
    #[inline]
    pub fn scales(self, ctx: &ir::Context) -> ir::Attr {
        defs::codec::required::<defs::codec::Raw>(ctx, &UNIFORM_DEF.params[4], self.0.as_dialect(ctx).and_then(|it| it.params[4]))
    }

    /// The parameter `zero_points`.
    #[inline]
    pub fn zero_points(self, ctx: &ir::Context) -> ir::Attr {
        defs::codec::required::<defs::codec::Raw>(ctx, &UNIFORM_DEF.params[5], self.0.as_dialect(ctx).and_then(|it| it.params[5]))
    }

    /// The parameter `axes`.
    #[inline]
    pub fn axes(self, ctx: &ir::Context) -> &[i64] {
        defs::codec::required::<defs::codec::I64Array>(ctx, &UNIFORM_DEF.params[6], self.0.as_dialect(ctx).and_then(|it| it.params[6]))
    }

    /// The parameter `block_sizes`.
    #[inline]
    pub fn block_sizes(self, ctx: &ir::Context) -> &[i64] {
        defs::codec::required::<defs::codec::I64Array>(ctx, &UNIFORM_DEF.params[7], self.0.as_dialect(ctx).and_then(|it| it.params[7]))
    }
}

static UNIFORM_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "quant.uniform",
    params: &[
        defs::AttrSlot { name: "storage", constraint: &IS_INTEGER, presence: defs::Presence::Required },
        defs::AttrSlot { name: "min", constraint: &IS_I64_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "max", constraint: &IS_I64_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "expressed", constraint: &IS_FLOAT, presence: defs::Presence::Required },
        defs::AttrSlot { name: "scales", constraint: &IS_ELEMENTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "zero_points", constraint: &IS_ELEMENTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "axes", constraint: &IS_DENSE_I64_ARRAY_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "block_sizes", constraint: &IS_DENSE_I64_ARRAY_ATTR, presence: defs::Presence::Required },
    ],
    syntax: defs::ParametricSyntax::CustomType(|p| Uniform::parse(p).map(Into::into), |it, p| Uniform(it).print(p)),
    alias: None,
    verify_type: Some(|it, ctx| Uniform(it).verify(ctx)),
    verify_attr: None,
    interfaces: &[&super::STORED_IN_FIRST_PARAMETER],
};

ir::parametric_view! {
    /// `!quant.any`
    ///
    /// Stored integers whose meaning is not decided yet.
    type AnyQuantized = ANY_QUANTIZED_DEF
}

impl AnyQuantized {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, storage: ir::Type, min: i64, max: i64, expressed: Option<ir::Type>) -> Self {
        Self(ctx.dialect_type(&ANY_QUANTIZED_DEF, &[Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(ctx, storage)), Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, min)), Some(<defs::codec::I64 as defs::codec::Codec>::encode(ctx, max)), expressed.map(|it| <defs::codec::TypeValue as defs::codec::Codec>::encode(ctx, it))]))
    }

    /// The parameter `storage`.
    #[inline]
    pub fn storage(self, ctx: &ir::Context) -> ir::Type {
        defs::codec::required::<defs::codec::TypeValue>(ctx, &ANY_QUANTIZED_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `min`.
    #[inline]
    pub fn min(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &ANY_QUANTIZED_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }

    /// The parameter `max`.
    #[inline]
    pub fn max(self, ctx: &ir::Context) -> i64 {
        defs::codec::required::<defs::codec::I64>(ctx, &ANY_QUANTIZED_DEF.params[2], self.0.as_dialect(ctx).and_then(|it| it.params[2]))
    }

    /// The parameter `expressed`.
    #[inline]
    pub fn expressed(self, ctx: &ir::Context) -> Option<ir::Type> {
        defs::codec::optional::<defs::codec::TypeValue>(ctx, self.0.as_dialect(ctx).and_then(|it| it.params[3]))
    }
}

static ANY_QUANTIZED_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "quant.any",
    params: &[
        defs::AttrSlot { name: "storage", constraint: &IS_INTEGER, presence: defs::Presence::Required },
        defs::AttrSlot { name: "min", constraint: &IS_I64_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "max", constraint: &IS_I64_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "expressed", constraint: &IS_FLOAT, presence: defs::Presence::Optional },
    ],
    syntax: defs::ParametricSyntax::CustomType(|p| AnyQuantized::parse(p).map(Into::into), |it, p| AnyQuantized(it).print(p)),
    alias: None,
    verify_type: Some(|it, ctx| AnyQuantized(it).verify(ctx)),
    verify_attr: None,
    interfaces: &[&super::STORED_IN_FIRST_PARAMETER],
};

ir::parametric_view! {
    /// `!quant.calibrated`
    ///
    /// Real numbers that were seen to lie in a range.
    type Calibrated = CALIBRATED_DEF
}

impl Calibrated {
    /// The one with these parameters. They are not checked.
    pub fn get(ctx: &ir::Context, expressed: ir::Type, min: f64, max: f64) -> Self {
        Self(ctx.dialect_type(&CALIBRATED_DEF, &[Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(ctx, expressed)), Some(<defs::codec::F64 as defs::codec::Codec>::encode(ctx, min)), Some(<defs::codec::F64 as defs::codec::Codec>::encode(ctx, max))]))
    }

    /// The parameter `expressed`.
    #[inline]
    pub fn expressed(self, ctx: &ir::Context) -> ir::Type {
        defs::codec::required::<defs::codec::TypeValue>(ctx, &CALIBRATED_DEF.params[0], self.0.as_dialect(ctx).and_then(|it| it.params[0]))
    }

    /// The parameter `min`.
    #[inline]
    pub fn min(self, ctx: &ir::Context) -> f64 {
        defs::codec::required::<defs::codec::F64>(ctx, &CALIBRATED_DEF.params[1], self.0.as_dialect(ctx).and_then(|it| it.params[1]))
    }

    /// The parameter `max`.
    #[inline]
    pub fn max(self, ctx: &ir::Context) -> f64 {
        defs::codec::required::<defs::codec::F64>(ctx, &CALIBRATED_DEF.params[2], self.0.as_dialect(ctx).and_then(|it| it.params[2]))
    }
}

static CALIBRATED_DEF: defs::ParametricDef = defs::ParametricDef {
    name: "quant.calibrated",
    params: &[
        defs::AttrSlot { name: "expressed", constraint: &IS_FLOAT, presence: defs::Presence::Required },
        defs::AttrSlot { name: "min", constraint: &IS_F64_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "max", constraint: &IS_F64_ATTR, presence: defs::Presence::Required },
    ],
    syntax: defs::ParametricSyntax::CustomType(|p| Calibrated::parse(p).map(Into::into), |it, p| Calibrated(it).print(p)),
    alias: None,
    verify_type: Some(|it, ctx| Calibrated(it).verify(ctx)),
    verify_attr: None,
    interfaces: &[],
};

static IS_ANY_INTEGER: defs::TypeConstraint = defs::TypeConstraint { summary: "an integer", check: defs::TypeCheck::Int(&[], None) };
static IS_INTEGER: defs::AttrConstraint = defs::AttrConstraint { summary: "an integer", check: defs::AttrCheck::Type(&IS_ANY_INTEGER) };
static IS_I64: defs::TypeConstraint = defs::TypeConstraint { summary: "i64", check: defs::TypeCheck::Int(&[64], Some(ir::Signedness::Signless)) };
static IS_I64_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a number of type i64", check: defs::AttrCheck::Number(&IS_I64) };
static IS_ANY_FLOAT: defs::TypeConstraint = defs::TypeConstraint { summary: "a float", check: defs::TypeCheck::Float(&[]) };
static IS_FLOAT: defs::AttrConstraint = defs::AttrConstraint { summary: "a float", check: defs::AttrCheck::Type(&IS_ANY_FLOAT) };
static IS_ANY_TYPE: defs::TypeConstraint = defs::TypeConstraint { summary: "any type", check: defs::TypeCheck::Any };
static IS_ANY_TYPE_2: defs::TypeConstraint = defs::TypeConstraint { summary: "any type", check: defs::TypeCheck::AnyOf(&[&IS_ANY_TYPE]) };
static IS_ANY_SHAPED: defs::TypeConstraint = defs::TypeConstraint { summary: "a shaped type of any type", check: defs::TypeCheck::Shaped(&IS_ANY_TYPE_2) };
static IS_ELEMENTS_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a constant tensor or vector", check: defs::AttrCheck::Elements(&IS_ANY_SHAPED) };
static IS_DENSE_I64_ARRAY_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "an array<i64>", check: defs::AttrCheck::DenseArray(ir::Type::I64) };
static IS_F64: defs::TypeConstraint = defs::TypeConstraint { summary: "f64", check: defs::TypeCheck::Float(&[ir::FloatKind::F64]) };
static IS_F64_ATTR: defs::AttrConstraint = defs::AttrConstraint { summary: "a number of type f64", check: defs::AttrCheck::Number(&IS_F64) };
