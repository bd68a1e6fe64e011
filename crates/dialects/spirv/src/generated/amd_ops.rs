// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.AMD.CubeFaceIndex`: The instruction `CubeFaceIndexAMD` of SPV_AMD_gcn_shader.
    AmdCubeFaceIndex = AMD_CUBE_FACE_INDEX_OP
}

impl AmdCubeFaceIndex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, p: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_CUBE_FACE_INDEX_OP);
        state.add_operands([p]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_CUBE_FACE_INDEX_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_gcn_shader"), opcode: 1, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_gcn_shader"] } }],
    ..ir::OpDef::new("spirv.AMD.CubeFaceIndex", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.CubeFaceCoord`: The instruction `CubeFaceCoordAMD` of SPV_AMD_gcn_shader.
    AmdCubeFaceCoord = AMD_CUBE_FACE_COORD_OP
}

impl AmdCubeFaceCoord {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, p: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_CUBE_FACE_COORD_OP);
        state.add_operands([p]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_CUBE_FACE_COORD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_gcn_shader"), opcode: 2, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_gcn_shader"] } }],
    ..ir::OpDef::new("spirv.AMD.CubeFaceCoord", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.Time`: The instruction `TimeAMD` of SPV_AMD_gcn_shader.
    AmdTime = AMD_TIME_OP
}

impl AmdTime {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_TIME_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_TIME_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_gcn_shader"), opcode: 3, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_gcn_shader"] } }],
    ..ir::OpDef::new("spirv.AMD.Time", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.SwizzleInvocations`: The instruction `SwizzleInvocationsAMD` of SPV_AMD_shader_ballot.
    AmdSwizzleInvocations = AMD_SWIZZLE_INVOCATIONS_OP
}

impl AmdSwizzleInvocations {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, data: ir::Value, offset: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_SWIZZLE_INVOCATIONS_OP);
        state.add_operands([data]);
        state.add_operands([offset]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_SWIZZLE_INVOCATIONS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_ballot"), opcode: 1, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.AMD.SwizzleInvocations", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.SwizzleInvocationsMasked`: The instruction `SwizzleInvocationsMaskedAMD` of SPV_AMD_shader_ballot.
    AmdSwizzleInvocationsMasked = AMD_SWIZZLE_INVOCATIONS_MASKED_OP
}

impl AmdSwizzleInvocationsMasked {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, data: ir::Value, mask: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_SWIZZLE_INVOCATIONS_MASKED_OP);
        state.add_operands([data]);
        state.add_operands([mask]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `mask`.
    #[inline] pub fn mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_SWIZZLE_INVOCATIONS_MASKED_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_ballot"), opcode: 2, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.AMD.SwizzleInvocationsMasked", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.WriteInvocation`: The instruction `WriteInvocationAMD` of SPV_AMD_shader_ballot.
    AmdWriteInvocation = AMD_WRITE_INVOCATION_OP
}

impl AmdWriteInvocation {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input_value: ir::Value, write_value: ir::Value, invocation_index: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_WRITE_INVOCATION_OP);
        state.add_operands([input_value]);
        state.add_operands([write_value]);
        state.add_operands([invocation_index]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input_value`.
    #[inline] pub fn input_value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `write_value`.
    #[inline] pub fn write_value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `invocation_index`.
    #[inline] pub fn invocation_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_WRITE_INVOCATION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "input_value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "write_value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "invocation_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_ballot"), opcode: 3, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.AMD.WriteInvocation", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.Mbcnt`: The instruction `MbcntAMD` of SPV_AMD_shader_ballot.
    AmdMbcnt = AMD_MBCNT_OP
}

