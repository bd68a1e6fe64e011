//! The deserializer. It finds where each id is defined, reads the types and constants, and then,
//! with all that fixed, reads the functions side by side.

mod constants;
mod cursor;
mod cycles;
mod emit;
mod functions;
mod graphs;
mod index;
mod memo;
mod notes;
mod opcodes;
mod operands;
mod regions;
mod symbols;
mod types;

use std::borrow::Cow;
use std::sync::atomic::AtomicBool;

use spirelle_ir::{Attr, Context, Diagnostic, Module, Result, Source, Type};
use spirv::Op as Opcode;

use constants::Constant;
use cursor::{Cursor, Input};
use index::{Definition, Index};
use memo::Memo;

/// Whether `bytes` start as a SPIR-V binary does, in either byte order.
pub fn is_spirv(bytes: &[u8]) -> bool {
    let magic = spirv::MAGIC_NUMBER;
    bytes.starts_with(&magic.to_le_bytes()) || bytes.starts_with(&magic.to_be_bytes())
}

/// Reads a binary in either byte order as a `spirv.module`, without verifying it. Locations are
/// the offsets of instructions, in words.
pub fn read(ctx: &Context, source: Source) -> Result<Module> {
    let (whole, rest) = source.buffer.as_chunks();
    let refuse = |message: &str| Err(Diagnostic::error(ctx.whole_file(&source.name), message));
    if !is_spirv(&source.buffer) {
        return refuse("this is not a SPIR-V binary: it does not start with 0x07230203");
    } else if !rest.is_empty() {
        return refuse(&format!("the binary is cut off inside word {}", whole.len()));
    }
    let words = match bytemuck::try_cast_slice(&source.buffer) {
        Ok(words @ [spirv::MAGIC_NUMBER, ..]) => Cow::Borrowed(words),
        _ if whole[0] == spirv::MAGIC_NUMBER.to_le_bytes() => {
            whole.iter().map(|&bytes| u32::from_le_bytes(bytes)).collect()
        }
        _ => whole.iter().map(|&bytes| u32::from_be_bytes(bytes)).collect(),
    };
    read_words(ctx, &source.name, &words)
}

/// Like [`read`], for the words of a binary that messages call `name`.
pub fn read_words(ctx: &Context, name: &str, words: &[u32]) -> Result<Module> {
    let source = ctx.add_binary_source(name, "word", words.len() + 1);
    let input = Input { ctx, source, words, memo: Memo::new(words.len()) };
    let index = Index::new(&input)?;
    let mut reader = Reader {
        ctx,
        input: &input,
        meanings: Vec::from_iter(index.globals.iter().map(|_| Meaning::Unread)),
        index,
        annotated_types: Vec::new(),
        has_rare_types: false,
        graph_notes: Vec::new(),
    };
    reader.name_symbols()?;
    reader.read_declarations()?;
    reader.find_graph_notes();
    reader.module()
}

/// What an id that is defined outside the functions stands for.
enum Meaning {
    Unread,
    Type(Type),
    Constant(Constant),
    String(Attr),
    /// An extended instruction set, by its name.
    Import(Attr, Option<&'static opcodes::Set>),
    Symbol(Symbol),
}

struct Symbol {
    /// A string attribute.
    name: Attr,
    reference: Attr,
    /// For a small `OpSpecConstantOp`, how many operations it is. As in MLIR, each use repeats them.
    inline_size: Option<u32>,
    /// Whether an attribute refers to it, so that even an inline one needs its symbol.
    is_mentioned: AtomicBool,
}

struct Reader<'a> {
    ctx: &'a Context,
    input: &'a Input<'a>,
    index: Index,
    /// For each of the index's globals.
    meanings: Vec<Meaning>,
    /// The types that cannot hold their own names and decorations, with those.
    annotated_types: Vec<(u32, Type, Attr)>,
    /// Whether any type is [rare](types::is_rare).
    has_rare_types: bool,
    /// The offsets of a graph and of an instruction outside it that names one of its values, sorted.
    graph_notes: Vec<(u32, u32)>,
}

impl<'a> Reader<'a> {
    #[inline]
    fn definition(&self, user: &Cursor<'_>, id: u32) -> Result<Definition> {
        self.index.definition(id).ok_or_else(|| user.error(format!("%{id} is not defined")))
    }

    #[inline]
    fn meaning(&self, id: u32) -> &Meaning {
        match self.index.definition(id) {
            Some(definition) if !definition.is_local => &self.meanings[definition.slot as usize],
            _ => &Meaning::Unread,
        }
    }

    /// The error for an id that is not `wanted`.
    #[cold]
    fn mismatch(&self, user: &Cursor<'_>, id: u32, wanted: &str) -> Diagnostic {
        match self.definition(user, id) {
            Ok(found) if found.at >= user.at && matches!(self.meaning(id), Meaning::Unread) => {
                user.error(format!("needs {wanted} that is defined before it, and %{id} is not"))
            }
            Ok(found) => {
                user.error(format!("needs {wanted}, but %{id} is an {}", self.at(found.at).name()))
            }
            Err(error) => error,
        }
    }

    #[inline]
    fn at(&self, at: u32) -> Cursor<'a> {
        self.input.at(at)
    }

    #[inline]
    fn type_of(&self, user: &Cursor<'_>, id: u32) -> Result<Type> {
        match self.meaning(id) {
            &Meaning::Type(ty) => Ok(ty),
            _ => Err(self.mismatch(user, id, "a type")),
        }
    }

    /// Reads the id of a type.
    #[inline]
    fn ty(&self, cursor: &mut Cursor<'_>) -> Result<Type> {
        let id = cursor.word()?;
        self.type_of(cursor, id)
    }

    /// The type of the value that the instruction at `at` defines; `none` if it states none.
    fn result_type(&self, at: u32) -> Result<Type> {
        let mut cursor = self.at(at);
        let is_symbol = matches!(cursor.opcode(), Some(Opcode::Function | Opcode::GraphARM));
        match opcodes::result_words(cursor.number) {
            Some(2) if !is_symbol => self.ty(&mut cursor),
            _ => Ok(Type::NONE),
        }
    }

    /// Reads the strings, types and constants, each after those that it needs.
    fn read_declarations(&mut self) -> Result {
        let (order, recursive) = self.declaration_order()?;
        let mut state = types::Duplicates::default();
        let mut dense_budget = constants::dense_budget(self.input.words.len());
        for &slot in &recursive {
            self.meanings[slot] = Meaning::Type(self.structure_identity(slot, &mut state)?.0);
        }
        for slot in order {
            let (at, id) = self.index.globals[slot];
            let mut cursor = self.at(at);
            self.meanings[slot] = match cursor.opcode() {
                Some(Opcode::SpecConstantOp) => {
                    self.consider_inlining(slot);
                    continue;
                }
                _ if !matches!(self.meanings[slot], Meaning::Unread) => continue,
                Some(Opcode::DecorationGroup | Opcode::GraphConstantARM) => continue,
                Some(Opcode::String) => Meaning::String(cursor.skip(1).last_string()?),
                Some(Opcode::ExtInstImport) => {
                    let name = cursor.skip(1).last_string()?;
                    Meaning::Import(name, name.as_str(self.ctx).and_then(opcodes::extended_set))
                }
                _ if opcodes::is_type(cursor.number) => {
                    Meaning::Type(self.read_type(cursor.skip(1), id, &mut state)?)
                }
                _ => Meaning::Constant(self.read_constant(&mut cursor, &mut dense_budget)?),
            };
        }
        recursive.into_iter().try_for_each(|slot| self.define_structure(slot))
    }
}
