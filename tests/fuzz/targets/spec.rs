//! See [`spirelle_fuzz::spec`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| spirelle_fuzz::spec(data));
