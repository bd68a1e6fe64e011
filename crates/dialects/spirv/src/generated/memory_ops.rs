// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `spirv.Variable`: The instruction `OpVariable`.
    Variable = VARIABLE_OP
}

impl Variable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, storage_class: ::spirv::StorageClass, initializer: Option<ir::Value>, pointer: ir::Type) -> Self {
        let mut state = builder.state(&VARIABLE_OP);
        state.set_inherent(0, Some(<StorageClassAttr as defs::codec::Codec>::encode(builder.ctx(), storage_class)));
        state.add_operands(initializer);
        state.result_types.extend([pointer]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `initializer`.
    #[inline] pub fn initializer(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 0).next() }
    /// The attribute `storage_class`.
    #[inline] pub fn storage_class(self, body: &ir::Body) -> ::spirv::StorageClass { defs::codec::required::<StorageClassAttr>(body.ctx(), &VARIABLE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `storage_class`.
    #[inline] pub fn set_storage_class(self, body: &mut ir::Body, value: ::spirv::StorageClass) { body.set_inherent(self.op(), 0, Some(<StorageClassAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static VARIABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "initializer", constraint: &IS_ANY_TYPE, arity: defs::Arity::Optional }],
    results: &[defs::ValueSlot { name: "pointer", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "storage_class", constraint: &IS_STORAGE_CLASS, presence: defs::Presence::Required }],
    type_rules: &[defs::TypeRule { from: defs::Slot::Result(0), to: defs::Slot::Operand(0), derive: Some(super::super::types::pointee_of) }],
    format: Some(&[D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(0))), &[D::Space, D::Literal("init"), D::Literal("("), D::Operand(0), D::Literal(")")], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0))), D::Custom(super::super::syntax::storage_class::parse, |op, p| super::super::syntax::storage_class::print(ir::OpHandle::wrap(op), p))]),
    format_checks: &[|op, body| super::super::syntax::storage_class::fits(ir::OpHandle::wrap(op), body)],
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| super::super::verify::memory::variable(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 59, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.Variable", &DIALECT)
};

ir::op_view! {
    /// `spirv.ImageTexelPointer`: The instruction `OpImageTexelPointer`.
    ImageTexelPointer = IMAGE_TEXEL_POINTER_OP
}

impl ImageTexelPointer {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image: ir::Value, coordinate: ir::Value, sample: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&IMAGE_TEXEL_POINTER_OP);
        state.add_operands([image]);
        state.add_operands([coordinate]);
        state.add_operands([sample]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `sample`.
    #[inline] pub fn sample(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IMAGE_TEXEL_POINTER_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sample", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 60, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.ImageTexelPointer", &DIALECT)
};

ir::op_view! {
    /// `spirv.Load`: The instruction `OpLoad`.
    Load = LOAD_OP
}

impl Load {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ptr: ir::Value) -> Self {
        let mut state = builder.state(&LOAD_OP);
        state.add_operands([ptr]);
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ptr`.
    #[inline] pub fn ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `memory_access`.
    #[inline] pub fn memory_access(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_access`.
    #[inline] pub fn set_memory_access(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 0, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_ids`.
    #[inline] pub fn memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_ids`.
    #[inline] pub fn set_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOAD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "ptr", constraint: &IS_ANY_POINTER, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "value", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
    ],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Result(0), derive: Some(super::super::types::pointee_of) }],
    format: Some(&[D::Custom(super::super::syntax::access::parse, |op, p| super::super::syntax::access::print(ir::OpHandle::wrap(op), p))]),
    format_checks: &[|op, body| super::super::syntax::access::fits(ir::OpHandle::wrap(op), body)],
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::alignment(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 61, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.Load", &DIALECT)
};

ir::op_view! {
    /// `spirv.Store`: The instruction `OpStore`.
    Store = STORE_OP
}

