//! See [`spirelle_fuzz::vgf`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| spirelle_fuzz::vgf(data));
