// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.GL.Round`: The instruction `Round` of GLSL.std.450.
    GlRound = GL_ROUND_OP
}

impl GlRound {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_ROUND_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_ROUND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 1, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Round", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.RoundEven`: The instruction `RoundEven` of GLSL.std.450.
    GlRoundEven = GL_ROUND_EVEN_OP
}

impl GlRoundEven {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_ROUND_EVEN_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_ROUND_EVEN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 2, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.RoundEven", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Trunc`: The instruction `Trunc` of GLSL.std.450.
    GlTrunc = GL_TRUNC_OP
}

impl GlTrunc {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_TRUNC_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_TRUNC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 3, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Trunc", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.FAbs`: The instruction `FAbs` of GLSL.std.450.
    GlFAbs = GL_F_ABS_OP
}

impl GlFAbs {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_F_ABS_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_F_ABS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 4, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.FAbs", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.SAbs`: The instruction `SAbs` of GLSL.std.450.
    GlSAbs = GL_S_ABS_OP
}

impl GlSAbs {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_S_ABS_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_S_ABS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 5, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.SAbs", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.FSign`: The instruction `FSign` of GLSL.std.450.
    GlFSign = GL_F_SIGN_OP
}

impl GlFSign {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_F_SIGN_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_F_SIGN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 6, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.FSign", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.SSign`: The instruction `SSign` of GLSL.std.450.
    GlSSign = GL_S_SIGN_OP
}

impl GlSSign {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_S_SIGN_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_S_SIGN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 7, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.SSign", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Floor`: The instruction `Floor` of GLSL.std.450.
    GlFloor = GL_FLOOR_OP
}

impl GlFloor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_FLOOR_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_FLOOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 8, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Floor", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Ceil`: The instruction `Ceil` of GLSL.std.450.
    GlCeil = GL_CEIL_OP
}

impl GlCeil {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_CEIL_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_CEIL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 9, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Ceil", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Fract`: The instruction `Fract` of GLSL.std.450.
    GlFract = GL_FRACT_OP
}

impl GlFract {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_FRACT_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_FRACT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 10, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Fract", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Radians`: The instruction `Radians` of GLSL.std.450.
    GlRadians = GL_RADIANS_OP
}

impl GlRadians {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_RADIANS_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_RADIANS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 11, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Radians", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Degrees`: The instruction `Degrees` of GLSL.std.450.
    GlDegrees = GL_DEGREES_OP
}

impl GlDegrees {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_DEGREES_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_DEGREES_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 12, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Degrees", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Sin`: The instruction `Sin` of GLSL.std.450.
    GlSin = GL_SIN_OP
}

impl GlSin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_SIN_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_SIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 13, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Sin", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Cos`: The instruction `Cos` of GLSL.std.450.
    GlCos = GL_COS_OP
}

impl GlCos {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_COS_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_COS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 14, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Cos", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Tan`: The instruction `Tan` of GLSL.std.450.
    GlTan = GL_TAN_OP
}

impl GlTan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_TAN_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_TAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 15, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Tan", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Asin`: The instruction `Asin` of GLSL.std.450.
    GlAsin = GL_ASIN_OP
}

impl GlAsin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_ASIN_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_ASIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 16, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Asin", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Acos`: The instruction `Acos` of GLSL.std.450.
    GlAcos = GL_ACOS_OP
}

impl GlAcos {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_ACOS_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_ACOS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 17, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Acos", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Atan`: The instruction `Atan` of GLSL.std.450.
    GlAtan = GL_ATAN_OP
}

impl GlAtan {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_ATAN_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_ATAN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 18, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Atan", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Sinh`: The instruction `Sinh` of GLSL.std.450.
    GlSinh = GL_SINH_OP
}

impl GlSinh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_SINH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_SINH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 19, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Sinh", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Cosh`: The instruction `Cosh` of GLSL.std.450.
    GlCosh = GL_COSH_OP
}

