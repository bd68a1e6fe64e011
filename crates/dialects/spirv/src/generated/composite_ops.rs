// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.VectorExtractDynamic`: The instruction `OpVectorExtractDynamic`.
    VectorExtractDynamic = VECTOR_EXTRACT_DYNAMIC_OP
}

impl VectorExtractDynamic {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector: ir::Value, index: ir::Value) -> Self {
        let mut state = builder.state(&VECTOR_EXTRACT_DYNAMIC_OP);
        state.add_operands([vector]);
        state.add_operands([index]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector`.
    #[inline] pub fn vector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `index`.
    #[inline] pub fn index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static VECTOR_EXTRACT_DYNAMIC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector", constraint: &IS_VECTOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "index", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SCALAR, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::component_of) }],
    format: Some(&[D::Space, D::Operand(0), D::Literal("["), D::Operand(1), D::Literal("]"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 77, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.VectorExtractDynamic", &DIALECT)
};

ir::op_view! {
    /// `spirv.VectorInsertDynamic`: The instruction `OpVectorInsertDynamic`.
    VectorInsertDynamic = VECTOR_INSERT_DYNAMIC_OP
}

impl VectorInsertDynamic {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector: ir::Value, component: ir::Value, index: ir::Value) -> Self {
        let mut state = builder.state(&VECTOR_INSERT_DYNAMIC_OP);
        state.add_operands([vector]);
        state.add_operands([component]);
        state.add_operands([index]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector`.
    #[inline] pub fn vector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `component`.
    #[inline] pub fn component(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `index`.
    #[inline] pub fn index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static VECTOR_INSERT_DYNAMIC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector", constraint: &IS_VECTOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "component", constraint: &IS_SCALAR, arity: defs::Arity::One },
        defs::ValueSlot { name: "index", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_VECTOR, arity: defs::Arity::One }],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::component_of) },
        defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: None },
    ],
    format: Some(&[D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(0), D::Literal("["), D::Operand(2), D::Literal("]"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(2)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 78, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.VectorInsertDynamic", &DIALECT)
};

ir::op_view! {
    /// `spirv.VectorShuffle`: The instruction `OpVectorShuffle`.
    VectorShuffle = VECTOR_SHUFFLE_OP
}

impl VectorShuffle {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector1: ir::Value, vector2: ir::Value, components: &[ir::Attr], result: ir::Type) -> Self {
        let mut state = builder.state(&VECTOR_SHUFFLE_OP);
        state.add_operands([vector1]);
        state.add_operands([vector2]);
        state.set_inherent(0, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), components)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector1`.
    #[inline] pub fn vector1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `vector2`.
    #[inline] pub fn vector2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `components`.
    #[inline] pub fn components(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &VECTOR_SHUFFLE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `components`.
    #[inline] pub fn set_components(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 0, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static VECTOR_SHUFFLE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE).union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "vector1", constraint: &IS_VECTOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "vector2", constraint: &IS_VECTOR, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_VECTOR, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "components", constraint: &IS_ARRAY_EACH_ITEM_NUMBER_OF_TYPE_I32, presence: defs::Presence::Required }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::values::shuffle(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 79, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.VectorShuffle", &DIALECT)
};

ir::op_view! {
    /// `spirv.CompositeConstruct`: The instruction `OpCompositeConstruct`.
    CompositeConstruct = COMPOSITE_CONSTRUCT_OP
}

impl CompositeConstruct {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, constituents: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&COMPOSITE_CONSTRUCT_OP);
        state.add_operands(constituents.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `constituents`.
    #[inline] pub fn constituents(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static COMPOSITE_CONSTRUCT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "constituents", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_COMPOSITE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::verify::values::construct(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 80, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CompositeConstruct", &DIALECT)
};

ir::op_view! {
    /// `spirv.CompositeExtract`: The instruction `OpCompositeExtract`.
    CompositeExtract = COMPOSITE_EXTRACT_OP
}

impl CompositeExtract {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, composite: ir::Value, indices: &[ir::Attr], component: ir::Type) -> Self {
        let mut state = builder.state(&COMPOSITE_EXTRACT_OP);
        state.add_operands([composite]);
        state.set_inherent(0, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), indices)));
        state.result_types.extend([component]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `composite`.
    #[inline] pub fn composite(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `indices`.
    #[inline] pub fn indices(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &COMPOSITE_EXTRACT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `indices`.
    #[inline] pub fn set_indices(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 0, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `component`.
    #[inline] pub fn component(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static COMPOSITE_EXTRACT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "composite", constraint: &IS_COMPOSITE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "component", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "indices", constraint: &IS_ARRAY_EACH_ITEM_NUMBER_OF_TYPE_I32, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operand(0), D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Custom(super::super::syntax::extracted::parse, |op, p| super::super::syntax::extracted::print(ir::OpHandle::wrap(op), p))]),
    format_checks: &[|op, body| super::super::syntax::extracted::fits(ir::OpHandle::wrap(op), body)],
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::values::part(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| super::super::fold::extract(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 81, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CompositeExtract", &DIALECT)
};

ir::op_view! {
    /// `spirv.CompositeInsert`: The instruction `OpCompositeInsert`.
    CompositeInsert = COMPOSITE_INSERT_OP
}

impl CompositeInsert {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, object: ir::Value, composite: ir::Value, indices: &[ir::Attr]) -> Self {
        let mut state = builder.state(&COMPOSITE_INSERT_OP);
        state.add_operands([object]);
        state.add_operands([composite]);
        state.set_inherent(0, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), indices)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `object`.
    #[inline] pub fn object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `composite`.
    #[inline] pub fn composite(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `indices`.
    #[inline] pub fn indices(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &COMPOSITE_INSERT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `indices`.
    #[inline] pub fn set_indices(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 0, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static COMPOSITE_INSERT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "object", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "composite", constraint: &IS_COMPOSITE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_COMPOSITE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "indices", constraint: &IS_ARRAY_EACH_ITEM_NUMBER_OF_TYPE_I32, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(1), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("into"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::values::part(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 82, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CompositeInsert", &DIALECT)
};

ir::op_view! {
    /// `spirv.CopyObject`: The instruction `OpCopyObject`.
    CopyObject = COPY_OBJECT_OP
}

impl CopyObject {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&COPY_OBJECT_OP);
        state.add_operands([operand]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static COPY_OBJECT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: None }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 83, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CopyObject", &DIALECT)
};

ir::op_view! {
    /// `spirv.Transpose`: The instruction `OpTranspose`.
    Transpose = TRANSPOSE_OP
}

impl Transpose {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, matrix: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&TRANSPOSE_OP);
        state.add_operands([matrix]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `matrix`.
    #[inline] pub fn matrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static TRANSPOSE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "matrix", constraint: &IS_MATRIX_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_MATRIX_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::values::product(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 84, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Matrix], extensions: &[] } }],
    ..ir::OpDef::new("spirv.Transpose", &DIALECT)
};

ir::op_view! {
    /// `spirv.CopyLogical`: The instruction `OpCopyLogical`.
    CopyLogical = COPY_LOGICAL_OP
}

impl CopyLogical {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&COPY_LOGICAL_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static COPY_LOGICAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_COMPOSITE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_COMPOSITE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 400, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_4), max_version: None, capabilities: &[], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CopyLogical", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.CompositeConstructReplicate`: The instruction `OpCompositeConstructReplicateEXT`.
    ExtCompositeConstructReplicate = EXT_COMPOSITE_CONSTRUCT_REPLICATE_OP
}

impl ExtCompositeConstructReplicate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_COMPOSITE_CONSTRUCT_REPLICATE_OP);
        state.add_operands([value]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_COMPOSITE_CONSTRUCT_REPLICATE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4463, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ReplicatedCompositesEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.CompositeConstructReplicate", &DIALECT)
};

