// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `tosa.custom`: An operator that a backend defines.
    Custom = CUSTOM_OP
}

impl Custom {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operator_name: &str, domain_name: &str, implementation_attrs: &str, input_list: &[ir::Value], output_list: &[ir::Type]) -> Self {
        let mut state = builder.state(&CUSTOM_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), operator_name)));
        state.set_inherent(1, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), domain_name)));
        state.set_inherent(2, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), implementation_attrs)));
        state.add_operands(input_list.iter().copied());
        state.result_types.extend(output_list.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `input_list`.
    #[inline] pub fn input_list(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The attribute `operator_name`.
    #[inline] pub fn operator_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &CUSTOM_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `operator_name`.
    #[inline] pub fn set_operator_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `domain_name`.
    #[inline] pub fn domain_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &CUSTOM_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `domain_name`.
    #[inline] pub fn set_domain_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 1, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `implementation_attrs`.
    #[inline] pub fn implementation_attrs(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &CUSTOM_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `implementation_attrs`.
    #[inline] pub fn set_implementation_attrs(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 2, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output_list`.
    #[inline] pub fn output_list(self, body: &ir::Body) -> ir::Results { body.result_group(self.op(), 0) }
}

pub(super) static CUSTOM_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input_list", constraint: &IS_TENSOR, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "output_list", constraint: &IS_TENSOR, arity: defs::Arity::Variadic }],
    attrs: &[
        defs::AttrSlot { name: "operator_name", constraint: &IS_STR_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "domain_name", constraint: &IS_STR_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "implementation_attrs", constraint: &IS_STR_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::BareEnums), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::control::lists, operands: &[], results: &[], modes: &[], constants: &[], extension: Extension::None }],
    ..ir::OpDef::new("tosa.custom", &DIALECT)
};

ir::op_view! {
    /// `tosa.yield`: Ends a region with these values.
    Yield = YIELD_OP
}

impl Yield {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, inputs: &[ir::Value]) -> Self {
        let mut state = builder.state(&YIELD_OP);
        state.add_operands(inputs.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `inputs`.
    #[inline] pub fn inputs(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
}

pub(super) static YIELD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::RETURN_LIKE).union(ir::Traits::SPECULATABLE).union(ir::Traits::TERMINATOR),
    operands: &[defs::ValueSlot { name: "inputs", constraint: &IS_TENSOR, arity: defs::Arity::Variadic }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    ..ir::OpDef::new("tosa.yield", &DIALECT)
};

ir::op_view! {
    /// `tosa.cond_if`: Runs one of two graphs.
    CondIf = COND_IF_OP
}

impl CondIf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, condition: ir::Value, input_list: &[ir::Value], output_list: &[ir::Type]) -> Self {
        let mut state = builder.state(&COND_IF_OP);
        state.add_operands([condition]);
        state.add_operands(input_list.iter().copied());
        state.result_types.extend(output_list.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `condition`.
    #[inline] pub fn condition(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `input_list`.
    #[inline] pub fn input_list(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `output_list`.
    #[inline] pub fn output_list(self, body: &ir::Body) -> ir::Results { body.result_group(self.op(), 0) }
    /// The region `then_graph`.
    #[inline] pub fn then_graph(self, body: &ir::Body) -> ir::Region { body.regions(self.op())[0] }
    /// The region `else_graph`.
    #[inline] pub fn else_graph(self, body: &ir::Body) -> ir::Region { body.regions(self.op())[1] }
}

pub(super) static COND_IF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::RECURSIVE_EFFECTS,
    operands: &[
        defs::ValueSlot { name: "condition", constraint: &IS_BOOL_TENSOR, arity: defs::Arity::One },
        defs::ValueSlot { name: "input_list", constraint: &IS_TENSOR, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "output_list", constraint: &IS_TENSOR, arity: defs::Arity::Variadic }],
    regions: &[
        defs::RegionSlot { name: "then_graph", blocks: (1, 0x1), arity: defs::Arity::One },
        defs::RegionSlot { name: "else_graph", blocks: (1, 0x1), arity: defs::Arity::One },
    ],
    format: Some(&[D::Custom(CondIf::parse, |op, p| CondIf::print(ir::OpHandle::wrap(op), p))]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::control::cond_if, operands: &[], results: &[], modes: &[], constants: &[], extension: Extension::ControlFlow }],
    ..ir::OpDef::new("tosa.cond_if", &DIALECT)
};

ir::op_view! {
    /// `tosa.while_loop`: Runs a graph for as long as another gives true.
    WhileLoop = WHILE_LOOP_OP
}

