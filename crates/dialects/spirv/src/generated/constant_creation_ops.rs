// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.ConstantSampler`: The instruction `OpConstantSampler`.
    ConstantSampler = CONSTANT_SAMPLER_OP
}

impl ConstantSampler {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampler_addressing_mode: ::spirv::SamplerAddressingMode, param: u32, sampler_filter_mode: ::spirv::SamplerFilterMode, result: ir::Type) -> Self {
        let mut state = builder.state(&CONSTANT_SAMPLER_OP);
        state.set_inherent(0, Some(<SamplerAddressingModeAttr as defs::codec::Codec>::encode(builder.ctx(), sampler_addressing_mode)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), param)));
        state.set_inherent(2, Some(<SamplerFilterModeAttr as defs::codec::Codec>::encode(builder.ctx(), sampler_filter_mode)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `sampler_addressing_mode`.
    #[inline] pub fn sampler_addressing_mode(self, body: &ir::Body) -> ::spirv::SamplerAddressingMode { defs::codec::required::<SamplerAddressingModeAttr>(body.ctx(), &CONSTANT_SAMPLER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `sampler_addressing_mode`.
    #[inline] pub fn set_sampler_addressing_mode(self, body: &mut ir::Body, value: ::spirv::SamplerAddressingMode) { body.set_inherent(self.op(), 0, Some(<SamplerAddressingModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `param`.
    #[inline] pub fn param(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CONSTANT_SAMPLER_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `param`.
    #[inline] pub fn set_param(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `sampler_filter_mode`.
    #[inline] pub fn sampler_filter_mode(self, body: &ir::Body) -> ::spirv::SamplerFilterMode { defs::codec::required::<SamplerFilterModeAttr>(body.ctx(), &CONSTANT_SAMPLER_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `sampler_filter_mode`.
    #[inline] pub fn set_sampler_filter_mode(self, body: &mut ir::Body, value: ::spirv::SamplerFilterMode) { body.set_inherent(self.op(), 2, Some(<SamplerFilterModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONSTANT_SAMPLER_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "sampler_addressing_mode", constraint: &IS_SAMPLER_ADDRESSING_MODE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "param", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "sampler_filter_mode", constraint: &IS_SAMPLER_FILTER_MODE, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 45, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::LiteralSampler], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ConstantSampler", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.ConstantSizeOf`: The instruction `OpConstantSizeOfEXT`.
    ExtConstantSizeOf = EXT_CONSTANT_SIZE_OF_OP
}

impl ExtConstantSizeOf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#type: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_CONSTANT_SIZE_OF_OP);
        state.add_operands([r#type]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_CONSTANT_SIZE_OF_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5129, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::DescriptorHeapEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.ConstantSizeOf", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SpecConstantTarget`: The instruction `OpSpecConstantTargetINTEL`.
    IntelSpecConstantTarget = INTEL_SPEC_CONSTANT_TARGET_OP
}

impl IntelSpecConstantTarget {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target: u32, features: &[ir::Attr], result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SPEC_CONSTANT_TARGET_OP);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), target)));
        state.set_inherent(1, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), features)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `target`.
    #[inline] pub fn target(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_SPEC_CONSTANT_TARGET_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `target`.
    #[inline] pub fn set_target(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `features`.
    #[inline] pub fn features(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &INTEL_SPEC_CONSTANT_TARGET_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `features`.
    #[inline] pub fn set_features(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 1, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SPEC_CONSTANT_TARGET_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "target", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "features", constraint: &IS_ARRAY_EACH_ITEM_NUMBER_OF_TYPE_I32, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6251, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::FunctionVariantsINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SpecConstantTarget", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SpecConstantArchitecture`: The instruction `OpSpecConstantArchitectureINTEL`.
    IntelSpecConstantArchitecture = INTEL_SPEC_CONSTANT_ARCHITECTURE_OP
}

impl IntelSpecConstantArchitecture {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, category: u32, family: u32, opcode: u32, architecture: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SPEC_CONSTANT_ARCHITECTURE_OP);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), category)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), family)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), opcode)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), architecture)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `category`.
    #[inline] pub fn category(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_SPEC_CONSTANT_ARCHITECTURE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `category`.
    #[inline] pub fn set_category(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `family`.
    #[inline] pub fn family(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_SPEC_CONSTANT_ARCHITECTURE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `family`.
    #[inline] pub fn set_family(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `opcode`.
    #[inline] pub fn opcode(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_SPEC_CONSTANT_ARCHITECTURE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `opcode`.
    #[inline] pub fn set_opcode(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `architecture`.
    #[inline] pub fn architecture(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_SPEC_CONSTANT_ARCHITECTURE_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `architecture`.
    #[inline] pub fn set_architecture(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SPEC_CONSTANT_ARCHITECTURE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "category", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "family", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "opcode", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "architecture", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6252, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::FunctionVariantsINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SpecConstantArchitecture", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SpecConstantCapabilities`: The instruction `OpSpecConstantCapabilitiesINTEL`.
    IntelSpecConstantCapabilities = INTEL_SPEC_CONSTANT_CAPABILITIES_OP
}

impl IntelSpecConstantCapabilities {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, capability: &[ir::Attr], result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SPEC_CONSTANT_CAPABILITIES_OP);
        state.set_inherent(0, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), capability)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `capability`.
    #[inline] pub fn capability(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &INTEL_SPEC_CONSTANT_CAPABILITIES_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `capability`.
    #[inline] pub fn set_capability(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 0, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SPEC_CONSTANT_CAPABILITIES_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "capability", constraint: &IS_ARRAY_EACH_ITEM_CAPABILITY, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6253, has_result_type: true, operands: &[super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::FunctionVariantsINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SpecConstantCapabilities", &DIALECT)
};
