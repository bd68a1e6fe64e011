//! Known values as LLVM constants.

use spirelle_ir::{Attr, Result, Type};
use spirelle_llvm as llvm;

use crate::code::Code;
use crate::emit::{Term, Terms};
use crate::forms::{Form, Parts, View};
use crate::known::{Known, MISFIT, Outcome, Unknown};
use crate::memory::{Place, Pointer};

/// The most bytes in a constant that is spelled out.
const BYTES: u64 = 1 << 28;

impl<'e> Code<'e> {
    pub fn known<T>(self, outcome: Outcome<T>) -> Result<T> {
        outcome.map_err(|why| self.error(format!("this constant has no value: {why}")))
    }

    fn misfit<T>(self, found: Option<T>) -> Result<T> {
        self.known(found.ok_or_else(|| Unknown::from(MISFIT)))
    }

    pub fn read_constant(self, value: Attr, ty: Type) -> Result<Known> {
        self.known(self.f.symbols.constants.read(self.ctx, value, ty))
    }

    /// A value that nothing may rely on. A CPU gets zero, which is safe to branch on.
    pub fn undefined(self, ty: Type) -> Term<'e> {
        if self.is_hosted() {
            self.make::<llvm::Zero>(&[], ty)
        } else {
            self.make::<llvm::Undef>(&[], ty)
        }
    }

    pub fn materialize(self, known: &Known, form: &Form) -> Result<Term<'e>> {
        let ty = form.value;
        match known {
            Known::Null => Ok(self.make::<llvm::Zero>(&[], ty)),
            Known::Undefined => Ok(self.undefined(ty)),
            Known::Bits(bits) => Ok(self.bits(ty, *bits)),
            Known::Address(variable, chains) => {
                let mut address = self.address_of(*variable, ty)?.0;
                for chain in chains.iter() {
                    let indices =
                        Terms::from_iter(chain.indices.iter().map(|&it| self.i64(it as u64)));
                    let base = self.pointer(address, chain.base, Place::default())?;
                    address = self
                        .chain(self.moved(base, chain.base, indices[0]), &indices[1..])?
                        .address;
                }
                Ok(address)
            }
            _ if let Some(dense) = self.dense(known, form)? => Ok(self.constant(dense, ty)),
            _ => {
                self.misfit(
                    (form.part_count() > 0 || llvm::part_count(self.ctx, ty).is_some())
                        .then_some(()),
                )?;
                self.spend(form.part_count())?;
                let part =
                    |index| self.materialize(self.misfit(known.part(index))?, form.part(index).0);
                let parts = (0..form.part_count()).map(part).collect::<Result<Vec<_>>>()?;
                Ok(self.compose(ty, parts))
            }
        }
    }

    /// The attribute for a vector of numbers, or for nested arrays of numbers or vectors.
    fn dense(self, known: &Known, form: &Form) -> Result<Option<Attr>> {
        let (ctx, mut leaf, mut shape, mut splat) = (self.ctx, form, Vec::new(), Some(known));
        while let Parts::Repeated { each, count, .. } = &leaf.parts {
            shape.push(*count as i64);
            splat = splat.filter(|it| !matches!(it, Known::Parts(_))).and_then(|it| it.part(0));
            leaf = each;
        }
        let Some(size) = leaf.value.element_bytes(ctx).filter(|_| !shape.is_empty()) else {
            return Ok(None);
        };
        let ty = if form.value.is_vector(ctx) {
            form.value
        } else {
            ctx.tensor_type(&shape, leaf.value)
        };
        let mut bytes = Vec::new();
        let (known, form) = splat.map_or((known, form), |each| (each, leaf));
        self.for_each_scalar(known, form, 0, &mut |_, _, bits| {
            bytes.extend(&bits.to_le_bytes()[..size])
        })?;
        self.misfit(ctx.dense(ty, bytes)).map(Some)
    }

    /// The bytes that `known` is in memory, as a string.
    pub fn image(self, known: &Known, form: &Form) -> Result<Attr> {
        self.check_size(form)?;
        let mut bytes = vec![0; form.layout.size as usize];
        self.for_each_scalar(known, form, 0, &mut |offset, size, bits| {
            bytes[offset..offset + size].copy_from_slice(&bits.to_le_bytes()[..size]);
        })?;
        Ok(self.ctx.string_from_bytes(&bytes))
    }

    fn check_size(self, form: &Form) -> Result {
        match form.layout.size.max(form.part_count()) <= BYTES {
            true => Ok(()),
            false => Err(self.error(format!("this constant has more than {BYTES} bytes"))),
        }
    }

    /// Gives `visit` the offset, size and bits of each scalar.
    fn for_each_scalar(
        self,
        known: &Known,
        form: &Form,
        offset: u64,
        visit: &mut dyn FnMut(usize, usize, u64),
    ) -> Result {
        if let Parts::None = form.parts {
            let width = form.value.bit_width(self.ctx).unwrap_or(64);
            let bits = self.misfit(known.bits())? & (u64::MAX >> (64 - width));
            visit(offset as usize, form.layout.size as usize, bits);
        }
        self.check_size(form)?;
        if !matches!(known, Known::Parts(_)) {
            self.spend(form.part_count() / 16)?;
        }
        (0..form.part_count()).try_for_each(|index| {
            let (part, at) = form.part(index);
            self.for_each_scalar(self.misfit(known.part(index))?, part, offset + at, visit)
        })
    }

    /// Gives the variable of type `ty` at `address` its first value.
    pub fn initialize(self, address: Term<'e>, ty: Type, known: &Known) -> Result {
        let form = self.form(ty, View::default())?;
        match known {
            Known::Undefined => {}
            Known::Null if !(form.is_small() && form.moves_whole) => {
                address.clear(form.layout.size)
            }
            _ => {
                let value = self.materialize(known, &form)?;
                self.write(
                    &Pointer { address, form, place: Place::default() },
                    value,
                    Default::default(),
                )?;
            }
        }
        Ok(())
    }
}
