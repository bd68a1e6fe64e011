// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `llvm.add`: Adds integers.
    Add = ADD_OP
}

impl Add {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&ADD_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `overflowFlags`.
    #[inline] pub fn overflow_flags(self, body: &ir::Body) -> Overflow { defs::codec::required::<OverflowAttr>(body.ctx(), &ADD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `overflowFlags`.
    #[inline] pub fn set_overflow_flags(self, body: &mut ir::Body, value: Overflow) { body.set_inherent(self.op(), 0, Some(<OverflowAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "overflowFlags", constraint: &IS_OVERFLOW, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("overflow"), D::Literal("<"), D::Attr(0, defs::AttrStyle::Bare), D::Literal(">")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    ..ir::OpDef::new("llvm.add", &DIALECT)
};

ir::op_view! {
    /// `llvm.sub`: Subtracts integers.
    Sub = SUB_OP
}

impl Sub {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&SUB_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `overflowFlags`.
    #[inline] pub fn overflow_flags(self, body: &ir::Body) -> Overflow { defs::codec::required::<OverflowAttr>(body.ctx(), &SUB_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `overflowFlags`.
    #[inline] pub fn set_overflow_flags(self, body: &mut ir::Body, value: Overflow) { body.set_inherent(self.op(), 0, Some(<OverflowAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SUB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "overflowFlags", constraint: &IS_OVERFLOW, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("overflow"), D::Literal("<"), D::Attr(0, defs::AttrStyle::Bare), D::Literal(">")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    ..ir::OpDef::new("llvm.sub", &DIALECT)
};

ir::op_view! {
    /// `llvm.mul`: Multiplies integers.
    Mul = MUL_OP
}

impl Mul {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MUL_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `overflowFlags`.
    #[inline] pub fn overflow_flags(self, body: &ir::Body) -> Overflow { defs::codec::required::<OverflowAttr>(body.ctx(), &MUL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `overflowFlags`.
    #[inline] pub fn set_overflow_flags(self, body: &mut ir::Body, value: Overflow) { body.set_inherent(self.op(), 0, Some(<OverflowAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MUL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "overflowFlags", constraint: &IS_OVERFLOW, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("overflow"), D::Literal("<"), D::Attr(0, defs::AttrStyle::Bare), D::Literal(">")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    ..ir::OpDef::new("llvm.mul", &DIALECT)
};

ir::op_view! {
    /// `llvm.shl`: Shifts left.
    Shl = SHL_OP
}

impl Shl {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&SHL_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `overflowFlags`.
    #[inline] pub fn overflow_flags(self, body: &ir::Body) -> Overflow { defs::codec::required::<OverflowAttr>(body.ctx(), &SHL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `overflowFlags`.
    #[inline] pub fn set_overflow_flags(self, body: &mut ir::Body, value: Overflow) { body.set_inherent(self.op(), 0, Some(<OverflowAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "overflowFlags", constraint: &IS_OVERFLOW, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("overflow"), D::Literal("<"), D::Attr(0, defs::AttrStyle::Bare), D::Literal(">")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| Shl::fold(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("llvm.shl", &DIALECT)
};

ir::op_view! {
    /// `llvm.udiv`: Divides unsigned integers.
    UDiv = U_DIV_OP
}

