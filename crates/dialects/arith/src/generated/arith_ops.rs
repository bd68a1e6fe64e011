// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `arith.constant`: An integer, a float, or a vector or tensor of them.
    Constant = CONSTANT_OP
}

impl Constant {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Attr) -> Self {
        let mut state = builder.state(&CONSTANT_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), value)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &CONSTANT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `value`.
    #[inline] pub fn set_value(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONSTANT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CONSTANT_LIKE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "value", constraint: &IS_TYPED_ATTR, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Attr(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Space, D::Attr(0, defs::AttrStyle::Stripped)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| Constant::verify(ir::OpHandle::wrap(op), scope)],
    result_name: Some(|op, body, index, name| Constant::result_name(ir::OpHandle::wrap(op), body, index, name)),
    ..ir::OpDef::new("arith.constant", &DIALECT)
};

ir::op_view! {
    /// `arith.select`: One of two values, as a whole or element by element.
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
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SELECT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "condition", constraint: &IS_BOOL_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "true_value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "false_value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(1), to: defs::Slot::Operand(2), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(1), to: defs::Slot::Result(0), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Custom(super::super::select_types::parse, |op, p| super::super::select_types::print(ir::OpHandle::wrap(op), p))]),
    verifiers: &[|op, scope| Select::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::select(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::nested_select(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::negated_condition(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::select_of_bits(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.select", &DIALECT)
};

ir::op_view! {
    /// `arith.cmpi`: Compares integers.
    CmpI = CMP_I_OP
}

impl CmpI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, predicate: IntPredicate, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CMP_I_OP);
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
    #[inline] pub fn predicate(self, body: &ir::Body) -> IntPredicate { defs::codec::required::<IntPredicateAttr>(body.ctx(), &CMP_I_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `predicate`.
    #[inline] pub fn set_predicate(self, body: &mut ir::Body, value: IntPredicate) { body.set_inherent(self.op(), 0, Some(<IntPredicateAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CMP_I_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOL_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "predicate", constraint: &IS_INT_PREDICATE, presence: defs::Presence::Required }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Literal(","), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::cmpi(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::constant_to_the_right(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::equality_of_extensions(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.cmpi", &DIALECT)
};

ir::op_view! {
    /// `arith.cmpf`: Compares floats.
    CmpF = CMP_F_OP
}

impl CmpF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, predicate: FloatPredicate, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CMP_F_OP);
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
    #[inline] pub fn predicate(self, body: &ir::Body) -> FloatPredicate { defs::codec::required::<FloatPredicateAttr>(body.ctx(), &CMP_F_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `predicate`.
    #[inline] pub fn set_predicate(self, body: &mut ir::Body, value: FloatPredicate) { body.set_inherent(self.op(), 0, Some(<FloatPredicateAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &CMP_F_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 1, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CMP_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOL_LIKE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "predicate", constraint: &IS_FLOAT_PREDICATE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
    ],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Literal(","), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(1), &[D::Space, D::Literal("fastmath"), D::Attr(1, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    fold: Some(|op, body, operands| super::super::fold::cmpf(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::comparison_of_converted_integer(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.cmpf", &DIALECT)
};

ir::op_view! {
    /// `arith.addi`: The sum.
    AddI = ADD_I_OP
}

impl AddI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&ADD_I_OP);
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
    #[inline] pub fn overflow_flags(self, body: &ir::Body) -> Overflow { defs::codec::required::<OverflowAttr>(body.ctx(), &ADD_I_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `overflowFlags`.
    #[inline] pub fn set_overflow_flags(self, body: &mut ir::Body, value: Overflow) { body.set_inherent(self.op(), 0, Some(<OverflowAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ADD_I_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "overflowFlags", constraint: &IS_OVERFLOW, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("overflow"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::addi(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::combine_offsets(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::add_negated(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.addi", &DIALECT)
};

ir::op_view! {
    /// `arith.subi`: The difference.
    SubI = SUB_I_OP
}

impl SubI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&SUB_I_OP);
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
    #[inline] pub fn overflow_flags(self, body: &ir::Body) -> Overflow { defs::codec::required::<OverflowAttr>(body.ctx(), &SUB_I_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `overflowFlags`.
    #[inline] pub fn set_overflow_flags(self, body: &mut ir::Body, value: Overflow) { body.set_inherent(self.op(), 0, Some(<OverflowAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SUB_I_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "overflowFlags", constraint: &IS_OVERFLOW, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("overflow"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::subi(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::combine_offsets(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::subtract_minuend(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.subi", &DIALECT)
};

