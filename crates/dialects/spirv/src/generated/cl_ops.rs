// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.CL.acos`: The instruction `acos` of OpenCL.std.
    ClAcos = CL_ACOS_OP
}

impl ClAcos {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_ACOS_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ACOS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 0, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.acos", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.acosh`: The instruction `acosh` of OpenCL.std.
    ClAcosh = CL_ACOSH_OP
}

impl ClAcosh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_ACOSH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ACOSH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 1, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.acosh", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.acospi`: The instruction `acospi` of OpenCL.std.
    ClAcospi = CL_ACOSPI_OP
}

impl ClAcospi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_ACOSPI_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ACOSPI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 2, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.acospi", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.asin`: The instruction `asin` of OpenCL.std.
    ClAsin = CL_ASIN_OP
}

impl ClAsin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_ASIN_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ASIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 3, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.asin", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.asinh`: The instruction `asinh` of OpenCL.std.
    ClAsinh = CL_ASINH_OP
}

impl ClAsinh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_ASINH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ASINH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 4, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.asinh", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.asinpi`: The instruction `asinpi` of OpenCL.std.
    ClAsinpi = CL_ASINPI_OP
}

impl ClAsinpi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_ASINPI_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ASINPI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 5, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.asinpi", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.atan`: The instruction `atan` of OpenCL.std.
    ClAtan = CL_ATAN_OP
}

impl ClAtan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_ATAN_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ATAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 6, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.atan", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.atan2`: The instruction `atan2` of OpenCL.std.
    ClAtan2 = CL_ATAN2_OP
}

impl ClAtan2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CL_ATAN2_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ATAN2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 7, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.atan2", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.atanh`: The instruction `atanh` of OpenCL.std.
    ClAtanh = CL_ATANH_OP
}

impl ClAtanh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_ATANH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ATANH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 8, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.atanh", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.atanpi`: The instruction `atanpi` of OpenCL.std.
    ClAtanpi = CL_ATANPI_OP
}

impl ClAtanpi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_ATANPI_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ATANPI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 9, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.atanpi", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.atan2pi`: The instruction `atan2pi` of OpenCL.std.
    ClAtan2pi = CL_ATAN2PI_OP
}

impl ClAtan2pi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, y: ir::Value, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_ATAN2PI_OP);
        state.add_operands([y]);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ATAN2PI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 10, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.atan2pi", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.cbrt`: The instruction `cbrt` of OpenCL.std.
    ClCbrt = CL_CBRT_OP
}

impl ClCbrt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_CBRT_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_CBRT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 11, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.cbrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.ceil`: The instruction `ceil` of OpenCL.std.
    ClCeil = CL_CEIL_OP
}

impl ClCeil {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_CEIL_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_CEIL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 12, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.ceil", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.copysign`: The instruction `copysign` of OpenCL.std.
    ClCopysign = CL_COPYSIGN_OP
}

impl ClCopysign {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CL_COPYSIGN_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_COPYSIGN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 13, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.copysign", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.cos`: The instruction `cos` of OpenCL.std.
    ClCos = CL_COS_OP
}

impl ClCos {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_COS_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_COS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 14, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.cos", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.cosh`: The instruction `cosh` of OpenCL.std.
    ClCosh = CL_COSH_OP
}

impl ClCosh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_COSH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_COSH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 15, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.cosh", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.cospi`: The instruction `cospi` of OpenCL.std.
    ClCospi = CL_COSPI_OP
}

impl ClCospi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_COSPI_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_COSPI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 16, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.cospi", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.erfc`: The instruction `erfc` of OpenCL.std.
    ClErfc = CL_ERFC_OP
}

impl ClErfc {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_ERFC_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ERFC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 17, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.erfc", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.erf`: The instruction `erf` of OpenCL.std.
    ClErf = CL_ERF_OP
}

impl ClErf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_ERF_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ERF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 18, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.erf", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.exp`: The instruction `exp` of OpenCL.std.
    ClExp = CL_EXP_OP
}

impl ClExp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_EXP_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_EXP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 19, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.exp", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.exp2`: The instruction `exp2` of OpenCL.std.
    ClExp2 = CL_EXP2_OP
}

impl ClExp2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_EXP2_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_EXP2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 20, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.exp2", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.exp10`: The instruction `exp10` of OpenCL.std.
    ClExp10 = CL_EXP10_OP
}

impl ClExp10 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_EXP10_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_EXP10_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 21, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.exp10", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.expm1`: The instruction `expm1` of OpenCL.std.
    ClExpm1 = CL_EXPM1_OP
}

impl ClExpm1 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_EXPM1_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_EXPM1_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 22, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.expm1", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fabs`: The instruction `fabs` of OpenCL.std.
    ClFabs = CL_FABS_OP
}

impl ClFabs {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_FABS_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FABS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 23, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fabs", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fdim`: The instruction `fdim` of OpenCL.std.
    ClFdim = CL_FDIM_OP
}

impl ClFdim {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CL_FDIM_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FDIM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 24, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fdim", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.floor`: The instruction `floor` of OpenCL.std.
    ClFloor = CL_FLOOR_OP
}

impl ClFloor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_FLOOR_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FLOOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 25, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.floor", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fma`: The instruction `fma` of OpenCL.std.
    ClFma = CL_FMA_OP
}

impl ClFma {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value) -> Self {
        let mut state = builder.state(&CL_FMA_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([z]);
        state.infer_result_types(builder);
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

pub(super) static CL_FMA_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(2), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 26, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fma", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fmax`: The instruction `fmax` of OpenCL.std.
    ClFmax = CL_FMAX_OP
}

impl ClFmax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CL_FMAX_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FMAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 27, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fmax", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fmin`: The instruction `fmin` of OpenCL.std.
    ClFmin = CL_FMIN_OP
}

