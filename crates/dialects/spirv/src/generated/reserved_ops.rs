// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.KHR.TraceRay`: The instruction `OpTraceRayKHR`.
    KhrTraceRay = KHR_TRACE_RAY_OP
}

impl KhrTraceRay {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, accel: ir::Value, ray_flags: ir::Value, cull_mask: ir::Value, sbt_offset: ir::Value, sbt_stride: ir::Value, miss_index: ir::Value, ray_origin: ir::Value, ray_tmin: ir::Value, ray_direction: ir::Value, ray_tmax: ir::Value, payload: ir::Value) -> Self {
        let mut state = builder.state(&KHR_TRACE_RAY_OP);
        state.add_operands([accel]);
        state.add_operands([ray_flags]);
        state.add_operands([cull_mask]);
        state.add_operands([sbt_offset]);
        state.add_operands([sbt_stride]);
        state.add_operands([miss_index]);
        state.add_operands([ray_origin]);
        state.add_operands([ray_tmin]);
        state.add_operands([ray_direction]);
        state.add_operands([ray_tmax]);
        state.add_operands([payload]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `accel`.
    #[inline] pub fn accel(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `cull_mask`.
    #[inline] pub fn cull_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `sbt_offset`.
    #[inline] pub fn sbt_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `sbt_stride`.
    #[inline] pub fn sbt_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `miss_index`.
    #[inline] pub fn miss_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `ray_origin`.
    #[inline] pub fn ray_origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `ray_tmin`.
    #[inline] pub fn ray_tmin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `ray_direction`.
    #[inline] pub fn ray_direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `ray_tmax`.
    #[inline] pub fn ray_tmax(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
}

pub(super) static KHR_TRACE_RAY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "accel", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cull_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "miss_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmax", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4445, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingKHR], extensions: &["SPV_KHR_ray_tracing"] } }],
    ..ir::OpDef::new("spirv.KHR.TraceRay", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.ExecuteCallable`: The instruction `OpExecuteCallableKHR`.
    KhrExecuteCallable = KHR_EXECUTE_CALLABLE_OP
}

impl KhrExecuteCallable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sbt_index: ir::Value, callable_data: ir::Value) -> Self {
        let mut state = builder.state(&KHR_EXECUTE_CALLABLE_OP);
        state.add_operands([sbt_index]);
        state.add_operands([callable_data]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sbt_index`.
    #[inline] pub fn sbt_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `callable_data`.
    #[inline] pub fn callable_data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static KHR_EXECUTE_CALLABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "sbt_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "callable_data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4446, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingKHR], extensions: &["SPV_KHR_ray_tracing"] } }],
    ..ir::OpDef::new("spirv.KHR.ExecuteCallable", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.ConvertUToAccelerationStructure`: The instruction `OpConvertUToAccelerationStructureKHR`.
    KhrConvertUToAccelerationStructure = KHR_CONVERT_U_TO_ACCELERATION_STRUCTURE_OP
}

impl KhrConvertUToAccelerationStructure {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, accel: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_CONVERT_U_TO_ACCELERATION_STRUCTURE_OP);
        state.add_operands([accel]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `accel`.
    #[inline] pub fn accel(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_CONVERT_U_TO_ACCELERATION_STRUCTURE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "accel", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4447, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingKHR, ::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_tracing", "SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.ConvertUToAccelerationStructure", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.IgnoreIntersection`: The instruction `OpIgnoreIntersectionKHR`.
    KhrIgnoreIntersection = KHR_IGNORE_INTERSECTION_OP
}

impl KhrIgnoreIntersection {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&KHR_IGNORE_INTERSECTION_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static KHR_IGNORE_INTERSECTION_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::TERMINATOR,
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4448, has_result_type: false, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingKHR], extensions: &["SPV_KHR_ray_tracing"] } }],
    ..ir::OpDef::new("spirv.KHR.IgnoreIntersection", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.TerminateRay`: The instruction `OpTerminateRayKHR`.
    KhrTerminateRay = KHR_TERMINATE_RAY_OP
}

impl KhrTerminateRay {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&KHR_TERMINATE_RAY_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static KHR_TERMINATE_RAY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::TERMINATOR,
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4449, has_result_type: false, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingKHR], extensions: &["SPV_KHR_ray_tracing"] } }],
    ..ir::OpDef::new("spirv.KHR.TerminateRay", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryInitialize`: The instruction `OpRayQueryInitializeKHR`.
    KhrRayQueryInitialize = KHR_RAY_QUERY_INITIALIZE_OP
}

impl KhrRayQueryInitialize {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, accel: ir::Value, ray_flags: ir::Value, cull_mask: ir::Value, ray_origin: ir::Value, ray_t_min: ir::Value, ray_direction: ir::Value, ray_t_max: ir::Value) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_INITIALIZE_OP);
        state.add_operands([ray_query]);
        state.add_operands([accel]);
        state.add_operands([ray_flags]);
        state.add_operands([cull_mask]);
        state.add_operands([ray_origin]);
        state.add_operands([ray_t_min]);
        state.add_operands([ray_direction]);
        state.add_operands([ray_t_max]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `accel`.
    #[inline] pub fn accel(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `cull_mask`.
    #[inline] pub fn cull_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `ray_origin`.
    #[inline] pub fn ray_origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `ray_t_min`.
    #[inline] pub fn ray_t_min(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `ray_direction`.
    #[inline] pub fn ray_direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `ray_t_max`.
    #[inline] pub fn ray_t_max(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
}

pub(super) static KHR_RAY_QUERY_INITIALIZE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "accel", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cull_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_t_min", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_t_max", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4473, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryInitialize", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryTerminate`: The instruction `OpRayQueryTerminateKHR`.
    KhrRayQueryTerminate = KHR_RAY_QUERY_TERMINATE_OP
}

impl KhrRayQueryTerminate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_TERMINATE_OP);
        state.add_operands([ray_query]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_TERMINATE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4474, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryTerminate", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGenerateIntersection`: The instruction `OpRayQueryGenerateIntersectionKHR`.
    KhrRayQueryGenerateIntersection = KHR_RAY_QUERY_GENERATE_INTERSECTION_OP
}

impl KhrRayQueryGenerateIntersection {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, hit_t: ir::Value) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GENERATE_INTERSECTION_OP);
        state.add_operands([ray_query]);
        state.add_operands([hit_t]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `hit_t`.
    #[inline] pub fn hit_t(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static KHR_RAY_QUERY_GENERATE_INTERSECTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_t", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4475, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGenerateIntersection", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryConfirmIntersection`: The instruction `OpRayQueryConfirmIntersectionKHR`.
    KhrRayQueryConfirmIntersection = KHR_RAY_QUERY_CONFIRM_INTERSECTION_OP
}

impl KhrRayQueryConfirmIntersection {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_CONFIRM_INTERSECTION_OP);
        state.add_operands([ray_query]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_CONFIRM_INTERSECTION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4476, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryConfirmIntersection", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryProceed`: The instruction `OpRayQueryProceedKHR`.
    KhrRayQueryProceed = KHR_RAY_QUERY_PROCEED_OP
}

impl KhrRayQueryProceed {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_PROCEED_OP);
        state.add_operands([ray_query]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_PROCEED_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4477, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryProceed", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionType`: The instruction `OpRayQueryGetIntersectionTypeKHR`.
    KhrRayQueryGetIntersectionType = KHR_RAY_QUERY_GET_INTERSECTION_TYPE_OP
}

impl KhrRayQueryGetIntersectionType {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_TYPE_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_TYPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4479, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionType", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.FragmentMaskFetch`: The instruction `OpFragmentMaskFetchAMD`.
    AmdFragmentMaskFetch = AMD_FRAGMENT_MASK_FETCH_OP
}

impl AmdFragmentMaskFetch {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, coordinate: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_FRAGMENT_MASK_FETCH_OP);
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

pub(super) static AMD_FRAGMENT_MASK_FETCH_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5011, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::FragmentMaskAMD], extensions: &["SPV_AMD_shader_fragment_mask"] } }],
    ..ir::OpDef::new("spirv.AMD.FragmentMaskFetch", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.FragmentFetch`: The instruction `OpFragmentFetchAMD`.
    AmdFragmentFetch = AMD_FRAGMENT_FETCH_OP
}

impl AmdFragmentFetch {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, coordinate: ir::Value, fragment_index: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_FRAGMENT_FETCH_OP);
        state.add_operands([image]);
        state.add_operands([coordinate]);
        state.add_operands([fragment_index]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `fragment_index`.
    #[inline] pub fn fragment_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_FRAGMENT_FETCH_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "fragment_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5012, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::FragmentMaskAMD], extensions: &["SPV_AMD_shader_fragment_mask"] } }],
    ..ir::OpDef::new("spirv.AMD.FragmentFetch", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.ReadClock`: The instruction `OpReadClockKHR`.
    KhrReadClock = KHR_READ_CLOCK_OP
}

impl KhrReadClock {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, scope: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_READ_CLOCK_OP);
        state.add_operands([scope]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `scope`.
    #[inline] pub fn scope(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_READ_CLOCK_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "scope", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5056, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderClockKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.ReadClock", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMDX.AllocateNodePayloads`: The instruction `OpAllocateNodePayloadsAMDX`.
    AmdxAllocateNodePayloads = AMDX_ALLOCATE_NODE_PAYLOADS_OP
}

impl AmdxAllocateNodePayloads {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, visibility: ir::Value, payload_count: ir::Value, node_index: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMDX_ALLOCATE_NODE_PAYLOADS_OP);
        state.add_operands([visibility]);
        state.add_operands([payload_count]);
        state.add_operands([node_index]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `visibility`.
    #[inline] pub fn visibility(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload_count`.
    #[inline] pub fn payload_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `node_index`.
    #[inline] pub fn node_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMDX_ALLOCATE_NODE_PAYLOADS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "visibility", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload_count", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "node_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5074, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderEnqueueAMDX], extensions: &[] } }],
    ..ir::OpDef::new("spirv.AMDX.AllocateNodePayloads", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMDX.EnqueueNodePayloads`: The instruction `OpEnqueueNodePayloadsAMDX`.
    AmdxEnqueueNodePayloads = AMDX_ENQUEUE_NODE_PAYLOADS_OP
}

impl AmdxEnqueueNodePayloads {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload_array: ir::Value) -> Self {
        let mut state = builder.state(&AMDX_ENQUEUE_NODE_PAYLOADS_OP);
        state.add_operands([payload_array]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload_array`.
    #[inline] pub fn payload_array(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static AMDX_ENQUEUE_NODE_PAYLOADS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload_array", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5075, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderEnqueueAMDX], extensions: &[] } }],
    ..ir::OpDef::new("spirv.AMDX.EnqueueNodePayloads", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMDX.FinishWritingNodePayload`: The instruction `OpFinishWritingNodePayloadAMDX`.
    AmdxFinishWritingNodePayload = AMDX_FINISH_WRITING_NODE_PAYLOAD_OP
}

impl AmdxFinishWritingNodePayload {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMDX_FINISH_WRITING_NODE_PAYLOAD_OP);
        state.add_operands([payload]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMDX_FINISH_WRITING_NODE_PAYLOAD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5078, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderEnqueueAMDX], extensions: &[] } }],
    ..ir::OpDef::new("spirv.AMDX.FinishWritingNodePayload", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMDX.NodePayloadArrayLength`: The instruction `OpNodePayloadArrayLengthAMDX`.
    AmdxNodePayloadArrayLength = AMDX_NODE_PAYLOAD_ARRAY_LENGTH_OP
}

impl AmdxNodePayloadArrayLength {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload_array: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMDX_NODE_PAYLOAD_ARRAY_LENGTH_OP);
        state.add_operands([payload_array]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload_array`.
    #[inline] pub fn payload_array(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMDX_NODE_PAYLOAD_ARRAY_LENGTH_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "payload_array", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5090, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderEnqueueAMDX], extensions: &[] } }],
    ..ir::OpDef::new("spirv.AMDX.NodePayloadArrayLength", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMDX.IsNodePayloadValid`: The instruction `OpIsNodePayloadValidAMDX`.
    AmdxIsNodePayloadValid = AMDX_IS_NODE_PAYLOAD_VALID_OP
}

impl AmdxIsNodePayloadValid {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, payload_type: ir::Value, node_index: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMDX_IS_NODE_PAYLOAD_VALID_OP);
        state.add_operands([payload_type]);
        state.add_operands([node_index]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `payload_type`.
    #[inline] pub fn payload_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `node_index`.
    #[inline] pub fn node_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMDX_IS_NODE_PAYLOAD_VALID_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "payload_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "node_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5101, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderEnqueueAMDX], extensions: &[] } }],
    ..ir::OpDef::new("spirv.AMDX.IsNodePayloadValid", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMDX.ConstantString`: The instruction `OpConstantStringAMDX`.
    AmdxConstantString = AMDX_CONSTANT_STRING_OP
}

impl AmdxConstantString {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, literal_string: &str) -> Self {
        let mut state = builder.state(&AMDX_CONSTANT_STRING_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), literal_string)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `literal_string`.
    #[inline] pub fn literal_string(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &AMDX_CONSTANT_STRING_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `literal_string`.
    #[inline] pub fn set_literal_string(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMDX_CONSTANT_STRING_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NONE_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "literal_string", constraint: &IS_STR_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5103, has_result_type: false, operands: &[super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderEnqueueAMDX], extensions: &[] } }],
    ..ir::OpDef::new("spirv.AMDX.ConstantString", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMDX.SpecConstantString`: The instruction `OpSpecConstantStringAMDX`.
    AmdxSpecConstantString = AMDX_SPEC_CONSTANT_STRING_OP
}

impl AmdxSpecConstantString {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, literal_string: &str) -> Self {
        let mut state = builder.state(&AMDX_SPEC_CONSTANT_STRING_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), literal_string)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `literal_string`.
    #[inline] pub fn literal_string(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &AMDX_SPEC_CONSTANT_STRING_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `literal_string`.
    #[inline] pub fn set_literal_string(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMDX_SPEC_CONSTANT_STRING_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NONE_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "literal_string", constraint: &IS_STR_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5104, has_result_type: false, operands: &[super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderEnqueueAMDX], extensions: &[] } }],
    ..ir::OpDef::new("spirv.AMDX.SpecConstantString", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectRecordHitMotion`: The instruction `OpHitObjectRecordHitMotionNV`.
    NvHitObjectRecordHitMotion = NV_HIT_OBJECT_RECORD_HIT_MOTION_OP
}

impl NvHitObjectRecordHitMotion {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, acceleration_structure: ir::Value, instance_id: ir::Value, primitive_id: ir::Value, geometry_index: ir::Value, hit_kind: ir::Value, sbt_record_offset: ir::Value, sbt_record_stride: ir::Value, origin: ir::Value, t_min: ir::Value, direction: ir::Value, t_max: ir::Value, current_time: ir::Value, hit_object_attributes: ir::Value) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_RECORD_HIT_MOTION_OP);
        state.add_operands([hit_object]);
        state.add_operands([acceleration_structure]);
        state.add_operands([instance_id]);
        state.add_operands([primitive_id]);
        state.add_operands([geometry_index]);
        state.add_operands([hit_kind]);
        state.add_operands([sbt_record_offset]);
        state.add_operands([sbt_record_stride]);
        state.add_operands([origin]);
        state.add_operands([t_min]);
        state.add_operands([direction]);
        state.add_operands([t_max]);
        state.add_operands([current_time]);
        state.add_operands([hit_object_attributes]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `acceleration_structure`.
    #[inline] pub fn acceleration_structure(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `instance_id`.
    #[inline] pub fn instance_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `primitive_id`.
    #[inline] pub fn primitive_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `geometry_index`.
    #[inline] pub fn geometry_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `hit_kind`.
    #[inline] pub fn hit_kind(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `sbt_record_offset`.
    #[inline] pub fn sbt_record_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `sbt_record_stride`.
    #[inline] pub fn sbt_record_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `origin`.
    #[inline] pub fn origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `t_min`.
    #[inline] pub fn t_min(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `t_max`.
    #[inline] pub fn t_max(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
    /// The operand `current_time`.
    #[inline] pub fn current_time(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 12) }
    /// The operand `hit_object_attributes`.
    #[inline] pub fn hit_object_attributes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 13) }
}

pub(super) static NV_HIT_OBJECT_RECORD_HIT_MOTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "acceleration_structure", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "instance_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "primitive_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "geometry_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_kind", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_record_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_record_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_min", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_max", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "current_time", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_object_attributes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5249, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV, ::spirv::Capability::RayTracingMotionBlurNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectRecordHitMotion", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectRecordHitWithIndexMotion`: The instruction `OpHitObjectRecordHitWithIndexMotionNV`.
    NvHitObjectRecordHitWithIndexMotion = NV_HIT_OBJECT_RECORD_HIT_WITH_INDEX_MOTION_OP
}

impl NvHitObjectRecordHitWithIndexMotion {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, acceleration_structure: ir::Value, instance_id: ir::Value, primitive_id: ir::Value, geometry_index: ir::Value, hit_kind: ir::Value, sbt_record_index: ir::Value, origin: ir::Value, t_min: ir::Value, direction: ir::Value, t_max: ir::Value, current_time: ir::Value, hit_object_attributes: ir::Value) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_RECORD_HIT_WITH_INDEX_MOTION_OP);
        state.add_operands([hit_object]);
        state.add_operands([acceleration_structure]);
        state.add_operands([instance_id]);
        state.add_operands([primitive_id]);
        state.add_operands([geometry_index]);
        state.add_operands([hit_kind]);
        state.add_operands([sbt_record_index]);
        state.add_operands([origin]);
        state.add_operands([t_min]);
        state.add_operands([direction]);
        state.add_operands([t_max]);
        state.add_operands([current_time]);
        state.add_operands([hit_object_attributes]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `acceleration_structure`.
    #[inline] pub fn acceleration_structure(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `instance_id`.
    #[inline] pub fn instance_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `primitive_id`.
    #[inline] pub fn primitive_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `geometry_index`.
    #[inline] pub fn geometry_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `hit_kind`.
    #[inline] pub fn hit_kind(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `sbt_record_index`.
    #[inline] pub fn sbt_record_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `origin`.
    #[inline] pub fn origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `t_min`.
    #[inline] pub fn t_min(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `t_max`.
    #[inline] pub fn t_max(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `current_time`.
    #[inline] pub fn current_time(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
    /// The operand `hit_object_attributes`.
    #[inline] pub fn hit_object_attributes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 12) }
}

pub(super) static NV_HIT_OBJECT_RECORD_HIT_WITH_INDEX_MOTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "acceleration_structure", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "instance_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "primitive_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "geometry_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_kind", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_record_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_min", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_max", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "current_time", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_object_attributes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5250, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV, ::spirv::Capability::RayTracingMotionBlurNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectRecordHitWithIndexMotion", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectRecordMissMotion`: The instruction `OpHitObjectRecordMissMotionNV`.
    NvHitObjectRecordMissMotion = NV_HIT_OBJECT_RECORD_MISS_MOTION_OP
}

impl NvHitObjectRecordMissMotion {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, sbt_index: ir::Value, origin: ir::Value, t_min: ir::Value, direction: ir::Value, t_max: ir::Value, current_time: ir::Value) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_RECORD_MISS_MOTION_OP);
        state.add_operands([hit_object]);
        state.add_operands([sbt_index]);
        state.add_operands([origin]);
        state.add_operands([t_min]);
        state.add_operands([direction]);
        state.add_operands([t_max]);
        state.add_operands([current_time]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `sbt_index`.
    #[inline] pub fn sbt_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `origin`.
    #[inline] pub fn origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `t_min`.
    #[inline] pub fn t_min(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `t_max`.
    #[inline] pub fn t_max(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `current_time`.
    #[inline] pub fn current_time(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
}

