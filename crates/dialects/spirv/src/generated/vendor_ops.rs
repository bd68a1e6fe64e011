// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.INTEL.ConstantFunctionPointer`: The instruction `OpConstantFunctionPointerINTEL`.
    IntelConstantFunctionPointer = INTEL_CONSTANT_FUNCTION_POINTER_OP
}

impl IntelConstantFunctionPointer {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, function: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_CONSTANT_FUNCTION_POINTER_OP);
        state.add_operands([function]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `function`.
    #[inline] pub fn function(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_CONSTANT_FUNCTION_POINTER_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "function", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5600, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::FunctionPointersINTEL], extensions: &["SPV_INTEL_function_pointers"] } }],
    ..ir::OpDef::new("spirv.INTEL.ConstantFunctionPointer", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.FunctionPointerCall`: The instruction `OpFunctionPointerCallINTEL`.
    IntelFunctionPointerCall = INTEL_FUNCTION_POINTER_CALL_OP
}

impl IntelFunctionPointerCall {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_FUNCTION_POINTER_CALL_OP);
        state.add_operands(operand1.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_FUNCTION_POINTER_CALL_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5601, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::FunctionPointersINTEL], extensions: &["SPV_INTEL_function_pointers"] } }],
    ..ir::OpDef::new("spirv.INTEL.FunctionPointerCall", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.AsmTarget`: The instruction `OpAsmTargetINTEL`.
    IntelAsmTarget = INTEL_ASM_TARGET_OP
}

impl IntelAsmTarget {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, asm_target: &str) -> Self {
        let mut state = builder.state(&INTEL_ASM_TARGET_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), asm_target)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `asm_target`.
    #[inline] pub fn asm_target(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &INTEL_ASM_TARGET_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `asm_target`.
    #[inline] pub fn set_asm_target(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ASM_TARGET_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NONE_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "asm_target", constraint: &IS_STR_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5609, has_result_type: false, operands: &[super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::AsmINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.AsmTarget", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.Asm`: The instruction `OpAsmINTEL`.
    IntelAsm = INTEL_ASM_OP
}

impl IntelAsm {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, asm_type: ir::Value, target: ir::Value, asm_instructions: &str, constraints: &str, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ASM_OP);
        state.add_operands([asm_type]);
        state.add_operands([target]);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), asm_instructions)));
        state.set_inherent(1, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), constraints)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `asm_type`.
    #[inline] pub fn asm_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `target`.
    #[inline] pub fn target(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `asm_instructions`.
    #[inline] pub fn asm_instructions(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &INTEL_ASM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `asm_instructions`.
    #[inline] pub fn set_asm_instructions(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `constraints`.
    #[inline] pub fn constraints(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &INTEL_ASM_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `constraints`.
    #[inline] pub fn set_constraints(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 1, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ASM_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "asm_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "target", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "asm_instructions", constraint: &IS_STR_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "constraints", constraint: &IS_STR_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5610, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::AsmINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.Asm", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.AsmCall`: The instruction `OpAsmCallINTEL`.
    IntelAsmCall = INTEL_ASM_CALL_OP
}

impl IntelAsmCall {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, asm: ir::Value, argument: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ASM_CALL_OP);
        state.add_operands([asm]);
        state.add_operands(argument.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `asm`.
    #[inline] pub fn asm(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `argument`.
    #[inline] pub fn argument(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ASM_CALL_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "asm", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "argument", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5611, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::AsmINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.AsmCall", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.VmeImage`: The instruction `OpVmeImageINTEL`.
    IntelVmeImage = INTEL_VME_IMAGE_OP
}

impl IntelVmeImage {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image_type: ir::Value, sampler: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_VME_IMAGE_OP);
        state.add_operands([image_type]);
        state.add_operands([sampler]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image_type`.
    #[inline] pub fn image_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `sampler`.
    #[inline] pub fn sampler(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_VME_IMAGE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "image_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sampler", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5699, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.VmeImage", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetDefaultInterBaseMultiReferencePenalty`: The instruction `OpSubgroupAvcMceGetDefaultInterBaseMultiReferencePenaltyINTEL`.
    IntelSubgroupAvcMceGetDefaultInterBaseMultiReferencePenalty = INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTER_BASE_MULTI_REFERENCE_PENALTY_OP
}

impl IntelSubgroupAvcMceGetDefaultInterBaseMultiReferencePenalty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, slice_type: ir::Value, qp: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTER_BASE_MULTI_REFERENCE_PENALTY_OP);
        state.add_operands([slice_type]);
        state.add_operands([qp]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `slice_type`.
    #[inline] pub fn slice_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `qp`.
    #[inline] pub fn qp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTER_BASE_MULTI_REFERENCE_PENALTY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "slice_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "qp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5713, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetDefaultInterBaseMultiReferencePenalty", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceSetInterBaseMultiReferencePenalty`: The instruction `OpSubgroupAvcMceSetInterBaseMultiReferencePenaltyINTEL`.
    IntelSubgroupAvcMceSetInterBaseMultiReferencePenalty = INTEL_SUBGROUP_AVC_MCE_SET_INTER_BASE_MULTI_REFERENCE_PENALTY_OP
}

impl IntelSubgroupAvcMceSetInterBaseMultiReferencePenalty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, reference_base_penalty: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_SET_INTER_BASE_MULTI_REFERENCE_PENALTY_OP);
        state.add_operands([reference_base_penalty]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `reference_base_penalty`.
    #[inline] pub fn reference_base_penalty(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_SET_INTER_BASE_MULTI_REFERENCE_PENALTY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "reference_base_penalty", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5714, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceSetInterBaseMultiReferencePenalty", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetDefaultInterShapePenalty`: The instruction `OpSubgroupAvcMceGetDefaultInterShapePenaltyINTEL`.
    IntelSubgroupAvcMceGetDefaultInterShapePenalty = INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTER_SHAPE_PENALTY_OP
}

impl IntelSubgroupAvcMceGetDefaultInterShapePenalty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, slice_type: ir::Value, qp: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTER_SHAPE_PENALTY_OP);
        state.add_operands([slice_type]);
        state.add_operands([qp]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `slice_type`.
    #[inline] pub fn slice_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `qp`.
    #[inline] pub fn qp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTER_SHAPE_PENALTY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "slice_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "qp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5715, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetDefaultInterShapePenalty", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceSetInterShapePenalty`: The instruction `OpSubgroupAvcMceSetInterShapePenaltyINTEL`.
    IntelSubgroupAvcMceSetInterShapePenalty = INTEL_SUBGROUP_AVC_MCE_SET_INTER_SHAPE_PENALTY_OP
}

impl IntelSubgroupAvcMceSetInterShapePenalty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, packed_shape_penalty: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_SET_INTER_SHAPE_PENALTY_OP);
        state.add_operands([packed_shape_penalty]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `packed_shape_penalty`.
    #[inline] pub fn packed_shape_penalty(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_SET_INTER_SHAPE_PENALTY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "packed_shape_penalty", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5716, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceSetInterShapePenalty", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetDefaultInterDirectionPenalty`: The instruction `OpSubgroupAvcMceGetDefaultInterDirectionPenaltyINTEL`.
    IntelSubgroupAvcMceGetDefaultInterDirectionPenalty = INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTER_DIRECTION_PENALTY_OP
}

impl IntelSubgroupAvcMceGetDefaultInterDirectionPenalty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, slice_type: ir::Value, qp: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTER_DIRECTION_PENALTY_OP);
        state.add_operands([slice_type]);
        state.add_operands([qp]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `slice_type`.
    #[inline] pub fn slice_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `qp`.
    #[inline] pub fn qp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTER_DIRECTION_PENALTY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "slice_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "qp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5717, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetDefaultInterDirectionPenalty", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceSetInterDirectionPenalty`: The instruction `OpSubgroupAvcMceSetInterDirectionPenaltyINTEL`.
    IntelSubgroupAvcMceSetInterDirectionPenalty = INTEL_SUBGROUP_AVC_MCE_SET_INTER_DIRECTION_PENALTY_OP
}

impl IntelSubgroupAvcMceSetInterDirectionPenalty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, direction_cost: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_SET_INTER_DIRECTION_PENALTY_OP);
        state.add_operands([direction_cost]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `direction_cost`.
    #[inline] pub fn direction_cost(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_SET_INTER_DIRECTION_PENALTY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "direction_cost", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5718, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceSetInterDirectionPenalty", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetDefaultIntraLumaShapePenalty`: The instruction `OpSubgroupAvcMceGetDefaultIntraLumaShapePenaltyINTEL`.
    IntelSubgroupAvcMceGetDefaultIntraLumaShapePenalty = INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTRA_LUMA_SHAPE_PENALTY_OP
}

impl IntelSubgroupAvcMceGetDefaultIntraLumaShapePenalty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, slice_type: ir::Value, qp: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTRA_LUMA_SHAPE_PENALTY_OP);
        state.add_operands([slice_type]);
        state.add_operands([qp]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `slice_type`.
    #[inline] pub fn slice_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `qp`.
    #[inline] pub fn qp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTRA_LUMA_SHAPE_PENALTY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "slice_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "qp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5719, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationIntraINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetDefaultIntraLumaShapePenalty", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetDefaultInterMotionVectorCostTable`: The instruction `OpSubgroupAvcMceGetDefaultInterMotionVectorCostTableINTEL`.
    IntelSubgroupAvcMceGetDefaultInterMotionVectorCostTable = INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTER_MOTION_VECTOR_COST_TABLE_OP
}

impl IntelSubgroupAvcMceGetDefaultInterMotionVectorCostTable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, slice_type: ir::Value, qp: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTER_MOTION_VECTOR_COST_TABLE_OP);
        state.add_operands([slice_type]);
        state.add_operands([qp]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `slice_type`.
    #[inline] pub fn slice_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `qp`.
    #[inline] pub fn qp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTER_MOTION_VECTOR_COST_TABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "slice_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "qp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5720, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetDefaultInterMotionVectorCostTable", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetDefaultHighPenaltyCostTable`: The instruction `OpSubgroupAvcMceGetDefaultHighPenaltyCostTableINTEL`.
    IntelSubgroupAvcMceGetDefaultHighPenaltyCostTable = INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_HIGH_PENALTY_COST_TABLE_OP
}

impl IntelSubgroupAvcMceGetDefaultHighPenaltyCostTable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_HIGH_PENALTY_COST_TABLE_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_HIGH_PENALTY_COST_TABLE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5721, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetDefaultHighPenaltyCostTable", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetDefaultMediumPenaltyCostTable`: The instruction `OpSubgroupAvcMceGetDefaultMediumPenaltyCostTableINTEL`.
    IntelSubgroupAvcMceGetDefaultMediumPenaltyCostTable = INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_MEDIUM_PENALTY_COST_TABLE_OP
}

impl IntelSubgroupAvcMceGetDefaultMediumPenaltyCostTable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_MEDIUM_PENALTY_COST_TABLE_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_MEDIUM_PENALTY_COST_TABLE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5722, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetDefaultMediumPenaltyCostTable", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetDefaultLowPenaltyCostTable`: The instruction `OpSubgroupAvcMceGetDefaultLowPenaltyCostTableINTEL`.
    IntelSubgroupAvcMceGetDefaultLowPenaltyCostTable = INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_LOW_PENALTY_COST_TABLE_OP
}

impl IntelSubgroupAvcMceGetDefaultLowPenaltyCostTable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_LOW_PENALTY_COST_TABLE_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_LOW_PENALTY_COST_TABLE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5723, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetDefaultLowPenaltyCostTable", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceSetMotionVectorCostFunction`: The instruction `OpSubgroupAvcMceSetMotionVectorCostFunctionINTEL`.
    IntelSubgroupAvcMceSetMotionVectorCostFunction = INTEL_SUBGROUP_AVC_MCE_SET_MOTION_VECTOR_COST_FUNCTION_OP
}

impl IntelSubgroupAvcMceSetMotionVectorCostFunction {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, packed_cost_center_delta: ir::Value, packed_cost_table: ir::Value, cost_precision: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_SET_MOTION_VECTOR_COST_FUNCTION_OP);
        state.add_operands([packed_cost_center_delta]);
        state.add_operands([packed_cost_table]);
        state.add_operands([cost_precision]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `packed_cost_center_delta`.
    #[inline] pub fn packed_cost_center_delta(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `packed_cost_table`.
    #[inline] pub fn packed_cost_table(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `cost_precision`.
    #[inline] pub fn cost_precision(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_SET_MOTION_VECTOR_COST_FUNCTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "packed_cost_center_delta", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packed_cost_table", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cost_precision", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5724, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceSetMotionVectorCostFunction", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetDefaultIntraLumaModePenalty`: The instruction `OpSubgroupAvcMceGetDefaultIntraLumaModePenaltyINTEL`.
    IntelSubgroupAvcMceGetDefaultIntraLumaModePenalty = INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTRA_LUMA_MODE_PENALTY_OP
}

impl IntelSubgroupAvcMceGetDefaultIntraLumaModePenalty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, slice_type: ir::Value, qp: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTRA_LUMA_MODE_PENALTY_OP);
        state.add_operands([slice_type]);
        state.add_operands([qp]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `slice_type`.
    #[inline] pub fn slice_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `qp`.
    #[inline] pub fn qp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTRA_LUMA_MODE_PENALTY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "slice_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "qp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5725, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationIntraINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetDefaultIntraLumaModePenalty", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetDefaultNonDcLumaIntraPenalty`: The instruction `OpSubgroupAvcMceGetDefaultNonDcLumaIntraPenaltyINTEL`.
    IntelSubgroupAvcMceGetDefaultNonDcLumaIntraPenalty = INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_NON_DC_LUMA_INTRA_PENALTY_OP
}

impl IntelSubgroupAvcMceGetDefaultNonDcLumaIntraPenalty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_NON_DC_LUMA_INTRA_PENALTY_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_NON_DC_LUMA_INTRA_PENALTY_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5726, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationIntraINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetDefaultNonDcLumaIntraPenalty", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetDefaultIntraChromaModeBasePenalty`: The instruction `OpSubgroupAvcMceGetDefaultIntraChromaModeBasePenaltyINTEL`.
    IntelSubgroupAvcMceGetDefaultIntraChromaModeBasePenalty = INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTRA_CHROMA_MODE_BASE_PENALTY_OP
}

impl IntelSubgroupAvcMceGetDefaultIntraChromaModeBasePenalty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTRA_CHROMA_MODE_BASE_PENALTY_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_DEFAULT_INTRA_CHROMA_MODE_BASE_PENALTY_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5727, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationChromaINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetDefaultIntraChromaModeBasePenalty", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceSetAcOnlyHaar`: The instruction `OpSubgroupAvcMceSetAcOnlyHaarINTEL`.
    IntelSubgroupAvcMceSetAcOnlyHaar = INTEL_SUBGROUP_AVC_MCE_SET_AC_ONLY_HAAR_OP
}

