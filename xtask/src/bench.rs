//! Times the release build beside the peers.

use crate::{Result, cargo, python, release_binary, succeed};

pub fn run(arguments: &[String]) -> Result {
    let (script, arguments) = match arguments {
        [first, rest @ ..] if first == "--wide" => ("tests/bench/wide.py", rest),
        [first, rest @ ..] if first == "--blocks" => ("tests/bench/blocks.py", rest),
        [first] if first == "--library" => {
            let manifest = "--manifest-path=tests/bench/library/Cargo.toml";
            return succeed(cargo().args(["run", "--release", "--target-dir=target", manifest]));
        }
        [first, rest @ ..] if first == "--spirv" => {
            let bench = ["bench", "-p", "spirelle-spirv-binary", "--bench", "round_trip", "--"];
            return succeed(cargo().args(bench).args(rest));
        }
        _ => ("tests/bench/compare.py", arguments),
    };
    succeed(python().args([script, "--spirelle", &release_binary()?]).args(arguments))
}
