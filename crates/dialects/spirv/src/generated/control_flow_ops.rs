// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.Kill`: The instruction `OpKill`.
    Kill = KILL_OP
}

impl Kill {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&KILL_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static KILL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::TERMINATOR,
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 252, has_result_type: false, operands: &[], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.Kill", &DIALECT)
};

ir::op_view! {
    /// `spirv.Return`: The instruction `OpReturn`.
    Return = RETURN_OP
}

impl Return {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&RETURN_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static RETURN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::RETURN_LIKE.union(ir::Traits::TERMINATOR),
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[
        |op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::symbols::returns(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 253, has_result_type: false, operands: &[], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.Return", &DIALECT)
};

ir::op_view! {
    /// `spirv.ReturnValue`: The instruction `OpReturnValue`.
    ReturnValue = RETURN_VALUE_OP
}

impl ReturnValue {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value) -> Self {
        let mut state = builder.state(&RETURN_VALUE_OP);
        state.add_operands([value]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static RETURN_VALUE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::RETURN_LIKE.union(ir::Traits::TERMINATOR),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    verifiers: &[
        |op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::symbols::returns(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 254, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ReturnValue", &DIALECT)
};

ir::op_view! {
    /// `spirv.Unreachable`: The instruction `OpUnreachable`.
    Unreachable = UNREACHABLE_OP
}

impl Unreachable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&UNREACHABLE_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static UNREACHABLE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::TERMINATOR,
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 255, has_result_type: false, operands: &[], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.Unreachable", &DIALECT)
};

ir::op_view! {
    /// `spirv.LifetimeStart`: The instruction `OpLifetimeStart`.
    LifetimeStart = LIFETIME_START_OP
}

impl LifetimeStart {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, size: u32) -> Self {
        let mut state = builder.state(&LIFETIME_START_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), size)));
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &LIFETIME_START_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `size`.
    #[inline] pub fn set_size(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static LIFETIME_START_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "size", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 256, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.LifetimeStart", &DIALECT)
};

ir::op_view! {
    /// `spirv.LifetimeStop`: The instruction `OpLifetimeStop`.
    LifetimeStop = LIFETIME_STOP_OP
}

impl LifetimeStop {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, size: u32) -> Self {
        let mut state = builder.state(&LIFETIME_STOP_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), size)));
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &LIFETIME_STOP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `size`.
    #[inline] pub fn set_size(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static LIFETIME_STOP_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "size", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 257, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.LifetimeStop", &DIALECT)
};

ir::op_view! {
    /// `spirv.TerminateInvocation`: The instruction `OpTerminateInvocation`.
    TerminateInvocation = TERMINATE_INVOCATION_OP
}

impl TerminateInvocation {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&TERMINATE_INVOCATION_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static TERMINATE_INVOCATION_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::TERMINATOR,
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4416, has_result_type: false, operands: &[], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &["SPV_KHR_terminate_invocation"] } }],
    ..ir::OpDef::new("spirv.TerminateInvocation", &DIALECT)
};

ir::op_view! {
    /// `spirv.DemoteToHelperInvocation`: The instruction `OpDemoteToHelperInvocation`.
    DemoteToHelperInvocation = DEMOTE_TO_HELPER_INVOCATION_OP
}

impl DemoteToHelperInvocation {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&DEMOTE_TO_HELPER_INVOCATION_OP);
        Self::wrap(builder.insert(state))
    }
}

pub(super) static DEMOTE_TO_HELPER_INVOCATION_OP: ir::OpDef = ir::OpDef {
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5380, has_result_type: false, operands: &[], availability: super::super::Availability { min_version: Some(super::super::Version::V1_6), max_version: None, capabilities: &[::spirv::Capability::DemoteToHelperInvocation], extensions: &[] } }],
    ..ir::OpDef::new("spirv.DemoteToHelperInvocation", &DIALECT)
};

ir::op_view! {
    /// `spirv.Branch`: Goes to a block.
    Branch = BRANCH_OP
}

impl Branch {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target: (ir::Block, &[ir::Value])) -> Self {
        let mut state = builder.state(&BRANCH_OP);
        state.add_branches([target]);
        Self::wrap(builder.insert(state))
    }
    /// The successor `target`.
    #[inline] pub fn target(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 0).next().expect("the operation is verified") }
}

