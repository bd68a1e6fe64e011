// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.CLDebug.InfoNone`: The instruction `DebugInfoNone` of OpenCL.DebugInfo.100.
    ClDebugInfoNone = CL_DEBUG_INFO_NONE_OP
}

impl ClDebugInfoNone {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_INFO_NONE_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_INFO_NONE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 0, has_result_type: true, operands: &[], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.InfoNone", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.CompilationUnit`: The instruction `DebugCompilationUnit` of OpenCL.DebugInfo.100.
    ClDebugCompilationUnit = CL_DEBUG_COMPILATION_UNIT_OP
}

impl ClDebugCompilationUnit {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, version: u32, dwarf_version: u32, source: ir::Value, source_language: ::spirv::SourceLanguage, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_COMPILATION_UNIT_OP);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), version)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), dwarf_version)));
        state.add_operands([source]);
        state.set_inherent(2, Some(<SourceLanguageAttr as defs::codec::Codec>::encode(builder.ctx(), source_language)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `version`.
    #[inline] pub fn version(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_COMPILATION_UNIT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `version`.
    #[inline] pub fn set_version(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `dwarf_version`.
    #[inline] pub fn dwarf_version(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_COMPILATION_UNIT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `dwarf_version`.
    #[inline] pub fn set_dwarf_version(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `source_language`.
    #[inline] pub fn source_language(self, body: &ir::Body) -> ::spirv::SourceLanguage { defs::codec::required::<SourceLanguageAttr>(body.ctx(), &CL_DEBUG_COMPILATION_UNIT_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `source_language`.
    #[inline] pub fn set_source_language(self, body: &mut ir::Body, value: ::spirv::SourceLanguage) { body.set_inherent(self.op(), 2, Some(<SourceLanguageAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_COMPILATION_UNIT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "version", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "dwarf_version", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "source_language", constraint: &IS_SOURCE_LANGUAGE, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 1, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.CompilationUnit", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeBasic`: The instruction `DebugTypeBasic` of OpenCL.DebugInfo.100.
    ClDebugTypeBasic = CL_DEBUG_TYPE_BASIC_OP
}

impl ClDebugTypeBasic {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, size: ir::Value, encoding: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_BASIC_OP);
        state.add_operands([name_id]);
        state.add_operands([size]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), encoding)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `encoding`.
    #[inline] pub fn encoding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_BASIC_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `encoding`.
    #[inline] pub fn set_encoding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_BASIC_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "encoding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 2, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeBasic", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypePointer`: The instruction `DebugTypePointer` of OpenCL.DebugInfo.100.
    ClDebugTypePointer = CL_DEBUG_TYPE_POINTER_OP
}

impl ClDebugTypePointer {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, storage_class: ::spirv::StorageClass, flags: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_POINTER_OP);
        state.add_operands([base_type]);
        state.set_inherent(0, Some(<StorageClassAttr as defs::codec::Codec>::encode(builder.ctx(), storage_class)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), flags)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `storage_class`.
    #[inline] pub fn storage_class(self, body: &ir::Body) -> ::spirv::StorageClass { defs::codec::required::<StorageClassAttr>(body.ctx(), &CL_DEBUG_TYPE_POINTER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `storage_class`.
    #[inline] pub fn set_storage_class(self, body: &mut ir::Body, value: ::spirv::StorageClass) { body.set_inherent(self.op(), 0, Some(<StorageClassAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_POINTER_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_POINTER_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "storage_class", constraint: &IS_STORAGE_CLASS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "flags", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 3, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypePointer", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeQualifier`: The instruction `DebugTypeQualifier` of OpenCL.DebugInfo.100.
    ClDebugTypeQualifier = CL_DEBUG_TYPE_QUALIFIER_OP
}

impl ClDebugTypeQualifier {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, type_qualifier: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_QUALIFIER_OP);
        state.add_operands([base_type]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), type_qualifier)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `type_qualifier`.
    #[inline] pub fn type_qualifier(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_QUALIFIER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `type_qualifier`.
    #[inline] pub fn set_type_qualifier(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_QUALIFIER_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "type_qualifier", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 4, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeQualifier", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeArray`: The instruction `DebugTypeArray` of OpenCL.DebugInfo.100.
    ClDebugTypeArray = CL_DEBUG_TYPE_ARRAY_OP
}

