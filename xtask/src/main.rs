//! Development tasks. Run `cargo xtask` for the list.

mod bench;
mod codegen;
mod conformance;
mod fuzz;
mod import_spirv;
mod layers;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

type Result<T = ()> = std::result::Result<T, Box<dyn std::error::Error>>;

/// A task's name, its arguments and purpose, and what runs it.
type Task = (&'static str, &'static str, fn(&[String]) -> Result);

const TASKS: &[Task] = &[
    ("codegen", "[--check] [DIALECT...]  Generate code and reference pages", codegen::run),
    ("import-spirv", "GRAMMARS  Derive the SPIR-V dialect from Khronos' files", import_spirv::run),
    ("layers", " Check that dependencies between crates point one way", layers::run),
    ("conformance", "--data FOLDER [CHECK...]  Check against the peers", conformance::run),
    ("fuzz", "TARGET [CORPUS...] [-- FLAG...]  Run cargo-fuzz on one reader", fuzz::run),
    (
        "bench",
        "[--embedded] [--wide | --blocks | --files | --floors | --library | --spirv] [--help]  Time beside the peers",
        bench::run,
    ),
];

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let Some((.., run)) =
        TASKS.iter().find(|(name, ..)| Some(*name) == arguments.first().map(String::as_str))
    else {
        TASKS.iter().for_each(|(name, usage, _)| eprintln!("cargo xtask {name} {usage}"));
        return ExitCode::FAILURE;
    };
    match std::env::set_current_dir(workspace_root())
        .map_err(Into::into)
        .and_then(|()| run(&arguments[1..]))
    {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn workspace_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..")
}

fn cargo() -> Command {
    Command::new(env!("CARGO"))
}

fn python() -> Command {
    Command::new("python3")
}

fn succeed(command: &mut Command) -> Result {
    if command.status()?.success() { Ok(()) } else { Err(format!("{command:?} failed").into()) }
}

/// Builds the `spirelle` command, and gives its path.
fn release_binary() -> Result<String> {
    release_build("--bin=spirelle", "spirelle")
}

/// Builds one target of the `spirelle` package, and returns the path of `file`, its executable.
fn release_build(target: &str, file: &str) -> Result<String> {
    succeed(cargo().args([
        "build",
        "--release",
        "--package=spirelle",
        "--target-dir=target",
        target,
    ]))?;
    Ok(std::path::absolute(format!("target/release/{file}"))?.to_string_lossy().into())
}