impl GlCosh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_COSH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_COSH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 20, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Cosh", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Tanh`: The instruction `Tanh` of GLSL.std.450.
    GlTanh = GL_TANH_OP
}

impl GlTanh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_TANH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_TANH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 21, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Tanh", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Asinh`: The instruction `Asinh` of GLSL.std.450.
    GlAsinh = GL_ASINH_OP
}

impl GlAsinh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_ASINH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_ASINH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 22, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Asinh", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Acosh`: The instruction `Acosh` of GLSL.std.450.
    GlAcosh = GL_ACOSH_OP
}

impl GlAcosh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_ACOSH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_ACOSH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 23, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Acosh", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Atanh`: The instruction `Atanh` of GLSL.std.450.
    GlAtanh = GL_ATANH_OP
}

impl GlAtanh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_ATANH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_ATANH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 24, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Atanh", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Atan2`: The instruction `Atan2` of GLSL.std.450.
    GlAtan2 = GL_ATAN2_OP
}

impl GlAtan2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_ATAN2_OP);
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

pub(super) static GL_ATAN2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_NARROW_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_NARROW_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 25, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Atan2", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Pow`: The instruction `Pow` of GLSL.std.450.
    GlPow = GL_POW_OP
}

impl GlPow {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_POW_OP);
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

pub(super) static GL_POW_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "lhs", constraint: &IS_NARROW_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "rhs", constraint: &IS_NARROW_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 26, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Pow", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Exp`: The instruction `Exp` of GLSL.std.450.
    GlExp = GL_EXP_OP
}

impl GlExp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_EXP_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_EXP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 27, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Exp", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Log`: The instruction `Log` of GLSL.std.450.
    GlLog = GL_LOG_OP
}

impl GlLog {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_LOG_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_LOG_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 28, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Log", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Exp2`: The instruction `Exp2` of GLSL.std.450.
    GlExp2 = GL_EXP2_OP
}

impl GlExp2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_EXP2_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_EXP2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 29, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Exp2", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Log2`: The instruction `Log2` of GLSL.std.450.
    GlLog2 = GL_LOG2_OP
}

impl GlLog2 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_LOG2_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_LOG2_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NARROW_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 30, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Log2", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Sqrt`: The instruction `Sqrt` of GLSL.std.450.
    GlSqrt = GL_SQRT_OP
}

impl GlSqrt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_SQRT_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_SQRT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 31, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Sqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.InverseSqrt`: The instruction `InverseSqrt` of GLSL.std.450.
    GlInverseSqrt = GL_INVERSE_SQRT_OP
}

impl GlInverseSqrt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_INVERSE_SQRT_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_INVERSE_SQRT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 32, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.InverseSqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Determinant`: The instruction `Determinant` of GLSL.std.450.
    GlDeterminant = GL_DETERMINANT_OP
}

impl GlDeterminant {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_DETERMINANT_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_DETERMINANT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 33, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Determinant", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.MatrixInverse`: The instruction `MatrixInverse` of GLSL.std.450.
    GlMatrixInverse = GL_MATRIX_INVERSE_OP
}

impl GlMatrixInverse {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_MATRIX_INVERSE_OP);
        state.add_operands([x]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_MATRIX_INVERSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 34, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.MatrixInverse", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Modf`: The instruction `Modf` of GLSL.std.450.
    GlModf = GL_MODF_OP
}

impl GlModf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, i: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_MODF_OP);
        state.add_operands([x]);
        state.add_operands([i]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_MODF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "i", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 35, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Modf", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.ModfStruct`: The instruction `ModfStruct` of GLSL.std.450.
    GlModfStruct = GL_MODF_STRUCT_OP
}

impl GlModfStruct {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_MODF_STRUCT_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_MODF_STRUCT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_STRUCT_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 36, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.ModfStruct", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.FMin`: The instruction `FMin` of GLSL.std.450.
    GlFMin = GL_F_MIN_OP
}

impl GlFMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_F_MIN_OP);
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

