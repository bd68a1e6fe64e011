// Generated from the dialect's spec. Do not edit.

use super::*;

ir::op_view! {
    /// `llvm.func`: A function; without a body, a declaration of one.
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
    /// The attribute `linkage`.
    #[inline] pub fn linkage(self, body: &ir::Body) -> Linkage { defs::codec::required::<LinkageAttr>(body.ctx(), &FUNC_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `linkage`.
    #[inline] pub fn set_linkage(self, body: &mut ir::Body, value: Linkage) { body.set_inherent(self.op(), 2, Some(<LinkageAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `CConv`.
    #[inline] pub fn c_conv(self, body: &ir::Body) -> CallingConvention { defs::codec::required::<CallingConventionAttr>(body.ctx(), &FUNC_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `CConv`.
    #[inline] pub fn set_c_conv(self, body: &mut ir::Body, value: CallingConvention) { body.set_inherent(self.op(), 3, Some(<CallingConventionAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `visibility_`.
    #[inline] pub fn visibility_(self, body: &ir::Body) -> Visibility { defs::codec::required::<VisibilityAttr>(body.ctx(), &FUNC_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `visibility_`.
    #[inline] pub fn set_visibility_(self, body: &mut ir::Body, value: Visibility) { body.set_inherent(self.op(), 4, Some(<VisibilityAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `unnamed_addr`.
    #[inline] pub fn unnamed_addr(self, body: &ir::Body) -> UnnamedAddress { defs::codec::required::<UnnamedAddressAttr>(body.ctx(), &FUNC_OP.attrs[5], body.inherent(self.op(), 5)) }
    /// Sets the attribute `unnamed_addr`.
    #[inline] pub fn set_unnamed_addr(self, body: &mut ir::Body, value: UnnamedAddress) { body.set_inherent(self.op(), 5, Some(<UnnamedAddressAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `sym_visibility`.
    #[inline] pub fn sym_visibility(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 6)) }
    /// Sets the attribute `sym_visibility`.
    #[inline] pub fn set_sym_visibility(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 6, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `arg_attrs`.
    #[inline] pub fn arg_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 7)) }
    /// Sets the attribute `arg_attrs`.
    #[inline] pub fn set_arg_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 7, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `res_attrs`.
    #[inline] pub fn res_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 8)) }
    /// Sets the attribute `res_attrs`.
    #[inline] pub fn set_res_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 8, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `no_inline`.
    #[inline] pub fn no_inline(self, body: &ir::Body) -> bool { body.inherent(self.op(), 9).is_some() }
    /// Sets the attribute `no_inline`.
    #[inline] pub fn set_no_inline(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 9, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `always_inline`.
    #[inline] pub fn always_inline(self, body: &ir::Body) -> bool { body.inherent(self.op(), 10).is_some() }
    /// Sets the attribute `always_inline`.
    #[inline] pub fn set_always_inline(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 10, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `inline_hint`.
    #[inline] pub fn inline_hint(self, body: &ir::Body) -> bool { body.inherent(self.op(), 11).is_some() }
    /// Sets the attribute `inline_hint`.
    #[inline] pub fn set_inline_hint(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 11, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `optimize_none`.
    #[inline] pub fn optimize_none(self, body: &ir::Body) -> bool { body.inherent(self.op(), 12).is_some() }
    /// Sets the attribute `optimize_none`.
    #[inline] pub fn set_optimize_none(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 12, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `convergent`.
    #[inline] pub fn convergent(self, body: &ir::Body) -> bool { body.inherent(self.op(), 13).is_some() }
    /// Sets the attribute `convergent`.
    #[inline] pub fn set_convergent(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 13, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `no_unwind`.
    #[inline] pub fn no_unwind(self, body: &ir::Body) -> bool { body.inherent(self.op(), 14).is_some() }
    /// Sets the attribute `no_unwind`.
    #[inline] pub fn set_no_unwind(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 14, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `will_return`.
    #[inline] pub fn will_return(self, body: &ir::Body) -> bool { body.inherent(self.op(), 15).is_some() }
    /// Sets the attribute `will_return`.
    #[inline] pub fn set_will_return(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 15, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `dso_local`.
    #[inline] pub fn dso_local(self, body: &ir::Body) -> bool { body.inherent(self.op(), 16).is_some() }
    /// Sets the attribute `dso_local`.
    #[inline] pub fn set_dso_local(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 16, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `passthrough`.
    #[inline] pub fn passthrough(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 17)) }
    /// Sets the attribute `passthrough`.
    #[inline] pub fn set_passthrough(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 17, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `memory_effects`.
    #[inline] pub fn memory_effects(self, body: &ir::Body) -> Option<MemoryEffects> { defs::codec::optional::<MemoryEffects>(body.ctx(), body.inherent(self.op(), 18)) }
    /// Sets the attribute `memory_effects`.
    #[inline] pub fn set_memory_effects(self, body: &mut ir::Body, value: Option<MemoryEffects>) { body.set_inherent(self.op(), 18, value.map(|it| <MemoryEffects as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `comdat`.
    #[inline] pub fn comdat(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 19)) }
    /// Sets the attribute `comdat`.
    #[inline] pub fn set_comdat(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 19, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `personality`.
    #[inline] pub fn personality(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 20)) }
    /// Sets the attribute `personality`.
    #[inline] pub fn set_personality(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 20, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `garbageCollector`.
    #[inline] pub fn garbage_collector(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 21)) }
    /// Sets the attribute `garbageCollector`.
    #[inline] pub fn set_garbage_collector(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 21, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `section`.
    #[inline] pub fn section(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 22)) }
    /// Sets the attribute `section`.
    #[inline] pub fn set_section(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 22, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<i64> { defs::codec::optional::<defs::codec::I64>(body.ctx(), body.inherent(self.op(), 23)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<i64>) { body.set_inherent(self.op(), 23, value.map(|it| <defs::codec::I64 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `function_entry_count`.
    #[inline] pub fn function_entry_count(self, body: &ir::Body) -> Option<i64> { defs::codec::optional::<defs::codec::I64>(body.ctx(), body.inherent(self.op(), 24)) }
    /// Sets the attribute `function_entry_count`.
    #[inline] pub fn set_function_entry_count(self, body: &mut ir::Body, value: Option<i64>) { body.set_inherent(self.op(), 24, value.map(|it| <defs::codec::I64 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `vscale_range`.
    #[inline] pub fn vscale_range(self, body: &ir::Body) -> Option<VscaleRange> { defs::codec::optional::<VscaleRange>(body.ctx(), body.inherent(self.op(), 25)) }
    /// Sets the attribute `vscale_range`.
    #[inline] pub fn set_vscale_range(self, body: &mut ir::Body, value: Option<VscaleRange>) { body.set_inherent(self.op(), 25, value.map(|it| <VscaleRange as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `frame_pointer`.
    #[inline] pub fn frame_pointer(self, body: &ir::Body) -> Option<FramePointer> { defs::codec::optional::<FramePointerAttr>(body.ctx(), body.inherent(self.op(), 26)) }
    /// Sets the attribute `frame_pointer`.
    #[inline] pub fn set_frame_pointer(self, body: &mut ir::Body, value: Option<FramePointer>) { body.set_inherent(self.op(), 26, value.map(|it| <FramePointerAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `uwtable_kind`.
    #[inline] pub fn uwtable_kind(self, body: &ir::Body) -> Option<UnwindTable> { defs::codec::optional::<UnwindTableAttr>(body.ctx(), body.inherent(self.op(), 27)) }
    /// Sets the attribute `uwtable_kind`.
    #[inline] pub fn set_uwtable_kind(self, body: &mut ir::Body, value: Option<UnwindTable>) { body.set_inherent(self.op(), 27, value.map(|it| <UnwindTableAttr as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `target_cpu`.
    #[inline] pub fn target_cpu(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 28)) }
    /// Sets the attribute `target_cpu`.
    #[inline] pub fn set_target_cpu(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 28, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `tune_cpu`.
    #[inline] pub fn tune_cpu(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 29)) }
    /// Sets the attribute `tune_cpu`.
    #[inline] pub fn set_tune_cpu(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 29, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `target_features`.
    #[inline] pub fn target_features(self, body: &ir::Body) -> Option<TargetFeatures> { defs::codec::optional::<TargetFeatures>(body.ctx(), body.inherent(self.op(), 30)) }
    /// Sets the attribute `target_features`.
    #[inline] pub fn set_target_features(self, body: &mut ir::Body, value: Option<TargetFeatures>) { body.set_inherent(self.op(), 30, value.map(|it| <TargetFeatures as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `vec_type_hint`.
    #[inline] pub fn vec_type_hint(self, body: &ir::Body) -> Option<VectorTypeHint> { defs::codec::optional::<VectorTypeHint>(body.ctx(), body.inherent(self.op(), 31)) }
    /// Sets the attribute `vec_type_hint`.
    #[inline] pub fn set_vec_type_hint(self, body: &mut ir::Body, value: Option<VectorTypeHint>) { body.set_inherent(self.op(), 31, value.map(|it| <VectorTypeHint as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `work_group_size_hint`.
    #[inline] pub fn work_group_size_hint(self, body: &ir::Body) -> Option<&[i64]> { defs::codec::optional::<defs::codec::I32Array>(body.ctx(), body.inherent(self.op(), 32)) }
    /// Sets the attribute `work_group_size_hint`.
    #[inline] pub fn set_work_group_size_hint(self, body: &mut ir::Body, value: Option<&[i64]>) { body.set_inherent(self.op(), 32, value.map(|it| <defs::codec::I32Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `reqd_work_group_size`.
    #[inline] pub fn reqd_work_group_size(self, body: &ir::Body) -> Option<&[i64]> { defs::codec::optional::<defs::codec::I32Array>(body.ctx(), body.inherent(self.op(), 33)) }
    /// Sets the attribute `reqd_work_group_size`.
    #[inline] pub fn set_reqd_work_group_size(self, body: &mut ir::Body, value: Option<&[i64]>) { body.set_inherent(self.op(), 33, value.map(|it| <defs::codec::I32Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `intel_reqd_sub_group_size`.
    #[inline] pub fn intel_reqd_sub_group_size(self, body: &ir::Body) -> Option<i32> { defs::codec::optional::<defs::codec::I32>(body.ctx(), body.inherent(self.op(), 34)) }
    /// Sets the attribute `intel_reqd_sub_group_size`.
    #[inline] pub fn set_intel_reqd_sub_group_size(self, body: &mut ir::Body, value: Option<i32>) { body.set_inherent(self.op(), 34, value.map(|it| <defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static FUNC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::FUNCTION_LIKE.union(ir::Traits::ISOLATED_FROM_ABOVE).union(ir::Traits::SYMBOL),
    attrs: &[
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "function_type", constraint: &IS_LLVM_FUNC, presence: defs::Presence::Required },
        defs::AttrSlot { name: "linkage", constraint: &IS_LINKAGE, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "CConv", constraint: &IS_CALLING_CONVENTION, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "visibility_", constraint: &IS_VISIBILITY, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "unnamed_addr", constraint: &IS_UNNAMED_ADDRESS, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "sym_visibility", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "arg_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "res_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "no_inline", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "always_inline", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "inline_hint", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "optimize_none", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "convergent", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "no_unwind", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "will_return", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "dso_local", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "passthrough", constraint: &IS_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_effects", constraint: &IS_MEMORY_EFFECTS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "comdat", constraint: &IS_SYMBOL_REF_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "personality", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "garbageCollector", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "section", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "alignment", constraint: &IS_I64_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "function_entry_count", constraint: &IS_I64_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "vscale_range", constraint: &IS_VSCALE_RANGE, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "frame_pointer", constraint: &IS_FRAME_POINTER, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "uwtable_kind", constraint: &IS_UNWIND_TABLE, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "target_cpu", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "tune_cpu", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "target_features", constraint: &IS_TARGET_FEATURES, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "vec_type_hint", constraint: &IS_VECTOR_TYPE_HINT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "work_group_size_hint", constraint: &IS_DENSE_I32_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "reqd_work_group_size", constraint: &IS_DENSE_I32_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "intel_reqd_sub_group_size", constraint: &IS_U32_ATTR, presence: defs::Presence::Optional },
    ],
    regions: &[defs::RegionSlot { name: "body", blocks: (0, 0xffffffff), arity: defs::Arity::One }],
    format: Some(&[D::Custom(Func::parse, |op, p| Func::print(ir::OpHandle::wrap(op), p))]),
    verifiers: &[|op, scope| Func::verify(ir::OpHandle::wrap(op), scope)],
    region_verifiers: &[|op, scope| Func::verify_regions(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.func", &DIALECT)
};

ir::op_view! {
    /// `llvm.mlir.global`: A global variable or constant.
    ///
    /// Its initial value is the attribute `value`, or what its region returns.
    Global = GLOBAL_OP
}

impl Global {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sym_name: &str, global_type: ir::Type, linkage: Linkage) -> Self {
        let mut state = builder.state(&GLOBAL_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), sym_name)));
        state.set_inherent(1, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(builder.ctx(), global_type)));
        state.set_inherent(2, Some(<LinkageAttr as defs::codec::Codec>::encode(builder.ctx(), linkage)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &GLOBAL_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `global_type`.
    #[inline] pub fn global_type(self, body: &ir::Body) -> ir::Type { defs::codec::required::<defs::codec::TypeValue>(body.ctx(), &GLOBAL_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `global_type`.
    #[inline] pub fn set_global_type(self, body: &mut ir::Body, value: ir::Type) { body.set_inherent(self.op(), 1, Some(<defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `linkage`.
    #[inline] pub fn linkage(self, body: &ir::Body) -> Linkage { defs::codec::required::<LinkageAttr>(body.ctx(), &GLOBAL_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `linkage`.
    #[inline] pub fn set_linkage(self, body: &mut ir::Body, value: Linkage) { body.set_inherent(self.op(), 2, Some(<LinkageAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `constant`.
    #[inline] pub fn constant(self, body: &ir::Body) -> bool { body.inherent(self.op(), 3).is_some() }
    /// Sets the attribute `constant`.
    #[inline] pub fn set_constant(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 3, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 4)) }
    /// Sets the attribute `value`.
    #[inline] pub fn set_value(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 4, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `addr_space`.
    #[inline] pub fn addr_space(self, body: &ir::Body) -> i32 { defs::codec::required::<defs::codec::I32>(body.ctx(), &GLOBAL_OP.attrs[5], body.inherent(self.op(), 5)) }
    /// Sets the attribute `addr_space`.
    #[inline] pub fn set_addr_space(self, body: &mut ir::Body, value: i32) { body.set_inherent(self.op(), 5, Some(<defs::codec::I32 as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `alignment`.
    #[inline] pub fn alignment(self, body: &ir::Body) -> Option<i64> { defs::codec::optional::<defs::codec::I64>(body.ctx(), body.inherent(self.op(), 6)) }
    /// Sets the attribute `alignment`.
    #[inline] pub fn set_alignment(self, body: &mut ir::Body, value: Option<i64>) { body.set_inherent(self.op(), 6, value.map(|it| <defs::codec::I64 as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `visibility_`.
    #[inline] pub fn visibility_(self, body: &ir::Body) -> Visibility { defs::codec::required::<VisibilityAttr>(body.ctx(), &GLOBAL_OP.attrs[7], body.inherent(self.op(), 7)) }
    /// Sets the attribute `visibility_`.
    #[inline] pub fn set_visibility_(self, body: &mut ir::Body, value: Visibility) { body.set_inherent(self.op(), 7, Some(<VisibilityAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `unnamed_addr`.
    #[inline] pub fn unnamed_addr(self, body: &ir::Body) -> UnnamedAddress { defs::codec::required::<UnnamedAddressAttr>(body.ctx(), &GLOBAL_OP.attrs[8], body.inherent(self.op(), 8)) }
    /// Sets the attribute `unnamed_addr`.
    #[inline] pub fn set_unnamed_addr(self, body: &mut ir::Body, value: UnnamedAddress) { body.set_inherent(self.op(), 8, Some(<UnnamedAddressAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `dso_local`.
    #[inline] pub fn dso_local(self, body: &ir::Body) -> bool { body.inherent(self.op(), 9).is_some() }
    /// Sets the attribute `dso_local`.
    #[inline] pub fn set_dso_local(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 9, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `thread_local_`.
    #[inline] pub fn thread_local_(self, body: &ir::Body) -> bool { body.inherent(self.op(), 10).is_some() }
    /// Sets the attribute `thread_local_`.
    #[inline] pub fn set_thread_local_(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 10, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `externally_initialized`.
    #[inline] pub fn externally_initialized(self, body: &ir::Body) -> bool { body.inherent(self.op(), 11).is_some() }
    /// Sets the attribute `externally_initialized`.
    #[inline] pub fn set_externally_initialized(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 11, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `section`.
    #[inline] pub fn section(self, body: &ir::Body) -> Option<&str> { defs::codec::optional::<defs::codec::Str>(body.ctx(), body.inherent(self.op(), 12)) }
    /// Sets the attribute `section`.
    #[inline] pub fn set_section(self, body: &mut ir::Body, value: Option<&str>) { body.set_inherent(self.op(), 12, value.map(|it| <defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `comdat`.
    #[inline] pub fn comdat(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 13)) }
    /// Sets the attribute `comdat`.
    #[inline] pub fn set_comdat(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 13, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
}

pub(super) static GLOBAL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ISOLATED_FROM_ABOVE.union(ir::Traits::SYMBOL),
    attrs: &[
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "global_type", constraint: &IS_TYPE_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "linkage", constraint: &IS_LINKAGE, presence: defs::Presence::Required },
        defs::AttrSlot { name: "constant", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "value", constraint: &IS_ANY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "addr_space", constraint: &IS_NUMBER_OF_TYPE_I32_AT_LEAST_0, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "alignment", constraint: &IS_I64_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "visibility_", constraint: &IS_VISIBILITY, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "unnamed_addr", constraint: &IS_UNNAMED_ADDRESS, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "dso_local", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "thread_local_", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "externally_initialized", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "section", constraint: &IS_STR_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "comdat", constraint: &IS_SYMBOL_REF_ATTR, presence: defs::Presence::Optional },
    ],
    regions: &[defs::RegionSlot { name: "initializer", blocks: (0, 0x1), arity: defs::Arity::One }],
    format: Some(&[D::Custom(Global::parse, |op, p| Global::print(ir::OpHandle::wrap(op), p))]),
    verifiers: &[|op, scope| Global::verify(ir::OpHandle::wrap(op), scope)],
    region_verifiers: &[|op, scope| Global::verify_regions(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.mlir.global", &DIALECT)
};

ir::op_view! {
    /// `llvm.comdat`: A table of comdat selectors.
    Comdat = COMDAT_OP
}

impl Comdat {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sym_name: &str) -> Self {
        let mut state = builder.state(&COMDAT_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), sym_name)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &COMDAT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static COMDAT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::ISOLATED_FROM_ABOVE.union(ir::Traits::NO_TERMINATOR).union(ir::Traits::SYMBOL).union(ir::Traits::SYMBOL_TABLE),
    attrs: &[defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required }],
    regions: &[defs::RegionSlot { name: "body", blocks: (1, 0x1), arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Region(0), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    region_verifiers: &[|op, scope| Comdat::verify_regions(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.comdat", &DIALECT)
};

ir::op_view! {
    /// `llvm.comdat_selector`: Says how the linker picks among equal names.
    ComdatSelector = COMDAT_SELECTOR_OP
}

impl ComdatSelector {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, sym_name: &str, comdat: ComdatKind) -> Self {
        let mut state = builder.state(&COMDAT_SELECTOR_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), sym_name)));
        state.set_inherent(1, Some(<ComdatKindAttr as defs::codec::Codec>::encode(builder.ctx(), comdat)));
        Self::wrap(builder.insert(state))
    }
    /// The attribute `sym_name`.
    #[inline] pub fn sym_name(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &COMDAT_SELECTOR_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `sym_name`.
    #[inline] pub fn set_sym_name(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `comdat`.
    #[inline] pub fn comdat(self, body: &ir::Body) -> ComdatKind { defs::codec::required::<ComdatKindAttr>(body.ctx(), &COMDAT_SELECTOR_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `comdat`.
    #[inline] pub fn set_comdat(self, body: &mut ir::Body, value: ComdatKind) { body.set_inherent(self.op(), 1, Some(<ComdatKindAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
}

