//! Computing in a narrower type.

use hashbrown::HashMap;
use spirelle_ir::{
    Attr, Body, Builder, Context, Diagnostic, FloatKind, Op, OpHandle, OpView, Position, Result,
    Signedness, Type, TypeKind, Use, Value, ValueDef, ensure,
};
use spirelle_rewrite::{Pass, PassCx};

use super::ranges::{I32_RANGE, Range, float_result_fits, int_result};
use super::retype::{returns, update_signature, values};
use crate::number::{Number, dense};
use crate::*;

/// Which type becomes which.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Narrowing {
    /// `i64` becomes `i32`.
    I64ToI32,
    /// `ui64` becomes `i32`, whose values from 0 up mean the same.
    U64ToI32,
    /// `f64` becomes `f32`.
    F64ToF32,
    /// `f32` becomes `f16`.
    F32ToF16 {
        /// Whether the `acc_type` of convolutions and pools does too.
        accumulators: bool,
    },
}

/// A pass on a function that replaces one element type by a narrower one. A constant that does not
/// fit is always an error.
pub struct Narrow {
    /// Which types.
    pub kind: Narrowing,
    /// Also narrow values that cannot be shown to fit, and round floats.
    pub allow_loss: bool,
    /// Cast the function's arguments and results, rather than change their types.
    pub keep_signature: bool,
    /// What errors call the option behind `allow_loss`.
    pub remedy: &'static str,
}

impl Pass for Narrow {
    fn run(&self, cx: &mut PassCx<'_>) -> Result {
        let (ctx, body) = (cx.ctx, &mut *cx.body);
        let (wide, narrow) = self.types(ctx);
        let is_wide = |body: &Body, value: Value| {
            body.ty(value).is_tensor(ctx) && body.ty(value).element(ctx) == wide
        };
        self.fold_casts(ctx, body, wide);
        let targets =
            Vec::from_iter(values(body).into_iter().filter(|&value| is_wide(body, value)));
        let mut ranges = HashMap::new();
        for &value in &targets {
            self.check_fits(body, value, &mut ranges)?;
        }
        let ops = Vec::from_iter(body.walk());
        let exits = returns(body).filter(|_| self.keep_signature);
        let wide_users = ops.iter().copied().filter(|&op| self.stays_wide(body, op)).chain(exits);
        let operands = |op| {
            body.operands(op).enumerate().map(move |(index, value)| (Use { op, index }, value))
        };
        let wide_uses = Vec::from_iter(
            wide_users.flat_map(operands).filter(|&(_, value)| is_wide(body, value)),
        );
        for &op in &ops {
            self.narrow_attributes(ctx, body, op)?;
        }
        for value in targets {
            let (ty, loc) = (body.ty(value).with_element(ctx, narrow), body.value_loc(value));
            let position = match body.value_def(value) {
                ValueDef::Argument(block, _)
                    if self.keep_signature && body.entry() == Some(block) =>
                {
                    Position::start(body, block)
                }
                ValueDef::Result(op, _) if self.stays_wide(body, op) => Position::after(body, op),
                _ => {
                    body.set_type(value, ty);
                    continue;
                }
            };
            let uses = Vec::from_iter(body.uses(value));
            let cast = Builder::new(ctx, body, position, loc).emit(Cast::DEF, &[value], ty);
            uses.into_iter().for_each(|at| body.set_operand(at, cast));
        }
        for op in ops {
            if body.is::<Cast>(op) && body.ty(body.operand(op, 0)) == body.ty(body.result(op, 0)) {
                body.replace(op, [body.operand(op, 0)]);
            }
        }
        for (at, _) in wide_uses {
            let value = body.operand(at.op, at.index);
            let ty = body.ty(value).with_element(ctx, wide);
            let cast = Builder::before(ctx, body, at.op).emit(Cast::DEF, &[value], ty);
            body.set_operand(at, cast);
        }
        update_signature(cx);
        Ok(())
    }
}

impl Narrow {
    /// The wide type and the narrow one.
    pub(crate) fn types(&self, ctx: &Context) -> (Type, Type) {
        match self.kind {
            Narrowing::I64ToI32 => (Type::I64, Type::I32),
            Narrowing::U64ToI32 => {
                (ctx.intern_type(TypeKind::Int(64, Signedness::Unsigned)), Type::I32)
            }
            Narrowing::F64ToF32 => (Type::F64, Type::F32),
            Narrowing::F32ToF16 { .. } => (Type::F32, ctx.float_type(FloatKind::F16)),
        }
    }

    /// Whether `op` has no narrow form, so that its operands and results are cast instead.
    fn stays_wide(&self, body: &Body, op: Op) -> bool {
        let is_transform = body.is::<Fft2d>(op) || body.is::<Rfft2d>(op);
        body.is::<Custom>(op) || is_transform && matches!(self.kind, Narrowing::F32ToF16 { .. })
    }

    /// A wide constant that is only cast to another type need not fit.
    fn fold_casts(&self, ctx: &Context, body: &mut Body, wide: Type) {
        for cast in Vec::from_iter(body.walk().filter_map(|op| Cast::cast(body, op))) {
            let (input, ty) = (cast.input(body), body.ty(cast.output(body)));
            if body.ty(input).element(ctx) == wide
                && let Some(values) =
                    folds::evaluate(body, input).and_then(|constant| cast.apply(body, constant))
            {
                let folded = Const::build(&mut Builder::before(ctx, body, cast.op()), values, ty)
                    .output(body);
                body.replace(cast.op(), [folded]);
                let mut unused = vec![input];
                while let Some(value) = unused.pop() {
                    if let Some(op) = body
                        .defining_op(value)
                        .filter(|&op| spirelle_rewrite::is_dead(body, op) && !body.is::<Cast>(op))
                    {
                        unused.extend(body.operands(op));
                        body.erase(op);
                    }
                }
            }
        }
    }

