//! The Vulkan enumerations that a VGF file holds, with the names that Vulkan gives their values.

use std::fmt;

/// A `VkFormat`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Format(pub u32);

const BYTES: &[&str] = &["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "SRGB"];
const HALVES: &[&str] = &["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT", "SFLOAT"];
const WORDS: &[&str] = &["UINT", "SINT", "SFLOAT"];

/// Runs of formats: the first value, then each layout of channels in each encoding.
const FORMATS: &[(u32, &[&str], &[&str])] = &[
    (9, &["R8", "R8G8", "R8G8B8", "B8G8R8", "R8G8B8A8", "B8G8R8A8"], BYTES),
    (70, &["R16", "R16G16", "R16G16B16", "R16G16B16A16"], HALVES),
    (98, &["R32", "R32G32", "R32G32B32", "R32G32B32A32"], WORDS),
    (110, &["R64", "R64G64", "R64G64B64", "R64G64B64A64"], WORDS),
    (122, &["B10G11R11", "E5B9G9R9"], &["UFLOAT_PACK32"]),
    (1_000_460_000, &["R8"], &["BOOL_ARM"]),
    (1_000_460_001, &["R16"], &["SFLOAT_FPENCODING_BFLOAT16_ARM"]),
    (
        1_000_460_002,
        &["R8"],
        &["SFLOAT_FPENCODING_FLOAT8E4M3_ARM", "SFLOAT_FPENCODING_FLOAT8E5M2_ARM"],
    ),
];

#[expect(missing_docs, reason = "these are Vulkan's names")]
impl Format {
    pub const R8_UINT: Self = Self(13);
    pub const R8_SINT: Self = Self(14);
    pub const R16_UINT: Self = Self(74);
    pub const R16_SINT: Self = Self(75);
    pub const R16_SFLOAT: Self = Self(76);
    pub const R32_UINT: Self = Self(98);
    pub const R32_SINT: Self = Self(99);
    pub const R32_SFLOAT: Self = Self(100);
    pub const R64_UINT: Self = Self(110);
    pub const R64_SINT: Self = Self(111);
    pub const R8_BOOL: Self = Self(1_000_460_000);
    pub const R16_BFLOAT16: Self = Self(1_000_460_001);
    pub const R8_FLOAT8E4M3: Self = Self(1_000_460_002);
    pub const R8_FLOAT8E5M2: Self = Self(1_000_460_003);
}

impl Format {
    fn all() -> impl Iterator<Item = ((&'static str, &'static str), u32)> {
        FORMATS.iter().flat_map(|&(first, layouts, encodings)| {
            let each = move |&layout| encodings.iter().map(move |&encoding| (layout, encoding));
            layouts.iter().flat_map(each).zip(first..)
        })
    }

    /// The uncompressed colour format with a name such as `VK_FORMAT_R32_SFLOAT`.
    pub fn from_name(name: &str) -> Option<Self> {
        let parts = name.strip_prefix("VK_FORMAT_")?.split_once('_')?;
        Self::all().find(|&(known, _)| known == parts).map(|(_, value)| Self(value))
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Self::all().find(|&(_, value)| value == self.0) {
            Some(((layout, encoding), _)) => write!(f, "VK_FORMAT_{layout}_{encoding}"),
            None => write!(f, "VkFormat({})", self.0),
        }
    }
}

/// A `VkDescriptorType`.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct DescriptorType(pub u32);

impl DescriptorType {
    /// `VK_DESCRIPTOR_TYPE_TENSOR_ARM`
    pub const TENSOR: Self = Self(1_000_460_000);

    /// The type with a name such as `VK_DESCRIPTOR_TYPE_STORAGE_BUFFER`, if it can hold a tensor.
    pub fn from_name(name: &str) -> Option<Self> {
        Some(match name.strip_prefix("VK_DESCRIPTOR_TYPE_")? {
            "COMBINED_IMAGE_SAMPLER" => Self(1),
            "SAMPLED_IMAGE" => Self(2),
            "STORAGE_IMAGE" => Self(3),
            "UNIFORM_TEXEL_BUFFER" => Self(4),
            "STORAGE_TEXEL_BUFFER" => Self(5),
            "UNIFORM_BUFFER" => Self(6),
            "STORAGE_BUFFER" => Self(7),
            "TENSOR_ARM" | "STORAGE_TENSOR_EXT" => Self::TENSOR,
            _ => return None,
        })
    }
}

/// How an image is sampled: the value of each of [`Sampler::FIELDS`].
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Sampler(pub [u32; 5]);

/// A field of a [`Sampler`].
pub struct SamplerField {
    /// Its name.
    pub name: &'static str,
    prefix: &'static str,
    cases: &'static [&'static str],
}

impl SamplerField {
    const fn filter(name: &'static str) -> Self {
        Self { name, prefix: "VK_FILTER_", cases: &["NEAREST", "LINEAR"] }
    }

    const fn address_mode(name: &'static str) -> Self {
        let cases = &[
            "REPEAT",
            "MIRRORED_REPEAT",
            "CLAMP_TO_EDGE",
            "CLAMP_TO_BORDER",
            "MIRROR_CLAMP_TO_EDGE",
        ];
        Self { name, prefix: "VK_SAMPLER_ADDRESS_MODE_", cases }
    }

    /// The value with a name such as `VK_FILTER_LINEAR`.
    pub fn value(&self, name: &str) -> Option<u32> {
        let case = name.strip_prefix(self.prefix)?;
        self.cases.iter().position(|&known| known == case).map(|value| value as u32)
    }
}

impl Sampler {
    /// The fields, in order.
    pub const FIELDS: [SamplerField; 5] = [
        SamplerField::filter("min_filter"),
        SamplerField::filter("mag_filter"),
        SamplerField::address_mode("address_mode_u"),
        SamplerField::address_mode("address_mode_v"),
        SamplerField {
            name: "border_color",
            prefix: "VK_BORDER_COLOR_",
            cases: &[
                "FLOAT_TRANSPARENT_BLACK",
                "INT_TRANSPARENT_BLACK",
                "FLOAT_OPAQUE_BLACK",
                "INT_OPAQUE_BLACK",
                "FLOAT_OPAQUE_WHITE",
                "INT_OPAQUE_WHITE",
            ],
        },
    ];
}
