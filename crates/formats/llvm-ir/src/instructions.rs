//! Every instruction but calls.

use spirelle_ir::defs::{AttrCheck, EnumDef};
use spirelle_ir::{Attr, Body, Op, OpHandle, Traits, Type, Value};
use spirelle_llvm::{
    Alloca, ArrayType, AtomicRmw, CmpXchg, DIALECT, Dereferenceable, FastMathAttr,
    FloatPredicateAttr, GetElementPtr, Index, IntPredicateAttr, Intrinsic, LandingPad, Load,
    NoWrapAttr, Ordering, OrderingAttr, OverflowAttr, ShuffleVector, Store, Switch, UpdateAttr,
};

use crate::constants::Literal;
use crate::function::{Bare, Detours, Typed};
use crate::rules::Alignment;
use crate::text::{Clause, Text, keyword, put, when};

impl Text<'_> {
    pub fn instruction(&mut self, body: &Body, op: Op, detours: &Detours<'_>) {
        let def = body.def(op);
        self.loc = body.loc(op);
        if def.dialect != &DIALECT {
            return self.fail(format!("'{}' {}", body.op_name(op), crate::NO_FORM));
        }
        if def.has(Traits::CONSTANT_LIKE) {
            return;
        }
        let (name, result) = (&def.name["llvm.".len()..], body.results(op).next());
        let operand = |index| Typed(body, body.operand(op, index));
        let result_type = || Clause("", result.map(|result| body.ty(result)));
        match result {
            Some(result) => put!(self, "  %v", result.index(), " = "),
            None => put!(self, "  "),
        }
        match name {
            "add" | "sub" | "mul" | "udiv" | "sdiv" | "urem" | "srem" | "shl" | "lshr" | "ashr"
            | "and" | "or" | "xor" | "fadd" | "fsub" | "fmul" | "fdiv" | "frem" | "icmp"
            | "fcmp" => {
                self.opcode(name, body, op);
                put!(self, " ", operand(0), ", ", Bare(body, body.operand(op, 1)));
            }
            "trunc" | "zext" | "sext" | "fptrunc" | "fpext" | "fptoui" | "fptosi" | "uitofp"
            | "sitofp" | "ptrtoint" | "inttoptr" | "bitcast" | "addrspacecast" => {
                if name == "bitcast" {
                    self.check_bitcast(body.ty(body.operand(op, 0)), body.ty(body.result(op, 0)));
                }
                self.opcode(name, body, op);
                put!(self, " ", operand(0), " to ", result_type());
                self.dereferenceable(
                    body.inherent(op, 0).and_then(|attr| Dereferenceable::cast(self.ctx, attr)),
                );
            }
            "fneg" | "freeze" | "select" | "extractelement" | "insertelement" | "resume"
            | "unreachable" | "extractvalue" | "insertvalue" => {
                self.opcode(name, body, op);
                put!(self, when(!body.operands(op).is_empty(), " "));
                self.operands(body, body.operands(op));
                let position = body.inherent(op, 0).and_then(|attr| attr.as_dense_array(self.ctx));
                for &index in position.unwrap_or_default() {
                    put!(self, ", ");
                    self.unsigned("index", index.into(), 32);
                }
            }
            "br" | "cond_br" => {
                put!(
                    self,
                    "br ",
                    Clause("", body.own_operands(op).next().map(|it| Typed(body, it))),
                    when(name != "br", ", ")
                );
                self.list(body.edges(op), |text, edge| put!(text, "label %", detours.target(edge)));
                self.weights(body.inherent(op, 0));
            }
            "return" if body.operands(op).is_empty() => put!(self, "ret void"),
            "return" => put!(self, "ret ", operand(0)),
            "va_arg" => put!(self, "va_arg ", operand(0), ", ", result_type()),
            "switch" => self.switch(body, Switch::wrap(op), detours),
            "shufflevector" => self.shuffle(body, ShuffleVector::wrap(op)),
            "alloca" => self.alloca(body, Alloca::wrap(op)),
            "getelementptr" => self.address(body, GetElementPtr::wrap(op)),
            "load" => self.load(body, Load::wrap(op)),
            "store" => self.store(body, Store::wrap(op)),
            "atomicrmw" => self.update(body, AtomicRmw::wrap(op)),
            "cmpxchg" => self.exchange(body, CmpXchg::wrap(op)),
            "fence" => {
                let fence = spirelle_llvm::Fence::wrap(op);
                put!(self, "fence");
                self.ordering(fence.syncscope(body), &[fence.ordering(body)]);
            }
            "landingpad" => self.landing_pad(body, LandingPad::wrap(op)),
            "call" | "invoke" | "call_intrinsic" => self.call(body, op, detours),
            _ => match def.interface::<Intrinsic>() {
                Some(intrinsic) => self.intrinsic(body, op, intrinsic),
                None => self.fail(format!("'{}' cannot be inside a function in LLVM IR", def.name)),
            },
        }
        put!(self, "\n");
    }

    pub fn operands(&mut self, body: &Body, values: impl Iterator<Item = Value>) {
        self.list(values, |text, value| put!(text, Typed(body, value)));
    }

    /// Writes an instruction's name, its flags and its predicate.
    pub fn opcode(&mut self, name: &str, body: &Body, op: Op) {
        put!(self, name);
        // In reverse, because a comparison's flags come before its predicate.
        for (slot, value) in body.def(op).attrs.iter().zip(body.inherent_attrs(op)).rev() {
            let Some(value) = *value else { continue };
            match (slot.name, slot.constraint.base()) {
                ("isExact", _) => put!(self, " exact"),
                ("isDisjoint", _) => put!(self, " disjoint"),
                ("nonNeg", _) => put!(self, " nneg"),
                (_, &AttrCheck::Enum(def)) => self.flags(def, value, body, op),
                _ => {}
            }
        }
    }

    fn flags(&mut self, def: &'static EnumDef, attr: Attr, body: &Body, op: Op) {
        let (ctx, value) = (self.ctx, def.read(self.ctx, attr).unwrap_or(0));
        // LLVM allows fast-math flags only where floats are computed.
        let has_floats = || {
            body.results(op)
                .chain(body.operands(op).filter(|_| body.def(op).name == "llvm.fcmp"))
                .any(|it| body.ty(it).element(ctx).as_float(ctx).is_some())
        };
        if def == IntPredicateAttr::DEF || def == FloatPredicateAttr::DEF {
            put!(self, " ", keyword(def, value));
        } else if value != 0
            && (def == OverflowAttr::DEF
                || def == NoWrapAttr::DEF
                || def == FastMathAttr::DEF && has_floats())
        {
            def.keywords(value).for_each(|flag| put!(self, " ", flag));
        }
    }

    pub fn weights(&mut self, weights: Option<Attr>) {
        if let Some(weights) = weights.and_then(|attr| attr.as_dense_array(self.ctx)) {
            put!(self, ", !prof !{!\"branch_weights\"");
            weights.iter().for_each(|&weight| put!(self, ", i32 ", weight));
            put!(self, "}");
        }
    }

    fn switch(&mut self, body: &Body, switch: Switch, detours: &Detours<'_>) {
        let value = switch.value(body);
        put!(
            self,
            "switch ",
            Typed(body, value),
            ", label %",
            detours.target(switch.default_dest(body)),
            " ["
        );
        let cases = switch.case_values(body).and_then(|values| values.as_elements(self.ctx));
        let mut seen = hashbrown::HashSet::new();
        for (case, edge) in cases.iter().flat_map(|cases| cases.attrs()).zip(switch.cases(body)) {
            if !seen.insert(case) {
                self.fail(format!("this switch has the case {} twice", self.ctx.show(case)));
            }
            put!(
                self,
                "\n    ",
                body.ty(value),
                " ",
                Literal::new(case, body.ty(value)),
                ", label %",
                detours.target(edge)
            );
        }
        put!(self, "\n  ]");
        self.weights(body.attr(switch.op(), "branch_weights"));
    }

    fn shuffle(&mut self, body: &Body, shuffle: ShuffleVector) {
        let (mask, ty) =
            (shuffle.mask(body), body.ty(shuffle.res(body)).with_element(self.ctx, Type::I32));
        put!(
            self,
            "shufflevector ",
            Typed(body, shuffle.v1(body)),
            ", ",
            Typed(body, shuffle.v2(body)),
            ", ",
            ty,
            " "
        );
        if mask.iter().all(|&lane| lane == 0) {
            return put!(self, "zeroinitializer");
        }
        self.aggregate(ty, mask.len() as u64, |text, index| match mask[index as usize] {
            -1 => put!(text, "i32 poison"),
            lane => put!(text, "i32 ", lane),
        });
    }

    fn alignment(&mut self, alignment: Option<i64>) {
        put!(self, Clause(", align ", alignment.filter(|&bytes| bytes != 0).map(Alignment)));
    }

    /// How a load or a store of `ty` is ordered and aligned.
    fn access(
        &mut self,
        ty: Type,
        scope: Option<&str>,
        ordering: Ordering,
        alignment: Option<i64>,
    ) {
        self.check_sized(ty);
        if ordering != Ordering::NotAtomic && alignment == Some(0) {
            self.fail("an atomic access cannot have the alignment 0");
        }
        self.ordering(scope, &[ordering]);
        self.alignment(alignment);
    }

    fn alloca(&mut self, body: &Body, alloca: Alloca) {
        self.check_sized(alloca.elem_type(body));
        put!(
            self,
            "alloca ",
            when(alloca.inalloca(body), "inalloca "),
            alloca.elem_type(body),
            ", ",
            Typed(body, alloca.array_size(body))
        );
        self.alignment(Some(alloca.alignment(body)));
        let space = spirelle_llvm::PointerType(body.ty(alloca.res(body))).space(self.ctx);
        put!(self, when(space != 0, ","), crate::text::AddressSpace(space));
    }

    fn address(&mut self, body: &Body, address: GetElementPtr) {
        self.check_sized(address.elem_type(body));
        self.opcode("getelementptr", body, address.op());
        put!(self, " ", address.elem_type(body), ", ", Typed(body, address.base(body)));
        for index in address.indices(body) {
            match index {
                Index::Constant(number) => put!(self, ", i32 ", number),
                Index::Dynamic(value) => put!(self, ", ", Typed(body, value)),
            }
        }
    }

    fn ordering(&mut self, scope: Option<&str>, orderings: &[Ordering]) {
        if let Some(scope) = scope.filter(|scope| !scope.is_empty()) {
            put!(self, " syncscope(");
            self.quoted(scope.as_bytes());
            put!(self, ")");
        }
        for &ordering in orderings.iter().filter(|&&it| it != Ordering::NotAtomic) {
            put!(self, " ", keyword(OrderingAttr::DEF, ordering as u32));
        }
    }

    fn dereferenceable(&mut self, promise: Option<Dereferenceable>) {
        if let Some(promise) = promise {
            put!(
                self,
                ", !dereferenceable",
                when(promise.may_be_null(self.ctx), "_or_null"),
                " !{i64 ",
                promise.bytes(self.ctx),
                "}"
            );
        }
    }

    fn hints(&mut self, is_nontemporal: bool, has_invariant_group: bool) {
        put!(
            self,
            when(is_nontemporal, ", !nontemporal !{i32 1}"),
            when(has_invariant_group, ", !invariant.group !{}")
        );
    }

    fn load(&mut self, body: &Body, load: Load) {
        let ordering = load.ordering(body);
        put!(
            self,
            "load ",
            when(ordering != Ordering::NotAtomic, "atomic "),
            when(load.volatile_(body), "volatile ")
        );
        put!(self, body.ty(load.res(body)), ", ", Typed(body, load.addr(body)));
        self.access(body.ty(load.res(body)), load.syncscope(body), ordering, load.alignment(body));
        self.hints(load.nontemporal(body), load.invariant_group(body));
        put!(self, when(load.invariant(body), ", !invariant.load !{}"));
        self.dereferenceable(load.dereferenceable(body));
    }

    fn store(&mut self, body: &Body, store: Store) {
        let ordering = store.ordering(body);
        put!(
            self,
            "store ",
            when(ordering != Ordering::NotAtomic, "atomic "),
            when(store.volatile_(body), "volatile ")
        );
        self.operands(body, body.operands(store.op()));
        let ty = body.ty(body.operand(store.op(), 0));
        self.access(ty, store.syncscope(body), ordering, store.alignment(body));
        self.hints(store.nontemporal(body), store.invariant_group(body));
    }

    fn update(&mut self, body: &Body, update: AtomicRmw) {
        put!(
            self,
            "atomicrmw ",
            when(update.volatile_(body), "volatile "),
            keyword(UpdateAttr::DEF, update.bin_op(body) as u32),
            " "
        );
        self.operands(body, body.operands(update.op()));
        self.ordering(update.syncscope(body), &[update.ordering(body)]);
        self.alignment(update.alignment(body));
    }

    fn exchange(&mut self, body: &Body, exchange: CmpXchg) {
        put!(
            self,
            "cmpxchg ",
            when(exchange.weak(body), "weak "),
            when(exchange.volatile_(body), "volatile ")
        );
        self.operands(body, body.operands(exchange.op()));
        self.ordering(
            exchange.syncscope(body),
            &[exchange.success_ordering(body), exchange.failure_ordering(body)],
        );
        self.alignment(exchange.alignment(body));
    }

    fn landing_pad(&mut self, body: &Body, pad: LandingPad) {
        put!(self, "landingpad ", body.ty(pad.res(body)), when(pad.cleanup(body), " cleanup"));
        for clause in pad.clauses(body) {
            let is_filter = ArrayType::cast(self.ctx, body.ty(clause)).is_some();
            put!(self, if is_filter { " filter " } else { " catch " }, Typed(body, clause));
        }
    }
}
