//! Variables, pointers, loads and stores.

use spirelle_ir::{Body, OpView, Result, Type, Use, Value};
use spirelle_llvm as llvm;
use spirelle_spirv::{self as spirv, MemoryAccess};

use super::{Rules, Site};
use crate::emit::{Hints, Term};
use crate::forms::{Parts, View, is_full};
use crate::known::Known;
use crate::memory::{Place, Pointer};

pub static RULES: Rules = rules! { |s|
    Variable (..) => variable(s)?,
    AddressOf () => {
        let (address, place) = s.address_of(s.subject(), s.ty)?;
        s.keep_place(place)?;
        address
    },
    AccessChain | InBoundsAccessChain (..) => s.keep(s.chain(s.pointer_at(0)?, &s.operands[1..])?)?,
    PtrAccessChain | InBoundsPtrAccessChain (..) => {
        let moved = s.moved(s.pointer_at(0)?, s.source(0).1, s.operands[1]);
        s.keep(s.chain(moved, &s.operands[2..])?)?
    },
    Load (_) => s.read(&s.pointer_at(0)?, hints(s, "memory_access", "alignment"))?,
    Store (_, value) => s.write(&s.pointer_at(0)?, value, hints(s, "memory_access", "alignment"))?,
    CopyMemory (_, _) => {
        let ([to, from], (target, source)) = (copy_hints(s), (s.pointer_at(0)?, s.pointer_at(1)?));
        // The spare lane of a vector of three may be the next member.
        let owns_its_bytes = target.form.moves_whole && is_full(&target.form);
        if owns_its_bytes && target.form.source == source.form.source {
            let size = s.i64(target.form.layout.size);
            target.address.copy_from(source.address, size, to.is_volatile || from.is_volatile);
        } else {
            s.write(&target, s.read(&source, from)?, to)?;
        }
    },
    CopyMemorySized (target, source, size) => {
        target.copy_from(source, size, copy_hints(s).iter().any(|hints| hints.is_volatile));
    },
    ArrayLength (_) => array_length(s)?,
    PtrDiff (a, b) => {
        let stride = s.stride(&s.pointer_at(0)?, s.source(0).1).max(1);
        let [a, b] = [a, b].map(|pointer| s.make::<llvm::PtrToInt>(&[pointer], Type::I64));
        (a - b).binary::<llvm::SDiv>(stride as i64).resize(s.ty, true)
    },
    SizeOf (_) => s.bits(s.ty, s.pointer_at(0)?.form.layout.size),
};

impl<'e> Site<'e> {
    pub(super) fn place(&self, index: usize) -> Place {
        self.f.places.borrow().get(&self.source(index).0).copied().unwrap_or_default()
    }

    /// The operand at `index`, with what it points to.
    pub(super) fn pointer_at(&self, index: usize) -> Result<Pointer<'e>> {
        self.pointer(self.operands[index], self.source(index).1, self.place(index))
    }

    fn keep(&self, result: Pointer<'e>) -> Result<Term<'e>> {
        self.keep_place(result.place).map(|()| result.address)
    }

    /// Notes the place of the result. Where that is needed, it must go only where it is followed.
    pub(super) fn keep_place(&self, place: Place) -> Result {
        if place == Place::default() {
            return Ok(());
        }
        let followers = [
            spirv::AccessChain::DEF,
            spirv::InBoundsAccessChain::DEF,
            spirv::Load::DEF,
            spirv::Store::DEF,
            spirv::CopyObject::DEF,
        ];
        let (result, is_lost) = self.with(|b| {
            let follows = |Use { op, index }| {
                b.is::<spirv::CopyMemory>(op) || index == 0 && followers.contains(&b.def(op))
            };
            (b.result(self.op, 0), !b.uses(b.result(self.op, 0)).all(follows))
        });
        self.require(
            !is_lost || place.view == View::default() && !place.is_descriptor_array,
            "gives a pointer to an array of buffers, or into a matrix with its own stride, which \
             can only be indexed, loaded from and stored to",
        )?;
        self.f.places.borrow_mut().insert(result, place);
        Ok(())
    }
}

fn hints(s: &Site<'_>, flags: &str, alignment: &str) -> Hints {
    let flags = MemoryAccess::from_bits_truncate(s.number(flags).unwrap_or(0) as u32);
    Hints {
        alignment: flags
            .contains(MemoryAccess::ALIGNED)
            .then(|| s.number(alignment))
            .flatten()
            .filter(|it| it.is_power_of_two()),
        is_volatile: flags.contains(MemoryAccess::VOLATILE),
        is_nontemporal: flags.contains(MemoryAccess::NONTEMPORAL),
        ordering: None,
    }
}

/// The hints for the target and for the source. One set stands for both.
fn copy_hints(s: &Site<'_>) -> [Hints; 2] {
    let (to, source) = (hints(s, "memory_access", "alignment"), "source_memory_access");
    [to, if s.attr(source).is_some() { hints(s, source, "source_alignment") } else { to }]
}

fn variable<'e>(s: &Site<'e>) -> Result<Term<'e>> {
    let pointee = spirv::types::pointee_of(s.source_result(), s.ctx).unwrap_or(Type::NONE);
    let form = s.form(pointee, View::default())?;
    let alignment = s.number("alignment").filter(|it| it.is_power_of_two()).unwrap_or(0);
    let is_at_start = s.with(|b| b.block_of(s.op) == b.entry());
    let reserve = || s.variable(&form, alignment);
    let address = if is_at_start { reserve() } else { s.hoisted(reserve) };
    match s.operands.first() {
        Some(value)
            if !form.is_small()
                && s.with(|b| b.defined_by::<llvm::Zero>(value.value)).is_some() =>
        {
            s.initialize(address, pointee, &Known::Null)?;
        }
        Some(&value) => {
            s.write(&Pointer { address, form, place: Place::default() }, value, Hints::default())?
        }
        // In LLVM, branching on what was never written makes the whole function undefined.
        None if s.is_hosted() && !s.with(|b| is_scratch(b, b.result(s.op, 0))) => {
            s.once_per_call(|| s.initialize(address, pointee, &Known::Null))?
        }
        None => {}
    }
    Ok(address)
}

/// Whether `variable` is written whole and then used only by the next few operations, which is how
/// glslang indexes a value.
fn is_scratch(body: &Body, variable: Value) -> bool {
    const NEAR: usize = 16;
    let Some(store) =
        body.uses(variable).find(|at| body.is::<spirv::Store>(at.op) && at.index == 0)
    else {
        return false;
    };
    let near = || std::iter::successors(Some(store.op), |&op| body.next_op(op)).take(NEAR);
    body.uses(variable).all(|at| near().any(|op| op == at.op))
}

fn array_length<'e>(s: &Site<'e>) -> Result<Term<'e>> {
    let Pointer { form, place, .. } = s.pointer_at(0)?;
    let size = place
        .size
        .ok_or_else(|| s.error("needs a pointer that comes straight from a buffer's variable"))?;
    let member = s.number("array_member").filter(|&member| member < form.part_count());
    match member.map(|member| form.part(member)).map(|(array, offset)| (&array.parts, offset)) {
        Some((&Parts::Repeated { count: 0, stride: stride @ 1.., .. }, offset)) => {
            let bytes = s.term(size).load(Type::I64).binary::<llvm::USubSat>(offset as i64);
            Ok((bytes / stride as i64).resize(s.ty, false))
        }
        _ => Err(s.error("needs a member that is a runtime array")),
    }
}
