//! The patterns of `--canonicalize`.

use spirelle_ir::{
    Attr, Block, Body, Builder, Op, OpHandle, OpView, Position, Traits, Type, Use, Value,
};
use spirelle_rewrite::{Match, Outcome};
use spirv::{Op as Opcode, SelectionControl};

use crate::fold::{combine, is_pinned, lanes, opcode, signed, width_of};
use crate::types::{is_scalar, storage_class_of};
use crate::verify::{module_of, vce_of};
use crate::{
    AccessChain, Bitcast, Branch, BranchConditional, CompositeConstruct, CompositeInsert, Constant,
    IEqual, INotEqual, LogicalEqual, LogicalNot, LogicalNotEqual, Loop, Select, Selection, Store,
    UMod, Undef, Version, is_construct,
};

/// The most indices that joining access chains leads to. It is the most that SPIR-V allows.
const INDICES: usize = 255;

/// The `V` that defines the first operand of `op`, if both can be changed.
fn inner<V: OpView>(body: &Body, op: impl OpHandle) -> Option<V> {
    let inner = body.defined_by::<V>(body.operand(op.op(), 0))?;
    (inner.op() != op.op() && !is_pinned(body, op.op()) && !is_pinned(body, inner.op()))
        .then_some(inner)
}

/// Makes `op` take the first operand of `inner` as its own.
fn bypass(b: &mut Builder<'_>, op: Op, inner: Op) {
    let source = b.operand(inner, 0);
    b.set_operand(Use { op, index: 0 }, source);
}

pub fn chained_bitcast(op: Bitcast, m: Match<'_>) -> Outcome {
    // Between two pointers, an integer may be what makes the cast legal.
    let is_plain = |it: &Bitcast| storage_class_of(m.ty(it.operand(&m)), m.ctx()).is_none();
    let plan = inner::<Bitcast>(&m, op)
        .filter(is_plain)
        .filter(|_| storage_class_of(m.ty(op.result(&m)), m.ctx()).is_none());
    m.rewrite_if(plan, |b, inner| bypass(b, op.op(), inner.op()))
}

pub fn chained_access(op: AccessChain, m: Match<'_>) -> Outcome {
    let plan = inner::<AccessChain>(&m, op)
        .filter(|it| it.indices(&m).len() + op.indices(&m).len() <= INDICES);
    m.rewrite_if(plan, |b, inner| {
        let indices = Vec::from_iter(inner.indices(b).chain(op.indices(b)));
        b.set_operand_group(op.op(), 1, &indices);
        bypass(b, op.op(), inner.op());
    })
}

/// `x % 32 % 4` is `x % 4`.
pub fn chained_modulo(op: UMod, m: Match<'_>) -> Outcome {
    let divisor = |it: UMod| lanes(m.ctx(), m.constant(it.operand2(&m))?);
    let plan = inner::<UMod>(&m, op).filter(|&inner| {
        let Some((first, second)) = divisor(inner).zip(divisor(op)) else { return false };
        let divides = |a: u64, b| (a != 0 && a.checked_rem(b)? == 0).then_some(0);
        combine(m.ctx(), m.ty(op.result(&m)), (&first, &second), divides).is_some()
    });
    m.rewrite_if(plan, |b, inner| bypass(b, op.op(), inner.op()))
}

pub fn negated_equality(op: LogicalNot, m: Match<'_>) -> Outcome {
    let plan = m.defining_op(op.operand(&m)).filter(|_| !is_pinned(&m, op.op())).and_then(|test| {
        let pairs = [[IEqual::DEF, INotEqual::DEF], [LogicalEqual::DEF, LogicalNotEqual::DEF]];
        let [first, second] = pairs.into_iter().find(|pair| pair.contains(&m.def(test)))?;
        Some((if m.def(test) == first { second } else { first }, m.operands(test).to_list()))
    });
    m.rewrite_if(plan, |b, (opposite, operands)| {
        let result = b.emit(opposite, &operands, b.ty(op.result(b)));
        b.replace(op.op(), [result]);
    })
}

/// The sum and carry, or the low and high halves of a product, where constants decide them.
pub fn known_pair(op: Op, m: Match<'_>) -> Outcome {
    let (ctx, left, pair) = (m.ctx(), m.operand(op, 0), m.ty(m.result(op, 0)));
    let known = |index| lanes(ctx, m.constant(m.operand(op, index))?);
    let (Some(right), Some(opcode), Some(width), false) =
        (known(1), opcode(&m, op), width_of(&m, left), is_pinned(&m, op))
    else {
        return m.decline("the second operand is not a constant");
    };
    let ty = m.ty(left);
    if let Some(known_left) = known(0) {
        let whole = |a: u64, b: u64| match opcode {
            Opcode::IAddCarry => u128::from(a) + u128::from(b),
            Opcode::UMulExtended => u128::from(a) * u128::from(b),
            _ => (i128::from(signed(a, width)) * i128::from(signed(b, width))) as u128,
        };
        let half = |shift: u32| {
            combine(ctx, ty, (&known_left, &right), |a, b| Some((whole(a, b) >> shift) as u64))
        };
        return m.rewrite_if(half(0).zip(half(width)), |b, halves| {
            replace_by_halves(b, op, [halves.0, halves.1], ty)
        });
    }
    let keeps_left = match (opcode, &right[..]) {
        (Opcode::IAddCarry, [0]) | (Opcode::UMulExtended, [1]) => true,
        (_, [0]) => false,
        _ => return m.decline("the constant decides nothing"),
    };
    m.rewrite(|b| {
        let zero = Constant::int(b, ty, 0);
        let result =
            CompositeConstruct::build(b, &[if keeps_left { left } else { zero }, zero], pair)
                .result(b);
        b.replace(op, [result]);
    })
}

