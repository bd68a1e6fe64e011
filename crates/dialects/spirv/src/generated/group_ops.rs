// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.GroupAsyncCopy`: The instruction `OpGroupAsyncCopy`.
    GroupAsyncCopy = GROUP_ASYNC_COPY_OP
}

impl GroupAsyncCopy {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, destination: ir::Value, source: ir::Value, num_elements: ir::Value, stride: ir::Value, event: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GROUP_ASYNC_COPY_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([destination]);
        state.add_operands([source]);
        state.add_operands([num_elements]);
        state.add_operands([stride]);
        state.add_operands([event]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `destination`.
    #[inline] pub fn destination(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `num_elements`.
    #[inline] pub fn num_elements(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `event`.
    #[inline] pub fn event(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_ASYNC_COPY_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_ASYNC_COPY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "destination", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "num_elements", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "event", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 259, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupAsyncCopy", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupWaitEvents`: The instruction `OpGroupWaitEvents`.
    GroupWaitEvents = GROUP_WAIT_EVENTS_OP
}

impl GroupWaitEvents {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, num_events: ir::Value, events_list: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_WAIT_EVENTS_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([num_events]);
        state.add_operands([events_list]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `num_events`.
    #[inline] pub fn num_events(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `events_list`.
    #[inline] pub fn events_list(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_WAIT_EVENTS_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static GROUP_WAIT_EVENTS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "num_events", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "events_list", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 260, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupWaitEvents", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupAll`: The instruction `OpGroupAll`.
    GroupAll = GROUP_ALL_OP
}

impl GroupAll {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, predicate: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_ALL_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([predicate]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_ALL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_ALL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "predicate", constraint: &IS_I1, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_I1, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 261, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupAll", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupAny`: The instruction `OpGroupAny`.
    GroupAny = GROUP_ANY_OP
}

impl GroupAny {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, predicate: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_ANY_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([predicate]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_ANY_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_ANY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "predicate", constraint: &IS_I1, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_I1, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 262, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupAny", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupBroadcast`: The instruction `OpGroupBroadcast`.
    GroupBroadcast = GROUP_BROADCAST_OP
}

impl GroupBroadcast {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, localid: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_BROADCAST_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.add_operands([localid]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `localid`.
    #[inline] pub fn localid(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_BROADCAST_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_BROADCAST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_SCALARS, arity: defs::Arity::One },
        defs::ValueSlot { name: "localid", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SCALARS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::local_id(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 263, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupBroadcast", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupIAdd`: The instruction `OpGroupIAdd`.
    GroupIAdd = GROUP_I_ADD_OP
}

impl GroupIAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_I_ADD_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_I_ADD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_I_ADD_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_I_ADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 264, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupIAdd", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupFAdd`: The instruction `OpGroupFAdd`.
    GroupFAdd = GROUP_F_ADD_OP
}

impl GroupFAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_F_ADD_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_F_ADD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_F_ADD_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_F_ADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 265, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupFAdd", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupFMin`: The instruction `OpGroupFMin`.
    GroupFMin = GROUP_F_MIN_OP
}

impl GroupFMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_F_MIN_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_F_MIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_F_MIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_F_MIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 266, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupFMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupUMin`: The instruction `OpGroupUMin`.
    GroupUMin = GROUP_U_MIN_OP
}

impl GroupUMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_U_MIN_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_U_MIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_U_MIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_U_MIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 267, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupUMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupSMin`: The instruction `OpGroupSMin`.
    GroupSMin = GROUP_S_MIN_OP
}

impl GroupSMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_S_MIN_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_S_MIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_S_MIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_S_MIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 268, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupSMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupFMax`: The instruction `OpGroupFMax`.
    GroupFMax = GROUP_F_MAX_OP
}

impl GroupFMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_F_MAX_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_F_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_F_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_F_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 269, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupFMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupUMax`: The instruction `OpGroupUMax`.
    GroupUMax = GROUP_U_MAX_OP
}

impl GroupUMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_U_MAX_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_U_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_U_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_U_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 270, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupUMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupSMax`: The instruction `OpGroupSMax`.
    GroupSMax = GROUP_S_MAX_OP
}

impl GroupSMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_S_MAX_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_S_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &GROUP_S_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_S_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 271, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupSMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.SubgroupBallot`: The instruction `OpSubgroupBallotKHR`.
    KhrSubgroupBallot = KHR_SUBGROUP_BALLOT_OP
}

impl KhrSubgroupBallot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, predicate: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_SUBGROUP_BALLOT_OP);
        state.add_operands([predicate]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_SUBGROUP_BALLOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "predicate", constraint: &IS_I1, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_BALLOT, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4421, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupBallotKHR], extensions: &["SPV_KHR_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.KHR.SubgroupBallot", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.SubgroupFirstInvocation`: The instruction `OpSubgroupFirstInvocationKHR`.
    KhrSubgroupFirstInvocation = KHR_SUBGROUP_FIRST_INVOCATION_OP
}

impl KhrSubgroupFirstInvocation {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_SUBGROUP_FIRST_INVOCATION_OP);
        state.add_operands([value]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_SUBGROUP_FIRST_INVOCATION_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4422, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupBallotKHR], extensions: &["SPV_KHR_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.KHR.SubgroupFirstInvocation", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.SubgroupAll`: The instruction `OpSubgroupAllKHR`.
    KhrSubgroupAll = KHR_SUBGROUP_ALL_OP
}

impl KhrSubgroupAll {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, predicate: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_SUBGROUP_ALL_OP);
        state.add_operands([predicate]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_SUBGROUP_ALL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "predicate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4428, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupVoteKHR], extensions: &["SPV_KHR_subgroup_vote"] } }],
    ..ir::OpDef::new("spirv.KHR.SubgroupAll", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.SubgroupAny`: The instruction `OpSubgroupAnyKHR`.
    KhrSubgroupAny = KHR_SUBGROUP_ANY_OP
}

impl KhrSubgroupAny {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, predicate: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_SUBGROUP_ANY_OP);
        state.add_operands([predicate]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_SUBGROUP_ANY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "predicate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4429, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupVoteKHR], extensions: &["SPV_KHR_subgroup_vote"] } }],
    ..ir::OpDef::new("spirv.KHR.SubgroupAny", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.SubgroupAllEqual`: The instruction `OpSubgroupAllEqualKHR`.
    KhrSubgroupAllEqual = KHR_SUBGROUP_ALL_EQUAL_OP
}

impl KhrSubgroupAllEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, predicate: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_SUBGROUP_ALL_EQUAL_OP);
        state.add_operands([predicate]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `predicate`.
    #[inline] pub fn predicate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_SUBGROUP_ALL_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "predicate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4430, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupVoteKHR], extensions: &["SPV_KHR_subgroup_vote"] } }],
    ..ir::OpDef::new("spirv.KHR.SubgroupAllEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupNonUniformRotateKHR`: The instruction `OpGroupNonUniformRotateKHR`.
    KhrGroupNonUniformRotate = KHR_GROUP_NON_UNIFORM_ROTATE_OP
}

impl KhrGroupNonUniformRotate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, value: ir::Value, delta: ir::Value, cluster_size: Option<ir::Value>) -> Self {
        let mut state = builder.state(&KHR_GROUP_NON_UNIFORM_ROTATE_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([value]);
        state.add_operands([delta]);
        state.add_operands(cluster_size);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `delta`.
    #[inline] pub fn delta(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `cluster_size`.
    #[inline] pub fn cluster_size(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 2).next() }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &KHR_GROUP_NON_UNIFORM_ROTATE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_GROUP_NON_UNIFORM_ROTATE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_SCALARS, arity: defs::Arity::One },
        defs::ValueSlot { name: "delta", constraint: &IS_INTEGER, arity: defs::Arity::One },
        defs::ValueSlot { name: "cluster_size", constraint: &IS_INTEGER, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SCALARS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Literal("cluster_size"), D::Literal("("), D::Operand(2), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::cluster(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::group::unsigned_choice(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4431, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GroupNonUniformRotateKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupNonUniformRotateKHR", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.SubgroupReadInvocation`: The instruction `OpSubgroupReadInvocationKHR`.
    KhrSubgroupReadInvocation = KHR_SUBGROUP_READ_INVOCATION_OP
}

impl KhrSubgroupReadInvocation {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value, index: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_SUBGROUP_READ_INVOCATION_OP);
        state.add_operands([value]);
        state.add_operands([index]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `index`.
    #[inline] pub fn index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_SUBGROUP_READ_INVOCATION_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4432, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupBallotKHR], extensions: &["SPV_KHR_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.KHR.SubgroupReadInvocation", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.UntypedGroupAsyncCopy`: The instruction `OpUntypedGroupAsyncCopyKHR`.
    KhrUntypedGroupAsyncCopy = KHR_UNTYPED_GROUP_ASYNC_COPY_OP
}

impl KhrUntypedGroupAsyncCopy {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, execution: ir::Value, destination: ir::Value, source: ir::Value, element_num_bytes: ir::Value, num_elements: ir::Value, stride: ir::Value, event: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_UNTYPED_GROUP_ASYNC_COPY_OP);
        state.add_operands([execution]);
        state.add_operands([destination]);
        state.add_operands([source]);
        state.add_operands([element_num_bytes]);
        state.add_operands([num_elements]);
        state.add_operands([stride]);
        state.add_operands([event]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `execution`.
    #[inline] pub fn execution(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `destination`.
    #[inline] pub fn destination(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `element_num_bytes`.
    #[inline] pub fn element_num_bytes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `num_elements`.
    #[inline] pub fn num_elements(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `event`.
    #[inline] pub fn event(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The attribute `memory_access`.
    #[inline] pub fn memory_access(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_access`.
    #[inline] pub fn set_memory_access(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 0, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_ids`.
    #[inline] pub fn memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_ids`.
    #[inline] pub fn set_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `source_memory_access`.
    #[inline] pub fn source_memory_access(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `source_memory_access`.
    #[inline] pub fn set_source_memory_access(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 3, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `source_alignment`.
    #[inline] pub fn source_alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 4)) }
    /// Sets the attribute `source_alignment`.
    #[inline] pub fn set_source_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 4, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `source_memory_ids`.
    #[inline] pub fn source_memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 5)) }
    /// Sets the attribute `source_memory_ids`.
    #[inline] pub fn set_source_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 5, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_UNTYPED_GROUP_ASYNC_COPY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "execution", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "destination", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "element_num_bytes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "num_elements", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "event", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "source_memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "source_alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "source_memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4434, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess, super::super::grammar::Operand::MemoryAccess], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::UntypedPointersKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.UntypedGroupAsyncCopy", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.GroupIAddNonUniform`: The instruction `OpGroupIAddNonUniformAMD`.
    AmdGroupIAddNonUniform = AMD_GROUP_I_ADD_NON_UNIFORM_OP
}

impl AmdGroupIAddNonUniform {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_GROUP_I_ADD_NON_UNIFORM_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &AMD_GROUP_I_ADD_NON_UNIFORM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &AMD_GROUP_I_ADD_NON_UNIFORM_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_GROUP_I_ADD_NON_UNIFORM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5000, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &["SPV_AMD_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.AMD.GroupIAddNonUniform", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.GroupFAddNonUniform`: The instruction `OpGroupFAddNonUniformAMD`.
    AmdGroupFAddNonUniform = AMD_GROUP_F_ADD_NON_UNIFORM_OP
}

impl AmdGroupFAddNonUniform {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_GROUP_F_ADD_NON_UNIFORM_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &AMD_GROUP_F_ADD_NON_UNIFORM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &AMD_GROUP_F_ADD_NON_UNIFORM_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_GROUP_F_ADD_NON_UNIFORM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5001, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &["SPV_AMD_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.AMD.GroupFAddNonUniform", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.GroupFMinNonUniform`: The instruction `OpGroupFMinNonUniformAMD`.
    AmdGroupFMinNonUniform = AMD_GROUP_F_MIN_NON_UNIFORM_OP
}

impl AmdGroupFMinNonUniform {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_GROUP_F_MIN_NON_UNIFORM_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &AMD_GROUP_F_MIN_NON_UNIFORM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &AMD_GROUP_F_MIN_NON_UNIFORM_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_GROUP_F_MIN_NON_UNIFORM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5002, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &["SPV_AMD_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.AMD.GroupFMinNonUniform", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.GroupUMinNonUniform`: The instruction `OpGroupUMinNonUniformAMD`.
    AmdGroupUMinNonUniform = AMD_GROUP_U_MIN_NON_UNIFORM_OP
}

impl AmdGroupUMinNonUniform {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_GROUP_U_MIN_NON_UNIFORM_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &AMD_GROUP_U_MIN_NON_UNIFORM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &AMD_GROUP_U_MIN_NON_UNIFORM_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_GROUP_U_MIN_NON_UNIFORM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5003, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &["SPV_AMD_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.AMD.GroupUMinNonUniform", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.GroupSMinNonUniform`: The instruction `OpGroupSMinNonUniformAMD`.
    AmdGroupSMinNonUniform = AMD_GROUP_S_MIN_NON_UNIFORM_OP
}

impl AmdGroupSMinNonUniform {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_GROUP_S_MIN_NON_UNIFORM_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &AMD_GROUP_S_MIN_NON_UNIFORM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &AMD_GROUP_S_MIN_NON_UNIFORM_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_GROUP_S_MIN_NON_UNIFORM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5004, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &["SPV_AMD_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.AMD.GroupSMinNonUniform", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.GroupFMaxNonUniform`: The instruction `OpGroupFMaxNonUniformAMD`.
    AmdGroupFMaxNonUniform = AMD_GROUP_F_MAX_NON_UNIFORM_OP
}

impl AmdGroupFMaxNonUniform {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_GROUP_F_MAX_NON_UNIFORM_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &AMD_GROUP_F_MAX_NON_UNIFORM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &AMD_GROUP_F_MAX_NON_UNIFORM_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_GROUP_F_MAX_NON_UNIFORM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5005, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &["SPV_AMD_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.AMD.GroupFMaxNonUniform", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.GroupUMaxNonUniform`: The instruction `OpGroupUMaxNonUniformAMD`.
    AmdGroupUMaxNonUniform = AMD_GROUP_U_MAX_NON_UNIFORM_OP
}

impl AmdGroupUMaxNonUniform {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_GROUP_U_MAX_NON_UNIFORM_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &AMD_GROUP_U_MAX_NON_UNIFORM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &AMD_GROUP_U_MAX_NON_UNIFORM_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_GROUP_U_MAX_NON_UNIFORM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5006, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &["SPV_AMD_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.AMD.GroupUMaxNonUniform", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.GroupSMaxNonUniform`: The instruction `OpGroupSMaxNonUniformAMD`.
    AmdGroupSMaxNonUniform = AMD_GROUP_S_MAX_NON_UNIFORM_OP
}

impl AmdGroupSMaxNonUniform {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_GROUP_S_MAX_NON_UNIFORM_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &AMD_GROUP_S_MAX_NON_UNIFORM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &AMD_GROUP_S_MAX_NON_UNIFORM_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_GROUP_S_MAX_NON_UNIFORM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5007, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Groups], extensions: &["SPV_AMD_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.AMD.GroupSMaxNonUniform", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupShuffle`: The instruction `OpSubgroupShuffleINTEL`.
    IntelSubgroupShuffle = INTEL_SUBGROUP_SHUFFLE_OP
}

impl IntelSubgroupShuffle {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, data: ir::Value, invocation_id: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_SHUFFLE_OP);
        state.add_operands([data]);
        state.add_operands([invocation_id]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `invocation_id`.
    #[inline] pub fn invocation_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_SHUFFLE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "invocation_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5571, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupShuffleINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupShuffle", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupShuffleDown`: The instruction `OpSubgroupShuffleDownINTEL`.
    IntelSubgroupShuffleDown = INTEL_SUBGROUP_SHUFFLE_DOWN_OP
}

impl IntelSubgroupShuffleDown {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, current: ir::Value, next: ir::Value, delta: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_SHUFFLE_DOWN_OP);
        state.add_operands([current]);
        state.add_operands([next]);
        state.add_operands([delta]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `current`.
    #[inline] pub fn current(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `next`.
    #[inline] pub fn next(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `delta`.
    #[inline] pub fn delta(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_SHUFFLE_DOWN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "current", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "next", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "delta", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5572, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupShuffleINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupShuffleDown", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupShuffleUp`: The instruction `OpSubgroupShuffleUpINTEL`.
    IntelSubgroupShuffleUp = INTEL_SUBGROUP_SHUFFLE_UP_OP
}

impl IntelSubgroupShuffleUp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, previous: ir::Value, current: ir::Value, delta: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_SHUFFLE_UP_OP);
        state.add_operands([previous]);
        state.add_operands([current]);
        state.add_operands([delta]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `previous`.
    #[inline] pub fn previous(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `current`.
    #[inline] pub fn current(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `delta`.
    #[inline] pub fn delta(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_SHUFFLE_UP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "previous", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "current", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "delta", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5573, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupShuffleINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupShuffleUp", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupShuffleXor`: The instruction `OpSubgroupShuffleXorINTEL`.
    IntelSubgroupShuffleXor = INTEL_SUBGROUP_SHUFFLE_XOR_OP
}

impl IntelSubgroupShuffleXor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, data: ir::Value, value: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_SHUFFLE_XOR_OP);
        state.add_operands([data]);
        state.add_operands([value]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_SHUFFLE_XOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5574, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupShuffleINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupShuffleXor", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupBlockRead`: The instruction `OpSubgroupBlockReadINTEL`.
    IntelSubgroupBlockRead = INTEL_SUBGROUP_BLOCK_READ_OP
}

impl IntelSubgroupBlockRead {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ptr: ir::Value, value: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_BLOCK_READ_OP);
        state.add_operands([ptr]);
        state.result_types.extend([value]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ptr`.
    #[inline] pub fn ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_BLOCK_READ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "ptr", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "value", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::memory::block_access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5575, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupBufferBlockIOINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupBlockRead", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupBlockWrite`: The instruction `OpSubgroupBlockWriteINTEL`.
    IntelSubgroupBlockWrite = INTEL_SUBGROUP_BLOCK_WRITE_OP
}

impl IntelSubgroupBlockWrite {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ptr: ir::Value, value: ir::Value) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_BLOCK_WRITE_OP);
        state.add_operands([ptr]);
        state.add_operands([value]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ptr`.
    #[inline] pub fn ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static INTEL_SUBGROUP_BLOCK_WRITE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "ptr", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Custom(super::super::syntax::access::parse, |op, p| super::super::syntax::access::print(ir::OpHandle::wrap(op), p))]),
    format_checks: &[|op, body| super::super::syntax::access::fits(ir::OpHandle::wrap(op), body)],
    verifiers: &[|op, scope| super::super::verify::memory::block_access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5576, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupBufferBlockIOINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupBlockWrite", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupImageBlockRead`: The instruction `OpSubgroupImageBlockReadINTEL`.
    IntelSubgroupImageBlockRead = INTEL_SUBGROUP_IMAGE_BLOCK_READ_OP
}

impl IntelSubgroupImageBlockRead {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, coordinate: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_IMAGE_BLOCK_READ_OP);
        state.add_operands([image]);
        state.add_operands([coordinate]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_IMAGE_BLOCK_READ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5577, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupImageBlockIOINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupImageBlockRead", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupImageBlockWrite`: The instruction `OpSubgroupImageBlockWriteINTEL`.
    IntelSubgroupImageBlockWrite = INTEL_SUBGROUP_IMAGE_BLOCK_WRITE_OP
}

impl IntelSubgroupImageBlockWrite {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, coordinate: ir::Value, data: ir::Value) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_IMAGE_BLOCK_WRITE_OP);
        state.add_operands([image]);
        state.add_operands([coordinate]);
        state.add_operands([data]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
}

pub(super) static INTEL_SUBGROUP_IMAGE_BLOCK_WRITE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5578, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupImageBlockIOINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupImageBlockWrite", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupImageMediaBlockRead`: The instruction `OpSubgroupImageMediaBlockReadINTEL`.
    IntelSubgroupImageMediaBlockRead = INTEL_SUBGROUP_IMAGE_MEDIA_BLOCK_READ_OP
}

impl IntelSubgroupImageMediaBlockRead {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, coordinate: ir::Value, width: ir::Value, height: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_IMAGE_MEDIA_BLOCK_READ_OP);
        state.add_operands([image]);
        state.add_operands([coordinate]);
        state.add_operands([width]);
        state.add_operands([height]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `width`.
    #[inline] pub fn width(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `height`.
    #[inline] pub fn height(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_IMAGE_MEDIA_BLOCK_READ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "width", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "height", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5580, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupImageMediaBlockIOINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupImageMediaBlockRead", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupImageMediaBlockWrite`: The instruction `OpSubgroupImageMediaBlockWriteINTEL`.
    IntelSubgroupImageMediaBlockWrite = INTEL_SUBGROUP_IMAGE_MEDIA_BLOCK_WRITE_OP
}

impl IntelSubgroupImageMediaBlockWrite {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, coordinate: ir::Value, width: ir::Value, height: ir::Value, data: ir::Value) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_IMAGE_MEDIA_BLOCK_WRITE_OP);
        state.add_operands([image]);
        state.add_operands([coordinate]);
        state.add_operands([width]);
        state.add_operands([height]);
        state.add_operands([data]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `width`.
    #[inline] pub fn width(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `height`.
    #[inline] pub fn height(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
}

pub(super) static INTEL_SUBGROUP_IMAGE_MEDIA_BLOCK_WRITE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "width", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "height", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5581, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupImageMediaBlockIOINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupImageMediaBlockWrite", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupBlockPrefetch`: The instruction `OpSubgroupBlockPrefetchINTEL`.
    IntelSubgroupBlockPrefetch = INTEL_SUBGROUP_BLOCK_PREFETCH_OP
}

impl IntelSubgroupBlockPrefetch {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ptr: ir::Value, num_bytes: ir::Value) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_BLOCK_PREFETCH_OP);
        state.add_operands([ptr]);
        state.add_operands([num_bytes]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ptr`.
    #[inline] pub fn ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `num_bytes`.
    #[inline] pub fn num_bytes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_access`.
    #[inline] pub fn memory_access(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_access`.
    #[inline] pub fn set_memory_access(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 0, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_ids`.
    #[inline] pub fn memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_ids`.
    #[inline] pub fn set_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static INTEL_SUBGROUP_BLOCK_PREFETCH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "ptr", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "num_bytes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    attrs: &[
        defs::AttrSlot { name: "memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6221, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupBufferPrefetchINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupBlockPrefetch", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.Subgroup2DBlockLoad`: The instruction `OpSubgroup2DBlockLoadINTEL`.
    IntelSubgroup2DBlockLoad = INTEL_SUBGROUP2D_BLOCK_LOAD_OP
}

impl IntelSubgroup2DBlockLoad {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, element_size: ir::Value, block_width: ir::Value, block_height: ir::Value, block_count: ir::Value, src_base_pointer: ir::Value, memory_width: ir::Value, memory_height: ir::Value, memory_pitch: ir::Value, coordinate: ir::Value, dst_pointer: ir::Value) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP2D_BLOCK_LOAD_OP);
        state.add_operands([element_size]);
        state.add_operands([block_width]);
        state.add_operands([block_height]);
        state.add_operands([block_count]);
        state.add_operands([src_base_pointer]);
        state.add_operands([memory_width]);
        state.add_operands([memory_height]);
        state.add_operands([memory_pitch]);
        state.add_operands([coordinate]);
        state.add_operands([dst_pointer]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `element_size`.
    #[inline] pub fn element_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `block_width`.
    #[inline] pub fn block_width(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `block_height`.
    #[inline] pub fn block_height(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `block_count`.
    #[inline] pub fn block_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `src_base_pointer`.
    #[inline] pub fn src_base_pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `memory_width`.
    #[inline] pub fn memory_width(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `memory_height`.
    #[inline] pub fn memory_height(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `memory_pitch`.
    #[inline] pub fn memory_pitch(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `dst_pointer`.
    #[inline] pub fn dst_pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
}

pub(super) static INTEL_SUBGROUP2D_BLOCK_LOAD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "element_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_width", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_height", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_count", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "src_base_pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_width", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_height", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_pitch", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dst_pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6231, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Subgroup2DBlockIOINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.Subgroup2DBlockLoad", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.Subgroup2DBlockLoadTransform`: The instruction `OpSubgroup2DBlockLoadTransformINTEL`.
    IntelSubgroup2DBlockLoadTransform = INTEL_SUBGROUP2D_BLOCK_LOAD_TRANSFORM_OP
}

impl IntelSubgroup2DBlockLoadTransform {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, element_size: ir::Value, block_width: ir::Value, block_height: ir::Value, block_count: ir::Value, src_base_pointer: ir::Value, memory_width: ir::Value, memory_height: ir::Value, memory_pitch: ir::Value, coordinate: ir::Value, dst_pointer: ir::Value) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP2D_BLOCK_LOAD_TRANSFORM_OP);
        state.add_operands([element_size]);
        state.add_operands([block_width]);
        state.add_operands([block_height]);
        state.add_operands([block_count]);
        state.add_operands([src_base_pointer]);
        state.add_operands([memory_width]);
        state.add_operands([memory_height]);
        state.add_operands([memory_pitch]);
        state.add_operands([coordinate]);
        state.add_operands([dst_pointer]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `element_size`.
    #[inline] pub fn element_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `block_width`.
    #[inline] pub fn block_width(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `block_height`.
    #[inline] pub fn block_height(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `block_count`.
    #[inline] pub fn block_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `src_base_pointer`.
    #[inline] pub fn src_base_pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `memory_width`.
    #[inline] pub fn memory_width(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `memory_height`.
    #[inline] pub fn memory_height(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `memory_pitch`.
    #[inline] pub fn memory_pitch(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `dst_pointer`.
    #[inline] pub fn dst_pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
}

pub(super) static INTEL_SUBGROUP2D_BLOCK_LOAD_TRANSFORM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "element_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_width", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_height", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_count", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "src_base_pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_width", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_height", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_pitch", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dst_pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6232, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Subgroup2DBlockTransformINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.Subgroup2DBlockLoadTransform", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.Subgroup2DBlockLoadTranspose`: The instruction `OpSubgroup2DBlockLoadTransposeINTEL`.
    IntelSubgroup2DBlockLoadTranspose = INTEL_SUBGROUP2D_BLOCK_LOAD_TRANSPOSE_OP
}

