//! Exact stand-ins for combinations of types that producers write but TOSA 1.0 does not offer.

use spirelle_ir::{Body, Builder, Context, Op, OpDef, OpView, Result, Type, Use, Value};

use crate::number::Number;

use crate::passes::validate::{not_constant, unsupported_types};
use crate::*;

fn is_offered(body: &Body, op: Op) -> bool {
    let in_some_mode = |operator: &Operator| {
        operator.mode(body, op).is_some_and(|mode| operator.version(Some(mode)) == Version::Release)
    };
    Operator::of(body, op)
        .is_none_or(|operator| operator.modes.is_empty() || in_some_mode(operator))
}

pub fn legalize(ctx: &Context, body: &mut Body, op: Op, keep_all_of_tosa: bool) -> Result {
    let Some(operator) = Operator::of(body, op) else { return Ok(()) };
    if keep_all_of_tosa && operator.mode(body, op).is_some() {
        return Ok(());
    }
    for &index in operator.constants {
        let operand = body.operand(op, index);
        if body.constant(operand).is_none() {
            let (ty, values) = (
                body.ty(operand),
                folds::evaluate(body, operand).ok_or_else(|| not_constant(body, op, index))?,
            );
            let constant =
                Const::build(&mut Builder::before(ctx, body, op), values, ty).output(body);
            body.set_operand(Use { op, index }, constant);
            rules::Rule::lenient(body, op).strict(true).run()?;
        }
    }

    if is_offered(body, op) && !Cast::cast(body, op).is_some_and(|cast| cast.input_unsigned(body)) {
        return Ok(());
    }
    let mark = body.op_capacity();
    let stand_in = stand_in(&mut Builder::before(ctx, body, op), op);
    match stand_in.filter(|_| body.ops_since(mark).all(|new| is_offered(body, new))) {
        Some(value) => body.replace(op, [value]),
        None => return Err(unsupported_types(body, op, "TOSA 1.0")),
    }
    Ok(())
}

fn stand_in(b: &mut Builder<'_>, op: Op) -> Option<Value> {
    const WIDENED: [&OpDef; 12] = [
        Abs::DEF,
        Add::DEF,
        Sub::DEF,
        Maximum::DEF,
        Minimum::DEF,
        Equal::DEF,
        Greater::DEF,
        GreaterEqual::DEF,
        ReduceMax::DEF,
        ReduceMin::DEF,
        Gather::DEF,
        Scatter::DEF,
    ];
    let (ctx, def, operands) = (b.ctx(), b.def(op), b.operands(op).to_list());
    let (input, ty) = (*operands.first()?, b.ty(b.results(op).get(0)?));
    let from = DType::of(ctx, b.ty(input))?;
    let logical = [
        (BitwiseAnd::DEF, LogicalAnd::DEF),
        (BitwiseOr::DEF, LogicalOr::DEF),
        (BitwiseXor::DEF, LogicalXor::DEF),
        (BitwiseNot::DEF, LogicalNot::DEF),
    ];
    if let Some(cast) = Cast::cast(b, op) {
        let input = if cast.input_unsigned(b) { zero_extended(b, input, ty)? } else { input };
        convert(b, input, ty)
    } else if let Some(&(_, logical)) =
        logical.iter().find(|pair| pair.0 == def && from == DType::Bool)
    {
        Some(b.emit(logical, &operands, ty))
    } else if let Some(clamp) = Clamp::cast(b, op).filter(|_| from == DType::I32) {
        let bounds = [(Maximum::DEF, clamp.min_val(b)), (Minimum::DEF, clamp.max_val(b))];
        let limit = |value, (def, bound)| {
            let bound = broadcast(b, Number::of(ctx, Some(bound))?, ty)?;
            Some(b.emit(def, &[value, bound], ty))
        };
        bounds.into_iter().try_fold(input, limit)
    } else if WIDENED.contains(&def) && matches!(from, DType::Bool | DType::I8 | DType::I16) {
        let mut state = b.state_of(op);
        for operand in &mut state.operands {
            let wide = b.ty(*operand).with_element(ctx, Type::I32);
            *operand = convert(b, *operand, wide)?;
        }
        if def.results[0].constraint.accepts(ctx, ty.with_element(ctx, Type::I32)) {
            state.result_types[0] = ty.with_element(ctx, Type::I32);
        }
        let wide = b.insert(state);
        convert(b, b.result(wide, 0), ty)
    } else {
        None
    }
}

/// A constant that can be broadcast to `ty`.
fn broadcast(b: &mut Builder<'_>, number: Number, ty: Type) -> Option<Value> {
    let ctx = b.ctx();
    let ty = ty.with_shape(ctx, Some(&Dims::from_elem(1, ty.shape(ctx)?.len())));
    Some(Const::build(b, number.to_attr(ctx, ty)?, ty).output(b))
}

/// `input` in a type in which it is the same read as signed, if the cast to `target` can tell.
fn zero_extended(b: &mut Builder<'_>, input: Value, target: Type) -> Option<Value> {
    let ctx = b.ctx();
    let width = |ty: Type| Some(ty.element(ctx).storage(ctx).as_int(ctx)?.0);
    let (bits, wide) = (width(b.ty(input))?, b.ty(input).with_element(ctx, Type::I32));
    if bits == 1 || width(target).is_some_and(|target| target <= bits) {
        return Some(input);
    }
    let mask = broadcast(b, Number::Int((1 << (bits < 32).then_some(bits)?) - 1), wide)?;
    let extended = convert(b, input, wide)?;
    Some(b.emit(BitwiseAnd::DEF, &[extended, mask], wide))
}

/// Casts in as many steps as it takes. Only the last one can lose anything.
fn convert(b: &mut Builder<'_>, input: Value, ty: Type) -> Option<Value> {
    let (ctx, old) = (b.ctx(), b.ty(input));
    let (from, to) = (DType::of(ctx, old)?, DType::of(ctx, ty)?);
    if from == to {
        return Some(if old == ty { input } else { b.emit(Identity::DEF, &[input], ty) });
    }
    let is_float = |ty: Type| ty.element(ctx).as_float(ctx).is_some();
    let is_direct =
        Cast::DEF.interface::<Operator>()?.modes.iter().any(|mode| mode.0 == [from, to]);
    let step = match (from, to) {
        _ if is_direct => return Some(b.emit(Cast::DEF, &[input], ty)),
        (DType::F16 | DType::BF16 | DType::F32, DType::Bool) => {
            let zero = broadcast(b, Number::Int(0), old)?;
            let is_zero = b.emit(Equal::DEF, &[input, zero], ty);
            return Some(b.emit(LogicalNot::DEF, &[is_zero], ty));
        }
        (DType::Bool, _) if is_float(ty) => Type::I8,
        (DType::F32, _) => return None,
        (DType::I8 | DType::I16, _) => Type::F32,
        _ => is_float(old).then_some(Type::F32)?,
    };
    let halfway = b.emit(Cast::DEF, &[input], old.with_element(ctx, step));
    convert(b, halfway, ty)
}