pub(super) static NV_HIT_OBJECT_RECORD_MISS_MOTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_min", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_max", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "current_time", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5251, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV, ::spirv::Capability::RayTracingMotionBlurNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectRecordMissMotion", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetWorldToObject`: The instruction `OpHitObjectGetWorldToObjectNV`.
    NvHitObjectGetWorldToObject = NV_HIT_OBJECT_GET_WORLD_TO_OBJECT_OP
}

impl NvHitObjectGetWorldToObject {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_WORLD_TO_OBJECT_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_WORLD_TO_OBJECT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5252, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetWorldToObject", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetObjectToWorld`: The instruction `OpHitObjectGetObjectToWorldNV`.
    NvHitObjectGetObjectToWorld = NV_HIT_OBJECT_GET_OBJECT_TO_WORLD_OP
}

impl NvHitObjectGetObjectToWorld {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_OBJECT_TO_WORLD_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_OBJECT_TO_WORLD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5253, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetObjectToWorld", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetObjectRayDirection`: The instruction `OpHitObjectGetObjectRayDirectionNV`.
    NvHitObjectGetObjectRayDirection = NV_HIT_OBJECT_GET_OBJECT_RAY_DIRECTION_OP
}

impl NvHitObjectGetObjectRayDirection {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_OBJECT_RAY_DIRECTION_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_OBJECT_RAY_DIRECTION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5254, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetObjectRayDirection", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetObjectRayOrigin`: The instruction `OpHitObjectGetObjectRayOriginNV`.
    NvHitObjectGetObjectRayOrigin = NV_HIT_OBJECT_GET_OBJECT_RAY_ORIGIN_OP
}

impl NvHitObjectGetObjectRayOrigin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_OBJECT_RAY_ORIGIN_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_OBJECT_RAY_ORIGIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5255, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetObjectRayOrigin", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectTraceRayMotion`: The instruction `OpHitObjectTraceRayMotionNV`.
    NvHitObjectTraceRayMotion = NV_HIT_OBJECT_TRACE_RAY_MOTION_OP
}

impl NvHitObjectTraceRayMotion {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, acceleration_structure: ir::Value, ray_flags: ir::Value, cullmask: ir::Value, sbt_record_offset: ir::Value, sbt_record_stride: ir::Value, miss_index: ir::Value, origin: ir::Value, t_min: ir::Value, direction: ir::Value, t_max: ir::Value, time: ir::Value, payload: ir::Value) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_TRACE_RAY_MOTION_OP);
        state.add_operands([hit_object]);
        state.add_operands([acceleration_structure]);
        state.add_operands([ray_flags]);
        state.add_operands([cullmask]);
        state.add_operands([sbt_record_offset]);
        state.add_operands([sbt_record_stride]);
        state.add_operands([miss_index]);
        state.add_operands([origin]);
        state.add_operands([t_min]);
        state.add_operands([direction]);
        state.add_operands([t_max]);
        state.add_operands([time]);
        state.add_operands([payload]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `acceleration_structure`.
    #[inline] pub fn acceleration_structure(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `cullmask`.
    #[inline] pub fn cullmask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `sbt_record_offset`.
    #[inline] pub fn sbt_record_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `sbt_record_stride`.
    #[inline] pub fn sbt_record_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `miss_index`.
    #[inline] pub fn miss_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `origin`.
    #[inline] pub fn origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `t_min`.
    #[inline] pub fn t_min(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `t_max`.
    #[inline] pub fn t_max(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `time`.
    #[inline] pub fn time(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 12) }
}

pub(super) static NV_HIT_OBJECT_TRACE_RAY_MOTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "acceleration_structure", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cullmask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_record_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_record_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "miss_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_min", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_max", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "time", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5256, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV, ::spirv::Capability::RayTracingMotionBlurNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectTraceRayMotion", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetShaderRecordBufferHandle`: The instruction `OpHitObjectGetShaderRecordBufferHandleNV`.
    NvHitObjectGetShaderRecordBufferHandle = NV_HIT_OBJECT_GET_SHADER_RECORD_BUFFER_HANDLE_OP
}

impl NvHitObjectGetShaderRecordBufferHandle {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_SHADER_RECORD_BUFFER_HANDLE_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_SHADER_RECORD_BUFFER_HANDLE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5257, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetShaderRecordBufferHandle", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetShaderBindingTableRecordIndex`: The instruction `OpHitObjectGetShaderBindingTableRecordIndexNV`.
    NvHitObjectGetShaderBindingTableRecordIndex = NV_HIT_OBJECT_GET_SHADER_BINDING_TABLE_RECORD_INDEX_OP
}

impl NvHitObjectGetShaderBindingTableRecordIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_SHADER_BINDING_TABLE_RECORD_INDEX_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_SHADER_BINDING_TABLE_RECORD_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5258, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetShaderBindingTableRecordIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectRecordEmpty`: The instruction `OpHitObjectRecordEmptyNV`.
    NvHitObjectRecordEmpty = NV_HIT_OBJECT_RECORD_EMPTY_OP
}

impl NvHitObjectRecordEmpty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_RECORD_EMPTY_OP);
        state.add_operands([hit_object]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_RECORD_EMPTY_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5259, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectRecordEmpty", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectTraceRay`: The instruction `OpHitObjectTraceRayNV`.
    NvHitObjectTraceRay = NV_HIT_OBJECT_TRACE_RAY_OP
}

impl NvHitObjectTraceRay {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, acceleration_structure: ir::Value, ray_flags: ir::Value, cullmask: ir::Value, sbt_record_offset: ir::Value, sbt_record_stride: ir::Value, miss_index: ir::Value, origin: ir::Value, t_min: ir::Value, direction: ir::Value, t_max: ir::Value, payload: ir::Value) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_TRACE_RAY_OP);
        state.add_operands([hit_object]);
        state.add_operands([acceleration_structure]);
        state.add_operands([ray_flags]);
        state.add_operands([cullmask]);
        state.add_operands([sbt_record_offset]);
        state.add_operands([sbt_record_stride]);
        state.add_operands([miss_index]);
        state.add_operands([origin]);
        state.add_operands([t_min]);
        state.add_operands([direction]);
        state.add_operands([t_max]);
        state.add_operands([payload]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `acceleration_structure`.
    #[inline] pub fn acceleration_structure(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `cullmask`.
    #[inline] pub fn cullmask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `sbt_record_offset`.
    #[inline] pub fn sbt_record_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `sbt_record_stride`.
    #[inline] pub fn sbt_record_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `miss_index`.
    #[inline] pub fn miss_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `origin`.
    #[inline] pub fn origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `t_min`.
    #[inline] pub fn t_min(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `t_max`.
    #[inline] pub fn t_max(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
}

pub(super) static NV_HIT_OBJECT_TRACE_RAY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "acceleration_structure", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cullmask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_record_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_record_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "miss_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_min", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_max", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5260, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectTraceRay", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectRecordHit`: The instruction `OpHitObjectRecordHitNV`.
    NvHitObjectRecordHit = NV_HIT_OBJECT_RECORD_HIT_OP
}

impl NvHitObjectRecordHit {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, acceleration_structure: ir::Value, instance_id: ir::Value, primitive_id: ir::Value, geometry_index: ir::Value, hit_kind: ir::Value, sbt_record_offset: ir::Value, sbt_record_stride: ir::Value, origin: ir::Value, t_min: ir::Value, direction: ir::Value, t_max: ir::Value, hit_object_attributes: ir::Value) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_RECORD_HIT_OP);
        state.add_operands([hit_object]);
        state.add_operands([acceleration_structure]);
        state.add_operands([instance_id]);
        state.add_operands([primitive_id]);
        state.add_operands([geometry_index]);
        state.add_operands([hit_kind]);
        state.add_operands([sbt_record_offset]);
        state.add_operands([sbt_record_stride]);
        state.add_operands([origin]);
        state.add_operands([t_min]);
        state.add_operands([direction]);
        state.add_operands([t_max]);
        state.add_operands([hit_object_attributes]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `acceleration_structure`.
    #[inline] pub fn acceleration_structure(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `instance_id`.
    #[inline] pub fn instance_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `primitive_id`.
    #[inline] pub fn primitive_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `geometry_index`.
    #[inline] pub fn geometry_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `hit_kind`.
    #[inline] pub fn hit_kind(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `sbt_record_offset`.
    #[inline] pub fn sbt_record_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `sbt_record_stride`.
    #[inline] pub fn sbt_record_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `origin`.
    #[inline] pub fn origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `t_min`.
    #[inline] pub fn t_min(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `t_max`.
    #[inline] pub fn t_max(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
    /// The operand `hit_object_attributes`.
    #[inline] pub fn hit_object_attributes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 12) }
}

pub(super) static NV_HIT_OBJECT_RECORD_HIT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "acceleration_structure", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "instance_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "primitive_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "geometry_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_kind", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_record_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_record_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_min", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_max", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_object_attributes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5261, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectRecordHit", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectRecordHitWithIndex`: The instruction `OpHitObjectRecordHitWithIndexNV`.
    NvHitObjectRecordHitWithIndex = NV_HIT_OBJECT_RECORD_HIT_WITH_INDEX_OP
}

impl NvHitObjectRecordHitWithIndex {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, acceleration_structure: ir::Value, instance_id: ir::Value, primitive_id: ir::Value, geometry_index: ir::Value, hit_kind: ir::Value, sbt_record_index: ir::Value, origin: ir::Value, t_min: ir::Value, direction: ir::Value, t_max: ir::Value, hit_object_attributes: ir::Value) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_RECORD_HIT_WITH_INDEX_OP);
        state.add_operands([hit_object]);
        state.add_operands([acceleration_structure]);
        state.add_operands([instance_id]);
        state.add_operands([primitive_id]);
        state.add_operands([geometry_index]);
        state.add_operands([hit_kind]);
        state.add_operands([sbt_record_index]);
        state.add_operands([origin]);
        state.add_operands([t_min]);
        state.add_operands([direction]);
        state.add_operands([t_max]);
        state.add_operands([hit_object_attributes]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `acceleration_structure`.
    #[inline] pub fn acceleration_structure(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `instance_id`.
    #[inline] pub fn instance_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `primitive_id`.
    #[inline] pub fn primitive_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `geometry_index`.
    #[inline] pub fn geometry_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `hit_kind`.
    #[inline] pub fn hit_kind(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `sbt_record_index`.
    #[inline] pub fn sbt_record_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `origin`.
    #[inline] pub fn origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `t_min`.
    #[inline] pub fn t_min(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `t_max`.
    #[inline] pub fn t_max(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `hit_object_attributes`.
    #[inline] pub fn hit_object_attributes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
}

