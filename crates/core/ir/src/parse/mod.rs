//! Reading MLIR text.
//!
//! There is no separate lexer: a [`Parser`] is a cursor that always rests on the start of a token.
//! Dialects' hooks get one, and call the same methods as the format engine does.

mod affine;
mod aliases;
mod attrs;
pub(crate) mod cursor;
mod dialects;
mod elements;
mod file;
mod format;
mod location;
mod memo;
mod names;
mod number;
mod op;
mod parsed;
mod region;
mod skim;
mod table;
mod types;

pub use file::{ParseOptions, attr, file, ty};
pub use names::ValueName;
pub use parsed::ParsedOp;
pub use region::RegionArgument;

use crate::{Attr, Context, OpDef, Type};
use table::{Spelling, Table};

/// A place in a text, and the body that is being filled from it.
pub struct Parser<'s> {
    file: &'s file::File,
    text: &'s [u8],
    /// The start of the next token.
    at: usize,
    /// The end of the token before it.
    previous_end: usize,
    depth: usize,
    /// Where the definition of an alias that is being read before its turn starts, or zero.
    definition_ahead: usize,
    /// The bytes in the long strings that have been skimmed.
    weight_bytes: std::cell::Cell<usize>,
    frame: names::Frame<'s>,
    /// Emptied name tables, whose memory the next body reuses.
    spare_names: Vec<names::Names<'s>>,
    /// The same for operations. There is one in use for each open region.
    #[allow(clippy::vec_box, reason = "they are large, and moved in and out often")]
    spare_ops: Vec<Box<ParsedOp>>,
    default_dialect: &'static str,
    /// By spelling; one with no prefix holds only under the default dialect beside it.
    known_ops: Table<'s, (&'static OpDef, Option<&'static str>)>,
    known_types: Table<'s, Type>,
    known_attrs: Table<'s, Attr>,
    /// The recursive types whose contents are being read.
    open_types: Vec<(Type, bool)>,
}

impl<'s> Parser<'s> {
    fn new(file: &'s file::File, start: usize, depth: usize) -> Self {
        let mut parser = Self {
            file,
            text: &file.buffer,
            at: 0,
            previous_end: 0,
            depth,
            definition_ahead: 0,
            frame: names::Frame::new(crate::Body::new(&file.ctx).into(), names::Names::default()),
            spare_names: Vec::new(),
            weight_bytes: Default::default(),
            default_dialect: "builtin",
            spare_ops: Vec::new(),
            known_ops: Table::default(),
            known_types: Table::default(),
            known_attrs: Table::default(),
            open_types: Vec::new(),
        };
        parser.advance_to(start);
        parser
    }

    /// The `len` bytes of the text from `start` on.
    #[inline(always)]
    fn spelling(&self, start: usize, len: usize) -> Spelling<'s> {
        Spelling::new(&self.text[start..], len, &self.file.hasher)
    }

    /// The context.
    #[inline]
    pub fn ctx(&self) -> &'s Context {
        &self.file.ctx
    }
}
