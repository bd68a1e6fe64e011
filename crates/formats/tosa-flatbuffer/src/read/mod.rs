//! Reading a file into a module with one function.

mod attributes;
mod block;
mod tensors;

use hashbrown::{HashMap, HashSet};
use spirelle_flatbuffer::{Damaged, Table};
use spirelle_func::{Func, Return};
use spirelle_ir::function::attr_array;
use spirelle_ir::{
    Attr, Body, Buffer, Builder, Context, Diagnostic, Loc, LocKind, Module, OpHandle, Position,
    Source, SourceId,
};

use self::block::Ends;
use crate::schema::{self, FEATURE_MXFP, FEATURE_UNSIGNED_CAST, NAME_ATTR, VERSION_ATTR};

/// How much work each byte of a file may cause. Tables can be shared, so a small file could
/// otherwise stand for a huge graph.
const WORK_PER_BYTE: usize = 16;

/// Whether `bytes` start as a `.tosa` file does.
pub fn is_tosa(bytes: &[u8]) -> bool {
    bytes.get(4..8) == Some(schema::IDENTIFIER.as_bytes())
}

/// Reads a `.tosa` file, without verifying it. Weights stay slices of the source.
///
/// The location of an operation is its position among the file's operators, and is named after
/// its first output.
pub fn read(ctx: &Context, source: Source) -> spirelle_ir::Result<Module> {
    let file = ctx.whole_file(&source.name);
    read_module(ctx, &source, file).map_err(|fault| fault.at(file))
}

/// Why reading stopped.
enum Fault {
    Unplaced(String),
    Placed(Diagnostic),
}

type Result<T = (), E = Fault> = std::result::Result<T, E>;

impl Fault {
    fn at(self, loc: Loc) -> Diagnostic {
        match self {
            Self::Unplaced(message) => Diagnostic::error(loc, message),
            Self::Placed(diagnostic) => diagnostic,
        }
    }
}

impl From<Damaged> for Fault {
    fn from(damage: Damaged) -> Self {
        Self::Unplaced(format!("cannot read this TOSA file: {damage}"))
    }
}

impl From<String> for Fault {
    fn from(message: String) -> Self {
        Self::Unplaced(message)
    }
}

struct Reader<'a> {
    ctx: &'a Context,
    file: &'a Buffer,
    source: SourceId,
    /// Each graph by its name, with the number of its first operator.
    graphs: HashMap<&'a str, (Table<'a>, usize)>,
    /// The module's body, which takes the variables.
    globals: &'a mut Body,
    variables: HashSet<&'a str>,
    work_left: usize,
    depth: usize,
}

impl Reader<'_> {
    fn spend(&mut self, work: usize) -> Result {
        let left = self.work_left.checked_sub(work + 1);
        self.work_left =
            left.ok_or_else(|| "this file refers to the same data too many times".to_owned())?;
        Ok(())
    }
}

/// The version, as `1.0.2` or, for a draft, `1.1.0d`.
fn version(graph: Table<'_>) -> Result<String> {
    let table: Table<'_> = graph.get(schema::graph::VERSION)?.ok_or(Damaged { at: 0 })?;
    let part = |field| table.get::<i32>(field).map(|part| part.unwrap_or(-1));
    let (major, minor) = (part(schema::version::MAJOR)?, part(schema::version::MINOR)?);
    let draft = if table.get(schema::version::DRAFT)?.unwrap_or(true) { "d" } else { "" };
    let text = format!("{major}.{minor}.{}{draft}", part(schema::version::PATCH)?);
    if !matches!((major, minor), (1, 0 | 1)) {
        return Err(format!(
            "this is a file of TOSA {text}; only versions 1.0 and 1.1 can be read"
        )
        .into());
    }
    let needs = graph.get::<Table<'_>>(schema::graph::COMPATIBILITY)?;
    let features: u64 =
        needs.map_or(Ok(0), |needs| needs.value(schema::compatibility::FEATURES))?;
    match features & !(1 | FEATURE_MXFP | FEATURE_UNSIGNED_CAST) {
        0 => Ok(text),
        unknown => Err(format!(
            "this file needs feature {} of a newer TOSA format",
            unknown.trailing_zeros()
        )
        .into()),
    }
}

