// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.ControlBarrier`: The instruction `OpControlBarrier`.
    ControlBarrier = CONTROL_BARRIER_OP
}

impl ControlBarrier {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, memory_scope: ::spirv::Scope, memory_semantics: ::spirv::MemorySemantics) -> Self {
        let mut state = builder.state(&CONTROL_BARRIER_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(2, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), memory_semantics)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &CONTROL_BARRIER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &CONTROL_BARRIER_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 1, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `memory_semantics`.
    #[inline] pub fn memory_semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &CONTROL_BARRIER_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_semantics`.
    #[inline] pub fn set_memory_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 2, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static CONTROL_BARRIER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "memory_semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Literal(","), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Literal(","), D::Space, D::Attr(2, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b111,
    verifiers: &[|op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 224, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ControlBarrier", &DIALECT)
};

ir::op_view! {
    /// `spirv.MemoryBarrier`: The instruction `OpMemoryBarrier`.
    MemoryBarrier = MEMORY_BARRIER_OP
}

impl MemoryBarrier {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, memory_scope: ::spirv::Scope, memory_semantics: ::spirv::MemorySemantics) -> Self {
        let mut state = builder.state(&MEMORY_BARRIER_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), memory_semantics)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &MEMORY_BARRIER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `memory_semantics`.
    #[inline] pub fn memory_semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &MEMORY_BARRIER_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `memory_semantics`.
    #[inline] pub fn set_memory_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static MEMORY_BARRIER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "memory_semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Literal(","), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 225, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.MemoryBarrier", &DIALECT)
};

ir::op_view! {
    /// `spirv.NamedBarrierInitialize`: The instruction `OpNamedBarrierInitialize`.
    NamedBarrierInitialize = NAMED_BARRIER_INITIALIZE_OP
}

impl NamedBarrierInitialize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, subgroup_count: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NAMED_BARRIER_INITIALIZE_OP);
        state.add_operands([subgroup_count]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `subgroup_count`.
    #[inline] pub fn subgroup_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NAMED_BARRIER_INITIALIZE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "subgroup_count", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 328, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_1), max_version: None, capabilities: &[::spirv::Capability::NamedBarrier], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NamedBarrierInitialize", &DIALECT)
};

ir::op_view! {
    /// `spirv.MemoryNamedBarrier`: The instruction `OpMemoryNamedBarrier`.
    MemoryNamedBarrier = MEMORY_NAMED_BARRIER_OP
}

impl MemoryNamedBarrier {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, named_barrier: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics) -> Self {
        let mut state = builder.state(&MEMORY_NAMED_BARRIER_OP);
        state.add_operands([named_barrier]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        Self::wrap(builder.insert(state))
    }
    /// The operand `named_barrier`.
    #[inline] pub fn named_barrier(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &MEMORY_NAMED_BARRIER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &MEMORY_NAMED_BARRIER_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static MEMORY_NAMED_BARRIER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "named_barrier", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 329, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id], availability: super::super::Availability { min_version: Some(super::super::Version::V1_1), max_version: None, capabilities: &[::spirv::Capability::NamedBarrier], extensions: &[] } }],
    ..ir::OpDef::new("spirv.MemoryNamedBarrier", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ControlBarrierArrive`: The instruction `OpControlBarrierArriveINTEL`.
    IntelControlBarrierArrive = INTEL_CONTROL_BARRIER_ARRIVE_OP
}

impl IntelControlBarrierArrive {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, memory_scope: ::spirv::Scope, memory_semantics: ::spirv::MemorySemantics) -> Self {
        let mut state = builder.state(&INTEL_CONTROL_BARRIER_ARRIVE_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(2, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), memory_semantics)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &INTEL_CONTROL_BARRIER_ARRIVE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &INTEL_CONTROL_BARRIER_ARRIVE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 1, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `memory_semantics`.
    #[inline] pub fn memory_semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &INTEL_CONTROL_BARRIER_ARRIVE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_semantics`.
    #[inline] pub fn set_memory_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 2, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static INTEL_CONTROL_BARRIER_ARRIVE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "memory_semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Attr(2, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b111,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6142, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SplitBarrierINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ControlBarrierArrive", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ControlBarrierWait`: The instruction `OpControlBarrierWaitINTEL`.
    IntelControlBarrierWait = INTEL_CONTROL_BARRIER_WAIT_OP
}

impl IntelControlBarrierWait {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, memory_scope: ::spirv::Scope, memory_semantics: ::spirv::MemorySemantics) -> Self {
        let mut state = builder.state(&INTEL_CONTROL_BARRIER_WAIT_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(2, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), memory_semantics)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &INTEL_CONTROL_BARRIER_WAIT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &INTEL_CONTROL_BARRIER_WAIT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 1, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `memory_semantics`.
    #[inline] pub fn memory_semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &INTEL_CONTROL_BARRIER_WAIT_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_semantics`.
    #[inline] pub fn set_memory_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 2, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static INTEL_CONTROL_BARRIER_WAIT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "memory_semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Attr(2, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b111,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6143, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SplitBarrierINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ControlBarrierWait", &DIALECT)
};
