//! Inputs and outputs by name, where `-` is a standard stream.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};

use spirelle_ir::{Context, Report, Source, WriteError};

use crate::reserve::Reserving;

/// How many links in a row are followed. Linux follows no more.
const LINKS: usize = 40;

/// Reads a file, or standard input.
pub fn read(path: &Path) -> Result<Source, Report> {
    let from_stdin = || {
        let mut bytes = Vec::new();
        io::stdin().read_to_end(&mut bytes).map(|_| Source::new("<stdin>", bytes))
    };
    let source = if path == Path::new("-") { from_stdin() } else { Source::open(path) };
    source.map_err(|error| {
        Report::general(Some(&path.to_string_lossy()), format!("cannot read it: {error}"))
    })
}

/// Writes text to standard output.
pub fn print(text: &str) -> Result<(), Report> {
    write(&Context::new(&[]), Path::new("-"), |out| Ok(out.write_all(text.as_bytes())?))
}

/// Lets `fill` write a file, or standard output. A file appears whole or not at all: until `fill`
/// succeeds, an earlier one stays as it was.
pub fn write(
    ctx: &Context,
    path: &Path,
    fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<(), WriteError>,
) -> Result<(), Report> {
    let outcome = match fs::metadata(path) {
        _ if path == Path::new("-") => buffered(io::stdout(), fill),
        // A device or a pipe cannot be replaced.
        Ok(existing) if !existing.is_file() => append(path, fill),
        existing => match file_behind(path) {
            Some(file) => replace(&file, existing.ok(), fill),
            None => append(path, fill),
        },
    };
    match outcome {
        Ok(()) => Ok(()),
        Err(WriteError::Io(error)) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        Err(error) => Err(explain(ctx, path, error)),
    }
}

pub(crate) fn explain(ctx: &Context, path: &Path, error: WriteError) -> Report {
    match error {
        WriteError::Io(error) => {
            Report::general(Some(&path.to_string_lossy()), format!("cannot write it: {error}"))
        }
        WriteError::Invalid(diagnostic) => ctx.report(diagnostic),
    }
}

fn buffered(
    out: impl Write + Send,
    fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<(), WriteError>,
) -> Result<(), WriteError> {
    let mut out = BufWriter::with_capacity(64 << 10, out);
    fill(&mut out)?;
    Ok(out.flush()?)
}

fn append(
    path: &Path,
    fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<(), WriteError>,
) -> Result<(), WriteError> {
    buffered(File::options().append(true).open(path)?, fill)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Where the links at `path` lead, whether or not a file is there yet. `None` if they go in a
/// circle, or to a file that is already open, as `/dev/stdout` does: that must not be replaced.
fn file_behind(path: &Path) -> Option<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..LINKS {
        let is_descriptors = |folder: PathBuf| {
            folder == Path::new("/dev/fd") || folder.starts_with("/proc") && folder.ends_with("fd")
        };
        if fs::canonicalize(folder_of(&path)).is_ok_and(is_descriptors) {
            return None;
        }
        let Ok(target) = fs::read_link(&path) else { return Some(path) };
        path = folder_of(&path).join(target);
    }
    None
}

fn replace(
    path: &Path,
    existing: Option<fs::Metadata>,
    fill: impl FnOnce(&mut (dyn Write + Send)) -> Result<(), WriteError>,
) -> Result<(), WriteError> {
    // Made as any new file is, so that it gets the usual permissions and not a private file's.
    let temporary = tempfile::Builder::new()
        .prefix(".spirelle")
        .make_in(folder_of(path), |name| File::create_new(name))?;
    let mut file = Reserving::new(temporary.as_file());
    buffered(&mut file, fill)?;
    file.finish()?;
    existing
        .into_iter()
        .try_for_each(|existing| temporary.as_file().set_permissions(existing.permissions()))?;
    temporary.persist(path).map(drop).map_err(|failure| failure.error.into())
}
