// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.GroupNonUniformElect`: The instruction `OpGroupNonUniformElect`.
    GroupNonUniformElect = GROUP_NON_UNIFORM_ELECT_OP
}

impl GroupNonUniformElect {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_ELECT_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_ELECT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_ELECT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    results: &[defs::ValueSlot { name: "result", constraint: &IS_I1, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 333, has_result_type: true, operands: &[super::super::grammar::Operand::Id], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniform], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformElect", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformAll`: The instruction `OpGroupNonUniformAll`.
    GroupNonUniformAll = GROUP_NON_UNIFORM_ALL_OP
}

impl GroupNonUniformAll {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, predicate: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_ALL_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([predicate]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_ALL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_ALL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "predicate", constraint: &IS_I1, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_I1, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::group::subgroup(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 334, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformVote], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformAll", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformAny`: The instruction `OpGroupNonUniformAny`.
    GroupNonUniformAny = GROUP_NON_UNIFORM_ANY_OP
}

impl GroupNonUniformAny {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, predicate: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_ANY_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([predicate]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_ANY_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_ANY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "predicate", constraint: &IS_I1, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_I1, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::group::subgroup(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 335, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformVote], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformAny", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformAllEqual`: The instruction `OpGroupNonUniformAllEqual`.
    GroupNonUniformAllEqual = GROUP_NON_UNIFORM_ALL_EQUAL_OP
}

impl GroupNonUniformAllEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_ALL_EQUAL_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_ALL_EQUAL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_ALL_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_SCALARS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_I1, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::group::subgroup(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 336, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformVote], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformAllEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformBroadcast`: The instruction `OpGroupNonUniformBroadcast`.
    GroupNonUniformBroadcast = GROUP_NON_UNIFORM_BROADCAST_OP
}

impl GroupNonUniformBroadcast {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, id: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_BROADCAST_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.add_operands([id]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `id`.
    #[inline] pub fn id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_BROADCAST_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_BROADCAST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_SCALARS, arity: defs::Arity::One },
        defs::ValueSlot { name: "id", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SCALARS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::constant_id(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 337, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformBallot], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformBroadcast", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformBroadcastFirst`: The instruction `OpGroupNonUniformBroadcastFirst`.
    GroupNonUniformBroadcastFirst = GROUP_NON_UNIFORM_BROADCAST_FIRST_OP
}

impl GroupNonUniformBroadcastFirst {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_BROADCAST_FIRST_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_BROADCAST_FIRST_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_BROADCAST_FIRST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_SCALARS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SCALARS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 338, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformBallot], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformBroadcastFirst", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformBallot`: The instruction `OpGroupNonUniformBallot`.
    GroupNonUniformBallot = GROUP_NON_UNIFORM_BALLOT_OP
}

impl GroupNonUniformBallot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, predicate: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_BALLOT_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([predicate]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_BALLOT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_BALLOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "predicate", constraint: &IS_I1, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BALLOT, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::unsigned(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 339, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformBallot], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformBallot", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformInverseBallot`: The instruction `OpGroupNonUniformInverseBallot`.
    GroupNonUniformInverseBallot = GROUP_NON_UNIFORM_INVERSE_BALLOT_OP
}

impl GroupNonUniformInverseBallot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_INVERSE_BALLOT_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_INVERSE_BALLOT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_INVERSE_BALLOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 340, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformBallot], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformInverseBallot", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformBallotBitExtract`: The instruction `OpGroupNonUniformBallotBitExtract`.
    GroupNonUniformBallotBitExtract = GROUP_NON_UNIFORM_BALLOT_BIT_EXTRACT_OP
}