pub(super) static COMDAT_SELECTOR_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::SYMBOL,
    attrs: &[
        defs::AttrSlot { name: "sym_name", constraint: &IS_SYMBOL_NAME_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "comdat", constraint: &IS_COMDAT_KIND, presence: defs::Presence::Required },
    ],
    parents: &["llvm.comdat"],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::Space, D::Attr(1, defs::AttrStyle::Bare), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b11,
    ..ir::OpDef::new("llvm.comdat_selector", &DIALECT)
};

ir::op_view! {
    /// `llvm.mlir.addressof`: The address of a global or function.
    AddressOf = ADDRESS_OF_OP
}

impl AddressOf {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, global_name: ir::Attr, res: ir::Type) -> Self {
        let mut state = builder.state(&ADDRESS_OF_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), global_name)));
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `global_name`.
    #[inline] pub fn global_name(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &ADDRESS_OF_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `global_name`.
    #[inline] pub fn set_global_name(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ADDRESS_OF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CONSTANT_LIKE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "res", constraint: &IS_POINTER_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "global_name", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Space, D::Attr(0, defs::AttrStyle::Stripped), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| AddressOf::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.mlir.addressof", &DIALECT)
};

ir::op_view! {
    /// `llvm.mlir.constant`: A constant.
    Constant = CONSTANT_OP
}

