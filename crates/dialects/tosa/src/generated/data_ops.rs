// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `tosa.const`: A constant tensor.
    Const = CONST_OP
}

impl Const {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, values: ir::Attr, output: ir::Type) -> Self {
        let mut state = builder.state(&CONST_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), values)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `values`.
    #[inline] pub fn values(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &CONST_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `values`.
    #[inline] pub fn set_values(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CONSTANT_LIKE.union(ir::Traits::NO_EFFECT).union(ir::Traits::PRINTS_GENERIC).union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "values", constraint: &IS_ELEMENTS_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::data::constant, operands: &[], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I8], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I16], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I32], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I4], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I48], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E2M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E3M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F4E2M1], crate::Offer::ByTypes), crate::Mode(&[crate::DType::MxInt8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E8M0], crate::Offer::ByTypes)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.const", &DIALECT)
};

ir::op_view! {
    /// `tosa.identity`: Its operand.
    Identity = IDENTITY_OP
}

impl Identity {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&IDENTITY_OP);
        state.add_operands([input1]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IDENTITY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::data::identity, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I8], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I16], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I32], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I4], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I48], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Rearranges,
    ],
    ..ir::OpDef::new("tosa.identity", &DIALECT)
};

ir::op_view! {
    /// `tosa.concat`: Joins tensors along an axis.
    Concat = CONCAT_OP
}

impl Concat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: &[ir::Value], axis: i32, output: ir::Type) -> Self {
        let mut state = builder.state(&CONCAT_OP);
        state.add_operands(input1.iter().copied());
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &CONCAT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONCAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR_ND, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_I32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::data::concat, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::Int16)], constants: &[], extension: Extension::None },
        &super::super::Rearranges,
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::concat_of_one(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::concat_of_concats(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("tosa.concat", &DIALECT)
};

ir::op_view! {
    /// `tosa.pad`: Adds copies of a value before and after each dimension.
    Pad = PAD_OP
}

impl Pad {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, padding: ir::Value, pad_const: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&PAD_OP);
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

pub(super) static PAD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR_ND, arity: defs::Arity::One },
        defs::ValueSlot { name: "padding", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "pad_const", constraint: &IS_TENSOR_OF_NUMBERS_WITH_NO_DIMENSION_OF_SIZE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::pad(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::data::pad, operands: &[Some(0), None, Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[2], extension: Extension::None },
        &super::super::Rearranges,
    ],
    ..ir::OpDef::new("tosa.pad", &DIALECT)
};

ir::op_view! {
    /// `tosa.reshape`: The same elements in another shape, one size of which may be -1.
    Reshape = RESHAPE_OP
}

impl Reshape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, shape: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&RESHAPE_OP);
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

