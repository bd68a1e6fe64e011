//! Values that are known while compiling: constants, and specialization constants once fixed.

use std::fmt;
use std::sync::Arc;

use spirelle_ir::{Attr, AttrKind, Body, Context, HandleMap, Op, OpView, Type};
use spirelle_spirv::{self as spirv, types};

use crate::evaluate::Evaluator;
use crate::forms::DEEPEST;

#[derive(Clone)]
pub enum Known {
    /// A scalar.
    Bits(u64),
    Null,
    Undefined,
    Parts(Arc<[Known]>),
    /// A composite whose parts are all this.
    Repeated(Arc<Known>),
    /// The address of a global variable, after some access chains.
    Address(Attr, Arc<[Chain]>),
}

/// An access chain from a pointer of type `base`. Its first index moves that pointer itself.
#[derive(Clone)]
pub struct Chain {
    pub base: Type,
    pub indices: Box<[i64]>,
}

impl Known {
    pub fn bits(&self) -> Option<u64> {
        match *self {
            Self::Bits(bits) => Some(bits),
            Self::Null | Self::Undefined => Some(0),
            _ => None,
        }
    }

    pub fn part(&self, index: u64) -> Option<&Self> {
        match self {
            Self::Null | Self::Undefined => Some(self),
            Self::Parts(parts) => parts.get(index as usize),
            Self::Repeated(each) => Some(each),
            Self::Bits(_) | Self::Address(..) => None,
        }
    }
}

/// Why a value is not known.
#[derive(Clone)]
pub enum Unknown {
    /// It needs this symbol, which has not been evaluated.
    Awaits(Attr),
    Because(Arc<str>),
}

impl<T: Into<Arc<str>>> From<T> for Unknown {
    fn from(why: T) -> Self {
        Self::Because(why.into())
    }
}

impl fmt::Display for Unknown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Awaits(_) => "it refers to a symbol that is no constant, or to itself",
            Self::Because(why) => why,
        })
    }
}

pub type Outcome<T = Known> = Result<T, Unknown>;

pub const MISFIT: &str = "a value does not fit its type";

/// The value of each symbol of a module that has one, by the reference to it.
#[derive(Default)]
pub struct Constants(HandleMap<Attr, Outcome<(Type, Known)>>);

impl Constants {
    /// Evaluates the symbols of `module`. A failure is kept for whoever uses the symbol.
    pub fn of(module: &Body) -> Self {
        let (ctx, mut constants) = (module.ctx(), Self::default());
        let definition = |op| Some((reference_to(module, op)?, op));
        let defines =
            |&op: &Op| module.def(op).dialect == &spirv::DIALECT && module.inner(op).is_none();
        let mut pending = Vec::from_iter(module.top_ops().filter(defines).filter_map(definition));
        pending.reverse();
        while let Some((reference, op)) = pending.pop() {
            if let Some(Ok(_) | Err(Unknown::Because(_))) = constants.0.get(&reference) {
                continue;
            }
            let outcome = constants.evaluate(ctx, module, op, reference);
            if let Err(Unknown::Awaits(other)) = outcome
                && other != reference
                && !constants.0.contains_key(&other)
                && let Some(found) =
                    module.resolve(other).filter(|it| std::ptr::eq(it.body, module))
            {
                pending.extend([(reference, op), (other, found.op)]);
            }
            constants.0.insert(reference, outcome);
        }
        constants
    }

    fn evaluate(&self, ctx: &Context, module: &Body, op: Op, own: Attr) -> Outcome<(Type, Known)> {
        if let Some(scalar) = spirv::SpecConstant::cast(module, op) {
            let value = scalar.default_value(module);
            let ty = value.ty(ctx).ok_or(MISFIT)?;
            return Ok((ty, self.read(ctx, value, ty)?));
        }
        let ty = module.attr(op, "type").and_then(|ty| ty.as_type(ctx)).ok_or(MISFIT)?;
        let known = if module.is::<spirv::GlobalVariable>(op) {
            Known::Address(own, Arc::default())
        } else if let Some(parts) = module.attr(op, "constituents") {
            self.read(ctx, parts, ty)?
        } else if let Some(each) = module.attr(op, "constituent") {
            self.repeated(ctx, each, ty, 0)?
        } else {
            Evaluator::new(self, module).yielded(op)?
        };
        Ok((ty, known))
    }

    /// The value of the symbol that `reference` names, which is to have the type `ty`.
    pub fn symbol(&self, ctx: &Context, reference: Attr, ty: Option<Type>) -> Outcome {
        let (own, known) = self
            .0
            .get(&reference)
            .ok_or(Unknown::Awaits(reference))?
            .as_ref()
            .map_err(Clone::clone)?;
        let is_alike = |ty: Type| ty == *own || !types::is_composite(*own, ctx);
        if ty.is_none_or(is_alike) { Ok(known.clone()) } else { Err(MISFIT.into()) }
    }