impl AmdMbcnt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, mask: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_MBCNT_OP);
        state.add_operands([mask]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `mask`.
    #[inline] pub fn mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_MBCNT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_ballot"), opcode: 4, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_ballot"] } }],
    ..ir::OpDef::new("spirv.AMD.Mbcnt", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.InterpolateAtVertex`: The instruction `InterpolateAtVertexAMD` of SPV_AMD_shader_explicit_vertex_parameter.
    AmdInterpolateAtVertex = AMD_INTERPOLATE_AT_VERTEX_OP
}

impl AmdInterpolateAtVertex {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, interpolant: ir::Value, vertex_idx: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_INTERPOLATE_AT_VERTEX_OP);
        state.add_operands([interpolant]);
        state.add_operands([vertex_idx]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `interpolant`.
    #[inline] pub fn interpolant(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `vertex_idx`.
    #[inline] pub fn vertex_idx(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_INTERPOLATE_AT_VERTEX_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "interpolant", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "vertex_idx", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_explicit_vertex_parameter"), opcode: 1, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_explicit_vertex_parameter"] } }],
    ..ir::OpDef::new("spirv.AMD.InterpolateAtVertex", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.FMin3`: The instruction `FMin3AMD` of SPV_AMD_shader_trinary_minmax.
    AmdFMin3 = AMD_F_MIN3_OP
}

impl AmdFMin3 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_F_MIN3_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([z]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `z`.
    #[inline] pub fn z(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_F_MIN3_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_trinary_minmax"), opcode: 1, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_trinary_minmax"] } }],
    ..ir::OpDef::new("spirv.AMD.FMin3", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.UMin3`: The instruction `UMin3AMD` of SPV_AMD_shader_trinary_minmax.
    AmdUMin3 = AMD_U_MIN3_OP
}

impl AmdUMin3 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_U_MIN3_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([z]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `z`.
    #[inline] pub fn z(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_U_MIN3_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_trinary_minmax"), opcode: 2, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_trinary_minmax"] } }],
    ..ir::OpDef::new("spirv.AMD.UMin3", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.SMin3`: The instruction `SMin3AMD` of SPV_AMD_shader_trinary_minmax.
    AmdSMin3 = AMD_S_MIN3_OP
}

impl AmdSMin3 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_S_MIN3_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([z]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `z`.
    #[inline] pub fn z(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_S_MIN3_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_trinary_minmax"), opcode: 3, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_trinary_minmax"] } }],
    ..ir::OpDef::new("spirv.AMD.SMin3", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.FMax3`: The instruction `FMax3AMD` of SPV_AMD_shader_trinary_minmax.
    AmdFMax3 = AMD_F_MAX3_OP
}

impl AmdFMax3 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_F_MAX3_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([z]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `z`.
    #[inline] pub fn z(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_F_MAX3_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_trinary_minmax"), opcode: 4, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_trinary_minmax"] } }],
    ..ir::OpDef::new("spirv.AMD.FMax3", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.UMax3`: The instruction `UMax3AMD` of SPV_AMD_shader_trinary_minmax.
    AmdUMax3 = AMD_U_MAX3_OP
}

impl AmdUMax3 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_U_MAX3_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([z]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `z`.
    #[inline] pub fn z(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_U_MAX3_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_trinary_minmax"), opcode: 5, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_trinary_minmax"] } }],
    ..ir::OpDef::new("spirv.AMD.UMax3", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.SMax3`: The instruction `SMax3AMD` of SPV_AMD_shader_trinary_minmax.
    AmdSMax3 = AMD_S_MAX3_OP
}

impl AmdSMax3 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_S_MAX3_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([z]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `z`.
    #[inline] pub fn z(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_S_MAX3_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_trinary_minmax"), opcode: 6, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_trinary_minmax"] } }],
    ..ir::OpDef::new("spirv.AMD.SMax3", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.FMid3`: The instruction `FMid3AMD` of SPV_AMD_shader_trinary_minmax.
    AmdFMid3 = AMD_F_MID3_OP
}

impl AmdFMid3 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_F_MID3_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([z]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `z`.
    #[inline] pub fn z(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_F_MID3_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_trinary_minmax"), opcode: 7, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_trinary_minmax"] } }],
    ..ir::OpDef::new("spirv.AMD.FMid3", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.UMid3`: The instruction `UMid3AMD` of SPV_AMD_shader_trinary_minmax.
    AmdUMid3 = AMD_U_MID3_OP
}

impl AmdUMid3 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_U_MID3_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([z]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `z`.
    #[inline] pub fn z(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_U_MID3_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_trinary_minmax"), opcode: 8, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_trinary_minmax"] } }],
    ..ir::OpDef::new("spirv.AMD.UMid3", &DIALECT)
};

ir::op_view! {
    /// `spirv.AMD.SMid3`: The instruction `SMid3AMD` of SPV_AMD_shader_trinary_minmax.
    AmdSMid3 = AMD_S_MID3_OP
}

impl AmdSMid3 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&AMD_S_MID3_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([z]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `z`.
    #[inline] pub fn z(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AMD_S_MID3_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("SPV_AMD_shader_trinary_minmax"), opcode: 9, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[], extensions: &["SPV_AMD_shader_trinary_minmax"] } }],
    ..ir::OpDef::new("spirv.AMD.SMid3", &DIALECT)
};
