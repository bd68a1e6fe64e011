// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.Tosa.ArgMax`: The instruction `ARGMAX` of TOSA.001000.1.
    TosaArgMax = TOSA_ARG_MAX_OP
}

impl TosaArgMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, axis: i32, nan_mode: TosaNanMode, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_ARG_MAX_OP);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.set_inherent(1, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(builder.ctx(), nan_mode)));
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &TOSA_ARG_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> TosaNanMode { defs::codec::required::<TosaNanModeAttr>(body.ctx(), &TOSA_ARG_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: TosaNanMode) { body.set_inherent(self.op(), 1, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_ARG_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "axis", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "nan_mode", constraint: &IS_TOSA_NAN_MODE, presence: defs::Presence::Required },
    ],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 0, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.ArgMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.AvgPool2D`: The instruction `AVG_POOL2D` of TOSA.001000.1.
    TosaAvgPool2D = TOSA_AVG_POOL2D_OP
}

impl TosaAvgPool2D {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, kernel: ir::Attr, stride: ir::Attr, pad: ir::Attr, acc_type: TosaAccType, input: ir::Value, input_zp: ir::Value, output_zp: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_AVG_POOL2D_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), kernel)));
        state.set_inherent(1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), stride)));
        state.set_inherent(2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), pad)));
        state.set_inherent(3, Some(<TosaAccTypeAttr as defs::codec::Codec>::encode(builder.ctx(), acc_type)));
        state.add_operands([input]);
        state.add_operands([input_zp]);
        state.add_operands([output_zp]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input_zp`.
    #[inline] pub fn input_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `output_zp`.
    #[inline] pub fn output_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `kernel`.
    #[inline] pub fn kernel(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_AVG_POOL2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `kernel`.
    #[inline] pub fn set_kernel(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_AVG_POOL2D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `stride`.
    #[inline] pub fn set_stride(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `pad`.
    #[inline] pub fn pad(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_AVG_POOL2D_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `pad`.
    #[inline] pub fn set_pad(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `acc_type`.
    #[inline] pub fn acc_type(self, body: &ir::Body) -> TosaAccType { defs::codec::required::<TosaAccTypeAttr>(body.ctx(), &TOSA_AVG_POOL2D_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `acc_type`.
    #[inline] pub fn set_acc_type(self, body: &mut ir::Body, value: TosaAccType) { body.set_inherent(self.op(), 3, Some(<TosaAccTypeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_AVG_POOL2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "output_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "kernel", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "stride", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "pad", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "acc_type", constraint: &IS_TOSA_ACC_TYPE, presence: defs::Presence::Required },
    ],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 1, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.AvgPool2D", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Conv2D`: The instruction `CONV2D` of TOSA.001000.1.
    TosaConv2D = TOSA_CONV2D_OP
}

impl TosaConv2D {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, pad: ir::Attr, stride: ir::Attr, dilation: ir::Attr, acc_type: TosaAccType, local_bound: bool, input: ir::Value, weight: ir::Value, bias: ir::Value, input_zp: ir::Value, weight_zp: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_CONV2D_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), pad)));
        state.set_inherent(1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), stride)));
        state.set_inherent(2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), dilation)));
        state.set_inherent(3, Some(<TosaAccTypeAttr as defs::codec::Codec>::encode(builder.ctx(), acc_type)));
        state.set_inherent(4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), local_bound)));
        state.add_operands([input]);
        state.add_operands([weight]);
        state.add_operands([bias]);
        state.add_operands([input_zp]);
        state.add_operands([weight_zp]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `weight`.
    #[inline] pub fn weight(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `bias`.
    #[inline] pub fn bias(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `input_zp`.
    #[inline] pub fn input_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `weight_zp`.
    #[inline] pub fn weight_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The attribute `pad`.
    #[inline] pub fn pad(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_CONV2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `pad`.
    #[inline] pub fn set_pad(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_CONV2D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `stride`.
    #[inline] pub fn set_stride(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `dilation`.
    #[inline] pub fn dilation(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_CONV2D_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `dilation`.
    #[inline] pub fn set_dilation(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `acc_type`.
    #[inline] pub fn acc_type(self, body: &ir::Body) -> TosaAccType { defs::codec::required::<TosaAccTypeAttr>(body.ctx(), &TOSA_CONV2D_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `acc_type`.
    #[inline] pub fn set_acc_type(self, body: &mut ir::Body, value: TosaAccType) { body.set_inherent(self.op(), 3, Some(<TosaAccTypeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `local_bound`.
    #[inline] pub fn local_bound(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TOSA_CONV2D_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `local_bound`.
    #[inline] pub fn set_local_bound(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_CONV2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bias", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "pad", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "stride", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "dilation", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "acc_type", constraint: &IS_TOSA_ACC_TYPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "local_bound", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
    ],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 2, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Conv2D", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Conv3D`: The instruction `CONV3D` of TOSA.001000.1.
    TosaConv3D = TOSA_CONV3D_OP
}

