// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.EntryPoint`: The instruction `OpEntryPoint`.
    ///
    /// Its name is that of its function, unless `entry_name` gives another.
    EntryPoint = ENTRY_POINT_OP
}

impl EntryPoint {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_model: ::spirv::ExecutionModel, r#fn: ir::Attr, interface: &[ir::Attr]) -> Self {
        let mut state = builder.state(&ENTRY_POINT_OP);
        state.set_inherent(0, Some(<ExecutionModelAttr as defs::codec::Codec>::encode(builder.ctx(), execution_model)));
        state.set_inherent(1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), r#fn)));
        state.set_inherent(3, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), interface)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `execution_model`.
    #[inline] pub fn execution_model(self, body: &ir::Body) -> ::spirv::ExecutionModel { defs::codec::required::<ExecutionModelAttr>(body.ctx(), &ENTRY_POINT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_model`.
    #[inline] pub fn set_execution_model(self, body: &mut ir::Body, value: ::spirv::ExecutionModel) { body.set_inherent(self.op(), 0, Some(<ExecutionModelAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `fn`.
    #[inline] pub fn r#fn(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &ENTRY_POINT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `fn`.
    #[inline] pub fn set_fn(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `entry_name`.
    #[inline] pub fn entry_name(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `entry_name`.
    #[inline] pub fn set_entry_name(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `interface`.
    #[inline] pub fn interface(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &ENTRY_POINT_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `interface`.
    #[inline] pub fn set_interface(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 3, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static ENTRY_POINT_OP: ir::OpDef = ir::OpDef {
    attrs: &[
        defs::AttrSlot { name: "execution_model", constraint: &IS_EXECUTION_MODEL, presence: defs::Presence::Required },
        defs::AttrSlot { name: "fn", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "entry_name", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "interface", constraint: &IS_SYMBOL_ARRAY_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Quoted), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Custom(super::super::syntax::interface::parse, |op, p| super::super::syntax::interface::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1011,
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 15, has_result_type: false, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Id], availability: super::super::Availability::ALWAYS },
        &super::super::grammar::Section::EntryPoints,
    ],
    ..ir::OpDef::new("spirv.EntryPoint", &DIALECT)
};

ir::op_view! {
    /// `spirv.ExecutionMode`: The instruction `OpExecutionMode`.
    ExecutionModeOp = EXECUTION_MODE_OP_OP
}

impl ExecutionModeOp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#fn: ir::Attr, execution_mode: ::spirv::ExecutionMode, values: &[ir::Attr]) -> Self {
        let mut state = builder.state(&EXECUTION_MODE_OP_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), r#fn)));
        state.set_inherent(1, Some(<ExecutionModeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_mode)));
        state.set_inherent(2, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), values)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `fn`.
    #[inline] pub fn r#fn(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &EXECUTION_MODE_OP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fn`.
    #[inline] pub fn set_fn(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `execution_mode`.
    #[inline] pub fn execution_mode(self, body: &ir::Body) -> ::spirv::ExecutionMode { defs::codec::required::<ExecutionModeAttr>(body.ctx(), &EXECUTION_MODE_OP_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `execution_mode`.
    #[inline] pub fn set_execution_mode(self, body: &mut ir::Body, value: ::spirv::ExecutionMode) { body.set_inherent(self.op(), 1, Some(<ExecutionModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `values`.
    #[inline] pub fn values(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &EXECUTION_MODE_OP_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `values`.
    #[inline] pub fn set_values(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 2, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static EXECUTION_MODE_OP_OP: ir::OpDef = ir::OpDef {
    attrs: &[
        defs::AttrSlot { name: "fn", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "execution_mode", constraint: &IS_EXECUTION_MODE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "values", constraint: &IS_ARRAY_EACH_ITEM_NUMBER_OF_TYPE_I32, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Quoted), D::Custom(super::super::syntax::mode_values::parse, |op, p| super::super::syntax::mode_values::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b111,
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 16, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS },
        &super::super::grammar::Section::ExecutionModes,
    ],
    ..ir::OpDef::new("spirv.ExecutionMode", &DIALECT)
};

ir::op_view! {
    /// `spirv.ExecutionModeId`: The instruction `OpExecutionModeId`.
    ExecutionModeId = EXECUTION_MODE_ID_OP
}