pub(super) static GL_F_MIN_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 37, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.FMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.UMin`: The instruction `UMin` of GLSL.std.450.
    GlUMin = GL_U_MIN_OP
}

impl GlUMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_U_MIN_OP);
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

pub(super) static GL_U_MIN_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 38, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.UMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.SMin`: The instruction `SMin` of GLSL.std.450.
    GlSMin = GL_S_MIN_OP
}

impl GlSMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_S_MIN_OP);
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

pub(super) static GL_S_MIN_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 39, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.SMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.FMax`: The instruction `FMax` of GLSL.std.450.
    GlFMax = GL_F_MAX_OP
}

impl GlFMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_F_MAX_OP);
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

pub(super) static GL_F_MAX_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 40, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.FMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.UMax`: The instruction `UMax` of GLSL.std.450.
    GlUMax = GL_U_MAX_OP
}

impl GlUMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_U_MAX_OP);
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

pub(super) static GL_U_MAX_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 41, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.UMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.SMax`: The instruction `SMax` of GLSL.std.450.
    GlSMax = GL_S_MAX_OP
}

impl GlSMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_S_MAX_OP);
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

pub(super) static GL_S_MAX_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 42, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.SMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.FClamp`: The instruction `FClamp` of GLSL.std.450.
    GlFClamp = GL_F_CLAMP_OP
}

impl GlFClamp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value) -> Self {
        let mut state = builder.state(&GL_F_CLAMP_OP);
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

pub(super) static GL_F_CLAMP_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 43, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.FClamp", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.UClamp`: The instruction `UClamp` of GLSL.std.450.
    GlUClamp = GL_U_CLAMP_OP
}

impl GlUClamp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value) -> Self {
        let mut state = builder.state(&GL_U_CLAMP_OP);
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

pub(super) static GL_U_CLAMP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(2), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 44, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.UClamp", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.SClamp`: The instruction `SClamp` of GLSL.std.450.
    GlSClamp = GL_S_CLAMP_OP
}

impl GlSClamp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value) -> Self {
        let mut state = builder.state(&GL_S_CLAMP_OP);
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

pub(super) static GL_S_CLAMP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "z", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(2), derive: None },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 45, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.SClamp", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.FMix`: The instruction `FMix` of GLSL.std.450.
    GlFMix = GL_F_MIX_OP
}

impl GlFMix {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, a: ir::Value) -> Self {
        let mut state = builder.state(&GL_F_MIX_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([a]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_F_MIX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "a", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(2), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None },
    ],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1))), D::Literal(","), D::Space, D::Operand(2), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(2))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 46, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.FMix", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.IMix`: The instruction `IMix` of GLSL.std.450.
    GlIMix = GL_I_MIX_OP
}

impl GlIMix {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, a: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_I_MIX_OP);
        state.add_operands([x]);
        state.add_operands([y]);
        state.add_operands([a]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_I_MIX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "y", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 47, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.IMix", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Step`: The instruction `Step` of GLSL.std.450.
    GlStep = GL_STEP_OP
}

impl GlStep {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_STEP_OP);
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

pub(super) static GL_STEP_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 48, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Step", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.SmoothStep`: The instruction `SmoothStep` of GLSL.std.450.
    GlSmoothStep = GL_SMOOTH_STEP_OP
}

impl GlSmoothStep {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value) -> Self {
        let mut state = builder.state(&GL_SMOOTH_STEP_OP);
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

pub(super) static GL_SMOOTH_STEP_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 49, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.SmoothStep", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Fma`: The instruction `Fma` of GLSL.std.450.
    GlFma = GL_FMA_OP
}

impl GlFma {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value) -> Self {
        let mut state = builder.state(&GL_FMA_OP);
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

pub(super) static GL_FMA_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 50, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Fma", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Frexp`: The instruction `Frexp` of GLSL.std.450.
    GlFrexp = GL_FREXP_OP
}

impl GlFrexp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, exp: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_FREXP_OP);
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

