//! What a device implements.

use spirelle_ir::{Attr, Context};

use crate::{
    DType, Extension, ExtensionAttr, Level, Mode, Offer, Operator, Profile, ProfileAttr,
    RoundingMode, TargetEnv, Version,
};

/// A version, level, profiles and extensions. A module states one as its `tosa.target_env`.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Target {
    /// The version of the specification.
    pub version: Version,
    /// The level.
    pub level: Level,
    /// The profiles.
    pub profiles: Vec<Profile>,
    /// The extensions.
    pub extensions: Vec<Extension>,
}

impl Default for Target {
    fn default() -> Self {
        Self {
            version: Version::Release,
            level: Level::EightK,
            profiles: vec![Profile::Int, Profile::Float],
            extensions: Vec::new(),
        }
    }
}

impl Target {
    /// The name of the attribute that holds a module's target.
    pub const ATTR: &str = "tosa.target_env";

    /// The target in a `#tosa.target_env`.
    pub fn from_attr(ctx: &Context, attr: Attr) -> Option<Self> {
        let env = TargetEnv::cast(ctx, attr)?;
        Some(Self {
            version: env.specification_version(ctx),
            level: env.level(ctx),
            profiles: env
                .profiles(ctx)
                .iter()
                .filter_map(|&each| ProfileAttr::read(ctx, each))
                .collect(),
            extensions: env
                .extensions(ctx)
                .iter()
                .filter_map(|&each| ExtensionAttr::read(ctx, each))
                .collect(),
        })
    }

    /// Says which extension is newer than the version, if one is.
    pub(crate) fn check(&self) -> Result<(), String> {
        match self
            .extensions
            .iter()
            .find(|each| each.is_draft() && self.version == Version::Release)
        {
            Some(extension) => {
                Err(format!("the extension '{}' is not part of TOSA 1.0", extension.name()))
            }
            None => Ok(()),
        }
    }

    pub(crate) fn check_extension(&self, extension: Extension) -> Result<(), String> {
        if !self.extensions.contains(&extension) {
            return Err(format!("the extension '{}'", extension.name()));
        }
        self.check_profile(extension.profile())
    }

    /// Without a `profile`, either will do.
    fn check_profile(&self, profile: Option<Profile>) -> Result<(), String> {
        let fits = |&own: &Profile| profile.map_or(own != Profile::None, |profile| own == profile);
        let missing = || {
            profile
                .map_or("a profile".into(), |profile| format!("the profile '{}'", profile.name()))
        };
        if self.profiles.iter().any(fits) { Ok(()) } else { Err(missing()) }
    }

    /// Says what this target lacks for an operator in some mode.
    pub(crate) fn check_mode(
        &self,
        operator: &Operator,
        mode: Option<&Mode>,
    ) -> Result<(), String> {
        let mut extensions = operator.extensions(mode).peekable();
        if extensions.peek().is_none() || operator.extension == Extension::Variable {
            self.check_profile(operator.profile(mode))?;
        }
        extensions.try_for_each(|extension| self.check_extension(extension))?;
        if (self.version, operator.version(mode)) == (Version::Release, Version::Draft) {
            Err("TOSA 1.1".into())
        } else {
            Ok(())
        }
    }
}

impl Profile {
    /// Its name, as in `#tosa.prof<pro_int>`.
    pub fn name(self) -> &'static str {
        ProfileAttr::DEF.keyword(self as u32).unwrap_or_default()
    }
}

impl RoundingMode {
    /// The extension that offers it, unless the profile does.
    pub fn extension(self) -> Option<Extension> {
        match self {
            Self::Single => None,
            Self::Inexact => Some(Extension::InexactRound),
            Self::Double => Some(Extension::DoubleRound),
        }
    }
}

impl Extension {
    /// The profile that it adds to, unless either will do.
    pub fn profile(self) -> Option<Profile> {
        match self {
            Self::Int4 | Self::Int16 | Self::DoubleRound | Self::InexactRound => Some(Profile::Int),
            Self::Bf16 | Self::Fp8e4m3 | Self::Fp8e5m2 | Self::Fft | Self::Mxfp => {
                Some(Profile::Float)
            }
            _ => None,
        }
    }

    /// Its name, as in `#tosa.ext<int16>`.
    pub fn name(self) -> &'static str {
        ExtensionAttr::DEF.keyword(self as u32).unwrap_or_default()
    }

    fn is_draft(self) -> bool {
        matches!(self, Self::Mxfp | Self::Int64 | Self::Shape)
    }
}

impl Operator {
    /// The profile that has it in `mode`, unless both do or an extension decides.
    pub fn profile(&self, mode: Option<&Mode>) -> Option<Profile> {
        let is_base = self.extensions(mode).all(|extension| extension == Extension::Variable);
        let types = mode.filter(|mode| is_base && mode.1 != Offer::BothProfiles)?.0;
        let is_float = types.iter().any(|ty| matches!(ty, DType::F16 | DType::F32));
        Some(if is_float { Profile::Float } else { Profile::Int })
    }

    /// The extensions that it needs in `mode`. One may come twice.
    pub fn extensions(&self, mode: Option<&Mode>) -> impl Iterator<Item = Extension> {
        let of_types = mode.into_iter().flat_map(|mode| mode.0).map(|ty| ty.extension());
        let of_mode = mode.filter(|mode| mode.1 == Offer::Int16).map(|_| Extension::Int16);
        of_types.chain(of_mode).chain([self.extension]).filter(|&each| each != Extension::None)
    }

    /// The first version that has it in `mode`.
    pub fn version(&self, mode: Option<&Mode>) -> Version {
        let is_draft = mode.is_some_and(|mode| mode.1 == Offer::Draft)
            || self.extensions(mode).any(Extension::is_draft);
        if is_draft { Version::Draft } else { Version::Release }
    }
}

/// The limits that a level sets.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// The largest rank.
    pub rank: i64,
    /// The largest kernel, padding or dilation.
    pub kernel: i64,
    /// The largest stride.
    pub stride: i64,
    /// The largest factor of a resize.
    pub scale: i64,
    /// The most bytes in a tensor.
    pub bytes: i64,
    /// The deepest nesting of control flow.
    pub nesting: i64,
    /// The most tensors in a list.
    pub list: i64,
}

impl Limits {
    /// The limits of the level `8k`.
    pub const EIGHT_K: Self = Self {
        rank: 6,
        kernel: 8192,
        stride: 8192,
        scale: 256,
        bytes: (1 << 31) - 1,
        nesting: 6,
        list: 64,
    };
}
