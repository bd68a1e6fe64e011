//! What each type becomes on a target.

use smallvec::smallvec;
use spirelle_ir::{Container, Context, FloatKind, Signedness, Type, TypeKind};
use spirelle_rewrite::{TypeConverter, TypeList};
use spirelle_spirv::types::is_spirv_type;
use spirelle_spirv::{ArrayType, Capability, StorageClass, TargetEnv, TargetEnvAttr};

use crate::Options;

/// How a number of the source is held.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Number {
    /// `i1`, as a boolean.
    Bool,
    /// An integer of this width, in the low bits of one. The bits above them may be anything.
    Int(u32),
    /// The same, in a low and a high word of 32 bits.
    Pair(u32),
    /// A float of this kind, in one that holds each of its values.
    Float(FloatKind),
}

/// How a scalar or a vector of the source is held.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    /// What each element is.
    pub number: Number,
    /// The type of the value that holds it, or of both values for a pair.
    pub ty: Type,
}

impl Form {
    /// The type of each value that holds it.
    pub fn parts(self) -> TypeList {
        smallvec![self.ty; if matches!(self.number, Number::Pair(_)) { 2 } else { 1 }]
    }
}

/// The type converter for one target.
pub struct Types<'c> {
    /// The context.
    pub ctx: &'c Context,
    /// The target.
    pub target: TargetEnv,
    /// What to do about numbers that it lacks.
    pub options: Options,
    /// Whether it is for OpenCL rather than for shaders.
    pub is_kernel: bool,
    /// The signless types other than 32 bits wide that it computes in.
    native: Vec<Type>,
}

const OPTIONAL: [Type; 6] = [Type::I8, Type::I16, Type::I64, Type::F16, Type::BF16, Type::F64];

impl<'c> Types<'c> {
    /// The converter for the target that `target` describes.
    pub fn new(ctx: &'c Context, target: TargetEnvAttr, options: Options) -> Self {
        let target = TargetEnv::new(ctx, target);
        let native = OPTIONAL.into_iter().filter(|&ty| target.allows_type(ctx, ty, None)).collect();
        let has = |capability| target.has_capability(capability);
        let is_kernel = has(Capability::Kernel) && !has(Capability::Shader);
        Self { ctx, target, options, is_kernel, native }
    }

    /// Whether the target has this signless integer or float type, for values or in memory.
    pub fn has(&self, ty: Type, storage: Option<StorageClass>) -> bool {
        match storage {
            _ if ty == Type::I32 || ty == Type::F32 => true,
            None => self.native.contains(&ty),
            Some(_) => OPTIONAL.contains(&ty) && self.target.allows_type(self.ctx, ty, storage),
        }
    }

    /// How a scalar or a vector is held, if it can be.
    #[inline]
    pub fn form(&self, ty: Type) -> Option<Form> {
        match ty {
            Type::I32 => Some(Form { number: Number::Int(32), ty }),
            Type::F32 => Some(Form { number: Number::Float(FloatKind::F32), ty }),
            _ => self.form_in(ty, None),
        }
    }

    pub(crate) fn form_in(&self, ty: Type, storage: Option<StorageClass>) -> Option<Form> {
        let Some(shaped) = ty.as_shaped(self.ctx) else { return self.scalar(ty, storage) };
        let element = self.scalar(shaped.element, storage)?;
        let lanes = match (&shaped.container, shaped.shape.as_deref()?) {
            (Container::Vector { scalable: 0 }, [] | [1]) => return Some(element),
            (Container::Vector { scalable: 0 }, &[lanes]) => lanes,
            _ => return None,
        };
        let is_long = matches!(lanes, 8 | 16) && self.target.has_capability(Capability::Vector16);
        (lanes <= 4 || is_long)
            .then(|| Form { ty: ty.with_element(self.ctx, element.ty), ..element })
    }

