//! The `spirelle` command, run as a user runs it.

mod cpu;
mod files;
mod limits;
mod opt;

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};

const SPIRELLE: &str = env!("CARGO_BIN_EXE_spirelle");
const MODEL: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/models/tiny.mlir");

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

#[test]
fn the_commands_in_the_manual_work() {
    for page in ["README.md", "docs/commands.md"] {
        let root = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
        let page = fs::read_to_string(format!("{root}/{page}")).unwrap();
        let page = page.replace("cargo run --release -- ", "spirelle ");
        let lines = Vec::from_iter(page.lines().filter_map(|line| line.strip_prefix("spirelle ")));
        let commands = Vec::from_iter(lines.iter().filter(|line| line.contains("tiny.")));
        assert!(!commands.is_empty());
        let folder = Folder::new().with("tiny.mlir", fs::read(MODEL).unwrap());
        for line in commands {
            bytes(folder.run(&line.replace("tests/models/", "").replace('\'', "")));
        }
    }
}

#[cfg(unix)]
#[test]
fn bash_completes_commands_and_flags() {
    let complete = |words: &str| {
        text(Folder::new().shell(&format!(
            r#"eval "$("$0" completions bash)"; COMP_WORDS=(spirelle {words})
               COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1)); _spirelle "$0"; echo "${{COMPREPLY[@]}}""#
        )))
    };
    assert_eq!(complete("tr"), "translate\n");
    assert_eq!(complete("opt --canon"), "--canonicalize\n");
}
