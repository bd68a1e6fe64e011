//! Constant tensors and vectors.

use std::borrow::Cow;
use std::io;
use std::sync::OnceLock;

use num_bigint::{BigInt, Sign};

use super::number::wrap;
use crate::{Attr, AttrKind, Blob, Context, Type, TypeKind};

/// Named data that is stored after the operations of a file.
#[derive(Debug)]
pub struct Resource {
    /// The name in `dense_resource<name>`.
    pub name: Box<str>,
    /// The alignment in bytes, and the data. A file may leave it out.
    pub contents: OnceLock<(u32, Blob)>,
}

impl Resource {
    /// The alignment that a file means by `stated`. MLIR states 0 for an empty resource.
    pub fn alignment(stated: u32) -> Result<u32, String> {
        let most = crate::limits::RESOURCE_ALIGNMENT;
        let alignment = Some(stated.max(1)).filter(|&it| it.is_power_of_two() && it <= most);
        alignment.ok_or_else(|| {
            format!("the alignment of a resource is a power of two up to {most}, not {stated}")
        })
    }
}

/// A [`Resource`] of a context.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct ResourceId(usize);

/// The numbers in a `dense` or `dense_resource` attribute.
///
/// Elements are little-endian, in row-major order, each in the fewest whole bytes (so an `i1` is
/// one byte) with the spare bits zero. A splat stores one element.
#[derive(Clone, Copy)]
pub struct Elements<'c> {
    ctx: &'c Context,
    /// The shaped type.
    pub ty: Type,
    /// The type of each element.
    pub element: Type,
    /// The number of elements.
    pub count: u64,
    /// The bytes in each element.
    pub stride: usize,
    /// The stored bytes.
    pub blob: &'c Blob,
}

impl Type {
    /// The bytes that one element of this type takes in a dense attribute, if it is a number.
    pub fn element_bytes(self, ctx: &Context) -> Option<usize> {
        match ctx[self] {
            TypeKind::Complex(part) => Some(2 * part.element_bytes(ctx)?),
            _ => Some(self.bit_width(ctx)?.div_ceil(8) as usize),
        }
    }
}

impl Context {
    /// Starts a resource. Its contents can be set later.
    pub fn add_resource(&self, name: &str) -> ResourceId {
        ResourceId(self.0.resources.push(Resource { name: name.into(), contents: OnceLock::new() }))
    }

    /// Looks inside a resource.
    pub fn resource(&self, id: ResourceId) -> &Resource {
        &self.0.resources[id.0]
    }

    /// A dense attribute from all its elements or just one, laid out as [`Elements`] says.
    /// Returns `None` if `ty` is not a static shape of numbers or the length does not fit it.
    pub fn dense(&self, ty: Type, data: impl Into<Blob>) -> Option<Attr> {
        let shaped = ty.as_shaped(self)?;
        let (count, stride) = (shaped.element_count()?, shaped.element.element_bytes(self)?);
        let mut blob: Blob = data.into();
        if blob.len() != stride && Some(blob.len() as u64) != count.checked_mul(stride as u64) {
            return None;
        }
        if let Some(spare) = shaped.element.bit_width(self).map(|width| stride as u32 * 8 - width)
            && spare > 0
        {
            let mut bytes = blob.bytes().into_owned();
            for element in bytes.chunks_exact_mut(stride) {
                let top = &mut element[stride - 1];
                *top = if shaped.element == Type::I1 {
                    u8::from(*top != 0)
                } else {
                    *top & 0xFF >> spare
                };
            }
            blob = bytes.into();
        }
        if count == 0 {
            blob = Vec::new().into();
        } else if blob.len() > stride && blob.repeats(stride) {
            blob = blob.slice(0..stride).bytes().into_owned().into();
        }
        Some(self.intern_attr(AttrKind::Dense(ty, blob)))
    }