impl IntelSubgroup2DBlockLoadTranspose {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, element_size: ir::Value, block_width: ir::Value, block_height: ir::Value, block_count: ir::Value, src_base_pointer: ir::Value, memory_width: ir::Value, memory_height: ir::Value, memory_pitch: ir::Value, coordinate: ir::Value, dst_pointer: ir::Value) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP2D_BLOCK_LOAD_TRANSPOSE_OP);
        state.add_operands([element_size]);
        state.add_operands([block_width]);
        state.add_operands([block_height]);
        state.add_operands([block_count]);
        state.add_operands([src_base_pointer]);
        state.add_operands([memory_width]);
        state.add_operands([memory_height]);
        state.add_operands([memory_pitch]);
        state.add_operands([coordinate]);
        state.add_operands([dst_pointer]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `element_size`.
    #[inline] pub fn element_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `block_width`.
    #[inline] pub fn block_width(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `block_height`.
    #[inline] pub fn block_height(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `block_count`.
    #[inline] pub fn block_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `src_base_pointer`.
    #[inline] pub fn src_base_pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `memory_width`.
    #[inline] pub fn memory_width(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `memory_height`.
    #[inline] pub fn memory_height(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `memory_pitch`.
    #[inline] pub fn memory_pitch(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `dst_pointer`.
    #[inline] pub fn dst_pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
}

