// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.SNegate`: The instruction `OpSNegate`.
    SNegate = S_NEGATE_OP
}

impl SNegate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&S_NEGATE_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static S_NEGATE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::negation(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 126, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.SNegate", &DIALECT)
};

ir::op_view! {
    /// `spirv.FNegate`: The instruction `OpFNegate`.
    FNegate = F_NEGATE_OP
}

impl FNegate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&F_NEGATE_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_NEGATE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 127, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FNegate", &DIALECT)
};

ir::op_view! {
    /// `spirv.IAdd`: The instruction `OpIAdd`.
    IAdd = I_ADD_OP
}

impl IAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&I_ADD_OP);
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

pub(super) static I_ADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 128, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.IAdd", &DIALECT)
};

ir::op_view! {
    /// `spirv.FAdd`: The instruction `OpFAdd`.
    FAdd = F_ADD_OP
}

impl FAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_ADD_OP);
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

pub(super) static F_ADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 129, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FAdd", &DIALECT)
};

ir::op_view! {
    /// `spirv.ISub`: The instruction `OpISub`.
    ISub = I_SUB_OP
}

impl ISub {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&I_SUB_OP);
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

pub(super) static I_SUB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 130, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ISub", &DIALECT)
};

ir::op_view! {
    /// `spirv.FSub`: The instruction `OpFSub`.
    FSub = F_SUB_OP
}

impl FSub {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_SUB_OP);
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

pub(super) static F_SUB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 131, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FSub", &DIALECT)
};

ir::op_view! {
    /// `spirv.IMul`: The instruction `OpIMul`.
    IMul = I_MUL_OP
}

impl IMul {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&I_MUL_OP);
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

pub(super) static I_MUL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 132, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.IMul", &DIALECT)
};

ir::op_view! {
    /// `spirv.FMul`: The instruction `OpFMul`.
    FMul = F_MUL_OP
}

impl FMul {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_MUL_OP);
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

pub(super) static F_MUL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 133, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FMul", &DIALECT)
};

ir::op_view! {
    /// `spirv.UDiv`: The instruction `OpUDiv`.
    UDiv = U_DIV_OP
}

impl UDiv {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&U_DIV_OP);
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

pub(super) static U_DIV_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 134, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.UDiv", &DIALECT)
};

ir::op_view! {
    /// `spirv.SDiv`: The instruction `OpSDiv`.
    SDiv = S_DIV_OP
}

impl SDiv {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&S_DIV_OP);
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

pub(super) static S_DIV_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::binary(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 135, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.SDiv", &DIALECT)
};

ir::op_view! {
    /// `spirv.FDiv`: The instruction `OpFDiv`.
    FDiv = F_DIV_OP
}

impl FDiv {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_DIV_OP);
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

pub(super) static F_DIV_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS_OR_MATRICES, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 136, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FDiv", &DIALECT)
};

ir::op_view! {
    /// `spirv.UMod`: The instruction `OpUMod`.
    UMod = U_MOD_OP
}

impl UMod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&U_MOD_OP);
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

pub(super) static U_MOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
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
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 137, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS },
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::chained_modulo(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("spirv.UMod", &DIALECT)
};

ir::op_view! {
    /// `spirv.SRem`: The instruction `OpSRem`.
    SRem = S_REM_OP
}

impl SRem {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&S_REM_OP);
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

pub(super) static S_REM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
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
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 138, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.SRem", &DIALECT)
};

ir::op_view! {
    /// `spirv.SMod`: The instruction `OpSMod`.
    SMod = S_MOD_OP
}

impl SMod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&S_MOD_OP);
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

pub(super) static S_MOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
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
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 139, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.SMod", &DIALECT)
};

ir::op_view! {
    /// `spirv.FRem`: The instruction `OpFRem`.
    FRem = F_REM_OP
}

impl FRem {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_REM_OP);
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

pub(super) static F_REM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 140, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FRem", &DIALECT)
};

