// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.ShaderDebug.InfoNone`: The instruction `DebugInfoNone` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugInfoNone = SHADER_DEBUG_INFO_NONE_OP
}

impl ShaderDebugInfoNone {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_INFO_NONE_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_INFO_NONE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 0, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.InfoNone", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.CompilationUnit`: The instruction `DebugCompilationUnit` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugCompilationUnit = SHADER_DEBUG_COMPILATION_UNIT_OP
}

impl ShaderDebugCompilationUnit {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, version: ir::Value, dwarf_version: ir::Value, source: ir::Value, language: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_COMPILATION_UNIT_OP);
        state.add_operands([version]);
        state.add_operands([dwarf_version]);
        state.add_operands([source]);
        state.add_operands([language]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `version`.
    #[inline] pub fn version(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `dwarf_version`.
    #[inline] pub fn dwarf_version(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `language`.
    #[inline] pub fn language(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_COMPILATION_UNIT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "version", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "dwarf_version", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "language", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 1, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.CompilationUnit", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeBasic`: The instruction `DebugTypeBasic` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeBasic = SHADER_DEBUG_TYPE_BASIC_OP
}

impl ShaderDebugTypeBasic {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, size: ir::Value, encoding: ir::Value, flags: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_BASIC_OP);
        state.add_operands([name_id]);
        state.add_operands([size]);
        state.add_operands([encoding]);
        state.add_operands([flags]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `encoding`.
    #[inline] pub fn encoding(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_BASIC_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "encoding", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 2, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeBasic", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypePointer`: The instruction `DebugTypePointer` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypePointer = SHADER_DEBUG_TYPE_POINTER_OP
}

impl ShaderDebugTypePointer {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, storage_class: ir::Value, flags: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_POINTER_OP);
        state.add_operands([base_type]);
        state.add_operands([storage_class]);
        state.add_operands([flags]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `storage_class`.
    #[inline] pub fn storage_class(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_POINTER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "storage_class", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 3, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypePointer", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeQualifier`: The instruction `DebugTypeQualifier` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeQualifier = SHADER_DEBUG_TYPE_QUALIFIER_OP
}

impl ShaderDebugTypeQualifier {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, type_qualifier: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_QUALIFIER_OP);
        state.add_operands([base_type]);
        state.add_operands([type_qualifier]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `type_qualifier`.
    #[inline] pub fn type_qualifier(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_QUALIFIER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "type_qualifier", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 4, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeQualifier", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeArray`: The instruction `DebugTypeArray` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeArray = SHADER_DEBUG_TYPE_ARRAY_OP
}

impl ShaderDebugTypeArray {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, component_counts: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_ARRAY_OP);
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

pub(super) static SHADER_DEBUG_TYPE_ARRAY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "component_counts", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 5, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeArray", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeVector`: The instruction `DebugTypeVector` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeVector = SHADER_DEBUG_TYPE_VECTOR_OP
}

impl ShaderDebugTypeVector {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, component_count: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_VECTOR_OP);
        state.add_operands([base_type]);
        state.add_operands([component_count]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `component_count`.
    #[inline] pub fn component_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_VECTOR_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "component_count", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 6, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeVector", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.Typedef`: The instruction `DebugTypedef` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypedef = SHADER_DEBUG_TYPEDEF_OP
}

impl ShaderDebugTypedef {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, base_type: ir::Value, source: ir::Value, line_id: ir::Value, column: ir::Value, parent: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPEDEF_OP);
        state.add_operands([name_id]);
        state.add_operands([base_type]);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([column]);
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
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPEDEF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 7, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.Typedef", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeFunction`: The instruction `DebugTypeFunction` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeFunction = SHADER_DEBUG_TYPE_FUNCTION_OP
}

impl ShaderDebugTypeFunction {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, flags: ir::Value, return_type: ir::Value, parameter_types: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_FUNCTION_OP);
        state.add_operands([flags]);
        state.add_operands([return_type]);
        state.add_operands(parameter_types.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `return_type`.
    #[inline] pub fn return_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `parameter_types`.
    #[inline] pub fn parameter_types(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_FUNCTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "return_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parameter_types", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 8, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeFunction", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeEnum`: The instruction `DebugTypeEnum` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeEnum = SHADER_DEBUG_TYPE_ENUM_OP
}

