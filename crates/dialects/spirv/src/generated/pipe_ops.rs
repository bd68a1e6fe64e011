// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.ReadPipe`: The instruction `OpReadPipe`.
    ReadPipe = READ_PIPE_OP
}

impl ReadPipe {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pipe: ir::Value, pointer: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&READ_PIPE_OP);
        state.add_operands([pipe]);
        state.add_operands([pointer]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static READ_PIPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 274, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ReadPipe", &DIALECT)
};

ir::op_view! {
    /// `spirv.WritePipe`: The instruction `OpWritePipe`.
    WritePipe = WRITE_PIPE_OP
}

impl WritePipe {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pipe: ir::Value, pointer: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&WRITE_PIPE_OP);
        state.add_operands([pipe]);
        state.add_operands([pointer]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static WRITE_PIPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 275, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.WritePipe", &DIALECT)
};

ir::op_view! {
    /// `spirv.ReservedReadPipe`: The instruction `OpReservedReadPipe`.
    ReservedReadPipe = RESERVED_READ_PIPE_OP
}

impl ReservedReadPipe {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, pipe: ir::Value, reserve_id: ir::Value, index: ir::Value, pointer: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&RESERVED_READ_PIPE_OP);
        state.add_operands([pipe]);
        state.add_operands([reserve_id]);
        state.add_operands([index]);
        state.add_operands([pointer]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `reserve_id`.
    #[inline] pub fn reserve_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `index`.
    #[inline] pub fn index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static RESERVED_READ_PIPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reserve_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 276, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ReservedReadPipe", &DIALECT)
};

ir::op_view! {
    /// `spirv.ReservedWritePipe`: The instruction `OpReservedWritePipe`.
    ReservedWritePipe = RESERVED_WRITE_PIPE_OP
}

impl ReservedWritePipe {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, pipe: ir::Value, reserve_id: ir::Value, index: ir::Value, pointer: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&RESERVED_WRITE_PIPE_OP);
        state.add_operands([pipe]);
        state.add_operands([reserve_id]);
        state.add_operands([index]);
        state.add_operands([pointer]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `reserve_id`.
    #[inline] pub fn reserve_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `index`.
    #[inline] pub fn index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static RESERVED_WRITE_PIPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reserve_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 277, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ReservedWritePipe", &DIALECT)
};

ir::op_view! {
    /// `spirv.ReserveReadPipePackets`: The instruction `OpReserveReadPipePackets`.
    ReserveReadPipePackets = RESERVE_READ_PIPE_PACKETS_OP
}

impl ReserveReadPipePackets {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pipe: ir::Value, num_packets: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&RESERVE_READ_PIPE_PACKETS_OP);
        state.add_operands([pipe]);
        state.add_operands([num_packets]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `num_packets`.
    #[inline] pub fn num_packets(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static RESERVE_READ_PIPE_PACKETS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "num_packets", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 278, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ReserveReadPipePackets", &DIALECT)
};

ir::op_view! {
    /// `spirv.ReserveWritePipePackets`: The instruction `OpReserveWritePipePackets`.
    ReserveWritePipePackets = RESERVE_WRITE_PIPE_PACKETS_OP
}

impl ReserveWritePipePackets {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pipe: ir::Value, num_packets: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&RESERVE_WRITE_PIPE_PACKETS_OP);
        state.add_operands([pipe]);
        state.add_operands([num_packets]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `num_packets`.
    #[inline] pub fn num_packets(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static RESERVE_WRITE_PIPE_PACKETS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "num_packets", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 279, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ReserveWritePipePackets", &DIALECT)
};

ir::op_view! {
    /// `spirv.CommitReadPipe`: The instruction `OpCommitReadPipe`.
    CommitReadPipe = COMMIT_READ_PIPE_OP
}