ir::op_view! {
    /// `spirv.FMod`: The instruction `OpFMod`.
    FMod = F_MOD_OP
}

impl FMod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value) -> Self {
        let mut state = builder.state(&F_MOD_OP);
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

pub(super) static F_MOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 141, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FMod", &DIALECT)
};

ir::op_view! {
    /// `spirv.VectorTimesScalar`: The instruction `OpVectorTimesScalar`.
    VectorTimesScalar = VECTOR_TIMES_SCALAR_OP
}

impl VectorTimesScalar {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector: ir::Value, scalar: ir::Value) -> Self {
        let mut state = builder.state(&VECTOR_TIMES_SCALAR_OP);
        state.add_operands([vector]);
        state.add_operands([scalar]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector`.
    #[inline] pub fn vector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `scalar`.
    #[inline] pub fn scalar(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static VECTOR_TIMES_SCALAR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector", constraint: &IS_VECTOR_OF_F16_OR_F32_OR_F64_WITH, arity: defs::Arity::One },
        defs::ValueSlot { name: "scalar", constraint: &IS_REAL, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_VECTOR_OF_F16_OR_F32_OR_F64_WITH, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 142, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.VectorTimesScalar", &DIALECT)
};

ir::op_view! {
    /// `spirv.MatrixTimesScalar`: The instruction `OpMatrixTimesScalar`.
    MatrixTimesScalar = MATRIX_TIMES_SCALAR_OP
}

impl MatrixTimesScalar {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, matrix: ir::Value, scalar: ir::Value) -> Self {
        let mut state = builder.state(&MATRIX_TIMES_SCALAR_OP);
        state.add_operands([matrix]);
        state.add_operands([scalar]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `matrix`.
    #[inline] pub fn matrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `scalar`.
    #[inline] pub fn scalar(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MATRIX_TIMES_SCALAR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "matrix", constraint: &IS_SPIRV_MATRIX_OR_SPIRV_KHR_COOPERATIVE_MATRIX, arity: defs::Arity::One },
        defs::ValueSlot { name: "scalar", constraint: &IS_NUMERICAL, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1)))]),
    verifiers: &[|op, scope| super::super::verify::values::scaling(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 143, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Matrix], extensions: &[] } }],
    ..ir::OpDef::new("spirv.MatrixTimesScalar", &DIALECT)
};

ir::op_view! {
    /// `spirv.VectorTimesMatrix`: The instruction `OpVectorTimesMatrix`.
    VectorTimesMatrix = VECTOR_TIMES_MATRIX_OP
}

impl VectorTimesMatrix {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector: ir::Value, matrix: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&VECTOR_TIMES_MATRIX_OP);
        state.add_operands([vector]);
        state.add_operands([matrix]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector`.
    #[inline] pub fn vector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `matrix`.
    #[inline] pub fn matrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static VECTOR_TIMES_MATRIX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector", constraint: &IS_VECTOR_OF_F16_OR_F32_OR_F64_WITH, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix", constraint: &IS_MATRIX_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_VECTOR_OF_F16_OR_F32_OR_F64_WITH, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::product(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 144, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Matrix], extensions: &[] } }],
    ..ir::OpDef::new("spirv.VectorTimesMatrix", &DIALECT)
};

ir::op_view! {
    /// `spirv.MatrixTimesVector`: The instruction `OpMatrixTimesVector`.
    MatrixTimesVector = MATRIX_TIMES_VECTOR_OP
}

impl MatrixTimesVector {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, matrix: ir::Value, vector: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&MATRIX_TIMES_VECTOR_OP);
        state.add_operands([matrix]);
        state.add_operands([vector]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `matrix`.
    #[inline] pub fn matrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `vector`.
    #[inline] pub fn vector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MATRIX_TIMES_VECTOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "matrix", constraint: &IS_MATRIX_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "vector", constraint: &IS_VECTOR_OF_F16_OR_F32_OR_F64_WITH, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_VECTOR_OF_F16_OR_F32_OR_F64_WITH, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::product(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 145, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Matrix], extensions: &[] } }],
    ..ir::OpDef::new("spirv.MatrixTimesVector", &DIALECT)
};

ir::op_view! {
    /// `spirv.MatrixTimesMatrix`: The instruction `OpMatrixTimesMatrix`.
    MatrixTimesMatrix = MATRIX_TIMES_MATRIX_OP
}

impl MatrixTimesMatrix {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, leftmatrix: ir::Value, rightmatrix: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&MATRIX_TIMES_MATRIX_OP);
        state.add_operands([leftmatrix]);
        state.add_operands([rightmatrix]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `leftmatrix`.
    #[inline] pub fn leftmatrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rightmatrix`.
    #[inline] pub fn rightmatrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MATRIX_TIMES_MATRIX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "leftmatrix", constraint: &IS_MATRIX_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rightmatrix", constraint: &IS_MATRIX_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_MATRIX_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::product(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 146, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Matrix], extensions: &[] } }],
    ..ir::OpDef::new("spirv.MatrixTimesMatrix", &DIALECT)
};

ir::op_view! {
    /// `spirv.OuterProduct`: The instruction `OpOuterProduct`.
    OuterProduct = OUTER_PRODUCT_OP
}

impl OuterProduct {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector1: ir::Value, vector2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&OUTER_PRODUCT_OP);
        state.add_operands([vector1]);
        state.add_operands([vector2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector1`.
    #[inline] pub fn vector1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `vector2`.
    #[inline] pub fn vector2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static OUTER_PRODUCT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector1", constraint: &IS_VECTOR_OF_F16_OR_F32_OR_F64_WITH, arity: defs::Arity::One },
        defs::ValueSlot { name: "vector2", constraint: &IS_VECTOR_OF_F16_OR_F32_OR_F64_WITH, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_MATRIX_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::product(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 147, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Matrix], extensions: &[] } }],
    ..ir::OpDef::new("spirv.OuterProduct", &DIALECT)
};

ir::op_view! {
    /// `spirv.Dot`: The instruction `OpDot`.
    Dot = DOT_OP
}

impl Dot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector1: ir::Value, vector2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&DOT_OP);
        state.add_operands([vector1]);
        state.add_operands([vector2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector1`.
    #[inline] pub fn vector1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `vector2`.
    #[inline] pub fn vector2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector1", constraint: &IS_VECTOR_OF_F16_OR_F32_OR_F64_OR_2, arity: defs::Arity::One },
        defs::ValueSlot { name: "vector2", constraint: &IS_VECTOR_OF_F16_OR_F32_OR_F64_OR_2, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_REAL, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 148, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.Dot", &DIALECT)
};

ir::op_view! {
    /// `spirv.IAddCarry`: The instruction `OpIAddCarry`.
    IAddCarry = I_ADD_CARRY_OP
}

impl IAddCarry {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&I_ADD_CARRY_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static I_ADD_CARRY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_STRUCT_TYPE, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: Some(super::super::types::member_of_pair) },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::member_of_pair) },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 149, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS },
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::known_pair(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("spirv.IAddCarry", &DIALECT)
};

