//! The compute shaders that a model carries in `tosa.custom` operators.

use std::collections::HashSet;

use base64::Engine;
use serde_json::{Map, Value as Json};
use spirelle_ir::{Body, Op, Result};
use spirelle_tosa::Custom;
use spirelle_vgf::vulkan::{DescriptorType, Format, Sampler};
use spirelle_vgf::{Code, PushConstantRange};

use super::parts::Binding;

/// The `domain_name` of such an operator. Its `implementation_attrs` are JSON.
pub const DOMAIN: &str = "com.arm.VulkanCustomShader";

pub struct Shader {
    pub entry_point: String,
    pub code: Code,
    pub dispatch: [u32; 3],
    pub push_constants: Option<PushConstantRange>,
    /// One for each operand, then one for each result.
    pub descriptors: Vec<(Binding, View)>,
}

/// How a pipeline sees a tensor's memory. What is left out is as a graph sees it.
#[derive(Clone, Copy, Default)]
pub struct View {
    pub descriptor_type: Option<DescriptorType>,
    pub format: Option<Format>,
    pub sampler: Option<Sampler>,
}

struct Fields<'a>(&'a Map<String, Json>);

impl Fields<'_> {
    fn optional<T>(
        &self,
        key: &str,
        what: &str,
        read: impl Fn(&Json) -> Option<T>,
    ) -> Result<Option<T>, String> {
        self.0
            .get(key)
            .map(|value| read(value).ok_or_else(|| format!("'{key}' is not {what}")))
            .transpose()
    }

    fn required<T>(
        &self,
        key: &str,
        what: &str,
        read: impl Fn(&Json) -> Option<T>,
    ) -> Result<T, String> {
        self.optional(key, what, read)?.ok_or_else(|| format!("'{key}' is missing"))
    }

    fn text(&self, key: &str) -> Result<String, String> {
        self.optional(key, "a string", |text| text.as_str().map(String::from))
            .map(Option::unwrap_or_default)
    }

    fn code(&self) -> Result<Code, String> {
        let code = self.text("shader_code")?;
        Ok(match &*self.text("shader_language")? {
            _ if code.is_empty() => Code::Spirv(Vec::new()),
            "GLSL" => Code::Glsl(code),
            "HLSL" => Code::Hlsl(code),
            "SPIR-V" => {
                Code::Spirv(words(&code).ok_or("'shader_code' is not a SPIR-V binary in base64")?)
            }
            other => {
                return Err(format!("'shader_language' is '{other}', not SPIR-V, GLSL or HLSL"));
            }
        })
    }

    fn descriptor(&self, port: &str) -> Result<(Binding, View), String> {
        let key = |field| format!("{port}_{field}");
        let binding = Binding {
            set: self.optional(&key("descriptorset"), "a number", number)?.unwrap_or(0),
            index: self.required(&key("binding"), "a number", number)?,
        };
        let descriptor_type = |name: &Json| DescriptorType::from_name(name.as_str()?);
        let view = View {
            descriptor_type: self.optional(
                &key("vkdescriptortype"),
                "a descriptor type that can hold a tensor",
                descriptor_type,
            )?,
            format: self.optional(&key("vkformat"), "an uncompressed colour format", |name| {
                Format::from_name(name.as_str()?)
            })?,
            sampler: self.optional(
                &key("sampler"),
                "two filters, two address modes and a border colour",
                sampler,
            )?,
        };
        Ok((binding, view))
    }
}

fn number(value: &Json) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

/// The total of a list such as `scale: 4, bias: 4`, in the whole words that Vulkan pushes.
fn push_constant_bytes(list: &Json) -> Option<u32> {
    let mut members = list.as_str()?.split(',').filter(|member| !member.trim().is_empty());
    let total = members.try_fold(0_u32, |total, member| {
        total.checked_add(member.rsplit_once(':')?.1.trim().parse().ok()?)
    });
    total?.checked_next_multiple_of(4)
}

fn words(base64: &str) -> Option<Vec<u32>> {
    let bytes = base64::engine::general_purpose::STANDARD.decode(base64).ok()?;
    let (words, []) = bytes.as_chunks() else { return None };
    let words = Vec::from_iter(words.iter().copied().map(u32::from_le_bytes));
    (words.first() == Some(&spirv::MAGIC_NUMBER)).then_some(words)
}

fn sampler(fields: &Json) -> Option<Sampler> {
    let values = Sampler::FIELDS.iter().map(|field| field.value(fields[field.name].as_str()?));
    values.collect::<Option<Vec<_>>>()?.try_into().ok().map(Sampler)
}

impl Shader {
    pub fn is(body: &Body, op: Op) -> bool {
        body.is::<Custom>(op)
            && body.attr(op, "domain_name").and_then(|name| name.as_str(body.ctx())) == Some(DOMAIN)
    }

    pub fn read(body: &Body, op: Op) -> Result<Self> {
        let json = body.attr(op, "implementation_attrs").and_then(|json| json.as_bytes(body.ctx()));
        Self::from_json(json.unwrap_or_default(), body.operands(op).len(), body.results(op).len())
            .map_err(|why| {
                body.error(op, format!("is a shader, but in its implementation_attrs {why}"))
            })
    }

    fn from_json(json: &[u8], inputs: usize, outputs: usize) -> Result<Self, String> {
        let object =
            serde_json::from_slice(json).map_err(|error| format!("the JSON is wrong: {error}"))?;
        let (fields, mut taken) = (Fields(&object), HashSet::new());
        let ports = (0..inputs).map(|index| format!("input_{index}"));
        let descriptors =
            ports.chain((0..outputs).map(|index| format!("output_{index}"))).map(|port| {
                let descriptor = fields.descriptor(&port)?;
                taken
                    .insert(descriptor.0)
                    .then_some(descriptor)
                    .ok_or_else(|| format!("'{port}' has the binding of another"))
            });
        let three_sizes = |sizes: &Json| {
            let sizes = sizes.as_array()?.iter().map(|size| number(size).filter(|&size| size > 0));
            sizes.collect::<Option<Vec<_>>>()?.try_into().ok()
        };
        Ok(Self {
            entry_point: fields
                .required("entry_point", "a string", |name| name.as_str().map(String::from))?,
            code: fields.code()?,
            dispatch: fields.required("workgroup_sizes", "three positive numbers", three_sizes)?,
            push_constants: fields
                .optional(
                    "push_constants",
                    "a list such as \"scale: 4, bias: 4\"",
                    push_constant_bytes,
                )?
                .filter(|&bytes| bytes > 0)
                .map(PushConstantRange::compute),
            descriptors: descriptors.collect::<Result<_, _>>()?,
        })
    }
}
