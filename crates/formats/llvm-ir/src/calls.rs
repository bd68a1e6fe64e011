//! Calls of functions and of intrinsics.

use spirelle_ir::defs::AttrSite;
use spirelle_ir::{Body, Op, Type};
use spirelle_llvm::{Intrinsic, Invoke, PointerType, TailCallAttr, VoidType, bundles, lanes};

use crate::function::{Bare, Detours};
use crate::text::{Clause, Quoted, Symbol, Text, keyword, put, when};

impl Text<'_> {
    fn returned_type(&self, body: &Body, op: Op) -> Type {
        body.results(op).types(body).next().unwrap_or_else(|| VoidType::get(self.ctx).0)
    }

    /// A `call_intrinsic` needs no declaration: LLVM makes one when it reads the call.
    pub fn call(&mut self, body: &Body, op: Op, detours: &Detours<'_>) {
        let ctx = self.ctx;
        if let Some(kind @ 1..) =
            body.attr(op, "TailCallKind").and_then(|kind| TailCallAttr::DEF.read(ctx, kind))
        {
            put!(self, keyword(TailCallAttr::DEF, kind), " ");
        }
        self.opcode(if body.is::<Invoke>(op) { "invoke" } else { "call" }, body, op);
        self.convention(body, op);
        self.parameter_attributes(body, op, AttrSite::Result(0));
        let variadic = body.attr(op, "var_callee_type").and_then(|ty| ty.as_type(ctx));
        put!(self, " ", variadic.unwrap_or_else(|| self.returned_type(body, op)), " ");
        let mut arguments = body.operand_group(op, 0);
        match body.inherent(op, 0) {
            Some(name) => put!(self, Symbol("@", name)),
            None => put!(self, Clause("", arguments.next().map(|pointer| Bare(body, pointer)))),
        }
        put!(self, "(");
        self.list(arguments.enumerate(), |text, (index, argument)| {
            put!(text, body.ty(argument));
            text.parameter_attributes(body, op, AttrSite::Argument(index));
            put!(text, " ", Bare(body, argument));
        });
        put!(self, ")");
        self.function_attributes(body, op);
        if bundles(body, op).next().is_some() {
            put!(self, " [ ");
            self.list(bundles(body, op), |text, (tag, values)| {
                put!(text, Quoted(tag), "(");
                text.operands(body, values);
                put!(text, ")");
            });
            put!(self, " ]");
        }
        for (word, edge) in [" to", " unwind"].into_iter().zip(body.edges(op)) {
            put!(self, word, " label %", detours.target(edge));
        }
        self.weights(body.attr(op, "branch_weights"));
    }

    /// Writes a type as the name of an overloaded intrinsic does.
    fn mangled(&mut self, ty: Type) {
        let (ctx, element) = (self.ctx, ty.element(self.ctx));
        put!(self, ".");
        if let Some((count, is_scalable)) = lanes(ctx, ty) {
            put!(self, when(is_scalable, "nx"), "v", count);
        }
        match (PointerType::cast(ctx, element), element.as_float(ctx), element.as_int(ctx)) {
            (Some(pointer), ..) => put!(self, "p", pointer.space(ctx)),
            (_, Some(kind), _) => put!(self, kind.name()),
            (.., Some((width, _))) => put!(self, "i", width),
            _ => put!(self, "ppcf128"),
        }
    }

    pub fn intrinsic(&mut self, body: &Body, op: Op, intrinsic: &Intrinsic) {
        let (returned, flag) = (
            self.returned_type(body, op),
            body.attr(op, intrinsic.immediate).and_then(|it| it.as_bool()),
        );
        self.check_intrinsic(body, op);
        self.opcode("call", body, op);
        put!(self, " ", returned, " @");
        let start = self.bytes.len();
        put!(self, "llvm.", &body.def(op).name["llvm.intr.".len()..]);
        intrinsic
            .overloads
            .iter()
            .for_each(|&index| self.mangled(body.ty(body.operand(op, index))));
        if !self.intrinsics.contains_key(&self.bytes[start..]) {
            let name = self.bytes[start..].to_vec();
            let declaration = self.aside(|text| {
                put!(text, "\ndeclare ", returned, " ");
                text.name("@", &name);
                put!(text, "(");
                text.list(body.operands(op).types(), |text, ty| put!(text, ty));
                put!(text, when(flag.is_some(), ", i1"), ")\n");
            });
            self.intrinsics.insert(name, declaration);
        }
        put!(self, "(");
        self.operands(body, body.operands(op));
        put!(self, Clause(", i1 ", flag.map(|flag| if flag { "true" } else { "false" })), ")");
    }
}
