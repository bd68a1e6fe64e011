//! Writing: the operations first, numbering what they mention, and then the tables of that.

mod bytes;
mod entries;
mod ops;

use std::hash::Hash;
use std::io::{self, Write};

use hashbrown::HashMap;
use spirelle_ir::{Attr, Context, Loc, LocKind, Module, ResourceId, Type};

use crate::codes::{self, section, version};
use crate::layout::Field;
use bytes::Bytes;

const PRODUCER: &str = concat!("spirelle ", env!("CARGO_PKG_VERSION"), "\0");
/// The position of the builtin dialect in the file's list.
const BUILTIN: usize = 0;

/// Writes a verified module as bytecode.
pub fn write(module: &Module, out: &mut dyn Write) -> io::Result<()> {
    let mut tables = Tables::new(module.ctx());
    let ir = ops::top_level(&mut tables, module);
    let (entry_sizes, entries) = tables.entries();
    let (resource_sizes, alignment, resources) = tables.resource_sections();
    let mut properties = Bytes::default();
    properties.list(std::mem::take(&mut tables.properties), |out, each| {
        out.count(each.len());
        out.append(each);
    });

    let mut file = Bytes::default();
    file.raw(codes::MAGIC);
    file.number(version::LATEST);
    file.raw(PRODUCER.as_bytes());
    file.section(section::DIALECTS, tables.dialect_section());
    file.section(section::ENTRY_SIZES, entry_sizes);
    file.section(section::ENTRIES, entries);
    file.section(section::IR, ir);
    file.section(section::RESOURCE_SIZES, resource_sizes);
    file.aligned_section(section::RESOURCES, alignment, resources);
    file.section(section::STRINGS, tables.string_section());
    file.section(section::PROPERTIES, properties);
    file.write_to(out)
}

/// Numbers things in the order in which they are first mentioned.
struct Numbering<T> {
    items: Vec<T>,
    numbers: HashMap<T, usize>,
}

impl<T: Copy + Eq + Hash> Numbering<T> {
    fn new() -> Self {
        Self { items: Vec::new(), numbers: HashMap::new() }
    }

    fn of(&mut self, item: T) -> usize {
        *self.numbers.entry(item).or_insert_with(|| {
            self.items.push(item);
            self.items.len() - 1
        })
    }
}

/// Like [`Numbering`], for what has a small index.
struct DenseNumbering<T> {
    items: Vec<T>,
    /// By index, one more than the number, or zero.
    numbers: Vec<u32>,
}

impl<T> DenseNumbering<T> {
    fn new() -> Self {
        Self { items: Vec::new(), numbers: Vec::new() }
    }

    #[inline]
    fn of(&mut self, index: usize, item: T) -> usize {
        if index >= self.numbers.len() {
            self.numbers.resize(index + 1, 0);
        }
        if self.numbers[index] == 0 {
            self.items.push(item);
            self.numbers[index] = self.items.len() as u32;
        }
        self.numbers[index] as usize - 1
    }
}

/// An entry of the table of attributes.
#[derive(Clone, Copy)]
enum AttrEntry {
    Attr(Attr),
    /// A file, a line and a column. Nearly every operation of a text has its own, so these are not
    /// worth making attributes of.
    Point(Attr, (u32, u32)),
}

impl DenseNumbering<AttrEntry> {
    fn of_attr(&mut self, attr: Attr) -> usize {
        self.of(attr.index(), AttrEntry::Attr(attr))
    }
}

type Parts = smallvec::SmallVec<[Option<Attr>; 4]>;

struct Tables<'m> {
    ctx: &'m Context,
    op_names: Numbering<&'m str>,
    attrs: DenseNumbering<AttrEntry>,
    /// The last location that was written, and its number.
    last_loc: Option<(Loc, usize)>,
    types: DenseNumbering<Type>,
    strings: Numbering<&'m [u8]>,
    resources: Numbering<ResourceId>,
    properties: Vec<Bytes>,
    /// By position in `op_names`, the properties that are stored by position; none for most.
    layouts: Vec<Vec<Field>>,
    /// The dictionary for each kind of operation and list of attributes, as most repeat.
    dicts: HashMap<(usize, Parts), Attr>,
}