impl GroupNonUniformBallotBitExtract {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, index: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_BALLOT_BIT_EXTRACT_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.add_operands([index]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `index`.
    #[inline] pub fn index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_BALLOT_BIT_EXTRACT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_BALLOT_BIT_EXTRACT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 341, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformBallot], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformBallotBitExtract", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformBallotBitCount`: The instruction `OpGroupNonUniformBallotBitCount`.
    GroupNonUniformBallotBitCount = GROUP_NON_UNIFORM_BALLOT_BIT_COUNT_OP
}

impl GroupNonUniformBallotBitCount {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_BALLOT_BIT_COUNT_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_BALLOT_BIT_COUNT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_BALLOT_BIT_COUNT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_BALLOT_BIT_COUNT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_BALLOT, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::subgroup(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::unsigned(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 342, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformBallot], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformBallotBitCount", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformBallotFindLSB`: The instruction `OpGroupNonUniformBallotFindLSB`.
    GroupNonUniformBallotFindLSB = GROUP_NON_UNIFORM_BALLOT_FIND_LSB_OP
}

impl GroupNonUniformBallotFindLSB {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_BALLOT_FIND_LSB_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_BALLOT_FIND_LSB_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_BALLOT_FIND_LSB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_BALLOT, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::unsigned(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 343, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformBallot], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformBallotFindLSB", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformBallotFindMSB`: The instruction `OpGroupNonUniformBallotFindMSB`.
    GroupNonUniformBallotFindMSB = GROUP_NON_UNIFORM_BALLOT_FIND_MSB_OP
}

impl GroupNonUniformBallotFindMSB {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_BALLOT_FIND_MSB_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_BALLOT_FIND_MSB_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_BALLOT_FIND_MSB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_BALLOT, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::unsigned(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 344, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformBallot], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformBallotFindMSB", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformShuffle`: The instruction `OpGroupNonUniformShuffle`.
    GroupNonUniformShuffle = GROUP_NON_UNIFORM_SHUFFLE_OP
}

impl GroupNonUniformShuffle {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, id: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_SHUFFLE_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.add_operands([id]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `id`.
    #[inline] pub fn id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_SHUFFLE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_SHUFFLE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_SCALARS, arity: defs::Arity::One },
        defs::ValueSlot { name: "id", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SCALARS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::unsigned_choice(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 345, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformShuffle], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformShuffle", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformShuffleXor`: The instruction `OpGroupNonUniformShuffleXor`.
    GroupNonUniformShuffleXor = GROUP_NON_UNIFORM_SHUFFLE_XOR_OP
}

impl GroupNonUniformShuffleXor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, mask: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_SHUFFLE_XOR_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.add_operands([mask]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `mask`.
    #[inline] pub fn mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_SHUFFLE_XOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_SHUFFLE_XOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_SCALARS, arity: defs::Arity::One },
        defs::ValueSlot { name: "mask", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SCALARS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::unsigned_choice(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 346, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformShuffle], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformShuffleXor", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformShuffleUp`: The instruction `OpGroupNonUniformShuffleUp`.
    GroupNonUniformShuffleUp = GROUP_NON_UNIFORM_SHUFFLE_UP_OP
}

impl GroupNonUniformShuffleUp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, delta: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_SHUFFLE_UP_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.add_operands([delta]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `delta`.
    #[inline] pub fn delta(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_SHUFFLE_UP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_SHUFFLE_UP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_SCALARS, arity: defs::Arity::One },
        defs::ValueSlot { name: "delta", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SCALARS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::unsigned_choice(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 347, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformShuffleRelative], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformShuffleUp", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformShuffleDown`: The instruction `OpGroupNonUniformShuffleDown`.
    GroupNonUniformShuffleDown = GROUP_NON_UNIFORM_SHUFFLE_DOWN_OP
}

impl GroupNonUniformShuffleDown {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, delta: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_SHUFFLE_DOWN_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.add_operands([delta]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `delta`.
    #[inline] pub fn delta(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_SHUFFLE_DOWN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_SHUFFLE_DOWN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_SCALARS, arity: defs::Arity::One },
        defs::ValueSlot { name: "delta", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SCALARS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::unsigned_choice(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 348, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformShuffleRelative], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformShuffleDown", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformIAdd`: The instruction `OpGroupNonUniformIAdd`.
    GroupNonUniformIAdd = GROUP_NON_UNIFORM_I_ADD_OP
}

impl GroupNonUniformIAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_I_ADD_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_I_ADD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_I_ADD_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_I_ADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 349, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformIAdd", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformFAdd`: The instruction `OpGroupNonUniformFAdd`.
    GroupNonUniformFAdd = GROUP_NON_UNIFORM_F_ADD_OP
}

impl GroupNonUniformFAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_F_ADD_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_F_ADD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_F_ADD_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_F_ADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 350, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformFAdd", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformIMul`: The instruction `OpGroupNonUniformIMul`.
    GroupNonUniformIMul = GROUP_NON_UNIFORM_I_MUL_OP
}

impl GroupNonUniformIMul {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_I_MUL_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_I_MUL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_I_MUL_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_I_MUL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 351, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformIMul", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformFMul`: The instruction `OpGroupNonUniformFMul`.
    GroupNonUniformFMul = GROUP_NON_UNIFORM_F_MUL_OP
}

impl GroupNonUniformFMul {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_F_MUL_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_F_MUL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_F_MUL_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_F_MUL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 352, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformFMul", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformSMin`: The instruction `OpGroupNonUniformSMin`.
    GroupNonUniformSMin = GROUP_NON_UNIFORM_S_MIN_OP
}

impl GroupNonUniformSMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_S_MIN_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_S_MIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_S_MIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_S_MIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 353, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformSMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformUMin`: The instruction `OpGroupNonUniformUMin`.
    GroupNonUniformUMin = GROUP_NON_UNIFORM_U_MIN_OP
}

impl GroupNonUniformUMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_U_MIN_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_U_MIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_U_MIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_U_MIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 354, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformUMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformFMin`: The instruction `OpGroupNonUniformFMin`.
    GroupNonUniformFMin = GROUP_NON_UNIFORM_F_MIN_OP
}

impl GroupNonUniformFMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_F_MIN_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_F_MIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_F_MIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_F_MIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 355, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformFMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformSMax`: The instruction `OpGroupNonUniformSMax`.
    GroupNonUniformSMax = GROUP_NON_UNIFORM_S_MAX_OP
}

impl GroupNonUniformSMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_S_MAX_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_S_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_S_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_S_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 356, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformSMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformUMax`: The instruction `OpGroupNonUniformUMax`.
    GroupNonUniformUMax = GROUP_NON_UNIFORM_U_MAX_OP
}

impl GroupNonUniformUMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_U_MAX_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_U_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_U_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_U_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 357, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformUMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformFMax`: The instruction `OpGroupNonUniformFMax`.
    GroupNonUniformFMax = GROUP_NON_UNIFORM_F_MAX_OP
}

impl GroupNonUniformFMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_F_MAX_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_F_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_F_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_F_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 358, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformFMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformBitwiseAnd`: The instruction `OpGroupNonUniformBitwiseAnd`.
    GroupNonUniformBitwiseAnd = GROUP_NON_UNIFORM_BITWISE_AND_OP
}

impl GroupNonUniformBitwiseAnd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_BITWISE_AND_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_BITWISE_AND_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_BITWISE_AND_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_BITWISE_AND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 359, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformBitwiseAnd", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformBitwiseOr`: The instruction `OpGroupNonUniformBitwiseOr`.
    GroupNonUniformBitwiseOr = GROUP_NON_UNIFORM_BITWISE_OR_OP
}

impl GroupNonUniformBitwiseOr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_BITWISE_OR_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_BITWISE_OR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_BITWISE_OR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_BITWISE_OR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 360, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformBitwiseOr", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformBitwiseXor`: The instruction `OpGroupNonUniformBitwiseXor`.
    GroupNonUniformBitwiseXor = GROUP_NON_UNIFORM_BITWISE_XOR_OP
}

impl GroupNonUniformBitwiseXor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_BITWISE_XOR_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_BITWISE_XOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_BITWISE_XOR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_BITWISE_XOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 361, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformBitwiseXor", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformLogicalAnd`: The instruction `OpGroupNonUniformLogicalAnd`.
    GroupNonUniformLogicalAnd = GROUP_NON_UNIFORM_LOGICAL_AND_OP
}

