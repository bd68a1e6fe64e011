// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.SampledImage`: The instruction `OpSampledImage`.
    SampledImage = SAMPLED_IMAGE_OP
}

impl SampledImage {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, sampler: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SAMPLED_IMAGE_OP);
        state.add_operands([image]);
        state.add_operands([sampler]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `sampler`.
    #[inline] pub fn sampler(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SAMPLED_IMAGE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sampler", constraint: &IS_SAMPLER_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SAMPLED_IMAGE_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 86, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.SampledImage", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSampleImplicitLod`: The instruction `OpImageSampleImplicitLod`.
    ImageSampleImplicitLod = IMAGE_SAMPLE_IMPLICIT_LOD_OP
}

impl ImageSampleImplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SAMPLE_IMPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SAMPLE_IMPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_SAMPLED_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_TEXEL, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Operand(2)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 87, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSampleImplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSampleExplicitLod`: The instruction `OpImageSampleExplicitLod`.
    ImageSampleExplicitLod = IMAGE_SAMPLE_EXPLICIT_LOD_OP
}

impl ImageSampleExplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, image_operands: ::spirv::ImageOperands, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SAMPLE_EXPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.set_inherent(0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(builder.ctx(), image_operands)));
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> ::spirv::ImageOperands { defs::codec::required::<ImageOperandsAttr>(body.ctx(), &IMAGE_SAMPLE_EXPLICIT_LOD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: ::spirv::ImageOperands) { body.set_inherent(self.op(), 0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SAMPLE_EXPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_SAMPLED_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_NUMBERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_TEXEL, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Operand(2)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 88, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ImageSampleExplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSampleDrefImplicitLod`: The instruction `OpImageSampleDrefImplicitLod`.
    ImageSampleDrefImplicitLod = IMAGE_SAMPLE_DREF_IMPLICIT_LOD_OP
}

impl ImageSampleDrefImplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, dref: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SAMPLE_DREF_IMPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([dref]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `dref`.
    #[inline] pub fn dref(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SAMPLE_DREF_IMPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_SAMPLED_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_NUMBERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "dref", constraint: &IS_F32, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NUMERICAL, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 89, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSampleDrefImplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSampleDrefExplicitLod`: The instruction `OpImageSampleDrefExplicitLod`.
    ImageSampleDrefExplicitLod = IMAGE_SAMPLE_DREF_EXPLICIT_LOD_OP
}

impl ImageSampleDrefExplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, dref: ir::Value, image_operands: ::spirv::ImageOperands, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SAMPLE_DREF_EXPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([dref]);
        state.set_inherent(0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(builder.ctx(), image_operands)));
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `dref`.
    #[inline] pub fn dref(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> ::spirv::ImageOperands { defs::codec::required::<ImageOperandsAttr>(body.ctx(), &IMAGE_SAMPLE_DREF_EXPLICIT_LOD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: ::spirv::ImageOperands) { body.set_inherent(self.op(), 0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SAMPLE_DREF_EXPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_SAMPLED_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_NUMBERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "dref", constraint: &IS_F32, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NUMERICAL, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 90, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSampleDrefExplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSampleProjImplicitLod`: The instruction `OpImageSampleProjImplicitLod`.
    ImageSampleProjImplicitLod = IMAGE_SAMPLE_PROJ_IMPLICIT_LOD_OP
}

impl ImageSampleProjImplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SAMPLE_PROJ_IMPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SAMPLE_PROJ_IMPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_SAMPLED_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_TEXEL, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Operand(2)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 91, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSampleProjImplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSampleProjExplicitLod`: The instruction `OpImageSampleProjExplicitLod`.
    ImageSampleProjExplicitLod = IMAGE_SAMPLE_PROJ_EXPLICIT_LOD_OP
}

impl ImageSampleProjExplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, image_operands: ::spirv::ImageOperands, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SAMPLE_PROJ_EXPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.set_inherent(0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(builder.ctx(), image_operands)));
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> ::spirv::ImageOperands { defs::codec::required::<ImageOperandsAttr>(body.ctx(), &IMAGE_SAMPLE_PROJ_EXPLICIT_LOD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: ::spirv::ImageOperands) { body.set_inherent(self.op(), 0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SAMPLE_PROJ_EXPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_SAMPLED_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_NUMBERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_TEXEL, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Operand(2)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 92, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSampleProjExplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSampleProjDrefImplicitLod`: The instruction `OpImageSampleProjDrefImplicitLod`.
    ImageSampleProjDrefImplicitLod = IMAGE_SAMPLE_PROJ_DREF_IMPLICIT_LOD_OP
}

impl ImageSampleProjDrefImplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, dref: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SAMPLE_PROJ_DREF_IMPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([dref]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `dref`.
    #[inline] pub fn dref(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SAMPLE_PROJ_DREF_IMPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_SAMPLED_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_NUMBERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "dref", constraint: &IS_F32, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NUMERICAL, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 93, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSampleProjDrefImplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSampleProjDrefExplicitLod`: The instruction `OpImageSampleProjDrefExplicitLod`.
    ImageSampleProjDrefExplicitLod = IMAGE_SAMPLE_PROJ_DREF_EXPLICIT_LOD_OP
}

impl ImageSampleProjDrefExplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, dref: ir::Value, image_operands: ::spirv::ImageOperands, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SAMPLE_PROJ_DREF_EXPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([dref]);
        state.set_inherent(0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(builder.ctx(), image_operands)));
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `dref`.
    #[inline] pub fn dref(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> ::spirv::ImageOperands { defs::codec::required::<ImageOperandsAttr>(body.ctx(), &IMAGE_SAMPLE_PROJ_DREF_EXPLICIT_LOD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: ::spirv::ImageOperands) { body.set_inherent(self.op(), 0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SAMPLE_PROJ_DREF_EXPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_SAMPLED_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_NUMBERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "dref", constraint: &IS_F32, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NUMERICAL, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 94, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSampleProjDrefExplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageFetch`: The instruction `OpImageFetch`.
    ImageFetch = IMAGE_FETCH_OP
}

impl ImageFetch {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, coordinate: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_FETCH_OP);
        state.add_operands([image]);
        state.add_operands([coordinate]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_FETCH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_INTEGERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_TEXEL, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Operand(2)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 95, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ImageFetch", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageGather`: The instruction `OpImageGather`.
    ImageGather = IMAGE_GATHER_OP
}

impl ImageGather {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, component: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_GATHER_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([component]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `component`.
    #[inline] pub fn component(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_GATHER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_SAMPLED_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "component", constraint: &IS_INT32, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_TEXEL, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 96, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageGather", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageDrefGather`: The instruction `OpImageDrefGather`.
    ImageDrefGather = IMAGE_DREF_GATHER_OP
}

impl ImageDrefGather {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, dref: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_DREF_GATHER_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([dref]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `dref`.
    #[inline] pub fn dref(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_DREF_GATHER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_SAMPLED_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_REALS, arity: defs::Arity::One },
        defs::ValueSlot { name: "dref", constraint: &IS_F32, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_TEXEL, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 97, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageDrefGather", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageRead`: The instruction `OpImageRead`.
    ImageRead = IMAGE_READ_OP
}

impl ImageRead {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, coordinate: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_READ_OP);
        state.add_operands([image]);
        state.add_operands([coordinate]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_READ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_NUMBERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_NUMBERS, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Operand(2)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 98, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ImageRead", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageWrite`: The instruction `OpImageWrite`.
    ImageWrite = IMAGE_WRITE_OP
}

impl ImageWrite {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, coordinate: ir::Value, texel: ir::Value, operand_arguments: &[ir::Value]) -> Self {
        let mut state = builder.state(&IMAGE_WRITE_OP);
        state.add_operands([image]);
        state.add_operands([coordinate]);
        state.add_operands([texel]);
        state.add_operands(operand_arguments.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `texel`.
    #[inline] pub fn texel(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static IMAGE_WRITE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_IMAGE_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_NUMBERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "texel", constraint: &IS_NUMBERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic },
    ],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::image::access(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 99, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ImageWrite", &DIALECT)
};

ir::op_view! {
    /// `spirv.Image`: The instruction `OpImage`.
    Image = IMAGE_OP
}

impl Image {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value) -> Self {
        let mut state = builder.state(&IMAGE_OP);
        state.add_operands([sampled_image]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "sampled_image", constraint: &IS_SAMPLED_IMAGE_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_IMAGE_TYPE, arity: defs::Arity::One }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::image_of) }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 100, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.Image", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageQueryFormat`: The instruction `OpImageQueryFormat`.
    ImageQueryFormat = IMAGE_QUERY_FORMAT_OP
}

impl ImageQueryFormat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_QUERY_FORMAT_OP);
        state.add_operands([image]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_QUERY_FORMAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 101, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageQueryFormat", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageQueryOrder`: The instruction `OpImageQueryOrder`.
    ImageQueryOrder = IMAGE_QUERY_ORDER_OP
}

impl ImageQueryOrder {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_QUERY_ORDER_OP);
        state.add_operands([image]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_QUERY_ORDER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 102, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageQueryOrder", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageQuerySizeLod`: The instruction `OpImageQuerySizeLod`.
    ImageQuerySizeLod = IMAGE_QUERY_SIZE_LOD_OP
}

impl ImageQuerySizeLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, level_of_detail: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_QUERY_SIZE_LOD_OP);
        state.add_operands([image]);
        state.add_operands([level_of_detail]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `level_of_detail`.
    #[inline] pub fn level_of_detail(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_QUERY_SIZE_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "level_of_detail", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 103, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel, ::spirv::Capability::ImageQuery], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageQuerySizeLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageQuerySize`: The instruction `OpImageQuerySize`.
    ImageQuerySize = IMAGE_QUERY_SIZE_OP
}

