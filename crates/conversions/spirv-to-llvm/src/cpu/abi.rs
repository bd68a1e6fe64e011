//! The layout of what the host passes, as the header declares it.

/// The bytes in a `spirelle_buffer`.
pub const BUFFER_BYTES: u64 = 24;
/// The offset of its size, which follows its address.
pub const BUFFER_SIZE: u64 = 8;
/// The bytes in a slot of the table of variables, which is an address and a size too.
pub const SLOT_BYTES: u64 = 16;