impl CommitReadPipe {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pipe: ir::Value, reserve_id: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value) -> Self {
        let mut state = builder.state(&COMMIT_READ_PIPE_OP);
        state.add_operands([pipe]);
        state.add_operands([reserve_id]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `reserve_id`.
    #[inline] pub fn reserve_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
}

pub(super) static COMMIT_READ_PIPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reserve_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 280, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CommitReadPipe", &DIALECT)
};

ir::op_view! {
    /// `spirv.CommitWritePipe`: The instruction `OpCommitWritePipe`.
    CommitWritePipe = COMMIT_WRITE_PIPE_OP
}

impl CommitWritePipe {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pipe: ir::Value, reserve_id: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value) -> Self {
        let mut state = builder.state(&COMMIT_WRITE_PIPE_OP);
        state.add_operands([pipe]);
        state.add_operands([reserve_id]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `reserve_id`.
    #[inline] pub fn reserve_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
}

pub(super) static COMMIT_WRITE_PIPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reserve_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 281, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CommitWritePipe", &DIALECT)
};

ir::op_view! {
    /// `spirv.IsValidReserveId`: The instruction `OpIsValidReserveId`.
    IsValidReserveId = IS_VALID_RESERVE_ID_OP
}

impl IsValidReserveId {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, reserve_id: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&IS_VALID_RESERVE_ID_OP);
        state.add_operands([reserve_id]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `reserve_id`.
    #[inline] pub fn reserve_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IS_VALID_RESERVE_ID_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "reserve_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 282, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.IsValidReserveId", &DIALECT)
};

ir::op_view! {
    /// `spirv.GetNumPipePackets`: The instruction `OpGetNumPipePackets`.
    GetNumPipePackets = GET_NUM_PIPE_PACKETS_OP
}

impl GetNumPipePackets {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pipe: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GET_NUM_PIPE_PACKETS_OP);
        state.add_operands([pipe]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GET_NUM_PIPE_PACKETS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 283, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GetNumPipePackets", &DIALECT)
};

ir::op_view! {
    /// `spirv.GetMaxPipePackets`: The instruction `OpGetMaxPipePackets`.
    GetMaxPipePackets = GET_MAX_PIPE_PACKETS_OP
}

impl GetMaxPipePackets {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pipe: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GET_MAX_PIPE_PACKETS_OP);
        state.add_operands([pipe]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GET_MAX_PIPE_PACKETS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 284, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GetMaxPipePackets", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupReserveReadPipePackets`: The instruction `OpGroupReserveReadPipePackets`.
    GroupReserveReadPipePackets = GROUP_RESERVE_READ_PIPE_PACKETS_OP
}

