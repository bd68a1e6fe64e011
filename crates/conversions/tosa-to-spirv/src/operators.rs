//! The operations inside a function.
//!
//! TOSA's operators and SPIR-V's come from one specification, so they have the same names, operands
//! and attributes. One rule, driven by the two tables, converts them all.

use hashbrown::HashMap;
use spirelle_func::{Call, CallIndirect, Func, Return};
use spirelle_ir::defs::{AttrCheck, AttrSlot};
use spirelle_ir::{
    Attr, AttrKind, DYNAMIC, Op, OpDef, OpHandle, OpState, OpView, Result, Type, Value, ensure,
};
use spirelle_rewrite::{Converter, PassCx};
use spirelle_spirv::{
    ArmGraphOutputs, ArrayType, CompositeExtract, Constant, ExperimentalMlCall, StructType,
    TosaAccType, TosaAccTypeAttr, tosa_ints,
};
use spirelle_tosa::{Concat, Custom, Identity, Limits};

use crate::{CustomOpcode, constants, graph_type};

/// The most tensors in a list that every device takes.
const LONGEST_LIST: usize = Limits::EIGHT_K.list as usize;

/// The `spirv.Tosa` operation for an operator of the tosa dialect, if there is one.
pub fn graph_operator(source: &OpDef) -> Option<&'static OpDef> {
    const PREFIX: &str = "spirv.Tosa.";
    let name = source.name.strip_prefix("tosa.")?.replace('_', "");
    let ops = spirelle_spirv::DIALECT.ops;
    let mut from_first = ops[ops.partition_point(|op| op.name < PREFIX)..].iter().copied();
    from_first
        .find(|op| op.name.strip_prefix(PREFIX).is_some_and(|it| it.eq_ignore_ascii_case(&name)))
}

/// Converts the body of `func`.
pub fn convert(cx: &mut PassCx<'_>, func: Func, custom_opcodes: &[CustomOpcode]) -> Result {
    let (ctx, (scope, op)) = (cx.ctx, cx.owner);
    let is_nested = scope.ancestors(op).any(|outer| outer.cast::<Func>().is_some());
    ensure!(scope, op, !is_nested, "is inside another function, which a graph cannot hold");
    let Some(entry) = cx.body.entry() else {
        return Err(scope.error(func, "has no body, so it cannot become a graph"));
    };
    ensure!(
        scope,
        op,
        cx.body.next_block(entry).is_none(),
        "has several blocks, but a graph has one"
    );
    if let Some(call) =
        cx.body.walk().find(|&op| cx.body.is::<Call>(op) || cx.body.is::<CallIndirect>(op))
    {
        return Err(cx.body.error(call, "cannot be in a graph; run --inline first"));
    }
    let types = |ty| graph_type(ctx, ty);
    let mut rules = Rules { custom_opcodes, plans: HashMap::new(), lists: HashMap::new() };
    let mut converter = Converter::new(cx, &types);
    converter.convert_arguments(entry)?;
    converter.run(|op, c| rules.convert(op, c))?;
    cx.body.compact();
    Ok(())
}

/// How one kind of operator is converted.
struct Plan {
    target: &'static OpDef,
    /// For each attribute of the source, its position in the target.
    positions: Vec<Option<usize>>,
}

impl Plan {
    fn new(source: &'static OpDef) -> Option<Self> {
        let target = graph_operator(source)?;
        Some(Self {
            target,
            positions: source.attrs.iter().map(|it| target.attr_index(it.name)).collect(),
        })
    }
}

struct Rules<'a> {
    custom_opcodes: &'a [CustomOpcode],
    plans: HashMap<&'static OpDef, Option<Plan>>,
    /// What each list of integers has become.
    lists: HashMap<Attr, Attr>,
}

impl Rules<'_> {
    fn convert(&mut self, op: Op, c: &mut Converter<'_>) -> Result {
        if constants::is_constant(c, op) {
            let ty = c.convert_type(c.ty(c.result(op, 0)))?;
            let value = constants::convert(c, op, ty)?;
            c.replace(op, [value]);
            return Ok(());
        }
        let state = match Custom::cast(c, op) {
            Some(custom) => self.call(custom, c)?,
            None if c.is::<Return>(op) => OpState::new(ArmGraphOutputs::DEF, c.location),
            None if c.is::<Identity>(op) => {
                let input = c.value(c.operand(op, 0))?;
                c.replace(op, [input]);
                return Ok(());
            }
            None if c.is::<Concat>(op) && c.operands(op).len() > LONGEST_LIST => {
                return concat_in_steps(Concat::wrap(op), self.operator(op, c)?, c);
            }
            None => self.operator(op, c)?,
        };
        replace(op, state, c)
    }

    fn operator(&mut self, op: Op, c: &Converter<'_>) -> Result<OpState> {
        let (ctx, source) = (c.ctx(), c.def(op));
        let plan = self.plans.entry(source).or_insert_with(|| Plan::new(source)).as_ref();
        let plan = plan.ok_or_else(|| c.error(op, "has no form in a SPIR-V graph"))?;
        let mut state = OpState::new(plan.target, c.location);
        for (index, (slot, position)) in source.attrs.iter().zip(&plan.positions).enumerate() {
            let Some(value) = c.inherent(op, index).or_else(|| slot.default(ctx)) else { continue };
            let converted = match *position {
                Some(position) => {
                    convert_attr(c, &mut self.lists, value, &plan.target.attrs[position])
                        .map(|converted| state.set_inherent(position, Some(converted)))
                }
                None => slot.is_default(ctx, value).then_some(()),
            };
            let (name, value) = (slot.name, || ctx.show(value));
            ensure!(
                c,
                op,
                converted.is_some(),
                "has {name} = {}, which a SPIR-V graph cannot say",
                value()
            );
        }
        Ok(state)
    }

    /// A call starts with the operator's name and its attributes, as arrays of bytes.
    fn call(&self, custom: Custom, c: &mut Converter<'_>) -> Result<OpState> {
        let (ctx, op) = (c.ctx(), custom.op());
        let text = |name| c.attr(op, name).and_then(|text| text.as_bytes(ctx)).unwrap_or_default();
        let [domain, name, attrs] =
            ["domain_name", "operator_name", "implementation_attrs"].map(text);
        let Some(mapped) = self.custom_opcodes.iter().rfind(|it| it.domain.as_bytes() == domain)
        else {
            return Err(c.error(op, format!(
                "'{}' is of the domain '{}', which has no opcode; give it one with custom-op-domain-to-opcode",
                name.escape_ascii(),
                domain.escape_ascii()
            )));
        };
        ensure!(c, op, !c.results(op).is_empty(), "needs a result in order to be called");
        let mut state = OpState::new(ExperimentalMlCall::DEF, c.location);
        state.set_inherent(0, Some(ctx.int(Type::I32, mapped.opcode.into())));
        for text in [name, attrs] {
            let bytes = if text.is_empty() { &[0] } else { text };
            let array = ctx.array(bytes.iter().map(|&byte| ctx.int(Type::I8, byte.into())));
            let ty = ArrayType::new(ctx, Type::I8, bytes.len() as u32, 0);
            state.operands.push(Constant::build(c, array, ty.0).constant(c));
        }
        Ok(state)
    }
}

