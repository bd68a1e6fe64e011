//! A model in a VGF file.

use std::collections::HashMap;

use spirelle_ir::{Context, Diagnostic, Result, Source};
use spirelle_spirv::grammar::Instruction;
use spirelle_vgf::{Code, Endpoint, Pipeline, Vgf};

use spirv::{Capability, Op as Opcode};

use super::{Summary, TensorSummary, sizes};
use crate::words::instructions;

pub fn summarize(ctx: &Context, file: Source) -> Result<Summary> {
    let vgf = Vgf::read(&file.buffer)
        .map_err(|why| Diagnostic::error(ctx.whole_file(&file.name), why.to_string()))?;
    let sets = vgf.segments.iter().flat_map(|segment| &segment.sets);
    let slots = sets
        .flat_map(|set| set.slots.iter().map(|slot| ((slot.binding, slot.resource), set.index)));
    let set_of = HashMap::<_, _>::from_iter(slots);
    let describe = |Endpoint { name, slot }: &Endpoint| {
        let resource = &vgf.resources[slot.resource as usize];
        TensorSummary {
            name: name.clone(),
            shape: Some(sizes(&resource.shape)),
            element: resource.format.to_string(),
            set: set_of.get(&(slot.binding, slot.resource)).copied().unwrap_or(0),
            binding: slot.binding,
        }
    };
    let pipelines =
        vgf.segments.iter().map(|segment| vgf.modules[segment.module as usize].pipeline);
    let graphs = pipelines.filter(|&pipeline| pipeline == Pipeline::Graph).count();
    let mut summary = Summary {
        inputs: vgf.inputs.iter().map(describe).collect(),
        outputs: vgf.outputs.iter().map(describe).collect(),
        graphs,
        shaders: vgf.segments.len() - graphs,
        weight_bytes: vgf.constants.iter().map(|constant| constant.size()).sum(),
        ..Summary::default()
    };
    for module in &vgf.modules {
        match &module.code {
            Code::Spirv(words) if words.is_empty() => {
                summary.require("shaders_to_supply", &module.name)
            }
            Code::Spirv(words) => add_spirv(&mut summary, words, module.pipeline),
            Code::Glsl(_) => summary.require("shader_compilers", "GLSL"),
            Code::Hlsl(_) => summary.require("shader_compilers", "HLSL"),
        }
    }
    Ok(summary)
}

fn text(words: &[u32]) -> String {
    let bytes = words.iter().flat_map(|word| word.to_le_bytes()).take_while(|&byte| byte != 0);
    String::from_utf8_lossy(&Vec::from_iter(bytes)).into()
}

fn add_spirv(summary: &mut Summary, binary: &[u32], pipeline: Pipeline) {
    let ops = spirelle_spirv::DIALECT.ops.iter();
    let names = HashMap::<_, _>::from_iter(ops.filter_map(|op| {
        let instruction = op.interface::<Instruction>()?;
        Some(((instruction.set?, instruction.opcode), op.name))
    }));
    let mut sets = HashMap::new();
    for (opcode, words) in instructions(binary) {
        match (opcode, &words[1..]) {
            (Some(Opcode::Capability), &[number]) => {
                let name =
                    Capability::from_u32(number).map_or(number.to_string(), |it| format!("{it:?}"));
                summary.require("spirv_capabilities", name);
            }
            (Some(Opcode::Extension), name) => summary.require("spirv_extensions", text(name)),
            (Some(Opcode::ExtInstImport), [id, name @ ..]) => {
                sets.insert(id, text(name));
                summary.require("instruction_sets", text(name));
            }
            (Some(Opcode::ExtInst), [_, _, set, number, ..]) if pipeline == Pipeline::Graph => {
                if let Some(name) =
                    sets.get(set).and_then(|set| names.get(&(&**set, *number)).copied())
                {
                    summary.count(name);
                }
            }
            _ => {}
        }
    }
}