impl TosaConv3D {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, pad: ir::Attr, stride: ir::Attr, dilation: ir::Attr, acc_type: TosaAccType, local_bound: bool, input: ir::Value, weight: ir::Value, bias: ir::Value, input_zp: ir::Value, weight_zp: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_CONV3D_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), pad)));
        state.set_inherent(1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), stride)));
        state.set_inherent(2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), dilation)));
        state.set_inherent(3, Some(<TosaAccTypeAttr as defs::codec::Codec>::encode(builder.ctx(), acc_type)));
        state.set_inherent(4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), local_bound)));
        state.add_operands([input]);
        state.add_operands([weight]);
        state.add_operands([bias]);
        state.add_operands([input_zp]);
        state.add_operands([weight_zp]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `weight`.
    #[inline] pub fn weight(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `bias`.
    #[inline] pub fn bias(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `input_zp`.
    #[inline] pub fn input_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `weight_zp`.
    #[inline] pub fn weight_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The attribute `pad`.
    #[inline] pub fn pad(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_CONV3D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `pad`.
    #[inline] pub fn set_pad(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_CONV3D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `stride`.
    #[inline] pub fn set_stride(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `dilation`.
    #[inline] pub fn dilation(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_CONV3D_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `dilation`.
    #[inline] pub fn set_dilation(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `acc_type`.
    #[inline] pub fn acc_type(self, body: &ir::Body) -> TosaAccType { defs::codec::required::<TosaAccTypeAttr>(body.ctx(), &TOSA_CONV3D_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `acc_type`.
    #[inline] pub fn set_acc_type(self, body: &mut ir::Body, value: TosaAccType) { body.set_inherent(self.op(), 3, Some(<TosaAccTypeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `local_bound`.
    #[inline] pub fn local_bound(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TOSA_CONV3D_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `local_bound`.
    #[inline] pub fn set_local_bound(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_CONV3D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bias", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "pad", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "stride", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "dilation", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "acc_type", constraint: &IS_TOSA_ACC_TYPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "local_bound", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
    ],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 3, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Conv3D", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.DepthwiseConv2D`: The instruction `DEPTHWISE_CONV2D` of TOSA.001000.1.
    TosaDepthwiseConv2D = TOSA_DEPTHWISE_CONV2D_OP
}

impl TosaDepthwiseConv2D {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, pad: ir::Attr, stride: ir::Attr, dilation: ir::Attr, acc_type: TosaAccType, local_bound: bool, input: ir::Value, weight: ir::Value, bias: ir::Value, input_zp: ir::Value, weight_zp: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_DEPTHWISE_CONV2D_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), pad)));
        state.set_inherent(1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), stride)));
        state.set_inherent(2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), dilation)));
        state.set_inherent(3, Some(<TosaAccTypeAttr as defs::codec::Codec>::encode(builder.ctx(), acc_type)));
        state.set_inherent(4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), local_bound)));
        state.add_operands([input]);
        state.add_operands([weight]);
        state.add_operands([bias]);
        state.add_operands([input_zp]);
        state.add_operands([weight_zp]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `weight`.
    #[inline] pub fn weight(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `bias`.
    #[inline] pub fn bias(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `input_zp`.
    #[inline] pub fn input_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `weight_zp`.
    #[inline] pub fn weight_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The attribute `pad`.
    #[inline] pub fn pad(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_DEPTHWISE_CONV2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `pad`.
    #[inline] pub fn set_pad(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_DEPTHWISE_CONV2D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `stride`.
    #[inline] pub fn set_stride(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `dilation`.
    #[inline] pub fn dilation(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_DEPTHWISE_CONV2D_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `dilation`.
    #[inline] pub fn set_dilation(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `acc_type`.
    #[inline] pub fn acc_type(self, body: &ir::Body) -> TosaAccType { defs::codec::required::<TosaAccTypeAttr>(body.ctx(), &TOSA_DEPTHWISE_CONV2D_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `acc_type`.
    #[inline] pub fn set_acc_type(self, body: &mut ir::Body, value: TosaAccType) { body.set_inherent(self.op(), 3, Some(<TosaAccTypeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `local_bound`.
    #[inline] pub fn local_bound(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TOSA_DEPTHWISE_CONV2D_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `local_bound`.
    #[inline] pub fn set_local_bound(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_DEPTHWISE_CONV2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bias", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "pad", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "stride", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "dilation", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "acc_type", constraint: &IS_TOSA_ACC_TYPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "local_bound", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
    ],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 4, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.DepthwiseConv2D", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.FFT2D`: The instruction `FFT2D` of TOSA.001000.1.
    TosaFFT2D = TOSA_FFT2D_OP
}