ir::op_view! {
    /// `spirv.QCOM.CompositeConstructCoopMat`: The instruction `OpCompositeConstructCoopMatQCOM`.
    QcomCompositeConstructCoopMat = QCOM_COMPOSITE_CONSTRUCT_COOP_MAT_OP
}

impl QcomCompositeConstructCoopMat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source_array: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QCOM_COMPOSITE_CONSTRUCT_COOP_MAT_OP);
        state.add_operands([source_array]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source_array`.
    #[inline] pub fn source_array(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QCOM_COMPOSITE_CONSTRUCT_COOP_MAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "source_array", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4540, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixConversionQCOM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QCOM.CompositeConstructCoopMat", &DIALECT)
};

ir::op_view! {
    /// `spirv.QCOM.CompositeExtractCoopMat`: The instruction `OpCompositeExtractCoopMatQCOM`.
    QcomCompositeExtractCoopMat = QCOM_COMPOSITE_EXTRACT_COOP_MAT_OP
}

impl QcomCompositeExtractCoopMat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source_cooperative_matrix: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QCOM_COMPOSITE_EXTRACT_COOP_MAT_OP);
        state.add_operands([source_cooperative_matrix]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source_cooperative_matrix`.
    #[inline] pub fn source_cooperative_matrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QCOM_COMPOSITE_EXTRACT_COOP_MAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "source_cooperative_matrix", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4541, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixConversionQCOM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QCOM.CompositeExtractCoopMat", &DIALECT)
};

ir::op_view! {
    /// `spirv.QCOM.ExtractSubArray`: The instruction `OpExtractSubArrayQCOM`.
    QcomExtractSubArray = QCOM_EXTRACT_SUB_ARRAY_OP
}

impl QcomExtractSubArray {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source_array: ir::Value, index: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QCOM_EXTRACT_SUB_ARRAY_OP);
        state.add_operands([source_array]);
        state.add_operands([index]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source_array`.
    #[inline] pub fn source_array(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `index`.
    #[inline] pub fn index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QCOM_EXTRACT_SUB_ARRAY_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "source_array", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4542, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixConversionQCOM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QCOM.ExtractSubArray", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.CompositeConstructContinued`: The instruction `OpCompositeConstructContinuedINTEL`.
    IntelCompositeConstructContinued = INTEL_COMPOSITE_CONSTRUCT_CONTINUED_OP
}

impl IntelCompositeConstructContinued {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, constituents: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_COMPOSITE_CONSTRUCT_CONTINUED_OP);
        state.add_operands(constituents.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `constituents`.
    #[inline] pub fn constituents(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_COMPOSITE_CONSTRUCT_CONTINUED_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "constituents", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6096, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::LongCompositesINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.CompositeConstructContinued", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ConditionalCopyObject`: The instruction `OpConditionalCopyObjectINTEL`.
    IntelConditionalCopyObject = INTEL_CONDITIONAL_COPY_OBJECT_OP
}

impl IntelConditionalCopyObject {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, condition0: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_CONDITIONAL_COPY_OBJECT_OP);
        state.add_operands(condition0.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `condition0`.
    #[inline] pub fn condition0(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_CONDITIONAL_COPY_OBJECT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "condition0", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6254, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SpecConditionalINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ConditionalCopyObject", &DIALECT)
};
