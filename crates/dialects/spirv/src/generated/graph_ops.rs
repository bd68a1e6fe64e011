// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.ARM.GraphEntryPoint`: The instruction `OpGraphEntryPointARM`.
    ///
    /// Its name is that of its graph, unless `entry_name` gives another.
    ArmGraphEntryPoint = ARM_GRAPH_ENTRY_POINT_OP
}

impl ArmGraphEntryPoint {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, r#fn: ir::Attr, interface: &[ir::Attr]) -> Self {
        let mut state = builder.state(&ARM_GRAPH_ENTRY_POINT_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), r#fn)));
        state.set_inherent(2, Some(<defs::codec::Array as defs::codec::Codec>::encode(builder.ctx(), interface)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `fn`.
    #[inline] pub fn r#fn(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &ARM_GRAPH_ENTRY_POINT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `fn`.
    #[inline] pub fn set_fn(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `entry_name`.
    #[inline] pub fn entry_name(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `entry_name`.
    #[inline] pub fn set_entry_name(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `interface`.
    #[inline] pub fn interface(self, body: &ir::Body) -> &[ir::Attr] { defs::codec::required::<defs::codec::Array>(body.ctx(), &ARM_GRAPH_ENTRY_POINT_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `interface`.
    #[inline] pub fn set_interface(self, body: &mut ir::Body, value: &[ir::Attr]) { body.set_inherent(self.op(), 2, Some(<defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static ARM_GRAPH_ENTRY_POINT_OP: ir::OpDef = ir::OpDef {
    attrs: &[
        defs::AttrSlot { name: "fn", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "entry_name", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "interface", constraint: &IS_SYMBOL_ARRAY_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Custom(super::super::syntax::interface::parse, |op, p| super::super::syntax::interface::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b101,
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 4182, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Id], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &[] } },
        &super::super::grammar::Section::Graphs,
    ],
    ..ir::OpDef::new("spirv.ARM.GraphEntryPoint", &DIALECT)
};

ir::op_view! {
    /// `spirv.ARM.Graph`: A graph of operations on tensors.
    ArmGraph = ARM_GRAPH_OP
}

impl ArmGraph {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sym_name: &str, function_type: ir::Type) -> Self {
        let mut state = builder.state(&ARM_GRAPH_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), sym_name)));
        state.set_inherent(1, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), function_type)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &ARM_GRAPH_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `function_type`.
    #[inline] pub fn function_type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &ARM_GRAPH_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `function_type`.
    #[inline] pub fn set_function_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 1, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `arg_attrs`.
    #[inline] pub fn arg_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `arg_attrs`.
    #[inline] pub fn set_arg_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `res_attrs`.
    #[inline] pub fn res_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `res_attrs`.
    #[inline] pub fn set_res_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `entry_point`.
    #[inline] pub fn entry_point(self, body: &ir::Body) -> Option<bool> { defs::codec::optional::<defs::codec::Bool>(body.ctx(), body.inherent(self.op(), 4)) }
    /// Sets the attribute `entry_point`.
    #[inline] pub fn set_entry_point(self, body: &mut ir::Body, value: Option<bool>) { body.set_inherent(self.op(), 4, value.map(|it| <defs::codec::Bool as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static ARM_GRAPH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::FUNCTION_LIKE.union(ir::Traits::ISOLATED_FROM_ABOVE).union(ir::Traits::SYMBOL),
    attrs: &[
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "function_type", constraint: &IS_FUNCTION_TYPE_2, presence: defs::Presence::Required },
        defs::AttrSlot { name: "arg_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "res_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "entry_point", constraint: &IS_BOOL_ATTR, presence: defs::Presence::Optional },
    ],
    regions: &[defs::RegionSlot { name: "body", blocks: (0, 0x1), arity: defs::Arity::One }],
    format: Some(&[D::Custom(::spirelle_ir::function::parse, |op, p| ::spirelle_ir::function::print(ir::OpHandle::wrap(op), p))]),
    verifiers: &[|op, scope| ArmGraph::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &[] }],
    ..ir::OpDef::new("spirv.ARM.Graph", &DIALECT)
};

ir::op_view! {
    /// `spirv.ARM.GraphOutputs`: Ends a graph with its results.
    ArmGraphOutputs = ARM_GRAPH_OUTPUTS_OP
}

impl ArmGraphOutputs {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: &[ir::Value]) -> Self {
        let mut state = builder.state(&ARM_GRAPH_OUTPUTS_OP);
        state.add_operands(value.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
}

pub(super) static ARM_GRAPH_OUTPUTS_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::RETURN_LIKE).union(ir::Traits::SPECULATABLE).union(ir::Traits::TERMINATOR),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::Variadic }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    verifiers: &[|op, scope| ArmGraphOutputs::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &[] }],
    ..ir::OpDef::new("spirv.ARM.GraphOutputs", &DIALECT)
};

ir::op_view! {
    /// `spirv.ARM.GraphConstant`: A tensor whose contents are given when the graph is built.
    ArmGraphConstant = ARM_GRAPH_CONSTANT_OP
}

impl ArmGraphConstant {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, graph_constant_id: u32, output: ir::Type) -> Self {
        let mut state = builder.state(&ARM_GRAPH_CONSTANT_OP);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), graph_constant_id)));
        state.result_types.extend([output]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `graph_constant_id`.
    #[inline] pub fn graph_constant_id(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ARM_GRAPH_CONSTANT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `graph_constant_id`.
    #[inline] pub fn set_graph_constant_id(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output`.
    #[inline] pub fn output(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ARM_GRAPH_CONSTANT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "output", constraint: &IS_SPIRV_ARM_TENSOR_OR_SPIRV_ARM_TENSOR, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "graph_constant_id", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Custom(super::super::syntax::graph_constant_id::parse, |op, p| super::super::syntax::graph_constant_id::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    interfaces: &[&super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &[] }],
    ..ir::OpDef::new("spirv.ARM.GraphConstant", &DIALECT)
};

ir::op_view! {
    /// `spirv.ExperimentalML.Call`: The instruction `CALL` of Arm.ExperimentalMLOperations.1.
    ExperimentalMlCall = EXPERIMENTAL_ML_CALL_OP
}

impl ExperimentalMlCall {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, opcode: u32, parameters: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&EXPERIMENTAL_ML_CALL_OP);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), opcode)));
        state.add_operands(parameters.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `parameters`.
    #[inline] pub fn parameters(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The attribute `opcode`.
    #[inline] pub fn opcode(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &EXPERIMENTAL_ML_CALL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `opcode`.
    #[inline] pub fn set_opcode(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXPERIMENTAL_ML_CALL_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "parameters", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "opcode", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    parents: &["spirv.ARM.Graph"],
    format: Some(&[D::Space, D::Literal("opcode"), D::Space, D::Literal("="), D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(0))), &[D::Literal(","), D::Space, D::Operand(0)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    attrs_in_format: 0b1,
    interfaces: &[&super::super::grammar::Instruction { set: Some("Arm.ExperimentalMLOperations.1"), opcode: 0, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::GraphARM], extensions: &["SPV_ARM_graph"] } }],
    ..ir::OpDef::new("spirv.ExperimentalML.Call", &DIALECT)
};
