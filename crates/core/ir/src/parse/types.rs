//! Builtin types.

use smallvec::SmallVec;

use super::Parser;
use super::cursor::ascii;
use crate::{
    Attr, AttrKind, Container, DYNAMIC, FloatKind, Result, Shaped, Signedness, Type, TypeKind,
    limits,
};

type TypeList = SmallVec<[Type; 8]>;

fn integer_type(word: &[u8]) -> Option<(u32, Signedness)> {
    let (digits, sign) = match word {
        [b'i', digits @ ..] => (digits, Signedness::Signless),
        [b's', b'i', digits @ ..] => (digits, Signedness::Signed),
        [b'u', b'i', digits @ ..] => (digits, Signedness::Unsigned),
        _ => return None,
    };
    let add = |width: u32, digit: &u8| {
        Some(width.saturating_mul(10).saturating_add(char::from(*digit).to_digit(10)?))
    };
    Some((digits.iter().try_fold(0, add).filter(|_| !digits.is_empty())?, sign))
}

impl<'s> Parser<'s> {
    /// Whether a type is next.
    pub fn at_type(&self) -> bool {
        match self.peek_word() {
            [] => matches!(self.peek(), b'(' | b'!'),
            b"index" | b"none" | b"complex" | b"tuple" | b"vector" | b"tensor" | b"memref" => true,
            word => integer_type(word).is_some() || FloatKind::from_name(ascii(word)).is_some(),
        }
    }

    /// Reads a type.
    #[inline]
    pub fn ty(&mut self) -> Result<Type> {
        self.remembered(|p| &mut p.known_types, Self::new_type, |_| true)
    }

    #[inline(never)]
    fn new_type(&mut self) -> Result<Type> {
        let (word, ctx) = (self.peek_word(), self.ctx());
        let ty = match (word, integer_type(word)) {
            (_, Some((width, _))) if width > limits::INTEGER_WIDTH => {
                return Err(self
                    .error(format!("an integer may have at most {} bits", limits::INTEGER_WIDTH)));
            }
            (_, Some((width, Signedness::Signless))) => ctx.int_type(width),
            (_, Some((width, sign))) => ctx.intern_type(TypeKind::Int(width, sign)),
            (b"index", _) => Type::INDEX,
            (b"none", _) => Type::NONE,
            ([b'f' | b'b', ..] | b"tf32", _)
                if let Some(kind) = FloatKind::from_name(ascii(word)) =>
            {
                ctx.float_type(kind)
            }
            _ => return self.nested(Self::compound_type),
        };
        self.advance_to(self.at + word.len());
        Ok(ty)
    }

    fn compound_type(&mut self) -> Result<Type> {
        let ctx = self.ctx();
        match self.peek() {
            b'!' => return self.dialect_type(),
            b'(' => {
                return self
                    .function_type()
                    .map(|(inputs, results)| ctx.function_type(&inputs, &results));
            }
            _ if !self.at_type() => return Err(self.expected("a type")),
            _ => {}
        }
        let (start, word) = (self.at, self.keyword()?);
        let kind = match word {
            "tuple" => TypeKind::Tuple(self.collect("<", ">", Self::ty)?.into()),
            "complex" => TypeKind::Complex(self.between("<", ">", Self::ty)?),
            "vector" => TypeKind::Shaped(self.between("<", ">", Self::vector)?),
            "tensor" => TypeKind::Shaped(self.between("<", ">", Self::tensor)?),
            _ => TypeKind::Shaped(self.between("<", ">", Self::memref)?),
        };
        kind.check(ctx).map_err(|why| self.error_at(start, why))?;
        Ok(ctx.intern_type(kind))
    }

    /// Reads `(inputs) -> results`.
    pub fn function_type(&mut self) -> Result<(TypeList, TypeList)> {
        let (mut inputs, mut results) = (TypeList::new(), TypeList::new());
        self.function_type_with(|ty| inputs.push(ty), |ty| results.push(ty))?;
        Ok((inputs, results))
    }