impl TosaFFT2D {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, inverse: bool, local_bound: bool, input_real: ir::Value, input_imag: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_FFT2D_OP);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), inverse)));
        state.set_inherent(1, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), local_bound)));
        state.add_operands([input_real]);
        state.add_operands([input_imag]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input_real`.
    #[inline] pub fn input_real(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input_imag`.
    #[inline] pub fn input_imag(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `inverse`.
    #[inline] pub fn inverse(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TOSA_FFT2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `inverse`.
    #[inline] pub fn set_inverse(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `local_bound`.
    #[inline] pub fn local_bound(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TOSA_FFT2D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `local_bound`.
    #[inline] pub fn set_local_bound(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 1, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_FFT2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input_real", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_imag", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "inverse", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "local_bound", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
    ],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 5, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.FFT2D", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.MatMul`: The instruction `MATMUL` of TOSA.001000.1.
    TosaMatMul = TOSA_MAT_MUL_OP
}

impl TosaMatMul {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, a_zp: ir::Value, b_zp: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_MAT_MUL_OP);
        state.add_operands([a]);
        state.add_operands([b]);
        state.add_operands([a_zp]);
        state.add_operands([b_zp]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a`.
    #[inline] pub fn a(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `b`.
    #[inline] pub fn b(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `a_zp`.
    #[inline] pub fn a_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `b_zp`.
    #[inline] pub fn b_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_MAT_MUL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "a_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "b_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 6, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.MatMul", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.MaxPool2D`: The instruction `MAX_POOL2D` of TOSA.001000.1.
    TosaMaxPool2D = TOSA_MAX_POOL2D_OP
}

impl TosaMaxPool2D {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, kernel: ir::Attr, stride: ir::Attr, pad: ir::Attr, nan_mode: TosaNanMode, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_MAX_POOL2D_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), kernel)));
        state.set_inherent(1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), stride)));
        state.set_inherent(2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), pad)));
        state.set_inherent(3, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(builder.ctx(), nan_mode)));
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `kernel`.
    #[inline] pub fn kernel(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_MAX_POOL2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `kernel`.
    #[inline] pub fn set_kernel(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_MAX_POOL2D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `stride`.
    #[inline] pub fn set_stride(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `pad`.
    #[inline] pub fn pad(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_MAX_POOL2D_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `pad`.
    #[inline] pub fn set_pad(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> TosaNanMode { defs::codec::required::<TosaNanModeAttr>(body.ctx(), &TOSA_MAX_POOL2D_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: TosaNanMode) { body.set_inherent(self.op(), 3, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_MAX_POOL2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "kernel", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "stride", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "pad", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "nan_mode", constraint: &IS_TOSA_NAN_MODE, presence: defs::Presence::Required },
    ],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 7, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.MaxPool2D", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.RFFT2D`: The instruction `RFFT2D` of TOSA.001000.1.
    TosaRFFT2D = TOSA_RFFT2D_OP
}

impl TosaRFFT2D {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, local_bound: bool, input_real: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_RFFT2D_OP);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), local_bound)));
        state.add_operands([input_real]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input_real`.
    #[inline] pub fn input_real(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `local_bound`.
    #[inline] pub fn local_bound(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TOSA_RFFT2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `local_bound`.
    #[inline] pub fn set_local_bound(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_RFFT2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input_real", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "local_bound", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 8, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.RFFT2D", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.TransposeConv2D`: The instruction `TRANSPOSE_CONV2D` of TOSA.001000.1.
    TosaTransposeConv2D = TOSA_TRANSPOSE_CONV2D_OP
}

impl TosaTransposeConv2D {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, out_pad: ir::Attr, stride: ir::Attr, acc_type: TosaAccType, local_bound: bool, input: ir::Value, weight: ir::Value, bias: ir::Value, input_zp: ir::Value, weight_zp: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_TRANSPOSE_CONV2D_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), out_pad)));
        state.set_inherent(1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), stride)));
        state.set_inherent(2, Some(<TosaAccTypeAttr as defs::codec::Codec>::encode(builder.ctx(), acc_type)));
        state.set_inherent(3, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), local_bound)));
        state.add_operands([input]);
        state.add_operands([weight]);
        state.add_operands([bias]);
        state.add_operands([input_zp]);
        state.add_operands([weight_zp]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `weight`.
    #[inline] pub fn weight(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `bias`.
    #[inline] pub fn bias(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `input_zp`.
    #[inline] pub fn input_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `weight_zp`.
    #[inline] pub fn weight_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The attribute `out_pad`.
    #[inline] pub fn out_pad(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_TRANSPOSE_CONV2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `out_pad`.
    #[inline] pub fn set_out_pad(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_TRANSPOSE_CONV2D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `stride`.
    #[inline] pub fn set_stride(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `acc_type`.
    #[inline] pub fn acc_type(self, body: &ir::Body) -> TosaAccType { defs::codec::required::<TosaAccTypeAttr>(body.ctx(), &TOSA_TRANSPOSE_CONV2D_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `acc_type`.
    #[inline] pub fn set_acc_type(self, body: &mut ir::Body, value: TosaAccType) { body.set_inherent(self.op(), 2, Some(<TosaAccTypeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `local_bound`.
    #[inline] pub fn local_bound(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TOSA_TRANSPOSE_CONV2D_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `local_bound`.
    #[inline] pub fn set_local_bound(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 3, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_TRANSPOSE_CONV2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "bias", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "out_pad", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "stride", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "acc_type", constraint: &IS_TOSA_ACC_TYPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "local_bound", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
    ],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 9, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.TransposeConv2D", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Clamp`: The instruction `CLAMP` of TOSA.001000.1.
    TosaClamp = TOSA_CLAMP_OP
}

