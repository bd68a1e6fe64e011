// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `tosa.clamp`: Limits each element to a range.
    Clamp = CLAMP_OP
}

impl Clamp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, min_val: ir::Attr, max_val: ir::Attr, output: ir::Type) -> Self {
        let mut state = builder.state(&CLAMP_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), min_val)));
        state.set_inherent(1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), max_val)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `min_val`.
    #[inline] pub fn min_val(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &CLAMP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `min_val`.
    #[inline] pub fn set_min_val(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `max_val`.
    #[inline] pub fn max_val(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &CLAMP_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `max_val`.
    #[inline] pub fn set_max_val(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> NanMode { defs::codec::required::<NanModeAttr>(body.ctx(), &CLAMP_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: NanMode) { body.set_inherent(self.op(), 2, Some(<NanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CLAMP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "min_val", constraint: &IS_NUMBER_OF_TYPE_ANY_TYPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "max_val", constraint: &IS_NUMBER_OF_TYPE_ANY_TYPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "nan_mode", constraint: &IS_NAN_MODE, presence: defs::Presence::Default(defs::DefaultValue::Int(1)) },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::clamp, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::Int16)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::clamp_to_everything(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::clamp_twice(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("tosa.clamp", &DIALECT)
};

ir::op_view! {
    /// `tosa.erf`: The error function.
    Erf = ERF_OP
}

impl Erf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&ERF_OP);
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ERF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.erf", &DIALECT)
};

ir::op_view! {
    /// `tosa.sigmoid`: The logistic function.
    Sigmoid = SIGMOID_OP
}

impl Sigmoid {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&SIGMOID_OP);
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SIGMOID_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.sigmoid", &DIALECT)
};

ir::op_view! {
    /// `tosa.tanh`: The hyperbolic tangent.
    Tanh = TANH_OP
}

impl Tanh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TANH_OP);
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TANH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.tanh", &DIALECT)
};

ir::op_view! {
    /// `tosa.abs`: The absolute value.
    Abs = ABS_OP
}

impl Abs {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&ABS_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ABS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::arithmetic::abs(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.abs", &DIALECT)
};

ir::op_view! {
    /// `tosa.bitwise_not`: Flips every bit.
    BitwiseNot = BITWISE_NOT_OP
}

impl BitwiseNot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&BITWISE_NOT_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BITWISE_NOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.bitwise_not", &DIALECT)
};

ir::op_view! {
    /// `tosa.ceil`: Rounds up.
    Ceil = CEIL_OP
}

impl Ceil {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&CEIL_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CEIL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.ceil", &DIALECT)
};

ir::op_view! {
    /// `tosa.clz`: Counts leading zero bits.
    Clz = CLZ_OP
}

impl Clz {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&CLZ_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CLZ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.clz", &DIALECT)
};

ir::op_view! {
    /// `tosa.cos`: The cosine.
    Cos = COS_OP
}

impl Cos {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&COS_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static COS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_FLOAT_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_FLOAT_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.cos", &DIALECT)
};

ir::op_view! {
    /// `tosa.exp`: The exponential.
    Exp = EXP_OP
}

impl Exp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&EXP_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.exp", &DIALECT)
};

ir::op_view! {
    /// `tosa.floor`: Rounds down.
    Floor = FLOOR_OP
}

impl Floor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&FLOOR_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FLOOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.floor", &DIALECT)
};

ir::op_view! {
    /// `tosa.log`: The natural logarithm.
    Log = LOG_OP
}

impl Log {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&LOG_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOG_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.log", &DIALECT)
};

ir::op_view! {
    /// `tosa.logical_not`: Flips each truth value.
    LogicalNot = LOGICAL_NOT_OP
}

impl LogicalNot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&LOGICAL_NOT_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOGICAL_NOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.logical_not", &DIALECT)
};

ir::op_view! {
    /// `tosa.reciprocal`: One over each element.
    Reciprocal = RECIPROCAL_OP
}