impl ClFmin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CL_FMIN_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FMIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 28, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fmin", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fmod`: The instruction `fmod` of OpenCL.std.
    ClFmod = CL_FMOD_OP
}

impl ClFmod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CL_FMOD_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FMOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 29, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fmod", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fract`: The instruction `fract` of OpenCL.std.
    ClFract = CL_FRACT_OP
}

impl ClFract {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, ptr: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_FRACT_OP);
        state.add_operands([x]);
        state.add_operands([ptr]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ptr`.
    #[inline] pub fn ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FRACT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ptr", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 30, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fract", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.frexp`: The instruction `frexp` of OpenCL.std.
    ClFrexp = CL_FREXP_OP
}

impl ClFrexp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, exp: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_FREXP_OP);
        state.add_operands([x]);
        state.add_operands([exp]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `exp`.
    #[inline] pub fn exp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FREXP_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "exp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 31, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.frexp", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.hypot`: The instruction `hypot` of OpenCL.std.
    ClHypot = CL_HYPOT_OP
}

impl ClHypot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CL_HYPOT_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HYPOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 32, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.hypot", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.ilogb`: The instruction `ilogb` of OpenCL.std.
    ClIlogb = CL_ILOGB_OP
}

impl ClIlogb {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_ILOGB_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ILOGB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 33, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.ilogb", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.ldexp`: The instruction `ldexp` of OpenCL.std.
    ClLdexp = CL_LDEXP_OP
}

impl ClLdexp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, k: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_LDEXP_OP);
        state.add_operands([x]);
        state.add_operands([k]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `k`.
    #[inline] pub fn k(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_LDEXP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "k", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 34, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.ldexp", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.lgamma`: The instruction `lgamma` of OpenCL.std.
    ClLgamma = CL_LGAMMA_OP
}

impl ClLgamma {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_LGAMMA_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_LGAMMA_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 35, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.lgamma", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.lgamma_r`: The instruction `lgamma_r` of OpenCL.std.
    ClLgammaR = CL_LGAMMA_R_OP
}

impl ClLgammaR {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, signp: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_LGAMMA_R_OP);
        state.add_operands([x]);
        state.add_operands([signp]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `signp`.
    #[inline] pub fn signp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_LGAMMA_R_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "signp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 36, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.lgamma_r", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.log`: The instruction `log` of OpenCL.std.
    ClLog = CL_LOG_OP
}

impl ClLog {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_LOG_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_LOG_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 37, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.log", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.log2`: The instruction `log2` of OpenCL.std.
    ClLog2 = CL_LOG2_OP
}

impl ClLog2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_LOG2_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_LOG2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 38, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.log2", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.log10`: The instruction `log10` of OpenCL.std.
    ClLog10 = CL_LOG10_OP
}

impl ClLog10 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_LOG10_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_LOG10_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 39, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.log10", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.log1p`: The instruction `log1p` of OpenCL.std.
    ClLog1p = CL_LOG1P_OP
}

impl ClLog1p {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_LOG1P_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_LOG1P_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 40, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.log1p", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.logb`: The instruction `logb` of OpenCL.std.
    ClLogb = CL_LOGB_OP
}

impl ClLogb {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_LOGB_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_LOGB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 41, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.logb", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.mad`: The instruction `mad` of OpenCL.std.
    ClMad = CL_MAD_OP
}

impl ClMad {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value) -> Self {
        let mut state = builder.state(&CL_MAD_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([z]);
        state.infer_result_types(builder);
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

pub(super) static CL_MAD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(2), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 42, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.mad", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.maxmag`: The instruction `maxmag` of OpenCL.std.
    ClMaxmag = CL_MAXMAG_OP
}

impl ClMaxmag {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_MAXMAG_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_MAXMAG_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 43, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.maxmag", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.minmag`: The instruction `minmag` of OpenCL.std.
    ClMinmag = CL_MINMAG_OP
}

impl ClMinmag {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_MINMAG_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_MINMAG_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 44, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.minmag", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.modf`: The instruction `modf` of OpenCL.std.
    ClModf = CL_MODF_OP
}

impl ClModf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, iptr: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_MODF_OP);
        state.add_operands([x]);
        state.add_operands([iptr]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `iptr`.
    #[inline] pub fn iptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_MODF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "iptr", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 45, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.modf", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.nan`: The instruction `nan` of OpenCL.std.
    ClNan = CL_NAN_OP
}

impl ClNan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, nancode: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NAN_OP);
        state.add_operands([nancode]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `nancode`.
    #[inline] pub fn nancode(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "nancode", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 46, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.nan", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.nextafter`: The instruction `nextafter` of OpenCL.std.
    ClNextafter = CL_NEXTAFTER_OP
}

impl ClNextafter {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NEXTAFTER_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NEXTAFTER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 47, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.nextafter", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.pow`: The instruction `pow` of OpenCL.std.
    ClPow = CL_POW_OP
}

impl ClPow {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CL_POW_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_POW_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 48, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.pow", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.pown`: The instruction `pown` of OpenCL.std.
    ClPown = CL_POWN_OP
}

impl ClPown {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_POWN_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_POWN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 49, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.pown", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.powr`: The instruction `powr` of OpenCL.std.
    ClPowr = CL_POWR_OP
}

impl ClPowr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_POWR_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_POWR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 50, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.powr", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.remainder`: The instruction `remainder` of OpenCL.std.
    ClRemainder = CL_REMAINDER_OP
}

