//! What a tool is made of.

use std::io::Write;
use std::process::ExitCode;

use spirelle_ir::parse::ParseOptions;
use spirelle_ir::{Context, DialectDef, Module, Report, Result, Source, WriteError};
use spirelle_rewrite::PassDef;

/// A binary form of a module, which every command reads in place of text.
pub struct BinaryReader {
    /// Whether a file starts as this form does.
    pub recognizes: fn(&[u8]) -> bool,
    /// Reads it, without verifying.
    pub read: fn(&Context, Source) -> Result<Module>,
}

/// A conversion between a module and some other format.
pub struct Translation {
    /// Its flag, without dashes.
    pub name: &'static str,
    /// What it does, in a line.
    pub summary: &'static str,
    /// Which way it goes.
    pub direction: Direction,
}

/// The two ways that a [`Translation`] can go.
pub enum Direction {
    /// Reads the format, without verifying.
    Import(fn(&Context, Source) -> Result<Module>),
    /// Writes a verified module in the format.
    Export(fn(&Module, &mut dyn Write) -> Result<(), WriteError>),
}

/// A set of dialects, passes and formats, which runs as `opt` or as `translate`.
pub struct Tool {
    /// The command's name, for its help.
    pub name: &'static str,
    /// The dialects.
    pub dialects: Vec<&'static DialectDef>,
    /// The passes.
    pub passes: Vec<&'static PassDef>,
    /// The binary forms that it reads.
    pub readers: Vec<&'static BinaryReader>,
    /// The translations.
    pub translations: Vec<&'static Translation>,
}

impl Tool {
    /// A tool that knows only the builtin dialect.
    pub fn new(name: &'static str) -> Self {
        Self {
            name,
            dialects: Vec::new(),
            passes: Vec::new(),
            readers: Vec::new(),
            translations: Vec::new(),
        }
    }

    /// Adds a dialect.
    pub fn dialect(mut self, dialect: &'static DialectDef) -> Self {
        self.dialects.push(dialect);
        self
    }

    /// Adds passes.
    pub fn passes(mut self, passes: &[&'static PassDef]) -> Self {
        self.passes.extend(passes);
        self
    }

    /// Adds a binary form to read.
    pub fn reader(mut self, reader: &'static BinaryReader) -> Self {
        self.readers.push(reader);
        self
    }

    /// Adds a translation.
    pub fn translation(mut self, translation: &'static Translation) -> Self {
        self.translations.push(translation);
        self
    }

    /// Reads and verifies a module, from text or from any binary form that the tool knows.
    pub fn load(&self, ctx: &Context, source: Source, options: ParseOptions) -> Result<Module> {
        match self.readers.iter().find(|reader| (reader.recognizes)(&source.buffer)) {
            Some(reader) => {
                (reader.read)(ctx, source).and_then(|module| module.verify().map(|()| module))
            }
            None => Module::parse(ctx, source, options),
        }
    }
}

/// Shows any error on standard error, and gives the status for `main` to return.
pub fn exit_code(outcome: Result<(), Report>) -> ExitCode {
    let Err(report) = outcome else { return ExitCode::SUCCESS };
    // If standard error is closed, there is nowhere left to say so.
    let _ = writeln!(std::io::stderr(), "{report}");
    ExitCode::FAILURE
}