impl ShaderDebugTypeEnum {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, underlying_type: ir::Value, source: ir::Value, line_id: ir::Value, column: ir::Value, parent: ir::Value, size: ir::Value, flags: ir::Value, value: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_ENUM_OP);
        state.add_operands([name_id]);
        state.add_operands([underlying_type]);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([column]);
        state.add_operands([parent]);
        state.add_operands([size]);
        state.add_operands([flags]);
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
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 8) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_ENUM_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "underlying_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 9, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeEnum", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeComposite`: The instruction `DebugTypeComposite` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeComposite = SHADER_DEBUG_TYPE_COMPOSITE_OP
}

impl ShaderDebugTypeComposite {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, tag: ir::Value, source: ir::Value, line_id: ir::Value, column: ir::Value, parent: ir::Value, linkage_name: ir::Value, size: ir::Value, flags: ir::Value, members: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_COMPOSITE_OP);
        state.add_operands([name_id]);
        state.add_operands([tag]);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([column]);
        state.add_operands([parent]);
        state.add_operands([linkage_name]);
        state.add_operands([size]);
        state.add_operands([flags]);
        state.add_operands(members.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `tag`.
    #[inline] pub fn tag(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `linkage_name`.
    #[inline] pub fn linkage_name(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `members`.
    #[inline] pub fn members(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 9) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_COMPOSITE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "tag", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "linkage_name", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "members", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 10, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeComposite", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeMember`: The instruction `DebugTypeMember` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeMember = SHADER_DEBUG_TYPE_MEMBER_OP
}

impl ShaderDebugTypeMember {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: ir::Value, column: ir::Value, offset: ir::Value, size: ir::Value, flags: ir::Value, value: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_MEMBER_OP);
        state.add_operands([name_id]);
        state.add_operands([r#type]);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([column]);
        state.add_operands([offset]);
        state.add_operands([size]);
        state.add_operands([flags]);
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
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 8).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_MEMBER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 11, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeMember", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeInheritance`: The instruction `DebugTypeInheritance` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeInheritance = SHADER_DEBUG_TYPE_INHERITANCE_OP
}

impl ShaderDebugTypeInheritance {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, parent: ir::Value, offset: ir::Value, size: ir::Value, flags: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_INHERITANCE_OP);
        state.add_operands([parent]);
        state.add_operands([offset]);
        state.add_operands([size]);
        state.add_operands([flags]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_INHERITANCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 12, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeInheritance", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypePtrToMember`: The instruction `DebugTypePtrToMember` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypePtrToMember = SHADER_DEBUG_TYPE_PTR_TO_MEMBER_OP
}

impl ShaderDebugTypePtrToMember {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, member_type: ir::Value, parent: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_PTR_TO_MEMBER_OP);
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

pub(super) static SHADER_DEBUG_TYPE_PTR_TO_MEMBER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "member_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 13, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypePtrToMember", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeTemplate`: The instruction `DebugTypeTemplate` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeTemplate = SHADER_DEBUG_TYPE_TEMPLATE_OP
}

impl ShaderDebugTypeTemplate {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target: ir::Value, parameters: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_TEMPLATE_OP);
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

pub(super) static SHADER_DEBUG_TYPE_TEMPLATE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "target", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parameters", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 14, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeTemplate", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeTemplateParameter`: The instruction `DebugTypeTemplateParameter` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeTemplateParameter = SHADER_DEBUG_TYPE_TEMPLATE_PARAMETER_OP
}

