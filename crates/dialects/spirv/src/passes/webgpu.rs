//! `--spirv-webgpu-prepare`

use spirelle_ir::{Builder, Op, OpDef, OpView, Value};
use spirelle_rewrite::{Greedy, Match, Outcome, PassDef, Pattern};

use crate::fold::width_of;
use crate::*;

pub static DEF: PassDef = PassDef {
    name: "spirv-webgpu-prepare",
    summary: "Expands what WebGPU lacks: extended arithmetic, and tests for floats that it takes to be finite",
    anchor: Some("spirv.module"),
    options: &[],
    create: |_| Ok(Box::new(Greedy::new(PATTERNS))),
};

static PATTERNS: &[(&OpDef, Pattern)] = &[
    (IAddCarry::DEF, expand),
    (UMulExtended::DEF, expand),
    (SMulExtended::DEF, expand),
    (IsInf::DEF, never),
    (IsNan::DEF, never),
];

fn never(op: Op, m: Match<'_>) -> Outcome {
    m.rewrite(|b| {
        let no = Constant::int(b, b.ty(b.result(op, 0)), 0);
        b.replace(op, [no]);
    })
}

fn expand(op: Op, m: Match<'_>) -> Outcome {
    let operands = [m.operand(op, 0), m.operand(op, 1)];
    if width_of(&m, operands[0]) != Some(32) {
        return m.decline("WebGPU has only 32-bit integers");
    }
    m.rewrite(|b| {
        let halves = match b.is::<IAddCarry>(op) {
            true => sum(b, operands),
            false => product(b, operands, b.is::<SMulExtended>(op)),
        };
        let pair = CompositeConstruct::build(b, &halves, b.ty(b.result(op, 0))).result(b);
        b.replace(op, [pair]);
    })
}

fn sum(b: &mut Builder<'_>, [left, right]: [Value; 2]) -> [Value; 2] {
    let [one, zero] = [1, 0].map(|value| Constant::int(b, b.ty(left), value));
    let sum = IAdd::build(b, left, right).result(b);
    let wraps = ULessThan::build(b, sum, left).result(b);
    [sum, Select::build(b, wraps, one, zero).result(b)]
}

/// Long multiplication in 16-bit digits, a column at a time. No step can overflow 32 bits.
fn product(b: &mut Builder<'_>, factors: [Value; 2], is_signed: bool) -> [Value; 2] {
    let ty = b.ty(factors[0]);
    let [mask, sixteen, zero] = [0xFFFF, 16, 0].map(|value| Constant::int(b, ty, value));
    let mut apply = |def, left, right| b.emit(def, &[left, right], ty);
    let [left, right] = factors.map(|factor| {
        let mut digits = vec![
            apply(BitwiseAnd::DEF, factor, mask),
            apply(ShiftRightLogical::DEF, factor, sixteen),
        ];
        if is_signed {
            let extended = apply(ShiftRightArithmetic::DEF, factor, sixteen);
            digits.resize(4, apply(ShiftRightLogical::DEF, extended, sixteen));
        }
        digits
    });
    let mut carry = zero;
    let [d0, d1, d2, d3] = [0_usize, 1, 2, 3].map(|column| {
        let mut digit = std::mem::replace(&mut carry, zero);
        for (place, &first) in left.iter().enumerate().take(column + 1) {
            let Some(&second) = right.get(column - place) else { continue };
            let product = apply(IMul::DEF, first, second);
            let total = apply(IAdd::DEF, product, digit);
            let overflow = apply(ShiftRightLogical::DEF, total, sixteen);
            (digit, carry) =
                (apply(BitwiseAnd::DEF, total, mask), apply(IAdd::DEF, overflow, carry));
        }
        digit
    });
    [(d0, d1), (d2, d3)].map(|(low, high)| {
        let high = apply(ShiftLeftLogical::DEF, high, sixteen);
        apply(BitwiseOr::DEF, low, high)
    })
}
