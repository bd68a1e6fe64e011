//! The exact remainder of floats. Vulkan's `FRem` may be `x - y * trunc(x / y)`, of which nothing
//! is right once the quotient has more bits than the type.

use spirelle_ir::{Block, Builder, OpHandle, OpView, Position, Type};
use spirelle_spirv::{self as spirv, Branch, BranchConditional};
use spirelle_to_spirv::Word;

use crate::cast;

/// More than the steps from the least `f64` up to the greatest and down again. It only ends the
/// loop on a device that flushes subnormal numbers to zero halfway.
const MAX_STEPS: i64 = 8192;

/// Long division in binary: doubling, halving and these subtractions all round nothing.
pub fn exact<'a>(dividend: Word<'a>, divisor: Word<'a>) -> Word<'a> {
    let at_least = |left: Word<'a>, right| left.test(spirv::FOrdGreaterThanEqual::DEF, right);
    let [whole, unit] = [dividend, divisor].map(|word| word.unary(spirv::GlFAbs::DEF));
    let is_defined = whole.test(spirv::FOrdLessThan::DEF, f64::INFINITY)
        & unit.test(spirv::FOrdGreaterThan::DEF, 0.0);
    let (whole, unit) = (is_defined.select(whole, 0.0), is_defined.select(unit, 1.0));
    let rest =
        repeat([whole, unit, whole.code.int(Type::I32, MAX_STEPS)], |[rest, step, budget]| {
            let (is_busy, double) = (at_least(rest, unit), step + step);
            let (grows, fits) = (at_least(rest, double), at_least(rest, step));
            let next_rest = (is_busy & fits & !grows).select(rest - step, rest);
            let next_step = grows.select(double, fits.select(step, step * 0.5));
            let is_any_busy = match is_busy.ty {
                Type::I1 => is_busy,
                _ => rest.code.emit(spirv::Any::DEF, &[is_busy.value], Type::I1),
            };
            (
                is_any_busy & budget.differs(0),
                [next_rest, is_busy.select(next_step, step), budget - 1],
            )
        });
    let (size, bits) = (cast::bits_of(rest), cast::bits_of(dividend));
    let sign = bits.constant(-1 << (dividend.width() - 1));
    is_defined.select(cast::from_bits(size | bits & sign, rest.element()), f64::NAN)
}

/// A loop on `state` for as long as `step` says so. Gives the first of the last state.
fn repeat<'a>(
    state: [Word<'a>; 3],
    step: impl FnOnce([Word<'a>; 3]) -> (Word<'a>, [Word<'a>; 3]),
) -> Word<'a> {
    let code = state[0].code;
    let at_end = |b: &mut Builder<'_>, block: Block| b.position = Position::End(block);
    let (outside, construct, [header, repeating, merge], arguments) = code.build(|b| {
        let (outside, loc, construct) =
            (b.position, b.location, spirv::Loop::build(b, &[state[0].ty]));
        let region = construct.body(b);
        let [entry, header, repeating, merge] = [(); 4].map(|()| b.add_block(region));
        let arguments = state.map(|word| b.add_argument(header, word.ty, loc));
        at_end(b, entry);
        Branch::build(b, (header, &state.map(|word| word.value)));
        at_end(b, header);
        (outside, construct, [header, repeating, merge], arguments)
    });
    let (goes_on, next) = step(arguments.map(|value| code.word(value)));
    code.word(code.build(|b| {
        BranchConditional::build(b, goes_on.value, (repeating, &[]), (merge, &[]));
        at_end(b, repeating);
        Branch::build(b, (header, &next.map(|word| word.value)));
        at_end(b, merge);
        spirv::Merge::build(b, &arguments[..1]);
        b.position = outside;
        b.result(construct.op(), 0)
    }))
}
