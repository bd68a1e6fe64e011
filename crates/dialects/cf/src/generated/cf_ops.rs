// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `cf.assert`: Stops the program with a message unless its operand is true.
    Assert = ASSERT_OP
}

impl Assert {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, msg: &str) -> Self {
        let mut state = builder.state(&ASSERT_OP);
        state.add_operands([arg]);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), msg)));
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `msg`.
    #[inline] pub fn msg(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &ASSERT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `msg`.
    #[inline] pub fn set_msg(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static ASSERT_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_I1, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "msg", constraint: &IS_STR_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::true_assertion(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("cf.assert", &DIALECT)
};

ir::op_view! {
    /// `cf.br`: Goes to a block.
    Br = BR_OP
}

impl Br {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, dest: (ir::Block, &[ir::Value])) -> Self {
        let mut state = builder.state(&BR_OP);
        state.add_branches([dest]);
        Self::wrap(builder.insert(state))
    }
    /// The successor `dest`.
    #[inline] pub fn dest(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 0).next().expect("the operation is verified") }
}

pub(super) static BR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::BRANCH.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE).union(ir::Traits::TERMINATOR),
    successors: &[defs::SuccessorSlot { name: "dest", counts_name: None, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Successor(0), D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::absorb_successor(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::skip_empty_blocks(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("cf.br", &DIALECT)
};

ir::op_view! {
    /// `cf.cond_br`: Goes to one of two blocks.
    ///
    /// The weights say how likely each way is.
    CondBr = COND_BR_OP
}

impl CondBr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, condition: ir::Value, true_dest: (ir::Block, &[ir::Value]), false_dest: (ir::Block, &[ir::Value])) -> Self {
        let mut state = builder.state(&COND_BR_OP);
        state.add_operands([condition]);
        state.add_branches([true_dest]);
        state.add_branches([false_dest]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `condition`.
    #[inline] pub fn condition(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `branch_weights`.
    #[inline] pub fn branch_weights(self, body: &ir::Body) -> Option<&[i64]> { defs::codec::optional::<defs::codec::I32Array>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `branch_weights`.
    #[inline] pub fn set_branch_weights(self, body: &mut ir::Body, value: Option<&[i64]>) { body.set_inherent(self.op(), 0, value.map(|it| <defs::codec::I32Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The successor `true_dest`.
    #[inline] pub fn true_dest(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 0).next().expect("the operation is verified") }
    /// The successor `false_dest`.
    #[inline] pub fn false_dest(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 1).next().expect("the operation is verified") }
}

pub(super) static COND_BR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::BRANCH.union(ir::Traits::NO_EFFECT).union(ir::Traits::OPERAND_SEGMENTS).union(ir::Traits::SPECULATABLE).union(ir::Traits::TERMINATOR),
    operands: &[defs::ValueSlot { name: "condition", constraint: &IS_I1, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "branch_weights", constraint: &IS_DENSE_I32_ARRAY_ATTR, presence: defs::Presence::Optional }],
    successors: &[
        defs::SuccessorSlot { name: "true_dest", counts_name: None, arity: defs::Arity::One },
        defs::SuccessorSlot { name: "false_dest", counts_name: None, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("weights"), D::Literal("("), D::Attr(0, defs::AttrStyle::Stripped), D::Literal(")")], &[]), D::Literal(","), D::Space, D::Successor(0), D::Literal(","), D::Space, D::Successor(1), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| CondBr::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::known_condition(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::skip_empty_blocks(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::one_destination(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::propagate_condition(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("cf.cond_br", &DIALECT)
};

ir::op_view! {
    /// `cf.switch`: Goes to the block of the first case that equals an integer, or else to the default.
    Switch = SWITCH_OP
}

impl Switch {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, flag: ir::Value, default_dest: (ir::Block, &[ir::Value]), case_dests: &[(ir::Block, &[ir::Value])]) -> Self {
        let mut state = builder.state(&SWITCH_OP);
        state.add_operands([flag]);
        state.add_branches([default_dest]);
        state.add_branches(case_dests.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `flag`.
    #[inline] pub fn flag(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `case_values`.
    #[inline] pub fn case_values(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `case_values`.
    #[inline] pub fn set_case_values(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 0, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The successor `default_dest`.
    #[inline] pub fn default_dest(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 0).next().expect("the operation is verified") }
    /// The successor `case_dests`.
    #[inline] pub fn case_dests(self, body: &ir::Body) -> impl ExactSizeIterator<Item = ir::Edge> + Clone + use<> { body.edge_group(self.op(), 1) }
}

pub(super) static SWITCH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::BRANCH.union(ir::Traits::NO_EFFECT).union(ir::Traits::OPERAND_SEGMENTS).union(ir::Traits::SPECULATABLE).union(ir::Traits::TERMINATOR),
    operands: &[defs::ValueSlot { name: "flag", constraint: &IS_ANY_INTEGER, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "case_values", constraint: &IS_CONSTANT_OF_SHAPED_TYPE_OF_INTEGER, presence: defs::Presence::Optional }],
    successors: &[
        defs::SuccessorSlot { name: "default_dest", counts_name: None, arity: defs::Arity::One },
        defs::SuccessorSlot { name: "case_dests", counts_name: Some("case_operand_segments"), arity: defs::Arity::Variadic },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Custom(super::super::cases::parse, |op, p| super::super::cases::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| Switch::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::prune_cases(ir::OpHandle::wrap(op), m), |op, m| super::super::patterns::skip_empty_blocks(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("cf.switch", &DIALECT)
};
