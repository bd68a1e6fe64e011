//! Where things are in a file.
//!
//! A header locates four sections. The first three are flatbuffers, and the modules here give the
//! position of each field in their tables. The last holds records of the constants, then their data.

pub const MAGIC: &[u8; 4] = b"VGF1";
pub const VERSION_AT: usize = 8;
pub const VERSION: [u8; 3] = [0, 5, 0];
/// An offset and a size for each of: modules, sequence, resources, constants.
pub const SECTIONS_AT: usize = 16;
pub const HEADER_SIZE: usize = 128;
pub const ALIGNMENT: u64 = 8;

pub const CONSTANTS_MAGIC: &[u8; 8] = b"CONST00\0";
/// The magic and the count.
pub const CONSTANTS_HEADER_SIZE: usize = 16;
/// A resource and a sparse dimension of 32 bits each, then a size and an offset of 64.
pub const CONSTANT_RECORD_SIZE: usize = 24;

/// What a 32-bit field holds in place of nothing.
pub const ABSENT: u32 = u32::MAX;
/// The field of a table that has just one.
pub const ONLY: u16 = 0;

pub mod module {
    pub const PIPELINE: u16 = 0;
    pub const NAME: u16 = 1;
    pub const ENTRY_POINT: u16 = 2;
    pub const LANGUAGE: u16 = 3;
    pub const CODE: u16 = 4;
}

pub mod language {
    pub const SPIRV: u8 = 1;
    pub const GLSL: u8 = 2;
    pub const HLSL: u8 = 3;
}

pub mod sequence {
    pub const SEGMENTS: u16 = 0;
    pub const INPUTS: u16 = 1;
    pub const OUTPUTS: u16 = 2;
    pub const INPUT_NAMES: u16 = 3;
    pub const OUTPUT_NAMES: u16 = 4;
}

pub mod segment {
    pub const PIPELINE: u16 = 0;
    pub const NAME: u16 = 1;
    pub const MODULE: u16 = 2;
    pub const SETS: u16 = 3;
    pub const INPUTS: u16 = 4;
    pub const OUTPUTS: u16 = 5;
    /// For readers before 0.5, which take a constant's position as its id.
    pub const CONSTANTS: u16 = 6;
    pub const DISPATCH: u16 = 7;
    pub const PUSH_CONSTANTS: u16 = 8;
    pub const CONSTANT_BINDINGS: u16 = 9;
}

pub mod set {
    pub const SLOTS: u16 = 0;
    pub const INDEX: u16 = 1;
}

pub mod resource {
    pub const DESCRIPTOR_TYPE: u16 = 0;
    pub const FORMAT: u16 = 1;
    pub const CATEGORY: u16 = 2;
    pub const DESCRIPTION: u16 = 3;
    pub const HAS_SAMPLER: u16 = 4;
    pub const SAMPLER: u16 = 5;
    pub const ALIAS_GROUP: u16 = 6;
}

pub mod description {
    pub const SHAPE: u16 = 0;
    pub const STRIDES: u16 = 1;
}