impl IntelSubgroupAvcMceSetAcOnlyHaar {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_SET_AC_ONLY_HAAR_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_SET_AC_ONLY_HAAR_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5728, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceSetAcOnlyHaar", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceSetSourceInterlacedFieldPolarity`: The instruction `OpSubgroupAvcMceSetSourceInterlacedFieldPolarityINTEL`.
    IntelSubgroupAvcMceSetSourceInterlacedFieldPolarity = INTEL_SUBGROUP_AVC_MCE_SET_SOURCE_INTERLACED_FIELD_POLARITY_OP
}

impl IntelSubgroupAvcMceSetSourceInterlacedFieldPolarity {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source_field_polarity: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_SET_SOURCE_INTERLACED_FIELD_POLARITY_OP);
        state.add_operands([source_field_polarity]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source_field_polarity`.
    #[inline] pub fn source_field_polarity(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_SET_SOURCE_INTERLACED_FIELD_POLARITY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "source_field_polarity", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5729, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceSetSourceInterlacedFieldPolarity", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarity`: The instruction `OpSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarityINTEL`.
    IntelSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarity = INTEL_SUBGROUP_AVC_MCE_SET_SINGLE_REFERENCE_INTERLACED_FIELD_POLARITY_OP
}

impl IntelSubgroupAvcMceSetSingleReferenceInterlacedFieldPolarity {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, reference_field_polarity: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_SET_SINGLE_REFERENCE_INTERLACED_FIELD_POLARITY_OP);
        state.add_operands([reference_field_polarity]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `reference_field_polarity`.
    #[inline] pub fn reference_field_polarity(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_SET_SINGLE_REFERENCE_INTERLACED_FIELD_POLARITY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "reference_field_polarity", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5730, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceSetSingleReferenceInterlacedFieldPolarity", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceSetDualReferenceInterlacedFieldPolarities`: The instruction `OpSubgroupAvcMceSetDualReferenceInterlacedFieldPolaritiesINTEL`.
    IntelSubgroupAvcMceSetDualReferenceInterlacedFieldPolarities = INTEL_SUBGROUP_AVC_MCE_SET_DUAL_REFERENCE_INTERLACED_FIELD_POLARITIES_OP
}

impl IntelSubgroupAvcMceSetDualReferenceInterlacedFieldPolarities {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, forward_reference_field_polarity: ir::Value, backward_reference_field_polarity: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_SET_DUAL_REFERENCE_INTERLACED_FIELD_POLARITIES_OP);
        state.add_operands([forward_reference_field_polarity]);
        state.add_operands([backward_reference_field_polarity]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `forward_reference_field_polarity`.
    #[inline] pub fn forward_reference_field_polarity(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `backward_reference_field_polarity`.
    #[inline] pub fn backward_reference_field_polarity(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_SET_DUAL_REFERENCE_INTERLACED_FIELD_POLARITIES_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "forward_reference_field_polarity", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "backward_reference_field_polarity", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5731, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceSetDualReferenceInterlacedFieldPolarities", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceConvertToImePayload`: The instruction `OpSubgroupAvcMceConvertToImePayloadINTEL`.
    IntelSubgroupAvcMceConvertToImePayload = INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_IME_PAYLOAD_OP
}

impl IntelSubgroupAvcMceConvertToImePayload {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_IME_PAYLOAD_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_IME_PAYLOAD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5732, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceConvertToImePayload", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceConvertToImeResult`: The instruction `OpSubgroupAvcMceConvertToImeResultINTEL`.
    IntelSubgroupAvcMceConvertToImeResult = INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_IME_RESULT_OP
}

impl IntelSubgroupAvcMceConvertToImeResult {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_IME_RESULT_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_IME_RESULT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5733, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceConvertToImeResult", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceConvertToRefPayload`: The instruction `OpSubgroupAvcMceConvertToRefPayloadINTEL`.
    IntelSubgroupAvcMceConvertToRefPayload = INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_REF_PAYLOAD_OP
}

impl IntelSubgroupAvcMceConvertToRefPayload {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_REF_PAYLOAD_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_REF_PAYLOAD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5734, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceConvertToRefPayload", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceConvertToRefResult`: The instruction `OpSubgroupAvcMceConvertToRefResultINTEL`.
    IntelSubgroupAvcMceConvertToRefResult = INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_REF_RESULT_OP
}

impl IntelSubgroupAvcMceConvertToRefResult {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_REF_RESULT_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_REF_RESULT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5735, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceConvertToRefResult", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceConvertToSicPayload`: The instruction `OpSubgroupAvcMceConvertToSicPayloadINTEL`.
    IntelSubgroupAvcMceConvertToSicPayload = INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_SIC_PAYLOAD_OP
}

impl IntelSubgroupAvcMceConvertToSicPayload {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_SIC_PAYLOAD_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_SIC_PAYLOAD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5736, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceConvertToSicPayload", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceConvertToSicResult`: The instruction `OpSubgroupAvcMceConvertToSicResultINTEL`.
    IntelSubgroupAvcMceConvertToSicResult = INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_SIC_RESULT_OP
}

impl IntelSubgroupAvcMceConvertToSicResult {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_SIC_RESULT_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_CONVERT_TO_SIC_RESULT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5737, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceConvertToSicResult", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetMotionVectors`: The instruction `OpSubgroupAvcMceGetMotionVectorsINTEL`.
    IntelSubgroupAvcMceGetMotionVectors = INTEL_SUBGROUP_AVC_MCE_GET_MOTION_VECTORS_OP
}

impl IntelSubgroupAvcMceGetMotionVectors {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_MOTION_VECTORS_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_MOTION_VECTORS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5738, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetMotionVectors", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetInterDistortions`: The instruction `OpSubgroupAvcMceGetInterDistortionsINTEL`.
    IntelSubgroupAvcMceGetInterDistortions = INTEL_SUBGROUP_AVC_MCE_GET_INTER_DISTORTIONS_OP
}

impl IntelSubgroupAvcMceGetInterDistortions {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_INTER_DISTORTIONS_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_INTER_DISTORTIONS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5739, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetInterDistortions", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetBestInterDistortions`: The instruction `OpSubgroupAvcMceGetBestInterDistortionsINTEL`.
    IntelSubgroupAvcMceGetBestInterDistortions = INTEL_SUBGROUP_AVC_MCE_GET_BEST_INTER_DISTORTIONS_OP
}

impl IntelSubgroupAvcMceGetBestInterDistortions {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_BEST_INTER_DISTORTIONS_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_BEST_INTER_DISTORTIONS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5740, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetBestInterDistortions", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetInterMajorShape`: The instruction `OpSubgroupAvcMceGetInterMajorShapeINTEL`.
    IntelSubgroupAvcMceGetInterMajorShape = INTEL_SUBGROUP_AVC_MCE_GET_INTER_MAJOR_SHAPE_OP
}

impl IntelSubgroupAvcMceGetInterMajorShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_INTER_MAJOR_SHAPE_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_INTER_MAJOR_SHAPE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5741, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetInterMajorShape", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetInterMinorShape`: The instruction `OpSubgroupAvcMceGetInterMinorShapeINTEL`.
    IntelSubgroupAvcMceGetInterMinorShape = INTEL_SUBGROUP_AVC_MCE_GET_INTER_MINOR_SHAPE_OP
}

impl IntelSubgroupAvcMceGetInterMinorShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_INTER_MINOR_SHAPE_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_INTER_MINOR_SHAPE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5742, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetInterMinorShape", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetInterDirections`: The instruction `OpSubgroupAvcMceGetInterDirectionsINTEL`.
    IntelSubgroupAvcMceGetInterDirections = INTEL_SUBGROUP_AVC_MCE_GET_INTER_DIRECTIONS_OP
}

impl IntelSubgroupAvcMceGetInterDirections {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_INTER_DIRECTIONS_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_INTER_DIRECTIONS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5743, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetInterDirections", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetInterMotionVectorCount`: The instruction `OpSubgroupAvcMceGetInterMotionVectorCountINTEL`.
    IntelSubgroupAvcMceGetInterMotionVectorCount = INTEL_SUBGROUP_AVC_MCE_GET_INTER_MOTION_VECTOR_COUNT_OP
}

impl IntelSubgroupAvcMceGetInterMotionVectorCount {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_INTER_MOTION_VECTOR_COUNT_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_INTER_MOTION_VECTOR_COUNT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5744, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetInterMotionVectorCount", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetInterReferenceIds`: The instruction `OpSubgroupAvcMceGetInterReferenceIdsINTEL`.
    IntelSubgroupAvcMceGetInterReferenceIds = INTEL_SUBGROUP_AVC_MCE_GET_INTER_REFERENCE_IDS_OP
}

impl IntelSubgroupAvcMceGetInterReferenceIds {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_INTER_REFERENCE_IDS_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_INTER_REFERENCE_IDS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5745, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetInterReferenceIds", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcMceGetInterReferenceInterlacedFieldPolarities`: The instruction `OpSubgroupAvcMceGetInterReferenceInterlacedFieldPolaritiesINTEL`.
    IntelSubgroupAvcMceGetInterReferenceInterlacedFieldPolarities = INTEL_SUBGROUP_AVC_MCE_GET_INTER_REFERENCE_INTERLACED_FIELD_POLARITIES_OP
}

impl IntelSubgroupAvcMceGetInterReferenceInterlacedFieldPolarities {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, packed_reference_ids: ir::Value, packed_reference_parameter_field_polarities: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_MCE_GET_INTER_REFERENCE_INTERLACED_FIELD_POLARITIES_OP);
        state.add_operands([packed_reference_ids]);
        state.add_operands([packed_reference_parameter_field_polarities]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `packed_reference_ids`.
    #[inline] pub fn packed_reference_ids(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `packed_reference_parameter_field_polarities`.
    #[inline] pub fn packed_reference_parameter_field_polarities(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_MCE_GET_INTER_REFERENCE_INTERLACED_FIELD_POLARITIES_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "packed_reference_ids", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packed_reference_parameter_field_polarities", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5746, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcMceGetInterReferenceInterlacedFieldPolarities", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeInitialize`: The instruction `OpSubgroupAvcImeInitializeINTEL`.
    IntelSubgroupAvcImeInitialize = INTEL_SUBGROUP_AVC_IME_INITIALIZE_OP
}

impl IntelSubgroupAvcImeInitialize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_coord: ir::Value, partition_mask: ir::Value, sad_adjustment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_INITIALIZE_OP);
        state.add_operands([src_coord]);
        state.add_operands([partition_mask]);
        state.add_operands([sad_adjustment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_coord`.
    #[inline] pub fn src_coord(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `partition_mask`.
    #[inline] pub fn partition_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `sad_adjustment`.
    #[inline] pub fn sad_adjustment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_INITIALIZE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_coord", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "partition_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sad_adjustment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5747, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeInitialize", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeSetSingleReference`: The instruction `OpSubgroupAvcImeSetSingleReferenceINTEL`.
    IntelSubgroupAvcImeSetSingleReference = INTEL_SUBGROUP_AVC_IME_SET_SINGLE_REFERENCE_OP
}

impl IntelSubgroupAvcImeSetSingleReference {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ref_offset: ir::Value, search_window_config: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_SET_SINGLE_REFERENCE_OP);
        state.add_operands([ref_offset]);
        state.add_operands([search_window_config]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ref_offset`.
    #[inline] pub fn ref_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `search_window_config`.
    #[inline] pub fn search_window_config(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_SET_SINGLE_REFERENCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ref_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "search_window_config", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5748, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeSetSingleReference", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeSetDualReference`: The instruction `OpSubgroupAvcImeSetDualReferenceINTEL`.
    IntelSubgroupAvcImeSetDualReference = INTEL_SUBGROUP_AVC_IME_SET_DUAL_REFERENCE_OP
}

impl IntelSubgroupAvcImeSetDualReference {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, fwd_ref_offset: ir::Value, bwd_ref_offset: ir::Value, search_window_config: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_SET_DUAL_REFERENCE_OP);
        state.add_operands([fwd_ref_offset]);
        state.add_operands([bwd_ref_offset]);
        state.add_operands([search_window_config]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `fwd_ref_offset`.
    #[inline] pub fn fwd_ref_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `bwd_ref_offset`.
    #[inline] pub fn bwd_ref_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `search_window_config`.
    #[inline] pub fn search_window_config(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_SET_DUAL_REFERENCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "fwd_ref_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bwd_ref_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "search_window_config", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5749, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeSetDualReference", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeRefWindowSize`: The instruction `OpSubgroupAvcImeRefWindowSizeINTEL`.
    IntelSubgroupAvcImeRefWindowSize = INTEL_SUBGROUP_AVC_IME_REF_WINDOW_SIZE_OP
}

impl IntelSubgroupAvcImeRefWindowSize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, search_window_config: ir::Value, dual_ref: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_REF_WINDOW_SIZE_OP);
        state.add_operands([search_window_config]);
        state.add_operands([dual_ref]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `search_window_config`.
    #[inline] pub fn search_window_config(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `dual_ref`.
    #[inline] pub fn dual_ref(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_REF_WINDOW_SIZE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "search_window_config", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dual_ref", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5750, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeRefWindowSize", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeAdjustRefOffset`: The instruction `OpSubgroupAvcImeAdjustRefOffsetINTEL`.
    IntelSubgroupAvcImeAdjustRefOffset = INTEL_SUBGROUP_AVC_IME_ADJUST_REF_OFFSET_OP
}

impl IntelSubgroupAvcImeAdjustRefOffset {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ref_offset: ir::Value, src_coord: ir::Value, ref_window_size: ir::Value, image_size: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_ADJUST_REF_OFFSET_OP);
        state.add_operands([ref_offset]);
        state.add_operands([src_coord]);
        state.add_operands([ref_window_size]);
        state.add_operands([image_size]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ref_offset`.
    #[inline] pub fn ref_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `src_coord`.
    #[inline] pub fn src_coord(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `ref_window_size`.
    #[inline] pub fn ref_window_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `image_size`.
    #[inline] pub fn image_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_ADJUST_REF_OFFSET_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ref_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "src_coord", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ref_window_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "image_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5751, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeAdjustRefOffset", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeConvertToMcePayload`: The instruction `OpSubgroupAvcImeConvertToMcePayloadINTEL`.
    IntelSubgroupAvcImeConvertToMcePayload = INTEL_SUBGROUP_AVC_IME_CONVERT_TO_MCE_PAYLOAD_OP
}

