//! Putting instructions together, and into the parts of the binary.

use spirelle_ir::{Attr, AttrKind, Result};
use spirelle_spirv::LineAttr;
use spirelle_spirv::grammar::Section;
use spirv::{Capability, Op as Opcode};

use super::Writer;

/// The most words in one instruction.
pub const LONGEST: usize = u16::MAX as usize;

/// The parts of a binary, in order.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Header,
    Capabilities,
    Extensions,
    Imports,
    MemoryModel,
    EntryPoints,
    ExecutionModes,
    Strings,
    Sources,
    Names,
    Processes,
    Annotations,
    Globals,
    Declarations,
    Functions,
    GraphEntryPoints,
    Graphs,
    /// Extended instructions that describe whole graphs.
    AfterGraphs,
    /// Those that describe the values inside them.
    GraphNotes,
}

impl Part {
    pub const COUNT: usize = Self::GraphNotes as usize + 1;
}

impl From<Section> for Part {
    fn from(section: Section) -> Self {
        match section {
            Section::Capabilities => Self::Capabilities,
            Section::Extensions => Self::Extensions,
            Section::MemoryModel => Self::MemoryModel,
            Section::EntryPoints => Self::EntryPoints,
            Section::ExecutionModes => Self::ExecutionModes,
            Section::Sources => Self::Sources,
            Section::Processes => Self::Processes,
            Section::Graphs => Self::GraphEntryPoints,
        }
    }
}

/// Where an unfinished instruction starts.
#[must_use]
pub struct Open(usize);

/// Appends an instruction that is too long for one, as its start and continuations.
pub fn append_continued(out: &mut Vec<u32>, opcode: u32, continuation: Opcode, operands: &[u32]) {
    for (index, piece) in operands.chunks(LONGEST - 1).enumerate() {
        let opcode = if index == 0 { opcode } else { continuation as u32 };
        out.push((piece.len() as u32 + 1) << 16 | opcode);
        out.extend(piece);
    }
}