impl ClRemainder {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_REMAINDER_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_REMAINDER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 51, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.remainder", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.remquo`: The instruction `remquo` of OpenCL.std.
    ClRemquo = CL_REMQUO_OP
}

impl ClRemquo {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, quo: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_REMQUO_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([quo]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `quo`.
    #[inline] pub fn quo(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_REMQUO_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "quo", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 52, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.remquo", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.rint`: The instruction `rint` of OpenCL.std.
    ClRint = CL_RINT_OP
}

impl ClRint {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_RINT_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_RINT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 53, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.rint", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.rootn`: The instruction `rootn` of OpenCL.std.
    ClRootn = CL_ROOTN_OP
}

impl ClRootn {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_ROOTN_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ROOTN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 54, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.rootn", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.round`: The instruction `round` of OpenCL.std.
    ClRound = CL_ROUND_OP
}

impl ClRound {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_ROUND_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ROUND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 55, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.round", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.rsqrt`: The instruction `rsqrt` of OpenCL.std.
    ClRsqrt = CL_RSQRT_OP
}

impl ClRsqrt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_RSQRT_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_RSQRT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 56, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.rsqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.sin`: The instruction `sin` of OpenCL.std.
    ClSin = CL_SIN_OP
}

impl ClSin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_SIN_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_SIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 57, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.sin", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.sincos`: The instruction `sincos` of OpenCL.std.
    ClSincos = CL_SINCOS_OP
}

impl ClSincos {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, cosval: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_SINCOS_OP);
        state.add_operands([x]);
        state.add_operands([cosval]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `cosval`.
    #[inline] pub fn cosval(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_SINCOS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "cosval", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 58, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.sincos", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.sinh`: The instruction `sinh` of OpenCL.std.
    ClSinh = CL_SINH_OP
}

impl ClSinh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_SINH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_SINH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 59, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.sinh", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.sinpi`: The instruction `sinpi` of OpenCL.std.
    ClSinpi = CL_SINPI_OP
}

impl ClSinpi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_SINPI_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_SINPI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 60, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.sinpi", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.sqrt`: The instruction `sqrt` of OpenCL.std.
    ClSqrt = CL_SQRT_OP
}

impl ClSqrt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_SQRT_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_SQRT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 61, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.sqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.tan`: The instruction `tan` of OpenCL.std.
    ClTan = CL_TAN_OP
}

impl ClTan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_TAN_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_TAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 62, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.tan", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.tanh`: The instruction `tanh` of OpenCL.std.
    ClTanh = CL_TANH_OP
}

impl ClTanh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_TANH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_TANH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 63, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.tanh", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.tanpi`: The instruction `tanpi` of OpenCL.std.
    ClTanpi = CL_TANPI_OP
}

impl ClTanpi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_TANPI_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_TANPI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 64, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.tanpi", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.tgamma`: The instruction `tgamma` of OpenCL.std.
    ClTgamma = CL_TGAMMA_OP
}

impl ClTgamma {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_TGAMMA_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_TGAMMA_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 65, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.tgamma", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.trunc`: The instruction `trunc` of OpenCL.std.
    ClTrunc = CL_TRUNC_OP
}

impl ClTrunc {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_TRUNC_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_TRUNC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 66, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.trunc", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_cos`: The instruction `half_cos` of OpenCL.std.
    ClHalfCos = CL_HALF_COS_OP
}

impl ClHalfCos {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_COS_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_COS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 67, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_cos", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_divide`: The instruction `half_divide` of OpenCL.std.
    ClHalfDivide = CL_HALF_DIVIDE_OP
}

impl ClHalfDivide {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_DIVIDE_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_DIVIDE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 68, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_divide", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_exp`: The instruction `half_exp` of OpenCL.std.
    ClHalfExp = CL_HALF_EXP_OP
}

impl ClHalfExp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_EXP_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_EXP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 69, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_exp", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_exp2`: The instruction `half_exp2` of OpenCL.std.
    ClHalfExp2 = CL_HALF_EXP2_OP
}

impl ClHalfExp2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_EXP2_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_EXP2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 70, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_exp2", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_exp10`: The instruction `half_exp10` of OpenCL.std.
    ClHalfExp10 = CL_HALF_EXP10_OP
}

impl ClHalfExp10 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_EXP10_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_EXP10_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 71, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_exp10", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_log`: The instruction `half_log` of OpenCL.std.
    ClHalfLog = CL_HALF_LOG_OP
}

impl ClHalfLog {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_LOG_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_LOG_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 72, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_log", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_log2`: The instruction `half_log2` of OpenCL.std.
    ClHalfLog2 = CL_HALF_LOG2_OP
}

impl ClHalfLog2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_LOG2_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_LOG2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 73, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_log2", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_log10`: The instruction `half_log10` of OpenCL.std.
    ClHalfLog10 = CL_HALF_LOG10_OP
}

impl ClHalfLog10 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_LOG10_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_LOG10_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 74, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_log10", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_powr`: The instruction `half_powr` of OpenCL.std.
    ClHalfPowr = CL_HALF_POWR_OP
}

impl ClHalfPowr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_POWR_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_POWR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 75, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_powr", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_recip`: The instruction `half_recip` of OpenCL.std.
    ClHalfRecip = CL_HALF_RECIP_OP
}

impl ClHalfRecip {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_RECIP_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_RECIP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 76, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_recip", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_rsqrt`: The instruction `half_rsqrt` of OpenCL.std.
    ClHalfRsqrt = CL_HALF_RSQRT_OP
}