impl GroupNonUniformLogicalAnd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_LOGICAL_AND_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_LOGICAL_AND_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_LOGICAL_AND_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_LOGICAL_AND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_BOOLS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 362, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformLogicalAnd", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformLogicalOr`: The instruction `OpGroupNonUniformLogicalOr`.
    GroupNonUniformLogicalOr = GROUP_NON_UNIFORM_LOGICAL_OR_OP
}

impl GroupNonUniformLogicalOr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_LOGICAL_OR_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_LOGICAL_OR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_LOGICAL_OR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_LOGICAL_OR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_BOOLS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 363, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformLogicalOr", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformLogicalXor`: The instruction `OpGroupNonUniformLogicalXor`.
    GroupNonUniformLogicalXor = GROUP_NON_UNIFORM_LOGICAL_XOR_OP
}

impl GroupNonUniformLogicalXor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, value: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_LOGICAL_XOR_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([value]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_LOGICAL_XOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_NON_UNIFORM_LOGICAL_XOR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_LOGICAL_XOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_BOOLS, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGERS, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BOOLS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(1), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 364, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformArithmetic, ::spirv::Capability::GroupNonUniformClustered, ::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformLogicalXor", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformQuadBroadcast`: The instruction `OpGroupNonUniformQuadBroadcast`.
    GroupNonUniformQuadBroadcast = GROUP_NON_UNIFORM_QUAD_BROADCAST_OP
}