impl ImageQuerySize {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_QUERY_SIZE_OP);
        state.add_operands([image]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_QUERY_SIZE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "image", constraint: &IS_IMAGE_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_INTEGERS, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::image::query_size(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 104, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel, ::spirv::Capability::ImageQuery], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageQuerySize", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageQueryLod`: The instruction `OpImageQueryLod`.
    ImageQueryLod = IMAGE_QUERY_LOD_OP
}

impl ImageQueryLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_QUERY_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_QUERY_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 105, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::ImageQuery], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageQueryLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageQueryLevels`: The instruction `OpImageQueryLevels`.
    ImageQueryLevels = IMAGE_QUERY_LEVELS_OP
}

impl ImageQueryLevels {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_QUERY_LEVELS_OP);
        state.add_operands([image]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_QUERY_LEVELS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 106, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel, ::spirv::Capability::ImageQuery], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageQueryLevels", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageQuerySamples`: The instruction `OpImageQuerySamples`.
    ImageQuerySamples = IMAGE_QUERY_SAMPLES_OP
}

impl ImageQuerySamples {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_QUERY_SAMPLES_OP);
        state.add_operands([image]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_QUERY_SAMPLES_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 107, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel, ::spirv::Capability::ImageQuery], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageQuerySamples", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseSampleImplicitLod`: The instruction `OpImageSparseSampleImplicitLod`.
    ImageSparseSampleImplicitLod = IMAGE_SPARSE_SAMPLE_IMPLICIT_LOD_OP
}

impl ImageSparseSampleImplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_SAMPLE_IMPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_SAMPLE_IMPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Operand(2)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 305, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseSampleImplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseSampleExplicitLod`: The instruction `OpImageSparseSampleExplicitLod`.
    ImageSparseSampleExplicitLod = IMAGE_SPARSE_SAMPLE_EXPLICIT_LOD_OP
}

impl ImageSparseSampleExplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, image_operands: ::spirv::ImageOperands, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_SAMPLE_EXPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.set_inherent(0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(builder.ctx(), image_operands)));
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> ::spirv::ImageOperands { defs::codec::required::<ImageOperandsAttr>(body.ctx(), &IMAGE_SPARSE_SAMPLE_EXPLICIT_LOD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: ::spirv::ImageOperands) { body.set_inherent(self.op(), 0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_SAMPLE_EXPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Operand(2)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 306, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseSampleExplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseSampleDrefImplicitLod`: The instruction `OpImageSparseSampleDrefImplicitLod`.
    ImageSparseSampleDrefImplicitLod = IMAGE_SPARSE_SAMPLE_DREF_IMPLICIT_LOD_OP
}

impl ImageSparseSampleDrefImplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, dref: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_SAMPLE_DREF_IMPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([dref]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `dref`.
    #[inline] pub fn dref(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_SAMPLE_DREF_IMPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dref", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 307, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseSampleDrefImplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseSampleDrefExplicitLod`: The instruction `OpImageSparseSampleDrefExplicitLod`.
    ImageSparseSampleDrefExplicitLod = IMAGE_SPARSE_SAMPLE_DREF_EXPLICIT_LOD_OP
}

impl ImageSparseSampleDrefExplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, dref: ir::Value, image_operands: ::spirv::ImageOperands, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_SAMPLE_DREF_EXPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([dref]);
        state.set_inherent(0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(builder.ctx(), image_operands)));
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `dref`.
    #[inline] pub fn dref(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> ::spirv::ImageOperands { defs::codec::required::<ImageOperandsAttr>(body.ctx(), &IMAGE_SPARSE_SAMPLE_DREF_EXPLICIT_LOD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: ::spirv::ImageOperands) { body.set_inherent(self.op(), 0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_SAMPLE_DREF_EXPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dref", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 308, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseSampleDrefExplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseSampleProjImplicitLod`: The instruction `OpImageSparseSampleProjImplicitLod`.
    ImageSparseSampleProjImplicitLod = IMAGE_SPARSE_SAMPLE_PROJ_IMPLICIT_LOD_OP
}

impl ImageSparseSampleProjImplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_SAMPLE_PROJ_IMPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_SAMPLE_PROJ_IMPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Operand(2)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 309, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseSampleProjImplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseSampleProjExplicitLod`: The instruction `OpImageSparseSampleProjExplicitLod`.
    ImageSparseSampleProjExplicitLod = IMAGE_SPARSE_SAMPLE_PROJ_EXPLICIT_LOD_OP
}

impl ImageSparseSampleProjExplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, image_operands: ::spirv::ImageOperands, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_SAMPLE_PROJ_EXPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.set_inherent(0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(builder.ctx(), image_operands)));
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> ::spirv::ImageOperands { defs::codec::required::<ImageOperandsAttr>(body.ctx(), &IMAGE_SPARSE_SAMPLE_PROJ_EXPLICIT_LOD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: ::spirv::ImageOperands) { body.set_inherent(self.op(), 0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_SAMPLE_PROJ_EXPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Operand(2)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 310, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseSampleProjExplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseSampleProjDrefImplicitLod`: The instruction `OpImageSparseSampleProjDrefImplicitLod`.
    ImageSparseSampleProjDrefImplicitLod = IMAGE_SPARSE_SAMPLE_PROJ_DREF_IMPLICIT_LOD_OP
}

impl ImageSparseSampleProjDrefImplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, dref: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_SAMPLE_PROJ_DREF_IMPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([dref]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `dref`.
    #[inline] pub fn dref(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_SAMPLE_PROJ_DREF_IMPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dref", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 311, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseSampleProjDrefImplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseSampleProjDrefExplicitLod`: The instruction `OpImageSparseSampleProjDrefExplicitLod`.
    ImageSparseSampleProjDrefExplicitLod = IMAGE_SPARSE_SAMPLE_PROJ_DREF_EXPLICIT_LOD_OP
}

impl ImageSparseSampleProjDrefExplicitLod {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, dref: ir::Value, image_operands: ::spirv::ImageOperands, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_SAMPLE_PROJ_DREF_EXPLICIT_LOD_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([dref]);
        state.set_inherent(0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(builder.ctx(), image_operands)));
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `dref`.
    #[inline] pub fn dref(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> ::spirv::ImageOperands { defs::codec::required::<ImageOperandsAttr>(body.ctx(), &IMAGE_SPARSE_SAMPLE_PROJ_DREF_EXPLICIT_LOD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: ::spirv::ImageOperands) { body.set_inherent(self.op(), 0, Some(<ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_SAMPLE_PROJ_DREF_EXPLICIT_LOD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dref", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 312, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseSampleProjDrefExplicitLod", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseFetch`: The instruction `OpImageSparseFetch`.
    ImageSparseFetch = IMAGE_SPARSE_FETCH_OP
}

