// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.Any`: The instruction `OpAny`.
    Any = ANY_OP
}

impl Any {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector: ir::Value) -> Self {
        let mut state = builder.state(&ANY_OP);
        state.add_operands([vector]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector`.
    #[inline] pub fn vector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ANY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "vector", constraint: &IS_VECTOR_OF_I1_WITH_2_OR_3_OR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_I1, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 154, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.Any", &DIALECT)
};

ir::op_view! {
    /// `spirv.All`: The instruction `OpAll`.
    All = ALL_OP
}

impl All {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector: ir::Value) -> Self {
        let mut state = builder.state(&ALL_OP);
        state.add_operands([vector]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector`.
    #[inline] pub fn vector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "vector", constraint: &IS_VECTOR_OF_I1_WITH_2_OR_3_OR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_I1, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 155, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.All", &DIALECT)
};

ir::op_view! {
    /// `spirv.IsNan`: The instruction `OpIsNan`.
    IsNan = IS_NAN_OP
}

impl IsNan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&IS_NAN_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IS_NAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 156, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.IsNan", &DIALECT)
};

ir::op_view! {
    /// `spirv.IsInf`: The instruction `OpIsInf`.
    IsInf = IS_INF_OP
}

impl IsInf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&IS_INF_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IS_INF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 157, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.IsInf", &DIALECT)
};

ir::op_view! {
    /// `spirv.IsFinite`: The instruction `OpIsFinite`.
    IsFinite = IS_FINITE_OP
}

impl IsFinite {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&IS_FINITE_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IS_FINITE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 158, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.IsFinite", &DIALECT)
};

ir::op_view! {
    /// `spirv.IsNormal`: The instruction `OpIsNormal`.
    IsNormal = IS_NORMAL_OP
}

impl IsNormal {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&IS_NORMAL_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IS_NORMAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 159, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.IsNormal", &DIALECT)
};

ir::op_view! {
    /// `spirv.SignBitSet`: The instruction `OpSignBitSet`.
    SignBitSet = SIGN_BIT_SET_OP
}

impl SignBitSet {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&SIGN_BIT_SET_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SIGN_BIT_SET_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 160, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.SignBitSet", &DIALECT)
};

ir::op_view! {
    /// `spirv.LessOrGreater`: The instruction `OpLessOrGreater`.
    LessOrGreater = LESS_OR_GREATER_OP
}

impl LessOrGreater {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&LESS_OR_GREATER_OP);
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

pub(super) static LESS_OR_GREATER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 161, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: Some(super::super::Version::V1_5), capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.LessOrGreater", &DIALECT)
};

ir::op_view! {
    /// `spirv.Ordered`: The instruction `OpOrdered`.
    Ordered = ORDERED_OP
}

impl Ordered {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&ORDERED_OP);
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

pub(super) static ORDERED_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 162, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.Ordered", &DIALECT)
};

ir::op_view! {
    /// `spirv.Unordered`: The instruction `OpUnordered`.
    Unordered = UNORDERED_OP
}

impl Unordered {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&UNORDERED_OP);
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

pub(super) static UNORDERED_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 163, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.Unordered", &DIALECT)
};

ir::op_view! {
    /// `spirv.LogicalEqual`: The instruction `OpLogicalEqual`.
    LogicalEqual = LOGICAL_EQUAL_OP
}

impl LogicalEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&LOGICAL_EQUAL_OP);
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

pub(super) static LOGICAL_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_BOOLS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_BOOLS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 164, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.LogicalEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.LogicalNotEqual`: The instruction `OpLogicalNotEqual`.
    LogicalNotEqual = LOGICAL_NOT_EQUAL_OP
}

impl LogicalNotEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&LOGICAL_NOT_EQUAL_OP);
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

pub(super) static LOGICAL_NOT_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_BOOLS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_BOOLS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 165, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.LogicalNotEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.LogicalOr`: The instruction `OpLogicalOr`.
    LogicalOr = LOGICAL_OR_OP
}

impl LogicalOr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&LOGICAL_OR_OP);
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

pub(super) static LOGICAL_OR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_BOOLS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_BOOLS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 166, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.LogicalOr", &DIALECT)
};

