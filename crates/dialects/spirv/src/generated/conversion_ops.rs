// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.ConvertFToU`: The instruction `OpConvertFToU`.
    ConvertFToU = CONVERT_F_TO_U_OP
}

impl ConvertFToU {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CONVERT_F_TO_U_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONVERT_F_TO_U_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_CONVERTIBLE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 109, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ConvertFToU", &DIALECT)
};

ir::op_view! {
    /// `spirv.ConvertFToS`: The instruction `OpConvertFToS`.
    ConvertFToS = CONVERT_F_TO_S_OP
}

impl ConvertFToS {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CONVERT_F_TO_S_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONVERT_F_TO_S_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_CONVERTIBLE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 110, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ConvertFToS", &DIALECT)
};

ir::op_view! {
    /// `spirv.ConvertSToF`: The instruction `OpConvertSToF`.
    ConvertSToF = CONVERT_S_TO_F_OP
}

impl ConvertSToF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CONVERT_S_TO_F_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONVERT_S_TO_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_CONVERTIBLE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 111, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ConvertSToF", &DIALECT)
};

ir::op_view! {
    /// `spirv.ConvertUToF`: The instruction `OpConvertUToF`.
    ConvertUToF = CONVERT_U_TO_F_OP
}

impl ConvertUToF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CONVERT_U_TO_F_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONVERT_U_TO_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_CONVERTIBLE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 112, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ConvertUToF", &DIALECT)
};

ir::op_view! {
    /// `spirv.UConvert`: The instruction `OpUConvert`.
    UConvert = U_CONVERT_OP
}

