//! Bounds on input. Each is far above real use; input past one is refused with an error.

/// How deep regions, types and attributes may nest.
pub const NESTING: usize = 2048;

/// How many types and attributes one type or attribute may hold once its aliases are expanded.
pub const EXPANSION: u32 = 1 << 26;

/// The widest integer type, as in MLIR.
pub const INTEGER_WIDTH: u32 = (1 << 24) - 1;

/// The most digits in one integer literal.
pub const INTEGER_DIGITS: usize = 1 << 16;

/// The most bytes that one constant may take in a format that has to spell out each element.
pub const LISTED_BYTES: usize = 1 << 31;

/// The most bytes that one text may list in elements wider than 256 bits. A digit can stand for
/// megabytes of those.
pub const WIDE_ELEMENT_BYTES: usize = 1 << 28;

/// The most terms in one affine expression.
pub const AFFINE_TERMS: usize = 512;

/// The greatest alignment of a resource, which bytecode has to pad to.
pub const RESOURCE_ALIGNMENT: u32 = 1 << 16;
