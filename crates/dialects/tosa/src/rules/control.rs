//! Control flow and variables.

use spirelle_ir::{
    Block, Body, Context, DYNAMIC, Op, OpHandle, Operands, Result, Scope, Type, ensure,
};

use super::{Rule, count};
use crate::types::agree;
use crate::{Dims, MAX_SHAPE_LENGTH, Variable, Yield};

fn are_compatible(ctx: &Context, left: Type, right: Type) -> bool {
    left.element(ctx) == right.element(ctx)
        && left.shape(ctx).zip(right.shape(ctx)).is_none_or(|(a, b)| agree(a, b))
}

/// Some types, and what to call them.
type Named<'a> = (&'a str, Vec<Type>);

fn matches(r: &Rule<'_>, (what, found): &Named<'_>, (other, wanted): &Named<'_>) -> Result {
    let ctx = r.ctx;
    require!(
        r,
        found.len() == wanted.len(),
        "has {} {what}, but {} {other}",
        found.len(),
        wanted.len()
    );
    for (&found, &wanted) in found.iter().zip(wanted) {
        require!(
            r,
            are_compatible(ctx, found, wanted),
            "has {} among its {what}, where its {other} have {}",
            ctx.show(found),
            ctx.show(wanted)
        );
    }
    Ok(())
}

/// The block of the region at `index`, and the values that it yields.
pub fn graph(body: &Body, op: Op, index: usize) -> Option<(Block, Operands<'_>)> {
    let block = body.first_block(body.regions(op)[index])?;
    let last = body.last_op(block).filter(|&last| body.is::<Yield>(last))?;
    Some((block, body.operands(last)))
}

/// Checks that a region takes `inputs`, and returns the types that it yields.
fn takes(r: &Rule<'_>, index: usize, inputs: &Named<'_>) -> Result<Vec<Type>> {
    let name = r.body.def(r.op).regions[index].name;
    let (block, yielded) = graph(r.body, r.op, index)
        .ok_or_else(|| r.body.error(r.op, format!("needs '{name}' to end in tosa.yield")))?;
    let arguments = r.body.arguments(block).iter().map(|&argument| r.body.ty(argument));
    matches(r, &(&format!("arguments of '{name}'"), arguments.collect()), inputs)?;
    Ok(yielded.types().collect())
}

fn is_condition(r: &Rule<'_>, types: &[Type]) -> Result {
    let is_single = |ty: Type| {
        ty.element(r.ctx) == Type::I1
            && ty.shape(r.ctx).and_then(count).is_none_or(|count| count == 1)
    };
    let shown = || Vec::from_iter(types.iter().map(|&ty| r.ctx.show(ty))).join(", ");
    require!(
        r,
        matches!(types, &[only] if is_single(only)),
        "needs a condition that is one truth value, not ({})",
        shown()
    );
    Ok(())
}

fn inputs_and_outputs(r: &Rule<'_>) -> Result<[Named<'static>; 2]> {
    let inputs = Vec::from_iter(r.body.named_operands(r.op, "input_list").types());
    let outputs = Vec::from_iter(r.body.results(r.op).types(r.body));
    r.limit("the length of a list", &[inputs.len() as i64, outputs.len() as i64], |limits| {
        limits.list
    })?;
    Ok([("inputs", inputs), ("outputs", outputs)])
}

pub fn lists(r: &mut Rule<'_>) -> Result {
    inputs_and_outputs(r).map(drop)
}

/// The results have the sizes that both lists of types share.
fn yields_either(r: &mut Rule<'_>, left: &[Type], right: &[Type]) {
    r.shapes.extend(left.iter().zip(right).map(|(&left, &right)| common_shape(r.ctx, left, right)));
}

/// The most that can be said of a shape that is that of either type.
pub fn common_shape(ctx: &Context, left: Type, right: Type) -> Option<Dims> {
    let (left, right) =
        left.shape(ctx).zip(right.shape(ctx)).filter(|(a, b)| a.len() == b.len())?;
    Some(left.iter().zip(right).map(|(&a, &b)| if a == b { a } else { DYNAMIC }).collect())
}

pub fn cond_if(r: &mut Rule<'_>) -> Result {
    let [inputs, outputs] = inputs_and_outputs(r)?;
    let then = ("results of 'then_graph'", takes(r, 0, &inputs)?);
    let otherwise = ("results of 'else_graph'", takes(r, 1, &inputs)?);
    matches(r, &then, &outputs)?;
    matches(r, &otherwise, &outputs)?;
    is_condition(r, &[r.ty(0)])?;
    yields_either(r, &then.1, &otherwise.1);
    Ok(())
}

pub fn while_loop(r: &mut Rule<'_>) -> Result {
    let [inputs, outputs] = inputs_and_outputs(r)?;
    matches(r, &outputs, &inputs)?;
    is_condition(r, &takes(r, 0, &inputs)?)?;
    let next = ("results of 'body_graph'", takes(r, 1, &inputs)?);
    matches(r, &next, &inputs)?;
    yields_either(r, &inputs.1, &next.1);
    Ok(())
}

impl Variable {
    /// The type of its value, unless `var_shape` is not a shape.
    pub fn tensor_type(self, body: &Body) -> Option<Type> {
        let sizes = self
            .var_shape(body)
            .as_elements(body.ctx())
            .filter(|sizes| sizes.count <= MAX_SHAPE_LENGTH as u64)?;
        let shape = sizes
            .ints()
            .map(|size| if size == -1 { Some(DYNAMIC) } else { (size >= 0).then_some(size) });
        Some(body.ctx().tensor_type(&shape.collect::<Option<Dims>>()?, self.r#type(body)))
    }

    pub(crate) fn verify(self, scope: &Scope<'_>) -> Result {
        let is_tensor =
            self.tensor_type(scope).is_some_and(|ty| scope.ctx()[ty].check(scope.ctx()).is_ok());
        ensure!(scope, self, is_tensor, "needs the shape and element type of a tensor");
        Ok(())
    }
}

/// The type of the variable that `op` reads or writes, and the type that `op` gives it.
pub fn variable_types(op: Op, scope: &Scope<'_>) -> Result<(Type, Type)> {
    let name = scope.inherent(op, 0).expect("the name is required");
    let declared =
        scope.lookup(name).and_then(|found| found.cast::<Variable>()?.tensor_type(found.body));
    let declared = declared.ok_or_else(|| {
        scope.error(
            op,
            format!("refers to {}, which is not a tosa.variable", scope.ctx().show(name)),
        )
    })?;
    Ok((declared, scope.ty(scope.operands(op).get(0).unwrap_or_else(|| scope.result(op, 0)))))
}

pub fn variable_use(op: Op, scope: &Scope<'_>) -> Result {
    let (ctx, (declared, used)) = (scope.ctx(), variable_types(op.op(), scope)?);
    ensure!(
        scope,
        op,
        are_compatible(ctx, declared, used),
        "has the type {}, but its variable has {}",
        ctx.show(used),
        ctx.show(declared)
    );
    Ok(())
}