    /// Like [`Context::dense`], for data in which one-bit elements may also be packed eight to a byte.
    pub fn dense_maybe_packed(&self, ty: Type, data: Blob) -> Option<Attr> {
        let count = ty.as_shaped(self)?.element_count()?;
        let is_one_bit = ty.element(self).bit_width(self) == Some(1);
        if !is_one_bit || count <= 1 || data.len() as u64 != count.div_ceil(8) {
            return self.dense(ty, data);
        }
        let bits = data.bytes();
        self.dense(ty, Vec::from_iter((0..count as usize).map(|at| bits[at / 8] >> (at % 8) & 1)))
    }

    /// A dense attribute of integers of at most 64 bits, each wrapped to the element type.
    pub fn dense_ints(&self, ty: Type, values: impl IntoIterator<Item = i64>) -> Option<Attr> {
        let (width, stride) =
            (ty.element(self).bit_width(self)?, ty.element(self).element_bytes(self)?);
        let mut bytes = Vec::new();
        for value in values {
            bytes.extend_from_slice(wrap(value, width.min(64), true).to_le_bytes().get(..stride)?);
        }
        self.dense(ty, bytes)
    }

    /// A dense attribute from all its elements, or just one, as scalar attributes.
    pub fn dense_from(&self, ty: Type, values: impl IntoIterator<Item = Attr>) -> Option<Attr> {
        let stride = ty.element(self).element_bytes(self)?;
        let mut bytes = Vec::new();
        for value in values {
            self[value].append_bytes(stride, &mut bytes)?;
        }
        self.dense(ty, bytes)
    }

    /// A sparse attribute from two dense ones, or what is wrong with them.
    pub fn sparse(&self, ty: Type, indices: Attr, values: Attr) -> Result<Attr, String> {
        let shape_of = |attr: Attr| attr.ty(self).and_then(|ty| ty.shape(self)).unwrap_or_default();
        let shape = ty.shape(self).unwrap_or_default();
        let rank = shape.len() as i64;
        let fits =
            |count| shape_of(indices) == [count, rank] || rank == 1 && shape_of(indices) == [count];
        let coordinates = indices.as_elements(self).filter(|indices| indices.element == Type::I64);
        let is_dense = matches!(self[values], AttrKind::Dense(..) | AttrKind::DenseStrings(..));
        let Some(coordinates) =
            coordinates.filter(|_| is_dense && matches!(*shape_of(values), [count] if fits(count)))
        else {
            return Err(format!(
                "a sparse constant of rank {rank} needs one index of that length for each value"
            ));
        };
        let distinct = if coordinates.is_splat() { shape.len() } else { usize::MAX };
        let mut pairs = coordinates.ints().take(distinct).zip(shape.iter().cycle());
        match pairs.find(|(index, size)| !(0..**size).contains(index)) {
            Some((index, size)) => {
                Err(format!("the sparse index {index} is outside a dimension of size {size}"))
            }
            None => Ok(self.intern_attr(AttrKind::Sparse(ty, indices, values))),
        }
    }

    /// The constant of type `ty` that is `scalar` everywhere; `scalar` itself if `ty` has no shape.
    pub fn splat(&self, ty: Type, scalar: Attr) -> Option<Attr> {
        if ty.as_shaped(self).is_some() { self.dense_from(ty, [scalar]) } else { Some(scalar) }
    }
}

impl AttrKind {
    /// Appends a number as `stride` little-endian bytes.
    pub(crate) fn append_bytes(&self, stride: usize, bytes: &mut Vec<u8>) -> Option<()> {
        let end = bytes.len() + stride;
        let negative = match self {
            Self::Int(_, value) => {
                bytes.extend_from_slice(&value.to_le_bytes());
                *value < 0
            }
            Self::BigInt(_, value) => {
                bytes.extend(value.to_signed_bytes_le());
                value.sign() == Sign::Minus
            }
            Self::Float(_, halves) => {
                bytes.extend_from_slice(halves.map(u64::to_le_bytes).as_flattened());
                false
            }
            _ => return None,
        };
        bytes.resize(end, if negative { 0xFF } else { 0 });
        Some(())
    }

