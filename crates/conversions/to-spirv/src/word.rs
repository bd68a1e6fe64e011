//! SPIR-V values with Rust's operators, so that emulation reads as the arithmetic that it is.

use std::cell::RefCell;
use std::ops;

use spirelle_ir::{Builder, Context, OpDef, OpView, Type, Value, ValueList};
use spirelle_spirv::{self as spirv, Constant, StructType};

use crate::Types;

/// A place at which [`Word`]s build their operations.
pub struct Code<'a> {
    builder: RefCell<Builder<'a>>,
    /// The target and its types.
    pub types: &'a Types<'a>,
}

impl<'a> Code<'a> {
    /// Builds where `builder` does.
    #[inline]
    pub fn new(builder: &'a mut Builder<'_>, types: &'a Types<'a>) -> Self {
        Self { builder: RefCell::new(builder.at(builder.position)), types }
    }

    /// Lends the builder to `work`, which must not use words.
    #[inline]
    pub fn build<T>(&self, work: impl FnOnce(&mut Builder<'a>) -> T) -> T {
        work(&mut self.builder.borrow_mut())
    }

    /// `value` as a word.
    #[inline]
    pub fn word(&'a self, value: Value) -> Word<'a> {
        Word { code: self, value, ty: self.builder.borrow().ty(value) }
    }

    /// The result of an instruction that has no attributes.
    #[inline]
    pub fn emit(&'a self, def: &'static OpDef, operands: &[Value], ty: Type) -> Word<'a> {
        Word { code: self, value: self.build(|b| b.emit(def, operands, ty)), ty }
    }

    /// A constant of an integer or boolean type, wrapped to its width.
    pub fn int(&'a self, ty: Type, value: i64) -> Word<'a> {
        Word { code: self, value: self.build(|b| Constant::int(b, ty, value)), ty }
    }

    /// A constant of a floating-point type.
    pub fn float(&'a self, ty: Type, value: f64) -> Word<'a> {
        Word { code: self, value: self.build(|b| Constant::float(b, ty, value)), ty }
    }

    /// The composite of type `ty` that has these parts.
    pub fn construct(&'a self, ty: Type, parts: impl IntoIterator<Item = Word<'a>>) -> Word<'a> {
        let parts: ValueList = parts.into_iter().map(|part| part.value).collect();
        self.emit(spirv::CompositeConstruct::DEF, &parts, ty)
    }
}

/// A SPIR-V value, usually a scalar or a vector. Operators work element by element, and `>>` fills
/// with zeros.
#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// Where its operations go.
    pub code: &'a Code<'a>,
    /// The value.
    pub value: Value,
    /// Its type.
    pub ty: Type,
}

/// A word, or a number that takes the type of the other operand.
pub trait Operand<'a> {
    /// This as a word. A number gets the type of `other`.
    fn like(self, other: Word<'a>) -> Word<'a>;
}

impl<'a> Operand<'a> for Word<'a> {
    #[inline]
    fn like(self, _: Word<'a>) -> Word<'a> {
        self
    }
}

impl<'a> Operand<'a> for i64 {
    fn like(self, other: Word<'a>) -> Word<'a> {
        other.code.int(other.ty, self)
    }
}

impl<'a> Operand<'a> for f64 {
    fn like(self, other: Word<'a>) -> Word<'a> {
        other.code.float(other.ty, self)
    }
}

impl<'a> Word<'a> {
    /// The context.
    #[inline]
    pub fn ctx(self) -> &'a Context {
        self.code.types.ctx
    }

    /// The type of each element.
    pub fn element(self) -> Type {
        self.ty.element(self.ctx())
    }

    /// The bits in each element.
    pub fn width(self) -> u32 {
        self.element().bit_width(self.ctx()).unwrap_or_default()
    }

    /// The type of this shape with another element type.
    pub fn shape_of(self, element: Type) -> Type {
        self.ty.with_element(self.ctx(), element)
    }

    /// A constant of the same type.
    pub fn constant(self, value: impl Operand<'a>) -> Self {
        value.like(self)
    }

    /// An instruction on this alone that keeps its type.
    pub fn unary(self, def: &'static OpDef) -> Self {
        self.code.emit(def, &[self.value], self.ty)
    }

    /// An instruction on this and `other` that keeps its type.
    #[inline]
    pub fn binary(self, def: &'static OpDef, other: impl Operand<'a>) -> Self {
        self.code.emit(def, &[self.value, other.like(self).value], self.ty)
    }

    /// An instruction that compares this with `other`.
    pub fn test(self, def: &'static OpDef, other: impl Operand<'a>) -> Self {
        self.code.emit(def, &[self.value, other.like(self).value], self.shape_of(Type::I1))
    }