/// The name of an operator's first output, around whatever its producer noted.
fn operator_loc(ctx: &Context, file: &[u8], mut index: usize) -> Result<Option<Attr>, Damaged> {
    for region in Table::root(file)?.vector::<Table<'_>>(schema::graph::REGIONS)? {
        for block in region?.vector::<Table<'_>>(schema::region::BLOCKS)? {
            let mut operators = block?.vector::<Table<'_>>(schema::block::OPERATORS)?;
            if index >= operators.len() {
                index -= operators.len();
                continue;
            }
            let Some(operator) = operators.nth(index).transpose()? else { return Ok(None) };
            let name = operator.vector::<&str>(schema::operator::OUTPUTS)?.next().transpose()?;
            let noted = operator.get::<Table<'_>>(schema::operator::LOCATION)?;
            let noted = noted.map_or(Ok(""), |noted| noted.value(schema::location::TEXT))?;
            return Ok(name.map(|name| match noted {
                "" | "loc(unknown)" => ctx.name_loc(name),
                _ => ctx.loc(LocKind::Name(ctx.string(name), ctx.name_loc(noted))).to_attr(ctx),
            }));
        }
    }
    Ok(None)
}

fn read_module(ctx: &Context, source: &Source, loc: Loc) -> Result<Module> {
    let graph = Table::root(&source.buffer)?;
    let mut module = Module::new(ctx, loc);
    module.holder.set_attr(module.op, VERSION_ATTR, Some(ctx.string(&version(graph)?)));

    let (mut graphs, mut first, mut operators) = (HashMap::new(), None, 0_usize);
    let mut work_left = source.buffer.len().saturating_mul(WORK_PER_BYTE);
    for region in graph.vector::<Table<'_>>(schema::graph::REGIONS)? {
        let region = region?;
        // A graph is named by its region, or by its block if one region holds several.
        let mut name: Option<&str> = region.get(schema::region::NAME)?;
        for block in region.vector::<Table<'_>>(schema::region::BLOCKS)? {
            let block = block?;
            for name in name.take().into_iter().chain([block.value(schema::block::NAME)?]) {
                work_left = work_left.checked_sub(name.len() + 1).ok_or(Damaged { at: 0 })?;
                first.get_or_insert(name);
                graphs.entry(name).or_insert((block, operators));
            }
            operators += block.vector::<Table<'_>>(schema::block::OPERATORS)?.len();
        }
    }
    let main = if graphs.contains_key("main") { Some("main") } else { first };
    let main = main.ok_or_else(|| "this file holds no graph".to_owned())?;

    let items = ctx.add_binary_source(&source.name, "operator", operators.min(source.buffer.len()));
    let file = source.buffer.clone();
    ctx.state_item_locs(items, move |ctx, index| operator_loc(ctx, &file, index).ok()?);

    let mut globals = Body::with_entry(ctx, &[], loc);
    let mut reader = Reader {
        ctx,
        file: &source.buffer,
        source: items,
        graphs,
        globals: &mut globals,
        variables: HashSet::new(),
        work_left,
        depth: 0,
    };
    let mut body = Body::with_entry(ctx, &[], loc);
    let entry = body.entry().expect("it was just made");
    let Ends { input_names, output_names, results } = reader.graph(main, &mut body, entry, loc)?;
    let names = [("arg_attrs", input_names), ("res_attrs", output_names)].map(|(attr, names)| {
        (
            attr,
            attr_array(
                ctx,
                names.iter().map(|name| ctx.dict([ctx.named(NAME_ATTR, ctx.string(name))])),
            ),
        )
    });
    drop(reader);
    Return::build(&mut Builder::new(ctx, &mut body, Position::End(entry), loc), &results);

    let types = |values: &[_]| Vec::from_iter(values.iter().map(|&value| body.ty(value)));
    let ty = ctx.function_type(&types(body.arguments(entry)), &types(&results));
    let top = Position::End(globals.entry().expect("it was just made"));
    let mut builder = Builder::new(ctx, &mut globals, top, loc);
    let function = Func::build(&mut builder, "main", ty).op();
    names.into_iter().for_each(|(attr, names)| builder.set_attr(function, attr, names));
    builder.set_inner(function, Box::new(body));
    *module.body_mut() = globals;
    Ok(module)
}
