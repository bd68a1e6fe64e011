// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `tosa.const_shape`: A constant shape.
    ConstShape = CONST_SHAPE_OP
}

impl ConstShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, values: ir::Attr, output: ir::Type) -> Self {
        let mut state = builder.state(&CONST_SHAPE_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), values)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `values`.
    #[inline] pub fn values(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &CONST_SHAPE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `values`.
    #[inline] pub fn set_values(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONST_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CONSTANT_LIKE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "values", constraint: &IS_INDEX_ELEMENTS, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::constant, operands: &[], results: &[], modes: &[], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.const_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.dim`: The size of one dimension of a tensor.
    Dim = DIM_OP
}

impl Dim {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, axis: i32, output: ir::Type) -> Self {
        let mut state = builder.state(&DIM_OP);
        state.add_operands([input1]);
        state.set_inherent(0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(builder.ctx(), axis)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `axis`.
    #[inline] pub fn axis(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &DIM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `axis`.
    #[inline] pub fn set_axis(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DIM_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR_ND, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "axis", constraint: &IS_I32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::dim, operands: &[Some(0)], results: &[None], modes: &[crate::Mode(&[crate::DType::Bool], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes), crate::Mode(&[crate::DType::BF16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E4M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E5M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::I64], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E2M3], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F6E3M2], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F4E2M1], crate::Offer::ByTypes), crate::Mode(&[crate::DType::MxInt8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F8E8M0], crate::Offer::ByTypes)], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.dim", &DIALECT)
};

ir::op_view! {
    /// `tosa.concat_shape`: Joins shapes.
    ConcatShape = CONCAT_SHAPE_OP
}

impl ConcatShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: &[ir::Value], output: ir::Type) -> Self {
        let mut state = builder.state(&CONCAT_SHAPE_OP);
        state.add_operands(input.iter().copied());
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONCAT_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::concat, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.concat_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.slice_shape`: A part of a shape.
    SliceShape = SLICE_SHAPE_OP
}

impl SliceShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, start: ir::Value, size: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&SLICE_SHAPE_OP);
        state.add_operands([input]);
        state.add_operands([start]);
        state.add_operands([size]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `start`.
    #[inline] pub fn start(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SLICE_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "start", constraint: &IS_TENSOR_OF_I32_OF_SHAPE_1, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_TENSOR_OF_I32_OF_SHAPE_1, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::slice, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.slice_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.exp2_shape`: Two to the power of each size.
    Exp2Shape = EXP2_SHAPE_OP
}

impl Exp2Shape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&EXP2_SHAPE_OP);
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXP2_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::elementwise, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.exp2_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.log2_ceil_shape`: The base-2 logarithm of each size, rounded up.
    Log2CeilShape = LOG2_CEIL_SHAPE_OP
}

impl Log2CeilShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&LOG2_CEIL_SHAPE_OP);
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOG2_CEIL_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::elementwise, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.log2_ceil_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.log2_floor_shape`: The base-2 logarithm of each size, rounded down.
    Log2FloorShape = LOG2_FLOOR_SHAPE_OP
}

impl Log2FloorShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&LOG2_FLOOR_SHAPE_OP);
        state.add_operands([input]);
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input`.
    #[inline] pub fn input(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOG2_FLOOR_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "input", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::elementwise, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.log2_floor_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.add_shape`: The sums of sizes.
    AddShape = ADD_SHAPE_OP
}

impl AddShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&ADD_SHAPE_OP);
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

pub(super) static ADD_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::elementwise, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.add_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.sub_shape`: The differences of sizes.
    SubShape = SUB_SHAPE_OP
}

impl SubShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&SUB_SHAPE_OP);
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

pub(super) static SUB_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::elementwise, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.sub_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.mul_shape`: The products of sizes.
    MulShape = MUL_SHAPE_OP
}

impl MulShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&MUL_SHAPE_OP);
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

pub(super) static MUL_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::elementwise, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.mul_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.div_ceil_shape`: The quotients of sizes, rounded up.
    DivCeilShape = DIV_CEIL_SHAPE_OP
}

impl DivCeilShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&DIV_CEIL_SHAPE_OP);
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

pub(super) static DIV_CEIL_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::elementwise, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.div_ceil_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.div_floor_shape`: The quotients of sizes, rounded down.
    DivFloorShape = DIV_FLOOR_SHAPE_OP
}

impl DivFloorShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&DIV_FLOOR_SHAPE_OP);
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

pub(super) static DIV_FLOOR_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::elementwise, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.div_floor_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.mod_shape`: The remainders of sizes.
    ModShape = MOD_SHAPE_OP
}

impl ModShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&MOD_SHAPE_OP);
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

pub(super) static MOD_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::elementwise, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.mod_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.max_shape`: The larger of each two sizes.
    MaxShape = MAX_SHAPE_OP
}

impl MaxShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&MAX_SHAPE_OP);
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

pub(super) static MAX_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::elementwise, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.max_shape", &DIALECT)
};

ir::op_view! {
    /// `tosa.min_shape`: The smaller of each two sizes.
    MinShape = MIN_SHAPE_OP
}

impl MinShape {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input1: ir::Value, input2: ir::Value, output: ir::Type) -> Self {
        let mut state = builder.state(&MIN_SHAPE_OP);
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

pub(super) static MIN_SHAPE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "input1", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "input2", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SHAPE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::folds::shape::evaluate(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::Operator { rule: super::super::rules::shape::elementwise, operands: &[Some(0)], results: &[None], modes: &[], constants: &[], extension: Extension::Shape }],
    ..ir::OpDef::new("tosa.min_shape", &DIALECT)
};