impl GroupReserveReadPipePackets {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, pipe: ir::Value, num_packets: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GROUP_RESERVE_READ_PIPE_PACKETS_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([pipe]);
        state.add_operands([num_packets]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `num_packets`.
    #[inline] pub fn num_packets(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_RESERVE_READ_PIPE_PACKETS_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_RESERVE_READ_PIPE_PACKETS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "num_packets", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 285, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupReserveReadPipePackets", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupReserveWritePipePackets`: The instruction `OpGroupReserveWritePipePackets`.
    GroupReserveWritePipePackets = GROUP_RESERVE_WRITE_PIPE_PACKETS_OP
}

impl GroupReserveWritePipePackets {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, pipe: ir::Value, num_packets: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GROUP_RESERVE_WRITE_PIPE_PACKETS_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([pipe]);
        state.add_operands([num_packets]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `num_packets`.
    #[inline] pub fn num_packets(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_RESERVE_WRITE_PIPE_PACKETS_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GROUP_RESERVE_WRITE_PIPE_PACKETS_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "num_packets", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 286, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupReserveWritePipePackets", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupCommitReadPipe`: The instruction `OpGroupCommitReadPipe`.
    GroupCommitReadPipe = GROUP_COMMIT_READ_PIPE_OP
}

impl GroupCommitReadPipe {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, pipe: ir::Value, reserve_id: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_COMMIT_READ_PIPE_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([pipe]);
        state.add_operands([reserve_id]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `reserve_id`.
    #[inline] pub fn reserve_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_COMMIT_READ_PIPE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static GROUP_COMMIT_READ_PIPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reserve_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 287, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupCommitReadPipe", &DIALECT)
};

ir::op_view! {
    /// `spirv.GroupCommitWritePipe`: The instruction `OpGroupCommitWritePipe`.
    GroupCommitWritePipe = GROUP_COMMIT_WRITE_PIPE_OP
}

impl GroupCommitWritePipe {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, execution_scope: ::spirv::Scope, pipe: ir::Value, reserve_id: ir::Value, packet_size: ir::Value, packet_alignment: ir::Value) -> Self {
        let mut state = builder.state(&GROUP_COMMIT_WRITE_PIPE_OP);
        state.set_inherent(0, Some(<ScopeAttr as defs::codec::Codec>::encode(builder.ctx(), execution_scope)));
        state.add_operands([pipe]);
        state.add_operands([reserve_id]);
        state.add_operands([packet_size]);
        state.add_operands([packet_alignment]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe`.
    #[inline] pub fn pipe(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `reserve_id`.
    #[inline] pub fn reserve_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `execution_scope`.
    #[inline] pub fn execution_scope(self, body: &ir::Body) -> ::spirv::Scope { defs::codec::required::<ScopeAttr>(body.ctx(), &GROUP_COMMIT_WRITE_PIPE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `execution_scope`.
    #[inline] pub fn set_execution_scope(self, body: &mut ir::Body, value: ::spirv::Scope) { body.set_inherent(self.op(), 0, Some(<ScopeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static GROUP_COMMIT_WRITE_PIPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pipe", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reserve_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "packet_alignment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    attrs: &[defs::AttrSlot { name: "execution_scope", constraint: &IS_SCOPE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 288, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Pipes], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GroupCommitWritePipe", &DIALECT)
};

ir::op_view! {
    /// `spirv.ConstantPipeStorage`: The instruction `OpConstantPipeStorage`.
    ConstantPipeStorage = CONSTANT_PIPE_STORAGE_OP
}

impl ConstantPipeStorage {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, packet_size: u32, packet_alignment: u32, capacity: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CONSTANT_PIPE_STORAGE_OP);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), packet_size)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), packet_alignment)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), capacity)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `packet_size`.
    #[inline] pub fn packet_size(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CONSTANT_PIPE_STORAGE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `packet_size`.
    #[inline] pub fn set_packet_size(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `packet_alignment`.
    #[inline] pub fn packet_alignment(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CONSTANT_PIPE_STORAGE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `packet_alignment`.
    #[inline] pub fn set_packet_alignment(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `capacity`.
    #[inline] pub fn capacity(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CONSTANT_PIPE_STORAGE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `capacity`.
    #[inline] pub fn set_capacity(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONSTANT_PIPE_STORAGE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "packet_size", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "packet_alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "capacity", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 323, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_1), max_version: None, capabilities: &[::spirv::Capability::PipeStorage], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ConstantPipeStorage", &DIALECT)
};

ir::op_view! {
    /// `spirv.CreatePipeFromPipeStorage`: The instruction `OpCreatePipeFromPipeStorage`.
    CreatePipeFromPipeStorage = CREATE_PIPE_FROM_PIPE_STORAGE_OP
}

impl CreatePipeFromPipeStorage {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pipe_storage: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CREATE_PIPE_FROM_PIPE_STORAGE_OP);
        state.add_operands([pipe_storage]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pipe_storage`.
    #[inline] pub fn pipe_storage(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CREATE_PIPE_FROM_PIPE_STORAGE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "pipe_storage", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 324, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_1), max_version: None, capabilities: &[::spirv::Capability::PipeStorage], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CreatePipeFromPipeStorage", &DIALECT)
};