impl Writer<'_> {
    #[inline]
    pub(super) fn fresh_id(&mut self) -> u32 {
        self.bound += 1;
        self.bound - 1
    }

    #[inline]
    pub(super) fn begin(&mut self, opcode: u32, first: &[u32]) -> Open {
        let start = self.pending.len();
        self.pending.push(opcode);
        self.pending.extend_from_slice(first);
        Open(start)
    }

    #[inline]
    pub(super) fn end(&mut self, Open(start): Open, part: Part) -> Result {
        let count = self.pending.len() - start;
        if count > LONGEST {
            return self.end_long(start, part);
        }
        let words = &mut self.parts[part as usize];
        words.reserve(count);
        words.push(self.pending[start] | (count as u32) << 16);
        // Most instructions are a few words that were just stored, which `memcpy` is slow to load.
        self.pending[start + 1..].iter().for_each(|&word| words.push(word));
        self.pending.truncate(start);
        Ok(())
    }

    #[cold]
    fn end_long(&mut self, start: usize, part: Part) -> Result {
        let words = self.pending.split_off(start);
        let continuation = self.continuation(words[0], words.len())?;
        append_continued(&mut self.parts[part as usize], words[0], continuation, &words[1..]);
        Ok(())
    }

    /// The instruction that continues one of `count` words, which is too many.
    pub(super) fn continuation(&self, opcode: u32, count: usize) -> Result<Opcode> {
        let continuation = match Opcode::from_u32(opcode) {
            Some(Opcode::TypeStruct) => Some(Opcode::TypeStructContinuedINTEL),
            Some(Opcode::ConstantComposite) => Some(Opcode::ConstantCompositeContinuedINTEL),
            Some(Opcode::SpecConstantComposite) => {
                Some(Opcode::SpecConstantCompositeContinuedINTEL)
            }
            _ => None,
        };
        continuation.filter(|_| self.declares(Capability::LongCompositesINTEL)).ok_or_else(|| {
            self.error(format!("this needs an instruction of {count} words; the most is {LONGEST}"))
        })
    }

    /// Ends a declaration whose id, its word `id_at`, is still zero. If there is one like it
    /// already, that stands for it.
    pub(super) fn end_unique(&mut self, open: Open, id_at: usize) -> Result<u32> {
        let words = &self.pending[open.0..];
        if let Some(&id) = self.unique.get(words) {
            self.pending.truncate(open.0);
            return Ok(id);
        }
        self.unique.insert(words.into(), self.bound);
        self.end_fresh(open, id_at)
    }

    /// Ends a declaration, and gives it a new id as its word `id_at`.
    pub(super) fn end_fresh(&mut self, open: Open, id_at: usize) -> Result<u32> {
        let id = self.fresh_id();
        self.set_word(&open, id_at, id);
        self.end(open, Part::Globals).map(|()| id)
    }

    pub(super) fn set_word(&mut self, open: &Open, index: usize, word: u32) {
        self.pending[open.0 + index] = word;
    }

    #[inline]
    pub(super) fn emit(&mut self, part: Part, opcode: Opcode, operands: &[u32]) -> Result {
        let open = self.begin(opcode as u32, operands);
        self.end(open, part)
    }

    pub(super) fn emit_with_text(
        &mut self,
        part: Part,
        opcode: Opcode,
        first: &[u32],
        text: &[u8],
    ) -> Result {
        let open = self.begin(opcode as u32, first);
        self.push_text(text)?;
        self.end(open, part)
    }

    pub(super) fn push_text(&mut self, text: &[u8]) -> Result {
        if text.contains(&0) {
            return Err(self.error("a string in SPIR-V cannot hold a zero byte"));
        }
        let (whole, rest) = text.as_chunks();
        let mut last = [0; 4];
        last[..rest.len()].copy_from_slice(rest);
        self.pending.extend(whole.iter().chain([&last]).map(|&bytes| u32::from_le_bytes(bytes)));
        Ok(())
    }

    /// Adds a case, a number of at most 32 bits, a string, or an array of those.
    pub(super) fn push_literal(&mut self, attr: Attr) -> Result {
        let ctx = self.ctx;
        let word = match &ctx[attr] {
            &AttrKind::Enum(_, value) => Some(value),
            AttrKind::Array(items) => {
                return items.iter().try_for_each(|&it| self.push_literal(it));
            }
            _ if let Some(text) = attr.as_bytes(ctx) => return self.push_text(text),
            _ => attr.as_bits(ctx).and_then(|bits| bits.try_into().ok()),
        };
        let word = word.ok_or_else(|| self.error(format!("{} is not a word", ctx.show(attr))))?;
        self.pending.push(word);
        Ok(())
    }

    /// The id of an `OpString`.
    pub(super) fn string(&mut self, text: Attr) -> Result<u32> {
        if let Some(&id) = self.strings.get(&text) {
            return Ok(id);
        }
        let (id, bytes) = (self.fresh_id(), text.as_bytes(self.ctx).unwrap_or_default());
        self.strings.insert(text, id);
        self.emit_with_text(Part::Strings, Opcode::String, &[id], bytes).map(|()| id)
    }

    /// Puts what comes next in `part` under a source line, or under none.
    #[inline]
    pub(super) fn set_line(&mut self, part: Part, line: Option<Attr>) -> Result {
        if std::mem::replace(&mut self.lines[part as usize], line) == line {
            return Ok(());
        }
        let Some(line) = line else { return self.emit(part, Opcode::NoLine, &[]) };
        let ctx = self.ctx;
        let line = LineAttr::cast(ctx, line)
            .ok_or_else(|| self.error("'source_line' must be a #spirv.line"))?;
        let name = line.0.as_dialect(ctx).and_then(|it| it.params[0]).unwrap_or(Attr::UNIT);
        let file = self.string(name)?;
        self.emit(part, Opcode::Line, &[file, line.line(ctx), line.column(ctx)])
    }
}