pub(super) static INTEL_SUBGROUP2D_BLOCK_LOAD_TRANSPOSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "element_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_width", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_height", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_count", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "src_base_pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_width", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_height", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_pitch", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dst_pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6233, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Subgroup2DBlockTransposeINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.Subgroup2DBlockLoadTranspose", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.Subgroup2DBlockPrefetch`: The instruction `OpSubgroup2DBlockPrefetchINTEL`.
    IntelSubgroup2DBlockPrefetch = INTEL_SUBGROUP2D_BLOCK_PREFETCH_OP
}

impl IntelSubgroup2DBlockPrefetch {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, element_size: ir::Value, block_width: ir::Value, block_height: ir::Value, block_count: ir::Value, src_base_pointer: ir::Value, memory_width: ir::Value, memory_height: ir::Value, memory_pitch: ir::Value, coordinate: ir::Value) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP2D_BLOCK_PREFETCH_OP);
        state.add_operands([element_size]);
        state.add_operands([block_width]);
        state.add_operands([block_height]);
        state.add_operands([block_count]);
        state.add_operands([src_base_pointer]);
        state.add_operands([memory_width]);
        state.add_operands([memory_height]);
        state.add_operands([memory_pitch]);
        state.add_operands([coordinate]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `element_size`.
    #[inline] pub fn element_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `block_width`.
    #[inline] pub fn block_width(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `block_height`.
    #[inline] pub fn block_height(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `block_count`.
    #[inline] pub fn block_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `src_base_pointer`.
    #[inline] pub fn src_base_pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `memory_width`.
    #[inline] pub fn memory_width(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `memory_height`.
    #[inline] pub fn memory_height(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `memory_pitch`.
    #[inline] pub fn memory_pitch(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
}