pub(super) static RESHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "shape", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::reshape(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::data::reshape, operands: &[Some(0), None], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Rearranges,
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::reshape_twice(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("tosa.reshape", &DIALECT)
};

ir::op_view! {
    /// `tosa.reverse`: Reverses an axis.
    Reverse = REVERSE_OP
}

impl Reverse {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, axis: i32, output: ir::Type) -> Self {
        let mut state = builder.state(&REVERSE_OP);
        state.add_operands([input1]);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &REVERSE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static REVERSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_I32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::reverse(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::data::reverse, operands: &[Some(0), None], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Rearranges,
    ],
    ..ir::OpDef::new("tosa.reverse", &DIALECT)
};

ir::op_view! {
    /// `tosa.slice`: A box cut out of a tensor; a size of -1 reaches the end.
    Slice = SLICE_OP
}

impl Slice {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, start: ir::Value, size: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&SLICE_OP);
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

pub(super) static SLICE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR_ND, arity: defs::Arity::One },
        defs::ValueSlot { name: "start", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::slice(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::data::slice, operands: &[Some(0), None], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Rearranges,
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::slice_of_concat(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::slice_of_pad(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::slice_to_the_end(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("tosa.slice", &DIALECT)
};

ir::op_view! {
    /// `tosa.tile`: Repeats a tensor along each dimension.
    Tile = TILE_OP
}

impl Tile {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, multiples: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&TILE_OP);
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

pub(super) static TILE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_TENSOR_ND, arity: defs::Arity::One },
        defs::ValueSlot { name: "multiples", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::tile(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::data::tile, operands: &[Some(0), None], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Rearranges,
    ],
    ..ir::OpDef::new("tosa.tile", &DIALECT)
};

ir::op_view! {
    /// `tosa.transpose`: Permutes the dimensions.
    Transpose = TRANSPOSE_OP
}

impl Transpose {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, perms: &[i64], output: ir::Type) -> Self {
        let mut state = builder.state(&TRANSPOSE_OP);
        state.add_operands([input1]);
        state.set_inherent(0, Some(<defs::codec::I32Array as defs::codec::Codec>::encode(builder.ctx(), perms)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `perms`.
    #[inline] pub fn perms(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I32Array>(body.ctx(), &TRANSPOSE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `perms`.
    #[inline] pub fn set_perms(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TRANSPOSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "perms", constraint: &IS_DENSE_I32_ARRAY_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::transpose(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::data::transpose, operands: &[Some(0), None], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::BothProfiles), crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Rearranges,
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::transpose_twice(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::transpose_as_reshape(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("tosa.transpose", &DIALECT)
};

ir::op_view! {
    /// `tosa.gather`: Picks rows out of each matrix of a batch.
    Gather = GATHER_OP
}

impl Gather {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, values: ir::Value, indices: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&GATHER_OP);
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

pub(super) static GATHER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "values", constraint: &IS_TENSOR3D, arity: defs::Arity::One },
        defs::ValueSlot { name: "indices", constraint: &IS_INDICES, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR3D, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::data::gather, operands: &[Some(0), Some(1)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64, crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Rearranges,
    ],
    ..ir::OpDef::new("tosa.gather", &DIALECT)
};

ir::op_view! {
    /// `tosa.scatter`: Replaces rows of each matrix of a batch.
    Scatter = SCATTER_OP
}

impl Scatter {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, values_in: ir::Value, indices: ir::Value, input: ir::Value, values_out: ir::Type) -> Self {
        let mut state = builder.state(&SCATTER_OP);
        state.add_operands([values_in]);
        state.add_operands([indices]);
        state.add_operands([input]);
        state.result_types.extend([values_out]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `values_in`.
    #[inline] pub fn values_in(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `indices`.
    #[inline] pub fn indices(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `values_out`.
    #[inline] pub fn values_out(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SCATTER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "values_in", constraint: &IS_TENSOR3D, arity: defs::Arity::One },
        defs::ValueSlot { name: "indices", constraint: &IS_INDICES, arity: defs::Arity::One },
        defs::ValueSlot { name: "input", constraint: &IS_TENSOR3D, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "values_out", constraint: &IS_TENSOR3D, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::Operator { rule: super::super::rules::data::scatter, operands: &[Some(0), Some(1), Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2, crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64, crate::DType::I64], crate::Offer::ByTypes)], constants: &[], extension: Extension::None },
        &super::super::Rearranges,
    ],
    ..ir::OpDef::new("tosa.scatter", &DIALECT)
};

ir::op_view! {
    /// `tosa.resize`: Resamples an NHWC image.
    Resize = RESIZE_OP
}

impl Resize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, scale: ir::Value, offset: ir::Value, border: ir::Value, mode: ResizeMode, output: ir::Type) -> Self {
        let mut state = builder.state(&RESIZE_OP);
        state.add_operands([input]);
        state.add_operands([scale]);
        state.add_operands([offset]);
        state.add_operands([border]);
        state.set_inherent(0, Some(<ResizeModeAttr as defs::codec::Codec>::encode(builder.ctx(), mode)));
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
    #[inline] pub fn mode(self, body: &ir::Body) -> ResizeMode { defs::codec::required::<ResizeModeAttr>(body.ctx(), &RESIZE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `mode`.
    #[inline] pub fn set_mode(self, body: &mut ir::Body, value: ResizeMode) { body.set_inherent(self.op(), 0, Some(<ResizeModeAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static RESIZE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_TENSOR4D, arity: defs::Arity::One },
        defs::ValueSlot { name: "scale", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "border", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_TENSOR4D, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "mode", constraint: &IS_RESIZE_MODE, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::data::resize(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::window::resize, operands: &[Some(0), None], results: &[Some(1)], modes: &[crate::Mode(&[crate::DType::I8, crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I48], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16, crate::DType::I16], crate::Offer::Int16), crate::Mode(&[crate::DType::I8, crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16, crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32, crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16, crate::DType::BF16], crate::Offer::ByTypes)], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.resize", &DIALECT)
};