impl ExecutionModeId {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#fn: ir::Attr, execution_mode: ::spirv::ExecutionMode, values: &[ir::Attr]) -> Self {
        let mut state = builder.state(&EXECUTION_MODE_ID_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), r#fn)));
        state.set_inherent(1, Some(<ExecutionModeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_mode)));
        state.set_inherent(2, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), values)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `fn`.
    #[inline] pub fn r#fn(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &EXECUTION_MODE_ID_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fn`.
    #[inline] pub fn set_fn(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `execution_mode`.
    #[inline] pub fn execution_mode(self, body: &ir::Body) -> ::spirv::ExecutionMode { defs::codec::required::<ExecutionModeAttr>(body.ctx(), &EXECUTION_MODE_ID_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `execution_mode`.
    #[inline] pub fn set_execution_mode(self, body: &mut ir::Body, value: ::spirv::ExecutionMode) { body.set_inherent(self.op(), 1, Some(<ExecutionModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `values`.
    #[inline] pub fn values(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &EXECUTION_MODE_ID_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `values`.
    #[inline] pub fn set_values(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 2, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static EXECUTION_MODE_ID_OP: ir::OpDef = ir::OpDef {
    attrs: &[
        defs::AttrSlot { name: "fn", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "execution_mode", constraint: &IS_EXECUTION_MODE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "values", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Quoted), D::Space, D::Attr(2, defs::AttrStyle::Bare), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b111,
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 331, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Id], availability: super::super::Availability { min_version: Some(super::super::Version::V1_2), max_version: None, capabilities: &[], extensions: &[] } },
        &super::super::grammar::Section::ExecutionModes,
    ],
    ..ir::OpDef::new("spirv.ExecutionModeId", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ConditionalEntryPoint`: The instruction `OpConditionalEntryPointINTEL`.
    IntelConditionalEntryPoint = INTEL_CONDITIONAL_ENTRY_POINT_OP
}

impl IntelConditionalEntryPoint {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, condition: ir::Attr, execution_model: ::spirv::ExecutionModel, entry_point: ir::Attr, name_id: &str, interface: &[ir::Attr]) -> Self {
        let mut state = builder.state(&INTEL_CONDITIONAL_ENTRY_POINT_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), condition)));
        state.set_inherent(1, Some(<ExecutionModelAttr as defs::codec::Codec>::encode(builder.ctx(), execution_model)));
        state.set_inherent(2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), entry_point)));
        state.set_inherent(3, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), name_id)));
        state.set_inherent(4, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), interface)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `condition`.
    #[inline] pub fn condition(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &INTEL_CONDITIONAL_ENTRY_POINT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `condition`.
    #[inline] pub fn set_condition(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `execution_model`.
    #[inline] pub fn execution_model(self, body: &ir::Body) -> ::spirv::ExecutionModel { defs::codec::required::<ExecutionModelAttr>(body.ctx(), &INTEL_CONDITIONAL_ENTRY_POINT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `execution_model`.
    #[inline] pub fn set_execution_model(self, body: &mut ir::Body, value: ::spirv::ExecutionModel) { body.set_inherent(self.op(), 1, Some(<ExecutionModelAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `entry_point`.
    #[inline] pub fn entry_point(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &INTEL_CONDITIONAL_ENTRY_POINT_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `entry_point`.
    #[inline] pub fn set_entry_point(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &INTEL_CONDITIONAL_ENTRY_POINT_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `name_id`.
    #[inline] pub fn set_name_id(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 3, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `interface`.
    #[inline] pub fn interface(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &INTEL_CONDITIONAL_ENTRY_POINT_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `interface`.
    #[inline] pub fn set_interface(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 4, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static INTEL_CONDITIONAL_ENTRY_POINT_OP: ir::OpDef = ir::OpDef {
    attrs: &[
        defs::AttrSlot { name: "condition", constraint: &IS_ID_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "execution_model", constraint: &IS_EXECUTION_MODEL, presence: defs::Presence::Required },
        defs::AttrSlot { name: "entry_point", constraint: &IS_ID_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "name_id", constraint: &IS_STR_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "interface", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Required },
    ],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 6249, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Id], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SpecConditionalINTEL], extensions: &[] } },
        &super::super::grammar::Section::EntryPoints,
    ],
    ..ir::OpDef::new("spirv.INTEL.ConditionalEntryPoint", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ConditionalCapability`: The instruction `OpConditionalCapabilityINTEL`.
    IntelConditionalCapability = INTEL_CONDITIONAL_CAPABILITY_OP
}

impl IntelConditionalCapability {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, condition: ir::Attr, capability: ::spirv::Capability) -> Self {
        let mut state = builder.state(&INTEL_CONDITIONAL_CAPABILITY_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), condition)));
        state.set_inherent(1, Some(<CapabilityAttr as defs::codec::Codec>::encode(builder.ctx(), capability)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `condition`.
    #[inline] pub fn condition(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &INTEL_CONDITIONAL_CAPABILITY_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `condition`.
    #[inline] pub fn set_condition(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `capability`.
    #[inline] pub fn capability(self, body: &ir::Body) -> ::spirv::Capability { defs::codec::required::<CapabilityAttr>(body.ctx(), &INTEL_CONDITIONAL_CAPABILITY_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `capability`.
    #[inline] pub fn set_capability(self, body: &mut ir::Body, value: ::spirv::Capability) { body.set_inherent(self.op(), 1, Some(<CapabilityAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static INTEL_CONDITIONAL_CAPABILITY_OP: ir::OpDef = ir::OpDef {
    attrs: &[
        defs::AttrSlot { name: "condition", constraint: &IS_ID_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "capability", constraint: &IS_CAPABILITY, presence: defs::Presence::Required },
    ],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 6250, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SpecConditionalINTEL], extensions: &[] } },
        &super::super::grammar::Section::Capabilities,
    ],
    ..ir::OpDef::new("spirv.INTEL.ConditionalCapability", &DIALECT)
};
