// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `tosa.argmax`: The position of the largest element along an axis.
    ArgMax = ARG_MAX_OP
}

impl ArgMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, axis: i32, output: ir::Type) -> Self {
        let mut state = builder.state(&ARG_MAX_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &ARG_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> NanMode { defs::codec::required::<NanModeAttr>(body.ctx(), &ARG_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: NanMode) { body.set_inherent(self.op(), 1, Some(<NanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ARG_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "axis", constraint: &IS_I32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "nan_mode", constraint: &IS_NAN_MODE, presence: defs::Presence::Default(defs::DefaultValue::Int(1)) },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::argmax(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::tensor::argmax, operands: &[Some(0)], results: &[Some(1)], modes: &[crate::Mode(&[crate::DType::I8, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I32], crate::Offer::Int16), crate::Mode(&[crate::DType::I8, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.argmax", &DIALECT)
};

ir::op_view! {
    /// `tosa.avg_pool2d`: The mean of each window of an NHWC image.
    AvgPool2d = AVG_POOL2D_OP
}

impl AvgPool2d {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, input_zp: ir::Value, output_zp: ir::Value, kernel: &[i64], stride: &[i64], pad: &[i64], acc_type: ir::Type, output: ir::Type) -> Self {
        let mut state = builder.state(&AVG_POOL2D_OP);
        state.add_operands([input]);
        state.add_operands([input_zp]);
        state.add_operands([output_zp]);
        state.set_inherent(0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), kernel)));
        state.set_inherent(1, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), stride)));
        state.set_inherent(2, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), pad)));
        state.set_inherent(3, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), acc_type)));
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
    #[inline] pub fn kernel(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &AVG_POOL2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `kernel`.
    #[inline] pub fn set_kernel(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &AVG_POOL2D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `stride`.
    #[inline] pub fn set_stride(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 1, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `pad`.
    #[inline] pub fn pad(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &AVG_POOL2D_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `pad`.
    #[inline] pub fn set_pad(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 2, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `acc_type`.
    #[inline] pub fn acc_type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &AVG_POOL2D_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `acc_type`.
    #[inline] pub fn set_acc_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 3, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static AVG_POOL2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_TENSOR4D, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
        defs::ValueSlot { name: "output_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR4D, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "kernel", constraint: &IS_ARRAY_I64_WITH_2_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "stride", constraint: &IS_ARRAY_I64_WITH_2_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "pad", constraint: &IS_ARRAY_I64_WITH_4_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "acc_type", constraint: &IS_ACCUMULATOR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::window::avg_pool, operands: &[Some(0), Some(0), Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I32], crate::Offer::Int16), crate::Mode(&[crate::DType::F16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F16], crate::Offer::ByTypes)], constants: &[1, 2], extension: Extension::None }],
    ..ir::OpDef::new("tosa.avg_pool2d", &DIALECT)
};

ir::op_view! {
    /// `tosa.max_pool2d`: The largest element in each window of an NHWC image.
    MaxPool2d = MAX_POOL2D_OP
}