pub(super) static INTEL_SUBGROUP2D_BLOCK_PREFETCH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "element_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_width", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_height", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_count", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "src_base_pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_width", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_height", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_pitch", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6234, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Subgroup2DBlockIOINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.Subgroup2DBlockPrefetch", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.Subgroup2DBlockStore`: The instruction `OpSubgroup2DBlockStoreINTEL`.
    IntelSubgroup2DBlockStore = INTEL_SUBGROUP2D_BLOCK_STORE_OP
}

impl IntelSubgroup2DBlockStore {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, element_size: ir::Value, block_width: ir::Value, block_height: ir::Value, block_count: ir::Value, src_pointer: ir::Value, dst_base_pointer: ir::Value, memory_width: ir::Value, memory_height: ir::Value, memory_pitch: ir::Value, coordinate: ir::Value) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP2D_BLOCK_STORE_OP);
        state.add_operands([element_size]);
        state.add_operands([block_width]);
        state.add_operands([block_height]);
        state.add_operands([block_count]);
        state.add_operands([src_pointer]);
        state.add_operands([dst_base_pointer]);
        state.add_operands([memory_width]);
        state.add_operands([memory_height]);
        state.add_operands([memory_pitch]);
        state.add_operands([coordinate]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `element_size`.
    #[inline] pub fn element_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `block_width`.
    #[inline] pub fn block_width(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `block_height`.
    #[inline] pub fn block_height(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `block_count`.
    #[inline] pub fn block_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `src_pointer`.
    #[inline] pub fn src_pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `dst_base_pointer`.
    #[inline] pub fn dst_base_pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `memory_width`.
    #[inline] pub fn memory_width(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `memory_height`.
    #[inline] pub fn memory_height(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `memory_pitch`.
    #[inline] pub fn memory_pitch(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
}