/// `value` as the attribute `slot` of a SPIR-V operator.
fn convert_attr(
    c: &Converter<'_>,
    lists: &mut HashMap<Attr, Attr>,
    value: Attr,
    slot: &AttrSlot,
) -> Option<Attr> {
    let ctx = c.ctx();
    match (&ctx[value], slot.constraint.base()) {
        // Both use the specification's numbers.
        (&AttrKind::Enum(_, case), AttrCheck::Enum(def)) => Some(def.attr(ctx, case)),
        (&AttrKind::Type(ty), _) => {
            let accumulator = match ty {
                Type::I32 => TosaAccType::Int32,
                Type::F16 => TosaAccType::Fp16,
                Type::F32 => TosaAccType::Fp32,
                _ => (ty == ctx.int_type(48)).then_some(TosaAccType::Int48)?,
            };
            Some(TosaAccTypeAttr::get(ctx, accumulator))
        }
        (AttrKind::DenseArray(_, items), _) => {
            let fits = !items.is_empty() && items.iter().all(|&item| i32::try_from(item).is_ok());
            fits.then(|| *lists.entry(value).or_insert_with(|| tosa_ints(ctx, items)))
        }
        _ => Some(value),
    }
}

/// Replaces `op` with `state`, which gets its operands and results. An instruction has at most one
/// result, so several come as a structure.
fn replace(op: Op, mut state: OpState, c: &mut Converter<'_>) -> Result {
    let ctx = c.ctx();
    for index in 0..c.operands(op).len() {
        state.operands.push(c.value(c.operand(op, index))?);
    }
    for result in c.results(op) {
        state.result_types.push(c.convert_type(c.ty(result))?);
    }
    if state.result_types.len() < 2 {
        let new = c.insert(state);
        c.replace(op, c.results(new));
        return Ok(());
    }
    let types = std::mem::take(&mut state.result_types);
    state.result_types.push(StructType::of(ctx, &types).0);
    let new = c.insert(state);
    let whole = c.result(new, 0);
    let part = |(index, ty)| {
        CompositeExtract::build(c, whole, &[ctx.int(Type::I32, index)], ty).component(c)
    };
    let parts: Vec<Value> = (0..).zip(types).map(part).collect();
    c.replace(op, parts);
    Ok(())
}

/// Replaces a long concatenation with a chain of copies of `state`, each of which joins more
/// inputs to the result of the one before.
fn concat_in_steps(concat: Concat, mut state: OpState, c: &mut Converter<'_>) -> Result {
    let (ctx, axis, whole) = (c.ctx(), concat.axis(c) as usize, c.ty(concat.output(c)));
    let (inputs, mut length) = (concat.input1(c).to_list(), Some(0_i64));
    for (index, &input) in inputs.iter().enumerate() {
        let size = c.ty(input).shape(ctx).map(|shape| shape[axis]).filter(|&size| size != DYNAMIC);
        length = length.zip(size).and_then(|(length, size)| length.checked_add(size));
        state.operands.push(c.value(input)?);
        let is_last = index + 1 == inputs.len();
        if is_last || state.operands.len() == LONGEST_LIST {
            let mut shape = whole.shape(ctx).map(<[i64]>::to_vec);
            if let Some(shape) = shape.as_mut().filter(|_| !is_last) {
                shape[axis] = length.unwrap_or(DYNAMIC);
            }
            let mut step = OpState::new(state.def, state.loc);
            (step.operands, step.attrs) =
                (std::mem::take(&mut state.operands), state.attrs.clone());
            step.result_types.push(c.convert_type(whole.with_shape(ctx, shape.as_deref()))?);
            let step = c.insert(step);
            state.operands.push(c.result(step, 0));
        }
    }
    c.replace(concat, state.operands);
    Ok(())
}