impl IntelSubgroupAvcImeConvertToMcePayload {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_CONVERT_TO_MCE_PAYLOAD_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_CONVERT_TO_MCE_PAYLOAD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5752, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeConvertToMcePayload", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeSetMaxMotionVectorCount`: The instruction `OpSubgroupAvcImeSetMaxMotionVectorCountINTEL`.
    IntelSubgroupAvcImeSetMaxMotionVectorCount = INTEL_SUBGROUP_AVC_IME_SET_MAX_MOTION_VECTOR_COUNT_OP
}

impl IntelSubgroupAvcImeSetMaxMotionVectorCount {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, max_motion_vector_count: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_SET_MAX_MOTION_VECTOR_COUNT_OP);
        state.add_operands([max_motion_vector_count]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `max_motion_vector_count`.
    #[inline] pub fn max_motion_vector_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_SET_MAX_MOTION_VECTOR_COUNT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "max_motion_vector_count", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5753, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeSetMaxMotionVectorCount", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeSetUnidirectionalMixDisable`: The instruction `OpSubgroupAvcImeSetUnidirectionalMixDisableINTEL`.
    IntelSubgroupAvcImeSetUnidirectionalMixDisable = INTEL_SUBGROUP_AVC_IME_SET_UNIDIRECTIONAL_MIX_DISABLE_OP
}

impl IntelSubgroupAvcImeSetUnidirectionalMixDisable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_SET_UNIDIRECTIONAL_MIX_DISABLE_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_SET_UNIDIRECTIONAL_MIX_DISABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5754, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeSetUnidirectionalMixDisable", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeSetEarlySearchTerminationThreshold`: The instruction `OpSubgroupAvcImeSetEarlySearchTerminationThresholdINTEL`.
    IntelSubgroupAvcImeSetEarlySearchTerminationThreshold = INTEL_SUBGROUP_AVC_IME_SET_EARLY_SEARCH_TERMINATION_THRESHOLD_OP
}

impl IntelSubgroupAvcImeSetEarlySearchTerminationThreshold {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, threshold: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_SET_EARLY_SEARCH_TERMINATION_THRESHOLD_OP);
        state.add_operands([threshold]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `threshold`.
    #[inline] pub fn threshold(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_SET_EARLY_SEARCH_TERMINATION_THRESHOLD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "threshold", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5755, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeSetEarlySearchTerminationThreshold", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeSetWeightedSad`: The instruction `OpSubgroupAvcImeSetWeightedSadINTEL`.
    IntelSubgroupAvcImeSetWeightedSad = INTEL_SUBGROUP_AVC_IME_SET_WEIGHTED_SAD_OP
}

impl IntelSubgroupAvcImeSetWeightedSad {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, packed_sad_weights: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_SET_WEIGHTED_SAD_OP);
        state.add_operands([packed_sad_weights]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `packed_sad_weights`.
    #[inline] pub fn packed_sad_weights(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_SET_WEIGHTED_SAD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "packed_sad_weights", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5756, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeSetWeightedSad", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeEvaluateWithSingleReference`: The instruction `OpSubgroupAvcImeEvaluateWithSingleReferenceINTEL`.
    IntelSubgroupAvcImeEvaluateWithSingleReference = INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_SINGLE_REFERENCE_OP
}

impl IntelSubgroupAvcImeEvaluateWithSingleReference {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, ref_image: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_SINGLE_REFERENCE_OP);
        state.add_operands([src_image]);
        state.add_operands([ref_image]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ref_image`.
    #[inline] pub fn ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_SINGLE_REFERENCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5757, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeEvaluateWithSingleReference", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeEvaluateWithDualReference`: The instruction `OpSubgroupAvcImeEvaluateWithDualReferenceINTEL`.
    IntelSubgroupAvcImeEvaluateWithDualReference = INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_DUAL_REFERENCE_OP
}

impl IntelSubgroupAvcImeEvaluateWithDualReference {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, fwd_ref_image: ir::Value, bwd_ref_image: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_DUAL_REFERENCE_OP);
        state.add_operands([src_image]);
        state.add_operands([fwd_ref_image]);
        state.add_operands([bwd_ref_image]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `fwd_ref_image`.
    #[inline] pub fn fwd_ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `bwd_ref_image`.
    #[inline] pub fn bwd_ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_DUAL_REFERENCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "fwd_ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bwd_ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5758, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeEvaluateWithDualReference", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeEvaluateWithSingleReferenceStreamin`: The instruction `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminINTEL`.
    IntelSubgroupAvcImeEvaluateWithSingleReferenceStreamin = INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_SINGLE_REFERENCE_STREAMIN_OP
}

impl IntelSubgroupAvcImeEvaluateWithSingleReferenceStreamin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, ref_image: ir::Value, payload: ir::Value, streamin_components: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_SINGLE_REFERENCE_STREAMIN_OP);
        state.add_operands([src_image]);
        state.add_operands([ref_image]);
        state.add_operands([payload]);
        state.add_operands([streamin_components]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ref_image`.
    #[inline] pub fn ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `streamin_components`.
    #[inline] pub fn streamin_components(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_SINGLE_REFERENCE_STREAMIN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "streamin_components", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5759, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeEvaluateWithSingleReferenceStreamin", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeEvaluateWithDualReferenceStreamin`: The instruction `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminINTEL`.
    IntelSubgroupAvcImeEvaluateWithDualReferenceStreamin = INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_DUAL_REFERENCE_STREAMIN_OP
}

impl IntelSubgroupAvcImeEvaluateWithDualReferenceStreamin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, fwd_ref_image: ir::Value, bwd_ref_image: ir::Value, payload: ir::Value, streamin_components: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_DUAL_REFERENCE_STREAMIN_OP);
        state.add_operands([src_image]);
        state.add_operands([fwd_ref_image]);
        state.add_operands([bwd_ref_image]);
        state.add_operands([payload]);
        state.add_operands([streamin_components]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `fwd_ref_image`.
    #[inline] pub fn fwd_ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `bwd_ref_image`.
    #[inline] pub fn bwd_ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `streamin_components`.
    #[inline] pub fn streamin_components(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_DUAL_REFERENCE_STREAMIN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "fwd_ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bwd_ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "streamin_components", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5760, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeEvaluateWithDualReferenceStreamin", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeEvaluateWithSingleReferenceStreamout`: The instruction `OpSubgroupAvcImeEvaluateWithSingleReferenceStreamoutINTEL`.
    IntelSubgroupAvcImeEvaluateWithSingleReferenceStreamout = INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_SINGLE_REFERENCE_STREAMOUT_OP
}

impl IntelSubgroupAvcImeEvaluateWithSingleReferenceStreamout {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, ref_image: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_SINGLE_REFERENCE_STREAMOUT_OP);
        state.add_operands([src_image]);
        state.add_operands([ref_image]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ref_image`.
    #[inline] pub fn ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_SINGLE_REFERENCE_STREAMOUT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5761, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeEvaluateWithSingleReferenceStreamout", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeEvaluateWithDualReferenceStreamout`: The instruction `OpSubgroupAvcImeEvaluateWithDualReferenceStreamoutINTEL`.
    IntelSubgroupAvcImeEvaluateWithDualReferenceStreamout = INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_DUAL_REFERENCE_STREAMOUT_OP
}

impl IntelSubgroupAvcImeEvaluateWithDualReferenceStreamout {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, fwd_ref_image: ir::Value, bwd_ref_image: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_DUAL_REFERENCE_STREAMOUT_OP);
        state.add_operands([src_image]);
        state.add_operands([fwd_ref_image]);
        state.add_operands([bwd_ref_image]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `fwd_ref_image`.
    #[inline] pub fn fwd_ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `bwd_ref_image`.
    #[inline] pub fn bwd_ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_DUAL_REFERENCE_STREAMOUT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "fwd_ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bwd_ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5762, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeEvaluateWithDualReferenceStreamout", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeEvaluateWithSingleReferenceStreaminout`: The instruction `OpSubgroupAvcImeEvaluateWithSingleReferenceStreaminoutINTEL`.
    IntelSubgroupAvcImeEvaluateWithSingleReferenceStreaminout = INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_SINGLE_REFERENCE_STREAMINOUT_OP
}

impl IntelSubgroupAvcImeEvaluateWithSingleReferenceStreaminout {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, ref_image: ir::Value, payload: ir::Value, streamin_components: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_SINGLE_REFERENCE_STREAMINOUT_OP);
        state.add_operands([src_image]);
        state.add_operands([ref_image]);
        state.add_operands([payload]);
        state.add_operands([streamin_components]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ref_image`.
    #[inline] pub fn ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `streamin_components`.
    #[inline] pub fn streamin_components(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_SINGLE_REFERENCE_STREAMINOUT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "streamin_components", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5763, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeEvaluateWithSingleReferenceStreaminout", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeEvaluateWithDualReferenceStreaminout`: The instruction `OpSubgroupAvcImeEvaluateWithDualReferenceStreaminoutINTEL`.
    IntelSubgroupAvcImeEvaluateWithDualReferenceStreaminout = INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_DUAL_REFERENCE_STREAMINOUT_OP
}

impl IntelSubgroupAvcImeEvaluateWithDualReferenceStreaminout {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, fwd_ref_image: ir::Value, bwd_ref_image: ir::Value, payload: ir::Value, streamin_components: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_DUAL_REFERENCE_STREAMINOUT_OP);
        state.add_operands([src_image]);
        state.add_operands([fwd_ref_image]);
        state.add_operands([bwd_ref_image]);
        state.add_operands([payload]);
        state.add_operands([streamin_components]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `fwd_ref_image`.
    #[inline] pub fn fwd_ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `bwd_ref_image`.
    #[inline] pub fn bwd_ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `streamin_components`.
    #[inline] pub fn streamin_components(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_EVALUATE_WITH_DUAL_REFERENCE_STREAMINOUT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "fwd_ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bwd_ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "streamin_components", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5764, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeEvaluateWithDualReferenceStreaminout", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeConvertToMceResult`: The instruction `OpSubgroupAvcImeConvertToMceResultINTEL`.
    IntelSubgroupAvcImeConvertToMceResult = INTEL_SUBGROUP_AVC_IME_CONVERT_TO_MCE_RESULT_OP
}

impl IntelSubgroupAvcImeConvertToMceResult {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_CONVERT_TO_MCE_RESULT_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_CONVERT_TO_MCE_RESULT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5765, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeConvertToMceResult", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetSingleReferenceStreamin`: The instruction `OpSubgroupAvcImeGetSingleReferenceStreaminINTEL`.
    IntelSubgroupAvcImeGetSingleReferenceStreamin = INTEL_SUBGROUP_AVC_IME_GET_SINGLE_REFERENCE_STREAMIN_OP
}

impl IntelSubgroupAvcImeGetSingleReferenceStreamin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_SINGLE_REFERENCE_STREAMIN_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_SINGLE_REFERENCE_STREAMIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5766, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetSingleReferenceStreamin", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetDualReferenceStreamin`: The instruction `OpSubgroupAvcImeGetDualReferenceStreaminINTEL`.
    IntelSubgroupAvcImeGetDualReferenceStreamin = INTEL_SUBGROUP_AVC_IME_GET_DUAL_REFERENCE_STREAMIN_OP
}

impl IntelSubgroupAvcImeGetDualReferenceStreamin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_DUAL_REFERENCE_STREAMIN_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_DUAL_REFERENCE_STREAMIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5767, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetDualReferenceStreamin", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeStripSingleReferenceStreamout`: The instruction `OpSubgroupAvcImeStripSingleReferenceStreamoutINTEL`.
    IntelSubgroupAvcImeStripSingleReferenceStreamout = INTEL_SUBGROUP_AVC_IME_STRIP_SINGLE_REFERENCE_STREAMOUT_OP
}

impl IntelSubgroupAvcImeStripSingleReferenceStreamout {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_STRIP_SINGLE_REFERENCE_STREAMOUT_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_STRIP_SINGLE_REFERENCE_STREAMOUT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5768, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeStripSingleReferenceStreamout", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeStripDualReferenceStreamout`: The instruction `OpSubgroupAvcImeStripDualReferenceStreamoutINTEL`.
    IntelSubgroupAvcImeStripDualReferenceStreamout = INTEL_SUBGROUP_AVC_IME_STRIP_DUAL_REFERENCE_STREAMOUT_OP
}

impl IntelSubgroupAvcImeStripDualReferenceStreamout {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_STRIP_DUAL_REFERENCE_STREAMOUT_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_STRIP_DUAL_REFERENCE_STREAMOUT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5769, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeStripDualReferenceStreamout", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectors`: The instruction `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectorsINTEL`.
    IntelSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectors = INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_SINGLE_REFERENCE_MAJOR_SHAPE_MOTION_VECTORS_OP
}

impl IntelSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectors {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, major_shape: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_SINGLE_REFERENCE_MAJOR_SHAPE_MOTION_VECTORS_OP);
        state.add_operands([payload]);
        state.add_operands([major_shape]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `major_shape`.
    #[inline] pub fn major_shape(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_SINGLE_REFERENCE_MAJOR_SHAPE_MOTION_VECTORS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "major_shape", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5770, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeMotionVectors", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortions`: The instruction `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortionsINTEL`.
    IntelSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortions = INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_SINGLE_REFERENCE_MAJOR_SHAPE_DISTORTIONS_OP
}

impl IntelSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortions {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, major_shape: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_SINGLE_REFERENCE_MAJOR_SHAPE_DISTORTIONS_OP);
        state.add_operands([payload]);
        state.add_operands([major_shape]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `major_shape`.
    #[inline] pub fn major_shape(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_SINGLE_REFERENCE_MAJOR_SHAPE_DISTORTIONS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "major_shape", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5771, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeDistortions", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIds`: The instruction `OpSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIdsINTEL`.
    IntelSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIds = INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_SINGLE_REFERENCE_MAJOR_SHAPE_REFERENCE_IDS_OP
}

impl IntelSubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIds {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, major_shape: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_SINGLE_REFERENCE_MAJOR_SHAPE_REFERENCE_IDS_OP);
        state.add_operands([payload]);
        state.add_operands([major_shape]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `major_shape`.
    #[inline] pub fn major_shape(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_SINGLE_REFERENCE_MAJOR_SHAPE_REFERENCE_IDS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "major_shape", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5772, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetStreamoutSingleReferenceMajorShapeReferenceIds", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectors`: The instruction `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectorsINTEL`.
    IntelSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectors = INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_DUAL_REFERENCE_MAJOR_SHAPE_MOTION_VECTORS_OP
}