impl TosaClamp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, min_val: ir::Attr, max_val: ir::Attr, nan_mode: TosaNanMode, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_CLAMP_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), min_val)));
        state.set_inherent(1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), max_val)));
        state.set_inherent(2, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(builder.ctx(), nan_mode)));
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `min_val`.
    #[inline] pub fn min_val(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_CLAMP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `min_val`.
    #[inline] pub fn set_min_val(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `max_val`.
    #[inline] pub fn max_val(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_CLAMP_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `max_val`.
    #[inline] pub fn set_max_val(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> TosaNanMode { defs::codec::required::<TosaNanModeAttr>(body.ctx(), &TOSA_CLAMP_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: TosaNanMode) { body.set_inherent(self.op(), 2, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_CLAMP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "min_val", constraint: &IS_TOSA_SCALAR_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "max_val", constraint: &IS_TOSA_SCALAR_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "nan_mode", constraint: &IS_TOSA_NAN_MODE, presence: defs::Presence::Required },
    ],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 10, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Clamp", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Erf`: The instruction `ERF` of TOSA.001000.1.
    TosaErf = TOSA_ERF_OP
}

impl TosaErf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_ERF_OP);
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_ERF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 11, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Erf", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Sigmoid`: The instruction `SIGMOID` of TOSA.001000.1.
    TosaSigmoid = TOSA_SIGMOID_OP
}

impl TosaSigmoid {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_SIGMOID_OP);
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_SIGMOID_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 12, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Sigmoid", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Tanh`: The instruction `TANH` of TOSA.001000.1.
    TosaTanh = TOSA_TANH_OP
}

impl TosaTanh {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_TANH_OP);
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_TANH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 13, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Tanh", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Add`: The instruction `ADD` of TOSA.001000.1.
    TosaAdd = TOSA_ADD_OP
}

impl TosaAdd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_ADD_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_ADD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 14, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Add", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.ArithmeticRightShift`: The instruction `ARITHMETIC_RIGHT_SHIFT` of TOSA.001000.1.
    TosaArithmeticRightShift = TOSA_ARITHMETIC_RIGHT_SHIFT_OP
}

impl TosaArithmeticRightShift {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, round: bool, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_ARITHMETIC_RIGHT_SHIFT_OP);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), round)));
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `round`.
    #[inline] pub fn round(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TOSA_ARITHMETIC_RIGHT_SHIFT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `round`.
    #[inline] pub fn set_round(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_ARITHMETIC_RIGHT_SHIFT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "round", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 15, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.ArithmeticRightShift", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.BitwiseAnd`: The instruction `BITWISE_AND` of TOSA.001000.1.
    TosaBitwiseAnd = TOSA_BITWISE_AND_OP
}

impl TosaBitwiseAnd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_BITWISE_AND_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_BITWISE_AND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 16, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.BitwiseAnd", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.BitwiseOr`: The instruction `BITWISE_OR` of TOSA.001000.1.
    TosaBitwiseOr = TOSA_BITWISE_OR_OP
}

impl TosaBitwiseOr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_BITWISE_OR_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_BITWISE_OR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 17, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.BitwiseOr", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.BitwiseXor`: The instruction `BITWISE_XOR` of TOSA.001000.1.
    TosaBitwiseXor = TOSA_BITWISE_XOR_OP
}

impl TosaBitwiseXor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_BITWISE_XOR_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_BITWISE_XOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 18, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.BitwiseXor", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.IntDiv`: The instruction `INTDIV` of TOSA.001000.1.
    TosaIntDiv = TOSA_INT_DIV_OP
}

impl TosaIntDiv {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_INT_DIV_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_INT_DIV_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 19, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.IntDiv", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.LogicalAnd`: The instruction `LOGICAL_AND` of TOSA.001000.1.
    TosaLogicalAnd = TOSA_LOGICAL_AND_OP
}

