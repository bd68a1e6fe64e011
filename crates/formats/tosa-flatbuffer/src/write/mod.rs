//! Writing a module with one function as a file.
//!
//! Only the tables are built in memory. The data of constants streams behind them.

mod attributes;
mod block;
mod tensors;

use std::io::Write;

use flatbuffers::{FlatBufferBuilder, TableFinishedWIPOffset, WIPOffset};
use spirelle_flatbuffer::table;
use spirelle_func::Func;
use spirelle_ir::defs::AttrSite;
use spirelle_ir::{Blob, Body, Context, Diagnostic, Module, Op, Result, WriteError, function};
use spirelle_tosa::Variable;

use crate::schema::{self, NAME_ATTR};

type Table = WIPOffset<TableFinishedWIPOffset>;

/// What readers expect the data of a tensor to be aligned to.
const ALIGNMENT: u64 = 8;

/// How a tensor's table refers to its data.
#[derive(Clone, Copy)]
enum Placement {
    /// As a vector of the flatbuffer, which every reader knows.
    Inside,
    /// By its offset in the file, where the tables take this many bytes.
    Behind(u64),
}

struct Writer<'a> {
    ctx: &'a Context,
    /// The module's body, which holds the variables.
    globals: &'a Body,
    builder: FlatBufferBuilder<'static>,
    placement: Placement,
    regions: Vec<Table>,
    graph_count: usize,
    /// The data of each constant, and how many times it is repeated.
    data: Vec<(Blob, u64)>,
    data_size: u64,
    is_draft: bool,
    features: u64,
}

/// Writes the one function of `module` as a `.tosa` file, of version 1.0 unless it needs the draft
/// of 1.1. Its types must be signless and not quantized.
pub fn write(module: &Module, out: &mut dyn Write) -> Result<(), WriteError> {
    write_within(module, flatbuffers::FLATBUFFERS_MAX_BUFFER_SIZE as u64 - 1, out)
}

/// `limit` is the size of the largest flatbuffer.
fn write_within(module: &Module, limit: u64, out: &mut dyn Write) -> Result<(), WriteError> {
    let function = only_function(module)?;
    let build = |placement| Writer::build(module.body(), function, placement);
    let mut writer = build(Placement::Inside)?;
    if writer.tables().len() as u64 + writer.data_size > limit {
        let size = build(Placement::Behind(0))?.tables().len();
        writer = build(Placement::Behind(size as u64))?;
    }
    out.write_all(writer.tables())?;
    for (blob, copies) in &writer.data {
        let size = blob.len() as u64 * copies;
        out.write_all([0, size as u32].map(u32::to_le_bytes).as_flattened())?;
        blob.write_repeated(*copies, out)?;
        out.write_all(
            &[0; ALIGNMENT as usize][..(size.next_multiple_of(ALIGNMENT) - size) as usize],
        )?;
    }
    Ok(())
}

fn only_function(module: &Module) -> Result<Op> {
    let body = module.body();
    let mut ops = body.top_ops().filter(|&op| !body.is::<Variable>(op));
    let is_defined =
        |op| body.is::<Func>(op) && body.inner(op).is_some_and(|inner| inner.entry().is_some());
    match (ops.next(), ops.next()) {
        (Some(function), None) if is_defined(function) => Ok(function),
        (Some(op), second) => Err(body.error(
            second.unwrap_or(op),
            "cannot be in a .tosa file, which holds one function and its variables",
        )),
        (None, _) => {
            Err(Diagnostic::error(module.holder.loc(module.op), "there is no function to write"))
        }
    }
}

impl<'a> Writer<'a> {
    fn build(globals: &'a Body, function: Op, placement: Placement) -> Result<Self> {
        let (ctx, body) = (globals.ctx(), globals.inner(function).expect("it is a function"));
        let mut writer = Self {
            ctx,
            globals,
            builder: FlatBufferBuilder::new(),
            placement,
            regions: Vec::new(),
            graph_count: 0,
            data: Vec::new(),
            data_size: 0,
            is_draft: false,
            features: 0,
        };
        // This makes the size of the tables a multiple of the alignment.
        writer.builder.push(0_u64);
        let name_at = |site: AttrSite| {
            function::attrs_at(globals, function, site).entry(ctx, NAME_ATTR)?.as_str(ctx)
        };
        writer.graph("main", body, body.roots()[0], &name_at)?;
        writer.finish();
        Ok(writer)
    }

    fn finish(&mut self) {
        use schema::{compatibility, graph, version};
        let (b, is_draft) = (&mut self.builder, self.is_draft || self.features != 0);
        self.regions.rotate_right(1);
        let regions = b.create_vector(&self.regions);
        let version = table!(b,
            version::MAJOR => 1_i32,
            version::MINOR => i32::from(is_draft),
            version::PATCH => 0_i32,
            version::DRAFT => is_draft,
        );
        let needs =
            (self.features != 0).then(|| table!(b, compatibility::FEATURES => self.features));
        let root = table!(b, graph::VERSION => version, graph::REGIONS => regions; graph::COMPATIBILITY => needs);
        b.finish(root, Some(schema::IDENTIFIER));
    }

    fn tables(&self) -> &[u8] {
        self.builder.finished_data()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn data_behind_a_full_flatbuffer_reads_back() {
        let ctx = Context::new(&[&spirelle_func::DIALECT, &spirelle_tosa::DIALECT]);
        let text = r#"func.func @main() -> (tensor<3xi8>, tensor<9xi16>) {
          %a = "tosa.const"() {values = dense<[1, 2, 3]> : tensor<3xi8>} : () -> tensor<3xi8>
          %b = "tosa.const"() {values = dense<-2> : tensor<9xi16>} : () -> tensor<9xi16>
          return %a, %b : tensor<3xi8>, tensor<9xi16>
        }"#;
        let module = Module::parse_str(&ctx, text).unwrap();
        let [inside, behind] = [u64::MAX, 0].map(|limit| {
            let mut file = Vec::new();
            write_within(&module, limit, &mut file).unwrap();
            (file.len(), crate::read(&ctx, spirelle_ir::Source::new("", file)).unwrap().to_string())
        });
        assert!(behind.0 > inside.0, "offsets and sizes take more room than vectors");
        assert_eq!(behind.1, inside.1);
        assert!(inside.1.contains("dense<[1, 2, 3]>") && inside.1.contains("dense<-2>"));
    }
}