impl UDiv {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&U_DIV_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `isExact`.
    #[inline] pub fn is_exact(self, body: &ir::Body) -> bool { body.inherent(self.op(), 0).is_some() }
    /// Sets the attribute `isExact`.
    #[inline] pub fn set_is_exact(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, value.then_some(ir::Attr::UNIT)); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static U_DIV_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "isExact", constraint: &IS_UNIT, presence: defs::Presence::Optional }],
    format: Some(&[D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("exact"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    ..ir::OpDef::new("llvm.udiv", &DIALECT)
};

ir::op_view! {
    /// `llvm.sdiv`: Divides signed integers.
    SDiv = S_DIV_OP
}

impl SDiv {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&S_DIV_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `isExact`.
    #[inline] pub fn is_exact(self, body: &ir::Body) -> bool { body.inherent(self.op(), 0).is_some() }
    /// Sets the attribute `isExact`.
    #[inline] pub fn set_is_exact(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, value.then_some(ir::Attr::UNIT)); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static S_DIV_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "isExact", constraint: &IS_UNIT, presence: defs::Presence::Optional }],
    format: Some(&[D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("exact"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    ..ir::OpDef::new("llvm.sdiv", &DIALECT)
};

ir::op_view! {
    /// `llvm.lshr`: Shifts right, filling with zeros.
    LShr = L_SHR_OP
}

impl LShr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&L_SHR_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `isExact`.
    #[inline] pub fn is_exact(self, body: &ir::Body) -> bool { body.inherent(self.op(), 0).is_some() }
    /// Sets the attribute `isExact`.
    #[inline] pub fn set_is_exact(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, value.then_some(ir::Attr::UNIT)); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static L_SHR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "isExact", constraint: &IS_UNIT, presence: defs::Presence::Optional }],
    format: Some(&[D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("exact"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    ..ir::OpDef::new("llvm.lshr", &DIALECT)
};

ir::op_view! {
    /// `llvm.ashr`: Shifts right, filling with the sign.
    AShr = A_SHR_OP
}

impl AShr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&A_SHR_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `isExact`.
    #[inline] pub fn is_exact(self, body: &ir::Body) -> bool { body.inherent(self.op(), 0).is_some() }
    /// Sets the attribute `isExact`.
    #[inline] pub fn set_is_exact(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, value.then_some(ir::Attr::UNIT)); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static A_SHR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "isExact", constraint: &IS_UNIT, presence: defs::Presence::Optional }],
    format: Some(&[D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("exact"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    ..ir::OpDef::new("llvm.ashr", &DIALECT)
};

ir::op_view! {
    /// `llvm.urem`: The remainder of unsigned integers.
    URem = U_REM_OP
}

impl URem {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&U_REM_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static U_REM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    ..ir::OpDef::new("llvm.urem", &DIALECT)
};

ir::op_view! {
    /// `llvm.srem`: The remainder with the sign of the dividend.
    SRem = S_REM_OP
}

impl SRem {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&S_REM_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static S_REM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    ..ir::OpDef::new("llvm.srem", &DIALECT)
};

ir::op_view! {
    /// `llvm.and`: Bitwise and.
    And = AND_OP
}

impl And {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&AND_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    ..ir::OpDef::new("llvm.and", &DIALECT)
};

ir::op_view! {
    /// `llvm.xor`: Bitwise exclusive or.
    Xor = XOR_OP
}

impl Xor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&XOR_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static XOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    ..ir::OpDef::new("llvm.xor", &DIALECT)
};

ir::op_view! {
    /// `llvm.or`: Bitwise or.
    Or = OR_OP
}

impl Or {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&OR_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `isDisjoint`.
    #[inline] pub fn is_disjoint(self, body: &ir::Body) -> bool { body.inherent(self.op(), 0).is_some() }
    /// Sets the attribute `isDisjoint`.
    #[inline] pub fn set_is_disjoint(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, value.then_some(ir::Attr::UNIT)); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static OR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "isDisjoint", constraint: &IS_UNIT, presence: defs::Presence::Optional }],
    format: Some(&[D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("disjoint"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| Or::fold(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("llvm.or", &DIALECT)
};

ir::op_view! {
    /// `llvm.fadd`: Adds floats.
    FAdd = F_ADD_OP
}

impl FAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&F_ADD_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &F_ADD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_ADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    ..ir::OpDef::new("llvm.fadd", &DIALECT)
};

ir::op_view! {
    /// `llvm.fsub`: Subtracts floats.
    FSub = F_SUB_OP
}

impl FSub {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&F_SUB_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &F_SUB_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_SUB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    ..ir::OpDef::new("llvm.fsub", &DIALECT)
};

ir::op_view! {
    /// `llvm.fmul`: Multiplies floats.
    FMul = F_MUL_OP
}

impl FMul {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&F_MUL_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &F_MUL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_MUL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    ..ir::OpDef::new("llvm.fmul", &DIALECT)
};

ir::op_view! {
    /// `llvm.fdiv`: Divides floats.
    FDiv = F_DIV_OP
}

impl FDiv {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&F_DIV_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &F_DIV_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_DIV_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    ..ir::OpDef::new("llvm.fdiv", &DIALECT)
};

ir::op_view! {
    /// `llvm.frem`: The remainder of floats, with the sign of the dividend.
    FRem = F_REM_OP
}

impl FRem {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&F_REM_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &F_REM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_REM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    ..ir::OpDef::new("llvm.frem", &DIALECT)
};

ir::op_view! {
    /// `llvm.fneg`: Flips the sign of a float.
    FNeg = F_NEG_OP
}

impl FNeg {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&F_NEG_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &F_NEG_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_NEG_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    ..ir::OpDef::new("llvm.fneg", &DIALECT)
};

ir::op_view! {
    /// `llvm.icmp`: Compares integers or pointers.
    ICmp = I_CMP_OP
}

impl ICmp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, predicate: IntPredicate, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&I_CMP_OP);
        state.set_inherent(0, Some(<IntPredicateAttr as defs::codec::Codec>::encode(builder.ctx(), predicate)));
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> IntPredicate { defs::codec::required::<IntPredicateAttr>(body.ctx(), &I_CMP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `predicate`.
    #[inline] pub fn set_predicate(self, body: &mut ir::Body, value: IntPredicate) { body.set_inherent(self.op(), 0, Some(<IntPredicateAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static I_CMP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_COMPARABLE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_COMPARABLE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "predicate", constraint: &IS_INT_PREDICATE, presence: defs::Presence::Required }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Quoted), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| ICmp::fold(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("llvm.icmp", &DIALECT)
};

ir::op_view! {
    /// `llvm.fcmp`: Compares floats.
    FCmp = F_CMP_OP
}

impl FCmp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, predicate: FloatPredicate, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&F_CMP_OP);
        state.set_inherent(0, Some(<FloatPredicateAttr as defs::codec::Codec>::encode(builder.ctx(), predicate)));
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> FloatPredicate { defs::codec::required::<FloatPredicateAttr>(body.ctx(), &F_CMP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `predicate`.
    #[inline] pub fn set_predicate(self, body: &mut ir::Body, value: FloatPredicate) { body.set_inherent(self.op(), 0, Some(<FloatPredicateAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &F_CMP_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 1, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_CMP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOATS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOATS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "predicate", constraint: &IS_FLOAT_PREDICATE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
    ],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Quoted), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b1,
    ..ir::OpDef::new("llvm.fcmp", &DIALECT)
};

ir::op_view! {
    /// `llvm.select`: Picks one of two values.
    Select = SELECT_OP
}

impl Select {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, condition: ir::Value, true_value: ir::Value, false_value: ir::Value) -> Self {
        let mut state = builder.state(&SELECT_OP);
        state.add_operands([condition]);
        state.add_operands([true_value]);
        state.add_operands([false_value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `condition`.
    #[inline] pub fn condition(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `true_value`.
    #[inline] pub fn true_value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `false_value`.
    #[inline] pub fn false_value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &SELECT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SELECT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "condition", constraint: &IS_BOOLS, arity: defs::Arity::One },
        defs::ValueSlot { name: "true_value", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "false_value", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(1), to: defs::Slot::Operand(2), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(1), to: defs::Slot::Result(0), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| Select::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.select", &DIALECT)
};

ir::op_view! {
    /// `llvm.freeze`: Turns poison into some fixed value.
    Freeze = FREEZE_OP
}

impl Freeze {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value) -> Self {
        let mut state = builder.state(&FREEZE_OP);
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FREEZE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    ..ir::OpDef::new("llvm.freeze", &DIALECT)
};

ir::op_view! {
    /// `llvm.bitcast`: Reads the same bits as another type.
    Bitcast = BITCAST_OP
}

impl Bitcast {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&BITCAST_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BITCAST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_NON_AGGREGATE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_NON_AGGREGATE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::bitcast(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::reversible_cast(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("llvm.bitcast", &DIALECT)
};

ir::op_view! {
    /// `llvm.addrspacecast`: Moves a pointer to another address space.
    AddrSpaceCast = ADDR_SPACE_CAST_OP
}

impl AddrSpaceCast {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&ADDR_SPACE_CAST_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ADDR_SPACE_CAST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_POINTERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_POINTERS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::same_lanes(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::reversible_cast(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("llvm.addrspacecast", &DIALECT)
};

ir::op_view! {
    /// `llvm.inttoptr`: Makes a pointer of an address.
    IntToPtr = INT_TO_PTR_OP
}

impl IntToPtr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&INT_TO_PTR_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `dereferenceable`.
    #[inline] pub fn dereferenceable(self, body: &ir::Body) -> Option<Dereferenceable> { defs::codec::optional::<Dereferenceable>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `dereferenceable`.
    #[inline] pub fn set_dereferenceable(self, body: &mut ir::Body, value: Option<Dereferenceable>) { body.set_inherent(self.op(), 0, value.map(|it| <Dereferenceable as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INT_TO_PTR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_INTS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_POINTERS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "dereferenceable", constraint: &IS_DEREFERENCEABLE, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("dereferenceable"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::same_lanes(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.inttoptr", &DIALECT)
};

ir::op_view! {
    /// `llvm.ptrtoint`: The address of a pointer.
    PtrToInt = PTR_TO_INT_OP
}

impl PtrToInt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&PTR_TO_INT_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static PTR_TO_INT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_POINTERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::same_lanes(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.ptrtoint", &DIALECT)
};

ir::op_view! {
    /// `llvm.sext`: Widens an integer with its sign.
    SExt = S_EXT_OP
}

impl SExt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&S_EXT_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static S_EXT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_INTS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::widens(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.sext", &DIALECT)
};

ir::op_view! {
    /// `llvm.zext`: Widens an integer with zeros.
    ZExt = Z_EXT_OP
}

impl ZExt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&Z_EXT_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `nonNeg`.
    #[inline] pub fn non_neg(self, body: &ir::Body) -> bool { body.inherent(self.op(), 0).is_some() }
    /// Sets the attribute `nonNeg`.
    #[inline] pub fn set_non_neg(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, value.then_some(ir::Attr::UNIT)); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static Z_EXT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_INTS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "nonNeg", constraint: &IS_UNIT, presence: defs::Presence::Optional }],
    format: Some(&[D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("nneg"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::widens(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| ZExt::fold(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("llvm.zext", &DIALECT)
};

ir::op_view! {
    /// `llvm.trunc`: Keeps the low bits of an integer.
    Trunc = TRUNC_OP
}

impl Trunc {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&TRUNC_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `overflowFlags`.
    #[inline] pub fn overflow_flags(self, body: &ir::Body) -> Overflow { defs::codec::required::<OverflowAttr>(body.ctx(), &TRUNC_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `overflowFlags`.
    #[inline] pub fn set_overflow_flags(self, body: &mut ir::Body, value: Overflow) { body.set_inherent(self.op(), 0, Some(<OverflowAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TRUNC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_INTS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "overflowFlags", constraint: &IS_OVERFLOW, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("overflow"), D::Literal("<"), D::Attr(0, defs::AttrStyle::Bare), D::Literal(">")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::narrows(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.trunc", &DIALECT)
};

ir::op_view! {
    /// `llvm.sitofp`: The float nearest to a signed integer.
    SiToFp = SI_TO_FP_OP
}

impl SiToFp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&SI_TO_FP_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SI_TO_FP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_INTS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::same_lanes(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.sitofp", &DIALECT)
};

ir::op_view! {
    /// `llvm.uitofp`: The float nearest to an unsigned integer.
    UiToFp = UI_TO_FP_OP
}

impl UiToFp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&UI_TO_FP_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `nonNeg`.
    #[inline] pub fn non_neg(self, body: &ir::Body) -> bool { body.inherent(self.op(), 0).is_some() }
    /// Sets the attribute `nonNeg`.
    #[inline] pub fn set_non_neg(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, value.then_some(ir::Attr::UNIT)); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static UI_TO_FP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_INTS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "nonNeg", constraint: &IS_UNIT, presence: defs::Presence::Optional }],
    format: Some(&[D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("nneg"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::same_lanes(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.uitofp", &DIALECT)
};

ir::op_view! {
    /// `llvm.fptosi`: Rounds a float towards zero, to a signed integer.
    FpToSi = FP_TO_SI_OP
}

impl FpToSi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&FP_TO_SI_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FP_TO_SI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::same_lanes(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.fptosi", &DIALECT)
};

ir::op_view! {
    /// `llvm.fptoui`: Rounds a float towards zero, to an unsigned integer.
    FpToUi = FP_TO_UI_OP
}

impl FpToUi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&FP_TO_UI_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FP_TO_UI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_INTS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::same_lanes(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.fptoui", &DIALECT)
};

ir::op_view! {
    /// `llvm.fpext`: Widens a float.
    FpExt = FP_EXT_OP
}

impl FpExt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&FP_EXT_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FP_EXT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::widens(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.fpext", &DIALECT)
};

ir::op_view! {
    /// `llvm.fptrunc`: Rounds a float to a narrower one.
    FpTrunc = FP_TRUNC_OP
}

impl FpTrunc {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&FP_TRUNC_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FP_TRUNC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_FLOATS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::narrows(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.fptrunc", &DIALECT)
};

ir::op_view! {
    /// `llvm.extractelement`: One element of a vector.
    ExtractElement = EXTRACT_ELEMENT_OP
}

impl ExtractElement {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector: ir::Value, position: ir::Value) -> Self {
        let mut state = builder.state(&EXTRACT_ELEMENT_OP);
        state.add_operands([vector]);
        state.add_operands([position]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector`.
    #[inline] pub fn vector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `position`.
    #[inline] pub fn position(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXTRACT_ELEMENT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector", constraint: &IS_LLVM_VECTOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "position", constraint: &IS_ANY_SIGNLESS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::lane_type) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal("["), D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1))), D::Literal("]"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    ..ir::OpDef::new("llvm.extractelement", &DIALECT)
};

ir::op_view! {
    /// `llvm.insertelement`: A vector with one element replaced.
    InsertElement = INSERT_ELEMENT_OP
}

impl InsertElement {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector: ir::Value, value: ir::Value, position: ir::Value) -> Self {
        let mut state = builder.state(&INSERT_ELEMENT_OP);
        state.add_operands([vector]);
        state.add_operands([value]);
        state.add_operands([position]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector`.
    #[inline] pub fn vector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `position`.
    #[inline] pub fn position(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INSERT_ELEMENT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector", constraint: &IS_LLVM_VECTOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "position", constraint: &IS_ANY_SIGNLESS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_VECTOR, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::lane_type) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(0), D::Literal("["), D::Operand(2), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(2))), D::Literal("]"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    ..ir::OpDef::new("llvm.insertelement", &DIALECT)
};

ir::op_view! {
    /// `llvm.shufflevector`: Picks elements from two vectors; -1 gives poison.
    ShuffleVector = SHUFFLE_VECTOR_OP
}

impl ShuffleVector {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, v1: ir::Value, v2: ir::Value, mask: &[i64], res: ir::Type) -> Self {
        let mut state = builder.state(&SHUFFLE_VECTOR_OP);
        state.add_operands([v1]);
        state.add_operands([v2]);
        state.set_inherent(0, Some(<defs::codec::I32Array as defs::codec::Codec>::encode(builder.ctx(), mask)));
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `v1`.
    #[inline] pub fn v1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `v2`.
    #[inline] pub fn v2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `mask`.
    #[inline] pub fn mask(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I32Array>(body.ctx(), &SHUFFLE_VECTOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `mask`.
    #[inline] pub fn set_mask(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHUFFLE_VECTOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "v1", constraint: &IS_LLVM_VECTOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "v2", constraint: &IS_LLVM_VECTOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_VECTOR, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "mask", constraint: &IS_DENSE_I32_ARRAY_ATTR, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Custom(super::super::syntax::shuffled_type::parse, |op, p| super::super::syntax::shuffled_type::print(ir::OpHandle::wrap(op), p))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| ShuffleVector::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.shufflevector", &DIALECT)
};

ir::op_view! {
    /// `llvm.extractvalue`: One part of an array or struct.
    ExtractValue = EXTRACT_VALUE_OP
}

impl ExtractValue {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, container: ir::Value, position: &[i64], res: ir::Type) -> Self {
        let mut state = builder.state(&EXTRACT_VALUE_OP);
        state.add_operands([container]);
        state.set_inherent(0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), position)));
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `container`.
    #[inline] pub fn container(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `position`.
    #[inline] pub fn position(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &EXTRACT_VALUE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `position`.
    #[inline] pub fn set_position(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXTRACT_VALUE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "container", constraint: &IS_AGGREGATE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "position", constraint: &IS_DENSE_I64_ARRAY_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operand(0), D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Custom(super::super::syntax::part_type::parse, |op, p| super::super::syntax::part_type::print(ir::OpHandle::wrap(op), p))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| ExtractValue::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| ExtractValue::fold(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| ExtractValue::canonicalize(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("llvm.extractvalue", &DIALECT)
};

ir::op_view! {
    /// `llvm.insertvalue`: An array or struct with one part replaced.
    InsertValue = INSERT_VALUE_OP
}

impl InsertValue {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, container: ir::Value, value: ir::Value, position: &[i64]) -> Self {
        let mut state = builder.state(&INSERT_VALUE_OP);
        state.add_operands([container]);
        state.add_operands([value]);
        state.set_inherent(0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), position)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `container`.
    #[inline] pub fn container(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `position`.
    #[inline] pub fn position(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &INSERT_VALUE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `position`.
    #[inline] pub fn set_position(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INSERT_VALUE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "container", constraint: &IS_AGGREGATE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_AGGREGATE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "position", constraint: &IS_DENSE_I64_ARRAY_ATTR, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(0), D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Custom(super::super::syntax::part_type::parse, |op, p| super::super::syntax::part_type::print(ir::OpHandle::wrap(op), p))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| InsertValue::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.insertvalue", &DIALECT)
};