ir::op_view! {
    /// `arith.muli`: The product.
    MulI = MUL_I_OP
}

impl MulI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MUL_I_OP);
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
    #[inline] pub fn overflow_flags(self, body: &ir::Body) -> Overflow { defs::codec::required::<OverflowAttr>(body.ctx(), &MUL_I_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `overflowFlags`.
    #[inline] pub fn set_overflow_flags(self, body: &mut ir::Body, value: Overflow) { body.set_inherent(self.op(), 0, Some(<OverflowAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MUL_I_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "overflowFlags", constraint: &IS_OVERFLOW, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("overflow"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::muli(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::combine_factors(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.muli", &DIALECT)
};

ir::op_view! {
    /// `arith.shli`: Shifts left.
    ShLI = SH_LI_OP
}

impl ShLI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&SH_LI_OP);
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
    #[inline] pub fn overflow_flags(self, body: &ir::Body) -> Overflow { defs::codec::required::<OverflowAttr>(body.ctx(), &SH_LI_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `overflowFlags`.
    #[inline] pub fn set_overflow_flags(self, body: &mut ir::Body, value: Overflow) { body.set_inherent(self.op(), 0, Some(<OverflowAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SH_LI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "overflowFlags", constraint: &IS_OVERFLOW, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("overflow"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::shli(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.shli", &DIALECT)
};

ir::op_view! {
    /// `arith.shrui`: Shifts right, filling with zeros.
    ShRUI = SH_RUI_OP
}

impl ShRUI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&SH_RUI_OP);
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
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SH_RUI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "isExact", constraint: &IS_UNIT, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("exact"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::shrui(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.shrui", &DIALECT)
};

ir::op_view! {
    /// `arith.shrsi`: Shifts right, filling with the sign.
    ShRSI = SH_RSI_OP
}

impl ShRSI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&SH_RSI_OP);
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
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SH_RSI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "isExact", constraint: &IS_UNIT, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("exact"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::shrsi(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.shrsi", &DIALECT)
};

ir::op_view! {
    /// `arith.divui`: The unsigned quotient, rounded down.
    DivUI = DIV_UI_OP
}

impl DivUI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&DIV_UI_OP);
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
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DIV_UI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "isExact", constraint: &IS_UNIT, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("exact"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::divui(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.divui", &DIALECT)
};

ir::op_view! {
    /// `arith.divsi`: The signed quotient, rounded toward zero.
    DivSI = DIV_SI_OP
}

impl DivSI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&DIV_SI_OP);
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
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DIV_SI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "isExact", constraint: &IS_UNIT, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("exact"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::divsi(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.divsi", &DIALECT)
};

ir::op_view! {
    /// `arith.ceildivui`: The unsigned quotient, rounded up.
    CeilDivUI = CEIL_DIV_UI_OP
}

impl CeilDivUI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CEIL_DIV_UI_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CEIL_DIV_UI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| super::super::fold::ceildivui(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.ceildivui", &DIALECT)
};

ir::op_view! {
    /// `arith.ceildivsi`: The signed quotient, rounded up.
    CeilDivSI = CEIL_DIV_SI_OP
}

impl CeilDivSI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CEIL_DIV_SI_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CEIL_DIV_SI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| super::super::fold::ceildivsi(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.ceildivsi", &DIALECT)
};

ir::op_view! {
    /// `arith.floordivsi`: The signed quotient, rounded down.
    FloorDivSI = FLOOR_DIV_SI_OP
}

impl FloorDivSI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&FLOOR_DIV_SI_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FLOOR_DIV_SI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| super::super::fold::floordivsi(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.floordivsi", &DIALECT)
};

ir::op_view! {
    /// `arith.remui`: The unsigned remainder.
    RemUI = REM_UI_OP
}

impl RemUI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&REM_UI_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static REM_UI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| super::super::fold::remui(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.remui", &DIALECT)
};

ir::op_view! {
    /// `arith.remsi`: The signed remainder, with the sign of the dividend.
    RemSI = REM_SI_OP
}

impl RemSI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&REM_SI_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static REM_SI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| super::super::fold::remsi(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.remsi", &DIALECT)
};

ir::op_view! {
    /// `arith.andi`: The bits set in both.
    AndI = AND_I_OP
}

impl AndI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&AND_I_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AND_I_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::IDEMPOTENT).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| super::super::fold::andi(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::bitwise_of_extensions(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.andi", &DIALECT)
};

ir::op_view! {
    /// `arith.ori`: The bits set in either.
    OrI = OR_I_OP
}

impl OrI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&OR_I_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static OR_I_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::IDEMPOTENT).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| super::super::fold::ori(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::bitwise_of_extensions(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.ori", &DIALECT)
};

ir::op_view! {
    /// `arith.xori`: The bits that differ.
    XOrI = X_OR_I_OP
}

impl XOrI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&X_OR_I_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static X_OR_I_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| super::super::fold::xori(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::negated_comparison(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::bitwise_of_extensions(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.xori", &DIALECT)
};

ir::op_view! {
    /// `arith.maxsi`: The greater, as signed numbers.
    MaxSI = MAX_SI_OP
}

impl MaxSI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MAX_SI_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MAX_SI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::IDEMPOTENT).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| super::super::fold::maxsi(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.maxsi", &DIALECT)
};

ir::op_view! {
    /// `arith.maxui`: The greater, as unsigned numbers.
    MaxUI = MAX_UI_OP
}

impl MaxUI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MAX_UI_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MAX_UI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::IDEMPOTENT).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| super::super::fold::maxui(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.maxui", &DIALECT)
};

ir::op_view! {
    /// `arith.minsi`: The lesser, as signed numbers.
    MinSI = MIN_SI_OP
}

impl MinSI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MIN_SI_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MIN_SI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::IDEMPOTENT).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| super::super::fold::minsi(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.minsi", &DIALECT)
};

