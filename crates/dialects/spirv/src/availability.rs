//! The versions, capabilities and extensions that operations and types need.

use std::collections::HashSet;

use spirelle_ir::{Attr, AttrKind, Body, Context, FloatKind, Op, OpDef, Type, TypeKind};
use spirv::{Capability as C, Decoration, StorageClass};

use crate::grammar::{Instruction, enumerants, needs};
use crate::{CapabilityAttr, DecorationAttr, PointerType, StructType, decoration};

/// A version of SPIR-V.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug)]
#[allow(missing_docs, reason = "each is its number")]
pub enum Version {
    V1_0,
    V1_1,
    V1_2,
    V1_3,
    V1_4,
    V1_5,
    V1_6,
}

impl Version {
    /// The version 1.`minor`.
    pub fn from_u32(minor: u32) -> Option<Self> {
        use Version::*;
        [V1_0, V1_1, V1_2, V1_3, V1_4, V1_5, V1_6].get(minor as usize).copied()
    }
}

/// What a module needs in order to use something: one of the capabilities, if there are any, and
/// either a version in range or one of the extensions.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Availability {
    /// The first version that has it. If none has, and no extension is listed, the capability decides.
    pub min_version: Option<Version>,
    /// The last version that has it, if it was removed.
    pub max_version: Option<Version>,
    /// The capabilities that enable it.
    pub capabilities: &'static [C],
    /// The extensions that provide it.
    pub extensions: &'static [&'static str],
}

impl Availability {
    /// Needs nothing.
    pub const ALWAYS: Self = Self::with(&[]);

    const fn with(capabilities: &'static [C]) -> Self {
        needs(Some(Version::V1_0), None, capabilities, &[])
    }

    /// What an operation needs, whatever its attributes and types.
    pub fn of_op(def: &OpDef) -> Self {
        let regular = def.interface::<Instruction>().map(|it| &it.availability);
        regular.or_else(|| def.interface()).copied().unwrap_or(Self::ALWAYS)
    }

    /// The version or extension that a module needs in order to declare `capability`.
    pub fn of_capability(capability: C) -> Self {
        let found = enumerants(CapabilityAttr::DEF, capability as u32).next();
        found.map_or(Self::ALWAYS, |it| Self { capabilities: &[], ..it.availability })
    }
}

/// The capabilities that `capability` declares along with itself, directly or not.
pub fn implied_capabilities(capability: C) -> Vec<C> {
    let direct = enumerants(CapabilityAttr::DEF, capability as u32);
    let direct = direct.flat_map(|it| it.availability.capabilities);
    direct.flat_map(|&one| [vec![one], implied_capabilities(one)].concat()).collect()
}

/// Gathers what operations and types need.
#[derive(Default)]
pub struct Needs {
    /// Each need once, in the order met.
    pub found: Vec<Availability>,
    seen_types: HashSet<(Type, Option<StorageClass>)>,
}

impl Needs {
    /// Adds one need.
    pub fn add(&mut self, need: Availability) {
        if need != Availability::ALWAYS && !self.found.contains(&need) {
            self.found.push(need);
        }
    }

    /// Adds what `op` and the cases among its inherent attributes need, but not its types.
    pub fn add_op(&mut self, body: &Body, op: Op) {
        self.add(Availability::of_op(body.def(op)));
        body.inherent_attrs(op).iter().flatten().for_each(|&attr| self.add_case(body.ctx(), attr));
    }

    /// Adds what the decorations in a dictionary of attributes need.
    pub fn add_decorations(&mut self, ctx: &Context, dict: Attr) {
        for entry in dict.as_dict(ctx).unwrap_or_default() {
            let Some(found) = entry.name.as_str(ctx).and_then(decoration::from_key) else {
                continue;
            };
            self.add_case(ctx, DecorationAttr::get(ctx, found));
            self.add_case(ctx, decoration::built_in_case(ctx, found, entry.value));
        }
    }

    fn add_case(&mut self, ctx: &Context, attr: Attr) {
        if let AttrKind::Enum(def, value) = ctx[attr] {
            enumerants(def, value).for_each(|case| self.add(case.availability));
        }
    }