impl ClDebugTypeArray {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, component_counts: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_ARRAY_OP);
        state.add_operands([base_type]);
        state.add_operands(component_counts.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `component_counts`.
    #[inline] pub fn component_counts(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_ARRAY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "component_counts", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 5, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeArray", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeVector`: The instruction `DebugTypeVector` of OpenCL.DebugInfo.100.
    ClDebugTypeVector = CL_DEBUG_TYPE_VECTOR_OP
}

impl ClDebugTypeVector {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, component_count: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_VECTOR_OP);
        state.add_operands([base_type]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), component_count)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `component_count`.
    #[inline] pub fn component_count(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_VECTOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `component_count`.
    #[inline] pub fn set_component_count(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_VECTOR_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "component_count", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 6, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeVector", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.Typedef`: The instruction `DebugTypedef` of OpenCL.DebugInfo.100.
    ClDebugTypedef = CL_DEBUG_TYPEDEF_OP
}

impl ClDebugTypedef {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, base_type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPEDEF_OP);
        state.add_operands([name_id]);
        state.add_operands([base_type]);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands([parent]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPEDEF_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPEDEF_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPEDEF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 7, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.Typedef", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeFunction`: The instruction `DebugTypeFunction` of OpenCL.DebugInfo.100.
    ClDebugTypeFunction = CL_DEBUG_TYPE_FUNCTION_OP
}

impl ClDebugTypeFunction {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, flags: u32, return_type: ir::Value, parameter_types: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_FUNCTION_OP);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), flags)));
        state.add_operands([return_type]);
        state.add_operands(parameter_types.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `return_type`.
    #[inline] pub fn return_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `parameter_types`.
    #[inline] pub fn parameter_types(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_FUNCTION_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_FUNCTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "return_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parameter_types", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "flags", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 8, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeFunction", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeEnum`: The instruction `DebugTypeEnum` of OpenCL.DebugInfo.100.
    ClDebugTypeEnum = CL_DEBUG_TYPE_ENUM_OP
}

impl ClDebugTypeEnum {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, underlying_type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, size: ir::Value, flags: u32, value: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_ENUM_OP);
        state.add_operands([name_id]);
        state.add_operands([underlying_type]);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands([parent]);
        state.add_operands([size]);
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), flags)));
        state.add_operands(value.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `underlying_type`.
    #[inline] pub fn underlying_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 5) }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_ENUM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_ENUM_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_ENUM_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_ENUM_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "underlying_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "flags", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 9, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeEnum", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeComposite`: The instruction `DebugTypeComposite` of OpenCL.DebugInfo.100.
    ClDebugTypeComposite = CL_DEBUG_TYPE_COMPOSITE_OP
}

impl ClDebugTypeComposite {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, tag: u32, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, linkage_name: ir::Value, size: ir::Value, flags: u32, members: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_COMPOSITE_OP);
        state.add_operands([name_id]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), tag)));
        state.add_operands([source]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands([parent]);
        state.add_operands([linkage_name]);
        state.add_operands([size]);
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), flags)));
        state.add_operands(members.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `linkage_name`.
    #[inline] pub fn linkage_name(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `members`.
    #[inline] pub fn members(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 5) }
    /// The attribute `tag`.
    #[inline] pub fn tag(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_COMPOSITE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `tag`.
    #[inline] pub fn set_tag(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_COMPOSITE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_COMPOSITE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_COMPOSITE_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_COMPOSITE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "linkage_name", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "members", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "tag", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "flags", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 10, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeComposite", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeMember`: The instruction `DebugTypeMember` of OpenCL.DebugInfo.100.
    ClDebugTypeMember = CL_DEBUG_TYPE_MEMBER_OP
}

impl ClDebugTypeMember {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, offset: ir::Value, size: ir::Value, flags: u32, value: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_MEMBER_OP);
        state.add_operands([name_id]);
        state.add_operands([r#type]);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands([parent]);
        state.add_operands([offset]);
        state.add_operands([size]);
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), flags)));
        state.add_operands(value);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 6).next() }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_MEMBER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_MEMBER_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_MEMBER_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_MEMBER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "flags", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 11, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeMember", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeInheritance`: The instruction `DebugTypeInheritance` of OpenCL.DebugInfo.100.
    ClDebugTypeInheritance = CL_DEBUG_TYPE_INHERITANCE_OP
}

