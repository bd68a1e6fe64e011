//! Evaluates what `OpSpecConstantOp` can compute, since types and initializers need the result.

use hashbrown::HashMap;
use spirelle_ir::{Body, Context, FloatKind, Op, Type, Value};
use spirelle_spirv::{self as spirv, types};

use crate::forms::DEEPEST;
use crate::known::{Chain, Constants, Known, MISFIT, Outcome};

/// The most parts in a composite that an insertion spells out.
const PARTS: u64 = 1 << 16;

pub struct Evaluator<'a> {
    ctx: &'a Context,
    constants: &'a Constants,
    body: &'a Body,
    values: HashMap<Value, Known>,
}

impl<'a> Evaluator<'a> {
    pub fn new(constants: &'a Constants, body: &'a Body) -> Self {
        Self { ctx: body.ctx(), constants, body, values: HashMap::new() }
    }

    /// The value that the region of `owner` yields.
    pub fn yielded(mut self, owner: Op) -> Outcome {
        let body = self.body;
        for op in body.walk_from(owner).skip(1) {
            if body.is::<spirv::Yield>(op) {
                let known = self.operand(op, 0)?;
                match body.parent_op(op).and_then(|parent| body.results(parent).next()) {
                    Some(result) => self.values.insert(result, known),
                    None => return Ok(known),
                };
            } else if let Some(result) =
                body.results(op).next().filter(|_| body.regions(op).is_empty())
            {
                let known = self.step(op, body.ty(result))?;
                self.values.insert(result, known);
            }
        }
        Err(MISFIT.into())
    }

    fn operand(&self, op: Op, index: usize) -> Outcome {
        let value = self.body.operands(op).get(index);
        Ok(value.and_then(|value| self.values.get(&value)).ok_or(MISFIT)?.clone())
    }

    fn literals(&self, op: Op) -> Vec<u64> {
        let list = self.body.inherent(op, 0).and_then(|list| list.as_array(self.ctx));
        list.unwrap_or_default().iter().filter_map(|it| it.as_bits(self.ctx)).collect()
    }

    fn step(&self, op: Op, ty: Type) -> Outcome {
        let (ctx, body, name) = (self.ctx, self.body, self.body.def(op).mnemonic());
        let (operand, first) =
            (|index| self.operand(op, index), || body.inherent(op, 0).ok_or(MISFIT));
        match name {
            "Constant" | "mlir.referenceof" | "mlir.addressof" => {
                self.constants.read(ctx, first()?, ty)
            }
            "EXT.ConstantCompositeReplicate" => self.constants.repeated(ctx, first()?, ty, 0),
            "Undef" => Ok(Known::Undefined),
            "CompositeExtract" => {
                let part = |whole: Known, index| Ok(whole.part(index).ok_or(MISFIT)?.clone());
                self.literals(op).into_iter().try_fold(operand(0)?, part)
            }
            "CompositeInsert" => {
                let position = self.literals(op);
                let part =
                    position.iter().try_fold(ty, |ty, &index| types::part_type(ty, index, ctx));
                if position.len() > DEEPEST as usize || part != body.operands(op).types().next() {
                    return Err(MISFIT.into());
                }
                self.insert(&operand(1)?, ty, &position, operand(0)?)
            }
            "VectorShuffle" => {
                let (sides, count) = ([operand(0)?, operand(1)?], body.ty(body.operand(op, 0)));
                let count = self.constants.part_count(ctx, count)?;
                let pick = |at: u64| {
                    at.checked_sub(count).map_or(sides[0].part(at), |at| sides[1].part(at))
                };
                let lanes = self.literals(op).into_iter().map(|at| pick(at).cloned());
                Ok(Known::Parts(lanes.map(|lane| lane.unwrap_or(Known::Undefined)).collect()))
            }
            "Select" if let Some(condition) = operand(0)?.bits() => {
                operand(2 - usize::from(condition != 0))
            }
            "Bitcast" | "PtrCastToGeneric" | "GenericCastToPtr"
                if types::pointee_of(ty, ctx).is_some() =>
            {
                Some(operand(0)?)
                    .filter(|it| !matches!(it, Known::Bits(_) | Known::Parts(_)))
                    .ok_or(MISFIT.into())
            }
            "AccessChain" | "InBoundsAccessChain" => self.chain(op, Some(0)),
            "PtrAccessChain" | "InBoundsPtrAccessChain" => self.chain(op, None),
            _ => self.lane_by_lane(op, ty),
        }
    }

