// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `func.func`: A named function; without a body, a declaration of one.
    Func = FUNC_OP
}

impl Func {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sym_name: &str, function_type: ir::Type) -> Self {
        let mut state = builder.state(&FUNC_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), sym_name)));
        state.set_inherent(1, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), function_type)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &FUNC_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `function_type`.
    #[inline] pub fn function_type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &FUNC_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `function_type`.
    #[inline] pub fn set_function_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 1, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `sym_visibility`.
    #[inline] pub fn sym_visibility(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `sym_visibility`.
    #[inline] pub fn set_sym_visibility(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `arg_attrs`.
    #[inline] pub fn arg_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `arg_attrs`.
    #[inline] pub fn set_arg_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `res_attrs`.
    #[inline] pub fn res_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 4)) }
    /// Sets the attribute `res_attrs`.
    #[inline] pub fn set_res_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 4, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `no_inline`.
    #[inline] pub fn no_inline(self, body: &ir::Body) -> bool { body.inherent(self.op(), 5).is_some() }
    /// Sets the attribute `no_inline`.
    #[inline] pub fn set_no_inline(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 5, value.then_some(ir::Attr::UNIT)); }
}

pub(super) static FUNC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::FUNCTION_LIKE.union(ir::Traits::ISOLATED_FROM_ABOVE).union(ir::Traits::SYMBOL),
    attrs: &[
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "function_type", constraint: &IS_FUNCTION_TYPE_2, presence: defs::Presence::Required },
        defs::AttrSlot { name: "sym_visibility", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "arg_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "res_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "no_inline", constraint: &IS_UNIT, presence: defs::Presence::Optional },
    ],
    regions: &[defs::RegionSlot { name: "body", blocks: (0, 0xffffffff), arity: defs::Arity::One }],
    default_dialect: "func",
    format: Some(&[D::Custom(::spirelle_ir::function::parse, |op, p| ::spirelle_ir::function::print(ir::OpHandle::wrap(op), p))]),
    verifiers: &[|op, scope| Func::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("func.func", &DIALECT)
};

ir::op_view! {
    /// `func.return`: Ends a function with these results.
    Return = RETURN_OP
}

impl Return {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operands: &[ir::Value]) -> Self {
        let mut state = builder.state(&RETURN_OP);
        state.add_operands(operands.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
}

pub(super) static RETURN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::RETURN_LIKE).union(ir::Traits::SPECULATABLE).union(ir::Traits::TERMINATOR),
    operands: &[defs::ValueSlot { name: "operands", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    parents: &["func.func"],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(0))), &[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))], &[])]),
    verifiers: &[|op, scope| Return::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("func.return", &DIALECT)
};

ir::op_view! {
    /// `func.call`: Calls a function by its name.
    Call = CALL_OP
}

impl Call {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, callee: ir::Attr, operands: &[ir::Value], results: &[ir::Type]) -> Self {
        let mut state = builder.state(&CALL_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), callee)));
        state.add_operands(operands.iter().copied());
        state.result_types.extend(results.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `operands`.
    #[inline] pub fn operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The attribute `callee`.
    #[inline] pub fn callee(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &CALL_OP.attrs[0], body.inherent(self.op(), 0)) }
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
    /// The attribute `no_inline`.
    #[inline] pub fn no_inline(self, body: &ir::Body) -> bool { body.inherent(self.op(), 3).is_some() }
    /// Sets the attribute `no_inline`.
    #[inline] pub fn set_no_inline(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 3, value.then_some(ir::Attr::UNIT)); }
    /// The result `results`.
    #[inline] pub fn results(self, body: &ir::Body) -> ir::Results { body.result_group(self.op(), 0) }
}

pub(super) static CALL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CALL_LIKE,
    operands: &[defs::ValueSlot { name: "operands", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "results", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    attrs: &[
        defs::AttrSlot { name: "callee", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "arg_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "res_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "no_inline", constraint: &IS_UNIT, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Literal("("), D::Operand(0), D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Of(defs::Slot::Operand(0)), defs::Types::Results)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| Call::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("func.call", &DIALECT)
};

ir::op_view! {
    /// `func.call_indirect`: Calls a function that is a value.
    CallIndirect = CALL_INDIRECT_OP
}

impl CallIndirect {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, callee: ir::Value, callee_operands: &[ir::Value], results: &[ir::Type]) -> Self {
        let mut state = builder.state(&CALL_INDIRECT_OP);
        state.add_operands([callee]);
        state.add_operands(callee_operands.iter().copied());
        state.result_types.extend(results.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `callee`.
    #[inline] pub fn callee(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `callee_operands`.
    #[inline] pub fn callee_operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The attribute `arg_attrs`.
    #[inline] pub fn arg_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `arg_attrs`.
    #[inline] pub fn set_arg_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 0, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `res_attrs`.
    #[inline] pub fn res_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `res_attrs`.
    #[inline] pub fn set_res_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `results`.
    #[inline] pub fn results(self, body: &ir::Body) -> ir::Results { body.result_group(self.op(), 0) }
}

pub(super) static CALL_INDIRECT_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "callee", constraint: &IS_FUNCTION_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "callee_operands", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "results", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    attrs: &[
        defs::AttrSlot { name: "arg_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "res_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal("("), D::Operand(1), D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Custom(super::super::types_from_callee::parse, |op, p| super::super::types_from_callee::print(ir::OpHandle::wrap(op), p))]),
    verifiers: &[|op, scope| CallIndirect::verify(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| CallIndirect::canonicalize(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("func.call_indirect", &DIALECT)
};

ir::op_view! {
    /// `func.constant`: A function as a value.
    Constant = CONSTANT_OP
}

impl Constant {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Attr, result: ir::Type) -> Self {
        let mut state = builder.state(&CONSTANT_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), value)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &CONSTANT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `value`.
    #[inline] pub fn set_value(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONSTANT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CONSTANT_LIKE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "value", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| Constant::verify(ir::OpHandle::wrap(op), scope)],
    result_name: Some(|op, body, index, name| Constant::result_name(ir::OpHandle::wrap(op), body, index, name)),
    ..ir::OpDef::new("func.constant", &DIALECT)
};
