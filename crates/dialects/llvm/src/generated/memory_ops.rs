// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `llvm.alloca`: Reserves stack memory until the function returns.
    Alloca = ALLOCA_OP
}

impl Alloca {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, array_size: ir::Value, elem_type: ir::Type, res: ir::Type) -> Self {
        let mut state = builder.state(&ALLOCA_OP);
        state.add_operands([array_size]);
        state.set_inherent(0, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), elem_type)));
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `array_size`.
    #[inline] pub fn array_size(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `elem_type`.
    #[inline] pub fn elem_type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &ALLOCA_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `elem_type`.
    #[inline] pub fn set_elem_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 0, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> i64 { defs::codec::required::<defs::codec::I64>(body.ctx(), &ALLOCA_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: i64) { body.set_inherent(self.op(), 1, Some(<defs::codec::I64 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `inalloca`.
    #[inline] pub fn inalloca(self, body: &ir::Body) -> bool { body.inherent(self.op(), 2).is_some() }
    /// Sets the attribute `inalloca`.
    #[inline] pub fn set_inalloca(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 2, value.then_some(ir::Attr::UNIT)); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ALLOCA_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ALLOCATES_ONLY,
    operands: &[defs::ValueSlot { name: "array_size", constraint: &IS_ANY_SIGNLESS_INTEGER, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "elem_type", constraint: &IS_TYPE_OF_LLVM, presence: defs::Presence::Required },
        defs::AttrSlot { name: "alignment", constraint: &IS_I64_ATTR, presence: defs::Presence::OptionalDefault(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "inalloca", constraint: &IS_UNIT, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Optional(defs::Anchor::Attr(2), &[D::Space, D::Literal("inalloca"), D::Attr(2, defs::AttrStyle::Stripped)], &[]), D::Space, D::Operand(0), D::Space, D::Literal("x"), D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    attrs_in_format: 0b101,
    ..ir::OpDef::new("llvm.alloca", &DIALECT)
};

ir::op_view! {
    /// `llvm.getelementptr`: The address of a part of what a pointer points to.
    ///
    /// In `rawConstantIndices`, the least `i32` stands for the next dynamic index.
    GetElementPtr = GET_ELEMENT_PTR_OP
}

impl GetElementPtr {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, base: ir::Value, dynamic_indices: &[ir::Value], raw_constant_indices: &[i64], elem_type: ir::Type, res: ir::Type) -> Self {
        let mut state = builder.state(&GET_ELEMENT_PTR_OP);
        state.add_operands([base]);
        state.add_operands(dynamic_indices.iter().copied());
        state.set_inherent(0, Some(<defs::codec::I32Array as defs::codec::Codec>::encode(builder.ctx(), raw_constant_indices)));
        state.set_inherent(1, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), elem_type)));
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `base`.
    #[inline] pub fn base(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `dynamic_indices`.
    #[inline] pub fn dynamic_indices(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The attribute `rawConstantIndices`.
    #[inline] pub fn raw_constant_indices(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I32Array>(body.ctx(), &GET_ELEMENT_PTR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `rawConstantIndices`.
    #[inline] pub fn set_raw_constant_indices(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 0, Some(<defs::codec::I32Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `elem_type`.
    #[inline] pub fn elem_type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &GET_ELEMENT_PTR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `elem_type`.
    #[inline] pub fn set_elem_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 1, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `noWrapFlags`.
    #[inline] pub fn no_wrap_flags(self, body: &ir::Body) -> NoWrap { defs::codec::required::<NoWrapAttr>(body.ctx(), &GET_ELEMENT_PTR_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `noWrapFlags`.
    #[inline] pub fn set_no_wrap_flags(self, body: &mut ir::Body, value: NoWrap) { body.set_inherent(self.op(), 2, Some(<NoWrapAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static GET_ELEMENT_PTR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::SPECULATABLE),
    operands: &[
        defs::ValueSlot { name: "base", constraint: &IS_POINTERS, arity: defs::Arity::One },
        defs::ValueSlot { name: "dynamic_indices", constraint: &IS_INTS, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_POINTERS, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "rawConstantIndices", constraint: &IS_DENSE_I32_ARRAY_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "elem_type", constraint: &IS_TYPE_OF_LLVM, presence: defs::Presence::Required },
        defs::AttrSlot { name: "noWrapFlags", constraint: &IS_NO_WRAP, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
    ],
    format: Some(&[D::Optional(defs::Anchor::Attr(2), &[D::Space, D::Attr(2, defs::AttrStyle::Bare)], &[]), D::Space, D::Operand(0), D::Custom(super::super::syntax::indices::parse, |op, p| super::super::syntax::indices::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results), D::Literal(","), D::Space, D::Attr(1, defs::AttrStyle::Stripped)]),
    attrs_in_format: 0b111,
    verifiers: &[|op, scope| GetElementPtr::verify(ir::OpHandle::wrap(op), scope)],
    fold: Some(|op, body, operands| GetElementPtr::fold(ir::OpHandle::wrap(op), body, operands)),
    interfaces: &[&::spirelle_rewrite::Canonicalizer(&[|op, m| GetElementPtr::canonicalize(ir::OpHandle::wrap(op), m)])],
    ..ir::OpDef::new("llvm.getelementptr", &DIALECT)
};

