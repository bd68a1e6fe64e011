//! What LLVM IR forbids, though the dialect, like MLIR's, allows it.

use hashbrown::HashSet;
use spirelle_ir::parallel::nest;
use spirelle_ir::{Body, Context, Op, Type};
use spirelle_llvm::{
    ArrayType, Func, Global, Layout, Linkage, PointerType, PpcFp128Type, StructType, lanes,
};

use crate::text::{Text, Word, put};

/// A number of bytes to align to.
pub struct Alignment(pub i64);

impl Word for Alignment {
    fn put(self, text: &mut Text<'_>) {
        text.power_of_two("alignment", self.0, 32);
    }
}

/// The same for the stack.
pub struct StackAlignment(pub i64);

impl Word for StackAlignment {
    fn put(self, text: &mut Text<'_>) {
        text.power_of_two("stack alignment", self.0, 8);
    }
}

/// Whether `ty` has a size, which may be a multiple of `vscale` if it `may_scale`. The structs
/// in `seen` are not looked into again.
fn has_size(ctx: &Context, ty: Type, may_scale: bool, seen: &mut HashSet<Type>) -> bool {
    if let Some(array) = ArrayType::cast(ctx, ty) {
        nest(|| has_size(ctx, array.element(ctx), may_scale, seen))
    } else if let Some(record) = StructType::cast(ctx, ty) {
        !seen.insert(ty)
            || record.fields(ctx).is_some()
                && record.members(ctx).all(|part| nest(|| has_size(ctx, part, may_scale, seen)))
    } else if let Some((_, is_scalable)) = lanes(ctx, ty) {
        may_scale || !is_scalable
    } else {
        ty.def(ctx).is_none_or(|def| def == PointerType::DEF || def == PpcFp128Type::DEF)
    }
}

impl Text<'_> {
    /// Writes a number, which must be a power of two up to 2^`bits`.
    pub fn power_of_two(&mut self, what: &str, number: i64, bits: u32) {
        if !(1..=1 << bits).contains(&number) || number.count_ones() != 1 {
            self.fail(format!("the {what} {number} is not a power of two up to 2^{bits}"));
        }
        put!(self, number);
    }

    /// Writes a number, which must fit in `bits` without a sign.
    pub fn unsigned(&mut self, what: &str, number: i128, bits: u32) {
        if number >> bits != 0 {
            self.fail(format!("the {what} {number} is not between 0 and 2^{bits} - 1"));
        }
        put!(self, number as u64);
    }

    /// Checks a type that is allocated, loaded, stored or stepped over.
    pub fn check_sized(&mut self, ty: Type) {
        if !has_size(self.ctx, ty, true, &mut self.sized) {
            self.fail(format!("{} has no size, so it cannot be in memory", self.ctx.show(ty)));
        }
    }

    pub fn check_bitcast(&mut self, from: Type, to: Type) {
        let ctx = self.ctx;
        let size = |ty: Type| {
            let (count, is_scalable) = lanes(ctx, ty).unwrap_or((1, false));
            (Layout::bits(ctx, ty.element(ctx)).map(|bits| bits.saturating_mul(count)), is_scalable)
        };
        if size(from) != size(to) {
            self.fail(format!("{} and {} differ in size", ctx.show(from), ctx.show(to)));
        }
    }

    pub fn check_global(&mut self, body: &Body, global: Global, is_declaration: bool) {
        let (ty, linkage) = (global.global_type(body), global.linkage(body));
        if !is_declaration && !has_size(self.ctx, ty, false, &mut HashSet::new()) {
            self.fail(format!(
                "a global cannot hold {}, which has no fixed size",
                self.ctx.show(ty)
            ));
        } else if !is_declaration && linkage == Linkage::ExternWeak {
            self.fail("a global that is 'extern_weak' cannot have a value");
        } else if linkage == Linkage::Common && global.constant(body) {
            self.fail("a global that is 'common' cannot be constant");
        }
    }

    pub fn check_definition(&mut self, outer: &Body, function: Func) {
        if function.sym_name(outer).starts_with("llvm.") {
            self.fail("LLVM keeps the names that start with 'llvm.' for its own functions");
        } else if matches!(function.linkage(outer), Linkage::ExternWeak | Linkage::Appending) {
            self.fail("a function with a body cannot be 'extern_weak' or 'appending'");
        }
    }

    pub fn check_intrinsic(&mut self, body: &Body, op: Op) {
        let width = || body.ty(body.operand(op, 0)).element(body.ctx()).bit_width(body.ctx());
        if body.def(op).name == "llvm.intr.bswap"
            && width().is_some_and(|bits| !bits.is_multiple_of(16))
        {
            self.fail("'llvm.intr.bswap' needs an even number of bytes");
        }
    }
}