impl Reciprocal {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&RECIPROCAL_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static RECIPROCAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::arithmetic::reciprocal(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.reciprocal", &DIALECT)
};

ir::op_view! {
    /// `tosa.rsqrt`: One over the square root.
    Rsqrt = RSQRT_OP
}

impl Rsqrt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&RSQRT_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static RSQRT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.rsqrt", &DIALECT)
};

ir::op_view! {
    /// `tosa.sin`: The sine.
    Sin = SIN_OP
}

impl Sin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&SIN_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_FLOAT_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_FLOAT_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::unary, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.sin", &DIALECT)
};

ir::op_view! {
    /// `tosa.negate`: Flips the sign, between two zero points.
    Negate = NEGATE_OP
}

impl Negate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input1_zp: ir::Value, output_zp: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&NEGATE_OP);
        state.add_operands([input1]);
        state.add_operands([input1_zp]);
        state.add_operands([output_zp]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input1_zp`.
    #[inline] pub fn input1_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `output_zp`.
    #[inline] pub fn output_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NEGATE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input1_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
        defs::ValueSlot { name: "output_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::arithmetic::negate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::negate, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[1, 2], extension: Extension::None },
        &super::super::Pointwise { inputs: 1 },
    ],
    ..ir::OpDef::new("tosa.negate", &DIALECT)
};

ir::op_view! {
    /// `tosa.add`: The sum.
    Add = ADD_OP
}

impl Add {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&ADD_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::arithmetic::add(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I32], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.add", &DIALECT)
};

ir::op_view! {
    /// `tosa.arithmetic_right_shift`: Shifts right, keeping the sign.
    ArithmeticRightShift = ARITHMETIC_RIGHT_SHIFT_OP
}

impl ArithmeticRightShift {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, round: bool, output: ir::Type) -> Self {
        let mut state = builder.state(&ARITHMETIC_RIGHT_SHIFT_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), round)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `round`.
    #[inline] pub fn round(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &ARITHMETIC_RIGHT_SHIFT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `round`.
    #[inline] pub fn set_round(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ARITHMETIC_RIGHT_SHIFT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "round", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.arithmetic_right_shift", &DIALECT)
};

ir::op_view! {
    /// `tosa.bitwise_and`: The bits set in both.
    BitwiseAnd = BITWISE_AND_OP
}

impl BitwiseAnd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&BITWISE_AND_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BITWISE_AND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.bitwise_and", &DIALECT)
};

ir::op_view! {
    /// `tosa.bitwise_or`: The bits set in either.
    BitwiseOr = BITWISE_OR_OP
}

impl BitwiseOr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&BITWISE_OR_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BITWISE_OR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.bitwise_or", &DIALECT)
};

ir::op_view! {
    /// `tosa.bitwise_xor`: The bits set in just one.
    BitwiseXor = BITWISE_XOR_OP
}

impl BitwiseXor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&BITWISE_XOR_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BITWISE_XOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.bitwise_xor", &DIALECT)
};

ir::op_view! {
    /// `tosa.intdiv`: The quotient, rounded towards zero.
    IntDiv = INT_DIV_OP
}

impl IntDiv {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&INT_DIV_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INT_DIV_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_WIDE_INT_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_WIDE_INT_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_WIDE_INT_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::arithmetic::divide(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I32], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.intdiv", &DIALECT)
};

ir::op_view! {
    /// `tosa.logical_and`: Whether both are true.
    LogicalAnd = LOGICAL_AND_OP
}

impl LogicalAnd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&LOGICAL_AND_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOGICAL_AND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.logical_and", &DIALECT)
};

ir::op_view! {
    /// `tosa.logical_left_shift`: Shifts left.
    LogicalLeftShift = LOGICAL_LEFT_SHIFT_OP
}

impl LogicalLeftShift {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&LOGICAL_LEFT_SHIFT_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOGICAL_LEFT_SHIFT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I16], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I32], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.logical_left_shift", &DIALECT)
};

ir::op_view! {
    /// `tosa.logical_right_shift`: Shifts right, filling with zeros.
    LogicalRightShift = LOGICAL_RIGHT_SHIFT_OP
}

impl LogicalRightShift {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&LOGICAL_RIGHT_SHIFT_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOGICAL_RIGHT_SHIFT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I16], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I32], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.logical_right_shift", &DIALECT)
};

ir::op_view! {
    /// `tosa.logical_or`: Whether either is true.
    LogicalOr = LOGICAL_OR_OP
}

impl LogicalOr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&LOGICAL_OR_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOGICAL_OR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.logical_or", &DIALECT)
};

ir::op_view! {
    /// `tosa.logical_xor`: Whether just one is true.
    LogicalXor = LOGICAL_XOR_OP
}

impl LogicalXor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&LOGICAL_XOR_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOGICAL_XOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.logical_xor", &DIALECT)
};

ir::op_view! {
    /// `tosa.maximum`: The larger.
    Maximum = MAXIMUM_OP
}

impl Maximum {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&MAXIMUM_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> NanMode { defs::codec::required::<NanModeAttr>(body.ctx(), &MAXIMUM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: NanMode) { body.set_inherent(self.op(), 0, Some(<NanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MAXIMUM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "nan_mode", constraint: &IS_NAN_MODE, presence: defs::Presence::Default(defs::DefaultValue::Int(1)) }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.maximum", &DIALECT)
};

ir::op_view! {
    /// `tosa.minimum`: The smaller.
    Minimum = MINIMUM_OP
}

impl Minimum {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&MINIMUM_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> NanMode { defs::codec::required::<NanModeAttr>(body.ctx(), &MINIMUM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: NanMode) { body.set_inherent(self.op(), 0, Some(<NanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MINIMUM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "nan_mode", constraint: &IS_NAN_MODE, presence: defs::Presence::Default(defs::DefaultValue::Int(1)) }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.minimum", &DIALECT)
};

ir::op_view! {
    /// `tosa.pow`: The first to the power of the second.
    Pow = POW_OP
}

impl Pow {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&POW_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static POW_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.pow", &DIALECT)
};

ir::op_view! {
    /// `tosa.sub`: The difference.
    Sub = SUB_OP
}

impl Sub {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&SUB_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SUB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::arithmetic::sub(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I32], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.sub", &DIALECT)
};

ir::op_view! {
    /// `tosa.mul`: The product; for `i32`, rounded and shifted right.
    Mul = MUL_OP
}

impl Mul {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, shift: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&MUL_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.add_operands([shift]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `shift`.
    #[inline] pub fn shift(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MUL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "shift", constraint: &IS_TENSOR_OF_I8_OF_SHAPE_1, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::arithmetic::mul(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::mul, operands: &[Some(0), Some(0), None], results: &[Some(1)], modes: &[crate::Mode(&[crate::DType::I32, crate::DType::I32], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I8, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64, crate::DType::I64], crate::Offer::ByTypes)], constants: &[2], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.mul", &DIALECT)
};

ir::op_view! {
    /// `tosa.table`: Looks each element up; for `i16`, between two entries.
    Table = TABLE_OP
}

impl Table {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, table: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TABLE_OP);
        state.add_operands([input1]);
        state.add_operands([table]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `table`.
    #[inline] pub fn table(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TABLE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "table", constraint: &IS_TENSOR1D, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::elementwise::table, operands: &[Some(0)], results: &[Some(1)], modes: &[crate::Mode(&[crate::DType::I8, crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I32], crate::Offer::Int16)], constants: &[1], extension: Extension::None }],
    ..ir::OpDef::new("tosa.table", &DIALECT)
};

ir::op_view! {
    /// `tosa.select`: The second operand where the first is true, else the third.
    Select = SELECT_OP
}

impl Select {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, input3: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&SELECT_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.add_operands([input3]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `input3`.
    #[inline] pub fn input3(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SELECT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input3", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::arithmetic::select(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::select, operands: &[None, Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 3 },
        &super::super::Rearranges,
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::select_of_not(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("tosa.select", &DIALECT)
};

ir::op_view! {
    /// `tosa.equal`: Whether they are equal.
    Equal = EQUAL_OP
}

impl Equal {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&EQUAL_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_OPERANDS_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::arithmetic::compare(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[None], modes: &[crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.equal", &DIALECT)
};

ir::op_view! {
    /// `tosa.greater`: Whether the first is greater.
    Greater = GREATER_OP
}

impl Greater {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&GREATER_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GREATER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::arithmetic::compare(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[None], modes: &[crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.greater", &DIALECT)
};

ir::op_view! {
    /// `tosa.greater_equal`: Whether the first is greater or equal.
    GreaterEqual = GREATER_EQUAL_OP
}

impl GreaterEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&GREATER_EQUAL_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GREATER_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_TENSOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::arithmetic::compare(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::elementwise::broadcast, operands: &[Some(0)], results: &[None], modes: &[crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Pointwise { inputs: 2 },
    ],
    ..ir::OpDef::new("tosa.greater_equal", &DIALECT)
};

ir::op_view! {
    /// `tosa.cast`: Converts each element to another type.
    Cast = CAST_OP
}

impl Cast {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&CAST_OP);
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `input_unsigned`.
    #[inline] pub fn input_unsigned(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &CAST_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `input_unsigned`.
    #[inline] pub fn set_input_unsigned(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CAST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "input_unsigned", constraint: &IS_BOOL_ATTR, presence: defs::Presence::OptionalDefault(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::arithmetic::cast(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::elementwise::cast, operands: &[Some(0)], results: &[Some(1)], modes: &[crate::Mode(&[crate::DType::I8, crate::DType::Bool], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::Bool], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::Bool], crate::Offer::ByTypes), crate::Mode(&[crate::DType::Bool, crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::Bool, crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::Bool, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::F8E5M2], crate::Offer::ByTypes)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.cast", &DIALECT)
};

ir::op_view! {
    /// `tosa.cast_from_block_scaled`: Multiplies each block of elements by its scale.
    CastFromBlockScaled = CAST_FROM_BLOCK_SCALED_OP
}

impl CastFromBlockScaled {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input_data: ir::Value, input_scale: ir::Value, block_size: BlockSize, output_data: ir::Type) -> Self {
        let mut state = builder.state(&CAST_FROM_BLOCK_SCALED_OP);
        state.add_operands([input_data]);
        state.add_operands([input_scale]);
        state.set_inherent(0, Some(<BlockSizeAttr as defs::codec::Codec>::encode(builder.ctx(), block_size)));
        state.result_types.extend([output_data]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input_data`.
    #[inline] pub fn input_data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input_scale`.
    #[inline] pub fn input_scale(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `block_size`.
    #[inline] pub fn block_size(self, body: &ir::Body) -> BlockSize { defs::codec::required::<BlockSizeAttr>(body.ctx(), &CAST_FROM_BLOCK_SCALED_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `block_size`.
    #[inline] pub fn set_block_size(self, body: &mut ir::Body, value: BlockSize) { body.set_inherent(self.op(), 0, Some(<BlockSizeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output_data`.
    #[inline] pub fn output_data(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CAST_FROM_BLOCK_SCALED_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input_data", constraint: &IS_TENSOR_OF_F8E4M3FN_OR_F8E5M2_OR_F4E2M1FN_OR_3, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_scale", constraint: &IS_TENSOR_OF_F8E8M0FNU_OF_RANK_1_OR_MORE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output_data", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "block_size", constraint: &IS_BLOCK_SIZE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::block_scaled::cast_from, operands: &[Some(0), Some(1)], results: &[Some(2)], modes: &[crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E2M3, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E3M2, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F4E2M1, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::MxInt8, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E8M0, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E8M0, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E2M3, crate::DType::F8E8M0, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E3M2, crate::DType::F8E8M0, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F4E2M1, crate::DType::F8E8M0, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::MxInt8, crate::DType::F8E8M0, crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.cast_from_block_scaled", &DIALECT)
};

