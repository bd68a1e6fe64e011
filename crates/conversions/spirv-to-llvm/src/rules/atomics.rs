//! Atomic instructions and memory barriers.

use spirelle_ir::{Result, Type};
use spirelle_llvm::{self as llvm, Ordering, Update};
use spirelle_spirv::{self as spirv, MemorySemantics, Scope, StorageClass};

use super::{Rules, Site};
use crate::emit::{Hints, Term};

pub static RULES: Rules = rules! { |s|
    AtomicLoad (pointer) => {
        let ordering = without(ordering(s, "semantics"), Ordering::Release);
        pointer.load_with(s.ty, hints(s, s.ty, ordering))
    },
    AtomicStore (pointer, value) => store(s, pointer, value),
    AtomicFlagClear (pointer) => store(s, pointer, s.i32(0)),
    AtomicFlagTestAndSet (_) => update(s, Update::Xchg, s.i32(1), |_, new| new).differs(0),
    AtomicExchange (_, x) => update(s, Update::Xchg, x, |_, new| new),
    AtomicIIncrement (_) => update(s, Update::Add, s.bits(s.ty, 1), |old, x| old + x),
    AtomicIDecrement (_) => update(s, Update::Sub, s.bits(s.ty, 1), |old, x| old - x),
    AtomicIAdd (_, x) => update(s, Update::Add, x, |old, x| old + x),
    AtomicISub (_, x) => update(s, Update::Sub, x, |old, x| old - x),
    AtomicAnd (_, x) => update(s, Update::And, x, |old, x| old & x),
    AtomicOr (_, x) => update(s, Update::Or, x, |old, x| old | x),
    AtomicXor (_, x) => update(s, Update::Xor, x, |old, x| old ^ x),
    AtomicSMin (_, x) => update(s, Update::Min, x, Term::binary::<llvm::SMin>),
    AtomicSMax (_, x) => update(s, Update::Max, x, Term::binary::<llvm::SMax>),
    AtomicUMin (_, x) => update(s, Update::Umin, x, Term::binary::<llvm::UMin>),
    AtomicUMax (_, x) => update(s, Update::Umax, x, Term::binary::<llvm::UMax>),
    ExtAtomicFAdd (_, x) => update(s, Update::Fadd, x, |old, x| old + x),
    ExtAtomicFMin (_, x) => update(s, Update::Fmin, x, Term::binary::<llvm::MinNum>),
    ExtAtomicFMax (_, x) => update(s, Update::Fmax, x, Term::binary::<llvm::MaxNum>),
    AtomicCompareExchange | AtomicCompareExchangeWeak (pointer, new, expected) => {
        exchange(s, pointer, new, expected)?
    },
    MemoryBarrier () => fence(s),
};

fn ordering(s: &Site<'_>, name: &str) -> Ordering {
    let semantics = MemorySemantics::from_bits_truncate(s.number(name).unwrap_or(0) as u32);
    let has = |flag| semantics.intersects(flag | MemorySemantics::ACQUIRE_RELEASE);
    match (has(MemorySemantics::ACQUIRE), has(MemorySemantics::RELEASE)) {
        _ if semantics.contains(MemorySemantics::SEQUENTIALLY_CONSISTENT) => Ordering::SeqCst,
        (true, true) => Ordering::AcqRel,
        (true, false) => Ordering::Acquire,
        (false, true) => Ordering::Release,
        (false, false) => Ordering::Monotonic,
    }
}

/// `ordering` without its `half`, which a plain load or store cannot have.
fn without(ordering: Ordering, half: Ordering) -> Ordering {
    match (ordering, half) {
        _ if ordering == half => Ordering::Monotonic,
        (Ordering::AcqRel, Ordering::Release) => Ordering::Acquire,
        (Ordering::AcqRel, _) => Ordering::Release,
        _ => ordering,
    }
}

/// Whether only one thread can see the memory: a CPU runs a whole workgroup on one.
fn is_unshared(s: &Site<'_>) -> bool {
    let class = spirv::PointerType::cast(s.ctx, s.source(0).1).map(|it| it.storage_class(s.ctx));
    s.is_hosted() && matches!(class, Some(StorageClass::Workgroup | StorageClass::Function))
}

fn hints(s: &Site<'_>, ty: Type, ordering: Ordering) -> Hints {
    let alignment = llvm::Layout::of(s.ctx, ty).map(|layout| layout.size);
    Hints { alignment, ordering: Some(ordering).filter(|_| !is_unshared(s)), ..Hints::default() }
}

fn store<'e>(s: &Site<'e>, pointer: Term<'e>, value: Term<'e>) {
    pointer.store_with(
        value,
        hints(s, value.ty, without(ordering(s, "semantics"), Ordering::Acquire)),
    );
}

/// Combines `x` into memory, as `kind` and `combine` both say. Gives the old value.
fn update<'e>(
    s: &Site<'e>,
    kind: Update,
    x: Term<'e>,
    combine: fn(Term<'e>, Term<'e>) -> Term<'e>,
) -> Term<'e> {
    let (pointer, ordering) = (s.operands[0], ordering(s, "semantics"));
    if is_unshared(s) {
        let old = pointer.load(x.ty);
        pointer.store(combine(old, x));
        return old;
    }
    s.term(s.with(|b| llvm::AtomicRmw::build(b, kind, pointer.value, x.value, ordering).res(b)))
}

fn exchange<'e>(
    s: &Site<'e>,
    pointer: Term<'e>,
    new: Term<'e>,
    expected: Term<'e>,
) -> Result<Term<'e>> {
    let success = ordering(s, "equal_semantics");
    let failure = without(ordering(s, "unequal_semantics"), Ordering::Release);
    s.require(new.ty == expected.ty, "needs a value and a comparator of one type")?;
    let pair = s.with(|b| {
        llvm::CmpXchg::build(b, pointer.value, expected.value, new.value, success, failure).res(b)
    });
    Ok(s.term(pair).part(&[0]))
}

/// Orders memory as a barrier's attributes say, unless all who could tell share a thread.
pub fn fence(s: &Site<'_>) {
    let narrow =
        [Scope::Workgroup, Scope::Subgroup, Scope::Invocation].map(|scope| Some(scope as u64));
    let ordering = ordering(s, "memory_semantics");
    if ordering != Ordering::Monotonic
        && !(s.is_hosted() && narrow.contains(&s.number("memory_scope")))
    {
        s.with(|b| llvm::Fence::build(b, ordering));
    }
}
