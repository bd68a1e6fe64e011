// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.EnqueueMarker`: The instruction `OpEnqueueMarker`.
    EnqueueMarker = ENQUEUE_MARKER_OP
}

impl EnqueueMarker {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, queue: ir::Value, num_events: ir::Value, wait_events: ir::Value, ret_event: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&ENQUEUE_MARKER_OP);
        state.add_operands([queue]);
        state.add_operands([num_events]);
        state.add_operands([wait_events]);
        state.add_operands([ret_event]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `queue`.
    #[inline] pub fn queue(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `num_events`.
    #[inline] pub fn num_events(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `wait_events`.
    #[inline] pub fn wait_events(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `ret_event`.
    #[inline] pub fn ret_event(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ENQUEUE_MARKER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "queue", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "num_events", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "wait_events", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ret_event", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 291, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EnqueueMarker", &DIALECT)
};

ir::op_view! {
    /// `spirv.EnqueueKernel`: The instruction `OpEnqueueKernel`.
    EnqueueKernel = ENQUEUE_KERNEL_OP
}

impl EnqueueKernel {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, queue: ir::Value, flags: ir::Value, nd_range: ir::Value, num_events: ir::Value, wait_events: ir::Value, ret_event: ir::Value, invoke: ir::Value, param: ir::Value, param_size: ir::Value, param_align: ir::Value, local_size: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&ENQUEUE_KERNEL_OP);
        state.add_operands([queue]);
        state.add_operands([flags]);
        state.add_operands([nd_range]);
        state.add_operands([num_events]);
        state.add_operands([wait_events]);
        state.add_operands([ret_event]);
        state.add_operands([invoke]);
        state.add_operands([param]);
        state.add_operands([param_size]);
        state.add_operands([param_align]);
        state.add_operands(local_size.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `queue`.
    #[inline] pub fn queue(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `nd_range`.
    #[inline] pub fn nd_range(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `num_events`.
    #[inline] pub fn num_events(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `wait_events`.
    #[inline] pub fn wait_events(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `ret_event`.
    #[inline] pub fn ret_event(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `invoke`.
    #[inline] pub fn invoke(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `param`.
    #[inline] pub fn param(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `param_size`.
    #[inline] pub fn param_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `param_align`.
    #[inline] pub fn param_align(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `local_size`.
    #[inline] pub fn local_size(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 10) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ENQUEUE_KERNEL_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "queue", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "nd_range", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "num_events", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "wait_events", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ret_event", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "invoke", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_align", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "local_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 292, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EnqueueKernel", &DIALECT)
};

ir::op_view! {
    /// `spirv.GetKernelNDrangeSubGroupCount`: The instruction `OpGetKernelNDrangeSubGroupCount`.
    GetKernelNDrangeSubGroupCount = GET_KERNEL_N_DRANGE_SUB_GROUP_COUNT_OP
}

impl GetKernelNDrangeSubGroupCount {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, nd_range: ir::Value, invoke: ir::Value, param: ir::Value, param_size: ir::Value, param_align: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GET_KERNEL_N_DRANGE_SUB_GROUP_COUNT_OP);
        state.add_operands([nd_range]);
        state.add_operands([invoke]);
        state.add_operands([param]);
        state.add_operands([param_size]);
        state.add_operands([param_align]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `nd_range`.
    #[inline] pub fn nd_range(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `invoke`.
    #[inline] pub fn invoke(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `param`.
    #[inline] pub fn param(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `param_size`.
    #[inline] pub fn param_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `param_align`.
    #[inline] pub fn param_align(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GET_KERNEL_N_DRANGE_SUB_GROUP_COUNT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "nd_range", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "invoke", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_align", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 293, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GetKernelNDrangeSubGroupCount", &DIALECT)
};

ir::op_view! {
    /// `spirv.GetKernelNDrangeMaxSubGroupSize`: The instruction `OpGetKernelNDrangeMaxSubGroupSize`.
    GetKernelNDrangeMaxSubGroupSize = GET_KERNEL_N_DRANGE_MAX_SUB_GROUP_SIZE_OP
}

impl GetKernelNDrangeMaxSubGroupSize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, nd_range: ir::Value, invoke: ir::Value, param: ir::Value, param_size: ir::Value, param_align: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GET_KERNEL_N_DRANGE_MAX_SUB_GROUP_SIZE_OP);
        state.add_operands([nd_range]);
        state.add_operands([invoke]);
        state.add_operands([param]);
        state.add_operands([param_size]);
        state.add_operands([param_align]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `nd_range`.
    #[inline] pub fn nd_range(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `invoke`.
    #[inline] pub fn invoke(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `param`.
    #[inline] pub fn param(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `param_size`.
    #[inline] pub fn param_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `param_align`.
    #[inline] pub fn param_align(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GET_KERNEL_N_DRANGE_MAX_SUB_GROUP_SIZE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "nd_range", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "invoke", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_align", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 294, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GetKernelNDrangeMaxSubGroupSize", &DIALECT)
};