pub(super) static NV_HIT_OBJECT_RECORD_HIT_WITH_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "acceleration_structure", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "instance_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "primitive_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "geometry_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_kind", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_record_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_min", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_max", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_object_attributes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5262, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectRecordHitWithIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectRecordMiss`: The instruction `OpHitObjectRecordMissNV`.
    NvHitObjectRecordMiss = NV_HIT_OBJECT_RECORD_MISS_OP
}

impl NvHitObjectRecordMiss {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, sbt_index: ir::Value, origin: ir::Value, t_min: ir::Value, direction: ir::Value, t_max: ir::Value) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_RECORD_MISS_OP);
        state.add_operands([hit_object]);
        state.add_operands([sbt_index]);
        state.add_operands([origin]);
        state.add_operands([t_min]);
        state.add_operands([direction]);
        state.add_operands([t_max]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `sbt_index`.
    #[inline] pub fn sbt_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `origin`.
    #[inline] pub fn origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `t_min`.
    #[inline] pub fn t_min(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `direction`.
    #[inline] pub fn direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `t_max`.
    #[inline] pub fn t_max(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
}

pub(super) static NV_HIT_OBJECT_RECORD_MISS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_min", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "t_max", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5263, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectRecordMiss", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectExecuteShader`: The instruction `OpHitObjectExecuteShaderNV`.
    NvHitObjectExecuteShader = NV_HIT_OBJECT_EXECUTE_SHADER_OP
}

impl NvHitObjectExecuteShader {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, payload: ir::Value) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_EXECUTE_SHADER_OP);
        state.add_operands([hit_object]);
        state.add_operands([payload]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static NV_HIT_OBJECT_EXECUTE_SHADER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5264, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectExecuteShader", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetCurrentTime`: The instruction `OpHitObjectGetCurrentTimeNV`.
    NvHitObjectGetCurrentTime = NV_HIT_OBJECT_GET_CURRENT_TIME_OP
}

impl NvHitObjectGetCurrentTime {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_CURRENT_TIME_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_CURRENT_TIME_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5265, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetCurrentTime", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetAttributes`: The instruction `OpHitObjectGetAttributesNV`.
    NvHitObjectGetAttributes = NV_HIT_OBJECT_GET_ATTRIBUTES_OP
}

impl NvHitObjectGetAttributes {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, hit_object_attribute: ir::Value) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_ATTRIBUTES_OP);
        state.add_operands([hit_object]);
        state.add_operands([hit_object_attribute]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `hit_object_attribute`.
    #[inline] pub fn hit_object_attribute(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static NV_HIT_OBJECT_GET_ATTRIBUTES_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_object_attribute", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5266, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetAttributes", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetHitKind`: The instruction `OpHitObjectGetHitKindNV`.
    NvHitObjectGetHitKind = NV_HIT_OBJECT_GET_HIT_KIND_OP
}

impl NvHitObjectGetHitKind {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_HIT_KIND_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_HIT_KIND_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5267, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetHitKind", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetPrimitiveIndex`: The instruction `OpHitObjectGetPrimitiveIndexNV`.
    NvHitObjectGetPrimitiveIndex = NV_HIT_OBJECT_GET_PRIMITIVE_INDEX_OP
}

impl NvHitObjectGetPrimitiveIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_PRIMITIVE_INDEX_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_PRIMITIVE_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5268, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetPrimitiveIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetGeometryIndex`: The instruction `OpHitObjectGetGeometryIndexNV`.
    NvHitObjectGetGeometryIndex = NV_HIT_OBJECT_GET_GEOMETRY_INDEX_OP
}

impl NvHitObjectGetGeometryIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_GEOMETRY_INDEX_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_GEOMETRY_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5269, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetGeometryIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetInstanceId`: The instruction `OpHitObjectGetInstanceIdNV`.
    NvHitObjectGetInstanceId = NV_HIT_OBJECT_GET_INSTANCE_ID_OP
}

impl NvHitObjectGetInstanceId {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_INSTANCE_ID_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_INSTANCE_ID_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5270, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetInstanceId", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetInstanceCustomIndex`: The instruction `OpHitObjectGetInstanceCustomIndexNV`.
    NvHitObjectGetInstanceCustomIndex = NV_HIT_OBJECT_GET_INSTANCE_CUSTOM_INDEX_OP
}

impl NvHitObjectGetInstanceCustomIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_INSTANCE_CUSTOM_INDEX_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_INSTANCE_CUSTOM_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5271, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetInstanceCustomIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetWorldRayDirection`: The instruction `OpHitObjectGetWorldRayDirectionNV`.
    NvHitObjectGetWorldRayDirection = NV_HIT_OBJECT_GET_WORLD_RAY_DIRECTION_OP
}

impl NvHitObjectGetWorldRayDirection {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_WORLD_RAY_DIRECTION_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_WORLD_RAY_DIRECTION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5272, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetWorldRayDirection", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetWorldRayOrigin`: The instruction `OpHitObjectGetWorldRayOriginNV`.
    NvHitObjectGetWorldRayOrigin = NV_HIT_OBJECT_GET_WORLD_RAY_ORIGIN_OP
}

impl NvHitObjectGetWorldRayOrigin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_WORLD_RAY_ORIGIN_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_WORLD_RAY_ORIGIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5273, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetWorldRayOrigin", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetRayTMax`: The instruction `OpHitObjectGetRayTMaxNV`.
    NvHitObjectGetRayTMax = NV_HIT_OBJECT_GET_RAY_T_MAX_OP
}

impl NvHitObjectGetRayTMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_RAY_T_MAX_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_RAY_T_MAX_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5274, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetRayTMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetRayTMin`: The instruction `OpHitObjectGetRayTMinNV`.
    NvHitObjectGetRayTMin = NV_HIT_OBJECT_GET_RAY_T_MIN_OP
}

impl NvHitObjectGetRayTMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_RAY_T_MIN_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_RAY_T_MIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5275, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetRayTMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectIsEmpty`: The instruction `OpHitObjectIsEmptyNV`.
    NvHitObjectIsEmpty = NV_HIT_OBJECT_IS_EMPTY_OP
}

impl NvHitObjectIsEmpty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_IS_EMPTY_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_IS_EMPTY_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5276, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectIsEmpty", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectIsHit`: The instruction `OpHitObjectIsHitNV`.
    NvHitObjectIsHit = NV_HIT_OBJECT_IS_HIT_OP
}

impl NvHitObjectIsHit {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_IS_HIT_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_IS_HIT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5277, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectIsHit", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectIsMiss`: The instruction `OpHitObjectIsMissNV`.
    NvHitObjectIsMiss = NV_HIT_OBJECT_IS_MISS_OP
}

impl NvHitObjectIsMiss {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_IS_MISS_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_IS_MISS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5278, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectIsMiss", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.ReorderThreadWithHitObject`: The instruction `OpReorderThreadWithHitObjectNV`.
    NvReorderThreadWithHitObject = NV_REORDER_THREAD_WITH_HIT_OBJECT_OP
}

impl NvReorderThreadWithHitObject {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, rest: &[ir::Value]) -> Self {
        let mut state = builder.state(&NV_REORDER_THREAD_WITH_HIT_OBJECT_OP);
        state.add_operands([hit_object]);
        state.add_operands(rest.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rest`.
    #[inline] pub fn rest(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
}

pub(super) static NV_REORDER_THREAD_WITH_HIT_OBJECT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rest", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5279, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.ReorderThreadWithHitObject", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.ReorderThreadWithHint`: The instruction `OpReorderThreadWithHintNV`.
    NvReorderThreadWithHint = NV_REORDER_THREAD_WITH_HINT_OP
}

impl NvReorderThreadWithHint {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hint: ir::Value, bits: ir::Value) -> Self {
        let mut state = builder.state(&NV_REORDER_THREAD_WITH_HINT_OP);
        state.add_operands([hint]);
        state.add_operands([bits]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hint`.
    #[inline] pub fn hint(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `bits`.
    #[inline] pub fn bits(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static NV_REORDER_THREAD_WITH_HINT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hint", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bits", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5280, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.ReorderThreadWithHint", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeVectorMatrixMul`: The instruction `OpCooperativeVectorMatrixMulNV`.
    NvCooperativeVectorMatrixMul = NV_COOPERATIVE_VECTOR_MATRIX_MUL_OP
}

impl NvCooperativeVectorMatrixMul {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, input_interpretation: ir::Value, matrix: ir::Value, matrix_offset: ir::Value, matrix_interpretation: ir::Value, m: ir::Value, k: ir::Value, memory_layout: ir::Value, transpose: ir::Value, matrix_stride: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_VECTOR_MATRIX_MUL_OP);
        state.add_operands([input]);
        state.add_operands([input_interpretation]);
        state.add_operands([matrix]);
        state.add_operands([matrix_offset]);
        state.add_operands([matrix_interpretation]);
        state.add_operands([m]);
        state.add_operands([k]);
        state.add_operands([memory_layout]);
        state.add_operands([transpose]);
        state.add_operands(matrix_stride);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input_interpretation`.
    #[inline] pub fn input_interpretation(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `matrix`.
    #[inline] pub fn matrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `matrix_offset`.
    #[inline] pub fn matrix_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `matrix_interpretation`.
    #[inline] pub fn matrix_interpretation(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `m`.
    #[inline] pub fn m(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `k`.
    #[inline] pub fn k(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `memory_layout`.
    #[inline] pub fn memory_layout(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `transpose`.
    #[inline] pub fn transpose(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `matrix_stride`.
    #[inline] pub fn matrix_stride(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 9).next() }
    /// The attribute `cooperative_matrix_operands`.
    #[inline] pub fn cooperative_matrix_operands(self, body: &ir::Body) -> Option<::spirv::CooperativeMatrixOperands> { defs::codec::optional::<CooperativeMatrixOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `cooperative_matrix_operands`.
    #[inline] pub fn set_cooperative_matrix_operands(self, body: &mut ir::Body, value: Option<::spirv::CooperativeMatrixOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <CooperativeMatrixOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_COOPERATIVE_VECTOR_MATRIX_MUL_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_interpretation", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix_interpretation", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "m", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "k", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_layout", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "transpose", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "cooperative_matrix_operands", constraint: &IS_COOPERATIVE_MATRIX_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5289, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeVectorNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeVectorMatrixMul", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeVectorOuterProductAccumulate`: The instruction `OpCooperativeVectorOuterProductAccumulateNV`.
    NvCooperativeVectorOuterProductAccumulate = NV_COOPERATIVE_VECTOR_OUTER_PRODUCT_ACCUMULATE_OP
}

impl NvCooperativeVectorOuterProductAccumulate {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, offset: ir::Value, a: ir::Value, b: ir::Value, memory_layout: ir::Value, matrix_interpretation: ir::Value, matrix_stride: Option<ir::Value>) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_VECTOR_OUTER_PRODUCT_ACCUMULATE_OP);
        state.add_operands([pointer]);
        state.add_operands([offset]);
        state.add_operands([a]);
        state.add_operands([b]);
        state.add_operands([memory_layout]);
        state.add_operands([matrix_interpretation]);
        state.add_operands(matrix_stride);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `memory_layout`.
    #[inline] pub fn memory_layout(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `matrix_interpretation`.
    #[inline] pub fn matrix_interpretation(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `matrix_stride`.
    #[inline] pub fn matrix_stride(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 6).next() }
}

pub(super) static NV_COOPERATIVE_VECTOR_OUTER_PRODUCT_ACCUMULATE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_layout", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix_interpretation", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5290, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeVectorTrainingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeVectorOuterProductAccumulate", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeVectorReduceSumAccumulate`: The instruction `OpCooperativeVectorReduceSumAccumulateNV`.
    NvCooperativeVectorReduceSumAccumulate = NV_COOPERATIVE_VECTOR_REDUCE_SUM_ACCUMULATE_OP
}

impl NvCooperativeVectorReduceSumAccumulate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, offset: ir::Value, v: ir::Value) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_VECTOR_REDUCE_SUM_ACCUMULATE_OP);
        state.add_operands([pointer]);
        state.add_operands([offset]);
        state.add_operands([v]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `v`.
    #[inline] pub fn v(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
}

pub(super) static NV_COOPERATIVE_VECTOR_REDUCE_SUM_ACCUMULATE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "v", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5291, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeVectorTrainingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeVectorReduceSumAccumulate", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeVectorMatrixMulAdd`: The instruction `OpCooperativeVectorMatrixMulAddNV`.
    NvCooperativeVectorMatrixMulAdd = NV_COOPERATIVE_VECTOR_MATRIX_MUL_ADD_OP
}

impl NvCooperativeVectorMatrixMulAdd {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, input_interpretation: ir::Value, matrix: ir::Value, matrix_offset: ir::Value, matrix_interpretation: ir::Value, bias: ir::Value, bias_offset: ir::Value, bias_interpretation: ir::Value, m: ir::Value, k: ir::Value, memory_layout: ir::Value, transpose: ir::Value, matrix_stride: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_VECTOR_MATRIX_MUL_ADD_OP);
        state.add_operands([input]);
        state.add_operands([input_interpretation]);
        state.add_operands([matrix]);
        state.add_operands([matrix_offset]);
        state.add_operands([matrix_interpretation]);
        state.add_operands([bias]);
        state.add_operands([bias_offset]);
        state.add_operands([bias_interpretation]);
        state.add_operands([m]);
        state.add_operands([k]);
        state.add_operands([memory_layout]);
        state.add_operands([transpose]);
        state.add_operands(matrix_stride);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input_interpretation`.
    #[inline] pub fn input_interpretation(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `matrix`.
    #[inline] pub fn matrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `matrix_offset`.
    #[inline] pub fn matrix_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `matrix_interpretation`.
    #[inline] pub fn matrix_interpretation(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `bias`.
    #[inline] pub fn bias(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `bias_offset`.
    #[inline] pub fn bias_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `bias_interpretation`.
    #[inline] pub fn bias_interpretation(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `m`.
    #[inline] pub fn m(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `k`.
    #[inline] pub fn k(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `memory_layout`.
    #[inline] pub fn memory_layout(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `transpose`.
    #[inline] pub fn transpose(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
    /// The operand `matrix_stride`.
    #[inline] pub fn matrix_stride(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 12).next() }
    /// The attribute `cooperative_matrix_operands`.
    #[inline] pub fn cooperative_matrix_operands(self, body: &ir::Body) -> Option<::spirv::CooperativeMatrixOperands> { defs::codec::optional::<CooperativeMatrixOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `cooperative_matrix_operands`.
    #[inline] pub fn set_cooperative_matrix_operands(self, body: &mut ir::Body, value: Option<::spirv::CooperativeMatrixOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <CooperativeMatrixOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_COOPERATIVE_VECTOR_MATRIX_MUL_ADD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_interpretation", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix_interpretation", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bias", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bias_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bias_interpretation", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "m", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "k", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "memory_layout", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "transpose", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "matrix_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "cooperative_matrix_operands", constraint: &IS_COOPERATIVE_MATRIX_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5292, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeVectorNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeVectorMatrixMulAdd", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.EmitMeshTasks`: The instruction `OpEmitMeshTasksEXT`.
    ExtEmitMeshTasks = EXT_EMIT_MESH_TASKS_OP
}