impl UConvert {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&U_CONVERT_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static U_CONVERT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::resize(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 113, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.UConvert", &DIALECT)
};

ir::op_view! {
    /// `spirv.SConvert`: The instruction `OpSConvert`.
    SConvert = S_CONVERT_OP
}

impl SConvert {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&S_CONVERT_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static S_CONVERT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS_OR_MATRICES, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::resize(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 114, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.SConvert", &DIALECT)
};

ir::op_view! {
    /// `spirv.FConvert`: The instruction `OpFConvert`.
    FConvert = F_CONVERT_OP
}

impl FConvert {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&F_CONVERT_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static F_CONVERT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_CONVERTIBLE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_CONVERTIBLE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::resize(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 115, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.FConvert", &DIALECT)
};

ir::op_view! {
    /// `spirv.QuantizeToF16`: The instruction `OpQuantizeToF16`.
    QuantizeToF16 = QUANTIZE_TO_F16_OP
}

impl QuantizeToF16 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QUANTIZE_TO_F16_OP);
        state.add_operands([value]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QUANTIZE_TO_F16_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 116, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QuantizeToF16", &DIALECT)
};

ir::op_view! {
    /// `spirv.ConvertPtrToU`: The instruction `OpConvertPtrToU`.
    ConvertPtrToU = CONVERT_PTR_TO_U_OP
}

impl ConvertPtrToU {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CONVERT_PTR_TO_U_OP);
        state.add_operands([pointer]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONVERT_PTR_TO_U_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[
        |op, scope| super::super::verify::values::address_cast(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::unsigned(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 117, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Addresses, ::spirv::Capability::PhysicalStorageBufferAddresses], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ConvertPtrToU", &DIALECT)
};

ir::op_view! {
    /// `spirv.SatConvertSToU`: The instruction `OpSatConvertSToU`.
    SatConvertSToU = SAT_CONVERT_S_TO_U_OP
}

impl SatConvertSToU {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SAT_CONVERT_S_TO_U_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SAT_CONVERT_S_TO_U_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 118, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.SatConvertSToU", &DIALECT)
};

ir::op_view! {
    /// `spirv.SatConvertUToS`: The instruction `OpSatConvertUToS`.
    SatConvertUToS = SAT_CONVERT_U_TO_S_OP
}

impl SatConvertUToS {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SAT_CONVERT_U_TO_S_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SAT_CONVERT_U_TO_S_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 119, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.SatConvertUToS", &DIALECT)
};

ir::op_view! {
    /// `spirv.ConvertUToPtr`: The instruction `OpConvertUToPtr`.
    ConvertUToPtr = CONVERT_U_TO_PTR_OP
}

impl ConvertUToPtr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CONVERT_U_TO_PTR_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONVERT_U_TO_PTR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[
        |op, scope| super::super::verify::values::address_cast(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::unsigned(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 120, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Addresses, ::spirv::Capability::PhysicalStorageBufferAddresses], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ConvertUToPtr", &DIALECT)
};

ir::op_view! {
    /// `spirv.PtrCastToGeneric`: The instruction `OpPtrCastToGeneric`.
    PtrCastToGeneric = PTR_CAST_TO_GENERIC_OP
}

impl PtrCastToGeneric {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&PTR_CAST_TO_GENERIC_OP);
        state.add_operands([pointer]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static PTR_CAST_TO_GENERIC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::generic_cast(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 121, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.PtrCastToGeneric", &DIALECT)
};

ir::op_view! {
    /// `spirv.GenericCastToPtr`: The instruction `OpGenericCastToPtr`.
    GenericCastToPtr = GENERIC_CAST_TO_PTR_OP
}

impl GenericCastToPtr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GENERIC_CAST_TO_PTR_OP);
        state.add_operands([pointer]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GENERIC_CAST_TO_PTR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::generic_cast(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 122, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GenericCastToPtr", &DIALECT)
};

ir::op_view! {
    /// `spirv.GenericCastToPtrExplicit`: The instruction `OpGenericCastToPtrExplicit`.
    ///
    /// Without `storage_class`, the class is that of the result.
    GenericCastToPtrExplicit = GENERIC_CAST_TO_PTR_EXPLICIT_OP
}

impl GenericCastToPtrExplicit {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GENERIC_CAST_TO_PTR_EXPLICIT_OP);
        state.add_operands([pointer]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `storage_class`.
    #[inline] pub fn storage_class(self, body: &ir::Body) -> Option<::spirv::StorageClass> { defs::codec::optional::<StorageClassAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `storage_class`.
    #[inline] pub fn set_storage_class(self, body: &mut ir::Body, value: Option<::spirv::StorageClass>) { body.set_inherent(self.op(), 0, value.map(|it| <StorageClassAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GENERIC_CAST_TO_PTR_EXPLICIT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "storage_class", constraint: &IS_STORAGE_CLASS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::generic_cast(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 123, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GenericCastToPtrExplicit", &DIALECT)
};

ir::op_view! {
    /// `spirv.Bitcast`: The instruction `OpBitcast`.
    Bitcast = BITCAST_OP
}

impl Bitcast {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&BITCAST_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BITCAST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_BITS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BITS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::bitcast(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::bitcast(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 124, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS },
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::chained_bitcast(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("spirv.Bitcast", &DIALECT)
};

ir::op_view! {
    /// `spirv.QCOM.BitCastArray`: The instruction `OpBitCastArrayQCOM`.
    QcomBitCastArray = QCOM_BIT_CAST_ARRAY_OP
}

impl QcomBitCastArray {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source_array: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QCOM_BIT_CAST_ARRAY_OP);
        state.add_operands([source_array]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source_array`.
    #[inline] pub fn source_array(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QCOM_BIT_CAST_ARRAY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "source_array", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4497, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixConversionQCOM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QCOM.BitCastArray", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeMatrixConvert`: The instruction `OpCooperativeMatrixConvertNV`.
    NvCooperativeMatrixConvert = NV_COOPERATIVE_MATRIX_CONVERT_OP
}

impl NvCooperativeMatrixConvert {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, matrix: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_MATRIX_CONVERT_OP);
        state.add_operands([matrix]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `matrix`.
    #[inline] pub fn matrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_COOPERATIVE_MATRIX_CONVERT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "matrix", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5293, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixConversionsNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeMatrixConvert", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeMatrixTranspose`: The instruction `OpCooperativeMatrixTransposeNV`.
    NvCooperativeMatrixTranspose = NV_COOPERATIVE_MATRIX_TRANSPOSE_OP
}

impl NvCooperativeMatrixTranspose {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, matrix: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_MATRIX_TRANSPOSE_OP);
        state.add_operands([matrix]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `matrix`.
    #[inline] pub fn matrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_COOPERATIVE_MATRIX_TRANSPOSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "matrix", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5390, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixConversionsNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeMatrixTranspose", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ConvertFToBF16`: The instruction `OpConvertFToBF16INTEL`.
    IntelConvertFToBF16 = INTEL_CONVERT_F_TO_BF16_OP
}

impl IntelConvertFToBF16 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_CONVERT_F_TO_BF16_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_CONVERT_F_TO_BF16_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_F32_OR_VECTOR_OF_2_3_4_8, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER_OF_16_BITS_OR_VECTOR_OF_2, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6116, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BFloat16ConversionINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ConvertFToBF16", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ConvertBF16ToF`: The instruction `OpConvertBF16ToFINTEL`.
    IntelConvertBF16ToF = INTEL_CONVERT_BF16_TO_F_OP
}

impl IntelConvertBF16ToF {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_CONVERT_BF16_TO_F_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_CONVERT_BF16_TO_F_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGER_OF_16_BITS_OR_VECTOR_OF_2, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_F32_OR_VECTOR_OF_2_3_4_8, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6117, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BFloat16ConversionINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ConvertBF16ToF", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.RoundFToTF32`: The instruction `OpRoundFToTF32INTEL`.
    IntelRoundFToTF32 = INTEL_ROUND_F_TO_TF32_OP
}

impl IntelRoundFToTF32 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ROUND_F_TO_TF32_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ROUND_F_TO_TF32_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_F32_OR_VECTOR_OF_2_3_4_8, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_F32_OR_VECTOR_OF_2_3_4_8, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6426, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorFloat32RoundingINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.RoundFToTF32", &DIALECT)
};
