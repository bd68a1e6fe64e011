//! From a model as its producer wrote it to a straight line of valid TOSA 1.0 operators.

mod element_types;

use spirelle_ir::{
    Block, Body, Builder, Context, Diagnostic, Op, OpHandle, Position, Result, Type, Use, Value,
    ensure,
};
use spirelle_rewrite::{Pass, PassCx, fold};

use crate::number::Number;
use crate::passes::infer_shapes::{refine_results, refined};
use crate::passes::retype::update_signature;
use crate::passes::{Narrow, Narrowing, adopt_constant, erase_dead};
use crate::rules::control::graph;
use crate::types::Shown;
use crate::*;

/// The most errors in one report.
const ERRORS: usize = 20;

/// The options of [`legalize`].
#[derive(Clone, Default, Debug)]
pub struct Legalize {
    /// Sizes to give the function's arguments, in order. `DYNAMIC` leaves a size as it is.
    pub inputs: Vec<Option<Vec<i64>>>,
    /// Compute `i64` values in `i32` even if they cannot be shown to fit.
    pub narrow_i64: bool,
    /// Compute `f64` values in `f32` even if that rounds.
    pub narrow_f64: bool,
}

/// Prepares a function for a device, or says everything that stands in the way.
///
/// Shapes are inferred, up to the function's results, and each operator is held to every ERROR_IF
/// of the specification. A `cond_if` on a constant is resolved, and shapes become constants.
/// Afterwards each operator has a combination of types that TOSA 1.0 offers, though they may still
/// be quantized or unsigned. Operations of other dialects are left for the caller to judge.
pub fn legalize(cx: &mut PassCx<'_>, options: &Legalize) -> Result {
    let Some(entry) = cx.body.entry() else { return Ok(()) };
    let mut walk = Walk { ctx: cx.ctx, body: cx.body, has_i64: false, has_f64: false };
    walk.arguments(entry, &options.inputs)?;
    let mut errors = Vec::new();
    let mut next = walk.body.first_op(entry);
    while let Some(op) = next.filter(|_| errors.len() < ERRORS) {
        next = walk.body.next_op(op);
        match walk.operator(op) {
            Ok(inlined) => next = inlined.or(next),
            Err(error) => errors.push(error),
        }
    }
    Diagnostic::join(errors)?;
    let narrowings = [
        (walk.has_i64, Narrowing::I64ToI32, options.narrow_i64, "--narrow-i64"),
        (walk.has_f64, Narrowing::F64ToF32, options.narrow_f64, "--narrow-f64"),
    ];
    for (_, kind, allow_loss, remedy) in narrowings.into_iter().filter(|narrowing| narrowing.0) {
        erase_dead(cx.body);
        Narrow { kind, allow_loss, keep_signature: false, remedy }.run(cx)?;
    }
    let ops = Vec::from_iter(cx.body.ops(entry)).into_iter();
    Diagnostic::join(
        ops.filter_map(|op| element_types::legalize(cx.ctx, cx.body, op).err()).take(ERRORS),
    )?;
    erase_dead(cx.body);
    update_signature(cx);
    Ok(())
}

struct Walk<'a> {
    ctx: &'a Context,
    body: &'a mut Body,
    has_i64: bool,
    has_f64: bool,
}

impl Walk<'_> {
    fn arguments(&mut self, entry: Block, inputs: &[Option<Vec<i64>>]) -> Result {
        for (index, argument) in self.body.arguments(entry).to_vec().into_iter().enumerate() {
            let (ctx, ty, loc) = (self.ctx, self.body.ty(argument), self.body.value_loc(argument));
            if let Some(Some(shape)) = inputs.get(index) {
                let conflict = || {
                    Diagnostic::error(
                        loc,
                        format!(
                            "input {index} is a {}, so it cannot have the shape {}",
                            ctx.show(ty),
                            Shown(shape)
                        ),
                    )
                };
                self.body.set_type(argument, refined(ctx, ty, shape).ok_or_else(conflict)?);
            }
            self.note(argument)
                .map_err(|why| Diagnostic::error(loc, format!("input {index} is {why}")))?;
        }
        Ok(())
    }

    /// Checks the rank of `value`, and notes whether there is something to narrow.
    fn note(&mut self, value: Value) -> Result<(), String> {
        let Some(tensor) = self.body.ty(value).as_shaped(self.ctx) else { return Ok(()) };
        self.has_i64 |= tensor.element == Type::I64;
        self.has_f64 |= tensor.element == Type::F64;
        match (tensor.rank(), Limits::EIGHT_K.rank) {
            (Some(rank), most) if rank as i64 > most => Err(format!(
                "a {}, whose rank {rank} is above the limit of {most}",
                self.ctx.show(self.body.ty(value))
            )),
            _ => Ok(()),
        }
    }

    /// Returns where to go on if that is not the next operation.
    fn operator(&mut self, op: Op) -> Result<Option<Op>> {
        let ctx = self.ctx;
        let op = adopt_constant(ctx, self.body, op);
        let Some(operator) = Operator::of(self.body, op) else { return Ok(None) };
        if self.body.is::<CondIf>(op) {
            return self.resolve(CondIf::wrap(op));
        }
        refine_results(ctx, self.body, op, true, |_, _| {})?;
        for result in self.body.results(op) {
            self.note(result).map_err(|why| self.body.error(op, format!("gives {why}")))?;
        }
        match operator.extension {
            Extension::ControlFlow => {
                return Err(self.body.error(op, "is control flow, which a graph cannot hold"));
            }
            Extension::Variable => {
                return Err(self.body.error(op, "uses a variable, which a graph cannot hold"));
            }
            Extension::Shape => {
                let is_known = fold(ctx, self.body, op);
                ensure!(
                    self.body,
                    op,
                    is_known,
                    "has no constant value; fix the sizes of the inputs with --batch or --input-shape"
                );
            }
            _ if self.body.is::<Reshape>(op) => self.close_sizes(op, 1),
            _ if self.body.is::<Slice>(op) => self.close_sizes(op, 2),
            _ => {}
        }
        Ok(None)
    }

    /// Replaces each -1 in a shape operand by the size that it stands for.
    fn close_sizes(&mut self, op: Op, index: usize) {
        if let Some(sizes) = patterns::closed_sizes(self.body, op, index) {
            let shape = ConstShape::of(&mut Builder::before(self.ctx, self.body, op), &sizes);
            self.body.set_operand(Use { op, index }, shape);
        }
    }

    /// Puts the graph that a constant condition selects in place of `op`, and returns its start.
    fn resolve(&mut self, op: CondIf) -> Result<Option<Op>> {
        let body = &mut *self.body;
        rules::Rule::lenient(body, op.op()).strict(true).run()?;
        let condition = Number::of(self.ctx, folds::evaluate(body, op.condition(body)));
        let chosen =
            condition.and_then(|condition| graph(body, op.op(), usize::from(condition.is(0))));
        let (block, _) = chosen.ok_or_else(|| {
            body.error(
                op,
                "has a condition that is not a constant, and a graph cannot hold control flow",
            )
        })?;
        for (argument, input) in
            body.arguments(block).to_vec().into_iter().zip(op.input_list(body).to_list())
        {
            body.replace_uses(argument, input);
        }
        let (Some(first), Some(end)) = (body.first_op(block), body.last_op(block)) else {
            return Ok(None);
        };
        let results = body.operands(end).to_list();
        body.move_ops(first, Position::Before(op.op()));
        body.erase(end);
        body.replace(op.op(), results);
        Ok(Some(first).filter(|&first| first != end))
    }
}
