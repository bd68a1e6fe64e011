//! Reading an input by its contents.

use spirelle_ir::parse::ParseOptions;
use spirelle_ir::{Context, Module, Result, Source};

/// Reads and verifies MLIR text, or any binary form of a module.
pub fn load(ctx: &Context, source: Source) -> Result<Module> {
    let tool = crate::tool("");
    tool.advise(ctx, &source)?;
    tool.load(ctx, source, ParseOptions::default())
}
