//! Writing MLIR text.

mod affine;
mod attrs;
mod decimal;
mod elements;
mod format;
mod names;
mod number;
mod op;
mod survey;
mod types;

use std::io;
use std::ops::Range;
use std::sync::Arc;

use hashbrown::HashMap;

pub use op::RegionStyle;

use crate::parse::cursor::{byte_class, continues_word, starts_word};
use crate::{Attr, Body, Context, Op, Type};
use names::Names;
use survey::{Survey, Tables};

/// Output is handed on in pieces of about this size.
const FLUSH_BYTES: usize = 128 << 10;

const PIECE: usize = 16;
/// What a string shows without an escape.
const PLAIN: [bool; 256] = byte_class(true, b" !#$%&'()*+,-./:;<=>?@[]^_`{|}~");

/// How to write text.
#[derive(Clone, Debug)]
pub struct PrintOptions {
    /// Write every operation in generic form.
    pub generic: bool,
    /// Write locations.
    pub locations: bool,
    /// Use no aliases.
    pub local_scope: bool,
    /// Write `{...}` for each region.
    pub skip_regions: bool,
    /// Name values after their name locations.
    pub names_from_locations: bool,
    /// Leave out the contents of constants with more elements than this.
    pub elide_elements_above: Option<u64>,
    /// Write constants with more elements than this in hex.
    pub hex_elements_above: Option<u64>,
}

impl Default for PrintOptions {
    fn default() -> Self {
        Self {
            generic: false,
            locations: false,
            local_scope: false,
            skip_regions: false,
            names_from_locations: false,
            elide_elements_above: None,
            hex_elements_above: Some(100),
        }
    }
}

/// Text that is being written. Dialects' hooks get one.
pub struct Printer<'a> {
    ctx: &'a Context,
    options: &'a PrintOptions,
    tables: &'a Tables,
    body: &'a Body,
    names: Arc<Names>,
    /// The names of the body entered last, which a signature and then its region both need.
    inner_names: Option<(Op, Arc<Names>)>,
    /// Text that other threads have written, which goes before `out`.
    finished: Vec<Vec<u8>>,
    out: Vec<u8>,
    sink: Option<&'a mut (dyn io::Write + Send)>,
    failure: Option<io::Error>,
    indent: usize,
    default_dialect: &'static str,
    /// While set, types and attributes are noted here instead of written.
    survey: Option<Survey>,
    /// Where in `type_text` each type that was written before is.
    known_types: HashMap<Type, Range<usize>>,
    type_text: Vec<u8>,
    /// The recursive types whose contents are being written.
    open_types: Vec<Type>,
}

/// Writes `op`, an operation of `body`, as a file of its own. It should have been verified, unless
/// the form is generic.
pub fn write_op(
    body: &Body,
    op: Op,
    options: &PrintOptions,
    out: &mut (dyn io::Write + Send),
) -> io::Result<()> {
    let names = Arc::new(Names::for_top_level(body, op, options));
    let mut tables = Tables::default();
    if options.locations || body.ctx().needs_survey() {
        let mut surveyor = Printer::new(body, options, &tables, names.clone());
        surveyor.survey = Some(Survey::default());
        surveyor.op(op);
        tables = surveyor.survey.take().unwrap_or_default().into_tables(body.ctx(), options);
    }
    let mut p = Printer::new(body, options, &tables, names);
    p.sink = Some(out);
    p.alias_definitions(false);
    p.op(op);
    p.text("\n");
    p.alias_definitions(true);
    p.resources();
    p.flush();
    p.failure.map_or(Ok(()), Err)
}

/// Like [`write_op`], into a string.
pub fn op_to_string(body: &Body, op: Op, options: &PrintOptions) -> String {
    let mut bytes = Vec::new();
    write_op(body, op, options, &mut bytes).expect("writing to memory cannot fail");
    String::from_utf8_lossy(&bytes).into_owned()
}

/// Adds `text[range]` to `out`. Most pieces are short, and it is quicker to copy a fixed size and
/// take back the excess than to call `memcpy`.
#[inline(always)]
fn append_piece(out: &mut Vec<u8>, text: &[u8], range: Range<usize>) {
    match text[range.start..].first_chunk::<PIECE>() {
        Some(piece) if range.len() <= PIECE => {
            let end = out.len() + range.len();
            out.extend_from_slice(piece);
            out.truncate(end);
        }
        _ => out.extend_from_slice(&text[range]),
    }
}

