//! Types.

use crate::context::{Node, interned_handle};
use crate::defs::ParametricDef;
use crate::{Attr, AttrKind, Context, FloatKind, Parametric};

/// The size of a dimension that is not known, written `?`.
pub const DYNAMIC: i64 = i64::MIN;

const fn signless(width: u32) -> TypeKind {
    TypeKind::Int(width, Signedness::Signless)
}

interned_handle! {
    /// An interned type. Equal types have equal handles.
    Type, intern_type, {
        /// `i1`
        I1 = signless(1),
        /// `i8`
        I8 = signless(8),
        /// `i16`
        I16 = signless(16),
        /// `i32`
        I32 = signless(32),
        /// `i64`
        I64 = signless(64),
        /// `index`
        INDEX = TypeKind::Index,
        /// `bf16`
        BF16 = TypeKind::Float(FloatKind::BF16),
        /// `f16`
        F16 = TypeKind::Float(FloatKind::F16),
        /// `f32`
        F32 = TypeKind::Float(FloatKind::F32),
        /// `f64`
        F64 = TypeKind::Float(FloatKind::F64),
        /// `none`
        NONE = TypeKind::None,
    }
}

/// Whether an integer type is written `i`, `si` or `ui`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Signedness {
    /// Operations decide how to read the bits.
    Signless,
    /// Two's complement.
    Signed,
    /// Never negative.
    Unsigned,
}

/// What a [`Type`] is.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum TypeKind {
    /// An integer of this many bits.
    Int(u32, Signedness),
    /// An integer as wide as the target's addresses. Constants hold 64 bits.
    Index,
    /// A floating-point number.
    Float(FloatKind),
    /// `none`
    None,
    /// `complex<f32>`
    Complex(Type),
    /// `tuple<i32, f32>`
    Tuple(Box<[Type]>),
    /// `(inputs) -> (results)`
    Function(Box<[Type]>, Box<[Type]>),
    /// A vector, tensor or memref, or a dialect's type with a shape.
    Shaped(Shaped),
    /// Any other type of a registered dialect.
    Dialect(Parametric),
    /// A type of an unregistered dialect: its namespace and its text.
    Opaque(Box<str>, Box<str>),
}

/// A multidimensional array type.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Shaped {
    /// Which kind of array it is.
    pub container: Container,
    /// The size of each dimension, possibly [`DYNAMIC`]; none if the rank is unknown.
    pub shape: Option<Box<[i64]>>,
    /// The type of each element.
    pub element: Type,
}

/// The kinds of [`Shaped`] type.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub enum Container {
    /// `vector<4xf32>`
    Vector {
        /// Bit `i` is set if dimension `i` is scalable, written `[4]`.
        scalable: u64,
    },
    /// `tensor<?x4xf32>`
    Tensor {
        /// The attribute after the element type.
        encoding: Option<Attr>,
    },
    /// `memref<4xf32>`
    MemRef {
        /// An affine map or strides; none for the identity.
        layout: Option<Attr>,
        /// The memory space; none for the default.
        space: Option<Attr>,
    },
    /// A dialect's own, such as `!spirv.arm.tensor<4xf32>`.
    Dialect(&'static ParametricDef),
}

impl Shaped {
    /// The shape, if every dimension is known.
    pub fn static_shape(&self) -> Option<&[i64]> {
        self.shape.as_deref().filter(|shape| !shape.contains(&DYNAMIC))
    }

    /// The number of dimensions, if known.
    pub fn rank(&self) -> Option<usize> {
        self.shape.as_deref().map(<[i64]>::len)
    }

    /// The number of elements, if it is known and fits in 63 bits.
    pub fn element_count(&self) -> Option<u64> {
        let count =
            self.static_shape()?.iter().try_fold(1_i64, |count, &dim| count.checked_mul(dim));
        u64::try_from(count?).ok()
    }
}

impl TypeKind {
    pub(crate) fn visit_children(&self, visit: &mut dyn FnMut(Node)) {
        match self {
            Self::Int(..) | Self::Index | Self::Float(_) | Self::None | Self::Opaque(..) => {}
            Self::Complex(element) => visit(Node::Type(*element)),
            Self::Tuple(types) => types.iter().for_each(|&ty| visit(Node::Type(ty))),
            Self::Function(inputs, results) => {
                inputs.iter().chain(results).for_each(|&ty| visit(Node::Type(ty)));
            }
            Self::Shaped(shaped) => {
                visit(Node::Type(shaped.element));
                let attrs = match shaped.container {
                    Container::Tensor { encoding } => [encoding, None],
                    Container::MemRef { layout, space } => [layout, space],
                    Container::Vector { .. } | Container::Dialect(_) => [None, None],
                };
                attrs.into_iter().flatten().for_each(|attr| visit(Node::Attr(attr)));
            }
            Self::Dialect(parametric) => parametric.visit_children(visit),
        }
    }