impl ClHalfRsqrt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_RSQRT_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_RSQRT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 77, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_rsqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_sin`: The instruction `half_sin` of OpenCL.std.
    ClHalfSin = CL_HALF_SIN_OP
}

impl ClHalfSin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_SIN_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_SIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 78, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_sin", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_sqrt`: The instruction `half_sqrt` of OpenCL.std.
    ClHalfSqrt = CL_HALF_SQRT_OP
}

impl ClHalfSqrt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_SQRT_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_SQRT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 79, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_sqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.half_tan`: The instruction `half_tan` of OpenCL.std.
    ClHalfTan = CL_HALF_TAN_OP
}

impl ClHalfTan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_HALF_TAN_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_HALF_TAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 80, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.half_tan", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_cos`: The instruction `native_cos` of OpenCL.std.
    ClNativeCos = CL_NATIVE_COS_OP
}

impl ClNativeCos {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_COS_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_COS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 81, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_cos", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_divide`: The instruction `native_divide` of OpenCL.std.
    ClNativeDivide = CL_NATIVE_DIVIDE_OP
}

impl ClNativeDivide {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_DIVIDE_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_DIVIDE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 82, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_divide", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_exp`: The instruction `native_exp` of OpenCL.std.
    ClNativeExp = CL_NATIVE_EXP_OP
}

impl ClNativeExp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_EXP_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_EXP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 83, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_exp", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_exp2`: The instruction `native_exp2` of OpenCL.std.
    ClNativeExp2 = CL_NATIVE_EXP2_OP
}

impl ClNativeExp2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_EXP2_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_EXP2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 84, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_exp2", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_exp10`: The instruction `native_exp10` of OpenCL.std.
    ClNativeExp10 = CL_NATIVE_EXP10_OP
}

impl ClNativeExp10 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_EXP10_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_EXP10_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 85, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_exp10", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_log`: The instruction `native_log` of OpenCL.std.
    ClNativeLog = CL_NATIVE_LOG_OP
}

impl ClNativeLog {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_LOG_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_LOG_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 86, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_log", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_log2`: The instruction `native_log2` of OpenCL.std.
    ClNativeLog2 = CL_NATIVE_LOG2_OP
}

impl ClNativeLog2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_LOG2_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_LOG2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 87, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_log2", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_log10`: The instruction `native_log10` of OpenCL.std.
    ClNativeLog10 = CL_NATIVE_LOG10_OP
}

impl ClNativeLog10 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_LOG10_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_LOG10_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 88, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_log10", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_powr`: The instruction `native_powr` of OpenCL.std.
    ClNativePowr = CL_NATIVE_POWR_OP
}

impl ClNativePowr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_POWR_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_POWR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 89, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_powr", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_recip`: The instruction `native_recip` of OpenCL.std.
    ClNativeRecip = CL_NATIVE_RECIP_OP
}

impl ClNativeRecip {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_RECIP_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_RECIP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 90, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_recip", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_rsqrt`: The instruction `native_rsqrt` of OpenCL.std.
    ClNativeRsqrt = CL_NATIVE_RSQRT_OP
}

impl ClNativeRsqrt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_RSQRT_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_RSQRT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 91, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_rsqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_sin`: The instruction `native_sin` of OpenCL.std.
    ClNativeSin = CL_NATIVE_SIN_OP
}

impl ClNativeSin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_SIN_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_SIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 92, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_sin", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_sqrt`: The instruction `native_sqrt` of OpenCL.std.
    ClNativeSqrt = CL_NATIVE_SQRT_OP
}

impl ClNativeSqrt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_SQRT_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_SQRT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 93, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_sqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.native_tan`: The instruction `native_tan` of OpenCL.std.
    ClNativeTan = CL_NATIVE_TAN_OP
}

impl ClNativeTan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NATIVE_TAN_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NATIVE_TAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 94, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.native_tan", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fclamp`: The instruction `fclamp` of OpenCL.std.
    ClFclamp = CL_FCLAMP_OP
}

impl ClFclamp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, minval: ir::Value, maxval: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_FCLAMP_OP);
        state.add_operands([x]);
        state.add_operands([minval]);
        state.add_operands([maxval]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `minval`.
    #[inline] pub fn minval(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `maxval`.
    #[inline] pub fn maxval(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FCLAMP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "minval", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "maxval", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 95, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fclamp", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.degrees`: The instruction `degrees` of OpenCL.std.
    ClDegrees = CL_DEGREES_OP
}

impl ClDegrees {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, radians: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEGREES_OP);
        state.add_operands([radians]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `radians`.
    #[inline] pub fn radians(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEGREES_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "radians", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 96, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.degrees", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fmax_common`: The instruction `fmax_common` of OpenCL.std.
    ClFmaxCommon = CL_FMAX_COMMON_OP
}

impl ClFmaxCommon {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_FMAX_COMMON_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FMAX_COMMON_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 97, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fmax_common", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fmin_common`: The instruction `fmin_common` of OpenCL.std.
    ClFminCommon = CL_FMIN_COMMON_OP
}

impl ClFminCommon {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_FMIN_COMMON_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FMIN_COMMON_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 98, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fmin_common", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.mix`: The instruction `mix` of OpenCL.std.
    ClMix = CL_MIX_OP
}

impl ClMix {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value) -> Self {
        let mut state = builder.state(&CL_MIX_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([z]);
        state.infer_result_types(builder);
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

pub(super) static CL_MIX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(2), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 99, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.mix", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.radians`: The instruction `radians` of OpenCL.std.
    ClRadians = CL_RADIANS_OP
}

impl ClRadians {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, degrees: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_RADIANS_OP);
        state.add_operands([degrees]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `degrees`.
    #[inline] pub fn degrees(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_RADIANS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "degrees", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 100, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.radians", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.step`: The instruction `step` of OpenCL.std.
    ClStep = CL_STEP_OP
}

impl ClStep {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, edge: ir::Value, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_STEP_OP);
        state.add_operands([edge]);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `edge`.
    #[inline] pub fn edge(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_STEP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "edge", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 101, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.step", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.smoothstep`: The instruction `smoothstep` of OpenCL.std.
    ClSmoothstep = CL_SMOOTHSTEP_OP
}

