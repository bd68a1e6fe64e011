//! The conversion to `arith`.

use spirelle_arith as arith;
use spirelle_func as func;
use spirelle_ir::{Builder, Op, OpHandle, OpView, Result, Type, Value};
use spirelle_rewrite::{Converter, Greedy, Pass, PassCx, PassDef};

use crate::{Clamp, Fixed, Mul, Neg, Rounding, Stage};

pub static TO_ARITH: PassDef = PassDef {
    name: "convert-toy-to-arith",
    summary: "Computes fixed-point numbers as integers",
    anchor: Some(func::Func::DEF.name),
    options: &[],
    create: |_| Ok(Box::new(to_arith)),
};

static DISSOLVE_STAGES: Greedy = Greedy::new(&[(Stage::DEF, |op, m| Stage::wrap(op).dissolve(m))]);

fn to_arith(cx: &mut PassCx<'_>) -> Result {
    DISSOLVE_STAGES.run(cx)?;
    let ctx = cx.ctx;
    let types = |ty| Some(if Fixed::cast(ctx, ty).is_some() { Type::I32 } else { ty });
    Converter::new(cx, &types).run(convert)
}

fn convert(op: Op, c: &mut Converter<'_>) -> Result {
    let ctx = c.ctx();
    let result = if let Some(neg) = Neg::cast(c, op) {
        let (zero, input) = (constant(c, Type::I32, 0), c.value(neg.input(c))?);
        arith::SubI::build(c, zero, input).result(c)
    } else if let Some(clamp) = Clamp::cast(c, op) {
        let (input, bounds) = (c.value(clamp.input(c))?, clamp.bounds(c));
        let low = constant(c, Type::I32, bounds.low(ctx).into());
        let high = constant(c, Type::I32, bounds.high(ctx).into());
        let raised = arith::MaxSI::build(c, input, low).result(c);
        arith::MinSI::build(c, raised, high).result(c)
    } else if let Some(mul) = Mul::cast(c, op) {
        multiply(mul, c)?
    } else {
        return Ok(());
    };
    c.replace(op, [result]);
    Ok(())
}

fn multiply(mul: Mul, c: &mut Converter<'_>) -> Result<Value> {
    let fraction = Fixed(c.ty(mul.output(c))).fraction(c.ctx());
    let factors = [c.value(mul.lhs(c))?, c.value(mul.rhs(c))?];
    let [lhs, rhs] = factors.map(|it| c.emit(arith::ExtSI::DEF, &[it], Type::I64));
    let mut product = arith::MulI::build(c, lhs, rhs).result(c);
    if mul.rounding(c) == Rounding::Nearest {
        let half = constant(c, Type::I64, 1 << (fraction - 1));
        product = arith::AddI::build(c, product, half).result(c);
    }
    let shift = constant(c, Type::I64, fraction.into());
    let steps = arith::ShRSI::build(c, product, shift).result(c);
    Ok(c.emit(arith::TruncI::DEF, &[steps], Type::I32))
}

fn constant(b: &mut Builder<'_>, ty: Type, value: i64) -> Value {
    arith::Constant::build(b, b.ctx().int(ty, value)).result(b)
}
