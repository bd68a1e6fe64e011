//! Helpers for snapshot tests of dialects and passes. Each returns text for `insta` to compare.
//!
//! ```
//! let harness = spirelle_testing::Harness::new(&[]);
//! assert_eq!(harness.round_trip("module @a {}"), "module @a {\n}\n");
//! assert_eq!(harness.error("module { oops }"), "1:10: error: there is no operation 'builtin.oops'");
//! ```

use spirelle_ir::print::PrintOptions;
use spirelle_ir::{Context, DialectDef, Message, Module, Report};
use spirelle_rewrite::{PassDef, Pipeline};

/// Dialects and passes to test. Unregistered operations are allowed, as stand-ins for anything.
pub struct Harness {
    dialects: Vec<&'static DialectDef>,
    passes: Vec<&'static PassDef>,
}

impl Harness {
    /// A harness for these dialects and the general passes.
    pub fn new(dialects: &[&'static DialectDef]) -> Self {
        Self { dialects: dialects.to_vec(), passes: spirelle_rewrite::PASSES.to_vec() }
    }

    /// Adds passes.
    pub fn passes(mut self, passes: &[&'static PassDef]) -> Self {
        self.passes.extend(passes);
        self
    }

    /// A fresh context with the dialects.
    pub fn context(&self) -> Context {
        Context::builder().dialects(&self.dialects).allow_unregistered(true).build()
    }

    /// The module in `text`. Panics if it is not valid.
    #[track_caller]
    pub fn parse(&self, text: &str) -> Module {
        succeeded(Module::parse_str(&self.context(), text))
    }

    /// `text` as it prints. Panics unless the custom and the generic form both read back the same.
    #[track_caller]
    pub fn round_trip(&self, text: &str) -> String {
        self.print(&self.parse(text))
    }

    /// The text of `module`, checked as in [`Harness::round_trip`].
    #[track_caller]
    pub fn print(&self, module: &Module) -> String {
        let generic = PrintOptions { generic: true, ..PrintOptions::default() };
        let custom_text = module.to_string();
        assert_eq!(
            self.parse(&custom_text).to_string(),
            custom_text,
            "the custom form does not read back"
        );
        assert_eq!(
            self.parse(&module.to_text(&generic)).to_string(),
            custom_text,
            "the generic form does not read back"
        );
        custom_text
    }

    /// `text` after a pipeline such as `canonicalize, cse`. Panics if that fails.
    #[track_caller]
    pub fn run(&self, pipeline: &str, text: &str) -> String {
        self.print(&succeeded(self.try_run(pipeline, text)))
    }

    /// The errors in `text`, a line each. Panics if there are none.
    #[track_caller]
    pub fn error(&self, text: &str) -> String {
        self.run_error("", text)
    }

    /// The errors from running a pipeline on `text`, a line each. Panics if there are none.
    #[track_caller]
    pub fn run_error(&self, pipeline: &str, text: &str) -> String {
        let report =
            self.try_run(pipeline, text).expect_err("expected an error, but got this module");
        let brief = |message: Message| {
            let place = message
                .line_column
                .map(|(line, column)| format!("{line}:{column}: "))
                .unwrap_or_default();
            format!("{place}{}", Message { file: None, excerpt: None, ..message })
        };
        Vec::from_iter(report.messages.into_iter().map(brief)).join("\n")
    }

    #[track_caller]
    fn try_run(&self, pipeline: &str, text: &str) -> Result<Module, Report> {
        let pipeline = succeeded(Pipeline::parse(pipeline, &self.passes));
        let mut module = Module::parse_str(&self.context(), text)?;
        pipeline.run(&mut module).map_err(|error| module.ctx().report(error))?;
        Ok(module)
    }
}

#[track_caller]
fn succeeded<T>(outcome: Result<T, impl std::fmt::Display>) -> T {
    match outcome {
        Ok(value) => value,
        Err(error) => panic!("{error}"),
    }
}
