//! The `spirelle` command.

use std::process::ExitCode;

use spirelle::{cli, tool};
use spirelle_driver::args::{print_version, usage_error};
use spirelle_driver::{Allocator, exit_code, files};
use spirelle_ir::suggest;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

const USAGE: &str = "\
Usage: spirelle COMMAND [ARGUMENTS]

Commands, each with its own --help:
  compile      Compile a model or a shader
  inspect      Show a model's inputs, outputs, operators and needs
  opt          Read MLIR, run passes on it, and print it
  translate    Convert between MLIR and other formats
  completions  Print completions for bash, fish, powershell or zsh
";

fn main() -> ExitCode {
    let mut arguments = std::env::args_os().skip(1);
    exit_code(match &*arguments.next().unwrap_or_default().to_string_lossy() {
        "compile" => cli::compile(arguments),
        "inspect" => cli::inspect(arguments),
        "opt" => tool("spirelle opt").last_job().opt(arguments),
        "translate" => tool("spirelle translate").last_job().translate(arguments),
        "completions" => cli::completions(arguments),
        "--version" | "-V" => print_version(),
        "--help" | "-h" | "help" => files::print(USAGE),
        "" => Err(usage_error(format!("name a command\n\n{USAGE}"))),
        other => Err(usage_error(format!(
            "there is no command '{other}'{}",
            suggest(other, ["compile", "completions", "inspect", "opt", "translate"])
        ))),
    })
}
