//! What LLVM IR says around a symbol or a call: linkage, conventions and attributes.

use spirelle_ir::defs::{AttrSite, EnumDef};
use spirelle_ir::function::attrs_at;
use spirelle_ir::{Attr, AttrKind, Body, Op};
use spirelle_llvm::parameters::Parameter;
use spirelle_llvm::{
    AccessAttr, CallingConvention, CallingConventionAttr, FramePointerAttr, Linkage, LinkageAttr,
    MemoryEffects, TargetFeatures, UnnamedAddressAttr, UnwindTableAttr, VisibilityAttr,
    VscaleRange,
};

use crate::rules::{Alignment, StackAlignment};
use crate::text::{Clause, Quoted, Text, Word, keyword, put, when};

/// The attributes of functions and calls that LLVM has a keyword or a string for.
const SPELLINGS: &[(&str, &str)] = &[
    ("always_inline", "alwaysinline"),
    ("convergent", "convergent"),
    ("inline_hint", "inlinehint"),
    ("no_inline", "noinline"),
    ("no_unwind", "nounwind"),
    ("optimize_none", "optnone"),
    ("will_return", "willreturn"),
    ("arm_in_za", "\"aarch64_in_za\""),
    ("arm_inout_za", "\"aarch64_inout_za\""),
    ("arm_locally_streaming", "\"aarch64_pstate_sm_body\""),
    ("arm_new_za", "\"aarch64_new_za\""),
    ("arm_out_za", "\"aarch64_out_za\""),
    ("arm_preserves_za", "\"aarch64_preserves_za\""),
    ("arm_streaming", "\"aarch64_pstate_sm_enabled\""),
    ("arm_streaming_compatible", "\"aarch64_pstate_sm_compatible\""),
    ("denormal_fp_math", "\"denormal-fp-math\""),
    ("denormal_fp_math_f32", "\"denormal-fp-math-f32\""),
    ("fp_contract", "\"fp-contract\""),
    ("instrument_function_entry", "\"instrument-function-entry\""),
    ("instrument_function_exit", "\"instrument-function-exit\""),
    ("no_infs_fp_math", "\"no-infs-fp-math\""),
    ("no_nans_fp_math", "\"no-nans-fp-math\""),
    ("no_signed_zeros_fp_math", "\"no-signed-zeros-fp-math\""),
    ("prefer_vector_width", "\"prefer-vector-width\""),
    ("reciprocal_estimates", "\"reciprocal-estimates\""),
    ("target_cpu", "\"target-cpu\""),
    ("tune_cpu", "\"tune-cpu\""),
];

/// The entries of `passthrough` that are keywords of LLVM. Any other is a string attribute.
const KEYWORDS: &str = "alwaysinline builtin cold convergent disable_sanitizer_instrumentation \
    fn_ret_thunk_extern hot inlinehint jumptable minsize mustprogress naked nobuiltin nocallback \
    nocf_check noduplicate nofree noimplicitfloat noinline nomerge nonlazybind noprofile norecurse \
    noredzone noreturn nosanitize_bounds nosanitize_coverage nosync nounwind null_pointer_is_valid \
    optforfuzzing optnone optsize presplitcoroutine readnone readonly returns_twice safestack \
    sanitize_address sanitize_hwaddress sanitize_memory sanitize_memtag sanitize_thread \
    shadowcallstack skipprofile speculatable speculative_load_hardening ssp sspreq sspstrong \
    strictfp uwtable willreturn writeonly";

/// The linkage, preemption and visibility of a function or global.
pub struct Placement<'a>(pub &'a Body, pub Op);

impl Word for Placement<'_> {
    fn put(self, text: &mut Text<'_>) {
        let Self(body, op) = self;
        text.case(body.attr(op, "linkage"), LinkageAttr::DEF);
        put!(text, when(body.attr(op, "dso_local").is_some(), " dso_local"));
        // LLVM refuses a visibility on a symbol that no other module can see.
        let linkage = body.attr(op, "linkage").and_then(|attr| LinkageAttr::read(text.ctx, attr));
        if !matches!(linkage, Some(Linkage::Internal | Linkage::Private)) {
            text.case(body.attr(op, "visibility_"), VisibilityAttr::DEF);
        }
    }
}

