//! Runs one function of 32-bit scalars. It panics where SPIR-V leaves a result undefined.

use std::collections::HashMap;

use spirelle_ir::{Body, Module, Op, OpView, Value};
use spirelle_spirv::{CompositeExtract, Switch};

/// A module with one function, after these passes.
pub fn lowered(passes: &str, text: &str) -> Module {
    let (ctx, tool) = (spirelle::context(), spirelle::tool(""));
    let mut module = Module::parse_str(&ctx, text).unwrap();
    let pipeline = spirelle_rewrite::Pipeline::parse(passes, &tool.passes).unwrap();
    pipeline.run(&mut module).map_err(|error| ctx.report(error)).unwrap();
    module
}

pub fn function(module: &Module) -> &Body {
    module.body().inner(module.body().top_ops().next().unwrap()).unwrap()
}

/// The result for these arguments. A structure of two words is a low and a high half.
pub fn run(module: &Module, arguments: &[u32]) -> u64 {
    let (body, mut values) = (function(module), HashMap::<Value, u64>::new());
    let (mut block, mut passed) =
        (body.entry().unwrap(), Vec::from_iter(arguments.iter().map(|&it| it.into())));
    loop {
        values.extend(body.arguments(block).iter().copied().zip(passed));
        let end = body.last_op(block).unwrap();
        for op in body.ops(block).filter(|&op| op != end) {
            let operands = Vec::from_iter(body.operands(op).map(|value| values[&value]));
            match body.def(op).mnemonic() {
                "Store" => _ = values.insert(body.operand(op, 0), operands[1]),
                "SelectionMerge" | "LoopMerge" => {}
                _ => _ = values.insert(body.result(op, 0), evaluate(body, op, &operands)),
            }
        }
        let first = body.own_operands(end).next().map(|value| values[&value]);
        let index = match (body.def(end).mnemonic(), Switch::cast(body, end)) {
            ("ReturnValue", _) => return first.unwrap(),
            ("Branch", _) => 0,
            ("BranchConditional", _) => usize::from(first == Some(0)),
            (_, switch) => {
                let literals = switch.expect("control reached its end").literals(body);
                let mut literals = literals
                    .into_iter()
                    .flat_map(|all| all.as_elements(body.ctx()).unwrap().bits());
                literals.position(|literal| Some(literal) == first).map_or(0, |at| at + 1)
            }
        };
        let edge = body.edges(end).nth(index).unwrap();
        (block, passed) =
            (body.target(edge), body.edge_arguments(edge).map(|it| values[&it]).collect());
    }
}

fn evaluate(body: &Body, op: Op, operands: &[u64]) -> u64 {
    let [a, b] = [0, 1].map(|at| operands.get(at).map_or(0, |&word| word as u32));
    let ((s, t), (x, y)) = ((a as i32, b as i32), (f32::from_bits(a), f32::from_bits(b)));
    let word = match body.def(op).mnemonic() {
        "Constant" => return body.inherent(op, 0).unwrap().as_bits(body.ctx()).unwrap(),
        "CompositeConstruct" => return operands[1] << 32 | operands[0],
        "UMulExtended" => return operands[0] * operands[1],
        "SMulExtended" => return (i64::from(s) * i64::from(t)) as u64,
        "Load" | "Bitcast" => return operands[0],
        "CompositeExtract" => {
            let index = CompositeExtract::cast(body, op).unwrap().indices(body)[0];
            (operands[0] >> (32 * index.as_i64(body.ctx()).unwrap())) as u32
        }
        "Variable" => 0xDEAD_BEEF,
        "Select" => operands[if a == 0 { 2 } else { 1 }] as u32,
        "IAdd" => a.wrapping_add(b),
        "ISub" => a.wrapping_sub(b),
        "IMul" => a.wrapping_mul(b),
        "SNegate" => a.wrapping_neg(),
        "UDiv" => a / b,
        "UMod" => a % b,
        "SDiv" => (s / t) as u32,
        "GL.SAbs" => s.unsigned_abs(),
        "GL.FindUMsb" => a.checked_ilog2().unwrap_or(u32::MAX),
        "BitwiseAnd" | "LogicalAnd" => a & b,
        "BitwiseOr" | "LogicalOr" => a | b,
        "BitwiseXor" | "LogicalNotEqual" => a ^ b,
        "LogicalNot" => a ^ 1,
        "Not" => !a,
        "ShiftLeftLogical" => a.checked_shl(b).unwrap(),
        "ShiftRightLogical" => a.checked_shr(b).unwrap(),
        "ShiftRightArithmetic" => s.checked_shr(b).unwrap() as u32,
        "IEqual" => (a == b).into(),
        "INotEqual" => (a != b).into(),
        "ULessThan" => (a < b).into(),
        "UGreaterThan" => (a > b).into(),
        "UGreaterThanEqual" => (a >= b).into(),
        "SLessThan" => (s < t).into(),
        "FNegate" => (-x).to_bits(),
        "FMul" => (x * y).to_bits(),
        "ConvertUToF" => (a as f32).to_bits(),
        "ConvertFToU" => x as u32,
        other => panic!("the machine lacks {other}"),
    };
    word.into()
}

/// Seeded numbers, by xorshift.
pub struct Random(pub u64);

impl Random {
    pub fn next(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.next() as usize % limit
    }

    /// Runs of ones and zeros, which are what carries and roundings go wrong on.
    pub fn runs(&mut self) -> u64 {
        let start = if self.below(4) == 0 { self.next() >> self.below(64) } else { 0 };
        (0..self.below(6)).fold(start, |bits, _| bits ^ u64::MAX >> self.below(64))
    }
}
