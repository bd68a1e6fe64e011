//! Folds and canonical forms. LLVM optimizes later, so these only tidy up.

use spirelle_ir::{
    Attr, AttrKind, BigInt, Body, Builder, Context, Folded, Op, OpHandle, Type, Value,
};
use spirelle_rewrite::{Match, Outcome, Volatile};

use crate::verify::constant_fits;
use crate::{
    AddressOf, Alloca, Constant, ExtractValue, GetElementPtr, ICmp, Index, InsertValue,
    IntPredicate, Load, Or, Ordering, PointerType, Poison, PoisonValue, Shl, Undef, UndefValue,
    ZExt, Zero, ZeroValue, is_value_type, part_count, part_type,
};

pub(crate) fn materialize(b: &mut Builder<'_>, value: Attr, ty: Type) -> Option<Value> {
    let ctx = b.ctx();
    Some(match value.as_dialect(ctx).map(|it| it.def) {
        _ if !is_value_type(ty, ctx) => return None,
        Some(def) if def == ZeroValue::DEF => Zero::build(b, ty).res(b),
        Some(def) if def == UndefValue::DEF => Undef::build(b, ty).res(b),
        Some(def) if def == PoisonValue::DEF => Poison::build(b, ty).res(b),
        _ if value.as_symbol(ctx).and(PointerType::cast(ctx, ty)).is_some() => {
            AddressOf::build(b, value, ty).res(b)
        }
        _ if constant_fits(ctx, value, ty) => Constant::build(b, value, ty).res(b),
        _ => return None,
    })
}

impl Undef {
    pub(crate) fn fold(self, body: &Body, _: &[Option<Attr>]) -> Option<Folded> {
        Some(UndefValue::get(body.ctx()).0.into())
    }
}

impl Poison {
    pub(crate) fn fold(self, body: &Body, _: &[Option<Attr>]) -> Option<Folded> {
        Some(PoisonValue::get(body.ctx()).0.into())
    }
}

impl Zero {
    pub(crate) fn fold(self, body: &Body, _: &[Option<Attr>]) -> Option<Folded> {
        let (ctx, ty) = (body.ctx(), body.ty(self.res(body)));
        let element = ty.element(ctx);
        let number = match ctx[element] {
            spirelle_ir::TypeKind::Int(..) => ctx.splat(ty, ctx.int(element, 0)),
            spirelle_ir::TypeKind::Float(_) => ctx.splat(ty, ctx.float(element, 0.0)),
            _ => None,
        };
        Some(number.unwrap_or_else(|| ZeroValue::get(ctx).0).into())
    }
}

/// What the integer `value` stands for in a constant of any width: `true` is 1, and the other
/// signless integers keep their sign.
pub fn integer_value(ctx: &Context, value: Attr) -> Option<BigInt> {
    value.as_bool().map(BigInt::from).or_else(|| value.as_big_int(ctx))
}

/// The bits of a constant integer operand, whose attribute may have another width than it does.
fn unsigned(body: &Body, op: Op, operands: &[Option<Attr>], index: usize) -> Option<BigInt> {
    let (width, _) = body.ty(body.operand(op, index)).as_int(body.ctx())?;
    Some(integer_value(body.ctx(), operands[index]?)? & ((BigInt::from(1) << width) - 1))
}

fn integer(body: &Body, op: Op, value: &BigInt) -> Option<Folded> {
    Some(body.ctx().big_int(body.ty(body.result(op, 0)), value).into())
}

impl ZExt {
    pub(crate) fn fold(self, body: &Body, operands: &[Option<Attr>]) -> Option<Folded> {
        integer(body, self.op(), &unsigned(body, self.op(), operands, 0)?)
    }
}

impl Shl {
    pub(crate) fn fold(self, body: &Body, operands: &[Option<Attr>]) -> Option<Folded> {
        let amount = u32::try_from(unsigned(body, self.op(), operands, 1)?).ok()?;
        (amount < body.ty(self.res(body)).bit_width(body.ctx())?).then_some(())?;
        integer(body, self.op(), &(unsigned(body, self.op(), operands, 0)? << amount))
    }
}

impl Or {
    pub(crate) fn fold(self, body: &Body, operands: &[Option<Attr>]) -> Option<Folded> {
        integer(
            body,
            self.op(),
            &(unsigned(body, self.op(), operands, 0)? | unsigned(body, self.op(), operands, 1)?),
        )
    }
}

