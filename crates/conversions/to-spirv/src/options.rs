//! The options that every conversion to SPIR-V takes.

use spirelle_rewrite::PassOptions;

/// What to do about numbers that the target lacks. Passes that follow each other need the same.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Whether integers and floats of 8 to 31 bits are held in 32 bits.
    pub emulate_narrow_types: bool,
    /// Whether 8-bit floats are held as their bits.
    pub emulate_float8: bool,
    /// Whether integers of 33 to 64 bits are held in two words.
    pub emulate_i64: bool,
    /// Whether integers such as `i13`, whose width is no power of two, are held in wider ones.
    pub emulate_odd_widths: bool,
    /// Whether `f64` becomes `f32`, which changes values.
    pub narrow_f64: bool,
    /// Whether to keep a driver from fusing float operations and from approximating `remf` and `truncf`.
    pub strict_floats: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            emulate_narrow_types: true,
            emulate_float8: true,
            emulate_i64: false,
            emulate_odd_widths: false,
            narrow_f64: false,
            strict_floats: false,
        }
    }
}

impl Options {
    /// The name and meaning of each, for the definition of a pass.
    pub const NAMES: &[(&str, &str)] = &[
        (
            "emulate-lt-32-bit-scalar-types",
            "Hold narrow numbers that the target lacks in 32 bits (true)",
        ),
        ("emulate-unsupported-float-types", "Hold 8-bit floats as their bits (true)"),
        ("emulate-i64", "Hold i64 in two words if the target lacks it (false)"),
        ("emulate-odd-widths", "Hold integers such as i13 in wider ones (false)"),
        ("narrow-f64", "Compute f64 in f32 if the target lacks it, which changes values (false)"),
        (
            "strict-floats",
            "Forbid fused float operations, and compute remf and truncf exactly (false)",
        ),
    ];

    /// Reads the options that a pass was given.
    pub fn parse(given: &PassOptions<'_>) -> Result<Self, String> {
        let mut options = Self::default();
        let fields = [
            &mut options.emulate_narrow_types,
            &mut options.emulate_float8,
            &mut options.emulate_i64,
            &mut options.emulate_odd_widths,
            &mut options.narrow_f64,
            &mut options.strict_floats,
        ];
        for (field, (name, _)) in fields.into_iter().zip(Self::NAMES) {
            *field = given.flag(name, *field)?;
        }
        Ok(options)
    }
}