ir::op_view! {
    /// `llvm.load`: Reads memory.
    Load = LOAD_OP
}

impl Load {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, addr: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&LOAD_OP);
        state.add_operands([addr]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `addr`.
    #[inline] pub fn addr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<i64> { defs::codec::optional::<defs::codec::I64>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<i64>) { body.set_inherent(self.op(), 0, value.map(|it| <defs::codec::I64 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `volatile_`.
    #[inline] pub fn volatile_(self, body: &ir::Body) -> bool { body.inherent(self.op(), 1).is_some() }
    /// Sets the attribute `volatile_`.
    #[inline] pub fn set_volatile_(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 1, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `nontemporal`.
    #[inline] pub fn nontemporal(self, body: &ir::Body) -> bool { body.inherent(self.op(), 2).is_some() }
    /// Sets the attribute `nontemporal`.
    #[inline] pub fn set_nontemporal(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 2, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `ordering`.
    #[inline] pub fn ordering(self, body: &ir::Body) -> Ordering { defs::codec::required::<OrderingAttr>(body.ctx(), &LOAD_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `ordering`.
    #[inline] pub fn set_ordering(self, body: &mut ir::Body, value: Ordering) { body.set_inherent(self.op(), 3, Some(<OrderingAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `syncscope`.
    #[inline] pub fn syncscope(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 4)) }
    /// Sets the attribute `syncscope`.
    #[inline] pub fn set_syncscope(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 4, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `invariant`.
    #[inline] pub fn invariant(self, body: &ir::Body) -> bool { body.inherent(self.op(), 5).is_some() }
    /// Sets the attribute `invariant`.
    #[inline] pub fn set_invariant(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 5, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `invariantGroup`.
    #[inline] pub fn invariant_group(self, body: &ir::Body) -> bool { body.inherent(self.op(), 6).is_some() }
    /// Sets the attribute `invariantGroup`.
    #[inline] pub fn set_invariant_group(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 6, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `dereferenceable`.
    #[inline] pub fn dereferenceable(self, body: &ir::Body) -> Option<Dereferenceable> { defs::codec::optional::<Dereferenceable>(body.ctx(), body.inherent(self.op(), 7)) }
    /// Sets the attribute `dereferenceable`.
    #[inline] pub fn set_dereferenceable(self, body: &mut ir::Body, value: Option<Dereferenceable>) { body.set_inherent(self.op(), 7, value.map(|it| <Dereferenceable as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LOAD_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::READS_ONLY,
    operands: &[defs::ValueSlot { name: "addr", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "alignment", constraint: &IS_I64_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "volatile_", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "nontemporal", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "ordering", constraint: &IS_ORDERING, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "syncscope", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "invariant", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "invariantGroup", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "dereferenceable", constraint: &IS_DEREFERENCEABLE, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Optional(defs::Anchor::Attr(1), &[D::Space, D::Literal("volatile"), D::Attr(1, defs::AttrStyle::Stripped)], &[]), D::Space, D::Operand(0), D::Optional(defs::Anchor::Attr(3), &[D::Space, D::Literal("atomic"), D::Optional(defs::Anchor::Attr(4), &[D::Space, D::Literal("syncscope"), D::Literal("("), D::Attr(4, defs::AttrStyle::Stripped), D::Literal(")")], &[]), D::Space, D::Attr(3, defs::AttrStyle::Bare)], &[]), D::Optional(defs::Anchor::Attr(5), &[D::Space, D::Literal("invariant"), D::Attr(5, defs::AttrStyle::Stripped)], &[]), D::Optional(defs::Anchor::Attr(6), &[D::Space, D::Literal("invariant_group"), D::Attr(6, defs::AttrStyle::Stripped)], &[]), D::Optional(defs::Anchor::Attr(7), &[D::Space, D::Literal("dereferenceable"), D::Attr(7, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Space, D::Literal("->"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b11111010,
    verifiers: &[
        |op, scope| super::super::verify::no_metadata(ir::OpHandle::wrap(op), scope),
        |op, scope| Load::verify(ir::OpHandle::wrap(op), scope),
    ],
    interfaces: &[&super::super::fold::NOTICEABLE_LOAD],
    ..ir::OpDef::new("llvm.load", &DIALECT)
};

ir::op_view! {
    /// `llvm.store`: Writes memory.
    Store = STORE_OP
}

impl Store {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value, addr: ir::Value) -> Self {
        let mut state = builder.state(&STORE_OP);
        state.add_operands([value]);
        state.add_operands([addr]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `addr`.
    #[inline] pub fn addr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<i64> { defs::codec::optional::<defs::codec::I64>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<i64>) { body.set_inherent(self.op(), 0, value.map(|it| <defs::codec::I64 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `volatile_`.
    #[inline] pub fn volatile_(self, body: &ir::Body) -> bool { body.inherent(self.op(), 1).is_some() }
    /// Sets the attribute `volatile_`.
    #[inline] pub fn set_volatile_(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 1, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `nontemporal`.
    #[inline] pub fn nontemporal(self, body: &ir::Body) -> bool { body.inherent(self.op(), 2).is_some() }
    /// Sets the attribute `nontemporal`.
    #[inline] pub fn set_nontemporal(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 2, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `ordering`.
    #[inline] pub fn ordering(self, body: &ir::Body) -> Ordering { defs::codec::required::<OrderingAttr>(body.ctx(), &STORE_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `ordering`.
    #[inline] pub fn set_ordering(self, body: &mut ir::Body, value: Ordering) { body.set_inherent(self.op(), 3, Some(<OrderingAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `syncscope`.
    #[inline] pub fn syncscope(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 4)) }
    /// Sets the attribute `syncscope`.
    #[inline] pub fn set_syncscope(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 4, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `invariantGroup`.
    #[inline] pub fn invariant_group(self, body: &ir::Body) -> bool { body.inherent(self.op(), 5).is_some() }
    /// Sets the attribute `invariantGroup`.
    #[inline] pub fn set_invariant_group(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 5, value.then_some(ir::Attr::UNIT)); }
}

pub(super) static STORE_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "value", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "addr", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One },
    ],
    attrs: &[
        defs::AttrSlot { name: "alignment", constraint: &IS_I64_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "volatile_", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "nontemporal", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "ordering", constraint: &IS_ORDERING, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "syncscope", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "invariantGroup", constraint: &IS_UNIT, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Optional(defs::Anchor::Attr(1), &[D::Space, D::Literal("volatile"), D::Attr(1, defs::AttrStyle::Stripped)], &[]), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(3), &[D::Space, D::Literal("atomic"), D::Optional(defs::Anchor::Attr(4), &[D::Space, D::Literal("syncscope"), D::Literal("("), D::Attr(4, defs::AttrStyle::Stripped), D::Literal(")")], &[]), D::Space, D::Attr(3, defs::AttrStyle::Bare)], &[]), D::Optional(defs::Anchor::Attr(5), &[D::Space, D::Literal("invariant_group"), D::Attr(5, defs::AttrStyle::Stripped)], &[]), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1)))]),
    attrs_in_format: 0b111010,
    verifiers: &[
        |op, scope| super::super::verify::no_metadata(ir::OpHandle::wrap(op), scope),
        |op, scope| Store::verify(ir::OpHandle::wrap(op), scope),
    ],
    ..ir::OpDef::new("llvm.store", &DIALECT)
};

