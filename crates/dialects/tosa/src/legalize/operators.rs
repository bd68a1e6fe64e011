//! One walk that infers shapes, checks each operator, and resolves what is constant.

use spirelle_ir::{
    Block, Body, Builder, Context, DYNAMIC, Diagnostic, Op, OpHandle, OpView, Position, Result,
    Signedness, Traits, Type, Use, Value, ensure,
};
use spirelle_rewrite::{fold, is_dead};

use super::{ERRORS, Legalize};
use crate::number::Number;
use crate::passes::adopt_constant;
use crate::passes::infer_shapes::{refine_results, refined};
use crate::passes::validate::types_of;
use crate::rules::control::graph;
use crate::types::{Shown, is_quantized};
use crate::*;

/// The element types in a function that have to be replaced.
#[derive(Default)]
pub struct Found {
    pub i64: bool,
    /// Whether a standard operator has `ui64`. That type may pass through a model otherwise.
    pub computed_u64: bool,
    pub f64: bool,
    /// Unsigned or quantized ones.
    pub annotated_integers: bool,
}

pub struct Walk<'a> {
    ctx: &'a Context,
    body: &'a mut Body,
    options: &'a Legalize,
    found: Found,
    /// One such error says it all.
    has_asked_for_sizes: bool,
    errors: Vec<Diagnostic>,
}

impl<'a> Walk<'a> {
    pub fn run(
        ctx: &'a Context,
        body: &'a mut Body,
        entry: Block,
        options: &'a Legalize,
    ) -> Result<Found> {
        let (found, errors) = (Found::default(), Vec::new());
        let mut walk = Self { ctx, body, options, found, has_asked_for_sizes: false, errors };
        walk.arguments(entry)?;
        let mut next = walk.body.first_op(entry);
        while let Some(op) = next.filter(|_| walk.errors.len() < ERRORS) {
            next = walk.body.next_op(op);
            match walk.operator(op) {
                Ok(inlined) => next = inlined.or(next),
                Err(error) => walk.errors.push(error),
            }
        }
        Diagnostic::join(walk.errors).map(|()| walk.found)
    }

    fn arguments(&mut self, entry: Block) -> Result {
        for (index, argument) in self.body.arguments(entry).to_vec().into_iter().enumerate() {
            let (ctx, ty, loc) = (self.ctx, self.body.ty(argument), self.body.value_loc(argument));
            let error = |why| Diagnostic::error(loc, format!("input {index} is {why}"));
            if let Some(Some(shape)) = self.options.inputs.get(index) {
                let conflict =
                    || format!("a {}, so it cannot have the shape {}", ctx.show(ty), Shown(shape));
                self.body.set_type(
                    argument,
                    refined(ctx, ty, shape).ok_or_else(conflict).map_err(error)?,
                );
            }
            let fault = self.note(argument).err();
            self.errors.extend(fault.map(error));
        }
        Ok(())
    }

    /// Checks the shape of `value`, and notes its element type.
    fn note(&mut self, value: Value) -> Result<(), String> {
        let (ctx, ty) = (self.ctx, self.body.ty(value));
        let Some(tensor) = ty.as_shaped(ctx) else { return Ok(()) };
        self.found.i64 |= tensor.element == Type::I64;
        self.found.f64 |= tensor.element == Type::F64;
        self.found.annotated_integers |=
            tensor.element.is_unsigned(ctx) || is_quantized(ctx, tensor.element);
        let most = Limits::EIGHT_K.rank;
        let is_too_open = match tensor.shape.as_deref() {
            Some(shape) if shape.len() as i64 > most => {
                let (ty, rank) = (ctx.show(ty), shape.len());
                return Err(format!("a {ty}, whose rank {rank} is above the limit of {most}"));
            }
            Some(shape) if !fits_some_level(ctx, shape, tensor.element) => {
                return Err(format!(
                    "a {}, which is above the limit of 2^63 - 1 bytes",
                    ctx.show(ty)
                ));
            }
            Some(shape) => self.options.require_static_shapes && shape.contains(&DYNAMIC),
            None => self.options.require_static_shapes || !self.options.keep_all_of_tosa,
        };
        if is_too_open {
            self.ask_for_sizes(|| "a tensor with sizes that are not known".into())?;
        }
        Ok(())
    }

    fn ask_for_sizes(&mut self, why: impl FnOnce() -> String) -> Result<(), String> {
        if std::mem::replace(&mut self.has_asked_for_sizes, true) {
            return Ok(());
        }
        Err(format!("{}; {}", why(), self.options.advice_on_sizes))
    }