    /// Values come in order, so the ranges of the operands are known.
    fn check_fits(&self, body: &Body, value: Value, ranges: &mut HashMap<Value, Range>) -> Result {
        let (ctx, op) = (body.ctx(), body.defining_op(value));
        let (wide, narrow) = self.types(ctx);
        let fits = if narrow == Type::I32 {
            let room = (if wide.is_unsigned(ctx) { 0 } else { I32_RANGE.0 }, I32_RANGE.1);
            let range = op
                .and_then(|op| int_result(body, op, wide, |operand| ranges.get(&operand).copied()));
            let never_fits = range.filter(|range| range.1 < room.0 || room.1 < range.0);
            let range = range.filter(|range| room.0 <= range.0 && range.1 <= room.1);
            if let Some(op) = op {
                if let Some((least, most)) = never_fits.filter(|_| body.constant(value).is_none()) {
                    let why =
                        format!("gives values from {least} to {most}, none of which fits in i32");
                    return Err(body.error(op, why));
                }
                let is_shift = body.def(op).mnemonic().ends_with("_shift");
                let shifts_out = is_shift
                    && body
                        .constant(body.operand(op, 1))
                        .and(ranges.get(&body.operand(op, 1)))
                        .is_some_and(|count| count.1 >= 32);
                ensure!(
                    body,
                    op,
                    !shifts_out && !body.is::<Clz>(op),
                    "depends on the width of {}, so it cannot be computed in i32",
                    ctx.show(wide)
                );
            }
            ranges.insert(value, range.unwrap_or(room));
            // A constant that does not fit gets its own error.
            range.is_some() || body.constant(value).is_some()
        } else {
            self.allow_loss || op.is_some_and(|op| float_result_fits(body, op, narrow))
        };
        // With its signature kept, a function states that its callers' values fit.
        let is_promised =
            self.keep_signature && op.is_none() && body.defining_block(value) == body.entry();
        if fits || self.allow_loss || is_promised {
            return Ok(());
        }
        let message = format!(
            "{} values that may not fit in {}; {} allows narrowing them",
            ctx.show(wide),
            ctx.show(narrow),
            self.remedy
        );
        Err(match (op, body.value_def(value)) {
            (Some(op), _) => body.error(op, format!("gives {message}")),
            (_, ValueDef::Argument(_, index)) => {
                Diagnostic::error(body.value_loc(value), format!("input {index} holds {message}"))
            }
            _ => Diagnostic::error(body.value_loc(value), message),
        })
    }

    fn narrow_attributes(&self, ctx: &Context, body: &mut Body, op: Op) -> Result {
        let (wide, narrow) = self.types(ctx);
        let is_wide = |attr: Attr| attr.ty(ctx).is_some_and(|ty| ty.element(ctx) == wide);
        if let Some(constant) =
            Const::cast(body, op).filter(|constant| is_wide(constant.values(body)))
        {
            let values = self.narrow_constant(body, constant)?;
            constant.set_values(body, values);
        } else if body.is::<Clamp>(op) {
            // A bound beyond the narrow type's range limits none of its values, or excludes them all.
            for (name, excludes_all) in [("min_val", f64::INFINITY), ("max_val", f64::NEG_INFINITY)]
            {
                let bound = Number::of(ctx, body.attr(op, name).filter(|&bound| is_wide(bound)))
                    .map(|bound| match bound {
                        Number::Int(value) => Number::Int(value.clamp(I32_RANGE.0, I32_RANGE.1)),
                        float => float,
                    });
                if let Some(Number::Float(value)) = bound
                    && value.is_finite()
                    && Number::Float(value).cast(ctx, narrow) == Some(Number::Float(excludes_all))
                {
                    let why = format!(
                        "has {name} = {value:e}, which does not fit in {}",
                        ctx.show(narrow)
                    );
                    return Err(body.error(op, why));
                }
                if let Some(bound) = bound.and_then(|bound| bound.to_attr(ctx, narrow)) {
                    body.set_attr(op, name, Some(bound));
                }
            }
        } else if self.kind == (Narrowing::F32ToF16 { accumulators: true })
            && body.attr(op, "acc_type") == Some(ctx.type_attr(wide))
            && body.ty(body.operand(op, 0)).element(ctx) == wide
        {
            body.set_attr(op, "acc_type", Some(ctx.type_attr(narrow)));
        }
        Ok(())
    }

    fn narrow_constant(&self, body: &Body, constant: Const) -> Result<Attr> {
        let (ctx, narrow) = (body.ctx(), self.types(body.ctx()).1);
        let missing = || body.error(constant, "has no data to narrow");
        let elements = constant.values(body).as_elements(ctx).ok_or_else(missing)?;
        let numbers = || Number::stored(ctx, elements).ok_or_else(missing);
        let lost = numbers()?.find_map(|number| match (number, number.cast(ctx, narrow)?) {
            (Number::Int(value), cast) if cast != number => Some(value.to_string()),
            // Tiny weights are expected to vanish in f16.
            (Number::Float(value), Number::Float(cast))
                if value.is_finite() != cast.is_finite()
                    || cast == 0.0 && value != 0.0 && narrow == Type::F32 =>
            {
                Some(format!("{value:e}"))
            }
            _ => None,
        });
        if let Some(value) = lost {
            return Err(body.error(
                constant,
                format!("holds {value}, which does not fit in {}", ctx.show(narrow)),
            ));
        }
        dense(ctx, elements.ty.with_element(ctx, narrow), numbers()?).ok_or_else(missing)
    }
}