impl Constant {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Attr, res: ir::Type) -> Self {
        let mut state = builder.state(&CONSTANT_OP);
        state.set_inherent(0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(builder.ctx(), value)));
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The attribute `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Attr { defs::codec::required::<defs::codec::Raw>(body.ctx(), &CONSTANT_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `value`.
    #[inline] pub fn set_value(self, body: &mut ir::Body, value: ir::Attr) { body.set_inherent(self.op(), 0, Some(<defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static CONSTANT_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CONSTANT_LIKE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "value", constraint: &IS_ANY_ATTR, presence: defs::Presence::Required }],
    format: Some(&[D::Literal("("), D::Attr(0, defs::AttrStyle::Stripped), D::Literal(")"), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| Constant::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.mlir.constant", &DIALECT)
};

ir::op_view! {
    /// `llvm.mlir.undef`: Unspecified bits.
    Undef = UNDEF_OP
}

impl Undef {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, res: ir::Type) -> Self {
        let mut state = builder.state(&UNDEF_OP);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static UNDEF_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CONSTANT_LIKE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| Undef::fold(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("llvm.mlir.undef", &DIALECT)
};

ir::op_view! {
    /// `llvm.mlir.poison`: A value that spoils whatever is computed from it.
    Poison = POISON_OP
}

impl Poison {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, res: ir::Type) -> Self {
        let mut state = builder.state(&POISON_OP);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static POISON_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CONSTANT_LIKE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| Poison::fold(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("llvm.mlir.poison", &DIALECT)
};

ir::op_view! {
    /// `llvm.mlir.zero`: Zero, or the null pointer, in every part of a type.
    Zero = ZERO_OP
}

impl Zero {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, res: ir::Type) -> Self {
        let mut state = builder.state(&ZERO_OP);
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static ZERO_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CONSTANT_LIKE.union(ir::Traits::NO_EFFECT).union(ir::Traits::SPECULATABLE),
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    fold: Some(|op, body, operands| Zero::fold(ir::OpHandle::wrap(op), body, operands)),
    ..ir::OpDef::new("llvm.mlir.zero", &DIALECT)
};

ir::op_view! {
    /// `llvm.br`: Goes to a block.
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
    ..ir::OpDef::new("llvm.br", &DIALECT)
};

ir::op_view! {
    /// `llvm.cond_br`: Goes to one of two blocks.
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
    attrs: &[defs::AttrSlot { name: "branch_weights", constraint: &IS_ARRAY_I32_WITH_2_ITEMS, presence: defs::Presence::Optional }],
    successors: &[
        defs::SuccessorSlot { name: "true_dest", counts_name: None, arity: defs::Arity::One },
        defs::SuccessorSlot { name: "false_dest", counts_name: None, arity: defs::Arity::One },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("weights"), D::Literal("("), D::Attr(0, defs::AttrStyle::Stripped), D::Literal(")")], &[]), D::Literal(","), D::Space, D::Successor(0), D::Literal(","), D::Space, D::Successor(1), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    ..ir::OpDef::new("llvm.cond_br", &DIALECT)
};

ir::op_view! {
    /// `llvm.switch`: Goes to the block for an integer's value.
    Switch = SWITCH_OP
}

impl Switch {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value, default_dest: (ir::Block, &[ir::Value]), cases: &[(ir::Block, &[ir::Value])]) -> Self {
        let mut state = builder.state(&SWITCH_OP);
        state.add_operands([value]);
        state.add_branches([default_dest]);
        state.add_branches(cases.iter().copied());
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
    /// The attribute `case_values`.
    #[inline] pub fn case_values(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `case_values`.
    #[inline] pub fn set_case_values(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 0, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `branch_weights`.
    #[inline] pub fn branch_weights(self, body: &ir::Body) -> Option<&[i64]> { defs::codec::optional::<defs::codec::I32Array>(body.ctx(), body.inherent(self.op(), 1)) }
    /// Sets the attribute `branch_weights`.
    #[inline] pub fn set_branch_weights(self, body: &mut ir::Body, value: Option<&[i64]>) { body.set_inherent(self.op(), 1, value.map(|it| <defs::codec::I32Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The successor `default_dest`.
    #[inline] pub fn default_dest(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 0).next().expect("the operation is verified") }
    /// The successor `cases`.
    #[inline] pub fn cases(self, body: &ir::Body) -> impl ExactSizeIterator<Item = ir::Edge> + Clone + use<> { body.edge_group(self.op(), 1) }
}

pub(super) static SWITCH_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::BRANCH.union(ir::Traits::NO_EFFECT).union(ir::Traits::OPERAND_SEGMENTS).union(ir::Traits::SPECULATABLE).union(ir::Traits::TERMINATOR),
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_ANY_SIGNLESS_INTEGER, arity: defs::Arity::One }],
    attrs: &[
        defs::AttrSlot { name: "case_values", constraint: &IS_CONSTANT_OF_VECTOR_OF_SIGNLESS_INTEGER, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "branch_weights", constraint: &IS_DENSE_I32_ARRAY_ATTR, presence: defs::Presence::Optional },
    ],
    successors: &[
        defs::SuccessorSlot { name: "default_dest", counts_name: None, arity: defs::Arity::One },
        defs::SuccessorSlot { name: "cases", counts_name: Some("case_operand_segments"), arity: defs::Arity::Variadic },
    ],
    format: Some(&[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0))), D::Literal(","), D::Space, D::Successor(0), D::Custom(super::super::syntax::cases::parse, |op, p| super::super::syntax::cases::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::Plain)]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| Switch::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.switch", &DIALECT)
};

ir::op_view! {
    /// `llvm.return`: Ends a function or an initializer.
    Return = RETURN_OP
}

impl Return {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, arg: Option<ir::Value>) -> Self {
        let mut state = builder.state(&RETURN_OP);
        state.add_operands(arg);
        Self::wrap(builder.insert(state))
    }
    /// The operand `arg`.
    #[inline] pub fn arg(self, body: &ir::Body) -> Option<ir::Value> { body.operand_group(self.op(), 0).next() }
}

pub(super) static RETURN_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::NO_EFFECT.union(ir::Traits::RETURN_LIKE).union(ir::Traits::SPECULATABLE).union(ir::Traits::TERMINATOR),
    operands: &[defs::ValueSlot { name: "arg", constraint: &IS_LLVM_TYPE, arity: defs::Arity::Optional }],
    format: Some(&[D::AttrDict(defs::DictStyle::Plain), D::Optional(defs::Anchor::Values(defs::Types::Of(defs::Slot::Operand(0))), &[D::Space, D::Operand(0), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))], &[])]),
    verifiers: &[|op, scope| Return::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.return", &DIALECT)
};

ir::op_view! {
    /// `llvm.unreachable`: Marks a place that control never gets to.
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
    ..ir::OpDef::new("llvm.unreachable", &DIALECT)
};

ir::op_view! {
    /// `llvm.call`: Calls `callee`, or without one its first operand.
    Call = CALL_OP
}

impl Call {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, callee_operands: &[ir::Value], op_bundle_operands: &[ir::Value], op_bundle_sizes: &[i64], result: Option<ir::Type>) -> Self {
        let mut state = builder.state(&CALL_OP);
        state.add_operands(callee_operands.iter().copied());
        state.add_operands(op_bundle_operands.iter().copied());
        state.set_inherent(1, Some(<defs::codec::I32Array as defs::codec::Codec>::encode(builder.ctx(), op_bundle_sizes)));
        state.result_types.extend(result);
        Self::wrap(builder.insert(state))
    }
    /// The operand `callee_operands`.
    #[inline] pub fn callee_operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The operand `op_bundle_operands`.
    #[inline] pub fn op_bundle_operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The attribute `callee`.
    #[inline] pub fn callee(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `callee`.
    #[inline] pub fn set_callee(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 0, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `op_bundle_sizes`.
    #[inline] pub fn op_bundle_sizes(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I32Array>(body.ctx(), &CALL_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `op_bundle_sizes`.
    #[inline] pub fn set_op_bundle_sizes(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 1, Some(<defs::codec::I32Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `CConv`.
    #[inline] pub fn c_conv(self, body: &ir::Body) -> CallingConvention { defs::codec::required::<CallingConventionAttr>(body.ctx(), &CALL_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `CConv`.
    #[inline] pub fn set_c_conv(self, body: &mut ir::Body, value: CallingConvention) { body.set_inherent(self.op(), 2, Some(<CallingConventionAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `TailCallKind`.
    #[inline] pub fn tail_call_kind(self, body: &ir::Body) -> TailCall { defs::codec::required::<TailCallAttr>(body.ctx(), &CALL_OP.attrs[3], body.inherent(self.op(), 3)) }
    /// Sets the attribute `TailCallKind`.
    #[inline] pub fn set_tail_call_kind(self, body: &mut ir::Body, value: TailCall) { body.set_inherent(self.op(), 3, Some(<TailCallAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &CALL_OP.attrs[4], body.inherent(self.op(), 4)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 4, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `convergent`.
    #[inline] pub fn convergent(self, body: &ir::Body) -> bool { body.inherent(self.op(), 5).is_some() }
    /// Sets the attribute `convergent`.
    #[inline] pub fn set_convergent(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 5, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `no_unwind`.
    #[inline] pub fn no_unwind(self, body: &ir::Body) -> bool { body.inherent(self.op(), 6).is_some() }
    /// Sets the attribute `no_unwind`.
    #[inline] pub fn set_no_unwind(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 6, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `will_return`.
    #[inline] pub fn will_return(self, body: &ir::Body) -> bool { body.inherent(self.op(), 7).is_some() }
    /// Sets the attribute `will_return`.
    #[inline] pub fn set_will_return(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 7, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `no_inline`.
    #[inline] pub fn no_inline(self, body: &ir::Body) -> bool { body.inherent(self.op(), 8).is_some() }
    /// Sets the attribute `no_inline`.
    #[inline] pub fn set_no_inline(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 8, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `always_inline`.
    #[inline] pub fn always_inline(self, body: &ir::Body) -> bool { body.inherent(self.op(), 9).is_some() }
    /// Sets the attribute `always_inline`.
    #[inline] pub fn set_always_inline(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 9, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `inline_hint`.
    #[inline] pub fn inline_hint(self, body: &ir::Body) -> bool { body.inherent(self.op(), 10).is_some() }
    /// Sets the attribute `inline_hint`.
    #[inline] pub fn set_inline_hint(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 10, value.then_some(ir::Attr::UNIT)); }
    /// The attribute `memory_effects`.
    #[inline] pub fn memory_effects(self, body: &ir::Body) -> Option<MemoryEffects> { defs::codec::optional::<MemoryEffects>(body.ctx(), body.inherent(self.op(), 11)) }
    /// Sets the attribute `memory_effects`.
    #[inline] pub fn set_memory_effects(self, body: &mut ir::Body, value: Option<MemoryEffects>) { body.set_inherent(self.op(), 11, value.map(|it| <MemoryEffects as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `var_callee_type`.
    #[inline] pub fn var_callee_type(self, body: &ir::Body) -> Option<ir::Type> { defs::codec::optional::<defs::codec::TypeValue>(body.ctx(), body.inherent(self.op(), 12)) }
    /// Sets the attribute `var_callee_type`.
    #[inline] pub fn set_var_callee_type(self, body: &mut ir::Body, value: Option<ir::Type>) { body.set_inherent(self.op(), 12, value.map(|it| <defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `op_bundle_tags`.
    #[inline] pub fn op_bundle_tags(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 13)) }
    /// Sets the attribute `op_bundle_tags`.
    #[inline] pub fn set_op_bundle_tags(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 13, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `arg_attrs`.
    #[inline] pub fn arg_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 14)) }
    /// Sets the attribute `arg_attrs`.
    #[inline] pub fn set_arg_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 14, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `res_attrs`.
    #[inline] pub fn res_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 15)) }
    /// Sets the attribute `res_attrs`.
    #[inline] pub fn set_res_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 15, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> Option<ir::Value> { body.result_group(self.op(), 0).next() }
}

pub(super) static CALL_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::CALL_LIKE.union(ir::Traits::OPERAND_SEGMENTS),
    operands: &[
        defs::ValueSlot { name: "callee_operands", constraint: &IS_LLVM_TYPE, arity: defs::Arity::Variadic },
        defs::ValueSlot { name: "op_bundle_operands", constraint: &IS_LLVM_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_LLVM_TYPE, arity: defs::Arity::Optional }],
    attrs: &[
        defs::AttrSlot { name: "callee", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "op_bundle_sizes", constraint: &IS_DENSE_I32_ARRAY_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "CConv", constraint: &IS_CALLING_CONVENTION, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "TailCallKind", constraint: &IS_TAIL_CALL, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "convergent", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "no_unwind", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "will_return", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "no_inline", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "always_inline", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "inline_hint", constraint: &IS_UNIT, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "memory_effects", constraint: &IS_MEMORY_EFFECTS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "var_callee_type", constraint: &IS_LLVM_FUNC, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "op_bundle_tags", constraint: &IS_ARRAY_EACH_ITEM_STRING, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "arg_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "res_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Custom(super::super::syntax::call::parse, |op, p| super::super::syntax::call::print(ir::OpHandle::wrap(op), p))]),
    verifiers: &[|op, scope| super::super::verify::call(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.call", &DIALECT)
};

ir::op_view! {
    /// `llvm.invoke`: Calls a function, and goes elsewhere if it throws.
    Invoke = INVOKE_OP
}

impl Invoke {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, callee_operands: &[ir::Value], op_bundle_operands: &[ir::Value], op_bundle_sizes: &[i64], normal_dest: (ir::Block, &[ir::Value]), unwind_dest: (ir::Block, &[ir::Value]), result: Option<ir::Type>) -> Self {
        let mut state = builder.state(&INVOKE_OP);
        state.add_operands(callee_operands.iter().copied());
        state.add_operands(op_bundle_operands.iter().copied());
        state.set_inherent(1, Some(<defs::codec::I32Array as defs::codec::Codec>::encode(builder.ctx(), op_bundle_sizes)));
        state.add_branches([normal_dest]);
        state.add_branches([unwind_dest]);
        state.result_types.extend(result);
        Self::wrap(builder.insert(state))
    }
    /// The operand `callee_operands`.
    #[inline] pub fn callee_operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The operand `op_bundle_operands`.
    #[inline] pub fn op_bundle_operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The attribute `callee`.
    #[inline] pub fn callee(self, body: &ir::Body) -> Option<ir::Attr> { defs::codec::optional::<defs::codec::Raw>(body.ctx(), body.inherent(self.op(), 0)) }
    /// Sets the attribute `callee`.
    #[inline] pub fn set_callee(self, body: &mut ir::Body, value: Option<ir::Attr>) { body.set_inherent(self.op(), 0, value.map(|it| <defs::codec::Raw as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `op_bundle_sizes`.
    #[inline] pub fn op_bundle_sizes(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I32Array>(body.ctx(), &INVOKE_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `op_bundle_sizes`.
    #[inline] pub fn set_op_bundle_sizes(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 1, Some(<defs::codec::I32Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `CConv`.
    #[inline] pub fn c_conv(self, body: &ir::Body) -> CallingConvention { defs::codec::required::<CallingConventionAttr>(body.ctx(), &INVOKE_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `CConv`.
    #[inline] pub fn set_c_conv(self, body: &mut ir::Body, value: CallingConvention) { body.set_inherent(self.op(), 2, Some(<CallingConventionAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `branch_weights`.
    #[inline] pub fn branch_weights(self, body: &ir::Body) -> Option<&[i64]> { defs::codec::optional::<defs::codec::I32Array>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `branch_weights`.
    #[inline] pub fn set_branch_weights(self, body: &mut ir::Body, value: Option<&[i64]>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::I32Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `var_callee_type`.
    #[inline] pub fn var_callee_type(self, body: &ir::Body) -> Option<ir::Type> { defs::codec::optional::<defs::codec::TypeValue>(body.ctx(), body.inherent(self.op(), 4)) }
    /// Sets the attribute `var_callee_type`.
    #[inline] pub fn set_var_callee_type(self, body: &mut ir::Body, value: Option<ir::Type>) { body.set_inherent(self.op(), 4, value.map(|it| <defs::codec::TypeValue as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `op_bundle_tags`.
    #[inline] pub fn op_bundle_tags(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 5)) }
    /// Sets the attribute `op_bundle_tags`.
    #[inline] pub fn set_op_bundle_tags(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 5, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `arg_attrs`.
    #[inline] pub fn arg_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 6)) }
    /// Sets the attribute `arg_attrs`.
    #[inline] pub fn set_arg_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 6, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `res_attrs`.
    #[inline] pub fn res_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 7)) }
    /// Sets the attribute `res_attrs`.
    #[inline] pub fn set_res_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 7, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> Option<ir::Value> { body.result_group(self.op(), 0).next() }
    /// The successor `normal_dest`.
    #[inline] pub fn normal_dest(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 0).next().expect("the operation is verified") }
    /// The successor `unwind_dest`.
    #[inline] pub fn unwind_dest(self, body: &ir::Body) -> ir::Edge { body.edge_group(self.op(), 1).next().expect("the operation is verified") }
}

pub(super) static INVOKE_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::BRANCH.union(ir::Traits::LAST_OPERANDS_AFTER_EDGES).union(ir::Traits::OPERAND_SEGMENTS).union(ir::Traits::TERMINATOR),
    operands: &[
        defs::ValueSlot { name: "callee_operands", constraint: &IS_LLVM_TYPE, arity: defs::Arity::Variadic },
        defs::ValueSlot { name: "op_bundle_operands", constraint: &IS_LLVM_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_LLVM_TYPE, arity: defs::Arity::Optional }],
    attrs: &[
        defs::AttrSlot { name: "callee", constraint: &IS_FLAT_SYMBOL_REF_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "op_bundle_sizes", constraint: &IS_DENSE_I32_ARRAY_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "CConv", constraint: &IS_CALLING_CONVENTION, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "branch_weights", constraint: &IS_ARRAY_I32_WITH_2_ITEMS, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "var_callee_type", constraint: &IS_LLVM_FUNC, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "op_bundle_tags", constraint: &IS_ARRAY_EACH_ITEM_STRING, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "arg_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "res_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
    ],
    successors: &[
        defs::SuccessorSlot { name: "normal_dest", counts_name: None, arity: defs::Arity::One },
        defs::SuccessorSlot { name: "unwind_dest", counts_name: None, arity: defs::Arity::One },
    ],
    format: Some(&[D::Custom(super::super::syntax::call::parse, |op, p| super::super::syntax::call::print(ir::OpHandle::wrap(op), p))]),
    verifiers: &[
        |op, scope| super::super::verify::call(ir::OpHandle::wrap(op), scope),
        |op, scope| Invoke::verify(ir::OpHandle::wrap(op), scope),
    ],
    ..ir::OpDef::new("llvm.invoke", &DIALECT)
};

ir::op_view! {
    /// `llvm.call_intrinsic`: Calls any intrinsic by its name.
    CallIntrinsic = CALL_INTRINSIC_OP
}

impl CallIntrinsic {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, intrin: &str, callee_operands: &[ir::Value], op_bundle_operands: &[ir::Value], op_bundle_sizes: &[i64], result: Option<ir::Type>) -> Self {
        let mut state = builder.state(&CALL_INTRINSIC_OP);
        state.set_inherent(0, Some(<defs::codec::Str as defs::codec::Codec>::encode(builder.ctx(), intrin)));
        state.add_operands(callee_operands.iter().copied());
        state.add_operands(op_bundle_operands.iter().copied());
        state.set_inherent(1, Some(<defs::codec::I32Array as defs::codec::Codec>::encode(builder.ctx(), op_bundle_sizes)));
        state.result_types.extend(result);
        Self::wrap(builder.insert(state))
    }
    /// The operand `callee_operands`.
    #[inline] pub fn callee_operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The operand `op_bundle_operands`.
    #[inline] pub fn op_bundle_operands(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 1) }
    /// The attribute `intrin`.
    #[inline] pub fn intrin(self, body: &ir::Body) -> &str { defs::codec::required::<defs::codec::Str>(body.ctx(), &CALL_INTRINSIC_OP.attrs[0], body.inherent(self.op(), 0)) }
    /// Sets the attribute `intrin`.
    #[inline] pub fn set_intrin(self, body: &mut ir::Body, value: &str) { body.set_inherent(self.op(), 0, Some(<defs::codec::Str as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `op_bundle_sizes`.
    #[inline] pub fn op_bundle_sizes(self, body: &ir::Body) -> &[i64] { defs::codec::required::<defs::codec::I32Array>(body.ctx(), &CALL_INTRINSIC_OP.attrs[1], body.inherent(self.op(), 1)) }
    /// Sets the attribute `op_bundle_sizes`.
    #[inline] pub fn set_op_bundle_sizes(self, body: &mut ir::Body, value: &[i64]) { body.set_inherent(self.op(), 1, Some(<defs::codec::I32Array as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `fastmathFlags`.
    #[inline] pub fn fastmath_flags(self, body: &ir::Body) -> FastMath { defs::codec::required::<FastMathAttr>(body.ctx(), &CALL_INTRINSIC_OP.attrs[2], body.inherent(self.op(), 2)) }
    /// Sets the attribute `fastmathFlags`.
    #[inline] pub fn set_fastmath_flags(self, body: &mut ir::Body, value: FastMath) { body.set_inherent(self.op(), 2, Some(<FastMathAttr as defs::codec::Codec>::encode(body.ctx(), value))); }
    /// The attribute `op_bundle_tags`.
    #[inline] pub fn op_bundle_tags(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 3)) }
    /// Sets the attribute `op_bundle_tags`.
    #[inline] pub fn set_op_bundle_tags(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 3, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `arg_attrs`.
    #[inline] pub fn arg_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 4)) }
    /// Sets the attribute `arg_attrs`.
    #[inline] pub fn set_arg_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 4, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The attribute `res_attrs`.
    #[inline] pub fn res_attrs(self, body: &ir::Body) -> Option<&[ir::Attr]> { defs::codec::optional::<defs::codec::Array>(body.ctx(), body.inherent(self.op(), 5)) }
    /// Sets the attribute `res_attrs`.
    #[inline] pub fn set_res_attrs(self, body: &mut ir::Body, value: Option<&[ir::Attr]>) { body.set_inherent(self.op(), 5, value.map(|it| <defs::codec::Array as defs::codec::Codec>::encode(body.ctx(), it))); }
    /// The result `result`.
    #[inline] pub fn result(self, body: &ir::Body) -> Option<ir::Value> { body.result_group(self.op(), 0).next() }
}

pub(super) static CALL_INTRINSIC_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::OPERAND_SEGMENTS,
    operands: &[
        defs::ValueSlot { name: "callee_operands", constraint: &IS_LLVM_TYPE, arity: defs::Arity::Variadic },
        defs::ValueSlot { name: "op_bundle_operands", constraint: &IS_LLVM_TYPE, arity: defs::Arity::Variadic },
    ],
    results: &[defs::ValueSlot { name: "result", constraint: &IS_LLVM_TYPE, arity: defs::Arity::Optional }],
    attrs: &[
        defs::AttrSlot { name: "intrin", constraint: &IS_STR_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "op_bundle_sizes", constraint: &IS_DENSE_I32_ARRAY_ATTR, presence: defs::Presence::Required },
        defs::AttrSlot { name: "fastmathFlags", constraint: &IS_FAST_MATH, presence: defs::Presence::Default(defs::DefaultValue::Int(0)) },
        defs::AttrSlot { name: "op_bundle_tags", constraint: &IS_ARRAY_EACH_ITEM_STRING, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "arg_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
        defs::AttrSlot { name: "res_attrs", constraint: &IS_DICT_ARRAY_ATTR, presence: defs::Presence::Optional },
    ],
    format: Some(&[D::Custom(super::super::syntax::call::parse, |op, p| super::super::syntax::call::print(ir::OpHandle::wrap(op), p))]),
    verifiers: &[|op, scope| CallIntrinsic::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.call_intrinsic", &DIALECT)
};

ir::op_view! {
    /// `llvm.landingpad`: Receives an exception; each operand is a clause.
    LandingPad = LANDING_PAD_OP
}

impl LandingPad {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, clauses: &[ir::Value], res: ir::Type) -> Self {
        let mut state = builder.state(&LANDING_PAD_OP);
        state.add_operands(clauses.iter().copied());
        state.result_types.extend([res]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `clauses`.
    #[inline] pub fn clauses(self, body: &ir::Body) -> ir::Operands<'_> { body.operand_group(self.op(), 0) }
    /// The attribute `cleanup`.
    #[inline] pub fn cleanup(self, body: &ir::Body) -> bool { body.inherent(self.op(), 0).is_some() }
    /// Sets the attribute `cleanup`.
    #[inline] pub fn set_cleanup(self, body: &mut ir::Body, value: bool) { body.set_inherent(self.op(), 0, value.then_some(ir::Attr::UNIT)); }
    /// The result `res`.
    #[inline] pub fn res(self, body: &ir::Body) -> ir::Value { body.result(self.op(), 0) }
}

pub(super) static LANDING_PAD_OP: ir::OpDef = ir::OpDef {
    operands: &[defs::ValueSlot { name: "clauses", constraint: &IS_LLVM_TYPE, arity: defs::Arity::Variadic }],
    results: &[defs::ValueSlot { name: "res", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    attrs: &[defs::AttrSlot { name: "cleanup", constraint: &IS_UNIT, presence: defs::Presence::Optional }],
    format: Some(&[D::Optional(defs::Anchor::Attr(0), &[D::Space, D::Literal("cleanup"), D::Attr(0, defs::AttrStyle::Stripped)], &[]), D::Custom(super::super::syntax::clauses::parse, |op, p| super::super::syntax::clauses::print(ir::OpHandle::wrap(op), p)), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Result(0)))]),
    attrs_in_format: 0b1,
    verifiers: &[|op, scope| LandingPad::verify(ir::OpHandle::wrap(op), scope)],
    ..ir::OpDef::new("llvm.landingpad", &DIALECT)
};

ir::op_view! {
    /// `llvm.resume`: Throws a received exception on.
    Resume = RESUME_OP
}

impl Resume {
    /// Makes one at the builder's position.
    #[inline]
    pub fn build(builder: &mut ir::Builder<'_>, value: ir::Value) -> Self {
        let mut state = builder.state(&RESUME_OP);
        state.add_operands([value]);
        Self::wrap(builder.insert(state))
    }
    /// The operand `value`.
    #[inline] pub fn value(self, body: &ir::Body) -> ir::Value { body.operand(self.op(), 0) }
}

pub(super) static RESUME_OP: ir::OpDef = ir::OpDef {
    traits: ir::Traits::TERMINATOR,
    operands: &[defs::ValueSlot { name: "value", constraint: &IS_LLVM_TYPE, arity: defs::Arity::One }],
    format: Some(&[D::Space, D::Operand(0), D::AttrDict(defs::DictStyle::Plain), D::Space, D::Literal(":"), D::Space, D::Type(defs::Types::Of(defs::Slot::Operand(0)))]),
    ..ir::OpDef::new("llvm.resume", &DIALECT)
};
