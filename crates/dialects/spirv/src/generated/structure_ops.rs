// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.module`: A SPIR-V module.
    Module = MODULE_OP
}

impl Module {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, addressing_model: ::spirv::AddressingModel, memory_model: ::spirv::MemoryModel) -> Self {
        let mut state = builder.state(&MODULE_OP);
        state.set_inherent(0, Some(<AddressingModelAttr as defs::codec::Codec>::encode(builder.ctx(), addressing_model)));
        state.set_inherent(1, Some(<MemoryModelAttr as defs::codec::Codec>::encode(builder.ctx(), memory_model)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `addressing_model`.
    #[inline] pub fn addressing_model(self, body: &ir::Body) -> ::spirv::AddressingModel { defs::codec::required::<AddressingModelAttr>(body.ctx(), &MODULE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `addressing_model`.
    #[inline] pub fn set_addressing_model(self, body: &mut ir::Body, value: ::spirv::AddressingModel) { body.set_inherent(self.op(), 0, Some(<AddressingModelAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `memory_model`.
    #[inline] pub fn memory_model(self, body: &ir::Body) -> ::spirv::MemoryModel { defs::codec::required::<MemoryModelAttr>(body.ctx(), &MODULE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `memory_model`.
    #[inline] pub fn set_memory_model(self, body: &mut ir::Body, value: ::spirv::MemoryModel) { body.set_inherent(self.op(), 1, Some(<MemoryModelAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `vce_triple`.
    #[inline] pub fn vce_triple(self, body: &ir::Body) -> Option<VceAttr> { defs::codec::optional::<VceAttr>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `vce_triple`.
    #[inline] pub fn set_vce_triple(self, body: &mut ir::Body, value: Option<VceAttr>) { body.set_inherent(self.op(), 2, value.map(|it| <VceAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static MODULE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ISOLATED_FROM_ABOVE.union(ir::Traits::NO_REGION_ARGUMENTS).union(ir::Traits::NO_TERMINATOR).union(ir::Traits::SINGLE_BLOCK).union(ir::Traits::SYMBOL).union(ir::Traits::SYMBOL_TABLE),
    attrs: &[
        defs::AttrSlot { name: "addressing_model", constraint: &IS_ADDRESSING_MODEL, presence: defs::Presence::Required },
        defs::AttrSlot { name: "memory_model", constraint: &IS_MEMORY_MODEL, presence: defs::Presence::Required },
        defs::AttrSlot { name: "vce_triple", constraint: &IS_VCE_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Optional },
    ],
    regions: &[defs::RegionSlot { name: "body", blocks: (1, 0x1), arity: defs::Arity::One }],
    format: Some(&[D::Optional(defs::Anchor::Attr(3), &[D::Space, D::Attr(3, defs::AttrStyle::Stripped)], &[]), D::Space, D::Attr(0, defs::AttrStyle::Bare), D::Space, D::Attr(1, defs::AttrStyle::Bare), D::Optional(defs::Anchor::Attr(2), &[D::Space, D::Literal("requires"), D::Space, D::Attr(2, defs::AttrStyle::Qualified)], &[]), D::AttrDict(defs::DictStyle::Keyword), D::Space, D::Region(0)]),
    attrs_in_format: 0b1111,
    region_verifiers: &[|op, scope| Module::verify_regions(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.module", &DIALECT)
};

ir::op_view! {
    /// `spirv.func`: A function; without a body, a declaration of one.
    Func = FUNC_OP
}

impl Func {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sym_name: &str, function_type: ir::Type, function_control: ::spirv::FunctionControl) -> Self {
        let mut state = builder.state(&FUNC_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), sym_name)));
        state.set_inherent(1, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), function_type)));
        state.set_inherent(2, Some(<FunctionControlAttr as defs::codec::Codec>::encode(builder.ctx(), function_control)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &FUNC_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `function_type`.
    #[inline] pub fn function_type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &FUNC_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `function_type`.
    #[inline] pub fn set_function_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 1, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `function_control`.
    #[inline] pub fn function_control(self, body: &ir::Body) -> ::spirv::FunctionControl { defs::codec::required::<FunctionControlAttr>(body.ctx(), &FUNC_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `function_control`.
    #[inline] pub fn set_function_control(self, body: &mut ir::Body, value: ::spirv::FunctionControl) { body.set_inherent(self.op(), 2, Some(<FunctionControlAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `arg_attrs`.
    #[inline] pub fn arg_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `arg_attrs`.
    #[inline] pub fn set_arg_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `res_attrs`.
    #[inline] pub fn res_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 4)) }
    /// Sets the attribute `res_attrs`.
    #[inline] pub fn set_res_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 4, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `linkage_attributes`.
    #[inline] pub fn linkage_attributes(self, body: &ir::Body) -> Option<LinkageAttr> { defs::codec::optional::<LinkageAttr>(body.ctx(), body.inherent(self.op(), 5)) }
    /// Sets the attribute `linkage_attributes`.
    #[inline] pub fn set_linkage_attributes(self, body: &mut ir::Body, value: Option<LinkageAttr>) { body.set_inherent(self.op(), 5, value.map(|it| <LinkageAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static FUNC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::FUNCTION_LIKE.union(ir::Traits::ISOLATED_FROM_ABOVE).union(ir::Traits::SYMBOL),
    attrs: &[
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "function_type", constraint: &IS_FUNCTION_TYPE_2, presence: defs::Presence::Required },
        defs::AttrSlot { name: "function_control", constraint: &IS_FUNCTION_CONTROL, presence: defs::Presence::Required },
        defs::AttrSlot { name: "arg_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "res_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "linkage_attributes", constraint: &IS_LINKAGE_ATTR, presence: defs::Presence::Optional },
    ],
    regions: &[defs::RegionSlot { name: "body", blocks: (0, 0xffffffff), arity: defs::Arity::One }],
    format: Some(&[D::Custom(super::super::syntax::func::parse, |op, p| super::super::syntax::func::print(ir::OpHandle::wrap(op), p))]),
    verifiers: &[|op, scope| Func::verify(ir::OpHandle::wrap(op), scope)],
    region_verifiers: &[|op, scope| Func::verify_regions(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.func", &DIALECT)
};

ir::op_view! {
    /// `spirv.GlobalVariable`: An `OpVariable` of the module. Its initializer is a symbol or a constant.
    GlobalVariable = GLOBAL_VARIABLE_OP
}

impl GlobalVariable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#type: ir::Type, sym_name: &str) -> Self {
        let mut state = builder.state(&GLOBAL_VARIABLE_OP);
        state.set_inherent(0, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), r#type)));
        state.set_inherent(1, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), sym_name)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &GLOBAL_VARIABLE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `type`.
    #[inline] pub fn set_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 0, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &GLOBAL_VARIABLE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 1, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `initializer`.
    #[inline] pub fn initializer(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `initializer`.
    #[inline] pub fn set_initializer(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `location`.
    #[inline] pub fn location(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `location`.
    #[inline] pub fn set_location(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `binding`.
    #[inline] pub fn binding(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 4)) }
    /// Sets the attribute `binding`.
    #[inline] pub fn set_binding(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 4, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `descriptor_set`.
    #[inline] pub fn descriptor_set(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 5)) }
    /// Sets the attribute `descriptor_set`.
    #[inline] pub fn set_descriptor_set(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 5, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `built_in`.
    #[inline] pub fn built_in(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 6)) }
    /// Sets the attribute `built_in`.
    #[inline] pub fn set_built_in(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 6, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `linkage_attributes`.
    #[inline] pub fn linkage_attributes(self, body: &ir::Body) -> Option<LinkageAttr> { defs::codec::optional::<LinkageAttr>(body.ctx(), body.inherent(self.op(), 7)) }
    /// Sets the attribute `linkage_attributes`.
    #[inline] pub fn set_linkage_attributes(self, body: &mut ir::Body, value: Option<LinkageAttr>) { body.set_inherent(self.op(), 7, value.map(|it| <LinkageAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static GLOBAL_VARIABLE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::SYMBOL,
    attrs: &[
        defs::AttrSlot { name: "type", constraint: &IS_SPIRV_POINTER, presence: defs::Presence::Required },
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "initializer", constraint: &IS_ANY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "location", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "binding", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "descriptor_set", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "built_in", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "linkage_attributes", constraint: &IS_LINKAGE_ATTR, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Optional(defs::Anchor::Attr(2), &[D::Space, D::Literal("initializer"), D::Literal("("), D::Attr(2, defs::AttrStyle::Stripped), D::Literal(")")], &[]), D::Custom(super::super::syntax::binding::parse, |op, p| super::super::syntax::binding::print(ir::OpHandle::wrap(op), p)), D::Space, D::Literal(":"), D::Space, D::Attr(0, defs::AttrStyle::Stripped)]),
    attrs_in_format: 0b111,
    verifiers: &[|op, scope| super::super::verify::symbols::global_variable(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.GlobalVariable", &DIALECT)
};

ir::op_view! {
    /// `spirv.mlir.addressof`: The pointer to a global variable.
    AddressOf = ADDRESS_OF_OP
}

impl AddressOf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, variable: ir::Attr, pointer: ir::Type) -> Self {
        let mut state = builder.state(&ADDRESS_OF_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), variable)));
        state.result_types.extend([pointer]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `variable`.
    #[inline] pub fn variable(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &ADDRESS_OF_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `variable`.
    #[inline] pub fn set_variable(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ADDRESS_OF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "pointer", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "variable", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::symbols::mention(ir::OpHandle::wrap(op), scope),
    ],
    result_name: Some(|op, body, index, name| AddressOf::result_name(ir::OpHandle::wrap(op), body, index, name)),
    ..ir::OpDef::new("spirv.mlir.addressof", &DIALECT)
};