impl ClDebugTypeInheritance {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, child: ir::Value, parent: ir::Value, offset: ir::Value, size: ir::Value, flags: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_INHERITANCE_OP);
        state.add_operands([child]);
        state.add_operands([parent]);
        state.add_operands([offset]);
        state.add_operands([size]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), flags)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `child`.
    #[inline] pub fn child(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_INHERITANCE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_INHERITANCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "child", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "flags", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 12, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeInheritance", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypePtrToMember`: The instruction `DebugTypePtrToMember` of OpenCL.DebugInfo.100.
    ClDebugTypePtrToMember = CL_DEBUG_TYPE_PTR_TO_MEMBER_OP
}

impl ClDebugTypePtrToMember {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, member_type: ir::Value, parent: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_PTR_TO_MEMBER_OP);
        state.add_operands([member_type]);
        state.add_operands([parent]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `member_type`.
    #[inline] pub fn member_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_PTR_TO_MEMBER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "member_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 13, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypePtrToMember", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeTemplate`: The instruction `DebugTypeTemplate` of OpenCL.DebugInfo.100.
    ClDebugTypeTemplate = CL_DEBUG_TYPE_TEMPLATE_OP
}

impl ClDebugTypeTemplate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target: ir::Value, parameters: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_TEMPLATE_OP);
        state.add_operands([target]);
        state.add_operands(parameters.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `target`.
    #[inline] pub fn target(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `parameters`.
    #[inline] pub fn parameters(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_TEMPLATE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "target", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parameters", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 14, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeTemplate", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeTemplateParameter`: The instruction `DebugTypeTemplateParameter` of OpenCL.DebugInfo.100.
    ClDebugTypeTemplateParameter = CL_DEBUG_TYPE_TEMPLATE_PARAMETER_OP
}

impl ClDebugTypeTemplateParameter {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, actual_type: ir::Value, value: ir::Value, source: ir::Value, line_id: u32, column: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_TEMPLATE_PARAMETER_OP);
        state.add_operands([name_id]);
        state.add_operands([actual_type]);
        state.add_operands([value]);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `actual_type`.
    #[inline] pub fn actual_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_TEMPLATE_PARAMETER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_TEMPLATE_PARAMETER_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_TEMPLATE_PARAMETER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "actual_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 15, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeTemplateParameter", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeTemplateTemplateParameter`: The instruction `DebugTypeTemplateTemplateParameter` of OpenCL.DebugInfo.100.
    ClDebugTypeTemplateTemplateParameter = CL_DEBUG_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP
}

impl ClDebugTypeTemplateTemplateParameter {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, template_name: ir::Value, source: ir::Value, line_id: u32, column: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP);
        state.add_operands([name_id]);
        state.add_operands([template_name]);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `template_name`.
    #[inline] pub fn template_name(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "template_name", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 16, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeTemplateTemplateParameter", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.TypeTemplateParameterPack`: The instruction `DebugTypeTemplateParameterPack` of OpenCL.DebugInfo.100.
    ClDebugTypeTemplateParameterPack = CL_DEBUG_TYPE_TEMPLATE_PARAMETER_PACK_OP
}

impl ClDebugTypeTemplateParameterPack {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, source: ir::Value, line_id: u32, column: u32, template_parameters: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_TYPE_TEMPLATE_PARAMETER_PACK_OP);
        state.add_operands([name_id]);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands(template_parameters.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `template_parameters`.
    #[inline] pub fn template_parameters(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_TEMPLATE_PARAMETER_PACK_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_TYPE_TEMPLATE_PARAMETER_PACK_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_TYPE_TEMPLATE_PARAMETER_PACK_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "template_parameters", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 17, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.TypeTemplateParameterPack", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.GlobalVariable`: The instruction `DebugGlobalVariable` of OpenCL.DebugInfo.100.
    ClDebugGlobalVariable = CL_DEBUG_GLOBAL_VARIABLE_OP
}

