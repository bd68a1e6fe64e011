//! The text of variables, loads and stores.

use spirv::{MemoryAccess, StorageClass};

use super::*;
use crate::{MemoryAccessAttr, PointerType, StorageClassAttr};

/// `"Function" %pointer, %value ["Aligned", 4] : f32`, for loads, stores and copies.
pub mod access {
    use smallvec::SmallVec;

    use super::*;
    use crate::{CopyMemory, IntelSubgroupBlockWrite, Load};

    /// The attributes of one access: its flags, its alignment and its ids.
    const ATTRS_EACH: usize = 3;

    fn is_pointer(def: &spirelle_ir::OpDef, operand: usize) -> bool {
        operand == 0 || def == CopyMemory::DEF
    }

    /// MLIR writes no storage class for a block write.
    fn implied_class(def: &spirelle_ir::OpDef) -> Option<StorageClass> {
        (def == IntelSubgroupBlockWrite::DEF).then_some(StorageClass::StorageBuffer)
    }

    /// The pointer that the text implies, given the type after its colon.
    fn pointer(ctx: &Context, def: &spirelle_ir::OpDef, storage: Attr, written: Type) -> Type {
        let pointee =
            if def == IntelSubgroupBlockWrite::DEF { written.element(ctx) } else { written };
        ctx.dialect_type(PointerType::DEF, &[Some(storage), Some(ctx.type_attr(pointee)), None])
    }

    fn written_type(op: Op, body: &Body) -> Option<Type> {
        match body.results(op).chain(body.operands(op).skip(1)).next() {
            _ if body.is::<CopyMemory>(op) => {
                crate::types::pointee_of(body.ty(body.operand(op, 0)), body.ctx())
            }
            value => value.map(|value| body.ty(value)),
        }
    }

    fn flags(op: Op, body: &Body, first: usize) -> Option<MemoryAccess> {
        MemoryAccessAttr::read(body.ctx(), body.inherent(op, first)?)
    }

    pub fn fits(op: Op, body: &Body) -> bool {
        let (ctx, def) = (body.ctx(), body.def(op));
        let Some(written) = written_type(op, body) else { return false };
        let pointee =
            if def == IntelSubgroupBlockWrite::DEF { written.element(ctx) } else { written };
        let is_plain =
            |it: PointerType| it.pointee(ctx) == pointee && it.decorations(ctx).is_none();
        let mut types = body.operands(op).types().enumerate();
        types.all(|(index, ty)| {
            !is_pointer(def, index) || PointerType::cast(ctx, ty).is_some_and(is_plain)
        }) && (0..def.attrs.len()).step_by(ATTRS_EACH).all(|first| {
            let is_aligned =
                flags(op, body, first).is_some_and(|it| it.contains(MemoryAccess::ALIGNED));
            is_aligned == body.inherent(op, first + 1).is_some()
        })
    }