pub(super) static GL_FREXP_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "exp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 51, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Frexp", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.FrexpStruct`: The instruction `FrexpStruct` of GLSL.std.450.
    GlFrexpStruct = GL_FREXP_STRUCT_OP
}

impl GlFrexpStruct {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_FREXP_STRUCT_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_FREXP_STRUCT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_STRUCT_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::frexp(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 52, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.FrexpStruct", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Ldexp`: The instruction `Ldexp` of GLSL.std.450.
    GlLdexp = GL_LDEXP_OP
}

impl GlLdexp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, exp: ir::Value) -> Self {
        let mut state = builder.state(&GL_LDEXP_OP);
        state.add_operands([x]);
        state.add_operands([exp]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `x`.
    #[inline] pub fn x(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `exp`.
    #[inline] pub fn exp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `y`.
    #[inline] pub fn y(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_LDEXP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_SHAPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "x", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "exp", constraint: &IS_INTEGERS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "y", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 53, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Ldexp", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.PackSnorm4x8`: The instruction `PackSnorm4x8` of GLSL.std.450.
    GlPackSnorm4x8 = GL_PACK_SNORM4X8_OP
}

impl GlPackSnorm4x8 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_PACK_SNORM4X8_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_PACK_SNORM4X8_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_QUAD, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT32, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 54, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.PackSnorm4x8", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.PackUnorm4x8`: The instruction `PackUnorm4x8` of GLSL.std.450.
    GlPackUnorm4x8 = GL_PACK_UNORM4X8_OP
}

impl GlPackUnorm4x8 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_PACK_UNORM4X8_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_PACK_UNORM4X8_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_QUAD, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT32, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 55, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.PackUnorm4x8", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.PackSnorm2x16`: The instruction `PackSnorm2x16` of GLSL.std.450.
    GlPackSnorm2x16 = GL_PACK_SNORM2X16_OP
}

impl GlPackSnorm2x16 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_PACK_SNORM2X16_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_PACK_SNORM2X16_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_PAIR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT32, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 56, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.PackSnorm2x16", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.PackUnorm2x16`: The instruction `PackUnorm2x16` of GLSL.std.450.
    GlPackUnorm2x16 = GL_PACK_UNORM2X16_OP
}

impl GlPackUnorm2x16 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_PACK_UNORM2X16_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_PACK_UNORM2X16_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_PAIR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT32, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 57, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.PackUnorm2x16", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.PackHalf2x16`: The instruction `PackHalf2x16` of GLSL.std.450.
    GlPackHalf2x16 = GL_PACK_HALF2X16_OP
}

impl GlPackHalf2x16 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_PACK_HALF2X16_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_PACK_HALF2X16_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_PAIR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INT32, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 58, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.PackHalf2x16", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.PackDouble2x32`: The instruction `PackDouble2x32` of GLSL.std.450.
    GlPackDouble2x32 = GL_PACK_DOUBLE2X32_OP
}

impl GlPackDouble2x32 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, v: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_PACK_DOUBLE2X32_OP);
        state.add_operands([v]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `v`.
    #[inline] pub fn v(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_PACK_DOUBLE2X32_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "v", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 59, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Float64], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GL.PackDouble2x32", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.UnpackSnorm2x16`: The instruction `UnpackSnorm2x16` of GLSL.std.450.
    GlUnpackSnorm2x16 = GL_UNPACK_SNORM2X16_OP
}

impl GlUnpackSnorm2x16 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_UNPACK_SNORM2X16_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_UNPACK_SNORM2X16_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INT32, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_PAIR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 60, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.UnpackSnorm2x16", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.UnpackUnorm2x16`: The instruction `UnpackUnorm2x16` of GLSL.std.450.
    GlUnpackUnorm2x16 = GL_UNPACK_UNORM2X16_OP
}

impl GlUnpackUnorm2x16 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_UNPACK_UNORM2X16_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_UNPACK_UNORM2X16_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INT32, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_PAIR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 61, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.UnpackUnorm2x16", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.UnpackHalf2x16`: The instruction `UnpackHalf2x16` of GLSL.std.450.
    GlUnpackHalf2x16 = GL_UNPACK_HALF2X16_OP
}

