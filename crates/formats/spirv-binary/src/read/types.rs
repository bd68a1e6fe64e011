//! Reading types.

use hashbrown::HashMap;
use spirelle_ir::defs::ParametricDef;
use spirelle_ir::{Attr, Context, DYNAMIC, FloatKind, Result, Signedness, Type, TypeKind};
use spirelle_spirv::decoration::{COPY, NAME};
use spirelle_spirv::types::{Member, is_scalar, is_spirv_type};
use spirelle_spirv::{
    ArmTensorType, ArrayType, ExtVectorIdType, KhrCooperativeMatrixType, NvCooperativeMatrixType,
    RuntimeArrayType, StructType, TensorType,
};
use spirv::{FPEncoding, Op as Opcode};

use super::cursor::Cursor;
use super::notes::{self, Entries, Entry};
use super::operands::unnamed;
use super::{Meaning, Reader, opcodes};
use crate::{UNNAMED, is_made_up};

/// The most dimensions of a tensor.
const RANK: u64 = 1 << 10;

/// Counts the types that would be equal in the IR, though a binary tells them apart.
#[derive(Default)]
pub struct Duplicates(HashMap<Type, u32>);

impl Duplicates {
    fn next_copy(&mut self, ty: Type) -> u32 {
        let count = self.0.entry(ty).or_default();
        std::mem::replace(count, *count + 1)
    }
}

/// Whether `ty` is a number, a vector or a matrix that an extension adds. Such extensions let
/// core instructions take it, which the constraints of their operations may not.
pub fn is_rare(ctx: &Context, ty: Type) -> bool {
    let element =
        KhrCooperativeMatrixType::cast(ctx, ty).map_or(ty.element(ctx), |it| it.element(ctx));
    ty.is_vector(ctx) && !matches!(ty.shape(ctx), Some([2 | 3 | 4 | 8 | 16]))
        || matches!(ty.def(ctx), Some(def) if def == ExtVectorIdType::DEF || def == NvCooperativeMatrixType::DEF)
        || match ctx[element] {
            TypeKind::Int(width, _) => !matches!(width, 1 | 8 | 16 | 32 | 64),
            TypeKind::Float(kind) => {
                !matches!(kind, FloatKind::F16 | FloatKind::F32 | FloatKind::F64)
            }
            _ => false,
        }
}