impl MaxPool2d {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, kernel: &[i64], stride: &[i64], pad: &[i64], output: ir::Type) -> Self {
        let mut state = builder.state(&MAX_POOL2D_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), kernel)));
        state.set_inherent(1, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), stride)));
        state.set_inherent(2, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), pad)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `kernel`.
    #[inline] pub fn kernel(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &MAX_POOL2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `kernel`.
    #[inline] pub fn set_kernel(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &MAX_POOL2D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `stride`.
    #[inline] pub fn set_stride(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 1, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `pad`.
    #[inline] pub fn pad(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &MAX_POOL2D_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `pad`.
    #[inline] pub fn set_pad(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 2, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> NanMode { defs::codec::required::<NanModeAttr>(body.ctx(), &MAX_POOL2D_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: NanMode) { body.set_inherent(self.op(), 3, Some(<NanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MAX_POOL2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR4D, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR4D, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "kernel", constraint: &IS_ARRAY_I64_WITH_2_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "stride", constraint: &IS_ARRAY_I64_WITH_2_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "pad", constraint: &IS_ARRAY_I64_WITH_4_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "nan_mode", constraint: &IS_NAN_MODE, presence: defs::Presence::Default(defs::DefaultValue::Int(1)) },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::window::max_pool, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::Int16)], constants: &[], extension: Extension::None },
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::max_pool_of_one_pixel(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::absorb_pad(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("tosa.max_pool2d", &DIALECT)
};

ir::op_view! {
    /// `tosa.conv2d`: Convolves an NHWC image with OHWI weights.
    Conv2d = CONV2D_OP
}

impl Conv2d {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, weight: ir::Value, bias: ir::Value, input_zp: ir::Value, weight_zp: ir::Value, pad: &[i64], stride: &[i64], dilation: &[i64], acc_type: ir::Type, output: ir::Type) -> Self {
        let mut state = builder.state(&CONV2D_OP);
        state.add_operands([input]);
        state.add_operands([weight]);
        state.add_operands([bias]);
        state.add_operands([input_zp]);
        state.add_operands([weight_zp]);
        state.set_inherent(0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), pad)));
        state.set_inherent(1, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), stride)));
        state.set_inherent(2, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), dilation)));
        state.set_inherent(3, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), acc_type)));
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
    #[inline] pub fn pad(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &CONV2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `pad`.
    #[inline] pub fn set_pad(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &CONV2D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `stride`.
    #[inline] pub fn set_stride(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 1, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `dilation`.
    #[inline] pub fn dilation(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &CONV2D_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `dilation`.
    #[inline] pub fn set_dilation(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 2, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `acc_type`.
    #[inline] pub fn acc_type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &CONV2D_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `acc_type`.
    #[inline] pub fn set_acc_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 3, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `local_bound`.
    #[inline] pub fn local_bound(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &CONV2D_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `local_bound`.
    #[inline] pub fn set_local_bound(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONV2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_TENSOR4D, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight", constraint: &IS_TENSOR4D, arity: defs::Arity::One },
        defs::ValueSlot { name: "bias", constraint: &IS_TENSOR1D, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR4D, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "pad", constraint: &IS_ARRAY_I64_WITH_4_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "stride", constraint: &IS_ARRAY_I64_WITH_2_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "dilation", constraint: &IS_ARRAY_I64_WITH_2_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "acc_type", constraint: &IS_ACCUMULATOR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "local_bound", constraint: &IS_BOOL_ATTR, presence: defs::Presence::OptionalDefault(defs::DefaultValue::Int(0)) },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::window::conv2d, operands: &[Some(0), Some(1), Some(2), Some(0), Some(1)], results: &[Some(2)], modes: &[crate::Mode(&[crate::DType::I8, crate::DType::I8, crate::DType::I32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::F32, crate::DType::F32, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16, crate::DType::F16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::I4, crate::DType::I32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I8, crate::DType::I48, crate::DType::I48], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::BF16, crate::DType::BF16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E4M3, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E5M2, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes)], constants: &[3, 4], extension: Extension::None },
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::absorb_pad(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("tosa.conv2d", &DIALECT)
};

ir::op_view! {
    /// `tosa.conv3d`: Convolves an NDHWC volume with ODHWI weights.
    Conv3d = CONV3D_OP
}