impl IntelSubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectors {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, major_shape: ir::Value, direction: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_DUAL_REFERENCE_MAJOR_SHAPE_MOTION_VECTORS_OP);
        state.add_operands([payload]);
        state.add_operands([major_shape]);
        state.add_operands([direction]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `major_shape`.
    #[inline] pub fn major_shape(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_DUAL_REFERENCE_MAJOR_SHAPE_MOTION_VECTORS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "major_shape", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5773, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeMotionVectors", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortions`: The instruction `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortionsINTEL`.
    IntelSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortions = INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_DUAL_REFERENCE_MAJOR_SHAPE_DISTORTIONS_OP
}

impl IntelSubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortions {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, major_shape: ir::Value, direction: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_DUAL_REFERENCE_MAJOR_SHAPE_DISTORTIONS_OP);
        state.add_operands([payload]);
        state.add_operands([major_shape]);
        state.add_operands([direction]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `major_shape`.
    #[inline] pub fn major_shape(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_DUAL_REFERENCE_MAJOR_SHAPE_DISTORTIONS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "major_shape", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5774, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeDistortions", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIds`: The instruction `OpSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIdsINTEL`.
    IntelSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIds = INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_DUAL_REFERENCE_MAJOR_SHAPE_REFERENCE_IDS_OP
}

impl IntelSubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIds {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, major_shape: ir::Value, direction: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_DUAL_REFERENCE_MAJOR_SHAPE_REFERENCE_IDS_OP);
        state.add_operands([payload]);
        state.add_operands([major_shape]);
        state.add_operands([direction]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `major_shape`.
    #[inline] pub fn major_shape(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_STREAMOUT_DUAL_REFERENCE_MAJOR_SHAPE_REFERENCE_IDS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "major_shape", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5775, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetStreamoutDualReferenceMajorShapeReferenceIds", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetBorderReached`: The instruction `OpSubgroupAvcImeGetBorderReachedINTEL`.
    IntelSubgroupAvcImeGetBorderReached = INTEL_SUBGROUP_AVC_IME_GET_BORDER_REACHED_OP
}

impl IntelSubgroupAvcImeGetBorderReached {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image_select: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_BORDER_REACHED_OP);
        state.add_operands([image_select]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image_select`.
    #[inline] pub fn image_select(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_BORDER_REACHED_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "image_select", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5776, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetBorderReached", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetTruncatedSearchIndication`: The instruction `OpSubgroupAvcImeGetTruncatedSearchIndicationINTEL`.
    IntelSubgroupAvcImeGetTruncatedSearchIndication = INTEL_SUBGROUP_AVC_IME_GET_TRUNCATED_SEARCH_INDICATION_OP
}

impl IntelSubgroupAvcImeGetTruncatedSearchIndication {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_TRUNCATED_SEARCH_INDICATION_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_TRUNCATED_SEARCH_INDICATION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5777, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetTruncatedSearchIndication", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetUnidirectionalEarlySearchTermination`: The instruction `OpSubgroupAvcImeGetUnidirectionalEarlySearchTerminationINTEL`.
    IntelSubgroupAvcImeGetUnidirectionalEarlySearchTermination = INTEL_SUBGROUP_AVC_IME_GET_UNIDIRECTIONAL_EARLY_SEARCH_TERMINATION_OP
}

impl IntelSubgroupAvcImeGetUnidirectionalEarlySearchTermination {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_UNIDIRECTIONAL_EARLY_SEARCH_TERMINATION_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_UNIDIRECTIONAL_EARLY_SEARCH_TERMINATION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5778, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetUnidirectionalEarlySearchTermination", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetWeightingPatternMinimumMotionVector`: The instruction `OpSubgroupAvcImeGetWeightingPatternMinimumMotionVectorINTEL`.
    IntelSubgroupAvcImeGetWeightingPatternMinimumMotionVector = INTEL_SUBGROUP_AVC_IME_GET_WEIGHTING_PATTERN_MINIMUM_MOTION_VECTOR_OP
}

impl IntelSubgroupAvcImeGetWeightingPatternMinimumMotionVector {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_WEIGHTING_PATTERN_MINIMUM_MOTION_VECTOR_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_WEIGHTING_PATTERN_MINIMUM_MOTION_VECTOR_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5779, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetWeightingPatternMinimumMotionVector", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcImeGetWeightingPatternMinimumDistortion`: The instruction `OpSubgroupAvcImeGetWeightingPatternMinimumDistortionINTEL`.
    IntelSubgroupAvcImeGetWeightingPatternMinimumDistortion = INTEL_SUBGROUP_AVC_IME_GET_WEIGHTING_PATTERN_MINIMUM_DISTORTION_OP
}

impl IntelSubgroupAvcImeGetWeightingPatternMinimumDistortion {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_IME_GET_WEIGHTING_PATTERN_MINIMUM_DISTORTION_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_IME_GET_WEIGHTING_PATTERN_MINIMUM_DISTORTION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5780, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcImeGetWeightingPatternMinimumDistortion", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcFmeInitialize`: The instruction `OpSubgroupAvcFmeInitializeINTEL`.
    IntelSubgroupAvcFmeInitialize = INTEL_SUBGROUP_AVC_FME_INITIALIZE_OP
}

impl IntelSubgroupAvcFmeInitialize {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, src_coord: ir::Value, motion_vectors: ir::Value, major_shapes: ir::Value, minor_shapes: ir::Value, direction: ir::Value, pixel_resolution: ir::Value, sad_adjustment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_FME_INITIALIZE_OP);
        state.add_operands([src_coord]);
        state.add_operands([motion_vectors]);
        state.add_operands([major_shapes]);
        state.add_operands([minor_shapes]);
        state.add_operands([direction]);
        state.add_operands([pixel_resolution]);
        state.add_operands([sad_adjustment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_coord`.
    #[inline] pub fn src_coord(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `motion_vectors`.
    #[inline] pub fn motion_vectors(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `major_shapes`.
    #[inline] pub fn major_shapes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `minor_shapes`.
    #[inline] pub fn minor_shapes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `pixel_resolution`.
    #[inline] pub fn pixel_resolution(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `sad_adjustment`.
    #[inline] pub fn sad_adjustment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_FME_INITIALIZE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_coord", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "motion_vectors", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "major_shapes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "minor_shapes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "pixel_resolution", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sad_adjustment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5781, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcFmeInitialize", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcBmeInitialize`: The instruction `OpSubgroupAvcBmeInitializeINTEL`.
    IntelSubgroupAvcBmeInitialize = INTEL_SUBGROUP_AVC_BME_INITIALIZE_OP
}

impl IntelSubgroupAvcBmeInitialize {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, src_coord: ir::Value, motion_vectors: ir::Value, major_shapes: ir::Value, minor_shapes: ir::Value, direction: ir::Value, pixel_resolution: ir::Value, bidirectional_weight: ir::Value, sad_adjustment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_BME_INITIALIZE_OP);
        state.add_operands([src_coord]);
        state.add_operands([motion_vectors]);
        state.add_operands([major_shapes]);
        state.add_operands([minor_shapes]);
        state.add_operands([direction]);
        state.add_operands([pixel_resolution]);
        state.add_operands([bidirectional_weight]);
        state.add_operands([sad_adjustment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_coord`.
    #[inline] pub fn src_coord(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `motion_vectors`.
    #[inline] pub fn motion_vectors(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `major_shapes`.
    #[inline] pub fn major_shapes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `minor_shapes`.
    #[inline] pub fn minor_shapes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `pixel_resolution`.
    #[inline] pub fn pixel_resolution(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `bidirectional_weight`.
    #[inline] pub fn bidirectional_weight(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `sad_adjustment`.
    #[inline] pub fn sad_adjustment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_BME_INITIALIZE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_coord", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "motion_vectors", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "major_shapes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "minor_shapes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "pixel_resolution", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bidirectional_weight", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sad_adjustment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5782, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcBmeInitialize", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcRefConvertToMcePayload`: The instruction `OpSubgroupAvcRefConvertToMcePayloadINTEL`.
    IntelSubgroupAvcRefConvertToMcePayload = INTEL_SUBGROUP_AVC_REF_CONVERT_TO_MCE_PAYLOAD_OP
}

impl IntelSubgroupAvcRefConvertToMcePayload {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_REF_CONVERT_TO_MCE_PAYLOAD_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_REF_CONVERT_TO_MCE_PAYLOAD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5783, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcRefConvertToMcePayload", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcRefSetBidirectionalMixDisable`: The instruction `OpSubgroupAvcRefSetBidirectionalMixDisableINTEL`.
    IntelSubgroupAvcRefSetBidirectionalMixDisable = INTEL_SUBGROUP_AVC_REF_SET_BIDIRECTIONAL_MIX_DISABLE_OP
}

impl IntelSubgroupAvcRefSetBidirectionalMixDisable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_REF_SET_BIDIRECTIONAL_MIX_DISABLE_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_REF_SET_BIDIRECTIONAL_MIX_DISABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5784, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcRefSetBidirectionalMixDisable", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcRefSetBilinearFilterEnable`: The instruction `OpSubgroupAvcRefSetBilinearFilterEnableINTEL`.
    IntelSubgroupAvcRefSetBilinearFilterEnable = INTEL_SUBGROUP_AVC_REF_SET_BILINEAR_FILTER_ENABLE_OP
}

impl IntelSubgroupAvcRefSetBilinearFilterEnable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_REF_SET_BILINEAR_FILTER_ENABLE_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_REF_SET_BILINEAR_FILTER_ENABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5785, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcRefSetBilinearFilterEnable", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcRefEvaluateWithSingleReference`: The instruction `OpSubgroupAvcRefEvaluateWithSingleReferenceINTEL`.
    IntelSubgroupAvcRefEvaluateWithSingleReference = INTEL_SUBGROUP_AVC_REF_EVALUATE_WITH_SINGLE_REFERENCE_OP
}

impl IntelSubgroupAvcRefEvaluateWithSingleReference {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, ref_image: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_REF_EVALUATE_WITH_SINGLE_REFERENCE_OP);
        state.add_operands([src_image]);
        state.add_operands([ref_image]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ref_image`.
    #[inline] pub fn ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_REF_EVALUATE_WITH_SINGLE_REFERENCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5786, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcRefEvaluateWithSingleReference", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcRefEvaluateWithDualReference`: The instruction `OpSubgroupAvcRefEvaluateWithDualReferenceINTEL`.
    IntelSubgroupAvcRefEvaluateWithDualReference = INTEL_SUBGROUP_AVC_REF_EVALUATE_WITH_DUAL_REFERENCE_OP
}

impl IntelSubgroupAvcRefEvaluateWithDualReference {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, fwd_ref_image: ir::Value, bwd_ref_image: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_REF_EVALUATE_WITH_DUAL_REFERENCE_OP);
        state.add_operands([src_image]);
        state.add_operands([fwd_ref_image]);
        state.add_operands([bwd_ref_image]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `fwd_ref_image`.
    #[inline] pub fn fwd_ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `bwd_ref_image`.
    #[inline] pub fn bwd_ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_REF_EVALUATE_WITH_DUAL_REFERENCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "fwd_ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bwd_ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5787, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcRefEvaluateWithDualReference", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcRefEvaluateWithMultiReference`: The instruction `OpSubgroupAvcRefEvaluateWithMultiReferenceINTEL`.
    IntelSubgroupAvcRefEvaluateWithMultiReference = INTEL_SUBGROUP_AVC_REF_EVALUATE_WITH_MULTI_REFERENCE_OP
}

impl IntelSubgroupAvcRefEvaluateWithMultiReference {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, packed_reference_ids: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_REF_EVALUATE_WITH_MULTI_REFERENCE_OP);
        state.add_operands([src_image]);
        state.add_operands([packed_reference_ids]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `packed_reference_ids`.
    #[inline] pub fn packed_reference_ids(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_REF_EVALUATE_WITH_MULTI_REFERENCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packed_reference_ids", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5788, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcRefEvaluateWithMultiReference", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcRefEvaluateWithMultiReferenceInterlaced`: The instruction `OpSubgroupAvcRefEvaluateWithMultiReferenceInterlacedINTEL`.
    IntelSubgroupAvcRefEvaluateWithMultiReferenceInterlaced = INTEL_SUBGROUP_AVC_REF_EVALUATE_WITH_MULTI_REFERENCE_INTERLACED_OP
}

impl IntelSubgroupAvcRefEvaluateWithMultiReferenceInterlaced {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, packed_reference_ids: ir::Value, packed_reference_field_polarities: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_REF_EVALUATE_WITH_MULTI_REFERENCE_INTERLACED_OP);
        state.add_operands([src_image]);
        state.add_operands([packed_reference_ids]);
        state.add_operands([packed_reference_field_polarities]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `packed_reference_ids`.
    #[inline] pub fn packed_reference_ids(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packed_reference_field_polarities`.
    #[inline] pub fn packed_reference_field_polarities(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_REF_EVALUATE_WITH_MULTI_REFERENCE_INTERLACED_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packed_reference_ids", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packed_reference_field_polarities", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5789, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcRefEvaluateWithMultiReferenceInterlaced", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcRefConvertToMceResult`: The instruction `OpSubgroupAvcRefConvertToMceResultINTEL`.
    IntelSubgroupAvcRefConvertToMceResult = INTEL_SUBGROUP_AVC_REF_CONVERT_TO_MCE_RESULT_OP
}

impl IntelSubgroupAvcRefConvertToMceResult {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_REF_CONVERT_TO_MCE_RESULT_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_REF_CONVERT_TO_MCE_RESULT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5790, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcRefConvertToMceResult", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicInitialize`: The instruction `OpSubgroupAvcSicInitializeINTEL`.
    IntelSubgroupAvcSicInitialize = INTEL_SUBGROUP_AVC_SIC_INITIALIZE_OP
}

impl IntelSubgroupAvcSicInitialize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_coord: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_INITIALIZE_OP);
        state.add_operands([src_coord]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_coord`.
    #[inline] pub fn src_coord(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_INITIALIZE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "src_coord", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5791, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicInitialize", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicConfigureSkc`: The instruction `OpSubgroupAvcSicConfigureSkcINTEL`.
    IntelSubgroupAvcSicConfigureSkc = INTEL_SUBGROUP_AVC_SIC_CONFIGURE_SKC_OP
}