impl ShaderDebugTypeTemplateParameter {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, actual_type: ir::Value, value: ir::Value, source: ir::Value, line_id: ir::Value, column: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_TEMPLATE_PARAMETER_OP);
        state.add_operands([name_id]);
        state.add_operands([actual_type]);
        state.add_operands([value]);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([column]);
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
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_TEMPLATE_PARAMETER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "actual_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 15, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeTemplateParameter", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeTemplateTemplateParameter`: The instruction `DebugTypeTemplateTemplateParameter` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeTemplateTemplateParameter = SHADER_DEBUG_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP
}

impl ShaderDebugTypeTemplateTemplateParameter {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, template_name: ir::Value, source: ir::Value, line_id: ir::Value, column: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP);
        state.add_operands([name_id]);
        state.add_operands([template_name]);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([column]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `template_name`.
    #[inline] pub fn template_name(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_TEMPLATE_TEMPLATE_PARAMETER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "template_name", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 16, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeTemplateTemplateParameter", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeTemplateParameterPack`: The instruction `DebugTypeTemplateParameterPack` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeTemplateParameterPack = SHADER_DEBUG_TYPE_TEMPLATE_PARAMETER_PACK_OP
}

impl ShaderDebugTypeTemplateParameterPack {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, source: ir::Value, line_id: ir::Value, column: ir::Value, template_parameters: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_TEMPLATE_PARAMETER_PACK_OP);
        state.add_operands([name_id]);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([column]);
        state.add_operands(template_parameters.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `template_parameters`.
    #[inline] pub fn template_parameters(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_TEMPLATE_PARAMETER_PACK_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "template_parameters", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 17, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeTemplateParameterPack", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.GlobalVariable`: The instruction `DebugGlobalVariable` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugGlobalVariable = SHADER_DEBUG_GLOBAL_VARIABLE_OP
}

impl ShaderDebugGlobalVariable {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: ir::Value, column: ir::Value, parent: ir::Value, linkage_name: ir::Value, variable: ir::Value, flags: ir::Value, static_member_declaration: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_GLOBAL_VARIABLE_OP);
        state.add_operands([name_id]);
        state.add_operands([r#type]);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([column]);
        state.add_operands([parent]);
        state.add_operands([linkage_name]);
        state.add_operands([variable]);
        state.add_operands([flags]);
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
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `linkage_name`.
    #[inline] pub fn linkage_name(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `variable`.
    #[inline] pub fn variable(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `static_member_declaration`.
    #[inline] pub fn static_member_declaration(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 9).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_GLOBAL_VARIABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "linkage_name", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "static_member_declaration", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 18, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.GlobalVariable", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.FunctionDeclaration`: The instruction `DebugFunctionDeclaration` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugFunctionDeclaration = SHADER_DEBUG_FUNCTION_DECLARATION_OP
}

impl ShaderDebugFunctionDeclaration {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: ir::Value, column: ir::Value, parent: ir::Value, linkage_name: ir::Value, flags: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_FUNCTION_DECLARATION_OP);
        state.add_operands([name_id]);
        state.add_operands([r#type]);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([column]);
        state.add_operands([parent]);
        state.add_operands([linkage_name]);
        state.add_operands([flags]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `linkage_name`.
    #[inline] pub fn linkage_name(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_FUNCTION_DECLARATION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "linkage_name", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 19, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.FunctionDeclaration", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.Function`: The instruction `DebugFunction` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugFunction = SHADER_DEBUG_FUNCTION_OP
}

impl ShaderDebugFunction {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: ir::Value, column: ir::Value, parent: ir::Value, linkage_name: ir::Value, flags: ir::Value, scope_line: ir::Value, declaration: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_FUNCTION_OP);
        state.add_operands([name_id]);
        state.add_operands([r#type]);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([column]);
        state.add_operands([parent]);
        state.add_operands([linkage_name]);
        state.add_operands([flags]);
        state.add_operands([scope_line]);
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
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `linkage_name`.
    #[inline] pub fn linkage_name(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 7) }
    /// The operand `scope_line`.
    #[inline] pub fn scope_line(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 8) }
    /// The operand `declaration`.
    #[inline] pub fn declaration(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 9).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_FUNCTION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "linkage_name", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "scope_line", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "declaration", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 20, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.Function", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.LexicalBlock`: The instruction `DebugLexicalBlock` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugLexicalBlock = SHADER_DEBUG_LEXICAL_BLOCK_OP
}

impl ShaderDebugLexicalBlock {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, line_id: ir::Value, column: ir::Value, parent: ir::Value, name_id: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_LEXICAL_BLOCK_OP);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([column]);
        state.add_operands([parent]);
        state.add_operands(name_id);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 4).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_LEXICAL_BLOCK_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 21, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.LexicalBlock", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.LexicalBlockDiscriminator`: The instruction `DebugLexicalBlockDiscriminator` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugLexicalBlockDiscriminator = SHADER_DEBUG_LEXICAL_BLOCK_DISCRIMINATOR_OP
}

impl ShaderDebugLexicalBlockDiscriminator {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, discriminator: ir::Value, parent: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_LEXICAL_BLOCK_DISCRIMINATOR_OP);
        state.add_operands([source]);
        state.add_operands([discriminator]);
        state.add_operands([parent]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `discriminator`.
    #[inline] pub fn discriminator(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_LEXICAL_BLOCK_DISCRIMINATOR_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "discriminator", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 22, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.LexicalBlockDiscriminator", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.Scope`: The instruction `DebugScope` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugScope = SHADER_DEBUG_SCOPE_OP
}

impl ShaderDebugScope {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, scope: ir::Value, inlined_at: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_SCOPE_OP);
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

pub(super) static SHADER_DEBUG_SCOPE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "scope", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "inlined_at", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 23, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.Scope", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.NoScope`: The instruction `DebugNoScope` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugNoScope = SHADER_DEBUG_NO_SCOPE_OP
}

impl ShaderDebugNoScope {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_NO_SCOPE_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_NO_SCOPE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 24, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.NoScope", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.InlinedAt`: The instruction `DebugInlinedAt` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugInlinedAt = SHADER_DEBUG_INLINED_AT_OP
}

impl ShaderDebugInlinedAt {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, line_id: ir::Value, scope: ir::Value, inlined: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_INLINED_AT_OP);
        state.add_operands([line_id]);
        state.add_operands([scope]);
        state.add_operands(inlined);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `scope`.
    #[inline] pub fn scope(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `inlined`.
    #[inline] pub fn inlined(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 2).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_INLINED_AT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "scope", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "inlined", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 25, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.InlinedAt", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.LocalVariable`: The instruction `DebugLocalVariable` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugLocalVariable = SHADER_DEBUG_LOCAL_VARIABLE_OP
}

