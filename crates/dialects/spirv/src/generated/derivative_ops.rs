// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.DPdx`: The instruction `OpDPdx`.
    DPdx = D_PDX_OP
}

impl DPdx {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&D_PDX_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static D_PDX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 207, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.DPdx", &DIALECT)
};

ir::op_view! {
    /// `spirv.DPdy`: The instruction `OpDPdy`.
    DPdy = D_PDY_OP
}

impl DPdy {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&D_PDY_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static D_PDY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 208, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.DPdy", &DIALECT)
};

ir::op_view! {
    /// `spirv.Fwidth`: The instruction `OpFwidth`.
    Fwidth = FWIDTH_OP
}

impl Fwidth {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&FWIDTH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FWIDTH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 209, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.Fwidth", &DIALECT)
};

ir::op_view! {
    /// `spirv.DPdxFine`: The instruction `OpDPdxFine`.
    DPdxFine = D_PDX_FINE_OP
}

impl DPdxFine {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&D_PDX_FINE_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static D_PDX_FINE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 210, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DerivativeControl], extensions: &[] } }],
    ..ir::OpDef::new("spirv.DPdxFine", &DIALECT)
};

ir::op_view! {
    /// `spirv.DPdyFine`: The instruction `OpDPdyFine`.
    DPdyFine = D_PDY_FINE_OP
}

impl DPdyFine {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&D_PDY_FINE_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static D_PDY_FINE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 211, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DerivativeControl], extensions: &[] } }],
    ..ir::OpDef::new("spirv.DPdyFine", &DIALECT)
};

ir::op_view! {
    /// `spirv.FwidthFine`: The instruction `OpFwidthFine`.
    FwidthFine = FWIDTH_FINE_OP
}

impl FwidthFine {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&FWIDTH_FINE_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FWIDTH_FINE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 212, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DerivativeControl], extensions: &[] } }],
    ..ir::OpDef::new("spirv.FwidthFine", &DIALECT)
};

ir::op_view! {
    /// `spirv.DPdxCoarse`: The instruction `OpDPdxCoarse`.
    DPdxCoarse = D_PDX_COARSE_OP
}

impl DPdxCoarse {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&D_PDX_COARSE_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static D_PDX_COARSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 213, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DerivativeControl], extensions: &[] } }],
    ..ir::OpDef::new("spirv.DPdxCoarse", &DIALECT)
};

ir::op_view! {
    /// `spirv.DPdyCoarse`: The instruction `OpDPdyCoarse`.
    DPdyCoarse = D_PDY_COARSE_OP
}

impl DPdyCoarse {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&D_PDY_COARSE_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static D_PDY_COARSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 214, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DerivativeControl], extensions: &[] } }],
    ..ir::OpDef::new("spirv.DPdyCoarse", &DIALECT)
};

ir::op_view! {
    /// `spirv.FwidthCoarse`: The instruction `OpFwidthCoarse`.
    FwidthCoarse = FWIDTH_COARSE_OP
}

impl FwidthCoarse {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&FWIDTH_COARSE_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static FWIDTH_COARSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 215, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::DerivativeControl], extensions: &[] } }],
    ..ir::OpDef::new("spirv.FwidthCoarse", &DIALECT)
};
