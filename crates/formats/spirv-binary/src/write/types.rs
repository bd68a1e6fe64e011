//! Declaring types.

use spirelle_ir::{Attr, DYNAMIC, FloatKind, Parametric, Result, Signedness, Type, TypeKind};
use spirelle_spirv::grammar::{Instruction, Operand};
use spirelle_spirv::types::is_spirv_type;
use spirelle_spirv::{ArrayType, PointerType, StructType};
use spirv::{Decoration, FPEncoding, Op as Opcode, StorageClass};

use super::Writer;
use super::decorations::Target;
use super::words::{Open, Part};

/// The word of a type's declaration that is its id.
const ID_AT: usize = 1;

impl Writer<'_> {
    /// The id of `ty`. `none` is void.
    #[inline]
    pub(super) fn ty(&mut self, ty: Type) -> Result<u32> {
        match self.known_type(ty) {
            0 => self.nested(|w| w.declare_type(ty)),
            id => Ok(id),
        }
    }

    #[inline]
    fn known_type(&self, ty: Type) -> u32 {
        self.types.get(ty.index()).copied().unwrap_or(0)
    }

    fn remember_type(&mut self, ty: Type, id: u32) -> u32 {
        self.types.resize(self.types.len().max(ty.index() + 1), 0);
        self.types[ty.index()] = id;
        id
    }

    pub(super) fn push_types(&mut self, types: impl IntoIterator<Item = Type>) -> Result {
        types.into_iter().try_for_each(|ty| self.ty(ty).map(|id| self.pending.push(id)))
    }

    fn declare_type(&mut self, ty: Type) -> Result<u32> {
        let ctx = self.ctx;
        let open = match &ctx[ty] {
            TypeKind::None => self.begin(Opcode::TypeVoid as u32, &[0]),
            TypeKind::Function(inputs, results) if results.len() <= 1 => {
                let open = self.begin(Opcode::TypeFunction as u32, &[0]);
                self.push_types([results.first().copied().unwrap_or(Type::NONE)])?;
                self.push_types(inputs.iter().copied())?;
                open
            }
            _ if !is_spirv_type(ty, ctx) => {
                return Err(self.error(format!("SPIR-V has no type {}", ctx.show(ty))));
            }
            TypeKind::Int(1, _) => self.begin(Opcode::TypeBool as u32, &[0]),
            &TypeKind::Int(width, sign) => {
                self.begin(Opcode::TypeInt as u32, &[0, width, (sign == Signedness::Signed).into()])
            }
            &TypeKind::Float(kind) => {
                let open = self.begin(Opcode::TypeFloat as u32, &[0, kind.width()]);
                self.pending.extend(match kind {
                    FloatKind::BF16 => Some(FPEncoding::BFloat16KHR as u32),
                    FloatKind::F8E4M3FN => Some(FPEncoding::Float8E4M3EXT as u32),
                    FloatKind::F8E5M2 => Some(FPEncoding::Float8E5M2EXT as u32),
                    _ => None,
                });
                open
            }
            TypeKind::Dialect(parametric) => return self.dialect_type(ty, parametric),
            _ => self.shaped_type(ty)?,
        };
        self.end_unique(open, ID_AT).map(|id| self.remember_type(ty, id))
    }

    fn shaped_type(&mut self, ty: Type) -> Result<Open> {
        let ctx = self.ctx;
        let (element, shape) = (self.ty(ty.element(ctx))?, ty.shape(ctx));
        if let Some(&[count]) = shape.filter(|_| ty.is_vector(ctx)) {
            let count = count.try_into().map_err(|_| self.error("this vector is too long"))?;
            return Ok(self.begin(Opcode::TypeVector as u32, &[0, element, count]));
        }
        let open = self.begin(Opcode::TypeTensorARM as u32, &[0, element]);
        if let Some(shape) = shape {
            self.push_ids(ctx.int(Type::I32, shape.len() as i64))?;
            if !shape.contains(&DYNAMIC) {
                let sizes = ctx.array(shape.iter().map(|&size| ctx.int(Type::I32, size)));
                let id =
                    self.constant(ArrayType::new(ctx, Type::I32, shape.len() as u32, 0).0, sizes)?;
                self.pending.push(id);
            }
        }
        Ok(open)
    }

    fn dialect_type(&mut self, ty: Type, parametric: &Parametric) -> Result<u32> {
        let ctx = self.ctx;
        if let Some(structure) = StructType::cast(ctx, ty) {
            return self.structure(structure);
        }
        if let Some(pointer) = PointerType::cast(ctx, ty) {
            let pointee = pointer.pointee(ctx);
            if self.open_structures > 0
                && self.known_type(pointee) == 0
                && StructType::cast(ctx, pointee).is_some_and(|it| it.is_recursive(ctx))
            {
                let operands = [self.fresh_id(), pointer.storage_class(ctx) as u32];
                self.emit(Part::Globals, Opcode::TypeForwardPointer, &operands)?;
                self.forward_pointers.push(ty);
                return Ok(self.remember_type(ty, operands[0]));
            }
            // The pointee may lead back here.
            self.ty(pointee)?;
            if let id @ 1.. = self.known_type(ty) {
                return Ok(id);
            }
        }
        self.regular_type(ty, parametric)
    }

    /// MLIR's text may leave out that the structure of a buffer is a block.
    pub(super) fn mark_block(&mut self, variable: PointerType) -> Result {
        let ctx = self.ctx;
        let is_buffer = matches!(
            variable.storage_class(ctx),
            StorageClass::StorageBuffer | StorageClass::Uniform | StorageClass::PushConstant
        );
        let Some(structure) = StructType::cast(ctx, variable.pointee(ctx)) else { return Ok(()) };
        let states = |key| structure.decorations(ctx).entry(ctx, key).is_some();
        if is_buffer
            && !states("block")
            && !states("buffer_block")
            && self.blocks.insert(structure.0)
        {
            let id = self.ty(structure.0)?;
            self.decoration(Target::Id(id), Decoration::Block, Attr::UNIT)?;
        }
        Ok(())
    }

    /// Declares a type from its table row. It keeps the id of its forward declaration, if any.
    fn regular_type(&mut self, ty: Type, parametric: &Parametric) -> Result<u32> {
        let ctx = self.ctx;
        let instruction = parametric.def.interface::<Instruction>();
        let instruction = instruction.expect("every type but the structure is imported");
        let param = |name| {
            let index = parametric.def.params.iter().position(|slot| slot.name == name)?;
            Some(parametric.params[index])
        };
        let open = self.begin(instruction.opcode, &[self.known_type(ty)]);
        for (&operand, &value) in instruction.operands.iter().zip(&parametric.params) {
            match (operand, value) {
                (_, None) => {}
                (Operand::Id, Some(value)) => self.push_ids(value)?,
                (_, Some(value)) => self.push_literal(value)?,
            }
        }
        let Some(decorations) = param("decorations") else {
            return self.end_unique(open, ID_AT).map(|id| self.remember_type(ty, id));
        };
        let decorations = decorations.unwrap_or(Attr::EMPTY_DICT);
        self.declare_decoration_ids(decorations)?;
        let id = match self.known_type(ty) {
            0 => self.end_fresh(open, ID_AT)?,
            id => self.end(open, Part::Globals).map(|()| id)?,
        };
        if let Some(stride) = param("stride").flatten().and_then(|it| it.as_bits(ctx)) {
            let operands = [id, Decoration::ArrayStride as u32, stride as u32];
            self.emit(Part::Annotations, Opcode::Decorate, &operands)?;
        }
        self.decorate(Target::Id(id), decorations)?;
        Ok(self.remember_type(ty, id))
    }

    fn structure(&mut self, structure: StructType) -> Result<u32> {
        let ctx = self.ctx;
        let is_recursive = usize::from(structure.is_recursive(ctx));
        self.open_structures += is_recursive;
        let open = self.begin(Opcode::TypeStruct as u32, &[0]);
        self.push_types(structure.member_types(ctx))?;
        self.open_structures -= is_recursive;
        structure.members(ctx).try_for_each(|it| self.declare_decoration_ids(it.decorations))?;
        let id = self.end_fresh(open, ID_AT)?;
        self.remember_type(structure.0, id);
        let name = structure.0.as_dialect(ctx).and_then(|it| it.params[0]);
        self.name_after(id, name, structure.decorations(ctx))?;
        self.decorate(Target::Id(id), structure.decorations(ctx))?;
        for (index, member) in structure.members(ctx).enumerate() {
            self.decorate(Target::Member(id, index as u32), member.decorations)?;
        }
        while self.open_structures == 0
            && let Some(pointer) = self.forward_pointers.pop()
        {
            self.regular_type(pointer, pointer.as_dialect(ctx).expect("it is a pointer"))?;
        }
        Ok(id)
    }
}
