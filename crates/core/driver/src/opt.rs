//! `opt`: read a module, run passes on it, and print it.

use std::ffi::OsString;
use std::io::Write;

use spirelle_ir::print::PrintOptions;
use spirelle_ir::{Context, Module, Report, Source, WriteError};
use spirelle_rewrite::Pipeline;

use crate::args::{Args, Flag, usage_error};
use crate::common::{self, Job};
use crate::observe::{self, Observer};
use crate::{Tool, files};

const FLAGS: &[Flag] = &[
    Flag::with_value(
        "pass-pipeline",
        "TEXT",
        "Run passes, as in 'builtin.module(func.func(cse), inline)'",
    ),
    Flag::switch("show-dialects", "List the dialects, and stop"),
    Flag::switch("verify-each", "Verify after each pass, which is always done"),
    Flag::switch("verify-roundtrip", "Check that the input reads back the same once printed"),
];

const EMIT_BYTECODE: Flag = Flag::switch("emit-bytecode", "Write MLIR bytecode instead of text");

impl Tool {
    /// Runs as `mlir-opt` does with these arguments, which do not include the program's name.
    pub fn opt(&self, arguments: impl IntoIterator<Item = OsString>) -> Result<(), Report> {
        let passes = self.passes.iter().map(|pass| Flag::switch(pass.name, pass.summary));
        let own = [common::FLAGS, FLAGS, observe::FLAGS].into_iter().flatten().copied();
        let flags = Vec::from_iter(own.chain(self.bytecode.map(|_| EMIT_BYTECODE)).chain(passes));
        let usage = format!("Usage: {} [FLAGS] [INPUT]", self.name);
        let Some(args) = Args::parse(&usage, &flags, arguments)? else { return Ok(()) };
        if args.has("show-dialects") {
            let ctx = Context::new(&self.dialects);
            let mut names = Vec::from_iter(ctx.dialects().iter().map(|dialect| dialect.name));
            names.sort_unstable();
            return files::print(&format!("Available Dialects: {}\n", names.join(",")));
        }
        let (anchor, pipeline) = self.pipeline(&args).map_err(usage_error)?;
        let (job, mut observer) = (Job::new(self, &args)?, Observer::new(&args, &self.passes)?);
        let transform = |ctx: &Context, source| {
            let mut module = self.load(ctx, source, job.parse)?;
            observer.finish_stage("read");
            let top = module.holder.op_name(module.op);
            if let Some(anchor) = anchor.as_ref().filter(|name| *name != "any" && *name != top) {
                let message = format!("is at the top, but the pipeline is for '{anchor}'");
                return Err(module.holder.error(module.op, message));
            }
            if args.has("verify-roundtrip") {
                check_round_trip(&job, &module)?;
            }
            let observe = &mut |event, module: &Module| observer.see(event, module, &job.print);
            pipeline.run_observed(&mut module, observe).map(|()| module)
        };
        let write = |module: &Module, out: &mut (dyn Write + Send)| -> Result<(), WriteError> {
            match self.bytecode.filter(|_| args.has(EMIT_BYTECODE.name)) {
                Some(write) => write(module, out),
                None if job.print.local_scope => Ok(module.write(&job.print, out)?),
                None => Ok(module.write(&job.print, out).and_then(|()| out.write_all(b"\n"))?),
            }
        };
        let outcome = job.run(transform, write);
        observer.finish_stage("write");
        observer.report_times();
        outcome
    }

    /// The passes that the flags ask for, and the operation that `--pass-pipeline` names.
    fn pipeline(&self, args: &Args) -> Result<(Option<String>, Pipeline), String> {
        let mut pipeline = Pipeline::new();
        for (name, options) in &args.flags {
            if let Some(pass) = self.passes.iter().find(|pass| pass.name == *name) {
                let options = options.as_deref().unwrap_or_default().to_string_lossy();
                pipeline.add(pass, &options, &self.passes)?;
            }
        }
        let Some(text) = args.values("pass-pipeline").last().map(|text| text.to_string_lossy())
        else {
            return Ok((None, pipeline));
        };
        if !pipeline.is_empty() {
            return Err("name passes by flags or in --pass-pipeline, not both".into());
        }
        let parts = text.trim().strip_suffix(')').and_then(|text| text.split_once('('));
        let (anchor, passes) = parts.ok_or(
            "a pipeline starts with the operation that it runs on, as in 'builtin.module(cse)'",
        )?;
        Ok((Some(anchor.trim().into()), Pipeline::parse(passes, &self.passes)?))
    }
}

fn check_round_trip(job: &Job<'_>, module: &Module) -> spirelle_ir::Result {
    let options = |generic| PrintOptions { generic, ..PrintOptions::default() };
    let original = module.to_text(&options(true));
    for (form, text) in [("generic", original.clone()), ("custom", module.to_string())] {
        let ctx = job.context();
        let why = match Module::parse(&ctx, Source::new("<printed>", text), job.parse) {
            Ok(copy) if copy.to_text(&options(true)) == original => continue,
            Ok(_) => "it reads as something else".into(),
            Err(error) => ctx.report(error).to_string(),
        };
        let message = format!("does not read back from its {form} form: {why}");
        return Err(module.holder.error(module.op, message));
    }
    Ok(())
}
