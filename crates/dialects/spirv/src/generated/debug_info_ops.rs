// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.DebugInfo.InfoNone`: The instruction `DebugInfoNone` of DebugInfo.
    DebugInfoInfoNone = DEBUG_INFO_INFO_NONE_OP
}

impl DebugInfoInfoNone {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_INFO_NONE_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_INFO_NONE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 0, has_result_type: true, operands: &[], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.InfoNone", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.CompilationUnit`: The instruction `DebugCompilationUnit` of DebugInfo.
    DebugInfoCompilationUnit = DEBUG_INFO_COMPILATION_UNIT_OP
}

impl DebugInfoCompilationUnit {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, version: u32, dwarf_version: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_COMPILATION_UNIT_OP);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), version)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), dwarf_version)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `version`.
    #[inline] pub fn version(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_COMPILATION_UNIT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `version`.
    #[inline] pub fn set_version(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `dwarf_version`.
    #[inline] pub fn dwarf_version(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_COMPILATION_UNIT_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `dwarf_version`.
    #[inline] pub fn set_dwarf_version(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_COMPILATION_UNIT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "version", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "dwarf_version", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 1, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.CompilationUnit", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeBasic`: The instruction `DebugTypeBasic` of DebugInfo.
    DebugInfoTypeBasic = DEBUG_INFO_TYPE_BASIC_OP
}

impl DebugInfoTypeBasic {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, size: ir::Value, encoding: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_BASIC_OP);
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
    #[inline] pub fn encoding(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_BASIC_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `encoding`.
    #[inline] pub fn set_encoding(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPE_BASIC_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "encoding", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 2, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeBasic", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypePointer`: The instruction `DebugTypePointer` of DebugInfo.
    DebugInfoTypePointer = DEBUG_INFO_TYPE_POINTER_OP
}

impl DebugInfoTypePointer {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, storage_class: ::spirv::StorageClass, literal_flags: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_POINTER_OP);
        state.add_operands([base_type]);
        state.set_inherent(0, Some(<StorageClassAttr as defs::codec::Codec>::encode(builder.ctx(), storage_class)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), literal_flags)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `storage_class`.
    #[inline] pub fn storage_class(self, body: &ir::Body) -> ::spirv::StorageClass { defs::codec::required::<StorageClassAttr>(body.ctx(), &DEBUG_INFO_TYPE_POINTER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `storage_class`.
    #[inline] pub fn set_storage_class(self, body: &mut ir::Body, value: ::spirv::StorageClass) { body.set_inherent(self.op(), 0, Some(<StorageClassAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `literal_flags`.
    #[inline] pub fn literal_flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_POINTER_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `literal_flags`.
    #[inline] pub fn set_literal_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPE_POINTER_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "storage_class", constraint: &IS_STORAGE_CLASS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "literal_flags", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 3, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypePointer", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeQualifier`: The instruction `DebugTypeQualifier` of DebugInfo.
    DebugInfoTypeQualifier = DEBUG_INFO_TYPE_QUALIFIER_OP
}

impl DebugInfoTypeQualifier {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, type_qualifier: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_QUALIFIER_OP);
        state.add_operands([base_type]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), type_qualifier)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `type_qualifier`.
    #[inline] pub fn type_qualifier(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_QUALIFIER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `type_qualifier`.
    #[inline] pub fn set_type_qualifier(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPE_QUALIFIER_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "type_qualifier", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 4, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeQualifier", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeArray`: The instruction `DebugTypeArray` of DebugInfo.
    DebugInfoTypeArray = DEBUG_INFO_TYPE_ARRAY_OP
}

impl DebugInfoTypeArray {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, component_counts: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_ARRAY_OP);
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

pub(super) static DEBUG_INFO_TYPE_ARRAY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "component_counts", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 5, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeArray", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeVector`: The instruction `DebugTypeVector` of DebugInfo.
    DebugInfoTypeVector = DEBUG_INFO_TYPE_VECTOR_OP
}

impl DebugInfoTypeVector {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, component_count: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_VECTOR_OP);
        state.add_operands([base_type]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), component_count)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `component_count`.
    #[inline] pub fn component_count(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_VECTOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `component_count`.
    #[inline] pub fn set_component_count(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPE_VECTOR_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "component_count", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 6, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeVector", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.Typedef`: The instruction `DebugTypedef` of DebugInfo.
    DebugInfoTypedef = DEBUG_INFO_TYPEDEF_OP
}

impl DebugInfoTypedef {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, base_type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPEDEF_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPEDEF_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPEDEF_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPEDEF_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 7, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.Typedef", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeFunction`: The instruction `DebugTypeFunction` of DebugInfo.
    DebugInfoTypeFunction = DEBUG_INFO_TYPE_FUNCTION_OP
}