impl ClDebugGlobalVariable {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, linkage_name: ir::Value, variable: ir::Value, flags: u32, static_member_declaration: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_GLOBAL_VARIABLE_OP);
        state.add_operands([name_id]);
        state.add_operands([r#type]);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands([parent]);
        state.add_operands([linkage_name]);
        state.add_operands([variable]);
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), flags)));
        state.add_operands(static_member_declaration);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `linkage_name`.
    #[inline] pub fn linkage_name(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `variable`.
    #[inline] pub fn variable(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `static_member_declaration`.
    #[inline] pub fn static_member_declaration(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 6).next() }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_GLOBAL_VARIABLE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_GLOBAL_VARIABLE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_GLOBAL_VARIABLE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_GLOBAL_VARIABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "linkage_name", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "static_member_declaration", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "flags", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 18, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.GlobalVariable", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.FunctionDeclaration`: The instruction `DebugFunctionDeclaration` of OpenCL.DebugInfo.100.
    ClDebugFunctionDeclaration = CL_DEBUG_FUNCTION_DECLARATION_OP
}

impl ClDebugFunctionDeclaration {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, linkage_name: ir::Value, flags: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_FUNCTION_DECLARATION_OP);
        state.add_operands([name_id]);
        state.add_operands([r#type]);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands([parent]);
        state.add_operands([linkage_name]);
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), flags)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `linkage_name`.
    #[inline] pub fn linkage_name(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_FUNCTION_DECLARATION_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_FUNCTION_DECLARATION_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_FUNCTION_DECLARATION_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_FUNCTION_DECLARATION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "linkage_name", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "flags", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 19, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.FunctionDeclaration", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.Function`: The instruction `DebugFunction` of OpenCL.DebugInfo.100.
    ClDebugFunction = CL_DEBUG_FUNCTION_OP
}

impl ClDebugFunction {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, linkage_name: ir::Value, flags: u32, scope_line: u32, function: ir::Value, declaration: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_FUNCTION_OP);
        state.add_operands([name_id]);
        state.add_operands([r#type]);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands([parent]);
        state.add_operands([linkage_name]);
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), flags)));
        state.set_inherent(3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), scope_line)));
        state.add_operands([function]);
        state.add_operands(declaration);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `linkage_name`.
    #[inline] pub fn linkage_name(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `function`.
    #[inline] pub fn function(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `declaration`.
    #[inline] pub fn declaration(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 6).next() }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_FUNCTION_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_FUNCTION_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_FUNCTION_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `scope_line`.
    #[inline] pub fn scope_line(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_FUNCTION_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `scope_line`.
    #[inline] pub fn set_scope_line(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_FUNCTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "linkage_name", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "function", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "declaration", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "flags", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "scope_line", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 20, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.Function", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.LexicalBlock`: The instruction `DebugLexicalBlock` of OpenCL.DebugInfo.100.
    ClDebugLexicalBlock = CL_DEBUG_LEXICAL_BLOCK_OP
}

impl ClDebugLexicalBlock {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, name_id: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_LEXICAL_BLOCK_OP);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands([parent]);
        state.add_operands(name_id);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 2).next() }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_LEXICAL_BLOCK_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_LEXICAL_BLOCK_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_LEXICAL_BLOCK_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 21, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.LexicalBlock", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.LexicalBlockDiscriminator`: The instruction `DebugLexicalBlockDiscriminator` of OpenCL.DebugInfo.100.
    ClDebugLexicalBlockDiscriminator = CL_DEBUG_LEXICAL_BLOCK_DISCRIMINATOR_OP
}

impl ClDebugLexicalBlockDiscriminator {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, discriminator: u32, parent: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_LEXICAL_BLOCK_DISCRIMINATOR_OP);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), discriminator)));
        state.add_operands([parent]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `discriminator`.
    #[inline] pub fn discriminator(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_LEXICAL_BLOCK_DISCRIMINATOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `discriminator`.
    #[inline] pub fn set_discriminator(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_LEXICAL_BLOCK_DISCRIMINATOR_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "discriminator", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 22, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.LexicalBlockDiscriminator", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.Scope`: The instruction `DebugScope` of OpenCL.DebugInfo.100.
    ClDebugScope = CL_DEBUG_SCOPE_OP
}

