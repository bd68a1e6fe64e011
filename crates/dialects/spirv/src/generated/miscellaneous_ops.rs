// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.Nop`: The instruction `OpNop`.
    Nop = NOP_OP
}

impl Nop {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&NOP_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static NOP_OP: ir::OpDef = ir::OpDef {
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 0, has_result_type: false, operands: &[], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.Nop", &DIALECT)
};

ir::op_view! {
    /// `spirv.SizeOf`: The instruction `OpSizeOf`.
    SizeOf = SIZE_OF_OP
}

impl SizeOf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SIZE_OF_OP);
        state.add_operands([pointer]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SIZE_OF_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 321, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_1), max_version: None, capabilities: &[::spirv::Capability::Addresses], extensions: &[] } }],
    ..ir::OpDef::new("spirv.SizeOf", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.CooperativeMatrixLength`: The instruction `OpCooperativeMatrixLengthKHR`.
    KhrCooperativeMatrixLength = KHR_COOPERATIVE_MATRIX_LENGTH_OP
}

impl KhrCooperativeMatrixLength {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, cooperative_matrix_type: ir::Type, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_COOPERATIVE_MATRIX_LENGTH_OP);
        state.set_inherent(0, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), cooperative_matrix_type)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `cooperative_matrix_type`.
    #[inline] pub fn cooperative_matrix_type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &KHR_COOPERATIVE_MATRIX_LENGTH_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `cooperative_matrix_type`.
    #[inline] pub fn set_cooperative_matrix_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 0, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_COOPERATIVE_MATRIX_LENGTH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT32, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "cooperative_matrix_type", constraint: &IS_SPIRV_KHR_COOPERATIVE_MATRIX, presence: defs::Presence::Required }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Custom(super::super::syntax::signless_result::parse, |op, p| super::super::syntax::signless_result::print(ir::OpHandle::wrap(op), p))]),
    format_checks: &[|op, body| super::super::syntax::signless_result::fits(ir::OpHandle::wrap(op), body)],
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4460, has_result_type: true, operands: &[super::super::grammar::Operand::Id], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.CooperativeMatrixLength", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.AssumeTrue`: The instruction `OpAssumeTrueKHR`.
    KhrAssumeTrue = KHR_ASSUME_TRUE_OP
}

impl KhrAssumeTrue {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, condition: ir::Value) -> Self {
        let mut state = builder.state(&KHR_ASSUME_TRUE_OP);
        state.add_operands([condition]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `condition`.
    #[inline] pub fn condition(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static KHR_ASSUME_TRUE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "condition", constraint: &IS_I1, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5630, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ExpectAssumeKHR], extensions: &["SPV_KHR_expect_assume"] } }],
    ..ir::OpDef::new("spirv.KHR.AssumeTrue", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.Expect`: The instruction `OpExpectKHR`.
    KhrExpect = KHR_EXPECT_OP
}

impl KhrExpect {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value, expected_value: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_EXPECT_OP);
        state.add_operands([value]);
        state.add_operands([expected_value]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `expected_value`.
    #[inline] pub fn expected_value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_EXPECT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "expected_value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5631, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ExpectAssumeKHR], extensions: &["SPV_KHR_expect_assume"] } }],
    ..ir::OpDef::new("spirv.KHR.Expect", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.ArithmeticFence`: The instruction `OpArithmeticFenceEXT`.
    ExtArithmeticFence = EXT_ARITHMETIC_FENCE_OP
}

impl ExtArithmeticFence {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_ARITHMETIC_FENCE_OP);
        state.add_operands([target]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `target`.
    #[inline] pub fn target(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_ARITHMETIC_FENCE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "target", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6145, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArithmeticFenceEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.ArithmeticFence", &DIALECT)
};