impl DebugInfoTypeFunction {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, return_type: ir::Value, paramter_types: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_FUNCTION_OP);
        state.add_operands([return_type]);
        state.add_operands(paramter_types.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `return_type`.
    #[inline] pub fn return_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `paramter_types`.
    #[inline] pub fn paramter_types(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPE_FUNCTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "return_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "paramter_types", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 8, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeFunction", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeEnum`: The instruction `DebugTypeEnum` of DebugInfo.
    DebugInfoTypeEnum = DEBUG_INFO_TYPE_ENUM_OP
}

impl DebugInfoTypeEnum {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, underlying_type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, size: ir::Value, flags: u32, value: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_ENUM_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_ENUM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_ENUM_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_ENUM_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPE_ENUM_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 9, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeEnum", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeComposite`: The instruction `DebugTypeComposite` of DebugInfo.
    DebugInfoTypeComposite = DEBUG_INFO_TYPE_COMPOSITE_OP
}

impl DebugInfoTypeComposite {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, tag: u32, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, size: ir::Value, flags: u32, members: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_COMPOSITE_OP);
        state.add_operands([name_id]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), tag)));
        state.add_operands([source]);
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands([parent]);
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
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `members`.
    #[inline] pub fn members(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 4) }
    /// The attribute `tag`.
    #[inline] pub fn tag(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_COMPOSITE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `tag`.
    #[inline] pub fn set_tag(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_COMPOSITE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_COMPOSITE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_COMPOSITE_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPE_COMPOSITE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 10, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeComposite", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeMember`: The instruction `DebugTypeMember` of DebugInfo.
    DebugInfoTypeMember = DEBUG_INFO_TYPE_MEMBER_OP
}

impl DebugInfoTypeMember {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, offset: ir::Value, size: ir::Value, flags: u32, value: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_MEMBER_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_MEMBER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_MEMBER_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_MEMBER_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPE_MEMBER_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 11, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeMember", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeInheritance`: The instruction `DebugTypeInheritance` of DebugInfo.
    DebugInfoTypeInheritance = DEBUG_INFO_TYPE_INHERITANCE_OP
}

impl DebugInfoTypeInheritance {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, child: ir::Value, parent: ir::Value, offset: ir::Value, size: ir::Value, flags: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_INHERITANCE_OP);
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
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_INHERITANCE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPE_INHERITANCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "child", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "flags", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 12, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeInheritance", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypePtrToMember`: The instruction `DebugTypePtrToMember` of DebugInfo.
    DebugInfoTypePtrToMember = DEBUG_INFO_TYPE_PTR_TO_MEMBER_OP
}

impl DebugInfoTypePtrToMember {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, member_type: ir::Value, parent: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_PTR_TO_MEMBER_OP);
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

pub(super) static DEBUG_INFO_TYPE_PTR_TO_MEMBER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "member_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 13, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypePtrToMember", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeTemplate`: The instruction `DebugTypeTemplate` of DebugInfo.
    DebugInfoTypeTemplate = DEBUG_INFO_TYPE_TEMPLATE_OP
}

impl DebugInfoTypeTemplate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target: ir::Value, parameters: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_TEMPLATE_OP);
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

pub(super) static DEBUG_INFO_TYPE_TEMPLATE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "target", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parameters", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 14, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeTemplate", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeTemplateParameter`: The instruction `DebugTypeTemplateParameter` of DebugInfo.
    DebugInfoTypeTemplateParameter = DEBUG_INFO_TYPE_TEMPLATE_PARAMETER_OP
}

impl DebugInfoTypeTemplateParameter {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, actual_type: ir::Value, value: ir::Value, source: ir::Value, line_id: u32, column: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_TEMPLATE_PARAMETER_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_TEMPLATE_PARAMETER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_TEMPLATE_PARAMETER_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPE_TEMPLATE_PARAMETER_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 15, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeTemplateParameter", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeTemplateTemplateParameter`: The instruction `DebugTypeTemplateTemplateParameter` of DebugInfo.
    DebugInfoTypeTemplateTemplateParameter = DEBUG_INFO_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP
}

impl DebugInfoTypeTemplateTemplateParameter {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, template_name: ir::Value, source: ir::Value, line_id: u32, column: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 16, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeTemplateTemplateParameter", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.TypeTemplateParameterPack`: The instruction `DebugTypeTemplateParameterPack` of DebugInfo.
    DebugInfoTypeTemplateParameterPack = DEBUG_INFO_TYPE_TEMPLATE_PARAMETER_PACK_OP
}

