// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `llvm.intr.fabs`: The magnitude.
    FAbs = F_ABS_OP
}

impl FAbs {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&F_ABS_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &F_ABS_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_ABS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.fabs", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.ceil`: Rounds up.
    Ceil = CEIL_OP
}

impl Ceil {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&CEIL_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &CEIL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CEIL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.ceil", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.floor`: Rounds down.
    Floor = FLOOR_OP
}

impl Floor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&FLOOR_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &FLOOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FLOOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.floor", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.trunc`: Rounds towards zero.
    FTrunc = F_TRUNC_OP
}

impl FTrunc {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&F_TRUNC_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &F_TRUNC_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_TRUNC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.trunc", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.round`: Rounds to the nearest integer, ties away from zero.
    Round = ROUND_OP
}

impl Round {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&ROUND_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &ROUND_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ROUND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.round", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.roundeven`: Rounds to the nearest integer, ties to even.
    RoundEven = ROUND_EVEN_OP
}

impl RoundEven {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&ROUND_EVEN_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &ROUND_EVEN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ROUND_EVEN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.roundeven", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.rint`: Rounds in the current mode.
    Rint = RINT_OP
}

impl Rint {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&RINT_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &RINT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static RINT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.rint", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.nearbyint`: Rounds in the current mode, raising no exception.
    NearbyInt = NEARBY_INT_OP
}

impl NearbyInt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&NEARBY_INT_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &NEARBY_INT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NEARBY_INT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.nearbyint", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.sqrt`: The square root.
    Sqrt = SQRT_OP
}

impl Sqrt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&SQRT_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &SQRT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SQRT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.sqrt", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.exp`: E to a power.
    Exp = EXP_OP
}

impl Exp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&EXP_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &EXP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.exp", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.exp2`: 2 to a power.
    Exp2 = EXP2_OP
}

impl Exp2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&EXP2_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &EXP2_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXP2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.exp2", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.exp10`: 10 to a power.
    Exp10 = EXP10_OP
}

impl Exp10 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&EXP10_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &EXP10_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXP10_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.exp10", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.log`: The natural logarithm.
    Log = LOG_OP
}

impl Log {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&LOG_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &LOG_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOG_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.log", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.log2`: The logarithm to base 2.
    Log2 = LOG2_OP
}

impl Log2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&LOG2_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &LOG2_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOG2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.log2", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.log10`: The logarithm to base 10.
    Log10 = LOG10_OP
}

impl Log10 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&LOG10_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &LOG10_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOG10_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.log10", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.sin`: The sine.
    Sin = SIN_OP
}

impl Sin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&SIN_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &SIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.sin", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.cos`: The cosine.
    Cos = COS_OP
}

impl Cos {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&COS_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &COS_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static COS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.cos", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.tan`: The tangent.
    Tan = TAN_OP
}

impl Tan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&TAN_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &TAN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.tan", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.asin`: The inverse sine.
    Asin = ASIN_OP
}

impl Asin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&ASIN_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &ASIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ASIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.asin", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.acos`: The inverse cosine.
    Acos = ACOS_OP
}

impl Acos {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&ACOS_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &ACOS_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ACOS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.acos", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.atan`: The inverse tangent.
    Atan = ATAN_OP
}

impl Atan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&ATAN_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &ATAN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.atan", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.sinh`: The hyperbolic sine.
    Sinh = SINH_OP
}

impl Sinh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&SINH_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &SINH_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SINH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.sinh", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.cosh`: The hyperbolic cosine.
    Cosh = COSH_OP
}

impl Cosh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&COSH_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &COSH_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static COSH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.cosh", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.tanh`: The hyperbolic tangent.
    Tanh = TANH_OP
}

impl Tanh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&TANH_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &TANH_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TANH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.tanh", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.pow`: A power.
    Pow = POW_OP
}

impl Pow {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&POW_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &POW_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static POW_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.pow", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.atan2`: The angle of the point (b, a).
    Atan2 = ATAN2_OP
}

impl Atan2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&ATAN2_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &ATAN2_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATAN2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.atan2", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.copysign`: The magnitude of a with the sign of b.
    CopySign = COPY_SIGN_OP
}

impl CopySign {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&COPY_SIGN_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &COPY_SIGN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static COPY_SIGN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.copysign", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.maxnum`: The greater, ignoring a NaN.
    MaxNum = MAX_NUM_OP
}

impl MaxNum {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&MAX_NUM_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &MAX_NUM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MAX_NUM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.maxnum", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.minnum`: The lesser, ignoring a NaN.
    MinNum = MIN_NUM_OP
}

impl MinNum {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&MIN_NUM_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &MIN_NUM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MIN_NUM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.minnum", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.maximum`: The greater, or NaN if either is.
    Maximum = MAXIMUM_OP
}