impl Store {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ptr: ir::Value, value: ir::Value) -> Self {
        let mut state = builder.state(&STORE_OP);
        state.add_operands([ptr]);
        state.add_operands([value]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ptr`.
    #[inline] pub fn ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_access`.
    #[inline] pub fn memory_access(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_access`.
    #[inline] pub fn set_memory_access(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 0, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_ids`.
    #[inline] pub fn memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_ids`.
    #[inline] pub fn set_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static STORE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ptr", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_SPIRV_TYPE, arity: defs::Arity::One },
    ],
    attrs: &[
        defs::AttrSlot { name: "memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
    ],
    usual_types: &[defs::TypeRule { from: defs::Slot::Operand(0), to: defs::Slot::Operand(1), derive: Some(super::super::types::pointee_of) }],
    format: Some(&[D::Custom(super::super::syntax::access::parse, |op, p| super::super::syntax::access::print(ir::OpHandle::wrap(op), p))]),
    format_checks: &[|op, body| super::super::syntax::access::fits(ir::OpHandle::wrap(op), body)],
    verifiers: &[
        |op, scope| super::super::verify::memory::pointee(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::alignment(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 62, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.Store", &DIALECT)
};

ir::op_view! {
    /// `spirv.CopyMemory`: The instruction `OpCopyMemory`.
    CopyMemory = COPY_MEMORY_OP
}

impl CopyMemory {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target: ir::Value, source: ir::Value) -> Self {
        let mut state = builder.state(&COPY_MEMORY_OP);
        state.add_operands([target]);
        state.add_operands([source]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `target`.
    #[inline] pub fn target(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_access`.
    #[inline] pub fn memory_access(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_access`.
    #[inline] pub fn set_memory_access(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 0, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_ids`.
    #[inline] pub fn memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_ids`.
    #[inline] pub fn set_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `source_memory_access`.
    #[inline] pub fn source_memory_access(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `source_memory_access`.
    #[inline] pub fn set_source_memory_access(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 3, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `source_alignment`.
    #[inline] pub fn source_alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 4)) }
    /// Sets the attribute `source_alignment`.
    #[inline] pub fn set_source_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 4, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `source_memory_ids`.
    #[inline] pub fn source_memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 5)) }
    /// Sets the attribute `source_memory_ids`.
    #[inline] pub fn set_source_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 5, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static COPY_MEMORY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "target", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
    ],
    attrs: &[
        defs::AttrSlot { name: "memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "source_memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "source_alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "source_memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Custom(super::super::syntax::access::parse, |op, p| super::super::syntax::access::print(ir::OpHandle::wrap(op), p))]),
    format_checks: &[|op, body| super::super::syntax::access::fits(ir::OpHandle::wrap(op), body)],
    verifiers: &[
        |op, scope| super::super::verify::memory::alignment(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::copy(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 63, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess, super::super::grammar::Operand::MemoryAccess], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.CopyMemory", &DIALECT)
};

ir::op_view! {
    /// `spirv.CopyMemorySized`: The instruction `OpCopyMemorySized`.
    CopyMemorySized = COPY_MEMORY_SIZED_OP
}

impl CopyMemorySized {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, target: ir::Value, source: ir::Value, size: ir::Value) -> Self {
        let mut state = builder.state(&COPY_MEMORY_SIZED_OP);
        state.add_operands([target]);
        state.add_operands([source]);
        state.add_operands([size]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `target`.
    #[inline] pub fn target(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `source`.
    #[inline] pub fn source(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `size`.
    #[inline] pub fn size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `memory_access`.
    #[inline] pub fn memory_access(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_access`.
    #[inline] pub fn set_memory_access(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 0, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_ids`.
    #[inline] pub fn memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_ids`.
    #[inline] pub fn set_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `source_memory_access`.
    #[inline] pub fn source_memory_access(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `source_memory_access`.
    #[inline] pub fn set_source_memory_access(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 3, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `source_alignment`.
    #[inline] pub fn source_alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 4)) }
    /// Sets the attribute `source_alignment`.
    #[inline] pub fn set_source_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 4, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `source_memory_ids`.
    #[inline] pub fn source_memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 5)) }
    /// Sets the attribute `source_memory_ids`.
    #[inline] pub fn set_source_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 5, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static COPY_MEMORY_SIZED_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "target", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "source", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "size", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    attrs: &[
        defs::AttrSlot { name: "memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "source_memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "source_alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "source_memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 64, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess, super::super::grammar::Operand::MemoryAccess], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Addresses, ::spirv::Capability::UntypedPointersKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.CopyMemorySized", &DIALECT)
};

ir::op_view! {
    /// `spirv.AccessChain`: The instruction `OpAccessChain`.
    AccessChain = ACCESS_CHAIN_OP
}

impl AccessChain {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_ptr: ir::Value, indices: &[ir::Value], component_ptr: ir::Type) -> Self {
        let mut state = builder.state(&ACCESS_CHAIN_OP);
        state.add_operands([base_ptr]);
        state.add_operands(indices.iter().copied());
        state.result_types.extend([component_ptr]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_ptr`.
    #[inline] pub fn base_ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `indices`.
    #[inline] pub fn indices(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `component_ptr`.
    #[inline] pub fn component_ptr(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ACCESS_CHAIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "base_ptr", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "indices", constraint: &IS_INTEGER, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "component_ptr", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal("["), D::Operand(1), D::Literal("]"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1)))], &[]), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::memory::chain(ir::OpHandle::wrap(op), scope)],
    interfaces: &[
        &super::super::grammar::Instruction { set: None, opcode: 65, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS },
        &::spirelle_rewrite::Canonicalizer(&[|op, m| super::super::patterns::chained_access(ir::OpHandle::wrap(op), m)]),
    ],
    ..ir::OpDef::new("spirv.AccessChain", &DIALECT)
};

ir::op_view! {
    /// `spirv.InBoundsAccessChain`: The instruction `OpInBoundsAccessChain`.
    InBoundsAccessChain = IN_BOUNDS_ACCESS_CHAIN_OP
}

impl InBoundsAccessChain {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_ptr: ir::Value, indices: &[ir::Value], component_ptr: ir::Type) -> Self {
        let mut state = builder.state(&IN_BOUNDS_ACCESS_CHAIN_OP);
        state.add_operands([base_ptr]);
        state.add_operands(indices.iter().copied());
        state.result_types.extend([component_ptr]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_ptr`.
    #[inline] pub fn base_ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `indices`.
    #[inline] pub fn indices(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The result `component_ptr`.
    #[inline] pub fn component_ptr(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IN_BOUNDS_ACCESS_CHAIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "base_ptr", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "indices", constraint: &IS_INTEGER, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "component_ptr", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal("["), D::Operand(1), D::Literal("]"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(1))), &[D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1)))], &[]), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::memory::chain(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 66, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability::ALWAYS }],
    ..ir::OpDef::new("spirv.InBoundsAccessChain", &DIALECT)
};

ir::op_view! {
    /// `spirv.PtrAccessChain`: The instruction `OpPtrAccessChain`.
    PtrAccessChain = PTR_ACCESS_CHAIN_OP
}

impl PtrAccessChain {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_ptr: ir::Value, element: ir::Value, indices: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&PTR_ACCESS_CHAIN_OP);
        state.add_operands([base_ptr]);
        state.add_operands([element]);
        state.add_operands(indices.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_ptr`.
    #[inline] pub fn base_ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `element`.
    #[inline] pub fn element(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `indices`.
    #[inline] pub fn indices(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static PTR_ACCESS_CHAIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "base_ptr", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "element", constraint: &IS_INTEGER, arity: defs::Arity::One },
        defs::ValueSlot { name: "indices", constraint: &IS_INTEGER, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal("["), D::Operand(1), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Space, D::Operand(2)], &[]), D::Literal("]"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::memory::chain(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 67, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Addresses, ::spirv::Capability::VariablePointers, ::spirv::Capability::VariablePointersStorageBuffer, ::spirv::Capability::PhysicalStorageBufferAddresses], extensions: &[] } }],
    ..ir::OpDef::new("spirv.PtrAccessChain", &DIALECT)
};

ir::op_view! {
    /// `spirv.ArrayLength`: The instruction `OpArrayLength`.
    ArrayLength = ARRAY_LENGTH_OP
}

impl ArrayLength {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, structure: ir::Value, array_member: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&ARRAY_LENGTH_OP);
        state.add_operands([structure]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), array_member)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `structure`.
    #[inline] pub fn structure(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `array_member`.
    #[inline] pub fn array_member(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &ARRAY_LENGTH_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `array_member`.
    #[inline] pub fn set_array_member(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ARRAY_LENGTH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[defs::ValueSlot { name: "structure", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "array_member", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 68, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Shader], extensions: &[] } }],
    ..ir::OpDef::new("spirv.ArrayLength", &DIALECT)
};

ir::op_view! {
    /// `spirv.GenericPtrMemSemantics`: The instruction `OpGenericPtrMemSemantics`.
    GenericPtrMemSemantics = GENERIC_PTR_MEM_SEMANTICS_OP
}

impl GenericPtrMemSemantics {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&GENERIC_PTR_MEM_SEMANTICS_OP);
        state.add_operands([pointer]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GENERIC_PTR_MEM_SEMANTICS_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 69, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Kernel], extensions: &[] } }],
    ..ir::OpDef::new("spirv.GenericPtrMemSemantics", &DIALECT)
};

ir::op_view! {
    /// `spirv.InBoundsPtrAccessChain`: The instruction `OpInBoundsPtrAccessChain`.
    InBoundsPtrAccessChain = IN_BOUNDS_PTR_ACCESS_CHAIN_OP
}

impl InBoundsPtrAccessChain {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_ptr: ir::Value, element: ir::Value, indices: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&IN_BOUNDS_PTR_ACCESS_CHAIN_OP);
        state.add_operands([base_ptr]);
        state.add_operands([element]);
        state.add_operands(indices.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_ptr`.
    #[inline] pub fn base_ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `element`.
    #[inline] pub fn element(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `indices`.
    #[inline] pub fn indices(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static IN_BOUNDS_PTR_ACCESS_CHAIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "base_ptr", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "element", constraint: &IS_INTEGER, arity: defs::Arity::One },
        defs::ValueSlot { name: "indices", constraint: &IS_INTEGER, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::Literal("["), D::Operand(1), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(2))), &[D::Space, D::Operand(2)], &[]), D::Literal("]"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    verifiers: &[|op, scope| super::super::verify::memory::chain(ir::OpHandle::wrap(op), scope)],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 70, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_0), max_version: None, capabilities: &[::spirv::Capability::Addresses], extensions: &[] } }],
    ..ir::OpDef::new("spirv.InBoundsPtrAccessChain", &DIALECT)
};

ir::op_view! {
    /// `spirv.PtrEqual`: The instruction `OpPtrEqual`.
    PtrEqual = PTR_EQUAL_OP
}

impl PtrEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&PTR_EQUAL_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static PTR_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 401, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_4), max_version: None, capabilities: &[], extensions: &[] } }],
    ..ir::OpDef::new("spirv.PtrEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.PtrNotEqual`: The instruction `OpPtrNotEqual`.
    PtrNotEqual = PTR_NOT_EQUAL_OP
}

