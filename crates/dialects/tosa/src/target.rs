//! What a device implements.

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