ir::op_view! {
    /// `spirv.LogicalAnd`: The instruction `OpLogicalAnd`.
    LogicalAnd = LOGICAL_AND_OP
}

impl LogicalAnd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&LOGICAL_AND_OP);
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

pub(super) static LOGICAL_AND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_BOOLS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_BOOLS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 167, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.LogicalAnd", &DIALECT)
};

ir::op_view! {
    /// `spirv.LogicalNot`: The instruction `OpLogicalNot`.
    LogicalNot = LOGICAL_NOT_OP
}

impl LogicalNot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&LOGICAL_NOT_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOGICAL_NOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    fold: Some(|op, body, operands| super::super::fold::negation(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 168, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS },
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::negated_equality(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("spirv.LogicalNot", &DIALECT)
};

ir::op_view! {
    /// `spirv.Select`: The instruction `OpSelect`.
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
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "condition", constraint: &IS_BOOLS, arity: defs::Arity::One },
        defs::ValueSlot { name: "true_value", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "false_value", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(2), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::select(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::select(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 169, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.Select", &DIALECT)
};

ir::op_view! {
    /// `spirv.IEqual`: The instruction `OpIEqual`.
    IEqual = I_EQUAL_OP
}

impl IEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&I_EQUAL_OP);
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

pub(super) static I_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 170, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.IEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.INotEqual`: The instruction `OpINotEqual`.
    INotEqual = I_NOT_EQUAL_OP
}

impl INotEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&I_NOT_EQUAL_OP);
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

pub(super) static I_NOT_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 171, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.INotEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.UGreaterThan`: The instruction `OpUGreaterThan`.
    UGreaterThan = U_GREATER_THAN_OP
}

impl UGreaterThan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&U_GREATER_THAN_OP);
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

pub(super) static U_GREATER_THAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 172, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.UGreaterThan", &DIALECT)
};

ir::op_view! {
    /// `spirv.SGreaterThan`: The instruction `OpSGreaterThan`.
    SGreaterThan = S_GREATER_THAN_OP
}

impl SGreaterThan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&S_GREATER_THAN_OP);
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

pub(super) static S_GREATER_THAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 173, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.SGreaterThan", &DIALECT)
};

ir::op_view! {
    /// `spirv.UGreaterThanEqual`: The instruction `OpUGreaterThanEqual`.
    UGreaterThanEqual = U_GREATER_THAN_EQUAL_OP
}

impl UGreaterThanEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&U_GREATER_THAN_EQUAL_OP);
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

pub(super) static U_GREATER_THAN_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 174, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.UGreaterThanEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.SGreaterThanEqual`: The instruction `OpSGreaterThanEqual`.
    SGreaterThanEqual = S_GREATER_THAN_EQUAL_OP
}

impl SGreaterThanEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&S_GREATER_THAN_EQUAL_OP);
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

pub(super) static S_GREATER_THAN_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 175, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.SGreaterThanEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.ULessThan`: The instruction `OpULessThan`.
    ULessThan = U_LESS_THAN_OP
}

impl ULessThan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&U_LESS_THAN_OP);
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

pub(super) static U_LESS_THAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 176, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ULessThan", &DIALECT)
};

ir::op_view! {
    /// `spirv.SLessThan`: The instruction `OpSLessThan`.
    SLessThan = S_LESS_THAN_OP
}

impl SLessThan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&S_LESS_THAN_OP);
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

pub(super) static S_LESS_THAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 177, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.SLessThan", &DIALECT)
};

ir::op_view! {
    /// `spirv.ULessThanEqual`: The instruction `OpULessThanEqual`.
    ULessThanEqual = U_LESS_THAN_EQUAL_OP
}

impl ULessThanEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&U_LESS_THAN_EQUAL_OP);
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

pub(super) static U_LESS_THAN_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 178, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ULessThanEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.SLessThanEqual`: The instruction `OpSLessThanEqual`.
    SLessThanEqual = S_LESS_THAN_EQUAL_OP
}

impl SLessThanEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&S_LESS_THAN_EQUAL_OP);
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

pub(super) static S_LESS_THAN_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 179, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.SLessThanEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.FOrdEqual`: The instruction `OpFOrdEqual`.
    FOrdEqual = F_ORD_EQUAL_OP
}