impl ExtEmitMeshTasks {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, group_count_x: ir::Value, group_count_y: ir::Value, group_count_z: ir::Value, payload: Option<ir::Value>) -> Self {
        let mut state = builder.state(&EXT_EMIT_MESH_TASKS_OP);
        state.add_operands([group_count_x]);
        state.add_operands([group_count_y]);
        state.add_operands([group_count_z]);
        state.add_operands(payload);
        Self::wrap(builder.insert(state))
    }
    /// The operand `group_count_x`.
    #[inline] pub fn group_count_x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `group_count_y`.
    #[inline] pub fn group_count_y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `group_count_z`.
    #[inline] pub fn group_count_z(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 3).next() }
}

pub(super) static EXT_EMIT_MESH_TASKS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::TERMINATOR,
    operands: &[
        defs::ValueSlot { name: "group_count_x", constraint: &IS_INT32, arity: defs::Arity::One },
        defs::ValueSlot { name: "group_count_y", constraint: &IS_INT32, arity: defs::Arity::One },
        defs::ValueSlot { name: "group_count_z", constraint: &IS_INT32, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_POINTER, arity: defs::Arity::Optional },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    verifiers: &[
        |op, scope| super::super::verify::memory::payload(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::unsigned(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5294, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::MeshShadingEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.EmitMeshTasks", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.SetMeshOutputs`: The instruction `OpSetMeshOutputsEXT`.
    ExtSetMeshOutputs = EXT_SET_MESH_OUTPUTS_OP
}

impl ExtSetMeshOutputs {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vertex_count: ir::Value, primitive_count: ir::Value) -> Self {
        let mut state = builder.state(&EXT_SET_MESH_OUTPUTS_OP);
        state.add_operands([vertex_count]);
        state.add_operands([primitive_count]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vertex_count`.
    #[inline] pub fn vertex_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `primitive_count`.
    #[inline] pub fn primitive_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static EXT_SET_MESH_OUTPUTS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "vertex_count", constraint: &IS_INT32, arity: defs::Arity::One },
        defs::ValueSlot { name: "primitive_count", constraint: &IS_INT32, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    verifiers: &[|op, scope| super::super::verify::unsigned(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5295, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::MeshShadingEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.SetMeshOutputs", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.WritePackedPrimitiveIndices4x8`: The instruction `OpWritePackedPrimitiveIndices4x8NV`.
    NvWritePackedPrimitiveIndices4x8 = NV_WRITE_PACKED_PRIMITIVE_INDICES4X8_OP
}

impl NvWritePackedPrimitiveIndices4x8 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, index_offset: ir::Value, packed_indices: ir::Value) -> Self {
        let mut state = builder.state(&NV_WRITE_PACKED_PRIMITIVE_INDICES4X8_OP);
        state.add_operands([index_offset]);
        state.add_operands([packed_indices]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `index_offset`.
    #[inline] pub fn index_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `packed_indices`.
    #[inline] pub fn packed_indices(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static NV_WRITE_PACKED_PRIMITIVE_INDICES4X8_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "index_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packed_indices", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5299, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::MeshShadingNV], extensions: &["SPV_NV_mesh_shader"] } }],
    ..ir::OpDef::new("spirv.NV.WritePackedPrimitiveIndices4x8", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.FetchMicroTriangleVertexPosition`: The instruction `OpFetchMicroTriangleVertexPositionNV`.
    NvFetchMicroTriangleVertexPosition = NV_FETCH_MICRO_TRIANGLE_VERTEX_POSITION_OP
}

impl NvFetchMicroTriangleVertexPosition {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, accel: ir::Value, instance_id: ir::Value, geometry_index: ir::Value, primitive_index: ir::Value, barycentric: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_FETCH_MICRO_TRIANGLE_VERTEX_POSITION_OP);
        state.add_operands([accel]);
        state.add_operands([instance_id]);
        state.add_operands([geometry_index]);
        state.add_operands([primitive_index]);
        state.add_operands([barycentric]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `accel`.
    #[inline] pub fn accel(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `instance_id`.
    #[inline] pub fn instance_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `geometry_index`.
    #[inline] pub fn geometry_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `primitive_index`.
    #[inline] pub fn primitive_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `barycentric`.
    #[inline] pub fn barycentric(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_FETCH_MICRO_TRIANGLE_VERTEX_POSITION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "accel", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "instance_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "geometry_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "primitive_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "barycentric", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5300, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::DisplacementMicromapNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.FetchMicroTriangleVertexPosition", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.FetchMicroTriangleVertexBarycentric`: The instruction `OpFetchMicroTriangleVertexBarycentricNV`.
    NvFetchMicroTriangleVertexBarycentric = NV_FETCH_MICRO_TRIANGLE_VERTEX_BARYCENTRIC_OP
}

impl NvFetchMicroTriangleVertexBarycentric {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, accel: ir::Value, instance_id: ir::Value, geometry_index: ir::Value, primitive_index: ir::Value, barycentric: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_FETCH_MICRO_TRIANGLE_VERTEX_BARYCENTRIC_OP);
        state.add_operands([accel]);
        state.add_operands([instance_id]);
        state.add_operands([geometry_index]);
        state.add_operands([primitive_index]);
        state.add_operands([barycentric]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `accel`.
    #[inline] pub fn accel(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `instance_id`.
    #[inline] pub fn instance_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `geometry_index`.
    #[inline] pub fn geometry_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `primitive_index`.
    #[inline] pub fn primitive_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `barycentric`.
    #[inline] pub fn barycentric(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_FETCH_MICRO_TRIANGLE_VERTEX_BARYCENTRIC_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "accel", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "instance_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "geometry_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "primitive_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "barycentric", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5301, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::DisplacementMicromapNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.FetchMicroTriangleVertexBarycentric", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectRecordFromQuery`: The instruction `OpHitObjectRecordFromQueryEXT`.
    ExtHitObjectRecordFromQuery = EXT_HIT_OBJECT_RECORD_FROM_QUERY_OP
}

impl ExtHitObjectRecordFromQuery {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, ray_query: ir::Value, sbt_record_index: ir::Value, hit_object_attributes: ir::Value) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_RECORD_FROM_QUERY_OP);
        state.add_operands([hit_object]);
        state.add_operands([ray_query]);
        state.add_operands([sbt_record_index]);
        state.add_operands([hit_object_attributes]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `sbt_record_index`.
    #[inline] pub fn sbt_record_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `hit_object_attributes`.
    #[inline] pub fn hit_object_attributes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
}

pub(super) static EXT_HIT_OBJECT_RECORD_FROM_QUERY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_record_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_object_attributes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5304, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectRecordFromQuery", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectRecordMiss`: The instruction `OpHitObjectRecordMissEXT`.
    ExtHitObjectRecordMiss = EXT_HIT_OBJECT_RECORD_MISS_OP
}

impl ExtHitObjectRecordMiss {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, ray_flags: ir::Value, miss_index: ir::Value, ray_origin: ir::Value, ray_tmin: ir::Value, ray_direction: ir::Value, ray_tmax: ir::Value) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_RECORD_MISS_OP);
        state.add_operands([hit_object]);
        state.add_operands([ray_flags]);
        state.add_operands([miss_index]);
        state.add_operands([ray_origin]);
        state.add_operands([ray_tmin]);
        state.add_operands([ray_direction]);
        state.add_operands([ray_tmax]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `miss_index`.
    #[inline] pub fn miss_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `ray_origin`.
    #[inline] pub fn ray_origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `ray_tmin`.
    #[inline] pub fn ray_tmin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `ray_direction`.
    #[inline] pub fn ray_direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `ray_tmax`.
    #[inline] pub fn ray_tmax(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
}

pub(super) static EXT_HIT_OBJECT_RECORD_MISS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "miss_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmax", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5305, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectRecordMiss", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectRecordMissMotion`: The instruction `OpHitObjectRecordMissMotionEXT`.
    ExtHitObjectRecordMissMotion = EXT_HIT_OBJECT_RECORD_MISS_MOTION_OP
}

impl ExtHitObjectRecordMissMotion {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, ray_flags: ir::Value, miss_index: ir::Value, ray_origin: ir::Value, ray_tmin: ir::Value, ray_direction: ir::Value, ray_tmax: ir::Value, current_time: ir::Value) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_RECORD_MISS_MOTION_OP);
        state.add_operands([hit_object]);
        state.add_operands([ray_flags]);
        state.add_operands([miss_index]);
        state.add_operands([ray_origin]);
        state.add_operands([ray_tmin]);
        state.add_operands([ray_direction]);
        state.add_operands([ray_tmax]);
        state.add_operands([current_time]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `miss_index`.
    #[inline] pub fn miss_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `ray_origin`.
    #[inline] pub fn ray_origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `ray_tmin`.
    #[inline] pub fn ray_tmin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `ray_direction`.
    #[inline] pub fn ray_direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `ray_tmax`.
    #[inline] pub fn ray_tmax(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `current_time`.
    #[inline] pub fn current_time(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
}

pub(super) static EXT_HIT_OBJECT_RECORD_MISS_MOTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "miss_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmax", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "current_time", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5306, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT, ::spirv::Capability::RayTracingMotionBlurNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectRecordMissMotion", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetIntersectionTriangleVertexPositions`: The instruction `OpHitObjectGetIntersectionTriangleVertexPositionsEXT`.
    ExtHitObjectGetIntersectionTriangleVertexPositions = EXT_HIT_OBJECT_GET_INTERSECTION_TRIANGLE_VERTEX_POSITIONS_OP
}

impl ExtHitObjectGetIntersectionTriangleVertexPositions {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_INTERSECTION_TRIANGLE_VERTEX_POSITIONS_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_INTERSECTION_TRIANGLE_VERTEX_POSITIONS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5307, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetIntersectionTriangleVertexPositions", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetRayFlags`: The instruction `OpHitObjectGetRayFlagsEXT`.
    ExtHitObjectGetRayFlags = EXT_HIT_OBJECT_GET_RAY_FLAGS_OP
}

impl ExtHitObjectGetRayFlags {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_RAY_FLAGS_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_RAY_FLAGS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5308, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetRayFlags", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectSetShaderBindingTableRecordIndex`: The instruction `OpHitObjectSetShaderBindingTableRecordIndexEXT`.
    ExtHitObjectSetShaderBindingTableRecordIndex = EXT_HIT_OBJECT_SET_SHADER_BINDING_TABLE_RECORD_INDEX_OP
}

impl ExtHitObjectSetShaderBindingTableRecordIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, sbt_record_index: ir::Value) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_SET_SHADER_BINDING_TABLE_RECORD_INDEX_OP);
        state.add_operands([hit_object]);
        state.add_operands([sbt_record_index]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `sbt_record_index`.
    #[inline] pub fn sbt_record_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static EXT_HIT_OBJECT_SET_SHADER_BINDING_TABLE_RECORD_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_record_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5309, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectSetShaderBindingTableRecordIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectReorderExecuteShader`: The instruction `OpHitObjectReorderExecuteShaderEXT`.
    ExtHitObjectReorderExecuteShader = EXT_HIT_OBJECT_REORDER_EXECUTE_SHADER_OP
}

impl ExtHitObjectReorderExecuteShader {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, payload: ir::Value, rest: &[ir::Value]) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_REORDER_EXECUTE_SHADER_OP);
        state.add_operands([hit_object]);
        state.add_operands([payload]);
        state.add_operands(rest.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `rest`.
    #[inline] pub fn rest(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
}

pub(super) static EXT_HIT_OBJECT_REORDER_EXECUTE_SHADER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rest", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5310, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectReorderExecuteShader", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectTraceReorderExecute`: The instruction `OpHitObjectTraceReorderExecuteEXT`.
    ExtHitObjectTraceReorderExecute = EXT_HIT_OBJECT_TRACE_REORDER_EXECUTE_OP
}

impl ExtHitObjectTraceReorderExecute {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, acceleration_structure: ir::Value, ray_flags: ir::Value, cull_mask: ir::Value, sbt_offset: ir::Value, sbt_stride: ir::Value, miss_index: ir::Value, ray_origin: ir::Value, ray_tmin: ir::Value, ray_direction: ir::Value, ray_tmax: ir::Value, payload: ir::Value, rest: &[ir::Value]) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_TRACE_REORDER_EXECUTE_OP);
        state.add_operands([hit_object]);
        state.add_operands([acceleration_structure]);
        state.add_operands([ray_flags]);
        state.add_operands([cull_mask]);
        state.add_operands([sbt_offset]);
        state.add_operands([sbt_stride]);
        state.add_operands([miss_index]);
        state.add_operands([ray_origin]);
        state.add_operands([ray_tmin]);
        state.add_operands([ray_direction]);
        state.add_operands([ray_tmax]);
        state.add_operands([payload]);
        state.add_operands(rest.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `acceleration_structure`.
    #[inline] pub fn acceleration_structure(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `cull_mask`.
    #[inline] pub fn cull_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `sbt_offset`.
    #[inline] pub fn sbt_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `sbt_stride`.
    #[inline] pub fn sbt_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `miss_index`.
    #[inline] pub fn miss_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `ray_origin`.
    #[inline] pub fn ray_origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `ray_tmin`.
    #[inline] pub fn ray_tmin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `ray_direction`.
    #[inline] pub fn ray_direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `ray_tmax`.
    #[inline] pub fn ray_tmax(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
    /// The operand `rest`.
    #[inline] pub fn rest(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 12) }
}

pub(super) static EXT_HIT_OBJECT_TRACE_REORDER_EXECUTE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "acceleration_structure", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cull_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "miss_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmax", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rest", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5311, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectTraceReorderExecute", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectTraceMotionReorderExecute`: The instruction `OpHitObjectTraceMotionReorderExecuteEXT`.
    ExtHitObjectTraceMotionReorderExecute = EXT_HIT_OBJECT_TRACE_MOTION_REORDER_EXECUTE_OP
}

