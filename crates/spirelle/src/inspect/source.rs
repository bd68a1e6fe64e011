//! A model in TOSA, which need not be one that compiles.

use std::collections::HashSet;

use spirelle_ir::{Body, Context, Op, OpView, Result, Source, Traits};
use spirelle_tosa::{Custom, Operator, Rescale, Version};
use spirelle_tosa_to_spirv::SMALL_TENSOR;
use spirelle_vgf::Category;

use super::{Summary, TensorSummary, sizes};
use crate::Options;
use crate::compile::{Model, find_entries, load, refuse_shader};

pub fn summarize(ctx: &Context, file: Source) -> Result<Summary> {
    let (mut module, mut summary) = (load(ctx, file)?, Summary::default());
    refuse_shader(&module)?;
    let entries = find_entries(&mut module, &Options::default())?;
    let mut weights = HashSet::new();
    for (body, op) in
        entries.iter().filter_map(|entry| module.body().inner(entry.op)).flat_map(Body::walk_deep)
    {
        if body.has(op, Traits::CONSTANT_LIKE) {
            weights.extend(body.constant(body.result(op, 0)));
        } else if !body.has(op, Traits::TERMINATOR) {
            summary.count(body.op_name(op));
            add_requirements(&mut summary, body, op);
        }
    }
    let large = weights
        .iter()
        .filter_map(|values| values.as_elements(ctx))
        .filter(|it| it.count > SMALL_TENSOR);
    summary.weight_bytes =
        large.fold(0, |sum, it| sum.saturating_add(it.count.saturating_mul(it.stride as u64)));

    let mut model = Model::split(module.body_mut(), &entries)?;
    summary.graphs = model.graphs_mut().count();
    summary.shaders = model.parts.len() - summary.graphs;
    let ends = |category| {
        let tensors = model.tensors.iter().filter(|tensor| tensor.category == category);
        Vec::from_iter(tensors.map(|tensor| TensorSummary {
            name: tensor.name.clone(),
            shape: tensor.ty.shape(ctx).map(sizes),
            element: ctx.show(tensor.ty.element(ctx)),
            set: tensor.binding.set,
            binding: tensor.binding.index,
        }))
    };
    Ok(Summary { inputs: ends(Category::Input), outputs: ends(Category::Output), ..summary })
}

fn add_requirements(summary: &mut Summary, body: &Body, op: Op) {
    let Some(operator) = Operator::of(body, op) else { return };
    let mode = operator.mode(body, op);
    let rounding =
        Rescale::cast(body, op).and_then(|rescale| rescale.rounding_mode(body).extension());
    let extensions = Vec::from_iter(operator.extensions(mode).chain(rounding));
    let profiles = extensions.iter().filter_map(|extension| extension.profile());
    for profile in profiles.chain(operator.profile(mode)) {
        summary.require("tosa_profiles", profile.name());
    }
    extensions.iter().for_each(|extension| summary.require("tosa_extensions", extension.name()));
    if operator.version(mode) == Version::Draft {
        summary.require("tosa_version", "1.1.draft");
    }
    if body.is::<Custom>(op) {
        let domain = body.attr(op, "domain_name").and_then(|name| name.as_bytes(body.ctx()));
        summary.require("custom_domains", String::from_utf8_lossy(domain.unwrap_or_default()));
    }
}
