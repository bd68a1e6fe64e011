//! `opt`: read a module, run passes on it, and print it.

use std::ffi::OsString;

use spirelle_ir::Report;
use spirelle_rewrite::Pipeline;

use crate::args::{Args, Flag, usage_error};
use crate::common::{self, Job};
use crate::{Tool, files};

const FLAGS: &[Flag] = &[Flag::with_value(
    "pass-pipeline",
    "TEXT",
    "Run passes, as in 'builtin.module(func.func(cse), inline)'",
)];

impl Tool {
    /// Runs as `mlir-opt` does with these arguments, which do not include the program's name.
    pub fn opt(&self, arguments: impl IntoIterator<Item = OsString>) -> Result<(), Report> {
        let passes = self.passes.iter().map(|pass| Flag::switch(pass.name, pass.summary));
        let flags: Vec<Flag> = common::FLAGS.iter().chain(FLAGS).copied().chain(passes).collect();
        let Some(args) =
            Args::parse(&format!("Usage: {} [FLAGS] [INPUT]", self.name), &flags, arguments)?
        else {
            return Ok(());
        };
        let (job, (anchor, pipeline)) =
            (Job::new(self, &args)?, self.pipeline(&args).map_err(usage_error)?);
        let mut module = job.load(self)?;
        if let Some(anchor) =
            anchor.filter(|anchor| anchor != "any" && anchor != module.holder.op_name(module.op))
        {
            return Err(job.ctx.report(
                module
                    .holder
                    .error(module.op, format!("is at the top, but the pipeline is for '{anchor}'")),
            ));
        }
        pipeline.run(&mut module).map_err(|error| job.ctx.report(error))?;
        files::write(&job.ctx, &job.output, |out| {
            Ok(module.write(&job.print, out).and_then(|()| out.write_all(b"\n"))?)
        })
    }

    /// The passes that the flags ask for, and the operation that `--pass-pipeline` names.
    fn pipeline(&self, args: &Args) -> Result<(Option<String>, Pipeline), String> {
        let mut pipeline = Pipeline::new();
        for (name, options) in &args.flags {
            if let Some(pass) = self.passes.iter().find(|pass| pass.name == *name) {
                pipeline.add(
                    pass,
                    &options.as_deref().unwrap_or_default().to_string_lossy(),
                    &self.passes,
                )?;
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
