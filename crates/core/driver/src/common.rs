//! What `opt` and `translate` share: flags, and the way from input to output.

use std::io::Write;
use std::path::{Path, PathBuf};

use spirelle_ir::parse::ParseOptions;
use spirelle_ir::print::PrintOptions;
use spirelle_ir::{Context, Module, Report, Source, WriteError};

use crate::args::{Args, Flag, usage_error};
use crate::{Tool, expectations, files};

const SPLIT_MARKER: &str = "// -----";

pub const FLAGS: &[Flag] = &[
    Flag::with_value("o", "FILE", "Write here instead of to standard output"),
    Flag::switch(
        "allow-unregistered-dialect",
        "Carry along operations, types and attributes of unknown dialects",
    ),
    Flag::switch(
        "no-implicit-module",
        "Require one top-level operation, and put no module around it",
    ),
    Flag::switch("split-input-file", "Treat each part between `// -----` lines as its own input"),
    Flag::switch("verify-diagnostics", "Compare messages with the input's expected-error comments"),
    Flag::switch("mlir-disable-threading", "Use one thread"),
    Flag::switch("mlir-print-op-generic", "Print every operation in generic form"),
    Flag::switch("mlir-print-debuginfo", "Print locations"),
    Flag::switch("mlir-print-local-scope", "Print no aliases"),
    Flag::switch("mlir-print-skip-regions", "Print {...} for each region"),
    Flag::switch("mlir-use-nameloc-as-prefix", "Name values after their name locations"),
    Flag::with_value(
        "mlir-elide-elementsattrs-if-larger",
        "N",
        "Leave out constants of more than N elements",
    ),
    Flag::with_value(
        "mlir-print-elementsattrs-with-hex-if-larger",
        "N",
        "Print constants of more than N elements in hex; -1 for never",
    ),
];

/// What those flags ask for.
pub struct Job<'a> {
    tool: &'a Tool,
    args: &'a Args,
    input: PathBuf,
    output: PathBuf,
    pub parse: ParseOptions,
    pub print: PrintOptions,
}

impl<'a> Job<'a> {
    pub fn new(tool: &'a Tool, args: &'a Args) -> Result<Self, Report> {
        if let [_, second, ..] = &args.positional[..] {
            return Err(usage_error(format!(
                "there can be only one input, but '{}' is a second",
                second.display()
            )));
        }
        let or_stream = |path: Option<_>| path.map_or(Path::new("-"), Path::new).to_owned();
        let hex_limit = args.get::<i64>("mlir-print-elementsattrs-with-hex-if-larger")?;
        Ok(Self {
            tool,
            args,
            input: or_stream(args.positional.first()),
            output: or_stream(args.values("o").last()),
            parse: ParseOptions { no_implicit_module: args.has("no-implicit-module") },
            print: PrintOptions {
                generic: args.has("mlir-print-op-generic"),
                locations: args.has("mlir-print-debuginfo"),
                local_scope: args.has("mlir-print-local-scope"),
                skip_regions: args.has("mlir-print-skip-regions"),
                names_from_locations: args.has("mlir-use-nameloc-as-prefix"),
                elide_elements_above: args.get("mlir-elide-elementsattrs-if-larger")?,
                hex_elements_above: hex_limit
                    .map_or(PrintOptions::default().hex_elements_above, |limit| {
                        limit.try_into().ok()
                    }),
            },
        })
    }

    pub fn context(&self) -> Context {
        (Context::builder().dialects(&self.tool.dialects))
            .allow_unregistered(self.args.has("allow-unregistered-dialect"))
            .threaded(!self.args.has("mlir-disable-threading"))
            .build()
    }

    /// Makes a module of the input, or of each of its parts, and writes it to the output.
    pub fn run(
        &self,
        mut make: impl FnMut(&Context, Source) -> spirelle_ir::Result<Module>,
        write: impl Fn(&Module, &mut (dyn Write + Send)) -> Result<(), WriteError>,
    ) -> Result<(), Report> {
        let source = files::read(&self.input)?;
        let (splits, verifies) =
            (self.args.has("split-input-file"), self.args.has("verify-diagnostics"));
        if !splits && !verifies {
            let ctx = self.context();
            let explain =
                |error| ctx.report(self.tool.advise(&ctx, &source).err().unwrap_or(error));
            let module = make(&ctx, source.clone()).map_err(explain)?;
            files::write(&ctx, &self.output, |out| write(&module, out))?;
            self.tool.dispose(module);
            return Ok(());
        }
        let source = source.into_text();
        let marker = self.args.get::<String>("split-input-file")?.filter(|text| !text.is_empty());
        let parts = match splits {
            true => split(&source, marker.as_deref().unwrap_or(SPLIT_MARKER)),
            false => vec![source],
        };
        let (mut outputs, mut messages) = (vec![Vec::new(); parts.len()], Vec::new());
        for (part, output) in parts.into_iter().zip(&mut outputs) {
            let ctx = self.context();
            let made = make(&ctx, part.clone()).map_err(WriteError::from);
            let own = match made.and_then(|module| write(&module, output)) {
                Ok(()) => Vec::new(),
                Err(error) => files::explain(&ctx, &self.output, error).messages,
            };
            messages.extend(if verifies { expectations::mismatches(&part, own) } else { own });
        }
        // The parts that succeeded are shown, but a failure never replaces a file.
        if messages.is_empty() || self.output == Path::new("-") {
            let joined = outputs.join(format!("{SPLIT_MARKER}\n").as_bytes());
            files::write(&self.context(), &self.output, |out| Ok(out.write_all(&joined)?))?;
        }
        if messages.is_empty() { Ok(()) } else { Err(Report { messages }) }
    }
}

/// The parts of `source` between the lines that hold only `marker`.
fn split(source: &Source, marker: &str) -> Vec<Source> {
    let (mut parts, mut start, mut end, mut first_line) = (Vec::new(), 0, 0, source.first_line);
    let part = |range, first_line| Source {
        name: source.name.clone(),
        buffer: source.buffer.slice(range),
        first_line,
    };
    for (line, number) in source.buffer.split_inclusive(|&byte| byte == b'\n').zip(first_line..) {
        if line.trim_ascii() == marker.as_bytes() {
            parts.push(part(start..end, first_line));
            (start, first_line) = (end + line.len(), number + 1);
        }
        end += line.len();
    }
    parts.push(part(start..end, first_line));
    parts
}
