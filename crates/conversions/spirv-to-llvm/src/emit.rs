//! LLVM instructions as Rust expressions: `x - x.unary::<Floor>()` emits two of them.
//!
//! Nothing here checks types or panics on them. The verifier of the result does the checking.

use std::cell::RefCell;
use std::ops;

use smallvec::SmallVec;
use spirelle_ir::{Attr, Block, Builder, Context, OpDef, OpView, Position, Type, Value, ValueList};
use spirelle_llvm::{self as llvm, FloatPredicate, Index, IntPredicate};

/// A builder that the terms made with it share.
pub struct Emitter<'e> {
    pub ctx: &'e Context,
    builder: RefCell<Builder<'e>>,
}

/// A value of the llvm dialect, on which operators and methods emit instructions.
#[derive(Clone, Copy)]
pub struct Term<'e> {
    pub e: &'e Emitter<'e>,
    pub value: Value,
    pub ty: Type,
}

pub type Terms<'e> = SmallVec<[Term<'e>; 4]>;

pub fn values(terms: &[Term<'_>]) -> ValueList {
    terms.iter().map(|term| term.value).collect()
}

/// The scalar attribute of type `ty` with these bits.
fn scalar(ctx: &Context, ty: Type, bits: u64) -> Attr {
    match (ty.as_float(ctx), ty.as_int(ctx)) {
        (Some(kind), _) => {
            ctx.float_from_bits(ty, u128::from(bits) & (u128::MAX >> (128 - kind.width())))
        }
        (_, Some(_)) => ctx.int(ty, bits as i64),
        _ => Attr::UNIT,
    }
}

impl<'e> Emitter<'e> {
    pub fn new(builder: Builder<'e>) -> Self {
        Self { ctx: builder.ctx(), builder: RefCell::new(builder) }
    }

    /// Lends the builder to `work`, which must not emit through a term.
    pub fn with<R>(&self, work: impl FnOnce(&mut Builder<'e>) -> R) -> R {
        work(&mut self.builder.borrow_mut())
    }

    /// Runs `work` with the builder at another position.
    pub fn at<R>(&self, position: Position, work: impl FnOnce() -> R) -> R {
        let here = self.with(|b| std::mem::replace(&mut b.position, position));
        let outcome = work();
        self.with(|b| b.position = here);
        outcome
    }

    pub fn term(&'e self, value: Value) -> Term<'e> {
        Term { e: self, value, ty: self.with(|b| b.ty(value)) }
    }

    /// Emits an operation with one result. `attrs` are its first inherent attributes.
    pub fn op(
        &'e self,
        def: &'static OpDef,
        of: &[Term<'e>],
        attrs: &[Attr],
        ty: Type,
    ) -> Term<'e> {
        let value = self.with(|b| {
            let mut state = b.state(def);
            state.operands.extend(of.iter().map(|term| term.value));
            state.attrs.extend(attrs.iter().copied().map(Some));
            state.result_types.push(ty);
            let op = b.insert(state);
            b.result(op, 0)
        });
        Term { e: self, value, ty }
    }

    pub fn make<V: OpView>(&'e self, operands: &[Term<'e>], ty: Type) -> Term<'e> {
        self.op(V::DEF, operands, &[], ty)
    }

    pub fn intrinsic(&'e self, name: &str, arguments: &[Term<'e>], ty: Type) -> Term<'e> {
        self.term(self.with(|b| llvm::CallIntrinsic::emit(b, name, &values(arguments), ty)))
    }

    pub fn constant(&'e self, value: Attr, ty: Type) -> Term<'e> {
        self.op(llvm::Constant::DEF, &[], &[value], ty)
    }

    /// The scalar with these bits, or a vector with it in each lane.
    pub fn bits(&'e self, ty: Type, bits: u64) -> Term<'e> {
        let each = scalar(self.ctx, ty.element(self.ctx), bits);
        let whole = each.ty(self.ctx).and_then(|_| self.ctx.splat(ty, each));
        self.constant(whole.unwrap_or(each), ty)
    }

    pub fn i32(&'e self, value: u32) -> Term<'e> {
        self.bits(Type::I32, value.into())
    }

    pub fn i64(&'e self, value: u64) -> Term<'e> {
        self.bits(Type::I64, value)
    }

    pub fn pointer_type(&self) -> Type {
        llvm::PointerType::plain(self.ctx)
    }

    pub fn vector_type(&self, count: usize, element: Type) -> Type {
        self.ctx.vector_type(&[count as i64], element)
    }

    /// The vector, array or struct of type `ty` with these parts.
    pub fn compose(&'e self, ty: Type, parts: impl IntoIterator<Item = Term<'e>>) -> Term<'e> {
        let empty = self.make::<llvm::Poison>(&[], ty);
        parts.into_iter().zip(0..).fold(empty, |whole, (part, index)| whole.with(&[index], part))
    }

    /// The vector of these scalars, of which there is at least one.
    pub fn vector(&'e self, lanes: &[Term<'e>]) -> Term<'e> {
        self.compose(self.vector_type(lanes.len(), lanes[0].ty), lanes.iter().copied())
    }

    /// Reserves stack memory. An `alignment` of 0 is that of the type.
    pub fn alloca(&'e self, ty: Type, alignment: u64) -> Term<'e> {
        let (one, pointer) = (self.i32(1), self.pointer_type());
        self.term(self.with(|b| {
            let alloca = llvm::Alloca::build(b, one.value, ty, pointer);
            alloca.set_alignment(b, alignment as i64);
            alloca.res(b)
        }))
    }

    pub fn call(&'e self, callee: Attr, of: &[Term<'e>], result: Option<Type>) -> llvm::Call {
        self.with(|b| llvm::Call::direct(b, callee, &values(of), result))
    }

    pub fn result_of(&'e self, call: llvm::Call) -> Option<Term<'e>> {
        self.with(|b| call.result(b)).map(|value| self.term(value))
    }

    pub fn jump(&self, target: Block, passed: &[Term<'e>]) {
        self.with(|b| llvm::Br::build(b, (target, &values(passed))));
    }

    pub fn branch(&self, condition: Term<'e>, yes: Block, no: Block) {
        self.with(|b| llvm::CondBr::build(b, condition.value, (yes, &[]), (no, &[])));
    }

    pub fn ret(&self, value: Option<Term<'e>>) {
        self.with(|b| llvm::Return::build(b, value.map(|term| term.value)));
    }
}

/// What can stand beside a term. A number or a scalar takes on the term's shape.
pub trait Operand<'e>: Copy {
    fn like(self, other: Term<'e>) -> Term<'e>;
}

impl<'e> Operand<'e> for Term<'e> {
    #[inline]
    fn like(self, other: Self) -> Self {
        if self.ty == other.ty { self } else { self.spread(other.ty) }
    }
}

impl<'e> Operand<'e> for f64 {
    fn like(self, other: Term<'e>) -> Term<'e> {
        let bits = other.element().as_float(other.e.ctx).map_or(0, |kind| kind.from_f64(self));
        other.e.bits(other.ty, bits as u64)
    }
}

impl<'e> Operand<'e> for i64 {
    fn like(self, other: Term<'e>) -> Term<'e> {
        other.e.bits(other.ty, self as u64)
    }
}

impl<'e> Term<'e> {
    pub fn element(self) -> Type {
        self.ty.element(self.e.ctx)
    }

    /// The bits in each lane.
    pub fn width(self) -> u32 {
        self.element().bit_width(self.e.ctx).unwrap_or(64)
    }

    pub fn is_float(self) -> bool {
        self.element().as_float(self.e.ctx).is_some()
    }

    pub fn lane_count(self) -> Option<usize> {
        llvm::lanes(self.e.ctx, self.ty).map(|(count, _)| count as usize)
    }

    /// Its type with lanes of another.
    pub fn shaped(self, element: Type) -> Type {
        self.ty.with_element(self.e.ctx, element.element(self.e.ctx))
    }

    /// The bits of a scalar constant.
    pub fn as_bits(self) -> Option<u64> {
        self.e.with(|b| b.constant(self.value))?.as_scalar(self.e.ctx)?.as_bits(self.e.ctx)
    }

    pub fn unary<V: OpView>(self) -> Self {
        self.e.make::<V>(&[self], self.ty)
    }

    pub fn binary<V: OpView>(self, other: impl Operand<'e>) -> Self {
        self.e.make::<V>(&[self, other.like(self)], self.ty)
    }

    /// An intrinsic whose flag says whether an edge case is poison. It never is.
    pub fn total<V: OpView>(self) -> Self {
        self.e.op(V::DEF, &[self], &[Attr::FALSE], self.ty)
    }

    pub fn cast<V: OpView>(self, element: Type) -> Self {
        self.e.make::<V>(&[self], self.shaped(element))
    }

    pub fn bitcast(self, ty: Type) -> Self {
        if ty == self.ty { self } else { self.e.make::<llvm::Bitcast>(&[self], ty) }
    }

    /// The integers that have the bits of these floats.
    pub fn to_bits(self) -> Self {
        self.bitcast(self.shaped(self.e.ctx.int_type(self.width())))
    }

    /// The same numbers in lanes of another width.
    pub fn resize(self, element: Type, is_signed: bool) -> Self {
        let element = element.element(self.e.ctx);
        let widens = element.bit_width(self.e.ctx).is_some_and(|width| width > self.width());
        match (self.is_float(), widens) {
            _ if element == self.element() => self,
            (true, true) => self.cast::<llvm::FpExt>(element),
            (true, false) => self.cast::<llvm::FpTrunc>(element),
            (false, true) if is_signed => self.cast::<llvm::SExt>(element),
            (false, true) => self.cast::<llvm::ZExt>(element),
            (false, false) => self.cast::<llvm::Trunc>(element),
        }
    }

    /// The same integers in lanes of twice the width.
    pub fn doubled(self, is_signed: bool) -> Self {
        self.resize(self.e.ctx.int_type(2 * self.width()), is_signed)
    }

    pub fn icmp(self, predicate: IntPredicate, other: impl Operand<'e>) -> Self {
        let predicate = llvm::IntPredicateAttr::get(self.e.ctx, predicate);
        self.e.op(llvm::ICmp::DEF, &[self, other.like(self)], &[predicate], self.shaped(Type::I1))
    }

    pub fn fcmp(self, predicate: FloatPredicate, other: impl Operand<'e>) -> Self {
        let predicate = llvm::FloatPredicateAttr::get(self.e.ctx, predicate);
        self.e.op(llvm::FCmp::DEF, &[self, other.like(self)], &[predicate], self.shaped(Type::I1))
    }

    fn compare(self, int: IntPredicate, float: FloatPredicate, other: impl Operand<'e>) -> Self {
        if self.is_float() { self.fcmp(float, other) } else { self.icmp(int, other) }
    }

    pub fn equals(self, other: impl Operand<'e>) -> Self {
        self.compare(IntPredicate::Eq, FloatPredicate::Oeq, other)
    }

    pub fn differs(self, other: impl Operand<'e>) -> Self {
        self.compare(IntPredicate::Ne, FloatPredicate::Une, other)
    }

    /// Compares signed integers, or floats.
    pub fn less(self, other: impl Operand<'e>) -> Self {
        self.compare(IntPredicate::Slt, FloatPredicate::Olt, other)
    }

    /// Compares signed integers, or floats.
    pub fn greater(self, other: impl Operand<'e>) -> Self {
        self.compare(IntPredicate::Sgt, FloatPredicate::Ogt, other)
    }

    /// Compares unsigned integers.
    pub fn below(self, other: impl Operand<'e>) -> Self {
        self.icmp(IntPredicate::Ult, other)
    }

    pub fn is_nan(self) -> Self {
        self.fcmp(FloatPredicate::Uno, self)
    }

    pub fn is_infinite(self) -> Self {
        self.abs().equals(f64::INFINITY)
    }

    pub fn abs(self) -> Self {
        if self.is_float() { self.unary::<llvm::FAbs>() } else { self.total::<llvm::Abs>() }
    }

    pub fn with_sign_of(self, other: Self) -> Self {
        self.binary::<llvm::CopySign>(other)
    }

    /// `yes` where this condition holds, and `no` elsewhere.
    pub fn select(self, yes: impl Operand<'e>, no: Self) -> Self {
        self.e.make::<llvm::Select>(&[self, yes.like(no), no], no.ty)
    }

    /// The part at `position`, which may end in a lane.
    pub fn part(self, position: &[i64]) -> Self {
        let ctx = self.e.ctx;
        match (llvm::part_type(ctx, self.ty, position), position) {
            (_, []) => self,
            (Some(ty), _) => {
                let position = ctx.dense_array(Type::I64, position);
                self.e.op(llvm::ExtractValue::DEF, &[self], &[position], ty)
            }
            (None, [outer @ .., lane]) => self.part(outer).lane(self.e.i32(*lane as u32)),
        }
    }

    /// The same with `part` at `position`, which may end in a lane.
    pub fn with(self, position: &[i64], part: Self) -> Self {
        let ctx = self.e.ctx;
        match (llvm::part_type(ctx, self.ty, position), position) {
            (_, []) => part,
            (Some(_), _) => {
                let position = ctx.dense_array(Type::I64, position);
                self.e.op(llvm::InsertValue::DEF, &[self, part], &[position], self.ty)
            }
            (None, [outer @ .., lane]) => {
                self.with(outer, self.part(outer).with_lane(self.e.i32(*lane as u32), part))
            }
        }
    }

    pub fn lane(self, index: Self) -> Self {
        self.e.make::<llvm::ExtractElement>(&[self, index], self.element())
    }

    pub fn with_lane(self, index: Self, lane: Self) -> Self {
        self.e.make::<llvm::InsertElement>(&[self, lane, index], self.ty)
    }

    /// The lanes of a vector. A scalar is its own one lane.
    pub fn lanes(self) -> Terms<'e> {
        match self.lane_count() {
            Some(count) => (0..count as i64).map(|index| self.part(&[index])).collect(),
            None => [self].into_iter().collect(),
        }
    }

    /// Combines the lanes from first to last.
    pub fn reduce(self, combine: impl FnMut(Self, Self) -> Self) -> Self {
        self.lanes().into_iter().reduce(combine).unwrap_or(self)
    }

    /// This scalar in each lane of a vector shaped like `ty`, if that is one.
    pub fn spread(self, ty: Type) -> Self {
        match (self.lane_count(), llvm::lanes(self.e.ctx, ty)) {
            (None, Some((count, _))) => self.e.vector(&Terms::from_elem(self, count as usize)),
            _ => self,
        }
    }

    pub fn shuffle(self, other: Self, mask: &[i64]) -> Self {
        let ty = self.e.vector_type(mask.len(), self.element());
        let mask = self.e.ctx.dense_array(Type::I32, mask);
        self.e.op(llvm::ShuffleVector::DEF, &[self, other], &[mask], ty)
    }

    pub fn element_address(self, element: Type, indices: &[Index]) -> Self {
        self.e.term(
            self.e.with(|b| {
                llvm::GetElementPtr::with_indices(b, self.value, element, indices).res(b)
            }),
        )
    }

    /// This address moved by `bytes`.
    pub fn offset(self, bytes: u64) -> Self {
        match bytes as i64 {
            0 => self,
            small if Index::CONSTANTS.contains(&small) => {
                self.element_address(Type::I8, &[Index::Constant(small)])
            }
            _ => self.step(self.e.i64(bytes), 1),
        }
    }

    /// This address moved by `index` times `stride` bytes.
    pub fn step(self, index: Self, stride: u64) -> Self {
        let element = llvm::ArrayType::get(self.e.ctx, stride as i64, Type::I8).0;
        self.element_address(element, &[Index::Dynamic(index.value)])
    }

    pub fn load(self, ty: Type) -> Self {
        self.load_with(ty, Hints::default())
    }

    pub fn store(self, value: Self) {
        self.store_with(value, Hints::default());
    }

    pub fn load_with(self, ty: Type, hints: Hints) -> Self {
        self.e.term(self.e.with(|b| {
            let load = llvm::Load::build(b, self.value, ty);
            hints.apply(b, spirelle_ir::OpHandle::op(load));
            load.res(b)
        }))
    }

    pub fn store_with(self, value: Self, hints: Hints) {
        self.e.with(|b| {
            let store = llvm::Store::build(b, value.value, self.value);
            hints.apply(b, spirelle_ir::OpHandle::op(store));
        });
    }

    /// Sets `size` bytes at this address to zero.
    pub fn clear(self, size: u64) {
        let (zero, size) = (self.e.bits(Type::I8, 0), self.e.i64(size));
        self.e.with(|b| llvm::Memset::build(b, self.value, zero.value, size.value, false));
    }

    /// Copies `size` bytes to this address.
    pub fn copy_from(self, source: Self, size: Self, is_volatile: bool) {
        self.e.with(|b| llvm::Memmove::build(b, self.value, source.value, size.value, is_volatile));
    }
}

/// What a load or a store says about itself.
#[derive(Clone, Copy, Default)]
pub struct Hints {
    /// Without one, it is that of the type.
    pub alignment: Option<u64>,
    pub is_volatile: bool,
    pub is_nontemporal: bool,
    /// Makes it atomic.
    pub ordering: Option<llvm::Ordering>,
}

impl Hints {
    pub fn aligned(bytes: u64) -> Self {
        Self { alignment: Some(bytes), ..Self::default() }
    }

    fn apply(self, b: &mut Builder<'_>, op: spirelle_ir::Op) {
        let ctx = b.ctx();
        let attrs = [
            ("alignment", self.alignment.map(|bytes| ctx.int(Type::I64, bytes as i64))),
            ("volatile_", self.is_volatile.then_some(Attr::UNIT)),
            ("nontemporal", self.is_nontemporal.then_some(Attr::UNIT)),
            ("ordering", self.ordering.map(|it| llvm::OrderingAttr::get(ctx, it))),
        ];
        for (name, value) in attrs.into_iter().filter(|(_, value)| value.is_some()) {
            b.set_attr(op, name, value);
        }
    }
}

/// Division and remainder of integers are unsigned, and so is the shift to the right.
macro_rules! operators {
    ($($operator:ident $method:ident: $int:ident $float:ident,)*) => {$(
        impl<'e, R: Operand<'e>> ops::$operator<R> for Term<'e> {
            type Output = Self;

            fn $method(self, other: R) -> Self {
                let def = if self.is_float() { llvm::$float::DEF } else { llvm::$int::DEF };
                self.e.op(def, &[self, other.like(self)], &[], self.ty)
            }
        }

        impl<'e> ops::$operator<Term<'e>> for f64 {
            type Output = Term<'e>;

            fn $method(self, other: Term<'e>) -> Term<'e> {
                ops::$operator::$method(self.like(other), other)
            }
        }

        impl<'e> ops::$operator<Term<'e>> for i64 {
            type Output = Term<'e>;

            fn $method(self, other: Term<'e>) -> Term<'e> {
                ops::$operator::$method(self.like(other), other)
            }
        }
    )*};
}

operators! {
    Add add: Add FAdd,
    Sub sub: Sub FSub,
    Mul mul: Mul FMul,
    Div div: UDiv FDiv,
    Rem rem: URem FRem,
    BitAnd bitand: And And,
    BitOr bitor: Or Or,
    BitXor bitxor: Xor Xor,
    Shl shl: Shl Shl,
    Shr shr: LShr LShr,
}

impl ops::Neg for Term<'_> {
    type Output = Self;

    fn neg(self) -> Self {
        if self.is_float() { self.unary::<llvm::FNeg>() } else { 0 - self }
    }
}

impl ops::Not for Term<'_> {
    type Output = Self;

    fn not(self) -> Self {
        self ^ -1
    }
}