impl ClDebugScope {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, scope: ir::Value, inlined_at: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_SCOPE_OP);
        state.add_operands([scope]);
        state.add_operands(inlined_at);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `scope`.
    #[inline] pub fn scope(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `inlined_at`.
    #[inline] pub fn inlined_at(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_SCOPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "scope", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "inlined_at", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 23, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.Scope", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.NoScope`: The instruction `DebugNoScope` of OpenCL.DebugInfo.100.
    ClDebugNoScope = CL_DEBUG_NO_SCOPE_OP
}

impl ClDebugNoScope {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_NO_SCOPE_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_NO_SCOPE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 24, has_result_type: true, operands: &[], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.NoScope", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.InlinedAt`: The instruction `DebugInlinedAt` of OpenCL.DebugInfo.100.
    ClDebugInlinedAt = CL_DEBUG_INLINED_AT_OP
}

impl ClDebugInlinedAt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, line_id: u32, scope: ir::Value, inlined: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_INLINED_AT_OP);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.add_operands([scope]);
        state.add_operands(inlined);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `scope`.
    #[inline] pub fn scope(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `inlined`.
    #[inline] pub fn inlined(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_INLINED_AT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_INLINED_AT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "scope", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "inlined", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 25, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.InlinedAt", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.LocalVariable`: The instruction `DebugLocalVariable` of OpenCL.DebugInfo.100.
    ClDebugLocalVariable = CL_DEBUG_LOCAL_VARIABLE_OP
}

impl ClDebugLocalVariable {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, flags: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_LOCAL_VARIABLE_OP);
        state.add_operands([name_id]);
        state.add_operands([r#type]);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands([parent]);
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), flags)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_LOCAL_VARIABLE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_LOCAL_VARIABLE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_LOCAL_VARIABLE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `arg_number`.
    #[inline] pub fn arg_number(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `arg_number`.
    #[inline] pub fn set_arg_number(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_LOCAL_VARIABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "flags", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "arg_number", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 26, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.LocalVariable", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.InlinedVariable`: The instruction `DebugInlinedVariable` of OpenCL.DebugInfo.100.
    ClDebugInlinedVariable = CL_DEBUG_INLINED_VARIABLE_OP
}

impl ClDebugInlinedVariable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, variable: ir::Value, inlined: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_INLINED_VARIABLE_OP);
        state.add_operands([variable]);
        state.add_operands([inlined]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `variable`.
    #[inline] pub fn variable(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `inlined`.
    #[inline] pub fn inlined(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_INLINED_VARIABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "inlined", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 27, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.InlinedVariable", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.Declare`: The instruction `DebugDeclare` of OpenCL.DebugInfo.100.
    ClDebugDeclare = CL_DEBUG_DECLARE_OP
}

impl ClDebugDeclare {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, local_variable: ir::Value, variable: ir::Value, expression: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_DECLARE_OP);
        state.add_operands([local_variable]);
        state.add_operands([variable]);
        state.add_operands([expression]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `local_variable`.
    #[inline] pub fn local_variable(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `variable`.
    #[inline] pub fn variable(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `expression`.
    #[inline] pub fn expression(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_DECLARE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "local_variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "expression", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 28, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.Declare", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.Value`: The instruction `DebugValue` of OpenCL.DebugInfo.100.
    ClDebugValue = CL_DEBUG_VALUE_OP
}

impl ClDebugValue {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, local_variable: ir::Value, value: ir::Value, expression: ir::Value, indexes: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_VALUE_OP);
        state.add_operands([local_variable]);
        state.add_operands([value]);
        state.add_operands([expression]);
        state.add_operands(indexes.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `local_variable`.
    #[inline] pub fn local_variable(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `expression`.
    #[inline] pub fn expression(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `indexes`.
    #[inline] pub fn indexes(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_VALUE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "local_variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "expression", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "indexes", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 29, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.Value", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.Operation`: The instruction `DebugOperation` of OpenCL.DebugInfo.100.
    ClDebugOperation = CL_DEBUG_OPERATION_OP
}

impl ClDebugOperation {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, op_code: u32, operands: &[ir::Attr], result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_OPERATION_OP);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), op_code)));
        state.set_inherent(1, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), operands)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `op_code`.
    #[inline] pub fn op_code(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_OPERATION_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `op_code`.
    #[inline] pub fn set_op_code(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &CL_DEBUG_OPERATION_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `operands`.
    #[inline] pub fn set_operands(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 1, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_OPERATION_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "op_code", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "operands", constraint: &IS_ARRAY_EACH_ITEM_NUMBER_OF_TYPE_I32, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 30, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.Operation", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.Expression`: The instruction `DebugExpression` of OpenCL.DebugInfo.100.
    ClDebugExpression = CL_DEBUG_EXPRESSION_OP
}