ir::op_view! {
    /// `spirv.Constant`: A constant.
    ///
    /// Its value is a number, a dense attribute, `#spirv.null`, or for any composite an array with a
    /// value for each part. A part may also be `#spirv.undef`, `#spirv.replicated` or `#spirv.constant`.
    Constant = CONSTANT_OP
}

impl Constant {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Attr, constant: ir::Type) -> Self {
        let mut state = builder.state(&CONSTANT_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), value)));
        state.result_types.extend([constant]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &CONSTANT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `value`.
    #[inline] pub fn set_value(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `constant`.
    #[inline] pub fn constant(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONSTANT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CONSTANT_LIKE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "constant", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "value", constraint: &IS_ANY_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Custom(super::super::syntax::constant::parse, |op, p| super::super::syntax::constant::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::symbols::constant(ir::OpHandle::wrap(op), scope)],
    result_name: Some(|op, body, index, name| Constant::result_name(ir::OpHandle::wrap(op), body, index, name)),
    ..ir::OpDef::new("spirv.Constant", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.ConstantCompositeReplicate`: A composite constant with one value in each place, at any depth.
    ExtConstantCompositeReplicate = EXT_CONSTANT_COMPOSITE_REPLICATE_OP
}

impl ExtConstantCompositeReplicate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Attr, replicated_constant: ir::Type) -> Self {
        let mut state = builder.state(&EXT_CONSTANT_COMPOSITE_REPLICATE_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), value)));
        state.result_types.extend([replicated_constant]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &EXT_CONSTANT_COMPOSITE_REPLICATE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `value`.
    #[inline] pub fn set_value(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `replicated_constant`.
    #[inline] pub fn replicated_constant(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_CONSTANT_COMPOSITE_REPLICATE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "replicated_constant", constraint: &IS_COMPOSITE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "value", constraint: &IS_ANY_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Stripped), D::Literal("]"), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0))), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::symbols::replicate(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ReplicatedCompositesEXT], extensions: &[] }],
    ..ir::OpDef::new("spirv.EXT.ConstantCompositeReplicate", &DIALECT)
};

ir::op_view! {
    /// `spirv.Undef`: An undefined value.
    Undef = UNDEF_OP
}

impl Undef {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&UNDEF_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static UNDEF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "result", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    ..ir::OpDef::new("spirv.Undef", &DIALECT)
};

ir::op_view! {
    /// `spirv.SpecConstant`: A scalar specialization constant.
    SpecConstant = SPEC_CONSTANT_OP
}

impl SpecConstant {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sym_name: &str, default_value: ir::Attr) -> Self {
        let mut state = builder.state(&SPEC_CONSTANT_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), sym_name)));
        state.set_inherent(1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), default_value)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &SPEC_CONSTANT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `default_value`.
    #[inline] pub fn default_value(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &SPEC_CONSTANT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `default_value`.
    #[inline] pub fn set_default_value(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `spec_id`.
    #[inline] pub fn spec_id(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `spec_id`.
    #[inline] pub fn set_spec_id(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static SPEC_CONSTANT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::SYMBOL,
    attrs: &[
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "default_value", constraint: &IS_NUMBER_OF_TYPE_INTEGER_OR_F16_OR_F32, presence: defs::Presence::Required },
        defs::AttrSlot { name: "spec_id", constraint: &IS_NUMBER_OF_TYPE_INTEGER, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Custom(super::super::syntax::spec_id::parse, |op, p| super::super::syntax::spec_id::print(ir::OpHandle::wrap(op), p)), D::Space, D::Literal("="), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b111,
    verifiers: &[|op, scope| super::super::verify::symbols::spec_constant(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.SpecConstant", &DIALECT)
};

ir::op_view! {
    /// `spirv.SpecConstantComposite`: A composite specialization constant. Each part is a symbol or a constant.
    SpecConstantComposite = SPEC_CONSTANT_COMPOSITE_OP
}

impl SpecConstantComposite {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#type: ir::Type, sym_name: &str, constituents: &[ir::Attr]) -> Self {
        let mut state = builder.state(&SPEC_CONSTANT_COMPOSITE_OP);
        state.set_inherent(0, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), r#type)));
        state.set_inherent(1, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), sym_name)));
        state.set_inherent(2, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), constituents)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &SPEC_CONSTANT_COMPOSITE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `type`.
    #[inline] pub fn set_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 0, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &SPEC_CONSTANT_COMPOSITE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 1, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `constituents`.
    #[inline] pub fn constituents(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &SPEC_CONSTANT_COMPOSITE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `constituents`.
    #[inline] pub fn set_constituents(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 2, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static SPEC_CONSTANT_COMPOSITE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::SYMBOL,
    attrs: &[
        defs::AttrSlot { name: "type", constraint: &IS_COMPOSITE_TYPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "constituents", constraint: &IS_ARRAY_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Literal("("), D::Attr(2, defs::AttrStyle::Bare), D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Attr(0, defs::AttrStyle::Stripped)]),
    attrs_in_format: 0b111,
    verifiers: &[|op, scope| super::super::verify::symbols::spec_composite(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.SpecConstantComposite", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.SpecConstantCompositeReplicate`: A composite specialization constant with one symbol or constant in each place.
    ExtSpecConstantCompositeReplicate = EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE_OP
}

impl ExtSpecConstantCompositeReplicate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#type: ir::Type, sym_name: &str, constituent: ir::Attr) -> Self {
        let mut state = builder.state(&EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE_OP);
        state.set_inherent(0, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), r#type)));
        state.set_inherent(1, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), sym_name)));
        state.set_inherent(2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), constituent)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `type`.
    #[inline] pub fn set_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 0, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 1, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `constituent`.
    #[inline] pub fn constituent(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `constituent`.
    #[inline] pub fn set_constituent(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 2, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static EXT_SPEC_CONSTANT_COMPOSITE_REPLICATE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::SYMBOL,
    attrs: &[
        defs::AttrSlot { name: "type", constraint: &IS_COMPOSITE_TYPE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "constituent", constraint: &IS_ANY_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Space, D::Literal("("), D::Attr(2, defs::AttrStyle::Stripped), D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Attr(0, defs::AttrStyle::Stripped)]),
    attrs_in_format: 0b111,
    verifiers: &[|op, scope| super::super::verify::symbols::spec_replicate(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::ReplicatedCompositesEXT], extensions: &[] }],
    ..ir::OpDef::new("spirv.EXT.SpecConstantCompositeReplicate", &DIALECT)
};

