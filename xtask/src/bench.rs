//! Times the release build beside the peers.

use crate::{Result, python, release_binary, succeed};

pub fn run(arguments: &[String]) -> Result {
    let (script, arguments) = match arguments {
        [first, rest @ ..] if first == "--wide" => ("tests/bench/wide.py", rest),
        [first, rest @ ..] if first == "--blocks" => ("tests/bench/blocks.py", rest),
        _ => ("tests/bench/compare.py", arguments),
    };
    succeed(python().args([script, "--spirelle", &release_binary()?]).args(arguments))
}