pub(super) static BRANCH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::BRANCH.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE).union(ir::Traits::TERMINATOR),
    successors: &[defs::SuccessorSlot { name: "target", counts_name: None, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Successor(0), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::branch_to_construct(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("spirv.Branch", &DIALECT)
};

ir::op_view! {
    /// `spirv.BranchConditional`: Goes to one of two blocks.
    BranchConditional = BRANCH_CONDITIONAL_OP
}

impl BranchConditional {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, condition: ir::Value, true_target: (ir::Block, &[ir::Value]), false_target: (ir::Block, &[ir::Value])) -> Self {
        let mut state = builder.state(&BRANCH_CONDITIONAL_OP);
        state.add_operands([condition]);
        state.add_branches([true_target]);
        state.add_branches([false_target]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `condition`.
    #[inline] pub fn condition(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `branch_weights`.
    #[inline] pub fn branch_weights(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `branch_weights`.
    #[inline] pub fn set_branch_weights(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 0, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The successor `true_target`.
    #[inline] pub fn true_target(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 0).next().expect("the operation is verified") }
    /// The successor `false_target`.
    #[inline] pub fn false_target(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 1).next().expect("the operation is verified") }
}

pub(super) static BRANCH_CONDITIONAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::BRANCH.union(ir::Traits::NO_EFFECT).union(ir::Traits::OPERAND_SEGMENTS).union(ir::Traits::SPECULATABLE).union(ir::Traits::TERMINATOR),
    operands: &[defs::ValueSlot { name: "condition", constraint: &IS_I1, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "branch_weights", constraint: &IS_ARRAY_EACH_ITEM_NUMBER_OF_TYPE_I32_WITH, presence: defs::Presence::Optional }],
    successors: &[
        defs::SuccessorSlot { name: "true_target", counts_name: None, arity: defs::Arity::One },
        defs::SuccessorSlot { name: "false_target", counts_name: None, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("["), D::Attr(0, defs::AttrStyle::Bare), D::Literal("]")], &[]), D::Literal(","), D::Space, D::Successor(0), D::Literal(","), D::Space, D::Successor(1), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::values::weights(ir::OpHandle::wrap(op), scope),
    ],
    ..ir::OpDef::new("spirv.BranchConditional", &DIALECT)
};

ir::op_view! {
    /// `spirv.Switch`: Goes to the block whose literal is the selector, or else to the default.
    Switch = SWITCH_OP
}

impl Switch {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, selector: ir::Value, default_target: (ir::Block, &[ir::Value]), targets: &[(ir::Block, &[ir::Value])]) -> Self {
        let mut state = builder.state(&SWITCH_OP);
        state.add_operands([selector]);
        state.add_branches([default_target]);
        state.add_branches(targets.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `selector`.
    #[inline] pub fn selector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `literals`.
    #[inline] pub fn literals(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `literals`.
    #[inline] pub fn set_literals(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 0, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The successor `default_target`.
    #[inline] pub fn default_target(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 0).next().expect("the operation is verified") }
    /// The successor `targets`.
    #[inline] pub fn targets(self, body: &ir::Body) -> impl ExactSizeIterator<Item = ir::Edge> + Clone + use<> { body.edge_group(self.op(), 1) }
}

pub(super) static SWITCH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::BRANCH.union(ir::Traits::NO_EFFECT).union(ir::Traits::OPERAND_SEGMENTS).union(ir::Traits::SPECULATABLE).union(ir::Traits::TERMINATOR),
    operands: &[defs::ValueSlot { name: "selector", constraint: &IS_INTEGER, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "literals", constraint: &IS_CONSTANT_OF_VECTOR_OF_INTEGER_OF_8_16, presence: defs::Presence::Optional }],
    successors: &[
        defs::SuccessorSlot { name: "default_target", counts_name: None, arity: defs::Arity::One },
        defs::SuccessorSlot { name: "targets", counts_name: Some("case_operand_segments"), arity: defs::Arity::Variadic },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Custom(super::super::syntax::cases::parse, |op, p| super::super::syntax::cases::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope),
        |op, scope| Switch::verify(ir::OpHandle::wrap(op), scope),
    ],
    ..ir::OpDef::new("spirv.Switch", &DIALECT)
};

ir::op_view! {
    /// `spirv.FunctionCall`: Calls a function.
    FunctionCall = FUNCTION_CALL_OP
}

impl FunctionCall {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, callee: ir::Attr, arguments: &[ir::Value], return_value: Option<ir::Type>) -> Self {
        let mut state = builder.state(&FUNCTION_CALL_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), callee)));
        state.add_operands(arguments.iter().copied());
        state.result_types.extend(return_value);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arguments`.
    #[inline] pub fn arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The attribute `callee`.
    #[inline] pub fn callee(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &FUNCTION_CALL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `callee`.
    #[inline] pub fn set_callee(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `arg_attrs`.
    #[inline] pub fn arg_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `arg_attrs`.
    #[inline] pub fn set_arg_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `res_attrs`.
    #[inline] pub fn res_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `res_attrs`.
    #[inline] pub fn set_res_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `return_value`.
    #[inline] pub fn return_value(self, body: &ir::Body) -> Option<ir::Value> { body.result_group(self.op(), 0).next() }
}

pub(super) static FUNCTION_CALL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CALL_LIKE,
    operands: &[defs::ValueSlot { name: "arguments", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "return_value", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Optional }],
    attrs: &[
        defs::AttrSlot { name: "callee", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "arg_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "res_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Literal("("), D::Operand(0), D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Of(defs::Slot::Operand(0)), defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::symbols::call(ir::OpHandle::wrap(op), scope),
    ],
    ..ir::OpDef::new("spirv.FunctionCall", &DIALECT)
};

ir::op_view! {
    /// `spirv.mlir.selection`: A structured selection. Its first block is the header, and its last the merge block.
    Selection = SELECTION_OP
}

impl Selection {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, results: &[ir::Type]) -> Self {
        let mut state = builder.state(&SELECTION_OP);
        state.result_types.extend(results.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The attribute `selection_control`.
    #[inline] pub fn selection_control(self, body: &ir::Body) -> ::spirv::SelectionControl { defs::codec::required::<SelectionControlAttr>(body.ctx(), &SELECTION_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `selection_control`.
    #[inline] pub fn set_selection_control(self, body: &mut ir::Body, value: ::spirv::SelectionControl) { body.set_inherent(self.op(), 0, Some(<SelectionControlAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `results`.
    #[inline] pub fn results(self, body: &ir::Body) -> ir::Results { body.result_group(self.op(), 0) }
    /// The region `body`.
    #[inline] pub fn body(self, body: &ir::Body) -> ir::Region { body.regions(self.op())[0] }
}

pub(super) static SELECTION_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_REGION_ARGUMENTS.union(ir::Traits::RECURSIVE_EFFECTS),
    results: &[defs::ValueSlot { name: "results", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    attrs: &[defs::AttrSlot { name: "selection_control", constraint: &IS_SELECTION_CONTROL, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    regions: &[defs::RegionSlot { name: "body", blocks: (0, 0xffffffff), arity: defs::Arity::One }],
    format: Some(&[D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("control"), D::Literal("("), D::Attr(0, defs::AttrStyle::Bare), D::Literal(")")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Result(0))), &[D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))], &[]), D::AttrDict(defs::DictStyle::Keyword), D::Space, D::Region(0)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope)],
    region_verifiers: &[|op, scope| Selection::verify_regions(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::selection_of_stores(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("spirv.mlir.selection", &DIALECT)
};

ir::op_view! {
    /// `spirv.mlir.loop`: A structured loop. Its blocks are the entry, the header, the body, the continue block and the merge block.
    Loop = LOOP_OP
}

impl Loop {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, results: &[ir::Type]) -> Self {
        let mut state = builder.state(&LOOP_OP);
        state.result_types.extend(results.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The attribute `loop_control`.
    #[inline] pub fn loop_control(self, body: &ir::Body) -> ::spirv::LoopControl { defs::codec::required::<LoopControlAttr>(body.ctx(), &LOOP_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `loop_control`.
    #[inline] pub fn set_loop_control(self, body: &mut ir::Body, value: ::spirv::LoopControl) { body.set_inherent(self.op(), 0, Some(<LoopControlAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `control_parameters`.
    #[inline] pub fn control_parameters(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `control_parameters`.
    #[inline] pub fn set_control_parameters(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `results`.
    #[inline] pub fn results(self, body: &ir::Body) -> ir::Results { body.result_group(self.op(), 0) }
    /// The region `body`.
    #[inline] pub fn body(self, body: &ir::Body) -> ir::Region { body.regions(self.op())[0] }
}

pub(super) static LOOP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::KEEPS_BLOCKS.union(ir::Traits::NO_REGION_ARGUMENTS),
    results: &[defs::ValueSlot { name: "results", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    attrs: &[
        defs::AttrSlot { name: "loop_control", constraint: &IS_LOOP_CONTROL, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "control_parameters", constraint: &IS_ARRAY_EACH_ITEM_NUMBER_OF_TYPE_I32, presence: defs::Presence::Optional },
    ],
    regions: &[defs::RegionSlot { name: "body", blocks: (0, 0xffffffff), arity: defs::Arity::One }],
    format: Some(&[D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("control"), D::Literal("("), D::Attr(0, defs::AttrStyle::Bare), D::Literal(")")], &[]), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Result(0))), &[D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))], &[]), D::AttrDict(defs::DictStyle::Keyword), D::Space, D::Region(0)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope)],
    region_verifiers: &[|op, scope| Loop::verify_regions(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.mlir.loop", &DIALECT)
};

ir::op_view! {
    /// `spirv.mlir.merge`: Leaves a selection or a loop, with its results.
    Merge = MERGE_OP
}

impl Merge {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operands: &[ir::Value]) -> Self {
        let mut state = builder.state(&MERGE_OP);
        state.add_operands(operands.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
}

pub(super) static MERGE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::RETURN_LIKE).union(ir::Traits::SPECULATABLE).union(ir::Traits::STAYS_IN_BLOCK).union(ir::Traits::TERMINATOR),
    operands: &[defs::ValueSlot { name: "operands", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    parents: &[
        "spirv.mlir.selection",
        "spirv.mlir.loop",
    ],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(0))), &[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))], &[])]),
    ..ir::OpDef::new("spirv.mlir.merge", &DIALECT)
};

ir::op_view! {
    /// `spirv.SelectionMerge`: Makes its block the header of a selection that is not a region.
    SelectionMerge = SELECTION_MERGE_OP
}

impl SelectionMerge {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, merge_block: ir::Block) -> Self {
        let mut state = builder.state(&SELECTION_MERGE_OP);
        state.add_blocks([merge_block]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `selection_control`.
    #[inline] pub fn selection_control(self, body: &ir::Body) -> ::spirv::SelectionControl { defs::codec::required::<SelectionControlAttr>(body.ctx(), &SELECTION_MERGE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `selection_control`.
    #[inline] pub fn set_selection_control(self, body: &mut ir::Body, value: ::spirv::SelectionControl) { body.set_inherent(self.op(), 0, Some(<SelectionControlAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The successor `merge_block`.
    #[inline] pub fn merge_block(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 0).next().expect("the operation is verified") }
}

pub(super) static SELECTION_MERGE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::REFERENCES_BLOCKS.union(ir::Traits::STAYS_IN_BLOCK),
    attrs: &[defs::AttrSlot { name: "selection_control", constraint: &IS_SELECTION_CONTROL, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) }],
    successors: &[defs::SuccessorSlot { name: "merge_block", counts_name: None, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Successor(0), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("control"), D::Literal("("), D::Attr(0, defs::AttrStyle::Bare), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.SelectionMerge", &DIALECT)
};

ir::op_view! {
    /// `spirv.LoopMerge`: Makes its block the header of a loop that is not a region.
    LoopMerge = LOOP_MERGE_OP
}

impl LoopMerge {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, merge_block: ir::Block, continue_target: ir::Block) -> Self {
        let mut state = builder.state(&LOOP_MERGE_OP);
        state.add_blocks([merge_block]);
        state.add_blocks([continue_target]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `loop_control`.
    #[inline] pub fn loop_control(self, body: &ir::Body) -> ::spirv::LoopControl { defs::codec::required::<LoopControlAttr>(body.ctx(), &LOOP_MERGE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `loop_control`.
    #[inline] pub fn set_loop_control(self, body: &mut ir::Body, value: ::spirv::LoopControl) { body.set_inherent(self.op(), 0, Some(<LoopControlAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `control_parameters`.
    #[inline] pub fn control_parameters(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `control_parameters`.
    #[inline] pub fn set_control_parameters(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The successor `merge_block`.
    #[inline] pub fn merge_block(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 0).next().expect("the operation is verified") }
    /// The successor `continue_target`.
    #[inline] pub fn continue_target(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 1).next().expect("the operation is verified") }
}

pub(super) static LOOP_MERGE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::REFERENCES_BLOCKS.union(ir::Traits::STAYS_IN_BLOCK),
    attrs: &[
        defs::AttrSlot { name: "loop_control", constraint: &IS_LOOP_CONTROL, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "control_parameters", constraint: &IS_ARRAY_EACH_ITEM_NUMBER_OF_TYPE_I32, presence: defs::Presence::Optional },
    ],
    successors: &[
        defs::SuccessorSlot { name: "merge_block", counts_name: None, arity: defs::Arity::One },
        defs::SuccessorSlot { name: "continue_target", counts_name: None, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Successor(0), D::Literal(","), D::Space, D::Successor(1), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("control"), D::Literal("("), D::Attr(0, defs::AttrStyle::Bare), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::in_function(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("spirv.LoopMerge", &DIALECT)
};
