//! The names that values and blocks are printed under. They are the ones that MLIR gives.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::Arc;

use hashbrown::{DefaultHashBuilder, HashTable};

use super::{PIECE, PrintOptions, Printer, append_piece};
use crate::parse::cursor::continues_suffix;
use crate::{AttrKind, Block, Body, Loc, LocKind, Op, Region, Value};

/// What every text of names starts with, and what a value is called until it has a name.
const UNKNOWN: &[u8] = b"%<<unknown>>";

const FEW_WORDS: usize = 64;

/// A part of `Names::text`.
#[derive(Clone, Copy)]
struct Label {
    start: usize,
    len: u32,
    /// If several results share the text, one more than this one's position among them.
    member: u32,
}

impl Label {
    #[inline]
    fn range(self) -> Range<usize> {
        self.start..self.start + self.len as usize
    }
}

/// The words in use in one region, and in those around it.
struct Taken {
    words: HashTable<Label>,
    /// The part of the text of names that they are in, and where that starts.
    text: Box<[u8]>,
    start: usize,
    outer: Option<Arc<Taken>>,
}

impl Taken {
    fn has(&self, word: &[u8], hash: u64) -> bool {
        let text = |it: &Label| &self.text[it.start - self.start..][..it.len as usize];
        self.words.find(hash, |other| text(other) == word).is_some()
    }
}

/// Where the numbering of a region starts.
#[derive(Clone, Default)]
struct Counters {
    values: u32,
    arguments: u32,
    conflicts: u32,
    taken: Option<Arc<Taken>>,
}

/// The names of one body.
#[derive(Default)]
pub(super) struct Names {
    values: Vec<Label>,
    text: Vec<u8>,
    blocks: Vec<u32>,
    /// By operation, where the numbering of its body starts.
    inner_starts: Vec<Counters>,
    /// For words. Inner bodies share it, as they look words up in the tables of outer ones.
    hasher: DefaultHashBuilder,
}

struct Namer<'a> {
    body: &'a Body,
    options: &'a PrintOptions,
    names: Names,
    next: Counters,
    words_here: HashTable<Label>,
    word: String,
}

impl Names {
    pub fn for_top_level(body: &Body, op: Op, options: &PrintOptions) -> Self {
        let mut namer = Namer::new(body, options, Counters::default(), Default::default());
        namer.name_results(op);
        namer.run(vec![op], Vec::new())
    }

    /// The names for `inner`, the body of this body's operation `op`.
    pub fn for_inner(&self, op: Op, inner: &Body, options: &PrintOptions) -> Self {
        inner.prefetch();
        let start = self.inner_starts.get(op.index()).cloned().unwrap_or_default();
        let roots =
            inner.roots().iter().map(|&root| (Nested::Region(root), start.clone())).collect();
        Namer::new(inner, options, start, self.hasher.clone()).run(Vec::new(), roots)
    }

    /// Whether `value` is the second or a later result under one label.
    pub fn continues_group(&self, value: Value) -> bool {
        self.values[value.index()].member > 1
    }
}

enum Nested {
    Region(Region),
    Body(Op),
}

impl<'a> Namer<'a> {
    fn new(
        body: &'a Body,
        options: &'a PrintOptions,
        next: Counters,
        hasher: DefaultHashBuilder,
    ) -> Self {
        let unknown = Label { start: 0, len: UNKNOWN.len() as u32, member: 0 };
        let mut text = Vec::with_capacity(6 * body.value_capacity() + 2 * PIECE);
        text.extend_from_slice(UNKNOWN);
        let (values, blocks) =
            (vec![unknown; body.value_capacity()], vec![0; body.block_capacity()]);
        let names = Names { values, text, blocks, inner_starts: Vec::new(), hasher };
        Self { body, options, names, next, words_here: HashTable::new(), word: String::new() }
    }

    /// Names the regions of `holders`, then those that are `pending`, last first. In custom form
    /// each starts from the counters of the region around it; in generic form no number repeats.
    fn run(mut self, mut holders: Vec<Op>, mut pending: Vec<(Nested, Counters)>) -> Names {
        let (body, mut region_start) = (self.body, 0);
        loop {
            if !self.words_here.is_empty() && !holders.is_empty() {
                self.next.taken = Some(Arc::new(Taken {
                    words: std::mem::take(&mut self.words_here),
                    text: self.names.text[region_start..].into(),
                    start: region_start,
                    outer: self.next.taken.take(),
                }));
            }
            // Clearing costs as much as the capacity, which one large region must not pass on.
            if self.words_here.capacity() > FEW_WORDS {
                self.words_here = HashTable::new();
            }
            self.words_here.clear();
            region_start = self.names.text.len();
            for op in holders.drain(..) {
                let nested = body.regions(op).iter().map(|&region| Nested::Region(region));
                pending.extend(
                    nested
                        .chain(body.inner(op).map(|_| Nested::Body(op)))
                        .map(|each| (each, self.next.clone())),
                );
            }
            let Some((nested, start)) = pending.pop() else {
                self.names.text.extend_from_slice(&[0; PIECE]);
                return self.names;
            };
            self.next = if self.options.generic {
                Counters { taken: start.taken, ..self.next }
            } else {
                start
            };
            match nested {
                Nested::Region(region) => self.name_region(region, &mut holders),
                Nested::Body(op) => {
                    self.names.inner_starts.resize(body.op_capacity(), Counters::default());
                    self.names.inner_starts[op.index()] = self.next.clone();
                    body.inner(op)
                        .filter(|_| self.options.generic)
                        .into_iter()
                        .for_each(|inner| self.skip_over(inner));
                }
            }
        }
    }