impl ClSmoothstep {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, edge0: ir::Value, edge1: ir::Value, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_SMOOTHSTEP_OP);
        state.add_operands([edge0]);
        state.add_operands([edge1]);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `edge0`.
    #[inline] pub fn edge0(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `edge1`.
    #[inline] pub fn edge1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_SMOOTHSTEP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "edge0", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "edge1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 102, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.smoothstep", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.sign`: The instruction `sign` of OpenCL.std.
    ClSign = CL_SIGN_OP
}

impl ClSign {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_SIGN_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_SIGN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 103, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.sign", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.cross`: The instruction `cross` of OpenCL.std.
    ClCross = CL_CROSS_OP
}

impl ClCross {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, p0: ir::Value, p1: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_CROSS_OP);
        state.add_operands([p0]);
        state.add_operands([p1]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `p0`.
    #[inline] pub fn p0(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `p1`.
    #[inline] pub fn p1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_CROSS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "p0", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 104, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.cross", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.distance`: The instruction `distance` of OpenCL.std.
    ClDistance = CL_DISTANCE_OP
}

impl ClDistance {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, p0: ir::Value, p1: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DISTANCE_OP);
        state.add_operands([p0]);
        state.add_operands([p1]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `p0`.
    #[inline] pub fn p0(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `p1`.
    #[inline] pub fn p1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DISTANCE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "p0", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 105, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.distance", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.length`: The instruction `length` of OpenCL.std.
    ClLength = CL_LENGTH_OP
}

impl ClLength {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, p: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_LENGTH_OP);
        state.add_operands([p]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_LENGTH_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 106, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.length", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.normalize`: The instruction `normalize` of OpenCL.std.
    ClNormalize = CL_NORMALIZE_OP
}

impl ClNormalize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, p: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_NORMALIZE_OP);
        state.add_operands([p]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_NORMALIZE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 107, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.normalize", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fast_distance`: The instruction `fast_distance` of OpenCL.std.
    ClFastDistance = CL_FAST_DISTANCE_OP
}

impl ClFastDistance {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, p0: ir::Value, p1: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_FAST_DISTANCE_OP);
        state.add_operands([p0]);
        state.add_operands([p1]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `p0`.
    #[inline] pub fn p0(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `p1`.
    #[inline] pub fn p1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FAST_DISTANCE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "p0", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 108, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fast_distance", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fast_length`: The instruction `fast_length` of OpenCL.std.
    ClFastLength = CL_FAST_LENGTH_OP
}

impl ClFastLength {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, p: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_FAST_LENGTH_OP);
        state.add_operands([p]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FAST_LENGTH_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 109, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fast_length", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.fast_normalize`: The instruction `fast_normalize` of OpenCL.std.
    ClFastNormalize = CL_FAST_NORMALIZE_OP
}

impl ClFastNormalize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, p: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_FAST_NORMALIZE_OP);
        state.add_operands([p]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_FAST_NORMALIZE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 110, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.fast_normalize", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_abs`: The instruction `s_abs` of OpenCL.std.
    ClSAbs = CL_S_ABS_OP
}

impl ClSAbs {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_S_ABS_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_S_ABS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 141, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_abs", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_abs_diff`: The instruction `s_abs_diff` of OpenCL.std.
    ClSAbsDiff = CL_S_ABS_DIFF_OP
}

impl ClSAbsDiff {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_S_ABS_DIFF_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_S_ABS_DIFF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 142, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_abs_diff", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_add_sat`: The instruction `s_add_sat` of OpenCL.std.
    ClSAddSat = CL_S_ADD_SAT_OP
}

impl ClSAddSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_S_ADD_SAT_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_S_ADD_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 143, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_add_sat", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_add_sat`: The instruction `u_add_sat` of OpenCL.std.
    ClUAddSat = CL_U_ADD_SAT_OP
}

impl ClUAddSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_ADD_SAT_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_U_ADD_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 144, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_add_sat", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_hadd`: The instruction `s_hadd` of OpenCL.std.
    ClSHadd = CL_S_HADD_OP
}

impl ClSHadd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_S_HADD_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_S_HADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 145, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_hadd", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_hadd`: The instruction `u_hadd` of OpenCL.std.
    ClUHadd = CL_U_HADD_OP
}

impl ClUHadd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_HADD_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_U_HADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 146, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_hadd", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_rhadd`: The instruction `s_rhadd` of OpenCL.std.
    ClSRhadd = CL_S_RHADD_OP
}

impl ClSRhadd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_S_RHADD_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_S_RHADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 147, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_rhadd", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_rhadd`: The instruction `u_rhadd` of OpenCL.std.
    ClURhadd = CL_U_RHADD_OP
}

impl ClURhadd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_RHADD_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_U_RHADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 148, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_rhadd", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_clamp`: The instruction `s_clamp` of OpenCL.std.
    ClSClamp = CL_S_CLAMP_OP
}

impl ClSClamp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, minval: ir::Value, maxval: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_S_CLAMP_OP);
        state.add_operands([x]);
        state.add_operands([minval]);
        state.add_operands([maxval]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `minval`.
    #[inline] pub fn minval(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `maxval`.
    #[inline] pub fn maxval(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_S_CLAMP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "minval", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "maxval", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 149, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_clamp", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_clamp`: The instruction `u_clamp` of OpenCL.std.
    ClUClamp = CL_U_CLAMP_OP
}

