//! Runs `cargo fuzz` on a target of `tests/fuzz`.

use crate::{Result, cargo, succeed};

pub fn run(arguments: &[String]) -> Result {
    // No sanitizer: the readers have no unsafe code, and the stable compiler then suffices.
    let flags = ["--sanitizer=none", "--release", "--debug-assertions", "--codegen-units=16"];
    let mut fuzz = cargo();
    fuzz.args(["fuzz", "run", "--fuzz-dir=tests/fuzz", "--features=libfuzzer"]).args(flags);
    fuzz.env("CARGO_PROFILE_RELEASE_LTO", "false").env("CARGO_PROFILE_RELEASE_STRIP", "false");
    succeed(fuzz.args(arguments))
}
