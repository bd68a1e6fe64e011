//! Which target a shader is compiled for.

use std::str::FromStr;

use spirelle_ir::{Context, Module};
use spirelle_spirv::{Capability, ClientApi, TARGET_ENV, TargetEnvAttr, VceAttr, Version};

/// A version of Vulkan, as a target with only what every such device has.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug)]
#[allow(missing_docs, reason = "each is its number")]
pub enum Vulkan {
    V1_0,
    V1_1,
    V1_2,
    V1_3,
    V1_4,
}

impl FromStr for Vulkan {
    type Err = ();

    /// Reads a name such as `vulkan1.2`.
    fn from_str(text: &str) -> Result<Self, ()> {
        let minor: usize = text.strip_prefix("vulkan1.").and_then(|it| it.parse().ok()).ok_or(())?;
        [Self::V1_0, Self::V1_1, Self::V1_2, Self::V1_3, Self::V1_4].get(minor).copied().ok_or(())
    }
}

impl Vulkan {
    fn version(self) -> Version {
        match self {
            Self::V1_0 => Version::V1_0,
            Self::V1_1 => Version::V1_3,
            Self::V1_2 => Version::V1_5,
            Self::V1_3 | Self::V1_4 => Version::V1_6,
        }
    }

    fn capabilities(self) -> Vec<Capability> {
        use Capability::*;
        let mut all = vec![Shader, Sampled1D, Image1D, SampledBuffer, ImageBuffer, ImageQuery];
        all.extend((self >= Self::V1_1).then_some(GroupNonUniform));
        all.extend((self >= Self::V1_4).then_some(SignedZeroInfNanPreserve));
        all
    }
}

/// The target that the module or its functions state.
pub fn stated(module: &Module) -> Option<TargetEnvAttr> {
    let (ctx, body, own) =
        (module.ctx(), module.body(), |name| module.holder.attr(module.op, name));
    let stated =
        own(TARGET_ENV).or_else(|| body.top_ops().find_map(|op| body.attr(op, TARGET_ENV)));
    stated.and_then(|stated| TargetEnvAttr::cast(ctx, stated)).or_else(|| {
        let required = VceAttr::cast(ctx, own("vce_triple")?)?;
        Some(TargetEnvAttr::new(ctx, required, ClientApi::Unknown))
    })
}

/// The target of `vulkan`, or else of Vulkan 1.1, to which a library adds `Linkage`.
pub fn of_vulkan(module: &Module, vulkan: Option<Vulkan>) -> TargetEnvAttr {
    let (ctx, release) = (module.ctx(), vulkan.unwrap_or(Vulkan::V1_1));
    let (mut capabilities, mut api) = (release.capabilities(), ClientApi::Vulkan);
    if vulkan.is_none() && super::interface::is_library(module.body()) {
        capabilities.push(Capability::Linkage);
        api = ClientApi::Unknown;
    }
    TargetEnvAttr::new(ctx, VceAttr::new(ctx, release.version(), &capabilities, &[]), api)
}

/// A CPU computes in each standard type, and keeps any of them in any memory.
pub fn of_cpu(ctx: &Context) -> TargetEnvAttr {
    use Capability::*;
    let capabilities = [
        Shader,
        Linkage,
        Int8,
        Int16,
        Int64,
        Int64Atomics,
        Float16,
        Float64,
        UniformAndStorageBuffer8BitAccess,
        UniformAndStorageBuffer16BitAccess,
        StoragePushConstant8,
        StoragePushConstant16,
        VariablePointers,
    ];
    let vce = VceAttr::new(ctx, Version::V1_6, &capabilities, &[]);
    TargetEnvAttr::new(ctx, vce, ClientApi::Unknown)
}