impl ClUClamp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, minval: ir::Value, maxval: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_CLAMP_OP);
        state.add_operands([x]);
        state.add_operands([minval]);
        state.add_operands([maxval]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `minval`.
    #[inline] pub fn minval(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `maxval`.
    #[inline] pub fn maxval(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_U_CLAMP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "minval", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "maxval", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 150, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_clamp", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.clz`: The instruction `clz` of OpenCL.std.
    ClClz = CL_CLZ_OP
}

impl ClClz {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_CLZ_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_CLZ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 151, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.clz", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.ctz`: The instruction `ctz` of OpenCL.std.
    ClCtz = CL_CTZ_OP
}

impl ClCtz {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_CTZ_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_CTZ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 152, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.ctz", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_mad_hi`: The instruction `s_mad_hi` of OpenCL.std.
    ClSMadHi = CL_S_MAD_HI_OP
}

impl ClSMadHi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, c: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_S_MAD_HI_OP);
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

pub(super) static CL_S_MAD_HI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "c", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 153, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_mad_hi", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_mad_sat`: The instruction `u_mad_sat` of OpenCL.std.
    ClUMadSat = CL_U_MAD_SAT_OP
}

impl ClUMadSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_MAD_SAT_OP);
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

pub(super) static CL_U_MAD_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 154, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_mad_sat", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_mad_sat`: The instruction `s_mad_sat` of OpenCL.std.
    ClSMadSat = CL_S_MAD_SAT_OP
}

impl ClSMadSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_S_MAD_SAT_OP);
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

pub(super) static CL_S_MAD_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 155, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_mad_sat", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_max`: The instruction `s_max` of OpenCL.std.
    ClSMax = CL_S_MAX_OP
}

impl ClSMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CL_S_MAX_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_S_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 156, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_max", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_max`: The instruction `u_max` of OpenCL.std.
    ClUMax = CL_U_MAX_OP
}

impl ClUMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CL_U_MAX_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_U_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 157, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_max", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_min`: The instruction `s_min` of OpenCL.std.
    ClSMin = CL_S_MIN_OP
}

impl ClSMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CL_S_MIN_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_S_MIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 158, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_min", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_min`: The instruction `u_min` of OpenCL.std.
    ClUMin = CL_U_MIN_OP
}

impl ClUMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&CL_U_MIN_OP);
        state.add_operands([lhs]);
        state.add_operands([rhs]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `lhs`.
    #[inline] pub fn lhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `rhs`.
    #[inline] pub fn rhs(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_U_MIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 159, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_min", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_mul_hi`: The instruction `s_mul_hi` of OpenCL.std.
    ClSMulHi = CL_S_MUL_HI_OP
}

impl ClSMulHi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_S_MUL_HI_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_S_MUL_HI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 160, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_mul_hi", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.rotate`: The instruction `rotate` of OpenCL.std.
    ClRotate = CL_ROTATE_OP
}

impl ClRotate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, v: ir::Value, i: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_ROTATE_OP);
        state.add_operands([v]);
        state.add_operands([i]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `v`.
    #[inline] pub fn v(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_ROTATE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "v", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "i", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 161, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.rotate", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_sub_sat`: The instruction `s_sub_sat` of OpenCL.std.
    ClSSubSat = CL_S_SUB_SAT_OP
}

impl ClSSubSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_S_SUB_SAT_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_S_SUB_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 162, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_sub_sat", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_sub_sat`: The instruction `u_sub_sat` of OpenCL.std.
    ClUSubSat = CL_U_SUB_SAT_OP
}

impl ClUSubSat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_SUB_SAT_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_U_SUB_SAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 163, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_sub_sat", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_upsample`: The instruction `u_upsample` of OpenCL.std.
    ClUUpsample = CL_U_UPSAMPLE_OP
}

impl ClUUpsample {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hi: ir::Value, lo: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_UPSAMPLE_OP);
        state.add_operands([hi]);
        state.add_operands([lo]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hi`.
    #[inline] pub fn hi(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `lo`.
    #[inline] pub fn lo(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_U_UPSAMPLE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "hi", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "lo", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 164, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_upsample", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_upsample`: The instruction `s_upsample` of OpenCL.std.
    ClSUpsample = CL_S_UPSAMPLE_OP
}

impl ClSUpsample {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, hi: ir::Value, lo: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_S_UPSAMPLE_OP);
        state.add_operands([hi]);
        state.add_operands([lo]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `hi`.
    #[inline] pub fn hi(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `lo`.
    #[inline] pub fn lo(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_S_UPSAMPLE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "hi", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "lo", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 165, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_upsample", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.popcount`: The instruction `popcount` of OpenCL.std.
    ClPopcount = CL_POPCOUNT_OP
}

impl ClPopcount {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&CL_POPCOUNT_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_POPCOUNT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 166, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.popcount", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_mad24`: The instruction `s_mad24` of OpenCL.std.
    ClSMad24 = CL_S_MAD24_OP
}

impl ClSMad24 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_S_MAD24_OP);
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

pub(super) static CL_S_MAD24_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 167, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_mad24", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_mad24`: The instruction `u_mad24` of OpenCL.std.
    ClUMad24 = CL_U_MAD24_OP
}

impl ClUMad24 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_MAD24_OP);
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

pub(super) static CL_U_MAD24_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 168, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_mad24", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.s_mul24`: The instruction `s_mul24` of OpenCL.std.
    ClSMul24 = CL_S_MUL24_OP
}