impl Maximum {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&MAXIMUM_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &MAXIMUM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MAXIMUM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.maximum", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.minimum`: The lesser, or NaN if either is.
    Minimum = MINIMUM_OP
}

impl Minimum {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&MINIMUM_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &MINIMUM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MINIMUM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.minimum", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.fma`: A * b + c, rounded once.
    Fma = FMA_OP
}

impl Fma {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, c: ir::Value) -> Self {
        let mut state = builder.state(&FMA_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.add_operands([c]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `c`.
    #[inline] pub fn c(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &FMA_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FMA_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "c", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.fma", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.fmuladd`: A * b + c, rounded once or twice.
    FMulAdd = F_MUL_ADD_OP
}

impl FMulAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, c: ir::Value) -> Self {
        let mut state = builder.state(&F_MUL_ADD_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.add_operands([c]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `c`.
    #[inline] pub fn c(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &F_MUL_ADD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_MUL_ADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "c", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.fmuladd", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.ctpop`: The number of set bits.
    CtPop = CT_POP_OP
}

impl CtPop {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&CT_POP_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CT_POP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.ctpop", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.bitreverse`: The bits in reverse order.
    BitReverse = BIT_REVERSE_OP
}

impl BitReverse {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&BIT_REVERSE_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BIT_REVERSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.bitreverse", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.bswap`: The bytes in reverse order.
    ByteSwap = BYTE_SWAP_OP
}

impl ByteSwap {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value) -> Self {
        let mut state = builder.state(&BYTE_SWAP_OP);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BYTE_SWAP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.bswap", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.smax`: The greater signed integer.
    SMax = S_MAX_OP
}

impl SMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&S_MAX_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static S_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.smax", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.smin`: The lesser signed integer.
    SMin = S_MIN_OP
}

impl SMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&S_MIN_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static S_MIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.smin", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.umax`: The greater unsigned integer.
    UMax = U_MAX_OP
}

impl UMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&U_MAX_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static U_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.umax", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.umin`: The lesser unsigned integer.
    UMin = U_MIN_OP
}

impl UMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&U_MIN_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static U_MIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.umin", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.sadd.sat`: Adds signed integers, saturating.
    SAddSat = S_ADD_SAT_OP
}

impl SAddSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&S_ADD_SAT_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static S_ADD_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.sadd.sat", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.uadd.sat`: Adds unsigned integers, saturating.
    UAddSat = U_ADD_SAT_OP
}

impl UAddSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&U_ADD_SAT_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static U_ADD_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.uadd.sat", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.ssub.sat`: Subtracts signed integers, saturating.
    SSubSat = S_SUB_SAT_OP
}

impl SSubSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&S_SUB_SAT_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static S_SUB_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.ssub.sat", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.usub.sat`: Subtracts unsigned integers, saturating.
    USubSat = U_SUB_SAT_OP
}