ir::op_view! {
    /// `tosa.cast_to_block_scaled`: Splits a tensor into narrow elements and a scale for each block.
    CastToBlockScaled = CAST_TO_BLOCK_SCALED_OP
}

impl CastToBlockScaled {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input_data: ir::Value, block_size: BlockSize, output_data: ir::Type, output_scale: ir::Type) -> Self {
        let mut state = builder.state(&CAST_TO_BLOCK_SCALED_OP);
        state.add_operands([input_data]);
        state.set_inherent(0, Some(<BlockSizeAttr as defs::codec::Codec>::encode(builder.ctx(), block_size)));
        state.result_types.extend([output_data]);
        state.result_types.extend([output_scale]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input_data`.
    #[inline] pub fn input_data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `block_size`.
    #[inline] pub fn block_size(self, body: &ir::Body) -> BlockSize { defs::codec::required::<BlockSizeAttr>(body.ctx(), &CAST_TO_BLOCK_SCALED_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `block_size`.
    #[inline] pub fn set_block_size(self, body: &mut ir::Body, value: BlockSize) { body.set_inherent(self.op(), 0, Some(<BlockSizeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output_data`.
    #[inline] pub fn output_data(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
    /// The result `output_scale`.
    #[inline] pub fn output_scale(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 1) }
}

pub(super) static CAST_TO_BLOCK_SCALED_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input_data", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    results: &[
        defs::ValueSlot { name: "output_data", constraint: &IS_TENSOR_OF_F8E4M3FN_OR_F8E5M2_OR_F4E2M1FN_OR_3, arity: defs::Arity::One },
        defs::ValueSlot { name: "output_scale", constraint: &IS_TENSOR_OF_F8E8M0FNU_OF_RANK_1_OR_MORE, arity: defs::Arity::One },
    ],
    attrs: &[defs::AttrSlot { name: "block_size", constraint: &IS_BLOCK_SIZE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    result_name: Some(|op, body, index, name| super::super::syntax::result_name(ir::OpHandle::wrap(op), body, index, name)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::block_scaled::cast_to, operands: &[Some(2)], results: &[Some(0), Some(1)], modes: &[crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E2M3, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E3M2, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F4E2M1, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::MxInt8, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E8M0, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E8M0, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E2M3, crate::DType::F8E8M0, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E3M2, crate::DType::F8E8M0, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F4E2M1, crate::DType::F8E8M0, crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::MxInt8, crate::DType::F8E8M0, crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.cast_to_block_scaled", &DIALECT)
};

ir::op_view! {
    /// `tosa.rescale`: Scales integers by a fixed-point factor, between two zero points.
    Rescale = RESCALE_OP
}

impl Rescale {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, multiplier: ir::Value, shift: ir::Value, input_zp: ir::Value, output_zp: ir::Value, scale32: bool, rounding_mode: RoundingMode, per_channel: bool, input_unsigned: bool, output_unsigned: bool, output: ir::Type) -> Self {
        let mut state = builder.state(&RESCALE_OP);
        state.add_operands([input]);
        state.add_operands([multiplier]);
        state.add_operands([shift]);
        state.add_operands([input_zp]);
        state.add_operands([output_zp]);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), scale32)));
        state.set_inherent(1, Some(<RoundingModeAttr as defs::codec::Codec>::encode(builder.ctx(), rounding_mode)));
        state.set_inherent(2, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), per_channel)));
        state.set_inherent(3, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), input_unsigned)));
        state.set_inherent(4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), output_unsigned)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `multiplier`.
    #[inline] pub fn multiplier(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `shift`.
    #[inline] pub fn shift(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `input_zp`.
    #[inline] pub fn input_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `output_zp`.
    #[inline] pub fn output_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The attribute `scale32`.
    #[inline] pub fn scale32(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &RESCALE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `scale32`.
    #[inline] pub fn set_scale32(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding_mode`.
    #[inline] pub fn rounding_mode(self, body: &ir::Body) -> RoundingMode { defs::codec::required::<RoundingModeAttr>(body.ctx(), &RESCALE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `rounding_mode`.
    #[inline] pub fn set_rounding_mode(self, body: &mut ir::Body, value: RoundingMode) { body.set_inherent(self.op(), 1, Some(<RoundingModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `per_channel`.
    #[inline] pub fn per_channel(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &RESCALE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `per_channel`.
    #[inline] pub fn set_per_channel(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 2, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `input_unsigned`.
    #[inline] pub fn input_unsigned(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &RESCALE_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `input_unsigned`.
    #[inline] pub fn set_input_unsigned(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 3, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `output_unsigned`.
    #[inline] pub fn output_unsigned(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &RESCALE_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `output_unsigned`.
    #[inline] pub fn set_output_unsigned(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static RESCALE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "multiplier", constraint: &IS_TENSOR_OF_I16_OR_I32_OF_RANK_1, arity: defs::Arity::One },
        defs::ValueSlot { name: "shift", constraint: &IS_TENSOR_OF_I8_OF_RANK_1, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
        defs::ValueSlot { name: "output_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "scale32", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding_mode", constraint: &IS_ROUNDING_MODE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "per_channel", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "input_unsigned", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "output_unsigned", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::elementwise::rescale, operands: &[Some(0), None, None, Some(0), Some(1)], results: &[Some(1)], modes: &[crate::Mode(&[crate::DType::I32, crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I48, crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I48, crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I48, crate::DType::I32], crate::Offer::ByTypes)], constants: &[1, 2, 3, 4], extension: Extension::None }],
    ..ir::OpDef::new("tosa.rescale", &DIALECT)
};

