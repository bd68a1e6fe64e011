// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.INTEL.ConditionalExtension`: The instruction `OpConditionalExtensionINTEL`.
    IntelConditionalExtension = INTEL_CONDITIONAL_EXTENSION_OP
}

impl IntelConditionalExtension {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, condition: ir::Attr, name_id: &str) -> Self {
        let mut state = builder.state(&INTEL_CONDITIONAL_EXTENSION_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), condition)));
        state.set_inherent(1, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), name_id)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `condition`.
    #[inline] pub fn condition(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &INTEL_CONDITIONAL_EXTENSION_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `condition`.
    #[inline] pub fn set_condition(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `name_id`.
    #[inline] pub fn name_id(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &INTEL_CONDITIONAL_EXTENSION_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `name_id`.
    #[inline] pub fn set_name_id(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 1, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static INTEL_CONDITIONAL_EXTENSION_OP: ir::OpDef = ir::OpDef {
    attrs: &[
        defs::AttrSlot { name: "condition", constraint: &IS_ID_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "name_id", constraint: &IS_STR_ATTR, presence: defs::Presence::Required },
    ],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain)]),
    verifiers: &[|op, scope| super::super::verify::in_module(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 6248, has_result_type: false, operands: &[super::super::grammar::Operand::Id, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::SpecConditionalINTEL], extensions: &[] } },
        &super::super::grammar::Section::Extensions,
    ],
    ..ir::OpDef::new("spirv.INTEL.ConditionalExtension", &DIALECT)
};