impl ImageSparseFetch {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, coordinate: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_FETCH_OP);
        state.add_operands([image]);
        state.add_operands([coordinate]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_FETCH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Operand(2)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 313, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseFetch", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseGather`: The instruction `OpImageSparseGather`.
    ImageSparseGather = IMAGE_SPARSE_GATHER_OP
}

impl ImageSparseGather {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, component: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_GATHER_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([component]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `component`.
    #[inline] pub fn component(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_GATHER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "component", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 314, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseGather", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseDrefGather`: The instruction `OpImageSparseDrefGather`.
    ImageSparseDrefGather = IMAGE_SPARSE_DREF_GATHER_OP
}

impl ImageSparseDrefGather {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, dref: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_DREF_GATHER_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([dref]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `dref`.
    #[inline] pub fn dref(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_DREF_GATHER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dref", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(3))), &[D::Literal(","), D::Space, D::Operand(3)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 315, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseDrefGather", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseTexelsResident`: The instruction `OpImageSparseTexelsResident`.
    ImageSparseTexelsResident = IMAGE_SPARSE_TEXELS_RESIDENT_OP
}

impl ImageSparseTexelsResident {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, resident_code: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_TEXELS_RESIDENT_OP);
        state.add_operands([resident_code]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `resident_code`.
    #[inline] pub fn resident_code(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_TEXELS_RESIDENT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "resident_code", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 316, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseTexelsResident", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageSparseRead`: The instruction `OpImageSparseRead`.
    ImageSparseRead = IMAGE_SPARSE_READ_OP
}

impl ImageSparseRead {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, coordinate: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_SPARSE_READ_OP);
        state.add_operands([image]);
        state.add_operands([coordinate]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_SPARSE_READ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Literal(","), D::Space, D::Operand(2)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 320, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::SparseResidency], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ImageSparseRead", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.ColorAttachmentRead`: The instruction `OpColorAttachmentReadEXT`.
    ExtColorAttachmentRead = EXT_COLOR_ATTACHMENT_READ_OP
}

impl ExtColorAttachmentRead {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, attachment: ir::Value, sample: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_COLOR_ATTACHMENT_READ_OP);
        state.add_operands([attachment]);
        state.add_operands(sample);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `attachment`.
    #[inline] pub fn attachment(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `sample`.
    #[inline] pub fn sample(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_COLOR_ATTACHMENT_READ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "attachment", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sample", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4160, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TileImageColorReadAccessEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.ColorAttachmentRead", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.DepthAttachmentRead`: The instruction `OpDepthAttachmentReadEXT`.
    ExtDepthAttachmentRead = EXT_DEPTH_ATTACHMENT_READ_OP
}

impl ExtDepthAttachmentRead {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sample: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_DEPTH_ATTACHMENT_READ_OP);
        state.add_operands(sample);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sample`.
    #[inline] pub fn sample(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 0).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_DEPTH_ATTACHMENT_READ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "sample", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4161, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TileImageDepthReadAccessEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.DepthAttachmentRead", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.StencilAttachmentRead`: The instruction `OpStencilAttachmentReadEXT`.
    ExtStencilAttachmentRead = EXT_STENCIL_ATTACHMENT_READ_OP
}

impl ExtStencilAttachmentRead {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sample: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_STENCIL_ATTACHMENT_READ_OP);
        state.add_operands(sample);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sample`.
    #[inline] pub fn sample(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 0).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_STENCIL_ATTACHMENT_READ_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "sample", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4162, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TileImageStencilReadAccessEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.StencilAttachmentRead", &DIALECT)
};

ir::op_view! {
    /// `spirv.QCOM.ImageSampleWeighted`: The instruction `OpImageSampleWeightedQCOM`.
    QcomImageSampleWeighted = QCOM_IMAGE_SAMPLE_WEIGHTED_OP
}

impl QcomImageSampleWeighted {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, texture: ir::Value, coordinates: ir::Value, weights: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QCOM_IMAGE_SAMPLE_WEIGHTED_OP);
        state.add_operands([texture]);
        state.add_operands([coordinates]);
        state.add_operands([weights]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `texture`.
    #[inline] pub fn texture(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinates`.
    #[inline] pub fn coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `weights`.
    #[inline] pub fn weights(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QCOM_IMAGE_SAMPLE_WEIGHTED_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "texture", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "weights", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4480, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TextureSampleWeightedQCOM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QCOM.ImageSampleWeighted", &DIALECT)
};

