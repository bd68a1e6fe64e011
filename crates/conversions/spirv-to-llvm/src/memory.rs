//! Addressing, reading and writing memory that has SPIR-V's layout.

use std::rc::Rc;

use smallvec::SmallVec;
use spirelle_ir::{Attr, Result, Type, Value};
use spirelle_llvm::{self as llvm, Index, Layout};
use spirelle_spirv as spirv;

use crate::code::{Code, no_form};
use crate::cpu::abi;
use crate::emit::{Hints, Term};
use crate::forms::{Form, Parts, View, alignment_of, is_full};
use crate::symbols::{Role, size_name};

/// What is known about a pointer beyond its type.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Place {
    pub view: View,
    /// Whether it may be off the alignment of its scalars, as in a packed structure.
    pub is_misaligned: bool,
    /// Whether it points to the descriptors of an array of buffers, rather than to their bytes.
    pub is_descriptor_array: bool,
    /// For a whole buffer, the address of its size in bytes.
    pub size: Option<Value>,
}

#[derive(Clone)]
pub struct Pointer<'e> {
    pub address: Term<'e>,
    pub form: Rc<Form>,
    pub place: Place,
}

impl<'e> Code<'e> {
    /// `address`, whose type in the source is `ty`, with the form of what it points to.
    pub fn pointer(self, address: Term<'e>, ty: Type, place: Place) -> Result<Pointer<'e>> {
        let pointee = spirv::types::pointee_of(ty, self.ctx)
            .ok_or_else(|| self.error(no_form(self.ctx, ty)))?;
        Ok(Pointer { address, form: self.form(pointee, place.view)?, place })
    }

    /// The address of a global variable, as a pointer of type `ty`.
    pub fn address_of(self, variable: Attr, ty: Type) -> Result<(Term<'e>, Place)> {
        let ctx = self.ctx;
        let target = self.f.symbols.targets.get(&variable);
        match (target.map(|it| (it, it.role)), self.f.table) {
            (Some((&target, Role::Plain)), _) => {
                let address = |name, ty| {
                    self.op(<llvm::AddressOf as spirelle_ir::OpView>::DEF, &[], &[name], ty)
                };
                let size =
                    || address(ctx.symbol_ref(&size_name(ctx, target)), self.pointer_type()).value;
                Ok((
                    address(target.name, ty),
                    Place { size: target.is_unsized.then(size), ..Place::default() },
                ))
            }
            (Some((target, Role::Slot { index, is_descriptor_array })), Some(table)) => Ok(self
                .hoisted(|| {
                    self.f.used_slots.borrow_mut().insert(index);
                    let slot = self.term(table).offset(u64::from(index) * abi::SLOT_BYTES);
                    let size = target.is_unsized.then(|| slot.offset(abi::BUFFER_SIZE).value);
                    (slot.load(ty), Place { size, is_descriptor_array, ..Place::default() })
                })),
            _ => Err(self
                .error(format!("a CPU has nothing to give the variable {}", ctx.show(variable)))),
        }
    }

    /// `pointer`, of type `ty` in the source, moved by `count` of what it points to.
    pub fn moved(self, pointer: Pointer<'e>, ty: Type, count: Term<'e>) -> Pointer<'e> {
        let address = pointer.address.step(count, self.stride(&pointer, ty));
        Pointer { address, place: Place { size: None, ..pointer.place }, ..pointer }
    }

    pub fn stride(self, pointer: &Pointer<'e>, ty: Type) -> u64 {
        let ctx = self.ctx;
        let decorations = spirv::PointerType::cast(ctx, ty).and_then(|it| it.decorations(ctx));
        let stated = decorations.and_then(|it| it.entry(ctx, "array_stride")?.as_bits(ctx));
        stated.map_or(pointer.form.layout.size, |stride| stride & u64::from(u32::MAX))
    }