impl PtrNotEqual {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&PTR_NOT_EQUAL_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static PTR_NOT_EQUAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 402, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_4), max_version: None, capabilities: &[], extensions: &[] } }],
    ..ir::OpDef::new("spirv.PtrNotEqual", &DIALECT)
};

ir::op_view! {
    /// `spirv.PtrDiff`: The instruction `OpPtrDiff`.
    PtrDiff = PTR_DIFF_OP
}

impl PtrDiff {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, operand1: ir::Value, operand2: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&PTR_DIFF_OP);
        state.add_operands([operand1]);
        state.add_operands([operand2]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `operand1`.
    #[inline] pub fn operand1(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `operand2`.
    #[inline] pub fn operand2(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static PTR_DIFF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "operand1", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand2", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 403, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: Some(super::super::Version::V1_4), max_version: None, capabilities: &[::spirv::Capability::Addresses, ::spirv::Capability::VariablePointers, ::spirv::Capability::VariablePointersStorageBuffer], extensions: &[] } }],
    ..ir::OpDef::new("spirv.PtrDiff", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.UntypedVariable`: The instruction `OpUntypedVariableKHR`.
    KhrUntypedVariable = KHR_UNTYPED_VARIABLE_OP
}

impl KhrUntypedVariable {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, storage_class: ::spirv::StorageClass, rest: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_UNTYPED_VARIABLE_OP);
        state.set_inherent(0, Some(<StorageClassAttr as defs::codec::Codec>::encode(builder.ctx(), storage_class)));
        state.add_operands(rest.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `rest`.
    #[inline] pub fn rest(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The attribute `storage_class`.
    #[inline] pub fn storage_class(self, body: &ir::Body) -> ::spirv::StorageClass { defs::codec::required::<StorageClassAttr>(body.ctx(), &KHR_UNTYPED_VARIABLE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `storage_class`.
    #[inline] pub fn set_storage_class(self, body: &mut ir::Body, value: ::spirv::StorageClass) { body.set_inherent(self.op(), 0, Some(<StorageClassAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_UNTYPED_VARIABLE_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "rest", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "storage_class", constraint: &IS_STORAGE_CLASS, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4418, has_result_type: true, operands: &[super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::UntypedPointersKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.UntypedVariable", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.UntypedAccessChain`: The instruction `OpUntypedAccessChainKHR`.
    KhrUntypedAccessChain = KHR_UNTYPED_ACCESS_CHAIN_OP
}

impl KhrUntypedAccessChain {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, base: ir::Value, indexes: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_UNTYPED_ACCESS_CHAIN_OP);
        state.add_operands([base_type]);
        state.add_operands([base]);
        state.add_operands(indexes.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `base`.
    #[inline] pub fn base(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `indexes`.
    #[inline] pub fn indexes(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_UNTYPED_ACCESS_CHAIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "base", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "indexes", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4419, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::UntypedPointersKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.UntypedAccessChain", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.UntypedInBoundsAccessChain`: The instruction `OpUntypedInBoundsAccessChainKHR`.
    KhrUntypedInBoundsAccessChain = KHR_UNTYPED_IN_BOUNDS_ACCESS_CHAIN_OP
}

impl KhrUntypedInBoundsAccessChain {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, base: ir::Value, indexes: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_UNTYPED_IN_BOUNDS_ACCESS_CHAIN_OP);
        state.add_operands([base_type]);
        state.add_operands([base]);
        state.add_operands(indexes.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `base`.
    #[inline] pub fn base(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `indexes`.
    #[inline] pub fn indexes(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_UNTYPED_IN_BOUNDS_ACCESS_CHAIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "base", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "indexes", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4420, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::UntypedPointersKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.UntypedInBoundsAccessChain", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.UntypedPtrAccessChain`: The instruction `OpUntypedPtrAccessChainKHR`.
    KhrUntypedPtrAccessChain = KHR_UNTYPED_PTR_ACCESS_CHAIN_OP
}

impl KhrUntypedPtrAccessChain {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, base: ir::Value, element: ir::Value, indexes: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_UNTYPED_PTR_ACCESS_CHAIN_OP);
        state.add_operands([base_type]);
        state.add_operands([base]);
        state.add_operands([element]);
        state.add_operands(indexes.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `base`.
    #[inline] pub fn base(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `element`.
    #[inline] pub fn element(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `indexes`.
    #[inline] pub fn indexes(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_UNTYPED_PTR_ACCESS_CHAIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "base", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "element", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "indexes", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4423, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::UntypedPointersKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.UntypedPtrAccessChain", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.UntypedInBoundsPtrAccessChain`: The instruction `OpUntypedInBoundsPtrAccessChainKHR`.
    KhrUntypedInBoundsPtrAccessChain = KHR_UNTYPED_IN_BOUNDS_PTR_ACCESS_CHAIN_OP
}

impl KhrUntypedInBoundsPtrAccessChain {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base_type: ir::Value, base: ir::Value, element: ir::Value, indexes: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_UNTYPED_IN_BOUNDS_PTR_ACCESS_CHAIN_OP);
        state.add_operands([base_type]);
        state.add_operands([base]);
        state.add_operands([element]);
        state.add_operands(indexes.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base_type`.
    #[inline] pub fn base_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `base`.
    #[inline] pub fn base(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `element`.
    #[inline] pub fn element(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `indexes`.
    #[inline] pub fn indexes(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_UNTYPED_IN_BOUNDS_PTR_ACCESS_CHAIN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "base_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "base", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "element", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "indexes", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4424, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::UntypedPointersKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.UntypedInBoundsPtrAccessChain", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.UntypedArrayLength`: The instruction `OpUntypedArrayLengthKHR`.
    KhrUntypedArrayLength = KHR_UNTYPED_ARRAY_LENGTH_OP
}

impl KhrUntypedArrayLength {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, structure: ir::Value, pointer: ir::Value, array_member: u32, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_UNTYPED_ARRAY_LENGTH_OP);
        state.add_operands([structure]);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), array_member)));
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `structure`.
    #[inline] pub fn structure(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `array_member`.
    #[inline] pub fn array_member(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &KHR_UNTYPED_ARRAY_LENGTH_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `array_member`.
    #[inline] pub fn set_array_member(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_UNTYPED_ARRAY_LENGTH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "structure", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "array_member", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4425, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::UntypedPointersKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.UntypedArrayLength", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.UntypedPrefetch`: The instruction `OpUntypedPrefetchKHR`.
    KhrUntypedPrefetch = KHR_UNTYPED_PREFETCH_OP
}

