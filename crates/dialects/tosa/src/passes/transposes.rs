//! Cancelling transposes across operators on each element.
//!
//! A transpose can go if everything that it is computed from is cheap to have transposed already:
//! an opposite transpose, a constant, or a vector that is reshaped for broadcasting. The operators
//! between are rebuilt in the other layout, provided that nothing needs them in the old one.

use hashbrown::{HashMap, HashSet};
use spirelle_ir::{Body, Context, Op, OpHandle, OpView, Result, Value};
use spirelle_rewrite::PassCx;

use super::{after, erase_dead};
use crate::layouts::transposed;
use crate::patterns::permuted;
use crate::*;

/// The work for one permutation.
#[derive(Default)]
struct Layout {
    /// Whether each value that was looked at can be had in this layout.
    is_possible: HashMap<Value, bool>,
    /// The transposes to this layout whose operand can.
    sinks: Vec<Transpose>,
    /// The values that are still needed as they are.
    pinned: HashSet<Value>,
    rebuilt: HashMap<Value, Value>,
}

/// The operands of the operator behind `value` that have its layout.
fn inputs(body: &Body, value: Value) -> impl Iterator<Item = Value> {
    let of = |op| {
        body.operands(op)
            .take(body.def(op).interface::<Pointwise>().map_or(0, |pointwise| pointwise.inputs))
    };
    body.defining_op(value).into_iter().flat_map(of)
}

/// `root` and the values behind it for which `is_new` holds, each after its inputs.
fn fan_in(body: &Body, root: Value, is_new: impl Fn(Value) -> bool) -> Vec<Value> {
    let (mut order, mut seen, mut stack) = (Vec::new(), HashSet::new(), vec![(root, false)]);
    while let Some((value, is_expanded)) = stack.pop() {
        if is_expanded {
            order.push(value);
        } else if is_new(value) && seen.insert(value) {
            let height = stack.len() + 1;
            stack.extend(
                [(value, true)].into_iter().chain(inputs(body, value).map(|input| (input, false))),
            );
            stack[height..].reverse();
        }
    }
    order
}

fn can_rebuild(body: &Body, value: Value, perms: &[i64]) -> Option<bool> {
    let (ctx, op) = (body.ctx(), body.defining_op(value)?);
    let shape = body.ty(value).shape(ctx).filter(|shape| shape.len() == perms.len())?;
    Some(if let Some(transpose) = Transpose::cast(body, op) {
        permuted(transpose.perms(body), perms).is_sorted()
            && body.ty(transpose.input1(body)).shape(ctx).is_some()
    } else if let Some(reshape) = Reshape::cast(body, op) {
        constant_ints(body, reshape.shape(body))?;
        body.ty(reshape.input1(body)).shape(ctx)?.len() == 1
            && shape.iter().filter(|&&size| size != 1).count() <= 1
    } else if body.is::<Const>(op) {
        body.constant(value)?.as_elements(ctx).is_some()
    } else {
        body.def(op).interface::<Pointwise>().is_some()
    })
}

impl Layout {
    fn consider(&mut self, body: &Body, sink: Transpose) {
        let (input, perms) = (sink.input1(body), sink.perms(body));
        for value in fan_in(body, input, |value| !self.is_possible.contains_key(&value)) {
            let is_possible = can_rebuild(body, value, perms) == Some(true)
                && inputs(body, value).all(|input| self.is_possible.get(&input) == Some(&true));
            self.is_possible.insert(value, is_possible);
        }
        let new_type = || match body.defined_by::<Transpose>(input) {
            Some(opposite) => body.ty(opposite.input1(body)),
            None => permuted_type(body, input, perms),
        };
        if self.is_possible[&input] && new_type() == body.ty(sink.output(body)) {
            self.sinks.push(sink);
        }
    }