impl DebugInfoTypeTemplateParameterPack {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, source: ir::Value, line_id: u32, column: u32, template_parameters: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_TYPE_TEMPLATE_PARAMETER_PACK_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_TEMPLATE_PARAMETER_PACK_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_TYPE_TEMPLATE_PARAMETER_PACK_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_TYPE_TEMPLATE_PARAMETER_PACK_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 17, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.TypeTemplateParameterPack", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.GlobalVariable`: The instruction `DebugGlobalVariable` of DebugInfo.
    DebugInfoGlobalVariable = DEBUG_INFO_GLOBAL_VARIABLE_OP
}

impl DebugInfoGlobalVariable {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, linkage_name: ir::Value, variable: ir::Value, flags: u32, static_member_declaration: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_GLOBAL_VARIABLE_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_GLOBAL_VARIABLE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_GLOBAL_VARIABLE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_GLOBAL_VARIABLE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_GLOBAL_VARIABLE_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 18, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.GlobalVariable", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.FunctionDeclaration`: The instruction `DebugFunctionDeclaration` of DebugInfo.
    DebugInfoFunctionDeclaration = DEBUG_INFO_FUNCTION_DECLARATION_OP
}

impl DebugInfoFunctionDeclaration {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, linkage_name: ir::Value, flags: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_FUNCTION_DECLARATION_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_FUNCTION_DECLARATION_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_FUNCTION_DECLARATION_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_FUNCTION_DECLARATION_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_FUNCTION_DECLARATION_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 19, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.FunctionDeclaration", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.Function`: The instruction `DebugFunction` of DebugInfo.
    DebugInfoFunction = DEBUG_INFO_FUNCTION_OP
}

impl DebugInfoFunction {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, linkage_name: ir::Value, flags: u32, scope_line: u32, function: ir::Value, declaration: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_FUNCTION_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_FUNCTION_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_FUNCTION_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_FUNCTION_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `flags`.
    #[inline] pub fn set_flags(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 2, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `scope_line`.
    #[inline] pub fn scope_line(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_FUNCTION_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `scope_line`.
    #[inline] pub fn set_scope_line(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 3, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_FUNCTION_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 20, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.Function", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.LexicalBlock`: The instruction `DebugLexicalBlock` of DebugInfo.
    DebugInfoLexicalBlock = DEBUG_INFO_LEXICAL_BLOCK_OP
}

impl DebugInfoLexicalBlock {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, name_id: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_LEXICAL_BLOCK_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_LEXICAL_BLOCK_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_LEXICAL_BLOCK_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_LEXICAL_BLOCK_OP: ir::OpDef = ir::OpDef {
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
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 21, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.LexicalBlock", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.LexicalBlockDiscriminator`: The instruction `DebugLexicalBlockDiscriminator` of DebugInfo.
    DebugInfoLexicalBlockDiscriminator = DEBUG_INFO_LEXICAL_BLOCK_DISCRIMINATOR_OP
}

impl DebugInfoLexicalBlockDiscriminator {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, scope: ir::Value, discriminator: u32, parent: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_LEXICAL_BLOCK_DISCRIMINATOR_OP);
        state.add_operands([scope]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), discriminator)));
        state.add_operands([parent]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `scope`.
    #[inline] pub fn scope(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `discriminator`.
    #[inline] pub fn discriminator(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_LEXICAL_BLOCK_DISCRIMINATOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `discriminator`.
    #[inline] pub fn set_discriminator(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_LEXICAL_BLOCK_DISCRIMINATOR_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "scope", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "discriminator", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 22, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.LexicalBlockDiscriminator", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.Scope`: The instruction `DebugScope` of DebugInfo.
    DebugInfoScope = DEBUG_INFO_SCOPE_OP
}

impl DebugInfoScope {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, scope: ir::Value, inlined_at: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_SCOPE_OP);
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

pub(super) static DEBUG_INFO_SCOPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "scope", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "inlined_at", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 23, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.Scope", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.NoScope`: The instruction `DebugNoScope` of DebugInfo.
    DebugInfoNoScope = DEBUG_INFO_NO_SCOPE_OP
}

impl DebugInfoNoScope {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_NO_SCOPE_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_NO_SCOPE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 24, has_result_type: true, operands: &[], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.NoScope", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.InlinedAt`: The instruction `DebugInlinedAt` of DebugInfo.
    DebugInfoInlinedAt = DEBUG_INFO_INLINED_AT_OP
}