    /// Moves the counters past all that `inner` will use.
    fn skip_over(&mut self, inner: &Body) {
        let mut count = |body: &Body, region: Region| {
            for (position, block) in body.blocks(region).enumerate() {
                let counter =
                    if position == 0 { &mut self.next.arguments } else { &mut self.next.values };
                *counter += body.arguments(block).len() as u32;
                self.next.values +=
                    body.ops(block).filter(|&op| !body.results(op).is_empty()).count() as u32;
            }
        };
        inner.roots().iter().for_each(|&root| count(inner, root));
        for (body, regions) in inner.walk_deep().map(|(body, op)| body.all_regions(op)) {
            regions.iter().for_each(|&region| count(body, region));
        }
    }

    fn name_region(&mut self, region: Region, holders: &mut Vec<Op>) {
        let body = self.body;
        for (block, position) in body.blocks(region).zip(0..) {
            self.names.blocks[block.index()] = position;
            for &argument in body.arguments(block) {
                self.word.clear();
                self.word_from_location(body.value_loc(argument));
                self.names.values[argument.index()] = self.label(position == 0);
            }
            for op in body.ops(block) {
                self.name_results(op);
                if !body.def(op).regions.is_empty() {
                    holders.push(op);
                }
            }
        }
    }

    #[inline(always)]
    fn name_results(&mut self, op: Op) {
        let body = self.body;
        let hook = body.def(op).result_name.filter(|_| !self.options.generic);
        for (index, result) in body.results(op).enumerate() {
            self.word.clear();
            hook.into_iter().for_each(|hook| hook(op, body, index, &mut self.word));
            self.names.values[result.index()] = if index == 0 || !self.word.is_empty() {
                self.word_from_location(body.loc(op));
                self.label(false)
            } else {
                let before = &mut self.names.values[result.index() - 1];
                before.member = before.member.max(1);
                Label { member: before.member + 1, ..*before }
            };
        }
    }

    #[inline]
    fn word_from_location(&mut self, loc: Loc) {
        let ctx = self.body.ctx();
        if let Some(AttrKind::Loc(LocKind::Name(name, _))) = self
            .options
            .names_from_locations
            .then(|| loc.stated_in(ctx))
            .flatten()
            .map(|it| &ctx[it])
        {
            name.as_str(ctx).unwrap_or_default().clone_into(&mut self.word);
        }
    }

    /// The next label: `self.word` made unique if it is not empty, else a number.
    #[inline]
    fn label(&mut self, is_entry_argument: bool) -> Label {
        if !self.word.is_empty() {
            return self.word_label();
        }
        let counter =
            if is_entry_argument { &mut self.next.arguments } else { &mut self.next.values };
        let (start, text) = (self.names.text.len(), &mut self.names.text);
        text.push(b'%');
        if is_entry_argument {
            text.extend_from_slice(b"arg");
        }
        text.extend_from_slice(itoa::Buffer::new().format(*counter).as_bytes());
        *counter += 1;
        Label { start, len: (text.len() - start) as u32, member: 0 }
    }

    #[inline(never)]
    fn word_label(&mut self) -> Label {
        let Self { names: Names { text, hasher, .. }, words_here, next, word, .. } = self;
        let start = text.len();
        text.push(b'%');
        if word
            .bytes()
            .next()
            .is_some_and(|it| it.is_ascii_digit() || !continues_suffix(it) && it != b' ')
        {
            text.push(b'_');
        }
        for byte in word.bytes() {
            match byte {
                _ if continues_suffix(byte) => text.push(byte),
                b' ' => text.push(b'_'),
                _ => text.extend(format!("{byte:X}").bytes()),
            }
        }
        let stem_end = text.len();
        loop {
            let (word, hash) = (&text[start..], hasher.hash_one(&text[start..]));
            let mut outer =
                std::iter::successors(next.taken.as_deref(), |taken| taken.outer.as_deref());
            let is_argument = word
                .strip_prefix(b"%arg")
                .is_some_and(|number| !number.is_empty() && number.iter().all(u8::is_ascii_digit));
            if !is_argument
                && words_here.find(hash, |other| text[other.range()] == *word).is_none()
                && !outer.any(|taken| taken.has(word, hash))
            {
                let label = Label { start, len: word.len() as u32, member: 0 };
                words_here.insert_unique(hash, label, |it| hasher.hash_one(&text[it.range()]));
                return label;
            }
            text.truncate(stem_end);
            text.push(b'_');
            text.extend_from_slice(itoa::Buffer::new().format(next.conflicts).as_bytes());
            next.conflicts += 1;
        }
    }
}

impl Printer<'_> {
    /// Writes the name of a value.
    #[inline(always)]
    pub fn value(&mut self, value: Value) {
        if let Some(member) = self.value_label(value).checked_sub(1) {
            self.member(member);
        }
    }

    #[cold]
    fn member(&mut self, position: u32) {
        self.text("#");
        self.integer(position);
    }

    /// Writes the name that `value` may share with others, and returns its `Label::member`.
    #[inline(always)]
    pub(super) fn value_label(&mut self, value: Value) -> u32 {
        let label = self.names.values[value.index()];
        append_piece(&mut self.out, &self.names.text, label.range());
        label.member
    }

    /// Writes the name of a block.
    pub fn block_name(&mut self, block: Block) {
        self.text("^bb");
        self.integer(self.block_position(block));
    }

    pub(super) fn block_position(&self, block: Block) -> u32 {
        self.names.blocks[block.index()]
    }
}
