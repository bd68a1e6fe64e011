//! Folds. Nothing is folded where SPIR-V leaves the result undefined.

use smallvec::SmallVec;
use spirelle_ir::{Attr, Body, Context, Folded, Op, OpHandle, Traits, Type, Value};
use spirv::Op as Opcode;

use crate::grammar::Instruction;
use crate::types::part_count;
use crate::{Bitcast, CompositeConstruct, CompositeExtract, CompositeInsert, Select};

/// The most insertions that an extraction looks through, which keeps long chains of them cheap.
const INSERTIONS: usize = 256;

/// The bits of each component of a constant; just one, if they are all alike.
pub type Lanes = SmallVec<[u64; 4]>;

pub fn lanes(ctx: &Context, constant: Attr) -> Option<Lanes> {
    match constant.as_scalar(ctx) {
        Some(scalar) => Some(Lanes::from_slice(&[scalar.as_bits(ctx)?])),
        None => Some(constant.as_elements(ctx)?.bits().collect()),
    }
}

/// The constant of the integer or boolean type `ty` that `operation` makes of each pair of lanes.
pub fn combine(
    ctx: &Context,
    ty: Type,
    (left, right): (&[u64], &[u64]),
    operation: impl Fn(u64, u64) -> Option<u64>,
) -> Option<Attr> {
    ty.element(ctx).as_int(ctx)?;
    let lane = |index: usize| operation(left[index % left.len()], right[index % right.len()]);
    match (0..left.len().max(right.len())).map(lane).collect::<Option<Lanes>>()?[..] {
        [all] => ctx.splat(ty, ctx.int(ty.element(ctx), all as i64)),
        ref each => ctx.dense_ints(ty, each.iter().map(|&bits| bits as i64)),
    }
}

pub fn signed(bits: u64, width: u32) -> i64 {
    (bits << (64 - width)) as i64 >> (64 - width)
}

/// The width of the integers or truth values in `value`.
pub fn width_of(body: &Body, value: Value) -> Option<u32> {
    body.ty(value).element(body.ctx()).as_int(body.ctx()).map(|(width, _)| width)
}

pub fn opcode(body: &Body, op: Op) -> Option<Opcode> {
    Opcode::from_u32(body.def(op).interface::<Instruction>().filter(|it| it.set.is_none())?.opcode)
}

/// Whether `op` has to stay as it is: it defines a specialization constant, or says that its
/// result differs between invocations.
pub fn is_pinned(body: &Body, op: Op) -> bool {
    body.parent_op(op).is_some_and(|parent| body.has(parent, Traits::STAYS_IN_BLOCK))
        || body.discardable(op).entry(body.ctx(), "non_uniform").is_some()
}

fn evaluate(opcode: Opcode, width: u32, a: u64, b: u64) -> Option<u64> {
    use Opcode::*;
    let (x, y) = (signed(a, width), signed(b, width));
    let divides = y != 0 && (x, y) != (i64::MIN >> (64 - width), -1);
    Some(match opcode {
        IAdd => a.wrapping_add(b),
        ISub => a.wrapping_sub(b),
        IMul => a.wrapping_mul(b),
        UDiv => a.checked_div(b)?,
        UMod => a.checked_rem(b)?,
        SDiv if divides => (x / y) as u64,
        SRem if divides => (x % y) as u64,
        SMod if divides && x % y != 0 && (x < 0) != (y < 0) => (x % y + y) as u64,
        SMod if divides => (x % y) as u64,
        BitwiseAnd | LogicalAnd => a & b,
        BitwiseOr | LogicalOr => a | b,
        BitwiseXor => a ^ b,
        ShiftLeftLogical if b < width.into() => a << b,
        ShiftRightLogical if b < width.into() => a >> b,
        ShiftRightArithmetic if b < width.into() => (x >> b) as u64,
        IEqual | LogicalEqual => (a == b).into(),
        INotEqual | LogicalNotEqual => (a != b).into(),
        ULessThan => (a < b).into(),
        ULessThanEqual => (a <= b).into(),
        UGreaterThan => (a > b).into(),
        UGreaterThanEqual => (a >= b).into(),
        SLessThan => (x < y).into(),
        SLessThanEqual => (x <= y).into(),
        SGreaterThan => (x > y).into(),
        SGreaterThanEqual => (x >= y).into(),
        _ => return None,
    })
}