impl ShaderDebugLocalVariable {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, r#type: ir::Value, source: ir::Value, line_id: ir::Value, column: ir::Value, parent: ir::Value, flags: ir::Value, arg_number: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_LOCAL_VARIABLE_OP);
        state.add_operands([name_id]);
        state.add_operands([r#type]);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([column]);
        state.add_operands([parent]);
        state.add_operands([flags]);
        state.add_operands(arg_number);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The operand `arg_number`.
    #[inline] pub fn arg_number(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 7).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_LOCAL_VARIABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "arg_number", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 26, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.LocalVariable", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.InlinedVariable`: The instruction `DebugInlinedVariable` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugInlinedVariable = SHADER_DEBUG_INLINED_VARIABLE_OP
}

impl ShaderDebugInlinedVariable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, variable: ir::Value, inlined: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_INLINED_VARIABLE_OP);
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

pub(super) static SHADER_DEBUG_INLINED_VARIABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "inlined", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 27, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.InlinedVariable", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.Declare`: The instruction `DebugDeclare` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugDeclare = SHADER_DEBUG_DECLARE_OP
}

impl ShaderDebugDeclare {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, local_variable: ir::Value, variable: ir::Value, expression: ir::Value, indexes: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_DECLARE_OP);
        state.add_operands([local_variable]);
        state.add_operands([variable]);
        state.add_operands([expression]);
        state.add_operands(indexes.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `local_variable`.
    #[inline] pub fn local_variable(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `variable`.
    #[inline] pub fn variable(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `expression`.
    #[inline] pub fn expression(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `indexes`.
    #[inline] pub fn indexes(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_DECLARE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "local_variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "expression", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "indexes", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 28, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.Declare", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.Value`: The instruction `DebugValue` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugValue = SHADER_DEBUG_VALUE_OP
}