ir::op_view! {
    /// `tosa.apply_scale`: The fixed-point product inside `tosa.rescale`, for lowerings.
    ApplyScale = APPLY_SCALE_OP
}

impl ApplyScale {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value, multiplier: ir::Value, shift: ir::Value, rounding_mode: RoundingMode, output: ir::Type) -> Self {
        let mut state = builder.state(&APPLY_SCALE_OP);
        state.add_operands([value]);
        state.add_operands([multiplier]);
        state.add_operands([shift]);
        state.set_inherent(0, Some(<RoundingModeAttr as defs::codec::Codec>::encode(builder.ctx(), rounding_mode)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `multiplier`.
    #[inline] pub fn multiplier(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `shift`.
    #[inline] pub fn shift(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `rounding_mode`.
    #[inline] pub fn rounding_mode(self, body: &ir::Body) -> RoundingMode { defs::codec::required::<RoundingModeAttr>(body.ctx(), &APPLY_SCALE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `rounding_mode`.
    #[inline] pub fn set_rounding_mode(self, body: &mut ir::Body, value: RoundingMode) { body.set_inherent(self.op(), 0, Some(<RoundingModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static APPLY_SCALE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ELEMENTWISE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_INTEGER_OR_VECTOR_OF_INTEGER_OR_TENSOR_OF, arity: defs::Arity::One },
        defs::ValueSlot { name: "multiplier", constraint: &IS_INTEGER_OR_VECTOR_OF_INTEGER_OR_TENSOR_OF, arity: defs::Arity::One },
        defs::ValueSlot { name: "shift", constraint: &IS_I8_OR_VECTOR_OF_I8_OR_TENSOR_OF, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_INTEGER_OR_VECTOR_OF_INTEGER_OR_TENSOR_OF, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "rounding_mode", constraint: &IS_ROUNDING_MODE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::none, operands: &[], results: &[], modes: &[], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.apply_scale", &DIALECT)
};