pub(super) static INTEL_SUBGROUP2D_BLOCK_STORE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "element_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_width", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_height", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_count", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "src_pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dst_base_pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_width", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_height", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_pitch", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6235, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::Subgroup2DBlockIOINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.Subgroup2DBlockStore", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SubgroupMatrixMultiplyAccumulate`: The instruction `OpSubgroupMatrixMultiplyAccumulateINTEL`.
    IntelSubgroupMatrixMultiplyAccumulate = INTEL_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE_OP
}

impl IntelSubgroupMatrixMultiplyAccumulate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, k_dim: ir::Value, matrix_a: ir::Value, matrix_b: ir::Value, matrix_c: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE_OP);
        state.add_operands([k_dim]);
        state.add_operands([matrix_a]);
        state.add_operands([matrix_b]);
        state.add_operands([matrix_c]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `k_dim`.
    #[inline] pub fn k_dim(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `matrix_a`.
    #[inline] pub fn matrix_a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `matrix_b`.
    #[inline] pub fn matrix_b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `matrix_c`.
    #[inline] pub fn matrix_c(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `matrix_multiply_accumulate_operands`.
    #[inline] pub fn matrix_multiply_accumulate_operands(self, body: &ir::Body) -> Option<::spirv::MatrixMultiplyAccumulateOperands> { defs::codec::optional::<MatrixMultiplyAccumulateOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `matrix_multiply_accumulate_operands`.
    #[inline] pub fn set_matrix_multiply_accumulate_operands(self, body: &mut ir::Body, value: Option<::spirv::MatrixMultiplyAccumulateOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <MatrixMultiplyAccumulateOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SUBGROUP_MATRIX_MULTIPLY_ACCUMULATE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "k_dim", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix_a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix_b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix_c", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "matrix_multiply_accumulate_operands", constraint: &IS_MATRIX_MULTIPLY_ACCUMULATE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6237, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SubgroupMatrixMultiplyAccumulateINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SubgroupMatrixMultiplyAccumulate", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.GroupIMul`: The instruction `OpGroupIMulKHR`.
    KhrGroupIMul = KHR_GROUP_I_MUL_OP
}

