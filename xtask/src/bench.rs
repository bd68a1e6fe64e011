//! Times the release build beside the peers.

use crate::{Result, cargo, python, release_binary, release_build, succeed};

pub fn run(arguments: &[String]) -> Result {
    let (is_embedded, arguments) = match arguments {
        [first, rest @ ..] if first == "--embedded" => (true, rest),
        _ => (false, arguments),
    };
    let (script, arguments) = match arguments.split_first().map(|(first, rest)| (&**first, rest)) {
        Some((flag @ ("--wide" | "--blocks" | "--files" | "--floors"), rest)) => (&flag[2..], rest),
        Some(("--library", [])) => {
            let manifest = "--manifest-path=tests/bench/library/Cargo.toml";
            return succeed(cargo().args(["run", "--release", "--target-dir=target", manifest]));
        }
        Some(("--spirv", rest)) => {
            let bench = ["bench", "-p", "spirelle-spirv-binary", "--bench", "round_trip", "--"];
            return succeed(cargo().args(bench).args(rest));
        }
        _ => ("compare", arguments),
    };
    let program = match is_embedded {
        true => release_build("--example=embedded", "examples/embedded")?,
        false => release_binary()?,
    };
    let script = format!("tests/bench/{script}.py");
    succeed(python().args([&script, "--spirelle", &program]).args(arguments))
}
