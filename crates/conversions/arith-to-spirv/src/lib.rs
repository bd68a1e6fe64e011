//! `--convert-arith-to-spirv`: arithmetic with the values that `arith` gives it, on any target.
//!
//! ```
//! use spirelle_ir::{Context, Module};
//! use spirelle_rewrite::Pipeline;
//!
//! let dialects = [&spirelle_arith::DIALECT, &spirelle_func::DIALECT, &spirelle_spirv::DIALECT];
//! let ctx = Context::new(&dialects);
//! let mut module = Module::parse_str(&ctx, "func.func @f(%x: i8, %y: i8) -> i8 {
//!   %q = arith.divui %x, %y : i8
//!   return %q : i8
//! }")?;
//! let pipeline = Pipeline::parse("convert-arith-to-spirv", spirelle_arith_to_spirv::PASSES).unwrap();
//! pipeline.run(&mut module).map_err(|error| ctx.report(error))?;
//! // Without Int8, each operand is cut to its 8 bits first.
//! assert_eq!(module.to_string().matches("spirv.BitwiseAnd").count(), 2);
//! # Ok::<(), spirelle_ir::Report>(())
//! ```

mod cast;
mod constant;
mod float;
mod integer;
mod operation;
mod remainder;
mod rounding;
mod wide;

use spirelle_arith::{self as arith, Constant, Select};
use spirelle_ir::{Builder, Op, OpHandle, OpView, Position, Result, Value, ValueList};
use spirelle_rewrite::{Converter, PassCx, PassDef};
use spirelle_spirv::types::is_composite;
use spirelle_spirv::{Branch, BranchConditional, Merge, Selection, Version};
use spirelle_to_spirv::{Code, Options, Types};

/// `--convert-arith-to-spirv`
pub static PASSES: &[&PassDef] = &[&PassDef {
    name: "convert-arith-to-spirv",
    summary: "Converts arith to SPIR-V, and emulates the numbers that the target lacks",
    anchor: None,
    options: Options::NAMES,
    create: |given| {
        let options = Options::parse(given)?;
        Ok(Box::new(move |cx: &mut PassCx<'_>| spirelle_to_spirv::apply(cx, options, convert)))
    },
}];

/// Converts `op` if it is of the `arith` dialect. It is an error if that cannot be done exactly.
pub fn convert(op: Op, c: &mut Converter<'_>, types: &Types<'_>) -> Result {
    if *c.def(op).dialect != arith::DIALECT {
        return Ok(());
    }
    let parts = if let Some(constant) = Constant::cast(c, op) {
        constant::convert(constant, c, types)?
    } else if let Some(select) = Select::cast(c, op) {
        convert_select(select, c, types)?
    } else {
        return operation::convert(op, c, types);
    };
    c.map(c.result(op, 0), parts);
    c.erase(op);
    Ok(())
}

fn convert_select(op: Select, c: &mut Converter<'_>, types: &Types<'_>) -> Result<ValueList> {
    let (condition, yes, no) = (op.condition(c), op.true_value(c), op.false_value(c));
    if c.ty(condition).is_tensor(types.ctx) {
        return Err(c.error(op, operation::NO_TENSORS));
    }
    let (condition, yes, no) = (c.value(condition)?, c.values([yes])?, c.values([no])?);
    let ty = c.ty(yes[0]);
    if types.target.version < Version::V1_4
        && is_composite(ty, types.ctx)
        && !ty.is_vector(types.ctx)
    {
        return Ok(select_by_branching(c, condition, &yes, &no));
    }
    let code = Code::new(c, types);
    let (mut condition, first) = (code.word(condition), code.word(yes[0]));
    if let Some(&[lanes]) = first.ty.shape(types.ctx)
        && types.target.version < Version::V1_4
        && !condition.ty.is_vector(types.ctx)
    {
        // Before SPIR-V 1.4, a vector is chosen element by element.
        let lanes = std::iter::repeat_n(condition, lanes as usize);
        condition = code.construct(first.shape_of(condition.ty), lanes);
    }
    let select = |(&yes, &no)| condition.select(code.word(yes), code.word(no)).value;
    Ok(yes.iter().zip(&no).map(select).collect())
}

/// Before SPIR-V 1.4, only a branch can choose between arrays, matrices or structures.
fn select_by_branching(
    b: &mut Builder<'_>,
    condition: Value,
    yes: &[Value],
    no: &[Value],
) -> ValueList {
    let (types, loc) = (Vec::from_iter(yes.iter().map(|&value| b.ty(value))), b.location);
    let selection = Selection::build(b, &types);
    let region = selection.body(b);
    let [header, taken, merge] = [(); 3].map(|()| b.add_block(region));
    let chosen = ValueList::from_iter(types.iter().map(|&ty| b.add_argument(merge, ty, loc)));
    BranchConditional::build(
        &mut b.at(Position::End(header)),
        condition,
        (taken, &[]),
        (merge, no),
    );
    Branch::build(&mut b.at(Position::End(taken)), (merge, yes));
    Merge::build(&mut b.at(Position::End(merge)), &chosen);
    b.results(selection.op()).to_list()
}