impl TosaLogicalAnd {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_LOGICAL_AND_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_LOGICAL_AND_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 20, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.LogicalAnd", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.LogicalLeftShift`: The instruction `LOGICAL_LEFT_SHIFT` of TOSA.001000.1.
    TosaLogicalLeftShift = TOSA_LOGICAL_LEFT_SHIFT_OP
}

impl TosaLogicalLeftShift {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_LOGICAL_LEFT_SHIFT_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_LOGICAL_LEFT_SHIFT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 21, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.LogicalLeftShift", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.LogicalRightShift`: The instruction `LOGICAL_RIGHT_SHIFT` of TOSA.001000.1.
    TosaLogicalRightShift = TOSA_LOGICAL_RIGHT_SHIFT_OP
}

impl TosaLogicalRightShift {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_LOGICAL_RIGHT_SHIFT_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_LOGICAL_RIGHT_SHIFT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 22, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.LogicalRightShift", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.LogicalOr`: The instruction `LOGICAL_OR` of TOSA.001000.1.
    TosaLogicalOr = TOSA_LOGICAL_OR_OP
}

impl TosaLogicalOr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_LOGICAL_OR_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_LOGICAL_OR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 23, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.LogicalOr", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.LogicalXor`: The instruction `LOGICAL_XOR` of TOSA.001000.1.
    TosaLogicalXor = TOSA_LOGICAL_XOR_OP
}

impl TosaLogicalXor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_LOGICAL_XOR_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_LOGICAL_XOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 24, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.LogicalXor", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Maximum`: The instruction `MAXIMUM` of TOSA.001000.1.
    TosaMaximum = TOSA_MAXIMUM_OP
}

impl TosaMaximum {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, nan_mode: TosaNanMode, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_MAXIMUM_OP);
        state.set_inherent(0, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(builder.ctx(), nan_mode)));
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> TosaNanMode { defs::codec::required::<TosaNanModeAttr>(body.ctx(), &TOSA_MAXIMUM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: TosaNanMode) { body.set_inherent(self.op(), 0, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_MAXIMUM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "nan_mode", constraint: &IS_TOSA_NAN_MODE, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 25, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Maximum", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Minimum`: The instruction `MINIMUM` of TOSA.001000.1.
    TosaMinimum = TOSA_MINIMUM_OP
}

impl TosaMinimum {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, nan_mode: TosaNanMode, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_MINIMUM_OP);
        state.set_inherent(0, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(builder.ctx(), nan_mode)));
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> TosaNanMode { defs::codec::required::<TosaNanModeAttr>(body.ctx(), &TOSA_MINIMUM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: TosaNanMode) { body.set_inherent(self.op(), 0, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_MINIMUM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "nan_mode", constraint: &IS_TOSA_NAN_MODE, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 26, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Minimum", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Mul`: The instruction `MUL` of TOSA.001000.1.
    TosaMul = TOSA_MUL_OP
}

impl TosaMul {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, shift: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_MUL_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.add_operands([shift]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `shift`.
    #[inline] pub fn shift(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_MUL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "shift", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 27, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Mul", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Pow`: The instruction `POW` of TOSA.001000.1.
    TosaPow = TOSA_POW_OP
}

impl TosaPow {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_POW_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_POW_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 28, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Pow", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Sub`: The instruction `SUB` of TOSA.001000.1.
    TosaSub = TOSA_SUB_OP
}

impl TosaSub {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_SUB_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_SUB_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 29, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Sub", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Table`: The instruction `TABLE` of TOSA.001000.1.
    TosaTable = TOSA_TABLE_OP
}

impl TosaTable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, table: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_TABLE_OP);
        state.add_operands([input1]);
        state.add_operands([table]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `table`.
    #[inline] pub fn table(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_TABLE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "table", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 30, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Table", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Abs`: The instruction `ABS` of TOSA.001000.1.
    TosaAbs = TOSA_ABS_OP
}

impl TosaAbs {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_ABS_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_ABS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 31, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Abs", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.BitwiseNot`: The instruction `BITWISE_NOT` of TOSA.001000.1.
    TosaBitwiseNot = TOSA_BITWISE_NOT_OP
}

impl TosaBitwiseNot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_BITWISE_NOT_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_BITWISE_NOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 32, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.BitwiseNot", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Ceil`: The instruction `CEIL` of TOSA.001000.1.
    TosaCeil = TOSA_CEIL_OP
}

impl TosaCeil {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_CEIL_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_CEIL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 33, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Ceil", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Clz`: The instruction `CLZ` of TOSA.001000.1.
    TosaClz = TOSA_CLZ_OP
}

impl TosaClz {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_CLZ_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_CLZ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 34, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Clz", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Cos`: The instruction `COS` of TOSA.001000.1.
    TosaCos = TOSA_COS_OP
}

impl TosaCos {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_COS_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_COS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 35, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Cos", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Exp`: The instruction `EXP` of TOSA.001000.1.
    TosaExp = TOSA_EXP_OP
}

impl TosaExp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_EXP_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_EXP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 36, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Exp", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Floor`: The instruction `FLOOR` of TOSA.001000.1.
    TosaFloor = TOSA_FLOOR_OP
}

impl TosaFloor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_FLOOR_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_FLOOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 37, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Floor", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Log`: The instruction `LOG` of TOSA.001000.1.
    TosaLog = TOSA_LOG_OP
}