    /// Returns where to go on if that is not the next operation.
    fn operator(&mut self, op: Op) -> Result<Option<Op>> {
        let ctx = self.ctx;
        let op = adopt_constant(ctx, self.body, op);
        let Some(operator) = Operator::of(self.body, op) else {
            return refuse_foreign(self.body, op).map(|()| None);
        };
        if let Some(branch) = CondIf::cast(self.body, op)
            && let Some(block) = self.chosen_graph(branch)?
        {
            return Ok(inline(self.body, branch, block));
        }
        refine_results(ctx, self.body, op, true, |_, _| {})?;
        for result in self.body.results(op) {
            self.note(result).map_err(|why| self.body.error(op, format!("gives {why}")))?;
        }
        let is_u64 = |ty: Type| ty.element(ctx).as_int(ctx) == Some((64, Signedness::Unsigned));
        self.found.computed_u64 |= self.found.annotated_integers
            && !self.body.is::<Custom>(op)
            && types_of(self.body, op).any(is_u64);
        let is_resolved = match operator.extension {
            Extension::Shape => fold(ctx, self.body, op),
            _ if self.body.is::<Reshape>(op) => self.close_sizes(op, 1),
            _ if self.body.is::<Slice>(op) => self.close_sizes(op, 2),
            _ if self.options.keep_all_of_tosa => true,
            _ => self.refuse_outside_graphs(op, operator).map(|()| true)?,
        };
        if !is_resolved && !self.options.keep_all_of_tosa {
            let asked = self.ask_for_sizes(|| "depends on a size that is not known".into());
            asked.map_err(|why| self.body.error(op, why))?;
        }
        Ok(None)
    }

    fn refuse_outside_graphs(&self, op: Op, operator: &Operator) -> Result {
        let (ctx, body) = (self.ctx, &*self.body);
        let shown = |name| body.attr(op, name).map(|text| ctx.show(text)).unwrap_or_default();
        let is_known = |domain: &String| body.attr(op, "domain_name") == Some(ctx.string(domain));
        Err(body.error(op, match operator.extension {
            Extension::ControlFlow if body.is::<CondIf>(op) => {
                "has a condition that is not a constant, and a graph cannot hold control flow".into()
            }
            Extension::ControlFlow => "is control flow, which a graph cannot hold".into(),
            Extension::Variable => {
                format!("uses the variable {}{}, and a graph cannot hold one", shown("name"), shown("sym_name"))
            }
            _ if body.is::<Custom>(op) && !self.options.custom_domains.iter().any(is_known) => format!(
                "{} is of the domain {}, which has no opcode; --custom-op-domain-to-opcode gives it one",
                shown("operator_name"),
                shown("domain_name"),
            ),
            _ => return Ok(()),
        }))
    }

    /// Replaces each -1 in a shape operand by the size that it stands for, and says whether none
    /// is left.
    fn close_sizes(&mut self, op: Op, index: usize) -> bool {
        if let Some(sizes) = patterns::closed_sizes(self.body, op, index) {
            let shape = ConstShape::of(&mut Builder::before(self.ctx, self.body, op), &sizes);
            self.body.set_operand(Use { op, index }, shape);
        }
        let sizes = constant_ints(self.body, self.body.operand(op, index));
        sizes.is_some_and(|sizes| sizes.iter().all(|&size| size >= 0))
    }

    /// The graph that a constant condition selects.
    fn chosen_graph(&self, op: CondIf) -> Result<Option<Block>> {
        let body = &*self.body;
        rules::Rule::lenient(body, op.op()).strict(true).run()?;
        let condition = Number::of(self.ctx, folds::evaluate(body, op.condition(body)));
        Ok(condition
            .and_then(|condition| Some(graph(body, op.op(), usize::from(condition.is(0)))?.0)))
    }
}

/// Whether TOSA's largest `tensor_size_t` can count the bytes of such a tensor.
fn fits_some_level(ctx: &Context, shape: &[i64], element: Type) -> bool {
    let each = element.storage(ctx).element_bytes(ctx).unwrap_or(1) as i64;
    shape.iter().try_fold(each, |bytes, &size| bytes.checked_mul(size.max(1))).is_some()
}

fn refuse_foreign(body: &Body, op: Op) -> Result {
    ensure!(
        body,
        op,
        !body.has(op, Traits::CALL_LIKE),
        "cannot be inlined: its function is recursive, has no body, or makes the model too large"
    );
    let is_harmless = body.has(op, Traits::RETURN_LIKE) || is_dead(body, op);
    ensure!(body, op, is_harmless, "is not a TOSA operator, so a model cannot hold it");
    Ok(())
}

/// Puts `block`, one of its graphs, in place of `op`, and returns its start.
fn inline(body: &mut Body, op: CondIf, block: Block) -> Option<Op> {
    let inputs = op.input_list(body).to_list();
    for (argument, input) in body.arguments(block).to_vec().into_iter().zip(inputs) {
        body.replace_uses(argument, input);
    }
    let (first, end) = (body.first_op(block)?, body.last_op(block)?);
    let results = body.operands(end).to_list();
    body.move_ops(first, Position::Before(op.op()));
    body.erase(end);
    body.replace(op.op(), results);
    Some(first).filter(|&first| first != end)
}