ir::op_view! {
    /// `llvm.atomicrmw`: Updates memory in one step, and gives the old value.
    AtomicRmw = ATOMIC_RMW_OP
}

impl AtomicRmw {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, bin_op: Update, ptr: ir::Value, value: ir::Value, ordering: Ordering) -> Self {
        let mut state = builder.state(&ATOMIC_RMW_OP);
        state.set_inherent(0, Some(<UpdateAttr as defs::codec::Codec>::encode(builder.ctx(), bin_op)));
        state.add_operands([ptr]);
        state.add_operands([value]);
        state.set_inherent(1, Some(<OrderingAttr as defs::codec::Codec>::encode(builder.ctx(), ordering)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ptr`.
    #[inline] pub fn ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The attribute `bin_op`.
    #[inline] pub fn bin_op(self, body: &ir::Body) -> Update { defs::codec::required::<UpdateAttr>(body.ctx(), &ATOMIC_RMW_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `bin_op`.
    #[inline] pub fn set_bin_op(self, body: &mut ir::Body, value: Update) { body.set_inherent(self.op(), 0, Some(<UpdateAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `ordering`.
    #[inline] pub fn ordering(self, body: &ir::Body) -> Ordering { defs::codec::required::<OrderingAttr>(body.ctx(), &ATOMIC_RMW_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `ordering`.
    #[inline] pub fn set_ordering(self, body: &mut ir::Body, value: Ordering) { body.set_inherent(self.op(), 1, Some(<OrderingAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `syncscope`.
    #[inline] pub fn syncscope(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `syncscope`.
    #[inline] pub fn set_syncscope(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<i64> { defs::codec::optional::<defs::codec::I64>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<i64>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::I64 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `volatile_`.
    #[inline] pub fn volatile_(self, body: &ir::Body) -> bool { body.inherent(self.op(), 4).is_some() }
    /// Sets the attribute `volatile_`.
    #[inline] pub fn set_volatile_(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 4, value.then_some(ir::Attr::UNIT)); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ATOMIC_RMW_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ptr", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_NON_AGGREGATE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_NON_AGGREGATE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "bin_op", constraint: &IS_UPDATE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "ordering", constraint: &IS_ORDERING, presence: defs::Presence::Required },
        defs::AttrSlot { name: "syncscope", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_I64_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "volatile_", constraint: &IS_UNIT, presence: defs::Presence::Optional },
    ],
    type_rules: &[defs::TypeRule { from: defs::Slot::Operand(1), to: defs::Slot::Result(0), derive: None }],
    format: Some(&[D::Optional(defs::Anchor::Attr(4), &[D::Space, D::Literal("volatile"), D::Attr(4, defs::AttrStyle::Stripped)], &[]), D::Space, D::Attr(0, defs::AttrStyle::Bare), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Optional(defs::Anchor::Attr(2), &[D::Space, D::Literal("syncscope"), D::Literal("("), D::Attr(2, defs::AttrStyle::Stripped), D::Literal(")")], &[]), D::Space, D::Attr(1, defs::AttrStyle::Bare), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(1)))]),
    attrs_in_format: 0b10111,
    verifiers: &[
        |op, scope| super::super::verify::no_metadata(ir::OpHandle::wrap(op), scope),
        |op, scope| AtomicRmw::verify(ir::OpHandle::wrap(op), scope),
    ],
    ..ir::OpDef::new("llvm.atomicrmw", &DIALECT)
};

ir::op_view! {
    /// `llvm.cmpxchg`: Writes memory if it holds `expected`; gives the old value and whether it did.
    CmpXchg = CMP_XCHG_OP
}

impl CmpXchg {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ptr: ir::Value, expected: ir::Value, value: ir::Value, success_ordering: Ordering, failure_ordering: Ordering) -> Self {
        let mut state = builder.state(&CMP_XCHG_OP);
        state.add_operands([ptr]);
        state.add_operands([expected]);
        state.add_operands([value]);
        state.set_inherent(0, Some(<OrderingAttr as defs::codec::Codec>::encode(builder.ctx(), success_ordering)));
        state.set_inherent(1, Some(<OrderingAttr as defs::codec::Codec>::encode(builder.ctx(), failure_ordering)));
        state.infer_result_types(builder);
        Self::wrap(builder.insert(state))
    }
    /// The operand `ptr`.
    #[inline] pub fn ptr(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The operand `expected`.
    #[inline] pub fn expected(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 1) }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 2) }
    /// The attribute `success_ordering`.
    #[inline] pub fn success_ordering(self, body: &ir::Body) -> Ordering { defs::codec::required::<OrderingAttr>(body.ctx(), &CMP_XCHG_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `success_ordering`.
    #[inline] pub fn set_success_ordering(self, body: &mut ir::Body, value: Ordering) { body.set_inherent(self.op(), 0, Some(<OrderingAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `failure_ordering`.
    #[inline] pub fn failure_ordering(self, body: &ir::Body) -> Ordering { defs::codec::required::<OrderingAttr>(body.ctx(), &CMP_XCHG_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `failure_ordering`.
    #[inline] pub fn set_failure_ordering(self, body: &mut ir::Body, value: Ordering) { body.set_inherent(self.op(), 1, Some(<OrderingAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `syncscope`.
    #[inline] pub fn syncscope(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 2)) }
    /// Sets the attribute `syncscope`.
    #[inline] pub fn set_syncscope(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 2, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<i64> { defs::codec::optional::<defs::codec::I64>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<i64>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::I64 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `weak`.
    #[inline] pub fn weak(self, body: &ir::Body) -> bool { body.inherent(self.op(), 4).is_some() }
    /// Sets the attribute `weak`.
    #[inline] pub fn set_weak(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 4, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `volatile_`.
    #[inline] pub fn volatile_(self, body: &ir::Body) -> bool { body.inherent(self.op(), 5).is_some() }
    /// Sets the attribute `volatile_`.
    #[inline] pub fn set_volatile_(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 5, value.then_some(ir::Attr::UNIT)); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CMP_XCHG_OP: ir::OpDef = ir::OpDef {
    operands: &[
        defs::ValueSlot { name: "ptr", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One },
        defs::ValueSlot { name: "expected", constraint: &IS_NON_AGGREGATE, arity: defs::Arity::One },
        defs::ValueSlot { name: "value", constraint: &IS_NON_AGGREGATE, arity: defs::Arity::One },
    ],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_STRUCT_TYPE, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "success_ordering", constraint: &IS_ORDERING, presence: defs::Presence::Required },
        defs::AttrSlot { name: "failure_ordering", constraint: &IS_ORDERING, presence: defs::Presence::Required },
        defs::AttrSlot { name: "syncscope", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_I64_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "weak", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "volatile_", constraint: &IS_UNIT, presence: defs::Presence::Optional },
    ],
    type_rules: &[
        defs::TypeRule { from: defs::Slot::Operand(1), to: defs::Slot::Operand(2), derive: None },
        defs::TypeRule { from: defs::Slot::Operand(2), to: defs::Slot::Result(0), derive: Some(super::super::types::with_flag) },
    ],
    format: Some(&[D::Optional(defs::Anchor::Attr(4), &[D::Space, D::Literal("weak"), D::Attr(4, defs::AttrStyle::Stripped)], &[]), D::Optional(defs::Anchor::Attr(5), &[D::Space, D::Literal("volatile"), D::Attr(5, defs::AttrStyle::Stripped)], &[]), D::Space, D::Operand(0), D::Literal(","), D::Space, D::Operand(1), D::Literal(","), D::Space, D::Operand(2), D::Optional(defs::Anchor::Attr(2), &[D::Space, D::Literal("syncscope"), D::Literal("("), D::Attr(2, defs::AttrStyle::Stripped), D::Literal(")")], &[]), D::Space, D::Attr(0, defs::AttrStyle::Bare), D::Space, D::Attr(1, defs::AttrStyle::Bare), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(2)))]),
    attrs_in_format: 0b110111,
    verifiers: &[
        |op, scope| super::super::verify::no_metadata(ir::OpHandle::wrap(op), scope),
        |op, scope| CmpXchg::verify(ir::OpHandle::wrap(op), scope),
    ],
    ..ir::OpDef::new("llvm.cmpxchg", &DIALECT)
};

ir::op_view! {
    /// `llvm.fence`: Orders the memory accesses around it.
    Fence = FENCE_OP
}

impl Fence {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, ordering: Ordering) -> Self {
        let mut state = builder.state(&FENCE_OP);
        state.set_inherent(0, Some(<OrderingAttr as defs::codec::Codec>::encode(builder.ctx(), ordering)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `ordering`.
    #[inline] pub fn ordering(self, body: &ir::Body) -> Ordering { defs::codec::required::<OrderingAttr>(body.ctx(), &FENCE_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `ordering`.
    #[inline] pub fn set_ordering(self, body: &mut ir::Body, value: Ordering) { body.set_inherent(self.op(), 0, Some(<OrderingAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `syncscope`.
    #[inline] pub fn syncscope(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `syncscope`.
    #[inline] pub fn set_syncscope(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static FENCE_OP: ir::OpDef = ir::OpDef {
    attrs: &[
        defs::AttrSlot { name: "ordering", constraint: &IS_ORDERING, presence: defs::Presence::Required },
        defs::AttrSlot { name: "syncscope", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Optional(defs::Anchor::Attr(1), &[D::Space, D::Literal("syncscope"), D::Literal("("), D::Attr(1, defs::AttrStyle::Stripped), D::Literal(")")], &[]), D::Space, D::Attr(0, defs::AttrStyle::Bare), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b11,
    verifiers: &[|op, scope| Fence::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.fence", &DIALECT)
};

ir::op_view! {
    /// `llvm.va_arg`: The next of a variable number of arguments.
    VaArg = VA_ARG_OP
}

impl VaArg {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: ir::Value, res: ir::Type) -> Self {
        let mut state = builder.state(&VA_ARG_OP);
        state.add_operands([arg]);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static VA_ARG_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::FunctionalType(defs::Types::Operands, defs::Types::Results)]),
    ..ir::OpDef::new("llvm.va_arg", &DIALECT)
};