impl Reader<'_> {
    /// Reads the type `id`. The cursor is after the id.
    pub(super) fn read_type(
        &mut self,
        cursor: &mut Cursor<'_>,
        id: u32,
        seen: &mut Duplicates,
    ) -> Result<Type> {
        let ctx = self.ctx;
        let ty = if cursor.opcode() == Some(Opcode::TypeStruct) {
            self.structure(cursor, id, seen)?
        } else {
            let mut entries = self.entries(id)?;
            let ty = match opcodes::regular_type(cursor.number) {
                Some(row) => self.regular_type(cursor, row, &mut entries, seen)?,
                None => self.builtin_type(cursor)?,
            };
            // The type of a graph is no type in the IR.
            if !entries.is_empty() && cursor.opcode() != Some(Opcode::TypeGraphARM) {
                self.annotated_types.push((cursor.at, ty, notes::dict(ctx, &entries)));
            }
            ty
        };
        cursor.finish()?;
        self.has_rare_types |= is_rare(ctx, ty);
        let verdict = ctx.check_expansion(ctx.type_attr(ty)).and_then(|()| ty.verify(ctx));
        verdict.map(|()| ty).map_err(|why| cursor.error(why))
    }

    fn builtin_type(&self, cursor: &mut Cursor<'_>) -> Result<Type> {
        let ctx = self.ctx;
        Ok(match cursor.opcode() {
            Some(Opcode::TypeVoid) => Type::NONE,
            Some(Opcode::TypeBool) => Type::I1,
            Some(Opcode::TypeInt) => match (cursor.word()?, cursor.word()?) {
                (width @ 2..=64, 0) => ctx.int_type(width),
                (width @ 2..=64, 1) => ctx.intern_type(TypeKind::Int(width, Signedness::Signed)),
                _ => return Err(cursor.error("needs 2 to 64 bits, and a signedness of 0 or 1")),
            },
            Some(Opcode::TypeFloat) => {
                let (width, encoding) = (cursor.word()?, cursor.rest.split_off_first());
                ctx.float_type(match (width, encoding.map(|&it| FPEncoding::from_u32(it))) {
                    (16, None) => FloatKind::F16,
                    (32, None) => FloatKind::F32,
                    (64, None) => FloatKind::F64,
                    (16, Some(Some(FPEncoding::BFloat16KHR))) => FloatKind::BF16,
                    (8, Some(Some(FPEncoding::Float8E4M3EXT))) => FloatKind::F8E4M3FN,
                    (8, Some(Some(FPEncoding::Float8E5M2EXT))) => FloatKind::F8E5M2,
                    _ => return Err(cursor.error("has no known width and encoding")),
                })
            }
            Some(Opcode::TypeVector) => match (self.ty(cursor)?, cursor.word()?) {
                (element, count @ 2..=0xFFFF) if is_scalar(element, ctx) => {
                    ctx.vector_type(&[count.into()], element)
                }
                _ => return Err(cursor.error("needs 2 to 65,535 numbers or truth values")),
            },
            Some(Opcode::TypeGraphARM) => {
                let (inputs, ids) = (cursor.word()? as usize, cursor.take_rest());
                let types = self.value_types(cursor, ids)?;
                let parts = types.split_at_checked(inputs);
                let (inputs, results) =
                    parts.ok_or_else(|| cursor.error("has too few operands"))?;
                ctx.function_type(inputs, results)
            }
            _ => {
                let (result, ids) = (self.ty(cursor)?, cursor.take_rest());
                let results = Some(result).filter(|&it| it != Type::NONE);
                ctx.function_type(&self.value_types(cursor, ids)?, results.as_slice())
            }
        })
    }

    fn value_types(&self, user: &Cursor<'_>, ids: &[u32]) -> Result<Vec<Type>> {
        let value_type = |&id: &u32| match self.type_of(user, id)? {
            ty if is_spirv_type(ty, self.ctx) => Ok(ty),
            _ => Err(self.mismatch(user, id, "the type of a value")),
        };
        ids.iter().map(value_type).collect()
    }

    fn regular_type(
        &self,
        cursor: &mut Cursor<'_>,
        (def, row): opcodes::Row<ParametricDef>,
        entries: &mut Entries,
        seen: &mut Duplicates,
    ) -> Result<Type> {
        let (ctx, mut params) = (self.ctx, self.attributes(cursor, row.operands, def.params)?);
        if def == ArmTensorType::DEF
            && let Some(tensor) = self.known_tensor(&params)
        {
            return Ok(tensor);
        } else if def == ArrayType::DEF || def == KhrCooperativeMatrixType::DEF {
            for size in params.iter_mut().skip(1).flatten() {
                *size =
                    self.size(*size).ok_or_else(|| cursor.error("needs an integer constant"))?;
            }
        }
        let is_array = def == ArrayType::DEF || def == RuntimeArrayType::DEF;
        if is_array {
            let is_stride = |it: &Attr| it.as_bits(ctx).is_some_and(|stride| stride > 0);
            params.push(notes::take(entries, "array_stride", |it| Some(it).filter(is_stride)));
        }
        if params.len() == def.params.len() {
            return Ok(ctx.dialect_type(def, &params));
        }
        let with_decorations = |entries: &[Entry]| {
            let dict = (!entries.is_empty()).then(|| notes::dict(ctx, entries));
            ctx.dialect_type(def, &[&params[..], &[dict]].concat())
        };
        let mut entries = std::mem::take(entries);
        if is_array
            && self.index.copies_logically
            && let copy @ 1.. = seen.next_copy(with_decorations(&entries))
        {
            entries.push(Entry { member: None, key: COPY, value: ctx.int(Type::I32, copy.into()) });
        }
        Ok(with_decorations(&entries))
    }

    /// A size or a case as the text has it: a symbol, or a number with no sign.
    fn size(&self, attr: Attr) -> Option<Attr> {
        let (ctx, attr) = (self.ctx, unnamed(self.ctx, attr));
        if attr.as_symbol(ctx).is_some() {
            return Some(attr);
        }
        let size: i64 = attr.as_i64(ctx).and(attr.as_bits(ctx))?.try_into().ok()?;
        Some(ctx.int(if u32::try_from(size).is_ok() { Type::I32 } else { Type::I64 }, size))
    }

    /// The tensor type with these operands, unless it depends on a specialization constant.
    fn known_tensor(&self, params: &[Option<Attr>]) -> Option<Type> {
        let ctx = self.ctx;
        let number = |attr: Attr| self.size(attr)?.as_bits(ctx);
        let element = params[0]?.as_type(ctx).filter(|&it| is_scalar(it, ctx))?;
        let Some(rank) = params[1] else { return Some(TensorType::get(ctx, None, element).0) };
        let rank = number(rank).filter(|&rank| rank <= RANK)? as usize;
        let shape = match params[2] {
            Some(sizes) => {
                let sizes = unnamed(ctx, sizes).as_array(ctx).filter(|it| it.len() == rank)?;
                sizes.iter().map(|&size| Some(number(size)? as i64)).collect::<Option<_>>()?
            }
            None => vec![DYNAMIC; rank],
        };
        Some(TensorType::get(ctx, Some(&shape), element).0)
    }

    /// The name, members and decorations of a structure.
    fn contents(
        &self,
        cursor: &mut Cursor<'_>,
        id: u32,
    ) -> Result<(Option<Attr>, Vec<Member>, Attr)> {
        let (ctx, ids) = (self.ctx, cursor.take_continued(Opcode::TypeStructContinuedINTEL));
        let mut members =
            Vec::from_iter(self.value_types(cursor, &ids)?.into_iter().map(Member::new));
        let (mut entries, mut own) = (self.entries_with_members(id)?, Attr::EMPTY_DICT);
        let name = notes::take(&mut entries, NAME, |name| {
            Some(name).filter(|_| self.is_usable_name(name))
        });
        for group in entries.chunk_by(|a, b| a.member == b.member) {
            let Some(index) = group[0].member else {
                own = notes::dict(ctx, group);
                continue;
            };
            let missing = || cursor.error(format!("has no member {index} to name or decorate"));
            members.get_mut(index as usize).ok_or_else(missing)?.decorations =
                notes::dict(ctx, group);
        }
        Ok((name, members, own))
    }

    /// Whether a symbol or a structure can have this name.
    pub(super) fn is_usable_name(&self, name: Attr) -> bool {
        name.as_str(self.ctx).is_some_and(|name| !name.is_empty() && !is_made_up(name.as_bytes()))
    }

    fn identity(&self, name: Option<Attr>, copy: u32) -> StructType {
        let copy = Some(self.ctx.int(Type::I32, copy.into())).filter(|_| copy > 0);
        StructType(self.ctx.dialect_type(StructType::DEF, &[name, copy, None]))
    }

    fn structure(&self, cursor: &mut Cursor<'_>, id: u32, seen: &mut Duplicates) -> Result<Type> {
        let (name, members, decorations) = self.contents(cursor, id)?;
        let complete =
            |copy| self.identity(name, copy).with_members(self.ctx, &members, decorations).0;
        Ok(complete(seen.next_copy(if name.is_some() {
            self.identity(name, 0).0
        } else {
            complete(0)
        })))
    }

    /// A name for a recursive structure that no other in the context has.
    pub(super) fn structure_identity(
        &self,
        slot: usize,
        seen: &mut Duplicates,
    ) -> Result<StructType> {
        let (ctx, id) = (self.ctx, self.index.globals[slot].1);
        let name = self.first_name(id)?.unwrap_or_else(|| ctx.string(&format!("{UNNAMED}{id}")));
        loop {
            let identity =
                self.identity(Some(name), seen.next_copy(self.identity(Some(name), 0).0));
            if !identity.is_defined(ctx) {
                return Ok(identity);
            }
        }
    }

    pub(super) fn define_structure(&self, slot: usize) -> Result {
        let (at, id) = self.index.globals[slot];
        let mut cursor = self.at(at);
        let (_, members, decorations) = self.contents(cursor.skip(1), id)?;
        match self.meanings[slot] {
            Meaning::Type(ty) if StructType(ty).define(self.ctx, &members, decorations) => Ok(()),
            _ => Err(cursor.error("has the name of another recursive structure")),
        }
    }
}