impl IntelSubgroupAvcSicConfigureSkc {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, skip_block_partition_type: ir::Value, skip_motion_vector_mask: ir::Value, motion_vectors: ir::Value, bidirectional_weight: ir::Value, sad_adjustment: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_CONFIGURE_SKC_OP);
        state.add_operands([skip_block_partition_type]);
        state.add_operands([skip_motion_vector_mask]);
        state.add_operands([motion_vectors]);
        state.add_operands([bidirectional_weight]);
        state.add_operands([sad_adjustment]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `skip_block_partition_type`.
    #[inline] pub fn skip_block_partition_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `skip_motion_vector_mask`.
    #[inline] pub fn skip_motion_vector_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `motion_vectors`.
    #[inline] pub fn motion_vectors(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `bidirectional_weight`.
    #[inline] pub fn bidirectional_weight(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `sad_adjustment`.
    #[inline] pub fn sad_adjustment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_CONFIGURE_SKC_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "skip_block_partition_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "skip_motion_vector_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "motion_vectors", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bidirectional_weight", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sad_adjustment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5792, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicConfigureSkc", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicConfigureIpeLuma`: The instruction `OpSubgroupAvcSicConfigureIpeLumaINTEL`.
    IntelSubgroupAvcSicConfigureIpeLuma = INTEL_SUBGROUP_AVC_SIC_CONFIGURE_IPE_LUMA_OP
}

impl IntelSubgroupAvcSicConfigureIpeLuma {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, luma_intra_partition_mask: ir::Value, intra_neighbour_availabilty: ir::Value, left_edge_luma_pixels: ir::Value, upper_left_corner_luma_pixel: ir::Value, upper_edge_luma_pixels: ir::Value, upper_right_edge_luma_pixels: ir::Value, sad_adjustment: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_CONFIGURE_IPE_LUMA_OP);
        state.add_operands([luma_intra_partition_mask]);
        state.add_operands([intra_neighbour_availabilty]);
        state.add_operands([left_edge_luma_pixels]);
        state.add_operands([upper_left_corner_luma_pixel]);
        state.add_operands([upper_edge_luma_pixels]);
        state.add_operands([upper_right_edge_luma_pixels]);
        state.add_operands([sad_adjustment]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `luma_intra_partition_mask`.
    #[inline] pub fn luma_intra_partition_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intra_neighbour_availabilty`.
    #[inline] pub fn intra_neighbour_availabilty(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `left_edge_luma_pixels`.
    #[inline] pub fn left_edge_luma_pixels(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `upper_left_corner_luma_pixel`.
    #[inline] pub fn upper_left_corner_luma_pixel(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `upper_edge_luma_pixels`.
    #[inline] pub fn upper_edge_luma_pixels(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `upper_right_edge_luma_pixels`.
    #[inline] pub fn upper_right_edge_luma_pixels(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `sad_adjustment`.
    #[inline] pub fn sad_adjustment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_CONFIGURE_IPE_LUMA_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "luma_intra_partition_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intra_neighbour_availabilty", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "left_edge_luma_pixels", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "upper_left_corner_luma_pixel", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "upper_edge_luma_pixels", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "upper_right_edge_luma_pixels", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sad_adjustment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5793, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationIntraINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicConfigureIpeLuma", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicConfigureIpeLumaChroma`: The instruction `OpSubgroupAvcSicConfigureIpeLumaChromaINTEL`.
    IntelSubgroupAvcSicConfigureIpeLumaChroma = INTEL_SUBGROUP_AVC_SIC_CONFIGURE_IPE_LUMA_CHROMA_OP
}

impl IntelSubgroupAvcSicConfigureIpeLumaChroma {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, luma_intra_partition_mask: ir::Value, intra_neighbour_availabilty: ir::Value, left_edge_luma_pixels: ir::Value, upper_left_corner_luma_pixel: ir::Value, upper_edge_luma_pixels: ir::Value, upper_right_edge_luma_pixels: ir::Value, left_edge_chroma_pixels: ir::Value, upper_left_corner_chroma_pixel: ir::Value, upper_edge_chroma_pixels: ir::Value, sad_adjustment: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_CONFIGURE_IPE_LUMA_CHROMA_OP);
        state.add_operands([luma_intra_partition_mask]);
        state.add_operands([intra_neighbour_availabilty]);
        state.add_operands([left_edge_luma_pixels]);
        state.add_operands([upper_left_corner_luma_pixel]);
        state.add_operands([upper_edge_luma_pixels]);
        state.add_operands([upper_right_edge_luma_pixels]);
        state.add_operands([left_edge_chroma_pixels]);
        state.add_operands([upper_left_corner_chroma_pixel]);
        state.add_operands([upper_edge_chroma_pixels]);
        state.add_operands([sad_adjustment]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `luma_intra_partition_mask`.
    #[inline] pub fn luma_intra_partition_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intra_neighbour_availabilty`.
    #[inline] pub fn intra_neighbour_availabilty(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `left_edge_luma_pixels`.
    #[inline] pub fn left_edge_luma_pixels(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `upper_left_corner_luma_pixel`.
    #[inline] pub fn upper_left_corner_luma_pixel(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `upper_edge_luma_pixels`.
    #[inline] pub fn upper_edge_luma_pixels(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `upper_right_edge_luma_pixels`.
    #[inline] pub fn upper_right_edge_luma_pixels(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `left_edge_chroma_pixels`.
    #[inline] pub fn left_edge_chroma_pixels(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `upper_left_corner_chroma_pixel`.
    #[inline] pub fn upper_left_corner_chroma_pixel(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `upper_edge_chroma_pixels`.
    #[inline] pub fn upper_edge_chroma_pixels(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `sad_adjustment`.
    #[inline] pub fn sad_adjustment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_CONFIGURE_IPE_LUMA_CHROMA_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "luma_intra_partition_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intra_neighbour_availabilty", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "left_edge_luma_pixels", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "upper_left_corner_luma_pixel", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "upper_edge_luma_pixels", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "upper_right_edge_luma_pixels", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "left_edge_chroma_pixels", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "upper_left_corner_chroma_pixel", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "upper_edge_chroma_pixels", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sad_adjustment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5794, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationChromaINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicConfigureIpeLumaChroma", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicGetMotionVectorMask`: The instruction `OpSubgroupAvcSicGetMotionVectorMaskINTEL`.
    IntelSubgroupAvcSicGetMotionVectorMask = INTEL_SUBGROUP_AVC_SIC_GET_MOTION_VECTOR_MASK_OP
}

impl IntelSubgroupAvcSicGetMotionVectorMask {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, skip_block_partition_type: ir::Value, direction: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_GET_MOTION_VECTOR_MASK_OP);
        state.add_operands([skip_block_partition_type]);
        state.add_operands([direction]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `skip_block_partition_type`.
    #[inline] pub fn skip_block_partition_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_GET_MOTION_VECTOR_MASK_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "skip_block_partition_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5795, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicGetMotionVectorMask", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicConvertToMcePayload`: The instruction `OpSubgroupAvcSicConvertToMcePayloadINTEL`.
    IntelSubgroupAvcSicConvertToMcePayload = INTEL_SUBGROUP_AVC_SIC_CONVERT_TO_MCE_PAYLOAD_OP
}

impl IntelSubgroupAvcSicConvertToMcePayload {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_CONVERT_TO_MCE_PAYLOAD_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_CONVERT_TO_MCE_PAYLOAD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5796, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicConvertToMcePayload", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicSetIntraLumaShapePenalty`: The instruction `OpSubgroupAvcSicSetIntraLumaShapePenaltyINTEL`.
    IntelSubgroupAvcSicSetIntraLumaShapePenalty = INTEL_SUBGROUP_AVC_SIC_SET_INTRA_LUMA_SHAPE_PENALTY_OP
}

impl IntelSubgroupAvcSicSetIntraLumaShapePenalty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, packed_shape_penalty: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_SET_INTRA_LUMA_SHAPE_PENALTY_OP);
        state.add_operands([packed_shape_penalty]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `packed_shape_penalty`.
    #[inline] pub fn packed_shape_penalty(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_SET_INTRA_LUMA_SHAPE_PENALTY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "packed_shape_penalty", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5797, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicSetIntraLumaShapePenalty", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicSetIntraLumaModeCostFunction`: The instruction `OpSubgroupAvcSicSetIntraLumaModeCostFunctionINTEL`.
    IntelSubgroupAvcSicSetIntraLumaModeCostFunction = INTEL_SUBGROUP_AVC_SIC_SET_INTRA_LUMA_MODE_COST_FUNCTION_OP
}

impl IntelSubgroupAvcSicSetIntraLumaModeCostFunction {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, luma_mode_penalty: ir::Value, luma_packed_neighbor_modes: ir::Value, luma_packed_non_dc_penalty: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_SET_INTRA_LUMA_MODE_COST_FUNCTION_OP);
        state.add_operands([luma_mode_penalty]);
        state.add_operands([luma_packed_neighbor_modes]);
        state.add_operands([luma_packed_non_dc_penalty]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `luma_mode_penalty`.
    #[inline] pub fn luma_mode_penalty(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `luma_packed_neighbor_modes`.
    #[inline] pub fn luma_packed_neighbor_modes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `luma_packed_non_dc_penalty`.
    #[inline] pub fn luma_packed_non_dc_penalty(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_SET_INTRA_LUMA_MODE_COST_FUNCTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "luma_mode_penalty", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "luma_packed_neighbor_modes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "luma_packed_non_dc_penalty", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5798, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationIntraINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicSetIntraLumaModeCostFunction", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicSetIntraChromaModeCostFunction`: The instruction `OpSubgroupAvcSicSetIntraChromaModeCostFunctionINTEL`.
    IntelSubgroupAvcSicSetIntraChromaModeCostFunction = INTEL_SUBGROUP_AVC_SIC_SET_INTRA_CHROMA_MODE_COST_FUNCTION_OP
}

impl IntelSubgroupAvcSicSetIntraChromaModeCostFunction {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, chroma_mode_base_penalty: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_SET_INTRA_CHROMA_MODE_COST_FUNCTION_OP);
        state.add_operands([chroma_mode_base_penalty]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `chroma_mode_base_penalty`.
    #[inline] pub fn chroma_mode_base_penalty(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_SET_INTRA_CHROMA_MODE_COST_FUNCTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "chroma_mode_base_penalty", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5799, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationChromaINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicSetIntraChromaModeCostFunction", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicSetBilinearFilterEnable`: The instruction `OpSubgroupAvcSicSetBilinearFilterEnableINTEL`.
    IntelSubgroupAvcSicSetBilinearFilterEnable = INTEL_SUBGROUP_AVC_SIC_SET_BILINEAR_FILTER_ENABLE_OP
}

impl IntelSubgroupAvcSicSetBilinearFilterEnable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_SET_BILINEAR_FILTER_ENABLE_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_SET_BILINEAR_FILTER_ENABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5800, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicSetBilinearFilterEnable", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicSetSkcForwardTransformEnable`: The instruction `OpSubgroupAvcSicSetSkcForwardTransformEnableINTEL`.
    IntelSubgroupAvcSicSetSkcForwardTransformEnable = INTEL_SUBGROUP_AVC_SIC_SET_SKC_FORWARD_TRANSFORM_ENABLE_OP
}

impl IntelSubgroupAvcSicSetSkcForwardTransformEnable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, packed_sad_coefficients: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_SET_SKC_FORWARD_TRANSFORM_ENABLE_OP);
        state.add_operands([packed_sad_coefficients]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `packed_sad_coefficients`.
    #[inline] pub fn packed_sad_coefficients(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_SET_SKC_FORWARD_TRANSFORM_ENABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "packed_sad_coefficients", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5801, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicSetSkcForwardTransformEnable", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicSetBlockBasedRawSkipSad`: The instruction `OpSubgroupAvcSicSetBlockBasedRawSkipSadINTEL`.
    IntelSubgroupAvcSicSetBlockBasedRawSkipSad = INTEL_SUBGROUP_AVC_SIC_SET_BLOCK_BASED_RAW_SKIP_SAD_OP
}

impl IntelSubgroupAvcSicSetBlockBasedRawSkipSad {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, block_based_skip_type: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_SET_BLOCK_BASED_RAW_SKIP_SAD_OP);
        state.add_operands([block_based_skip_type]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `block_based_skip_type`.
    #[inline] pub fn block_based_skip_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_SET_BLOCK_BASED_RAW_SKIP_SAD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "block_based_skip_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5802, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicSetBlockBasedRawSkipSad", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicEvaluateIpe`: The instruction `OpSubgroupAvcSicEvaluateIpeINTEL`.
    IntelSubgroupAvcSicEvaluateIpe = INTEL_SUBGROUP_AVC_SIC_EVALUATE_IPE_OP
}

impl IntelSubgroupAvcSicEvaluateIpe {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_EVALUATE_IPE_OP);
        state.add_operands([src_image]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_EVALUATE_IPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5803, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationIntraINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicEvaluateIpe", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicEvaluateWithSingleReference`: The instruction `OpSubgroupAvcSicEvaluateWithSingleReferenceINTEL`.
    IntelSubgroupAvcSicEvaluateWithSingleReference = INTEL_SUBGROUP_AVC_SIC_EVALUATE_WITH_SINGLE_REFERENCE_OP
}

impl IntelSubgroupAvcSicEvaluateWithSingleReference {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, ref_image: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_EVALUATE_WITH_SINGLE_REFERENCE_OP);
        state.add_operands([src_image]);
        state.add_operands([ref_image]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ref_image`.
    #[inline] pub fn ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_EVALUATE_WITH_SINGLE_REFERENCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5804, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicEvaluateWithSingleReference", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicEvaluateWithDualReference`: The instruction `OpSubgroupAvcSicEvaluateWithDualReferenceINTEL`.
    IntelSubgroupAvcSicEvaluateWithDualReference = INTEL_SUBGROUP_AVC_SIC_EVALUATE_WITH_DUAL_REFERENCE_OP
}

impl IntelSubgroupAvcSicEvaluateWithDualReference {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, fwd_ref_image: ir::Value, bwd_ref_image: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_EVALUATE_WITH_DUAL_REFERENCE_OP);
        state.add_operands([src_image]);
        state.add_operands([fwd_ref_image]);
        state.add_operands([bwd_ref_image]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `fwd_ref_image`.
    #[inline] pub fn fwd_ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `bwd_ref_image`.
    #[inline] pub fn bwd_ref_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_EVALUATE_WITH_DUAL_REFERENCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "fwd_ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bwd_ref_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5805, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicEvaluateWithDualReference", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicEvaluateWithMultiReference`: The instruction `OpSubgroupAvcSicEvaluateWithMultiReferenceINTEL`.
    IntelSubgroupAvcSicEvaluateWithMultiReference = INTEL_SUBGROUP_AVC_SIC_EVALUATE_WITH_MULTI_REFERENCE_OP
}

