//! spirelle under the name and with the command line of Arm's `model-converter`.

#[global_allocator]
static ALLOCATOR: spirelle_driver::Allocator = spirelle_driver::Allocator;

fn main() -> std::process::ExitCode {
    spirelle_driver::exit_code(spirelle::cli::model_converter(std::env::args_os().skip(1)))
}
