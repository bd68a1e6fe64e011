//! Validation against a target.

use spirelle_ir::{Body, DYNAMIC, Diagnostic, Op, OpHandle, OpView, Result, Scope, Type, ensure};
use spirelle_rewrite::{Pass, PassCx};

use crate::rules::Rule;
use crate::rules::control::variable_types;
use crate::types::is_quantized;
use crate::*;

/// `--tosa-validate`: checks each operator against the nearest `tosa.target_env`, or the default.
pub struct Validate {
    /// Also check profiles, extensions, constant operands and every ERROR_IF.
    pub strict: bool,
    /// Accept combinations of types that no profile or extension offers.
    pub any_types: bool,
}

impl Pass for Validate {
    fn run(&self, cx: &mut PassCx<'_>) -> Result {
        cx.for_each_body(&|cx: &mut PassCx<'_>| {
            let scope = cx.scope();
            let stated = scope
                .owners()
                .find_map(|owner| Target::from_attr(cx.ctx, owner.attr(Target::ATTR)?));
            let target = stated.unwrap_or_default();
            target.check().map_err(|why| Diagnostic::error(cx.op().body.loc(cx.op().op), why))?;
            let ours = scope.walk().filter(|&op| *scope.def(op).dialect == DIALECT);
            Diagnostic::join(ours.filter_map(|op| self.check(&scope, op, &target).err()))
        })
    }
}

/// The types of the operands and results, or of the variable that `op` declares.
pub fn types_of(body: &Body, op: Op) -> impl Iterator<Item = Type> {
    let declared = Variable::cast(body, op).and_then(|variable| variable.tensor_type(body));
    body.operands(op).types().chain(body.results(op).types(body)).chain(declared)
}

/// The error for an operator whose types select none of its modes.
pub fn unsupported_types(body: &Body, op: Op, what_lacks_them: &str) -> Diagnostic {
    let ctx = body.ctx();
    let elements = |types: &mut dyn Iterator<Item = Type>| {
        Vec::from_iter(types.filter(|ty| ty.is_tensor(ctx)).map(|ty| ty.element(ctx)).take(8))
    };
    let found = ctx.function_type(
        &elements(&mut body.operands(op).types()),
        &elements(&mut body.results(op).types(body)),
    );
    let stated = ["acc_type", "type"]
        .into_iter()
        .find_map(|name| Some(format!(" with {name} {}", ctx.show(body.attr(op, name)?))));
    body.error(
        op,
        format!(
            "has the element types {}{}, which {what_lacks_them} does not offer for it",
            ctx.show(found),
            stated.unwrap_or_default()
        ),
    )
}

/// The error for an operand that has to be a constant.
pub fn not_constant(body: &Body, op: Op, index: usize) -> Diagnostic {
    body.error(op, format!("needs '{}' to be a constant", body.def(op).operands[index].name))
}

impl Validate {
    fn check(&self, scope: &Scope<'_>, op: Op, target: &Target) -> Result {
        let ctx = scope.ctx();
        for element in types_of(scope, op).map(|ty| ty.element(ctx)) {
            let has_plain_sign =
                !element.is_unsigned(ctx) || !self.strict && scope.is::<Rescale>(op);
            let is_known =
                DType::of(ctx, element).is_some() && has_plain_sign && !is_quantized(ctx, element);
            ensure!(
                scope,
                op,
                is_known || ShapeType::cast(ctx, element).is_some(),
                "has elements of {}, which is not a type of TOSA",
                ctx.show(element)
            );
        }
        let Some(operator) = Operator::of(scope, op) else { return Ok(()) };
        let lacks = |what| scope.error(op, format!("needs {what}, which the target lacks"));
        let mode = operator.mode(scope, op);
        if mode.is_none() && !operator.modes.is_empty() {
            self.any_types.then_some(()).ok_or_else(|| unsupported_types(scope, op, "TOSA"))?;
        } else if self.strict {
            target.check_mode(operator, mode).map_err(lacks)?;
        }
        let rounding = Rescale::cast(scope, op).and_then(|it| it.rounding_mode(scope).extension());
        rounding.map_or(Ok(()), |extension| target.check_extension(extension)).map_err(lacks)?;
        if self.strict
            && !target.extensions.contains(&Extension::Dynamic)
            && let Some(&index) = operator
                .constants
                .iter()
                .find(|&&index| scope.constant(scope.operand(op, index)).is_none())
        {
            return Err(not_constant(scope, op, index));
        }
        if scope.is::<VariableRead>(op) || scope.is::<VariableWrite>(op) {
            let (declared, used) = variable_types(op, scope)?;
            ensure!(
                scope,
                op,
                declared == used,
                "needs the exact type of its variable, {}",
                ctx.show(declared)
            );
        }
        let limits = (target.level == Level::EightK).then_some(&Limits::EIGHT_K);
        limits.map_or(Ok(()), |limits| check_level(scope, op, limits, target.version))?;
        Rule::lenient(scope, op).strict(self.strict).within(limits).run()?;
        if self.strict { check_isolation(scope, op) } else { Ok(()) }
    }
}

fn check_level(body: &Body, op: Op, limits: &Limits, version: Version) -> Result {
    let ctx = body.ctx();
    // The specification sets no level for the ranks in a list of tensors.
    let condition = CondIf::cast(body, op).map(|op| body.ty(op.condition(body)));
    let has_lists = body.is::<Custom>(op) || !body.regions(op).is_empty();
    for (ty, tensor) in types_of(body, op).filter_map(|ty| Some((ty, ty.as_shaped(ctx)?))) {
        let exceeds = |what: String| {
            Err(body.error(op, format!("exceeds its level: {} {what}", ctx.show(ty))))
        };
        let bytes = i128::from((tensor.element.bit_width(ctx).unwrap_or(8) / 8).max(1));
        match &tensor.shape {
            None => return exceeds("has no rank".into()),
            Some(shape)
                if shape.len() as i64 > limits.rank && (!has_lists || condition == Some(ty)) =>
            {
                return exceeds(format!("has a rank above {}", limits.rank));
            }
            Some(shape) if shape.contains(&DYNAMIC) && version == Version::Release => {
                return exceeds("has an unknown size".into());
            }
            Some(shape)
                if rules::count(shape)
                    .is_some_and(|count| count.saturating_mul(bytes) > limits.bytes.into()) =>
            {
                return exceeds(format!("takes more than {} bytes", limits.bytes));
            }
            Some(_) => {}
        }
    }
    if !body.regions(op).is_empty() {
        let depth = std::iter::successors(Some(op), |&op| body.parent_op(op))
            .take(limits.nesting as usize)
            .count();
        ensure!(
            body,
            op,
            (depth as i64) < limits.nesting,
            "exceeds its level: control flow nests {depth} or more deep"
        );
    }
    Ok(())
}

/// TOSA's graphs get all their values through their arguments.
fn check_isolation(body: &Body, op: Op) -> Result {
    for (&region, slot) in body.regions(op).iter().zip(body.def(op).regions) {
        let Some(block) = body.first_block(region) else { continue };
        let is_closed = body
            .ops(block)
            .flat_map(|inner| body.operands(inner))
            .all(|value| body.defining_block(value) == Some(block));
        ensure!(
            body,
            op.op(),
            is_closed,
            "uses values from outside '{}'; they have to be passed as inputs",
            slot.name
        );
    }
    Ok(())
}