    fn scalar(&self, ty: Type, storage: Option<StorageClass>) -> Option<Form> {
        let held = |number, ty| Some(Form { number, ty });
        match self.ctx[ty] {
            TypeKind::Index => held(Number::Int(32), Type::I32),
            TypeKind::Int(1, _) => held(Number::Bool, Type::I1),
            TypeKind::Int(width @ 2..=64, sign) => self.integer(width, sign, storage),
            TypeKind::Float(kind) if self.has(ty, storage) => held(Number::Float(kind), ty),
            TypeKind::Float(kind @ (FloatKind::F16 | FloatKind::BF16))
                if self.options.emulate_narrow_types =>
            {
                held(Number::Float(kind), Type::F32)
            }
            TypeKind::Float(FloatKind::F64) if self.options.narrow_f64 && storage.is_none() => {
                held(Number::Float(FloatKind::F32), Type::F32)
            }
            TypeKind::Float(kind) if kind.width() == 8 && self.options.emulate_float8 => {
                self.scalar(Type::I8, storage)
            }
            _ => None,
        }
    }

    fn integer(&self, width: u32, sign: Signedness, storage: Option<StorageClass>) -> Option<Form> {
        let (number, held) = match width {
            _ if self.has(self.ctx.int_type(width), storage) => (Number::Int(width), width),
            _ if !width.is_power_of_two() && !self.options.emulate_odd_widths => return None,
            ..8 => (Number::Int(width), 32),
            8..=32 if self.options.emulate_narrow_types => (Number::Int(width), 32),
            33.. if self.has(Type::I64, storage) => (Number::Int(width), 64),
            33.. if self.options.emulate_i64 && storage.is_none() => (Number::Pair(width), 32),
            _ => return None,
        };
        Some(Form { number, ty: self.ctx.intern_type(TypeKind::Int(held, sign)) })
    }

    /// A tensor is a flat array, or two for the words of its pairs.
    fn tensor(&self, ty: Type) -> Option<TypeList> {
        let shaped = ty.as_shaped(self.ctx)?;
        let count = u32::try_from(shaped.element_count()?).ok().filter(|&count| count > 0)?;
        let element = self.scalar(shaped.element, None)?;
        Some(Form { ty: ArrayType::new(self.ctx, element.ty, count, 0).0, ..element }.parts())
    }

    /// A complex number is a vector of two, if its parts need no emulation.
    pub(crate) fn complex(&self, part: Type, storage: Option<StorageClass>) -> Option<Type> {
        (self.scalar(part, storage)?.ty == part).then(|| self.ctx.vector_type(&[2], part))
    }
}

impl TypeConverter for Types<'_> {
    fn convert(&self, ty: Type) -> Option<TypeList> {
        let one = |ty| smallvec![ty];
        match &self.ctx[ty] {
            _ if ty.def(self.ctx).is_some() => is_spirv_type(ty, self.ctx).then(|| one(ty)),
            TypeKind::Complex(part) => self.complex(*part, None).map(one),
            TypeKind::Shaped(shaped) => match shaped.container {
                Container::Tensor { .. } => self.tensor(ty),
                Container::MemRef { layout, space } => self.memref(shaped, layout, space?).map(one),
                _ => self.form(ty).map(Form::parts),
            },
            _ => self.form(ty).map(Form::parts),
        }
    }

    fn advice(&self, ty: Type) -> Option<&'static str> {
        let (ctx, element) = (self.ctx, ty.element(self.ctx));
        Some(match ctx[element] {
            _ if self.scalar(element, None).is_some() && ty.is_vector(ctx) => {
                "a vector has one dimension and at most 4 elements"
            }
            _ if self.scalar(element, None).is_some() => return None,
            TypeKind::Int(width @ 3..64, _)
                if !width.is_power_of_two() && !self.options.emulate_odd_widths =>
            {
                "it needs the option 'emulate-odd-widths'"
            }
            TypeKind::Int(33..=64, _) => {
                "it needs the capability Int64, or the option 'emulate-i64'"
            }
            TypeKind::Int(65.., _) => "an integer has at most 64 bits",
            TypeKind::Float(FloatKind::F64) => {
                "it needs the capability Float64; 'narrow-f64' computes in f32 instead"
            }
            _ => return None,
        })
    }
}
