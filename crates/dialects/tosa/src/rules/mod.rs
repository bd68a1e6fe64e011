//! One function for each operator states its conditions and the shapes of its results. The
//! verifier, shape inference and validation all run that function, with more or less rigour.

/// Fails unless a condition holds that all valid IR meets.
macro_rules! require {
    ($rule:ident, $condition:expr, $($message:tt)+) => {
        spirelle_ir::ensure!($rule.body, $rule.op, $condition, $($message)+)
    };
}

/// Fails unless a condition holds that the specification sets, but MLIR's verifier does not.
macro_rules! require_strictly {
    ($rule:ident, $condition:expr, $($message:tt)+) => {
        require!($rule, !$rule.is_strict || $condition, $($message)+)
    };
}

pub mod block_scaled;
pub mod control;
pub mod data;
pub mod elementwise;
pub mod shape;
pub mod tensor;
pub mod window;

use smallvec::SmallVec;
use spirelle_ir::{Attr, Body, Context, DYNAMIC, Op, Result, Scope, Type, TypeKind, Value};

use crate::types::{Shown, is_stored_as, join};
use crate::{Dims, Limits, Operator, ShapeType, constant_ints};

/// One run of an operator's rule.
pub struct Rule<'a> {
    ctx: &'a Context,
    body: &'a Body,
    op: Op,
    is_strict: bool,
    limits: Option<&'a Limits>,
    /// The shape of each result, as far as the operands decide it.
    pub shapes: SmallVec<[Option<Dims>; 2]>,
}

/// How much of a result's shape the verifier holds to the rule. Validation checks all of it.
#[derive(Clone, Copy)]
enum Verified {
    All,
    /// The rank, and the axes whose bits are set.
    Axes(u64),
    Nothing,
}

const RANK: Verified = Verified::Axes(0);

pub fn verify(op: Op, scope: &Scope<'_>) -> Result {
    Rule::lenient(scope, op).run()
}

/// The rule of an operator of which the spec says everything.
pub fn none(_: &mut Rule<'_>) -> Result {
    Ok(())
}

impl<'a> Rule<'a> {
    /// Asks only what the verifier does.
    pub fn lenient(body: &'a Body, op: Op) -> Self {
        Self { ctx: body.ctx(), body, op, is_strict: false, limits: None, shapes: SmallVec::new() }
    }

    /// With `is_strict`, asks all that the specification does.
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Also holds kernels, strides and the like to the limits of a level.
    pub fn within(self, limits: Option<&'a Limits>) -> Self {
        Self { limits, ..self }
    }

    /// Checks the operator, and fills in `shapes`.
    pub fn run(&mut self) -> Result {
        Operator::of(self.body, self.op).map_or(Ok(()), |operator| (operator.rule)(self))
    }

    fn operand(&self, index: usize) -> Value {
        self.body.operand(self.op, index)
    }