impl FOrdEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_ORD_EQUAL_OP);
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

pub(super) static F_ORD_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 180, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FOrdEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.FUnordEqual`: The instruction `OpFUnordEqual`.
    FUnordEqual = F_UNORD_EQUAL_OP
}

impl FUnordEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_UNORD_EQUAL_OP);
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

pub(super) static F_UNORD_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 181, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FUnordEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.FOrdNotEqual`: The instruction `OpFOrdNotEqual`.
    FOrdNotEqual = F_ORD_NOT_EQUAL_OP
}

impl FOrdNotEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_ORD_NOT_EQUAL_OP);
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

pub(super) static F_ORD_NOT_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 182, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FOrdNotEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.FUnordNotEqual`: The instruction `OpFUnordNotEqual`.
    FUnordNotEqual = F_UNORD_NOT_EQUAL_OP
}

impl FUnordNotEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_UNORD_NOT_EQUAL_OP);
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

pub(super) static F_UNORD_NOT_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 183, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FUnordNotEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.FOrdLessThan`: The instruction `OpFOrdLessThan`.
    FOrdLessThan = F_ORD_LESS_THAN_OP
}

impl FOrdLessThan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_ORD_LESS_THAN_OP);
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

pub(super) static F_ORD_LESS_THAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 184, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FOrdLessThan", &DIALECT)
};

ir::op_view! {
    /// `spirv.FUnordLessThan`: The instruction `OpFUnordLessThan`.
    FUnordLessThan = F_UNORD_LESS_THAN_OP
}

impl FUnordLessThan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_UNORD_LESS_THAN_OP);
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

pub(super) static F_UNORD_LESS_THAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 185, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FUnordLessThan", &DIALECT)
};

ir::op_view! {
    /// `spirv.FOrdGreaterThan`: The instruction `OpFOrdGreaterThan`.
    FOrdGreaterThan = F_ORD_GREATER_THAN_OP
}

impl FOrdGreaterThan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_ORD_GREATER_THAN_OP);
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

pub(super) static F_ORD_GREATER_THAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 186, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FOrdGreaterThan", &DIALECT)
};

ir::op_view! {
    /// `spirv.FUnordGreaterThan`: The instruction `OpFUnordGreaterThan`.
    FUnordGreaterThan = F_UNORD_GREATER_THAN_OP
}

impl FUnordGreaterThan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_UNORD_GREATER_THAN_OP);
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

pub(super) static F_UNORD_GREATER_THAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 187, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FUnordGreaterThan", &DIALECT)
};

ir::op_view! {
    /// `spirv.FOrdLessThanEqual`: The instruction `OpFOrdLessThanEqual`.
    FOrdLessThanEqual = F_ORD_LESS_THAN_EQUAL_OP
}

impl FOrdLessThanEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_ORD_LESS_THAN_EQUAL_OP);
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

pub(super) static F_ORD_LESS_THAN_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 188, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FOrdLessThanEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.FUnordLessThanEqual`: The instruction `OpFUnordLessThanEqual`.
    FUnordLessThanEqual = F_UNORD_LESS_THAN_EQUAL_OP
}

impl FUnordLessThanEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_UNORD_LESS_THAN_EQUAL_OP);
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

pub(super) static F_UNORD_LESS_THAN_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 189, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FUnordLessThanEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.FOrdGreaterThanEqual`: The instruction `OpFOrdGreaterThanEqual`.
    FOrdGreaterThanEqual = F_ORD_GREATER_THAN_EQUAL_OP
}

impl FOrdGreaterThanEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_ORD_GREATER_THAN_EQUAL_OP);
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

pub(super) static F_ORD_GREATER_THAN_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 190, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FOrdGreaterThanEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.FUnordGreaterThanEqual`: The instruction `OpFUnordGreaterThanEqual`.
    FUnordGreaterThanEqual = F_UNORD_GREATER_THAN_EQUAL_OP
}

impl FUnordGreaterThanEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_UNORD_GREATER_THAN_EQUAL_OP);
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

pub(super) static F_UNORD_GREATER_THAN_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(::spirelle_ir::defs::i1_like) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 191, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FUnordGreaterThanEqual", &DIALECT)
};
