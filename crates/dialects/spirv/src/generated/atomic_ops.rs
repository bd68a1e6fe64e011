// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.AtomicLoad`: The instruction `OpAtomicLoad`.
    AtomicLoad = ATOMIC_LOAD_OP
}

impl AtomicLoad {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics) -> Self {
        let mut state = builder.state(&ATOMIC_LOAD_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_LOAD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_LOAD_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_LOAD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NUMERICAL, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 227, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicLoad", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicStore`: The instruction `OpAtomicStore`.
    AtomicStore = ATOMIC_STORE_OP
}

impl AtomicStore {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_STORE_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_STORE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_STORE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static ATOMIC_STORE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_NUMERICAL, arity: defs::Arity::One },
    ],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 228, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicStore", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicExchange`: The instruction `OpAtomicExchange`.
    AtomicExchange = ATOMIC_EXCHANGE_OP
}

impl AtomicExchange {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_EXCHANGE_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_EXCHANGE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_EXCHANGE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_EXCHANGE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ATOMIC_VALUE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ATOMIC_VALUE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 229, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicExchange", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicCompareExchange`: The instruction `OpAtomicCompareExchange`.
    AtomicCompareExchange = ATOMIC_COMPARE_EXCHANGE_OP
}

impl AtomicCompareExchange {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, equal_semantics: ::spirv::MemorySemantics, unequal_semantics: ::spirv::MemorySemantics, value: ir::Value, comparator: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_COMPARE_EXCHANGE_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), equal_semantics)));
        state.set_inherent(2, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), unequal_semantics)));
        state.add_operands([value]);
        state.add_operands([comparator]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `comparator`.
    #[inline] pub fn comparator(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_COMPARE_EXCHANGE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `equal_semantics`.
    #[inline] pub fn equal_semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_COMPARE_EXCHANGE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `equal_semantics`.
    #[inline] pub fn set_equal_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `unequal_semantics`.
    #[inline] pub fn unequal_semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_COMPARE_EXCHANGE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `unequal_semantics`.
    #[inline] pub fn set_unequal_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 2, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_COMPARE_EXCHANGE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_INTEGER, arity: defs::Arity::One },
        defs::ValueSlot { name: "comparator", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "equal_semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "unequal_semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(2), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Attr(2, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b111,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 230, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicCompareExchange", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicCompareExchangeWeak`: The instruction `OpAtomicCompareExchangeWeak`.
    AtomicCompareExchangeWeak = ATOMIC_COMPARE_EXCHANGE_WEAK_OP
}

impl AtomicCompareExchangeWeak {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, equal_semantics: ::spirv::MemorySemantics, unequal_semantics: ::spirv::MemorySemantics, value: ir::Value, comparator: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_COMPARE_EXCHANGE_WEAK_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), equal_semantics)));
        state.set_inherent(2, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), unequal_semantics)));
        state.add_operands([value]);
        state.add_operands([comparator]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `comparator`.
    #[inline] pub fn comparator(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_COMPARE_EXCHANGE_WEAK_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `equal_semantics`.
    #[inline] pub fn equal_semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_COMPARE_EXCHANGE_WEAK_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `equal_semantics`.
    #[inline] pub fn set_equal_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `unequal_semantics`.
    #[inline] pub fn unequal_semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_COMPARE_EXCHANGE_WEAK_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `unequal_semantics`.
    #[inline] pub fn set_unequal_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 2, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_COMPARE_EXCHANGE_WEAK_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_INTEGER, arity: defs::Arity::One },
        defs::ValueSlot { name: "comparator", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "equal_semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "unequal_semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(2), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Attr(2, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b111,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 231, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: Some(super::super::Version::V1_3), capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.AtomicCompareExchangeWeak", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicIIncrement`: The instruction `OpAtomicIIncrement`.
    AtomicIIncrement = ATOMIC_I_INCREMENT_OP
}

impl AtomicIIncrement {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics) -> Self {
        let mut state = builder.state(&ATOMIC_I_INCREMENT_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_I_INCREMENT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_I_INCREMENT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_I_INCREMENT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 232, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicIIncrement", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicIDecrement`: The instruction `OpAtomicIDecrement`.
    AtomicIDecrement = ATOMIC_I_DECREMENT_OP
}

impl AtomicIDecrement {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics) -> Self {
        let mut state = builder.state(&ATOMIC_I_DECREMENT_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_I_DECREMENT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_I_DECREMENT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_I_DECREMENT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 233, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicIDecrement", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicIAdd`: The instruction `OpAtomicIAdd`.
    AtomicIAdd = ATOMIC_I_ADD_OP
}

impl AtomicIAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_I_ADD_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_I_ADD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_I_ADD_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_I_ADD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 234, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicIAdd", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicISub`: The instruction `OpAtomicISub`.
    AtomicISub = ATOMIC_I_SUB_OP
}

impl AtomicISub {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_I_SUB_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_I_SUB_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_I_SUB_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_I_SUB_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 235, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicISub", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicSMin`: The instruction `OpAtomicSMin`.
    AtomicSMin = ATOMIC_S_MIN_OP
}

impl AtomicSMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_S_MIN_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_S_MIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_S_MIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_S_MIN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 236, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicSMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicUMin`: The instruction `OpAtomicUMin`.
    AtomicUMin = ATOMIC_U_MIN_OP
}

impl AtomicUMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_U_MIN_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_U_MIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_U_MIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_U_MIN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 237, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicUMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicSMax`: The instruction `OpAtomicSMax`.
    AtomicSMax = ATOMIC_S_MAX_OP
}

impl AtomicSMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_S_MAX_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_S_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_S_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_S_MAX_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 238, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicSMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicUMax`: The instruction `OpAtomicUMax`.
    AtomicUMax = ATOMIC_U_MAX_OP
}

impl AtomicUMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_U_MAX_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_U_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_U_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_U_MAX_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 239, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicUMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicAnd`: The instruction `OpAtomicAnd`.
    AtomicAnd = ATOMIC_AND_OP
}

impl AtomicAnd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_AND_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_AND_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_AND_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_AND_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 240, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicAnd", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicOr`: The instruction `OpAtomicOr`.
    AtomicOr = ATOMIC_OR_OP
}

