//! The `spirelle` command, run as a user runs it.

mod cpu;
mod files;
mod limits;
mod opt;
mod specifications;

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

const SPIRELLE: &str = env!("CARGO_BIN_EXE_spirelle");
const MODEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/models/tiny.mlir");
const KERNEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/kernels/collatz.mlir");

/// An empty folder to run in.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn with(self, name: &str, contents: impl AsRef<[u8]>) -> Self {
        fs::write(self.0.path().join(name), contents).unwrap();
        self
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.0.path().join(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    fn command(&self, line: &str) -> Command {
        let mut command = Command::new(SPIRELLE);
        command.args(line.split(' ')).current_dir(self.0.path());
        command
    }

    fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// Runs a script, in which `$0` is the command.
    #[cfg(unix)]
    fn shell(&self, script: &str) -> Output {
        let mut shell = Command::new("bash");
        shell.args(["-c", script, SPIRELLE]).current_dir(self.0.path()).output().unwrap()
    }
}

fn piped(line: &str, input: impl AsRef<[u8]>) -> Output {
    let folder = Folder::new();
    let mut command = folder.command(line);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    // A command that refuses its flags reads nothing.
    _ = child.stdin.take().unwrap().write_all(input.as_ref());
    child.wait_with_output().unwrap()
}

#[track_caller]
fn bytes(output: Output) -> Vec<u8> {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}

#[track_caller]
fn text(output: Output) -> String {
    String::from_utf8(bytes(output)).unwrap()
}

#[track_caller]
fn error(output: Output) -> String {
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{message}");
    message
}

#[test]
fn a_mistyped_command_gets_the_nearest() {
    assert!(error(piped("compiel", "")).contains("did you mean 'compile'?"));
}

/// Runs the `spirelle` lines of each page in order. The page on CPUs needs a C compiler, and is run
/// by `tests/conformance/run_from_c.py`.
#[cfg(unix)]
#[test]
fn the_commands_in_the_manual_work() {
    const OPEN_MODEL: &str = r#"
        func.func @main(%x: tensor<?x224x224x3xi32> {tf_saved_model.index_path = ["image"]}) -> tensor<?x224x224x3xi32> {
          %y = tosa.abs %x : (tensor<?x224x224x3xi32>) -> tensor<?x224x224x3xi32>
          return %y : tensor<?x224x224x3xi32>
        }"#;
    let root = std::path::Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."));
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut count = 0;
    for page in
        pages.chain([root.join("README.md")]).filter(|it| it.is_file() && !it.ends_with("cpu.md"))
    {
        let text =
            fs::read_to_string(&page).unwrap().replace("cargo run --release -- ", "spirelle ");
        let text = text.replace("\\\n", "").replace("|\n ", "|");
        let blocks = text.split("```sh\n").skip(1).map(|it| it.split("```").next().unwrap());
        let lines =
            Vec::from_iter(blocks.flat_map(str::lines).filter(|it| it.starts_with("spirelle ")));
        count += lines.len();
        let folder = Folder::new().with("open.mlir", OPEN_MODEL);
        std::os::unix::fs::symlink(root.join("tests"), folder.0.path().join("tests")).unwrap();
        bytes(folder.shell(&format!(
            r#"set -exo pipefail; spirelle() {{ "$0" "$@"; }}
               cp tests/kernels/collatz.mlir .; cp collatz.mlir input.mlir
               echo 'func.func @f(%x: i32) -> i32 {{ return %x : i32 }}' >in.mlir
               spirelle compile collatz.mlir -o shader.spv
               spirelle opt open.mlir --emit-bytecode -o model.mlirbc
               spirelle compile open.mlir --batch 1 -o model.tosa
               {}"#,
            lines.join("\n")
        )));
    }
    assert!(count > 20);
}