    #[inline]
    pub(super) fn function_type_with(
        &mut self,
        mut input: impl FnMut(Type),
        mut result: impl FnMut(Type),
    ) -> Result {
        if self.peek() == b'!' {
            let (start, alias) = (self.at, self.ty()?);
            let (inputs, results) = alias
                .as_function(self.ctx())
                .ok_or_else(|| self.error_at(start, "expected a function type"))?;
            inputs.iter().copied().for_each(input);
            results.iter().copied().for_each(result);
            return Ok(());
        }
        self.list("(", ")", |p| p.ty().map(&mut input))?;
        self.expect("->")?;
        if self.at("(") {
            self.list("(", ")", |p| p.ty().map(&mut result))
        } else {
            self.ty().map(result)
        }
    }

    /// Reads one decimal size, which may be followed directly by an `x`.
    pub fn dimension(&mut self) -> Result<i64> {
        let end = self.run_end(self.at, |byte| byte.is_ascii_digit());
        let add = |size: i64, digit: &u8| size.checked_mul(10)?.checked_add((digit - b'0').into());
        let size = self.text[self.at..end].iter().try_fold(0, add).filter(|_| end > self.at);
        let size = size.ok_or_else(|| self.expected("a size that fits in 63 bits"))?;
        self.advance_to(end);
        Ok(size)
    }

    /// Reads the `x` after a dimension.
    pub fn cross(&mut self) -> Result {
        if self.peek() != b'x' {
            return Err(self.expected("'x'"));
        }
        self.advance_to(self.at + 1);
        Ok(())
    }

    /// Reads `4x?x` or, for no rank, `*x`.
    pub fn shape(&mut self) -> Result<Option<Box<[i64]>>> {
        if self.eat("*") {
            return self.cross().map(|()| None);
        }
        let mut shape = Vec::new();
        while self.peek().is_ascii_digit() || self.at("?") {
            shape.push(if self.eat("?") { DYNAMIC } else { self.dimension()? });
            self.cross()?;
        }
        Ok(Some(shape.into()))
    }

    fn vector(&mut self) -> Result<Shaped> {
        let (mut shape, mut scalable) = (Vec::new(), 0);
        while self.peek().is_ascii_digit() || self.at("[") {
            if self.at("[") {
                scalable |= 1_u64
                    .checked_shl(shape.len() as u32)
                    .ok_or_else(|| self.error("only the first 64 dimensions can be scalable"))?;
                shape.push(self.between("[", "]", Self::dimension)?);
            } else {
                shape.push(self.dimension()?);
            }
            self.cross()?;
        }
        Ok(Shaped {
            container: Container::Vector { scalable },
            shape: Some(shape.into()),
            element: self.ty()?,
        })
    }

    fn tensor(&mut self) -> Result<Shaped> {
        let (shape, element) = (self.shape()?, self.ty()?);
        let encoding = self.eat(",").then(|| self.attr()).transpose()?;
        Ok(Shaped { container: Container::Tensor { encoding }, shape, element })
    }

    fn memref(&mut self) -> Result<Shaped> {
        let (shape, element, ctx) = (self.shape()?, self.ty()?, self.ctx());
        let (mut layout, mut space): (Option<Attr>, Option<Attr>) = (None, None);
        while self.eat(",") {
            let (start, attr) = (self.at, self.attr()?);
            let is_layout = matches!(ctx[attr], AttrKind::AffineMap(_) | AttrKind::Strided(..));
            if space.is_some() || is_layout && layout.is_some() {
                return Err(self.error_at(
                    start,
                    "a memref has at most one layout, and after it at most one memory space",
                ));
            }
            *(if is_layout { &mut layout } else { &mut space }) = Some(attr);
        }
        Ok(Shaped {
            container: Container::memref(ctx, shape.as_deref(), layout, space),
            shape,
            element,
        })
    }
}