ir::op_view! {
    /// `spirv.QCOM.ImageBoxFilter`: The instruction `OpImageBoxFilterQCOM`.
    QcomImageBoxFilter = QCOM_IMAGE_BOX_FILTER_OP
}

impl QcomImageBoxFilter {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, texture: ir::Value, coordinates: ir::Value, box_size: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QCOM_IMAGE_BOX_FILTER_OP);
        state.add_operands([texture]);
        state.add_operands([coordinates]);
        state.add_operands([box_size]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `texture`.
    #[inline] pub fn texture(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinates`.
    #[inline] pub fn coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `box_size`.
    #[inline] pub fn box_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QCOM_IMAGE_BOX_FILTER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "texture", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "box_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4481, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TextureBoxFilterQCOM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QCOM.ImageBoxFilter", &DIALECT)
};

ir::op_view! {
    /// `spirv.QCOM.ImageBlockMatchSSD`: The instruction `OpImageBlockMatchSSDQCOM`.
    QcomImageBlockMatchSSD = QCOM_IMAGE_BLOCK_MATCH_SSD_OP
}

impl QcomImageBlockMatchSSD {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target: ir::Value, target_coordinates: ir::Value, reference: ir::Value, reference_coordinates: ir::Value, block_size: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QCOM_IMAGE_BLOCK_MATCH_SSD_OP);
        state.add_operands([target]);
        state.add_operands([target_coordinates]);
        state.add_operands([reference]);
        state.add_operands([reference_coordinates]);
        state.add_operands([block_size]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `target`.
    #[inline] pub fn target(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `target_coordinates`.
    #[inline] pub fn target_coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `reference`.
    #[inline] pub fn reference(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `reference_coordinates`.
    #[inline] pub fn reference_coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `block_size`.
    #[inline] pub fn block_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QCOM_IMAGE_BLOCK_MATCH_SSD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "target", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "target_coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reference", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reference_coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4482, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TextureBlockMatchQCOM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QCOM.ImageBlockMatchSSD", &DIALECT)
};

ir::op_view! {
    /// `spirv.QCOM.ImageBlockMatchSAD`: The instruction `OpImageBlockMatchSADQCOM`.
    QcomImageBlockMatchSAD = QCOM_IMAGE_BLOCK_MATCH_SAD_OP
}

impl QcomImageBlockMatchSAD {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target: ir::Value, target_coordinates: ir::Value, reference: ir::Value, reference_coordinates: ir::Value, block_size: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QCOM_IMAGE_BLOCK_MATCH_SAD_OP);
        state.add_operands([target]);
        state.add_operands([target_coordinates]);
        state.add_operands([reference]);
        state.add_operands([reference_coordinates]);
        state.add_operands([block_size]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `target`.
    #[inline] pub fn target(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `target_coordinates`.
    #[inline] pub fn target_coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `reference`.
    #[inline] pub fn reference(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `reference_coordinates`.
    #[inline] pub fn reference_coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `block_size`.
    #[inline] pub fn block_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QCOM_IMAGE_BLOCK_MATCH_SAD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "target", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "target_coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reference", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reference_coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4483, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TextureBlockMatchQCOM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QCOM.ImageBlockMatchSAD", &DIALECT)
};

ir::op_view! {
    /// `spirv.QCOM.ImageBlockMatchWindowSSD`: The instruction `OpImageBlockMatchWindowSSDQCOM`.
    QcomImageBlockMatchWindowSSD = QCOM_IMAGE_BLOCK_MATCH_WINDOW_SSD_OP
}

