//! See [`spirelle_fuzz::text`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| spirelle_fuzz::text(data));