impl IntelSubgroupAvcSicEvaluateWithMultiReference {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, packed_reference_ids: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_EVALUATE_WITH_MULTI_REFERENCE_OP);
        state.add_operands([src_image]);
        state.add_operands([packed_reference_ids]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `packed_reference_ids`.
    #[inline] pub fn packed_reference_ids(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_EVALUATE_WITH_MULTI_REFERENCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packed_reference_ids", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5806, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicEvaluateWithMultiReference", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicEvaluateWithMultiReferenceInterlaced`: The instruction `OpSubgroupAvcSicEvaluateWithMultiReferenceInterlacedINTEL`.
    IntelSubgroupAvcSicEvaluateWithMultiReferenceInterlaced = INTEL_SUBGROUP_AVC_SIC_EVALUATE_WITH_MULTI_REFERENCE_INTERLACED_OP
}

impl IntelSubgroupAvcSicEvaluateWithMultiReferenceInterlaced {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, src_image: ir::Value, packed_reference_ids: ir::Value, packed_reference_field_polarities: ir::Value, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_EVALUATE_WITH_MULTI_REFERENCE_INTERLACED_OP);
        state.add_operands([src_image]);
        state.add_operands([packed_reference_ids]);
        state.add_operands([packed_reference_field_polarities]);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `src_image`.
    #[inline] pub fn src_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `packed_reference_ids`.
    #[inline] pub fn packed_reference_ids(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packed_reference_field_polarities`.
    #[inline] pub fn packed_reference_field_polarities(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_EVALUATE_WITH_MULTI_REFERENCE_INTERLACED_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "src_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packed_reference_ids", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packed_reference_field_polarities", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5807, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicEvaluateWithMultiReferenceInterlaced", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicConvertToMceResult`: The instruction `OpSubgroupAvcSicConvertToMceResultINTEL`.
    IntelSubgroupAvcSicConvertToMceResult = INTEL_SUBGROUP_AVC_SIC_CONVERT_TO_MCE_RESULT_OP
}

impl IntelSubgroupAvcSicConvertToMceResult {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_CONVERT_TO_MCE_RESULT_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_CONVERT_TO_MCE_RESULT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5808, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicConvertToMceResult", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicGetIpeLumaShape`: The instruction `OpSubgroupAvcSicGetIpeLumaShapeINTEL`.
    IntelSubgroupAvcSicGetIpeLumaShape = INTEL_SUBGROUP_AVC_SIC_GET_IPE_LUMA_SHAPE_OP
}

impl IntelSubgroupAvcSicGetIpeLumaShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_GET_IPE_LUMA_SHAPE_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_GET_IPE_LUMA_SHAPE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5809, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationIntraINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicGetIpeLumaShape", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicGetBestIpeLumaDistortion`: The instruction `OpSubgroupAvcSicGetBestIpeLumaDistortionINTEL`.
    IntelSubgroupAvcSicGetBestIpeLumaDistortion = INTEL_SUBGROUP_AVC_SIC_GET_BEST_IPE_LUMA_DISTORTION_OP
}

impl IntelSubgroupAvcSicGetBestIpeLumaDistortion {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_GET_BEST_IPE_LUMA_DISTORTION_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_GET_BEST_IPE_LUMA_DISTORTION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5810, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationIntraINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicGetBestIpeLumaDistortion", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicGetBestIpeChromaDistortion`: The instruction `OpSubgroupAvcSicGetBestIpeChromaDistortionINTEL`.
    IntelSubgroupAvcSicGetBestIpeChromaDistortion = INTEL_SUBGROUP_AVC_SIC_GET_BEST_IPE_CHROMA_DISTORTION_OP
}

impl IntelSubgroupAvcSicGetBestIpeChromaDistortion {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_GET_BEST_IPE_CHROMA_DISTORTION_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_GET_BEST_IPE_CHROMA_DISTORTION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5811, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicGetBestIpeChromaDistortion", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicGetPackedIpeLumaModes`: The instruction `OpSubgroupAvcSicGetPackedIpeLumaModesINTEL`.
    IntelSubgroupAvcSicGetPackedIpeLumaModes = INTEL_SUBGROUP_AVC_SIC_GET_PACKED_IPE_LUMA_MODES_OP
}

impl IntelSubgroupAvcSicGetPackedIpeLumaModes {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_GET_PACKED_IPE_LUMA_MODES_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_GET_PACKED_IPE_LUMA_MODES_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5812, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationIntraINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicGetPackedIpeLumaModes", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicGetIpeChromaMode`: The instruction `OpSubgroupAvcSicGetIpeChromaModeINTEL`.
    IntelSubgroupAvcSicGetIpeChromaMode = INTEL_SUBGROUP_AVC_SIC_GET_IPE_CHROMA_MODE_OP
}

impl IntelSubgroupAvcSicGetIpeChromaMode {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_GET_IPE_CHROMA_MODE_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_GET_IPE_CHROMA_MODE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5813, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationChromaINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicGetIpeChromaMode", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicGetPackedSkcLumaCountThreshold`: The instruction `OpSubgroupAvcSicGetPackedSkcLumaCountThresholdINTEL`.
    IntelSubgroupAvcSicGetPackedSkcLumaCountThreshold = INTEL_SUBGROUP_AVC_SIC_GET_PACKED_SKC_LUMA_COUNT_THRESHOLD_OP
}

impl IntelSubgroupAvcSicGetPackedSkcLumaCountThreshold {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_GET_PACKED_SKC_LUMA_COUNT_THRESHOLD_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_GET_PACKED_SKC_LUMA_COUNT_THRESHOLD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5814, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationIntraINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicGetPackedSkcLumaCountThreshold", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicGetPackedSkcLumaSumThreshold`: The instruction `OpSubgroupAvcSicGetPackedSkcLumaSumThresholdINTEL`.
    IntelSubgroupAvcSicGetPackedSkcLumaSumThreshold = INTEL_SUBGROUP_AVC_SIC_GET_PACKED_SKC_LUMA_SUM_THRESHOLD_OP
}

impl IntelSubgroupAvcSicGetPackedSkcLumaSumThreshold {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_GET_PACKED_SKC_LUMA_SUM_THRESHOLD_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_GET_PACKED_SKC_LUMA_SUM_THRESHOLD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5815, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL, ::spirv::Capability::SubgroupAvcMotionEstimationIntraINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicGetPackedSkcLumaSumThreshold", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupAvcSicGetInterRawSads`: The instruction `OpSubgroupAvcSicGetInterRawSadsINTEL`.
    IntelSubgroupAvcSicGetInterRawSads = INTEL_SUBGROUP_AVC_SIC_GET_INTER_RAW_SADS_OP
}

impl IntelSubgroupAvcSicGetInterRawSads {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_AVC_SIC_GET_INTER_RAW_SADS_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_AVC_SIC_GET_INTER_RAW_SADS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5816, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupAvcMotionEstimationINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupAvcSicGetInterRawSads", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatSinCosPi`: The instruction `OpArbitraryFloatSinCosPiALTERA`.
    AlteraArbitraryFloatSinCosPi = ALTERA_ARBITRARY_FLOAT_SIN_COS_PI_OP
}

impl AlteraArbitraryFloatSinCosPi {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, m_result: u32, subnormal: u32, rounding: u32, rounding_accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_SIN_COS_PI_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), m_result)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding_accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SIN_COS_PI_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `m_result`.
    #[inline] pub fn m_result(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SIN_COS_PI_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `m_result`.
    #[inline] pub fn set_m_result(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SIN_COS_PI_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SIN_COS_PI_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding_accuracy`.
    #[inline] pub fn rounding_accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SIN_COS_PI_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `rounding_accuracy`.
    #[inline] pub fn set_rounding_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_SIN_COS_PI_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "m_result", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding_accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5840, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatSinCosPi", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatCast`: The instruction `OpArbitraryFloatCastALTERA`.
    AlteraArbitraryFloatCast = ALTERA_ARBITRARY_FLOAT_CAST_OP
}

impl AlteraArbitraryFloatCast {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_CAST_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_CAST_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5841, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatCast", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatCastFromInt`: The instruction `OpArbitraryFloatCastFromIntALTERA`.
    AlteraArbitraryFloatCastFromInt = ALTERA_ARBITRARY_FLOAT_CAST_FROM_INT_OP
}

impl AlteraArbitraryFloatCastFromInt {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, mresult: u32, from_sign: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_CAST_FROM_INT_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), from_sign)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_FROM_INT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `from_sign`.
    #[inline] pub fn from_sign(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_FROM_INT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `from_sign`.
    #[inline] pub fn set_from_sign(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_FROM_INT_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_FROM_INT_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_FROM_INT_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_CAST_FROM_INT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "from_sign", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5842, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatCastFromInt", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatCastToInt`: The instruction `OpArbitraryFloatCastToIntALTERA`.
    AlteraArbitraryFloatCastToInt = ALTERA_ARBITRARY_FLOAT_CAST_TO_INT_OP
}

impl AlteraArbitraryFloatCastToInt {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, to_sign: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_CAST_TO_INT_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), to_sign)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_TO_INT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `to_sign`.
    #[inline] pub fn to_sign(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_TO_INT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `to_sign`.
    #[inline] pub fn set_to_sign(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_TO_INT_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_TO_INT_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CAST_TO_INT_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_CAST_TO_INT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "to_sign", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5843, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatCastToInt", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatAdd`: The instruction `OpArbitraryFloatAddALTERA`.
    AlteraArbitraryFloatAdd = ALTERA_ARBITRARY_FLOAT_ADD_OP
}

impl AlteraArbitraryFloatAdd {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, m_result: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_ADD_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), m_result)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_ADD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_ADD_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `m_result`.
    #[inline] pub fn m_result(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_ADD_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `m_result`.
    #[inline] pub fn set_m_result(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_ADD_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_ADD_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_ADD_OP.attrs[5], body.inherent(self.op(), 5)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_ADD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "m_result", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5846, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatAdd", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatSub`: The instruction `OpArbitraryFloatSubALTERA`.
    AlteraArbitraryFloatSub = ALTERA_ARBITRARY_FLOAT_SUB_OP
}

impl AlteraArbitraryFloatSub {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_SUB_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SUB_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SUB_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SUB_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SUB_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SUB_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SUB_OP.attrs[5], body.inherent(self.op(), 5)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_SUB_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5847, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatSub", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatMul`: The instruction `OpArbitraryFloatMulALTERA`.
    AlteraArbitraryFloatMul = ALTERA_ARBITRARY_FLOAT_MUL_OP
}

impl AlteraArbitraryFloatMul {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_MUL_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_MUL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_MUL_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_MUL_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_MUL_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_MUL_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_MUL_OP.attrs[5], body.inherent(self.op(), 5)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_MUL_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5848, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatMul", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatDiv`: The instruction `OpArbitraryFloatDivALTERA`.
    AlteraArbitraryFloatDiv = ALTERA_ARBITRARY_FLOAT_DIV_OP
}

impl AlteraArbitraryFloatDiv {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_DIV_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_DIV_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_DIV_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_DIV_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_DIV_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_DIV_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_DIV_OP.attrs[5], body.inherent(self.op(), 5)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_DIV_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5849, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatDiv", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatGT`: The instruction `OpArbitraryFloatGTALTERA`.
    AlteraArbitraryFloatGT = ALTERA_ARBITRARY_FLOAT_GT_OP
}

impl AlteraArbitraryFloatGT {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_GT_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_GT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_GT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_GT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5850, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatGT", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatGE`: The instruction `OpArbitraryFloatGEALTERA`.
    AlteraArbitraryFloatGE = ALTERA_ARBITRARY_FLOAT_GE_OP
}

impl AlteraArbitraryFloatGE {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_GE_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_GE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_GE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_GE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5851, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatGE", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatLT`: The instruction `OpArbitraryFloatLTALTERA`.
    AlteraArbitraryFloatLT = ALTERA_ARBITRARY_FLOAT_LT_OP
}

impl AlteraArbitraryFloatLT {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_LT_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_LT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_LT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_LT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5852, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatLT", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatLE`: The instruction `OpArbitraryFloatLEALTERA`.
    AlteraArbitraryFloatLE = ALTERA_ARBITRARY_FLOAT_LE_OP
}

impl AlteraArbitraryFloatLE {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_LE_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_LE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_LE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_LE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5853, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatLE", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatEQ`: The instruction `OpArbitraryFloatEQALTERA`.
    AlteraArbitraryFloatEQ = ALTERA_ARBITRARY_FLOAT_EQ_OP
}

impl AlteraArbitraryFloatEQ {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_EQ_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_EQ_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_EQ_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_EQ_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5854, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatEQ", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatRecip`: The instruction `OpArbitraryFloatRecipALTERA`.
    AlteraArbitraryFloatRecip = ALTERA_ARBITRARY_FLOAT_RECIP_OP
}

impl AlteraArbitraryFloatRecip {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_RECIP_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_RECIP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_RECIP_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_RECIP_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_RECIP_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_RECIP_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_RECIP_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5855, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatRecip", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatRSqrt`: The instruction `OpArbitraryFloatRSqrtALTERA`.
    AlteraArbitraryFloatRSqrt = ALTERA_ARBITRARY_FLOAT_R_SQRT_OP
}

impl AlteraArbitraryFloatRSqrt {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_R_SQRT_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_R_SQRT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_R_SQRT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_R_SQRT_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_R_SQRT_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_R_SQRT_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_R_SQRT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5856, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatRSqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatCbrt`: The instruction `OpArbitraryFloatCbrtALTERA`.
    AlteraArbitraryFloatCbrt = ALTERA_ARBITRARY_FLOAT_CBRT_OP
}

impl AlteraArbitraryFloatCbrt {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_CBRT_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CBRT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CBRT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CBRT_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CBRT_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_CBRT_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_CBRT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5857, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatCbrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatHypot`: The instruction `OpArbitraryFloatHypotALTERA`.
    AlteraArbitraryFloatHypot = ALTERA_ARBITRARY_FLOAT_HYPOT_OP
}

impl AlteraArbitraryFloatHypot {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_HYPOT_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_HYPOT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_HYPOT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_HYPOT_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_HYPOT_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_HYPOT_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_HYPOT_OP.attrs[5], body.inherent(self.op(), 5)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_HYPOT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5858, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatHypot", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ArbitraryFloatSqrt`: The instruction `OpArbitraryFloatSqrtALTERA`.
    AlteraArbitraryFloatSqrt = ALTERA_ARBITRARY_FLOAT_SQRT_OP
}