impl ExtHitObjectTraceMotionReorderExecute {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, acceleration_structure: ir::Value, ray_flags: ir::Value, cull_mask: ir::Value, sbt_offset: ir::Value, sbt_stride: ir::Value, miss_index: ir::Value, ray_origin: ir::Value, ray_tmin: ir::Value, ray_direction: ir::Value, ray_tmax: ir::Value, current_time: ir::Value, payload: ir::Value, rest: &[ir::Value]) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_TRACE_MOTION_REORDER_EXECUTE_OP);
        state.add_operands([hit_object]);
        state.add_operands([acceleration_structure]);
        state.add_operands([ray_flags]);
        state.add_operands([cull_mask]);
        state.add_operands([sbt_offset]);
        state.add_operands([sbt_stride]);
        state.add_operands([miss_index]);
        state.add_operands([ray_origin]);
        state.add_operands([ray_tmin]);
        state.add_operands([ray_direction]);
        state.add_operands([ray_tmax]);
        state.add_operands([current_time]);
        state.add_operands([payload]);
        state.add_operands(rest.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `acceleration_structure`.
    #[inline] pub fn acceleration_structure(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `cull_mask`.
    #[inline] pub fn cull_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `sbt_offset`.
    #[inline] pub fn sbt_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `sbt_stride`.
    #[inline] pub fn sbt_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `miss_index`.
    #[inline] pub fn miss_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `ray_origin`.
    #[inline] pub fn ray_origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `ray_tmin`.
    #[inline] pub fn ray_tmin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `ray_direction`.
    #[inline] pub fn ray_direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `ray_tmax`.
    #[inline] pub fn ray_tmax(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `current_time`.
    #[inline] pub fn current_time(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 12) }
    /// The operand `rest`.
    #[inline] pub fn rest(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 13) }
}

pub(super) static EXT_HIT_OBJECT_TRACE_MOTION_REORDER_EXECUTE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "acceleration_structure", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cull_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "miss_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmax", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "current_time", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rest", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5312, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT, ::spirv::Capability::RayTracingMotionBlurNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectTraceMotionReorderExecute", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.ReorderThreadWithHint`: The instruction `OpReorderThreadWithHintEXT`.
    ExtReorderThreadWithHint = EXT_REORDER_THREAD_WITH_HINT_OP
}

impl ExtReorderThreadWithHint {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hint: ir::Value, bits: ir::Value) -> Self {
        let mut state = builder.state(&EXT_REORDER_THREAD_WITH_HINT_OP);
        state.add_operands([hint]);
        state.add_operands([bits]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hint`.
    #[inline] pub fn hint(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `bits`.
    #[inline] pub fn bits(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static EXT_REORDER_THREAD_WITH_HINT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hint", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bits", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5314, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.ReorderThreadWithHint", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.ReorderThreadWithHitObject`: The instruction `OpReorderThreadWithHitObjectEXT`.
    ExtReorderThreadWithHitObject = EXT_REORDER_THREAD_WITH_HIT_OBJECT_OP
}

impl ExtReorderThreadWithHitObject {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, rest: &[ir::Value]) -> Self {
        let mut state = builder.state(&EXT_REORDER_THREAD_WITH_HIT_OBJECT_OP);
        state.add_operands([hit_object]);
        state.add_operands(rest.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rest`.
    #[inline] pub fn rest(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
}

pub(super) static EXT_REORDER_THREAD_WITH_HIT_OBJECT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rest", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5315, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.ReorderThreadWithHitObject", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectTraceRay`: The instruction `OpHitObjectTraceRayEXT`.
    ExtHitObjectTraceRay = EXT_HIT_OBJECT_TRACE_RAY_OP
}

impl ExtHitObjectTraceRay {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, acceleration_structure: ir::Value, ray_flags: ir::Value, cull_mask: ir::Value, sbt_offset: ir::Value, sbt_stride: ir::Value, miss_index: ir::Value, ray_origin: ir::Value, ray_tmin: ir::Value, ray_direction: ir::Value, ray_tmax: ir::Value, payload: ir::Value) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_TRACE_RAY_OP);
        state.add_operands([hit_object]);
        state.add_operands([acceleration_structure]);
        state.add_operands([ray_flags]);
        state.add_operands([cull_mask]);
        state.add_operands([sbt_offset]);
        state.add_operands([sbt_stride]);
        state.add_operands([miss_index]);
        state.add_operands([ray_origin]);
        state.add_operands([ray_tmin]);
        state.add_operands([ray_direction]);
        state.add_operands([ray_tmax]);
        state.add_operands([payload]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `acceleration_structure`.
    #[inline] pub fn acceleration_structure(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `cull_mask`.
    #[inline] pub fn cull_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `sbt_offset`.
    #[inline] pub fn sbt_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `sbt_stride`.
    #[inline] pub fn sbt_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `miss_index`.
    #[inline] pub fn miss_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `ray_origin`.
    #[inline] pub fn ray_origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `ray_tmin`.
    #[inline] pub fn ray_tmin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `ray_direction`.
    #[inline] pub fn ray_direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `ray_tmax`.
    #[inline] pub fn ray_tmax(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
}

pub(super) static EXT_HIT_OBJECT_TRACE_RAY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "acceleration_structure", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cull_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "miss_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmax", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5316, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectTraceRay", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectTraceRayMotion`: The instruction `OpHitObjectTraceRayMotionEXT`.
    ExtHitObjectTraceRayMotion = EXT_HIT_OBJECT_TRACE_RAY_MOTION_OP
}

impl ExtHitObjectTraceRayMotion {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, acceleration_structure: ir::Value, ray_flags: ir::Value, cull_mask: ir::Value, sbt_offset: ir::Value, sbt_stride: ir::Value, miss_index: ir::Value, ray_origin: ir::Value, ray_tmin: ir::Value, ray_direction: ir::Value, ray_tmax: ir::Value, current_time: ir::Value, payload: ir::Value) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_TRACE_RAY_MOTION_OP);
        state.add_operands([hit_object]);
        state.add_operands([acceleration_structure]);
        state.add_operands([ray_flags]);
        state.add_operands([cull_mask]);
        state.add_operands([sbt_offset]);
        state.add_operands([sbt_stride]);
        state.add_operands([miss_index]);
        state.add_operands([ray_origin]);
        state.add_operands([ray_tmin]);
        state.add_operands([ray_direction]);
        state.add_operands([ray_tmax]);
        state.add_operands([current_time]);
        state.add_operands([payload]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `acceleration_structure`.
    #[inline] pub fn acceleration_structure(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `cull_mask`.
    #[inline] pub fn cull_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `sbt_offset`.
    #[inline] pub fn sbt_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `sbt_stride`.
    #[inline] pub fn sbt_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `miss_index`.
    #[inline] pub fn miss_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `ray_origin`.
    #[inline] pub fn ray_origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `ray_tmin`.
    #[inline] pub fn ray_tmin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `ray_direction`.
    #[inline] pub fn ray_direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `ray_tmax`.
    #[inline] pub fn ray_tmax(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `current_time`.
    #[inline] pub fn current_time(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 12) }
}

pub(super) static EXT_HIT_OBJECT_TRACE_RAY_MOTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "acceleration_structure", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cull_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "miss_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmax", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "current_time", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5317, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT, ::spirv::Capability::RayTracingMotionBlurNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectTraceRayMotion", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectRecordEmpty`: The instruction `OpHitObjectRecordEmptyEXT`.
    ExtHitObjectRecordEmpty = EXT_HIT_OBJECT_RECORD_EMPTY_OP
}

impl ExtHitObjectRecordEmpty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_RECORD_EMPTY_OP);
        state.add_operands([hit_object]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_RECORD_EMPTY_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5318, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectRecordEmpty", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectExecuteShader`: The instruction `OpHitObjectExecuteShaderEXT`.
    ExtHitObjectExecuteShader = EXT_HIT_OBJECT_EXECUTE_SHADER_OP
}

impl ExtHitObjectExecuteShader {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, payload: ir::Value) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_EXECUTE_SHADER_OP);
        state.add_operands([hit_object]);
        state.add_operands([payload]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static EXT_HIT_OBJECT_EXECUTE_SHADER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5319, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectExecuteShader", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetCurrentTime`: The instruction `OpHitObjectGetCurrentTimeEXT`.
    ExtHitObjectGetCurrentTime = EXT_HIT_OBJECT_GET_CURRENT_TIME_OP
}

impl ExtHitObjectGetCurrentTime {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_CURRENT_TIME_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_CURRENT_TIME_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5320, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT, ::spirv::Capability::RayTracingMotionBlurNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetCurrentTime", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetAttributes`: The instruction `OpHitObjectGetAttributesEXT`.
    ExtHitObjectGetAttributes = EXT_HIT_OBJECT_GET_ATTRIBUTES_OP
}

impl ExtHitObjectGetAttributes {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, hit_object_attribute: ir::Value) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_ATTRIBUTES_OP);
        state.add_operands([hit_object]);
        state.add_operands([hit_object_attribute]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `hit_object_attribute`.
    #[inline] pub fn hit_object_attribute(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static EXT_HIT_OBJECT_GET_ATTRIBUTES_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_object_attribute", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5321, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetAttributes", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetHitKind`: The instruction `OpHitObjectGetHitKindEXT`.
    ExtHitObjectGetHitKind = EXT_HIT_OBJECT_GET_HIT_KIND_OP
}

impl ExtHitObjectGetHitKind {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_HIT_KIND_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_HIT_KIND_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5322, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetHitKind", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetPrimitiveIndex`: The instruction `OpHitObjectGetPrimitiveIndexEXT`.
    ExtHitObjectGetPrimitiveIndex = EXT_HIT_OBJECT_GET_PRIMITIVE_INDEX_OP
}

impl ExtHitObjectGetPrimitiveIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_PRIMITIVE_INDEX_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_PRIMITIVE_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5323, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetPrimitiveIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetGeometryIndex`: The instruction `OpHitObjectGetGeometryIndexEXT`.
    ExtHitObjectGetGeometryIndex = EXT_HIT_OBJECT_GET_GEOMETRY_INDEX_OP
}

impl ExtHitObjectGetGeometryIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_GEOMETRY_INDEX_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_GEOMETRY_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5324, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetGeometryIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetInstanceId`: The instruction `OpHitObjectGetInstanceIdEXT`.
    ExtHitObjectGetInstanceId = EXT_HIT_OBJECT_GET_INSTANCE_ID_OP
}

impl ExtHitObjectGetInstanceId {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_INSTANCE_ID_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_INSTANCE_ID_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5325, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetInstanceId", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetInstanceCustomIndex`: The instruction `OpHitObjectGetInstanceCustomIndexEXT`.
    ExtHitObjectGetInstanceCustomIndex = EXT_HIT_OBJECT_GET_INSTANCE_CUSTOM_INDEX_OP
}

impl ExtHitObjectGetInstanceCustomIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_INSTANCE_CUSTOM_INDEX_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_INSTANCE_CUSTOM_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5326, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetInstanceCustomIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetObjectRayOrigin`: The instruction `OpHitObjectGetObjectRayOriginEXT`.
    ExtHitObjectGetObjectRayOrigin = EXT_HIT_OBJECT_GET_OBJECT_RAY_ORIGIN_OP
}

impl ExtHitObjectGetObjectRayOrigin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_OBJECT_RAY_ORIGIN_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_OBJECT_RAY_ORIGIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5327, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetObjectRayOrigin", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetObjectRayDirection`: The instruction `OpHitObjectGetObjectRayDirectionEXT`.
    ExtHitObjectGetObjectRayDirection = EXT_HIT_OBJECT_GET_OBJECT_RAY_DIRECTION_OP
}

impl ExtHitObjectGetObjectRayDirection {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_OBJECT_RAY_DIRECTION_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_OBJECT_RAY_DIRECTION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5328, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetObjectRayDirection", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetWorldRayDirection`: The instruction `OpHitObjectGetWorldRayDirectionEXT`.
    ExtHitObjectGetWorldRayDirection = EXT_HIT_OBJECT_GET_WORLD_RAY_DIRECTION_OP
}

impl ExtHitObjectGetWorldRayDirection {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_WORLD_RAY_DIRECTION_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_WORLD_RAY_DIRECTION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5329, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetWorldRayDirection", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetWorldRayOrigin`: The instruction `OpHitObjectGetWorldRayOriginEXT`.
    ExtHitObjectGetWorldRayOrigin = EXT_HIT_OBJECT_GET_WORLD_RAY_ORIGIN_OP
}

impl ExtHitObjectGetWorldRayOrigin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_WORLD_RAY_ORIGIN_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_WORLD_RAY_ORIGIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5330, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetWorldRayOrigin", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetObjectToWorld`: The instruction `OpHitObjectGetObjectToWorldEXT`.
    ExtHitObjectGetObjectToWorld = EXT_HIT_OBJECT_GET_OBJECT_TO_WORLD_OP
}

impl ExtHitObjectGetObjectToWorld {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_OBJECT_TO_WORLD_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_OBJECT_TO_WORLD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5331, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetObjectToWorld", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetWorldToObject`: The instruction `OpHitObjectGetWorldToObjectEXT`.
    ExtHitObjectGetWorldToObject = EXT_HIT_OBJECT_GET_WORLD_TO_OBJECT_OP
}

impl ExtHitObjectGetWorldToObject {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_WORLD_TO_OBJECT_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_WORLD_TO_OBJECT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5332, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetWorldToObject", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetRayTMax`: The instruction `OpHitObjectGetRayTMaxEXT`.
    ExtHitObjectGetRayTMax = EXT_HIT_OBJECT_GET_RAY_T_MAX_OP
}

impl ExtHitObjectGetRayTMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_RAY_T_MAX_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_RAY_T_MAX_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5333, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetRayTMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.ReportIntersection`: The instruction `OpReportIntersectionKHR`.
    KhrReportIntersection = KHR_REPORT_INTERSECTION_OP
}

impl KhrReportIntersection {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit: ir::Value, hit_kind: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_REPORT_INTERSECTION_OP);
        state.add_operands([hit]);
        state.add_operands([hit_kind]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit`.
    #[inline] pub fn hit(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `hit_kind`.
    #[inline] pub fn hit_kind(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_REPORT_INTERSECTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "hit", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "hit_kind", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5334, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingNV, ::spirv::Capability::RayTracingKHR], extensions: &["SPV_NV_ray_tracing", "SPV_KHR_ray_tracing"] } }],
    ..ir::OpDef::new("spirv.KHR.ReportIntersection", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.IgnoreIntersection`: The instruction `OpIgnoreIntersectionNV`.
    NvIgnoreIntersection = NV_IGNORE_INTERSECTION_OP
}

impl NvIgnoreIntersection {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&NV_IGNORE_INTERSECTION_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static NV_IGNORE_INTERSECTION_OP: ir::OpDef = ir::OpDef {
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5335, has_result_type: false, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingNV], extensions: &["SPV_NV_ray_tracing"] } }],
    ..ir::OpDef::new("spirv.NV.IgnoreIntersection", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.TerminateRay`: The instruction `OpTerminateRayNV`.
    NvTerminateRay = NV_TERMINATE_RAY_OP
}

