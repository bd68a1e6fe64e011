//! What the fuzz targets do with an input. Each may refuse it, but must not panic or hang.
//!
//! ```
//! spirelle_fuzz::text(b"func.func @f() { return }");
//! ```

use std::io::{self, Write};

use spirelle::{Options, Target};
use spirelle_driver::{Direction, Tool};
use spirelle_ir::parse::ParseOptions;
use spirelle_ir::print::PrintOptions;
use spirelle_ir::{Context, Module, Source};
use spirelle_rewrite::Pipeline;

/// A target's name, and what it runs.
pub type Fuzzer = (&'static str, fn(&[u8]));

/// Every target.
pub const TARGETS: [Fuzzer; 6] = [
    ("text", text),
    ("bytecode", bytecode),
    ("spirv", spirv),
    ("tosa", tosa),
    ("vgf", vgf),
    ("spec", spec),
];

/// Passes that have no reason to fail on a valid module.
const GENERAL: &str = "inline, canonicalize{region-simplify=aggressive}, cse";

/// Takes a megabyte and then fails, since a small valid input may stand for a huge output.
struct SmallDisk(usize);

impl Write for SmallDisk {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0 += bytes.len();
        if self.0 > 1 << 20 { Err(io::ErrorKind::StorageFull.into()) } else { Ok(bytes.len()) }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// MLIR text.
pub fn text(data: &[u8]) {
    module(data);
}

/// MLIR bytecode.
pub fn bytecode(data: &[u8]) {
    if spirelle_bytecode::is_bytecode(data) {
        module(data);
    }
}

/// A SPIR-V binary.
pub fn spirv(data: &[u8]) {
    if matches!(data, [3, 2, 0x23, 7, ..] | [7, 0x23, 2, 3, ..]) {
        module(data);
    }
}

/// A TOSA flatbuffer.
pub fn tosa(data: &[u8]) {
    if data.get(4..8) == Some(b"TOSA") {
        module(data);
    }
}

/// A VGF file, which is then written again.
pub fn vgf(data: &[u8]) {
    if let Ok(file) = spirelle_vgf::Vgf::read(&data.to_vec().into()) {
        _ = file.write(&mut SmallDisk(0));
    }
}

/// A dialect's spec.
pub fn spec(data: &[u8]) {
    _ = spirelle_opgen::generate_from_text("fuzz.td", &String::from_utf8_lossy(data));
}

/// Reads a module in any form, and sends it through the writers, the passes and `compile`.
fn module(data: &[u8]) {
    let tool = spirelle::tool("");
    let ctx = Context::builder().dialects(&tool.dialects).allow_unregistered(true).build();
    let load = || tool.load(&ctx, Source::new("fuzz", data), ParseOptions::default());
    let mut module = match load() {
        Ok(module) => module,
        Err(error) => return drop(ctx.report(error).to_string()),
    };
    write_everything(&tool, &module);

    let general = Pipeline::parse(GENERAL, &tool.passes).expect("these passes exist");
    general.run(&mut module).map_err(|error| ctx.report(error)).expect("general passes succeed");

    // An eighth of the passes at a time keeps runs quick. A mutation soon changes which.
    let passes = tool.passes.iter().filter(|pass| pass.name != "view-op-graph");
    for pass in passes.skip(data.len() % 8).step_by(8) {
        let (mut pipeline, mut module) = (Pipeline::new(), load().expect("it was read before"));
        if pipeline.add(pass, "", &tool.passes).is_ok() && pipeline.run(&mut module).is_ok() {
            _ = module.write(&PrintOptions::default(), &mut SmallDisk(0));
        }
    }
    for target in [Target::Vgf, Target::Spirv, Target::Llvm, Target::Tosa] {
        let mut options = Options::default();
        options.target = target;
        _ = spirelle::compile_to(&ctx, Source::new("fuzz", data), &options, &mut SmallDisk(0));
    }
}

fn write_everything(tool: &Tool, module: &Module) {
    for generic in [false, true] {
        let options = PrintOptions { generic, locations: generic, ..PrintOptions::default() };
        _ = module.write(&options, &mut SmallDisk(0));
    }
    _ = spirelle_bytecode::write(module, &mut SmallDisk(0));
    for translation in &tool.translations {
        if let Direction::Export(write) = translation.direction {
            _ = write(module, &mut SmallDisk(0));
        }
    }
}
