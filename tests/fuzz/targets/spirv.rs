//! See [`spirelle_fuzz::spirv`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| spirelle_fuzz::spirv(data));
