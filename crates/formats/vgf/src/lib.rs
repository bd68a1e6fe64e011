//! Reads and writes VGF 0.5, the container in which Vulkan's ML extensions take a model: SPIR-V
//! modules, the order in which they run, the tensors between them, and the weights.
//!
//! A [`Vgf`] mirrors the file. Its parts refer to each other by position, and its weights stay
//! wherever they were until they stream to the output.
//!
//! ```
//! use spirelle_vgf::{Category, Constant, Resource, Vgf, vulkan::Format};
//!
//! let mut vgf = Vgf::default();
//! let resource = vgf.add_resource(Resource::tensor(Category::Constant, Format::R8_SINT, &[3]));
//! vgf.constants.push(Constant { resource, sparse_dimension: None, data: vec![1, 2, 3].into(), copies: 1 });
//!
//! let mut file = Vec::new();
//! vgf.write(&mut file)?;
//! assert_eq!(Vgf::read(&file.into())?, vgf);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod layout;
mod read;
pub mod vulkan;
mod write;

pub use read::{ReadError, is_vgf};

use spirelle_ir::Blob;
use vulkan::{DescriptorType, Format, Sampler};

/// The contents of a VGF file.
#[derive(Clone, Default, PartialEq, Debug)]
pub struct Vgf {
    /// The code.
    pub modules: Vec<Module>,
    /// The steps of the model, in the order in which they run.
    pub segments: Vec<Segment>,
    /// The model's inputs.
    pub inputs: Vec<Endpoint>,
    /// The model's outputs.
    pub outputs: Vec<Endpoint>,
    /// Every tensor, buffer and image that the rest refers to.
    pub resources: Vec<Resource>,
    /// The weights.
    pub constants: Vec<Constant>,
}

impl Vgf {
    /// Adds a resource, and returns its position.
    pub fn add_resource(&mut self, resource: Resource) -> u32 {
        self.resources.push(resource);
        self.resources.len() as u32 - 1
    }
}

/// The kind of pipeline that runs a module.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Pipeline {
    /// A compute shader.
    Compute = 0,
    /// A data graph.
    Graph = 1,
}

/// A graph or a shader.
#[derive(Clone, PartialEq, Debug)]
pub struct Module {
    /// Which of the two it is.
    pub pipeline: Pipeline,
    /// Its name.
    pub name: String,
    /// The name of its entry point.
    pub entry_point: String,
    /// Its code.
    pub code: Code,
}

/// The code of a [`Module`].
#[derive(Clone, PartialEq, Debug)]
pub enum Code {
    /// The words of a SPIR-V binary. With none, the application supplies the shader.
    Spirv(Vec<u32>),
    /// GLSL source.
    Glsl(String),
    /// HLSL source.
    Hlsl(String),
}

/// One run of a module.
#[derive(Clone, PartialEq, Debug)]
pub struct Segment {
    /// Its name.
    pub name: String,
    /// The position of its module.
    pub module: u32,
    /// What the module's own descriptors are bound to.
    pub sets: Vec<DescriptorSet>,
    /// What it reads, by the bindings of the whole model.
    pub inputs: Vec<Slot>,
    /// What it writes, likewise.
    pub outputs: Vec<Slot>,
    /// For each graph constant, its id in the module and its position among the file's constants.
    pub constants: Vec<(u32, u32)>,
    /// The number of workgroups of a shader along each axis.
    pub dispatch: [u32; 3],
    /// The bytes that the application pushes to a shader.
    pub push_constants: Vec<PushConstantRange>,
}

/// As Vulkan's `VkPushConstantRange`.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct PushConstantRange {
    /// The `VkShaderStageFlags` of the stages that read it.
    pub stages: u32,
    /// Its first byte.
    pub offset: u32,
    /// Its number of bytes.
    pub size: u32,
}

impl PushConstantRange {
    /// The first `size` bytes, for a compute shader.
    pub fn compute(size: u32) -> Self {
        Self { stages: 0x20, offset: 0, size }
    }
}

/// The bindings in one descriptor set.
#[derive(Clone, PartialEq, Debug)]
pub struct DescriptorSet {
    /// The number of the set.
    pub index: u32,
    /// Its bindings.
    pub slots: Vec<Slot>,
}

/// A resource at a binding.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub struct Slot {
    /// The binding.
    pub binding: u32,
    /// The position of the resource.
    pub resource: u32,
}

/// An input or an output of the model.
#[derive(Clone, PartialEq, Debug)]
pub struct Endpoint {
    /// Its name.
    pub name: String,
    /// Its binding and resource.
    pub slot: Slot,
}

/// The part that a [`Resource`] plays.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Category {
    /// The application fills it.
    Input = 0,
    /// The application reads it.
    Output = 1,
    /// It passes from one segment to another.
    Intermediate = 2,
    /// The file holds its data.
    Constant = 3,
}

/// A tensor, buffer or image.
#[derive(Clone, PartialEq, Debug)]
pub struct Resource {
    /// The part that it plays.
    pub category: Category,
    /// How it is bound. A constant is not.
    pub descriptor_type: Option<DescriptorType>,
    /// The format of its elements.
    pub format: Format,
    /// Its dimensions. One that is not known is negative.
    pub shape: Vec<i64>,
    /// How an image is sampled.
    pub sampler: Option<Sampler>,
    /// Resources with the same number here are views of the same memory.
    pub alias_group: Option<u32>,
}

impl Resource {
    /// A tensor with memory of its own.
    pub fn tensor(category: Category, format: Format, shape: &[i64]) -> Self {
        let descriptor_type = (category != Category::Constant).then_some(DescriptorType::TENSOR);
        let shape = shape.to_vec();
        Self { category, descriptor_type, format, shape, sampler: None, alias_group: None }
    }
}

/// The data of a constant tensor.
#[derive(Clone, PartialEq, Debug)]
pub struct Constant {
    /// The position of the resource that describes it.
    pub resource: u32,
    /// The dimension along which at least two of every four elements are zero, if there is one.
    pub sparse_dimension: Option<u32>,
    /// Its bytes, or the part of them that repeats.
    pub data: Blob,
    /// How many times `data` is written.
    pub copies: u64,
}

impl Constant {
    /// The bytes that it takes.
    pub fn size(&self) -> u64 {
        self.copies.saturating_mul(self.data.len() as u64)
    }
}