impl Text<'_> {
    /// Writes a space and the keyword of a case, unless its value is 0.
    pub fn case(&mut self, attr: Option<Attr>, def: &EnumDef) {
        if let Some(value @ 1..) = attr.and_then(|attr| def.read(self.ctx, attr)) {
            put!(self, " ", keyword(def, value));
        }
    }

    pub fn unnamed_address(&mut self, body: &Body, op: Op) {
        self.case(body.attr(op, "unnamed_addr"), UnnamedAddressAttr::DEF);
    }

    pub fn convention(&mut self, body: &Body, op: Op) {
        match body.attr(op, "CConv").and_then(|attr| CallingConventionAttr::read(self.ctx, attr)) {
            None | Some(CallingConvention::Ccc) => {}
            Some(CallingConvention::Fastcc) => put!(self, " fastcc"),
            Some(CallingConvention::Coldcc) => put!(self, " coldcc"),
            Some(CallingConvention::SpirFunccc) => put!(self, " spir_func"),
            Some(CallingConvention::SpirKernelcc) => put!(self, " spir_kernel"),
            Some(other) => put!(self, " cc ", other as u32),
        }
    }

    /// Writes the attributes of one argument or result, each after a space.
    pub fn parameter_attributes(&mut self, body: &Body, op: Op, site: AttrSite) {
        let ctx = self.ctx;
        for entry in attrs_at(body, op, site).as_dict(ctx).unwrap_or_default() {
            let Some(parameter) = Parameter::named(ctx, entry.name) else { continue };
            match (parameter.name, &ctx[entry.value]) {
                // It promises nothing, and LLVM has no way to say so.
                (_, AttrKind::Int(_, 0)) => {}
                ("align", &AttrKind::Int(_, bytes)) => put!(self, " align(", Alignment(bytes), ")"),
                ("alignstack", &AttrKind::Int(_, bytes)) => {
                    put!(self, " alignstack(", StackAlignment(bytes), ")")
                }
                (name, &AttrKind::Int(_, bytes)) => {
                    put!(self, " ", name, "(");
                    self.unsigned("size", bytes.into(), 63);
                    put!(self, ")");
                }
                (name, &AttrKind::Type(ty)) => put!(self, " ", name, "(", ty, ")"),
                (name, _) => put!(self, " ", name),
            }
        }
    }

    /// Writes the attributes of a function or call as a whole, each after a space.
    pub fn function_attributes(&mut self, body: &Body, op: Op) {
        let ctx = self.ctx;
        let inherent = body
            .def(op)
            .attrs
            .iter()
            .zip(body.inherent_attrs(op))
            .filter_map(|(slot, &value)| Some((slot.name, value?)));
        let others = body.discardable(op).as_dict(ctx).unwrap_or_default().iter();
        for (name, value) in
            inherent.chain(others.filter_map(|entry| Some((entry.name.as_str(ctx)?, entry.value))))
        {
            self.function_attribute(name, value);
        }
    }

    fn function_attribute(&mut self, name: &str, value: Attr) {
        let ctx = self.ctx;
        if let Some(&(_, spelling)) = SPELLINGS.iter().find(|(known, _)| *known == name) {
            let string = value.as_bool().map_or(value, |flag| ctx.string(&flag.to_string()));
            put!(self, " ", spelling, Clause("=", (value != Attr::UNIT).then_some(Quoted(string))));
        } else if name == "passthrough" {
            value
                .as_array(ctx)
                .unwrap_or_default()
                .iter()
                .for_each(|&entry| self.passthrough(entry));
        } else if let Some(effects) = MemoryEffects::cast(ctx, value) {
            let access = |access| keyword(AccessAttr::DEF, access as u32);
            put!(self, " memory(", access(effects.other(ctx)));
            let kinds = [
                ("argmem", effects.arg_mem(ctx)),
                ("inaccessiblemem", effects.inaccessible_mem(ctx)),
                ("errnomem", effects.errno_mem(ctx)),
                ("target_mem0", effects.target_mem0(ctx)),
                ("target_mem1", effects.target_mem1(ctx)),
            ];
            for (kind, own) in kinds.into_iter().filter(|&(_, own)| own != effects.other(ctx)) {
                put!(self, ", ", kind, ": ", access(own));
            }
            put!(self, ")");
        } else if let Some(range) = VscaleRange::cast(ctx, value) {
            let [least, most] =
                [range.min_range(ctx), range.max_range(ctx)].map(|it| it.as_i64(ctx).unwrap_or(0));
            // A greatest scale of 0 sets no bound.
            if most != 0 && (most < least || most.count_ones() != 1) {
                self.fail(format!(
                    "the greatest scale {most} is not a power of two from {least} up"
                ));
            }
            put!(self, " vscale_range(");
            self.power_of_two("least scale", least, 31);
            put!(self, ",", most, ")");
        } else if let Some(features) = TargetFeatures::cast(ctx, value) {
            let features =
                Vec::from_iter(features.features(ctx).iter().filter_map(|it| it.as_str(ctx)));
            put!(self, " \"target-features\"=");
            self.quoted(features.join(",").as_bytes());
        } else if let Some(kind) = FramePointerAttr::DEF.read(ctx, value) {
            put!(self, " \"frame-pointer\"=\"", keyword(FramePointerAttr::DEF, kind), "\"");
        } else if let Some(kind @ 1..) = UnwindTableAttr::DEF.read(ctx, value) {
            put!(self, " uwtable(", keyword(UnwindTableAttr::DEF, kind), ")");
        }
    }

    fn passthrough(&mut self, entry: Attr) {
        let ctx = self.ctx;
        let number = |value: Attr| value.as_str(ctx)?.parse().ok().map(StackAlignment);
        match (entry.as_str(ctx), entry.as_array(ctx)) {
            (Some(word), _) if KEYWORDS.split(' ').any(|known| known == word) => {
                put!(self, " ", word)
            }
            (_, Some(&[key, value]))
                if key.as_str(ctx) == Some("alignstack") && number(value).is_some() =>
            {
                put!(self, Clause(" alignstack(", number(value)), ")");
            }
            (_, Some(&[key, value])) => put!(self, " ", Quoted(key), "=", Quoted(value)),
            _ => put!(self, " ", Quoted(entry)),
        }
    }
}
