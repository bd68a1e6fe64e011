//! What the compilation of a model can be asked for.

use std::str::FromStr;

use spirelle_ir::DYNAMIC;
use spirelle_tosa::HalfPrecision;
use spirelle_tosa_to_spirv::CustomOpcode;

/// How to compile a model. Start from [`ModelOptions::default`] and set fields.
#[derive(Clone, Default, Debug)]
#[non_exhaustive]
pub struct ModelOptions {
    /// The first size of each input that leaves it open.
    pub batch: Option<u32>,
    /// The shapes of inputs. They go before `batch`.
    pub input_shapes: Vec<InputShape>,
    /// Refuse a model that is left with a size that is not known.
    pub require_static_shapes: bool,
    /// Compute `i64` values in `i32` even if they cannot be shown to fit.
    pub narrow_i64: bool,
    /// Compute `f64` values in `f32` even if that rounds.
    pub narrow_f64: bool,
    /// Compute `f32` values in `f16`.
    pub half_precision: Option<HalfPrecision>,
    /// The domains of `tosa.custom` that the device has. Of two for one domain, the last counts.
    pub custom_opcodes: Vec<CustomOpcode>,
    /// Name each graph, operator, input and output in the SPIR-V, for profilers and debuggers.
    pub debug_info: bool,
}

/// The shape of one input of a model.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct InputShape {
    /// The input's name, or `input_N`.
    pub name: String,
    /// Its sizes. [`DYNAMIC`] leaves one as the model has it.
    pub sizes: Vec<i64>,
}

impl FromStr for InputShape {
    type Err = String;

    /// Reads `NAME=1x224x224x3`. A size may be `?`.
    fn from_str(text: &str) -> Result<Self, String> {
        let size = |size: &str| match size {
            "?" => Some(DYNAMIC),
            _ => size.parse::<i32>().ok().filter(|&size| size > 0).map(i64::from),
        };
        let parsed = text.rsplit_once('=').and_then(|(name, sizes)| {
            let sizes = sizes.split_terminator('x').map(size).collect::<Option<_>>()?;
            Some(Self { name: name.into(), sizes })
        });
        parsed.ok_or_else(|| {
            format!("'{text}' is not a name and positive sizes, such as image=1x224x224x3")
        })
    }
}