    /// The prefix of the alias that the printer gives this type.
    pub(crate) fn alias(&self) -> Option<&'static str> {
        match self {
            Self::Tuple(types) if types.len() > 16 => Some("tuple"),
            Self::Dialect(parametric) => parametric.def.alias,
            _ => None,
        }
    }

    pub(crate) fn has_alias(&self) -> bool {
        self.alias().is_some()
    }
}

impl Context {
    /// A signless integer type.
    pub fn int_type(&self, width: u32) -> Type {
        match width {
            1 => Type::I1,
            8 => Type::I8,
            16 => Type::I16,
            32 => Type::I32,
            64 => Type::I64,
            _ => self.intern_type(signless(width)),
        }
    }

    /// A floating-point type.
    pub fn float_type(&self, kind: FloatKind) -> Type {
        match kind {
            FloatKind::F16 => Type::F16,
            FloatKind::F32 => Type::F32,
            FloatKind::F64 => Type::F64,
            _ => self.intern_type(TypeKind::Float(kind)),
        }
    }

    /// A function type.
    pub fn function_type(&self, inputs: &[Type], results: &[Type]) -> Type {
        self.intern_type(TypeKind::Function(inputs.into(), results.into()))
    }

    /// A shaped type; without a `shape` it is unranked.
    pub fn shaped_type(&self, container: Container, shape: Option<&[i64]>, element: Type) -> Type {
        self.intern_type(TypeKind::Shaped(Shaped {
            container,
            shape: shape.map(Box::from),
            element,
        }))
    }

    /// A ranked tensor type.
    pub fn tensor_type(&self, shape: &[i64], element: Type) -> Type {
        self.shaped_type(Container::Tensor { encoding: None }, Some(shape), element)
    }

    /// A vector type of fixed size.
    pub fn vector_type(&self, shape: &[i64], element: Type) -> Type {
        self.shaped_type(Container::Vector { scalable: 0 }, Some(shape), element)
    }

    /// A type of a dialect, with one entry in `params` for each of its parameters.
    pub fn dialect_type(&self, def: &'static ParametricDef, params: &[Option<Attr>]) -> Type {
        self.intern_type(TypeKind::Dialect(Parametric::new(self, def, params)))
    }
}

/// The interface of a dialect's element type that is stored as a builtin one, as quantized types are.
pub struct StorageType(pub fn(Type, &Context) -> Option<Type>);

impl Type {
    /// The type that values of this one are stored as: itself, unless it has a [`StorageType`].
    #[inline]
    pub fn storage(self, ctx: &Context) -> Type {
        let stored = |dialect: &Parametric| dialect.def.interface::<StorageType>()?.0(self, ctx);
        self.as_dialect(ctx).and_then(stored).unwrap_or(self)
    }

    /// The width and signedness of an integer type. `index` is not one.
    #[inline]
    pub fn as_int(self, ctx: &Context) -> Option<(u32, Signedness)> {
        if let TypeKind::Int(width, sign) = ctx[self] { Some((width, sign)) } else { None }
    }

    /// The kind of a floating-point type.
    #[inline]
    pub fn as_float(self, ctx: &Context) -> Option<FloatKind> {
        if let TypeKind::Float(kind) = ctx[self] { Some(kind) } else { None }
    }

    /// The parts of a shaped type.
    #[inline]
    pub fn as_shaped(self, ctx: &Context) -> Option<&Shaped> {
        if let TypeKind::Shaped(shaped) = &ctx[self] { Some(shaped) } else { None }
    }

    /// The inputs and results of a function type.
    pub fn as_function(self, ctx: &Context) -> Option<(&[Type], &[Type])> {
        if let TypeKind::Function(inputs, results) = &ctx[self] {
            Some((inputs, results))
        } else {
            None
        }
    }

    /// The definition and parameters of a dialect's type that has no shape.
    #[inline]
    pub fn as_dialect(self, ctx: &Context) -> Option<&Parametric> {
        if let TypeKind::Dialect(parametric) = &ctx[self] { Some(parametric) } else { None }
    }