impl WhileLoop {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input_list: &[ir::Value], output_list: &[ir::Type]) -> Self {
        let mut state = builder.state(&WHILE_LOOP_OP);
        state.add_operands(input_list.iter().copied());
        state.result_types.extend(output_list.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `input_list`.
    #[inline] pub fn input_list(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The result `output_list`.
    #[inline] pub fn output_list(self, body: &ir::Body) -> ir::Results { body.result_group(self.op(), 0) }
    /// The region `cond_graph`.
    #[inline] pub fn cond_graph(self, body: &ir::Body) -> ir::Region { body.regions(self.op())[0] }
    /// The region `body_graph`.
    #[inline] pub fn body_graph(self, body: &ir::Body) -> ir::Region { body.regions(self.op())[1] }
}

pub(super) static WHILE_LOOP_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::RECURSIVE_EFFECTS,
    operands: &[defs::ValueSlot { name: "input_list", constraint: &IS_TENSOR, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "output_list", constraint: &IS_TENSOR, arity: defs::Arity::Variadic }],
    regions: &[
        defs::RegionSlot { name: "cond_graph", blocks: (1, 0x1), arity: defs::Arity::One },
        defs::RegionSlot { name: "body_graph", blocks: (1, 0x1), arity: defs::Arity::One },
    ],
    format: Some(&[D::Custom(WhileLoop::parse, |op, p| WhileLoop::print(ir::OpHandle::wrap(op), p))]),
    verifiers: &[|op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::Operator { rule: super::super::rules::control::while_loop, operands: &[], results: &[], modes: &[], constants: &[], extension: Extension::ControlFlow }],
    ..ir::OpDef::new("tosa.while_loop", &DIALECT)
};

ir::op_view! {
    /// `tosa.variable`: A tensor that keeps its value from one run to the next.
    Variable = VARIABLE_OP
}

impl Variable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sym_name: &str, var_shape: ir::Attr, r#type: ir::Type) -> Self {
        let mut state = builder.state(&VARIABLE_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), sym_name)));
        state.set_inherent(1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), var_shape)));
        state.set_inherent(2, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), r#type)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &VARIABLE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `var_shape`.
    #[inline] pub fn var_shape(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &VARIABLE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `var_shape`.
    #[inline] pub fn set_var_shape(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 1, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `type`.
    #[inline] pub fn r#type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &VARIABLE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `type`.
    #[inline] pub fn set_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 2, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `initial_value`.
    #[inline] pub fn initial_value(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `initial_value`.
    #[inline] pub fn set_initial_value(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static VARIABLE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::SYMBOL,
    attrs: &[
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "var_shape", constraint: &IS_INDEX_ELEMENTS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "type", constraint: &IS_TYPE_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "initial_value", constraint: &IS_ANY_ATTR, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Custom(super::super::syntax::variable::parse, |op, p| super::super::syntax::variable::print(ir::OpHandle::wrap(op), p))]),
    attrs_in_format: 0b1111,
    verifiers: &[
        |op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope),
        |op, scope| Variable::verify(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::Operator { rule: super::super::rules::none, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes)], constants: &[], extension: Extension::Variable }],
    ..ir::OpDef::new("tosa.variable", &DIALECT)
};

ir::op_view! {
    /// `tosa.variable_write`: Sets a variable.
    VariableWrite = VARIABLE_WRITE_OP
}

impl VariableWrite {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, name: &str, input1: ir::Value) -> Self {
        let mut state = builder.state(&VARIABLE_WRITE_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), name)));
        state.add_operands([input1]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input1`.
    #[inline] pub fn input1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `name`.
    #[inline] pub fn name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &VARIABLE_WRITE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `name`.
    #[inline] pub fn set_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static VARIABLE_WRITE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "input1", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Literal(","), D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::rules::control::variable_use(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::Operator { rule: super::super::rules::none, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes)], constants: &[], extension: Extension::Variable }],
    ..ir::OpDef::new("tosa.variable_write", &DIALECT)
};

ir::op_view! {
    /// `tosa.variable_read`: The value of a variable.
    VariableRead = VARIABLE_READ_OP
}

impl VariableRead {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, name: &str, output1: ir::Type) -> Self {
        let mut state = builder.state(&VARIABLE_READ_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), name)));
        state.result_types.extend([output1]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `name`.
    #[inline] pub fn name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &VARIABLE_READ_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `name`.
    #[inline] pub fn set_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `output1`.
    #[inline] pub fn output1(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static VARIABLE_READ_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "output1", constraint: &IS_TENSOR, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[
        |op, scope| super::super::rules::verify(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::rules::control::variable_use(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::Operator { rule: super::super::rules::none, operands: &[Some(0)], results: &[Some(0)], modes: &[crate::Mode(&[crate::DType::I8], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F16], crate::Offer::ByTypes), crate::Mode(&[crate::DType::F32], crate::Offer::ByTypes)], constants: &[], extension: Extension::Variable }],
    ..ir::OpDef::new("tosa.variable_read", &DIALECT)
};