impl KhrUntypedPrefetch {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer_type: ir::Value, num_bytes: ir::Value, rest: &[ir::Value]) -> Self {
        let mut state = builder.state(&KHR_UNTYPED_PREFETCH_OP);
        state.add_operands([pointer_type]);
        state.add_operands([num_bytes]);
        state.add_operands(rest.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer_type`.
    #[inline] pub fn pointer_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `num_bytes`.
    #[inline] pub fn num_bytes(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `rest`.
    #[inline] pub fn rest(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 2) }
}

pub(super) static KHR_UNTYPED_PREFETCH_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "num_bytes", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "rest", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4426, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::UntypedPointersKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.UntypedPrefetch", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.CooperativeMatrixLoad`: The instruction `OpCooperativeMatrixLoadKHR`.
    KhrCooperativeMatrixLoad = KHR_COOPERATIVE_MATRIX_LOAD_OP
}

impl KhrCooperativeMatrixLoad {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, matrix_layout: ir::Attr, stride: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&KHR_COOPERATIVE_MATRIX_LOAD_OP);
        state.add_operands([pointer]);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), matrix_layout)));
        state.add_operands([stride]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `matrix_layout`.
    #[inline] pub fn matrix_layout(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &KHR_COOPERATIVE_MATRIX_LOAD_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `matrix_layout`.
    #[inline] pub fn set_matrix_layout(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `memory_operand`.
    #[inline] pub fn memory_operand(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `memory_operand`.
    #[inline] pub fn set_memory_operand(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 1, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_ids`.
    #[inline] pub fn memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `memory_ids`.
    #[inline] pub fn set_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static KHR_COOPERATIVE_MATRIX_LOAD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "stride", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_KHR_COOPERATIVE_MATRIX_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "matrix_layout", constraint: &IS_COOPERATIVE_MATRIX_LAYOUT_OR_NUMBER_OF_TYPE_INTEGER, presence: defs::Presence::Required },
        defs::AttrSlot { name: "memory_operand", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Custom(super::super::syntax::matrix_layout::parse, |op, p| super::super::syntax::matrix_layout::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b111,
    verifiers: &[
        |op, scope| super::super::verify::memory::alignment(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::matrix_access(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4457, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.CooperativeMatrixLoad", &DIALECT)
};

ir::op_view! {
    /// `spirv.KHR.CooperativeMatrixStore`: The instruction `OpCooperativeMatrixStoreKHR`.
    KhrCooperativeMatrixStore = KHR_COOPERATIVE_MATRIX_STORE_OP
}

impl KhrCooperativeMatrixStore {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, object: ir::Value, matrix_layout: ir::Attr, stride: ir::Value) -> Self {
        let mut state = builder.state(&KHR_COOPERATIVE_MATRIX_STORE_OP);
        state.add_operands([pointer]);
        state.add_operands([object]);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), matrix_layout)));
        state.add_operands([stride]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `object`.
    #[inline] pub fn object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `stride`.
    #[inline] pub fn stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `matrix_layout`.
    #[inline] pub fn matrix_layout(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &KHR_COOPERATIVE_MATRIX_STORE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `matrix_layout`.
    #[inline] pub fn set_matrix_layout(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `memory_operand`.
    #[inline] pub fn memory_operand(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `memory_operand`.
    #[inline] pub fn set_memory_operand(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 1, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_ids`.
    #[inline] pub fn memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `memory_ids`.
    #[inline] pub fn set_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static KHR_COOPERATIVE_MATRIX_STORE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_POINTER, arity: defs::Arity::One },
        defs::ValueSlot { name: "object", constraint: &IS_KHR_COOPERATIVE_MATRIX_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "stride", constraint: &IS_INTEGER, arity: defs::Arity::One },
    ],
    attrs: &[
        defs::AttrSlot { name: "matrix_layout", constraint: &IS_COOPERATIVE_MATRIX_LAYOUT_OR_NUMBER_OF_TYPE_INTEGER, presence: defs::Presence::Required },
        defs::AttrSlot { name: "memory_operand", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Literal(","), D::Custom(super::super::syntax::matrix_layout::parse, |op, p| super::super::syntax::matrix_layout::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    attrs_in_format: 0b111,
    verifiers: &[
        |op, scope| super::super::verify::memory::alignment(ir::OpHandle::wrap(op), scope),
        |op, scope| super::super::verify::memory::matrix_access(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 4458, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Id, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixKHR], extensions: &[] } }],
    ..ir::OpDef::new("spirv.KHR.CooperativeMatrixStore", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.BufferPointer`: The instruction `OpBufferPointerEXT`.
    ExtBufferPointer = EXT_BUFFER_POINTER_OP
}

impl ExtBufferPointer {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, buffer: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_BUFFER_POINTER_OP);
        state.add_operands([buffer]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `buffer`.
    #[inline] pub fn buffer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_BUFFER_POINTER_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "buffer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5119, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::DescriptorHeapEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.BufferPointer", &DIALECT)
};

ir::op_view! {
    /// `spirv.EXT.UntypedImageTexelPointer`: The instruction `OpUntypedImageTexelPointerEXT`.
    ExtUntypedImageTexelPointer = EXT_UNTYPED_IMAGE_TEXEL_POINTER_OP
}

impl ExtUntypedImageTexelPointer {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, image_type: ir::Value, image: ir::Value, coordinate: ir::Value, sample: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&EXT_UNTYPED_IMAGE_TEXEL_POINTER_OP);
        state.add_operands([image_type]);
        state.add_operands([image]);
        state.add_operands([coordinate]);
        state.add_operands([sample]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `image_type`.
    #[inline] pub fn image_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `image`.
    #[inline] pub fn image(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `coordinate`.
    #[inline] pub fn coordinate(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `sample`.
    #[inline] pub fn sample(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static EXT_UNTYPED_IMAGE_TEXEL_POINTER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "image_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "image", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "coordinate", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "sample", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5126, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::DescriptorHeapEXT], extensions: &[] } }],
    ..ir::OpDef::new("spirv.EXT.UntypedImageTexelPointer", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeVectorLoad`: The instruction `OpCooperativeVectorLoadNV`.
    NvCooperativeVectorLoad = NV_COOPERATIVE_VECTOR_LOAD_OP
}

impl NvCooperativeVectorLoad {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, offset: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_VECTOR_LOAD_OP);
        state.add_operands([pointer]);
        state.add_operands([offset]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `memory_access`.
    #[inline] pub fn memory_access(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_access`.
    #[inline] pub fn set_memory_access(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 0, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_ids`.
    #[inline] pub fn memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_ids`.
    #[inline] pub fn set_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_COOPERATIVE_VECTOR_LOAD_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5302, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeVectorNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeVectorLoad", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeVectorStore`: The instruction `OpCooperativeVectorStoreNV`.
    NvCooperativeVectorStore = NV_COOPERATIVE_VECTOR_STORE_OP
}

impl NvCooperativeVectorStore {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, offset: ir::Value, object: ir::Value) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_VECTOR_STORE_OP);
        state.add_operands([pointer]);
        state.add_operands([offset]);
        state.add_operands([object]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `offset`.
    #[inline] pub fn offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `object`.
    #[inline] pub fn object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `memory_access`.
    #[inline] pub fn memory_access(self, body: &ir::Body) -> Option<::spirv::MemoryAccess> { defs::codec::optional::<MemoryAccessAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_access`.
    #[inline] pub fn set_memory_access(self, body: &mut ir::Body, value: Option<::spirv::MemoryAccess>) { body.set_inherent(self.op(), 0, value.map(|it| <MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_ids`.
    #[inline] pub fn memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_ids`.
    #[inline] pub fn set_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static NV_COOPERATIVE_VECTOR_STORE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    attrs: &[
        defs::AttrSlot { name: "memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5303, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeVectorNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeVectorStore", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeMatrixLoadTensor`: The instruction `OpCooperativeMatrixLoadTensorNV`.
    NvCooperativeMatrixLoadTensor = NV_COOPERATIVE_MATRIX_LOAD_TENSOR_OP
}

impl NvCooperativeMatrixLoadTensor {
    /// Makes one at the builder's position.
    #[inline] #[allow(clippy::too_many_arguments)]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, object: ir::Value, tensor_layout: ir::Value, memory_access: ::spirv::MemoryAccess, tensor_addressing_operands: ::spirv::TensorAddressingOperands, operand_arguments: &[ir::Value], result: ir::Type) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_MATRIX_LOAD_TENSOR_OP);
        state.add_operands([pointer]);
        state.add_operands([object]);
        state.add_operands([tensor_layout]);
        state.set_inherent(0, Some(<MemoryAccessAttr as defs::codec::Codec>::encode(builder.ctx(), memory_access)));
        state.set_inherent(3, Some(<TensorAddressingOperandsAttr as defs::codec::Codec>::encode(builder.ctx(), tensor_addressing_operands)));
        state.add_operands(operand_arguments.iter().copied());
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `object`.
    #[inline] pub fn object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `tensor_layout`.
    #[inline] pub fn tensor_layout(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `memory_access`.
    #[inline] pub fn memory_access(self, body: &ir::Body) -> ::spirv::MemoryAccess { defs::codec::required::<MemoryAccessAttr>(body.ctx(), &NV_COOPERATIVE_MATRIX_LOAD_TENSOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_access`.
    #[inline] pub fn set_memory_access(self, body: &mut ir::Body, value: ::spirv::MemoryAccess) { body.set_inherent(self.op(), 0, Some(<MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_ids`.
    #[inline] pub fn memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_ids`.
    #[inline] pub fn set_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `tensor_addressing_operands`.
    #[inline] pub fn tensor_addressing_operands(self, body: &ir::Body) -> ::spirv::TensorAddressingOperands { defs::codec::required::<TensorAddressingOperandsAttr>(body.ctx(), &NV_COOPERATIVE_MATRIX_LOAD_TENSOR_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `tensor_addressing_operands`.
    #[inline] pub fn set_tensor_addressing_operands(self, body: &mut ir::Body, value: ::spirv::TensorAddressingOperands) { body.set_inherent(self.op(), 3, Some(<TensorAddressingOperandsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_COOPERATIVE_MATRIX_LOAD_TENSOR_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "tensor_layout", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "tensor_addressing_operands", constraint: &IS_TENSOR_ADDRESSING_OPERANDS, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5367, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixTensorAddressingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeMatrixLoadTensor", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.CooperativeMatrixStoreTensor`: The instruction `OpCooperativeMatrixStoreTensorNV`.
    NvCooperativeMatrixStoreTensor = NV_COOPERATIVE_MATRIX_STORE_TENSOR_OP
}

impl NvCooperativeMatrixStoreTensor {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, pointer: ir::Value, object: ir::Value, tensor_layout: ir::Value, memory_access: ::spirv::MemoryAccess, tensor_addressing_operands: ::spirv::TensorAddressingOperands, operand_arguments: &[ir::Value]) -> Self {
        let mut state = builder.state(&NV_COOPERATIVE_MATRIX_STORE_TENSOR_OP);
        state.add_operands([pointer]);
        state.add_operands([object]);
        state.add_operands([tensor_layout]);
        state.set_inherent(0, Some(<MemoryAccessAttr as defs::codec::Codec>::encode(builder.ctx(), memory_access)));
        state.set_inherent(3, Some(<TensorAddressingOperandsAttr as defs::codec::Codec>::encode(builder.ctx(), tensor_addressing_operands)));
        state.add_operands(operand_arguments.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `pointer`.
    #[inline] pub fn pointer(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `object`.
    #[inline] pub fn object(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `tensor_layout`.
    #[inline] pub fn tensor_layout(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `operand_arguments`.
    #[inline] pub fn operand_arguments(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 3) }
    /// The attribute `memory_access`.
    #[inline] pub fn memory_access(self, body: &ir::Body) -> ::spirv::MemoryAccess { defs::codec::required::<MemoryAccessAttr>(body.ctx(), &NV_COOPERATIVE_MATRIX_STORE_TENSOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `memory_access`.
    #[inline] pub fn set_memory_access(self, body: &mut ir::Body, value: ::spirv::MemoryAccess) { body.set_inherent(self.op(), 0, Some(<MemoryAccessAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<u32> { defs::codec::optional::<defs::codec::U32>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<u32>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_ids`.
    #[inline] pub fn memory_ids(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `memory_ids`.
    #[inline] pub fn set_memory_ids(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `tensor_addressing_operands`.
    #[inline] pub fn tensor_addressing_operands(self, body: &ir::Body) -> ::spirv::TensorAddressingOperands { defs::codec::required::<TensorAddressingOperandsAttr>(body.ctx(), &NV_COOPERATIVE_MATRIX_STORE_TENSOR_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `tensor_addressing_operands`.
    #[inline] pub fn set_tensor_addressing_operands(self, body: &mut ir::Body, value: ::spirv::TensorAddressingOperands) { body.set_inherent(self.op(), 3, Some(<TensorAddressingOperandsAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static NV_COOPERATIVE_MATRIX_STORE_TENSOR_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "pointer", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "object", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "tensor_layout", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "operand_arguments", constraint: &IS_ANY_TYPE, arity: defs::Arity::Variadic },
    ],
    attrs: &[
        defs::AttrSlot { name: "memory_access", constraint: &IS_MEMORY_ACCESS, presence: defs::Presence::Required },
        defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_ids", constraint: &IS_ARRAY_EACH_ITEM_SYMBOL_CONSTANT_TYPE_OR_STRING, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "tensor_addressing_operands", constraint: &IS_TENSOR_ADDRESSING_OPERANDS, presence: defs::Presence::Required },
    ],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5368, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::MemoryAccess, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::CooperativeMatrixTensorAddressingNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.CooperativeMatrixStoreTensor", &DIALECT)
};

ir::op_view! {
    /// `spirv.NV.RawAccessChain`: The instruction `OpRawAccessChainNV`.
    NvRawAccessChain = NV_RAW_ACCESS_CHAIN_OP
}

impl NvRawAccessChain {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base: ir::Value, byte_stride: ir::Value, element_index: ir::Value, byte_offset: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&NV_RAW_ACCESS_CHAIN_OP);
        state.add_operands([base]);
        state.add_operands([byte_stride]);
        state.add_operands([element_index]);
        state.add_operands([byte_offset]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base`.
    #[inline] pub fn base(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `byte_stride`.
    #[inline] pub fn byte_stride(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `element_index`.
    #[inline] pub fn element_index(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The operand `byte_offset`.
    #[inline] pub fn byte_offset(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 3) }
    /// The attribute `raw_access_chain_operands`.
    #[inline] pub fn raw_access_chain_operands(self, body: &ir::Body) -> Option<::spirv::RawAccessChainOperands> { defs::codec::optional::<RawAccessChainOperandsAttr>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `raw_access_chain_operands`.
    #[inline] pub fn set_raw_access_chain_operands(self, body: &mut ir::Body, value: Option<::spirv::RawAccessChainOperands>) { body.set_inherent(self.op(), 0, value.map(|it| <RawAccessChainOperandsAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static NV_RAW_ACCESS_CHAIN_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "base", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "byte_stride", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "element_index", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "byte_offset", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "raw_access_chain_operands", constraint: &IS_RAW_ACCESS_CHAIN_OPERANDS, presence: defs::Presence::Optional }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5398, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::RawAccessChainsNV], extensions: &[] } }],
    ..ir::OpDef::new("spirv.NV.RawAccessChain", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.VariableLengthArray`: The instruction `OpVariableLengthArrayINTEL`.
    IntelVariableLengthArray = INTEL_VARIABLE_LENGTH_ARRAY_OP
}

impl IntelVariableLengthArray {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, length: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_VARIABLE_LENGTH_ARRAY_OP);
        state.add_operands([length]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `length`.
    #[inline] pub fn length(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_VARIABLE_LENGTH_ARRAY_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "length", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5818, has_result_type: true, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::VariableLengthArrayINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.VariableLengthArray", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.SaveMemory`: The instruction `OpSaveMemoryINTEL`.
    IntelSaveMemory = INTEL_SAVE_MEMORY_OP
}

impl IntelSaveMemory {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_SAVE_MEMORY_OP);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_SAVE_MEMORY_OP: ir::OpDef = ir::OpDef {
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5819, has_result_type: true, operands: &[], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::VariableLengthArrayINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.SaveMemory", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.RestoreMemory`: The instruction `OpRestoreMemoryINTEL`.
    IntelRestoreMemory = INTEL_RESTORE_MEMORY_OP
}

impl IntelRestoreMemory {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ptr: ir::Value) -> Self {
        let mut state = builder.state(&INTEL_RESTORE_MEMORY_OP);
        state.add_operands([ptr]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ptr`.
    #[inline] pub fn ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static INTEL_RESTORE_MEMORY_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "ptr", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 5820, has_result_type: false, operands: &[super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::VariableLengthArrayINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.RestoreMemory", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.UntypedVariableLengthArray`: The instruction `OpUntypedVariableLengthArrayINTEL`.
    IntelUntypedVariableLengthArray = INTEL_UNTYPED_VARIABLE_LENGTH_ARRAY_OP
}

impl IntelUntypedVariableLengthArray {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, element_type: ir::Value, length: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_UNTYPED_VARIABLE_LENGTH_ARRAY_OP);
        state.add_operands([element_type]);
        state.add_operands([length]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `element_type`.
    #[inline] pub fn element_type(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `length`.
    #[inline] pub fn length(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_UNTYPED_VARIABLE_LENGTH_ARRAY_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "element_type", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "length", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6244, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::UntypedVariableLengthArrayINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.UntypedVariableLengthArray", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.MaskedGather`: The instruction `OpMaskedGatherINTEL`.
    IntelMaskedGather = INTEL_MASKED_GATHER_OP
}

impl IntelMaskedGather {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ptr_vector: ir::Value, alignment: u32, mask: ir::Value, fill_empty: ir::Value, result: ir::Type) -> Self {
        let mut state = builder.state(&INTEL_MASKED_GATHER_OP);
        state.add_operands([ptr_vector]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), alignment)));
        state.add_operands([mask]);
        state.add_operands([fill_empty]);
        state.result_types.extend([result]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ptr_vector`.
    #[inline] pub fn ptr_vector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `mask`.
    #[inline] pub fn mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `fill_empty`.
    #[inline] pub fn fill_empty(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_MASKED_GATHER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static INTEL_MASKED_GATHER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ptr_vector", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "fill_empty", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_ANY_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6428, has_result_type: true, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::MaskedGatherScatterINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.MaskedGather", &DIALECT)
};

ir::op_view! {
    /// `spirv.INTEL.MaskedScatter`: The instruction `OpMaskedScatterINTEL`.
    IntelMaskedScatter = INTEL_MASKED_SCATTER_OP
}

impl IntelMaskedScatter {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, input_vector: ir::Value, ptr_vector: ir::Value, alignment: u32, mask: ir::Value) -> Self {
        let mut state = builder.state(&INTEL_MASKED_SCATTER_OP);
        state.add_operands([input_vector]);
        state.add_operands([ptr_vector]);
        state.set_inherent(0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(builder.ctx(), alignment)));
        state.add_operands([mask]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `input_vector`.
    #[inline] pub fn input_vector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `ptr_vector`.
    #[inline] pub fn ptr_vector(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `mask`.
    #[inline] pub fn mask(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> u32 { defs::codec::required::<defs::codec::U32>(body.ctx(), &INTEL_MASKED_SCATTER_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: u32) { body.set_inherent(self.op(), 0, Some(<defs::codec::U32 as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static INTEL_MASKED_SCATTER_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "input_vector", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "ptr_vector", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "mask", constraint: &IS_ANY_TYPE, arity: defs::Arity::One },
    ],
    attrs: &[defs::AttrSlot { name: "alignment", constraint: &IS_U32_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Operands, D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Operands)]),
    interfaces: &[&super::super::grammar::Instruction { set: None, opcode: 6429, has_result_type: false, operands: &[super::super::grammar::Operand::Value, super::super::grammar::Operand::Value, super::super::grammar::Operand::Literal, super::super::grammar::Operand::Value], availability: super::super::Availability { min_version: None, max_version: None, capabilities: &[::spirv::Capability::MaskedGatherScatterINTEL], extensions: &[] } }],
    ..ir::OpDef::new("spirv.INTEL.MaskedScatter", &DIALECT)
};
