//! Shape inference.

use spirelle_ir::{
    Block, Body, Builder, Context, Op, OpView, Position, Result, Type, Value, ValueDef, parallel,
};
use spirelle_rewrite::PassCx;

use crate::rules::Rule;
use crate::rules::control::{common_shape, graph};
use crate::types::join;
use crate::{CondIf, DIALECT, Dims, Identity, WhileLoop};

/// How often, on average, an operation may be visited. Loops are visited until they settle, which
/// multiplies as they nest.
const VISITS_PER_OP: usize = 256;

/// `ty` with what `shape` adds to it, unless they contradict each other.
pub fn refined(ctx: &Context, ty: Type, shape: &[i64]) -> Option<Type> {
    match ty.shape(ctx) {
        Some(known) if known == shape => Some(ty),
        Some(known) if known.len() != shape.len() => None,
        Some(known) => Some(ty.with_shape(
            ctx,
            Some(&known.iter().zip(shape).map(|(&a, &b)| join(a, b)).collect::<Option<Dims>>()?),
        )),
        None => Some(ty.with_shape(ctx, Some(shape))),
    }
}

/// Gives the results of `op` the shapes that its rule states, and reports each type that was replaced.
pub fn refine_results(
    ctx: &Context,
    body: &mut Body,
    op: Op,
    is_strict: bool,
    mut changed: impl FnMut(Value, Type),
) -> Result {
    let mut rule = Rule::lenient(body, op).strict(is_strict);
    rule.run()?;
    let shapes = rule.shapes;
    for (result, shape) in body.results(op).zip(&shapes) {
        let old = body.ty(result);
        if let Some(new) =
            shape.as_ref().and_then(|shape| refined(ctx, old, shape)).filter(|&new| new != old)
        {
            body.set_type(result, new);
            changed(result, old);
        }
    }
    Ok(())
}

struct Inference<'a> {
    ctx: &'a Context,
    body: &'a mut Body,
    /// Each value that was changed, with the type that it had.
    journal: Vec<(Value, Type)>,
    visits_left: usize,
}

/// `--tosa-infer-shapes`. An operation of another dialect keeps the type that it had for its
/// operand, through a `tosa.identity`.
pub fn infer_shapes(cx: &mut PassCx<'_>) -> Result {
    let blocks = Vec::from_iter(cx.body.roots().iter().flat_map(|&root| cx.body.blocks(root)));
    let visits_left = cx.body.cost() * VISITS_PER_OP;
    let mut inference = Inference { ctx: cx.ctx, body: cx.body, journal: Vec::new(), visits_left };
    blocks.into_iter().for_each(|block| inference.block(block));
    for (value, old) in inference.journal {
        let body = &mut *cx.body;
        let foreign =
            Vec::from_iter(body.uses(value).filter(|at| *body.def(at.op).dialect != DIALECT));
        let position = match body.value_def(value) {
            _ if foreign.is_empty() => continue,
            ValueDef::Result(op, _)
                if body.is::<Identity>(op) && foreign.len() == body.uses(value).count() =>
            {
                body.set_type(value, old);
                continue;
            }
            ValueDef::Result(op, _) => Position::after(body, op),
            ValueDef::Argument(block, _) => Position::start(body, block),
            ValueDef::Nothing => continue,
        };
        let loc = body.value_loc(value);
        let widened = Builder::new(cx.ctx, body, position, loc).emit(Identity::DEF, &[value], old);
        foreign.into_iter().for_each(|at| body.set_operand(at, widened));
    }
    Ok(())
}

impl Inference<'_> {
    fn block(&mut self, block: Block) {
        for op in Vec::from_iter(self.body.ops(block)) {
            self.visits_left = self.visits_left.saturating_sub(1);
            if self.body.is::<CondIf>(op) || self.body.is::<WhileLoop>(op) {
                let inputs = self.body.named_operands(op, "input_list").types().collect();
                let inputs =
                    if self.body.is::<CondIf>(op) { inputs } else { self.settle(op, inputs) };
                (0..2).for_each(|index| self.region(op, index, &inputs));
            }
            // If the operands are in conflict now, the verifier reports that after the pass.
            _ = refine_results(self.ctx, self.body, op, false, |value, old| {
                self.journal.push((value, old))
            });
        }
    }

    fn region(&mut self, op: Op, index: usize, inputs: &[Type]) {
        let Some((block, _)) = graph(self.body, op, index) else { return };
        for (argument, input) in self.body.arguments(block).to_vec().into_iter().zip(inputs) {
            let old = self.body.ty(argument);
            if let Some(new) = input
                .shape(self.ctx)
                .and_then(|shape| refined(self.ctx, old, shape))
                .filter(|&new| new != old)
            {
                self.body.set_type(argument, new);
                self.journal.push((argument, old));
            }
        }
        parallel::nest(|| self.block(block));
    }

    /// The types that hold for a loop's values on every turn.
    fn settle(&mut self, op: Op, mut types: Vec<Type>) -> Vec<Type> {
        while self.visits_left > 0 {
            let mark = self.journal.len();
            self.region(op, 1, &types);
            let yielded =
                graph(self.body, op, 1).into_iter().flat_map(|(_, values)| values.types());
            let widen = |(&ty, next): (&Type, Type)| {
                ty.with_shape(self.ctx, common_shape(self.ctx, ty, next).as_deref())
            };
            let next = Vec::from_iter(types.iter().zip(yielded).map(widen));
            self.journal
                .drain(mark..)
                .rev()
                .for_each(|(value, old)| self.body.set_type(value, old));
            if next == types {
                return types;
            }
            types = next;
        }
        Vec::new()
    }
}
