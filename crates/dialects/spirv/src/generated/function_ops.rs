// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.NV.CooperativeMatrixPerElementOp`: The instruction `OpCooperativeMatrixPerElementOpNV`.
    NvCooperativeMatrixPerElementOp = NV_COOPERATIVE_MATRIX_PER_ELEMENT_OP_OP
}

impl NvCooperativeMatrixPerElementOp {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, matrix: ir::Value, func: ir::Value, operands: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_MATRIX_PER_ELEMENT_OP_OP);
        state.add_operands([matrix]);
        state.add_operands([func]);
        state.add_operands(operands.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `matrix`.
    #[inline] pub fn matrix(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `func`.
    #[inline] pub fn func(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_COOPERATIVE_MATRIX_PER_ELEMENT_OP_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "matrix", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "func", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operands", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5369, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixPerElementOperationsNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeMatrixPerElementOp", &DIALECT)
};