impl QcomImageBlockMatchWindowSSD {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target_sampled_image: ir::Value, target_coordinates: ir::Value, reference_sampled_image: ir::Value, reference_coordinates: ir::Value, block_size: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QCOM_IMAGE_BLOCK_MATCH_WINDOW_SSD_OP);
        state.add_operands([target_sampled_image]);
        state.add_operands([target_coordinates]);
        state.add_operands([reference_sampled_image]);
        state.add_operands([reference_coordinates]);
        state.add_operands([block_size]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `target_sampled_image`.
    #[inline] pub fn target_sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `target_coordinates`.
    #[inline] pub fn target_coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `reference_sampled_image`.
    #[inline] pub fn reference_sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `reference_coordinates`.
    #[inline] pub fn reference_coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `block_size`.
    #[inline] pub fn block_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QCOM_IMAGE_BLOCK_MATCH_WINDOW_SSD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "target_sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "target_coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reference_sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reference_coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4500, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TextureBlockMatch2QCOM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QCOM.ImageBlockMatchWindowSSD", &DIALECT)
};

ir::op_view! {
    /// `spirv.QCOM.ImageBlockMatchWindowSAD`: The instruction `OpImageBlockMatchWindowSADQCOM`.
    QcomImageBlockMatchWindowSAD = QCOM_IMAGE_BLOCK_MATCH_WINDOW_SAD_OP
}

impl QcomImageBlockMatchWindowSAD {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target_sampled_image: ir::Value, target_coordinates: ir::Value, reference_sampled_image: ir::Value, reference_coordinates: ir::Value, block_size: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QCOM_IMAGE_BLOCK_MATCH_WINDOW_SAD_OP);
        state.add_operands([target_sampled_image]);
        state.add_operands([target_coordinates]);
        state.add_operands([reference_sampled_image]);
        state.add_operands([reference_coordinates]);
        state.add_operands([block_size]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `target_sampled_image`.
    #[inline] pub fn target_sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `target_coordinates`.
    #[inline] pub fn target_coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `reference_sampled_image`.
    #[inline] pub fn reference_sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `reference_coordinates`.
    #[inline] pub fn reference_coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `block_size`.
    #[inline] pub fn block_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QCOM_IMAGE_BLOCK_MATCH_WINDOW_SAD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "target_sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "target_coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reference_sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reference_coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4501, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TextureBlockMatch2QCOM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QCOM.ImageBlockMatchWindowSAD", &DIALECT)
};

ir::op_view! {
    /// `spirv.QCOM.ImageBlockMatchGatherSSD`: The instruction `OpImageBlockMatchGatherSSDQCOM`.
    QcomImageBlockMatchGatherSSD = QCOM_IMAGE_BLOCK_MATCH_GATHER_SSD_OP
}

impl QcomImageBlockMatchGatherSSD {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target_sampled_image: ir::Value, target_coordinates: ir::Value, reference_sampled_image: ir::Value, reference_coordinates: ir::Value, block_size: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QCOM_IMAGE_BLOCK_MATCH_GATHER_SSD_OP);
        state.add_operands([target_sampled_image]);
        state.add_operands([target_coordinates]);
        state.add_operands([reference_sampled_image]);
        state.add_operands([reference_coordinates]);
        state.add_operands([block_size]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `target_sampled_image`.
    #[inline] pub fn target_sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `target_coordinates`.
    #[inline] pub fn target_coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `reference_sampled_image`.
    #[inline] pub fn reference_sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `reference_coordinates`.
    #[inline] pub fn reference_coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `block_size`.
    #[inline] pub fn block_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QCOM_IMAGE_BLOCK_MATCH_GATHER_SSD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "target_sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "target_coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reference_sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reference_coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4502, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TextureBlockMatch2QCOM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QCOM.ImageBlockMatchGatherSSD", &DIALECT)
};

ir::op_view! {
    /// `spirv.QCOM.ImageBlockMatchGatherSAD`: The instruction `OpImageBlockMatchGatherSADQCOM`.
    QcomImageBlockMatchGatherSAD = QCOM_IMAGE_BLOCK_MATCH_GATHER_SAD_OP
}