ir::op_view! {
    /// `spirv.GetKernelWorkGroupSize`: The instruction `OpGetKernelWorkGroupSize`.
    GetKernelWorkGroupSize = GET_KERNEL_WORK_GROUP_SIZE_OP
}

impl GetKernelWorkGroupSize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, invoke: ir::Value, param: ir::Value, param_size: ir::Value, param_align: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GET_KERNEL_WORK_GROUP_SIZE_OP);
        state.add_operands([invoke]);
        state.add_operands([param]);
        state.add_operands([param_size]);
        state.add_operands([param_align]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `invoke`.
    #[inline] pub fn invoke(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `param`.
    #[inline] pub fn param(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `param_size`.
    #[inline] pub fn param_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `param_align`.
    #[inline] pub fn param_align(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GET_KERNEL_WORK_GROUP_SIZE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "invoke", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_align", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 295, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GetKernelWorkGroupSize", &DIALECT)
};

ir::op_view! {
    /// `spirv.GetKernelPreferredWorkGroupSizeMultiple`: The instruction `OpGetKernelPreferredWorkGroupSizeMultiple`.
    GetKernelPreferredWorkGroupSizeMultiple = GET_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_OP
}

impl GetKernelPreferredWorkGroupSizeMultiple {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, invoke: ir::Value, param: ir::Value, param_size: ir::Value, param_align: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GET_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_OP);
        state.add_operands([invoke]);
        state.add_operands([param]);
        state.add_operands([param_size]);
        state.add_operands([param_align]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `invoke`.
    #[inline] pub fn invoke(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `param`.
    #[inline] pub fn param(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `param_size`.
    #[inline] pub fn param_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `param_align`.
    #[inline] pub fn param_align(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GET_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "invoke", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_align", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 296, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GetKernelPreferredWorkGroupSizeMultiple", &DIALECT)
};

ir::op_view! {
    /// `spirv.RetainEvent`: The instruction `OpRetainEvent`.
    RetainEvent = RETAIN_EVENT_OP
}