ir::op_view! {
    /// `spirv.ISubBorrow`: The instruction `OpISubBorrow`.
    ISubBorrow = I_SUB_BORROW_OP
}

impl ISubBorrow {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&I_SUB_BORROW_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static I_SUB_BORROW_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_STRUCT_TYPE, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: Some(super::super::types::member_of_pair) },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::member_of_pair) },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 150, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ISubBorrow", &DIALECT)
};

ir::op_view! {
    /// `spirv.UMulExtended`: The instruction `OpUMulExtended`.
    UMulExtended = U_MUL_EXTENDED_OP
}

impl UMulExtended {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&U_MUL_EXTENDED_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static U_MUL_EXTENDED_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_STRUCT_TYPE, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: Some(super::super::types::member_of_pair) },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::member_of_pair) },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 151, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS },
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::known_pair(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("spirv.UMulExtended", &DIALECT)
};

ir::op_view! {
    /// `spirv.SMulExtended`: The instruction `OpSMulExtended`.
    SMulExtended = S_MUL_EXTENDED_OP
}

impl SMulExtended {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&S_MUL_EXTENDED_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static S_MUL_EXTENDED_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::COMMUTATIVE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_STRUCT_TYPE, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: Some(super::super::types::member_of_pair) },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::member_of_pair) },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 152, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS },
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::known_pair(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("spirv.SMulExtended", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.Fma`: The instruction `OpFmaKHR`.
    KhrFma = KHR_FMA_OP
}

impl KhrFma {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, operand3: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_FMA_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.add_operands([operand3]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand3`.
    #[inline] pub fn operand3(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_FMA_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand3", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4427, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::FMAKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.Fma", &DIALECT)
};

ir::op_view! {
    /// `spirv.SDot`: The instruction `OpSDot`.
    SDot = S_DOT_OP
}

impl SDot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector1: ir::Value, vector2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&S_DOT_OP);
        state.add_operands([vector1]);
        state.add_operands([vector2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector1`.
    #[inline] pub fn vector1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `vector2`.
    #[inline] pub fn vector2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `format`.
    #[inline] pub fn format(self, body: &ir::Body) -> Option<::spirv::PackedVectorFormat> { defs::codec::optional::<PackedVectorFormatAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `format`.
    #[inline] pub fn set_format(self, body: &mut ir::Body, value: Option<::spirv::PackedVectorFormat>) { body.set_inherent(self.op(), 0, value.map(|it| <PackedVectorFormatAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static S_DOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "vector2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "format", constraint: &IS_PACKED_VECTOR_FORMAT, presence: defs::Presence::Optional }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Literal(","), D::Space, D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::values::integer_dot(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4450, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[::spirv::Capability::DotProduct], extensions: &["SPV_KHR_integer_dot_product"] } }],
    ..ir::OpDef::new("spirv.SDot", &DIALECT)
};

ir::op_view! {
    /// `spirv.UDot`: The instruction `OpUDot`.
    UDot = U_DOT_OP
}

impl UDot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector1: ir::Value, vector2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&U_DOT_OP);
        state.add_operands([vector1]);
        state.add_operands([vector2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector1`.
    #[inline] pub fn vector1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `vector2`.
    #[inline] pub fn vector2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `format`.
    #[inline] pub fn format(self, body: &ir::Body) -> Option<::spirv::PackedVectorFormat> { defs::codec::optional::<PackedVectorFormatAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `format`.
    #[inline] pub fn set_format(self, body: &mut ir::Body, value: Option<::spirv::PackedVectorFormat>) { body.set_inherent(self.op(), 0, value.map(|it| <PackedVectorFormatAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static U_DOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "vector2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "format", constraint: &IS_PACKED_VECTOR_FORMAT, presence: defs::Presence::Optional }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Literal(","), D::Space, D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::values::integer_dot(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4451, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[::spirv::Capability::DotProduct], extensions: &["SPV_KHR_integer_dot_product"] } }],
    ..ir::OpDef::new("spirv.UDot", &DIALECT)
};

ir::op_view! {
    /// `spirv.SUDot`: The instruction `OpSUDot`.
    SUDot = SU_DOT_OP
}

impl SUDot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector1: ir::Value, vector2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SU_DOT_OP);
        state.add_operands([vector1]);
        state.add_operands([vector2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector1`.
    #[inline] pub fn vector1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `vector2`.
    #[inline] pub fn vector2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `format`.
    #[inline] pub fn format(self, body: &ir::Body) -> Option<::spirv::PackedVectorFormat> { defs::codec::optional::<PackedVectorFormatAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `format`.
    #[inline] pub fn set_format(self, body: &mut ir::Body, value: Option<::spirv::PackedVectorFormat>) { body.set_inherent(self.op(), 0, value.map(|it| <PackedVectorFormatAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SU_DOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "vector2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "format", constraint: &IS_PACKED_VECTOR_FORMAT, presence: defs::Presence::Optional }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Literal(","), D::Space, D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::values::integer_dot(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4452, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[::spirv::Capability::DotProduct], extensions: &["SPV_KHR_integer_dot_product"] } }],
    ..ir::OpDef::new("spirv.SUDot", &DIALECT)
};

ir::op_view! {
    /// `spirv.SDotAccSat`: The instruction `OpSDotAccSat`.
    SDotAccSat = S_DOT_ACC_SAT_OP
}

impl SDotAccSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector1: ir::Value, vector2: ir::Value, accumulator: ir::Value) -> Self {
        let mut state = builder.state(&S_DOT_ACC_SAT_OP);
        state.add_operands([vector1]);
        state.add_operands([vector2]);
        state.add_operands([accumulator]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector1`.
    #[inline] pub fn vector1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `vector2`.
    #[inline] pub fn vector2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `accumulator`.
    #[inline] pub fn accumulator(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `format`.
    #[inline] pub fn format(self, body: &ir::Body) -> Option<::spirv::PackedVectorFormat> { defs::codec::optional::<PackedVectorFormatAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `format`.
    #[inline] pub fn set_format(self, body: &mut ir::Body, value: Option<::spirv::PackedVectorFormat>) { body.set_inherent(self.op(), 0, value.map(|it| <PackedVectorFormatAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static S_DOT_ACC_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "vector2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "accumulator", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "format", constraint: &IS_PACKED_VECTOR_FORMAT, presence: defs::Presence::Optional }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(2), derive: None }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Literal(","), D::Space, D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::values::integer_dot(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4453, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[::spirv::Capability::DotProduct], extensions: &["SPV_KHR_integer_dot_product"] } }],
    ..ir::OpDef::new("spirv.SDotAccSat", &DIALECT)
};

ir::op_view! {
    /// `spirv.UDotAccSat`: The instruction `OpUDotAccSat`.
    UDotAccSat = U_DOT_ACC_SAT_OP
}

impl UDotAccSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector1: ir::Value, vector2: ir::Value, accumulator: ir::Value) -> Self {
        let mut state = builder.state(&U_DOT_ACC_SAT_OP);
        state.add_operands([vector1]);
        state.add_operands([vector2]);
        state.add_operands([accumulator]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector1`.
    #[inline] pub fn vector1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `vector2`.
    #[inline] pub fn vector2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `accumulator`.
    #[inline] pub fn accumulator(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `format`.
    #[inline] pub fn format(self, body: &ir::Body) -> Option<::spirv::PackedVectorFormat> { defs::codec::optional::<PackedVectorFormatAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `format`.
    #[inline] pub fn set_format(self, body: &mut ir::Body, value: Option<::spirv::PackedVectorFormat>) { body.set_inherent(self.op(), 0, value.map(|it| <PackedVectorFormatAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static U_DOT_ACC_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "vector2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "accumulator", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "format", constraint: &IS_PACKED_VECTOR_FORMAT, presence: defs::Presence::Optional }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(2), derive: None }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Literal(","), D::Space, D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::values::integer_dot(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4454, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[::spirv::Capability::DotProduct], extensions: &["SPV_KHR_integer_dot_product"] } }],
    ..ir::OpDef::new("spirv.UDotAccSat", &DIALECT)
};

ir::op_view! {
    /// `spirv.SUDotAccSat`: The instruction `OpSUDotAccSat`.
    SUDotAccSat = SU_DOT_ACC_SAT_OP
}

impl SUDotAccSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector1: ir::Value, vector2: ir::Value, accumulator: ir::Value) -> Self {
        let mut state = builder.state(&SU_DOT_ACC_SAT_OP);
        state.add_operands([vector1]);
        state.add_operands([vector2]);
        state.add_operands([accumulator]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector1`.
    #[inline] pub fn vector1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `vector2`.
    #[inline] pub fn vector2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `accumulator`.
    #[inline] pub fn accumulator(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `format`.
    #[inline] pub fn format(self, body: &ir::Body) -> Option<::spirv::PackedVectorFormat> { defs::codec::optional::<PackedVectorFormatAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `format`.
    #[inline] pub fn set_format(self, body: &mut ir::Body, value: Option<::spirv::PackedVectorFormat>) { body.set_inherent(self.op(), 0, value.map(|it| <PackedVectorFormatAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SU_DOT_ACC_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector1", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "vector2", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "accumulator", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "format", constraint: &IS_PACKED_VECTOR_FORMAT, presence: defs::Presence::Optional }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(2), derive: None }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Literal(","), D::Space, D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::values::integer_dot(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4455, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[::spirv::Capability::DotProduct], extensions: &["SPV_KHR_integer_dot_product"] } }],
    ..ir::OpDef::new("spirv.SUDotAccSat", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.CooperativeMatrixMulAdd`: The instruction `OpCooperativeMatrixMulAddKHR`.
    KhrCooperativeMatrixMulAdd = KHR_COOPERATIVE_MATRIX_MUL_ADD_OP
}

impl KhrCooperativeMatrixMulAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, c: ir::Value) -> Self {
        let mut state = builder.state(&KHR_COOPERATIVE_MATRIX_MUL_ADD_OP);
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
    /// The attribute `matrix_operands`.
    #[inline] pub fn matrix_operands(self, body: &ir::Body) -> Option<::spirv::CooperativeMatrixOperands> { defs::codec::optional::<CooperativeMatrixOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `matrix_operands`.
    #[inline] pub fn set_matrix_operands(self, body: &mut ir::Body, value: Option<::spirv::CooperativeMatrixOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <CooperativeMatrixOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_COOPERATIVE_MATRIX_MUL_ADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_KHR_COOPERATIVE_MATRIX_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_KHR_COOPERATIVE_MATRIX_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "c", constraint: &IS_KHR_COOPERATIVE_MATRIX_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_KHR_COOPERATIVE_MATRIX_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "matrix_operands", constraint: &IS_COOPERATIVE_MATRIX_OPERANDS, presence: defs::Presence::Optional }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(2), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Literal(","), D::Space, D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(2)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::values::multiply_add(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4459, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.CooperativeMatrixMulAdd", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeMatrixReduce`: The instruction `OpCooperativeMatrixReduceNV`.
    NvCooperativeMatrixReduce = NV_COOPERATIVE_MATRIX_REDUCE_OP
}

impl NvCooperativeMatrixReduce {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, matrix: ir::Value, cooperative_matrix_reduce: ::spirv::CooperativeMatrixReduce, combine_func: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_MATRIX_REDUCE_OP);
        state.add_operands([matrix]);
        state.set_inherent(0, Some(<CooperativeMatrixReduceAttr as defs::codec::Codec>::encode(builder.ctx(), cooperative_matrix_reduce)));
        state.add_operands([combine_func]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `matrix`.
    #[inline] pub fn matrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `combine_func`.
    #[inline] pub fn combine_func(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `cooperative_matrix_reduce`.
    #[inline] pub fn cooperative_matrix_reduce(self, body: &ir::Body) -> ::spirv::CooperativeMatrixReduce { defs::codec::required::<CooperativeMatrixReduceAttr>(body.ctx(), &NV_COOPERATIVE_MATRIX_REDUCE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `cooperative_matrix_reduce`.
    #[inline] pub fn set_cooperative_matrix_reduce(self, body: &mut ir::Body, value: ::spirv::CooperativeMatrixReduce) { body.set_inherent(self.op(), 0, Some(<CooperativeMatrixReduceAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_COOPERATIVE_MATRIX_REDUCE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "matrix", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "combine_func", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "cooperative_matrix_reduce", constraint: &IS_COOPERATIVE_MATRIX_REDUCE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5366, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixReductionsNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeMatrixReduce", &DIALECT)
};
