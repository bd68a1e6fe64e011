// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.SourceContinued`: The instruction `OpSourceContinued`.
    SourceContinued = SOURCE_CONTINUED_OP
}

impl SourceContinued {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, continued_source: &str) -> Self {
        let mut state = builder.state(&SOURCE_CONTINUED_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), continued_source)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `continued_source`.
    #[inline] pub fn continued_source(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &SOURCE_CONTINUED_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `continued_source`.
    #[inline] pub fn set_continued_source(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static SOURCE_CONTINUED_OP: ir::OpDef = ir::OpDef {
    attrs: &[defs::AttrSlot { name: "continued_source", constraint: &IS_STR_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 2, has_result_type: false, operands: &[super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS },
        &super::super::grammar::Section::Sources,
    ],
    ..ir::OpDef::new("spirv.SourceContinued", &DIALECT)
};

ir::op_view! {
    /// `spirv.Source`: The instruction `OpSource`.
    Source = SOURCE_OP
}

impl Source {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source_language: ::spirv::SourceLanguage, version: u32) -> Self {
        let mut state = builder.state(&SOURCE_OP);
        state.set_inherent(0, Some(<SourceLanguageAttr as defs::codec::Codec>::encode(builder.ctx(), source_language)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), version)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `source_language`.
    #[inline] pub fn source_language(self, body: &ir::Body) -> ::spirv::SourceLanguage { defs::codec::required::<SourceLanguageAttr>(body.ctx(), &SOURCE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `source_language`.
    #[inline] pub fn set_source_language(self, body: &mut ir::Body, value: ::spirv::SourceLanguage) { body.set_inherent(self.op(), 0, Some(<SourceLanguageAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `version`.
    #[inline] pub fn version(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &SOURCE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `version`.
    #[inline] pub fn set_version(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `file`.
    #[inline] pub fn file(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `file`.
    #[inline] pub fn set_file(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `source`.
    #[inline] pub fn set_source(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static SOURCE_OP: ir::OpDef = ir::OpDef {
    attrs: &[
        defs::AttrSlot { name: "source_language", constraint: &IS_SOURCE_LANGUAGE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "version", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "file", constraint: &IS_ID_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "source", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 3, has_result_type: false, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS },
        &super::super::grammar::Section::Sources,
    ],
    ..ir::OpDef::new("spirv.Source", &DIALECT)
};

ir::op_view! {
    /// `spirv.SourceExtension`: The instruction `OpSourceExtension`.
    SourceExtension = SOURCE_EXTENSION_OP
}

impl SourceExtension {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, extension: &str) -> Self {
        let mut state = builder.state(&SOURCE_EXTENSION_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), extension)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `extension`.
    #[inline] pub fn extension(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &SOURCE_EXTENSION_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `extension`.
    #[inline] pub fn set_extension(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static SOURCE_EXTENSION_OP: ir::OpDef = ir::OpDef {
    attrs: &[defs::AttrSlot { name: "extension", constraint: &IS_STR_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 4, has_result_type: false, operands: &[super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS },
        &super::super::grammar::Section::Sources,
    ],
    ..ir::OpDef::new("spirv.SourceExtension", &DIALECT)
};

ir::op_view! {
    /// `spirv.ModuleProcessed`: The instruction `OpModuleProcessed`.
    ModuleProcessed = MODULE_PROCESSED_OP
}

impl ModuleProcessed {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, process: &str) -> Self {
        let mut state = builder.state(&MODULE_PROCESSED_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), process)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `process`.
    #[inline] pub fn process(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &MODULE_PROCESSED_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `process`.
    #[inline] pub fn set_process(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static MODULE_PROCESSED_OP: ir::OpDef = ir::OpDef {
    attrs: &[defs::AttrSlot { name: "process", constraint: &IS_STR_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 330, has_result_type: false, operands: &[super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_1), max_version: None, capabilities: &[], extensions: &[] } },
        &super::super::grammar::Section::Processes,
    ],
    ..ir::OpDef::new("spirv.ModuleProcessed", &DIALECT)
};
