//! What a target offers.

use spirelle_ir::{Attr, Context, Op, Scope, Type};
use spirv::{Capability, StorageClass};

use crate::{
    Availability, CapabilityAttr, ClientApi, DeviceType, Needs, ResourceLimitsAttr, TargetEnvAttr,
    VceAttr, Vendor, Version, implied_capabilities,
};

/// The name of the attribute that holds a [`TargetEnvAttr`].
pub const TARGET_ENV: &str = "spirv.target_env";
/// The name of the attribute that holds an [`EntryPointAbiAttr`](crate::EntryPointAbiAttr).
pub const ENTRY_POINT_ABI: &str = "spirv.entry_point_abi";
/// The name of the attribute that holds an [`InterfaceVarAbiAttr`](crate::InterfaceVarAbiAttr).
pub const INTERFACE_VAR_ABI: &str = "spirv.interface_var_abi";

impl VceAttr {
    /// The triple with these parts, in this order.
    pub fn new(
        ctx: &Context,
        version: Version,
        capabilities: &[Capability],
        extensions: &[&str],
    ) -> Self {
        let capabilities = capabilities.iter().map(|&one| CapabilityAttr::get(ctx, one));
        let extensions = extensions.iter().map(|name| ctx.string(name));
        Self::get(ctx, version, &Vec::from_iter(capabilities), &Vec::from_iter(extensions))
    }

    /// The capabilities that it lists.
    pub fn capabilities(self, ctx: &Context) -> impl Iterator<Item = Capability> {
        self.capability_list(ctx).iter().filter_map(|&one| CapabilityAttr::read(ctx, one))
    }

    /// The extensions that it lists.
    pub fn extensions(self, ctx: &Context) -> impl Iterator<Item = &str> {
        self.extension_list(ctx).iter().filter_map(|name| name.as_str(ctx))
    }
}

impl TargetEnvAttr {
    /// A target that offers `vce`, on an unknown device with the default limits.
    pub fn new(ctx: &Context, vce: VceAttr, api: ClientApi) -> Self {
        let limits = ctx.dialect_attr(ResourceLimitsAttr::DEF, &[None; 8]);
        Self::get(
            ctx,
            vce,
            api,
            Vendor::Unknown,
            DeviceType::Unknown,
            None,
            ResourceLimitsAttr(limits),
        )
    }

    /// What is assumed where no target is stated: SPIR-V 1.0 with `Shader`.
    pub fn fallback(ctx: &Context) -> Self {
        Self::new(
            ctx,
            VceAttr::new(ctx, Version::V1_0, &[Capability::Shader], &[]),
            ClientApi::Unknown,
        )
    }

    /// The target stated on `op`, or on the nearest operation around it.
    pub fn lookup(scope: &Scope<'_>, op: Op) -> Option<Self> {
        let around = scope.ancestors(op).map(|outer| outer.attr(TARGET_ENV));
        let stated: Attr =
            [scope.attr(op, TARGET_ENV)].into_iter().chain(around).flatten().next()?;
        Self::cast(scope.ctx(), stated)
    }
}

/// A target, in a form that answers questions quickly.
#[derive(Clone, Debug)]
pub struct TargetEnv {
    /// The attribute that it was made from.
    pub attr: TargetEnvAttr,
    /// The version.
    pub version: Version,
    capabilities: Vec<Capability>,
    extensions: Vec<String>,
}

impl TargetEnv {
    /// The target that `attr` describes, with every capability that its own imply.
    pub fn new(ctx: &Context, attr: TargetEnvAttr) -> Self {
        let vce = attr.vce(ctx);
        let implied = vce.capabilities(ctx).flat_map(implied_capabilities);
        let capabilities = vce.capabilities(ctx).chain(implied).collect();
        let extensions = vce.extensions(ctx).map(Into::into).collect();
        Self { attr, version: vce.version(ctx), capabilities, extensions }
    }

    /// Whether it has `capability`.
    pub fn has_capability(&self, capability: Capability) -> bool {
        self.capabilities.contains(&capability)
    }

    /// Whether it lists `extension`.
    pub fn has_extension(&self, extension: &str) -> bool {
        self.extensions.iter().any(|own| own == extension)
    }

    /// Whether it meets `need`.
    pub fn allows(&self, need: Availability) -> bool {
        let Availability { min_version, max_version, capabilities, extensions } = need;
        let is_core = min_version.map_or(extensions.is_empty(), |first| first <= self.version);
        (capabilities.is_empty() || capabilities.iter().any(|&one| self.has_capability(one)))
            && (is_core || extensions.iter().any(|name| self.has_extension(name)))
            && max_version.is_none_or(|last| self.version <= last)
    }

    /// Whether it has `ty`, for a value or for memory of a `storage` class.
    pub fn allows_type(&self, ctx: &Context, ty: Type, storage: Option<StorageClass>) -> bool {
        let mut needs = Needs::default();
        needs.add_type(ctx, ty, storage);
        needs.found.into_iter().all(|need| self.allows(need))
    }
}