pub fn binary(op: Op, body: &Body, constants: &[Option<Attr>]) -> Option<Folded> {
    use Opcode::*;
    let (ctx, left, is_twice) =
        (body.ctx(), body.operand(op, 0), body.operand(op, 0) == body.operand(op, 1));
    if constants[1].is_none() && !is_twice || is_pinned(body, op) {
        return None;
    }
    let (opcode, width, ty) =
        (opcode(body, op)?, width_of(body, left)?, body.ty(body.result(op, 0)));
    let [known_left, known_right] =
        [0, 1].map(|index| constants[index].and_then(|it| lanes(ctx, it)));
    let compute =
        |pair| combine(ctx, ty, pair, |a, b| evaluate(opcode, width, a, b)).map(Folded::from);
    let (all_ones, splat) =
        (u64::MAX >> (64 - width), |bits| combine(ctx, ty, (&[0], &[0]), |_, _| Some(bits)));
    match (opcode, known_right.as_deref()) {
        (_, Some(right)) if let Some(left) = &known_left => compute((left, right)),
        // A constant that is null or partly undefined has no lanes.
        (_, None) if !is_twice => None,
        (BitwiseAnd | BitwiseOr | LogicalAnd | LogicalOr, None) => Some(left.into()),
        (IAdd | IMul | ShiftLeftLogical | ShiftRightLogical | ShiftRightArithmetic, None) => None,
        // The rest give one result for any two equal operands, and decline these for a division.
        (_, None) => compute((&[0], &[0])),
        (
            IAdd | ISub | BitwiseOr | BitwiseXor | LogicalOr | LogicalNotEqual | ShiftLeftLogical
            | ShiftRightLogical | ShiftRightArithmetic,
            Some([0]),
        )
        | (IMul | SDiv | UDiv, Some([1])) => Some(left.into()),
        (IMul | BitwiseAnd | LogicalAnd, Some([0])) | (SMod | SRem | UMod, Some([1])) => {
            splat(0).map(Folded::from)
        }
        (BitwiseOr | LogicalOr, Some(&[bits])) if bits == all_ones => splat(bits).map(Folded::from),
        (BitwiseAnd | LogicalAnd, Some(&[mask])) => {
            let narrow = body
                .defined_by::<crate::UConvert>(left)
                .and_then(|it| width_of(body, it.operand(body)));
            let used = all_ones & u64::MAX >> (64 - narrow.unwrap_or(width));
            (mask & used == used).then(|| left.into())
        }
        _ => None,
    }
}

pub fn negation(op: Op, body: &Body, constants: &[Option<Attr>]) -> Option<Folded> {
    let (ctx, operand) = (body.ctx(), (!is_pinned(body, op)).then(|| body.operand(op, 0))?);
    if let Some(inner) = body.defining_op(operand).filter(|&it| body.def(it) == body.def(op)) {
        return Some(body.operand(inner, 0).into());
    }
    let (known, increment) =
        (lanes(ctx, constants[0]?)?, u64::from(opcode(body, op)? == Opcode::SNegate));
    combine(ctx, body.ty(body.result(op, 0)), (&known, &[increment]), |a, b| {
        Some((!a).wrapping_add(b))
    })
    .map(Folded::from)
}

pub fn select(op: Select, body: &Body, constants: &[Option<Attr>]) -> Option<Folded> {
    let (ctx, yes, no) = (body.ctx(), op.true_value(body), op.false_value(body));
    (!is_pinned(body, op.op())).then_some(())?;
    match constants[0].and_then(|it| lanes(ctx, it)).as_deref() {
        _ if yes == no => Some(yes.into()),
        Some(&[all]) => Some(if all != 0 { yes } else { no }.into()),
        each => {
            let sides = [constants[2]?.as_elements(ctx)?, constants[1]?.as_elements(ctx)?];
            let chosen = (0..).zip(each?).map(|(index, &side)| sides[side as usize].get(index));
            ctx.dense_from(body.ty(yes), chosen).map(Folded::from)
        }
    }
}

pub fn bitcast(op: Bitcast, body: &Body, _: &[Option<Attr>]) -> Option<Folded> {
    let (operand, ty) = (op.operand(body), body.ty(op.result(body)));
    let earlier = body.defined_by::<Bitcast>(operand).map(|inner| inner.operand(body));
    let same = [operand].into_iter().chain(earlier).find(|&it| body.ty(it) == ty);
    same.filter(|_| !is_pinned(body, op.op())).map(Folded::from)
}

pub fn extract(op: CompositeExtract, body: &Body, _: &[Option<Attr>]) -> Option<Folded> {
    let (ctx, indices, mut whole) = (body.ctx(), op.indices(body), op.composite(body));
    (!is_pinned(body, op.op())).then_some(())?;
    for _ in 0..INSERTIONS {
        let Some(insert) = body.defined_by::<CompositeInsert>(whole) else { break };
        if insert.indices(body) == indices {
            return Some(insert.object(body).into());
        }
        // An insertion around or inside the part changes it too.
        insert.indices(body).iter().zip(indices).any(|(a, b)| a != b).then_some(())?;
        whole = insert.composite(body);
    }
    if let (Some(construct), [index]) = (body.defined_by::<CompositeConstruct>(whole), indices) {
        let parts = construct.constituents(body);
        let has_each = part_count(body.ty(whole), ctx) == Some(parts.len() as u64);
        return parts.get(index.as_bits(ctx)? as usize).filter(|_| has_each).map(Folded::from);
    }
    let part = indices.iter().try_fold(body.constant(whole)?, |whole, index| {
        let index = index.as_bits(ctx)?;
        match whole.as_elements(ctx) {
            Some(all) => {
                (all.ty.shape(ctx)?.len() == 1 && index < all.count).then(|| all.get(index))
            }
            None => whole.as_array(ctx)?.get(index as usize).copied(),
        }
    })?;
    let ty = body.ty(op.component(body));
    (part.ty(ctx) == Some(ty) || part.as_array(ctx).is_some()).then(|| part.into())
}
