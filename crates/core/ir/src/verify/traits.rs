//! Checks the traits that relate the types of operands and results.

use crate::{Body, Context, DYNAMIC, Op, Result, Traits, Type, ensure};

const TYPE_TRAITS: Traits = Traits::SAME_OPERANDS_AND_RESULT_TYPE
    .union(Traits::SAME_OPERANDS_AND_RESULT_SHAPE)
    .union(Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE)
    .union(Traits::SAME_OPERANDS_ELEMENT_TYPE)
    .union(Traits::SAME_TYPE_OPERANDS)
    .union(Traits::SAME_OPERANDS_AND_RESULT_RANK)
    .union(Traits::ELEMENTWISE);

pub(super) fn check(body: &Body, op: Op) -> Result {
    let (def, ctx) = (body.def(op), body.ctx());
    if !def.has(TYPE_TRAITS) {
        return Ok(());
    }
    let (operands, results) = (body.operands(op).types(), body.results(op).types(body));
    let all = operands.clone().chain(results.clone());
    if are_equal(all.clone()) {
        return Ok(());
    }
    let require = |traits: Traits, what: &str, holds: &dyn Fn() -> bool| {
        ensure!(
            body,
            op,
            !def.has(traits) || holds(),
            "needs {what}, but has the type {}",
            ctx.show(ctx.function_type(
                &Vec::from_iter(operands.clone()),
                &Vec::from_iter(results.clone())
            ))
        );
        Ok(())
    };
    let element = |ty: Type| ty.element(ctx);
    let shaped = all.clone().filter(|ty| ty.as_shaped(ctx).is_some());
    let one_shape = || {
        shaped.clone().count() == all.clone().count() && have_one_shape(ctx, all.clone())
            || shaped.clone().count() == 0
    };
    let one_container =
        || are_equal(shaped.clone().filter_map(|ty| Some(&ty.as_shaped(ctx)?.container)));

    require(Traits::SAME_TYPE_OPERANDS, "operands of one type", &|| are_equal(operands.clone()))?;
    require(Traits::SAME_OPERANDS_ELEMENT_TYPE, "operands of one element type", &|| {
        are_equal(operands.clone().map(element))
    })?;
    require(
        Traits::SAME_OPERANDS_AND_RESULT_ELEMENT_TYPE,
        "operands and results of one element type",
        &|| are_equal(all.clone().map(element)),
    )?;
    require(
        Traits::SAME_OPERANDS_AND_RESULT_SHAPE,
        "operands and results of one shape",
        &one_shape,
    )?;
    require(Traits::SAME_OPERANDS_AND_RESULT_RANK, "operands and results of one rank", &|| {
        are_equal(all.clone().filter_map(|ty| ty.as_shaped(ctx)?.rank()))
    })?;
    require(Traits::SAME_OPERANDS_AND_RESULT_TYPE, "operands and results of one type", &|| {
        are_equal(all.clone().map(element)) && one_shape() && one_container()
    })?;
    require(
        Traits::ELEMENTWISE,
        "all results and some operand in one shape, or only scalars",
        &|| {
            let is_shaped = |ty: Type| ty.as_shaped(ctx).is_some();
            let one_kind = || are_equal(shaped.clone().map(|ty| ty.is_tensor(ctx)));
            let scalables = shaped
                .clone()
                .filter(|ty| ty.is_vector(ctx))
                .filter_map(|ty| Some(&ty.as_shaped(ctx)?.container));
            shaped.clone().count() == 0
                || operands.clone().any(is_shaped)
                    && results.clone().all(is_shaped)
                    && one_kind()
                    && are_equal(scalables)
                    && have_one_shape(ctx, shaped.clone())
        },
    )
}

#[inline]
fn are_equal<T: PartialEq>(mut items: impl Iterator<Item = T>) -> bool {
    items.next().is_none_or(|first| items.all(|item| item == first))
}

/// Whether the known ranks and dimensions all agree.
fn have_one_shape(ctx: &Context, types: impl Iterator<Item = Type> + Clone) -> bool {
    let shapes = types.filter_map(|ty| ty.shape(ctx));
    let rank = shapes.clone().next().map_or(0, <[i64]>::len);
    shapes.clone().all(|shape| shape.len() == rank)
        && (0..rank).all(|axis| {
            are_equal(shapes.clone().map(|shape| shape[axis]).filter(|&dim| dim != DYNAMIC))
        })
}