impl ClSMul24 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_S_MUL24_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_S_MUL24_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 169, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.s_mul24", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_mul24`: The instruction `u_mul24` of OpenCL.std.
    ClUMul24 = CL_U_MUL24_OP
}

impl ClUMul24 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_MUL24_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_U_MUL24_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 170, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_mul24", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.vloadn`: The instruction `vloadn` of OpenCL.std.
    ClVloadn = CL_VLOADN_OP
}

impl ClVloadn {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, offset: ir::Value, p: ir::Value, n: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_VLOADN_OP);
        state.add_operands([offset]);
        state.add_operands([p]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), n)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `n`.
    #[inline] pub fn n(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_VLOADN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `n`.
    #[inline] pub fn set_n(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_VLOADN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "n", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 171, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.vloadn", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.vstoren`: The instruction `vstoren` of OpenCL.std.
    ClVstoren = CL_VSTOREN_OP
}

impl ClVstoren {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, data: ir::Value, offset: ir::Value, p: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_VSTOREN_OP);
        state.add_operands([data]);
        state.add_operands([offset]);
        state.add_operands([p]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_VSTOREN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 172, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.vstoren", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.vload_half`: The instruction `vload_half` of OpenCL.std.
    ClVloadHalf = CL_VLOAD_HALF_OP
}

impl ClVloadHalf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, offset: ir::Value, p: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_VLOAD_HALF_OP);
        state.add_operands([offset]);
        state.add_operands([p]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_VLOAD_HALF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 173, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.vload_half", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.vload_halfn`: The instruction `vload_halfn` of OpenCL.std.
    ClVloadHalfn = CL_VLOAD_HALFN_OP
}

impl ClVloadHalfn {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, offset: ir::Value, p: ir::Value, n: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_VLOAD_HALFN_OP);
        state.add_operands([offset]);
        state.add_operands([p]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), n)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `n`.
    #[inline] pub fn n(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_VLOAD_HALFN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `n`.
    #[inline] pub fn set_n(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_VLOAD_HALFN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "n", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 174, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.vload_halfn", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.vstore_half`: The instruction `vstore_half` of OpenCL.std.
    ClVstoreHalf = CL_VSTORE_HALF_OP
}

impl ClVstoreHalf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, data: ir::Value, offset: ir::Value, p: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_VSTORE_HALF_OP);
        state.add_operands([data]);
        state.add_operands([offset]);
        state.add_operands([p]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_VSTORE_HALF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 175, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.vstore_half", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.vstore_half_r`: The instruction `vstore_half_r` of OpenCL.std.
    ClVstoreHalfR = CL_VSTORE_HALF_R_OP
}

impl ClVstoreHalfR {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, data: ir::Value, offset: ir::Value, p: ir::Value, fp_rounding_mode: ::spirv::FPRoundingMode, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_VSTORE_HALF_R_OP);
        state.add_operands([data]);
        state.add_operands([offset]);
        state.add_operands([p]);
        state.set_inherent(0, Some(<FPRoundingModeAttr as defs::codec::Codec>::encode(builder.ctx(), fp_rounding_mode)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `fp_rounding_mode`.
    #[inline] pub fn fp_rounding_mode(self, body: &ir::Body) -> ::spirv::FPRoundingMode { defs::codec::required::<FPRoundingModeAttr>(body.ctx(), &CL_VSTORE_HALF_R_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fp_rounding_mode`.
    #[inline] pub fn set_fp_rounding_mode(self, body: &mut ir::Body, value: ::spirv::FPRoundingMode) { body.set_inherent(self.op(), 0, Some(<FPRoundingModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_VSTORE_HALF_R_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fp_rounding_mode", constraint: &IS_FP_ROUNDING_MODE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 176, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.vstore_half_r", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.vstore_halfn`: The instruction `vstore_halfn` of OpenCL.std.
    ClVstoreHalfn = CL_VSTORE_HALFN_OP
}

impl ClVstoreHalfn {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, data: ir::Value, offset: ir::Value, p: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_VSTORE_HALFN_OP);
        state.add_operands([data]);
        state.add_operands([offset]);
        state.add_operands([p]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_VSTORE_HALFN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 177, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.vstore_halfn", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.vstore_halfn_r`: The instruction `vstore_halfn_r` of OpenCL.std.
    ClVstoreHalfnR = CL_VSTORE_HALFN_R_OP
}

impl ClVstoreHalfnR {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, data: ir::Value, offset: ir::Value, p: ir::Value, fp_rounding_mode: ::spirv::FPRoundingMode, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_VSTORE_HALFN_R_OP);
        state.add_operands([data]);
        state.add_operands([offset]);
        state.add_operands([p]);
        state.set_inherent(0, Some(<FPRoundingModeAttr as defs::codec::Codec>::encode(builder.ctx(), fp_rounding_mode)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `fp_rounding_mode`.
    #[inline] pub fn fp_rounding_mode(self, body: &ir::Body) -> ::spirv::FPRoundingMode { defs::codec::required::<FPRoundingModeAttr>(body.ctx(), &CL_VSTORE_HALFN_R_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fp_rounding_mode`.
    #[inline] pub fn set_fp_rounding_mode(self, body: &mut ir::Body, value: ::spirv::FPRoundingMode) { body.set_inherent(self.op(), 0, Some(<FPRoundingModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_VSTORE_HALFN_R_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fp_rounding_mode", constraint: &IS_FP_ROUNDING_MODE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 178, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.vstore_halfn_r", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.vloada_halfn`: The instruction `vloada_halfn` of OpenCL.std.
    ClVloadaHalfn = CL_VLOADA_HALFN_OP
}

impl ClVloadaHalfn {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, offset: ir::Value, p: ir::Value, n: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_VLOADA_HALFN_OP);
        state.add_operands([offset]);
        state.add_operands([p]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), n)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `n`.
    #[inline] pub fn n(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_VLOADA_HALFN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `n`.
    #[inline] pub fn set_n(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_VLOADA_HALFN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "n", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 179, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.vloada_halfn", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.vstorea_halfn`: The instruction `vstorea_halfn` of OpenCL.std.
    ClVstoreaHalfn = CL_VSTOREA_HALFN_OP
}

