//! Looking through a SPIR-V binary without making IR of it.

pub const HEADER_WORDS: usize = 5;

/// Each instruction with its opcode, up to the first that is cut short.
pub fn instructions(binary: &[u32]) -> impl Iterator<Item = (Option<spirv::Op>, &[u32])> {
    let mut rest = binary.get(HEADER_WORDS..).unwrap_or_default();
    std::iter::from_fn(move || {
        let words = rest.split_off(..(*rest.first()? >> 16) as usize)?;
        Some((spirv::Op::from_u32(words.first()? & 0xFFFF), words))
    })
}
