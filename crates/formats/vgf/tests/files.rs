//! Files that are written, read back, and damaged.

use spirelle_vgf::vulkan::{DescriptorType, Format, Sampler};
use spirelle_vgf::*;

fn sample() -> Vgf {
    let slot = |binding, resource| Slot { binding, resource };
    let module =
        |pipeline, code| Module { pipeline, name: "step".into(), entry_point: "main".into(), code };
    let image = Resource {
        descriptor_type: DescriptorType::from_name("VK_DESCRIPTOR_TYPE_STORAGE_IMAGE"),
        sampler: Some(Sampler([1, 0, 3, 2, 4])),
        alias_group: Some(0),
        ..Resource::tensor(Category::Output, Format::R32_SFLOAT, &[1, -1])
    };
    Vgf {
        modules: vec![
            module(Pipeline::Graph, Code::Spirv(vec![0x0723_0203, 7])),
            module(Pipeline::Compute, Code::Glsl("void main() {}".into())),
            module(Pipeline::Compute, Code::Spirv(Vec::new())),
        ],
        segments: vec![Segment {
            name: "first".into(),
            module: 1,
            sets: vec![DescriptorSet { index: 2, slots: vec![slot(4, 0), slot(5, 1)] }],
            inputs: vec![slot(0, 0)],
            outputs: vec![slot(1, 1)],
            constants: vec![(9, 0)],
            dispatch: [8, 4, 1],
            push_constants: vec![spirelle_vgf::PushConstantRange {
                stages: 0x20,
                offset: 4,
                size: 8,
            }],
        }],
        inputs: vec![Endpoint { name: "x".into(), slot: slot(0, 0) }],
        outputs: vec![Endpoint { name: "y".into(), slot: slot(1, 1) }],
        resources: vec![
            Resource::tensor(Category::Input, Format::R8_BOOL, &[2, 3]),
            image,
            Resource::tensor(Category::Constant, Format::R8_SINT, &[3]),
        ],
        constants: vec![Constant {
            resource: 2,
            sparse_dimension: Some(0),
            data: vec![0, 0, 3].into(),
            copies: 1,
        }],
    }
}

fn bytes(vgf: &Vgf) -> Vec<u8> {
    let mut file = Vec::new();
    vgf.write(&mut file).unwrap();
    file
}

#[test]
fn everything_reads_back() {
    assert_eq!(Vgf::read(&bytes(&sample()).into()), Ok(sample()));
}

#[test]
fn a_repeated_constant_is_written_out() {
    let mut vgf = sample();
    vgf.constants.insert(0, Constant { copies: 30_001, ..vgf.constants[0].clone() });
    let read = Vgf::read(&bytes(&vgf).into()).unwrap();
    assert_eq!(read.constants[0].data.bytes(), [0, 0, 3].repeat(30_001));
    assert_eq!(read.constants[1], vgf.constants[1]);
}

#[test]
fn a_cut_file_is_refused() {
    let file = bytes(&sample());
    assert!((0..file.len()).all(|len| Vgf::read(&file[..len].to_vec().into()).is_err()));
}

#[test]
fn a_damaged_file_is_refused_or_can_be_written_again() {
    let file = bytes(&sample());
    for (at, value) in (0..file.len()).flat_map(|at| [(at, 0), (at, 0x7F), (at, 0xFF)]) {
        let mut damaged = file.clone();
        damaged[at] = value;
        if let Ok(read) = Vgf::read(&damaged.into()) {
            assert!(Vgf::read(&bytes(&read).into()).is_ok(), "byte {at} set to {value}");
        }
    }
}

#[test]
fn formats_have_vulkans_values() {
    assert_eq!(Format::from_name("VK_FORMAT_R32G32B32A32_SFLOAT"), Some(Format(109)));
    assert_eq!(Format::from_name("VK_FORMAT_R8G8B8A8_SNORM"), Some(Format(38)));
    assert_eq!(Format::R16_SFLOAT.to_string(), "VK_FORMAT_R16_SFLOAT");
    assert_eq!(Format::R8_FLOAT8E5M2.to_string(), "VK_FORMAT_R8_SFLOAT_FPENCODING_FLOAT8E5M2_ARM");
}
