// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.NonSemantic.DebugPrintf`: The instruction `DebugPrintf` of NonSemantic.DebugPrintf.
    NonSemanticDebugPrintf = NON_SEMANTIC_DEBUG_PRINTF_OP
}

impl NonSemanticDebugPrintf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, format: ir::Value, r#ref: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&NON_SEMANTIC_DEBUG_PRINTF_OP);
        state.add_operands([format]);
        state.add_operands(r#ref.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `format`.
    #[inline] pub fn format(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ref`.
    #[inline] pub fn r#ref(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NON_SEMANTIC_DEBUG_PRINTF_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "format", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ref", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.DebugPrintf"), opcode: 1, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.NonSemantic.DebugPrintf", &DIALECT)
};

ir::op_view! {
    /// `spirv.NonSemantic.DebugBreak`: The instruction `DebugBreak` of NonSemantic.DebugBreak.
    NonSemanticDebugBreak = NON_SEMANTIC_DEBUG_BREAK_OP
}

impl NonSemanticDebugBreak {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&NON_SEMANTIC_DEBUG_BREAK_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NON_SEMANTIC_DEBUG_BREAK_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: Some("NonSemantic.DebugBreak"), opcode: 1, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[], extensions: &["SPV_KHR_non_semantic_info"] } }],
    ..ir::OpDef::new("spirv.NonSemantic.DebugBreak", &DIALECT)
};