impl ClVstoreaHalfn {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, data: ir::Value, offset: ir::Value, p: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_VSTOREA_HALFN_OP);
        state.add_operands([data]);
        state.add_operands([offset]);
        state.add_operands([p]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_VSTOREA_HALFN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 180, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.vstorea_halfn", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.vstorea_halfn_r`: The instruction `vstorea_halfn_r` of OpenCL.std.
    ClVstoreaHalfnR = CL_VSTOREA_HALFN_R_OP
}

impl ClVstoreaHalfnR {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, data: ir::Value, offset: ir::Value, p: ir::Value, fp_rounding_mode: ::spirv::FPRoundingMode, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_VSTOREA_HALFN_R_OP);
        state.add_operands([data]);
        state.add_operands([offset]);
        state.add_operands([p]);
        state.set_inherent(0, Some(<FPRoundingModeAttr as defs::codec::Codec>::encode(builder.ctx(), fp_rounding_mode)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `data`.
    #[inline] pub fn data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `p`.
    #[inline] pub fn p(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `fp_rounding_mode`.
    #[inline] pub fn fp_rounding_mode(self, body: &ir::Body) -> ::spirv::FPRoundingMode { defs::codec::required::<FPRoundingModeAttr>(body.ctx(), &CL_VSTOREA_HALFN_R_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fp_rounding_mode`.
    #[inline] pub fn set_fp_rounding_mode(self, body: &mut ir::Body, value: ::spirv::FPRoundingMode) { body.set_inherent(self.op(), 0, Some(<FPRoundingModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_VSTOREA_HALFN_R_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "data", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "p", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "fp_rounding_mode", constraint: &IS_FP_ROUNDING_MODE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 181, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.vstorea_halfn_r", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.shuffle`: The instruction `shuffle` of OpenCL.std.
    ClShuffle = CL_SHUFFLE_OP
}

impl ClShuffle {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, shuffle_mask: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_SHUFFLE_OP);
        state.add_operands([x]);
        state.add_operands([shuffle_mask]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `shuffle_mask`.
    #[inline] pub fn shuffle_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_SHUFFLE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "shuffle_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 182, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.shuffle", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.shuffle2`: The instruction `shuffle2` of OpenCL.std.
    ClShuffle2 = CL_SHUFFLE2_OP
}

impl ClShuffle2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, shuffle_mask: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_SHUFFLE2_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([shuffle_mask]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `shuffle_mask`.
    #[inline] pub fn shuffle_mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_SHUFFLE2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "shuffle_mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 183, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.shuffle2", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.printf`: The instruction `printf` of OpenCL.std.
    ClPrintf = CL_PRINTF_OP
}

impl ClPrintf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, format: ir::Value, arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&CL_PRINTF_OP);
        state.add_operands([format]);
        state.add_operands(arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `format`.
    #[inline] pub fn format(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `arguments`.
    #[inline] pub fn arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_PRINTF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "format", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Space, D::Operand(1)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 184, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.printf", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.prefetch`: The instruction `prefetch` of OpenCL.std.
    ClPrefetch = CL_PREFETCH_OP
}

impl ClPrefetch {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ptr: ir::Value, num_elements: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_PREFETCH_OP);
        state.add_operands([ptr]);
        state.add_operands([num_elements]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ptr`.
    #[inline] pub fn ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `num_elements`.
    #[inline] pub fn num_elements(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_PREFETCH_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ptr", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "num_elements", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 185, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.prefetch", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.bitselect`: The instruction `bitselect` of OpenCL.std.
    ClBitselect = CL_BITSELECT_OP
}

impl ClBitselect {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, c: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_BITSELECT_OP);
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

pub(super) static CL_BITSELECT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "c", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 186, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.bitselect", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.select`: The instruction `select` of OpenCL.std.
    ClSelect = CL_SELECT_OP
}

impl ClSelect {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, c: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_SELECT_OP);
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

pub(super) static CL_SELECT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "c", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 187, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.select", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_abs`: The instruction `u_abs` of OpenCL.std.
    ClUAbs = CL_U_ABS_OP
}

impl ClUAbs {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_ABS_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_U_ABS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 201, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_abs", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_abs_diff`: The instruction `u_abs_diff` of OpenCL.std.
    ClUAbsDiff = CL_U_ABS_DIFF_OP
}

impl ClUAbsDiff {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_ABS_DIFF_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_U_ABS_DIFF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 202, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_abs_diff", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_mul_hi`: The instruction `u_mul_hi` of OpenCL.std.
    ClUMulHi = CL_U_MUL_HI_OP
}

impl ClUMulHi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_MUL_HI_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_U_MUL_HI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 203, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_mul_hi", &DIALECT)
};

ir::op_view! {
    /// `spirv.CL.u_mad_hi`: The instruction `u_mad_hi` of OpenCL.std.
    ClUMadHi = CL_U_MAD_HI_OP
}

impl ClUMadHi {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, c: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_U_MAD_HI_OP);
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

pub(super) static CL_U_MAD_HI_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "c", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.std"), opcode: 204, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CL.u_mad_hi", &DIALECT)
};