impl ShaderDebugValue {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, local_variable: ir::Value, value: ir::Value, expression: ir::Value, indexes: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_VALUE_OP);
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

pub(super) static SHADER_DEBUG_VALUE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "local_variable", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "expression", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "indexes", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 29, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.Value", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.Operation`: The instruction `DebugOperation` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugOperation = SHADER_DEBUG_OPERATION_OP
}

impl ShaderDebugOperation {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, op_code: ir::Value, operands: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_OPERATION_OP);
        state.add_operands([op_code]);
        state.add_operands(operands.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `op_code`.
    #[inline] pub fn op_code(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_OPERATION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "op_code", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operands", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 30, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.Operation", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.Expression`: The instruction `DebugExpression` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugExpression = SHADER_DEBUG_EXPRESSION_OP
}

impl ShaderDebugExpression {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operands: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_EXPRESSION_OP);
        state.add_operands(operands.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_EXPRESSION_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "operands", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 31, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.Expression", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.MacroDef`: The instruction `DebugMacroDef` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugMacroDef = SHADER_DEBUG_MACRO_DEF_OP
}

impl ShaderDebugMacroDef {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, line_id: ir::Value, name_id: ir::Value, value: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_MACRO_DEF_OP);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([name_id]);
        state.add_operands(value);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 3).next() }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_MACRO_DEF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 32, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.MacroDef", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.MacroUndef`: The instruction `DebugMacroUndef` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugMacroUndef = SHADER_DEBUG_MACRO_UNDEF_OP
}

