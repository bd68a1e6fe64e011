//! The serializer. Each part of the binary has its own buffer, and types, constants and symbols
//! are declared when they are first needed, so one pass over the module is enough.

mod blocks;
mod constants;
mod decorations;
mod dense;
mod functions;
mod instructions;
mod symbols;
mod types;
mod words;

use std::io::{self, Write};

use hashbrown::{HashMap, HashSet};
use spirelle_ir::{
    Attr, Body, Context, Diagnostic, Loc, Module, Op, OpView, Result, Type, WriteError, builtin,
    limits, parallel,
};
use spirelle_spirv::{self as dialect, VceAttr};
use spirv::{Capability, Op as Opcode};

use crate::HEADER_WORDS;
use dense::{Rows, Scalars};
use symbols::Symbol;
use words::Part;

/// A little more than the average operation of a function takes.
const WORDS_PER_OP: usize = 5;

/// Writes a verified `spirv.module`, which may stand alone in a `builtin.module`. Nothing is
/// written unless all of it can be.
pub fn write(module: &Module, out: &mut dyn Write) -> Result<(), WriteError> {
    Ok(Binary::of(module)?.write_to(ByteOrder::Little, out)?)
}

/// The order of the bytes in each word of a file.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum ByteOrder {
    /// The lowest byte first, as nearly every tool writes.
    Little,
    /// The highest byte first.
    Big,
}

/// A serialized module. Its dense constants are still in the context, and are spelled out only as
/// it is written.
pub struct Binary<'a> {
    parts: [Vec<u32>; Part::COUNT],
    rows: Vec<Rows<'a>>,
    scalars: Scalars,
}

impl<'a> Binary<'a> {
    /// Serializes the one `spirv.module` that `module` is or holds.
    pub fn of(module: &'a Module) -> Result<Self> {
        let (mut body, mut op) = (&module.holder, module.op);
        while let Some(inner) = body.inner(op).filter(|_| body.is::<builtin::Module>(op)) {
            let mut modules = inner
                .top_ops()
                .filter(|&it| inner.is::<dialect::Module>(it) || inner.is::<builtin::Module>(it));
            let first = modules.next().ok_or_else(|| body.error(op, "holds no 'spirv.module'"))?;
            if let Some(second) = modules.next() {
                return Err(inner.error(second, "is a second module, and a binary holds only one"));
            }
            (body, op) = (inner, first);
        }
        Self::new(body, op)
    }

    /// Serializes `op`, a verified `spirv.module` that stands in `body`.
    pub fn new(body: &'a Body, op: Op) -> Result<Self> {
        let (module, table) = dialect::Module::cast(body, op)
            .zip(body.inner(op))
            .ok_or_else(|| body.error(op, "is not a 'spirv.module'"))?;
        let vce = module.vce_triple(body).ok_or_else(|| {
            body.error(op, "states no version: add 'requires', or run --spirv-update-vce")
        })?;
        let mut writer = Writer::new(table, vce, body.loc(op));
        writer.parts[Part::Functions as usize].reserve(WORDS_PER_OP * table.cost());
        writer.preamble(body, module)?;
        table.top_ops().try_for_each(|op| writer.top_level(op))?;
        let version = 1 << 16 | (vce.version(body.ctx()) as u32) << 8;
        let header: [u32; HEADER_WORDS] = [spirv::MAGIC_NUMBER, version, 0, writer.bound, 0];
        writer.parts[Part::Header as usize].extend(header);
        // Only rows look scalars up, and the table may be as large as the binary.
        let scalars = if writer.rows.is_empty() { Scalars::default() } else { writer.scalars };
        Ok(Self { parts: writer.parts, rows: writer.rows, scalars })
    }

    /// The number of words.
    pub fn word_count(&self) -> usize {
        self.parts.iter().map(Vec::len).chain(self.rows.iter().map(Rows::word_count)).sum()
    }

    /// All the words.
    pub fn to_words(&self) -> Vec<u32> {
        let mut all = Vec::with_capacity(self.word_count());
        let Ok(()) = self.try_for_each_run(|words| {
            all.extend(words);
            Ok::<_, std::convert::Infallible>(())
        });
        all
    }

