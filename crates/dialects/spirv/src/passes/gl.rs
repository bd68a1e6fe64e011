//! `--spirv-canonicalize-gl`

use spirelle_ir::{Body, Op, OpDef, OpView, Value};
use spirelle_rewrite::{Greedy, Match, Outcome, PassDef};
use spirv::Op as Opcode;

use crate::fold::{is_pinned, opcode};
use crate::{GlFAbs, GlFClamp, GlLength, GlSClamp, GlUClamp, Select};

pub static DEF: PassDef = PassDef {
    name: "spirv-canonicalize-gl",
    summary: "Uses GLSL.std.450's clamps for pairs of selections, taking the bounds to be ordered numbers",
    anchor: None,
    options: &[],
    create: |_| {
        Ok(Box::new(Greedy::new(const { &[(Select::DEF, clamp), (GlLength::DEF, scalar_length)] })))
    },
};

/// `if low < high { yes } else { no }`, with the clamp for its sort of comparison.
struct Choice {
    clamp: &'static OpDef,
    low: Value,
    high: Value,
    yes: Value,
    no: Value,
}

fn choice(body: &Body, value: Value) -> Option<Choice> {
    let select = body.defined_by::<Select>(value)?;
    let test = body.defining_op(select.condition(body))?;
    let clamp = match opcode(body, test)? {
        Opcode::FOrdLessThan | Opcode::FOrdLessThanEqual => GlFClamp::DEF,
        Opcode::SLessThan | Opcode::SLessThanEqual => GlSClamp::DEF,
        Opcode::ULessThan | Opcode::ULessThanEqual => GlUClamp::DEF,
        _ => return None,
    };
    let (low, high) = (body.operand(test, 0), body.operand(test, 1));
    Some(Choice { clamp, low, high, yes: select.true_value(body), no: select.false_value(body) })
}

/// The clamp that gives `value`, with its input and bounds.
fn as_clamp(body: &Body, value: Value) -> Option<(&'static OpDef, [Value; 3])> {
    let outer = choice(body, value).filter(|it| it.low == it.yes)?;
    let inner =
        |value| choice(body, value).filter(|it| it.clamp == outer.clamp && it.high == it.yes);
    if outer.high == outer.no
        && let Some(larger) = inner(outer.yes).filter(|it| it.low == it.no)
    {
        return Some((outer.clamp, [larger.high, larger.low, outer.high]));
    }
    let raised = inner(outer.no).filter(|it| it.low == it.no && it.low == outer.high)?;
    Some((outer.clamp, [raised.low, raised.high, outer.low]))
}

fn clamp(op: Op, m: Match<'_>) -> Outcome {
    let plan = as_clamp(&m, m.result(op, 0)).filter(|_| !is_pinned(&m, op));
    m.rewrite_if(plan, |b, (clamp, operands)| {
        let result = b.emit(clamp, &operands, b.ty(operands[0]));
        b.replace(op, [result]);
    })
}

fn scalar_length(op: Op, m: Match<'_>) -> Outcome {
    let plan = Some(m.operand(op, 0)).filter(|&it| !m.ty(it).is_vector(m.ctx()));
    m.rewrite_if(plan, |b, scalar| {
        let result = GlFAbs::build(b, scalar).result(b);
        b.replace(op, [result]);
    })
}
