//! See [`spirelle_fuzz::bytecode`].
#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| spirelle_fuzz::bytecode(data));
