// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.MotionEngine.MinSad`: The instruction `MIN_SAD` of Arm.MotionEngine.100.
    MotionEngineMinSad = MOTION_ENGINE_MIN_SAD_OP
}

impl MotionEngineMinSad {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, kernel_sizes: ir::Value, search_window_sizes: ir::Value, input_strides: ir::Value, window_strides: ir::Value, window_offsets: ir::Value, padding: ir::Value, search_pattern: ir::Value, input0: ir::Value, input1: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&MOTION_ENGINE_MIN_SAD_OP);
        state.add_operands([kernel_sizes]);
        state.add_operands([search_window_sizes]);
        state.add_operands([input_strides]);
        state.add_operands([window_strides]);
        state.add_operands([window_offsets]);
        state.add_operands([padding]);
        state.add_operands([search_pattern]);
        state.add_operands([input0]);
        state.add_operands([input1]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `kernel_sizes`.
    #[inline] pub fn kernel_sizes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `search_window_sizes`.
    #[inline] pub fn search_window_sizes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `input_strides`.
    #[inline] pub fn input_strides(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `window_strides`.
    #[inline] pub fn window_strides(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `window_offsets`.
    #[inline] pub fn window_offsets(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `padding`.
    #[inline] pub fn padding(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `search_pattern`.
    #[inline] pub fn search_pattern(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `input0`.
    #[inline] pub fn input0(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MOTION_ENGINE_MIN_SAD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "kernel_sizes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "search_window_sizes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_strides", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "window_strides", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "window_offsets", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "padding", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "search_pattern", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input0", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("Arm.MotionEngine.100"), opcode: 0, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.MotionEngine.MinSad", &DIALECT)
};

ir::op_view! {
    /// `spirv.MotionEngine.MinSadCost`: The instruction `MIN_SAD_COST` of Arm.MotionEngine.100.
    MotionEngineMinSadCost = MOTION_ENGINE_MIN_SAD_COST_OP
}

impl MotionEngineMinSadCost {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, kernel_sizes: ir::Value, search_window_sizes: ir::Value, input_strides: ir::Value, window_strides: ir::Value, window_offsets: ir::Value, padding: ir::Value, search_pattern: ir::Value, input0: ir::Value, input1: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&MOTION_ENGINE_MIN_SAD_COST_OP);
        state.add_operands([kernel_sizes]);
        state.add_operands([search_window_sizes]);
        state.add_operands([input_strides]);
        state.add_operands([window_strides]);
        state.add_operands([window_offsets]);
        state.add_operands([padding]);
        state.add_operands([search_pattern]);
        state.add_operands([input0]);
        state.add_operands([input1]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `kernel_sizes`.
    #[inline] pub fn kernel_sizes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `search_window_sizes`.
    #[inline] pub fn search_window_sizes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `input_strides`.
    #[inline] pub fn input_strides(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `window_strides`.
    #[inline] pub fn window_strides(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `window_offsets`.
    #[inline] pub fn window_offsets(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `padding`.
    #[inline] pub fn padding(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `search_pattern`.
    #[inline] pub fn search_pattern(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `input0`.
    #[inline] pub fn input0(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MOTION_ENGINE_MIN_SAD_COST_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "kernel_sizes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "search_window_sizes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_strides", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "window_strides", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "window_offsets", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "padding", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "search_pattern", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input0", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("Arm.MotionEngine.100"), opcode: 1, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.MotionEngine.MinSadCost", &DIALECT)
};

ir::op_view! {
    /// `spirv.MotionEngine.RawSad`: The instruction `RAW_SAD` of Arm.MotionEngine.100.
    MotionEngineRawSad = MOTION_ENGINE_RAW_SAD_OP
}

impl MotionEngineRawSad {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, kernel_sizes: ir::Value, search_window_sizes: ir::Value, input_strides: ir::Value, window_strides: ir::Value, window_offsets: ir::Value, padding: ir::Value, input0: ir::Value, input1: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&MOTION_ENGINE_RAW_SAD_OP);
        state.add_operands([kernel_sizes]);
        state.add_operands([search_window_sizes]);
        state.add_operands([input_strides]);
        state.add_operands([window_strides]);
        state.add_operands([window_offsets]);
        state.add_operands([padding]);
        state.add_operands([input0]);
        state.add_operands([input1]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `kernel_sizes`.
    #[inline] pub fn kernel_sizes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `search_window_sizes`.
    #[inline] pub fn search_window_sizes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `input_strides`.
    #[inline] pub fn input_strides(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `window_strides`.
    #[inline] pub fn window_strides(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `window_offsets`.
    #[inline] pub fn window_offsets(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `padding`.
    #[inline] pub fn padding(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `input0`.
    #[inline] pub fn input0(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MOTION_ENGINE_RAW_SAD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "kernel_sizes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "search_window_sizes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_strides", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "window_strides", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "window_offsets", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "padding", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input0", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("Arm.MotionEngine.100"), opcode: 2, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.MotionEngine.RawSad", &DIALECT)
};
