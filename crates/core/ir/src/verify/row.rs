//! Checks an operation against the slots of its table row.

use crate::defs::{Arity, TypeRule, ValueSlot};
use crate::{Body, Op, Result, Value, ensure};

pub(super) fn check(body: &Body, op: Op) -> Result {
    let (def, ctx) = (body.def(op), body.ctx());
    if def.stores_segments() {
        for (index, slot) in def.operands.iter().enumerate() {
            check_values(
                body,
                op,
                "operand",
                std::slice::from_ref(slot),
                body.operand_group(op, index),
            )?;
        }
    } else {
        check_values(body, op, "operand", def.operands, body.own_operands(op))?;
    }
    check_values(body, op, "result", def.results, body.results(op))?;
    let attrs = body.inherent_attrs(op);
    for (index, slot) in def.attrs.iter().enumerate() {
        slot.check(ctx, attrs.get(index).copied().flatten()).map_err(|why| body.error(op, why))?;
    }
    check_count(
        body,
        op,
        "successor",
        def.successors.iter().map(|slot| slot.arity),
        body.successors(op).len(),
    )?;

    let (holder, regions) = body.all_regions(op);
    check_count(body, op, "region", def.regions.iter().map(|slot| slot.arity), regions.len())?;
    for (index, slot) in def.regions.iter().enumerate() {
        for &region in
            &regions[Arity::span(def.regions.iter().map(|slot| slot.arity), index, regions.len())]
        {
            let (least, most) = slot.blocks;
            let count = holder
                .blocks(region)
                .take(if most == u32::MAX { least } else { most + 1 } as usize)
                .count() as u32;
            ensure!(
                body,
                op,
                count >= least,
                "needs at least {least} block(s) in its region '{}'",
                slot.name
            );
            ensure!(
                body,
                op,
                count <= most,
                "may have at most {most} block(s) in its region '{}'",
                slot.name
            );
        }
    }
    def.type_rules.iter().try_for_each(|rule| check_rule(body, op, rule))
}

#[inline]
fn check_count(
    body: &Body,
    op: Op,
    what: &str,
    arities: impl Iterator<Item = Arity>,
    count: usize,
) -> Result {
    let (mut least, mut most) = (0, 0_usize);
    for arity in arities {
        least += usize::from(arity == Arity::One);
        most = most.saturating_add(if arity == Arity::Variadic { usize::MAX } else { 1 });
    }
    if (least..=most).contains(&count) {
        return Ok(());
    }
    let wanted = match most {
        usize::MAX => format!("at least {least}"),
        _ if most == least => least.to_string(),
        _ => format!("{least} to {most}"),
    };
    Err(body.error(op, format!("takes {wanted} {what}(s), but has {count}")))
}

#[inline]
fn check_values(
    body: &Body,
    op: Op,
    what: &str,
    slots: &[ValueSlot],
    mut values: impl ExactSizeIterator<Item = Value>,
) -> Result {
    check_count(body, op, what, slots.iter().map(|slot| slot.arity), values.len())?;
    let varying_len = (values.len() + 1).saturating_sub(slots.len());
    for slot in slots {
        for value in values.by_ref().take(if slot.arity == Arity::One { 1 } else { varying_len }) {
            let (ty, ctx) = (body.ty(value), body.ctx());
            ensure!(
                body,
                op,
                slot.constraint.accepts(ctx, ty),
                "needs {what} '{}' to be {}, but it is {}",
                slot.name,
                slot.constraint.summary,
                ctx.show(ty)
            );
        }
    }
    Ok(())
}

fn check_rule(body: &Body, op: Op, rule: &TypeRule) -> Result {
    let Some((source, found)) = body.breach(op, rule) else { return Ok(()) };
    let (def, ctx) = (body.def(op), body.ctx());
    let (from, to) = (def.slot_name(rule.from), def.slot_name(rule.to));
    let wanted = rule.derive.map_or(Some(source), |derive| derive(source, ctx));
    let wanted = wanted.map(|ty| format!(", which calls for {}", ctx.show(ty))).unwrap_or_default();
    let (found, source) = (ctx.show(found), ctx.show(source));
    Err(body
        .error(op, format!("has '{to}' of type {found}, but '{from}' of type {source}{wanted}")))
}