    /// A use in the old layout pins a value, and with it all that it is computed from or into.
    fn pin(&mut self, body: &Body, perms: &[i64]) {
        let mut members = HashSet::new();
        for sink in &self.sinks {
            let behind = fan_in(body, sink.input1(body), |value| {
                !members.contains(&value) && body.constant(value).is_none()
            });
            members.extend(behind);
        }
        let member = |user: Op| body.results(user).get(0).filter(|result| members.contains(result));
        let is_served = |user: Op| {
            Transpose::cast(body, user)
                .map_or(member(user).is_some(), |transpose| transpose.perms(body) == perms)
        };
        let mut stack = Vec::from_iter(
            members.iter().copied().filter(|&value| !body.users(value).all(is_served)),
        );
        while let Some(value) = stack.pop() {
            if members.contains(&value) && self.pinned.insert(value) {
                stack.extend(
                    inputs(body, value).chain(
                        body.users(value)
                            .filter(|&user| !body.is::<Transpose>(user))
                            .filter_map(member),
                    ),
                );
            }
        }
    }

    fn rebuild(&mut self, ctx: &Context, body: &mut Body, root: Value, perms: &[i64]) -> Value {
        for value in fan_in(body, root, |value| !self.rebuilt.contains_key(&value)) {
            let (op, ty) = (
                body.defining_op(value).expect("only results can be rebuilt"),
                permuted_type(body, value, perms),
            );
            let new = if let Some(opposite) = Transpose::cast(body, op) {
                opposite.input1(body)
            } else {
                let (mut state, mut b) = (body.state_of(op), after(ctx, body, op));
                if let Some(values) = b.constant(value) {
                    state.set_inherent(0, transposed(ctx, values, perms));
                } else if b.is::<Reshape>(op) {
                    let sizes = constant_ints(&b, state.operands[1]).expect("this was checked");
                    state.operands[1] = ConstShape::of(&mut b, &permuted(&sizes, perms));
                }
                state
                    .operands
                    .iter_mut()
                    .zip(inputs(&b, value))
                    .for_each(|(operand, input)| *operand = self.rebuilt[&input]);
                state.result_types[0] = ty;
                let new = b.insert(state);
                b.result(new, 0)
            };
            self.rebuilt.insert(value, new);
        }
        self.rebuilt[&root]
    }
}

fn permuted_type(body: &Body, value: Value, perms: &[i64]) -> spirelle_ir::Type {
    let (ctx, ty) = (body.ctx(), body.ty(value));
    ty.with_shape(ctx, ty.shape(ctx).map(|shape| permuted(shape, perms)).as_deref())
}

/// `--tosa-reduce-transposes`
pub fn reduce(cx: &mut PassCx<'_>) -> Result {
    let (ctx, body) = (cx.ctx, &mut *cx.body);
    let all = Vec::from_iter(
        body.walk()
            .filter_map(|op| Transpose::cast(body, op))
            .filter(|op| !op.perms(body).is_sorted()),
    );
    let mut layouts = HashMap::<Dims, Layout>::new();
    all.iter()
        .for_each(|&sink| layouts.entry(sink.perms(body).into()).or_default().consider(body, sink));
    let mut cancelled = HashSet::new();
    for (perms, layout) in &mut layouts {
        layout.pin(body, perms);
        cancelled.extend(
            layout
                .sinks
                .iter()
                .filter(|sink| !layout.pinned.contains(&sink.input1(body)))
                .map(|sink| sink.op()),
        );
    }
    let mut replacements = Vec::new();
    for sink in all.into_iter().filter(|sink| cancelled.contains(&sink.op())) {
        let (input, perms) = (sink.input1(body), Dims::from_slice(sink.perms(body)));
        let layout = layouts.get_mut(&perms).expect("each transpose was considered");
        replacements.push((sink.output(body), layout.rebuild(ctx, body, input, &perms)));
    }
    // A replacement may be the result of an earlier transpose that goes too.
    replacements.into_iter().rev().for_each(|(old, new)| body.replace_uses(old, new));
    erase_dead(body);
    Ok(())
}
