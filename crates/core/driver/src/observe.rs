//! Dumps of the IR around passes, and their times, on standard error.

use std::io::{Write, stderr};
use std::time::{Duration, Instant};

use spirelle_ir::print::PrintOptions;
use spirelle_ir::{Module, Report, suggest};
use spirelle_rewrite::{Event, PassDef};

use crate::args::{Args, Flag, usage_error};

pub const FLAGS: &[Flag] = &[
    Flag::with_value("mlir-print-ir-before", "PASSES", "Show the IR before each of these passes"),
    Flag::with_value("mlir-print-ir-after", "PASSES", "Show the IR after each of these passes"),
    Flag::switch("mlir-print-ir-before-all", "Show the IR before every pass"),
    Flag::switch("mlir-print-ir-after-all", "Show the IR after every pass"),
    Flag::switch("mlir-timing", "Show the time that each stage took"),
];

pub struct Observer {
    dump_before: Vec<&'static str>,
    dump_after: Vec<&'static str>,
    /// Each stage with its time, if those were asked for.
    times: Option<Vec<(&'static str, Duration)>>,
    stage_start: Instant,
}

impl Observer {
    pub fn new(args: &Args, passes: &[&'static PassDef]) -> Result<Self, Report> {
        let known = || passes.iter().map(|pass| pass.name);
        let find = |name: &str| {
            known().find(|known| *known == name).ok_or_else(|| {
                usage_error(format!("there is no pass '{name}'{}", suggest(name, known())))
            })
        };
        let chosen = |flag: &str| -> Result<Vec<_>, Report> {
            if args.has(&format!("{flag}-all")) {
                return Ok(known().collect());
            }
            let lists = Vec::from_iter(args.values(flag).map(|list| list.to_string_lossy()));
            lists.iter().flat_map(|list| list.split(',')).map(find).collect()
        };
        Ok(Self {
            dump_before: chosen("mlir-print-ir-before")?,
            dump_after: chosen("mlir-print-ir-after")?,
            times: args.has("mlir-timing").then(Vec::new),
            stage_start: Instant::now(),
        })
    }

    pub fn see(&mut self, event: Event, module: &Module, options: &PrintOptions) {
        let (when, pass, is_wanted) = match event {
            Event::Before(pass) => ("Before", pass, self.dump_before.contains(&pass)),
            Event::After(pass) => {
                self.finish_stage(pass);
                ("After", pass, self.dump_after.contains(&pass))
            }
        };
        if is_wanted {
            let text = module.to_text(options);
            // If standard error is closed, nobody is looking.
            let _ = writeln!(stderr(), "// -----// IR Dump {when} {pass} //----- //\n{text}");
        }
        self.stage_start = Instant::now();
    }

    /// Charges the time since the last stage to `stage`.
    pub fn finish_stage(&mut self, stage: &'static str) {
        let elapsed = std::mem::replace(&mut self.stage_start, Instant::now()).elapsed();
        self.times.iter_mut().for_each(|times| times.push((stage, elapsed)));
    }

    pub fn report_times(self) {
        let Some(mut times) = self.times else { return };
        let total: Duration = times.iter().map(|(_, time)| time).sum();
        times.push(("total", total));
        let _ = writeln!(stderr(), "  Wall time         Stage");
        for (stage, time) in times {
            let (seconds, share) = (time.as_secs_f64(), 100.0 * time.div_duration_f64(total));
            let _ = writeln!(stderr(), "{seconds:9.4} ({share:5.1}%)  {stage}");
        }
    }
}
