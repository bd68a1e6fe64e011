//! Fixing the sizes of a model's inputs, and legalizing its functions.

use std::collections::HashMap;

use spirelle_ir::{Context, DYNAMIC, Diagnostic, Loc, Module, Op, Result, ensure, suggest};
use spirelle_rewrite::{PassCx, Pipeline};
use spirelle_tosa::Legalize;

use super::entries::{Entry, Port};
use super::{ModelOptions, shader};
use crate::{Options, Target};

/// The most bytes that a model's splat constants may take once they are written out.
const SPLAT_BYTES: u64 = 4 << 30;

pub fn legalize(module: &mut Module, entries: &[Entry], options: &Options) -> Result {
    let (ctx, model) = (module.ctx(), &options.model);
    check_sizes_apply(ctx, entries, model, module.holder.loc(module.op))?;
    let domains = model.custom_opcodes.iter().map(|mapped| mapped.domain.clone());
    let shared = Legalize {
        require_static_shapes: model.require_static_shapes,
        narrow_i64: model.narrow_i64,
        narrow_f64: model.narrow_f64,
        half_precision: model.half_precision,
        custom_domains: domains.chain([shader::DOMAIN.into()]).collect(),
        keep_all_of_tosa: options.target == Target::Tosa,
        ..Legalize::default()
    };
    let plans = HashMap::<Op, _>::from_iter(entries.iter().map(|entry| {
        let inputs = Vec::from_iter(entry.inputs.iter().map(|port| shape_for(ctx, port, model)));
        let advice_on_sizes = advice_on_sizes(ctx, &entry.inputs, &inputs);
        (entry.op, Legalize { inputs, advice_on_sizes, ..shared.clone() })
    }));
    let pass = move |cx: &mut PassCx<'_>| {
        let legalize = |cx: &mut PassCx<'_>| spirelle_tosa::legalize(cx, &plans[&cx.owner.1]);
        cx.for_each_nested(|_, op| plans.contains_key(&op), &legalize)
    };
    options.run(&Pipeline::new().with("tosa-legalize", pass), module)?;
    check_splats(module)
}

/// The sizes that the options give to an input.
fn shape_for(ctx: &Context, port: &Port, options: &ModelOptions) -> Option<Vec<i64>> {
    let named = options.input_shapes.iter().rfind(|given| port.aliases.contains(&given.name));
    let mut sizes = named.map(|given| &given.sizes[..]).or(port.ty.shape(ctx))?.to_vec();
    let is_open = port.ty.shape(ctx).is_none_or(|own| own.first() == Some(&DYNAMIC));
    if let (Some(first @ &mut DYNAMIC), Some(batch), true) =
        (sizes.first_mut(), options.batch, is_open)
    {
        *first = batch.into();
    }
    Some(sizes)
}

/// An option that would change nothing is a mistake.
fn check_sizes_apply(
    ctx: &Context,
    entries: &[Entry],
    options: &ModelOptions,
    model: Loc,
) -> Result {
    let inputs = || entries.iter().flat_map(|entry| &entry.inputs);
    let names = || inputs().flat_map(|port| &port.aliases).map(String::as_str);
    if let Some(given) =
        options.input_shapes.iter().find(|given| names().all(|name| name != given.name))
    {
        let known = Vec::from_iter(inputs().take(20).map(|port| format!("'{}'", port.aliases[0])))
            .join(", ");
        let (name, hint) = (&given.name, suggest(&given.name, names()));
        return Err(Diagnostic::error(
            model,
            format!("there is no input '{name}' among [{known}]{hint}"),
        ));
    }
    let Some(batch) = options.batch.map(i64::from) else { return Ok(()) };
    let first_size =
        |port: &Port| port.ty.shape(ctx).map_or(Some(DYNAMIC), |shape| shape.first().copied());
    let mut batched = inputs().filter_map(|port| Some((port, first_size(port)?))).peekable();
    match batched.peek().copied() {
        Some((port, size)) if batched.all(|(_, size)| size != DYNAMIC && size != batch) => {
            Err(Diagnostic::error(
                port.loc,
                format!(
                    "the batch of '{}' is fixed at {size}, so it cannot be {batch}",
                    port.aliases[0]
                ),
            ))
        }
        _ => Ok(()),
    }
}

fn advice_on_sizes(ctx: &Context, ports: &[Port], shapes: &[Option<Vec<i64>>]) -> String {
    let is_open =
        |shape: &Option<Vec<i64>>| shape.as_ref().is_none_or(|shape| shape.contains(&DYNAMIC));
    let advice = ports.iter().zip(shapes).filter(|(_, shape)| is_open(shape)).map(|(port, shape)| {
        let sizes = shape.as_ref().map_or(vec!["SIZES".into()], |shape| {
            shape.iter().map(|&size| if size == DYNAMIC { "N".into() } else { size.to_string() }).collect()
        });
        let (name, ty, sizes) = (&port.aliases[0], ctx.show(port.ty), sizes.join("x"));
        format!("the input '{name}' is a {ty}: fix it with --batch N or --input-shape {name}={sizes}")
    });
    match Vec::from_iter(advice.take(8)).join("; ") {
        none if none.is_empty() => "it does not follow from the sizes of the inputs".into(),
        advice => advice,
    }
}

/// A few bytes of input can stand for more than any disk holds.
fn check_splats(module: &Module) -> Result {
    let (ctx, mut total) = (module.ctx(), 0_u64);
    for (body, op) in module.body().walk_deep() {
        let values =
            body.inherent_attrs(op).iter().flatten().filter_map(|attr| attr.as_elements(ctx));
        for splat in values.filter(|values| values.is_splat()) {
            total = total.saturating_add(splat.count.saturating_mul(splat.stride as u64));
            ensure!(
                body,
                op,
                total <= SPLAT_BYTES,
                "brings the model's splat constants above the limit of 4 GiB"
            );
        }
    }
    Ok(())
}
