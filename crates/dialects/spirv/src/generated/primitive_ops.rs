// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.EmitVertex`: The instruction `OpEmitVertex`.
    EmitVertex = EMIT_VERTEX_OP
}

impl EmitVertex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&EMIT_VERTEX_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static EMIT_VERTEX_OP: ir::OpDef = ir::OpDef {
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 218, has_result_type: false, operands: &[], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Geometry], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EmitVertex", &DIALECT)
};

ir::op_view! {
    /// `spirv.EndPrimitive`: The instruction `OpEndPrimitive`.
    EndPrimitive = END_PRIMITIVE_OP
}

impl EndPrimitive {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&END_PRIMITIVE_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static END_PRIMITIVE_OP: ir::OpDef = ir::OpDef {
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 219, has_result_type: false, operands: &[], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Geometry], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EndPrimitive", &DIALECT)
};

ir::op_view! {
    /// `spirv.EmitStreamVertex`: The instruction `OpEmitStreamVertex`.
    EmitStreamVertex = EMIT_STREAM_VERTEX_OP
}

impl EmitStreamVertex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, stream: ir::Value) -> Self {
        let mut state = builder.state(&EMIT_STREAM_VERTEX_OP);
        state.add_operands([stream]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `stream`.
    #[inline] pub fn stream(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static EMIT_STREAM_VERTEX_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "stream", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 220, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::GeometryStreams], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EmitStreamVertex", &DIALECT)
};

ir::op_view! {
    /// `spirv.EndStreamPrimitive`: The instruction `OpEndStreamPrimitive`.
    EndStreamPrimitive = END_STREAM_PRIMITIVE_OP
}

impl EndStreamPrimitive {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, stream: ir::Value) -> Self {
        let mut state = builder.state(&END_STREAM_PRIMITIVE_OP);
        state.add_operands([stream]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `stream`.
    #[inline] pub fn stream(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static END_STREAM_PRIMITIVE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "stream", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 221, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::GeometryStreams], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EndStreamPrimitive", &DIALECT)
};