    fn insert(&self, whole: &Known, ty: Type, position: &[u64], new: Known) -> Outcome {
        let [index, rest @ ..] = position else { return Ok(new) };
        let count = self.constants.part_count(self.ctx, ty)?;
        if count > PARTS {
            return Err(format!("it changes a composite of more than {PARTS} parts").into());
        }
        let parts = (0..count).map(|index| whole.part(index).cloned());
        let mut parts = parts.collect::<Option<Vec<_>>>().ok_or(MISFIT)?;
        let part = parts.get_mut(*index as usize).ok_or(MISFIT)?;
        *part =
            self.insert(part, types::part_type(ty, *index, self.ctx).ok_or(MISFIT)?, rest, new)?;
        Ok(Known::Parts(parts.into()))
    }

    fn chain(&self, op: Op, first: Option<i64>) -> Outcome {
        let Known::Address(variable, earlier) = self.operand(op, 0)? else {
            return Err(MISFIT.into());
        };
        if earlier.len() > DEEPEST as usize {
            return Err("it nests too deep".into());
        }
        let index = |at| Ok(self.scalar(op, at, None)?.signed());
        let rest = (1..self.body.operands(op).len()).map(index);
        let indices = first.map(Ok).into_iter().chain(rest).collect::<Outcome<_>>()?;
        let chain = Chain { base: self.body.ty(self.body.operand(op, 0)), indices };
        Ok(Known::Address(variable, earlier.iter().cloned().chain([chain]).collect()))
    }

    fn scalar(&self, op: Op, index: usize, lane: Option<u64>) -> Outcome<Scalar> {
        let (whole, ty) = (self.operand(op, index)?, self.body.ty(self.body.operand(op, index)));
        let bits = lane.map_or(Some(&whole), |lane| whole.part(lane)).and_then(Known::bits);
        Ok(Scalar { bits: bits.ok_or(MISFIT)?, ..Scalar::zero(self.ctx, ty)? })
    }

    fn lane_by_lane(&self, op: Op, ty: Type) -> Outcome {
        let def = self.body.def(op);
        let refusal = || format!("'{}' cannot be evaluated while compiling", def.name);
        let result = Scalar::zero(self.ctx, ty).map_err(|_| refusal())?;
        let compute = |lane| {
            let operands =
                (0..self.body.operands(op).len()).map(|index| self.scalar(op, index, lane));
            let operands = operands.collect::<Outcome<Vec<_>>>()?;
            let bits = compute(def.mnemonic(), &operands, result).ok_or_else(refusal)?;
            Ok(Known::Bits(bits & (u64::MAX >> (64 - result.width))))
        };
        match ty.shape(self.ctx) {
            Some(&[count @ ..=16]) => {
                (0..count as u64).map(Some).map(compute).collect::<Outcome<_>>().map(Known::Parts)
            }
            _ => compute(None),
        }
    }
}

#[derive(Clone, Copy)]
struct Scalar {
    bits: u64,
    width: u32,
    kind: Option<FloatKind>,
}

impl Scalar {
    fn zero(ctx: &Context, ty: Type) -> Outcome<Self> {
        let width = ty.element(ctx).bit_width(ctx).filter(|width| (1..=64).contains(width));
        Ok(Self { bits: 0, width: width.ok_or(MISFIT)?, kind: ty.element(ctx).as_float(ctx) })
    }

    fn signed(self) -> i64 {
        (self.bits as i64) << (64 - self.width) >> (64 - self.width)
    }

    fn real(self) -> Option<f64> {
        Some(self.kind?.to_f64(self.bits.into()))
    }