    /// Streams the words to `out`.
    pub fn write_to(&self, order: ByteOrder, out: &mut dyn Write) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.try_for_each_run(|words| {
            words.chunks(1 << 14).try_for_each(|words| {
                bytes.clear();
                match order {
                    ByteOrder::Little => bytes.extend(words.iter().map(|word| word.to_le_bytes())),
                    ByteOrder::Big => bytes.extend(words.iter().map(|word| word.to_be_bytes())),
                }
                out.write_all(bytes.as_flattened())
            })
        })
    }

    fn try_for_each_run<E>(&self, mut visit: impl FnMut(&[u32]) -> Result<(), E>) -> Result<(), E> {
        for (index, words) in self.parts.iter().enumerate() {
            let mut done = 0;
            for rows in self.rows.iter().filter(|_| index == Part::Globals as usize) {
                visit(&words[done..rows.position])?;
                rows.try_for_each_run(&self.scalars, &mut visit)?;
                done = rows.position;
            }
            visit(&words[done..])?;
        }
        Ok(())
    }
}

/// An id of zero means that there is none yet.
struct Writer<'a> {
    ctx: &'a Context,
    /// The body of the module.
    table: &'a Body,
    vce: VceAttr,
    /// Where an error is.
    loc: Loc,
    depth: usize,
    /// The next id.
    bound: u32,
    parts: [Vec<u32>; Part::COUNT],
    /// The source line that is in force at the end of each part.
    lines: [Option<Attr>; Part::COUNT],
    /// The unfinished instructions. One that another needs goes on top of it.
    pending: Vec<u32>,
    /// The declarations that are made only once, by their words.
    unique: HashMap<Box<[u32]>, u32>,
    types: Vec<u32>,
    /// How many recursive structures are being declared.
    open_structures: usize,
    /// Pointer types that have only been declared forward.
    forward_pointers: Vec<Type>,
    /// The structures that were decorated as blocks because a variable is of one.
    blocks: HashSet<Type>,
    /// By type, value and decorations.
    constants: HashMap<(Type, Attr, Attr), u32>,
    /// By their own ids.
    graph_constants: HashMap<Attr, u32>,
    scalars: Scalars,
    rows: Vec<Rows<'a>>,
    strings: HashMap<Attr, u32>,
    /// Where a dictionary was written among the annotations, for an argument or for anything else.
    decorations: HashMap<(Attr, bool), usize>,
    imports: HashMap<&'a str, u32>,
    symbols: Vec<Symbol>,
    /// The ids of the values of the function, and of those of the module's own body.
    values: [Vec<u32>; 2],
}

impl<'a> Writer<'a> {
    fn new(table: &'a Body, vce: VceAttr, loc: Loc) -> Self {
        Self {
            ctx: table.ctx(),
            table,
            vce,
            loc,
            depth: 0,
            bound: 1,
            parts: Default::default(),
            lines: Default::default(),
            pending: Vec::new(),
            unique: HashMap::new(),
            types: Vec::new(),
            open_structures: 0,
            blocks: HashSet::new(),
            forward_pointers: Vec::new(),
            constants: HashMap::new(),
            graph_constants: HashMap::new(),
            scalars: Scalars::default(),
            rows: Vec::new(),
            strings: HashMap::new(),
            decorations: HashMap::new(),
            imports: HashMap::new(),
            symbols: vec![Symbol::default(); table.op_capacity()],
            values: [Vec::new(), vec![0; table.value_capacity()]],
        }
    }

    fn preamble(&mut self, body: &Body, module: dialect::Module) -> Result {
        for capability in self.vce.capabilities(self.ctx) {
            self.emit(Part::Capabilities, Opcode::Capability, &[capability as u32])?;
        }
        for extension in self.vce.extensions(self.ctx) {
            self.emit_with_text(Part::Extensions, Opcode::Extension, &[], extension.as_bytes())?;
        }
        let models = [module.addressing_model(body) as u32, module.memory_model(body) as u32];
        self.emit(Part::MemoryModel, Opcode::MemoryModel, &models)
    }

    fn declares(&self, capability: Capability) -> bool {
        self.vce.capabilities(self.ctx).any(|own| own == capability)
    }

    fn error(&self, message: impl Into<String>) -> Diagnostic {
        Diagnostic::error(self.loc, message)
    }

    /// Runs one level of a recursion whose depth comes from the module.
    fn nested<T: Send>(&mut self, level: impl FnOnce(&mut Self) -> Result<T> + Send) -> Result<T> {
        // Between two levels of the text there may be a type, a constant and a symbol.
        if self.depth > 4 * limits::NESTING {
            return Err(self.error("this depends on itself, or nests too deep to be written"));
        }
        self.depth += 1;
        let result = parallel::nest(|| level(self));
        self.depth -= 1;
        result
    }
}