    /// The part of what `base` points to that `indices` lead to.
    pub fn chain(self, mut base: Pointer<'e>, mut indices: &[Term<'e>]) -> Result<Pointer<'e>> {
        if let ([which, rest @ ..], true) = (indices, base.place.is_descriptor_array) {
            let descriptor = base.address.step(*which, abi::BUFFER_BYTES);
            let size = Some(descriptor.offset(abi::BUFFER_SIZE).value);
            let (address, form) = (descriptor.load(base.address.ty), base.form.part(0).0.clone());
            (base, indices) =
                (Pointer { address, form, place: Place { size, ..Place::default() } }, rest);
        }
        let Some(first) = indices.first() else { return Ok(base) };
        let Pointer { mut address, mut form, place: Place { mut is_misaligned, .. } } =
            base.clone();
        let mut path = SmallVec::<[Index; 4]>::new();
        for &index in indices {
            let (part, distance) = match (&form.parts, index.as_bits()) {
                (Parts::Repeated { each, stride, .. }, _) => {
                    path.push(Index::Dynamic(index.value));
                    address =
                        if base.form.is_exact { address } else { address.step(index, *stride) };
                    (each, *stride)
                }
                (Parts::Members(members), Some(member)) if member < members.len() as u64 => {
                    let (part, offset) = form.part(member);
                    path.push(Index::Constant(member as i64));
                    address = if base.form.is_exact { address } else { address.offset(offset) };
                    (part, offset)
                }
                _ => {
                    return Err(self.error(format!(
                        "an index selects no part of {}",
                        self.ctx.show(form.source.0)
                    )));
                }
            };
            is_misaligned |= form.sure_alignment.min(alignment_of(distance)) < part.sure_alignment;
            form = part.clone();
        }
        if base.form.is_exact {
            path.insert(0, Index::Dynamic(self.bits(first.ty, 0).value));
            address = address.element_address(base.form.value, &path);
        }
        // A view that changes nothing is dropped, so that the pointer can go anywhere.
        let (ty, view) = form.source;
        let is_viewed =
            view != View::default() && !form.is_exact && !self.is_same_unviewed(&form, ty);
        let view = if is_viewed { view } else { View::default() };
        Ok(Pointer { address, form, place: Place { view, is_misaligned, ..Place::default() } })
    }

    fn is_same_unviewed(self, form: &Form, ty: Type) -> bool {
        fn strides(form: &Form) -> impl Iterator<Item = u64> {
            let levels = std::iter::successors(Some(form), |it| {
                (it.part_count() > 0).then(|| &**it.part(0).0)
            });
            levels.map_while(|it| {
                if let Parts::Repeated { stride, .. } = it.parts { Some(stride) } else { None }
            })
        }
        self.f.forms.of(ty, View::default()).is_some_and(|plain| strides(&plain).eq(strides(form)))
    }

    pub fn read(self, from: &Pointer<'e>, hints: Hints) -> Result<Term<'e>> {
        self.read_at(from.address, &from.form, self.settled(from, hints)?)
    }

    pub fn write(self, to: &Pointer<'e>, value: Term<'e>, hints: Hints) -> Result {
        if value.ty != to.form.value {
            return Err(self.error("this stores a value of another type than the pointer's"));
        }
        let (hints, form) = (self.settled(to, hints)?, &to.form);
        let is_table = self.is_hosted() && form.moves_whole && is_full(form) && !form.is_small();
        let known = is_table.then(|| self.with(|b| b.constant(value.value))).flatten();
        if let Some(known) = known.filter(|it| it.as_elements(self.ctx).is_some()) {
            // LLVM would store each element by itself, whereas it can read through a copy.
            let size = self.i64(form.layout.size);
            to.address.copy_from(self.table_of(known, value.ty), size, hints.is_volatile);
            return Ok(());
        }
        self.write_at(to.address, form, value, hints)
    }

    /// `hints` with the alignment that holds for `pointer`.
    fn settled(self, pointer: &Pointer<'e>, hints: Hints) -> Result<Hints> {
        if pointer.place.is_descriptor_array {
            return Err(self.error("an array of buffers cannot be read or written whole"));
        }
        let form = &pointer.form;
        let sure = if pointer.place.is_misaligned { 1 } else { form.sure_alignment };
        let is_usual = form.moves_whole && sure == form.layout.align;
        let alignment = match hints.alignment {
            // The host's memory need not be aligned for more than scalars.
            Some(stated) if self.is_hosted() => Some(stated.min(sure)),
            stated => stated.or((!is_usual).then_some(sure)),
        };
        Ok(Hints { alignment, ..hints })
    }

    fn read_at(self, address: Term<'e>, form: &Form, hints: Hints) -> Result<Term<'e>> {
        if form.moves_whole {
            return Ok(address.load_with(form.value, hints));
        }
        self.spend(form.part_count())?;
        let read = |index| {
            let (part, offset) = form.part(index);
            self.read_at(address.offset(offset), part, for_part(hints, offset))
        };
        let parts = (0..form.part_count()).map(read).collect::<Result<Vec<_>>>()?;
        Ok(self.compose(form.value, parts))
    }

    fn write_at(self, address: Term<'e>, form: &Form, value: Term<'e>, hints: Hints) -> Result {
        if form.moves_whole {
            address.store_with(value, hints);
            return Ok(());
        }
        self.spend(form.part_count())?;
        (0..form.part_count()).try_for_each(|index| {
            let (part, offset) = form.part(index);
            self.write_at(
                address.offset(offset),
                part,
                value.part(&[index as i64]),
                for_part(hints, offset),
            )
        })
    }

    /// Reserves stack memory for one `form`, with at least this alignment, or 0.
    pub fn variable(self, form: &Form, alignment: u64) -> Term<'e> {
        let (ty, needed) = form.storage(self.ctx);
        let Layout { align, .. } = form.layout;
        self.alloca(ty, if alignment > align { alignment } else { needed })
    }
}

fn for_part(hints: Hints, offset: u64) -> Hints {
    Hints { alignment: hints.alignment.map(|whole| whole.min(alignment_of(offset))), ..hints }
}