    /// The number of type `ty` in little-endian `bytes`.
    pub(crate) fn from_bytes(ctx: &Context, ty: Type, bytes: &[u8]) -> Self {
        let word =
            |bytes: &[u8]| bytes.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte));
        match ty.bit_width(ctx) {
            _ if ty.as_float(ctx).is_some() => {
                let (low, high) = bytes.split_at(bytes.len().min(8));
                Self::Float(ty, [word(low), word(high)])
            }
            Some(width) if width < 64 || width == 64 && !ty.is_unsigned(ctx) => {
                Self::Int(ty, wrap(word(bytes) as i64, width, ty.is_unsigned(ctx)))
            }
            Some(_) => ctx[ctx.big_int(ty, &BigInt::from_bytes_le(Sign::Plus, bytes))].clone(),
            None => {
                let TypeKind::Complex(part) = ctx[ty] else { unreachable!("elements are numbers") };
                let (real, imaginary) = bytes.split_at(bytes.len() / 2);
                Self::Array(
                    [real, imaginary]
                        .map(|half| ctx.intern_attr(Self::from_bytes(ctx, part, half)))
                        .into(),
                )
            }
        }
    }
}

impl Attr {
    /// The numbers of a dense attribute, or of a resource whose data is there and the right size.
    pub fn as_elements(self, ctx: &Context) -> Option<Elements<'_>> {
        let (ty, blob) = match &ctx[self] {
            AttrKind::Dense(ty, blob) => (*ty, blob),
            AttrKind::DenseResource(ty, id) => (*ty, &ctx.resource(*id).contents.get()?.1),
            _ => return None,
        };
        let shaped = ty.as_shaped(ctx)?;
        let (element, count) = (shaped.element, shaped.element_count()?);
        let stride = element.element_bytes(ctx)?;
        let is_whole = Some(blob.len() as u64) == count.checked_mul(stride as u64);
        (is_whole || matches!(ctx[self], AttrKind::Dense(..))).then_some(Elements {
            ctx,
            ty,
            element,
            count,
            stride,
            blob,
        })
    }

    /// A number itself, or the one value of a splat.
    pub fn as_scalar(self, ctx: &Context) -> Option<Attr> {
        match ctx[self] {
            AttrKind::Int(..) | AttrKind::BigInt(..) | AttrKind::Float(..) => Some(self),
            _ => self.as_elements(ctx).filter(Elements::is_splat).map(|elements| elements.get(0)),
        }
    }
}

impl<'c> Elements<'c> {
    /// Whether one stored element stands for all.
    pub fn is_splat(&self) -> bool {
        self.count > 0 && self.blob.len() == self.stride
    }

    /// One element as an attribute; a complex number is an array of two. Panics if out of bounds.
    pub fn get(&self, index: u64) -> Attr {
        let start = if self.is_splat() { 0 } else { index as usize * self.stride };
        let mut scratch = Vec::new();
        let bytes = self.blob.read(start..start + self.stride, &mut scratch);
        self.ctx.intern_attr(AttrKind::from_bytes(self.ctx, self.element, bytes))
    }

    /// Every element as an attribute. A splat repeats, so check [`Elements::count`] first.
    pub fn attrs(self) -> impl Iterator<Item = Attr> + 'c {
        (0..self.count).map(move |index| self.get(index))
    }

    /// The low 64 bits of every element. A splat repeats, so check [`Elements::count`] first.
    pub fn bits(self) -> impl Iterator<Item = u64> + 'c {
        let bytes: Cow<'c, [u8]> = self.blob.bytes();
        let step = if self.is_splat() { 0 } else { self.stride };
        (0..self.count).map(move |index| {
            let element = &bytes[index as usize * step..][..self.stride.min(8)];
            element.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
        })
    }

    /// Like [`Elements::bits`], sign-extended unless the element type is unsigned.
    pub fn ints(self) -> impl Iterator<Item = i64> + 'c {
        let width = self.element.bit_width(self.ctx).map_or(64, |width| width.min(64));
        let unsigned = self.element.is_unsigned(self.ctx);
        self.bits().map(move |bits| wrap(bits as i64, width, unsigned))
    }

    /// Streams all the elements, repeating a splat.
    pub fn write_to(&self, out: &mut dyn io::Write) -> io::Result<()> {
        self.blob.write_repeated(if self.is_splat() { self.count } else { 1 }, out)
    }
}