    /// The definition of a dialect's type, shaped or not.
    #[inline]
    pub fn def(self, ctx: &Context) -> Option<&'static ParametricDef> {
        match &ctx[self] {
            TypeKind::Dialect(Parametric { def, .. })
            | TypeKind::Shaped(Shaped { container: Container::Dialect(def), .. }) => Some(def),
            _ => None,
        }
    }

    /// Whether this is an integer type or `index`.
    pub fn is_int_or_index(self, ctx: &Context) -> bool {
        matches!(ctx[self], TypeKind::Int(..) | TypeKind::Index)
    }

    /// Whether this is an integer type written `ui`.
    pub fn is_unsigned(self, ctx: &Context) -> bool {
        matches!(ctx[self], TypeKind::Int(_, Signedness::Unsigned))
    }

    /// Whether this is a builtin vector.
    pub fn is_vector(self, ctx: &Context) -> bool {
        matches!(self.as_shaped(ctx), Some(Shaped { container: Container::Vector { .. }, .. }))
    }

    /// Whether this is a builtin tensor.
    pub fn is_tensor(self, ctx: &Context) -> bool {
        matches!(self.as_shaped(ctx), Some(Shaped { container: Container::Tensor { .. }, .. }))
    }

    /// The bits in a constant of an integer, index or floating-point type.
    #[inline]
    pub fn bit_width(self, ctx: &Context) -> Option<u32> {
        match ctx[self] {
            TypeKind::Int(width, _) => Some(width),
            TypeKind::Index => Some(64),
            TypeKind::Float(kind) => Some(kind.width()),
            _ => None,
        }
    }

    /// The dimensions of a ranked type.
    pub fn shape(self, ctx: &Context) -> Option<&[i64]> {
        self.as_shaped(ctx)?.shape.as_deref()
    }

    /// The element type of a shaped type; any other type is its own.
    #[inline]
    pub fn element(self, ctx: &Context) -> Type {
        self.as_shaped(ctx).map_or(self, |shaped| shaped.element)
    }

    /// The same shape with another element type; `element` itself if there is no shape.
    pub fn with_element(self, ctx: &Context, element: Type) -> Type {
        match self.as_shaped(ctx) {
            Some(shaped) if shaped.element == element => self,
            Some(shaped) => ctx.intern_type(TypeKind::Shaped(Shaped { element, ..shaped.clone() })),
            None => element,
        }
    }

    /// The same kind of shaped type with other dimensions. Any other type stays as it is.
    pub fn with_shape(self, ctx: &Context, shape: Option<&[i64]>) -> Type {
        self.as_shaped(ctx)
            .map_or(self, |shaped| ctx.shaped_type(shaped.container.clone(), shape, shaped.element))
    }
}

impl Container {
    /// A memref, without an identity layout or a memory space of zero, which mean the default.
    pub fn memref(
        ctx: &Context,
        shape: Option<&[i64]>,
        layout: Option<Attr>,
        space: Option<Attr>,
    ) -> Self {
        let is_identity = |layout: &Attr| matches!(&ctx[*layout], AttrKind::AffineMap(map) if map.is_identity() && Some(map.results.len()) == shape.map(<[i64]>::len));
        Self::MemRef {
            layout: layout.filter(|it| !is_identity(it)),
            space: space.filter(|it| it.as_i64(ctx) != Some(0)),
        }
    }
}

impl TypeKind {
    /// Says what is wrong with a builtin type that was read from input.
    pub fn check(&self, ctx: &Context) -> Result<(), String> {
        let refuse = |element: Type, of: &str| {
            Err(format!("{} cannot be the element of a {of}", ctx.show(element)))
        };
        let shaped = match self {
            Self::Complex(part) if !matches!(ctx[*part], Self::Int(..) | Self::Float(_)) => {
                return refuse(*part, "complex number");
            }
            Self::Shaped(shaped) => shaped,
            _ => return Ok(()),
        };
        let (dims, element) = (shaped.shape.as_deref().unwrap_or_default(), shaped.element);
        if dims.iter().any(|&dim| dim < 0 && dim != DYNAMIC) {
            return Err("a dimension cannot be negative".into());
        }
        let is_scalar =
            matches!(ctx[element], Self::Int(..) | Self::Index | Self::Float(_) | Self::Dialect(_));
        let is_value =
            is_scalar || element.is_vector(ctx) || matches!(ctx[element], Self::Complex(_));
        match shaped.container {
            Container::Vector { .. } if !is_scalar => refuse(element, "vector"),
            Container::Vector { .. } if dims.iter().any(|&dim| dim <= 0) => {
                Err("a vector's dimensions must be positive".into())
            }
            Container::Tensor { .. } if !is_value && !matches!(ctx[element], Self::Opaque(..)) => {
                refuse(element, "tensor")
            }
            Container::Tensor { encoding: Some(_) } | Container::MemRef { layout: Some(_), .. }
                if shaped.shape.is_none() =>
            {
                Err("a type with no rank cannot have an encoding or a layout".into())
            }
            Container::MemRef { layout, space } => {
                let is_memref = matches!(
                    element.as_shaped(ctx),
                    Some(Shaped { container: Container::MemRef { .. }, .. })
                );
                if !is_value && !is_memref {
                    return refuse(element, "memref");
                }
                let layout_rank = match layout.map(|layout| &ctx[layout]) {
                    Some(AttrKind::AffineMap(map)) => map.dims as usize,
                    Some(AttrKind::Strided(_, strides)) => strides.len(),
                    _ => dims.len(),
                };
                if layout_rank != dims.len() {
                    return Err(format!(
                        "the layout has rank {layout_rank}, but the memref has rank {}",
                        dims.len()
                    ));
                }
                use AttrKind::{Dialect, Dict, Enum, Int, Opaque, String};
                match space {
                    Some(space)
                        if !matches!(
                            ctx[space],
                            Int(..) | String(_) | Dict(_) | Enum(..) | Dialect(_) | Opaque(..)
                        ) =>
                    {
                        Err(format!("{} cannot be a memory space", ctx.show(space)))
                    }
                    _ => Ok(()),
                }
            }
            _ => Ok(()),
        }
    }
}
