// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.ShiftRightLogical`: The instruction `OpShiftRightLogical`.
    ShiftRightLogical = SHIFT_RIGHT_LOGICAL_OP
}

impl ShiftRightLogical {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&SHIFT_RIGHT_LOGICAL_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHIFT_RIGHT_LOGICAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 194, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ShiftRightLogical", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShiftRightArithmetic`: The instruction `OpShiftRightArithmetic`.
    ShiftRightArithmetic = SHIFT_RIGHT_ARITHMETIC_OP
}

impl ShiftRightArithmetic {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&SHIFT_RIGHT_ARITHMETIC_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHIFT_RIGHT_ARITHMETIC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 195, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ShiftRightArithmetic", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShiftLeftLogical`: The instruction `OpShiftLeftLogical`.
    ShiftLeftLogical = SHIFT_LEFT_LOGICAL_OP
}

impl ShiftLeftLogical {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&SHIFT_LEFT_LOGICAL_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHIFT_LEFT_LOGICAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 196, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ShiftLeftLogical", &DIALECT)
};

ir::op_view! {
    /// `spirv.BitwiseOr`: The instruction `OpBitwiseOr`.
    BitwiseOr = BITWISE_OR_OP
}

impl BitwiseOr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&BITWISE_OR_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BITWISE_OR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 197, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.BitwiseOr", &DIALECT)
};

ir::op_view! {
    /// `spirv.BitwiseXor`: The instruction `OpBitwiseXor`.
    BitwiseXor = BITWISE_XOR_OP
}

impl BitwiseXor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&BITWISE_XOR_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BITWISE_XOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 198, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.BitwiseXor", &DIALECT)
};

ir::op_view! {
    /// `spirv.BitwiseAnd`: The instruction `OpBitwiseAnd`.
    BitwiseAnd = BITWISE_AND_OP
}

impl BitwiseAnd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&BITWISE_AND_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BITWISE_AND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 199, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.BitwiseAnd", &DIALECT)
};

ir::op_view! {
    /// `spirv.Not`: The instruction `OpNot`.
    Not = NOT_OP
}

impl Not {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&NOT_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::negation(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 200, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.Not", &DIALECT)
};

ir::op_view! {
    /// `spirv.BitFieldInsert`: The instruction `OpBitFieldInsert`.
    BitFieldInsert = BIT_FIELD_INSERT_OP
}

impl BitFieldInsert {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base: ir::Value, insert: ir::Value, offset: ir::Value, count: ir::Value) -> Self {
        let mut state = builder.state(&BIT_FIELD_INSERT_OP);
        state.add_operands([base]);
        state.add_operands([insert]);
        state.add_operands([offset]);
        state.add_operands([count]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base`.
    #[inline] pub fn base(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `insert`.
    #[inline] pub fn insert(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `count`.
    #[inline] pub fn count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BIT_FIELD_INSERT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "base", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "insert", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_INTEGER, arity: defs::Arity::One },
        defs::ValueSlot { name: "count", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(2))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(3)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 201, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader, ::spirv::Capability::BitInstructions], extensions: &[] } }],
    ..ir::OpDef::new("spirv.BitFieldInsert", &DIALECT)
};

ir::op_view! {
    /// `spirv.BitFieldSExtract`: The instruction `OpBitFieldSExtract`.
    BitFieldSExtract = BIT_FIELD_S_EXTRACT_OP
}

impl BitFieldSExtract {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base: ir::Value, offset: ir::Value, count: ir::Value) -> Self {
        let mut state = builder.state(&BIT_FIELD_S_EXTRACT_OP);
        state.add_operands([base]);
        state.add_operands([offset]);
        state.add_operands([count]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base`.
    #[inline] pub fn base(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `count`.
    #[inline] pub fn count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BIT_FIELD_S_EXTRACT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "base", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_INTEGER, arity: defs::Arity::One },
        defs::ValueSlot { name: "count", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(2)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 202, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader, ::spirv::Capability::BitInstructions], extensions: &[] } }],
    ..ir::OpDef::new("spirv.BitFieldSExtract", &DIALECT)
};

ir::op_view! {
    /// `spirv.BitFieldUExtract`: The instruction `OpBitFieldUExtract`.
    BitFieldUExtract = BIT_FIELD_U_EXTRACT_OP
}

impl BitFieldUExtract {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base: ir::Value, offset: ir::Value, count: ir::Value) -> Self {
        let mut state = builder.state(&BIT_FIELD_U_EXTRACT_OP);
        state.add_operands([base]);
        state.add_operands([offset]);
        state.add_operands([count]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base`.
    #[inline] pub fn base(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `count`.
    #[inline] pub fn count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BIT_FIELD_U_EXTRACT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "base", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_INTEGER, arity: defs::Arity::One },
        defs::ValueSlot { name: "count", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(2)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 203, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader, ::spirv::Capability::BitInstructions], extensions: &[] } }],
    ..ir::OpDef::new("spirv.BitFieldUExtract", &DIALECT)
};

ir::op_view! {
    /// `spirv.BitReverse`: The instruction `OpBitReverse`.
    BitReverse = BIT_REVERSE_OP
}

impl BitReverse {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&BIT_REVERSE_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BIT_REVERSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 204, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader, ::spirv::Capability::BitInstructions], extensions: &[] } }],
    ..ir::OpDef::new("spirv.BitReverse", &DIALECT)
};

ir::op_view! {
    /// `spirv.BitCount`: The instruction `OpBitCount`.
    BitCount = BIT_COUNT_OP
}

impl BitCount {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&BIT_COUNT_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BIT_COUNT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 205, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.BitCount", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.BitwiseFunction`: The instruction `OpBitwiseFunctionINTEL`.
    IntelBitwiseFunction = INTEL_BITWISE_FUNCTION_OP
}

impl IntelBitwiseFunction {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, c: ir::Value, lut_index: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_BITWISE_FUNCTION_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.add_operands([c]);
        state.add_operands([lut_index]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `c`.
    #[inline] pub fn c(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `lut_index`.
    #[inline] pub fn lut_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_BITWISE_FUNCTION_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "c", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "lut_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6242, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TernaryBitwiseFunctionINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.BitwiseFunction", &DIALECT)
};