    fn nearest(self, value: f64) -> Option<u64> {
        Some(self.kind?.from_f64(value) as u64)
    }
}

/// The bits of the result, which is shaped like `result`. One that SPIR-V leaves undefined is 0.
fn compute(name: &str, operands: &[Scalar], result: Scalar) -> Option<u64> {
    match *operands {
        [a] => Some(match name {
            "UConvert" => a.bits,
            "Bitcast" if a.width == result.width => a.bits,
            "SConvert" => a.signed() as u64,
            "SNegate" => a.bits.wrapping_neg(),
            "Not" | "LogicalNot" => !a.bits,
            "FNegate" => a.bits ^ 1 << (a.width - 1),
            "FConvert" => result.nearest(a.real()?)?,
            "ConvertFToS" => a.real()? as i64 as u64,
            "ConvertFToU" => a.real()? as u64,
            // Going through `f64` would round a wide integer twice.
            "ConvertSToF" if result.width == 32 => (a.signed() as f32).to_bits().into(),
            "ConvertUToF" if result.width == 32 => (a.bits as f32).to_bits().into(),
            "ConvertSToF" => result.nearest(a.signed() as f64)?,
            "ConvertUToF" => result.nearest(a.bits as f64)?,
            "QuantizeToF16" => {
                let (half, real) = (FloatKind::F16, a.real()?);
                let kept = if real.abs() < 0.5_f64.powi(14) { real * 0.0 } else { real };
                result.nearest(half.to_f64(half.from_f64(kept)))?
            }
            _ => return None,
        }),
        [a, b] if result.kind.is_some() => {
            let (x, y) = (a.real()?, b.real()?);
            result.nearest(match name {
                "FAdd" => x + y,
                "FSub" => x - y,
                "FMul" => x * y,
                "FDiv" => x / y,
                "FMod" if x % y * y.signum() < 0.0 => x % y + y,
                "FRem" | "FMod" => x % y,
                _ => return None,
            })
        }
        [a, b] => compute_integers(name, a, b),
        [condition, yes, no] if name == "Select" => {
            Some(if condition.bits != 0 { yes.bits } else { no.bits })
        }
        _ => None,
    }
}

fn compute_integers(name: &str, a: Scalar, b: Scalar) -> Option<u64> {
    let ((x, y), (signed_x, signed_y)) = ((a.bits, b.bits), (a.signed(), b.signed()));
    let (remainder, amount) = (signed_x.checked_rem(signed_y).unwrap_or(0), y % u64::from(a.width));
    Some(match name {
        "IAdd" => x.wrapping_add(y),
        "ISub" => x.wrapping_sub(y),
        "IMul" => x.wrapping_mul(y),
        "UDiv" => x.checked_div(y).unwrap_or(0),
        "UMod" => x.checked_rem(y).unwrap_or(0),
        "SDiv" => signed_x.checked_div(signed_y).unwrap_or(0) as u64,
        "SMod" if remainder != 0 && remainder ^ signed_y < 0 => (remainder + signed_y) as u64,
        "SRem" | "SMod" => remainder as u64,
        "ShiftLeftLogical" => x << amount,
        "ShiftRightLogical" => x >> amount,
        "ShiftRightArithmetic" => (signed_x >> amount) as u64,
        "BitwiseAnd" | "LogicalAnd" => x & y,
        "BitwiseOr" | "LogicalOr" => x | y,
        "BitwiseXor" => x ^ y,
        "IEqual" | "LogicalEqual" => (x == y).into(),
        "INotEqual" | "LogicalNotEqual" => (x != y).into(),
        "ULessThan" => (x < y).into(),
        "ULessThanEqual" => (x <= y).into(),
        "UGreaterThan" => (x > y).into(),
        "UGreaterThanEqual" => (x >= y).into(),
        "SLessThan" => (signed_x < signed_y).into(),
        "SLessThanEqual" => (signed_x <= signed_y).into(),
        "SGreaterThan" => (signed_x > signed_y).into(),
        "SGreaterThanEqual" => (signed_x >= signed_y).into(),
        _ => return None,
    })
}
