//! Dense, sparse and resource constants, and dense arrays.

use std::sync::atomic::Ordering;

use smallvec::SmallVec;

use super::Parser;
use crate::{Attr, AttrKind, Blob, Result, Type, TypeKind, limits};

/// Most lists of elements fit in this much.
const LITERAL_BYTES: usize = 512;

/// The elements of a literal, and its shape unless it is one bare element.
#[derive(Default)]
struct Literal {
    bytes: Vec<u8>,
    strings: Vec<Attr>,
    shape: Option<SmallVec<[i64; 6]>>,
    /// The bytes in each number, or in each part of a complex one, unless the elements are strings.
    stride: Option<usize>,
}

impl Parser<'_> {
    /// Reads `<...> : type`. The type comes last but decides how the rest is read, so this reads
    /// the type first and then goes back for `inside`.
    fn typed_literal(
        &mut self,
        start: usize,
        ty: Option<Type>,
        inside: impl FnOnce(&mut Self, Type) -> Result<Attr>,
    ) -> Result<Attr> {
        self.expect("<")?;
        let close = self
            .skim(self.at, *b">>", Some)
            .ok_or_else(|| self.error_at(start, "this constant is not closed by '>'"))?;
        let (ty, end) = self.lookahead(|p| {
            p.advance_to(close + 1);
            p.elements_type(start, ty).map(|ty| (ty, p.previous_end))
        })?;
        let attr = inside(self, ty)?;
        self.expect(">")?;
        self.advance_to(end);
        Ok(attr)
    }

    fn elements_type(&mut self, start: usize, known: Option<Type>) -> Result<Type> {
        let ty = self.trailing_type(known)?.ok_or_else(|| self.expected("':' and a type"))?;
        let count = ty.as_shaped(self.ctx()).and_then(|shaped| shaped.element_count());
        let why = || {
            format!(
                "a constant needs a static shape of under 2^63 elements, not {}",
                self.ctx().show(ty)
            )
        };
        count.map(|_| ty).ok_or_else(|| self.error_at(start, why()))
    }

    pub(super) fn dense(&mut self, start: usize, ty: Option<Type>) -> Result<Attr> {
        self.typed_literal(start, ty, |p, ty| p.dense_contents(ty.element(p.ctx()), |_| ty))
    }

    /// Reads the inside of `dense<...>`. `type_for` gets the shape as written, if there is one.
    fn dense_contents(
        &mut self,
        element: Type,
        type_for: impl FnOnce(Option<&[i64]>) -> Type,
    ) -> Result<Attr> {
        let (start, ctx) = (self.at, self.ctx());
        let is_number = element.element_bytes(ctx).is_some();
        if self.peek() == b'"' && is_number {
            let (blob, ty) = (self.hex_string()?, type_for(None));
            let len = blob.len();
            let why = || format!("{len} bytes are not the size of {}", ctx.show(ty));
            return ctx.dense_maybe_packed(ty, blob).ok_or_else(|| self.error_at(start, why()));
        }
        let part = if let TypeKind::Complex(part) = ctx[element] { part } else { element };
        let mut literal = Literal { stride: part.element_bytes(ctx), ..Literal::default() };
        literal.bytes.reserve(LITERAL_BYTES);
        let is_empty = self.at(">");
        if !is_empty {
            literal.shape = self.literal_level(element, &mut literal)?;
        }
        let ty = type_for(literal.shape.as_deref());
        let shape = ty.shape(ctx).unwrap_or_default();
        if literal.shape.as_deref().is_some_and(|written| written != shape)
            || is_empty && !shape.contains(&0)
        {
            let written = literal.shape.as_deref().unwrap_or(&[0]);
            return Err(self.error_at(
                start,
                format!("these elements have the shape {written:?}, but their type has {shape:?}"),
            ));
        }
        if is_number {
            literal.bytes.shrink_to_fit();
            return ctx
                .dense(ty, literal.bytes)
                .ok_or_else(|| self.error_at(start, "these elements do not fill their type"));
        }
        if literal.strings.windows(2).all(|pair| pair[0] == pair[1]) {
            literal.strings.truncate(1);
        }
        Ok(ctx.intern_attr(AttrKind::DenseStrings(ty, literal.strings.into())))
    }

    /// Reads `"0x..."`, and leaves it as text in the input.
    pub(super) fn hex_string(&mut self) -> Result<Blob> {
        let quote = self.at;
        let end = self
            .string_end(quote)
            .filter(|_| self.peek() == b'"')
            .ok_or_else(|| self.expected("a string"))?;
        if !self.is_hex_string(quote, end) || (end - quote) % 2 == 1 {
            let bad = self.run_end(quote + 3, |byte| byte.is_ascii_hexdigit()).min(end - 1);
            return Err(self.error_at(bad, "expected \"0x\" and then an even number of hex digits"));
        }
        self.advance_to(end);
        Ok(Blob::from_hex(self.file.buffer.slice(quote + 3..end - 1)))
    }

    /// Reads an element or a list, and returns the shape of a list.
    fn literal_level(
        &mut self,
        element: Type,
        literal: &mut Literal,
    ) -> Result<Option<SmallVec<[i64; 6]>>> {
        if self.peek() != b'[' {
            return self.literal_element(element, literal).map(|()| None);
        }
        let (mut count, mut inner) = (0, None);
        self.nested(|p| {
            p.list("[", "]", |p| {
                let (start, shape) = (p.at, p.literal_level(element, literal)?);
                if count == 0 {
                    inner = shape;
                } else if inner != shape {
                    return Err(p.error_at(
                        start,
                        "this item's shape differs from that of the one before it",
                    ));
                }
                count += 1;
                Ok(())
            })
        })?;
        Ok(Some(std::iter::once(count).chain(inner.into_iter().flatten()).collect()))
    }

    #[inline]
    fn literal_element(&mut self, element: Type, literal: &mut Literal) -> Result {
        let ctx = self.ctx();
        if let TypeKind::Complex(part) = ctx[element] {
            return self.between("(", ")", |p| {
                p.literal_element(part, literal)?;
                p.expect(",")?;
                p.literal_element(part, literal)
            });
        }
        let Some(stride) = literal.stride else {
            return self.string().map(|string| literal.strings.push(string));
        };
        let (wide_bytes, most) = (&self.file.wide_element_bytes, limits::WIDE_ELEMENT_BYTES);
        if stride > 32 && wide_bytes.fetch_add(stride, Ordering::Relaxed) + stride > most {
            let message = format!("elements this wide take more than the limit of {most} bytes");
            return Err(self.error(message));
        }
        self.scalar(element)?.append_bytes(stride, &mut literal.bytes);
        Ok(())
    }

    /// Reads a number of type `ty`, or a truth value if that has one bit.
    #[inline]
    fn scalar(&mut self, ty: Type) -> Result<AttrKind> {
        if !self.at_number() && ty.as_int(self.ctx()).is_some_and(|(width, _)| width == 1) {
            let one = if ty.is_unsigned(self.ctx()) { 1 } else { -1 };
            let truth = [("true", one), ("false", 0)].into_iter().find(|(word, _)| self.eat(word));
            return truth
                .map(|(_, value)| AttrKind::Int(ty, value))
                .ok_or_else(|| self.expected("true or false"));
        }
        let number = self.number()?;
        self.typed_number(number, ty)
    }

    pub(super) fn dense_resource(&mut self, start: usize, ty: Option<Type>) -> Result<Attr> {
        let name = self.between("<", ">", Self::keyword_or_string)?;
        let ty = self.trailing_type(ty)?.ok_or_else(|| self.expected("':' and a type"))?;
        if ty.as_shaped(self.ctx()).is_none() {
            return Err(self.error_at(start, "a dense_resource needs a shaped type"));
        }
        Ok(self.ctx().intern_attr(AttrKind::DenseResource(ty, self.file.resource(name))))
    }

    pub(super) fn sparse(&mut self, start: usize, ty: Option<Type>) -> Result<Attr> {
        let ctx = self.ctx();
        self.typed_literal(start, ty, |p, ty| {
            let (shape, element) = (ty.shape(ctx).unwrap_or_default(), ty.element(ctx));
            let (rank, is_empty) = (shape.len() as i64, p.at(">"));
            let indices = p.dense_contents(Type::I64, |written| {
                ctx.tensor_type(written.unwrap_or(&[(!is_empty).into(), rank]), Type::I64)
            })?;
            let shape_of =
                |attr: Attr| attr.ty(ctx).and_then(|ty| ty.shape(ctx)).unwrap_or_default();
            let count = shape_of(indices)[0];
            if !is_empty {
                p.expect(",")?;
            }
            let values = p.dense_contents(element, |written| {
                ctx.tensor_type(written.unwrap_or(&[count]), element)
            })?;
            ctx.sparse(ty, indices, values).map_err(|why| p.error_at(start, why))
        })
    }

    pub(super) fn dense_array(&mut self) -> Result<Attr> {
        self.expect("<")?;
        let (start, element) = (self.at, self.ty()?);
        if !element
            .bit_width(self.ctx())
            .is_some_and(|width| width == 1 || width <= 64 && width % 8 == 0)
        {
            return Err(
                self.error_at(start, "a dense array holds i1, or numbers of up to 8 whole bytes")
            );
        }
        if self.eat(">") {
            return Ok(self.ctx().dense_array(element, &[]));
        }
        self.dense_array_items(element, ":", ">")
    }

    pub(super) fn dense_array_items(
        &mut self,
        element: Type,
        open: &str,
        close: &str,
    ) -> Result<Attr> {
        let values = self.collect(open, close, |p| p.dense_array_item(element))?;
        Ok(self.ctx().intern_attr(AttrKind::DenseArray(element, values.into())))
    }

    pub(super) fn dense_array_item(&mut self, element: Type) -> Result<i64> {
        Ok(match self.scalar(element)? {
            AttrKind::Int(_, value) => value,
            wide => self.ctx().intern_attr(wide).as_bits(self.ctx()).unwrap_or_default() as i64,
        })
    }
}