    /// An instruction that gives elements of another type; none, if they have that type.
    pub fn cast(self, def: &'static OpDef, element: Type) -> Self {
        let ty = self.shape_of(element);
        if ty == self.ty { self } else { self.code.emit(def, &[self.value], ty) }
    }

    /// Both results of an instruction that gives a structure of two.
    pub fn both(self, def: &'static OpDef, other: Self) -> [Self; 2] {
        let ty = StructType::of(self.ctx(), &[self.ty; 2]).0;
        let pair = self.code.emit(def, &[self.value, other.value], ty);
        [0, 1].map(|index| pair.part(index, self.ty))
    }

    /// The part of a composite at `index`, which has the type `ty`.
    pub fn part(self, index: usize, ty: Type) -> Self {
        let index = [self.ctx().int(Type::I32, index as i64)];
        let build = |b: &mut Builder<'_>| {
            spirv::CompositeExtract::build(b, self.value, &index, ty).component(b)
        };
        Self { value: self.code.build(build), ty, ..self }
    }

    /// `yes` where this is true, and elsewhere `no`.
    pub fn select(self, yes: Self, no: impl Operand<'a>) -> Self {
        self.code.emit(spirv::Select::DEF, &[self.value, yes.value, no.like(yes).value], yes.ty)
    }

    /// Integers that are equal.
    pub fn equals(self, other: impl Operand<'a>) -> Self {
        self.test(spirv::IEqual::DEF, other)
    }

    /// Integers that differ.
    pub fn differs(self, other: impl Operand<'a>) -> Self {
        self.test(spirv::INotEqual::DEF, other)
    }

    /// Less, as unsigned integers.
    pub fn below(self, other: impl Operand<'a>) -> Self {
        self.test(spirv::ULessThan::DEF, other)
    }

    /// Greater, as unsigned integers.
    pub fn above(self, other: impl Operand<'a>) -> Self {
        self.test(spirv::UGreaterThan::DEF, other)
    }

    /// Shifts right, filling with the sign.
    pub fn shift_signed(self, amount: impl Operand<'a>) -> Self {
        self.binary(spirv::ShiftRightArithmetic::DEF, amount)
    }

    /// A boolean as 1 or 0, of the type of `like`.
    pub fn bit(self, like: Self) -> Self {
        self.select(like.constant(1), 0)
    }

    /// The low `width` bits, with zeros or copies of the highest of them above.
    pub fn extend(self, width: u32, is_signed: bool) -> Self {
        match i64::from(self.width() - width) {
            0 => self,
            spare if is_signed => {
                let spare = self.constant(spare);
                (self << spare).shift_signed(spare)
            }
            _ => self & (u64::MAX >> (64 - width)) as i64,
        }
    }

    /// Picks the instruction for integers, floats or booleans.
    fn by_element(self, [int, float, bool]: [&'static OpDef; 3]) -> &'static OpDef {
        match self.element() {
            Type::I1 => bool,
            element if element.as_float(self.ctx()).is_some() => float,
            _ => int,
        }
    }
}

/// Each row has the instruction for integers, for floats and for booleans.
macro_rules! operators {
    ($($name:ident $method:ident [$($def:ident)*])*) => {$(
        impl<'a, Other: Operand<'a>> ops::$name<Other> for Word<'a> {
            type Output = Self;

            fn $method(self, other: Other) -> Self {
                self.binary(self.by_element([$(spirv::$def::DEF),*]), other)
            }
        }
    )*};
}

operators! {
    Add add [IAdd FAdd LogicalNotEqual]
    Sub sub [ISub FSub LogicalNotEqual]
    Mul mul [IMul FMul LogicalAnd]
    Div div [UDiv FDiv LogicalAnd]
    BitAnd bitand [BitwiseAnd BitwiseAnd LogicalAnd]
    BitOr bitor [BitwiseOr BitwiseOr LogicalOr]
    BitXor bitxor [BitwiseXor BitwiseXor LogicalNotEqual]
}

impl<'a, Amount: Operand<'a>> ops::Shl<Amount> for Word<'a> {
    type Output = Self;

    fn shl(self, amount: Amount) -> Self {
        self.binary(spirv::ShiftLeftLogical::DEF, amount)
    }
}

impl<'a, Amount: Operand<'a>> ops::Shr<Amount> for Word<'a> {
    type Output = Self;

    fn shr(self, amount: Amount) -> Self {
        self.binary(spirv::ShiftRightLogical::DEF, amount)
    }
}

impl ops::Not for Word<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self.unary(self.by_element([spirv::Not::DEF, spirv::Not::DEF, spirv::LogicalNot::DEF]))
    }
}

impl ops::Neg for Word<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        self.unary(self.by_element([
            spirv::SNegate::DEF,
            spirv::FNegate::DEF,
            spirv::CopyObject::DEF,
        ]))
    }
}