    /// Adds what `ty` and all the types in it need, for a value or for memory of a `storage` class.
    pub fn add_type(&mut self, ctx: &Context, ty: Type, storage: Option<StorageClass>) {
        let mut pending = smallvec::SmallVec::<[_; 8]>::from_slice(&[(ty, storage)]);
        while let Some((ty, mut storage)) = pending.pop() {
            if !self.seen_types.insert((ty, storage)) {
                continue;
            }
            self.add(own_needs(ctx, ty, storage));
            storage = PointerType::cast(ctx, ty).map(|it| it.storage_class(ctx)).or(storage);
            let first = pending.len();
            let mut push = |inner: Type| pending.push((inner, storage));
            match &ctx[ty] {
                _ if let Some(structure) = StructType::cast(ctx, ty) => {
                    // Its other decorations are ignored where they do not apply.
                    if structure.decorations(ctx).entry(ctx, "buffer_block").is_some() {
                        self.add_case(ctx, DecorationAttr::get(ctx, Decoration::BufferBlock));
                    }
                    structure.member_types(ctx).for_each(push)
                }
                TypeKind::Shaped(shaped) => push(shaped.element),
                TypeKind::Function(inputs, results) => {
                    inputs.iter().chain(results).copied().for_each(push)
                }
                TypeKind::Dialect(parametric) => {
                    for &param in parametric.params.iter().flatten() {
                        param.as_type(ctx).map_or_else(|| self.add_case(ctx, param), &mut push);
                    }
                }
                _ => {}
            }
            pending[first..].reverse();
        }
    }
}

fn own_needs(ctx: &Context, ty: Type, storage: Option<StorageClass>) -> Availability {
    if let Some(need) = ty.bit_width(ctx).zip(storage).and_then(|it| storage_needs(it.0, it.1)) {
        return need;
    }
    match &ctx[ty] {
        TypeKind::Int(1 | 32, _) => Availability::ALWAYS,
        TypeKind::Int(8, _) => Availability::with(&[C::Int8]),
        TypeKind::Int(16, _) => Availability::with(&[C::Int16]),
        TypeKind::Int(64, _) => Availability::with(&[C::Int64]),
        TypeKind::Int(..) => Availability::with(&[C::ArbitraryPrecisionIntegersALTERA]),
        TypeKind::Float(FloatKind::F16) => Availability::with(&[C::Float16]),
        TypeKind::Float(FloatKind::F64) => Availability::with(&[C::Float64]),
        TypeKind::Float(FloatKind::BF16) => {
            needs(None, None, &[C::BFloat16TypeKHR], &["SPV_KHR_bfloat16"])
        }
        TypeKind::Float(kind) if kind.width() == 8 => {
            needs(None, None, &[C::Float8EXT], &["SPV_EXT_float8"])
        }
        TypeKind::Shaped(shaped) => match shaped.element_count() {
            _ if !ty.is_vector(ctx) => needs(None, None, &[C::TensorsARM], &["SPV_ARM_tensors"]),
            Some(2..=4) => Availability::ALWAYS,
            Some(8 | 16) => Availability::with(&[C::Vector16, C::LongVectorEXT]),
            _ => Availability::with(&[C::LongVectorEXT, C::VectorAnyINTEL]),
        },
        _ => ty
            .def(ctx)
            .and_then(|def| def.interface::<Instruction>())
            .map_or(Availability::ALWAYS, |it| it.availability),
    }
}

/// A narrow number in memory that is shared with the outside needs access, not arithmetic.
fn storage_needs(width: u32, storage: StorageClass) -> Option<Availability> {
    use StorageClass::*;
    let capability: &[C] = match (width, storage) {
        (8, StorageBuffer) => &[C::StorageBuffer8BitAccess],
        (8, Uniform) => &[C::UniformAndStorageBuffer8BitAccess],
        (8, PushConstant) => &[C::StoragePushConstant8],
        (16, StorageBuffer) => &[C::StorageBuffer16BitAccess],
        (16, Uniform) => &[C::UniformAndStorageBuffer16BitAccess],
        (16, PushConstant) => &[C::StoragePushConstant16],
        (16, Input | Output) => &[C::StorageInputOutput16],
        _ => return None,
    };
    Some(Availability { capabilities: capability, ..Availability::of_capability(capability[0]) })
}