ir::op_view! {
    /// `spirv.SpecConstantOperation`: An `OpSpecConstantOp`: one operation on constants, and a yield of its result.
    SpecConstantOperation = SPEC_CONSTANT_OPERATION_OP
}

impl SpecConstantOperation {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&SPEC_CONSTANT_OPERATION_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
    /// The region `body`.
    #[inline] pub fn body(self, body: &ir::Body) -> ir::Region { body.regions(self.op())[0] }
}

pub(super) static SPEC_CONSTANT_OPERATION_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE).union(ir::Traits::STAYS_IN_BLOCK),
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    regions: &[defs::RegionSlot { name: "body", blocks: (1, 0x1), arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Literal("wraps"), D::Custom(super::super::syntax::wraps::parse, |op, p| super::super::syntax::wraps::print(ir::OpHandle::wrap(op), p))]),
    format_checks: &[|op, body| super::super::syntax::wraps::fits(ir::OpHandle::wrap(op), body)],
    verifiers: &[|op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope)],
    region_verifiers: &[|op, scope| super::super::verify::symbols::spec_operation(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.SpecConstantOperation", &DIALECT)
};

ir::op_view! {
    /// `spirv.mlir.global`: Names any other value of the module: the one that its region yields.
    ///
    /// It holds debug information, samplers, untyped variables, constants that are built-ins, and
    /// operations on specialization constants, which become `OpSpecConstantOp`.
    Global = GLOBAL_OP
}

impl Global {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sym_name: &str, r#type: ir::Type) -> Self {
        let mut state = builder.state(&GLOBAL_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), sym_name)));
        state.set_inherent(1, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), r#type)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &GLOBAL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &GLOBAL_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `type`.
    #[inline] pub fn set_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 1, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The region `body`.
    #[inline] pub fn body(self, body: &ir::Body) -> ir::Region { body.regions(self.op())[0] }
}

