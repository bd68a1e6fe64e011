// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `builtin.module`: A container for symbols and other operations, optionally with a name.
    Module = MODULE_OP
}

impl Module {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>) -> Self {
        let state = builder.state(&MODULE_OP);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 0, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `sym_visibility`.
    #[inline] pub fn sym_visibility(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `sym_visibility`.
    #[inline] pub fn set_sym_visibility(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static MODULE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::GRAPH_REGIONS.union(ir::Traits::ISOLATED_FROM_ABOVE).union(ir::Traits::NO_REGION_ARGUMENTS).union(ir::Traits::NO_TERMINATOR).union(ir::Traits::SINGLE_BLOCK).union(ir::Traits::SYMBOL).union(ir::Traits::SYMBOL_TABLE),
    attrs: &[
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "sym_visibility", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
    ],
    regions: &[defs::RegionSlot { name: "body", blocks: (1, 0x1), arity: defs::Arity::One }],
    default_dialect: "builtin",
    format: Some(&[D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Keyword), D::Space, D::Region(0)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| Module::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("builtin.module", &DIALECT)
};

ir::op_view! {
    /// `builtin.unrealized_conversion_cast`: Stands for a change of types that a conversion has yet to carry out.
    UnrealizedConversionCast = UNREALIZED_CONVERSION_CAST_OP
}

impl UnrealizedConversionCast {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, inputs: &[ir::Value], outputs: &[ir::Type]) -> Self {
        let mut state = builder.state(&UNREALIZED_CONVERSION_CAST_OP);
        state.add_operands(inputs.iter().copied());
        state.result_types.extend(outputs.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `inputs`.
    #[inline] pub fn inputs(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The result `outputs`.
    #[inline] pub fn outputs(self, body: &ir::Body) -> ir::Results { body.result_group(self.op(), 0) }
}

pub(super) static UNREALIZED_CONVERSION_CAST_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "inputs", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "outputs", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    format: Some(&[D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(0))), &[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))], &[]), D::Space, D::Literal("to"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0))), D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| UnrealizedConversionCast::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| UnrealizedConversionCast::fold(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("builtin.unrealized_conversion_cast", &DIALECT)
};