impl KhrGroupIMul {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value) -> Self {
        let mut state = builder.state(&KHR_GROUP_I_MUL_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &KHR_GROUP_I_MUL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &KHR_GROUP_I_MUL_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_GROUP_I_MUL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6401, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GroupUniformArithmeticKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.GroupIMul", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.GroupFMul`: The instruction `OpGroupFMulKHR`.
    KhrGroupFMul = KHR_GROUP_F_MUL_OP
}

impl KhrGroupFMul {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value) -> Self {
        let mut state = builder.state(&KHR_GROUP_F_MUL_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &KHR_GROUP_F_MUL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &KHR_GROUP_F_MUL_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_GROUP_F_MUL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| super::super::verify::group::scope(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6402, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GroupUniformArithmeticKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.GroupFMul", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.GroupBitwiseAnd`: The instruction `OpGroupBitwiseAndKHR`.
    KhrGroupBitwiseAnd = KHR_GROUP_BITWISE_AND_OP
}

impl KhrGroupBitwiseAnd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_GROUP_BITWISE_AND_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &KHR_GROUP_BITWISE_AND_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &KHR_GROUP_BITWISE_AND_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_GROUP_BITWISE_AND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6403, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GroupUniformArithmeticKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.GroupBitwiseAnd", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.GroupBitwiseOr`: The instruction `OpGroupBitwiseOrKHR`.
    KhrGroupBitwiseOr = KHR_GROUP_BITWISE_OR_OP
}

impl KhrGroupBitwiseOr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_GROUP_BITWISE_OR_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &KHR_GROUP_BITWISE_OR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &KHR_GROUP_BITWISE_OR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_GROUP_BITWISE_OR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6404, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GroupUniformArithmeticKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.GroupBitwiseOr", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.GroupBitwiseXor`: The instruction `OpGroupBitwiseXorKHR`.
    KhrGroupBitwiseXor = KHR_GROUP_BITWISE_XOR_OP
}

impl KhrGroupBitwiseXor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_GROUP_BITWISE_XOR_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &KHR_GROUP_BITWISE_XOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &KHR_GROUP_BITWISE_XOR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_GROUP_BITWISE_XOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6405, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GroupUniformArithmeticKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.GroupBitwiseXor", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.GroupLogicalAnd`: The instruction `OpGroupLogicalAndKHR`.
    KhrGroupLogicalAnd = KHR_GROUP_LOGICAL_AND_OP
}