ir::op_view! {
    /// `arith.minui`: The lesser, as unsigned numbers.
    MinUI = MIN_UI_OP
}

impl MinUI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MIN_UI_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MIN_UI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::IDEMPOTENT).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| super::super::fold::minui(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.minui", &DIALECT)
};

ir::op_view! {
    /// `arith.addui_extended`: The sum and its carry.
    AddUIExtended = ADD_UI_EXTENDED_OP
}

impl AddUIExtended {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value, sum: ir::Type, overflow: ir::Type) -> Self {
        let mut state = builder.state(&ADD_UI_EXTENDED_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.result_types.extend([sum]);
        state.result_types.extend([overflow]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `sum`.
    #[inline] pub fn sum(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
    /// The result `overflow`.
    #[inline] pub fn overflow(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 1) }
}

pub(super) static ADD_UI_EXTENDED_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[
        defs::ValueSlot { name: "sum", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "overflow", constraint: &IS_BOOL_LIKE, arity: defs::Arity::One },
    ],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Result(1), derive: Some(::spirelle_ir::defs::i1_like) },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(1)))]),
    fold: Some(|op, body, operands| super::super::fold::addui_extended(ir::OpHandle::wrap(op), body, operands)),
    result_name: Some(|op, body, index, name| super::super::name_after_slot(ir::OpHandle::wrap(op), body, index, name)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::unused_high_part(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.addui_extended", &DIALECT)
};

ir::op_view! {
    /// `arith.mulsi_extended`: Both halves of the signed product.
    MulSIExtended = MUL_SI_EXTENDED_OP
}

impl MulSIExtended {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MUL_SI_EXTENDED_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `low`.
    #[inline] pub fn low(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
    /// The result `high`.
    #[inline] pub fn high(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 1) }
}

pub(super) static MUL_SI_EXTENDED_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[
        defs::ValueSlot { name: "low", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "high", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    fold: Some(|op, body, operands| super::super::fold::mulsi_extended(ir::OpHandle::wrap(op), body, operands)),
    result_name: Some(|op, body, index, name| super::super::name_after_slot(ir::OpHandle::wrap(op), body, index, name)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::unused_high_part(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::signed_product_with_one(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.mulsi_extended", &DIALECT)
};

ir::op_view! {
    /// `arith.mului_extended`: Both halves of the unsigned product.
    MulUIExtended = MUL_UI_EXTENDED_OP
}

impl MulUIExtended {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MUL_UI_EXTENDED_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `low`.
    #[inline] pub fn low(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
    /// The result `high`.
    #[inline] pub fn high(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 1) }
}

pub(super) static MUL_UI_EXTENDED_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    results: &[
        defs::ValueSlot { name: "low", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "high", constraint: &IS_INT_LIKE, arity: defs::Arity::One },
    ],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    fold: Some(|op, body, operands| super::super::fold::mului_extended(ir::OpHandle::wrap(op), body, operands)),
    result_name: Some(|op, body, index, name| super::super::name_after_slot(ir::OpHandle::wrap(op), body, index, name)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::unused_high_part(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.mului_extended", &DIALECT)
};

ir::op_view! {
    /// `arith.negf`: Flips the sign.
    NegF = NEG_F_OP
}

impl NegF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&NEG_F_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &NEG_F_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NEG_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::INVOLUTION).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("fastmath"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::negf(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.negf", &DIALECT)
};

ir::op_view! {
    /// `arith.addf`: The sum.
    AddF = ADD_F_OP
}

impl AddF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&ADD_F_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &ADD_F_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ADD_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("fastmath"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::addf(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.addf", &DIALECT)
};

ir::op_view! {
    /// `arith.subf`: The difference.
    SubF = SUB_F_OP
}

impl SubF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&SUB_F_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &SUB_F_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SUB_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("fastmath"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::subf(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.subf", &DIALECT)
};

ir::op_view! {
    /// `arith.mulf`: The product.
    MulF = MUL_F_OP
}

impl MulF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MUL_F_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &MUL_F_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MUL_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("fastmath"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::mulf(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::both_negated(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.mulf", &DIALECT)
};

ir::op_view! {
    /// `arith.divf`: The quotient.
    DivF = DIV_F_OP
}

impl DivF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&DIV_F_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &DIV_F_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DIV_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("fastmath"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::divf(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::both_negated(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.divf", &DIALECT)
};

ir::op_view! {
    /// `arith.remf`: The remainder, with the sign of the dividend.
    RemF = REM_F_OP
}

impl RemF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&REM_F_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &REM_F_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static REM_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("fastmath"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::remf(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.remf", &DIALECT)
};

ir::op_view! {
    /// `arith.maximumf`: The greater, where -0 is below +0; NaN if either is.
    MaximumF = MAXIMUM_F_OP
}

impl MaximumF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MAXIMUM_F_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &MAXIMUM_F_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MAXIMUM_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::IDEMPOTENT).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("fastmath"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::maximumf(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.maximumf", &DIALECT)
};

ir::op_view! {
    /// `arith.minimumf`: The lesser, where -0 is below +0; NaN if either is.
    MinimumF = MINIMUM_F_OP
}

impl MinimumF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MINIMUM_F_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &MINIMUM_F_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MINIMUM_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::IDEMPOTENT).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("fastmath"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::minimumf(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.minimumf", &DIALECT)
};

ir::op_view! {
    /// `arith.maxnumf`: The greater; NaN only if both are.
    MaxNumF = MAX_NUM_F_OP
}

impl MaxNumF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MAX_NUM_F_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &MAX_NUM_F_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MAX_NUM_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::IDEMPOTENT).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("fastmath"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::maxnumf(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.maxnumf", &DIALECT)
};

ir::op_view! {
    /// `arith.minnumf`: The lesser; NaN only if both are.
    MinNumF = MIN_NUM_F_OP
}

impl MinNumF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&MIN_NUM_F_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &MIN_NUM_F_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 0, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MIN_NUM_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::ELEMENTWISE).union(ir::Traits::IDEMPOTENT).union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("fastmath"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    fold: Some(|op, body, operands| super::super::fold::minnumf(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.minnumf", &DIALECT)
};

ir::op_view! {
    /// `arith.extui`: Widens with zeros.
    ExtUI = EXT_UI_OP
}

impl ExtUI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&EXT_UI_OP);
        state.add_operands([r#in]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_UI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "in", constraint: &IS_FIXED_INT_LIKE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_FIXED_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::widens(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::extui(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::cast_of_extension(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.extui", &DIALECT)
};

ir::op_view! {
    /// `arith.extsi`: Widens with the sign.
    ExtSI = EXT_SI_OP
}

impl ExtSI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&EXT_SI_OP);
        state.add_operands([r#in]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_SI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "in", constraint: &IS_FIXED_INT_LIKE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_FIXED_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::widens(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::extsi(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::cast_of_extension(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.extsi", &DIALECT)
};

ir::op_view! {
    /// `arith.trunci`: Keeps the low bits.
    TruncI = TRUNC_I_OP
}

impl TruncI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&TRUNC_I_OP);
        state.add_operands([r#in]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `overflowFlags`.
    #[inline] pub fn overflow_flags(self, body: &ir::Body) -> Overflow { defs::codec::required::<OverflowAttr>(body.ctx(), &TRUNC_I_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `overflowFlags`.
    #[inline] pub fn set_overflow_flags(self, body: &mut ir::Body, value: Overflow) { body.set_inherent(self.op(), 0, Some(<OverflowAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TRUNC_I_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "in", constraint: &IS_FIXED_INT_LIKE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_FIXED_INT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "overflowFlags", constraint: &IS_OVERFLOW, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operand(0), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("overflow"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::narrows(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::trunci(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::truncation_of_cast(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::truncation_of_shift(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.trunci", &DIALECT)
};

ir::op_view! {
    /// `arith.extf`: Converts to a wider float.
    ExtF = EXT_F_OP
}

impl ExtF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&EXT_F_OP);
        state.add_operands([r#in]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> Option<FastMath> { defs::codec::optional::<FastMathAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: Option<FastMath>) { body.set_inherent(self.op(), 0, value.map(|it| <FastMathAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "in", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("fastmath"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::widens(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::extf(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.extf", &DIALECT)
};

ir::op_view! {
    /// `arith.truncf`: Rounds to a narrower float.
    TruncF = TRUNC_F_OP
}

impl TruncF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&TRUNC_F_OP);
        state.add_operands([r#in]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `roundingmode`.
    #[inline] pub fn roundingmode(self, body: &ir::Body) -> Option<RoundingMode> { defs::codec::optional::<RoundingModeAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `roundingmode`.
    #[inline] pub fn set_roundingmode(self, body: &mut ir::Body, value: Option<RoundingMode>) { body.set_inherent(self.op(), 0, value.map(|it| <RoundingModeAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> Option<FastMath> { defs::codec::optional::<FastMathAttr>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: Option<FastMath>) { body.set_inherent(self.op(), 1, value.map(|it| <FastMathAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TRUNC_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "in", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "roundingmode", constraint: &IS_ROUNDING_MODE, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::Optional(defs::Anchor::Attr(1), &[D::Space, D::Literal("fastmath"), D::Attr(1, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::narrows(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::truncf(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::rounding_of_exact_cast(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.truncf", &DIALECT)
};

ir::op_view! {
    /// `arith.uitofp`: The float nearest to an unsigned integer.
    UIToFP = UI_TO_FP_OP
}

impl UIToFP {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&UI_TO_FP_OP);
        state.add_operands([r#in]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static UI_TO_FP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "in", constraint: &IS_FIXED_INT_LIKE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::keeps_shape(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::uitofp(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.uitofp", &DIALECT)
};

ir::op_view! {
    /// `arith.sitofp`: The float nearest to a signed integer.
    SIToFP = SI_TO_FP_OP
}

impl SIToFP {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&SI_TO_FP_OP);
        state.add_operands([r#in]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SI_TO_FP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "in", constraint: &IS_FIXED_INT_LIKE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::keeps_shape(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::sitofp(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.sitofp", &DIALECT)
};

ir::op_view! {
    /// `arith.fptoui`: Rounds toward zero, to an unsigned integer.
    FPToUI = FP_TO_UI_OP
}

impl FPToUI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&FP_TO_UI_OP);
        state.add_operands([r#in]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FP_TO_UI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "in", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_FIXED_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::keeps_shape(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::fptoui(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.fptoui", &DIALECT)
};

ir::op_view! {
    /// `arith.fptosi`: Rounds toward zero, to a signed integer.
    FPToSI = FP_TO_SI_OP
}

impl FPToSI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&FP_TO_SI_OP);
        state.add_operands([r#in]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FP_TO_SI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "in", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_FIXED_INT_LIKE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::keeps_shape(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::fptosi(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("arith.fptosi", &DIALECT)
};

ir::op_view! {
    /// `arith.index_cast`: Converts to or from index, as signed.
    IndexCast = INDEX_CAST_OP
}

impl IndexCast {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&INDEX_CAST_OP);
        state.add_operands([r#in]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INDEX_CAST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "in", constraint: &IS_INDEX_CASTABLE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_INDEX_CASTABLE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::casts_index(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::index_cast(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::cast_of_extension(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.index_cast", &DIALECT)
};

ir::op_view! {
    /// `arith.index_castui`: Converts to or from index, as unsigned.
    IndexCastUI = INDEX_CAST_UI_OP
}

impl IndexCastUI {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&INDEX_CAST_UI_OP);
        state.add_operands([r#in]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INDEX_CAST_UI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "in", constraint: &IS_INDEX_CASTABLE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_INDEX_CASTABLE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::casts_index(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::index_castui(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::cast_of_extension(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.index_castui", &DIALECT)
};

ir::op_view! {
    /// `arith.bitcast`: The same bits as another type.
    Bitcast = BITCAST_OP
}

impl Bitcast {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&BITCAST_OP);
        state.add_operands([r#in]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BITCAST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "in", constraint: &IS_BITCASTABLE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_BITCASTABLE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::keeps_width(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::bitcast(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::bitcast_of_bitcast(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("arith.bitcast", &DIALECT)
};

ir::op_view! {
    /// `arith.scaling_extf`: Widens, and multiplies by the power of two in a scale.
    ScalingExtF = SCALING_EXT_F_OP
}

impl ScalingExtF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, scale: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&SCALING_EXT_F_OP);
        state.add_operands([r#in]);
        state.add_operands([scale]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `scale`.
    #[inline] pub fn scale(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> Option<FastMath> { defs::codec::optional::<FastMathAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: Option<FastMath>) { body.set_inherent(self.op(), 0, value.map(|it| <FastMathAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SCALING_EXT_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "in", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "scale", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("fastmath"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::widens(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("arith.scaling_extf", &DIALECT)
};

ir::op_view! {
    /// `arith.scaling_truncf`: Divides by the power of two in a scale, and narrows.
    ScalingTruncF = SCALING_TRUNC_F_OP
}

impl ScalingTruncF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#in: ir::Value, scale: ir::Value, out: ir::Type) -> Self {
        let mut state = builder.state(&SCALING_TRUNC_F_OP);
        state.add_operands([r#in]);
        state.add_operands([scale]);
        state.result_types.extend([out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `in`.
    #[inline] pub fn r#in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `scale`.
    #[inline] pub fn scale(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `roundingmode`.
    #[inline] pub fn roundingmode(self, body: &ir::Body) -> Option<RoundingMode> { defs::codec::optional::<RoundingModeAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `roundingmode`.
    #[inline] pub fn set_roundingmode(self, body: &mut ir::Body, value: Option<RoundingMode>) { body.set_inherent(self.op(), 0, value.map(|it| <RoundingModeAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `fastmath`.
    #[inline] pub fn fastmath(self, body: &ir::Body) -> Option<FastMath> { defs::codec::optional::<FastMathAttr>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `fastmath`.
    #[inline] pub fn set_fastmath(self, body: &mut ir::Body, value: Option<FastMath>) { body.set_inherent(self.op(), 1, value.map(|it| <FastMathAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `out`.
    #[inline] pub fn out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SCALING_TRUNC_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "in", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
        defs::ValueSlot { name: "scale", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "out", constraint: &IS_FLOAT_LIKE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "roundingmode", constraint: &IS_ROUNDING_MODE, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "fastmath", constraint: &IS_FAST_MATH, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::Optional(defs::Anchor::Attr(1), &[D::Space, D::Literal("fastmath"), D::Attr(1, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::narrows(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("arith.scaling_truncf", &DIALECT)
};