impl NvTerminateRay {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&NV_TERMINATE_RAY_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static NV_TERMINATE_RAY_OP: ir::OpDef = ir::OpDef {
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5336, has_result_type: false, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingNV], extensions: &["SPV_NV_ray_tracing"] } }],
    ..ir::OpDef::new("spirv.NV.TerminateRay", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.Trace`: The instruction `OpTraceNV`.
    NvTrace = NV_TRACE_OP
}

impl NvTrace {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, accel: ir::Value, ray_flags: ir::Value, cull_mask: ir::Value, sbt_offset: ir::Value, sbt_stride: ir::Value, miss_index: ir::Value, ray_origin: ir::Value, ray_tmin: ir::Value, ray_direction: ir::Value, ray_tmax: ir::Value, payload_id: ir::Value) -> Self {
        let mut state = builder.state(&NV_TRACE_OP);
        state.add_operands([accel]);
        state.add_operands([ray_flags]);
        state.add_operands([cull_mask]);
        state.add_operands([sbt_offset]);
        state.add_operands([sbt_stride]);
        state.add_operands([miss_index]);
        state.add_operands([ray_origin]);
        state.add_operands([ray_tmin]);
        state.add_operands([ray_direction]);
        state.add_operands([ray_tmax]);
        state.add_operands([payload_id]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `accel`.
    #[inline] pub fn accel(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `cull_mask`.
    #[inline] pub fn cull_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `sbt_offset`.
    #[inline] pub fn sbt_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `sbt_stride`.
    #[inline] pub fn sbt_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `miss_index`.
    #[inline] pub fn miss_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `ray_origin`.
    #[inline] pub fn ray_origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `ray_tmin`.
    #[inline] pub fn ray_tmin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `ray_direction`.
    #[inline] pub fn ray_direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `ray_tmax`.
    #[inline] pub fn ray_tmax(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `payload_id`.
    #[inline] pub fn payload_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
}

pub(super) static NV_TRACE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "accel", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cull_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "miss_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmax", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5337, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingNV], extensions: &["SPV_NV_ray_tracing"] } }],
    ..ir::OpDef::new("spirv.NV.Trace", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.TraceMotion`: The instruction `OpTraceMotionNV`.
    NvTraceMotion = NV_TRACE_MOTION_OP
}

impl NvTraceMotion {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, accel: ir::Value, ray_flags: ir::Value, cull_mask: ir::Value, sbt_offset: ir::Value, sbt_stride: ir::Value, miss_index: ir::Value, ray_origin: ir::Value, ray_tmin: ir::Value, ray_direction: ir::Value, ray_tmax: ir::Value, time: ir::Value, payload_id: ir::Value) -> Self {
        let mut state = builder.state(&NV_TRACE_MOTION_OP);
        state.add_operands([accel]);
        state.add_operands([ray_flags]);
        state.add_operands([cull_mask]);
        state.add_operands([sbt_offset]);
        state.add_operands([sbt_stride]);
        state.add_operands([miss_index]);
        state.add_operands([ray_origin]);
        state.add_operands([ray_tmin]);
        state.add_operands([ray_direction]);
        state.add_operands([ray_tmax]);
        state.add_operands([time]);
        state.add_operands([payload_id]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `accel`.
    #[inline] pub fn accel(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `cull_mask`.
    #[inline] pub fn cull_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `sbt_offset`.
    #[inline] pub fn sbt_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `sbt_stride`.
    #[inline] pub fn sbt_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `miss_index`.
    #[inline] pub fn miss_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `ray_origin`.
    #[inline] pub fn ray_origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `ray_tmin`.
    #[inline] pub fn ray_tmin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `ray_direction`.
    #[inline] pub fn ray_direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `ray_tmax`.
    #[inline] pub fn ray_tmax(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `time`.
    #[inline] pub fn time(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `payload_id`.
    #[inline] pub fn payload_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
}

pub(super) static NV_TRACE_MOTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "accel", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cull_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "miss_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmax", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "time", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5338, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingMotionBlurNV], extensions: &["SPV_NV_ray_tracing_motion_blur"] } }],
    ..ir::OpDef::new("spirv.NV.TraceMotion", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.TraceRayMotion`: The instruction `OpTraceRayMotionNV`.
    NvTraceRayMotion = NV_TRACE_RAY_MOTION_OP
}

impl NvTraceRayMotion {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, accel: ir::Value, ray_flags: ir::Value, cull_mask: ir::Value, sbt_offset: ir::Value, sbt_stride: ir::Value, miss_index: ir::Value, ray_origin: ir::Value, ray_tmin: ir::Value, ray_direction: ir::Value, ray_tmax: ir::Value, time: ir::Value, payload: ir::Value) -> Self {
        let mut state = builder.state(&NV_TRACE_RAY_MOTION_OP);
        state.add_operands([accel]);
        state.add_operands([ray_flags]);
        state.add_operands([cull_mask]);
        state.add_operands([sbt_offset]);
        state.add_operands([sbt_stride]);
        state.add_operands([miss_index]);
        state.add_operands([ray_origin]);
        state.add_operands([ray_tmin]);
        state.add_operands([ray_direction]);
        state.add_operands([ray_tmax]);
        state.add_operands([time]);
        state.add_operands([payload]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `accel`.
    #[inline] pub fn accel(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ray_flags`.
    #[inline] pub fn ray_flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `cull_mask`.
    #[inline] pub fn cull_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `sbt_offset`.
    #[inline] pub fn sbt_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `sbt_stride`.
    #[inline] pub fn sbt_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `miss_index`.
    #[inline] pub fn miss_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `ray_origin`.
    #[inline] pub fn ray_origin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `ray_tmin`.
    #[inline] pub fn ray_tmin(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `ray_direction`.
    #[inline] pub fn ray_direction(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `ray_tmax`.
    #[inline] pub fn ray_tmax(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 9) }
    /// The operand `time`.
    #[inline] pub fn time(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 10) }
    /// The operand `payload`.
    #[inline] pub fn payload(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 11) }
}

pub(super) static NV_TRACE_RAY_MOTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "accel", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cull_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sbt_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "miss_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_origin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmin", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_direction", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ray_tmax", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "time", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "payload", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5339, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingMotionBlurNV], extensions: &["SPV_NV_ray_tracing_motion_blur"] } }],
    ..ir::OpDef::new("spirv.NV.TraceRayMotion", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionTriangleVertexPositions`: The instruction `OpRayQueryGetIntersectionTriangleVertexPositionsKHR`.
    KhrRayQueryGetIntersectionTriangleVertexPositions = KHR_RAY_QUERY_GET_INTERSECTION_TRIANGLE_VERTEX_POSITIONS_OP
}

impl KhrRayQueryGetIntersectionTriangleVertexPositions {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_TRIANGLE_VERTEX_POSITIONS_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_TRIANGLE_VERTEX_POSITIONS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5340, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryPositionFetchKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionTriangleVertexPositions", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.ExecuteCallable`: The instruction `OpExecuteCallableNV`.
    NvExecuteCallable = NV_EXECUTE_CALLABLE_OP
}

impl NvExecuteCallable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sbt_index: ir::Value, callable_data_id: ir::Value) -> Self {
        let mut state = builder.state(&NV_EXECUTE_CALLABLE_OP);
        state.add_operands([sbt_index]);
        state.add_operands([callable_data_id]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sbt_index`.
    #[inline] pub fn sbt_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `callable_data_id`.
    #[inline] pub fn callable_data_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
}

pub(super) static NV_EXECUTE_CALLABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "sbt_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "callable_data_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5344, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingNV], extensions: &["SPV_NV_ray_tracing"] } }],
    ..ir::OpDef::new("spirv.NV.ExecuteCallable", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.RayQueryGetIntersectionClusterId`: The instruction `OpRayQueryGetIntersectionClusterIdNV`.
    NvRayQueryGetIntersectionClusterId = NV_RAY_QUERY_GET_INTERSECTION_CLUSTER_ID_OP
}

impl NvRayQueryGetIntersectionClusterId {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_RAY_QUERY_GET_INTERSECTION_CLUSTER_ID_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_RAY_QUERY_GET_INTERSECTION_CLUSTER_ID_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5345, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingClusterAccelerationStructureNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.RayQueryGetIntersectionClusterId", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetClusterId`: The instruction `OpHitObjectGetClusterIdNV`.
    NvHitObjectGetClusterId = NV_HIT_OBJECT_GET_CLUSTER_ID_OP
}

impl NvHitObjectGetClusterId {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_CLUSTER_ID_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_CLUSTER_ID_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5346, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingClusterAccelerationStructureNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetClusterId", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetRayTMin`: The instruction `OpHitObjectGetRayTMinEXT`.
    ExtHitObjectGetRayTMin = EXT_HIT_OBJECT_GET_RAY_T_MIN_OP
}

impl ExtHitObjectGetRayTMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_RAY_T_MIN_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_RAY_T_MIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5347, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetRayTMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetShaderBindingTableRecordIndex`: The instruction `OpHitObjectGetShaderBindingTableRecordIndexEXT`.
    ExtHitObjectGetShaderBindingTableRecordIndex = EXT_HIT_OBJECT_GET_SHADER_BINDING_TABLE_RECORD_INDEX_OP
}

impl ExtHitObjectGetShaderBindingTableRecordIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_SHADER_BINDING_TABLE_RECORD_INDEX_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_SHADER_BINDING_TABLE_RECORD_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5348, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetShaderBindingTableRecordIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectGetShaderRecordBufferHandle`: The instruction `OpHitObjectGetShaderRecordBufferHandleEXT`.
    ExtHitObjectGetShaderRecordBufferHandle = EXT_HIT_OBJECT_GET_SHADER_RECORD_BUFFER_HANDLE_OP
}

impl ExtHitObjectGetShaderRecordBufferHandle {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_GET_SHADER_RECORD_BUFFER_HANDLE_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_GET_SHADER_RECORD_BUFFER_HANDLE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5349, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectGetShaderRecordBufferHandle", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectIsEmpty`: The instruction `OpHitObjectIsEmptyEXT`.
    ExtHitObjectIsEmpty = EXT_HIT_OBJECT_IS_EMPTY_OP
}

impl ExtHitObjectIsEmpty {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_IS_EMPTY_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_IS_EMPTY_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5350, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectIsEmpty", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectIsHit`: The instruction `OpHitObjectIsHitEXT`.
    ExtHitObjectIsHit = EXT_HIT_OBJECT_IS_HIT_OP
}

impl ExtHitObjectIsHit {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_IS_HIT_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_IS_HIT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5351, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectIsHit", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.HitObjectIsMiss`: The instruction `OpHitObjectIsMissEXT`.
    ExtHitObjectIsMiss = EXT_HIT_OBJECT_IS_MISS_OP
}

impl ExtHitObjectIsMiss {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_HIT_OBJECT_IS_MISS_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_HIT_OBJECT_IS_MISS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5352, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ShaderInvocationReorderEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.HitObjectIsMiss", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeMatrixLoad`: The instruction `OpCooperativeMatrixLoadNV`.
    NvCooperativeMatrixLoad = NV_COOPERATIVE_MATRIX_LOAD_OP
}

impl NvCooperativeMatrixLoad {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, stride: ir::Value, column_major: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_MATRIX_LOAD_OP);
        state.add_operands([pointer]);
        state.add_operands([stride]);
        state.add_operands([column_major]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `column_major`.
    #[inline] pub fn column_major(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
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
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_COOPERATIVE_MATRIX_LOAD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column_major", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5359, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixNV], extensions: &["SPV_NV_cooperative_matrix"] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeMatrixLoad", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeMatrixStore`: The instruction `OpCooperativeMatrixStoreNV`.
    NvCooperativeMatrixStore = NV_COOPERATIVE_MATRIX_STORE_OP
}

impl NvCooperativeMatrixStore {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, object: ir::Value, stride: ir::Value, column_major: ir::Value) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_MATRIX_STORE_OP);
        state.add_operands([pointer]);
        state.add_operands([object]);
        state.add_operands([stride]);
        state.add_operands([column_major]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `object`.
    #[inline] pub fn object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `column_major`.
    #[inline] pub fn column_major(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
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

pub(super) static NV_COOPERATIVE_MATRIX_STORE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column_major", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    attrs: &[
        defs::AttrSlot { name: "memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5360, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixNV], extensions: &["SPV_NV_cooperative_matrix"] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeMatrixStore", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeMatrixMulAdd`: The instruction `OpCooperativeMatrixMulAddNV`.
    NvCooperativeMatrixMulAdd = NV_COOPERATIVE_MATRIX_MUL_ADD_OP
}

impl NvCooperativeMatrixMulAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, c: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_MATRIX_MUL_ADD_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.add_operands([c]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `c`.
    #[inline] pub fn c(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_COOPERATIVE_MATRIX_MUL_ADD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "c", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5361, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixNV], extensions: &["SPV_NV_cooperative_matrix"] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeMatrixMulAdd", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeMatrixLength`: The instruction `OpCooperativeMatrixLengthNV`.
    NvCooperativeMatrixLength = NV_COOPERATIVE_MATRIX_LENGTH_OP
}

impl NvCooperativeMatrixLength {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#type: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_MATRIX_LENGTH_OP);
        state.add_operands([r#type]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_COOPERATIVE_MATRIX_LENGTH_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5362, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixNV], extensions: &["SPV_NV_cooperative_matrix"] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeMatrixLength", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.BeginInvocationInterlock`: The instruction `OpBeginInvocationInterlockEXT`.
    ExtBeginInvocationInterlock = EXT_BEGIN_INVOCATION_INTERLOCK_OP
}

impl ExtBeginInvocationInterlock {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&EXT_BEGIN_INVOCATION_INTERLOCK_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static EXT_BEGIN_INVOCATION_INTERLOCK_OP: ir::OpDef = ir::OpDef {
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5364, has_result_type: false, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::FragmentShaderSampleInterlockEXT, ::spirv::Capability::FragmentShaderPixelInterlockEXT, ::spirv::Capability::FragmentShaderShadingRateInterlockEXT], extensions: &["SPV_EXT_fragment_shader_interlock"] } }],
    ..ir::OpDef::new("spirv.EXT.BeginInvocationInterlock", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.EndInvocationInterlock`: The instruction `OpEndInvocationInterlockEXT`.
    ExtEndInvocationInterlock = EXT_END_INVOCATION_INTERLOCK_OP
}

impl ExtEndInvocationInterlock {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&EXT_END_INVOCATION_INTERLOCK_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static EXT_END_INVOCATION_INTERLOCK_OP: ir::OpDef = ir::OpDef {
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5365, has_result_type: false, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::FragmentShaderSampleInterlockEXT, ::spirv::Capability::FragmentShaderPixelInterlockEXT, ::spirv::Capability::FragmentShaderShadingRateInterlockEXT], extensions: &["SPV_EXT_fragment_shader_interlock"] } }],
    ..ir::OpDef::new("spirv.EXT.EndInvocationInterlock", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CreateTensorLayout`: The instruction `OpCreateTensorLayoutNV`.
    NvCreateTensorLayout = NV_CREATE_TENSOR_LAYOUT_OP
}