impl ClDebugExpression {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operands: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_EXPRESSION_OP);
        state.add_operands(operands.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_EXPRESSION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operands", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 31, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.Expression", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.MacroDef`: The instruction `DebugMacroDef` of OpenCL.DebugInfo.100.
    ClDebugMacroDef = CL_DEBUG_MACRO_DEF_OP
}

impl ClDebugMacroDef {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, line_id: u32, name_id: ir::Value, value: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_MACRO_DEF_OP);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.add_operands([name_id]);
        state.add_operands(value);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 2).next() }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_MACRO_DEF_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_MACRO_DEF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 32, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.MacroDef", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.MacroUndef`: The instruction `DebugMacroUndef` of OpenCL.DebugInfo.100.
    ClDebugMacroUndef = CL_DEBUG_MACRO_UNDEF_OP
}

impl ClDebugMacroUndef {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, line_id: u32, r#macro: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_MACRO_UNDEF_OP);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.add_operands([r#macro]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `macro`.
    #[inline] pub fn r#macro(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_MACRO_UNDEF_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_MACRO_UNDEF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "macro", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 33, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.MacroUndef", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.ImportedEntity`: The instruction `DebugImportedEntity` of OpenCL.DebugInfo.100.
    ClDebugImportedEntity = CL_DEBUG_IMPORTED_ENTITY_OP
}

impl ClDebugImportedEntity {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, tag: u32, source: ir::Value, entity: ir::Value, line_id: u32, column: u32, parent: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_IMPORTED_ENTITY_OP);
        state.add_operands([name_id]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), tag)));
        state.add_operands([source]);
        state.add_operands([entity]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands([parent]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `entity`.
    #[inline] pub fn entity(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `tag`.
    #[inline] pub fn tag(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_IMPORTED_ENTITY_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `tag`.
    #[inline] pub fn set_tag(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_IMPORTED_ENTITY_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_IMPORTED_ENTITY_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_IMPORTED_ENTITY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "entity", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "tag", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "column", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 34, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.ImportedEntity", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.Source`: The instruction `DebugSource` of OpenCL.DebugInfo.100.
    ClDebugSource = CL_DEBUG_SOURCE_OP
}

impl ClDebugSource {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, file: ir::Value, text: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_SOURCE_OP);
        state.add_operands([file]);
        state.add_operands(text);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `file`.
    #[inline] pub fn file(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `text`.
    #[inline] pub fn text(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 1).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_SOURCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "file", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "text", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 35, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.Source", &DIALECT)
};

ir::op_view! {
    /// `spirv.CLDebug.ModuleINTEL`: The instruction `DebugModuleINTEL` of OpenCL.DebugInfo.100.
    ClDebugModuleINTEL = CL_DEBUG_MODULE_INTEL_OP
}

impl ClDebugModuleINTEL {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, source: ir::Value, parent: ir::Value, line_id: u32, configuration_macros: ir::Value, include_path: ir::Value, api_notes_file: ir::Value, is_declaration: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&CL_DEBUG_MODULE_INTEL_OP);
        state.add_operands([name_id]);
        state.add_operands([source]);
        state.add_operands([parent]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.add_operands([configuration_macros]);
        state.add_operands([include_path]);
        state.add_operands([api_notes_file]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), is_declaration)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `configuration_macros`.
    #[inline] pub fn configuration_macros(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `include_path`.
    #[inline] pub fn include_path(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `api_notes_file`.
    #[inline] pub fn api_notes_file(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_MODULE_INTEL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `is_declaration`.
    #[inline] pub fn is_declaration(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &CL_DEBUG_MODULE_INTEL_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `is_declaration`.
    #[inline] pub fn set_is_declaration(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CL_DEBUG_MODULE_INTEL_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "configuration_macros", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "include_path", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "api_notes_file", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "is_declaration", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("OpenCL.DebugInfo.100"), opcode: 36, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CLDebug.ModuleINTEL", &DIALECT)
};