impl Conv3d {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, weight: ir::Value, bias: ir::Value, input_zp: ir::Value, weight_zp: ir::Value, pad: &[i64], stride: &[i64], dilation: &[i64], acc_type: ir::Type, output: ir::Type) -> Self {
        let mut state = builder.state(&CONV3D_OP);
        state.add_operands([input]);
        state.add_operands([weight]);
        state.add_operands([bias]);
        state.add_operands([input_zp]);
        state.add_operands([weight_zp]);
        state.set_inherent(0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), pad)));
        state.set_inherent(1, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), stride)));
        state.set_inherent(2, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), dilation)));
        state.set_inherent(3, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), acc_type)));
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
    #[inline] pub fn pad(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &CONV3D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `pad`.
    #[inline] pub fn set_pad(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &CONV3D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `stride`.
    #[inline] pub fn set_stride(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 1, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `dilation`.
    #[inline] pub fn dilation(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &CONV3D_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `dilation`.
    #[inline] pub fn set_dilation(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 2, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `acc_type`.
    #[inline] pub fn acc_type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &CONV3D_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `acc_type`.
    #[inline] pub fn set_acc_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 3, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `local_bound`.
    #[inline] pub fn local_bound(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &CONV3D_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `local_bound`.
    #[inline] pub fn set_local_bound(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONV3D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_TENSOR5D, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight", constraint: &IS_TENSOR5D, arity: defs::Arity::One },
        defs::ValueSlot { name: "bias", constraint: &IS_TENSOR1D, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR5D, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "pad", constraint: &IS_ARRAY_I64_WITH_6_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "stride", constraint: &IS_ARRAY_I64_WITH_3_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "dilation", constraint: &IS_ARRAY_I64_WITH_3_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "acc_type", constraint: &IS_ACCUMULATOR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "local_bound", constraint: &IS_BOOL_ATTR, presence: defs::Presence::OptionalDefault(defs::DefaultValue::Int(0)) },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::window::conv3d, operands: &[Some(0), Some(1), Some(2), Some(0), Some(1)], results: &[Some(2)], modes: &[crate::Mode(&[crate::DType::I8, crate::DType::I8, crate::DType::I32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::F32, crate::DType::F32, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16, crate::DType::F16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::I4, crate::DType::I32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I8, crate::DType::I48, crate::DType::I48], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::BF16, crate::DType::BF16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E4M3, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E5M2, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes)], constants: &[3, 4], extension: Extension::None }],
    ..ir::OpDef::new("tosa.conv3d", &DIALECT)
};

ir::op_view! {
    /// `tosa.depthwise_conv2d`: Convolves each channel by itself, with HWCM weights.
    DepthwiseConv2d = DEPTHWISE_CONV2D_OP
}

impl DepthwiseConv2d {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, weight: ir::Value, bias: ir::Value, input_zp: ir::Value, weight_zp: ir::Value, pad: &[i64], stride: &[i64], dilation: &[i64], acc_type: ir::Type, output: ir::Type) -> Self {
        let mut state = builder.state(&DEPTHWISE_CONV2D_OP);
        state.add_operands([input]);
        state.add_operands([weight]);
        state.add_operands([bias]);
        state.add_operands([input_zp]);
        state.add_operands([weight_zp]);
        state.set_inherent(0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), pad)));
        state.set_inherent(1, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), stride)));
        state.set_inherent(2, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), dilation)));
        state.set_inherent(3, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), acc_type)));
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
    #[inline] pub fn pad(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &DEPTHWISE_CONV2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `pad`.
    #[inline] pub fn set_pad(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &DEPTHWISE_CONV2D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `stride`.
    #[inline] pub fn set_stride(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 1, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `dilation`.
    #[inline] pub fn dilation(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &DEPTHWISE_CONV2D_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `dilation`.
    #[inline] pub fn set_dilation(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 2, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `acc_type`.
    #[inline] pub fn acc_type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &DEPTHWISE_CONV2D_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `acc_type`.
    #[inline] pub fn set_acc_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 3, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `local_bound`.
    #[inline] pub fn local_bound(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &DEPTHWISE_CONV2D_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `local_bound`.
    #[inline] pub fn set_local_bound(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 4, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEPTHWISE_CONV2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_TENSOR4D, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight", constraint: &IS_TENSOR4D, arity: defs::Arity::One },
        defs::ValueSlot { name: "bias", constraint: &IS_TENSOR1D, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR4D, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "pad", constraint: &IS_ARRAY_I64_WITH_4_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "stride", constraint: &IS_ARRAY_I64_WITH_2_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "dilation", constraint: &IS_ARRAY_I64_WITH_2_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "acc_type", constraint: &IS_ACCUMULATOR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "local_bound", constraint: &IS_BOOL_ATTR, presence: defs::Presence::OptionalDefault(defs::DefaultValue::Int(0)) },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::window::depthwise_conv2d, operands: &[Some(0), Some(1), Some(2), Some(0), Some(1)], results: &[Some(2)], modes: &[crate::Mode(&[crate::DType::I8, crate::DType::I8, crate::DType::I32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::F32, crate::DType::F32, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16, crate::DType::F16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::I4, crate::DType::I32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I8, crate::DType::I48, crate::DType::I48], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::BF16, crate::DType::BF16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E4M3, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E5M2, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes)], constants: &[3, 4], extension: Extension::None },
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::absorb_pad(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("tosa.depthwise_conv2d", &DIALECT)
};