impl GlUnpackHalf2x16 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_UNPACK_HALF2X16_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_UNPACK_HALF2X16_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INT32, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_PAIR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 62, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.UnpackHalf2x16", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.UnpackSnorm4x8`: The instruction `UnpackSnorm4x8` of GLSL.std.450.
    GlUnpackSnorm4x8 = GL_UNPACK_SNORM4X8_OP
}

impl GlUnpackSnorm4x8 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_UNPACK_SNORM4X8_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_UNPACK_SNORM4X8_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INT32, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_QUAD, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 63, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.UnpackSnorm4x8", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.UnpackUnorm4x8`: The instruction `UnpackUnorm4x8` of GLSL.std.450.
    GlUnpackUnorm4x8 = GL_UNPACK_UNORM4X8_OP
}

impl GlUnpackUnorm4x8 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_UNPACK_UNORM4X8_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_UNPACK_UNORM4X8_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INT32, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_QUAD, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 64, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.UnpackUnorm4x8", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.UnpackDouble2x32`: The instruction `UnpackDouble2x32` of GLSL.std.450.
    GlUnpackDouble2x32 = GL_UNPACK_DOUBLE2X32_OP
}

impl GlUnpackDouble2x32 {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, v: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_UNPACK_DOUBLE2X32_OP);
        state.add_operands([v]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `v`.
    #[inline] pub fn v(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_UNPACK_DOUBLE2X32_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "v", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 65, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Float64], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GL.UnpackDouble2x32", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Length`: The instruction `Length` of GLSL.std.450.
    GlLength = GL_LENGTH_OP
}

impl GlLength {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_LENGTH_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_LENGTH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REAL, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::component_of) }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 66, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Length", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Distance`: The instruction `Distance` of GLSL.std.450.
    GlDistance = GL_DISTANCE_OP
}

impl GlDistance {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, p0: ir::Value, p1: ir::Value) -> Self {
        let mut state = builder.state(&GL_DISTANCE_OP);
        state.add_operands([p0]);
        state.add_operands([p1]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `p0`.
    #[inline] pub fn p0(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `p1`.
    #[inline] pub fn p1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_DISTANCE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_TYPE_OPERANDS).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "p0", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "p1", constraint: &IS_REALS, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REAL, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::component_of) }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 67, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Distance", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Cross`: The instruction `Cross` of GLSL.std.450.
    GlCross = GL_CROSS_OP
}

impl GlCross {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_CROSS_OP);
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

pub(super) static GL_CROSS_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 68, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Cross", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Normalize`: The instruction `Normalize` of GLSL.std.450.
    GlNormalize = GL_NORMALIZE_OP
}

impl GlNormalize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_NORMALIZE_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_NORMALIZE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_REALS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_REALS, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 69, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Normalize", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.FaceForward`: The instruction `FaceForward` of GLSL.std.450.
    GlFaceForward = GL_FACE_FORWARD_OP
}

impl GlFaceForward {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value) -> Self {
        let mut state = builder.state(&GL_FACE_FORWARD_OP);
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

pub(super) static GL_FACE_FORWARD_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 70, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.FaceForward", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Reflect`: The instruction `Reflect` of GLSL.std.450.
    GlReflect = GL_REFLECT_OP
}

impl GlReflect {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_REFLECT_OP);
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

pub(super) static GL_REFLECT_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 71, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Reflect", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.Refract`: The instruction `Refract` of GLSL.std.450.
    GlRefract = GL_REFRACT_OP
}

impl GlRefract {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, i: ir::Value, n: ir::Value, eta: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_REFRACT_OP);
        state.add_operands([i]);
        state.add_operands([n]);
        state.add_operands([eta]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `i`.
    #[inline] pub fn i(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `n`.
    #[inline] pub fn n(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `eta`.
    #[inline] pub fn eta(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_REFRACT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "i", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "n", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "eta", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 72, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.Refract", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.FindILsb`: The instruction `FindILsb` of GLSL.std.450.
    GlFindILsb = GL_FIND_I_LSB_OP
}

