//! See [`spirelle_fuzz::tosa`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| spirelle_fuzz::tosa(data));