impl QcomImageBlockMatchGatherSAD {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target_sampled_image: ir::Value, target_coordinates: ir::Value, reference_sampled_image: ir::Value, reference_coordinates: ir::Value, block_size: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&QCOM_IMAGE_BLOCK_MATCH_GATHER_SAD_OP);
        state.add_operands([target_sampled_image]);
        state.add_operands([target_coordinates]);
        state.add_operands([reference_sampled_image]);
        state.add_operands([reference_coordinates]);
        state.add_operands([block_size]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `target_sampled_image`.
    #[inline] pub fn target_sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `target_coordinates`.
    #[inline] pub fn target_coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `reference_sampled_image`.
    #[inline] pub fn reference_sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `reference_coordinates`.
    #[inline] pub fn reference_coordinates(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `block_size`.
    #[inline] pub fn block_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static QCOM_IMAGE_BLOCK_MATCH_GATHER_SAD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "target_sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "target_coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reference_sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "reference_coordinates", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "block_size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4503, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::TextureBlockMatch2QCOM], extensions: &[] } }],
    ..ir::OpDef::new("spirv.QCOM.ImageBlockMatchGatherSAD", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.ImageSampleFootprint`: The instruction `OpImageSampleFootprintNV`.
    NvImageSampleFootprint = NV_IMAGE_SAMPLE_FOOTPRINT_OP
}

impl NvImageSampleFootprint {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sampled_image: ir::Value, coordinate: ir::Value, granularity: ir::Value, coarse: ir::Value, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&NV_IMAGE_SAMPLE_FOOTPRINT_OP);
        state.add_operands([sampled_image]);
        state.add_operands([coordinate]);
        state.add_operands([granularity]);
        state.add_operands([coarse]);
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `sampled_image`.
    #[inline] pub fn sampled_image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `granularity`.
    #[inline] pub fn granularity(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `coarse`.
    #[inline] pub fn coarse(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 4) }
    /// The attribute `image_operands`.
    #[inline] pub fn image_operands(self, body: &ir::Body) -> Option<::spirv::ImageOperands> { defs::codec::optional::<ImageOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `image_operands`.
    #[inline] pub fn set_image_operands(self, body: &mut ir::Body, value: Option<::spirv::ImageOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <ImageOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_IMAGE_SAMPLE_FOOTPRINT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[
        defs::ValueSlot { name: "sampled_image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "granularity", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coarse", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "image_operands", constraint: &IS_IMAGE_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Literal(","), D::Space, D::Operand(3), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Quoted), D::Literal("]")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(4))), &[D::Literal(","), D::Space, D::Operand(4)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5283, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ImageFootprintNV], extensions: &["SPV_NV_shader_image_footprint"] } }],
    ..ir::OpDef::new("spirv.NV.ImageSampleFootprint", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ConvertHandleToImage`: The instruction `OpConvertHandleToImageINTEL`.
    IntelConvertHandleToImage = INTEL_CONVERT_HANDLE_TO_IMAGE_OP
}

impl IntelConvertHandleToImage {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_CONVERT_HANDLE_TO_IMAGE_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_CONVERT_HANDLE_TO_IMAGE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6529, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BindlessImagesINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ConvertHandleToImage", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ConvertHandleToSampler`: The instruction `OpConvertHandleToSamplerINTEL`.
    IntelConvertHandleToSampler = INTEL_CONVERT_HANDLE_TO_SAMPLER_OP
}

impl IntelConvertHandleToSampler {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_CONVERT_HANDLE_TO_SAMPLER_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_CONVERT_HANDLE_TO_SAMPLER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6530, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BindlessImagesINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ConvertHandleToSampler", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.ConvertHandleToSampledImage`: The instruction `OpConvertHandleToSampledImageINTEL`.
    IntelConvertHandleToSampledImage = INTEL_CONVERT_HANDLE_TO_SAMPLED_IMAGE_OP
}

impl IntelConvertHandleToSampledImage {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_CONVERT_HANDLE_TO_SAMPLED_IMAGE_OP);
        state.add_operands([operand]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_CONVERT_HANDLE_TO_SAMPLED_IMAGE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY.union(ir::Traits::STAYS_IN_BLOCK),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6531, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::BindlessImagesINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.ConvertHandleToSampledImage", &DIALECT)
};