impl ShaderDebugMacroUndef {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, line_id: ir::Value, r#macro: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_MACRO_UNDEF_OP);
        state.add_operands([source]);
        state.add_operands([line_id]);
        state.add_operands([r#macro]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `macro`.
    #[inline] pub fn r#macro(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_MACRO_UNDEF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "macro", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 33, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.MacroUndef", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.ImportedEntity`: The instruction `DebugImportedEntity` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugImportedEntity = SHADER_DEBUG_IMPORTED_ENTITY_OP
}

impl ShaderDebugImportedEntity {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, name_id: ir::Value, tag: ir::Value, source: ir::Value, entity: ir::Value, line_id: ir::Value, column: ir::Value, parent: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_IMPORTED_ENTITY_OP);
        state.add_operands([name_id]);
        state.add_operands([tag]);
        state.add_operands([source]);
        state.add_operands([entity]);
        state.add_operands([line_id]);
        state.add_operands([column]);
        state.add_operands([parent]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `tag`.
    #[inline] pub fn tag(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `entity`.
    #[inline] pub fn entity(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `line_id`.
    #[inline] pub fn line_id(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The operand `column`.
    #[inline] pub fn column(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 5) }
    /// The operand `parent`.
    #[inline] pub fn parent(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 6) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_IMPORTED_ENTITY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "name_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "tag", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "entity", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_id", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "parent", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 34, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.ImportedEntity", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.Source`: The instruction `DebugSource` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugSource = SHADER_DEBUG_SOURCE_OP
}

impl ShaderDebugSource {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, file: ir::Value, text: Option<ir::Value>, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_SOURCE_OP);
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

pub(super) static SHADER_DEBUG_SOURCE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "file", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "text", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 35, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.Source", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.FunctionDefinition`: The instruction `DebugFunctionDefinition` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugFunctionDefinition = SHADER_DEBUG_FUNCTION_DEFINITION_OP
}

impl ShaderDebugFunctionDefinition {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, function: ir::Value, definition: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_FUNCTION_DEFINITION_OP);
        state.add_operands([function]);
        state.add_operands([definition]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `function`.
    #[inline] pub fn function(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `definition`.
    #[inline] pub fn definition(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_FUNCTION_DEFINITION_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "function", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "definition", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 101, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.FunctionDefinition", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.SourceContinued`: The instruction `DebugSourceContinued` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugSourceContinued = SHADER_DEBUG_SOURCE_CONTINUED_OP
}

impl ShaderDebugSourceContinued {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, text: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_SOURCE_CONTINUED_OP);
        state.add_operands([text]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `text`.
    #[inline] pub fn text(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_SOURCE_CONTINUED_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "text", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 102, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.SourceContinued", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.Line`: The instruction `DebugLine` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugLine = SHADER_DEBUG_LINE_OP
}

impl ShaderDebugLine {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, source: ir::Value, line_start: ir::Value, line_end: ir::Value, column_start: ir::Value, column_end: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_LINE_OP);
        state.add_operands([source]);
        state.add_operands([line_start]);
        state.add_operands([line_end]);
        state.add_operands([column_start]);
        state.add_operands([column_end]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `line_start`.
    #[inline] pub fn line_start(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `line_end`.
    #[inline] pub fn line_end(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `column_start`.
    #[inline] pub fn column_start(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The operand `column_end`.
    #[inline] pub fn column_end(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 4) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_LINE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_start", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "line_end", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column_start", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column_end", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 103, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.Line", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.NoLine`: The instruction `DebugNoLine` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugNoLine = SHADER_DEBUG_NO_LINE_OP
}

impl ShaderDebugNoLine {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_NO_LINE_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_NO_LINE_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 104, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.NoLine", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.BuildIdentifier`: The instruction `DebugBuildIdentifier` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugBuildIdentifier = SHADER_DEBUG_BUILD_IDENTIFIER_OP
}

impl ShaderDebugBuildIdentifier {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, identifier: ir::Value, flags: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_BUILD_IDENTIFIER_OP);
        state.add_operands([identifier]);
        state.add_operands([flags]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `identifier`.
    #[inline] pub fn identifier(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `flags`.
    #[inline] pub fn flags(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_BUILD_IDENTIFIER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "identifier", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "flags", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 105, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.BuildIdentifier", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.StoragePath`: The instruction `DebugStoragePath` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugStoragePath = SHADER_DEBUG_STORAGE_PATH_OP
}

impl ShaderDebugStoragePath {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, path: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_STORAGE_PATH_OP);
        state.add_operands([path]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `path`.
    #[inline] pub fn path(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_STORAGE_PATH_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "path", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 106, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.StoragePath", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.EntryPoint`: The instruction `DebugEntryPoint` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugEntryPoint = SHADER_DEBUG_ENTRY_POINT_OP
}

impl ShaderDebugEntryPoint {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, entry_point: ir::Value, compilation_unit: ir::Value, compiler_signature: ir::Value, command_line_arguments: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_ENTRY_POINT_OP);
        state.add_operands([entry_point]);
        state.add_operands([compilation_unit]);
        state.add_operands([compiler_signature]);
        state.add_operands([command_line_arguments]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `entry_point`.
    #[inline] pub fn entry_point(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `compilation_unit`.
    #[inline] pub fn compilation_unit(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `compiler_signature`.
    #[inline] pub fn compiler_signature(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `command_line_arguments`.
    #[inline] pub fn command_line_arguments(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_ENTRY_POINT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "entry_point", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "compilation_unit", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "compiler_signature", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "command_line_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 107, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.EntryPoint", &DIALECT)
};

ir::op_view! {
    /// `spirv.ShaderDebug.TypeMatrix`: The instruction `DebugTypeMatrix` of NonSemantic.Shader.DebugInfo.100.
    ShaderDebugTypeMatrix = SHADER_DEBUG_TYPE_MATRIX_OP
}

impl ShaderDebugTypeMatrix {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, vector_type: ir::Value, vector_count: ir::Value, column_major: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&SHADER_DEBUG_TYPE_MATRIX_OP);
        state.add_operands([vector_type]);
        state.add_operands([vector_count]);
        state.add_operands([column_major]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `vector_type`.
    #[inline] pub fn vector_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `vector_count`.
    #[inline] pub fn vector_count(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `column_major`.
    #[inline] pub fn column_major(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static SHADER_DEBUG_TYPE_MATRIX_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "vector_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "vector_count", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "column_major", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.Shader.DebugInfo.100"), opcode: 108, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.ShaderDebug.TypeMatrix", &DIALECT)
};
