//! The layout of what the host passes, as `types.h` declares it.

/// The bytes in a `spirelle_buffer`.
pub const BUFFER_BYTES: u64 = 24;
/// The offset of its size, which follows its address.
pub const BUFFER_SIZE: u64 = 8;
/// The offsets of its set and its binding.
pub const BUFFER_PLACE: [u64; 2] = [16, 20];

/// The bytes in a slot of the table of variables, which is an address and a size too.
pub const SLOT_BYTES: u64 = 16;

/// The offsets of the fields of a `spirelle_grid`.
pub const GRID_GROUPS: u64 = 0;
pub const GRID_LOCAL_SIZE: u64 = 12;
pub const GRID_DIMENSIONS: u64 = 24;
pub const GRID_OFFSET: u64 = 32;

/// What an entry point returns.
#[derive(Clone, Copy)]
pub enum Status {
    Ok,
    BadRange,
    MissingBuffer,
    OutOfMemory,
}