impl DebugInfoInlinedAt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, line_id: u32, scope: ir::Value, inlined: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_INLINED_AT_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_INLINED_AT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_INLINED_AT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "scope", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "inlined", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 25, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.InlinedAt", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.LocalVariable`: The instruction `DebugLocalVariable` of DebugInfo.
    DebugInfoLocalVariable = DEBUG_INFO_LOCAL_VARIABLE_OP
}

impl DebugInfoLocalVariable {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: u32, column: u32, parent: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_LOCAL_VARIABLE_OP);
        state.add_operands([name_id]);
        state.add_operands([r#type]);
        state.add_operands([source]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), line_id)));
        state.set_inherent(1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), column)));
        state.add_operands([parent]);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_LOCAL_VARIABLE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_LOCAL_VARIABLE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `column`.
    #[inline] pub fn set_column(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 1, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `arg_number`.
    #[inline] pub fn arg_number(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `arg_number`.
    #[inline] pub fn set_arg_number(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_LOCAL_VARIABLE_OP: ir::OpDef = ir::OpDef {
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
        defs::AttrSlot { name: "arg_number", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 26, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.LocalVariable", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.InlinedVariable`: The instruction `DebugInlinedVariable` of DebugInfo.
    DebugInfoInlinedVariable = DEBUG_INFO_INLINED_VARIABLE_OP
}

impl DebugInfoInlinedVariable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, variable: ir::Value, inlined: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_INLINED_VARIABLE_OP);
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

pub(super) static DEBUG_INFO_INLINED_VARIABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "inlined", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 27, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.InlinedVariable", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.Declare`: The instruction `DebugDeclare` of DebugInfo.
    DebugInfoDeclare = DEBUG_INFO_DECLARE_OP
}

impl DebugInfoDeclare {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, local_variable: ir::Value, variable: ir::Value, expression: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_DECLARE_OP);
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

pub(super) static DEBUG_INFO_DECLARE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "local_variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "expression", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 28, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.Declare", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.Value`: The instruction `DebugValue` of DebugInfo.
    DebugInfoValue = DEBUG_INFO_VALUE_OP
}

impl DebugInfoValue {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value, expression: ir::Value, indexes: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_VALUE_OP);
        state.add_operands([value]);
        state.add_operands([expression]);
        state.add_operands(indexes.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `expression`.
    #[inline] pub fn expression(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `indexes`.
    #[inline] pub fn indexes(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_VALUE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "expression", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "indexes", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 29, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.Value", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.Operation`: The instruction `DebugOperation` of DebugInfo.
    DebugInfoOperation = DEBUG_INFO_OPERATION_OP
}

impl DebugInfoOperation {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, op_code: u32, operands: &[ir::Attr], result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_OPERATION_OP);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), op_code)));
        state.set_inherent(1, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), operands)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `op_code`.
    #[inline] pub fn op_code(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_OPERATION_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `op_code`.
    #[inline] pub fn set_op_code(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &DEBUG_INFO_OPERATION_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `operands`.
    #[inline] pub fn set_operands(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 1, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_OPERATION_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "op_code", constraint: &IS_U32_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "operands", constraint: &IS_ARRAY_EACH_ITEM_NUMBER_OF_TYPE_I32, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 30, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Literal], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.Operation", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.Expression`: The instruction `DebugExpression` of DebugInfo.
    DebugInfoExpression = DEBUG_INFO_EXPRESSION_OP
}

impl DebugInfoExpression {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operands: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_EXPRESSION_OP);
        state.add_operands(operands.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_EXPRESSION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operands", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 31, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.Expression", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.MacroDef`: The instruction `DebugMacroDef` of DebugInfo.
    DebugInfoMacroDef = DEBUG_INFO_MACRO_DEF_OP
}

impl DebugInfoMacroDef {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, line_id: u32, name_id: ir::Value, value: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_MACRO_DEF_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_MACRO_DEF_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_MACRO_DEF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 32, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.MacroDef", &DIALECT)
};

ir::op_view! {
    /// `spirv.DebugInfo.MacroUndef`: The instruction `DebugMacroUndef` of DebugInfo.
    DebugInfoMacroUndef = DEBUG_INFO_MACRO_UNDEF_OP
}

impl DebugInfoMacroUndef {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, line_id: u32, r#macro: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&DEBUG_INFO_MACRO_UNDEF_OP);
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
    #[inline] pub fn line_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &DEBUG_INFO_MACRO_UNDEF_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `line_id`.
    #[inline] pub fn set_line_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static DEBUG_INFO_MACRO_UNDEF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "macro", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "line_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("DebugInfo"), opcode: 33, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.DebugInfo.MacroUndef", &DIALECT)
};