impl TosaLog {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_LOG_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_LOG_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 38, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Log", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.LogicalNot`: The instruction `LOGICAL_NOT` of TOSA.001000.1.
    TosaLogicalNot = TOSA_LOGICAL_NOT_OP
}

impl TosaLogicalNot {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_LOGICAL_NOT_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_LOGICAL_NOT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 39, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.LogicalNot", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Negate`: The instruction `NEGATE` of TOSA.001000.1.
    TosaNegate = TOSA_NEGATE_OP
}

impl TosaNegate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input1_zp: ir::Value, output_zp: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_NEGATE_OP);
        state.add_operands([input1]);
        state.add_operands([input1_zp]);
        state.add_operands([output_zp]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input1_zp`.
    #[inline] pub fn input1_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `output_zp`.
    #[inline] pub fn output_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_NEGATE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input1_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "output_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 40, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Negate", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Reciprocal`: The instruction `RECIPROCAL` of TOSA.001000.1.
    TosaReciprocal = TOSA_RECIPROCAL_OP
}

impl TosaReciprocal {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_RECIPROCAL_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_RECIPROCAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 41, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Reciprocal", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Rsqrt`: The instruction `RSQRT` of TOSA.001000.1.
    TosaRsqrt = TOSA_RSQRT_OP
}

impl TosaRsqrt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_RSQRT_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_RSQRT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 42, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Rsqrt", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Sin`: The instruction `SIN` of TOSA.001000.1.
    TosaSin = TOSA_SIN_OP
}

impl TosaSin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_SIN_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_SIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 43, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Sin", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Select`: The instruction `SELECT` of TOSA.001000.1.
    TosaSelect = TOSA_SELECT_OP
}

impl TosaSelect {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, input3: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_SELECT_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.add_operands([input3]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `input3`.
    #[inline] pub fn input3(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_SELECT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input3", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 44, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Select", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Equal`: The instruction `EQUAL` of TOSA.001000.1.
    TosaEqual = TOSA_EQUAL_OP
}

impl TosaEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_EQUAL_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 45, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Equal", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Greater`: The instruction `GREATER` of TOSA.001000.1.
    TosaGreater = TOSA_GREATER_OP
}

impl TosaGreater {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_GREATER_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_GREATER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 46, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Greater", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.GreaterEqual`: The instruction `GREATER_EQUAL` of TOSA.001000.1.
    TosaGreaterEqual = TOSA_GREATER_EQUAL_OP
}

impl TosaGreaterEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_GREATER_EQUAL_OP);
        state.add_operands([input1]);
        state.add_operands([input2]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input2`.
    #[inline] pub fn input2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_GREATER_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 47, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.GreaterEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.ReduceAll`: The instruction `REDUCE_ALL` of TOSA.001000.1.
    TosaReduceAll = TOSA_REDUCE_ALL_OP
}

impl TosaReduceAll {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, axis: i32, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_REDUCE_ALL_OP);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &TOSA_REDUCE_ALL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_REDUCE_ALL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 48, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.ReduceAll", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.ReduceAny`: The instruction `REDUCE_ANY` of TOSA.001000.1.
    TosaReduceAny = TOSA_REDUCE_ANY_OP
}

impl TosaReduceAny {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, axis: i32, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_REDUCE_ANY_OP);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &TOSA_REDUCE_ANY_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_REDUCE_ANY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 49, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.ReduceAny", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.ReduceMax`: The instruction `REDUCE_MAX` of TOSA.001000.1.
    TosaReduceMax = TOSA_REDUCE_MAX_OP
}

impl TosaReduceMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, axis: i32, nan_mode: TosaNanMode, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_REDUCE_MAX_OP);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.set_inherent(1, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(builder.ctx(), nan_mode)));
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &TOSA_REDUCE_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> TosaNanMode { defs::codec::required::<TosaNanModeAttr>(body.ctx(), &TOSA_REDUCE_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: TosaNanMode) { body.set_inherent(self.op(), 1, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_REDUCE_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "axis", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "nan_mode", constraint: &IS_TOSA_NAN_MODE, presence: defs::Presence::Required },
    ],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 50, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.ReduceMax", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.ReduceMin`: The instruction `REDUCE_MIN` of TOSA.001000.1.
    TosaReduceMin = TOSA_REDUCE_MIN_OP
}