impl GlFindILsb {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_FIND_I_LSB_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_FIND_I_LSB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 73, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.FindILsb", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.FindSMsb`: The instruction `FindSMsb` of GLSL.std.450.
    GlFindSMsb = GL_FIND_S_MSB_OP
}

impl GlFindSMsb {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_FIND_S_MSB_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_FIND_S_MSB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGER_OF_32_BITS_OR_VECTOR_OF_2, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER_OF_32_BITS_OR_VECTOR_OF_2, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 74, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.FindSMsb", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.FindUMsb`: The instruction `FindUMsb` of GLSL.std.450.
    GlFindUMsb = GL_FIND_U_MSB_OP
}

impl GlFindUMsb {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&GL_FIND_U_MSB_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_FIND_U_MSB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_INTEGER_OF_32_BITS_OR_VECTOR_OF_2, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGER_OF_32_BITS_OR_VECTOR_OF_2, arity: defs::Arity::One }],
    usual_types: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::usual_types(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 75, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.FindUMsb", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.InterpolateAtCentroid`: The instruction `InterpolateAtCentroid` of GLSL.std.450.
    GlInterpolateAtCentroid = GL_INTERPOLATE_AT_CENTROID_OP
}

impl GlInterpolateAtCentroid {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, interpolant: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_INTERPOLATE_AT_CENTROID_OP);
        state.add_operands([interpolant]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `interpolant`.
    #[inline] pub fn interpolant(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_INTERPOLATE_AT_CENTROID_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "interpolant", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 76, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::InterpolationFunction], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GL.InterpolateAtCentroid", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.InterpolateAtSample`: The instruction `InterpolateAtSample` of GLSL.std.450.
    GlInterpolateAtSample = GL_INTERPOLATE_AT_SAMPLE_OP
}

impl GlInterpolateAtSample {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, interpolant: ir::Value, sample: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_INTERPOLATE_AT_SAMPLE_OP);
        state.add_operands([interpolant]);
        state.add_operands([sample]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `interpolant`.
    #[inline] pub fn interpolant(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `sample`.
    #[inline] pub fn sample(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_INTERPOLATE_AT_SAMPLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "interpolant", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sample", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 77, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::InterpolationFunction], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GL.InterpolateAtSample", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.InterpolateAtOffset`: The instruction `InterpolateAtOffset` of GLSL.std.450.
    GlInterpolateAtOffset = GL_INTERPOLATE_AT_OFFSET_OP
}

impl GlInterpolateAtOffset {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, interpolant: ir::Value, offset: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GL_INTERPOLATE_AT_OFFSET_OP);
        state.add_operands([interpolant]);
        state.add_operands([offset]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `interpolant`.
    #[inline] pub fn interpolant(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GL_INTERPOLATE_AT_OFFSET_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "interpolant", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 78, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::InterpolationFunction], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GL.InterpolateAtOffset", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.NMin`: The instruction `NMin` of GLSL.std.450.
    GlNMin = GL_N_MIN_OP
}

impl GlNMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_N_MIN_OP);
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

pub(super) static GL_N_MIN_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 79, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.NMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.NMax`: The instruction `NMax` of GLSL.std.450.
    GlNMax = GL_N_MAX_OP
}

impl GlNMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, lhs: ir::Value, rhs: ir::Value) -> Self {
        let mut state = builder.state(&GL_N_MAX_OP);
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

pub(super) static GL_N_MAX_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 80, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.NMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.GL.NClamp`: The instruction `NClamp` of GLSL.std.450.
    GlNClamp = GL_N_CLAMP_OP
}

impl GlNClamp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, x: ir::Value, y: ir::Value, z: ir::Value) -> Self {
        let mut state = builder.state(&GL_N_CLAMP_OP);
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

pub(super) static GL_N_CLAMP_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("GLSL.std.450"), opcode: 81, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.GL.NClamp", &DIALECT)
};