    /// The number that an id stands for, where a symbol or a constant may be.
    pub fn number(&self, ctx: &Context, id: Attr) -> Outcome<u64> {
        Ok(self.read(ctx, id, Type::I64)?.bits().ok_or(MISFIT)?)
    }

    pub fn length(&self, ctx: &Context, array: spirv::ArrayType) -> Outcome<u64> {
        self.number(ctx, array.length(ctx))
    }

    pub fn part_count(&self, ctx: &Context, ty: Type) -> Outcome<u64> {
        match spirv::ArrayType::cast(ctx, ty) {
            Some(array) => self.length(ctx, array),
            None => Ok(types::part_count(ty, ctx).ok_or(MISFIT)?),
        }
    }

    /// The constant of type `ty` that the attribute `value` stands for.
    pub fn read(&self, ctx: &Context, value: Attr, ty: Type) -> Outcome {
        self.read_at(ctx, value, ty, 0)
    }

    fn read_at(&self, ctx: &Context, value: Attr, ty: Type, depth: u32) -> Outcome {
        if depth > DEEPEST {
            return Err("it nests too deep".into());
        }
        if let Some(scalar) = value.as_scalar(ctx) {
            return match types::is_composite(ty, ctx) {
                true => self.repeated(ctx, scalar, ty, depth),
                false => Ok(Known::Bits(scalar.as_bits(ctx).ok_or(MISFIT)?)),
            };
        }
        if let Some(elements) = value.as_elements(ctx) {
            return self.unflatten(ctx, &Vec::from_iter(elements.bits()), ty, depth);
        }
        match &ctx[value] {
            AttrKind::SymbolRef(..) => self.symbol(ctx, value, Some(ty)),
            AttrKind::Array(items) if self.part_count(ctx, ty)? != items.len() as u64 => {
                self.repeated(ctx, value, ty, depth)
            }
            AttrKind::Array(items) => {
                let read = |(&item, index)| {
                    self.read_at(
                        ctx,
                        item,
                        types::part_type(ty, index, ctx).ok_or(MISFIT)?,
                        depth + 1,
                    )
                };
                items.iter().zip(0..).map(read).collect::<Outcome<_>>().map(Known::Parts)
            }
            _ if spirv::NullAttr::cast(ctx, value).is_some() => Ok(Known::Null),
            _ if spirv::UndefAttr::cast(ctx, value).is_some() => Ok(Known::Undefined),
            _ if let Some(each) = spirv::ReplicatedAttr::cast(ctx, value) => {
                self.repeated(ctx, each.value(ctx), ty, depth)
            }
            _ => {
                let typed = spirv::ConstantAttr::cast(ctx, value).ok_or(MISFIT)?;
                self.read_at(ctx, typed.value(ctx), ty, depth + 1)
            }
        }
    }

    /// The composite of type `ty` with `each` in every place, at whatever depth it fits.
    pub fn repeated(&self, ctx: &Context, each: Attr, ty: Type, depth: u32) -> Outcome {
        let part = types::part_type(ty, 0, ctx).ok_or(MISFIT)?;
        Ok(Known::Repeated(self.read_at(ctx, each, part, depth + 1)?.into()))
    }

    /// Divides `scalars` evenly among the parts of `ty`, or gives all to each if they fit one.
    fn unflatten(&self, ctx: &Context, scalars: &[u64], ty: Type, depth: u32) -> Outcome {
        let Some(part) = types::part_type(ty, 0, ctx).filter(|_| depth < DEEPEST) else {
            return if let [only] = *scalars { Ok(Known::Bits(only)) } else { Err(MISFIT.into()) };
        };
        let levels = std::iter::successors(Some(part), |&ty| types::part_type(ty, 0, ctx));
        let each = levels.take(DEEPEST as usize).try_fold(1_u64, |count, ty| {
            let parts = if types::is_composite(ty, ctx) { self.part_count(ctx, ty)? } else { 1 };
            Outcome::Ok(count.saturating_mul(parts.max(1)))
        })?;
        if scalars.len() as u64 <= each {
            return Ok(Known::Repeated(self.unflatten(ctx, scalars, part, depth + 1)?.into()));
        }
        let parts =
            scalars.chunks(each as usize).map(|it| self.unflatten(ctx, it, part, depth + 1));
        parts.collect::<Outcome<_>>().map(Known::Parts)
    }
}

/// The symbol reference that names `op`.
pub fn reference_to(body: &Body, op: Op) -> Option<Attr> {
    Some(body.ctx().intern_attr(AttrKind::SymbolRef(body.symbol_name(op)?, Box::default())))
}