ir::op_view! {
    /// `tosa.transpose_conv2d`: Spreads each pixel over a window, with OHWI weights.
    TransposeConv2d = TRANSPOSE_CONV2D_OP
}

impl TransposeConv2d {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, weight: ir::Value, bias: ir::Value, input_zp: ir::Value, weight_zp: ir::Value, out_pad: &[i64], stride: &[i64], acc_type: ir::Type, output: ir::Type) -> Self {
        let mut state = builder.state(&TRANSPOSE_CONV2D_OP);
        state.add_operands([input]);
        state.add_operands([weight]);
        state.add_operands([bias]);
        state.add_operands([input_zp]);
        state.add_operands([weight_zp]);
        state.set_inherent(0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), out_pad)));
        state.set_inherent(1, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(builder.ctx(), stride)));
        state.set_inherent(2, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), acc_type)));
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
    #[inline] pub fn out_pad(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &TRANSPOSE_CONV2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `out_pad`.
    #[inline] pub fn set_out_pad(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 0, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I64Array>(body.ctx(), &TRANSPOSE_CONV2D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `stride`.
    #[inline] pub fn set_stride(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 1, Some(<defs::codec::I64Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `acc_type`.
    #[inline] pub fn acc_type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &TRANSPOSE_CONV2D_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `acc_type`.
    #[inline] pub fn set_acc_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 2, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `local_bound`.
    #[inline] pub fn local_bound(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &TRANSPOSE_CONV2D_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `local_bound`.
    #[inline] pub fn set_local_bound(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 3, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TRANSPOSE_CONV2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_TENSOR4D, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight", constraint: &IS_TENSOR4D, arity: defs::Arity::One },
        defs::ValueSlot { name: "bias", constraint: &IS_TENSOR1D, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
        defs::ValueSlot { name: "weight_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR4D, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "out_pad", constraint: &IS_ARRAY_I64_WITH_4_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "stride", constraint: &IS_ARRAY_I64_WITH_2_ITEMS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "acc_type", constraint: &IS_ACCUMULATOR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "local_bound", constraint: &IS_BOOL_ATTR, presence: defs::Presence::OptionalDefault(defs::DefaultValue::Int(0)) },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::window::transpose_conv2d, operands: &[Some(0), Some(1), Some(2), Some(0), Some(1)], results: &[Some(2)], modes: &[crate::Mode(&[crate::DType::I8, crate::DType::I8, crate::DType::I32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::F32, crate::DType::F32, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16, crate::DType::F16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::I4, crate::DType::I32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I8, crate::DType::I48, crate::DType::I48], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::BF16, crate::DType::BF16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E4M3, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E5M2, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes)], constants: &[3, 4], extension: Extension::None }],
    ..ir::OpDef::new("tosa.transpose_conv2d", &DIALECT)
};

ir::op_view! {
    /// `tosa.matmul`: Multiplies a batch of matrices by another.
    MatMul = MAT_MUL_OP
}

impl MatMul {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a: ir::Value, b: ir::Value, a_zp: ir::Value, b_zp: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&MAT_MUL_OP);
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

pub(super) static MAT_MUL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a", constraint: &IS_TENSOR3D, arity: defs::Arity::One },
        defs::ValueSlot { name: "b", constraint: &IS_TENSOR3D, arity: defs::Arity::One },
        defs::ValueSlot { name: "a_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
        defs::ValueSlot { name: "b_zp", constraint: &IS_ZERO_POINT, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR3D, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::tensor::matmul, operands: &[Some(0), Some(1), Some(0), Some(1)], results: &[Some(2)], modes: &[crate::Mode(&[crate::DType::I8, crate::DType::I8, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::F32, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I16, crate::DType::I48], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::BF16, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E4M3, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E5M2, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E5M2, crate::DType::F16], crate::Offer::Draft), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E4M3, crate::DType::F16], crate::Offer::Draft), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E4M3, crate::DType::F32], crate::Offer::Draft), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E4M3, crate::DType::F32], crate::Offer::Draft), crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E5M2, crate::DType::F32], crate::Offer::Draft), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E5M2, crate::DType::F32], crate::Offer::Draft)], constants: &[2, 3], extension: Extension::None }],
    ..ir::OpDef::new("tosa.matmul", &DIALECT)
};