    /// The name of an operand. The last slot may hold any number.
    fn name(&self, index: usize) -> &'static str {
        let slots = self.body.def(self.op).operands;
        slots[index.min(slots.len() - 1)].name
    }

    fn ty(&self, index: usize) -> Type {
        self.body.ty(self.operand(index))
    }

    fn result_type(&self, index: usize) -> Type {
        self.body.ty(self.body.result(self.op, index))
    }

    fn element(&self, index: usize) -> Type {
        self.ty(index).element(self.ctx)
    }

    fn result_element(&self) -> Type {
        self.result_type(0).element(self.ctx)
    }

    /// The width of an element type that is stored as an integer.
    fn width(&self, element: Type) -> Option<u32> {
        Some(element.storage(self.ctx).as_int(self.ctx)?.0)
    }

    fn shape(&self, index: usize) -> Option<&'a [i64]> {
        self.ty(index).shape(self.ctx)
    }

    fn result_shape(&self) -> Option<&'a [i64]> {
        self.result_type(0).shape(self.ctx)
    }

    /// The sizes of an operand that can have only one rank.
    fn dims<const RANK: usize>(&self, index: usize) -> [i64; RANK] {
        self.shape(index).and_then(|shape| shape.try_into().ok()).unwrap_or([DYNAMIC; RANK])
    }

    fn attr(&self, name: &str) -> Option<Attr> {
        self.body.inherent(self.op, self.body.def(self.op).attr_index(name)?)
    }

    fn array(&self, name: &str) -> &'a [i64] {
        self.attr(name).and_then(|attr| attr.as_dense_array(self.ctx)).unwrap_or_default()
    }

    /// The value of an operand, if it is a constant of one element.
    fn scalar(&self, index: usize) -> Option<Attr> {
        self.body.constant(self.operand(index))?.as_scalar(self.ctx)
    }

    /// The length of a shape operand, and its sizes if they are known.
    fn list(&self, index: usize) -> Result<(usize, Option<Dims>)> {
        let (value, name) = (self.operand(index), self.name(index));
        let is_resolvable =
            self.body.defining_op(value).is_some_and(|op| Operator::of(self.body, op).is_some());
        require!(
            self,
            is_resolvable,
            "needs '{name}' to come from tosa.const_shape or another shape operator"
        );
        let length = ShapeType(self.ty(index)).rank(self.ctx) as usize;
        Ok((length, constant_ints(self.body, value).filter(|sizes| sizes.len() == length)))
    }

    /// The attribute `axis`, which has to be below `rank` if that is known.
    fn axis(&self, rank: Option<usize>) -> Result<usize> {
        let axis = self.attr("axis").and_then(|attr| attr.as_i64(self.ctx)).unwrap_or_default();
        let shown = || rank.map_or("the rank".into(), |rank| rank.to_string());
        let is_inside = axis >= 0 && rank.is_none_or(|rank| axis < rank as i64);
        require!(self, is_inside, "needs 0 <= axis < {}, but axis is {axis}", shown());
        Ok(axis as usize)
    }

    fn at_least(&self, name: &str, values: &[i64], least: i64) -> Result {
        require!(
            self,
            values.iter().all(|&value| value >= least),
            "needs {name} >= {least}, but {name} is {values:?}"
        );
        Ok(())
    }

    fn limit(&self, what: &str, values: &[i64], limit: fn(&Limits) -> i64) -> Result {
        if let Some(most) = self.limits.map(limit)
            && let Some(value) = values.iter().find(|&&value| value > most)
        {
            return Err(self
                .body
                .error(self.op, format!("exceeds its level: {what} is {value}, above {most}")));
        }
        Ok(())
    }

    /// Requires these operands to have the result's element type.
    fn keeps_elements(&self, operands: &[usize]) -> Result {
        let (ctx, output) = (self.ctx, self.result_element());
        for &index in operands {
            let (name, input) = (self.name(index), self.element(index));
            require!(
                self,
                input == output,
                "needs one element type, but '{name}' has {} and the result {}",
                ctx.show(input),
                ctx.show(output)
            );
        }
        Ok(())
    }

    /// Checks the operand at `index` as the zero point of a tensor of `element`s.
    fn zero_point(&self, index: usize, element: Type) -> Result {
        let (ctx, name, own) = (self.ctx, self.name(index), self.element(index));
        require!(
            self,
            is_stored_as(ctx, element, own),
            "needs '{name}' to have its tensor's element type {}, not {}",
            ctx.show(element),
            ctx.show(own)
        );
        if !matches!(ctx[own], TypeKind::Int(8, _))
            && let Some(value) = self.scalar(index)
        {
            let is_zero = value.as_i64(ctx) == Some(0) || value.as_f64(ctx) == Some(0.0);
            require!(
                self,
                is_zero,
                "needs {name} = 0 unless the type is i8, but it is {}",
                ctx.show(value)
            );
        }
        Ok(())
    }

    /// One size from two that have to be equal, each with the place where it was found.
    fn same_size(
        &self,
        is_verified: bool,
        what: &str,
        left: (&str, i64),
        right: (&str, i64),
    ) -> Result<i64> {
        let size = join(left.1, right.1);
        require!(
            self,
            size.is_some() || !(is_verified || self.is_strict),
            "needs one {what}, but it is {} in '{}' and {} in '{}'",
            left.1,
            left.0,
            right.1,
            right.0
        );
        Ok(size.unwrap_or(left.1))
    }

    /// A size that was computed without overflow.
    fn size(&self, size: i128) -> Result<i64> {
        let fitted = i64::try_from(size).ok().filter(|&size| size != DYNAMIC);
        fitted.ok_or_else(|| {
            self.body.error(self.op, format!("gives the size {size}, which is too large"))
        })
    }

    /// States the shape of the next result.
    fn yields(&mut self, shape: &[i64], verified: Verified) -> Result {
        let index = self.shapes.len();
        let axes = match if self.is_strict { Verified::All } else { verified } {
            Verified::All => Some(u64::MAX),
            Verified::Axes(axes) => Some(axes),
            Verified::Nothing => None,
        };
        if let (Some(axes), Some(declared)) = (axes, self.result_type(index).shape(self.ctx)) {
            let fits = |axis: usize| {
                axes >> axis.min(63) & 1 == 0 || join(shape[axis], declared[axis]).is_some()
            };
            let holds = shape.len() == declared.len() && (0..shape.len()).all(fits);
            require!(
                self,
                holds,
                "gives the shape {}, but its result has the shape {}",
                Shown(shape),
                Shown(declared)
            );
        }
        let is_positive = shape.iter().all(|&size| size > 0 || size == DYNAMIC);
        require_strictly!(
            self,
            is_positive,
            "gives the shape {}, but every size must be at least 1",
            Shown(shape)
        );
        self.shapes.push(is_positive.then(|| Dims::from_slice(shape)));
        Ok(())
    }

    /// States that the result has the shape of an operand.
    fn yields_like(&mut self, operand: usize, verified: Verified) -> Result {
        self.shape(operand).map_or(Ok(()), |shape| self.yields(shape, verified))
    }
}

/// The number of elements in a shape whose sizes are all known. It saturates.
pub fn count(shape: &[i64]) -> Option<i128> {
    shape
        .iter()
        .try_fold(1_i128, |all, &size| (size != DYNAMIC).then(|| all.saturating_mul(size.into())))
}
