//! Each branch becomes SPIR-V's.

use hashbrown::HashSet;
use spirelle_cf as cf;
use spirelle_ir::{Block, Builder, Edge, Op, OpView, Result, Type, Value, ValueList};
use spirelle_rewrite::Converter;
use spirelle_spirv as spirv;
use spirelle_to_spirv::{Code, Number, Types};

/// Converts `op` if it is a branch of the `cf` dialect.
pub fn convert(op: Op, c: &mut Converter<'_>, types: &Types<'_>) -> Result {
    if *c.def(op).dialect != cf::DIALECT {
        return Ok(());
    }
    if let Some(branch) = cf::Br::cast(c, op) {
        let (block, values) = destination(c, branch.dest(c))?;
        spirv::Branch::build(c, (block, &values));
    } else if let Some(branch) = cf::CondBr::cast(c, op) {
        let condition = c.value(branch.condition(c))?;
        let (yes, no) =
            (destination(c, branch.true_dest(c))?, destination(c, branch.false_dest(c))?);
        let new = spirv::BranchConditional::build(c, condition, (yes.0, &yes.1), (no.0, &no.1));
        if let Some(&[yes, no]) = branch.branch_weights(c) {
            new.set_branch_weights(
                c,
                Some(&[yes, no].map(|weight| types.ctx.int(Type::I32, weight))),
            );
        }
    } else if let Some(switch) = cf::Switch::cast(c, op) {
        convert_switch(switch, c, types)?;
    } else {
        return Ok(());
    }
    c.erase(op);
    Ok(())
}

fn destination(c: &mut Converter<'_>, edge: Edge) -> Result<(Block, ValueList)> {
    let block = c.target(edge);
    c.convert_arguments(block)?;
    Ok((block, c.values(c.edge_arguments(edge).to_list())?))
}

fn convert_switch(op: cf::Switch, c: &mut Converter<'_>, types: &Types<'_>) -> Result {
    let (flag, default) = (op.flag(c), destination(c, op.default_dest(c))?);
    let form = types.form(c.ty(flag)).ok_or_else(|| c.no_form(c.ty(flag)))?;
    // Of cases with the same value the first is taken, and SPIR-V allows only that one.
    let (mut seen, mut literals, mut targets) = (HashSet::new(), Vec::new(), Vec::new());
    for (value, edge) in Vec::from_iter(op.cases(c).filter(|case| seen.insert(case.0))) {
        literals.push(value.as_bits(types.ctx).unwrap_or_default() as i64);
        targets.push(destination(c, edge)?);
    }
    let (parts, code) = (c.values([flag])?, Code::new(c, types));
    let low = code.word(parts[0]);
    let selector = match form.number {
        Number::Int(width) => low.extend(width, false),
        // A switch takes one word, so a pair becomes the position of its case.
        Number::Pair(width) => {
            let high = code.word(parts[1]).extend(width - 32, false);
            literals.iter_mut().zip(0..).fold(low.constant(-1), |selector, (literal, position)| {
                let value = std::mem::replace(literal, position);
                (low.equals(value) & high.equals(value >> 32))
                    .select(low.constant(position), selector)
            })
        }
        _ => low.select(code.int(Type::I32, 1), 0),
    };
    let targets = Vec::from_iter(targets.iter().map(|(block, values)| (*block, &values[..])));
    code.build(|b| switch(b, selector.value, (default.0, &default.1), &literals, &targets));
    Ok(())
}

/// Builds a `spirv.Switch` that has a target for each of `literals`.
pub fn switch(
    b: &mut Builder<'_>,
    selector: Value,
    default: (Block, &[Value]),
    literals: &[i64],
    targets: &[(Block, &[Value])],
) -> spirv::Switch {
    let (ctx, new) = (b.ctx(), spirv::Switch::build(b, selector, default, targets));
    if !literals.is_empty() {
        let ty = ctx.vector_type(&[literals.len() as i64], b.ty(selector));
        new.set_literals(b, ctx.dense_ints(ty, literals.iter().copied()));
    }
    new
}