impl AlteraArbitraryFloatSqrt {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_ARBITRARY_FLOAT_SQRT_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SQRT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SQRT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SQRT_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SQRT_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_ARBITRARY_FLOAT_SQRT_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_ARBITRARY_FLOAT_SQRT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5859, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ArbitraryFloatSqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatLog`: The instruction `OpArbitraryFloatLogINTEL`.
    IntelArbitraryFloatLog = INTEL_ARBITRARY_FLOAT_LOG_OP
}

impl IntelArbitraryFloatLog {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_LOG_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_LOG_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5860, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatLog", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatLog2`: The instruction `OpArbitraryFloatLog2INTEL`.
    IntelArbitraryFloatLog2 = INTEL_ARBITRARY_FLOAT_LOG2_OP
}

impl IntelArbitraryFloatLog2 {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_LOG2_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG2_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG2_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG2_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG2_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG2_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_LOG2_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5861, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatLog2", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatLog10`: The instruction `OpArbitraryFloatLog10INTEL`.
    IntelArbitraryFloatLog10 = INTEL_ARBITRARY_FLOAT_LOG10_OP
}

impl IntelArbitraryFloatLog10 {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_LOG10_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG10_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG10_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG10_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG10_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG10_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_LOG10_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5862, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatLog10", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatLog1p`: The instruction `OpArbitraryFloatLog1pINTEL`.
    IntelArbitraryFloatLog1p = INTEL_ARBITRARY_FLOAT_LOG1P_OP
}

impl IntelArbitraryFloatLog1p {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_LOG1P_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG1P_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG1P_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG1P_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG1P_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_LOG1P_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_LOG1P_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5863, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatLog1p", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatExp`: The instruction `OpArbitraryFloatExpINTEL`.
    IntelArbitraryFloatExp = INTEL_ARBITRARY_FLOAT_EXP_OP
}

impl IntelArbitraryFloatExp {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_EXP_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_EXP_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5864, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatExp", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatExp2`: The instruction `OpArbitraryFloatExp2INTEL`.
    IntelArbitraryFloatExp2 = INTEL_ARBITRARY_FLOAT_EXP2_OP
}

impl IntelArbitraryFloatExp2 {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_EXP2_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP2_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP2_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP2_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP2_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP2_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_EXP2_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5865, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatExp2", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatExp10`: The instruction `OpArbitraryFloatExp10INTEL`.
    IntelArbitraryFloatExp10 = INTEL_ARBITRARY_FLOAT_EXP10_OP
}

impl IntelArbitraryFloatExp10 {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_EXP10_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP10_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP10_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP10_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP10_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXP10_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_EXP10_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5866, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatExp10", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatExpm1`: The instruction `OpArbitraryFloatExpm1INTEL`.
    IntelArbitraryFloatExpm1 = INTEL_ARBITRARY_FLOAT_EXPM1_OP
}

impl IntelArbitraryFloatExpm1 {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_EXPM1_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXPM1_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXPM1_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXPM1_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXPM1_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_EXPM1_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_EXPM1_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5867, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatExpm1", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatSin`: The instruction `OpArbitraryFloatSinINTEL`.
    IntelArbitraryFloatSin = INTEL_ARBITRARY_FLOAT_SIN_OP
}

impl IntelArbitraryFloatSin {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_SIN_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_SIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5868, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatSin", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatCos`: The instruction `OpArbitraryFloatCosINTEL`.
    IntelArbitraryFloatCos = INTEL_ARBITRARY_FLOAT_COS_OP
}

impl IntelArbitraryFloatCos {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_COS_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_COS_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_COS_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_COS_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_COS_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_COS_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_COS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5869, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatCos", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatSinCos`: The instruction `OpArbitraryFloatSinCosINTEL`.
    IntelArbitraryFloatSinCos = INTEL_ARBITRARY_FLOAT_SIN_COS_OP
}

impl IntelArbitraryFloatSinCos {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_SIN_COS_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_COS_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_COS_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_COS_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_COS_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_COS_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_SIN_COS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5870, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatSinCos", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatSinPi`: The instruction `OpArbitraryFloatSinPiINTEL`.
    IntelArbitraryFloatSinPi = INTEL_ARBITRARY_FLOAT_SIN_PI_OP
}

impl IntelArbitraryFloatSinPi {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_SIN_PI_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_PI_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_PI_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_PI_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_PI_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_SIN_PI_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_SIN_PI_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5871, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatSinPi", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatCosPi`: The instruction `OpArbitraryFloatCosPiINTEL`.
    IntelArbitraryFloatCosPi = INTEL_ARBITRARY_FLOAT_COS_PI_OP
}

impl IntelArbitraryFloatCosPi {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_COS_PI_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_COS_PI_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_COS_PI_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_COS_PI_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_COS_PI_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_COS_PI_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_COS_PI_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5872, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatCosPi", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatASin`: The instruction `OpArbitraryFloatASinINTEL`.
    IntelArbitraryFloatASin = INTEL_ARBITRARY_FLOAT_A_SIN_OP
}

impl IntelArbitraryFloatASin {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_A_SIN_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_SIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_SIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_SIN_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_SIN_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_SIN_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_A_SIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5873, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatASin", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatASinPi`: The instruction `OpArbitraryFloatASinPiINTEL`.
    IntelArbitraryFloatASinPi = INTEL_ARBITRARY_FLOAT_A_SIN_PI_OP
}

impl IntelArbitraryFloatASinPi {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_A_SIN_PI_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_SIN_PI_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_SIN_PI_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_SIN_PI_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_SIN_PI_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_SIN_PI_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_A_SIN_PI_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5874, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatASinPi", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatACos`: The instruction `OpArbitraryFloatACosINTEL`.
    IntelArbitraryFloatACos = INTEL_ARBITRARY_FLOAT_A_COS_OP
}

impl IntelArbitraryFloatACos {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, m1: u32, mout: u32, enable_subnormals: u32, rounding_mode: u32, rounding_accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_A_COS_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), m1)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mout)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), enable_subnormals)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding_mode)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding_accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `m1`.
    #[inline] pub fn m1(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_COS_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `m1`.
    #[inline] pub fn set_m1(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mout`.
    #[inline] pub fn mout(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_COS_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mout`.
    #[inline] pub fn set_mout(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `enable_subnormals`.
    #[inline] pub fn enable_subnormals(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_COS_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `enable_subnormals`.
    #[inline] pub fn set_enable_subnormals(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding_mode`.
    #[inline] pub fn rounding_mode(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_COS_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding_mode`.
    #[inline] pub fn set_rounding_mode(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding_accuracy`.
    #[inline] pub fn rounding_accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_COS_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `rounding_accuracy`.
    #[inline] pub fn set_rounding_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_A_COS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "m1", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mout", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "enable_subnormals", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding_mode", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding_accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5875, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatACos", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatACosPi`: The instruction `OpArbitraryFloatACosPiINTEL`.
    IntelArbitraryFloatACosPi = INTEL_ARBITRARY_FLOAT_A_COS_PI_OP
}

impl IntelArbitraryFloatACosPi {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_A_COS_PI_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_COS_PI_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_COS_PI_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_COS_PI_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_COS_PI_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_COS_PI_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_A_COS_PI_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5876, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatACosPi", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatATan`: The instruction `OpArbitraryFloatATanINTEL`.
    IntelArbitraryFloatATan = INTEL_ARBITRARY_FLOAT_A_TAN_OP
}

impl IntelArbitraryFloatATan {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_A_TAN_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_A_TAN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5877, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatATan", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatATanPi`: The instruction `OpArbitraryFloatATanPiINTEL`.
    IntelArbitraryFloatATanPi = INTEL_ARBITRARY_FLOAT_A_TAN_PI_OP
}

impl IntelArbitraryFloatATanPi {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_A_TAN_PI_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN_PI_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN_PI_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN_PI_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN_PI_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN_PI_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_A_TAN_PI_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5878, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatATanPi", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatATan2`: The instruction `OpArbitraryFloatATan2INTEL`.
    IntelArbitraryFloatATan2 = INTEL_ARBITRARY_FLOAT_A_TAN2_OP
}

impl IntelArbitraryFloatATan2 {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_A_TAN2_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN2_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN2_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN2_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN2_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN2_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_A_TAN2_OP.attrs[5], body.inherent(self.op(), 5)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_A_TAN2_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5879, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatATan2", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatPow`: The instruction `OpArbitraryFloatPowINTEL`.
    IntelArbitraryFloatPow = INTEL_ARBITRARY_FLOAT_POW_OP
}

impl IntelArbitraryFloatPow {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_POW_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_OP.attrs[5], body.inherent(self.op(), 5)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_POW_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5880, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatPow", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatPowR`: The instruction `OpArbitraryFloatPowRINTEL`.
    IntelArbitraryFloatPowR = INTEL_ARBITRARY_FLOAT_POW_R_OP
}

impl IntelArbitraryFloatPowR {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, mb: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_POW_R_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mb)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_R_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mb`.
    #[inline] pub fn mb(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_R_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `mb`.
    #[inline] pub fn set_mb(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_R_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_R_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_R_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_R_OP.attrs[5], body.inherent(self.op(), 5)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_POW_R_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mb", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5881, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatPowR", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ArbitraryFloatPowN`: The instruction `OpArbitraryFloatPowNINTEL`.
    IntelArbitraryFloatPowN = INTEL_ARBITRARY_FLOAT_POW_N_OP
}

impl IntelArbitraryFloatPowN {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, ma: u32, b: ir::Value, sign_of_b: u32, mresult: u32, subnormal: u32, rounding: u32, accuracy: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ARBITRARY_FLOAT_POW_N_OP);
        state.add_operands([a]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), ma)));
        state.add_operands([b]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), sign_of_b)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), mresult)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), subnormal)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), rounding)));
        state.set_inherent(5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), accuracy)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `ma`.
    #[inline] pub fn ma(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_N_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ma`.
    #[inline] pub fn set_ma(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `sign_of_b`.
    #[inline] pub fn sign_of_b(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_N_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `sign_of_b`.
    #[inline] pub fn set_sign_of_b(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `mresult`.
    #[inline] pub fn mresult(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_N_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `mresult`.
    #[inline] pub fn set_mresult(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `subnormal`.
    #[inline] pub fn subnormal(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_N_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `subnormal`.
    #[inline] pub fn set_subnormal(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding`.
    #[inline] pub fn rounding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_N_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `rounding`.
    #[inline] pub fn set_rounding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `accuracy`.
    #[inline] pub fn accuracy(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_ARBITRARY_FLOAT_POW_N_OP.attrs[5], body.inherent(self.op(), 5)) }
    /// Sets the attribute `accuracy`.
    #[inline] pub fn set_accuracy(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 5, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ARBITRARY_FLOAT_POW_N_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "ma", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "sign_of_b", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "mresult", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "subnormal", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "accuracy", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5882, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFloatingPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ArbitraryFloatPowN", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.AliasDomainDecl`: The instruction `OpAliasDomainDeclINTEL`.
    IntelAliasDomainDecl = INTEL_ALIAS_DOMAIN_DECL_OP
}

impl IntelAliasDomainDecl {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: Option<ir::Value>) -> Self {
        let mut state = builder.state(&INTEL_ALIAS_DOMAIN_DECL_OP);
        state.add_operands(name_id);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 0).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ALIAS_DOMAIN_DECL_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NONE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5911, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::MemoryAccessAliasingINTEL], extensions: &["SPV_INTEL_memory_access_aliasing"] } }],
    ..ir::OpDef::new("spirv.INTEL.AliasDomainDecl", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.AliasScopeDecl`: The instruction `OpAliasScopeDeclINTEL`.
    IntelAliasScopeDecl = INTEL_ALIAS_SCOPE_DECL_OP
}

impl IntelAliasScopeDecl {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, alias_domain: ir::Value, name_id: Option<ir::Value>) -> Self {
        let mut state = builder.state(&INTEL_ALIAS_SCOPE_DECL_OP);
        state.add_operands([alias_domain]);
        state.add_operands(name_id);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `alias_domain`.
    #[inline] pub fn alias_domain(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ALIAS_SCOPE_DECL_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "alias_domain", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NONE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5912, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::MemoryAccessAliasingINTEL], extensions: &["SPV_INTEL_memory_access_aliasing"] } }],
    ..ir::OpDef::new("spirv.INTEL.AliasScopeDecl", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.AliasScopeListDecl`: The instruction `OpAliasScopeListDeclINTEL`.
    IntelAliasScopeListDecl = INTEL_ALIAS_SCOPE_LIST_DECL_OP
}

impl IntelAliasScopeListDecl {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, alias_scope1: &[ir::Value]) -> Self {
        let mut state = builder.state(&INTEL_ALIAS_SCOPE_LIST_DECL_OP);
        state.add_operands(alias_scope1.iter().copied());
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `alias_scope1`.
    #[inline] pub fn alias_scope1(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ALIAS_SCOPE_LIST_DECL_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "alias_scope1", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NONE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5913, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::MemoryAccessAliasingINTEL], extensions: &["SPV_INTEL_memory_access_aliasing"] } }],
    ..ir::OpDef::new("spirv.INTEL.AliasScopeListDecl", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.FixedSqrt`: The instruction `OpFixedSqrtALTERA`.
    AlteraFixedSqrt = ALTERA_FIXED_SQRT_OP
}

impl AlteraFixedSqrt {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, s: u32, i: u32, r_i: u32, q: u32, o: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_FIXED_SQRT_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), s)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), i)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), r_i)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), q)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), o)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `s`.
    #[inline] pub fn s(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SQRT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `s`.
    #[inline] pub fn set_s(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SQRT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `i`.
    #[inline] pub fn set_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `r_i`.
    #[inline] pub fn r_i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SQRT_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `r_i`.
    #[inline] pub fn set_r_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `q`.
    #[inline] pub fn q(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SQRT_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `q`.
    #[inline] pub fn set_q(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `o`.
    #[inline] pub fn o(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SQRT_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `o`.
    #[inline] pub fn set_o(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_FIXED_SQRT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "s", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "r_i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "q", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "o", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5923, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFixedPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.FixedSqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.FixedRecip`: The instruction `OpFixedRecipALTERA`.
    AlteraFixedRecip = ALTERA_FIXED_RECIP_OP
}

impl AlteraFixedRecip {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, s: u32, i: u32, r_i: u32, q: u32, o: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_FIXED_RECIP_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), s)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), i)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), r_i)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), q)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), o)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `s`.
    #[inline] pub fn s(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_RECIP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `s`.
    #[inline] pub fn set_s(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_RECIP_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `i`.
    #[inline] pub fn set_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `r_i`.
    #[inline] pub fn r_i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_RECIP_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `r_i`.
    #[inline] pub fn set_r_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `q`.
    #[inline] pub fn q(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_RECIP_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `q`.
    #[inline] pub fn set_q(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `o`.
    #[inline] pub fn o(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_RECIP_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `o`.
    #[inline] pub fn set_o(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_FIXED_RECIP_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "s", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "r_i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "q", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "o", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5924, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFixedPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.FixedRecip", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.FixedRsqrt`: The instruction `OpFixedRsqrtALTERA`.
    AlteraFixedRsqrt = ALTERA_FIXED_RSQRT_OP
}

