// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.ARM.TensorRead`: The instruction `OpTensorReadARM`.
    ArmTensorRead = ARM_TENSOR_READ_OP
}

impl ArmTensorRead {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, tensor: ir::Value, coordinates: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&ARM_TENSOR_READ_OP);
        state.add_operands([tensor]);
        state.add_operands([coordinates]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `tensor`.
    #[inline] pub fn tensor(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinates`.
    #[inline] pub fn coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `tensor_operands`.
    #[inline] pub fn tensor_operands(self, body: &ir::Body) -> Option<::spirv::TensorOperands> { defs::codec::optional::<TensorOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `tensor_operands`.
    #[inline] pub fn set_tensor_operands(self, body: &mut ir::Body, value: Option<::spirv::TensorOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <TensorOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ARM_TENSOR_READ_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "tensor", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "tensor_operands", constraint: &IS_TENSOR_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4164, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorsARM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ARM.TensorRead", &DIALECT)
};

ir::op_view! {
    /// `spirv.ARM.TensorWrite`: The instruction `OpTensorWriteARM`.
    ArmTensorWrite = ARM_TENSOR_WRITE_OP
}

impl ArmTensorWrite {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, tensor: ir::Value, coordinates: ir::Value, object: ir::Value, operand_arguments: &[ir::Value]) -> Self {
        let mut state = builder.state(&ARM_TENSOR_WRITE_OP);
        state.add_operands([tensor]);
        state.add_operands([coordinates]);
        state.add_operands([object]);
        state.add_operands(operand_arguments.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `tensor`.
    #[inline] pub fn tensor(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinates`.
    #[inline] pub fn coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `object`.
    #[inline] pub fn object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `tensor_operands`.
    #[inline] pub fn tensor_operands(self, body: &ir::Body) -> Option<::spirv::TensorOperands> { defs::codec::optional::<TensorOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `tensor_operands`.
    #[inline] pub fn set_tensor_operands(self, body: &mut ir::Body, value: Option<::spirv::TensorOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <TensorOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static ARM_TENSOR_WRITE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "tensor", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    attrs: &[defs::AttrSlot { name: "tensor_operands", constraint: &IS_TENSOR_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4165, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorsARM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ARM.TensorWrite", &DIALECT)
};

ir::op_view! {
    /// `spirv.ARM.TensorQuerySize`: The instruction `OpTensorQuerySizeARM`.
    ArmTensorQuerySize = ARM_TENSOR_QUERY_SIZE_OP
}

impl ArmTensorQuerySize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, tensor: ir::Value, dimension: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&ARM_TENSOR_QUERY_SIZE_OP);
        state.add_operands([tensor]);
        state.add_operands([dimension]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `tensor`.
    #[inline] pub fn tensor(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `dimension`.
    #[inline] pub fn dimension(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ARM_TENSOR_QUERY_SIZE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "tensor", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dimension", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4166, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorsARM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ARM.TensorQuerySize", &DIALECT)
};
