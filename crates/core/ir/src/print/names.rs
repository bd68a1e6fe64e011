//! The names that values and blocks are printed under. They are the ones that MLIR gives.

use std::fmt::Write;
use std::ops::Range;
use std::sync::Arc;

use hashbrown::{HashMap, HashSet};

use super::{PrintOptions, Printer};
use crate::parse::cursor::SUFFIX;
use crate::{AttrKind, Block, Body, Loc, LocKind, Op, Region, Value};

#[derive(Clone, Copy, Default, PartialEq)]
enum Label {
    #[default]
    Unknown,
    Number(u32),
    Argument(u32),
    /// An entry of `Names::words`.
    Word(u32),
}

/// The words in use in one region, and in those around it.
struct Taken {
    words: HashSet<Box<str>>,
    outer: Option<Arc<Taken>>,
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
    /// Each value's label, and its position if several results share that label.
    values: Vec<(Label, Option<u32>)>,
    words: Vec<Range<usize>>,
    text: String,
    blocks: Vec<u32>,
    inner_starts: HashMap<Op, Counters>,
}

struct Namer<'a> {
    body: &'a Body,
    options: &'a PrintOptions,
    names: Names,
    next: Counters,
    words_here: HashSet<Box<str>>,
    word: String,
}

impl Names {
    pub fn for_top_level(body: &Body, op: Op, options: &PrintOptions) -> Self {
        let mut namer = Namer::new(body, options, Counters::default());
        namer.name_results(op);
        namer.run(vec![op], Vec::new())
    }

    /// The names for `inner`, the body of this body's operation `op`.
    pub fn for_inner(&self, op: Op, inner: &Body, options: &PrintOptions) -> Self {
        let start = self.inner_starts.get(&op).cloned().unwrap_or_default();
        let roots =
            inner.roots().iter().map(|&root| (Nested::Region(root), start.clone())).collect();
        Namer::new(inner, options, start).run(Vec::new(), roots)
    }

    /// Whether `value` is the second or a later result under one label.
    pub fn continues_group(&self, value: Value) -> bool {
        self.values[value.index()].1.is_some_and(|member| member > 0)
    }
}

enum Nested {
    Region(Region),
    Body(Op),
}

impl<'a> Namer<'a> {
    fn new(body: &'a Body, options: &'a PrintOptions, next: Counters) -> Self {
        let values = vec![(Label::Unknown, None); body.value_capacity()];
        let names = Names { values, blocks: vec![0; body.block_capacity()], ..Names::default() };
        Self { body, options, names, next, words_here: HashSet::new(), word: String::new() }
    }

    /// Names the regions of `holders`, then those that are `pending`, last first. In custom form
    /// each starts from the counters of the region around it; in generic form no number repeats.
    fn run(mut self, mut holders: Vec<Op>, mut pending: Vec<(Nested, Counters)>) -> Names {
        let body = self.body;
        loop {
            if !self.words_here.is_empty() && !holders.is_empty() {
                self.next.taken = Some(Arc::new(Taken {
                    words: std::mem::take(&mut self.words_here),
                    outer: self.next.taken.take(),
                }));
            }
            self.words_here.clear();
            for op in holders.drain(..) {
                let nested = body.regions(op).iter().map(|&region| Nested::Region(region));
                pending.extend(
                    nested
                        .chain(body.inner(op).map(|_| Nested::Body(op)))
                        .map(|each| (each, self.next.clone())),
                );
            }
            let Some((nested, start)) = pending.pop() else { return self.names };
            self.next = if self.options.generic {
                Counters { taken: start.taken, ..self.next }
            } else {
                start
            };
            match nested {
                Nested::Region(region) => self.name_region(region, &mut holders),
                Nested::Body(op) => {
                    self.names.inner_starts.insert(op, self.next.clone());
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
                self.names.values[argument.index()].0 = self.label(position == 0);
            }
            for op in body.ops(block) {
                self.name_results(op);
                if !body.def(op).regions.is_empty() {
                    holders.push(op);
                }
            }
        }
    }

    #[inline]
    fn name_results(&mut self, op: Op) {
        let body = self.body;
        let hook = body.def(op).result_name.filter(|_| !self.options.generic);
        let mut group = (Label::Unknown, 0);
        for (index, result) in body.results(op).enumerate() {
            self.word.clear();
            hook.into_iter().for_each(|hook| hook(op, body, index, &mut self.word));
            if index == 0 || !self.word.is_empty() {
                self.word_from_location(body.loc(op));
                group = (self.label(false), 0);
                self.names.values[result.index()].0 = group.0;
            } else {
                group.1 += 1;
                self.names.values[result.index() - group.1 as usize].1 = Some(0);
                self.names.values[result.index()] = (group.0, Some(group.1));
            }
        }
    }

    #[inline]
    fn word_from_location(&mut self, loc: Loc) {
        let ctx = self.body.ctx();
        if let Some(AttrKind::Loc(LocKind::Name(name, _))) =
            loc.stated().filter(|_| self.options.names_from_locations).map(|it| &ctx[it])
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
        *counter += 1;
        if is_entry_argument { Label::Argument(*counter - 1) } else { Label::Number(*counter - 1) }
    }

    fn word_label(&mut self) -> Label {
        let (start, text) = (self.names.text.len(), &mut self.names.text);
        if self.word.starts_with(|first: char| first.is_ascii_digit()) {
            text.push('_');
        }
        for byte in self.word.bytes() {
            match byte {
                b' ' => text.push('_'),
                _ if SUFFIX[usize::from(byte)] => text.push(byte.into()),
                _ => write!(text, "{byte:X}").expect("writing to memory cannot fail"),
            }
        }
        let stem_end = text.len();
        let words_here = &mut self.words_here;
        let is_taken = |word: &str, next: &Counters| {
            let mut outer =
                std::iter::successors(next.taken.as_deref(), |taken| taken.outer.as_deref());
            let is_argument =
                word.strip_prefix("arg").is_some_and(|number| number.parse::<u32>().is_ok());
            is_argument
                || words_here.contains(word)
                || outer.any(|taken| taken.words.contains(word))
        };
        while is_taken(&text[start..], &self.next) {
            text.truncate(stem_end);
            text.extend(["_", itoa::Buffer::new().format(self.next.conflicts)]);
            self.next.conflicts += 1;
        }
        words_here.insert(text[start..].into());
        self.names.words.push(start..text.len());
        Label::Word(self.names.words.len() as u32 - 1)
    }
}

impl Printer<'_> {
    /// Writes the name of a value.
    #[inline]
    pub fn value(&mut self, value: Value) {
        self.value_label(value);
        if let Some(member) = self.names.values[value.index()].1 {
            self.text("#");
            self.integer(member);
        }
    }

    #[inline]
    pub(super) fn value_label(&mut self, value: Value) {
        self.out.push(b'%');
        match self.names.values[value.index()].0 {
            Label::Unknown => self.text("<<unknown>>"),
            Label::Number(number) => self.integer(number),
            Label::Argument(number) => {
                self.text("arg");
                self.integer(number);
            }
            Label::Word(word) => self.out.extend_from_slice(
                self.names.text[self.names.words[word as usize].clone()].as_bytes(),
            ),
        }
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