/// A type or an attribute.
pub trait Printable: Copy {
    /// Writes it.
    fn print(self, p: &mut Printer<'_>);
}

impl Printable for Type {
    fn print(self, p: &mut Printer<'_>) {
        p.ty(self);
    }
}

impl Printable for Attr {
    fn print(self, p: &mut Printer<'_>) {
        p.attr(self);
    }
}

impl Context {
    /// The text of a type or attribute, for a message. A large constant is left out.
    pub fn show(&self, item: impl Printable) -> String {
        self.to_text(
            item,
            &PrintOptions { elide_elements_above: Some(32), ..PrintOptions::default() },
        )
    }

    /// The whole text of a type or attribute, with no aliases.
    pub fn to_text(&self, item: impl Printable, options: &PrintOptions) -> String {
        let (body, tables) = (Body::new(self), Tables::default());
        let mut p = Printer::new(&body, options, &tables, Arc::default());
        item.print(&mut p);
        String::from_utf8_lossy(&p.out).into_owned()
    }
}

impl<'a> Printer<'a> {
    fn new(
        body: &'a Body,
        options: &'a PrintOptions,
        tables: &'a Tables,
        names: Arc<Names>,
    ) -> Self {
        Self {
            ctx: body.ctx(),
            options,
            tables,
            body,
            names,
            inner_names: None,
            finished: Vec::new(),
            out: Vec::new(),
            sink: None,
            failure: None,
            indent: 0,
            default_dialect: "builtin",
            survey: None,
            known_types: HashMap::new(),
            type_text: Vec::new(),
            open_types: Vec::new(),
        }
    }

    /// The context.
    #[inline]
    pub fn ctx(&self) -> &'a Context {
        self.ctx
    }

    /// The body of the operation that is being written.
    #[inline]
    pub fn body(&self) -> &'a Body {
        self.body
    }

    /// Writes `text` as it is.
    #[inline]
    pub fn text(&mut self, text: &str) {
        match *text.as_bytes() {
            [byte] => self.out.push(byte),
            ref bytes => self.out.extend_from_slice(bytes),
        }
    }

    /// Writes an integer.
    #[inline]
    pub fn integer(&mut self, value: impl itoa::Integer) {
        self.text(itoa::Buffer::new().format(value));
    }

    /// Starts a new line, indented as the current operation is.
    #[inline]
    pub fn newline(&mut self) {
        let (margin, end) = (b"\n               ", self.out.len() + 1 + self.indent);
        self.out.extend_from_slice(margin);
        self.out.resize(end, b' ');
    }

    /// Runs `write` with lines indented one step further.
    pub fn indented(&mut self, write: impl FnOnce(&mut Self)) {
        self.indent += 2;
        write(self);
        self.indent -= 2;
    }

    /// Writes items with commas between them.
    #[inline]
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.text(", ");
            }
            write(self, item);
        }
    }

    /// Like [`Printer::list`], inside brackets.
    #[inline]
    pub fn bracketed<T>(
        &mut self,
        open: &str,
        close: &str,
        items: impl IntoIterator<Item = T>,
        write: impl FnMut(&mut Self, T),
    ) {
        self.text(open);
        self.list(items, write);
        self.text(close);
    }

    /// Writes a string in quotes, with escapes.
    pub fn quoted(&mut self, bytes: &[u8]) {
        self.out.push(b'"');
        let is_plain = |byte: u8| PLAIN[usize::from(byte)];
        for run in bytes.split_inclusive(|&byte| !is_plain(byte)) {
            match *run {
                [ref plain @ .., last] if !is_plain(last) => {
                    self.out.extend_from_slice(plain);
                    self.text("\\");
                    if last == b'\\' { self.text("\\") } else { self.hex(&[last]) }
                }
                _ => self.out.extend_from_slice(run),
            }
        }
        self.out.push(b'"');
    }

    /// Writes a name: as it is if it can be a keyword, else in quotes.
    pub fn keyword_or_string(&mut self, name: &[u8]) {
        if name.first().is_some_and(|&first| starts_word(first))
            && name.iter().all(|&byte| continues_word(byte))
        {
            self.out.extend_from_slice(name);
        } else {
            self.quoted(name);
        }
    }

    /// Writes a string attribute as `@name`.
    pub fn symbol_name(&mut self, name: Attr) {
        self.text("@");
        self.keyword_or_string(name.as_bytes(self.ctx).unwrap_or_default());
    }

    #[inline]
    fn flush_if_full(&mut self) {
        if self.out.len() >= FLUSH_BYTES {
            self.flush();
        }
    }

    fn flush(&mut self) {
        match &mut self.sink {
            Some(sink) if self.failure.is_none() => {
                let mut texts = self.finished.iter().chain([&self.out]);
                self.failure = texts.try_for_each(|text| sink.write_all(text)).err();
            }
            None if self.survey.is_none() => return,
            _ => {}
        }
        self.finished.clear();
        self.out.clear();
    }
}