impl NvCreateTensorLayout {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_CREATE_TENSOR_LAYOUT_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_CREATE_TENSOR_LAYOUT_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5372, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorAddressingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CreateTensorLayout", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.TensorLayoutSetDimension`: The instruction `OpTensorLayoutSetDimensionNV`.
    NvTensorLayoutSetDimension = NV_TENSOR_LAYOUT_SET_DIMENSION_OP
}

impl NvTensorLayoutSetDimension {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, tensor_layout: ir::Value, dim: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&NV_TENSOR_LAYOUT_SET_DIMENSION_OP);
        state.add_operands([tensor_layout]);
        state.add_operands(dim.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `tensor_layout`.
    #[inline] pub fn tensor_layout(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `dim`.
    #[inline] pub fn dim(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_TENSOR_LAYOUT_SET_DIMENSION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "tensor_layout", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dim", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5373, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorAddressingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.TensorLayoutSetDimension", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.TensorLayoutSetStride`: The instruction `OpTensorLayoutSetStrideNV`.
    NvTensorLayoutSetStride = NV_TENSOR_LAYOUT_SET_STRIDE_OP
}

impl NvTensorLayoutSetStride {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, tensor_layout: ir::Value, stride: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&NV_TENSOR_LAYOUT_SET_STRIDE_OP);
        state.add_operands([tensor_layout]);
        state.add_operands(stride.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `tensor_layout`.
    #[inline] pub fn tensor_layout(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_TENSOR_LAYOUT_SET_STRIDE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "tensor_layout", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5374, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorAddressingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.TensorLayoutSetStride", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.TensorLayoutSlice`: The instruction `OpTensorLayoutSliceNV`.
    NvTensorLayoutSlice = NV_TENSOR_LAYOUT_SLICE_OP
}

impl NvTensorLayoutSlice {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, tensor_layout: ir::Value, operands: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&NV_TENSOR_LAYOUT_SLICE_OP);
        state.add_operands([tensor_layout]);
        state.add_operands(operands.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `tensor_layout`.
    #[inline] pub fn tensor_layout(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_TENSOR_LAYOUT_SLICE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "tensor_layout", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operands", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5375, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorAddressingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.TensorLayoutSlice", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.TensorLayoutSetClampValue`: The instruction `OpTensorLayoutSetClampValueNV`.
    NvTensorLayoutSetClampValue = NV_TENSOR_LAYOUT_SET_CLAMP_VALUE_OP
}

impl NvTensorLayoutSetClampValue {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, tensor_layout: ir::Value, value: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_TENSOR_LAYOUT_SET_CLAMP_VALUE_OP);
        state.add_operands([tensor_layout]);
        state.add_operands([value]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `tensor_layout`.
    #[inline] pub fn tensor_layout(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_TENSOR_LAYOUT_SET_CLAMP_VALUE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "tensor_layout", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5376, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorAddressingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.TensorLayoutSetClampValue", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CreateTensorView`: The instruction `OpCreateTensorViewNV`.
    NvCreateTensorView = NV_CREATE_TENSOR_VIEW_OP
}

impl NvCreateTensorView {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_CREATE_TENSOR_VIEW_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_CREATE_TENSOR_VIEW_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5377, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorAddressingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CreateTensorView", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.TensorViewSetDimension`: The instruction `OpTensorViewSetDimensionNV`.
    NvTensorViewSetDimension = NV_TENSOR_VIEW_SET_DIMENSION_OP
}

impl NvTensorViewSetDimension {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, tensor_view: ir::Value, dim: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&NV_TENSOR_VIEW_SET_DIMENSION_OP);
        state.add_operands([tensor_view]);
        state.add_operands(dim.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `tensor_view`.
    #[inline] pub fn tensor_view(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `dim`.
    #[inline] pub fn dim(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_TENSOR_VIEW_SET_DIMENSION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "tensor_view", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dim", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5378, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorAddressingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.TensorViewSetDimension", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.TensorViewSetStride`: The instruction `OpTensorViewSetStrideNV`.
    NvTensorViewSetStride = NV_TENSOR_VIEW_SET_STRIDE_OP
}

impl NvTensorViewSetStride {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, tensor_view: ir::Value, stride: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&NV_TENSOR_VIEW_SET_STRIDE_OP);
        state.add_operands([tensor_view]);
        state.add_operands(stride.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `tensor_view`.
    #[inline] pub fn tensor_view(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_TENSOR_VIEW_SET_STRIDE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "tensor_view", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5379, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorAddressingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.TensorViewSetStride", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.IsHelperInvocation`: The instruction `OpIsHelperInvocationEXT`.
    ExtIsHelperInvocation = EXT_IS_HELPER_INVOCATION_OP
}

impl ExtIsHelperInvocation {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_IS_HELPER_INVOCATION_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_IS_HELPER_INVOCATION_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5381, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::DemoteToHelperInvocation], extensions: &["SPV_EXT_demote_to_helper_invocation"] } }],
    ..ir::OpDef::new("spirv.EXT.IsHelperInvocation", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.TensorViewSetClip`: The instruction `OpTensorViewSetClipNV`.
    NvTensorViewSetClip = NV_TENSOR_VIEW_SET_CLIP_OP
}

impl NvTensorViewSetClip {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, tensor_view: ir::Value, clip_row_offset: ir::Value, clip_row_span: ir::Value, clip_col_offset: ir::Value, clip_col_span: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_TENSOR_VIEW_SET_CLIP_OP);
        state.add_operands([tensor_view]);
        state.add_operands([clip_row_offset]);
        state.add_operands([clip_row_span]);
        state.add_operands([clip_col_offset]);
        state.add_operands([clip_col_span]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `tensor_view`.
    #[inline] pub fn tensor_view(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `clip_row_offset`.
    #[inline] pub fn clip_row_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `clip_row_span`.
    #[inline] pub fn clip_row_span(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `clip_col_offset`.
    #[inline] pub fn clip_col_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `clip_col_span`.
    #[inline] pub fn clip_col_span(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_TENSOR_VIEW_SET_CLIP_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "tensor_view", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "clip_row_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "clip_row_span", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "clip_col_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "clip_col_span", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5382, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorAddressingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.TensorViewSetClip", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.TensorLayoutSetBlockSize`: The instruction `OpTensorLayoutSetBlockSizeNV`.
    NvTensorLayoutSetBlockSize = NV_TENSOR_LAYOUT_SET_BLOCK_SIZE_OP
}

impl NvTensorLayoutSetBlockSize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, tensor_layout: ir::Value, block_size: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&NV_TENSOR_LAYOUT_SET_BLOCK_SIZE_OP);
        state.add_operands([tensor_layout]);
        state.add_operands(block_size.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `tensor_layout`.
    #[inline] pub fn tensor_layout(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `block_size`.
    #[inline] pub fn block_size(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_TENSOR_LAYOUT_SET_BLOCK_SIZE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "tensor_layout", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5384, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TensorAddressingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.TensorLayoutSetBlockSize", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.ConvertUToImage`: The instruction `OpConvertUToImageNV`.
    NvConvertUToImage = NV_CONVERT_U_TO_IMAGE_OP
}

impl NvConvertUToImage {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_CONVERT_U_TO_IMAGE_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_CONVERT_U_TO_IMAGE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5391, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BindlessTextureNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.ConvertUToImage", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.ConvertUToSampler`: The instruction `OpConvertUToSamplerNV`.
    NvConvertUToSampler = NV_CONVERT_U_TO_SAMPLER_OP
}

impl NvConvertUToSampler {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_CONVERT_U_TO_SAMPLER_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_CONVERT_U_TO_SAMPLER_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5392, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BindlessTextureNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.ConvertUToSampler", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.ConvertImageToU`: The instruction `OpConvertImageToUNV`.
    NvConvertImageToU = NV_CONVERT_IMAGE_TO_U_OP
}

impl NvConvertImageToU {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_CONVERT_IMAGE_TO_U_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_CONVERT_IMAGE_TO_U_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5393, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BindlessTextureNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.ConvertImageToU", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.ConvertSamplerToU`: The instruction `OpConvertSamplerToUNV`.
    NvConvertSamplerToU = NV_CONVERT_SAMPLER_TO_U_OP
}

impl NvConvertSamplerToU {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_CONVERT_SAMPLER_TO_U_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_CONVERT_SAMPLER_TO_U_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5394, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BindlessTextureNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.ConvertSamplerToU", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.ConvertUToSampledImage`: The instruction `OpConvertUToSampledImageNV`.
    NvConvertUToSampledImage = NV_CONVERT_U_TO_SAMPLED_IMAGE_OP
}

impl NvConvertUToSampledImage {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_CONVERT_U_TO_SAMPLED_IMAGE_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_CONVERT_U_TO_SAMPLED_IMAGE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5395, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BindlessTextureNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.ConvertUToSampledImage", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.ConvertSampledImageToU`: The instruction `OpConvertSampledImageToUNV`.
    NvConvertSampledImageToU = NV_CONVERT_SAMPLED_IMAGE_TO_U_OP
}

impl NvConvertSampledImageToU {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_CONVERT_SAMPLED_IMAGE_TO_U_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_CONVERT_SAMPLED_IMAGE_TO_U_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5396, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BindlessTextureNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.ConvertSampledImageToU", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.SamplerImageAddressingMode`: The instruction `OpSamplerImageAddressingModeNV`.
    NvSamplerImageAddressingMode = NV_SAMPLER_IMAGE_ADDRESSING_MODE_OP
}

impl NvSamplerImageAddressingMode {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, bit_width: u32) -> Self {
        let mut state = builder.state(&NV_SAMPLER_IMAGE_ADDRESSING_MODE_OP);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), bit_width)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `bit_width`.
    #[inline] pub fn bit_width(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &NV_SAMPLER_IMAGE_ADDRESSING_MODE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `bit_width`.
    #[inline] pub fn set_bit_width(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static NV_SAMPLER_IMAGE_ADDRESSING_MODE_OP: ir::OpDef = ir::OpDef {
    attrs: &[defs::AttrSlot { name: "bit_width", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 5397, has_result_type: false, operands: &[super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BindlessTextureNV], extensions: &[] } },
        &super::super::grammar::Section::MemoryModel,
    ],
    ..ir::OpDef::new("spirv.NV.SamplerImageAddressingMode", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.RayQueryGetIntersectionSpherePosition`: The instruction `OpRayQueryGetIntersectionSpherePositionNV`.
    NvRayQueryGetIntersectionSpherePosition = NV_RAY_QUERY_GET_INTERSECTION_SPHERE_POSITION_OP
}

impl NvRayQueryGetIntersectionSpherePosition {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_RAY_QUERY_GET_INTERSECTION_SPHERE_POSITION_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_RAY_QUERY_GET_INTERSECTION_SPHERE_POSITION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5427, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.RayQueryGetIntersectionSpherePosition", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.RayQueryGetIntersectionSphereRadius`: The instruction `OpRayQueryGetIntersectionSphereRadiusNV`.
    NvRayQueryGetIntersectionSphereRadius = NV_RAY_QUERY_GET_INTERSECTION_SPHERE_RADIUS_OP
}

impl NvRayQueryGetIntersectionSphereRadius {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_RAY_QUERY_GET_INTERSECTION_SPHERE_RADIUS_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_RAY_QUERY_GET_INTERSECTION_SPHERE_RADIUS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5428, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.RayQueryGetIntersectionSphereRadius", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.RayQueryGetIntersectionLSSPositions`: The instruction `OpRayQueryGetIntersectionLSSPositionsNV`.
    NvRayQueryGetIntersectionLSSPositions = NV_RAY_QUERY_GET_INTERSECTION_LSS_POSITIONS_OP
}

impl NvRayQueryGetIntersectionLSSPositions {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_RAY_QUERY_GET_INTERSECTION_LSS_POSITIONS_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_RAY_QUERY_GET_INTERSECTION_LSS_POSITIONS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5429, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingLinearSweptSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.RayQueryGetIntersectionLSSPositions", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.RayQueryGetIntersectionLSSRadii`: The instruction `OpRayQueryGetIntersectionLSSRadiiNV`.
    NvRayQueryGetIntersectionLSSRadii = NV_RAY_QUERY_GET_INTERSECTION_LSS_RADII_OP
}

impl NvRayQueryGetIntersectionLSSRadii {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_RAY_QUERY_GET_INTERSECTION_LSS_RADII_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_RAY_QUERY_GET_INTERSECTION_LSS_RADII_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5430, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingLinearSweptSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.RayQueryGetIntersectionLSSRadii", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.RayQueryGetIntersectionLSSHitValue`: The instruction `OpRayQueryGetIntersectionLSSHitValueNV`.
    NvRayQueryGetIntersectionLSSHitValue = NV_RAY_QUERY_GET_INTERSECTION_LSS_HIT_VALUE_OP
}

impl NvRayQueryGetIntersectionLSSHitValue {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_RAY_QUERY_GET_INTERSECTION_LSS_HIT_VALUE_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_RAY_QUERY_GET_INTERSECTION_LSS_HIT_VALUE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5431, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingLinearSweptSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.RayQueryGetIntersectionLSSHitValue", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetSpherePosition`: The instruction `OpHitObjectGetSpherePositionNV`.
    NvHitObjectGetSpherePosition = NV_HIT_OBJECT_GET_SPHERE_POSITION_OP
}

impl NvHitObjectGetSpherePosition {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_SPHERE_POSITION_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_SPHERE_POSITION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5432, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetSpherePosition", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetSphereRadius`: The instruction `OpHitObjectGetSphereRadiusNV`.
    NvHitObjectGetSphereRadius = NV_HIT_OBJECT_GET_SPHERE_RADIUS_OP
}

impl NvHitObjectGetSphereRadius {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_SPHERE_RADIUS_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_SPHERE_RADIUS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5433, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetSphereRadius", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetLSSPositions`: The instruction `OpHitObjectGetLSSPositionsNV`.
    NvHitObjectGetLSSPositions = NV_HIT_OBJECT_GET_LSS_POSITIONS_OP
}

impl NvHitObjectGetLSSPositions {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_LSS_POSITIONS_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_LSS_POSITIONS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5434, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingLinearSweptSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetLSSPositions", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectGetLSSRadii`: The instruction `OpHitObjectGetLSSRadiiNV`.
    NvHitObjectGetLSSRadii = NV_HIT_OBJECT_GET_LSS_RADII_OP
}

impl NvHitObjectGetLSSRadii {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_GET_LSS_RADII_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_GET_LSS_RADII_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5435, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingLinearSweptSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectGetLSSRadii", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectIsSphereHit`: The instruction `OpHitObjectIsSphereHitNV`.
    NvHitObjectIsSphereHit = NV_HIT_OBJECT_IS_SPHERE_HIT_OP
}

