//! Putting a model's code, tensors and weights into a VGF file.

use std::collections::BTreeMap;
use std::io::{self, Write};

use spirelle_ir::{Context, Type};
use spirelle_tosa::DType;
use spirelle_vgf::vulkan::Format;
use spirelle_vgf::{
    Category, Code, Constant, DescriptorSet, Endpoint, Module, Pipeline, Resource, Segment, Slot,
    Vgf,
};

use super::lower::part_name;
use super::parts::{Model, Part, Tensor, Work};
use super::shader::View;
use super::weights::Weights;

/// `binaries` has one for each graph of `model`.
pub fn write(
    ctx: &Context,
    model: Model,
    binaries: Vec<Vec<u32>>,
    weights: Weights,
    out: &mut dyn Write,
) -> io::Result<()> {
    let Model { tensors, parts } = model;
    let views = vec![Vec::new(); tensors.len()];
    let mut package = Package {
        ctx,
        tensors: &tensors,
        views,
        alias_groups: 0,
        counts: [0; 2],
        vgf: Vgf::default(),
    };
    for weight in &weights.all {
        let shape = weight.ty.shape(ctx).unwrap_or_default();
        let resource = Resource::tensor(Category::Constant, format(ctx, weight.ty, false), shape);
        let (resource, data) = (package.vgf.add_resource(resource), weight.data.clone());
        let (sparse_dimension, copies) = (weight.sparse_dimension, weight.copies);
        package.vgf.constants.push(Constant { resource, sparse_dimension, data, copies });
    }
    let mut binaries = binaries.into_iter();
    for (part, constants) in parts.into_iter().zip(&weights.of_part) {
        package.add_part(part, constants, &mut binaries);
    }
    package.vgf.inputs = package.endpoints(Category::Input);
    package.vgf.outputs = package.endpoints(Category::Output);
    let mut scratch = Default::default();
    package.vgf.write_with(out, |index, out| weights.all[index].write(&mut scratch, out))
}

/// The format of the elements of a tensor that a graph can hold.
fn format(ctx: &Context, ty: Type, is_unsigned: bool) -> Format {
    let either = |signed, unsigned| if is_unsigned { unsigned } else { signed };
    match DType::of(ctx, ty) {
        Some(DType::Bool) => Format::R8_BOOL,
        Some(DType::I4 | DType::I8) => either(Format::R8_SINT, Format::R8_UINT),
        Some(DType::I16) => either(Format::R16_SINT, Format::R16_UINT),
        Some(DType::I48 | DType::I64) => either(Format::R64_SINT, Format::R64_UINT),
        Some(DType::F16) => Format::R16_SFLOAT,
        Some(DType::BF16) => Format::R16_BFLOAT16,
        Some(DType::F32) => Format::R32_SFLOAT,
        Some(DType::F8E4M3) => Format::R8_FLOAT8E4M3,
        Some(DType::F8E5M2) => Format::R8_FLOAT8E5M2,
        _ => either(Format::R32_SINT, Format::R32_UINT),
    }
}

struct Package<'a> {
    ctx: &'a Context,
    tensors: &'a [Tensor],
    /// The resources through which each tensor is seen. The first is the one that is its own.
    views: Vec<Vec<u32>>,
    alias_groups: u32,
    /// How many segments each kind of pipeline has.
    counts: [usize; 2],
    vgf: Vgf,
}

impl Package<'_> {
    fn add_part(
        &mut self,
        part: Part,
        constants: &[u32],
        binaries: &mut impl Iterator<Item = Vec<u32>>,
    ) {
        let (position, ends) =
            (self.vgf.modules.len(), || part.inputs.iter().chain(&part.outputs).copied());
        let name = part_name(position);
        let (module, dispatch, push_constants, descriptors) = match part.work {
            Work::Graph(_) => {
                let code = Code::Spirv(binaries.next().expect("each graph has a binary"));
                let descriptors =
                    ends().map(|end| (self.tensors[end].binding, View::default())).collect();
                (
                    Module { pipeline: Pipeline::Graph, entry_point: name.clone(), name, code },
                    [0; 3],
                    None,
                    descriptors,
                )
            }
            Work::Shader(shader) => {
                let (entry_point, code) = (shader.entry_point, shader.code);
                (
                    Module { pipeline: Pipeline::Compute, name, entry_point, code },
                    shader.dispatch,
                    shader.push_constants,
                    shader.descriptors,
                )
            }
        };
        let (mut sets, mut inputs) = (BTreeMap::<u32, Vec<Slot>>::new(), Vec::new());
        for (end, (binding, view)) in ends().zip(descriptors) {
            let slot = self.slot(end, view);
            sets.entry(binding.set).or_default().push(Slot { binding: binding.index, ..slot });
            inputs.push(slot);
        }
        let kind = if module.pipeline == Pipeline::Graph { "graph" } else { "compute" };
        let count = &mut self.counts[module.pipeline as usize];
        self.vgf.segments.push(Segment {
            name: format!("{kind}_segment_{count}"),
            module: position as u32,
            sets: sets.into_iter().map(|(index, slots)| DescriptorSet { index, slots }).collect(),
            outputs: inputs.split_off(part.inputs.len()),
            inputs,
            constants: constants.iter().map(|&id| (id, id)).collect(),
            dispatch,
            push_constants: Vec::from_iter(push_constants),
        });
        *count += 1;
        self.vgf.modules.push(module);
    }

    /// The resource that shows a tensor as `view` says, at the tensor's binding.
    fn slot(&mut self, position: usize, view: View) -> Slot {
        let (ctx, tensor, known) = (self.ctx, &self.tensors[position], &mut self.views[position]);
        let is_own = known.is_empty() || tensor.category == Category::Input;
        let category = if is_own { tensor.category } else { Category::Intermediate };
        let shape = match tensor.ty.shape(ctx).unwrap_or_default() {
            [] if tensor.category == Category::Intermediate => vec![1],
            shape => shape.iter().map(|&size| size.max(-1)).collect(),
        };
        let format = view.format.unwrap_or_else(|| format(ctx, tensor.ty, tensor.is_unsigned));
        let mut wanted =
            Resource { sampler: view.sampler, ..Resource::tensor(category, format, &shape) };
        wanted.descriptor_type = view.descriptor_type.or(wanted.descriptor_type);

        let key =
            |resource: &Resource| (resource.descriptor_type, resource.format, resource.sampler);
        let found =
            known.iter().copied().find(|&at| key(&self.vgf.resources[at as usize]) == key(&wanted));
        let resource = found.unwrap_or_else(|| {
            if let Some(&own) = known.first() {
                let group =
                    *self.vgf.resources[own as usize].alias_group.get_or_insert(self.alias_groups);
                self.alias_groups = self.alias_groups.max(group + 1);
                wanted.alias_group = Some(group);
            }
            known.push(self.vgf.add_resource(wanted));
            known[known.len() - 1]
        });
        Slot { binding: tensor.binding.index, resource }
    }

    fn endpoints(&mut self, category: Category) -> Vec<Endpoint> {
        let tensors =
            self.tensors.iter().enumerate().filter(|(_, tensor)| tensor.category == category);
        let endpoint = |(position, tensor): (usize, &Tensor)| {
            let own = self.views[position]
                .first()
                .map(|&resource| Slot { binding: tensor.binding.index, resource });
            Endpoint {
                name: tensor.name.clone(),
                slot: own.unwrap_or_else(|| self.slot(position, View::default())),
            }
        };
        tensors.map(endpoint).collect()
    }
}