pub(super) static GLOBAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_REGION_ARGUMENTS.union(ir::Traits::STAYS_IN_BLOCK).union(ir::Traits::SYMBOL),
    attrs: &[
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "type", constraint: &IS_TYPE_ATTR, presence: defs::Presence::Required },
    ],
    regions: &[defs::RegionSlot { name: "body", blocks: (1, 0x1), arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Literal(":"), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Keyword), D::Space, D::Region(0)]),
    attrs_in_format: 0b11,
    region_verifiers: &[|op, scope| Global::verify_regions(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.mlir.global", &DIALECT)
};

ir::op_view! {
    /// `spirv.mlir.yield`: Gives the value of the operation around it.
    Yield = YIELD_OP
}

impl Yield {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand: ir::Value) -> Self {
        let mut state = builder.state(&YIELD_OP);
        state.add_operands([operand]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand`.
    #[inline] pub fn operand(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static YIELD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE).union(ir::Traits::TERMINATOR),
    operands: &[defs::ValueSlot { name: "operand", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    parents: &[
        "spirv.SpecConstantOperation",
        "spirv.mlir.global",
    ],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    ..ir::OpDef::new("spirv.mlir.yield", &DIALECT)
};

ir::op_view! {
    /// `spirv.mlir.referenceof`: The value of a specialization constant or a `spirv.mlir.global`, or as `none` the id of a function.
    ReferenceOf = REFERENCE_OF_OP
}

impl ReferenceOf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, spec_const: ir::Attr, reference: ir::Type) -> Self {
        let mut state = builder.state(&REFERENCE_OF_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), spec_const)));
        state.result_types.extend([reference]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `spec_const`.
    #[inline] pub fn spec_const(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &REFERENCE_OF_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `spec_const`.
    #[inline] pub fn set_spec_const(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `reference`.
    #[inline] pub fn reference(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static REFERENCE_OF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "reference", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "spec_const", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::symbols::mention(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.mlir.referenceof", &DIALECT)
};

ir::op_view! {
    /// `spirv.mlir.id`: The id of a type or of a string, for an instruction that takes one as an operand.
    IdOf = ID_OF_OP
}

impl IdOf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Attr) -> Self {
        let mut state = builder.state(&ID_OF_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), value)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &ID_OF_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `value`.
    #[inline] pub fn set_value(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `id`.
    #[inline] pub fn id(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ID_OF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "id", constraint: &IS_NONE_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "value", constraint: &IS_ANY_TYPE_OR_STRING, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    ..ir::OpDef::new("spirv.mlir.id", &DIALECT)
};

ir::op_view! {
    /// `spirv.mlir.annotate`: Its attributes name and decorate a block's argument, or without an operand its block.
    Annotate = ANNOTATE_OP
}

impl Annotate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target: Option<ir::Value>) -> Self {
        let mut state = builder.state(&ANNOTATE_OP);
        state.add_operands(target);
        Self::wrap(builder.insert(state))
    }
    /// The operand `target`.
    #[inline] pub fn target(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 0).next() }
}

pub(super) static ANNOTATE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "target", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(0))), &[D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))], &[])]),
    verifiers: &[|op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.mlir.annotate", &DIALECT)
};

ir::op_view! {
    /// `spirv.mlir.annotate_type`: Its attributes name and decorate a type that a module declares at most once, such as an image.
    AnnotateType = ANNOTATE_TYPE_OP
}

impl AnnotateType {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#type: ir::Type) -> Self {
        let mut state = builder.state(&ANNOTATE_TYPE_OP);
        state.set_inherent(0, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), r#type)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &ANNOTATE_TYPE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `type`.
    #[inline] pub fn set_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 0, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static ANNOTATE_TYPE_OP: ir::OpDef = ir::OpDef {
    attrs: &[defs::AttrSlot { name: "type", constraint: &IS_TYPE_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.mlir.annotate_type", &DIALECT)
};

ir::op_view! {
    /// `spirv.ExtInst`: An instruction of any extended set, by its number.
    ExtInst = EXT_INST_OP
}

impl ExtInst {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, set: &str, instruction: u32, operands: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_INST_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), set)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), instruction)));
        state.add_operands(operands.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The attribute `set`.
    #[inline] pub fn set(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &EXT_INST_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `set`.
    #[inline] pub fn set_set(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `instruction`.
    #[inline] pub fn instruction(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &EXT_INST_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `instruction`.
    #[inline] pub fn set_instruction(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_INST_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operands", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "set", constraint: &IS_STR_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "instruction", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::Literal("("), D::Operand(0), D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Of(defs::Slot::Operand(0)), defs::Types::Results)]),
    attrs_in_format: 0b11,
    ..ir::OpDef::new("spirv.ExtInst", &DIALECT)
};

ir::op_view! {
    /// `spirv.mlir.instruction`: An instruction in a form that its own operation cannot hold, such as with a computed scope.
    ///
    /// Each item of `words` is a literal word, or `unit` for the next operand.
    RawInstruction = RAW_INSTRUCTION_OP
}

impl RawInstruction {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operation: &str, operands: &[ir::Value], words: &[ir::Attr], result: Option<ir::Type>) -> Self {
        let mut state = builder.state(&RAW_INSTRUCTION_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), operation)));
        state.add_operands(operands.iter().copied());
        state.set_inherent(1, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), words)));
        state.result_types.extend(result);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The attribute `operation`.
    #[inline] pub fn operation(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &RAW_INSTRUCTION_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `operation`.
    #[inline] pub fn set_operation(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `words`.
    #[inline] pub fn words(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &RAW_INSTRUCTION_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `words`.
    #[inline] pub fn set_words(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 1, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> Option<ir::Value> { body.result_group(self.op(), 0).next() }
}

pub(super) static RAW_INSTRUCTION_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::STAYS_IN_BLOCK,
    operands: &[defs::ValueSlot { name: "operands", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional }],
    attrs: &[
        defs::AttrSlot { name: "operation", constraint: &IS_STR_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "words", constraint: &IS_ARRAY_EACH_ITEM_NUMBER_OF_TYPE_I32_OR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Literal("("), D::Operand(0), D::Literal(")"), D::Space, D::Attr(1, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Of(defs::Slot::Operand(0)), defs::Types::Results)]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| RawInstruction::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.mlir.instruction", &DIALECT)
};