impl AtomicOr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_OR_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_OR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_OR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_OR_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 241, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicOr", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicXor`: The instruction `OpAtomicXor`.
    AtomicXor = ATOMIC_XOR_OP
}

impl AtomicXor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&ATOMIC_XOR_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_XOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_XOR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_XOR_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 242, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.AtomicXor", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicFlagTestAndSet`: The instruction `OpAtomicFlagTestAndSet`.
    AtomicFlagTestAndSet = ATOMIC_FLAG_TEST_AND_SET_OP
}

impl AtomicFlagTestAndSet {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, result: ir::Type) -> Self {
        let mut state = builder.state(&ATOMIC_FLAG_TEST_AND_SET_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_FLAG_TEST_AND_SET_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_FLAG_TEST_AND_SET_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_FLAG_TEST_AND_SET_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 318, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.AtomicFlagTestAndSet", &DIALECT)
};

ir::op_view! {
    /// `spirv.AtomicFlagClear`: The instruction `OpAtomicFlagClear`.
    AtomicFlagClear = ATOMIC_FLAG_CLEAR_OP
}

impl AtomicFlagClear {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics) -> Self {
        let mut state = builder.state(&ATOMIC_FLAG_CLEAR_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &ATOMIC_FLAG_CLEAR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &ATOMIC_FLAG_CLEAR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static ATOMIC_FLAG_CLEAR_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 319, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.AtomicFlagClear", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.AtomicFMin`: The instruction `OpAtomicFMinEXT`.
    ExtAtomicFMin = EXT_ATOMIC_F_MIN_OP
}

impl ExtAtomicFMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&EXT_ATOMIC_F_MIN_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &EXT_ATOMIC_F_MIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &EXT_ATOMIC_F_MIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_ATOMIC_F_MIN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_F16_OR_F32_OR_F64_OR_VECTOR_OF, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_F16_OR_F32_OR_F64_OR_VECTOR_OF, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5614, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::AtomicFloat16MinMaxEXT, ::spirv::Capability::AtomicFloat32MinMaxEXT, ::spirv::Capability::AtomicFloat64MinMaxEXT, ::spirv::Capability::AtomicFloat16VectorNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.AtomicFMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.AtomicFMax`: The instruction `OpAtomicFMaxEXT`.
    ExtAtomicFMax = EXT_ATOMIC_F_MAX_OP
}

impl ExtAtomicFMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&EXT_ATOMIC_F_MAX_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &EXT_ATOMIC_F_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &EXT_ATOMIC_F_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_ATOMIC_F_MAX_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_F16_OR_F32_OR_F64_OR_VECTOR_OF, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_F16_OR_F32_OR_F64_OR_VECTOR_OF, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5615, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::AtomicFloat16MinMaxEXT, ::spirv::Capability::AtomicFloat32MinMaxEXT, ::spirv::Capability::AtomicFloat64MinMaxEXT, ::spirv::Capability::AtomicFloat16VectorNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.AtomicFMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.AtomicFAdd`: The instruction `OpAtomicFAddEXT`.
    ExtAtomicFAdd = EXT_ATOMIC_F_ADD_OP
}

impl ExtAtomicFAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, memory_scope: ::spirv::Scope, semantics: ::spirv::MemorySemantics, value: ir::Value) -> Self {
        let mut state = builder.state(&EXT_ATOMIC_F_ADD_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), memory_scope)));
        state.set_inherent(1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(builder.ctx(), semantics)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_scope`.
    #[inline] pub fn memory_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &EXT_ATOMIC_F_ADD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_scope`.
    #[inline] pub fn set_memory_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `semantics`.
    #[inline] pub fn semantics(self, body: &ir::Body) -> ::spirv::MemorySemantics { defs::codec::required::<MemorySemanticsAttr>(body.ctx(), &EXT_ATOMIC_F_ADD_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `semantics`.
    #[inline] pub fn set_semantics(self, body: &mut ir::Body, value: ::spirv::MemorySemantics) { body.set_inherent(self.op(), 1, Some(<MemorySemanticsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_ATOMIC_F_ADD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_F16_OR_F32_OR_F64_OR_VECTOR_OF, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_F16_OR_F32_OR_F64_OR_VECTOR_OF, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "semantics", constraint: &IS_MEMORY_SEMANTICS, presence: defs::Presence::Required },
    ],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::ordering(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6035, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::AtomicFloat16AddEXT, ::spirv::Capability::AtomicFloat32AddEXT, ::spirv::Capability::AtomicFloat64AddEXT, ::spirv::Capability::AtomicFloat16VectorNV], extensions: &["SPV_EXT_shader_atomic_float_add"] } }],
    ..ir::OpDef::new("spirv.EXT.AtomicFAdd", &DIALECT)
};