impl TosaReduceMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, axis: i32, nan_mode: TosaNanMode, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_REDUCE_MIN_OP);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.set_inherent(1, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(builder.ctx(), nan_mode)));
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &TOSA_REDUCE_MIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> TosaNanMode { defs::codec::required::<TosaNanModeAttr>(body.ctx(), &TOSA_REDUCE_MIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: TosaNanMode) { body.set_inherent(self.op(), 1, Some(<TosaNanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_REDUCE_MIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "axis", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "nan_mode", constraint: &IS_TOSA_NAN_MODE, presence: defs::Presence::Required },
    ],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 51, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.ReduceMin", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.ReduceProduct`: The instruction `REDUCE_PRODUCT` of TOSA.001000.1.
    TosaReduceProduct = TOSA_REDUCE_PRODUCT_OP
}

impl TosaReduceProduct {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, axis: i32, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_REDUCE_PRODUCT_OP);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &TOSA_REDUCE_PRODUCT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_REDUCE_PRODUCT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 52, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.ReduceProduct", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.ReduceSum`: The instruction `REDUCE_SUM` of TOSA.001000.1.
    TosaReduceSum = TOSA_REDUCE_SUM_OP
}

impl TosaReduceSum {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, axis: i32, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_REDUCE_SUM_OP);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &TOSA_REDUCE_SUM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_REDUCE_SUM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 53, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.ReduceSum", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Concat`: The instruction `CONCAT` of TOSA.001000.1.
    TosaConcat = TOSA_CONCAT_OP
}

impl TosaConcat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, axis: i32, input1: &[ir::Value], output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_CONCAT_OP);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.add_operands(input1.iter().copied());
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &TOSA_CONCAT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_CONCAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 54, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Concat", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Pad`: The instruction `PAD` of TOSA.001000.1.
    TosaPad = TOSA_PAD_OP
}

impl TosaPad {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, padding: ir::Value, pad_const: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_PAD_OP);
        state.add_operands([input1]);
        state.add_operands([padding]);
        state.add_operands([pad_const]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `padding`.
    #[inline] pub fn padding(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `pad_const`.
    #[inline] pub fn pad_const(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_PAD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "padding", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "pad_const", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 55, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Pad", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Reshape`: The instruction `RESHAPE` of TOSA.001000.1.
    TosaReshape = TOSA_RESHAPE_OP
}

impl TosaReshape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, shape: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_RESHAPE_OP);
        state.add_operands([input1]);
        state.add_operands([shape]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `shape`.
    #[inline] pub fn shape(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_RESHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "shape", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 56, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Reshape", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Reverse`: The instruction `REVERSE` of TOSA.001000.1.
    TosaReverse = TOSA_REVERSE_OP
}

impl TosaReverse {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, axis: i32, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_REVERSE_OP);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &TOSA_REVERSE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_REVERSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 57, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Reverse", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Slice`: The instruction `SLICE` of TOSA.001000.1.
    TosaSlice = TOSA_SLICE_OP
}

impl TosaSlice {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, start: ir::Value, size: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_SLICE_OP);
        state.add_operands([input1]);
        state.add_operands([start]);
        state.add_operands([size]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `start`.
    #[inline] pub fn start(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_SLICE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "start", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 58, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Slice", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Tile`: The instruction `TILE` of TOSA.001000.1.
    TosaTile = TOSA_TILE_OP
}

impl TosaTile {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, multiples: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_TILE_OP);
        state.add_operands([input1]);
        state.add_operands([multiples]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `multiples`.
    #[inline] pub fn multiples(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_TILE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "multiples", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 59, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Tile", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Transpose`: The instruction `TRANSPOSE` of TOSA.001000.1.
    TosaTranspose = TOSA_TRANSPOSE_OP
}

impl TosaTranspose {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, perms: ir::Attr, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_TRANSPOSE_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), perms)));
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `perms`.
    #[inline] pub fn perms(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &TOSA_TRANSPOSE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `perms`.
    #[inline] pub fn set_perms(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_TRANSPOSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "perms", constraint: &IS_TOSA_INTS_ATTR, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 60, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Transpose", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Gather`: The instruction `GATHER` of TOSA.001000.1.
    TosaGather = TOSA_GATHER_OP
}

impl TosaGather {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, values: ir::Value, indices: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_GATHER_OP);
        state.add_operands([values]);
        state.add_operands([indices]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `values`.
    #[inline] pub fn values(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `indices`.
    #[inline] pub fn indices(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_GATHER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "values", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "indices", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 61, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Gather", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Scatter`: The instruction `SCATTER` of TOSA.001000.1.
    TosaScatter = TOSA_SCATTER_OP
}