impl NvHitObjectIsSphereHit {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_IS_SPHERE_HIT_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_IS_SPHERE_HIT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5436, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectIsSphereHit", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.HitObjectIsLSSHit`: The instruction `OpHitObjectIsLSSHitNV`.
    NvHitObjectIsLSSHit = NV_HIT_OBJECT_IS_LSS_HIT_OP
}

impl NvHitObjectIsLSSHit {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hit_object: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_HIT_OBJECT_IS_LSS_HIT_OP);
        state.add_operands([hit_object]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hit_object`.
    #[inline] pub fn hit_object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_HIT_OBJECT_IS_LSS_HIT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "hit_object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5437, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingLinearSweptSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.HitObjectIsLSSHit", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.RayQueryIsSphereHit`: The instruction `OpRayQueryIsSphereHitNV`.
    NvRayQueryIsSphereHit = NV_RAY_QUERY_IS_SPHERE_HIT_OP
}

impl NvRayQueryIsSphereHit {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_RAY_QUERY_IS_SPHERE_HIT_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_RAY_QUERY_IS_SPHERE_HIT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5438, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.RayQueryIsSphereHit", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.RayQueryIsLSSHit`: The instruction `OpRayQueryIsLSSHitNV`.
    NvRayQueryIsLSSHit = NV_RAY_QUERY_IS_LSS_HIT_OP
}

impl NvRayQueryIsLSSHit {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_RAY_QUERY_IS_LSS_HIT_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_RAY_QUERY_IS_LSS_HIT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5439, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayTracingLinearSweptSpheresGeometryNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.RayQueryIsLSSHit", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.UCountLeadingZeros`: The instruction `OpUCountLeadingZerosINTEL`.
    IntelUCountLeadingZeros = INTEL_U_COUNT_LEADING_ZEROS_OP
}

impl IntelUCountLeadingZeros {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_U_COUNT_LEADING_ZEROS_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_U_COUNT_LEADING_ZEROS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5585, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.UCountLeadingZeros", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.UCountTrailingZeros`: The instruction `OpUCountTrailingZerosINTEL`.
    IntelUCountTrailingZeros = INTEL_U_COUNT_TRAILING_ZEROS_OP
}

impl IntelUCountTrailingZeros {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_U_COUNT_TRAILING_ZEROS_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_U_COUNT_TRAILING_ZEROS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5586, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.UCountTrailingZeros", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.AbsISub`: The instruction `OpAbsISubINTEL`.
    IntelAbsISub = INTEL_ABS_I_SUB_OP
}

impl IntelAbsISub {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ABS_I_SUB_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ABS_I_SUB_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5587, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.AbsISub", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.AbsUSub`: The instruction `OpAbsUSubINTEL`.
    IntelAbsUSub = INTEL_ABS_U_SUB_OP
}

impl IntelAbsUSub {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_ABS_U_SUB_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_ABS_U_SUB_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5588, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.AbsUSub", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.IAddSat`: The instruction `OpIAddSatINTEL`.
    IntelIAddSat = INTEL_I_ADD_SAT_OP
}

impl IntelIAddSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_I_ADD_SAT_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_I_ADD_SAT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5589, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.IAddSat", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.UAddSat`: The instruction `OpUAddSatINTEL`.
    IntelUAddSat = INTEL_U_ADD_SAT_OP
}

impl IntelUAddSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_U_ADD_SAT_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_U_ADD_SAT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5590, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.UAddSat", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.IAverage`: The instruction `OpIAverageINTEL`.
    IntelIAverage = INTEL_I_AVERAGE_OP
}

impl IntelIAverage {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_I_AVERAGE_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_I_AVERAGE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5591, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.IAverage", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.UAverage`: The instruction `OpUAverageINTEL`.
    IntelUAverage = INTEL_U_AVERAGE_OP
}

impl IntelUAverage {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_U_AVERAGE_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_U_AVERAGE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5592, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.UAverage", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.IAverageRounded`: The instruction `OpIAverageRoundedINTEL`.
    IntelIAverageRounded = INTEL_I_AVERAGE_ROUNDED_OP
}

impl IntelIAverageRounded {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_I_AVERAGE_ROUNDED_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_I_AVERAGE_ROUNDED_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5593, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.IAverageRounded", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.UAverageRounded`: The instruction `OpUAverageRoundedINTEL`.
    IntelUAverageRounded = INTEL_U_AVERAGE_ROUNDED_OP
}

impl IntelUAverageRounded {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_U_AVERAGE_ROUNDED_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_U_AVERAGE_ROUNDED_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5594, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.UAverageRounded", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ISubSat`: The instruction `OpISubSatINTEL`.
    IntelISubSat = INTEL_I_SUB_SAT_OP
}

impl IntelISubSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_I_SUB_SAT_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_I_SUB_SAT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5595, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ISubSat", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.USubSat`: The instruction `OpUSubSatINTEL`.
    IntelUSubSat = INTEL_U_SUB_SAT_OP
}

impl IntelUSubSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_U_SUB_SAT_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_U_SUB_SAT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5596, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.USubSat", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.IMul32x16`: The instruction `OpIMul32x16INTEL`.
    IntelIMul32x16 = INTEL_I_MUL32X16_OP
}

impl IntelIMul32x16 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_I_MUL32X16_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_I_MUL32X16_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5597, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.IMul32x16", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.UMul32x16`: The instruction `OpUMul32x16INTEL`.
    IntelUMul32x16 = INTEL_U_MUL32X16_OP
}

impl IntelUMul32x16 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_U_MUL32X16_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_U_MUL32X16_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5598, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::IntegerFunctions2INTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.UMul32x16", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.LoopControl`: The instruction `OpLoopControlINTEL`.
    IntelLoopControl = INTEL_LOOP_CONTROL_OP
}

impl IntelLoopControl {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, loop_control_parameters: &[ir::Attr]) -> Self {
        let mut state = builder.state(&INTEL_LOOP_CONTROL_OP);
        state.set_inherent(0, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), loop_control_parameters)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `loop_control_parameters`.
    #[inline] pub fn loop_control_parameters(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &INTEL_LOOP_CONTROL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `loop_control_parameters`.
    #[inline] pub fn set_loop_control_parameters(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 0, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static INTEL_LOOP_CONTROL_OP: ir::OpDef = ir::OpDef {
    attrs: &[defs::AttrSlot { name: "loop_control_parameters", constraint: &IS_ARRAY_EACH_ITEM_NUMBER_OF_TYPE_I32, presence: defs::Presence::Required }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5887, has_result_type: false, operands: &[super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::UnstructuredLoopControlsINTEL], extensions: &["SPV_INTEL_unstructured_loop_controls"] } }],
    ..ir::OpDef::new("spirv.INTEL.LoopControl", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetRayTMin`: The instruction `OpRayQueryGetRayTMinKHR`.
    KhrRayQueryGetRayTMin = KHR_RAY_QUERY_GET_RAY_T_MIN_OP
}

impl KhrRayQueryGetRayTMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_RAY_T_MIN_OP);
        state.add_operands([ray_query]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_RAY_T_MIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6016, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetRayTMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetRayFlags`: The instruction `OpRayQueryGetRayFlagsKHR`.
    KhrRayQueryGetRayFlags = KHR_RAY_QUERY_GET_RAY_FLAGS_OP
}

impl KhrRayQueryGetRayFlags {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_RAY_FLAGS_OP);
        state.add_operands([ray_query]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_RAY_FLAGS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6017, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetRayFlags", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionT`: The instruction `OpRayQueryGetIntersectionTKHR`.
    KhrRayQueryGetIntersectionT = KHR_RAY_QUERY_GET_INTERSECTION_T_OP
}

impl KhrRayQueryGetIntersectionT {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_T_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_T_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6018, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionT", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionInstanceCustomIndex`: The instruction `OpRayQueryGetIntersectionInstanceCustomIndexKHR`.
    KhrRayQueryGetIntersectionInstanceCustomIndex = KHR_RAY_QUERY_GET_INTERSECTION_INSTANCE_CUSTOM_INDEX_OP
}

impl KhrRayQueryGetIntersectionInstanceCustomIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_INSTANCE_CUSTOM_INDEX_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_INSTANCE_CUSTOM_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6019, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionInstanceCustomIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionInstanceId`: The instruction `OpRayQueryGetIntersectionInstanceIdKHR`.
    KhrRayQueryGetIntersectionInstanceId = KHR_RAY_QUERY_GET_INTERSECTION_INSTANCE_ID_OP
}

impl KhrRayQueryGetIntersectionInstanceId {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_INSTANCE_ID_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_INSTANCE_ID_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6020, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionInstanceId", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionInstanceShaderBindingTableRecordOffset`: The instruction `OpRayQueryGetIntersectionInstanceShaderBindingTableRecordOffsetKHR`.
    KhrRayQueryGetIntersectionInstanceShaderBindingTableRecordOffset = KHR_RAY_QUERY_GET_INTERSECTION_INSTANCE_SHADER_BINDING_TABLE_RECORD_OFFSET_OP
}

impl KhrRayQueryGetIntersectionInstanceShaderBindingTableRecordOffset {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_INSTANCE_SHADER_BINDING_TABLE_RECORD_OFFSET_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_INSTANCE_SHADER_BINDING_TABLE_RECORD_OFFSET_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6021, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionInstanceShaderBindingTableRecordOffset", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionGeometryIndex`: The instruction `OpRayQueryGetIntersectionGeometryIndexKHR`.
    KhrRayQueryGetIntersectionGeometryIndex = KHR_RAY_QUERY_GET_INTERSECTION_GEOMETRY_INDEX_OP
}

impl KhrRayQueryGetIntersectionGeometryIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_GEOMETRY_INDEX_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_GEOMETRY_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6022, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionGeometryIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionPrimitiveIndex`: The instruction `OpRayQueryGetIntersectionPrimitiveIndexKHR`.
    KhrRayQueryGetIntersectionPrimitiveIndex = KHR_RAY_QUERY_GET_INTERSECTION_PRIMITIVE_INDEX_OP
}

impl KhrRayQueryGetIntersectionPrimitiveIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_PRIMITIVE_INDEX_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_PRIMITIVE_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6023, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionPrimitiveIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionBarycentrics`: The instruction `OpRayQueryGetIntersectionBarycentricsKHR`.
    KhrRayQueryGetIntersectionBarycentrics = KHR_RAY_QUERY_GET_INTERSECTION_BARYCENTRICS_OP
}

impl KhrRayQueryGetIntersectionBarycentrics {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_BARYCENTRICS_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_BARYCENTRICS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6024, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionBarycentrics", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionFrontFace`: The instruction `OpRayQueryGetIntersectionFrontFaceKHR`.
    KhrRayQueryGetIntersectionFrontFace = KHR_RAY_QUERY_GET_INTERSECTION_FRONT_FACE_OP
}

impl KhrRayQueryGetIntersectionFrontFace {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_FRONT_FACE_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_FRONT_FACE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6025, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionFrontFace", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionCandidateAABBOpaque`: The instruction `OpRayQueryGetIntersectionCandidateAABBOpaqueKHR`.
    KhrRayQueryGetIntersectionCandidateAABBOpaque = KHR_RAY_QUERY_GET_INTERSECTION_CANDIDATE_AABB_OPAQUE_OP
}

impl KhrRayQueryGetIntersectionCandidateAABBOpaque {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_CANDIDATE_AABB_OPAQUE_OP);
        state.add_operands([ray_query]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_CANDIDATE_AABB_OPAQUE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6026, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionCandidateAABBOpaque", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionObjectRayDirection`: The instruction `OpRayQueryGetIntersectionObjectRayDirectionKHR`.
    KhrRayQueryGetIntersectionObjectRayDirection = KHR_RAY_QUERY_GET_INTERSECTION_OBJECT_RAY_DIRECTION_OP
}

impl KhrRayQueryGetIntersectionObjectRayDirection {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_OBJECT_RAY_DIRECTION_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_OBJECT_RAY_DIRECTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6027, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionObjectRayDirection", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionObjectRayOrigin`: The instruction `OpRayQueryGetIntersectionObjectRayOriginKHR`.
    KhrRayQueryGetIntersectionObjectRayOrigin = KHR_RAY_QUERY_GET_INTERSECTION_OBJECT_RAY_ORIGIN_OP
}

impl KhrRayQueryGetIntersectionObjectRayOrigin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_OBJECT_RAY_ORIGIN_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_OBJECT_RAY_ORIGIN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6028, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionObjectRayOrigin", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetWorldRayDirection`: The instruction `OpRayQueryGetWorldRayDirectionKHR`.
    KhrRayQueryGetWorldRayDirection = KHR_RAY_QUERY_GET_WORLD_RAY_DIRECTION_OP
}

impl KhrRayQueryGetWorldRayDirection {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_WORLD_RAY_DIRECTION_OP);
        state.add_operands([ray_query]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_WORLD_RAY_DIRECTION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6029, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetWorldRayDirection", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetWorldRayOrigin`: The instruction `OpRayQueryGetWorldRayOriginKHR`.
    KhrRayQueryGetWorldRayOrigin = KHR_RAY_QUERY_GET_WORLD_RAY_ORIGIN_OP
}

impl KhrRayQueryGetWorldRayOrigin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_WORLD_RAY_ORIGIN_OP);
        state.add_operands([ray_query]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_WORLD_RAY_ORIGIN_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6030, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetWorldRayOrigin", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionObjectToWorld`: The instruction `OpRayQueryGetIntersectionObjectToWorldKHR`.
    KhrRayQueryGetIntersectionObjectToWorld = KHR_RAY_QUERY_GET_INTERSECTION_OBJECT_TO_WORLD_OP
}

impl KhrRayQueryGetIntersectionObjectToWorld {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_OBJECT_TO_WORLD_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_OBJECT_TO_WORLD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6031, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionObjectToWorld", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.RayQueryGetIntersectionWorldToObject`: The instruction `OpRayQueryGetIntersectionWorldToObjectKHR`.
    KhrRayQueryGetIntersectionWorldToObject = KHR_RAY_QUERY_GET_INTERSECTION_WORLD_TO_OBJECT_OP
}

impl KhrRayQueryGetIntersectionWorldToObject {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ray_query: ir::Value, intersection: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_RAY_QUERY_GET_INTERSECTION_WORLD_TO_OBJECT_OP);
        state.add_operands([ray_query]);
        state.add_operands([intersection]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ray_query`.
    #[inline] pub fn ray_query(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `intersection`.
    #[inline] pub fn intersection(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_RAY_QUERY_GET_INTERSECTION_WORLD_TO_OBJECT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ray_query", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "intersection", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6032, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RayQueryKHR], extensions: &["SPV_KHR_ray_query"] } }],
    ..ir::OpDef::new("spirv.KHR.RayQueryGetIntersectionWorldToObject", &DIALECT)
};