ir::op_view! {
    /// `tosa.matmul_t_block_scaled`: Multiplies block-scaled matrices by the transposes of others.
    MatMulTBlockScaled = MAT_MUL_T_BLOCK_SCALED_OP
}

impl MatMulTBlockScaled {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, a_data: ir::Value, a_scale: ir::Value, b_data: ir::Value, b_scale: ir::Value, block_size: BlockSize, output_data: ir::Type) -> Self {
        let mut state = builder.state(&MAT_MUL_T_BLOCK_SCALED_OP);
        state.add_operands([a_data]);
        state.add_operands([a_scale]);
        state.add_operands([b_data]);
        state.add_operands([b_scale]);
        state.set_inherent(0, Some(<BlockSizeAttr as defs::codec::Codec>::encode(builder.ctx(), block_size)));
        state.result_types.extend([output_data]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `a_data`.
    #[inline] pub fn a_data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `a_scale`.
    #[inline] pub fn a_scale(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `b_data`.
    #[inline] pub fn b_data(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `b_scale`.
    #[inline] pub fn b_scale(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `block_size`.
    #[inline] pub fn block_size(self, body: &ir::Body) -> BlockSize { defs::codec::required::<BlockSizeAttr>(body.ctx(), &MAT_MUL_T_BLOCK_SCALED_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `block_size`.
    #[inline] pub fn set_block_size(self, body: &mut ir::Body, value: BlockSize) { body.set_inherent(self.op(), 0, Some(<BlockSizeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output_data`.
    #[inline] pub fn output_data(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static MAT_MUL_T_BLOCK_SCALED_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "a_data", constraint: &IS_TENSOR_OF_F8E4M3FN_OR_F8E5M2_OR_F4E2M1FN_OR_2, arity: defs::Arity::One },
        defs::ValueSlot { name: "a_scale", constraint: &IS_TENSOR_OF_F8E8M0FNU_OF_RANK_3, arity: defs::Arity::One },
        defs::ValueSlot { name: "b_data", constraint: &IS_TENSOR_OF_F8E4M3FN_OR_F8E5M2_OR_F4E2M1FN_OR_2, arity: defs::Arity::One },
        defs::ValueSlot { name: "b_scale", constraint: &IS_TENSOR_OF_F8E8M0FNU_OF_RANK_3, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output_data", constraint: &IS_TENSOR3D, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "block_size", constraint: &IS_BLOCK_SIZE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::block_scaled::matmul, operands: &[Some(0), Some(1), Some(0), Some(1)], results: &[Some(2)], modes: &[crate::Mode(&[crate::DType::F8E4M3, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E2M3, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E3M2, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F4E2M1, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::MxInt8, crate::DType::F8E8M0, crate::DType::F32], crate::Offer::ByTypes)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.matmul_t_block_scaled", &DIALECT)
};

ir::op_view! {
    /// `tosa.fft2d`: The Fourier transform of a batch of complex images.
    Fft2d = FFT2D_OP
}

impl Fft2d {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input_real: ir::Value, input_imag: ir::Value, inverse: bool, output_real: ir::Type, output_imag: ir::Type) -> Self {
        let mut state = builder.state(&FFT2D_OP);
        state.add_operands([input_real]);
        state.add_operands([input_imag]);
        state.set_inherent(0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(builder.ctx(), inverse)));
        state.result_types.extend([output_real]);
        state.result_types.extend([output_imag]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input_real`.
    #[inline] pub fn input_real(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input_imag`.
    #[inline] pub fn input_imag(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `inverse`.
    #[inline] pub fn inverse(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &FFT2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `inverse`.
    #[inline] pub fn set_inverse(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `local_bound`.
    #[inline] pub fn local_bound(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &FFT2D_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `local_bound`.
    #[inline] pub fn set_local_bound(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 1, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output_real`.
    #[inline] pub fn output_real(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
    /// The result `output_imag`.
    #[inline] pub fn output_imag(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 1) }
}

pub(super) static FFT2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input_real", constraint: &IS_TENSOR3D, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_imag", constraint: &IS_TENSOR3D, arity: defs::Arity::One },
    ],
    results: &[
        defs::ValueSlot { name: "output_real", constraint: &IS_TENSOR_OF_FLOAT_OF_RANK_3, arity: defs::Arity::One },
        defs::ValueSlot { name: "output_imag", constraint: &IS_TENSOR_OF_FLOAT_OF_RANK_3, arity: defs::Arity::One },
    ],
    attrs: &[
        defs::AttrSlot { name: "inverse", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "local_bound", constraint: &IS_BOOL_ATTR, presence: defs::Presence::OptionalDefault(defs::DefaultValue::Int(0)) },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    result_name: Some(|op, body, index, name| super::super::syntax::result_name(ir::OpHandle::wrap(op), body, index, name)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::tensor::fft2d, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes)], constants: &[], extension: Extension::Fft }],
    ..ir::OpDef::new("tosa.fft2d", &DIALECT)
};