impl ICmp {
    pub(crate) fn fold(self, body: &Body, _: &[Option<Attr>]) -> Option<Folded> {
        let (ctx, lhs, rhs) = (body.ctx(), self.lhs(body), self.rhs(body));
        let wants_equal = match self.predicate(body) {
            IntPredicate::Eq => true,
            IntPredicate::Ne => false,
            _ => return None,
        };
        // Only in address space 0 is the stack never at null.
        let stack_and_null = |stack, null| {
            body.defined_by::<Alloca>(stack).is_some()
                && body.defined_by::<Zero>(null).is_some()
                && body.ty(null) == PointerType::plain(ctx)
        };
        (lhs == rhs || stack_and_null(lhs, rhs) || stack_and_null(rhs, lhs)).then_some(())?;
        Some(
            ctx.splat(
                body.ty(self.res(body)),
                ctx.int(Type::I1, ((lhs == rhs) == wants_equal).into()),
            )?
            .into(),
        )
    }
}

/// A cast to the same type, or back again, gives what was cast.
pub(crate) fn reversible_cast(op: Op, body: &Body, _: &[Option<Attr>]) -> Option<Folded> {
    let earlier = |&value: &Value| {
        body.defining_op(value)
            .filter(|&it| body.def(it) == body.def(op))
            .map(|it| body.operand(it, 0))
    };
    let mut sources = std::iter::successors(Some(body.operand(op, 0)), earlier).take(8);
    sources.find(|&value| body.ty(value) == body.ty(body.result(op, 0))).map(Folded::from)
}

impl ExtractValue {
    pub(crate) fn fold(self, body: &Body, operands: &[Option<Attr>]) -> Option<Folded> {
        let (ctx, position, container) = (body.ctx(), self.position(body), self.container(body));
        if let Some(insert) = body.defined_by::<InsertValue>(container) {
            return (insert.position(body) == position).then(|| insert.value(body).into());
        }
        let (constant, ty) = (operands[0]?, body.ty(self.res(body)));
        if constant.as_dialect(ctx).is_some() {
            return Some(constant.into());
        }
        if let AttrKind::Array(_) = ctx[constant] {
            let part = position.iter().try_fold(constant, |whole, &index| {
                whole.as_array(ctx)?.get(index as usize).copied()
            });
            return part.map(Folded::from);
        }
        let elements = constant.as_elements(ctx).filter(|it| it.element == ty)?;
        let index = (0..position.len()).try_fold(0, |index, depth| {
            Some(
                index * part_count(ctx, part_type(ctx, body.ty(container), &position[..depth])?)?
                    + position[depth] as u64,
            )
        })?;
        Some(elements.get(index).into())
    }

    /// Reads from further back: past an insertion elsewhere, or through an extraction.
    pub(crate) fn canonicalize(self, m: Match<'_>) -> Outcome {
        let (position, container) = (self.position(&m), self.container(&m));
        let plan = match (m.defined_by::<Self>(container), m.defined_by::<InsertValue>(container)) {
            (Some(outer), _) => {
                Some((outer.container(&m), [outer.position(&m), position].concat()))
            }
            (_, Some(insert)) => match position.strip_prefix(insert.position(&m)) {
                Some([]) => None,
                Some(rest) => Some((insert.value(&m), rest.to_vec())),
                None if insert.position(&m).starts_with(position) => None,
                None => Some((insert.container(&m), position.to_vec())),
            },
            _ => None,
        };
        // Unreachable code may define a value by itself.
        let plan = plan.filter(|&(source, _)| source != container);
        m.rewrite_if(plan, |b, (source, position)| {
            let ty = b.ty(self.res(b));
            let part = Self::build(b, source, &position, ty).res(b);
            b.replace(self.op(), [part]);
        })
    }
}

impl GetElementPtr {
    pub(crate) fn fold(self, body: &Body, _: &[Option<Attr>]) -> Option<Folded> {
        let base = self.base(body);
        (self.raw_constant_indices(body) == [0] && body.ty(base) == body.ty(self.res(body)))
            .then(|| base.into())
    }

    /// Constant operands become constant indices.
    pub(crate) fn canonicalize(self, m: Match<'_>) -> Outcome {
        let ctx = m.ctx();
        let number = |value: Value| {
            ctx.big_int(m.ty(value), &integer_value(ctx, m.constant(value)?)?).as_i64(ctx)
        };
        let settle = |index| match index {
            Index::Dynamic(value) => number(value)
                .filter(|it| Index::CONSTANTS.contains(it))
                .map_or(index, Index::Constant),
            Index::Constant(_) => index,
        };
        let plan = self
            .indices(&m)
            .any(|index| settle(index) != index)
            .then(|| Vec::from_iter(self.indices(&m).map(settle)));
        m.rewrite_if(plan, |b, indices| self.set_indices(b, &indices))
    }
}

/// Another thread, or a device, can notice a volatile or ordered load.
pub(crate) static NOTICEABLE_LOAD: Volatile = Volatile(|op, body| {
    let load = Load::wrap(op);
    load.volatile_(body)
        || !matches!(load.ordering(body), Ordering::NotAtomic | Ordering::Unordered)
});