impl RetainEvent {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, event: ir::Value) -> Self {
        let mut state = builder.state(&RETAIN_EVENT_OP);
        state.add_operands([event]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `event`.
    #[inline] pub fn event(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static RETAIN_EVENT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "event", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 297, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.RetainEvent", &DIALECT)
};

ir::op_view! {
    /// `spirv.ReleaseEvent`: The instruction `OpReleaseEvent`.
    ReleaseEvent = RELEASE_EVENT_OP
}

impl ReleaseEvent {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, event: ir::Value) -> Self {
        let mut state = builder.state(&RELEASE_EVENT_OP);
        state.add_operands([event]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `event`.
    #[inline] pub fn event(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static RELEASE_EVENT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "event", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 298, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ReleaseEvent", &DIALECT)
};

ir::op_view! {
    /// `spirv.CreateUserEvent`: The instruction `OpCreateUserEvent`.
    CreateUserEvent = CREATE_USER_EVENT_OP
}

impl CreateUserEvent {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&CREATE_USER_EVENT_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CREATE_USER_EVENT_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 299, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CreateUserEvent", &DIALECT)
};

ir::op_view! {
    /// `spirv.IsValidEvent`: The instruction `OpIsValidEvent`.
    IsValidEvent = IS_VALID_EVENT_OP
}

impl IsValidEvent {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, event: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&IS_VALID_EVENT_OP);
        state.add_operands([event]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `event`.
    #[inline] pub fn event(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IS_VALID_EVENT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "event", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 300, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.IsValidEvent", &DIALECT)
};

ir::op_view! {
    /// `spirv.SetUserEventStatus`: The instruction `OpSetUserEventStatus`.
    SetUserEventStatus = SET_USER_EVENT_STATUS_OP
}

impl SetUserEventStatus {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, event: ir::Value, status: ir::Value) -> Self {
        let mut state = builder.state(&SET_USER_EVENT_STATUS_OP);
        state.add_operands([event]);
        state.add_operands([status]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `event`.
    #[inline] pub fn event(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `status`.
    #[inline] pub fn status(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static SET_USER_EVENT_STATUS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "event", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "status", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 301, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.SetUserEventStatus", &DIALECT)
};

ir::op_view! {
    /// `spirv.CaptureEventProfilingInfo`: The instruction `OpCaptureEventProfilingInfo`.
    CaptureEventProfilingInfo = CAPTURE_EVENT_PROFILING_INFO_OP
}

impl CaptureEventProfilingInfo {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, event: ir::Value, profiling_info: ir::Value, value: ir::Value) -> Self {
        let mut state = builder.state(&CAPTURE_EVENT_PROFILING_INFO_OP);
        state.add_operands([event]);
        state.add_operands([profiling_info]);
        state.add_operands([value]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `event`.
    #[inline] pub fn event(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `profiling_info`.
    #[inline] pub fn profiling_info(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
}

pub(super) static CAPTURE_EVENT_PROFILING_INFO_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "event", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "profiling_info", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 302, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CaptureEventProfilingInfo", &DIALECT)
};

ir::op_view! {
    /// `spirv.GetDefaultQueue`: The instruction `OpGetDefaultQueue`.
    GetDefaultQueue = GET_DEFAULT_QUEUE_OP
}

impl GetDefaultQueue {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&GET_DEFAULT_QUEUE_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GET_DEFAULT_QUEUE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 303, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GetDefaultQueue", &DIALECT)
};

ir::op_view! {
    /// `spirv.BuildNDRange`: The instruction `OpBuildNDRange`.
    BuildNDRange = BUILD_ND_RANGE_OP
}

impl BuildNDRange {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, global_work_size: ir::Value, local_work_size: ir::Value, global_work_offset: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&BUILD_ND_RANGE_OP);
        state.add_operands([global_work_size]);
        state.add_operands([local_work_size]);
        state.add_operands([global_work_offset]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `global_work_size`.
    #[inline] pub fn global_work_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `local_work_size`.
    #[inline] pub fn local_work_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `global_work_offset`.
    #[inline] pub fn global_work_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static BUILD_ND_RANGE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "global_work_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "local_work_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "global_work_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 304, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DeviceEnqueue], extensions: &[] } }],
    ..ir::OpDef::new("spirv.BuildNDRange", &DIALECT)
};

ir::op_view! {
    /// `spirv.GetKernelLocalSizeForSubgroupCount`: The instruction `OpGetKernelLocalSizeForSubgroupCount`.
    GetKernelLocalSizeForSubgroupCount = GET_KERNEL_LOCAL_SIZE_FOR_SUBGROUP_COUNT_OP
}

impl GetKernelLocalSizeForSubgroupCount {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, subgroup_count: ir::Value, invoke: ir::Value, param: ir::Value, param_size: ir::Value, param_align: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GET_KERNEL_LOCAL_SIZE_FOR_SUBGROUP_COUNT_OP);
        state.add_operands([subgroup_count]);
        state.add_operands([invoke]);
        state.add_operands([param]);
        state.add_operands([param_size]);
        state.add_operands([param_align]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `subgroup_count`.
    #[inline] pub fn subgroup_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `invoke`.
    #[inline] pub fn invoke(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `param`.
    #[inline] pub fn param(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `param_size`.
    #[inline] pub fn param_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `param_align`.
    #[inline] pub fn param_align(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GET_KERNEL_LOCAL_SIZE_FOR_SUBGROUP_COUNT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "subgroup_count", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "invoke", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_align", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 325, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_1), max_version: None, capabilities: &[::spirv::Capability::SubgroupDispatch], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GetKernelLocalSizeForSubgroupCount", &DIALECT)
};

ir::op_view! {
    /// `spirv.GetKernelMaxNumSubgroups`: The instruction `OpGetKernelMaxNumSubgroups`.
    GetKernelMaxNumSubgroups = GET_KERNEL_MAX_NUM_SUBGROUPS_OP
}

impl GetKernelMaxNumSubgroups {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, invoke: ir::Value, param: ir::Value, param_size: ir::Value, param_align: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GET_KERNEL_MAX_NUM_SUBGROUPS_OP);
        state.add_operands([invoke]);
        state.add_operands([param]);
        state.add_operands([param_size]);
        state.add_operands([param_align]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `invoke`.
    #[inline] pub fn invoke(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `param`.
    #[inline] pub fn param(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `param_size`.
    #[inline] pub fn param_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `param_align`.
    #[inline] pub fn param_align(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GET_KERNEL_MAX_NUM_SUBGROUPS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "invoke", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "param_align", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 326, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_1), max_version: None, capabilities: &[::spirv::Capability::SubgroupDispatch], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GetKernelMaxNumSubgroups", &DIALECT)
};