/// MLIR has no constants of structures, so they are filled in as it does.
fn replace_by_halves(b: &mut Builder<'_>, op: Op, halves: [Attr; 2], ty: Type) {
    let halves = halves.map(|half| Constant::build(b, half, ty).constant(b));
    let mut pair = Undef::build(b, b.ty(b.result(op, 0))).result(b);
    for (index, half) in (0..).zip(halves) {
        pair = CompositeInsert::build(b, half, pair, &[b.ctx().int(Type::I32, index)]).result(b);
    }
    b.replace(op, [pair]);
}

/// The store that is all that `block` does before it goes to `merge`.
fn only_store(body: &Body, block: Block, merge: Block) -> Option<Store> {
    let store = Store::cast(body, body.first_op(block)?)?;
    let end = Branch::cast(body, body.next_op(store.op())?)?;
    (body.target(end.target(body)) == merge && body.arguments(block).is_empty()).then_some(store)
}

fn stores_to_select(op: Selection, m: &Match<'_>) -> Option<(Value, [Store; 2])> {
    let (ctx, region) = (m.ctx(), op.body(m));
    let (header, merge) = m
        .first_block(region)
        .zip(m.blocks(region).nth(3))
        .filter(|it| m.next_block(it.1).is_none())?;
    let branch = BranchConditional::cast(m, m.first_op(header)?)?;
    let arm = |edge| only_store(m, m.target(edge), merge);
    let (yes, no) = (arm(branch.true_target(m))?, arm(branch.false_target(m))?);
    let attrs = |store: Store| (store.ptr(m), [0, 1, 2].map(|index| m.inherent(store.op(), index)));
    let ty = m.ty(yes.value(m));
    // A module may be able to store narrow numbers but not select them, and before 1.4 one
    // condition cannot select vectors.
    let is_selectable = module_of(&m.scope()).is_none()
        || matches!(ty.element(ctx).bit_width(ctx), Some(1 | 32 | 64))
            && (!ty.is_vector(ctx)
                || vce_of(&m.scope()).is_some_and(|it| it.version(ctx) >= Version::V1_4));
    let fits = attrs(yes) == attrs(no)
        && ty == m.ty(no.value(m))
        && is_scalar(ty.element(ctx), ctx)
        && is_selectable
        && op.results(m).is_empty()
        && !op.selection_control(m).contains(SelectionControl::DONT_FLATTEN);
    fits.then(|| (branch.condition(m), [yes, no]))
}

/// `if c { *p = a } else { *p = b }` is `*p = select(c, a, b)`.
pub fn selection_of_stores(op: Selection, m: Match<'_>) -> Outcome {
    let plan = stores_to_select(op, &m);
    m.rewrite_if(plan, |b, (condition, [yes, no])| {
        let chosen = Select::build(b, condition, yes.value(b), no.value(b)).result(b);
        let mut store = b.state_of(yes.op());
        store.operands[1] = chosen;
        b.insert(store);
        b.erase(op.op());
    })
}

/// A construct that was read from a binary has a block of its own. Joining that to the one before
/// leaves most functions as one block, which can be inlined anywhere.
pub fn branch_to_construct(op: Branch, m: Match<'_>) -> Outcome {
    let target = m.target(op.target(&m));
    let plan = m.block_of(op.op()).filter(|&block| {
        let has_role_in_loop = m.parent_op(op.op()).is_some_and(|it| m.is::<Loop>(it))
            && (m.prev_block(block).and_then(|it| m.prev_block(it)).is_none()
                || m.next_block(target).and_then(|it| m.next_block(it)).is_none());
        let refers = |it| m.has(it, Traits::REFERENCES_BLOCKS);
        m.first_op(target).is_some_and(|first| is_construct(&m, first))
            && m.incoming(target).nth(1).is_none()
            && target != block
            && !has_role_in_loop
            && !m.prev_op(op.op()).is_some_and(refers)
    });
    m.rewrite_if(plan, |b, block| {
        for (index, value) in b.edge_arguments(op.target(b)).to_list().into_iter().enumerate() {
            let argument = b.arguments(target)[index];
            b.replace_uses(argument, value);
        }
        b.erase(op.op());
        b.first_op(target).into_iter().for_each(|first| b.move_ops(first, Position::End(block)));
        b.erase_blocks(&[target]);
    })
}