    fn parse_flags(p: &mut Parser<'_>, op: &mut ParsedOp, first: usize) -> Result {
        p.between("[", "]", |p| {
            let flags = quoted(p, MemoryAccessAttr::DEF)?;
            op.state.set_inherent(first, Some(MemoryAccessAttr::DEF.attr(p.ctx(), flags)));
            if flags & MemoryAccess::ALIGNED.bits() != 0 {
                p.expect(",")?;
                op.state.set_inherent(first + 1, Some(word(p)?));
            }
            Ok(())
        })
    }

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let (ctx, def, mut operands) = (p.ctx(), op.state.def, SmallVec::<[_; 2]>::new());
        for index in 0..def.operands.len() {
            if index > 0 {
                p.expect(",")?;
            }
            let storage = is_pointer(def, index).then(|| match implied_class(def) {
                Some(class) if p.at("%") => Ok(class as u32),
                _ => quoted(p, StorageClassAttr::DEF),
            });
            operands.push((storage.transpose()?, p.value_name()?));
        }
        if !def.attrs.is_empty() && p.at("[") {
            parse_flags(p, op, 0)?;
        }
        if def == CopyMemory::DEF && p.eat(",") {
            parse_flags(p, op, ATTRS_EACH)?;
        }
        p.attr_dict(op, DictStyle::Plain)?;
        p.expect(":")?;
        let written = p.ty()?;
        for (slot, (storage, name)) in def.operands.iter().zip(operands) {
            let storage = storage.map(|class| StorageClassAttr::DEF.attr(ctx, class));
            let ty = storage.map_or(written, |storage| pointer(ctx, def, storage, written));
            op.add_values(slot.name, [p.resolve(name, ty)?]);
        }
        def.results.iter().for_each(|slot| op.add_type(slot.name, written));
        p.attr_dict(op, DictStyle::Plain)
    }

    pub fn print(op: Op, p: &mut Printer<'_>) {
        let (ctx, body, def) = (p.ctx(), p.body(), p.body().def(op));
        p.bracketed(" ", "", body.operands(op).enumerate(), |p, (index, value)| {
            if let Some(pointer) =
                PointerType::cast(ctx, body.ty(value)).filter(|_| is_pointer(def, index))
                && Some(pointer.storage_class(ctx)) != implied_class(def)
            {
                print_quoted(p, StorageClassAttr::DEF, pointer.storage_class(ctx) as u32);
                p.text(" ");
            }
            p.value(value);
        });
        for first in (0..def.attrs.len()).step_by(ATTRS_EACH) {
            let Some(flags) = flags(op, body, first) else { continue };
            p.text(if first == 0 { " [" } else { ", [" });
            print_quoted(p, MemoryAccessAttr::DEF, flags.bits());
            body.inherent(op, first + 1)
                .into_iter()
                .for_each(|it| p.bracketed(", ", "", [it], print_unsigned));
            p.text("]");
        }
        let shown = ["memory_access", "alignment", "source_memory_access", "source_alignment"];
        // These are the places where MLIR reads the dictionary.
        if def == Load::DEF {
            p.attr_dict(op, DictStyle::Plain, &shown);
        }
        p.bracketed(" : ", "", written_type(op, body), Printer::ty);
        if def != Load::DEF {
            p.attr_dict(op, DictStyle::Plain, &shown);
        }
    }
}

/// The storage class of a variable is that of its type.
pub mod storage_class {
    use super::*;
    use crate::Variable;

    pub fn fits(op: Variable, body: &Body) -> bool {
        let pointer = PointerType(body.ty(op.pointer(body)));
        pointer.storage_class(body.ctx()) == op.storage_class(body)
    }

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        let pointer = op.ty("pointer").and_then(|ty| PointerType::cast(p.ctx(), ty));
        let pointer = pointer
            .ok_or_else(|| Diagnostic::error(op.state.loc, "a variable's type is a pointer"))?;
        op.set_attr(
            "storage_class",
            StorageClassAttr::get(p.ctx(), pointer.storage_class(p.ctx())),
        );
        Ok(())
    }

    pub fn print(_: Op, _: &mut Printer<'_>) {}
}

/// `<RowMajor>, <Aligned>, 16`
pub mod matrix_layout {
    use super::*;
    use crate::CooperativeMatrixLayoutAttr as Layout;

    pub fn parse(p: &mut Parser<'_>, op: &mut ParsedOp) -> Result {
        op.set_attr("matrix_layout", if p.at("<") { p.enum_attr(Layout::DEF)? } else { p.attr()? });
        if p.lookahead(|p| p.eat(",") && p.at("<")) && p.eat(",") {
            op.set_attr("memory_operand", p.enum_attr(MemoryAccessAttr::DEF)?);
        }
        if p.eat(",") {
            op.set_attr("alignment", word(p)?);
        }
        Ok(())
    }

    pub fn print(op: Op, p: &mut Printer<'_>) {
        let (ctx, body) = (p.ctx(), p.body());
        let shown = (0..3).filter_map(|index| Some((index, body.inherent(op, index)?)));
        p.bracketed(" ", "", shown, |p, (index, attr)| match ctx[attr] {
            spirelle_ir::AttrKind::Enum(def, value) => {
                p.bracketed("<", ">", [value], |p, it| p.enum_value(def, it))
            }
            _ if index == 0 => p.attr(attr),
            _ => print_unsigned(p, attr),
        });
    }
}
