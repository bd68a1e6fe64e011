//! `translate`: convert between a module and another format.

use std::ffi::OsString;

use spirelle_ir::Report;

use crate::args::{Args, Flag, usage_error};
use crate::common::{self, Job};
use crate::{Direction, Tool};

impl Tool {
    /// Runs as `mlir-translate` does with these arguments, which do not include the program's name.
    pub fn translate(&self, arguments: impl IntoIterator<Item = OsString>) -> Result<(), Report> {
        let translations =
            self.translations.iter().map(|each| Flag::switch(each.name, each.summary));
        let flags: Vec<Flag> = translations.chain(common::FLAGS.iter().copied()).collect();
        let usage = format!("Usage: {} --TRANSLATION [FLAGS] [INPUT]", self.name);
        let Some(args) = Args::parse(&usage, &flags, arguments)? else { return Ok(()) };
        let [translation] =
            Vec::from_iter(self.translations.iter().filter(|each| args.has(each.name)))[..]
        else {
            let names = Vec::from_iter(self.translations.iter().map(|each| each.name));
            return Err(usage_error(format!("give exactly one of --{}", names.join(", --"))));
        };
        let job = Job::new(self, &args)?;
        match translation.direction {
            Direction::Export(write) => job.run(
                |ctx, source| self.load(ctx, source, job.parse),
                |module, out| write(module, out),
            ),
            Direction::Import(read) => job.run(
                |ctx, source| read(ctx, source).and_then(|it| it.verify().map(|()| it)),
                |module, out| Ok(module.write(&job.print, out)?),
            ),
        }
    }
}