impl<'m> Tables<'m> {
    fn new(ctx: &'m Context) -> Self {
        Self {
            ctx,
            op_names: Numbering::new(),
            attrs: DenseNumbering::new(),
            last_loc: None,
            types: DenseNumbering::new(),
            strings: Numbering::new(),
            resources: Numbering::new(),
            properties: Vec::new(),
            layouts: Vec::new(),
            dicts: HashMap::new(),
        }
    }

    fn type_number(&mut self, ty: Type) -> usize {
        self.types.of(ty.index(), ty)
    }

    fn attr(&mut self, out: &mut Bytes, attr: Attr) {
        out.count(self.attrs.of_attr(attr));
    }

    fn loc(&mut self, out: &mut Bytes, loc: Loc) {
        let number = match self.last_loc {
            Some((last, number)) if last == loc => number,
            _ => match loc.stated_or_implied(self.ctx) {
                Err(LocKind::File { file, start, .. }) => {
                    self.attrs.items.push(AttrEntry::Point(file, start));
                    self.attrs.items.len() - 1
                }
                other => self.attrs.of_attr(other.unwrap_or(Attr::UNKNOWN_LOC)),
            },
        };
        self.last_loc = Some((loc, number));
        out.count(number);
    }

    fn ty(&mut self, out: &mut Bytes, ty: Type) {
        out.count(self.type_number(ty));
    }

    fn string(&mut self, out: &mut Bytes, bytes: &'m [u8]) {
        out.count(self.strings.of(bytes));
    }

    /// Returns their place among the file's properties.
    fn add_properties(&mut self, encoded: Bytes) -> usize {
        self.properties.push(encoded);
        self.properties.len() - 1
    }

    fn dialect_section(&mut self) -> Bytes {
        let (mut dialects, mut names) = (Numbering::new(), Bytes::default());
        dialects.of("builtin");
        names.list(&self.op_names.items, |out, &full| {
            let (dialect, name) = full.split_once('.').unwrap_or((full, ""));
            out.count(dialects.of(dialect));
            out.list([name], |out, name| {
                out.flagged(self.strings.of(name.as_bytes()), self.ctx.op_def(full).is_some());
            });
        });
        let mut out = Bytes::default();
        out.list(dialects.items, |out, name| out.flagged(self.strings.of(name.as_bytes()), false));
        out.append(names);
        out
    }

    /// The sizes of the resources, the alignment that their data needs, and that data.
    fn resource_sections(&mut self) -> (Bytes, u32, Bytes) {
        let (mut sizes, mut widest, mut data) = (Bytes::default(), 1, Bytes::default());
        let (external_groups, ctx) = (0, self.ctx);
        sizes.count(external_groups);
        sizes.count(BUILTIN);
        sizes.list(&self.resources.items, |sizes, &id| {
            let (resource, start) = (ctx.resource(id), data.len());
            if let Some((alignment, blob)) = resource.contents.get() {
                let alignment = (*alignment).max(1);
                widest = widest.max(alignment);
                data.number(alignment.into());
                data.count(blob.len());
                data.pad(alignment);
                data.blob(blob);
            }
            sizes.count(self.strings.of(resource.name.as_bytes()));
            sizes.count(data.len() - start);
            sizes.raw(&[codes::BLOB_RESOURCE]);
        });
        (sizes, widest, data)
    }

    fn string_section(&self) -> Bytes {
        let mut out = Bytes::default();
        out.list(self.strings.items.iter().rev(), |out, string| out.count(string.len() + 1));
        for string in &self.strings.items {
            out.raw(string);
            out.raw(&[0]);
        }
        out
    }
}