impl KhrGroupLogicalAnd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_GROUP_LOGICAL_AND_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &KHR_GROUP_LOGICAL_AND_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &KHR_GROUP_LOGICAL_AND_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_GROUP_LOGICAL_AND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6406, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GroupUniformArithmeticKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.GroupLogicalAnd", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.GroupLogicalOr`: The instruction `OpGroupLogicalOrKHR`.
    KhrGroupLogicalOr = KHR_GROUP_LOGICAL_OR_OP
}

impl KhrGroupLogicalOr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_GROUP_LOGICAL_OR_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &KHR_GROUP_LOGICAL_OR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &KHR_GROUP_LOGICAL_OR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_GROUP_LOGICAL_OR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6407, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GroupUniformArithmeticKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.GroupLogicalOr", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.GroupLogicalXor`: The instruction `OpGroupLogicalXorKHR`.
    KhrGroupLogicalXor = KHR_GROUP_LOGICAL_XOR_OP
}

impl KhrGroupLogicalXor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, group_operation: ::spirv::GroupOperation, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_GROUP_LOGICAL_XOR_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.set_inherent(1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(builder.ctx(), group_operation)));
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &KHR_GROUP_LOGICAL_XOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `group_operation`.
    #[inline] pub fn group_operation(self, body: &ir::Body) -> ::spirv::GroupOperation { defs::codec::required::<GroupOperationAttr>(body.ctx(), &KHR_GROUP_LOGICAL_XOR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `group_operation`.
    #[inline] pub fn set_group_operation(self, body: &mut ir::Body, value: ::spirv::GroupOperation) { body.set_inherent(self.op(), 1, Some(<GroupOperationAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_GROUP_LOGICAL_XOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "group_operation", constraint: &IS_GROUP_OPERATION, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6408, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GroupUniformArithmeticKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.GroupLogicalXor", &DIALECT)
};