ir::op_view! {
    /// `tosa.rfft2d`: The Fourier transform of a batch of real images.
    Rfft2d = RFFT2D_OP
}

impl Rfft2d {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input_real: ir::Value, output_real: ir::Type, output_imag: ir::Type) -> Self {
        let mut state = builder.state(&RFFT2D_OP);
        state.add_operands([input_real]);
        state.result_types.extend([output_real]);
        state.result_types.extend([output_imag]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input_real`.
    #[inline] pub fn input_real(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `local_bound`.
    #[inline] pub fn local_bound(self, body: &ir::Body) -> bool { defs::codec::required::<defs::codec::Bool>(body.ctx(), &RFFT2D_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `local_bound`.
    #[inline] pub fn set_local_bound(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, Some(<defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output_real`.
    #[inline] pub fn output_real(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
    /// The result `output_imag`.
    #[inline] pub fn output_imag(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 1) }
}

pub(super) static RFFT2D_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input_real", constraint: &IS_TENSOR3D, arity: defs::Arity::One }],
    results: &[
        defs::ValueSlot { name: "output_real", constraint: &IS_TENSOR_OF_FLOAT_OF_RANK_3, arity: defs::Arity::One },
        defs::ValueSlot { name: "output_imag", constraint: &IS_TENSOR_OF_FLOAT_OF_RANK_3, arity: defs::Arity::One },
    ],
    attrs: &[defs::AttrSlot { name: "local_bound", constraint: &IS_BOOL_ATTR, presence: defs::Presence::OptionalDefault(defs::DefaultValue::Int(0)) }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    result_name: Some(|op, body, index, name| super::super::syntax::result_name(ir::OpHandle::wrap(op), body, index, name)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::tensor::rfft2d, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes)], constants: &[], extension: Extension::Fft }],
    ..ir::OpDef::new("tosa.rfft2d", &DIALECT)
};

