//! What a tool is made of.

use std::io::Write;
use std::process::ExitCode;

use spirelle_ir::parse::ParseOptions;
use spirelle_ir::{Context, Diagnostic, DialectDef, Module, Report, Result, Source, WriteError};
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
    Export(Writer),
}

/// Writes a verified module in some format.
pub type Writer = fn(&Module, &mut dyn Write) -> Result<(), WriteError>;

/// Says what to do with a file, if it can tell that it is the wrong kind.
pub type Advisor = fn(&Source) -> Option<&'static str>;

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
    /// What `--emit-bytecode` runs.
    pub bytecode: Option<Writer>,
    advisor: Advisor,
    is_last_job: bool,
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
            bytecode: None,
            advisor: |_| None,
            is_last_job: false,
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

    /// Gives `opt` the flag `--emit-bytecode`.
    pub fn bytecode_writer(mut self, write: Writer) -> Self {
        self.bytecode = Some(write);
        self
    }

    /// Sets what explains an input that cannot be read, and that no reader recognizes.
    pub fn advisor(mut self, advisor: Advisor) -> Self {
        self.advisor = advisor;
        self
    }

    /// Fails with the advisor's advice about `source`, if it has any.
    pub fn advise(&self, ctx: &Context, source: &Source) -> Result {
        let advice = self.reader_of(source).is_none().then(|| (self.advisor)(source)).flatten();
        advice.map_or(Ok(()), |text| Err(Diagnostic::error(ctx.whole_file(&source.name), text)))
    }

    fn reader_of(&self, source: &Source) -> Option<&'static BinaryReader> {
        self.readers.iter().copied().find(|reader| (reader.recognizes)(&source.buffer))
    }

    /// Promises that the process ends after this tool's job, so the module is left for the system
    /// to free all at once, and the heap may grow in large steps.
    pub fn last_job(mut self) -> Self {
        #[cfg(all(target_os = "linux", target_env = "gnu"))]
        crate::heap::grow_in_large_steps();
        self.is_last_job = true;
        self
    }

    pub(crate) fn dispose(&self, module: Module) {
        if self.is_last_job {
            std::mem::forget(module);
        }
    }

    /// Runs as `opt` on the process's arguments. It is all that a tool's `main` needs.
    pub fn opt_main(self) -> ExitCode {
        exit_code(self.last_job().opt(std::env::args_os().skip(1)))
    }

    /// Reads and verifies a module, from text or from any binary form that the tool knows.
    pub fn load(&self, ctx: &Context, source: Source, options: ParseOptions) -> Result<Module> {
        match self.reader_of(&source) {
            Some(reader) => {
                let module = (reader.read)(ctx, source)?;
                let module = if options.no_implicit_module { module } else { module.wrapped() };
                module.verify().map(|()| module)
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