impl TosaScatter {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, values_in: ir::Value, indices: ir::Value, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_SCATTER_OP);
        state.add_operands([values_in]);
        state.add_operands([indices]);
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `values_in`.
    #[inline] pub fn values_in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `indices`.
    #[inline] pub fn indices(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_SCATTER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "values_in", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "indices", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 62, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Scatter", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Resize`: The instruction `RESIZE` of TOSA.001000.1.
    TosaResize = TOSA_RESIZE_OP
}

impl TosaResize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, mode: TosaResizeMode, input: ir::Value, scale: ir::Value, offset: ir::Value, border: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_RESIZE_OP);
        state.set_inherent(0, Some(<TosaResizeModeAttr as defs::codec::Codec>::encode(builder.ctx(), mode)));
        state.add_operands([input]);
        state.add_operands([scale]);
        state.add_operands([offset]);
        state.add_operands([border]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `scale`.
    #[inline] pub fn scale(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `border`.
    #[inline] pub fn border(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `mode`.
    #[inline] pub fn mode(self, body: &ir::Body) -> TosaResizeMode { defs::codec::required::<TosaResizeModeAttr>(body.ctx(), &TOSA_RESIZE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `mode`.
    #[inline] pub fn set_mode(self, body: &mut ir::Body, value: TosaResizeMode) { body.set_inherent(self.op(), 0, Some(<TosaResizeModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_RESIZE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "scale", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "border", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "mode", constraint: &IS_TOSA_RESIZE_MODE, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 63, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Resize", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Cast`: The instruction `CAST` of TOSA.001000.1.
    TosaCast = TOSA_CAST_OP
}

impl TosaCast {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_CAST_OP);
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_CAST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 64, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Cast", &DIALECT)
};

ir::op_view! {
    /// `spirv.Tosa.Rescale`: The instruction `RESCALE` of TOSA.001000.1.
    TosaRescale = TOSA_RESCALE_OP
}

impl TosaRescale {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, scale32: bool, rounding_mode: TosaRoundingMode, per_channel: bool, input_unsigned: bool, output_unsigned: bool, input: ir::Value, multiplier: ir::Value, shift: ir::Value, input_zp: ir::Value, output_zp: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TOSA_RESCALE_OP);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), scale32)));
        state.set_inherent(1, Some(<TosaRoundingModeAttr as defs::codec::Codec>::encode(builder.ctx(), rounding_mode)));
        state.set_inherent(2, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), per_channel)));
        state.set_inherent(3, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), input_unsigned)));
        state.set_inherent(4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), output_unsigned)));
        state.add_operands([input]);
        state.add_operands([multiplier]);
        state.add_operands([shift]);
        state.add_operands([input_zp]);
        state.add_operands([output_zp]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `multiplier`.
    #[inline] pub fn multiplier(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `shift`.
    #[inline] pub fn shift(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `input_zp`.
    #[inline] pub fn input_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `output_zp`.
    #[inline] pub fn output_zp(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The attribute `scale32`.
    #[inline] pub fn scale32(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TOSA_RESCALE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `scale32`.
    #[inline] pub fn set_scale32(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `rounding_mode`.
    #[inline] pub fn rounding_mode(self, body: &ir::Body) -> TosaRoundingMode { defs::codec::required::<TosaRoundingModeAttr>(body.ctx(), &TOSA_RESCALE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `rounding_mode`.
    #[inline] pub fn set_rounding_mode(self, body: &mut ir::Body, value: TosaRoundingMode) { body.set_inherent(self.op(), 1, Some(<TosaRoundingModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `per_channel`.
    #[inline] pub fn per_channel(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TOSA_RESCALE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `per_channel`.
    #[inline] pub fn set_per_channel(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 2, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `input_unsigned`.
    #[inline] pub fn input_unsigned(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TOSA_RESCALE_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `input_unsigned`.
    #[inline] pub fn set_input_unsigned(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 3, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `output_unsigned`.
    #[inline] pub fn output_unsigned(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TOSA_RESCALE_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `output_unsigned`.
    #[inline] pub fn set_output_unsigned(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TOSA_RESCALE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "multiplier", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "shift", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "output_zp", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "scale32", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "rounding_mode", constraint: &IS_TOSA_ROUNDING_MODE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "per_channel", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "input_unsigned", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "output_unsigned", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
    ],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Custom(super::super::syntax::tosa::parse, |op, p| super::super::syntax::tosa::print(ir::OpHandle::wrap(op), p))]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("TOSA.001000.1"), opcode: 65, has_result_type: true, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.Tosa.Rescale", &DIALECT)
};