impl USubSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value) -> Self {
        let mut state = builder.state(&U_SUB_SAT_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static U_SUB_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.usub.sat", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.fshl`: The high half of a and b, shifted left by c.
    FShl = F_SHL_OP
}

impl FShl {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, c: ir::Value) -> Self {
        let mut state = builder.state(&F_SHL_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.add_operands([c]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `c`.
    #[inline] pub fn c(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_SHL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "c", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.fshl", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.fshr`: The low half of a and b, shifted right by c.
    FShr = F_SHR_OP
}

impl FShr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, c: ir::Value) -> Self {
        let mut state = builder.state(&F_SHR_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.add_operands([c]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `c`.
    #[inline] pub fn c(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_SHR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "c", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.fshr", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.ldexp`: A float times 2 to an integer power.
    Ldexp = LDEXP_OP
}

impl Ldexp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value, power: ir::Value) -> Self {
        let mut state = builder.state(&LDEXP_OP);
        state.add_operands([value]);
        state.add_operands([power]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `power`.
    #[inline] pub fn power(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &LDEXP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LDEXP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "power", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Literal("("), D::Operands, D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[0, 1], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.ldexp", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.ctlz`: The number of leading zeros.
    Ctlz = CTLZ_OP
}

impl Ctlz {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, is_zero_poison: bool) -> Self {
        let mut state = builder.state(&CTLZ_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), is_zero_poison)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `is_zero_poison`.
    #[inline] pub fn is_zero_poison(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &CTLZ_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `is_zero_poison`.
    #[inline] pub fn set_is_zero_poison(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CTLZ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "is_zero_poison", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required }],
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "is_zero_poison" }],
    ..ir::OpDef::new("llvm.intr.ctlz", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.cttz`: The number of trailing zeros.
    Cttz = CTTZ_OP
}

impl Cttz {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, is_zero_poison: bool) -> Self {
        let mut state = builder.state(&CTTZ_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), is_zero_poison)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `is_zero_poison`.
    #[inline] pub fn is_zero_poison(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &CTTZ_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `is_zero_poison`.
    #[inline] pub fn set_is_zero_poison(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CTTZ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "is_zero_poison", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required }],
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "is_zero_poison" }],
    ..ir::OpDef::new("llvm.intr.cttz", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.abs`: The magnitude of a signed integer.
    Abs = ABS_OP
}

impl Abs {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, is_int_min_poison: bool) -> Self {
        let mut state = builder.state(&ABS_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), is_int_min_poison)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `is_int_min_poison`.
    #[inline] pub fn is_int_min_poison(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &ABS_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `is_int_min_poison`.
    #[inline] pub fn set_is_int_min_poison(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ABS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_INTS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "is_int_min_poison", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required }],
    interfaces: &[&super::super::Intrinsic { overloads: &[0], immediate: "is_int_min_poison" }],
    ..ir::OpDef::new("llvm.intr.abs", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.memcpy`: Copies bytes that do not overlap.
    Memcpy = MEMCPY_OP
}

impl Memcpy {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, dst: ir::Value, src: ir::Value, len: ir::Value, is_volatile: bool) -> Self {
        let mut state = builder.state(&MEMCPY_OP);
        state.add_operands([dst]);
        state.add_operands([src]);
        state.add_operands([len]);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), is_volatile)));
        Self::wrap(builder.insert(state))
    }
    /// The operand `dst`.
    #[inline] pub fn dst(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `src`.
    #[inline] pub fn src(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `len`.
    #[inline] pub fn len(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `isVolatile`.
    #[inline] pub fn is_volatile(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &MEMCPY_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `isVolatile`.
    #[inline] pub fn set_is_volatile(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static MEMCPY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "dst", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "src", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "len", constraint: &IS_ANY_SIGNLESS_INTEGER, arity: defs::Arity::One },
    ],
    attrs: &[defs::AttrSlot { name: "isVolatile", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required }],
    interfaces: &[&super::super::Intrinsic { overloads: &[0, 1, 2], immediate: "isVolatile" }],
    ..ir::OpDef::new("llvm.intr.memcpy", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.memmove`: Copies bytes that may overlap.
    Memmove = MEMMOVE_OP
}

impl Memmove {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, dst: ir::Value, src: ir::Value, len: ir::Value, is_volatile: bool) -> Self {
        let mut state = builder.state(&MEMMOVE_OP);
        state.add_operands([dst]);
        state.add_operands([src]);
        state.add_operands([len]);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), is_volatile)));
        Self::wrap(builder.insert(state))
    }
    /// The operand `dst`.
    #[inline] pub fn dst(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `src`.
    #[inline] pub fn src(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `len`.
    #[inline] pub fn len(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `isVolatile`.
    #[inline] pub fn is_volatile(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &MEMMOVE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `isVolatile`.
    #[inline] pub fn set_is_volatile(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static MEMMOVE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "dst", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "src", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "len", constraint: &IS_ANY_SIGNLESS_INTEGER, arity: defs::Arity::One },
    ],
    attrs: &[defs::AttrSlot { name: "isVolatile", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required }],
    interfaces: &[&super::super::Intrinsic { overloads: &[0, 1, 2], immediate: "isVolatile" }],
    ..ir::OpDef::new("llvm.intr.memmove", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.memset`: Fills memory with a byte.
    Memset = MEMSET_OP
}

impl Memset {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, dst: ir::Value, value: ir::Value, len: ir::Value, is_volatile: bool) -> Self {
        let mut state = builder.state(&MEMSET_OP);
        state.add_operands([dst]);
        state.add_operands([value]);
        state.add_operands([len]);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), is_volatile)));
        Self::wrap(builder.insert(state))
    }
    /// The operand `dst`.
    #[inline] pub fn dst(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `len`.
    #[inline] pub fn len(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `isVolatile`.
    #[inline] pub fn is_volatile(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &MEMSET_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `isVolatile`.
    #[inline] pub fn set_is_volatile(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static MEMSET_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "dst", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_I8, arity: defs::Arity::One },
        defs::ValueSlot { name: "len", constraint: &IS_ANY_SIGNLESS_INTEGER, arity: defs::Arity::One },
    ],
    attrs: &[defs::AttrSlot { name: "isVolatile", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required }],
    interfaces: &[&super::super::Intrinsic { overloads: &[0, 2], immediate: "isVolatile" }],
    ..ir::OpDef::new("llvm.intr.memset", &DIALECT)
};

ir::op_view! {
    /// `llvm.intr.trap`: Aborts the program.
    Trap = TRAP_OP
}

impl Trap {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&TRAP_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static TRAP_OP: ir::OpDef = ir::OpDef {
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::Intrinsic { overloads: &[], immediate: "" }],
    ..ir::OpDef::new("llvm.intr.trap", &DIALECT)
};