ir::op_view! {
    /// `tosa.reduce_all`: Whether all elements are true along an axis, which is left with size 1.
    ReduceAll = REDUCE_ALL_OP
}

impl ReduceAll {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, axis: i32, output: ir::Type) -> Self {
        let mut state = builder.state(&REDUCE_ALL_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &REDUCE_ALL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static REDUCE_ALL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_I32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::reduce(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::tensor::reduce, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.reduce_all", &DIALECT)
};

ir::op_view! {
    /// `tosa.reduce_any`: Whether any element is true along an axis, which is left with size 1.
    ReduceAny = REDUCE_ANY_OP
}

impl ReduceAny {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, axis: i32, output: ir::Type) -> Self {
        let mut state = builder.state(&REDUCE_ANY_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &REDUCE_ANY_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static REDUCE_ANY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_I32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::reduce(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::tensor::reduce, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.reduce_any", &DIALECT)
};

ir::op_view! {
    /// `tosa.reduce_max`: The largest element along an axis, which is left with size 1.
    ReduceMax = REDUCE_MAX_OP
}

impl ReduceMax {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, axis: i32, output: ir::Type) -> Self {
        let mut state = builder.state(&REDUCE_MAX_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &REDUCE_MAX_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> NanMode { defs::codec::required::<NanModeAttr>(body.ctx(), &REDUCE_MAX_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: NanMode) { body.set_inherent(self.op(), 1, Some(<NanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static REDUCE_MAX_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "axis", constraint: &IS_I32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "nan_mode", constraint: &IS_NAN_MODE, presence: defs::Presence::Default(defs::DefaultValue::Int(1)) },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::reduce(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::tensor::reduce, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.reduce_max", &DIALECT)
};

ir::op_view! {
    /// `tosa.reduce_min`: The smallest element along an axis, which is left with size 1.
    ReduceMin = REDUCE_MIN_OP
}

impl ReduceMin {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, axis: i32, output: ir::Type) -> Self {
        let mut state = builder.state(&REDUCE_MIN_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &REDUCE_MIN_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `nan_mode`.
    #[inline] pub fn nan_mode(self, body: &ir::Body) -> NanMode { defs::codec::required::<NanModeAttr>(body.ctx(), &REDUCE_MIN_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `nan_mode`.
    #[inline] pub fn set_nan_mode(self, body: &mut ir::Body, value: NanMode) { body.set_inherent(self.op(), 1, Some(<NanModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static REDUCE_MIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "axis", constraint: &IS_I32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "nan_mode", constraint: &IS_NAN_MODE, presence: defs::Presence::Default(defs::DefaultValue::Int(1)) },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::reduce(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::tensor::reduce, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.reduce_min", &DIALECT)
};

ir::op_view! {
    /// `tosa.reduce_product`: The product along an axis, which is left with size 1.
    ReduceProduct = REDUCE_PRODUCT_OP
}

impl ReduceProduct {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, axis: i32, output: ir::Type) -> Self {
        let mut state = builder.state(&REDUCE_PRODUCT_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &REDUCE_PRODUCT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static REDUCE_PRODUCT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_I32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::reduce(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::tensor::reduce, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.reduce_product", &DIALECT)
};

ir::op_view! {
    /// `tosa.reduce_sum`: The sum along an axis, which is left with size 1.
    ReduceSum = REDUCE_SUM_OP
}

impl ReduceSum {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, axis: i32, output: ir::Type) -> Self {
        let mut state = builder.state(&REDUCE_SUM_OP);
        state.add_operands([input]);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &REDUCE_SUM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static REDUCE_SUM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_I32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::reduce(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::tensor::reduce, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.reduce_sum", &DIALECT)
};
