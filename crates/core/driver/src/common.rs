//! The flags that `opt` and `translate` share.

use std::path::{Path, PathBuf};

use spirelle_ir::parse::ParseOptions;
use spirelle_ir::print::PrintOptions;
use spirelle_ir::{Context, Module, Report};

use crate::args::{Args, Flag, usage_error};
use crate::{Tool, files};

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
pub struct Job {
    pub input: PathBuf,
    pub output: PathBuf,
    pub ctx: Context,
    pub parse: ParseOptions,
    pub print: PrintOptions,
}

impl Job {
    pub fn new(tool: &Tool, args: &Args) -> Result<Self, Report> {
        if let [_, second, ..] = &args.positional[..] {
            return Err(usage_error(format!(
                "there can be only one input, but '{}' is a second",
                second.display()
            )));
        }
        let or_stream = |path: Option<_>| path.map_or(Path::new("-"), Path::new).to_owned();
        let hex_limit = args.get::<i64>("mlir-print-elementsattrs-with-hex-if-larger")?;
        let ctx = (Context::builder().dialects(&tool.dialects))
            .allow_unregistered(args.has("allow-unregistered-dialect"))
            .threaded(!args.has("mlir-disable-threading"));
        Ok(Self {
            input: or_stream(args.positional.first()),
            output: or_stream(args.values("o").last()),
            ctx: ctx.build(),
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

    pub fn load(&self, tool: &Tool) -> Result<Module, Report> {
        tool.load(&self.ctx, files::read(&self.input)?, self.parse)
            .map_err(|error| self.ctx.report(error))
    }
}