impl AlteraFixedRsqrt {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, s: u32, i: u32, r_i: u32, q: u32, o: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_FIXED_RSQRT_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), s)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), i)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), r_i)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), q)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), o)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `s`.
    #[inline] pub fn s(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_RSQRT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `s`.
    #[inline] pub fn set_s(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_RSQRT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `i`.
    #[inline] pub fn set_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `r_i`.
    #[inline] pub fn r_i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_RSQRT_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `r_i`.
    #[inline] pub fn set_r_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `q`.
    #[inline] pub fn q(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_RSQRT_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `q`.
    #[inline] pub fn set_q(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `o`.
    #[inline] pub fn o(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_RSQRT_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `o`.
    #[inline] pub fn set_o(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_FIXED_RSQRT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "s", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "r_i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "q", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "o", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5925, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFixedPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.FixedRsqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.FixedSin`: The instruction `OpFixedSinALTERA`.
    AlteraFixedSin = ALTERA_FIXED_SIN_OP
}

impl AlteraFixedSin {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, s: u32, i: u32, r_i: u32, q: u32, o: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_FIXED_SIN_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), s)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), i)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), r_i)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), q)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), o)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `s`.
    #[inline] pub fn s(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `s`.
    #[inline] pub fn set_s(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `i`.
    #[inline] pub fn set_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `r_i`.
    #[inline] pub fn r_i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `r_i`.
    #[inline] pub fn set_r_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `q`.
    #[inline] pub fn q(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `q`.
    #[inline] pub fn set_q(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `o`.
    #[inline] pub fn o(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `o`.
    #[inline] pub fn set_o(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_FIXED_SIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "s", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "r_i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "q", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "o", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5926, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFixedPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.FixedSin", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.FixedCos`: The instruction `OpFixedCosALTERA`.
    AlteraFixedCos = ALTERA_FIXED_COS_OP
}

impl AlteraFixedCos {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, s: u32, i: u32, r_i: u32, q: u32, o: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_FIXED_COS_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), s)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), i)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), r_i)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), q)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), o)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `s`.
    #[inline] pub fn s(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_COS_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `s`.
    #[inline] pub fn set_s(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_COS_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `i`.
    #[inline] pub fn set_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `r_i`.
    #[inline] pub fn r_i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_COS_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `r_i`.
    #[inline] pub fn set_r_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `q`.
    #[inline] pub fn q(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_COS_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `q`.
    #[inline] pub fn set_q(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `o`.
    #[inline] pub fn o(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_COS_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `o`.
    #[inline] pub fn set_o(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_FIXED_COS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "s", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "r_i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "q", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "o", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5927, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFixedPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.FixedCos", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.FixedSinCos`: The instruction `OpFixedSinCosALTERA`.
    AlteraFixedSinCos = ALTERA_FIXED_SIN_COS_OP
}

impl AlteraFixedSinCos {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, s: u32, i: u32, r_i: u32, q: u32, o: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_FIXED_SIN_COS_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), s)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), i)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), r_i)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), q)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), o)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `s`.
    #[inline] pub fn s(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_COS_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `s`.
    #[inline] pub fn set_s(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_COS_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `i`.
    #[inline] pub fn set_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `r_i`.
    #[inline] pub fn r_i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_COS_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `r_i`.
    #[inline] pub fn set_r_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `q`.
    #[inline] pub fn q(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_COS_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `q`.
    #[inline] pub fn set_q(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `o`.
    #[inline] pub fn o(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_COS_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `o`.
    #[inline] pub fn set_o(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_FIXED_SIN_COS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "s", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "r_i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "q", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "o", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5928, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFixedPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.FixedSinCos", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.FixedSinPi`: The instruction `OpFixedSinPiALTERA`.
    AlteraFixedSinPi = ALTERA_FIXED_SIN_PI_OP
}

impl AlteraFixedSinPi {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, s: u32, i: u32, r_i: u32, q: u32, o: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_FIXED_SIN_PI_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), s)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), i)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), r_i)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), q)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), o)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `s`.
    #[inline] pub fn s(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_PI_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `s`.
    #[inline] pub fn set_s(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_PI_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `i`.
    #[inline] pub fn set_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `r_i`.
    #[inline] pub fn r_i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_PI_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `r_i`.
    #[inline] pub fn set_r_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `q`.
    #[inline] pub fn q(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_PI_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `q`.
    #[inline] pub fn set_q(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `o`.
    #[inline] pub fn o(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_PI_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `o`.
    #[inline] pub fn set_o(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_FIXED_SIN_PI_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "s", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "r_i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "q", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "o", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5929, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFixedPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.FixedSinPi", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.FixedCosPi`: The instruction `OpFixedCosPiALTERA`.
    AlteraFixedCosPi = ALTERA_FIXED_COS_PI_OP
}

impl AlteraFixedCosPi {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, s: u32, i: u32, r_i: u32, q: u32, o: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_FIXED_COS_PI_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), s)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), i)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), r_i)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), q)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), o)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `s`.
    #[inline] pub fn s(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_COS_PI_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `s`.
    #[inline] pub fn set_s(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_COS_PI_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `i`.
    #[inline] pub fn set_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `r_i`.
    #[inline] pub fn r_i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_COS_PI_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `r_i`.
    #[inline] pub fn set_r_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `q`.
    #[inline] pub fn q(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_COS_PI_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `q`.
    #[inline] pub fn set_q(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `o`.
    #[inline] pub fn o(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_COS_PI_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `o`.
    #[inline] pub fn set_o(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_FIXED_COS_PI_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "s", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "r_i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "q", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "o", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5930, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFixedPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.FixedCosPi", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.FixedSinCosPi`: The instruction `OpFixedSinCosPiALTERA`.
    AlteraFixedSinCosPi = ALTERA_FIXED_SIN_COS_PI_OP
}

impl AlteraFixedSinCosPi {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, s: u32, i: u32, r_i: u32, q: u32, o: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_FIXED_SIN_COS_PI_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), s)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), i)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), r_i)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), q)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), o)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `s`.
    #[inline] pub fn s(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_COS_PI_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `s`.
    #[inline] pub fn set_s(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_COS_PI_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `i`.
    #[inline] pub fn set_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `r_i`.
    #[inline] pub fn r_i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_COS_PI_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `r_i`.
    #[inline] pub fn set_r_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `q`.
    #[inline] pub fn q(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_COS_PI_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `q`.
    #[inline] pub fn set_q(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `o`.
    #[inline] pub fn o(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_SIN_COS_PI_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `o`.
    #[inline] pub fn set_o(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_FIXED_SIN_COS_PI_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "s", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "r_i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "q", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "o", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5931, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFixedPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.FixedSinCosPi", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.FixedLog`: The instruction `OpFixedLogALTERA`.
    AlteraFixedLog = ALTERA_FIXED_LOG_OP
}

impl AlteraFixedLog {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, s: u32, i: u32, r_i: u32, q: u32, o: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_FIXED_LOG_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), s)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), i)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), r_i)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), q)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), o)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `s`.
    #[inline] pub fn s(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_LOG_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `s`.
    #[inline] pub fn set_s(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_LOG_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `i`.
    #[inline] pub fn set_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `r_i`.
    #[inline] pub fn r_i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_LOG_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `r_i`.
    #[inline] pub fn set_r_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `q`.
    #[inline] pub fn q(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_LOG_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `q`.
    #[inline] pub fn set_q(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `o`.
    #[inline] pub fn o(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_LOG_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `o`.
    #[inline] pub fn set_o(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_FIXED_LOG_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "s", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "r_i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "q", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "o", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5932, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFixedPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.FixedLog", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.FixedExp`: The instruction `OpFixedExpALTERA`.
    AlteraFixedExp = ALTERA_FIXED_EXP_OP
}

impl AlteraFixedExp {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, s: u32, i: u32, r_i: u32, q: u32, o: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_FIXED_EXP_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), s)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), i)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), r_i)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), q)));
        state.set_inherent(4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), o)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `s`.
    #[inline] pub fn s(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_EXP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `s`.
    #[inline] pub fn set_s(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_EXP_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `i`.
    #[inline] pub fn set_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `r_i`.
    #[inline] pub fn r_i(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_EXP_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `r_i`.
    #[inline] pub fn set_r_i(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `q`.
    #[inline] pub fn q(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_EXP_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `q`.
    #[inline] pub fn set_q(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `o`.
    #[inline] pub fn o(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_FIXED_EXP_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `o`.
    #[inline] pub fn set_o(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 4, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_FIXED_EXP_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "s", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "r_i", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "q", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "o", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5933, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ArbitraryPrecisionFixedPointALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.FixedExp", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.PtrCastToCrossWorkgroup`: The instruction `OpPtrCastToCrossWorkgroupALTERA`.
    AlteraPtrCastToCrossWorkgroup = ALTERA_PTR_CAST_TO_CROSS_WORKGROUP_OP
}

impl AlteraPtrCastToCrossWorkgroup {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_PTR_CAST_TO_CROSS_WORKGROUP_OP);
        state.add_operands([pointer]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_PTR_CAST_TO_CROSS_WORKGROUP_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5934, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::USMStorageClassesALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.PtrCastToCrossWorkgroup", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.CrossWorkgroupCastToPtr`: The instruction `OpCrossWorkgroupCastToPtrALTERA`.
    AlteraCrossWorkgroupCastToPtr = ALTERA_CROSS_WORKGROUP_CAST_TO_PTR_OP
}

impl AlteraCrossWorkgroupCastToPtr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_CROSS_WORKGROUP_CAST_TO_PTR_OP);
        state.add_operands([pointer]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_CROSS_WORKGROUP_CAST_TO_PTR_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5938, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::USMStorageClassesALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.CrossWorkgroupCastToPtr", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.ReadPipeBlocking`: The instruction `OpReadPipeBlockingALTERA`.
    AlteraReadPipeBlocking = ALTERA_READ_PIPE_BLOCKING_OP
}

impl AlteraReadPipeBlocking {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, packet_size: ir::Value, packet_alignment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_READ_PIPE_BLOCKING_OP);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_READ_PIPE_BLOCKING_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5946, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BlockingPipesALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.ReadPipeBlocking", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.WritePipeBlocking`: The instruction `OpWritePipeBlockingALTERA`.
    AlteraWritePipeBlocking = ALTERA_WRITE_PIPE_BLOCKING_OP
}

impl AlteraWritePipeBlocking {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, packet_size: ir::Value, packet_alignment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_WRITE_PIPE_BLOCKING_OP);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_WRITE_PIPE_BLOCKING_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5947, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BlockingPipesALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.WritePipeBlocking", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.FPGAReg`: The instruction `OpFPGARegALTERA`.
    AlteraFPGAReg = ALTERA_FPGA_REG_OP
}

impl AlteraFPGAReg {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_FPGA_REG_OP);
        state.add_operands([input]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_FPGA_REG_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5949, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::FPGARegALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.FPGAReg", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.TaskSequenceCreate`: The instruction `OpTaskSequenceCreateALTERA`.
    AlteraTaskSequenceCreate = ALTERA_TASK_SEQUENCE_CREATE_OP
}

impl AlteraTaskSequenceCreate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, function: ir::Value, pipelined: u32, use_stall_enable_clusters: u32, get_capacity: u32, async_capacity: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_TASK_SEQUENCE_CREATE_OP);
        state.add_operands([function]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), pipelined)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), use_stall_enable_clusters)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), get_capacity)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), async_capacity)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `function`.
    #[inline] pub fn function(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `pipelined`.
    #[inline] pub fn pipelined(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_TASK_SEQUENCE_CREATE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `pipelined`.
    #[inline] pub fn set_pipelined(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `use_stall_enable_clusters`.
    #[inline] pub fn use_stall_enable_clusters(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_TASK_SEQUENCE_CREATE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `use_stall_enable_clusters`.
    #[inline] pub fn set_use_stall_enable_clusters(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `get_capacity`.
    #[inline] pub fn get_capacity(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_TASK_SEQUENCE_CREATE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `get_capacity`.
    #[inline] pub fn set_get_capacity(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `async_capacity`.
    #[inline] pub fn async_capacity(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ALTERA_TASK_SEQUENCE_CREATE_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `async_capacity`.
    #[inline] pub fn set_async_capacity(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_TASK_SEQUENCE_CREATE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "function", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "pipelined", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "use_stall_enable_clusters", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "get_capacity", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "async_capacity", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6163, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TaskSequenceALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.TaskSequenceCreate", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.TaskSequenceAsync`: The instruction `OpTaskSequenceAsyncALTERA`.
    AlteraTaskSequenceAsync = ALTERA_TASK_SEQUENCE_ASYNC_OP
}

impl AlteraTaskSequenceAsync {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sequence: ir::Value, arguments: &[ir::Value]) -> Self {
        let mut state = builder.state(&ALTERA_TASK_SEQUENCE_ASYNC_OP);
        state.add_operands([sequence]);
        state.add_operands(arguments.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `sequence`.
    #[inline] pub fn sequence(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `arguments`.
    #[inline] pub fn arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
}

pub(super) static ALTERA_TASK_SEQUENCE_ASYNC_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "sequence", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6164, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TaskSequenceALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.TaskSequenceAsync", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.TaskSequenceGet`: The instruction `OpTaskSequenceGetALTERA`.
    AlteraTaskSequenceGet = ALTERA_TASK_SEQUENCE_GET_OP
}

impl AlteraTaskSequenceGet {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sequence: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&ALTERA_TASK_SEQUENCE_GET_OP);
        state.add_operands([sequence]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sequence`.
    #[inline] pub fn sequence(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALTERA_TASK_SEQUENCE_GET_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "sequence", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6165, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TaskSequenceALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.TaskSequenceGet", &DIALECT)
};

ir::op_view! {
    /// `spirv.ALTERA.TaskSequenceRelease`: The instruction `OpTaskSequenceReleaseALTERA`.
    AlteraTaskSequenceRelease = ALTERA_TASK_SEQUENCE_RELEASE_OP
}

impl AlteraTaskSequenceRelease {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sequence: ir::Value) -> Self {
        let mut state = builder.state(&ALTERA_TASK_SEQUENCE_RELEASE_OP);
        state.add_operands([sequence]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sequence`.
    #[inline] pub fn sequence(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static ALTERA_TASK_SEQUENCE_RELEASE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "sequence", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6166, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TaskSequenceALTERA], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ALTERA.TaskSequenceRelease", &DIALECT)
};