impl GroupNonUniformQuadBroadcast {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, id: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_QUAD_BROADCAST_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.add_operands([id]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `id`.
    #[inline] pub fn id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_QUAD_BROADCAST_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_QUAD_BROADCAST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_SCALARS, arity: defs::Arity::One },
        defs::ValueSlot { name: "id", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SCALARS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 365, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformQuad], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformQuadBroadcast", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformQuadSwap`: The instruction `OpGroupNonUniformQuadSwap`.
    GroupNonUniformQuadSwap = GROUP_NON_UNIFORM_QUAD_SWAP_OP
}

impl GroupNonUniformQuadSwap {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, direction: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_NON_UNIFORM_QUAD_SWAP_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.add_operands([direction]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_NON_UNIFORM_QUAD_SWAP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_NON_UNIFORM_QUAD_SWAP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_SCALARS, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SCALARS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Space, D::Operand(1), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 366, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_3), max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformQuad], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformQuadSwap", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.GroupNonUniformQuadAll`: The instruction `OpGroupNonUniformQuadAllKHR`.
    KhrGroupNonUniformQuadAll = KHR_GROUP_NON_UNIFORM_QUAD_ALL_OP
}

impl KhrGroupNonUniformQuadAll {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, predicate: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_GROUP_NON_UNIFORM_QUAD_ALL_OP);
        state.add_operands([predicate]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_GROUP_NON_UNIFORM_QUAD_ALL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "predicate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5110, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::QuadControlKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.GroupNonUniformQuadAll", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.GroupNonUniformQuadAny`: The instruction `OpGroupNonUniformQuadAnyKHR`.
    KhrGroupNonUniformQuadAny = KHR_GROUP_NON_UNIFORM_QUAD_ANY_OP
}

impl KhrGroupNonUniformQuadAny {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, predicate: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_GROUP_NON_UNIFORM_QUAD_ANY_OP);
        state.add_operands([predicate]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_GROUP_NON_UNIFORM_QUAD_ANY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "predicate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5111, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::QuadControlKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.GroupNonUniformQuadAny", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.GroupNonUniformPartition`: The instruction `OpGroupNonUniformPartitionEXT`.
    ExtGroupNonUniformPartition = EXT_GROUP_NON_UNIFORM_PARTITION_OP
}

impl ExtGroupNonUniformPartition {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_GROUP_NON_UNIFORM_PARTITION_OP);
        state.add_operands([value]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_GROUP_NON_UNIFORM_PARTITION_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5296, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformPartitionedEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.GroupNonUniformPartition", &DIALECT)
};
